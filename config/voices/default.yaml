version: 1
transpose_semitones: 0
formant_scale: 1.0
breath: 0.0
nasal_widening: 0.84
branches:
  fn: {hz: 200.1, voiced_width_hz: 156, noise_width_hz: 278}
  f1: {voiced_width_hz: 70, noise_width_hz: 210, width_per_hz: 0.046}
  f2: {voiced_width_hz: 47, noise_width_hz: 245, width_per_hz: 0.019}
  f3: {voiced_width_hz: 44, noise_width_hz: 279, width_per_hz: 0.022}
  f4: {hz: 3314, voiced_width_hz: 251, noise_width_hz: 806, voiced_db: -7.2, noise_db: -6.1}
  f5: {hz: 4323, voiced_width_hz: 221, noise_width_hz: 1381, voiced_db: 1.4, noise_db: -7.7}
  f6: {hz: 7096, voiced_width_hz: 488, noise_width_hz: 1398, voiced_db: -3.0, noise_db: 1.8}
