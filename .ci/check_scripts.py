"""Lint, type-check and test the scripts and styles. Run `npm ci` once, then this, from the root.

The files that biome.json excludes by name are older than these checks, and stay outside them.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

TOOLS = Path("node_modules/.bin")


def lint() -> bool:
    return subprocess.call([TOOLS / "biome", "ci", "--error-on-warnings", "--colors=off"]) == 0


def types() -> bool:
    """tsc checks whatever is imported, excluded or not, so the older files' errors are dropped."""
    patterns = json.loads(Path("biome.json").read_text("utf-8"))["files"]["includes"]
    unchecked = tuple(f"{each[1:]}(" for each in patterns if each.startswith("!"))
    done = subprocess.run([TOOLS / "tsc", "--pretty", "false"], stdout=subprocess.PIPE, text=True)
    errors = re.findall(r"^\S.*\n?(?: .*\n?)*", done.stdout, re.MULTILINE)
    # After an error of syntax, wherever it is, tsc looks at no types.
    kept = [e for e in errors if not e.startswith(unchecked) or re.search(r"error TS1\d{3}:", e)]
    sys.stdout.writelines(kept)
    has_crashed = done.returncode != 0 and not errors
    return not (kept or has_crashed)


def tests() -> bool:
    files = sorted(Path("tests/scripts").rglob("*.test.js"))
    return bool(files) and subprocess.call(["node", "--test", *files]) == 0


if __name__ == "__main__":
    failed = [check.__name__ for check in (lint, types, tests) if not check()]
    sys.exit(f"The scripts failed these checks: {', '.join(failed)}" if failed else 0)
