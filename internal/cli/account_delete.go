package cli

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newAccountDeleteCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "delete ACCOUNT",
		Short:             "Move an account to the trash",
		Example:           "  twentyone account delete Ada",
		ValidArgsFunction: env.data.completeAccount,
	}
	yes := cmd.Flags().Bool("yes", false, "do not ask first")
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		store, info, err := env.data.findAccount(args[0])
		if err != nil && info.Err == nil { // A damaged account may be deleted too.
			return nil, err
		}
		if !*yes {
			if err := confirmDelete(env.console, info); err != nil {
				return nil, err
			}
		}
		if err := env.passwords.verify(store, info); err != nil {
			return nil, err
		}
		return deletion{newAccountReport(info, "")}, store.Delete(info.ID)
	})
}

func confirmDelete(console *console, info account.Info) error {
	name := text.Safe(info.Name)
	if !attended(console.stdin) {
		return fault.Input("there is no terminal on which to ask before deleting %s", name).WithHint("add --yes")
	}
	question := lang.Sprintf("Move %s, with %s, to the trash? [y/N]", name, info.Balance+info.Staked)
	if info.Err != nil {
		question = lang.Sprintf("Move %s, which is damaged, to the trash? [y/N]", name)
	}
	fmt.Fprint(console.stderr, question, " ")
	answer, _, _ := bufio.NewReader(console.typed()).ReadLine() // No answer is a no.
	if word := strings.ToLower(strings.TrimSpace(string(answer))); !isYes(word) {
		return fault.New("%s was not deleted", name)
	}
	return nil
}

// isYes takes the letter that the question shows, and the word in any language.
func isYes(answer string) bool {
	return answer == "y" || answer == lang.Text("{yes}y") || lang.Word("yes").Matches(answer)
}

type deletion struct{ accountReport }

func (d deletion) Text() []string {
	return []string{lang.Sprintf("Moved %s to the trash.", text.Safe(d.Name)), lang.Sprintf("To undo that, run: twentyone account restore %s", d.ID)}
}
