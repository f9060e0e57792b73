tier: extended
why: A first system block that changes with every request defeats the cache of any other provider.
source: https://github.com/vllm-project/vllm/pull/36829
about: [instruction]
faults: [volatile-prefix-forwarded]
tags: [claude-code]
providers: [chat, responses, gemini, interactions]
request:
  messages:
    max_tokens: 32000
    system:
      - {type: text, text: "x-anthropic-billing-header: cc_version=2.1.0; cc_entrypoint=cli; cch=1a2b3;"}
      - {type: text, text: You are a coding agent in a terminal.}
      - type: text
        text: "# Project\nThe directory is /project. Run the tests after each change."
        cache_control: {type: ephemeral}
    messages: [{role: user, content: [{type: text, text: Name a colour., cache_control: {type: ephemeral}}]}]
    stream: true
    metadata: {user_id: user_5f2a_session_91c0}
next_request:
  messages:
    max_tokens: 32000
    system:
      - {type: text, text: "x-anthropic-billing-header: cc_version=2.1.0; cc_entrypoint=cli; cch=9f8e7;"}
      - {type: text, text: You are a coding agent in a terminal.}
      - type: text
        text: "# Project\nThe directory is /project. Run the tests after each change."
        cache_control: {type: ephemeral}
    messages:
      - {role: user, content: [{type: text, text: Name a colour.}]}
      - {role: assistant, content: [{type: text, text: Teal.}]}
      - {role: user, content: [{type: text, text: Name another., cache_control: {type: ephemeral}}]}
    stream: true
    metadata: {user_id: user_5f2a_session_91c0}
