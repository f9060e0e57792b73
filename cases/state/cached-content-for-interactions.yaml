tier: extended
why: Both of Google's formats reach the same cache.
source: The providers' SDK types.
refusable: true
variations: none
providers: [gemini]
request:
  interactions:
    input: "How is the weather in Oslo?"
    cached_content: cachedContents/7Qx
