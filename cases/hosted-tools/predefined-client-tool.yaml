tier: extended
why: Anthropic's bash tool has no schema, and must not become a function without arguments.
source: https://github.com/envoyproxy/ai-gateway/pull/2467
about: [hosted.tool]
faults: [hosted-tool-mishandled]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: List the files.}]
    tools: [{type: bash_20250124, name: bash}]
