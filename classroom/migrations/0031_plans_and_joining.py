"""A routine gains its plan, and an enrolment its date."""

import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0030_gold_cards"),
    ]

    operations = [
        migrations.AddField(
            model_name="enrolment",
            name="joined_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="routine",
            name="anchor_monday",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="routine",
            name="anchor_week",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="routine",
            name="days_since",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="routine",
            name="plan",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="routine",
            name="weeks",
            field=models.JSONField(blank=True, default=list),
        ),
        # The API names a holiday by a UUID. Nothing could make one until now, so none is lost.
        migrations.DeleteModel(name="Holiday"),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("first_day", models.DateField(verbose_name="first day")),
                ("last_day", models.DateField(verbose_name="last day")),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="holidays", to="classroom.classroom"
                    ),
                ),
            ],
            options={
                "ordering": ["first_day", "last_day"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("first_day__lte", models.F("last_day"))),
                        name="holiday_in_order",
                    )
                ],
            },
        ),
    ]
