import pytest

from config.environment import SettingError, flag, text


def test_a_key_may_start_with_a_dollar_sign(monkeypatch):
    monkeypatch.setenv("READBACK_SECRET_KEY", "$k3y")
    assert text("READBACK_SECRET_KEY") == "$k3y"


@pytest.mark.parametrize(("given", "on"), [("", False), ("0", False), ("1", True), ("True", True)])
def test_flags(monkeypatch, given, on):
    monkeypatch.setenv("READBACK_DEBUG", given)
    assert flag("READBACK_DEBUG") is on


def test_a_misspelt_flag_is_named(monkeypatch):
    monkeypatch.setenv("READBACK_HSTS_PRELOAD", "ture")
    with pytest.raises(SettingError, match="READBACK_HSTS_PRELOAD must be true or false"):
        flag("READBACK_HSTS_PRELOAD")
