"""`wireproof lint`, `compare` and `cases`."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
from typer import Argument, Exit, Option

from wireproof import inputs, judge
from wireproof.cli import common
from wireproof.cli.common import DialectName, console, errors, parse_dialect
from wireproof.core.findings import Finding
from wireproof.core.payload import MAX_BYTES, Payload, Unreadable
from wireproof.core.phases import Phase, check_phase
from wireproof.errors import SetupError
from wireproof.formats.guessing import guess
from wireproof.formats.lint import lint as lint_payload
from wireproof.formats.registry import FORMATS, Format, binary_listing
from wireproof.report.terminal import plain
from wireproof.suite.cases import Case
from wireproof.suite.generated import generated_cases
from wireproof.suite.loading import load_cases
from wireproof.suite.variations import expansion

File = Annotated[Path, Argument(help="JSON, or a stream's text. - is standard input.", allow_dash=True)]
PhaseName = Annotated[
    str | None, Option("--phase", help="request, response, stream or error. By default, guessed.")
]
Model = Annotated[str | None, Option(help="The provider's model, where the request does not name it.")]
ApiVersion = Annotated[str | None, Option(help="The anthropic-version header.")]
Betas = Annotated[list[str] | None, Option("--beta", help="A name in the anthropic-beta header.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Notes = Annotated[bool, Option("--notes", help="Show notes too: adaptations and presentation.")]

# What `curl -i` puts before a body. A proxy or a `100 Continue` adds a head of its own.
_HTTP_HEADS = re.compile(rb"\A(?:HTTP/[\d.]+ \d{3}(?:[^\r\n]*\r?\n)+?\r?\n)+")


def lint(
    file: File,
    format: Annotated[str | None, Option(help="By default, guessed.")] = None,
    phase: PhaseName = None,
    model: Model = None,
    api_version: ApiVersion = None,
    betas: Betas = None,
    dialect: DialectName = None,
    notes: Notes = False,
    as_json: AsJson = False,
) -> None:
    """Check one payload against its format."""
    payload, name, kind = _read(file, format, phase, "--format")
    findings = lint_payload(
        payload,
        format=name,
        phase=kind,
        model=model,
        api_version=api_version,
        betas=betas or (),
        dialect=parse_dialect(dialect, name),
    )
    valid = all(finding.level != "must" for finding in findings)
    if as_json:
        _print_json({"format": name, "phase": kind, "valid": valid, "findings": findings})
    else:
        _show(findings, notes=notes)
        console.print(f"{'A valid' if valid else 'An invalid'} {name} {kind}")
    raise Exit(int(not valid))


def compare(
    original: File,
    converted: File,
    source: Annotated[str | None, Option(help="The format of ORIGINAL. By default, guessed.")] = None,
    target: Annotated[str | None, Option(help="The format of CONVERTED. By default, guessed.")] = None,
    phase: PhaseName = None,
    model: Model = None,
    api_version: ApiVersion = None,
    betas: Betas = None,
    dialect: DialectName = None,
    declared: Annotated[
        list[str] | None, Option(help="A diagnostic of the converter's, such as a path.")
    ] = None,
    notes: Notes = False,
    as_json: AsJson = False,
) -> None:
    """Judge one payload as a conversion of another."""
    payload, source, kind = _read(original, source, phase, "--source")
    output, target, _ = _read(converted, target, kind, "--target")
    try:
        judgement = judge.compare(
            payload,
            output,
            source=source,
            target=target,
            phase=kind,
            model=model,
            api_version=api_version,
            betas=betas or (),
            dialect=parse_dialect(dialect, target if kind == "request" else source),
            diagnostics=[{"path": text, "message": text} for text in declared or ()],
        )
    except Unreadable as error:
        raise SetupError(f"{original}: {error}") from None
    if as_json:
        _print_json(judgement)
    else:
        _show(judgement.findings, notes=notes)
        console.print(f"{judgement.verdict}: a {kind} from {source} to {target}")
    raise Exit(int(not judgement.holds))


def cases(
    globs: Annotated[
        list[str] | None, Argument(metavar="[GLOB]...", help="Only cases with such an id.")
    ] = None,
    tag: common.Tags = None,
    core: common.Core = False,
    fault: Annotated[str | None, Option(help="Only the cases for this kind of fault.")] = None,
    own: common.OwnCases = None,
    as_json: Annotated[
        bool, Option("--json", help="Export them whole, with models and fills in place.")
    ] = False,
    expand: Annotated[
        bool, Option("--expand", help="With --json, add the varied payloads that a run plays.")
    ] = False,
) -> None:
    """List the conversion cases, or export them."""
    chosen = [
        case
        for case in (*load_cases(own or (), globs=globs or ()), *generated_cases(globs or ()))
        if (not tag or set(tag) & set(case.tags)) and (not core or case.tier == "core")
        if fault is None or fault in case.faults
    ]
    if not chosen:
        raise SetupError("no case matches")
    if as_json:
        _print_json([_exported(case) | ({"varied": _varied(case)} if expand else {}) for case in chosen])
        return
    width = max(len(case.id) for case in chosen)
    for case in chosen:
        console.print(plain(f"{case.id:{width}}  {case.tier:8}  ") + plain(case.why, "dim"), soft_wrap=True)
    errors.print(f"{len(chosen)} cases")


def _exported(case: Case) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(case)
    for name in ("request", "next_request"):
        for format, body in fields.get(name, {}).items():
            fields[name][format] = FORMATS[format].client.filled(body, case.model(format), stream=None)
    models = {provider: case.model(provider) for _, provider, _ in case.exchanges()}
    return {"id": case.id, "tier": case.tier} | fields | {"models": models}


def _varied(case: Case) -> list[dict[str, Any]]:
    sources = {
        (client if phase == "request" else provider, phase): None
        for client, provider, phase in case.exchanges()
    }
    return [
        {
            "format": format,
            "phase": phase,
            "variations": [variation.name for variation in bundle],
            "extended": any(variation.extended for variation in bundle),
            "departs": sorted({rule for variation in bundle for rule in variation.departs}),
            "delivery": next((variation.delivery for variation in bundle if variation.delivery), None),
            "payload": FORMATS[format].client.filled(payload, case.model(format), stream=None)
            if phase == "request"
            else payload,
        }
        for format, phase in sources
        for bundle, payload in expansion(case, format, phase)
    ]


def _read(file: Path, format: str | None, phase: str | None, flag: str) -> tuple[Payload, Format, Phase]:
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if str(file) == "-" else inputs.read_bytes(file)
    if str(file) != "-" and not binary_listing(_HTTP_HEADS.sub(b"", data)):
        data = inputs.read_text(file).encode()
    payload = Payload(body := _HTTP_HEADS.sub(b"", data))
    if not body.strip():
        raise SetupError(f"{file}: it is empty" + (" after its HTTP headers" if data.strip() else ""))
    try:
        given = common.parse_format(format) if format else None, check_phase(phase) if phase else None
        name, kind = guess(payload, *given)
    except ValueError as error:
        raise SetupError(f"{file}: {error}") from None
    if name is None:
        raise SetupError(f"{file}: its format cannot be told; give {flag}")
    return payload, name, kind


def _show(findings: Sequence[Finding], *, notes: bool) -> None:
    for finding in findings:
        if notes or finding.level != "note":
            side = {"source": "in ", "output": "out ", None: ""}[finding.side]
            text = f"{finding.harm or finding.level:9} {side}{finding.path}: {finding.message}"
            console.print(plain(text) + plain(f"  [{finding.rule}]", "dim"), soft_wrap=True)


def _print_json(value: object) -> None:
    try:
        print(json.dumps(msgspec.to_builtins(value), indent=2), flush=True)
    except BrokenPipeError:
        console.on_broken_pipe()


COMMANDS = [lint, compare, cases]
