"""Take over three tables that `classroom` made."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0017_activities"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Puzzle",
                    fields=[
                        (
                            "seat",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="puzzle",
                                serialize=False,
                                to="classroom.seat",
                            ),
                        ),
                        ("variant", models.CharField(max_length=16)),
                        ("number", models.PositiveIntegerField()),
                        ("level", models.PositiveSmallIntegerField(null=True)),
                        ("follows_results", models.BooleanField()),
                        ("is_replay", models.BooleanField()),
                        (
                            "outcome",
                            models.CharField(
                                blank=True, choices=[("won", "Won"), ("lost", "Lost")], max_length=8
                            ),
                        ),
                        ("is_in_play", models.BooleanField(default=True)),
                        ("placed", models.PositiveSmallIntegerField(default=0)),
                        ("to_place", models.PositiveSmallIntegerField()),
                        ("undos", models.PositiveSmallIntegerField(default=0)),
                        ("hints", models.PositiveSmallIntegerField(default=0)),
                        ("outlooks", models.PositiveSmallIntegerField(default=0)),
                        ("restarts", models.PositiveSmallIntegerField(default=0)),
                        ("played_at", models.DateTimeField()),
                        ("marks", models.TextField(blank=True)),
                    ],
                    options={
                        "db_table": "classroom_puzzle",
                    },
                ),
                migrations.CreateModel(
                    name="CountingTry",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("step", models.PositiveSmallIntegerField()),
                        ("after", models.PositiveSmallIntegerField()),
                        ("offered", models.PositiveSmallIntegerField()),
                        ("correct", models.BooleanField()),
                        ("wraps", models.BooleanField()),
                        ("made_at", models.DateTimeField()),
                        (
                            "puzzle",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="tries",
                                to="calculation.puzzle",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "classroom_countingtry",
                    },
                ),
                migrations.CreateModel(
                    name="SharedDeal",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("place", models.PositiveSmallIntegerField()),
                        ("number", models.PositiveIntegerField()),
                        ("level", models.PositiveSmallIntegerField(null=True)),
                        (
                            "session",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="shared_deals",
                                to="classroom.session",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "classroom_shareddeal",
                        "ordering": ["place"],
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("session", "place"), name="one_deal_per_place"
                            )
                        ],
                    },
                ),
            ]
        )
    ]
