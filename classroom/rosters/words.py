"""The words of a class list that are nobody's name, as patterns in lower case and without accents.

Each word is listed once. `headings`, `prose` and `titles` say where on a line each kind counts.
"""

from typing import Final

CHILD: Final = (
    "(?:student|pupil|learner|child|alumn[oa]|alumnoa|estudiante|eleve|etudiante?|apprenant"
    "|sch(?:u|ue)ler(?:in|innen)?|teilnehmer(?:in|innen)?|participante?|kind"
    "|alunn[oaie]|alunnoa|student[ei]|leerling(?:en)?|alun[oa]|alunoa|estudante|alumnea?"
    "|disgybl(?:ion)?|dysgwr|uczen|ucznia|uczennica|uczniowie)s?"
)
# These are sought inside longer words, so none may be the start of a name, as "pai" is of Paige.
ADULT: Final = (
    "teacher|staff|parent|guardian|carer|contact|mother|father|tutor|coach|instructor"
    "|profesor|docente|maestr[oa]|padre|madre|enseignant|professeur|responsable"
    "|lehr(?:er|kraft|krafte)|eltern|erziehungsberechtig|mutter|vater"
    "|insegnant[ei]|docenti|genitor[ei]|leerkracht(?:en)?|verzorger|professor|responsavel"
    "|encarregad[oa]|athrawes|athrawon|rhieni|nauczyciele?|wychowawca|rodzice?|opiekun"
)

# Nobody is called any of these.
CLASS: Final = "class(?:es|e|room)?|clases?|klassen?|home ?room|turma|dosbarth|klasa"
GROUP: Final = "year|groups?|grupos?|groupe|gruppe|groep|curso|aula|blwyddyn"
TOTAL: Final = (
    r"(?:sub)?total(?:s|es|e)?|totaal|cyfanswm|razem|gesamt\w*|insgesamt|anzahl|effectif"
    "|altogether|headcount"
)
OF_A_REPORT: Final = (
    "printed|generated|exported|created|updated|report|confidential|roster|attendance|impreso"
    r"|generado|actualizad[oa]|listado|imprime|gedruckt|erstellt|(?:klassen|schuler|namens)liste"
    "|elenco|leerlingenlijst"
)
CHILDREN: Final = (
    "students|pupils|children|kids|boys|girls|alumn[oae]s|alumnado|estudiantes|ninos|ninas|eleves"
    "|enfants|schuler(?:innen)?|alunni|leerlingen|alun[oa]s|disgyblion|uczniowie"
    "|starters|newcomers"
)
_SCHOOL: Final = (
    r"school|academy|primary|elementary|kindergarten|colegio|escuela|ceip|primaria|ecole|\w*schule"
    "|scuola|basisschool|escola|ysgol|szkola|salon|schuljahr|term|semester|semestre|trimestre"
    r"|lesson|register|lista|\w*liste|names|maths?|mathematics|matematicas|mathe(?:matik)?"
    "|mathematiques"
)
_STAFF_AND_FAMILIES: Final = (
    r"teachers?|assistant|profesora?|maestra|tutora|docente|enseignante?|maitresse|\w*lehrer(?:in)?"
    "|insegnante|leerkracht|professora|wychowawca|parents|families|familias|eltern|adults"
)
THANKS: Final = (
    "thanks|thank(?: you)?|regards|sincerely|wishes|gracias|saludos?|atentamente|merci"
    "|cordialement|danke|grusse?"
)
_OF_A_LETTER: Final = (
    "please|hello|hola|bonjour|hallo|welcome|bienvenid[oa]s|sent|enviado|every(?:one|body)"
)
NO_NAME: Final = "|".join(
    (CLASS, GROUP, TOTAL, OF_A_REPORT, CHILDREN, _SCHOOL, _STAFF_AND_FAMILIES, THANKS, _OF_A_LETTER)
)

# Someone may be called one of these, so each counts only as a whole line, or before a number.
FIGURE: Final = (
    "date|points(?: possibles?)?|max(?:imum)? points|(?:class |overall )?(?:average|mean)|count|sum"
    "|fecha|puntos(?: posibles)?|promedio|media de la clase|moyenne|datum|(?:mogliche )?punkte"
    "|summe|durchschnitt|males|females|median|highest|lowest|out of"
)
NUMBERED_GROUP: Final = "grade|form|room|period|section|klas"
