"""Teachers: import a class list. The page's script keeps the file, and calls the API."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from classroom import access
from classroom.models import Teacher
from classroom.pages.forms.roster import ClassForm
from classroom.pages.guards import for_teacher
from classroom.rosters.decoding import ENCODINGS
from classroom.rosters.limits import MAX_FILE_BYTES, MEGABYTE


@for_teacher
def page(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classes = access.classes_of(teacher)
    try:
        chosen = request.GET.get("class") and get_object_or_404(
            classes, id=UUID(request.GET["class"])
        )
    except ValueError:
        raise Http404 from None
    context = {
        "classes": classes.filter(archived_at=None),
        "chosen": chosen,
        "new_class": ClassForm(),
        "encodings": [(name, _(label)) for name, label in ENCODINGS.items()],
        "megabytes": MAX_FILE_BYTES // MEGABYTE,
    }
    return render(request, "teacher/import.html", context)
