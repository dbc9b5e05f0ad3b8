# The targets of the vowel and consonant networks, and the stops. docs/voice.md explains each key.
# The numbers began as phonetic estimates and were fitted by tools/fit_voice.
version: 1
vowels:
  IY: {alf: -14.6, f1: 296, a1: -11.8, f2: 2355, a2: -22.4, f3: 2738, a3: -17.1, ahf: -18.9}
  IH: {alf: -9.6, f1: 367, a1: -6.5, f2: 1910, a2: -19.1, f3: 2460, a3: -20.8, ahf: -16.9}
  EY: {alf: -11.0, f1: 439, a1: -11.9, f2: 2143, a2: -12.4, f3: 2642, a3: -16.9, ahf: -25.5}
  EH: {alf: -9.2, f1: 645, a1: -6.5, f2: 1807, a2: -12.7, f3: 2532, a3: -10.8, ahf: -17.7}
  AE: {alf: -11.3, f1: 807, a1: -3.2, f2: 1686, a2: -8.3, f3: 2416, a3: -13.4, ahf: -22.6}
  AX: {alf: -6.4, f1: 539, a1: -10.3, f2: 1417, a2: -13.9, f3: 2550, a3: -8.4, ahf: -18.9}
  AH: {alf: -7.3, f1: 721, a1: -7.8, f2: 1270, a2: -12.3, f3: 2754, a3: -14.7, ahf: -21.1}
  AA: {alf: -11.2, f1: 701, a1: -3.8, f2: 1036, a2: -12.0, f3: 2699, a3: -18.2, ahf: -37.7}
  AO: {alf: -9.2, f1: 561, a1: -3.7, f2: 821, a2: -18.3, f3: 2625, a3: -28.8, ahf: -37.8}
  UH: {alf: -7.7, f1: 422, a1: -5.3, f2: 963, a2: -19.5, f3: 2430, a3: -24.8, ahf: -33.1}
  UW: {alf: -19.1, f1: 249, a1: -6.6, f2: 1131, a2: -28.4, f3: 2432, a3: -34.9, ahf: -36.7}
