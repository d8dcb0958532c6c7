# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: Between Rule 60 and Rule 61
    text: |-
      Oyuna died in the one minute of darkness, and each of the three liars has a witness for it. **Halina** glowed in the west corridor, where Zuri saw her. **Zuri** was the star that Halina saw on the hill, which is how she knew about the apple. **Bashir** was at the main switch, wet from the bath, and Zuri saw him as the lights came on. Their false alibis hid three real ones.

      That left the two people in the office, and neither of them had reported any darkness.

      **Tevita** believed every word that he said. But the Reading takes twenty-five minutes, and this one took forty. His tea went cold between two Rules. The spiral of his book was printed on his cheek. And all through the dark, Bashir heard a kettle in a room that has no kettle. Oyuna knew that sound: it is how Tevita snores.

      After three nights on duty, the Hundred Rules had finally been too much even for their author. He finished Rule 60, laid his face on the book and slept for fifteen minutes. Anywhere else, he would have woken, seen the clock and known. But the clock had said midnight when he closed his eyes, and it said midnight when he opened them. So he read Rule 61.

      His prisoner was in her chair, as before. Her overalls had shed the water, but her hair had not.
  - title: Rain
    text: |-
      **Noemi killed Oyuna.**

      She really did miss home. She could complain about it so freely because she knew that she could never go: a dam had broken, she had signed the papers, and prison was waiting. When she saw Oyuna growing thoughtful, she begged Halina to call her unfit to fly.

      But Oyuna had listened to the complaints for eight years, and believed every word. Last night Noemi found an umbrella on her bed. At the second bell the booking would be final. She ran, and was arrested.

      Then Tevita began to whistle. She slipped out to the orchard, only to beg. She whispered that she did not want it, and was too ashamed to say why. Oyuna thought that she was being unselfish, said that Earth would be told and that one day she would thank her, and turned away to pick her an apple. The lights went out. Only the screen still glowed, with Oyuna's shape against it, and the spade hung by Noemi's hand.

      When they came on again, Noemi wiped the handle, then her own name from the screen, and the sprinklers started. It was the first rain that she had felt in eight years.

      Four people had seemed to fear Oyuna, whose list held nothing worse for them than a hug, a duck, a letter and a rest. She was killed for a present. If Noemi had said one more sentence, Oyuna would have changed the name and made some tea.

      Halina confessed to eating the last chocolate, flew home on Saturday, and was sure all the way that they would crash. Noemi is serving her sentence on Mars, with the snail from her jar. She no longer knocks on the pipes when she wants company: people come anyway. Tevita has ruled that water in a bath is not stolen but stored, so Bashir stays, and the bath is open to everybody on Sundays. Zuri's last programme had nine million listeners. There is a new Rule 101, "Go to bed", under which its author has twice arrested himself.

      In the autumn the tree gave four apples.
