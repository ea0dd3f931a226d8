// The server's JSON API.

import { memory } from "./memory.js";
import { refusalWords } from "./refusals.js";

export const tablePath = (id) => `tables/${encodeURIComponent(id)}`;

async function request(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  if (memory.token) headers.Authorization = `Bearer ${memory.token}`;
  try {
    return await fetch(`api/v1/${path}`, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(15000) });
  } catch {
    throw new Error("The server does not answer. Try again in a moment.");
  }
}

// call throws an Error with the reply's status and code. If the token in use is
// refused, "expired" is sent to the window.
export async function call(method, path, body) {
  const { token } = memory;
  const reply = await request(method, path, body);
  const data = await reply.json().catch(() => ({}));
  if (reply.ok) return data;
  if (reply.status === 401 && token && token === memory.token) dispatchEvent(new CustomEvent("expired", { detail: refusalWords(data) }));
  throw Object.assign(new Error(refusalWords(data)), { status: reply.status, code: data.code });
}

export const sit = (id) => call("POST", `${tablePath(id)}/seat`, { aces: memory.aces ? "ask" : "auto" });

// getRandomValues, unlike the rest of crypto, is there on plain http.
export const freshSeed = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
