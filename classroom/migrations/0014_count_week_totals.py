from typing import Any

from django.db import migrations

from classroom.models.totals import by_week


def count(apps: Any, schema_editor: Any) -> None:
    weeks, days = (apps.get_model("classroom", name) for name in ("WeekTotal", "DayTotal"))
    weeks.objects.all().delete()
    for student in apps.get_model("classroom", "Student").objects.values_list("id", flat=True):
        weeks.objects.bulk_create(
            by_week(weeks, days.objects.filter(student=student).order_by("id"))
        )


class Migration(migrations.Migration):
    dependencies = [("classroom", "0013_week_totals")]

    operations = [migrations.RunPython(count, migrations.RunPython.noop)]
