"""A request may be carried in more shapes than one. Each harmless shape passes, and its faulty neighbour fails."""

import pytest
from internals import aliases, read
from judge.small_requests import (
    ASKED,
    CLAUDE,
    GEMINI,
    HOLDS,
    STRING,
    Q,
    blob,
    contents,
    faults,
    function,
    may_refuse,
    record,
    text,
    turn,
)

from wireproof import lint


def offering(*tools):
    return {"messages": [Q], "tools": list(tools)}


def responses(*tools, **fields):
    return {"input": [Q], "store": False, "tools": list(tools), **fields}


# Media


def test_a_page_may_lose_its_markup():
    page = blob("text/html", b'<html><body><div class="main"><p>Rain</p></div></body></html>')
    assert faults("gemini:chat", page, turn(text("Rain"))) == HOLDS
    assert faults("gemini:chat", page, turn()) == ("lost.media",)


def test_a_link_that_was_called_a_document_may_stay_one():
    url = "https://example.com/a.png"
    said = turn({"type": "document", "source": {"type": "url", "url": url}})
    assert (
        faults("messages:interactions", said, {"input": [{"type": "document", "uri": url}, text("Q")]})
        == HOLDS
    )


@pytest.mark.parametrize(
    ("mime", "expected"), [("audio/wav", HOLDS), ("application/pdf", ("changed.media.type",))]
)
def test_a_linked_sound_is_no_pdf(mime, expected):
    url = "https://example.com/1"
    said = {"input": [{"type": "audio", "uri": url}, text("Q")], "store": False}
    assert (
        faults(
            "interactions:gemini",
            said,
            contents({"fileData": {"fileUri": url, "mimeType": mime}}),
            declared=False,
        )
        == expected
    )


@pytest.mark.parametrize(
    ("url", "is_fair"), [("https://www.youtube.com/watch?v=a", False), ("https://example.com/a.mp4", True)]
)
def test_a_gemini_that_fetches_nothing_else_takes_youtube(url, is_fair):
    said = {"input": [{"type": "video", "uri": url}, text("Q")]}
    assert may_refuse("interactions:gemini", said, "gemini-2.0-flash") == is_fair


# Schemas

NOTE = "Give exactly one of: (id, path) or (id, url)."


@pytest.mark.parametrize(
    ("of_tool", "of_schema", "expected"),
    [
        (f"{NOTE} Gets by id.", "", HOLDS),
        ("Gets by id.", NOTE, HOLDS),
        ("Gets by id.", "", ("changed.tool.schema.branches",)),
        (NOTE, "", ("changed.tool.description",)),
    ],
)
def test_a_pooled_union_may_say_in_words_what_it_requires(of_tool, of_schema, expected):
    union = {"type": "object", "oneOf": [record(id=STRING, path=STRING), record(id=STRING, url=STRING)]}
    pooled = record(id=STRING, path=STRING, url=STRING) | {"required": [], "description": of_schema}
    said = offering({"function": {"name": "f", "description": "Gets by id.", "parameters": union}})
    output = offering({"name": "f", "description": of_tool, "input_schema": pooled})
    assert faults("chat:messages", said, output) == expected


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"dependencies": {"a": record(b=STRING), "b": ["a"]}}, HOLDS),
        ({"dependentSchemas": {"a": record(b=STRING)}, "dependentRequired": {"b": ["a"]}}, HOLDS),
        ({"dependencies": {"a": record(b=STRING), "b": ["c"]}}, ("changed.tool.schema",)),
    ],
)
def test_dependencies_are_compared_by_meaning(given, expected):
    old = {
        "dependencies": {
            "a": {"type": "object", "properties": {"b": STRING | {"required": True}}},
            "b": ["a"],
        }
    }
    said = offering(function("f", x=record(a=STRING) | old))
    output = offering({"name": "f", "input_schema": record(x=record(a=STRING) | given)})
    assert faults("chat:messages", said, output, declared=False) == expected


# Tools


def test_a_custom_tools_argument_may_name_its_media_type():
    output = offering(function("run", input=STRING | {"contentMediaType": "text/plain"}))
    assert (
        faults("responses:chat", responses({"type": "custom", "name": "run"}), output, declared=False)
        == HOLDS
    )


def test_cursors_flat_custom_tool_is_read():
    tool = {"type": "custom", "name": "patch", "description": "Edits."}
    assert faults("chat:responses", offering(tool), responses(tool), declared=False) == HOLDS
    assert faults("chat:responses", offering(tool), responses()) == ("lost.tool.definition",)


