# yaml-language-server: $schema=../../schema/suspect.json
id: victor
name: Victor Santos
short: Victor
role: The nephew
emoji: "💼"
colour: "#c9822b"
portrait: >-
  Gloria's only nephew, 41. He has started nine businesses and closed eight. He talks as if he is
  selling you something.
character: |-
  Aunt Gloria paid for your first business, and your fifth. She told everyone about it. You loved her, but you wanted her to call you a success, just once.

  You need money fast, and this building is worth a lot. Tonight you came with a plan. It went badly. You lost your temper in that office, and afterwards you had to clean your jacket. You would prefer to forget that part.

  Bibi remembers you as a baby. Raven frightens you. Mina makes you sit up straight. Felix would buy anything.

  **To play him:** smile, sell, and call everyone "my friend". Every disaster is an opportunity.
deflections:
  - Great question, my friend! Do you have another one?
  - That is not my department.
  - Let us put that in next year's plan.
  - I love your energy. No.
  - My people will call your people.
rounds:
  # Round 1
  - star: true
    statements:
      - gist: I was in the shop the whole time
        text: >-
          From 9:00 to 9:20 I was right here, my friends, making important phone calls. Alone, yes.
          It is lonely at the top. I brought no washing. I only came to see my dear aunt.
        facts: [victor-no-washing]
        claims:
          - {who: victor, place: shop, at: "21:00", until: "21:20", untrue: lie}
      - gist: I found her, and I noticed everything
        text: >-
          At 10:05 I went to say good night. I screamed, in a professional way, and everybody ran
          everywhere. Now, Bibi, why are your glasses on that desk?
        claims:
          - {who: victor, place: office, at: "22:05"}
        clue: office
    secret:
      id: car
      topic: The Sports Car
      text: >-
        There is no sports car. There is only the key, which I bought online. I come here on the
        number 12 bus and get off one stop early. Aunt Gloria knew. She kept leaving bus tickets in
        my pocket.
      keywords: [sports car, car, car key, vehicle, parked, parking, Ferrari, Porsche, automobile]
      loose: [drive, key, bus, park, travel, get here]

  # Round 2
  - statements:
      - gist: "Small correction: I visited the office"
        text: >-
          From 9:05 to 9:09. I offered to sell this building for her. Aunt Gloria tore up the
          contract and threw her tea at me. For a first meeting, quite good! She was alive when I
          left.
        facts: [alive-after-bibi]
        claims:
          - {who: victor, place: shop, at: "21:00", until: "21:05"}
          - {who: victor, place: office, at: "21:05", until: "21:09"}
          - {who: victim, place: office, at: "21:05", until: "21:09"}
          - {who: victor, place: shop, at: "21:09", until: "21:20"}
      - gist: Yes, I get the building now
        text: >-
          But everyone here gains something! Felix borrowed four thousand dollars from my aunt, and
          she wanted it back by Monday. Nothing on paper, but she told me everything. What was that
          loan for, Felix?
        leads: [loan]

  # Round 3
  - statements:
      - gist: Raven put something secret in her wash
        text: >-
          I saw it, my friends. Raven looked left, looked right, and pulled something from under her
          coat. Something small and soft. It went into her machine so fast that I could not see what
          it was.
        facts: [raven-hid-something]
      - gist: Nobody's story is good
        text: >-
          Twenty minutes with a mirror, Felix? Twenty minutes with no ironing, Bibi? And twenty
          minutes of checking homework, Mina? They are six years old! How long is this homework? I
          would not buy any of these stories.
        leads: [homework]
    secret:
      id: calls
      topic: The Phone Calls
      text: >-
        There is nobody on the line. My phone company cut me off in March. I walk around and say
        "Two million, final offer" so that people will respect me. Last week I had an argument with
        nobody, and I lost.
      keywords:
        [phone calls, phone, who are you calling, telephone, mobile, cell phone, caller,
        on the line, business calls, never rings]
      loose: [call, ring, talking to, client, speak]

  # Round 4
  - statements:
      - gist: The machines keep a record
        text: >-
          I sold my aunt these smart machines. Business number six! I have finally remembered the
          password. Here is every wash from tonight. Please admire the design.
        clue: record
      - gist: Three people here cost my aunt money
        text: >-
          Her accounts have the same password! Bibi has washed for free since 1998. Raven's soap is
          marked "gift". And Mina got three thousand dollars to book a bus for the team's holiday. I
          see no receipt.
        facts: [bus-money-given]
    secret:
      id: buyer
      topic: The Buyer
      text: >-
        I told a man that the building was already mine. He paid me ten thousand dollars in advance,
        and I spent it on business number nine: umbrellas for dogs. He wants his keys on Monday. I
        can offer him two thousand umbrellas.
      keywords:
        [buyer, purchaser, deposit, in advance, sell the building, developer, contract, sale,
        who was buying]
      loose: [sell, buy, deal, building, offer, promise]

  # Round 5
  - statements:
      - gist: Bibi really was on the radio
        text: >-
          The shop radio was on when I came back at 9:09. Bibi talked until 9:20, and the poor
          presenter never finished a sentence. I said nothing before because, honestly, I wanted
          another suspect.
        facts: [radio-heard]
        claims:
          - {who: bibi, place: ironing-room, at: "21:09", until: "21:20"}
          - {who: victor, place: shop, at: "21:09", until: "21:20"}
      - gist: I am not going to sell
        text: >-
          I learned to walk holding on to that bench. So the laundry stays. I have even called the
          bus company on Felix's phone, to pay for the children's trip. Nothing is booked. Bibi, you
          can still wash for free, if you tell us the whole story of that lottery ticket.
        facts: [bus-not-booked]
        leads: [ticket]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You lied about the office, but Aunt Gloria was alive when you left, and had just thrown tea very well.

    The sock went through a washing machine, and you never used one. Three people started a wash after she died. What should that sock have done to their clothes?
