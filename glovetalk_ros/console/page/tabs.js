// The tabs, and the buttons that open dialogs. This browser opens on the tab that it last showed.

import { byId } from "./dom.js";
import { update } from "./link.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const tabs = [...document.querySelectorAll("[role=tab]")];
const nameOf = (tab) => tab.getAttribute("aria-controls");

export const isPhone = matchMedia("(max-width: 700px), (max-height: 520px)").matches;

/** Others learn of it through `watch("tab", ...)`. */
export function showTab(name) {
  for (const tab of tabs) {
    const chosen = nameOf(tab) === name;
    Object.assign(tab, { ariaSelected: String(chosen), tabIndex: chosen ? 0 : -1 });
    byId(nameOf(tab)).hidden = !chosen;
  }
  document.body.dataset.tab = localStorage.tab = name;
  update({ tab: name });
}

tabs.forEach((tab, index) => {
  tab.onclick = () => showTab(nameOf(tab));
  tab.onkeydown = ({ key }) => {
    if (!STEPS[key]) return;
    const next = tabs.at((index + STEPS[key]) % tabs.length);
    showTab(nameOf(next));
    next.focus();
  };
});

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.onclick = () => {
    opener.closest("dialog")?.close();
    byId(opener.dataset.opens).showModal();
  };
}

showTab(tabs.map(nameOf).find((name) => name === localStorage.tab) ?? (isPhone ? "play" : "speak"));
