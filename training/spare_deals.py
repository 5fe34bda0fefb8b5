"""Grade the spare deals of Calculation again. It takes about ten minutes on an idle machine.

python -m training.spare_deals
"""

from typing import Final

from games.dealers import puzzles, spare_deals
from games.rules.calculation.variants import VARIANTS

DEALS: Final = 100  # For each variant and level.


def main() -> None:
    lines = []
    for key, variant in VARIANTS.items():
        for level in puzzles.LEVELS:
            numbers = {deal.number for deal in puzzles.make_deals(variant, level, DEALS, level)}
            lines.append(" ".join([key, str(level), *map(str, sorted(numbers))]) + "\n")
    spare_deals.FILE.write_text("".join(lines))


if __name__ == "__main__":
    main()
