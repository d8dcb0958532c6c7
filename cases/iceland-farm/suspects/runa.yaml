# yaml-language-server: $schema=../../schema/suspect.json
id: runa
name: Runa Ketilsdottir
short: Runa
role: The daughter
emoji: "🐑"
colour: "#4c8a57"
portrait: Ketil's only child, 35. She runs the farm, and says one thing at a time.
character: |-
  Your father had adventures, and you had the sheep. You do not resent it. For the last five years you have cut up his meat and found his mittens, and pretended each time that he could have done it himself.

  He told you that you would marry over his dead body, and you are a patient woman. Your mother is made of iron and has never needed anything. Bjorn is a noise. Ottar eats. About Cormac you have nothing to say, and you say it with a red face.

  **To play her:** plain, slow and practical. State feelings as if they were the weather.
deflections:
  - I will not say.
  - That is not needed.
  - There are sheep to feed. Ask something shorter.
retorts:
  - Both are so. It is not difficult.
  - That is two sheep. It is not a wolf.
  - I do not see it. I have looked.
answers:
  denial: I did not murder him. I have done nothing to Father that I would not do again in daylight.
  victim: >-
    He had adventures. I had the sheep. I cut up his meat for five years, and he told me about
    Ireland. I was fond of him. It was tiring.
  motive: I get the farm. I have been doing the farm since I was twelve. Now I get it.
  suspicion: I do not know. Ottar was awake. He is never awake.
  others:
    bjorn: He is a noise. When he stops, I go and see if he is dead.
    cormac: He is a good worker. That is all. It is warm in here.
    gudrun: >-
      Mother is iron. She has never needed anything. She has never said that I did a thing well.
    ottar: He eats. I have worked out that he is eleven sheep so far.
  topics:
    - terms: [spear, weapon]
      text: It is Bjorn's. It has his name on it, spelled wrong.
    - terms: [Valhalla, straw death, die in bed]
      text: He wanted it. He talked of it at meals. It sounds like a great deal of washing up.
    - terms: [wound, thumb, injury]
      text: It is my thumb. There are many small holes. It will mend.
    - terms: [supper, seem, mood, last see, last saw]
      text: >-
        At supper he was cheerful. He gave things away. I took him to bed, and he said that I was a
        good boy.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: There were steps in the night. There were a great many. It is usually a quiet farm.
    - terms: [cows, law, outlaw, confess]
      text: A fair killing is six cows. A secret one is everything. I have thought about both.
    - terms: [sword, harp string, mail, helmet, boots]
      text: The mail is heavy. He had not got into it by himself for years. The string is not ours.
    - terms: [mittens]
      text: I made them. They are good mittens.
    - about: rock
      terms: [blood, groove, frozen, body]
      text: There is no blood. I noticed that. I hoped that you would not.
    - about: pillow
      terms: [pillow, feathers, smothered, how did he die]
      text: >-
        It was turned over, torn side down. I found it when I stripped the bed. Somebody was tidy.
    - after: bjorn-duel
      terms: [duel, did you know, dawn, secret fight]
      text: Father had plans for the morning. He was not good at hiding things. He hummed.
    - after: gudrun-last
      terms: [amber]
      text: Mother has always worn it. She wore it at supper. I have never seen her neck without it.
    - about: layers
      terms: [list, layers, fist, cord]
      text: Boots and mittens underneath. Those are mine. I did not put anything in his hand.
    - after: ottar-why
      terms: [Quiet Hall]
      text: It is where I will go. I am told that you can sit down.
    - after: pillow
      terms: [move the body, dress him, drag, touch him]
      text: I did a little for him. I did not take him up the hill. I would have used the sledge.
    - after: layers
      terms: [amber, his hand, left hand]
      text: >-
        It was dark. His left hand was shut, and I could not open it. I put the mitten over. I did
        not see what was in it.
    - after: cormac-cloth
      terms: [cough, rags, dying]
      text: She did not tell me. I should have gone into the dairy. I am bigger than she is.
    - terms: [living, job, work]
      text: Sheep. Then hay. Then sheep.
