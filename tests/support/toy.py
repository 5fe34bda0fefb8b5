"""A real server that also has the activity in tests/toy."""

import sys

from tests.support.backups import succeeds
from tests.support.processes import ROOT, Server


class ServerWithToy(Server):
    def __init__(self, folder):
        super().__init__(folder, (sys.executable, "-m", "tests.toy"))
        self.env["PYTHONPATH"] = str(ROOT)
        self._token = None

    def teacher(self, username="teacher"):
        if not self._token:
            succeeds(self.run("add-teacher", username))
            self._token = succeeds(self.run("token", username)).stdout.split()[-1]
        return self.client("/api/v1/", headers={"Authorization": f"Bearer {self._token}"})
