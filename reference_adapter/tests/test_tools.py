"""Aliases, the request's state, and tools that only some formats have."""

import json
import re

import pytest

from wirerelay import Options, RequestState, convert_request, convert_response, open_stream

CLAUDE = "claude-sonnet-4-5"
OBJECT = {"type": "object", "properties": {}}
FUNCTIONS = [{"type": "function", "name": "find", "parameters": OBJECT, "strict": False}]
AGENT = {
    "model": CLAUDE,
    "input": "Go.",
    "max_output_tokens": 99,
    "tools": [
        {"type": "custom", "name": "patch"},
        {"type": "namespace", "name": "crm", "description": "Customers.", "tools": FUNCTIONS},
    ],
}
# As version 1 wrote it. Hosts store these, so it must stay readable.
STORED_STATE = (
    b'{"steps":[{"client":"responses","provider":"messages","model":"claude-sonnet-4-5","turns":1,"tools":'
    b'{"patch":{"name":"patch","custom":true},"crm__find":{"name":"find","namespace":"crm"}}}],"version":1}'
)
SEARCH = {"model": CLAUDE, "input": "News?", "max_output_tokens": 99, "tools": [{"type": "web_search"}]}


def calling(*calls):
    """Claude's reply with these calls, each a name and its input."""
    uses = [
        {"type": "tool_use", "id": f"toolu_{name}", "name": name, "input": given} for name, given in calls
    ]
    return {"id": "msg_1", "model": CLAUDE, "content": uses, "stop_reason": "tool_use"}


def gemini_with(names):
    declared = [{"name": name} for name in names]
    payload = {"contents": [{"parts": [{"text": "Go."}]}], "tools": [{"functionDeclarations": declared}]}
    return convert_request(payload, converter="gemini-messages", model=CLAUDE)


def names_in(request):
    return [tool["name"] for tool in request.json["tools"]]


def test_forbidden_names_get_distinct_legal_aliases_and_come_back():
    names = ["files.read", "files:read", "files_read", "x" * 200 + "a", "x" * 200 + "b", "天気"]
    request = gemini_with(names)
    aliases = names_in(request)
    assert len(set(aliases)) == 6
    assert all(re.fullmatch(r"[a-zA-Z0-9_-]{1,128}", alias) for alias in aliases)
    assert aliases[2] == "files_read"
    assert names_in(gemini_with(names[::-1])) == aliases[::-1]
    reply = convert_response(calling(*((alias, {}) for alias in aliases)), request=request)
    assert [part["functionCall"]["name"] for part in reply.json["candidates"][0]["content"]["parts"]] == names


def test_an_alias_avoids_a_tool_that_already_has_that_name():
    (alias,) = names_in(gemini_with(["files.read"]))
    first, second = names_in(gemini_with(["files.read", alias]))
    assert first != second == alias


def test_forbidden_call_ids_stay_distinct_and_paired():
    ids = ["a.1", "a:1", "a_1"]
    calls = [{"id": id, "type": "function", "function": {"name": "f", "arguments": "{}"}} for id in ids]
    turns = [{"role": "user", "content": "Go."}, {"role": "assistant", "tool_calls": calls}]
    turns += [{"role": "tool", "tool_call_id": id, "content": id} for id in reversed(ids)]
    sent = convert_request({"model": CLAUDE, "messages": turns}, converter="chat-messages").json["messages"]
    aliases = [use["id"] for use in sent[1]["content"]]
    assert all(re.fullmatch(r"[a-zA-Z0-9_-]+", alias) for alias in aliases)
    assert [
        {result["tool_use_id"]: result["content"] for result in sent[2]["content"]}[a] for a in aliases
    ] == ids


@pytest.mark.parametrize("stored", [False, True])
def test_custom_and_namespace_tools_go_as_functions_and_return_in_their_own_shape(stored):
    request = convert_request(AGENT, converter="responses-messages")
    assert names_in(request) == ["patch", "crm__find"]
    assert request.json["tools"][0]["input_schema"]["required"] == ["input"]
    state = RequestState.from_json(STORED_STATE) if stored else request
    reply = convert_response(calling(("patch", {"input": '+ "a"\n'}), ("crm__find", {})), request=state)
    custom, function = reply.json["output"]
    assert (custom["type"], custom["name"], custom["input"]) == ("custom_tool_call", "patch", '+ "a"\n')
    assert (function["type"], function["namespace"], function["name"]) == ("function_call", "crm", "find")


def test_a_custom_tools_input_is_unwrapped_as_it_streams(sample, relay_stream, events_of):
    sse = sample("messages", "stream").replace(b"weather", b"patch").replace(b"city", b"input")
    events = events_of(relay_stream(sse, request=RequestState.from_json(STORED_STATE))[0])
    deltas = [event["delta"] for event in events if event["type"] == "response.custom_tool_call_input.delta"]
    assert deltas == ["Köln", "Rome"]
    assert [item["input"] for item in events[-1]["response"]["output"][2:]] == ["Köln", "Rome"]


