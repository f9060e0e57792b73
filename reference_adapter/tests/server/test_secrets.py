"""No configured secret leaves the gateway, whatever a provider sends."""

import asyncio
import base64
import json
import logging
from urllib.parse import quote

import aiohttp
import msgspec
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from relay_internals import Config, MaskingFormatter, Secrets, StreamMask, application

KEY = "sk-live/Zq8+Xw7=Vu6Ts5Rq4Po3Nm2Lk1"
HELLO = {"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}
PATHS = ["/v1/chat/completions", "/v1/messages"]
PLACES = [
    {"key": KEY},
    {"headers": {"x-token": KEY}},
    {"headers": {"authorization": f"Bearer {KEY}"}},
    {"user": f"me:{quote(KEY, safe='')}@"},
]


def chunk(text, finish=None):
    choice = {"index": 0, "delta": {"content": text}, "finish_reason": finish}
    return f"data: {json.dumps({'id': 'c', 'choices': [choice]})}\n\n".encode()


def ask(provide, path, upstream, **fields):
    """The status, headers and body that a client gets from a Chat provider that answers with `provide()`."""

    async def handle(_):
        return provide()

    async def run():
        provider = web.Application()
        provider.router.add_post("/{path:.*}", handle)
        async with TestServer(provider) as behind:
            settings = {"models": ["*"], "format": "chat"} | upstream
            settings["url"] = f"http://{settings.pop('user', '')}127.0.0.1:{behind.port}/v1"
            config = msgspec.convert({"upstream": [settings]}, Config)
            async with TestServer(application(config)) as gateway, aiohttp.ClientSession() as session:
                response = await session.post(gateway.make_url(path), json=HELLO | fields)
                return response.status, str(dict(response.headers)), await response.text()

    return asyncio.run(run())


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("upstream", PLACES)
def test_an_error_that_quotes_a_secret_is_masked_in_every_spelling(path, upstream):
    encoded = [base64.b64encode((before + KEY).encode()).decode() for before in ("", "m:", "Bearer ")]
    quoted = [
        KEY,
        KEY[:20] + "...",
        "..." + KEY[8:],
        quote(KEY, safe=""),
        json.dumps(KEY).replace("/", "\\/"),
        *encoded,
    ]
    error = {"error": {"message": "Incorrect key: " + " ".join(quoted)}}
    status, _, body = ask(lambda: web.json_response(error, status=401), path, upstream)
    message = json.loads(body)["error"]["message"]
    assert (status, message[:20]) == (401, "Incorrect key: *****")
    assert not any(telling in message for telling in ("Zq8", *(text[14:30] for text in encoded)))


def test_a_secret_is_masked_in_a_reply_and_in_its_diagnostics():
    choice = {"index": 0, "message": {"role": "assistant", "content": KEY}, "finish_reason": "stop"}
    reply = {"id": "c", "choices": [choice], KEY: 1}
    status, headers, body = ask(lambda: web.json_response(reply), PATHS[1], PLACES[0])
    assert (status, json.loads(body)["content"][0]["text"]) == (200, "*" * len(KEY))
    assert "field_omitted" in headers
    assert "Zq8" not in headers


@pytest.mark.parametrize("size", [1, 5, 20])
def test_a_secret_is_masked_across_the_deltas_of_a_stream(size):
    text = f"Use {KEY} or sk-little."
    events = [chunk(text[start : start + size]) for start in range(0, len(text), size)]
    mask = StreamMask(Secrets([KEY]))
    sent = b"".join(map(mask.feed, events)) + mask.flush()
    said = "".join(
        json.loads(event[6:])["choices"][0]["delta"]["content"] for event in sent.split(b"\n\n")[:-1]
    )
    assert (said[:4], said[7:]) == ("Use ", "*" * (len(KEY) - 3) + " or sk-little.")


@pytest.mark.parametrize("path", PATHS)
def test_the_gateway_masks_a_stream(path):
    events = chunk(KEY[:9]) + chunk(KEY[9:]) + chunk("!", "stop") + b"data: [DONE]\n\n"
    _, _, body = ask(lambda: web.Response(body=events), path, PLACES[0], stream=True)
    assert all(f'"{said}"' in body for said in ("*" * 9, "*" * (len(KEY) - 9), "!"))


def test_other_deltas_leave_at_once():
    mask = StreamMask(Secrets([KEY]))
    assert [mask.feed(chunk(text)) for text in ("as", "k", "-")] == [chunk("as"), chunk("k"), chunk("-")]


def test_a_short_secret_is_masked_only_as_a_word_of_an_error():
    secrets, body = Secrets(["type"]), b'{"type": "bad key type, prototype"}'
    assert secrets.mask(body) == body
    assert secrets.mask_error(body) == b'{"type": "bad key ****, prototype"}'


def test_a_logged_exception_is_masked():
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (ValueError, ValueError(KEY), None)})
    assert MaskingFormatter(Secrets([KEY])).format(record) == "failed\nValueError: " + "*" * len(KEY)


@pytest.mark.parametrize("escapes", [{"=": "003d"}, {"+": "002B"}, {"+": "002b", "=": "003d"}])
def test_a_secret_is_masked_whichever_marks_a_json_writer_escapes(escapes):
    written = "".join(f"\\u{escapes[char]}" if char in escapes else char for char in KEY)
    assert json.loads(Secrets([KEY]).mask(f'"{written}"'.encode())) == "*" * len(written)
