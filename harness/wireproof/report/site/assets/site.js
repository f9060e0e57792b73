// Every page reads without this. It adds the front page's question, the filters, and buttons that copy.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// The address holds a form's state, so that it can be shared and Back restores it.
function bind(form, show, record) {
  function restore() {
    form.reset();
    for (const [name, value] of new URLSearchParams(location.search)) {
      const field = form.elements.namedItem(name);
      if (field) field.value = value;
    }
    show();
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const address = new URL(location.href);
    address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history[record](null, "", address);
    show();
  });
  addEventListener("popstate", restore);
  addEventListener("pageshow", restore);
  form.hidden = false;
  restore();
}

function answer(form) {
  const pair = `${form.elements.client.value}:${form.elements.provider.value}`;
  for (const section of all("[data-answer]")) section.hidden = section.dataset.answer !== pair;
}

const PAIR = /([a-z]+)\s*(?::|→|->)\s*([a-z]+)/g;

function filter(section, form) {
  const items = all("[data-item]", section);
  const has = (item, name, value) => (item.dataset[name] ?? "").split(" ").includes(value);
  const formats = new Set(items.flatMap((item) => item.dataset.pair.split(/[ :]/)));
  const choices = [...new FormData(form)].filter(([name, value]) => value && name !== "q");
  const rest = form.elements.q.value.toLowerCase().replace(PAIR, (text, client, provider) => {
    if (!formats.has(client) || !formats.has(provider)) return text;
    choices.push(["pair", `${client}:${provider}`]);
    return "";
  });
  const words = rest.split(/\s+/).filter(Boolean);
  for (const item of items) {
    const text = `${item.textContent} ${item.dataset.pair}`.toLowerCase();
    item.hidden = !choices.every(([name, value]) => has(item, name, value)) || !words.every((w) => text.includes(w));
  }
  for (const group of all("[data-group]", section)) {
    const count = all("[data-item]:not([hidden])", group).length;
    const label = group.querySelector("[data-count]");
    label.textContent = `${count} ${label.dataset.count}${count === 1 ? "" : "s"}`;
    group.hidden = count === 0;
  }
  const shown = items.filter((item) => !item.hidden).length;
  form.querySelector("output").textContent = choices.length || words.length ? `${shown} of ${items.length} shown` : "";
}

for (const form of all("form.chooser")) bind(form, () => answer(form), "pushState");
for (const form of all("[data-filtered] form")) {
  bind(form, () => filter(form.closest("[data-filtered]"), form), "replaceState");
}

// A badge's Markdown is pasted elsewhere, and only the browser knows where the site lives.
if (location.protocol !== "file:") {
  for (const span of all("[data-address]")) span.textContent = new URL(span.textContent, location.href).href;
}

for (const block of navigator.clipboard ? all("pre.copy") : []) {
  const button = Object.assign(document.createElement("button"), { textContent: "Copy", className: "copier" });
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(block.textContent);
    button.textContent = "Copied";
  });
  block.before(button);
}
