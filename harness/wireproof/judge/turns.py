"""Judges what only shows over two turns: signatures must return, and a prompt must stay a prefix."""

from collections.abc import Collection, Hashable, Iterable
from itertools import groupby, zip_longest

from wireproof.core.facts import Fact
from wireproof.core.findings import Finding, Rule
from wireproof.core.payload import Payload, Unreadable
from wireproof.formats.base.folding import objects
from wireproof.formats.base.media import decode_base64
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import FORMATS, check_format
from wireproof.judge.align import signatures
from wireproof.judge.align.matching import pair_up
from wireproof.judge.declarations import mentions
from wireproof.judge.diff import Diff, Difference, Route
from wireproof.judge.values import frozen, value_at
from wireproof.judge.verdicts import Judgement, Verdict
from wireproof.judge.weighing import weigh

PREFIX_BROKEN = Rule(
    "changed.prefix",
    "must",
    "The first turn's prompt is a prefix of the second's.",
    "Providers cache prompts by exact prefix: tools, then instructions, then turns.",
)

_TOOLS = ("tool.definition", "tool.description", "tool.schema")
_PROMPT = ("instruction", "text", "media", "tool.call", "tool.result", "tool.result.value")
_SIGNATURE_WORDS = ("signature", "encrypted", "redacted")


def judge_signatures(
    reply: object,
    upstream_request: object,
    *,
    format: str,
    phase: str,
    issuer: str | None = None,
    diagnostics: Iterable[object] = (),
    could_return: bool = False,
    earlier: Collection[str] = (),
) -> Judgement:
    """`reply` is the provider's first answer, in the `issuer` format, and `upstream_request` the next turn.

    Each signature must return unchanged to its issuer, and must reach no other. `diagnostics` are those of
    the reply's conversion and of the next turn's. `could_return`: the client echoes a field that could have
    carried it, so that a declared loss was avoidable. `earlier` are the signatures of the replies before it.
    """
    said = read(reply, format=issuer or format, phase=phase)
    try:
        arrived = read(upstream_request, format=format, phase="request")
    except Unreadable:
        return Judgement("invalid")
    diff = Diff(Route.of(said.format, format, "request"), said, arrived, client_echoes_carrier=could_return)
    issued = said.of("signature")
    sent = [fact for fact in arrived.of("signature") if not signatures.is_placeholder(fact.value)]
    old = set(map(decode_base64, earlier))
    sent = [fact for fact in sent if signatures.bytes_of(fact) not in old]
    if diff.route.same_signer:
        _expect_back(diff, issued, sent)
    elif diff.route.target.has_signatures:
        for source in issued:
            for output in sent:
                if signatures.holds(output.value, source.value):
                    signatures.leak(diff, source, output)
    for output in sent:
        if output not in diff.settled and diff.route.target.has_signatures:
            diff.record(Difference("invented", output, rejected=True))
    # The next turn is in the client's format, so its paths lead nowhere in the reply. Its words may.
    diagnostics = list(diagnostics)
    if any(mentions(diagnostic, _SIGNATURE_WORDS) for diagnostic in diagnostics):
        diagnostics += [{"path": fact.path} for fact in issued]
    judgement = weigh(diff, diagnostics, (), [])
    return Judgement(judgement.verdict, judgement.findings)


def _expect_back(diff: Diff, issued: list[Fact], sent: list[Fact]) -> None:
    def with_its_part(fact: Fact) -> Hashable:
        # A call may have been renamed on the way, so for Gemini only the kind of part is compared.
        return signatures.bytes_of(fact), bool(fact.owner) if diff.route.source.signs_parts else fact.key

    for source, output in pair_up(issued, sent, with_its_part, signatures.bytes_of):
        moved = with_its_part(source) != with_its_part(output)
        if moved and not diff.route.cross_format and (source.key or output.key):
            detail = "it returns, but not with what it signed"
            diff.record(Difference("changed", source, output, detail, "subject", rejected=True))
        elif damage := _damage_to_entry(diff, source, output):
            diff.change(source, output, damage, "subject")
        elif _is_on_another_call(diff, source, output):
            diff.change(source, output, "it returns on another call than the one that it signed", "call")
        else:
            diff.keep(source, output)
    returned = {signatures.bytes_of(source): source for source in issued if source in diff.partner}
    for output in sent:
        if output not in diff.settled and (copied := returned.get(signatures.bytes_of(output))):
            detail = "it returns, and is also put on a part that it did not sign"
            # Gemini takes the copy, and bills the reasoning twice: BerriAI/litellm#35004
            diff.record(Difference("changed", copied, output, detail, "copy"))
    for source in diff.open_source("signature"):
        diff.record(Difference("lost", source, detail="it does not return on the next turn"))


