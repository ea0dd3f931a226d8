// What outlasts a reload. Where storage is forbidden it lasts as long as the page.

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
