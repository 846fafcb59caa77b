version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gochecknoinits
    - gocritic
    - misspell
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      # Imports run one way: cmd -> server -> judge -> problems -> reference.
      rules:
        reference:
          files: ["${base-path}/reference/**"]
          deny:
            - { pkg: github.com/umpire-judge/umpire/problems, desc: problems imports reference }
        below-judge:
          files: ["${base-path}/reference/**", "${base-path}/problems/**"]
          deny:
            - { pkg: github.com/umpire-judge/umpire/judge, desc: judge imports problems and reference }
        below-server:
          files: ["${base-path}/reference/**", "${base-path}/problems/**", "${base-path}/judge/**"]
          deny:
            - { pkg: github.com/umpire-judge/umpire/server, desc: server imports the other layers }
            - { pkg: github.com/umpire-judge/umpire/migrations, desc: only the server has a database }
            - { pkg: github.com/umpire-judge/umpire/templates, desc: only the server has pages }
        below-cmd:
          files: ["!${base-path}/cmd/**"]
          deny:
            - { pkg: github.com/umpire-judge/umpire/cmd, desc: nothing imports a command }
        # In the server, the pages and the API stand on everything else, and only package server wires them in.
        below-web:
          files:
            - "${base-path}/server/internal/**"
            - "!${base-path}/server/internal/web/**"
          deny:
            - { pkg: github.com/umpire-judge/umpire/server/internal/web, desc: the pages import the rest of the server }
        below-api:
          files:
            - "${base-path}/server/internal/**"
            - "!${base-path}/server/internal/clics/**"
          deny:
            - { pkg: github.com/umpire-judge/umpire/server/internal/clics, desc: the API imports the rest of the server }
        web-areas:
          files: ["${base-path}/server/internal/web/*/**"]
          list-mode: lax
          allow:
            - github.com/umpire-judge/umpire/server/internal/web/kit
            - github.com/umpire-judge/umpire/server/internal/web/statement
          deny:
            - { pkg: github.com/umpire-judge/umpire/server/internal/web, desc: areas share code only through kit and statement }
        without-store:
          files:
            - "${base-path}/server/internal/standings/**"
            - "${base-path}/server/internal/access/**"
            - "!${base-path}/server/internal/access/visibility/**"
          deny:
            - { pkg: github.com/umpire-judge/umpire/server/internal/store, desc: ranking and permissions are pure functions }
        gin:
          files: ["!${base-path}/server/**"]
          deny:
            - { pkg: github.com/gin-gonic, desc: gin stays in server }
        gorm:
          files: ["!${base-path}/server/internal/store/**"]
          deny:
            - { pkg: gorm.io, desc: gorm stays in server/internal/store }
  exclusions:
    # Names explain themselves, so an exported one needs no comment that repeats it.
    presets: [comments, std-error-handling]
    rules:
      # These names are deprecated only to warn other programs off them.
      - { linters: [staticcheck], text: "SA1019: .* exported only for Umpire's own use" }
      # Nothing in the server registers itself. Tests may use init, for example to act as a child process.
      - { linters: [gochecknoinits], path-except: ^server/ }
      - { linters: [gochecknoinits], path: "_test\\.go$|/sitetest/" }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
