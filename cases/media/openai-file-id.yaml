tier: extended
why: An uploaded file exists only at OpenAI, so elsewhere its loss has to be told.
source: https://github.com/BerriAI/litellm/pull/38267
about: [media]
faults: [document-dropped]
request:
  chat:
    messages:
      - {role: user, content: [{type: file, file: {file_id: file-a1b2c3}}, {type: text, text: "What is the total?"}]}
  responses:
    input:
      - role: user
        content: [{type: input_file, file_id: file-a1b2c3}, {type: input_text, text: "What is the total?"}]
