"""Lists that a teacher typed, where a misreading would go unseen."""

import pytest

from classroom.rosters import matching
from classroom.rosters.reading import read_roster
from classroom.rosters.roster import Corrections


def read(text, **corrections):
    return read_roster(text.replace(" / ", "\n").encode(), Corrections(**corrections))


def placed(roster):
    return [(each.name, *each.classes) for each in roster.students]


@pytest.mark.parametrize(
    "text",
    [
        "Mrs Heron's Class 4B / 1. Otter Brook / 2. Wren Lark",
        "Clase de 3º A / Otter Brook / Wren Lark",
        "Miss Heron (teacher) / Otter Brook / Vole Bank (left) / Wren Lark",
        "Pupil,Left / Otter Brook, / Vole Bank,Yes / Wren Lark,No",
        "Name,ID / Otter Brook,TBD / Wren Lark,TBD",
    ],
)
def test_only_the_children_are_read(text):
    assert [each.name for each in read(text).students] == ["Otter Brook", "Wren Lark"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("First,Last Initial / Otter,B / Otter,L", ["Otter B", "Otter L"]),
        ("TJ Brook / AJ Lark", ["TJ Brook", "AJ Lark"]),
        ("Otter Brook (Ottie) / Wren Lark", ["Otter Brook (Ottie)", "Wren Lark"]),
    ],
)
def test_initials_and_nicknames_stay(text, names):
    assert [each.name for each in read(text).students] == names


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("Nombres;Apellidos;Curso;Letra / Otter;Brook;4°;A / Wren;Lark;4°;B", ["4° A", "4° B"]),
        ("Nom;Prénom;Libellé classe / Brook;Otter;CE2 / Lark;Wren;CM1", ["CE2", "CM1"]),
        ("Vorname;Nachname;Klassenbezeichnung / Otter;Brook;3a / Wren;Lark;3b", ["3a", "3b"]),
    ],
)
def test_classes_stay_apart(text, classes):
    assert [name for each in read(text).students for name in each.classes] == classes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Class,,Name,Class / Otter Brook,4A,,Wren Lark,4B", "side by side"),
        ("Name,Class,Name,Class / Otter Brook,4A,Wren Lark,4B", "side by side"),
        ("1 Otter Brook F 12/03/2016 / 2 Wren Lark M 01/04/2016", "more than a name"),
    ],
)
def test_what_would_lose_a_child_or_keep_a_birth_date_is_refused(text, cause):
    assert cause in str(read(text).problems[0].message)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("First name,Surame / Otter,Brook", "No column of last names"),
        ("Name,Surame / Otter,Brook", "“Surame” is not read"),
        ("Sukunimi,Name / Brook,Otter", "“Sukunimi” is not read"),
        ("Nombre;Edad;Apelllidos / Ana Luz;9;Río", "“Apelllidos” is not read"),
        ("Name,Frist name / Brook,Otter", "“Frist name” is not read"),
        ("Name,Gender / BROOK Otter,F", "would turn it round"),
    ],
)
def test_a_doubtful_name_gets_a_note(text, doubt):
    [note] = read(text).notes
    assert doubt in str(note.message)


def test_a_match_by_id_alone_gets_a_note():
    [listed] = read("Name,Student ID / Wren Lark,1002").students
    known = matching.Known(1, "Otter Brook", "1002", ["4A"])
    [note] = matching.match([matching.Match(listed, ["4A"])], [known], row_numbers=False)
    assert "taken to be your “Otter Brook”" in str(note.message)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Class 4A / Otter / Vole /  / Class 4B / Wren", "Class 4A", "Class 4B"),
        ("4A / Otter / Vole / 4B / Wren", "4A", "4B"),
        ("Oak Class: / Otter / Vole / Elm Class: / Wren", "Oak Class", "Elm Class"),
        ("Year 3 (2 pupils) / Otter / Vole / Year 4 (1 pupil) / Wren", "Year 3", "Year 4"),
        ("Class:,4A / Name,ID / Otter,7 / Vole,8 / Class:,4B / Name,ID / Wren,9", "4A", "4B"),
        (
            "Name,Age / Klasse 3a, / Otter,9 / Vole,9 / Klasse 3b, / Wren,9",
            "Klasse 3a",
            "Klasse 3b",
        ),
        (
            "Class list / Class 4A / Room 12 / Otter / Class 4A (continued) / Vole"
            " / Class 4A total: 2 / Class 4B / Room 14 / Wren",
            "Class 4A",
            "Class 4B",
        ),
        ("Class list: 4A / Otter / Vole / 4B class list / Wren", "Class 4A", "4B class"),
        ("Room 1, Teacher: Heron / Otter / Vole / Room 2 Teacher: Lynx / Wren", "Room 1", "Room 2"),
        ("4A,Mrs Heron / Name,Age / Otter,9 / Vole,9 / 4B,Mr Lynx / Name,Age / Wren,9", "4A", "4B"),
        ("4A,4B / Otter,Wren / Vole,", "4A", "4B"),
        ("Class 4A\tClass 4B / Otter\tWren / Vole", "Class 4A", "Class 4B"),
        ("Our school / ;3º A;;3º B / 1;Otter;1;Wren / 2;Vole", "3º A", "3º B"),
        ("Group 1,Group 2 / Name,Name / Otter,Wren / Vole", "Group 1", "Group 2"),
    ],
)
def test_titles_over_blocks_or_columns_name_the_classes(text, first, second):
    roster = read(text)
    assert placed(roster) == [("Otter", first), ("Vole", first), ("Wren", second)]
    [note] = roster.notes
    assert "title" in str(note)


