"""API clients for Django's in-process test server."""

from uuid import uuid4

from rest_framework.test import APIClient

from classroom.accounts import credentials, teachers

API = "/api/v1/"


def teacher_client(teacher):
    client = APIClient(enforce_csrf_checks=True)
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {teachers.new_api_token(teacher)}")
    return client


def sign_in(client, enrolment, pin=None):
    given = {
        "join_code": enrolment.classroom.join_code,
        "student": enrolment.student_id,
        "pin": pin or credentials.pin_of(enrolment.student),
    }
    return client.post(f"{API}sign-in/", given)


def student_client(enrolment):
    client = APIClient(enforce_csrf_checks=True)
    assert sign_in(client, enrolment).status_code == 200
    client.credentials(HTTP_X_CSRFTOKEN=client.cookies["csrftoken"].value)
    return client


class Player:
    """Plays one game through the API."""

    def __init__(self, client, assignment=None, game=None):
        self.client = client
        self.game = game or client.post(f"{API}assignments/{assignment.id}/play/").json()

    def send(self, move, key=None):
        return self.client.post(
            f"{API}games/{self.game['id']}/moves/",
            {"round": self.game["round"], **move},
            headers={"Idempotency-Key": key or str(uuid4())},
        )

    def play(self, move):
        response = self.send(move)
        assert response.status_code == 200, response.json()
        self.game = response.json()["game"]
        return response.json()["outcome"]

    def answer(self, expression):
        return self.play({"type": "answer", "expression": str(expression)})
