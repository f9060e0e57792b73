"""What accompanies an answer or a setting is compared too, and is owed where the target has a place for it."""

import pytest
from internals import compare

URL, Q, QUESTION = "https://example.com/a", {"role": "user", "content": "Q"}, [{"parts": [{"text": "Q"}]}]
PNG = {"mimeType": "image/png", "data": "iVBORw0KGgo="}


def choice(text="One.", logprobs=None, **message):
    message = {"role": "assistant", "content": text, **message}
    return {"choices": [{"index": 0, "message": message, "finish_reason": "stop", "logprobs": logprobs}]}


def candidate(*parts, **more):
    content = {"role": "model", "parts": [*parts, {"text": "One."}]}
    return {"candidates": [{"content": content, "finishReason": "STOP", **more}]}


def message(*blocks, **more):
    return {"content": [*blocks, {"type": "text", "text": "One."}], "stop_reason": "end_turn", **more}


def cited(title):
    note = {"url": URL, "title": title, "start_index": 0, "end_index": 4}
    return choice(annotations=[{"type": "url_citation", "url_citation": note}])


def grounded(chunk, quoted="One."):
    support = {"segment": {"endIndex": 4, "text": quoted}, "groundingChunkIndices": [0]}
    return candidate(groundingMetadata={"groundingChunks": [chunk], "groundingSupports": [support]})


@pytest.mark.parametrize(
    ("before", "after", "quoted", "found"),
    [
        ("Oslo", "Oslo", "One.", ()),
        (None, "example.com", "One.", ()),
        (None, "Untitled", "One.", ()),
        ("Oslo", None, "One.", ("changed.citation.title",)),
        (None, "Oslo", "One.", ("invented.citation.title",)),
        ("Oslo", "Oslo", "Two.", ("changed.citation.span",)),
    ],
)
def test_a_citation_keeps_its_title_and_quotes_what_it_marks(judged, before, after, quoted, found):
    output = grounded({"web": {"uri": URL, "title": after}}, quoted)
    assert judged("chat:gemini", cited(before), output, "response")[1:] == found


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, "faithful"),
        ({"pageNumber": None}, "silent"),
        ({"pageNumber": 4}, "silent"),
        ({"text": None}, "silent"),
    ],
)
def test_a_cited_document_keeps_its_page_and_words_where_they_have_a_place(judged, changes, verdict):
    page = {"type": "page_location", "document_title": "a.pdf", "cited_text": "1", "start_page_number": 3}
    said = {"content": [{"type": "text", "text": "One.", "citations": [page]}], "stop_reason": "end_turn"}
    output = grounded({"retrievedContext": {"title": "a.pdf", "text": "1", "pageNumber": 3} | changes})
    assert judged("messages:gemini", said, output, "response")[0] == verdict


@pytest.mark.parametrize(("other", "found"), [("Two", ()), ("Three", ("changed.logprobs.alternatives",))])
def test_log_probabilities_keep_their_alternatives(judged, other, found):
    token = {"token": "One.", "logprob": -0.5, "top_logprobs": [{"token": "Two", "logprob": -1.0}]}
    result = {
        "chosenCandidates": [{"token": "One.", "logProbability": -0.5}],
        "topCandidates": [{"candidates": [{"token": other, "logProbability": -1.0}]}],
    }
    said, output = choice(logprobs={"content": [token]}), candidate(logprobsResult=result)
    assert judged("chat:gemini", said, output, "response")[1:] == found


@pytest.mark.parametrize(("named", "found"), [("s1", ()), ("s2", ("changed.hosted.step.pairing",))])
def test_what_code_printed_names_that_code(judged, named, found):
    said = candidate({"executableCode": {"code": "1"}}, {"codeExecutionResult": {"output": "2"}})
    code = {"type": "server_tool_use", "id": "s1", "name": "code_execution", "input": {"code": "1"}}
    result = {"type": "code_execution_tool_result", "tool_use_id": named, "content": {"stdout": "2"}}
    assert judged("gemini:messages", said, message(code, result), "response")[1:] == found


