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
retorts:
  - I have checked both items, and they are in order.
  - We do not give refunds on questions.
  - I am sorry that you feel there is a contradiction.
answers:
  denial: >-
    Certainly not. One does not burn down the shop. Not without looking at the insurance first.
  victim: >-
    Twelve years, and never a disagreement. He was the ideal employer. He never once asked to see
    the accounts.
  motive: >-
    I have lost my only attraction. There may be a short rise in sales. I have not worked it out to
    the dollar.
  suspicion: >-
    I never discuss one guest with another. But Brad has broken four things, and Skye's cheque has
    not cleared.
  others:
    brad: A complaint on legs. I have put him in the room next to the bell.
    col: Rude to the guests, and mud on everything. I tell them that he is a test. They pay extra.
    skye: A valued guest, until her cheque comes back. She reads things upside down on my desk.
    jun: Wasteful. He sighs into the food, and I am sure that it makes it go less far.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive]
      text: Twelve years. It was one old man and a bucket under the leak. Now we have a catalogue.
    - terms: [job, manager, work, living, gift shop]
      text: >-
        I think about money, so that nobody else need. The shop is open until five, including today.
    - terms: [cushion, weapon, smother, how did he die]
      text: >-
        It was our Serenity model, at forty-nine dollars. I would ask you not to mention that in
        your report.
    - terms: [knees, kneel]
      text: Discomfort is included in the price. Everybody has it.
    - terms: [lentils, food, bell]
      text: >-
        Lentils are cleansing, and eleven cents a portion. The bell is at five. Nobody is required
        to like it.
    - terms: [his voice, silence, vow]
      text: Not one word. It is guaranteed in the brochure. Nobody here had ever heard his voice.
    - terms: [last see, last saw, upstairs, his room]
      text: Alive? At the evening session. He was looking at the gate. I had the blind pulled down.
    - terms: [gate, locked, outsider, visitors]
      text: >-
        The gate is locked at night, for the guests' peace. Some of them would otherwise reach the
        village, and the chip shop.
    - terms: [daughter, children, family, married, Kate]
      text: >-
        My daughter Kate runs the shop. All this is for her. She has nothing to do with tonight, and
        is not available for questions.
    - after: jun-pond
      terms: [motive, pond, inherit, mugs]
      asks: [motive]
      text: >-
        The house comes to me, yes. And he drowned two hundred mugs. I was not angry. I sent him an
        invoice.
    - about: note
      terms: [note, threat, suggestion box, towels]
      text: >-
        We take all threats seriously. The towels are the standard size for a person who has let go
        of things.
    - about: post
      terms: [post, letters]
      text: >-
        I do not read the post. I hold it up to the light. As for Kate's bill, I have queried two of
        the items.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: >-
        He had been restless. He walked about at night, and he had stopped smiling at the larger
        parties. I had been meaning to speak to him.
    - terms: [believe, faith, holy, saint, fraud]
      text: I believe in it as a product. The repeat bookings are remarkable.
    - about: paper
      terms: [snow, winter, season]
      text: I came in the spring. It is our best season, and there is a supplement.
    - after: brad-flower
      terms: [outside his door, sunrise, dawn, who kneels]
      text: >-
        It is not I. If somebody is kneeling outside the timetable, they should be paying for it.
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting]
      text: >-
        I heard nothing from the office, and I never raise my voice. The plumber is paid by the
        hour, and not to take dictation.
    - terms: [the notice, put up, pinned, tomorrow, announcement, tell him, told him, confide]
      text: >-
        I pinned it up, at his wish. I did advise against it. Our whole offer is that he does not
        answer back, and I have already had to refund a guest.
    - terms: [wednesday]
      text: >-
        I was here, as always. I sign the staff out and in, and guests are not encouraged to leave.
    - about: room
      terms: [pills, parcel, battery, Germany]
      text: >-
        He took two every night. The parcel came last week, with some sort of electrical item. He
        would not let me put it in stock.
    - after: paper
      terms: [sandwich paper, little girl, four years old, coat, forgiven]
      text: >-
        Children do wait. It builds character. The calmer lines are rather good, and I should like
        to know who owns the rights.
    - about: doctor
      terms: [doctor, autopsy, operation, nerves, no voice, machine]
      text: >-
        I did not know. One does not ask a holy man for a medical. I should like that report to say
        "vow".
    - about: tape
      terms: [tape, whisper, digging, spade]
      text: >-
        It is not I. Whispering after ten is against the rules, and so is recording it. That will be
        two fines.
    - terms: [touch the body, who found]
      text: >-
        I found him at 9:30. I touched nothing but his wrist, and the light switch, as it was being
        wasted.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, see anyone,
        notice anything, unusual]
      text: I was at my desk, with my head down. I notice people when they are checking out.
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
          - {who: prue, place: office, at: "20:30", until: "21:30", told: until 9:30}
          - {who: prue, place: room, at: "21:30"}
        clue: room
        confrontations:
          - with: [jun-pond, doctor]
            reaction: >-
              "Irreplaceable" was perhaps strong. After the pond, I did make enquiries. There is a
              retired dentist in Nelson with a very similar beard. I had only paid the deposit.
      - id: prue-knees
        gist: Everybody's knees hurt. It is part of the package
        text: >-
          We all kneel for six hours a day, except Col, who kneels for eight. My own knees are a
          private matter. But only one guest snores, counts in his sleep, and has returned a knee
          cushion in two halves. Haven't you, Brad?
        facts: [brad-snores]
        confrontations:
          - with: [col-prue]
            reaction: >-
              Very well, my knees are dreadful, and one of them is new. I kneel on a hidden stool. I
              loathe that bell, and I have said so, in that very room. But I would never shout. It
              carries to the guests.
    secret:
      id: book
      topic: The Book of Sayings
      text: >-
        The first edition was two hundred empty pages, and it sold very well. For the second I
        needed something new, so I copied the messages from a box of tea bags. "Let it stand for
        three minutes" has changed lives.
      keywords:
        [book, sayings, quotes, author, wrote the book, pages, publish, bestseller, writer,
        ghostwriter, quotations]
      loose: [write, sell, shop, words, edition]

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
          time, with one suitcase. My daughter Kate was small, and did not fit. I sent for her as
          soon as it made financial sense.
        facts: [prue-spring]
        confrontations:
          - with: [skye-prue, col-prue]
            reaction: >-
              One of the bottles is ink. The others are sherry, and appear in the accounts as Lamp
              Oil. I have one glass for each complaint. Since Brad arrived I have had to reorder.
    secret:
      id: circle
      topic: The Circles
      text: >-
        A signed copy is ten dollars extra, and he would not do them. I use the bottom of an egg
        cup. I could have signed Brad's form at any time this week, but he did not ask about our
        premium service.
      keywords:
        [circles, circle, signature, forge, forgery, autograph, signed copies, forged, egg cup,
        autographs]
      loose: [draw, ink, fake, books, sign]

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
          Not even Jun, though I am not paying him for Wednesday night, which he spent in the city.
          He has been with us since his van slid into our gate, in the great snow of 1989. Good
          staff are so expensive. Except Col: do ask about his wages.
        facts: [jun-snow, jun-away]
        leads: [wages]
        confrontations:
          - with: [wages]
            reaction: >-
              Very well, he costs nothing at all. I have not had to find a cent of Col's wages in
              nine years, and I have given him three rises on the strength of it. It looks very well
              in the accounts.

  # Round 5
  - statements:
      - id: prue-seats
        gist: I wanted him to speak. I had sold tickets
        text: >-
          The notice was his own idea. He showed me that machine, and pointed until I understood. I
          took it for a microphone, and sold forty seats. If I may choose, I would rather that it
          were Brad. A cook is harder to replace, and Brad has paid in advance.
        facts: [prue-seats]
        confrontations:
          - with: [jun-pond, circle, book]
            reaction: >-
              I was a little anxious about what he might say. I had therefore booked a choir, to
              stand very close to him and begin whenever I coughed.
    secret:
      id: lost
      topic: Lost Property
      text: >-
        Thank-you letters. Two thousand of them. People write that he saved their marriage, or their
        life. I could use them in the advertising, and I never have. I go in there sometimes, and
        shut the door, and read one.
      keywords:
        [lost property, cupboard, lost and found, left behind, belongings, closet, lost items,
        locker, storeroom]
      loose: [hide, lost, keep, guests, store]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were in the office, drawing the Teacher's signature in forty empty books.

    You have the knees, and you did once keep a small girl waiting. You have told the Teacher so, at the staff rate.

    You would like this settled quickly. But you have never yet paid a bill without checking it, and you should not begin now.
