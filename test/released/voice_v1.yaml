version: 1
transpose_semitones: -3
formant_scale: 0.95
breath: 0.2
gain_db: 0
nasal_widening: 1.13
branches:
  fn: {hz: 180.8, voiced_width_hz: 184, noise_width_hz: 500}
  f1: {voiced_width_hz: 45.0, noise_width_hz: 89, width_per_hz: 0.0}
  f2: {voiced_width_hz: 75, noise_width_hz: 223, width_per_hz: 0.013}
  f3: {voiced_width_hz: 85, noise_width_hz: 267, width_per_hz: 0.0}
  f4: {hz: 3200, voiced_width_hz: 120, noise_width_hz: 385, voiced_db: 1.2, noise_db: -2.3}
  f5: {hz: 4272, voiced_width_hz: 150, noise_width_hz: 863, voiced_db: -2.0, noise_db: -17.7}
  f6: {hz: 6795, voiced_width_hz: 340, noise_width_hz: 1529, voiced_db: -0.3, noise_db: 4.0}
