import asyncio
from contextlib import asynccontextmanager

import aiohttp
import msgspec
import pytest
from aiohttp.test_utils import TestServer
from internals import FORMATS, StandIn
from relay_internals import Config, application

VERSIONS = {"gemini": "/v1beta", "interactions": "/v1beta", "converse": ""}


@asynccontextmanager
async def _gateway(settings):
    async with StandIn(key="provider-key") as stand_in:
        upstreams = [
            {
                "models": [f"{format}-*"],
                "strip_prefix": f"{format}-",
                "format": format,
                "url": stand_in.url + VERSIONS.get(format, "/v1"),
                "key": "provider-key",
            }
            for format in FORMATS
        ]
        config = msgspec.convert({"key": "client-key", "upstream": upstreams} | settings(stand_in), Config)
        async with (
            TestServer(application(config)) as server,
            aiohttp.ClientSession(headers={"x-api-key": "client-key"}) as session,
        ):
            yield str(server.make_url("")).rstrip("/"), stand_in.lane(), session


@pytest.fixture(autouse=True)
def _no_aws_account(monkeypatch, tmp_path):
    """boto3 would look for the developer's profile, and for an instance's role."""
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(name, str(tmp_path / "none"))


@pytest.fixture
def through_gateway():
    """Runs `use(url, lane, session)`. The model `messages-x` is `x` at the Messages provider, and so on."""

    def through_gateway(use, settings=lambda _: {}):
        async def run():
            async with _gateway(settings) as parts:
                return await use(*parts)

        return asyncio.run(run())

    return through_gateway
