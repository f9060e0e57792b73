"""Maps the five roles to canonical turns. What a role cannot say is refused here or by `encoding`."""

import base64

from wirerelay.contract import request as neutral
from wirerelay.contract.plan import Plan, tag_of
from wirerelay.contract.refusal import Notice, Refusal
from wirerelay.model.names import Path, show
from wirerelay.model.parts import Media, Part, Text, ToolCall, ToolResult
from wirerelay.model.request import Turn
from wirerelay.profiles.dialects import find_dialect
from wirerelay.profiles.model import UNKNOWN
from wirerelay.wire import jsontext
from wirerelay.wire.media import modality_of, usual_mime

SUMMARY_LABEL = "[A lossy summary of earlier turns, not their words]\n"


def instructions(plan: Plan, notices: list[Notice]) -> list[Turn]:
    """The prompt, then the leading system and developer messages. Neighbours of one role become one text."""
    # Of a stored Responses turn, only `instructions` stays behind. A developer message would pile up.
    keeps_developer = _has_developer_role(plan) and not plan.stores
    turns = [Turn(("prompt_version",), "system", [Text(("prompt_version",), plan.prompt)])]
    turns = turns if plan.prompt.strip() else []
    for index in range(plan.leading):
        turn = _turn(plan.request.messages[index], ("messages", index), notices, keeps_developer)
        if turns and turns[-1].role == turn.role:
            [before], [text] = turns[-1].parts, turn.parts
            assert isinstance(before, Text)
            assert isinstance(text, Text)
            before.text += f"\n\n{text.text}"
        else:
            turns.append(turn)
    return turns


def conversation(plan: Plan, notices: list[Notice]) -> list[Turn]:
    _check_results(plan)
    return [
        _turn(message, ("messages", index), notices, _has_developer_role(plan))
        for index, message in enumerate(plan.request.messages)
        if index >= plan.leading
    ]


def _has_developer_role(plan: Plan) -> bool:
    return (
        plan.profile.codec.native.has_developer_role
        and find_dialect(plan.profile.dialect, plan.profile.format, UNKNOWN).has_developer_role
    )


def _turn(message: neutral.Message, at: Path, notices: list[Notice], keeps_developer: bool) -> Turn:
    content = (*at, "content")
    if isinstance(message, neutral.ToolMessage):
        result = ToolResult(
            at, message.tool_call_id, [Text(content, message.content)], is_error=message.is_error
        )
        return Turn(at, "user", [result])
    parts: list[Part] = []
    if isinstance(message.content, list):
        parts += [_part(part, (*content, index), notices) for index, part in enumerate(message.content)]
    elif message.content:
        parts.append(Text(content, message.content))
    if isinstance(message, neutral.AssistantMessage):
        for index, call in enumerate(message.tool_calls):
            parts.append(
                ToolCall(
                    (*at, "tool_calls", index), call.id, call.name, jsontext.encode(call.arguments).decode()
                )
            )
    if all(isinstance(part, Text) and not part.text.strip() for part in parts):
        raise Refusal("invalid_request", f"{show(at)}: the message is empty")
    if isinstance(message, neutral.DeveloperMessage) and not keeps_developer:
        notices.append(
            Notice("role_mapped", show(at), "the developer message is sent as a system instruction")
        )
        return Turn(at, "system", parts)
    return Turn(at, tag_of(message), parts)


def _part(part: neutral.Part, at: Path, notices: list[Notice]) -> Part:
    if isinstance(part, neutral.TextPart):
        return Text(at, part.text)
    if isinstance(part, neutral.SummaryPart):
        notices.append(
            Notice("lossy_summary", show(at), "a summary is new input, and restores no earlier state")
        )
        return Text(at, SUMMARY_LABEL + part.text)
    mime = usual_mime(part.media_type) if part.media_type else None
    if mime and modality_of(mime) != tag_of(part):
        raise Refusal("invalid_request", f"{show(at)}: {mime} is no {tag_of(part)} type")
    return Media(
        at, tag_of(part), mime, base64.b64encode(part.data).decode() if part.data else None, part.url
    )


def _check_results(plan: Plan) -> None:
    """Each call has one result, before anything else is said. None is made up, moved or turned into text."""
    waiting = [call.id for call in plan.past.pending]
    for index, message in enumerate(plan.request.messages[plan.leading :], plan.leading):
        if isinstance(message, neutral.ToolMessage):
            if message.tool_call_id not in waiting:
                raise Refusal(
                    "tool_result_mismatch", f"$.messages[{index}]: no call `{message.tool_call_id}` waits"
                )
            waiting.remove(message.tool_call_id)
        elif waiting:
            break
        elif isinstance(message, neutral.AssistantMessage):
            waiting = [call.id for call in message.tool_calls]
    if waiting:
        raise Refusal("tool_result_mismatch", f"the call `{waiting[0]}` has no result right after it")
