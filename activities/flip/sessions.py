"""Flip in a live session: each child practises their own facts, toward one total."""

from datetime import datetime

from django import forms
from django.utils.translation import gettext_lazy as _

from activities.flip import names, player_view, starting
from activities.flip.settings import FlipSettings
from classroom.activity import Layout, SessionMode, Template
from classroom.models import Participant, Session
from classroom.models.settings import MAX_ROUNDS
from classroom.reports.sessions.console import Console


class FlipTogether(SessionMode):
    key = names.TOGETHER
    label = _("Flip together")
    about = _("Quick facts. Every right answer adds to one class total.")
    settings = ()  # It reads the focus, which sessions already have.
    form = Layout(("focus", "tables", "operation"), ("rounds", "goal"))
    plays_alone = has_goal = True
    goal_per_student = 60
    usual_rounds = 30

    def own_fields(self) -> dict[str, forms.Field]:
        fields = FlipSettings.form_fields()
        del fields["purpose"]
        return fields | {
            "rounds": forms.IntegerField(
                label=_("Questions in a game"),
                help_text=_("A new game follows until you end the session."),
                initial=self.usual_rounds,
                min_value=1,
                max_value=MAX_ROUNDS,
            ),
            "goal": forms.IntegerField(
                label=_("Right answers to reach together"),
                help_text=_("Leave it empty for %(count)s a child.")
                % {"count": self.goal_per_student},
                min_value=1,
                required=False,
            ),
        }

    def give_a_game(self, participant: Participant, now: datetime, ahead: object = None) -> None:
        starting.in_session(participant, now)

    def board(self, session: Session) -> Template:
        return Template("flip/live.html", player_view.FOR_THE_BOARD)

    def add_to_console(self, console: Console, now: datetime) -> None:
        seats = console.session.seats.filter(final_score=None)
        playing = set(seats.values_list("student", flat=True))
        for student in console.students:
            if student.is_connected and student.id in playing:
                student.status = "thinking"
