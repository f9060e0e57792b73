"""Aligns how a reply ended: its stop state, its error, and the words of a refusal."""

import json
import re
from math import ceil

from wireproof.core.facts import KINDS, Fact
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import Reading
from wireproof.judge.align import causes
from wireproof.judge.align.matching import pair_up
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.values import excerpt, value_at

_STATES = {"tools": "awaiting tools", "cut": "cut off", "unknown": "ended for an unknown reason"}
# vLLM, SGLang and OpenRouter (musistudio/claude-code-router#1799), and llama.cpp (janhq/jan#8646).
_OVERFLOW = re.compile("maximum context length|exceed_context_size_error")


def align(diff: Diff) -> None:
    states = diff.source.of("stop.state"), diff.output.of("stop.state")
    for source, output in pair_up(*states, lambda fact: fact.kind):
        _stop(diff, source, output)
    diff.run(_ALIGNERS)


def align_with_error(diff: Diff) -> None:
    """The output is an error, and the source a reply. An error has room for the reason and no more."""
    for stop in diff.source.of("stop.state"):
        diff.change(stop, None, "the provider's turn did not fail, and the client gets an error")
    _messages(diff)


def ended(reply: Reading, *states: str) -> bool:
    return any(stop.value in states for stop in reply.of("stop.state"))


def due_state(diff: Diff, stop: Fact) -> str:
    """A reply that completes with calls awaits their results."""
    has_calls = any(call.candidate == stop.candidate for call in diff.output.of("tool.call"))
    return "tools" if has_calls and stop.value == "completed" else str(stop.value)


def _stop(diff: Diff, source: Fact, output: Fact) -> None:
    state, arrived = due_state(diff, source), output.value
    if arrived != source.value and (arrived == state or (arrived == "failed" and diff.source.cut)):
        diff.merge(diff.source.of("stop.reason") + diff.output.of("stop.reason"))  # it needs another word
    if arrived == state == "cut" and diff.source.cut and not diff.output.cut:
        diff.change(source, output, "the stream broke off, and the output closes it as if it had finished")
    elif arrived == source.value and (arrived == state or not diff.route.cross_format):
        diff.keep(source, output)
    else:
        detail = (
            f"the reply is {_STATES.get(state, state)}, and the output says {_STATES.get(arrived, arrived)}"
        )
        if diff.source.broken_at is not None:
            detail += f": event {diff.source.broken_at} cannot be read, so what it held is missing"
        diff.change(source, output, detail)


def owed_stop_sequence(diff: Diff) -> Fact | None:
    """The sequence of which the client must be told. A server's own mean nothing to it."""
    met, state = diff.source.first("stop.sequence"), diff.output.first("stop.state")
    if not (diff.route.target.reports_stop_sequence and diff.route.cross_format and met and state):
        return None
    is_clients = not diff.request or any(met.value in f.value for f in diff.request.of("setting.stop"))
    return met if is_clients and not met.candidate and state.value == "completed" else None


def _stop_sequence(diff: Diff) -> None:
    met, told = owed_stop_sequence(diff), diff.output.first("stop.sequence")
    reason = diff.output.first("stop.reason")
    if met and not (told and told.value == met.value and reason and reason.value == "stop_sequence"):
        detail = f"the reply ended at {excerpt(met.value)}, and the output does not say so"
        diff.record(Difference("changed" if told else "lost", met, told, detail))


def _unmet_stop_sequence(diff: Diff) -> None:
    """Where the client set one, a converter may have to guess whether it was met."""
    said, told = diff.firsts("stop.reason")
    if not (told and told.value == "stop_sequence" and diff.request and diff.route.cross_format):
        return
    is_known = (said and said.value == told.value) or diff.has("stop.sequence")
    if not is_known and not diff.request.first("setting.stop"):
        detail = "the output says that a stop sequence was met, and the client set none"
        diff.record(Difference("invented", Fact("stop.sequence", "", told.path), None, detail, "reason"))


def has_usage(reply: Reading) -> bool:
    return any(fact.kind.startswith("usage.") for fact in reply.facts)


def withholds_usage(diff: Diff) -> bool:
    """Whether the target's own provider would stream none."""
    asked = diff.request and diff.request.first("setting.include_usage")
    return diff.route.phase == "stream" and not diff.route.target.streams_usage_unasked and not asked


def _unasked_usage(diff: Diff) -> None:
    if diff.request and withholds_usage(diff) and has_usage(diff.output):
        chunk = Fact("usage.unasked", True, ("usage",))
        diff.record(Difference("invented", chunk, detail="the client did not set `include_usage`"))


