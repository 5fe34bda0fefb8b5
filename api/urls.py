from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from api.views import (
    assignments,
    classes,
    events,
    exports,
    families,
    games,
    imports,
    paper,
    places,
    replays,
    reports,
    sessions,
    signing_in,
    teachers,
    transfers,
)

# Swagger UI styles its elements inline.
_docs = csp_update({"style-src": [SELF, UNSAFE_INLINE]})(SpectacularSwaggerSplitView.as_view())
_student = "classes/<uuid:id>/students/<uuid:student>/"

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", _docs, name="api-docs"),
    path("classes/", classes.Classes.as_view()),
    path("classes/<uuid:id>/", classes.OneClass.as_view()),
    path("classes/<uuid:id>/new-code/", classes.NewCode.as_view()),
    path("classes/<uuid:id>/carry-forward/", transfers.CarryForward.as_view()),
    path("classes/<uuid:id>/teachers/", teachers.ClassTeachers.as_view()),
    path("classes/<uuid:id>/teachers/<uuid:teacher>/", teachers.OneClassTeacher.as_view()),
    path("classes/<uuid:id>/overview/", reports.Overview.as_view()),
    path("classes/<uuid:id>/accuracy/", reports.ClassAccuracy.as_view()),
    path("classes/<uuid:id>/calculation/", reports.ClassPuzzles.as_view()),
    path("classes/<uuid:id>/facts/", reports.ClassFacts.as_view()),
    path("classes/<uuid:id>/trends/", reports.ClassTrends.as_view()),
    path("classes/<uuid:id>/events/", events.ClassEvents.as_view()),
    path("classes/<uuid:id>/students/", classes.Students.as_view()),
    path(_student, classes.OneStudent.as_view()),
    path(f"{_student}progress/", reports.StudentProgress.as_view()),
    path(f"{_student}games/", replays.PlayedGames.as_view()),
    path(f"{_student}games/<uuid:game>/", replays.Replay.as_view()),
    path(f"{_student}enrol/", transfers.Enrol.as_view()),
    path(f"{_student}move/", transfers.Move.as_view()),
    path(f"{_student}erase/", transfers.Erase.as_view()),
    path(f"{_student}data.json", transfers.Dossier.as_view()),
    path(f"{_student}reset-pin/", classes.ResetPin.as_view()),
    *families.urlpatterns,
    path("assignments/", assignments.Assignments.as_view()),
    path("assignments/<uuid:id>/", assignments.OneAssignment.as_view()),
    path("assignments/<uuid:id>/students/", assignments.AssignmentStudents.as_view()),
    path("assignments/<uuid:id>/students/<uuid:student>/", assignments.OneWork.as_view()),
    path("assignments/<uuid:id>/repeat/", assignments.Repeat.as_view()),
    path("assignments/<uuid:id>/play/", games.PlayAssignment.as_view()),
    path("sessions/", sessions.Sessions.as_view()),
    path("sessions/<uuid:id>/", sessions.OneSession.as_view()),
    path("sessions/<uuid:id>/start/", sessions.Start.as_view()),
    path("sessions/<uuid:id>/pause/", sessions.Pause.as_view()),
    path("sessions/<uuid:id>/resume/", sessions.Resume.as_view()),
    path("sessions/<uuid:id>/end/", sessions.End.as_view()),
    path("sessions/<uuid:id>/show-ways/", sessions.ShowWays.as_view()),
    path("sessions/<uuid:id>/next-hand/", sessions.NextHand.as_view()),
    path("sessions/<uuid:id>/console/", sessions.Console.as_view()),
    path("sessions/<uuid:id>/students/<uuid:student>/", sessions.Placement.as_view()),
    path("sessions/<uuid:id>/projector/", sessions.Projector.as_view()),
    path("sessions/<uuid:id>/summary/", sessions.Summary.as_view()),
    path("sessions/<uuid:id>/join/", places.Join.as_view()),
    path("sessions/<uuid:id>/me/", places.OwnPlace.as_view()),
    *paper.urlpatterns,
    path("sign-in/", signing_in.SignIn.as_view()),
    path("tokens/", teachers.Tokens.as_view()),
    path("tokens/<uuid:id>/", teachers.OneToken.as_view()),
    path("sign-out/", signing_in.SignOut.as_view()),
    path("me/assignments/", assignments.OwnWork.as_view()),
    path("me/progress/", reports.OwnProgress.as_view()),
    path("me/session/", places.OpenSession.as_view()),
    path("me/events/", events.OwnEvents.as_view()),
    *imports.urlpatterns,
    path("games/", games.Games.as_view()),
    path("games/<uuid:id>/", games.OneGame.as_view()),
    path("games/<uuid:id>/rounds/", games.Review.as_view()),
    path("games/<uuid:id>/searches/", games.Searches.as_view()),
    path("games/<uuid:id>/moves/", games.Moves.as_view()),
]
urlpatterns += [
    path(f"{route}.{extension}", view.as_view(extension=extension))
    for route, view in (
        ("classes/<uuid:id>/export", exports.ClassExport),
        ("classes/<uuid:id>/answers", exports.AnswersExport),
        ("assignments/<uuid:id>/export", exports.AssignmentExport),
    )
    for extension in ("csv", "xlsx")
]
