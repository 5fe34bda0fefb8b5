"""Make the Calculation coach's weights again, by self-play. It needs g++ 10 or later.

It takes about ten minutes, and checks that the trainer and the product score plans alike.

python -m training [--games N] [--seed N] [--output FILE]
"""

import lzma
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from games.solvers.calculation import evaluation
from games.solvers.calculation.plans import layout_for, plan_from

GAMES = 2_000_000
SHIPPED = Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE)
# Fused multiply-adds would make the result depend on the processor.
COMPILE = ["g++", "-std=c++20", "-O3", "-march=native", "-ffp-contract=off"]


def agrees(sample: str, weights: Sequence[int]) -> bool:
    """Whether the product gives one of the trainer's sample plans the trainer's own score."""
    head, *piles = ([int(word) for word in part.split()] for part in sample.split("|"))
    ranks, rows, expected, unseen = head
    parked = sum(1 << slot for pile in piles for slot in pile)
    plan = plan_from(layout_for(ranks, rows), unseen | parked, tuple(map(tuple, piles)))
    return plan is not None and sum(weights[at] for at in evaluation.features(plan)) == expected


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trainer, made = Path(folder, "trainer"), Path(folder, "weights")
        subprocess.run(
            [*COMPILE, "-o", trainer, Path(__file__).with_name("trainer.cpp")], check=True
        )
        command = [str(each) for each in (trainer, options.games, options.seed, made)]
        samples = subprocess.check_output(command, text=True).splitlines()
        stored = made.read_bytes()
    weights = evaluation.unpacked(stored)
    if not samples or not all(agrees(sample, weights) for sample in samples):
        sys.exit("trainer.cpp and evaluation.py list different features. Nothing was written.")
    options.output.write_bytes(lzma.compress(stored, preset=9 | lzma.PRESET_EXTREME))
    print(f"Wrote {options.output}. The product agrees on all {len(samples)} sample plans.")


if __name__ == "__main__":
    main()
