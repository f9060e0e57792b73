"""The adaptations of the conversation: its texts, turns and media."""

from base64 import b64encode
from itertools import groupby

from wireproof.core.facts import Fact, is_about
from wireproof.core.paths import Path
from wireproof.formats.base.media import image_type
from wireproof.judge.adaptations.entries import ARGUMENT, Table
from wireproof.judge.align import media, outcome, settings, texts
from wireproof.judge.align.matching import turn_of
from wireproof.judge.diff import Diff, Difference, once, origins
from wireproof.judge.labels import adds_a_label, is_label

table = Table()


@table.allowed("changed.instruction.role", "`4d468b12c796`", one_way="instruction text")
def note_in_place(diff: Diff, found: Difference) -> object:
    """An instruction in mid-conversation may stay in place as a user note with a marker."""
    return any(text in diff.added for text in found.beside)


@table.allowed("changed.*.spacing", ARGUMENT, one_way="instruction")
def instruction_trimmed(diff: Diff, found: Difference) -> object:
    """White space around an instruction means nothing."""
    return found.fact.kind == "instruction"


@table.allowed("changed.*.line_ends changed.*.spaces", ARGUMENT, one_way="instruction text")
def text_split(diff: Diff, found: Difference) -> object:
    """Parts of a prompt stand apart, so a text may be split at a line end, an instruction at a space."""
    return diff.route.is_request and (found.aspect == "line_ends" or found.fact.kind == "instruction")


@table.allowed("changed.*.spacing", "The reported error of `messages.prefill-white-space`", one_way="text")
def prefill_trimmed(diff: Diff, found: Difference) -> object:
    """Messages refuses a final assistant turn that ends in white space."""
    is_prefill = found.fact.role == "assistant" and found.fact is texts.speech(diff)[0][-1]
    return is_prefill and diff.route.is_request and diff.route.target.refuses_space_after_prefill


@table.allowed(" ".join(f"lost.{kind}" for kind in texts.KINDS), "`104cd8990752`", one_way="text")
def blank_text(diff: Diff, found: Difference) -> object:
    """Messages refuses a text block of white space alone. In a reply, one between words must stay."""
    parts, positions = texts.speech(diff)
    around = parts[max(positions[found.fact] - 1, 0) : positions[found.fact] + 2]
    is_between = [part.kind for part in around] == [found.fact.kind] * 3
    return not found.fact.value.strip() and (diff.route.is_request or not is_between)


@table.allowed("changed.*.role", "anthropic `ContentBlock` has no refusal", one_way="refusal text")
def refusal_as_text(diff: Diff, found: Difference) -> object:
    """Only OpenAI has a refusal part. Elsewhere it is text, under a stop state of refused."""
    facts = [fact for fact in (found.fact, found.counterpart) if fact]
    voices = {"assistant" if fact.kind == "bookkeeping" else texts.voice_of(fact)[1] for fact in facts}
    if voices != {"refusal", "assistant"}:
        return False
    if found.fact.kind == "refusal":  # one that lost its mark is blamed once, on the stop state
        return not (diff.route.passes_on and diff.route.is_request)
    return outcome.ended(diff.source, "refused")


@table.allowed("invented.refusal", ARGUMENT)
def refusal_labelled(diff: Diff, found: Difference) -> object:
    """A reply that was refused without a word may get a few in OpenAI's refusal field."""
    is_mute = outcome.ended(diff.source, "refused") and not diff.source.first("refusal")
    return is_mute and is_label(diff, found.fact.value, ["refusal"])


@table.allowed("invented.*", ARGUMENT)
def label(diff: Diff, found: Difference) -> object:
    """What was moved, inlined or flagged may get a label, which names it and says nothing else."""
    return adds_a_label(diff, found.fact)


