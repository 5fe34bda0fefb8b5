"""Keep wins on the robot ladder, and each class's Hand of the Day."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0032_timetable"),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("deals", models.JSONField()),
                (
                    "classroom",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.classroom",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyHandGame",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="classroom.seat",
                    ),
                ),
                ("result", models.PositiveSmallIntegerField()),
                ("solved_at", models.DateTimeField(null=True)),
                ("written", models.TextField(blank=True)),
                ("steps", models.JSONField(default=list)),
                (
                    "hand",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="games",
                        to="calculae.dailyhand",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RobotWin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.UUIDField()),
                ("rung", models.PositiveSmallIntegerField()),
                ("made_at", models.DateTimeField()),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.student",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="dailyhand",
            constraint=models.UniqueConstraint(fields=("classroom", "day"), name="one_hand_a_day"),
        ),
    ]
