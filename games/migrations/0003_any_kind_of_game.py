from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_calculation"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="kind",
            field=models.CharField(max_length=16),
        ),
    ]
