"""Judges one conversion: is the output valid, does it say the same, and was each loss declared?"""

from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from wireproof.core.facts import Offered, Tool, ToolName
from wireproof.core.findings import Finding
from wireproof.core.payload import Payload, Unreadable
from wireproof.formats.dialects import DialectLike, meanings, resolve
from wireproof.formats.lint import lint
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import check_format
from wireproof.judge.align import align, arguments, outcome, sound_types, tools
from wireproof.judge.diff import Diff, Route
from wireproof.judge.habits import with_habits
from wireproof.judge.harm import with_harms
from wireproof.judge.pointers import misplaced
from wireproof.judge.subjects import EVENT_PASSED_ON
from wireproof.judge.verdicts import Judgement
from wireproof.judge.weighing import weigh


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
    betas: str | Iterable[str] = (),
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
    output_status: int | None = None,
    output_headers: Mapping[str, str] | None = None,
    about: Collection[str] = (),
    round_trip: bool = False,
    check_output: bool = True,
    departs: Collection[str] = (),
    enforces: Collection[str] = (),
    known_faults: Collection[str] = (),
    list_features: bool = False,
    notes: bool = True,
    dialect: DialectLike = None,
) -> Judgement:
    """Judge `output` as a conversion of `payload`, which is in the `source` format.

    Payloads are bytes, text or parsed JSON, and a stream is its body. `model`, `api_version` and `betas` are the
    provider's, as for `lint`; a request's model defaults to the one that `output` names. A diagnostic is a string, or a
    mapping or object with a `path` (or `field`) and a `message`.
    `dialect` is the provider's, as for `lint`: that of a request's target, and of a reply's source.

    For a reply, `request` is the client's request and `upstream_request` its conversion: they show the tool
    aliases to restore and whether usage was asked for. For an error, give both statuses and both sets of
    headers. A response whose `output_status` is 400 or more is judged as an error.
    `about` lists the advisory kinds of fact that are to decide the verdict. `round_trip` leaves
    signatures to a later turn, and `check_output=False` leaves out the question of validity.
    `departs` lists the rules that `payload` itself breaks: within one format, passing that on is no fault.
    `enforces` lists the `should` rules that are to decide the verdict, and `known_faults` those that an earlier
    turn broke, which do not count again. `list_features` says what was kept, adapted and lost.
    `notes=False` spares the wording of undeclared differences that are mere notes, such as a new id.

    Raises `ValueError` for an unknown format, phase or dialect, and for a `payload` that cannot be read.
    """
    said = read(payload, format=source, phase=phase, status=status, headers=headers)
    host = resolve(dialect, check_format(target if phase == "request" else source))
    receiver = host if phase == "request" else None
    if host and not receiver:
        said = meanings.as_meant(host, said, phase)
        if source == target:  # its client would get the same from the host itself
            own = lint(payload, format=source, phase=phase)
            departs = {*departs, *(f.rule for f in own if f.level == "must" or f.rule in enforces)}
    if source == target and phase == "error":  # an error may be passed on as bare as it came
        departs = {*departs, *_broken_by_headers(payload, source, headers)}
    output = Payload.of(output)
    is_error = phase == "response" and (output_status or 0) >= 400
    output_phase = "error" if is_error else phase
    invalid = []
    if check_output:
        invalid = lint(
            output,
            format=target,
            phase=output_phase,
            model=model,
            api_version=api_version,
            betas=betas,
            status=output_status,
            dialect=receiver,
            headers=output_headers,
        )
        invalid = [
            replace(finding, level="must") if finding.rule in enforces else finding
            for finding in invalid
            if finding.rule not in known_faults and (source != target or finding.rule not in departs)
        ]
    try:
        arrived = read(
            output, format=target, phase=output_phase, status=output_status, headers=output_headers
        )
    except Unreadable:
        return with_harms(Judgement("invalid", _of_output(invalid, said)), phase=output_phase, target=target)
    if receiver and not (source == target and receiver.ignored.id in departs):
        arrived = meanings.as_received(receiver, arrived, said)
    if host and source == target:  # what is passed on means the same on both sides
        said, arrived = meanings.as_meant(host, said, phase), meanings.as_meant(host, arrived, output_phase)
    route = Route.of(source, target, phase, model or _model_in(arrived), api_version, host)
    diff = Diff(route, said, arrived, round_trip=round_trip, known_faults=known_faults)
    if request is not None and not route.is_request:
        request = Payload.of(request)
        diff.request = read(request, format=target, phase="request")
        diff.tools = offered = {tool.value.name: tool.value for tool in diff.request.of("tool.definition")}
        if upstream_request is not None:
            sent = aliases(request, upstream_request, client=target, provider=source)
            diff.tools = {alias.tool.name: offered.get(name, Tool(name)) for name, alias in sent.items()}
            diff.arguments = {
                alias.tool.name: {new: own for own, new in alias.arguments.items()}
                for alias in sent.values()
                if alias.arguments
            }
    (outcome.align_with_error if is_error else align)(diff)
    if diff.source.first("media") and not route.is_request:
        sound_types.check(diff, _readable(upstream_request, source))
    diagnostics = [diagnostics] if isinstance(diagnostics, str) else list(diagnostics)
    faults = _of_output(invalid, said) + misplaced(diff, diagnostics)
    judgement = weigh(
        diff, diagnostics, about, faults, list_features=list_features, notes=notes, check_diagnostics=True
    )
    if invalid and route.cross_format and not route.is_request:
        judgement = with_habits(judgement, diff, enforces)
    return with_harms(judgement, phase=output_phase, target=target)


def aliases(
    request: object, upstream_request: object, *, client: str, provider: str
) -> dict[ToolName, Offered]:
    """Each of the client's tools, as the adapter declared it to the provider."""
    said = read(request, format=client, phase="request")
    arrived = _readable(upstream_request, provider)
    return dict(arrived.made(_aliases, said)) if arrived else {}


def _readable(request: object, format: str) -> Reading | None:
    try:
        return None if request is None else read(request, format=format, phase="request")
    except Unreadable:
        return None


def _aliases(arrived: Reading, said: Reading) -> dict[ToolName, Offered]:
    diff = Diff(Route.of(said.format, arrived.format, "request"), said, arrived)
    pairs = tools.pair(diff)
    diff.merge(output for _, output in pairs)
    offered = {source.value.name: arguments.offered(diff, source, output) for source, output in pairs}
    return offered | {name: Offered(tool) for name, tool in tools.stand_ins(diff).items()}


def _broken_by_headers(error: object, format: str, headers: Mapping[str, str] | None) -> set[str]:
    with_them, without = (
        lint(error, format=format, phase="error", headers=given) for given in (headers or {}, None)
    )
    return {found.rule for found in with_them if found not in without}


def _model_in(request: Reading) -> str | None:
    model = request.body.get("model")
    return model if isinstance(model, str) else None


def _of_output(findings: list[Finding], source: Reading) -> list[Finding]:
    """A stream that the provider left open may be left open. One that it broke had to fail."""
    if source.broken_at is not None:
        findings = [
            replace(f, subject=EVENT_PASSED_ON) if f.rule.endswith(".not-json") else f for f in findings
        ]
    return [
        replace(finding, side="output", verdict="invalid" if finding.level == "must" else None)
        for finding in findings
        if not (source.cut and finding.rule.endswith(".stream.unterminated"))
    ]
