"""Read moves from a server's own tables, where those of a finished game are packed."""

from uuid import UUID

from games import log


def moves_in(query):
    """Each move's game, seat and key. `query` runs SQL on either database."""
    rows = query("SELECT game_id, sequence, seat, key FROM games_move")
    packed = query("SELECT id, packed FROM games_game WHERE packed IS NOT NULL")
    moves = {(game, sequence): (seat, key) for game, sequence, seat, key in rows}
    for game, value in packed:  # Read second, so that a game that ends meanwhile is not missed.
        moves |= {(game, each.sequence): (each.seat, each.key) for each in log.unpack(value)}
    return [(str(UUID(str(game))), *move) for (game, _sequence), move in moves.items()]
