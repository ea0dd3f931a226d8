package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui"
)

// defaultFunds is what an account or a single round starts with unless told.
const defaultFunds = 1000 * money.Euro

func (a *app) accountCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "account",
		Short: "Create and list accounts, and move play money",
		Long:  "Create and list accounts, and move play money. ACCOUNT is a name in any letter case, an imported account's old number, an ID, or the start of an ID.",
		Example: `  twentyone account create Ada --deposit 500
  twentyone account list`,
	}
	cmd.AddCommand(
		a.createCommand(), a.showCommand(), a.listCommand(),
		a.transferCommand("topup", "Add play money to an account", "Added", (*account.Account).Deposit),
		a.transferCommand("withdraw", "Take play money out of an account", "Withdrew", (*account.Account).Withdraw),
		a.renameCommand(), a.passwordCommand(), a.deleteCommand(), a.restoreCommand(),
		a.importCommand(), a.accountCheckCommand(),
	)
	return cmd
}

func (a *app) createCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "create NAME",
		Short:   "Create an account",
		Example: `  twentyone account create "Ada Lovelace" --deposit 500`,
	}
	deposit := addOption(cmd.Flags(), "deposit", "start with this `AMOUNT` of play money (default "+defaultFunds.Short()+")", money.Parse)
	guarded := cmd.Flags().Bool("password", false, "ask for a password (or $"+newPasswordEnv+"), which "+passwordPromise)
	complete(cmd, "deposit", cobra.NoFileCompletions)
	return a.reports(cmd, func(args []string) (result, error) {
		store, err := a.store()
		if err != nil {
			return nil, err
		}
		if *guarded {
			return a.createGuarded(store, args[0], deposit.or(defaultFunds))
		}
		info, err := store.Create(args[0], deposit.or(defaultFunds))
		return newAccountReport(info, "Created the account."), err
	})
}

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "show ACCOUNT",
		Short:             "Show an account's balance",
		Example:           "  twentyone account show ada",
		ValidArgsFunction: a.completeAccount,
	}
	return a.reports(cmd, func(args []string) (result, error) {
		store, err := a.store()
		if err != nil {
			return nil, err
		}
		info, err := store.Find(args[0])
		return newAccountReport(info, ""), err
	})
}

func (a *app) listCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the accounts", Example: "  twentyone account list --json"}
	return a.reports(cmd, func([]string) (result, error) {
		store, err := a.store()
		if err != nil {
			return nil, err
		}
		infos, err := store.List()
		list := accountList{}
		for _, info := range infos {
			if info.Err != nil {
				a.warn(info.Err)
			}
			list = append(list, newAccountReport(info, ""))
		}
		return list, err
	})
}

func (a *app) renameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "rename ACCOUNT NAME",
		Short:             "Give an account another name",
		Example:           `  twentyone account rename Ada "Ada Lovelace"`,
		ValidArgsFunction: a.completeAccount,
	}
	return a.reports(cmd, func(args []string) (_ result, err error) {
		open, err := a.openAccount(args[0])
		if err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, open.Close()) }()
		err = open.Rename(args[1])
		return newAccountReport(open.Info(), "Renamed the account."), err
	})
}

// A transfer moves money into an account, or out of it.
type transfer func(*account.Account, money.Cents) error

func (a *app) transferCommand(name, short, done string, move transfer) *cobra.Command {
	cmd := &cobra.Command{
		Use:               name + " ACCOUNT AMOUNT",
		Short:             short,
		Example:           "  twentyone account " + name + " Ada 12.50",
		ValidArgsFunction: a.completeAccount,
		SuggestFor:        map[string][]string{"topup": {"deposit", "top-up"}}[name],
	}
	return a.reports(cmd, func(args []string) (_ result, err error) {
		amount, err := money.Parse(args[1])
		if err != nil {
			return nil, err
		}
		open, err := a.openAccount(args[0])
		if err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, open.Close()) }()
		if err := move(open, amount); err != nil {
			return nil, err
		}
		return newAccountReport(open.Info(), done+" "+amount.String()+"."), nil
	})
}

// openAccount opens an account to change it, once its password is given.
func (a *app) openAccount(ref string) (*account.Account, error) {
	store, err := a.store()
	if err != nil {
		return nil, err
	}
	info, err := store.Find(ref)
	if err != nil {
		return nil, err
	}
	if err := a.admit(store, info); err != nil {
		return nil, err
	}
	open, err := store.Open(info.ID)
	if err != nil {
		return nil, err
	}
	if torn := ui.TornRecord(open); torn != nil {
		a.warn(torn)
	}
	return open, nil
}

// completeAccount completes a first argument, or a flag of a command that takes
// no arguments: complete(cmd, "account", a.completeAccount).
func (a *app) completeAccount(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var names []string
	if store, err := a.store(); err == nil && len(args) == 0 {
		infos, _ := store.List() // a completion has nowhere to show an error
		for _, info := range infos {
			names = append(names, info.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
