# yaml-language-server: $schema=../../schema/suspect.json
id: bibi
name: Bibi Haddad
short: Bibi
role: The best friend
emoji: "🌹"
colour: "#d6455d"
portrait: >-
  Gloria's best friend and favourite enemy, 74. She once had a small part in a television drama, and
  has never stopped playing it.
character: |-
  For forty years you and Gloria played cards, shared a lottery ticket and fought about everything. You always made peace by Sunday. Tonight you were angrier than you have ever been, and there will be no Sunday. You cannot bear to think about that office.

  You come every Friday to wash tablecloths that nobody has eaten on. Really you come because your home is too quiet.

  Victor was a dishonest baby. Felix needs feeding. Raven needs sunshine. Mina talks to you as if you were six.

  **To play her:** everything is a tragedy, and you are the star. Put a hand on your heart. Enjoy other people's secrets.
deflections:
  - You ask me this? On this night? With my heart?
  - I have never been so insulted. Go on.
  - Water! Somebody bring me water!
  - I know everything about everyone, and I am keeping that bit.
  - Ask me about my television career instead.
retorts:
  - And? And? Where is the drama? These two things are friends!
  - I have seen better scenes in an advertisement for soup.
  - You wound me, and you do not even aim!
answers:
  denial: >-
    I? Kill Gloria? I have threatened it for forty years! Does that sound like a woman who gets
    things done?
  victim: >-
    My best friend! My worst enemy! For forty years we fought about everything, and we always made
    peace by Sunday. Now there is no Sunday.
  motive: >-
    What do I gain? An empty chair! We quarrelled as other people do crosswords. Who will I be angry
    with now, the furniture?
  suspicion: >-
    I suspect them all! In my television drama it was the doctor, but we have no doctor. We have
    only a dentist's assistant.
  others:
    victor: >-
      He was a dishonest baby. He sold me my own earring when he was four! But he did love her,
      between invoices.
    mina: >-
      She talks to me as if I were six. I, who have been on television! Still, she is good to those
      terrible little footballers.
    felix: >-
      That boy needs feeding. He said sorry to my shopping once. And tomorrow he will be a husband,
      heaven help us!
    raven: >-
      She needs fresh air and a pink dress! Every night she sits here like a small funeral. Gloria
      adored her, I cannot think why.
  topics:
    - terms: [why did you come, why are you here, why were you here]
      text: >-
        I come every Friday to wash my tablecloths. Nobody has eaten on them. My home is very quiet,
        if you must know!
    - terms: [your washing, your laundry, your machine, tablecloths, napkins]
      text: >-
        Tablecloths and napkins, the same as every Friday. They are very old linen, and old linen
        picks up every little thing. I never worry about it.
    - terms: [television career, actress, acting, drama, job, about yourself]
      text: >-
        I was the Second Nurse! I said, "Doctor, he is waking up." People still stop me in the
        street. I make sure of it.
    - terms: [sock, coins, weapon]
      text: >-
        That sock! I told her that feet come in pairs. She carried it away at nine like a queen with
        her treasure.
    - about: office
      terms: [desk, glasses, teacup]
      text: >-
        Do not make me think of that room! Yes, they are my glasses. I leave them everywhere. The
        torn paper is nothing to do with me.
    - after: bibi-office
      terms: [desk, glasses, teacup]
      text: >-
        I threw my glasses on that desk myself, just after nine, and swept out without them. One
        cannot go back for one's glasses after such an exit!
    - after: bibi-office
      terms: [alive, when you left]
      text: >-
        Alive? She was magnificent! She turned her back on me. On me! Nobody turns their back on me.
    - about: sock
      terms: [lost-sock box]
      text: >-
        Washed! Here, under my nose! And then thrown in with the lost socks, while we all ran about
        like chickens.
    - about: test
      terms: [wool, dye, warm water]
      text: >-
        Oh, home-made colour always runs. I did warn her. I happened to be passing the soup pot,
        that is all. One picks these things up.
    - about: shirts
      terms: [blue shirts]
      text: >-
        His wedding shirts! Blue as a drowned sailor! I do not want to believe it of him, but it is
        a wonderful scene.
    - about: record
      terms: [record, code, lid]
      text: >-
        Gloria and her little economies, the old miser! Nobody knows my code. It is my real age.
    - after: mina-saw-fingers
      terms: [fingers, blue fingers, gloves]
      text: >-
        Cold hands, warm heart! A lady often keeps her gloves on indoors. I learned it for a part,
        and it stuck.
    - after: bibi-cake
      terms: [fingers, blue fingers, gloves, cake, blue napkin]
      text: >-
        Blueberry, darling. It gets into everything, and it never comes out. I would show you the
        cake, but I have been so thorough.
    - after: victor-accounts
      terms: [her accounts, wash for free]
      text: >-
        Free since 1998! I thought that the machine was broken, and I was too kind to tell her.
    - about: bow-tie
      terms: [bow tie, label]
      text: >-
        It is the ugliest thing that I ever saw, and she made it with love. Forty years, and she
        never knitted anything for me!
    - about: message
      terms: [message, recording, voicemail]
      text: >-
        "Bibi wants me dead again." You hear how calmly she says it? She knew me! I have played it
        three times, and I listen only to that part.
    - about: bags
      terms: [bag, colour, green, crumbs]
      text: >-
        Linen and crumbs. It is the bag of a lady who lives alone. I always fold my things small, it
        saves the creases.
