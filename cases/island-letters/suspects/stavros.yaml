# yaml-language-server: $schema=../../schema/suspect.json
id: stavros
name: Stavros Kallergis
short: Stavros
role: The mayor
emoji: "🎩"
colour: "#3b66b0"
portrait: >-
  The mayor, 60. He owns the island's only pair of spectacles, and corresponds with the King.
character: |-
  Your father was mayor, and so was his. You carry a newspaper under your arm, and you frown at it in the café every morning. You have always had Elias read your letters aloud, "to rest your eyes".

  You would rather be hanged than be laughed at. Elias never once laughed. Yannis is a low fellow with whom you have no connection of any kind. Marika has no respect. Lenio is a credit to the island. Old Fotini looks at you as if you were still six, and stealing her figs.

  **To play him:** make speeches. Put on your spectacles before you say anything important.
deflections:
  - That is a matter of state.
  - The mayor's office has no comment.
  - I shall appoint someone to look into it.
retorts:
  - The mayor finds those two matters in perfect agreement.
  - I have heard stronger cases from a man about a donkey.
  - Your objection has been noted, and will be lost.
answers:
  denial: I? The mayor does not kill people. He has them refused permits.
  victim: >-
    A valued servant of the community. He knew a great deal about me, and never once laughed. One
    cannot be quite comfortable with such a man.
  motive: >-
    None whatever. He conducted all my correspondence. He did know certain things that a voter
    should not.
  suspicion: >-
    Yannis is violent, the girl is sly, and Marika has no respect. I should be content with any of
    them.
  others:
    fotini: A monument. She tells people about some figs that I took in 1858.
    lenio: A credit to the island. We shall be sorry to export her.
    marika: She calls me "the hat". In my own café, of which she is merely the owner.
    yannis: A low fellow, with whom I have no connection of any kind.
  topics:
    - terms: [can you read, can you write, read, school, alphabet]
      text: The mayor's relations with the written word are a matter of state.
    - terms: [liar, word, wall, ink, fingers]
      text: >-
        A disgraceful word, in a public building. The black on my fingers is hair oil, and that is
        confidential.
    - terms: [stone, weapon, how did he die]
      text: >-
        It held down his papers. It is from our own beach. Anybody could lift it, even a taxpayer.
    - terms: [wedding, stay behind]
      text: I was not asked to make the speech. I therefore had other engagements.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: I heard the band across the bay. I saw nobody near his house, as I was not near it.
    - terms: [last see, last saw]
      text: >-
        Yesterday, at noon, in the café. He was at his corner table, looking unwell. He always did,
        there.
    - terms: [your letters, king, medal]
      text: >-
        I have conducted a long correspondence with the palace. I prefer not to dwell on the
        details.
    - about: room
      terms: [Bible, pen, full stop]
      text: His hands in his lap, like a man at a meeting. I took no pen. I have one, for wearing.
    - about: palace
      terms: [secretary, palace]
      text: There has evidently been a change of staff at the palace. I do not wish to discuss it.
    - about: brother
      terms: [Kostas, apology]
      text: >-
        "You are a dog." I have often wished to put that to Yannis in writing.
    - about: grocer
      terms: [grocer, Pappas]
      text: A sound man of business. I should have asked the same questions.
    - about: andreas
      terms: [Andreas]
      text: Short, and to the point. I remember Andreas as more of a talker.
    - after: stavros-cannot
      terms: [can you read, can you write, read, school, alphabet, cave, tobacco]
      text: >-
        I cannot read, and I was in the cave with Yannis. I have now said it twice, which is a
        record for a mayor.
    - after: stavros-cannot
      terms: [leave the cave, Yannis leave]
      text: >-
        Neither of us left it, from half past nine until half past eleven. I was addressing him.
    - after: yannis-lamp
      terms: [lamp, oil]
      text: A light in the mayor's window reassures the people. I am generally asleep.
    - about: box
      terms: [Petros, blank, envelopes]
      text: Seventy blank pages. And I congratulated her on that stove, in a speech.
    - about: ticket
      terms: [ticket, New York]
      text: >-
        My uncle was in New York in 1900. He would not have sent me a ticket. He went there to get
        away from us.
    - about: primer
      terms: [reading book, well, lesson]
      text: It is my book, but it is not my thumb. I never got past the hen.
    - terms: [visit, his house, his room, go and see]
      text: >-
        The mayor does not call on people at night. I first entered that room this morning,
        officially.
    - after: palace
      terms: [did you know, changed, made up, invented, motive]
      asks: [motive]
      text: >-
        Had I known that he was improving my letters, should I have had one read out in public? I
        ask you.
    - after: palace
      terms: [go on writing, keep writing, write again, writing to the King]
      text: >-
        The correspondence is suspended. The King will have to manage the navy by himself.
    - after: yannis-coffee
      terms: [in love, poems, grey eyes, view]
      text: Elias, in love? He never applied for anything of the kind.
    - terms: [found the body, touch the body, who found]
      text: >-
        The boy who brings his water found him. I was sent for, and I touched nothing. I stood well
        back, and took charge.
    - terms: [seem, mood, behaviour]
      text: He seemed as usual. That is to say, apologetic.
    - terms: [living, job, work]
      text: I am the mayor. It is not a living, Lieutenant, it is an inheritance.
