"""What Interactions demands beyond its schema. Few of its refusals are on record, so most are `should`."""

import re
from itertools import takewhile

from wireproof.formats.base.media import is_base64
from wireproof.formats.base.node import Node, of_kind, present, repeated, when
from wireproof.formats.base.rules import common, replies
from wireproof.formats.base.rules.json_schemas import schemas
from wireproof.formats.base.rules.replies import Error, Reply
from wireproof.formats.base.rules.rulebook import Context, Faults, Request, Rulebook, Rules
from wireproof.profiles.models.google import NO_BACKGROUND

_SDK = "google/genai/_gaos/types/interactions"
_LIKE_GEMINI = "generateContent's rule; unverified here"
_MATCHING = "ai.google.dev/gemini-api/docs/whats-new-gemini-3.5, on strict response matching"


class InteractionsRequest(Request):
    def __init__(self, body: Node, context: Context) -> None:
        super().__init__(body, context)
        given = body["input"]
        # Steps and content in one list, since a result may be either.
        self.entries: list[Node] = []
        for entry in [given] if isinstance(given.value, dict) else given:
            self.entries += [entry, *entry["content"], *entry["result"]]
        self.calls = of_kind(self.entries, "function_call")
        self.results = of_kind(self.entries, "function_result")
        self.media = of_kind(self.entries, "image", "audio", "video", "document")
        self.functions = of_kind(body["tools"], "function")
        self.config = body["generation_config"]


rules = Rules[InteractionsRequest]()


@rules.must("no-input", "`input` is not an empty list", f"{_SDK}/createmodelinteraction.py")
def _no_input(request: InteractionsRequest) -> Faults:
    continues = request.body["previous_interaction_id"] or request.body["continuation_token"]
    yield from when(request.body["input"].value == [] and not continues, request.body["input"])


@rules.must(
    "result-unmatched",
    "Each result follows its call, unless earlier steps are stored",
    f"{_SDK}/functionresultstep.py",
)
def _result_unmatched(request: InteractionsRequest) -> Faults:
    if request.body["previous_interaction_id"]:
        return
    called = set()
    for entry in request.entries:
        if entry.kind == "function_call":
            called.add(entry["id"].text)
        elif entry.kind == "function_result" and entry["call_id"].text not in called:
            yield entry["call_id"]


@rules.must("result-name", "A result that names a function names that of its call", _MATCHING)
def _result_name(request: InteractionsRequest) -> Faults:
    called = {call["id"].text: call["name"].text for call in request.calls}
    for result in request.results:
        name = result["name"].text
        yield from when(name and called.get(result["call_id"].text, name) != name, result["name"])


@rules.must("call-unanswered", "Each call has a result", _MATCHING)
def _call_unanswered(request: InteractionsRequest) -> Faults:
    answered = {result["call_id"].text for result in request.results}
    return (call["id"] for call in request.calls if call["id"].text not in answered)


@rules.must("call-id", "A call's id is not empty, and is used once", f"{_SDK}/functioncallstep.py")
def _call_id(request: InteractionsRequest) -> Faults:
    ids = [call["id"] for call in request.calls]
    yield from (call_id for call_id in ids if call_id.value == "")
    yield from repeated(ids)


@rules.should(
    "signature-missing", "From Gemini 3, the current turn's calls come with a signature", _LIKE_GEMINI
)
def _signature_missing(request: InteractionsRequest) -> Faults:
    if request.traits.demands_signatures:
        turn = list(takewhile(lambda entry: entry.kind != "user_input", reversed(request.entries)))
        if not any(entry["signature"] for entry in turn):
            yield from of_kind(turn, "function_call")[-1:]


@rules.must("media-source", "Media has bare base64 `data` or a `uri`", f"{_SDK}/imagecontent.py")
def _media_source(request: InteractionsRequest) -> Faults:
    return (media for media in request.media if not media["uri"] and not is_base64(media["data"].text))


@rules.should(
    "text-document", "An inline document is not `text/plain`", "a 400 is reported, but not on record"
)
def _text_document(request: InteractionsRequest) -> Faults:
    documents = of_kind(request.media, "document")
    return (
        each["mime_type"] for each in documents if each["data"] and each["mime_type"].text == "text/plain"
    )


rules.matching(
    "should",
    "tool-name",
    "A function's name",
    r"[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}",
    _LIKE_GEMINI,
    lambda request: (function["name"] for function in request.functions),
)


@rules.should("tool-name-repeated", "Functions have different names", _LIKE_GEMINI)
def _tool_name_repeated(request: InteractionsRequest) -> Faults:
    return repeated(function["name"] for function in request.functions)


