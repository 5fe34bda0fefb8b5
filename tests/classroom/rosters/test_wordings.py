"""The samples' kinds of untidiness, in other words, languages and layouts."""

import pytest

from classroom.rosters import exclusions
from tests.support.rosters import listed, notes, read, refusal, zipped

THREE = ["Otter Brook", "Wren Lark", "Zoë Muñoz"]
LINES = "\n".join(THREE)


@pytest.mark.parametrize(
    "marks",
    [
        ("A. ", "B. ", "C. "),
        ("(a) ", "(b) ", "(c) "),
        ("i. ", "ii. ", "iii. "),
        ("I. ", "II. ", "III. "),
        ("a)\t", "b)\t", "c)\t"),
        ("1.-", "2.- ", "3º "),
        ("No. 1 ", "Nº2 ", "# 3 "),
        ("- [ ] ", "- [x] ", "[] "),
        ("\uf0b7\t", "o\t", "➢\t"),
        ("✔️ ", "⭐", "→ "),
        ("①", "— ", "> "),
        ("", "2. ", "3. "),
    ],
)
def test_marks_before_names(marks):
    assert listed("\n".join(map("".join, zip(marks, THREE, strict=True)))) == THREE


@pytest.mark.parametrize(
    "text",
    [
        f"Class 4A\nMrs Heron\n12/09/2026\n{LINES}",
        f"Riverside Primary School\nMonday, 7 September 2026\n\n{LINES}\n\nUpdated 3 Oct",
        f"4º B - Curso 2026/27\nTutora: Garza Ríos\n{LINES}\nSon 3 alumnos",
        f"Liste des élèves\nMme Héron\nRentrée 2026\n{LINES}\n3 élèves au total",
        f"Grundschule am See\nFrau Reiher\n{LINES}\nStand: 01.09.2026",
        f"Grade Four\n{LINES}\nHeadcount: 3",
        "Students: Otter Brook, Wren Lark and Zoë Muñoz",
        "Names: Otter Brook; Wren Lark\nZoë Muñoz",
        "Class 4A\nOtter Brook\nWren Lark\nStaff\nHeron Reed\nOur children\nZoë Muñoz",
        "Otter Brook | Wren Lark | Zoë Muñoz",
        "Otter Brook\tWren Lark\tZoë Muñoz",
        "Otter Brook    Wren Lark\nZoë Muñoz",
        "**Otter Brook**\nWren Lark;\nZoë Muñoz.",
        "Otter Brook NEW\nWren Lark - Allergy\nZoë Muñoz (left-handed)",
        "Otter Brook\tnew\nWren Lark\nZoë Muñoz",
        "Spring Term\nOtter\tBrook\nWren\tLark\nZoë\tMuñoz\n3 in total",
        "No.,Name\n1,Otter Brook\n2,Wren Lark\n3,Zoë Muñoz\n,Mrs Heron",
        "First,Last\nPupil's first name,Pupil's surname\nOtter,Brook\nWren,Lark\nZoë,Muñoz",
        f"Sunflowers\n\n{LINES}",
        f"Badgers 2026-27\n{LINES}\nWeek 3",
        f"Heron Reed - class teacher\n{LINES}\nLynx Reed (TA)\nVole Bank - left",
        "The Mighty Oaks\n1. Otter Brook\n2. Wren Lark\n3. Zoë Muñoz",
        f"Dear parents,\n\nHere is the list for this term:\n{LINES}\n\nKind regards,\nHeron Reed",
        "Hi Heron,\nThe children are Otter Brook, Wren Lark and Zoë Muñoz. See you soon.\nThanks!",
        "Alumnos de 4º: Otter Brook, Wren Lark y Zoë Muñoz.",
        "Otter Brook, Wren Lark, and Zoë Muñoz",
        "Otter Brook; Wren Lark et Zoë Muñoz.",
        "Otter Brook & Wren Lark\nZoë Muñoz",
        "Otter Brook, Wren Lark,\nZoë Muñoz",
        "Class 4A\nOtter Brook, Wren Lark, Zoë Muñoz",
        "Otter Brook / Wren Lark / Zoë Muñoz",
        "1. Otter Brook 2. Wren Lark 3. Zoë Muñoz",
        "Teachers: Heron Reed and Lynx Reed\nPupils: Otter Brook, Wren Lark und Zoë Muñoz",
        "Otter Brook [EAL]\nWren Lark – joins in May\nZoë Muñoz*",
        "Otter Brook (nueva)\nWren Lark, absent\nZoë Muñoz: needs glasses",
        "Brook, Otter (New)\nLark, Wren (12/03/2016)\nMuñoz, Zoë ✓",
        "Nombre;Apellidos\n(obligatorio);(obligatorio)\nOtter;Brook\nWren;Lark\nZoë;Muñoz (nueva)",
        "First name,Surname\ne.g. Jane,e.g. Doe\nOtter,Brook\nWren,Lark\nZoë,Muñoz",
        "Name,Who\nHeron Reed,Docente\nOtter Brook,Alumno\nWren Lark,Alumna\nZoë Muñoz,Alumna",
        "Name,Category\nOtter Brook,Pupil Premium\nWren Lark,None\nZoë Muñoz,Staff child",
        "Name,Leaving date\nOtter Brook,\nVole Bank,14/01/2022\nWren Lark,2099-07-01\nZoë Muñoz,",
        "Nom;Nom d'usage;Prénom\nBrook;;Otter\nLark;Lark;Wren\nMuñoz;;Zoë",
    ],
)
def test_only_the_three_children_are_read(text):
    assert listed(text) == THREE


