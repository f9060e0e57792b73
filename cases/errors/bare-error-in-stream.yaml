tier: extended
why: Google ends a failed stream with a JSON error that is no event.
source: '`genai/_api_client.py` reads such a line.'
about: [stop.state, error.message]
variations: none
stream:
  gemini: "data: {\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[{\"text\":\"It is\"}]},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":28,\"candidatesTokenCount\":9,\"totalTokenCount\":37},\"modelVersion\":\"gemini-3.1-flash-lite\",\"responseId\":\"7Qx\"}\n\n{\n  \"error\": {\n    \"code\": 503,\n    \"message\": \"The model is overloaded.\",\n    \"status\": \"UNAVAILABLE\"\n  }\n}\n"
