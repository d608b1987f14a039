# Publishes the browser build on GitHub Pages. Set the repository's Pages source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # web/build uses unstable options, so this is the version that the checks use.
      - run: rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown && rustup default 1.96.0
      # Ubuntu's Binaryen is older than Rust's output needs, and npm's has no wasm-split.
      - name: Install Binaryen
        run: |
          "$CONDA/bin/conda" create --yes --prefix "$RUNNER_TEMP/binaryen" --override-channels --channel conda-forge binaryen=121
          echo "$RUNNER_TEMP/binaryen/bin" >> "$GITHUB_PATH"
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