@table.allowed("lost.reasoning.text", "google-genai `ThinkingConfig.include_thoughts`")
def thoughts_unasked(diff: Diff, found: Difference) -> object:
    """generateContent shows thoughts only to a client that set `includeThoughts`."""
    is_unasked = diff.request and not any(shown.value for shown in diff.request.of("reasoning.display"))
    return (
        is_unasked
        and not diff.route.target.shows_reasoning_unasked
        and not diff.output.first("reasoning.text")
    )


@table.allowed("changed.media.text", "`459e0638be2f`", one_way="media text")
def document_as_text(diff: Diff, found: Difference) -> object:
    """A plain-text document may be given as its text, with a label."""
    return media.is_plain_text(found.fact)


@table.allowed("changed.media", "`bb53a8a37bda`, `e68dd019066e`", one_way="media")
def url_inlined(diff: Diff, found: Difference) -> object:
    """A target that does not fetch URLs is given the bytes."""
    return found.fact.value.url and found.counterpart and found.counterpart.value.data


@table.allowed("changed.media.role", "`df59b8d6a953`", one_way="media text tool.result")
def media_moved(diff: Diff, found: Difference) -> object:
    """Chat takes no media in a tool message, so it follows in a user turn, with a label."""
    return found.fact.role == "tool" and found.counterpart and found.counterpart.role == "user"


@table.allowed("*.media", "`18b686f7e923`")
def audio_rewrapped(diff: Diff, found: Difference) -> object:
    """Gemini speaks in bare PCM and Chat in WAV, so the same samples may gain or lose a header."""
    return found.fact in _rewrapped(diff)


@once
def _rewrapped(diff: Diff) -> set[Fact]:
    whole = [found for found in diff.differences if found.fact.kind == "media" and not found.aspect]
    differing = {fact for found in whole for fact in (found.fact, found.counterpart)}
    said, arrived = (
        media.sounds([f for f in side.of("media") if f in differing]) for side in (diff.source, diff.output)
    )
    # A WAV file's samples follow the name and the length of its `data` chunk.
    sounds = map(media.joined, (said, arrived))
    before, after = (s.partition(b"data")[2][4:] if s.startswith(b"RIFF") else s for s in sounds)
    return {*said, *arrived} if said and arrived and before == after else set()


@table.add("presentation", "changed.media.type", ARGUMENT)
def media_type_corrected(diff: Diff, found: Difference) -> object:
    """Anthropic refuses an image whose type is not that of its bytes, so the type may be put right."""
    actual = image_type(b64encode((found.fact.value.data or b"")[:12]).decode())
    return actual and found.counterpart and actual == found.counterpart.value.mime


@table.add(
    "control",
    "lost.media.name changed.media.name",
    "Anthropic's guide to citations, on `title`; coder/coder#26051, vercel/ai#9167",
)
def name_owed(diff: Diff, found: Difference) -> object:
    """The model is shown a document's name. It needs it to tell several apart, or where the prompt uses it."""
    route, document = diff.route, found.fact.owner and diff.partner.get(found.fact.owner)
    if not (route.is_request and route.source.names_documents and route.target.names_documents):
        return False
    if not document:
        return found.fact in _lost_titles_of_blocks(diff)
    # OpenAI takes a name only beside the bytes. A document that became text can have a label.
    has_room = document.value.data if document.kind == "media" else document.kind == "text"
    return has_room and found.fact in _needed_names(diff)


@once
def _lost_titles_of_blocks(diff: Diff) -> set[Fact]:
    """A document of blocks is no file, so its title has no owner. It may arrive anywhere in the output."""
    titles = [name for name in diff.source.of("media.name") if not name.owner]
    if len({str(title.value) for title in titles}) < 2:
        return set()
    arrived = media.squeezed([fact.value for fact in diff.output.facts])
    return {title for title in titles if media.stem(title.value) not in arrived}


@once
def _needed_names(diff: Diff) -> set[Fact]:
    names = [f for f in diff.source.of("media.name") if f.owner and f.owner.value.modality == "document"]
    are_several = len({str(name.value) for name in names}) > 1
    prompt = "\n".join(text.value for text in diff.source.of("instruction", "text"))
    labels = media.squeezed(list(diff.added.values()))
    return {
        name
        for name in names
        if (are_several or ("." in str(name.value) and str(name.value) in prompt))
        and media.stem(name.value) not in labels
    }


