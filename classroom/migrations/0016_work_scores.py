"""Score the work that is already finished: rounds solved, or puzzles won, with no help."""

from typing import Any

from django.db import migrations, models
from django.db.models import Count, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce, Least


def score(apps: Any, schema_editor: Any) -> None:
    assignments, totals, puzzles, work = (
        apps.get_model("classroom", name).objects
        for name in ("Assignment", "DayTotal", "Puzzle", "Work")
    )
    student, assignment = OuterRef("student"), OuterRef("assignment")
    days = totals.filter(student=student, assignment=assignment)
    wins = puzzles.filter(seat__student=student, seat__assignment=assignment, outcome="won")
    unaided = wins.filter(undos=0, hints=0, outlooks=0, restarts=0, is_replay=False)
    solved = {
        "calculae": days.values("student").annotate(count=Sum("solved")),
        "calculation": unaided.values("seat__student").annotate(count=Count("pk")),
    }
    rounds = Subquery(assignments.filter(id=assignment).values("rounds"))
    for game, counted in solved.items():
        count = Coalesce(Subquery(counted.values("count")), 0)
        work.filter(assignment__game=game).exclude(finished_at=None).update(
            score=Least(count, rounds, output_field=models.IntegerField()), out_of=rounds
        )


class Migration(migrations.Migration):
    dependencies = [("classroom", "0015_settings_as_json")]

    operations = [
        migrations.AddField("work", "score", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("work", "out_of", models.PositiveSmallIntegerField(null=True)),
        migrations.RunPython(score, migrations.RunPython.noop),
    ]
