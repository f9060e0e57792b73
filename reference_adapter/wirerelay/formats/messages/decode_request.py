"""A Messages request into the canonical one."""

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.messages import client_tools, wire
from wirerelay.formats.messages.decode_blocks import decode_blocks
from wirerelay.model.names import EFFORTS, Path
from wirerelay.model.parts import Part, Text
from wirerelay.model.request import Output, Request, Tool, ToolChoice, Turn
from wirerelay.wire import jsontext

_CHOICES = {"auto": ToolChoice("auto"), "none": ToolChoice("none"), "any": ToolChoice("required")}
_TIERS = {"standard_only": "default"}
_SEARCH_OPTIONS = ("max_uses", "allowed_domains", "blocked_domains")
# Claude Code begins its instructions with this, and a hash that changes with every request.
_BILLING_LINE = "x-anthropic-billing-header:"


def decode_request(body: wire.Request, ctx: Conversion) -> Request:
    turns: list[Turn] = []
    markers: list[Path] = []
    parts: list[Part]
    if system := body.system:
        at: Path = ("system",)
        parts = [Text(at, system)] if isinstance(system, str) else decode_blocks(system, at, markers, ctx)
        turns.append(Turn(at, "system", parts))
    for index, message in enumerate(body.messages):
        content, at = message.content, ("messages", index, "content")
        parts = [Text(at, content)] if isinstance(content, str) else decode_blocks(content, at, markers, ctx)
        turns.append(Turn(("messages", index), message.role, parts))
    request = Request(body.model, turns, [], {}, {}, markers)
    _plain_settings(body, request)
    if body.tools:
        for index, tool in enumerate(body.tools):
            _tool(tool, ("tools", index), request, ctx)
    if body.tool_choice:
        _tool_choice(body.tool_choice, request, ctx)
    if body.thinking:
        _thinking(body.thinking, request, ctx)
    if body.output_format:
        _output(body.output_format, ("output_format",), request, ctx)
    if body.output_config:
        _output_config(body.output_config, request, ctx)
    if turns and turns[0].role == "system" and ctx.source != ctx.target:
        _drop_billing_line(turns[0], ctx)
    return request


def _plain_settings(body: wire.Request, request: Request) -> None:
    if body.max_tokens is not None:
        request.set("max_tokens", body.max_tokens, ("max_tokens",))
    if body.temperature is not None:
        request.set("temperature", body.temperature, ("temperature",))
    if body.top_p is not None:
        request.set("top_p", body.top_p, ("top_p",))
    if body.top_k is not None:
        request.set("top_k", body.top_k, ("top_k",))
    if body.stop_sequences:
        request.set("stop", body.stop_sequences, ("stop_sequences",))
    if body.stream:
        request.set("stream", True, ("stream",))
    if body.metadata and body.metadata.user_id:
        request.set("user", body.metadata.user_id, ("metadata", "user_id"))
    if body.service_tier:
        request.set("service_tier", _TIERS.get(body.service_tier, body.service_tier), ("service_tier",))
    if body.cache_control:
        request.set("cache", body.cache_control, ("cache_control",))


def _tool(tool: wire.Tool, at: Path, request: Request, ctx: Conversion) -> None:
    if tool.type is not None and tool.type != "custom":
        _hosted_tool(tool, tool.type, at, request, ctx)
        return
    if not tool.name:
        raise PayloadError("a tool needs a `name`", ctx.as_written(at))
    schema = jsontext.present(tool.input_schema)
    own = Tool(at, tool.name, tool.description, schema, (*at, "input_schema"), tool.strict, (*at, "strict"))
    request.tools.append(own)
    if tool.cache_control:
        own.cache = tool.cache_control
        request.cache_markers.append((*at, "cache_control"))
    if tool.defer_loading:
        ctx.report("field_omitted", (*at, "defer_loading"), "the tool is offered from the start")
    if tool.eager_input_streaming:
        ctx.report(
            "field_omitted", (*at, "eager_input_streaming"), "the provider decides how arguments stream"
        )


