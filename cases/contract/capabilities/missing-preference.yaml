why: A preference that cannot be met gives a diagnostic, and the request still goes.
profile: {capabilities: []}
turns:
  - request: {preferences: {latency_tier: priority}}
    diagnostics: [preference_unmet]
  - request: {preferences: {caching: true}}
    diagnostics: [preference_unmet]
