// What outlasts a reload, and is shared by the tabs. Where storage is forbidden it lasts as long as the page.

function load() {
  try {
    return JSON.parse(localStorage.getItem("twentyone")) ?? {};
  } catch {
    return {};
  }
}

export const memory = load();

export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem("twentyone", JSON.stringify({ ...load(), ...changes }));
  } catch {
    // The page works without it.
  }
}

// isStale reports whether another tab has logged in or out since this one did.
export const isStale = () => (load().token ?? memory.token ?? "") !== (memory.token ?? "");

// forgetLogin drops this tab's token, with the changes that go with that. A newer login of another tab stays whole.
export function forgetLogin(changes = {}) {
  if (isStale()) memory.token = "";
  else remember({ token: "", ...changes });
}
