from django.urls import path

from api.activities import calculae, calculation
from api.views import (
    accounts,
    assignments,
    classes,
    events,
    exports,
    families,
    games,
    imports,
    reports,
    schema,
    sessions,
    students,
)

_student = "classes/<uuid:id>/students/<uuid:student>/"
_batches = "classes/<uuid:id>/family-reports/"

urlpatterns = [
    *schema.urlpatterns,
    path("classes/", classes.Classes.as_view()),
    path("classes/<uuid:id>/", classes.OneClass.as_view()),
    path("classes/<uuid:id>/new-code/", classes.NewCode.as_view()),
    path("classes/<uuid:id>/carry-forward/", classes.CarryForward.as_view()),
    path("classes/<uuid:id>/teachers/", classes.ClassTeachers.as_view()),
    path("classes/<uuid:id>/teachers/<uuid:teacher>/", classes.OneClassTeacher.as_view()),
    path("classes/<uuid:id>/overview/", reports.Overview.as_view()),
    path("classes/<uuid:id>/accuracy/", reports.ClassAccuracy.as_view()),
    path("classes/<uuid:id>/facts/", reports.ClassFacts.as_view()),
    path("classes/<uuid:id>/trends/", reports.ClassTrends.as_view()),
    path("classes/<uuid:id>/events/", events.ClassEvents.as_view()),
    path("classes/<uuid:id>/students/", students.Students.as_view()),
    path(_student, students.OneStudent.as_view()),
    path(f"{_student}progress/", reports.StudentProgress.as_view()),
    path(f"{_student}games/", reports.PlayedGames.as_view()),
    path(f"{_student}games/<uuid:game>/", reports.Replay.as_view()),
    path(f"{_student}enrol/", students.Enrol.as_view()),
    path(f"{_student}move/", students.Move.as_view()),
    path(f"{_student}erase/", students.Erase.as_view()),
    path(f"{_student}data.json", students.Dossier.as_view()),
    path(f"{_student}reset-pin/", students.ResetPin.as_view()),
    path(_batches, families.Batches.as_view()),
    path(f"{_batches}<uuid:batch>/", families.OneBatch.as_view()),
    path(f"{_batches}<uuid:batch>/pages.pdf", families.BatchPdf.as_view(), name="family-pdf"),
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
    path("sessions/<uuid:id>/console/", sessions.Console.as_view()),
    path("sessions/<uuid:id>/students/<uuid:student>/", sessions.Placement.as_view()),
    path("sessions/<uuid:id>/projector/", sessions.Projector.as_view()),
    path("sessions/<uuid:id>/summary/", sessions.Summary.as_view()),
    path("sessions/<uuid:id>/join/", sessions.Join.as_view()),
    path("sessions/<uuid:id>/me/", sessions.OwnPlace.as_view()),
    *calculae.urlpatterns,
    *calculation.urlpatterns,
    path("sign-in/", accounts.SignIn.as_view()),
    path("tokens/", accounts.Tokens.as_view()),
    path("tokens/<uuid:id>/", accounts.OneToken.as_view()),
    path("sign-out/", accounts.SignOut.as_view()),
    path("me/assignments/", assignments.OwnWork.as_view()),
    path("me/progress/", reports.OwnProgress.as_view()),
    path("me/session/", sessions.OpenSession.as_view()),
    path("me/events/", events.OwnEvents.as_view()),
    path("imports/", imports.Imports.as_view()),
    path("games/", games.Games.as_view()),
    path("games/<uuid:id>/", games.OneGame.as_view()),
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
