# The lessons for Spanish, in the form of config/lessons.yaml.
version: 1
stages:
  - title: The five vowels
    lessons:
      - {id: first-vowel, title: One vowel, hold: [A], tip: "Open the hand, go to A and press the pedal.",
         keys: "Hold its key, or press A on the pad, for as long as the ghost does."}
      - {id: vowels, title: All five, hold: [I, E, A, O, U], tip: "Go round the map. Each stays pure, with no glide."}
      - {id: diphthongs, title: Two in one syllable, text: "Hay. Hoy. Pie. Fue.", tip: "Y is a brief I, and W a brief U."}
  - title: Consonants
    lessons:
      - {id: hisses, title: Hisses and the jota, hold: [F, S, X], tip: The jota has the shape of English H.}
      - {id: hums, title: Hums and the eñe, hold: [M, N, NY, L], tip: The eñe is the ninth contact.,
         keys: The eñe is on the key to the right of L.}
      - {id: stops, title: Stops, text: "Pan. Té. Casa. Ocho.", tip: "Have the vowel ready, since no breath comes between."}
      - {id: soft, title: Between vowels, text: "Uva. Nada. Lago. Calle.", tip: "Here b, d and g are hand shapes, and never close."}
      - {id: tap-and-trill, title: The tap and the trill, text: "Pero, perro. Caro, carro.",
         tip: "Touch the tap's contact briefly. Hold the trill's shape, and it rolls by itself.",
         keys: "R taps, and Shift with R rolls for as long as you hold it."}
  - title: Words and phrases
    lessons:
      - {id: hello, title: Hola, text: "Hola.", tip: The h is silent.}
      - {id: counting, title: Counting, text: "Uno, dos, tres.", tip: Lift the pedal between words., keys: Let go of every key between words.}
      - {id: stress, title: Stress, text: "Papa. Papá.", pitch: true, tip: Raise the hand on the stressed syllable.,
         keys: Raise the pitch on the stressed syllable.}
      - {id: question, title: Asking and telling, text: "¿Mañana? Mañana.", pitch: true, tip: Raise the pitch to ask and lower it to tell.}
      - {id: sentence, title: A sentence, text: "El niño juega en la calle.", tip: Run the words together.}
  - title: Speaking freely
    lessons:
      - {id: own-words, title: Your own words, tip: "Type some words, then follow the ghost."}
      - {id: unaided, title: Without the ghost, unaided: true, tip: "Type some words, then say them by yourself."}
