"""Tell a name from the words around it: titles, dates, greetings, instructions and remarks.

The tables hold words in lower case and without accents, in English, Spanish, French and German.
"""

import re
from typing import Final

from classroom.rosters.headings import key

_HONORIFIC: Final = re.compile(
    r"(?i:mrs?|ms|mx|miss|dra?|prof[ea]?|sra?|srta|señora?|señorita|seño|doña|dña|mme|mlle"
    r"|madame|monsieur|frau|herr)(?:\. ?| )\w|Mt?ra\. \w"
)
# Nobody is called any of these.
_NO_NAME: Final = re.compile(
    "class(?:es|e|room)?|clases?|klassen?|homeroom|groups?|grupos?|groupe|gruppe|curso|aula|salon"
    "|school|academy|primary|elementary|kindergarten|colegio|escuela|ceip|primaria|ecole"
    r"|\w*schule|schuljahr|term|semester|semestre|trimestre|year|register|roster|attendance"
    r"|lista|listado|\w*liste|maths?|mathematics|matematicas|mathe(?:matik)?|mathematiques"
    "|teachers?|assistant|profesora?|maestra|tutora|docente|enseignante?|maitresse"
    r"|\w*lehrer(?:in)?|students|pupils|children|kids|boys|girls|parents|families|names"
    "|alumn[oa]s|alumnado|estudiantes|ninos|ninas|familias|eleves|enfants|schuler(?:innen)?"
    "|eltern|total|altogether|insgesamt|updated|actualizad[oa]|please|thanks|thank|regards"
    "|sincerely|wishes|hello|hola|gracias|saludos?|atentamente|bonjour|merci|cordialement"
    "|hallo|danke|grusse?|welcome|bienvenid[oa]s|sent|enviado|everyone|headcount|lesson"
)
_STARTS_A_TITLE: Final = re.compile(r"(?i)(?:grade|reading|science|room) ")
# These are names too, so they make a title only with a number and no other word.
_WITH_A_NUMBER: Final = re.compile(
    r"jan\w*|feb\w*|mar(?:ch|zo|s|z)?|apr(?:il)?|ma[yi]|mayo|jun(?:e|i|io)?|jul(?:y|i|io)?"
    r"|aug(?:ust)?|sept?(?:i?em\w+)?|o[ck]t(?:[ou]b\w+)?|nov(?:i?em\w+)?|de[cz](?:em\w+)?"
    "|enero|abril|agosto|diciembre|fevrier|avril|juin|juillet|aout"
    r"|\w+day|mon|tue|wed|thu|fri|lunes|martes|miercoles|jueves|viernes|\w+di|\w+tag|mittwoch"
    "|spring|summer|autumn|fall|winter|primavera|verano|otono|invierno|week|semana|semaine|woche"
    "|table|mesa|team|equipo|set|level|nivel|grado|ano|annee|rentree|stand|list|as|at|of"
    "|on|the|de|del|le|du|den|am|pm|[a-z]"
)
# In lower case, these are part of a sentence and not of a name, as "de" and "van" are.
_OF_A_SENTENCE: Final = re.compile(
    r"\b(?:is|are|was|will|has|have|the|this|these|our|my|you|for|with|from|here|see|es|son|están?"
    r"|est[oa]s|para|por|con|que|mis?|est|sont|voici|pour|avec|ist|sind|für|mit|hier)\b(?![-'’])"
)
_GREETING: Final = re.compile(
    r"(?i)(?:dear|hi|hey|good|querid[oa]s?|estimad[oa]s?|buen[oa]s|ch[eè]re?s|liebe) .*[,:!]"
    r"|(?:hi|best|cheers|love|yours)[,!]|(?:hi|dear) (?:all|everyone|both)"
)
_FAREWELL: Final = re.compile(
    r"(?i)(?:\w+ )?(?:thanks|thank you|regards|sincerely|wishes|cheers|gracias|saludos?"
    r"|atentamente|merci|cordialement|danke|grüße)\W*"
)
_INSTRUCTION: Final = re.compile(
    r"(?i)\W*(?:(?:required|optional|mandatory|obligatori[oa]|requerid[oa]|opcional|obligatoire"
    r"|facultatif|optionnel|pflicht\w*|erforderlich|example|ejemplo|exemple|beispiel"
    r"|(?:enter|type|write|do not|escrib[ae]|introdu\w+|saisi\w+|bitte)(?= ))\b"
    r"|(?:e\. ?g|eg|i\.e|(?:p\. ?)?e[jx]|z\. ?b|max)[.:])"
)
_OF_NAMES: Final = re.compile(
    r"(?i)\b(?:(?:sur|fore|vor|nach)?name|nombre|apellidos?|text[oe]?|(?:pré)?nom)\b"
)
_REMARKS: Final = (
    "new(?: (?:pupil|student|starter))?|absent|away|sick|ill|late|tbc|eal|ell|esl|send?|iep"
    "|nuev[oa]|ausente|falta|repite|repetidora?|nouveau|nouvelle|absente|neu|fehlt|krank"
)
_KNOWN_REMARK: Final = re.compile(f"(?i){_REMARKS}")
_AFTER_A_NAME: Final = re.compile(
    r"(?<=\S) ?[(\[](?P<aside>[^()\[\]]+)[)\]]$"
    r"|(?: [-–—=#]+>? ?|[-–:] |—| ?→ ?)(?P<after>.+)"
    rf"|,? (?P<word>{_REMARKS}|(?<=[a-z] )(?:NEW|ABSENT|EAL|SEN))$"
)
_MOST_READ: Final = 150
_FULL_STOP: Final = re.compile(r"(?<=[^\W\d]{4})\.$")
_SIGNS_AFTER: Final = " ;*†✓✔✅✗✘☐☑☒\ufe0f"


