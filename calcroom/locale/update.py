"""Bring every catalog up to date with the source, and compile it. Needs GNU gettext.

python -m calcroom.locale.update [NEW_LANGUAGE]
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

LOCALE = Path(__file__).resolve().parent
DOMAINS = ("django", "djangojs")

_SOURCES = ("activities", "api", "calcroom", "classroom", "games", "templates")
_DATE = re.compile(r'^"POT-Creation-Date: .*\n', re.MULTILINE)


def extract(into: Path, languages: list[str]) -> None:
    """Merge the source's marked strings into the catalogs in the folder `into`."""
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    options = ["--no-location", "--no-obsolete", "--no-wrap", *(f"-l{each}" for each in languages)]
    # In a copy, since makemessages writes beside each template and into any locale folder it meets.
    with TemporaryDirectory() as folder:
        copy, skipped = Path(folder), shutil.ignore_patterns("locale", "__pycache__")
        for name in _SOURCES:
            shutil.copytree(LOCALE.parents[1] / name, copy / name, ignore=skipped)
        shutil.copytree(into, copy / "locale")
        for domain in DOMAINS:
            command = [sys.executable, "-m", "django", "makemessages", "-v0", "-d", domain]
            subprocess.run([*command, *options], cwd=copy, env=environment, check=True)
        for catalog in copy.glob("locale/*/LC_MESSAGES/*.po"):
            target = into / catalog.relative_to(copy / "locale")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(_DATE.sub("", catalog.read_text("utf-8")), "utf-8", newline="\n")


def main() -> None:
    extract(LOCALE, [each.parent.name for each in LOCALE.glob("*/LC_MESSAGES")] + sys.argv[1:])
    for catalog in sorted(LOCALE.glob("*/LC_MESSAGES/*.po")):
        checks = ["--check-format", "--statistics", "--verbose"]
        subprocess.run(["msgfmt", *checks, "-o", catalog.with_suffix(".mo"), catalog], check=True)


if __name__ == "__main__":
    main()
