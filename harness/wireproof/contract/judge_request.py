"""Does the wire request say all that the call asked for, and nothing else?"""

import re
from base64 import b64decode
from collections.abc import Iterator
from typing import Any

from wireproof.contract import rules
from wireproof.contract.native_replies import said_in_reply, said_in_request
from wireproof.contract.protocol import WireRequest
from wireproof.contract.rules import broken
from wireproof.contract.turns import PlayedTurn, texts_of
from wireproof.core.findings import Finding
from wireproof.core.payload import Json
from wireproof.formats.lint import betas_in, lint
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import FORMATS

_BODY = "$.request.body"
_CREDENTIALS = {format.http.key_header for format in FORMATS.values()}
_PARAMETERS = {"max_output_tokens": "setting.max_tokens", "reasoning_effort": "reasoning.effort"} | {
    name: f"setting.{name}"
    for name in ("temperature", "top_p", "top_k", "seed", "stop", "presence_penalty", "frequency_penalty")
}
_SPEAKERS = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "tool": "tool",
}


def judge_request(played: PlayedTurn, wire: WireRequest, reported: str | None) -> list[Finding]:
    """`reported` is a parameter that the adapter said it leaves out."""
    said = read(wire.body, format=played.provider, phase="request")
    return [
        *_schema(played, said),
        *_instructions_and_tools(played, said),
        *_parameters(played, said, reported),
        *_continuation(played, said),
        *_messages(played, said),
        *_storage(played, wire.body),
        *_endpoint(played, wire),
        *_validity(played, wire),
    ]


def _validity(played: PlayedTurn, wire: WireRequest) -> Iterator[Finding]:
    headers = {name.lower(): value for name, value in wire.headers.items()}
    model, version = played.profile["model"], headers.get(FORMATS[played.provider].http.version_header or "")
    for found in lint(
        wire.body,
        format=played.provider,
        phase="request",
        model=model,
        api_version=version,
        betas=betas_in(headers),
    ):
        if found.level == "must":
            yield Finding(
                found.rule, "must", _BODY + found.path[1:], found.message, "output", verdict="invalid"
            )


def _endpoint(played: PlayedTurn, wire: WireRequest) -> Iterator[Finding]:
    model, stream = played.profile["model"], played.request.get("stream", False)
    http = FORMATS[played.provider].http
    ending = re.sub(r"^/v\d\w*|\?.*", "", http.path(model, stream=stream))  # the version is the deployment's
    if not http.model_in_url and (wire.body.get("model"), wire.body.get("stream", False)) != (model, stream):
        yield broken(rules.ENDPOINT, _BODY, f"`model` is to be {model}, and `stream` {str(stream).lower()}")
    if not wire.path.partition("?")[0].endswith(ending):
        yield broken(rules.ENDPOINT, "$.request.path", f"the path does not end with {ending}", "invalid")
    names = {name.lower() for name in wire.headers}
    if credentials := names & _CREDENTIALS:
        yield broken(rules.ENDPOINT, "$.request.headers", f"`{min(credentials)}` is the caller's to add")
    if http.version_header and http.version_header not in names:
        yield broken(rules.ENDPOINT, "$.request.headers", f"there is no `{http.version_header}`", "invalid")


def _schema(played: PlayedTurn, said: Reading) -> Iterator[Finding]:
    schema, sent = played.asset("schemas", "output_schema_id"), said.first("output.schema")
    if schema is None:
        return
    if sent is None:
        yield broken(rules.SCHEMA_SENT, _BODY, "the request has no output schema, so it asks for plain text")
    elif not _includes(sent.value.body, schema):
        yield broken(rules.SCHEMA_SENT, _BODY, "the output schema was cut down")
    elif not said.of("output.strict"):
        yield broken(rules.SCHEMA_SENT, _BODY, "the output schema is sent without `strict`")


def _includes(sent: Any, asked: Any) -> bool:
    if isinstance(asked, dict) and isinstance(sent, dict):
        return all(name in sent and _includes(sent[name], value) for name, value in asked.items())
    return bool(sent == asked)


