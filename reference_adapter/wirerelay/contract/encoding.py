"""Writes a plan's request with its format's encoder. Whatever the encoder would lose is a refusal."""

from msgspec import Raw, Struct

from wirerelay.codec.http import Operation
from wirerelay.contract import turns
from wirerelay.contract.plan import MEDIA_CAPABILITIES, Plan, tag_of
from wirerelay.contract.refusal import Notice, Refusal, lacking, raise_together
from wirerelay.contract.request import NamedTool
from wirerelay.contract.transcript import decode_items
from wirerelay.conversion import Conversion
from wirerelay.errors import ConversionError, MediaError
from wirerelay.model.diagnostics import Loss
from wirerelay.model.names import Json, Path, show
from wirerelay.model.parts import Part, Signature, Text, Thought, ToolCall
from wirerelay.model.request import INSTRUCTING, Output, Request, Tool, ToolChoice, Turn
from wirerelay.options import DEFAULTS, Options
from wirerelay.pipeline.request import adapt_and_encode
from wirerelay.pipeline.same_format import with_valid_arguments
from wirerelay.pipeline.state import StepState
from wirerelay.wire import jsontext

_SETTINGS = {"max_output_tokens": "max_tokens", "reasoning_effort": "effort", "reasoning_budget": "budget"}
_CAPABILITY_LOST = {
    "tool_omitted": "tools",
    "strict_mode_omitted": "strict_tools",
    "hosted_web_search_omitted": "web_search",
    "trailing_assistant_omitted": "prefill",
}


class Encoded(Struct, frozen=True):
    path: str
    headers: dict[str, str]
    body: bytes
    new_items: list[Json]  # what the messages became, for the next snapshot
    notices: list[Notice]


def encode(plan: Plan) -> Encoded:
    """Only the new messages pass through the encoder. The earlier turns go back as the provider wrote them."""
    profile, past, codec = plan.profile, plan.past, plan.profile.codec
    notices = list(past.notices)
    instructions, earlier = turns.instructions(plan, notices), _earlier(plan)
    new = turns.conversation(plan, notices)
    # A paused turn goes on without a new one, and an encoder needs one to write.
    filler = [] if new else [Turn((), "user", [Text((), "Continue.")])]
    request = Request(profile.model, instructions + new + filler, _tools(plan), {}, {}, earlier=earlier)
    _add_settings(request, plan)
    _add_preferences(request, plan, notices)
    prefix, options = codec.endpoint.at_version(profile.api_version, Options(chat_dialect=profile.dialect))
    body = _run_encoder(request, plan, options, notices)

    # Some formats keep leading instructions in the conversation. Each request brings its own.
    items = body[codec.layout.conversation]
    count = next((n for n, item in enumerate(items) if item.get("role") not in INSTRUCTING), 0)
    new_items = items[count:] if new else []
    codec.native.drop_call_ids(new_items, {call.id for call in past.pending if not call.has_native_id})
    items[count:] = new_items if past.previous_id else [*_replayed(plan, notices), *new_items]
    if past.previous_id:
        body[str(codec.native.handle_field)] = past.previous_id
    if plan.support.why_not("reasoning") is None or plan.support.model().reasons_by_default:
        body |= codec.native.reasoning_fields()
    path = prefix + codec.endpoint.url(Operation(model=profile.model, stream=plan.request.stream))
    return Encoded(path, codec.endpoint.headers(options), jsontext.encode(body), new_items, notices)


def _replayed(plan: Plan, notices: list[Notice]) -> list[Json]:
    """A server that parses arguments would refuse every turn after a call whose arguments are not JSON."""
    profile, items = plan.profile, plan.past.items or []
    codec, ctx = profile.codec, Conversion(profile.format, profile.format, DEFAULTS)
    if not (items and (holder := codec.layout.arguments_holder)):
        return items
    data, earlier = decode_items(items, profile.model, ctx)
    mended: Json = with_valid_arguments(data, earlier, holder, ctx)
    if mended:
        message = "an earlier call's arguments are not JSON, and are sent as the text of `invalid_json`"
        notices.append(Notice("tool_arguments_replaced", "$", message))
    return list(mended.get(codec.layout.conversation, items))


def _earlier(plan: Plan) -> Turn | None:
    """The assistant's last turn, as far as the new ones depend on it."""
    if plan.past.mode == "none" or plan.leading == len(plan.request.messages):
        return None
    if tag_of(plan.request.messages[plan.leading]) == "assistant":
        raise Refusal(
            "unsupported_role", f"$.messages[{plan.leading}]: the last turn was the assistant's too"
        )
    parts: list[Part] = [ToolCall((), call.id, call.name, "{}") for call in plan.past.pending]
    if plan.profile.codec.native.began_signed(plan.past.items or []):
        parts.insert(0, Thought((), "", Signature(plan.profile.format, "")))
    return Turn((), "assistant", parts)