def has_an_honorific(text: str) -> bool:
    return bool(_HONORIFIC.match(text))


def is_a_remark(text: str) -> bool:
    return bool(_KNOWN_REMARK.fullmatch(text))


def is_farewell(text: str) -> bool:
    return bool(_FAREWELL.fullmatch(text))


def is_instruction(cell: str) -> bool:
    """As a template has under its headings."""
    return bool(_INSTRUCTION.match(cell))


def describes_a_name(cell: str) -> bool:
    return bool(_OF_NAMES.search(cell))


def is_no_name(text: str) -> bool:
    """Whether its words show a line to be a title, a date, a greeting or a sentence."""
    text = text[:_MOST_READ]
    words = [key(word) for word in re.split(r"[\s,.:;/()]+", text) if key(word)]
    if any(map(_NO_NAME.fullmatch, words)) or text.endswith((":", "!")):
        return True
    if _STARTS_A_TITLE.match(text):
        return True
    may_be_a_sentence = len(words) > (4 if text.islower() else 2)
    if _GREETING.fullmatch(text) or (may_be_a_sentence and _OF_A_SENTENCE.search(text)):
        return True
    plain = [word for word in words if word.isalpha()]
    is_dated = len(plain) < len(words) and not text.isdecimal()
    return is_dated and all(map(_WITH_A_NUMBER.fullmatch, plain))


def split_remark(text: str) -> tuple[str, str]:
    """A name, and what is typed after it. "(Ottie)" and "(2)" tell who is meant, so they stay."""
    text = _FULL_STOP.sub("", text.rstrip(_SIGNS_AFTER))
    found = _AFTER_A_NAME.search(text)
    if not found or not any(map(str.isalpha, name := text[: found.start()])):
        return text, ""
    remark = (found["aside"] or found["after"] or found["word"]).strip()
    may_be_a_name = all(word.istitle() and word[0].isalpha() for word in remark.split())
    if found["aside"]:
        may_be_a_name |= len(remark) == 1
    elif " " in name.strip():
        may_be_a_name = False
    if may_be_a_name and not is_a_remark(remark):
        return text, ""
    return name.strip(" ,"), remark


def last_remark(text: str) -> str:
    """Also one that may be part of the name."""
    found = _AFTER_A_NAME.search(text)
    return found["aside"] or found["after"] or "" if found else ""
