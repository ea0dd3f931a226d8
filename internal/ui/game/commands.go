package game

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// commandTable lists all that a player can do. Its order is that of the menus and
// of the help. Of the commands that share a key, the first that can be used is.
func commandTable() []command {
	return []command{
		// Logging in.
		{place: atLogin, word: "new", takes: "NAME AMOUNT", menu: mainMenu, label: "New account",
			help: "create an account, with that much play money", do: createAccount},
		{place: atLogin, word: "login", takes: "ACCOUNT", help: "play as an account", do: logIn},
		{place: atServerLogin, word: "new", takes: "NAME AMOUNT", menu: mainMenu, label: "New account",
			help: "create an account on the server, with that much play money", do: register},
		{place: atServerLogin, word: "login", takes: "NAME", menu: mainMenu, label: "Log in", first: true,
			help: "play as an account", do: logInToServer},
		{place: atServerLogin, menu: mainMenu, label: "Watch", do: enterAsGuest},

		// Finding a shared table.
		{place: inLobby, word: "sit", takes: "ID", help: "take a seat at a table", do: sitAt},
		{place: inLobby, word: "watch", takes: "ID", menu: mainMenu, label: "Watch a table", listed: hasAccount,
			help: "watch a table", do: watchTable},
		{place: inLobby, word: "code", takes: "CODE", menu: mainMenu, label: "Enter a code", first: true,
			help: "go to a private table", do: enterCode},
		{place: inLobby, word: "open", takes: "public|private", menu: mainMenu, label: "Open a table", first: true, listed: hasAccount,
			help: "open a table, as its host", do: openTable},
		{place: inLobby, menu: mainMenu, label: "Open a private table", first: true, listed: hasAccount, do: openPrivateTable},
		{place: inLobby, word: "tables", help: "list the tables", do: listSharedTables},

		// Playing a hand.
		moveCommand(blackjack.AceOne, 'o', "One", "value an ace: one, eleven, or later"),
		moveCommand(blackjack.AceEleven, 'e', "Eleven", "value an ace: one, eleven, or later"),
		moveCommand(blackjack.AceLater, 'l', "Later", "value an ace: one, eleven, or later"),
		{place: atTable, key: 'p', menu: mainMenu, label: "Split", when: whenAcesMaySplit, do: splitAces},
		handCommand(blackjack.Hit),
		handCommand(blackjack.Stand),
		handCommand(blackjack.Double),
		handCommand(blackjack.Split),
		handCommand(blackjack.Surrender),

		// Betting.
		{place: atTable, word: "bet", takes: "AMOUNT", when: whenSeated, help: "start a round; min, max, half and all are amounts too", do: betAmount},
		{place: atTable, word: "again", key: prompt.Enter, keyFor: forBet, menu: mainMenu, detail: showOfferedBet, listed: canBet,
			help: "repeat your last opening bet", keyHelp: "deal, with the bet on the button", do: betAgain},
		{place: atOwnTable, menu: mainMenu, detail: showFewerSpots, listed: mayWantFewerSpots, do: takeFewerSpots},
		{place: atTable, key: 'b', keyFor: forBet, menu: mainMenu, label: "Bet", when: whenBetting, help: "change the bet", do: chooseChip},
		{place: atTable, key: '+', keyFor: forBet, when: whenBetting, help: "the next chip up or down", do: nextChipUp},
		{place: atTable, key: '-', keyFor: forBet, when: whenBetting, help: "the next chip up or down", do: nextChipDown},
		{place: atTable, key: '>', keyFor: forBet, when: whenBetting, help: "double the bet, or halve it", do: adjustBet(doubled)},
		{place: atTable, key: '<', keyFor: forBet, when: whenBetting, help: "double the bet, or halve it", do: adjustBet(halved)},
		{place: atTable, key: '=', keyFor: forBet, when: whenBetting, help: "the most that you can bet", do: adjustBet(mostAllowed)},
		{place: atTable, key: prompt.ChipKey(0), otherKeys: chipKeys()[1:], when: whenBetting, do: takeChip},
		{place: atTable, key: '0', keyFor: forBet, otherKeys: digitKeys()[1:], when: whenBetting, help: "type a bet", do: typeBet},
		{place: atOwnTable, bar: fixedTable, key: spotsKey, keyFor: forBet, when: whenNotInTurn, help: "play one, two or three spots", do: nextSpots},
		{place: atOwnTable, key: oneSpotKey, keyFor: forBet, when: whenBettingOnSpots, help: "change one spot's stake alone", do: nextOnlySpot},
		{place: atOwnTable, key: prompt.CircleKey(0), otherKeys: circleKeys()[1:], when: whenBettingOnSpots, do: takeCircle},
		{place: onBalance, bar: fixedTable, key: sidesKey, keyFor: forBet, menu: mainMenu, label: "Side bets", listed: blockedBySides, when: whenSideBetsAreOpen,
			help: "side bets", do: chooseSideBet},
		{place: onBalance, bar: fixedTable, word: "sides", help: "list the table's side bets, and what they pay", do: listSideBets},
		{place: onBalance, bar: fixedTable, word: "side", takes: "NAME AMOUNT|off", help: "stake a side bet with every bet, or take it down", do: stakeSideBet},

		// Offers, and what else is wanted in a round.
		{place: atTable, word: "yes", synonyms: []string{"y"}, key: 'y', keyFor: forHand, menu: mainMenu, detail: showOffer,
			when: whenOfferCanBeTaken, move: (*sitting).offer, help: "take an open offer", do: answerOffer(true)},
		{place: atTable, word: "no", synonyms: []string{"n"}, key: 'n', keyFor: forHand, menu: mainMenu, label: "No, decline",
			when: whenOffered, move: always(blackjack.Decline), help: "decline it", do: answerOffer(false)},
		{place: onBalance, bar: noHints, word: "hint", synonyms: []string{"c"}, key: 'c', keyFor: forHand, when: whenThereIsAHand,
			help: "ask the coach for the best move", do: hint},
		{place: onBalance, bar: noTopUps, word: "topup", synonyms: []string{"top-up"}, takes: "AMOUNT", key: 't', menu: mainMenu, label: "Top up",
			listed: mayWantMoney, when: whenSeated, help: "add play money", do: topUp},
		{place: atTable, word: "look", help: "describe the table", do: look},
		{place: onBalance, bar: noHints, word: "count", help: "say the running and true count", do: sayCount},
		{place: atTable, word: "balance", help: "say your balance", do: sayBalance},
		{place: atTable, word: "rules", help: "explain how to play at this table", do: sayRules},

		// Settings.
		{place: onBalance, bar: fixedTable, key: 'a', keyFor: forAces, when: whenSeated, help: "value aces yourself, on or off", do: toggleAces},
		settingCommand(paceSetting, command{word: "pace", takes: "instant|quick|casino", help: "choose how fast the cards come"}),
		settingCommand(acesSetting, command{bar: fixedTable, word: "aces", takes: "auto|ask", help: "choose who values your aces"}),
		settingCommand(coachSetting, command{bar: noHints, word: "coach", takes: "off|review|always", key: 'c', keyFor: forBet, help: "choose when the coach speaks"}),
		settingCommand(countSetting, command{bar: noHints, word: "count-mode", takes: "off|show|ask", help: "choose whether you are told or asked the count"}),
		settingCommand(confirmSetting, command{word: "confirm", takes: "on|always|off",
			help: "choose where a slip, such as a hit on 20, is confirmed: on the screen, here too, or nowhere"}),
		settingCommand(themeSetting, command{}),
		settingCommand(mouseSetting, command{}),

		// Under More > Table.
		{place: atOwnTable, bar: fixedTable, word: "tables", help: "list the tables", do: listTables},
		{place: atOwnTable, bar: fixedTable, word: "table", takes: "NAME", menu: tableMenu, label: "Change table", detail: showTableName, when: whenNotInTurn,
			help: "move to another table", do: changeTable},
		{place: atOwnTable, bar: fixedTable, word: "new-table", takes: "[FROM]", menu: tableMenu, label: "Your own rules", note: "make a table", when: whenNotInTurn,
			help: "make a table of your own rules, starting from this one or another", do: designTable},
		{place: atOwnTable, bar: fixedTable, word: "add-side", takes: "NAME", when: whenNotInTurn,
			help: "have this table offer a side bet: perfect-pairs, 21+3, lucky-ladies or a script's file", do: offerSideBet},
		{place: atOwnTable, menu: tableMenu, label: "Side bets", when: whenSideBetsAreOpen, do: chooseSideBet},
		{place: atOwnTable, bar: fixedTable, word: "spots", takes: "1|2|3", menu: tableMenu, label: "Spots", detail: showSpots, when: whenNotInTurn,
			help: "play that many hands at once; bet 10 and 25 gives each its own stake", do: chooseSpots},

		// Under More > Account.
		{place: atOwnTable, word: "login", takes: "ACCOUNT", key: 'w', keyFor: forBet, menu: accountMenu, label: "Switch account", when: whenNotInTurn,
			help: "play as another account", do: logIn},
		{place: atOwnTable, key: 'w', menu: mainMenu, label: "Switch account", listed: isBroke, when: whenNotInTurn, do: logIn},
		{place: atOwnTable, word: "accounts", help: "list the accounts", do: listAccounts},
		{place: atOwnTable, word: "new", takes: "NAME AMOUNT", when: whenNotInTurn, help: "create an account, and play as it", do: createAccount},
		{place: atOwnTable, word: "withdraw", takes: "AMOUNT", menu: accountMenu, label: "Withdraw", when: whenNotInTurn,
			help: "take play money out", do: withdraw},
		{place: atOwnTable, word: "rename", takes: "NAME", menu: accountMenu, label: "Change name", when: whenNotInTurn,
			help: "give your account another name", do: renameAccount},
		{place: atOwnTable, word: "password", takes: "[remove]", menu: accountMenu, label: "Set a password", detail: showPassword, when: whenNotInTurn,
			help: "set, change or remove your password", do: setPassword},
		{place: atOwnTable, menu: accountMenu, label: "Remove password", when: whenNotInTurn, listed: mayRemovePassword, do: removePassword},
		{place: atOwnTable, word: "delete-account", takes: "[yes]", menu: accountMenu, label: "Delete account", when: whenNotInTurn,
			help: "move your account to the trash", do: deleteAccount},

		// The More menu.
		submenu(tableMenu, command{place: atOwnTable, label: "Table", note: "tables, side bets, spots",
			help: "another table, one of your own rules, side bets, and spots"}),
		{place: atOwnTable, bar: fixedTable, word: "bots", takes: "LEVEL,…|none", menu: moreMenu, label: "Other players", detail: showBots, when: whenNotInTurn,
			help:    "seat other players: novice, basic, counter, perfect or a script's file",
			keyHelp: "seat computer players beside you", do: chooseBots},
		submenu(settingsMenu, command{place: onBalance, label: "Settings", note: "pace, aces, coach", help: "pace, aces, the coach, the count and more"}),
		{place: atTrial, word: "back", menu: moreMenu, label: "Back to your table", detail: showWayBack, help: "go back to your own table", do: backToOwnTable},
		submenu(settingsMenu, command{place: atTrial, label: "Settings", note: "pace, theme", help: "the pace, the theme and more"}),
		{place: atTable, key: '?', menu: moreMenu, label: "How to play", help: "these keys, and this table's rules", do: showHelp},
		{place: onBalance, bar: noHints, word: "chart", key: 'g', menu: moreMenu, label: "Strategy chart", help: "read the basic strategy for this table", do: showChart},
		{place: atOwnTable, word: "stats", menu: moreMenu, label: "Statistics", help: "sum up your play", do: showStats},
		{place: atOwnTable, word: "history", takes: "[ROUNDS]", menu: moreMenu, label: "History", note: "replay a round",
			help: "list your last rounds", do: showHistory},
		{place: atOwnTable, word: "replay", takes: "[ROUND]", help: "go through a past round, or else the last", do: replayRound},
		{place: atOwnTable, word: "train", takes: "[DRILL]", menu: moreMenu, label: "Train", note: "the course, drills", when: whenNotInTurn,
			help:    "practise strategy, count, true-count or indices, take the course, or see your progress",
			keyHelp: "a course from the rules to card counting, drills, and your progress", do: openTrainer},
		submenu(accountMenu, command{place: atOwnTable, label: "Account", note: "switch, withdraw, password",
			help: "switch account or withdraw; your name and password; deleting the account"}),
		{place: atOwnTable, word: "challenge", takes: "[CODE]", menu: moreMenu, label: "Daily challenge", detail: showChallengeState, when: whenNotInTurn,
			help: "play 21 rounds for a medal: today's, or those of a friend's code", do: openChallenge},
		{place: atOwnTable, word: "result", takes: "[CODE]", help: "go through a challenge that you have finished, and its mistakes", do: openResult},
		{place: atOwnTable, word: "records", takes: "[all]", menu: moreMenu, label: "Records", note: "bests, medals", detail: keyRecords,
			help: "read your records, or with all the household's ranking", keyHelp: "your records, and the household's ranking", do: showRecords},
		{place: atSharedTable, word: "scores", menu: moreMenu, label: "Scoreboard", help: "read the scoreboard", do: showScoreboard},
		{place: atSharedTable, word: "table", menu: moreMenu, label: "This table", note: "who, invite, shuffle", first: true,
			help: "say who is here, the table's code and link, and the shoe's commitment", do: showRoom},
		{place: atSharedTable, word: "set", takes: "NAME VALUE", menu: moreMenu, label: "Change the table", note: "rules, limits, turn, bots", listed: isHost,
			help: "as host, change min, max, turn, pace, bots, table, or a rule such as decks", do: amendTable},
		{place: atSharedTable, word: "back", key: 'i', keyFor: forBet, when: whenAway, help: "after being away, have the deal wait for you again", do: comeBack},
		{place: atSharedTable, word: "lobby", menu: moreMenu, label: "Another table", when: whenNothingIsStaked,
			help: "leave this table, to pick or open another", do: backToLobby},
		{place: atSharedTable, menu: moreMenu, label: "Side bets", when: whenSideBetsAreOpen, help: "stake a side bet with every bet", do: chooseSideBet},
		{place: atSharedTable, key: 'w', do: refuseSwitching},
		{place: atSharedTable, key: spotsKey, do: refuseSpots},
		{place: onBalance, key: 'm', menu: mainMenu, label: "More", listed: mayBet, help: "more: tables, other players, settings, your past and your account", do: openMore},
		{place: atTrial, key: 'm', menu: mainMenu, label: "More", listed: mayBet, help: "more: the way back to your table, and settings", do: openMore},

		// Everywhere.
		{place: anywhere, word: "help", synonyms: []string{"?"}, help: "list the commands", do: listCommands},
		{place: offline, word: "quit", synonyms: []string{"q", "exit"}, key: 'q', menu: mainMenu, label: "Leave", listed: mayBet,
			help: "leave; an open round waits for you", examHelp: "leave; the test ends unmarked, and does not resume", do: quit},
		{place: online, word: "quit", synonyms: []string{"q", "exit"}, key: 'q', menu: mainMenu, label: "Leave", listed: mayBet,
			help: "give up your seat; a hand in play stands", do: quit},
	}
}
