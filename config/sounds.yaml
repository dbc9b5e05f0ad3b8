version: 1
vowels:
  IY: {alf: -10.2, f1: 296, a1: -6.3, f2: 2199, a2: -20.8, f3: 2906, a3: -21.8, ahf: -23.0}
  IH: {alf: -10.6, f1: 363, a1: -6.8, f2: 1893, a2: -13.7, f3: 2514, a3: -17.1, ahf: -19.9}
  EY: {alf: -5.9, f1: 424, a1: -1.2, f2: 2097, a2: -12.5, f3: 2704, a3: -16.4, ahf: -20.5}
  EH: {alf: -9.0, f1: 544, a1: -3.7, f2: 1757, a2: -11.4, f3: 2572, a3: -16.4, ahf: -20.2}
  AE: {alf: -10.6, f1: 691, a1: -5.3, f2: 1733, a2: -11.0, f3: 2513, a3: -15.5, ahf: -16.1}
  AX: {alf: -10.6, f1: 506, a1: -7.6, f2: 1349, a2: -16.2, f3: 2545, a3: -17.3, ahf: -21.5}
  AH: {alf: -10.2, f1: 632, a1: -5.2, f2: 1285, a2: -10.6, f3: 2602, a3: -18.1, ahf: -22.1}
  AA: {alf: -14.2, f1: 694, a1: -2.0, f2: 1189, a2: -11.4, f3: 2566, a3: -19.2, ahf: -30.9}
  AO: {alf: -9.4, f1: 548, a1: -2.1, f2: 992, a2: -9.0, f3: 2432, a3: -26.2, ahf: -33.8}
  UH: {alf: -6.6, f1: 405, a1: -0.2, f2: 1061, a2: -11.9, f3: 2410, a3: -25.9, ahf: -33.7}
  UW: {alf: -10.7, f1: 302, a1: -6.3, f2: 1046, a2: -19.6, f3: 2405, a3: -28.4, ahf: -40.6}
