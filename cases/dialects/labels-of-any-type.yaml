tier: extended
why: Clients of gateways put numbers and objects in `metadata`.
source: https://docs.litellm.ai/docs/proxy/cost_tracking
refusable: true
about: [metadata.labels]
departs: [chat.schema]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    store: true
    metadata: {attempt: 2, tags: [a]}
