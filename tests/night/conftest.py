import pytest


@pytest.fixture
def extra_cases(sample_cases):
    return sample_cases
