"""A class that reads Spanish, and writes · and : for × and ÷."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.people import Child, signed_in_teacher
from tests.browser.screens import PHONE
from tests.support.deals import steps_move
from tests.support.processes import ROOT, Lesson, Server
from tests.support.rooms import Room

# The `calcroom` command, with known cards for the first drill.
STACKED = f"""
import sys; sys.path.insert(0, {str(ROOT)!r})
import os; os.environ["DJANGO_SETTINGS_MODULE"] = "calcroom.settings"
if sys.argv[1] == "serve":
    import django; django.setup()
    from pytest import MonkeyPatch
    from tests.support.deals import stack_the_deck
    stack_the_deck(MonkeyPatch()).extend([((12, 4, 3, 8, 13), 24)] * 4)
from calcroom.cli import main; main()
"""
TYPED = re.compile("2×2|6÷2|A × B · C")  # In names and titles.
ALL_THE_WORDS = """[document.body.innerText, ...[...document.querySelectorAll("body *")].flatMap(
    (each) => [each.getAttribute("title"), each.getAttribute("aria-label")])].join(" ")"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), (sys.executable, "-c", STACKED)) as server:
        yield server.start()


def reads(screen, text):
    """The text shows, and no × or ÷ does, except in what someone typed."""
    expect(screen.page.get_by_text(text).filter(visible=True).first).to_be_visible()
    assert not re.findall(".*[×÷].*", TYPED.sub("", screen.page.evaluate(ALL_THE_WORDS)))


def type_keys(page, text):
    """Playwright's own keyboard is American, and has no key for ·."""
    keyboard = page.context.new_cdp_session(page)
    for key in text:
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
    page.keyboard.press("Enter")


def test_a_child_plays_in_spanish_with_dots_by_tapping_and_typing(site, screen):
    lesson = Lesson(site, ["Nutria2×2"], rounds=4, title="Semana 6÷2")
    lesson.teacher.patch(lesson.path, json={"language": "es", "uses_dots": True}).raise_for_status()
    child, [record] = screen(PHONE), lesson.students
    page = child.page

    def on_the_board(text):
        reads(child, text)
        child.board_fits()

    page.goto(f"{site.url}/join/{lesson.classroom['join_code']}/{record['id']}/")
    for digit in record["pin"]:
        child.press(digit)
    reads(child, "¡Hola, Nutria2×2!")
    child.start_drill()

    on_the_board("Elige una carta.")
    for left, sign, right, value in ((12, "dividido entre", 4, "3"), (3, "por", 8, "24")):
        page.locator(f"#hand button:has(b:text-is('{left}'))").first.click()
        child.press(sign)
        child.tap_number(right)
        on_the_board(re.compile(f"¿Cuánto es {left} [·:] {right}"))
        for key in (*value, "OK"):
            page.locator("#pad").get_by_role("button", name=key, exact=True).click()
    child.press("Entregar")
    on_the_board("Ganas 3 cartas.")
    expect(page.locator(".working li")).to_have_text(["12 : 4 = 3", "3 · 8 = 24"])
    child.sees("Siguiente")
    page.keyboard.press("Enter")

    on_the_board("Ronda 2 de 4")
    type_keys(page, "12 : 4 = 3")
    type_keys(page, "3 · 8 = 24")
    page.keyboard.press("Enter")
    on_the_board("Ganas 3 cartas.")
    page.keyboard.press("Enter")

    child.press("Escribirlo todo seguido")
    type_keys(page, "12 :")
    on_the_board("Pon un número después de “:”.")
    type_keys(page, " 4")
    on_the_board("12 : 4 es 3.")
    page.keyboard.press("Enter")
    on_the_board("Este intento es para practicar.")
    type_keys(page, "3 · 8")
    on_the_board("3 · 8 = 24")
    page.keyboard.press("Enter")

    for hint in ("Prueba con estas cartas", "Empieza multiplicando.", "Empieza con"):
        child.press("Pista")
        on_the_board(hint)
    expect(page.locator("#prompt")).to_contain_text(" · ")
    page.get_by_label("Tu respuesta").press_sequentially("3 × 8")
    expect(page.get_by_label("Tu respuesta")).to_have_value("3 × 8")
    page.goto(f"{site.url}/progress/")
    reads(child, "Mi mapa de cálculos")
    child.expects_failed_requests()


