"""The SQLite store: transactions, migrations and one small repository per subject."""
