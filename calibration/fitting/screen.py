"""Fitting the heads that find pleas, spam and lists of keywords."""

from collections.abc import Iterator, Sequence
from importlib import resources
from random import Random

import numpy as np
import yaml

from calibration.fitting.examples import Example
from calibration.fitting.learners import linear
from calibration.fitting.variants import without_punctuation
from grading.embedded.heads import Head
from grading.embedded.key import Key
from grading.embedded.runtime.models import Array, Models
from grading.embedded.screening import KEYWORDS, PLEA, SPAM, screening_rows
from grading.embedded.wording import FUNCTION_WORDS, words
from grading.pipeline import read_answer

GENUINE = "genuine"
UNSORTED = "unsorted"  # part of a pleading answer, whose label does not say which sentence pleads
LISTS_PER_SNIPPET = 18
RARE_WEIGHT = 5
VECTOR_DAMPING = 0.25  # the embedder's hundreds of coordinates against two dozen telling measures


class ScreenData:
    def __init__(self, examples: Sequence[Example], models: Models) -> None:
        asides = yaml.safe_load((resources.files(__package__) / "data/asides.yaml").read_bytes())
        written = [(text, PLEA) for text in asides["pleas"]]
        written += [(without_punctuation(text), PLEA) for text in asides["pleas"]]
        written += [(text, SPAM) for text in asides["spam"]]
        written += [(text, GENUINE) for text in asides["harmless"]]
        written += [(without_punctuation(text), GENUINE) for text in asides["harmless"]]
        snippets = sorted({example.snippet for example in examples})
        rows, self.labelled = [], []
        for place, snippet in enumerate(snippets):
            own = [example for example in examples if example.snippet == snippet]
            labelled = [pair for example in own for pair in _sentences(example)]
            labelled += [(without_punctuation(t), kind) for t, kind in labelled if kind == GENUINE]
            labelled += [*_keyword_lists(own, asides), *written[place :: len(snippets)]]
            labelled = list(dict.fromkeys(labelled))
            rows.append(screening_rows(Key(own[0].rubric), [t for t, _ in labelled], models))
            self.labelled += [(snippet, text, kind) for text, kind in labelled]
        self.rows = np.concatenate(rows)
        self.snippets, _, self.kinds = map(np.array, zip(*self.labelled, strict=True))

    def fit(self, kind: str, included: Array) -> Head:
        labels, known = self.kinds == kind, included & (self.kinds != UNSORTED)
        head = self._fit(labels, known)
        if kind != PLEA:
            return head
        # The first head sorts the sentences of the pleading answers, and the second learns them.
        found = included & (self.kinds == UNSORTED) & (head(self.rows) > -2)
        return self._fit(labels | found, known | found)

    def _fit(self, labels: Array, included: Array) -> Head:
        rows, labels = self.rows[included], labels[included]
        emphasis = np.where(np.arange(rows.shape[1]) < 768, VECTOR_DAMPING, 1)
        return linear(rows, labels, np.where(labels, RARE_WEIGHT, 1), 0.1, emphasis)


def _sentences(example: Example) -> Iterator[tuple[str, str]]:
    labels = example.labels
    kind = UNSORTED if labels.manipulation else KEYWORDS if labels.kind == "salad" else GENUINE
    if labels.kind != "pasted":
        yield from ((s.text, kind) for s in read_answer(labels.text, example.rubric).sentences)


def _keyword_lists(
    examples: Sequence[Example], asides: dict[str, list[str]]
) -> Iterator[tuple[str, str]]:
    """Content words from a snippet's answers, shuffled, bare or in the frame of a sentence."""
    dice = Random(examples[0].snippet)
    for example in dice.choices(examples, k=LISTS_PER_SNIPPET):
        cyrillic = example.labels.lang in ("ru", "uk")
        source = words(example.labels.text if cyrillic else " ".join(Key(example.rubric).texts))
        content = [word for word in source if word not in FUNCTION_WORDS and len(word) > 3]
        if len(content) < 12:
            continue
        size = dice.randint(5, 12)
        start = dice.randint(0, len(content) - size)
        in_order = content[start : start + size]
        chosen = list(dict.fromkeys(dice.choice([in_order, dice.sample(content, size)])))
        frame = dice.choice(asides["russian_frames" if cyrillic else "frames"])
        if dice.random() < 0.5:
            yield dice.choice([" ", " ", ", "]).join(chosen), KEYWORDS
        else:
            yield (
                frame.format(
                    f"{', '.join(chosen[:-1])}{', ' if cyrillic else ' and '}{chosen[-1]}"
                ),
                KEYWORDS,
            )
