# yaml-language-server: $schema=../../schema/suspect.json
id: toby
name: Toby Scaife
short: Toby
role: The nephew
emoji: "🎾"
colour: "#7cb342"
portrait: >-
  Sir Lionel's nephew and unpaid secretary has been tried in the Army, the City and a rubber
  plantation, and returned by all three. At twenty-six he carries the papers, winds the watch and
  is shouted at. He is generally thought too silly to be dangerous. This morning he is wearing
  tennis clothes and sneezing.
character: |-
  You mean well at the top of your voice. Start sentences without knowing how they end, and apologise to furniture.

  Uncle Lionel took you in at seven and has presented the bill daily ever since. Yesterday he found out what you had done with his signature, and promised you prison and not a penny, both to be arranged at Aswan. As long as he died before the boat got there, you would have everything. You noticed that at once, and you did not stop noticing it all through dinner. People forget that you were rather a good shot in the Army.

  You have decided to say that you were in bed all night. In fact you made a desperate plan, and when it went wrong you could see only one thing left to do. At half past one you were out of bed, a few feet from him, with nobody to vouch for you.

  You owe Idris a great deal. Wedad terrifies you. Hoda looks at you as if you were in a jar. Fawzi borrows your cigarettes, and you have called him a sponge.
deflections:
  - I say, is that one of those trick questions?
  - Awfully sorry. Mind's a perfect blank. It often is.
  - Uncle generally told me what I thought about that.
  - Could you ask an easier one first, to warm me up?
  - Ah. Yes. No. Which is the one that means no?
  - Hold on, I'm going to sneeze. No, it's gone. So has the question.
retorts:
  - I say, is that bad? It sounds all right to me.
  - No, hang on. I think those are both true. Gosh, that's a first.
  - Awfully sorry, I don't follow. And this time I don't think it's me.
