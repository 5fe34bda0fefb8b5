"""What the player may see. The order of the stock never reaches a browser."""

from typing import Annotated

from msgspec import Struct

from games.rules.calculation import playing
from games.rules.calculation.position import Move, Position, rank_at
from games.rules.calculation.state import AIDS, Aid, Phase, Show, State
from games.rules.messages import Message, gettext_noop, say


class FoundationView(Struct, frozen=True):
    step: int
    top: int
    height: int
    next: Annotated[int | None, "Null if hidden or finished."]
    sequence: tuple[int, ...] | None


class TableView(Struct, frozen=True):
    ranks: Annotated[int, "The highest rank."]
    foundations: tuple[FoundationView, ...]
    piles: Annotated[tuple[tuple[int, ...], ...], "Each bottom first."]
    drawn: int | None
    stock: Annotated[int, "How many cards are face down."]


class HintView(Struct, frozen=True):
    move: Move | None
    reason: Message


class View(Struct, frozen=True):
    variant: str
    number: Annotated[int, "The same deal for everyone."]
    level: int | None
    phase: Phase
    turn: Annotated[int, "Send it with the next move."]
    table: TableView
    show: Show
    may_change_show: bool
    placements: Annotated[int, "That can be undone."]
    placed: Annotated[int, "On the foundations."]
    to_place: int
    can_finish: bool
    aids: tuple[Aid, ...]
    aids_used: dict[Aid, int]
    hint: HintView | None
    miss: Annotated[Message | None, "Why a card did not fit."]

    @property
    def finished(self) -> Annotated[bool, "An undo reopens a loss."]:
        return self.phase != "playing"


def view(state: State) -> View:
    setup = state.setup
    return View(
        variant=setup.variant,
        number=setup.number,
        level=setup.level,
        phase=state.phase,
        turn=state.turn,
        table=table_view(state.position, state.show),
        show=state.show,
        may_change_show=setup.may_change_show,
        placements=len(state.path),
        placed=state.placed,
        to_place=len(setup.stock),
        can_finish=state.phase == "playing" and bool(playing.forced_finish(state.position)),
        aids=setup.aids,
        aids_used={aid: state.aids_used.get(aid, 0) for aid in AIDS},
        hint=_hint(state) if state.shows_hint else None,
        miss=state.miss,
    )


def table_view(position: Position, show: Show) -> TableView:
    ranks = position.ranks
    foundations = tuple(
        FoundationView(
            step=row + 1,
            top=position.top(row),
            height=height,
            next=None if show == "nothing" else position.needs(row),
            sequence=tuple(rank_at(row, at, ranks) for at in range(ranks))
            if show == "sequence"
            else None,
        )
        for row, height in enumerate(position.heights)
    )
    return TableView(ranks, foundations, position.piles, position.drawn, position.in_stock.total())


def _hint(state: State) -> HintView:
    advice = state.counsel[len(state.path)].advice
    if advice is None:
        return HintView(None, say(gettext_noop("I cannot see a way to win from here.")))
    return HintView(advice.move, advice.reason(state.position))
