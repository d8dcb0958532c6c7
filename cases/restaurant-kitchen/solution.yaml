# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: Return to sender
    text: |-
      How do you poison a chef, in a kitchen where every sauce passes three spoons, without going near him? You poison somebody else's dinner, and you make sure that they send it back.

      Hector ate everything that was returned. So the killer needed a dish that no cook could taste and one guest would certainly refuse. At 16:20, with the kitchen empty, they doctored a shop-bought chicken pie from the tin in the cellar, labelled it, and typed in an order for table six, timed for nine o'clock. With it went a note telling the waiter to announce it as rabbit, to a woman who shares her sofa with one.

      After that the kitchen did the murder by itself. The printer printed, Fran called, Ines baked, Aubrey carried and Hector ate.

      It was not **Fran**. The row was about the airport deal. Her sesame oil was two years of harmless spite, and the state of his pen shows how much Hector feared it. She tried to give the pie to her own mother, and at 16:20 she was on the pier, weeping on a lobster.

      It was not **Aubrey**, who was the lobster, and would sooner have gone to prison than say so. He picked the one dish that no guest was waiting for, and faked the complaint to get five minutes alone with the black book, which is why he came back out of breath, and the ambulance waited only because he was drinking Hector's brandy. A murderer who meant to do that had no need to write himself a note about rabbit and then ignore it.

      It was not **Ines**. She lied about the soufflés, shut the office door so gently, knew how much ice was left and washed the tub, all to hide forty days of salt and anchovy. She tried to throw the pie in the bin, and at 16:20 she was driving into a cyclist.

      It was not **Wilf**, who was the cyclist, and has the limp to show for it. He came to avenge his father and got as far as bad reviews. He buried the box, unread, for fear that somebody would get shouted at. He would have eaten the pie himself if Hector had been one second slower.

      That leaves a man whose alibi was fast asleep, next door. But he had given himself away long before that.
  - title: Who said rabbit?
    text: |-
      **Sonny Tull killed Hector Gault.**

      There never was a rabbit. The pie was chicken, and closed. The ticket, the label and the blackboard all said PIE. The word existed in one place, on a slip in Aubrey's waistcoat, and Aubrey never said his line. He hid behind a door and came back shouting "dry".

      Yet in the very first round, when the five had only just been let into a room together, Sonny listed "the rabbit pie off six". In the second he did a joke about the Easter Bunny. Wilf and Fran caught the word from him, and very likely so did you. Only the person who typed that note could have brought it into the room.

      He was being careful, which is the cruel part. He had arranged to be at the back gate with a fillet of beef when the pie went out and came back, so he never heard the call. He saw T6 PIE on the blackboard and believed that all had gone to plan: that Mrs Pomfret had screamed, and Aubrey had shouted her exact words to the whole kitchen. The one thing that he must never say, he told himself, was "chicken". Once he had heard about "dry", he did not mention rabbit again.

      He alone knew what Gerald was. In September he took his business plan to Mrs Pomfret's house, and came back with his best shoes tied up in string. She promised him her empty shop. He spent his late wife's £41,000 on it, and had her name painted on a sign. Then Hector rang up and called him a thief, to save the bother of finding another grill chef. So Sonny became one, and on Monday Hector was going to the police. On Saturday Sonny put the aprons on a long wash, waited for Dot to nod off, walked through the yard, and left the box in the bin on his way back.

      He had been sure that the pie could harm nobody else. When he heard about Fran's mother, and Wilf's fork, he kept the jokes coming because he did not dare stop. He went quietly in the end, saying only that thirty-five years in kitchens should have taught him never to trust a waiter.

      Gannet is now called Doyle's. Ines has her grandmother's notebook back, and a bus pass. Wilf has a room with a window, and the fish comes from his dad. There is a green and gold sign over the staff table, because nobody could bear to skip it.

      Aubrey goes to tea with Mrs Pomfret on Sundays. He wears slip-ons.
