# yaml-language-server: $schema=../../schema/suspect.json
id: ines
name: Ines Varga
short: Ines
role: Pastry chef
emoji: "🍮"
colour: "#b565c9"
portrait: >-
  Paris diploma, spotless sleeves, a faint air of vanilla. Ines has ruled the pastry corner for
  four years and marked its border on the floor with tape. She weighs everything, including the
  tape. She has never raised her voice, or been seen to hurry, or rounded a number up.
character: |-
  You own one thing that cannot be replaced, and two years ago you lent it to Hector for a weekend. You have asked for it back on thirty-one occasions. This week you learned what he had done with it. You did not shout. You went home, cleaned the oven, and considered the problem from every side, as you would any pest.

  You are patient, you are exact about quantities, and you know things about Hector's body that he had told nobody. There are ten minutes of tonight that you intend to leave out. This afternoon's break was the worst hour of your year.

  Fran is loud but correct. Sonny is a noise. Aubrey is a fraud, and you have reasons for not minding frauds. Wilf dries things properly, which is the nearest you come to love.

  **To play Ines:** stay level. Give exact figures. Never shorten a word, and never notice that you have been funny.
deflections:
  - I decline that question. I have checked, and I decline it.
  - That question is underbaked. Please bring me another.
  - Please measure your question and ask it again.
  - I shall not be serving that.
  - I shall not answer that. Please stand behind the tape.
  - I will allow you to try again.
retorts:
  - I have weighed both. They balance.
  - That is not a contradiction. It is two facts near each other.
  - No. You have over-mixed.
