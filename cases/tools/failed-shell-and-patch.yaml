tier: extended
why: A call of OpenAI's shell or patch tool that failed must not look as if it had worked.
source: The providers' SDK types.
variations: none
request:
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - {type: shell_call, call_id: call_1, action: {commands: [make], timeout_ms: 5000, max_output_length: 900}}
      - type: shell_call_output
        call_id: call_1
        output:
          - {stdout: Building., stderr: No rule., outcome: {type: exit, exit_code: 2}}
          - {stdout: '', stderr: '', outcome: {type: timeout}}
      - {type: apply_patch_call, call_id: call_2, status: completed, operation: {type: delete_file, path: a.txt}}
      - {type: apply_patch_call_output, call_id: call_2, status: failed, output: No such file.}
    tools: [{type: shell}, {type: apply_patch}]
