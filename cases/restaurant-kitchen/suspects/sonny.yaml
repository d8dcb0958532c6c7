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
  - Try it another way, love. I only do requests I know the words to.
  - I'll sit that one out.
  - Next question, please, this one's gone cold.
  - Pass. Do me an easier one, I've been on my feet since nine.
  - I'll skip that one, love. Ask me another.
retorts:
  - Is that it? I've had bigger laughs at a cremation.
  - Two true things walk into a bar. That's it. They get on.
  - Nice set-up, no punchline. Try the matinee.
answers:
  denial: >-
    No, love. I shouted at him and he shouted at me. It's a two-man job, and now I've got to do both
    halves.
  victim: >-
    Terrible boss, lovely head of hair. He thought "medium" was a woman who talks to the dead. Well,
    now he can ask one.
  motive: >-
    Twelve years he ran me down in front of people, and I laughed along. It stung, love. I'm good at
    my job, and I'd have liked him to say so once.
  suspicion: >-
    My money's on the waistcoat. No evidence, I just like a classic.
  others:
    fran: >-
      Best cook I ever saw, and I live to annoy her. Voice like a ferry backing into another ferry.
    wilf: >-
      The Admiral! Lovely lad. I've seen more meat on a butcher's pencil.
    ines: >-
      The Professor. I told her a joke three years ago and she's still checking it.
    aubrey: >-
      His Lordship. Nine years, and I've never seen his feet move. I think he's on a rail.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      text: >-
        When I'm on the grill, the whole kitchen, worse luck for them. They've tried not noticing
        me. Fran had earplugs.
    - asks: [noticed]
      terms: [notice anything odd, see anything suspicious, hear anything unusual]
      text: >-
        Flames, mostly. I face the grill, so who went where is lost on me. I've not seen anything
        above eye level since I lost the eyebrows.
    - asks: [last-seen]
      after: sonny-if-food
      terms: [last see Hector, last saw him alive, last speak to Chef]
      text: >-
        When he came out for the sole, quarter past eight. He said something about my steak, and I
        said something about his trousers.
    - asks: [evening]
      terms: [your evening, your movements, describe your day]
      text: >-
        Lunch, a few chores, then grill. Same as every Saturday, only with more police.
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Plenty, love, I'm fifty-one. But you'll have to order it by name, there's no set menu.
    - about: wilf-take-ice
      terms: [Wilf's question, bad time to ask, Wilf's remark]
      until: [sonny-sweepstake]
      text: >-
        It's always a bad time to ask about that, Admiral.
    - about: sonny-sweepstake
      terms: [your bet, win the sweepstake, something he ate]
      text: >-
        Yes, I had "something he ate". With him it was the favourite, love. Evens.
    - about: fran-everyone
      terms: [sulking for a month, Fran says you sulk, your bad mood]
      text: >-
        A month's not a sulk, Fran, it's a residency.
    - about: wilf-somebody-washed
      terms: [wash the tub, rinse the tub, clean the tub]
      text: >-
        Somebody washed up? Voluntarily? Then it's not me, and I can bring witnesses.
    - about: fran-grill-empty
      terms: [how long off grill, when grill was empty, Fran covered for you]
      text: >-
        Twenty past nine to twenty to ten, Fran's right. I missed all the excitement, and she's not
        let me miss it since.
    - about: sonny-nobody-nice
      terms: [suspect Wilf, believe Wilf, Wilf too nice]
      text: >-
        Nobody likes being called a drain, that's all I'm saying. I love the lad. I just don't
        believe him.
    - about: fran-pomfret
      terms: [Mrs Pomfret's marriage, Fran's advice about Gerald, Gerald wrecking sofas]
      until: [pomfret]
      text: >-
        Fran's been trying to split those two up for years. I keep out of other people's sofas.
    - about: sonny-handled
      terms: [who handled the pie, who touched the pie, who has the code]
      text: >-
        All four of them had a hand on it, and all five of us have the code. It's less a murder,
        more a relay.
    - about: aubrey-fran-mother
      terms: [Fran's mother, Fran's mum nearly poisoned, table nine]
      text: >-
        To her own mum? Blimey. No. I've nothing for that one.
    - about: sonny-professor
      terms: [Ines speak French, doubt Ines's diploma, French couple]
      until: [ines-diploma]
      text: >-
        I've never heard the Professor say so much as "bonjour". I only want the one word. I'll hold
        her coat.
    - about: aubrey-pie-never
      terms: [Aubrey faked the complaint, Aubrey invented dry, Aubrey's confession]
      text: >-
        So His Lordship wrote "dry" himself. Nine years, and it's the first short word I've had out
        of him.
    - about: wilf-two-things
      terms: [smell of charcoal, Wilf's question, Wilf's remark]
      until: [sonny-wages]
      text: >-
        Everything smells of charcoal in here, Admiral. My pillow does.
    - about: fran-called-ticket
      terms: [what Fran called out, Fran call rabbit, Fran's account right]
      text: >-
        Fran calls what's on the ticket. If the ticket said "elephant" she'd ask how they wanted it.
    - about: ines-failing-driving
      terms: [Ines's driving test, Ines hit Wilf, Wilf's accident]
      text: >-
        Seven tests! And she got the Admiral! I'm walking home by the beach from now on.
    - terms:
        [Monday, meeting, asked to see, your appointment, why Hector wanted you, getting sacked]
      text: >-
        He wanted all five of us. I'd assumed it was my twelfth final warning. I'd cleared a space
        on the wall.
    - terms:
        [afternoon, afternoon break, half past three, after lunch, between shifts, spend your break]
      text: >-
        Half three till five, and my turn to do the laundry. It's all glamour, two stars.
    - terms: [the office, go in the office, enter his room, visit Hector, inside the office tonight]
      text: >-
        Not tonight. There's forty photos of him in there. It's like being told off by a choir.
    - terms:
        [returned plates, sent back, blackboard, what did he eat, sole, which dishes came back,
         how many plates returned, which dish was yours]
      text: >-
        Three plates came back and he ate them, it's his party piece. Mine was the steak, and I'd
        like it minuted that it was lovely.
    - terms: [steak, table eleven, steak cold, why steak came back]
      text: >-
        Table eleven said my steak was cold. It was resting, love. So would you be.
    - terms: [ice, tub, touch his ice, ice bucket, Hector crunching]
      text: >-
        Crunch, crunch, all night. Like working next door to a horse with a grudge. Never touched
        it, it's the Professor's freezer.
    - until: [fran-never-allergic]
      terms:
        [allergy, allergic, sesame, memoir, Hector's allergy real, sesame ban,
         read his autobiography]
      text: >-
        It's all in the memoir, love. I've read it. Best thing on the fiction shelf.
    - terms:
        [your job, Gannet, how long have you worked, work here, your duties, your role,
         years on the grill]
      text: >-
        Grill. Twelve years here, thirty-five in the trade. I stand in front of a fire and get
        blamed.
    - terms:
        [final warnings, eyebrows, nicknames, warnings, so many warnings, lose your eyebrows,
         disciplined, nearly sacked]
      text: >-
        Eleven final warnings, and I've kept them all. The eyebrows went in the first week. We still
        write.
    - terms:
        [finding him, the body, found him, discover the body, when Hector was found,
         react to his death]
      text: >-
        Quarter to eleven, I'm scraping down, and His Lordship hits a note. I thought he'd seen a
        paper napkin.
    - terms:
        [who cooked, his food, his supper, who made the noodles, who prepared his dinner,
         who fed him]
      text: >-
        I did the steak, Fran did the sole and the noodles. He never left a tip for either of us.
    - terms:
        [keys, get into the kitchen, guests in the kitchen, outsider, who has a key,
         customer get in, stranger get in]
      text: >-
        Keys all round, and no civilians. It's the most exclusive room in town, and look at it.
    - terms:
        [palate, his taste, stars, Hector's sense of taste, could Hector taste,
         who earned the stars]
      text: >-
        Finest palate in England, he said. I've seen him put ketchup on a scallop. The stars are
        Fran's.
    - about: sonny-if-food
      terms: [what he ate, everything Hector ate, list the dishes, his last meal]
      text: >-
        Steak, sole, noodles, pie. It's a wonder he had room to be murdered.
    - after: sonny-if-food
      until: [sonny-added-word, sonny-one-animal]
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, you said rabbit,
         meat in the pie, who made the pie, what was in the pie]
      text: >-
        I just talk, love, it's like a tap. For pies, ask somebody else. I do things with bones in.
    - about: sonny-usual
      terms:
        [breather, yard, cremator, really a breather, argue with Hector, when was your break,
         grill all night]
      until: [sonny-robbing-him, sonny-about-breather]
      text: >-
        Grill all night, bar a breather in the yard at twenty past nine, longer than Fran would
        like. And me and Chef had our usual words. I won.
    - about: bottle
      terms:
        [squeezy bottle, oil, noodles, adrenaline pen, Fran's bottle, touch Fran's shelf, safe oil]
      text: >-
        "Safe oil"! I'm having that on my headstone. Not mine, I don't go on Fran's shelf. I like
        having fingers.
    - about: service
      terms: [clipboard, camera, service record, Fran's log, record accurate]
      text: >-
        "Breather", in inverted commas. That's Fran for you. She can shout in punctuation.
    - about: aubrey-found-him
      terms: [brandy, his nightcap, brandy poisoned, touch the brandy]
      text: >-
        His Lordship's tray, His Lordship's bottle. I'm not allowed near spirits, not with these
        eyebrows.
    - about: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret, landlady, table six, Gerald, who is Mrs Pomfret, regular customer,
         who owns the building]
      text: >-
        Mrs Pomfret's our landlady. Nice woman. Table six, Saturdays, and never a word against my
        chops.
    - about: aubrey-row-audible
      terms: [row, overhear the argument, Fran and Hector argue, hear the quarrel]
      text: >-
        Heard the row? They heard it in France. I turned the chops in time to it.
    - about: sonny-post-mortem
      terms: [Easter Bunny, Noah's Ark, joke, explain your joke, mean by bunny, iceberg]
      until: [sonny-one-animal]
      text: >-
        It's a joke, love. Big dinner, lot of ice. If I have to explain it, it's two deaths tonight.
    - about: sonny-hump
      terms:
        [phone call, who did he phone, your own place, sulking, why the hump, grudge against Hector,
         what Hector did]
      text: >-
        I had a little place of my own lined up, and he made a phone call and stopped it. That's
        what he did to me. I'd got as far as choosing the napkins.
    - about: sonny-last-word
      terms: [waistcoat, why accuse Aubrey, evidence against Aubrey, suspect the waiter]
      text: >-
        I've no evidence against His Lordship. He's just got the tray, the waistcoat and the face
        for it.
    - about: doctor
      terms:
        [poison, tin, cellar, vermin killer, weapon, rat poison, know about the tin, murder weapon]
      text: >-
        The old tin by the lockers? We all know it. It's been there so long it's on the rota.
    - about: fran-never-allergic
      terms:
        [fake allergy, allergy, allergic, sesame, memoir, know allergy was fake,
         lied about his allergy, never allergic]
      text: >-
        Never allergic! Six years I've been eating my bagels in the car park.
    - about: fran-office-visitor
      terms: [office door, ten past ten, shut the door gently, office visitor]
      text: >-
        Wasn't me at the office door. I've never shut anything gently, ask my car.
    - about: sonny-about-breather
      terms:
        [beef, fillet, thief, steal, Red Lion, leave the kitchen, leave the grill,
         left your station, breather, yard, sell the meat, Hector know you stole,
         who bought the beef]
      text: >-
        A fillet a week over the back gate, for a month. I think Chef had noticed. The man from the
        Red Lion will deny it, he's a professional.
    - about: sonny-professor-souffles
      terms: [souffles, Ines's alibi, Ines lying, empty oven]
      text: >-
        Soufflés were off at ten to ten, and the Professor watched them till half past. That's
        dedication. Ask her about the little fella.
    - about: lab
      terms:
        [the pie, laboratory, make the pie, made the pie, poison the pie, cook the pie,
         can you bake]
      text: >-
        Pastry? Me? With these hands? I made a quiche once and they're still using it to hold the
        door.
    - about: ticket
      terms:
        [label, till, code, typed, handwriting, type the order, write the label, know Hector's code,
         enter the order]
      text: >-
        I didn't type it, love, or do the label. Code's on the wall, in numbers a foot high. The
        bread man could order a pie. And we all write like a ransom note.
    - about: fran-three-plates
      terms: [Chef's special, your special, how specials work, who makes the specials]
      text: >-
        Specials? We all do them, and he takes the bow. Mine generally come with grill marks.
    - after: fran-three-plates
      terms:
        [twenty past four, "16:20", "4:20", when order was typed, alibi for the order, four twenty,
         where were you during the afternoon, during the afternoon break, during the break,
         where were you this afternoon, afternoon alibi, time at the laundrette, do the laundry]
      text: >-
        I had the aprons this afternoon, love. Laundrette next door, in at ten to four, out at ten
        to five.
    - after: fran-three-plates
      terms:
        [note to the waiter, note for the waiter, note say, waiter's instructions,
         message with the order, where notes print]
      text: >-
        Notes come out at His Lordship's end. I get the bit that says "cook it".
    - after: fran-three-plates
      terms:
        [put the pie in the fridge, walk-in, fridge, who left the pie, notice pie in fridge,
         cold room]
      text: >-
        It's a walk-in. People walk in. I only go for the meat, and I don't stop to browse.
    - after: fran-three-plates
      terms:
        [kill Mrs Pomfret, meant for Mrs Pomfret, Mrs Pomfret dead, real target, intended victim,
         landlady the target, harm Mrs Pomfret]
      text: >-
        Hurt Mrs Pomfret? Nobody would. It'd be like mugging a tea cosy.
    - about: ines-standards-here
      until: [fran-boot-five, sonny-cruel-streak]
      terms:
        [string, shoes, laces, happened to your laces, shoes tied with string, lose your shoelaces]
      text: >-
        Butcher's string, yes. I'd had a lace emergency. Trust the Professor to have it in a diary.
    - about: ines-tampered-ice
      terms: [anchovy, Ines's experiment, know Ines tampered, flavoured ice]
      text: >-
        Anchovy ice! And she says she's got no sense of humour.
    - about: ines-souffles
      terms: [groaning, Ines left him, Ines in the office, Ines heard him]
      text: >-
        She heard him groan and shut the door. I've had audiences like that.
    - about: aubrey-called-three
      terms:
        [dry, complaints, hear the complaints, what Aubrey shouted, hear the third complaint,
         third complaint]
      text: >-
        Lovely pair of lungs, His Lordship. I got "cold" and "looking at me", love, and that was
        plenty for one night.
    - about: invoice
      terms: [fishmonger's bill, Haddow, Wilf's father, fish supplier, unpaid fish bill]
      text: >-
        Fifty-eight grand, and he drew a fish on it. And the Admiral's been washing his mug. I'd
        have washed it in something.
    - about: sonny-twenty-past
      until: [box]
      asks: [witness]
      terms:
        [laundrette, Dot, leave the laundrette, slip out, sneak out, really at the laundrette,
         stay the whole hour, laundry ticket, prove your alibi]
      text: >-
        There the whole hour, and I never left. In at ten to four, out at ten to five, and it's
        stamped. Dot and me, side by side, watching aprons.
    - about: sonny-reviews
      until: [wilf-reviews]
      terms: [reviews, who wrote the reviews, one star, online troll]
      text: >-
        Two hundred reviews, and every one says sorry. I read them out on Fridays. Ask the Admiral
        why he mouths along.
    - about: pomfret
      terms: [Gerald, pet rabbit, Gerald is a bunny, feel about Gerald, Gerald not her husband]
      until: [fran-boot-five, sonny-cruel-streak]
      text: >-
        Gerald! Somebody hold His Lordship. Nine years! I've got nothing, love, I can't top it.
    - after: aubrey-otherwise-saturday
      until: [fran-boot-five, sonny-cruel-streak]
      terms:
        [Mrs Pomfret's house, been to the house, her house, visit Mrs Pomfret, meet Gerald,
         ever been to Mrs Pomfret's, met Gerald, seen Gerald, Mrs Pomfret's home, where she lives,
         know her address]
      text: >-
        She's everybody's landlady, love, and who's been round her house is her business. I don't do
        the society column.
    - about: book
      asks: [motive]
      terms:
        [black book, your page, forty-one thousand, police, your entry, facing arrest,
         money you lost]
      text: >-
        Forty-one grand, and the police on Monday. It's all true, and isn't it a corker? First time
        I've ever been top of a bill.
    - about: ines-decline
      terms:
        [laundry, last out, last to leave, plant the pie, alone in the kitchen, who locked up,
         stay behind]
      text: >-
        Bagging the laundry, that's me. Last out, because nobody else will touch Fran's tea towels.
        No pie, love, just aprons, and we've all got keys.
    - about: fran-maybe-never
      terms: [go quiet, silent around Mrs Pomfret, avoid the landlady, awkward with Mrs Pomfret]
      text: >-
        I go quiet when she's in because Chef told her I was a thief. It takes the shine off a good
        evening.
    - about: ines-lid-unbroken
      terms: [fork, Wilf nearly ate it, Wilf's forkful, Wilf's close call]
      text: >-
        The Admiral had it on a fork? Somebody get that lad a sandwich. And taste it first.
    - about: fran-twenty-past
      terms: [lobster, Fran's alibi, Fran on the pier, Fran crying]
      text: >-
        I'm not laughing, Fran. It's a cough. I'll get the fryer.
    - about: sign
      terms: [Maureen, your sign, words on the sign, whose sign]
      text: >-
        That's mine. She picked the words. Put the sheet back, would you? It keeps the dust off.
    - about: box
      terms:
        [pie box, chicken, bin, Farmer Jolly, shop bought pie, who uses the bin, ready made pie]
      text: >-
        Farmer Jolly! Two stars, and he's seen off by two pound forty. We all use that bin, and so
        does half the street.
    - after: box
      asks: [witness]
      terms:
        [Dot, asleep, nap, laundrette, hearing aids, Dot sleeping, alibi broken, Dot can't vouch]
      text: >-
        Dot had her nap, yes. I took it for listening. The ticket's right, in and out, and I never
        argue with a review.
    - about: slip
      terms:
        [note to waiter, timesheet, lobster, Aubrey was the lobster, Aubrey's pocket,
         Aubrey's costume]
      text: >-
        His Lordship had that in his waistcoat all night? And he's the lobster? I want to go home
        and lie down in the dark.
    - about: sonny-never-got
      terms: [tie, accuse Aubrey, present for Gerald, why not tell Aubrey]
      text: >-
        His Lordship took that pie out of one door and brought it back with a story. As for Gerald,
        it was a lovely tie.
    - about: sonny-more-than
      terms: [want him dead, wish Hector dead, hate Hector, think of killing him]
      text: >-
        Most mornings, and I'd do the voices. By lunch I'd generally settle for a rash. A weeping
        one.
    - about: fran-boot-five
      terms:
        [September, Sunday lunch, business plan, been to the house, her house, meet Gerald,
         Mrs Pomfret's house, visit Mrs Pomfret, tea with Mrs Pomfret, why visit the landlady,
         see Gerald there, met Gerald]
      text: >-
        I took my business plan round in September, yes. She gave me tea and said it was very nicely
        typed. Then Chef got on the phone.
    - about: aubrey-nine-years
      terms: [carrot, Aubrey jealous of Gerald, laugh at Aubrey, Aubrey's crush]
      text: >-
        Nine years of hating Gerald. I've no joke big enough, Your Lordship, and that's a first. Buy
        the woman a drink.
    - terms:
        [put anything on the steak, in the steak, season, poison the steak, tamper with the steak,
         steak ingredients]
      text: >-
        On the steak? Salt, pepper and thirty-five years' experience. Table eleven only noticed the
        salt.
    - terms:
        [why does he eat, why did he eat, the rule, always eat, why eat returned plates,
         eats the leftovers, his ritual]
      text: >-
        Vanity. He'd sooner burst than be wrong. He went up three trouser sizes being right.
    - terms: [epipen, adrenaline, his pen, injector, emergency pen, pen expired]
      text: >-
        His pen? I've seen him stir paint with it. Magnolia.
    - until: [sonny-robbing-him, sonny-about-breather]
      terms:
        [leave the kitchen, leave the grill, left your station, leave your post, step away tonight,
         go outside]
      after: sonny-usual
      text: >-
        I had a breather in the yard. It's on Fran's clipboard, with the pen gone through the paper.
    - terms: [enemies, who hated him, who wanted him dead, who else hated Hector, Hector unpopular]
      text: >-
        Have you got a phone book? Start at A, and bring sandwiches.
    - after: sonny-hump
      terms:
        [your own restaurant, stop you, why did he, why Hector blocked you, sabotage your plans,
         keep you from leaving]
      text: >-
        He stopped me getting my own restaurant because he'd have had to advertise for a grill chef.
        They charge by the word.
    - after: doctor
      terms:
        [go down to the cellar, in the cellar today, lockers, basement, go downstairs,
         access to the cellar]
      text: >-
        We all go down to the cellar, it's where the lockers are. Twice a day, and mind your head.
    - after: fran-three-plates
      terms:
        [see the pie, pie come back, see him eat the pie, there when pie returned,
         watch Hector eat it, present for the pie]
      text: >-
        I didn't see the pie come back, love. I was out in the yard, going into the meat trade.
    - after: fran-three-plates
      terms:
        [back at five, got back, in the kitchen at five, when you came back, return from your break,
         first one back]
      text: >-
        I was back with the aprons about five, and then everybody was in and out. I don't take a
        register.
    - after: sonny-twenty-past
      terms:
        [how far, next door, distance, where is the laundrette, laundrette close,
         walk from the laundrette]
      text: >-
        The laundrette's next door, love. It's not far. We share a bin and a smell.
    - after: book
      terms:
        [believe you were a thief, called you a thief, Pomfret believe, lease, empty shop,
         why she refused you, lose the shop, Hector's lie about you]
      text: >-
        Mrs Pomfret believed him, yes. Well, he'd been on the radio. And I wasn't even a thief yet,
        that's what stings.
    - after: pomfret
      until: [fran-boot-five, sonny-cruel-streak]
      terms:
        [know Gerald was a rabbit, who knew about Gerald, kept a rabbit, know about her pet,
         know what Gerald was, Gerald a bunny]
      text: >-
        Gerald's private life is his own, love, and I'm not going into it in front of His Lordship.
        Look at his little face.
    - after: fran-boot-five
      terms:
        [rabbit eat your shoelaces, shoelaces, laces, know Gerald was a rabbit, meet Gerald,
         who knew about Gerald, kept a rabbit, string, shoes, Gerald chew your laces,
         keep Gerald secret, know about her pet, your laces]
      text: >-
        I went the once, love, on business, and got the same welcome as anybody. What a lady keeps
        at home is her affair.
    - after: slip
      terms:
        [write the note, type the note, your note, forge the note, author of the note,
         note's wording]
      text: >-
        A note with no joke in it? I'm hurt, love. Twelve years I've been building a style.
    - after: box
      terms:
        [buy the pie, buy a chicken pie, bought the pie, shop for the pie, purchase the pie,
         supermarket]
      text: >-
        Two pound forty, on my wages? I'd have to save up, love.
    - about: sonny-added-word
      terms: [off six, reach the table, never got to six, wrong about the pie]
      text: >-
        I saw T6 on his blackboard, love, and took it she'd sent it back. I'm the grill, I don't do
        deliveries.
    - after: sonny-added-word
      terms:
        [added a word, which word, why say rabbit, why did you say rabbit, rabbit, rabbit pie,
         garnish, know it was rabbit, filling, what kind of pie, blackboard doesn't say rabbit,
         where you heard rabbit, who told you rabbit]
      text: >-
        It's not on the blackboard, no. I must have picked it up somewhere, love. It's a kitchen,
        things get in the air.
    - about: sonny-robbing-him
      until: [sonny-about-breather]
      terms:
        [robbing, rob him, twenty minutes, breather, yard, what you stole, back gate, what you sold]
      text: >-
        Twenty past nine to twenty to ten, at the back gate, and it's the fourth Saturday running.
        It's theft, love. I'll name the cut when I make my statement.
    - about: sonny-one-animal
      terms:
        [Easter Bunny, which animal, third animal, why say bunny, where bunny came from, bunny joke,
         bunny]
      text: >-
        I couldn't tell you where I get them, love. It got the laugh, so it got the job.
    - about: sonny-skewered-portrait
      terms: [portrait, how much, cost you, how much you lost, deface his picture, moustache]
      text: >-
        It cost me all I had, and I hated him for it. The portrait's still up. He thought the
        moustache had come out well.
    - about: sonny-life-story
      terms:
        [life story, leave the laundrette, slip out, sneak out, when Dot fell asleep,
         leave your chair, notice Dot sleeping]
      text: >-
        Dot dropped off about four, love, and I carried on regardless. I never left that chair. I've
        had worse houses.
    - about: sonny-cruel-streak
      terms:
        [met Gerald, meet Gerald, laces, know Gerald was a rabbit, keep it quiet, been to the house,
         tell anyone about Gerald, why visit the landlady, why not tell Aubrey]
      text: >-
        I met Gerald in September, when I took her my business plan. I never told a soul, love. It
        was her secret, and it was a lovely tie.
    - terms:
        [back door locked, locked during the break, kitchen locked, door locked, restaurant locked,
         get in during break, lock up after lunch]
      after: fran-three-plates
      text: >-
        It's locked for the break, love, and we've all got keys. It keeps out everybody who
        doesn't want to come in.
    - terms:
        [talk to the others, compare notes, kept apart, speak to the others, police separate you,
         discuss it beforehand, agree your stories]
      text: >-
        Kept apart till just now, love. Two hours with no audience. I did ten minutes for a fire
        bucket.
    - terms:
        [what time did he eat the pie, when did he eat the pie, time did the pie,
         when Hector ate pie, miss the pie, learn about the pie]
      after: sonny-usual
      text: >-
        You'd want Fran for the time, love, she's got the clipboard. I tell it by chops.
    - terms:
        [hear the kitchen, hear from the yard, from the yard, hear the shout,
         hear Aubrey from outside, sound carry outside, overhear from the gate]
      after: sonny-usual
      text: >-
        From the yard? Not a word, love, not over the extractor. I can't even hear me.
    - terms:
        [who did Hector phone, who did he phone, who did he ring, who did he call,
         who took the call, other end of phone, who Hector spoke to]
      after: sonny-hump
      until: [book]
      text: >-
        Somebody whose good opinion I needed, love. I'll keep the name. It took him four minutes,
        and that's with the weather.
    - terms:
        [who did Hector phone, who did he phone, who did he ring, who did he call,
         what Hector told her, whose shop, who took the call]
      after: book
      text: >-
        He rang Mrs Pomfret, and told her I was a thief. It was her empty shop I was after.
    - terms:
        [ticket only says, only says pie, who told you it was rabbit,
         how did you know it was rabbit, where did you get rabbit, ticket doesn't say rabbit,
         where you heard rabbit, label doesn't say rabbit, who told you rabbit]
      after: ticket
      text: >-
        Couldn't tell you, love. It's a kitchen, things get in the air.
    - terms:
        [was chicken, pie was chicken, note said rabbit, only the killer, so how did you know,
         killer's note, why did you say rabbit, never was rabbit, know the note's wording,
         rabbit only on slip, you said rabbit]
      after: box
      text: >-
        Chicken, they tell me. I only say what's going round, love. I'm the grill, I don't do
        fillings.
    - terms:
        [said rabbit first, rabbit first, before anyone else, first to say, first to call,
         you started saying rabbit, first mention of rabbit, others copied you]
      after: ticket
      text: >-
        I don't keep the running order, love. I open my mouth and see who turns up.
    - terms:
        [pick that moment, why then, that moment, why that time, avoid the pie,
         timing of your break, leave during the rush, why twenty past nine]
      after: sonny-about-breather
      text: >-
        Twenty past nine's when the Red Lion can get away, love. And it's the rush. Nobody counts
        fillets in a rush.
    - terms:
        [why the pie came back, tell you why, what the complaint was, hear the complaint,
         who told you afterwards, learn about the pie, anyone fill you in]
      after: fran-three-plates
      text: >-
        Nobody gives me reports, love. I get Fran, holding my tongs like a weapon.
    - terms:
        [Gerald ate your laces, ate your laces, went to Mrs Pomfret's house, about the lease,
         Gerald eat your, you met Gerald, rabbit chewed your shoes, you her visitor,
         laces prove you visited, laces]
      after: pomfret
      until: [fran-boot-five, sonny-cruel-streak]
      text: >-
        I get through a lot of kit, love, it's the heat. And if the lady won't discuss her callers,
        nor will I.
    - terms:
        [knew she'd send, send back rabbit, knew she would send, refuse rabbit, wouldn't eat rabbit,
         expect her to refuse, count on her refusal, predict the return]
      after: pomfret
      text: >-
        Never crossed my mind, love. Mrs Pomfret's never sent back so much as a look.
    - terms:
        [Dot awake, Dot asleep, Dot fall asleep, Dot watching, Dot see you throughout, Dot nap,
         Dot paying attention]
      after: sonny-twenty-past
      until: [box]
      text: >-
        She was in the next chair, love, getting my best material. I've never had a complaint.
    - terms:
        [see anyone go into, go into Gannet, anyone come back, see anyone during the break,
         see from the laundrette, view from the laundrette, anyone enter the restaurant,
         watch the door]
      after: fran-three-plates
      text: >-
        Didn't see a soul go in, love. You can't, from the laundrette. The chairs face the
        machines.
    - terms:
        [walk-in when you left, pie there when you left, pie in the walk-in when, check the fridge,
         shelf empty, pie there before leaving]
      after: fran-three-plates
      text: >-
        Shelf was empty at the half three check, ask Fran. I was doing tea towels, love, not
        stocktaking.
    - terms:
        [slipped next door, slip next door, typed the order, while she slept, while Dot was asleep,
         Dot was asleep so, sneak back, leave during her nap, nobody saw you stay,
         pop back to Gannet, while Dot slept]
      after: box
      text: >-
        I sat and watched aprons, love. You'll have to take the aprons' word.
    - terms:
        [see Aubrey's slip, see the slip, read the slip, see the note, Aubrey tell you,
         know what slip said, look in Aubrey's pocket, go in dining room]
      after: slip
      text: >-
        Never saw His Lordship's slip, love. I'm not allowed in the dining room. I frighten the
        napkins.
    - terms:
        [you put the box, put the box in, your box, throw the box, dump the packaging, bin the box,
         who binned the box]
      after: box
      text: >-
        Not my box, love. It's a shared bin. The Admiral's the one who tucked it in.
    - terms:
        [Wilf could have died, could have killed Wilf, nearly killed Wilf, Fran's mother could,
         risk Wilf's life, endanger others, Wilf nearly poisoned]
      after: ines-lid-unbroken
      text: >-
        The Admiral, with it on a fork. I know. I heard when you did. I've no joke for it, love,
        give me a minute.
    - after: sonny-twenty-past
      terms: [cardigan, shrink her cardigan, Dot's jumper, ruin Dot's knitwear]
      text: >-
        Dot's cardigan went in with the aprons, love. It's on a teddy now.
    - after: doctor
      terms:
        [touch the tin, open the tin, opened the tin, touch the poison, take the poison,
         take the lid off, handle the poison, use the poison]
      text: >-
        No, love. I say good morning to that tin, and that's as far as it's gone.
    - after: fran-three-plates
      terms:
        [slip back, sneak back, come back during the break, back to the kitchen in the break,
         return early, come back this afternoon, here during the break]
      text: >-
        No, love. Laundrette from ten to four till ten to five, and then back with the aprons.
    - after: sonny-usual
      until: [ines-cookbook]
      terms:
        [went white, who went white, cookbook, new book, turned pale, Ines upset by book,
         Ines's reaction, why Ines went pale]
      text: >-
        The Professor, love. His new cookbook turned up and she went the colour of her own meringue.
        Why, you'll have to ask her.
    - about: sonny-lunch
      terms:
        [kidney, vegetarian, lentils, humiliate, made you eat meat, Hector bully you,
         revenge for the kidney]
      text: >-
        I hated him for the kidney, love, for about a week. Then he did something else and I had to
        move on. It's hard to keep up.
    - about: sonny-comedy
      terms:
        [your act, saw your act, beer mat, Victor Fault, back row, stand-up, Hector at your gig,
         comedy routine, what Hector wrote down]
      text: >-
        He never said a word about the act, love, and I never saw what was on the beer mat. Worst
        review I've had.
    - after: sonny-about-breather
      until: [sonny-wages]
      terms:
        [money from the beef, do with the money, spend the money, why steal, where the cash went,
         need the cash, profit from the beef]
      text: >-
        It's spent, love, and not on me. Where it went can wait. I've a reputation to keep down.
    - about: sonny-sign
      terms:
        [your wife, happened to your wife, Maureen die, insurance, the promise, who was Maureen,
         widower, promise to Maureen]
      text: >-
        Maureen died, love. She made me promise I'd open the place, and her insurance paid for the
        ovens. Ask me something else.
    - about: sonny-wages
      terms:
        [do something about him, had to do something, got to do something, beef money,
         mean by do something, why pay Wilf, Wilf's wages]
      text: >-
        I meant the lad's wages, love. Somebody had to pay them, and Chef's beef volunteered.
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
          - id: sonny-added-word
            with: [ticket, box, slip, fran-called-ticket, ines-nobody-can, wilf-ruined-dad,
              pomfret, aubrey-pie-never, sonny-never-got]
            reaction: >-
              Fair enough, love, scrub my bit about the pie. I never cooked it and I never carried
              it, I was just galloping through the menu to get to "pedal bin". I've been saving that
              one for years.
      - id: sonny-usual
        gist: Me and him had our usual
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
          - id: sonny-robbing-him
            with: [service, fran-grill-empty, sonny-about-breather, sonny-wages]
            reaction: >-
              "Breather" is the polite word, yes. I was selling a bit of Chef's stock to a pub, cash
              in hand, and Fran got stuck with my chops. I owe her a drink.
    secret:
      id: sonny-sweepstake
      topic: sweepstake
      keywords: [sweep, betting, wager, odds, gambling, bookie, dead pool, jackpot, fivers, jar]
      loose: [bet, pool, stake]
      text: >-
        I run a book on how he'd go. Fiver a pick. Fran's got 'bursts', Ines has 'struck by a
        supplier', Aubrey's got 'on television'. Wilf took 'peacefully, surrounded by friends',
        bless him, at five hundred to one. I had 'something he ate'. There's twenty-five quid in
        the jar and I can't see a tasteful moment to collect.
  - statements:
      - id: sonny-post-mortem
        gist: Good luck to whoever does the post-mortem
        text: >-
          He's got a fish, a cow and the Easter Bunny in there, on a bed of noodles, over crushed
          ice. It's Noah's Ark hitting the iceberg. Come on, Fran, that's a good one. You used to
          laugh. Is it the tattoo playing up, under that plaster?
        facts: [sonny-said-bunny]
        leads: [fran-tattoo]
        confrontations:
          - id: sonny-one-animal
            with: [ticket, box, slip, fran-called-ticket, ines-nobody-can, wilf-ruined-dad]
            reaction: >-
              All right, that's not what he had. There was no iceberg either, and I've not been able
              to trace Noah. Fran had a face like a wet Sunday, and I was trying to get a laugh out
              of her.
      - id: sonny-hump
        gist: All right, I had the hump with him
        text: >-
          I had a little place of my own lined up, and he made a phone call, and then I didn't. So
          yes, I've been sulking. I drew a moustache on his portrait. He already had a moustache,
          so it's mostly a thickening.
        facts: [sonny-lost-shop]
        confrontations:
          - id: sonny-skewered-portrait
            with: [book, sonny-sign, sign, sonny-more-than, fran-boot-five]
            reaction: >-
              No, "the hump" doesn't cover it. I'd set my heart on that little place, and it hurt. I
              said "sulking" because I didn't want you lot being kind to me.
      - id: sonny-last-word
        gist: His Lordship had the last word
        text: >-
          Who's in and out of that office all night with his little tray? Who found him? I've seen
          the films, Aubrey. It's always the one in the waistcoat. I'm only saying it because
          somebody's going to, and I'd like the credit.
    secret:
      id: sonny-lunch
      topic: lunchbox
      keywords: [vegetarian, vegan, veggie, tofu, lentils, meat free, packed lunch, hummus,
        tupperware]
      loose: [diet, sandwich, your lunch]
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
      loose: [routine, stage, sing]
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
          - id: sonny-life-story
            with: [box]
            reaction: >-
              "Restful"! That's going on the posters. All right, strike "getting my life story". I
              went in to wash the aprons, love, and washed they are. Fran's wearing one.
            withdraws: [sonny-twenty-past]
        why: >-
          I like to think I go down well, love. Show me a comic who doesn't pad his reviews.
      - id: sonny-handled
        gist: Look who handled it
        text: >-
          Fran called it, Ines baked it, Aubrey carried it and it finished up next to Wilf. We've
          all got the code, I grant you. But Aubrey, you put a rose on table six every Saturday
          out of your own pocket. What's that about? Practising for the wreath?
        leads: [aubrey-rose]
      - id: sonny-reviews
        gist: Somebody's had it in for him for months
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
      loose: [sign, wife]
      text: >-
        It's the sign for my place. MAUREEN'S, gold on green. My wife picked the colours, the last
        spring she was here, and made me promise. Her insurance went on the ovens and the
        fitting-out, all ordered on a handshake. Then he made his phone call. I can't hang it and
        I can't skip it. I haven't got a joke for that one.
      clue: sign
  - statements:
      - id: sonny-never-got
        gist: It never got to the table, Your Lordship
        text: >-
          You picked it up, Aubrey, you went out that door, you came back and told a fib, and a
          man ate it. I've been to magic shows with less going on. And nine years you've been
          sending your regards to Gerald. You bought him a tie.
        confrontations:
          - id: sonny-cruel-streak
            with: [ines-standards-here, fran-boot-five]
            reaction: >-
              All right, I'm a fine one to laugh. I've put my best shoes on for the landlady myself,
              to show her a business plan. Cheap shot, Aubrey. It was a lovely tie.
      - id: sonny-more-than
        gist: So it was more than the hump
        text: >-
          You've read my page. Forty-one thousand, and the police on Monday. Did I want him dead?
          Most mornings, same as the rest of you. That book's got five pages and there's not a
          happy ending in it. Still the only one he ever wrote himself.
        facts: [sonny-ruined]
      - id: sonny-professor
        gist: One for the Professor before we go
        text: >-
          A French couple came in to thank you last week, Ines, and you hid in the walk-in till
          they'd gone. Three years in Paris, it says on that diploma. Go on. Say something. Say
          'croissant'. Take a run-up if you need it.
        leads: [ines-diploma]
    secret:
      id: sonny-wages
      topic: pay packet
      keywords: [wages, salary, payslip, unpaid, paycheck, charcoal, beef money, payroll, pay Wilf]
      loose: [cash, packet]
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
