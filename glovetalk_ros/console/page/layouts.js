// Keyboards of every country. A letter goes by what is printed on it, and a digit by its place.
// A symbol goes by its print too, and where the print means nothing here, by its place on a US keyboard.

import { element } from "./dom.js";

const SYMBOL_AT = {
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/",
};
const SYMBOLS = Object.values(SYMBOL_AT);
let printed = new Map();

/** The key of the manual that a press stands for, in lower case. */
export function manualKey({ key, code, shiftKey }) {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return shiftKey && SYMBOLS.includes(key) ? key : digit;
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  if (SYMBOLS.includes(key)) return key;
  const letter = /^\p{L}$/u.test(key) && /^Key(.)$/.exec(code)?.[1].toLowerCase();
  return letter || SYMBOL_AT[code] || key;
}

/** Whether Shift was needed to reach this symbol, and so is not meant for a vowel. */
export const needsShift = ({ key, shiftKey }) => shiftKey && SYMBOLS.includes(key);

function label(key) {
  if (key === " ") return "Space";
  if (!SYMBOLS.includes(key)) return /[A-Z]/.test(key) ? `⇧${key}` : key.toUpperCase();
  const prints = [...printed].filter(([code]) => manualKey({ key: printed.get(code), code }) === key).map(([, print]) => print);
  return prints.length && !prints.includes(key) ? prints[0] : key;
}

export function keycap(key) {
  const cap = element("kbd", {}, label(key));
  cap.dataset.key = key;
  return cap;
}

// Only some browsers tell what is printed on the keys.
navigator.keyboard?.getLayoutMap().then((layout) => {
  printed = layout;
  for (const cap of document.querySelectorAll("kbd[data-key]")) cap.textContent = label(cap.dataset.key);
}, () => {});