@pytest.mark.parametrize(("chosen", "expected"), [("find", HOLDS), ("crm__find", ("changed.tool.choice",))])
def test_a_choice_without_a_namespace_means_the_tool_without_one(chosen, expected):
    find = {"type": "function", "name": "find", "strict": False}
    said = responses(
        {"type": "namespace", "name": "crm", "tools": [find]},
        find,
        tool_choice={"type": "function", "name": "find"},
    )
    output = offering(function("crm__find"), function("find")) | {
        "tool_choice": {"function": {"name": chosen}}
    }
    assert faults("responses:chat", said, output, declared=False) == expected


@pytest.mark.parametrize(("types", "expected"), [(["web_search"], []), (["image_search"], ["hosted.option"])])
def test_googles_default_type_of_search_is_no_option(types, expected):
    said = {"input": "Q", "tools": [{"type": "google_search", "search_types": types}]}
    assert [
        fact.kind for fact in read(said, format="interactions", phase="request").of("hosted.option")
    ] == expected


SEARCH = {
    "type": "tool_search",
    "execution": "client",
    "description": "Sources: calendar",
    "parameters": record(goal=STRING),
}


@pytest.mark.parametrize(
    ("description", "argument", "expected"),
    [
        ("Finds tools. Sources: calendar", "goal", HOLDS),
        ("Finds tools.", "goal", ("changed.hosted.tool.arguments",)),
        ("Sources: calendar", "query", ("changed.hosted.tool.arguments",)),
    ],
)
def test_a_clients_search_for_tools_keeps_its_words_and_arguments(description, argument, expected):
    made = {"name": "tool_search", "description": description, "parameters": record(**{argument: STRING})}
    assert faults("responses:chat", responses(SEARCH), offering({"function": made})) == expected


def test_a_search_for_tools_is_recognised_by_its_own_arguments():
    sent = aliases(
        responses(SEARCH),
        offering(function("my_tool_search", goal=STRING)),
        client="responses",
        provider="chat",
    )
    assert [offered.tool.name.name for offered in sent.values()] == ["my_tool_search"]


@pytest.mark.parametrize(
    ("printed", "expected"), [("notes", HOLDS), ("home", ("changed.hosted.step.output",))]
)
def test_a_local_shells_output_names_its_call_in_id(printed, expected):
    call = {"type": "local_shell_call", "call_id": "c", "action": {"command": ["ls"]}}
    said = responses(input=[Q, call, {"type": "local_shell_call_output", "id": "c", "output": "notes"}])
    history = [
        {"tool_calls": [{"id": "c", "function": {"name": "sh", "arguments": '{"line": "ls"}'}}]},
        {"role": "tool", "tool_call_id": "c", "content": printed},
    ]
    assert faults("responses:chat", said, {"messages": [Q, *history]}) == expected


# Settings


def test_thinking_that_is_off_may_be_the_least_whatever_its_effort():
    said = {"messages": [Q], "thinking": {"type": "disabled"}, "output_config": {"effort": "max"}}
    output = {"contents": [ASKED], "generationConfig": {"thinkingConfig": {"thinkingLevel": "minimal"}}}
    assert faults("messages:gemini", said, output, model=GEMINI) == HOLDS


@pytest.mark.parametrize(
    ("point", "expected"), [([{"cachePoint": {"type": "default"}}], HOLDS), ([], ("lost.cache.marker",))]
)
def test_a_requests_own_marker_can_be_a_last_cache_point(point, expected):
    said = {"messages": [Q], "cache_control": {"type": "ephemeral"}}
    output = {"messages": [{"role": "user", "content": [{"text": "Q"}, *point]}]}
    model = f"us.anthropic.{CLAUDE}-20250929-v1:0"
    assert faults("messages:converse", said, output, model=model, about=["cache.marker"]) == expected


def test_a_cache_point_does_not_hide_a_prefills_last_space():
    prefill = {"role": "assistant", "content": [{"text": "It is "}, {"cachePoint": {"type": "default"}}]}
    request = {"messages": [{"role": "user", "content": [{"text": "Q"}]}, prefill]}
    found = lint(request, format="converse", phase="request", model=f"us.anthropic.{CLAUDE}-20250929-v1:0")
    assert [finding.rule for finding in found] == ["converse.prefill-white-space"]