@table.declared("changed.*.order", "`b470cee79306`")
def results_first(diff: Diff, found: Difference) -> object:
    """A target may demand that results follow their calls at once, so a part near one may move."""
    return any(part.kind == "tool.result" for part in found.beside)


_WORDS = "invented.instruction invented.text invented.tool.result.value"
SPOKEN = ("text", "refusal", "media", "tool.call", "tool.result")
# What words can stand in for in the same turn, and anywhere. They cannot for a seed, a cache marker or a count.
_IN_ITS_TURN = (*SPOKEN, "instruction", "transcript", "reasoning.text", "hosted.step")
_ANYWHERE = """
    state.previous output.json output.schema tool.definition tool.grammar tool.choice tool.allowed tool.parallel
    hosted.tool hosted.search search.query citation setting.verbosity setting.option stop.state error.message
"""


@table.declared(_WORDS, "`cae79b31fc3d` for the word that JSON mode demands; otherwise argument only")
def words_in_place(diff: Diff, found: Difference) -> object:
    """Words may stand in for what did not arrive, or tell the model that it is missing."""
    anywhere, turns = _gaps(diff)
    needs_a_word = diff.output.first("output.json") and not diff.output.first("output.schema")
    needs_a_word = needs_a_word and not _asks_for_json(diff)
    is_beside = any(anchor[:2] in turns for anchor in found.anchors)
    return anywhere or is_beside or (needs_a_word and "json" in str(found.fact.value).lower())


@once
def _asks_for_json(diff: Diff) -> bool:
    """The user's own words already meet OpenAI's demand."""
    return any(text.role == "user" and "json" in text.value.lower() for text in diff.source.of("text"))


@once
def _gaps(diff: Diff) -> tuple[bool, set[Path]]:
    missing = [found.fact for found in diff.differences if found.change != "invented"]
    turns = {turn_of(fact) for fact in missing if is_about(fact.kind, _IN_ITS_TURN)}
    return any(is_about(fact.kind, _ANYWHERE.split()) for fact in missing), turns


@table.declared(_WORDS, "`104cd8990752`, `09e7ac546b07`")
def turn_filled(diff: Diff, found: Difference) -> object:
    """Providers refuse an empty turn, some orders of turns, or a document alone, so a filler may be added."""
    return found.fact in _fillers(diff)


@once
def _fillers(diff: Diff) -> set[Fact]:
    """Texts without which a speaker's turn, or a tool's result, would be empty."""
    arrived = origins(diff).keys()
    turns = (list(turn) for _, turn in groupby(diff.output.of(*SPOKEN), key=lambda fact: fact.role))
    alone = [fact for turn in turns if arrived.isdisjoint(turn) or _lacks_text(diff, turn) for fact in turn]
    return {fact for fact in alone + diff.output.of("tool.result.value") if fact not in arrived}


def _lacks_text(diff: Diff, turn: list[Fact]) -> bool:
    has_document = any(fact.kind == "media" and fact.value.modality == "document" for fact in turn)
    has_text = any(fact.kind == "text" and fact in origins(diff) for fact in turn)
    return diff.route.target.documents_need_text and has_document and not has_text


@table.add("allowed", "invented.transcript", "`ChatCompletionAudio.transcript` is required in the openai SDK")
def text_as_transcript(diff: Diff, found: Difference) -> object:
    """Chat's audio must have a transcript, so the reply's own text may serve as one."""
    return found.fact.value == "".join(text.value for text in diff.source.of("text"))


@table.add("advisory", "invented.billing_line", ARGUMENT)
def billing_line_kept(diff: Diff, found: Difference) -> object:
    """Claude Code's billing line changes with each request, and breaks any other provider's prompt cache."""
    return settings.keeps_billing_line(diff)
