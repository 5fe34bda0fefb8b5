from django.urls import URLPattern, URLResolver, include, path

from classroom.activity import ACTIVITIES
from classroom.pages import (
    accounts,
    administration,
    assignments,
    classes,
    families,
    groups,
    joining,
    playing,
    sessions,
    students,
)

_in_its_settings = [
    path("", classes.settings, name="class-settings"),
    path("code/", classes.new_code, name="class-code"),
    path("teachers/", classes.add_teacher, name="class-add-teacher"),
    path("teachers/<uuid:colleague>/remove/", classes.remove_teacher, name="class-remove-teacher"),
    path("archive/", classes.archive, name="class-archive"),
    path("carry-forward/", classes.carry_forward, name="class-carry-forward"),
    path("erase/", classes.erase, name="class-erase"),
]

_in_a_class: list[URLPattern | URLResolver] = [
    path("", classes.dashboard, name="dashboard"),
    path("settings/", include(_in_its_settings)),
    path("families/", families.choose, name="families"),
    path("families/print/", families.print_view, name="families-print"),
    path("families/<uuid:batch>/", families.one_batch, name="families-batch"),
    path("families/<uuid:batch>/not-printed/", families.not_printed, name="families-not-printed"),
    path("unlock/", classes.unlock, name="unlock"),
    path("cards/", students.cards, name="cards"),
    path("students/", students.student_list, name="students"),
    path("students/<uuid:student>/", students.one_student, name="student"),
    path("students/<uuid:student>/games/<uuid:game>/", students.replay, name="student-replay"),
    path("students/<uuid:student>/reset-pin/", students.reset_pin, name="reset-pin"),
    path("students/<uuid:student>/class/", students.to_other_class, name="student-class"),
    path("students/<uuid:student>/move/", students.move_student, name="move-student"),
    path("students/<uuid:student>/remove/", students.remove_student, name="remove-student"),
    path("groups/new/", groups.new_group, name="new-student-group"),
    path("groups/<uuid:group>/", groups.one_group, name="student-group"),
    path("groups/<uuid:group>/delete/", groups.delete_group, name="delete-student-group"),
    path("weekly/<uuid:repeat>/", assignments.one_weekly_repeat, name="weekly-assignment"),
    path(
        "weekly/<uuid:repeat>/stop/", assignments.stop_weekly_repeat, name="stop-weekly-assignment"
    ),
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
    path("live/", playing.live, name="live"),
    path("play/<uuid:id>/", playing.board, name="board"),
    path("progress/", playing.own_progress, name="progress"),
    path("welcome/<str:token>/", accounts.welcome, name="welcome"),
    path("teach/", classes.class_list, name="classes"),
    path("teach/sign-in/", accounts.SignIn.as_view(), name="teacher-sign-in"),
    path("teach/account/", accounts.account, name="account"),
    path("teach/account/tokens/<uuid:token>/revoke/", accounts.revoke_token, name="revoke-token"),
    path("teach/invite/", administration.invite, name="invite"),
    path("teach/teachers/", administration.teacher_list, name="teachers"),
    path("teach/teachers/<uuid:colleague>/", administration.one_teacher, name="colleague"),
    path("teach/import/", classes.import_list, name="import"),
    path("teach/classes/new/", classes.new_class, name="new-class"),
    path("teach/classes/<uuid:id>/", include(_in_a_class)),
    *(route for activity in ACTIVITIES.values() for route in activity.urlpatterns),
]
