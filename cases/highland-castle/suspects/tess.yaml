# yaml-language-server: $schema=../../schema/suspect.json
id: tess
name: Tess Dalgarno
short: Tess
role: The niece
emoji: "🎸"
colour: "#d6568c"
portrait: >-
  Sir Fergus's ward since she was orphaned at seven. Now twenty-two, Tess owns the only guitar and
  the only white boots in the county, and is convinced that the 1960s are going on somewhere
  without her. She treats most things as a joke, especially when they are not.
character: |-
  You could be a singer, if you could only get to somewhere with pavements. Your father left you twelve thousand pounds, and Uncle Fergus has doled it out like cough mixture. Last night he stopped even that. You have done something very stupid about money, and for months a small cold voice has been pointing out that one funeral would put it right. You have begun to agree with it.

  Nobody saw you between the bath and the body, and you do not want to discuss your wet coat, or how little of the evening you spent in your room. Effie brought you up, on texts. Aunt Bunty thinks you need lungeing. Murdo notices everything. Lowell is too easy to tease.

  On Thursdays you do him one small service for half a crown, and you swore on the family Bible to tell nobody. Your cards will say when to break that oath.

  **To play her:** be quick, flippant and bored. Call people darling. Let it slip just once or twice that you mind dreadfully.
deflections:
  - Oh, darling, no.
  - Is this what people did before television?
  - I'd tell you, but I'd die of boredom halfway through.
  - Ask me something with a tune to it.
  - Gosh, how piercing. Wrong, but piercing.
  - I wasn't listening. Do go on, though.
