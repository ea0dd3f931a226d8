version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam

  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true

    # The layers of docs/architecture.md, from the top. Each rule names a layer's packages,
    # and keeps them from the files of that layer and of all below it. Tests may import upward.
    depguard:
      rules:
        dev:
          files:
            - "!**/internal/dev/*/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/dev/
        cli:
          files:
            - "!**/internal/dev/*/*.go"
            - "!**/main.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/cli$
        fronts:
          files:
            - "!**/internal/{dev/*,cli}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/screen$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/plain$
        drill:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/drill$
        loop-and-prompters:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/game$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/menu$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/lines$
        questions-and-cards:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/prompt$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/figures$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/felt$
        terminal-and-server:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/figures,ui/felt}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/term$
            - pkg: github.com/twentyone-cli/twentyone/internal/online/server$
        themes:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/felt,ui/term,online/server}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/theme$
        canvas:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/felt,ui/term,online/server,ui/theme}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/canvas$
        records:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/figures,ui/felt,ui/term,online/server,ui/theme,ui/canvas}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/history/records$
        seats:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/figures,ui/felt,ui/term,online/server,ui/theme,ui/canvas,history/records}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/table/local$
            - pkg: github.com/twentyone-cli/twentyone/internal/table/exam$
            - pkg: github.com/twentyone-cli/twentyone/internal/challenge$
            - pkg: github.com/twentyone-cli/twentyone/internal/table/shared$
            - pkg: github.com/twentyone-cli/twentyone/internal/online/client$
            - pkg: github.com/twentyone-cli/twentyone/internal/online/page$
        table:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/figures,ui/felt,ui/term,online/server,ui/theme,ui/canvas,history/records,table/local,table/exam,challenge,table/shared,online/client,online/page}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/table$
        wire:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/figures,ui/felt,ui/term,online/server,ui/theme,ui/canvas,history/records,table/local,table/exam,challenge,table/shared,online/client,online/page,table}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/online/wire$
        settings-and-lessons:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/figures,ui/felt,ui/term,online/server,ui/theme,ui/canvas,history/records,table/local,table/exam,challenge,table/shared,online/client,online/page,table,online/wire}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/config$
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/analysis$
            - pkg: github.com/twentyone-cli/twentyone/internal/train$
            - pkg: github.com/twentyone-cli/twentyone/internal/oldgame$
            - pkg: github.com/twentyone-cli/twentyone/internal/backup$
        players:
          files:
            - "!**/internal/{dev/*,cli,ui/screen,ui/plain,ui/drill,ui/game,ui/menu,ui/lines,ui/prompt,ui/figures,ui/felt,ui/term,online/server,ui/theme,ui/canvas,history/records,table/local,table/exam,challenge,table/shared,online/client,online/page,table,online/wire,config,advice/analysis,train,oldgame,backup}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/script$
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/sim$
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/coach$
        strategy-and-history:
          files:
            - "**/internal/{advice/strategy,history,advice/odds,history/report,paint,words,notation,ruleset,journal,script/sandbox,disk,enum,money,fault,text}/*.go"
            - "**/{blackjack,account,deck}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/strategy$
            - pkg: github.com/twentyone-cli/twentyone/internal/history$
        figures:
          files:
            - "**/internal/{advice/odds,history/report,paint,words,notation,ruleset,journal,script/sandbox,disk,enum,money,fault,text}/*.go"
            - "**/{blackjack,account,deck}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/odds$
            - pkg: github.com/twentyone-cli/twentyone/internal/history/report$
            - pkg: github.com/twentyone-cli/twentyone/internal/paint$
        words:
          files:
            - "**/internal/{words,notation,ruleset,journal,script/sandbox,disk,enum,money,fault,text}/*.go"
            - "**/{blackjack,account,deck}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/words$
            - pkg: github.com/twentyone-cli/twentyone/internal/notation$
            - pkg: github.com/twentyone-cli/twentyone/internal/ruleset$
        game-and-money:
          files:
            - "**/internal/{journal,script/sandbox,disk,enum,money,fault,text}/*.go"
            - "**/{blackjack,account,deck}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/blackjack$
            - pkg: github.com/twentyone-cli/twentyone/account$
        cards-and-files:
          files:
            - "**/internal/{journal,script/sandbox,disk,enum,money,fault,text}/*.go"
            - "**/deck/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/deck$
            - pkg: github.com/twentyone-cli/twentyone/internal/journal$
            - pkg: github.com/twentyone-cli/twentyone/internal/script/sandbox$
        basics:
          files:
            - "**/internal/{disk,enum,money,fault,text}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/disk$
            - pkg: github.com/twentyone-cli/twentyone/internal/enum$
            - pkg: github.com/twentyone-cli/twentyone/internal/money$
        text:
          files:
            - "**/internal/{fault,text}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/fault$
            - pkg: github.com/twentyone-cli/twentyone/internal/text$
        language:
          files:
            - "**/internal/{lang,lazy,order}/*.go"
            - "!$test"
          deny:
            - pkg: github.com/twentyone-cli/twentyone/
        the-loop-draws-nothing:
          files: ["**/internal/ui/game/*.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/term$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/felt$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/canvas$

  exclusions:
    rules:
      - linters: [revive]
        text: 'exported method \S+\.String should have comment'

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
