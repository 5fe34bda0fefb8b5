from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0028_cards_already_won"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="collection_off",
            field=models.BooleanField(default=False, verbose_name="turn the collection off"),
        ),
        migrations.AddField(
            model_name="student",
            name="back",
            field=models.CharField(default="ruby", editable=False, max_length=32),
        ),
        migrations.AddField(
            model_name="student",
            name="companion",
            field=models.CharField(default="frog", editable=False, max_length=32),
        ),
        migrations.AddField(
            model_name="student",
            name="felt",
            field=models.CharField(default="green", editable=False, max_length=32),
        ),
    ]
