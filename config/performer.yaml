# The simulated player's habits, fitted by tools/fit_voice. `ms` is a sound's length before the
# shares under `timing`; `tune` is in semitones; `start` and `end` are mixtures of vowels. A block
# such as `coda` or `before_r` overrides its sound's entry in that context.
version: 1
timing: {weak_vowel: 0.567, second_stress: 0.838, long_word: 0.827, open_syllable: 0.981,
  before_sonorant: 0.736, before_voiceless: 0.624, before_voiced: 0.981, last_vowel: 1.406,
  last_consonant: 1.68, final_in_word: 1.08, final_stop: 0.871, weak_onset: 0.742, word_start: 0.905,
  cluster: 0.816, across_words: 0.888, last_release_ms: 70, comma_ms: 240, full_stop_ms: 480}
tune: {start: 1.0, end: -1.5, accent: 3.2, last_accent: 3.5, fall: -4.5, rise: 7, run_on: 1.5}
pedal: {main_stress: 0.943, second_stress: 0.876, weak_vowel: 0.689, decline: 0.4, catch: 0.141,
  catch_after_vowel: 0.139, trail: 0.11}
vowels:
  IY:
    ms: 160
    pedal: 1.0
    early_ms: 12.7
    late_ms: 10.5
    start: {IY: 0.99, IH: 0.02, EY: 0.12}
    end: {IY: 1.0, IH: 0.05}
    turn: 0.569
    glide: 0.39
    before_l:
      start: {IY: 0.78, IH: 0.24, EY: 0.38}
      end: {IY: 1.0, IH: 0.07}
    weak:
      start: {IY: 0.79, IH: 0.24, EY: 0.43}
      end: {IY: 0.99, IH: 0.1}
  IH:
    ms: 120
    pedal: 0.999
    early_ms: 7.7
    late_ms: -2.1
    start: {IH: 0.89, EY: 0.34, AX: 0.16}
    end: {IH: 0.92, AX: 0.36, EH: 0.19}
    turn: 0.618
    glide: 0.52
    before_r:
      start: {IH: 1.0, IY: 0.61, EY: 0.3}
      end: {IH: 0.99, EY: 0.4, AX: 0.21}
    before_l:
      start: {IH: 0.89, EY: 0.0, AX: 0.37}
      end: {IH: 0.89, AX: 0.39, EH: 0.17}
    before_nasal:
      start: {IH: 0.97, EY: 0.14, AX: 0.23}
      end: {IH: 0.89, AX: 0.4, EH: 0.15}
  IX:
    ms: 81
    pedal: 0.687
    early_ms: 1.5
    late_ms: 8.0
    start: {IH: 0.76, AX: 0.37, EY: 0.44}
  AX:
    ms: 64
    pedal: 0.968
    early_ms: 17.6
    late_ms: -2.1
    start: {AX: 1.0, AH: 0.09, IH: 0.11, UH: 0.24}
    before_l:
      start: {UH: 0.89, AX: 0.38, AO: 0.63}
  EY:
    ms: 191
    pedal: 0.911
    early_ms: 8.8
    late_ms: 17.0
    start: {EY: 0.77, EH: 0.78, IH: 0.0}
    end: {IY: 0.81, EY: 0.7, IH: 0.26}
    turn: 0.538
    glide: 0.65
    before_l:
      start: {EY: 0.78, EH: 0.75, IH: 0.0}
      end: {IY: 0.72, EY: 0.78, IH: 0.37}
  EH:
    ms: 139
    pedal: 0.961
    early_ms: 7.2
    late_ms: 7.0
    start: {EH: 0.99, AE: 0.04, AX: 0.18}
    end: {EH: 0.98, AX: 0.26, AH: 0.09}
    turn: 0.652
    glide: 0.43
    before_r:
      start: {EY: 0.72, EH: 0.88, IH: 0.01}
      end: {EY: 0.55, EH: 0.97, AX: 0.26}
    before_l:
      start: {EH: 0.89, AE: 0.0, AX: 0.32}
      end: {EH: 0.86, AX: 0.35, AH: 0.24}
    before_nasal:
      start: {EH: 0.98, AE: 0.19, AX: 0.01}
      end: {EH: 0.94, AX: 0.28, AH: 0.16}
  AE:
    ms: 217
    pedal: 0.729
    early_ms: 11.8
    late_ms: 13.9
    start: {AE: 1.0, EH: 0.14}
    end: {AE: 1.0, AH: 0.04, EH: 0.0}
    turn: 0.667
    glide: 0.44
    before_nasal:
      start: {EH: 0.89, EY: 0.21, AE: 0.67}
      end: {EH: 0.99, AE: 0.62, AX: 0.13}
    weak:
      start: {EH: 0.84, AE: 0.3, AX: 0.69}
      end: {EH: 0.89, AX: 0.84, AE: 0.15}
  AH:
    ms: 148
    pedal: 0.97
    early_ms: 4.2
    late_ms: 9.7
    start: {AH: 0.9, AX: 0.02, AA: 0.3, EH: 0.01}
  AA:
    ms: 221
    pedal: 0.928
    early_ms: 8.0
    late_ms: -0.9
    start: {AA: 0.98, AH: 0.16, AO: 0.1}
    end: {AA: 0.75, AH: 0.57, AO: 0.0}
    turn: 0.652
    glide: 0.44
    before_r:
      start: {AA: 0.76, AH: 0.2, AO: 0.45}
      end: {AA: 0.91, AH: 0.36, AO: 0.17}
    weak:
      start: {AA: 0.64, AH: 0.01, AO: 0.58}
      end: {AA: 0.89, AH: 0.29, AO: 0.25}
  AO:
    ms: 198
    pedal: 0.942
    early_ms: 7.6
    late_ms: 10.0
    start: {AO: 0.65, AA: 0.71, UH: 0.01}
    end: {AO: 0.79, AA: 0.59, AH: 0.21}
    turn: 0.647
    glide: 0.24
    before_r:
      start: {AO: 0.88, UH: 0.84, AA: 0.04}
      end: {AO: 0.95, UH: 0.58, AX: 0.22}
    before_l:
      start: {AO: 0.71, AA: 0.68, UH: 0.02}
      end: {AO: 0.99, AA: 0.33, AH: 0.01}
  UH:
    ms: 121
    pedal: 0.936
    early_ms: -4.8
    late_ms: 10.8
    start: {UH: 1.0, AX: 0.15, AO: 0.08}
    end: {UH: 0.97, AX: 0.5, AH: 0.05}
    turn: 0.675
    glide: 0.43
    before_r:
      start: {UH: 1.0, AX: 0.0, AO: 0.05}
      end: {UH: 0.99, AX: 0.5, AH: 0.01}
  UW:
    ms: 159
    pedal: 0.951
    early_ms: 3.5
    late_ms: -0.1
    start: {UW: 0.9, IH: 0.54, UH: 0.03}
    end: {UW: 0.97, IH: 0.13, UH: 0.16}
    turn: 0.392
    glide: 0.62
    before_l:
      start: {UW: 0.92, UH: 0.34, IH: 0.21}
      end: {UW: 0.85, UH: 0.45, AO: 0.29}
    fronted:
      start: {IH: 0.74, UW: 0.75, IY: 0.15}
      end: {UW: 0.97, IH: 0.39, UH: 0.01}
    weak:
      start: {IH: 1.0, UW: 0.63, AX: 0.0}
      end: {UW: 0.97, IH: 0.43, UH: 0.0}
  OW:
    ms: 199
    pedal: 0.935
    early_ms: 9.3
    late_ms: 9.8
    start: {AO: 0.42, AH: 0.83, UH: 0.83}
    end: {UH: 0.93, UW: 0.86, AO: 0.05}
    turn: 0.523
    glide: 0.5
    before_l:
      start: {AO: 1.0, UH: 0.74, AH: 0.16}
      end: {UH: 0.86, AO: 0.9, UW: 0.1}
  AY:
    ms: 267
    pedal: 0.783
    early_ms: 11.1
    late_ms: 5.4
    start: {AA: 0.78, AH: 0.34, AE: 0.34}
    end: {EY: 0.99, IH: 0.27, EH: 0.21}
    turn: 0.594
    glide: 0.74
  AW:
    ms: 263
    pedal: 0.752
    early_ms: 8.5
    late_ms: 22.5
    start: {AE: 0.99, AA: 0.45, AH: 0.01}
    end: {AO: 0.91, UH: 0.02, AA: 0.35}
    turn: 0.611
    glide: 0.74
  OY:
    ms: 308
    pedal: 0.941
    early_ms: 5.8
    late_ms: 2.4
    start: {AO: 0.77, UH: 0.67, AA: 0.14}
    end: {IH: 0.88, EY: 0.85, AX: 0.01}
    turn: 0.605
    glide: 0.51
  ER:
    ms: 226
    pedal: 0.905
    early_ms: 4.7
    late_ms: 0.1
    start: {AX: 0.89, EH: 0.42, AH: 0.02, UH: 0.06}
