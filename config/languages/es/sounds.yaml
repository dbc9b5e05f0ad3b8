# Spanish sounds, laid over the profile's table. docs/languages.md explains each key.
version: 1
sounds:
  I: {like: IY, ipa: i, word: sí, key: i, place: [-0.50, 0.45], f1: 290, f2: 2280, f3: 2850}
  E: {like: EH, ipa: e, word: mes, key: e, place: [-0.34, -0.02], alf: -8, f1: 445, a1: -7, f2: 1930,
    a2: -13, f3: 2580, a3: -16, ahf: -24}
  A: {like: AH, ipa: a, word: mar, key: a, place: [0.00, -0.42], alf: -10, f1: 740, a1: -5.5, f2: 1340,
    a2: -10, f3: 2550, a3: -17, ahf: -27}
  O: {like: AO, ipa: o, word: sol, key: o, place: [0.36, -0.02], alf: -8, f1: 475, a1: -5, f2: 920,
    a2: -14, f3: 2500, a3: -29, ahf: -39}
  U: {like: UH, ipa: u, word: tú, key: u, place: [0.46, 0.45], alf: -10, f1: 310, a1: -5, f2: 760,
    a2: -20, f3: 2350, a3: -38, ahf: -45}

  # Each of these takes the hand shape of an English sound that Spanish does without.
  X: {like: H, replaces: H, ipa: x, word: ojo, key: j, alf: -55, f1: 420, a1: -42, f2: 1550, a2: -19,
    f3: 2350, a3: -32, ahf: -36, v: 0, f1_follow: 0.3, f2_follow: 1.05, f3_follow: 0.4, a2_per_khz: -3,
    a3_per_khz: 9}
  RR: {like: L, replaces: R, ipa: r, word: perro, key: R, trill_hz: 26, alf: -11, f1: 450, a1: -9, f2: 1420,
    a2: -16, f3: 2350, a3: -21, ahf: -33, v: 0.9, f1_follow: 0.35, f2_follow: 0.35, glide_ms: 18,
    a2_per_khz: 0, rise_ms: 8, fall_ms: 8}
  BH: {like: V, replaces: V, ipa: β, word: uva, key: v, alf: -15, f1: 290, a1: -18, f2: 1050, a2: -33,
    f3: 2300, a3: -42, ahf: -55, v: 0.95, f1_follow: 0.15, f2_follow: 0.55, f1_ms: 12, glide_ms: 14,
    fall_ms: 12}
  GH: {like: V, replaces: Z, ipa: ɣ, word: lago, key: G, alf: -15, f1: 290, a1: -19, f2: 1650, a2: -29,
    f3: 2250, a3: -38, ahf: -52, v: 0.9, f1_follow: 0.12, f2_follow: 1.1, f3_follow: 0.1, f3_per_f2: 0.25,
    f1_ms: 18, glide_ms: 30, fall_ms: 12}
  LL: {like: ZH, replaces: ZH, ipa: ʝ, word: calle, key: y, alf: -14, f1: 260, a1: -17, f2: 2150, a2: -29,
    f3: 2850, a3: -23, ahf: -28, v: 0.75, f2_follow: 0.15, f1_ms: 20, glide_ms: 35}

  DH: {word: nada, key: D, alf: -15, f1: 300, a1: -19, f2: 1520, a2: -32, a3: -35, ahf: -45, v: 0.9,
    f1_follow: 0.12, f2_follow: 0.4, glide_ms: 20, fall_ms: 12}
  L: {word: luz, alf: -12, f1: 340, a1: -12, f2: 1520, a2: -23, f3: 2650, a3: -26, v: 0.95, f1_follow: 0.15,
    f2_follow: 0.45, f1_ms: 8, glide_ms: 18, rise_ms: 8, fall_ms: 10}
  F: {word: fin}
  S: {word: sal}
  TH: {word: zapato, key: z}
  SH: {word: show}
  M: {word: mano}
  N: {word: no}
  W: {word: hueso}

  NY: {like: N, contact: ng, ipa: ɲ, word: año, key: ";", f1: 290, f2: 2150, a2: -36, f3: 2850, a3: -34,
    f2_follow: 0.1, f1_ms: 28, glide_ms: 55}
  DX:
    {like: D, contact: j, ipa: ɾ, word: pero, key: r, alf: -20, f1: 330, a1: -22, f2: 1550, a2: -32, f3: 2400,
    a3: -36, ahf: -48, f1_follow: 0.3, f2_follow: 0.55, f1_ms: 6, glide_ms: 14, closing_ms: 22,
    burst: {alf: -10, a1: -8, a2: -12, a3: -14, ahf: -28, v: 0.7},
    release: {alf: -10, a1: -8, a2: -12, a3: -14, ahf: -28, v: 0.9}}
  # The voice starts as soon as the burst is over.
  P: {word: pan, burst_ms: 8, release_ms: 6}
  T: {word: té, burst_ms: 9, release_ms: 8, f2: 1600, f3: 2650, burst: {a2: -28, a3: -18, ahf: -20}}
  K: {word: casa, burst_ms: 16, release_ms: 16}
  CH: {word: ocho, release_ms: 70}
  B: {word: vaso}
  D: {word: dos, burst: {a3: -18, ahf: -25}, release: {a3: -18}}
  G: {word: gato, release_ms: 14}
