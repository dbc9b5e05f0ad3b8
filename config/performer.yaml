version: 1
timing: {weak_vowel: 0.6, second_stress: 0.85, long_word: 0.8, open_syllable: 1.1, before_sonorant: 0.9,
  before_voiceless: 0.78, before_voiced: 1.12, last_vowel: 1.3, last_consonant: 1.4, final_in_word: 0.9,
  final_stop: 0.76, weak_onset: 0.78, word_start: 1.1, cluster: 0.82, across_words: 0.92, last_release_ms: 70,
  comma_ms: 240, full_stop_ms: 480}
tune: {start: 1.0, end: -1.5, accent: 3.2, last_accent: 3.5, fall: -4.5, rise: 7, run_on: 1.5}
pedal: {main_stress: 1.0, second_stress: 0.85, weak_vowel: 0.72, decline: 0.2, catch: 0.45, catch_after_vowel: 0.15,
  trail: 0.65}
vowels:
  IY:
    ms: 157
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {IY: 1.0, IH: 0.1, EY: 0.1}
    end: {IY: 1.0, IH: 0.02}
    turn: 0.55
    glide: 0.6
  IH:
    ms: 129
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {IH: 1.0, EY: 0.05, AX: 0.05}
    end: {IH: 1.0, AX: 0.3, EH: 0.1}
    turn: 0.7
    glide: 0.5
  IX:
    ms: 78
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {IH: 1.0, AX: 0.4, EY: 0.05}
  AX:
    ms: 73
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AX: 1.0, AH: 0.1, IH: 0.05, UH: 0.05}
  EY:
    ms: 196
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {EY: 1.0, EH: 0.5, IH: 0.05}
    end: {IY: 1.0, EY: 0.5, IH: 0.1}
    turn: 0.6
    glide: 0.7
  EH:
    ms: 146
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {EH: 1.0, AE: 0.1, AX: 0.05}
    end: {EH: 1.0, AX: 0.2, AH: 0.1}
    turn: 0.7
    glide: 0.5
  AE:
    ms: 213
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AE: 1.0, EH: 0.3}
    end: {AE: 1.0, AH: 0.3, EH: 0.05}
    turn: 0.65
    glide: 0.6
  AH:
    ms: 140
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AH: 1.0, AX: 0.1, AA: 0.05, EH: 0.05}
  AA:
    ms: 207
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AA: 1.0, AH: 0.05, AO: 0.05}
    end: {AA: 1.0, AH: 0.2, AO: 0.05}
    turn: 0.7
    glide: 0.5
  AO:
    ms: 207
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AO: 1.0, AA: 0.3, UH: 0.05}
    end: {AO: 1.0, AA: 0.45, AH: 0.05}
    turn: 0.7
    glide: 0.5
  UH:
    ms: 134
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {UH: 1.0, AX: 0.1, AO: 0.05}
    end: {UH: 1.0, AX: 0.5, AH: 0.05}
    turn: 0.7
    glide: 0.5
  UW:
    ms: 174
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {UW: 1.0, IH: 0.5, UH: 0.1}
    end: {UW: 1.0, IH: 0.05, UH: 0.02}
    turn: 0.5
    glide: 0.7
  OW:
    ms: 202
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AO: 1.0, AH: 0.5, UH: 0.5}
    end: {UH: 1.0, UW: 0.6, AO: 0.4}
    turn: 0.55
    glide: 0.7
  AY:
    ms: 241
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AA: 1.0, AH: 0.3, AE: 0.05}
    end: {EY: 1.0, IH: 0.4, EH: 0.3}
    turn: 0.68
    glide: 0.6
  AW:
    ms: 252
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AE: 1.0, AA: 0.9, AH: 0.1}
    end: {AO: 1.0, UH: 0.3, AA: 0.2}
    turn: 0.62
    glide: 0.6
  OY:
    ms: 263
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AO: 1.0, UH: 0.4, AA: 0.05}
    end: {IH: 1.0, EY: 0.7, AX: 0.1}
    turn: 0.65
    glide: 0.6
  ER:
    ms: 179
    pedal: 0.92
    early_ms: 0
    late_ms: 0
    start: {AX: 1.0, EH: 0.25, AH: 0.1, UH: 0.05}
consonants:
  DH:
    ms: 69
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 5, late_ms: -5, pedal: 0.85}
  F:
    ms: 129
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 5, late_ms: -5, pedal: 0.85}
  H: {ms: 95, early_ms: 5, late_ms: -5, pedal: 0.9}
  L: {ms: 95, early_ms: 5, late_ms: -5, pedal: 0.9}
  DARK_L:
    ms: 118
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    start: {AO: 1.0, UH: 0.5, AX: 0.05}
  M:
    ms: 101
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 15, late_ms: -5, pedal: 0.85}
  N:
    ms: 90
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 15, late_ms: -5, pedal: 0.85}
  NG: {ms: 118, early_ms: 5, late_ms: -5, pedal: 0.9}
  R:
    ms: 95
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    start: {UH: 1.0, UW: 0.5, AX: 0.3}
    leave_ms: 130
  DARK_R:
    ms: 106
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    start: {AX: 1.0, AH: 0.5, UH: 0.05, EH: 0.05}
  S:
    ms: 140
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 5, late_ms: -5, pedal: 0.85}
  SH:
    ms: 146
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 5, late_ms: -5, pedal: 0.85}
  TH:
    ms: 125
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 5, late_ms: -5, pedal: 0.85}
  V:
    ms: 81
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 5, late_ms: -5, pedal: 0.85}
  W:
    ms: 101
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    start: {UW: 1.0, UH: 0.4, AX: 0.05}
    leave_ms: 130
  Y:
    ms: 101
    early_ms: 5
    late_ms: -5
    pedal: 0.6
    start: {IY: 1.0, IH: 0.02}
    leave_ms: 130
  Z:
    ms: 103
    early_ms: 5
    late_ms: -5
    pedal: 0.9
    coda: {early_ms: 5, late_ms: -5, pedal: 0.85}
  ZH: {ms: 101, early_ms: 5, late_ms: -5, pedal: 0.9}
stops:
  B:
    ms: 90
    open_ms: 10
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  D:
    ms: 78
    open_ms: 15
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  G:
    ms: 81
    open_ms: 22
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  J:
    ms: 69
    open_ms: 55
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  P:
    ms: 103
    open_ms: 45
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  T:
    ms: 90
    open_ms: 55
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  K:
    ms: 95
    open_ms: 60
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  CH:
    ms: 81
    open_ms: 90
    early_ms: 10
    pedal: 0.9
    coda: {pedal: 0.75}
  SP: {ms: 101, open_ms: 12, early_ms: 10, pedal: 0.9}
  ST: {ms: 84, open_ms: 18, early_ms: 10, pedal: 0.9}
  SK: {ms: 90, open_ms: 25, early_ms: 10, pedal: 0.9}
  FLAP: {ms: 40, open_ms: 0, early_ms: 10, pedal: 0.9}
