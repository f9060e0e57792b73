"""A wrong set-up is named by its real cause, with what each side received."""

import json
from pathlib import Path

import pytest
from internals import SetupError

UPSTREAM_KEY, CLIENT_KEY = "upstream-4f9a2c", "client-77b1e0"
BEARER = {"authorization": f"Bearer {UPSTREAM_KEY}"}


@pytest.fixture
def complaint(drive):
    def complaint(format, model="{model}", **settings):
        script = str(Path(__file__).with_name("misset_gateway.py"))
        command = ["{python}", "-S", script, "{port}", "{provider}", json.dumps(settings).encode().hex()]
        toml = f'pairs = ["{format}:{format}"]\n[gateway]\ncommand = {json.dumps(command)}\n'
        with pytest.raises(SetupError) as failure:
            drive(
                f'{toml}model = "{model}"\nkey = "{CLIENT_KEY}"',
                lambda driver: driver.preflight([(format, format)]),
            )
        assert UPSTREAM_KEY not in str(failure.value)
        assert CLIENT_KEY not in str(failure.value)
        return str(failure.value)

    return complaint


def test_a_key_in_the_wrong_header_is_not_called_missing(complaint):
    said = complaint("gemini", headers=BEARER)
    assert "sent its key only as `authorization`, and a gemini provider takes `x-goog-api-key`" in said
    assert ":generateContent (`authorization` with Bearer and a key)" in said
    assert "The client got HTTP 403" in said
    assert "provider_key" not in said


def test_only_the_end_of_the_log_is_shown(complaint):
    log = complaint("chat").partition("The gateway's log ends:\n")[2].splitlines()
    assert log[0].strip() == "start-up line 11"
    assert log[-1].strip().startswith("answered 401 to Bearer")


@pytest.mark.parametrize(
    ("format", "settings", "advice"),
    [
        ("chat", {"headers": {"authorization": "Bearer "}}, "sent no key. Fix: give it `provider_key`"),
        ("chat", {"headers": {"authorization": UPSTREAM_KEY}}, "takes `authorization: Bearer KEY`"),
        ("chat", {"headers": {"api-key": UPSTREAM_KEY}}, "only as `api-key`"),
        ("chat", {"path": f"/v1/chat/completions?key={UPSTREAM_KEY}"}, "only as `?key=`"),
        ("messages", {"headers": BEARER}, "sent no `anthropic-version` header"),
        ("chat", {"headers": BEARER, "body": "model=m"}, "send a JSON object"),
        ("chat", {"path": "/chat/completions"}, "add /v1 to the upstream URL"),
        ("messages", {"path": "/v1/v1/messages"}, "has /v1 too much"),
        ("responses", {"path": "/api/responses"}, "with /v1 in place of /api"),
        ("chat", {"path": "/api/generate"}, "speak chat to this upstream"),
        (
            "gemini",
            {"model": "google/{model}", "headers": {"x-goog-api-key": "k"}},
            "map the name in `model`",
        ),
        ("chat", {"method": "GET", "path": "/v1/models", "headers": BEARER}, "model discovery"),
        ("chat", {"status": 404}, "serves POST /v1/chat/completions"),
        ("chat", {"status": 308}, "it redirects"),
        ("chat", {"status": 429}, "budgets and rate limits"),
        ("chat", {"status": 502}, "point it at the upstream URL"),
    ],
)
def test_each_wrong_set_up_gets_its_own_advice(complaint, format, settings, advice):
    assert advice in complaint(format, **settings)
