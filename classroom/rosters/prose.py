"""Tell a name from the words around it: titles, dates, greetings, instructions and remarks.

The tables hold words in lower case and without accents, in English, Spanish, French and German.
"""

import re
from typing import Final

from classroom.rosters import surnames, words
from classroom.rosters.headings import key
from classroom.rosters.names import bare, tidy, unaccented

_HONORIFIC: Final = re.compile(
    r"(?i:mrs?|ms|mx|miss|dra?|prof[ea]?|sra?|srta|señora?|señorita|seño|doña|dña|mme|mlle"
    r"|madame|monsieur|frau|herr|sig|sig\.ra|juf|meester|mevr|dhr|pani)(?:\. ?| )\w|Mt?ra\. \w"
)
_NO_NAME: Final = re.compile(words.NO_NAME)
_COUNTED: Final = f"(?:{words.CHILD}|{words.CHILDREN}|records?|rows?|filas|registros|lignes|zeilen)"
_WHOLE_LABEL: Final = re.compile(
    rf"(?:{words.FIGURE}|{_COUNTED}(?:(?<=[sn])|(?=:))"
    r"|(?:page|pagina|seite) \d+(?: (?:of|de|sur|von) \d+)?)[\W\d]*"
)
_START_OF_LABEL: Final = re.compile(
    rf"#(?! ?\d)|//|(?:(?:grand )?(?:{words.TOTAL})|{words.OF_A_REPORT}|(?:number|end) of"
    rf"|class (?:list|roster|register)|list[ae] de\w?|\W?\d+ {_COUNTED})\b"
    rf"|(?:{words.CLASS}|{words.GROUP}|{words.NUMBERED_GROUP}):? \w*\d"
    rf"|(?:{words.NO_NAME}|date|source|note) ?:"
)
_NAMES_A_CLASS: Final = re.compile(rf"\b(?:{words.CLASS}|{words.GROUP})\b(?: de)? \d")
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
    r"(?i)(?:dear|hi|hey|good|morning|afternoon|querid[oa]s?|estimad[oa]s?|buen[oa]s|ch[eè]re?s"
    r"|liebe|gentil[ei]|beste) .*[,:!]"
    r"|(?:hi|best|cheers|love|yours)[,!]|(?:hi|dear) (?:all|everyone|both)"
)
_FAREWELL: Final = re.compile(rf"(?:\w+ )?(?:{words.THANKS}|cheers)\W*|(?:best|love|yours),")
_TIME_FIRST: Final = re.compile(r"\W?(?:[\d./-]{6,10},? )?\d\d?:\d\d")  # As a chat stamps a line.
_INSTRUCTION: Final = re.compile(
    r"(?i)\W*(?:(?:required|optional|mandatory|obligatori[oa]|requerid[oa]|opcional|obligatoire"
    r"|facultatif|optionnel|pflicht\w*|erforderlich|example|ejemplo|exemple|beispiel"
    r"|(?:enter|type|write|do not|escrib[ae]|introdu\w+|saisi\w+|bitte)(?= ))\b"
    r"|(?:e\. ?g|eg|i\.e|(?:p\. ?)?e[jx]|z\. ?b|max)[.:])"
)
_OF_NAMES: Final = re.compile(
    r"(?i)\b(?:(?:sur|fore|vor|nach)?name|nombre|apellidos?|text[oe]?|(?:pré|cog)?nome?)\b"
)
_REMARKS: Final = (
    "new(?: (?:pupil|student|starter))?|absent|away|sick|ill|late|tbc|eal|ell|esl|send?|iep"
    "|nuev[oa]|ausente|falta|repite|repetidora?|nouveau|nouvelle|absente|neu|fehlt|krank"
)
_KNOWN_REMARK: Final = re.compile(f"(?i){_REMARKS}")
_AFTER_A_NAME: Final = re.compile(
    r"(?<=\S) ?[(\[](?P<aside>[^()\[\]]+)[)\]]$"
    r"|(?: [-–—=#]+>? ?|[-–:] |—| ?→ ?)(?P<after>.+)"
    r"|, (?P<clause>[a-z]{3,}(?: .+)?)$"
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
    return bool(_FAREWELL.fullmatch(unaccented(text[:_MOST_READ])))


def heads_children(title: str) -> bool:
    return bool(re.search(rf"\b(?:{words.CHILDREN})\W*$", unaccented(title[:_MOST_READ])))


def is_instruction(cell: str) -> bool:
    """As a template has under its headings."""
    return bool(_INSTRUCTION.match(cell))


def describes_a_name(cell: str) -> bool:
    return bool(_OF_NAMES.search(cell))


def is_label(text: str) -> bool:
    """Whether it is a title or a total, so plainly that even a table's column of names has none."""
    plain = unaccented(tidy(text[:_MOST_READ]))
    found = (
        _WHOLE_LABEL.fullmatch(plain) or _START_OF_LABEL.match(plain) or _TIME_FIRST.match(plain)
    )
    return bool(found or _NAMES_A_CLASS.search(plain))


def is_no_name(text: str) -> bool:
    """Whether its words show a typed line to be a title, a date, a greeting or a sentence."""
    text = text[:_MOST_READ]
    keys = list(filter(None, map(key, re.split(r"[\s,.:;/()]+", text))))
    if any(map(_NO_NAME.fullmatch, keys)) or text.endswith((":", "!")):
        return True
    if _STARTS_A_TITLE.match(text):
        return True
    may_be_a_sentence = len(keys) > (4 if text.islower() else 2)
    if _GREETING.fullmatch(text) or (may_be_a_sentence and _OF_A_SENTENCE.search(text)):
        return True
    plain = [word for word in keys if word.isalpha()]
    is_dated = len(plain) < len(keys) and not text.isdecimal()
    return is_dated and all(map(_WITH_A_NUMBER.fullmatch, plain))


def split_remark(text: str) -> tuple[str, str]:
    """A name, and what is typed after it. "(Ottie)" and "(2)" tell who is meant, so they stay."""
    text = _FULL_STOP.sub("", text.rstrip(_SIGNS_AFTER))
    found = _AFTER_A_NAME.search(text)
    if not found or not any(map(str.isalpha, name := text[: found.start()])):
        return text, ""
    if found["clause"] and not _is_a_clause(found["clause"], name):
        return text, ""
    remark = (found["aside"] or found["after"] or found["clause"] or found["word"]).strip()
    may_be_a_name = all(word.istitle() and word[0].isalpha() for word in remark.split())
    if found["aside"]:
        may_be_a_name |= len(remark) == 1
    elif " " in name.strip():
        may_be_a_name = False
    if may_be_a_name and not is_a_remark(remark):
        return text, ""
    return name.strip(" ,"), remark


def name_in(cell: str) -> str:
    return split_remark(bare(cell))[0]


def last_remark(text: str) -> str:
    """Also one that may be part of the name."""
    found = _AFTER_A_NAME.search(text)
    if found and found["clause"]:
        return split_remark(text)[1]
    return found["aside"] or found["after"] or "" if found else ""


def _is_a_clause(text: str, name: str) -> bool:
    """Such as the end of "Otter Brook, nut allergy", and not of "Brook, otter" or a list."""
    is_whole_name = " " in name and name.split()[-1][0].isupper() and not text.endswith(":")
    is_of_a_name = surnames.is_particle(first := text.split()[0]) or first in ("and", "und")
    return is_a_remark(text) or (is_whole_name and not is_of_a_name)
