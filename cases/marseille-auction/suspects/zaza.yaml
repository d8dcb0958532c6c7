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
retorts:
  - Ooh, and no net! What a shame that you missed.
  - Those two get on beautifully, darling.
  - Is that the trick? I was waiting for the rest.
answers:
  denial: No, darling. I'd have come through the ceiling.
  victim: >-
    He's the only man who ever caught me when he said that he would. He was also as mean as a bank,
    and I told him so every Sunday.
  motive: Five shares are bigger than six, I suppose. I can count. It doesn't mean that I did.
  suspicion: >-
    Hortense, because she'd hate it so much. No, I don't know. I don't want it to be anybody.
  others:
    bruno: A great big baby. He sulks for a week if you tell anyone.
    hortense: A snob. She's worn the same cardigan since the Liberation.
    lucien: >-
      Six years I've been trying to make him smile. I put a sardine in his stopwatch case. He filed
      it.
    nino: A puppy. He's in love with me, so I make him carry things.
  topics:
    - terms: [mask, animal, were you the fox, pig, owl, bear, rabbit]
      text: We never see our own, darling. It's the only time that I don't know what I'm wearing.
    - terms: [bronze, weapon, how did he die]
      text: >-
        That ugly woman with the scales? She was in the passage. I hung my torch on her, coming in.
    - terms:
        [what did you see, what did you hear, see anything, see anyone, hear anything, notice, fox]
      text: A Pig, drinking, and an Owl on the telephone. No Fox. I do wish that I'd seen one.
    - terms: [office, safe, last see, body]
      text: I only saw his back. I wanted to take that stupid mask off him, and there wasn't time.
    - terms: [gallery, plan, layout]
      text: Papa had the plan, and I had my nose. I never found the gallery at all.
    - terms: [watchman]
      text: A sweet old thing. I only saw the top of his head. Bruno wouldn't let anybody near.
    - terms: [living, job, acrobat, circus, how long, join]
      text: I get in, darling. Six years now. Before that I was shot out of things.
    - terms: [paint, window, overalls]
      text: Wet paint, all round that window! It never comes out. I'll be going over every pair.
    - terms: [police, informer, telephone]
      text: It was the Owl on the telephone, not me. I've never rung anybody back in my life.
    - after: hortense-zaza
      terms: [threat, step over, motive]
      asks: [motive]
      text: >-
        I say that every year! It's how we said hello. I did add the part about the body, this time.
    - about: radio
      terms: [news, radio, goat]
      text: So it was the Fox. And he never turned round. He always turned round for me.
    - about: masks
      terms: [bill, toy shop]
      text: One of each, in a sealed bag. I only carried them.
    - about: rabbit
      terms: [rabbit, clock, alarm]
      text: Me, put a clock right? I've never been on time for anything but a trapeze.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, mirror]
      text: >-
        Three metres, in the dress room? I didn't see anything that size. And I looked all round.
    - about: log
      terms: [notebook, gold doorway, shoulder]
      text: >-
        He writes everything down, the poor lamb. A Fox with a painted shoulder! I never saw that
        doorway myself.
    - after: hortense-ring
      terms: [ring, emerald]
      text: Search me, darling. Nino may do it. I don't wear rings, they catch on things.
    - after: zaza-bear
      terms: [dress, bear, mask, animal]
      text: I was the Bear, and I tried on the dress. It was research. We needn't go on about it.
    - about: notes
      terms: [porter, notes, moved]
      text: >-
        So that's what left the pale patch! They'd carted it off to the gallery. The one night that
        I had something to wear.
    - terms: [leave your room, downstairs, stay upstairs]
      text: >-
        I've never stayed where I was put in my life, darling. But you'll have to catch me at it.
    - terms: [seem, mood, behaviour]
      text: Like a cat with a secret, darling. All week. I couldn't get it out of him.
