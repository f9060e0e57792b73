// Filters the [data-item]s of each [data-filtered] section. The address holds the choice, so it can be shared.
"use strict";

function matches(item, words, choices) {
  if (!choices.every(([name, value]) => item.dataset[name] === value)) return false;
  if (words.length === 0) return true;
  const group = item.closest("[data-group]")?.dataset.group ?? "";
  const text = `${group} ${item.textContent}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

function apply(section, form) {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  const words = form.elements.q.value.toLowerCase().split(/\s+/).filter(Boolean);
  const choices = chosen.filter(([name]) => name !== "q");
  const items = [...section.querySelectorAll("[data-item]")];
  for (const item of items) item.hidden = !matches(item, words, choices);
  for (const group of section.querySelectorAll("[data-group]")) {
    group.hidden = !group.querySelector("[data-item]:not([hidden])");
  }
  for (const more of section.querySelectorAll("details.more")) {
    more.open = chosen.length > 0;
    more.querySelector("summary").hidden = more.open;
  }
  const shown = items.filter((item) => !item.hidden).length;
  form.querySelector("output").value = chosen.length ? `${shown} of ${items.length} shown` : "";
  return chosen;
}

for (const form of document.querySelectorAll("[data-filtered] form")) {
  const section = form.closest("[data-filtered]");
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field) field.value = value;
  }
  form.hidden = false;
  apply(section, form);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const address = new URL(location.href);
    address.search = new URLSearchParams(apply(section, form));
    history.replaceState(null, "", address);
  });
}
