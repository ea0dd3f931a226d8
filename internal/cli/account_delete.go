package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func (a *app) deleteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "delete ACCOUNT",
		Short:             "Move an account to the trash",
		Example:           "  twentyone account delete Ada",
		ValidArgsFunction: a.completeAccount,
	}
	yes := cmd.Flags().Bool("yes", false, "do not ask first")
	return a.reports(cmd, func(args []string) (result, error) {
		store, err := a.store()
		if err != nil {
			return nil, err
		}
		info, err := store.Find(args[0])
		if err != nil && info.Err == nil {
			return nil, err
		}
		if !*yes {
			if err := a.confirmDelete(info); err != nil {
				return nil, err
			}
		}
		if err := a.admit(store, info); err != nil {
			return nil, err
		}
		return deletion{newAccountReport(info, "")}, store.Delete(info.ID)
	})
}

func (a *app) confirmDelete(info account.Info) error {
	name := text.Safe(info.Name)
	if terminal(a.stdin) == nil {
		return fault.Input("there is no terminal on which to ask before deleting %s", name).WithHint("add --yes")
	}
	holding := "with " + (info.Balance + info.Staked).String()
	if info.Err != nil {
		holding = "which is damaged"
	}
	fmt.Fprintf(a.stderr, "Move %s, %s, to the trash? [y/N] ", name, holding)
	answer, _, _ := bufio.NewReader(a.stdin).ReadLine() // no answer is a no
	if word := strings.ToLower(strings.TrimSpace(string(answer))); word != "y" && word != "yes" {
		return fault.New("%s was not deleted", name)
	}
	return nil
}

type deletion struct{ accountReport }

func (d deletion) Text() []string {
	return []string{"Moved " + text.Safe(d.Name) + " to the trash.", "To undo that, run: twentyone account restore " + d.ID.String()}
}

func (a *app) restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore [ACCOUNT]",
		Short:   "Bring back a deleted account, or list the trash",
		Example: "  twentyone account restore\n  twentyone account restore Ada --as \"Old Ada\"",
	}
	name := addOption(cmd.Flags(), "as", "give it this `NAME`, if its own is taken", notEmpty)
	complete(cmd, "as", cobra.NoFileCompletions)
	return a.reports(cmd, func(args []string) (result, error) {
		store, err := a.store()
		switch {
		case err != nil:
			return nil, err
		case len(args) == 0 && name.given:
			return nil, fault.Input("ACCOUNT is missing").WithHint("usage: twentyone account restore ACCOUNT --as NAME")
		case len(args) == 0:
			return listTrash(store)
		}
		info, err := store.Restore(args[0], name.value)
		if errors.Is(err, account.ErrExists) {
			return nil, fault.Input("%w", err).WithHint("restore it under a free name, with --as NAME")
		}
		if info.Err != nil {
			a.warn(info.Err)
		}
		return newAccountReport(info, "Restored the account."), err
	})
}

type trashList accountList

func listTrash(store *account.Store) (trashList, error) {
	infos, err := store.Trash()
	list := trashList{}
	for _, info := range infos {
		list = append(list, newAccountReport(info, ""))
	}
	return list, err
}

func (l trashList) Text() []string {
	if len(l) == 0 {
		return []string{"The trash is empty."}
	}
	return append(accountList(l).Text(), "", "Bring one back with `twentyone account restore ACCOUNT`.")
}
