"""The projector keeps up with a child's play, and cheers the piece that it builds."""

from playwright.sync_api import expect

from classroom.rewards.scenes import SCENES
from tests.browser.people import signed_in_teacher
from tests.support.deals import solve
from tests.support.processes import Lesson, send


def test_a_new_piece_arrives_by_itself(site, token, screen):
    lesson = Lesson(site, teacher=token)
    token.patch(f"{lesson.path}routine/", json={"minutes": 3, "days": []})  # The smallest goal.
    wall = signed_in_teacher(screen, site)
    page = wall.page
    page.clock.install()
    page.goto(f"{site.url}/teach/{lesson.path}scene/")
    wall.sees(lesson.classroom["join_code"])
    picture = page.locator("#scene-picture")

    child, game = lesson.sit_down()
    answer = {"type": "answer", "expression": str(solve(game))}
    send(child, game, answer, "first").raise_for_status()
    scene = child.get("me/scene/").json()
    page.clock.fast_forward(4000)
    expect(page.get_by_role("status")).to_have_text(f"{scene['newest_piece']}!")
    expect(picture).to_have_attribute("src", scene["picture"])
    page.clock.fast_forward(8000)
    expect(page.get_by_role("status")).to_be_empty()
    wall.sees(scene["next_piece"])


def test_each_drawing_shows_its_stage_and_an_outline_of_the_next(site, screen):
    page = screen(reduced_motion="reduce").page
    look = """number => {
        const { display, filter } = getComputedStyle(document.querySelector(`.p${number}`));
        return display === "none" ? "hidden" : filter === "none" ? "built" : "outline";
    }"""
    for scene in SCENES:
        for built in (0, 7, 12):
            page.goto(f"{site.url}/static/calcroom/art/scenes/{scene.key}.svg#built-{built}")
            looks = page.evaluate(f"Array.from({{length: 12}}, (_, at) => at + 1).map({look})")
            assert looks == (["built"] * built + ["outline"] + ["hidden"] * 11)[:12]
        assert page.evaluate("document.getAnimations().length") == 0
