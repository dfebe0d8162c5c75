"""Django's settings, all drawn from the environment. docs/deployment.md lists the variables."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import global_settings

from factcheck.environment import (
    database,
    desk_url,
    mail_server,
    redis_url,
    secret_key,
    single_sign_on,
    switch,
    time_zone,
    webhook,
)
from verification.config import MEGABYTE, Config, whole_number

FACTCHECK = Config.from_environment()
FACTCHECK_MODELS = "verification.inference.load_models"
FACTCHECK_LEASE = timedelta(seconds=30)
FACTCHECK_DESK_NAME = os.environ.get("FACTCHECK_DESK_NAME") or "Factcheck"
FACTCHECK_URL = desk_url()
FACTCHECK_SELF_SIGN_OFF = switch("FACTCHECK_SELF_SIGN_OFF")
_ratings = os.environ.get("FACTCHECK_RATINGS") or "True, Mostly true, Misleading, Mostly false, False, Unproven"
FACTCHECK_RATINGS = tuple(rating.strip() for rating in _ratings.split(",") if rating.strip())
FACTCHECK_API_RATE = whole_number(os.environ, "FACTCHECK_API_RATE") if os.environ.get("FACTCHECK_API_RATE") else 1200
FACTCHECK_WEBHOOK_URL, FACTCHECK_WEBHOOK_SECRET = webhook()
FACTCHECK_OIDC = single_sign_on()
FACTCHECK_REQUIRE_SECOND_FACTOR = bool(switch("FACTCHECK_REQUIRE_SECOND_FACTOR"))
REDIS_URL = redis_url()

EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS, EMAIL_USE_SSL = mail_server()
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("EMAIL_FROM") or f"factcheck@{urlsplit(FACTCHECK_URL).hostname or 'localhost'}"
FACTCHECK_SENDS_MAIL = bool(EMAIL_HOST)
_mail_pause = whole_number(os.environ, "FACTCHECK_MAIL_SECONDS") if os.environ.get("FACTCHECK_MAIL_SECONDS") else 600
FACTCHECK_MAIL_PAUSE = timedelta(seconds=_mail_pause)

FACTCHECK.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)

# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_package = Path(__file__).resolve().parent
_assets = _package if (_package / "templates").is_dir() else _package.parent

DEBUG = False
SECRET_KEY = secret_key(FACTCHECK.data_dir)
ROOT_URLCONF = "factcheck.urls"
WSGI_APPLICATION = "factcheck.wsgi.application"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",
    "verification",
]

MIDDLEWARE = [
    "factcheck.middleware.health_check",
    "django.middleware.security.SecurityMiddleware",
    "factcheck.middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "verification.views.precedence.PrecedenceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "verification.views.sessions.SignInMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "verification.views.accounts.gate.SecondFactorMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "verification.views.refusals.RefusalMiddleware",
    "verification.views.sending.SendingMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_assets / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "django.template.context_processors.request",
                "factcheck.context_processors.desk",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_assets / "static"]
WHITENOISE_USE_FINDERS = True

DATABASES = {"default": database(FACTCHECK.data_dir)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

MEDIA_ROOT = Path(os.environ.get("FACTCHECK_FILES_DIR") or FACTCHECK.data_dir / "files").expanduser()
STORAGES = {**global_settings.STORAGES, "default": {"BACKEND": "factcheck.storage.DurableStorage"}}
FILE_UPLOAD_PERMISSIONS = 0o600
DATA_UPLOAD_MAX_MEMORY_SIZE = FACTCHECK.limits.source_mb * MEGABYTE
DATA_UPLOAD_MAX_NUMBER_FILES = FACTCHECK.limits.draft_sources

# Short time-outs, so that the desk goes on working while Redis is down.
_redis_timeouts = {"socket_connect_timeout": 1, "socket_timeout": 2}
_redis = {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL, "OPTIONS": _redis_timeouts}
_files = {"BACKEND": "django.core.cache.backends.filebased.FileBasedCache", "LOCATION": FACTCHECK.data_dir / "cache"}
CACHES = {"default": _redis if REDIS_URL else _files}

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {**_redis_timeouts, "max_retries": 0} if REDIS_URL else {"polling_interval": 0.05}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0

AUTH_USER_MODEL = "verification.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign_in"
LOGIN_REDIRECT_URL = "home"
CSRF_FAILURE_VIEW = "verification.views.sessions.csrf_failure"

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if FACTCHECK_URL:
    ALLOWED_HOSTS.append(urlsplit(FACTCHECK_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [FACTCHECK_URL]
if FACTCHECK_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600

NINJA_PAGINATION_CLASS = "verification.api.base.Pages"

LANGUAGE_CODE = "en-ie"  # for its dates: 3 Mar 2025, 14:05
TIME_ZONE = time_zone()
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {"()": "factcheck.logs.DiscreetFormatter", "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "verification": {"level": "INFO"},
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