truth:
  begins: "23:00"
  places:
    orchard: The orchard
    west: The west corridor
    east: The east corridor
    clinic: The clinic
    office: The office
    studio: The studio
    kitchen: The kitchen
    bedrooms: The bedrooms
    cellar: The cellar
    airlock: The airlock
    hill: The hill
  whereabouts:
    victim:
      - {place: bedrooms, from: "23:00", to: "23:28"}
      - {place: orchard, from: "23:30", to: "01:00"}
    halina:
      - {place: clinic, from: "23:30", to: "00:09"}
      - {place: west, from: "00:09", to: "00:22"}
      - {place: clinic, from: "00:23", to: "00:43"}
      - {place: orchard, from: "00:45", to: "01:00"}
    bashir:
      - {place: kitchen, from: "23:00", to: "00:01"}
      - {place: cellar, from: "00:02", to: "00:37"}
      - {place: kitchen, from: "00:38", to: "00:40"}
      - {place: east, from: "00:40", to: "00:45"}
      - {place: orchard, from: "00:45", to: "01:00"}
    tevita:
      - {place: east, from: "23:25", to: "23:57"}
      - {place: office, from: "23:57", to: "00:41"}
      - {place: east, from: "00:41", to: "00:45"}
      - {place: orchard, from: "00:45", to: "01:00"}
    noemi:
      - {place: bedrooms, from: "23:45", to: "23:54"}
      - {place: east, from: "23:54", to: "23:57"}
      - {place: office, from: "23:57", to: "00:16"}
      - {place: east, from: "00:16", to: "00:17"}
      - {place: orchard, from: "00:17", to: "00:22"}
      - {place: east, from: "00:22", to: "00:23"}
      - {place: office, from: "00:23", to: "00:41"}
      - {place: east, from: "00:41", to: "00:45"}
      - {place: orchard, from: "00:45", to: "01:00"}
    zuri:
      - {place: studio, from: "23:30", to: "00:00"}
      - {place: airlock, from: "00:01", to: "00:04"}
      - {place: hill, from: "00:05", to: "00:32"}
      - {place: airlock, from: "00:33", to: "00:39"}
      - {place: studio, from: "00:40", to: "00:42"}
      - {place: orchard, from: "00:45", to: "01:00"}
  facts:
    alone: The killer had no helper.
    spade: Oyuna was killed with her own spade, in an unlocked orchard.
    dry-under: Oyuna fell before the orchard was wetted.
    spade-anyone: The spade hung ready, and anybody could swing it.
    must-fly: A passenger whose name is sent must fly.
    name-wiped: The name was wiped in the orchard during midnight.
    default-seat: With no name, the seat goes to Halina.
    misses-rain: Noemi complains daily, and misses rain.
    bell-to-bell: The Reading lasted from the first bell to the second.
    reading-short: The Reading takes twenty-five minutes.
    missed-dark: Tevita did not see the lights fail.
    three-nights: Tevita had been awake for three nights.
    visitor-pleaded: Oyuna's visitor pleaded against something that Oyuna meant kindly.
    forced-gifts: Oyuna spoke that way to people who tried to refuse a gift.
    halina-dark: Halina saw the orchard go dark.
    bashir-dark: Bashir blew the lights.
    zuri-dark: Zuri saw every window go black.
    heard-blow: Halina heard the blow in the dark.
    star-on-hill: >-
      Halina saw a light on the hill in the dark, which she could not have from inside the
      dome.
    suit-cold: Zuri's spacesuit was cold afterwards.
    boot-prints: Small boots went up the hill and back.
    suit-on-hill: Bashir saw a spacesuit on the hill as the lights came on.
    shadows: >-
      Two shadows stood in the orchard before the dark, and one left eastwards after it.
    skeleton-seen: Zuri saw Halina's pyjamas in the west corridor throughout the dark.
    bashir-seen: Zuri saw Bashir in the cellar as the lights came on.
    switch-by-hand: >-
      The switch was reset by hand, far from the orchard, by somebody from the bath.
    all-lights: The switch controls the office light too.
    sprinklers: The sprinklers run after a reset.
    killer-soaked: The killer was soaked by the sprinklers.
    kettle-snore: Tevita snores like a kettle.
    kettle-heard: >-
      A kettle whistled in the office between Rules 60 and 61, all through the dark.
    no-kettle: The office has no kettle.
    tea-cold: Tevita's tea went cold between Rules 60 and 61.
    cheek-rings: The book's spiral was pressed into Tevita's cheek.
    noemi-wet: At Rule 61 Noemi's hair was wet.
    umbrella-prize: Oyuna left an umbrella for the winner.
    rainy-landing: Oyuna wanted rain for the winner's landing.
    had-umbrella: Noemi was running to the orchard with the umbrella.
    sentence: Prison awaits Noemi on Earth.
    unfit-note: Noemi begged to be declared unfit to fly.
proof:
  - id: died-in-dark
    text: Oyuna was killed during the minute of darkness.
    supports:
      - [halina-dark, heard-blow, dry-under]
      - [zuri-dark, shadows]
  - id: not-halina
    text: Halina was in the west corridor in the dark.
    clears: halina
    supports:
      - [zuri-dark, shadows, skeleton-seen]
      - [heard-blow, star-on-hill, boot-prints]
  - id: not-zuri
    text: Zuri was on the hill in the dark.
    clears: zuri
    supports:
      - [died-in-dark, suit-on-hill, boot-prints]
      - [died-in-dark, star-on-hill, suit-cold]
  - id: not-bashir
    text: Bashir was in the cellar in the dark.
    clears: bashir
    supports:
      - [died-in-dark, bashir-dark, switch-by-hand]
      - [died-in-dark, bashir-seen]
  - id: minutes-lost
    text: Fifteen minutes are missing from Tevita's account of the office.
    supports:
      - [bell-to-bell, reading-short]
      - [missed-dark, all-lights, bashir-dark]
  - id: tevita-slept
    text: Tevita was asleep at his desk, and the stopped clock hid it from him.
    clears: tevita
    supports:
      - [kettle-heard, kettle-snore, no-kettle]
      - [minutes-lost, cheek-rings, tea-cold, three-nights]
  - id: noemi-left
    text: Noemi was unwatched, and came back wet from the orchard.
    shows: opportunity
    supports:
      - [tevita-slept, noemi-wet, sprinklers, killer-soaked]
      - [tevita-slept, not-halina, not-zuri, not-bashir, alone]
  - id: noemi-chosen
    text: Oyuna had chosen Noemi.
    supports:
      - [umbrella-prize, had-umbrella]
      - [rainy-landing, misses-rain]
  - id: dreaded-home
    text: Noemi had to stop her own name from being sent.
    shows: motive
    supports:
      - [noemi-chosen, must-fly, sentence, name-wiped]
      - [noemi-chosen, unfit-note, visitor-pleaded, forced-gifts]
  - id: spade-at-hand
    text: The spade was there for whoever came in.
    shows: means
    supports:
      - [spade]
      - [spade-anyone]
