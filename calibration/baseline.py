"""A grader that only counts shared words: the least that a judge has to beat."""

import re

from grading.facts import Answer
from trainer.rubric import Rubric

SHORTEST_WORD = 4  # shorter ones are mostly grammar
STEM_LETTERS = 5
SHARED_WORDS = 0.3  # the share that gave the best kappa on the train part


def overlapping_items(rubric: Rubric, answer: Answer) -> frozenset[str]:
    """The items that have a phrasing of which one sentence holds enough words."""
    sentences = [_stems(sentence.text) for sentence in answer.sentences]
    return frozenset(
        item.id
        for item in rubric.items
        for wanted in map(_stems, (item.text, *item.also))
        if wanted and any(len(wanted & said) >= SHARED_WORDS * len(wanted) for said in sentences)
    )


def _stems(text: str) -> set[str]:
    words = re.findall(rf"\w{{{SHORTEST_WORD},}}", text.casefold())
    return {word[:STEM_LETTERS] for word in words}
