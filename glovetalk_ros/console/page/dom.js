// Small helpers for the page. A user's text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Add a part's own fixed markup at the end of the element with this id, and return the last of it. */
export function mount(id, markup) {
  byId(id).insertAdjacentHTML("beforeend", markup);
  return byId(id).lastElementChild;
}

export function button(content, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, ...[content].flat());
}

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** Change text only when it differs, so that screen readers and layout are left alone. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function setOptions(select, names, chosen = select.value) {
  select.replaceChildren(...names.map((name) => new Option(name, name)));
  if (names.includes(chosen)) select.value = chosen;
}

/** Replace a list of controls, and leave the keyboard's focus at the same place in it. */
export function replaceKeepingFocus(parent, children) {
  const place = [...parent.querySelectorAll("button")].indexOf(document.activeElement);
  parent.replaceChildren(...children);
  const buttons = parent.querySelectorAll("button");
  buttons[Math.min(place, buttons.length - 1)]?.focus();
}

export const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** Call draw(context, width, height) whenever the canvas changes size. Returns a way to redraw. */
export function paint(canvas, draw) {
  const context = canvas.getContext("2d");
  let width = 0;
  let height = 0;
  const redraw = () => {
    if (!width || !height) return;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    draw(context, width, height);
  };
  new ResizeObserver(([entry]) => {
    ({ width, height } = entry.contentRect);
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    redraw();
  }).observe(canvas);
  return redraw;
}
