"""Requests that fit a format, and that its provider refuses all the same."""

import base64

import pytest

import wirerelay

ASK = {"role": "user", "content": "Go."}
CLAUDE = "us.anthropic.claude-haiku-4-5-20251001-v1:0"
IMAGE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "iVBORw0KGgoA"}}
CALL = {"role": "assistant", "content": [{"type": "tool_use", "id": "a1", "name": "f", "input": {}}]}


def convert(target, model, *, source="messages", **body):
    body = {"max_tokens": 99, "messages": [ASK]} | body
    result = wirerelay.convert_request(body, source=source, target=target, model=model)
    return result.json, [found.code for found in result.diagnostics]


def schema_for(model, schema):
    body, codes = convert("chat", model, tools=[{"name": "f", "input_schema": {"type": "object"} | schema}])
    return body["tools"][0]["function"]["parameters"], codes


@pytest.mark.parametrize(
    ("model", "pattern", "is_kept"),
    [
        ("gpt-5.2", r"^[^\p{Cc}]+$", False),
        ("gpt-5.2", r"^C:\\path$", True),
        ("gpt-oss-20b", r"^\p{L}+$", True),
    ],
)
def test_openai_gets_no_unicode_property_in_a_pattern(model, pattern, is_kept):
    schema, codes = schema_for(model, {"properties": {"a": {"type": "string", "pattern": pattern}}})
    assert ("pattern" in schema["properties"]["a"], codes) == (is_kept, [] if is_kept else ["schema_changed"])


@pytest.mark.parametrize(
    ("written", "sent", "codes"),
    [
        (
            {"properties": {"a": {"required": True}, "b": {"required": False}}},
            {"properties": {"a": {}, "b": {}}, "required": ["a"]},
            ["schema_changed"],
        ),
        (
            {"minimum": 0.5, "exclusiveMinimum": True, "maximum": 9, "exclusiveMaximum": False},
            {"exclusiveMinimum": 0.5, "maximum": 9},
            ["schema_changed"],
        ),
        ({"properties": None, "required": None}, {"properties": {}}, []),
        ({"default": {"required": True}}, {"default": {"required": True}}, []),
    ],
)
def test_a_schema_of_an_older_draft_is_respelt(written, sent, codes):
    schema, found = schema_for("gpt-5.2", {"properties": {"value": written}})
    assert (schema["properties"]["value"], found) == (sent, codes)


def test_the_media_of_an_error_follow_it_in_messages():
    result = {"type": "function_result", "call_id": "a1", "is_error": True}
    content = [{"type": "text", "text": "It crashed."}, {"type": "image", "data": "iVBORw0KGgoA"}]
    steps = [{"type": "function_call", "id": "a1", "name": "f"}, result | {"result": content}]
    body = {"input": [{"type": "user_input", "content": "Go."}, *steps]}
    sent = wirerelay.convert_request(body, source="interactions", target="messages", model="claude-haiku-4-5")
    error, _, image = sent.json["messages"][-1]["content"]
    assert (error["content"], error["is_error"], image) == ("It crashed.", True, IMAGE)


@pytest.mark.parametrize("is_automatic", [True, False])
@pytest.mark.parametrize(("mime", "is_cached"), [("application/pdf", True), ("text/plain", False)])
def test_claude_on_bedrock_caches_after_no_document_but_a_pdf(mime, is_cached, is_automatic):
    source = {"type": "base64", "media_type": mime, "data": base64.b64encode(b"Notes").decode()}
    marker = {"cache_control": {"type": "ephemeral"}}
    content = [{"type": "text", "text": "Read."}, {"type": "document", "source": source}]
    fields = {"messages": [{"role": "user", "content": content}]}
    (fields if is_automatic else content[-1]).update(marker)
    body, codes = convert("converse", CLAUDE, **fields)
    assert ("cachePoint" in body["messages"][0]["content"][-1]) is is_cached
    assert codes == ([] if is_cached else ["cache_marker_omitted"])


def test_gpt_oss_on_bedrock_gets_no_stop_sequences():
    body, codes = convert("converse", "openai.gpt-oss-120b-1:0", stop_sequences=["END"])
    assert (body["inferenceConfig"], codes) == ({"maxTokens": 99}, ["stop_sequences_omitted"])


def test_llama_on_bedrock_gets_results_and_text_in_turns_of_their_own():
    content = [
        {"type": "tool_result", "tool_use_id": "a1", "content": "Done."},
        {"type": "text", "text": "Next."},
    ]
    fields = {"messages": [ASK, CALL, {"role": "user", "content": content}], "tools": [{"name": "f"}]}
    body, codes = convert("converse", "us.meta.llama3-3-70b-instruct-v1:0", **fields)
    turns = [(message["role"], *(next(iter(b)) for b in message["content"])) for message in body["messages"]]
    assert turns[2:] == [("user", "toolResult"), ("assistant", "text"), ("user", "text")]
    assert codes == ["content_supplied"]