@pytest.mark.parametrize(
    "names",
    [
        ["April May", "Summer Winter", "Peyton List", "Wren Page", "Friday Dear", "Will Son"],
        ["A. Brook", "B. Lark", "J. Reed"],
        ["Santiago Ramón y Cajal", "Ana de los Ríos", "Otter O Brook", "Ana Costa e Silva"],
        ["Otter", "Otter 2", "Otter (B)", "Mary-Jane", "Missy Lark", "Drew Reed", "林小禾"],
        ["otter brook", "will lark", "nguyen van son", "my tran"],
    ],
)
def test_names_that_look_like_something_else_stay(names):
    assert listed("\n".join(names)) == names


def test_two_surnames_and_two_first_names_are_one_child():
    assert listed("Río Muñoz, Ana Luz\nGil Paz, José Ángel") == [
        "Ana Luz Río Muñoz",
        "José Ángel Gil Paz",
    ]


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Name,Std,Division\nOtter,IV,A\nWren,V,A", "IV A", "V A"),
        ("Name,Class,Stream\nOtter,4.0,A\nWren,4.0,B", "4 A", "4 B"),
        ("Élève;Classe actuelle\nOtter;6A\nWren;6B", "6A", "6B"),
        ("Name,Class,Homeroom\nOtter,,4A\nWren,,4B", "4A", "4B"),
        ("Name,Class,Group\nOtter,4A,B\nWren,4B,A", "4A", "4B"),
        ("Name,Class,Sec\nOtter,4,Rose\nWren,4,Lily", "4 Rose", "4 Lily"),
        ("Nombre;Grupo de referencia\nOtter;4A\nWren;4B", "4A", "4B"),
        ("Robins:\nOtter\nLarks:\nWren", "Robins", "Larks"),
        ("P4\nOtter\n\nP5\nWren", "P4", "P5"),
        ("CE2\nOtter\nCM1\nWren", "CE2", "CM1"),
        ("Reception\nOtter\nYear 1\nWren", "Reception", "Year 1"),
        ("Oak,\nName,Age\nOtter,9\nElm,\nName,Age\nWren,9", "Oak", "Elm"),
    ],
)
def test_classes_stay_apart(text, first, second):
    assert listed(text) == [f"Otter||{first}", f"Wren||{second}"]


@pytest.mark.parametrize("between", ["\n", "\nName\n"])
def test_one_word_over_whole_names_is_their_class(between):
    text = f"Oak{between}Otter Brook\n\nElm{between}Wren Lark"
    assert listed(text) == ["Otter Brook||Oak", "Wren Lark||Elm"]


