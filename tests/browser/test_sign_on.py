"""A teacher and children sign in through npm's oidc-provider, on one shared device."""

import pytest
from playwright.sync_api import expect

from tests.support.processes import ROOT, free_port, program, running, wait_until


@pytest.fixture
def school(server):
    if not (ROOT / "node_modules/oidc-provider").exists():
        pytest.skip("oidc-provider is not installed. Run npm ci")
    port, log = free_port(), server.folder / "provider.log"
    script = ROOT / "tests/support/oidc-provider.js"
    command = [program("node"), script, str(port), f"{server.url}/sign-on/callback/"]
    provider = server.enter_context(running(command, log))
    server.env |= {
        "CALCROOM_OIDC_ISSUER": f"http://localhost:{port}",  # Another site, to a browser.
        "CALCROOM_OIDC_CLIENT_ID": "calcroom",
        "CALCROOM_OIDC_CLIENT_SECRET": "secret",
        "CALCROOM_OIDC_SCHOOL_ID_CLAIM": "pupil",
    }
    server.start()
    wait_until(lambda: "Listening" in log.read_text() or provider.poll() is not None)
    assert provider.poll() is None, log.read_text()
    return server


def sign_on(device, button, account):
    device.press(button)
    device.page.get_by_label("Account").fill(account)
    device.page.keyboard.press("Enter")


def greets(device, name):
    expect(device.page.get_by_role("heading", level=1)).to_contain_text(f"Hi, {name}")


def test_a_teacher_and_three_children_take_turns(school, child):
    device, page = child.screen, child.page
    page.goto(school.welcome_link)
    sign_on(device, "Sign in with your school account", "heron")
    device.sees("Heron Mill")
    page.get_by_label("Username").fill("heron")
    device.press("Connect")
    page.wait_for_url("**/teach/classes/new/")

    def post(path, **body):
        token = {each["name"]: each["value"] for each in page.context.cookies()}["csrftoken"]
        address, headers = f"{school.url}/api/v1/{path}", {"X-CSRFToken": token}
        return page.request.post(address, data=body, headers=headers).json()

    classroom = post("classes/", name="Class 4")
    post(f"classes/{classroom['id']}/students/", name="Otter Brook", school_id="S-100")
    lynx = post(f"classes/{classroom['id']}/students/", name="Lynx Hill")
    wren = post(f"classes/{classroom['id']}/students/", name="Wren Field")
    club = post("classes/", name="Hippopotamus Club")
    device.press("Sign out")

    # From here on, the provider has the last person signed in.
    child.checks("class code and school account", "#sign-on")
    sign_on(device, "My school account", "otter")
    greets(device, "Otter")
    device.press("Not me")

    sign_on(device, "My school account", "lynx")
    child.checks("a new account", "h1:has-text('Lynx Hill')")
    device.press("Go")
    page.get_by_label("Type your class code").fill(classroom["join_code"])
    device.press("Go")
    device.press("Lynx H.")
    child.checks("connecting", ".waiting-account:has-text('Lynx Hill') ~ .pin-sheet")
    page.get_by_label("Type your PIN").press_sequentially(lynx["pin"])
    greets(device, "Lynx")
    device.press("Sign out")

    sign_on(device, "My school account", "lynx")
    greets(device, "Lynx")
    device.press("Sign out")

    sign_on(device, "My school account", "wren")
    device.sees("Account 17")
    page.goto(f"{school.url}/join/{classroom['join_code']}/{wren['id']}/")
    page.get_by_label("Type your PIN").press_sequentially(wren["pin"])
    child.checks("is it yours", ".yes-or-no")
    child.press("#no")
    greets(device, "Wren")
    device.press("Sign out")

    device.press("I am a teacher")
    sign_on(device, "Sign in with your school account", "heron")
    expect(page.get_by_role("link", name="Account")).to_be_visible()
    post(f"classes/{classroom['id']}/students/{lynx['id']}/enrol/", classroom=club["id"])
    device.press("Sign out")

    sign_on(device, "My school account", "lynx")
    child.checks("which class", "[name=classroom]")
    assert "WARNING" not in school.output
    page.goto(f"{school.url}/sign-on/callback/?state=old")
    child.checks("a failed sign-on", ".sign-on-sheet")
    device.expects_failed_requests()  # A home page's request can also cross its own sign-out.
