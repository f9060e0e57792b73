"""A Responses request as its rules see it."""

from collections.abc import Iterable

from wireproof.formats.base.node import Node, of_kind, present
from wireproof.formats.base.rules.rulebook import Context, Faults
from wireproof.formats.openai import rules as openai

PARAMS = "openai/types/responses/response_create_params.py"
CALLS = ("function_call", "custom_tool_call")
OUTPUTS = ("function_call_output", "custom_tool_call_output")
ID_PREFIXES = {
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
PREFIX_SUMMARY = "An item's `id` starts with the prefix of its type (`msg`, `rs`, `fc`, ...)"


class ResponsesRequest(openai.OpenAIRequest):
    def __init__(self, body: Node, context: Context) -> None:
        super().__init__(body, context)
        self.items = list(body["input"])
        self.messages = [item for item in self.items if item.kind in ("", "message") and item["role"]]
        self.calls = of_kind(self.items, *CALLS)
        self.outputs = of_kind(self.items, *OUTPUTS)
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


def wrong_prefixes(items: Iterable[Node]) -> Faults:
    for item in items:
        prefix = ID_PREFIXES.get(item.kind or ("message" if item["role"] else ""))
        if prefix and item["id"].text and not item["id"].text.startswith(prefix):
            yield item["id"], f"the id of this item starts with `{prefix}`"
