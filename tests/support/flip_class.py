"""A simulated class that has played only Flip, and whose gaps are known.

| Student | Is |
| --- | --- |
| Lynx, Otter | Sound, but for the 7s, where they are three out |
| Heron, Wren | Sound, but take 5.2 s over the 7s |
| Vole | Sound |
| Stoat | Pressing keys at random |
"""

from random import Random
from types import SimpleNamespace
from uuid import uuid4

import pytest

from activities.flip import play
from activities.flip.questions import fact_in
from classroom.accounts import teachers
from classroom.services import assignments, roster
from classroom.services.play import start
from games.rules.flip import Answer, Recall
from games.stores import flip_games


def is_a_seven(fact):
    return fact.op in "*/" and 7 in fact.pair


# Each gives how far out the answer is, and how long it takes.
def sound(fact):
    return 0, 1400


def lacks_sevens(fact):
    return (3, 4000) if is_a_seven(fact) else (0, 1400)


def slow_at_sevens(fact):
    return 0, 5200 if is_a_seven(fact) else 1400


def guesses(fact):
    return 17, 200


CHILDREN = {
    **dict.fromkeys(["Lynx", "Otter"], lacks_sevens),
    **dict.fromkeys(["Heron", "Wren"], slow_at_sevens),
    "Vole": sound,
    "Stoat": guesses,
}


def play_out(seat, child, now=None):
    seat.game.refresh_from_db()
    while not (state := flip_games.state_of(seat.game)).is_over:
        answers = []
        for number, question in enumerate(state.waiting[:5], len(state.turns) + 1):
            error, ms = child(fact_in(question))
            answers.append(Answer(number, question.answer + error, ms))
        play.make_move(seat, Recall(tuple(answers)), str(uuid4()), now)
        seat.game.refresh_from_db()


def set_and_play(classroom, children, now=None, **settings):
    """`children` maps each student to how they answer."""
    drill = assignments.assign(classroom, game="facts", now=now, **settings)
    for student, child in children.items():
        play_out(start(drill.work.get(student=student), now), child, now)
    return drill


def play_the_class(teacher):
    classroom = roster.create_class(teacher, name="Flippers", time_zone="Europe/London", level=4)
    students = {e.student.name: e.student for e in roster.add_students(classroom, list(CHILDREN))}
    children = {students[name]: child for name, child in CHILDREN.items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(play, "rng", Random(1))
        check = set_and_play(classroom, children, purpose="check")
        sevens = set_and_play(classroom, children, focus="tables", tables=[7], rounds=15)
    return SimpleNamespace(classroom=classroom, students=students, check=check, sevens=sevens)


def play_for(username):
    play_the_class(teachers.named(username))
