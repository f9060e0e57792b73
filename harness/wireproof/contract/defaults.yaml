# The call that every turn of every case starts from.
request:
  operation_id: ticket-7-group-1
  prompt_version: router-1.3.0
  model_profile: fast-classifier
  messages:
    - {role: user, content: My invoice is wrong.}
keys: ["1111111111111111111111111111111111111111111111111111111111111111"]
deployment:
  data_policy: {provider_storage: true}
  profiles:
    fast-classifier:
      provider: {by_format: {chat: openai, responses: openai, messages: anthropic, converse: aws.bedrock, others: google}}
      format:
        by_format:
          {chat: chat, responses: responses, messages: messages, gemini: gemini, interactions: interactions,
           converse: converse}
      model:
        by_format:
          chat: gpt-5.2
          responses: gpt-5.4
          messages: claude-haiku-4-5
          converse: us.anthropic.claude-haiku-4-5-20251001-v1:0
          others: gemini-3.1-flash-lite
      max_output_tokens: 2000
assets:
  prompts:
    router-1.3.0: Route each support ticket to one team.
    router-1.4.0: Send every ticket to the café that handles it.
  schemas:
    ticket-label-1.1.0:
      type: object
      properties:
        label: {type: string, enum: [billing, technical, other]}
      required: [label]
      additionalProperties: false
  toolsets:
    billing-2.0.0:
      functions:
        - name: find_invoice
          description: Finds an invoice by its number.
          parameters:
            type: object
            properties: {number: {type: string}}
            required: [number]
    search-1.0.0: {web_search: true}
  context_selectors:
    recent-1.0.0: {turns: 6, decay: 1.0, floor: 1.0e-7}
