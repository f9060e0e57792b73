"""Aligns images, sounds and documents by their bytes, URL or id."""

from base64 import b64encode
from collections.abc import Hashable

from wireproof.core.facts import Fact, Media
from wireproof.formats.base.media import image_type
from wireproof.judge.align.matching import pair_up, turn_of
from wireproof.judge.diff import Diff, Difference


def align(diff: Diff) -> set[Fact]:
    """Returns the output's results and texts that may hold a label for media that was moved."""
    labelled: set[Fact] = set()

    def in_its_place(fact: Fact) -> Hashable:
        """The same image may stand in several results."""
        return (_identity(fact), diff.partner.get(fact.owner, fact.owner)) if fact.owner else None

    for source, output in pair_up(
        diff.open_source("media"), diff.open_output("media"), in_its_place, _identity
    ):
        _settle(diff, source, output, labelled)
    linked = [fact for fact in diff.open_source("media") if fact.value.url]
    fetched = [fact for fact in diff.open_output("media") if fact.value.data]
    for source, output in pair_up(linked, fetched, _modality, lambda fact: fact.kind):
        diff.adapt("url-inlined", source, output)
        _settle(diff, source, output, labelled)
    _join_sounds(diff)
    for source, output in pair_up(diff.open_source("media"), diff.open_output("media"), _modality):
        diff.record(Difference("changed", source, output))
    return labelled


def _identity(fact: Fact) -> Hashable:
    media: Media = fact.value
    return media.data or media.url or media.file_id


def _modality(fact: Fact) -> Hashable:
    return str(fact.value.modality)


def _settle(diff: Diff, source: Fact, output: Fact, labelled: set[Fact]) -> None:
    before: Media = source.value
    after: Media = output.value
    result = diff.partner.get(source.owner) if source.owner else None
    if before.file_id and not diff.route.same_issuer:
        detail = "its id is copied to a provider that did not issue it"
        diff.record(Difference("lost", source, output, detail))
    elif before.data and before.mime and after.mime and before.mime != after.mime:
        # Anthropic refuses an image whose type is not that of its bytes.
        corrected = image_type(b64encode(before.data[:12]).decode()) == after.mime
        detail = f"{before.mime} became {after.mime}"
        diff.record(
            Difference(
                "changed", source, output, detail, "type", weight="presentation" if corrected else None
            )
        )
    elif (
        (before.mime or diff.route.source == "messages")
        and before.modality != after.modality
        and after.modality != "document"
    ):
        diff.record(Difference("changed", source, output, f"it arrives as {after.modality}", "type"))
    elif source.role == "tool" and output.role == "user":
        diff.adapt("media-moved", source, output)
        labelled.update(fact for fact in diff.output.of("text") if _is_beside(fact, output))
        labelled.update([result] if result else [])
    elif source.role != output.role or output.owner is not result:
        diff.record(Difference("changed", source, output, "it arrives in another's turn", "role"))
    else:
        diff.keep(source, output)


def _is_beside(text: Fact, media: Fact) -> bool:
    return turn_of(text) == turn_of(media)


def _join_sounds(diff: Diff) -> None:
    """A stream may deliver one sound in pieces, which a format with one field for it joins."""
    sources, outputs = (
        [fact for fact in facts if fact.value.modality == "audio" and fact.value.data]
        for facts in (diff.open_source("media"), diff.open_output("media"))
    )
    before, after = (b"".join(fact.value.data for fact in facts) for facts in (sources, outputs))
    if before == after:
        diff.settled.update(sources + outputs)
    elif sources and outputs and _samples(before) == _samples(after):
        diff.adapt("audio-rewrapped", sources[0], outputs[0])
        diff.settled.update(sources + outputs)


def _samples(sound: bytes) -> bytes:
    """A WAV file's samples follow the name and the length of its `data` chunk."""
    return sound.partition(b"data")[2][4:] if sound.startswith(b"RIFF") else sound