def test_custom_and_namespace_tools_survive_a_detour(target):
    request = convert_request(AGENT, source="responses", target="messages", via=[target])
    patch, find = names_in(request)
    custom, function = convert_response(calling((patch, {"input": "+"}), (find, {})), request=request).json[
        "output"
    ]
    assert (custom["type"], custom["input"], function["namespace"]) == ("custom_tool_call", "+", "crm")


def test_the_state_survives_storage_and_holds_no_prompt():
    state = convert_request(AGENT, converter="responses-gemini-messages").state
    assert (
        RequestState.from_json(state.to_json()) == RequestState.from_json(state.to_json().decode()) == state
    )
    assert b"Go." not in state.to_json()


def test_web_search_is_asked_for_in_each_formats_way(target, model):
    expected = {
        "chat": None,
        "responses": [{"type": "web_search"}],
        "messages": [{"type": "web_search_20250305", "name": "web_search"}],
        "gemini": [{"googleSearch": {}}],
        "interactions": [{"type": "google_search"}],
    }
    result = convert_request(SEARCH, source="responses", target=target, model=model)
    assert result.json.get("tools") == expected[target]
    assert [found.code for found in result.diagnostics] == ["hosted_web_search_omitted"] * (target == "chat")


def test_a_function_named_like_claudes_search_gets_an_alias():
    tools = [FUNCTIONS[0] | {"name": "web_search"}, {"type": "web_search"}]
    result = convert_request(SEARCH | {"tools": tools}, converter="responses-messages")
    own, hosted = result.json["tools"]
    assert (own["name"][:11], hosted["name"], len(result.diagnostics)) == ("web_search_", "web_search", 0)


def test_the_host_sets_claudes_search_version():
    options = Options(claude_web_search="web_search_20260209")
    sent = convert_request(SEARCH, converter="responses-messages", options=options).json
    assert sent["tools"][0]["type"] == "web_search_20260209"


def test_the_host_encodes_the_search_for_its_upstream():
    search = {"type": "web_search", "filters": {"allowed_domains": ["example.com"]}}
    options = Options(encode_web_search=lambda asked: {"plugins": [asked], "tools": [{"type": "browser"}]})
    payload = {**SEARCH, "tools": [search, *FUNCTIONS]}
    result = convert_request(payload, converter="responses-chat", model="house-model", options=options)
    assert result.json["plugins"] == [{"allowed_domains": ["example.com"]}]
    assert [tool["type"] for tool in result.json["tools"]] == ["function", "browser"]
    assert result.diagnostics == []


def test_the_host_may_say_that_its_upstream_cannot_search():
    result = convert_request(
        SEARCH, converter="responses-messages", options=Options(encode_web_search=lambda _: None)
    )
    assert "tools" not in result.json
    assert [(found.code, found.path) for found in result.diagnostics] == [
        ("hosted_web_search_omitted", "$.tools[0]")
    ]


@pytest.mark.parametrize("streamed", [False, True])
def test_citations_count_bytes_for_gemini_and_characters_for_openai(streamed, relay_stream, events_of):
    grounding = {
        "groundingChunks": [{"web": {"uri": "https://example.com/", "title": "Example"}}],
        "groundingSupports": [{"segment": {"startIndex": 11, "endIndex": 17}, "groundingChunkIndices": [0]}],
    }
    content = {"role": "model", "parts": [{"text": "Köln 🌞 glüht."}]}
    reply = {"candidates": [{"content": content, "finishReason": "STOP", "groundingMetadata": grounding}]}
    if streamed:
        sse = relay_stream(json.dumps([reply]).encode(), converter="gemini-responses")[0]
        response = events_of(sse)[-1]["response"]
        back = events_of(relay_stream(sse, converter="responses-gemini")[0])[-1]
    else:
        response = convert_response(reply, converter="gemini-responses").json
        back = convert_response(response, converter="responses-gemini").json
    (cited,) = response["output"][-1]["content"][0]["annotations"]
    assert (cited["url"], cited["start_index"], cited["end_index"]) == ("https://example.com/", 7, 12)
    segment = back["candidates"][0]["groundingMetadata"]["groundingSupports"][0]["segment"]
    assert (segment["startIndex"], segment["endIndex"]) == (11, 17)


def test_another_hosted_tool_is_reported():
    payload = {**SEARCH, "tools": [{"type": "file_search", "vector_store_ids": ["vs_1"]}]}
    (found,) = convert_request(payload, converter="responses-messages").diagnostics
    assert (found.code, found.path, found.severity) == ("hosted_tool_omitted", "$.tools[0]", "error")


def test_geminis_citations_are_sent_before_a_failure(events_of):
    cited = {"url": "https://example.com/", "title": "Example", "start_index": 0, "end_index": 2}
    delta = {"content": "Hi", "annotations": [{"type": "url_citation", "url_citation": cited}]}
    stream = open_stream(converter="chat-gemini")
    stream.feed_event({"choices": [{"index": 0, "delta": delta}]})
    grounded, failure = events_of(stream.fail())
    assert grounded["candidates"][0]["groundingMetadata"]["groundingChunks"][0]["web"]["uri"] == cited["url"]
    assert failure["error"]["code"] >= 500
