"""Aligns images, sounds and documents by their bytes, URL or id."""

import re
from collections import Counter
from collections.abc import Hashable
from pathlib import PurePosixPath

from wireproof.core.facts import Fact, Media
from wireproof.formats.reading import Reading
from wireproof.judge.align.matching import pair_up, turn_of
from wireproof.judge.diff import Diff, Difference, part_of, parts_of
from wireproof.judge.values import value_at

_USUAL_RATE = 24000  # at which both Google and OpenAI speak, and clients play bare samples
_LONGEST_STEM = 32
_NO_DOCUMENT = re.compile(r"(image|audio|video)/(?!svg).+")
_STARTS = {b"%PDF-": "application/pdf", b"\x89PNG": "image/", b"\xff\xd8\xff": "image/", b"GIF89a": "image/"}
_ANY_TYPE = re.compile(r"(application|audio|font|image|message|model|multipart|text|video|\*)/")
_TEXT_TYPE = re.compile(r"text/.+|application/(json|xml|javascript|x-sh)")


def align(diff: Diff) -> None:
    def in_its_place(fact: Fact) -> Hashable:
        """The same image may stand in several results."""
        return (_identity(fact), diff.partner.get(fact.owner, fact.owner)) if fact.owner else None

    said, arrived = diff.open("media")
    in_turns = [Counter((_identity(f), f.role) for f in side if not f.owner) for side in (said, arrived)]

    def in_a_turn(fact: Fact) -> Hashable:
        """Where turns hold as many copies as before, none of them was moved there from a result."""
        key = _identity(fact), fact.role
        return key if not fact.owner and in_turns[0][key] == in_turns[1][key] else None

    for source, output in pair_up(said, arrived, in_its_place, in_a_turn, _identity):
        _compare(diff, source, output)
    linked = [fact for fact in diff.open_source("media") if fact.value.url]
    fetched = [fact for fact in diff.open_output("media") if fact.value.data]
    for source, output in pair_up(linked, fetched, _modality, lambda fact: fact.kind):
        diff.change(source, output)
        _compare(diff, source, output)
    # A stream may deliver one sound in pieces, which a format with one field for it joins.
    sources, outputs = map(sounds, diff.open("media"))
    if joined(sources) == joined(outputs):
        diff.merge(sources + outputs)
    for source, output in pair_up(*diff.open("media"), _modality):
        diff.change(source, output)
    _compare_rates(diff)
    _compare_names(diff)


def _compare_rates(diff: Diff) -> None:
    """The same samples at another rate are too fast or too slow."""
    said = {_rate(fact.value): fact for fact in sounds(diff.source.of("media"))}
    arrived = {
        _rate(fact.value) or (_USUAL_RATE if is_raw(fact.value) else None): fact
        for fact in sounds(diff.output.of("media"))
    }
    rates, output_rates = said.keys() - {None}, arrived.keys() - {None}
    if rates and output_rates and rates.isdisjoint(output_rates):
        before, after = next(iter(rates)), next(iter(output_rates))
        detail = f"it has {before} samples a second, and the output {after}"
        diff.differences.append(Difference("changed", said[before], arrived[after], detail, "rate"))


def _rate(sound: Media) -> int | None:
    data = sound.data or b""
    is_wav = data.startswith(b"RIFF") and data[8:16] == b"WAVEfmt "
    return int.from_bytes(data[24:28], "little") if is_wav else sound.rate


def _compare_names(diff: Diff) -> None:
    for name in diff.open_source("media.name"):
        file = diff.partner.get(name.owner) if name.owner else None
        if given := part_of(diff, file, "media.name"):
            diff.compare(name, given, same=stem(name.value) in squeezed(given.value))


def stem(name: object) -> str:
    """What is left of a file's name where the target refuses signs, long names and the ending."""
    plain = re.split(r"[^A-Za-z0-9_ -]", PurePosixPath(str(name).replace("\\", "/")).stem)
    return squeezed(plain[0])[:_LONGEST_STEM]


def squeezed(words: object) -> str:
    return re.sub(r"[^a-z0-9]", "", str(words).lower())


def _identity(fact: Fact) -> Hashable:
    media: Media = fact.value
    return media.data or media.url or media.file_id or ""


