import pytest

from tests.authoring.support import SOUND, Models, OpenEditor, logged_in, url
from tests.support.content import publish, tag_spec
from trainer.models import Snippet
from trainer.publishing import publish_tag


@pytest.fixture
def loops(db):
    publish_tag(tag_spec(), "imported")


@pytest.fixture
def row(db):
    """A published snippet that passes every check."""
    publish(**SOUND)
    return Snippet.objects.get()


@pytest.fixture
def desk(staff):
    return logged_in(staff)


@pytest.fixture
def editor(desk, row, judge):
    return OpenEditor(desk, url("change", row.pk))


@pytest.fixture
def models(provider, transactional_db):
    provider.respond = Models()
    return provider.respond
