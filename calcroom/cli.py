"""The `calcroom` command: Django's command line, with hyphens and short errors."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

USAGE = """\
usage: calcroom COMMAND [--help]

  serve            Run the site and its worker
  add-teacher      Create a teacher, and print a link that sets the password
  add-platform     Register an LMS
  token            Print a new API token for a teacher
  import-roster    Read a class list
  worker           Run a Celery worker on Redis
  rebuild-skills   Work out every rating and total again from the evidence
  backup           Save everything to one file
  restore          Bring back a backup
  adopt-key        Change the secret key that the database expects
  start-over       Set a damaged database aside, and begin an empty one

Django's own commands work too: `calcroom help` lists them."""


def main() -> None:
    command, *arguments = sys.argv[1:] or ["--help"]
    if command in ("-h", "--help", "--version"):
        sys.stdout.write(f"{version('calcroom') if command == '--version' else USAGE}\n")
        return
    with as_a_command():
        execute_from_command_line(["calcroom", command.replace("-", "_"), *arguments])


@contextmanager
def as_a_command() -> Iterator[None]:
    """Load the settings, and end the process with a short message if they or the data fail."""
    gc.set_threshold(25_000)  # With the default of 700, a tenth of a start goes on collecting.
    atexit.register(gc.freeze)  # Otherwise the exit frees all of Django, one object at a time.
    os.environ["DJANGO_SETTINGS_MODULE"] = "calcroom.settings"
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop as cleanly as on Ctrl-C.
    try:
        settings.INSTALLED_APPS  # noqa: B018 - Django would hide a settings error behind others.
        yield
    except ImproperlyConfigured as problem:
        sys.exit(str(problem))
    except DatabaseError as problem:
        from calcroom import recovery  # Django had to be set up first.

        sys.exit(recovery.explanation_of(problem))
    except KeyboardInterrupt:
        sys.exit(130)
