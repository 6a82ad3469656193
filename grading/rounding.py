"""Rounding as every rule of the product means it."""

import math
from fractions import Fraction


def round_half_up(value: Fraction | float) -> int:
    """12.5 is 13, which the built-in `round` makes 12."""
    return math.floor(2 * value + 1) // 2
