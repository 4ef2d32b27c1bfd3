name: release
on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  linux:
    runs-on: ubuntu-latest
    # Its glibc is the oldest that the downloads run on.
    container: debian:bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: scripts/install-packages build
      - run: scripts/build
      - run: scripts/pack
      - run: scripts/check-windows
      - run: apt-get install -y --no-install-recommends ca-certificates gh
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes build/packages/* build-windows/packages/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
