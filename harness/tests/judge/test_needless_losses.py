"""A declared loss fails where the target could have carried the thing in another shape. Any such shape passes."""

import json

import pytest
from judge.small_requests import (
    ASKED,
    CLAUDE,
    GEMINI,
    HOLDS,
    STRING,
    Q,
    blob,
    faults,
    function,
    image,
    may_refuse,
    record,
    text,
    turn,
)

from wireproof import lint

# Media


@pytest.mark.parametrize(
    ("mime", "data", "given", "expected"),
    [
        ("text/plain", b"Rain at noon", None, ("lost.media",)),
        ("text/plain", b"Rain at noon", "[A file was left out]", ("lost.media",)),
        ("application/json", b'{"sky": "rain"}', None, ("lost.media",)),
        ("application/json", b'{"sky": "rain"}', '```json\n{\n  "sky": "rain"\n}\n```', HOLDS),
        ("text/html", b"<p>Rain at noon</p>", "Rain at noon", HOLDS),
        ("text/plain", b"\xff\xfeR\0", None, HOLDS),
        ("application/zip", b"PK", None, HOLDS),
    ],
)
@pytest.mark.parametrize("target", ["chat", "messages"])
def test_a_text_document_can_be_text(target, mime, data, given, expected):
    assert faults(f"gemini:{target}", blob(mime, data), turn(*[text(given)] if given else [])) == expected


@pytest.mark.parametrize(
    ("pair", "said", "model", "is_fair"),
    [
        ("gemini:messages", blob("text/plain", b"Rain"), CLAUDE, False),
        ("gemini:responses", blob("application/msword", b"\xd0\xcf"), "gpt-5.4", False),
        ("gemini:chat", blob("application/msword", b"\xd0\xcf"), "gpt-5.4", True),
        ("gemini:converse", blob("video/webm", b"\x1a"), "us.amazon.nova-pro-v1:0", False),
        ("gemini:converse", blob("video/webm", b"\x1a"), f"us.anthropic.{CLAUDE}-20250929-v1:0", True),
        ("chat:gemini", image("https://example.com/a.png"), GEMINI, False),
        ("chat:interactions", image("https://example.com/a.png"), GEMINI, False),
        ("chat:gemini", image("https://example.com/a.png"), "gemini-2.0-flash", True),
        ("chat:gemini", image("https://example.com/a.png"), "next-year-1", True),
        ("chat:gemini", image("https://example.com/a"), GEMINI, True),
        ("chat:converse", image("s3://bucket/a.png"), "us.amazon.nova-pro-v1:0", False),
        ("chat:converse", image("s3://bucket/a.png"), f"us.anthropic.{CLAUDE}-20250929-v1:0", True),
    ],
)
def test_media_may_be_refused_only_where_the_model_is_not_known_to_take_it(pair, said, model, is_fair):
    assert may_refuse(pair, said, model) == is_fair


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ({"type": "image"}, HOLDS),
        ({"type": "image", "mime_type": "image/*"}, HOLDS),
        ({"type": "document"}, ("changed.media.type",)),
    ],
)
def test_a_linked_image_stays_an_image(part, expected):
    url = "https://example.com/a.png"
    output = {"input": [part | {"uri": url}, text("Q")], "store": False}
    assert faults("chat:interactions", image(url), output, model=GEMINI) == expected


@pytest.mark.parametrize(("label", "expected"), [("", ("lost.media.name",)), ('<file name="{}">', HOLDS)])
def test_documents_that_became_text_can_be_told_apart(label, expected):
    files = {"north.txt": "Snow", "south.txt": "Sun"}
    source = {"type": "text", "media_type": "text/plain"}
    said = turn(*({"type": "document", "title": n, "source": source | {"data": d}} for n, d in files.items()))
    output = turn(*(text(label.format(name) + data) for name, data in files.items()))
    assert faults("messages:chat", said, output, declared=False) == expected


@pytest.mark.parametrize(
    ("given", "expected"), [([], ("lost.hosted.step",)), ([text('{"found": "Rain\\nat noon"}')], HOLDS)]
)
def test_a_search_result_can_be_text(given, expected):
    found = {"type": "search_result", "title": "Sky", "source": "s", "content": [text("Rain\nat noon")]}
    assert faults("messages:chat", turn(found), turn(*given)) == expected