@pytest.mark.parametrize(("ttl", "verdict"), [("1h", "faithful"), ("5m", "silent")])
def test_a_write_for_an_hour_stays_one(judged, ttl, verdict):
    said = message(
        usage={"cache_creation_input_tokens": 9, "cache_creation": {"ephemeral_1h_input_tokens": 9}}
    )
    usage = {"cacheWriteInputTokens": 9, "totalTokens": 9, "cacheDetails": [{"ttl": ttl, "inputTokens": 9}]}
    output = {
        "output": {"message": {"content": [{"text": "One."}]}},
        "stopReason": "end_turn",
        "usage": usage,
    }
    assert judged("messages:converse", said, output, "response")[0] == verdict


@pytest.mark.parametrize(
    ("kind", "found"), [("server_error", ()), ("invalid_request_error", ("changed.error.status.retry",))]
)
def test_an_error_in_a_stream_still_says_whether_to_try_again(judged, kind, found):
    said = [{"type": "error", "error": {"type": "overloaded_error", "message": "Busy."}}]
    assert (
        judged("messages:chat", said, [{"error": {"type": kind, "message": "Busy."}}], "stream")[1:] == found
    )


@pytest.mark.parametrize(("model", "verdict"), [("us.nova", "faithful"), ("unknown", "silent")])
def test_a_reply_without_a_model_gets_the_one_that_was_asked_for(judged, model, verdict):
    said = {"output": {"message": {"content": [{"text": "One."}]}}, "stopReason": "end_turn"}
    options = {"request": {"model": "nova", "messages": [Q]}, "about": ["identity"]}
    assert judged("converse:chat", said, choice() | {"model": model}, "response", **options)[0] == verdict


def test_inline_data_keeps_its_type(judged):
    said = {
        "messages": [
            {
                "role": "user",
                "content": [
                    {"type": "image_url", "image_url": {"url": "data:image/png;base64,iVBORw0KGgo="}}
                ],
            }
        ]
    }
    output = {"contents": [{"parts": [{"inlineData": {"data": PNG["data"]}}]}]}
    assert judged("chat:gemini", said, output) == ("silent", "changed.media.type")


def test_the_system_prompt_stays_before_the_conversation(judged):
    brief = {"role": "system", "content": "Be brief."}
    assert judged("chat:chat", {"messages": [brief, Q]}, {"messages": [Q, brief]}) == (
        "silent",
        "changed.instruction.order",
    )


SEARCH = {"type": "web_search"}
PLACE = {"user_location": {"type": "approximate", "approximate": {"city": "Oslo"}}}
MARKED = {"role": "user", "content": [{"type": "text", "text": "Q", "cache_control": {"type": "ephemeral"}}]}
SAFETY = [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "BLOCK_NONE"}]
CHAT, RESPONSES = {"messages": [Q]}, {"input": [Q], "store": False}
GEMINI, INTERACTIONS = {"contents": QUESTION}, {"input": "Q", "store": False}


@pytest.mark.parametrize(
    ("pair", "said", "output", "verdict"),
    [
        ("chat:responses", CHAT | {"metadata": {"team": "a"}}, RESPONSES, "avoidable"),
        ("chat:responses", CHAT | {"metadata": {"team": 1}}, RESPONSES, "declared"),
        ("responses:chat", RESPONSES | {"metadata": {"team": "a"}}, CHAT, "declared"),
        ("chat:responses", CHAT | {"verbosity": "low"}, RESPONSES | {"model": "gpt-5.4"}, "avoidable"),
        ("chat:responses", CHAT | {"verbosity": "low"}, RESPONSES | {"model": "gpt-4.1"}, "declared"),
        (
            "chat:responses",
            CHAT | {"web_search_options": PLACE},
            RESPONSES | {"tools": [SEARCH]},
            "avoidable",
        ),
        ("chat:messages", {"messages": [MARKED]}, CHAT, "avoidable"),
        ("chat:messages", {"messages": [MARKED] * 5}, {"messages": [Q] * 5}, "declared"),
        ("gemini:interactions", GEMINI | {"safetySettings": SAFETY}, INTERACTIONS, "avoidable"),
        ("gemini:interactions", GEMINI | {"tools": [{"urlContext": {}}]}, INTERACTIONS, "avoidable"),
        ("gemini:chat", GEMINI | {"tools": [{"urlContext": {}}]}, CHAT, "declared"),
        ("gemini:chat", GEMINI | {"generationConfig": {"topP": 1.5}}, CHAT, "declared"),
    ],
)
def test_a_declared_loss_of_a_setting_is_avoidable_where_the_provider_takes_it(pair, said, output, verdict):
    assert verdict_if_declared(pair, "request", said, output) == verdict


