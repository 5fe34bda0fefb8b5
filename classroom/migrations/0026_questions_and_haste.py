"""Keep answers to bare facts, and which answers were hasty."""

import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0025_wrong_guesses"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="assignment",
            name="assignment_rounds",
        ),
        migrations.AddField(
            model_name="attempt",
            name="haste",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="attempt",
            name="ms",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="daytotal",
            name="guessed",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="daytotal",
            name="questions",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="daytotal",
            name="recalled",
            field=models.PositiveIntegerField(default=0),
        ),
        # Every profile that exists lacks the fact model, so it is marked. New ones are not.
        migrations.AddField("skill", "needs_rebuild", models.BooleanField(default=True)),
        migrations.AlterField("skill", "needs_rebuild", models.BooleanField(default=False)),
        migrations.AddField(
            model_name="weektotal",
            name="guessed",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="weektotal",
            name="questions",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="weektotal",
            name="recalled",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="assignment",
            name="rounds",
            field=models.PositiveSmallIntegerField(
                default=10,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(200),
                ],
                verbose_name="rounds",
            ),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="kind",
            field=models.CharField(
                choices=[
                    ("round", "Round"),
                    ("check", "Check"),
                    ("retry", "Retry"),
                    ("call", "Call"),
                    ("fact", "Fact"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="session",
            name="rounds",
            field=models.PositiveSmallIntegerField(
                default=10,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(200),
                ],
                verbose_name="rounds",
            ),
        ),
        migrations.AddIndex(
            model_name="skill",
            index=models.Index(
                condition=models.Q(("needs_rebuild", True)),
                fields=["student"],
                name="skills_to_rebuild",
            ),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.CheckConstraint(
                condition=models.Q(("rounds__range", (1, 200))), name="assignment_rounds"
            ),
        ),
    ]