rounds:
  # Round 1
  - star: true
    statements:
      - id: stavros-reads
        gist: Naturally, I can read
        text: >-
          I am the mayor! I was at home all evening with my newspaper. Elias merely read my letters
          aloud, to rest my eyes. I did not tell you the word on the wall because it was beneath me.
        claims:
          - {who: stavros, place: home, at: "22:00", until: "23:00", untrue: lie, told: all evening}
        confrontations:
          - with: [palace, marika-mayor, newspaper, wall, spectacles]
            reaction: >-
              There are certain letters of the alphabet with which I am not on close terms. Most of
              them. Nor was my evening quite as I described. I have signed eleven years of tax
              demands, Lieutenant, and I chose who got them by the weight.
            withdraws: [stavros-reads]
          - with: [fotini-boat]
            reaction: >-
              Many men have my cough. It is widely imitated. Very well! I went down the cliff path,
              on business of which the state is not aware. The newspaper stayed at home, and I did
              not miss it.
            withdraws: [stavros-reads]
            claims:
              - {who: stavros, place: home, at: "22:00", until: "23:00", absent: true,
             told: last night}
        why: >-
          A mayor must be thought to be at home, with a newspaper, understanding it. The whole of
          local government rests on that.
      - id: stavros-room
        gist: I have sealed the room
        text: >-
          As the first educated man on the scene, I noted everything. I also note that Yannis paints
          the names on all our boats. A curious trade, for a man who does not know his letters!
        leads: [newspaper]
        clue: room
    secret:
      id: newspaper
      topic: The Newspaper
      text: >-
        It came wrapped round a lamp. I chose it for the picture of a battleship, which tells me
        which way is up. When people ask me the news, I say, "The Balkans," and shake my head. I
        have never once been wrong.
      keywords:
        [newspaper, news, paper, headline, Easter, what is in the news, gazette, headlines,
        front page]
      loose: [read, page, print, frown]

  # Round 2
  - star: true
    statements:
      - id: stavros-king
        gist: I shall read you my letter from the King
        text: >-
          Stand, please. Ahem. "My dear Stavros. Your ideas for the navy keep me awake with
          admiration. Your medal is being made, but it is so large that there is a delay. Your
          friend, George." There. You may check it.
        facts: [stavros-wrong]
        clue: palace
        confrontations:
          - with: [palace]
            reaction: >-
              I was reciting. It is what Elias told me was there. A secretary! And I made the whole
              village stand for it, every Easter, and I fined a man for sitting down.
            withdraws: [stavros-king]
        why: >-
          I gave it word for word as it was given to me. I had been over it so often. I had even
          added the part about the navy.
      - id: stavros-lenio
        gist: The girl was always at his elbow
        text: >-
          Every week she had him read the same letters again, and point to the words as he went. I
          call that a lesson! A quick young mind might pick up anything. And Yannis has a curious
          name on his own boat.
        leads: [boat]
        confrontations:
          - with: [lenio-sheets, grocer, stavros-book]
            reaction: >-
              The girl learned nothing, I concede. I know how little one learns, because I used to
              listen under the window. I pointed at her because she is young, and would be forgiven
              more easily than a public man.
            withdraws: [stavros-lenio]
        why: >-
          Somebody had to be suspected, and I considered that the island could spare her more easily
          than its mayor.

  # Round 3
  - statements:
      - id: stavros-cannot
        gist: I cannot read. There, it is said
        text: >-
          And I was not at home. I was in the sea cave with Yannis, from half past nine until half
          past eleven, counting tobacco that has not troubled the customs. Forty-one letters! I told
          the whole island about that medal.
        withdraws: [stavros-reads, stavros-king]
        claims:
          - {who: stavros, place: cave, at: "21:30", until: "23:30"}
          - {who: yannis, place: cave, at: "21:30", until: "23:30"}
        facts: [stavros-cave]
      - id: stavros-photo
        gist: The girl knew the word on the wall
        text: >-
          Before the lieutenant read it! Has nobody else noticed? It is easy to act the simple
          bride. There was something irregular about her photograph. And let us not forget that
          Yannis once took a knife to his brother.
        leads: [photograph, knife]

  # Round 4
  - statements:
      - id: stavros-book
        gist: I did once try to learn
        text: >-
          Two winters ago I sent for a child's reading book, with pictures. I reached the second
          page. Then somebody came in, and I pushed it behind the candle box in the church, and
          later it was gone. Anybody might have it. Do not look at my spectacles.
        facts: [primer-lost]
        leads: [spectacles]
    secret:
      id: spectacles
      topic: The Spectacles
      text: >-
        The glass fell out in my grandfather's time. Elias knew, of course. Whenever I brought him a
        letter, he would take them from me, breathe on the holes, and polish them carefully with his
        sleeve.
      keywords: [spectacles, glasses, lenses, glass, eyes, eyesight, frames, lens, specs]
      loose: [see, wear, look]

  # Round 5
  - star: true
    statements:
      - id: stavros-found
        gist: That is my book!
        text: >-
          A boy has found it, halfway down the well. And look at the state of it! I left it as good
          as new. Somebody has been through it a hundred times, right to the last page. Two winters,
          with only the pictures for a teacher. I could almost admire it.
        clue: primer
      - id: stavros-harm
        gist: I have decided to forgive him
        text: >-
          What did he take from me? I had twenty years of being the King's friend. Yannis has a
          brother, and socks. Fotini had a son. The girl has kept her goats. He robbed none of us of
          anything real. Do not roll those grey eyes at me, Marika.
        leads: [goats, socks]
        facts: [marika-grey]
        confrontations:
          - with: [ticket, lenio-bible, yannis-ticket]
            reaction: >-
              I had forgotten the ticket. Somebody was robbed, then. I was hurrying to forgive him
              because I have promised the speech at his funeral, and it is already learned.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in a cave with Yannis and forty boxes of tobacco, and you cannot read a word.

    But you did once own that little book, and somebody got much further in it than you. Have you not heard its last page somewhere before?
