# yaml-language-server: $schema=../../schema/suspect.json
id: wedad
name: Madame Wedad Ramzi
short: Wedad
role: The singer
emoji: "🎶"
colour: "#c2185b"
portrait: >-
  The Nightingale of Cairo has sung for two kings and thrown a shoe at one. She has been giving
  farewell performances since the war, and this season she gives them nightly in the Hoopoe's
  saloon, under contract to Sir Lionel. She travels with eleven trunks, wears diamonds at
  breakfast and speaks of herself as of a national monument.
character: |-
  You were born over a pickle shop in Tanta and have been making an entrance ever since. Play it large. Say "Wedad" where lesser people say "I".

  Sir Lionel owned you. His contract had nine seasons to run, and he knew something about your famous record that would make Cairo laugh. You could bear to be hated. At dinner you pointed a pistol at him, and what frightened you was how steady your hand was. You have pictured his funeral so often that you have chosen the hat.

  You told everyone that you were going to bed at eleven. You did not stay there, and you asked somebody a favour that looks dreadful this morning. Later you got up a second time, to do something that you had been putting off for years. For half past one you have no witness at all.

  Idris is the one man who has never paid you a compliment, and you notice it daily. Hoda bullies you, which you enjoy. Fawzi asks after your health and never after your art. Toby is a puppy, and you will throw him to the police if you must.
deflections:
  - Wedad does not take requests.
  - A journalist asked me that once. He sells insurance now.
  - Louder, my dear, and to somebody else.
  - You have a lovely speaking voice. Rest it.
  - That is in my memoirs, in a chapter I shall burn.
  - I was not listening. Was it about me?
retorts:
  - Wedad sees no contradiction. Wedad sees a person wasting her morning.
  - That was flat, my dear. Try it again from the beginning.
  - I have been heckled by kings, and they did it better.
