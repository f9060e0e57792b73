"""any-llm's public client, with an in-memory transport in place of the network.

A request's fields are the call's keywords. A reply is converted by making the same call again and answering it.
"""

import inspect
import json
import ssl
import sys
from collections.abc import AsyncIterator, Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anthropic
import httpx
import httpx2
import openai
from any_llm import AnyLLM
from any_llm.exceptions import AnyLLMError
from google.genai import errors

sys.path.append(str(Path(__file__).parents[1]))
from plumbing import Converted, Json, Pulled

PROVIDERS = {"chat": "openai", "messages": "anthropic", "gemini": "gemini"}
HOSTS = {"openrouter": "openrouter", "llama.cpp": "llamacpp", "vllm": "vllm"}
METHODS = {"chat": "acompletion", "messages": "amessages"}
BASE = "http://127.0.0.1"  # never connected to
TLS = ssl.create_default_context()  # Google's SDK would spend most of the run on making these


class Sent(BaseException):
    """Ends a call at its request. Not an `Exception`, which the SDKs would wrap."""


async def call(
    client: str, provider: str, dialect: str | None, request: Json, answer: Callable[[Any, Any], Any]
) -> Any:
    """`answer` gets the HTTP library of the provider's SDK, and the request."""
    http: Any = httpx2 if provider == "chat" else httpx
    transport = http.AsyncClient(transport=http.MockTransport(lambda sent: answer(http, sent)))
    options: Json = {"http_client": transport, "max_retries": 0}
    if provider == "gemini":
        shared = {"client_args": {"verify": TLS}, "async_client_args": {"verify": TLS, "ssl": TLS}}
        options = {"http_options": {"httpx_async_client": transport, **shared}}
    llm = AnyLLM.create(
        HOSTS.get(dialect or "", PROVIDERS[provider]), api_key="unused", api_base=BASE, **options
    )
    return await getattr(llm, METHODS[client])(**request)


def keywords(payload: bytes) -> Json:
    """`output_format` is its documented name for `output_config`."""
    request = json.loads(payload)
    return {"output_format" if name == "output_config" else name: value for name, value in request.items()}


def can_be_called(method: str, request: Json) -> bool:
    _, *parameters = inspect.signature(getattr(AnyLLM, method)).parameters.values()
    named = [parameter for parameter in parameters if parameter.kind is not parameter.VAR_KEYWORD]
    needed = {parameter.name for parameter in named if parameter.default is parameter.empty}
    return needed <= request.keys() <= {parameter.name for parameter in named}


def as_json(value: Any) -> Json:
    return dict(value.model_dump(mode="json", by_alias=True, exclude_unset=True, warnings=False))


class EventsOnly(Pulled):
    """Google's SDK always asks for SSE, so it never meets a stream that is a JSON array."""

    _has_begun = False

    async def feed(self, piece: bytes | None) -> Any:
        if not self._has_begun and piece and piece.startswith(b"["):
            self._task.cancel()
            return NotImplemented
        self._has_begun = True
        return await super().feed(piece)


class Adapter:
    name = "any-llm"
    version = version("any-llm-sdk")
    pairs = ("chat:messages", "chat:gemini", "messages:chat", "messages:gemini")
    refusal = (AnyLLMError, NotImplementedError, anthropic.APIError, openai.APIError, errors.APIError)
    configuration = (
        "acompletion and amessages with a request's fields as keywords, and their results written as JSON. "
        "A dialect's host is called through the provider of its name. "
        "Not graded: a request with a field that the method does not name or without one that it needs, "
        "one for which it calls another endpoint (OpenAI's Responses, Gemini's cached contents), "
        "and a stream that is a JSON array."
    )

    async def convert_request(self, payload: bytes, *, source: str, target: str, dialect: str | None) -> Any:
        def stop(_: Any, sent: Any) -> None:
            raise Sent(sent)

        request = keywords(payload)
        if not can_be_called(METHODS[source], request):
            return NotImplemented
        try:
            result = await call(source, target, dialect, request, stop)
            await anext(result)  # a stream sends nothing until it is read
        except Sent as stopped:
            sent = stopped.args[0]
        except ValueError as error:
            # Its checks of a request raise a plain one, or pydantic's for one of its models of parameters.
            if type(error) is ValueError or getattr(error, "title", "").endswith("Params"):
                raise AnyLLMError(str(error)) from error
            raise
        if sent.url.path.endswith(("/responses", "/cachedContents")):
            return NotImplemented
        return Converted(json.loads(sent.content), state=payload)

    async def convert_response(
        self, payload: bytes, *, source: str, target: str, request: Converted, dialect: str | None
    ) -> Json:
        def reply(http: Any, _: Any) -> Any:
            return http.Response(200, content=payload, headers={"content-type": "application/json"})

        return as_json(await call(target, source, dialect, keywords(request.state), reply))

    async def open_stream(
        self, *, source: str, target: str, request: Converted, dialect: str | None
    ) -> Pulled:
        async def convert(pieces: AsyncIterator[bytes]) -> AsyncIterator[Json]:
            def reply(http: Any, _: Any) -> Any:
                return http.Response(200, content=pieces, headers={"content-type": "text/event-stream"})

            async for event in await call(target, source, dialect, keywords(request.state), reply):
                yield as_json(event)

        return EventsOnly(convert, target)


adapter = Adapter()
