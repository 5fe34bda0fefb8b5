"""Names and Role Provisioning, and Assignment and Grade Services."""

from collections.abc import Callable, Sequence
from typing import Any, Final
from urllib.parse import urljoin

import msgspec
import requests
from django.utils.translation import gettext as _
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.lineitem import LineItem
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.service_connector import ServiceConnector

from classroom.lti import claims
from classroom.lti.failures import LmsError
from classroom.lti.protocol import calls
from classroom.models import LmsLink, LmsScore, Platform
from classroom.models.classes import MAX_CLASS_SIZE

MOST_PAGES: Final = 200
MOST_MEMBERS: Final = 5 * MAX_CLASS_SIZE  # Staff and leavers are listed too.


class Services(ServiceConnector):
    """It keeps its access tokens, so make a new one for each run of calls."""

    def __init__(self, platform: Platform, before_each_call: Callable[[], None]) -> None:
        super().__init__(calls.Signer(platform), calls.session_for(*platform.origins))
        self._platform, self._before_each_call = platform, before_each_call
        self._tokens: dict[str, str] = {}
        self._calls_left = 0

    def roster(self, first_page: str) -> list[claims.Person]:
        """All of it, or LmsError."""
        service = NamesRolesProvisioningService(self, {})
        people: list[claims.Person] = []
        url, self._calls_left = first_page, MOST_PAGES
        with calls.failing_plainly():
            while url:
                page = service.get_nrps_data(url)
                people += msgspec.convert(page["body"], claims.RosterPage).members
                if len(people) > MOST_MEMBERS:
                    raise LmsError("too_many")
                url = page["next_page_url"] and urljoin(url, page["next_page_url"])
        return people

    def column_for(self, link: LmsLink, out_of: int) -> str:
        """Finds the link's line item, or makes it."""
        column = LineItem().set_resource_link_id(link.resource_id).set_score_maximum(out_of)
        column.set_label(str(link.assignment or _("Daily Deal"))[:100]).set_tag(link.work)
        service: Any = {"scope": [claims.COLUMN_SCOPE], "lineitems": link.columns_url}
        gradebook, self._calls_left = AssignmentsGradesService(self, service), MOST_PAGES
        with calls.failing_plainly():
            found = gradebook.find_or_create_lineitem(column, find_by="resource_link_id")
            url: str = msgspec.convert(found.get_id(), claims.Url)
        calls.check_origin(self._platform, url)
        return url

    def send(self, score: LmsScore) -> None:
        is_partial = score.link.deals and score.score < score.out_of
        grade = Grade().set_user_id(score.user_id)
        grade.set_score_given(score.score).set_score_maximum(score.out_of)
        grade.set_activity_progress("InProgress" if is_partial else "Completed")
        grade.set_grading_progress("FullyGraded")
        grade.set_timestamp(score.made_at.isoformat(timespec="milliseconds"))
        service: Any = {"scope": [claims.SCORE_SCOPE], "lineitem": score.link.column_url}
        self._calls_left = 1
        with calls.failing_plainly():
            try:
                AssignmentsGradesService(self, service).put_grade(grade)
            except requests.JSONDecodeError:  # It said yes, and the words do not matter.
                return
            except LtiServiceException as error:
                if not _has_it_already(error.response):
                    raise

    def make_service_request(self, scopes: Sequence[str], url: str, **options: Any) -> Any:
        calls.check_origin(self._platform, url)
        if not self._calls_left:  # The library would follow pages for ever.
            raise LmsError("unreadable")
        self._calls_left -= 1
        self._before_each_call()
        return super().make_service_request(scopes, url, **options)

    def get_access_token(self, scopes: Sequence[str]) -> str:
        try:
            return super().get_access_token(scopes)
        except LtiServiceException as error:
            status = error.response.status_code
            is_us = 400 <= status < 500 and status != 429
            raise LmsError("credentials" if is_us else "down", status) from None

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return self._tokens.get(scope_key)

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._tokens[scope_key] = access_token


def _has_it_already(response: requests.Response) -> bool:
    """As when its answer to the last try was lost. Open edX says so with a 400."""
    is_repeat = response.status_code == 400 and b"already exists" in response.content
    return is_repeat or response.status_code == 409
