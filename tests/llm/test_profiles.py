"""Settings and presets. Nothing here opens a connection."""

import pytest
from django.core import checks

from llm.apps import check_profiles
from llm.errors import ConfigurationError
from llm.presets import PRESETS, recognise
from llm.profiles import Profile, is_configured, resolve

LOCAL = {"base_url": "http://127.0.0.1:8080/v1", "fast_model": "small", "deep_model": "large"}
SENT = {
    "gemini": {"model": "gemini-3.5-flash-lite", "max_tokens": 8192, "reasoning_effort": "low"},
    "openai": {"model": "gpt-5.4-mini", "max_completion_tokens": 8192, "reasoning_effort": "low"},
    "openrouter": {
        "model": "google/gemini-3.5-flash-lite",
        "max_tokens": 8192,
        "reasoning_effort": "low",
        "provider": {"require_parameters": True},
    },
    "ollama": {"model": "gemma3:12b", "max_tokens": 8192, "temperature": 0},
}


@pytest.mark.parametrize("name", SENT)
def test_each_preset_is_recognised_and_sends_only_what_its_provider_takes(settings, name):
    settings.LLM = {"base_url": PRESETS[name].url + "/", "api_key": "key"}
    assert resolve(Profile.FAST).parameters() == SENT[name]
    assert resolve(Profile.DEEP).model != SENT[name]["model"]
    assert resolve(Profile.DEEP).effort == (None if name == "ollama" else "high")


def test_ollama_is_known_by_its_port_and_the_others_by_their_whole_host():
    assert recognise("http://gpu.example:11434/v1") == "ollama"
    assert recognise("http://localhost:8080/v1") == "generic"
    assert recognise("https://api.openai.com.example/v1") == "generic"


def test_every_value_of_a_named_preset_can_be_overridden(settings):
    settings.LLM = LOCAL | {
        "provider": "OpenAI",
        "api_key": "key",
        "temperature": "0",
        "token_field": "max_tokens",
        "deep_effort": "omit",
        "deep_max_tokens": "99",
    }
    assert resolve(Profile.DEEP).parameters() == {
        "model": "large",
        "max_tokens": 99,
        "temperature": 0,
    }
    assert resolve(Profile.FAST).effort == "low"


@pytest.mark.parametrize(
    ("given", "variable"),
    [
        ({"api_key": "secret"}, "LLM_BASE_URL"),
        ({"provider": "gemini"}, "LLM_BASE_URL"),
        (LOCAL | {"base_url": "localhost:8080"}, "LLM_BASE_URL"),
        (LOCAL | {"base_url": "http://localhost:port"}, "LLM_BASE_URL"),
        (LOCAL | {"fast_model": " "}, "FAST_MODEL"),
        (LOCAL | {"provider": "other"}, "LLM_PROVIDER"),
        (LOCAL | {"provider": "openai"}, "LLM_API_KEY"),
        (LOCAL | {"api_key": "secret\nkey"}, "LLM_API_KEY"),
        (LOCAL | {"temperature": "warm"}, "LLM_TEMPERATURE"),
        (LOCAL | {"token_field": "limit"}, "LLM_TOKEN_FIELD"),
        (LOCAL | {"fast_timeout": "0"}, "FAST_TIMEOUT"),
        (LOCAL | {"fast_max_tokens": "many"}, "FAST_MAX_TOKENS"),
        (LOCAL | {"fast_price": "2"}, "FAST_PRICE"),
    ],
)
def test_bad_settings_name_the_variable_and_never_fall_back(settings, given, variable):
    settings.LLM = given
    assert is_configured()
    with pytest.raises(ConfigurationError, match=f"READBACK_{variable}") as raised:
        resolve(Profile.FAST)
    assert "secret" not in str(raised.value)
    assert [error.msg for error in check_profiles()] == [str(raised.value)]


def test_the_check_is_registered():
    assert check_profiles in checks.registry.registry.get_checks()


def test_blank_settings_mean_no_llm_whatever_else_is_in_the_environment(settings, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "stray")
    assert not is_configured()
    assert check_profiles() == []
