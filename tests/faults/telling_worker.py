"""The `calcroom` command, with a line of output as each task begins and ends."""

import os
import sys

from celery.signals import task_postrun, task_prerun

from calcroom import cli


@task_prerun.connect
def began(task, task_id, **_):
    _say("began", task.name, task_id)


@task_postrun.connect
def ended(task, task_id, state, **_):
    _say("ended", task.name, task_id, state)


def _say(*words):
    sys.stdout.write(f"{' '.join(words)}\n")
    sys.stdout.flush()


if __name__ == "__main__":
    if "SWEEP_SECONDS" in os.environ:
        os.environ["DJANGO_SETTINGS_MODULE"] = "calcroom.settings"
        from calcroom.server import worker

        worker.SWEEP_SECONDS = int(os.environ["SWEEP_SECONDS"])
    cli.main()
