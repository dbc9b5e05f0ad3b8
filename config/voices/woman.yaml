# About 200 Hz, with a tract a seventh shorter, wider formants and a little breath.
version: 1
transpose_semitones: 9
formant_scale: 1.16
breath: 0.06
branches:
  f1: {voiced_width_hz: 75}
  f2: {voiced_width_hz: 100}
  f3: {voiced_width_hz: 140}
  f4: {voiced_width_hz: 220, voiced_db: -3}
  f5: {voiced_width_hz: 280, voiced_db: -7}
  f6: {voiced_db: -8}
