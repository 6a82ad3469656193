"""The two profiles, and how the settings and a preset combine into a model to call."""

from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from llm.errors import ConfigurationError
from llm.presets import PRESETS, Preset, recognise

OMIT = "omit"  # as a temperature or an effort: send none, whatever the preset says


class Profile(StrEnum):
    FAST = "fast"  # grades
    DEEP = "deep"  # analyses, drafts and reviews


# Thinking counts against the token limit, so these are far above the length of a reply.
MAX_TOKENS = {Profile.FAST: 8192, Profile.DEEP: 32_768}
TIMEOUT_SECONDS = {Profile.FAST: 45, Profile.DEEP: 300}

Rate = Annotated[Decimal, Field(ge=0)]


class Price(NamedTuple):
    """Per million tokens, in the operator's currency."""

    input: Rate
    output: Rate
    cached: Rate | None = None


def _split(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


class Target(BaseModel):
    """A model at an endpoint, with the parameters to send it."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    provider: str
    base_url: str
    api_key: str = Field(repr=False, pattern=r"^[!-~]*$")
    model: str
    effort: str | None
    temperature: float | None = Field(ge=0, le=2)
    token_field: Literal["max_tokens", "max_completion_tokens"]
    max_tokens: int = Field(gt=0)
    timeout: float = Field(gt=0)
    price: Annotated[Price | None, BeforeValidator(_split)]

    def parameters(self) -> dict[str, Any]:
        """The request body, less the messages and the schema."""
        optional = {"reasoning_effort": self.effort, "temperature": self.temperature}
        return {
            "model": self.model,
            self.token_field: self.max_tokens,
            **{name: value for name, value in optional.items() if value is not None},
            **PRESETS[self.provider].extra_body,
        }


def is_configured() -> bool:
    """Whether the operator asked for an LLM. Half a configuration counts, and fails loudly."""
    return any(_given().get(name) for name in ("base_url", "api_key", "provider"))


def resolve(profile: Profile) -> Target:
    """Raises `ConfigurationError`, naming the variable to put right."""
    given = _given()
    provider = _provider(given)
    preset = PRESETS[provider]
    if preset.needs_key and "api_key" not in given:
        raise _unusable(f"{provider} needs a key in READBACK_LLM_API_KEY")
    shared = {
        "base_url": "",
        "api_key": "",
        "temperature": preset.temperature,
        "token_field": preset.token_field,
    }
    own = _profile_defaults(preset, profile)
    values = {name: given.get(name, default) for name, default in shared.items()}
    values |= {name: given.get(f"{profile}_{name}", default) for name, default in own.items()}
    values |= {name: None for name in ("temperature", "effort") if values[name] == OMIT}
    if not values["model"]:
        raise _unusable(f"this endpoint has no preset, so set READBACK_{profile.upper()}_MODEL")
    try:
        return Target.model_validate({"provider": provider, **values})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        variable = f"READBACK_{profile if name in own else 'LLM'}_{name}".upper()
        raise _unusable(f"{variable} is not valid ({first['msg']})") from None


def _given() -> dict[str, str]:
    stripped = {name: str(value).strip() for name, value in settings.LLM.items()}
    return {name: value for name, value in stripped.items() if value}


def _profile_defaults(preset: Preset, profile: Profile) -> dict[str, Any]:
    return {
        "model": preset.models.get(profile),
        "effort": preset.efforts.get(profile),
        "max_tokens": MAX_TOKENS[profile],
        "timeout": TIMEOUT_SECONDS[profile],
        "price": None,
    }


def _provider(given: Mapping[str, str]) -> str:
    named = given.get("provider", "").lower()
    if named and named not in PRESETS:
        raise _unusable(f"READBACK_LLM_PROVIDER must be one of {', '.join(PRESETS)}")
    example = PRESETS[named or "openai"].url or PRESETS["openai"].url
    if not _is_web_address(given.get("base_url", "")):
        raise _unusable(f"set READBACK_LLM_BASE_URL to the endpoint's address, such as {example}")
    return named or recognise(given["base_url"])


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in {"http", "https"} and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _unusable(reason: str) -> ConfigurationError:
    return ConfigurationError(f"The language model is not set up correctly: {reason}.")
