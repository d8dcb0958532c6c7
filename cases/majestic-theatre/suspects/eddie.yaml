# yaml-language-server: $schema=../../schema/suspect.json
id: eddie
name: Eddie Fink
short: Eddie
role: The back of the horse
emoji: "🐴"
colour: "#a9713a"
portrait: >-
  He has been the back half of the horse for eleven years, 42. He says that it gives a man a point
  of view.
character: |-
  Nobody has ever seen your face on a stage. You make jokes about it before anybody else can.

  Birdie took you off a freight train and taught you the only step that you know. You could never say no to her, and tonight you would give your life to have said it once. Pearl bosses you. Vane despises you. Ida plays tricks on you. Dolores is so far above you that you have never said more to her than "Mind the tail."

  **To play him:** answer everything with a wisecrack, a little too fast. You are close to tears.
deflections:
  - Search me. I was facing the other way.
  - I'd tell you, but it's not my half of the story.
  - No comment, straight from the horse's other end.
rounds:
  # Round 1
  - statements:
      - id: eddie-horse
        gist: I was where I always am
        text: >-
          Bent double, holding on to Pearl. Nineteen minutes! I don't know what came over me, I
          guess I had a good lunch. Afterwards I looked in on Birdie, and there she was. I called
          the doctor. That's all.
        claims:
          - {who: eddie, place: stage, at: "21:30", until: "21:49", untrue: lie}
        why: She made me swear. And if I said it out loud, then I'm the guy who helped her into it.
      - id: eddie-mints
        gist: Vane eats those mints all day
        text: >-
          To hide the gin. He's got them in every pocket. And he had a big scene with Birdie on
          Monday, you could hear the vowels in the street. Ask him what happened to his Hamlet.
        leads: [hamlet]

  # Round 2
  - star: true
    statements:
      - id: eddie-swap
        gist: It was Birdie in the horse
        text: >-
          She wanted one last dance. Four minutes, with her pills in her pocket, she could stand
          that. She used to close every show with "Violet Time", you know. She got into my half at
          the start of the interval, and I hid in a basket. Afterwards I got her to the office, and
          she said she'd had her pill, and I thought that she was resting. Nobody knew but me.
          Nobody!
        withdraws: [eddie-horse]
        claims:
          - {who: victim, place: stage, at: "21:30", until: "21:49"}
          - {who: eddie, place: wings, at: "21:30", until: "21:45"}
        facts: [swap]
      - id: eddie-dolores
        gist: Anybody can lock their own door
        text: >-
          Not that she would! But you slide the key out underneath, and a friend picks it up. Ida
          and her are thick as thieves. No, forget it. I'd rather it was me.
    secret:
      id: debt
      topic: The Six Hundred
      text: >-
        Roses. Every night for three years, "from a Spanish Count". She thinks she's got an admirer
        with a castle. It makes her so happy, I couldn't let him go broke. So I bet on a horse.
        You'd think I'd know better.
      keywords: [six hundred, bookmaker, debt, gambling, bet, borrow, owe, loan]
      loose: [money, need, legs, horses]

  # Round 3
  - statements:
      - id: eddie-kick
        gist: I begged her to let me warn Vane
        text: >-
          You can't see a thing in there, so Vane starts us off, back in the wings where it's dark.
          He steps in the chalk box, so he won't slip, and then he lets me have it. Eleven years,
          and I've got a bruise that's old enough for school. She said, "Let him kick. Anything else
          would give me away."
        facts: [real-kick, routine]
      - id: eddie-secret
        gist: We were so careful
        text: >-
          She never told a soul. She practised for a month, one minute a night, at three in the
          morning, up in her office with the door locked and the rug rolled back. We went over the
          whole plan there, just the two of us, on the bare boards.
        facts: [practised]

  # Round 4
  - star: true
    statements:
      - id: eddie-door
        gist: I broke down the door
        text: >-
          I'm in the basket, counting. Five minutes, eight, ten. She made me swear not to come out,
          whatever I heard, and I kept my word for fifteen minutes. If I run on stage she'll just
          dance round me. Only an entrance stops Birdie. So I hit that door till it gives. Too slow.
          I'm always late on the turn.
        claims:
          - {who: eddie, place: corridor, at: "21:45", until: "21:49"}
        facts: [eddie-door]

  # Round 5
  - statements:
      - id: eddie-last
        gist: She said something, at the end
        text: >-
          I've been saving it. She weighed nothing. She said, "Nineteen minutes, Eddie. Did you hear
          them?" Then she said, "Say yes to the singer, and tell Ida it itched." And then, "Nice
          mints." And then she asked what the house had taken.
        facts: [birdie-heard]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You lent her your legs for four minutes, and you broke down a door to get them back.

    You know what it is like in there, twice a night. You know exactly how you look in the bath. Did the doctor find on Birdie everything that he would have found on you?
