"""The words in which a format says what its clients make of a faulty reply.

A fault breaks unless the format's table says otherwise: a provider refuses a request that breaks a rule, and a
client that checks types refuses such a reply. harness/tests/harm holds the tables to the real clients.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wireproof.core.findings import Finding, Harm, without_format


class Harms(NamedTuple):
    """Names are parted by white space."""

    rules: Mapping[Harm, str]  # without the format's name
    # By phase and place. `id` stands for any fault of that field, and `id:missing,null` for those faults only.
    fields: Mapping[str, Mapping[Harm, str]]
    breaking: tuple[str, ...] = ()  # messages that mark the worse form of a listed rule
    # A client parses any error that is labelled as JSON, and crashes on one that is not.
    trusts_error_type: bool = False


def fault_of(finding: Finding) -> tuple[str, str] | None:
    """For a fault against the schema: its place without positions, and `missing`, `null` or `wrong`."""
    if finding.rule.split(".")[1:2] != ["schema"]:
        return None
    place = re.sub(r"\[[\d*]+\]", "", finding.path).removeprefix("$").removeprefix(".")
    if finding.message.startswith("a required field is missing"):
        return place, "missing"
    return place, "null" if finding.message.endswith("found null") else "wrong"


def harm_in(harms: Harms, finding: Finding, phase: str) -> Harm:
    """Of a finding of `lint` in this format."""
    if fault := fault_of(finding):
        place, kind = fault
        # A failed turn may be answered with an error's body.
        fields = harms.fields.get(
            "error" if phase == "response" and place.startswith("error.") else phase, {}
        )
        for harm, entries in fields.items():
            for name, _, kinds in (entry.partition(":") for entry in entries.split()):
                if name == place and (not kinds or kind in kinds.split(",")):
                    return harm
        return "breaks"
    name = without_format(finding.rule)
    if finding.message in harms.breaking:
        return "breaks"
    return next((harm for harm, names in harms.rules.items() if name in names.split()), "breaks")
