from fractions import Fraction
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations

COPIED = ("game_id", "student_id", "classroom_id", "assignment_id", "session_id")
COLUMNS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
FACTS = {
    *(f for a in range(1, 11) for b in range(1, 11) for f in (f"{a}+{b}", f"{a + b}-{a}")),
    *(f for a in range(2, 13) for b in range(2, 13) for f in (f"{a}*{b}", f"{a * b}/{a}")),
}


def count(apps: Any, schema_editor: Any) -> None:
    totals, attempts = (apps.get_model("classroom", name) for name in ("DayTotal", "Attempt"))
    totals.objects.all().delete()
    for each in apps.get_model("classroom", "Enrolment").objects.select_related("classroom"):
        own = attempts.objects.filter(student=each.student_id, classroom=each.classroom_id)
        zone = ZoneInfo(each.classroom.time_zone)
        days: dict[tuple[object, ...], Any] = {}
        for attempt in own.order_by("id").prefetch_related("evidence").iterator(500):
            key = attempt.game_id, attempt.made_at.astimezone(zone).date()
            if key not in days:
                days[key] = totals(day=key[1], **{name: getattr(attempt, name) for name in COPIED})
            if attempt.kind == "round":
                count_round(days[key], attempt)
            for step in sorted(attempt.evidence.all(), key=lambda row: row.id):
                if step.kind in ("claim", "step", "check"):
                    count_step(days[key], step)
        totals.objects.bulk_create(days.values())


def count_round(total: Any, attempt: Any) -> None:
    is_solved = attempt.outcome == "correct" and not attempt.hints
    total.rounds += 1
    total.solved += is_solved
    total.hinted += attempt.hints > 0
    total.right_passes += attempt.outcome == "passed" and not attempt.way
    total.missed_passes += attempt.outcome == "passed" and bool(attempt.way)
    total.last_round_at = max(attempt.made_at, total.last_round_at or attempt.made_at)
    if attempt.predicted is not None:
        total.rated += 1
        total.rated_solved += is_solved
        total.predicted += attempt.predicted
        total.levels += attempt.level or 0


def count_step(total: Any, step: Any) -> None:
    name = "claims" if step.kind == "claim" else COLUMNS[step.op]
    for column, more in ((f"{name}_right", step.correct), (f"{name}_tried", 1)):
        setattr(total, column, getattr(total, column) + more)
    if step.kind == "claim":
        return
    pair = [step.left, step.right]
    fact = step.op.join(sorted(pair, key=Fraction) if step.op in "+*" else pair)
    line = f"{fact}\n" if fact in FACTS else ""
    if step.correct:
        total.facts_right += line
    else:
        left, right = (number if number.isdigit() else f"({number})" for number in pair)
        written = f"{left} {SIGNS[step.op]} {right} = {step.value or '?'}\n"
        total.facts_missed += line
        total.wrong_steps += written.replace("-", "−")


class Migration(migrations.Migration):
    dependencies = [("classroom", "0006_day_totals")]

    operations = [migrations.RunPython(count, migrations.RunPython.noop)]
