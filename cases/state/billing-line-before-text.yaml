tier: extended
why: Claude Code's billing line may share a block with the instructions, which must stay.
source: Claude Code.
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    system: "x-anthropic-billing-header: cc_version=2.1.0; cch=00000;\nBe brief.\nUse metric units."
