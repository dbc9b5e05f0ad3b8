version: 1
vowels:
  IY: {alf: -11, f1: 285, a1: -8, f2: 2250, a2: -22, f3: 2950, a3: -22, ahf: -24}
  IH: {alf: -11, f1: 415, a1: -5, f2: 1900, a2: -16, f3: 2580, a3: -20, ahf: -25}
  EY: {alf: -11, f1: 440, a1: -5, f2: 2030, a2: -15, f3: 2620, a3: -19, ahf: -24}
  EH: {alf: -12, f1: 570, a1: -4, f2: 1730, a2: -12, f3: 2520, a3: -19, ahf: -25}
  AE: {alf: -12, f1: 700, a1: -5, f2: 1680, a2: -10, f3: 2450, a3: -18, ahf: -25}
  AX: {alf: -12, f1: 490, a1: -6, f2: 1450, a2: -15, f3: 2500, a3: -23, ahf: -29}
  AH: {alf: -12, f1: 630, a1: -4, f2: 1250, a2: -11, f3: 2520, a3: -23, ahf: -29}
  AA: {alf: -12, f1: 740, a1: -4, f2: 1150, a2: -8, f3: 2500, a3: -24, ahf: -30}
  AO: {alf: -12, f1: 580, a1: -4, f2: 880, a2: -9, f3: 2500, a3: -30, ahf: -35}
  UH: {alf: -11, f1: 460, a1: -5, f2: 1040, a2: -14, f3: 2400, a3: -28, ahf: -35}
  UW: {alf: -11, f1: 325, a1: -7, f2: 1000, a2: -20, f3: 2250, a3: -33, ahf: -40}
consonants:
  DH: {alf: -19, f1: 300, a1: -24, f2: 1500, a2: -37, f3: 2650, a3: -39, ahf: -36, v: 0.68, f1_follow: 0.2,
    f2_follow: 0.35, f3_follow: 0.2, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 12,
    glide_ms: 18, rise_ms: 7, fall_ms: 9, level_lead: 0.2}
  F: {alf: -56, f1: 340, a1: -52, f2: 1150, a2: -41, f3: 2300, a3: -40, ahf: -32, v: 0.02, f1_follow: 0.2,
    f2_follow: 0.65, f3_follow: 0.4, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 2, ahf_per_khz: 0, f1_ms: 12,
    glide_ms: 14, rise_ms: 7, fall_ms: 9, level_lead: 0.2}
  H: {alf: -52, f1: 540, a1: -35, f2: 1450, a2: -27, f3: 2500, a3: -31, ahf: -36, v: 0.02, f1_follow: 0.9,
    f2_follow: 1, f3_follow: 1, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 8, ahf_per_khz: 6, f1_ms: 8,
    glide_ms: 8, rise_ms: 10, fall_ms: 10, level_lead: 0.2}
  L: {alf: -12, f1: 370, a1: -9, f2: 1020, a2: -22, f3: 2750, a3: -31, ahf: -34, v: 0.98, f1_follow: 0.45,
    f2_follow: 0.25, f3_follow: 0.1, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 8,
    glide_ms: 20, rise_ms: 8, fall_ms: 12, level_lead: 0.5}
  M: {alf: -10, f1: 270, a1: -15, f2: 1050, a2: -31, f3: 2250, a3: -35, ahf: -46, v: 0.98, f1_follow: 0.05,
    f2_follow: 0.35, f3_follow: 0.3, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 7,
    glide_ms: 12, rise_ms: 6, fall_ms: 8, level_lead: 0.3}
  N: {alf: -10, f1: 270, a1: -15, f2: 1550, a2: -34, f3: 2650, a3: -32, ahf: -43, v: 0.98, f1_follow: 0.05,
    f2_follow: 0.3, f3_follow: 0.2, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 7,
    glide_ms: 18, rise_ms: 6, fall_ms: 8, level_lead: 0.3}
  R: {alf: -12, f1: 430, a1: -7, f2: 1280, a2: -13, f3: 1620, a3: -16, ahf: -44, v: 0.98, f1_follow: 0.5,
    f2_follow: 0.35, f3_follow: 0.1, f3_per_f2: 0.2, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 14,
    glide_ms: 22, rise_ms: 14, fall_ms: 14, level_lead: 0.7}
  S: {alf: -58, f1: 320, a1: -56, f2: 1550, a2: -48, f3: 2680, a3: -38, ahf: -12, v: 0.02, f1_follow: 0.15,
    f2_follow: 0.3, f3_follow: 0.1, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 14,
    glide_ms: 20, rise_ms: 9, fall_ms: 10, level_lead: 0.1}
  SH: {alf: -58, f1: 300, a1: -56, f2: 1950, a2: -32, f3: 2650, a3: -18, ahf: -17, v: 0.02, f1_follow: 0.15,
    f2_follow: 0.3, f3_follow: 0.1, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 14,
    glide_ms: 20, rise_ms: 9, fall_ms: 10, level_lead: 0.1}
  TH: {alf: -56, f1: 330, a1: -52, f2: 1500, a2: -46, f3: 2650, a3: -44, ahf: -32, v: 0.02, f1_follow: 0.2,
    f2_follow: 0.35, f3_follow: 0.2, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 12,
    glide_ms: 18, rise_ms: 7, fall_ms: 9, level_lead: 0.2}
  V: {alf: -20, f1: 280, a1: -25, f2: 1120, a2: -38, f3: 2300, a3: -41, ahf: -37, v: 0.6, f1_follow: 0.2,
    f2_follow: 0.65, f3_follow: 0.4, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 2, ahf_per_khz: 0, f1_ms: 12,
    glide_ms: 14, rise_ms: 7, fall_ms: 9, level_lead: 0.2}
  W: {alf: -12, f1: 310, a1: -11, f2: 680, a2: -20, f3: 2250, a3: -46, ahf: -52, v: 0.98, f1_follow: 0.2,
    f2_follow: 0.1, f3_follow: 0.1, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 16,
    glide_ms: 22, rise_ms: 16, fall_ms: 16, level_lead: 0.7}
  Z: {alf: -22, f1: 270, a1: -29, f2: 1550, a2: -46, f3: 2680, a3: -42, ahf: -17, v: 0.4, f1_follow: 0.15,
    f2_follow: 0.3, f3_follow: 0.1, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 14,
    glide_ms: 20, rise_ms: 9, fall_ms: 10, level_lead: 0.1}
  ZH: {alf: -21, f1: 270, a1: -27, f2: 1900, a2: -34, f3: 2650, a3: -23, ahf: -21, v: 0.35, f1_follow: 0.15,
    f2_follow: 0.3, f3_follow: 0.1, f3_per_f2: 0, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 14,
    glide_ms: 20, rise_ms: 9, fall_ms: 10, level_lead: 0.1}
  NG: {alf: -10, f1: 280, a1: -15, f2: 1900, a2: -31, f3: 2450, a3: -33, ahf: -46, v: 0.98, f1_follow: 0.05,
    f2_follow: 0.7, f3_follow: 0.2, f3_per_f2: 0.3, a2_per_khz: 0, a3_per_khz: 0, ahf_per_khz: 0, f1_ms: 12,
    glide_ms: 20, rise_ms: 8, fall_ms: 12, level_lead: 0.3}