answers:
  denial: >-
    Wedad, shoot a man in the dark, with nobody watching? When I kill somebody, my dear, there will
    be tickets.
  victim: >-
    He was a toad in a dinner jacket, and he owned my evenings. I sang, and he counted the house
    aloud. I shall wear black because it suits me.
  motive: >-
    I loathed him, and I had a contract with him. If that is a motive, you must arrest every singer
    in Egypt.
  suspicion: >-
    Toby, for choice. Nobody is so silly by accident. But I am open to offers, provided that it is
    not Wedad.
  others:
    idris: >-
      The only man in Egypt who has never paid me a compliment. I have not noticed. I do not notice
      it every day.
    fawzi: >-
      A sofa with a moustache. One sinks into him after a bad day, and hears everybody's gossip.
    toby: >-
      A puppy. One is fond of it, and one would throw it to the police without a thought.
    hoda: >-
      She bullies me, and takes away my sweets. It is delightful. Nobody else has dared since my
      mother.
  topics:
    - terms: [the pistol, take the pistol, weapon, handbag, piano, cartridges]
      text: >-
        It is mine. Mother-of-pearl, from an admirer. I left it in my handbag on the piano at ten,
        where anybody might have it, like a dish of almonds.
    - terms: [the shot, hear anything, bang, noise, half past one]
      text: >-
        They were firing at the sky all night, my dear. One bang is very like another, and none was
        in time.
    - terms: [the wedding, drums, village, headman, shotguns]
      text: >-
        I was not asked to sing. So they had drums instead, until four, and I hope that they are
        satisfied.
    - terms: [the mist, moon, dark, dynamo, see anything, see anyone]
      text: >-
        No moon, no lamp, and a mist like wet flannel. One could not see one's own diamonds.
    - terms: [dinner, last see him, last saw him, last speak, soup]
      text: >-
        I saw him last at dinner, where he was offensive and I was magnificent. We all went on deck
        at ten to see the bride.
    - terms: [the Hoopoe, Aswan, why are you here, on board, travelling]
      text: >-
        I sing every night in the saloon, between the fish and the complaints. It is called a
        farewell tour. I had hoped to say farewell to the boat.
    - terms: [the cabins, your cabin, river side, quay side, corridor]
      text: >-
        Mine would be small for my hats. I have complained in writing and in song.
    - terms: [finding him, body, this morning, bolt, bolted door]
      text: >-
        I heard the door go at half past six, and the steward scream. A good natural top note. I
        dressed at once, for tragedy.
    - terms: [inherit, heir, who gains]
      text: >-
        Toby has it all, I suppose. Including me. I have been left to a puppy.
    - terms: [who knew about the pistol, in your bag, knew the gun]
      text: >-
        Everybody knew. I had shown it to the whole table, and they all watched me put it away.
    - after: toby-wedad-say
      terms: [threat, threaten, One day Lionel, pointed]
      text: >-
        I pointed it, yes. I said, "One day, Lionel." I did not say which day. And it went down very
        well.
    - about: cabin
      terms: [window, powder marks, sill, from outside]
      text: >-
        Through the window, from outside, over the river? Wedad has been lowered on wires, but never
        for nothing.
    - about: note
      terms: [note, confession, violet, suicide, handwriting]
      text: >-
        It is my writing, and my paper, and my scent. I have explained it. Wedad cannot help it if
        everything that she writes sounds like a last act.
    - after: toby-heard-him
      terms: [snoring, snore]
      text: >-
        Sir Lionel snored like a dredger. Night after night I have lain there, composing his
        obituary.
    - after: wedad-bed-doctor
      terms: [sleeping draught, draught]
      text: >-
        It tastes of violets and does nothing. I take it for the little glass.
    - about: steward
      terms: [steward, saloon, came back alone]
      text: >-
        I went back to look in the glass. It had been twenty minutes. The bag was on the piano, and
        I did not open it.
    - about: wet-suit
      terms: [wet suit, mattress, stopped watch, swim]
      text: >-
        So that is where the flannel went. I said that tennis was a symptom.
    - after: wedad-murderess-heart
      terms: [if you die, your death, benefits from your death]
      text: >-
        If Wedad dies? Egypt mourns, the trams stop, and Hoda's clinic is remembered. What a morbid
        person you are.
    - about: certificate
      terms: [certificate, Osman, Ibis, fever]
      text: >-
        Hoda's name, on that? So he had a paper for her too. He collected us, like beetles.
    - about: limewash
      terms: [whitewash, smear, mooring ropes]
      text: >-
        White on both sides? I know nothing of paint, except professionally. Ask the Captain, and
        ask him gently.
    - after: idris-turned-boat
      terms: [turning the boat, turned, turn round, know about the turn]
      text: >-
        I knew. I was the occasion of it. I asked for it, and I got it, and I can see perfectly well
        how that looks.
    - about: sketch
      terms: [sketch, steps, handrail, middle window]
      text: >-
        A drawing of the whole boat, and Wedad is a small square. He might have put in a curl.
    - about: first-sheet
      terms: [first sheet, first page, angry page]
      text: >-
        I wrote it, and it is some of my best work. I meant every word, particularly "toad".
    - after: idris-four-us
      terms: [intended victim, meant for, real target, by mistake, wrong window, wrong person,
        trying to kill]
      text: >-
        You wish to recast the piece in the last act? It has a villain, my dear, and he is dead. Let
        him have his one good scene.
    - after: idris-deckhand-found
      terms: [property, the house, Roda Island, Sabbagh, notary, sixty pounds, buy the house,
        bought the house, bought your house]
      text: >-
        My poor house! I have never understood business. One signs, and a man blots it. The roof
        leaks on the piano.
    - about: odes
      terms: [odes, funeral ode]
      text: >-
        He has done all of us, like a caterer. I shall want to see proofs.
    - about: basin
      terms: [old woman, ten piastres, poor lady, basin, Umm Saad, schoolmaster]
      text: >-
        What a voice! From the chest, and no training. I could have made something of her.
    - about: black-book
      terms: [black book, your page, foreclose, snore]
      text: >-
        It is a libel from end to end. "Charge for the wall"! If I had read that yesterday, I should
        not have waited for the pudding.
    - after: wedad-stirred-twice
      terms: [shawl, second time, went out again]
      text: >-
        The shawl is mislaid and the errand was private. It had nothing to do with Sir Lionel. For
        once, something had not.
