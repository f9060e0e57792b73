"""Cases of earlier releases that are gone, or that run on fewer routes. Baselines may still name them."""

_ROOTS = "any-of-references keyword-names long-names nested-definitions pointer-into-list true-branch"
_PROMPTS = """
    no-effort high-effort forced-call subset search schema late-instructions animation answer-alone prefill
"""
_MODELS = "oldest first-reasoners small recent newest always-reasoning narrow"

# The variation that has taken a case's place, or None where other cases cover it.
REPLACED_BY: dict[str, str | None] = {
    **{f"keywords/output/root-{root}": None for root in _ROOTS.split()},
    **{f"models/{kind}/{prompt}": None for kind in _MODELS.split() for prompt in _PROMPTS.split()},
    "content/roles-omitted": "user-role-omitted",
    "dialects/arguments-only-when-done": "no-deltas",
    "dialects/azure-empty-chunks": "filter-chunks",
    "dialects/call-id-repeated": "id-and-name-repeated",
    "dialects/empty-arguments": "no-arguments-as-empty",
    "dialects/name-in-fragments": "name-in-fragments",
    "dialects/name-repeated": "id-and-name-repeated",
    "dialects/reasoning-field": "reasoning-field",
    "dialects/reported-calls-share-an-index": "calls-share-an-index",
    "dialects/stop-after-call": "stop-after-calls",
    "media/url-safe-base64": "url-safe-base64",
    "settings/nulls": "null-settings",
    "streaming/interleaved-arguments": "calls-by-turns",
    "streaming/two-calls-in-one-chunk": "calls-in-one-delta",
    "usage/input-only-at-start": "input-counts-once",
}
