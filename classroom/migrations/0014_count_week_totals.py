from datetime import timedelta
from typing import Any

from django.db import migrations

NOT_ADDED = ("id", "student", "classroom", "day", "last_round_at")


def count(apps: Any, schema_editor: Any) -> None:
    weeks, days = (apps.get_model("classroom", name) for name in ("WeekTotal", "DayTotal"))
    added = [field.name for field in weeks._meta.fields if field.name not in NOT_ADDED]
    weeks.objects.all().delete()
    for student in apps.get_model("classroom", "Student").objects.values_list("id", flat=True):
        own: dict[tuple[object, ...], Any] = {}
        for total in days.objects.filter(student=student).order_by("id"):
            key = total.classroom_id, total.day - timedelta(days=total.day.weekday())
            if key not in own:
                own[key] = weeks(student_id=student, classroom_id=key[0], day=key[1])
            week = own[key]
            for name in added:
                setattr(week, name, getattr(week, name) + getattr(total, name))
            times = filter(None, (week.last_round_at, total.last_round_at))
            week.last_round_at = max(times, default=None)
        weeks.objects.bulk_create(own.values())


class Migration(migrations.Migration):
    dependencies = [("classroom", "0013_week_totals")]

    operations = [migrations.RunPython(count, migrations.RunPython.noop)]
