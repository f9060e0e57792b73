"""The faults of generateContent replies that break no client."""

from wireproof.formats.base.harm import Harms

HARMS = Harms(
    rules={
        "corrupts": "stream.unterminated reply-part-empty reply-role",
        "miscounts": "usage-share usage-total",
        "cosmetic": "error-type stream.after-error stream.after-finish",
    },
    fields={
        "response": {
            "corrupts": "candidates.content.parts.functionCall.name:missing candidates.finishReason",
            "cosmetic": "candidates.index",
        },
        "stream": {
            "corrupts": "candidates.content.parts.functionCall.name:missing candidates.finishReason",
            "cosmetic": "candidates.index",
        },
        "error": {
            "degrades": "error error.message",
            "cosmetic": "error.code error.status",
        },
    },
    trusts_error_type=True,  # Google's TypeScript SDK
)
