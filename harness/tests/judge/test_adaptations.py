"""Each adaptation has a conversion that lies within its bound, and one that reaches the bound and breaks it."""

import gzip
import json
import re
from base64 import b64encode

import pytest
from internals import ADAPTATIONS, compare


def turn(role, content, **more):
    return {"role": role, "content": content, **more}


def ask(*turns, **settings):
    """A request that is both Chat and Messages."""
    return {"messages": list(turns) or [Q], **settings}


def texts(*words):
    return [{"type": "text", "text": text} for text in words]


def tool(name="f", schema=None, **more):
    return {"type": "function", "function": {"name": name, "parameters": schema, **more}}


def flat(schema=None, **more):
    return {"input": "Q", "tools": [{"type": "function", "name": "f", "parameters": schema, **more}]}


def with_a(value, *, strict=False, **more):
    return ask(tools=[tool("f", {"type": "object", "properties": {"a": value}, **more}, strict=strict)])


def calling(arguments="{}"):
    call = {"id": "c1", "type": "function", "function": {"name": "f", "arguments": arguments}}
    return turn("assistant", None, tool_calls=[call])


def result(content):
    return turn("tool", content, tool_call_id="c1")


def answered(content, **more):
    use = {"type": "tool_use", "id": "c1", "name": "f", "input": {}}
    back = {"type": "tool_result", "tool_use_id": "c1", "content": content, **more}
    return ask(Q, turn("assistant", [use]), turn("user", [back]))


def block(kind, mime, data):
    return {"type": kind, "source": {"type": "base64", "media_type": mime, "data": b64encode(data).decode()}}


def shown(*blocks):
    return ask(turn("user", list(blocks)))


def contents(*parts, role="user", **more):
    return {"contents": [{"role": role, "parts": list(parts) or [{"text": "Q"}]}], **more}


def choice(message=None, reason="stop", **more):
    return {"choices": [{"index": 0, "message": message or A, "finish_reason": reason}], **more}


def message(*blocks, reason="end_turn", **more):
    return {"role": "assistant", "content": list(blocks) or texts("A"), "stop_reason": reason, **more}


def candidate(*parts, reason="STOP", **more):
    content = {"role": "model", "parts": list(parts) or [{"text": "A"}]}
    return {"candidates": [{"content": content, "finishReason": reason}], **more}


def used(given, made=1, total=None, **more):
    total = total or given + made
    return choice(usage={"prompt_tokens": given, "completion_tokens": made, "total_tokens": total, **more})


def chunks(reason, *, done=True, **more):
    chunk = {"choices": [{"index": 0, "delta": A, "finish_reason": reason}], **more}
    return f"data: {json.dumps(chunk)}\n\n" + "data: [DONE]\n\n" * done


def error(words="No.", **more):
    return {"error": {"message": words, **more}}


def cited(start, end):
    note = {"type": "url_citation", "url_citation": {"url": URL, "start_index": start, "end_index": end}}
    return choice(turn("assistant", "One. Two.", annotations=[note]))


def sound(data):
    return candidate({"inlineData": {"mimeType": "audio/wav", "data": b64encode(data).decode()}})


def spoken(transcript):
    return choice(A | {"audio": {"id": "a", "data": "MTI=", "expires_at": 0, "transcript": transcript}})


def schema_format(**more):
    return ask(
        response_format={"type": "json_schema", "json_schema": {"name": "s", "schema": OBJECT, **more}}
    )


