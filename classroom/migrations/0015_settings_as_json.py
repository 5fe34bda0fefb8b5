"""Gather each game's settings columns into one, so that a new activity needs none."""

from typing import Any

from django.db import migrations, models

SHARED = [
    *("answering", "focus", "operation", "tables", "hints", "check_questions"),
    *("variant", "puzzle_level", "show", "undo", "outlook", "restart"),
]
AT_TABLES = [
    *("style", "seating", "robots", "calls", "penalty"),
    *("round_seconds", "offer_seconds", "call_seconds", "last_seconds"),
]
COLUMNS = {"assignment": SHARED, "session": SHARED + AT_TABLES}


def gather(apps: Any, schema_editor: Any) -> None:
    for name, columns in COLUMNS.items():
        model = apps.get_model("classroom", name)
        for row in model.objects.values("id", *columns):
            model.objects.filter(id=row.pop("id")).update(settings=row)
        # PostgreSQL will not alter a table while its deferred checks wait.
        schema_editor.connection.check_constraints([model._meta.db_table])


class Migration(migrations.Migration):
    dependencies = [("classroom", "0014_count_week_totals")]

    operations = [
        *(
            migrations.AddField(
                name, "settings", models.JSONField(blank=True, default=dict, editable=False)
            )
            for name in COLUMNS
        ),
        migrations.RunPython(gather),
        *(migrations.RemoveField(name, column) for name in COLUMNS for column in COLUMNS[name]),
    ]
