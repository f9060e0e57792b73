"""Checks that what arrived kept its place in the conversation.

It runs after the adaptations, so that an adapted part must keep its place too. Within a turn,
formats fix different orders for text, calls and results, so like is ordered with like. But none
puts words behind the call that they announce, or reasoning behind what it led to.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise, starmap
from operator import lt

from wireproof.core.facts import Fact
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import Reading
from wireproof.judge.align.matching import turn_of
from wireproof.judge.diff import Diff, Difference, origins
from wireproof.judge.values import value_at

Place = Callable[[Fact], tuple[int, int]]

_TURN_PARTS = ("text", "refusal", "media", "tool.call", "tool.result")


def check(diff: Diff) -> None:
    ranks = diff.output.ranks
    blamed = {difference.fact for difference in diff.differences}

    def place(fact: Fact) -> tuple[int, int]:
        return ranks[diff.partner[fact]], diff.offsets.get(fact, 0)

    arrived = [
        fact
        for fact in diff.source.of("instruction", *_TURN_PARTS)
        if fact in diff.partner and fact not in blamed and not str(fact.value).isspace()
    ]
    is_in_order = all(starmap(lt, pairwise(map(place, arrived))))
    for candidate in () if is_in_order else {fact.candidate for fact in arrived}:
        facts = [fact for fact in arrived if fact.candidate == candidate]
        parts = [fact for fact in facts if fact.kind != "instruction"]
        positions = {fact: index for index, fact in enumerate(parts)}
        for fact in dict.fromkeys(_displaced_parts(parts, place, with_media=diff.route.is_request)):
            _blame(diff, positions[fact], parts)
        _check_instructions(diff, facts, parts, place)
        _check_moved_media(diff, parts, place)
        _check_narration(diff, parts, place)
    _check_reasoning(diff, arrived, place)
    _check_last_speaker(diff)


def _displaced_parts(parts: list[Fact], place: Place, *, with_media: bool) -> Iterator[Fact]:
    turns = [list(turn) for _, turn in groupby(parts, key=lambda fact: fact.role == "assistant")]
    yield from _out_of_order([fact for turn in turns for fact in sorted(turn, key=place)], place)
    for turn in turns:
        spoken = ("text", "media") if with_media and turn[0].role != "assistant" else ("text",)
        yield from _out_of_order([f for f in turn if f.kind in spoken and f.role != "tool"], place)
        for kind in ("tool.call",) if with_media else ("tool.call", "media"):
            yield from _out_of_order([fact for fact in turn if fact.kind == kind], place)


def _blame(diff: Diff, index: int, parts: list[Fact]) -> None:
    # Which of two swapped parts moved is a matter of view, so a diagnostic may name either.
    fact = parts[index]
    anchors = tuple(map(turn_of, parts[max(index - 1, 0) : index + 2]))
    detail, beside = "it stands elsewhere in the conversation", parts[max(index - 2, 0) : index + 3]
    diff.record(
        Difference("changed", fact, diff.partner[fact], detail, "order", anchors=anchors, beside=beside)
    )


def _check_instructions(diff: Diff, facts: list[Fact], parts: list[Fact], place: Place) -> None:
    """An instruction may shift within the user's turn. It may not pass an answer, go to the top or leave it."""
    answers = sorted(place(fact) for fact in parts if fact.role == "assistant")
    opening = min(map(place, parts), default=None)
    answered, leading, unmoved = 0, True, []
    for fact in facts:
        if fact.kind != "instruction":
            answered += fact.role == "assistant"
            leading = False
            continue
        hoisted = (
            not leading
            and opening is not None
            and place(fact) < opening
            and diff.partner[fact].role == "system"
        )
        sunk = (
            leading and opening is not None and place(fact) > opening and diff.partner[fact].role == "system"
        )
        if hoisted or sunk or bisect_left(answers, place(fact)) != answered:
            detail = "it is moved to the top" if hoisted else "it stands elsewhere in the conversation"
            diff.change(fact, diff.partner[fact], detail, "order")
        else:
            unmoved.append(fact)
    for fact in _out_of_order(unmoved, place):
        detail = "the instructions are in another order"
        diff.change(fact, diff.partner[fact], detail, "order")


def _check_moved_media(diff: Diff, parts: list[Fact], place: Place) -> None:
    """Once they are out of their results, only their order tells which call each belongs to."""
    media = [fact for fact in parts if fact.kind == "media" and fact.owner in diff.partner]
    moved = [fact for fact in media if diff.partner[fact].role == "user"]
    as_answered = sorted(moved, key=lambda fact: place(fact.owner or fact))
    # By value, since of two equal images either may have been taken for the other.
    arrived = [fact.value for fact in sorted(moved, key=place)]
    if any(arrived == [fact.value for fact in order] for order in (moved, as_answered)):
        return
    for fact in _out_of_order(as_answered, place):
        detail = "it is out of step with the results"
        diff.change(fact, diff.partner[fact], detail, "order")