rounds:
  # Round 1
  - statements:
      - gist: I heard him bashing away at his memoirs
        text: >-
          A quarter past ten, right across the courtyard, like hail on a bucket. He'd got up to
          1911. It's awful to think that the last thing I felt about him was a wish that he'd
          stop.
        facts: [typing-heard]
        claims:
          - {who: tess, place: tess-room, at: "22:15"}
          - {who: victim, place: study, at: "22:15", untrue: mistake}
      - gist: At eleven I was in bed, freezing
        text: >-
          Alone, darlings, this being Inverskail. There wasn't even a hot-water bottle in it. I
          lay there in two jerseys until Effie started screaming. I do see that it's a rotten
          alibi. Nobody told me to book a policeman.
        facts: [no-bottle]
        claims:
          - {who: tess, place: tess-room, at: "23:00", until: "23:30"}
      - gist: Murdo was out, and he was in a hurry
        text: >-
          I looked out a little before eleven and saw him cross the yard, very fast, with a sack.
          I've known Murdo for fifteen years and I had no idea that he could go fast. It was like
          seeing a wardrobe run.
        claims:
          - {who: murdo, place: grounds, at: "22:53"}
    secret:
      id: college
      topic: secretarial college
      text: >-
        I went for one morning. Then I spent two years' fees on a guitar and a room over a chip
        shop, and forged all the reports. I gave myself a prize for shorthand. Last week Uncle
        asked me to take a letter, and watched me do it, smiling.
      keywords: [secretarial, college, shorthand, tuition, school fees, diploma, dropout, expelled]
      loose: [school, study, course, secretary, education, fees]

  # Round 2
  - statements:
      - gist: Yes, I wanted my money
        text: >-
          He made me apply for it in writing, a pound at a time. Then last night, no more
          allowance! I said something rather beastly, went straight to my room and played my
          guitar at the wall until bedtime. One always assumes there'll be time to say something
          nicer.
        claims:
          - {who: tess, place: tess-room, at: "19:50", until: "22:15", untrue: lie}
      - gist: He only had one hobby
        text: >-
          Complaining to the ferry office. A letter every single day, into the postbag in the
          hall, four pages, about a ferry he never set foot on. He used to come away from that bag
          looking positively refreshed. Imagine hating anybody so faithfully.
        facts: [daily-letters]
      - gist: Aunt Bunty is slimming, or says so
        text: >-
          She's given up dinner on Thursdays, and she hasn't lost an ounce. She just retires to
          her room and comes out smelling of onions. I do think it's sad. Everybody ought to have
          a secret vice, but trust Aunt Bunty to pick a boiled one.
      - gist: Murdo still hasn't mentioned the sack
        text: >-
          I adore Murdo, but I've seen him deal with a salmon. One tap, on the back of the head,
          chatting all the while. Lowell couldn't do that, poor lamb. He apologises to his egg.
    secret:
      id: loan
      topic: the moneylender
      text: >-
        I borrowed six hundred pounds, to be paid back when Uncle died. It doubles every year that
        he doesn't. The man asked how old he was, and I put on ten years and gave him a cough.
        I've been listening for that cough ever since, hopefully.
      keywords: [moneylender, loan, loan shark, camel coat, creditor, borrow, debt, iou]
      loose: [owe, lender, visitor, caller, interest, glasgow]

  # Round 3
  - statements:
      - gist: On Thursdays, I have Uncle's bath
        text: >-
          He said that six a week was enough for any man, but Effie mustn't know. Half a crown,
          and all that lovely hot water. Only last night, all right, I did go out for a walk, and
          I didn't get there until ten. I turned on the taps anyway.
        facts: [bath-sham]
        claims:
          - {who: tess, place: bathroom, at: "22:00"}
      - gist: Somebody had beaten me to the hot water
        text: >-
          When I reached the tower bathroom at ten, the tub was wet and the tank had been run
          stone cold. So he must have given me up and had his own bath for once. Which means he
          was alive at half past nine, and livid.
        facts: [earlier-bath]
        claims:
          - {who: tess, place: bathroom, at: "22:00"}
          - {who: victim, place: bathroom, at: "21:30", untrue: mistake}
      - gist: I'm not the only one who lived off him
        text: >-
          Effie's down for five hundred in his will, and Murdo for the rods. Grandpapa left Aunt
          Bunty her home here unless Uncle married, which is the family's one joke. Lowell's had
          six months' free porridge. We're all vultures, darlings. I've just got the nicest legs.
        facts: [home-until-marriage]
    secret:
      id: boyfriend
      topic: the boyfriend
      text: >-
        Ricky plays the drums. I rang to say that I'd been cut off, and he said not to come
        without the money. Then he asked if the old man ever went near any cliffs. He was joking.
        I laughed. I said there was a landing.
      keywords: [boyfriend, ricky, drummer, sweetheart, phone call, trunk call, young man, beau]
      loose: [glasgow, call, telephone, lover, band, dating]

  # Round 4
  - statements:
      - gist: So who actually saw him?
        text: >-
          After a quarter to eight, I mean, with eyes. We've been living with a set of noises. I
          used to lie there on Thursdays feeling rather tender, thinking that at least I knew one
          true thing about him. So did half the house, apparently.
      - gist: Effie, you knew where every soul was
        text: >-
          You boast about it. You hear the pipes, you send up the tray, you've got the spare key.
          If anybody was placed to notice that Thursdays were a pantomime, it's you. And you did
          tell the butcher that there'd be a funeral.
      - gist: There aren't any pony sales until spring
        text: >-
          Aunt Bunty knows that perfectly well. An October lorry means the knacker. When he'd gone
          upstairs she threw a boot jack, and took the nose off a stag. I didn't like to say. I'd
          have thrown it myself, only I had a call to make.
        facts: [ponies]
    secret:
      id: ghost
      topic: the ghost
      text: >-
        I'm the Green Lady. A curtain and a bicycle lamp. I went up the outside ladder to his
        window three nights running, after the doctor mentioned his heart. I told myself that it
        was a joke. On the third night he opened the window and asked me to haunt the gutters, as
        they needed clearing.
      keywords: [ghost, haunt, green lady, phantom, spectre, apparition, green curtain, spook]
      loose: [curtain, spirit, scare, costume, fright, green]

  # Round 5
  - star: true
    statements:
      - gist: I was running away
        text: >-
          I decided at a quarter to nine and told nobody, not a living soul. I put a note in the
          postbag, crept out at nine, and lugged my case the long way round, through the
          shrubbery, to the Glasgow bus. Then I funked it, came home and clean forgot the note.
          The Inspector has the bag now.
        clue: postbag
        facts: [told-nobody]
        claims:
          - {who: tess, place: hall, at: "20:55"}
          - {who: tess, place: bus-stop, at: "21:30"}
      - gist: I keep thinking about that wet tub
        text: >-
          I stood there feeling guilty because he'd had to run it himself. Only he can't have, can
          he? And I fibbed about the guitar. At eight I was shut in the cloakroom, saying fourteen
          shillings' worth of unforgivable things about him. I meant every one.
        claims:
          - {who: tess, place: cloakroom, at: "20:00"}
      - gist: Where's the ring?
        text: >-
          Mrs Garvie says that he was bringing it over to show her. It isn't on the constable's
          list. There were his keys and a comb. Somebody's been through his pockets, and I can only
          think of one person who had him to herself. Effie?
        leads: [ring]
    secret:
      id: suitcase
      topic: the suitcase
      text: >-
        I'd packed the family spoons, to sell. At the bus stop I found an envelope in the lining,
        dated my eighteenth birthday. Twenty pounds, and "For when you bolt. Leave the spoons." I
        had wished him dead all evening, and he'd had that waiting for four years.
      keywords: [suitcase, luggage, spoons, silverware, cutlery, baggage, clank, packed]
      loose: [case, silver, bag, steal, pack, heavy]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You wished it, and you will have to live with that. But from ten to eight until twenty-five past you were on the telephone to Glasgow, with the exchange listening, and at half past nine you were at the bus stop, letting the bus go by.

    You came home to say that you were sorry, and he had been dead for two hours. So he never ran that bath. Somebody was quite sure that you would not be there to run it, and you had told nobody at all.