def _tools(plan: Plan) -> list[Tool]:
    tools = []
    for function in plan.toolset.functions:
        at = ("toolset_id", function.name)
        schema = Raw(jsontext.encode(function.parameters))

        tools.append(Tool(at, function.name, function.description, schema, at, function.strict or None, at))
    return tools


def _add_settings(request: Request, plan: Plan) -> None:
    for name, value in plan.parameters.items():
        at = ("generation", name)
        if name == "tool_choice":
            choice = (
                ToolChoice("required", (value.name,)) if isinstance(value, NamedTool) else ToolChoice(value)
            )
            request.set(name, choice, at)
        elif name == "reasoning_effort" and value == "none":
            request.set("reasoning", False, at)
        else:
            request.set(_SETTINGS.get(name, name), value, at)
    if plan.schema is not None:
        at_schema = ("output_schema_id",)
        schema = Raw(jsontext.encode(plan.schema))
        request.set(
            "output", Output(schema, at_schema, plan.request.output_schema_id, strict=True), at_schema
        )
    if plan.toolset.web_search:
        request.set("web_search", True, ("toolset_id", "web_search"))
    if plan.request.stream:
        request.set("stream", True, ("stream",))
    if plan.profile.codec.native.handle_field:  # such a provider stores unless it is told not to
        request.set("store", plan.stores, ("store",))


def _add_preferences(request: Request, plan: Plan, notices: list[Notice]) -> None:
    preferences = plan.request.preferences
    for name, setting, value in (
        ("latency_tier", "service_tier", preferences.latency_tier),
        ("caching", "cache", preferences.caching and {"type": "ephemeral"}),
    ):
        if value and (why := plan.support.why_not(name)):
            notices.append(Notice("preference_unmet", f"$.preferences.{name}", f"`{name}` is not met: {why}"))
        elif value:
            request.set(setting, value, ("preferences", name))


def _run_encoder(request: Request, plan: Plan, options: Options, notices: list[Notice]) -> Json:
    profile = plan.profile
    ctx = Conversion(profile.format, profile.format, options)
    ctx.set_model(profile.model, plan.support.model())
    try:
        body = adapt_and_encode(request, StepState(profile.format, profile.format), ctx)
    except MediaError as error:
        message = f"{ctx.recipient} does not fetch this URL; give its `data`"
        raise _content_refusal(error.at or (), message, plan) from None
    except ConversionError as error:
        raise Refusal("unsupported_content", str(error)) from None
    weighed = [_weigh(loss, plan) for loss in ctx.losses]
    raise_together([found for found in weighed if isinstance(found, Refusal)])
    notices += [found for found in weighed if isinstance(found, Notice)]
    plain: Json = jsontext.decode(jsontext.encode(body))
    return plain


def _weigh(loss: Loss, plan: Plan) -> Notice | Refusal:
    """A refusal, unless the loss is of something that was not required."""
    path, (field, name, *_) = show(loss.at), (*map(str, loss.at), "", "")
    if field == "preferences" and name in plan.request.required_capabilities:
        return lacking(name, loss.message)
    if field == "preferences":
        return Notice("preference_unmet", path, f"`{name}` is not met: {loss.message}")
    if loss.code == "signature_missing":
        return Notice("signature_missing", path, loss.message)
    if field == "generation":
        return Refusal("unsupported_parameter", f"`{name}` cannot be sent as it is: {loss.message}")
    if field == "output_schema_id":
        inside = loss.at[1:]
        return lacking(
            "structured_final", loss.message + (f" (at {show(inside)} of the schema)" if inside else "")
        )
    if loss.code in _CAPABILITY_LOST or field == "toolset_id":
        return lacking(_CAPABILITY_LOST.get(loss.code, "tools"), f"{loss.message} (at {path})")
    if loss.code == "instruction_as_note":
        rule = "it must follow a user turn or tool results, and come last or before an assistant turn"
        return Refusal("unsupported_role", f"{path}: an instruction cannot stand here: {rule}")
    return _content_refusal(loss.at, loss.message, plan)


def _content_refusal(at: Path, message: str, plan: Plan) -> Refusal:
    match at:
        case (_, int(index), "content", int(position), *_):
            part = plan.request.messages[index].content[position]
            if isinstance(part, Struct) and tag_of(part) in MEDIA_CAPABILITIES:
                return lacking(MEDIA_CAPABILITIES[tag_of(part)], f"{message} (at {show(at)})")
    return Refusal("unsupported_content", f"{show(at)}: {message}")
