"""Cases of earlier releases that a variation has replaced. Baselines may still name them."""

REPLACED_BY = {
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
