version: 1
transpose_semitones: 12
formant_scale: 1.16
breath: 0.03
