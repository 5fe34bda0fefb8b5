import re
import unicodedata
from collections import defaultdict
from typing import Any

from django.db import migrations

SUFFIX = re.compile(r"jr\.?|sr\.?|ii|iii|iv")
PARTICLE = re.compile(
    r"da|das|de|del|della|den|der|di|do|dos|du|e|i|la|las|le|los|ten|ter|van|von|y"
)


def short_names(name: str) -> set[str]:
    """With the initial of either of the last two words, and without case or accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    last, _, given = name.partition(",")
    if given.strip() and not SUFFIX.fullmatch(given.strip()):
        name = f"{given} {last}"
    first, *rest = name.replace(",", " ").split() or [""]
    rest = [word for word in rest if word[0].isalnum() and not SUFFIX.fullmatch(word)]
    rest = [word for word in rest[:-1] if not PARTICLE.fullmatch(word)] + rest[-1:]
    return {f"{first} {word[0]}." for word in rest[-2:]} or {first}


def number(apps: Any, schema_editor: Any) -> None:
    """A short name may now show the first of two surnames, and so read like a classmate's."""
    enrolments = apps.get_model("classroom", "Enrolment").objects
    columns = ("id", "classroom", "student__name", "namesake")
    taken: defaultdict[tuple[object, str], set[int]] = defaultdict(set)
    clashing = []
    for id, classroom, name, namesake in enrolments.order_by("id").values_list(*columns):
        alike = [taken[classroom, short] for short in short_names(name)]
        if any(namesake in numbers for numbers in alike):
            clashing.append((id, alike))
        for numbers in alike:
            numbers.add(namesake)
    # Last, so that a new number is none that is on a card.
    for id, alike in clashing:
        namesake = 1 + max(map(max, alike))
        enrolments.filter(id=id).update(namesake=namesake)
        for numbers in alike:
            numbers.add(namesake)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0019_sort_by")]

    operations = [migrations.RunPython(number, migrations.RunPython.noop)]
