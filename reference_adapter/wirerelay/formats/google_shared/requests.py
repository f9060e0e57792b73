"""Decisions about a request that are the same in both of Google's formats, which serve the same models."""

import re
from base64 import b64encode
from fnmatch import fnmatchcase
from typing import Any, cast

from msgspec import Raw, Struct, ValidationError, json

from wirerelay.conversion import Conversion
from wirerelay.errors import UnconvertibleError
from wirerelay.formats.shared import PLACEHOLDER
from wirerelay.model.names import EFFORTS, Json, Path
from wirerelay.model.parts import Signature, ToolResult
from wirerelay.model.request import HOSTED, Output, Request, ToolChoice, Turn
from wirerelay.options import has_additions
from wirerelay.profiles.model import UNKNOWN
from wirerelay.wire import jsontext
from wirerelay.wire.schemas import has_type, inline_refs, subschemas

TOOL_NAME = re.compile(r"[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}")
_TIERS = {"default": "standard"} | {tier: tier for tier in ("standard", "flex", "priority")}
_CAPITALS = re.compile(rb'"type"\s*:[\s\[]*"[A-Z]')
_WORDS = (PLACEHOLDER, "context_engineering_is_the_way_to_go")
# An SDK that takes a signature as bytes encodes the words.
_DUMMIES = frozenset({*_WORDS, *(b64encode(word.encode()).decode() for word in _WORDS)})


class _Root(Struct):
    type: Any = None


_read_root = json.Decoder(_Root).decode


def read_level(request: Request, level: str, at: Path, ctx: Conversion) -> None:
    level = level.lower()
    if level in EFFORTS:
        request.set("effort", level, at)
    elif not level.endswith("unspecified"):
        ctx.report("reasoning_adjusted", at, "this thinking level is not known")


def read_tool_mode(
    request: Request, mode: str, names: list[str], at: Path, mode_at: Path, ctx: Conversion
) -> None:
    mode = mode.lower()
    if mode == "validated":
        for tool in request.tools:
            tool.strict, tool.strict_at = True, mode_at
        if names:
            request.set("tool_choice", ToolChoice("auto", tuple(names)), at)
    elif mode == "any":
        request.set("tool_choice", ToolChoice("required", tuple(names)), at)
    elif mode == "none":
        request.set("tool_choice", ToolChoice("none"), at)
    elif mode == "auto" or names:
        request.set("tool_choice", ToolChoice("auto", tuple(names)), at)
    elif mode not in ("", "mode_unspecified"):
        ctx.report("tool_choice_changed", mode_at, "this mode is not known")


def read_modalities(request: Request, modalities: list[str], at: Path) -> None:
    wanted = [modality.lower() for modality in modalities]
    if any(modality != "text" for modality in wanted):
        request.set("modalities", wanted, at)


def read_tier(request: Request, tier: str, at: Path) -> None:
    tier = tier.lower().removeprefix("service_tier_")
    if tier != "unspecified":
        request.set("service_tier", "default" if tier == "standard" else tier, at)


def drop_refused_prefill(request: Request, ctx: Conversion) -> None:
    if request.turns[-1].role == "assistant" and "prefill" not in ctx.profile.capabilities:
        last = request.turns.pop()
        if not request.turns:
            raise UnconvertibleError(f"{ctx.model} needs a user turn", ctx.as_written(last.at))
        for part in last.parts:
            ctx.report("trailing_assistant_omitted", part.at, f"{ctx.model} takes no final model turn")


def has_settings(request: Request, ctx: Conversion) -> bool:
    """Most requests are done once their conversation and sampling are written."""
    return bool(request.tools or request.settings or has_additions(ctx.options))


def in_lower_case(schema: Raw) -> Raw:
    """Clients that build a JSON Schema from the SDK's `Type` keep its capitals, which only Google takes."""
    text = bytes(schema)
    if not _CAPITALS.search(text) or type(root := jsontext.load(text)) is not dict:
        return schema
    for _, inner in subschemas(root):
        if type(inner.get("type")) is str:
            inner["type"] = inner["type"].lower()
        elif type(inner.get("type")) is list:
            inner["type"] = [name.lower() if type(name) is str else name for name in inner["type"]]
    return Raw(jsontext.encode(root))


