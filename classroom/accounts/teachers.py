"""Teachers' accounts, one-time links and API tokens."""

from datetime import timedelta
from typing import Final

from axes.utils import reset as forget_failures
from django.contrib.auth.hashers import is_password_usable
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import address, locks
from classroom.accounts import audit, credentials, schools
from classroom.accounts.audit import Action
from classroom.models import ApiToken, Invitation, School, Teacher
from classroom.rosters.names import tidy
from db.prepared import first, prepared
from db.transactions import writing

LINK_DAYS: Final = 7


def named(username: str, among: QuerySet[Teacher] | None = None) -> Teacher:
    """One who is not `among` these gets the same answer as one who does not exist."""
    known = Teacher.objects.all() if among is None else among
    try:
        return known.get(username=Teacher.normalize_username(tidy(username)))
    except Teacher.DoesNotExist:
        raise ValidationError(
            _("There is no teacher called %(username)s."), params={"username": username}
        ) from None


def add(username: str, school: School | None = None) -> Teacher:
    """A teacher with no password yet, by default in the oldest school."""
    with writing():
        locks.accounts()
        teacher = _create(username, school)
        audit.record(Action.GAVE_ACCESS, "account", by=None, teacher=teacher, school=teacher.school)
        return teacher


def first_teacher_link() -> str | None:
    """A fresh link, which replaces any earlier one. None once there is a teacher."""
    with writing():
        locks.accounts()
        _first_teacher_invitations().delete()
        return None if _real_teachers().exists() else _link()


def password_link(teacher: Teacher, made_by: Teacher | None = None) -> str:
    with writing():
        locks.accounts()
        Invitation.objects.filter(teacher=teacher).delete()
        audit.record(Action.GAVE_ACCESS, "password_link", by=made_by, teacher=teacher)
        return _link(teacher, made_by)


def invitation_link(invited_by: Teacher, school: School | None = None) -> str:
    with writing():
        locks.accounts()
        school = schools.still_there(school) if school else schools.real().first()
        audit.record(Action.GAVE_ACCESS, "invitation", by=invited_by, school=school)
        return _link(invited_by=invited_by, school=school)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def invitation_for(token: str) -> Invitation | None:
    return open_invitations().filter(digest=credentials.digest_of(token)).first()


def accept(invitation: Invitation, username: str, password_hash: str) -> Teacher:
    """Use the link up. The password comes hashed, since hashing is too slow to do under a lock."""
    with writing():
        locks.accounts()
        stored = Invitation.objects.filter(id=invitation.id).first()
        if not stored:
            raise ValidationError(_("This link has already been used."))
        stored.delete()
        teacher = stored.teacher or _create(username, stored.school)
        is_reset = stored.teacher and is_password_usable(password_hash)
        what = "used_password_link" if is_reset else "used_invitation"
        audit.record(Action.GAVE_ACCESS, what, by=teacher, school=stored.school)
        set_password(teacher, password_hash)
        return teacher


def set_password(teacher: Teacher, password_hash: str) -> None:
    """It signs out every other browser, cancels any link, and lifts a lock for wrong passwords."""
    with writing():
        locks.accounts()
        teacher.password = password_hash
        teacher.save(update_fields=["password"])
        Invitation.objects.filter(teacher=teacher).delete()
        forget_failures(username=teacher.username)


def set_own_password(teacher: Teacher, password_hash: str) -> None:
    """A first one is a new way in, which outlasts their account at an LMS or a provider."""
    with writing():
        is_first = not teacher.has_usable_password()
        set_password(teacher, password_hash)
        if is_first:
            audit.record(Action.GAVE_ACCESS, "first_password", by=teacher, teacher=teacher)


def set_language(teacher: Teacher, language: str) -> None:
    with writing():
        teacher.language = language
        teacher.save(update_fields=["language"])


def new_api_token(teacher: Teacher, name: str = "", *, by: Teacher | None = None) -> str:
    token = credentials.new_token()
    row = ApiToken(teacher=teacher, digest=credentials.digest_of(token), name=tidy(name))
    row.clean_fields()
    with writing():
        row.save()
        audit.record(Action.GAVE_ACCESS, "api_token", by=by, teacher=teacher)
    return token


def revoke(token: ApiToken) -> None:
    with writing():
        deleted, _by_model = ApiToken.objects.filter(id=token.id).delete()
        if deleted:
            audit.record(Action.ENDED_ACCESS, "api_token", by=token.teacher, teacher=token.teacher)


def holder_of(token: str) -> Teacher | None:
    found, now = first(_tokens(credentials.digest_of(token))), timezone.now()
    if found and (found.last_used_at is None or now - found.last_used_at > timedelta(hours=1)):
        with writing():
            ApiToken.objects.filter(id=found.id).update(last_used_at=now)
    return found.teacher if found else None


@prepared
def _tokens(digest: str) -> QuerySet[ApiToken]:
    return ApiToken.objects.filter(digest=digest, teacher__is_active=True).select_related("teacher")


def _create(username: str, school: School | None) -> Teacher:
    """The first teacher may invite the others."""
    teacher = Teacher(username=Teacher.normalize_username(username))
    teacher.school = schools.still_there(school) if school else schools.real().first()
    teacher.is_admin = not _real_teachers().exists()
    teacher.set_unusable_password()
    teacher.full_clean()
    teacher.save()
    _first_teacher_invitations().delete()
    return teacher


def _real_teachers() -> QuerySet[Teacher]:
    """Without those from an LMS, since the site still needs its first administrator."""
    invited = Q(lms_accounts=None, is_active=True)  # One that gave up its LMS ID is stopped.
    return Teacher.objects.filter(Q(is_admin=True) | invited, is_demo=False)


def _first_teacher_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(teacher=None, invited_by=None)


def _link(
    teacher: Teacher | None = None, invited_by: Teacher | None = None, school: School | None = None
) -> str:
    token = credentials.new_token()
    Invitation.objects.create(
        digest=credentials.digest_of(token),
        teacher=teacher,
        invited_by=invited_by,
        school=school,
        expires_at=timezone.now() + timedelta(days=LINK_DAYS),
    )
    return address.to("welcome", token)
