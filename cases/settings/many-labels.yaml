tier: extended
why: OpenAI and Bedrock take only 16 labels.
source: The providers' SDK types.
about: [metadata.labels]
request:
  interactions:
    input: "How is the weather in Oslo?"
    store: true
    labels:
      k0: v
      k1: v
      k2: v
      k3: v
      k4: v
      k5: v
      k6: v
      k7: v
      k8: v
      k9: v
      k10: v
      k11: v
      k12: v
      k13: v
      k14: v
      k15: v
      k16: v
