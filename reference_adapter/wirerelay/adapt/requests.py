"""Makes a decoded request fit a target, so that an encoder has only to spell it. Afterwards:

- Leading instructions are in `instructions`, and one later on stands only where the codec takes it.
- There is a turn. No turn or text is empty, and no role comes twice in a row.
- The user turn after calls begins with their results, in the calls' order. Names and ids are legal.
- Every signature is the target's own, and all media from users and tools is of a kind that it takes.
- Custom tools and cache markers remain only if the codec has them, and namespaces never.
"""

from wirerelay.adapt import signatures, turns
from wirerelay.adapt.media import fit_media
from wirerelay.adapt.pairing import Pairing
from wirerelay.adapt.tools import ToolNames, offer_tools
from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call, Media, Part, Result, Text
from wirerelay.canonical.request import Request, Turn
from wirerelay.errors import UnconvertibleError
from wirerelay.formats.codec import Codec
from wirerelay.state import StepState


def adapt_request(request: Request, codec: Codec, state: StepState, job: Job) -> None:
    is_plain = _is_plain(request.turns)
    if not is_plain:
        for turn in request.turns:
            turn.parts = _fit_parts(turn.parts, turn, codec, job)
    turns.split_instructions(request, job)
    if not is_plain or request.tools or "tool_choice" in request.settings:
        names = ToolNames(request, codec, state)
        offer_tools(request, names, job)
        request.turns = turns.merge(request.turns)
        for turn in request.turns:
            if turn.role == "assistant" and not _is_unsigned(turn):
                signatures.unseal(turn, job)
        if job.source == "chat" and job.target in ("responses", "interactions"):
            signatures.expect_signature(request.turns, job)
        request.turns = Pairing(codec, names, state, job).pair(request.turns)
    if request.instructions:
        request.instructions = [turn for turn in request.instructions if turn.parts]
        if not request.turns or "instructions" not in job.facts.capabilities:
            _instructions_as_notes(request, job)
    if len(request.turns) > 1 or not is_plain:
        request.turns = turns.merge(request.turns)
        turns.place_instructions(request.turns, codec, job)
        request.turns = turns.merge(request.turns)
    if not request.turns:
        raise UnconvertibleError(f"nothing in the conversation can be sent to {job.target}", ())
    if request.cache_markers and not codec.takes_cache_markers(job):
        for at in request.cache_markers:
            job.report("cache_marker_omitted", at, f"{job.target} has no cache markers")


def _is_plain(conversation: list[Turn]) -> bool:
    """Most requests hold nothing but text, and need little done."""
    for turn in conversation:
        for part in turn.parts:
            if type(part) is not Text or not part.text or part.signature:
                return False
        if not turn.parts:
            return False
    return True


def _is_unsigned(turn: Turn) -> bool:
    for part in turn.parts:
        if type(part) is Call:
            if part.signature or signatures.MARK in part.id:
                return False
        elif type(part) is not Text or part.signature:
            return False
    return True


def _fit_parts(parts: list[Part], turn: Turn, codec: Codec, job: Job) -> list[Part]:
    fitted: list[Part] = []
    for part in parts:
        if type(part) is Text:
            if part.text or part.signature:
                fitted.append(part)
        elif type(part) is Media and turn.role != "assistant":
            if turn.role in turns.INSTRUCTING:
                job.report("unsupported_media_type", part.at, "an instruction holds only text")
            elif media := fit_media(part, codec, job):
                fitted.append(media)
        else:
            if type(part) is Result:
                part.content = _fit_parts(part.content, turn, codec, job)  # type: ignore[assignment,arg-type]
            fitted.append(part)
    return fitted


def _instructions_as_notes(request: Request, job: Job) -> None:
    """For a model that takes none, and for a request with nothing else, which most formats refuse."""
    if request.turns or job.target not in ("chat", "responses"):
        for turn in request.instructions:
            job.report("instruction_as_note", turn.at, "the instruction is sent as a user note")
            turns.as_note(turn)
    request.turns[:0], request.instructions = request.instructions, []
