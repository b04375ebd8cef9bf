version: 2
updates:
  - package-ecosystem: maven
    directories: [/, /src/build, /src/examples/kata, /src/examples/self-play]
    schedule:
      interval: monthly
    groups:
      all:
        patterns: ["*"]
    ignore:
      # Held on purpose: see docs/architecture.md.
      - dependency-name: net.jqwik:jqwik
      - dependency-name: com.google.errorprone:*
      - dependency-name: com.puppycrawl.tools:checkstyle
        update-types: [version-update:semver-major]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
