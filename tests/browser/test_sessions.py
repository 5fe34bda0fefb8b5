import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.people import Child, signed_in_teacher
from tests.browser.screens import LAPTOP, PHONE, TABLET
from tests.support.deals import solve
from tests.support.rooms import Room, wrong_expression


def decline_all(children):
    while (game := children[0].game)["phase"] == "calling":
        for child in children:
            offer = child.game["offer"]
            if offer and offer["may_call"] and offer["owner"] == game["offer"]["owner"]:
                with child.page.expect_response("**/moves/"):
                    child.screen.press("No thanks")


def test_a_classic_game_is_played_to_its_winner(site, token, screen):
    room = Room(site, ["Badger", "Lynx", "Otter", "Wren", "Puffin"], token)
    room.order("end")
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}")
    teacher.press("Sessions")
    teacher.page.get_by_text("More options").click()
    teacher.page.get_by_label("Cards", exact=True).select_option("classic")
    teacher.page.get_by_label("Seconds to call").fill("120")
    teacher.sees("Way to play")
    teacher.press("Open the session")
    teacher.sees("0 of 5 have joined")
    room.path = re.search(r"sessions/[^/]+/", teacher.page.url)[0]
    with teacher.page.expect_popup() as opened:
        teacher.press("Open the projector")
    projector = teacher.on(opened.value)

    sizes = zip(room.students, (PHONE, LAPTOP, TABLET), strict=False)
    children = [Child(screen(size), room, record) for record, size in sizes]
    children[0].screen.sees("Wait for your teacher to start.")
    projector.sees("3 have joined")
    projector.sees(room.classroom["join_code"])
    teacher.press("Start")
    children[0].screen.sees("Round 1")
    children[0].screen.board_fits()

    late = Child(screen(PHONE), room, room.students[3])
    late.screen.sees("You are in next round")
    children[1].page.get_by_label("Your answer").fill("1 +")
    hand = children[1].page.locator("#hand").inner_text()
    children[1].page.reload()
    expect(children[1].page.get_by_label("Your answer")).to_have_value("1 +")
    assert children[1].page.locator("#hand").inner_text() == hand

    # The cards are really shuffled, so the parts go to whoever can play them.
    first = children[0].game["id"]
    passer, *others = sorted(children, key=lambda child: solve(child.game) is None)
    bungler, caller = sorted(others, key=lambda child: solve(child.game) is None)
    passed = passer.game
    assert solve(passed) and solve(bungler.game), "two hands in three nearly always have a way"  # noqa: PT018
    passer.write(None)
    passer.screen.sees("Waiting for")
    bungler.play()
    caller.write(solve(caller.game) or wrong_expression(caller.game))
    won = bungler.game["score"]
    bungler.screen.sees("Can you make")
    bungler.screen.board_fits()
    bungler.screen.press("Calculae!")
    caller.says(f"{bungler.name} is trying these cards.")
    bungler.write(wrong_expression(passed))
    caller.screen.press("Calculae!")
    caller.says("You called!")
    caller.write(solve(passed))
    bungler.screen.sees(f"You lose {min(won, 3)} cards.")
    passer.screen.sees("Calculae! on your cards")
    passer.screen.board_fits()
    assert bungler.game["score"] == max(0, won - 3)
    assert caller.game["last_round"]["plays"][-1]["outcome"] == "correct"

    for child in children:
        child.screen.press("Next")
    children.append(late)
    while late.game["id"] == first:
        for child in children:
            child.play()
        decline_all(children)
        for child in children:
            child.screen.press("Next")
    over = late.page.request.get(f"{site.url}/api/v1/games/{first}/").json()
    assert over["finished"]
    for child in children:
        has_won = child.name in [over["seats"][seat]["name"] for seat in over["winners"]]
        child.screen.sees(
            re.compile(
                "You (win|share the win)!" if has_won else "^(?!You ).* (wins|share the win)!"
            )
        )
    late.screen.press("Next game")
    late.says("Round 1")

    total = sum(seat["score"] for seat in over["seats"])
    projector.sees(f"{total} cards won together")
    teacher.sees(f"Cards won by the class: {total}")
    teacher.press("End")
    teacher.press("End the session")
    teacher.sees("4 of 5 took part")
    expect(teacher.page.get_by_text("Absent").locator("..")).to_contain_text("Puffin")
    late.screen.sees("That is all for now")
    projector.sees("Well played!")


