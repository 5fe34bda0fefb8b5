from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_checkpoints")]

    operations = [migrations.AddField("game", "packed", models.BinaryField(null=True))]
