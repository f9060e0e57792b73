tier: extended
why: Both of Google's formats reach the same cache, and no other provider has the part of the prompt that it holds.
source: The providers' SDK types.
refusable: true
variations: none
request:
  interactions:
    input: "How is the weather in Oslo?"
    cached_content: cachedContents/7Qx
