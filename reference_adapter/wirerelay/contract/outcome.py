"""What came of an attempt."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct

from wirerelay.contract.assets import validator_of
from wirerelay.contract.audit import Audit
from wirerelay.contract.continuation import Handle
from wirerelay.contract.problems import Problem
from wirerelay.contract.refusal import Refusal
from wirerelay.contract.snapshots import Totals
from wirerelay.contract.usage import Usage
from wirerelay.model.names import Json, show
from wirerelay.model.reply import StopState

_MOST_ERRORS = 20


class Checked(Struct, frozen=True):
    """JSON text, held to a schema. `value` is None if there are `errors`."""

    value: Any = None
    errors: list[str] = []


class FunctionCall(Struct, frozen=True):
    """`arguments` is None if they break the function's schema, or there is no such function."""

    id: str
    name: str
    arguments: Json | None
    errors: list[str] = []


@dataclass(frozen=True, kw_only=True)
class Outcome:
    state: StopState
    raw_stop: str | None  # the provider's own word
    text: str
    refusal: str | None  # the model's words, where the format keeps them apart
    output: Any  # only of a completed reply that fits its schema
    output_errors: list[str]
    calls: list[FunctionCall]  # only while awaiting tools
    error: Problem | None  # only of a failed attempt
    usage: Usage | None
    conversation_usage: Totals
    handle: Handle | None
    audit: Audit
    _seal: Callable[[], str] = field(repr=False, compare=False)

    def result(self) -> Any:
        """The checked output, or the text where there is no schema. Refuses unless the reply is complete."""
        if self.state != "completed":
            detail = self.error.message if self.error else self.raw_stop
            raise Refusal("no_output", f"the reply is not completed but {self.state} ({detail})")
        if self.output_errors:
            raise Refusal("no_output", f"the output breaks its schema: {self.output_errors[0]}")
        return self.output if self.audit.schema else self.text

    def snapshot(self) -> str:
        """The conversation up to here, sealed. Give it to `prepare` to continue."""
        return self._seal()


def check_json(text: str, schema: Json) -> Checked:
    try:
        value = msgspec.json.decode(text)
        found = validator_of(schema).iter_errors(value)
        errors = [f"{show(tuple(e.instance_path))}: {e.message}" for e in islice(found, _MOST_ERRORS)]
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        errors = [f"$: not JSON: {error}"]
    return Checked(errors=errors) if errors else Checked(value)
