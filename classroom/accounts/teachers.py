"""Teachers' accounts, one-time links and API tokens."""

from datetime import timedelta
from typing import Final

from axes.utils import reset as forget_failures
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import address, locks
from classroom.accounts import credentials
from classroom.models import ApiToken, Invitation, Teacher
from classroom.rosters.names import tidy
from db.transactions import writing

LINK_DAYS: Final = 7


def named(username: str) -> Teacher:
    try:
        return Teacher.objects.get_by_natural_key(tidy(username))
    except Teacher.DoesNotExist:
        raise ValidationError(
            _("There is no teacher called %(username)s."), params={"username": username}
        ) from None


def add(username: str) -> Teacher:
    """A teacher with no password yet. The first one may invite the others."""
    with writing():
        locks.accounts()
        teacher = Teacher(username=Teacher.normalize_username(username))
        teacher.is_admin = not _real_teachers().exists()
        teacher.set_unusable_password()
        teacher.full_clean()
        teacher.save()
        _first_teacher_invitations().delete()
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
        return _link(teacher, made_by)


def invitation_link(invited_by: Teacher) -> str:
    with writing():
        locks.accounts()
        return _link(invited_by=invited_by)


def invitation_for(token: str) -> Invitation | None:
    open_now = Invitation.objects.filter(expires_at__gt=timezone.now())
    return open_now.filter(digest=credentials.digest_of(token)).first()


def accept(invitation: Invitation, username: str, password_hash: str) -> Teacher:
    """Use the link up. The password comes hashed, since hashing is too slow to do under a lock."""
    with writing():
        locks.accounts()
        deleted, _by_model = Invitation.objects.filter(id=invitation.id).delete()
        if not deleted:
            raise ValidationError(_("This link has already been used."))
        teacher = invitation.teacher or add(username)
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


def set_language(teacher: Teacher, language: str) -> None:
    with writing():
        teacher.language = language
        teacher.save(update_fields=["language"])


def new_api_token(teacher: Teacher, name: str = "") -> str:
    token = credentials.new_token()
    row = ApiToken(teacher=teacher, digest=credentials.digest_of(token), name=tidy(name))
    row.clean_fields()
    with writing():
        row.save()
    return token


def revoke(token: ApiToken) -> None:
    with writing():
        token.delete()


def holder_of(token: str) -> Teacher | None:
    live = ApiToken.objects.filter(digest=credentials.digest_of(token), teacher__is_active=True)
    found, now = live.select_related("teacher").first(), timezone.now()
    if found and (found.last_used_at is None or now - found.last_used_at > timedelta(hours=1)):
        with writing():
            ApiToken.objects.filter(id=found.id).update(last_used_at=now)
    return found.teacher if found else None


def _real_teachers() -> QuerySet[Teacher]:
    return Teacher.objects.filter(is_demo=False)


def _first_teacher_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(teacher=None, invited_by=None)


def _link(teacher: Teacher | None = None, invited_by: Teacher | None = None) -> str:
    token = credentials.new_token()
    Invitation.objects.create(
        digest=credentials.digest_of(token),
        teacher=teacher,
        invited_by=invited_by,
        expires_at=timezone.now() + timedelta(days=LINK_DAYS),
    )
    return address.to("welcome", token)