consonants:
  DH: {alf: -19.3, f1: 257, a1: -25.8, f2: 1351, a2: -33.5, f3: 2746, a3: -44.7, ahf: -37.4,
    v: 0.65, f1_follow: 0.07, f2_follow: 0.41, f3_follow: 0.2, f3_per_f2: -0.13, a2_per_khz: -0.1,
    a3_per_khz: -0.1, ahf_per_khz: 4.4, f1_ms: 14.3, glide_ms: 20.7, rise_ms: 6.9, fall_ms: 6.6,
    level_lead: 0.21}
  F: {alf: -53.1, f1: 327, a1: -49.0, f2: 1152, a2: -41.7, f3: 2194, a3: -39.7, ahf: -26.0,
    v: 0.03, f1_follow: 0.09, f2_follow: 0.48, f3_follow: 0.35, f3_per_f2: -0.04, a2_per_khz: 2.0,
    a3_per_khz: -2.8, ahf_per_khz: 2.4, f1_ms: 18.3, glide_ms: 9.8, rise_ms: 6.5, fall_ms: 13.2,
    level_lead: 0.02}
  H: {alf: -57.7, f1: 527, a1: -46.5, f2: 1444, a2: -22.6, f3: 2336, a3: -27.6, ahf: -33.3,
    v: 0.0, f1_follow: 0.98, f2_follow: 0.93, f3_follow: 0.98, f3_per_f2: 0.06, a2_per_khz: 4.8,
    a3_per_khz: 4.7, ahf_per_khz: 7.5, f1_ms: 2.9, glide_ms: 2.7, rise_ms: 7.2, fall_ms: 7.7,
    level_lead: 0.21}
  L: {alf: -15.4, f1: 357, a1: -10.0, f2: 998, a2: -22.5, f3: 2745, a3: -30.5, ahf: -37.9,
    v: 0.98, f1_follow: 0.5, f2_follow: 0.33, f3_follow: 0.02, f3_per_f2: -0.1, a2_per_khz: 0.0,
    a3_per_khz: -1.5, ahf_per_khz: 1.0, f1_ms: 7.4, glide_ms: 28.3, rise_ms: 7.1, fall_ms: 11.5,
    level_lead: 0.23}
  M: {alf: -9.3, f1: 261, a1: -17.5, f2: 1075, a2: -34.7, f3: 2180, a3: -38.3, ahf: -45.5,
    v: 0.96, f1_follow: 0.28, f2_follow: 0.07, f3_follow: 0.17, f3_per_f2: -0.08, a2_per_khz: -4.4,
    a3_per_khz: -1.5, ahf_per_khz: 0.6, f1_ms: 6.0, glide_ms: 5.7, rise_ms: 7.9, fall_ms: 7.2,
    level_lead: 0.37}
  N: {alf: -10.9, f1: 296, a1: -17.8, f2: 1603, a2: -38.1, f3: 2735, a3: -37.6, ahf: -46.5,
    v: 0.97, f1_follow: 0.11, f2_follow: 0.22, f3_follow: 0.29, f3_per_f2: -0.01, a2_per_khz: -4.0,
    a3_per_khz: -4.8, ahf_per_khz: 0.1, f1_ms: 8.8, glide_ms: 13.2, rise_ms: 9.2, fall_ms: 3.0,
    level_lead: 0.0}
  R: {alf: -14.2, f1: 403, a1: -9.1, f2: 1299, a2: -12.1, f3: 1523, a3: -15.7, ahf: -39.9,
    v: 0.93, f1_follow: 0.53, f2_follow: 0.37, f3_follow: 0.11, f3_per_f2: 0.28, a2_per_khz: 3.4,
    a3_per_khz: -1.6, ahf_per_khz: -3.1, f1_ms: 15.4, glide_ms: 22.2, rise_ms: 17.0, fall_ms: 18.3,
    level_lead: 0.74}
  S: {alf: -55.5, f1: 299, a1: -53.6, f2: 1606, a2: -51.0, f3: 2574, a3: -34.2, ahf: -13.4,
    v: 0.17, f1_follow: 0.13, f2_follow: 0.22, f3_follow: 0.11, f3_per_f2: 0.15, a2_per_khz: 1.4,
    a3_per_khz: -4.2, ahf_per_khz: -1.0, f1_ms: 23.4, glide_ms: 15.9, rise_ms: 1.5, fall_ms: 16.2,
    level_lead: 0.01}
  SH: {alf: -59.1, f1: 294, a1: -56.9, f2: 1989, a2: -33.2, f3: 2629, a3: -20.4, ahf: -17.7,
    v: 0.04, f1_follow: 0.12, f2_follow: 0.2, f3_follow: 0.11, f3_per_f2: 0.04, a2_per_khz: 0.4,
    a3_per_khz: -0.1, ahf_per_khz: 2.6, f1_ms: 14.8, glide_ms: 19.1, rise_ms: 5.4, fall_ms: 13.5,
    level_lead: 0.0}
  TH: {alf: -55.7, f1: 326, a1: -50.4, f2: 1486, a2: -50.3, f3: 2621, a3: -43.7, ahf: -33.9,
    v: 0.06, f1_follow: 0.22, f2_follow: 0.27, f3_follow: 0.13, f3_per_f2: -0.1, a2_per_khz: 1.0,
    a3_per_khz: 2.2, ahf_per_khz: 1.9, f1_ms: 9.7, glide_ms: 14.5, rise_ms: 3.6, fall_ms: 11.2,
    level_lead: 0.0}
  V: {alf: -22.8, f1: 290, a1: -28.1, f2: 1086, a2: -36.4, f3: 2155, a3: -40.3, ahf: -35.6,
    v: 0.33, f1_follow: 0.06, f2_follow: 0.51, f3_follow: 0.34, f3_per_f2: -0.08, a2_per_khz: -0.4,
    a3_per_khz: 2.6, ahf_per_khz: 1.5, f1_ms: 14.6, glide_ms: 10.2, rise_ms: 7.4, fall_ms: 12.4,
    level_lead: 0.0}
  W: {alf: -13.7, f1: 305, a1: -9.3, f2: 648, a2: -23.6, f3: 2208, a3: -48.7, ahf: -50.1,
    v: 0.92, f1_follow: 0.25, f2_follow: 0.17, f3_follow: 0.07, f3_per_f2: -0.03, a2_per_khz: 3.4,
    a3_per_khz: 2.1, ahf_per_khz: 0.6, f1_ms: 21.7, glide_ms: 24.5, rise_ms: 15.8, fall_ms: 17.9,
    level_lead: 0.5}
  Z: {alf: -27.2, f1: 285, a1: -28.3, f2: 1604, a2: -40.9, f3: 2712, a3: -39.3, ahf: -14.0,
    v: 0.26, f1_follow: 0.15, f2_follow: 0.31, f3_follow: 0.09, f3_per_f2: 0.1, a2_per_khz: 3.6,
    a3_per_khz: -0.5, ahf_per_khz: 1.7, f1_ms: 16.4, glide_ms: 8.9, rise_ms: 9.0, fall_ms: 12.8,
    level_lead: 0.03}
  ZH: {alf: -20.2, f1: 276, a1: -26.0, f2: 1916, a2: -32.9, f3: 2609, a3: -23.9, ahf: -19.7,
    v: 0.35, f1_follow: 0.15, f2_follow: 0.32, f3_follow: 0.09, f3_per_f2: -0.01, a2_per_khz: -0.0,
    a3_per_khz: -0.2, ahf_per_khz: 0.2, f1_ms: 13.4, glide_ms: 18.1, rise_ms: 8.7, fall_ms: 10.1,
    level_lead: 0.1}
  NG: {alf: -7.3, f1: 295, a1: -18.9, f2: 1943, a2: -34.5, f3: 2282, a3: -36.4, ahf: -47.1,
    v: 0.96, f1_follow: 0.21, f2_follow: 0.59, f3_follow: 0.11, f3_per_f2: 0.07, a2_per_khz: -5.9,
    a3_per_khz: -1.5, ahf_per_khz: 0.4, f1_ms: 20.3, glide_ms: 19.3, rise_ms: 9.5, fall_ms: 13.2,
    level_lead: 0.3}
