"""How often simulated children beat each robot of the ladder. It needs no database."""

import argparse
from collections.abc import Callable
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from activities.calculae.ladder import habits
from activities.calculae.ladder.habits import CHILD, ROBOT, LadderRobot
from activities.calculae.ladder.robots import LADDER, Character
from activities.calculae.simulated import SimulatedStudent
from classroom.skill.focus import Shelf
from classroom.skill.levels import LEVELS
from classroom.skill.profile import USUAL_MARGIN, Rating
from games.dealers.table import SPOT_HANDS_PER_PLAYER, Want, deal_table
from games.rules import calculae
from games.rules.calculae.moves import Answer, Call, Deal, Decline, Pass, PlayerMove, Steps
from games.rules.calculae.rounds import judged
from games.rules.calculae.state import Round, State

SETTLING_ROUNDS: Final = 20

Chooser = Callable[[Round, int], PlayerMove]  # What a child does with one seat's hand.


class Child(NamedTuple):
    level: int
    chooser: Callable[[Random], Chooser]


def honest(level: int, ability: float, accuracy: float) -> Child:
    by_operator = dict.fromkeys("+-*/", accuracy)
    return Child(level, lambda rng: SimulatedStudent(rng, ability, by_operator).move)


def guesser(level: int) -> Child:
    def chooser(rng: Random) -> Chooser:
        def guess(current: Round, seat: int) -> Answer:
            hand = current.hands[seat]
            a, b = rng.sample(hand.cards, 2)
            return Answer(current.number, f"{a.rank} {rng.choice(hand.rules.operators)} {b.rank}")

        return guess

    return Child(level, chooser)


CHILDREN: Final = {
    "Weak, level 1": honest(1, 1.2, 0.9),
    "Strong, level 5": honest(5, 6.0, 0.98),
    "Guesser, level 1": guesser(1),
    "Guesser, level 3": guesser(3),
}


def deals_for(child: Child, count: int, rng: Random) -> list[tuple[Rating, Deal]]:
    """Matched to a rating that follows their play. Dealing is slow, so their games share these."""
    level, choose = LEVELS[child.level], child.chooser(rng)
    rating, dealt = Rating(level.first_rating), []
    for _ in range(SETTLING_ROUNDS + count):
        wanted = Shelf(level).within_range(rating.mean - USUAL_MARGIN)
        wants = dict.fromkeys((CHILD, ROBOT), Want(level.recipe, level.number, wanted))
        deal = deal_table(calculae.start(habits.SETUP), wants, rng, SPOT_HANDS_PER_PLAYER)
        dealt.append((rating, deal))
        current = Round(1, deal.result, deal.hands)
        move = choose(current, CHILD)
        is_solved = isinstance(move, Answer | Steps) and bool(judged(current, 0, 0, move).scored)
        rating = rating.after(deal.hands[CHILD].difficulty or 0, is_solved)
    return dealt[SETTLING_ROUNDS:]


def play(child: Child, character: Character, deals: list[tuple[Rating, Deal]], seed: int) -> State:
    """One seed gives the same deals against every robot."""
    state, choose = calculae.start(habits.SETUP), child.chooser(Random(f"child {seed}"))
    rng = Random(f"robot {seed}")
    for rating, deal in Random(seed).sample(deals, habits.SETUP.rounds or 0):
        robot = LadderRobot(character, rating, rng)
        state, _ = calculae.apply(state, None, replace(deal, round=state.this_round))
        current = state.open_round
        state, _ = calculae.apply(state, CHILD, choose(current, CHILD))
        state, _ = calculae.apply(state, ROBOT, robot.choose(current, ROBOT))
        while offer := state.offer:
            seat, owner = offer.waiting[0], offer.owner
            answer = robot.call(current, owner) if seat == ROBOT else choose(current, owner)
            if answer is None or isinstance(answer, Pass):
                state, _ = calculae.apply(state, seat, Decline(current.number, owner))
            else:
                state, _ = calculae.apply(state, seat, Call(current.number, owner))
                state, _ = calculae.apply(state, seat, replace(answer, owner=owner))
    return state


def win_rate(
    child: Child, character: Character, deals: list[tuple[Rating, Deal]], games: int
) -> float:
    ends = (habits.outcome_of(play(child, character, deals, seed)) for seed in range(games))
    return sum(outcome == "won" for outcome in ends) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--deals", type=int, default=100)
    options = parser.parse_args()
    print("| Child |", " | ".join(each.name for each in LADDER), "|")
    print("| --- " * (len(LADDER) + 1) + "|")
    for name, child in CHILDREN.items():
        deals = deals_for(child, options.deals, Random(1))
        rates = (win_rate(child, each, deals, options.games) for each in LADDER)
        print(f"| {name} |", " | ".join(f"{rate:.1%}" for rate in rates), "|", flush=True)


if __name__ == "__main__":
    main()
