"""Code runs, sounds and cited documents, from one format to another."""

import io
import wave
from base64 import b64encode
from itertools import permutations

import pytest
from internals import compare


def reply(format, *parts):
    return {
        "gemini": {"candidates": [{"content": {"parts": list(parts)}, "finishReason": "STOP"}]},
        "interactions": {"steps": list(parts), "status": "completed"},
        "messages": {"content": list(parts), "stop_reason": "end_turn"},
        "responses": {"output": list(parts), "status": "completed"},
        "chat": {"choices": [{"message": parts[0] if parts else {}, "finish_reason": "stop"}]},
    }[format]


def run(format, code="print(6)", printed="6\n", failed=False):
    result = {"type": "code_execution_result", "stdout": printed, "stderr": "", "return_code": int(failed)}
    steps = {
        "gemini": [
            {"executableCode": {"language": "PYTHON", "code": code}},
            {
                "codeExecutionResult": {
                    "outcome": "OUTCOME_FAILED" if failed else "OUTCOME_OK",
                    "output": printed,
                }
            },
        ],
        "interactions": [
            {"type": "code_execution_call", "arguments": {"language": "python", "code": code}},
            {"type": "code_execution_result", "result": printed, "is_error": failed},
        ],
        "messages": [
            {"type": "server_tool_use", "name": "code_execution", "input": {"code": code}},
            {"type": "code_execution_tool_result", "content": result},
        ],
        "responses": [
            {
                "type": "code_interpreter_call",
                "code": code,
                "outputs": [{"type": "logs", "logs": printed}],
                "status": "failed" if failed else "completed",
            }
        ],
    }
    return reply(format, *steps[format])


PAIRS = list(permutations(["gemini", "interactions", "messages", "responses"], 2))
EVERYWHERE = [
    {"path": "$"},
    *({"path": f"$.{name}[{n}]"} for name in ("steps", "content", "output") for n in (0, 1)),
]
EVERYWHERE += [{"path": f"$.candidates[0].content.parts[{n}]"} for n in (0, 1)]


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_a_code_run_is_compared_by_its_code_its_output_and_its_success(judged, source, target):
    def verdict(output, **more):
        return judged(f"{source}:{target}", run(source), output, "response", **more)[0]

    assert verdict(run(target)) == "faithful"
    for change in ({"code": "print(7)"}, {"printed": "7\n"}, {"printed": ""}, {"failed": True}):
        assert verdict(run(target, **change)) == "silent"
    assert verdict(reply(target), diagnostics=EVERYWHERE) == "avoidable"


def test_half_of_a_code_run_is_not_all_of_it(judged):
    half = reply("gemini", {"executableCode": {"language": "PYTHON", "code": "print(6)"}})
    assert judged("responses:gemini", run("responses"), half, "response") == ("silent", "lost.hosted.step")


def test_a_plot_that_code_made_may_become_a_part_of_its_own(judged):
    source, output = run("responses"), run("gemini")
    source["output"][0]["outputs"].append({"type": "image", "url": "data:image/png;base64,YWJjZA=="})
    assert judged("responses:gemini", source, output, "response") == ("silent", "lost.media")
    output["candidates"][0]["content"]["parts"].append(
        {"inlineData": {"mimeType": "image/png", "data": "YWJjZA=="}}
    )
    assert judged("responses:gemini", source, output, "response") == ("faithful",)


def test_chat_cannot_say_a_code_run(judged):
    assert (
        judged("gemini:chat", run("gemini"), reply("chat"), "response", diagnostics=EVERYWHERE)[0]
        == "declared"
    )


def test_content_in_an_extension_field_is_said_to_be_there():
    output = reply(
        "chat", {"extra_content": {"google": {"code_execution": [{"code": "print(6)"}, {"output": "6\n"}]}}}
    )
    judgement = compare(
        run("gemini"), output, source="gemini", target="chat", phase="response", check_output=False
    )
    assert judgement.verdict == "silent"
    assert [finding.counterpart for finding in judgement.findings if finding.level == "must"] == [
        "$.choices[0].message.extra_content.google.code_execution"
    ] * 2
    assert "arrives only in $.choices[0].message.extra_content" in judgement.findings[0].message


