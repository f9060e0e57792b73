"""One small request for each rule, which breaks that rule and is otherwise a plain one."""

import copy

import pytest

from wireproof.formats import rules

PLAIN = {
    "chat": {"model": "gpt-4.1", "messages": [{"role": "user", "content": "Hi"}]},
    "responses": {"model": "gpt-4.1", "input": "Hi"},
    "messages": {
        "model": "claude-haiku-4-5",
        "max_tokens": 2000,
        "messages": [{"role": "user", "content": "Hi"}],
    },
    "gemini": {"contents": [{"role": "user", "parts": [{"text": "Hi"}]}]},
    "interactions": {"model": "gemini-3.5-flash", "input": "Hi"},
}
STRING = {"type": "string"}
PDF = "data:application/pdf;base64,JVBERi0x"
PNG = "data:image/png;base64,iVBORw0K"
NEW_VERSION = {"api_version": "2026-10-21"}


def closed(**properties):
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}


def openai_examples(function, output, image, file, effort, logprobs):
    """The rules of both OpenAI formats, given each one's way of writing things."""

    def strict(parameters):
        return {"tools": [function(name="f", strict=True, parameters=parameters)]}

    def loose(parameters):
        return {"tools": [function(name="f", parameters=parameters)]}

    return {
        "model-name": {"model": "gpt 4"},
        "temperature-range": {"temperature": 2.5},
        "top-p-range": {"top_p": -0.1},
        "top-logprobs-range": {"top_logprobs": 21, **logprobs},
        "output-name": output("json_schema", name="my schema", schema=closed()),
        "metadata-size": {"metadata": {"note": "x" * 513}},
        "safety-identifier-length": {"safety_identifier": "x" * 65},
        "tool-name": {"tools": [function(name="files.read")]},
        "tool-name-repeated": {"tools": [function(name="f"), function(name="f")]},
        "image-url": image("iVBORw0K"),
        "file-data-url": file(filename="a.pdf", file_data="JVBERi0x"),
        "file-type": file(filename="a.mp3", file_data="data:audio/mpeg;base64,AAAA"),
        "json-word": {"instructions": "Answer in JSON.", **output("json_object")},
        "schema-root": loose(STRING),
        "schema-array-items": loose(closed(tags={"type": ["array", "null"]})),
        "schema-dangling-ref": loose(closed(a={"$ref": "#/$defs/A"})),
        "strict-open-object": strict(closed(a={"type": "object", "properties": {}})),
        "strict-optional-property": strict({**closed(a=STRING), "required": []}),
        "strict-keyword": strict(closed(a={"allOf": [STRING]})),
        "strict-unlisted": strict(closed(a={"type": "string", "format": "uri"})),
        "strict-size": strict(closed(a={"type": "integer", "enum": list(range(1001))})),
        "model-temperature": {"model": "gpt-5", "temperature": 0},
        "model-top-p": {"model": "o3", "top_p": 0.5},
        "model-logprobs": {"model": "o4-mini", **logprobs},
        "model-image-input": {"model": "o3-mini", **image(PNG)},
        "model-json-schema": {"model": "gpt-4-turbo", **output("json_schema", name="s", schema=closed())},
        "model-json-mode": {"model": "gpt-audio", **output("json_object")},
        "model-tools": {"model": "gpt-4o-search-preview", **loose(closed())},
        "model-pdf-input": {"model": "gpt-4o-search-preview", **file(filename="a.pdf", file_data=PDF)},
        "model-sampling-while-reasoning": {"model": "gpt-5.5", "temperature": 0.5},
        "sampling-while-reasoning": {"model": "gpt-5.2", "temperature": 0.5, **effort("high")},
        "model-effort": {"model": "gpt-5", **effort("none")},
    }


