"""Where settings come from: the environment, a `.env` file and the data folder."""

import math
import os
import secrets
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import environ
import platformdirs
from filelock import FileLock

N = TypeVar("N", int, float)

YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
ROOT = Path(__file__).resolve().parent.parent

# A checkout reads its own .env wherever it is run from; an installed copy reads the current one.
environ.Env.read_env((ROOT if (ROOT / "manage.py").exists() else Path.cwd()) / ".env")


class SettingError(SystemExit):
    """Ends whichever process loads the settings, with this message and no traceback."""


def text(name: str) -> str:
    """As written. django-environ would take a key that starts with `$` for another variable."""
    return os.environ.get(name, "")


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in (*YES, *NO, ""):
        raise SettingError(f"{name} must be true or false, not {value!r}.")
    return value in YES


def folder(name: str, default: Path) -> Path:
    return Path(text(name) or default).expanduser().resolve()


def number(name: str, default: N, least: float = 0, most: float = math.inf) -> N:
    """A variable as a number of the same type as its default."""
    given = text(name)
    try:
        value = type(default)(given or default)
    except ValueError:
        pass
    else:
        if least <= value <= most:
            return value
    kind = "a whole number" if isinstance(default, int) else "a number"
    bounds = f"of at least {least:g}" if most == math.inf else f"from {least:g} to {most:g}"
    raise SettingError(f"{name} must be {kind} {bounds}, not {given!r}.")


def choice(name: str, default: str, *others: str) -> str:
    value = text(name).lower() or default
    if value not in (default, *others):
        raise SettingError(f"{name} must be {' or '.join((default, *others))}, not {value!r}.")
    return value


def service_url(name: str, *schemes: str) -> str:
    """The error leaves the value out, since it may hold a password."""
    url = text(name)
    if url and url.partition("://")[0] not in schemes:
        raise SettingError(f"{name} must start with {' or '.join(f'{s}://' for s in schemes)}")
    return url


def site_url() -> str:
    url = text("READBACK_URL").rstrip("/").lower()
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise SettingError(
            f"READBACK_URL must be like https://readback.example.org, with no path, not {url!r}."
        )
    return url


HOME = folder("READBACK_HOME", platformdirs.user_data_path("readback"))
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)


def generated_secret_key() -> str:
    path = HOME / "secret_key"
    with FileLock(HOME / "secret_key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
