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
      - gist: I was in bed, and the doctor was at a party
        text: >-
          At eleven I retired with my sleeping draught, as I had promised the whole table, and I
          never stirred. My last sight was Hoda going off to the wedding with Fawzi, swinging her
          two empty hands like a schoolgirl. And she an engaged woman, or so we are told.
        facts: [bed-announced]
        claims:
          - {who: wedad, place: middle-cabin, at: "23:00", until: "06:30", untrue: lie}
          - {who: hoda, place: path, at: "23:00"}
        leads: [hoda-fiance]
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
      - gist: A murderess, with a heart like mine?
        text: >-
          Ask anybody. I keep four cousins and a blind lute player. I have left my diamonds to
          Hoda's clinic, and told her so, in order to be thanked while I can enjoy it. Does such a
          woman go climbing about the outside of a boat? In these shoes?
        facts: [hoda-legacy]
        leads: [wedad-diamonds]
      - gist: Everybody had a turn with Sir Lionel yesterday
        text: >-
          Fawzi went in to beg for his orchards and came out the colour of lentils. Toby went in
          and came out sneering, which he does badly. Even Hoda slammed the door. So why is the
          constable looking only at me? I know why. It is called stage presence.
        leads: [fawzi-orchards]
      - gist: Toby has changed his costume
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
      - gist: Very well, I stirred
        text: >-
          Those wedding drums came through my window like a tram. At a quarter to twelve I went up
          to the wheelhouse and told Idris that if I did not sleep I should die. I may have wept.
          What a gentleman does about that is his own affair.
        claims:
          - {who: wedad, place: wheelhouse, at: "23:45"}
          - {who: idris, place: wheelhouse, at: "23:45"}
      - gist: Naturally it was loaded
        text: >-
          That pistol has been a stage property since 1919. Yesterday, after my little talk with
          Sir Lionel, I went through eleven trunks until I found the cartridges. A woman may load
          a pistol without meaning anything by it. Hoda carries knives everywhere, and is thanked.
      - gist: Where did Hoda find her forceps?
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
      - gist: Of course I knew. I had the best seat
        text: >-
          I stood beside Idris while the whole steamer went round, and by half past twelve I was
          in bed. Other women have been given bracelets. He did offer me cotton wool first, and I
          may have said that only turning the boat would do. One says these things.
        facts: [wedad-knew]
        claims:
          - {who: wedad, place: wheelhouse, at: "00:00", until: "00:20"}
          - {who: idris, place: wheelhouse, at: "00:00", until: "00:20"}
          - {who: wedad, place: middle-cabin, at: "00:30"}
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
      - gist: Let the village have its turn
        text: >-
          The whole quay has a grievance, and it is drawing my audience. One farmer says that a
          lady with a black bag spent part of the night on his water wheel, offering money to his
          calf. Hoda, you have gone pink. And that old woman has been complaining since breakfast.
          Constable, bring her on.
        clue: basin
      - gist: Very well, I stirred twice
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
