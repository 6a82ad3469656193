"""What each known provider needs. Any value here can be overridden in the settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Preset:
    """Models and efforts are by profile. A value that is None or absent is not sent."""

    url: str = ""
    models: Mapping[str, str] = field(default_factory=dict)
    efforts: Mapping[str, str] = field(default_factory=dict)
    temperature: float | None = 0
    token_field: str = "max_tokens"
    needs_key: bool = False
    extra_body: Mapping[str, Any] = field(default_factory=dict)


# "low" and "high" are the only efforts that every recent reasoning model takes.
_REASONING = {"fast": "low", "deep": "high"}

GENERIC = "generic"
PRESETS = {
    "gemini": Preset(
        url="https://generativelanguage.googleapis.com/v1beta/openai",
        models={"fast": "gemini-3.5-flash-lite", "deep": "gemini-3.1-pro-preview"},
        efforts=_REASONING,
        temperature=None,  # Google asks for it to be left out
        needs_key=True,
    ),
    "openai": Preset(
        url="https://api.openai.com/v1",
        models={"fast": "gpt-5.4-mini", "deep": "gpt-5.4"},
        efforts=_REASONING,
        temperature=None,  # reasoning models reject both it and max_tokens
        token_field="max_completion_tokens",
        needs_key=True,
    ),
    "openrouter": Preset(
        url="https://openrouter.ai/api/v1",
        models={"fast": "google/gemini-3.5-flash-lite", "deep": "google/gemini-3.1-pro-preview"},
        efforts=_REASONING,
        # Route only to hosts that honour the schema. That also rules out every host that
        # lacks any other parameter sent, and many reasoning models lack temperature.
        extra_body={"provider": {"require_parameters": True}},
        temperature=None,
        needs_key=True,
    ),
    # No effort: Ollama answers 400 when a model that cannot think is asked to.
    "ollama": Preset(
        url="http://localhost:11434/v1", models={"fast": "gemma3:12b", "deep": "gemma3:27b"}
    ),
    GENERIC: Preset(),
}


def recognise(base_url: str) -> str:
    """A hosted provider is known by its host, and Ollama by its port on any host."""
    address = urlsplit(base_url)
    for name, preset in PRESETS.items():
        known = urlsplit(preset.url)
        if address.port == known.port if known.port else address.hostname == known.hostname:
            return name
    return GENERIC
