# yaml-language-server: $schema=../schema/detective.json
name: Aud the Judge
briefing: |-
  You are Aud the Judge. You know all the law by heart, and none of it covers this.

  One of these five killed Ketil. Open each round by reading your speech, then use your leads. In each round two suspects have a Secret, and must tell it if you ask about the right subject. One lead in three has no Secret behind it.

  There are no clocks here. If you want to know what came first, look at what lies under what.
rounds:
  # Round 1
  - opening: >-
      Five of you have killed one man, each alone, each in a fair fight. I have known it the other
      way round. Tell me how you did it, and show me your wounds.
    leads:
      - text: Ask Bjorn about the whale.
        secret: whale
      - text: Ask Cormac how he got his black eye.
        answer: >-
          From Ketil himself, and that's the holy truth. It was his elbow. He didn't mean it. But it
          was a terrible blow, for all that.
      - text: Ask Ottar how much of his song is true.
        secret: song

  # Round 2
  - opening: >-
      A dead man does not bleed, or walk uphill on his back. I have looked in his mouth. Ketil was
      murdered in his bed, and the one who did it will be an outlaw. Would anybody like to be less
      guilty?
    leads:
      - text: Ask Cormac about the cup of water.
        secret: water
      - text: Ask Runa who goes with her to the barn.
        secret: barn
      - text: Ask Gudrun who makes the beds.
        answer: >-
          Whoever is least busy, so it is the poet's job, so nobody does. Anybody may walk in there.
          We have no locks. We have nothing to put behind them.

  # Round 3
  - opening: >-
      He died in a shirt, and he was found in armour on a hill. That is a great deal of work. I want
      to know what each of you did for him, and how he was when you found him.
    leads:
      - text: Ask Bjorn why he walks with a stick.
        answer: >-
          It is not a stick! It is a short spear with no point! I use it to threaten the ground!
      - text: Ask Gudrun why she sleeps in the dairy.
        secret: dairy
      - text: Ask Cormac about the bell.
        secret: bell

  # Round 4
  - opening: >-
      So Ketil was going to die at dawn, and it was a great secret. I would like to know who else he
      told. Meanwhile he has thawed, and the women from the next valley have undressed him.
    leads:
      - text: Ask Bjorn about his eyes.
        secret: eyes
      - text: Ask Runa what Ketil gave everybody at supper.
        answer: >-
          I had his knife. Cormac had his fish hooks. Ottar had the rest of the cheese. He gave
          Mother nothing. He looked at her, and asked for the salt.
      - text: Ask Ottar what Ketil's last words were to be.
        secret: words

  # Round 5
  - opening: >-
      It is getting dark, and he must be buried. Before I name anybody, each of you may say what you
      have to say over him. Take your time. I find that people are careless when they are sad.
    leads:
      - text: Ask Gudrun why she chose Ketil and not Bjorn.
        secret: proposal
      - text: Ask Ottar where all the food goes.
        secret: dinners
      - text: Ask Cormac who is to dig the grave.
        answer: >-
          Myself, and the ground like iron. The others all have wounds, it seems. I've a black eye,
          but I'm told that I don't dig with it.
closing: |-
  Before you vote, put the night in order. Each of them added something to the body, and each thing lies on top of the one before.

  One thing is in the wrong place. Who says that they put it there, and when could it really have got in?
