name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # `.ci/run` expects Debian, and root.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Let Git read the checkout as root
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
