"""Learning management systems (LMSs) that open Calcroom by LTI, and what is tied to them."""

import uuid

from django.db import models
from django.utils import timezone

from classroom.models.accounts import Teacher
from classroom.models.assignments import Assignment
from classroom.models.classes import Classroom, Enrolment, Student
from classroom.models.schools import School
from classroom.origins import origin_of
from classroom.rosters.names import MAX_ID_LENGTH, MAX_NAME_LENGTH


class Platform(models.Model):
    """One registration with an LMS. Those with one issuer and school share people and courses."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    school = models.ForeignKey(
        School, models.PROTECT, null=True, blank=True, related_name="platforms"
    )
    issuer = models.CharField(max_length=MAX_ID_LENGTH)
    client_id = models.CharField(max_length=MAX_ID_LENGTH)
    deployments = models.JSONField(default=list, blank=True)
    auth_url = models.TextField()
    token_url = models.TextField()
    keys_url = models.TextField()
    token_audience = models.TextField(blank=True)  # Blank is the token's address.
    other_origins = models.JSONField(default=list, blank=True)
    keys = models.JSONField(default=list, blank=True)  # Its public keys, as last fetched.
    keys_fetched_at = models.DateTimeField(null=True, editable=False)
    outages = models.PositiveIntegerField(default=0)  # Failed calls in a row.
    retry_at = models.DateTimeField(null=True, editable=False)
    busy_until = models.DateTimeField(null=True, editable=False)  # A worker is calling it.

    class Meta:
        ordering = ["name", "id"]
        constraints = [
            models.UniqueConstraint(fields=["issuer", "client_id"], name="registered_once")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def same_lms(self) -> "models.QuerySet[Platform]":
        """Itself, and the same LMS's other registrations. Open edX has one for each link."""
        return Platform.objects.filter(issuer=self.issuer, school=self.school_id)

    @property
    def origins(self) -> list[str]:
        """Only these are called, may frame a page, or are sent a form."""
        urls = (self.issuer, self.auth_url, self.token_url, self.keys_url, *self.other_origins)
        return sorted({origin for url in urls if (origin := origin_of(url))})


class LmsKey(models.Model):
    """This site's key pair. The private half is encrypted with the secret key."""

    public = models.JSONField()
    private = models.TextField()
    sealed_with = models.CharField(max_length=64)  # Which secret key.
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"key {self.pk}"


class LmsTicket(models.Model):
    """A secret that works once. Only its digest is stored."""

    class Kind(models.TextChoices):
        LOGIN = "login"  # The `state` of a launch on its way.
        WINDOW = "window"  # Carries a launch from a frame to a new window.
        REGISTRATION = "registration"

    digest = models.CharField(max_length=64, unique=True)
    kind = models.CharField(max_length=16, choices=Kind)
    expires_at = models.DateTimeField()
    platform = models.ForeignKey(Platform, models.CASCADE, null=True, related_name="+")
    nonce = models.CharField(max_length=64, blank=True)
    made_by = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="+")
    school = models.ForeignKey(School, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.kind} ticket {self.pk}"


class LmsTeacher(models.Model):
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="teachers")
    user_id = models.CharField(max_length=MAX_ID_LENGTH)
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="lms_accounts")
    made_account = models.BooleanField(default=True)  # They did not have it before.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["platform", "user_id"], name="one_teacher_per_lms_id")
        ]

    def __str__(self) -> str:
        return f"{self.teacher_id} on {self.platform_id}"


class Course(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # The registration that fetches its roster.
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="courses")
    deployment = models.CharField(max_length=MAX_ID_LENGTH)
    context_id = models.CharField(max_length=MAX_ID_LENGTH)
    title = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    classroom = models.OneToOneField(Classroom, models.SET_NULL, null=True, related_name="course")
    made_class = models.BooleanField(default=False)  # A launch made it, and nobody chose it.
    # While it has no class, the instructor who may choose one.
    opened_by = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="+")
    roster_url = models.TextField(blank=True)
    roster_at = models.DateTimeField(null=True)
    roster_due_at = models.DateTimeField(default=timezone.now)
    roster_tries = models.PositiveIntegerField(default=0)
    unnamed = models.PositiveIntegerField(default=0)  # Left out of the class for want of a name.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["platform", "deployment", "context_id"], name="one_row_per_course"
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def waiting(self) -> int:
        return self.members.filter(is_waiting=True).count()

    @property
    def has_unnamed_students(self) -> bool:
        return self.members.filter(placed__has_no_name=True).exists()

    @classmethod
    def unlink(cls, classroom: Classroom) -> None:
        """The caller has the class alone. The row stays, so no launch makes the class again."""
        for course in cls.objects.filter(classroom=classroom):
            for rows in (course.members, course.links, course.failures):
                rows.all().delete()
        cls.objects.filter(classroom=classroom).update(
            classroom=None, title="", made_class=False, opened_by=None, roster_at=None, unnamed=0
        )


