"""Judge an answer on a hand, and move the cards that it scores."""

from msgspec.structs import replace

from games.rules.calculae.events import Change, Judged
from games.rules.calculae.moves import Answer, Steps
from games.rules.calculae.state import Play, Round, State, replaced
from games.rules.cards import ranks_of, without
from games.rules.errors import RefusedError
from games.rules.expression import judge, judge_steps


def judged(on: Round, seat: int, owner: int, move: Answer | Steps) -> Play:
    hand = on.hands[owner]
    ranks = ranks_of(hand.cards)
    if isinstance(move, Answer):
        verdict = judge(move.expression, ranks, on.result, hand.rules)
    else:
        verdict = judge_steps(move.steps, ranks, on.result, hand.rules)
    if verdict.outcome == "refused":
        assert verdict.message is not None
        raise RefusedError(verdict.message.template, **verdict.message.values)
    used = tuple(hand.cards[position] for position in verdict.positions)
    return Play(
        seat,
        owner,
        verdict.outcome,
        method="expression" if isinstance(move, Answer) else "steps",
        written=verdict.written,
        steps=verdict.steps,
        fault=verdict.message,
        scored=used if verdict.outcome == "correct" else (),
    )


def noted(state: State, play: Play) -> State:
    """Add a play to the round, still secret."""
    current = state.open_round
    return replace(
        state, round=replace(current, plays=(*current.plays, replace(play, hints=current.hints)))
    )


def shown(state: State, play: Play) -> Change:
    """Make a play public, and score it."""
    current = state.open_round
    owner = state.players[play.owner]
    players = replaced(
        state.players, play.owner, replace(owner, held=without(owner.held, play.scored))
    )
    scorer = players[play.seat]
    players = replaced(
        players, play.seat, replace(scorer, score_pile=scorer.score_pile + play.scored)
    )
    earlier = current.plays[:-1] if play.is_call else ()
    on_show = tuple(step for each in earlier for step in each.steps)
    hand = current.hands[play.owner]
    event = Judged(current.number, current.result, hand, play, current.check, on_show)
    return replace(state, players=players), (event,)
