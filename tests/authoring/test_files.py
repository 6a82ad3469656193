import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.authoring.support import SOUND, sound
from trainer.fields import MAX_CODE
from trainer.files import ContentError, dump, parse, parse_file
from trainer.rubric import SnippetSpec

TEXT = dump(sound())


def read(content):
    return parse_file("a.yaml", content.encode() if isinstance(content, str) else content).spec


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT + "#" * 1_000_000, "larger than the limit of 1 MB"),
        (BOMB, "with its aliases expanded"),
        ("a: &a [*a]", "with its aliases expanded"),
        ("a: " + "[" * 50, "nested over 20 deep"),
        (TEXT + "title: Again\n", "the key 'title' appears twice"),
        ("difficulty:\n\tflow: 1\n", r"line 2: .* in '\\tflow: 1'"),
        ("title: caf\xe9".encode("latin-1"), "UTF-8"),
        ("", "expected keys"),
        (f"{TEXT}---\n{TEXT}", "a second document starts here; give each its own file"),
        (TEXT.replace("domain: 0", "domain: !!int many"), "difficulty.domain: Input should be"),
    ],
    ids=["large", "aliases", "cycle", "deep", "twice", "tab", "bytes", "empty", "two", "typed"],
)
def test_an_unreadable_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(ContentError, match=cause):
        read(content)


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")))
@example("null")
@example("no")
@example("1.10")
@example("~")
@example("=")
@example("<<")
def test_any_text_survives_a_file(text):
    spec = sound(hint=text, code=f"{SOUND['code']}{text}")
    assert read(dump(spec)) == spec


@pytest.mark.parametrize(
    ("key", "typo", "problem"),
    [
        ("opposites", "oposites", "key_points[1].oposites: unknown key; did you mean 'opposites'?"),
        ("flow", "Flow", "difficulty.Flow: unknown key; did you mean 'flow'?"),
        ("also", "xy", "key_points[1].xy: unknown key"),
    ],
)
def test_an_unknown_key_is_compared_with_the_keys_of_its_own_level(key, typo, problem):
    with pytest.raises(ContentError) as refusal:
        read(TEXT.replace(f"  {key}:", f"  {typo}:", 1))
    assert f"a.yaml: {problem}" in refusal.value.problems


def test_code_with_tabs_is_written_as_it_reads():
    spec = sound(code=SOUND["code"].replace("    ", "\t"))
    assert "code: |\n" in dump(spec)
    assert read(dump(spec)) == spec


@pytest.mark.parametrize("start", ["\t", "\n\t", " \t"])
def test_code_may_start_with_a_tab(start):
    spec = sound(code=start + SOUND["code"])
    assert read(dump(spec)) == spec


def test_the_codes_limit_counts_the_line_end_that_is_added():
    longest = SOUND["code"].ljust(MAX_CODE - 1, "#")
    assert read(dump(sound(code=longest))).code == f"{longest}\n"
    with pytest.raises(ContentError, match=r"code: .*20,000 characters"):
        parse(SnippetSpec, "a.yaml", SOUND | {"code": f"{longest}#"})


def test_a_slug_is_checked_as_it_will_be_stored():
    with pytest.raises(ContentError, match=r"slug: .* may hold only"):
        parse(SnippetSpec, "a.yaml", SOUND | {"slug": "İndex"})  # lower case adds a combining dot