consonants:
  DH:
    ms: 68
    early_ms: 17.2
    late_ms: 0.9
    pedal: 0.598
    coda: {early_ms: 18.1, late_ms: -25.0, pedal: 0.859}
  F:
    ms: 141
    early_ms: 4.8
    late_ms: 9.0
    pedal: 0.994
    coda: {early_ms: -2.8, late_ms: -6.3, pedal: 0.897}
  H: {ms: 93, early_ms: 3.1, late_ms: -0.4, pedal: 0.999}
  L:
    ms: 96
    early_ms: 20.0
    late_ms: -2.3
    pedal: 0.835
    clustered: {early_ms: 5.2, late_ms: -5.9, pedal: 0.983}
  DARK_L:
    ms: 146
    early_ms: -4.1
    late_ms: -17.2
    pedal: 0.803
    start: {AO: 0.99, UH: 0.36, AX: 0.09}
  M:
    ms: 120
    early_ms: -3.5
    late_ms: -4.3
    pedal: 0.809
    coda: {early_ms: 12.2, late_ms: -8.2, pedal: 0.734}
  N:
    ms: 106
    early_ms: 2.9
    late_ms: 2.4
    pedal: 0.92
    coda: {early_ms: 4.9, late_ms: -8.6, pedal: 0.734}
  NG: {ms: 136, early_ms: 6.9, late_ms: -5.0, pedal: 0.693}
  R:
    ms: 94
    early_ms: 13.2
    late_ms: -9.6
    pedal: 0.668
    start: {UH: 0.75, UW: 0.79, AX: 0.03}
    leave_ms: 114
    clustered:
      early_ms: 2.1
      late_ms: -12.0
      pedal: 0.987
      start: {UH: 0.91, UW: 0.11, AX: 0.62}
      leave_ms: 140
  DARK_R:
    ms: 125
    early_ms: -8.2
    late_ms: -20.6
    pedal: 0.747
    start: {AX: 0.73, AH: 0.62, UH: 0.0, EH: 0.29}
  S:
    ms: 183
    early_ms: 8.2
    late_ms: -0.5
    pedal: 0.826
    coda: {early_ms: -15.3, late_ms: -10.2, pedal: 0.846}
  SH:
    ms: 170
    early_ms: 14.9
    late_ms: -5.8
    pedal: 0.973
    coda: {early_ms: 5.4, late_ms: -19.6, pedal: 0.837}
  TH:
    ms: 138
    early_ms: 3.0
    late_ms: -0.9
    pedal: 0.88
    coda: {early_ms: -2.0, late_ms: -8.2, pedal: 0.9}
  V:
    ms: 94
    early_ms: 8.8
    late_ms: 6.9
    pedal: 0.88
    coda: {early_ms: -5.2, late_ms: -4.2, pedal: 0.799}
  W:
    ms: 109
    early_ms: 10.7
    late_ms: -7.2
    pedal: 0.619
    start: {UW: 0.77, UH: 0.56, AX: 0.25}
    leave_ms: 119
  Y:
    ms: 117
    early_ms: -2.3
    late_ms: -10.1
    pedal: 0.552
    start: {IY: 0.99, IH: 0.08}
    leave_ms: 138
  Z:
    ms: 135
    early_ms: 9.0
    late_ms: -2.1
    pedal: 0.879
    coda: {early_ms: -6.0, late_ms: -15.7, pedal: 0.731}
  ZH: {ms: 111, early_ms: 16.4, late_ms: -6.6, pedal: 0.951}
