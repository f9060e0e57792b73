"""The replies in `cases/` are valid, agree across formats, and witness what each format is said to say."""

from itertools import permutations

import pytest
from internals import FORMATS, is_about, load_cases, read

from wireproof import compare, lint

PHASES = ("response", "stream", "error")
CASES = {
    case.id: {name: getattr(case, name) for name in case.__struct_fields__}
    for case in load_cases()
    if case.response or case.stream or case.error
}
# Where a format has only plain functions, the way back from one needs the client's request.
FLATTENED = {"custom-tool-lost", "namespace-tool-lost"}

every_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)
every_format = pytest.mark.parametrize("format", FORMATS)


def unpack(case, phase, format):
    """A variant's payload, status and headers."""
    variant = case[phase][format]
    if phase == "error":
        return variant.body, variant.status, variant.headers
    return variant, None, None


def facts(case, phase, format):
    payload, status, headers = unpack(case, phase, format)
    return read(payload, format=format, phase=phase, status=status, headers=headers).facts


def facts_of_all_cases(format):
    return [
        fact
        for case in CASES.values()
        for phase in PHASES
        if format in case.get(phase, {}) and not case.get("departs")
        for fact in facts(case, phase, format)
    ]


def differences(case, phase, source, target):
    payload, status, headers = unpack(case, phase, source)
    output, output_status, output_headers = unpack(case, phase, target)
    judgement = compare(
        payload,
        output,
        source=source,
        target=target,
        phase=phase,
        status=status,
        headers=headers,
        output_status=output_status,
        output_headers=output_headers,
        about=case["about"],
        round_trip=case["next_turn"] is not None,
        check_output=False,
    )
    return [
        finding
        for finding in judgement.findings
        if finding.level == "must" and is_about(finding.rule.partition(".")[2], case["about"])
    ]


@every_case
def test_replies_break_only_the_rules_that_the_case_departs_from(case):
    broken = []
    for phase in PHASES:
        for format in case.get(phase, {}):
            payload, status, _ = unpack(case, phase, format)
            broken += [
                f for f in lint(payload, format=format, phase=phase, status=status) if f.level == "must"
            ]
    assert [finding for finding in broken if finding.rule not in case.get("departs", [])] == []


@every_case
def test_variants_agree_on_what_the_case_is_about(case):
    one_way = FLATTENED.intersection(case.get("faults", []))
    for phase in PHASES:
        for source, target in permutations(case.get(phase, {}), 2):
            if not one_way or source == "responses":
                assert differences(case, phase, source, target) == [], (phase, source, target)


@every_case
def test_a_stream_says_what_its_response_says(case):
    def said(phase, format):
        found = (fact for fact in facts(case, phase, format) if is_about(fact.kind, case["about"]))
        by_kind = {}
        for fact in found:
            by_kind.setdefault(fact.kind, []).append(fact.value)
        return by_kind

    for format in case.get("response", {}).keys() & case.get("stream", {}).keys():
        assert said("stream", format) == said("response", format), format


@every_format
def test_every_kind_that_a_format_can_say_in_a_reply_has_a_witness(format):
    listed = FORMATS[format].capabilities.reply_kinds
    witnessed = {fact.kind for fact in facts_of_all_cases(format)}
    # A format without a field for refusals says one as the text of a refused reply.
    refusal = CASES["stop-states/refusal-text"]
    if format in refusal["response"] and not differences(refusal, "response", "chat", format):
        witnessed.add("refusal")
    assert listed - witnessed == set()


@every_format
def test_every_stop_state_that_a_format_can_say_has_a_witness(format):
    listed = FORMATS[format].capabilities.stop_states
    witnessed = {fact.value for fact in facts_of_all_cases(format) if fact.kind == "stop.state"}
    assert listed - witnessed == set()
