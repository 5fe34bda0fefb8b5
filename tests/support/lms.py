"""A small LMS on loopback. It signs launches, and checks this site's tokens against its keys."""

import json
import sys
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from django.test import Client
from jwt.algorithms import RSAAlgorithm

from classroom.lti import platforms
from classroom.lti.claims import COLUMN_SCOPE, LTI, SCORE_SCOPE

ROLES = "http://purl.imsglobal.org/vocab/lis/v2/"
INSTRUCTOR, LEARNER = f"{ROLES}membership#Instructor", f"{ROLES}membership#Learner"
SITE = "http://testserver"
PAGE_SIZE = 2


@cache
def key(name):
    return rsa.generate_private_key(65537, 2048)


def learner(id, name=None, **more):
    return {"user_id": id, "roles": [LEARNER], **({"name": name} if name else {}), **more}


class Lms(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.client_id, self.kid = f"http://127.0.0.1:{self.server_port}", "tool", "a"
        self.site = SITE
        self.members, self.scores, self.columns, self.paths = [], [], [], []
        self.site_keys = None  # A function that gives this site's JWKS.
        self.answers = {}  # By path, a function of the request to call first. It may answer.
        self.settings = {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "registration_endpoint": f"{self.url}/register",
            f"{LTI}-platform-configuration": {"product_family_code": "test"},
        }
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *problem):
        self.shutdown()
        self.server_close()

    def handle_error(self, *request):
        """Tests make this site hang up, by a time-out or a kill."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(*request)

    def register(self, **options):
        urls = {f"{name}_url": f"{self.url}/{name}" for name in ("auth", "token", "keys")}
        return platforms.register(
            "Lakeside LMS", self.url, self.client_id, ["1"], **urls, **options
        )

    def claims(self, nonce, user="t1", name=None, role=None, course="c1", link="l1", custom=None):
        now = int(time.time())
        return {
            "iss": self.url,
            "aud": self.client_id,
            "iat": now,
            "exp": now + 60,
            "nonce": nonce,
            "sub": user,
            "name": name,
            f"{LTI}/claim/message_type": "LtiResourceLinkRequest",
            f"{LTI}/claim/version": "1.3.0",
            f"{LTI}/claim/deployment_id": "1",
            f"{LTI}/claim/target_link_uri": f"{self.site}/lti/launch/",
            f"{LTI}/claim/roles": [role or (INSTRUCTOR if user.startswith("t") else LEARNER)],
            f"{LTI}/claim/context": {"id": course, "title": f"Maths {course}"},
            f"{LTI}/claim/resource_link": {"id": link},
            f"{LTI}/claim/custom": custom or {},
            f"{LTI}-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{self.url}/members"
            },
            f"{LTI}-ags/claim/endpoint": {
                "scope": [SCORE_SCOPE, COLUMN_SCOPE],
                "lineitem": f"{self.url}/columns/{link}",
            },
        }

    def picking(self):
        """The claims that make a launch a request for Deep Linking."""
        return {
            f"{LTI}/claim/message_type": "LtiDeepLinkingRequest",
            f"{LTI}-dl/claim/deep_linking_settings": {
                "deep_link_return_url": f"{self.url}/picked",
                "accept_types": ["ltiResourceLink"],
                "accept_presentation_document_targets": ["window"],
                "data": "ours",
            },
        }

    def sign(self, claims, signer=None):
        body = json.dumps(claims).encode()  # `jwt.encode` would refuse some wrong claims.
        return jwt.api_jws.encode(body, key(signer or self.kid), "RS256", {"kid": self.kid})

    def login_query(self):
        target = f"{self.site}/lti/launch/"
        named = {"iss": self.url, "client_id": self.client_id}
        return {**named, "login_hint": "hint", "target_link_uri": target}

    def form(self, client, changes=None, sign=None, **who):
        """What the LMS has a browser post, once it has been to the login. None drops a claim."""
        sent_to = client.get("/lti/login/", self.login_query()).url
        asked = dict(parse_qsl(urlsplit(sent_to).query))
        claims = self.claims(asked["nonce"], **who) | (changes or {})
        token = (sign or self.sign)({k: v for k, v in claims.items() if v is not None})
        return {"state": asked["state"], "id_token": token}

    def launch(self, user="t1", name=None, changes=None, shown_in="document", **more):
        """In a new browser, which is the response's `client`."""
        client = Client()
        form = self.form(client, changes, user=user, name=name, **more)
        if shown_in != "document":
            client.cookies.clear()
        headers = {"Sec-Fetch-Dest": shown_in} if shown_in else {}
        return client.post("/lti/launch/", form, headers=headers)

    def read(self, token, audience):
        signer = jwt.PyJWKSet.from_dict(self.site_keys())[jwt.get_unverified_header(token)["kid"]]
        return jwt.decode(token, signer.key, ["RS256"], audience=audience, issuer=self.client_id)

    def answer(self, request):
        """The status, the body and any headers."""
        path, _, query = request.path.partition("?")
        self.paths.append(request.path)
        special = self.answers.get(request.path) or self.answers.get(path)
        if special and (answer := special(request)):
            return answer
        if path == "/keys":
            public = RSAAlgorithm.to_jwk(key(self.kid).public_key(), as_dict=True)
            return 200, {"keys": [{**public, "kid": self.kid}]}
        if path == "/settings":
            return 200, self.settings
        if path == "/token":
            try:
                self.read(dict(parse_qsl(request.body))["client_assertion"], f"{self.url}/token")
            except (jwt.PyJWTError, KeyError):
                return 400, {"error": "invalid_client"}
            return 200, {"access_token": "pass", "expires_in": 3600}
        has_access = request.headers["Authorization"] == "Bearer pass"
        return self._serve(request, path, query) if has_access else (401, {})

    def _serve(self, request, path, query):
        if path == "/register":
            self.told = json.loads(request.body)
            tool = {f"{LTI}-tool-configuration": {"deployment_id": "1"}}
            return 201, {"client_id": self.client_id, **tool}
        if path == "/members":
            start = int(query or 0)
            end = start + PAGE_SIZE
            link = {"Link": f'<{self.url}/members?{end}>; rel="next"'}
            return 200, {"members": self.members[start:end]}, link if self.members[end:] else {}
        if path == "/columns" and request.body:
            self.columns.append({**json.loads(request.body), "id": f"{self.url}/columns/made"})
            return 201, self.columns[-1]
        if path == "/columns":
            return 200, self.columns
        self.keep_score(request)
        return 200, {}

    def keep_score(self, request):
        self.scores.append({**json.loads(request.body), "column": request.path.split("/")[2]})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        status, body, *headers = self.server.answer(self)
        self.send_response(status)
        for name, value in dict(*headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def do_POST(self):
        self.do_GET()

    def log_message(self, *given):
        pass
