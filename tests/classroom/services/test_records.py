"""What is kept with an answer."""

from activities.flip import play
from classroom.models import Attempt
from classroom.services import assignments
from classroom.services.play import start
from games.rules import flip


def test_a_hasty_run_is_guessing_from_its_start_even_across_games(classroom, enrolment):
    first, second = (
        start(assignments.assign(classroom, game="facts", rounds=10).work.get()) for _ in range(2)
    )
    slow, hasty = 3000, 100
    misses = [(second, 1, slow), (first, 1, hasty), (first, 2, slow)]
    misses += [(first, 3, hasty), (first, 4, hasty), (second, 2, hasty), (second, 3, hasty)]
    for seat, number, ms in misses:
        play.make_move(seat, flip.Recall((flip.Answer(number, 999, ms),)), str(number))
    guesses = Attempt.objects.order_by("id").values_list("is_guess", flat=True)
    assert list(guesses) == [False] * 3 + [True] * 4