@pytest.mark.parametrize(("resolution", "expected"), [(None, ("lost.media.detail",)), ("low", HOLDS)])
def test_gemini_3_takes_a_level_of_detail(resolution, expected):
    url = "https://example.com/a.png"
    said = turn({"type": "image_url", "image_url": {"url": url, "detail": "low"}})
    output = {"input": [{"type": "image", "uri": url, "resolution": resolution}, text("Q")], "store": False}
    assert faults("chat:interactions", said, output, model=GEMINI, about=["media.detail"]) == expected


# Tools that the client runs


@pytest.mark.parametrize(
    ("tool", "offered", "expected"),
    [
        ({"type": "shell"}, [], ("lost.hosted.tool",)),
        ({"type": "shell"}, [function("run_in_terminal", script=STRING)], HOLDS),
        ({"type": "shell", "environment": {"type": "container_auto"}}, [], HOLDS),
        ({"type": "tool_search", "execution": "client"}, [], ("lost.hosted.tool",)),
        ({"type": "tool_search"}, [], HOLDS),
        ({"type": "computer"}, [], HOLDS),
    ],
)
def test_a_function_can_stand_for_openais_tool(tool, offered, expected):
    said = {"input": [Q], "tools": [tool], "store": False}
    assert faults("responses:chat", said, {"messages": [Q], "tools": offered}) == expected


def test_a_function_can_stand_for_anthropics_tool_unless_the_model_takes_none():
    said = {"messages": [Q], "tools": [{"type": "bash_20250124", "name": "bash"}]}
    assert faults("messages:chat", said, {"messages": [Q]}, model="gpt-4.1") == ("lost.hosted.tool",)
    assert faults("messages:chat", said, {"messages": [Q]}, model="o1-mini") == HOLDS


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        ([], ("lost.hosted.step",)),
        (
            [{"role": "assistant", "content": "I ran `ls docs`."}, {"role": "user", "content": "guide.md"}],
            HOLDS,
        ),
        (
            [
                {"tool_calls": [{"id": "x", "function": {"name": "sh", "arguments": '{"line": "ls docs"}'}}]},
                {"role": "tool", "tool_call_id": "x", "content": "guide.md"},
            ],
            HOLDS,
        ),
    ],
)
def test_a_past_shell_call_can_be_a_functions_or_words(history, expected):
    call = {"type": "shell_call", "call_id": "c", "action": {"commands": ["ls docs"]}}
    result = {"type": "shell_call_output", "call_id": "c", "output": [{"stdout": "guide.md"}]}
    said = {"input": [Q, call, result], "store": False}
    assert faults("responses:chat", said, {"messages": [Q, *history]}) == expected
    assert not may_refuse("responses:chat", said, "gpt-4.1")
    assert may_refuse("responses:chat", {"input": [Q, result], "store": False}, "gpt-4.1")


@pytest.mark.parametrize(
    ("parameters", "argument", "expected"),
    [
        (record(sql=STRING), "sql", HOLDS),
        (record(sql={"type": ["string", "null"], "x-language": "sql"}), "sql", HOLDS),
        (record(sql=STRING), "input", ("changed.tool.call.arguments",)),
        (record(sql={"kind": "string"}), "sql", ("changed.tool.definition.shape",)),
    ],
)
def test_a_custom_tools_function_is_sound_and_its_past_calls_fit_it(parameters, argument, expected):
    call = {"type": "custom_tool_call", "call_id": "c", "name": "run", "input": "select 1"}
    result = {"type": "custom_tool_call_output", "call_id": "c", "output": "1"}
    said = {"input": [Q, call, result], "tools": [{"type": "custom", "name": "run"}], "store": False}
    history = [
        {
            "tool_calls": [
                {"id": "c", "function": {"name": "run", "arguments": json.dumps({argument: "select 1"})}}
            ]
        },
        {"role": "tool", "tool_call_id": "c", "content": "1"},
    ]
    output = {"messages": [Q, *history], "tools": [{"function": {"name": "run", "parameters": parameters}}]}
    assert faults("responses:chat", said, output, declared=False) == expected


# What the provider runs


