# How Spanish is read, with c and z as in the Americas. docs/languages.md explains each key.
version: 1
letters:
  - [á, A1]
  - [é, E1]
  - [í, I1]
  - [ó, O1]
  - [ú, U1]
  - [a, A]
  - [e, E]
  - [o, O]
  # Beside another vowel, i and u are glides.
  - ['(?<!\w)hi(?=[aeoáéó])', LL]
  - ['i(?=h?[aeouáéóú])', Y]
  - ['[uü](?=h?[aeioáéíó]|y$)', W]
  - ['(?<=[aeoáéó])h?i|(?<=[aeouáéó])y(?![aeiouáéíóú])', Y]
  - ['(?<=[aeoáéó])h?u', W]
  - ['y(?=[aeiouáéíóú])|ll(?!$)', LL]
  - ['[iy]', I]
  - ['[uü]', U]
  - [ch, CH]
  - [sh, SH]
  - ['(?<!\w)p(?=s)|h', '']
  - ['s?c(?=[eiéí])|ss|[sz]|(?<!\w)x', S]
  - ['qu(?=[eiéí])|ck|[ckq]', K]
  - ['g(?=[eiéí])|j|(?<=m[eé])x(?=ic)|(?<=oa)x', X]
  - ['xc(?=[eiéí])|x', K S]
  # B, d and g close fully only after a pause or a nasal, and d after l too.
  - ['(?:^|(?<=[mn])|(?<=[mn] ))[bv]', B]
  - ['[bv]', BH]
  - ['(?:^|(?<=[mnl])|(?<=[mnl] ))d', D]
  - [d, DH]
  - ['(?:^|(?<=n)|(?<=n ))g(?:u(?=[eiéí]))?', G]
  - ['g(?:u(?=[eiéí]))?', GH]
  - ['rr|(?<![^\Wlns])r', RR]
  - [r, DX]
  - ['n(?=[bvp])|m', M]
  - [n, N]
  - [ñ, NY]
  - [f, F]
  - ['ll?', L]
  - [p, P]
  - [t, T]
  - [w, W]
stress:
  - ['[aeiou][ns]?$', 2]
  - ['.', 1]
unstressed: a al con de del e el en la las le les lo los me mi mis ni nos o os para pero por que se si
  sin su sus te tu tus u y
question_words: adónde cómo cuál cuáles cuándo cuánta cuántas cuánto cuántos dónde qué quién quiénes
onsets:
  DX: P T K B D G BH DH GH F
  L: P K B G BH GH F
  Y: P T K B D G BH DH GH F S X M N L DX RR CH
  W: P T K B D G BH DH GH F S X M N L DX RR CH LL NY
words: {sr.: señor, sra.: señora, srta.: señorita, dr.: doctor, dra.: doctora, ud.: usted, uds.: ustedes,
  etc.: etcétera, núm.: número, pág.: página, avda.: avenida, ok: okey}
names: {b: be, c: ce, d: de, f: efe, g: ge, h: hache, j: jota, k: ka, l: ele, m: eme, n: ene, ñ: eñe, p: pe,
  q: cu, r: erre, s: ese, t: te, v: uve, w: uve doble, x: equis, z: zeta, '%': por ciento, '+': más,
  '=': igual a, '&': y, '@': arroba, '#': número, '/': barra, '€': euros, '$': dólares, '°': grados,
  '×': por, '÷': entre, '<': menor que, '>': mayor que}