rounds:
  # Round 1
  - statements:
      - id: bibi-ironing
        gist: I was in the ironing room, suffering
        text: >-
          Until 9:20 I was in the ironing room, all alone, like a queen in prison! Later I washed my
          tablecloths and napkins. All white, like my soul! And my Gloria was lying there! Why did
          my heart not tell me?
        claims:
          - {who: bibi, place: ironing-room, at: "21:00", until: "21:20", untrue: lie}
        confrontations:
          - with: [office, victor-found]
            reaction: >-
              My glasses! Very well, I looked in on her for a moment. I did not like to mention the
              glasses, because I tell everybody that I do not need them. An actress has her little
              vanities!
            withdraws: [bibi-ironing]
        why: >-
          Vanity, darling! I was not at my best in that scene, and one likes to be remembered at
          one's best.
      - id: bibi-saw-jacket
        gist: Victor's jacket was wet
        text: >-
          At 9:20 it was wet all down the front! He put it in the dryer. What did you wash off,
          Victor? And where is this famous sports car that nobody has ever seen?
        facts: [victor-dryer]
        leads: [car]

  # Round 2
  - statements:
      - id: bibi-office
        gist: Yes, I went to the office first!
        text: >-
          For four minutes! Our lottery ticket won five thousand dollars, and Gloria kept it all. I
          threw down my reading glasses and said, "I hope you die!" I say it every week. She never
          listened before!
        claims:
          - {who: bibi, place: office, at: "21:00", until: "21:04"}
          - {who: victim, place: office, at: "21:00", until: "21:04"}
          - {who: bibi, place: ironing-room, at: "21:04", until: "21:20"}
        withdraws: [bibi-ironing]
        confrontations:
          - with: [ticket]
            reaction: >-
              "Our" ticket. Yes, I said "our". It is a very small word! She offered me half anyway,
              and I refused it, because then what would I shout about?
      - id: bibi-saw-kick
        gist: Mina had a fight with Gloria too
        text: >-
          Good friends? Ha! Yesterday Gloria told Mina that the Lions need a new coach. And gentle
          Mina kicked that dryer and screamed, "You will not take them from me!" Look, you can see
          the mark!
        facts: [mina-quarrel]
    secret:
      id: cards
      topic: Cheating at Cards
      text: >-
        Yes, I cheat! I have kept a queen in my sleeve since 1987. And still I lost, every week, for
        forty years! Do you understand what that means? Gloria was cheating better!
      keywords:
        [cheat, cheating, cards, play cards, card game, playing cards, sleeve, poker, ace, gambling]
      loose: [queen, game, play, trick, win]

  # Round 3
  - statements:
      - gist: That wool loses its colour
        text: >-
          Gloria coloured the wool herself, in a soup pot. I told her it would never stay in! Thank
          heaven that my own washing is all white. Here is a piece from her knitting basket. Put it
          in warm water and watch. Watch!
        clue: test
        confrontations:
          - with: [felix-got-napkin, mina-saw-fingers]
            reaction: >-
              One napkin! Yes, one is a little blue. It had an accident with something sweet, and I
              am supposed to be on a diet. There, now you know the worst of me!
      - gist: I have thousands of witnesses
        text: >-
          Very well, I will say it! From 9:05 to 9:20 I was live on the radio, by telephone, from
          the ironing room. The programme is called Lonely Hearts. I used a false name.
        facts: [bibi-radio]
        claims:
          - {who: bibi, place: ironing-room, at: "21:05", until: "21:20"}

  # Round 4
  - statements:
      - gist: Nobody touched another person's machine
        text: >-
          From 9:20 I watched from the bench. I could not see the clothes, only your backs. But
          Felix, Mina, Raven and I each opened only our own machine. Victor never went near a
          washing machine. I swear it on my beauty!
        facts: [own-machines, victor-no-machine]
        claims:
          - {who: bibi, place: shop, at: "21:20", until: "22:05"}
        confrontations:
          - with: [bibi-saw-jacket]
            reaction: >-
              Victor went to the dryer, yes, but a dryer is not a washing machine! And I did not
              watch every minute. I was busy with my own bag. A lady has her little comforts, and
              she does not like to share them!
      - gist: Question the men!
        text: >-
          Why does everybody stare at an old woman? Question the men! Victor had a contract, so who
          is his buyer? And why did Felix come here every Tuesday night with no washing? I heard
          music, Felix!
        leads: [buyer, tuesdays]
    secret:
      id: radio
      topic: The Radio Programme
      text: >-
        I called about the baker. I love him! Every morning for six years I have bought a large
        loaf, just to hear him say "Anything else?" I do not eat bread. The birds in my street can
        no longer fly.
      keywords:
        [radio, Lonely Hearts, programme, program, false name, presenter, in love, baker, boyfriend,
        romance]
      loose: [love, show, call, man, lonely, heart]

  # Round 5
  - star: true
    statements:
      - gist: Gloria left a message!
        text: >-
          Her sister has just sent it to me. Gloria recorded it at 9:10. Her last words, and I am
          not even the first person in them! Play it. I will be strong. No, I will not.
        clue: message
      - id: bibi-cake
        gist: My blue fingers? Blueberry cake!
        text: >-
          Yes! My best friend lay dead, and I ate cake! Secretly, from my bag, because I did not
          want to share. I wiped my hands on a wet napkin, and then I hid them in my gloves. Smell
          them!
    secret:
      id: ticket
      topic: The Lottery Ticket
      text: >-
        I did not pay my half that week. Or that year. Gloria paid for both of us and never told
        anyone. The money was hers, and I knew it. I only wanted a good fight. Who will fight with
        me now?
      keywords:
        [lottery, lotto, ticket, jackpot, winnings, five thousand, your half, lucky numbers, prize]
      loose: [half, win, share, money, pay]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You said "I hope you die", and Gloria knew that it meant "See you on Sunday". When she died, you were on the radio.

    Your tablecloths went in white and came out white, so the sock was not in your machine. Did everybody's washing come out the way it went in?
