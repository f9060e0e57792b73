"""Settings that an encoder did not say, and the host's own way to ask for a web search."""

from typing import cast

from wirerelay.codec import Codec
from wirerelay.conversion import Conversion
from wirerelay.formats.registry import codec_of
from wirerelay.formats.shared import withhold_hosted
from wirerelay.model.names import Json
from wirerelay.model.request import HOSTED, Request

_CODES = {
    "stop": "stop_sequences_omitted",
    "candidates": "candidates_omitted",
    "output": "structured_output_omitted",
    "tool_choice": "tool_choice_changed",
    "one_call": "tool_choice_changed",
    "reasoning": "reasoning_adjusted",
    "effort": "reasoning_adjusted",
    "budget": "reasoning_adjusted",
    "web_search": "hosted_web_search_omitted",
    "search_max_uses": "hosted_option_omitted",
    "code_execution": "hosted_tool_omitted",
    "url_fetch": "hosted_tool_omitted",
    "stored_context": "stored_context_omitted",
    "cache": "cache_marker_omitted",
}
_SEARCH = "search_"
_DOMAIN_LIMITS = {"search_allowed_domains", "search_blocked_domains"}
_SEARCH_LIMITS = {*_DOMAIN_LIMITS, "search_offline"}


def withhold_wider_search(request: Request, codec: Codec, ctx: Conversion) -> None:
    """A permission is never widened: a search that would read more than the client allows is left out."""
    settings = cast(Json, request.settings)
    asked = _SEARCH_LIMITS.intersection(settings)
    kept = (_DOMAIN_LIMITS,) if ctx.options.encode_web_search else codec.search_limits
    if asked and not any(asked <= limits for limits in kept):
        message = f"{ctx.recipient} cannot limit a search in this way, so it gets no search"
        withhold_hosted(request, ["web_search"], message, ctx)


def withhold_forbidden_tools(request: Request, codec: Codec, ctx: Conversion) -> None:
    """Nor is a hosted tool offered where the target's `none`, unlike the client's, would let it run."""
    is_wider = codec_of(ctx.source).choice_binds_hosted_tools and not codec.choice_binds_hosted_tools
    if is_wider and request.settings["tool_choice"].mode == "none":
        withhold_hosted(request, HOSTED, f"{ctx.recipient} could use it in spite of the tool choice", ctx)


def report_unsupported(request: Request, ctx: Conversion) -> None:
    for name in request.settings:
        if not (name.startswith(_SEARCH) and "web_search" in request.settings):
            at = request.at[name]
            field = at[-1] if at and isinstance(at[-1], str) else name
            ctx.report(
                _CODES.get(name, "setting_omitted"), at, f"{ctx.recipient} does not take `{field}` here"
            )


def host_web_search(request: Request, ctx: Conversion) -> Json | None:
    """Takes the search settings away from the encoder, and returns the fields that the host gives for them."""
    encode, settings = ctx.options.encode_web_search, cast(Json, request.settings)
    if encode is None or not settings.pop("web_search", None):
        return None
    names = [name for name in settings if name.startswith(_SEARCH)]
    fields = encode({name.removeprefix(_SEARCH): settings.pop(name) for name in names})
    if fields is None:
        ctx.report("hosted_web_search_omitted", request.at["web_search"], "this upstream has no web search")
    return fields


def add_fields(body: Json, fields: Json) -> None:
    for name, value in fields.items():
        body[name] = [*body.get(name, ()), *value] if name == "tools" else value
