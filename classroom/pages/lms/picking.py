"""Deep Linking: an instructor picks what a link opens. The form carries their launch."""

from typing import Any, Final
from uuid import uuid5

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from classroom import language, signs
from classroom.activity import ACTIVITIES
from classroom.lti import courses, instructors, links, tickets
from classroom.lti.claims import Launch
from classroom.lti.failures import LmsError
from classroom.models import Platform, Routine, Teacher
from classroom.pages.forms import errors_shown_on
from classroom.pages.lms import framed
from classroom.pages.lms.course import ClassForm

MOST_LISTED: Final = 50


class DailyForm(forms.Form):
    deals = forms.IntegerField(
        label=_("Deals for full marks"),
        help_text=_("Each Daily Deal that a student finishes earns one point."),
        initial=20,
        min_value=1,
        max_value=links.MOST_DEALS,
    )


class NewDrillForm(forms.Form):
    game = forms.ChoiceField(
        label=_("Game"), choices=lambda: [(key, each.heading) for key, each in ACTIVITIES.items()]
    )
    rounds = forms.IntegerField(
        label=_("How many rounds, puzzles or questions"),
        help_text=_("Leave it empty for the usual number."),
        min_value=1,
        required=False,
    )
    title = forms.CharField(label=_("Title (optional)"), max_length=100, required=False)

    def options(self) -> dict[str, Any]:
        usual = ACTIVITIES[self.cleaned_data["game"]].usual_rounds
        return self.cleaned_data | {"rounds": self.cleaned_data["rounds"] or usual}


def begin(request: HttpRequest, platform: Platform, launch: Launch) -> HttpResponse:
    from classroom.lti.protocol import calls

    assert launch.picking
    calls.check_origin(platform, launch.picking.deep_link_return_url)
    return _page(request, platform, launch, tickets.seal(platform, launch, "picking"), None)


@csrf_exempt
@require_POST
def pick(request: HttpRequest) -> HttpResponse:
    sealed, platform = request.POST.get("launch", ""), None
    try:
        platform, launch = tickets.unseal(sealed, "picking")
        return _page(request, platform, launch, sealed, request.POST.get("form"))
    except LmsError as error:
        return framed.refusal(request, error, platform)


def say_to_pick_again(request: HttpRequest, teacher: Teacher) -> None:
    language.speak_to(teacher, request)
    messages.error(request, _("That link's drill is not here. Pick one again in your course."))


def _page(
    request: HttpRequest, platform: Platform, launch: Launch, sealed: str, pressed: str | None
) -> HttpResponse:
    teacher = instructors.teacher_for(platform, launch.person)
    course = courses.for_instructor(platform, launch, teacher)
    language.speak_to(teacher, request)
    sent = {pressed: request.POST}
    context: dict[str, Any] = {"launch": sealed, "course": course}
    if course.classroom is None or course.classroom.archived_at:
        which = ClassForm(teacher, sent.get("class"))
        if which.is_valid():
            with errors_shown_on(which):
                courses.choose_class(course, teacher, which.cleaned_data["classroom"])
                return _page(request, platform, launch, sealed, None)
        return framed.page("lti/which_class.html", context | {"form": which}, platform.origins)

    classroom = course.classroom
    signs.activate(classroom.uses_dots)
    daily, new = DailyForm(sent.get("daily")), NewDrillForm(sent.get("new"))
    drills = list(classroom.assignments.filter(archived_at=None)[:MOST_LISTED])
    picked = [links.to_drill(each) for each in drills if str(each.id) == pressed]
    if daily.is_valid():
        picked = [links.to_daily_deal(daily.cleaned_data["deals"])]
    if new.is_valid():
        with errors_shown_on(new):
            id = uuid5(classroom.id, f"{sealed} {new.options()}")
            picked = [links.to_drill(links.new_drill(classroom, id, **new.options()))]
    if picked:
        return _answer(request, platform, launch, picked[0])
    context |= {"daily": daily, "new": new, "drills": drills, "routine": Routine.of(classroom)}
    return framed.page("lti/pick.html", context, platform.origins)


def _answer(
    request: HttpRequest, platform: Platform, launch: Launch, picked: links.Pick
) -> HttpResponse:
    from classroom.lti.protocol import deep_linking

    assert launch.picking
    url = request.build_absolute_uri(reverse("lti-launch"))
    context = {
        "title": picked.title,
        "return_url": launch.picking.deep_link_return_url,
        "token": deep_linking.answer(platform, launch, url, *picked),
    }
    return framed.page("lti/picked.html", context, platform.origins, posts_to_lms=True)
