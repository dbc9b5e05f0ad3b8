version: 1
transpose_semitones: -5
formant_scale: 0.93
