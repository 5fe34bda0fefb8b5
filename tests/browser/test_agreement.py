"""The child, the console, the projector and the summary agree, before a reload and after."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.people import Child, signed_in_teacher
from tests.browser.screens import PHONE
from tests.support.deals import solve, steps_move, winning_moves
from tests.support.rooms import Room, wrong_expression


def shows(screen, text):
    expect(screen.page.get_by_text(text).filter(visible=True).first).to_be_visible()


def console_of(room, screen):
    teacher = signed_in_teacher(screen, room.server)
    teacher.page.goto(f"{room.server.url}/teach/{room.class_path}{room.path}")
    return teacher


def adding_up(game):
    """All five cards, one step at a time."""
    total, *ranks = (card["rank"] for card in game["hand"])
    return steps_move("; ".join(f"{total} + {rank} = {(total := total + rank)}" for rank in ranks))


def test_a_fault_inside_closed_options_is_shown(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token)
    teacher = signed_in_teacher(screen, site)
    page = teacher.page
    page.goto(f"{site.url}/teach/{room.class_path}sessions/")
    page.get_by_text("More options").click()
    page.get_by_label("Rounds in a game").fill("0")
    page.get_by_text("More options").click()
    teacher.press("Open the session")
    expect(page.locator(".has-error").get_by_label("Rounds in a game")).to_be_focused()
    page.get_by_text("The same cards for all").click()  # That way hides the faulty field.
    teacher.press("Open the session")
    shows(teacher, "0 of 2 have joined")


def test_a_table_from_the_lobby_to_its_winner(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token, rounds=1, calls=False, answering="expression")
    teacher = console_of(room, screen)
    page = teacher.page
    child = Child(screen(PHONE), room, room.students[0])
    [other] = room.arrive(room.students[1:])
    teacher.press("Eyes on me")
    child.says("Eyes on your teacher")
    shows(teacher, "Every screen is frozen")
    room.order("start")
    child.play()
    other.play({"type": "pass"})
    child.says("Passed")
    other.game("choosing")
    child.page.reload()
    child.says(re.compile(r"You win \d cards"))
    child.screen.press("Next")
    child.says("You win!")
    child.page.reload()
    child.says("You win!")
    child.screen.press("Next game")
    child.page.reload()
    expect(child.page.locator("#hand-in")).to_be_visible()

    room.order("end")
    child.says("That is all for now")
    teacher.sees("Winners")
    expect(page.get_by_role("region", name="Winners").get_by_role("link")).to_have_text(["Badger"])


def test_a_game_ended_before_any_round_is_won_by_nobody(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token)
    child = Child(screen(PHONE), room, room.students[0])
    child.says("You are in!")
    room.arrive(room.students[1:])
    room.order("start")
    expect(child.page.locator("#hand-in")).to_be_visible()
    held = []  # A slow screen learns of the end from its own refused move.
    child.page.route("**/me/", lambda route: held.append(route))
    room.order("end")
    child.screen.press("Pass")
    title = child.page.locator("#finish").get_by_role("heading")
    expect(title).to_have_text("The game was stopped")
    child.page.unroute("**/me/")
    child.says("That is all for now")
    child.screen.expects_failed_requests()


def test_sums_stay_whole_at_a_table_and_on_the_console(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token, calls=False)
    child = Child(screen(PHONE), room, room.students[0])
    child.says("You are in!")
    [other] = room.arrive(room.students[1:])
    room.order("start")
    other.play(adding_up(other.game("choosing")))
    child.write(None)
    expect(child.page.locator(".plays")).to_contain_text("=")
    assert child.screen.broken_sums() == set()

    child.page.goto("about:blank")
    room.open(mode="one_hand")
    for pupil in room.started():
        pupil.play(adding_up(pupil.game()))
    teacher = console_of(room, screen)
    expect(teacher.page.locator(".ways code").first).to_contain_text("=")
    assert teacher.broken_sums() == set()


def test_one_hand_keeps_a_later_way_and_together_tells_each_milestone(site, token, screen):
    room = Room(site, ["Badger"], token, mode="one_hand", answering="expression")
    child = Child(screen(PHONE), room, room.students[0])
    child.says("You are in!")
    room.order("start")
    expect(child.page.locator("#hand-in")).to_be_visible()
    game = child.game
    child.write(wrong_expression(game))
    child.screen.press("Try again")
    child.write(solve(game))
    child.screen.press("Find another way")
    child.write(wrong_expression(game))
    room.order("show-ways")
    child.says(f"{solve(game)} = {game['result']}")
    child.says("Can you see your way?")
    teacher = console_of(room, screen)
    shows(teacher, "Wrong answers")
    room.order("end")
    teacher.unfold("Each student's figures")
    teacher.sees("and 1 on a later try")
    expect(teacher.page.get_by_text("Solved no round")).to_have_count(0)
    shows(teacher, str(solve(game)))

    child.page.goto("about:blank")  # Or it reloads for the next session, and cuts off our visit.
    room.open(mode="together", goal=1, answering="expression")
    child.page.goto(f"{site.url}/live/")
    child.says("You are in!")
    room.order("start")
    child.play()
    news = f"We reached {child.game['score']}!"
    child.says(news)
    child.screen.board_fits()
    for path in ("projector/", ""):
        teacher.page.goto(f"{site.url}/teach/{room.class_path}{room.path}{path}")
        shows(teacher, news)
    room.order("end")
    shows(teacher, f"1 of 1 took part. Cards won: {child.game['score']}. {news}")
    expect(child.page.locator("#finish")).to_contain_text(news)


def test_a_late_drill_from_its_due_time_to_its_end_screen(site, token, screen):
    room = Room(site, ["Badger"], token)
    room.order("end")
    token.patch(room.class_path, json={"time_zone": "UTC"}).raise_for_status()
    drill = {"classroom": room.classroom["id"], "rounds": 2, "answering": "expression"}
    soon = datetime.now(UTC) + timedelta(seconds=2)
    later = (soon + timedelta(days=3)).replace(hour=14, minute=30)
    first, _ = (
        token.post("assignments/", json=drill | {"due_at": due.isoformat()}).json()["id"]
        for due in (soon, later)
    )
    phone = screen(PHONE)
    page = phone.page
    phone.sign_in(site, room.classroom, room.students[0])
    page.wait_for_timeout(max(0, (soon - datetime.now(UTC)).total_seconds() * 1000))
    page.reload()
    phone.sees(f"Due {later:%A} {later.day} {later:%B} at 14:30")
    expect(page.get_by_text("Late, but you can still do it.")).to_have_count(1)

    phone.start_drill()
    page.get_by_label("Your answer").fill(str(solve(phone.game())))
    phone.press("Hand in")
    shows(phone, "You win")
    page.reload()
    phone.sees("You win")
    phone.press("Next")
    page.reload()
    shows(phone, "Round 2 of 2")
    with page.expect_response("**/moves/"):
        phone.press("Hint")
    page.get_by_label("Your answer").fill(str(solve(phone.game())))
    phone.press("Hand in")
    phone.press("Finish")
    expect(page.locator("#finish")).to_contain_text("You made 1 of 2 gold numbers")
    phone.sees("You made 1 more with a hint.")
    [as_the_teacher_sees] = token.get(f"assignments/{first}/students/").json()["results"]
    assert as_the_teacher_sees["solved"] == 1


def test_a_calculation_summary_has_the_cards_of_an_unfinished_puzzle(site, token, screen):
    room = Room(site, ["Badger"], token, mode="calculation", variant="seven")
    [pupil] = room.started()
    for move in winning_moves(pupil.game()):
        if not pupil.place()["own_total"]:
            game = pupil.game()
            body = {"type": "place", "turn": game["turn"], "move": move}
            key = {"Idempotency-Key": str(game["turn"])}
            pupil.client.post(f"games/{game['id']}/moves/", json=body, headers=key)
    room.order("end")
    teacher = console_of(room, screen)
    expect(teacher.page.locator("main")).to_contain_text("Cards placed by the class: 1")
    expect(teacher.page.locator("[data-heading='Cards placed']")).to_contain_text("1 of ")
