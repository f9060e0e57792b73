"""What Interactions is known to express."""

from wireproof.formats.base.capabilities import REPLY_KINDS, REQUEST_KINDS, STOP_STATES, Capabilities, names
from wireproof.formats.google.capabilities import SCHEMA_KEYWORDS

CAPABILITIES = Capabilities(
    issuer="google",
    # Not `temperature` or `top_p`: the SDK marks both as deprecated.
    request_kinds=REQUEST_KINDS
    | names("tool.result.error setting.seed setting.stop setting.stream state.store"),
    reply_kinds=REPLY_KINDS | names("reasoning.text citation search.query usage.total"),
    stop_states=STOP_STATES | {"failed"},
    inline_media=names("image/png image/jpeg image/webp application/pdf audio/wav audio/mpeg video/mp4"),
    schema_keywords=SCHEMA_KEYWORDS,
    validates_forced_calls=True,
    reads_property_ordering=True,
    default_service_tier="standard",
    replies_with_audio=True,
    cites_documents_by_name=True,
    final_assistant_turn="refused",
    stores_by_default=True,
)
