"""What generateContent demands beyond its schema."""

from wireproof.formats.base.node import Node
from wireproof.formats.base.rules import common, replies
from wireproof.formats.base.rules.replies import Reply
from wireproof.formats.base.rules.rulebook import Rulebook, Rules
from wireproof.formats.gemini.rules import conversation, settings
from wireproof.formats.gemini.rules.request import GeminiRequest, ProtoNode

_USAGE = "GenerateContentResponseUsageMetadata in google/genai/types.py"

reply_rules = Rules[Reply]()

replies.add_total(
    reply_rules,
    "should",
    "totalTokenCount",
    ("promptTokenCount", "candidatesTokenCount", "toolUsePromptTokenCount", "thoughtsTokenCount"),
    _USAGE,
)
replies.add_shares(reply_rules, "should", {"cachedContentTokenCount": "promptTokenCount"}, _USAGE)


def _read_reply(reply: Node, streamed: bool) -> Reply:
    # A unary response reads as a stream of one chunk.
    chunks = list(ProtoNode(reply.value))
    first = [candidate for chunk in chunks for candidate in chunk["candidates"] if not candidate["index"]]
    ids = [part["functionCall"]["id"] for candidate in first for part in candidate["content"]["parts"]]
    # An id is optional, and to protobuf an empty one is none.
    return Reply(list(filter(None, ids)), replies.last_given([chunk["usageMetadata"] for chunk in chunks]))


REQUEST = Rulebook("gemini", GeminiRequest, [common.rules, conversation.rules, settings.rules])
REPLY = Rulebook("gemini", _read_reply, [replies.distinct_id_rules, reply_rules])