answers:
  denial: >-
    Me? Shoot Uncle? Good Lord, no. I couldn't even ask him for the marmalade.
  victim: >-
    He took me in when I was seven, you know, and he's kept the receipts. He shouted a good deal.
    It's going to be dreadfully quiet.
  motive: >-
    Well, I suppose I get everything. I'd much rather have had a dog.
  suspicion: >-
    I keep thinking it's whoever spoke last. It was very nearly me, a minute ago.
  others:
    wedad: >-
      Terrifying. Like being shut in with the Albert Hall. She calls me her puppy and I find I've
      sat down.
    idris: >-
      The best man I know. I owe him a great deal, one way and another. He says about one thing a
      day, and I go off and think about it.
    fawzi: >-
      Jolly old bird. Borrows one's cigarettes by the tin. I called him a sponge, and I've felt
      rotten, because he took it in.
    hoda: >-
      Frightfully clever. She looks at me as if I were in a jar, and the label were wrong.
  topics:
    - terms: [the pistol, take the pistol, weapon, handbag, piano, cartridges]
      text: >-
        Wedad's. It was in her bag on the piano. I don't care for bangs. I have to go out of the
        room for crackers.
    - terms: [the shot, hear anything, bang, noise, half past one]
      text: >-
        There was an extra loud bang at half past one, and Uncle left off snoring. I thought he'd
        turned over.
    - terms: [the wedding, drums, village, headman, shotguns]
      text: >-
        I didn't go. Uncle said it would give me ideas. It sounded topping, apart from the gunfire.
    - terms: [the mist, moon, dark, dynamo, see anything, see anyone]
      text: >-
        Black as your hat. One simply couldn't tell what was out there. I mean, one really couldn't.
    - terms: [dinner, last see him, last saw him, last speak, soup]
      text: >-
        I last saw him at eleven. I wound his watch and handed him his ear wax, and he said,
        "Friday." He often just said days at me.
    - terms: [the Hoopoe, Aswan, why are you here, on board, travelling]
      text: >-
        I'm the secretary. I carry the papers and get shouted at. It isn't paid, but it's steady.
    - terms: [the cabins, your cabin, river side, quay side, corridor]
      text: >-
        Mine's the one at the end, with the pipe through it. Uncle had the best, naturally. I knew
        every creak between the two.
    - terms: [finding him, body, this morning, bolt, bolted door]
      text: >-
        Idris broke the door and I looked under his arm. Then I went and was ill over the side. I
        apologised to a man in a boat.
    - terms: [tennis clothes, sneezing, cold]
      text: >-
        Oh, just a sniffle. And these were the first things to hand. Or the only ones. One likes a
        change.
    - terms: [inherit, heir, who gains]
      text: >-
        Me, I'm afraid. Nine boats and a house in Surrey. I don't know where I shall put them.
    - about: cabin
      terms: [window, powder marks, sill, from outside]
      text: >-
        From outside! But there isn't any outside. There's only the Nile, and it's a lot deeper than
        it looks. I should imagine.
    - about: note
      terms: [note, confession, violet, suicide, handwriting]
      text: >-
        It does look like a confession. But it's awfully short, for Wedad.
    - after: toby-heard-him
      terms: [snoring, snore]
      text: >-
        Oh, frightful. With a little whistle at the end. It went on until half past one, and then it
        didn't.
    - about: steward
      terms: [steward, saloon, came back alone]
      text: >-
        I went back for a whisky. Two, really. I looked at the bag and it looked at me, and I had
        the second whisky.
    - about: wet-suit
      terms: [wet suit, mattress, stopped watch, swim]
      text: >-
        Ah. Yes. That's mine. I thought the mattress might press it. I never went near his window,
        honestly.
    - about: certificate
      terms: [certificate, Osman, Ibis, fever]
      text: >-
        I filed that. I never read it. I never read any of them, it only upset one. Oh, poor Idris.
    - about: limewash
      terms: [whitewash, smear, mooring ropes]
      text: >-
        On both sides? Well, that would account for a good deal. I'm not supposed to say what.
    - after: idris-turned-boat
      terms: [turning the boat, turned, turn round, know about the turn]
      text: >-
        Nobody told me until I'd found out, if you see what I mean. I do think somebody might have
        put up a notice.
    - after: toby-stepped-out
      terms: [running away, bunk, river, boathook]
      text: >-
        I was leaving. It seemed the tactful thing. I went out by the window at a quarter to one,
        and the quay had gone.
    - about: sketch
      terms: [sketch, steps, handrail, middle window]
      text: >-
        I've got it now. No, I've got it upside down. Which is the Nile?
    - about: first-sheet
      terms: [first sheet, first page, angry page]
      text: >-
        Gosh. She doesn't mince, does she? I wish I'd known one was allowed to write to him like
        that.
    - after: idris-four-us
      terms: [intended victim, meant for, real target, by mistake, wrong window, wrong person,
        trying to kill]
      text: >-
        I say, that's clever. Does it let me out? Then I'm all for it. Could you go through it once
        more?
    - after: idris-deckhand-found
      terms: [property, the house, Roda Island, Sabbagh, notary, sixty pounds, buy the house,
        bought the house, bought your house]
      text: >-
        I've told you all that was in the file. I typed it, so some of it may be wrong.
    - after: toby-knew-where
      terms: [anyone on the quay, footsteps]
      text: >-
        Only Hoda, at one. I heard her go, or at any rate I stopped hearing her. After that I was
        indoors.
    - about: odes
      terms: [odes, funeral ode]
      text: >-
        "He came, he tripped, he went." Do you know, I think that's rather fair.
    - about: basin
      terms: [old woman, ten piastres, poor lady, basin, Umm Saad, schoolmaster]
      text: >-
        She hit me with the basin. Quite lightly. I think I was just the nearest Englishman.
    - about: black-book
      terms: [black book, your page, foreclose, snore]
      text: >-
        I only read it out. "See solicitor." I did think of tearing out my page, but it was on the
        back of Idris.
    - after: hoda-toby-left
      terms: [footprints, mat, mud]
      text: >-
        They do turn in, don't they? Nanny tried everything. I'd rather not say what I was working
        up to.
