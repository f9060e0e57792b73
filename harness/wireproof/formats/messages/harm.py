"""The faults of Messages replies that break no client."""

from wireproof.formats.base.harm import Harms

HARMS = Harms(
    rules={
        "corrupts": """
            stream.after-stop stream.block-after-stop stream.block-left-open stream.delta-type
            stream.message-delta-missing
        """,
        "miscounts": "usage-share",
        "cosmetic": "error-type stream.after-end stream.block-overlap stream.late-block",
    },
    fields={
        "response": {
            "corrupts": "content.input:null,wrong stop_reason",
            "miscounts": "usage.output_tokens_details.thinking_tokens:missing",
            "cosmetic": "id:missing,null model:missing,null role",
        },
        "stream": {
            "corrupts": "delta.stop_reason",
            "miscounts": "usage.output_tokens_details.thinking_tokens:missing",
            "cosmetic": """
                content_block.input:missing content_block.signature error.type:wrong message.id:missing,null
                message.model:missing,null message.role message.stop_reason message.stop_sequence message.type
                message.usage.output_tokens request_id
            """,
        },
        "error": {
            "degrades": "error error.message",
            "cosmetic": "error.type request_id type",
        },
    },
)