truth:
  begins: "15:00"
  places:
    kitchen: The kitchen, with the pass, the grill and the walk-in fridge
    sink: The sink, at one end of the kitchen
    pastry: The pastry corner
    office: Hector's office, off the kitchen
    passage: The passage between kitchen and dining room
    dining: The dining room, and Aubrey's trips to the pass
    yard: The yard and back gate
    cellar: The cellar, with the lockers and the tin
    laundrette: The laundrette next door
    pier: The pier
    ring-road: The ring road, two miles away
    town: Elsewhere in town
  whereabouts:
    victim:
      - {place: town, from: "15:00", to: "17:30"}
      - {place: office, from: "17:30", to: "19:00"}
      - {place: kitchen, from: "19:00", to: "19:05"}
      - {place: office, from: "19:05", to: "20:15"}
      - {place: kitchen, from: "20:15", to: "20:20"}
      - {place: office, from: "20:20", to: "21:31"}
      - {place: kitchen, from: "21:31", to: "21:37"}
      - {place: office, from: "21:37", to: "22:50"}
    fran:
      - {place: kitchen, from: "15:00", to: "15:30"}
      - {place: town, from: "15:30", to: "16:00"}
      - {place: pier, from: "16:00", to: "16:45"}
      - {place: town, from: "16:45", to: "17:00"}
      - {place: kitchen, from: "17:00", to: "20:45"}
      - {place: office, from: "20:45", to: "20:55"}
      - {place: kitchen, from: "20:55", to: "22:50"}
    wilf:
      - {place: sink, from: "15:00", to: "15:30"}
      - {place: town, from: "15:30", to: "16:10"}
      - {place: ring-road, from: "16:10", to: "16:30"}
      - {place: town, from: "16:30", to: "17:00"}
      - {place: kitchen, from: "17:00", to: "17:08"}
      - {place: yard, from: "17:08", to: "17:15"}
      - {place: kitchen, from: "17:15", to: "17:45"}
      - {place: pastry, from: "17:45", to: "17:55"}
      - {place: office, from: "17:55", to: "18:00"}
      - {place: sink, from: "18:00", to: "22:50"}
    sonny:
      - {place: kitchen, from: "15:00", to: "15:48"}
      - {place: laundrette, from: "15:48", to: "16:05"}
      - {place: cellar, from: "16:05", to: "16:10"}
      - {place: kitchen, from: "16:10", to: "16:25"}
      - {place: yard, from: "16:25", to: "16:28"}
      - {place: laundrette, from: "16:28", to: "16:52"}
      - {place: kitchen, from: "16:52", to: "21:20"}
      - {place: yard, from: "21:20", to: "21:40"}
      - {place: kitchen, from: "21:40", to: "22:50"}
    ines:
      - {place: pastry, from: "15:00", to: "15:30"}
      - {place: town, from: "15:30", to: "16:10"}
      - {place: ring-road, from: "16:10", to: "16:30"}
      - {place: town, from: "16:30", to: "17:00"}
      - {place: kitchen, from: "17:00", to: "18:00"}
      - {place: pastry, from: "18:00", to: "21:00"}
      - {place: kitchen, from: "21:00", to: "21:04"}
      - {place: pastry, from: "21:04", to: "21:25"}
      - {place: kitchen, from: "21:25", to: "21:33"}
      - {place: pastry, from: "21:33", to: "22:08"}
      - {place: office, from: "22:08", to: "22:11"}
      - {place: kitchen, from: "22:11", to: "22:18"}
      - {place: pastry, from: "22:18", to: "22:50"}
    aubrey:
      - {place: dining, from: "15:00", to: "15:30"}
      - {place: town, from: "15:30", to: "15:55"}
      - {place: pier, from: "15:55", to: "16:55"}
      - {place: town, from: "16:55", to: "17:05"}
      - {place: dining, from: "17:05", to: "21:25"}
      - {place: kitchen, from: "21:25", to: "21:27"}
      - {place: passage, from: "21:27", to: "21:30"}
      - {place: kitchen, from: "21:30", to: "21:31"}
      - {place: office, from: "21:31", to: "21:36"}
      - {place: dining, from: "21:36", to: "21:59"}
      - {place: office, from: "21:59", to: "22:01"}
      - {place: dining, from: "22:01", to: "22:45"}
      - {place: office, from: "22:45", to: "22:50"}
    pomfret:
      - {place: dining, from: "20:00", to: "22:50"}
  facts:
    laundrette-next-door: The laundrette is next door to the restaurant.
    eats-returns: Hector eats every scrap of any dish that is sent back.
    exact-words: The waiter must shout a guest's complaint, word for word, to the whole kitchen.
    kept-apart: The suspects could not compare notes before round 1.
    sonny-said-rabbit: In round 1, before anyone else, Sonny called it a rabbit pie.
    sonny-said-bunny: >-
      In round 2, still before anyone else, Sonny joked that Hector had eaten the Easter Bunny.
    sonny-lost-shop: Hector's phone call cost Sonny a restaurant of his own.
    sonny-ruined: Sonny admits that he lost £41,000, faced the police and wanted Hector dead.
    book-sonny: Hector wrote that he had wrecked Sonny's lease and would report him on Monday.
    tin-in-cellar: The poison came from a tin near the staff lockers.
    tin-known: All the staff knew where the tin was.
    pie-poisoned: The poison was put in the pie for table six before it was baked.
    keyed-1620: The order was typed at the pass at 16:20.
    pie-placed: The pie was put in the walk-in between 15:30 and 17:00.
    paperwork-says-pie: The ticket, the label and the blackboard name no filling.
    two-printers: Words for the waiter print only on his own slip.
    called-dry: The complaint that Aubrey called was 'dry'.
    kitchen-heard-dry: >-
      Nobody in the kitchen named the filling when the pie was called, returned or eaten.
    sonny-away: Sonny was in the yard when the pie went out and came back.
    pie-sealed: The pie was closed, so no cook could see or taste the filling.
    pie-chicken: The pie was shop-bought chicken, and the restaurant has never had rabbit.
    slip-says-rabbit: The waiter's slip told him to announce the pie as rabbit.
    slip-unseen: Aubrey never showed the slip or repeated its words.
    aubrey-faked: Aubrey ignored the slip and faked the return, to get at the black book.
    pomfret-no-pie: The pie never reached Mrs Pomfret, and nobody mentioned it to her.
    gerald-rabbit: Gerald is a rabbit, and Mrs Pomfret would send back rabbit untouched.
    only-visitors: Only visitors to Mrs Pomfret's house know what Gerald is.
    gerald-laces: Gerald eats the shoelaces of every visitor.
    sonny-string: One Sunday in September Sonny's best shoes were tied with string.
    sonny-visited: One Sunday Sonny took his business plan to Mrs Pomfret's house.
    sonny-laundrette: Sonny's only alibi is an hour at the laundrette with Dot.
    dot-asleep: Dot was asleep from 16:00 to 16:45.
    sonny-stayed: Sonny was the last in the kitchen when the break began, and has a key.
    fran-lobster: >-
      Fran says that she spent 16:00 to 16:45 on the pier with a man dressed as a lobster.
    fran-spoon: Fran left her lucky spoon with the lobster.
    aubrey-lobster: Aubrey has the lobster's timesheet, and Fran's spoon.
    wilf-cape: At 16:20 Wilf was out on his bike, towards the ring road, in a yellow cape.
    ines-test: Ines's test sheet has her hitting a cyclist on the ring road at 16:20. He wore yellow.
    fran-mum: Fran tried to send the pie to her own mother.
    ines-binned: Ines tried to throw the pie away.
    wilf-fork: Wilf was about to eat the pie when Hector stopped him.
