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
retorts:
  - Two fine products, my friend, but they do not go together.
  - I have sold some bad ideas, and even I would not buy that one.
  - Great energy! Where is the problem?
answers:
  denial: >-
    Kill my only investor? No, my friend. I have made nine terrible decisions, and that is not one
    of them.
  victim: >-
    Aunt Gloria paid for my first business, and my fifth, and she told the whole street. I loved
    her. I only wanted her to call me a success, once.
  motive: >-
    I am her only nephew, and this is a fine building. But I prefer people to give me money while
    they are alive. Then they can do it again.
  suspicion: >-
    I keep all my options open, my friend. But look for somebody who had a bad week with my aunt.
    That is only about everyone.
  others:
    bibi: >-
      Bibi knew me as a baby, and she has never forgiven me. She and my aunt fought every week for
      forty years. That is customer loyalty.
    mina: >-
      When Mina looks at me, I sit up straight and feel that I have copied something. She has never
      bought a thing from me.
    felix: >-
      A lovely man. He would buy anything. I once sold him something that I do not understand
      myself.
    raven: >-
      She frightens me, my friend. I gave her my best smile once, and she asked if it hurt.
  topics:
    - terms: [why did you come, why are you here, why were you here]
      text: >-
        To see my dear aunt! And a businessman is never only visiting.
    - terms: [your washing, your laundry, your clothes, your machine]
      text: >-
        This suit is dry clean only. So am I. I am in a laundry purely as an investor.
    - terms: [business, businesses, job, for a living, about yourself]
      text: >-
        Nine businesses, my friend, and only eight have closed. Ask any bank about me. They all know
        my name.
    - terms: [sock, coins, weapon]
      text: >-
        One sock, full of coins. I told her to use a bank. I saw her carry it off at nine, like
        everybody else.
    - after: bibi-saw-jacket
      terms: [jacket, wet, dryer, stain]
      text: >-
        Tea, my friend. Only tea. It arrived rather quickly, so I gave my jacket ten minutes in the
        dryer.
    - about: office
      terms: [desk, glasses, teacup]
      text: >-
        I saw it for one second before I screamed. The glasses are Bibi's. The rest is just things
        that one finds on a desk.
    - after: victor-office
      terms: [desk, glasses, teacup]
      text: >-
        The contract is mine, both halves. The cup is empty because I was wearing the tea. The
        glasses are Bibi's.
    - after: felix-saw-papers
      terms: [envelope, papers]
      text: >-
        A small business idea for my aunt, my friend. I always carry one. Some people carry mints.
    - about: sock
      terms: [lost-sock box]
      text: >-
        A full wash! Somebody paid my aunt's machine to clean up my aunt's murder. When I screamed,
        everybody ran past that box, me included.
    - about: test
      terms: [wool, dye, warm water]
      text: >-
        A wool that shares its colour! I could have sold that, my friend. Two products in one.
    - about: shirts
      terms: [blue shirts]
      text: >-
        White in, blue out, and hidden behind a dryer. I like Felix, but I would not invest in him
        tonight.
    - about: record
      terms: [record, code, lid]
      text: >-
        A beautiful list, from a beautiful machine. I am the only one who has read the manual. It
        has a sad ending.
    - about: bow-tie
      terms: [bow tie, label]
      text: >-
        She knitted him a present? I got advice. It is very ugly, my friend, and I am very jealous.
    - about: message
      terms: [message, recording, voicemail]
      text: >-
        She wasted good tea on me. That is my last review. I have had worse, but never from family.
    - about: bags
      terms: [bag, colour, green, sandwich]
      text: >-
        One sandwich, my friend. It is a business dinner. It was also going to be a business
        breakfast.
