"""The registry now lists the games, and `activities.calculation` owns its models. No table changes."""

from django.db import migrations, models

import classroom.activity


class Migration(migrations.Migration):
    dependencies = [("classroom", "0016_work_scores")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "assignment",
                    "game",
                    models.CharField(
                        choices=classroom.activity.activity_choices,
                        default=classroom.activity.first_activity,
                        max_length=16,
                    ),
                ),
                migrations.AlterField(
                    "session",
                    "mode",
                    models.CharField(
                        choices=classroom.activity.session_mode_choices,
                        default=classroom.activity.first_session_mode,
                        max_length=16,
                        verbose_name="way to play",
                    ),
                ),
                migrations.AlterField("seat", "mode", models.CharField(max_length=16)),
                *map(migrations.DeleteModel, ("CountingTry", "Puzzle", "SharedDeal")),
            ]
        )
    ]