Q, A, NOTE = turn("user", "Q"), turn("assistant", "A"), turn("system", "Be brief.")
URL, OBJECT, STRING = "https://example.com/a", {"type": "object"}, {"type": "string"}
ONE_STRING = {"type": "object", "properties": {"a": STRING}}
PNG = block("image", "image/png", b"\x89PNG\r\n\x1a\n0000")
JPEG, GIF = (PNG | {"source": PNG["source"] | {"media_type": f"image/{kind}"}} for kind in ("jpeg", "gif"))
LINKED = {"type": "image", "source": {"type": "url", "url": URL}}
CUSTOM = {"input": "Q", "tools": [{"type": "custom", "name": "f", "description": "Runs."}]}
THINKS, THINKING = {"type": "adaptive"}, {"type": "thinking", "thinking": "Hm.", "signature": "c2lnbmVk"}
WRAPPED = b64encode(b'["claude", "c2lnbmVk", "Hm."]').decode()
BILLING = "x-anthropic-billing-header: cc_version=2; cch=1;"
CITATION = [{"type": "web_search_result_location", "url": URL}]
CODE = {"type": "server_tool_use", "id": "s1", "name": "code_execution", "input": {"code": "1+1"}}
VALIDATED = contents(
    tools=[{"functionDeclarations": [{"name": "f"}]}],
    toolConfig={"functionCallingConfig": {"mode": "VALIDATED"}},
)
CALLS, BROKEN = choice(calling(), "tool_calls"), chunks(None, done=False)
REFUSED, FAILED = (
    choice(turn("assistant", None), "content_filter"),
    {"status": "failed", "output": [], **error()},
)
COUNTED = chunks("stop", usage={"prompt_tokens": 1, "completion_tokens": 1})
SEARCHED = candidate(usageMetadata={"promptTokenCount": 2, "toolUsePromptTokenCount": 3})
TOO_LONG = error(code="context_length_exceeded")
REPLY, STREAM, ERROR = ({"phase": phase} for phase in ("response", "stream", "error"))
CC, CM, MC, MM, CG = "chat:chat", "chat:messages", "messages:chat", "messages:messages", "chat:gemini"


def example(pair, source, within, beyond=None, options=None, **otherwise):
    """`beyond` is another output. `otherwise` is what else differs for it: the `source_`, the `pair_`, or options."""
    other = otherwise.pop("pair_", pair), otherwise.pop("source_", source), beyond or within
    return (pair, source, within, options or {}), (*other, (options or {}) | otherwise)


