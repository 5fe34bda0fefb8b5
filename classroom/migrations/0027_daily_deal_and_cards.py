"""Keep each class's routine, the games of the Daily Deal, and the ledger of cards."""

import django.db.models.deletion
from django.db import migrations, models

import classroom.models.routine


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0026_questions_and_haste"),
    ]

    operations = [
        migrations.CreateModel(
            name="Routine",
            fields=[
                (
                    "classroom",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="routine",
                        serialize=False,
                        to="classroom.classroom",
                    ),
                ),
                ("enabled", models.BooleanField(default=True, verbose_name="play the Daily Deal")),
                (
                    "minutes",
                    models.PositiveSmallIntegerField(
                        choices=[(3, "3"), (5, "5"), (10, "10")],
                        default=5,
                        verbose_name="minutes a day",
                    ),
                ),
                (
                    "days",
                    models.JSONField(
                        blank=True,
                        default=classroom.models.routine.weekdays,
                        verbose_name="school days",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CardEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                (
                    "reason",
                    models.CharField(
                        choices=[("won", "Won"), ("bonus", "Bonus"), ("spent", "Spent")],
                        max_length=8,
                    ),
                ),
                ("amount", models.IntegerField()),
                ("game", models.UUIDField(null=True)),
                ("item", models.CharField(blank=True, max_length=32)),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="classroom.student",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["student", "day"], name="cards_by_day")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "student", "reason", "day"), name="paid_once"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("item", ""), _negated=True),
                        fields=("student", "item"),
                        name="bought_once",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="DailyGame",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="daily_game",
                        serialize=False,
                        to="classroom.seat",
                    ),
                ),
                ("day", models.DateField()),
                ("part", models.CharField(max_length=8)),
                ("focus", models.JSONField(default=dict)),
                ("is_extra", models.BooleanField(default=False)),
                ("is_last", models.BooleanField(default=False)),
                ("finished_at", models.DateTimeField(null=True)),
                ("is_guessed", models.BooleanField(default=False)),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="daily_games",
                        to="classroom.student",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["student", "day"], name="daily_games_by_day")],
            },
        ),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_day", models.DateField(verbose_name="first day")),
                ("last_day", models.DateField(verbose_name="last day")),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holidays",
                        to="classroom.classroom",
                    ),
                ),
            ],
            options={
                "ordering": ["first_day", "id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("first_day__lte", models.F("last_day"))),
                        name="holiday_in_order",
                    )
                ],
            },
        ),
    ]