stops:
  B:
    alf: -22.4
    f1: 208
    a1: -28.9
    f2: 1041
    a2: -60.0
    f3: 2287
    a3: -61.3
    ahf: -62.0
    f1_follow: 0.15
    f2_follow: 0.74
    f3_follow: 0.34
    f3_per_f2: -0.03
    a2_per_khz: 0.5
    a3_per_khz: 3.3
    ahf_per_khz: 0.6
    f1_ms: 14.1
    glide_ms: 14.0
    rise_ms: 8.4
    fall_ms: 6.5
    closing_ms: 26.2
    burst_ms: 11.3
    release_ms: 8.3
    release_hold: 0.24
    burst: {alf: -21.4, a1: -18.4, a2: -27.5, a3: -33.5, ahf: -33.0, v: 0.05}
    release: {alf: -14.8, a1: -13.6, a2: -22.1, a3: -33.7, ahf: -37.6, v: 0.72}
  D:
    alf: -26.8
    f1: 208
    a1: -25.6
    f2: 1776
    a2: -56.8
    f3: 2788
    a3: -59.9
    ahf: -60.0
    f1_follow: 0.07
    f2_follow: 0.38
    f3_follow: 0.34
    f3_per_f2: 0.09
    a2_per_khz: 0.0
    a3_per_khz: -5.5
    ahf_per_khz: 1.1
    f1_ms: 18.0
    glide_ms: 22.9
    rise_ms: 4.2
    fall_ms: 4.4
    closing_ms: 36.8
    burst_ms: 6.4
    release_ms: 2.5
    release_hold: 0.18
    burst: {alf: -36.6, a1: -38.0, a2: -26.0, a3: -21.3, ahf: -16.6, v: 0.02}
    release: {alf: -18.4, a1: -19.9, a2: -28.4, a3: -26.6, ahf: -26.9, v: 0.37}
  G:
    alf: -21.9
    f1: 277
    a1: -30.4
    f2: 2027
    a2: -61.9
    f3: 2084
    a3: -58.8
    ahf: -61.7
    f1_follow: 0.03
    f2_follow: 0.87
    f3_follow: 0.04
    f3_per_f2: 0.32
    a2_per_khz: -9.6
    a3_per_khz: 14.5
    ahf_per_khz: 4.1
    f1_ms: 23.8
    glide_ms: 30.6
    rise_ms: 5.9
    fall_ms: 6.1
    closing_ms: 26.8
    burst_ms: 15.2
    release_ms: 32.9
    release_hold: 0.8
    burst: {alf: -32.9, a1: -33.2, a2: -16.5, a3: -23.8, ahf: -30.1, v: 0.12}
    release: {alf: -21.2, a1: -26.1, a2: -18.0, a3: -31.6, ahf: -32.5, v: 0.32}
  J:
    alf: -18.9
    f1: 216
    a1: -33.6
    f2: 1939
    a2: -60.9
    f3: 2639
    a3: -62.0
    ahf: -61.6
    f1_follow: 0.11
    f2_follow: 0.22
    f3_follow: 0.01
    f3_per_f2: -0.11
    a2_per_khz: -2.4
    a3_per_khz: 4.5
    ahf_per_khz: -0.0
    f1_ms: 19.8
    glide_ms: 17.4
    rise_ms: 8.0
    fall_ms: 6.1
    closing_ms: 23.9
    burst_ms: 15.6
    release_ms: 72.4
    release_hold: 0.98
    burst: {alf: -33.9, a1: -34.1, a2: -31.7, a3: -18.8, ahf: -23.3, v: 0.15}
    release: {alf: -31.9, a1: -33.4, a2: -34.4, a3: -16.7, ahf: -15.5, v: 0.14}
  P:
    alf: -61.8
    f1: 368
    a1: -60.7
    f2: 1119
    a2: -61.8
    f3: 2283
    a3: -55.2
    ahf: -61.3
    f1_follow: 0.13
    f2_follow: 0.7
    f3_follow: 0.35
    f3_per_f2: 0.02
    a2_per_khz: -0.1
    a3_per_khz: -0.9
    ahf_per_khz: 5.0
    f1_ms: 18.9
    glide_ms: 16.5
    rise_ms: 5.8
    fall_ms: 6.6
    closing_ms: 28.6
    burst_ms: 13.3
    release_ms: 54.5
    release_hold: 0.06
    burst: {alf: -31.6, a1: -21.7, a2: -26.5, a3: -27.7, ahf: -33.6, v: 0.0}
    release: {alf: -41.2, a1: -27.8, a2: -29.3, a3: -37.0, ahf: -39.0, v: 0.05}
  T:
    alf: -59.9
    f1: 332
    a1: -61.6
    f2: 1652
    a2: -61.4
    f3: 2620
    a3: -58.0
    ahf: -61.6
    f1_follow: 0.16
    f2_follow: 0.23
    f3_follow: 0.34
    f3_per_f2: 0.01
    a2_per_khz: 7.0
    a3_per_khz: -2.0
    ahf_per_khz: -3.1
    f1_ms: 14.4
    glide_ms: 28.7
    rise_ms: 6.1
    fall_ms: 5.4
    closing_ms: 26.6
    burst_ms: 9.4
    release_ms: 46.6
    release_hold: 0.25
    burst: {alf: -46.6, a1: -37.5, a2: -35.3, a3: -18.5, ahf: -19.7, v: 0.06}
    release: {alf: -51.8, a1: -32.6, a2: -29.7, a3: -29.9, ahf: -19.4, v: 0.09}
  K:
    alf: -61.6
    f1: 306
    a1: -61.8
    f2: 1848
    a2: -61.2
    f3: 2335
    a3: -61.6
    ahf: -61.8
    f1_follow: 0.07
    f2_follow: 0.69
    f3_follow: 0.19
    f3_per_f2: 0.51
    a2_per_khz: -6.3
    a3_per_khz: 9.0
    ahf_per_khz: 4.8
    f1_ms: 16.3
    glide_ms: 17.1
    rise_ms: 7.0
    fall_ms: 5.8
    closing_ms: 17.4
    burst_ms: 11.9
    release_ms: 44.5
    release_hold: 0.16
    burst: {alf: -51.8, a1: -42.6, a2: -14.0, a3: -29.0, ahf: -30.0, v: 0.0}
    release: {alf: -52.2, a1: -40.0, a2: -22.8, a3: -32.6, ahf: -27.5, v: 0.06}
  CH:
    alf: -62.0
    f1: 331
    a1: -60.8
    f2: 1923
    a2: -61.7
    f3: 2607
    a3: -61.5
    ahf: -61.4
    f1_follow: 0.05
    f2_follow: 0.23
    f3_follow: 0.02
    f3_per_f2: -0.12
    a2_per_khz: 1.2
    a3_per_khz: 0.5
    ahf_per_khz: 3.8
    f1_ms: 13.7
    glide_ms: 27.6
    rise_ms: 8.0
    fall_ms: 6.2
    closing_ms: 29.5
    burst_ms: 12.1
    release_ms: 104.5
    release_hold: 0.81
    burst: {alf: -53.6, a1: -45.1, a2: -29.9, a3: -21.4, ahf: -14.6, v: 0.02}
    release: {alf: -57.7, a1: -55.4, a2: -35.4, a3: -15.0, ahf: -13.2, v: 0.01}
