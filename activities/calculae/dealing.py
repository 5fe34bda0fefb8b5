"""Choose each next deal, and the check question that may come before it."""

from collections.abc import Mapping
from functools import lru_cache, partial
from random import Random
from typing import Final

from msgspec.structs import replace

from activities.calculae import stocking
from activities.calculae.names import Mode
from activities.calculae.settings import DrillSettings
from classroom.models import Seat, SharedHand
from classroom.services.records import Learner
from classroom.skill import planning
from classroom.skill.facts import Fact, fact_of
from classroom.skill.focus import MIXED, WEAK_FACTS, Focus, Shelf, aimed_at
from classroom.skill.levels import Level, with_hand_size
from games import stock
from games.dealers import matched
from games.dealers.classic import deal_classic
from games.dealers.matched import SMALL_HAND, ResultCard
from games.rules.calculae.moves import Deal
from games.rules.calculae.state import Hand, Round, State
from games.rules.encoding import from_json
from games.rules.expression import Question, Rules
from games.rules.expression.parsing import steps_of

HANDS_FOR_A_FACT: Final = 3  # These deals are never stocked, so each is searched for briefly.
NEAR_ENOUGH: Final = 0.6  # How much harder than wanted a deal may be, to use a certain fact.

rng = Random()


def next_deal(seat: Seat, learner: Learner, state: State) -> Deal:
    if seat.shared_hand:
        hand = replace(hand_of(seat.shared_hand), level=learner.level.number)
        return Deal(state.this_round, seat.shared_hand.result, (hand,))
    if state.setup.is_classic:
        return deal_classic(state, rng)
    settings = DrillSettings.read(seat.settings)
    focus, number, last = settings.deal_focus, state.this_round, state.last_round
    # The game's own size, since the class's can change while it is open.
    level = with_hand_size(learner.level, state.setup.hand_size)
    practised = _card_for_todays_facts(learner, level) if seat.daily else None
    card, rules = practised or _matched_card(learner, level, focus)
    if state.setup.hand_size == SMALL_HAND and last and last.result == card.result:
        card, rules = _matched_card(learner, level, focus)  # Easy ones often make 1 or 2.
    # A preview keeps no count of rounds, so the game's own stands in.
    rounds_played = learner.profile.rounds if learner.student else state.rounds_played
    question = None
    has_checks = settings.check_questions and seat.mode != Mode.CLASSIC
    if has_checks and planning.is_time_for_a_check(rounds_played):
        question = _check_question(learner, focus, card, last)
    hand = matched.as_hand(card, rules, learner.level.number, rng)
    return Deal(number, card.result, (hand,), question)


def hand_of(shared: SharedHand) -> Hand:
    hand: Hand = from_json(shared.stored, Hand)
    return hand


def _matched_card(learner: Learner, level: Level, focus: Focus) -> tuple[ResultCard, Rules]:
    profile, recent = learner.profile, learner.profile.recent_hands
    shelf = Shelf(level) if focus.kind == WEAK_FACTS else Shelf(level, focus)
    wanted = shelf.within_range(planning.wanted_difficulty(profile, level, learner.gentle))
    card = None
    if focus.kind == WEAK_FACTS and (fact := planning.weak_fact(profile, level, rng)):
        recipe = aimed_at(level.recipe, (fact,))
        card = matched.try_on_the_spot(recipe, wanted, rng, recent, HANDS_FOR_A_FACT)
    elif shelf.focus.kind == MIXED and (leaning := planning.leaning(profile, level, wanted, rng)):
        card = _from_stock(leaning, wanted, recent)  # Leaning is not worth a child's wait.
    card = card or _from_stock(shelf, wanted, recent)
    return card or matched.deal_on_the_spot(shelf.recipe, wanted, rng, recent), shelf.recipe.rules


def _card_for_todays_facts(learner: Learner, level: Level) -> tuple[ResultCard, Rules] | None:
    profile, shelf = learner.profile, Shelf(level)
    wanted = shelf.within_range(planning.wanted_difficulty(profile, level, learner.gentle))
    if not shelf.has_small_hands:  # A search of five cards is too slow for a whole school at once.
        stocking.ask_for([shelf])
        worth = partial(_worth_of, planning.worth_using(profile.mastery))
        if stocked := stock.take_best(shelf.name, wanted, worth, rng, profile.recent_hands):
            return stocked, shelf.recipe.rules
    for facts in planning.just_practised(profile, level, rng):
        recipe = aimed_at(level.recipe, facts)
        card = matched.try_on_the_spot(recipe, wanted, rng, profile.recent_hands, HANDS_FOR_A_FACT)
        if card and card.difficulty < wanted + NEAR_ENOUGH:
            return card, level.recipe.rules
    return None


def _worth_of(facts: Mapping[Fact, int], solution: str) -> int:
    return max((facts.get(fact, 0) for fact in _facts_in(solution)), default=0)


@lru_cache(maxsize=8192)  # More than the levels' shelves hold.
def _facts_in(solution: str) -> tuple[Fact, ...]:
    steps = (step for step in steps_of(solution) if not step.is_trivial)
    return tuple(filter(None, (fact_of(step.question) for step in steps)))


def _from_stock(shelf: Shelf, wanted: float, recent: list[str]) -> ResultCard | None:
    if shelf.has_small_hands:  # These are quick to find, so none is stocked.
        return matched.try_on_the_spot(shelf.recipe, wanted, rng, recent)
    stocking.ask_for([shelf])
    return stock.take(shelf.name, wanted, rng, recent)


def _check_question(
    learner: Learner, focus: Focus, card: ResultCard, last: Round | None
) -> Question | None:
    """One that the last round's feedback did not answer, and that does not give the next away."""
    shown = list(steps_of(card.solution))
    if last:
        shown += [step for play in last.plays for step in play.steps]
        shown += steps_of(last.hands[0].way) if last.hands[0].way else ()
    facts = planning.facts_to_ask(learner.profile, focus, learner.taught)
    while fact := planning.fact_to_check(learner.profile, facts, rng):
        if not fact.question.is_told_by(shown):
            return fact.question
        facts.remove(fact)
    return None
