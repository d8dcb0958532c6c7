# yaml-language-server: $schema=../schema/case.json
format: 3
id: corner-laundry
title: One Blue Sock
blurb: >-
  Friday night at the corner laundry. The owner is dead, and a sock is missing. This time, the sock
  matters.
victim: Gloria Santos
starter: true
difficulty: easy
minutes: 45
left_out: victor
suspects: [victor, bibi, mina, felix, raven]
plan: |-
  +---------+--------+---------+
  | Office  |        | Store   |
  |         |        | room    |
  +---------+        +---------+
  | Kitchen |Corridor| Toilet  |
  +---------+        +---------+
  | Ironing |        |
  | room    |        |
  +---------+- door -+---------+
  |            Shop            |
  | 4 washing machines, dryer  |
  | bench, lost-sock box       |
  +-------- street door -------+
glossary:
  - term: Laundry
    meaning: A shop where you pay to wash your own clothes.
  - term: Dryer
    meaning: A machine that dries clothes with hot air. It does not wash them.
  - term: Lid
    meaning: The cover on top of a washing machine. These ones have no window.
  - term: Knit
    meaning: To make clothes from wool by hand, with two long needles.
  - term: Damp
    meaning: A little wet.
  - term: Napkin
    meaning: A small cloth for wiping your mouth at a meal.
  - term: Coach
    meaning: The person who trains a sports team.
synonyms:
  - [laundry, launderette, laundromat, shop]
  - [toilet, bathroom, restroom, loo]
  - [machine, washer]
  - [shirt, kit, jersey]
  - [football, soccer]
  - [colour, color, dye]
  - [wool, yarn]
  - [television, TV, telly]
  - [glasses, spectacles]
  - [rabbit, bunny]
introduction:
  - title: Gloria's Laundry
    text: |-
      Gloria Santos, 68, ran the corner laundry. She lent money to anyone, read whatever she found in pockets, and gave advice that nobody wanted. Last week she tried knitting. She made one huge blue sock, and decided that one sock was enough.

      At **9:00** tonight, everyone watched her fill that sock with the day's coins. She carried it down the back corridor to her office, to watch loud television until ten.
    facts: [sock-at-nine, only-one-sock]
    claims:
      - {who: victim, place: shop, at: "21:00"}
      - {who: victor, place: shop, at: "21:00"}
      - {who: bibi, place: shop, at: "21:00"}
      - {who: mina, place: shop, at: "21:00"}
      - {who: felix, place: shop, at: "21:00"}
      - {who: raven, place: shop, at: "21:00"}
  - title: The missing sock
    text: |-
      At **10:05** Gloria was found dead at her desk. Somebody had hit her with the sock full of coins. The coins were on the floor. The sock was gone.

      The street camera shows that nobody came or left after 8:30. There is no other way out. From **9:20**, all five of you were together in the shop. So one of you did it **between 9:00 and 9:20**.

      Inspector Tanaka cannot search anyone until her team arrives. But she can ask: **what did the killer do with the sock?**
    facts: [weapon]
    claims:
      - {who: victim, place: office, at: "22:05"}
      - {who: victor, place: shop, at: "21:20", until: "22:05"}
      - {who: bibi, place: shop, at: "21:20", until: "22:05"}
      - {who: mina, place: shop, at: "21:20", until: "22:05"}
      - {who: felix, place: shop, at: "21:20", until: "22:05"}
      - {who: raven, place: shop, at: "21:20", until: "22:05"}
