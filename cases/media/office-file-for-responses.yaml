tier: extended
why: Responses takes office files, which Converse names by format.
source: The providers' SDK types.
providers: [responses, interactions]
request:
  converse:
    messages:
      - {role: user, content: [{document: {name: Minutes, format: docx, source: {bytes: UEsDBBQAAAAIAA==}}}, {text: "What is this?"}]}