consonants:
  DH: {alf: -30.2, f1: 192, a1: -30.3, f2: 1302, a2: -44.1, f3: 2785, a3: -54.3, ahf: -43.7,
    v: 0.37, f1_follow: 0.07, f2_follow: 0.2, f3_follow: 0.28, f3_per_f2: -0.22, a2_per_khz: 3.6,
    a3_per_khz: 5.4, ahf_per_khz: 4.9, f1_ms: 21.9, glide_ms: 17.7, rise_ms: 11.9, fall_ms: 25.9,
    level_lead: 0.2}
  F: {alf: -55.3, f1: 424, a1: -42.0, f2: 1181, a2: -28.4, f3: 2004, a3: -26.6, ahf: -23.8,
    v: 0.03, f1_follow: 0.41, f2_follow: 0.53, f3_follow: 0.4, f3_per_f2: -0.02, a2_per_khz: 2.6,
    a3_per_khz: -3.9, ahf_per_khz: -5.9, f1_ms: 25.9, glide_ms: 12.1, rise_ms: 14.0, fall_ms: 8.4,
    level_lead: 0.27}
  H: {alf: -41.7, f1: 578, a1: -35.0, f2: 1462, a2: -31.2, f3: 2406, a3: -23.1, ahf: -42.4,
    v: 0.25, f1_follow: 1.04, f2_follow: 0.81, f3_follow: 0.84, f3_per_f2: 0.13, a2_per_khz: 7.1,
    a3_per_khz: 0.4, ahf_per_khz: 7.6, f1_ms: 1.2, glide_ms: 3.1, rise_ms: 10.4, fall_ms: 14.9,
    level_lead: 0.14}
  L: {alf: -14.9, f1: 354, a1: -7.6, f2: 1112, a2: -24.4, f3: 2946, a3: -27.8, ahf: -48.4,
    v: 0.73, f1_follow: 0.08, f2_follow: 0.3, f3_follow: 0.17, f3_per_f2: -0.1, a2_per_khz: -8.3,
    a3_per_khz: 0.8, ahf_per_khz: -3.2, f1_ms: 29.6, glide_ms: 30.2, rise_ms: 15.8, fall_ms: 29.0,
    level_lead: 0.05}
  M: {alf: -12.6, f1: 278, a1: -14.7, f2: 986, a2: -30.2, f3: 2345, a3: -35.5, ahf: -50.1,
    v: 0.96, f1_follow: 0.12, f2_follow: 0.25, f3_follow: 0.1, f3_per_f2: -0.22, a2_per_khz: -3.4,
    a3_per_khz: 1.5, ahf_per_khz: 1.3, f1_ms: 10.0, glide_ms: 11.6, rise_ms: 9.7, fall_ms: 3.2,
    level_lead: 0.71}
  N: {alf: -8.5, f1: 429, a1: -16.6, f2: 1474, a2: -37.7, f3: 2734, a3: -38.8, ahf: -49.1,
    v: 1.0, f1_follow: 0.23, f2_follow: 0.28, f3_follow: 0.25, f3_per_f2: -0.04, a2_per_khz: 1.0,
    a3_per_khz: -9.3, ahf_per_khz: -2.4, f1_ms: 19.2, glide_ms: 13.2, rise_ms: 7.7, fall_ms: 1.5,
    level_lead: 0.0}
  R: {alf: -14.5, f1: 419, a1: -11.0, f2: 1285, a2: -16.4, f3: 1845, a3: -15.9, ahf: -44.5,
    v: 0.93, f1_follow: 1.01, f2_follow: 0.6, f3_follow: 0.31, f3_per_f2: 0.37, a2_per_khz: 3.0,
    a3_per_khz: 10.8, ahf_per_khz: 4.8, f1_ms: 25.8, glide_ms: 45.7, rise_ms: 18.5, fall_ms: 29.7,
    level_lead: 0.87}
  S: {alf: -55.0, f1: 368, a1: -51.4, f2: 1524, a2: -57.3, f3: 2525, a3: -37.4, ahf: -12.8,
    v: 0.06, f1_follow: 0.08, f2_follow: 0.15, f3_follow: 0.0, f3_per_f2: 0.21, a2_per_khz: -0.1,
    a3_per_khz: -12.6, ahf_per_khz: -3.1, f1_ms: 22.6, glide_ms: 39.9, rise_ms: 7.0, fall_ms: 26.5,
    level_lead: 0.3}
  SH: {alf: -59.4, f1: 247, a1: -58.1, f2: 1874, a2: -19.5, f3: 2570, a3: -10.8, ahf: -18.5,
    v: 0.0, f1_follow: 0.01, f2_follow: 0.12, f3_follow: 0.22, f3_per_f2: 0.1, a2_per_khz: 7.0,
    a3_per_khz: -3.6, ahf_per_khz: -0.3, f1_ms: 23.3, glide_ms: 25.5, rise_ms: 5.2, fall_ms: 13.6,
    level_lead: 0.08}
  TH: {alf: -56.7, f1: 452, a1: -42.8, f2: 1504, a2: -47.5, f3: 2651, a3: -48.0, ahf: -28.6,
    v: 0.01, f1_follow: 0.2, f2_follow: 0.29, f3_follow: 0.02, f3_per_f2: -0.17, a2_per_khz: -2.9,
    a3_per_khz: 5.9, ahf_per_khz: 1.2, f1_ms: 21.4, glide_ms: 20.7, rise_ms: 3.1, fall_ms: 12.8,
    level_lead: 0.23}
  V: {alf: -20.6, f1: 329, a1: -36.2, f2: 1137, a2: -30.0, f3: 2332, a3: -36.3, ahf: -32.3,
    v: 0.4, f1_follow: 0.01, f2_follow: 0.31, f3_follow: 0.34, f3_per_f2: -0.3, a2_per_khz: -1.3,
    a3_per_khz: 4.5, ahf_per_khz: 1.9, f1_ms: 19.3, glide_ms: 1.6, rise_ms: 3.8, fall_ms: 21.3,
    level_lead: 0.29}
  W: {alf: -15.3, f1: 336, a1: -13.5, f2: 601, a2: -24.2, f3: 2402, a3: -51.0, ahf: -53.8,
    v: 0.93, f1_follow: 0.32, f2_follow: 0.4, f3_follow: 0.0, f3_per_f2: -0.23, a2_per_khz: -4.1,
    a3_per_khz: 0.9, ahf_per_khz: 1.0, f1_ms: 11.8, glide_ms: 34.9, rise_ms: 24.9, fall_ms: 19.6,
    level_lead: 0.71}
  Z: {alf: -28.5, f1: 279, a1: -23.6, f2: 1512, a2: -31.3, f3: 3036, a3: -43.4, ahf: -14.2,
    v: 0.57, f1_follow: 0.01, f2_follow: 0.12, f3_follow: 0.24, f3_per_f2: 0.07, a2_per_khz: 2.1,
    a3_per_khz: -7.9, ahf_per_khz: -4.9, f1_ms: 4.9, glide_ms: 2.1, rise_ms: 18.9, fall_ms: 31.7,
    level_lead: 0.11}
  ZH: {alf: -20.6, f1: 278, a1: -26.1, f2: 1892, a2: -32.4, f3: 2576, a3: -24.5, ahf: -15.2,
    v: 0.3, f1_follow: 0.15, f2_follow: 0.3, f3_follow: 0.07, f3_per_f2: -0.01, a2_per_khz: 0.2,
    a3_per_khz: -0.6, ahf_per_khz: 2.3, f1_ms: 12.7, glide_ms: 18.0, rise_ms: 8.4, fall_ms: 10.1,
    level_lead: 0.15}
  NG: {alf: -4.3, f1: 425, a1: -19.5, f2: 1870, a2: -41.1, f3: 2317, a3: -37.1, ahf: -47.6,
    v: 0.97, f1_follow: 0.1, f2_follow: 0.88, f3_follow: 0.12, f3_per_f2: 0.06, a2_per_khz: 9.2,
    a3_per_khz: -7.0, ahf_per_khz: -7.7, f1_ms: 35.8, glide_ms: 27.8, rise_ms: 14.4, fall_ms: 29.1,
    level_lead: 0.3}
