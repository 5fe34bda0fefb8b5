import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0026_questions_and_haste"),
    ]

    operations = [
        migrations.CreateModel(
            name="Placement",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="placement",
                        serialize=False,
                        to="classroom.seat",
                    ),
                ),
                ("made_at", models.DateTimeField()),
                ("known", models.PositiveSmallIntegerField()),
                ("level", models.PositiveSmallIntegerField()),
            ],
        ),
    ]
