from django.urls import include, path

from classroom.pages import (
    accounts,
    assignments,
    classes,
    joining,
    playing,
    puzzles,
    sessions,
    students,
)

_in_a_class = [
    path("", classes.dashboard, name="dashboard"),
    path("settings/", classes.class_settings, name="class-settings"),
    path("cards/", students.cards, name="cards"),
    path("students/", students.student_list, name="students"),
    path("students/<uuid:student>/", students.one_student, name="student"),
    path("students/<uuid:student>/games/<uuid:game>/", students.replay, name="student-replay"),
    path("students/<uuid:student>/reset-pin/", students.reset_pin, name="reset-pin"),
    path("students/<uuid:student>/remove/", students.remove_student, name="remove-student"),
    path("assign/", assignments.assign, name="assign"),
    path("assignments/", assignments.assignment_list, name="assignments"),
    path("assignments/<uuid:assignment>/", assignments.one_assignment, name="assignment"),
    path("assignments/<uuid:assignment>/archive/", assignments.archive, name="archive"),
    path("assignments/<uuid:assignment>/repeat/", assignments.repeat, name="repeat"),
    path("assignments/<uuid:assignment>/try/", assignments.preview, name="preview"),
    path("sessions/", sessions.session_list, name="sessions"),
    path("sessions/repeat/", sessions.repeat, name="repeat-session"),
    path("sessions/<uuid:session>/", sessions.one_session, name="session"),
    path("sessions/<uuid:session>/projector/", sessions.projector, name="projector"),
]

urlpatterns = [
    path("", playing.home, name="home"),
    path("join/<str:code>/", joining.names, name="names"),
    path("join/<str:code>/<uuid:student>/", joining.pin, name="pin"),
    path("join/<str:code>/<uuid:student>/<str:token>/", joining.card, name="card"),
    path("sign-out/", joining.sign_out, name="sign-out"),
    path("drills/<uuid:id>/", playing.start_drill, name="start-drill"),
    path("classic/", playing.start_classic, name="start-classic"),
    path("robots/", playing.start_with_robots, name="start-robots"),
    path("puzzles/", puzzles.choose, name="puzzles"),
    path("live/", playing.live, name="live"),
    path("play/<uuid:id>/", playing.board, name="board"),
    path("progress/", playing.own_progress, name="progress"),
    path("welcome/<str:token>/", accounts.welcome, name="welcome"),
    path("teach/", classes.class_list, name="classes"),
    path("teach/sign-in/", accounts.SignIn.as_view(), name="teacher-sign-in"),
    path("teach/invite/", accounts.invite, name="invite"),
    path("teach/classes/new/", classes.new_class, name="new-class"),
    path("teach/classes/<uuid:id>/", include(_in_a_class)),
]
