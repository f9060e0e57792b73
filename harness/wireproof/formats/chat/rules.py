"""What Chat Completions demands beyond its schema."""

from collections.abc import Iterator

from wireproof.formats.models.openai import NEEDS_AUDIO, REASONING_MUST_BE_OFF_FOR_TOOLS
from wireproof.formats.payload import json_or_text
from wireproof.formats.rulekit import common, openai, replies
from wireproof.formats.rulekit.book import Context, Faults, Rulebook, Rules, body, reported
from wireproof.formats.rulekit.media import data_url_type, is_base64
from wireproof.formats.rulekit.node import Node, of_kind, other_than, present, repeated, when
from wireproof.formats.rulekit.replies import Reply

_PARAMS = "openai/types/chat/completion_create_params.py"
_SPEC = "openai/openai-openapi"
_NAME = r"[a-zA-Z0-9_-]"


class ChatRequest(openai.OpenAIRequest):
    def __init__(self, body: Node, context: Context) -> None:
        super().__init__(body, context)
        self.messages = list(body["messages"])
        self.parts = [part for message in self.messages for part in message["content"]]
        self.calls = [call for message in self.messages for call in message["tool_calls"]]
        self.effort = body["reasoning_effort"]
        self.logprobs = present(body["logprobs"])
        self.functions = [tool["function"] for tool in of_kind(body["tools"], "function")]
        self.tool_names = [tool[tool.kind]["name"] for tool in of_kind(body["tools"], "function", "custom")]
        self.output_format = body["response_format"]
        self.output_definition = self.output_format["json_schema"]
        self.image_urls = [part["image_url"]["url"] for part in of_kind(self.parts, "image_url")]
        self.files = [part["file"] for part in of_kind(self.parts, "file")]
        self.audio = of_kind(self.parts, "input_audio")
        self.read_schemas()

    def with_role(self, *roles: str) -> list[Node]:
        return [message for message in self.messages if message.text_at("role") in roles]

    def tool_runs(self) -> Iterator[tuple[list[Node], list[Node]]]:
        """The call ids of each message, with those of the `tool` messages that directly follow it."""
        calls: list[Node] = []
        results: list[Node] = []
        for message in self.messages:
            if message.text_at("role") == "tool":
                results.append(message["tool_call_id"])
            else:
                yield calls, results
                calls, results = [call["id"] for call in message["tool_calls"]], []
        yield calls, results

    @property
    def forced_choice(self) -> tuple[Node, ...]:
        choice = self.body["tool_choice"]
        return when(choice.text == "required" or choice.kind in ("function", "custom"), choice)


rules = Rules[ChatRequest]()

# Conversation


@rules.must(
    "empty-list",
    "`messages` and `tool_calls` are not empty lists",
    reported("empty array. Expected an array with minimum length 1"),
)
def _empty_list(request: ChatRequest) -> Faults:
    lists = [request.body["messages"], *(message["tool_calls"] for message in request.messages)]
    return (node for node in lists if node.value == [])


@rules.should("empty-content", "A list of content parts is not empty", f"{_SPEC} (`minItems`)")
def _empty_content(request: ChatRequest) -> Faults:
    return (message["content"] for message in request.messages if message["content"].value == [])


@rules.must(
    "assistant-without-content",
    "An assistant message has `content` unless it has calls",
    "openai/types/chat/chat_completion_assistant_message_param.py",
)
def _assistant_without_content(request: ChatRequest) -> Faults:
    for message in request.with_role("assistant"):
        if not message["content"].given and not any(
            message[key] for key in ("tool_calls", "function_call", "audio", "refusal")
        ):
            yield message


@rules.must(
    "call-unanswered",
    "Each tool call is answered by a `tool` message, before any other message",
    reported("must be followed by tool messages responding to each 'tool_call_id'"),
)
def _call_unanswered(request: ChatRequest) -> Faults:
    for calls, results in request.tool_runs():
        answered = {result.text for result in results}
        yield from (call for call in calls if call.text not in answered)


@rules.must(
    "result-unmatched",
    "A `tool` message is the only answer to a call of the assistant message before it",
    "833d4630f738",
)
def _result_unmatched(request: ChatRequest) -> Faults:
    for calls, results in request.tool_runs():
        pending = {call.text for call in calls}
        for result in results:
            yield from when(result.text not in pending, result)
            pending.discard(result.text)


@rules.should("call-id-repeated", "A call id is used once in a conversation", "no refusal is recorded")
def _call_id_repeated(request: ChatRequest) -> Faults:
    return repeated(call["id"] for call in request.calls)


