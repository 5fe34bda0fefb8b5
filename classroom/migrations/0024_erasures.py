"""Note erasures that have begun, and keep no child's name on a seat."""

from typing import Any

from django.db import migrations, models


def blank_childrens_seats(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("classroom", "Seat").objects
    seats.filter(is_robot=False).exclude(name="").update(name="")
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("PRAGMA user_version = 0")  # Asks the next start to rewrite the file.


class Migration(migrations.Migration):
    dependencies = [("classroom", "0023_receipts_and_moves")]

    operations = [
        migrations.RunPython(blank_childrens_seats, migrations.RunPython.noop),
        migrations.CreateModel(
            "Erasure",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_scrubbed", models.BooleanField(default=False)),
                (
                    "classroom",
                    models.ForeignKey(
                        "classroom.classroom", models.CASCADE, related_name="erasures"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        "classroom.student", models.CASCADE, null=True, related_name="erasures"
                    ),
                ),
            ],
        ),
    ]
