tier: extended
why: A request may have no input but a prompt that OpenAI stores.
source: The providers' SDK types.
request: {responses: {prompt: {id: pmpt_68a1c3f0}}}
