name: wireproof
description: Run the conformance suite on an adapter, fail on new bugs, and write the job summary.

inputs:
  adapter:
    description: What `wireproof run` takes, such as adapter.py or gateway.toml.
    required: true
  baseline:
    description: The file of known failures, which do not fail the job.
    default: ""
  arguments:
    description: Further arguments of `wireproof run`, one on each line, such as --pair=messages:chat.
    default: ""
  out:
    description: The folder for results.json, matrix.md and junit.xml.
    default: wireproof-out

outputs:
  results:
    description: The path of results.json.
    value: ${{ inputs.out }}/results.json

runs:
  using: composite
  steps:
    # Into the job's own Python, where a Python adapter has its dependencies.
    - name: Install wireproof
      shell: bash
      run: python -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Run the suite
      shell: bash
      env:
        ADAPTER: ${{ inputs.adapter }}
        BASELINE: ${{ inputs.baseline }}
        ARGUMENTS: ${{ inputs.arguments }}
        OUT: ${{ inputs.out }}
      run: |
        arguments=("--out=$OUT")
        if [ -n "$BASELINE" ]; then arguments+=("--baseline=$BASELINE"); fi
        while read -r argument; do
          if [ -n "$argument" ]; then arguments+=("$argument"); fi
        done <<< "$ARGUMENTS"
        rm -f -- "$OUT/matrix.md"
        status=0
        python -m wireproof run "${arguments[@]}" -- "$ADAPTER" || status=$?
        # GitHub drops a summary of over 1 MiB.
        if [ -f "$OUT/matrix.md" ]; then head -c 1000000 -- "$OUT/matrix.md" >> "$GITHUB_STEP_SUMMARY"; fi
        exit "$status"
