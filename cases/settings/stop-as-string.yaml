tier: extended
why: Chat takes one stop sequence as a string, which must not be split into letters.
source: https://github.com/diegosouzapw/OmniRoute/pull/12785
about: [setting.stop]
faults: [stop-sequences-dropped]
models: {chat: gpt-4.1}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    stop: END
