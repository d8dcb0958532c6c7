# yaml-language-server: $schema=../../schema/suspect.json
id: fotini
name: Fotini Maraki
short: Fotini
role: The mother
emoji: "🕯️"
colour: "#5a5f73"
portrait: A widow, 74, very small and bent. Her son Petros went to America, and writes every month.
character: |-
  Every month the mail boat comes, and Elias puts on his good coat and walks up the hill with Petros's letter and two dollars. You give him an egg. It is the best hour of the month for you both.

  You know a thing that you have never said, because saying it would have ended that hour. You are not afraid of the lieutenant, or of anything else. You helped to bring the other four into the world, and you think of them as about seven years old.

  **To play her:** be slow and gentle, and call everybody "child". Leave silences.
deflections:
  - Not now, child.
  - Some bread is better left in the oven.
  - I am old, and I did not hear that.
rounds:
  # Round 1
  - statements:
      - id: fotini-bed
        gist: I was at home, listening to the wedding
        text: >-
          The music comes over the water. I never had letters, child, only from my Petros. He has a
          shop in Chicago now, and a wife, and a stove with six legs. Every month for six years he
          has written. Elias brought them up himself.
        claims:
          - {who: fotini, place: home, at: "22:00", until: "23:00"}
      - id: fotini-elias
        gist: He was a kind man
        text: >-
          Before he came, this was a hard island. People got a letter and took to their beds, or
          went for a knife. Since Elias, we have had nothing but good news. Thirty years of it. I
          have often thought how lucky we were.
    secret:
      id: egg
      topic: The Egg
      text: >-
        I gave him one for every letter. My hen died three years ago, child. I buy the egg from
        Marika, with the dollars that Petros sends, and I warm it in my hands before he comes, so
        that he will think it is fresh.
      keywords: [egg, eggs, hen, hens, chicken, pay him, payment]
      loose: [pay, gift, give, crying]

  # Round 2
  - statements:
      - id: fotini-boat
        gist: Yannis was not at sea
        text: >-
          His boat knocks against the wall in a way of its own, and it knocked all night. And
          somebody with the mayor's cough went down the cliff path. I do not say it to make trouble.
          I only have ears.
        claims:
          - {who: yannis, place: sea, at: "22:00", until: "23:00", absent: true}
    secret:
      id: candle
      topic: The Little Candle
      text: >-
        It is for somebody who has no grave that I can visit. I light it small, and at the back, so
        that Elias would not see. He would have been so upset to think that I had any reason.
      keywords:
        [candle, candles, church, who is it for, pray, third candle, extra candle, prayer, memorial]
      loose: [little, mourning, flame]

  # Round 3
  - statements:
      - id: fotini-keep
        gist: I would rather keep mine
        text: >-
          You will not like them, child, and there is no need. I know what is in them. Let an old
          woman have her box.

  # Round 4
  - star: true
    statements:
      - id: fotini-box
        gist: Petros is dead. I have always known
        text: >-
          For six years. I did not need to read. My son never once asked about my knees, and
          suddenly he did nothing else. And the dollars smelled of Elias's tobacco. He was so proud
          of that stove. How could I tell him?
        facts: [fotini-knew]
        clue: box
      - id: fotini-eyes
        gist: I have not seen a page for ten years
        text: >-
          It is all milk to me now. I keep you as you were. Stavros with fig on his chin. Yannis
          with no front teeth. Marika on the harbour wall, looking for ships. Lenio I know only by
          her step.
        facts: [fotini-blind]

  # Round 5
  - statements:
      - id: fotini-date
        gist: He told me the date himself
        text: >-
          He did not mean to. Every ninth of May he came up the hill with no letter, and mended
          something. My gate, my roof. He never said why, and he would not take his egg.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You have known for six years, and you never blamed him. He gave you a better son than the one that you had.

    He could not bear to read anybody a hard word. Not once, not to anyone. So how did one of those children come by a cruel letter, read out just as it was written?