SIGNED_AND_CUT = [
    {
        "type": "content_block_start",
        "index": 0,
        "content_block": {"type": "thinking", "thinking": "Hm.", "signature": "c2ln"},
    }
]
NEXT_BLOCK = {"type": "content_block_start", "index": 1, "content_block": {"type": "text", "text": "A"}}
EXAMPLES = {
    "counted-before": example(
        CC, ask(seed=1), ask(), None, {"known_faults": ["lost.setting.seed"]}, known_faults=[]
    ),
    "note-in-place": example(
        CM, ask(Q, NOTE), ask(Q, turn("user", "[System] Be brief.")), shown(*texts("Q", "Be brief."))
    ),
    "instruction-trimmed": example(
        CC,
        ask(turn("system", "S "), turn("user", "Q ")),
        ask(turn("system", "S"), turn("user", "Q ")),
        ask(turn("system", "S "), Q),
    ),
    "text-split": example(
        CC, ask(turn("user", "a b\nc")), shown(*texts("a b", "c")), shown(*texts("a", "b\nc"))
    ),
    "prefill-trimmed": example(CM, ask(Q, turn("assistant", "A ")), ask(Q, A), pair_=CC),
    "blank-text": example(CM, ask(Q, turn("assistant", " ")), ask(Q), source_=ask(Q, A)),
    "refusal-as-text": example(
        CM,
        choice(turn("assistant", None, refusal="A")),
        message(reason="refusal"),
        message(THINKING | {"thinking": "A"}),
        REPLY,
    ),
    "refusal-labelled": example(
        CC,
        REFUSED,
        choice(turn("assistant", None, refusal="Content blocked.")),
        choice(turn("assistant", None, refusal="Call us.")),
        REPLY,
    ),
    "label": example(
        CM, ask(Q, NOTE), ask(Q, turn("user", "Note: Be brief.")), ask(Q, turn("user", "Never: Be brief."))
    ),
    "thoughts-unasked": example(
        "messages:gemini",
        message(THINKING, *texts("A")),
        candidate(),
        None,
        REPLY | {"request": contents()},
        request=contents(generationConfig={"thinkingConfig": {"includeThoughts": True}}),
    ),
    "document-as-text": example(
        MC,
        shown(block("document", "text/plain", b"Q")),
        ask(),
        source_=shown(block("document", "application/pdf", b"Q")),
    ),
    "url-inlined": example(MM, shown(LINKED), shown(PNG), shown(LINKED), source_=shown(PNG)),
    "media-moved": example(
        MM,
        answered([PNG]),
        ask(*answered([])["messages"], turn("user", [PNG])),
        ask(*answered([])["messages"], turn("assistant", [PNG])),
    ),
    "audio-rewrapped": example(
        "gemini:gemini", sound(b"12"), sound(b"RIFFdata....12"), sound(b"RIFFdata....13"), REPLY
    ),
    "text-as-transcript": example(CC, choice(), spoken("A"), spoken("B"), REPLY),
    "media-type-corrected": example(MM, shown(JPEG), shown(PNG), shown(GIF)),
    "results-first": example(
        CC, ask(calling(), Q, result("R"), A), ask(calling(), result("R"), A, Q), ask(A, Q), source_=ask(Q, A)
    ),
    "words-in-place": example(MM, shown(*texts("Q"), PNG), shown(*texts("Q", "Omitted")), source_=ask()),
    "turn-filled": example(CM, ask(A), ask(Q, A), ask(A, turn("assistant", "More"))),
    "billing-line-kept": example(
        MC, ask(system=texts(BILLING)), ask(turn("system", BILLING), Q), source_=ask(), pair_=CC
    ),
    "result-wrapped": example(
        CG,
        ask(result("R")),
        contents({"functionResponse": {"id": "c1", "response": {"output": "R"}}}),
        contents({"functionResponse": {"id": "c1", "response": {"output": "S"}}}),
    ),
    "error-as-text": example(
        MC,
        answered("R", is_error=True),
        ask(Q, calling(), result("Error: R")),
        ask(Q, calling(), result("R")),
    ),
    "tool-alias": example(
        CC, ask(tools=[tool("a.b")]), ask(tools=[tool("a_b")]), source_=ask(tools=[tool("A_b")])
    ),
    "argument-alias": example(
        CC,
        ask(Q, calling('{"$a": 1}'), tools=[tool("f", {"properties": {"$a": {}}})]),
        *(
            ask(Q, calling(given), tools=[tool("f", {"properties": {"a": {}}})])
            for given in ('{"a": 1}', '{"a": 2}')
        ),
    ),
    "custom-as-function": example("responses:chat", CUSTOM, with_a(STRING), with_a({"type": "number"})),
    "description-extended": example(
        "responses:chat",
        CUSTOM,
        ask(tools=[tool(description="Runs. Give text.")]),
        ask(tools=[tool(description="Give text.")]),
    ),
    "tools-narrowed": example(
        CC, ask(tools=[tool()], tool_choice="none"), ask(), source_=ask(tools=[tool()])
    ),
    "tool-supplied": example(
        "chat:converse",
        ask(Q, calling(), result("R")),
        {
            "messages": [
                turn("user", [{"text": "Q"}]),
                turn("assistant", [{"toolUse": {"toolUseId": "c1", "name": "f", "input": {}}}]),
                turn("user", [{"toolResult": {"toolUseId": "c1", "content": [{"text": "R"}]}}]),
            ],
            "toolConfig": {
                "tools": [{"toolSpec": {"name": "f", "inputSchema": {"json": {"type": "object"}}}}]
            },
        },
        source_=ask(Q),
    ),
    "moot": example(
        CC, ask(parallel_tool_calls=False), ask(), source_=ask(parallel_tool_calls=False, tools=[tool()])
    ),
    "strict-as-validated": example(
        CG, ask(tools=[tool(strict=True)]), VALIDATED, source_=ask(tools=[tool()])
    ),
    "strict-where-possible": example(
        "chat:responses", ask(tools=[tool(strict=True)]), flat(), source_=ask(tools=[tool()])
    ),
    "strict-by-default": example(
        "chat:responses", with_a(STRING), flat(ONE_STRING), source_=with_a(STRING, required=["a"])
    ),
    "call-id-passed-on": example(
        CC,
        CALLS,
        CALLS,
        None,
        REPLY | {"request": ask(Q, calling(), result("R"))},
        pair_=MC,
        source_=message({"type": "tool_use", "id": "c1", "name": "f", "input": {}}),
    ),
    "arguments-repaired": example(
        CC, ask(calling('{"a": 1')), ask(calling('{"a": 1}')), ask(calling('{"a": 2}'))
    ),
    "objects-closed": example(
        CC,
        with_a(STRING),
        with_a(STRING, strict=True, additionalProperties=False),
        with_a(STRING, additionalProperties=False),
    ),
    "schema-layout": example(
        CC, with_a({"items": STRING}), with_a({"items": STRING, "type": "array"}), source_=with_a({})
    ),
    "idle-keyword": example(
        CC,
        with_a({"enum": ["x"]}),
        with_a({"enum": ["x"], **STRING}),
        with_a({"enum": ["x"], "type": "integer"}),
    ),
    "constraint-in-words": example(
        CC, with_a({"maximum": 3}), with_a({"description": "At most 3"}), source_=with_a({})
    ),
    "union-in-words": example(
        CC,
        ask(tools=[tool("f", {"anyOf": [{"required": ["a"]}, {"required": ["b"]}]})]),
        ask(tools=[tool("f", OBJECT, description="Give a or b.")]),
        source_=ask(tools=[tool("f", OBJECT)]),
    ),
    "no-arguments": example(CC, ask(tools=[tool()]), ask(tools=[tool("f", OBJECT)]), with_a(STRING)),
    "schema-enforced": example(
        CM,
        schema_format(),
        ask(output_config={"format": {"type": "json_schema", "schema": OBJECT}}),
        schema_format(strict=True),
        pair_=CC,
    ),
    "limit-supplied": example(CM, ask(), ask(max_tokens=1024), ask(max_tokens=1023)),
    "stream-in-url": example(CG, ask(stream=True), contents(), ask(), pair_=CM),
    "logprobs-implied": example(CC, ask(logprobs=True, top_logprobs=2), ask(top_logprobs=2), ask()),
    "tier-by-default": example(CG, ask(service_tier="default"), contents(), source_=ask(service_tier="flex")),
    "store-unset": example("responses:chat", {"input": "Q"}, ask(), source_={"input": "Q", "store": True}),
    "effort-for-budget": example(
        CM,
        ask(reasoning_effort="low"),
        ask(thinking={"type": "enabled", "budget_tokens": 1024}),
        source_=ask(),
    ),
    "switch-implied": example(MC, ask(thinking=THINKS), ask(reasoning_effort="low"), ask()),
    "reasoning-by-default": example(
        MM, ask(thinking={"type": "disabled"}), ask(), source_=ask(thinking=THINKS)
    ),
    "placeholder-signature": example(
        CG,
        ask(A),
        contents({"text": "A", "thoughtSignature": "skip_thought_signature_validator"}, role="model"),
        contents({"text": "A", "thoughtSignature": "c2ln"}, role="model"),
    ),
    "signature-carrier": example(
        MC, message(THINKING), choice(A | {"carried": "m:c2lnbmVk"}), choice(), REPLY
    ),
    "judged-by-round-trip": example(
        MC, message(THINKING), choice(), None, REPLY | {"round_trip": True}, round_trip=False
    ),
    "foreign-reasoning": example(
        MM, ask(turn("assistant", [THINKING])), ask(A), None, {"round_trip": True}, round_trip=False
    ),
    "relayed-reasoning": example(
        MM,
        ask(turn("assistant", [THINKING | {"signature": WRAPPED}, *texts("A")])),
        ask(A),
        source_=ask(turn("assistant", [THINKING, *texts("A")])),
    ),
    "reasoning-unwrapped": example(
        CM,
        ask(A | {"reasoning_details": [{"type": "reasoning.encrypted", "data": WRAPPED}]}),
        ask(turn("assistant", [THINKING, *texts("A")])),
        ask(turn("assistant", [THINKING | {"thinking": "Aha."}, *texts("A")])),
    ),
    "citation-widened": example(
        CM,
        cited(0, 4),
        message(texts("One. Two.")[0] | {"citations": CITATION}),
        message(*texts("One. "), texts("Two.")[0] | {"citations": CITATION}),
        REPLY,
    ),
    "hosted-equivalent": example(
        "messages:gemini", message(CODE), candidate({"executableCode": {"code": "1+1"}}), candidate(), REPLY
    ),
    "calls-awaited": example(CC, choice(calling()), CALLS, choice(calling(), "length"), REPLY),
    "filter-recognised": example(
        MC, message(reason="sensitive"), choice(reason="content_filter"), choice(), REPLY
    ),
    "refusal-cut-short": example(
        CM,
        choice(turn("assistant", None, refusal="A"), "length"),
        message() | {"stop_reason": "refusal"},
        message(),
        REPLY,
    ),
    "paused-at-limit": example(
        "gemini:messages",
        {"candidates": [{"finishReason": "CONTINUATION"}]},
        message(reason="max_tokens"),
        message(),
        REPLY,
    ),
    "stop-unstated": example(CC, chunks(None), chunks("stop"), None, STREAM, source_=BROKEN),
    "failure-signalled": example(
        CC, BROKEN, f"{BROKEN}data: {json.dumps(error())}\n\n", chunks("stop"), STREAM
    ),
    "part-unfinished": example(
        MC, SIGNED_AND_CUT, [error()], None, STREAM, source_=[*SIGNED_AND_CUT, NEXT_BLOCK]
    ),
    "failure-as-error": example(
        "responses:chat", FAILED, error(), None, REPLY | {"output_status": 502}, source_=choice(), pair_=CC
    ),
    "model-owed": example(CM, choice(model="a"), message(model="b"), message(model="host/a-1"), REPLY),
    "stop-sequence-owed": example(
        CM,
        choice(),
        message(reason="stop_sequence", stop_sequence="END"),
        choice(),
        REPLY,
        source_=message(reason="stop_sequence", stop_sequence="END"),
        pair_=MC,
    ),
    "status-class": example(
        CM, error(), error(), None, ERROR | {"status": 503, "output_status": 529}, output_status=400
    ),
    "message-supplied": example(CM, "Bad gateway", error(), error(" "), ERROR),
    "refusal-explained": example(
        "interactions:chat", FAILED | error(code="safety"), REFUSED, None, REPLY, source_=FAILED
    ),
    "code-supplied": example(CC, error(), error(code="a"), None, ERROR, source_=error(code="b")),
    "overflow-recognised": example(
        CC,
        error("Too big."),
        error("Too big.", code="context_length_exceeded"),
        None,
        ERROR | {"status": 400},
        status=401,
    ),
    "overflow-unread": example(CG, TOO_LONG, error(), None, ERROR, pair_=CM),
    "usage-flag": example(
        CC,
        COUNTED,
        chunks("stop"),
        None,
        STREAM | {"request": ask(stream=True)},
        request=ask(stream=True, stream_options={"include_usage": True}),
    ),
    "tool-tokens-as-input": example("gemini:chat", SEARCHED, used(5), used(4), REPLY),
    "total-apportioned": example(CC, used(1, total=5), used(4), used(3), REPLY),
    "total-summed": example(CC, used(1, total=5), used(1), used(1, total=4), REPLY),
    "recent-share": example(
        CM, used(1, completion_tokens_details={"reasoning_tokens": 1}), message(), used(1), REPLY, pair_=CC
    ),
    "lifetime-owed": example(
        "messages:converse",
        message(usage={"cache_creation_input_tokens": 9, "cache_creation": {"ephemeral_1h_input_tokens": 9}}),
        {"stopReason": "end_turn"},
        choice(),
        REPLY,
        pair_=MC,
    ),
    "cache-counted-apart": example(
        CM,
        choice(usage={"prompt_tokens": 5, "prompt_tokens_details": {"cached_tokens": 50}}),
        message(usage={"input_tokens": 5, "cache_read_input_tokens": 50}),
        message(usage={"input_tokens": 6, "cache_read_input_tokens": 50}),
        REPLY,
    ),
    "name-owed": example(
        "messages:messages",
        shown(block("document", "application/pdf", b"%PDF") | {"title": "a.pdf"}, *texts("Read a.pdf.")),
        shown(block("document", "application/pdf", b"%PDF"), *texts("Read a.pdf.")),
        source_=shown(
            block("document", "application/pdf", b"%PDF") | {"title": "b.pdf"}, *texts("Read a.pdf.")
        ),
    ),
    "pages-owed": example(
        "gemini:messages",
        candidate(),
        message({"type": "web_search_tool_result", "content": [{"url": "https://example.com"}]}),
        message({"type": "web_search_tool_result", "content": []}),
        REPLY,
    ),
    "quota-owed": example(
        "chat:responses",
        error(code="insufficient_quota"),
        error(code="rate_limit_exceeded"),
        error(code="rate_limit_exceeded"),
        {"phase": "error"},
        source_=error(code="slow_down"),
    ),
    "hidden-by-default": example(
        MC,
        ask(thinking=THINKS | {"display": "omitted"}),
        ask(),
        ask(),
        source_=ask(thinking=THINKS | {"display": "summarized"}),
    ),
    "own-extras": example(
        MC,
        message(),
        used(1, prompt_tokens_details={"audio_tokens": 1}),
        None,
        REPLY,
        source_=choice(),
        pair_=CC,
    ),
}


