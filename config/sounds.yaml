# The targets of the vowel and consonant networks, and the stops. docs/voice.md explains each key.
# The numbers began as phonetic estimates and were fitted by tools/fit_voice.
version: 1
vowels:
  IY: {alf: -11.9, f1: 276, a1: -8.0, f2: 2345, a2: -20.4, f3: 2767, a3: -20.2, ahf: -21.4}
  IH: {alf: -9.4, f1: 369, a1: -6.0, f2: 1877, a2: -16.1, f3: 2399, a3: -20.5, ahf: -21.5}
  EY: {alf: -9.6, f1: 424, a1: -9.1, f2: 2161, a2: -13.4, f3: 2638, a3: -17.0, ahf: -25.0}
  EH: {alf: -10.0, f1: 628, a1: -6.8, f2: 1818, a2: -12.4, f3: 2496, a3: -15.9, ahf: -21.2}
  AE: {alf: -12.5, f1: 789, a1: -5.8, f2: 1681, a2: -12.0, f3: 2429, a3: -15.1, ahf: -21.3}
  AX: {alf: -7.3, f1: 546, a1: -7.1, f2: 1443, a2: -13.9, f3: 2543, a3: -14, ahf: -21.3}
  AH: {alf: -8.3, f1: 704, a1: -7.5, f2: 1288, a2: -9.4, f3: 2755, a3: -13.7, ahf: -21.7}
  AA: {alf: -10.8, f1: 710, a1: -5.2, f2: 1029, a2: -10.9, f3: 2588, a3: -13.2, ahf: -35.2}
  AO: {alf: -8.3, f1: 564, a1: -4.4, f2: 832, a2: -16.4, f3: 2489, a3: -28.2, ahf: -34.8}
  UH: {alf: -4.8, f1: 411, a1: -3.7, f2: 986, a2: -18.4, f3: 2393, a3: -26.0, ahf: -35.4}
  UW: {alf: -12.4, f1: 267, a1: -3.2, f2: 1137, a2: -24.6, f3: 2479, a3: -32.3, ahf: -41.8}
