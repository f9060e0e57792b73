"""What Messages is known to be able to say."""

from wireproof.formats.base.vocabulary import Vocabulary

SAYS = Vocabulary(
    issuer="anthropic",
    request="""
        tool.result.error tool.strict tool.parallel output.strict reasoning.mode reasoning.budget
        hosted.search.allowed_domains setting.temperature setting.top_p setting.top_k setting.stop
        setting.stream metadata.user
    """,
    reply="refusal reasoning.text usage.cache_write error.overflow",
    stops=("refused", "paused"),
    inline_media="image/png image/jpeg image/gif image/webp application/pdf",
    linked_media=("image", "document"),
)