def object_schema(schema: Raw) -> Raw | Json:
    """Google refuses a tool's schema whose root does not say that it is an object."""
    try:
        is_typed = _read_root(schema).type is not None
    except ValidationError:
        return schema
    if is_typed:
        return schema
    root: Json = jsontext.load(bytes(schema))
    inlined = inline_refs(root) or root
    if "type" in inlined and not has_type(inlined, "object"):
        return schema  # beside a reference to another type, `object` would leave no value that fits
    return root | {"type": "object"}


def hosted_tools(request: Request, ctx: Conversion) -> list[str]:
    """The settings of those that can be offered. Where they cannot join functions, the functions win."""
    settings, profile = cast(Json, request.settings), ctx.profile
    if request.tools and profile is not UNKNOWN and "mixes_tools" not in profile.quirks:
        return []
    offered = []
    for name in HOSTED:
        if name in settings and ("web_search" if name == "web_search" else "tools") in profile.capabilities:
            del settings[name]
            offered.append(name)
    return offered


def tool_mode(request: Request, *, has_hosted: bool) -> tuple[str | None, tuple[str, ...]]:
    """The mode in lower case, and the names that it allows."""
    choice = request.settings.get("tool_choice")
    # Only functions obey a mode, so a choice that was meant for a hosted tool stays to be reported.
    if choice and (request.tools or choice.mode == "auto" or (choice.mode == "none" and not has_hosted)):
        del request.settings["tool_choice"]
    if not request.tools or (choice and choice.mode == "none"):
        request.settings.pop("one_call", None)
        return ("none" if request.tools else None), ()
    if choice and choice.mode == "required":
        return "any", choice.names
    # Only `any` and `validated` take names.
    if (choice and choice.names) or any(tool.strict for tool in request.tools):
        return "validated", choice.names if choice else ()
    return ("auto" if choice else None), ()


def json_output(request: Request, ctx: Conversion, *, has_tools: bool, mode: str | None) -> Output | None:
    """Google refuses it beside a forced call, which leaves no text to be JSON anyway."""
    output, capabilities = request.settings.get("output"), ctx.profile.capabilities
    if output is None or ("structured_final" if output.schema else "json_mode") not in capabilities:
        return None
    if mode == "any" or (has_tools and "structured_with_tools" not in capabilities):
        return None
    if output.description:
        at = (*output.schema_at[:-1], "description")
        ctx.report("field_omitted", at, "Gemini takes no description beside a schema")
    return request.settings.pop("output")


def modalities(request: Request, ctx: Conversion) -> list[str]:
    """What the model is to answer with, if that is more than text."""
    wanted = request.settings.get("modalities", [])
    if any(fnmatchcase(ctx.model or "", glob) for glob in ctx.options.gemini_image_models):
        request.settings.pop("modalities", None)
        return wanted if "image" in wanted else [*(wanted or ["text"]), "image"]
    capabilities = ctx.profile.capabilities
    if ctx.profile is UNKNOWN or ("image_output" in capabilities and "audio" not in wanted):
        return request.settings.pop("modalities", [])
    return []


def safety_thresholds(request: Request, ctx: Conversion) -> dict[str, str]:
    return {**ctx.options.gemini_safety, **request.settings.pop("safety", {})}


def service_tier(request: Request) -> str | None:
    tier = request.settings.get("service_tier", "")
    if tier == "auto" or tier in _TIERS:
        del request.settings["service_tier"]
    return _TIERS.get(tier)


def signature_in(value: str | None, at: Path, ctx: Conversion) -> Signature | None:
    return Signature(ctx.source, value, at) if value and value not in _DUMMIES else None


def first_checked_turn(turns: list[Turn], ctx: Conversion) -> int:
    """The model checks the calls that follow the user's last own words. Past the end, if it checks none."""
    if "signed_calls" not in ctx.profile.quirks:
        return len(turns)
    for index in range(len(turns) - 1, -1, -1):
        if turns[index].role == "user" and type(turns[index].parts[0]) is not ToolResult:
            return index
    return 0
