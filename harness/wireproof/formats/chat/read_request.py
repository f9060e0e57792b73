"""Reads the facts of a Chat request."""

from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.chat.read_message import read_message
from wireproof.formats.openai import statements as openai_statements


def read_request(request: Node) -> None:
    for message in request.children("messages"):
        read_message(message)
    _tools(request)
    _tool_choice(request)
    _web_search(request.child("web_search_options"))
    _reasoning(request)
    _settings(request)


def _tools(request: Node) -> None:
    for entry in request.children("tools"):
        kind = entry.text("type")
        if function := entry.child("function"):
            tool = statements.function_tool(function, "parameters")
            function.field("tool.strict", "strict", default=False, owner=tool)
        elif custom := entry.child("custom"):
            tool = openai_statements.custom_tool(custom)
        else:
            tool = entry.say("hosted.search" if kind.endswith("web_search") else "hosted.tool", kind)
            entry.rest("hosted.option", tool)
        openai_statements.cache_marker(entry, tool)
    for function in request.children("functions"):
        statements.function_tool(function, "parameters")


def _tool_choice(request: Node) -> None:
    for name in ("tool_choice", "function_call"):
        mode = request.text(name)
        statements.tool_choice(request, name, "required" if mode == "any" else mode)  # Mistral's word
    if legacy := request.child("function_call"):
        statements.tool_choice(legacy, None, "named", legacy.text("name"))
    choice = request.child("tool_choice")
    if allowed := choice.child("allowed_tools"):
        choice.skip("type")
        statements.tool_choice(choice, None, allowed.text("mode"))
        allowed.say("tool.allowed", tuple(sorted(map(_chosen, allowed.children("tools")))), "tools")
    elif choice:
        statements.tool_choice(choice, None, "named", _chosen(choice))


def _chosen(choice: Node) -> str:
    choice.skip("type")
    return (choice.child("function") or choice.child("custom")).text("name")


def _web_search(options: Node) -> None:
    if options:
        search = options.say("hosted.search", "web_search")
        location = options.child("user_location")
        location.skip("type")
        statements.user_location(location.child("approximate"), search)
        options.named("hosted.option", "search_context_size", default="medium", owner=search)


def _reasoning(request: Node) -> None:
    openrouter, deepseek = request.child("reasoning"), request.child("thinking")
    for node, name in ((request, "reasoning_effort"), (openrouter, "effort")):
        if (effort := node.text(name)) == "none":
            node.say("reasoning.mode", "off", name)
        elif effort:
            node.say("reasoning.effort", effort, name)
    openrouter.field("reasoning.budget", "max_tokens")
    if (enabled := openrouter.get("enabled", bool)) is not None:
        openrouter.say("reasoning.mode", "on" if enabled else "off", "enabled")
    if (hidden := openrouter.get("exclude", bool)) is not None:
        openrouter.say("reasoning.display", not hidden, "exclude")
    request.field("reasoning.display", "include_reasoning")
    if switch := deepseek.text("type"):
        deepseek.say("reasoning.mode", "off" if switch == "disabled" else "on")
    deepseek.field("reasoning.budget", "budget_tokens")


def _settings(request: Node) -> None:
    openai_statements.common_settings(request)
    if request.field("setting.max_tokens", "max_completion_tokens"):
        request.skip("max_tokens")
    else:
        request.field("setting.max_tokens", "max_tokens")
    request.field("setting.top_k", "top_k")
    request.field("setting.seed", "seed")
    request.field("setting.seed", "random_seed")  # Mistral
    request.field("setting.candidates", "n", default=1)
    request.field("setting.logprobs", "logprobs", default=False)
    request.field("setting.verbosity", "verbosity", default="medium")
    statements.stop_sequences(request, "stop")
    statements.store(request, default=False)
    if (modalities := request.strings("modalities")) not in ((), ("text",)):
        request.say("setting.modalities", modalities, "modalities")
    request.named("setting.option", "audio", "logit_bias")
    request.named("hint", "prediction")
    openai_statements.cache_marker(request, None)
    wrapper = request.child("response_format")
    openai_statements.output_format(wrapper, wrapper.child("json_schema"))
