"""The real settings, kept away from the user's own data folder, database and broker."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL") or name.startswith("CALCROOM_"):
        del os.environ[name]
if "TEST_DATABASE_URL" in os.environ:
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]
os.environ["CALCROOM_DATA"] = tempfile.mkdtemp(prefix="calcroom-tests-")
atexit.register(shutil.rmtree, os.environ["CALCROOM_DATA"], ignore_errors=True)
# The first process names it, and pytest's workers inherit it.
os.environ.setdefault("TEST_RUN_FOLDER", os.environ["CALCROOM_DATA"])

from calcroom.settings import *  # noqa: E402, F403

ALLOWED_HOSTS = [*ALLOWED_HOSTS, "testserver"]  # noqa: F405
if DATABASES["default"]["ENGINE"] == "db.sqlite":  # noqa: F405
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
WHITENOISE_AUTOREFRESH = True  # Or each test client lists every static file as it starts.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
