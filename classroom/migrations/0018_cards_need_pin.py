from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0017_activities")]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="cards_need_pin",
            field=models.BooleanField(
                default=False, verbose_name="ask for the PIN after a card is scanned"
            ),
        ),
    ]
