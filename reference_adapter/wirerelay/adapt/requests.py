"""Makes a decoded request fit a target, so that an encoder has only to spell it. Afterwards:

- Leading instructions are in `instructions`, and one later on stands only where the codec takes it.
- There is a turn, and no role comes twice in a row. No turn is empty, nor any text but a user turn's only one.
- The user turn after calls begins with their results, in the calls' order. Names and ids are legal.
- Every signature is the target's own, and all media from users and tools is of a kind that it takes.
- Custom tools and cache markers remain only if the codec has them, and namespaces never.
"""

from wirerelay.adapt import signatures, turns
from wirerelay.adapt.code_steps import fit_code_steps
from wirerelay.adapt.media import fit_media, note_missing
from wirerelay.adapt.orderly import is_orderly
from wirerelay.adapt.pairing import Pairing
from wirerelay.adapt.tools import ToolNames, offer_tools
from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call, Media, Part, Result, Text
from wirerelay.canonical.request import INSTRUCTING, Request, Turn
from wirerelay.errors import UnconvertibleError
from wirerelay.formats.codec import Codec
from wirerelay.state import StepState


def adapt_request(request: Request, codec: Codec, state: StepState, job: Job) -> None:
    turns.split_instructions(request, job)
    names = None
    if request.tools or "tool_choice" in request.settings:
        names = ToolNames(request, codec, state)
        offer_tools(request, names, job)
        state.legacy_calls = bool(request.tools) and request.tools[0].at[0] == "functions"
    if not is_orderly(request, codec, names.unchanged if names else ()):
        _repair(request, codec, names or ToolNames(request, codec, state), job)
    elif len(request.turns) > 1:
        request.turns = turns.merge(request.turns)
    if request.tools and job.source == "chat" and job.target in ("responses", "interactions"):
        signatures.expect_signature(request.turns, job)
    if request.instructions and "instructions" not in job.facts.capabilities:
        turns.instructions_as_notes(request, job)
    if request.cache_markers and not codec.takes_cache_markers(job):
        for at in request.cache_markers:
            job.report("cache_marker_omitted", at, f"{job.target} has no cache markers")


def _repair(request: Request, codec: Codec, names: ToolNames, job: Job) -> None:
    last = request.turns[-1] if request.turns else None
    had_content = any(turn.parts for turn in request.turns)
    for turn in (*request.instructions, *request.turns):
        turn.parts = _fit_parts(turn.parts, turn, codec, job)
    request.instructions = [turn for turn in request.instructions if turn.parts]
    turns.keep_emptied_turns(request.turns)
    conversation = turns.merge(request.turns)
    for turn in conversation:
        fit_code_steps(turn, request, job)
        if turn.role == "assistant" and not _is_unsigned(turn):
            signatures.unseal(turn, job)
    conversation = turns.merge(Pairing(codec, names, job).pair(conversation))
    request.turns = turns.place_instructions(conversation, codec, job)
    if not request.turns and not request.instructions and (not last or (had_content and job.diagnostics)):
        at = request.at.get("stored_context", ())
        raise UnconvertibleError(f"nothing in the conversation can be sent to {job.target}", at)
    turns.keep_users_turn(request, last)


def _is_unsigned(turn: Turn) -> bool:
    for part in turn.parts:
        if type(part) is Call:
            if part.signature or signatures.MARK in part.id:
                return False
        elif type(part) is not Text or part.signature:
            return False
    return True


def _fit_parts(
    parts: list[Part], turn: Turn, codec: Codec, job: Job, *, in_result: bool = False
) -> list[Part]:
    fitted: list[Part] = []
    for part in parts:
        if type(part) is Text:
            if part.text or part.signature:
                fitted.append(part)
        elif type(part) is Media and turn.role != "assistant":
            if turn.role in INSTRUCTING:
                job.report("unsupported_media_type", part.at, "an instruction holds only text")
            elif media := fit_media(part, codec, job):
                fitted.append(media)
            elif in_result:
                fitted.append(note_missing(part, job))
        else:
            if type(part) is Result:
                part.content = _fit_parts(part.content, turn, codec, job, in_result=True)  # type: ignore[assignment,arg-type]
            fitted.append(part)
    return fitted
