"""Reading complexities. The models take O(n) for O(n²), so code compares them."""

from typing import NamedTuple

import regex


class Growth(NamedTuple):
    """How fast a cost grows, whatever its variables are called: O(n log n) is (1, 1)."""

    degree: float
    logarithms: int = 0


EXPONENTIAL = Growth(float("inf"))

_NOTATION = regex.compile(r"(?<!\w)[OoОоΘθ](?:(?<=[OОΘ]) )?(\((?:[^()\n]|(?1)){1,60}+\))")
_INNER_CALL = regex.compile(r"\b(?:len|size|length|count|min|max|α|alpha)\([^()]*\)")
_LOGARITHM = regex.compile(r"(?:log|\blg|\bln)[\d₂_]*\s*(?:\([^()]*\)|\p{L}+)")
_FACTOR = regex.compile(r"(√|sqrt)?[\s(]*(\p{L}[\p{L}_.]*)[\s)]*(?:\^?(\d))?")
_IN_WORDS = {
    Growth(1, 1): r"\bn ?\*? ?log ?n\b|linearithmic|log-?linear",
    Growth(0): r"constant[ -](?:time|space|memory|extra|amount|work|cost)|(?:is|are) constant"
    r"|константн|(?:постоянн|стал)\w+ (?:врем|памят|час|пам.ят)",
    Growth(0, 1): r"logarithmic|логарифм",
    Growth(1): r"\blinear(?:ly)?\b|\bлинейн|\bлінійн",
    Growth(2): r"quadratic|\bn squared|квадрати",
    Growth(3): r"\bcubic|кубич|кубіч",
    EXPONENTIAL: r"exponential(?! back)|экспоненц|експоненц",
}
_WORDS = {growth: regex.compile(pattern, regex.I) for growth, pattern in _IN_WORDS.items()}


def notations(text: str) -> frozenset[Growth]:
    """The complexities that the text gives in O-notation."""
    return frozenset(_growth(found[1][1:-1]) for found in _NOTATION.finditer(text))


def complexities(text: str) -> frozenset[Growth]:
    """The complexities that the text gives: in O-notation, or else in words."""
    return notations(text) or frozenset(g for g, words in _WORDS.items() if words.search(text))


def _growth(formula: str) -> Growth:
    formula = formula.casefold().replace("²", "^2").replace("³", "^3").replace("**", "^")
    if regex.search(r"\^\(?\p{L}|ⁿ|!", formula):
        return EXPONENTIAL
    formula = _LOGARITHM.sub("#", _INNER_CALL.sub("n", formula.replace(" squared", "^2")))
    # A bracketed sum grows like one variable: (V + E) log V is n log n.
    formula = regex.sub(r"\([^()]*\+[^()]*\)", " n ", formula)
    return max(_term(term) for term in formula.split("+"))


def _term(term: str) -> Growth:
    # "total length" is one quantity, while "n m" and "nm" are two.
    term = regex.sub(r"\p{L}{3,}(?: \p{L}{2,})*", lambda m: m[0] if m[0] == "sqrt" else "n", term)
    above = term.partition("/")[0]
    degree = sum(
        (0.5 if root else int(power or 1)) * (2 if len(name) == 2 else 1)
        for root, name, power in _FACTOR.findall(above)
    )
    return Growth(degree, above.count("#"))
