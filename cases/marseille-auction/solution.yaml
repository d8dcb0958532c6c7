# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: The gold doorway
    text: |-
      **Lucien was the Fox.**

      Hortense was the Pig, Nino the Owl and Zaza the Bear. That left two men and two masks. Lucien had seen the Fox, and nobody can see their own mask.

      He saw it in a big gold doorway, at the office end of the Long Gallery. But look at the plan. **There is no door there.** There is only a wall, and yesterday four men stood Lot 41 against it: a ballroom mirror, three metres high, in a gold frame. It left a pale patch in the dress room. At 2:15, its dust sheet slid off.

      The Fox had a torch, and so did Lucien. He switched off at once, so he had only one second to see it.  It had paint on its left shoulder, because Lucien had paint on his right.

      He wrote down exactly what he saw, and his alibi was a description of himself. When the radio told him who the Fox was, he understood, and he said that he was the Rabbit. He had meant to burn the notebook. Then it cleared him, and he let it.

      **Bruno** was the Rabbit. It looked like a love of clocks, but the watchman was his father, and had a pill to take at three. Bruno would have drowned sooner than have the police learn it.
  - title: Rule One
    text: |-
      Lucien had never taken a franc. But the widow Colette had told him that he could just ask, and there was the ring, and for once in his life he put something in his own pocket. Then he turned round, and somebody was watching him from the office end. Only Papa had any business on that floor.

      He could have borne prison. He could not bear Papa's knowing. He backed out of the gallery, went along the passage, and picked up the bronze. Papa never turned round, so Lucien never saw that he was the Goat.

      Nobody had seen him steal. He killed the man he loved best because he had caught his own eye.

      In Papa's pocket the police found a shopping list. The last line was *Lot 7, for Lucien. He will never ask her otherwise.*

      Madame Vidal did not use the harbour. Lucien walked to the police station, arriving at nine exactly, and gave no name but his own. Nino really does work in a bakery now. Hortense is sober, and unbearable. Bruno visits his father on Thursdays, with soup, and hears all about the Rabbit. Zaza kept the dress. She says that it is for the elephant.
truth:
  begins: "02:00"
  places:
    office: The office
    gallery: The Long Gallery
    passage: The passage
    upstairs: Upstairs
    wine-room: The wine room
    dress-room: The dress room
    hall: The hall
    lodge: The watchman's room
  whereabouts:
    victim:
      - {place: office, from: "02:00", to: "02:30"}
    lucien:
      - {place: gallery, from: "02:00", to: "02:18"}
      - {place: passage, from: "02:18", to: "02:20"}
      - {place: office, from: "02:20", to: "02:21"}
      - {place: gallery, from: "02:21", to: "02:30"}
    bruno:
      - {place: upstairs, from: "02:00", to: "02:10"}
      - {place: lodge, from: "02:10", to: "02:15"}
      - {place: passage, from: "02:15", to: "02:17"}
      - {place: upstairs, from: "02:17", to: "02:30"}
    zaza:
      - {place: upstairs, from: "02:00", to: "02:10"}
      - {place: dress-room, from: "02:10", to: "02:25"}
      - {place: upstairs, from: "02:25", to: "02:30"}
    hortense:
      - {place: upstairs, from: "02:00", to: "02:10"}
      - {place: wine-room, from: "02:10", to: "02:25"}
      - {place: upstairs, from: "02:25", to: "02:30"}
    nino:
      - {place: upstairs, from: "02:00", to: "02:10"}
      - {place: hall, from: "02:10", to: "02:25"}
      - {place: upstairs, from: "02:25", to: "02:30"}
  facts:
    unknown-masks: Nobody knew which mask they wore.
    bronze: Papa was struck from behind with a bronze from the passage.
    pig-wine: The Pig drank wine.
    owl-phone: The Owl used the telephone.
    bear-dress: The Bear tried on the wedding dress.
    fox-killed: The Fox killed Papa, who was the Goat.
    six-masks: There was one mask of each of six animals.
    zaza-dress: Zaza tried on the wedding dress.
    lot-41: Lot 41 is three metres high, and hung where the dress room's mirror should be.
    stuffed: There is a stuffed fox on the stairs.
    lucien-saw-fox: Lucien saw the Fox at the far end of the Long Gallery.
    gold-door: Lucien's Fox stood in a gold doorway at the office end.
    left-shoulder: Lucien's Fox had paint on its left shoulder.
    rabbit-kind: The Rabbit set the watchman's alarm for his pills.
    ring-missing: The emerald ring from the Long Gallery is missing.
    colette: Lucien is courting a woman.
    hortense-wine: Hortense drank the wine.
    hortense-saw: Hortense saw the real Fox go by with the bronze.
    nino-phone: Nino made the telephone call.
    bruno-hums: Bruno sets alarms for his canary's medicine.
    paint: Bruno had white paint on his left shoulder, and Lucien on his right.
    wine-stain: Hortense had wine on her overalls.
    cord: Nino had the telephone cord round his foot.
    lace: Zaza had the dress's lace on her.
    lucien-pride: Lucien could not bear to lose Papa's good opinion.
    lot-moved: Lot 41 was moved to the end wall of the Long Gallery.
    bruno-rabbit: Bruno says that he set the watchman's clock.
proof:
  - id: not-hortense
    text: Hortense was the Pig.
    clears: hortense
    supports:
      - [fox-killed, pig-wine, hortense-wine]
      - [wine-stain, hortense-saw, six-masks]
  - id: not-nino
    text: Nino was the Owl.
    clears: nino
    supports:
      - [fox-killed, owl-phone, nino-phone]
      - [cord, six-masks]
  - id: not-zaza
    text: Zaza was the Bear.
    clears: zaza
    supports:
      - [fox-killed, bear-dress, zaza-dress]
      - [lace, six-masks]
  - id: not-bruno
    text: Bruno was the Rabbit, and the Fox in the gallery was a reflection.
    clears: bruno
    supports:
      - [lot-41, lot-moved, gold-door, left-shoulder, paint]
      - [rabbit-kind, bruno-hums, bruno-rabbit]
  - id: opportunity
    text: Lucien saw himself in Lot 41, so he was the Fox.
    shows: opportunity
    supports:
      - [lot-41, lot-moved, gold-door, lucien-saw-fox, unknown-masks]
      - [rabbit-kind, bruno-hums, six-masks, wine-stain, cord, lace]
  - id: means
    text: The Fox took the bronze from the passage, between the gallery and the office.
    shows: means
    supports:
      - [bronze, fox-killed]
      - [hortense-saw]
  - id: motive
    text: Lucien took the ring, and thought that Papa had seen him.
    shows: motive
    supports:
      - [ring-missing, gold-door]
      - [colette, lucien-pride]
