"""What both of Google's formats are known to express."""

from wireproof.formats.base.capabilities import names

# As google-genai documents them for `response_json_schema`.
SCHEMA_KEYWORDS = names("""
    type format description enum items prefixItems minItems maxItems minimum maximum anyOf properties
    additionalProperties required
""")
PROVIDER_KINDS = names("reasoning.display setting.safety tool.allowed tool.validated")
REPLY_MEDIA = names("image/png image/jpeg image/webp application/pdf video/mp4")
