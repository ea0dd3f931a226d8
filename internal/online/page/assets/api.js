// The server's JSON API.

import { memory } from "./memory.js";
import { refusalWords } from "./refusals.js";

export const tablePath = (id) => `tables/${encodeURIComponent(id)}`;

// request gives up on a reply that has not come whole in time.
async function request(method, path, body, { headers: extra, within = 15000 } = {}) {
  const headers = { "Content-Type": "application/json", ...extra };
  if (memory.token) headers.Authorization = `Bearer ${memory.token}`;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), within);
  try {
    // Without no-store, a browser holds a request back behind a like one that hangs.
    const reply = await fetch(`api/v1/${path}`, { method, headers, body: JSON.stringify(body), cache: "no-store", signal: patience.signal });
    // A refusal may be a proxy's, and then it is not JSON.
    return { reply, data: await (reply.ok ? reply.json() : reply.json().catch(() => ({}))) };
  } catch {
    throw new Error("The server does not answer. Try again in a moment.");
  } finally {
    clearTimeout(timer);
  }
}

// call throws an Error with the reply's status and code. If the token in use is
// refused, "expired" is sent to the window.
export async function call(method, path, body, options) {
  const { token } = memory;
  const { reply, data } = await request(method, path, body, options);
  if (reply.ok) return data;
  if (reply.status === 401 && token && token === memory.token) dispatchEvent(new CustomEvent("expired", { detail: refusalWords(data) }));
  throw Object.assign(new Error(refusalWords(data)), { status: reply.status, code: data.code });
}

export const sit = (id) => call("POST", `${tablePath(id)}/seat`, { aces: memory.aces ? "ask" : "auto" });

// getRandomValues, unlike the rest of crypto, is there on plain http.
export const freshSeed = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
