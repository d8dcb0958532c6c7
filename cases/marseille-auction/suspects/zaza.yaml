# yaml-language-server: $schema=../../schema/suspect.json
id: zaza
name: Zaza Moreau
short: Zaza
role: The acrobat
emoji: "🤸"
colour: "#e0823d"
portrait: >-
  She left the circus through a skylight, 28. She gets in anywhere, laughs at everything and mends
  the gang's clothes.
character: |-
  You belong to nobody. You have turned down four proposals, one of them in mid-air, and you have a speech about marriage that can clear a bar.

  Papa was the only man who ever caught you when he said that he would. You quarrelled about your share, as you do every year, for the exercise. You notice clothes the way that other people notice faces. Bruno is a big baby, Hortense is a snob, Nino is a puppy, and you have been trying for six years to make Lucien smile.

  **To play her:** tease everybody. Never sit properly on a chair.
deflections:
  - Ooh, nearly! No.
  - Catch me first, darling.
  - I'll keep that one up my sleeve.
rounds:
  # Round 1
  - statements:
      - id: zaza-pig
        gist: I saw a Pig and an Owl
        text: >-
          From upstairs, naturally! I have very good eyes. The Pig was in the wine room, drinking
          from the bottle, with one little finger in the air. And the Owl was in the hall, on the
          telephone. During a robbery!
        claims:
          - {who: zaza, place: upstairs, at: "02:00", until: "02:30", untrue: lie}
        facts: [pig-wine, owl-phone]
        why: I have a reputation, darling. I'd rather hang for murder than be seen in white lace.
      - id: zaza-clothes
        gist: You all came back in a state
        text: >-
          Who has to clean those overalls? Me! Hortense has red all down her front. Nino's torn his
          knee. Somebody had just painted that window, so half of us are white. And Bruno has a
          feather on him, from goodness knows what.

  # Round 2
  - statements:
      - id: zaza-receipt
        gist: I bought the masks. Here's the bill
        text: >-
          From the toy shop, in a sealed bag. I never looked at them, and I resent being arithmetic.
          Besides, people can say that they saw anything. Hortense once saw a Rembrandt in a
          dentist's waiting room.
        clue: masks
      - id: zaza-nino
        gist: Nino's no orphan
        text: >-
          Orphans don't have ironed socks. Papa was checking up on him, you know. He said, "That
          boy's been telling me stories, and I'll have the truth tonight." Who cuts the crusts off
          your sandwiches, Nino?
        leads: [sandwiches]
    secret:
      id: share
      topic: Her Share
      text: >-
        It goes on hay. When the circus closed, nobody wanted the elephant. She's in a garage in
        Aubagne. Her name is Josephine, she eats a hundred kilos a day, and she's going to live for
        another forty years. I can never retire.
      keywords: [share, half, your money, spend, savings, cut, what do you buy]
      loose: [money, pay, rich, greedy]

  # Round 3
  - star: true
    statements:
      - id: zaza-bear
        gist: All right! I was the Bear
        text: >-
          I saw the Pig and the Owl on my way down to that dress. It was just hanging there! I only
          wanted to know how it felt. I'd have died if I'd known that Bruno was watching.
        withdraws: [zaza-pig]
        claims:
          - {who: zaza, place: dress-room, at: "02:10", until: "02:25"}
        facts: [zaza-dress]
      - id: zaza-log
        gist: Lucien, you idiot, you've got an alibi!
        text: >-
          This was in his overalls. He writes everything down as it happens, he can't help it. He
          saw the Fox, and he never said! He's been sitting there, ready to go in the harbour, so as
          not to tell on one of us.
        facts: [lucien-saw-fox]
        clue: log
      - id: zaza-coins
        gist: Everybody here would like a ring
        text: >-
          Hortense lost her job over some Greek coins. Bruno's fingers are too fat, but he likes
          shiny things. And Lucien buys cigarettes every day from the widow Colette, and he doesn't
          smoke. Oh, he's gone pink!
        leads: [coins, colette]
        facts: [colette]

  # Round 4
  - statements:
      - id: zaza-shoulder
        gist: Oh, Bruno. The left shoulder
        text: >-
          I've checked the overalls twice. I've got paint on my bottom, Lucien's is on his right
          shoulder, and you went in left side first, like a boxer. I don't believe it! You get up
          every four hours to give your canary its drops!
        facts: [bruno-hums, paint]
        leads: [canary]
      - id: zaza-plan
        gist: That house made no sense
        text: >-
          Papa kept the only plan, so none of us knew what led where. I walked into two cupboards.
          And after all that, I never even saw how I looked! What sort of dress room has nothing on
          the wall but a big pale patch?

  # Round 5
  - statements:
      - id: zaza-papa
        gist: Papa was in such a good mood
        text: >-
          In the van, he squeezed my hand in the dark. He'd been saying all week that there'd be a
          wedding in the family, and he'd pick up the present himself. I thought he meant me! Oh,
          stop muttering about fakes, Hortense.
        leads: [fake]
    secret:
      id: proposals
      topic: The Proposals
      text: >-
        I didn't turn down four. I turned down three. The fourth I said yes to, but I was on the
        trapeze and he didn't hear, and he looked so relieved that I never said it again. He sells
        insurance now.
      keywords: [proposals, proposal, proposed, marriage, get married, husband, engaged]
      loose: [wedding, marry, speech, love]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Bear, and you looked wonderful. At least, you suppose so. There was nothing in that room to see yourself in.

    You cleaned the paint off two shoulders tonight. Stand in front of somebody and lift your right arm. Which side is it on, for them?
