"""Django settings. docs/settings.md lists what an operator can set."""

from urllib.parse import urlsplit

import django_stubs_ext
import platformdirs
from csp.constants import NONE, SELF

from config.environment import HOME, env, folder, generated_secret_key

django_stubs_ext.monkeypatch()

DEBUG = env.bool("READBACK_DEBUG", False)
SECRET_KEY = env.str("READBACK_SECRET_KEY", "") or generated_secret_key()
DATA_HOME = HOME

INSTALLED_APPS = [
    "web",
    "api",
    "operations",
    "appeals",
    "practice",
    "authoring",
    "analytics",
    "gamification",
    "calibration",
    "ledger",
    "grading",
    "trainer",
    "llm",
    "accounts",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "web.middleware.LoginRequiredMiddleware",
    "web.middleware.learner_context",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
USE_I18N = False

# Static files are served from the packages themselves, so there is no collecting step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

# Database

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
if database_url := env.str("DATABASE_URL", ""):
    _database = env.db_url_config(database_url)
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "readback.sqlite3"}
if _database["ENGINE"].endswith("sqlite3"):
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=NORMAL;",
    }
    _database["CONN_MAX_AGE"] = None
else:
    _pool = {"min_size": 1, "max_size": env.int("READBACK_DB_POOL", 10), "timeout": 10}
    _database["OPTIONS"] = {"pool": _pool, "connect_timeout": 5, **_database.get("OPTIONS", {})}
    _database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": _database}

# Queue

REDIS_URL = env.str("REDIS_URL", "")
CELERY_BROKER_URL = REDIS_URL or f"sqla+sqlite:///{HOME / 'queue.sqlite3'}"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"socket_timeout": 2, "socket_connect_timeout": 2}
    if REDIS_URL
    else {"connect_args": {"timeout": 20}}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_ALWAYS_EAGER = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_TASK_DEFAULT_QUEUE = "grading"
CELERY_TASK_ROUTES = {
    "analytics.*": {"queue": "analysis"},
    "appeals.*": {"queue": "analysis"},
    "authoring.*": {"queue": "analysis"},
}
LEASE_SECONDS = env.float("READBACK_LEASE_SECONDS", 30)
SWEEP_SECONDS = env.float("READBACK_SWEEP_SECONDS", 15)
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": SWEEP_SECONDS, "options": {"expires": SWEEP_SECONDS}}
    for task in (f"{app}.tasks.sweep" for app in ("practice", "analytics", "appeals", "authoring"))
}

# Address and security

MAX_REQUEST_BYTES = 20_000_000
SITE_URL = env.str("READBACK_URL", "").rstrip("/")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(urlsplit(SITE_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "practice"
LOGOUT_REDIRECT_URL = "landing"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25  # hours
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True

# Practice and judges

ATTEMPTS_PER_MINUTE = env.int("READBACK_ATTEMPTS_PER_MINUTE", 30)
PLANTED_BUG_SHARE = env.float("READBACK_BUG_SHARE", 1 / 8)
MODEL_CACHE = folder("READBACK_MODEL_CACHE", platformdirs.user_cache_path("readback"))
MODEL_SOURCE = env.str("READBACK_MODEL_DIR", "")  # a folder with the models, in place of a download

# A blank value leaves the choice to the provider's preset.
LLM = {
    "base_url": env.str("READBACK_LLM_BASE_URL", ""),
    "api_key": env.str("READBACK_LLM_API_KEY", ""),
    "provider": env.str("READBACK_LLM_PROVIDER", ""),
    "temperature": env.str("READBACK_LLM_TEMPERATURE", ""),
    "token_field": env.str("READBACK_LLM_TOKEN_FIELD", ""),
    **{
        f"{profile}_{option}": env.str(f"READBACK_{profile}_{option}".upper(), "")
        for profile in ("fast", "deep")
        for option in ("model", "effort", "max_tokens", "timeout", "price")
    },
}
LLM_DAILY_CALLS_PER_LEARNER = env.int("READBACK_DAILY_CALLS_PER_LEARNER", 300)
LLM_DAILY_CALLS_PER_SITE = env.int("READBACK_DAILY_CALLS_PER_SITE", 20_000)
CALL_RECORD_DAYS = env.int("READBACK_CALL_RECORD_DAYS", 30)

# REST API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "api.auth.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "api.common.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Readback API",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [],  # enums stay inline
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "/static/favicon.svg",
}
