tier: extended
why: An event stream may begin with a byte order mark.
source: The HTML standard's event streams.
about: [text]
variations: none
cuts: [1, 2, 40]
stream:
  chat: "﻿data: {\"id\":\"chatcmpl-7Qx\",\"created\":1790000000,\"model\":\"gpt-5.2\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Mild.\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-7Qx\",\"created\":1790000000,\"model\":\"gpt-5.2\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":28,\"completion_tokens\":9,\"total_tokens\":37}}\n\ndata: [DONE]\n\n"
