// Ways to go on from what has been typed, taken only from the player's own phrases.

const MAX_WORDS = 4;
const MAX_PHRASES = 2;
const WORDS = /[\p{L}\p{M}\p{N}'’]+/gu;

export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** `own` has the newest first. Each completion has what to show, and the whole text that it gives. */
export function completions(typed, own) {
  if (!typed.trim()) return [];
  const begun = /[\p{L}\p{M}\p{N}'’]*$/u.exec(typed)[0];
  const head = typed.slice(0, typed.length - begun.length);
  const [start, previous] = [begun, head.match(WORDS)?.at(-1) ?? ""].map(folded);

  // A word that has followed the previous one counts for far more than one that is only common.
  const scores = new Map();
  for (const text of own) {
    const words = text.match(WORDS) ?? [];
    words.forEach((word, place) => {
      const key = folded(word);
      if (!key.startsWith(start) || key === start) return;
      const follows = folded(words[place - 1] ?? "") === previous;
      if (!start && !follows) return;
      // Its capital may be only that of a sentence's start.
      const { score = 0, spelling = place || key.length === 1 ? word : word.toLowerCase() } = scores.get(key) ?? {};
      scores.set(key, { score: score + (follows ? 10 : 1), spelling });
    });
  }
  const words = [...scores.values()].sort((a, b) => b.score - a.score).slice(0, MAX_WORDS).map(({ spelling }) => {
    const shown = /^\p{Lu}/u.test(begun) ? spelling[0].toUpperCase() + spelling.slice(1) : spelling;
    return { shown, text: `${head}${shown} ` };
  });
  const whole = folded(typed.trimStart());
  const phrases = [...new Set(own)].filter((text) => text.includes(" ") && folded(text).startsWith(whole) && folded(text) !== whole);
  return [...words, ...phrases.slice(0, MAX_PHRASES).map((text) => ({ shown: text, text }))];
}
