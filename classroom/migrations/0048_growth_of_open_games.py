"""Until 0046, a child's row of growth left out any game that they had not finished."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef
from django.utils import timezone


def mark(apps: Any, _editor: Any) -> None:
    seats, skills = (apps.get_model("classroom", name).objects for name in ("Seat", "Skill"))
    unfinished = seats.filter(student=OuterRef("student"), final_score=None)
    skills.filter(Exists(unfinished), growth_due_at=None).update(growth_due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("classroom", "0047_lms_movers")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