consonants:
  DH: {alf: -24.1, f1: 237, a1: -32.9, f2: 1299, a2: -42.7, f3: 2622, a3: -47.8, ahf: -42.7,
    v: 0.28, f1_follow: 0.04, f2_follow: 0.36, f3_follow: 0.13, f3_per_f2: -0.09, a2_per_khz: 2.0,
    a3_per_khz: -0.2, ahf_per_khz: 1.3, f1_ms: 12.4, glide_ms: 9.1, rise_ms: 8.7, fall_ms: 18.6,
    level_lead: 0.18}
  F: {alf: -53.0, f1: 413, a1: -44.7, f2: 1254, a2: -32.7, f3: 2076, a3: -30.9, ahf: -25.7,
    v: 0.0, f1_follow: 0.14, f2_follow: 0.43, f3_follow: 0.4, f3_per_f2: 0.02, a2_per_khz: 3.5,
    a3_per_khz: -1.7, ahf_per_khz: -0.1, f1_ms: 21.0, glide_ms: 18.2, rise_ms: 8.3, fall_ms: 15.3,
    level_lead: 0.05}
  H: {alf: -48.8, f1: 547, a1: -40.5, f2: 1471, a2: -28.9, f3: 2306, a3: -28.6, ahf: -40.1,
    v: 0.21, f1_follow: 0.96, f2_follow: 0.9, f3_follow: 0.9, f3_per_f2: -0.0, a2_per_khz: 3.4,
    a3_per_khz: 2.9, ahf_per_khz: 4.6, f1_ms: 6.8, glide_ms: 13.6, rise_ms: 6.6, fall_ms: 10.2,
    level_lead: 0.04}
  L: {alf: -17.0, f1: 369, a1: -9.1, f2: 1018, a2: -26.9, f3: 2831, a3: -27.3, ahf: -42.2,
    v: 0.68, f1_follow: 0.28, f2_follow: 0.21, f3_follow: 0.08, f3_per_f2: -0.15, a2_per_khz: -4.2,
    a3_per_khz: -0.2, ahf_per_khz: -0.8, f1_ms: 19.5, glide_ms: 28.9, rise_ms: 16.0, fall_ms: 23.5,
    level_lead: 0.1}
  M: {alf: -8.4, f1: 267, a1: -15.5, f2: 1041, a2: -36.2, f3: 2204, a3: -39.4, ahf: -46.4,
    v: 1.0, f1_follow: 0.27, f2_follow: 0.04, f3_follow: 0.06, f3_per_f2: -0.27, a2_per_khz: -7.1,
    a3_per_khz: -0.6, ahf_per_khz: 0.8, f1_ms: 1.5, glide_ms: 1.6, rise_ms: 9.8, fall_ms: 3.4,
    level_lead: 0.45}
  N: {alf: -7.6, f1: 361, a1: -19.2, f2: 1566, a2: -41.3, f3: 2618, a3: -39.0, ahf: -50.0,
    v: 1.0, f1_follow: 0.09, f2_follow: 0.49, f3_follow: 0.14, f3_per_f2: -0.14, a2_per_khz: -0.1,
    a3_per_khz: -6.1, ahf_per_khz: -0.7, f1_ms: 10.6, glide_ms: 16.2, rise_ms: 6.1, fall_ms: 1.9,
    level_lead: 0.01}
  R: {alf: -14.5, f1: 409, a1: -14.0, f2: 1350, a2: -14.2, f3: 1792, a3: -16.5, ahf: -37.3,
    v: 0.91, f1_follow: 0.94, f2_follow: 0.62, f3_follow: 0.19, f3_per_f2: 0.26, a2_per_khz: 7.1,
    a3_per_khz: 6.2, ahf_per_khz: 3.7, f1_ms: 17.0, glide_ms: 37.4, rise_ms: 17.1, fall_ms: 26.2,
    level_lead: 0.72}
  S: {alf: -51.8, f1: 350, a1: -53.8, f2: 1533, a2: -56.7, f3: 2608, a3: -38.5, ahf: -13.4,
    v: 0.01, f1_follow: 0.08, f2_follow: 0.3, f3_follow: 0.07, f3_per_f2: 0.23, a2_per_khz: -2.2,
    a3_per_khz: -5.9, ahf_per_khz: 1.3, f1_ms: 23.9, glide_ms: 27.6, rise_ms: 5.6, fall_ms: 25.7,
    level_lead: 0.28}
  SH: {alf: -59.2, f1: 275, a1: -59.0, f2: 1843, a2: -24.8, f3: 2632, a3: -13.7, ahf: -14.4,
    v: 0.02, f1_follow: 0.13, f2_follow: 0.22, f3_follow: 0.23, f3_per_f2: 0.03, a2_per_khz: 5.7,
    a3_per_khz: -0.5, ahf_per_khz: 1.3, f1_ms: 22.4, glide_ms: 17.9, rise_ms: 7.1, fall_ms: 15.6,
    level_lead: 0.0}
  TH: {alf: -57.0, f1: 387, a1: -50.0, f2: 1433, a2: -47.3, f3: 2653, a3: -45.3, ahf: -33.1,
    v: 0.0, f1_follow: 0.19, f2_follow: 0.32, f3_follow: 0.0, f3_per_f2: -0.06, a2_per_khz: -0.8,
    a3_per_khz: 1.9, ahf_per_khz: -0.9, f1_ms: 15.7, glide_ms: 19.9, rise_ms: 1.0, fall_ms: 13.0,
    level_lead: 0.09}
  V: {alf: -21.7, f1: 320, a1: -32.0, f2: 1128, a2: -35.9, f3: 2256, a3: -38.1, ahf: -34.3,
    v: 0.39, f1_follow: 0.0, f2_follow: 0.44, f3_follow: 0.3, f3_per_f2: -0.25, a2_per_khz: -1.0,
    a3_per_khz: 4.3, ahf_per_khz: 3.2, f1_ms: 12.3, glide_ms: 9.1, rise_ms: 5.4, fall_ms: 20.0,
    level_lead: 0.05}
  W: {alf: -13.2, f1: 325, a1: -11.7, f2: 601, a2: -24.4, f3: 2303, a3: -49.3, ahf: -50.9,
    v: 0.86, f1_follow: 0.32, f2_follow: 0.35, f3_follow: 0.01, f3_per_f2: -0.22, a2_per_khz: -0.5,
    a3_per_khz: 2.1, ahf_per_khz: 0.0, f1_ms: 16.1, glide_ms: 29.4, rise_ms: 20.4, fall_ms: 18.0,
    level_lead: 0.56}
  Z: {alf: -31.6, f1: 253, a1: -29.8, f2: 1546, a2: -37.0, f3: 2919, a3: -39.7, ahf: -13.3,
    v: 0.28, f1_follow: 0.12, f2_follow: 0.43, f3_follow: 0.15, f3_per_f2: 0.18, a2_per_khz: 3.3,
    a3_per_khz: -7.0, ahf_per_khz: -0.5, f1_ms: 6.0, glide_ms: 7.4, rise_ms: 14.9, fall_ms: 20.0,
    level_lead: 0.03}
  ZH: {alf: -20.3, f1: 273, a1: -25.5, f2: 1905, a2: -33.2, f3: 2582, a3: -23.5, ahf: -17.8,
    v: 0.35, f1_follow: 0.15, f2_follow: 0.3, f3_follow: 0.08, f3_per_f2: -0.02, a2_per_khz: -0.1,
    a3_per_khz: -0.2, ahf_per_khz: 1.0, f1_ms: 13.1, glide_ms: 18.3, rise_ms: 8.6, fall_ms: 10.3,
    level_lead: 0.19}
  NG: {alf: -6.6, f1: 387, a1: -20.8, f2: 1918, a2: -42.5, f3: 2301, a3: -36.8, ahf: -48.2,
    v: 0.97, f1_follow: 0.25, f2_follow: 0.77, f3_follow: 0.0, f3_per_f2: 0.21, a2_per_khz: 5.8,
    a3_per_khz: -4.5, ahf_per_khz: -2.7, f1_ms: 31.6, glide_ms: 27.8, rise_ms: 11.4, fall_ms: 22.6,
    level_lead: 0.3}
