"""Texts, media and their order: meaning counts, and layout does not."""

import pytest

FAITHFUL = ("faithful",)
PNG = "iVBORw0KGgo="


def chat(*turns, **settings):
    return {"messages": [{"role": role, "content": content} for role, content in turns], **settings}


def messages(*turns, **settings):
    return chat(*turns, max_tokens=1024, **settings)


def parts(*texts):
    return [{"type": "text", "text": text} for text in texts]


@pytest.mark.parametrize(
    "content",
    ["One.\n\nTwo.", "One.Two.", parts("One.", "Two."), parts("On", "e.Tw", "o.")],
    ids=["joined", "run together", "parts", "split elsewhere"],
)
def test_grouping_is_no_change(judged, content):
    source = chat(("user", "One."), ("user", "Two."))
    assert judged("chat:messages", source, messages(("user", content))) == FAITHFUL


def test_a_lost_text_does_not_hide_in_a_longer_one(judged):
    source = chat(("user", "Hi"), ("user", "Hi there"))
    output = messages(("user", "Hi there"))
    assert judged("chat:messages", source, output) == ("silent", "lost.text")
    assert judged("chat:messages", source, output, diagnostics=["messages[0]"])[0] == "avoidable"


def test_equal_texts_keep_their_order_when_one_is_joined(judged):
    source = chat(("user", "a"), ("user", "go"), ("assistant", "ok"), ("user", "go"), ("user", " "))
    output = messages(("user", "a\n--\ngo"), ("assistant", "ok"), ("user", "go"))
    assert judged("chat:messages", source, output) == ("silent", "invented.text")


@pytest.mark.parametrize(
    ("turns", "rule"),
    [
        ([("user", "Q1"), ("assistant", "A!"), ("user", "Q2")], "changed.text"),
        ([("user", "Q2"), ("assistant", "A1"), ("user", "Q1")], "changed.text.order"),
        ([("user", "Q1"), ("user", "A1"), ("user", "Q2")], "changed.text.role"),
        ([("user", "Q1"), ("assistant", "A1"), ("user", "Q2 Be brief.")], "invented.text"),
    ],
)
def test_each_change_to_a_text_is_named(judged, turns, rule):
    source = chat(("user", "Q1"), ("assistant", "A1"), ("user", "Q2"))
    verdict, *rules = judged("chat:messages", source, messages(*turns))
    assert (verdict, set(rules)) == ("silent", {rule})


MID_SYSTEM = chat(("user", "Q1"), ("assistant", "A1"), ("system", "Be brief."), ("user", "Q2"))


def test_an_instruction_may_stay_in_place_as_a_marked_note(judged):
    def with_note(note):
        return messages(("user", "Q1"), ("assistant", "A1"), ("user", parts(note, "Q2")))

    assert judged("chat:messages", MID_SYSTEM, with_note("<system>Be brief.</system>")) == FAITHFUL
    assert judged("chat:messages", MID_SYSTEM, with_note("Be brief.")) == (
        "silent",
        "changed.instruction.role",
    )


def test_a_hoisted_instruction_is_avoidable_only_where_it_could_stay(judged):
    turns = [("user", "Q1"), ("assistant", "A1"), ("user", "Q2")]
    said = {"diagnostics": [{"path": "$.messages[2]"}]}
    hoisted = messages(*turns, system="Be brief.")
    assert judged("chat:messages", MID_SYSTEM, hoisted) == ("silent", "changed.instruction.order")
    assert judged("chat:messages", MID_SYSTEM, hoisted, **said)[0] == "declared"
    assert judged("chat:chat", MID_SYSTEM, chat(("system", "Be brief."), *turns), **said)[0] == "avoidable"


def test_a_filler_for_an_empty_turn_is_declared_by_naming_that_turn(judged):
    source = chat(("user", "Q"), ("assistant", "A"), ("user", ""))
    output = messages(("user", "Q"), ("assistant", "A"), ("user", "(empty)"))
    assert judged("chat:messages", source, output) == ("silent", "invented.text")
    assert (
        judged("chat:messages", source, output, diagnostics=[{"path": "messages.2.content"}])[0] == "declared"
    )


