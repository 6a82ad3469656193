"""The shape of the bundled library. `python -m tests.library.run` runs the snippets themselves."""

from collections import Counter

import pytest

from authoring.checks import check_rubric
from tests.library.run import CHECKS, check_file
from trainer.bundled import bundled_files, bundled_snippet, bundled_tag
from trainer.library import load_bundled, published
from trainer.modes import Mode

LANGUAGES = {"python", "java", "javascript", "typescript", "go", "rust", "cpp", "sql"}
PROMISED_TAGS = {
    "loops", "arrays", "recursion", "strings", "hash-maps", "sorting", "concurrency",
    "error-handling", "closures", "sql",
}  # fmt: skip


@pytest.fixture(scope="module")
def snippets():
    return [bundled_snippet(slug) for slug in bundled_files("snippets")]


def test_there_are_120_different_snippets(snippets):
    assert len({snippet.code for snippet in snippets}) == len(snippets) >= 120


def test_each_language_has_ten(snippets):
    assert Counter(s.language for s in snippets) >= Counter(dict.fromkeys(LANGUAGES, 10))


def test_each_difficulty_has_enough(snippets):
    assert Counter(s.difficulty.level for s in snippets) >= Counter(easy=30, medium=45, hard=25)


def test_sixteen_tags_are_each_on_six_snippets(snippets):
    tags = bundled_files("tags")
    assert len(tags) >= 16
    assert tags.keys() >= PROMISED_TAGS
    assert Counter(tag for s in snippets for tag in s.tags) >= Counter(dict.fromkeys(tags, 6))


def test_every_ladder_is_written_for_its_own_tag_and_mode():
    ladders = [bundled_tag(slug).ladder(mode) for slug in bundled_files("tags") for mode in Mode]
    tops = {ladder[-1].description for ladder in ladders}
    assert len(tops) == len(ladders)


def test_sixteen_bugs_are_planted_and_half_are_subtle(snippets):
    kinds = Counter(snippet.bug.kind for snippet in snippets if snippet.bug)
    assert kinds["obvious"] == kinds["subtle"] >= 8


@pytest.mark.parametrize("slug", bundled_files("snippets"))
def test_a_snippet_is_complete_and_has_a_check(slug):
    snippet = bundled_snippet(slug)
    assert (snippet.slug, snippet.language) == (slug, bundled_files("snippets")[slug].parent.name)
    assert [str(finding) for finding in check_rubric(snippet, bundled_files("tags"))] == []
    assert all(item.tags for item in snippet.items)
    assert check_file(slug)


def test_no_check_has_lost_its_snippet():
    assert {path.stem for path in CHECKS.glob("*/*.*")} <= bundled_files("snippets").keys()


def test_the_library_loads_once(db, snippets):
    assert load_bundled() == len(snippets) + len(bundled_files("tags"))
    assert published().count() == len(snippets)
    assert load_bundled() == 0