@rules.should("call-id-length", "A call id has 1 to 40 characters", "the limit is unverified")
def _call_id_length(request: ChatRequest) -> Faults:
    return (call["id"] for call in request.calls if not 1 <= len(call["id"].text) <= 40)


@rules.should(
    "call-arguments", "A call's `arguments` hold a JSON object", "OpenAI takes any text; other hosts parse it"
)
def _call_arguments(request: ChatRequest) -> Faults:
    for call in of_kind(request.calls, "function"):
        arguments = call["function"]["arguments"]
        yield from when(not isinstance(json_or_text(arguments.text), dict), arguments)


rules.matching(
    "must",
    "call-name",
    "The name in a replayed call",
    f"{_NAME}+",
    reported("string does not match pattern"),
    lambda request: (call["function"]["name"] for call in request.calls),
)

# Media


@rules.must("image-role", "An image stands in a `user` message", "df59b8d6a953")
def _image_role(request: ChatRequest) -> Faults:
    for message in request.with_role("system", "developer", "assistant", "tool"):
        yield from of_kind(message["content"], "image_url")


@rules.must("file-type", "`file_data` is a PDF", "53aed19193ad")
def _file_type(request: ChatRequest) -> Faults:
    for file in request.files:
        if data_url_type(file["file_data"].text) not in (None, "application/pdf"):
            yield file["file_data"]


@rules.must("file-source", "A file has a `file_id`, or both `file_data` and `filename`", "7029da504e6a")
def _file_source(request: ChatRequest) -> Faults:
    return (
        file for file in request.files if not (file["file_id"] or (file["file_data"] and file["filename"]))
    )


@rules.must(
    "audio-data",
    "Audio is bare base64",
    "openai/types/chat/chat_completion_content_part_input_audio_param.py",
)
def _audio_data(request: ChatRequest) -> Faults:
    data = (part["input_audio"]["data"] for part in request.audio)
    return (node for node in data if node.given and not is_base64(node.text))


# Tools and output

rules.matching(
    "must",
    "tool-name",
    "A function's name",
    f"{_NAME}{{1,64}}",
    "openai/types/shared/function_definition.py",
    lambda request: (function["name"] for function in request.functions),
)


@rules.must(
    "needs-tools",
    "`tool_choice` and `parallel_tool_calls` come with `tools`",
    reported("is only allowed when 'tools' are specified"),
)
def _needs_tools(request: ChatRequest) -> Faults:
    if not request.body["tools"].given:
        yield from (
            request.body[key] for key in ("tool_choice", "parallel_tool_calls") if request.body[key].given
        )


@rules.must("tool-choice-unknown", "A forced tool is among `tools`", _PARAMS)
def _tool_choice_unknown(request: ChatRequest) -> Faults:
    for choice in request.forced_choice:
        name = choice[choice.kind]["name"]
        if name.text and name.text not in {tool.text for tool in request.tool_names}:
            yield name


@rules.must("schema-without-properties", "`parameters` of type object have `properties`", "b5583d5e2ffa")
def _schema_without_properties(request: ChatRequest) -> Faults:
    for function in request.functions:
        parameters = function["parameters"]
        if parameters.kind == "object" and parameters.value.keys() <= {
            "type",
            "title",
            "description",
            "required",
        }:
            yield parameters


@rules.should(
    "output-without-schema", "`json_schema` has a `schema`", "c2a840586eb7; optional in OpenAI's SDK"
)
def _output_without_schema(request: ChatRequest) -> Faults:
    definition = request.output_definition
    yield from when(definition and not definition["schema"].given, definition)


@rules.must(
    "json-word",
    'JSON mode needs the word "json" in a message',
    "cae79b31fc3d; developers.openai.com/api/docs/guides/structured-outputs",
)
def _json_word(request: ChatRequest) -> Faults:
    if request.output_format.kind == "json_object":
        texts = [message["content"] for message in request.messages] + [
            part["text"] for part in request.parts
        ]
        yield from when(not any("json" in node.text.lower() for node in texts), request.output_format)


# Settings

rules.within("frequency_penalty", -2, 2, _PARAMS, body)
rules.within("presence_penalty", -2, 2, _PARAMS, body)
rules.within("n", 1, 128, _SPEC, body)
rules.within("max_tokens", 1, None, reported("integer below minimum value"), body)
rules.within("max_completion_tokens", 1, None, reported("integer below minimum value"), body)