def test_with_the_stream_blocked_play_goes_on_by_polling(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token, answering="expression")
    blocked = screen()
    blocked.page.route("**/events/", lambda route: route.abort())
    child = Child(blocked, room, room.students[0])
    child.says("You are in!")
    [other] = room.arrive(room.students[1:])
    room.order("start")
    child.play()
    child.says("Waiting for Lynx")
    other.answer()
    blocked.press("Next")
    child.says("Round 2 of 10")
    blocked.expects_failed_requests()


def test_eyes_on_me_holds_an_answer_in_flight_and_loses_nothing_typed(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token, mode="together", answering="expression")
    typing, sending = (Child(screen(PHONE), room, record) for record in room.students)
    sending.says("You are in!")
    room.order("start")
    typing.page.get_by_label("Your answer").fill("3 ×")
    typing.screen.board_fits()
    sending.page.route("**/moves/", lambda route: (room.order("pause"), route.continue_()), times=1)
    sending.play()
    typing.screen.sees("Eyes on your teacher")
    for key in ("Escape", "Escape", "7"):
        typing.page.keyboard.press(key)
        typing.says("Eyes on your teacher")
    room.order("resume")
    sending.says("You win")
    expect(typing.page.get_by_label("Your answer")).to_have_value("3 ×")
    typing.screen.sees(f"Class: {sending.game['score']} of 40")
    sending.screen.expects_failed_requests()


def test_a_child_in_a_drill_is_asked_into_a_session_and_frozen_with_it(site, token, screen):
    room = Room(site, ["Badger"], token)
    room.order("end")
    token.post("assignments/", json={"classroom": room.classroom["id"], "answering": "expression"})
    phone = screen(PHONE)
    phone.sign_in(site, room.classroom, room.students[0])
    page = phone.page
    with page.expect_response(lambda r: "me/session/" in r.url and "/play/" in r.frame.url):
        phone.start_drill()
    page.get_by_label("Your answer").fill("3 +")

    room.open(mode="together")
    phone.sees("Your class is playing!")
    phone.press("Not now")
    room.order("start")
    phone.press("Not now")  # Asked again, since the others have begun.
    room.order("pause")
    cover = page.get_by_role("dialog", name="Eyes on your teacher")
    for key in ("Escape", "Escape", "7"):
        expect(cover).to_be_visible()
        page.keyboard.press(key)
    expect(cover).to_be_visible()
    room.order("resume")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_label("Your answer")).to_have_value("3 +")

    room.open(mode="together")
    phone.press("Join in")
    expect(page.get_by_role("heading", name="You are in!")).to_be_visible()


def test_one_hand_goes_from_home_to_the_projector_and_the_console_helps(site, token, screen):
    room = Room(site, ["Badger", "Lynx"], token)
    room.order("end")
    phone = screen(PHONE)
    phone.sign_in(site, room.classroom, room.students[0])
    room.open(mode="one_hand", answering="expression")
    phone.press("Join in")
    phone.sees("You are in!")
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}{room.path}")
    teacher.press("Lynx")
    teacher.press("Reset PIN")
    teacher.sees("Reset the PIN for Lynx?")
    teacher.press("Reset PIN")
    teacher.sees("The new PIN is")
    pin = teacher.page.locator(".pin code").inner_text()
    other = Child(screen(), room, room.students[1] | {"pin": pin})
    teacher.press("Remove from the session")
    other.screen.sees("Take a break")
    teacher.press("Start")
    teacher.press("Lynx")
    teacher.press("Readmit")
    other.play()
    other.screen.sees("Is there a different way?")
    way = other.game["last_round"]["play"]["written"]
    teacher.page.goto(f"{teacher.page.url}projector/")
    teacher.sees("1 of 2 have answered")
    teacher.page.get_by_role("button", name="Show the ways").dblclick(delay=150)
    teacher.sees(f"{way} = ")
    phone.sees("Look at the big screen")
    teacher.page.wait_for_timeout(700)
    teacher.press("Next hand")
    phone.sees("Tap or type a way")
    phone.board_fits()


