# yaml-language-server: $schema=../schema/case.json
format: 3
id: mars-farm
title: Forty Minutes of Midnight
blurb: >-
  Mars, 2141. Every night the clocks stop for forty minutes. Last night, while they stood
  still, somebody killed the kindest woman on the planet. All five suspects have a wonderful
  alibi.
victim: Oyuna Batbold
difficulty: hard
minutes: 70
left_out: zuri
suspects: [halina, bashir, tevita, noemi, zuri]
plan: |2-
        +---ORCHARD---+
        |             |
      west          east
    corridor      corridor
        |             |
  H  Clinic        Office
  I     |             |
  L  Studio        Kitchen
  L     |             |
        +--Bedrooms---+
        |             |
     Airlock       stairs

  The cellar runs under it all.
glossary:
  - term: Midnight
    meaning: >-
      The forty minutes between the two bells, when every clock says 00:00. The Notebook counts
      them as 00:00 to 00:40.
  - term: The Reading
    meaning: 'The farm''s punishment: Tevita reads you all of his Hundred Rules.'
  - term: The Spinner
    meaning: A chair that whirls round, to keep bones strong in low gravity.
  - term: Airlock
    meaning: The double door to the outside, where you need a spacesuit.
  - term: Orchard
    meaning: A garden of fruit trees. This one is under a glass dome.
  - term: Custard
    meaning: A sweet, thick, creamy dessert.
  - term: Fossil
    meaning: The shape of an ancient living thing, left in a rock.
synonyms:
  - [spade, shovel]
  - [orchard, dome, greenhouse]
  - [seat, ticket]
  - [ship, rocket, shuttle]
  - [Spinner, centrifuge]
  - [dark, darkness, blackout]
  - [sprinkler, spray]
  - [cellar, basement]
  - [pyjamas, pajamas]
  - [bath, bathtub, tub]
  - [show, programme, program, broadcast]
  - [spacesuit, suit]
  - [corridor, hallway, passage]
  - [umbrella, parasol]
introduction:
  - title: The long midnight
    text: |-
      A day on Mars is forty minutes longer than a day on Earth. At Marigold Farm they deal with this simply. At midnight a bell rings, and **every clock stops for forty minutes**. So do all timers, cameras and door records. Then a second bell rings, and the clocks go on.

      Between the bells, it is always midnight. Nobody can tell you how much of it has gone.
  - title: One seat home
    text: |-
      Six people lived on the farm: Oyuna Batbold, who founded it, and five who loved her. She remembered birthdays. She grew the first apple tree on Mars.

      Every two years a ship comes. This year, for the first time, it has one seat back to Earth. Oyuna had to choose the passenger, and her choice would be sent at last night's second bell. She kept it as a surprise.

      Five minutes after that bell, the others came to the orchard to hear the name. She lay under her apple tree, dead.

      One of the five killed her, during midnight. The killer had no helper.
    facts: [alone]
    claims:
      - {who: victim, place: orchard, at: "00:45"}
