"""One comma on a line may follow a surname, or stand between two children."""

import pytest

from tests.support.rosters import listed, read

ONE, TWO = "surname_first", "between_children"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("García López, Ana María\nGil, Luis", ["Ana María García López", "Luis Gil"]),
        ("Apellidos, nombre\nRío Paz, Ana Luz", ["Ana Luz Río Paz"]),
        ("García López, Ana", ["Ana García López"]),
        ("Otter Brook\nLark, Wren", ["Otter Brook", "Wren Lark"]),
        (
            "Al Oak, Bo Elm and Cy Ash\nDi Fir, Ed Yew",
            ["Al Oak", "Bo Elm", "Cy Ash", "Di Fir", "Ed Yew"],
        ),
        ('Otter Brook, "Lark, Wren"', ["Otter Brook", "Wren Lark"]),
    ],
)
def test_the_rest_of_the_list_decides(text, names):
    assert listed(text) == names
    assert read(text).reading.comma_question is None


@pytest.mark.parametrize(
    ("text", "answer", "names"),
    [
        ("García López, Ana María", ONE, ["Ana María García López"]),
        ("van den Berg, Anne Fleur", ONE, ["Anne Fleur van den Berg"]),
        ("OKORO ADEY, Tom Obi", ONE, ["Tom Obi OKORO ADEY"]),
        ("Brook, Otter", ONE, ["Otter Brook"]),
        ("Ana García, Luis López", TWO, ["Ana García", "Luis López"]),
        ("Otter Brook, Wren Lark", TWO, ["Otter Brook", "Wren Lark"]),
        ("Otter, Wren\nVole\nLynx", TWO, ["Otter", "Wren", "Vole", "Lynx"]),
        (
            "Ana Gil, Luis Ruiz\nSara Paz, Juan Díaz",
            TWO,
            ["Ana Gil", "Luis Ruiz", "Sara Paz", "Juan Díaz"],
        ),
        (
            "Pérez Gil, José Luis\nEva Paz\nLeo Sanz",
            ONE,
            ["José Luis Pérez Gil", "Eva Paz", "Leo Sanz"],
        ),
    ],
)
def test_otherwise_the_likelier_reading_is_taken_and_asked_about(text, answer, names):
    assert listed(text) == names
    asked = read(text).reading.comma_question
    assert (asked.text, asked.row, asked.answer) == (text.splitlines()[0], 1, answer)
    other = TWO if answer == ONE else ONE
    switched = read(text, commas=other)
    assert switched.reading.comma_question.answer == other
    assert len(switched.students) - len(names) == text.count(",") * (1 if other == TWO else -1)


def test_the_answer_leaves_a_plain_surname_first_line_alone():
    text = "1. Al Oak, Bo Elm (asthma)\n2. Lark, Wren\n3. Cy Ash\n4. Di Fir"
    assert read(text).reading.comma_question.text == "Al Oak, Bo Elm"
    assert listed(text, commas=TWO) == ["Al Oak", "Bo Elm", "Wren Lark", "Cy Ash", "Di Fir"]
