"""Teachers' accounts, one-time links and API tokens."""

from datetime import timedelta
from typing import Final

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import address, credentials
from classroom.models import ApiToken, Invitation, Teacher
from games.transactions import writing

LINK_DAYS: Final = 7


def named(username: str) -> Teacher:
    try:
        return Teacher.objects.get_by_natural_key(username)
    except Teacher.DoesNotExist:
        raise ValidationError(
            _("There is no teacher called %(username)s."), params={"username": username}
        ) from None


def add(username: str) -> Teacher:
    """A teacher with no password yet. The first one may invite the others."""
    with writing():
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
        _first_teacher_invitations().delete()
        return None if _real_teachers().exists() else _link()


def password_link(teacher: Teacher) -> str:
    with writing():
        Invitation.objects.filter(teacher=teacher).delete()
        return _link(teacher=teacher)


def invitation_link(invited_by: Teacher) -> str:
    with writing():
        return _link(invited_by=invited_by)


def invitation_for(token: str) -> Invitation | None:
    open_now = Invitation.objects.filter(expires_at__gt=timezone.now())
    return open_now.filter(digest=credentials.digest_of(token)).first()


def accept(invitation: Invitation, username: str, password_hash: str) -> Teacher:
    """Use the link up. The password comes hashed, since hashing is too slow to do under a lock."""
    with writing():
        deleted, _by_model = Invitation.objects.filter(id=invitation.id).delete()
        if not deleted:
            raise ValidationError(_("This link has already been used."))
        teacher = invitation.teacher or add(username)
        teacher.password = password_hash
        teacher.save(update_fields=["password"])
        return teacher


def new_api_token(teacher: Teacher) -> str:
    token = credentials.new_token()
    with writing():
        ApiToken.objects.create(teacher=teacher, digest=credentials.digest_of(token))
    return token


def holder_of(token: str) -> Teacher | None:
    digest = credentials.digest_of(token)
    return Teacher.objects.filter(is_active=True, api_tokens__digest=digest).first()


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
