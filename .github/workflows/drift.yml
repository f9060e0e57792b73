name: Check the cassettes for drift

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    name: The newest ${{ matrix.server }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        server: [llama.cpp, ollama]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: pip install --constraint constraints.txt --editable .
      - run: python harness/tools/record_local.py --only "$SERVER" --check --adapter wirerelay --report "$GITHUB_STEP_SUMMARY"
        env:
          SERVER: ${{ matrix.server }}
