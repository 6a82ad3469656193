import pytest

from tests.analysis.helpers import deep_model


@pytest.fixture
def model(transactional_db, provider):
    """The calls run in threads, which see only what is committed."""
    provider.respond = deep_model
    return provider
