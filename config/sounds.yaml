# The targets of the vowel and consonant networks, and the stops. docs/voice.md explains each key.
# The numbers began as phonetic estimates and were fitted by tools/fit_voice.
version: 1
vowels:
  IY: {alf: -12.9, f1: 296, a1: -10.0, f2: 2355, a2: -21.7, f3: 2738, a3: -17.7, ahf: -19.6}
  IH: {alf: -7.7, f1: 367, a1: -6.5, f2: 1910, a2: -17.9, f3: 2460, a3: -23.1, ahf: -20.0}
  EY: {alf: -8.4, f1: 439, a1: -11.4, f2: 2143, a2: -12.0, f3: 2642, a3: -17.2, ahf: -24.8}
  EH: {alf: -9.3, f1: 645, a1: -8.4, f2: 1807, a2: -11.5, f3: 2532, a3: -13.5, ahf: -20.4}
  AE: {alf: -12.2, f1: 807, a1: -5.8, f2: 1686, a2: -10.6, f3: 2416, a3: -14.3, ahf: -24.7}
  AX: {alf: -6.4, f1: 539, a1: -7.4, f2: 1417, a2: -14.4, f3: 2550, a3: -9.7, ahf: -18.5}
  AH: {alf: -7.7, f1: 721, a1: -7.0, f2: 1270, a2: -12.0, f3: 2754, a3: -11.7, ahf: -22.4}
  AA: {alf: -11.0, f1: 701, a1: -5.3, f2: 1036, a2: -9.9, f3: 2699, a3: -14.9, ahf: -37.4}
  AO: {alf: -9.2, f1: 561, a1: -5.7, f2: 821, a2: -16.1, f3: 2625, a3: -28.8, ahf: -37.8}
  UH: {alf: -6.8, f1: 422, a1: -5.2, f2: 963, a2: -18.9, f3: 2430, a3: -23.7, ahf: -37.0}
  UW: {alf: -15.5, f1: 249, a1: -4.5, f2: 1131, a2: -25.9, f3: 2432, a3: -33.6, ahf: -39.8}
