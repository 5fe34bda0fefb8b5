"""How well do the Calculation coach and solver play, and do graded deals keep their level?

    python -m benchmarks.calculation [coach] [takeover] [solver] [levels] [--deals N] [--seed N]

Deals are plain shuffles of the full game, fresh unless a seed is given. Every game is replayed
through the rules.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from random import Random, randrange
from statistics import mean, quantiles
from time import perf_counter

from games.dealers import puzzles
from games.rules.calculation import DRAW, Move, Position
from games.rules.calculation.playing import play_out
from games.rules.calculation.variants import VARIANTS
from games.solvers.calculation import Coach, solve

DEALS_PER_LEVEL = 30


def shuffles(count: int, rng: Random) -> Iterator[list[int]]:
    cards = sorted(Position().in_stock.elements())
    return (rng.sample(cards, len(cards)) for _ in range(count))


def report(title: str, won: int, deals: int, seconds: list[float]) -> None:
    cuts = quantiles(seconds, n=100)
    times = " | ".join(f"{1000 * each:.1f}" for each in (cuts[49], cuts[94], max(seconds)))
    print(f"| {title} | {won} of {deals} ({won / deals:.1%}) | {times} |", flush=True)


def coached(stock: list[int], forget_at: int | None) -> tuple[bool, dict[int, float]]:
    """Whether it won, and the time spent deciding on each card, by the card's turn."""
    coach, position, moves = Coach(), Position(), list[Move]()
    drawn = 0
    spent: dict[int, float] = {}
    while True:
        began = perf_counter()
        move = coach.advise(position)
        spent[drawn] = spent.get(drawn, 0) + perf_counter() - began
        if move is None:
            return play_out(Position(), stock, moves).is_won, spent
        moves.append(move)
        if move == DRAW:
            position, drawn = position.drawing(stock[drawn]), drawn + 1
            coach = Coach() if drawn == forget_at else coach
        else:
            position = position.after(move)


def coach(deals: int, rng: Random) -> None:
    games = [coached(stock, None) for stock in shuffles(deals, rng)]
    seconds = [each for _, spent in games for each in spent.values()]
    report(
        "Coach, stock hidden; all its decisions for one card",
        sum(w for w, _ in games),
        deals,
        seconds,
    )


def takeover(deals: int, rng: Random) -> None:
    half = 24
    games = [coached(stock, half) for stock in shuffles(deals // 4, rng)]
    seconds = [spent[half] for _, spent in games if half in spent]
    report("A new coach from card 24; that card", sum(w for w, _ in games), len(games), seconds)


def solver(deals: int, rng: Random) -> None:
    won, seconds = 0, []
    for stock in shuffles(deals, rng):
        began = perf_counter()
        solution = solve(Position(), stock, seconds=2.0)
        seconds.append(perf_counter() - began)
        won += seconds[-1] <= 2 and play_out(Position(), stock, solution.moves).is_won
    report("Solver, stock known; a whole deal", won, deals, seconds)


def levels(deals: int, rng: Random) -> None:
    print(
        "| Game |", " | ".join(f"Level {level}" for level in puzzles.LEVELS), "| Slowest mean ms |"
    )
    for variant in VARIANTS.values():
        rates, seconds = [], []
        for level in puzzles.LEVELS:
            began = perf_counter()
            made = puzzles.make_deals(variant, level, DEALS_PER_LEVEL, rng.getrandbits(64))
            seconds.append((perf_counter() - began) / len(made))
            stocks = [puzzles.stock_of(variant, deal.number) for deal in made]
            rates.append(mean(puzzles.win_rate(variant.start, stock, rng) for stock in stocks))
        cells = " | ".join(f"{rate:.0%}" for rate in rates)
        print(f"| {variant.name} | {cells} | {1000 * max(seconds):.0f} |", flush=True)


def main() -> None:
    parts = {each.__name__: each for each in (coach, takeover, solver, levels)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default all")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=randrange(2**32))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    print(f"Seed {options.seed}\n| Player | Won | Median ms | p95 ms | Worst ms |")
    for name in options.parts or parts:
        parts[name](options.deals, Random(f"{name} {options.seed}"))


if __name__ == "__main__":
    main()
