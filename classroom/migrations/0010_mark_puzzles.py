from typing import Any

from django.db import migrations


def mark(apps: Any, schema_editor: Any) -> None:
    for puzzle in apps.get_model("classroom", "Puzzle").objects.iterator():
        tries = puzzle.tries.order_by("id").values_list("wraps", "step", "correct")
        puzzle.marks = "".join(
            f"{'wraps' if wraps else step}{'+' if correct else '-'} "
            for wraps, step, correct in tries
        )
        puzzle.save(update_fields=["marks"])


class Migration(migrations.Migration):
    dependencies = [("classroom", "0009_puzzle_marks")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
