"""Code that a provider ran, spoken answers and cited documents, between the formats that can hold them."""

import base64
import json

import pytest
from relay_internals import Code, CodeResult, Media, Text, read_reply

import wirerelay

CODE, PRINTED, SAID = "print(17 * 23)", "391\n", "It is 391."
PCM = "audio/L16;codec=pcm;rate=24000"


def reply(format, *content, **fields):
    return {
        "chat": {"choices": [{"message": fields, "finish_reason": "stop"}]},
        "responses": {"status": "completed", "output": content},
        "messages": {"content": content, "stop_reason": "end_turn"},
        "gemini": {"candidates": [{"content": {"parts": content}, "finishReason": "STOP", **fields}]},
        "interactions": {"status": "completed", "steps": content},
    }[format]


def as_stream(format, body):
    """Each format can give a whole reply in one event."""
    event = {
        "responses": {"type": "response.completed", "response": body},
        "messages": {"type": "message_start", "message": body},
        "interactions": {"event_type": "interaction.completed", "interaction": body},
    }.get(format, body)
    return b"data: %b\n\n" % json.dumps(event).encode()


@pytest.fixture(params=["response", "stream"])
def relay(request, relay_stream):
    """The parts that a client reads, after a conversion along the route."""

    def convert(body, source, *route):
        arguments = {"source": source, "target": route[-1], "via": route[:-1] or None}
        if request.param == "stream":
            data = relay_stream(as_stream(source, body), **arguments)[0]
        else:
            data = wirerelay.convert_response(body, **arguments).body
        answer = read_reply(data, 200, route[-1])
        assert answer.state == "completed"
        return answer.parts

    return convert


def ran(format, *, failed=False):
    logs = [{"type": "logs", "logs": PRINTED}]
    result = {"type": "code_execution_result", "stdout": PRINTED, "stderr": "", "return_code": int(failed)}
    return {
        "responses": [
            {"type": "code_interpreter_call", "id": "ci_1", "code": CODE, "outputs": logs}
            | {"status": "failed" if failed else "completed"},
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": SAID}]},
        ],
        "messages": [
            {
                "type": "server_tool_use",
                "id": "srvtoolu_1",
                "name": "code_execution",
                "input": {"code": CODE},
            },
            {"type": "code_execution_tool_result", "tool_use_id": "srvtoolu_1", "content": result},
            {"type": "text", "text": SAID},
        ],
        "gemini": [
            {"executableCode": {"language": "PYTHON", "code": CODE}},
            {
                "codeExecutionResult": {
                    "outcome": "OUTCOME_FAILED" if failed else "OUTCOME_OK",
                    "output": PRINTED,
                }
            },
            {"text": SAID},
        ],
        "interactions": [
            {"type": "code_execution_call", "id": "k", "arguments": {"language": "python", "code": CODE}},
            {"type": "code_execution_result", "call_id": "k", "result": PRINTED, "is_error": failed},
            {"type": "model_output", "content": [{"type": "text", "text": SAID}]},
        ],
    }[format]


def pairs(*formats):
    return pytest.mark.parametrize(("source", "target"), [(a, b) for a in formats for b in formats if a != b])


HOSTS = ("responses", "messages", "gemini", "interactions")


@pairs(*HOSTS)
@pytest.mark.parametrize("failed", [False, True])
def test_code_and_its_result_arrive_before_the_answer(source, target, failed, relay):
    code, result, text = relay(reply(source, *ran(source, failed=failed)), source, target)
    assert (type(code), type(result), type(text)) == (Code, CodeResult, Text)
    assert (code.code, result.output, result.failed, text.text) == (CODE, PRINTED, failed, SAID)
    assert code.id == result.id


@pytest.mark.parametrize("via", ["responses", "messages", "interactions"])
def test_code_is_read_from_the_deltas_of_each_stream(via, relay):
    code, result, _ = relay(reply("gemini", *ran("gemini")), "gemini", via, "gemini")
    assert (code.code, result.output) == (CODE, PRINTED)


def test_a_shell_command_stays_one(relay):
    use = {"type": "server_tool_use", "id": "s", "name": "bash_code_execution", "input": {"command": "ls"}}
    [code] = relay(reply("messages", use), "messages", "interactions", "messages")
    assert (code.code, code.language) == ("ls", "bash")


def history(source, said):
    user = {"role": "user", "content": "Go."}
    asked, step = {"role": "user", "parts": [{"text": "Go."}]}, {"type": "user_input", "content": "Go."}
    return {
        "responses": {"input": [user, *said, user], "tools": [{"type": "code_interpreter"}]},
        "messages": {
            "max_tokens": 99,
            "messages": [user, {"role": "assistant", "content": said}, user],
            "tools": [{"type": "code_execution_20250825", "name": "code_execution"}],
        },
        "gemini": {
            "contents": [asked, {"role": "model", "parts": said}, asked],
            "tools": [{"codeExecution": {}}],
        },
        "interactions": {"input": [step, *said, step], "tools": [{"type": "code_execution"}]},
    }[source]


@pairs(*HOSTS)
def test_earlier_code_goes_to_the_providers_that_take_anothers(source, target, model):
    result = wirerelay.convert_request(
        history(source, ran(source)), source=source, target=target, model=model
    )
    is_taken = target in ("messages", "gemini")
    assert (CODE.encode() in result.body, b"391\\n" in result.body) == (is_taken, is_taken)
    assert ("hosted_step_omitted" in [found.code for found in result.diagnostics]) != is_taken
    if target == "messages":
        use, answer, _ = result.json["messages"][1]["content"]
        assert use["id"] == answer["tool_use_id"]
    if target == "responses":
        assert "code_interpreter_call.outputs" in result.json["include"]


