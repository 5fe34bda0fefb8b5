"""Lists that a teacher typed, where a misreading would go unseen."""

import pytest

from classroom.rosters import matching
from classroom.rosters.reading import read_roster


def read(text):
    return read_roster(text.replace(" / ", "\n").encode())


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