def test_each_line_may_list_a_class():
    assert listed("Class 4A: Otter, Vole\nClass 4B: Wren and Lynx") == [
        *("Otter||Class 4A", "Vole||Class 4A", "Wren||Class 4B", "Lynx||Class 4B")
    ]


LINKED = {
    "pupils.csv": "id,first_name,last_name\n1,Otter,Brook\n2,Wren,Lark",
    "classes.csv": "id,name\n7,4A\n8,4B",
    "memberships.csv": "id,class_id,student_id,end_date\n1,7,2,31/08/2020\n2,8,2,\n3,7,1,",
}


def test_linked_files_by_other_names():
    assert listed(zipped(LINKED)) == ["Otter Brook|1|4A", "Wren Lark|2|4B"]


def test_roles_that_are_only_numbers_are_asked_about():
    files = {
        "users.csv": "user_id,full_name\n1,Otter Brook\n2,Heron Reed",
        "courses.csv": "course_id,long_name\n7,4A",
        "enrollments.csv": "course_id,user_id,role_id\n7,1,3\n7,2,4",
    }
    assert "only as numbers" in refusal(zipped(files))


def test_a_file_of_changes_with_the_roles_of_only_some():
    files = {
        "users.csv": "sourcedId,status,username,givenName,familyName\n"
        "1,active,o,Otter,Brook\n2,active,w,Wren,Lark\n3,active,h,Heron,Reed",
        "roles.csv": "status,userSourcedId,role\nactive,1,student",
        "classes.csv": "sourcedId,status,title\n7,active,4A",
        "enrollments.csv": "status,classSourcedId,userSourcedId,role\n"
        "active,7,1,student\nactive,7,2,student\nactive,7,3,teacher",
    }
    assert listed(zipped(files)) == ["Otter Brook|1|4A", "Wren Lark|2|4A"]


def test_very_long_class_titles_are_cut_and_stay_apart():
    title = "Mathematics " * 12
    files = LINKED | {"classes.csv": f"id,name\n7,{title}A\n8,{title}B"}
    first, second = (each.classes[0] for each in read(zipped(files)).students)
    assert (first[-3:], second[-3:]) == ("(7)", "(8)")
    blocks = read(f"Class 4A {title}\nOtter\nClass 4B {title}\nWren").students
    assert [each.classes[0][:8] for each in blocks] == ["Class 4A", "Class 4B"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Otter Brook\nWren Lark (tall)", "Row 2 is read as “Wren Lark”"),
        ("Otter Brook\nWren Lark (Allergic)", "Row 2 may have more than a name"),
        ("Otter Brook 4A\nWren Lark 4B", "Row 1 may have more than a name"),
        (f"Busy Bees\n\n{LINES}", "Row 1 may be a title"),
        ("Name,Set\nOtter,4A\nWren,4B", "group the students by “Set”"),
    ],
)
def test_what_is_unsure_is_asked_about(text, doubt):
    assert doubt in notes(text)


def test_a_line_can_be_unticked_ticked_or_corrected():
    text = "Miss Reed\nOtter Brook, Vole Bank and Wren Lrak\n12345\nZoë Muñoz 12/03/2016"
    assert [each.line for each in read(text).unclear] == ["3", "4"]
    lines = {"1": "Miss Reed", "2.2": None, "2.3": "Wren Lark", "3": None, "4": "Zoë Muñoz"}
    assert listed(text, lines=lines) == ["Miss Reed", *THREE]
    assert "Row 1 has no name" in refusal("Otter", lines={"1": " "})


def test_a_correction_holds_for_every_row_of_that_child():
    text = "Name,ID,Class\nOtter,7,4A\nWren,8,4A\nOtter,7,Chess"
    assert listed(text, lines={"2": None}) == ["Wren|8|4A"]
    assert listed(text, lines={"2": "Ot"}) == ["Ot|7|4A|Chess", "Wren|8|4A"]


def test_a_title_too_long_to_judge_quickly_heads_no_adults():
    assert exclusions.heads_adults("Lehrkräfte and parents")
    assert not exclusions.heads_adults("lehrkraftes" * 40 + "x")
