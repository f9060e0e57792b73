"""Judges one conversion: is the output valid, does it say the same, and was each loss declared?"""

import dataclasses
from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from wireproof.formats.facts import KINDS, Fact, Tool, ToolName
from wireproof.formats.findings import Finding, Rule
from wireproof.formats.lint import lint
from wireproof.formats.models import traits
from wireproof.formats.names import Format, check_format, check_phase
from wireproof.formats.payload import Payload, Unreadable
from wireproof.formats.reading import Reading, read
from wireproof.judge.align import align, tools
from wireproof.judge.expressible import can_say
from wireproof.judge.ledger import Ledger, Route
from wireproof.judge.verdicts import Judgement
from wireproof.judge.weighing import level_of, weigh, weight_of

NEEDLESS_REFUSAL = Rule(
    "refused.needlessly",
    "must",
    "The adapter converts what the target can say in full.",
    "Every content and control fact of the payload has a witness in the target format.",
)


def compare(
    payload: object,
    output: object,
    *,
    source: str,
    target: str,
    phase: str,
    model: str | None = None,
    diagnostics: Iterable[object] = (),
    request: object = None,
    upstream_request: object = None,
    api_version: str | None = None,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
    output_status: int | None = None,
    output_headers: Mapping[str, str] | None = None,
    about: Collection[str] = (),
    round_trip: bool = False,
    check_output: bool = True,
    departs: Collection[str] = (),
    enforces: Collection[str] = (),
) -> Judgement:
    """Judge `output` as a conversion of `payload`, which is in the `source` format.

    Payloads are bytes, text or parsed JSON, and streams are SSE. `model` and `api_version` are the
    provider's; a request's model defaults to the one that `output` names. A diagnostic is a string, or a
    mapping or object with a `path` (or `field`) and a `message`.

    For a reply, `request` is the client's request and `upstream_request` its conversion: they show the tool
    aliases to restore and whether usage was asked for. For an error, give both statuses and both sets of
    headers. `about` lists the advisory kinds of fact that are to decide the verdict. `round_trip` leaves
    signatures to a later turn, and `check_output=False` leaves out the question of validity.
    `departs` lists the rules that `payload` itself breaks: within one format, passing that on is no fault.
    `enforces` lists the `should` rules that are to decide the verdict.

    Raises `ValueError` for an unknown format or phase, and for a `payload` that cannot be read.
    """
    source_format, target_format = check_format(source), check_format(target)
    said = read(payload, format=source, phase=phase, status=status, headers=headers)
    output = Payload.of(output)
    invalid = []
    if check_output:
        invalid = lint(
            output, format=target, phase=phase, model=model, api_version=api_version, status=output_status
        )
        invalid = [
            replace(finding, level="must") if finding.rule in enforces else finding
            for finding in invalid
            if source != target or finding.rule not in departs
        ]
    try:
        arrived = read(output, format=target, phase=phase, status=output_status, headers=output_headers)
    except Unreadable:
        return Judgement("invalid", _of_output(invalid, said))
    route = _route(source_format, target_format, phase, model or _model_in(arrived), api_version)
    ledger = Ledger(route, said, arrived)
    if request is not None and not route.is_request:
        _recall_request(ledger, request, upstream_request)
    if round_trip:
        # What the client echoes of an adapter's own fields is a carrier too.
        carriers = ("signature", "unknown") if route.is_request else ("signature",)
        ledger.settled.update(said.of(*carriers) + arrived.of(*carriers))
    align(ledger)
    if round_trip and route.is_request and not route.abroad:
        # Providers take back only reasoning that they signed, and this reasoning may be another's.
        ledger.differences = [
            dataclasses.replace(found, sayable=False) if found.fact.kind == "reasoning.text" else found
            for found in ledger.differences
        ]
    return weigh(
        ledger,
        [diagnostics] if isinstance(diagnostics, str) else diagnostics,
        about,
        _of_output(invalid, said),
    )


