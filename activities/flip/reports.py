"""What Flip adds to the shared reports. Its answers are there already, as evidence."""

from typing import Any

from django.db.models import QuerySet

from activities.flip.models import Placement
from classroom.activity import Reports
from classroom.models import Seat
from classroom.reports.dossier import rows_of


class FlipReports(Reports):
    def stored_about(self, seats: QuerySet[Seat]) -> dict[str, Any]:
        return {"placements": rows_of(Placement.objects.filter(seat__in=seats))}
