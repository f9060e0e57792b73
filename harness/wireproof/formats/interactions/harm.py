"""The faults of Interactions replies that break no client."""

from wireproof.formats.base.harm import Harms

HARMS = Harms(
    rules={
        "corrupts": """
            stream.after-end stream.delta-type stream.step-after-stop stream.step-index stream.step-left-open
            stream.unterminated
        """,
        "miscounts": "usage-share usage-total",
        "cosmetic": """
            error-type reply-time stream.created-first stream.created-repeated stream.event-name stream.last-line
            stream.snapshot-disagrees stream.step-overlap
        """,
    },
    fields={
        "response": {
            "corrupts": """
                steps.arguments steps.content steps.content.text steps.content.type steps.name
                steps.type:wrong
            """,
            "degrades": "steps.summary steps.summary.text steps.summary.type",
            "cosmetic": "object steps.id:wrong steps.signature",
        },
        "stream": {
            "corrupts": "event_type:wrong interaction.status step.name",
            "degrades": """
                delta.content delta.content.text delta.content.type delta.type:wrong error error.message index
                step.type
            """,
            "miscounts": """
                interaction.usage interaction.usage.total_cached_tokens interaction.usage.total_input_tokens
                interaction.usage.total_output_tokens interaction.usage.total_thought_tokens
                interaction.usage.total_tokens
            """,
            "cosmetic": """
                delta.signature interaction.id interaction.model interaction.object step.arguments
                step.id:wrong
            """,
        },
        "error": {
            "degrades": "error error.message",
        },
    },
)
