# About 270 Hz, with the tract of a child of eight or nine.
version: 1
transpose_semitones: 14
formant_scale: 1.3
breath: 0.05
branches:
  f1: {voiced_width_hz: 95}
  f2: {voiced_width_hz: 130}
  f3: {voiced_width_hz: 180}
  f4: {voiced_width_hz: 280, voiced_db: -4}
  f5: {voiced_width_hz: 350, voiced_db: -9}
  f6: {hz: 6000, voiced_db: -12}
