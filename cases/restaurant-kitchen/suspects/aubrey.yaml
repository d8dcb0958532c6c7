# yaml-language-server: $schema=../../schema/suspect.json
id: aubrey
name: Aubrey St Clair
short: Aubrey
role: Head waiter
emoji: "🎩"
colour: "#2f9e77"
portrait: >-
  Head waiter, wine waiter and, since the economies, the only waiter. Aubrey has glided between
  Gannet's twelve tables for nine years in the same immaculate waistcoat. He can make a bishop
  feel underdressed. He speaks of the kitchen as one might of a war in a distant country.
character: |-
  You are sixty-four, and you had expected by now to own a small cottage and a large dog. What you own is the waistcoat. Hector has been robbing you for years, and had you sign the papers that covered it up, so that if anyone ever looked it would be you they found. On Thursday he mentioned that somebody was going to look. You bowed, and went on polishing a fish knife for some time.

  Everything that Hector ate or drank passed through your hands, and nobody watches a waiter. You did something during service that goes against your whole creed. Your afternoon breaks are a closed subject.

  Fran is a force of nature, like subsidence. Sonny is a trial. Ines sees far too much. Wilf is a dear boy with something on his mind.

  **To play Aubrey:** be grand and wounded. Say "one" for "I" when it suits, and never use a short word if a long one is free.
deflections:
  - I am afraid that one must decline that question.
  - An adventurous choice. May I suggest something else?
  - I shall ask in the kitchen, and I shall not come back.
  - Perhaps you would care to order something else.
  - One has been asked many things, and that was certainly another.
  - Very good. One will pretend not to have heard.
retorts:
  - Those two go together admirably. One would serve them at the same table.
  - I fear that you have been misled by the menu.
  - One has been accused by better people, and of better things.
