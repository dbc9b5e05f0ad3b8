version: 1
timing: {weak_vowel: 0.6, second_stress: 0.85, long_word: 0.8, open_syllable: 1.1, before_sonorant: 0.9,
  before_voiceless: 0.78, before_voiced: 1.12, last_vowel: 1.3, last_consonant: 1.4, final_in_word: 0.9,
  final_stop: 0.76, weak_onset: 0.78, word_start: 1.1, cluster: 0.82, across_words: 0.92,
  last_release_ms: 70, comma_ms: 240, full_stop_ms: 480}
tune: {start: 1.0, end: -1.5, accent: 3.2, last_accent: 3.5, fall: -4.5, rise: 7, run_on: 1.5}
pedal: {main_stress: 1.0, second_stress: 0.86, weak_vowel: 0.84, decline: 0.285, catch: 0.461,
  catch_after_vowel: 0.263, trail: 0.33}
vowels:
  IY:
    ms: 157
    pedal: 0.984
    early_ms: 3.3
    late_ms: 16.3
    start: {IY: 0.82, IH: 0.23, EY: 0.3}
    end: {IY: 1.0, IH: 0.01}
    turn: 0.566
    glide: 0.49
    before_l:
      start: {IY: 0.82, IH: 0.23, EY: 0.3}
      end: {IY: 1.0, IH: 0.01}
    weak:
      start: {IY: 0.82, IH: 0.23, EY: 0.3}
      end: {IY: 1.0, IH: 0.01}
  IH:
    ms: 129
    pedal: 0.97
    early_ms: -9.3
    late_ms: -9.1
    start: {IH: 0.99, EY: 0.07, AX: 0.17}
    end: {IH: 0.94, AX: 0.32, EH: 0.09}
    turn: 0.719
    glide: 0.57
    before_r:
      start: {IH: 1.0, IY: 0.7, EY: 0.3}
      end: {IH: 1.0, EY: 0.4, AX: 0.2}
    before_l:
      start: {IH: 0.99, EY: 0.07, AX: 0.17}
      end: {IH: 0.94, AX: 0.32, EH: 0.09}
    before_nasal:
      start: {IH: 0.99, EY: 0.07, AX: 0.17}
      end: {IH: 0.94, AX: 0.32, EH: 0.09}
  IX:
    ms: 78
    pedal: 0.882
    early_ms: -3.1
    late_ms: 2.2
    start: {IH: 0.98, AX: 0.2, EY: 0.27}
  AX:
    ms: 73
    pedal: 0.984
    early_ms: 1.7
    late_ms: 8.2
    start: {AX: 1.0, AH: 0.15, IH: 0.05, UH: 0.13}
    before_l:
      start: {UH: 1.0, AX: 0.5, AO: 0.3}
  EY:
    ms: 196
    pedal: 0.999
    early_ms: -6.7
    late_ms: 20.2
    start: {EY: 0.83, EH: 0.69, IH: 0.0}
    end: {IY: 0.91, EY: 0.62, IH: 0.19}
    turn: 0.583
    glide: 0.71
    before_l:
      start: {EY: 0.83, EH: 0.69, IH: 0.0}
      end: {IY: 0.91, EY: 0.62, IH: 0.19}
  EH:
    ms: 146
    pedal: 0.998
    early_ms: -7.9
    late_ms: 7.5
    start: {EH: 1.0, AE: 0.04, AX: 0.1}
    end: {EH: 0.98, AX: 0.19, AH: 0.11}
    turn: 0.719
    glide: 0.51
    before_r:
      start: {EY: 1.0, EH: 0.6, IH: 0.1}
      end: {EY: 0.6, EH: 1.0, AX: 0.2}
    before_l:
      start: {EH: 1.0, AE: 0.04, AX: 0.1}
      end: {EH: 0.98, AX: 0.19, AH: 0.11}
    before_nasal:
      start: {EH: 1.0, AE: 0.04, AX: 0.1}
      end: {EH: 0.98, AX: 0.19, AH: 0.11}
  AE:
    ms: 213
    pedal: 0.993
    early_ms: 12.9
    late_ms: 14.2
    start: {AE: 0.86, EH: 0.48}
    end: {AE: 1.0, AH: 0.17, EH: 0.0}
    turn: 0.643
    glide: 0.49
    before_nasal:
      start: {EH: 1.0, EY: 0.6, AE: 0.3}
      end: {EH: 1.0, AE: 0.6, AX: 0.1}
    weak:
      start: {EH: 1.0, AE: 0.4, AX: 0.5}
      end: {EH: 1.0, AX: 0.8, AE: 0.2}
  AH:
    ms: 140
    pedal: 1.0
    early_ms: 7.5
    late_ms: -2.6
    start: {AH: 0.97, AX: 0.18, AA: 0.01, EH: 0.11}
  AA:
    ms: 207
    pedal: 0.961
    early_ms: -4.3
    late_ms: -1.5
    start: {AA: 0.88, AH: 0.06, AO: 0.31}
    end: {AA: 0.84, AH: 0.44, AO: 0.02}
    turn: 0.658
    glide: 0.41
    before_r:
      start: {AA: 0.88, AH: 0.06, AO: 0.31}
      end: {AA: 0.84, AH: 0.44, AO: 0.02}
    weak:
      start: {AA: 0.88, AH: 0.06, AO: 0.31}
      end: {AA: 0.84, AH: 0.44, AO: 0.02}
  AO:
    ms: 207
    pedal: 0.981
    early_ms: -10.8
    late_ms: 5.6
    start: {AO: 0.98, AA: 0.36, UH: 0.07}
    end: {AO: 1.0, AA: 0.35, AH: 0.03}
    turn: 0.698
    glide: 0.43
    before_r:
      start: {AO: 1.0, UH: 0.7, AA: 0.05}
      end: {AO: 1.0, UH: 0.6, AX: 0.1}
    before_l:
      start: {AO: 0.98, AA: 0.36, UH: 0.07}
      end: {AO: 1.0, AA: 0.35, AH: 0.03}
  UH:
    ms: 134
    pedal: 0.964
    early_ms: -1.1
    late_ms: 8.2
    start: {UH: 1.0, AX: 0.1, AO: 0.03}
    end: {UH: 1.0, AX: 0.51, AH: 0.05}
    turn: 0.708
    glide: 0.51
    before_r:
      start: {UH: 1.0, AX: 0.1, AO: 0.03}
      end: {UH: 1.0, AX: 0.51, AH: 0.05}
  UW:
    ms: 174
    pedal: 0.957
    early_ms: -5.0
    late_ms: 4.4
    start: {UW: 0.94, IH: 0.47, UH: 0.01}
    end: {UW: 0.95, IH: 0.12, UH: 0.11}
    turn: 0.477
    glide: 0.65
    before_l:
      start: {UW: 1.0, UH: 0.2, IH: 0.05}
      end: {UW: 1.0, UH: 0.3, AO: 0.05}
    fronted:
      start: {IH: 1.0, UW: 0.5, IY: 0.3}
      end: {UW: 1.0, IH: 0.45, UH: 0.05}
    weak:
      start: {IH: 1.0, UW: 0.7, AX: 0.1}
      end: {UW: 1.0, IH: 0.5, UH: 0.1}
  OW:
    ms: 202
    pedal: 0.999
    early_ms: -7.5
    late_ms: -7.7
    start: {AO: 0.73, AH: 0.63, UH: 0.74}
    end: {UH: 0.96, UW: 0.75, AO: 0.27}
    turn: 0.548
    glide: 0.7
    before_l:
      start: {AO: 1.0, UH: 0.8, AH: 0.1}
      end: {UH: 1.0, AO: 0.7, UW: 0.3}
  AY:
    ms: 241
    pedal: 0.943
    early_ms: -0.3
    late_ms: -0.3
    start: {AA: 0.72, AH: 0.5, AE: 0.26}
    end: {EY: 1.0, IH: 0.4, EH: 0.2}
    turn: 0.618
    glide: 0.75
  AW:
    ms: 252
    pedal: 0.879
    early_ms: 7.0
    late_ms: -6.0
    start: {AE: 0.97, AA: 0.91, AH: 0.09}
    end: {AO: 1.0, UH: 0.29, AA: 0.13}
    turn: 0.589
    glide: 0.56
  OY:
    ms: 263
    pedal: 0.981
    early_ms: 5.9
    late_ms: -11.2
    start: {AO: 0.91, UH: 0.52, AA: 0.03}
    end: {IH: 0.92, EY: 0.79, AX: 0.02}
    turn: 0.586
    glide: 0.62
  ER:
    ms: 179
    pedal: 0.867
    early_ms: 9.2
    late_ms: 8.2
    start: {AX: 1.0, EH: 0.25, AH: 0.02, UH: 0.09}
