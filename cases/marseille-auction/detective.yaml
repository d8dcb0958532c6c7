# yaml-language-server: $schema=../schema/detective.json
name: Madame Vidal
briefing: |-
  You are Madame Vidal. You were married to Papa for forty years, and you sell what the gang steals. You will cry later.

  One of these five killed him. Open each round by reading your speech, then use your leads. In each round two or three suspects have a Secret, and must tell it if you ask about the right subject. Some leads have no Secret behind them.

  Nobody can see their own face. But they saw each other. Match each animal to a person.
rounds:
  # Round 1
  - opening: >-
      Nobody leaves, and nobody is paid. I know that you all stayed in your own rooms like good
      children. So tell me, good children: which animals did you see?
    leads:
      - text: Ask Lucien why the masks go in the stove.
        answer: >-
          What is burnt cannot be found. Each of us put his own in, face down, in the dark. I
          counted five, and waited for the sixth.
      - text: Ask Bruno why he broke the table.
        secret: table
      - text: Ask Nino why he wants to be called Fingers.
        secret: name

  # Round 2
  - opening: >-
      So nobody left their room, and you all saw each other downstairs. We will come back to that.
      Turn up the radio. We tied up a watchman, and I hear that he has been talking.
    leads:
      - text: Ask Zaza what she does with her share.
        secret: share
      - text: Ask Hortense how heavy the bronze is.
        answer: >-
          Four kilos. French, about 1880, and vulgar. Any of us could swing it, and it is the first
          time that it has moved anybody.
      - text: Ask Nino who makes his sandwiches.
        secret: sandwiches

  # Round 3
  - opening: >-
      Two of you saw the Fox. The other three may begin to pray, or else tell me something useful.
      Hortense, you have the catalogue. Let us see what was in that house.
    leads:
      - text: Ask Hortense about the Greek coins.
        secret: coins
      - text: Ask Lucien about the widow Colette.
        secret: colette
      - text: Ask Bruno what he carried out of the house.
        answer: >-
          Nine paintings. Two clocks. A harp. Nobody asked for the harp. Didn't carry Papa. Should
          have.

  # Round 4
  - opening: >-
      Nino was frightened by a dead animal, so he is back on my list. We have a Bear. I still need a
      Pig, an Owl and a Rabbit, and whoever is left without a chair is going in the harbour.
    leads:
      - text: Ask Zaza how the gang got in.
        answer: >-
          By the side window, one at a time, and it had just been painted! I went first. Nobody
          thanked me for finding out.
      - text: Ask Bruno about his canary.
        secret: canary
      - text: Ask Lucien who wrote Papa's rules.
        secret: rules

  # Round 5
  - opening: >-
      Bruno, get your coat. But Papa never hurried, and so neither will I. We took everything that
      was on the office desk, and nobody has looked through the papers. Nino, read them out.
    leads:
      - text: Ask Hortense what she knows about fakes.
        secret: fake
      - text: Ask Nino how he tore his knee.
        answer: >-
          On the stairs, boss. I was leaving in a hurry. Downwards. It's a thing they do in the
          pictures, only they get up after.
      - text: Ask Zaza about her proposals.
        secret: proposals
      - text: Ask Bruno what the old watchman is to him.
        secret: father
closing: |-
  Before you vote, suppose that everybody told the truth about what they saw. Bruno was the Rabbit, and Lucien saw the Fox.

  Can both be so? Look at the plan of the house, and find the gold doorway.