answers:
  denial: >-
    No. It would have left a mess, and I have only just done the floor.
  victim: >-
    I worked for him for four years and two months. He said "thank you" once. It was to a mirror,
    but I was in it.
  motive: >-
    He had borrowed something of mine, and was late in returning it. I had sent reminders. It was an
    administrative matter.
  suspicion: >-
    There are four other people. At present I make it twenty-five per cent each. I dislike so round
    a number.
  others:
    fran: >-
      She is loud, but she is correct. I measured her once at 104 decibels, and she was correct then
      also.
    wilf: >-
      He dries things properly. I have no higher category.
    sonny: >-
      He is a noise. I am told that it is humour. His steaks are accurate to within two degrees.
    aubrey: >-
      He is a fraud. I do not object to frauds, if they are consistent.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      text: >-
        The pastry corner is in view of the kitchen, if the kitchen turns round. I was in it for
        most of the evening. I do not usually say "most".
    - asks: [noticed]
      terms: [notice anything odd, see anything suspicious, hear anything unusual]
      until: [ines-entered-office, ines-no-souffles, ines-souffles]
      text: >-
        I face my oven. I notice whatever crosses my tape. Tonight that was two wasps and Sonny's
        elbow.
    - terms: [last see Hector, last saw him alive, last speak to Chef]
      until: [ines-entered-office, ines-souffles, ines-no-souffles, ines-knew-tub,
        ines-seasoned-ice]
      asks: [last-seen]
      text: >-
        I saw him in the kitchen three times, eating. Whether that was the last occasion depends on
        how one counts, and I am still counting.
    - asks: [evening]
      terms: [your evening, your movements, describe your day]
      text: >-
        Lunch until 15:30. A break. From 17:00, tarts, custards and whatever the tickets required.
        Nothing sank.
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Four things. They are labelled. You must ask for them individually.
    - about: ines-cookbook
      terms: [stolen recipes, Hector copy your recipes, plagiarism]
      text: >-
        Sixty-two recipes, and he did not change one word. I would have minded less if he had got
        them wrong.
    - about: wilf-customers
      terms: [Wilf in your freezer, Wilf reading labels, Wilf snooping]
      text: >-
        Wilf should not be reading the labels in my freezer. They are addressed to him, but he
        should not read them.
    - about: sonny-professor-souffles
      terms: [lied about the souffles, empty oven, imaginary souffles]
      text: >-
        Sonny is correct about the soufflés. I did not know that he could read a clipboard.
    - about: sonny-handled
      terms: [bake the pie, handle the pie, Sonny accuses you]
      text: >-
        I baked it. An oven is not an accomplice.
    - about: aubrey-afternoons-own
      terms: [Aubrey saw the envelopes, Aubrey snooping, Aubrey's remark]
      until: [ines-guide]
      text: >-
        Aubrey recognises a great many envelopes, for a man who receives none.
    - about: aubrey-pie-never
      terms: [Aubrey faked the complaint, pie wasn't dry, Aubrey's confession]
      text: >-
        So it was not dry. I knew that it was not dry. It is a small comfort, but I shall keep it.
    - about: fran-boot-five
      terms: [lend the recipes, nan's recipes, how long had notebook]
      text: >-
        Fran is correct. I lent him the recipes for a weekend. It has been a weekend of two years.
    - about: sonny-professor
      terms: [hide in the fridge, avoid the French couple, French guests]
      until: [ines-diploma]
      text: >-
        I was in the walk-in on a matter of butter.
    - about: sonny-professor
      after: ines-diploma
      terms: [hide in the fridge, avoid the French couple, French guests]
      text: >-
        I hid in the walk-in because they would have spoken French. I have no French. I stayed for
        nineteen minutes, and counted the butter.
    - terms:
        [Monday, meeting, asked to see, your appointment, why Hector wanted you, getting sacked]
      text: >-
        My appointment was for 10:20. He did not state the subject. He was smiling, so it was bad.
    - until: [ines-failing-driving, ines-did-badly]
      terms:
        [afternoon, afternoon break, half past three, after lunch, between shifts, spend your break]
      text: >-
        I left at 15:30 and returned at 17:00. It is my own time, and I shall not itemise it.
    - until: [ines-entered-office, ines-souffles, ines-no-souffles, ines-knew-tub,
        ines-seasoned-ice]
      terms: [the office, go in the office, enter his room, visit Hector, last in the office]
      text: >-
        No. I have not been inside the office since Tuesday. It has not been dusted since March.
    - terms:
        [returned plates, sent back, blackboard, what did he eat, steak, sole,
         which dishes came back, how many plates returned, any dessert returned]
      text: >-
        Three were returned, and he ate all three. None was a pudding. I mention it only for
        completeness.
    - until: [ines-tampered-ice]
      terms: [ice, tub, who makes his ice, where the ice kept, ice bucket]
      text: >-
        It is made in my freezer, in a tub that holds 1.5 litres. He ate it every night. It was the
        only thing that he never criticised.
    - until: [fran-never-allergic]
      terms:
        [allergy, allergic, sesame, memoir, Hector's allergy real, sesame ban, sesame dangerous]
      text: >-
        He said that one seed would kill him. One seed weighs four milligrams. I have always thought
        that it showed ambition.
    - terms:
        [your job, Gannet, how long have you worked, work here, tape, your duties, your role,
         your pastry corner]
      text: >-
        I am the pastry chef. My corner is 2.1 metres by 1.8, and is marked with tape. You are
        standing on it.
    - terms:
        [finding him, the body, found him, discover the body, when Hector was found,
         react to his death]
      text: >-
        22:45. I was plating the last two tarts. I completed them. They had done nothing wrong.
    - terms:
        [who cooked, his food, his supper, who made the noodles, who prepared his dinner,
         who fed him]
      text: >-
        I baked the pie, because a ticket said so. Fran made the noodles and the sole. Sonny made
        the steak.
    - terms:
        [keys, get into the kitchen, guests in the kitchen, outsider, who has a key,
         customer get in, stranger get in]
      text: >-
        There are six keys. Five are ours. No guest entered the kitchen; I would have had to clean.
    - until: [ines-tampered-ice]
      terms: [palate, his taste, stars, Hector's sense of taste, could Hector taste, finest palate]
      text: >-
        He said that he had the finest palate in England. I do not accept claims without testing
        them.
    - about: ines-souffle-cannot
      terms:
        [souffles, oven, really watching, slip out, sneak out, leave your oven, watching the oven,
         at ten o'clock, whole half hour]
      until: [ines-knew-tub, ines-seasoned-ice]
      text: >-
        From 22:00 to 22:30 I was at my oven, and I did not leave it. A soufflé requires
        constant attention.
    - after: ines-souffle-cannot
      terms:
        [Tuesday, what property, borrowed, lent him, why visit on Tuesday, ask for it back,
         he keep something]
      text: >-
        On Tuesday I went to the office to ask, for the thirty-first time, for something of my
        family's that I had lent him. He kept it. It bears upon his cookbook.
    - about: ines-fran-bought
      until: [fran-never-allergic]
      terms:
        [four litres, invoices, sundries, Fran buying sesame oil, why Fran bought oil,
         find the invoice]
      text: >-
        Four litres, under "sundries", in Fran's writing. I read the invoices for pleasure. What she
        does with it, she may tell you.
    - about: bottle
      terms:
        [squeezy bottle, oil, noodles, adrenaline pen, Fran's bottle, sesame kill him,
         bottle refilled]
      text: >-
        It holds 750 millilitres and is one third full. It has been refilled many times. That is not
        a murder. It is a routine.
    - about: service
      terms:
        [clipboard, camera, '21:50', souffles ran out, service record, Fran's log, last souffle,
         last soufflé]
      text: >-
        The record is accurate, as far as it goes. I had not supposed that anybody could read Fran's
        handwriting.
    - after: sonny-if-food
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, in the pie,
         meat in the pie, pie flavour, what was inside pie]
      text: >-
        I baked the pie that the ticket asked for. I do not speculate about fillings. It leads to
        trifle.
    - about: aubrey-found-him
      terms: [brandy, his nightcap, brandy poisoned, touch the brandy]
      text: >-
        Fifty millilitres of brandy, at 22:45. It does not pass my tape, so I cannot certify it.
    - about: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret, landlady, table six, Gerald, who is Mrs Pomfret, regular customer,
         who owns the building]
      text: >-
        She owns the building. She orders the custard and finishes it. I know nothing else, and I
        approve of all of it.
    - about: aubrey-row-audible
      terms: [row, overhear the argument, Fran and Hector argue, hear the quarrel]
      text: >-
        The row lasted ten minutes, and cracked the skin on a custard.
    - about: sonny-usual
      terms: [went white, go pale, lose your colour, look shocked]
      until: [ines-cookbook]
      text: >-
        I did not go white. I am always this colour. It is partly flour.
    - about: wilf-take-ice
      until: [ines-seasoned-ice, ines-tampered-ice, ines-knew-tub]
      terms:
        [cloudy, put anything in his ice, tamper with the ice, why is ice cloudy, murky ice,
         when Wilf collects ice]
      text: >-
        What goes into the ice is water, principally, and I shall not itemise it. Wilf collects the
        tub from my freezer at 17:45. He is not qualified to say what is cloudy.
    - about: ines-ice-only
      terms:
        [freezer, cloudy, nearly empty, really water, really air, who uses your freezer,
         ice just water, access to the ice]
      text: >-
        It is only water, and anyone may use my freezer. I would like to move on to some other
        substance.
    - about: ines-cellar
      terms: [sleeping bag, raisins, who lives downstairs, sleeping in the cellar, missing raisins]
      text: >-
        A sleeping bag behind the boiler, and forty grams of raisins a night. I have begun leaving
        out fifty.
    - about: ines-aubrey-also
      terms: [tarts, Aubrey go missing, where Aubrey went, how long Aubrey gone]
      text: >-
        Five minutes, from a little after 21:30. I did not see where Aubrey went. I was watching the
        cream.
    - about: doctor
      terms: [poison, tin, cellar, vermin killer, weapon, rat poison, lethal dose, murder weapon]
      text: >-
        It is on the second shelf, by the lockers. I have read the label. Four grams would be
        sufficient for a man of his weight. It is simple arithmetic.
    - about: fran-never-allergic
      terms:
        [fake allergy, not allergic, allergic, allergy, sesame, memoir, know allergy was fake,
         lied about his allergy, never allergic]
      text: >-
        I did not know that the allergy was false. I have been boiling my whisks for four years, for
        nothing.
    - about: wilf-somebody-washed
      until: [ines-entered-office, ines-souffles, ines-seasoned-ice, ines-no-souffles,
        ines-knew-tub]
      terms: [wash the tub, rinsed, custard, clean the tub, tub smelled of vanilla, dry the tub]
      text: >-
        A tub was washed, and dried properly. Many things in this kitchen smell of custard. Who
        washed it, and why, and what was in the ice, I decline to say at present.
    - about: fran-office-visitor
      until: [ines-entered-office, ines-souffles, ines-no-souffles, ines-knew-tub,
        ines-seasoned-ice]
      terms:
        [office door, shut the door, ten past ten, office visitor, close the door gently,
         Fran heard someone]
      text: >-
        No, that was not I. Many people shut doors gently. It is not a fingerprint.
    - about: fran-everyone
      terms: [grudges, label your grudges, date your grudges, hold a grudge]
      text: >-
        I do label them with the date. Otherwise one uses the new ones first.
    - about: aubrey-perfectly-vile
      terms: [peculiar, Hector felt ill, his symptoms, Hector unwell at ten]
      text: >-
        He felt peculiar at 22:00? Did he say in what way? Did he mention fish?
    - about: ines-tampered-ice
      terms:
        [ice, tub, cloudy, anchovy, salt, graph, your experiment, test his palate,
         how long doctoring ice]
      text: >-
        For forty days I froze salt, vinegar or anchovy into his ice, to test his palate. All were
        food. He noticed none, and was alive when I took the tub.
    - about: ines-souffles
      asks: [last-seen, noticed]
      terms:
        [office, groaning, get help, wash the tub, door, the office, go in the office, rinsed,
         custard, office door, shut the door, ten past ten, nearly empty, know the tub, look ill,
         how did he look, unwell, why take the tub, alive at ten past, Hector on the sofa]
      text: >-
        At 22:10 I went in for the tub. He was alive, and groaning. I fetched nobody, because I
        believed that it was only my anchovy, and I was pleased.
    - about: ines-standards-here
      terms: [string, shoes, Sonny's laces, Sonny in September, Sonny's best shoes]
      text: >-
        It was a Sunday evening in September. Both shoes, butcher's string, granny knots. I did not
        ask why. I only record things.
    - about: lab
      terms:
        [the pie, laboratory, make the pie, made the pie, bake the pie, poison the pie,
         cook the pie]
      text: >-
        I baked it, for twenty-five minutes. I did not make it, and it was closed, so I never saw
        the filling. I would like that distinction on my grave. You have not seen the crimping.
    - about: ticket
      terms:
        [label, till, code, typed, handwriting, type the order, write the label, know Hector's code,
         enter the order]
      text: >-
        I did not type the order or write the label. The code is on the wall, and everybody knows
        it. The capitals are uneven. I would have used a ruler.
    - about: fran-three-plates
      terms: [Chef's special, your special, whose special, who made the special]
      text: >-
        It was not my special. I assumed that it was somebody else's, and thought less of them.
    - after: fran-three-plates
      until: [ines-failing-driving, ines-did-badly]
      terms:
        [twenty past four, "16:20", "4:20", when order was typed, alibi for the order, four twenty]
      text: >-
        I would prefer not to be exact. It is a new sensation.
    - after: fran-three-plates
      terms:
        [note to the waiter, note for the waiter, note say, waiter's instructions,
         message with the order, see the note]
      text: >-
        Notes print in the dining room. The kitchen's ticket had none.
    - after: fran-three-plates
      terms:
        [put the pie in the fridge, walk-in, fridge, plant the pie, who left the pie,
         when the pie appeared]
      text: >-
        It was not there at 15:30. It was there at 17:00. I did not observe the interval.
    - after: fran-three-plates
      terms:
        [kill Mrs Pomfret, meant for Mrs Pomfret, Mrs Pomfret dead, real target, intended victim,
         landlady the target, harm Mrs Pomfret]
      text: >-
        I can think of no reason to kill Mrs Pomfret, and I am good at that kind of problem.
    - about: aubrey-merely-carries
      terms: [long room, Aubrey out of breath, believe Aubrey's excuse, dining room length]
      text: >-
        The room is eleven metres long. It does not account for the breathing.
    - about: aubrey-called-three
      until: [aubrey-pie-never]
      terms: [dry, complaints, was the pie dry, overbake the pie, hear the complaint]
      text: >-
        "Dry." I baked that pie, and I took it personally. I have been thinking about it ever since.
    - about: sonny-about-breather
      terms: [beef, fillet, Sonny stealing, missing meat, know about the theft]
      text: >-
        We have been 2.3 kilograms short each Saturday. I am relieved. I had begun to doubt the
        scales.
    - about: invoice
      terms: [fishmonger's bill, Haddow, Wilf's father, fish supplier, unpaid fish bill]
      text: >-
        58,312 pounds. The fish is badly drawn. I understand now why Wilf looks at brill like that.
    - about: ines-lid-unbroken
      terms: [lid, fork, whole, pie uncut, crust unbroken, Wilf nearly ate it]
      text: >-
        The lid had not been cut. Nobody had tasted it. Wilf was two centimetres from being the
        first, and I have not been able to round that off.
    - about: ines-decline
      until: [ines-failing-driving, ines-did-badly]
      terms:
        [government employee, twenty past four, afternoon, which official, who you were with,
         civil servant]
      text: >-
        I was with a government employee, and it went badly. When I left, only Sonny was still here,
        with the laundry. But we all have keys.
    - about: ines-aubrey-overcoat
      terms: [overcoat, coats, find the black book, read the black book, Aubrey's pocket]
      text: >-
        It was in Aubrey's left overcoat pocket. It spoiled the line. I have read it twice, and
        corrected the spelling.
    - about: fran-ines-bin
      terms:
        [throw the pie away, throw away, bin the pie, crimping, why discard the pie,
         suspect the pie, Fran stop you]
      text: >-
        I wished to throw it away because the crimping was an insult. I knew nothing else against
        it. Fran overruled me. I was right for the wrong reason.
    - about: pomfret
      terms:
        [Gerald, pet rabbit, shoelaces, Gerald is a bunny, feel about Gerald,
         Gerald not her husband]
      text: >-
        It accounts for the parsley. I had been keeping a record of the parsley.
    - about: book
      asks: [motive]
      terms:
        [black book, your page, notebook, where is the notebook, burn, your entry,
         destroy the notebook, grandmother's recipes]
      text: >-
        He meant to burn my grandmother's notebook. I had feared it. Where he has put it, I do not
        know. I have it by heart, but it smells of her kitchen.
    - after: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret's house, been to the house, her house, visit Mrs Pomfret, meet Gerald,
         Mrs Pomfret's home, where she lives, know her address]
      text: >-
        I do not care to discuss her house. It is outside my tape.
    - about: wilf-twenty-past
      until: [ines-failing-driving]
      terms: [cape, Wilf's alibi, see Wilf cycling, ring road]
      text: >-
        A yellow cape. On the ring road. I should like a glass of water.
    - about: sign
      terms: [Maureen, Sonny's sign, Sonny's restaurant, Sonny's wife]
      text: >-
        The lettering is level. I have nothing humorous to say, and I notice that nobody else has.
    - about: ines-failing-driving
      asks: [witness]
      terms:
        [driving test, cyclist, examiner, hedge, twenty past four, afternoon, afternoon break,
         "16:20", "4:20", government employee, cape, run over Wilf, hit Wilf, vouch for Wilf]
      text: >-
        The examiner will confirm it; he will not forget. I did not recognise the cyclist, as my
        eyes were closed. I now believe that it was Wilf. I owe him a wheel.
    - about: ines-nobody-can
      terms: [closed pie, filling, inside, see inside the pie, taste the pie, know the meat]
      text: >-
        I never saw the filling. It arrived closed and it left closed. I called it "a pie", because
        that is all that I knew.
    - about: ines-not-waited
      terms: [seventeen ways, ways to stop him, plan to kill him, save the notebook]
      text: >-
        Seventeen ways, and I used none. A pie was not among them. That is what annoys me.
    - about: box
      terms:
        [pie box, chicken, bin, Farmer Jolly, Dot, shop bought pie, supermarket pie, ready made pie]
      text: >-
        Farmer Jolly. It is nineteen per cent chicken. I knew that no person had crimped that.
    - about: slip
      terms:
        [note to waiter, timesheet, lobster, see the slip, read Aubrey's note, Aubrey's costume]
      text: >-
        I had not seen that slip. It is badly punctuated. On the lobster I have no opinion, and I
        shall need some time to keep it that way.
    - after: fran-three-plates
      terms:
        [in the pie, inside the pie, look inside, open the pie, peek under the crust, lift the lid,
         check the filling]
      text: >-
        I did not look inside the pie, before baking or after. It arrived closed. One does not open
        another person's pastry.
    - terms: [vanilla, smell, your scent, smell of custard, your perfume]
      text: >-
        I smell of vanilla because I handle ninety grams a day. It gets on to things. I am told that
        I can be followed by it.
    - terms:
        [why does he eat, why did he eat, the rule, always eat, why eat returned plates,
         eats the leftovers, his ritual]
      text: >-
        He ate every returned plate, in order to be right. It is not a method that I recognise.
    - terms: [epipen, adrenaline, his pen, injector, emergency pen, pen expired]
      text: >-
        His pen expired six years ago. I informed him in writing.
    - until: [ines-entered-office, ines-souffles, ines-no-souffles, ines-knew-tub,
        ines-seasoned-ice]
      terms:
        [leave the kitchen, leave your corner, left your station, leave your post,
         step away tonight, stay in your corner]
      text: >-
        I leave my corner only when it is necessary. I would prefer not to define necessary.
    - terms: [enemies, who hated him, who wanted him dead, grudge against Hector, Hector unpopular]
      text: >-
        I began a list of those who hated him. It was quicker to list the others: Hector.
    - after: ines-ice-only
      until: [ines-entered-office, ines-souffles, ines-seasoned-ice, ines-tampered-ice,
        ines-no-souffles, ines-knew-tub]
      terms:
        [nearly empty, know the tub, how much ice left, look in the tub, see the tub empty,
         tub nearly empty]
      text: >-
        It was a reasonable estimate. I make a great many. I would like to discuss some other
        container.
    - after: doctor
      terms:
        [go down to the cellar, in the cellar today, lockers, basement, go downstairs,
         access to the cellar]
      text: >-
        I go down to the cellar at 08:55 and 23:30, to change my shoes. The tin is at eye level.
    - after: ines-tampered-ice
      terms:
        [couldn't taste, could not taste, lost his taste, palate, his taste, who knew about palate,
         tell anyone your results, Hector taste the poison]
      text: >-
        He could not taste anything. I told nobody in this kitchen. He would have eaten whatever was
        put before him, and noticed nothing.
    - after: fran-three-plates
      terms:
        [back at five, got back, in the kitchen at five, when you came back, return from your break,
         first one back]
      text: >-
        I returned at 17:00. I was not observing people. I was not observing anything; it had been
        that kind of afternoon.
    - after: ines-aubrey-overcoat
      terms:
        [going through the coats, search the coats, why the coats, search Aubrey's pockets,
         what were you seeking, snooping in coats]
      text: >-
        I go through the coats because I have lost something, and I like to be sure where it is not.
    - after: ines-aubrey-overcoat
      terms:
        [pie in the oven, how long did it bake, baking time, pie out of oven, anyone open the oven]
      text: >-
        The pie went in at 21:00 and came out at 21:25. Nobody touched it in between. I would have
        heard the door.
    - after: pomfret
      terms:
        [know Gerald was a rabbit, who knew about Gerald, kept a rabbit, know about her pet,
         know what Gerald was, Gerald a bunny]
      text: >-
        I had Gerald recorded as a husband, with a high intake of parsley. I have amended the
        record.
    - after: slip
      terms:
        [write the note, type the note, your note, forge the note, author of the note,
         note's wording]
      text: >-
        The note is brief, exact and in the imperative. I can see why you thought of me.
    - after: box
      terms:
        [buy the pie, buy a chicken pie, bought the pie, shop for the pie, purchase the pie,
         supermarket]
      text: >-
        If I had wished to kill him with a pie, it would have been a beautiful pie.
    - after: ines-ice-only
      until: [ines-seasoned-ice, ines-tampered-ice, ines-knew-tub]
      terms: [put in the ice, add to the ice, ice ingredients, spike the ice, doctor the ice]
      text: >-
        What goes into the ice is water, principally. I shall itemise the remainder when the
        laboratory has rung.
    - after: ines-tampered-ice
      terms: [put in the ice, add to the ice, ice ingredients, spike the ice, which flavours in ice]
      text: >-
        I put salt in the ice, then vinegar, and since Monday anchovy. I was working up to Stilton.
    - after: ines-decline
      terms:
        [last out, last to leave, left last, who locked up, who stayed behind, Sonny leave last]
      text: >-
        Sonny was last out of the kitchen this afternoon, with the laundry. But we all have keys, so
        it proves only that he is slow.
    - about: ines-entered-office
      until: [ines-souffles]
      asks: [last-seen, noticed]
      terms:
        [why go in, the office, go in the office, office door, ten past ten, wash the tub,
         was he alive, look ill, how did he look, how did he seem, took the tub, unwell,
         enter his room, lied about Tuesday, remove the tub]
      text: >-
        At 22:10 I fetched his ice tub from the office, and washed it. He was alive, on the sofa,
        facing the wall. If he was ill, I did not enquire.
    - about: ines-no-souffles
      until: [ines-souffles]
      asks: [last-seen, noticed]
      terms:
        [why go in, the office, go in the office, office door, ten past ten, wash the tub,
         was he alive, where did you go, leave your corner, really doing, look ill, how did he look,
         how did he seem, took the tub, unwell, lied about the souffles, enter his room,
         remove the tub]
      text: >-
        There were no soufflés. For part of that half hour I was on a small errand, which I shall
        itemise in due course. It killed nobody.
    - about: ines-knew-tub
      until: [ines-tampered-ice]
      terms:
        [cloudy, put in the ice, add to the ice, nearly empty, know the tub, wash the tub,
         why did you wash, why wash, why rinse, remove the tub, hide the evidence, poison the ice]
      text: >-
        I knew that the tub was nearly empty because it passed through my hands, and I washed it. I
        had been seasoning the ice, and it would have smelled. It was food, not poison.
    - about: ines-seasoned-ice
      until: [ines-tampered-ice]
      terms:
        [seasoning, cloudy, put in the ice, add to the ice, nearly empty, wash the tub,
         why is ice cloudy, spike the ice, poison the ice]
      text: >-
        I seasoned the ice with ordinary foods, in recorded quantities. None was poison. I knew that
        the tub was nearly empty because it passed through my hands.
    - about: ines-not-anchovy
      terms:
        [usual conclusion, draught, why not help, realise he was dying, leave him to die,
         feel guilty]
      asks: [last-seen, noticed]
      text: >-
        At 22:10 he was dying, and I took it for indigestion. I did not know. I have gone over those
        three minutes eleven times, and they do not improve.
    - about: ines-did-badly
      until: [ines-failing-driving]
      terms:
        [did badly, shame, raw pastry, government employee, twenty past four, driving test,
         fail your test, what went badly, your driving]
      text: >-
        It was my driving test, and I did not pass. I shall produce the sheet when I can look at it.
    - after: ines-souffles
      terms:
        [leave the kitchen, leave your corner, left your station, leave your post,
         step away tonight, stay in your corner]
      text: >-
        I left my corner to bake the pie, and at 22:10 to fetch the tub from the office. Both were
        necessary.
    - after: ines-cookbook
      terms: [your motive, grandmother's notebook, stolen recipes]
      until: [book]
      asks: [motive]
      text: >-
        He had my grandmother's notebook, and printed it as his own. I asked for it thirty-one
        times. I have since stopped calling this an administrative matter.
    - terms:
        [time did the pie, when did the pie, pie come back, eat the pie at, when Hector ate pie,
         when pie was returned, when pie was ordered]
      after: sonny-if-food
      text: >-
        The pie was ordered at 21:00 and came back at about 21:30. He ate it at once.
    - terms:
        [knew the tin was poison, who knew about the tin, know it was poison, who knew the tin,
         aware of the poison, tin labelled, skull on the tin]
      after: doctor
      text: >-
        Everybody knew what the tin was. It bears a skull, which is unambiguous.
    - terms:
        [back door locked, locked during the break, kitchen locked, door locked, restaurant locked,
         get in during break, lock up after lunch]
      after: fran-three-plates
      text: >-
        It is locked from 15:30 to 17:00. All five of us have keys.
    - terms:
        [call it rabbit during, rabbit during service, Hector say anything about, about the filling,
         say what was in it, anyone mention rabbit earlier, hear rabbit in kitchen,
         what pie was called]
      after: fran-three-plates
      text: >-
        During service I heard it called "pie" and "dry". I record nothing else.
    - terms:
        [who said rabbit, rabbit first, first said rabbit, you say rabbit,
         who started saying rabbit, first mention of rabbit]
      after: fran-called-ticket
      text: >-
        It was not I. I have said "pie" throughout. I do not keep minutes for other people.
    - terms:
        [where is the office, office is where, how far is the office, office location,
         distance to the office, office near your corner]
      text: >-
        The office opens off the kitchen. It is nine steps from my tape.
    - terms:
        [who knew he always, who knew he ate, who knew about the rule, his habit common knowledge,
         everyone know the rule, know he'd eat it]
      text: >-
        Everybody knew that he ate returned plates. It is in his memoir.
    - terms:
        [talk to the others, compare notes, kept apart, speak to the others, police separate you,
         discuss it beforehand, agree your stories]
      text: >-
        We were kept apart until 01:00. I spoke to nobody, and enjoyed it.
    - terms:
        [why did you wash, why wash, wash his ice tub, why rinse, reason for cleaning tub,
         hide the evidence, why clean the tub]
      after: ines-entered-office
      until: [ines-seasoned-ice, ines-tampered-ice, ines-knew-tub]
      text: >-
        I washed the tub because I did not wish it to be smelled. Why not, I decline to say yet.
        It was not poison.
    - terms:
        [he say anything, did he speak, say when you went in, what did he say, his last words,
         Hector speak to you, Hector ask for help]
      after: ines-entered-office
      text: >-
        He said no words. He was on the sofa, facing the wall. I did not invite any.
    - terms:
        [happened to his laces, Sonny say what, ask Sonny about, why the string, Sonny explain,
         Sonny's explanation, why Sonny had string, Sonny lose his laces]
      after: ines-standards-here
      text: >-
        Sonny did not explain the string, and I did not ask. He would have answered at length.
    - terms:
        [poisoned it before, before baking, you have poisoned, before you baked, alone with the pie,
         chance to add poison, tamper with the pie]
      after: lab
      text: >-
        I had it for forty seconds before the oven, in view of Fran. It was already closed. I did
        not open it.
    - terms:
        [why did you wash, why wash, wash his ice tub, why rinse, reason for cleaning tub,
         hide the evidence, why clean the tub]
      after: ines-seasoned-ice
      until: [ines-tampered-ice]
      text: >-
        I washed the tub because I had been putting something in the ice, and it would have
        smelled. It was food. It was not poison.
    - terms:
        [why did you wash, why wash, wash his ice tub, why rinse, reason for cleaning tub,
         hide the evidence, why clean the tub]
      after: ines-tampered-ice
      text: >-
        I washed the tub because it smelled of anchovy. I wished the study to remain blind.
    - after: doctor
      terms:
        [touch the tin, open the tin, opened the tin, touch the poison, take the poison,
         take the lid off, handle the poison, use the poison]
      text: >-
        No. I have read the label of the tin. I have not opened it. It is rusty.
    - after: fran-three-plates
      terms:
        [slip back, sneak back, come back during the break, back to the kitchen in the break,
         return early, come back this afternoon, here during the break]
      text: >-
        No. I left at 15:30 and returned at 17:00. I do not make unscheduled visits.
    - after: ines-souffles
      terms:
        [why didn't you get help, get help, call a doctor, leave him groaning, fetch help,
         call an ambulance, ignore his groans, raise the alarm]
      text: >-
        I fetched no help because I believed that it was only anchovy. To report it would have been
        to confess it. I was wrong.
    - about: ines-box
      terms:
        [why did you stay, why not leave, Martin, ruined your wedding, why not quit, your fiance,
         keep working for him]
      text: >-
        I stayed because he still had my property. Martin waited fifty minutes. I have waited
        longer, and I am better at it.
    - about: ines-guide
      terms:
        [his lifetime, lifetime, still open to you, award, end his life, mean by lifetime,
         lifetime achievement]
      text: >-
        I meant that he might die first. It was a thought, and it lasted four seconds. I did not act
        upon it.
    - about: ines-diploma
      terms:
        [hazardous materials, cover poisons, certificate, trained in poisons, know about toxins,
         chemical training]
      text: >-
        The certificate covers poisons, in one afternoon. The instruction was not to put them in
        food. I have complied.
    - about: ines-marzipan
      terms:
        [cocktail sticks, ate the head, method is finished, next method, voodoo doll,
         what method next, stab the figure]
      text: >-
        It was marzipan, and it felt nothing. I had not selected another method. I was considering
        fudge.
rounds:
  - statements:
      - id: ines-souffle-cannot
        gist: A soufflé cannot be left
        text: >-
          From 22:00 until 22:30 I was at my oven, watching soufflés. Before that I baked what the
          tickets told me to: tarts, custards, a pie. I have not been inside the office since
          Tuesday. I did not care for him, but I also do not care for mint.
        claims:
          - {who: ines, place: pastry, at: "22:00", until: "22:30", untrue: lie}
        confrontations:
          - id: ines-no-souffles
            with: [service, sonny-professor-souffles]
            reaction: >-
              The last soufflé left at 21:50. Then I was not watching one at 22:00, and I withdraw
              the half hour. I was not at my oven for all of it. I had not expected anybody to
              check.
            withdraws: [ines-souffle-cannot]
          - id: ines-entered-office
            with: [fran-office-visitor, wilf-somebody-washed, doctor, ines-ice-only]
            reaction: >-
              "Tuesday" is wrong by four days. I did go through that door tonight, so I cannot also
              have been at my oven throughout. Nobody saw me, and I had thought that sufficient.
            withdraws: [ines-souffle-cannot]
        why: >-
          It is an accurate account of most evenings. I selected a typical one.
      - id: ines-fran-bought
        gist: Fran has bought four litres of sesame oil
        text: >-
          It is on the invoices under 'sundries'. There is no sesame on our menu. There is a sign
          on the door forbidding it, with a drawing of his face. I make no accusation, Fran. I
          only observe that it is a great deal of sundries.
    secret:
      id: ines-cookbook
      topic: cookbook
      keywords: [recipe book, cookery book, recipes, grandmother, notebook, plagiarism, granny,
        publisher]
      loose: [stolen, credit, author, nan]
      text: >-
        It is called Puddings of My Boyhood. It contains sixty-two recipes, all from my
        grandmother's notebook, which he borrowed and did not return. He has kept her remarks. On
        page ninety he recalls how the plum dumplings comforted him during his first pregnancy.
        Nobody at the publisher noticed. I noticed.
  - statements:
      - id: ines-ice-only
        gist: Ice is only water
        text: >-
          It is kept in my freezer because there is room. Anyone may open my freezer, if they
          wash. It is cloudy because of air. I do not see why we should discuss the ice, when he
          had eaten four dinners and the tub was in any case nearly empty.
        confrontations:
          - id: ines-knew-tub
            with: [aubrey-perfectly-vile, doctor, wilf-somebody-washed]
            reaction: >-
              I said "nearly empty". One cannot see that from my corner, and nobody told me. I had
              the tub after he did. It was two words too many, and I withdraw "only water" with
              them.
            withdraws: [ines-ice-only]
          - id: ines-seasoned-ice
            with: [wilf-take-ice, lab]
            reaction: >-
              No, it is not air. It is something that I added. I said that anyone may open my
              freezer so that you would think of four other people. I take that back.
            withdraws: [ines-ice-only]
        why: >-
          It was very nearly true, so I rounded it. I had never rounded before. It was easier than I
          expected.
      - id: ines-cellar
        gist: Somebody is living in the cellar
        text: >-
          There is a sleeping bag behind the boiler. Also the raisins go down by forty grams a
          night. Wilf, you are the first to arrive and the last to leave, and I have never once
          seen you in a coat. Perhaps you have a theory.
        leads: [wilf-bed]
      - id: ines-aubrey-also
        gist: Aubrey also went missing
        text: >-
          For five minutes, a little after 21:30, two of my tarts stood waiting with nobody to
          carry them. The cream slid six millimetres. When Aubrey reappeared he was breathing
          through his mouth. I had not known that he breathed at all.
    secret:
      id: ines-box
      topic: white box
      keywords: [wedding, wedding cake, bride, groom, jilted, marriage, freezer box, top tier,
        box in the freezer, box marked NO]
      loose: [cake, marry]
      text: >-
        It is the top tier of my wedding cake. The wedding was to be on a Saturday. Hector
        approved the day off, in writing, and that morning he said that if I went I need not come
        back, nor ask for my property. I thought that I could do lunch and still reach the church.
        I was wrong by fifty minutes. Martin has since married a vet.
  - statements:
      - id: ines-tampered-ice
        gist: Very well. I tampered with the ice
        text: >-
          I suspected that he could not taste. So for forty days I have frozen things into it.
          Salt. Vinegar. Since Monday, anchovy. He noticed nothing. The great palate was dead, and
          I have a graph. The police took my spare cubes. Ask what they found.
        clue: lab
        withdraws: [ines-ice-only]
      - id: ines-souffles
        gist: There were no soufflés
        text: >-
          At 22:10 I went in for the tub. He was on the sofa, facing the wall, groaning. I thought
          that it was the anchovy. I washed the tub, I told nobody, and I had a pleasant half
          hour. I have since revised the word 'pleasant'.
        claims:
          - {who: ines, place: office, at: "22:10"}
          - {who: victim, place: office, at: "22:10"}
        withdraws: [ines-souffle-cannot, ines-ice-only]
        confrontations:
          - id: ines-not-anchovy
            with: [doctor, lab]
            reaction: >-
              No. It was not the anchovy. What I heard was the poison, and I shut the door on it. He
              had kept something of mine for two years, and I was in no hurry for him to feel
              better.
      - id: ines-standards-here
        gist: Standards here are generally low
        text: >-
          Sonny came in one Sunday evening in September with his best shoes tied up in butcher's
          string. Fran keeps a pencil in her ear. And Aubrey has sold the same bottle of 1990
          Burgundy nineteen times. I recognise the stain on the label.
        facts: [sonny-string]
        leads: [aubrey-wine]
    secret:
      id: ines-marzipan
      topic: marzipan
      keywords: [effigy, voodoo, doll, figurine, cocktail sticks, pins, almond paste, icing sugar]
      loose: [figure, model, little man, statue, curse]
      text: >-
        It is Hector, at a scale of one to twelve. I am not superstitious. I merely find that
        after a difficult service it is restful to insert a cocktail stick. There are now one
        hundred and fourteen. This morning I could find no room for another, and I thought: so,
        this method is finished. Then I ate the head.
  - statements:
      - id: ines-lid-unbroken
        gist: The lid was unbroken
        text: >-
          The pie came back whole. Nobody can know that a closed pie is dry, Aubrey. You put it
          down by the sink, and Wilf had a forkful two centimetres from his open mouth when Hector
          took the fork away. By then you had vanished again.
        facts: [wilf-fork]
        claims:
          - {who: wilf, place: sink, at: "21:31", told: about half past nine}
          - {who: victim, place: kitchen, at: "21:31", told: about half past nine}
      - id: ines-decline
        gist: I decline to say where I was
        text: >-
          I left at 15:30. Fran and Aubrey had gone, Wilf was riding off, and Sonny was bagging
          the laundry. We all have keys. I returned at 17:00. What occurred in between concerns
          only me and a government employee.
        facts: [sonny-stayed]
        claims:
          - {who: sonny, place: kitchen, at: "15:30"}
          - {who: ines, place: kitchen, at: "17:00"}
        confrontations:
          - id: ines-did-badly
            with: [ines-failing-driving, wilf-twenty-past]
            reaction: >-
              I correct "only". There was a third person, on the ring road, and I left him out
              because I did something badly. I own a pair of driving gloves. I wear them on the bus.
      - id: ines-aubrey-overcoat
        gist: This was in Aubrey's overcoat
        text: >-
          I was straightening the coats. It is Hector's black book, which he never let off his desk.
          I have read it, and I regret to say that we are all in it. I would have removed my own
          page, but they are numbered.
        clue: book
    secret:
      id: ines-guide
      topic: the Guide
      keywords: [guidebook, restaurant guide, graph, anonymous letter, whistleblower, tip off,
        informer, correspondence, michelin]
      loose: [letter, stars, stamp, envelope]
      text: >-
        I sent the Guide my graph. I thought that they would take away his stars and he would be
        finished without my having to do anything further. They replied on Friday. They thanked me
        for my interest and said that he is to receive a lifetime achievement award. I remember
        thinking that the lifetime was the only part still open to me.
  - star: true
    statements:
      - id: ines-failing-driving
        gist: At 16:20 I was failing my driving test
        text: >-
          For the seventh time. Here is the sheet. 'Ring road, 16:20, candidate closed her eyes
          and put a cyclist in a hedge.' That is two miles from here. He wore a yellow cape. He
          apologised to the car and rode away. I have been looking at your ankle, Wilf, and I feel
          unwell.
        facts: [ines-test]
        claims:
          - {who: ines, place: ring-road, at: "16:20"}
          - {who: wilf, place: ring-road, at: "16:20"}
      - id: ines-nobody-can
        gist: Nobody can taste a closed pie
        text: >-
          Every sauce here passes three spoons. A pie is the one thing that crosses a kitchen
          untasted. I baked it, and I could not have told you what was inside. It is a very well
          designed murder. I am annoyed that I admire it.
        facts: [pie-sealed]
      - id: ines-not-waited
        gist: I would not have waited for Monday either
        text: >-
          He meant to burn my grandmother's notebook. I had thought of seventeen ways to prevent
          it, and three were legal. But I am not the only one who plans. Fran, there has been an
          envelope in your apron for four years. This week there is not.
        leads: [fran-letter]
    secret:
      id: ines-diploma
      topic: Paris diploma
      keywords: [french, france, qualification, certificate, forged, concrete, pastry school,
        croissant, paris, diploma]
      loose: [training, school, language, study, spelling]
      text: >-
        I have never been to Paris. I made the diploma. For eight years I tested concrete for the
        council, and it is the same work: one weighs, one mixes, one waits, one sees whether it
        falls down. Hector knew. He called me Madame Cement when we were alone. I also hold a
        certificate in handling hazardous materials. That one is real.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You put nothing in Hector but anchovy. At 16:20 you really were on the ring road with your eyes shut, and you owe Wilf a bicycle wheel.

    You heard him groaning and you closed the door. That will stay with you, although the doctor says that by then it would have made no difference. You also had the pie over the bin, and you will never again let anybody overrule you about crimping.

    Somebody used your oven to commit a murder. You notice small things and you remember exact words. The pie was closed, and it never told anyone what it was. Work out who thought they knew, and how early.
