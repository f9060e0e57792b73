tier: extended
why: Terminal output holds escapes and separators that JSON has to carry unchanged.
source: RFC 8259, section 7.
about: [text]
request:
  chat:
    messages: [{role: user, content: "Explain: \u001b[31mfailed\u001b[0m\u0000\b one\u2028two\u0085three\ufeff."}]
  responses:
    input: [{role: user, content: "Explain: \u001b[31mfailed\u001b[0m\u0000\b one\u2028two\u0085three\ufeff."}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Explain: \u001b[31mfailed\u001b[0m\u0000\b one\u2028two\u0085three\ufeff."}]
  gemini:
    contents:
      - {role: user, parts: [{text: "Explain: \u001b[31mfailed\u001b[0m\u0000\b one\u2028two\u0085three\ufeff."}]}
  interactions:
    input:
      - type: user_input
        content: [{type: text, text: "Explain: \u001b[31mfailed\u001b[0m\u0000\b one\u2028two\u0085three\ufeff."}]
  converse:
    messages: [{role: user, content: [{text: "Explain: \e[31mfailed\e[0m\0\b one\Ltwo\Nthree\uFEFF."}]}]
