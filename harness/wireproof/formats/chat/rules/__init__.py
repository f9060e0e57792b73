"""What Chat Completions demands beyond its schema."""

from wireproof.formats.base.node import Node
from wireproof.formats.base.rules import common, replies
from wireproof.formats.base.rules.replies import Reply
from wireproof.formats.base.rules.rulebook import Rulebook
from wireproof.formats.chat.rules import conversation, settings
from wireproof.formats.chat.rules.request import ChatRequest
from wireproof.formats.openai import rules as openai

reply_rules = openai.usage_rules("prompt_tokens", "completion_tokens", "completion_usage.py")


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


REQUEST = Rulebook("chat", ChatRequest, [common.rules, conversation.rules, settings.rules, openai.rules])
REPLY = Rulebook("chat", _read_reply, [replies.required_id_rules, replies.distinct_id_rules, reply_rules])
