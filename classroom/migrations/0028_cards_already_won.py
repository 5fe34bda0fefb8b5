"""Children who have played start with the cards that they won, a row for each game."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.db import migrations
from django.db.models import F, Sum

AT_ONCE = 2000


def pay(apps: Any, schema_editor: Any) -> None:
    entry = apps.get_model("classroom", "CardEntry")
    rows = (entry(reason="won", **fields) for fields in _winnings(apps))
    while batch := list(islice(rows, AT_ONCE)):
        entry.objects.bulk_create(batch)


def _winnings(apps: Any) -> Iterator[dict[str, Any]]:
    seats, totals = (apps.get_model("classroom", name).objects for name in ("Seat", "DayTotal"))
    sums = totals.values("game", "student").annotate(
        guesses=Sum("guessed"), answers=Sum(F("rounds") + F("questions"))
    )
    mostly = sums.filter(guesses__gt=0, answers__lte=2 * F("guesses"))
    guessed = set(mostly.values_list("game", "student"))
    for seat in seats.exclude(student=None).select_related("game").iterator(200):
        if (seat.game_id, seat.student_id) not in guessed and (amount := _cards_of(seat)):
            day = seat.game.started_at.date()
            yield {
                "game": seat.game_id,
                "student_id": seat.student_id,
                "amount": amount,
                "day": day,
            }


def _cards_of(seat: Any) -> int:
    state = seat.game.state
    if seat.mode == "puzzle":
        return (seat.final_score or 0) if state.get("phase") == "won" else 0
    if seat.final_score is not None:
        return int(seat.final_score)
    if "players" in state:
        return len(state["players"][seat.number].get("score_pile", ()))
    places = {"left": 0, "right": 2, "value": 3}  # In a stored question of Flip.
    return sum(
        given == question[places[question[4]]] and not is_guess
        for question, given, _ms, is_guess in state.get("turns", ())
    )


class Migration(migrations.Migration):
    dependencies = [("classroom", "0027_daily_deal_and_cards")]

    operations = [migrations.RunPython(pay, migrations.RunPython.noop)]
