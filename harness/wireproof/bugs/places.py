"""Where in a request a finding lies."""

import re
from collections import Counter
from collections.abc import Mapping

from wireproof.bugs.sightings import NEARLY_ALL, Sighting
from wireproof.core.payload import json_or_text
from wireproof.judge.harm import CHANGES

_IN_A_TURN = re.compile(r"\$\.(\w+)\[(\d+)\](.*)")
_IN_A_SETTING = re.compile(r"\$\.(\w+)[^\[]*")


def lost_alike(plain: list[Sighting], varied: list[Sighting], payloads: Mapping[str, str]) -> bool:
    """Whether a variation's losses lie mostly in the kinds of place where plain requests have theirs."""
    places = [place for seen in varied if (place := _kind_of_place(seen, payloads))]
    known = {_kind_of_place(seen, payloads) for seen in plain} if places else set()
    return 2 * sum(place in known for place in places) > len(places)


def _kind_of_place(seen: Sighting, payloads: Mapping[str, str]) -> tuple[object, ...] | None:
    """Of a loss: the role and the fields of its turn, which choose a converter's branch, and the path within."""
    inside = _IN_A_TURN.fullmatch(seen.finding.path)
    is_loss = seen.result.phase == "request" and seen.finding.rule.startswith("lost.")
    if not (is_loss and inside and seen.evidence):
        return None
    try:
        turn = json_or_text(payloads[seen.evidence.source])[inside[1]][int(inside[2])]
        return str(turn["role"]), frozenset(turn), re.sub(r"\[\d+\]", "", inside[3])
    except (LookupError, TypeError):  # it is no turn, or the results file has shortened the payload
        return None


def setting_of(sightings: list[Sighting]) -> str | None:
    """The one field of the request, outside its lists, that nearly all of them make invalid."""
    if any(seen.finding.rule.startswith(CHANGES) for seen in sightings):
        return None
    found = (_IN_A_SETTING.fullmatch(seen.finding.path) for seen in sightings)
    [(field, count)] = Counter(inside[1] if inside else None for inside in found).most_common(1)
    return field if count >= NEARLY_ALL * len(sightings) and sightings[0].result.phase == "request" else None
