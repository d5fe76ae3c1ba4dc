name: CI
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  # The Godot example unpacks a newer Debian and runs in it, which takes mounts and namespaces.
  debian:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      options: --privileged
    steps:
      - run: apt-get update && apt-get -y install bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  msvc:
    runs-on: windows-2022
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - run: tests/builds/run msvc

  # The runner has the NDK, and the tests' packages are Debian's.
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: >
          docker run --rm --volume "$PWD:/footwork" --volume "$ANDROID_NDK_HOME:/ndk:ro" --env ANDROID_NDK_HOME=/ndk
          debian:12 /footwork/tests/builds/run android