stops:
  B:
    alf: -30.1
    f1: 159
    a1: -19.9
    f2: 1130
    a2: -60.3
    f3: 2453
    a3: -54.9
    ahf: -60.9
    f1_follow: 0.11
    f2_follow: 0.5
    f3_follow: 0.21
    f3_per_f2: -0.31
    a2_per_khz: 2.6
    a3_per_khz: -1.9
    ahf_per_khz: 2.2
    f1_ms: 6.4
    glide_ms: 6.3
    rise_ms: 13.4
    fall_ms: 10.5
    closing_ms: 27.9
    burst_ms: 7.0
    release_ms: 1.0
    release_hold: 0.01
    burst: {alf: -16.0, a1: -18.1, a2: -29.4, a3: -25.6, ahf: -34.6, v: 0.0}
    release: {alf: -12.4, a1: -13.3, a2: -18.1, a3: -28.6, ahf: -42.8, v: 0.71}
  D:
    alf: -26.7
    f1: 212
    a1: -28.4
    f2: 1534
    a2: -45.9
    f3: 2833
    a3: -48.7
    ahf: -59.7
    f1_follow: 0.0
    f2_follow: 0.24
    f3_follow: 0.44
    f3_per_f2: -0.07
    a2_per_khz: 0.7
    a3_per_khz: -3.3
    ahf_per_khz: 10.8
    f1_ms: 17.7
    glide_ms: 34.2
    rise_ms: 1.2
    fall_ms: 6.8
    closing_ms: 43.8
    burst_ms: 11.0
    release_ms: 19.2
    release_hold: 0.35
    burst: {alf: -33.8, a1: -29.5, a2: -32.8, a3: -0.2, ahf: -24.8, v: 0.07}
    release: {alf: -16.0, a1: -18.3, a2: -24.3, a3: -6.0, ahf: -34.6, v: 0.39}
  G:
    alf: -27.5
    f1: 207
    a1: -28.3
    f2: 1888
    a2: -61.3
    f3: 2396
    a3: -61.0
    ahf: -61.8
    f1_follow: 0.14
    f2_follow: 1.12
    f3_follow: 0.14
    f3_per_f2: 0.4
    a2_per_khz: -3.8
    a3_per_khz: 10.4
    ahf_per_khz: -3.6
    f1_ms: 25.0
    glide_ms: 32.3
    rise_ms: 5.9
    fall_ms: 6.6
    closing_ms: 36.0
    burst_ms: 13.2
    release_ms: 42.0
    release_hold: 0.81
    burst: {alf: -35.0, a1: -27.0, a2: -8.9, a3: -26.2, ahf: -27.2, v: 0.26}
    release: {alf: -18.8, a1: -15.0, a2: -17.2, a3: -32.4, ahf: -30.9, v: 0.27}
  J:
    alf: -24.0
    f1: 173
    a1: -20.4
    f2: 1826
    a2: -59.6
    f3: 2668
    a3: -60.1
    ahf: -62.0
    f1_follow: 0.0
    f2_follow: 0.0
    f3_follow: 0.17
    f3_per_f2: -0.28
    a2_per_khz: -3.5
    a3_per_khz: 5.7
    ahf_per_khz: 5.1
    f1_ms: 16.6
    glide_ms: 24.3
    rise_ms: 7.8
    fall_ms: 7.3
    closing_ms: 31.1
    burst_ms: 14.3
    release_ms: 66.3
    release_hold: 0.92
    burst: {alf: -39.8, a1: -32.6, a2: -35.0, a3: -17.5, ahf: -35.3, v: 0.21}
    release: {alf: -37.3, a1: -29.5, a2: -25.8, a3: -8.9, ahf: -8.7, v: 0.16}
  P:
    alf: -52.1
    f1: 317
    a1: -61.6
    f2: 1021
    a2: -62.0
    f3: 2318
    a3: -54.8
    ahf: -61.0
    f1_follow: 0.14
    f2_follow: 0.73
    f3_follow: 0.21
    f3_per_f2: -0.22
    a2_per_khz: 1.9
    a3_per_khz: -3.5
    ahf_per_khz: 0.8
    f1_ms: 13.9
    glide_ms: 7.6
    rise_ms: 10.8
    fall_ms: 7.9
    closing_ms: 9.2
    burst_ms: 12.9
    release_ms: 51.3
    release_hold: 0.11
    burst: {alf: -19.7, a1: -18.5, a2: -27.7, a3: -21.9, ahf: -29.2, v: 0.0}
    release: {alf: -42.8, a1: -29.6, a2: -32.2, a3: -34.9, ahf: -37.0, v: 0.02}
  T:
    alf: -58.2
    f1: 290
    a1: -59.9
    f2: 1621
    a2: -61.4
    f3: 3027
    a3: -50.3
    ahf: -57.8
    f1_follow: 0.0
    f2_follow: 0.33
    f3_follow: 0.02
    f3_per_f2: 0.23
    a2_per_khz: 8.3
    a3_per_khz: 1.6
    ahf_per_khz: 6.0
    f1_ms: 2.0
    glide_ms: 22.2
    rise_ms: 3.3
    fall_ms: 5.8
    closing_ms: 30.1
    burst_ms: 10.5
    release_ms: 51.7
    release_hold: 0.51
    burst: {alf: -40.8, a1: -30.3, a2: -40.1, a3: -1.0, ahf: -16.9, v: 0.01}
    release: {alf: -55.8, a1: -34.7, a2: -21.7, a3: -27.1, ahf: -18.2, v: 0.0}
  K:
    alf: -53.8
    f1: 283
    a1: -61.5
    f2: 1799
    a2: -61.9
    f3: 2234
    a3: -54.3
    ahf: -55.3
    f1_follow: 0.32
    f2_follow: 1.08
    f3_follow: 0.02
    f3_per_f2: 0.37
    a2_per_khz: 0.9
    a3_per_khz: 4.4
    ahf_per_khz: -1.5
    f1_ms: 14.2
    glide_ms: 19.4
    rise_ms: 15.3
    fall_ms: 6.3
    closing_ms: 15.1
    burst_ms: 23.1
    release_ms: 59.2
    release_hold: 0.15
    burst: {alf: -52.4, a1: -38.0, a2: -0.5, a3: -30.5, ahf: -24.1, v: 0.0}
    release: {alf: -47.8, a1: -28.7, a2: -20.5, a3: -33.7, ahf: -23.7, v: 0.08}
  CH:
    alf: -54.3
    f1: 216
    a1: -59.9
    f2: 1835
    a2: -60.7
    f3: 2535
    a3: -51.8
    ahf: -60.6
    f1_follow: 0.02
    f2_follow: 0.04
    f3_follow: 0.01
    f3_per_f2: 0.11
    a2_per_khz: 1.1
    a3_per_khz: 3.0
    ahf_per_khz: 5.0
    f1_ms: 1.2
    glide_ms: 16.4
    rise_ms: 8.2
    fall_ms: 6.4
    closing_ms: 30.1
    burst_ms: 9.2
    release_ms: 98.5
    release_hold: 0.97
    burst: {alf: -55.6, a1: -48.3, a2: -32.7, a3: -22.2, ahf: -15.1, v: 0.02}
    release: {alf: -59.1, a1: -55.6, a2: -26.5, a3: -10.2, ahf: -9.5, v: 0.02}
