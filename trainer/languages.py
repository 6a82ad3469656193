"""Programming languages, under the names that Pygments gives them."""

from functools import cache, lru_cache

from pygments.lexers import find_lexer_class_by_name
from pygments.util import ClassNotFound


@lru_cache(maxsize=256)
def canonical_language(name: str) -> str:
    """`C++` is `cpp` and `JS` is `javascript`."""
    try:
        return find_lexer_class_by_name(name.strip().lower()).aliases[0]
    except ClassNotFound:
        raise ValueError(f"unknown language {name!r}; use a name such as python or cpp") from None


@cache
def language_label(language: str) -> str:
    return find_lexer_class_by_name(language).name