consonants:
  DH:
    ms: 69
    early_ms: 2.6
    late_ms: -3.9
    pedal: 0.841
    coda: {early_ms: 5.7, late_ms: -8.3, pedal: 0.832}
  F:
    ms: 129
    early_ms: -9.6
    late_ms: 8.0
    pedal: 1.0
    coda: {early_ms: 1.7, late_ms: -4.7, pedal: 0.848}
  H: {ms: 95, early_ms: 4.2, late_ms: 1.8, pedal: 0.893}
  L:
    ms: 95
    early_ms: 4.5
    late_ms: -7.5
    pedal: 0.895
    clustered: {early_ms: 4.5, late_ms: -7.5, pedal: 0.895}
  DARK_L:
    ms: 118
    early_ms: -11.3
    late_ms: -10.2
    pedal: 0.827
    start: {AO: 1.0, UH: 0.41, AX: 0.0}
  M:
    ms: 101
    early_ms: -2.3
    late_ms: -3.2
    pedal: 0.792
    coda: {early_ms: -6.7, late_ms: -14.1, pedal: 0.741}
  N:
    ms: 90
    early_ms: 3.7
    late_ms: -2.2
    pedal: 0.884
    coda: {early_ms: 12.9, late_ms: -0.1, pedal: 0.594}
  NG: {ms: 118, early_ms: 6.6, late_ms: -5.0, pedal: 0.766}
  R:
    ms: 95
    early_ms: -1.9
    late_ms: 3.6
    pedal: 0.988
    start: {UH: 1.0, UW: 0.55, AX: 0.24}
    leave_ms: 131
    clustered:
      early_ms: -1.9
      late_ms: 3.6
      pedal: 0.988
      start: {UH: 1.0, UW: 0.55, AX: 0.24}
      leave_ms: 131
  DARK_R:
    ms: 106
    early_ms: 1.4
    late_ms: -16.8
    pedal: 0.699
    start: {AX: 1.0, AH: 0.36, UH: 0.16, EH: 0.04}
  S:
    ms: 140
    early_ms: 1.5
    late_ms: 1.5
    pedal: 0.871
    coda: {early_ms: -0.8, late_ms: -6.8, pedal: 0.847}
  SH:
    ms: 146
    early_ms: 8.7
    late_ms: -1.2
    pedal: 0.877
    coda: {early_ms: 5.1, late_ms: -11.5, pedal: 0.773}
  TH:
    ms: 125
    early_ms: 2.5
    late_ms: -7.0
    pedal: 0.923
    coda: {early_ms: 5.7, late_ms: -10.1, pedal: 0.81}
  V:
    ms: 81
    early_ms: 13.0
    late_ms: -7.2
    pedal: 0.863
    coda: {early_ms: -0.8, late_ms: 1.5, pedal: 0.792}
  W:
    ms: 101
    early_ms: 6.2
    late_ms: -10.0
    pedal: 0.795
    start: {UW: 0.97, UH: 0.33, AX: 0.04}
    leave_ms: 121
  Y:
    ms: 101
    early_ms: -3.0
    late_ms: -0.9
    pedal: 0.627
    start: {IY: 1.0, IH: 0.01}
    leave_ms: 132
  Z:
    ms: 103
    early_ms: 5.0
    late_ms: -7.7
    pedal: 0.901
    coda: {early_ms: 4.0, late_ms: 5.3, pedal: 0.829}
  ZH: {ms: 101, early_ms: 8.4, late_ms: -12.1, pedal: 0.924}
