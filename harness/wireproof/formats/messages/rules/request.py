"""A Messages request as its rules see it."""

from itertools import groupby
from typing import NamedTuple

from wireproof.formats.base.node import Node, of_kind, when
from wireproof.formats.base.rules.json_schemas import schemas
from wireproof.formats.base.rules.rulebook import Context, Request

ID_PATTERN = r"[a-zA-Z0-9_-]+"
DOCS = "platform.claude.com/docs/en"


class Turn(NamedTuple):
    """Consecutive messages of one role, which the API merges. String content counts as one block."""

    role: str
    messages: list[Node]
    blocks: list[Node]


class MessagesRequest(Request):
    def __init__(self, body: Node, context: Context) -> None:
        super().__init__(body, context)
        self.messages = list(body["messages"])
        by_role = groupby(self.messages, lambda message: message.text_at("role"))
        self.turns = [_turn(role, list(messages)) for role, messages in by_role]
        self.blocks = list(body["system"])
        for turn in self.turns:
            for block in turn.blocks:
                self.blocks += [*block["content"], block] if block.kind == "tool_result" else [block]
        self.tools = list(body["tools"])
        self.custom_tools = of_kind(self.tools, "", "custom")
        self.strict_tools = [tool for tool in self.custom_tools if tool["strict"].value is True]
        self.output_format = body["output_config"]["format"] or body["output_format"]
        self.strict = schemas(
            [*(tool["input_schema"] for tool in self.strict_tools), self.output_format["schema"]]
        )
        self.thinking = body["thinking"]
        self.continues_thread = body["thread"].kind == "continue"  # the provider holds the turns before these

    def blocks_of(self, role: str) -> list[Node]:
        return [block for turn in self.turns if turn.role == role for block in turn.blocks]

    @property
    def is_thinking(self) -> bool:
        return self.thinking.kind in ("enabled", "adaptive")

    @property
    def prefill(self) -> tuple[Node, ...]:
        """The last message, if it starts the answer. A paused or compacted turn sent back is no prefill."""
        if not self.turns or self.turns[-1].role != "assistant":
            return ()
        last = self.turns[-1]
        only_text = all(block.kind in ("", "text", "thinking", "redacted_thinking") for block in last.blocks)
        return when(only_text, last.messages[-1])

    @property
    def forced_choice(self) -> tuple[Node, ...]:
        return when(self.body["tool_choice"].kind in ("any", "tool"), self.body["tool_choice"])

    @property
    def citations(self) -> list[Node]:
        documents = of_kind(self.blocks, "document", "search_result")
        return [document["citations"] for document in documents if document["citations"]["enabled"]]


def text_of(block: Node) -> Node:
    return block if isinstance(block.value, str) else block["text"]


def _turn(role: str, messages: list[Node]) -> Turn:
    contents = [message["content"] for message in messages]
    return Turn(
        role, messages, [block for content in contents for block in ([content] if content.text else content)]
    )
