name: test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        part: [release, tests]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            .build
            ~/.cache/lesson
          key: linux-6.3-${{ matrix.part }}-${{ github.sha }}
          restore-keys: linux-6.3-${{ matrix.part }}-
      - run: .ci/run ${{ matrix.part }}
  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .build
          key: macos-15-${{ github.sha }}
          restore-keys: macos-15-
      - run: swift build --build-tests
      - run: swift test
