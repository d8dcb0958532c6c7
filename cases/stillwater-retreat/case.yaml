# yaml-language-server: $schema=../schema/case.json
format: 3
id: stillwater-retreat
title: Thirty Years of Silence
blurb: >-
  A holy man has listened to everybody's secrets for thirty years, and never said a word. Tomorrow
  he was going to.
victim: Teacher Amos
difficulty: easy
minutes: 40
left_out: jun
suspects: [brad, prue, col, skye, jun]
glossary:
  - term: Retreat
    meaning: A quiet place where people stay to rest and think.
  - term: Lentils
    meaning: Small dried seeds, cooked like beans. Cheap, healthy and brown.
  - term: Plumber
    meaning: A person who mends water pipes.
  - term: Runner bean
    meaning: A bean plant that climbs up a stick.
  - term: Spade
    meaning: A tool for digging.
synonyms:
  - [cushion, pillow]
  - [cook, chef]
  - [quarrel, argument, row]
  - [whisky, whiskey, scotch]
  - [post, mail]
  - [tape, recording]
  - [retreat, Stillwater]
  - [daughter, child, kid]
  - [smother, suffocate]
introduction:
  - id: house
    title: Stillwater House
    text: |-
      New Zealand, a hot summer night in 1998. People pay a great deal to stay at Stillwater House, eat lentils, and tell their worst secrets to Teacher Amos. He is 74. He has not said a word for thirty years, and he cannot write. He only smiles. It is very comforting.

      This morning Prue pinned up a notice: **THE TEACHER WILL SPEAK TOMORROW.**

      At **9:30** tonight he was found dead on his mat, upstairs. Somebody had held his cushion over his face. The gate was locked, and only you five could have reached him.
    facts: [cushion, would-speak]
  - id: pipe
    title: What the plumber heard
    text: |-
      At **9:00**, a plumber in the cellar heard two voices, coming down the pipe from that room. Through a pipe he could not tell a man from a woman. But he knew a miracle when he heard one, so he wrote it down.

      **Angry voice:** I hate that bell! I hate the lentils, and my knees are killing me!
      **The Teacher:** Breathe. Anger is only weather.
      **Angry voice:** I'm sick of it! Tomorrow it all comes out!

      He wrote the rest on his sandwich paper, and has lost it.
    facts: [quarrel]
    claims:
      - {who: victim, place: room, at: "21:00"}
