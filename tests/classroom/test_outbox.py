import queue
import threading

from classroom import outbox


class Line:
    """Down until it is mended."""

    def __init__(self):
        self.failures, self.mended, self.sent = threading.Semaphore(0), False, queue.Queue()

    def send(self, message):
        if not self.mended:
            self.failures.release()
            raise ConnectionError("down")
        self.sent.put(message)

    def fails(self, times):
        return all(self.failures.acquire(timeout=5) for _ in range(times))


def test_an_outage_is_logged_once_and_only_the_backlog_waits_it_out(monkeypatch, caplog):
    monkeypatch.setattr(outbox, "BACKLOG", 2)
    line = Line()
    box = outbox.Outbox("letters", line.send)
    box.put("first")
    assert line.fails(2)
    for message in ("second", "third", "dropped"):
        box.put(message)
    line.mended = True
    assert [line.sent.get(timeout=5) for _ in range(3)] == ["first", "second", "third"]
    box.put("later")
    assert line.sent.get(timeout=5) == "later"
    assert caplog.messages == ["Could not send letters: down"]


def test_what_waited_out_an_outage_can_go_as_one():
    line = Line()
    box = outbox.Outbox("letters", line.send, merge="".join)
    for message in "abc":
        box.put(message)
    assert line.fails(2)
    line.mended = True
    assert line.sent.get(timeout=5) == "abc"