def unsayable(
    payload: object,
    *,
    source: str,
    target: str,
    phase: str,
    model: str | None = None,
    api_version: str | None = None,
    about: Collection[str] = (),
) -> list[Fact]:
    """The facts that decide a verdict and that the target is not known to be able to say."""
    said = read(payload, format=source, phase=phase)
    route = _route(check_format(source), check_format(target), phase, model, api_version)
    return [
        fact
        for fact in said.facts
        if level_of(weight_of(route, fact), fact, about) == "must"
        and not _needs_no_saying(route, fact)
        and not can_say(route, said, fact)
    ]


def judge_refusal(
    payload: object,
    *,
    source: str,
    target: str,
    phase: str,
    model: str | None = None,
    api_version: str | None = None,
    about: Collection[str] = (),
) -> Judgement:
    """A refusal holds only where content or control cannot be said."""
    payload = Payload.of(payload)
    reasons = unsayable(
        payload, source=source, target=target, phase=phase, model=model, api_version=api_version, about=about
    )
    said = read(payload, format=source, phase=phase)
    if not reasons and not _invites_refusal(said, phase, target):
        return Judgement(
            "avoidable",
            [replace(NEEDLESS_REFUSAL.at((), "the adapter refused it"), side="source", verdict="avoidable")],
        )
    findings = [
        Finding(
            rule=f"lost.{fact.kind}",
            level="must",
            path=said.locate(fact.path),
            message=f"{KINDS[fact.kind].noun}: {target} has no known way to say it, and the adapter refused",
            side="source",
            declared=True,
            verdict="declared",
        )
        for fact in reasons
    ]
    return Judgement("declared", findings)


def aliases(request: object, upstream_request: object, *, client: str, provider: str) -> dict[ToolName, Tool]:
    """Each of the client's tools, as the adapter declared it to the provider."""
    said = read(request, format=client, phase="request")
    try:
        arrived = read(upstream_request, format=provider, phase="request")
    except Unreadable:
        return {}
    ledger = Ledger(Route(said.format, arrived.format, "request", None), said, arrived)
    tools.align(ledger)
    return tools.upstream_tools(ledger)


def _route(source: Format, target: Format, phase: str, model: str | None, api_version: str | None) -> Route:
    known = traits(target, model, api_version) if model or api_version else None
    return Route(source, target, check_phase(phase), known)


def _model_in(request: Reading) -> str | None:
    model = request.body.get("model")
    return model if isinstance(model, str) else None


def _invites_refusal(said: Reading, phase: str, target: str) -> bool:
    """A library signals a broken reply by raising. And only OpenAI takes a request in which nobody speaks."""
    if phase != "request":
        return phase != "error" and (
            said.cut or any(stop.value == "failed" for stop in said.of("stop.state"))
        )
    is_mute = all(fact.role in (None, "system") for fact in said.facts)
    return is_mute and target not in ("chat", "responses", said.format)


def _needs_no_saying(route: Route, fact: Fact) -> bool:
    """An allowed adaptation covers it in every target."""
    is_off = fact.kind == "reasoning.mode" and fact.value == "off" and route.model is not None
    if is_off and route.model and route.model.reasons_by_default is False:
        return True
    return fact.kind in ("setting.stream", "usage.total", "tool.result.error")


def _recall_request(ledger: Ledger, request: object, upstream_request: object) -> None:
    client, provider = ledger.route.target, ledger.route.source
    request = Payload.of(request)
    asked = read(request, format=client, phase="request")
    ledger.usage_asked = asked.first("setting.include_usage") is not None
    shows_thoughts = any(display.value for display in asked.of("reasoning.display"))
    if client == "gemini" and not shows_thoughts and not ledger.output.first("reasoning.text"):
        for thought in ledger.source.of("reasoning.text"):
            ledger.adapt("thoughts-unasked", thought)
    offered: dict[ToolName, Tool] = {tool.value.name: tool.value for tool in asked.of("tool.definition")}
    if upstream_request is not None:
        sent = aliases(request, upstream_request, client=client, provider=provider)
        offered = {alias.name: offered[name] for name, alias in sent.items()}
    ledger.client_tools = offered


def _of_output(findings: list[Finding], source: Reading) -> list[Finding]:
    """A stream that the provider left open may be left open."""
    return [
        replace(finding, side="output", verdict="invalid" if finding.level == "must" else None)
        for finding in findings
        if not (source.cut and finding.rule.endswith(".stream.unterminated"))
    ]
