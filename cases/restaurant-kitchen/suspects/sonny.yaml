# yaml-language-server: $schema=../../schema/suspect.json
id: sonny
name: Sonny Tull
short: Sonny
role: Grill chef
emoji: "🔥"
colour: "#e8912d"
portrait: >-
  Twelve years on the grill and no eyebrows to show for it. Sonny is fifty-one, has a nickname for
  everybody and treats service as a long warm-up for his next remark. He and Hector bickered
  daily, mostly about the meaning of 'medium'. He has been given a final warning eleven times.
character: |-
  You have stood over other people's fires since you were sixteen, and this year you very nearly had one of your own: six tables and your name on the lease. Hector stopped it with one phone call, because replacing you would have been a nuisance. You tell it as a funny story. It cost you a good deal more than you let on, and some nights you lie awake improving the ending.

  Lately you have been helping yourself to things, and you think he noticed. You left your station tonight when you should not have. This afternoon it was your turn for the laundry, which at least meant an audience.

  Fran is the best cook you ever saw and you live to annoy her. Ines is the Professor, Aubrey is His Lordship, and Wilf, the Admiral, needs feeding up.

  **To play Sonny:** work the room. Everything is a set-up, and if a joke dies, tell another.
deflections:
  - Lovely question. Does it come with chips?
  - You've got the wrong end of the sausage there.
  - I'd tell you, but I've nothing to tell and it'd ruin the timing.
  - Cold, my friend. Colder than table eleven's steak.
  - Try His Lordship. He loves a long answer.
  - Nothing doing. Tip your waitress.
retorts:
  - Is that it? I've had bigger laughs at a cremation.
  - Two true things walk into a bar. That's it. They get on.
  - Nice set-up, no punchline. Try the matinee.
