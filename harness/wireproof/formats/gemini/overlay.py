"""Where generateContent on the wire differs from the types of the google-genai SDK."""

from wireproof.formats.base.overlay import (
    OBJECT,
    Overlay,
    add,
    array,
    enum,
    marked_variant,
    pin,
    record,
    ref,
    remove,
    require,
    variant,
)

_ENVELOPE = record("error", error=ref("Status"))

OVERLAY = Overlay(
    null_is_absent=True,
    protobuf=True,
    request=[
        remove("Schema.additionalProperties", "4f336a3f8ce2"),
        add("GenerationConfig._responseJsonSchema", OBJECT, "ai.google.dev/api/generate-content"),
    ],
    reply=[
        add("Content.role", enum("model"), "google/genai/chats.py keeps the reply as history, role and all"),
        pin("Candidate.finishReason Content.role", "FinishReason and Content in google/genai/types.py"),
        require("FunctionCall.name", "google/genai/_extra_utils.py"),
        add("CitationMetadata.citationSources", array(ref("Citation")), "google/genai/models.py renames it"),
        marked_variant("stream", "error", _ENVELOPE, "google/genai/_api_client.py"),
        variant("error", array(_ENVELOPE), "google/genai/errors.py: a refused stream in array framing"),
    ],
)
