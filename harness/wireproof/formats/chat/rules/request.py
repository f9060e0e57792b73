"""A Chat request as its rules see it."""

from collections.abc import Iterator

from wireproof.formats.base.node import Node, of_kind, present, when
from wireproof.formats.base.rules.rulebook import Context
from wireproof.formats.openai import rules as openai

PARAMS = "openai/types/chat/completion_create_params.py"
NAME = r"[a-zA-Z0-9_-]"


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