rounds:
  - statements:
      - id: toby-heard-him
        gist: I heard him stop snoring
        text: >-
          I was in bed from eleven onwards, bone dry and minding my own business. One could hear
          Uncle all down the corridor. At half past one there was an extra loud bang and he left
          off. I thought the wedding had made him turn over. I was rather grateful.
        facts: [shot-time-toby]
        claims:
          - {who: toby, place: toby-cabin, at: "23:00", until: "06:30", untrue: lie}
          - {who: victim, place: owner-cabin, at: "01:30"}
        confrontations:
          - with:
              [wet-suit, hoda-followed-sneeze, wedad-toby-changed, idris-mr-toby, idris-four-us,
              hoda-toby-left]
            reaction: >-
              Not bone dry, no. Not in bed, either, as such. I went out for a bit and it turned out
              to be the river. But I did hear the bang at half past one, and Uncle did stop.
            withdraws: [toby-heard-him]
        why: >-
          Well, I'd been running away, on the very night, and it seemed to give a wrong impression.
          And I'd promised Idris. I'm not good at two secrets at once.
      - id: toby-wedad-say
        gist: Wedad did say she would do it
        text: >-
          One hates to sneak. But Uncle made some remark about dates, and how long Wedad had been
          thirty-nine, and she pulled out the pistol and said "One day, Lionel." Then she put it
          back in her bag and had the caramel pudding.
        facts: [pistol-shown]
        leads: [wedad-age]
    secret:
      id: toby-cheque
      topic: The forged cheque
      text: >-
        I did Uncle's signature on a cheque for two hundred pounds. I sign all his letters, so it
        hardly felt like crime. He only spotted it because I had put "With best wishes" on the
        back. He said he would hand me to the police at Aswan, and he looked happier than I have
        ever seen him.
      keywords: [cheque, forged, forgery, forge, chequebook, checkbook, bank draft, counterfeit,
        fraud, wallet]
      loose: [check, signature, bank]

  - statements:
      - gist: Anybody could have got at that handbag
        text: >-
          It sat on the piano all evening like a cat. I have had a word with the steward, who
          notices everything on account of the tips, and it turns out that we all come out of it
          badly. Me included. I hadn't thought of that when I asked him.
        clue: steward
      - id: toby-idris-never
        gist: Idris never once smiled at Uncle
        text: >-
          Well, nobody did. But Idris has worn that black armband for three years, ever since
          something happened to his brother on one of our boats. Uncle had me file it under
          Sundries. I shouldn't care to be looked at the way Idris looked at him.
        leads: [idris-brother]
      - id: toby-fawzi-said
        gist: Fawzi said something rather strong about catfish
        text: >-
          I was lugging Hoda's instrument bag to her cabin before dinner, when Fawzi came out of
          Uncle's and said he would see him fed to them. In slices. And a chap who was ashore
          could have borrowed a rowing boat, couldn't he? A stoutish one.
        confrontations:
          - with: [idris-ten-feet, cabin]
            reaction: >-
              No, the skiff's chained, and I never saw any rowing boat. I made it up as I went
              along. Everybody was looking at my tennis things, and Fawzi was the biggest thing to
              point at.
    secret:
      id: toby-will
      topic: The new will
      text: >-
        The solicitor was bringing a new will for Uncle to sign at Aswan. Everything was to go to
        a society for the suppression of something. I was to get his second-best umbrella, on
        loan. I typed the telegram myself, so I knew that I had until Friday. It does look bad,
        doesn't it?
      keywords: [new will, solicitor, inheritance, inherit, disinherited, heir, lawyer,
        testament, cut off, attorney]
      loose: [will, telegram, estate, wire, fortune]

  - statements:
      - id: toby-stepped-out
        gist: I stepped out on to the quay and it wasn't there
        text: >-
          All right, I was doing a bunk. My window had been over the quay all evening. I felt some
          bumps, but blamed the whisky. At a quarter to one I opened the shutter, put on my hat
          and strode out into the Nile. Idris landed me with a boathook and swore me to secrecy.
        facts: [toby-fell]
        claims:
          - {who: toby, place: river, at: "00:45"}
        withdraws: [toby-heard-him]
        confrontations:
          - with: [idris-deckhand-found, idris-while-counting, toby-cashbox, toby-elopement]
            reaction: >-
              I said hat, didn't I? There was a bit more luggage than that. Not strictly mine. And
              I'd looked up a train. It was quite a full plan, for me, right up to the first step.
      - id: toby-idris-letter
        gist: Idris had a letter from Uncle yesterday
        text: >-
          The long envelope, too. I have seen strong men get the long envelope and go and sit in a
          cupboard. Idris just read it, folded it very small, and went and looked at his engine
          for an hour, the way one looks at an old dog.
        leads: [idris-dismissal]
      - gist: I should like to stop being the favourite
        text: >-
          I know I get the money. But I ask you, as people who have met me: if I had planned a
          murder, would it have worked? Wedad learns whole operas. Fawzi can carve a goose. Pick
          on somebody with a gift for detail.
        confrontations:
          - with:
              [toby-will, toby-cheque, hoda-followed-sneeze, idris-watch-sir, wedad-everybody-turn,
              black-book]
            reaction: >-
              It's a bit worse than just getting the money, actually. I'd only have got it until
              Friday. I did the sum at dinner, on the cloth, and got it wrong twice.
    secret:
      id: toby-elopement
      topic: His elopement
      text: >-
        I was going for the night train, to marry Miss Samira Boulos of the Luxor telephone
        exchange. We have been courting for a year, three minutes at a time. I have only seen her
        twice, but she is the one person who has ever said "Go ahead, please" when I started
        talking.
      keywords: [elopement, elope, timetable, railway, night train, girlfriend, sweetheart,
        samira, running away, doing a bunk, fiancee, time table]
      loose: [train, girl, marry, love, escape]

  - statements:
      - id: toby-knew-where
        gist: Yes, I knew where Uncle's window was
        text: >-
          Idris explained it all while he was wringing me out. I was still behind the funnel in a
          blanket at one, when Hoda turned up, and I heard him explain it again to her. She got it
          first go. I went to my cabin at ten past and had a good hard think about Friday.
        facts: [toby-knew, hoda-overheard]
        claims:
          - {who: toby, place: deck, at: "00:50", until: "01:05", told: around one}
          - {who: hoda, place: quay, at: "01:00"}
          - {who: toby, place: toby-cabin, at: "01:10"}
        confrontations:
          - with: [hoda-toby-left, toby-bit-nearer]
            reaction: >-
              I didn't stay in my cabin. I went along to Uncle's, to own up, and stood on the mat.
              I'd brought him a biscuit. I'm afraid I ate it.
      - gist: Uncle had a way of humming at Wedad
        text: >-
          Whenever she got above herself he would hum that famous record of hers, up to the top
          note, and stop. And she would go quiet. Wedad! I have seen her shout down a steam
          whistle. It must have been something pretty frightful.
        leads: [wedad-record]
    secret:
      id: toby-cashbox
      topic: The cash box
      text: >-
        I took Uncle's cash box with me. Three hundred in notes and a stone of best Sheffield
        iron, strapped to my chest, which is why I went down so promptly. Idris had to cut it
        loose. It is the first money I ever got hold of by my own efforts and I had it for about
        four seconds.
      keywords: [cash box, cashbox, strongbox, money box, something square, square thing,
        petty cash, drag the river, lockbox]
      loose: [box, cash, square, sank, trunk room]

  - star: true
    statements:
      - gist: I have found Uncle's black book
        text: >-
          He kept a page on everyone, for reading in bed. I can't follow the figures, but I
          thought it fairest to read out all five of us and let everybody be upset together.
          Wedad, you may want to sit down. Fawzi, you already are.
        clue: black-book
      - id: toby-bit-nearer
        gist: I was a bit nearer than I made out
        text: >-
          When I said I heard Uncle stop snoring, I may have given the impression that I was in
          bed. I'd got up again at twenty past one. With the bunk off, there seemed only one way
          out, and I wanted it over before my nerve went. I'd rather not say any more. He did look
          after me, you know.
      - id: toby-wedad-bought
        gist: Wedad couldn't have bought herself out
        text: >-
          Uncle did look into taking her house on Roda Island instead of the ten seasons. But it
          turned out she'd sold it eleven years ago and only has it for life. So she was stuck
          with him for good, like me. One does get to feel there's only the one door.
        facts: [roda-house]
    secret:
      id: toby-widows
      topic: The widows of Esna
      text: >-
        Uncle had forty widows in Esna paying him interest. I have been losing their accounts, one
        a week, out of the window. Everybody puts it down to my being an ass, so nobody checks. It
        is the only job I have ever been good at, and I did so want to get to the end of the
        alphabet.
      keywords: [widows, esna, lost accounts, inky thumb, bookkeeping, debtors, cooking the books,
        ledgers, charity]
      loose: [accounts, ink, bless, thumb]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At half past one you were on the mat outside your uncle's door, trying to knock, so that you could own up about the cash box and give notice. You heard him stop snoring, thought that he had woken, and fled, which is going to bother you for some time.

    You now own nine steamers and everybody's debts, and you have some ideas about both. First, though, there is a murderer at this table. You have a feeling that you read out something important a few minutes ago, quite by accident. Try to remember what it was, and accuse somebody.
