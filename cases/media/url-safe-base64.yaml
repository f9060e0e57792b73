tier: extended
why: Google's Python SDK sends URL-safe base64, which other providers refuse.
source: https://github.com/BerriAI/litellm/pull/16202
about: [media]
faults: [image-source-mangled]
request:
  gemini:
    contents:
      - role: user
        parts:
          - {text: "What colour is this?"}
          - inlineData:
              mimeType: image/jpeg
              data: _9j_4AAQSkZJRgABAQAAAQABAAD_2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL_2wBDAQkJCQwLDBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL_wAARCAAIAAgDASIAAhEBAxEB_8QAFQABAQAAAAAAAAAAAAAAAAAAAAb_xAAUEAEAAAAAAAAAAAAAAAAAAAAA_8QAFAEBAAAAAAAAAAAAAAAAAAAABv_EABQRAQAAAAAAAAAAAAAAAAAAAAD_2gAMAwEAAhEDEQA_AIoAaD3_2Q==
