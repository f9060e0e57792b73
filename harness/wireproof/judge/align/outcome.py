"""Aligns how a reply ended and what it cost."""

from wireproof.core.facts import USAGE_COUNTS, Fact, Stop
from wireproof.formats.registry import FORMATS
from wireproof.judge.align.matching import pair_up
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.excerpts import excerpt

_USAGE = (*USAGE_COUNTS, "usage.total", "usage.tool_input", "usage.detail")
_FINISHED = ("completed", "tools")


def align(diff: Diff) -> None:
    for source, output in pair_up(
        diff.source.of("stop.state"), diff.output.of("stop.state"), lambda f: f.kind
    ):
        _stop(diff, source, output)
    _stop_sequence(diff)
    _usage(diff)


def _stop_sequence(diff: Diff) -> None:
    """Of the formats, only Messages tells its client which stop sequence was met."""
    if diff.route.target != "messages" or not diff.route.cross_format:
        return
    met, told = diff.source.first("stop.sequence"), diff.output.first("stop.sequence")
    reason, state = diff.output.first("stop.reason"), diff.output.first("stop.state")
    is_told = reason is not None and reason.value == "stop_sequence"
    # A server may have stop sequences of its own, which mean nothing to the client.
    is_clients = met and (not diff.asked or any(met.value in f.value for f in diff.asked.of("setting.stop")))
    if met and is_clients and not met.candidate and state and state.value == "completed":
        if told and told.value == met.value and is_told:
            diff.keep(met, told)
        else:
            detail = f"the reply ended at {excerpt(met.value)}, and the output does not say so"
            diff.record(
                Difference("changed" if told else "lost", met, told, detail, sayable=True, weight="content")
            )
    elif told and not met:
        diff.record(Difference("invented", told, sayable=True, weight="content"))


def _stop(diff: Diff, source: Fact, output: Fact) -> None:
    calls = [fact for fact in diff.output.of("tool.call") if fact.candidate == source.candidate]
    state: Stop = "tools" if calls and source.value == "completed" else source.value
    signals_failure = output.value == "failed" and diff.source.cut
    if output.value != source.value and (output.value == state or signals_failure):
        # A state that is put right needs another word for it.
        diff.settled.update(diff.source.of("stop.reason") + diff.output.of("stop.reason"))
    if state == "cut" and not diff.source.cut:
        # The stream was closed in good order and gave no reason, as OpenAI's audio models do.
        diff.keep(source, output)
    elif output.value == "cut" and state == "cut" and not diff.output.cut:
        detail = "the stream broke off, and the output closes it as if it had finished"
        diff.record(Difference("changed", source, output, detail, sayable=True))
    elif output.value == state or (output.value == source.value and not diff.route.cross_format):
        diff.keep(source, output)
    elif signals_failure:
        diff.adapt("failure-signalled", source, output)
    elif state == "tools" and output.value == "completed" and not diff.source.first("tool.call"):
        diff.keep(source, output)  # some formats can only await tools by holding a call
    else:
        detail = f"the reply is {_word(state)}, and the output says {_word(output.value)}"
        if diff.source.broken_at is not None:
            detail += f": event {diff.source.broken_at} cannot be read, so what it held is missing"
        diff.record(
            Difference("changed", source, output, detail, sayable=_could_do_better(diff, state, output))
        )


def _word(state: str) -> str:
    return {"tools": "awaiting tools", "cut": "cut off", "unknown": "ended for an unknown reason"}.get(
        state, state
    )


def _could_do_better(diff: Diff, state: Stop, output: Fact) -> bool:
    """Every format has some way not to claim success, and every stream a way to fail."""
    if output.value in _FINISHED or not diff.route.cross_format:
        return True
    if diff.route.phase == "stream" and state in ("cut", "failed"):
        return True
    return state in FORMATS[diff.route.target].capabilities.stop_states


def _usage(diff: Diff) -> None:
    said, arrived = diff.open_source(*_USAGE), diff.open_output(*_USAGE)
    failed = diff.source.cut or any(stop.value == "failed" for stop in diff.source.of("stop.state"))
    if failed and diff.route.phase == "stream" and said:
        diff.adapt("failure-signalled", said[0])
        diff.settled.update(said + arrived)
        return
    if diff.route.phase == "stream" and diff.route.target == "chat" and not diff.usage_asked:
        if not arrived and said:
            diff.adapt("usage-flag", said[0])
            diff.settled.update(said)
            return
        if arrived and diff.usage_asked is False:
            chunk = Fact("usage.unasked", True, ("usage",))
            diff.record(Difference("invented", chunk, detail="the client did not set `include_usage`"))
    _shares(diff)
    _tool_tokens(diff)
    _uncounted_tokens(diff)
    _total(diff)


def _shares(diff: Diff) -> None:
    """These shares of a count have had a field only since 2026. The counts that include them still decide."""
    kind = "usage.reasoning" if diff.route.target == "messages" else "usage.cache_write"
    if diff.route.cross_format and (share := diff.source.first(kind)) and not diff.output.first(kind):
        diff.record(Difference("lost", share, weight="advisory"))


def _count(facts: list[Fact]) -> int:
    return sum(fact.value for fact in facts)


def _tool_tokens(diff: Diff) -> None:
    source, output = diff.source, diff.output
    both = ("usage.input", "usage.tool_input")
    apart = source.first("usage.tool_input")
    if apart and _count(source.of(*both)) == _count(output.of("usage.input")):
        diff.adapt("tool-tokens-as-input", apart)
        diff.keep(source.first("usage.input"), output.first("usage.input"))


def _uncounted_tokens(diff: Diff) -> None:
    """Mistral counts audio in the total alone, and Google's Chat endpoint thoughts."""
    source, output = diff.source, diff.output
    rest = _count(source.of("usage.total")) - _count(
        source.of("usage.input", "usage.output", "usage.tool_input")
    )
    if rest <= 0:
        return
    for kind in ("usage.input", "usage.output"):
        if _count(output.of(kind)) == _count(source.of(kind)) + rest:
            diff.adapt("total-apportioned", source.first(kind), output.first(kind))
            if kind == "usage.output" and _count(output.of("usage.reasoning")) == rest:
                diff.keep(None, output.first("usage.reasoning"))
            return


def _total(diff: Diff) -> None:
    """A total may be the source's, or the sum of the output's own counts. Messages has none."""
    total, output_total = diff.source.first("usage.total"), diff.output.first("usage.total")
    summed = _count(diff.output.of("usage.input", "usage.output", "usage.tool_input"))
    if not output_total:
        # With no counts at all, they are blamed and their total is not.
        diff.compare(total, None, same=diff.route.target == "messages" or not summed)
    elif output_total.value == summed or (total and total.value == output_total.value):
        diff.keep(total, output_total)
