why: A prompt that was edited under an unchanged version no longer has the digest that was pinned for it.
call:
  assets:
    digests: {prompts/router-1.3.0: "sha256:bef5c8b6df8bb46a813a644449603c9df7d747faca27b0b29a07c0fd701aeae0"}
turns:
  - {}
  - call: {assets: {prompts: {router-1.3.0: Route each support ticket to two teams.}}}
    refusal: asset_changed