rounds:
  # Round 1
  - star: true
    statements:
      - id: victor-shop
        gist: I was in the shop the whole time
        text: >-
          From 9:00 to 9:20 I was right here, my friends, making important phone calls. Alone, yes.
          It is lonely at the top. I brought no washing. I only came to see my dear aunt.
        facts: [victor-no-washing]
        claims:
          - {who: victor, place: shop, at: "21:00", until: "21:20", untrue: lie}
        confrontations:
          - with: [raven-heard-victor, office, felix-saw-papers, bibi-saw-jacket]
            reaction: >-
              You have an eye for detail, my friend. I left the shop for one very short meeting, in
              the office. She threw her tea at me. I did not mention it because it was my only
              jacket.
            withdraws: [victor-shop]
        why: >-
          Pride, my friend. A man does not like to say that he was thrown out by his aunt, with milk
          and two sugars.
      - id: victor-found
        gist: I found her, and I noticed everything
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
      - id: victor-office
        gist: "Small correction: I visited the office"
        text: >-
          From 9:05 to 9:09. I offered to sell this building for her. Aunt Gloria tore up the
          contract and threw her tea at me. For a first meeting, quite good! She was alive when I
          left. The rest was true: I brought no washing.
        facts: [alive-after-bibi, victor-no-washing]
        claims:
          - {who: victor, place: shop, at: "21:00", until: "21:05"}
          - {who: victor, place: office, at: "21:05", until: "21:09"}
          - {who: victim, place: office, at: "21:05", until: "21:09"}
          - {who: victor, place: shop, at: "21:09", until: "21:20"}
        withdraws: [victor-shop]
        confrontations:
          - with: [felix-saw-papers]
            reaction: >-
              "This place is mine." Yes, I said that. In business you announce the success first,
              and arrange it later. I had already ordered a new sign.
          - with: [buyer]
            reaction: >-
              "Offered" is a flexible word. I had promised a little more than I owned. I have done
              it since I was four. I only wanted to walk in here once with good news.
      - gist: Yes, I get the building now
        text: >-
          But everyone here gains something! Felix borrowed four thousand dollars from my aunt, and
          she wanted it back by Monday. Nothing on paper, but she told me everything. What was that
          loan for, Felix?
        leads: [loan]
        confrontations:
          - with: [bow-tie]
            reaction: >-
              So she did not want the money back. Fine: she did not tell me everything. She told me
              nothing. I get my news by standing near doors.

  # Round 3
  - statements:
      - id: victor-saw-raven
        gist: Raven put something secret in her wash
        text: >-
          I saw it, my friends. Raven looked left, looked right, and pulled something from under her
          coat. Something small and soft. It went into her machine so fast that I could not see what
          it was.
        facts: [raven-hid-something]
      - id: victor-doubts
        gist: Nobody's story is good
        text: >-
          Twenty minutes with a mirror, Felix? Twenty minutes with no ironing, Bibi? And twenty
          minutes of checking homework, Mina? They are six years old! How long is this homework? I
          would not buy any of these stories.
        leads: [homework]
        confrontations:
          - with: [victor-heard-radio]
            reaction: >-
              Yes, I pointed at an old woman when I had heard her on the radio. Under a false name,
              and through a very cheap speaker. But I should have said. Sorry, Bibi.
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
      - id: victor-accounts
        gist: Three people here cost my aunt money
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
      - id: victor-heard-radio
        gist: Bibi really was on the radio
        text: >-
          The shop radio was on when I came back at 9:09. Bibi talked until 9:20, and the poor
          presenter never finished a sentence. I said nothing before because, honestly, I wanted
          another suspect.
        facts: [radio-heard]
        claims:
          - {who: bibi, place: ironing-room, at: "21:09", until: "21:20"}
          - {who: victor, place: shop, at: "21:09", until: "21:20"}
      - id: victor-keeps-shop
        gist: I am not going to sell
        text: >-
          I learned to walk holding on to that bench. So the laundry stays. I have even called the
          bus company on Felix's phone, to pay for the children's trip. Nothing is booked. Bibi, you
          can still wash for free, if you tell us the whole story of that lottery ticket.
        facts: [bus-not-booked]
        leads: [ticket]
        confrontations:
          - with: [buyer]
            reaction: >-
              Ah. The man with the ten thousand dollars. I have not told him yet. I will pay him
              back, my friend, if it takes me thirty years. I have done the numbers, and it does.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You lied about the office, but Aunt Gloria was alive when you left, and had just thrown tea very well.

    The sock went through a washing machine, and you never used one. Three people started a wash after she died. What should that sock have done to their clothes?
