"""A real server that also has the activity in tests/toy."""

import sys

from tests.support.processes import ROOT, Server


class ServerWithToy(Server):
    sign_in_script = "import tests.toy.__main__" + Server.sign_in_script

    def __init__(self, folder):
        super().__init__(folder, (sys.executable, "-m", "tests.toy"))
        self.env["PYTHONPATH"] = str(ROOT)
