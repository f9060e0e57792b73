"""Aligns images, sounds and documents by their bytes, URL or id."""

from base64 import b64encode
from collections.abc import Hashable

from wireproof.core.facts import Fact, Media
from wireproof.formats.base.media import image_type
from wireproof.judge.align.matching import pair_up, turn_of
from wireproof.judge.ledger import Difference, Ledger


def align(ledger: Ledger) -> set[Fact]:
    """Returns the output's results and texts that may hold a label for media that was moved."""
    labelled: set[Fact] = set()

    def in_its_place(fact: Fact) -> Hashable:
        """The same image may stand in several results."""
        return (_identity(fact), ledger.partner.get(fact.owner, fact.owner)) if fact.owner else None

    for source, output in pair_up(
        ledger.open_source("media"), ledger.open_output("media"), in_its_place, _identity
    ):
        _settle(ledger, source, output, labelled)
    linked = [fact for fact in ledger.open_source("media") if fact.value.url]
    fetched = [fact for fact in ledger.open_output("media") if fact.value.data]
    for source, output in pair_up(linked, fetched, _modality, lambda fact: fact.kind):
        ledger.adapt("url-inlined", source, output)
        _settle(ledger, source, output, labelled)
    _join_sounds(ledger)
    for source, output in pair_up(ledger.open_source("media"), ledger.open_output("media"), _modality):
        ledger.record(Difference("changed", source, output))
    return labelled


def _identity(fact: Fact) -> Hashable:
    media: Media = fact.value
    return media.data or media.url or media.file_id


def _modality(fact: Fact) -> Hashable:
    return str(fact.value.modality)


def _settle(ledger: Ledger, source: Fact, output: Fact, labelled: set[Fact]) -> None:
    before: Media = source.value
    after: Media = output.value
    result = ledger.partner.get(source.owner) if source.owner else None
    if before.file_id and not ledger.route.same_issuer:
        detail = "its id is copied to a provider that did not issue it"
        ledger.record(Difference("lost", source, output, detail))
    elif before.data and before.mime and after.mime and before.mime != after.mime:
        # Anthropic refuses an image whose type is not that of its bytes.
        corrected = image_type(b64encode(before.data[:12]).decode()) == after.mime
        detail = f"{before.mime} became {after.mime}"
        ledger.record(
            Difference(
                "changed", source, output, detail, "type", weight="presentation" if corrected else None
            )
        )
    elif (
        (before.mime or ledger.route.source == "messages")
        and before.modality != after.modality
        and after.modality != "document"
    ):
        ledger.record(Difference("changed", source, output, f"it arrives as {after.modality}", "type"))
    elif source.role == "tool" and output.role == "user":
        ledger.adapt("media-moved", source, output)
        labelled.update(fact for fact in ledger.output.of("text") if _is_beside(fact, output))
        labelled.update([result] if result else [])
    elif source.role != output.role or output.owner is not result:
        ledger.record(Difference("changed", source, output, "it arrives in another's turn", "role"))
    else:
        ledger.keep(source, output)


def _is_beside(text: Fact, media: Fact) -> bool:
    return turn_of(text) == turn_of(media)


def _join_sounds(ledger: Ledger) -> None:
    """A stream may deliver one sound in pieces, which a format with one field for it joins."""
    sources, outputs = (
        [fact for fact in facts if fact.value.modality == "audio" and fact.value.data]
        for facts in (ledger.open_source("media"), ledger.open_output("media"))
    )
    before, after = (b"".join(fact.value.data for fact in facts) for facts in (sources, outputs))
    if before == after:
        ledger.settled.update(sources + outputs)
    elif sources and outputs and _samples(before) == _samples(after):
        ledger.adapt("audio-rewrapped", sources[0], outputs[0])
        ledger.settled.update(sources + outputs)


def _samples(sound: bytes) -> bytes:
    """A WAV file's samples follow the name and the length of its `data` chunk."""
    return sound.partition(b"data")[2][4:] if sound.startswith(b"RIFF") else sound
