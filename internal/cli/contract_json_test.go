package cli

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/contracttest"
	"github.com/twentyone-cli/twentyone/internal/dev/pasttest"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/history/records"
)

// jsonCalls run in order, with --json where the command has it and --plain is not given. After a < come
// the lines of standard input. A field that is sometimes left out needs a call
// that brings it out.
var jsonCalls = []string{
	"account create Ada --deposit 1000",
	"account topup Ada 10",
	"account withdraw Ada 10",
	"account rename Ada Eve",
	"account password Eve --remove",
	"play --account Eve --cards 10,10,6,7,10 <bet 10,stand",
	"play --account Eve --cards 8,A,8,7,10,3,9 <bet 10,yes,split,stand,double",
	"play --account Eve --side-bet 21+3 --house-rule five-card-charlie --cards 2,9,3,8,2,3,4 <bet 10,hit,hit,hit",
	"play --account Eve --cards 10,10,6,7 <bet 10",
	"account show Eve",
	"account list",
	"account check",
	"history --account Eve",
	"stats --account Eve --price",
	"replay --account Eve",
	"replay --account Eve 1",
	"replay --account Eve 2",
	"challenge marzipan --account Eve",
	"challenge e --account Eve --plain <" + strings.Repeat("bet max,no,stand,", 21),
	"challenge e --account Eve",
	"train --seed 1 <stand",
	"train strategy --account Eve --seed 1 <stand,stand,stand",
	"train count --account Eve --seed 1 --questions 1 <0",
	"train true-count --account Eve --decks 6 --seed 1 --questions 3 <1,1,1,1,1,1,1,1,1",
	"train indices --account Eve --seed 1 --questions 1 <stand,no",
	"train progress --account Eve",
	"account create Bob --deposit 10",
	"account delete Bob --yes",
	"account restore",
	"account restore Bob",
	"backup create saved.zip",
	"backup restore saved.zip",
	"account import old",
	"account import old",
	"deal --bet 10 --cards 8,A,8,7,10,3,9 --actions insurance,split,stand,double",
	"deal --bet 10 --cards 10,10,6,7",
	"deal --bet 10 --cards A,10,6,7 --aces ask",
	"deal --bet 10 --cards 2,9,3,8,2,3,4 --actions hit,hit,hit --house-rule five-card-charlie",
	"rules",
	"rules --side-bet 21+3 --house-rule five-card-charlie",
	"tables",
	"edge --seen 5",
	"edge --removal",
	"edge --side-bet 21+3",
	"edge --house-rule five-card-charlie --compare none",
	"advise --hand 8,8 --up A --surrender early",
	"advise --hand 8,8 --up 10 --surrender late --seen 5",
	"advise 16 v 10 --true-count 1",
	"chart",
	"chart --count hi-lo",
	"sim --rounds 10000 --seed 1 --house-rule five-card-charlie",
	"sim --rounds 3M --seed 1 --penetration 75 --count hi-lo --indices none --ramp 1:4,2:12 --sit-out-below -1 --bankroll 10000",
	"sim --rounds 3M --seed 1 --penetration 90 --indices none --spread 1-12 --risk 5% --bankroll 10000",
	"sim --rounds 3M --seed 1 --penetration 90 --indices none --ramp 2:12 --bankroll 500 --hours 1 --trips 100 --vary seats=1,1",
	"sim --rounds 1000 --seed 1 --bankroll 100 --hours 1 --goal 200 --trips 10",
	"script new mine.star",
	"script check mine.star",
	"sim --rounds 1000 --seed 1 --strategy mine.star",
	"verify proof.json --seen As",
}

// callsAfterMishap run once Eve has a stake whose table is gone, and her journal has a copy.
var callsAfterMishap = []string{
	"account check Eve --repair",
	"history --account Eve",
	"stats --account Rex --price",
	"records --account Rex",
	"records --account Eve",
	"records",
}

