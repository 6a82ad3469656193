"""Where settings come from: the environment, a `.env` file and the data folder."""

import math
import secrets
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import environ
import platformdirs
from filelock import FileLock

N = TypeVar("N", int, float)

ROOT = Path(__file__).resolve().parent.parent

# A checkout reads its own .env wherever it is run from; an installed copy reads the current one.
environ.Env.read_env((ROOT if (ROOT / "manage.py").exists() else Path.cwd()) / ".env")
env = environ.Env()


class SettingError(SystemExit):
    """Ends whichever process loads the settings, with this message and no traceback."""


def folder(name: str, default: Path) -> Path:
    return Path(env.str(name, "") or default).expanduser().resolve()


def number(name: str, default: N, least: float = 0, most: float = math.inf) -> N:
    """A variable as a number of the same type as its default."""
    text = env.str(name, "")
    try:
        value = type(default)(text or default)
    except ValueError:
        pass
    else:
        if least <= value <= most:
            return value
    kind = "a whole number" if isinstance(default, int) else "a number"
    bounds = f"of at least {least:g}" if most == math.inf else f"from {least:g} to {most:g}"
    raise SettingError(f"{name} must be {kind} {bounds}, not {text!r}.")


def choice(name: str, default: str, *others: str) -> str:
    value: str = env.str(name, "").lower() or default
    if value not in (default, *others):
        raise SettingError(f"{name} must be {' or '.join((default, *others))}, not {value!r}.")
    return value


def service_url(name: str, *schemes: str) -> str:
    """The error leaves the value out, since it may hold a password."""
    url: str = env.str(name, "")
    if url and url.partition("://")[0] not in schemes:
        raise SettingError(f"{name} must start with {' or '.join(f'{s}://' for s in schemes)}")
    return url


def site_url() -> str:
    url: str = env.str("READBACK_URL", "").rstrip("/").lower()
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