rounds:
  # Round 1
  - statements:
      - id: zaza-pig
        gist: I saw a Pig and an Owl
        text: >-
          From upstairs, naturally! I have very good eyes. The Pig was in the wine room, drinking
          from the bottle, in small exact sips. And the Owl was in the hall, on the telephone.
          During a robbery!
        claims:
          - {who: zaza, place: upstairs, at: "02:00", until: "02:30", untrue: lie}
        facts: [pig-wine, owl-phone]
        confrontations:
          - with: [bruno-bear, hortense-glass]
            reaction: >-
              Through a floor, darling? No, all right. I came down. I passed the Pig and the Owl on
              my way to a room that I shan't name. And if Bruno says "splits" once more, I'll sew up
              his sleeves.
            withdraws: [zaza-pig]
            claims:
              - {who: zaza, place: upstairs, at: "02:15", absent: true, told: during the job}
        why: I have a reputation, darling. I'd rather hang for murder than be seen in white lace.
      - id: zaza-clothes
        gist: You all came back in a state
        text: >-
          Who has to clean those overalls? Me! Hortense has lost two buttons. Nino's torn his knee.
          Somebody had just painted that window, so half of us are white. And Bruno has a feather on
          him, from goodness knows what.

  # Round 2
  - statements:
      - id: zaza-receipt
        gist: I bought the masks. Here's the bill
        text: >-
          From the toy shop, in a sealed bag. I never looked at them, and I resent being arithmetic.
          Besides, people can say that they saw anything. Hortense once saw a Rembrandt in a
          dentist's waiting room.
        clue: masks
        confrontations:
          - with: [masks]
            reaction: >-
              Well, of course I read the bill. I had to, to change it. They were two francs, and I
              told Papa twenty. I've done it on every job for six years. But the bag was sealed, and
              I didn't know who got what.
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
      keywords:
        [share, your money, spend, savings, cut, what do you buy, earnings, bigger share, loot]
      loose: [money, pay, rich, greedy, half]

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
          - {who: zaza, place: dress-room, at: "02:10", until: "02:25", told: during the job}
        facts: [zaza-dress]
      - id: zaza-log
        gist: Lucien, you idiot, you've got an alibi!
        text: >-
          This was in his overalls. He writes everything down as it happens, he can't help it. He
          saw the Fox, and he never said! He's been sitting there, ready to go in the harbour, so as
          not to tell on one of us.
        facts: [lucien-saw-fox]
        clue: log
        confrontations:
          - with: [notes, nino-papers, bruno-rabbit, zaza-plan]
            reaction: >-
              Perhaps it isn't such a lovely alibi. I didn't think, I just waved it. And it didn't
              fall out, darling. I go through all your pockets, every job. I've had a little
              something from each of you.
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
        confrontations:
          - with: [notes, nino-papers, bruno-rabbit, rabbit, bruno-silent]
            reaction: >-
              Left, right, I'm upside down half the time! The paint is where I said. But I needn't
              have said it so loudly. There were three of us without a mask to our name an hour ago,
              and I was so glad that it wasn't me.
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
        confrontations:
          - with: [zaza-coins, colette, hortense-ring]
            reaction: >-
              Oh. It wasn't me that he meant. And I'd been so rude to him about it! I told him in
              the van that if he bought me a husband, I'd break his head. Out loud. I'm surprised
              that nobody's mentioned it.
    secret:
      id: proposals
      topic: The Proposals
      text: >-
        I didn't turn down four. I turned down three. The fourth I said yes to, but I was on the
        trapeze and he didn't hear, and he looked so relieved that I never said it again. He sells
        insurance now.
      keywords:
        [proposals, proposal, proposed, marriage, get married, husband, engaged, suitors,
        turned down, fiance]
      loose: [wedding, marry, speech, love]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Bear, and you looked wonderful. At least, you suppose so. There was nothing in that room to see yourself in.

    You cleaned the paint off two shoulders tonight. Stand in front of somebody and lift your right arm. Which side is it on, for them?
