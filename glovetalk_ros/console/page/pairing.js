// Pairing a phone from the computer's own page, and what a paired page does for itself.

import { button, byId, element, mount, replaceKeepingFocus, sentence, setText } from "./dom.js";
import { NOT_CONNECTED, watch } from "./link.js";

const paired = location.protocol === "https:";
const ON_THE_COMPUTER = `<div class="stack">
  <h3>Phones</h3>
  <p id="pair-buttons" class="row"></p>
  <div id="invitation" class="stack" hidden>
    <canvas id="pair-code" role="img" aria-label="QR code of the link below"></canvas>
    <p>Scan this with the phone, within an hour. <code id="pair-link"></code></p>
    <p>The phone warns once of an unknown certificate. Its SHA-256 should be <code id="fingerprint"></code></p>
  </div>
  <ul id="paired" aria-label="Paired browsers"></ul>
  <p id="pair-problem" role="alert"></p>
</div>`;
const ON_THE_PHONE = `<div class="stack">
  <h3>This phone</h3>
  <p>It stays paired. To end the browser's warnings and add the page to the home screen,
    <a href="pairing/glovetalk.crt">install the console's certificate</a>.</p>
</div>`;
let pairedCount = 0;

async function post(action, value) {
  const answer = await fetch(`pairing/${action}/${encodeURIComponent(value)}`, { method: "POST" }).catch(() => null);
  setText(byId("pair-problem"), answer?.ok ? "" : answer ? sentence(await answer.text()) : NOT_CONNECTED);
  byId("invitation").hidden = true;
  return answer?.ok && answer.json();
}

async function invite(address) {
  const { url, rows, fingerprint } = await post("invite", address) || {};
  if (!url) return;
  const pixels = Uint8ClampedArray.from(rows.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255])));
  const canvas = Object.assign(byId("pair-code"), { width: rows.length, height: rows.length });
  canvas.getContext("2d").putImageData(new ImageData(pixels, rows.length), 0, 0);
  setText(byId("pair-link"), url);
  setText(byId("fingerprint"), fingerprint);
  byId("invitation").hidden = false;
  canvas.scrollIntoView({ block: "nearest" });
}

function showPairings({ names, addresses, problem }) {
  const offers = Object.entries(addresses).map(([address, network]) =>
    button(`Pair a phone on ${network} (${address})`, () => invite(address)),
  );
  replaceKeepingFocus(byId("pair-buttons"), offers.length ? offers : ["There is no network for a phone here."]);
  const row = (name) => element("li", {}, name, button("Revoke", () => post("revoke", name), { ariaLabel: `Revoke ${name}` }));
  replaceKeepingFocus(byId("paired"), names.map(row));
  setText(byId("pair-problem"), problem);
  if (names.length > pairedCount) byId("invitation").hidden = true;
  pairedCount = names.length;
}

mount("pairing", paired ? ON_THE_PHONE : ON_THE_COMPUTER);
if (!paired) watch("pairing", showPairings);
// A used token does not belong in a bookmark.
if (new URLSearchParams(location.search).has("token")) history.replaceState(null, "", location.pathname + location.hash);
