"""What Converse demands beyond its schema."""

import re

from wireproof.formats.base.node import Node, present
from wireproof.formats.base.rules import common, replies
from wireproof.formats.base.rules.replies import Error, Reply
from wireproof.formats.base.rules.rulebook import Faults, Rulebook, Rules
from wireproof.formats.converse.http import ERROR_TYPES, TYPE_HEADER
from wireproof.formats.converse.rules import conversation, files, settings, tools
from wireproof.formats.converse.rules.request import ID_PATTERN, ConverseRequest, members

reply_rules = Rules[Reply]()
error_rules = Rules[Error]()

reply_rules.matching(
    "should",
    "reply-call-id",
    "A call's id",
    ID_PATTERN,
    "a client reads any id, but cannot replay it to Bedrock",
    lambda reply: filter(None, reply.call_ids),
)
replies.add_total(
    reply_rules,
    "must",
    "totalTokens",
    ("inputTokens", "outputTokens", "cacheReadInputTokens", "cacheWriteInputTokens"),
    "2793a334e6c0, 4b3485959b0b and every other recorded reply",
)


@error_rules.must(
    "error-type",
    f"An error gives its type in the header `{TYPE_HEADER}`, or in `__type` or `code`",
    "`botocore/parsers.py` picks the exception's class by it, and retries go by that",
)
def _error_type(error: Error) -> Faults:
    is_named = present(error.body["__type"], error.body["code"])
    if error.headers is not None and TYPE_HEADER not in error.headers and not is_named:
        yield error.body


@error_rules.should(
    "error-class",
    "An error's type is an exception that goes with its status",
    "botocore's service model; `botocore/errorfactory.py` raises a plain `ClientError` for any other",
)
def _error_class(error: Error) -> Faults:
    given = (error.headers or {}).get(TYPE_HEADER, "").partition(":")[0].rpartition("#")[2]
    # Every service of AWS shares further exceptions under these two.
    due = None if error.status in (400, 403) else ERROR_TYPES.get(error.status or 0)
    if given and not (given in due if due else re.fullmatch(r"([A-Z][a-z]+)+Exception", given)):
        yield error.body, f"`{given}` is no exception of Bedrock's for the status {error.status}"


def _read_reply(reply: Node, streamed: bool) -> Reply:
    if streamed:
        blocks = [start["start"] for start in members(reply, "contentBlockStart")]
        usage = replies.last_given([metadata["usage"] for metadata in members(reply, "metadata")])
    else:
        blocks, usage = list(reply["output"]["message"]["content"]), reply["usage"]
    return Reply([call["toolUseId"] for call in members(blocks, "toolUse")], usage)


REQUEST = Rulebook(
    "converse", ConverseRequest, [common.rules, conversation.rules, files.rules, tools.rules, settings.rules]
)
REPLY = Rulebook("converse", _read_reply, [replies.required_id_rules, replies.distinct_id_rules, reply_rules])
ERROR = Rulebook("converse", Error, [error_rules])
