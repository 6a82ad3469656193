"""Where settings come from: the environment, a `.env` file and the data folder."""

import secrets
from pathlib import Path

import environ
import platformdirs
from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent

# A checkout reads its own .env wherever it is run from; an installed copy reads the current one.
environ.Env.read_env((ROOT if (ROOT / "manage.py").exists() else Path.cwd()) / ".env")
env = environ.Env()


def folder(name: str, default: Path) -> Path:
    return Path(env.str(name, "") or default).expanduser().resolve()


HOME = folder("READBACK_HOME", platformdirs.user_data_path("readback"))
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)


def generated_secret_key() -> str:
    path = HOME / "secret_key"
    with FileLock(HOME / "secret_key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