answers:
  denial: >-
    I? No. In forty years one has never so much as spilled anything on anybody.
  victim: >-
    We had nine years together, and one was never late with his brandy. He had his little ways. So
    has the sea.
  motive: >-
    There was a difference about the bookkeeping. But he had one with everybody, down to the bread
    man. One was merely in the queue.
  suspicion: >-
    One does not recommend. Might it not have been a misadventure? He did eat so very quickly.
  others:
    fran: >-
      A force of nature, like subsidence. One admires her from behind a stout door.
    wilf: >-
      A dear boy. He once apologised to me for my standing on his foot.
    sonny: >-
      A trial. It is like being shut in a lift with a Christmas cracker.
    ines: >-
      She sees a great deal too much, and to one decimal place.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, guests see you]
      text: >-
        Thirty-eight guests had me in view all evening, give or take a corridor. One could not
        answer for every moment, naturally.
    - asks: [noticed]
      terms: [notice anything odd, see anything suspicious, hear anything unusual]
      text: >-
        A waiter sees everything and observes nothing. No guest passed the kitchen door. That I will
        swear to.
    - asks: [last-seen]
      terms: [last see Hector, last saw him alive, last speak to Chef]
      text: >-
        At ten o'clock, in his office. He seemed no worse than a man should after four dinners. I
        asked whether there would be anything else. It was all perfectly cordial, on my side.
    - asks: [evening]
      terms: [your evening, your movements, describe your day]
      until: [slip, aubrey-not-theatrical, aubrey-precautions]
      text: >-
        Luncheon; an interval from half past three, spent out on an errand of my own; then twelve
        tables from six o'clock. One glided.
    - after: aubrey-not-theatrical
      until: [slip]
      asks: [evening]
      terms: [your evening, your movements, describe your day]
      text: >-
        Luncheon; an interval, spent on the pier as a lobster; then twelve tables from six o'clock.
        It is a varied life.
    - after: slip
      asks: [evening]
      terms: [your evening, your movements, describe your day]
      text: >-
        Luncheon; the pier, from four until ten to five, as a lobster; then twelve tables from six
        o'clock. One glided, once out of the claws.
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        A waiter is all pockets. You must tell me what you would like, and I shall see whether it is
        on.
    - about: aubrey-ambulance
      terms: [sit in his chair, delay the ambulance, drink his brandy]
      text: >-
        Five minutes, in his chair, with his brandy. He was quite past wanting either. It seemed a
        pity to waste it.
    - about: fran-everyone
      terms: [cardboard in your shoes, worn out shoes, your soles]
      until: [aubrey-tips]
      text: >-
        The cardboard is of very good quality. It came round the Burgundy.
    - about: wilf-somebody-washed
      terms: [wash the tub, rinse the tub, clean the tub]
      text: >-
        One does not rinse. It would be the end of the cuffs.
    - about: aubrey-tips
      terms: [his boat, your pension, sign for the tips]
      asks: [motive]
      text: >-
        He kept nine years of tips, with my signature on all of it. I have seen the boat. It has a
        cocktail cabinet.
    - about: fran-pomfret
      terms: [Mrs Pomfret never complains, she ever complained, complained before]
      until: [aubrey-not-verbatim, aubrey-pie-never]
      text: >-
        She never does complain. Fran is quite right. I wish that she would not dwell on it.
    - about: sonny-handled
      terms: [carry the pie, handle the pie, Sonny accuses you]
      text: >-
        I carried it, as Sonny says. I carry everything. It is not generally thought sinister.
    - about: ines-decline
      terms: [when you left, have a key, leave after lunch]
      text: >-
        I had gone by half past three, as Ines says. I have a key, like the rest.
    - about: aubrey-nobody-saw
      terms: [change your clothes, hide your face, need the rent]
      text: >-
        I changed my clothes, and hid my face, and I had my reasons. They were chiefly the rent.
    - about: fran-called-ticket
      terms: [only shouted dry, shout anything else, Fran's account right]
      text: >-
        Fran is exact. I cried "dry", and nothing else. It was my only line, and I wrote it.
    - terms:
        [Monday, meeting, asked to see, your appointment, why Hector wanted you, getting sacked]
      text: >-
        I was commanded for eleven. One did not suppose that it concerned a gold watch.
    - until: [slip, aubrey-not-theatrical, aubrey-precautions]
      terms:
        [afternoon, afternoon break, half past three, half three, after lunch, between shifts,
         your errands]
      text: >-
        From half past three until five I was out. One has one's little errands, like everybody.
        They would not interest you.
    - until: [aubrey-small-detour, aubrey-pie-never]
      terms: [the office, go in the office, enter his room, visit Hector, take in the tray]
      text: >-
        One is in and out of the office with the tray. It is scarcely what one would call visiting.
    - terms:
        [returned plates, sent back, plates, blackboard, what did he eat, steak, sole,
         which dishes came back, what guests complained, how many plates returned]
      text: >-
        Three came back: a steak from eleven, a sole from two, and a pie for six. I bellowed "cold",
        "looking at me" and "dry", and he came forth and devoured. Feeding time at a cathedral.
    - terms: [ice, tub, who brings his ice, touch his ice, ice bucket]
      text: >-
        He crunched it from six until bedtime. One does not handle it. It is Wilf's one ceremonial
        duty.
    - until: [fran-never-allergic]
      terms:
        [allergy, allergic, sesame, memoir, Hector's allergy real, sesame ban, allergy precautions]
      text: >-
        One has warned every supplier and frisked a number of baps. It was the great fact of his
        life.
    - terms:
        [your job, Gannet, how long have you worked, work here, your duties, your role,
         years as waiter]
      text: >-
        Nine years as head waiter, wine waiter and waiter. There were once five of me.
    - terms:
        [finding him, the body, found him, discover the body, when you found Hector,
         where was he lying]
      text: >-
        At a quarter to eleven, with the brandy. He was on the sofa. It was a great shock to us all.
    - terms:
        [who cooked, his food, his supper, who made the noodles, who prepared his dinner,
         who fed him]
      text: >-
        Fran prepares his noodles. The remainder was prepared for persons who did not want it. One
        merely conveys.
    - terms:
        [keys, get into the kitchen, guests in the kitchen, outsider, who has a key,
         customer get in, stranger get in]
      text: >-
        We each have a key. No guest passed the kitchen door. One would have thrown oneself across
        it.
    - terms: [palate, his taste, stars, Hector's sense of taste, could Hector taste, finest palate]
      text: >-
        The finest palate in England. I once gave him cooking sherry in a good glass, and he spoke
        about it for ten minutes.
    - terms:
        [guests, customers, applause, dining room, why they clapped, tell the diners,
         guests' reaction]
      text: >-
        I told the guests that Chef had been taken from us, and they applauded. It is the best house
        that we have had.
    - about: aubrey-found-him
      terms:
        [brandy, drink the brandy, really dead, brandy poisoned, Hector touch the brandy,
         his nightcap]
      text: >-
        He was already dead when I went in, at a quarter to eleven, and never touched his brandy. I
        have excellent reason to know that it was wholesome.
    - about: aubrey-row-audible
      terms: [row, overhear the argument, Fran and Hector argue, over my dead body]
      text: >-
        The row was at about ten to nine, and fortissimo. I caught "fourteen years", and something
        about bodies. For the libretto you must apply to Fran.
    - about: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret, landlady, table six, who is Mrs Pomfret, regular customer,
         who owns the building]
      text: >-
        Mrs Pomfret is our landlady, and a lady. Table six, every Saturday, alone. She says "thank
        you" to the butter.
    - after: aubrey-otherwise-saturday
      until: [pomfret]
      terms: [Gerald, met Gerald, her husband, seen Gerald, who is Gerald, Gerald never comes]
      text: >-
        I have never set eyes on Gerald. He does not go out. Of a person who could dine with her,
        and prefers a sofa, one does not trust oneself to speak.
    - about: bottle
      terms:
        [squeezy bottle, oil, noodles, adrenaline pen, find the bottle, smell sesame, point at Fran]
      text: >-
        I merely followed my nose to Fran's shelf. It gave me no pleasure. Anybody would have
        noticed it.
    - about: service
      terms: [clipboard, camera, service record, Fran's log, record accurate]
      text: >-
        It is Fran's own work, and reads like a telegram from a battle. I do not appear in it. One
        is used to that.
    - after: sonny-if-food
      until: [slip]
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, what was inside pie,
         meat in the pie, pie flavour]
      text: >-
        I am not obliged to know what is in things. When I do know, I am not obliged to say.
    - about: aubrey-perfectly-vile
      terms: [peculiar, ten o'clock, do nothing, Hector seem unwell, his symptoms, why not get help]
      text: >-
        At ten he was alive, with the ice tub on his chest. He said that he felt peculiar, but he
        often did. He had generally had four dinners.
    - about: aubrey-appetites
      until: [sonny-lunch]
      terms: [lunchbox, Sonny's lunch, what Sonny eats, eating habits]
      text: >-
        One cannot help observing what people eat. For the lunchbox you must ask Sonny. He guards it
        like a reliquary.
    - about: doctor
      terms:
        [poison, tin, cellar, vermin killer, weapon, rat poison, know about the tin, murder weapon]
      text: >-
        I know the tin. I hang my hat upon it. One had thought of it as a sort of peg.
    - about: fran-never-allergic
      terms:
        [fake allergy, allergy, allergic, sesame, memoir, know allergy was fake,
         lied about his allergy, never allergic]
      text: >-
        Not allergic! Nine years I have been snatching bread rolls from the hands of children.
    - about: ines-aubrey-also
      until: [aubrey-small-detour, aubrey-pie-never]
      terms:
        [missing, "9:30", "21:30", half past nine, out of breath, tarts, disappear for five minutes,
         leave the tarts waiting, why breathless]
      text: >-
        A little after half past nine I was briefly elsewhere. One is occasionally called away. I
        apologise to the tarts.
    - about: sonny-last-word
      terms: [waistcoat, Sonny accuses you, butler did it, your little tray]
      text: >-
        I am in and out with the tray, and I found him, and I own a waistcoat. Sonny has been to the
        pictures.
    - about: fran-office-visitor
      terms: [office door, ten past ten, shut the door gently, office visitor]
      text: >-
        At ten past ten I was in the dining room, explaining a cheese. I do shut doors gently, but I
        did not shut that one.
    - about: wilf-customers
      until: [pomfret]
      terms: [doggy bag, Gerald's leftovers, take food home, Mrs Pomfret's leftovers]
      text: >-
        She had no doggy bag tonight, in the confusion. I dare say that Gerald will manage.
    - about: aubrey-called-three
      terms:
        [dry, complaints, Mrs Pomfret eat, really say dry, really complain, make it up,
         Mrs Pomfret taste it, complaints genuine, she try the pie]
      until: [aubrey-ticket-flourish]
      text: >-
        "Cold", "looking at me", and "dry". I called them, and he ate all three. How much Mrs
        Pomfret tasted, I prefer not to say. One does not watch a lady's fork.
    - about: aubrey-called-three
      after: aubrey-ticket-flourish
      terms: [dry, complaints, Mrs Pomfret eat, really say dry, really complain, make it up, Mrs
        Pomfret taste it, complaints genuine, she try the pie]
      text: >-
        I called all three, and he ate all three. But I had a use of my own for the pie, so pray do
        not lean too hard upon "dry".
    - about: aubrey-merely-carries
      terms: [slip, print, printer, how orders print, two tickets, waiter's copy]
      text: >-
        The kitchen has its ticket and I have my slip, which comes out at my own end and goes into
        my waistcoat. One reads it. One is not paid to wonder.
    - about: aubrey-our-porter
      until: [wilf-name, book]
      terms: [surname, letters, Wilf's real name, Wilf's post, read Wilf's mail]
      text: >-
        The letters are addressed to another surname altogether. It is for Wilf to pronounce it. I
        merely held them to the light.
    - about: lab
      terms:
        [the pie, laboratory, make the pie, made the pie, poison the pie, cook the pie,
         who handled the pie]
      text: >-
        I carried it, as I carry everything. I did not compose it. It passed through a number of
        hands.
    - about: ticket
      terms:
        [label, till, code, typed, handwriting, type the order, write the label, know Hector's code,
         enter the order]
      text: >-
        I neither typed the order nor wrote the label. The code is on the wall, for any passing
        vandal. We all use that till, more or less.
    - about: fran-three-plates
      terms: [Chef's special, your special, whose special, how specials work]
      text: >-
        A Chef's special appears, and one carries it. It was not mine. I cannot boil an egg without
        a cook present.
    - after: fran-three-plates
      until: [slip, aubrey-not-theatrical, aubrey-precautions]
      terms:
        [twenty past four, "16:20", "4:20", when order was typed, alibi for the order, four twenty]
      text: >-
        At twenty past four one was out and about, in a general way. I should prefer not to enlarge.
    - after: fran-three-plates
      until: [slip]
      terms:
        [note to the waiter, note for the waiter, note say, the note, waiter's instructions,
         message with the order, read the note]
      text: >-
        There was a note. It is a waiter's privilege, like the confessional. Not yet, if you please.
    - after: fran-three-plates
      terms:
        [put the pie in the fridge, walk-in, fridge, plant the pie, who left the pie, cold room]
      text: >-
        One does not enter the walk-in. It is bad for the voice. I have no notion who put it there.
    - after: fran-three-plates
      terms:
        [kill Mrs Pomfret, meant for Mrs Pomfret, Mrs Pomfret dead, real target, intended victim,
         landlady the target, harm Mrs Pomfret]
      until: [aubrey-rose, aubrey-nine-years]
      text: >-
        Harm Mrs Pomfret? One cannot imagine it. She is liked by everybody, to a quite ordinary
        degree.
    - after: aubrey-nine-years
      terms: [kill Mrs Pomfret, meant for Mrs Pomfret, Mrs Pomfret dead, real target, intended
        victim, landlady the target, harm Mrs Pomfret]
      text: >-
        Harm Mrs Pomfret? I cannot imagine who would. I should have eaten the pie myself, and the
        dish.
    - about: wilf-tin
      terms: [hat, hat on the tin, prints on the tin, near the tin]
      text: >-
        I do hang my hat on that tin. It is at a convenient height. I expect that we have all
        brushed against it.
    - about: ines-tampered-ice
      terms: [anchovy, Ines's experiment, know Ines tampered, flavoured ice]
      text: >-
        Anchovy. And I carried his brandy in to follow it. One shudders for the pairing.
    - about: invoice
      terms: [fishmonger's bill, Haddow, Wilf's father, Wilf's real name, unpaid fish bill]
      text: >-
        So that is the other surname. The poor child. One had hoped that it was a title.
    - about: aubrey-fran-mother
      until: [aubrey-pie-never]
      terms: [Fran's mother, table nine, overrule, refuse Fran, Fran's mum, redirect the pie]
      text: >-
        Fran ordered me, twice, to give the pie to her mother on nine. I refused. It may be the only
        good that I have ever done by being pompous.
    - about: aubrey-afternoons-own
      until: [slip, aubrey-not-theatrical, aubrey-precautions]
      terms: [theatrical, engagement, your acting, your performance, what role you play]
      text: >-
        It is a small part, but I am never off. I shall say no more. My public would not know me.
    - about: ines-lid-unbroken
      terms: [lid, whole, pie uncut, crust unbroken, pie untouched]
      text: >-
        The lid was whole, yes. I had hoped that nobody in a kitchen would look at the food.
    - about: ines-aubrey-overcoat
      terms:
        [steal the book, take the book, steal the black book, overcoat, why take the book,
         book in your coat, when you took it]
      text: >-
        I took the black book from his desk just after half past nine, while he was eating. It has
        my initials throughout, and was meant for the Revenue. I had intended to drop it off the
        pier.
    - about: book
      asks: [motive]
      terms: [your page, your entry, tax people, black book about you]
      text: >-
        The tips were his doing and my signature, and the Revenue was to hear of it. But everybody
        has a page. Mine is not even the longest.
    - about: pomfret
      terms:
        [Gerald, pet rabbit, shoelaces, met Gerald, her husband, Gerald is a bunny,
         feel about Gerald, Gerald not her husband]
      text: >-
        Nine years. I have composed speeches to that individual. Kindly do not look at me.
    - about: wilf-anyone-checked
      terms: [funny colour, go pale, worried about Mrs Pomfret, change colour]
      text: >-
        If I changed colour, it was at the thought of a constable on her doorstep. At that hour! In
        her dressing gown!
    - after: aubrey-otherwise-saturday
      until: [aubrey-nine-years]
      terms:
        [Mrs Pomfret's house, been to the house, her house, visit Mrs Pomfret, Mrs Pomfret's home,
         where she lives, know her address]
      text: >-
        One knows Mrs Pomfret's house in a general way, as one knows most houses. It has a gate.
    - after: wilf-anyone-checked
      until: [aubrey-not-verbatim, aubrey-pie-never, aubrey-ticket-flourish]
      terms:
        [serve the pie, give her the pie, take the pie to Mrs Pomfret, reach the table, dry,
         she never saw it, Mrs Pomfret denies it, lied about the pie]
      text: >-
        If Mrs Pomfret says that she saw no pie, then she saw none. One may have compressed the
        sequence a little.
    - about: fran-twenty-past
      until: [slip, aubrey-not-theatrical, aubrey-precautions]
      terms: [lobster, Fran's alibi, man in the costume, Fran on the pier]
      text: >-
        A lobster. How very singular. I expect that he was glad to be of use.
    - about: sign
      terms: [Maureen, Sonny's sign, Sonny's restaurant, Sonny's wife]
      text: >-
        It is a very handsome sign. I should have been proud to wait beneath it.
    - about: aubrey-pie-never
      terms:
        [passage, dry, invent, complaint, know it was poisoned, poisoned, the office,
         go in the office, half past nine, out of breath, "9:30", "21:30", fake the complaint,
         lure Hector out, distract Hector]
      text: >-
        I picked the pie because no guest was waiting for it, and invented "dry" to get five minutes
        with his desk. I had no idea that it was poisoned.
    - about: slip
      terms:
        [note to the waiter, note say, show the slip, waiter's slip, note for the waiter, the note,
         who saw the slip, anyone read the note, keep the note]
      text: >-
        I tore off the slip, read it, and put it in my waistcoat. I showed it to nobody, and I never
        spoke the line. I have had better, and delivered them.
    - after: slip
      asks: [witness]
      terms:
        [lobster, timesheet, spoon, pier, afternoon, afternoon break, twenty past four, "16:20",
         "4:20", lobster costume, vouch for Fran, Fran cry on you]
      text: >-
        I am the lobster. From four until ten to five, on the pier. I have had Fran's spoon all
        night, and could not think how to give it back.
    - about: aubrey-nine-years
      terms:
        [been to the house, her house, Mrs Pomfret's house, visit Mrs Pomfret, inside her home,
         invited to her house, walk past her house]
      text: >-
        I have never been inside the house. I have walked past it, on some four hundred Sundays, on
        my way to nowhere.
    - about: box
      terms:
        [pie box, chicken, bin, Farmer Jolly, Dot, shop bought pie, supermarket pie, ready made pie]
      text: >-
        Farmer Jolly. And I bore it aloft, under a cloche, and told nobody anything about it. One
        has touched bottom.
    - about: sonny-never-got
      terms: [tie, present for Gerald, gift for Gerald, buy Gerald a tie]
      text: >-
        It was a very good tie. She thanked me, and said that he had thoroughly enjoyed it. I see
        now what she meant.
    - terms:
        [touch anything, move anything, disturb, tamper with the scene, tidy the office,
         touch the body]
      text: >-
        One may have straightened a chair, and relieved him of a glass. It is second nature. One
        would tidy a shipwreck.
    - terms:
        [why does he eat, why did he eat, the rule, always eat, why eat returned plates,
         eats the leftovers, his ritual]
      text: >-
        He eats the returned plates to prove that he is never wrong. It is in the memoir, between
        the war and the yacht.
    - after: bottle
      terms: [epipen, adrenaline, his pen, injector, emergency pen, pen expired]
      text: >-
        His pen was in the drawer, I understand. It does not seem to have come into things.
    - terms:
        [last to see him, see him alive, look ill, seem ill, Hector seem unwell,
         his condition at ten, Hector look sick]
      text: >-
        I looked in at ten. He did not look ill, or no more than a man should after four dinners.
    - terms: [enemies, who hated him, who wanted him dead, grudge against Hector, Hector unpopular]
      text: >-
        His enemies would fill all twelve tables, with a waiting list. But only five had the run of
        the kitchen.
    - after: doctor
      terms:
        [go down to the cellar, in the cellar today, lockers, basement, go downstairs,
         fetch the wine]
      text: >-
        I go down for the wine, now and then. We are all up and down those stairs.
    - after: fran-three-plates
      terms:
        [back at five, got back, in the kitchen at five, when you came back, return from your break,
         first one back]
      text: >-
        I returned a little after five, by the front, somewhat flushed. I did not go through the
        kitchen.
    - after: fran-three-plates
      terms:
        [odd, unusual order, no charge, free pie, pie seem suspicious, complimentary dish,
         on the house]
      text: >-
        A free dish for the landlady did not strike one as odd. He was always buttering her.
    - after: aubrey-tips
      terms:
        [others know, tell the others, who knew about tips, staff know about tips,
         blamed for the tips]
      text: >-
        The others did not know that he kept the tips. They supposed that I did. One bore it.
    - after: wilf-anyone-checked
      until: [aubrey-not-verbatim, aubrey-pie-never]
      terms:
        [where did you take the pie, do with the pie, where the pie went, happened to the pie,
         after leaving the kitchen]
      text: >-
        I took the pie through the kitchen door, and in due course I brought it back. The interval I
        shall describe when I am stronger.
    - after: pomfret
      terms:
        [know Gerald was a rabbit, who knew about Gerald, kept a rabbit, know about her pet,
         know what Gerald was, Gerald a bunny]
      text: >-
        I did not know that she kept a rabbit. Nine years! She says that only her visitors knew, and
        I have never had the honour.
    - after: aubrey-pie-never
      terms:
        [where did you take the pie, do with the pie, serve the pie, give her the pie,
         take the pie to Mrs Pomfret, reach the table, dry, stand in the passage, pie never served,
         where the pie went]
      text: >-
        I took the pie as far as the passage, counted to a hundred, and took it back.
    - after: slip
      terms:
        [tell Sonny, tell anyone, tell Fran, tell Wilf, tell Ines, say rabbit, mention rabbit,
         repeat the note, tell the kitchen rabbit, share the slip]
      text: >-
        I did not tell Sonny, Fran, Wilf or Ines what the slip said. I never uttered the word
        "rabbit". It is not a word that one would.
    - after: slip
      terms:
        [say the line, deliver the line, why keep the slip, skip the line, follow the note,
         not throw slip away]
      text: >-
        I did not say the line because there was nobody to say it to; I was behind a door. I kept
        the slip from habit. One never litters.
    - after: box
      terms:
        [buy the pie, buy a chicken pie, bought the pie, shop for the pie, purchase the pie,
         supermarket]
      text: >-
        A Farmer Jolly? One knows where they are kept. One has stood before them, late at night,
        with two pounds forty.
    - after: aubrey-perfectly-vile
      terms: [ice tub, tub still there, tub gone, tub missing, see the tub, where was the tub]
      text: >-
        The ice tub was on his chest at ten. When I found him it had gone. One did not like to ask
        him.
    - after: aubrey-pie-never
      terms:
        [pick the pie, choose the pie, why the pie, why that dish, why not another plate,
         why send pie back]
      text: >-
        I chose the pie to send back because nobody had ordered it, so nobody would miss it. It
        seemed the considerate choice.
    - after: aubrey-found-him
      terms:
        [already dead, still alive, breathing, revive, resuscitate, first aid, CPR, pulse,
         try to save him, check on Hector, dead when found]
      text: >-
        He was already dead when I went in, and quite past reviving. I said "Your brandy, Chef"
        twice, and he let it pass.
    - about: aubrey-short-interval
      until: [aubrey-ambulance]
      terms:
        [interval, why wait, collect yourself, delay the ambulance, five minute delay,
         not ring at once]
      text: >-
        He was past all help; I made sure of that first. One then took a moment, as anybody might.
        It seems to have been five of them.
    - about: aubrey-no-brute
      terms:
        [brute, formed a picture, misinformed, thought Gerald her husband, assume she was married,
         wrong about Gerald]
      text: >-
        I took Gerald for a husband. She spoke of him so patiently. One does not ask a lady what
        species.
    - about: aubrey-not-verbatim
      until: [aubrey-pie-never]
      terms:
        [made it up, invent, complaint, who said dry, serve the pie, reach the table,
         where did you take the pie, do with the pie, Mrs Pomfret eat, Mrs Pomfret still alive,
         fake the complaint, lie about dry, Mrs Pomfret see pie]
      text: >-
        Mrs Pomfret did not say "dry", or see the pie. The word was mine. I had a small errand, and
        it was convenient that he should come out. I had no idea that it was poisoned.
    - about: aubrey-small-detour
      until: [aubrey-pie-never]
      terms:
        [detour, out of breath, where did you go, half past nine, sneak into the office,
         take from the office, missing five minutes]
      text: >-
        I looked into the office while he was eating, and borrowed something to read. It was a
        matter of five minutes.
    - about: aubrey-ticket-flourish
      terms:
        [honour the ticket, own use, why overrule, why refuse, deny Fran's mother, keep the pie,
         plan for the pie]
      text: >-
        I refused Fran because I had a use for that pie myself. It was to be sent back. Her mother
        might have liked it, which would have spoiled everything.
    - about: aubrey-not-theatrical
      terms:
        [theatrical, engagement, what part, little extra, lobster, pier, twenty past four,
         afternoon, second job, your costume, really an actor]
      text: >-
        It is promotional work, in costume, by the hour. I had hoped to be thought to be in Chekhov.
    - about: aubrey-precautions
      terms:
        [precautions, why hide your face, disguise, lobster, pier, twenty past four, afternoon,
         wear a costume, change your clothes, second job]
      text: >-
        One hid one's face because the costume comes with its own. It pays by the hour, and one has
        rent, like everybody.
    - after: slip
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, slip mention rabbit,
         what was inside pie, meat in the pie]
      text: >-
        My slip said rabbit, and I repeated it to nobody. I never saw beneath the lid.
    - terms:
        [Mrs Pomfret say, what exactly did, exact words, why did she send, sent back the rabbit pie,
         what was the complaint, wrong with the pie, why pie came back, shout for the pie]
      after: aubrey-otherwise-saturday
      until: [aubrey-not-verbatim, aubrey-pie-never, pomfret]
      text: >-
        The word that I called for the pie was "dry". One gave it full voice, as the rule
        requires.
    - terms:
        [time did the pie, when did the pie, pie come back, eat the pie at, when Hector ate pie,
         when pie was returned, pie sent back when]
      after: sonny-if-food
      text: >-
        The pie returned to the kitchen at about half past nine, and he fell upon it directly.
    - terms:
        [who ordered the pie, order the pie, ordered the pie, Mrs Pomfret order pie,
         who asked for pie, whose pie order]
      after: sonny-if-food
      until: [ticket]
      text: >-
        It came up on a ticket, for table six. One does not interrogate a ticket.
    - terms:
        [slip say, on your slip, on the slip, show us the slip, read the slip, slip for the pie,
         what were your instructions, hand over the slip]
      after: aubrey-merely-carries
      until: [slip]
      text: >-
        My slip said table six, and a little more. The little more I prefer to keep in my
        waistcoat, for the present.
    - terms:
        [else see your slip, anyone see the slip, read the slip in your pocket, seen the slip,
         Sonny have read, pick your pocket, who saw the slip, leave the slip around,
         anyone read the note]
      after: aubrey-merely-carries
      text: >-
        Nobody saw my slip. It went from the printer to my waistcoat, and nobody has been in my
        waistcoat for years.
    - terms:
        [didn't she get the pie, never got the pie, never reached, why didn't she get,
         pie not delivered, pie never served, withhold the pie]
      after: pomfret
      until: [aubrey-pie-never, aubrey-ticket-flourish, aubrey-not-verbatim]
      text: >-
        She did not get the pie because I did not quite take it to her. The reason I shall serve
        presently.
    - terms:
        [so Hector would eat, sent it back so, eat the poison, on purpose, knew it was poisoned,
         deliberately feed him, know he would eat, mean to kill him]
      after: lab
      text: >-
        I knew that he would eat it; he ate everything. I did not know that it was anything but a
        pie.
    - terms:
        [write the note, note yourself, type the note, wrote the note, forge the note,
         your own note, author of the note]
      after: slip
      text: >-
        Write myself a line, and then not say it? No. And I should never have put "say it
        clearly". One always does.
    - terms:
        [back door locked, locked during the break, kitchen locked, door locked, restaurant locked,
         get in during break, lock up after lunch]
      after: fran-three-plates
      text: >-
        It is locked for the interval. We each have a key.
    - terms:
        [talk to the others, compare notes, kept apart, speak to the others, police separate you,
         discuss it beforehand, agree your stories]
      text: >-
        We were kept apart until this moment. One had the cloakroom.
    - after: doctor
      terms:
        [touch the tin, open the tin, opened the tin, touch the poison, take the poison,
         take the lid off, handle the poison, use the poison]
      text: >-
        I hang my hat upon the tin, and that is the extent of our acquaintance. I have never had the
        lid off.
    - after: fran-three-plates
      terms:
        [slip back, sneak back, come back during the break, back to the kitchen in the break,
         return early, come back this afternoon, here during the break]
      text: >-
        No. I left at half past three, and did not return until a little after five.
    - after: lab
      until: [pomfret, aubrey-not-verbatim]
      terms:
        [Mrs Pomfret still alive, Mrs Pomfret poisoned, Mrs Pomfret ill, Mrs Pomfret all right,
         why isn't she dead, she survive, Mrs Pomfret die, Mrs Pomfret in danger, Mrs Pomfret safe,
         landlady unharmed]
      text: >-
        Mrs Pomfret left in perfect health, and I have every confidence that she will remain so.
        Kindly do not press me for my grounds.
    - after: fran-three-plates
      until: [slip]
      terms:
        [tell anyone in the kitchen, tell anyone what was in the pie, tell the kitchen,
         say what was in the pie, mention the filling, announce the pie, tell Sonny the filling,
         shout rabbit, describe the pie aloud, tell anybody what was in the pie]
      text: >-
        I called "dry", and not a syllable more. One does not chat with the kitchen.
    - about: aubrey-wine
      after: aubrey-tips
      terms:
        [know about the fake wine, know about the wine, know about the Burgundy, funnel,
         Hector know about wine, wine scam, Hector catch you refilling]
      text: >-
        I never told him about the Burgundy, and he never remarked upon it. It was my little
        pension, the other having put to sea.
    - after: lab
      terms:
        [open the pie, opened the pie, closed it again, tamper with the pie, lift the lid,
         poison it on route, add poison to pie, reseal the pie]
      text: >-
        I never lifted the lid. I met the thing only when it came out of the oven, and it was a
        great deal too hot to be familiar with.
    - about: aubrey-rose
      terms:
        [know how you feel, told her, tell her, does she know, your feelings, confess your love,
         Mrs Pomfret know, who the rose from]
      text: >-
        She does not know. I have never spoken. She believes that the rose comes with the table.
    - after: slip
      terms:
        [speak up, why didn't you speak, why didn't you say, when Sonny said rabbit,
         notice they said rabbit, why not correct them, surprised they said rabbit,
         keep quiet about rabbit]
      text: >-
        I thought nothing of it. I supposed that the kitchen knew what it had cooked. It is a thing
        that one likes to suppose.
    - after: ticket
      terms:
        [who sent the pie, who do you think sent, who made the pie, who planted,
         who typed the order, whose pie was it, behind the pie]
      text: >-
        I do not know who sent it. It arrived as orders do, out of a machine, with no manners.
rounds:
  - star: true
    statements:
      - id: aubrey-found-him
        gist: I found him, and I have a nose
        text: >-
          At a quarter to eleven I took in his brandy. He lay on the sofa, quieter than I had ever
          known him. On the desk stood his noodle bowl, which Fran generally whisks away herself,
          and from it rose a forbidden perfume. I directed the constable to Fran's shelf.
        clue: bottle
        claims:
          - {who: aubrey, place: office, at: "22:45"}
        confrontations:
          - id: aubrey-short-interval
            with: [fran-two-moving, aubrey-ambulance]
            reaction: >-
              Five minutes before I rang, yes. I gave you the abridged version. He was past help,
              and one sat down to collect oneself.
          - id: aubrey-wrong-scent
            with: [doctor, fran-never-allergic, lab]
            reaction: >-
              Then the forbidden perfume did him no harm, and I sent the constable to Fran's shelf
              for nothing. One likes to give a visitor somewhere to look.
      - id: aubrey-row-audible
        gist: The row was audible at table four
        text: >-
          One does not listen, Fran, but one had to raise one's voice over the cheeses. I caught
          'fourteen years', and 'over my dead body', and then, if I am not mistaken, 'or yours'. I
          told the guests that it was the radio.
        leads: [fran-row]
      - id: aubrey-otherwise-saturday
        gist: Otherwise, a Saturday like any other
        text: >-
          A proposal on table three, declined. Three plates borne back to their maker. And our
          landlady, dear Mrs Pomfret, alone on six as she is every week, because her Gerald will
          not go out. Nine years, and the brute has never once collected her.
        claims:
          - {who: pomfret, place: dining, at: "21:00", told: during dinner}
        confrontations:
          - id: aubrey-no-brute
            with: [pomfret, aubrey-nine-years]
            reaction: >-
              So I gather. I withdraw "brute", and I see now why he never collected her. One had
              formed a picture, and it wore a cardigan.
    secret:
      id: aubrey-ambulance
      topic: ambulance
      keywords: [999, 911, paramedics, emergency call, call for help]
      loose: [five minutes, delay, dial, phone, 5 minutes]
      text: >-
        I did not ring at once. I sat down in his chair, which I had never done, and I drank his
        brandy, and I looked at him. It was the first time in nine years that I had sat down
        during service. I did check that he was past help. I am ashamed to say that I checked in
        the spirit of a man checking a lottery ticket.
  - statements:
      - id: aubrey-perfectly-vile
        gist: He was perfectly vile at ten
        text: >-
          I looked in at ten o'clock and he was crunching away like a horse in gravel. He said
          that he felt peculiar and that it was my face. He had the ice tub on his chest, like an
          otter. I asked if there would be anything else. It appears that there was not.
        claims:
          - {who: aubrey, place: office, at: "22:00"}
          - {who: victim, place: office, at: "22:00"}
      - id: aubrey-appetites
        gist: None of you eats like a normal person
        text: >-
          One notices appetites. Wilf gazes at the plates like a spaniel. Fran lives on coffee and
          spite. And Sonny, who cooks twenty steaks a night, retires to the stairs with a little
          lunchbox and turns to face the wall. What is in it, Sonny?
        leads: [sonny-lunch]
    secret:
      id: aubrey-tips
      topic: tips
      keywords: [gratuity, gratuities, service charge, tronc, pension, tip jar, embezzle, cardboard]
      loose: [shoes, accounts, percent]
      text: >-
        He kept them. Every penny, for nine years, and each April I signed a paper to say that
        they had been shared out, because he told me that mine were going into a pension. On
        Thursday I asked to see the pension. He took me to the window and showed me his boat. It
        is called Discretionary.
  - statements:
      - id: aubrey-called-three
        gist: I called all three complaints, as the rule requires
        text: >-
          Word for word, at the top of my voice. The steak, at seven, was 'cold'. The sole, at a
          quarter past eight, was 'looking at me'. And at half past nine Mrs Pomfret found the
          pie 'dry'. He left nothing but what was baked on.
        facts: [called-dry]
        claims:
          - {who: victim, place: kitchen, at: "19:00"}
          - {who: victim, place: kitchen, at: "20:15"}
          - {who: victim, place: kitchen, at: "21:31", told: about half past nine}
        confrontations:
          - id: aubrey-not-verbatim
            with: [pomfret, ines-lid-unbroken, ines-aubrey-also, slip, sonny-never-got,
              ines-nobody-can]
            reaction: >-
              No. The lady never said it, nor tasted a crumb. The third complaint was my own
              composition, and I withdraw "word for word". The other two were perfectly genuine.
            withdraws: [aubrey-called-three]
        why: >-
          One tidies an account as one tidies a table. It seemed a small thing at the time, and
          everybody was talking at once.
      - id: aubrey-merely-carries
        gist: One merely carries things
        text: >-
          Every order prints twice. The kitchen's ticket says what to cook. My own little slip,
          out in the dining room, says where to put it and anything I am to say. I am a sort of
          postman, Ines, and if I was out of breath, it is a long room.
        facts: [two-printers]
        confrontations:
          - id: aubrey-small-detour
            with: [ines-aubrey-also, ines-lid-unbroken, ines-aubrey-overcoat, book, pomfret,
              aubrey-pie-never, slip, sonny-never-got]
            reaction: >-
              No, I did not merely carry, and it is not so very long a room. While his mouth was
              full I made a small detour, by way of his office. One hurried back.
          - id: aubrey-also-pours
            with: [aubrey-wine]
            reaction: >-
              One does a little more than carry, yes. One refills the Burgundy from a box. It is a
              matter of presentation, and has never extended to the food.
      - id: aubrey-our-porter
        gist: Our porter has hidden depths
        text: >-
          A lad who is said never to have worked with food, and he can tell brill from turbot across
          a yard. What is more, Wilf, letters come here for you under quite another surname. I have
          not opened them. One can do so much with a strong lamp.
        leads: [wilf-name]
    secret:
      id: aubrey-wine
      topic: Burgundy
      keywords: [wine, vintage, refill, wine box, plonk, counterfeit, decant, 1990, cellar book,
        same bottle]
      loose: [bottle, cork, fake]
      text: >-
        It is a very good bottle, and I refill it from a box. Four hundred pounds a time, and I
        keep the difference. I have a funnel, a steady hand, and a way of closing things so that
        nobody would know they had been opened. Not one guest has complained. A judge wept, and
        said that it took him back to Beaune.
  - statements:
      - id: aubrey-fran-mother
        gist: Fran tried to give it to her mother
        text: >-
          When the pie came up, Fran said that six had not even ordered it, that her own mother
          had waited an hour on nine, and that I was to give it to her. She said it twice, with a
          ladle. I overruled her. One honours the ticket.
        facts: [fran-mum]
        claims:
          - {who: fran, place: kitchen, at: "21:26", told: about half past nine}
          - {who: aubrey, place: kitchen, at: "21:26", told: about half past nine}
        leads: [fran-mother]
        confrontations:
          - id: aubrey-ticket-flourish
            with: [pomfret, slip, aubrey-pie-never, sonny-never-got]
            reaction: >-
              No, I did not honour it, in any particular. I kept that dish from Fran's mother
              because I had a use for it myself. One had been waiting all evening for something
              suitable.
      - id: aubrey-afternoons-own
        gist: My afternoons are my own
        text: >-
          At twenty past four I was fulfilling a private engagement of a theatrical nature, and I
          shall go to prison before I enlarge on it. Ask Ines instead why she has been
          corresponding with the Guide. I know their envelopes as a mouse knows an owl.
        leads: [ines-guide]
        confrontations:
          - id: aubrey-not-theatrical
            with: [slip, fran-twenty-past]
            reaction: >-
              Very well. The engagement is on the pier, and I am the lobster. "Theatrical" was
              putting it rather high. Most people in the trade do a little extra, on the wages.
    secret:
      id: aubrey-rose
      topic: rose
      keywords: [roses, flower, in love, crush, sweetheart, admirer, romantic, smitten]
      loose: [love, feelings, fancy, heart, vase]
      text: >-
        I love her. I have loved her since she sent back a fork, nine years ago, and apologised to
        it. I have never spoken, because there has always been Gerald and I am a gentleman, or at any
        rate dressed as one. Hector knew. He used to do my face for the bread man. He said that he
        would tell her on Monday, with the voices.
  - statements:
      - id: aubrey-pie-never
        gist: The pie never left the passage
        text: >-
          I needed that book, and only a returned plate drew him from the office. I had settled
          on the pie before it was out of the oven. It was never going to reach Mrs Pomfret. I
          stood behind the door with it, quite alone, and invented 'dry', knowing that he would
          eat every scrap. The constable is eyeing my pockets.
        clue: slip
        facts: [aubrey-faked]
        claims:
          - {who: aubrey, place: passage, at: "21:27", until: "21:30", told: about half past nine}
          - {who: aubrey, place: office, at: "21:32", told: about half past nine}
        withdraws: [aubrey-called-three]
      - id: aubrey-nobody-saw
        gist: Nobody saw my face this afternoon
        text: >-
          I took considerable pains that nobody should. I left by the back, I changed my clothes,
          and I spoke to no one. It is remarkable what a man will stoop to at sixty-four, with
          nothing put by. I do not propose to discuss it, now or ever. I trust that somebody will
          shortly shoot me.
        confrontations:
          - id: aubrey-precautions
            with: [slip, fran-twenty-past]
            reaction: >-
              Yes. Nobody saw my face because it was inside a lobster. I was on the pier, with
              leaflets. It pays by the hour, and one has rent.
      - id: aubrey-nine-years
        gist: Nine years I have stood aside for Gerald
        text: >-
          I have never been asked to the house, you see. I have lain awake hating him. I have
          imagined fighting him on the beach. And now I learn that I might have settled it with a
          carrot. Laugh, Sonny, by all means. It has been a long night.
    secret:
      id: aubrey-accent
      topic: accent
      keywords: [dudley, kevin, real voice, posh, elocution, brummie, hometown, dialect, vowels,
        where are you from, real name, really from, grow up]
      loose: [born, swear, swore]
      text: >-
        Kevin Clegg, of Dudley. I got the voice from a set of cassettes and the name from a hotel.
        I have kept it up for forty years, even at the dentist. Hector found my birth certificate
        and called me Kev whenever he wanted something signed. Aubrey could never have hurt a fly,
        you know. I have never been so sure about Kevin.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You carried the pie back and shouted the word that fetched him, and you will carry that a while longer. But you thought that it was only a pie. At twenty past four you really were a lobster.

    Somebody wrote you a line and trusted you to say it, because in nine years you had never failed to. Tonight you failed. You had supposed all evening that the kitchen knew what it had cooked, so nothing that you heard surprised you.

    They will say that you had the slip and told the lie, and it will look very bad. But you read that slip and never spoke of it. Consider who else seemed to have read it. Then, if you are at liberty, consider calling on Mrs Pomfret.
