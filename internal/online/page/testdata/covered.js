// Evaluates to a list of what is wrong with the table's layout, once it has been painted.
new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const box = (node) => node.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const name = (node) => `${node.id || node.className} “${node.ariaLabel ?? node.textContent.trim().split("\n")[0]}”`;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const pieces = all("#felt :is(.card, .total, .result, .stake, .extra, .name)");
  const others = [...pieces, ...all("#notices p, #dock, header, #plaque, #shoe, #small-print")];
  const faults = [];
  for (const piece of pieces) {
    if (!within(box(piece), screen) || !within(box(piece), box(document.querySelector("#felt")))) faults.push(`${name(piece)} is out of view`);
    for (const other of others) {
      const oneFan = piece.closest(".cards")?.contains(other);
      if (other !== piece && !oneFan && meet(box(piece), box(other))) faults.push(`${name(piece)} meets ${name(other)}`);
    }
  }
  const moves = all("#moves button");
  for (const move of moves) {
    if (box(move).top !== box(moves[0]).top || box(move).width > box(moves[0]).width + 1) faults.push(`${name(move)} wraps, or is the biggest`);
  }
  for (const control of all("#dock button")) {
    if (!within(box(control), screen) || control.scrollWidth > control.clientWidth) faults.push(`${name(control)} does not fit`);
  }
  return faults;
})
