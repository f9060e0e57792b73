import asyncio
import threading

import pytest
from internals import StandIn


@pytest.fixture
def lane():
    """The stand-in provider, served from a thread."""
    loop = asyncio.new_event_loop()
    stand_in = loop.run_until_complete(StandIn().__aenter__())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield stand_in.lane()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.run_until_complete(stand_in.__aexit__())
    loop.close()
