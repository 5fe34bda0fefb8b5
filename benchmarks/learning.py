"""Do deals fit each child, and can the flags be trusted? Every student here is simulated.

    python -m benchmarks.learning [matching] [tables] [levels] [weakness] [mistakes] [--runs N]

Students play through the real services, on an in-memory database. The shelves that they draw on
are restocked between drills. Runs share that stock, so figures vary a little each time.
"""

import os
import tempfile
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import pairwise, repeat
from statistics import mean, median
from typing import Any

import django
from django.core.management import call_command

from benchmarks.habits import GUESSING, IN_SEARCH, IN_STEPS


def set_up_django(folder: str) -> None:
    os.environ.pop("REDIS_URL", None)
    os.environ["CALCROOM_DATA"] = folder
    os.environ["DATABASE_URL"] = "sqlite://:memory:"
    os.environ["DJANGO_SETTINGS_MODULE"] = "calcroom.settings"
    django.setup()
    call_command("migrate", verbosity=0)


def run_one(experiment: str, number: int, arguments: tuple[object, ...]) -> Any:
    run = getattr(import_module("benchmarks.experiments"), experiment)
    return run(f"{experiment} {arguments} {number}", *arguments)


class Benchmark:
    def __init__(self, pool: ProcessPoolExecutor, runs: int) -> None:
        self.pool, self.runs = pool, runs

    def many(self, experiment: str, *arguments: object, times: int = 1) -> list[Any]:
        numbers = range(times * self.runs)
        return list(self.pool.map(run_one, repeat(experiment), numbers, repeat(arguments)))

    def matching(self) -> None:
        row("Ability", "Level", "Answers 11 to 20", "21 to 40", "Gentle, 21 to 40", "Random cards")
        students = [(2, 3, False), (3.5, 3, False), (5, 3, False)]
        for ability, level, slips in [*students, (3.5, 3, True), (1, 1, False), (5, 5, False)]:
            usual = self.many("matched", ability, level, slips, False, times=3)
            gentle = self.many("matched", ability, level, slips, True)
            baseline = self.many("unmatched", ability, level)
            spans = (usual, 10, 20), (usual, 20, 40), (gentle, 20, 40), (baseline, 0, 40)
            shares = [f"{mean(mean(run[a:b]) for run in runs):.0%}" for runs, a, b in spans]
            row(f"{ability}{', 5% slips' * slips}", level, *shares[:3], "" if slips else shares[3])

    def tables(self) -> None:
        abilities = (2, 3, 4, 5)
        row("Dealt", "Rounds", *(f"Ability {ability}" for ability in abilities))
        for title, on_the_spot in (("By the task", False), ("On the spot", True)):
            runs = self.many("at_a_table", abilities, on_the_spot, times=2)
            for first, last in ((0, 10), (10, 40), (0, 40)):
                shares = (mean(mean(run[n][first:last]) for run in runs) for n in range(4))
                row(title, f"{first + 1} to {last}", *(f"{share:.0%}" for share in shares))

    def levels(self) -> None:
        row("Ability", "Starting level", "Mean last level", "Runs that turned back", "Turned twice")
        for first, last, level in ((2, 6.5, 1), (2, 2, 2), (3.5, 3.5, 3), (5, 5, 4)):
            runs = self.many("level_changes", first, last, level, 200)
            turns = [sum(a != b for a, b in pairwise(changes)) for changes in runs]
            row(
                first if first == last else f"{first} rising to {last}",
                level,
                f"{level + mean(map(sum, runs)):.1f}",
                *(out_of([count >= least for count in turns]) for least in (1, 2)),
            )

    def weakness(self) -> None:
        row("Student", "Slips within", "Operations flagged as planted", "Any mistake named")
        for title, weak, habit, width in (
            ("60% on ÷", "/", "", 2),
            ("60% on ÷", "/", "", 10),
            ("No weakness", "", "", 2),
            ("No weakness, and guesses", "", GUESSING, 10),
        ):
            runs = self.many("flags", weak, habit, width, times=2)
            as_planted = out_of([run.operations == list(weak) for run in runs])
            row(title, f"±{width}", as_planted, out_of([bool(run.mistakes) for run in runs]))

    def mistakes(self) -> None:
        row("Planted mistake", "Times made, median", "Named, and no other", "Another named")
        for habit in (*IN_STEPS, *IN_SEARCH):
            runs = self.many("flags", "", habit, 5)
            named, struck = [set(run.mistakes) for run in runs], median(run.struck for run in runs)
            others = [bool(kinds - {habit}) for kinds in named]
            row(habit, round(struck), out_of([kinds == {habit} for kinds in named]), out_of(others))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def out_of(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}"


def main() -> None:
    parts = ["matching", "tables", "levels", "weakness", "mistakes"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default all")
    parser.add_argument("--runs", type=int, default=20, help="students in the smallest group")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(initializer=set_up_django, initargs=(folder,)) as pool,
    ):
        for part in options.parts or parts:
            getattr(Benchmark(pool, options.runs), part)()
            print()


if __name__ == "__main__":
    main()
