# The synthesizer's own constants. Another voice names only what it changes.
version: 1
transpose_semitones: 0
formant_scale: 1.0
breath: 0.0
nasal_widening: 0.8
branches:
  fn: {hz: 200, voiced_width_hz: 200, noise_width_hz: 250}
  f1: {voiced_width_hz: 60, noise_width_hz: 230, width_per_hz: 0.04}
  f2: {voiced_width_hz: 60, noise_width_hz: 160, width_per_hz: 0.03}
  f3: {voiced_width_hz: 60, noise_width_hz: 250, width_per_hz: 0.04}
  f4: {hz: 3450, voiced_width_hz: 250, noise_width_hz: 600, voiced_db: 0, noise_db: -6}
  f5: {hz: 4400, voiced_width_hz: 350, noise_width_hz: 1200, voiced_db: -7, noise_db: -4}
  f6: {hz: 6600, voiced_width_hz: 1500, noise_width_hz: 2200, voiced_db: -15, noise_db: -3}
