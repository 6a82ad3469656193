"""Keeping a model's numbers off the page. Code counts; a model only finds words."""

import regex

# These hold digits and still count nothing: O(n^2), `items[0]`, base64, UTF-8.
_NAMES = regex.compile(r"\b[OΘΩ]\([^()%]{1,20}\)|`\p{L}[^`\s%]*`|\b\p{L}+\d+\b|\b\p{Lu}{2,}-\d+\b")
_FIGURE = regex.compile(
    r"\p{N}|%|\b(three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozens?|twice|half"
    r"|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundreds?|thousands?|per ?cent|thirds|quarters?"
    r"|(one|two)( \w+)? (in|out of|attempts?|answers?|times|points?|windows?|snippets?)|two of)\b",
    regex.IGNORECASE,
)
_SENTENCE_BREAK = regex.compile(r"(?<=[.!?…])\s+|(?<=[。！？])")


def has_figure(text: str) -> bool:
    return bool(_FIGURE.search(_NAMES.sub(" ", text)))


def without_figures(text: str) -> str:
    """The sentences that state no number."""
    sentences = _SENTENCE_BREAK.split(text.strip())
    return " ".join(sentence for sentence in sentences if sentence and not has_figure(sentence))