def test_a_tuple_of_draft_7_is_respelt_with_the_references_into_it():
    pair = {"items": [{"type": "number"}, {"$ref": "#/properties/a/items/0"}], "additionalItems": False}
    schema, _ = schema_for("gpt-5.2", {"properties": {"a": pair}})
    places = [{"type": "number"}, {"$ref": "#/properties/a/prefixItems/0"}]
    assert schema["properties"]["a"] == {"prefixItems": places, "items": False}


@pytest.mark.parametrize(("pattern", "is_strict"), [("^(?!x).*$", False), (r"^\(?!x$", True)])
def test_a_schema_with_lookaround_is_not_strict_for_openai(pattern, is_strict):
    schema = {
        "type": "object",
        "properties": {"a": {"type": "string", "pattern": pattern}},
        "required": ["a"],
    }
    body, codes = convert("chat", "gpt-5.2", tools=[{"name": "f", "input_schema": schema, "strict": True}])
    assert body["tools"][0]["function"]["strict"] is is_strict
    assert codes == ([] if is_strict else ["strict_mode_omitted"])


@pytest.mark.parametrize("target", ["gemini", "interactions"])
@pytest.mark.parametrize(("choice", "is_json"), [("any", False), ("auto", True)])
def test_google_gets_no_json_output_beside_a_forced_call(target, choice, is_json):
    output = {"format": {"type": "json_schema", "schema": {"type": "object"}}}
    fields = {"tools": [{"name": "f"}], "tool_choice": {"type": choice}, "output_config": output}
    body, codes = convert(target, "gemini-3.5-flash", **fields)
    assert ("application/json" in str(body)) is is_json
    assert codes == ([] if is_json else ["structured_output_omitted"])


def test_an_output_schema_is_respelt_too():
    schema = {"type": "object", "properties": {"a": {"type": "object", "required": None}}}
    body, _ = convert("chat", "gpt-5.2", output_config={"format": {"type": "json_schema", "schema": schema}})
    assert body["response_format"]["json_schema"]["schema"]["properties"] == {"a": {"type": "object"}}


@pytest.mark.parametrize(("keyword", "required"), [("anyOf", ["id"]), ("allOf", ["id", "name"])])
@pytest.mark.parametrize(("target", "model"), [("messages", "claude-haiku-4-5"), ("converse", CLAUDE)])
def test_a_union_at_the_root_still_requires_what_it_did(target, model, keyword, required):
    text = {"type": "string"}
    branches = [
        {"properties": {"id": text}, "required": ["id"]},
        {"properties": {"id": text, "name": text}, "required": ["id", "name"]},
    ]
    function = {"name": "f", "parameters": {"type": "object", keyword: branches}}
    body, _ = convert(target, model, source="chat", tools=[{"type": "function", "function": function}])
    tool = body.get("toolConfig", body)["tools"][0]
    assert (tool.get("input_schema") or tool["toolSpec"]["inputSchema"]["json"])["required"] == required


def test_a_union_at_the_root_requires_nothing_if_one_branch_takes_anything():
    named = {"properties": {"id": {"type": "string"}}, "required": ["id"]}
    schema, _ = schema_for("gpt-5.2", {"anyOf": [named, True]})
    assert schema == {"type": "object", "properties": named["properties"]}


@pytest.mark.parametrize(
    ("defined", "added"),
    [("object", {"type": "object"}), (["object", "null"], {"type": "object"}), ("array", {})],
)
def test_google_is_told_that_a_root_is_an_object_only_if_it_can_be_one(defined, added):
    schema = {"$ref": "#/$defs/Root", "$defs": {"Root": {"type": defined}}}
    tools = [{"type": "function", "function": {"name": "f", "parameters": schema}}]
    body, _ = convert("gemini", "gemini-3.1-flash-lite", source="chat", tools=tools)
    assert body["tools"][0]["functionDeclarations"][0]["parametersJsonSchema"] == schema | added


def test_an_image_in_a_data_url_without_a_type_gets_that_of_its_bytes():
    asked = {
        "role": "user",
        "content": [{"type": "image_url", "image_url": {"url": "data:;base64,iVBORw0KGgo="}}],
    }
    body, _ = convert("gemini", "gemini-3.1-flash-lite", source="chat", messages=[asked])
    assert body["contents"][0]["parts"] == [{"inlineData": {"mimeType": "image/png", "data": "iVBORw0KGgo="}}]
