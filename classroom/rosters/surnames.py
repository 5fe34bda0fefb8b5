"""Tell where the surname starts, in a name that is stored as one piece of text."""

from collections.abc import Sequence
from typing import Final

# The tables are in lower case, without accents.
_PARTICLES: Final = "da das de del della den der di do dos du e i la las le los ten ter van von y"
# Often a second given name, as in "José Luis". Any that is as often a surname is left out.
_SPANISH_GIVEN: Final = """
    adrian agustin agustina alberto alejandra alejandro alexander alfonso alicia ana andrea andres
    angel angeles antonia antonio armando arturo beatriz belen camila camilo carlos carmen carolina
    catalina cecilia clara cristina daniel daniela david diego dolores eduardo elena elisa elizabeth
    emilia emiliano emilio enrique ernesto esteban esther eugenia felipe fernanda fernando francisca
    francisco gabriel gabriela guadalupe guillermo ignacia ignacio ines isabel isabella ivan javier
    jesus jimena joaquin jorge jose josefa juan julia julian laura lucia luis luisa luz manuel mar
    margarita maria mariana mario mateo matias mercedes miguel natalia nicolas nicole pablo paola
    patricia paula pedro pilar rafael ramon raul ricardo roberto rocio rodrigo rosa rosario samuel
    sara sebastian sofia sol teresa tomas valentina valeria victoria ximena
"""
# The commonest, other than those in -ez. Any that is often a middle name in English is left out.
_SPANISH_SURNAMES: Final = """
    acosta aguilar aguirre alonso alvarado arias avila blanco bravo caballero cabrera calvo campos
    cano cardenas carmona carrasco carrillo castillo castro cervantes contreras cortes crespo cruz
    delgado diaz duran escobar espinosa espinoza estrada ferrer figueroa flores fuentes gallardo
    gallego garcia garrido garza gil guerrero guzman herrera herrero hidalgo iglesias lara lozano
    luna maldonado marin medina mejia mendoza molina montero mora morales moreno munoz navarro nieto
    ochoa orozco ortega ortiz pacheco padilla parra pascual pena prieto ramos reyes rios rivas
    rivera rojas romero rubio ruiz salazar sandoval santana santos sanz serrano silva solis soto
    torres valencia vargas vega velasco vidal
"""
_SKIPPED: Final = frozenset(_PARTICLES.split())
_GIVEN: Final = frozenset(_SPANISH_GIVEN.split())
_SURNAMES: Final = frozenset(_SPANISH_SURNAMES.split())


def is_first_of_two(word: str, language: str) -> bool:
    """Whether the last word but one is a surname, as García is in "María García López".

    In Spanish it usually is. Elsewhere it is usually a middle name.
    """
    if language == "es":
        return word not in _GIVEN and len(word.rstrip(".")) > 1
    return is_surname(word)


def is_surname(word: str) -> bool:
    return word in _SURNAMES or (word.endswith("ez") and word != "inez")


def is_given(word: str) -> bool:
    return word in _GIVEN


def is_particle(word: str) -> bool:
    return word in _SKIPPED


def without_particles(words: Sequence[str]) -> list[str]:
    """So that "de la Fuente" goes under F. A last word is a name, whatever it is."""
    return [word for word in words[:-1] if word.casefold() not in _SKIPPED] + list(words[-1:])
