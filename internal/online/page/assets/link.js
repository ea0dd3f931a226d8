// Follows a table over a WebSocket, and comes back when the line drops.

import { call, tablePath } from "./api.js";
import { setText } from "./dom.js";
import { memory } from "./memory.js";

const firstWait = 250;
const longestWait = 8000;

// follow returns a function that stops it. onGone is told when the table is no more.
export function follow(id, onMessage, onGone) {
  let socket;
  let timer;
  let stopped = false;
  let wait = firstWait;

  function connect() {
    const url = new URL(`api/v1/${tablePath(id)}/events`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    socket = new WebSocket(url, ["twentyone", `bearer.${memory.token}`]);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      wait = firstWait;
      setText("link", "");
      onMessage(JSON.parse(data));
    };
  }

  function retry(refusal) {
    const why = refusal?.status === 503 ? refusal.message : "Connection lost.";
    setText("link", `${why} Trying again in ${Math.ceil(wait / 1000)} s…`);
    timer = setTimeout(probe, wait * (0.75 + Math.random() / 4));
    wait = Math.min(wait * 2, longestWait);
  }

  // A browser does not say why a socket was refused, so a plain request asks first.
  async function probe() {
    const error = await call("GET", tablePath(id)).then(() => null, (failure) => failure);
    if (stopped) return;
    if (!error) connect();
    else if (error.status === 404) onGone(error);
    else retry(error);
  }

  probe();
  return () => {
    stopped = true;
    clearTimeout(timer);
    setText("link", "");
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
}
