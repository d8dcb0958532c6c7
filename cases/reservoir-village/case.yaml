# yaml-language-server: $schema=../schema/case.json
format: 3
id: reservoir-village
title: Before the Water
blurb: >-
  Portugal, 1978. On a village's last night before the dam drowns it, the woman who kept its
  lights burning is killed. Everyone loved her. These five loved her most.
victim: Benedita Rocha
left_out: tome
suspects: [rui, graca, abel, marta, tome]
difficulty: medium
minutes: 70
plan: |-
  VILLAGE     river   FAR BANK
             |     |
  school    ==bridge==  houses
  Company hut|     |
  square    ===mill===  orchard
  inn        |     |
  post office|     |
  church    ..stones.. graveyard
             |     |
            to the dam
glossary:
  - term: The Company
    meaning: The electricity company that built the dam and bought the village.
  - term: Dynamo
    meaning: A machine that makes electricity. The mill wheel turns it with a belt.
  - term: Stepping stones
    meaning: Flat stones on which people walk across a shallow river.
  - term: Trough
    meaning: A long, low tank from which animals drink.
  - term: Hayloft
    meaning: A room above a stable, for storing dry grass.
  - term: Bolt
    meaning: A sliding bar that locks a door from one side only.
  - term: Oath
    meaning: A solemn promise.
synonyms:
  - [scarf, headscarf, kerchief, shawl]
  - [graveyard, cemetery, churchyard]
  - [inn, tavern, pub]
  - [speech, announcement]
  - [dynamo, generator]
  - [spade, shovel]
  - [lantern, lamp]
  - [river, stream]
  - [wet, soaked, drenched]
  - [priest, padre]
  - [van, truck]
  - [blackboard, chalkboard]
  - [robe, cassock]
introduction:
  - title: The last supper in Vilar do Vau
    text: |-
      Northern Portugal, October 1978. The Company has built its dam. Tomorrow the trucks will take everyone to a new village on the hill, and next week the valley will be flooded.

      Benedita Rocha, the miller, led the fight against it. She had nursed, fed or lent money to every family here, and her mill wheel made their electric light.

      Tonight the village ate together in the square. At ten she stood up among her five dearest friends. "Someone at this table has deceived you all," she said. "At midnight I will read out the truth, before we leave." Then she took her speech to the mill, to tend the lights.
    facts: [speech-promised]
    claims:
      - {who: victim, place: square, at: "22:00"}
  - title: A quarter past eleven
    text: |-
      At a quarter past eleven, every light went out. That often happened, and Benedita liked to mend things alone, so people lit candles and waited.

      At midnight she was found at the foot of the mill stairs. She had been pushed, and her fall had knocked the belt off the dynamo.

      The mill stands over the river.

      When the lights failed, everyone else was in the square. Only her five friends were missing, and each says that they never saw her after supper. One of them did it, alone, and nobody is knowingly protecting the killer. The sergeant has gathered them at the inn until dawn.
    facts: [lights-time]
    claims:
      - {who: victim, place: mill, at: "23:15"}