rounds:
  - star: true
    statements:
      - gist: My pistol, my handwriting, and what of it?
        text: >-
          That page is the end of a letter to Sir Lionel, giving my notice. I never delivered it.
          I left both sheets in my handbag on the piano, with the pistol. Do you suppose Wedad
          would shoot a man and leave her autograph? People pay for that.
        clue: note
        facts: [letter-in-bag]
        confrontations:
          - with: [note, toby-wedad-say, first-sheet]
            reaction: >-
              "Giving my notice" was the concert version. The first sheet was warmer. It mentioned
              what I should like to do to him, and where. When I heard that it was not in my bag, I
              was not sorry.
      - id: wedad-bed-doctor
        gist: I was in bed, and the doctor was at a party
        text: >-
          At eleven I retired with my sleeping draught, as I had promised the whole table, and I
          never stirred. My last sight was Hoda going off to the wedding with Fawzi, swinging her
          two empty hands like a schoolgirl. And she an engaged woman, or so we are told.
        facts: [bed-announced]
        claims:
          - {who: wedad, place: middle-cabin, at: "23:00", until: "06:30", untrue: lie}
          - {who: hoda, place: path, at: "23:00"}
        leads: [hoda-fiance]
        confrontations:
          - with: [idris-turned-boat, idris-four-us, idris-lost-property]
            reaction: >-
              Very well, Wedad stirred. The draught did nothing against those drums. I got up and I
              complained to the management. Hoda's hands were still empty; that part I do not
              retract.
            withdraws: [wedad-bed-doctor]
        why: >-
          Because I had asked a man a favour, and by morning the favour looked like a murder. Wedad
          may throw puppies to the police, but not captains.
    secret:
      id: wedad-age
      topic: Her real age
      text: >-
        Wedad is thirty-nine. She has been thirty-nine for nineteen years, and it takes a great
        deal of work. Sir Lionel got hold of my birth certificate and proposed to print the date
        on the posters, as an attraction, like the Pyramids. That is when I took out the pistol.
      keywords: [real age, how old, birthday, birth certificate, date of birth, thirty-nine,
        years old, birth date, passport, year of birth, 39, blot]
      loose: [age, born, young, posters]

  - statements:
      - id: wedad-murderess-heart
        gist: A murderess, with a heart like mine?
        text: >-
          Ask anybody. I keep four cousins and a blind lute player. I have left my diamonds to
          Hoda's clinic, and told her so, in order to be thanked while I can enjoy it. Does such a
          woman go climbing about the outside of a boat? In these shoes?
        facts: [hoda-legacy]
        leads: [wedad-diamonds]
        confrontations:
          - with: [idris-turned-boat, idris-nobody-needed, wedad-stirred, wedad-course-knew, sketch]
            reaction: >-
              No, there was no need to climb. One could have strolled up to his pillow in any shoes
              at all, or none. I knew that when I said it. It was a good line, and I could not bear
              to cut it.
          - with: [wedad-diamonds, wedad-cards]
            reaction: >-
              I was thanked, at any rate. Wedad is generous with everything that she has, and with
              several things that she has not. Do not tell Hoda how that sounded.
      - id: wedad-everybody-turn
        gist: Everybody had a turn with Sir Lionel yesterday
        text: >-
          Fawzi went in to beg for his orchards and came out the colour of lentils. Toby went in
          and came out sneering, which he does badly. Even Hoda slammed the door. So why is the
          constable looking only at me? I know why. It is called stage presence.
        leads: [fawzi-orchards]
      - id: wedad-toby-changed
        gist: Toby has changed his costume
        text: >-
          Yesterday Toby wore a nice grey flannel suit. This morning his uncle lies murdered and
          he appears in tennis things, with a cold in the head. Is there a court on board? Has
          somebody been keeping it from me?
    secret:
      id: wedad-cards
      topic: Her gambling
      text: >-
        I lost myself at poker. Ten seasons on this floating soap dish, against four hundred
        pounds, on a single hand. And I was cheating! I had dealt myself four queens. Sir Lionel
        laid down four kings, and we both knew that I had put one of them in my stocking.
      keywords: [gambling, gamble, poker, card game, playing cards, card table, wager, baccarat,
        casino, green cloth, green table]
      loose: [cards, bet, contract, cheat]

  - statements:
      - id: wedad-stirred
        gist: Very well, I stirred
        text: >-
          Those wedding drums came through my window like a tram. At a quarter to twelve I went up
          to the wheelhouse and told Idris that if I did not sleep I should die. I may have wept.
          What a gentleman does about that is his own affair.
        claims:
          - {who: wedad, place: wheelhouse, at: "23:45"}
          - {who: idris, place: wheelhouse, at: "23:45"}
        withdraws: [wedad-bed-doctor]
      - gist: Naturally it was loaded
        text: >-
          That pistol has been a stage property since 1919. Yesterday, after my little talk with
          Sir Lionel, I went through eleven trunks until I found the cartridges. A woman may load
          a pistol without meaning anything by it. Hoda carries knives everywhere, and is thanked.
      - id: wedad-where-hoda
        gist: Where did Hoda find her forceps?
        text: >-
          Hoda left this boat with nothing in her hands and never quitted the bedside. Then at a
          quarter past two she produces her very own forceps. I have worked with conjurors, my
          dear, and I have seen that dress. There is nowhere to put them.
    secret:
      id: wedad-diamonds
      topic: Her diamonds
      text: >-
        Glass. The real ones went to a pawnbroker in Alexandria, one bad evening at a time. I
        meant to confess to Hoda, but she looked so tired, and she has already chosen where the
        new ward will go. It is the only bequest I have ever made, and it is worth about two
        pounds.
      keywords: [diamonds, jewels, jewellery, jewelry, necklace, gems, pawnbroker, pawned,
        bequest, earrings, valuation]
      loose: [paste, glass, fake, stones, legacy]

  - statements:
      - id: wedad-course-knew
        gist: Of course I knew. I had the best seat
        text: >-
          I stood beside Idris while the whole steamer went round, and by half past twelve I was
          in bed. Other women have been given bracelets. He did offer me cotton wool first, and I
          may have said that only turning the boat would do. One says these things.
        facts: [wedad-knew]
        claims:
          - {who: wedad, place: wheelhouse, at: "00:00", until: "00:20",
             told: as the boat was turned}
          - {who: idris, place: wheelhouse, at: "00:00", until: "00:20",
             told: as the boat was turned}
          - {who: wedad, place: middle-cabin, at: "00:30"}
        confrontations:
          - with: [idris-lost-property, wedad-stirred-twice]
            reaction: >-
              In bed by half past twelve, I said. I did not say that I stayed. I went out once more,
              without shoes, and sat in the dark for half an hour, and nobody came. It has never
              happened to me before.
      - gist: Not one of you thought of my feelings
        text: >-
          At a quarter past seven I took up a position at the rail, facing the steps, in my white
          wrapper. A tragic figure. I had been practising it for some time. Toby sneezed. Hoda had
          no eyes for anyone living. And has Fawzi shown me one line in that little notebook of
          his?
        facts: [wedad-at-rail]
        leads: [fawzi-notebook]
        claims:
          - {who: wedad, place: deck, at: "07:15"}
    secret:
      id: wedad-record
      topic: Her famous record
      text: >-
        The top note on my record, the one that made a pasha faint, belongs to my dresser. I had
        lost it that winter and it has never come back. She stood behind me and I pointed. Sir
        Lionel bought the story from the engineer, and hummed it whenever I asked for a night off.
      keywords: [famous record, gramophone, recording, top note, high note, dresser, disc,
        phonograph, mime, lip sync]
      loose: [record, hum, song, music]

  - statements:
      - id: wedad-let-village
        gist: Let the village have its turn
        text: >-
          The whole quay has a grievance, and it is drawing my audience. One farmer says that a
          lady with a black bag spent part of the night on his water wheel, offering money to his
          calf. Hoda, you have gone pink. And that old woman has been complaining since breakfast.
          Constable, bring her on.
        clue: basin
      - id: wedad-stirred-twice
        gist: Very well, I stirred twice
        text: >-
          At a quarter past one I went out again, in a black shawl and no shoes. There was
          something that I had rehearsed for years, and I should never have a darker night for it.
          I was back in half an hour. I seem to have mislaid the shawl. No, I shall not say where.
      - gist: I have been condemned by experts
        text: >-
          Hoda's own father signed my death sentence, and I sang at his funeral. So accuse me, by
          all means. Somebody sends me jasmine every Thursday, with no card, and I decline to be
          hanged until he has owned up.
        leads: [hoda-father, idris-jasmine]
    secret:
      id: wedad-marriage
      topic: Why she never married
      text: >-
        I have refused two pashas and a Belgian. In 1909 a young deckhand carried my trunk off a
        boat, and told me that I had been flat in the second verse. Nobody else has ever listened
        so closely. I thought that I would wait until he asked. He is a captain now. I am still
        waiting.
      keywords: [never married, marriage, marry, husband, proposal, suitor, in love, unmarried,
        sweetheart, lover, spinster]
      loose: [love, single, refused, propose]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At half past one you were sitting in the wheelhouse in your stockings, waiting to propose to a man who had turned a steamer round for you. He never came, and you lost your nerve and your shawl. The cartridges were for Sir Lionel's gramophone.

    Somebody took your pistol and your letter from the piano, and somebody chose with care which sheet to leave. You have been too insulted to be frightened. Think it over, then rise, wait for silence, and accuse them so that it carries to the back row.
