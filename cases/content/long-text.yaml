tier: extended
why: A pasted file of 300 kB must arrive whole.
source: The default body limit of common web frameworks is 100 kB.
about: [text]
fill: {LONG: {text: "The pump ran without a fault.\n", times: 10000}}
request:
  chat:
    messages: [{role: user, content: "Summarise this log.\n<<LONG>>The last line."}]
  responses:
    input: [{role: user, content: "Summarise this log.\n<<LONG>>The last line."}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Summarise this log.\n<<LONG>>The last line."}]
  gemini:
    contents: [{role: user, parts: [{text: "Summarise this log.\n<<LONG>>The last line."}]}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Summarise this log.\n<<LONG>>The last line."}]}]
  converse:
    messages: [{role: user, content: [{text: "Summarise this log.\n<<LONG>>The last line."}]}]
