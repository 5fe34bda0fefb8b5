"""How soon Flip shows the next question, in Chromium, with 300 ms added to every request.

    python -m benchmarks.flip_board

Each time runs from the Enter key's own timestamp until the frame with the next question has been
drawn. Animation is on. The player answers about once a second, which is faster than most children.
"""

import shutil
from statistics import median
from typing import Any, Final

import httpx
from playwright.sync_api import Page, sync_playwright

from benchmarks.site import HOST, serving

DELAY_MS: Final = 300
QUESTIONS: Final = 60
THINKING_MS: Final = 1000

# A task that is queued from an animation frame runs once that frame has been painted.
TIME_EACH_QUESTION: Final = """() => {
    window.times = [];
    addEventListener("keydown", ({key, timeStamp}) => {
        if (key !== "Enter") return;
        const shown = () => document.querySelector("[data-state=asking] #round")?.textContent;
        const before = shown();
        const look = () => shown() && shown() !== before
            ? setTimeout(() => times.push(performance.now() - timeStamp))
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, true);
}"""
RIGHT_ANSWER: Final = """async () => {
    const {solve} = await import("/static/facts/js/facts.js");
    const [left, sign, right, , value] = document.getElementById("entry").ariaLabel.split(" ");
    const op = {"−": "-", "×": "*", "÷": "/"}[sign] ?? sign;
    const card = (word) => Number(word) || null;
    const fact = solve({left: card(left), op, right: card(right), value: card(value)});
    return fact[fact.hidden];
}"""


def set_a_drill(url: str, token: str) -> tuple[str, str]:
    """The address at which its one student signs in, and their PIN."""
    headers = {"Authorization": f"Bearer {token}"}
    with httpx.Client(base_url=f"{url}/api/v1/", headers=headers, trust_env=False) as teacher:

        def post(path: str, **body: object) -> Any:
            return teacher.post(path, json=body, timeout=60).raise_for_status().json()

        room = post("classes/", name="Class 4")
        student = post(f"classes/{room['id']}/students/", name="Otter", level=4)
        post("assignments/", classroom=room["id"], game="facts", rounds=QUESTIONS + 1)
    return f"{url}/join/{room['join_code']}/{student['id']}/", student["pin"]


def play(page: Page) -> list[float]:
    page.locator("[data-state=asking]").wait_for()
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", {"latency": DELAY_MS, **unlimited})
    page.evaluate(TIME_EACH_QUESTION)
    for count in range(1, QUESTIONS + 1):
        page.wait_for_timeout(THINKING_MS)
        page.keyboard.type(f"{page.evaluate(RIGHT_ANSWER)}\n")
        while page.evaluate("times.length") < count:
            page.wait_for_timeout(200)
    return sorted(page.evaluate("times"))


def main() -> None:
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with serving() as site, sync_playwright() as playwright:
        address, pin = set_a_drill(f"http://{HOST}:{site.port}", site.token)
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(viewport={"width": 1366, "height": 650})
        page.goto(address)
        for digit in pin:
            page.get_by_role("button", name=digit, exact=True).click()
        page.locator("form[action^='/drills/'] button").click()
        page.get_by_role("button", name="Skip", exact=True).click()
        times = play(page)
    print(
        f"{len(times)} questions with {DELAY_MS} ms of delay: median {median(times):.0f} ms, "
        f"95th percentile {times[len(times) * 95 // 100]:.0f} ms, slowest {times[-1]:.0f} ms"
    )


if __name__ == "__main__":
    main()
