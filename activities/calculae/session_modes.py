"""The three ways that a class plays Calculae live."""

from datetime import datetime

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from activities.calculae import one_hand, solitaire, stocking, ways
from activities.calculae.console import add_hands_and_tables
from activities.calculae.names import TABLES, Mode
from activities.calculae.settings import DrillSettings, TableSettings
from activities.calculae.tables import deals, hosting, seating_plan
from classroom.activity import Layout, SessionMode, Template
from classroom.models import Participant, Session
from classroom.reports.sessions.console import Console
from classroom.reports.sessions.projector import Projection
from classroom.skill.focus import WEAK_FACTS, Shelf
from classroom.skill.levels import FIRST_EXPRESSION_LEVEL, LEVELS

_FOCUS = ("focus", "tables", "operation")


class _Live(SessionMode):
    settings = (DrillSettings, TableSettings)

    def board(self, session: Session) -> Template:
        context = {
            "tables": TableSettings.read(session.settings),
            "first_expression_level": FIRST_EXPRESSION_LEVEL,
        }
        return Template("calculae/live.html", context)

    def add_to_console(self, console: Console, now: datetime) -> None:
        add_hands_and_tables(console, now)


class Tables(_Live):
    key = TABLES
    label = _("Tables")
    about = _("Groups of three or four play one another.")
    form = Layout(
        main=("style", "seating"),
        more=(
            *("answering", "rounds", "robots", "calls", "penalty"),
            ("round_seconds", "last_seconds"),
            ("offer_seconds", "call_seconds"),
        ),
        help_texts={"round_seconds": _("Leave it empty for no timer.")},
    )

    def repeat(self, last: Session, session: Session) -> None:
        if _teacher_seats_them(last):
            seating_plan.copy_plan(last, session)

    def start(self, session: Session, now: datetime, ahead: object) -> None:
        seating_plan.seat_everyone(session, now)

    def after_start(self, session: Session, now: datetime) -> None:
        for table in _tables_of(session):
            deals.on_the_spot(table, now)

    def give_a_game(self, participant: Participant, now: datetime, ahead: object = None) -> None:
        seating_plan.find_a_table(participant, now)

    def withdraw(self, participant: Participant, now: datetime) -> None:
        if participant.table_number:
            hosting.reseat(participant.session, participant.table_number, now)

    def end(self, session: Session, now: datetime) -> None:
        """Answers already handed in are revealed and counted."""
        for table in _tables_of(session):
            hosting.stop(table, now)

    def help_for_teacher(self, session: Session) -> str:
        if _teacher_seats_them(session):
            return gettext("Tap a name to choose their table. Anyone left is seated by skill.")
        return ""


class Together(_Live):
    key = Mode.TOGETHER.value
    label = _("Together")
    about = _("Each child's own drill adds to one class total.")
    form = Layout(_FOCUS, ("answering", "hints", "rounds", "goal", "check_questions"))
    plays_alone = has_goal = True

    def prepare(self, session: Session) -> None:
        focus = DrillSettings.read(session.settings).deal_focus
        if focus.kind != WEAK_FACTS:
            levels = session.participants.values_list("student__level", flat=True)
            stocking.ask_for({Shelf(LEVELS[level], focus) for level in levels})

    def give_a_game(self, participant: Participant, now: datetime, ahead: object = None) -> None:
        session = participant.session
        if not session.seats.filter(student=participant.student_id, final_score=None).exists():
            setup = solitaire.setup_for(session)
            solitaire.start_in_session(participant, setup, now, mode=Mode.TOGETHER)


class OneHand(_Live):
    key = Mode.ONE_HAND.value
    label = _("One hand")
    about = _("The same cards for all, then discuss the ways.")
    form = Layout(_FOCUS, ("answering",))

    def start(self, session: Session, now: datetime, ahead: object) -> None:
        one_hand.deal(session, now)

    def give_a_game(self, participant: Participant, now: datetime, ahead: object = None) -> None:
        one_hand.hand_to(participant, now)

    def add_to_projection(self, projection: Projection) -> None:
        projection.parts.append(ways.projected(projection.session))


def _teacher_seats_them(session: Session) -> bool:
    return TableSettings.read(session.settings).seating == TableSettings.Seating.CHOSEN


def _tables_of(session: Session) -> list[int]:
    return list(session.card_tables.values_list("id", flat=True))
