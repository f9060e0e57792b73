import asyncio
import os
import threading

import pytest
from internals import StandIn


@pytest.fixture(autouse=True)
def _only_dummy_credentials(monkeypatch, tmp_path):
    """botocore must find nothing of the machine's, and must not ask the instance's metadata service."""
    for name in [name for name in os.environ if name.startswith("AWS_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))


@pytest.fixture
def lane():
    """The stand-in provider, served from a thread. It takes only the key `AKIDSTANDIN`."""
    loop = asyncio.new_event_loop()
    stand_in = loop.run_until_complete(StandIn(key="AKIDSTANDIN").__aenter__())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield stand_in.lane()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.run_until_complete(stand_in.__aexit__())
    loop.close()
