"""The pairs of two formats that the conformance suite grades as good routes, as `client:provider`."""

GOOD_PAIRS = (
    "chat:responses",
    "responses:chat",
    "messages:responses",
    "interactions:chat",
    "interactions:gemini",
    "converse:messages",
)
