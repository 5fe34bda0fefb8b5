"""Which number facts a child knows, and which by heart. Every activity's answers feed this."""

from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct

from classroom.skill.belief import OWN_VARIANCE, Belief
from classroom.skill.facts import ALL_FACTS, KEYS, Fact

QUICK_MS: Final = 3000
SLOWEST_QUICK_MS: Final = 4500  # However slowly a child types.
THINKING_MS: Final = 1500  # Allowed on top of their own quickest answers.
ENOUGH_TO_INFER: Final = 10  # Answers. With fewer, "likely" would describe any child.
LONGEST_GAP: Final = 64  # Days.
WRONG, SLOW, QUICK = "012"  # Marks.
MARKS_AT_EACH_END: Final = 8  # Kept of a fact's earliest marks, and of its latest.

# After a miss they were shown the fact, so may have learnt it, however far beyond them it was.
_AFTER_A_MISS: Final = 1.5  # More variance.
_LOWEST_AFTER_A_MISS: Final = -1.8  # The margin: about one chance in ten.
_OWN_DRIFT_PER_DAY: Final = 0.02
_STEEPER_BELOW_EVEN: Final = 1.75  # Fitted on simulated children.

Chances = dict[Fact, float]  # That each is known.
State = Literal["fluent", "known", "learning", "likely", "not_met"]
EXPECTED: Final = ("fluent", "known", "likely")  # The states of a fact that they probably know.


class Recalled(Struct, frozen=True, array_like=True):
    """One answer to a fact whose value was not on the screen."""

    key: str
    is_right: bool
    day: int  # The ordinal of its date, in the class's zone.
    given: int | None = None  # Their value, if it was a whole number.
    ms: int | None = None  # Until their first digit, if it was timed.
    is_untimed: bool = False  # Then any time is quick enough.


class Memory(Struct, array_like=True):
    """How one fact has gone."""

    asked: int = 0
    right: int = 0
    was_right: bool = False  # These four are of the latest answer, or the latest timed one.
    day: int = 0
    given: int | None = None
    ms: int | None = None
    gap: int = 0  # Days between reviews. It doubles each time that the fact is still known.
    due: int = 0  # The day of its next review.
    quick_days: int = 0  # Since the last miss.
    quick_day: int = 0
    mean: float = 0.0  # These two are the belief about its own term.
    variance: float = OWN_VARIANCE
    marks: str = ""  # Of each day's first answer, if it was to the bare fact. Growth reads these.

    @property
    def is_fluent(self) -> bool:
        return self.quick_days >= 2


UNASKED: Final = Memory()


class Mastery(Struct):
    packed: bytes = b""
    day: int = 0  # Of the latest answer.
    answers: int = 0
    facts: dict[str, Memory] = {}

    def of(self, fact: Fact) -> Memory:
        return self.facts.get(fact.key, UNASKED)

    def memories(self, facts: Iterable[Fact] = ALL_FACTS.values()) -> dict[Fact, Memory]:
        return {fact: self.facts.get(KEYS[fact], UNASKED) for fact in facts}

    def belief(self) -> Belief:
        """A copy, which the caller may change."""
        return Belief.unpacked(self.packed)

    def chances(self, facts: Iterable[Fact] = ALL_FACTS.values()) -> Chances:
        return self.belief().chances(self.memories(facts))

    def stated_chances(self) -> Chances:
        """For reports. Children lack whole runs of facts, so the model's low chances are too high.

        Practice is tuned to the model's own `chances`.
        """
        return {
            fact: min(chance, (2 * chance) ** _STEEPER_BELOW_EVEN / 2)
            for fact, chance in self.chances().items()
        }

    def states(self, facts: Iterable[Fact] = ALL_FACTS.values()) -> dict[Fact, State]:
        belief = self.belief()
        inferred = self.operations_met() if self.answers >= ENOUGH_TO_INFER else ""
        return {
            fact: _state(fact, memory, belief, fact.op in inferred)
            for fact, memory in self.memories(facts).items()
        }

    def count_expected(self) -> int:
        """How many facts they probably know, whether or not they have been asked them."""
        return sum(state in EXPECTED for state in self.states().values())

    def missed(self) -> list[Fact]:
        """When last asked, the longest ago first."""
        keys = (key for key, memory in self.facts.items() if not memory.was_right)
        return [ALL_FACTS[key] for key in sorted(keys, key=lambda key: (self.facts[key].day, key))]

    def learn(self, answers: Iterable[Recalled], quick_ms: int = QUICK_MS) -> None:
        for answer in answers:
            belief, memory = self.belief(), self.facts.setdefault(answer.key, Memory())
            if self.answers and answer.day > self.day:
                belief.drift(answer.day - self.day)
            fact = ALL_FACTS[answer.key]
            if memory.asked:
                _drift(memory, belief.margin(fact, memory), answer.day)
            belief.learn(fact, memory, answer.is_right)
            memory.mean, memory.variance = round(memory.mean, 3), round(memory.variance, 3)
            _remember(memory, answer, quick_ms)
            self.packed, self.day = belief.packed(), answer.day
            self.answers += 1

    def operations_met(self) -> str:
        """A six-year-old who adds well may never have seen × or ÷."""
        return "+-*/" if any(ALL_FACTS[key].op in "*/" for key in self.facts) else "+-"


def _state(fact: Fact, memory: Memory, belief: Belief, may_infer: bool) -> State:
    """What was inferred is never shown as what was seen."""
    if memory.is_fluent:
        return "fluent"
    if memory.asked:
        return "known" if memory.was_right and belief.margin(fact, memory) > 0 else "learning"
    return "likely" if may_infer and belief.margin(fact, memory) > 0 else "not_met"


def quick_ms_for(times: list[int]) -> int:
    """From their latest right answers. The quickest fifth show how long finding a key takes."""
    typing = sorted(times)[len(times) // 5] if len(times) >= 5 else 0
    return max(QUICK_MS, min(SLOWEST_QUICK_MS, typing + THINKING_MS))


def _drift(memory: Memory, margin: float, day: int) -> None:
    variance = memory.variance + _OWN_DRIFT_PER_DAY * max(0, day - memory.day)
    if not memory.was_right:
        memory.mean += max(0, _LOWEST_AFTER_A_MISS - margin)
        variance += _AFTER_A_MISS
    memory.variance = min(variance, OWN_VARIANCE + 2 * _AFTER_A_MISS)


def _remember(memory: Memory, answer: Recalled, quick_ms: int) -> None:
    is_quick = answer.ms is not None and (answer.is_untimed or answer.ms <= quick_ms)
    if answer.ms is not None and (not memory.asked or answer.day > memory.day):
        marks = memory.marks + (WRONG if not answer.is_right else QUICK if is_quick else SLOW)
        memory.marks = marks[:MARKS_AT_EACH_END] + marks[MARKS_AT_EACH_END:][-MARKS_AT_EACH_END:]
    if not answer.is_right:
        memory.gap, memory.due, memory.quick_days, memory.ms = 0, answer.day, 0, None
    elif answer.day >= memory.due:  # Getting it right early shows little.
        memory.gap = min(LONGEST_GAP, 2 * memory.gap or 1) if memory.asked else 2
        memory.due = answer.day + memory.gap
    if answer.is_right and answer.ms is not None:
        memory.ms = None if answer.is_untimed else answer.ms
        if is_quick and not (memory.quick_days and memory.quick_day == answer.day):
            memory.quick_days, memory.quick_day = memory.quick_days + 1, answer.day
    memory.asked += 1
    memory.right += answer.is_right
    memory.was_right, memory.day, memory.given = answer.is_right, answer.day, answer.given
