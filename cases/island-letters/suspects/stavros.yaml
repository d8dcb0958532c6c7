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
          - {who: stavros, place: home, at: "22:00", until: "23:00", untrue: lie}
        why: >-
          Three generations of mayors, Lieutenant, and not one of us could read. It is a tradition.
          I could not be the one to end it.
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
      keywords: [newspaper, news, paper, headline, Easter, what is in the news]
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
      - id: stavros-lenio
        gist: The girl was always at his elbow
        text: >-
          Every week she had him read the same letters again, and point to the words as he went. I
          call that a lesson! A quick young mind might pick up anything. And Yannis has a curious
          name on his own boat.
        leads: [boat]

  # Round 3
  - statements:
      - id: stavros-cannot
        gist: I cannot read. There, it is said
        text: >-
          And I was not at home. I was in the sea cave with Yannis, from half past nine until half
          past eleven, counting tobacco that has not troubled the customs. Forty-one letters! I told
          the whole island about that medal.
        withdraws: [stavros-reads]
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
      keywords: [spectacles, glasses, lenses, glass, eyes, eyesight]
      loose: [see, wear, frames, look]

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
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in a cave with Yannis and forty boxes of tobacco, and you cannot read a word.

    But you did once own that little book, and somebody got much further in it than you. Have you not heard its last page somewhere before?
