"""Clients that stop reading, and Ctrl-C."""

import signal
import socket
import time

import psutil

from tests.support.processes import wait_until

LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
MEGABYTE = 1024 * 1024


def stop_reading(server, path, client=None):
    """Ask for something, and read only as far as the status."""
    stalled = server.enter_context(socket.socket())
    # As on a real network. Loopback's own buffers would swallow megabytes.
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    stalled.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    stalled.settimeout(20)
    stalled.connect(("127.0.0.1", server.port))
    cookie = f"Cookie: sessionid={client.cookies['sessionid']}\r\n" if client else ""
    stalled.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{cookie}\r\n".encode())
    assert stalled.recv(12) == b"HTTP/1.1 200"
    return stalled


def memory_of(server):
    return psutil.Process(server.process.pid).memory_info().rss


def press_ctrl_c(process):
    """It must stop cleanly within 3 seconds, and leave no child running."""
    family = psutil.Process(process.pid).children(recursive=True)
    began = time.monotonic()
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 0
    assert time.monotonic() - began < 3
    wait_until(lambda: not any(map(is_alive, family)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def computing_child(process):
    children = psutil.Process(process.pid).children()
    return next((c for c in children if is_alive(c) and "spawn_main" in str(c.cmdline())), None)
