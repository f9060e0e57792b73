"""Examples for the rules of generateContent and Interactions."""

from .parts import PNG, closed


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
    mixed = {"tools": [{"googleSearch": {}}, *functions({})["tools"]]}
    forced = functions({}) | {"toolConfig": {"functionCallingConfig": {"mode": "ANY"}}}
    shown = {"functionResponse": {**result["functionResponse"], "parts": [{"inlineData": {"data": "SGk="}}]}}
    signed = {"functionCall": {"name": "g"}, "thoughtSignature": "c2lnbmVk"}
    misnamed = history(content("model", signed), content("user", result))
    json_output = config(responseMimeType="application/json")
    return {
        "model-name": on("2.5%20flash", {}),
        "no-contents": {"contents": []},
        "role": history(content("assistant", {"text": "Hello"})),
        "empty-parts": history(content("user")),
        "part-without-data": history(content("user", {"thought": True})),
        "model-prefill": on("3.6-flash", history(content("model", {"text": "So"}))),
        "part-with-two-kinds": history(content("user", {"text": "See", "fileData": {"fileUri": "files/1"}})),
        "schema-enum": functions({"parameters": {"type": "INTEGER", "enum": ["1"]}}),
        "schema-enum-empty": functions({"parameters": {"type": "STRING", "enum": ["", "a"]}}),
        "schema-keyword-type": functions({"parameters": {"properties": {"a": {"type": "STRING"}}}}),
        "model-mixed-tools-flag": on("3.5-flash", mixed),
        "model-tools-with-search": on("2.5-flash", mixed),
        "model-forced-call-with-json": on("3.5-flash", forced | json_output),
        "model-result-media": on("2.5-flash", history(content("model", call), content("user", shown))),
        "call-position": {"contents": [content("model", call), content("user", result)]},
        "call-unanswered": history(content("model", call, call), content("user", result)),
        "result-unmatched": history(content("user", result)),
        "empty-name": history(content("model", {"functionCall": {"name": ""}}), content("user", result)),
        "result-name": on("2.5-flash", misnamed),
        "model-result-name": on("3.5-flash", misnamed),
        "result-id": history(
            content("model", {"functionCall": {"name": "f", "id": "c1"}}), content("user", result)
        ),
        "result-ref": history(
            content("model", call),
            content("user", {"functionResponse": {"name": "f", "response": {"a": [{"$ref": "#/A"}]}}}),
        ),
        "model-fetches-urls": on(
            "2.0-flash", history(content("user", {"fileData": {"fileUri": "https://example.com/a.png"}}))
        ),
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
        "schema-array-items": functions({"parameters": {"type": "ARRAY"}}),
        "schema-closed": functions({"parameters": closed()}),
        "schema-required-undefined": functions({"parameters": {"type": "OBJECT", "required": ["a"]}}),
        "schema-dangling-ref": functions({"parametersJsonSchema": closed(a={"$ref": "#/$defs/A"})}),
        "temperature-range": config(temperature=2.1),
        "top-p-range": config(top_p=1.1),
        "presence-penalty-range": config(presencePenalty=3),
        "frequency-penalty-range": config(frequencyPenalty=3),
        "logprobs-range": config(responseLogprobs=True, logprobs=21),
        "candidate-count-range": config(candidateCount=9),
        "seed-range": config(seed=2**31),
        "thinking-budget-range": config(thinkingConfig={"thinkingBudget": -2}),
        "stop-count": config(stopSequences=list("abcdef")),
        "logprobs-unasked": config(logprobs=3),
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
        "result-name": history(thought, call, result | {"name": "other"}),
        "call-unanswered": history(thought, call),
        "call-id": history(thought, call, call, result),
        "signature-missing": history(call, result),
        "media-source": {"input": {"type": "image", "data": PNG}},
        "text-document": {"input": [{"type": "document", "mime_type": "text/plain", "data": "SGk="}]},
        "tool-name": {"tools": [function("read file")]},
        "tool-name-repeated": {"tools": [function(), function()]},
        "tool-choice-unknown": {"generation_config": {"tool_choice": {"allowed_tools": {"tools": ["g"]}}}},
        "schema-dangling-ref": {"tools": [function(parameters=closed(a={"$ref": "#/$defs/A"}))]},
        "seed-range": {"generation_config": {"seed": -(2**31) - 1}},
        "background-not-stored": {"background": True, "store": False},
        "model-background": {"model": "gemini-2.5-flash", "background": True},
        "model-effort": {"model": "gemini-3.8-flash", "generation_config": {"thinking_level": "minimal"}},
    }
