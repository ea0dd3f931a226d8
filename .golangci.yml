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

    # The layers, from the top. A package imports only from the layers below its
    # own, so each rule keeps one layer from itself and from all that is under it.
    # Tests may import upward. A final $ matches the whole import path.
    depguard:
      rules:
        cli:
          files: ["**/{cli,ui,server,client,sim,train,config,oldgame,analysis,felt,table,coach,paint,history,script,strategy,odds,report,narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/cli$, desc: import only from lower layers}
        ui-server-client:
          files: ["**/{ui,server,client,sim,train,config,oldgame,analysis,felt,table,coach,paint,history,script,strategy,odds,report,narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/ui$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/server$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/client$, desc: import only from lower layers}
        sim-train-config:
          files: ["**/{sim,train,config,oldgame,analysis,felt,table,coach,paint,history,script,strategy,odds,report,narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/sim$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/train$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/config$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/analysis$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/oldgame$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/felt$, desc: import only from lower layers}
        table-coach:
          files: ["**/{table,coach,paint,history,script,strategy,odds,report,narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/table$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/coach$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/paint$, desc: import only from lower layers}
        history-script:
          files: ["**/{history,script,strategy,odds,report,narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/history$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/script$, desc: import only from lower layers}
        strategy:
          files: ["**/{strategy,odds,report,narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/strategy$, desc: import only from lower layers}
        odds-report:
          files: ["**/{odds,report,narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/odds$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/report$, desc: import only from lower layers}
        narrate:
          files: ["**/{narrate,ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/narrate$, desc: import only from lower layers}
        ruleset:
          files: ["**/{ruleset,blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/ruleset$, desc: import only from lower layers}
        blackjack:
          files: ["**/{blackjack,deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/blackjack$, desc: import only from lower layers}
        deck-account-term:
          files: ["**/{deck,account,term,journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/deck$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/account$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/term$, desc: import only from lower layers}
        journal:
          files: ["**/{journal,disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/journal$, desc: import only from lower layers}
        disk-enum-money:
          files: ["**/{disk,enum,money,fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/disk$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/enum$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/money$, desc: import only from lower layers}
        fault-text:
          files: ["**/{fault,text}/*.go", "!**/main.go", "!$test"]
          deny:
            - {pkg: github.com/twentyone-cli/twentyone/internal/fault$, desc: import only from lower layers}
            - {pkg: github.com/twentyone-cli/twentyone/internal/text$, desc: import only from lower layers}

  exclusions:
    rules:
      - linters: [revive]
        text: 'exported method \S+\.String should have comment'

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
