// Evaluates to a function that puts a made-up moment on the felt and the dock of a real table.
(async (scene) => {
  const [api, dock, felt] = await Promise.all(["api", "dock", "felt"].map((name) => import(`/assets/${name}.js`)));
  const view = await api.call("GET", "tables/1");
  const hand = (cards, total, net) => ({
    cards: cards.split(" "), total, bet_cents: 2500,
    ...(scene.settled && { net_cents: net, outcome: total > 21 ? "bust" : net > 0 ? "win" : net < 0 ? "lose" : "push" }),
  });
  const side = (name, net, why) => ({ name, stake_cents: 500, outcome: net > 0 ? "win" : "lose", net_cents: net, why });
  const lost = view.terms.side_bets.map((name) => side(name, -500));
  const pair = [side("perfect-pairs", 3000, "Mixed pair"), ...lost.slice(1)];
  const seats = [
    { hands: [hand("8s 3d Kh", 21, 2500), hand("8h Tc", 18, -2500)], side_bets: pair, ...scene.own },
    { hands: [hand("Kd Qs", 20, 2500)], side_bets: [side("lucky-ladies", 2000, "Any 20")] },
    { hands: [hand("9c 9s", 18, -2500), hand("9d Js", 19, 0)], side_bets: pair },
    { hands: [hand("2c 4d 3s 5h Qc", 24, -2500)] },
    { hands: [hand("Th 7c", 17, -2500)], side_bets: lost },
    { hands: [hand("7d 4c 9h", 20, 2500), hand("7s Qd", 17, -2500)] },
    { hands: [hand("6c 5s Jh", 21, 2500)] },
  ];
  if (scene.busy) seats[2].hands.push(hand("9h 7s", 16, -2500), hand("9s Qh", 19, 0));
  const names = ["Ada", "Player two", "Third", "A very long name indeed", "Fifth", "counter", "novice"];
  Object.assign(view, {
    playing: !scene.settled, names,
    seats: names.map((name, seat) => ({ seat, place: seat, name, bot: seat > 4, waiting: seat === 0 })),
    dealer: { total: 9 },
    round: { seats, hand: 0, hole_card: !scene.settled, dealer: scene.settled ? hand("9h 4s 6d", 19) : hand("9h", 9) },
  }, !scene.settled && { legal: ["hit", "stand", "double", "split", "surrender"], costs_cents: { double: 2500, split: 2500 } }, scene.view);
  felt.drawRound(view, view.round);
  dock.withdraw();
  dock.ask(view);
  window.staged = view;
  return true;
})
