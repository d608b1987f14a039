# Tests Dosette, and makes each system's download. A tag such as v0.2.0 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  pack:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a C library as new as its builder's, so it is built on Debian 12.
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-24.04, container: "rust:1-bookworm" }
          - { target: x86_64-pc-windows-msvc, os: windows-2025 }
          - { target: aarch64-apple-darwin, os: macos-15 }
          - { target: x86_64-apple-darwin, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - name: Keep the sources' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: .ci/package "$TARGET"
      - name: Take the tour with the program that was packed
        run: |
          mkdir tour && cd tour
          "../target/$TARGET/release/dosette" --drive c --script ../docs/tour.txt
          grep -q "TOTAL PINS" ./*1.txt
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [test, pack]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum dosette* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dosette* SHA256SUMS
