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
      keywords: [barn, footprints, married, husband, lover, wedding, in love]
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
          - {who: runa, place: bedroom, at: "01:00", until: "01:30"}
        facts: [runa-first]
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

  # Round 4
  - statements:
      - id: runa-knew
        gist: He told me. He said that I was the only one
        text: >-
          He showed me where the silver is buried. He said that the farm would be mine by sunrise,
          and that I was not to tell Mother. I had nothing to gain by six hours. I would have liked
          the six hours.
        facts: [runa-knew]
      - id: runa-silver
        gist: Mother did her best for him
        text: >-
          Six fighters have come to this valley in three years, because Father sent them insults.
          Mother met each one at the ford with a bag of silver, to make sure of him. None of them
          came any further. It is hard to get good workers.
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