def test_reports_and_the_projector_have_only_dots(site, screen, token):
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import tests.support.scripted as s"
    played = site.run("shell", "-c", f"{script}; s.play_for('browser')")
    assert played.returncode == 0, played.stderr
    [classroom] = token.get("classes/").json()["results"]
    path = f"classes/{classroom['id']}/"
    token.patch(path, json={"language": "es", "uses_dots": True}).raise_for_status()
    [drill] = token.get("assignments/").json()["results"]
    token.patch(f"assignments/{drill['id']}/", json={"title": "Week 6÷2"}).raise_for_status()
    teacher = signed_in_teacher(screen, site)

    for tab, text in (
        ("overview", re.compile("7 · 8 = 54.*Week 6÷2")),
        ("facts", "Go over 7 · 8"),
    ):
        teacher.page.goto(f"{site.url}/teach/{path}?tab={tab}")
        expect(teacher.page.locator("#report")).to_contain_text(text)
        reads(teacher, "Dashboard")

    teacher.page.goto(f"{site.url}/teach/{path}")
    teacher.page.get_by_role("link", name="Otter").first.click()
    reads(teacher, "Latest wrong steps")
    teacher.page.locator("a.slip", has_text="7 · 8 = 54").first.click()
    reads(teacher, "7 · 8 = 54")
    assert not re.findall("[×÷]", TYPED.sub("", teacher.page.locator("main").text_content()))

    session = token.post("sessions/", json={"classroom": classroom["id"], "mode": "one_hand"})
    live = f"sessions/{session.json()['id']}/"
    student = token.get(f"{path}students/").json()["results"][0]
    site.student(classroom, student).post(f"{live}join/").raise_for_status()
    token.post(f"{live}start/").raise_for_status()
    teacher.page.goto(f"{site.url}/teach/{path}{live}projector/")
    expect(teacher.page.locator(".token")).to_have_text(["+", "−", "·", ":"])
    teacher.press("Mostrar las maneras")
    reads(teacher, "Mira una manera")


def room_with_dots(site, token, **settings):
    room = Room(site, ["A × B · C", "Lynx"], token, **settings)
    token.patch(room.class_path, json={"uses_dots": True}).raise_for_status()
    return room


def two_highest(game):
    return sorted(card["rank"] for card in game["hand"] if card["rank"])[-2:]


def slip(pupil):
    """Hands in a wrong product, and returns it as the class writes it."""
    a, b = two_highest(pupil.game("choosing"))
    pupil.play(steps_move(f"{a} * {b} = {a * b + 1}"))
    return f"{a} · {b} = {a * b + 1}"


def test_a_table_its_console_and_its_summary_have_only_dots(site, screen, token):
    room = room_with_dots(site, token, style="classic")
    child, [other] = Child(screen(), room, room.students[1]), room.arrive(room.students[:1])
    room.order("start")
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}{room.path}")
    reads(teacher, "Round 1 | making")
    reads(teacher, "A × B · C")

    (a, b), result = two_highest(child.game), child.game["result"]
    wrong = f"{a} : {b}" if a * b == result else f"{a} · {b}"
    child.write(wrong)
    reads(child.screen, wrong)
    slipped = slip(other)
    reads(child.screen, slipped)
    reads(child.screen, re.compile(rf"{wrong} is \S+ Not {result}\."))

    room.order("end")
    teacher.page.reload()
    reads(teacher, slipped)


def test_one_hand_and_a_stuck_child_have_only_dots_on_the_teachers_screens(site, screen, token):
    room = room_with_dots(site, token, mode="one_hand")
    wrong, right = room.started()
    slipped = slip(wrong)
    written = right.answer()["game"]["last_round"]["play"]["written"]
    way = written.replace("×", "·").replace("÷", ":")
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{room.class_path}{room.path}")
    reads(teacher, slipped)
    teacher.page.goto(f"{teacher.page.url}projector/")
    teacher.press("Show the ways")
    reads(teacher, f"{way} = ")

    room.order("end")
    room.open(mode="together", check_questions=False)
    stuck, _ = room.started()
    misses = [slip(stuck) for _ in range(3)]
    teacher.page.goto(f"{site.url}/teach/{room.class_path}{room.path}")
    reads(teacher, "One way:")
    reads(teacher, misses[-1])
