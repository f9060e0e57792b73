tier: extended
why: A reference to a stored item may lack its `type`, and is no message for that.
source: The providers' SDK types.
request:
  responses:
    input: [{id: msg_68a1c3f0}, {role: user, content: "How is the weather in Oslo?"}]
