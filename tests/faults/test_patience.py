"""A client that has stopped reading or writing is cut off in the end."""

import socket
import sys

import psutil

from tests.faults.clients import LARGE_FILE, stop_reading
from tests.support.processes import Server, wait_until

IN_A_HURRY = """
from calcroom import cli
from calcroom.server import slow_clients
slow_clients.PATIENCE_SECONDS = 1
cli.main()
"""


def test_the_server_hangs_up_and_lets_go_of_the_reply(tmp_path):
    with Server(tmp_path, [sys.executable, "-c", IN_A_HURRY]) as server:
        process = psutil.Process(server.start().process.pid)
        address = stop_reading(server, LARGE_FILE).getsockname()
        wait_until(lambda: address not in [each.raddr for each in process.net_connections()], 20)
        for sent in (b"", b"GET / HTTP/1.1\r\nHo"):
            with socket.create_connection(("127.0.0.1", server.port), timeout=20) as stalled:
                stalled.sendall(sent)
                assert stalled.recv(1) == b""
        assert server.client().get(LARGE_FILE).is_success
        assert server.output.endswith("Press Ctrl-C to stop.\n")
