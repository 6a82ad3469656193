"""Settings for the tests: the real ones, with a scratch data folder and no provider."""

import atexit
import os
import shutil
import tempfile

from tests.support.scratch import scratch_environment

_home = tempfile.mkdtemp(prefix="readback-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)

os.environ.update(scratch_environment(_home), DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""))

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_HOME, DATABASES  # noqa: E402

# A file, not memory, so that threads contend for it as they do in use.
_sqlite = DATABASES["default"]["ENGINE"].endswith("sqlite")
DATABASES["default"]["TEST"] = {
    "NAME": str(DATA_HOME / "test.sqlite3") if _sqlite else f"readback_test_{os.getpid()}"
}
CELERY_BROKER_URL = "memory://localhost"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
