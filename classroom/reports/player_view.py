"""What a player sees of any game. Each activity's view adds the rest."""

from dataclasses import dataclass
from typing import Annotated

from classroom.models import Seat


@dataclass(frozen=True, slots=True)
class PlayerView:
    seat: Seat
    version: Annotated[int, "Rises with every move, so that an old view can be told."]
