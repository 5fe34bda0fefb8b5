from classroom.models.accounts import ApiToken, Invitation, Teacher
from classroom.models.assignments import Assignment, Work
from classroom.models.classes import Classroom, Enrolment, Student, Teaching
from classroom.models.records import Attempt, Evidence, Seat, Skill

__all__ = [
    "ApiToken",
    "Assignment",
    "Attempt",
    "Classroom",
    "Enrolment",
    "Evidence",
    "Invitation",
    "Seat",
    "Skill",
    "Student",
    "Teacher",
    "Teaching",
    "Work",
]
