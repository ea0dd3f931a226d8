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

    # The layers of docs/architecture.md, from the top. Each rule keeps one layer
    # from itself and from all that is under it: the first rules by naming what is
    # above, the last by naming what is below. Tests may import upward.
    depguard:
      rules:
        cli:
          files: ["!**/release/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/cli$
        ui-server:
          files: ["!**/{release,cli}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui$
            - pkg: github.com/twentyone-cli/twentyone/internal/online/server$
        client-train-page:
          files: ["!**/{release,cli,ui,server}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/online/client$
            - pkg: github.com/twentyone-cli/twentyone/internal/train$
            - pkg: github.com/twentyone-cli/twentyone/internal/online/page$
        analysis-coach-config-oldgame-table:
          files: ["!**/{release,cli,ui,server,client,train,page}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/analysis$
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/coach$
            - pkg: github.com/twentyone-cli/twentyone/internal/config$
            - pkg: github.com/twentyone-cli/twentyone/internal/oldgame$
            - pkg: github.com/twentyone-cli/twentyone/internal/table$
        felt-history-script-sim:
          files: ["!**/{release,cli,ui,server,client,train,page,analysis,coach,config,oldgame,table}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/felt$
            - pkg: github.com/twentyone-cli/twentyone/internal/history$
            - pkg: github.com/twentyone-cli/twentyone/internal/script$
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/sim$
        paint-report-strategy:
          files: ["!**/{release,cli,ui,server,client,train,page,analysis,coach,config,oldgame,table,felt,history,script,sim}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/paint$
            - pkg: github.com/twentyone-cli/twentyone/internal/history/report$
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/strategy$
        words-odds-ruleset:
          files: ["**/{words,odds,ruleset,account,blackjack,deck,journal,term,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/words$
            - pkg: github.com/twentyone-cli/twentyone/internal/advice/odds$
            - pkg: github.com/twentyone-cli/twentyone/internal/ruleset$
        account-blackjack:
          files: ["**/{account,blackjack,deck,journal,term,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/account$
            - pkg: github.com/twentyone-cli/twentyone/blackjack$
        deck-journal-term:
          files: ["**/{deck,journal,term,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/deck$
            - pkg: github.com/twentyone-cli/twentyone/internal/journal$
            - pkg: github.com/twentyone-cli/twentyone/internal/ui/term$
        disk-enum-money:
          files: ["**/{disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/disk$
            - pkg: github.com/twentyone-cli/twentyone/internal/enum$
            - pkg: github.com/twentyone-cli/twentyone/internal/money$
        fault-text:
          files: ["**/{fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - pkg: github.com/twentyone-cli/twentyone/internal/fault$
            - pkg: github.com/twentyone-cli/twentyone/internal/text$

  exclusions:
    rules:
      - linters: [revive]
        text: 'exported method \S+\.String should have comment'

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
