"""What every report says of a bug."""

from collections.abc import Iterable

from wireproof.core.findings import Finding
from wireproof.report.correction import correction
from wireproof.report.listing import listing
from wireproof.report.summary import adapter_title, rerun_command
from wireproof.report.text import counted, markdown_block, markdown_text, shortened
from wireproof.results import Bug, Result, Run

HARM_MEANINGS = {
    "breaks": "The provider refuses the request, the client raises or hangs, or the next turn cannot be made.",
    "corrupts": "The call succeeds, with content lost, changed or invented, or a failure shown as success.",
    "degrades": "A control is lost or changed: tools, schema, limits, reasoning, caching.",
    "miscounts": "Usage or cost is wrong.",
    "cosmetic": "It breaks the letter of the format, and no known client or provider minds.",
}
_MOST_NAMED = 4
_LONGEST_MESSAGE = 400
_LONGEST_LOG = 1500


def example_of(run: Run, bug: Bug) -> tuple[Result, list[Finding]]:
    """The result that shows it best, and its findings there."""
    result = run.result(bug.example).at_step(bug.step)
    return result, [fault for fault in result.faults if fault.bug == bug.id]


def bugs_in(run: Run, results: Iterable[Result]) -> list[Bug]:
    """Worst first."""
    seen = {fault.bug for result in results for fault in result.faults}
    return [bug for bug in run.bugs if bug.id in seen]


def extent(bug: Bug) -> str:
    core = f" ({bug.core_cases} core)" if bug.core_cases else ""
    pairs = ", ".join(bug.pairs) if len(bug.pairs) <= _MOST_NAMED else counted(len(bug.pairs), "pair")
    return f"{counted(len(bug.cases), 'case')}{core} in {pairs}"


def gain(bug: Bug) -> str:
    rest = bug.results - bug.clears
    clears = f"Fixing it clears {counted(bug.clears, 'failure')}"
    clears += f", and part of {rest:,} more" if rest else ""
    clears = clears if bug.clears else f"Fixing it clears part of {counted(rest, 'failure')}"
    lifts = ", ".join(f"{pair} to {grade}" for pair, grade in bug.lifts.items())
    return f"{clears}. It lifts {lifts}." if lifts else f"{clears}."


def http_line(result: Result) -> str:
    """The status and headers that the client got, where they matter."""
    if result.evidence is None or result.evidence.status is None or result.phase == "request":
        return ""
    headers = "".join(f", {name}: {value}" for name, value in result.evidence.headers.items())
    return f"HTTP {result.evidence.status}{headers}"


def reproduction(run: Run, result: Result) -> str:
    client, setup = run.client_of(result), run.provenance.setup
    return "\n".join([*setup, *([client.install] if client and setup else []), rerun_command(run, result)])


def bug_markdown(run: Run, bug: Bug, *, level: int = 1) -> str:
    """Ready to file as an issue."""
    result, findings = example_of(run, bug)
    evidence, made = result.evidence, run.provenance
    source, target = (result.client, result.provider)[:: 1 if result.phase == "request" else -1]
    blocks = [
        f"{'#' * level} {markdown_title(bug.title)}",
        f"**{bug.harm}.** {HARM_MEANINGS[bug.harm]} " + markdown_text(f"Seen in {extent(bug)}. {gain(bug)}"),
        "\n".join(f"- {markdown_title(wording(run, finding))}" for finding in findings[:_MOST_NAMED]),
    ]
    if evidence:
        step = f", {evidence.step}" if evidence.step else ""
        blocks += [markdown_text(f"Input ({source} {result.phase}{step}):"), _payload(run, evidence.source)]
        heading = ", ".join(filter(None, (target, http_line(result))))
        blocks += (
            [markdown_text(f"Output ({heading}):"), _payload(run, evidence.output)] if evidence.output else []
        )
        if lines := correction(run, result, findings):
            blocks += ["From that output (-) to a correct one (+):", markdown_block("\n".join(lines), "diff")]
        blocks += ["Log:", markdown_block(evidence.log[-_LONGEST_LOG:])] if evidence.log else []
    found = f"Found in {adapter_title(run)} by wireproof {made.suite_version} on {made.date}."
    return "\n\n".join(
        [*blocks, markdown_text(f"{found} To see it again:"), markdown_block(reproduction(run, result), "sh")]
    )


def markdown_title(text: str) -> str:
    """As `markdown_text`, but a name in backticks stays code."""
    parts = text.split("`")
    if len(parts) % 2 == 0 or not all(part.replace(".", "_").isidentifier() for part in parts[1::2]):
        return markdown_text(text)
    return "`".join(
        part if index % 2 else markdown_text(f"x{part}x")[1:-1] for index, part in enumerate(parts)
    )


def wording(run: Run, finding: Finding) -> str:
    rule = run.rules.get(finding.rule)
    message, summary = shortened(finding.message, _LONGEST_MESSAGE), rule.summary if rule else finding.rule
    if message.rstrip(".") in (
        "",
        summary.rstrip("."),
    ):  # quoted alone, a rule would read as a statement of fact
        message = f"Breaks the rule: {summary.rstrip('.')}"
    side = "output" if finding.side == "output" else "input"
    return message + (f" (at {finding.path} of the {side})" if finding.path not in ("", "$") else "")


def _payload(run: Run, key: str) -> str:
    return markdown_block("\n".join(line.text for line in listing(run.payloads[key])))
