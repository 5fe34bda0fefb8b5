from classroom.models.accounts import ApiToken, Invitation, Teacher
from classroom.models.assignments import Assignment, Work
from classroom.models.audit import AuditEntry
from classroom.models.classes import Classroom, Enrolment, Student, Teaching
from classroom.models.contests import Contest, ContestEntry
from classroom.models.cover import CoverPass
from classroom.models.erasures import Erasure
from classroom.models.families import FamilyBatch, FamilyPdf
from classroom.models.family_links import FamilyLink
from classroom.models.gold import GoldCard
from classroom.models.groups import StudentGroup
from classroom.models.growth import WeekGrowth
from classroom.models.ledger import CardEntry
from classroom.models.lms import (
    Course,
    CourseMember,
    LmsFailure,
    LmsKey,
    LmsLink,
    LmsMover,
    LmsScore,
    LmsStudent,
    LmsTeacher,
    LmsTicket,
    Platform,
)
from classroom.models.receipts import Receipt
from classroom.models.records import Attempt, Seat, Skill
from classroom.models.routine import DailyGame, Holiday, Routine
from classroom.models.school_accounts import SchoolAccount
from classroom.models.schools import School
from classroom.models.sessions import Participant, Session, SharedHand, Table
from classroom.models.totals import DayTotal, WeekTotal
from classroom.models.weekly import WeeklyRepeat
from classroom.models.wrong_tries import WrongCodes, WrongPin
