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
    He did me a bad turn this year, and I've wished him dead most mornings since. That one's not a
    gag.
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
        All five of us, one at a time. I'd a fair idea what mine was about, and I'd have done a lot
        to miss it.
    - terms: [the afternoon break, afternoon, break, half past three]
      text: >-
        My turn for the aprons. I've got a key like everybody else, before you ask.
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
        Our landlady. Nice woman. Table six, Saturdays. I keep my head down when she's in.
    - about: bottle
      terms: [squeezy bottle, sesame, oil, noodles, adrenaline pen]
      text: >-
        "Safe oil"! I'm having that on my headstone. Not mine, I don't go on Fran's shelf. I like
        having fingers.
    - about: service
      terms: [service record, clipboard, camera]
      text: >-
        "Breather", in inverted commas. That's Fran for you. She can shout in punctuation.
    - after: sonny-if-food
      terms: [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie]
      text: >-
        Did I say that? It's been a long night, love. Ask somebody who does pastry.
    - after: aubrey-found-him
      terms: [the brandy, brandy]
      text: >-
        His Lordship's tray, His Lordship's bottle. I'm not allowed near spirits, not with these
        eyebrows.
    - about: doctor
      terms: [poison, tin, cellar, vermin killer, weapon]
      text: >-
        The old tin by the lockers? I've stood looking at it, some mornings. I've said so, out loud,
        with actions. That'll sound nice in court.
    - about: lab
      terms: [the pie, laboratory, make the pie, made the pie]
      text: >-
        Pastry? Me? With these hands? I made a quiche once and they're still using it to hold the
        door.
    - about: ticket
      terms: [ticket, label, till, code, typed, order, walk-in]
      text: >-
        Code's on the wall, in numbers a foot high. The bread man could order a pie. And we all
        write like a ransom note.
    - after: fran-three-plates
      terms: [twenty past four, 16:20, 4:20]
      text: >-
        Next door, with the aprons. It's not much of a story, is it?
    - after: fran-three-plates
      terms: [note to the waiter, note for the waiter, note say]
      text: >-
        Notes come out at His Lordship's end. I get the bit that says "cook it".
    - after: fran-three-plates
      terms: [put the pie in the fridge, pie in the walk-in, fridge]
      text: >-
        It's a walk-in. People walk in. I only go for the meat, and I don't stop to browse.
    - about: invoice
      terms: [fishmonger's bill, Haddow]
      text: >-
        Fifty-eight grand, and he drew a fish on it. And the Admiral's been washing his mug. I'd
        have washed it in something.
    - about: pomfret
      terms: [Gerald, pet rabbit, shoelaces]
      text: >-
        Somebody hold His Lordship. Nine years! I've got nothing, I can't top it.
    - about: book
      terms: [black book, your page, Monday, motive]
      asks: [motive]
      text: >-
        Forty-one grand, and the police on Monday. It's all true. I'd not like to hear it read out
        in court.
    - after: wilf-anyone-checked
      terms: [Mrs Pomfret's house, been to the house, visit Mrs Pomfret, meet Gerald]
      text: >-
        What I do on my day off's not much of an act, love. It's never done me any good.
    - about: sign
      terms: [sign, Maureen]
      text: >-
        That's mine. Put the sheet back, would you? I could kill him all over again. Figure of
        speech. Oh, write it down.
    - about: box
      terms: [pie box, chicken, bin, Farmer Jolly, Dot]
      text: >-
        Farmer Jolly! Two stars, and he's seen off by two pound forty. And you've heard Dot. I never
        argue with a review.
    - about: slip
      terms: [slip, note to waiter, timesheet, lobster]
      text: >-
        Other people's pockets. I'm in no position, love. Wait till they do mine.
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
              No, it doesn't say rabbit, and I never saw the thing, I was out the back. I dress
              things up. "Pie" gets nothing, you need an animal. So I've named the murder weapon for
              a laugh. That's show business.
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
              All right, a long breather. Twenty minutes, out of everybody's sight, in the middle of
              the night he's poisoned, robbing him. I'd nick me. I'd not even ask for the jokes.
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
              So there's no Easter Bunny. I needed a third animal for the Ark, all right? There's a
              man dead next door and I was counting beats, because I'm not sorry. Put that in your
              notebook.
      - gist: All right, I had the hump with him
        text: >-
          I had a little place of my own lined up, and he made a phone call, and then I didn't. So
          yes, I've been sulking. I drew a moustache on his portrait. He already had a moustache,
          so it's mostly a thickening.
        facts: [sonny-lost-shop]
        confrontations:
          - with: [book, sonny-sign, sign, sonny-more-than, fran-boot-five]
            reaction: >-
              Sulking's the short version. He took everything I had, for a laugh, and I've stood ten
              feet from him for a month with a rack of knives. Don't think I never counted them.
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
              She was asleep. Mouth open, aids in the saucer, and I knew, and I let you think
              otherwise. The ticket's right, in and out. But that's me with nobody to speak for me.
              Looks lovely, doesn't it?
            withdraws: [sonny-twenty-past]
        why: >-
          Because I'm a thief with a grudge, love, and I could see where you'd look first. I grabbed
          the best story going.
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
              Yes, I've been to the house, and yes, he had my laces. I could have put His Lordship
              out of his misery any time, and I watched him suffer instead. I've a nasty streak,
              love. It's been out a lot this month.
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
