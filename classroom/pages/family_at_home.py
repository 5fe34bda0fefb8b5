"""Families: the page that their link opens.

It is drawn without the request, so it is the same whoever is signed in, and sets no cookie.
"""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from classroom import language
from classroom.accounts import family_links
from classroom.models import Student
from classroom.reports.families import at_home


@require_safe
def page(request: HttpRequest, secret: str) -> HttpResponse:
    places = family_links.opened_by(secret.lower())
    if not places:
        raise Http404
    language.speak_to_child(places[0])
    child = at_home.of(places)
    mood = "cheer" if child.week.played else "wave"
    context = {
        "child": child,
        "companion": f"{_drawing_of(places[0].student)}#{mood}",
        "look": places[0].look,
    }
    return render(None, "family/page.html", context)


def _drawing_of(student: Student) -> str:
    name = f"companions/{student.companion}.svg"
    return f"/still/{name}" if "calm" in student.access else static(f"calcroom/art/{name}")
