"""What Chat is known to be able to say."""

from wireproof.formats.base.vocabulary import Vocabulary

SAYS = Vocabulary(
    issuer="openai",
    request="""
        refusal media.detail tool.strict tool.grammar tool.allowed tool.parallel output.strict reasoning.mode
        setting.temperature setting.top_p setting.seed setting.stop setting.presence_penalty
        setting.frequency_penalty setting.candidates setting.logprobs setting.top_logprobs setting.stream
        state.store cache.key metadata.user
    """,
    reply="refusal citation usage.total usage.cache_write error.overflow",
    stops=("refused",),
    inline_media="image/png image/jpeg image/gif image/webp application/pdf audio/wav audio/mpeg",
    linked_media=("image",),
)
