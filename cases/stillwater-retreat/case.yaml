# yaml-language-server: $schema=../schema/case.json
format: 3
id: stillwater-retreat
title: Thirty Years of Silence
blurb: >-
  A holy man has not spoken for thirty years. Tonight he said a few words at last, and somebody
  killed him.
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
  - term: Sweet pea
    meaning: A garden flower with a sweet smell.
  - term: The races
    meaning: Horse races, where people bet money.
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
      New Zealand, a hot summer night in 1998. People pay a great deal to stay at Stillwater House, eat lentils, and kneel beside Teacher Amos. He is 74, and he has not spoken or written a word for thirty years. He only smiles.

      At **9:30** he was found dead in his room upstairs. Somebody had held his own cushion over his face. The gate was locked, and only you five could have reached him.
    facts: [never-heard, cushion]
  - id: pipe
    title: What the plumber heard
    text: |-
      At **9:00**, a plumber in the cellar heard two voices, coming down the pipe from that room. Through a pipe he could not tell a man from a woman. But he knew a miracle when he heard one, so he wrote it down.

      **Angry voice:** I hate that bell! I hate the lentils, I hate the smiling, and my knees are killing me!
      **The Teacher:** Breathe. Anger is only weather.
      **Angry voice:** I've had enough of you! Tomorrow there will be no Teacher!

      He wrote the rest on his sandwich paper, and has lost it.
    facts: [angry-knees, quarrel]
    claims:
      - {who: victim, place: room, at: "21:00"}
