name: test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: swift build --build-tests
      - run: swift test
