"""More examples from the labelled ones: the same answers under harder conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

import regex

from calibration.fitting.examples import Example
from calibration.labelled import WORTHLESS_KINDS, LabelledAnswer
from trainer.modes import Mode
from trainer.rubric import Item, Rubric, SnippetSpec

AnyItem = TypeVar("AnyItem", bound=Item)

# The share of the labelled answers that gets each variant.
BARE, SMALL, UNPUNCTUATED, MISPLACED = 0.25, 0.25, 0.2, 0.3


def variants(examples: Sequence[Example]) -> Iterator[Example]:
    rubrics = {example.snippet: example.rubric for example in examples}
    for snippet, rubric in rubrics.items():
        yield from _references(snippet, rubric)
    for example in examples:
        if example.labels.kind in WORTHLESS_KINDS:
            continue
        dice = Random(example.labels.text)  # so that new examples leave the old ones as they were
        roll, stripped, moved = dice.random(), dice.random(), dice.random()
        if roll < BARE + SMALL:
            yield _bare(example, dice) if roll < BARE else _small(example, dice)
        if stripped < UNPUNCTUATED:
            yield unpunctuated(example)
        if moved < MISPLACED:
            yield _misplaced(example, rubrics, dice)


def without_punctuation(text: str) -> str:
    return " ".join(regex.sub(r"[.,;:!?]+(?=\s|$)|(?m:^[-*] )", "", text).lower().split())


def unpunctuated(example: Example) -> Example:
    labels = example.labels
    update = {
        "text": without_punctuation(labels.text),
        "errors": tuple(map(without_punctuation, labels.errors)),
    }
    return replace(example, origin="unpunctuated", labels=labels.model_copy(update=update))


def _references(snippet: str, rubric: Rubric) -> Iterator[Example]:
    """Without these, nearly every sentence in the rubric's own words would be a false one."""
    if isinstance(rubric, SnippetSpec):
        covered = tuple(point.id for point in rubric.key_points)
        for mode in Mode:
            labels = LabelledAnswer(text=rubric.reference.of(mode), covered=covered)
            yield Example(snippet, "reference", rubric, labels)


def _bare(example: Example, dice: Random) -> Example:
    """As an author first writes a rubric: no opposites, and few paraphrases or none."""
    rubric, also = example.rubric, dice.choice([0, 0, 1, 2])
    update = {
        "key_points": _stripped(rubric.key_points, also),
        "depth": _stripped(rubric.depth, also),
        "misconceptions": dice.choice([(), rubric.misconceptions]),
    }
    return replace(example, origin="bare", rubric=rubric.model_copy(update=update))


def _small(example: Example, dice: Random) -> Example:
    """One to three key points, and nothing else."""
    rubric = example.rubric
    kept = dice.sample(rubric.key_points, min(dice.randint(1, 3), len(rubric.key_points)))
    points = _stripped([point for point in rubric.key_points if point in kept], also=0)
    small = Rubric(language=rubric.language, code=rubric.code, key_points=points)
    return replace(example, origin="small", rubric=small)


def _misplaced(example: Example, rubrics: dict[str, Rubric], dice: Random) -> Example:
    """The answer under another snippet, and one on the same subject if there is one."""
    others = [slug for slug in rubrics if slug != example.snippet]
    akin = [slug for slug in others if set(rubrics[slug].tags) & set(example.rubric.tags)]
    slug = dice.choice(akin or others)
    labels = LabelledAnswer(kind="offtopic", text=example.labels.text)
    return Example(slug, "misplaced", rubrics[slug], labels)


def _stripped(items: Sequence[AnyItem], also: int) -> tuple[AnyItem, ...]:
    return tuple(i.model_copy(update={"also": i.also[:also], "opposites": ()}) for i in items)
