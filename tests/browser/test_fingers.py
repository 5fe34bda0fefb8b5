"""The boards under quick, impatient and imprecise fingers, and on the smallest screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.test_puzzles import game_on, solution_of
from tests.support.processes import Lesson

SMALL_SCREENS = [(640, 360), (844, 390), (320, 568), PHONE]
FITS = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight;
}"""
HIDDEN_NUMBERS = """() => [...document.querySelectorAll(".stack-of b")].filter((number) => {
    const {left, top, width, height} = number.getBoundingClientRect();
    const isShown = ([x, y]) =>
        number.parentNode.contains(document.elementFromPoint(left + x * width, top + y * height));
    return height < 8 || ![[0.1, 0.2], [0.9, 0.8]].every(isShown);
}).length"""


@pytest.fixture
def child(screen):
    return screen(PHONE, has_touch=True)


def sit(child, lesson):
    """Sign the browser in. Gives the same child's API client, and their drill's game."""
    client, game = lesson.sit_down()
    cookies = [{"name": n, "value": v, "url": lesson.server.url} for n, v in client.cookies.items()]
    child.page.context.add_cookies(cookies)
    return client, game


def show(child, site, game, **changes):
    """Open the board, with some of the game as the test needs it."""
    if changes:
        child.page.route(f"**/games/{game['id']}/", lambda r: r.fulfill(json=game | changes))
    child.page.goto(f"{site.url}/play/{game['id']}/")
    expect(child.page.locator("#board")).to_be_visible()


def hand(*ranks):
    return [{"rank": rank, "suit": "clubs"} for rank in ranks]


def move(client, game, kind, **details):
    body, key = {"type": kind, "turn": game["turn"], **details}, str(game["turn"])
    reply = client.post(f"games/{game['id']}/moves/", json=body, headers={"Idempotency-Key": key})
    return reply.raise_for_status().json()["game"]


def double_tap(child, name):
    button = child.page.get_by_role("button", name=name, exact=True)
    box = button.bounding_box()
    button.tap()
    child.page.wait_for_timeout(150)
    child.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def fits_small_screens(child):
    for width, height in SMALL_SCREENS:
        child.page.set_viewport_size({"width": width, "height": height})
        child.page.evaluate(
            "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"
        )
        assert child.page.evaluate(FITS), (width, height)
        assert child.page.evaluate(HIDDEN_NUMBERS) == 0, (width, height)
        child.board_fits()


def test_a_double_tap_acts_once(site, child):
    _, game = sit(child, Lesson(site))
    show(child, site, game)
    page, sent = child.page, []
    page.on("request", lambda r: r.method == "POST" and sent.append(r.post_data_json["type"]))
    double_tap(child, "Hint")
    a, b = (card["rank"] for card in game["hand"][:2])
    child.tap_step(a, "+", b, 500)
    double_tap(child, "Hand in")
    expect(page.locator("#prompt")).to_contain_text("or press Hand in again")
    assert sent == ["hint"]
    double_tap(child, "Hand in")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    double_tap(child, "Try again")
    expect(page.locator("#prompt")).to_have_text("This try is just for practice.")
    assert sent == ["hint", "steps"]


def test_a_tapped_card_is_the_one_lifted_and_handed_in(site, child):
    _, game = sit(child, Lesson(site))
    show(child, site, game, hand=hand(7, 3, 4, 6, 9), result=24)
    child.tap_step(7, "-", 3, 4)
    child.press("4 of clubs")
    expect(child.page.locator("#hand [aria-pressed=true]")).to_have_accessible_name("4 of clubs")
    child.page.route("**/moves/", lambda route: None)
    with child.page.expect_request("**/moves/") as sent:
        child.page.keyboard.type("*6\n24\n\n")
    assert sent.value.post_data_json["from_hand"] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("keys", "tile"),
    [
        ("8/3\n8/3\n8/3*9\n24\n", "24 (8/3) × 9"),  # With another 8 and 3 in the hand.
        ("9/8\n9/8\n9/8*8\n9\n", "9 (9/8) × 8"),
        ("8/3\n8/3\n9*8/3\n24\n", "24 9 × (8/3)"),
        ("3-8\n-5\n-5+9\n4\n", "4 (−5) + 9"),
    ],
)
def test_any_tile_can_be_typed(site, child, keys, tile):
    _, game = sit(child, Lesson(site))
    show(child, site, game, hand=hand(8, 3, 8, 3, 9), result=50)
    child.page.keyboard.type(keys)
    expect(child.page.locator(".tile")).to_have_text([tile])


