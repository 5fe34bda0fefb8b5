"""A numbered title that the site wrote, in either language, goes back to being only its number."""

import re
from typing import Any

from django.db import migrations

NUMBERED = re.compile(r"(.+) \(([2-9]|[1-9][0-9])\)")
BY_FOCUS = {
    "mixed": ("Calculae drill", "Práctica de Calculae"),
    "weak_facts": ("My tricky facts", "Mis cálculos difíciles"),
    "make_24": ("Make 24", "Forma 24"),
    "all_five": ("Use all five", "Usa las cinco"),
}
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
IN_WORDS = {"*": ("Multiplying", "Multiplicar"), "/": ("Dividing", "Dividir")}


def made_titles(game: str, settings: dict[str, Any]) -> tuple[str, ...]:
    if game == "calculation":
        return "Calculation puzzles", "Retos de Calculation"
    if tables := ", ".join(map(str, settings.get("tables", ()))):
        return f"Times tables: {tables}", f"Tablas de multiplicar: {tables}"
    if operation := settings.get("operation"):
        return f"Use {SIGNS[operation]}", f"Usa {SIGNS[operation]}", *IN_WORDS.get(operation, ())
    return BY_FOCUS.get(settings.get("focus", ""), ())


def keep_only_numbers(apps: Any, schema_editor: Any) -> None:
    assignments = apps.get_model("classroom", "Assignment").objects
    assignments = assignments.using(schema_editor.connection.alias)
    for each in assignments.filter(title__endswith=")"):
        found = NUMBERED.fullmatch(each.title)
        if found and found[1] in made_titles(each.game, each.settings):
            assignments.filter(id=each.id).update(title="", number=int(found[2]))


class Migration(migrations.Migration):
    dependencies = [("classroom", "0021_assignment_number")]

    operations = [migrations.RunPython(keep_only_numbers, migrations.RunPython.noop)]
