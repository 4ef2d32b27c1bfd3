# Save as .github/workflows/ui-tests.yml. Three shards run on each of two systems, and a last job joins their reports.
# ci/install-uit and ci/build-app stand for your own commands.
name: UI tests
on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:${{ matrix.debian }}
    strategy:
      fail-fast: false
      matrix:
        debian: [bookworm, trixie]
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - run: ci/install-uit
      - run: ci/build-app
      - run: uit run -j auto --shard "$SHARD/3" --report report
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.debian }}-${{ matrix.shard }}
          path: report

  merge:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: ci/install-uit
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: uit merge -o report --junit junit.xml shards/*
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: |
            report
            junit.xml
