"""Does the wire request say all that the call asked for, and nothing else?"""

from base64 import b64decode
from collections.abc import Iterator
from typing import Any

from wireproof.contract import rules
from wireproof.contract.native_replies import said_in_reply, said_in_request
from wireproof.contract.protocol import WireRequest
from wireproof.contract.rules import broken
from wireproof.contract.scene import Scene, texts_of
from wireproof.formats.findings import Finding
from wireproof.formats.lint import betas_in, lint
from wireproof.formats.payload import Json
from wireproof.formats.reading import Reading, read

_BODY = "$.request.body"
_ENDPOINTS = {"chat": "/chat/completions", "responses": "/responses", "messages": "/messages"}
_CREDENTIALS = {"authorization", "x-api-key", "x-goog-api-key"}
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


def judge_request(scene: Scene, wire: WireRequest, reported: str | None) -> list[Finding]:
    """`reported` is a parameter that the adapter said it leaves out."""
    said = read(wire.body, format=scene.provider, phase="request")
    return [
        *_schema(scene, said),
        *_instructions_and_tools(scene, said),
        *_parameters(scene, said, reported),
        *_continuation(scene, said),
        *_messages(scene, said),
        *_storage(scene, wire.body),
        *_endpoint(scene, wire),
        *_validity(scene, wire),
    ]


def _validity(scene: Scene, wire: WireRequest) -> Iterator[Finding]:
    headers = {name.lower(): value for name, value in wire.headers.items()}
    model, version = scene.profile["model"], headers.get("anthropic-version")
    for found in lint(
        wire.body,
        format=scene.provider,
        phase="request",
        model=model,
        api_version=version,
        betas=betas_in(headers),
    ):
        if found.level == "must":
            yield Finding(
                found.rule, "must", _BODY + found.path[1:], found.message, "output", verdict="invalid"
            )


def _endpoint(scene: Scene, wire: WireRequest) -> Iterator[Finding]:
    model, stream = scene.profile["model"], scene.request.get("stream", False)
    ending = _ENDPOINTS.get(scene.provider, "/interactions")
    if scene.provider == "gemini":
        ending = f"/models/{model}:{'streamGenerateContent' if stream else 'generateContent'}"
    elif (wire.body.get("model"), wire.body.get("stream", False)) != (model, stream):
        yield broken(rules.ENDPOINT, _BODY, f"`model` is to be {model}, and `stream` {str(stream).lower()}")
    if not wire.path.partition("?")[0].endswith(ending):
        yield broken(rules.ENDPOINT, "$.request.path", f"the path does not end with {ending}", "invalid")
    names = {name.lower() for name in wire.headers}
    if credentials := names & _CREDENTIALS:
        yield broken(rules.ENDPOINT, "$.request.headers", f"`{min(credentials)}` is the caller's to add")
    if scene.provider == "messages" and "anthropic-version" not in names:
        yield broken(rules.ENDPOINT, "$.request.headers", "there is no `anthropic-version`", "invalid")


def _schema(scene: Scene, said: Reading) -> Iterator[Finding]:
    schema, sent = scene.asset("schemas", "output_schema_id"), said.first("output.schema")
    if schema is None:
        return
    if sent is None:
        yield broken(rules.SCHEMA_SENT, _BODY, "the request has no output schema, so it asks for plain text")
    elif not _includes(sent.value.body, schema):
        yield broken(rules.SCHEMA_SENT, _BODY, "the output schema was cut down")
    elif scene.provider in ("chat", "responses") and not said.of("output.strict"):
        yield broken(rules.SCHEMA_SENT, _BODY, "the output schema is sent without `strict`")


def _includes(sent: Any, asked: Any) -> bool:
    if isinstance(asked, dict) and isinstance(sent, dict):
        return all(name in sent and _includes(sent[name], value) for name, value in asked.items())
    return bool(sent == asked)


def _instructions_and_tools(scene: Scene, said: Reading) -> Iterator[Finding]:
    why = "; a stored turn does not pass them on" if scene.is_stateful else ""
    instructions = "\n".join(str(fact.value) for fact in said.of("instruction"))
    for version, prompt in scene.call["assets"]["prompts"].items():
        count, due = instructions.count(prompt), int(version == scene.request["prompt_version"])
        if count != due:
            message = f"the instructions hold the prompt {version} {count} times, not {due}{why}"
            yield broken(rules.CARRIED_WHOLE, _BODY, message)
    toolset = scene.asset("toolsets", "toolset_id") or {}
    schemas = {fact.owner.value.name.name: fact.value.body for fact in said.of("tool.schema") if fact.owner}
    for function in toolset.get("functions", ()):
        if not _includes(schemas.get(function["name"]), function["parameters"]):
            yield broken(
                rules.CARRIED_WHOLE, _BODY, f"the tools lack `{function['name']}` or its schema{why}"
            )
    if toolset.get("web_search") and not said.of("hosted.search"):
        yield broken(rules.CARRIED_WHOLE, _BODY, f"the tools lack web search{why}")


def _parameters(scene: Scene, said: Reading, reported: str | None) -> Iterator[Finding]:
    for name, kind in _PARAMETERS.items():
        fact = next((fact for fact in said.of(kind) if not fact.optional), None)
        sent = fact and (list(fact.value) if name == "stop" else fact.value)
        due = None if name == reported else scene.parameters.get(name)
        if sent != due:
            shown = ["unset" if value is None else value for value in (due, sent)]
            yield broken(
                rules.PARAMETERS, _BODY, f"`{name}` is {shown[0]} in the call, and {shown[1]} on the wire"
            )


def _messages(scene: Scene, said: Reading) -> Iterator[Finding]:
    scenes = [scene] if scene.is_stateful else [*(before for before, _ in scene.earlier), scene]
    messages = [message for each in scenes for message in each.request["messages"]]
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
    if not scene.is_stateful and any(fact.owner is None for fact in said.of("tool.result")):
        yield broken(rules.ROLES, _BODY, "a tool result answers no call")


def _storage(scene: Scene, body: Json) -> Iterator[Finding]:
    stores = body.get("store", scene.provider in ("responses", "interactions"))
    if stores and not (scene.request.get("store") or scene.is_stateful):
        yield broken(
            rules.STORAGE, f"{_BODY}.store", "the provider will store a turn that nobody asked it to"
        )
    elif scene.request.get("store") and not stores:
        yield broken(rules.STORAGE, f"{_BODY}.store", "the provider is not asked to store the turn")


def _continuation(scene: Scene, said: Reading) -> Iterator[Finding]:
    replies = [before.reply.whole(scene.provider) for before, _ in scene.earlier if before.reply]
    due = replies[-1]["id"] if scene.is_stateful else None
    previous = said.body.get("previous_response_id") or said.body.get("previous_interaction_id")
    if previous != due:
        yield broken(
            rules.HANDLE, _BODY, f"it continues {previous or 'no stored turn'}, and should {due or 'none'}"
        )
    sent = said_in_request(said.body, scene.provider)
    pieces = [piece for reply in replies for piece in said_in_reply(reply, scene.provider)]
    if scene.is_stateful:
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