@rules.should("tool-choice-unknown", "An allowed tool is among `tools`", _LIKE_GEMINI)
def _tool_choice_unknown(request: InteractionsRequest) -> Faults:
    declared = {tool["name"].text or tool.kind for tool in request.body["tools"]}
    return (
        name for name in request.config["tool_choice"]["allowed_tools"]["tools"] if name.text not in declared
    )


@rules.should("schema-dangling-ref", "A `$ref` points at something", "JSON Schema; no refusal is recorded")
def _schema_dangling_ref(request: InteractionsRequest) -> Faults:
    roots = [
        *(function["parameters"] for function in request.functions),
        request.body["response_format"]["schema"],
    ]
    return (ref for schema in schemas(roots) for ref in schema.dangling_refs())


rules.within(
    "seed",
    -(2**31),
    2**31 - 1,
    "an `int32` in the discovery document of Vertex AI",
    lambda request: request.config,
)


@rules.must("background-not-stored", "`store: false` rules out `background`", "the README of google-genai")
def _background_not_stored(request: InteractionsRequest) -> Faults:
    yield from when(request.body["store"].value is False, *present(request.body["background"]))


@rules.must("model-background", "Not every model runs in the background", "be7e667585a4")
def _background(request: InteractionsRequest) -> Faults:
    yield from when(request.traits.family in NO_BACKGROUND, *present(request.body["background"]))


@rules.must(
    "model-effort", "Each model has its own thinking levels", "ai.google.dev/gemini-api/docs/thinking"
)
def _effort(request: InteractionsRequest) -> Faults:
    level = request.config["thinking_level"]
    # Which models take xhigh is unverified.
    if level.text != "xhigh":
        yield from common.effort_not_taken(request, level)


reply_rules = Rules[Reply]()

replies.add_shares(reply_rules, "should", {"total_cached_tokens": "total_input_tokens"}, f"{_SDK}/usage.py")


@reply_rules.should(
    "usage-total",
    "`total_tokens` is at least input, output and thought tokens together",
    f"{_SDK}/usage.py; it may count internal tokens too",
)
def _usage_total(reply: Reply) -> Faults:
    total = reply.usage["total_tokens"]
    terms = (replies.count(reply.usage[f"total_{kind}_tokens"]) for kind in ("input", "output", "thought"))
    yield from when(total.given and replies.count(total) < sum(terms), total)


reply_rules.matching(
    "should",
    "reply-time",
    "A time",
    r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)",
    f"{_SDK}/interaction.py",
    lambda reply: (interaction[name] for interaction in reply.items for name in ("created", "updated")),
)

error_rules = Rules[Error]()

# Under 400 and 500 the list is open, since a generation fails with codes of its own.
_CODES = {
    401: ("authentication",),
    402: ("payment_required",),
    403: ("permission_denied",),
    404: ("not_found", "model_not_found"),
    409: ("already_exists", "aborted"),
    416: ("out_of_range",),
    429: ("rate_limit_exceeded", "quota_exceeded", "too_many_requests"),
    499: ("cancelled",),
    501: ("unimplemented",),
    503: ("service_unavailable",),
    504: ("deadline_exceeded",),
}


@error_rules.should(
    "error-type",
    "An error has a `code` in lower case, which goes with its status",
    "aistudio.google.com/docs/api-errors",
)
def _error_type(error: Error) -> Faults:
    code, due = error.body["error"]["code"], _CODES.get(error.status or 0)
    if not error.body["error"]["message"].text or (code.given and not isinstance(code.value, str)):
        return  # the schema's concern, or the envelope of Google's front end
    if due and code.text not in due:
        yield code, f"with status {error.status} the code is {' or '.join(due)}"
    elif not re.fullmatch(r"[a-z0-9_]+", code.text):
        yield code


def _read_reply(reply: Node, streamed: bool) -> Reply:
    if streamed:
        events = list(reply)
        interactions = [event["interaction"] for event in events[:1] + events[1:][-2:]]
        steps = [event["step"] for event in reply if event.text_at("event_type") == "step.start"]
        usage = replies.last_given([event["interaction"]["usage"] for event in events[-2:]])
    else:
        interactions, steps, usage = [reply], list(reply["steps"]), reply["usage"]
    return Reply([step["id"] for step in of_kind(steps, "function_call")], usage, interactions)


REQUEST = Rulebook("interactions", InteractionsRequest, [common.rules, rules])
REPLY = Rulebook(
    "interactions", _read_reply, [replies.required_id_rules, replies.distinct_id_rules, reply_rules]
)
ERROR = Rulebook("interactions", Error, [error_rules])
