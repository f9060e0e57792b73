"""A run as JUnit XML: one test suite for each pair, and one test for each result."""

from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from wireproof.report.bugs import bugs_in
from wireproof.report.figures import grouped
from wireproof.report.summary import rerun_command
from wireproof.report.text import visible
from wireproof.results import Result, Run


def junit(run: Run, known: Mapping[str, str] = {}) -> bytes:
    """`known` maps the keys of baselined failures to their reasons. Those are skipped."""
    root = Element("testsuites", name=visible(run.adapter))
    for pair, results in grouped(run.results, lambda result: result.pair).items():
        suite = SubElement(root, "testsuite", name=visible(pair))
        for result in results:
            name = visible(f"{result.case} {result.phase}")
            test = SubElement(suite, "testcase", classname=visible(pair), name=name)
            if (outcome := _outcome(run, result, known)) is not None:
                test.append(outcome)
        _count(suite)
    _count(root)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def _outcome(run: Run, result: Result, known: Mapping[str, str]) -> Element | None:
    if result.holds:
        return None
    if result.verdict == "unsupported":
        return Element("skipped", message="unsupported")
    if result.fails and result.key in known:
        reason = f": {known[result.key]}" if known[result.key] else ""
        return Element("skipped", message=visible(f"known to be {result.verdict}{reason}"))
    if result.fails and not run.cases[result.case].graded:
        return Element("skipped", message=f"{result.verdict}, in a case that is not graded")
    bugs = bugs_in(run, [result])
    message = "; ".join(f"{bug.harm}: {bug.title}" for bug in bugs) or (
        result.cause.message if result.cause else result.verdict
    )
    outcome = Element("failure" if result.fails else "error", type=result.verdict, message=visible(message))
    findings = [f"{f.rule} at {f.path}: {f.message}" for f in result.findings if f.level == "must"]
    outcome.text = visible("\n".join([*findings, rerun_command(run, result)]))
    return outcome


def _count(parent: Element) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute, tag in tags.items():
        parent.set(attribute, str(len(parent.findall(f".//{tag}"))))
