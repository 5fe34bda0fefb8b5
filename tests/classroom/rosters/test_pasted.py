import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.rosters.names import namesake_numbers, short_name, tidy
from tests.support.rosters import listed, read


@pytest.mark.parametrize(
    "text",
    [
        "Otter Brook\nZoë Finch",
        "\x1b[32mOtter\x1b[0m Brook\nZoë Finch",
        "1. Otter  Brook \r\n\r\n2) Zoe\u0308 Finch\r\n",
        "\ufeff• Otter\u00a0Brook\r- Zoë Finch",
        "Name\nOtter Brook\nZoë Finch",
        "Nombre\nOtter Brook\nZoë Finch",
        "Apellidos\tNombre\nBrook\tOtter\nFinch\tZoë",
        "Name\tSurname\nOtter\tBrook\nZoë\tFinch",
        "Brook, Otter\nFinch, Zoë",
        "Otter Brook,\nZoë Finch,",
        "Otter Brook; Zoë Finch",
        "Otter Brook, Zoë Finch",
        'First Name,Last Name\nOtter,Brook\n"Zoë","Finch"',
        "Name\tGender\tNotes\nOtter Brook\tM\tneeds support\nZoë Finch\tF",
        'ID,Name\n1,"Brook, Otter"\n2,"Finch, Zoë"',
        "Class 3B\nName\n1. Otter Brook\n2. Zoë Finch",
        "Otter Brook <otter@example.org>; Zoë Finch <zoe@example.org>",
        "Otter Brook, Zoë Finch,",
        'Otter Brook, "Finch, Zoë"',
        "First name\tLast name\nOtter\tBrook\nZoë\tFinch",
        "Surname\tFirst name\nBrook\tOtter\nFinch\tZoë",
        "1\tOtter Brook\t2016-03-04\notter@example.org\tZoë Finch\t5B",
    ],
)
def test_lists_as_people_paste_them(text):
    assert [each.name for each in read(text).students] == ["Otter Brook", "Zoë Finch"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("12345", "no name"),
        ('"Otter', "quotation mark"),
        ("\u3164", "no name"),
        ("Otter Brook,F", "more than"),
        ("x" * 101, "more than 100"),
        ("Otter\tBrook\tneeds support", "several cells"),
    ],
)
def test_a_problem_names_its_line_and_cause(line, cause):
    [problem] = map(str, read(f"Badger\n\n{line}").problems)
    assert problem.startswith("Row 3")
    assert cause in problem


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Brook, Otter\nChild, Wren", ("Otter Brook", "Wren Child")),
        ("Apellido 1;Apellido 2;Nombre\nRío;Muñoz;Ana", ("Ana Río Muñoz",)),
    ],
)
def test_no_surname_is_lost_to_a_heading(text, names):
    assert tuple(listed(text)) == names


@given(st.text())
def test_any_text_gives_tidy_names_or_problems(text):
    names = [each.name for each in read(text).students]
    assert all(name == tidy(name) and 0 < len(name) <= 100 for name in names)


def test_short_names_hide_surnames_and_tell_namesakes_apart():
    names = ["Otter Brook", "Otter van Bank Jr.", "Lynx"]
    assert list(map(short_name, names)) == ["Otter B.", "Otter B.", "Lynx"]
    assert namesake_numbers(names) == [1, 2, 1]
