"""What Responses demands beyond its schema."""

from collections.abc import Iterable
from itertools import zip_longest

from wireproof.formats.models import openai as models
from wireproof.formats.rulekit import common, openai, replies
from wireproof.formats.rulekit.book import Context, Faults, Rulebook, Rules, body, reported
from wireproof.formats.rulekit.media import data_url_type, is_web_url
from wireproof.formats.rulekit.node import Node, of_kind, present, repeated, when
from wireproof.formats.rulekit.replies import Reply

_PARAMS = "openai/types/responses/response_create_params.py"
_SPEC = "openai/openai-openapi"
_CALLS = ("function_call", "custom_tool_call")
_OUTPUTS = ("function_call_output", "custom_tool_call_output")
_ID_PREFIXES = {
    "message": "msg",
    "reasoning": "rs",
    "function_call": "fc",
    "custom_tool_call": "ctc",
    "web_search_call": "ws",
    "file_search_call": "fs",
    "code_interpreter_call": "ci",
    "image_generation_call": "ig",
    "tool_search_call": "tsc",
    "tool_search_output": "tso",
    "compaction": "cmp",
    "program": "cm",
}
_PREFIX_SUMMARY = "An item's `id` starts with the prefix of its type (`msg`, `rs`, `fc`, ...)"
_NOT_DOCUMENTS = (".mp3", ".wav", ".ogg", ".flac", ".aac", ".mp4", ".webm", ".mov")


class ResponsesRequest(openai.OpenAIRequest):
    def __init__(self, body: Node, context: Context) -> None:
        super().__init__(body, context)
        self.items = list(body["input"])
        self.messages = [item for item in self.items if item.kind in ("", "message") and item["role"]]
        self.calls = of_kind(self.items, *_CALLS)
        self.outputs = of_kind(self.items, *_OUTPUTS)
        self.parts = [part for message in self.messages for part in message["content"]]
        self.parts += [part for output in self.outputs for part in output["output"]]
        self.tools = list(body["tools"])
        nested = [tool for namespace in of_kind(self.tools, "namespace") for tool in namespace["tools"]]
        self.functions = of_kind(self.tools + nested, "function")
        self.tool_names = [tool["name"] for tool in of_kind(self.tools, "function", "custom")]
        self.effort = body["reasoning"]["effort"]
        self.logprobs = [entry for entry in body["include"] if entry.text == "message.output_text.logprobs"]
        self.logprobs += present(body["top_logprobs"])
        self.output_format = self.output_definition = body["text"]["format"]
        self.image_urls = [part["image_url"] for part in of_kind(self.parts, "input_image")]
        self.files = of_kind(self.parts, "input_file")
        self.read_schemas()

    @property
    def has_stored_items(self) -> bool:
        """Part of the conversation lies with the provider, out of our sight."""
        keys = ("previous_response_id", "conversation", "prompt")
        return any(self.body[key] for key in keys) or any(map(_is_reference, self.items))


def _is_reference(item: Node) -> bool:
    return item.kind == "item_reference" or (not item.kind and bool(item["id"]) and not item["role"])


def _wrong_prefixes(items: Iterable[Node]) -> Faults:
    for item in items:
        prefix = _ID_PREFIXES.get(item.kind or ("message" if item["role"] else ""))
        if prefix and item["id"].text and not item["id"].text.startswith(prefix):
            yield item["id"], f"the id of this item starts with `{prefix}`"


rules = Rules[ResponsesRequest]()

# Conversation


@rules.must("no-input", "A request has `input`, or stored state to go on from", _PARAMS)
def _no_input(request: ResponsesRequest) -> Faults:
    given = request.body["input"]
    yield from when(given.value in (None, []) and not request.has_stored_items, given)


@rules.must("two-histories", "`previous_response_id` and `conversation` exclude each other", _PARAMS)
def _two_histories(request: ResponsesRequest) -> Faults:
    yield from when(request.body["previous_response_id"], *present(request.body["conversation"]))


@rules.must("call-unanswered", "Each call has an output", reported("No tool output found for function call"))
def _call_unanswered(request: ResponsesRequest) -> Faults:
    answered = {output["call_id"].text for output in request.outputs}
    return (call["call_id"] for call in request.calls if call["call_id"].text not in answered)


@rules.must(
    "result-unmatched",
    "Each output follows its call, unless earlier items are stored",
    reported("No tool call found for function call output"),
)
def _result_unmatched(request: ResponsesRequest) -> Faults:
    if not request.outputs or request.has_stored_items:
        return
    called = set()
    for item in request.items:
        # 43e271527fa9 answers a tool search so.
        if item.kind.endswith("_call"):
            called.add(item["call_id"].text)
        elif item.kind in _OUTPUTS and item["call_id"].given and item["call_id"].text not in called:
            yield item["call_id"]


