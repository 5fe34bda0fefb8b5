from dataclasses import dataclass, field

from django.db import models
from django.db.models import Q
from django.utils import timezone

from classroom.activity import Activity, Layout, Reports, register
from classroom.models.settings import Settings, between
from classroom.reports.dossier import rows_of
from classroom.reports.parts import part_of
from classroom.reports.player_view import PlayerView
from classroom.reports.replays import Replay
from classroom.services import play
from db.transactions import writing
from tests.toy.models import Tally
from tests.toy.rules import SayDouble, games


class ToySettings(Settings):
    first_number = models.PositiveSmallIntegerField(default=1, validators=between(1, 50))


@dataclass(frozen=True)
class ToyView(PlayerView):
    number: int | None
    finished: bool


@dataclass(frozen=True)
class ToyReply:
    game: ToyView


@part_of(Replay)
@dataclass(frozen=True)
class WithDoubles:
    doubles: list[str] = field(default_factory=list)


class ToyReports(Reports):
    def progress(self, assignments, students):
        tallies = Tally.objects.filter(seat__assignment__in=assignments, seat__student__in=students)
        rows = tallies.values_list("seat__assignment", "seat__student", "played", "solved")
        return {row[:2]: row[2:] for row in rows}

    def seats(self, scope):
        return Q(mode="toy") & scope.during("game__started_at")

    def add_to_games(self, games):
        for each in games:
            each.rounds, each.solved = each.seat.tally.played, each.seat.tally.solved

    def stored_about(self, seats):
        return {"tallies": rows_of(Tally.objects.filter(seat__in=seats))}


@register
class Toy(Activity):
    key = "toy"
    name = heading = "Doubles"
    about = "Each student doubles some numbers."
    settings = ToySettings
    form = Layout(main=("first_number",))
    modes = ("toy",)
    moves = {"say": SayDouble}
    view_type = ToyView
    reply_type = ToyReply
    reports = ToyReports()
    scripts = ("replay",)

    def title_of(self, assignment):
        return self.name

    def start(self, seat, now):
        first = ToySettings.read(seat.assignment.settings).first_number
        with writing():
            if earlier := play.begin_work(seat, now).last():
                return earlier
            seat.mode = "toy"
            seat.game = games.create(tuple(range(first, first + seat.assignment.rounds)), now)
            seat.save()
            Tally.objects.create(seat=seat)
        return seat

    def make_move(self, seat, move, key):
        now = timezone.now()
        with play.moving(seat), games.opened(seat.game_id, now) as game:
            settled_at = game.settled_by(seat.number, move, key)
            if settled_at is None:
                play.check_play_is_open(seat)
                game.make(seat.number, move, key)
                state = game.state
                Tally.objects.filter(seat=seat).update(played=len(state.said), solved=state.score)
                if state.is_over:
                    seat.final_score = state.score
                    seat.save()
                    play.finish(seat, state.score, len(state.numbers), now)
        return ToyReply(_view(seat, game.state_at(settled_at)))

    def view(self, seat):
        return _view(seat, games.state_of(seat.game))

    def replay(self, seat):
        state = games.state_of(seat.game)
        pairs = zip(state.numbers, state.said, strict=False)
        return WithDoubles([f"Double {number} is {said}" for number, said in pairs])


def _view(seat, state):
    number = None if state.is_over else state.numbers[len(state.said)]
    return ToyView(seat, len(state.said), number, state.is_over)
