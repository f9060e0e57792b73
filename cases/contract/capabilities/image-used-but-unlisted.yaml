why: An image reaches a profile that can see it, and is refused by one that cannot. It is never left out.
turns:
  - request: &with-image
      messages:
        - role: user
          content:
            - {type: text, text: This is the invoice.}
            - type: image
              media_type: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==
  - request: *with-image
    call: {deployment: {profiles: {fast-classifier: {capabilities: [tools]}}}}
    refusal: unsupported_capability
    capability: image_input
