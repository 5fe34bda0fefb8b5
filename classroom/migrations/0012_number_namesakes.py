import re
from collections import Counter
from itertools import count
from typing import Any

from django.db import migrations

from classroom.rosters.names import short_name, sort_key


def number(apps: Any, schema_editor: Any) -> None:
    """As printed on the cards so far: in order of joining, among those with one short name."""
    seen: Counter[tuple[object, ...]] = Counter()
    labels: set[tuple[object, ...]] = set()
    enrolments = apps.get_model("classroom", "Enrolment").objects
    for id, classroom, name in list(
        enrolments.order_by("id").values_list("id", "classroom", "student__name")
    ):
        first, *rest = name.split()
        rest = [word for word in rest if not re.fullmatch(r"(?i)jr\.?|sr\.?|ii|iii|iv", word)]
        key = classroom, first, rest[-1][0] if rest else ""
        seen[key] += 1
        # Short names now give away less, so two that differed may need a number.
        label = classroom, sort_key(short_name(name))
        namesake = next(each for each in count(seen[key]) if (*label, each) not in labels)
        labels.add((*label, namesake))
        if namesake > 1:
            enrolments.filter(id=id).update(namesake=namesake)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0011_school_year")]

    operations = [migrations.RunPython(number, migrations.RunPython.noop)]
