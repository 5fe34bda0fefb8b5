"""The usual column headings, in the languages that docs/teachers/importing.md lists.

Patterns match a heading's `key`: its letters and digits, in lower case and without accents.
"""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Final, Literal

from classroom.rosters.names import unaccented
from classroom.rosters.roster import Kind
from classroom.rosters.words import ADULT, CHILD

# Beside those that are kept: columns that say who to leave out, and those that only show
# that a row is a heading row.
Meaning = (
    Kind
    | Literal[
        "calcroom_id", "role", "status", "enroll_status", "deleted", "active", "ended", "other"
    ]
)

_OF_CHILD: Final = f"(?:del|dela|dell[oa]?|de|du|des|der|of|ofthe|d[oa]|doa|van|r|y)?{CHILD}(?:es)?"
_FIRST: Final = (
    "(?:first|given|fore|christian)names?|first|fname|namefirst|prenoms?|vornamen?|nombres"
    "|primernombre|nombredepila|prenom1|voorna(?:am|men)|primeironome|nomeproprio|prenome"
    "|enw(?:au)?(?:cyntaf|blaen|bedydd)|(?:pierwsze)?imie|imiona"
)
_LAST: Final = (
    "(?:last|family|sur)names?|last|lname|namelast|apellidos?|primerapellido|apellido(?:1|paterno)"
    "|1(?:er|o)?apellido|nomdefamille|nachname|familienname|zuname"
    "|(?:last(?:name)?|surname)initial|cognom[eis]?|(?:primer|1e?r)(?:cognom|llinatge)|cognom1"
    "|llinatges?|achternaam|familienaam|sobrenomes?|ultimonome|cyfenw|enwolaf|nazwisko"
)
_NAME: Final = "names?|namen|nombre|noms?|nome|naam|enw(?:au)?"  # The whole, or either part.
_WHOLE: Final = (
    "(?:full|complete)name|nombrecompleto|nomcomplet|voll(?:standig)?ername|nomecompleto"
    "|volledigenaam|enwllawn"
)
_AND: Final = "(?:and|y|et|und|e|en|i|a)?"
_SURNAME_FIRST: Final = (
    f"(?:{_LAST}|nom|name|naam){_AND}(?:{_FIRST}|nombre)(?:middle|mi)?|(?:{_LAST}){_AND}(?:{_NAME})"
    "|sortablename|nominativo"
)
_NUMBER: Final = (
    "(?:id|idnumber|number|no|num|nr|nummer|numero|code|codigo|identifier|n|codice|codi|numer|rhif)"
)