consonants:
  DH: {alf: -26.7, f1: 233, a1: -35.1, f2: 1312, a2: -45.4, f3: 2608, a3: -49.0, ahf: -43.1,
    v: 0.27, f1_follow: 0.02, f2_follow: 0.3, f3_follow: 0.1, f3_per_f2: -0.09, a2_per_khz: 3.6,
    a3_per_khz: -1.0, ahf_per_khz: 1.0, f1_ms: 14.7, glide_ms: 9.3, rise_ms: 9.4, fall_ms: 24.6,
    level_lead: 0.12}
  F: {alf: -53.9, f1: 430, a1: -43.4, f2: 1268, a2: -31.5, f3: 2113, a3: -29.2, ahf: -23.9,
    v: 0.0, f1_follow: 0.25, f2_follow: 0.39, f3_follow: 0.42, f3_per_f2: 0.09, a2_per_khz: 3.9,
    a3_per_khz: -0.8, ahf_per_khz: -1.0, f1_ms: 24.9, glide_ms: 18.9, rise_ms: 9.9, fall_ms: 15.7,
    level_lead: 0.03}
  H: {alf: -46.2, f1: 558, a1: -38.9, f2: 1430, a2: -30.7, f3: 2377, a3: -29.5, ahf: -41.8,
    v: 0.19, f1_follow: 0.86, f2_follow: 0.85, f3_follow: 0.92, f3_per_f2: 0.08, a2_per_khz: 2.3,
    a3_per_khz: 1.8, ahf_per_khz: 4.5, f1_ms: 6.0, glide_ms: 17.7, rise_ms: 6.4, fall_ms: 13.4,
    level_lead: 0.0}
  L: {alf: -17.7, f1: 383, a1: -11.2, f2: 1001, a2: -27.4, f3: 2908, a3: -27.1, ahf: -44.4,
    v: 0.64, f1_follow: 0.29, f2_follow: 0.21, f3_follow: 0.11, f3_per_f2: -0.13, a2_per_khz: -5.4,
    a3_per_khz: -0.4, ahf_per_khz: -0.3, f1_ms: 24.5, glide_ms: 32.6, rise_ms: 19.4, fall_ms: 28.3,
    level_lead: 0.01}
  M: {alf: -8.0, f1: 287, a1: -15.1, f2: 1092, a2: -32.7, f3: 2305, a3: -38.4, ahf: -48.1,
    v: 0.99, f1_follow: 0.15, f2_follow: 0.18, f3_follow: 0.08, f3_per_f2: -0.19, a2_per_khz: -7.0,
    a3_per_khz: 2.0, ahf_per_khz: -1.0, f1_ms: 3.7, glide_ms: 2.5, rise_ms: 10.3, fall_ms: 2.6,
    level_lead: 0.45}
  N: {alf: -8.4, f1: 380, a1: -18.9, f2: 1560, a2: -40.5, f3: 2642, a3: -38.6, ahf: -50.2,
    v: 1.0, f1_follow: 0.08, f2_follow: 0.5, f3_follow: 0.14, f3_per_f2: -0.04, a2_per_khz: -2.1,
    a3_per_khz: -7.6, ahf_per_khz: -2.4, f1_ms: 12.3, glide_ms: 17.2, rise_ms: 5.5, fall_ms: 1.7,
    level_lead: 0.02}
  R: {alf: -13.8, f1: 421, a1: -14.3, f2: 1352, a2: -16.2, f3: 1845, a3: -14.9, ahf: -39.5,
    v: 0.94, f1_follow: 1.05, f2_follow: 0.67, f3_follow: 0.31, f3_per_f2: 0.37, a2_per_khz: 6.6,
    a3_per_khz: 11.5, ahf_per_khz: 4.9, f1_ms: 18.4, glide_ms: 41.0, rise_ms: 17.5, fall_ms: 29.2,
    level_lead: 0.7}
  S: {alf: -54.1, f1: 355, a1: -52.3, f2: 1545, a2: -59.2, f3: 2614, a3: -39.8, ahf: -11.9,
    v: 0.0, f1_follow: 0.1, f2_follow: 0.32, f3_follow: 0.11, f3_per_f2: 0.17, a2_per_khz: -1.1,
    a3_per_khz: -7.1, ahf_per_khz: 0.7, f1_ms: 23.0, glide_ms: 29.7, rise_ms: 4.7, fall_ms: 27.9,
    level_lead: 0.22}
  SH: {alf: -59.7, f1: 283, a1: -59.9, f2: 1850, a2: -24.2, f3: 2581, a3: -12.1, ahf: -13.5,
    v: 0.06, f1_follow: 0.07, f2_follow: 0.22, f3_follow: 0.24, f3_per_f2: 0.03, a2_per_khz: 7.0,
    a3_per_khz: 1.1, ahf_per_khz: 0.4, f1_ms: 24.8, glide_ms: 20.5, rise_ms: 8.1, fall_ms: 17.1,
    level_lead: 0.04}
  TH: {alf: -56.0, f1: 393, a1: -50.0, f2: 1453, a2: -46.0, f3: 2648, a3: -44.4, ahf: -31.9,
    v: 0.0, f1_follow: 0.19, f2_follow: 0.32, f3_follow: 0.0, f3_per_f2: -0.03, a2_per_khz: 1.5,
    a3_per_khz: 1.5, ahf_per_khz: -2.7, f1_ms: 17.1, glide_ms: 23.1, rise_ms: 1.5, fall_ms: 13.6,
    level_lead: 0.23}
  V: {alf: -23.1, f1: 316, a1: -34.3, f2: 1143, a2: -35.0, f3: 2261, a3: -36.1, ahf: -34.1,
    v: 0.38, f1_follow: 0.05, f2_follow: 0.43, f3_follow: 0.32, f3_per_f2: -0.23, a2_per_khz: -1.2,
    a3_per_khz: 6.0, ahf_per_khz: 5.2, f1_ms: 13.0, glide_ms: 9.5, rise_ms: 5.7, fall_ms: 22.2,
    level_lead: 0.06}
  W: {alf: -13.9, f1: 328, a1: -11.6, f2: 601, a2: -24.3, f3: 2308, a3: -50.0, ahf: -50.8,
    v: 0.81, f1_follow: 0.3, f2_follow: 0.3, f3_follow: 0.0, f3_per_f2: -0.19, a2_per_khz: -1.5,
    a3_per_khz: 2.3, ahf_per_khz: -0.3, f1_ms: 18.7, glide_ms: 33.8, rise_ms: 22.9, fall_ms: 19.4,
    level_lead: 0.58}
  Z: {alf: -33.3, f1: 254, a1: -29.1, f2: 1554, a2: -37.8, f3: 2983, a3: -39.4, ahf: -12.9,
    v: 0.3, f1_follow: 0.02, f2_follow: 0.38, f3_follow: 0.17, f3_per_f2: 0.22, a2_per_khz: -1.3,
    a3_per_khz: -10.0, ahf_per_khz: -1.3, f1_ms: 8.1, glide_ms: 8.3, rise_ms: 15.0, fall_ms: 22.8,
    level_lead: 0.04}
  ZH: {alf: -20.7, f1: 276, a1: -26.0, f2: 1897, a2: -32.5, f3: 2557, a3: -23.9, ahf: -16.6,
    v: 0.32, f1_follow: 0.15, f2_follow: 0.3, f3_follow: 0.07, f3_per_f2: -0.02, a2_per_khz: 0.2,
    a3_per_khz: -0.6, ahf_per_khz: 1.9, f1_ms: 12.5, glide_ms: 17.8, rise_ms: 8.4, fall_ms: 10.5,
    level_lead: 0.15}
  NG: {alf: -7.1, f1: 408, a1: -17.9, f2: 1863, a2: -44.1, f3: 2268, a3: -39.5, ahf: -48.6,
    v: 0.95, f1_follow: 0.19, f2_follow: 0.88, f3_follow: 0.04, f3_per_f2: 0.16, a2_per_khz: 7.0,
    a3_per_khz: -5.4, ahf_per_khz: -5.4, f1_ms: 33.6, glide_ms: 31.7, rise_ms: 11.5, fall_ms: 26.2,
    level_lead: 0.3}
