// Counts the table's clock down.

import { $, setText } from "./dom.js";

let ticker;

export function stopClock() {
  clearInterval(ticker);
  $("clock").hidden = true;
}

// runClock takes the time at which the view arrived, as cards may have been dealt since.
export function runClock(view, arrived) {
  stopClock();
  if (!view.clock_ms) return;
  const tick = () => {
    const left = Math.max(arrived + view.clock_ms - performance.now(), 0);
    const seconds = Math.ceil(left / 1000);
    setText("clock", String(seconds));
    $("clock").setAttribute("aria-label", `${seconds} seconds left`);
    $("clock").style.setProperty("--left", Math.min(left / view.terms.turn_ms, 1));
    $("clock").classList.toggle("late", seconds <= 5);
  };
  tick();
  ticker = setInterval(tick, 200);
  $("clock").hidden = false;
}
