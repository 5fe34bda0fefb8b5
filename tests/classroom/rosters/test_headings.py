"""Headings in other languages, and lists that stand one under another."""

import pytest

from tests.support.rosters import listed, notes, read, workbook


@pytest.mark.parametrize(
    ("text", "student"),
    [
        ("Cognome;Nome;Matricola;Classe;Sezione\nRossi;Gaia;71;4;A", "Gaia Rossi|71|4 A"),
        ("N.;Cognome e nome;Codice fiscale\n1;DE LUCA Gaia;DLCGAI", "Gaia DE LUCA"),
        ("Nome dell'alunno;Nome della madre;Classe\nGaia Rossi;Ada Neri;4A", "Gaia Rossi||4A"),
        (
            "Leerlingnummer;Voornamen;Roepnaam;Tussenvoegsel;Achternaam;Groep\n"
            "71;Johanna Maria;Anne;van der;Berg;6a",
            "Anne van der Berg|71|6a",
        ),
        ("Naam;Voorv.;Voornaam;Klas\nHart;'t;Daan;4B", "Daan 't Hart||4B"),
        ("Voornaam,Tussenvoegsel,Achternaam\nDaan,de,de Wit", "Daan de Wit"),
        ("Voornaam,Tussenvoegsel,Achternaam\nDaan,,Smit", "Daan Smit"),
        ("Naam leerling;Stamgroep\nBerg, Anne van den;5", "Anne van den Berg||5"),
        ("N.º de processo;Nome próprio;Apelido;Turma\n71;Inês;Sá;4.º A", "Inês Sá|71|4.º A"),
        ("Nome do(a) aluno(a);Nome da mãe;RA;Turma\nCaio Sá;Ana Sá;71;4A", "Caio Sá|71|4A"),
        ("Nome;Sobrenome;Apelido\nCaio;Sá;Cacá", "Caio Sá"),
        ("Nome completo;Apelido\nCaio Sá;Cacá", "Caio Sá"),
        ("Primer cognom;Segon cognom;Nom;Curs;Grup\nPuig;Roca;Pau;4t;4t A", "Pau Puig Roca||4t A"),
        ("Cognoms i nom;IDALU;Grup\nPuig i Roca, Pau;71;4A", "Pau Puig i Roca|71|4A"),
        ("Nom de l'alumne/a;Cognoms\nPau;Puig", "Pau Puig"),
        ("Cyfenw,Enw cyntaf,Rhif disgybl,Dosbarth\nRhys,Siôn,71,Derw", "Siôn Rhys|71|Derw"),
        ("Enw'r disgybl,Dyddiad geni\nSiôn Rhys,1/2/2017", "Siôn Rhys"),
        ("Cyfenw / Surname,Enw / Name,Dosbarth / Class\nRhys,Siôn,4A", "Siôn Rhys||4A"),
        ("Lp.;Nazwisko;Imię;Drugie imię;PESEL;Oddział\n1;Żak;Ola;Ewa;172;4a", "Ola Żak||4a"),
        ("Nazwisko i imię ucznia;Klasa\nŻak Łucja;4a", "Łucja Żak||4a"),
        ("Imię i nazwisko;Wychowawca\nOla Żak;Jan Bąk", "Ola Żak"),
    ],
)
def test_headings_need_no_columns_chosen(text, student):
    assert listed(text) == [student]
    assert notes(text) == ""


@pytest.mark.parametrize("four", ["4E+00", "4.00E+00", "4,0e+0", "4,00", "4.0"])
def test_a_year_is_read_however_a_spreadsheet_shows_it(four):
    text = f"Name;Class;Section\nOtter;{four};A\nWren;1E+01;A"
    assert listed(text) == ["Otter||4 A", "Wren||10 A"]
    assert listed(f"Name;Class\nOtter;{four}\nWren;4E") == ["Otter||4", "Wren||4E"]


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("First,Last\nOtter,Brook\nLast,First\nLark,Wren", ["Otter Brook", "Wren Lark"]),
        (
            "Pupil,Age\nOtter Brook,9\n\nID,Surname,Forename,Class\n712,Lark,Wren,4B",
            ["Otter Brook", "Wren Lark|712|4B"],
        ),
        (
            "Name\nOtter Brook\nVole\nSurname,First name\nLark,Wren",
            ["Otter Brook", "Vole", "Wren Lark"],
        ),
        ("No.,Surname,First name\n1,Brook,Otter\n\nName\nWren Lark", ["Otter Brook", "Wren Lark"]),
        (
            "Class 4A\nName,Age\nOtter Brook,9\nClass 4B\nNo.,Surname,First name\n1,Lark,Wren",
            ["Otter Brook||Class 4A", "Wren Lark||Class 4B"],
        ),
        (
            "Robins\nName,Age\nOtter Brook,9\nStaff\nSurname,Forename,Room\nReed,Heron,2\n"
            "Larks\nForename,Surname\nWren,Lark",
            ["Otter Brook||Robins", "Wren Lark||Larks"],
        ),
        ("Name,Age\nOtter Brook,9\nTeacher,Email\nHeron Reed,h@example.org", ["Otter Brook"]),
        ("Last,First,Role\nBrook,Otter,Student\nChild,Wren,Student", ["Otter Brook", "Wren Child"]),
    ],
)
def test_each_stacked_list_is_read_by_its_own_headings(text, students):
    assert listed(text) == students
    assert listed(workbook({"A": [line.split(",") for line in text.splitlines()]})) == students


def test_chosen_columns_are_those_of_the_first_list():
    text = "Name,Set\nOtter Brook,Oak\nClass,Surname,Forename\nElm,Lark,Wren"
    assert read(text).reading.headings[:2] == ["Name", "Set"]
    assert listed(text, columns={"class": 2}) == ["Otter Brook||Oak", "Wren Lark||Elm"]
    assert "Row 3 starts another list" in notes(text)
