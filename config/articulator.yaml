# How the articulator plays each key, on top of the performer's habits. Fitted by tools/fit_voice.
# A beat is the player's usual time from key to key. `level` and `held` are the pedal as a sound
# begins and after `decay_beats`. A consonant has a block for each place in a word: `first`,
# `clustered` after another consonant, and `coda` once the word has had a vowel. A tapped key is
# held on until its bridge's `beats` after the press. `tune` is in semitones, and is not fitted.
version: 1
timing: {attack_ms: 20, swell_ms: 45, closing_ms: 30, reach_ms: 30, least_vowel_ms: 80, decay_beats: 1.1,
  glide_beats: 0.7}
bridges:
  first: {beats: 2.3, dies_to: 0.9}
  vowel: {beats: 1.5, dies_to: 0.7}
  consonant: {beats: 1.3, dies_to: 0.6}
  stop: {beats: 1.6}
tune: {start: 1.0, accent: 3.2, weak: -1.8, fall: -4.0, decline: -1.5, rise_beats: 0.3,
  fall_beats: 1.7}
sounds:
  IY: {level: 0.9, held: 0.63, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  IH: {level: 0.9, held: 0.63, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  AX: {level: 0.59, held: 0.32, end_ms: 50}
  EY: {level: 0.8, held: 0.56, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  EH: {level: 0.87, held: 0.61, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  AE: {level: 0.68, held: 0.48, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  AH: {level: 0.89, held: 0.62, end_ms: 50}
  AA: {level: 0.85, held: 0.59, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  AO: {level: 0.81, held: 0.57, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  UH: {level: 0.85, held: 0.59, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  UW: {level: 0.86, held: 0.6, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  OW: {level: 0.79, held: 0.55, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  AY: {level: 0.69, held: 0.48, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  AW: {level: 0.63, held: 0.44, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  OY: {level: 0.84, held: 0.59, end_ms: 50, turn_beats: 0.3, glide_beats: 0.7}
  ER: {level: 0.83, held: 0.58, end_ms: 50}
  DH:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.24, held: 0.36}
    clustered: {level: 0.4, held: 0.36}
    coda: {level: 0.59, held: 0.36}
  F:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.7, held: 0.7}
    clustered: {level: 0.77, held: 0.7}
    coda: {level: 0.64, held: 0.38}
  H:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.48, held: 0.72}
    clustered: {level: 0.8, held: 0.72}
    coda: {level: 0.7, held: 0.42}
  L:
    close_ms: 70
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.38, held: 0.57}
    clustered: {level: 0.79, held: 0.71}
    coda: {level: 0.53, held: 0.32}
  M:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.38, held: 0.57}
    clustered: {level: 0.63, held: 0.57}
    coda: {level: 0.57, held: 0.34}
  N:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.43, held: 0.65}
    clustered: {level: 0.72, held: 0.65}
    coda: {level: 0.55, held: 0.33}
  NG:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.51, held: 0.51}
    clustered: {level: 0.56, held: 0.51}
    coda: {level: 0.49, held: 0.3}
  R:
    close_ms: 70
    open_ms: 50
    leave_ms: 80
    end_ms: 50
    first: {level: 0.25, held: 0.37}
    clustered: {level: 0.77, held: 0.69}
    coda: {level: 0.53, held: 0.32}
  S:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.66, held: 0.66}
    clustered: {level: 0.73, held: 0.66}
    coda: {level: 0.56, held: 0.34}
  SH:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.71, held: 0.71}
    clustered: {level: 0.79, held: 0.71}
    coda: {level: 0.57, held: 0.34}
  TH:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.66, held: 0.66}
    clustered: {level: 0.73, held: 0.66}
    coda: {level: 0.65, held: 0.39}
  V:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.42, held: 0.64}
    clustered: {level: 0.71, held: 0.64}
    coda: {level: 0.52, held: 0.31}
  W:
    close_ms: 70
    open_ms: 50
    leave_ms: 80
    end_ms: 50
    first: {level: 0.25, held: 0.38}
    clustered: {level: 0.42, held: 0.38}
    coda: {level: 0.37, held: 0.22}
  Y:
    close_ms: 70
    open_ms: 50
    leave_ms: 80
    end_ms: 50
    first: {level: 0.25, held: 0.38}
    clustered: {level: 0.42, held: 0.38}
    coda: {level: 0.37, held: 0.22}
  Z:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.64, held: 0.64}
    clustered: {level: 0.71, held: 0.64}
    coda: {level: 0.51, held: 0.3}
  ZH:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.7, held: 0.7}
    clustered: {level: 0.78, held: 0.7}
    coda: {level: 0.68, held: 0.41}
  B:
    last_burst: 0.5
    end_ms: 50
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.6, burst: 0.6}
  D:
    last_burst: 0.51
    end_ms: 50
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.61, burst: 0.6}
  G:
    last_burst: 0.47
    end_ms: 50
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.56, burst: 0.6}
  J:
    last_burst: 0.6
    end_ms: 120
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.72, burst: 0.6}
  P:
    last_burst: 0.4
    end_ms: 80
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.48, burst: 0.6}
  T:
    last_burst: 0.42
    end_ms: 80
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.5, burst: 0.6}
  K:
    last_burst: 0.54
    end_ms: 80
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.65, burst: 0.6}
  CH:
    last_burst: 0.6
    end_ms: 120
    first: {level: 0.2, burst: 0.8}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.72, burst: 0.6}