# The better of two columns with one meaning comes first.
_PATTERNS: Final[tuple[tuple[Meaning, str], ...]] = (
    ("calcroom_id", "calcroomid"),
    ("first", "roepnaam"),  # In Dutch lists, the other first names are those of a passport.
    ("first", _FIRST),
    ("last", _LAST),
    (
        "last",
        "preferred(?:last|family|sur)name|nomdusage|nomdenaissance|nomlegal|longname|langname",
    ),
    ("last", "apelidos?"),  # In Brazil it is a nickname, beside a "Sobrenome" or a whole name.
    ("second_last", "segundoapellido|apellido(?:2|materno)|2(?:do|o)?apellido"),
    ("second_last", "(?:segon|2o?n)(?:cognom|llinatge)|cognom2"),
    ("particle", "tussenvoegsels?|voorvoegsels?|tussenv|tussenvgsl|voorv|tv|(?:sur)?nameinfix"),
    ("preferred", "(?:preferred|chosen)(?:first|given|fore)?name|knownas|nickname|rufname"),
    ("name", _WHOLE),
    ("name", f"(?:{_FIRST}|{_NAME}|vor|voor){_AND}(?:{_LAST}|apelidos?|nom|name|naam)"),
    ("name", _SURNAME_FIRST),
    ("name", _NAME),
    ("name", f"{CHILD}|displayname|schulerinnenundschuler"),
    ("id", "sisuserid|sisid|sourcedid|arbor(?:student)?id"),
    ("id", f"{CHILD}(?:sis)?id|id{_OF_CHILD}"),
    ("id", f"{CHILD}{_NUMBER}|(?:{_NUMBER}|identifiant){_OF_CHILD}"),
    ("id", "idnumber|idno|idnummer|numerodeid|numerodidentification|identifier|identificador"),
    ("id", f"(?:admission|adm|roll|local|mis){_NUMBER}|adno|matrikel(?:nummer|nr)|kennung"),
    ("id", f"{_NUMBER}(?:de)?(?:id|identificacion)(?:escolar)?|externa?l?(?:key|id)|nie|nre"),
    ("id", "(?:n|no|num|numero)?(?:de)?(?:matricula|matricule|expediente)|nia|ine|upn"),
    ("id", f"(?:{_NUMBER}(?:de|di)?)?(?:matricola|processo)|stamnummer|idalu|ralc|ra"),
    ("id", "id|userid|personid|identifiant|uniquepupilnumber|stateid"),
    ("id", "schoolid|idescolar"),
    ("class", "class(?:es|name|room)?|clases?|classe|klassen?|enrolledin|nombredelaclase"),
    ("class", "class(?:and)?(?:sec|section|div|division)"),
    ("class", "klas|klasa|turma|dosbarth(?:cofrestru)?|(?:stam|basis)groep"),
    (
        "class",
        "(?:current|main|roll|home|base|stamm)(?:class|klasse)|(?:classe|clase)(?:de|act|princ).+",
    ),
    ("class", "(?:libelle|nom|code)(?:dela)?classe|klassen?(?:bezeichnung|name)|letra|paralelo"),
    ("class", "sections?(?:name)?|seccion|home(?:room|group)(?:name)?|division|unidad|stream|sec"),
    ("class", "sezione|sez|oddzial"),
    (
        "class",
        "(?:reg|registration|tutor|form)(?:form|group|class)s?(?:thisacademicyear)?|reg|form",
    ),
    ("class", "(?:group|grupo|groupe|gruppe|lerngruppe)[sn1]?|groupname|coursesclasses"),
    ("class", "groep|groepsnaam|grup(?:classe)?|gruppo|grupa|grwp(?:cofrestru)?"),
    ("class", "(?:course|cohort)(?:s|1|name|title)?|cursos?|curs|cours|kurs"),
    ("year", "year(?:group)?|grade(?:level)?|grado|nivel|niveau|jahrgang(?:sstufe)?|stufe"),
    ("year", "std|standard|anno(?:di)?corso|leerjaar|jaargroep|ano(?:deescolaridade)?|serie"),
    ("year", "nivell|(?:grwp)?blwyddyn|poziom"),
    ("role", "roles?1?|rol|rollen?|tipodeusuario|ruolo|rola|funcao"),
    ("role", "(?:declared)?(?:user|account|member|person)(?:type|role)"),
    ("role", "type|tipo|typ|profil|perfil|funktion|fonction|courserole"),
    (
        "status",
        "(?:enroll?ment|record)?(?:status|state)|estado(?:de)?(?:la)?matricula|estado|statut|etat|action",
    ),
    ("status", "stato|situacao|estat|statws"),
    ("enroll_status", "enrollstatus"),
    ("deleted", "(?:is|tobe)?deleted?|remove|eliminar|supprimer|loschen|left|leaver|withdrawn"),
    ("active", "(?:is|currently)?(?:active|enrolled)|onroll|act?iv[oa]|actif|aktiv|actief"),
    ("ended", "(?:end|exit|leaving|leave|withdrawal)date|dateof(?:leaving|exit)|dateleft"),
    ("ended", "fecha(?:de)?baja|(?:date(?:de)?)?sortie|(?:austritt|abgang)s?(?:datum)?"),
    ("ended", "uitschrijfdatum|datumuitschrijving|datadesaida|datadebaixa|dyddiadgadael"),
    ("other", "e?mail(?:address)?|username|dob|dateofbirth|birthdate|gender|sexo?|age|notes?"),
    ("other", "correo(?:electronico)?|fechadenacimiento|datedenaissance|sexe|geburtsdatum"),
    ("other", "data(?:di|de)?(?:nascita|nascimento|naixement|urodzenia)|geboortedatum|dyddiadgeni"),
    ("other", "sesso|geslacht|rhyw|plec|drugieimie|codicefiscale|pesel|bsn"),
)
_ANY_PATTERN: Final = "|".join(f"(?P<p{n}>{each})" for n, (_meaning, each) in enumerate(_PATTERNS))
_HEADING: Final = re.compile(  # "Student" is tried as part of a pattern before it is as a prefix.
    f"(?P<whose>{CHILD})??(?:legal|official)?(?:{_ANY_PATTERN})(?:legal)?(?P<of>{_OF_CHILD})??"
)
_NAMES_A_CHILD: Final = re.compile(CHILD)
_NAMES_AN_ADULT: Final = re.compile(f"(?!tutorgroup)(?:{ADULT}).*|.*(?:{ADULT})(?:s|a|in)?\\d?")
_MAY_GROUP: Final = re.compile(
    "(?:home(?:room|group)|hr|class(?:room)?|form|klassen)?"
    "(?:teacher|tutora?|profesora?|maestr[oa]|docente|enseignante?|professeur|lehrer(?:in)?"
    "|lehrkraft|leitung)(?:a|(?:last)?name|principal)?|room(?:number|no)?|aula|salle|raum"
)
_PARTS_OF_A_NAME: Final = (
    *("surname", "lastname", "familyname", "apellidos", "nomdefamille", "nachname"),
    *("firstname", "forename", "givenname", "prenom", "vorname"),
)
_BRACKETS: Final = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_OF_A_QUESTION: Final = re.compile(  # A form's answers are headed by its questions.
    r"(?i)^\W*(?:(?:what(?: is|['’]s) )?your|what|which|cu[aá]l es tu) | are you in\W*$"
)
_CODE: Final = re.compile(r"\(([A-Z_]{6,})\)$")  # Kolibri's, which stays when it translates.
_LONGEST: Final = 80


