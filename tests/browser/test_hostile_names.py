"""Every page that a script draws, from the table of routes, in a school of hostile names."""

import json

from playwright.sync_api import expect

from tests.support.processes import ROOT, wait_until
from tests.support.school import HOSTILE

MAKE_THE_SCHOOL = f"""
import json, sys
sys.path.append({str(ROOT)!r})
from django.test.utils import setup_test_environment
from tests.support.school import School
setup_test_environment()
print(json.dumps(School().scripted_pages()))
"""
# A page has been drawn once it is waiting for no answer from the API.
COUNT_REQUESTS = """
    const send = fetch;
    window.waiting = 0;
    window.fetch = async (...request) => {
        window.waiting += 1;
        const response = await send(...request);
        await response.clone().arrayBuffer();
        setTimeout(() => { window.waiting -= 1; }, 20);
        return response;
    };
"""


def test_names_stay_text_and_the_policy_blocks_nothing(site, screen):
    made = site.run("shell", "--no-imports", "--command", MAKE_THE_SCHOOL)
    assert made.returncode == 0, made.stderr
    page, drawn = screen().page, set()
    page.add_init_script(COUNT_REQUESTS)
    for address, cookie in json.loads(made.stdout):
        page.context.add_cookies([{"name": "sessionid", "value": cookie, "url": site.url}])
        served = page.goto(site.url + address).text()
        wait_until(lambda: page.evaluate("waiting === 0"))
        expect(page.locator("zz, [zz]")).to_have_count(0)
        text = page.locator("body").text_content()
        assert text.count("cmd|") == text.count(HOSTILE) + text.count('cmd|\\"'), address
        if page.content().count("cmd|") > served.count("cmd|"):
            drawn.add(address)
    assert len(drawn) >= 6, drawn