@pytest.mark.parametrize(
    ("pair", "said", "output", "verdict"),
    [
        ("gemini:messages", candidate(groundingMetadata={"webSearchQueries": ["a"]}), message(), "avoidable"),
        (
            "chat:gemini",
            choice(logprobs={"content": [{"token": "One.", "logprob": -1}]}),
            candidate(),
            "avoidable",
        ),
        (
            "chat:messages",
            choice(logprobs={"content": [{"token": "One.", "logprob": -1}]}),
            message(),
            "declared",
        ),
        (
            "chat:gemini",
            choice(images=[{"type": "image_url", "image_url": {"url": "data:image/png;base64,AA=="}}]),
            candidate(),
            "avoidable",
        ),
        ("gemini:messages", candidate({"inlineData": PNG}), message(), "declared"),
    ],
)
def test_a_declared_loss_from_a_reply_is_avoidable_where_the_client_has_a_field(pair, said, output, verdict):
    assert verdict_if_declared(pair, "response", said, output) == verdict


def verdict_if_declared(pair, phase, said, output):
    source, target = pair.split(":")
    about = ["metadata", "cache", "hosted"]
    route = {"source": source, "target": target, "phase": phase, "check_output": False, "about": about}
    declared = [{"path": finding.path} for finding in compare(said, output, **route).findings]
    return compare(said, output, diagnostics=declared, **route).verdict


def test_one_user_may_be_named_in_both_of_openais_fields(judged):
    request = CHAT | {"user": "u1", "safety_identifier": "u1"}
    assert judged("chat:chat", request, request, about=["metadata"]) == ("faithful",)
    said = [{"path": "$.user"}]
    assert judged("chat:gemini", request, GEMINI, about=["metadata"], diagnostics=said)[0] == "declared"


@pytest.mark.parametrize(
    ("kept", "verdict"),
    [({"format": "date"}, "declared"), ({}, "avoidable")],
)
def test_one_property_that_strict_mode_refuses_excuses_no_other(kept, verdict):
    def schema(day, count):
        properties = {"day": {"type": "string", **day}, "count": {"type": "integer", **count}}
        return {"type": "object", "properties": properties, "additionalProperties": False}

    form = {"name": "s", "strict": True, "schema": schema({"format": "date"}, {"minimum": 1})}
    said = CHAT | {"response_format": {"type": "json_schema", "json_schema": form}}
    output = CHAT | {"output_config": {"format": {"type": "json_schema", "schema": schema(kept, {})}}}
    assert verdict_if_declared("chat:messages", "request", said, output) == verdict


def test_a_hosted_tool_that_the_choice_forbids_is_not_offered_freely(judged):
    said = RESPONSES | {"tools": [SEARCH], "tool_choice": "none"}
    output = GEMINI | {"toolConfig": {"functionCallingConfig": {"mode": "NONE"}}}
    searching = output | {"tools": [{"googleSearch": {}}]}
    assert judged("responses:gemini", said, searching) == ("silent", "changed.hosted.search.choice")
    assert verdict_if_declared("responses:gemini", "request", said, output) == "declared"


def test_an_answer_does_not_become_a_prefill_when_the_last_turn_is_lost(judged):
    heard = {
        "role": "user",
        "content": [{"type": "input_audio", "input_audio": {"data": "AA==", "format": "wav"}}],
    }
    turns, said = [Q, {"role": "assistant", "content": "A"}], [{"path": "$.messages[2]"}]
    found = judged("chat:messages", {"messages": [*turns, heard]}, {"messages": turns}, diagnostics=said)
    assert found == ("avoidable", "lost.media", "changed.text.prefill")
