"""Players come to a table and leave it, and a game may be cut short."""

from msgspec.structs import replace

from games.rules.calculae import calling, choosing, dealing
from games.rules.calculae.events import Change, Event
from games.rules.calculae.state import MAX_SEATS, Mark, Player, State, replaced


def join(state: State, seat: int) -> Change:
    """Raises ValueError: only the host seats people."""
    if state.setup.is_solitaire or len(state.present) == MAX_SEATS:
        raise ValueError("there is no room at this table")
    if seat in state.present or seat not in range(len(state.players) + 1):
        raise ValueError(f"seat {seat} is not free")
    players = state.players
    if seat == len(players):
        missed: Mark = "sat_out"
        players += (Player(outcomes=(missed,) * state.rounds_played),)
    state = replace(state, players=replaced(players, seat, replace(players[seat], is_present=True)))
    # A Classic pile may be too low for one more hand.
    return (state if state.round else dealing.between_rounds(state)), ()


def leave(state: State, seat: int) -> Change:
    """An answer already handed in stands. The player's cards go when the round closes."""
    if seat not in state.present:
        raise ValueError(f"nobody is in seat {seat}")
    player = replace(state.players[seat], is_present=False)
    if state.round is None:
        lost = player.held if state.setup.is_classic else ()
        players = replaced(state.players, seat, replace(player, held=()))
        return replace(state, players=players, discards=state.discards + lost), ()
    state = replace(state, players=replaced(state.players, seat, player))
    if state.offer:
        return calling.withdraw(state, seat)
    return choosing.sit_out(state, {seat}.intersection(state.open_round.yet_to_choose))


def stop(state: State) -> Change:
    events: tuple[Event, ...] = ()
    if state.phase == "choosing" and state.open_round.plays:
        state, events = choosing.time_out(state)
    if state.phase == "calling":
        state, closing = dealing.close_round(state)
        events += closing
    return replace(state, phase="finished", round=None, was_stopped=True), events