def chat_examples():
    def function(**fields):
        return {"type": "function", "function": fields}

    def part(kind, **fields):
        return {"messages": [user([{"type": kind, kind: fields}])]}

    def calls(id="c1", name="f", arguments="{}"):
        return {"role": "assistant", "tool_calls": [{"id": id, **function(name=name, arguments=arguments)}]}

    def result(id="c1", content="ok"):
        return {"role": "tool", "tool_call_id": id, "content": content}

    def history(*messages):
        return {"messages": [user("Hi"), *messages]}

    def output(kind, **definition):
        return {"response_format": {"type": kind, "json_schema": definition}}

    tools = {"tools": [function(name="f")]}
    shared = openai_examples(
        function,
        output,
        image=lambda url: part("image_url", url=url),
        file=lambda **fields: part("file", **fields),
        effort=lambda level: {"reasoning_effort": level},
        logprobs={"logprobs": True},
    )
    return shared | {
        "empty-list": history({**assistant("Hello"), "tool_calls": []}),
        "empty-content": history(user([])),
        "assistant-without-content": history(assistant(None)),
        "call-unanswered": history(calls(), user("Well?")),
        "result-unmatched": history(calls(), result(), result()),
        "call-id-repeated": history(calls(), result(), calls(), result()),
        "call-id-length": history(calls("c" * 41), result("c" * 41)),
        "call-arguments": history(calls(arguments=""), result()),
        "call-name": history(calls(name="a.b"), result()),
        "image-role": history(calls(), result(content=[{"type": "image_url", "image_url": {"url": PNG}}])),
        "file-source": part("file", file_data=PDF),
        "audio-data": {
            "model": "gpt-audio",
            **part("input_audio", data="data:audio/wav;base64,AA", format="wav"),
        },
        "needs-tools": {"parallel_tool_calls": False},
        "tool-choice-unknown": {**tools, "tool_choice": function(name="g")},
        "schema-without-properties": {"tools": [function(name="f", parameters={"type": "object"})]},
        "output-without-schema": output("json_schema", name="s"),
        "frequency-penalty-range": {"frequency_penalty": 3},
        "presence-penalty-range": {"presence_penalty": -3},
        "n-range": {"n": 0},
        "max-tokens-range": {"max_tokens": 0},
        "max-completion-tokens-range": {"max_completion_tokens": 0},
        "stop-count": {"stop": list("abcde")},
        "stream-options": {"stream_options": {"include_usage": True}},
        "top-logprobs-alone": {"top_logprobs": 2},
        "two-limits": {"max_tokens": 9, "max_completion_tokens": 9},
        "model-stop-sequences": {"model": "gpt-5-mini", "stop": "END"},
        "model-max-tokens-field": {"model": "o3", "max_tokens": 99},
        "model-audio-input": part("input_audio", data="AAAA", format="wav"),
        "model-penalties": {"model": "gpt-5", "presence_penalty": 0.5},
        "model-system-messages": {"model": "o1-mini", "messages": [{"role": "developer", "content": "Hi"}]},
        "model-web-search": {"web_search_options": {}},
        "model-tools-while-reasoning": {"model": "gpt-5.6-sol", **tools},
        "model-forced-tool-choice-while-reasoning": {
            "model": "deepseek-reasoner",
            "tool_choice": "required",
            **tools,
        },
        "model-needs-audio": {"model": "gpt-4o-audio-preview"},
    }


def responses_examples():
    def function(**fields):
        return {"type": "function", **fields}

    def part(kind, **fields):
        return {"input": [user([{"type": kind, **fields}])]}

    def call(call_id="c1", **fields):
        return {"type": "function_call", "call_id": call_id, "name": "f", "arguments": "{}", **fields}

    def result(call_id="c1"):
        return {"type": "function_call_output", "call_id": call_id, "output": "ok"}

    def history(*items):
        return {"input": [user("Hi"), *items]}

    reasoning = {"type": "reasoning", "id": "rs_1", "summary": []}
    shared = openai_examples(
        function,
        output=lambda kind, **definition: {"text": {"format": {"type": kind, **definition}}},
        image=lambda url: part("input_image", image_url=url),
        file=lambda **fields: part("input_file", **fields),
        effort=lambda level: {"reasoning": {"effort": level}},
        logprobs={"include": ["message.output_text.logprobs"]},
    )
    return shared | {
        "no-input": {"input": []},
        "two-histories": {"previous_response_id": "resp_1", "conversation": "conv_1"},
        "call-unanswered": history(call()),
        "result-unmatched": history(result(), call()),
        "call-id-repeated": history(call(), result(), call(), result()),
        "call-id-length": history(call("c" * 65), result("c" * 65)),
        "item-id-prefix": history(call(id="call_1"), result()),
        "item-id-repeated": history(call(id="fc_1"), call("c2", id="fc_1"), result(), result("c2")),
        "reasoning-unpaired": history(reasoning, assistant("Hello")),
        "reasoning-not-stored": {"store": False, **history(reasoning, call(), result())},
        "part-role": history(assistant([{"type": "input_text", "text": "Hello"}])),
        "file-type-parameter": part("input_file", file_data="data:text/plain; charset=utf-8;base64,SGk="),
        "file-url": part("input_file", file_url=PDF),
        "file-url-type": part("input_file", file_url="https://example.com/a.mp3?v=1"),
        "media-source": part("input_image", detail="auto"),
        "tool-name-length": {"tools": [function(name="f" * 65)]},
        "tool-choice-unknown": {"tools": [function(name="f")], "tool_choice": function(name="g")},
        "max-output-tokens-range": {"max_output_tokens": 15},
        "model-chat-only": {"model": "gpt-5-search-api"},
        "model-needs-research-tool": {"model": "o3-deep-research"},
        "model-reasoning-mode": {"model": "gpt-5.5", "reasoning": {"mode": "pro"}},
        "model-reasoning-context": {"model": "o3", "reasoning": {"context": "all_turns"}},
    }


