"""Writes a plan's request with its format's encoder. Whatever the encoder would lose is a refusal."""

import dataclasses
import re
from uuid import uuid4

from msgspec import Raw, Struct

from wirerelay.adapt.requests import adapt_request
from wirerelay.adapt.settings import report_unsaid
from wirerelay.canonical.diagnostics import Diagnostic
from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Part, Text
from wirerelay.canonical.request import Output, Request, Tool, ToolChoice, Turn
from wirerelay.contract import native, turns
from wirerelay.contract.continuation import HANDLE_FIELDS
from wirerelay.contract.plan import MEDIA_CAPABILITIES, Plan, tag_of
from wirerelay.contract.refusal import Notice, Refusal, lacking
from wirerelay.contract.request import NamedTool
from wirerelay.errors import ConversionError, MediaError
from wirerelay.formats import codec_of
from wirerelay.formats.codec import Codec
from wirerelay.options import Options
from wirerelay.state import StepState
from wirerelay.wire import jsontext

_SETTINGS = {"max_output_tokens": "max_tokens", "reasoning_effort": "effort", "reasoning_budget": "budget"}
_PAST = ("past",)
_PLACE = re.compile(r"\$\.(\w+)(?:\.(\w+))?")
_PART = re.compile(r"\$\.messages\[(\d+)\]\.content\[(\d+)\]")
_CAPABILITY_LOST = {
    "tool_omitted": "tools",
    "strict_mode_omitted": "strict_tools",
    "hosted_web_search_omitted": "web_search",
    "trailing_assistant_omitted": "prefill",
}


class Encoded(Struct, frozen=True):
    body: Json
    new_items: list[Json]  # what the messages became, for the next snapshot
    notices: list[Notice]


def encode(plan: Plan) -> Encoded:
    profile, past = plan.profile, plan.past
    notices = list(past.notices)
    marker = uuid4().hex if past.mode != "none" else None
    said = turns.instructions(plan, notices) + (_stand_in(plan, marker) if marker else [])
    request = Request(profile.model, said + turns.conversation(plan, notices), _tools(plan), {}, {})
    _add_settings(request, plan)
    _add_preferences(request, plan, notices)
    body = _run_encoder(request, plan, notices)

    field = codec_of(profile.format).conversation_field
    leading, new_items = native.split_instructions(body[field])
    if marker:
        last = max(index for index, item in enumerate(new_items) if marker.encode() in jsontext.encode(item))
        new_items = new_items[last + 1 :]
        native.drop_minted_ids(new_items, past.pending)
    if past.previous_id:
        body[HANDLE_FIELDS[profile.format]] = past.previous_id
    body[field] = leading + ([] if past.previous_id else past.items or []) + new_items
    may_reason = plan.support.why_not("reasoning") is None or plan.support.facts().reasons_by_default
    if profile.format == "responses" and may_reason:
        body["include"] = ["reasoning.encrypted_content"]  # a snapshot outlives what OpenAI stores
    return Encoded(body, new_items, notices)


def _stand_in(plan: Plan, marker: str) -> list[Turn]:
    """Turns that hold the place of the earlier ones, so that the encoder pairs results and judges positions.

    Each bears the marker, by which they are cut out again. The real ones never pass through an encoder.
    """
    user = Turn(_PAST, "user", [Text(_PAST, marker)])
    if plan.leading == len(plan.request.messages):
        return [user]
    calls: list[Part] = [Call(_PAST, call.id, call.name, f'{{"_":"{marker}"}}') for call in plan.past.pending]
    first = plan.request.messages[plan.leading]
    if tag_of(first) == "assistant":
        raise Refusal(
            "unsupported_role", f"$.messages[{plan.leading}]: the last turn was the assistant's too"
        )
    return [user, Turn(_PAST, "assistant", calls or [Text(_PAST, marker)])]


def _tools(plan: Plan) -> list[Tool]:
    tools = []
    for function in plan.toolset.functions:
        at = ("toolset_id", function.name)
        schema = Raw(jsontext.encode(function.parameters))
        # Responses alone tries strict mode when it is not told.
        strict = function.strict if function.strict or plan.profile.format == "responses" else None
        tools.append(Tool(at, function.name, function.description, schema, at, strict, at))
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
    if plan.request.stream and not codec_of(plan.profile.format).model_in_url:
        request.set("stream", True, ("stream",))
    if plan.profile.format in HANDLE_FIELDS:  # both store unless they are told not to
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


def _run_encoder(request: Request, plan: Plan, notices: list[Notice]) -> Json:
    profile = plan.profile
    options = Options(anthropic_version=native.api_version(profile), chat_dialect=profile.dialect)
    job = Job(profile.format, profile.format, options)
    job.model, job.facts = profile.model, plan.support.facts()
    codec = _codec(plan)
    try:
        adapt_request(request, codec, StepState(profile.format, profile.format), job)
        body = codec.encode_request(request, job)
    except MediaError as error:
        message = f"{profile.model} on {profile.format} does not fetch this URL; give its `data`"
        raise _content_refusal(error.path or "$", message, plan) from None
    except ConversionError as error:
        raise Refusal("unsupported_content", str(error)) from None
    report_unsaid(request, job)
    notices += [_weigh(loss, plan) for loss in job.diagnostics if not loss.path.startswith("$.past")]
    plain: Json = jsontext.decode(jsontext.encode(body))
    return plain


def _codec(plan: Plan) -> Codec:
    """An id that the provider issued goes back as it is, whatever its shape."""
    codec = codec_of(plan.profile.format)
    if not plan.past.pending:
        return codec
    ids = [codec.call_id.pattern, *(re.escape(call.id) for call in plan.past.pending)]
    return dataclasses.replace(codec, call_id=re.compile("|".join(ids), codec.call_id.flags))


def _weigh(loss: Diagnostic, plan: Plan) -> Notice:
    """Raises, unless the loss is of something that was not required."""
    place = _PLACE.match(loss.path)
    field, name = place.groups() if place else (None, None)
    if field == "preferences" and name and name in plan.request.required_capabilities:
        raise lacking(name, loss.message)
    if field == "preferences":
        return Notice("preference_unmet", loss.path, f"`{name}` is not met: {loss.message}")
    if loss.code == "signature_missing":
        return Notice("signature_missing", loss.path, loss.message)
    if field == "generation":
        raise Refusal("unsupported_parameter", f"`{name}` cannot be sent as it is: {loss.message}")
    if field == "output_schema_id":
        inside = loss.path.removeprefix("$.output_schema_id")
        raise lacking("structured_final", loss.message + (f" (at ${inside} of the schema)" if inside else ""))
    if loss.code in _CAPABILITY_LOST or field == "toolset_id":
        raise lacking(_CAPABILITY_LOST.get(loss.code, "tools"), f"{loss.message} (at {loss.path})")
    if loss.code == "instruction_as_note":
        rule = "it must follow a user turn or tool results, and come last or before an assistant turn"
        raise Refusal("unsupported_role", f"{loss.path}: an instruction cannot stand here: {rule}")
    raise _content_refusal(loss.path, loss.message, plan)


def _content_refusal(path: str, message: str, plan: Plan) -> Refusal:
    if place := _PART.match(path):
        part = plan.request.messages[int(place[1])].content[int(place[2])]
        if isinstance(part, Struct) and tag_of(part) in MEDIA_CAPABILITIES:
            return lacking(MEDIA_CAPABILITIES[tag_of(part)], f"{message} (at {path})")
    return Refusal("unsupported_content", f"{path}: {message}")
