// Evaluates to the unit tests of the page's pure modules: for each module, cases of what it gave and what is right.
(async () => {
  const names = ["money", "words", "pace", "round", "slips", "stakes", "extras", "chips", "cards"];
  const [money, words, pace, round, slips, stakes, extras, chips, cards] = await Promise.all(names.map((name) => import(`/assets/${name}.js`)));

  const bet = { kind: "bet", seat: 0, change_cents: -1000 };
  const card = (seat, code, total, hand = 0) => ({ kind: "card", seat, hand, card: code, total });
  const played = (...events) => events.reduce((picture, event) => (round.apply(picture, { seat: 0, hand: 0, ...event }), picture), round.emptyRound());
  const split = played(bet, card(0, "8s", 8), card(0, "8h", 16), { kind: "action", action: "split", total: 8 }, card(0, "3d", 11),
    { kind: "action", action: "double", change_cents: -1000, total: 11 }).seats[0];
  const insured = played(bet, { kind: "side-bet", why: "pairs", change_cents: -500 },
    { kind: "side-settled", side_bet: 1, outcome: "win", net_cents: 3000, why: "Mixed pair" },
    { kind: "action", action: "insurance", change_cents: -500 }, { kind: "insurance-settled", outcome: "win", net_cents: 1000 },
    { kind: "settled", outcome: "lose", net_cents: -1000 }).seats[0];
  const terms = { min_bet_cents: 1000, max_bet_cents: 50000, chips_cents: [1000, 2500], side_bet_terms: [{ name: "pairs", title: "Pairs" }] };
  const texts = (seat, inFull) => extras.extras(seat, terms, inFull).map((extra) => extra.text);
  const lost = (name) => ({ name, stake_cents: 500, outcome: "lose", net_cents: -500 });

  // paced lists what a screen is told of a deal that arrives as the given version.
  async function paced(version, meddle) {
    const told = [];
    const pacer = new pace.Pacer({
      event: (_, event) => told.push(event.kind),
      frame: (_, picture, event, balance) => told.push(`${event.card} with ${balance}`),
      rest: (view, notices) => told.push(`rest ${view.version}${notices}`),
    });
    const view = { version: 1, seat: 3, seats: [{ seat: 3, place: 0 }], balance_cents: 11500, terms: { beat_ms: 1 }, round: round.emptyRound() };
    const events = [bet, card(0, "As", 11), card(0, "Kd", 21), { kind: "settled", seat: 0, hand: 0, change_cents: 2500 }];
    await pacer.push({ view });
    const done = pacer.push({ view: { ...view, version }, news: [{ version, events, notices: ["!"] }] });
    meddle?.(pacer);
    await done;
    return told.slice(1).join(", ");
  }

  const usual = ["hit", "stand", "double"];
  const slip = (move, total, soft) => slips.slipOf(move, { total, soft }, usual, 1000)?.question ?? "";
  const cases = {
    money: [
      [[0, 5, 1250, -100000].map(money.euros), ["€0", "€0.05", "€12.50", "−€1,000"]],
      [[150, 0, -150].map(money.signed), ["+€1.50", "€0", "−€1.50"]],
      [[1, 0, -1].map(money.tone), ["won", "even", "lost"]],
      [[123450, 0].map(money.typed), ["1234.50", ""]],
      [["12,50", "1.5k", "x"].map(money.parse), [1250, 150000, 0]],
    ],
    words: [
      [[{ total: 17, soft: true }, { total: 21, soft: true }, { total: 18, either: true }].map(words.total), ["soft 17", "21", "8 or 18"]],
      [words.tell(bet, "Ada", true), "You bet €10."],
      [words.tell({ ...card(1, "Td", 10), reason: "deal" }, "Ada", false), false],
      [words.tell({ kind: "action", seat: 1, action: "insurance", change_cents: -500 }, "Ada", false), "Ada takes insurance for €5."],
      [words.tell({ kind: "side-settled", seat: 0, outcome: "win", net_cents: 4500, why: "Flush" }, "Ada", true, "21+3"), "You, 21+3: Win, +€45. Flush"],
      [words.tell({ ...card(-1, "5c", 21), reason: "below-17" }), "Dealer must hit below 17, and draws the 5 of clubs: 21."],
    ],
    pace: [
      [await paced(2), "bet, card, As with 9000, card, Kd with 9000, settled, rest 2!"],
      [await paced(2, (pacer) => pacer.hurry()), "bet, card, As with 9000, card, settled, rest 2!"],
      [await paced(2, (pacer) => pacer.stop()), "bet, card, As with 9000"],
      [await paced(5), "rest 5!"],
    ],
    round: [
      [split.hands.map((hand) => [hand.cards, hand.bet_cents]), [[["8s", "3d"], 2000], [["8h"], 1000]]],
      [[insured.insurance_cents, insured.net_cents, insured.side_bets[0].why], [500, 3000, "Mixed pair"]],
      [played({ kind: "hole-card", seat: -1 }).hole_card, true],
      [played({ kind: "hole-card", seat: -1 }, { ...card(-1, "9h", 9), kind: "reveal" }).hole_card, false],
    ],
    slips: [
      [[[16], [17], [18, true], [19, true]].map(([total, soft]) => slips.safestMove({ total, soft }, usual)), ["hit", "stand", "hit", "stand"]],
      [slips.safestMove({ total: 12 }, ["insurance", "decline"]), "decline"],
      [[slip("hit", 16), slip("hit", 18, true), slip("double", 11), slip("stand", 12)], ["", "", "", ""]],
      [slip("hit", 19, true), "Hit on soft 19? Most cards would not help it."],
      [slip("double", 17), "Double on hard 17, for €10 more? Most cards would bust it."],
      [slip("stand", 11), "Stand on 11? No card can bust it."],
    ],
    stakes: [
      [[[9000, 0], [9000, 2500], [1234, 2500], [90000, 60000], [500, 2500]].map((from) => stakes.suggestion(terms, ...from)), [1000, 2500, 1230, 50000, 1000]],
    ],
    extras: [
      [texts(insured, true), ["Insurance €5: +€10", "Pairs €5: Mixed pair +€30"]],
      [texts(insured, false), ["Insurance +€10", "Mixed pair +€30"]],
      [texts({ insurance_cents: 1250 }, true), ["Insurance €12.50"]],
      [texts({ side_bets: [lost("pairs"), lost("other")] }, true), ["Pairs −€5", "Other −€5"]],
      [["pairs", "royal-match"].map((name) => extras.sideTitle({}, name)), ["Pairs", "Royal match"]],
      [texts({ side_bets: [lost("pairs"), lost("other")] }, false), ["Side bets −€10"]],
    ],
    chips: [[[500, 2500, 100000].map((cents) => `${chips.chipClass(cents)} ${chips.chipLabel(cents)}`), ["chip red 5", "chip green 25", "chip teal 1K"]]],
    cards: [[["As", "Td", "7h"].map(cards.cardName), ["ace of spades", "10 of diamonds", "7 of hearts"]]],
  };
  return Object.fromEntries(names.map((name) => [name, cases[name].map((pair) => pair.map((value) => JSON.stringify(value)))]));
})()
