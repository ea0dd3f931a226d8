// Follows a table over a WebSocket, or by long polls where none gets through, and comes back when the line drops.

import { call, tablePath } from "./api.js";
import { setText } from "./dom.js";
import { memory } from "./memory.js";

const firstWait = 250;
const longestWait = 8000;
// The server says something every two seconds, so a line that is silent for this long is dead.
const longestSilence = 5000;

// listen gives hear each message of a WebSocket, and calls onEnd once it has failed, closed or gone silent.
// It returns a function that stops it.
function listen(id, hear, onEnd) {
  const url = new URL(`api/v1/${tablePath(id)}/events?heartbeat=true`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const socket = new WebSocket(url, ["twentyone", `bearer.${memory.token}`]);
  let watchdog = setTimeout(end, longestSilence);

  function stop() {
    clearTimeout(watchdog);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function end() {
    stop();
    onEnd();
  }

  socket.onclose = end;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(end, longestSilence);
    const message = JSON.parse(data);
    if (message.view) hear(message);
  };
  return stop;
}

// follow returns a function that stops it. onGone is told when the table is no more,
// and onLost when what was last heard may no longer be so.
export function follow(id, onMessage, onGone, onLost) {
  let hangUp;
  let timer;
  let stopped = false;
  let wait = firstWait;

  const ask = (after) => call("GET", `${tablePath(id)}/events?after=${after}`, undefined, { within: longestSilence })
    .then((message) => ({ message }), (error) => ({ error }));

  function hear(message) {
    wait = firstWait;
    setText("link", "");
    onMessage(message);
  }

  function retry(refusal) {
    if (refusal?.status === 404) return onGone(refusal);
    const why = refusal?.status === 503 || refusal?.status === 403 ? refusal.message : "Connection lost.";
    setText("link", `${why} Trying again in ${Math.ceil(wait / 1000)} s…`);
    onLost?.();
    timer = setTimeout(probe, wait * (0.75 + Math.random() / 4));
    wait = Math.min(wait * 2, longestWait);
  }

  async function poll(version) {
    const { message, error } = await ask(version);
    if (stopped) return;
    if (error) return retry(error);
    if (message.view.version !== version) hear(message);
    if (message.view.closed) retry();
    else poll(message.view.version);
  }

  function connect() {
    let worked = false;
    const note = (message) => {
      worked = true;
      hear(message);
    };
    try {
      hangUp = listen(id, note, () => (worked ? retry() : poll(-1)));
    } catch {
      poll(-1); // This browser has no WebSocket, or forbids it.
    }
  }

  // A browser does not say why a socket was refused, so a plain request asks first.
  async function probe() {
    const { error } = await ask(-1);
    if (stopped) return;
    if (error) retry(error);
    else connect();
  }

  probe();
  return () => {
    stopped = true;
    clearTimeout(timer);
    setText("link", "");
    hangUp?.();
  };
}
