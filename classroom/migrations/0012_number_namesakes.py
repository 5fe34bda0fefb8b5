import re
import unicodedata
from collections import Counter
from itertools import count
from typing import Any

from django.db import migrations

SUFFIX = re.compile(r"(?i)jr\.?|sr\.?|ii|iii|iv")


def short_name(name: str) -> str:
    """First name and initial, without case or accents."""
    last, _, given = name.partition(",")
    if given.strip() and not SUFFIX.fullmatch(given.strip()):
        name = f"{given} {last}"
    first, *rest = name.replace(",", " ").split()
    rest = [word for word in rest if word[0].isalnum() and not SUFFIX.fullmatch(word)]
    short = f"{first} {rest[-1][0]}." if rest else first
    letters = unicodedata.normalize("NFKD", short.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number(apps: Any, schema_editor: Any) -> None:
    """As printed on the cards so far: in order of joining, among those with one short name."""
    seen: Counter[tuple[object, ...]] = Counter()
    labels: set[tuple[object, ...]] = set()
    enrolments = apps.get_model("classroom", "Enrolment").objects
    for id, classroom, name in list(
        enrolments.order_by("id").values_list("id", "classroom", "student__name")
    ):
        first, *rest = name.split()
        rest = [word for word in rest if not SUFFIX.fullmatch(word)]
        key = classroom, first, rest[-1][0] if rest else ""
        seen[key] += 1
        # Short names now give away less, so two that differed may need a number.
        label = classroom, short_name(name)
        namesake = next(each for each in count(seen[key]) if (*label, each) not in labels)
        labels.add((*label, namesake))
        if namesake > 1:
            enrolments.filter(id=id).update(namesake=namesake)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0011_school_year")]

    operations = [migrations.RunPython(number, migrations.RunPython.noop)]