stops:
  B:
    ms: 90
    open_ms: 10
    early_ms: 10
    pedal: 0.925
    coda: {pedal: 0.777}
  D:
    ms: 78
    open_ms: 15
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.711}
  G:
    ms: 81
    open_ms: 22
    early_ms: 10
    pedal: 0.976
    coda: {pedal: 0.745}
  J:
    ms: 69
    open_ms: 55
    early_ms: 10
    pedal: 0.909
    coda: {pedal: 0.75}
  P:
    ms: 103
    open_ms: 45
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.655}
  T:
    ms: 90
    open_ms: 55
    early_ms: 10
    pedal: 1.0
    coda: {pedal: 0.593}
  K:
    ms: 95
    open_ms: 60
    early_ms: 10
    pedal: 0.944
    coda: {pedal: 0.735}
  CH:
    ms: 81
    open_ms: 90
    early_ms: 10
    pedal: 0.936
    coda: {pedal: 0.729}
  SP: {ms: 101, open_ms: 12, early_ms: 10, pedal: 0.866}
  ST: {ms: 84, open_ms: 18, early_ms: 10, pedal: 0.934}
  SK: {ms: 90, open_ms: 25, early_ms: 10, pedal: 0.89}
  FLAP: {ms: 40, open_ms: 0, early_ms: 10, pedal: 0.874}
