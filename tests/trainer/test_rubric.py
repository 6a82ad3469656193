import pytest
from pydantic import ValidationError

from tests.support.content import SNIPPET, snippet_spec, tag_spec
from trainer.difficulty import Marks
from trainer.highlight import highlighted_lines
from trainer.models import SnippetVersion
from trainer.modes import Mode


@pytest.mark.parametrize(
    ("total", "level"),
    [(0, "easy"), (5, "easy"), (6, "medium"), (10, "medium"), (11, "hard"), (15, "hard")],
)
def test_difficulty_is_the_sum_of_the_marks(total, level):
    marks = {name: min(3, max(0, total - 3 * n)) for n, name in enumerate(Marks.model_fields)}
    assert (Marks(**marks).total, Marks(**marks).level) == (total, level)


@pytest.mark.parametrize(
    ("point", "words"),
    [
        ({"id": "seed", "text": "Again."}, "'seed' is used 2 times"),
        ({"id": "far", "text": "Far.", "lines": [6, 7]}, "not a range within lines 1-6"),
        ({"id": "odd", "text": "Odd.", "tags": ["sql"]}, "not among the snippet's tags"),
    ],
)
def test_a_bad_item_is_named(point, words):
    with pytest.raises(ValidationError, match=words):
        snippet_spec(key_points=[*SNIPPET["key_points"], point])


def test_a_tag_rests_on_the_kinds_that_the_mode_expects():
    assert [len(snippet_spec().items_of("loops", mode)) for mode in Mode] == [8, 9]


def test_a_ladder_must_climb_from_0_to_100():
    with pytest.raises(ValidationError, match="must rise from 0 to 100"):
        tag_spec(normal=tag_spec().normal[:-1])


def test_a_version_cannot_be_changed(snippet):
    with pytest.raises(TypeError):
        SnippetVersion.objects.get().save()


def test_highlighting_keeps_line_numbers_and_escapes():
    lines = highlighted_lines('\nx = """<b>\n\n"""\n', "python")
    assert len(lines) == 4
    assert "&lt;b&gt;" in lines[1]