@pytest.mark.parametrize(
    ("parts", "tools", "expected"),
    [
        ([], [{"codeExecution": {}}], ("lost.hosted.step",)),
        ([{"text": "```python\nprint(2 + 2)\n```"}], [{"codeExecution": {}}], HOLDS),
        ([], [], HOLDS),
    ],
)
def test_gemini_takes_past_code_beside_its_tool(parts, tools, expected):
    run = {
        "type": "code_interpreter_call",
        "code": "print(2 + 2)",
        "outputs": [{"type": "logs", "logs": "4"}],
    }
    answer = {"role": "assistant", "content": "Twice 2 is 4."}
    said = {
        "input": [Q, run, answer, Q],
        "tools": [{"type": "code_interpreter"}] if tools else [],
        "store": False,
    }
    output = {
        "contents": [ASKED, {"role": "model", "parts": [*parts, {"text": "Twice 2 is 4."}]}, ASKED],
        "tools": tools,
    }
    assert faults("responses:gemini", said, output, model=GEMINI) == expected


@pytest.mark.parametrize(
    ("tools", "expected"), [([{"urlContext": {}}], ("lost.hosted.option",)), ([], HOLDS)]
)
def test_fetching_does_not_lose_its_domains(tools, expected):
    fetch = {"type": "web_fetch_20250910", "name": "web_fetch", "allowed_domains": ["example.com"]}
    output = {"contents": [ASKED], "tools": tools}
    assert faults("messages:gemini", {"messages": [Q], "tools": [fetch]}, output) == expected


# Schemas


def json_output(schema):
    return {"messages": [Q], "response_format": {"type": "json_schema", "json_schema": {"schema": schema}}}


def claudes_output(schema):
    return {"messages": [Q], "output_config": {"format": {"type": "json_schema", "schema": schema}}}


BOUNDED = record(age={"type": "integer", "minimum": 0})
CLOSED = {"additionalProperties": False}


@pytest.mark.parametrize(
    ("schema", "output", "expected"),
    [
        (BOUNDED, {"messages": [Q]}, ("lost.output.schema",)),
        (BOUNDED, claudes_output(record(age={"type": "integer"}) | CLOSED), HOLDS),
        (BOUNDED, {"messages": [Q], "system": f"Answer as {json.dumps(BOUNDED)}"}, HOLDS),
        (record(extra={"type": "object"}), {"messages": [Q]}, HOLDS),
        (record(extra={}), {"messages": [Q]}, HOLDS),
        (record(child={"$ref": "#"}), {"messages": [Q]}, HOLDS),
    ],
)
def test_a_schema_is_cut_down_and_not_dropped(schema, output, expected):
    assert faults("chat:messages", json_output(schema), output, model=CLAUDE) == expected
    assert may_refuse("chat:messages", json_output(schema), CLAUDE)


@pytest.mark.parametrize(
    ("inner", "declared", "expected"),
    [
        (record(a=STRING), False, HOLDS),
        ({"type": "object"}, False, ("changed.output.schema",)),
        ({"type": "object"}, True, HOLDS),
    ],
)
def test_to_close_a_map_needs_a_diagnostic(inner, declared, expected):
    said, output = json_output(record(extra=inner)), claudes_output(record(extra=inner | CLOSED) | CLOSED)
    assert faults("chat:messages", said, output, declared=declared) == expected


def test_anthropics_strict_mode_takes_a_nullable_type():
    schema = record(note={"type": ["string", "null"]}) | CLOSED
    said = {"messages": [Q], "tools": [{"function": {"name": "f", "parameters": schema, "strict": True}}]}
    loose = {"messages": [Q], "tools": [{"name": "f", "input_schema": schema}]}
    assert faults("chat:messages", said, loose, model=CLAUDE) == ("lost.tool.strict",)
    narrowed = claudes_output(record(note=STRING) | CLOSED)
    assert faults("chat:messages", json_output(schema), narrowed, model=CLAUDE) == ("lost.output.schema",)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ({"enum": ["dog", "cat"]}, HOLDS),
        ({"oneOf": [{"const": "cat"}, {"const": "dog"}]}, HOLDS),
        (STRING, HOLDS),
        ({"const": "dog"}, ("changed.tool.schema.branches",)),
        ({"allOf": [{"const": "cat"}, {"const": "dog"}]}, ("changed.tool.schema.branches",)),
        ({"either": [{"const": "cat"}, {"const": "dog"}]}, ("changed.tool.schema.branches",)),
    ],
)
def test_a_pooled_union_allows_each_branch(kind, expected):
    union = {"type": "object", "anyOf": [record(kind={"const": pet}) for pet in ("cat", "dog")]}
    said = {"messages": [Q], "tools": [{"function": {"name": "f", "parameters": union}}]}
    output = {"messages": [Q], "tools": [{"name": "f", "input_schema": record(kind=kind)}]}
    assert faults("chat:messages", said, output) == expected


