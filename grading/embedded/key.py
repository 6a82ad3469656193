"""A rubric as a list of true and false claims."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from grading.embedded.notation import Growth
from grading.embedded.wording import Wording
from trainer.rubric import Item, Misconception, Rubric

BUG = "bug"
MAX_PHRASINGS = 4  # of each item, true and false alike; more would add time and little else
NO_POINT = -1


@dataclass(frozen=True)
class Claim:
    text: str
    true: bool
    point: int = NO_POINT
    misconception: Misconception | None = None


class Key:
    """`points` are the rubric's items, and then its planted bug if it has one."""

    def __init__(self, rubric: Rubric) -> None:
        self.rubric = rubric
        bug = rubric.bug
        self.points = rubric.items + ((Item(id=BUG, text=bug.text, also=bug.also),) if bug else ())
        self.claims = tuple(self._claims())
        self.texts = [claim.text for claim in self.claims]
        self.wordings = [Wording.of(text) for text in self.texts]
        self.code = Wording.of(rubric.code)
        self.true = np.array([claim.true for claim in self.claims])
        owners = np.array([claim.point for claim in self.claims])
        self.about = owners == np.arange(len(self.points))[:, None]  # points by claims
        self.phrasings = self.about & self.true
        self.opposites = self.about & ~self.true

    def complexities(self, claims: np.ndarray) -> frozenset[Growth]:
        """Every complexity that the marked claims give."""
        return frozenset().union(*(self.wordings[c].complexities for c in np.flatnonzero(claims)))

    def truth_behind(self, false_claim: int) -> int:
        """The true claim that corrects a false one."""
        own = self.claims[false_claim]
        return next(
            index
            for index, claim in enumerate(self.claims)
            if claim.true and (claim.point, claim.misconception) == (own.point, own.misconception)
        )

    def _claims(self) -> Iterator[Claim]:
        for point, item in enumerate(self.points):
            for text in (item.text, *item.also)[:MAX_PHRASINGS]:
                yield Claim(text, True, point)
            for text in item.opposites[:MAX_PHRASINGS]:
                yield Claim(text, False, point)
        for misconception in self.rubric.misconceptions:
            yield Claim(misconception.correction, True, misconception=misconception)
            yield Claim(misconception.text, False, misconception=misconception)
