"""Whether the one comma on a line follows a surname, or stands between two children."""

from collections.abc import Sequence
from dataclasses import dataclass

from classroom.rosters import surnames
from classroom.rosters.names import unaccented
from classroom.rosters.roster import Commas

Pair = tuple[str, str]  # What is on each side of the comma.


@dataclass(frozen=True, slots=True)
class Verdict:
    pairs: list[Pair]  # Those that it is about. Any other is one child.
    answer: Commas
    is_sure: bool


def judge(pairs: Sequence[Pair], alone: Sequence[str], in_series: Sequence[str]) -> Verdict:
    """The list's other names are each `alone` on a line, or `in_series` with commas between."""
    if of_whole_names := [pair for pair in pairs if all(" " in side for side in pair)]:
        has_turned = len(of_whole_names) < len(pairs)  # Such as "Brook, Otter".
        is_usual = len(pairs) > max(1, len(alone))
        if has_turned and is_usual:
            return Verdict(of_whole_names, "surname_first", is_sure=True)
        leaning = sum(map(_leaning, of_whole_names))
        if in_series and not has_turned and leaning <= 0:
            return Verdict(of_whole_names, "between_children", is_sure=True)
        is_one = leaning > 0 if leaning else has_turned or is_usual
        return Verdict(of_whole_names, "surname_first" if is_one else "between_children", False)
    others = [*alone, *in_series]
    are_single_words = not any(" " in side for pair in pairs for side in pair)
    if are_single_words and sum(" " not in name for name in others) > len(pairs):
        return Verdict(list(pairs), "between_children", is_sure=False)
    has_whole_names = not are_single_words or any(" " in name for name in others)
    return Verdict(list(pairs), "surname_first", is_sure=has_whole_names or len(pairs) > 1)


def _leaning(pair: Pair) -> int:
    """Above 0 for "García López, Ana María", and below for "Ana García, Luis López"."""
    before, after = pair
    first, last = unaccented(before.split()[0]), unaccented(after.split()[-1])
    is_in_capitals = before.isupper() and not after.isupper()
    for_one = (surnames.is_surname(first), surnames.is_given(last), is_in_capitals)
    for_two = (surnames.is_given(first), surnames.is_surname(last))
    ends = (before.split()[0], after.split()[-1])  # As in "van Dam, Anne" and "Dam, Anne van".
    return sum(for_one) + sum(map(surnames.is_particle, ends)) - sum(for_two)