def test_a_child_plays_the_robots_at_home(site, token, screen):
    room = Room(site, ["Badger"], token)
    room.order("end")
    phone = screen(PHONE)
    phone.sign_in(site, room.classroom, room.students[0])
    phone.choose_game("Climb")
    phone.press("Play two robots at once")
    phone.sees("Gizmo")
    phone.press("Pass")
    onward = phone.page.get_by_role("button", name=re.compile("^(Next|No thanks)$"))
    while onward.inner_text() != "Next":
        with phone.page.expect_response("**/moves/"):
            onward.click()
        phone.page.wait_for_timeout(100)
    phone.press("Next")
    phone.sees("Round 2 of 6")
    expect(phone.page.locator("#hand-in")).to_be_visible()
    phone.board_fits()


def test_a_child_solves_the_hand_of_the_day_and_opens_a_robot(site, token, screen):
    room = Room(site, ["Badger"], token)
    room.order("end")
    phone, client = screen(PHONE), site.student(room.classroom, room.students[0])
    phone.sign_in(site, room.classroom, room.students[0])
    phone.choose_game("Try it")
    game = phone.game()
    phone.board_fits()
    phone.press("Write it all in one go")
    for expression in (wrong_expression(game), solve(game)):
        phone.page.get_by_label("Your answer").fill(str(expression))
        phone.press("Hand in")
        if isinstance(expression, str):
            phone.press("Try again")
    phone.sees("You found a new way!")

    phone.page.goto(f"{site.url}/ladder/")
    phone.sees("Wake me up")
    phone.press("Play Bolt")
    phone.game()
    phone.board_fits()
    phone.page.goto(f"{site.url}/play/{beat_the_next_robot(client)}/")
    phone.sees("Next up: Gizmo!")
    phone.press("Play Gizmo")
    assert phone.game()["ladder"]["robot"]["key"] == "gizmo"


def beat_the_next_robot(client):
    """Asking for the game again also deals its next round."""
    while True:
        game = client.post("games/", json={"mode": "ladder"}).json()
        offer = game["offer"] or {}
        move = {"type": "answer", "expression": str(solve(game | offer))}
        if offer.get("may_call"):
            move = {"type": "call"}
        move |= {"round": game["round"], "owner": offer.get("owner")}
        key = {"Idempotency-Key": str(game["version"])}
        reply = client.post(f"games/{game['id']}/moves/", json=move, headers=key).json()
        if reply["game"]["ladder"]["outcome"] == "won":
            return game["id"]


def test_a_reload_after_the_session_ends_shows_the_same_ending(site, token, screen):
    room = Room(site, ["Badger"], token, mode="together", answering="expression")
    child = Child(screen(PHONE), room, room.students[0])
    room.order("start")
    child.play()
    room.order("end")
    child.says("That is all for now")
    ending = child.page.locator("#finish").text_content()
    child.page.reload()
    expect(child.page.locator("#finish")).to_have_text(ending)


def test_a_double_tap_on_a_report_acts_once(site, token, screen):
    room = Room(site, ["Badger"], token)
    due = datetime.now(UTC) + timedelta(days=2)
    given = {"classroom": room.classroom["id"], "due_at": due.isoformat()}
    drill = f"assignments/{token.post('assignments/', json=given).json()['id']}/"
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}{drill}")
    sent = []
    teacher.page.on("request", lambda each: each.method == "PATCH" and sent.append(each))
    box = teacher.page.get_by_role("button", name="A week more").bounding_box()
    for _ in range(2):  # Not `dblclick`: a tablet may count each tap as a first click.
        teacher.page.mouse.click(box["x"] + 5, box["y"] + 5)
    expect(teacher.page.locator("#report small", has_text="Due")).to_be_visible()
    assert len(sent) == 1
