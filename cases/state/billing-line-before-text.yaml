tier: extended
why: Where blocks were joined, Claude Code's billing line shares a text with the instructions, which must stay.
source: https://github.com/api7/aisix/pull/1144
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    system: "x-anthropic-billing-header: cc_version=2.1.0; cch=00000;\nBe brief.\nUse metric units."