@rules.should("call-id-repeated", "A call id is used once in a conversation", "no refusal is recorded")
def _call_id_repeated(request: ResponsesRequest) -> Faults:
    return repeated(call["call_id"] for call in request.calls)


@rules.must("call-id-length", "A `call_id` has 1 to 64 characters", f"{_SPEC} FunctionCallOutputItemParam")
def _call_id_length(request: ResponsesRequest) -> Faults:
    ids = (item["call_id"] for item in request.calls + request.outputs)
    return (call_id for call_id in ids if call_id.value == "" or len(call_id.text) > 64)


@rules.must("item-id-prefix", _PREFIX_SUMMARY, "c53cd5576f8e")
def _item_id_prefix(request: ResponsesRequest) -> Faults:
    return _wrong_prefixes(request.items)


@rules.must("item-id-repeated", "Items have different ids", reported("Duplicate item found with id"))
def _item_id_repeated(request: ResponsesRequest) -> Faults:
    return repeated(item["id"] for item in request.items)


@rules.must(
    "reasoning-unpaired",
    "A stored `reasoning` item is followed by the item that it came with, id included",
    "fd4541ad3a2c",
)
def _reasoning_unpaired(request: ResponsesRequest) -> Faults:
    # Other hosts take it (35bffc25c552).
    if request.traits.family and request.body["store"].value is not False:
        for item, following in zip_longest(request.items, request.items[1:], fillvalue=Node(None)):
            if item.kind == "reasoning" and item["id"] and not following["id"]:
                yield item


@rules.must(
    "reasoning-not-stored",
    "With `store: false`, a `reasoning` item that has an id has its `encrypted_content`",
    reported("Items are not persisted when `store` is set to false"),
)
def _reasoning_not_stored(request: ResponsesRequest) -> Faults:
    if request.body["store"].value is False:
        yield from (
            item
            for item in of_kind(request.items, "reasoning")
            if item["id"] and not item["encrypted_content"]
        )


@rules.must(
    "part-role",
    "An assistant's parts are `output_text` or `refusal`, and no other role has those",
    reported("Supported values are: 'output_text' and 'refusal'"),
)
def _part_role(request: ResponsesRequest) -> Faults:
    for message in request.messages:
        if message["role"].text == "assistant":
            yield from of_kind(message["content"], "input_text", "input_image", "input_file")
        else:
            yield from of_kind(message["content"], "output_text", "refusal")


# Media


@rules.must(
    "file-type", "`file_data` is not audio, video or an image", "8c24f9f745d6, af9ae417835e, 9b7aa3689c86"
)
def _file_type(request: ResponsesRequest) -> Faults:
    for file in request.files:
        media_type = data_url_type(file["file_data"].text) or ""
        if media_type.startswith(("audio/", "video/", "image/")) and media_type != "image/svg+xml":
            yield file["file_data"]


@rules.should(
    "file-type-parameter",
    "The media type of `file_data` has no parameter",
    "459e0638be2f, from a time when only PDF was taken",
)
def _file_type_parameter(request: ResponsesRequest) -> Faults:
    data = (file["file_data"] for file in request.files)
    return (node for node in data if "charset=" in node.text[:256].partition(",")[0])


@rules.must("file-url", "`file_url` is a web URL, since it is fetched", "c97e4142151f")
def _file_url(request: ResponsesRequest) -> Faults:
    urls = (file["file_url"] for file in request.files)
    return (url for url in urls if url.text and not is_web_url(url.text))


@rules.should(
    "file-url-type", "`file_url` does not lead to audio or video, to judge by its name", "a16abc71dc29"
)
def _file_url_type(request: ResponsesRequest) -> Faults:
    urls = (file["file_url"] for file in request.files)
    return (url for url in urls if url.text.partition("?")[0].lower().endswith(_NOT_DOCUMENTS))


@rules.must(
    "media-source",
    "An image or a file says where its bytes are",
    "openai/types/responses/response_input_file_param.py, response_input_image_param.py",
)
def _media_source(request: ResponsesRequest) -> Faults:
    for part in of_kind(request.parts, "input_image", "input_file"):
        yield from when(not any(part[key] for key in ("image_url", "file_id", "file_data", "file_url")), part)


# Tools and output

