import os
import sys
import time
from functools import partial

import psutil
import pytest

from classroom.limited_process import LimitedProcess

MEMORY = 200 * 1024 * 1024


@pytest.fixture(scope="module")
def process():
    process = LimitedProcess(seconds=60, memory_bytes=MEMORY)
    yield process
    process.stop()


def test_one_other_process_takes_every_call(process):
    assert process.call(os.getpid) == process.call(os.getpid) != os.getpid()


def test_work_that_takes_too_long_is_ended_with_its_process(process):
    first = process.call(os.getpid)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(process, "_seconds", 0.01)
        with pytest.raises(TimeoutError):
            process.call(partial(time.sleep, 600))
    assert not psutil.pid_exists(first)
    assert process.call(partial(abs, -7)) == 7


@pytest.mark.parametrize(
    ("work", "error"),
    [
        pytest.param(
            partial(bytearray, MEMORY),
            MemoryError,
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits memory."),
        ),
        (partial(int, "seven"), ValueError),
        (partial(os._exit, 1), EOFError),
    ],
)
def test_a_failure_reaches_the_caller_and_spoils_no_later_call(process, work, error):
    with pytest.raises(error):
        process.call(work)
    assert process.call(partial(abs, -7)) == 7
