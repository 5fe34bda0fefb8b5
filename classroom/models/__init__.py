from classroom.models.accounts import ApiToken, Invitation, Teacher
from classroom.models.assignments import Assignment, Work
from classroom.models.classes import Classroom, Enrolment, Student, Teaching
from classroom.models.records import Attempt, Evidence, Seat

__all__ = [
    "ApiToken",
    "Assignment",
    "Attempt",
    "Classroom",
    "Enrolment",
    "Evidence",
    "Invitation",
    "Seat",
    "Student",
    "Teacher",
    "Teaching",
    "Work",
]
