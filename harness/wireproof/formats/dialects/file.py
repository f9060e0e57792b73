"""A dialect file, as types. Every line carries its evidence."""

import dataclasses
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wireproof.core.findings import Rule
from wireproof.core.payload import Json
from wireproof.formats.base.capabilities import Capabilities
from wireproof.formats.registry import FORMATS, Format
from wireproof.profiles.models import Traits

RULE_PREFIX = "dialect."

Text = Annotated[str, Meta(pattern=r"\S")]
Names = Annotated[list[Text], Meta(min_length=1)]


class Line(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    evidence: Text


class Fields(Line, kw_only=True):
    """Fields that have the host's own shape, where their value fits `schema`."""

    fields: Names
    schema: Json | None = None


class FormatRules(Line, kw_only=True):
    rules: Names  # globs


class HostRule(Line, kw_only=True):
    """Each of `fields` must fit `schema`. Without one, it is refused."""

    name: Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z")]
    summary: Text
    fields: Names
    schema: Json | None = None
    level: Literal["must", "should"] = "must"
    status: Annotated[int, Meta(ge=400, le=599)] = 400
    # What narrows it. All but `models` are JSON Schemas.
    models: Names | None = None
    when: Json | None = None  # of the whole request
    where: Json | None = None  # of the value
    follows: Json | None = None  # of the entry before it
    since: Json | None = None  # of an entry: only those after the last such one count


class Ability(Line, kw_only=True):
    can: list[str] = []  # kinds of fact in a request
    cannot: list[str] = []
    set: Json = {}  # fields of `Capabilities`


class Models(Line, kw_only=True):
    names: Names  # globs
    traits: Json  # fields of `Traits`


class Meaning(Line, kw_only=True):
    """Where the host keeps a fact."""

    phase: Literal["request", "reply", "error"] = "reply"
    field: Text
    kind: str
    values: dict[str, str | bool] | None = None  # what each of the host's words means


class Edit(Line, kw_only=True):
    """Turns the format's reply, or each event of its stream, into the host's."""

    within: Text = "$"
    where: Json | None = None
    only: Literal["response", "stream"] | None = None
    set: Json = {}
    drop: list[str] = []


class Habits(Line, kw_only=True):
    variations: Names


class Errors(Line, kw_only=True):
    body: Json | list[Any] | None = None
    event: Json | None = None  # ends a stream that began with a 200
    with_200: bool = False  # `body` may come in place of a response


class Endpoint(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    """How the host serves one format."""

    default_model: Text

    accepts: list[Fields] = []
    ignores: list[Fields] = []
    waives: list[FormatRules] = []
    enforces: list[FormatRules] = []
    rules: list[HostRule] = []
    capabilities: list[Ability] = []
    models: list[Models] = []

    sends: list[Fields] = []
    facts: list[Meaning] = []
    replies: list[Edit] = []
    habits: list[Habits] = []
    errors: Errors | None = None

    def traits(self, model: str | None) -> Traits:
        """A later line overrides an earlier one. What the format's own provider does with a name is no guide."""
        lines = (line for line in self.models if matches((model or "").lower(), line.names))
        return msgspec.convert({name: value for line in lines for name, value in line.traits.items()}, Traits)


@dataclasses.dataclass(frozen=True)
class Dialect:
    """A host, as `wireproof.load_dialect` gives it."""

    name: str
    title: str
    urls: list[str]  # globs for `host:port/path`
    endpoints: dict[Format, Endpoint]
    spec: str  # what names it on a command line

    @cached_property
    def capabilities(self) -> dict[Format, Capabilities]:
        return {name: _capabilities(FORMATS[name].capabilities, own) for name, own in self.endpoints.items()}

    def rule(self, line: HostRule) -> Rule:
        return Rule(f"{RULE_PREFIX}{self.name}.{line.name}", line.level, line.summary, line.evidence)

    @property
    def ignored(self) -> Rule:
        summary = f"A request has no field that {self.title} ignores"
        return Rule(f"{RULE_PREFIX}{self.name}.ignored", "should", summary, "the `ignores` lines of its file")

    @property
    def rules(self) -> list[Rule]:
        return [self.ignored, *(self.rule(line) for own in self.endpoints.values() for line in own.rules)]


def matches(name: str, globs: list[str]) -> bool:
    return any(fnmatchcase(name, glob.lower()) for glob in globs)


def _capabilities(known: Capabilities, endpoint: Endpoint) -> Capabilities:
    types = {field.name: field.type for field in dataclasses.fields(Capabilities)}
    for line in endpoint.capabilities:
        changes = {"request_kinds": known.request_kinds.union(line.can).difference(line.cannot)}
        changes |= {name: msgspec.convert(value, types[name]) for name, value in line.set.items()}
        known = dataclasses.replace(known, **changes)  # type: ignore[arg-type]
    return known