def _is_order_known(diff: Diff) -> bool:
    """Chat's fields have no order, so its messages may be grouped in any, and its stream's is lost in the fold."""
    route = diff.route
    is_lost = route.phase == "stream" and not route.source.orders_reply_parts
    return not is_lost and route.target.orders_reply_parts


def _check_narration(diff: Diff, parts: list[Fact], place: Place) -> None:
    """Behind a call, words stand between it and its result, which some hosts refuse.

    See kolega-ai/kolega-code#403 and openai/codex#7038.
    """
    if not _is_order_known(diff):
        return
    moved = {found.fact for found in diff.differences}
    for _, turn in groupby(parts, key=lambda fact: fact.role == "assistant"):
        call = None  # the one of those that follow which arrives first
        for fact in (fact for fact in reversed([*turn]) if fact not in moved):
            if fact.kind == "tool.call":
                call = min(fact, call or fact, key=place)
            elif fact.kind == "text" and call and _has_fallen_behind(diff, fact, call, place):
                diff.change(fact, diff.partner[fact], "it now follows the call that it came before", "place")


def _has_fallen_behind(diff: Diff, fact: Fact, later: Fact, place: Place) -> bool:
    """Where a stream's parts overlap, a converter may pass on first whichever speaks first."""
    return place(later) < place(fact) and diff.source.event_of(fact) <= diff.source.event_of(later)


def _check_reasoning(diff: Diff, arrived: list[Fact], place: Place) -> None:
    """Reasoning stays before the next part, or Messages and Responses refuse the turn when it returns."""
    if not (diff.source.first("reasoning.text") and _is_order_known(diff)):
        return
    moved, thoughts = {found.fact for found in diff.differences}, list[Fact]()
    kept = set(arrived) - moved
    for fact in diff.source.of("reasoning.text", *_TURN_PARTS):
        if fact.kind == "reasoning.text":
            thoughts += [fact] if fact in diff.partner and diff.partner[fact].kind == fact.kind else []
        elif fact in kept:
            for thought in thoughts:
                is_own = fact.role == "assistant" and fact.candidate == thought.candidate
                if is_own and _has_fallen_behind(diff, thought, fact, place):
                    diff.change(thought, diff.partner[thought], "it comes after the answer", "order")
            thoughts = []


def _check_last_speaker(diff: Diff) -> None:
    """Where the user's last turn is lost, the model would take the answer before it for the start of its own."""
    if not (diff.route.is_request and diff.route.target.final_assistant_turn == "prefill"):
        return
    said, arrived = (_last_part(side) for side in (diff.source, diff.output))
    if not (said and arrived and (arrived.kind, arrived.role) == ("text", "assistant")):
        return
    if _is_followed_by_user(diff.output, arrived):
        return  # the turn is there and empty, which a rule of the format judges
    is_lost = said not in diff.partner if said.role == "user" else _is_followed_by_user(diff.source, said)
    if is_lost and (answer := origins(diff).get(arrived)) and answer.role == "assistant":
        detail = "it now ends the conversation, so the model goes on with it"
        last_turn = (
            turn_of(said) if said.role == "user" else (said.path[0], len(_turns(diff.source, said)) - 1)
        )
        diff.record(Difference("changed", answer, arrived, detail, "prefill", anchors=(last_turn,)))


def _is_followed_by_user(request: Reading, part: Fact) -> bool:
    return any(as_object(turn).get("role") == "user" for turn in _turns(request, part)[-1:])


def _turns(request: Reading, part: Fact) -> list[object]:
    turns = value_at(request.body, part.path[:1])
    return turns if isinstance(turns, list) else []


def _last_part(request: Reading) -> Fact | None:
    return next((fact for fact in reversed(request.facts) if fact.role and fact.kind != "signature"), None)


def _out_of_order(facts: list[Fact], place: Place) -> list[Fact]:
    """The fewest facts without which the rest are in order: all but a longest rising subsequence."""
    if len(facts) < 2:
        return []
    ends: list[tuple[int, int]] = []
    lengths = []
    for fact in facts:
        length = bisect_left(ends, place(fact))
        ends[length : length + 1] = [place(fact)]
        lengths.append(length)
    displaced, wanted = [], len(ends) - 1
    for fact, length in zip(reversed(facts), reversed(lengths), strict=True):
        if length == wanted:
            wanted -= 1
        else:
            displaced.append(fact)
    return displaced[::-1]
