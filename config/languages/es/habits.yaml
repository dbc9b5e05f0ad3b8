# What the performer does otherwise in Spanish than in config/performer.yaml. Syllables are nearly
# even, weak vowels keep their colour, and words run together.
version: 1
timing: {weak_vowel: 0.85, long_word: 1.0, open_syllable: 1.0, before_sonorant: 0.95, before_voiceless: 0.95,
  before_voiced: 1.0, last_vowel: 1.4, last_consonant: 1.3, final_in_word: 0.9, final_stop: 1.0,
  weak_onset: 0.92, word_start: 1.0, cluster: 0.85, across_words: 0.85, last_release_ms: 35}
pedal: {weak_vowel: 0.8, decline: 0.35, catch: 1.0, catch_after_vowel: 0.9, trail: 0.2}
vowels:
  I: {ms: 105, pedal: 1.0, early_ms: 5, late_ms: 5}
  E: {ms: 110, pedal: 0.95, early_ms: 5, late_ms: 5}
  A: {ms: 120, pedal: 0.9, early_ms: 5, late_ms: 5}
  O: {ms: 112, pedal: 0.95, early_ms: 5, late_ms: 5}
  U: {ms: 105, pedal: 1.0, early_ms: 5, late_ms: 5}
consonants:
  X: {ms: 115}
  RR: {ms: 125, pedal: 0.9, early_ms: 5}
  BH: {ms: 72}
  GH: {ms: 65}
  DH: {ms: 60, pedal: 0.85}
  LL: {ms: 90}
  NY: {ms: 105}
  L: {ms: 85}
  M: {ms: 108}
  N: {ms: 88}
  F: {ms: 110}
  S: {ms: 120, pedal: 0.75, coda: {early_ms: 0, late_ms: 0, pedal: 0.7}}
  Y: {ms: 70, pedal: 0.9, early_ms: 0, late_ms: 0, leave_ms: 80}
  W: {ms: 70, pedal: 0.9, leave_ms: 80}
stops:
  P: {ms: 90, open_ms: 10}
  T: {ms: 85, open_ms: 14}
  K: {ms: 85, open_ms: 26}
  CH: {ms: 70, open_ms: 65}
  B: {ms: 70, open_ms: 5}
  D: {ms: 65, open_ms: 12}
  G: {ms: 65, open_ms: 15}
  DX: {ms: 30, open_ms: 8, taps: 1, coda: {pedal: 0.9}}
