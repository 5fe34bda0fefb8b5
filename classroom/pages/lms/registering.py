"""The page that an LMS opens for Dynamic Registration, at an administrator's one-time link."""

from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from classroom import language, locks
from classroom.lti import failures, platforms, tickets
from classroom.lti.failures import LmsError
from classroom.lti.tickets import Kind
from classroom.origins import origin_of
from classroom.pages.lms import framed
from classroom.thread_pools import Pool, runs_in
from db.transactions import writing


@runs_in(Pool.OUTGOING)
@csrf_exempt
@require_http_methods(["GET", "POST"])
def register(request: HttpRequest, secret: str) -> HttpResponse:
    """Nothing is fetched until the person has seen which LMS it is, and pressed the button."""
    language.speak_to_any_teacher(request)
    settings_url = request.GET.get("openid_configuration", "")
    origin, status = origin_of(settings_url), 200
    framers = [origin] if origin else []
    try:
        tickets.find(Kind.REGISTRATION, secret)
    except LmsError:
        problem = _("This link has been used or has expired. Ask for a new link.")
        return framed.page("lti/register.html", {"problem": problem}, framers, status=404)
    context: dict[str, object] = {"origin": origin}
    if origin and request.method == "POST":
        try:
            _register(secret, settings_url, request.GET.get("registration_token", ""))
            context["is_done"] = True
        except LmsError as error:
            context["problem"], status = failures.in_words(error), 400
        except ValidationError as error:
            context["problem"], status = " ".join(error.messages), 400
    return framed.page("lti/register.html", context, framers, status=status)


def _register(secret: str, settings_url: str, token: str) -> None:
    from classroom.lti.protocol import registering

    settings, reply = registering.register(settings_url, token)
    with writing():
        locks.accounts()
        ticket = tickets.use_up(Kind.REGISTRATION, secret)
        platforms.register(
            urlsplit(settings.issuer).netloc,
            settings.issuer,
            reply.client_id,
            filter(None, [reply.tool.deployment_id]),
            school=ticket.school,
            by=ticket.made_by,
            auth_url=settings.authorization_endpoint,
            token_url=settings.token_endpoint,
            keys_url=settings.jwks_uri,
            token_audience=settings.authorization_server or "",
        )
