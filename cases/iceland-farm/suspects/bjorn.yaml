# yaml-language-server: $schema=../../schema/suspect.json
id: bjorn
name: Bjorn the Loud
short: Bjorn
role: The enemy
emoji: "🪓"
colour: "#b0452f"
portrait: >-
  Ketil's neighbour and deadly enemy, 79. They have been feuding for fifty years, over a whale.
character: |-
  Every morning for fifty years you have gone to the wall between your farms and shouted at Ketil, and he has shouted back. Everybody else that you knew is dead.

  You see very little now, and hear less, and you would die before admitting it. You believe that this morning you won the great fight of your life. Gudrun should have married you. Runa is the only real man on that farm. Cormac prays at you. The poet will say anything for a sausage.

  **To play him:** ROAR. Address your remarks slightly to the left of the person that you mean.
deflections:
  - I DO NOT ANSWER TO CHILDREN!
  - Speak up! No, do not. I did not like the look of it.
  - Ask my axe!
rounds:
  # Round 1
  - star: true
    statements:
      - id: bjorn-fight
        gist: I KILLED HIM! That is my spear!
        text: >-
          At dawn, on the rock! He stood there, too proud to speak! I called him a herring. He did
          not blink! We circled for a long time, and then I struck! I have broken a toe, and my face
          is all scratches!
        claims:
          - {who: bjorn, place: rock, at: "07:00", until: "07:15"}
          - {who: victim, place: rock, at: "07:00", until: "07:15"}
        why: I TOLD NO LIE! It is not my fault if a man is dead and does not mention it!
      - id: bjorn-thieves
        gist: These people are stealing my killing!
        text: >-
          Fifty years I have waited, and now there is a queue! The poet only wants an ending for his
          song. Ask him how much of that song is true! I was at those battles, and I do not remember
          any dragon!
        leads: [song]
    secret:
      id: whale
      topic: The Whale
      text: >-
        It lay on the beach, exactly on our border! We argued for three days over who should have
        it! On the third night the tide came in, and it swam away. IT WAS NOT DEAD! We agreed never
        to speak of that part.
      keywords: [whale, feud, quarrel, fifty years, beach]
      loose: [fight, start, hate]

  # Round 2
  - statements:
      - id: bjorn-dead
        gist: DEAD? He was DEAD?
        text: >-
          The whole time? But he parried! Something parried! It may have been the rock. Who has done
          this? Who has crept in and robbed me? I was at home all night, ALONE, sharpening things!
        withdraws: [bjorn-fight]

  # Round 3
  - statements:
      - id: bjorn-duel
        gist: We had an APPOINTMENT!
        text: >-
          At dawn, on the rock! He asked me at the wall, as a favour! He was going to lift his
          shield a little late! It was a great secret. I came by in the night only to listen to him
          snore, one last time. He WAS snoring!
        facts: [duel]
        claims:
          - {who: bjorn, place: yard, at: "23:00", told: late in the evening}

  # Round 4
  - star: true
    statements:
      - id: bjorn-list
        gist: The women have made a list! Read it to me!
        text: >-
          Not because I cannot see it! I am merely busy! And tell me if they found any old wounds of
          mine. There should be one on the knee, from when I dropped an anchor.
        leads: [eyes]
        clue: layers
    secret:
      id: eyes
      topic: His Eyes
      text: >-
        I have been blind for four years! Ketil knew! That is why he shouted at me every morning
        from the wall, so that I could find my way to my own field! He never said so! He just called
        me a goat, a little to the left, until I got there!
      keywords: [eyes, eyesight, blind, cannot see, sight, vision]
      loose: [see, look, dark]

  # Round 5
  - statements:
      - id: bjorn-farewell
        gist: Who will I shout at?
        text: >-
          I was to follow in the spring, against a bear! He was going to keep me a seat! Now he is
          in the Quiet Hall, with the aunts! And I never got my silver! Those other fellows had a
          bag each from Gudrun, just for going away! I should have married her.
        facts: [bjorn-wanted, paid-off]
        leads: [proposal]
      - id: bjorn-accuse
        gist: I say it was the daughter!
        text: >-
          She was first! He was warm! I have nothing against her, but somebody must be shouted at,
          and I have been very patient! Or the monk! Is the monk still here?
revelation:
  guilty: false
  text: |-
    **You are innocent.** You fought a dead man for a quarter of an hour, and it was close.

    You wanted him in Valhalla, so that you would have somebody to shout at when you came. Who would want him anywhere else?