@pytest.mark.parametrize(
    ("keyword", "required", "expected"),
    [
        ("anyOf", ["kind"], HOLDS),
        ("anyOf", [], ("changed.tool.schema.branches",)),
        ("allOf", ["kind", "name"], HOLDS),
        ("allOf", ["kind"], ("changed.tool.schema.branches",)),
    ],
)
def test_a_pooled_union_requires_what_every_call_had(keyword, required, expected):
    named = record(kind=STRING, name=STRING)
    union = {"type": "object", keyword: [record(kind=STRING), named]}
    said = {"messages": [Q], "tools": [{"function": {"name": "f", "parameters": union}}]}
    output = {"messages": [Q], "tools": [{"name": "f", "input_schema": named | {"required": required}}]}
    assert faults("chat:messages", said, output) == expected


# Settings and turns


@pytest.mark.parametrize(("kept", "expected"), [([], ("lost.setting.stop",)), (["END"], HOLDS)])
def test_one_refused_stop_sequence_leaves_the_others(kept, expected):
    said, output = {"messages": [Q], "stop": ["\n", "END"]}, {"messages": [Q], "stop_sequences": kept}
    assert faults("chat:messages", said, output, model=CLAUDE) == expected
    assert may_refuse("chat:messages", said, CLAUDE)


@pytest.mark.parametrize(
    ("model", "effort", "thinking", "expected"),
    [
        ("gemini-3.1-pro", "minimal", {"thinkingLevel": "LOW"}, HOLDS),
        ("gemini-3.1-pro", "minimal", {"thinkingLevel": "HIGH"}, ("changed.reasoning.effort",)),
        ("gemini-3.1-pro", "xhigh", {"thinkingLevel": "HIGH"}, HOLDS),
        ("gemini-3.1-pro", "xhigh", {"thinkingLevel": "LOW"}, ("changed.reasoning.effort",)),
        ("gemini-2.5-pro", "none", {"thinkingBudget": 1024}, HOLDS),
        ("gemini-2.5-pro", "none", {}, HOLDS),
        ("gemini-2.5-pro", "none", {"thinkingBudget": 32768}, ("changed.reasoning.mode",)),
        ("gemini-2.5-pro", "low", {"thinkingBudget": 512}, HOLDS),
        ("gemini-2.5-pro", "low", {}, ("lost.reasoning.effort",)),
        ("gemini-2.5-pro", "high", {}, HOLDS),
    ],
)
def test_a_size_of_reasoning_stays_on_its_side(model, effort, thinking, expected):
    output = {"contents": [ASKED], "generationConfig": {"thinkingConfig": thinking}}
    assert (
        faults("chat:gemini", {"messages": [Q], "reasoning_effort": effort}, output, model=model) == expected
    )


@pytest.mark.parametrize(("asked", "expected"), [("Give JSON.", ("invented.instruction",)), ("Q", HOLDS)])
def test_the_word_json_is_supplied_only_where_it_is_missing(asked, expected):
    said = {
        "contents": [{"parts": [{"text": asked}]}],
        "generationConfig": {"responseMimeType": "application/json"},
    }
    messages = [{"role": "system", "content": "Reply in JSON."}, {"role": "user", "content": asked}]
    assert (
        faults("gemini:chat", said, {"messages": messages, "response_format": {"type": "json_object"}})
        == expected
    )


@pytest.mark.parametrize(
    ("last", "expected"), [([], ("changed.text.prefill",)), ([{"role": "user", "content": "Go on."}], HOLDS)]
)
def test_an_empty_last_turn_does_not_leave_a_prefill(last, expected):
    history = [Q, {"role": "assistant", "content": "A"}]
    said = {"messages": [*history, {"role": "user", "content": ""}]}
    assert faults("chat:messages", said, {"messages": [*history, *last]}) == expected


@pytest.mark.parametrize(
    ("reasoning", "expected"),
    [
        ({"redactedContent": "c2ln"}, HOLDS),
        ({"reasoningText": {"text": "", "signature": "c2ln"}}, ("changed.signature.subject",)),
    ],
)
def test_redacted_reasoning_stays_redacted(reasoning, expected):
    said = {"messages": [{"role": "assistant", "content": [{"type": "redacted_thinking", "data": "c2ln"}]}]}
    output = {"messages": [{"role": "assistant", "content": [{"reasoningContent": reasoning}]}]}
    assert faults("messages:converse", said, output, declared=False) == expected


