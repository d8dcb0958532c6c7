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
retorts:
  - WHAT OF IT? Both are true! I heard one of them!
  - You have swung, and hit the hill! I know the sound!
  - Is that your blow? I have been bitten harder by SOUP!
answers:
  denial: MURDER? Never! Whatever I did to Ketil, I did it from the front, at the top of my voice!
  victim: >-
    I HATED him! Every morning, at the wall, for fifty years! I never missed a day! Not even for my
    wedding!
  motive: He was my ENEMY! What more does a man need? And his top field is better than mine!
  suspicion: All of them! They have been creeping about that farm for years, being HELPFUL!
  others:
    cormac: He prays at me! I can feel it, on the back of my neck!
    gudrun: She should have married ME! I would have been dead years ago, and glad of it!
    ottar: He rhymed me with "corn"! I am waiting for the thaw, to drown him!
    runa: The only real man on that farm! She once moved my wall, with me on it!
  topics:
    - terms: [spear, weapon]
      text: It is MINE! It is called Widow-Worrier! It went in with a noise like a gate!
    - terms: [Valhalla, straw death, die in bed]
      text: >-
        Pork every night, and fighting all day! A man who dies in bed gets NONE of it! Ketil thought
        of nothing else!
    - terms: [wound, toe, scratches, injury]
      text: A broken toe, and scratches! Got in battle! Or on the way to it!
    - terms: [supper, seem, mood, last see, last saw]
      text: >-
        I was not ASKED to supper! He came out and shouted good night! I shouted it back, with an
        insult!
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: I see EVERYTHING! I merely do not choose to describe it!
    - terms: [cows, law, outlaw, confess]
      text: I have the cows ready! I picked them out forty years ago! They are not the same cows!
    - terms: [sword, harp string, mail, helmet, boots]
      text: He was dressed for it! I heard him clank! I did not ask who did up his buckles!
    - terms: [mittens]
      text: Mittens? I do not look at a man's MITTENS!
    - about: rock
      terms: [blood, groove, frozen, body]
      text: No blood! I thought that it was pride!
    - about: pillow
      terms: [pillow, feathers, smothered, how did he die]
      text: A PILLOW! I have never touched one in my life! I sleep on a saddle!
    - after: bjorn-duel
      terms: [duel, did you know, dawn, secret fight]
      text: >-
        It was MY appointment! I had been looking forward to it since the autumn! Why would I spoil
        it?
    - after: gudrun-last
      terms: [amber]
      text: Her amber? She has worn it for fifty-two years, AT me!
    - about: layers
      terms: [list, layers, fist, cord]
      text: >-
        My spear went in LAST! On TOP! Write that down! I know nothing about any bead!
    - after: ottar-why
      terms: [Quiet Hall]
      text: Where the aunts go! Nobody raises his voice! I would not send a DOG there!
    - after: pillow
      terms: [move the body, dress him, drag, touch him]
      text: I moved NOTHING! He was delivered to the rock, and I attended!
    - after: runa-silver
      terms: [silver, fighters, paid]
      text: Six of them, and a bag each! I have been his enemy for NOTHING, all these years!
    - after: cormac-cloth
      terms: [cough, rags, dying]
      text: Gudrun? ILL? Nothing would dare!
    - terms: [living, job, work]
      text: I am an ENEMY! I also keep some goats!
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
          - {who: bjorn, place: rock, at: "07:00", until: "07:15", told: at dawn}
          - {who: victim, place: rock, at: "07:00", until: "07:15", told: at dawn}
        confrontations:
          - with:
              [rock, runa-body, five, runa-fight, gudrun-fight, cormac-fight, ottar-fight, pillow]
            reaction: >-
              He was a little STIFF, I admit! And he did not say much! And my first two blows hit
              the hill! The scratches are from a bush, which I also fought! But that is MY SPEAR!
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
      keywords:
        [whale, feud, quarrel, fifty years, beach, stranded, blubber, old grudge, how did it begin]
      loose: [fight, start, hate, border, tide]

  # Round 2
  - statements:
      - id: bjorn-dead
        gist: DEAD? He was DEAD?
        text: >-
          The whole time? But he parried! Something parried! It may have been the rock. Who has done
          this? Who has crept in and robbed me? I was at home all night, ALONE, sharpening things!
        withdraws: [bjorn-fight]
        claims:
          - {who: bjorn, place: home, at: "22:00", until: "07:00", untrue: lie, told: all night}
        confrontations:
          - with: [runa-bjorn, cormac-supper]
            reaction: >-
              Very well, I came by! Late in the evening! I stood outside his wall, and I did not go
              in! I may have done something against the woodpile! I have been doing it for fifty
              years!
            withdraws: [bjorn-dead]
            claims:
              - {who: bjorn, place: yard, at: "23:00", told: late in the evening}
        why: >-
          Because a man does not like to say that he walked through the snow to hear his enemy
          SNORE!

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
        withdraws: [bjorn-dead]
        confrontations:
          - with: [cormac-knew, runa-knew, ottar-knew, gudrun-knew]
            reaction: >-
              He told THEM? He said that it was between us two! I only told the horse! And the man
              who sells whetstones! And I had ordered a feast, to celebrate, and charged it to his
              farm!
          - with: [cormac-bjorn, runa-eyes]
            reaction: >-
              I did wish him a warm drink, and I am ashamed! And I was AFRAID, there! He might have
              forgotten to lose! I put a stone in his porridge on Tuesday, to slow him down!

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
        confrontations:
          - with: [runa-eyes, eyes]
            reaction: >-
              The light is bad! It has been bad for some years! I was not certain that it WAS Ketil,
              if you must know! I struck what was there!
    secret:
      id: eyes
      topic: His Eyes
      text: >-
        I have been blind for four years! Ketil knew! That is why he shouted at me every morning
        from the wall, so that I could find my way to my own field! He never said so! He just called
        me a goat, a little to the left, until I got there!
      keywords:
        [eyes, eyesight, blind, cannot see, sight, vision, blindness, half blind, short-sighted]
      loose: [see, look, dark, squint]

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