def messages_examples():
    def text(words="Hi", **fields):
        return {"type": "text", "text": words, **fields}

    def call(id="c1", kind="tool_use"):
        return {"type": kind, "id": id, "name": "f", "input": {}}

    def result(id="c1", **fields):
        return {"type": "tool_result", "tool_use_id": id, **fields}

    def history(*messages):
        return {"messages": [user("Hi"), *messages]}

    def answered(*blocks):
        return history(assistant(list(blocks)), user("Go on"))

    def tool(schema=None, name="f", **fields):
        return {"name": name, "input_schema": schema or closed(), **fields}

    def strict(*schemas):
        return {"tools": [tool(schema, f"f{number}", strict=True) for number, schema in enumerate(schemas)]}

    def optional(count):
        return {**closed(**{f"p{number}": STRING for number in range(count)}), "required": []}

    def cached(ttl="5m"):
        return text(cache_control={"type": "ephemeral", "ttl": ttl})

    thinking = {"thinking": {"type": "enabled", "budget_tokens": 1024}}
    thought = {"type": "thinking", "thinking": "Hm", "signature": "c2ln"}
    document = {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": "Hi"}}
    cited = history(user([{**document, "citations": {"enabled": True}}]))
    output = {"output_config": {"format": {"type": "json_schema", "schema": closed()}}}
    forced = {"tools": [tool()], "tool_choice": {"type": "any"}}
    system = {"role": "system", "content": "Be brief."}
    recursive = {**closed(a={"$ref": "#/$defs/A"}), "$defs": {"A": closed(next={"$ref": "#/$defs/A"})}}
    return {
        "model-name": {"model": "claude haiku"},
        "no-messages": {"messages": []},
        "empty-message": history(assistant([]), user("Hi")),
        "empty-text": answered(text(""), text()),
        "blank-turn": answered(text(" \n")),
        "prefill-white-space": history(assistant("The answer is ")),
        "block-role": history(user([thought, text()])),
        "media-source": history(user([{"type": "image", "source": {"type": "url", "url": PNG}}])),
        "version-assistant-document": (answered(document), NEW_VERSION),
        "version-user-citations": (history(user([text(citations=[{"type": "char_location"}])])), NEW_VERSION),
        "call-unanswered": answered(call()),
        "result-unmatched": history(assistant("Hello"), user([result()])),
        "server-call-replayed": history(assistant([call("srvtoolu_1")]), user([result("srvtoolu_1")])),
        "result-not-first": history(assistant([call()]), user([text(), result()])),
        "error-result-empty": history(assistant([call()]), user([result(is_error=True)])),
        "call-id-repeated": history(*[assistant([call()]), user([result()])] * 2),
        "call-id": history(assistant([call("a|b")]), user([result("a|b")])),
        "server-call-id": answered(call("ws_1", "server_tool_use")),
        "thinking-last": answered(text(), thought),
        "thinking-unsigned": answered({**thought, "signature": ""}, text()),
        "system-position": {"model": "claude-opus-4-8", **history(assistant("Hello"), system, user("Hi"))},
        "cache-marker-count": {"system": [cached()], **history(user([cached()] * 4))},
        "cache-ttl-order": {"system": [cached()], **history(user([cached("1h")]))},
        "tool-name": {"tools": [tool(name="files.read")]},
        "tool-name-length": {"tools": [tool(name="f" * 65)]},
        "tool-name-repeated": {"tools": [tool(), tool()]},
        "tool-choice-unknown": {"tools": [tool()], "tool_choice": {"type": "tool", "name": "g"}},
        "schema-root": {"tools": [tool({"properties": {}})]},
        "schema-root-union": {"tools": [tool({"type": "object", "anyOf": [closed()]})]},
        "strict-open-object": strict({"type": "object"}),
        "strict-boolean-schema": strict(closed(a=True)),
        "strict-recursion": strict(recursive),
        "strict-keyword": strict(closed(a={"type": "integer", "minimum": 0})),
        "strict-string-length": strict(closed(a={"type": "string", "maxLength": 9})),
        "strict-tool-count": strict(*[closed()] * 21),
        "strict-parameter-count": strict(optional(13), optional(12)),
        "strict-too-complex": strict(optional(24)),
        "output-with-citations": output | cited,
        "output-with-prefill": output | history(assistant("{")),
        "temperature-range": {"temperature": 1.5},
        "top-p-range": {"top_p": 2},
        "max-tokens-range": {"max_tokens": -1},
        "budget-tokens-range": {"thinking": {"type": "enabled", "budget_tokens": 1023}},
        "version-sampling": ({"temperature": 1}, NEW_VERSION),
        "temperature-with-top-p": {"temperature": 0.5, "top_p": 0.5},
        "blank-stop-sequence": {"stop_sequences": ["\n"]},
        "budget-above-limit": {"max_tokens": 1024, **thinking},
        "thinking-with-forced-tool": thinking | forced,
        "thinking-with-prefill": thinking | history(assistant("So")),
        "model-temperature": {"model": "claude-opus-4-7", "top_k": 5},
        "model-sampling-while-reasoning": {"temperature": 0, **thinking},
        "model-prefill": {"model": "claude-sonnet-4-6", **history(assistant("So"))},
        "model-forced-tool-choice": {"model": "claude-opus-5-5", **forced},
        "model-json-schema": {"model": "claude-sonnet-4-0", **output},
        "model-citations": {"model": "claude-3-haiku-20240307", **cited},
        "model-mid-conversation-system": {"model": "claude-sonnet-5", **history(system)},
        "model-takes-budget": {"model": "claude-opus-4-8", **thinking},
        "model-adaptive-thinking": {"thinking": {"type": "adaptive"}},
        "model-reasoning-off": {"model": "claude-fable-5", "thinking": {"type": "disabled"}},
        "model-effort": {"output_config": {"effort": "low"}},
        "model-effort-needs-thinking": {
            "model": "claude-haiku-5-5",
            "thinking": {"type": "disabled"},
            "output_config": {"effort": "max"},
        },
    }


def gemini_examples():
    def content(role, *parts):
        return {"role": role, "parts": list(parts)}

    def history(*contents):
        return {"contents": [content("user", {"text": "Hi"}), *contents]}

    def inline(mime_type, data="SGk="):
        return history(content("user", {"inline_data": {"mime_type": mime_type, "data": data}}))

    def functions(*declarations):
        return {"tools": [{"function_declarations": [{"name": "f", **fields} for fields in declarations]}]}

    def config(**fields):
        return {"generationConfig": fields}

    def on(model, fields):
        return fields, {"model": f"gemini-{model}"}

    call = {"functionCall": {"name": "f", "args": {}}}
    result = {"functionResponse": {"name": "f", "response": {}}}
    json_output = config(responseMimeType="application/json")
    return {
        "model-name": on("2.5%20flash", {}),
        "no-contents": {"contents": []},
        "role": history(content("assistant", {"text": "Hello"})),
        "empty-parts": history(content("user")),
        "part-without-data": history(content("user", {"thought": True})),
        "model-prefill": on("3.6-flash", history(content("model", {"text": "So"}))),
        "call-position": {"contents": [content("model", call), content("user", result)]},
        "call-unanswered": history(content("model", call, call), content("user", result)),
        "result-unmatched": history(content("user", result)),
        "empty-name": history(content("model", {"functionCall": {"name": ""}}), content("user", result)),
        "result-name": history(content("model", {"functionCall": {"name": "g"}}), content("user", result)),
        "signature-encoding": history(content("model", {"text": "Hello", "thoughtSignature": "not base64!"})),
        "signature-missing": on("3.5-flash", history(content("model", call), content("user", result))),
        "media-data": inline("image/png", PNG),
        "media-type-parameter": inline("text/plain; charset=utf-8"),
        "media-gif": on("2.5-flash", inline("image/gif")),
        "media-not-pdf": inline("application/pdf"),
        "file-uri": history(content("user", {"fileData": {"fileUri": PNG}})),
        "tool-name": functions({"name": "1st"}),
        "tool-name-repeated": functions({}, {}),
        "needs-tools": {"toolConfig": {"functionCallingConfig": {"mode": "ANY"}}},
        "allowed-functions": functions({})
        | {"toolConfig": {"functionCallingConfig": {"mode": "AUTO", "allowedFunctionNames": ["f"]}}},
        "cached-content-conflict": {"cachedContent": "cachedContents/1", **functions({})},
        "two-schemas": functions({"parameters": {"type": "OBJECT"}, "parametersJsonSchema": closed()}),
        "schema-needs-mime-type": config(responseJsonSchema=closed()),
        "schema-array-items": functions({"parameters": {"properties": {"a": {"type": "ARRAY"}}}}),
        "schema-required-undefined": functions({"parameters": {"type": "OBJECT", "required": ["a"]}}),
        "schema-dangling-ref": functions({"parametersJsonSchema": closed(a={"$ref": "#/$defs/A"})}),
        "temperature-range": config(temperature=2.1),
        "top-p-range": config(top_p=1.1),
        "presence-penalty-range": config(presencePenalty=3),
        "frequency-penalty-range": config(frequencyPenalty=3),
        "logprobs-range": config(responseLogprobs=True, logprobs=21),
        "thinking-budget-range": config(thinkingConfig={"thinkingBudget": -2}),
        "stop-count": config(stopSequences=list("abcdef")),
        "streamed-logprobs": (config(responseLogprobs=True), {"stream": True}),
        "budget-with-level": config(thinkingConfig={"thinkingBudget": 0, "thinking_level": "LOW"}),
        "model-tools": on("2.0-flash-preview-image-generation", functions({})),
        "model-json-mode": on("2.0-flash-preview-image-generation", json_output),
        "model-tools-with-json": on("2.5-flash", functions({}) | json_output),
        "model-logprobs": on("2.5-flash-lite", config(responseLogprobs=True)),
        "model-several-candidates": on("3.6-flash", config(candidateCount=2)),
        "model-penalties": on("2.5-flash", config(presencePenalty=0.5)),
        "model-reasons": on("2.0-flash", config(thinkingConfig={"thinkingBudget": 512})),
        "model-effort": on("3.7-flash", config(thinkingConfig={"thinkingLevel": "MINIMAL"})),
        "model-budget": on("2.5-pro", config(thinkingConfig={"thinkingBudget": 0})),
        "model-speech-only": on("3.1-flash-tts-preview", config(responseModalities=["TEXT"])),
    }


def interactions_examples():
    def history(*steps):
        return {"input": [{"type": "user_input", "content": [{"type": "text", "text": "Hi"}]}, *steps]}

    def function(name="f", **fields):
        return {"type": "function", "name": name, **fields}

    thought = {"type": "thought", "signature": "c2ln"}
    call = {"type": "function_call", "id": "c1", "name": "f", "arguments": {}}
    result = {"type": "function_result", "call_id": "c1", "result": "ok"}
    return {
        "model-name": {"model": "gemini flash"},
        "no-input": {"input": []},
        "result-unmatched": history(result),
        "call-unanswered": history(thought, call),
        "call-id": history(thought, call, call, result),
        "signature-missing": history(call, result),
        "media-source": {"input": {"type": "image", "data": PNG}},
        "text-document": {"input": [{"type": "document", "mime_type": "text/plain", "data": "SGk="}]},
        "tool-name": {"tools": [function("read file")]},
        "tool-name-repeated": {"tools": [function(), function()]},
        "tool-choice-unknown": {"generation_config": {"tool_choice": {"allowed_tools": {"tools": ["g"]}}}},
        "schema-dangling-ref": {"tools": [function(parameters=closed(a={"$ref": "#/$defs/A"}))]},
        "background-not-stored": {"background": True, "store": False},
        "model-background": {"model": "gemini-2.5-flash", "background": True},
        "model-effort": {"model": "gemini-3.8-flash", "generation_config": {"thinking_level": "minimal"}},
    }


BY_FORMAT = {
    "chat": chat_examples(),
    "responses": responses_examples(),
    "messages": messages_examples(),
    "gemini": gemini_examples(),
    "interactions": interactions_examples(),
}
EXAMPLES = {
    f"{format}.{name}": example if isinstance(example, tuple) else (example, {})
    for format, examples in BY_FORMAT.items()
    for name, example in examples.items()
}
# The models that lack JSON mode are asked for it without the word.
ALSO_BROKEN = {
    "chat.model-json-mode": {"chat.json-word"},
    "responses.model-json-mode": {"responses.json-word"},
}
CHAT_ONLY_MODELS = {"responses.model-tools", "responses.model-pdf-input"}


def broken(format, fields, **context):
    return {finding.rule for finding in rules.check_request(format, PLAIN[format] | fields, **context)}


@pytest.mark.parametrize("rule", EXAMPLES)
def test_example(rule):
    """Each example breaks its own rule and no other."""
    fields, context = EXAMPLES[rule]
    also = {"responses.model-chat-only"} if rule in CHAT_ONLY_MODELS else ALSO_BROKEN.get(rule, set())
    assert broken(rule.partition(".")[0], fields, **context) == {rule} | also


def test_every_rule_has_an_example():
    """No rule on requests goes untested, and no two rules share an id."""
    ids = [rule.id for rule in rules.catalogue()]
    assert len(ids) == len(set(ids))
    assert {id for id in ids if ".reply-" not in id and ".usage-" not in id} == set(EXAMPLES)


@pytest.mark.parametrize(
    "rule", [rule for rule in EXAMPLES if ".model-" in rule and "model-name" not in rule]
)
def test_unknown_model(rule):
    """A rule about models is not applied to a model that we do not know."""
    assert rule not in broken(rule.partition(".")[0], EXAMPLES[rule][0], model="next-year-1")


@pytest.mark.parametrize(
    ("format", "fields", "context"),
    [
        ("chat", {"model": "gpt-5", "temperature": 1, "presence_penalty": 0, "logprobs": False}, {}),
        ("chat", {"model": "gpt-5.4", "temperature": 0, "tools": [{"type": "function", "function": {}}]}, {}),
        ("responses", {"previous_response_id": "r", **EXAMPLES["responses.result-unmatched"][0]}, {}),
        ("responses", {"store": False, "input": [{"type": "reasoning", "encrypted_content": "x"}]}, {}),
        ("messages", {"messages": [user("Hi"), assistant("")]}, {}),
        ("messages", {"model": "claude-opus-4-8", "temperature": 1}, {"api_version": "2023-06-01"}),
        ("messages", {"tools": [{"name": "f", "strict": True, "input_schema": closed(minimum=STRING)}]}, {}),
        ("gemini", {"contents": {"parts": {"text": "Hi"}}}, {}),
        (
            "gemini",
            {"generationConfig": {"thinkingConfig": {"thinkingBudget": -1}}},
            {"model": "gemini-2.5-pro"},
        ),
    ],
)
def test_near_miss(format, fields, context):
    """Defaults, stored state and a property named like a keyword break no rule."""
    assert broken(format, fields, **context) == set()


@pytest.mark.parametrize(
    "signature", ["skip_thought_signature_validator", "context_engineering_is_the_way_to_go"]
)
def test_signatures_of_the_current_turn(signature):
    """Only the first call of each current step needs a signature, and a documented dummy will do."""
    (question, unsigned, results) = EXAMPLES["gemini.signature-missing"][0]["contents"]
    (call,) = unsigned["parts"]
    signed = {"role": "model", "parts": [{**call, "thought_signature": signature}, call]}
    both = {"role": "user", "parts": results["parts"] * 2}
    contents = [question, unsigned, results, question, signed, both]
    assert broken("gemini", {"contents": contents}, model="gemini-3.5-flash") == set()


def test_finding_names_the_field():
    """A finding's path is spelled as the payload spells it."""
    body = PLAIN["gemini"] | {"generation_config": {"top_p": 2}}
    assert [finding.path for finding in rules.check_request("gemini", body)] == ["$.generation_config.top_p"]


def distortions(value, odd):
    """`value` with each of its places in turn replaced by `odd`."""
    yield odd
    if isinstance(value, dict | list):
        for key in list(value)[:8] if isinstance(value, dict) else range(min(len(value), 4)):
            for distorted in distortions(value[key], odd):
                changed = copy.copy(value)
                changed[key] = distorted
                yield changed


@pytest.mark.parametrize("odd", [None, True, 10**400, "é\ud800", [[], None], {"type": {}}], ids=type)
def test_odd_input(odd):
    """A value of any type, in any place, gives findings and never an exception."""
    for rule, (fields, context) in EXAMPLES.items():
        format = rule.partition(".")[0]
        for distorted in distortions(fields, odd):
            body = PLAIN[format] | distorted if isinstance(distorted, dict) else distorted
            findings = rules.check_request(format, body, **context)
            assert all(finding.path.startswith("$") for finding in findings)
