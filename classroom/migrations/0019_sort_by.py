from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0018_cards_need_pin")]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="sort_by",
            field=models.CharField(
                choices=[("first_name", "First name"), ("surname", "Surname")],
                default="first_name",
                max_length=16,
                verbose_name="list students by",
            ),
        ),
    ]
