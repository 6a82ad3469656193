"""The clarity level, from things that can be counted."""

from collections.abc import Sequence

import numpy as np

from grading.embedded.examination import Examination
from grading.embedded.heads import Features, table
from grading.embedded.screening import Screened
from grading.embedded.wording import HEDGE, share
from grading.facts import Clarity, Sentence
from grading.rounding import round_half_up

LEVELS = tuple(reversed(Clarity))  # a level's place here is what the head predicts
ON_TOPIC = 0.45  # closeness to the nearest claim
REPEATS = 0.8  # share of a sentence's content words that an earlier one has


def clarity(exam: Examination, screened: Screened) -> Clarity:
    estimate = float(exam.heads["clarity"](table(clarity_features(exam, screened))))
    # There is a genuine sentence, so the answer can at least be read.
    lowest = LEVELS.index(Clarity.POOR)
    highest = LEVELS.index(Clarity.EXCELLENT if _says_what_it_is_for(exam) else Clarity.AVERAGE)
    return LEVELS[int(np.clip(round_half_up(estimate), lowest, highest))]


def clarity_features(exam: Examination, screened: Screened) -> Features:
    """Style is measured on the sentences about the code, so that fluent filler adds nothing."""
    seen, count = exam.seen, len(screened.genuine)
    nearness = seen.closeness.max(axis=1)[:count]
    topical = np.flatnonzero(nearness >= min(ON_TOPIC, nearness.max())).tolist()
    texts, wordings = [seen.sentences[i] for i in topical], [seen.wordings[i] for i in topical]
    lengths = np.array([wording.length + 1 for wording in wordings])
    conveyed = exam.credit[topical].max(axis=0) > 0
    junk = _characters(screened.hollow)

    def part(marks: Sequence[float]) -> float:
        return float(np.average(marks, weights=lengths))

    return {
        "capitals": part([not text[0].islower() for text in texts]),
        "full_stops": part([text[-1] in ".!?;:。" for text in texts]),
        "hedges": part([bool(HEDGE.search(text)) for text in texts]),
        "repeats": part(
            [
                any(share(own.content, other.content) > REPEATS for other in wordings[:place])
                for place, own in enumerate(wordings)
            ]
        ),
        "english_grammar": part([w.function_share * (w.foreign_share == 0) for w in wordings]),
        "other_language": part([wording.foreign_share > 0 for wording in wordings]),
        "substance": np.log1p(min(conveyed.sum(), 10)),
        "coverage": conveyed.mean(),
        "purpose": conveyed[0],
        "junk": junk / (junk + _characters(screened.genuine)),
    }


def _says_what_it_is_for(exam: Examination) -> bool:
    """The first key point is the purpose. Half of the key points make it plain too."""
    conveyed = exam.credit.max(axis=0)[: len(exam.seen.key.rubric.key_points)] > 0
    return bool(conveyed[0] or conveyed.mean() >= 0.5)


def _characters(sentences: Sequence[Sentence]) -> int:
    return sum(len(sentence.text) for sentence in sentences)
