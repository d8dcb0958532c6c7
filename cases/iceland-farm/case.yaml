# yaml-language-server: $schema=../schema/case.json
format: 3
id: iceland-farm
title: Everybody Killed Ketil
blurb: >-
  An old Viking lies dead with a spear in him, and five people have proudly confessed. The hard part
  will be finding out who is lying.
victim: Old Ketil
difficulty: hard
minutes: 55
left_out: ottar
suspects: [bjorn, runa, gudrun, cormac, ottar]
glossary:
  - term: Valhalla
    meaning: The hall of the gods, where those who die fighting feast for ever.
  - term: Mail
    meaning: A shirt of iron rings.
  - term: Mittens
    meaning: Thick gloves, with no separate fingers.
  - term: Amber
    meaning: A golden stone, worn as a bead.
  - term: Outlaw
    meaning: Someone sent away from all people, whom anyone may kill.
synonyms:
  - [mittens, gloves, mitts]
  - [mail, armour, armor, chainmail]
  - [amber, bead, necklace, pendant]
  - [pillow, cushion]
  - [sledge, sled]
  - [spear, lance]
  - [duel, appointment]
  - [smother, suffocate]
  - [rock, boulder]
  - [stitches, sewing, sewn]
introduction:
  - id: farm
    title: A straw death
    text: |-
      Iceland, the winter of 985. **Old Ketil**, 80, had survived thirty battles, and it worried him. A man who dies fighting goes to Valhalla. A man who dies in bed does not. Ketil had begun to insult strangers, hopefully.

      This morning he was found on the rock above his farm, in full armour, with his sword in his hand and a spear through his chest. Everybody agreed that it was very nice for him.
    facts: [halls]
  - id: five
    title: Five confessions
    text: |-
      The law says that a fair killing costs only a few cows, if the killer announces it. A secret killing is murder, and makes you an outlaw.

      So **Aud the Judge** was not surprised when somebody knocked at her door to confess. She was surprised by the fifth.

      Nobody else was within a day's walk. She has put on her boots, and come to see.
    claims:
      - {who: victim, place: rock, at: "08:00", told: this morning}
