// Builds elements. Strings only ever become text nodes, never markup.

export const $ = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// setText leaves equal text alone, which a screen reader would say again.
export function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

export function notify(text, { aboutTable = false } = {}) {
  const notice = el("p", { class: aboutTable && "about-table" }, text);
  $("notices").append(notice);
  if ($("notices").children.length > 2) $("notices").firstChild.remove();
  setTimeout(() => notice.remove(), 3000 + 40 * text.length);
}

// noticing makes a handler that shows its failure as a notice.
export const noticing = (work) => async (event) => {
  try {
    await work(event);
  } catch (error) {
    notify(error.message);
  }
};

// onSubmit runs one submission at a time, and shows a failure in the form.
export function onSubmit(id, work) {
  const form = $(id);
  const problem = form.querySelector(".error");
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem.textContent = "";
    try {
      await work(form.elements);
    } catch (error) {
      problem.textContent = error.message;
    }
    busy = false;
  });
}

export function openDialog(id) {
  $(id).querySelector(".error")?.replaceChildren();
  if (!$(id).open) $(id).showModal();
}

export function confirmThen(question, work, detail = "") {
  setText("question", question);
  setText("question-detail", detail);
  $("question-detail").hidden = !detail;
  $("yes").onclick = () => {
    $("confirm").close();
    work();
  };
  openDialog("confirm");
}
