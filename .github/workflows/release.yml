# Builds and tests a binary on each system. A tag such as v0.2.0 also drafts a release with them.
# It uses the stable Rust that each runner comes with.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, as the binary needs a C library at least as new as the builder's.
          - { name: linux-x86_64, os: ubuntu-22.04 }
          # With the C runtime linked in, nobody has to install Visual C++'s.
          - { name: windows-x86_64, os: windows-2022, flags: -C target-feature=+crt-static }
          - { name: macos-arm64, os: macos-15 }
          - { name: macos-x86_64, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      NAME: dosette-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - name: Keep the sources' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - name: Build and test
        run: cargo test --locked --release
      - name: Gather the files
        run: |
          cargo install --locked --path . --root installed
          mkdir -p "$NAME/fonts"
          cp -R installed/bin/* README.md LICENSE docs "$NAME"
          cp fonts/LICENSE* fonts/OFL.txt "$NAME/fonts"
      - name: Take the tour with the binary that ships
        run: |
          mkdir tour && cd tour
          "../$NAME/dosette" --drive c --script ../docs/tour.txt
          grep -q "TOTAL PINS" ./*1.txt
      - name: Pack
        run: |
          mkdir packed
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar -czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: packed/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum dosette-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dosette-* SHA256SUMS