stops:
  B:
    alf: -29.1
    f1: 150
    a1: -24.6
    f2: 1153
    a2: -62.0
    f3: 2324
    a3: -57.0
    ahf: -61.9
    f1_follow: 0.07
    f2_follow: 0.6
    f3_follow: 0.29
    f3_per_f2: -0.07
    a2_per_khz: 3.1
    a3_per_khz: 0.1
    ahf_per_khz: 3.0
    f1_ms: 8.5
    glide_ms: 9.4
    rise_ms: 10.4
    fall_ms: 6.8
    closing_ms: 17.7
    burst_ms: 9.7
    release_ms: 5.6
    release_hold: 0.0
    burst: {alf: -16.0, a1: -18.1, a2: -28.9, a3: -26.8, ahf: -35.3, v: 0.0}
    release: {alf: -13.4, a1: -12.6, a2: -19.9, a3: -29.3, ahf: -41.2, v: 0.68}
  D:
    alf: -26.4
    f1: 151
    a1: -25.3
    f2: 1677
    a2: -53.3
    f3: 2706
    a3: -53.6
    ahf: -62.0
    f1_follow: 0.14
    f2_follow: 0.31
    f3_follow: 0.25
    f3_per_f2: -0.02
    a2_per_khz: -0.5
    a3_per_khz: -6.7
    ahf_per_khz: 5.3
    f1_ms: 11.7
    glide_ms: 29.3
    rise_ms: 2.8
    fall_ms: 4.3
    closing_ms: 35.0
    burst_ms: 5.2
    release_ms: 1.3
    release_hold: 0.0
    burst: {alf: -35.0, a1: -32.5, a2: -28.1, a3: -9.3, ahf: -17.8, v: 0.08}
    release: {alf: -17.1, a1: -16.8, a2: -28.4, a3: -14.6, ahf: -30.5, v: 0.42}
  G:
    alf: -26.4
    f1: 233
    a1: -27.5
    f2: 1790
    a2: -62.0
    f3: 2266
    a3: -59.1
    ahf: -58.5
    f1_follow: 0.13
    f2_follow: 1.11
    f3_follow: 0.02
    f3_per_f2: 0.29
    a2_per_khz: -6.8
    a3_per_khz: 11.1
    ahf_per_khz: -0.5
    f1_ms: 22.0
    glide_ms: 35.9
    rise_ms: 6.4
    fall_ms: 6.4
    closing_ms: 36.7
    burst_ms: 13.5
    release_ms: 31.3
    release_hold: 0.69
    burst: {alf: -36.6, a1: -32.9, a2: -10.9, a3: -26.9, ahf: -29.1, v: 0.28}
    release: {alf: -21.4, a1: -21.5, a2: -14.2, a3: -33.6, ahf: -29.6, v: 0.32}
  J:
    alf: -23.2
    f1: 200
    a1: -29.3
    f2: 1874
    a2: -59.9
    f3: 2548
    a3: -61.5
    ahf: -62.0
    f1_follow: 0.06
    f2_follow: 0.13
    f3_follow: 0.1
    f3_per_f2: -0.3
    a2_per_khz: -0.7
    a3_per_khz: 4.8
    ahf_per_khz: 1.2
    f1_ms: 20.8
    glide_ms: 18.5
    rise_ms: 7.5
    fall_ms: 6.2
    closing_ms: 24.5
    burst_ms: 10.5
    release_ms: 57.3
    release_hold: 0.91
    burst: {alf: -37.0, a1: -33.1, a2: -33.5, a3: -15.6, ahf: -29.3, v: 0.15}
    release: {alf: -33.8, a1: -31.7, a2: -33.4, a3: -8.7, ahf: -13.1, v: 0.17}
  P:
    alf: -50.8
    f1: 366
    a1: -61.7
    f2: 1124
    a2: -62.0
    f3: 2222
    a3: -53.9
    ahf: -61.8
    f1_follow: 0.23
    f2_follow: 0.74
    f3_follow: 0.17
    f3_per_f2: -0.2
    a2_per_khz: 2.7
    a3_per_khz: -4.2
    ahf_per_khz: 2.6
    f1_ms: 21.2
    glide_ms: 15.0
    rise_ms: 7.5
    fall_ms: 6.3
    closing_ms: 23.6
    burst_ms: 10.3
    release_ms: 47.6
    release_hold: 0.13
    burst: {alf: -25.8, a1: -21.7, a2: -31.4, a3: -24.5, ahf: -31.0, v: 0.0}
    release: {alf: -38.7, a1: -31.0, a2: -29.9, a3: -32.1, ahf: -38.9, v: 0.02}
  T:
    alf: -56.5
    f1: 248
    a1: -61.4
    f2: 1650
    a2: -62.0
    f3: 2823
    a3: -51.1
    ahf: -62.0
    f1_follow: 0.01
    f2_follow: 0.28
    f3_follow: 0.3
    f3_per_f2: 0.17
    a2_per_khz: 4.3
    a3_per_khz: -4.0
    ahf_per_khz: 6.4
    f1_ms: 2.8
    glide_ms: 26.7
    rise_ms: 3.9
    fall_ms: 6.1
    closing_ms: 28.9
    burst_ms: 11.8
    release_ms: 52.6
    release_hold: 0.43
    burst: {alf: -42.0, a1: -27.4, a2: -39.7, a3: -10.8, ahf: -12.6, v: 0.01}
    release: {alf: -52.7, a1: -32.3, a2: -25.4, a3: -24.4, ahf: -18.7, v: 0.01}
  K:
    alf: -49.6
    f1: 291
    a1: -62.0
    f2: 1784
    a2: -61.8
    f3: 2149
    a3: -60.4
    ahf: -61.4
    f1_follow: 0.29
    f2_follow: 1.02
    f3_follow: 0.03
    f3_per_f2: 0.3
    a2_per_khz: -7.4
    a3_per_khz: 8.4
    ahf_per_khz: -0.1
    f1_ms: 20.4
    glide_ms: 23.3
    rise_ms: 10.7
    fall_ms: 5.6
    closing_ms: 14.3
    burst_ms: 19.2
    release_ms: 59.8
    release_hold: 0.24
    burst: {alf: -53.0, a1: -40.8, a2: -7.4, a3: -29.2, ahf: -25.2, v: 0.0}
    release: {alf: -49.8, a1: -30.2, a2: -24.9, a3: -25.2, ahf: -25.5, v: 0.0}
  CH:
    alf: -54.4
    f1: 243
    a1: -61.9
    f2: 1879
    a2: -61.8
    f3: 2622
    a3: -56.6
    ahf: -60.6
    f1_follow: 0.12
    f2_follow: 0.24
    f3_follow: 0.12
    f3_per_f2: 0.03
    a2_per_khz: 2.1
    a3_per_khz: 0.9
    ahf_per_khz: 2.6
    f1_ms: 5.5
    glide_ms: 26.6
    rise_ms: 8.3
    fall_ms: 6.4
    closing_ms: 29.0
    burst_ms: 8.0
    release_ms: 91.4
    release_hold: 0.84
    burst: {alf: -54.9, a1: -47.6, a2: -30.9, a3: -22.2, ahf: -17.7, v: 0.02}
    release: {alf: -57.9, a1: -54.3, a2: -28.3, a3: -9.5, ahf: -10.4, v: 0.0}
