"""The `calcroom` command, with Django's clock starting at the time in CLOCK_STARTS_AT."""

import os
from datetime import UTC, datetime

from django.utils import timezone

from calcroom import cli

if __name__ == "__main__":
    shift = datetime.fromisoformat(os.environ["CLOCK_STARTS_AT"]) - datetime.now(UTC)
    timezone.now = lambda: datetime.now(UTC) + shift
    cli.main()
