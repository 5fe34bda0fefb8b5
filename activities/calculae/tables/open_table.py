"""A locked table and its game, with the records, robot turns and deadlines that follow a move."""

from datetime import datetime, timedelta
from functools import cached_property
from random import Random
from statistics import mean
from typing import Final
from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.functions import Greatest

from activities.calculae import evidence, winnings
from activities.calculae.ladder.habits import LadderRobot
from activities.calculae.ladder.robots import BY_NAME
from activities.calculae.names import HELD, Mode
from activities.calculae.settings import TableSettings
from activities.calculae.tables.robots import Robot
from classroom import locks
from classroom.models import Participant, Seat, Session, Student, Table
from classroom.models.sessions import LOST_AFTER
from classroom.reports.skills import profile_of, rating_of
from classroom.services import gold, records
from classroom.skill.levels import LEVELS
from db import rows
from db.prepared import one, prepared
from games.rules.calculae.moves import Call, Deal, Decline, Judged, Move
from games.rules.calculae.pace import Pace, Wait, round_limit, wait_at
from games.rules.calculae.state import Offer, State
from games.stores import OpenCalculae

LATE_DEAL: Final = timedelta(seconds=2)  # The task has this long, and then it is dealt on the spot.
GRACE: Final = timedelta(seconds=10)  # For a lost player, once everyone else is ready.

rng = Random()