def answers(monkeypatch, name, pair, payload, output, options):
    """What the entry's bound says of each difference that is put to it, with every difference declared."""
    source, target = pair.split(":")
    route = {"source": source, "target": target, "phase": "request", "check_output": False, **options}
    declared = [{"path": finding.path} for finding in compare(payload, output, **route).findings]
    entry, given = ADAPTATIONS[name], []

    def bound(diff, found):
        given.append(bool(entry.bound(diff, found)))
        return given[-1]

    monkeypatch.setitem(ADAPTATIONS, name, entry._replace(bound=bound))
    compare(payload, output, diagnostics=declared, **route)
    return given


@pytest.mark.parametrize("name", ADAPTATIONS)
def test_each_adaptation_is_reached(monkeypatch, name):
    assert True in answers(monkeypatch, name, *EXAMPLES[name][0])


@pytest.mark.parametrize("name", ADAPTATIONS)
def test_each_bound_can_fail(monkeypatch, name):
    assert False in answers(monkeypatch, name, *EXAMPLES[name][1])


def test_each_recording_that_is_cited_exists(traffic_dir):
    cited = {
        found for entry in ADAPTATIONS.values() for found in re.findall(r"`([0-9a-f]{12})`", entry.evidence)
    }
    lines = (
        line
        for path in traffic_dir.glob("*.jsonl.gz")
        for line in gzip.decompress(path.read_bytes()).splitlines()
    )
    assert cited
    assert cited <= {json.loads(line)["id"] for line in lines}


