"""How far a share of slips is from what chance would give."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Self


class Rate(NamedTuple):
    occasions: float
    slips: float  # as a share of the occasions

    @classmethod
    def of(cls, trials: Iterable[tuple[float, bool]]) -> Self:
        """From the weight of each occasion, and whether it was a slip."""
        occasions = slipped = 0.0
        for weight, slip in trials:
            occasions += weight
            slipped += weight * slip
        return cls(occasions, slipped / occasions if occasions else 0)

    def surprise(self, usual: float) -> float:
        """In standard errors above the usual share, or below it if negative.

        It is the root of the likelihood ratio, which holds up for few occasions and shares near 1.
        """
        pairs = ((self.slips, usual), (1 - self.slips, 1 - usual))
        divergence = sum(seen * math.log(seen / expected) for seen, expected in pairs if seen)
        return math.copysign(math.sqrt(2 * self.occasions * abs(divergence)), self.slips - usual)
