# yaml-language-server: $schema=../schema/case.json
format: 3
id: marseille-auction
title: Who Was the Fox?
blurb: >-
  Six thieves went in, wearing six masks. The Fox killed the boss. Unfortunately, nobody knows which
  mask they had on.
victim: Papa Gaspard
difficulty: medium
minutes: 45
left_out: nino
suspects: [hortense, bruno, zaza, lucien, nino]
plan: |-
  +--------+-------------------+
  | Office |   Long Gallery    |
  |        |                   |
  +--    --+--------------    -+
  |          Passage           |
  +--  --+--   --+--  --+-    -+
  |Watch-| Wine  |Dress | Hall,|
  | man  | room  |room  |stairs|
  +------+-------+------+------+
glossary:
  - term: Auction house
    meaning: A place where valuable things are sold to whoever offers most.
  - term: Lot
    meaning: One thing for sale at an auction. Each has a number.
  - term: Watchman
    meaning: A night guard.
  - term: Overalls
    meaning: A worker's suit, all in one piece.
  - term: Torch
    meaning: A flashlight.
  - term: Stuffed
    meaning: Of a dead animal, filled and set up to look alive.
  - term: Liquorice
    meaning: A black sweet.
synonyms:
  - [bronze, statue, statuette]
  - [torch, flashlight]
  - [watchman, guard]
  - [notebook, log, diary]
  - [telephone, phone]
  - [overalls, boilersuit]
  - [rabbit, bunny]
  - [catalogue, catalog]
  - [doorway, door]
  - [mirror, reflection]
  - [mum, mother, mom]
introduction:
  - id: job
    title: The job
    text: |-
      Marseille, 1971. Tonight Papa Gaspard's gang robbed an auction house, by Papa's rules. Six people, in the same huge padded overalls, in the dark. No talking. Each goes in alone.

      And masks: flat paper animals, all the same shape. You pull one from a bag in the dark van, and afterwards it goes in the stove, unseen. That way nobody can ever tell the police who did what. **You do not even know which animal you were.**
    facts: [unknown-masks]
  - id: death
    title: Six went in
    text: |-
      The job ran from **2:00 to 2:30**. Lucien had the Long Gallery, Papa had the safe in the office, and the other four each had a room upstairs.

      Five came out. Papa was found face down by the safe, hit from behind with a bronze from the passage. There was no time even to turn him over.

      Now it is dawn, in the back of a fish shop. Papa's widow, Madame Vidal, has locked the door.
    facts: [bronze]
    claims:
      - {who: victim, place: office, at: "02:00", until: "02:30"}
