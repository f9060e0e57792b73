"""Writes the replies of the scripted model, for the request that really reached the provider."""

import json
import time
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import count
from typing import Any, NamedTuple

from wireproof import judge
from wireproof.clients.file import Ability, Client
from wireproof.core.facts import Tool
from wireproof.core.payload import Json
from wireproof.drivers.config import fill
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.writing import Generation, ToolCall, Usage
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import FORMATS
from wireproof.provider import Attempt, Reply
from wireproof.provider.examples import example
from wireproof.provider.model import reply_of
from wireproof.tap import View

USUAL_INPUT = 1200  # tokens. A count that followed the request would change with each temporary path


class Failed(Exception):
    """The task's effect is not there. The message says what is wrong, in the same words for every run."""


class Use(NamedTuple):
    """One use of a tool, whatever the client calls it."""

    ability: Ability
    values: Mapping[str, object]


class Heard(NamedTuple):
    """A request that reached the model."""

    attempt: Attempt
    reading: Reading

    @classmethod
    def of(cls, attempt: Attempt) -> "Heard":
        return cls(attempt, read(attempt.expanded, format=attempt.format, phase="request"))

    @property
    def asks_to_reason(self) -> bool:
        mode, may = self.reading.first("reasoning.mode"), FORMATS[self.attempt.format].capabilities
        if mode:
            return bool(mode.value == "on")
        return may.may_reason_unasked or bool(self.reading.first("reasoning.budget"))

    @property
    def ends_with_prompt(self) -> bool:
        turns = self.reading.of("text", "tool.result")
        return bool(turns) and turns[-1].kind == "text" and turns[-1].role == "user"

    def says(self, text: str, *kinds: str) -> bool:
        return any(text in _words(fact.value) for fact in self.reading.of(*kinds))

    def result_of(self, argument: str) -> str | None:
        """What answers the last call whose arguments hold this text."""
        calls = [fact for fact in self.reading.of("tool.call") if argument in _words(fact.value.arguments)]
        results = [fact for fact in self.reading.of("tool.result") if calls and fact.owner is calls[-1]]
        if not results:
            return None
        return "\n".join(_words(fact.value) for fact in self.reading.facts if fact.owner is results[-1])


def _words(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


class Model:
    """`seed` keeps ids the same from run to run, and apart between conversations: gateways remember them."""

    def __init__(self, client: Client, seed: str) -> None:
        self._client, self._seed, self._numbers = client, seed, count(1)
        # The last request that had any. One that continues a stored conversation may list none.
        self._with_tools: View | None = None
        self.signatures: list[str] = []  # all that it has issued

    def reply(
        self, heard: Heard, text: str, calls: Sequence[ToolCall] = (), *, input_tokens: int = USUAL_INPUT
    ) -> Reply:
        thoughts, display = None, heard.reading.first("reasoning.display")
        capabilities = FORMATS[heard.attempt.format].capabilities
        if heard.asks_to_reason and capabilities.has_signatures:
            is_shown = display.value if display else capabilities.shows_reasoning_unasked
            thoughts = [f"Let me weigh step {len(self.signatures) + 1} first."] if is_shown else []
        self.signatures.append(b64encode(self._new_id("signed by the stand-in ").encode()).decode())
        generation = Generation(
            model=heard.attempt.model or "unknown",
            created=int(time.time()),
            new_id=self._new_id,
            texts=[text] if text else [],
            calls=list(calls),
            usage=Usage(input_tokens, 30, reasoning=0 if thoughts is None else 20),
            thoughts=thoughts,
            signature=self.signatures[-1],
            request=heard.attempt.request,
        )
        return reply_of(generation, heard.attempt)

    def _new_id(self, prefix: str) -> str:
        return prefix + blake2b(f"{self._seed} {next(self._numbers)}".encode(), digest_size=12).hexdigest()

    def call(self, use: Use, heard: Heard, asked: Iterable[View]) -> ToolCall:
        """`asked` are the client's open requests, which tell what the gateway has named its tools."""
        tool = self._client.file.tools[use.ability]
        where = f"{self._client.path}: tools.{use.ability}"
        offered = self.offered(tool.name, heard, asked)
        schemas = (fact for fact in heard.reading.of("tool.schema") if fact.owner)
        schema = as_object(
            next((f.value.body for f in schemas if f.owner and f.owner.value == offered), None)
        )
        name, namespace = offered.name
        if tool.input is None:
            return ToolCall(
                None, name, _completed(_filled(tool.arguments, use.values, where), schema), namespace
            )
        text = fill(tool.input, use.values, where)
        if offered.custom:
            return ToolCall(None, name, {}, namespace, text)
        return ToolCall(
            None, name, {next(iter(as_object(schema.get("properties"))), "input"): text}, namespace
        )

    def offered(self, name: str, heard: Heard, asked: Iterable[View]) -> Tool:
        """The client's tool of this name, as the model knows it. Raises `Failed`."""
        client, provider = self._client.file.format, heard.attempt.format
        for view in (view for view in asked if view.target.action == "generate" and view.fields):
            if read(view.request, format=client, phase="request").first("tool.definition"):
                self._with_tools = view
        if request := self._with_tools and self._with_tools.request:
            sent = judge.aliases(request, heard.attempt.expanded, client=client, provider=provider)
            own = read(request, format=client, phase="request").of("tool.definition")
            for tool in (
                fact.value.name for fact in own if name in (fact.value.name.name, str(fact.value.name))
            ):
                if tool not in sent:
                    raise Failed(f"the tool `{name}` did not reach the model")
                return sent[tool].tool
        raise Failed(f"the client offers no tool `{name}`")


def _filled(template: Any, values: Mapping[str, object], where: str) -> Any:
    if isinstance(template, dict):
        return {name: _filled(item, values, where) for name, item in template.items()}
    if isinstance(template, list):
        return [_filled(item, values, where) for item in template]
    return fill(template, values, where) if isinstance(template, str) else template


def _completed(arguments: Json, schema: Json) -> Json:
    """A model gives every required argument, and a gateway may have made the optional ones so."""
    properties, required = as_object(schema.get("properties")), schema.get("required")
    missing = [name for name in properties if isinstance(required, list) and name in required]
    return arguments | {
        name: None if _may_be_null(as_object(properties[name])) else example(properties[name])
        for name in missing
        if name not in arguments
    }


def _may_be_null(schema: Json) -> bool:
    options = schema.get("anyOf")
    return (
        "null" in str(schema.get("type")).lower()
        or schema.get("nullable") is True
        or (isinstance(options, list) and any(_may_be_null(as_object(option)) for option in options))
    )
