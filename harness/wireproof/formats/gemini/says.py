"""What generateContent is known to be able to say."""

from wireproof.formats.base.vocabulary import Vocabulary

SAYS = Vocabulary(
    issuer="google",
    request="""
        tool.result.error reasoning.mode reasoning.budget setting.temperature setting.top_p setting.top_k
        setting.seed setting.stop setting.presence_penalty setting.frequency_penalty setting.candidates
    """,
    reply="refusal reasoning.text citation search.query usage.total",
    stops=("refused",),
    inline_media="image/png image/jpeg image/webp application/pdf text/plain audio/wav audio/mpeg video/mp4",
    linked_media=(),  # older models refuse an https URL
    # As google-genai documents them for `response_json_schema`.
    schema_keywords="""
        type format description enum items prefixItems minItems maxItems minimum maximum anyOf properties
        additionalProperties required
    """,
)