func TestContractJSON(t *testing.T) {
	var lines []string
	t.Run("calls", func(t *testing.T) {
		t.Chdir(t.TempDir())
		t.Setenv("TWENTYONE_DATA", "store")
		writeContractFiles(t)
		for _, call := range jsonCalls {
			lines = append(lines, jsonFields(t, call)...)
		}
		causeMishap(t)
		setEveryRecord(t)
		for _, call := range callsAfterMishap {
			lines = append(lines, jsonFields(t, call)...)
		}
	})
	all := "\n" + strings.Join(lines, "\n")
	walk(Commands(), func(cmd *cobra.Command) {
		if cmd.Flags().Lookup("json") != nil && !strings.Contains(all, "\n"+cmd.CommandPath()+": ") {
			t.Errorf("jsonCalls lacks %s", cmd.CommandPath())
		}
	})
	contracttest.Check(t, "json.txt", lines)
}

func causeMishap(t *testing.T) {
	store, err := account.NewStore("store")
	f := playersFolder{t: t, store: store}
	f.must(err)
	eve, err := store.Find("Eve")
	f.must(err)
	f.id = eve.ID
	f.must(stake(store, f.id, "1"))
	f.copyFile(f.path(".journal"), f.path(".journal.bak"))
}

// setEveryRecord gives Rex a fair past, which no command can choose.
func setEveryRecord(t *testing.T) {
	store, err := account.NewStore("store")
	f := playersFolder{t: t, store: store}
	f.must(err)
	info, err := store.Create("Rex", 1000_00)
	f.must(err)
	rex, err := store.Open(info.ID)
	f.must(err)
	opening := history.Opening{Bet: 10_00, Rules: blackjack.Classic(), Sitting: 1}
	pasttest.Play(t, rex, pasttest.Scripted(t, opening, "10 10 9 10", "stand"))
	for range records.EnoughDecisions {
		pasttest.Play(t, rex, pasttest.Scripted(t, opening, "7 10 7 9 7", "hit"))
	}
	f.must(rex.Close())
}

func writeContractFiles(t *testing.T) {
	secret := make([]byte, 32)
	proof := fmt.Sprintf(`{"commitment":"%x","secret":"%x","seeds":["a"],"decks":1,"dealt":52}`, sha256.Sum256(secret), secret)
	if err := os.Mkdir("old", 0o700); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{"proof.json": proof, "old/1.txt": "600", "old/2.txt": "nothing"} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func jsonFields(t *testing.T, call string) (lines []string) {
	typed, input, _ := strings.Cut(call, "<")
	args := strings.Fields(typed)
	cmd, _, err := Commands().Find(args)
	if err != nil {
		t.Fatal(err)
	}
	hasJSON := cmd.Flags().Lookup("json") != nil && !slices.Contains(args, "--plain")
	if hasJSON {
		args = append(args, "--json")
	}
	var stdout, stderr bytes.Buffer
	Main(args, strings.NewReader(strings.ReplaceAll(input, ",", "\n")+"\n"), &stdout, &stderr)
	if stdout.Len() == 0 {
		t.Errorf("%s wrote nothing: %s", call, &stderr)
	}
	for decoder := json.NewDecoder(&stdout); hasJSON && decoder.More(); {
		var value any
		if err := decoder.Decode(&value); err != nil {
			t.Fatalf("%s: %v", call, err)
		}
		lines = append(lines, keyPaths(cmd.CommandPath()+": ", value)...)
	}
	return lines
}

// keyPaths gives the path and the type of each value.
func keyPaths(path string, value any) (lines []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, child := range value {
			lines = append(lines, keyPaths(path+"."+key, child)...)
		}
		return lines
	case []any:
		for _, child := range value {
			lines = append(lines, keyPaths(path+"[]", child)...)
		}
		return append(lines, path+"[]")
	case float64:
		return []string{path + " number"}
	case nil:
		return []string{path + " null"}
	}
	return []string{fmt.Sprintf("%s %T", path, value)}
}