rounds:
  # Round 1
  - statements:
      - id: runa-fight
        gist: I killed him
        text: >-
          In the night, on the rock. We disagreed about a sheep. He fought well. He wounded me here,
          in the thumb, many times. I will pay the cows to myself, as I am the heir.
        claims:
          - {who: runa, place: rock, at: "03:00", told: in the night, untrue: lie}
        confrontations:
          - with: [rock, five, bjorn-fight, gudrun-fight, cormac-fight, ottar-fight]
            reaction: >-
              There was no fight. There was no sheep. The thumb I did myself. I said it so that it
              would be said. I also thought that if I was the killer, the cows would stay on the
              farm.
            withdraws: [runa-fight]
        why: He could not be a man who died in bed. Somebody had to have killed him. I was there.
      - id: runa-body
        gist: I have looked at the others' wounds
        text: >-
          They are poor. Cormac cannot kill a hen. Ottar cannot lift one. Mother was in the dairy.
          And Bjorn has been promising to kill Father since the whale, and has never got further
          than the wall.
        leads: [whale]

  # Round 2
  - star: true
    statements:
      - id: runa-pillow
        gist: I have brought his pillow
        text: >-
          I did not kill him. I said so because I thought that he had died in his sleep, and he
          would have hated that. I did not know about this. It was turned over, with the torn side
          down.
        withdraws: [runa-fight]
        clue: pillow
      - id: runa-bjorn
        gist: Bjorn was here in the night
        text: >-
          His tracks come to our door and go back. Big, with a stick. He stood a long time by the
          wall of Father's bed. He has not said so.
        claims:
          - {who: bjorn, place: yard, at: "23:00", told: late in the evening}
    secret:
      id: barn
      topic: The Barn
      text: >-
        Cormac. We have been married for six years. He did the words himself, and a ewe was the
        witness. We did not tell Father, because he so enjoyed forbidding it.
      keywords:
        [barn, footprints, married, husband, lover, wedding, in love, sweetheart, boyfriend,
        romance]
      loose: [marry, love, night, meet]

  # Round 3
  - star: true
    statements:
      - id: runa-first
        gist: I found him in his bed, in his shirt
        text: >-
          I went in to see to the fire. He was still warm. I thought, he cannot go outside like
          that. I put on his boots and his mittens. It took some time. Then I heard a step, and I
          hid behind the loom.
        claims:
          - {who: runa, place: bedroom, at: "01:00", until: "01:30", told: while he was still warm}
        facts: [runa-first]
        confrontations:
          - with: [ottar-first, pillow]
            reaction: >-
              Yes. I was first, and he was warm. I did not call anybody. I sat down, and I thought,
              now I can move the sheep to the low field. I thought that before I was sorry. Then I
              got the boots.
      - id: runa-mother
        gist: Mother should be indoors
        text: >-
          She has been up that hill with no cloak, only a shawl wound up to her ears, and she is
          thinner than she was. She will not let me in the dairy. She does her own washing now. I do
          not know why I am telling you this.
        leads: [dairy]
      - id: runa-feathers
        gist: Ottar knew about the feathers
        text: >-
          His verse had feathers in the beak. He sang it before I brought the pillow. Nobody had
          looked in Father's mouth then. I am not quick, but I get there.
        confrontations:
          - with: [ottar-feather]
            reaction: >-
              It was one feather, then. I knew that he could not have done it. He cannot open a
              cheese. I wanted them to stop saying that I was first.
            withdraws: [runa-feathers]
        why: >-
          Everybody was looking at me. Ottar was the lightest thing to lift.

  # Round 4
  - statements:
      - id: runa-knew
        gist: He told me. He said that I was the only one
        text: >-
          He showed me where the silver is buried. He said that the farm would be mine by sunrise,
          and that I was not to tell Mother. I had nothing to gain by six hours. I would have liked
          the six hours.
        facts: [runa-knew]
        confrontations:
          - with: [cormac-knew, ottar-knew, bjorn-duel, gudrun-knew]
            reaction: >-
              He told everybody. I thought that I had one thing. I dug up the silver yesterday,
              before he was dead, to count it. It is less than he said.
      - id: runa-silver
        gist: Mother did her best for him
        text: >-
          Six fighters have come to this valley in three years, because Father sent them insults.
          Mother met each one at the ford with a bag of silver. Their wages, she said. None of them
          came any further. It is hard to get good workers.
        confrontations:
          - with: [bjorn-farewell]
            reaction: >-
              She paid them to go away. I think that I knew. It was my wool money, and I wrote it
              down as bad luck. I did not want him fought either. He did the milking.
            withdraws: [runa-silver]
        why: >-
          It was tidier to think so. I do not like a thing in the accounts that I cannot explain.
      - id: runa-eyes
        gist: Bjorn might have lost
        text: >-
          He fought a dead man and broke his toe. Father meant to let him win, but Father forgot
          things. If I were Bjorn, I would have been afraid. I do not think that he can see his own
          spear. I do not know what Father meant to say to him.
        leads: [eyes, words]

  # Round 5
  - star: true
    statements:
      - id: runa-stitches
        gist: He always lost his mittens
        text: >-
          Every winter. I have been thinking about that all day, and I would like to stop. Last
          night I sewed them to his sleeves, as one does for a child. All the way round, small
          stitches, twice. That is what happened to my thumb. It was dark, and his left hand would
          not open. But he will not lose them.
        facts: [sewn]
      - id: runa-dinners
        gist: Ottar may stay
        text: >-
          He pulled Father up a hill. I did not think that he could pull a carrot. He may go on
          eating here, and I will not ask where the rest of the food goes. I will have Cormac.
          Mother will have the warm bed.
        leads: [dinners]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You found him dead in his bed, and you dressed him for the cold.

    You know your own stitches. Nothing went into those mittens after you, not so much as a flea. You have understood what that means, and you wish that you had not.