@dataclass(frozen=True, slots=True)
class Heading:
    meaning: Meaning
    rank: tuple[bool, int] = (True, 0)  # Lower is better.


@lru_cache(maxsize=256)  # Several rules ask about each cell in turn.
def key(text: str) -> str:
    return re.sub(r"[\W_]+", "", unaccented(text))


@lru_cache(maxsize=256)
def recognise(text: str) -> Heading | None:
    if not text or len(text) > _LONGEST:
        return None
    if _NAMES_AN_ADULT.fullmatch(key(text)):
        return Heading("other")
    plain = _OF_A_QUESTION.sub("", _BRACKETS.sub("", text))
    forms = (*_CODE.findall(text), text, plain, *_in_two_languages(text))
    for form in dict.fromkeys(map(key, forms)):
        if found := _HEADING.fullmatch(form):
            rank = next(n for n in range(len(_PATTERNS)) if found[f"p{n}"])
            meaning = _PATTERNS[rank][0]
            # "Student name" or "Student" is a surer thing than a "Name" beside it.
            is_sure = meaning != "id" and (found["whose"] or found["of"] or names_a_child(form))
            return Heading(meaning, (not is_sure, rank))
    return None


def _in_two_languages(text: str) -> list[str]:
    """As in "Cyfenw / Surname"."""
    halves = text.split("/")
    return halves if len(halves) == 2 and all(_HEADING.fullmatch(key(h)) for h in halves) else []


def names_a_child(text: str) -> bool:
    return bool(_NAMES_A_CHILD.fullmatch(key(text)))


def mentions_a_class(heading: str) -> bool:
    return bool(re.search("class|clase|klas|group|grup|form|homeroom|section", key(heading)))


def splits_a_year(heading: str) -> bool:
    return key(heading) in ("section", "sec", "seccion", "division", "stream", "sezione")


def may_stand_for_a_class(heading: str) -> bool:
    """As a teacher, a room or a year may, in a list with no column of classes."""
    found = recognise(heading)
    return bool(_MAY_GROUP.fullmatch(key(heading)) or (found and found.meaning == "year"))


def resembles_a_name_part(heading: str) -> bool:
    return bool(get_close_matches(key(heading[:_LONGEST]), _PARTS_OF_A_NAME, cutoff=0.8))


def says_whole_name(heading: str) -> bool:
    return bool(re.search(_WHOLE, key(heading)))


def puts_surname_first(heading: str) -> bool:
    return bool(re.search(_SURNAME_FIRST, key(heading)))


def lists_several(heading: str) -> bool:
    """Whether a cell under this class heading can name several classes."""
    plural = "enrolledin|classes|clases|klassen|sections|groupe?s|grupos|gruppen|courses|cursos"
    return bool(re.search(plural, key(heading)))
