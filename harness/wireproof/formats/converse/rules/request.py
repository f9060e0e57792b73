"""A Converse request as its rules see it."""

from collections.abc import Iterable

from wireproof.core.payload import json_or_text
from wireproof.formats.base.node import Node, when
from wireproof.formats.base.rules.json_schemas import schemas
from wireproof.formats.base.rules.rulebook import Context, Request
from wireproof.profiles.models.bedrock import foundation_model, is_claude

ID_PATTERN = r"[a-zA-Z0-9_.:-]{1,64}"
MODEL = "botocore's service model"
GUIDE = "docs.aws.amazon.com/bedrock/latest/userguide"


def members(unions: Iterable[Node], *names: str) -> list[Node]:
    """What the unions hold under one of these names."""
    return [
        union[name]
        for union in unions
        if isinstance(union.value, dict)
        for name in names
        if union.value.get(name) is not None
    ]


def role_of(message: Node) -> str:
    return message.text_at("role")


class ConverseRequest(Request):
    def __init__(self, body: Node, context: Context) -> None:
        super().__init__(body, context)
        self.foundation_model, self.is_claude = foundation_model(self.model), is_claude(self.model)
        self.messages = list(body["messages"])
        self.blocks = [block for message in self.messages for block in message["content"]]
        self.calls, self.results = members(self.blocks, "toolUse"), members(self.blocks, "toolResult")
        self.result_blocks = [block for result in self.results for block in result["content"]]
        self.tools = list(body["toolConfig"]["tools"])
        self.specs = members(self.tools, "toolSpec")
        self.config, self.model_fields = body["inferenceConfig"], body["additionalModelRequestFields"]
        self.thinking = self.model_fields["thinking"]
        self.output_format = body["outputConfig"]["textFormat"]
        text = self.output_format["structure"]["jsonSchema"]["schema"]
        self.output_schema = Node(json_or_text(text.text) if text.given else None, text.path)
        strict = [spec["inputSchema"]["json"] for spec in self.specs if spec["strict"].value is True]
        self.strict = schemas([*strict, self.output_schema])

    def blocks_of(self, role: str) -> list[Node]:
        return [
            block for message in self.messages if role_of(message) == role for block in message["content"]
        ]

    def files(self, *modalities: str) -> list[Node]:
        return members([*self.blocks, *self.result_blocks], *modalities)

    @property
    def is_thinking(self) -> bool:
        return self.thinking.kind in ("enabled", "adaptive")

    @property
    def prefill(self) -> tuple[Node, ...]:
        """The last message, if it starts the answer."""
        last = self.messages[-1] if self.messages else Node(None)
        return when(role_of(last) == "assistant" and not members(last["content"], "toolUse"), last)

    @property
    def forced_choice(self) -> tuple[Node, ...]:
        choice = self.body["toolConfig"]["toolChoice"]
        return when(members([choice], "any", "tool"), choice)
