"""The faults of Chat Completions payloads that break no client."""

from wireproof.formats.base.harm import Harms
from wireproof.formats.chat.grammar import CUT_SHORT

HARMS = Harms(
    rules={
        "corrupts": "reply-finish-reason",
        "degrades": "turn-split",  # the provider takes the request, and its model does worse
        "miscounts": "stream.after-done stream.usage-chunk usage-share usage-total",
        "cosmetic": """
            stream.after-error stream.after-finish stream.finish-repeated stream.id-changes stream.last-line
            stream.role-repeated stream.unterminated reply-time
        """,
    },
    fields={
        "response": {
            "corrupts": "choices.finish_reason",
            "miscounts": """
                usage.completion_tokens:missing,null usage.prompt_tokens:missing,null
                usage.total_tokens:missing,null
            """,
            "cosmetic": """
                choices.message.role:missing created:missing,null id:missing,null model:missing,null object
            """,
        },
        "stream": {
            "corrupts": "choices.finish_reason",
            "miscounts": """
                usage.completion_tokens:missing,null usage.prompt_tokens:missing,null
                usage.total_tokens:missing,null
            """,
            "cosmetic": """
                created:missing,null error.code error.param error.type:missing id:missing,null
                model:missing,null object
            """,
        },
        "error": {
            "degrades": "error error.message",
            "cosmetic": "error.code error.param error.type",
        },
    },
    breaking=(CUT_SHORT,),
)
