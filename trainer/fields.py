"""The value types that snippet and tag files are made of."""

import hashlib
import re
from collections.abc import Container
from itertools import chain, count
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, model_validator

MAX_NAME = 80
MAX_TITLE = 200
MAX_TEXT = 6000
MAX_CODE = 20_000


def _name(value: str) -> str:
    if not re.fullmatch(r"[\w.-]+", value):
        raise ValueError(f"{value!r} may hold only letters, digits, dots, hyphens and underscores")
    return value


def _storable(value: str) -> str:
    if "\0" in value:
        raise ValueError("holds the character U+0000, which cannot be stored")
    return re.sub(r"\r\n?", "\n", value)  # a browser would not send the other line ends back


def _one_line(value: str) -> str:
    return value.replace("\n", " ")


def _code(value: str) -> str:
    if not value.strip():
        raise ValueError("is empty")
    if len(code := value.rstrip() + "\n") > MAX_CODE:
        raise ValueError(f"is longer than the limit of {MAX_CODE:,} characters")
    return code


def tag_name(value: str) -> str:
    """`Error Handling` and `error_handling` are `error-handling`."""
    return re.sub(r"[\s_]+", "-", value.strip().lower())


def unused_name(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or else the first of `wanted-2`, `wanted-3`, ... that is free."""
    numbered = (wanted[: MAX_NAME - len(f"-{n}")] + f"-{n}" for n in count(2))
    return next(name for name in chain([wanted], numbered) if name not in taken)


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME), AfterValidator(_name)
]
Slug = Annotated[
    str,
    StringConstraints(strip_whitespace=True, to_lower=True, max_length=MAX_NAME),
    AfterValidator(_name),
]
TagName = Annotated[
    str, StringConstraints(max_length=MAX_NAME), AfterValidator(tag_name), AfterValidator(_name)
]
OptionalText = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT), AfterValidator(_storable)
]
Text = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT),
    AfterValidator(_storable),
]
Title = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TITLE),
    AfterValidator(_storable),
    AfterValidator(_one_line),
]
Phrasing = Annotated[Text, AfterValidator(_one_line)]
Code = Annotated[str, AfterValidator(_storable), AfterValidator(_code)]


class Content(BaseModel):
    """Frozen and hashable. An unknown key is an error; a key left blank counts as absent."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blank_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}

    def as_data(self) -> dict[str, Any]:
        """The content as it stands in a file or a JSON column."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()
