"""Sync SQLite's log while the next request works. Requests that wait together share one sync.

On many laptops a sync takes longer than all the rest of an answer.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from db.sqlite import syncing


class GroupCommit:
    def __init__(self, database_file: Path) -> None:
        self._file, self._thread = database_file, ThreadPoolExecutor(1, "sync")
        self._asked = self._served = 0  # Counts of calls.
        self._syncing, self._has_failed = asyncio.Lock(), False

    async def sync(self) -> None:
        """Wait until all that was committed before this call is on the disk. Raises SyncError."""
        self._asked = number = self._asked + 1
        async with self._syncing:
            if self._served < number:
                asked, loop = self._asked, asyncio.get_running_loop()
                save = syncing.write_log_again if self._has_failed else syncing.sync_log
                self._has_failed = True  # Unless it returns.
                await loop.run_in_executor(self._thread, save, self._file)
                self._served, self._has_failed = asked, False
