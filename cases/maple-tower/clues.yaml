# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: minutes
    title: The automatic minutes
    text: |-
      *Great meeting, team!*
      **1. Bins.** Walter asked if everyone could hear him. Something beeped 14 times.
      **2. Pigeons.** Walter said that they have nice necks. Something beeped 19 times.
      **3. Lift.** Yolanda spoke without stopping. Somebody sang. Water sounds.
      **4. Roof.** Nobody had read the report. Something beeped 16 times.
      **5. Walter's item.** Walter did not answer. Moved to next month!
    facts: [heard-bins, heard-pigeons, quiet-lift, beep-roof, yolanda-spoke, singing]
  - id: flat
    title: Flat 9C
    text: |-
      One room, a tiny kitchen and a shower. The thick fire door was shut, and has not been forced. From outside it, you cannot hear a thing. Walter was at his laptop, in a yellow tie.

      By his hand is a card: *"ITEM 5. I have noticed something about each of you, and it is time that it was dealt with. See my envelope."* There is no envelope.
    facts: [no-force, no-bath]
  - id: envelope
    title: Item 5
    text: |-
      *"I propose, as surprises:*
      *A proper recount of the last election, so that Gordon can stop worrying.*
      *A piece in the newspaper about Yolanda and her birds.*
      *A letter to Teo's mother, to say how hard he studies outside my door.*
      *A cake for Anita's mother, who is 90 on Friday, brought by a lady from the pension office.*
      *And the television news, to film Sasha's lovely home.*
      *I shall ring them all tomorrow, so no arguing.*
      *P.S. And a chair for Teo. I have reported him for the Good Neighbour Award."*
    facts: [friday, surprises]
  - id: log
    title: The call report
    text: |-
      *On mute:*
      **Bins:** Gordon, Sasha
      **Pigeons:** Teo
      **Lift:** Anita, Sasha, Teo
      **Roof:** Teo, Yolanda

      *Sound received from:* Anita, Gordon, Sasha, Teo, Yolanda
    facts: [walter-muted, anita-only-lift, sasha-logged]
