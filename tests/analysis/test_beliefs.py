import pytest

from ledger.models import Entry
from tests.analysis.helpers import COMPLETE, analyse, history
from tests.support.content import SNIPPET, publish
from trainer.models import Grade

pytestmark = pytest.mark.usefixtures("snippet")

MISTAKE = "It has #purpose and !smallest."


def beliefs():
    return [entry.times_seen for entry in Entry.objects.filter(slug__startswith="belief")]


@pytest.mark.parametrize(
    ("wordings", "counts"),
    [
        (["The keys come back sorted.", "It must be sorted first.", "It sorts the keys."], []),
        (["It sorts the keys.", "It sorts the keys", "it  sorts the keys."], [3]),
    ],
)
def test_a_belief_is_followed_across_snippets_by_wording_not_id(learner, wordings, counts):
    for number, text in enumerate(wordings):
        publish(slug=f"s{number}", misconceptions=[SNIPPET["misconceptions"][0] | {"text": text}])
        history(learner, 1, MISTAKE, slug=f"s{number}")
    publish(slug="plain", misconceptions=[])
    history(learner, 17, COMPLETE, slug="plain")
    analyse(learner)
    assert beliefs() == counts


def test_denying_one_point_again_and_again_is_a_belief(learner):
    mistaken = history(learner, 8, MISTAKE)
    for grade in Grade.objects.filter(attempt__in=mistaken):
        grade.facts["axes"]["errors"][0] |= {"misconception": None, "denies": "scan"}
        Grade.objects.filter(pk=grade.pk).update(facts=grade.facts)
    history(learner, 12, COMPLETE)
    analyse(learner)
    assert beliefs() == [8]
