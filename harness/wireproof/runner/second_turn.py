"""Goes on with a conversation as its client would, to see what comes back to the provider."""

from dataclasses import replace

from wireproof import judge
from wireproof.core.payload import Json, Payload, Unreadable, shared, to_json
from wireproof.drivers.base import ClientRequest, Output
from wireproof.formats.dialects import meanings
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.runner.steps import Step, UnknownState, best, bytes_of
from wireproof.runner.trial import Trial

_STEP = "the second turn"


async def play_second_turn(
    trial: Trial, first: ClientRequest, said: Payload, converted: Output
) -> list[Step]:
    """`said` is the provider's reply to `first`, and `converted` what the client got of it."""
    try:
        return await _play(trial, first, said, converted)
    except UnknownState as denied:  # no excuse, since the gateway has just issued it
        return [replace(denied.step, name=_STEP)]


async def _play(trial: Trial, first: ClientRequest, said: Payload, converted: Output) -> list[Step]:
    turn = trial.case.next_turn
    assert turn is not None
    provider = _another_provider(trial) if turn.provider_changes else trial.provider
    try:
        reading = read(shared(converted.body or b"", is_output=True), format=trial.client, phase=trial.phase)
    except Unreadable:
        return []
    if provider is None or not reading.of("text", "refusal", "media", "tool.call"):
        return []
    reply, client = reading.body, FORMATS[trial.client].client
    request = trial.payload(first.body).json
    habits = await _habits(trial, trial.client_request(request, stream=False, provider=provider))
    whole = client.next_request(request, reply, standard=turn.echo == "standard")
    if turn.echo == "handle":
        return [await _by_handle(trial, client.next_by_handle(request, reply), whole, habits)]
    client_request = trial.client_request(whole, stream=False, provider=provider)
    upstream = (await trial.driver.exchange(client_request)).upstream
    steps = [trial.judge_request(client_request, upstream, _STEP, round_trip=True, known_faults=habits)]
    if upstream.body is not None:
        # Of a Chat message's standard fields, only a call's id comes back without being shown.
        is_echoed = (
            turn.echo == "everything"
            or FORMATS[trial.client].capabilities.has_signatures
            or bool(reading.first("tool.call"))
        )
        is_taken = not trial.dialect or meanings.takes_signatures(
            trial.dialect, read(said, format=trial.provider, phase=trial.phase)
        )
        signatures = judge.judge_signatures(
            said,
            shared(upstream.body, is_output=True),
            format=provider,
            phase=trial.phase,
            issuer=trial.provider,
            diagnostics=[*converted.diagnostics, *upstream.diagnostics],
            could_return=is_echoed and is_taken,
        )
        steps.insert(
            0, Step(signatures, bytes_of(said), upstream, "the reply, and the second turn's request")
        )
    return steps


async def _habits(trial: Trial, first: ClientRequest) -> set[str]:
    """The rules that the adapter breaks on the first turn already. Request cases count those."""
    if first.body not in trial.habits:
        upstream = (await trial.driver.exchange(first)).upstream
        findings = (
            trial.judge_request(first, upstream).judgement.findings if upstream.body is not None else []
        )
        trial.habits[first.body] = {finding.rule for finding in findings if finding.verdict}
    return trial.habits[first.body]


def _another_provider(trial: Trial) -> Format | None:
    """One that has signatures of its own, and did not issue these."""
    if trial.host:  # the run is about that one provider
        return None
    issuer = FORMATS[trial.provider].capabilities.signer
    others = (
        format
        for format in FORMATS
        if FORMATS[format].capabilities.has_signatures and FORMATS[format].capabilities.signer != issuer
    )
    return next((format for format in others if trial.driver.offers(trial.client, format)), None)


async def _by_handle(trial: Trial, by_handle: Json, whole: Json, habits: set[str]) -> Step:
    """An adapter may pass the handle on, write the conversation out, or say that it cannot."""
    client_request = trial.client_request(by_handle, stream=False)
    upstream = (await trial.driver.exchange(client_request)).upstream
    steps = [trial.judge_request(client_request, upstream, _STEP, round_trip=True, known_faults=habits)]
    if upstream.body is not None:
        written_out = replace(upstream, body=to_json(upstream.expanded)) if upstream.expanded else upstream
        rebuilt = trial.judge_request(
            trial.client_request(whole, stream=False),
            written_out,
            _STEP,
            round_trip=True,
            known_faults=habits,
        )
        steps += [rebuilt] if rebuilt.judgement.verdict == "faithful" else []
    return best(steps)
