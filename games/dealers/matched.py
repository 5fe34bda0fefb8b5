"""Make Result cards of a wanted difficulty, each with its hand and a proven solution."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Final

from games.rules.calculae.state import Hand
from games.rules.cards import DECK, JOKER, Card, Rank, ranks_of
from games.rules.expression import Rules, judge
from games.solvers.expression import solution, survey

TOLERANCE: Final = 0.2  # A card this near the wanted difficulty is a match.
SPOT_HANDS: Final = 6
STOCK_HANDS: Final = 25
CARDS_PER_HAND: Final = 3
LOWEST_TOP_CARD: Final = 4


@dataclass(frozen=True, slots=True)
class Recipe:
    """What a deal may be made of."""

    rules: Rules
    highest_card: int
    highest_result: int
    highest_step: int  # Of any value on the easiest way.
    jokers: bool = False
    hand_size: int = 5


@dataclass(frozen=True, slots=True)
class ResultCard:
    result: int
    ranks: tuple[Rank, ...]
    difficulty: float
    solution: str

    @property
    def signature(self) -> str:
        """The same for two cards that set the same puzzle."""
        return signature(self.ranks, self.result)


def signature(ranks: Sequence[Rank], result: int) -> str:
    return f"{' '.join(sorted(map(str, ranks)))}={result}"


def make_cards(recipe: Recipe, wanted: Sequence[float], seed: int) -> list[ResultCard]:
    """A matching card for each wanted difficulty that a bounded search can meet."""
    rng = Random(seed)
    unmet, cards = sorted(wanted), []
    barren = 0
    while unmet and barren < STOCK_HANDS:
        ranks = _draw(recipe, rng.choice(unmet), rng)
        barren += 1
        used: set[int] = set()
        for target in rng.sample(unmet, len(unmet)):
            card = next(_cards_near(recipe, ranks, target, TOLERANCE / 2, rng, used), None)
            if card:
                cards.append(card)
                unmet.remove(target)
                used.add(card.result)
                barren = 0
            if len(used) == CARDS_PER_HAND:
                break
    return cards


def deal_on_the_spot(
    recipe: Recipe, wanted: float, rng: Random, avoid: Container[str] = ()
) -> ResultCard:
    """The best card from a few hands. No Jokers or fractions, which are slow to rate."""
    recipe = replace(recipe, jokers=False, rules=replace(recipe.rules, whole_steps=True))
    best: ResultCard | None = None
    gap, tried = float("inf"), 0
    while best is None or (gap > TOLERANCE and tried < SPOT_HANDS):
        tried += 1
        nearer = _cards_near(recipe, _draw(recipe, wanted, rng), wanted, gap, rng, ())
        if card := next((each for each in nearer if each.signature not in avoid), None):
            best, gap = card, abs(card.difficulty - wanted)
    return best


def as_hand(card: ResultCard, rules: Rules, level: int, rng: Random) -> Hand:
    """The card's ranks in random suits and order."""
    cards: list[Card] = []
    for rank in card.ranks:
        cards.append(rng.choice([each for each in DECK if each.rank == rank and each not in cards]))
    rng.shuffle(cards)
    return Hand(tuple(cards), rules, card.solution, card.difficulty, level)


def _draw(recipe: Recipe, wanted: float, rng: Random) -> tuple[Rank, ...]:
    # The easiest deals are rare among random hands, and common among hands of small cards.
    top = rng.randint(LOWEST_TOP_CARD, recipe.highest_card) if wanted < 1 else recipe.highest_card
    deck = [card for card in DECK if card.rank != JOKER and card.rank <= top]
    if recipe.jokers:
        deck.append(DECK[-1])
    return ranks_of(rng.sample(deck, recipe.hand_size))


def _cards_near(
    recipe: Recipe,
    ranks: tuple[Rank, ...],
    wanted: float,
    gap: float,
    rng: Random,
    skip: Container[int],
) -> Iterator[ResultCard]:
    """This hand's cards within `gap`: the matches in random order, then the rest, nearest first."""
    # Rating a Joker takes 13 searches, too many to run in fractions.
    rules = replace(recipe.rules, whole_steps=True) if JOKER in ranks else recipe.rules
    offered = [
        (max(abs(prospect.difficulty - wanted), TOLERANCE), rng.random(), result, prospect)
        for result, prospect in survey(ranks, rules).items()
        if abs(prospect.difficulty - wanted) < gap
        and result <= recipe.highest_result
        and result not in ranks  # Such a deal is hollow: × 1 or + 0 makes it.
        and result not in skip
    ]
    for _, _, result, prospect in sorted(offered):
        way = str(solution(ranks, result, rules))
        verdict = judge(way, ranks, result, recipe.rules)
        if verdict.outcome != "correct":
            raise AssertionError(f"the solver's {way} does not make {result} from {ranks}")
        if all(step.value <= recipe.highest_step for step in verdict.steps):
            yield ResultCard(result, ranks, prospect.difficulty, way)
