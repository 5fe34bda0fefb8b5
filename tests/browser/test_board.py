import pytest
from playwright.sync_api import expect

from games.rules.expression.tree import work_out
from tests.browser.reactions import WATCH
from tests.browser.screens import LAPTOP, PHONE, TABLET
from tests.support.deals import solve
from tests.support.processes import Lesson, send


def at_the_board(screen, lesson, *size, button=None, **options):
    student = screen(*size, **options)
    student.sign_in(lesson.server, lesson.classroom, lesson.students[0])
    student.choose_game(button) if button else student.start_drill()
    return student, student.game()


@pytest.mark.parametrize("size", [LAPTOP, TABLET, PHONE], ids=str)
def test_the_board_fits_with_large_targets(site, screen, size):
    student, _ = at_the_board(
        screen, Lesson(site, ["Hippopotamus-Rhinoceros"], 5, rounds=100), size
    )
    student.board_fits()
    student.press("Go step by step")
    student.press("Hand in")
    student.board_fits()
    student.press("How to play")
    student.sees("You win every card")
    student.press("Got it")
    student.press("Pass")
    student.sees("Here is a way")
    student.board_fits()


def test_a_drill_by_keyboard_alone_with_animation_on(site, screen):
    lesson = Lesson(site)
    student, _ = at_the_board(screen, lesson, reduced_motion="no-preference")
    student.page.evaluate(WATCH)
    for _ in range(3):
        for step in work_out(solve(student.game())):
            student.page.keyboard.type(f"{step.left}{step.op}{step.right}={step.value}\n")
        student.page.keyboard.press("Enter")
        expect(student.page.locator("#verdict").get_by_text("You win")).to_be_visible()
        assert student.page.evaluate("moods.at(-1)") == "cheer"
        student.page.keyboard.press("Enter")
    expect(student.page.locator("#finish")).to_contain_text("You made 3 of 3")


def test_work_in_progress_survives_a_reload_and_a_refusal(site, screen):
    student, game = at_the_board(screen, Lesson(site))
    a, b = (card["rank"] for card in game["hand"][:2])
    student.tap_step(a, "+", b, 77)
    student.page.reload()
    expect(student.page.locator(".tile b")).to_have_text("77")
    student.press("Write it all in one go")
    student.page.keyboard.type("20 + 20\n")
    student.sees("You have no 20 card.")
    student.page.reload()
    expect(student.page.get_by_label("Your answer")).to_have_value("20 + 20")
    student.expects_failed_requests()


def test_an_answer_whose_reply_is_lost_is_resent_and_counts_once(site, screen):
    lesson = Lesson(site)
    student, _ = at_the_board(screen, lesson)
    student.page.route("**/moves/", lambda route: (route.fetch(), route.abort()))
    student.press("Pass")
    expect(student.page.locator("#connection")).to_contain_text("Reconnecting")
    student.page.unroute_all(behavior="wait")
    student.sees("Here is a way")
    expect(student.page.locator("#connection")).to_be_empty()
    assert lesson.figures()[0]["rounds"] == 1
    student.expects_failed_requests()


def test_an_unsent_answer_is_sent_after_a_reload(site, screen):
    student, game = at_the_board(screen, Lesson(site, answering="expression"))
    student.page.route("**/moves/", lambda route: route.abort())
    student.page.keyboard.type(f"{solve(game)}\n")
    expect(student.page.locator("#connection")).to_contain_text("Reconnecting")
    board = student.page.url
    student.page.goto("about:blank")
    student.page.unroute_all()
    student.page.goto(board)
    student.sees("You win")
    student.expects_failed_requests()


def test_a_board_left_behind_catches_up(site, screen):
    lesson = Lesson(site)
    student, _ = at_the_board(screen, lesson)
    send(*lesson.sit_down(), {"type": "pass"}, "elsewhere")
    student.press("Pass")
    student.sees("Round 2 of 3")
    student.expects_failed_requests()


