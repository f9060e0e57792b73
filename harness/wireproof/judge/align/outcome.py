"""Aligns how a reply ended and what it cost."""

from wireproof.core.facts import USAGE_COUNTS, Fact, Stop
from wireproof.formats.registry import FORMATS
from wireproof.judge.align.matching import pair_up
from wireproof.judge.excerpts import excerpt
from wireproof.judge.ledger import Difference, Ledger

_USAGE = (*USAGE_COUNTS, "usage.total", "usage.tool_input", "usage.detail")
_FINISHED = ("completed", "tools")


def align(ledger: Ledger) -> None:
    for source, output in pair_up(
        ledger.source.of("stop.state"), ledger.output.of("stop.state"), lambda f: f.kind
    ):
        _stop(ledger, source, output)
    _stop_sequence(ledger)
    _usage(ledger)


def _stop_sequence(ledger: Ledger) -> None:
    """Of the formats, only Messages tells its client which stop sequence was met."""
    if ledger.route.target != "messages" or not ledger.route.abroad:
        return
    met, told = ledger.source.first("stop.sequence"), ledger.output.first("stop.sequence")
    reason, state = ledger.output.first("stop.reason"), ledger.output.first("stop.state")
    is_told = reason is not None and reason.value == "stop_sequence"
    # A server may have stop sequences of its own, which mean nothing to the client.
    is_clients = met and (
        not ledger.asked or any(met.value in f.value for f in ledger.asked.of("setting.stop"))
    )
    if met and is_clients and not met.candidate and state and state.value == "completed":
        if told and told.value == met.value and is_told:
            ledger.keep(met, told)
        else:
            detail = f"the reply ended at {excerpt(met.value)}, and the output does not say so"
            ledger.record(
                Difference("changed" if told else "lost", met, told, detail, sayable=True, weight="content")
            )
    elif told and not met:
        ledger.record(Difference("invented", told, sayable=True, weight="content"))


def _stop(ledger: Ledger, source: Fact, output: Fact) -> None:
    calls = [fact for fact in ledger.output.of("tool.call") if fact.candidate == source.candidate]
    state: Stop = "tools" if calls and source.value == "completed" else source.value
    signals_failure = output.value == "failed" and ledger.source.cut
    if output.value != source.value and (output.value == state or signals_failure):
        # A state that is put right needs another word for it.
        ledger.settled.update(ledger.source.of("stop.reason") + ledger.output.of("stop.reason"))
    if state == "cut" and not ledger.source.cut:
        # The stream was closed in good order and gave no reason, as OpenAI's audio models do.
        ledger.keep(source, output)
    elif output.value == "cut" and state == "cut" and not ledger.output.cut:
        detail = "the stream broke off, and the output closes it as if it had finished"
        ledger.record(Difference("changed", source, output, detail, sayable=True))
    elif output.value == state or (output.value == source.value and not ledger.route.abroad):
        ledger.keep(source, output)
    elif signals_failure:
        ledger.adapt("failure-signalled", source, output)
    elif state == "tools" and output.value == "completed" and not ledger.source.first("tool.call"):
        ledger.keep(source, output)  # some formats can only await tools by holding a call
    else:
        detail = f"the reply is {_word(state)}, and the output says {_word(output.value)}"
        if ledger.source.broken_at is not None:
            detail += f": event {ledger.source.broken_at} cannot be read, so what it held is missing"
        ledger.record(
            Difference("changed", source, output, detail, sayable=_could_do_better(ledger, state, output))
        )


def _word(state: str) -> str:
    return {"tools": "awaiting tools", "cut": "cut off", "unknown": "ended for an unknown reason"}.get(
        state, state
    )


def _could_do_better(ledger: Ledger, state: Stop, output: Fact) -> bool:
    """Every format has some way not to claim success, and every stream a way to fail."""
    if output.value in _FINISHED or not ledger.route.abroad:
        return True
    if ledger.route.phase == "stream" and state in ("cut", "failed"):
        return True
    return FORMATS[ledger.route.target].vocabulary.has_stop(state)


def _usage(ledger: Ledger) -> None:
    said, arrived = ledger.open_source(*_USAGE), ledger.open_output(*_USAGE)
    failed = ledger.source.cut or any(stop.value == "failed" for stop in ledger.source.of("stop.state"))
    if failed and ledger.route.phase == "stream" and said:
        ledger.adapt("failure-signalled", said[0])
        ledger.settled.update(said + arrived)
        return
    if ledger.route.phase == "stream" and ledger.route.target == "chat" and not ledger.usage_asked:
        if not arrived and said:
            ledger.adapt("usage-flag", said[0])
            ledger.settled.update(said)
            return
        if arrived and ledger.usage_asked is False:
            chunk = Fact("usage.unasked", True, ("usage",))
            ledger.record(Difference("invented", chunk, detail="the client did not set `include_usage`"))
    _shares(ledger)
    _tool_tokens(ledger)
    _uncounted_tokens(ledger)
    _total(ledger)


def _shares(ledger: Ledger) -> None:
    """These shares of a count have had a field only since 2026. The counts that include them still decide."""
    kind = "usage.reasoning" if ledger.route.target == "messages" else "usage.cache_write"
    if ledger.route.abroad and (share := ledger.source.first(kind)) and not ledger.output.first(kind):
        ledger.record(Difference("lost", share, weight="advisory"))


def _count(facts: list[Fact]) -> int:
    return sum(fact.value for fact in facts)


def _tool_tokens(ledger: Ledger) -> None:
    source, output = ledger.source, ledger.output
    both = ("usage.input", "usage.tool_input")
    apart = source.first("usage.tool_input")
    if apart and _count(source.of(*both)) == _count(output.of("usage.input")):
        ledger.adapt("tool-tokens-as-input", apart)
        ledger.keep(source.first("usage.input"), output.first("usage.input"))


def _uncounted_tokens(ledger: Ledger) -> None:
    """Mistral counts audio in the total alone, and Google's Chat endpoint thoughts."""
    source, output = ledger.source, ledger.output
    rest = _count(source.of("usage.total")) - _count(
        source.of("usage.input", "usage.output", "usage.tool_input")
    )
    if rest <= 0:
        return
    for kind in ("usage.input", "usage.output"):
        if _count(output.of(kind)) == _count(source.of(kind)) + rest:
            ledger.adapt("total-apportioned", source.first(kind), output.first(kind))
            if kind == "usage.output" and _count(output.of("usage.reasoning")) == rest:
                ledger.keep(None, output.first("usage.reasoning"))
            return


def _total(ledger: Ledger) -> None:
    """A total may be the source's, or the sum of the output's own counts. Messages has none."""
    total, output_total = ledger.source.first("usage.total"), ledger.output.first("usage.total")
    summed = _count(ledger.output.of("usage.input", "usage.output", "usage.tool_input"))
    if not output_total:
        # With no counts at all, they are blamed and their total is not.
        ledger.compare(total, None, same=ledger.route.target == "messages" or not summed)
    elif output_total.value == summed or (total and total.value == output_total.value):
        ledger.keep(total, output_total)