def _negative_input(diff: Diff) -> None:
    """A format that keeps the cache apart gets the right sum from a count below zero, and its client a wrong cost."""
    said, arrived = diff.firsts("usage.input")
    if said and arrived and _is_negative(diff.output, arrived) and not _is_negative(diff.source, said):
        diff.change(said, arrived, "the count is below zero")


def _is_negative(reply: Reading, count: Fact) -> bool:
    return isinstance(written := value_at(reply.body, count.path), int) and written < 0


def _messages(diff: Diff) -> None:
    # A whole reply of generateContent has no error, but says why a candidate ended.
    arrived = diff.output.of("error.message") or [
        f for f in diff.output.of("hint") if f.key == "finishMessage"
    ]
    partners = {message: _quoting(message, arrived) for message in diff.open_source("error.message")}
    # Interactions lists errors, and any other format holds one.
    is_told = diff.route.cross_format and any(partners.values())
    for message, partner in partners.items():
        if is_told and not partner:
            diff.merge([message])
        else:
            diff.compare(message, partner or next(iter(arrived), None), same=partner is not None)


def _quoting(message: Fact, arrived: list[Fact]) -> Fact | None:
    """Gateways often quote the provider's whole body."""
    text = str(message.value).strip()
    quoted = (json.dumps(text), json.dumps(text, ensure_ascii=False), repr(text))
    spellings = (text, *(spelling[1:-1] for spelling in quoted))
    return next((fact for fact in arrived if any(s in str(fact.value) for s in spellings)), None)


def _retry_delay(diff: Diff) -> None:
    """Gemini also gives the delay in its body, which is optional: clients read the header."""
    said, arrived = diff.open("error.retry_after")
    for delay in said:
        same = (f for f in arrived if _seconds(f) == _seconds(delay) and (delay.optional or not f.optional))
        if partner := next(same, None):
            diff.keep(delay, partner)
        elif not delay.optional and not diff.output.first("error.status"):
            diff.keep(delay, None)  # the output's headers were not given, so there is nothing to compare
        elif delay.optional and not all(fact.optional for fact in said):
            diff.merge([delay])
    diff.merge(fact for fact in arrived if _seconds(fact) in map(_seconds, said))


def _seconds(delay: Fact) -> object:
    try:
        return ceil(float(delay.value))
    except (ValueError, OverflowError):  # an HTTP date
        return delay.value


def _overflow(diff: Diff) -> None:
    overflow, output = diff.firsts("error.overflow")
    if not overflow and not output and diff.route.cross_format:
        overflow = _overflow_in_words(diff.source)
    if overflow and not output:
        detail = "the prompt was too long, and the output does not say so in the way its clients look for"
        diff.record(Difference("lost", overflow, detail=detail))
    elif output:
        diff.compare(overflow, output, same=overflow is not None)


def _overflow_in_words(error: Reading) -> Fact | None:
    """A host may say it without the sign that the clients of its format look for."""
    said = (f for f in error.of("error.message", "error.code") if _OVERFLOW.search(str(f.value)))
    if not (words := next(said, None)):
        return None
    status, retry = error.first("error.status"), causes.implied_retry(error)
    is_refused = status.value in (400, 413) if status else retry and not retry.value
    return Fact("error.overflow", True, words.path[:-1]) if is_refused else None


def _refusal_details(diff: Diff) -> None:
    """Messages gives the words of a refusal in its `stop_details`, in place of a text or beside one."""
    if not (ended(diff.source, "refused") or ended(diff.output, "refused")):
        return
    said, shown = ("".join(text.value for text in side.of("text")) for side in (diff.source, diff.output))
    for details in diff.open_output("bookkeeping"):
        explanation = str(as_object(details.value).get("explanation"))
        for refusal in diff.source.of("refusal") if details.key == "stop_details" else ():
            words = refusal.value.strip()
            if words in explanation and shown.count(words) <= said.count(words):
                diff.change(refusal, details, "it arrives as an explanation", "role")


_ALIGNERS = (
    (_stop_sequence, ("stop.sequence",)),
    (_unmet_stop_sequence, ("stop.reason",)),
    (_unasked_usage, tuple(kind for kind in KINDS if kind.startswith("usage."))),
    (_negative_input, ("usage.input",)),
    (causes.align, ("error.status", "error.code")),
    (_messages, ("error.message",)),
    (_retry_delay, ("error.retry_after",)),
    (_overflow, ("error.overflow", "error.message", "error.code")),
    (_refusal_details, ("refusal",)),
)
