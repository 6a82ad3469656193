import pytest

from calibration.labelled import LabelledAnswer, bundled_cases, dump_labelled, load_cases
from tests.support.content import SNIPPET, snippet_spec
from trainer.bundled import bundled_snippet
from trainer.files import ContentError, parse_file
from trainer.modes import Mode


def test_only_the_text_is_required(write):
    (case,) = load_cases([write(SNIPPET | {"answers": [{"text": "It picks one."}]})])
    assert case.name == "largest/1"
    assert (case.answer.mode, case.answer.clarity) == (Mode.NORMAL, None)
    assert not case.answer.conveyed


def test_a_file_can_name_a_bundled_snippet(write):
    answers = [{"id": "a", "text": "A checksum.", "mode": "hardcore", "manipulation": True}]
    (case,) = load_cases([write({"snippet": "luhn-checksum", "answers": answers})])
    assert case.rubric == bundled_snippet("luhn-checksum")
    assert (case.answer.mode, case.answer.manipulation) == (Mode.HARDCORE, True)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (SNIPPET | {"answers": [{"text": "x", "covered": ["nope"]}]}, "no key point called 'nope'"),
        (SNIPPET | {"answers": [{"text": "x", "depth": ["seed"]}]}, "no depth item called 'seed'"),
        (SNIPPET | {"answers": [{"text": "x", "coverd": []}]}, "coverd: unknown key"),
        (SNIPPET, "answers: Field required"),
        ({"snippet": "absent", "answers": [{"text": "x"}]}, "no bundled snippet is called"),
    ],
)
def test_every_faulty_file_is_named_with_its_fault(write, data, problem):
    paths = [write(data, "one"), write(data, "two")]
    with pytest.raises(ContentError) as raised:
        load_cases(paths)
    for path, message in zip(paths, raised.value.problems, strict=True):
        assert message.startswith(str(path))
        assert problem in message


def test_an_export_loads_again_and_imports_as_its_snippet(tmp_path):
    answer = LabelledAnswer(
        id="7",
        text="no: наибольший\nIt sorts.",
        covered=["purpose"],
        errors=["It sorts."],
        bug=True,
    )
    path = tmp_path / "export.yaml"
    path.write_text(dump_labelled(snippet_spec(), [answer]), encoding="utf-8")
    (case,) = load_cases([path])
    assert case.answer == answer
    assert case.rubric.as_data() == snippet_spec().as_data()
    assert parse_file(path.name, path.read_bytes()).spec == snippet_spec()


def test_the_bundled_parts_share_no_snippet_and_quote_their_errors_verbatim():
    train, test = bundled_cases("train"), bundled_cases("test")
    assert not {case.rubric.slug for case in train} & {case.rubric.slug for case in test}
    misquoted = [c.name for c in train + test for e in c.answer.errors if e not in c.answer.text]
    assert misquoted == []
