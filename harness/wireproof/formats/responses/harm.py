"""The faults of Responses replies that break no client."""

from wireproof.formats.base.harm import Harms

HARMS = Harms(
    rules={
        "corrupts": """
            stream.end-bare stream.end-status stream.item-after-done stream.item-left-open stream.snapshot-disagrees
        """,
        "miscounts": "usage-share usage-total",
        "cosmetic": """
            stream.created-repeated stream.done-missing stream.event-name stream.part-order stream.repeat-differs
            stream.sequence-number stream.annotation-missing stream.item-overlap
            reply-item-status reply-time
        """,
    },
    fields={
        "response": {
            "corrupts": "object status",
            "miscounts": """
                usage.input_tokens_details:missing usage.input_tokens_details.cached_tokens:missing
                usage.output_tokens_details:missing usage.output_tokens_details.reasoning_tokens:missing
                usage.total_tokens:missing
            """,
            "cosmetic": """
                created_at:missing id:missing instructions max_output_tokens metadata model:missing
                output.status parallel_tool_calls previous_response_id temperature tool_choice tools top_p
            """,
        },
        "stream": {
            "corrupts": """
                item.content.text item.content.type:missing item.role:missing
                response.output.content.text:missing,null response.output.content.type response.output.name
                response.output.type:wrong response.status
            """,
            "degrades": "item.summary.text item.summary.type:missing",
            "miscounts": """
                response.usage.input_tokens_details:missing response.usage.output_tokens_details:missing
            """,
            "cosmetic": """
                item.content.annotations item.content.logprobs item.content.type:wrong item.role:wrong
                item.status item.summary.type:wrong logprobs:missing part.annotations part.logprobs
                response.error response.instructions response.max_output_tokens response.metadata
                response.object response.output:missing,null response.output.content.annotations
                response.output.content.logprobs response.output.encrypted_content response.output.role
                response.output.status response.output.summary response.output.summary.text
                response.output.summary.type response.parallel_tool_calls response.previous_response_id
                response.temperature response.tool_choice response.tools response.top_p
            """,
        },
        "error": {
            "degrades": "error error.message",
            "cosmetic": "error.code error.param error.type",
        },
    },
)
