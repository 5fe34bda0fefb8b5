"""Whole lists as they might reach a teacher, each untidy in several ways. Nobody here is real."""

import pytest

from tests.support.rosters import listed

LISTS = {
    "forwarded e-mail": (
        """From: School Office <office@example.org>
Sent: Tuesday, 1 September 2026 08:14
To: Priya Nandakumar
Subject: FW: your new lot

Morning Priya,

As promised, your children:

Tobias Wrenfield
Amara Oyelaran
Kit Delacroix

Shout if anyone is missing.

Best,
Dot""",
        ["Tobias Wrenfield", "Amara Oyelaran", "Kit Delacroix"],
    ),
    "quoted reply": (
        """On 2 Sept 2026, at 09:10, Dot Marsh wrote:
> Tobias Wrenfield
> Amara Oyelaran (twin of Femi)
> Femi Oyelaran
>
Sent from my phone""",
        ["Tobias Wrenfield", "Amara Oyelaran", "Femi Oyelaran"],
    ),
    "chat message": (
        """[09:41, 02/09/2026] Dot: ok here goes
🙂 Tobias W
🙂 Amara O
🙂 Kit D
that's everybody""",
        ["Tobias W", "Amara O", "Kit D"],
    ),
    "notes after commas": (
        """Tobias Wrenfield, nut allergy
Amara Oyelaran
Kit Delacroix, left in July
Noor Haddad, glasses""",
        ["Tobias Wrenfield", "Amara Oyelaran", "Noor Haddad"],
    ),
    "leavers in remarks": (
        """1) Tobias Wrenfield (moved to another school)
2) Amara Oyelaran (left-handed)
3) Kit Delacroix – withdrawn 14/10
4) Noor Haddad (LEFT)
5) Ivo Petrakis - left out of the photo""",
        ["Amara Oyelaran", "Ivo Petrakis"],
    ),
    "leavers under a title": (
        """Current pupils
Tobias Wrenfield
Amara Oyelaran

Leavers
Kit Delacroix

New starters
Noor Haddad""",
        ["Tobias Wrenfield", "Amara Oyelaran", "Noor Haddad"],
    ),
    "adults under a title": (
        """Adults in the room:
Dot Marsh
Priya Nandakumar
Children:
Tobias Wrenfield
Amara Oyelaran""",
        ["Tobias Wrenfield", "Amara Oyelaran"],
    ),
    "boys and girls": (
        """HAZEL CLASS 2026/27
Girls (2)
▸ Amara Oyelaran
▸ Noor Haddad
Boys (1)
▸ Tobias Wrenfield""",
        ["Amara Oyelaran", "Noor Haddad", "Tobias Wrenfield"],
    ),
    "Spanish letter": (
        """Estimadas familias:
Les comunicamos que el grupo de 3.º C queda formado por:
1.º Quiroga Benavente, Iria
2.º Del Olmo Sáez, Juan Pablo (repite)
3.º Etxeberria Lasa, Unai (baja)
Reciban un cordial saludo,
La Jefatura de Estudios""",
        ["Iria Quiroga Benavente", "Juan Pablo Del Olmo Sáez"],
    ),
    "Italian list": (
        """Istituto Comprensivo Monteverde
Elenco alunni classe 3ª B
a.s. 2026/2027
1. Gaia Bellandi
2. Elio Tornabuoni (ritirato)
3. Nives Carraro
Totale: 3""",
        ["Gaia Bellandi", "Nives Carraro"],
    ),
    "Dutch groups": (
        """Groep 5
Juf Marloes
- Fenna van Oorschot
- Ties de Lange
Groep 6
Meester Bram
- Jip 't Hoen""",
        ["Fenna van Oorschot||Groep 5", "Ties de Lange||Groep 5", "Jip 't Hoen||Groep 6"],
    ),
    "Brazilian export": (
        """Escola Municipal Ipê Roxo;;;;
Relação de alunos por turma;;;;
Nº;Matrícula;Nome;Turma;Situação
1;20260117;Caio Tavares Brandão;4º A;Ativo
2;20260118;Luana Peixoto;4º A;Transferida
3;20260121;Iara dos Anjos;4º B;Ativa
Total de alunos: 3;;;;""",
        ["Caio Tavares Brandão|20260117|4º A", "Iara dos Anjos|20260121|4º B"],
    ),
    "active column": (
        """Student Code,Given Name,Family Name,Roll Class,Active
S-1042,Tobias,Wrenfield,3/4K,Y
S-1043,Kit,Delacroix,3/4K,N
S-1044,Amara,Oyelaran,5/6M,Y""",
        ["Tobias Wrenfield|S-1042|3/4K", "Amara Oyelaran|S-1044|5/6M"],
    ),
    "database names": (
        """student.studentNumber,student.lastName,student.firstName,student.homeroomName
880041,Wrenfield,Tobias,Rm 12
880042,Oyelaran,Amara,Rm 14""",
        ["Tobias Wrenfield|880041|Rm 12", "Amara Oyelaran|880042|Rm 14"],
    ),
    "directory export": (
        """First Name [Required],Last Name [Required],Email Address [Required],Job title
Tobias,Wrenfield,tw@example.org,Pupil
Dot,Marsh,dm@example.org,Office Manager
Priya,Nandakumar,pn@example.org,Class Teacher
Amara,Oyelaran,ao@example.org,Pupil""",
        ["Tobias Wrenfield", "Amara Oyelaran"],
    ),
    "mark book": (
        """Spelling, autumn\t\t\t
Name of child\tWk 1\tWk 2\tMean
Out of\t10\t10\t
Wrenfield, Tobias\t7\t9\t8
Oyelaran, Amara\t10\tabs\t10
Highest\t10\t9\t
Median\t8.5\t9\t""",
        ["Tobias Wrenfield", "Amara Oyelaran"],
    ),
    "printed pages": (
        """Larchfield Junior School            Page 1 of 2
Adm No    Pupil Name            Reg
004411    Wrenfield, Tobias     4LM
------------------------------------------
Larchfield Junior School            Page 2 of 2
Adm No    Pupil Name            Reg
004415    Oyelaran, Amara       4RS""",
        ["Tobias Wrenfield|004411|4LM", "Amara Oyelaran|004415|4RS"],
    ),
    "tables in a room": (
        """Red table: Tobias, Amara, Kit
Blue table: Noor and Ivo""",
        [
            *(f"{n}||Red table" for n in ("Tobias", "Amara", "Kit")),
            "Noor||Blue table",
            "Ivo||Blue table",
        ],
    ),
    "Polish register": (
        """Lista uczniów klasy 4b;;
Nr;Uczeń;Uwagi
1;Wiktoria Szczęsna;
2;Błażej Gołąb;dojeżdża
Razem: 2;;""",
        ["Wiktoria Szczęsna", "Błażej Gołąb"],
    ),
    "signed with no farewell": (
        """Here's my maths set for after half term:

Amara K, Amara S, Kit and Tobias

Shout if I've missed anyone!
Dot""",
        ["Amara K", "Amara S", "Kit", "Tobias"],
    ),
    "a line for each group": (
        "Robins: Amara, Kit, Tobias\nWrens: Dev, Mia, Olu",
        [f"{name}||Robins" for name in ("Amara", "Kit", "Tobias")]
        + [f"{name}||Wrens" for name in ("Dev", "Mia", "Olu")],
    ),
    "answers to a form": (
        """Timestamp,What is your first name?,Your last name,Which class are you in?,Your pet's name
9/3/2026 9:01:11,Kit,Delacroix,4A,Biscuit
9/3/2026 9:01:15,Amara,Oyelaran,4B,Rex""",
        ["Kit Delacroix||4A", "Amara Oyelaran||4B"],
    ),
    "class and section in one column": (
        """S.No.,Name of the Student,Father's Name,Class & Sec,Adm. No.
1,Aarav Sharma,Rakesh Sharma,IV-A,2231
2,Diya Nair,Suresh Nair,IV-B,2232""",
        ["Aarav Sharma|2231|IV-A", "Diya Nair|2232|IV-B"],
    ),
    "staff in the class column": (
        """Forename,Surname,Form
Tobias,Wrenfield,4LM
Priya,Nandakumar,Staff
Kit,Delacroix,Leavers
Amara,Oyelaran,4RS""",
        ["Tobias Wrenfield||4LM", "Amara Oyelaran||4RS"],
    ),
}


@pytest.mark.parametrize("name", LISTS)
def test_the_children_and_nobody_else_are_read(name):
    text, students = LISTS[name]
    assert listed(text) == students
