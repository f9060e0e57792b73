"""The adaptations of how a reply ends, and of errors."""

import re
from itertools import takewhile

from wireproof.core.facts import Fact
from wireproof.judge.adaptations.conversation import SPOKEN
from wireproof.judge.adaptations.entries import ARGUMENT, Table
from wireproof.judge.align import outcome
from wireproof.judge.diff import Diff, Difference, once
from wireproof.judge.values import value_at

table = Table()

_BAD_REQUEST = {400, 413, 416, 422}
_PAUSED_AT_LIMIT = ("CONTINUATION", "requires_continuation")
# A message in another language may say anything.
_SIZE = re.compile(
    r"(?i)token|context|length|long|large|big|size|exceed|limit|max|window|overflow|413"
    r"|reduce|shorte|\bfit|[^\x00-\x7f]"
)


@table.allowed("changed.stop.state", "google-genai `FinishReason` has no value for calls")
def calls_awaited(diff: Diff, found: Difference) -> object:
    """Some formats await tools only by holding a call, so the calls decide between that and completed."""
    due, arrived = outcome.due_state(diff, found.fact), found.counterpart and found.counterpart.value
    # The item of a tool that the format defines is a call too, though it is not read as one.
    made = diff.source.of("tool.call")
    as_items = {diff.partner[call].kind for call in made if call in diff.partner} == {"hosted.step"}
    return due == "tools" and (arrived == due or (arrived == "completed" and (as_items or not made)))


@table.allowed("changed.stop.state", "earendil-works/pi#1509")
def filter_recognised(diff: Diff, found: Difference) -> object:
    """Some hosts end a filtered reply for the reason `sensitive`. A converter that knows it may show a refusal."""
    is_filtered = value_at(diff.source.body, found.fact.path) == "sensitive"
    return is_filtered and found.counterpart and found.counterpart.value == "refused"


@table.allowed(
    "changed.stop.state",
    "anthropic `Message.stop_reason` holds one value, and its `refusal` also ends a text midway",
)
def refusal_cut_short(diff: Diff, found: Difference) -> object:
    """Where only the stop state can mark a refusal, a bare one that met the output limit may be shown as either."""
    states = found.fact.value, found.counterpart and found.counterpart.value
    said = {fact.kind for fact in diff.source.of(*SPOKEN) if fact.candidate == found.fact.candidate}
    return states == ("truncated", "refused") and said == {"refusal"} and not diff.output.first("refusal")


@table.allowed("changed.stop.state", "google-genai `FinishReason.CONTINUATION`")
def paused_at_limit(diff: Diff, found: Difference) -> object:
    """Google pauses a reply at a token limit. A client that cannot resume it by its token may be told of the limit."""
    is_at_limit = value_at(diff.source.body, found.fact.path) in _PAUSED_AT_LIMIT
    arrived = found.counterpart and found.counterpart.value
    return is_at_limit and arrived == "truncated" and not diff.route.same_issuer


@table.allowed("changed.stop.state", ARGUMENT)
def stop_unstated(diff: Diff, found: Difference) -> object:
    """A stream that is closed in good order and gives no reason, as OpenAI's audio models do, may be given any."""
    return found.counterpart and found.fact.value == "cut" and not diff.source.cut


@table.allowed(
    "changed.stop.state *.usage.* lost.tool.call changed.tool.call.arguments",
    "`d50d7fc6f4d3`, `65cdb9345ac8`; openai `accumulate_delta`, which adds a fragment to any earlier call",
)
def failure_signalled(diff: Diff, found: Difference) -> object:
    """A stream that breaks off ends as a failure, without counts or a half-made call."""
    source, fact, output = diff.source, found.fact, found.counterpart
    if fact.kind == "stop.state":
        return source.cut and output and output.value == "failed"
    if fact.kind != "tool.call":
        return (
            diff.route.phase == "stream"
            and (source.cut or outcome.ended(source, "failed"))
            and outcome.has_usage(source)
        )
    is_half_made = (
        source.cut and fact.value[2:] != output.value[2:]
        if found.aspect and output
        else outcome.ended(source, "cut", "failed")
    )
    # Chat interleaves calls, so an earlier one may be the half-made one. Those after it wait for it.
    calls = source.of("tool.call")
    whole = takewhile(lambda call: call.value.custom or isinstance(call.value.arguments, dict), calls[:-1])
    if found.change == "lost":
        whole = takewhile(lambda call: not _awaits_arguments(diff, call), whole)
    return is_half_made and all(call is not fact for call in whole)


def _awaits_arguments(diff: Diff, call: Fact) -> bool:
    """Nothing closes a Chat call, so one without a byte of its arguments may still have been due some."""
    function = value_at(diff.source.body, (*call.path, "function"))
    is_bare = isinstance(function, dict) and function.get("arguments") in (None, "")
    return is_bare and diff.route.phase == "stream"


@table.allowed(
    "lost.signature lost.search.query lost.citation lost.citation.document",
    "anthropic `RawContentBlockStopEvent`, before which a block may still grow",
)
def part_unfinished(diff: Diff, found: Difference) -> object:
    """A stream that breaks off inside a part may end without that part's signature, query or citations."""
    source = diff.source
    if not (source.cut and diff.route.cross_format):
        return False
    begun = source.event_of(found.fact)
    later = sum(at > begun for at in _part_starts(diff))
    return later <= found.fact.kind.startswith("citation")  # which may come before its own words


