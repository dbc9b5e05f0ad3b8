# The simulated player's habits, fitted by tools/fit_voice. `ms` is a sound's length before the
# shares under `timing`; `tune` is in semitones; `start` and `end` are mixtures of vowels. A block
# such as `coda` or `before_r` overrides its sound's entry in that context.
version: 1
timing: {weak_vowel: 0.56, second_stress: 0.829, long_word: 0.823, open_syllable: 1.008, before_sonorant: 0.698,
  before_voiceless: 0.595, before_voiced: 0.962, last_vowel: 1.434, last_consonant: 1.848,
  final_in_word: 1.165, final_stop: 0.901, weak_onset: 0.757, word_start: 0.884, cluster: 0.776,
  across_words: 0.887, last_release_ms: 70, comma_ms: 240, full_stop_ms: 480}
tune: {start: 1.0, end: -1.5, accent: 3.2, last_accent: 3.5, fall: -4.5, rise: 7, run_on: 1.5}
pedal: {main_stress: 0.94, second_stress: 0.879, weak_vowel: 0.699, decline: 0.541, catch: 0.014,
  catch_after_vowel: 0.136, trail: 0.06}
vowels:
  IY:
    ms: 162.0
    pedal: 1.0
    early_ms: 17.8
    late_ms: 1.8
    start: {IY: 1.0, IH: 0.0, EY: 0.04}
    end: {IY: 0.99, IH: 0.1}
    turn: 0.511
    glide: 0.37
    before_l:
      start: {IY: 0.75, IH: 0.28, EY: 0.41}
      end: {IY: 1.0, IH: 0.0}
    weak:
      start: {IY: 0.78, IH: 0.28, EY: 0.42}
      end: {IY: 0.99, IH: 0.12}
  IH:
    ms: 115.3
    pedal: 0.997
    early_ms: 11.6
    late_ms: 0.0
    start: {IH: 0.82, EY: 0.41, AX: 0.19}
    end: {IH: 0.9, AX: 0.37, EH: 0.26}
    turn: 0.623
    glide: 0.56
    before_r:
      start: {IH: 0.99, IY: 0.62, EY: 0.3}
      end: {IH: 0.98, EY: 0.41, AX: 0.22}
    before_l:
      start: {IH: 0.87, EY: 0.04, AX: 0.4}
      end: {IH: 0.84, AX: 0.47, EH: 0.17}
    before_nasal:
      start: {IH: 0.95, EY: 0.17, AX: 0.25}
      end: {IH: 0.86, AX: 0.42, EH: 0.25}
  IX:
    ms: 74.6
    pedal: 0.658
    early_ms: 4.8
    late_ms: 17.5
    start: {IH: 0.56, AX: 0.55, EY: 0.38}
  AX:
    ms: 62.1
    pedal: 0.988
    early_ms: 19.5
    late_ms: -3.4
    start: {AX: 0.99, AH: 0.1, IH: 0.12, UH: 0.25}
    before_l:
      start: {UH: 0.83, AX: 0.3, AO: 0.74}
  EY:
    ms: 186.1
    pedal: 0.886
    early_ms: 12.2
    late_ms: 23.2
    start: {EY: 0.78, EH: 0.77, IH: 0.01}
    end: {IY: 0.79, EY: 0.75, IH: 0.19}
    turn: 0.515
    glide: 0.61
    before_l:
      start: {EY: 0.77, EH: 0.76, IH: 0.04}
      end: {IY: 0.65, EY: 0.85, IH: 0.4}
  EH:
    ms: 133.2
    pedal: 0.968
    early_ms: 8.5
    late_ms: 9.8
    start: {EH: 0.99, AE: 0.02, AX: 0.19}
    end: {EH: 0.96, AX: 0.3, AH: 0.09}
    turn: 0.656
    glide: 0.46
    before_r:
      start: {EY: 0.63, EH: 0.96, IH: 0.01}
      end: {EY: 0.62, EH: 0.94, AX: 0.16}
    before_l:
      start: {EH: 0.82, AE: 0.01, AX: 0.42}
      end: {EH: 0.85, AX: 0.36, AH: 0.27}
    before_nasal:
      start: {EH: 0.99, AE: 0.16, AX: 0.06}
      end: {EH: 0.89, AX: 0.36, AH: 0.19}
  AE:
    ms: 213
    pedal: 0.752
    early_ms: 11.4
    late_ms: 15.6
    start: {AE: 1.0, EH: 0.05}
    end: {AE: 1.0, AH: 0.07, EH: 0.01}
    turn: 0.647
    glide: 0.42
    before_nasal:
      start: {EH: 0.81, EY: 0.12, AE: 0.76}
      end: {EH: 0.97, AE: 0.66, AX: 0.11}
    weak:
      start: {EH: 0.82, AE: 0.29, AX: 0.71}
      end: {EH: 0.93, AX: 0.81, AE: 0.18}
  AH:
    ms: 143.6
    pedal: 0.993
    early_ms: 1.6
    late_ms: 11.6
    start: {AH: 0.76, AX: 0.0, AA: 0.46, EH: 0.0}
  AA:
    ms: 217
    pedal: 0.946
    early_ms: 7.5
    late_ms: 1.2
    start: {AA: 0.97, AH: 0.21, AO: 0.03}
    end: {AA: 0.73, AH: 0.59, AO: 0.01}
    turn: 0.636
    glide: 0.45
    before_r:
      start: {AA: 0.73, AH: 0.22, AO: 0.48}
      end: {AA: 0.91, AH: 0.35, AO: 0.22}
    weak:
      start: {AA: 0.66, AH: 0.09, AO: 0.56}
      end: {AA: 0.85, AH: 0.21, AO: 0.37}
  AO:
    ms: 192.2
    pedal: 0.898
    early_ms: 8.1
    late_ms: 15.9
    start: {AO: 0.65, AA: 0.72, UH: 0.02}
    end: {AO: 0.77, AA: 0.64, AH: 0.18}
    turn: 0.652
    glide: 0.22
    before_r:
      start: {AO: 0.88, UH: 0.84, AA: 0.07}
      end: {AO: 0.99, UH: 0.53, AX: 0.2}
    before_l:
      start: {AO: 0.72, AA: 0.68, UH: 0.03}
      end: {AO: 0.88, AA: 0.48, AH: 0.15}
  UH:
    ms: 114.2
    pedal: 0.947
    early_ms: -3.3
    late_ms: 11.7
    start: {UH: 0.97, AX: 0.22, AO: 0.07}
    end: {UH: 0.97, AX: 0.51, AH: 0.06}
    turn: 0.673
    glide: 0.39
    before_r:
      start: {UH: 1.0, AX: 0.0, AO: 0.03}
      end: {UH: 0.99, AX: 0.5, AH: 0.02}
  UW:
    ms: 153.2
    pedal: 0.958
    early_ms: 4.4
    late_ms: -4.2
    start: {UW: 0.92, IH: 0.52, UH: 0.01}
    end: {UW: 0.92, IH: 0.21, UH: 0.21}
    turn: 0.408
    glide: 0.6
    before_l:
      start: {UW: 0.83, UH: 0.43, IH: 0.31}
      end: {UW: 0.78, UH: 0.5, AO: 0.38}
    fronted:
      start: {IH: 0.71, UW: 0.78, IY: 0.18}
      end: {UW: 0.97, IH: 0.39, UH: 0.0}
    weak:
      start: {IH: 0.97, UW: 0.66, AX: 0.0}
      end: {UW: 0.95, IH: 0.46, UH: 0.0}
  OW:
    ms: 199.6
    pedal: 0.873
    early_ms: 7.7
    late_ms: 10.9
    start: {AO: 0.36, AH: 0.86, UH: 0.84}
    end: {UH: 0.95, UW: 0.84, AO: 0.07}
    turn: 0.504
    glide: 0.58
    before_l:
      start: {AO: 0.98, UH: 0.76, AH: 0.14}
      end: {UH: 0.82, AO: 0.95, UW: 0.05}
  AY:
    ms: 266
    pedal: 0.765
    early_ms: 13.7
    late_ms: 4.7
    start: {AA: 0.81, AH: 0.24, AE: 0.34}
    end: {EY: 0.88, IH: 0.4, EH: 0.29}
    turn: 0.584
    glide: 0.72
  AW:
    ms: 267
    pedal: 0.696
    early_ms: 8.7
    late_ms: 21.5
    start: {AE: 0.98, AA: 0.4, AH: 0.02}
    end: {AO: 0.88, UH: 0.01, AA: 0.4}
    turn: 0.63
    glide: 0.72
  OY:
    ms: 311
    pedal: 0.936
    early_ms: 9.3
    late_ms: 4.0
    start: {AO: 0.73, UH: 0.7, AA: 0.14}
    end: {IH: 0.79, EY: 0.94, AX: 0.01}
    turn: 0.663
    glide: 0.44
  ER:
    ms: 228
    pedal: 0.922
    early_ms: 1.3
    late_ms: -0.0
    start: {AX: 0.91, EH: 0.4, AH: 0.01, UH: 0.08}