def _modality(fact: Fact) -> Hashable:
    return str(fact.value.modality)


def _compare(diff: Diff, source: Fact, output: Fact) -> None:
    before: Media = source.value
    after: Media = output.value
    result = diff.partner.get(source.owner) if source.owner else None
    is_stated = before.mime or diff.route.source.states_modality
    are_stated = not (before.is_guessed or after.is_guessed or after.data)  # beside an address
    if before.file_id and not diff.route.same_issuer:
        diff.record(
            Difference("lost", source, output, "its id is copied to a provider that did not issue it")
        )
    elif (before.data or are_stated) and before.mime and after.mime and not _is_same_type(before, after):
        diff.change(source, output, f"{before.mime} became {after.mime}", "type")
    elif before.data and before.mime and not after.mime and diff.route.target.states_media_type:
        diff.change(source, output, f"its type, {before.mime}, is missing", "type")
    elif _is_mistyped(before, after) and diff.route.is_request:
        diff.change(source, output, f"it had no type, and {after.mime} cannot be its own", "type")
    elif is_stated and after.modality not in (before.modality, "document"):
        diff.change(source, output, f"it arrives as {after.modality}", "type")
    elif _is_passed_off(diff, source, output):
        diff.change(source, output, f"the {before.modality} arrives as a document", "type")
    elif source.owner and output.owner and source.role == output.role and output.owner is not result:
        diff.change(source, output, "it arrives in another tool result", "pairing")
    elif source.role != output.role or output.owner is not result:
        diff.change(source, output, "it arrives in another's turn", "role")
        if (source.role, output.role) == ("tool", "user"):
            beside = [text for text in diff.output.of("text") if turn_of(text) == turn_of(output)]
            for text in beside + parts_of(diff, result, "tool.result.value"):
                diff.purposes.setdefault(text, set()).add("attachment")
    else:
        diff.keep(source, output)


def _is_mistyped(before: Media, after: Media) -> bool:
    """Providers go by a file's type (pydantic/pydantic-ai#4445). That of any image may do for another."""
    if before.mime or not after.mime or after.is_guessed:
        return False
    due = next((mime for start, mime in _STARTS.items() if (before.data or b"").startswith(start)), "")
    return not (after.mime.startswith(due) and _ANY_TYPE.match(after.mime))


def _is_passed_off(diff: Diff, source: Fact, output: Fact) -> bool:
    """OpenAI refuses a picture or a sound as a file (9b7aa3689c86, a16abc71dc29). The others list no such document."""
    before: Media = source.value
    is_other = _NO_DOCUMENT.fullmatch(before.mime) if before.mime else before.modality != "document"
    if not (is_other and before.url and diff.route.is_request and diff.route.cross_format):
        return False
    return _is_called_a_document(diff.output, output) and not _is_called_a_document(diff.source, source)


def _is_called_a_document(request: Reading, part: Fact) -> bool:
    is_pdf = part.value.mime == "application/pdf" and not part.value.is_guessed
    return is_pdf or value_at(request.body, (*part.path, "type")) in ("document", "input_file")


def is_text(mime: str | None) -> bool:
    return _TEXT_TYPE.fullmatch(str(mime)) is not None


def _is_same_type(before: Media, after: Media) -> bool:
    """Tables of file endings disagree about texts, so where no type is stated, any text's will do."""
    are_texts = is_text(before.mime) and is_text(after.mime)
    return before.mime == after.mime or (are_texts and (before.is_guessed or after.is_guessed))


def sounds(media: list[Fact]) -> list[Fact]:
    return [fact for fact in media if fact.value.modality == "audio" and fact.value.data]


def is_raw(sound: Media) -> bool:
    return str(sound.mime).startswith(("audio/l16", "audio/pcm"))


def joined(pieces: list[Fact]) -> bytes:
    return b"".join(fact.value.data for fact in pieces)


def text_in(media: Fact) -> str | None:
    """The words of a document, if it is made of any."""
    if not media.value.data or not (media.value.modality == "document" or is_plain_text(media)):
        return None
    text: str = media.value.data.decode(errors="replace").strip()
    return text if is_plain_text(media) or "\ufffd" not in text else None


def is_plain_text(media: Fact) -> bool:
    return str(media.value.mime).startswith("text/")