@once
def _part_starts(diff: Diff) -> list[int]:
    """Of the last two parts."""
    return sorted(map(diff.source.event_of, diff.source.of("text", "reasoning.text", "tool.call")))[-2:]


@table.allowed("changed.stop.state", "openai and anthropic `APIStatusError`")
def failure_as_error(diff: Diff, found: Difference) -> object:
    """A failed turn may reach the client as an error status and body, on which every SDK raises."""
    return found.fact.value == "failed" and not found.counterpart


@table.add("content", "*.stop.sequence*", "anthropic `Message.stop_sequence`")
def stop_sequence_owed(diff: Diff, found: Difference) -> object:
    """A Messages client is told which of its stop sequences was met, and of no other."""
    is_made_up = diff.route.target.reports_stop_sequence and not diff.source.first("stop.sequence")
    return found.aspect or is_made_up or found.fact is outcome.owed_stop_sequence(diff)


@table.add("advisory", "*.identity", "openai `ChatCompletion.model`, anthropic `Message.model`")
def model_owed(diff: Diff, found: Difference) -> object:
    """A reply names the model that answered or the one that was asked for, with or without a prefix or a date."""
    route, fact = diff.route, found.fact
    if route.is_request or fact.key != "model" or not route.target.names_model_in_reply:
        return False
    if found.change == "lost":
        return True
    asked = diff.request.of("identity") if diff.request else []
    if not found.counterpart:  # the provider named none
        return asked and not _is_variant(*sorted((str(fact.value), str(asked[0].value)), key=len))
    if diff.request and not asked:  # it was asked for in the URL
        return False
    named = str(found.counterpart.value)
    return not any(_is_variant(*sorted((named, str(own.value)), key=len)) for own in (fact, *asked))


def _is_variant(name: str, longer: str) -> bool:
    return re.fullmatch(rf"(.*[/.:])?{re.escape(name)}([-@:](v?\d[\dv:-]*|latest))?", longer) is not None


@table.allowed("changed.error.status", "`5ca78a6d2062`, `2156a324b13d`; openai `BaseClient._should_retry`")
def status_class(diff: Diff, found: Difference) -> object:
    """Providers number the same failure differently. What counts is whether to retry."""
    statuses = {fact.value for fact in diff.firsts("error.status") if fact}
    wrong_key = any("API key" in str(fact.value) for fact in diff.source.of("error.message"))
    return min(statuses) >= 500 or statuses <= _BAD_REQUEST or (wrong_key and statuses == {400, 401})


@table.allowed("invented.error.message", "openai `ErrorObject.message` is required")
def message_supplied(diff: Diff, found: Difference) -> object:
    """A failure needs a message, so any but a blank one may be supplied. The stop state judges the failure."""
    return str(found.fact.value).strip()


@table.add("advisory", "lost.error.message changed.error.message", ARGUMENT)
def refusal_explained(diff: Diff, found: Difference) -> object:
    """The stop state says that a reply was refused, and few formats have a place for why."""
    return outcome.ended(diff.source, "refused")


@table.add(
    "content", "lost.error.code changed.error.code", "Codex's `sse/responses.rs`, which stops at this code"
)
def quota_owed(diff: Diff, found: Difference) -> object:
    """OpenAI gives a spent quota the status of a rate limit, so only its code tells a client not to wait."""
    is_kept = any(
        (code.key, code.value) == ("code", found.fact.value) for code in diff.output.of("error.code")
    )
    is_quota = (found.fact.key, found.fact.value) == ("code", "insufficient_quota")
    return is_quota and diff.route.same_issuer and not is_kept


@table.allowed("*.error.code", ARGUMENT)
def code_supplied(diff: Diff, found: Difference) -> object:
    """A client acts on a code that the provider gave, so to add one is harmless. OpenAI's `type` is free text."""
    is_free = found.fact.key == "type" and diff.route.target.error_type_is_free_text
    own = (code for code in diff.source.of("error.code") if code.key == found.fact.key)
    # vLLM's code only repeats the status, so the sign of an overflow may take its place.
    return is_free or all(code.value == 400 and diff.output.first("error.overflow") for code in own)


@table.allowed("invented.error.overflow", ARGUMENT)
def overflow_recognised(diff: Diff, found: Difference) -> object:
    """Hosts word a context overflow in many ways, so any words about a size may be one. A refused key is none."""
    told = diff.source.of("error.message", "error.code", "error.status")
    # Together gives an overflow the status 403: https://docs.together.ai/docs/error-codes
    is_key = any(status.value == 401 for status in diff.source.of("error.status"))
    return not is_key and (
        not diff.source.first("error.message") or any(_SIZE.search(str(f.value)) for f in told)
    )


@table.add("advisory", "lost.error.overflow", ARGUMENT)
def overflow_unread(diff: Diff, found: Difference) -> object:
    """Only OpenAI's and Anthropic's clients are known to act on the sign of a context overflow."""
    return "error.overflow" not in diff.route.target.reply_kinds
