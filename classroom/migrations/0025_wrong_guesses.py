"""Keep wrong PINs and class codes in tables of their own. Any wait in progress is lifted."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0024_erasures"),
    ]

    operations = [
        migrations.CreateModel(
            name="WrongCodes",
            fields=[
                ("guesser", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("forgiven_at", models.DateTimeField()),
                ("expected", models.JSONField(default=list)),
            ],
        ),
        migrations.RemoveField(
            model_name="student",
            name="locked_until",
        ),
        migrations.RemoveField(
            model_name="student",
            name="wrong_pins",
        ),
        migrations.CreateModel(
            name="WrongPin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=20)),
                ("is_familiar", models.BooleanField()),
                ("made_at", models.DateTimeField()),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="wrong_pins",
                        to="classroom.student",
                    ),
                ),
            ],
        ),
    ]