@pytest.mark.parametrize(
    "text",
    [
        "Class 4A / Otter Brook / Class 4A / Wren Lark",
        "Year 4 / Room 12 / Otter Brook / Wren Lark",
        "Name,House / Otter Brook,Oak / Wren Lark,Elm",
        "Name,Teacher / Otter Brook,Heron / Wren Lark,Heron",
    ],
)
def test_one_class_is_not_parted(text):
    roster = read(text)
    assert (placed(roster), roster.notes) == ([("Otter Brook",), ("Wren Lark",)], [])


def test_one_column_can_be_chosen_from_under_its_title():
    assert placed(read("4A,4B / Otter,Wren", columns={"name": 2})) == [("Wren",)]


@pytest.mark.parametrize(
    ("columns", "heading"), [({"class": 3}, "Surame"), ({"first": 1, "last": 2}, "Teacher")]
)
def test_acting_on_one_note_leaves_the_other(columns, heading):
    text = "Name,Surame,Teacher / Otter,Brook,Heron / Wren,Lark,Lynx"
    [note] = read(text, columns=columns).notes
    assert f"“{heading}”" in str(note)


def test_columns_that_may_be_classes_are_refused_with_the_way_to_say_so():
    [problem] = read("Otters,Wrens / Otter Brook,Wren Lark").problems
    assert "give each a title such as “Class 4A”" in str(problem)


@pytest.mark.parametrize("heading", ["Homeroom Teacher", "Tutor/a", "Klassenlehrer", "Grade"])
def test_a_column_that_could_stand_for_the_class_is_offered(heading):
    text = f"Name,Teacher email,{heading} / Otter,h@example.org,Heron / Wren,l@example.org,Lynx"
    [note] = read(text).notes
    assert f"group the students by “{heading}”" in str(note)
    chosen = read(text, columns={"class": 3})
    assert (placed(chosen), chosen.notes) == ([("Otter", "Heron"), ("Wren", "Lynx")], [])


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        *[("4B", other, 1) for other in ("4 B", "4-b", "4º B", "4.°B")],
        ("Year 4", "year4", 1),
        ("1-1", "11", 2),
        ("4A", "4A+", 2),
    ],
)
def test_a_class_is_one_however_it_is_spaced(first, second, count):
    students = read(f"Name,Class / Otter,{first} / Wren,{second}").students
    assert len({each.classes for each in students}) == count


@pytest.mark.parametrize(
    "line",
    [
        'Otter Brook, "Lark, Wren"',
        '"Otter Brook", "Wren Lark"',
        '"Brook, Otter" <otter@example.org>; "Lark, Wren" <wren@example.org>',
    ],
)
def test_a_list_on_one_line_may_quote_its_names(line):
    assert placed(read(line)) == [("Otter Brook",), ("Wren Lark",)]


@pytest.mark.parametrize(
    "line", ['Otter Brook, Vole Bank, "Lark, Wren', f"Otter, Vole, {'x' * 101}", "Otter,Brook,4A"]
)
def test_a_problem_in_a_list_on_one_line_names_that_line(line):
    [problem] = read(f" / {line}").problems
    assert str(problem).startswith("Row 2 ")
