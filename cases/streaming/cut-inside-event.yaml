tier: extended
why: A connection may close in the middle of an event, and the reply must then not end as a success.
source: The providers' SDK types.
about: [stop.state]
variations: none
departs: [chat.stream.unterminated]
stream:
  chat: "data: {\"id\":\"chatcmpl-7Qx\",\"created\":1790000000,\"model\":\"gpt-5.2\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Mild.\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-7Qx\",\"created\":1790000000,\"model\":\"gpt-5.2\","
