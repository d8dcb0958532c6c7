# yaml-language-server: $schema=../schema/case.json
format: 3
id: majestic-theatre
title: Never an Empty Stage
blurb: >-
  It is the last night of a variety theatre. The dancing horse has never been better, and the owner
  has died of exhaustion in her chair.
victim: Birdie Malone
difficulty: medium
minutes: 55
left_out: ida
suspects: [eddie, pearl, vane, dolores, ida]
glossary:
  - term: Variety
    meaning: "A show made of short acts: singers, comics, dancers."
  - term: The horse
    meaning: >-
      A costume for two people, in two halves. One stands up in front. The other bends over behind,
      and can see nothing.
  - term: The wings
    meaning: The hidden space at each side of the stage.
  - term: Interval
    meaning: The break in the middle of a show.
  - term: Itching powder
    meaning: A joke powder that makes the skin itch.
  - term: King Lear
    meaning: A very long, very sad play by Shakespeare.
synonyms:
  - [pills, tablets, medicine]
  - [mints, peppermints]
  - [theatre, theater]
  - [interval, intermission]
  - [costume, suit]
  - [pin, hatpin]
  - [cinema, movies]
  - [bruise, bruising]
  - [basket, hamper]
  - [tune, song]
introduction:
  - id: theatre
    title: The Majestic
    text: |-
      Kansas City, 1929. **Birdie Malone**, 71, was once the best tap dancer in America. Then her heart went bad, and she bought the Majestic Theatre instead. She had one rule: **never an empty stage.** An act goes on until the next one comes.

      Tonight was the last show. At midnight she was going to sell the building to a cinema company. Her will, made long ago, leaves it to you five, never to be sold unless all agree.
    facts: [will]
  - id: chair
    title: In her chair
    text: |-
      At **10:15** Birdie was found dead in her office chair, smiling. The doctor says that her heart was worked to death, like a runner's. Yet for ten years she had been forbidden so much as to hurry.

      Her pills would have saved her, and they were in her hand. But somebody had emptied the bottle, and filled it with mints.
    facts: [pills]
    claims:
      - {who: victim, place: office, at: "22:15"}
