"""What Interactions is known to be able to say."""

from wireproof.formats.base.vocabulary import Vocabulary
from wireproof.formats.gemini import says as gemini

SAYS = Vocabulary(
    issuer="google",
    # Not `temperature` or `top_p`: the SDK marks both as deprecated.
    request="tool.result.error setting.seed setting.stop setting.stream state.store",
    reply="reasoning.text citation search.query usage.total",
    stops=("failed",),
    inline_media="image/png image/jpeg image/webp application/pdf audio/wav audio/mpeg video/mp4",
    linked_media=(),
    schema_keywords=gemini.SAYS.schema_keywords,
)
