// Invites a friend to the table: a link to copy, and its QR code.

import { call, tablePath } from "./api.js";
import { readLink } from "./codes.js";
import { $, noticing, openDialog, setText, svg } from "./dom.js";

function drawQR(rows) {
  const squares = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`));
  return svg("svg", { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img", "aria-label": "The link as a QR code" }, svg("path", { d: squares.join("") }));
}

async function openInvite() {
  const address = new URL(".", location.href).href;
  const invite = await call("POST", `${tablePath(readLink(location.hash).id)}/invite`, { address });
  $("invite-qr").replaceChildren(drawQR(invite.qr));
  $("invite-qr").hidden = $("invite-how").hidden = invite.local;
  $("invite-local").hidden = !invite.local;
  $("invite-private").hidden = !invite.code;
  setText("invite-link", invite.link);
  setText("invite-code", invite.code ?? "");
  setText("copy-link", "Copy link");
  setText("copy-result", "");
  openDialog("invite");
}

// copy reports whether it could. A page on plain http has no clipboard, and copies its selection instead.
async function copy(node) {
  try {
    await navigator.clipboard.writeText(node.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(node);
    return document.execCommand("copy");
  }
}

$("open-invite").addEventListener("click", noticing(openInvite));
$("copy-link").addEventListener("click", async () => {
  if (await copy($("invite-link"))) setText("copy-link", "Copied");
  else setText("copy-result", "This browser would not copy. The link is selected, so that you can.");
});
