"""Add receipts, what a moved student's work keeps, and which class each was carried from."""

from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone

# Carrying a class forward archived it, and then made the new one at once.
AT_ONCE = timedelta(seconds=10)


def link_years(apps: Any, schema_editor: Any) -> None:
    classes = apps.get_model("classroom", "Classroom").objects
    for old in classes.exclude(archived_at=None):
        made_then = classes.exclude(id=old.id).filter(
            created_at__range=(old.archived_at, old.archived_at + AT_ONCE),
            enrolments__student__enrolments__classroom=old,
        )
        if new := made_then.order_by("created_at").first():
            classes.filter(id=new.id).update(carried_from=old)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0022_made_titles")]

    operations = [
        migrations.CreateModel(
            "Receipt",
            [
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "teacher",
                    models.ForeignKey("classroom.teacher", models.CASCADE, related_name="+"),
                ),
                ("body", models.CharField(max_length=64)),
                ("outcome", models.TextField()),
                ("created_at", models.DateTimeField(default=timezone.now)),
            ],
        ),
        migrations.AddField("work", "rounds_at_move", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("work", "solved_at_move", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField(
            "work", "namesake_at_move", models.PositiveSmallIntegerField(default=1)
        ),
        migrations.AddField(
            "classroom",
            "carried_from",
            models.ForeignKey(
                "classroom.classroom", models.SET_NULL, null=True, editable=False, related_name="+"
            ),
        ),
        migrations.RunPython(link_years, migrations.RunPython.noop),
    ]
