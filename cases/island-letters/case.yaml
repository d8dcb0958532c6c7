# yaml-language-server: $schema=../schema/case.json
format: 3
id: island-letters
title: Your Loving Son
blurb: >-
  Only one man on the island could read and write, and he is dead. So who wrote LIAR on his wall?
victim: Master Elias
difficulty: medium
minutes: 50
left_out: yannis
suspects: [stavros, marika, fotini, yannis, lenio]
glossary:
  - term: Letter-writer
    meaning: Someone who is paid to write and read letters for people who cannot.
  - term: Mail boat
    meaning: The ship that brings the post, once a month.
  - term: Cuttlefish
    meaning: A sea animal that squirts black ink.
  - term: Icon
    meaning: A holy picture, kept in the best corner of a house.
  - term: Dowry
    meaning: "What a bride brings to her marriage: money, animals, sheets."
synonyms:
  - [cafe, taverna]
  - [stone, paperweight]
  - [spectacles, glasses]
  - [primer, reader, schoolbook]
  - [letter, note]
  - [lamp, lantern]
  - [cave, grotto]
  - [ticket, passage]
introduction:
  - id: island
    title: The island
    text: |-
      Greece, 1912. Half the young people of the island have gone abroad, and nobody who is left can read. So for thirty years, **Master Elias** has written every letter that leaves, and read aloud every letter that comes. He was a shy man, and the island was a remarkably happy place.

      Last night nearly everyone was at a wedding across the bay. Only you five stayed in the village.
    facts: [none-read]
  - id: wall
    title: The word on the wall
    text: |-
      This morning Elias was found dead at his desk. Between **ten and eleven** last night, somebody hit him with the stone that held down his papers.

      Then the killer dipped a finger in his ink, and wrote one word, high on the wall. None of you could say what it was until Lieutenant Doukas came, on the mail boat, and read it out.

      It says **LIAR**.
    facts: [word, stone]
    claims:
      - {who: victim, place: office, at: "22:00", until: "23:00"}
