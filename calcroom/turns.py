"""Let requests take turns, so long as each is quick.

SQLite hands the interpreter's lock to another thread at every row. Requests that run side by side
spend much of their time passing it about, and finish later than they would one after another.
"""

import asyncio
from typing import Final

from calcroom.bodies import Application, Message, Receive, Send

LONGEST_TURN: Final = 0.04  # Seconds. A slower request carries on beside the next.


def taking_turns(application: Application) -> Application:
    turn = asyncio.Lock()

    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        async with turn:
            request = asyncio.ensure_future(application(scope, receive, send))
            await asyncio.wait([request], timeout=LONGEST_TURN)
        await request

    return wrapped
