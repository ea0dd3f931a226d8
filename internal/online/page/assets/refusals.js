// Says the server's refusals to a player.

const sentence = (text) => (text ? text[0].toUpperCase() + text.slice(1).replace(/[^.?!]$/, "$&.") : "");

// With these codes, the server's words are meant for whoever writes a program.
const byCode = {
  bad_request: "The server did not understand that. Reload the page, and try again.",
  too_large: "That is too long. Shorten it, and try again.",
};

// refusalWords takes a reply's body, which is empty if a proxy answered for the server.
export function refusalWords({ code, reason, hint }) {
  if (!reason) return "The server cannot be reached just now. Try again in a moment.";
  return byCode[code] ?? `${sentence(reason)} ${sentence(hint)}`.trim();
}
