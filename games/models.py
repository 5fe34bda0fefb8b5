import uuid

from django.db import models
from django.utils import timezone


class Game(models.Model):
    """A game's rules and its latest state. The state is a cache: the moves are the record."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=16)  # Its store's.
    rules_version = models.PositiveSmallIntegerField()
    setup = models.JSONField()
    state = models.JSONField()  # Empty while the latest is the one in `packed`.
    move_count = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    packed = models.BinaryField(null=True)  # Its moves and state when it ended. See `games.log`.

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


class Move(models.Model):
    """One entry in a game's append-only log. It holds a seat, never a name.

    Read them through `games.log`, since a game that has ended keeps them packed.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)  # Null is the dealer.
    body = models.JSONField()
    key = models.CharField(max_length=128, blank=True)
    # The last move saved with this one. Replaying to it gives the same answer to a repeat.
    settled_at = models.PositiveIntegerField()
    made_at = models.DateTimeField(default=timezone.now)
    # The game's state after it, on one move in a few dozen. A cache, for a replay to start from.
    checkpoint = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "sequence"], name="one_move_per_sequence"),
            models.UniqueConstraint(
                fields=["game", "seat", "key"],
                condition=~models.Q(key=""),
                name="one_move_per_key",
            ),
        ]

    def __str__(self) -> str:
        return f"move {self.sequence} of {self.game_id}"


class StockedCard(models.Model):
    """A Result card made ahead of time. Dealing it removes it."""

    shelf = models.CharField(max_length=64)
    difficulty = models.FloatField()
    result = models.PositiveSmallIntegerField()
    ranks = models.JSONField()
    solution = models.CharField(max_length=100)
    most_cards = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["shelf", "difficulty"], name="cards_by_difficulty")]

    def __str__(self) -> str:
        return f"{self.solution} = {self.result}"


class StockedDeal(models.Model):
    """A graded deal of Calculation. Many students play it before it makes way for a new one."""

    variant = models.CharField(max_length=16)
    level = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField()
    win_rate = models.FloatField()  # The grading robot's.
    solution = models.TextField()  # Its moves, with spaces between.
    times_dealt = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["variant", "number"], name="a_deal_is_stocked_once")
        ]

    def __str__(self) -> str:
        return f"{self.variant} deal {self.number}"


class Search(models.Model):
    """A question for the solver about one point of a puzzle, and in time its answer."""

    class Kind(models.TextChoices):
        OUTLOOK = "outlook"
        REVIEW = "review"

    game = models.ForeignKey(Game, models.CASCADE, related_name="searches")
    kind = models.CharField(max_length=8, choices=Kind)
    path = models.TextField()  # The placements so far, with spaces between.
    asked_at = models.DateTimeField(db_index=True)
    answer = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} of {self.game_id}"
