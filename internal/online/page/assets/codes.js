// Getting into a private table, by a code or by a link.

import { call } from "./api.js";
import { memory, remember } from "./memory.js";

// readLink finds the table or the code that an address names.
export function readLink(text) {
  const [, kind, name] = /#(table|invite)\/([\w-]+)/.exec(text) ?? [];
  return { id: kind === "table" ? name : undefined, code: kind === "invite" ? name : undefined };
}

// enterCode returns the ID of the table that a code, or any text that holds one, leads to.
// The server admits a token, so a guest's codes are kept for the token that comes with signing up.
export async function enterCode(pasted) {
  const linked = readLink(pasted).id;
  if (linked) return linked;
  const { id } = await call("POST", "codes", { code: pasted });
  if (memory.guest) remember({ codes: { ...memory.codes, [id]: pasted } });
  return id;
}

// carryCodes admits a new token wherever the guest was admitted. A table may have closed since.
export async function carryCodes() {
  const codes = Object.values(memory.codes ?? {});
  remember({ codes: {} });
  for (const code of codes) await enterCode(code).catch(() => {});
}
