"""What teachers and children see as a class is listed, changed and carried into the next year."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.people import Child, signed_in_teacher
from tests.browser.screens import PHONE
from tests.support.processes import Lesson
from tests.support.rooms import Room

WEAKEN = """
from classroom.models import Skill, Student
from classroom.skill.profile import Profile, Rating
from games.rules.encoding import to_json
weak = {"stored": to_json(Profile(rating=Rating(0.5)))}
for student in Student.objects.filter(name__startswith="Newt"):
    Skill.objects.update_or_create(student=student, defaults=weak)
"""


@pytest.fixture
def teacher(screen, site):
    return signed_in_teacher(screen, site)


@pytest.fixture
def lesson(site, token):
    return Lesson(site, ["Otter", "Wren"], teacher=token, answering="expression")


def visit(screen, lesson, path=""):
    screen.page.goto(f"{lesson.server.url}/teach/{lesson.path}{path}")


def heading(screen):
    return screen.page.get_by_role("heading", level=1)


def listed(screen):
    return screen.page.locator("tbody th")


def at_home(screen, lesson):
    child = screen(PHONE)
    child.sign_in(lesson.server, lesson.classroom, lesson.students[0])
    return child


def test_letters_sort_where_a_reader_looks_for_them(site, token, teacher):
    names = ["Émile", "Lucy", "Łukasz", "Olga", "Øystein", "Zoe"]
    lesson = Lesson(site, names[::-1], teacher=token)
    for path in ("students/", "", f"assignments/{lesson.drill['id']}/"):
        visit(teacher, lesson, path)
        expect(listed(teacher)).to_have_text(names)
    teacher.page.goto(f"{site.url}/join/{lesson.classroom['join_code']}/")
    expect(teacher.page.locator(".names a")).to_have_text(names)


def test_a_teacher_orders_the_class_by_surname(site, token, teacher):
    names = ["Zoe Abbot", "Bea García Ruiz", "Al Łata", "Cy Young"]
    lesson = Lesson(site, sorted(names), teacher=token)
    visit(teacher, lesson, "settings/")
    teacher.unfold("More options")
    teacher.page.locator("[name=sort_by]").select_option("surname")
    teacher.press("Save")
    expect(teacher.page.get_by_role("status")).to_have_text("Saved.")
    for path in ("students/", ""):
        visit(teacher, lesson, path)
        expect(listed(teacher)).to_have_text(names)


def test_a_child_with_two_surnames_signs_in_by_the_first(site, token, teacher):
    lesson = Lesson(site, ["María García López"], teacher=token)
    teacher.page.goto(f"{site.url}/join/{lesson.classroom['join_code']}/")
    expect(teacher.page.locator(".names a")).to_have_text(["María G."])


def test_two_classes_with_one_name_are_told_apart(site, token, teacher):
    twins = [token.post("classes/", json={"name": "5B"}).json() for _ in range(2)]
    labels = {f"5B ({each['join_code']})" for each in twins}
    for path, role in (("", "link"), ("import/", "option")):
        teacher.page.goto(f"{site.url}/teach/{path}")
        named = teacher.page.get_by_role(role, name="5B", include_hidden=True)
        assert set(named.all_text_contents()) == labels
    teacher.page.goto(f"{site.url}/teach/classes/{twins[0]['id']}/settings/erase/")
    expect(heading(teacher)).to_have_text(f"Erase 5B ({twins[0]['join_code']})?")


def test_a_spanish_teachers_import_makes_a_spanish_class(site, token, screen):
    teacher = signed_in_teacher(screen, site, locale="es-MX")
    page = teacher.page
    page.goto(f"{site.url}/teach/import/")
    page.get_by_label("O pega la lista").fill("Nombre;Clase\nNutria;Cuarto")
    teacher.press("Vista previa")
    teacher.press("Importar")
    made = page.locator("#done li a").first.get_attribute("href").split("/")[3]
    child = screen(PHONE)
    child.page.goto(f"{site.url}/join/{token.get(f'classes/{made}/').json()['join_code']}/")
    expect(heading(child)).to_have_text("Toca tu nombre")


def test_titles_that_the_site_made_follow_the_classs_language(lesson, screen):
    lesson.post(f"assignments/{lesson.drill['id']}/repeat/")
    child = at_home(screen, lesson)
    lesson.teacher.patch(lesson.path, json={"language": "es"}).raise_for_status()
    child.page.reload()
    titles = child.page.locator("form h2 bdi").all_text_contents()
    assert sorted(titles) == ["Práctica de Calculae", "Práctica de Calculae (2)"]


def test_a_new_time_zone_keeps_the_due_day(lesson, teacher, screen):
    due = (datetime.now(UTC) + timedelta(days=9)).replace(hour=20, minute=0)
    lesson.teacher.patch(lesson.path, json={"time_zone": "UTC"}).raise_for_status()
    drill = f"assignments/{lesson.drill['id']}/"
    lesson.teacher.patch(drill, json={"due_at": due.isoformat()}).raise_for_status()
    visit(teacher, lesson, "settings/")
    teacher.unfold("More options")
    teacher.page.get_by_label("Time zone").select_option("Pacific/Auckland")
    teacher.press("Save")
    expect(teacher.page.get_by_role("status")).to_have_text("Saved.")
    expect(at_home(screen, lesson).page.locator(".home")).to_contain_text(f"Due {due:%A} {due.day}")
    visit(teacher, lesson, drill)
    expect(teacher.page.locator(".lead .help").first).to_contain_text(f"{due.day} {due:%b}, 20:00")


def test_saving_a_stale_settings_page_keeps_the_childrens_levels(lesson, teacher):
    lesson.post(f"{lesson.path}students/", name="Lynx")  # With no level of their own.
    visit(teacher, lesson, "settings/")
    lesson.teacher.patch(lesson.path, json={"level": 6}).raise_for_status()
    teacher.page.get_by_label("Class name").fill("Renamed")
    teacher.press("Save")
    expect(teacher.page.get_by_role("status")).to_have_text("Saved.")
    visit(teacher, lesson, "students/")
    level = teacher.page.get_by_role("row", name="Lynx").get_by_role("cell").first
    expect(level).to_have_text(re.compile("^6"))


def test_one_child_in_a_newer_class_does_not_block_carry_forward(lesson, teacher):
    visit(teacher, lesson, "settings/")
    teacher.press("Archive")
    expect(teacher.page.get_by_text("This class is archived.")).to_be_visible()
    club = lesson.post("classes/", name="Club")
    lesson.post(f"{lesson.path}students/{lesson.students[0]['id']}/enrol/", classroom=club["id"])
    visit(teacher, lesson, "settings/carry-forward/")
    teacher.page.get_by_label("name").fill("Next year")
    teacher.press("Carry forward")
    expect(teacher.page.locator("body")).not_to_contain_text("already in a newer class")
    expect(teacher.page).to_have_title(re.compile("Next year"))
    teacher.press("Students")
    expect(listed(teacher)).to_have_text(["Otter", "Wren"])


def test_a_colleague_who_is_taken_off_loses_last_years_class(site, lesson, teacher, screen):
    colleague = signed_in_teacher(screen, site, "colleague")
    lesson.post(f"{lesson.path}teachers/", username="colleague")
    new = lesson.post(f"{lesson.path}carry-forward/", name="Class 5")
    visit(colleague, lesson, f"students/{lesson.students[0]['id']}/")
    renaming = colleague.on(colleague.page.context.new_page())
    renaming.page.goto(colleague.page.url)
    pin = colleague.page.get_by_text(f"PIN {lesson.students[0]['pin']}")
    expect(pin).to_be_visible()

    teacher.page.goto(f"{site.url}/teach/classes/{new['id']}/settings/")
    teacher.press("Take off the class colleague")
    expect(teacher.page.locator(".rows li")).to_have_count(1)
    colleague.page.reload()
    expect(pin).to_have_count(0)
    renaming.page.locator("[name=name]").fill("Vole")
    with renaming.page.expect_navigation():
        renaming.press("Save")
    teacher.press("Students")
    expect(listed(teacher)).to_have_text(["Otter", "Wren"])
    colleague.expects_failed_requests()


def test_an_excused_child_is_told_so_and_cannot_play_on(lesson, teacher, screen):
    child = at_home(screen, lesson)
    child.start_drill()
    expect(child.page.locator("#hand-in")).to_be_visible()
    visit(teacher, lesson, f"assignments/{lesson.drill['id']}/")
    with teacher.page.expect_response(f"**/students/{lesson.students[0]['id']}/"):
        teacher.press("Excuse Otter")
    child.press("Pass")
    expect(child.page.locator("#board")).to_contain_text("you do not need to do this drill")
    assert child.game()["round"] == 1
    child.expects_failed_requests()


def test_a_preview_ends_when_its_drill_is_changed(lesson, teacher):
    drill = f"assignments/{lesson.drill['id']}/"
    visit(teacher, lesson, drill)
    teacher.press("Try as a student")
    expect(teacher.page.locator("#hand-in")).to_be_visible()
    lesson.teacher.patch(drill, json={"focus": "make_24"}).raise_for_status()
    with teacher.page.expect_response("**/moves/") as reply:
        teacher.press("Pass")
    assert reply.value.status == 409
    expect(teacher.page.locator("#finish")).to_be_visible()
    teacher.expects_failed_requests()


def test_the_last_child_at_a_table_is_readmitted_to_the_same_game(site, token, teacher, screen):
    room = Room(site, ["Badger"], token, calls=False, answering="expression")
    child = Child(screen(PHONE), room, room.students[0])
    child.says("You are in!")
    room.order("start")
    child.play()
    child.screen.press("Next")
    child.says("Round 2 of")
    before = child.game
    teacher.page.goto(f"{site.url}/teach/{room.class_path}{room.path}")
    teacher.press("Badger")
    teacher.press("Remove from the session")
    expect(child.page.locator("#board")).to_be_hidden()
    expect(teacher.page.get_by_text("Removed")).to_be_visible()
    teacher.press("Badger")
    teacher.press("Readmit")
    expect(child.page.locator("#board")).to_be_visible()
    expect(child.page.locator("body")).to_contain_text(re.compile("Round [23] of"))
    assert (child.game["id"], child.game["score"]) == (before["id"], before["score"])


def test_a_bracket_beside_a_number_multiplies_unless_it_follows_a_division(lesson, screen):
    child = at_home(screen, lesson)
    child.start_drill()
    a, b, c = (card["rank"] for card in child.game()["hand"][:3])
    field = child.page.get_by_label("Your answer")
    field.fill(f"{a}/{b}({c})")
    child.press("Hand in")
    expect(child.page.locator("#prompt")).to_contain_text("That can be read two ways.")
    field.fill(f"{a}({b}+{c})")
    child.press("Hand in")
    expect(child.page.locator("#board")).to_contain_text(f"{a} × ({b} + {c})")
    child.expects_failed_requests()


def test_weak_children_get_different_worksheets(site, token, teacher):
    lesson = Lesson(site, [f"Newt {letter}" for letter in "ABCDEFGH"], level=1, teacher=token)
    assert site.run("shell", "--command", WEAKEN).returncode == 0
    visit(teacher, lesson, "paper/")
    teacher.press("Make worksheets")
    sheets = teacher.page.locator(".worksheet .deals")
    expect(sheets).to_have_count(8)
    deals = [sheet.locator(".deal").all_text_contents() for sheet in sheets.all()]
    # The same numbers in another order or suit are the same deal.
    numbers = {frozenset(tuple(sorted(re.findall(r"\d+", d))) for d in each) for each in deals}
    assert len(numbers) == 8
