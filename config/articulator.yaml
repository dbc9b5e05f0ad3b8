# How the articulator plays each key, on top of the performer's habits. Fitted by tools/fit_voice.
# A beat is the player's usual time from key to key. `level` and `held` are the pedal as a sound
# begins and after `decay_beats`. A consonant has a block for each place in a word: `first`,
# `clustered` after another consonant, and `coda` once the word has had a vowel. A tapped key is
# held on until its bridge's `beats` after the press. `tune` is in semitones, and is not fitted.
version: 1
timing: {attack_ms: 35.7, swell_ms: 51, closing_ms: 29, reach_ms: 24, least_vowel_ms: 80,
  decay_beats: 1.1, glide_beats: 0.7}
bridges:
  first: {beats: 2.39, dies_to: 0.71}
  vowel: {beats: 1.6, dies_to: 0.68}
  consonant: {beats: 1.15, dies_to: 0.52}
  stop: {beats: 1.53}
tune: {start: 1.0, accent: 3.2, weak: -1.8, fall: -4.0, decline: -1.5, rise_beats: 0.3, fall_beats: 1.7}
sounds:
  IY: {level: 0.87, held: 0.72, end_ms: 43, turn_beats: 0.29, glide_beats: 0.67}
  IH: {level: 0.67, held: 0.81, end_ms: 59, turn_beats: 0.24, glide_beats: 0.71}
  AX: {level: 0.53, held: 0.19, end_ms: 44}
  EY: {level: 0.56, held: 0.37, end_ms: 53, turn_beats: 0.21, glide_beats: 0.41}
  EH: {level: 0.94, held: 0.78, end_ms: 61, turn_beats: 0.24, glide_beats: 0.71}
  AE: {level: 1.0, held: 0.68, end_ms: 69, turn_beats: 0.3, glide_beats: 0.7}
  AH: {level: 0.83, held: 0.63, end_ms: 70}
  AA: {level: 0.97, held: 0.79, end_ms: 44, turn_beats: 0.25, glide_beats: 0.59}
  AO: {level: 0.88, held: 0.56, end_ms: 22, turn_beats: 0.3, glide_beats: 0.74}
  UH: {level: 0.97, held: 0.59, end_ms: 52, turn_beats: 0.38, glide_beats: 0.88}
  UW: {level: 0.5, held: 0.45, end_ms: 50, turn_beats: 0.37, glide_beats: 0.79}
  OW: {level: 0.96, held: 0.57, end_ms: 44, turn_beats: 0.22, glide_beats: 0.7}
  AY: {level: 0.63, held: 0.69, end_ms: 64, turn_beats: 0.22, glide_beats: 0.52}
  AW: {level: 0.62, held: 0.31, end_ms: 69, turn_beats: 0.28, glide_beats: 0.6}
  OY: {level: 0.81, held: 0.54, end_ms: 43, turn_beats: 0.45, glide_beats: 0.84}
  ER: {level: 0.78, held: 0.48, end_ms: 25}
  DH:
    close_ms: 58
    open_ms: 53
    leave_ms: 19
    end_ms: 36
    first: {level: 0.15, held: 0.38}
    clustered: {level: 0.27, held: 0.38}
    coda: {level: 0.51, held: 0.33}
  F:
    close_ms: 37
    open_ms: 30
    leave_ms: 5
    end_ms: 40
    first: {level: 0.63, held: 0.65}
    clustered: {level: 0.77, held: 0.7}
    coda: {level: 0.88, held: 0.47}
  H:
    close_ms: 50
    open_ms: 14
    leave_ms: 5
    end_ms: 40
    first: {level: 0.33, held: 0.71}
    clustered: {level: 0.79, held: 0.72}
    coda: {level: 0.6, held: 0.4}
  L:
    close_ms: 72
    open_ms: 16
    leave_ms: 31
    end_ms: 53
    first: {level: 0.32, held: 0.63}
    clustered: {level: 0.89, held: 0.79}
    coda: {level: 0.72, held: 0.5}
  M:
    close_ms: 76
    open_ms: 42
    leave_ms: 36
    end_ms: 60
    first: {level: 0.46, held: 0.47}
    clustered: {level: 0.71, held: 0.54}
    coda: {level: 0.52, held: 0.24}
  N:
    close_ms: 59
    open_ms: 50
    leave_ms: 5
    end_ms: 56
    first: {level: 0.42, held: 0.67}
    clustered: {level: 0.71, held: 0.64}
    coda: {level: 0.49, held: 0.48}
  NG:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 36
    first: {level: 0.58, held: 0.61}
    clustered: {level: 0.56, held: 0.51}
    coda: {level: 0.51, held: 0.33}
  R:
    close_ms: 79
    open_ms: 40
    leave_ms: 47
    end_ms: 53
    first: {level: 0.38, held: 0.29}
    clustered: {level: 0.46, held: 0.84}
    coda: {level: 0.74, held: 0.44}
  S:
    close_ms: 80
    open_ms: 35
    leave_ms: 29
    end_ms: 52
    first: {level: 0.61, held: 0.66}
    clustered: {level: 0.58, held: 0.6}
    coda: {level: 0.56, held: 0.35}
  SH:
    close_ms: 31
    open_ms: 59
    leave_ms: 28
    end_ms: 61
    first: {level: 0.69, held: 0.62}
    clustered: {level: 0.79, held: 0.71}
    coda: {level: 0.78, held: 0.38}
  TH:
    close_ms: 36
    open_ms: 24
    leave_ms: 16
    end_ms: 52
    first: {level: 0.72, held: 0.67}
    clustered: {level: 0.73, held: 0.66}
    coda: {level: 0.74, held: 0.47}
  V:
    close_ms: 56
    open_ms: 33
    leave_ms: 23
    end_ms: 41
    first: {level: 0.51, held: 0.68}
    clustered: {level: 0.71, held: 0.64}
    coda: {level: 0.48, held: 0.41}
  W:
    close_ms: 58
    open_ms: 53
    leave_ms: 45
    end_ms: 53
    first: {level: 0.4, held: 0.42}
    clustered: {level: 0.39, held: 0.46}
    coda: {level: 0.56, held: 0.29}
  Y:
    close_ms: 72
    open_ms: 47
    leave_ms: 67
    end_ms: 41
    first: {level: 0.15, held: 0.23}
    clustered: {level: 0.3, held: 0.37}
    coda: {level: 0.25, held: 0.23}
  Z:
    close_ms: 84
    open_ms: 16
    leave_ms: 6
    end_ms: 42
    first: {level: 0.49, held: 0.55}
    clustered: {level: 0.74, held: 0.63}
    coda: {level: 0.53, held: 0.35}
  ZH:
    close_ms: 50
    open_ms: 25
    leave_ms: 10
    end_ms: 50
    first: {level: 0.7, held: 0.7}
    clustered: {level: 0.78, held: 0.7}
    coda: {level: 0.68, held: 0.41}
  B:
    last_burst: 0.42
    end_ms: 35
    first: {level: 0.43, burst: 0.96}
    clustered: {level: 0.49, burst: 0.8}
    coda: {level: 0.72, burst: 0.56}
  D:
    last_burst: 0.57
    end_ms: 77
    first: {level: 0.43, burst: 0.92}
    clustered: {level: 0.49, burst: 0.8}
    coda: {level: 0.69, burst: 0.69}
  G:
    last_burst: 0.58
    end_ms: 63
    first: {level: 0.2, burst: 0.77}
    clustered: {level: 0.56, burst: 0.8}
    coda: {level: 0.6, burst: 0.55}
  J:
    last_burst: 0.73
    end_ms: 106
    first: {level: 0.26, burst: 0.84}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.77, burst: 0.6}
  P:
    last_burst: 0.39
    end_ms: 89
    first: {level: 0.2, burst: 0.87}
    clustered: {level: 0.46, burst: 0.74}
    coda: {level: 0.31, burst: 0.57}
  T:
    last_burst: 0.36
    end_ms: 57
    first: {level: 0.15, burst: 0.76}
    clustered: {level: 0.52, burst: 0.88}
    coda: {level: 0.56, burst: 0.65}
  K:
    last_burst: 0.39
    end_ms: 65
    first: {level: 0.18, burst: 0.96}
    clustered: {level: 0.4, burst: 0.86}
    coda: {level: 0.71, burst: 0.69}
  CH:
    last_burst: 0.62
    end_ms: 124
    first: {level: 0.2, burst: 0.75}
    clustered: {level: 0.5, burst: 0.8}
    coda: {level: 0.65, burst: 0.57}