proof:
  - id: fran-clear
    text: >-
      Fran was on the pier when the order was typed, and would have fed the pie to her mother.
    clears: fran
    supports:
      - [keyed-1620, fran-lobster, aubrey-lobster]
      - [pie-poisoned, fran-mum]
  - id: wilf-clear
    text: Wilf was on the ring road when the order was typed, and tried to eat the pie.
    clears: wilf
    supports:
      - [keyed-1620, wilf-cape, ines-test]
      - [pie-poisoned, wilf-fork]
  - id: ines-clear
    text: Ines was taking her driving test when the order was typed, and tried to bin the pie.
    clears: ines
    supports:
      - [keyed-1620, ines-test, wilf-cape]
      - [pie-poisoned, ines-binned]
  - id: aubrey-clear
    text: >-
      Aubrey was on the pier when the order was typed, and ignored the note on which the plan
      relied.
    clears: aubrey
    supports:
      - [keyed-1620, aubrey-lobster, fran-lobster, fran-spoon]
      - [slip-says-rabbit, aubrey-faked, pomfret-no-pie]
  - id: wrote-the-note
    text: >-
      Sonny spoke of rabbit when only Aubrey and the writer of the note could have thought of it.
    supports:
      - [sonny-said-rabbit, kept-apart, two-printers, slip-says-rabbit, slip-unseen]
      - [sonny-said-bunny, pie-chicken, pie-sealed, paperwork-says-pie, called-dry, kitchen-heard-dry, sonny-away, exact-words]
  - id: motive
    text: Hector had ruined Sonny and was about to have him arrested.
    shows: motive
    supports:
      - [book-sonny]
      - [sonny-lost-shop, sonny-ruined]
  - id: means
    text: Sonny could reach the poison, and knew how to make the pie come back to Hector.
    shows: means
    supports:
      - [tin-in-cellar, eats-returns, gerald-rabbit, only-visitors, sonny-visited, sonny-string, gerald-laces]
      - [tin-known, pie-poisoned, wrote-the-note]
  - id: opportunity
    text: >-
      Sonny was unwatched, a few steps from the empty kitchen, when the pie and the order were
      planted.
    shows: opportunity
    supports:
      - [keyed-1620, sonny-laundrette, dot-asleep, laundrette-next-door]
      - [pie-placed, sonny-stayed]
