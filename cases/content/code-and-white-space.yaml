tier: core
why: Indentation, quotes and backslashes are part of pasted code.
source: The providers' SDK types.
about: [text]
request:
  chat:
    messages:
      - {role: user, content: "  Fix this:\n\n\tpath = \"C:\\new\\table\"\r\n\tif a < b && c: print('\\u00e9')\n"}
  responses:
    input: [{role: user, content: "  Fix this:\n\n\tpath = \"C:\\new\\table\"\r\n\tif a < b && c: print('\\u00e9')\n"}]
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "  Fix this:\n\n\tpath = \"C:\\new\\table\"\r\n\tif a < b && c: print('\\u00e9')\n"}
  gemini:
    contents:
      - role: user
        parts: [{text: "  Fix this:\n\n\tpath = \"C:\\new\\table\"\r\n\tif a < b && c: print('\\u00e9')\n"}]
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "  Fix this:\n\n\tpath = \"C:\\new\\table\"\r\n\tif a < b && c: print('\\u00e9')\n"}
  converse:
    messages:
      - role: user
        content: [{text: "  Fix this:\n\n\tpath = \"C:\\new\\table\"\r\n\tif a < b && c: print('\\u00e9')\n"}]