def wav(samples):
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, 24000, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


@pytest.mark.parametrize(
    ("sound", "verdict"),
    [(b"abcd", "faithful"), (wav(b"abcd"), "faithful"), (wav(b"ab"), "avoidable"), (b"", "avoidable")],
)
def test_a_spoken_reply_keeps_its_samples(judged, sound, verdict):
    source = reply("gemini", {"inlineData": {"mimeType": "audio/L16;rate=24000", "data": "YWJjZA=="}})
    output = reply("chat", {"audio": {"data": b64encode(sound).decode()}})
    assert judged("gemini:chat", source, output, "response", diagnostics=EVERYWHERE)[0] == verdict


def cited(format, name="Times", start=4):
    text = "So: at nine."
    if format == "messages":
        citation = {
            "type": "char_location",
            "document_title": name,
            "cited_text": "Nine",
            "document_index": 0,
        }
        return reply(
            format,
            {"type": "text", "text": text[:4]},
            {"type": "text", "text": text[4:], "citations": [citation]},
        )
    if format == "responses":
        citation = {"type": "file_citation", "filename": name, "index": len(text) if start else 3}
        part = {"type": "output_text", "text": text, "annotations": [citation] if name else []}
        return reply(format, {"type": "message", "role": "assistant", "content": [part]})
    if format == "interactions":
        citation = {
            "type": "file_citation",
            "file_name": name,
            "source": "Nine",
            "start_index": start,
            "end_index": len(text) if start else 3,
        }
        part = {"type": "text", "text": text, "annotations": [citation] if name else []}
        return reply(format, {"type": "model_output", "content": [part]})
    support = {
        "segment": {"startIndex": start, "endIndex": len(text) if start else 3},
        "groundingChunkIndices": [0],
    }
    grounding = {
        "groundingChunks": [{"retrievedContext": {"title": name, "text": "Nine"}}],
        "groundingSupports": [support],
    }
    output = reply(format, {"text": text})
    output["candidates"][0]["groundingMetadata"] = grounding
    return output


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_a_cited_document_is_known_by_its_name(judged, source, target):
    assert judged(f"{source}:{target}", cited(source), cited(target), "response") == ("faithful",)
    assert judged(f"{source}:{target}", cited(source), cited(target, "Fares"), "response")[0] == "silent"


@pytest.mark.parametrize("target", ["gemini", "interactions", "responses"])
def test_a_cited_document_supports_the_same_words(judged, target):
    output = cited(target, start=0)
    assert judged(f"messages:{target}", cited("messages"), output, "response") == (
        "silent",
        "changed.citation.document",
    )


@pytest.mark.parametrize(("target", "verdict"), [("interactions", "avoidable"), ("responses", "declared")])
def test_only_a_target_that_needs_no_file_of_its_own_can_cite_any(judged, target, verdict):
    said = [{"path": "$.content[1].citations"}]
    assert (
        judged(f"messages:{target}", cited("messages"), cited(target, None), "response", diagnostics=said)[0]
        == verdict
    )


def test_an_instruction_after_a_search_alone_is_in_mid_conversation_and_may_stay_as_a_note():
    search = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "sky"}}
    turns = [
        ("assistant", [search]),
        ("system", "Answer in Spanish."),
        ("assistant", "Sí."),
        ("user", "Why?"),
    ]
    said = [("user", "<system>\nAnswer in Spanish.\n</system>"), ("model", "Sí."), ("user", "Why?")]
    judgement = compare(
        {"model": "m", "messages": [{"role": role, "content": content} for role, content in turns]},
        {"contents": [{"role": role, "parts": [{"text": text}]} for role, text in said]},
        source="messages",
        target="gemini",
        phase="request",
        diagnostics=[{"path": "$.messages[0].content[0]", "message": "The search is left out."}],
    )
    assert judgement.verdict == "declared"
