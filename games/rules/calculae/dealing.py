"""Open a round, and close it."""

from msgspec.structs import replace

from games.rules.calculae.events import Change, RoundClosed
from games.rules.calculae.moves import Deal
from games.rules.calculae.state import PENALTY_CARDS, Cards, Check, Player, Round, State
from games.rules.cards import without


def open_round(state: State, deal: Deal) -> State:
    """Raises ValueError: a deal that the rules forbid is a fault in the dealer."""
    setup = state.setup
    sizes = [setup.hand_size * player.is_present for player in state.players]
    if [len(hand.cards) for hand in deal.hands] != sizes or not state.present:
        raise ValueError(f"each player at the table needs {setup.hand_size} cards")
    if any(len(set(hand.cards)) != len(hand.cards) for hand in deal.hands):
        raise ValueError("a hand holds the same card twice")
    if setup.is_classic:
        state = _draw_from_piles(state, deal)
    return replace(
        state,
        phase="choosing",
        round=Round(
            deal.round,
            deal.result,
            deal.hands,
            check=Check(deal.question) if deal.question else None,
        ),
        players=tuple(
            replace(player, held=hand.cards)
            for player, hand in zip(state.players, deal.hands, strict=True)
        ),
    )


def _draw_from_piles(state: State, deal: Deal) -> State:
    if deal.result not in state.result_pile:
        raise ValueError(f"the Result card {deal.result} is not in the pile")
    pile = state.draw_pile
    for player, hand in zip(state.players, deal.hands, strict=True):
        drawn = without(hand.cards, player.held)
        if without(player.held, hand.cards) or without(drawn, pile):
            raise ValueError("a Classic hand keeps its cards and is filled from the draw pile")
        pile = without(pile, drawn)
    results = tuple(result for result in state.result_pile if result != deal.result)
    return replace(state, draw_pile=pile, result_pile=results)


def close_round(state: State) -> Change:
    closing = state.open_round
    settled = [_settle(state, seat) for seat in range(len(state.players))]
    discards = tuple(card for _, lost in settled for card in lost)
    forfeits = tuple(
        len(before.score_pile) - len(after.score_pile)
        for before, (after, _) in zip(state.players, settled, strict=True)
    )
    state = replace(
        state,
        players=tuple(player for player, _ in settled),
        discards=state.discards + discards if state.setup.is_classic else (),
        round=None,
        last_round=replace(closing, forfeits=forfeits),
        offer=None,
    )
    return between_rounds(state), (RoundClosed(closing.number),)


def between_rounds(state: State) -> State:
    return replace(state, phase="finished" if _has_run_out(state) else "dealing")


def _settle(state: State, seat: int) -> tuple[Player, Cards]:
    """The player after any penalty and solitaire's clearing of the hand, and the cards lost."""
    player, closing = state.players[seat], state.open_round
    failures = sum(play.seat == seat and play.outcome == "wrong" for play in closing.plays)
    forfeit = PENALTY_CARDS * failures if state.setup.penalty else 0
    kept = max(0, len(player.score_pile) - forfeit)
    held = player.held if player.is_present and not state.setup.is_solitaire else ()
    choice = closing.choice_of(seat)
    outcomes = (*player.outcomes, choice.mark if choice else "sat_out")
    lost = player.score_pile[kept:] + without(player.held, held)
    return replace(player, held=held, score_pile=player.score_pile[:kept], outcomes=outcomes), lost


def _has_run_out(state: State) -> bool:
    if not state.setup.is_classic:
        return state.rounds_played == state.setup.rounds
    needed = sum(state.setup.hand_size - len(state.players[seat].held) for seat in state.present)
    return not state.result_pile or len(state.draw_pile) < needed
