"""By default, no request is answered without the user's text or files, unless the model is told."""

import pytest

from wirerelay import ConversionLossError, Options, convert_request

TEXT = {"type": "text", "text": "Hi"}
ASK = {"role": "user", "content": "Hi"}
CONTENTS = [{"role": "user", "parts": [{"text": "Hi"}]}]
AUDIO = {"type": "input_audio", "input_audio": {"data": "AAAA", "format": "wav"}}
FILE = {"type": "input_file", "file_id": "file-1"}
CALL = {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"}


def said(role, *parts):
    return {"role": role, "content": list(parts)}


def convert(source, payload, policy=None, **route):
    target = "chat" if source == "messages" else "messages"
    options = policy and Options(loss_policy=policy)
    model = "gpt-5.1" if target == "chat" else "claude-sonnet-4-5"
    return convert_request(payload, source=source, target=target, model=model, options=options, **route)


@pytest.mark.parametrize(
    ("source", "payload", "path"),
    [
        ("responses", {"input": "Hi", "previous_response_id": "r"}, "$.previous_response_id"),
        ("responses", {"input": "Hi", "conversation": {"id": "c"}}, "$.conversation"),
        ("responses", {"input": "Hi", "prompt": {"id": "p"}}, "$.prompt"),
        ("responses", {"input": [{"type": "compaction", "encrypted_content": "x"}, ASK]}, "$.input[0]"),
        ("responses", {"input": [said("user", TEXT, FILE)]}, "$.input[0].content[1]"),
        ("interactions", {"input": "Hi", "previous_interaction_id": "i"}, "$.previous_interaction_id"),
        ("interactions", {"input": "Hi", "cached_content": "c"}, "$.cached_content"),
        ("interactions", {"input": [TEXT, {"type": "audio", "data": "AAAA"}]}, "$.input[1]"),
        ("gemini", {"contents": CONTENTS, "cached_content": "cachedContents/c"}, "$.cached_content"),
        (
            "gemini",
            {"contents": [{"parts": [{"text": "Hi"}, {"scent": "x"}]}]},
            "$.contents[0].parts[1].scent",
        ),
        ("chat", {"messages": [said("user", TEXT, AUDIO)]}, "$.messages[0].content[1]"),
        ("chat", {"messages": [said("system", AUDIO), ASK]}, "$.messages[0].content[0]"),
        (
            "messages",
            {"messages": [said("user", {"type": "container_upload"}, TEXT)]},
            "$.messages[0].content[0]",
        ),
        (
            "messages",
            {"messages": [said("assistant", {"type": "compaction"}), ASK]},
            "$.messages[0].content[0]",
        ),
    ],
)
def test_lost_input_is_refused_unless_the_host_allows_it(source, payload, path):
    with pytest.raises(ConversionLossError, match="without part of its input") as refusal:
        convert(source, payload)
    assert refusal.value.path == path
    assert path in [found.path for found in convert(source, payload, "allow").diagnostics]


def test_input_lost_on_a_detour_is_refused():
    with pytest.raises(ConversionLossError):
        convert("chat", {"messages": [said("user", TEXT, AUDIO)]}, via=["gemini"])


@pytest.mark.parametrize(
    ("source", "payload"),
    [
        ("responses", {"input": "Hi", "tools": [{"type": "file_search"}], "truncation": "auto"}),
        ("responses", {"input": [ASK, {"type": "computer_call"}, ASK]}),
        ("messages", {"messages": [ASK, said("assistant", {"type": "mcp_tool_use"}, TEXT), ASK]}),
        ("gemini", {"contents": [{"parts": [{"text": "Hi", "partMetadata": {"a": 1}}]}]}),
    ],
)
def test_lost_tools_settings_and_output_stay_diagnostics(source, payload):
    assert convert(source, payload).diagnostics


def test_the_model_is_told_of_a_file_that_a_result_has_lost():
    output = {"type": "function_call_output", "call_id": "c", "output": [FILE]}
    result = convert("responses", {"input": [ASK, CALL, output]})
    assert result.json["messages"][-1]["content"][0]["content"] == "[Document omitted]"
    assert "file_reference_omitted" in [found.code for found in result.diagnostics]


def test_a_documents_context_reaches_the_model():
    source = {"type": "text", "media_type": "text/plain", "data": "Body"}
    document = {"type": "document", "source": source, "context": "Outdated"}
    assert b"Outdated" in convert("messages", {"messages": [said("user", document)]}).body