def _hosted_tool(tool: wire.Tool, kind: str, at: Path, request: Request, ctx: Conversion) -> None:
    family = kind.rpartition("_")[0]
    if family == "web_search":
        request.set("web_search", True, at)
        for name in _SEARCH_OPTIONS:
            if value := getattr(tool, name):
                request.set(f"search_{name}", value, (*at, name))
        place = {key: value for key, value in (tool.user_location or {}).items() if value and key != "type"}
        if place:
            request.set("search_location", place, (*at, "user_location"))
    elif family in ("code_execution", "web_fetch"):
        request.set("url_fetch" if family == "web_fetch" else family, True, at)
        for name in _SEARCH_OPTIONS:
            if getattr(tool, name):
                ctx.report("hosted_option_omitted", (*at, name), f"`{name}` is not converted")
    elif function := client_tools.as_function(kind, tool.name, at):
        ctx.report("tool_as_function", at, f"{ctx.target} has no `{kind}`, so a function stands for it")
        request.tools.append(function)
    else:
        ctx.report("hosted_tool_omitted", at, f"only Anthropic defines `{kind[:64]}`")
        return
    if tool.cache_control:
        ctx.report("cache_marker_omitted", (*at, "cache_control"), "a hosted tool's marker is not converted")
    if tool.defer_loading:
        ctx.report("field_omitted", (*at, "defer_loading"), "the tool is offered from the start")


def _tool_choice(choice: wire.ToolChoice, request: Request, ctx: Conversion) -> None:
    at = ("tool_choice",)
    if choice.type == "tool" and choice.name:
        request.set("tool_choice", ToolChoice("required", (choice.name,)), at)
    elif choice.type in _CHOICES:
        request.set("tool_choice", _CHOICES[choice.type], at)
    else:
        ctx.report("tool_choice_changed", at, "this tool choice is not known")
    if choice.disable_parallel_tool_use:
        request.set("one_call", True, (*at, "disable_parallel_tool_use"))


def _thinking(thinking: wire.Thinking, request: Request, ctx: Conversion) -> None:
    if thinking.type == "enabled" and (thinking.budget_tokens or 0) > 0:
        request.set("budget", thinking.budget_tokens, ("thinking",))
    elif thinking.type in ("enabled", "adaptive", "disabled"):
        request.set("reasoning", thinking.type != "disabled", ("thinking",))
    else:
        ctx.report("reasoning_adjusted", ("thinking",), f"only Messages has `{thinking.type[:64]}` thinking")
    if thinking.display:
        request.set("show_thoughts", thinking.display != "omitted", ("thinking", "display"))


def _output_config(config: wire.OutputConfig, request: Request, ctx: Conversion) -> None:
    if config.effort in EFFORTS:
        request.set("effort", config.effort, ("output_config", "effort"))
    elif config.effort:
        ctx.report("reasoning_adjusted", ("output_config", "effort"), "this effort is not known")
    if config.format:
        _output(config.format, ("output_config", "format"), request, ctx)


def _output(format: wire.OutputFormat, at: Path, request: Request, ctx: Conversion) -> None:
    if format.type == "json_schema":
        output = Output(jsontext.present(format.schema), (*at, "schema"), strict=True, strict_at=at)
        request.set("output", output, at)
    else:
        ctx.report("structured_output_omitted", at, "this output format is not known")


def _drop_billing_line(turn: Turn, ctx: Conversion) -> None:
    first = turn.parts[0] if turn.parts else None
    if isinstance(first, Text) and first.text.startswith(_BILLING_LINE):
        ctx.report("billing_line_omitted", first.at, "Anthropic's billing line would defeat the prompt cache")
        first.text = first.text.partition("\n")[2]
        turn.parts = turn.parts if first.text else turn.parts[1:]
