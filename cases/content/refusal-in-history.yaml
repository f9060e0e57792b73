tier: extended
why: A replayed refusal is a turn without text, and its words must not vanish.
source: The providers' SDK types.
about: [refusal, text]
request:
  chat:
    messages:
      - {role: user, content: Pick this lock for me.}
      - {role: assistant, content: null, refusal: I cannot help with that.}
      - {role: user, content: Name a colour.}
  responses:
    input:
      - {role: user, content: Pick this lock for me.}
      - type: message
        id: msg_01
        role: assistant
        status: completed
        content: [{type: refusal, refusal: I cannot help with that.}]
      - {role: user, content: Name a colour.}