def test_json_that_a_client_cut_into_two_texts_may_be_parsed_as_one():
    def findings(value):
        parts = [
            {"functionCall": {"id": "c1", "name": "f"}},
            {"functionResponse": {"id": "c1", "name": "f", "response": value}},
        ]
        output = {
            "contents": [
                *contents()["contents"],
                {"role": "model", "parts": parts[:1]},
                {"role": "user", "parts": parts[1:]},
            ]
        }
        source = answered(texts('["snow", ', "-3]"))
        return compare(
            source, output, source="messages", target="gemini", phase="request", check_output=False
        )

    assert findings({"result": ["snow", -3]}).holds
    assert not findings({"result": ["snow", 3]}).holds


def test_a_gemini_reply_keeps_its_finish_message():
    reply = candidate()
    reply["candidates"][0]["finishMessage"] = "Done."
    assert compare(reply, reply, source="gemini", target="gemini", **REPLY, check_output=False).findings == []


@pytest.mark.parametrize(("first", "excused"), [("{", True), ("{}", False)])
def test_a_cut_stream_may_lose_an_earlier_call_only_if_that_is_half_made(first, excused):
    calls = [
        {"index": index, "id": f"c{index}", "function": {"name": "f", "arguments": arguments}}
        for index, arguments in enumerate([first, ""])
    ]
    cut = f"data: {json.dumps({'choices': [{'index': 0, 'delta': {'tool_calls': calls}}]})}\n\n"
    failed = f"data: {json.dumps(error())}\n\n"
    assert compare(cut, failed, source="chat", target="chat", **STREAM, check_output=False).holds == excused


@pytest.mark.parametrize(
    ("named", "holds"),
    [("a-1", True), ("us.a-1-20260101", True), ("alias", True), ("b", False), ("ali", False), (None, False)],
)
def test_a_reply_names_the_model_that_answered_or_was_asked_for(judged, named, holds):
    options = {"phase": "response", "about": ["identity"], "request": ask(model="alias")}
    assert (judged(CM, choice(model="a-1"), message(model=named), **options)[0] == "faithful") == holds


@pytest.mark.parametrize(("required", "holds"), [("a", True), ("b", False)])
def test_the_function_for_a_custom_tool_requires_no_argument_that_it_lacks(judged, required, holds):
    output = ask(tools=[tool("f", ONE_STRING | {"required": [required]}, description="Runs.")], store=True)
    assert (judged("responses:chat", CUSTOM, output)[0] == "faithful") == holds


def test_a_reply_that_awaits_tools_and_calls_none_may_complete(judged):
    source = {"choices": [{"message": {"role": "assistant", "content": "Hi"}, "finish_reason": "tool_calls"}]}
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]}
    assert (
        judged("chat:responses", source, {"status": "completed", "output": [said]}, "response")[0]
        == "faithful"
    )