consonants:
  DH:
    ms: 69.7
    early_ms: 11.9
    late_ms: 3.2
    pedal: 0.496
    coda: {early_ms: 21.9, late_ms: -23.3, pedal: 0.85}
  F:
    ms: 138.0
    early_ms: 8.1
    late_ms: 12.0
    pedal: 0.968
    coda: {early_ms: -0.6, late_ms: -8.2, pedal: 0.913}
  H: {ms: 90.3, early_ms: 4.2, late_ms: 3.5, pedal: 1.0}
  L:
    ms: 93.6
    early_ms: 18.5
    late_ms: 2.3
    pedal: 0.79
    clustered: {early_ms: 7.6, late_ms: -5.4, pedal: 0.982}
  DARK_L:
    ms: 147.7
    early_ms: -13.1
    late_ms: -18.1
    pedal: 0.762
    start: {AO: 1.0, UH: 0.22, AX: 0.16}
  M:
    ms: 122.3
    early_ms: -1.7
    late_ms: -5.5
    pedal: 0.79
    coda: {early_ms: 1.4, late_ms: -11.9, pedal: 0.812}
  N:
    ms: 108.5
    early_ms: -3.0
    late_ms: 5.2
    pedal: 0.898
    coda: {early_ms: -2.8, late_ms: -5.8, pedal: 0.786}
  NG: {ms: 133.9, early_ms: 8.6, late_ms: -5.0, pedal: 0.704}
  R:
    ms: 93.3
    early_ms: 22.2
    late_ms: -1.8
    pedal: 0.52
    start: {UH: 0.79, UW: 0.76, AX: 0.08}
    leave_ms: 113
    clustered:
      early_ms: -3.2
      late_ms: -9.2
      pedal: 0.959
      start: {UH: 0.87, UW: 0.04, AX: 0.67}
      leave_ms: 127
  DARK_R:
    ms: 124.0
    early_ms: -8.5
    late_ms: -19.2
    pedal: 0.763
    start: {AX: 0.58, AH: 0.74, UH: 0.01, EH: 0.34}
  S:
    ms: 187.6
    early_ms: 11.3
    late_ms: 1.1
    pedal: 0.911
    coda: {early_ms: -24.5, late_ms: -12.6, pedal: 0.8}
  SH:
    ms: 168.6
    early_ms: 13.3
    late_ms: 0.9
    pedal: 0.993
    coda: {early_ms: 6.2, late_ms: -15.2, pedal: 0.817}
  TH:
    ms: 138.5
    early_ms: 3.5
    late_ms: -3.8
    pedal: 0.912
    coda: {early_ms: -6.7, late_ms: -6.0, pedal: 0.933}
  V:
    ms: 95.3
    early_ms: 10.8
    late_ms: 5.2
    pedal: 0.885
    coda: {early_ms: -9.8, late_ms: -7.3, pedal: 0.746}
  W:
    ms: 107.1
    early_ms: 13.2
    late_ms: -3.0
    pedal: 0.524
    start: {UW: 0.79, UH: 0.56, AX: 0.22}
    leave_ms: 109
  Y:
    ms: 124.9
    early_ms: -3.9
    late_ms: -10.7
    pedal: 0.526
    start: {IY: 1.0, IH: 0.03}
    leave_ms: 139
  Z:
    ms: 148.0
    early_ms: 9.0
    late_ms: -8.3
    pedal: 0.884
    coda: {early_ms: -11.0, late_ms: -16.9, pedal: 0.724}
  ZH: {ms: 110.8, early_ms: 17.7, late_ms: -8.7, pedal: 0.971}
