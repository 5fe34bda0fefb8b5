"""An attempt names only its seat, and holds its own steps and whether it was a guess.

The table is written afresh, once. On SQLite, each change to a column would copy all of it.
"""

from typing import Any

from django.db import migrations, models

UNCHANGED = (
    *("id", "round", "kind", "outcome", "hand", "result", "way", "level", "difficulty"),
    *("predicted", "hints", "method", "written", "ms", "haste", "is_untimed"),
)
# A step's id is kept because a child's download gives it.
LINES = """SELECT id,
    kind || ' ' || "left" || ' ' || op || ' ' || "right" || ' ' || value || '#' || id AS line
    FROM classroom_evidence WHERE attempt_id = was.id ORDER BY id"""
JOINED = {
    "sqlite": "group_concat(line, char(10))",
    "postgresql": "string_agg(line, chr(10) ORDER BY id)",
}
MICROSECONDS = {
    "sqlite": """strftime('%s', substr(was.made_at, 1, 19)) * 1000000
        + CAST(substr(was.made_at, 21) AS integer)""",
    "postgresql": "CAST(extract(epoch FROM was.made_at) * 1000000 AS bigint)",
}
# The first two answers of a hasty run are guesses only if it reached a third.
IS_GUESS = """CASE WHEN was.haste = 0 THEN FALSE WHEN was.haste >= 3 THEN TRUE ELSE coalesce((
    SELECT haste = 3 FROM classroom_oldattempt
    WHERE student_id = was.student_id AND kind = was.kind AND id > was.id AND haste <> 2
    ORDER BY id LIMIT 1), FALSE) END"""


def copy(apps: Any, editor: Any) -> None:
    old, new = (apps.get_model("classroom", name).objects for name in ("OldAttempt", "Attempt"))
    _copy_seated(editor)
    if new.count() != old.count():
        _seat_the_rest(apps, old.exclude(models.Exists(new.filter(id=models.OuterRef("id")))))
        _copy_seated(editor, "WHERE NOT EXISTS (SELECT 1 FROM classroom_attempt WHERE id = was.id)")
    if editor.connection.vendor == "postgresql":
        editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # Or no table with new rows can change.
        editor.execute("SET CONSTRAINTS ALL DEFERRED")
        editor.execute(
            "SELECT setval(pg_get_serial_sequence('classroom_attempt', 'id'), max(id)) "
            "FROM classroom_attempt"
        )


def _copy_seated(editor: Any, where: str = "") -> None:
    names, vendor = [f'"{name}"' for name in UNCHANGED], editor.connection.vendor
    steps = f"SELECT {JOINED[vendor]} FROM ({LINES}) AS lines"
    # With CROSS JOIN, SQLite reads the old rows in order, so the new table's pages come out full.
    editor.execute(
        f"""INSERT INTO classroom_attempt ({", ".join(names)}, seat_id, made_at, steps, is_guess)
        SELECT was.{", was.".join(names)}, seat.id, {MICROSECONDS[vendor]},
            coalesce(({steps}), ''), {IS_GUESS}
        FROM (SELECT * FROM classroom_oldattempt AS was {where}) AS was
        CROSS JOIN classroom_seat AS seat
        WHERE seat.game_id = was.game_id AND seat.student_id = was.student_id""",
        params=None,
    )


def _seat_the_rest(apps: Any, attempts: Any) -> None:
    """An earlier release could keep a child's answers at a table, and lose their seat there."""
    seats = apps.get_model("classroom", "Seat").objects
    for own in list(attempts.values("game_id", "student_id").distinct()):
        place = attempts.values("classroom_id", "assignment_id", "session_id").filter(**own).last()
        taken = set(seats.filter(game=own["game_id"]).values_list("number", flat=True))
        number = min(set(range(len(taken) + 1)) - taken)
        seats.create(number=number, mode="table", final_score=0, **own, **place)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0043_lti")]

    operations = [
        migrations.RemoveConstraint("attempt", "one_first_try_per_round"),
        migrations.RenameModel("Attempt", "OldAttempt"),
        migrations.CreateModel(
            "Attempt",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey("classroom.seat", models.CASCADE, related_name="attempts"),
                ),
                ("round", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        max_length=8,
                        choices=[
                            (each, each.title())
                            for each in ("round", "check", "retry", "call", "fact")
                        ],
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        max_length=8,
                        choices=[(each, each.title()) for each in ("correct", "wrong", "passed")],
                    ),
                ),
                ("hand", models.JSONField()),
                ("result", models.PositiveSmallIntegerField()),
                ("way", models.CharField(max_length=100, blank=True)),
                ("level", models.PositiveSmallIntegerField(null=True)),
                ("difficulty", models.FloatField(null=True)),
                ("predicted", models.FloatField(null=True)),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("method", models.CharField(max_length=16, blank=True)),
                ("written", models.TextField(blank=True)),
                ("steps", models.TextField(blank=True)),
                ("made_at", models.BigIntegerField()),
                ("ms", models.PositiveIntegerField(null=True)),
                ("haste", models.PositiveIntegerField(default=0)),
                ("is_guess", models.BooleanField(default=False)),
                ("is_untimed", models.BooleanField(null=True)),
            ],
        ),
        migrations.RunPython(copy),
        migrations.DeleteModel("Evidence"),
        migrations.DeleteModel("OldAttempt"),
        migrations.AddConstraint(
            "attempt",
            models.UniqueConstraint(
                fields=["seat", "round"],
                condition=models.Q(kind="round"),
                name="one_first_try_per_round",
            ),
        ),
        migrations.AddIndex(
            "attempt",
            models.Index(fields=["seat"], condition=models.Q(haste__gt=0), name="hasty_answers"),
        ),
    ]
