"""Django's settings. docs/deployment/running.md lists the environment variables."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.conf import global_settings

from calcroom import environment
from calcroom.locale import languages
from calcroom.storage import datafolder

django_stubs_ext.monkeypatch()  # Lets Django's classes take type arguments.

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = datafolder.prepare(os.environ.get("CALCROOM_DATA", ""))
PUBLIC_URL = environment.public_url()
REDIS_URL = environment.redis_url()
PROCESSES = environment.processes()
AUTOMATIC_BACKUPS = environment.automatic_backups()
SIGN_ON = environment.sign_on()
LAUNCHER = os.environ.get("CALCROOM_LAUNCHER", "")  # The Windows download's Calcroom.cmd sets it.

DEBUG = False
DATABASES = {"default": environment.database(DATA_DIR)}
SECRET_KEY = os.environ.get("CALCROOM_SECRET_KEY") or datafolder.secret_key(
    DATA_DIR, has_data=environment.is_existing_file(DATABASES["default"])
)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "calcroom.urls"

INSTALLED_APPS = [
    "calcroom",
    "activities.calculae",
    "activities.calculation",
    "activities.flip",
    "classroom",
    "games",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "calcroom.middleware.proxies.PublicAddressMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "calcroom.middleware.pages.CompressScripts",
    "calcroom.versioned_static.Middleware",
    "calcroom.middleware.pages.SecurityPolicy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "calcroom.middleware.pages.keep_family_links_private",
    "calcroom.middleware.limits.refuse_floods",
    "calcroom.middleware.limits.refuse_large_bodies",
    "calcroom.middleware.pages.keep_out_of_caches",
    "calcroom.middleware.pages.tell_other_tabs",
    "calcroom.middleware.pages.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "calcroom.middleware.pages.suit_the_reader",
    "calcroom.middleware.errors.GoneIsNotFound",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # Beside the package in a checkout. A wheel puts them inside it, where APP_DIRS looks.
        "DIRS": [] if (PACKAGE_DIR / "templates").is_dir() else [PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "classroom.pages.rendering.activities",
                "classroom.sign_on.waiting.for_pages",
                "calcroom.health.for_pages",
            ],
            "builtins": ["classroom.signs", "classroom.pages.examples", "classroom.pages.pictures"],
        },
    }
]
FORM_RENDERER = "classroom.pages.rendering.FormRenderer"

STATIC_URL = "/static/"
STORAGES = {
    **global_settings.STORAGES,
    "staticfiles": {"BACKEND": "calcroom.versioned_static.Storage"},
}
WHITENOISE_USE_FINDERS = True  # No collectstatic step to forget.
WHITENOISE_MAX_AGE = 60

LANGUAGE_CODE = "en"
TEACHER_LANGUAGES = languages.TEACHER_LANGUAGES
LANGUAGES = [*TEACHER_LANGUAGES, *languages.CHILD_ONLY_LANGUAGES]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = environment.local_time_zone()

# Access

ALLOWED_HOSTS = environment.own_host_names()
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_ENGINE = "calcroom.middleware.session_store"
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
CSRF_FAILURE_VIEW = "calcroom.middleware.errors.stale_form"
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "connect-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "require-trusted-types-for": ["'script'"],  # No script may turn a string into markup.
    }
}

AUTH_USER_MODEL = "classroom.Teacher"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "teacher-sign-in"

# A school shares one address, so wrong passwords lock the account alone.
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25  # Hours.
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "teacher/locked.html"

SILENCED_SYSTEM_CHECKS = [
    "axes.W006",  # Asks for locking by address.
    "security.W005",  # Asks for HSTS on subdomains, but a school's other sites may be on HTTP.
    "security.W021",  # Asks for HSTS preloading, which binds a whole domain for months.
]

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "api.authentication.TokenAuthentication",
        "api.authentication.StudentAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["api.permissions.IsTeacher"],
    "DEFAULT_PARSER_CLASSES": ["api.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "api.schema.Schema",
    "DEFAULT_METADATA_CLASS": None,  # The schema describes the routes.
    "EXCEPTION_HANDLER": "api.errors.handle",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Calcroom API",
    "VERSION": "1",
    "DESCRIPTION": "Classes, assignments, play and arithmetic accuracy.",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "GET_LIB_DOC_EXCLUDES": "api.schema.base_classes",
    "POSTPROCESSING_HOOKS": [],  # Leaves each enumeration inline, beside its field.
}

# Celery. No broker is the record: the sweep finds again any work that a message lost.

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# Opening SQLite costs more than most tasks. PostgreSQL may have gone away between two.
CELERY_DB_REUSE_MAX = 1000 if DATABASES["default"]["ENGINE"] == "db.sqlite" else None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # By default, a frozen Redis holds the request that queues a task for over a minute.
    {"socket_timeout": 0.5, "socket_connect_timeout": 0.5, "max_retries": 0}
    if REDIS_URL
    else {"polling_interval": 0.05}
)
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "calcroom.logs.WithoutSecrets",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"outages": {"()": "calcroom.middleware.outages.InOneLine"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]},
        "damage": {"class": "calcroom.middleware.outages.NoteDamage"},
    },
    # The console's filter takes the error off the record, so it goes last.
    "root": {"handlers": ["damage", "console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "axes": {"level": "ERROR"}},
}
