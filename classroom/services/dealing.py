"""Choose each next deal, and keep the stock that deals come from."""

from random import SystemRandom
from typing import Final

from classroom import jobs, offload
from classroom.models import Seat
from classroom.skill.levels import DEFAULT_LEVEL, LEVELS
from games import stock
from games.dealers import matched
from games.dealers.classic import deal_classic
from games.rules.calculae.moves import Deal
from games.rules.calculae.state import State

RESTOCK_SECONDS: Final = 5
BATCH: Final = 100  # Cards to a task, so that no task keeps the worker from others for long.

rng = SystemRandom()


def next_deal(seat: Seat, state: State) -> Deal:
    if state.setup.is_classic:
        return deal_classic(state, rng)
    level = LEVELS[seat.student.level if seat.student else seat.classroom.level]
    wanted, shelf = level.middle - 1.2, str(level.number)
    card = stock.take(shelf, wanted) or matched.deal_on_the_spot(level.recipe, wanted, rng)
    jobs.send_after_commit(jobs.RESTOCK, shelf, at_most_every=RESTOCK_SECONDS)
    hand = matched.as_hand(card, level.recipe.rules, level.number, rng)
    return Deal(state.rounds_played + 1, card.result, (hand,))


def shelves_in_use() -> list[str]:
    return [str(number) for number in sorted(LEVELS, key=lambda n: abs(n - DEFAULT_LEVEL))]


def restock(shelf: str) -> None:
    level = LEVELS[int(shelf)]
    lacking = stock.shortfall(shelf, level.easiest, level.hardest)
    if not lacking:
        return
    batch = rng.sample(lacking, min(BATCH, len(lacking)))
    cards = offload.compute(matched.make_cards, level.recipe, batch, rng.getrandbits(64))
    if stock.add(shelf, cards) and len(lacking) > BATCH:
        jobs.send(jobs.RESTOCK, shelf)
