import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.rosters.decoding import decode
from tests.support.rosters import listed, notes, read, refusal

NAMES = ["Otter Brook", "Zoë Muñoz"]
FULL = ["Otter Brook|007|4A", "Zoë Muñoz|012|4B"]
TABLE = "Name,ID,Class\nOtter Brook,007,4A\nZoë Muñoz,012,4B\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " , ", "   "])
def test_any_separator_and_line_ending(separator, ending):
    assert listed(TABLE.replace(",", separator).replace("\n", ending)) == FULL


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "windows-1252")]
    + [("\ufeff", f"utf-{each}") for each in ("8", "16-le", "16-be", "32-le", "32-be")],
)
def test_encodings_that_need_no_correction(mark, encoding):
    data = (mark + TABLE).encode(encoding)
    assert listed(data) == FULL
    assert read(data).reading.encoding == encoding
    for name in ("Raúl", "Íñigo Ibáñez", "Jérôme d’Été", "Käthe Größe", "Þórður Ærø", "Maël"):
        assert listed((mark + name).encode(encoding)) == [name]


@given(st.text(min_size=1).filter(lambda text: not text.startswith("\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode(), None, "").text == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp850"])
def test_a_file_in_no_known_encoding_is_refused_with_the_choice_of_one(encoding):
    data = "Name\nJürgen Groß\n".encode(encoding)
    assert "Choose its encoding" in refusal(data)
    assert read(data).reading.encoding == "windows-1252"
    assert listed(data, encoding=encoding) == ["Jürgen Groß"]


@pytest.mark.parametrize("encoding", ["macintosh", "cp850"])
def test_another_code_page_is_refused_until_it_is_named(encoding):
    assert "Row 3 has garbled letters" in refusal(TABLE.encode(encoding))
    assert listed(TABLE.encode(encoding), encoding=encoding) == FULL


def test_a_bad_byte_matters_only_in_a_kept_column():
    data = "Name,Notes\nZoë Muñoz,".encode() + b"caf\xe9"
    assert "garbled" in refusal(data)
    assert listed(data, encoding="utf-8") == ["Zoë Muñoz"]
    assert listed("\ufeff".encode() + data) == ["Zoë Muñoz"]


@pytest.mark.parametrize(
    "text",
    [
        "Brook, Otter\nMuñoz, Zoë",
        '"Brook, Otter"\n"Muñoz, Zoë"',
        "Name\nBrook, Otter\nMuñoz, Zoë",
        "Otter Brook, Zoë Muñoz",
        "Class 4A\n\n1) Otter Brook\n2) Zoe\u0308 Muñoz\nTotal: 2",
        "Otter\tBrook\nZoë\tMuñoz",
        "1,Otter Brook,2016-03-04,M\n2,Zoë Muñoz,2016-05-06,F",
        "Teachers\nHeron Reed\nStudents\nOtter Brook\nZoë Muñoz",
        "Students\nOtter Brook\nZoë Muñoz\nStaff\nHeron Reed",
        "Student, Test\nBrook, Otter\nMuñoz, Zoë",
        "Nombre;Apellido(s);Número de ID\nOtter;Brook;\nZoë;Muñoz;",
        "Apellidos y nombre\nBrook, Otter\nMuñoz, Zoë",
        "Nom;Prénom;Né(e) le\nBrook;Otter;04/03/2016\nMuñoz;Zoë;",
        "Nom de l'élève;Prénom de l'élève;Nom du responsable\nBrook;Otter;Reed\nMuñoz;Zoë;Reed",
        "Name;Vorname\nBrook;Otter\nMuñoz;Zoë",
        "Name, Vorname;Geburtsdatum\nBrook, Otter;1.2.2016\nMuñoz, Zoë;",
        "Name,Surname\nOtter,Brook\nZoë,Muñoz",
        "Name,Surname\nOtter Brook,Brook\nZoë Muñoz,Muñoz",
        "Surname Forename\nBrook Otter\nMuñoz Zoë",
        "Parent name,Teacher,Child's name\nHeron Reed,Lynx,Otter Brook\nHeron Reed,Lynx,Zoë Muñoz",
        "Name (parent),Name\nHeron Reed,Otter Brook\nHeron Reed,Zoë Muñoz",
        "First name,Last name,Student\nHeron,Reed,Otter Brook\nLynx,Reed,Zoë Muñoz",
        "Parent,,Student,\nFirst,Last,First,Last\nHeron,Reed,Otter,Brook\nLynx,Reed,Zoë,Muñoz",
        "First name,Middle name,Last name,Known as\nOtter,Lee,Brook,Ot\nZoë,,Muñoz,",
        "Name,Role\nOtter Brook,Monitor\nZoë Muñoz,",
        "Name,School ID\nOtter Brook,10001\nZoë Muñoz,10001",
        "Teacher:,Heron Reed\nStudents:,2\nName,Age\nOtter Brook,9\nZoë Muñoz,9",
        "| Name | Age |\n|---|---|\n| Otter Brook | 9 |\n| Zoë Muñoz | 9 |",
    ],
)
def test_lists_of_names(text):
    assert listed(text) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        f"sep=;\n{TABLE.replace(',', ';')}",
        f"Students\nOtters; autumn\n\n{TABLE}\nTotal,2,\nPrinted on 3 May\n2 students\n\x1a",
        "Name,ID,Class\nOtter Brook,007,4A\nPage 1 of 2\nNAME,ID,CLASS\nZoë Muñoz,012,4B,,,",
        'Notes,Name,ID,Class,Age\n"a\n""b""",Otter Brook,007,4A,9\n,"Zoë\nMuñoz" ,012,4B',
        'Name,ID,Class\nOtter Brook,="007",4A\nZoë Muñoz,\'012,4B',
        f"{TABLE}Otter Brook,007,4a",
        "Alumno;NIA;Curso\nOtter Brook;007;4A\nZoë Muñoz;012;4B",
        # Moodle's file of users.
        "username,firstname,lastname,idnumber,course1,group1,role1,deleted\n"
        "o,Otter,Brook,007,Maths,4A,student,0\nz,Zoë,Muñoz,012,Maths,4B,student,\n"
        "h,Heron,Reed,1,Maths,4A,editingteacher,0\nl,Lynx,Reed,2,Maths,4A,student,1",
        # PowerSchool.
        "ID\tLastFirst\tStudent_Number\tHome_Room\tEnroll_Status\tSchoolID\n"
        "1\tBrook, Otter\t007\t4A\t0\t9\n2\tMuñoz, Zoë\t012\t4B\t0\t9\n3\tReed, Lynx\t13\t4B\t2\t9",
        # Arbor.
        "UPN,Arbor Student ID,Legal First Name,Legal Last Name,Registration Form,SEN status\n"
        "A1,007,Otter,Brook,4A,K\nA2,012,Zoë,Muñoz,4B,",
        # Kolibri, in Spanish.
        "ID de la base de datos (UUID),Nombre de usuario (USERNAME),Nombre completo (FULL_NAME),"
        "Tipo (USER_TYPE),Identificador (IDENTIFIER),Inscrito en (ENROLLED_IN),"
        "Asignado a (ASSIGNED_TO)\na,o,Otter Brook,LEARNER,007,4A,\n"
        "b,z,Zoë Muñoz,LEARNER,012,4B,\nc,h,Heron Reed,CLASS_COACH,,,4A",
    ],
)
def test_lists_with_ids_and_classes(text):
    assert listed(text) == FULL


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("Primer apellido;Segundo apellido;Nombre\nRío;Muñoz;Ana Luz", ["Ana Luz Río Muñoz"]),
        ("Nom Prénom\nDE LA RIVE Loutre Anne", ["Loutre Anne DE LA RIVE"]),
        ('Name\n"Brook, Otter, Jr."\nOtter "Ot" Brook', ["Otter Brook Jr.", 'Otter "Ot" Brook']),
        ("Last,First\nPage,Wren\nDate,Lynx\nNull,Tavi", ["Wren Page", "Lynx Date", "Tavi Null"]),
        ("Name;ID\nOtter;40 017\nWren;4,0018E+04", ["Otter|40017", "Wren|40018"]),
        ("Student 1\nStudent 2\nStudents: 2", ["Student 1", "Student 2"]),
        ("Brook, Otter\nChild, Wren", ["Otter Brook", "Wren Child"]),
        ("Name,ID,Class\nOtter,7,4A\nOtter,7,Chess\nWren,-", ["Otter|7|4A|Chess", "Wren"]),
        ('Name,Groups\nOtter,"4A, Chess"\nWren,No groups', ["Otter||4A|Chess", "Wren"]),
        ("Alumno;Curso;Grupo\nOtter;3º;A\nWren;4º;A", ["Otter||3º A", "Wren||4º A"]),
        (
            "Student,SIS Login ID,Section\nOtter,o,4A and Art\nWren,w,4A\nLynx,l,Art and Craft",
            ["Otter||4A|Art", "Wren||4A", "Lynx||Art and Craft"],
        ),
    ],
)
def test_particular_lists(text, students):
    assert listed(text) == students


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no students"),
        ("Name,ID\n", "no students"),
        ("Email\notter@example.org", "no column holds names"),
        ("Parent name,Phone\nHeron Reed,555", "no column holds names"),
        ("Etunimi,Ikä\nOtter,9", "no column holds names"),
        ("Brook,Otter\nMuñoz,Zoë", "Row 1 has several cells and no headings"),
        ("Otter Brook\tHeron Brook\nZoë Muñoz\tLynx Muñoz", "Row 1 has several cells"),
        ("Otter Brook;Student\nZoë Muñoz;Student", "Row 1 has several cells"),
        ("Name,ID\nOtter,1\n\n,2", "Row 4 has no name"),
        ("Name,Class\nBrook, Otter,4A", "Row 2 has more cells"),
        ('Name,Notes\nOtter,"open\nWren,\nLynx,', "Row 2 has a quotation mark"),
        ("Name\nOtter, Wren, Lynx", "Row 2 has more than a name"),
        ("Name,ID\nOtter,1.23457E+11", "Row 2 has the ID 1.23457E+11"),
        ("Name,ID\n#REF!,1", "Row 2 has a formula or a spreadsheet error"),
        ("Name\nZoÃ« MuÃ±oz", "Row 2 has garbled letters"),
        (f"Name\n{'x' * 101}", "Row 2 has a name of more than 100"),
        ("Name,ID\n" + ",7\n" * 9, "More like these: 4."),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        ("<html><table>", "web page"),
        (bytes(range(256)), "not a class list"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_problem_names_its_row_and_cause(data, cause):
    assert cause in refusal(data)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Otter\tBrook\nZoë\tMuñoz", "first names are taken to come first"),
        ("Name,Class\nOtter,4A\nOtter,4B", "“Otter” is listed more than once"),
        ("Name,Name\nOtter,Heron", "Two columns"),
        ("Name\n?ucja", "Row 2 may have lost letters"),
        ("Apellidos y nombre\nRío Muñoz Ana", "Row 2 is kept as"),
        (f"{TABLE}Otters", "Row 4 gives only"),
        ("Last,First,Quiz\nPunti,,100\nBrook,Otter,80", "Row 2 gives only"),
        ('Name\n"Otter Brook\nWren Reed"', "Row 2 has a name on two lines"),
        ("Surname,Etunimi\nBrook,Otter", "No column of first names"),
        ('Name,Notes\nOtter,"\nWren,"', "Row 2 has a quoted cell"),
    ],
)
def test_a_guess_is_stated(text, doubt):
    assert listed(text)
    assert doubt in notes(text)


def test_columns_and_the_heading_row_can_be_corrected():
    text = "Etunimi,Sukunimi,Luokka,Lempinimi\nOtter,Brook,Wydry,Ot\nZoë,Muñoz,Wydry,"
    columns = {"first": 1, "last": 2, "class": 3, "preferred": 4}
    assert listed(text, heading_row=1, columns=columns) == ["Ot Brook||Wydry", "Zoë Muñoz||Wydry"]
    assert listed(TABLE, columns={"id": 0, "class": 0}) == NAMES
    assert "no column 9" in refusal(TABLE, columns={"id": 9})
    assert "no encoding" in refusal(TABLE, encoding="zip")


def test_nothing_of_the_other_columns_comes_out():
    text = "Name,Born,Needs,Role\nOtter,2016-03-04,dyslexia,pupil\nHeron,1980-01-02,dyslexia,staff"
    roster = read(f"{text}\n,2016-05-06,dyslexia,")
    assert [(each.name, each.row) for each in roster.left_out] == [("Heron", 3), ("", 4)]
    assert not any(value in repr(roster) for value in ("2016", "1980", "dyslexia"))