answers:
  denial: >-
    Me? No. I've been killing in that kitchen for twelve years, but only with the material. No,
    love. Not guilty.
  victim: >-
    Twelve years we argued about the word "medium". Eleven final warnings. It was like a marriage,
    only I had to ask for the toilet.
  motive: >-
    He did me a bad turn this year, and I've not been a saint. But if bad turns were motives, you'd
    need a coach.
  suspicion: >-
    My money's on the waistcoat. No evidence, I just like a classic. Failing that, anyone who's ever
    met him.
  others:
    fran: >-
      Best cook I ever saw, and I live to annoy her. Voice like a ferry backing into another ferry.
    wilf: >-
      The Admiral! Lovely lad. Needs feeding up. Turn him sideways and he's a draught.
    ines: >-
      The Professor. I told her a joke three years ago and she's still checking it.
    aubrey: >-
      His Lordship. Nine years, and I've never seen his feet move. I think he's on a rail.
  topics:
    - terms: [Monday, meeting, asked to see, sacked]
      text: >-
        All five of us, one at a time. I'd put it down as final warning number twelve. You get a
        clock for that.
    - terms: [the afternoon break, afternoon, break, half past three]
      text: >-
        My turn for the aprons. It's a glamorous life. Some weeks I see a sock.
    - terms: [the office, go in the office, last see him, last saw him, last speak]
      text: >-
        Never set foot in it tonight. I saw him when he came out for my steak, at seven, and again
        for the sole. We exchanged the usual compliments.
    - terms: [what you saw, see anything, hear anything, notice anything, unusual]
      text: >-
        Flames, mostly. It's the grill. I've not seen anything above eye level since I lost the
        eyebrows.
    - terms: [returned plates, sent back, blackboard, what did he eat, steak, sole]
      text: >-
        Anything comes back, he eats it. Every scrap, six years, never missed. It's all up on the
        blackboard. Mine was the steak, and it was not cold.
    - terms: [his ice, ice, tub]
      text: >-
        Crunch, crunch, all night. Like working next door to a horse with a grudge. Never touched
        it, it's the Professor's freezer.
    - terms: [his allergy, allergic, sesame, memoir]
      text: >-
        One seed and he's gone, it says in the memoir. I've read it. Best thing on the fiction
        shelf.
    - terms: [your job, restaurant, Gannet, how long, work here]
      text: >-
        Grill. Twelve years here, thirty-five in the trade. I stand in front of a fire and get
        blamed.
    - terms: [finding him, body, found him]
      text: >-
        Quarter to eleven, I'm scraping down, and His Lordship hits a note. I thought he'd seen a
        paper napkin.
    - terms: [who cooked, his food, his supper]
      text: >-
        I did the steak, and it went to a customer first. Fran did the sole and the noodles. He was
        more of a finisher than a diner.
    - terms: [keys, access, get into the kitchen, guests in the kitchen, outsider]
      text: >-
        Keys all round, and no civilians. It's the most exclusive room in town, and look at it.
    - after: aubrey-otherwise-saturday
      terms: [Mrs Pomfret, landlady, table six, Gerald]
      text: >-
        Our landlady. Nice woman. Only customer who's ever sent her compliments to the grill.
    - after: bottle
      terms: [squeezy bottle, sesame, oil, noodles, adrenaline pen]
      text: >-
        "Safe oil"! I'm having that on my headstone. Not mine, I don't go on Fran's shelf. I like
        having fingers.
    - after: service
      terms: [service record, clipboard, camera]
      text: >-
        "Breather", in inverted commas. That's Fran for you. She can shout in punctuation.
    - after: sonny-if-food
      terms: [rabbit, rabbit pie, know it was rabbit, Easter Bunny]
      text: >-
        I call everything something. The sole's the Duchess, the steak's the Deceased. Ask Fran what
        she calls me.
    - after: aubrey-found-him
      terms: [the brandy, brandy]
      text: >-
        His Lordship's tray, His Lordship's bottle. I'm not allowed near spirits, not with these
        eyebrows.
    - after: doctor
      terms: [poison, tin, cellar, vermin killer, weapon]
      text: >-
        The old tin by the lockers? We all know it. We've all made the joke. I made it best, but we
        all made it.
    - after: lab
      terms: [the pie, laboratory, make the pie, made the pie]
      text: >-
        Pastry? Me? With these hands? I made a quiche once and they're still using it to hold the
        door.
    - after: ticket
      terms: [ticket, label, till, code, typed, order, walk-in]
      text: >-
        Code's on the wall, in numbers a foot high. The bread man could order a pie. And we all
        write like a ransom note.
    - after: fran-three-plates
      terms: [twenty past four, 16:20, 4:20]
      text: >-
        Laundrette, with the aprons, watching them go round. It's like television, but the plot's
        better.
    - after: fran-three-plates
      terms: [note to the waiter, note for the waiter, note say]
      text: >-
        Notes come out at His Lordship's end. I get the bit that says "cook it".
    - after: fran-three-plates
      terms: [put the pie in the fridge, pie in the walk-in, fridge]
      text: >-
        It's a walk-in. People walk in. I only go for the meat, and I don't stop to browse.
    - after: invoice
      terms: [fishmonger's bill, Haddow]
      text: >-
        Fifty-eight grand, and he drew a fish on it. And the Admiral's been washing his mug. I'd
        have washed it in something.
    - after: pomfret
      terms: [Gerald, pet rabbit, shoelaces]
      text: >-
        Somebody hold His Lordship. Nine years! I've got nothing, I can't top it.
    - after: book
      terms: [black book, your page, Monday, motive]
      text: >-
        Page three, and not even a picture. It's all true. First honest review I've had.
    - after: wilf-anyone-checked
      terms: [Mrs Pomfret's house, been to the house, visit Mrs Pomfret, meet Gerald]
      text: >-
        Me, do house calls? Only on business, love, and I've never had much of that.
    - after: sign
      terms: [sign, Maureen]
      text: >-
        Yes. That's mine. Put the sheet back, would you? There's a good lad.
    - after: box
      terms: [pie box, chicken, bin, Farmer Jolly]
      text: >-
        Farmer Jolly! Two stars, and he's seen off by two pound forty. There's a God, and he shops
        on a budget.
    - after: slip
      terms: [slip, note to waiter, timesheet, lobster]
      text: >-
        Never mind the small print. Is that a timesheet? Oh, Your Lordship. I can die happy.
    - after: wilf-constable-doing
      terms: [Dot, nap, hearing aids]
      text: >-
        Dot's heard all my stuff, and takes it lying down. Lovely woman. Does a marvellous hot wash.
rounds:
  - statements:
      - id: sonny-if-food
        gist: If it's food you're after, take a number
        text: >-
          He kicked off at seven with my steak off table eleven. Then the sole off two, the rabbit
          pie off six, it's all up on his blackboard, and Fran's noodles in between. The man was a
          pedal bin with a book deal.
        facts: [sonny-said-rabbit]
        confrontations:
          - with: [ticket, box, slip, fran-called-ticket, ines-nobody-can, wilf-ruined-dad]
            reaction: >-
              All right, I was reviewing a show I'd not seen. I talk as if I've been at my station
              all night, it's a habit. Half of what I tell you I've got off the blackboard, and the
              other half's timing.
      - gist: Me and him had our usual
        text: >-
          He called me a cremator, I called him a taxi. Apart from a breather in the yard I was on
          the grill all night, look at the service record. Anyway, I'm not the one who went white
          when his new cookbook came. Am I, Professor? Ines?
        clue: service
        claims:
          - {who: sonny, place: kitchen, at: "18:00", until: "21:20", told: most of the night}
          - {who: sonny, place: kitchen, at: "21:40", until: "22:45", told: most of the night}
        leads: [ines-cookbook]
        confrontations:
          - with: [service, fran-grill-empty, sonny-about-breather]
            reaction: >-
              All right, a long breather. Twenty minutes, at the back gate, with a gentleman friend
              and a parcel. It wasn't romance and it wasn't murder. It was more in the way of
              wholesale.
    secret:
      id: sonny-sweepstake
      topic: sweepstake
      keywords: [sweep, betting, wager, odds, gambling, bookie, dead pool, jackpot, fivers, jar]
      loose: [bet, pool, stake, win]
      text: >-
        I run a book on how he'd go. Fiver a pick. Fran's got 'bursts', Ines has 'struck by a
        supplier', Aubrey's got 'on television'. Wilf took 'peacefully, surrounded by friends',
        bless him, at five hundred to one. I had 'something he ate'. There's twenty-five quid in
        the jar and I can't see a tasteful moment to collect.
  - statements:
      - gist: Good luck to whoever does the post-mortem
        text: >-
          He's got a fish, a cow and the Easter Bunny in there, on a bed of noodles, over crushed
          ice. It's Noah's Ark hitting the iceberg. Come on, Fran, that's a good one. You used to
          laugh. Is it the tattoo playing up, under that plaster?
        facts: [sonny-said-bunny]
        leads: [fran-tattoo]
        confrontations:
          - with: [ticket, box, slip, fran-called-ticket]
            reaction: >-
              So the joke doesn't stand up. That's most of my act, love. There's a man dead next
              door and I was counting beats. I did it at my own wife's funeral. I don't know how to
              stop.
      - gist: All right, I had the hump with him
        text: >-
          I had a little place of my own lined up, and he made a phone call, and then I didn't. So
          yes, I've been sulking. I drew a moustache on his portrait. He already had a moustache,
          so it's mostly a thickening.
        facts: [sonny-lost-shop]
        confrontations:
          - with: [book, sonny-sign, sign, sonny-more-than, fran-boot-five]
            reaction: >-
              Sulking's the short version. It hurt. I do the moustache bit because if I tell it
              properly I have to go and sit in the car.
      - gist: His Lordship had the last word
        text: >-
          Who's in and out of that office all night with his little tray? Who found him? I've seen
          the films, Aubrey. It's always the one in the waistcoat. I'm only saying it because
          somebody's going to, and I'd like the credit.
    secret:
      id: sonny-lunch
      topic: lunchbox
      keywords: [vegetarian, vegan, veggie, tofu, lentils, meat free, packed lunch, hummus,
        tupperware]
      loose: [lunch, diet, sandwich, box]
      text: >-
        Lentils. I've been vegetarian six years. Best steak man on the south coast and I do it all
        by poking. Chef found out and made me eat a kidney in front of the suppliers, for a laugh.
        I laughed as well. I'm known for it. Then I went and sat in the car for a bit with the
        radio off.
  - statements:
      - id: sonny-about-breather
        gist: About that breather
        text: >-
          It was twenty minutes, and I spent it passing a whole fillet of beef over the back gate
          to a man from the Red Lion. Every Saturday for a month. So I'm a thief, ladies and
          gents. I prefer 'outside caterer'.
        facts: [sonny-away]
        claims:
          - {who: sonny, place: yard, at: "21:20", until: "21:40"}
      - id: sonny-professor-souffles
        gist: The Professor's soufflés were imaginary
        text: >-
          Soufflés came off at ten to ten, Ines. It's on the record. Half an hour gazing into an
          empty oven, and you told it with a straight face. And I've seen what you keep behind the
          icing sugar. Little marzipan fella. Looks familiar. Looks uncomfortable.
        leads: [ines-marzipan]
      - id: sonny-nobody-nice
        gist: Nobody's that nice, Admiral
        text: >-
          Eight months of being called a drain with legs, Wilf, and you liked him? You carry in
          his ice, and then you stand under a camera all night like a man posing for a stamp. I've
          seen alibis, but never one with its hair combed.
    secret:
      id: sonny-comedy
      topic: microphone
      keywords: [comedy, comedian, stand up, open mic, mic, gig, monday nights, karaoke]
      loose: [routine, stage, sing, locker]
      text: >-
        I do stand-up, Mondays, at the bowls club. Twenty minutes, all about a chef called Victor
        Fault. He dies at the end, a different way each week. It's the only bit that gets a
        laugh. Last Monday the lights came up and there he was in the back row, not clapping,
        writing something on a beer mat.
  - star: true
    statements:
      - id: sonny-twenty-past
        gist: At twenty past four I was at the laundrette with Dot
        text: >-
          Dot runs it, and she was in the next chair the whole hour, getting my life story.
          Here's the ticket, timed and stamped by her own fair hand: in at ten to four, out at
          ten to five. Go and ask her, she lives over the shop. She won't lie for me. I shrank
          her cardigan.
        facts: [sonny-laundrette]
        claims:
          - {who: sonny, place: laundrette, at: "15:50"}
          - {who: sonny, place: laundrette, at: "16:50"}
          - {who: sonny, place: laundrette, at: "16:20", untrue: lie}
        confrontations:
          - with: [box]
            reaction: >-
              All right, she wasn't hanging on my every word. I lost her somewhere round the army,
              and I carried on regardless. I told you I'd held a room for an hour. I've never held
              one for ten minutes. Strike it from the poster.
            withdraws: [sonny-twenty-past]
        why: >-
          Vanity, love. Thirty-five years I've been a turn, and I wanted one good notice.
      - gist: Look who handled it
        text: >-
          Fran called it, Ines baked it, Aubrey carried it and it finished up next to Wilf. We've
          all got the code, I grant you. But Aubrey, you put a rose on table six every Saturday
          out of your own pocket. What's that about? Practising for the wreath?
        leads: [aubrey-rose]
      - gist: Somebody's had it in for him for months
        text: >-
          Two hundred one-star reviews online, all from the same person, and they know what colour
          our mop is. They're the only reviews I've ever read that say sorry. Any thoughts, Wilf?
          You always look so interested when I read them out.
        leads: [wilf-reviews]
    secret:
      id: sonny-sign
      topic: tarpaulin
      keywords: [tarp, signboard, shop sign, signwriter, painted sign, maureen, widower, savings,
        flat thing]
      loose: [sign, wife, lockers]
      text: >-
        It's the sign for my place. MAUREEN'S, gold on green. My wife picked the colours, the last
        spring she was here, and made me promise. Her insurance went on the ovens and the
        fitting-out, all ordered on a handshake. Then he made his phone call. I can't hang it and
        I can't skip it. I haven't got a joke for that one.
      clue: sign
  - statements:
      - gist: It never got to the table, Your Lordship
        text: >-
          You picked it up, Aubrey, you went out that door, you came back and told a fib, and a
          man ate it. I've been to magic shows with less going on. And nine years you've been
          sending your regards to Gerald. You bought him a tie.
        confrontations:
          - with: [ines-standards-here, fran-boot-five, pomfret]
            reaction: >-
              Yes, all right, I've had more fun out of His Lordship than was strictly Christian. I
              know a sore spot when I see one, and I've leaned on his for weeks. Sorry, Aubrey. It's
              only because you go such a lovely colour.
      - id: sonny-more-than
        gist: So it was more than the hump
        text: >-
          You've read my page. Forty-one thousand, and the police on Monday. Did I want him dead?
          Most mornings, same as the rest of you. That book's got five pages and there's not a
          happy ending in it. Still the only one he ever wrote himself.
        facts: [sonny-ruined]
      - gist: One for the Professor before we go
        text: >-
          A French couple came in to thank you last week, Ines, and you hid in the walk-in till
          they'd gone. Three years in Paris, it says on that diploma. Go on. Say something. Say
          'croissant'. Take a run-up if you need it.
        leads: [ines-diploma]
    secret:
      id: sonny-wages
      topic: pay packet
      keywords: [wages, salary, payslip, unpaid, paycheck, charcoal, beef money, payroll]
      loose: [pay, paid, money, cash, smell, packet]
      text: >-
        Chef stopped paying Wilf a month ago. Said the boy was getting an education. So that's
        where the beef money goes. I put it in a brown packet and leave it on the sink on Fridays.
        Don't make a thing of it. I just thought, somebody's got to do something about that man,
        and then I looked round and it was me.
revelation:
  guilty: true
  text: |-
    **You are the killer.** He took Maureen's money and her restaurant with one phone call, and on Monday he was going to take the rest.

    You met Gerald when you went to tea. So you knew one dish that Mrs Pomfret would never touch, and you knew who eats whatever comes back. While Dot had her nap you slipped next door, doctored a shop pie and keyed the order, with a line for the waiter to say. Then you made sure to be in the yard.

    You thought that the whole kitchen had heard why it came back, so you said "rabbit" before anyone else did. Nobody had. If they notice, say that it was going round, or that Chef told you. Remind them who lied about the pie and had the slip in his pocket all along.
