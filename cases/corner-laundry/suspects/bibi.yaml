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
  - I know everything about everyone, but not that.
  - Ask me about my television career instead.
rounds:
  # Round 1
  - statements:
      - gist: I was in the ironing room, suffering
        text: >-
          Until 9:20 I was in the ironing room, all alone, like a queen in prison! Later I washed my
          tablecloths and napkins. All white, like my soul! And my Gloria was lying there! Why did
          my heart not tell me?
        claims:
          - {who: bibi, place: ironing-room, at: "21:00", until: "21:20", untrue: lie}
      - gist: Victor's jacket was wet
        text: >-
          At 9:20 it was wet all down the front! He put it in the dryer. What did you wash off,
          Victor? And where is this famous sports car that nobody has ever seen?
        facts: [victor-dryer]
        leads: [car]

  # Round 2
  - statements:
      - gist: Yes, I went to the office first!
        text: >-
          For four minutes! Our lottery ticket won five thousand dollars, and Gloria kept it all. I
          threw down my reading glasses and said, "I hope you die!" I say it every week. She never
          listened before!
        claims:
          - {who: bibi, place: office, at: "21:00", until: "21:04"}
          - {who: victim, place: office, at: "21:00", until: "21:04"}
          - {who: bibi, place: ironing-room, at: "21:04", until: "21:20"}
      - gist: Mina had a fight with Gloria too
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
          Gloria coloured the wool herself, in a soup pot. I told her it would never stay in! Here
          is a piece from her knitting basket. Put it in warm water and watch. Watch!
        clue: test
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
      - gist: My blue fingers? Blueberry cake!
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
