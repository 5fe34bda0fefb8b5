from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0017_activities")]

    operations = [
        migrations.CreateModel(
            "Tally",
            [
                (
                    "seat",
                    models.OneToOneField(
                        "classroom.seat", models.CASCADE, primary_key=True, serialize=False
                    ),
                ),
                ("played", models.PositiveSmallIntegerField(default=0)),
                ("solved", models.PositiveSmallIntegerField(default=0)),
            ],
        )
    ]