rules.matching(
    "must",
    "tool-name",
    "The name of a function, declared or called,",
    r"[a-zA-Z0-9_-]{1,128}",
    f"{_SPEC} FunctionToolParam",
    lambda request: (node["name"] for node in request.functions + of_kind(request.calls, "function_call")),
)


@rules.should(
    "tool-name-length",
    "Outside a namespace, a name has at most 64 characters",
    "Chat's limit; unverified here",
)
def _tool_name_length(request: ResponsesRequest) -> Faults:
    return (name for name in request.tool_names if 64 < len(name.text) <= 128)


@rules.must("tool-choice-unknown", "A forced tool is among the tools", _PARAMS)
def _tool_choice_unknown(request: ResponsesRequest) -> Faults:
    choice = request.body["tool_choice"]
    # Items and stored prompts can bring tools of their own.
    if not choice or request.body["prompt"] or any(item["tools"] for item in request.items):
        return
    names = {name.text for name in request.tool_names} | {tool["name"].text for tool in request.functions}
    if choice.kind == "function" and choice["name"].text not in names:
        yield choice["name"]
    elif choice.text == "required" and not request.tools:
        yield choice


@rules.must(
    "json-word", 'JSON mode needs the word "json" in the input; `instructions` do not count', "cae79b31fc3d"
)
def _json_word(request: ResponsesRequest) -> Faults:
    if request.output_format.kind == "json_object" and not request.has_stored_items:
        texts = [request.body["input"], *(message["content"] for message in request.messages)]
        texts += [part["text"] for part in request.parts]
        yield from when(not any("json" in node.text.lower() for node in texts), request.output_format)


rules.within("max_output_tokens", 16, None, "3b1dc0d0cc06", body)

# Models


@rules.must("model-chat-only", "The search models are served through Chat Completions only", "c34d38561cf8")
def _chat_only(request: ResponsesRequest) -> Faults:
    yield from when(request.traits.family in models.CHAT_ONLY, request.body["model"])


@rules.must(
    "model-needs-research-tool", "A deep-research model needs a search, MCP or file tool", "11c48df59de1"
)
def _needs_research_tool(request: ResponsesRequest) -> Faults:
    if request.traits.family in models.NEEDS_RESEARCH_TOOL:
        usable = any(tool.kind.startswith(("web_search", "mcp", "file_search")) for tool in request.tools)
        yield from when(not usable, request.body["tools"])


@rules.must("model-reasoning-mode", "Not every model takes `reasoning.mode`", "6fecc9501a29")
def _reasoning_mode(request: ResponsesRequest) -> Faults:
    if request.traits.family in models.NO_REASONING_MODE:
        yield from present(request.body["reasoning"]["mode"])


@rules.must("model-reasoning-context", "Not every model takes `reasoning.context: all_turns`", "138c5f322bb9")
def _reasoning_context(request: ResponsesRequest) -> Faults:
    if request.traits.family in models.NO_REASONING_ACROSS_TURNS:
        context = request.body["reasoning"]["context"]
        yield from when(context.text == "all_turns", context)


# Replies

reply_rules = Rules[Reply]()

_USAGE = "openai/types/responses/response_usage.py; some compatible hosts count otherwise"
replies.add_total(reply_rules, "should", "total_tokens", ("input_tokens", "output_tokens"), _USAGE)
replies.add_shares(
    reply_rules,
    "should",
    {
        "input_tokens_details.cached_tokens": "input_tokens",
        "output_tokens_details.reasoning_tokens": "output_tokens",
    },
    _USAGE,
)


@reply_rules.should(
    "reply-item-id-prefix", _PREFIX_SUMMARY, "a client reads it, but c53cd5576f8e refuses its replay"
)
def _reply_item_id_prefix(reply: Reply) -> Faults:
    return _wrong_prefixes(reply.items)


@reply_rules.should(
    "reply-item-id-repeated", "Items have different ids", "a client reads it, but cannot replay it"
)
def _reply_item_id_repeated(reply: Reply) -> Faults:
    return repeated(item["id"] for item in reply.items)


def _read_reply(reply: Node, streamed: bool) -> Reply:
    if streamed:
        items = [event["item"] for event in of_kind(reply, "response.output_item.done")]
        usage = replies.last_given([event["response"]["usage"] for event in list(reply)[-2:]])
    else:
        items, usage = list(reply["output"]), reply["usage"]
    return Reply([call["call_id"] for call in of_kind(items, *_CALLS)], usage, items)


REQUEST = Rulebook("responses", ResponsesRequest, [common.rules, rules, openai.rules])
REPLY = Rulebook(
    "responses", _read_reply, [replies.required_id_rules, replies.distinct_id_rules, reply_rules]
)