def _damage_to_entry(diff: Diff, issued: Fact, sent: Fact) -> str | None:
    """A router lists reasoning in entries, and rebuilds its provider's blocks from those that return.

    A signed text returns unchanged (f245a3e32882, anomalyco/opencode#19048), and encrypted data as data
    (c9cb86cf4bf9). A stream gives an entry in pieces, so only a whole reply shows what was signed.
    """
    if diff.route.cross_format or diff.source.fold or issued.key is not None or sent.path[-1] != "signature":
        return None
    if issued.path[-1] == "data":
        return "encrypted reasoning returns as the signature of a text"
    signed = value_at(diff.source.body, (*issued.path[:-1], "text"))
    # The text may return in the pieces in which a stream would have had it.
    entries = objects(value_at(diff.output.body, sent.path[:-2]))
    returned = "".join(str(entry.get("text") or entry.get("thinking") or "") for _, entry in entries)
    is_changed = isinstance(signed, str) and signed not in returned
    return "it returns, but not with the text that it signed" if is_changed else None


def _is_on_another_call(diff: Diff, issued: Fact, sent: Fact) -> bool:
    """Calls may be renamed and regrouped, so they are told apart by their arguments."""
    signed, bearer = issued.owner, sent.owner
    if not (diff.route.source.signs_parts and signed and bearer):
        return False
    if not signed.kind == bearer.kind == "tool.call":
        return False
    given = frozen(bearer.value.arguments)
    others = (frozen(call.value.arguments) for call in diff.source.of("tool.call"))
    return given != frozen(signed.value.arguments) and given in others


def judge_prefix(
    first_upstream: object, second_upstream: object, *, format: str, findings: Iterable[Finding] = ()
) -> Judgement:
    """Both are requests as the adapter sent them, for two turns of one conversation.

    `findings` are those on the two. A declared move of an instruction declares the broken prefix too.
    """
    declared = any(finding.declared and "instruction" in finding.rule for finding in findings)
    verdict: Verdict = "avoidable" if declared else "silent"
    try:
        first, second = (
            read(Payload.of(p), format=format, phase="request") for p in (first_upstream, second_upstream)
        )
    except Unreadable:
        return Judgement("invalid")
    is_stripped = FORMATS[check_format(format)].capabilities.strips_billing_line
    prompt = _PROMPT if is_stripped else (*_PROMPT, "billing_line")
    for kinds, may_grow in ((_TOOLS, False), (prompt, True)):
        before, after = _prompt(first, kinds), _prompt(second, kinds)
        for index, (earlier, later) in enumerate(zip_longest(before, after)):
            if earlier is None and may_grow:
                break
            if not (
                earlier
                and later
                and _continues(earlier, later, is_last=may_grow and index == len(before) - 1)
            ):
                return Judgement(verdict, [_broken(first, earlier, second, later, verdict)])
    return Judgement("faithful")


def _prompt(request: Reading, kinds: tuple[str, ...]) -> list[Fact]:
    """Neighbouring texts are joined, as they are for the model."""
    prompt = []
    for (kind, _), group in groupby(request.of(*kinds), key=lambda fact: (fact.kind, fact.role)):
        facts = list(group)
        if kind in ("text", "instruction"):
            facts = [Fact(kind, "".join(fact.value for fact in facts), facts[0].path, facts[0].role)]
        prompt += facts
    return prompt


def _continues(earlier: Fact, later: Fact, *, is_last: bool) -> bool:
    if (earlier.kind, earlier.role) != (later.kind, later.role):
        return False
    if is_last and earlier.kind == "text":
        return bool(later.value.startswith(earlier.value))
    return frozen(earlier.value) == frozen(later.value)


def _broken(
    first: Reading, earlier: Fact | None, second: Reading, later: Fact | None, verdict: Verdict
) -> Finding:
    return Finding(
        PREFIX_BROKEN.id,
        "must",
        second.locate(later.path if later else ()),
        "the second turn does not begin as the first did, so the provider's prompt cache misses from here",
        side="output",
        counterpart=first.locate(earlier.path) if earlier else None,
        declared=verdict == "avoidable",
        verdict=verdict,
    )
