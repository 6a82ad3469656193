"""From an examination's odds to verdicts, with the rules that code checks better than a model."""

from collections.abc import Collection, Sequence

import numpy as np

from grading.embedded.examination import Examination
from grading.embedded.heads import probability
from grading.embedded.wording import names_an_input
from grading.facts import FalseStatement, ItemFact, Sentence
from trainer.modes import DepthKind, Mode
from trainer.rubric import DepthItem

# In log-odds. `fit_judge` shifts each head so that its own line lies at 0.
HARDCORE_MARGIN = 0.4
QUOTED = 4.0
MAY_SPOT_THE_BUG = -1.0
ENTAILS_A_FALSE_CLAIM = -1.0
MAY_BE_STRAY = -1.0

RELATED = 0.35  # closeness to the nearest claim
UNRELATED = "That is not what this code does."

# Refused credit keeps its order among the other probabilities, but falls below one half.
REFUSED = 0.499


def false_statements(exam: Examination, sentences: Sequence[Sentence]) -> list[FalseStatement]:
    quotes, true = exam.seen.quotes, exam.seen.key.true
    accused = np.where(quotes.any(axis=1), ~quotes[:, true].any(axis=1), exam.falsehood > 0)
    if exam.seen.key.rubric.bug:
        # To say that the code is wrong is to contradict a rubric that describes it as working.
        accused &= np.maximum(exam.early, exam.credit)[:, -1] <= MAY_SPOT_THE_BUG
    return [_false_statement(exam, row, each) for row, each in enumerate(sentences) if accused[row]]


def item_facts(
    exam: Examination,
    sentences: Sequence[Sentence],
    mode: Mode,
    errors: Sequence[FalseStatement],
    void: Collection[int],
) -> list[ItemFact]:
    """A fact for each point. `void` holds the numbers of sentences that can convey nothing."""
    key = exam.seen.key
    quoted = exam.seen.quotes @ key.phrasings.T
    allowed = _has_right_complexity(exam) & ((exam.stray <= 0) | quoted)
    allowed[np.array([sentence.number in void for sentence in sentences])] = False
    allowed[:, [point.id in {error.denies for error in errors} for point in key.points]] = False
    odds = np.where(quoted, np.maximum(exam.credit, QUOTED), exam.credit)
    if mode is Mode.HARDCORE:
        odds = odds - HARDCORE_MARGIN
        allowed &= _is_precise(exam)
    chances = probability(odds) * np.where(allowed, 1, REFUSED)
    return [
        _item_fact(point.id, sentences[column.argmax()], float(column.max()))
        for point, column in zip(key.points, chances.T, strict=True)
    ]


def _item_fact(point: str, sentence: Sentence, chance: float) -> ItemFact:
    if chance < 0.5:
        return ItemFact(id=point, conveyed=False, probability=chance)
    return ItemFact(
        id=point, conveyed=True, sentence=sentence.number, quote=sentence.text, probability=chance
    )


def _has_right_complexity(exam: Examination) -> np.ndarray:
    in_notation = [[bool(wording.notations)] for wording in exam.seen.wordings]
    return np.asarray(~((exam.seen.agreement < 0) & in_notation))


def _is_precise(exam: Examination) -> np.ndarray:
    """Hardcore wants O-notation wherever the rubric gives it, and an input for an edge case."""
    seen, key = exam.seen, exam.seen.key
    precise = np.ones(exam.credit.shape, bool)
    for column, point in enumerate(key.points):
        kind = point.kind if isinstance(point, DepthItem) else None
        wording = key.wordings[key.phrasings[column].argmax()]
        if kind is DepthKind.COMPLEXITY and wording.notations:
            precise[:, column] = [bool(said.notations) for said in seen.wordings]
        elif kind is DepthKind.EDGE_CASE and names_an_input(point.text):
            precise[:, column] = [names_an_input(text) for text in seen.sentences]
    return precise


def _voiced(exam: Examination, row: int) -> int | None:
    """The listed false claim that an accused sentence repeats, if there is one."""
    nearest = exam.seen.nearest(row, ~exam.seen.key.true)
    if quoted := [claim for claim in nearest if exam.seen.quotes[row, claim]]:
        return quoted[0]
    entails = np.asarray(exam.falsehood_features["voices_entails"])[row]
    return nearest[0] if nearest and entails > ENTAILS_A_FALSE_CLAIM else None


def _false_statement(exam: Examination, row: int, sentence: Sentence) -> FalseStatement:
    key = exam.seen.key
    voiced = _voiced(exam, row)
    # A correction must never give the planted bug away.
    tellable = np.array([claim.point < len(key.rubric.items) for claim in key.claims])
    claim = key.claims[exam.seen.nearest(row, tellable)[0] if voiced is None else voiced]
    listed = claim.misconception
    if voiced is None and (exam.stray > MAY_BE_STRAY or exam.seen.closeness[row].max() < RELATED):
        # The nearest true claim would correct nothing, and would give a point away.
        return FalseStatement(sentence=sentence.number, quote=sentence.text, correction=UNRELATED)
    return FalseStatement(
        sentence=sentence.number,
        quote=sentence.text,
        correction=listed.correction if listed else key.points[claim.point].text,
        misconception=listed.id if listed and voiced is not None else None,
        denies=key.points[claim.point].id if not listed and voiced is not None else None,
    )
