# The synthesizer's own constants. Another voice names only what it changes.
version: 1
transpose_semitones: 0
formant_scale: 1.0
breath: 0.0
nasal_widening: 1.45
branches:
  fn: {hz: 181.6, voiced_width_hz: 155, noise_width_hz: 389}
  f1: {voiced_width_hz: 45, noise_width_hz: 104, width_per_hz: 0.021}
  f2: {voiced_width_hz: 60, noise_width_hz: 230, width_per_hz: 0.0}
  f3: {voiced_width_hz: 85, noise_width_hz: 249, width_per_hz: 0.0}
  f4: {hz: 3137, voiced_width_hz: 120, noise_width_hz: 487, voiced_db: 1.4, noise_db: -1.9}
  f5: {hz: 4210, voiced_width_hz: 150, noise_width_hz: 1148, voiced_db: -2.3, noise_db: -15.1}
  f6: {hz: 6957, voiced_width_hz: 464, noise_width_hz: 1596, voiced_db: -4.5, noise_db: 1.9}
