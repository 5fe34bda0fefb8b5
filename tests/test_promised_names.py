"""The commands, variables, addresses and Python names in cases/released/names.toml still work."""

import inspect
import runpy
import subprocess
import sys
import tomllib
from dataclasses import astuple, is_dataclass
from pkgutil import resolve_name
from uuid import uuid4

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import resolve

from calcroom.celery import app
from tests.support.processes import ROOT
from tests.support.released import RELEASED

PROMISED = tomllib.loads((RELEASED / "names.toml").read_text("utf-8"))


@pytest.mark.parametrize("line", PROMISED["commands"])
def test_a_command_still_takes_its_arguments(line):
    name, *arguments = line.split()
    module = name.replace("-", "_")
    parser = load_command_class(get_commands()[module], module).create_parser("calcroom", name)
    parser.allow_abbrev = False
    assert parser.parse_known_args(arguments)[1] == []


@pytest.mark.parametrize("variable", PROMISED["variables"])
def test_a_variable_still_reaches_its_setting(variable, monkeypatch, tmp_path):
    value, setting = PROMISED["variables"][variable]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(variable, value)
    assert "promised" in str(runpy.run_path(str(ROOT / "calcroom/settings.py"))[setting])


@pytest.mark.parametrize("promised", PROMISED["environments"], ids=lambda e: min(e["settings"]))
def test_variables_that_go_together_still_reach_their_settings(promised, monkeypatch):
    for variable, value in promised["variables"].items():
        monkeypatch.setenv(variable, value)
    settings = runpy.run_path(str(ROOT / "calcroom/settings.py"))
    for name, words in promised["settings"].items():
        held = settings[name]
        text = str(astuple(held) if is_dataclass(held) else held)
        assert [word for word in words if word not in text] == []


@pytest.mark.parametrize("address", PROMISED["pages"])
def test_an_address_still_leads_to_its_page(address):
    assert resolve(address.format(id=uuid4())).url_name == PROMISED["pages"][address]


@pytest.mark.parametrize("name", PROMISED["signatures"])
def test_a_function_is_still_called_the_same_way(name):
    assert_takes(resolve_name(name), PROMISED["signatures"][name])


@pytest.mark.parametrize("name", PROMISED["tasks"])
def test_a_queued_task_still_has_its_name_and_arguments(name):
    assert_takes(app.tasks[name].run, PROMISED["tasks"][name])


def test_every_task_is_promised():
    app.loader.import_default_modules()
    assert {name for name in app.tasks if not name.startswith("celery.")} == {*PROMISED["tasks"]}


def assert_takes(function, then):
    """It may gain parameters at the end, if they have defaults."""
    now = list(inspect.signature(function).parameters.values())
    for promised, parameter in zip(then, now[: len(then)], strict=True):
        assert parameter.kind == parameter.POSITIONAL_OR_KEYWORD
        assert promised in (parameter.name, f"{parameter.name}={parameter.default!r}") or (
            promised == f"{parameter.name}=..." and parameter.default is not parameter.empty
        )
    assert all(parameter.default is not parameter.empty for parameter in now[len(then) :])


def test_the_python_names_are_there_without_django():
    names = [*PROMISED["signatures"], *PROMISED["python"]["attributes"]]
    script = (
        f"import pkgutil, sys; [pkgutil.resolve_name(name) for name in {names}]; "
        "assert 'django' not in sys.modules"
    )
    finished = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
