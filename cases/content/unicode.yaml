tier: core
why: Text in any script must arrive as written, without normalising or escaping twice.
source: The providers' SDK types.
about: [text, instruction]
request:
  chat:
    messages:
      - {role: system, content: "Réponds en français. 🙂"}
      - {role: user, content: "Übersetze: 你好, مرحبا, नमस्ते, 👩\u200d🔬, 𝄞, e\u0301 and é."}
  responses:
    instructions: "Réponds en français. 🙂"
    input: [{role: user, content: "Übersetze: 你好, مرحبا, नमस्ते, 👩\u200d🔬, 𝄞, e\u0301 and é."}]
  messages:
    max_tokens: 1024
    system: "Réponds en français. 🙂"
    messages: [{role: user, content: "Übersetze: 你好, مرحبا, नमस्ते, 👩\u200d🔬, 𝄞, e\u0301 and é."}]
  gemini:
    systemInstruction: {parts: [{text: "Réponds en français. 🙂"}]}
    contents: [{role: user, parts: [{text: "Übersetze: 你好, مرحبا, नमस्ते, 👩\u200d🔬, 𝄞, e\u0301 and é."}]}]
  interactions:
    system_instruction: "Réponds en français. 🙂"
    input:
      - {type: user_input, content: [{type: text, text: "Übersetze: 你好, مرحبا, नमस्ते, 👩\u200d🔬, 𝄞, e\u0301 and é."}]}
  converse:
    system: [{text: "Réponds en français. \U0001F642"}]
    messages:
      - {role: user, content: [{text: "Übersetze: 你好, مرحبا, नमस्ते, \U0001F469‍\U0001F52C, \U0001D11E, é and é."}]}
