"""The faults of Converse replies that break no client."""

from wireproof.formats.base.harm import Harms

HARMS = Harms(
    rules={
        "corrupts": """
            stream.after-stop stream.block-after-stop stream.call-left-open stream.delta-type stream.message-type
        """,
        "degrades": "error-type",
        "miscounts": "stream.metadata-missing",
        "cosmetic": "usage-total",
    },
    fields={
        "response": {"corrupts": "stopReason", "cosmetic": "output.message.role"},
        "stream": {"corrupts": "messageStop.stopReason", "cosmetic": "messageStart.role"},
        "error": {"degrades": "message"},
    },
)