stops:
  B:
    ms: 106.4
    open_ms: 10
    early_ms: 10
    pedal: 0.88
    coda: {pedal: 0.715}
  D:
    ms: 78.1
    open_ms: 15
    early_ms: 10
    pedal: 0.989
    coda: {pedal: 0.732}
  G:
    ms: 93.7
    open_ms: 22
    early_ms: 10
    pedal: 0.976
    coda: {pedal: 0.678}
  J:
    ms: 91.0
    open_ms: 55
    early_ms: 10
    pedal: 0.986
    coda: {pedal: 0.864}
  P:
    ms: 100.0
    open_ms: 45
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.571}
  T:
    ms: 93.1
    open_ms: 55
    early_ms: 10
    pedal: 0.99
    coda: {pedal: 0.593}
  K:
    ms: 97.5
    open_ms: 60
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.77}
  CH:
    ms: 95.6
    open_ms: 90
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.859}
  SP: {ms: 108.3, open_ms: 12, early_ms: 10, pedal: 0.954}
  ST: {ms: 84.3, open_ms: 18, early_ms: 10, pedal: 0.775}
  SK: {ms: 88.2, open_ms: 25, early_ms: 10, pedal: 0.854}
  FLAP: {ms: 40.0, open_ms: 0, early_ms: 10, pedal: 0.828}
