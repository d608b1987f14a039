# Runs the tests on each system, with the stable Rust that its runner comes with.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - name: Keep the sources' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: cargo test --locked --no-fail-fast
