tier: extended
why: Google's Chat endpoint signs an answer beside its text, even where that is empty.
source: Google's `extra_content` in Chat.
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: Mild., extra_content: {google: {thought_signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}}}
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: "", extra_content: {google: {thought_signature: EkQKAPv//iBzaWduZWQgb25jZSBtb3Jl}}}
      - {role: user, content: "How is the weather in Oslo?"}
