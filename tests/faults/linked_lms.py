"""An LMS on loopback that a running site has registered, and launches from it over HTTP."""

from functools import cache

from tests.support.lms import Lms


@cache
def lms_of(server):
    lms = server.enter_context(Lms())
    lms.site = server.url
    lms.site_keys = lambda: server.client().get("/lti/keys/").json()
    named = ["--issuer", lms.url, "--client-id", lms.client_id, "--deployment", "1"]
    urls = [f"--{name}-url={lms.url}/{name}" for name in ("auth", "token", "keys")]
    server.run("add-platform", "Lakeside", *named, *urls).check_returncode()
    return lms


def launch(lms, client, **claims):
    """Signs this API client in, and gives the id that ends the address it is sent to."""
    sent_to = client.get(f"{lms.site}/lti/login/", params=lms.login_query()).next_request.url
    token = lms.sign(lms.claims(sent_to.params["nonce"], **claims))
    form = {"state": sent_to.params["state"], "id_token": token}
    reply = client.post(f"{lms.site}/lti/launch/", data=form)
    assert reply.is_redirect, reply.text
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
    return reply.headers["Location"].split("/")[-2]