class CourseMember(models.Model):
    """A learner who has been seen in a course.

    One who is not waiting and has no `LmsStudent` was taken out of the class, and stays out.
    """

    course = models.ForeignKey(Course, models.CASCADE, related_name="members")
    digest = models.CharField(max_length=64, unique=True)  # Of the course and the LMS's ID.
    is_waiting = models.BooleanField(default=False)  # For a teacher to say which child this is.
    is_undone = models.BooleanField(default=False)  # A match was wrong, so only a teacher may say.
    # These three are kept only while they wait.
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    school_id = models.CharField(max_length=MAX_ID_LENGTH, blank=True)
    opened_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"member {self.pk}"

    def stop_waiting(self) -> None:
        self.is_waiting, self.name, self.school_id, self.opened_at = False, "", "", None
        self.save()


class LmsStudent(models.Model):
    member = models.OneToOneField(CourseMember, models.CASCADE, related_name="placed")
    enrolment = models.OneToOneField(Enrolment, models.CASCADE, related_name="in_lms")
    user_id = models.CharField(max_length=MAX_ID_LENGTH, blank=True, db_index=True)
    has_left = models.BooleanField(default=False)
    has_no_name = models.BooleanField(default=False)  # They take the LMS's once it gives one.

    def __str__(self) -> str:
        return f"enrolment {self.enrolment_id} in an LMS"


class LmsMover(models.Model):
    """The LMS's ID for a child who moved to another class, until their last scores are sent."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="lms_moves")
    user_id = models.CharField(max_length=MAX_ID_LENGTH)
    moved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.student_id}, who has moved"


class LmsLink(models.Model):
    """A link in a course, known once someone has opened it."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="links")
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="links")  # For its scores.
    resource_id = models.CharField(max_length=MAX_ID_LENGTH)
    work = models.CharField(max_length=64)  # What was picked, as the link says it.
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="+")
    deals = models.PositiveSmallIntegerField(null=True)  # So many Daily Deals are full marks.
    first_day = models.DateField()
    column_url = models.TextField(blank=True)  # Its line item in the gradebook.
    columns_url = models.TextField(blank=True)  # Where to make one, if it has none.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["course", "resource_id"], name="one_row_per_link")
        ]

    def __str__(self) -> str:
        return self.work


class LmsScore(models.Model):
    link = models.ForeignKey(LmsLink, models.CASCADE, related_name="scores")
    # It has one of these two.
    student = models.ForeignKey(LmsStudent, models.CASCADE, null=True, related_name="scores")
    mover = models.ForeignKey(LmsMover, models.CASCADE, null=True, related_name="scores")
    score = models.PositiveSmallIntegerField()
    out_of = models.PositiveSmallIntegerField()
    made_at = models.DateTimeField()  # Every try bears it, so that the LMS can tell a repeat.
    due_at = models.DateTimeField(null=True, db_index=True)  # Null once it is sent.
    tries = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["link", "student"], name="one_score_per_link")
        ]

    def __str__(self) -> str:
        return f"{self.score} of {self.out_of}"

    @property
    def user_id(self) -> str:
        learner = self.student or self.mover
        assert learner
        return learner.user_id


class LmsFailure(models.Model):
    """The latest of one kind, for the administrator. It names no child."""

    class Of(models.TextChoices):
        LAUNCH = "launch"
        ROSTER = "roster"
        SCORE = "score"

    platform = models.ForeignKey(Platform, models.CASCADE, null=True, related_name="failures")
    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="failures")
    of = models.CharField(max_length=8, choices=Of)
    reason = models.CharField(max_length=32)  # `lti.failures` has the words.
    detail = models.CharField(max_length=MAX_ID_LENGTH, blank=True)
    times = models.PositiveBigIntegerField(default=1)
    last_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-last_at"]

    def __str__(self) -> str:
        return f"{self.of}: {self.reason}"
