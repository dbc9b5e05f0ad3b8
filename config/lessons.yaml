# The console's lessons, in the eight stages that the paper's speaker went through.
# `text` is whatever the performer can say, and `hold` a row of steady sounds. A lesson with neither
# takes the player's own words. `pitch` scores the melody too; `unaided` hides the ghost in the attempt.
# `tip` is for a glove, and `keys`, if it is there, for the console's keys.
version: 1
stages:
  - title: Meet the instrument
    lessons:
      - {id: first-vowel, title: One vowel, hold: [AA], tip: "Open the hand, go to AA and press the pedal.",
         keys: "Hold its key, or press AA on the pad, for as long as the ghost does."}
      - {id: corner-vowels, title: The corners, hold: [IY, AE, AA, UW], tip: Visit each corner of the map.}
      - {id: inner-vowels, title: The vowels between, hold: [IH, EH, AX, AO, UH], tip: Smaller moves. Listen as you go.}
  - title: Teach it your shapes
    lessons:
      - {id: hisses, title: Hisses, hold: [H, F, TH, S, SH], tip: "The thumb makes a hiss. With a glove, record your own shapes under Train first.",
         keys: "The green keys shape the hand for you. Watch its thumb, which makes every hiss."}
      - {id: buzzes, title: Buzzes, hold: [V, DH, Z, ZH], tip: "The same shapes. Closing the ring and little fingers turns the voice on."}
      - {id: hums, title: Hums and glides, hold: [W, R, L, M, N], tip: "The thumb stays out. The index finger makes a hum, and the middle finger a glide."}
  - title: Syllables
    lessons:
      - {id: consonant-vowel, title: Into a vowel, text: "Me. See. Saw.", tip: Be at the vowel's place before the hand opens.,
         keys: Press the vowel before you let go of the consonant.}
      - {id: vowel-consonant, title: Out of a vowel, text: "Am. Is. Off.", tip: Lift the pedal before the hand opens again.,
         keys: "Roll on to the consonant, then let go of both."}
      - {id: stops, title: Stops, text: "Bee. Do. Key. Up.", tip: A stop is silent while held and sounds as you let go.,
         keys: "A stop opens when the next key goes down, or when you let go."}
      - {id: glides, title: Vowels that glide, text: "Hi. No. Now. Boy.", tip: Keep the hand open and move from one place to the next.,
         keys: Each amber key makes the whole glide by itself.}
      - {id: y-and-er, title: Y and ER, text: "Yes. Her. You.", tip: "Y is a brief IY, and ER is the R shape.", keys: Y and ER have amber keys too.}
  - title: Words and their pitch
    lessons:
      - {id: hello, title: Hello, text: "Hello.", tip: "Shape the H first, then press the pedal.", keys: Roll evenly from key to key.}
      - {id: counting, title: Counting, text: "One, two, three.", tip: Lift the pedal between words., keys: Let go of every key between words.}
      - {id: question, title: Asking and telling, text: "Now? Now.", pitch: true, tip: Raise the hand to ask and lower it to tell.,
         keys: Raise the pitch to ask and lower it to tell. Moving it turns Tune off.}
  - title: Phrases and singing
    lessons:
      - {id: greeting, title: A greeting, text: "How are you?", pitch: true, tip: Keep the pedal down from word to word.,
         keys: "Roll straight on from word to word, and follow the ghost on the Pitch fader."}
      - {id: three-notes, title: Three notes, text: "la@C3 la@E3 la@G3", pitch: true, tip: "Start on any note. A scale, under Perform, helps."}
      - {id: tune, title: A tune, text: "row@C3 row@C3 row@C3 your@D3 boat@E3", pitch: true, tip: Change note during the consonant.}
  - title: Reading a passage
    lessons:
      - {id: sentence, title: A sentence, text: "We saw a small ship on the sea.", tip: Look one sound ahead.}
      - {id: passage, title: A passage, text: "The rain fell all day. We sat by the fire and told long stories.", tip: "If you slip, carry on."}
  - title: Fine control
    lessons:
      - {id: near-pairs, title: Close pairs, text: "Ship, sheep. Fan, van. Red, led.", tip: Each pair differs by one small move.}
      - {id: clusters, title: Clusters, text: "Three strong friends.", tip: Go from shape to shape without opening the hand.,
         keys: Leave no gap between the consonants' keys.}
      - {id: phrasing, title: Phrasing, text: "Well, if you like, we can go.", pitch: true, tip: Let the pitch and the pauses carry the commas.}
  - title: Speaking freely
    lessons:
      - {id: own-words, title: Your own words, tip: "Type some words, then follow the ghost."}
      - {id: unaided, title: Without the ghost, unaided: true, tip: "Type some words, then say them by yourself."}