def test_earlier_code_without_its_result_is_not_sent_to_claude():
    body = history("gemini", ran("gemini")[::2])
    result = wirerelay.convert_request(body, source="gemini", target="messages", model="claude-sonnet-4-5")
    assert CODE.encode() not in result.body
    assert "$.contents[1].parts[0]" in [found.path for found in result.diagnostics]


def spoken(format, *pieces):
    encoded = [base64.b64encode(piece).decode() for piece in pieces]
    if format == "chat":
        return reply("chat", audio={"id": "audio_1", "data": encoded[0]})
    if format == "gemini":
        return reply("gemini", *({"inlineData": {"mimeType": PCM, "data": data}} for data in encoded))
    content = [
        {"type": "audio", "mime_type": "audio/l16", "sample_rate": 24000, "data": data} for data in encoded
    ]
    return reply("interactions", {"type": "model_output", "content": content})


@pairs("chat", "gemini", "interactions")
def test_a_spoken_answer_keeps_its_samples_and_their_rate(source, target, relay):
    [audio] = relay(spoken(source, b"\0\1\2\3"), source, target)
    assert (type(audio), audio.mime, base64.b64decode(audio.data)) == (Media, PCM, b"\0\1\2\3")


def test_runs_of_raw_samples_are_one_audio_for_chat(relay):
    [audio] = relay(spoken("gemini", b"\0\1", b"\2\3"), "gemini", "chat")
    assert base64.b64decode(audio.data, validate=True) == b"\0\1\2\3"


def test_openais_spoken_stream_ends_without_a_finish_reason(relay_stream):
    deltas = ({"audio": {"id": "a", "data": "AAAA"}}, {"audio": {"expires_at": 1790003600}})
    events = [as_stream("chat", {"choices": [{"delta": delta}]}) for delta in deltas]
    data = b"".join(events) + b"data: [DONE]\n\n"
    assert relay_stream(data, source="chat", target="gemini")[1].stop.state == "completed"
    assert read_reply(data, 200, "chat").state == "completed"


def citing(format):
    span = {"start_index": 0, "end_index": len(SAID)}
    if format == "gemini":
        grounding = {
            "groundingChunks": [{"retrievedContext": {"title": "sums.pdf", "uri": "f1", "text": "17 x 23"}}],
            "groundingSupports": [{"segment": {"endIndex": len(SAID)}, "groundingChunkIndices": [0]}],
        }
        return reply("gemini", {"text": SAID}, groundingMetadata=grounding)
    if format == "messages":
        cited = {
            "type": "char_location",
            "document_title": "sums.pdf",
            "file_id": "f1",
            "cited_text": "17 x 23",
        }
        return reply("messages", {"type": "text", "text": SAID, "citations": [cited]})
    if format == "responses":
        note = {"type": "file_citation", "filename": "sums.pdf", "file_id": "f1", "index": len(SAID)}
        content = [{"type": "output_text", "text": SAID, "annotations": [note]}]
        return reply("responses", {"type": "message", "content": content})
    note = {
        "type": "file_citation",
        "file_name": "sums.pdf",
        "document_uri": "f1",
        "source": "17 x 23",
        **span,
    }
    return reply(
        format, {"type": "model_output", "content": [{"type": "text", "text": SAID, "annotations": [note]}]}
    )


@pairs(*HOSTS)
def test_a_cited_document_keeps_its_name_and_its_words(source, target, relay):
    [text] = relay(citing(source), source, target)
    [citation] = text.citations
    assert (citation.title, citation.passage.source, citation.end) == ("sums.pdf", "f1", len(SAID))
    assert (citation.passage.quote or None) == (None if "responses" in (source, target) else "17 x 23")


def test_a_plot_follows_the_code_that_drew_it_and_can_be_cited(relay):
    run, said = ran("responses")
    run["outputs"].append({"type": "image", "url": "data:image/png;base64,iVBO"})
    said["content"][0]["annotations"] = [
        {"type": "container_file_citation", "filename": "plot.png", "end_index": 2}
    ]
    _, _, plot, text = relay(reply("responses", run, said), "responses", "gemini")
    assert (plot.mime, plot.data, text.citations[0].title) == ("image/png", "iVBO", "plot.png")


def test_chat_is_told_of_no_document_as_if_it_were_a_page():
    result = wirerelay.convert_response(citing("messages"), source="messages", target="chat")
    assert "annotations" not in result.json["choices"][0]["message"]
    assert "citation_omitted" in [found.code for found in result.diagnostics]


@pytest.mark.parametrize("target", ["chat", "responses", "messages", "interactions", "converse"])
@pytest.mark.parametrize("said", [[], [{"text": "Be brief."}]])
def test_code_in_the_instructions_is_left_out_and_declared(target, said):
    def sent(*parts):
        body = {"systemInstruction": {"parts": parts}, "contents": [{"parts": [{"text": "Hi"}]}]}
        body["generationConfig"] = {"maxOutputTokens": 100}
        return wirerelay.convert_request(body, source="gemini", target=target, model="m")

    result = sent(*said, {"executableCode": {"language": "PYTHON", "code": CODE}})
    assert result.json == sent(*said).json
    assert "hosted_step_omitted" in {found.code for found in result.diagnostics}


def test_an_image_without_a_type_gets_that_of_its_bytes():
    body = {"model": "m", "input": [{"type": "image", "data": "/9j/4AAQ"}]}
    sent = wirerelay.convert_request(body, source="interactions", target="chat")
    assert sent.json["messages"][0]["content"][0]["image_url"] == {"url": "data:image/jpeg;base64,/9j/4AAQ"}
