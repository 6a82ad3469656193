"""Keeping tests and benchmarks away from a developer's own data, services and settings."""

import os
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Where the models are is the one thing worth inheriting.
_SETTING = re.compile(r"\b(?:READBACK_(?!MODEL_)\w+|DATABASE_URL|REDIS_URL|EMAIL_URL)\b")


def scratch_environment(home):
    """Variables to set. A blank one takes its default, whatever a .env file says."""
    dotenv = ROOT / ".env"
    mentioned = " ".join([*os.environ, dotenv.read_text() if dotenv.exists() else ""])
    return dict.fromkeys(_SETTING.findall(mentioned), "") | {"READBACK_HOME": str(home)}
