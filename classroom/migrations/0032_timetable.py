import datetime
import uuid

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.comparison
from django.db import migrations, models

import classroom.activity
import classroom.models.classes


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0031_plans_and_joining"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="assignment",
            options={
                "ordering": [
                    models.OrderBy(
                        django.db.models.functions.comparison.Coalesce("opens_at", "created_at"),
                        descending=True,
                    ),
                    "id",
                ]
            },
        ),
        migrations.AddField(
            model_name="assignment",
            name="opens_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="StudentGroup",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=100,
                        validators=[classroom.models.classes.validate_name],
                        verbose_name="group name",
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="groups",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "members",
                    models.ManyToManyField(related_name="groups", to="classroom.enrolment"),
                ),
            ],
            options={
                "ordering": ["name", "id"],
            },
        ),
        migrations.AddField(
            model_name="assignment",
            name="group",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="assignments",
                to="classroom.studentgroup",
            ),
        ),
        migrations.CreateModel(
            name="WeeklyRepeat",
            fields=[
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(200),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                ("settings", models.JSONField(blank=True, default=dict, editable=False)),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=100, verbose_name="title")),
                (
                    "game",
                    models.CharField(choices=classroom.activity.activity_choices, max_length=16),
                ),
                ("whole_class", models.BooleanField()),
                ("next_day", models.DateField()),
                ("opens_time", models.TimeField()),
                ("due_days", models.PositiveSmallIntegerField(default=6)),
                ("due_time", models.TimeField(default=datetime.time(23, 59, 59))),
                ("until", models.DateField(blank=True, null=True)),
                (
                    "chosen",
                    models.ManyToManyField(related_name="weekly_repeats", to="classroom.enrolment"),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="weekly_repeats",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="weekly_repeats",
                        to="classroom.studentgroup",
                    ),
                ),
            ],
            options={
                "ordering": ["next_day", "opens_time", "id"],
            },
        ),
        migrations.AddField(
            model_name="assignment",
            name="weekly_repeat",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="weeks",
                to="classroom.weeklyrepeat",
            ),
        ),
    ]
