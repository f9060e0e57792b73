tier: extended
why: The blocks of a document or a search result keep their markers, and the document its title.
source: The providers' SDK types.
request:
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: document, title: Minutes, source: {type: content, content: [{type: text, text: We met., cache_control: {type: ephemeral}}]}}
          - {type: document, title: Agenda, source: {type: content, content: [{type: text, text: We will vote.}]}}
          - type: search_result
            source: 'https://example.com/page'
            title: A page
            content: [{type: text, text: It snows., cache_control: {type: ephemeral}}]
          - {type: text, text: "What is this?"}