class OpenTable:
    def __init__(self, row: Table, game: OpenCalculae, now: datetime) -> None:
        self.row, self.game, self.now = row, game, now
        self.seats = {seat.number: seat for seat in _seats(game.row.id)}
        self.has_changed = False
        if row.session_id and not Table.session.is_cached(row):
            row.session = one(_sessions(row.session_id))

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def clock(self) -> datetime:
        return self.row.session.clock(self.now) if self.row.session else self.now

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self._present if not seat.is_robot]

    @property
    def robots(self) -> list[Seat]:
        return [seat for seat in self._present if seat.is_robot]

    @property
    def wait(self) -> Wait:
        return wait_at(self.state, [seat.number for seat in self.people], self._pace)

    def make(self, seat: int | None, move: Move, key: str = "") -> None:
        judged = [event for event in self.game.make(seat, move, key) if isinstance(event, Judged)]
        students = [each for each in self.seats.values() if each.student_id] if judged else []
        locks.students(each.student_id for each in students if each.student_id)
        for player in students:
            if own := [event for event in judged if event.play.seat == player.number]:
                with records.learner_at(player) as learner:
                    winnings.pay(learner, own, self.now)
                    evidence.keep(learner, own, self.now)
        if isinstance(move, Deal):
            self.row.dealt_at = self.clock
        self.has_changed = True

    def let_robots_play(self, people_had_their_time: bool = False) -> None:
        """Robots go last, so that nobody waits for one, or races one to a call."""
        robots = {seat.number for seat in self.robots}
        if self.state.phase == "choosing":
            waiting = self.state.open_round.yet_to_choose
            if people_had_their_time or robots.issuperset(waiting) or self._has_a_quick_robot:
                for seat in robots.intersection(waiting):
                    self.make(seat, self._robot.choose(self.state.open_round, seat))
        elif people_had_their_time and (offer := self.state.offer):
            self._consider(offer, robots)
        while (offer := self.state.offer) and robots.issuperset(offer.waiting):
            if offer.caller is not None:
                return
            self._consider(offer, robots)

    def hold(self, is_held: bool) -> None:
        if is_held or self.row.wait == HELD:
            self.row.wait = HELD if is_held else ""

    def set_deadlines(self) -> None:
        """They are kept in the table's row, so they outlive a restart."""
        row, wait = self.row, self.wait
        if row.wait == HELD:
            row.due_at = row.deadline = None
            return
        if wait.name != row.wait:
            row.wait, row.waiting_since = wait.name, self.clock
        for_the_round = round_limit(self.state, self._pace)
        limits = (row.waiting_since, wait.seconds), (row.dealt_at, for_the_round)
        ends = [since + timedelta(seconds=seconds) for since, seconds in limits if seconds]
        row.due_at = row.deadline = min(ends, default=None)
        if self.state.phase == "dealing":
            row.due_at = self.clock + LATE_DEAL
        elif row.session and row.deadline and wait.seconds and self.state.phase == "choosing":
            lost_at = self._last_seen(row.session, wait) + LOST_AFTER
            row.due_at = min(row.deadline, max(row.waiting_since + GRACE, lost_at))
        # Look again soon, in case they leave. Classmates are sent the deadline, so it stays.
        is_due = row.due_at is not None and row.due_at <= self.clock
        if is_due and wait.on and self.untimed_players() == wait.on:
            row.due_at = self.clock + GRACE

    def untimed_players(self) -> tuple[int, ...]:
        """Of those whose move it is. One whose screen has gone is timed like anyone else."""
        here = Participant.objects.filter(
            session=self.row.session_id, seen_at__gt=self.now - LOST_AFTER
        )
        players = Student.objects.filter(seats__game=self.game.row, id__in=here.values("student"))
        untimed = {each.id for each in players if each.is_untimed}
        return tuple(seat for seat in self.wait.on if self.seats[seat].student_id in untimed)

    def save_scores(self) -> None:
        for number, seat in self.seats.items():
            score = len(self.state.players[number].score_pile)
            final_score = score if self.state.phase == "finished" else None
            if (score, final_score) != (seat.score, seat.final_score):
                if seat.student_id and score != seat.score and number not in self.state.present:
                    # They were moved after handing in, and their new table shows their total.
                    later = Seat.objects.filter(session=seat.session_id, student=seat.student_id)
                    later = later.filter(final_score=None).exclude(id=seat.id)
                    later.update(carried=Greatest(F("carried") + score - seat.score, 0))
                seat.score, seat.final_score = score, final_score
                rows.update(seat, ["score", "final_score"])
                if final_score is not None:
                    gold.award(seat, self.now)

    @property
    def _present(self) -> list[Seat]:
        return [self.seats[number] for number in self.state.present if number in self.seats]

    @property
    def _is_on_the_ladder(self) -> bool:
        return any(seat.mode == Mode.LADDER for seat in self.robots)

    @property
    def _has_a_quick_robot(self) -> bool:
        return self._is_on_the_ladder and BY_NAME[self.robots[0].name].is_quick

    @cached_property
    def _robot(self) -> Robot | LadderRobot:
        students = [seat.student for seat in students_seats(self.game.row.id) if seat.student]
        if self._is_on_the_ladder:
            [child] = students
            rating = profile_of(child).rating_at(LEVELS[child.level])
            return LadderRobot(BY_NAME[self.robots[0].name], rating, rng)
        return Robot(mean([rating_of(student) for student in students] or [0]), rng)

    @cached_property
    def _pace(self) -> Pace:
        return TableSettings.read(self.row.session.settings).pace if self.row.session else Pace()

    def _last_seen(self, session: Session, wait: Wait) -> datetime:
        slow = [self.seats[number].student_id for number in wait.on]
        seen = [at for student, at in _sightings(session.id, self.row.number) if student in slow]
        return max(filter(None, (session.running_since or session.created_at, *seen)))

    def _consider(self, offer: Offer, robots: set[int]) -> None:
        current = self.state.open_round
        for seat in robots.intersection(offer.waiting if offer.caller is None else ()):
            if answer := self._robot.call(current, offer.owner):
                self.make(seat, Call(current.number, offer.owner))
                self.make(seat, answer)
                return
            self.make(seat, Decline(current.number, offer.owner))


@prepared
def _sightings(session: UUID, table: int) -> QuerySet[Participant, tuple[UUID, datetime | None]]:
    at_table = Participant.objects.filter(session=session, table_number=table)
    return at_table.values_list("student", "seen_at")


@prepared
def _seats(game: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(game=game).select_related("classroom")


@prepared
def students_seats(game: UUID) -> QuerySet[Seat]:
    """Most moves need no student, so `OpenTable.seats` comes without them."""
    seats = Seat.objects.filter(game=game).exclude(student=None)
    return seats.select_related("classroom", "student")


@prepared
def _sessions(id: UUID) -> QuerySet[Session]:
    return Session.objects.filter(id=id)