stops:
  B:
    alf: -29.4
    f1: 151
    a1: -24.2
    f2: 1124
    a2: -62.0
    f3: 2315
    a3: -56.8
    ahf: -61.4
    f1_follow: 0.0
    f2_follow: 0.55
    f3_follow: 0.26
    f3_per_f2: -0.15
    a2_per_khz: 1.8
    a3_per_khz: -0.2
    ahf_per_khz: 2.9
    f1_ms: 6.4
    glide_ms: 8.5
    rise_ms: 11.8
    fall_ms: 6.7
    closing_ms: 16.7
    burst_ms: 9.7
    release_ms: 7.4
    release_hold: 0.0
    burst: {alf: -17.8, a1: -17.7, a2: -30.6, a3: -26.2, ahf: -34.9, v: 0.0}
    release: {alf: -15.2, a1: -13.6, a2: -20.7, a3: -28.3, ahf: -42.1, v: 0.73}
  D:
    alf: -28.4
    f1: 153
    a1: -25.1
    f2: 1640
    a2: -52.8
    f3: 2705
    a3: -52.9
    ahf: -62.0
    f1_follow: 0.1
    f2_follow: 0.33
    f3_follow: 0.33
    f3_per_f2: 0.03
    a2_per_khz: -1.0
    a3_per_khz: -5.4
    ahf_per_khz: 8.8
    f1_ms: 11.4
    glide_ms: 34.4
    rise_ms: 2.3
    fall_ms: 4.5
    closing_ms: 30.2
    burst_ms: 5.0
    release_ms: 1.0
    release_hold: 0.0
    burst: {alf: -35.3, a1: -30.4, a2: -29.8, a3: -4.3, ahf: -18.0, v: 0.07}
    release: {alf: -17.2, a1: -16.1, a2: -28.6, a3: -10.3, ahf: -30.4, v: 0.41}
  G:
    alf: -28.3
    f1: 229
    a1: -27.0
    f2: 1767
    a2: -62.0
    f3: 2254
    a3: -60.3
    ahf: -60.8
    f1_follow: 0.12
    f2_follow: 1.18
    f3_follow: 0.01
    f3_per_f2: 0.23
    a2_per_khz: -4.6
    a3_per_khz: 10.8
    ahf_per_khz: -1.0
    f1_ms: 20.6
    glide_ms: 36.3
    rise_ms: 6.4
    fall_ms: 6.5
    closing_ms: 34.1
    burst_ms: 15.1
    release_ms: 36.1
    release_hold: 0.57
    burst: {alf: -36.8, a1: -31.1, a2: -8.8, a3: -26.9, ahf: -28.1, v: 0.32}
    release: {alf: -22.5, a1: -19.7, a2: -14.6, a3: -33.8, ahf: -30.3, v: 0.29}
  J:
    alf: -25.1
    f1: 183
    a1: -25.3
    f2: 1851
    a2: -60.4
    f3: 2619
    a3: -61.3
    ahf: -62.0
    f1_follow: 0.05
    f2_follow: 0.07
    f3_follow: 0.07
    f3_per_f2: -0.32
    a2_per_khz: -0.9
    a3_per_khz: 3.2
    ahf_per_khz: 0.9
    f1_ms: 20.3
    glide_ms: 19.6
    rise_ms: 7.4
    fall_ms: 6.2
    closing_ms: 25.2
    burst_ms: 10.7
    release_ms: 63.3
    release_hold: 0.85
    burst: {alf: -37.9, a1: -33.6, a2: -34.3, a3: -12.8, ahf: -32.0, v: 0.15}
    release: {alf: -34.7, a1: -31.7, a2: -31.2, a3: -7.4, ahf: -12.4, v: 0.13}
  P:
    alf: -47.9
    f1: 352
    a1: -60.6
    f2: 1071
    a2: -61.6
    f3: 2299
    a3: -55.6
    ahf: -62.0
    f1_follow: 0.21
    f2_follow: 0.64
    f3_follow: 0.26
    f3_per_f2: -0.23
    a2_per_khz: 2.6
    a3_per_khz: -3.1
    ahf_per_khz: 3.7
    f1_ms: 17.5
    glide_ms: 12.6
    rise_ms: 9.0
    fall_ms: 6.1
    closing_ms: 24.1
    burst_ms: 9.7
    release_ms: 51.3
    release_hold: 0.11
    burst: {alf: -24.6, a1: -23.3, a2: -31.5, a3: -24.0, ahf: -28.7, v: 0.02}
    release: {alf: -37.2, a1: -30.2, a2: -28.1, a3: -30.7, ahf: -39.2, v: 0.01}
  T:
    alf: -54.1
    f1: 264
    a1: -61.7
    f2: 1651
    a2: -62.0
    f3: 2891
    a3: -48.8
    ahf: -60.7
    f1_follow: 0.01
    f2_follow: 0.33
    f3_follow: 0.22
    f3_per_f2: 0.33
    a2_per_khz: 4.9
    a3_per_khz: -1.8
    ahf_per_khz: 7.1
    f1_ms: 6.4
    glide_ms: 27.8
    rise_ms: 4.0
    fall_ms: 6.6
    closing_ms: 26.8
    burst_ms: 13.0
    release_ms: 51.7
    release_hold: 0.4
    burst: {alf: -40.5, a1: -28.8, a2: -40.8, a3: -5.5, ahf: -13.5, v: 0.02}
    release: {alf: -52.7, a1: -31.8, a2: -23.4, a3: -22.1, ahf: -19.0, v: 0.03}
  K:
    alf: -48.4
    f1: 308
    a1: -62.0
    f2: 1801
    a2: -61.8
    f3: 2121
    a3: -57.6
    ahf: -57.5
    f1_follow: 0.22
    f2_follow: 1.1
    f3_follow: 0.01
    f3_per_f2: 0.19
    a2_per_khz: -4.1
    a3_per_khz: 7.4
    ahf_per_khz: -0.2
    f1_ms: 18.8
    glide_ms: 21.1
    rise_ms: 12.5
    fall_ms: 5.7
    closing_ms: 15.0
    burst_ms: 19.5
    release_ms: 59.2
    release_hold: 0.25
    burst: {alf: -53.7, a1: -38.8, a2: -5.4, a3: -30.6, ahf: -25.7, v: 0.0}
    release: {alf: -47.8, a1: -26.5, a2: -23.8, a3: -25.2, ahf: -25.1, v: 0.01}
  CH:
    alf: -51.3
    f1: 217
    a1: -61.8
    f2: 1865
    a2: -62.0
    f3: 2680
    a3: -56.3
    ahf: -59.9
    f1_follow: 0.03
    f2_follow: 0.18
    f3_follow: 0.11
    f3_per_f2: 0.07
    a2_per_khz: 1.9
    a3_per_khz: 2.8
    ahf_per_khz: 1.1
    f1_ms: 3.7
    glide_ms: 23.6
    rise_ms: 8.3
    fall_ms: 6.4
    closing_ms: 27.3
    burst_ms: 10.4
    release_ms: 97.8
    release_hold: 0.86
    burst: {alf: -55.2, a1: -48.5, a2: -31.6, a3: -23.9, ahf: -17.5, v: 0.02}
    release: {alf: -58.5, a1: -55.0, a2: -27.1, a3: -10.4, ahf: -10.8, v: 0.0}