stops:
  B:
    ms: 103
    open_ms: 10
    early_ms: 10
    pedal: 0.944
    coda: {pedal: 0.741}
  D:
    ms: 80
    open_ms: 15
    early_ms: 10
    pedal: 0.987
    coda: {pedal: 0.761}
  G:
    ms: 90
    open_ms: 22
    early_ms: 10
    pedal: 0.991
    coda: {pedal: 0.714}
  J:
    ms: 86
    open_ms: 55
    early_ms: 10
    pedal: 0.964
    coda: {pedal: 0.862}
  P:
    ms: 103
    open_ms: 45
    early_ms: 10
    pedal: 0.982
    coda: {pedal: 0.619}
  T:
    ms: 93
    open_ms: 55
    early_ms: 10
    pedal: 0.993
    coda: {pedal: 0.623}
  K:
    ms: 99
    open_ms: 60
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.728}
  CH:
    ms: 93
    open_ms: 90
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.894}
  SP: {ms: 110, open_ms: 12, early_ms: 10, pedal: 0.926}
  ST: {ms: 86, open_ms: 18, early_ms: 10, pedal: 0.821}
  SK: {ms: 90, open_ms: 25, early_ms: 10, pedal: 0.888}
  FLAP: {ms: 40.0, open_ms: 0, early_ms: 10, pedal: 0.853}