def test_a_bracket_is_tapped_into_the_middle(site, child):
    _, game = sit(child, Lesson(site, level=5))
    show(child, site, game, hand=hand(4, 12, 1, 2, 9), result=52)
    field = child.page.get_by_label("Your answer")
    for name in ("4 of clubs", "times", "12 of clubs", "plus", "1 of clubs", "close bracket"):
        child.press(name)
    field.evaluate("(field) => field.setSelectionRange(4, 4)")
    child.press("open bracket")
    expect(field).to_have_value("4 × (12 + 1)")
    for name in ("9 of clubs", "minus", "Undo", "Undo"):
        child.press(name)
    expect(field).to_have_value("4 × (12 + 1)")


def test_a_drill_fits_small_screens(site, child):
    _, game = sit(child, Lesson(site, ["Hippopotamus-Rhinoceros"], 5, focus="all_five"))
    show(child, site, game)
    fits_small_screens(child)
    child.press("Go step by step")
    fits_small_screens(child)
    child.press("Write it all in one go")
    a, b, c, d, e = (card["rank"] for card in game["hand"])
    child.page.keyboard.type(f"({a}-{b})/{c}-{d}*{e}\n")
    expect(child.page.locator("#verdict h2")).to_be_visible()
    fits_small_screens(child)


def test_a_puzzle_fits_small_screens_and_a_long_pile_shows_every_number(site, child):
    client, _ = sit(child, Lesson(site))
    game = client.post("games/", json={"mode": "puzzle", "variant": "full"}).json()
    piles = [[10 + at % 4 for at in range(length)] for length in (24, 12, 6, 2)]
    show(child, site, game, turn=44, table=game["table"] | {"piles": piles})
    fits_small_screens(child)


def test_a_slow_puzzle_says_so_and_keeps_quick_keys(site, child):
    client, _ = sit(child, Lesson(site))
    game = move(client, client.post("games/", json={"mode": "puzzle"}).json(), "hint")
    show(child, site, game)
    page, held = child.page, []
    page.route("**/moves/", lambda route: route.continue_() if held else held.append(route))
    page.keyboard.type("qwe")
    expect(page.locator("#connection")).to_have_text("One moment …", timeout=5000)
    page.keyboard.type("rrr")
    held[0].continue_()
    expect(page.locator(".stack-of li")).to_have_count(3)
    expect(page.locator("#connection")).to_be_empty()
    assert [len(pile) for pile in game_on(page)["table"]["piles"]] == [1, 1, 1, 0]


def waiting_puzzles(child, site):
    child.page.goto(site.url)
    child.choose_game("Play puzzles")
    child.page.wait_for_url(lambda url: url != f"{site.url}/")
    links = child.page.get_by_role("link", name="Keep going").all()
    return [link.get_attribute("href").split("/")[2] for link in links]


def test_an_assignments_last_puzzle_is_reached_after_playing_on(site, child):
    lesson = Lesson(site)
    puzzles = {"classroom": lesson.classroom["id"], "game": "calculation", "rounds": 1}
    lesson.drill = lesson.post("assignments/", **puzzles)
    client, assigned = sit(child, lesson)
    move(client, move(client, assigned, "give_up"), "undo", to=0)
    assert waiting_puzzles(child, site) == [assigned["id"]]


def test_a_new_free_puzzle_hides_no_other(site, child):
    client, _ = sit(child, Lesson(site))
    free = [client.post("games/", json={"mode": "puzzle", "number": n}).json() for n in (1, 2)]
    assert waiting_puzzles(child, site) == [free[1]["id"], free[0]["id"]]
    child.sees("Also waiting")
    child.page.go_back()
    expect(child.page.get_by_text("2 puzzles are waiting")).to_be_visible()


def test_after_a_win_the_next_puzzle_invites_counting(site, child):
    client, _ = sit(child, Lesson(site))
    game = client.post("games/", json={"mode": "puzzle", "variant": "seven"}).json()
    for each in solution_of(game):
        game = move(client, game, "place", move=str(each))
    child.page.goto(f"{site.url}/play/{game['id']}/")
    child.press("Next puzzle")
    child.sees("Can you count on by yourself")
    fits_small_screens(child)
    child.press("I will count!")
    expect(child.page.locator(".to-come b")).to_have_text(["?"] * 3)
