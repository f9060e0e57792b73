tier: extended
why: Code that the provider ran in an earlier turn is part of what the model knows.
source: The providers' SDK types.
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - role: model
        parts:
          - {executableCode: {language: PYTHON, code: "print(2 + 2)"}}
          - {codeExecutionResult: {outcome: OUTCOME_OK, output: "4\n"}}
          - {text: It is 4.}
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
    tools: [{codeExecution: {}}]