@rules.must("stop-count", "There are at most 4 stop sequences", _PARAMS)
def _stop_count(request: ChatRequest) -> Faults:
    yield from when(request.body["stop"].size > 4, request.body["stop"])


@rules.must("stream-options", "`stream_options` comes with `stream: true`", _PARAMS)
def _stream_options(request: ChatRequest) -> Faults:
    yield from when(not request.body["stream"], *present(request.body["stream_options"]))


@rules.must("top-logprobs-alone", "`top_logprobs` comes with `logprobs: true`", _PARAMS)
def _top_logprobs_alone(request: ChatRequest) -> Faults:
    yield from when(not request.logprobs, *present(request.body["top_logprobs"]))


@rules.must(
    "two-limits",
    "`max_tokens` and `max_completion_tokens` exclude each other",
    reported("at the same time is not supported"),
)
def _two_limits(request: ChatRequest) -> Faults:
    yield from when(request.body["max_completion_tokens"], *present(request.body["max_tokens"]))


# Models

rules.gate("stop_sequences", "stop sequences", "28449d7682ae", lambda request: present(request.body["stop"]))
rules.gate("max_tokens_field", "`max_tokens`", _PARAMS, lambda request: present(request.body["max_tokens"]))
rules.gate("audio_input", "audio", "4296fd40a83a, fbaa26a50608", lambda request: request.audio)
rules.gate(
    "penalties",
    "penalties",
    reported("'presence_penalty' is not supported with this model"),
    lambda request: other_than(0, request.body["presence_penalty"], request.body["frequency_penalty"]),
)
rules.gate(
    "system_messages",
    "`system` or `developer` messages",
    "aca3e592bd62, 14bca22085e7",
    lambda request: request.with_role("system", "developer"),
)
rules.gate(
    "web_search",
    "`web_search_options`",
    "aa80ce26cf19",
    lambda request: when(request.body["web_search_options"].given, request.body["web_search_options"]),
)


def _tools_while_reasoning(request: ChatRequest) -> tuple[Node, ...]:
    counts = request.effort.given or request.traits.family in REASONING_MUST_BE_OFF_FOR_TOOLS
    return when(request.functions and request.reasoning and counts, request.body["tools"])


def _forced_while_reasoning(request: ChatRequest) -> tuple[Node, ...]:
    return when(request.reasoning and request.body["thinking"].kind != "disabled", *request.forced_choice)


rules.gate(
    "tools_while_reasoning",
    'function tools unless `reasoning_effort` is "none"',
    "87301ca704e7; github.com/BerriAI/litellm/pull/34569",
    _tools_while_reasoning,
)
rules.gate(
    "forced_tool_choice_while_reasoning",
    "a forced tool choice while it reasons",
    "6e184ec8bdb1, 6eb09214ea77",
    _forced_while_reasoning,
)


@rules.must(
    "model-needs-audio", "The older audio models need audio in the input or the output", "ffd444cb3783"
)
def _needs_audio(request: ChatRequest) -> Faults:
    if request.traits.family in NEEDS_AUDIO and not request.audio:
        modalities = request.body["modalities"]
        yield from when(all(modality.text != "audio" for modality in modalities), modalities)


# Replies

reply_rules = Rules[Reply]()

_USAGE = "openai/types/completion_usage.py; some compatible hosts count otherwise"
replies.add_total(reply_rules, "should", "total_tokens", ("prompt_tokens", "completion_tokens"), _USAGE)
replies.add_shares(
    reply_rules,
    "should",
    {
        "prompt_tokens_details.cached_tokens": "prompt_tokens",
        "completion_tokens_details.reasoning_tokens": "completion_tokens",
    },
    _USAGE,
)


def _read_reply(reply: Node, streamed: bool) -> Reply:
    if not streamed:
        # Each choice starts a conversation of its own.
        first = next(iter(reply["choices"]), Node(None))
        return Reply([call["id"] for call in first["message"]["tool_calls"]], reply["usage"])
    ids: dict[float | None, Node] = {}
    for chunk in reply:
        for choice in chunk["choices"]:
            for call in choice["delta"]["tool_calls"] if not choice["index"] else ():
                ids.setdefault(call["index"].number, call["id"])
    return Reply(list(ids.values()), replies.last_given([chunk["usage"] for chunk in reply]))


REQUEST = Rulebook("chat", ChatRequest, [common.rules, rules, openai.rules])
REPLY = Rulebook("chat", _read_reply, [replies.required_id_rules, replies.distinct_id_rules, reply_rules])
