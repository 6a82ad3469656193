"""Making text from outside fit for a database."""

import re
from typing import Any, overload

# PostgreSQL refuses U+0000, and a lone surrogate cannot be encoded at all.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@overload
def storable(value: str) -> str: ...
@overload
def storable(value: object) -> Any: ...
def storable(value: object) -> Any:
    """A copy of a JSON value with each such character replaced by U+FFFD."""
    match value:
        case str():
            return _UNSTORABLE.sub("\ufffd", value)
        case dict():
            return {storable(key): storable(item) for key, item in value.items()}
        case list() | tuple():
            return [storable(item) for item in value]
    return value
