from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_any_kind_of_game")]

    operations = [migrations.AddField("move", "checkpoint", models.JSONField(null=True))]
