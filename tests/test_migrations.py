"""A migration must do what it did when it was released, however the code around it changes."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = {file.parent.name for file in ROOT.glob("*/__init__.py")}
MIGRATIONS = sorted(file for name in PACKAGES for file in (ROOT / name).glob("**/migrations/0*.py"))


def project_imports(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append("." * node.level + (node.module or ""))
    return [name for name in found if name.split(".")[0] in {"", *PACKAGES}]


@pytest.mark.parametrize(
    "file",
    [file for file in MIGRATIONS if "RunPython" in file.read_text("utf-8")],
    ids=lambda file: file.stem,
)
def test_a_data_migration_imports_nothing_from_the_project(file):
    """Django imports a field's callables itself, so change fields in a migration of their own."""
    assert not project_imports(file.read_text("utf-8"))


@pytest.mark.parametrize(
    "source",
    ["import classroom.models", "from .. import models", "def count():\n from games import rules"],
)
def test_each_kind_of_import_is_noticed(source):
    assert project_imports(source)
