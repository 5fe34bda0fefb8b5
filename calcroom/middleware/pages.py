"""What is done to pages and static files: slashes, compression, caching, owners and language."""

from collections.abc import Callable

from csp.constants import HEADER
from csp.middleware import CSPMiddleware, PolicyParts
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware import common, gzip
from django.utils.crypto import get_random_string

from calcroom import versioned_static
from classroom import access, language, signs
from classroom.services import devices

Handler = Callable[[HttpRequest], HttpResponse]

FAMILY_PAGES = "/family/"  # They never read the session, so nobody's sign-in can change them.

_NOT_PAGES = ("/api/", "/healthz", "/still/", "/translations.js")
_TEACHERS_PAGES = ("/teach/", "/welcome/", "/cover/", "/check/")
_SCRIPTS = (str(settings.STATIC_URL), "/translations.js")
# Anyone may ask for these, and some are a megabyte to compress each time.
LIBRARIES = tuple(f"{settings.STATIC_URL}{app}/" for app in versioned_static.LIBRARIES)


class CommonMiddleware(common.CommonMiddleware):
    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        """A client follows a redirected POST as a GET, which only looks like success."""
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)


class CompressScripts(gzip.GZipMiddleware):
    """Our own, and styles. Pages and answers are small, and compression can leak a secret."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        path = request.path
        is_script = path.startswith(_SCRIPTS) and not path.startswith(LIBRARIES)
        if is_script and request.method == "GET" and response.status_code == 200:
            return super().process_response(request, response)
        return response


class SecurityPolicy(CSPMiddleware):
    """django-csp's, which otherwise builds the same header for nearly every response.

    A view may change the policy, but cannot be exempt, and there is no report-only one.
    """

    def __init__(self, get_response: Handler) -> None:
        super().__init__(get_response)
        self._usual = build_policy()

    def process_request(self, request: HttpRequest) -> None:
        """No page has an inline script, so none needs a nonce."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if settings.DEBUG or self.get_policy_parts(request, response) != PolicyParts():
            return super().process_response(request, response)
        response.setdefault(HEADER, self._usual)
        return response


def keep_out_of_caches(get_response: Handler) -> Handler:
    """Devices are shared, so the Back button must not show the last person's page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def keep_family_links_private(get_response: Handler) -> Handler:
    """The address is the secret, even on a page that says that something went wrong."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path.startswith(FAMILY_PAGES):
            response["Cache-Control"] = "no-store"
            response["Referrer-Policy"] = "no-referrer"
            response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return middleware


def tell_other_tabs(get_response: Handler) -> Handler:
    """Change the cookie that lib/owner.js watches. It names nobody, and ends with the sign-in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.META.get(devices.HAS_NEW_OWNER):
            response.set_cookie(
                "calcroom_owner",
                get_random_string(12),
                max_age=request.session.get_expiry_age(),
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
        return response

    return middleware


def suit_the_reader(get_response: Handler) -> Handler:
    """Pages in the person's language, with their class's signs. The API sees to its own."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with signs.override(False):
            if not request.path.startswith((*_NOT_PAGES, FAMILY_PAGES)):
                enrolment = access.signed_in_student(request)
                if request.path.startswith(_TEACHERS_PAGES):
                    language.speak_to_any_teacher(request)
                elif enrolment:
                    language.speak_to_child(enrolment)
                language.speak_to(request.user, request)
            return get_response(request)

    return middleware