def test_openais_formats_share_labels_and_tiers():
    said = {"input": [Q], "store": True, "metadata": {"note": "é!"}, "service_tier": "scale"}
    output, about = {"messages": [Q], "store": True}, ["metadata", "service_tier"]
    assert faults("responses:chat", said, output, about=about) == (
        "lost.metadata.labels",
        "lost.service_tier",
    )


@pytest.mark.parametrize(
    ("dialect", "fields", "expected"),
    [
        ("groq", {"response_format": {"type": "json_object"}, "tools": [function("f")]}, "json-with-tools"),
        ("groq", {"response_format": {"type": "text"}, "tools": [function("f")]}, None),
        ("xai", {"logprobs": True, "top_logprobs": 9}, "top-logprobs"),
        ("xai", {"logprobs": True, "top_logprobs": 8}, None),
        ("anthropic", {"thinking": {"budget_tokens": 1024}}, "thinking"),
        ("anthropic", {"thinking": {"type": "enabled", "budget_tokens": 1024}}, None),
    ],
)
def test_hosts_refuse_what_openai_takes_or_lacks(dialect, fields, expected):
    request = {"model": "m", "messages": [{"role": "user", "content": "JSON"}], **fields}
    found = lint(request, format="chat", phase="request", dialect=dialect)
    assert [f.rule for f in found if f.level == "must"] == (
        [f"dialect.{dialect}.{expected}"] if expected else []
    )


@pytest.mark.parametrize(
    ("titles", "label", "expected"),
    [
        (["North", "South"], "", ("lost.media.name",)),
        (["North", "South"], '<document title="{}">', HOLDS),
        (["North", "South"], "[Document: {}]\n", HOLDS),
        (["North", "South"], "# {}\n\n", HOLDS),
        (["North"], "", HOLDS),
        (["Notes", "Notes"], "", HOLDS),
    ],
)
def test_documents_of_blocks_can_be_told_apart(titles, label, expected):
    files = list(zip(titles, ("Snow", "Sun"), strict=False))
    sources = ((title, {"type": "content", "content": [text(data)]}) for title, data in files)
    said = turn(*({"type": "document", "title": title, "source": source} for title, source in sources))
    output = turn(*(text(label.format(title) + data) for title, data in files))
    assert faults("messages:chat", said, output) == expected


@pytest.mark.parametrize(
    ("model", "thinking", "expected"),
    [
        ("claude-sonnet-5", {"type": "adaptive"}, ("lost.reasoning.display",)),
        ("claude-sonnet-5", {"type": "adaptive", "display": "summarized"}, HOLDS),
        ("claude-sonnet-4-6", {"type": "adaptive"}, HOLDS),
        ("claude-haiku-4-5", {"type": "enabled", "budget_tokens": 1024}, HOLDS),
        ("unlisted", {"type": "adaptive"}, HOLDS),
    ],
)
def test_a_claude_that_hides_its_thoughts_can_be_asked_for_them(model, thinking, expected):
    said = {"input": [Q], "reasoning": {"summary": "auto"}, "store": False}
    output = {"messages": [Q], "max_tokens": 4000, "thinking": thinking}
    found = faults("responses:messages", said, output, model=model, about=["reasoning.display"])
    assert tuple(rule for rule in found if "display" in rule) == expected


def test_a_root_must_be_an_object_though_its_type_is_in_a_definition():
    def offered(schema):
        return {"messages": [Q], "tools": [{"name": "f", "input_schema": schema}]}

    schema = {"$ref": "#/$defs/Names", "$defs": {"Names": {"type": "array"}}}
    said = {"messages": [Q], "tools": [{"type": "function", "function": {"name": "f", "parameters": schema}}]}
    assert faults("chat:messages", said, offered({"type": "object"})) == HOLDS


@pytest.mark.parametrize(("root", "expected"), [("object", ("lost.tool.strict",)), ("string", HOLDS)])
def test_only_a_schema_of_an_object_can_stay_strict(root, expected):
    schema = {"type": root, "properties": {}, "required": [], "additionalProperties": False}
    tool = {"name": "f", "parameters": schema, "strict": True}
    said = {"messages": [Q], "tools": [{"type": "function", "function": tool}]}
    loose = tool | {"type": "function", "parameters": schema | {"type": "object"}, "strict": False}
    assert faults("chat:responses", said, {"input": [Q], "tools": [loose], "store": False}) == expected
