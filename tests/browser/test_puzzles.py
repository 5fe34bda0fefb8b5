import re

import pytest
from playwright.sync_api import expect

from games.dealers.puzzles import stock_of
from games.rules.calculation import DRAW
from games.rules.calculation.variants import VARIANTS
from games.solvers.calculation import solve
from tests.browser.people import Child, signed_in_teacher
from tests.browser.reactions import WATCH
from tests.browser.screens import LAPTOP, PHONE, TABLET
from tests.support.rooms import Room


@pytest.fixture
def room(site, token):
    made = Room(site, ["Badger", "Lynx"], token)
    made.order("end")
    return made


def game_on(page):
    return page.request.get(page.url.replace("/play/", "/api/v1/games/")).json()


def solution_of(game):
    variant = VARIANTS[game["variant"]]
    moves = solve(variant.start, stock_of(variant, game["number"]), 30).moves
    return [move for move in moves if move != DRAW]


def moving(page, action, *arguments):
    """Do something that makes a move, and wait until the board shows it."""
    with page.expect_response("**/moves/") as reply:
        action(*arguments)
    reply.value.finished()
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('outbox'))")
    return reply.value.json()["game"]


def tab_to(page, selector):
    for _ in range(30):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {selector}")


def test_a_short_game_is_assigned_and_won_by_keyboard_alone(site, room, screen):
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}assign/")
    teacher.press("Calculation: patience")
    teacher.page.get_by_label("Each row shows").select_option("nothing")
    teacher.page.get_by_label("Level").select_option("3")
    teacher.page.get_by_label("Puzzles").fill("1")
    teacher.sees("Counting is recorded")
    teacher.press("Assign")

    child = screen(LAPTOP)
    child.sign_in(site, room.classroom, room.students[0])
    page = child.page
    tab_to(page, "form[action^='/drills/'] button")
    child.sees("Puzzle 1 of 1 · Level 3")
    child.board_fits()
    game = game_on(page)
    page.evaluate(WATCH)
    for move in solution_of(game):
        if game["can_finish"]:
            page.keyboard.press("Enter")
            break
        if move.from_pile is not None:
            page.keyboard.press("asdf"[move.from_pile])
        key = "1234"[move.to_foundation] if move.to_pile is None else "qwer"[move.to_pile]
        game = moving(page, page.keyboard.press, key)
    child.sees("You won with no help at all.")
    assert page.evaluate("[moods.at(-1), notes.length > 0]") == ["cheer", True]
    page.keyboard.press("Enter")
    child.show_games()
    child.sees("1 puzzle won")

    teacher.page.reload()
    teacher.sees("1 with no aid")
    teacher.press("Dashboard")
    teacher.unfold("Each student's figures")
    teacher.sees("Counting on by")
    expect(teacher.page.get_by_label("Calculation by student")).to_contain_text("24 of 24")


def test_a_game_is_lost_and_its_review_leads_back_into_play(site, room, screen):
    child = screen(PHONE, has_touch=True)
    child.sign_in(site, room.classroom, room.students[0])
    page = child.page
    child.choose_game("Play puzzles")
    page.get_by_text("Choose my own deal").click()
    page.get_by_label("Or a deal number").fill("1")
    child.sees("A friend with the same game")
    child.press("Play Up to 7")
    moving(page, child.press, "Can I still win?")
    child.sees("Yes! You can still win.")
    pile = page.get_by_role("button", name="Put your card on pile 1")
    assert (
        moving(page, lambda: pile.dblclick(delay=60))["placements"]
        == game_on(page)["placements"]
        == 1
    )
    page.wait_for_timeout(400)
    while (table := game_on(page)["table"])["drawn"]:
        rows = [row["step"] for row in table["foundations"] if row["next"] == table["drawn"]]
        if rows and table["stock"] < 6:  # Too late to save the game.
            moving(page, page.keyboard.press, str(rows[0]))
        else:
            moving(page, pile.tap)
        page.wait_for_timeout(400)
    page.reload()
    child.sees("Stuck!")
    child.board_fits()
    expect(page.locator("#placed")).to_contain_text(re.compile(r"\b[1-9] of "))
    child.press("What went wrong?")
    child.sees("This move lost it")
    expect(page.locator("#placed")).to_contain_text(re.compile(r"\b0 of "))
    child.board_fits()
    expect(page.locator(".mistaken.park")).to_have_text("Pile 1Q✗")
    moving(page, child.press, "Play on from here")
    child.sees("★ Try")
    moving(page, child.press, "Can I still win?")
    child.sees("Yes! You can still win.")


def test_dragging_hints_and_showing_the_sequence(site, room, screen):
    child = screen(TABLET)
    child.sign_in(site, room.classroom, room.students[0])
    page = child.page
    child.choose_game("Play puzzles")
    child.press("Play Full game")
    card, pile = page.locator("[data-source=drawn]"), page.locator("[data-drop=p2]")
    drawn = game_on(page)["table"]["drawn"]
    assert moving(page, card.drag_to, pile)["table"]["piles"][2] == [drawn]
    assert moving(page, child.press, "Undo")["table"]["drawn"] == drawn
    child.press("More")
    moving(page, page.get_by_label("All its numbers").check)
    child.sees("This is deal")
    child.press("Back")
    child.sees(moving(page, child.press, "Hint")["hint"]["reason"])
    expect(page.locator(".sequence").nth(1)).to_have_text("24681012135791113")
    child.board_fits()
    for name in ("More", "Give up", "Yes"):
        child.press(name)
    child.sees("You stopped at 0 of 48")


def test_a_live_session_of_puzzles(site, room, screen):
    room.open(mode="calculation", variant="seven")
    child = Child(screen(PHONE), room, room.students[0])
    child.screen.sees("Each row counts on by its own step.")
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}{room.path}")
    teacher.press("Start")
    child.says("Puzzle 1 · Level 1")
    game = child.game
    for move in solution_of(game):
        if move.from_pile is not None:
            child.page.locator(f"[data-source={move.source}]").press("Enter")
        moving(child.page, child.page.locator(f"[data-target={move.target}]").press, "Enter")
    teacher.sees("Puzzle 1: won")
    child.screen.press("Next puzzle")
    child.says("Puzzle 2")
    room.order("pause")
    child.says("Eyes on your teacher")
    room.order("resume")
    console = teacher.page.url
    teacher.page.goto(f"{console}projector/")
    teacher.sees("1 has solved it")
    room.order("end")
    child.screen.sees("Your class placed 18 cards.")
    teacher.page.goto(console)
    teacher.sees("1 of 1 won a puzzle")
