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
      - uses: actions/cache@v4
        with:
          # The image keeps Cargo's home in /usr/local.
          path: |
            ~/.cache/reversi-zero
            /usr/local/cargo/registry
            target
          key: test-1.95-${{ hashFiles('Cargo.lock', 'Cargo.toml', '.cargo/config.toml') }}
          restore-keys: test-1.95-
      - name: Let Git read the checkout as root
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
