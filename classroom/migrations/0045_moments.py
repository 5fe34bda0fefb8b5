"""0044 has filled the column, and could not import the field that reads it."""

from django.db import migrations

from db.moments import MomentField


class Migration(migrations.Migration):
    dependencies = [("classroom", "0044_answers_by_seat")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.AlterField("attempt", "made_at", MomentField())]
        )
    ]
