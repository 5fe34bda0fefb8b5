"""The number that tells look-alike drills apart gets a column, so their titles can be translated."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0020_two_surnames")]

    operations = [
        migrations.AddField(
            "assignment", "number", models.PositiveSmallIntegerField(default=1, editable=False)
        )
    ]
