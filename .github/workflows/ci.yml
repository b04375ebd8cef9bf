name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu ships Chromium only as a snap.
    container: debian:bookworm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    steps:
      - run: apt-get update && apt-get install -y git gnupg procps
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      # The API check reads the history, and in a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  containers:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
        working-directory: src/examples/self-play
    steps:
      - uses: actions/checkout@v7
      - run: docker compose up --build --wait
      - name: Play a game, and find it again in new containers
        run: |
          id=$(curl -fsS localhost:8080/sessions -d '{"pauseMillis":0}' | jq -r .sessionId)
          curl -fsS -X POST "localhost:8080/sessions/$id/simulate"
          timeout 60 sh -c "until curl -s localhost:8080/sessions/$id | grep -E 'WIN|DRAW'; do sleep 1; done"
          docker compose down
          docker compose up --wait
          curl -fsS --retry 5 "localhost:8080/games/$id" | grep -E 'WIN|DRAW'
      - if: failure()
        run: docker compose logs
