# yaml-language-server: $schema=../../schema/suspect.json
id: prue
name: Prue Lindqvist
short: Prue
role: The manager
emoji: "🏷️"
colour: "#3f8fc4"
portrait: >-
  She runs the house and its gift shop, 55. She believes that peace is priceless, and she has priced
  it.
character: |-
  When you came, this was one old man in a leaking farmhouse. Now it has twelve beds and a mail-order catalogue. Somebody had to think about money, so that he did not have to.

  You were fond of him, as one is fond of a lighthouse. Lately he was restless, and it frightened you. Your daughter Kate runs the shop, and you have built all this for her. Jun is wasteful, Col is rude, Brad is a complaint on legs, and Skye's cheque has not cleared.

  **To play her:** smile like a hotel receptionist. Mention what things cost.
deflections:
  - I'm afraid that is not included in your stay.
  - Thank you for your question. It is important to us.
  - I would rather not say. May I interest you in a candle?
rounds:
  # Round 1
  - star: true
    statements:
      - id: prue-found
        gist: I found him. Please do not touch the stock
        text: >-
          I was in the office until 9:30, and then I took him his hot water. He is irreplaceable. I
          have checked. "Anger is only weather" will be available on a mug from Friday.
        claims:
          - {who: prue, place: office, at: "20:30", until: "21:30"}
          - {who: prue, place: room, at: "21:30"}
        clue: room
      - id: prue-knees
        gist: Everybody's knees hurt. It is part of the package
        text: >-
          We all kneel for six hours a day, except Col, who kneels for eight. My own knees are a
          private matter. But only one guest has returned a knee cushion, in two halves. Haven't
          you, Brad?
    secret:
      id: book
      topic: The Book of Sayings
      text: >-
        The first edition was two hundred empty pages, and it sold very well. For the second I
        needed something new, so I copied the messages from a box of tea bags. "Let it stand for
        three minutes" has changed lives.
      keywords: [book, sayings, quotes, author, wrote the book, pages, publish, bestseller]
      loose: [write, sell, shop, words]

  # Round 2
  - star: true
    statements:
      - id: prue-note
        gist: This was in our suggestion box
        text: >-
          We welcome all feedback. This arrived at lunchtime. It is not signed, but it is on the
          paper of Brad's bank, and the pen has gone right through it.
        clue: note
      - id: prue-jun
        gist: The kitchen was empty
        text: >-
          I rang down to the kitchen at 9:15, and nobody answered. I do not like to accuse the
          staff. But he came in at half past with his hair on end, and he would not meet my eye.
        claims:
          - {who: jun, place: kitchen, at: "21:15", absent: true}

  # Round 3
  - statements:
      - id: prue-whisky
        gist: The bottles in my cabinet are ink
        text: >-
          I do not drink, and chocolate is a bean. I came here twelve years ago, in apple-blossom
          time, with my daughter Kate and one suitcase. I have told the Teacher nothing but the
          sales figures.
        facts: [prue-spring]
    secret:
      id: circle
      topic: The Circles
      text: >-
        A signed copy is ten dollars extra, and he would not do them. I use the bottom of an egg
        cup. I could have signed Brad's form at any time this week, but he did not ask about our
        premium service.
      keywords: [circles, circle, signature, sign, forge, forgery, autograph, signed copies]
      loose: [draw, ink, fake, books]

  # Round 4
  - statements:
      - id: prue-post
        gist: I hold everybody's post, for their own peace
        text: >-
          Letters disturb the mind, so I keep them in a box. Release is normally five dollars an
          item. In the circumstances, I shall make it three.
        clue: post
      - id: prue-staff
        gist: I shall not sack anybody today
        text: >-
          Good staff are hard to find. Jun only came to us because his van slid into our gate, in
          the great snow of 1989. And Col is very reasonably priced. Some day you must ask him about
          his wages.
        facts: [jun-snow]
        leads: [wages]

  # Round 5
  - statements:
      - id: prue-roof
        gist: Col paid for the roof
        text: >-
          I may as well say it. He sold his farm, and he made me swear not to tell. And I have found
          the Teacher's speech for tomorrow. It is five cards, with our names on. I have not had the
          courage to turn them over.
        facts: [roof-gift]
    secret:
      id: lost
      topic: Lost Property
      text: >-
        Thank-you letters. Two thousand of them. People write that he saved their marriage, or their
        life. I could use them in the advertising, and I never have. I go in there sometimes, and
        shut the door, and read one.
      keywords: [lost property, cupboard, lost and found, left behind, belongings, closet]
      loose: [hide, lost, keep, guests]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were in the office, drawing the Teacher's signature in forty empty books.

    You sign the staff out and in. Who was not even here on Wednesday night?
