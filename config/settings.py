"""Django settings. docs/settings.md lists what an operator can set."""

from datetime import timedelta
from urllib.parse import urlsplit

import django_stubs_ext
import platformdirs
from csp.constants import NONE, SELF
from environ import Env

from config.environment import (
    HOME,
    choice,
    flag,
    folder,
    generated_secret_key,
    number,
    service_url,
    site_url,
    text,
)

django_stubs_ext.monkeypatch()

DEBUG = flag("READBACK_DEBUG")
SECRET_KEY_IS_GENERATED = not text("READBACK_SECRET_KEY")
SECRET_KEY = text("READBACK_SECRET_KEY") or generated_secret_key()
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
    "jobs",
    "config.admin_site.StaffConfig",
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
    "operations.middleware.trace_requests",
    "operations.middleware.answer_health_checks",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "operations.middleware.limit_bodies",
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
                "web.accounts.context.account_options",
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
if database_url := service_url("DATABASE_URL", "postgres", "postgresql", "sqlite"):
    _database = Env.db_url_config(database_url)
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "readback.sqlite3"}
if _database["ENGINE"].endswith("sqlite3"):
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=NORMAL;",
    }
    _database["CONN_MAX_AGE"] = None
    _database["ENGINE"] = "config.sqlite"
else:
    # Far fewer connections than threads will do, because none is held while a judge works.
    _pool = {"min_size": 1, "max_size": number("READBACK_DB_POOL", 10, least=2), "timeout": 10}
    _pool["reconnect_timeout"] = 4  # past this the pauses between tries would outlast an outage
    _database["OPTIONS"] = {"pool": _pool, "connect_timeout": 5, **_database.get("OPTIONS", {})}
    _database["ENGINE"] = "config.postgres"
DATABASES = {"default": _database}

# Queue

REDIS_URL = service_url("REDIS_URL", "redis", "rediss")
CELERY_BROKER_URL = REDIS_URL or f"sqla+sqlite:///{HOME / 'queue.sqlite3'}"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"socket_timeout": 2, "socket_connect_timeout": 2}
    if REDIS_URL
    else {"connect_args": {"timeout": 20}}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_ALWAYS_EAGER = False
CELERY_TASK_IGNORE_RESULT = True
# Together these keep a worker from taking a message until it has a thread free for it.
CELERY_TASK_ACKS_LATE = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_TASK_REJECT_ON_WORKER_LOST = True
# A running job is guarded by its lease, so losing the broker is no reason to cancel it.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_TASK_DEFAULT_QUEUE = "grading"
CELERY_TASK_ROUTES = {
    "analytics.*": {"queue": "analysis"},
    "appeals.*": {"queue": "analysis"},
    "authoring.*": {"queue": "analysis"},
}
WORKER_THREADS = {
    "grading": number("READBACK_GRADING_THREADS", 8, least=1),
    "analysis": number("READBACK_ANALYSIS_THREADS", 4, least=1),
}
LEASE_SECONDS = number("READBACK_LEASE_SECONDS", 30.0, least=1)
SWEEP_SECONDS = number("READBACK_SWEEP_SECONDS", 15.0, least=0.1)
_periods = {
    **{
        f"{app}.tasks.sweep": SWEEP_SECONDS
        for app in ("practice", "analytics", "appeals", "authoring")
    },
    "operations.tasks.tidy": 20 * SWEEP_SECONDS,
}
# A sweep queues behind the work that it would send again, and expires there. That is what keeps
# a backlog from being sent over and over.
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": period, "options": {"expires": period}}
    for task, period in _periods.items()
}
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # keeps no file

# Address and security

MAX_REQUEST_BYTES = 20_000_000
MAX_API_BYTES = 2_000_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # the snippet editor with every list full
DATA_UPLOAD_MAX_NUMBER_FILES = 500  # a library chosen file by file; more go in a zip
# A submission holds its thread while it is judged, and one process may be handed a whole burst.
WEB_THREADS = number("READBACK_WEB_THREADS", 80, least=1)
SITE_URL = site_url()
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(urlsplit(SITE_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
_https = SITE_URL.startswith("https:")
TRUSTED_PROXIES = number("READBACK_PROXIES", 1 if _https else 0)
if _https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = flag("READBACK_HSTS_PRELOAD")
    if not SECURE_HSTS_PRELOAD:
        # These two bind an operator's other sites, and for years, so they are not ours to set.
        SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
METRICS_TOKEN = text("READBACK_METRICS_TOKEN")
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
SIGNUP_OPEN = choice("READBACK_SIGNUP", "open", "closed") == "open"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_CLIENT_IP_CALLABLE = "accounts.addresses.client_address"
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_DISABLE_ACCESS_LOG = True

# Mail, which is only for resetting passwords

_mail_url = service_url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl", "consolemail")
_mail = Env.email_url_config(_mail_url) if _mail_url else {}
globals().update(_mail)
SENDS_MAIL = bool(_mail)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = (
    text("READBACK_EMAIL_FROM") or f"readback@{urlsplit(SITE_URL).hostname or 'localhost'}"
)
PASSWORD_RESET_TIMEOUT = 3600

# Practice and judges

ATTEMPTS_PER_MINUTE = number("READBACK_ATTEMPTS_PER_MINUTE", 30, least=1)
PLANTED_BUG_SHARE = number("READBACK_BUG_SHARE", 1 / 8, most=1)
MODEL_CACHE = folder("READBACK_MODEL_CACHE", platformdirs.user_cache_path("readback"))
MODEL_SOURCE = text("READBACK_MODEL_DIR")  # a folder with the models, in place of a download

# A blank value leaves the choice to the provider's preset.
LLM = {
    "base_url": text("READBACK_LLM_BASE_URL"),
    "api_key": text("READBACK_LLM_API_KEY"),
    "provider": text("READBACK_LLM_PROVIDER"),
    "temperature": text("READBACK_LLM_TEMPERATURE"),
    "token_field": text("READBACK_LLM_TOKEN_FIELD"),
    **{
        f"{profile}_{option}": text(f"READBACK_{profile}_{option}".upper())
        for profile in ("fast", "deep")
        for option in ("model", "effort", "max_tokens", "timeout", "price")
    },
}
LLM_DAILY_CALLS_PER_LEARNER = number("READBACK_DAILY_CALLS_PER_LEARNER", 300)
LLM_DAILY_CALLS_PER_SITE = number("READBACK_DAILY_CALLS_PER_SITE", 20_000)
CALL_RECORD_DAYS = number("READBACK_CALL_RECORD_DAYS", 30)

# Logs

_secrets = [SECRET_KEY, METRICS_TOKEN, LLM["api_key"], _database.get("PASSWORD")]
_secrets += [urlsplit(REDIS_URL).password, _mail.get("EMAIL_HOST_PASSWORD")]
_level = choice("READBACK_LOG_LEVEL", "warning", "info").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "()": "config.logs.DiscreetFormatter",
            "secrets": [secret for secret in _secrets if secret],
            "debug": DEBUG,
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    # Libraries stay at this level whatever is asked for: below it, some print whole requests.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "operations": {"level": _level},
        "celery.app.trace": {"level": _level},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "gunicorn.error": {"handlers": [], "propagate": True},
        "waitress.queue": {"level": "ERROR"},
    },
}

# REST API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "api.auth.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["operations.parsers.ShallowJSONParser"],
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