def _instructions_and_tools(played: PlayedTurn, said: Reading) -> Iterator[Finding]:
    why = "; a stored turn does not pass them on" if played.is_stateful else ""
    instructions = "\n".join(str(fact.value) for fact in said.of("instruction"))
    for version, prompt in played.call["assets"]["prompts"].items():
        count, due = instructions.count(prompt), int(version == played.request["prompt_version"])
        if count != due:
            message = f"the instructions hold the prompt {version} {count} times, not {due}{why}"
            yield broken(rules.CARRIED_WHOLE, _BODY, message)
    toolset = played.asset("toolsets", "toolset_id") or {}
    schemas = {fact.owner.value.name.name: fact.value.body for fact in said.of("tool.schema") if fact.owner}
    for function in toolset.get("functions", ()):
        if not _includes(schemas.get(function["name"]), function["parameters"]):
            yield broken(
                rules.CARRIED_WHOLE, _BODY, f"the tools lack `{function['name']}` or its schema{why}"
            )
    if toolset.get("web_search") and not said.of("hosted.search"):
        yield broken(rules.CARRIED_WHOLE, _BODY, f"the tools lack web search{why}")


def _parameters(played: PlayedTurn, said: Reading, reported: str | None) -> Iterator[Finding]:
    for name, kind in _PARAMETERS.items():
        fact = next((fact for fact in said.of(kind) if not fact.optional), None)
        sent = fact and (list(fact.value) if name == "stop" else fact.value)
        due = None if name == reported else played.parameters.get(name)
        if sent != due:
            shown = ["unset" if value is None else value for value in (due, sent)]
            yield broken(
                rules.PARAMETERS, _BODY, f"`{name}` is {shown[0]} in the call, and {shown[1]} on the wire"
            )


def _messages(played: PlayedTurn, said: Reading) -> Iterator[Finding]:
    turns = [played] if played.is_stateful else [*(before for before, _ in played.earlier), played]
    messages = [message for each in turns for message in each.request["messages"]]
    heard = [(fact.role, str(fact.value)) for fact in said.of("instruction", "text", "tool.result.value")]
    place = 0
    for message in messages:
        for text in texts_of(message):
            role = _SPEAKERS[message["role"]]
            found = [n for n, (speaker, words) in enumerate(heard) if speaker == role and text in words]
            if not found or found[-1] < place:
                yield broken(rules.ROLES, _BODY, f"{text!r} is not said as {message['role']} in its place")
                return
            place = next(n for n in found if n >= place)
    media = [fact.value.data for fact in said.of("media")]
    for part in (part for m in messages if isinstance(m.get("content"), list) for part in m["content"]):
        if "data" in part and b64decode(part["data"]) not in media:
            yield broken(rules.FAILS_CLOSED, _BODY, f"the {part['type']} was left out")
    if not played.is_stateful and any(fact.owner is None for fact in said.of("tool.result")):
        yield broken(rules.ROLES, _BODY, "a tool result answers no call")


def _storage(played: PlayedTurn, body: Json) -> Iterator[Finding]:
    stores = body.get("store", FORMATS[played.provider].capabilities.stores_by_default)
    if stores and not (played.request.get("store") or played.is_stateful):
        yield broken(
            rules.STORAGE, f"{_BODY}.store", "the provider will store a turn that nobody asked it to"
        )
    elif played.request.get("store") and not stores:
        yield broken(rules.STORAGE, f"{_BODY}.store", "the provider is not asked to store the turn")


def _continuation(played: PlayedTurn, said: Reading) -> Iterator[Finding]:
    replies = [before.reply.whole(played.provider) for before, _ in played.earlier if before.reply]
    due = replies[-1]["id"] if played.is_stateful else None
    previous = said.body.get(FORMATS[played.provider].client.handle_field)
    if previous != due:
        yield broken(
            rules.HANDLE, _BODY, f"it continues {previous or 'no stored turn'}, and should {due or 'none'}"
        )
    sent = said_in_request(said.body, played.provider)
    pieces = [piece for reply in replies for piece in said_in_reply(reply, played.provider)]
    if played.is_stateful:
        if any(piece in sent for piece in pieces):
            yield broken(rules.HANDLE, _BODY, "it repeats a turn that the provider has stored")
        return
    remaining = iter(sent)
    for piece in pieces:
        if piece not in remaining:
            kind = piece.get("type") or " with ".join(piece)
            yield broken(
                rules.NATIVE_REPLAY, _BODY, f"an earlier `{kind}` is missing, changed or out of order"
            )
            return
