"""The faults of Converse replies that break no client."""

from wireproof.formats.base.harm import Harms

HARMS = Harms(
    rules={
        "corrupts": """
            stream.after-stop stream.block-after-stop stream.call-left-open stream.delta-type stream.message-type
        """,
        "degrades": "error-class error-type",
        "miscounts": "stream.metadata-missing usage-total",
        "cosmetic": "stream.after-end stream.block-index stream.block-left-open stream.last-line stream.metadata-early",
    },
    fields={
        "response": {"corrupts": "stopReason", "cosmetic": "metrics:missing,null output.message.role"},
        "stream": {
            "corrupts": "messageStop.stopReason",
            "cosmetic": "messageStart.role metadata.metrics:missing,null",
        },
        "error": {"degrades": "message"},
    },
)
