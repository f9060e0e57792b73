tier: extended
why: Claude refuses a stop sequence of white space alone, and a line break is a common one.
source: https://github.com/diegosouzapw/OmniRoute/pull/12785
about: [setting.stop]
faults: [stop-sequences-dropped]
models: {chat: gpt-4.1}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    stop: ["\n"]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {stopSequences: ["\n"]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    generation_config: {stop_sequences: ["\n"]}
