"""The error that a person can do something about."""


class AlibiError(Exception):
    """Bad input or a bad installation. Its message is shown as it is, without a traceback."""
