from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations

from classroom.models.totals import add_up


def count(apps: Any, schema_editor: Any) -> None:
    totals, attempts = (apps.get_model("classroom", name) for name in ("DayTotal", "Attempt"))
    totals.objects.all().delete()
    for each in apps.get_model("classroom", "Enrolment").objects.select_related("classroom"):
        own = attempts.objects.filter(student=each.student_id, classroom=each.classroom_id)
        totals.objects.bulk_create(add_up(totals, own, ZoneInfo(each.classroom.time_zone)))


class Migration(migrations.Migration):
    dependencies = [("classroom", "0006_day_totals")]

    operations = [migrations.RunPython(count, migrations.RunPython.noop)]
