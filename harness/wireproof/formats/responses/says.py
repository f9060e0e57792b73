"""What Responses is known to be able to say."""

from wireproof.formats.base.vocabulary import Vocabulary

SAYS = Vocabulary(
    issuer="openai",
    request="""
        refusal media.detail tool.strict tool.grammar tool.allowed tool.parallel output.strict reasoning.mode
        hosted.search.allowed_domains setting.temperature setting.top_p setting.logprobs setting.top_logprobs
        setting.stream state.store cache.key metadata.user
    """,
    reply="refusal reasoning.text citation search.query usage.total usage.cache_write error.overflow",
    stops=("refused", "failed"),
    inline_media="image/png image/jpeg image/gif image/webp application/pdf",
    linked_media=("image", "document"),
)
