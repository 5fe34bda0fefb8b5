"""Why a move was not made. Either way, the game is unchanged."""

from games.rules.messages import say


class MoveError(Exception):
    def __init__(self, template: str, **values: object) -> None:
        self.message = say(template, **values)
        super().__init__(str(self.message))


class RefusedError(MoveError):
    """The move is malformed, or breaks a rule. The player can mend it and try again."""


class OutOfTurnError(MoveError):
    """The move belongs to another moment of the game."""
