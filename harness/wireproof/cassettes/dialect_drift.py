"""Where a server's answers to the probes differ from a dialect file, and the line that would mend each."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wireproof.cassettes import behaviour
from wireproof.cassettes.behaviour import error_message, is_served, reply_reading
from wireproof.cassettes.probes import FEATURE, PLAIN, enforces, probed_rule
from wireproof.core.findings import Finding
from wireproof.core.payload import Json
from wireproof.formats.base.recording import Feature
from wireproof.formats.dialects import Dialect, checking
from wireproof.formats.dialects.file import RULE_PREFIX
from wireproof.formats.dialects.places import is_pattern
from wireproof.formats.registry import FORMATS
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import findings, reply_phase

Answers = Mapping[str, Recorded]  # of one format, by the probe's name


class Difference(NamedTuple):
    what: str
    lines: Mapping[str, Json] = {}  # by table, without their evidence. None mends a line that is wrong


def differences(dialect: Dialect, probe: str, answers: Answers) -> Iterator[Difference]:
    exchange = answers[probe]
    feature = FORMATS[exchange.format].api.features.get(probe.removeprefix(f"{FEATURE}/"))
    control = answers.get(f"{FEATURE}/{feature.needs}" if feature and feature.needs else PLAIN)
    if control is None or not is_served(control):
        return
    found = findings(exchange, "request", dialect)
    broken = [finding for finding in found if finding.level == "must"]
    if is_served(exchange):
        yield from (_accepted(finding, feature) for finding in broken)
        yield from _heeding(dialect, exchange, feature) if feature and not broken else ()
        yield from _habits(dialect, exchange) if exchange.stream else ()
    elif not broken:
        yield from _refused(dialect, probe, exchange, feature)
    yield from _reply(dialect, exchange)


def _accepted(finding: Finding, feature: Feature | None) -> Difference:
    what = f"accepts a request that breaks {finding.rule}"
    if finding.rule.startswith(RULE_PREFIX):
        return Difference(what)
    if feature and _is_of_schema(finding):
        return Difference(what, {"accepts": _fields(feature, "schema")})
    return Difference(what, {"waives": {"rules": [finding.rule]}})


def _refused(
    dialect: Dialect, probe: str, exchange: Recorded, feature: Feature | None
) -> Iterator[Difference]:
    what = f"refuses with {exchange.status} what the file allows: {error_message(exchange)}"
    if (rule := probed_rule(probe)) and enforces(exchange, rule):
        yield Difference(what, {"enforces": {"rules": [f"{exchange.format}.{rule}"]}})
    elif feature:
        name = probe.partition("/")[2]
        line: Json = {
            "name": name,
            "summary": f"{dialect.title} refuses `{feature.field}` as in the probe `{name}`",
        }
        line |= _fields(feature, "where")
        line |= (
            {"when": {"required": ["stream"], "properties": {"stream": {"const": True}}}}
            if feature.stream
            else {}
        )
        line |= {"status": exchange.status} if exchange.status > 400 else {}
        yield Difference(what, {"rules": line} | _cannot(feature))


def _heeding(dialect: Dialect, exchange: Recorded, feature: Feature) -> Iterator[Difference]:
    is_ignored = _is_ignored(exchange, feature.kind)
    is_listed = any(
        place.path[0] == feature.field
        for place in checking.ignored(dialect, exchange.format, exchange.request)
    )
    if is_ignored and not is_listed:
        yield Difference(
            f"ignores `{feature.field}`", {"ignores": _fields(feature, "schema")} | _cannot(feature)
        )
    # A model may make the right call, or write JSON, of its own accord.
    elif is_listed and is_ignored is False and feature.kind and feature.kind.startswith("setting."):
        yield Difference(f"heeds `{feature.field}`, which the file says it ignores")


def _is_ignored(exchange: Recorded, kind: str | None) -> bool | None:
    """None where the reply does not show it."""
    reply = reply_reading(exchange)
    assert reply is not None
    conduct = {departure.rule: departs for departure, departs in behaviour.conduct(exchange).items()}
    return {
        "setting.max_tokens": conduct.get(behaviour.LIMIT_IGNORED.rule),
        "setting.candidates": len(reply.of("stop.state")) < 2,
        "setting.logprobs": not reply.of("logprobs"),
        "tool.choice": conduct.get("server.tool-choice-ignored"),
        "output.schema": conduct.get(behaviour.JSON_IGNORED.rule),
    }.get(kind or "")


def _habits(dialect: Dialect, exchange: Recorded) -> Iterator[Difference]:
    wire, reply = FORMATS[exchange.format], reply_reading(exchange)
    assert reply is not None
    events = [event.data for event in reply.events if isinstance(event.data, dict)]
    listed = {name for line in dialect.endpoints[exchange.format].habits for name in line.variations}
    for name, shows in wire.api.habits.items():
        shown = shows(events)
        if shown and name not in listed:
            yield Difference(f"has the habit `{name}`", {"habits": {"variations": [name]}})
        elif shown is False and name in listed:
            yield Difference(f"does not have the habit `{name}`")
    counts = bool(reply.of("usage.output"))
    is_unasked = not wire.api.stream_fields.keys() <= exchange.request.keys()
    if is_unasked and counts != dialect.capabilities[exchange.format].streams_usage_unasked:
        what = f"{'streams' if counts else 'does not stream'} its usage unasked"
        yield Difference(what, {"capabilities": {"set": {"streams_usage_unasked": counts}}})


def _reply(dialect: Dialect, exchange: Recorded) -> Iterator[Difference]:
    phase = reply_phase(exchange)
    for finding in findings(exchange, phase, dialect):
        if finding.level != "must":
            continue
        field = re.sub(r"\[\d+\]", "[]", finding.path).removeprefix("$").removeprefix("[]").removeprefix(".")
        lines: dict[str, Json] = {}
        if phase == "error":
            lines = envelope(exchange)
        elif not _is_of_schema(finding) and finding.rule.startswith(f"{exchange.format}."):
            lines = {"waives": {"rules": [finding.rule]}}
        elif is_pattern(field):
            lines = {"sends": {"fields": [field]}}
        yield Difference(f"its {phase} breaks {finding.rule} at {field or '$'}", lines)


def envelope(error: Recorded) -> dict[str, Json]:
    """The `errors` line for a refusal. Its longest text is taken for the message."""
    texts: list[str] = []

    def shape(value: Any, message: str | None) -> Any:
        if isinstance(value, dict):
            return {
                name: "{type}" if name == "type" and child != message else shape(child, message)
                for name, child in value.items()
                if child is not None
            }
        if isinstance(value, list):
            return [shape(child, message) for child in value if child is not None]
        texts.extend([value] if isinstance(value, str) else [])
        return "{message}" if value == message else "{status}" if value == error.status else value

    shape(error.reply, None)
    if not texts or not isinstance(error.reply, dict | list):
        return {}
    return {"errors": {"body": shape(error.reply, max(texts, key=len))}}


def _is_of_schema(finding: Finding) -> bool:
    return finding.rule.split(".")[1:2] == ["schema"]


def _fields(feature: Feature, key: str) -> Json:
    return {"fields": [feature.field]} | ({key: feature.where} if feature.where else {})


def _cannot(feature: Feature) -> dict[str, Json]:
    """An output limit has two fields, and one may do."""
    is_lost = feature.kind not in (None, "setting.max_tokens")
    return {"capabilities": {"cannot": [feature.kind]}} if is_lost else {}
