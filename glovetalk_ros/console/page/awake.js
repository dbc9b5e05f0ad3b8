// Keeps a phone's or a tablet's screen on while it shows the page. A computer's may still lock.

let held = false;

async function stayAwake() {
  if (held || document.hidden || !navigator.wakeLock) return;
  held = true;
  try {
    (await navigator.wakeLock.request("screen")).onrelease = () => (held = false);
  } catch {
    held = false; // Safari wants a touch first, and a low battery may refuse
  }
}

if (location.protocol === "https:" || matchMedia("(pointer: coarse)").matches) {
  for (const kind of ["visibilitychange", "pointerup"]) document.addEventListener(kind, stayAwake, true);
  stayAwake();
}
