"""What Messages demands beyond its schema."""

from wireproof.formats.base.node import Node, of_kind
from wireproof.formats.base.rules import common, replies
from wireproof.formats.base.rules.replies import Reply
from wireproof.formats.base.rules.rulebook import Rulebook, Rules
from wireproof.formats.messages.rules import conversation, errors, settings, tools
from wireproof.formats.messages.rules.request import ID_PATTERN, MessagesRequest

reply_rules = Rules[Reply]()

reply_rules.matching(
    "should",
    "reply-call-id",
    "A call's id",
    ID_PATTERN,
    "a client reads any id, but cannot replay it to Anthropic",
    lambda reply: filter(None, reply.call_ids),
)
replies.add_shares(
    reply_rules,
    "should",
    {"output_tokens_details.thinking_tokens": "output_tokens"},
    "anthropic/types/usage.py",
)


def _read_reply(reply: Node, streamed: bool) -> Reply:
    if streamed:
        blocks = [event["content_block"] for event in of_kind(reply, "content_block_start")]
        usage = replies.last_given([event["usage"] for event in of_kind(reply, "message_delta")])
    else:
        blocks, usage = list(reply["content"]), reply["usage"]
    return Reply([block["id"] for block in of_kind(blocks, "tool_use", "server_tool_use")], usage)


REQUEST = Rulebook(
    "messages", MessagesRequest, [common.rules, conversation.rules, tools.rules, settings.rules]
)
REPLY = Rulebook("messages", _read_reply, [replies.required_id_rules, replies.distinct_id_rules, reply_rules])
ERROR = Rulebook("messages", replies.Error, [errors.rules])
