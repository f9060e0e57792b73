"""Measures the judge against real traffic: `python harness/tools/calibrate.py TRAFFIC_DIR`.

Accepted payloads should pass and be faithful to themselves; refused requests should fail.
Exits 1 past a limit, and 2 if the traffic cannot be read.
"""

import argparse
import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import wireproof
from wireproof.core.payload import Payload
from wireproof.formats.lint import catalogue
from wireproof.formats.registry import traits

MAX_FALSE_ALARMS = 0.005
MIN_CAUGHT = 0.75
# Other hosts speak OpenAI's formats with rules of their own, so their accepted traffic sets no limit.
DIALECTS = "dialects"
PHASES = ("request", "response", "stream")
EXCHANGE_ID = re.compile(r"\b[0-9a-f]{12}\b")


class Outcome(NamedTuple):
    """What the judge made of one payload."""

    exchange: str
    file: str
    repository: str
    family: str | None
    phase: str
    accepted: bool
    broken: frozenset[str]  # the `must` rules
    faithful: bool | None  # to itself; None unless it is accepted and clean


def request_context(exchange: dict[str, Any]) -> dict[str, Any]:
    """What `lint` needs to know of a request besides its body."""
    in_url = re.search(r"/models/(.+):(\w+)", urlsplit(exchange["url"]).path)
    return {
        "model": in_url[1] if in_url else (exchange["request"] or {}).get("model"),
        "api_version": (exchange.get("request_headers") or {}).get("anthropic-version"),
        "betas": (exchange.get("request_headers") or {}).get("anthropic-beta", ""),
        "stream": in_url[2] == "streamGenerateContent" if in_url else None,
    }


def judge_exchange(exchange: dict[str, Any], file: str) -> Iterator[Outcome]:
    if exchange.get("legacy") or "request-edited" in exchange.get("altered", ""):
        return
    format, accepted, context = exchange["format"], exchange["status"] == 200, request_context(exchange)
    payloads = {"request": exchange["request"]} if accepted or exchange["status"] == 400 else {}
    if accepted:
        payloads |= {"stream": exchange["sse"]} if exchange["stream"] else {"response": exchange["response"]}
    for phase, raw in payloads.items():
        if raw is None and accepted:
            continue
        payload = Payload(raw)
        findings = wireproof.lint(payload, format=format, phase=phase, **context) if raw is not None else []
        broken = frozenset(finding.rule for finding in findings if finding.level == "must")
        faithful = None
        if accepted and not broken:
            judgement = wireproof.compare(
                payload, payload, source=format, target=format, phase=phase, model=context["model"]
            )
            faithful = judgement.verdict == "faithful"
        family = traits(format, context["model"]).family
        yield Outcome(
            exchange["id"], file, exchange["source"]["repo"], family, phase, accepted, broken, faithful
        )


def judge_file(path: Path) -> list[Outcome]:
    file = path.name.removesuffix(".jsonl.gz")
    with gzip.open(path) as lines:
        return [outcome for line in lines for outcome in judge_exchange(json.loads(line), file)]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "none recorded"


def report_false_alarms(accepted: list[Outcome]) -> Iterator[str]:
    """Prints a table, and yields each limit that is passed."""
    print("Accepted payloads with a `must` finding\n")
    print(f"{'':14}" + "".join(f"{heading:22}" for heading in (*PHASES, "all")))
    for file in sorted({outcome.file for outcome in accepted}, key=lambda file: (file == DIALECTS, file)):
        own = [outcome for outcome in accepted if outcome.file == file]
        columns = {phase: [outcome for outcome in own if outcome.phase == phase] for phase in PHASES} | {
            "all": own
        }
        counts = {
            name: (sum(bool(each.broken) for each in column), len(column)) for name, column in columns.items()
        }
        print(f"{file:14}" + "".join(f"{share(*count):22}" for count in counts.values()))
        for name, (flagged, total) in counts.items():
            if file != DIALECTS and flagged > MAX_FALSE_ALARMS * total:
                yield f"{file}, {name}: {share(flagged, total)} flagged, above {MAX_FALSE_ALARMS:.1%}"
    by_rule = defaultdict(list)
    for outcome in accepted:
        for rule in outcome.broken:
            by_rule[outcome.file, rule].append(outcome.exchange)
    print()
    for (file, rule), exchanges in sorted(by_rule.items()):
        print(f"  {file}: {rule} ({len(exchanges)}) {' '.join(exchanges[:3])}")


def report_faithfulness(accepted: list[Outcome]) -> Iterator[str]:
    clean = [outcome for outcome in accepted if outcome.faithful is not None]
    unfaithful = [outcome for outcome in clean if not outcome.faithful]
    print(
        f"\nClean payloads that are faithful to themselves: {share(len(clean) - len(unfaithful), len(clean))}"
    )
    for outcome in unfaithful[:10]:
        yield f"the {outcome.phase} of {outcome.exchange} is not faithful to itself"


def caught_when_held_out(refused: list[Outcome]) -> int:
    """How many would still be caught by rules written without their own repository's traffic.

    A rule that cites an exchange is taken to exist only if it catches another repository's request too,
    and a rule about models only if that request names the same family.
    """
    learned = {rule.id for rule in catalogue() if EXCHANGE_ID.search(rule.evidence)}

    def lessons(outcome: Outcome) -> set[tuple[str, str | None]]:
        return {(rule, outcome.family if ".model-" in rule else None) for rule in outcome.broken}

    teachers = defaultdict(set)
    for outcome in refused:
        for lesson in lessons(outcome):
            teachers[lesson].add(outcome.repository)
    return sum(
        any(lesson[0] not in learned or len(teachers[lesson]) > 1 for lesson in lessons(outcome))
        for outcome in refused
    )


def report_rejections(refused: list[Outcome]) -> Iterator[str]:
    print("\nRecorded 400s with a `must` finding\n")
    totals, caught = (
        Counter(each.file for each in refused),
        Counter(each.file for each in refused if each.broken),
    )
    for file in sorted(totals, key=lambda file: (file == DIALECTS, file)):
        print(f"{file:28}{share(caught[file], totals[file])}")
    first_party = [outcome for outcome in refused if outcome.file != DIALECTS]
    for name, outcomes in (("all but dialects", first_party), ("all", refused)):
        count = sum(bool(outcome.broken) for outcome in outcomes)
        print(f"{name:28}{share(count, len(outcomes))}")
        if count < MIN_CAUGHT * len(outcomes):
            yield f"400s, {name}: {share(count, len(outcomes))} caught, below {MIN_CAUGHT:.0%}"
    print(f"{'cross-source, no dialects':28}{share(caught_when_held_out(first_party), len(first_party))}")


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the judge against real traffic.")
    parser.add_argument("traffic", type=Path, help="a folder of <format>.jsonl.gz files")
    folder = parser.parse_args().traffic
    if not (files := sorted(folder.glob("*.jsonl.gz"))):
        parser.error(f"no .jsonl.gz file in {folder}")
    try:
        with ProcessPoolExecutor() as pool:
            outcomes = [outcome for outcomes in pool.map(judge_file, files) for outcome in outcomes]
    except (OSError, EOFError, json.JSONDecodeError) as error:
        parser.error(f"cannot read the traffic in {folder}: {error}")
    accepted = [outcome for outcome in outcomes if outcome.accepted]
    refused = [outcome for outcome in outcomes if not outcome.accepted]
    failures = [*report_false_alarms(accepted), *report_faithfulness(accepted), *report_rejections(refused)]
    for failure in failures:
        print(f"FAILED: {failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