def test_classic_with_a_joker_to_a_personal_best(site, screen):
    lesson = Lesson(site)
    student, game = at_the_board(screen, lesson, PHONE, button="Play Classic")
    client = site.student(lesson.classroom, lesson.students[0])

    def pass_until(is_wanted, game):
        while not is_wanted(game):
            game = send(client, game, {"type": "pass"}, str(game["round"])).json()["game"]
            if game["finished"]:  # About one game in 240 leaves both Jokers undealt.
                game = client.post("games/", json={"mode": "classic"}).json()
        student.page.evaluate("localStorage.clear()")  # Or it would first show a round it missed.
        student.page.goto(f"{site.url}/play/{game['id']}/")
        return game

    game = pass_until(lambda game: not all(card["rank"] for card in game["hand"]), game)
    student.page.locator("#hand .joker").first.click()
    student.sees("What number is your Joker?")
    student.press("13")
    expect(student.page.get_by_label("Your answer")).to_have_value("13")
    student.press("Undo")

    game = pass_until(lambda game: game["round"] == game["rounds"] and solve(game), game)
    student.page.get_by_label("Your answer").type(f"{solve(game)}\n")
    student.press("Finish")
    best = int(student.page.locator("#finish .result b").inner_text())
    student.page.locator(".bar").get_by_role("link").click()
    student.show_games()
    student.sees(f"Your best: {best} cards")


def test_a_double_tap_on_next_does_not_pass_the_next_round(site, screen):
    lesson = Lesson(site)
    student, _ = at_the_board(screen, lesson, PHONE)
    place = student.page.locator("#pass").bounding_box()
    student.press("Pass")
    expect(student.page.get_by_role("button", name="Next")).to_be_focused()
    tapped = student.page.evaluate(
        """({x, y}) => {
            document.activeElement.click();
            return document.elementFromPoint(x + 20, y + 20).id;
        }""",
        place,
    )
    assert tapped != "pass"
    student.sees("Round 2 of 3")


def test_hints_a_second_try_a_check_question_and_the_review(site, screen):
    lesson = Lesson(site, check_questions=True, focus="operation", operation="/")
    student, game = at_the_board(screen, lesson, PHONE)

    def hand_in(way):
        for step in work_out(way):
            student.tap_step(step.left, step.op, step.right, step.value)
        student.press("Hand in")

    first = work_out(solve(game))[0]
    for hint in ("Try these cards", "Start ", f"= {first.value}."):
        student.press("Hint")
        student.sees(hint)
    hand_in(solve(game))
    student.sees("You win")
    student.board_fits()
    student.press("Next")

    way = solve(student.game())
    first = work_out(way)[0]
    student.tap_step(first.left, first.op, first.right, 500)
    student.press("Hand in")
    student.press("Hand in")
    student.sees("not 500")
    student.press("Try again")
    student.tap_number(first.left)
    student.page.reload()
    expect(student.page.locator("#left")).to_have_text(str(first.left))
    student.press("Undo")
    hand_in(way)
    student.sees("That works!")
    student.press("Next")

    check = student.game()["check"]
    student.sees(f"What is {check['left']} ÷ {check['right']}?")
    student.board_fits()
    expect(student.page.locator("#result b").first).to_be_hidden()
    student.page.keyboard.type(f"{check['left'] // check['right']}\n")
    student.sees("Yes!")
    student.press("Next")
    student.press("Pass")
    student.press("Finish")
    student.sees("Worth another look")
    expect(student.page.locator(".review > li")).to_have_count(2)

    student.page.goto(f"{site.url}/progress/")
    student.sees("My fact map")
    divisions = student.page.request.get(f"{site.url}/api/v1/me/progress/").json()["facts"]["/"]
    [checked] = (each for each in divisions if each["status"] == "known")
    # After a miss, one right answer may still leave the model in doubt.
    cell = student.page.locator(f".fact-map [title^='{check['left']} ÷ {check['right']}:']")
    expect(cell).to_have_class(checked["state"])
    [figures] = lesson.figures()
    assert (figures["rounds"], figures["solved"], figures["hinted"]) == (3, 0, 1)
