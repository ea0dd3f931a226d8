// Keeps a tap from pressing a control that has only just appeared under the finger.

// settleMs outlasts a doubled key or tap.
export const settleMs = 400;

const fingerWidth = 24;
let last, stray;

const controlOf = (event) => event.target.closest?.("label") ?? event.target.closest?.("button, a, input, select");

function judge(event) {
  const tap = { control: controlOf(event), x: event.clientX, y: event.clientY, at: event.timeStamp };
  const doubled = last && tap.at - last.at < settleMs && Math.hypot(tap.x - last.x, tap.y - last.y) < fingerWidth;
  stray = Boolean(doubled && tap.control !== last.control);
  if (!stray) last = tap;
}

// A question that is still settling may have come up under a tap that was meant to hurry the deal.
const isUnsettled = (event) => event.target.closest?.("#dock:not([data-ready]) :is(#bet-form, #open-sides)");

// A click that a key or a script makes has no detail.
function swallow(event) {
  if (!event.detail || !(stray || isUnsettled(event))) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", judge, true);
addEventListener("mousedown", swallow, true);
addEventListener("click", swallow, true);
