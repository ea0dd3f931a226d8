// Plays the server's messages in order, a card to a beat, so that nothing on
// the page runs ahead of the cards.

import { apply, emptyRound } from "./round.js";

const opensRound = (event) => event.kind === "bet" && event.seat === 0;
const beats = { card: 1, "hole-card": 1, reveal: 1.6 };
const longestBacklog = 12;

export const ownSeat = (view) => view.seats.find((seat) => seat.seat === view.seat);

// noticesOf leaves out a change of terms that still waits, because a reminder above the felt shows it.
const noticesOf = (item, view) =>
  item.notices.filter((_, i) => !(view.next_changes?.length && item.notice_codes?.[i]?.code === "terms_changed"));

// A Pacer calls screen.event for each event, screen.frame for each picture in
// between, and screen.rest once a message has been played out.
export class Pacer {
  #screen;
  #queue = [];
  #shown;
  #hurried = false;
  #wake;
  busy = false;

  constructor(screen) {
    this.#screen = screen;
  }

  async push(message) {
    this.#queue.push({ ...message, arrived: performance.now() });
    if (this.#queue.length > longestBacklog) this.hurry();
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.#queue.length) await this.#play(this.#queue.shift());
    } finally {
      this.busy = this.#hurried = false;
    }
  }

  hurry() {
    this.#hurried = this.busy;
    this.#wake?.();
  }

  stop() {
    this.#screen = null;
    this.hurry();
  }

  async #play({ view, news, arrived }) {
    news ??= [];
    if (this.#shown && news[0]?.version === this.#shown.version + 1) await this.#deal(view, news.flatMap((item) => item.events));
    this.#shown = view;
    this.#screen?.rest(view, news.flatMap((item) => noticesOf(item, view)), arrived);
  }

  async #deal(view, all) {
    // The view's seats are those of its own round, so an earlier one is skipped.
    const start = all.findLastIndex(opensRound);
    const events = all.slice(Math.max(start, 0));
    const round = start < 0 ? structuredClone(this.#shown.round) : emptyRound();
    const change = (event) => (event.seat >= 0 && event.seat === ownSeat(view)?.place ? event.change_cents ?? 0 : 0);
    let balance = events.reduce((sum, event) => sum - change(event), view.balance_cents);
    for (const event of events) {
      apply(round, event);
      balance += change(event);
      this.#screen?.event(view, event, round);
      const rest = (beats[event.kind] ?? 0) * view.terms.beat_ms;
      if (!rest || this.#hurried || document.hidden) continue;
      this.#screen?.frame(view, round, event, balance);
      await new Promise((resolve) => setTimeout((this.#wake = resolve), rest));
    }
  }
}
