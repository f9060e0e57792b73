"""Where Converse on the wire differs from botocore's service model."""

from wireproof.formats.base.overlay import (
    INTEGER,
    OBJECT,
    STRING,
    Overlay,
    add,
    enum,
    excuse,
    expected,
    optional,
    pin,
    record,
    tolerant,
)
from wireproof.formats.converse.service_model import derive

_CALL_TYPES = enum("tool_use", "server_tool_use")

OVERLAY = Overlay(
    sdk="botocore",
    derive=derive,
    null_is_absent=True,
    request=[
        tolerant("*", "Smithy's restJson1: a server passes over members that it does not know"),
        add("ToolUseBlock.type", _CALL_TYPES, "a client sends back what 2793a334e6c0 gave it"),
    ],
    reply=[
        pin("*.stopReason *.role", "the `StopReason` and `ConversationRole` shapes"),
        add("ToolUseBlock.type ToolUseBlockStart.type", _CALL_TYPES, "2793a334e6c0, 6e249a5fa093"),
        add(
            "TokenUsage.cacheReadInputTokenCount TokenUsage.cacheWriteInputTokenCount",
            INTEGER,
            "2793a334e6c0",
        ),
        add("TokenUsage.serverToolUsage", OBJECT, "2793a334e6c0"),
        add("*Event.p *Exception.p", STRING, "a9ebb11d6c61: padding, which hides a delta's length"),
        expected("response.metrics ConverseStreamMetadataEvent.metrics", "botocore/parsers.py does without"),
        optional("Guardrail*PolicyAssessment.*", "d93e26494e5f"),
        add(
            "stream.error",
            record(code=STRING, message=STRING),
            "botocore/eventstream.py: an unmodelled error",
        ),
        add("error.Message error.__type error.code", STRING, "botocore/parsers.py reads these too"),
        add("error.originalStatusCode", INTEGER, "the `ModelErrorException` shape"),
        add("error.resourceName", STRING, "the `ModelErrorException` shape"),
        excuse("error.message", "Message", "botocore/parsers.py"),
    ],
)