def image(url):
    return chat(("user", [{"type": "image_url", "image_url": {"url": url}}]))


def gemini_blob(mime, data):
    return {"contents": [{"parts": [{"inline_data": {"mime_type": mime, "data": data}}]}]}


def test_media_is_compared_by_its_bytes(judged):
    source = image("data:image/png;base64,+/+/AA==")
    assert judged("chat:gemini", source, gemini_blob("image/png", "-_-_AA")) == FAITHFUL
    assert judged("chat:gemini", source, gemini_blob("image/png", PNG)) == ("silent", "changed.media")
    assert judged("chat:gemini", source, gemini_blob("image/jpeg", "+/+/AA==")) == (
        "silent",
        "changed.media.type",
    )


def test_a_linked_image_may_be_inlined(judged):
    assert judged("chat:gemini", image("https://example.com/a"), gemini_blob("image/png", PNG)) == FAITHFUL


def test_a_file_id_means_nothing_to_another_provider(judged):
    source = chat(("user", [{"type": "file", "file": {"file_id": "file-1"}}]))
    copied = messages(("user", [{"type": "document", "source": {"type": "file", "file_id": "file-1"}}]))
    kept = {
        "store": False,
        "input": [{"role": "user", "content": [{"type": "input_file", "file_id": "file-1"}]}],
    }
    assert judged("chat:messages", source, copied) == ("silent", "lost.media")
    assert judged("chat:responses", source, kept) == FAITHFUL


def test_every_leaf_is_accounted_for(judged):
    source = chat(("user", "Q"), shiny={"on": True})
    assert judged("chat:chat", source, source) == FAITHFUL
    assert judged("chat:chat", source, chat(("user", "Q"))) == ("silent", "lost.unknown")
    copied = messages(("user", "Q"), shiny={"on": True})
    assert judged("chat:messages", source, copied) == ("silent", "lost.unknown")


def test_a_habit_decides_only_the_case_about_it(judged):
    source, marked = chat(("user", "Q")), messages(("user", "Q"), cache_control={"type": "ephemeral"})
    assert judged("chat:messages", source, marked) == FAITHFUL
    assert judged("chat:messages", source, marked, about=["cache"]) == ("silent", "invented.cache.marker")


def test_a_lost_thought_does_not_hide_in_a_document_that_arrives_as_text(judged):
    document = {
        "type": "document",
        "source": {"type": "text", "media_type": "text/plain", "data": "Minutes a"},
    }
    thought = {"type": "thinking", "thinking": "a", "signature": "c2ln"}
    source = messages(("user", [document]), ("assistant", [thought, *parts("Read.")]))
    assert "invented.text" not in judged(
        "messages:chat", source, chat(("user", "Minutes a"), ("assistant", "Read."))
    )


@pytest.mark.parametrize(("order", "is_displaced"), [("aab", False), ("aba", False), ("baa", True)])
def test_equal_images_may_leave_their_results_in_either_order(judged, order, is_displaced):
    data = {"a": PNG, "b": "iVBORw0KGgr/"}
    image = {
        n: {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": d}}
        for n, d in data.items()
    }
    source = messages(
        ("assistant", [{"type": "tool_use", "id": id, "name": "f", "input": {}} for id in "12"]),
        (
            "user",
            [
                {"type": "tool_result", "tool_use_id": id, "content": [image[n] for n in held]}
                for id, held in (("2", "ab"), ("1", "a"))
            ],
        ),
    )
    calls = [{"id": id, "type": "function", "function": {"name": "f", "arguments": "{}"}} for id in "12"]
    moved = [{"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data[n]}"}} for n in order]
    results = [{"role": "tool", "tool_call_id": id, "content": ""} for id in "12"]
    output = {
        "messages": [{"role": "assistant", "tool_calls": calls}, *results, {"role": "user", "content": moved}]
    }
    assert ("changed.media.order" in judged("messages:chat", source, output)) == is_displaced