stops:
  B:
    alf: -21
    f1: 230
    a1: -32
    f2: 1100
    a2: -62
    f3: 2200
    a3: -62
    ahf: -62
    f1_follow: 0.15
    f2_follow: 0.65
    f3_follow: 0.4
    f3_per_f2: 0.1
    a2_per_khz: 0
    a3_per_khz: 3
    ahf_per_khz: 0
    f1_ms: 12
    glide_ms: 14
    rise_ms: 6
    fall_ms: 6
    closing_ms: 30
    burst_ms: 10
    release_ms: 6
    release_hold: 0.2
    burst: {alf: -26, a1: -22, a2: -26, a3: -32, ahf: -36, v: 0.2}
    release: {alf: -16, a1: -14, a2: -24, a3: -32, ahf: -38, v: 0.8}
  D:
    alf: -21
    f1: 230
    a1: -32
    f2: 1700
    a2: -62
    f3: 2680
    a3: -62
    ahf: -62
    f1_follow: 0.1
    f2_follow: 0.3
    f3_follow: 0.25
    f3_per_f2: 0
    a2_per_khz: 0
    a3_per_khz: -3
    ahf_per_khz: 3
    f1_ms: 16
    glide_ms: 22
    rise_ms: 6
    fall_ms: 6
    closing_ms: 30
    burst_ms: 10
    release_ms: 12
    release_hold: 0.3
    burst: {alf: -30, a1: -32, a2: -28, a3: -22, ahf: -15, v: 0.1}
    release: {alf: -20, a1: -20, a2: -28, a3: -28, ahf: -26, v: 0.4}
  G:
    alf: -21
    f1: 230
    a1: -32
    f2: 1900
    a2: -62
    f3: 2300
    a3: -62
    ahf: -62
    f1_follow: 0.1
    f2_follow: 0.75
    f3_follow: 0.2
    f3_per_f2: 0.55
    a2_per_khz: -5
    a3_per_khz: 12
    ahf_per_khz: 6
    f1_ms: 20
    glide_ms: 28
    rise_ms: 6
    fall_ms: 6
    closing_ms: 30
    burst_ms: 14
    release_ms: 16
    release_hold: 0.6
    burst: {alf: -30, a1: -34, a2: -17, a3: -27, ahf: -28, v: 0.1}
    release: {alf: -22, a1: -22, a2: -23, a3: -30, ahf: -34, v: 0.3}
  J:
    alf: -21
    f1: 230
    a1: -32
    f2: 1950
    a2: -62
    f3: 2680
    a3: -62
    ahf: -62
    f1_follow: 0.1
    f2_follow: 0.25
    f3_follow: 0.1
    f3_per_f2: 0
    a2_per_khz: 0
    a3_per_khz: 0
    ahf_per_khz: 0
    f1_ms: 16
    glide_ms: 24
    rise_ms: 8
    fall_ms: 6
    closing_ms: 30
    burst_ms: 10
    release_ms: 55
    release_hold: 0.9
    burst: {alf: -34, a1: -36, a2: -29, a3: -21, ahf: -18, v: 0.1}
    release: {alf: -28, a1: -33, a2: -32, a3: -20, ahf: -19, v: 0.25}
  P:
    alf: -62
    f1: 330
    a1: -62
    f2: 1100
    a2: -62
    f3: 2200
    a3: -62
    ahf: -62
    f1_follow: 0.15
    f2_follow: 0.65
    f3_follow: 0.4
    f3_per_f2: 0.1
    a2_per_khz: 0
    a3_per_khz: 3
    ahf_per_khz: 0
    f1_ms: 12
    glide_ms: 14
    rise_ms: 6
    fall_ms: 6
    closing_ms: 25
    burst_ms: 10
    release_ms: 55
    release_hold: 0.1
    burst: {alf: -32, a1: -24, a2: -25, a3: -30, ahf: -32, v: 0.02}
    release: {alf: -44, a1: -33, a2: -29, a3: -33, ahf: -37, v: 0.02}
  T:
    alf: -62
    f1: 330
    a1: -62
    f2: 1700
    a2: -62
    f3: 2680
    a3: -62
    ahf: -62
    f1_follow: 0.1
    f2_follow: 0.3
    f3_follow: 0.25
    f3_per_f2: 0
    a2_per_khz: 0
    a3_per_khz: -3
    ahf_per_khz: 3
    f1_ms: 16
    glide_ms: 22
    rise_ms: 6
    fall_ms: 6
    closing_ms: 25
    burst_ms: 15
    release_ms: 65
    release_hold: 0.3
    burst: {alf: -50, a1: -40, a2: -32, a3: -22, ahf: -12, v: 0.02}
    release: {alf: -52, a1: -40, a2: -31, a3: -28, ahf: -23, v: 0.02}
  K:
    alf: -62
    f1: 330
    a1: -62
    f2: 1900
    a2: -62
    f3: 2300
    a3: -62
    ahf: -62
    f1_follow: 0.1
    f2_follow: 0.75
    f3_follow: 0.2
    f3_per_f2: 0.55
    a2_per_khz: -5
    a3_per_khz: 12
    ahf_per_khz: 6
    f1_ms: 20
    glide_ms: 28
    rise_ms: 6
    fall_ms: 6
    closing_ms: 25
    burst_ms: 18
    release_ms: 65
    release_hold: 0.4
    burst: {alf: -50, a1: -42, a2: -16, a3: -27, ahf: -26, v: 0.02}
    release: {alf: -52, a1: -39, a2: -24, a3: -31, ahf: -34, v: 0.02}
  CH:
    alf: -62
    f1: 330
    a1: -62
    f2: 1950
    a2: -62
    f3: 2680
    a3: -62
    ahf: -62
    f1_follow: 0.1
    f2_follow: 0.25
    f3_follow: 0.1
    f3_per_f2: 0
    a2_per_khz: 0
    a3_per_khz: 0
    ahf_per_khz: 0
    f1_ms: 16
    glide_ms: 24
    rise_ms: 8
    fall_ms: 6
    closing_ms: 25
    burst_ms: 10
    release_ms: 100
    release_hold: 0.9
    burst: {alf: -54, a1: -46, a2: -29, a3: -20, ahf: -16, v: 0.02}
    release: {alf: -58, a1: -54, a2: -32, a3: -18, ahf: -17, v: 0.02}
