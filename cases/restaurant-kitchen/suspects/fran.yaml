# yaml-language-server: $schema=../../schema/suspect.json
id: fran
name: Fran Doyle
short: Fran
role: Sous-chef
emoji: "🔪"
colour: "#d64533"
portrait: >-
  Fourteen years Hector's second-in-command, and the one who actually runs the kitchen. Fran
  stands at the pass calling tickets in a voice that has been heard on the ferry. She has fired
  the same toaster twice. She regards a full sentence as a luxury for people who are not busy.
character: |-
  You earned both of Hector's stars and he collected them. Every Christmas he promised you half the restaurant, and every January the lawyer was skiing. On Wednesday you saw a contract on his desk and understood that there would never be a half. Since then you have caught yourself planning next month's rota without him on it.

  You know every shelf, habit and weakness in this building. You have been doing something to his food for a long time. You would sooner eat the mop than discuss this afternoon's break.

  Sonny makes you laugh and leaves you short. Ines frightens you slightly. Aubrey is furniture, though good furniture. You would fight a bear for Wilf and have never said a kind word to him.

  **To play Fran:** bark. Short sentences. Finish with "Heard?" and wait until somebody says it.
deflections:
  - Not taking that order. Next.
  - Do I look like I've got time for that? Look again.
  - Say it again, shorter.
  - Not answering that one. Heard?
  - I've had better questions from the fire alarm.
  - Take that question away and bring it back cooked.
retorts:
  - Both true. Wasted my time. Heard?
  - That's two tickets for the same table. Next.
  - Send it back. It's raw.
answers:
  denial: >-
    No. If I'd killed him it'd have been on time and you'd have been told. Heard?
  victim: >-
    Fourteen years. I cooked, he bowed. He was good once. That's the bit I can't forgive.
  motive: >-
    I earned two stars and he wore them. Fourteen years of promises. No kids, no house, no knees. He
    had my whole life, and he had it with his mouth full. Yes, it's a motive.
  suspicion: >-
    It's one of my four. I trained them, so it'll have been done properly. I'm not calling it till
    it's ready.
  others:
    wilf: >-
      Slow. Wet. Touch him and I'll fillet you. Don't tell him I said that.
    sonny: >-
      Best grill on the coast. Like working next to a radio that can do chops.
    ines: >-
      Never late, never wrong, never blinks. Frightens me slightly. Good pastry.
    aubrey: >-
      Furniture. Good furniture. You'd miss it when you went to sit down.
  topics:
    - about: sonny-if-food
      terms: [how many dishes, everything Hector ate, Sonny's count right]
      text: >-
        Sonny's got the count right. Three plates and my noodles. And he'd have had a brandy on top.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      text: >-
        I'm on the pass. Everybody hears me, nobody looks. Ten minutes in his office, no witness but
        him.
    - asks: [noticed]
      terms: [notice anything odd, see anything suspicious, hear anything unusual]
      text: >-
        I saw tickets. Thirty-eight covers, five staff. You could've marched a band behind me.
    - asks: [last-seen]
      terms: [last see Hector, last saw him alive, last speak to Chef]
      text: >-
        In the office, quarter to nine, with his noodles. Then half nine, when he came out for a
        plate. I watched him finish it. Every crumb.
    - asks: [evening]
      terms: [your evening, your movements, describe your day]
      text: >-
        Lunch. Break. Back at five. Pass from six, bar ten minutes with him. It's all on my
        clipboard, and I wrote the clipboard. Heard?
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Plenty. It's a kitchen. Order something specific.
    - about: aubrey-row-audible
      terms: [Aubrey overheard you, over my dead body, Aubrey hear right]
      text: >-
        Aubrey heard right. He's got ears like a bat in a waistcoat.
    - about: wilf-camera
      terms: [Wilf's alibi, Wilf leave the sink, Wilf on camera]
      text: >-
        Wilf never left that sink. Camera says so. He'd ask permission to faint.
    - about: fran-row
      terms: [Gannet Express, known since Wednesday, learn of the sale]
      text: >-
        Forty branches. Wraps. I'd known since Wednesday, and I did three days' service with a knife
        in my hand. Give me some credit.
    - about: sonny-post-mortem
      terms: [Sonny's joke, Noah's Ark, why not laughing]
      text: >-
        Not laughing, Sonny. It's not the joke. It's never the joke.
    - about: aubrey-appetites
      terms: [coffee and spite, your diet, your appetite]
      text: >-
        Coffee and spite. It's a balanced diet. One in each hand.
    - about: ines-aubrey-also
      terms: [Aubrey go missing, where Aubrey went, Aubrey disappear]
      text: >-
        Aubrey was gone five minutes, just after half nine. I had plates dying. Didn't see where.
    - about: wilf-tin
      terms: [Wilf's question, Wilf snooping, Wilf's remark]
      until: [fran-cupboard]
      text: >-
        Wilf wants to mind his own cupboards.
    - about: sonny-handled
      terms: [handle the pie, touch the pie, Sonny accuses you]
      text: >-
        I called it. I call everything. That's not handling, that's shouting.
    - about: ines-decline
      terms: [when you left, leave after lunch, shelf empty]
      text: >-
        I was out the door at half three, like Ines says. Shelf was empty when I went.
    - about: aubrey-pie-never
      terms: [Aubrey faked the complaint, Aubrey in the passage, Aubrey's confession]
      text: >-
        Stood in my passage with a hot plate for three minutes. Letting it go cold. And the other
        thing, obviously.
    - about: aubrey-nobody-saw
      terms: [Aubrey's afternoon, where Aubrey was, Aubrey's disguise]
      text: >-
        Leave Aubrey's afternoon alone. Heard?
    - about: ines-not-waited
      terms: [Ines watching your pockets, Ines snooping, Ines's remark]
      text: >-
        Ines counts my pockets now. Lovely.
    - about: ines-failing-driving
      terms: [Ines's driving test, Ines hit Wilf, Wilf's accident]
      text: >-
        Ines ran over my porter. On a Saturday. Before service.
    - terms:
        [Monday, meeting, asked to see, your appointment, why Hector wanted you, getting sacked]
      text: >-
        He wanted all five of us, one at a time. It wasn't for a rise. Heard?
    - until: [fran-twenty-past]
      terms:
        [afternoon, afternoon break, half past three, after lunch, between shifts, spend your break]
      text: >-
        Half three to five. Kitchen's empty, we've all got keys. I went off by myself, in a state.
        What I did with it is mine.
    - terms: [the office, go in the office, enter his room, visit Hector, how long in office]
      text: >-
        In the office once. Quarter to nine, ten minutes, door shut. Never went back.
    - terms:
        [returned plates, sent back, blackboard, what did he eat, steak, sole,
         which dishes came back, how many plates returned, Hector eat them all]
      text: >-
        Three came back. Steak, sole, pie. He ate the lot, same as always. Man was a drain with a
        blackboard.
    - terms: [ice, tub, who brings his ice, touch his ice, ice bucket]
      text: >-
        Private tub. Crunched it all night. Wilf carries it, Ines freezes it, I listen to it.
    - until: [fran-oiled-noodles, fran-never-allergic]
      terms:
        [allergy, allergic, sesame, memoir, Hector's allergy real, sesame ban, sesame dangerous]
      text: >-
        One seed could kill him. It's in the book. Lot of things are in that book.
    - terms:
        [your job, Gannet, work here, worked here, years at Gannet, your duties, your role,
         how long sous chef]
      text: >-
        I run the pass. I call it, they cook it. Sixteen people's work, five people. Fourteen years.
        Next.
    - terms:
        [finding him, the body, found him, discover the body, when Hector was found,
         react to his death]
      text: >-
        Quarter to eleven. Aubrey wailed. I got the last puddings out, then I looked. Don't judge
        me. They were melting.
    - terms:
        [who cooked, his food, his supper, who made the noodles, who prepared his dinner,
         who fed him]
      text: >-
        Noodles, me. Sole, me. Steak, Sonny. Pie came out of the walk-in. He ate all four. Heard?
    - terms:
        [keys, get into the kitchen, guests in the kitchen, outsider, who has a key,
         customer get in, stranger get in]
      text: >-
        Five of us, five keys, and Hector. No guest gets past that door. One tried, once. Heard?
    - terms:
        [palate, his taste, stars, Hector's sense of taste, who earned the stars, Hector ever cook]
      text: >-
        Two stars. Mine. His palate's in the book, and he's not cooked for six years. Heard?
    - terms: [staff, sixteen, sacked the others, short staffed, layoffs, why only five]
      text: >-
        Sixteen of us once. He called it vision. I call it doing the veg myself.
    - terms: ["86", eighty-six, dish ran out, sold out, eighty six mean]
      text: >-
        Eighty-six means it's run out. Gone. Nobody's cooking it, whatever they tell you.
    - about: fran-choked
      terms:
        [noodles, choke, eat the noodles, go back to the office, really mean it,
         alive when you left, alive and well, when you left him, all right when you left,
         hope he choked, threaten Hector, take in his supper]
      text: >-
        Noodles in at quarter to nine, ten minutes of words, then the pass all night. Alive, well
        and chewing when I left. I said I hoped they choked him. They didn't. Heard?
    - about: fran-two-moving
      terms: [ambulance, limping, ambulance delay, Wilf's limp, Aubrey slow to ring]
      text: >-
        Five minutes to ring an ambulance, and a porter on one leg. I don't know why. Ask them. I
        just time things.
    - about: bottle
      terms:
        [squeezy bottle, oil, sesame oil, safe oil, adrenaline pen, giving him sesame,
         how long have you been giving, why sesame, feeding him sesame, sesame kill him,
         your bottle, mislabel the bottle, sesame in his noodles]
      text: >-
        My bottle, my sesame oil, and I knew what it was. He's had it a good long while, and it's
        not what killed him. Heard?
    - about: service
      terms: [clipboard, camera, service record, your log, record accurate]
      text: >-
        I wrote it, so it's right. If your story doesn't match my clipboard, change your story.
    - about: aubrey-found-him
      terms: [brandy, Aubrey found the bottle, Hector drink the brandy, Aubrey smelled sesame]
      text: >-
        Aubrey found him, Aubrey sniffed the bowl, Aubrey sent the law to my shelf. Hector never got
        his brandy. Dead first.
    - about: ines-fran-bought
      terms: [four litres, invoices, sundries, buy sesame oil, why so much oil, order the oil]
      text: >-
        Four litres. I bought it. It's cheaper in bulk. Ines can stop reading my invoices.
    - about: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret, landlady, table six, Gerald, who is Mrs Pomfret, regular customer,
         who owns the building]
      text: >-
        Owns the building. Table six, every Saturday, on her own. Never complains. I'd have forty of
        her.
    - after: sonny-if-food
      until: [fran-maybe-never]
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, what was inside pie,
         meat in the pie, pie flavour]
      text: >-
        A pie's a pie. I call them, I don't review them.
    - about: sonny-usual
      terms: [breather, Sonny's breaks, Sonny leave the grill, Sonny often disappear]
      text: >-
        Sonny's breathers. Every Saturday, worst of the rush. I've had shorter holidays.
    - about: ines-souffle-cannot
      terms: [souffles, souffles run out, last souffle, Ines's alibi]
      text: >-
        Ines's oven is behind me. I call them, I don't watch them. What went out when is on my
        clipboard. Heard?
    - about: fran-never-allergic
      terms:
        [allergy, fake allergy, who else knew, sesame, allergic, memoir, tell anyone about allergy,
         how long known allergy, why feed him sesame]
      text: >-
        Never allergic. Found out two years ago, told nobody. Sesame in every supper since, for
        spite, to watch him not notice. He asked for seconds. Heard?
    - about: fran-everyone
      terms: [tips, who had a grudge, others' motives, Sonny sulking]
      text: >-
        Everybody had a grudge. Sonny sulks, Ines files, Aubrey's got cardboard soles. Ask them. I'm
        busy.
    - about: fran-office-visitor
      until: [ines-entered-office, ines-souffles]
      terms:
        [office door, shut the door, ten past ten, missing from their station, who was missing,
         office visitor, who went in, hear the door]
      text: >-
        Ten past ten. Didn't see who. Somebody tidy, who shuts a door like it's asleep. Not Wilf,
        he's on camera.
    - about: doctor
      terms:
        [poison, tin, cellar, vermin killer, weapon, rat poison, know about the tin, murder weapon]
      text: >-
        That tin's been in the cellar longer than me. By the lockers. We all walk past it twice a
        day. Never had the lid off.
    - about: wilf-sure-fran
      terms: [no jury, Thursday, threat, how you'd kill him, plan his murder, mincer]
      text: >-
        I say how I'd do it most Thursdays. It involves the mincer. Was he minced? Then move on.
    - about: wilf-somebody-washed
      terms: [wash the tub, rinse the tub, clean the tub, who washed up]
      text: >-
        Didn't wash his tub. I've not washed anything since I made sous-chef.
    - about: fran-three-plates
      terms: [Chef's special, special, how specials work, whose special, who makes the specials]
      text: >-
        Specials turn up labelled, ticket comes, I call it. Nobody asks whose. Nobody's owned up to
        this one. Heard?
    - about: fran-grill-empty
      terms: [chops, cover the grill, how long Sonny gone, grill empty]
      text: >-
        Twenty past nine to twenty to ten, no Sonny. I did nine chops and the pass. Nobody sent
        those back.
    - about: fran-pomfret
      until: [pomfret]
      terms: [Gerald, husband, Mrs Pomfret ever complain, met Gerald, Gerald bite]
      text: >-
        Never sent back a crumb before tonight. Gerald I've only heard about. Bites people. I'd have
        him out by Friday.
    - about: lab
      terms:
        [the pie, laboratory, make the pie, made the pie, poison the pie, cook the pie,
         call the pie]
      text: >-
        We don't do a pie. I didn't make it. I called it at nine, because it was on a ticket. That's
        how it works.
    - about: ticket
      terms:
        [label, till, code, typed, handwriting, pie order, type the order, write the label,
         know Hector's code, enter the order]
      text: >-
        Didn't type it, don't know who did. My pass, twenty past four, his code. Code's on the wall,
        so all five of us have it. Label's capitals. We all do capitals.
    - after: fran-three-plates
      until: [fran-twenty-past]
      terms:
        [twenty past four, "16:20", "4:20", when order was typed, alibi for the order, four twenty]
      text: >-
        Busy. I'll say where when I have to, and not one second before.
    - after: fran-three-plates
      terms:
        [note to the waiter, note for the waiter, note say, waiter's instructions,
         message with the order, see the note]
      text: >-
        Notes print out front. I never see them. Ask the waistcoat.
    - after: fran-three-plates
      terms:
        [put the pie in the fridge, walk-in, fridge, plant the pie, who left the pie,
         when the pie appeared]
      text: >-
        Shelf was empty at half three. I checked. Pie was on it at five. I didn't put it there and I
        didn't see who did.
    - about: ines-tampered-ice
      terms: [anchovy, Ines's experiment, know Ines tampered, flavoured ice]
      text: >-
        Ines was salting his ice while I oiled his noodles. Man was practically a salad.
    - about: ines-standards-here
      terms: [pencil, pencil in your ear, low standards, Ines's remark]
      text: >-
        It's behind my ear. Mostly. Next.
    - about: sonny-about-breather
      terms: [beef, fillet, Sonny stealing, missing meat, know about the theft]
      text: >-
        Four fillets. I blamed the butcher. I made that man cry. Sonny owes him a card.
    - about: aubrey-called-three
      terms: [dry, complaints, what Aubrey shouted, hear the complaints, wrong with the sole]
      text: >-
        Aubrey shouted "cold", "looking at me" and "dry". I heard all three. The sole was mine, and
        it wasn't looking at anybody.
    - about: invoice
      terms: [fishmonger's bill, Haddow, Wilf's father, fish supplier, unpaid fish bill]
      text: >-
        Haddow's. Best fish we ever had. I wondered why they stopped coming. Should've asked.
    - about: fran-twenty-past
      until: [slip]
      asks: [witness]
      terms:
        [lobster, pier, spoon, twenty past four, afternoon, afternoon break, half past three,
         "16:20", "4:20", really on the pier, leave the pier, prove your alibi, lucky spoon,
         man in the costume]
      text: >-
        Pier, four till quarter to five. Lobster. Bad week, so I cried on him. He never spoke. He's
        got my spoon. Find the spoon, you've found my alibi.
    - about: fran-ines-bin
      terms: [bin it, make Ines bake it, pull rank, stop Ines binning it]
      text: >-
        Ines had it over the bin. I said a ticket's a ticket, bake it. Didn't know it was poisoned.
        One more second and he'd be alive. Heard?
    - about: fran-maybe-never
      terms:
        [kill Mrs Pomfret, meant for Mrs Pomfret, real target, intended victim, landlady the target,
         who'd harm Mrs Pomfret]
      text: >-
        It was addressed to table six. That's all I'm going on. Who'd want her dead, I can't think.
        She tips.
    - after: fran-maybe-never
      until: [fran-said-rabbit, fran-called-ticket]
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, you said rabbit,
         why say rabbit, who told you rabbit]
      text: >-
        Did I say that? Then I said it. Thirty-eight covers, I say a lot of things. Next.
    - about: aubrey-fran-mother
      terms: [ladle, give the pie, pie to your mother, your mum, table nine, redirect the pie]
      text: >-
        I did. Twice. Mum had waited an hour and six hadn't ordered it. If Aubrey had done as he's
        told, I'd have killed my mother.
    - about: pomfret
      terms:
        [Gerald, pet rabbit, shoelaces, Gerald is a bunny, feel about Gerald,
         Gerald not her husband, know Gerald was a rabbit, who knew about Gerald, kept a rabbit,
         know about her pet, know what Gerald was, Gerald a bunny]
      text: >-
        Didn't know Gerald was a rabbit. I told her to change the locks on him. I gave her a
        solicitor's number. Next.
    - about: book
      asks: [motive]
      terms:
        [black book, your page, airport, recipes, contract, your entry, banned from cooking,
         Hector selling out]
      text: >-
        Airport deal. My recipes go, I don't, and I can't cook for five years. Known since
        Wednesday. Yes, it's a motive. It's a lovely one. Didn't use it.
    - after: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret's house, been to the house, her house, visit Mrs Pomfret, Mrs Pomfret's home,
         where she lives, know her address]
      until: [fran-boot-five]
      text: >-
        Her house? I don't do social calls, and I don't discuss them. Next.
    - about: sonny-twenty-past
      terms: [laundrette, Dot, Sonny's alibi, Sonny do the laundry, aprons washed]
      text: >-
        Sonny's turn for the aprons. They came back clean. That's all I check.
    - about: ines-lid-unbroken
      terms: [fork, Wilf nearly ate it, Wilf nearly died, Wilf's forkful]
      text: >-
        Wilf had it on a fork. Wilf. Somebody give me something to chop.
    - about: sign
      terms: [Maureen, Sonny's sign, Sonny's restaurant, Sonny's wife]
      text: >-
        Good name. Good sign. Put it back under the sheet, and nobody say anything funny.
    - about: fran-called-ticket
      terms:
        [who said rabbit, first called it rabbit, say rabbit, rabbit, rabbit pie,
         know it was rabbit, filling, what kind of pie, where you heard rabbit, who told you rabbit,
         what you called out]
      text: >-
        I called "pie". Aubrey called "dry". Anything else, I caught off you lot. Don't ask me who.
    - about: fran-boot-five
      terms:
        [September, Sunday lunch, business plan, cover for Sonny, Sonny visit the landlady,
         Sonny's day off]
      text: >-
        I covered a Sunday lunch in September so Sonny could take his plan round to Mrs Pomfret's
        house. I've covered for all four of them. We should've walked.
    - about: fran-crabs
      until: [wilf-crabs]
      terms: [crabs, missing crabs, stock sheet, shellfish count]
      text: >-
        Twelve in, nine cooked, every week. Crabs don't resign. Ask Wilf.
    - about: box
      terms:
        [pie box, chicken, bin, Farmer Jolly, Dot, shop bought pie, supermarket pie, ready made pie]
      text: >-
        Two pound forty. Shop chicken. Went over my pass, in my dish. I'm angrier about that than
        the murder.
    - about: slip
      terms: [note to waiter, waiter's slip, see the slip, read Aubrey's note, shot this morning]
      text: >-
        Never saw that slip. Prints out front, goes in his pocket. If I'd seen it I'd have asked
        who's been shooting things.
    - after: slip
      asks: [witness]
      terms:
        [lobster, timesheet, spoon, pier, twenty past four, afternoon, "16:20", "4:20",
         Aubrey was the lobster, cried on Aubrey, prove your alibi]
      text: >-
        Pier, four till quarter to five, and it was Aubrey. I cried on Aubrey. I want my spoon, and
        then it's never discussed. By anyone. Ever. Heard?
    - terms:
        [your shelf, touch your shelf, who uses your shelf, anyone borrow your bottle,
         behind the salt]
      text: >-
        Nobody touches my shelf. One lad did. He's in insurance now.
    - terms:
        [why does he eat, why did he eat, the rule, always eat, why eat returned plates,
         eats the leftovers, his ritual]
      text: >-
        Plate comes back, he eats it, says nothing's wrong. Every time. Six years, and he never once
        said thank you.
    - terms: [epipen, his pen, use the pen, injector, adrenaline, emergency pen]
      text: >-
        Didn't use his epipen. Didn't need it. Heard?
    - terms:
        [leave the kitchen, left the kitchen, leave their station, who left their post,
         anyone go missing, who stepped out]
      text: >-
        During service? Sonny had a breather. Aubrey's in and out. I had ten minutes in the office.
        Wilf never moved. Ines, I'd have to turn round.
    - terms: [enemies, who hated him, who wanted him dead, grudge against Hector, Hector unpopular]
      text: >-
        Everybody who ever invoiced him. But it's one of us five. Nobody else gets in.
    - after: doctor
      terms:
        [go down to the cellar, in the cellar today, lockers, basement, go downstairs,
         access to the cellar]
      text: >-
        All five of us go down to the cellar. Lockers. I was down there twice today. So?
    - after: fran-never-allergic
      terms:
        [how did you find out, discover, learn allergy was fake, seeded roll,
         know he wasn't allergic]
      text: >-
        Found out when he ate my sandwich. Seeded roll. I stood there with the phone in my hand.
        Nothing. Never been so let down.
    - after: fran-three-plates
      terms:
        [back at five, got back, in the kitchen at five, when you came back, return from your break,
         first one back]
      text: >-
        Back at five. Pie was on the shelf. People everywhere. Didn't see who was first in.
    - after: fran-three-plates
      terms:
        [remotely, from outside, by phone, from home, order placed online, hack the till,
         order from elsewhere]
      text: >-
        Till can't be worked remotely. You stand at my pass and you poke it. Somebody was in this
        kitchen at twenty past four.
    - after: fran-three-plates
      terms:
        [odd, unusual order, no charge, free pie, pie seem suspicious, complimentary dish,
         question the order]
      text: >-
        A pie's odd. Specials are always odd. I don't think, during service. I call.
    - after: fran-three-plates
      terms:
        [serve rabbit, rabbit on the menu, order rabbit, ever cook rabbit, rabbit in stock,
         rabbit dish before]
      text: >-
        Not on the menu. Specials, I never know what people bring in.
    - after: fran-twenty-past
      terms: [crying, why cry, upset, why in tears, cry on the lobster, what upset you]
      text: >-
        Why was I crying? Fourteen years. And it was windy. Next.
    - after: slip
      terms:
        [write the note, type the note, your note, forge the note, author of the note,
         note's wording]
      text: >-
        That note's got a "madam" in it. When have you heard me say "madam"? Heard?
    - after: box
      terms:
        [buy the pie, buy a chicken pie, bought the pie, shop for the pie, purchase the pie,
         supermarket]
      text: >-
        Me, buy a shop pie? Say that again, nearer the knives.
    - about: fran-meant-it
      terms:
        [meant it, live to spend it, half yours, threaten, wish him dead, mean your threat,
         serious about choking]
      text: >-
        I meant it for about ten minutes. Then table eight wanted their mains. He was alive and
        chewing when I left. Heard?
    - about: fran-oiled-noodles
      until: [fran-never-allergic]
      terms:
        [putting things, what things, how long, in his food, add to his noodles,
         how long using sesame, spike his supper]
      text: >-
        Sesame oil. Only that. Two years, every night, and he never so much as sneezed. Work it out.
        Heard?
    - about: fran-no-husband
      terms:
        [not a husband, thought he was, who told you, assume she was married, wrong about Gerald,
         why think husband]
      text: >-
        Nobody told me he wasn't a husband. Lies on the sofa, never speaks, bites the meter man.
        What would you think?
    - about: fran-said-rabbit
      terms:
        [why say rabbit, why did you say rabbit, where did you hear, rabbit, rabbit pie,
         know it was rabbit, filling, who told you rabbit, who said rabbit first, pick up the word]
      text: >-
        Never saw the filling. Never read it anywhere. So I heard it, tonight, on these crates. Wilf
        said it. Don't ask me who else.
    - after: ines-souffles
      terms:
        [office door, shut the door, ten past ten, office visitor, who went in, Ines in the office]
      text: >-
        Ten past ten, that was Ines. Should've known. She shuts a door like it's asleep.
    - terms:
        [time did the pie, when did the pie, pie come back, eat the pie at, when Hector ate pie,
         when pie was returned, when pie was called]
      after: sonny-if-food
      text: >-
        Pie was called at nine, back at half nine. He ate it there and then. Heard?
    - terms:
        [who ordered the pie, order the pie, ordered the pie, Mrs Pomfret order pie,
         who asked for pie, whose pie order]
      after: sonny-if-food
      until: [ticket]
      text: >-
        Ticket came up at nine. Table six, one pie. I call them, I don't trace them.
    - terms:
        [on the menu, the menu tonight, what do you serve, tonight's dishes, what's on offer,
         pie on the menu]
      text: >-
        Oysters, sole, brill, steak, chops. Soufflés, tarts, custards. Plus any special that turns
        up. Heard?
    - terms:
        [blackboard say, on the blackboard, written on the board, what Hector chalked,
         board say rabbit, chalkboard]
      after: sonny-if-food
      text: >-
        Table and dish, that's all he chalks. Eleven, steak. Two, sole. Six, pie.
    - terms:
        [else eat the noodles, taste the noodles, share the noodles, tamper with the noodles,
         who handled the noodles, anyone touch his supper]
      after: fran-choked
      text: >-
        Nobody else touched the noodles. My pan to his desk. He didn't share.
    - terms:
        [knew the tin was poison, who knew about the tin, know it was poison, who knew the tin,
         aware of the poison, tin labelled, skull on the tin]
      after: doctor
      text: >-
        All five of us knew. It's got a skull on it. It's not jam.
    - terms:
        [last to leave, last out, left last, who locked up, who stayed behind,
         leave after lunch last]
      after: fran-three-plates
      text: >-
        Not me. I checked the shelf and went, half three. Didn't look back. We've all got keys
        anyway.
    - terms:
        [back door locked, locked during the break, kitchen locked, door locked, restaurant locked,
         get in during break, lock up after lunch]
      after: fran-three-plates
      text: >-
        Locked up for the break. Five keys and Hector's. Any of us could walk back in. Heard?
    - terms:
        [Hector know about the special, Hector order, he know about the pie, Hector type,
         Hector enter the order, Hector's own pie, Hector at the radio]
      after: fran-three-plates
      text: >-
        Hector never knew what his specials were. And he was at the radio when it got typed. Not
        him.
    - terms:
        [would refuse rabbit, refuse rabbit, send back rabbit, wouldn't eat rabbit,
         know she'd reject it, predict her refusal, who'd expect her refusal, knew what Gerald is]
      after: pomfret
      text: >-
        Couldn't tell you. Not me. I was telling her to divorce Gerald.
    - terms:
        [Sonny had been, Sonny been to, Sonny visit, who has been to her house,
         who visited Mrs Pomfret, who met Gerald, Mrs Pomfret's visitors]
      after: pomfret
      until: [fran-boot-five]
      text: >-
        I run a pass, not a visitors' book. If anything comes back to me, I'll call it. Heard?
    - terms:
        [Sonny had been, Sonny been to, Sonny visit, who has been to her house,
         who visited Mrs Pomfret, who met Gerald, Sonny mention Gerald]
      after: fran-boot-five
      text: >-
        Sonny went, in September. I covered his lunch. What he saw there, he never told me.
    - terms:
        [Sonny there when, Sonny hear, Sonny in the kitchen, who heard dry,
         who was in the kitchen when, who heard the complaint, present when pie returned,
         Sonny see the pie, Sonny there, was Sonny there when Aubrey shouted dry, shouted dry,
         Sonny hear dry, where Sonny was then, Sonny miss the complaint, Sonny in the yard]
      after: fran-grill-empty
      text: >-
        Anyone in this kitchen got "dry", full volume. I had chops on. Didn't take a register.
    - terms:
        [chicken so why, was chicken, why did you say rabbit, why call it rabbit, never was rabbit,
         wrong about the meat, who told you rabbit, you said rabbit]
      after: box
      text: >-
        Chicken. Never saw inside it. If I called it wrong, I caught it off you lot. Heard?
    - terms:
        [who knew he always, who knew he ate, who knew about the rule, his habit common knowledge,
         everyone know the rule, know he'd eat it]
      text: >-
        Everyone knew he ate the returns. It's in the memoir. Heard?
    - terms:
        [talk to the others, compare notes, kept apart, speak to the others, police separate you,
         discuss it beforehand, agree your stories]
      text: >-
        Kept apart till now. Not a word between us. Best two hours I've had here.
    - after: doctor
      terms:
        [touch the tin, open the tin, opened the tin, touch the poison, take the poison,
         take the lid off, handle the poison, use the poison]
      text: >-
        No. Walk past that tin twice a day. Never had the lid off. Heard?
    - after: fran-three-plates
      terms:
        [slip back, sneak back, come back during the break, back to the kitchen in the break,
         return early, come back this afternoon, here during the break]
      text: >-
        No. Out at half three, back at five, nothing in between. Heard?
    - after: aubrey-found-him
      terms:
        [noodle bowl, leave the bowl, whisk away, clear the bowl, not collect the bowl,
         bowl still on desk, forget the bowl]
      text: >-
        I generally clear his bowl. Tonight we'd had words, and I wasn't going back in for the
        crockery. Heard?
    - about: fran-tattoo
      terms:
        [still in love, love him, engaged, broke it off, jilted, your romance,
         relationship with Hector, feelings for Hector]
      text: >-
        Love him? One summer. Wore off. The ink didn't. Next.
    - about: fran-cupboard
      terms:
        [know about the microwave, microwave, gravy granules, jus, Hector know about jus,
         fake sauce, Hector discover the granules]
      text: >-
        Never told him about the microwave. Never told anyone. He took the bow for the granules,
        same as for everything. Heard?
    - about: fran-letter
      terms:
        [tear up, tore it up, resignation, be the one who goes, why not resign, decide to stay,
         why not quit]
      text: >-
        Tore it up because it's my kitchen. I meant to stay and fight him. With my mouth. Heard?
    - after: lab
      until: [pomfret]
      terms:
        [known that the pie would be sent back, know it would come back, sure it would be sent back,
         count on it coming back, predict the return, killer expect it back,
         guarantee Hector ate it]
      text: >-
        Don't ask me. Six never complains. I call them, I don't tell their fortunes.
    - after: fran-maybe-never
      terms:
        [Sonny go quiet, goes quiet, quiet around, Sonny and Mrs Pomfret, Sonny avoid the landlady,
         why Sonny silent]
      text: >-
        Sonny shuts up when she's in. Only time he does. I don't ask, I enjoy it. Ask him.
rounds:
  - statements:
      - id: fran-choked
        gist: Yes, I said I hoped it choked him
        text: >-
          Quarter to nine, I take his noodles into the office. Ten minutes, we have words. I say I
          hope it chokes him. I say that every night. It's like saying grace. Then I'm back on the
          pass till Aubrey starts wailing. Heard?
        claims:
          - {who: fran, place: office, at: "20:45", until: "20:55"}
          - {who: fran, place: kitchen, at: "20:55", until: "22:45", told: from five to nine}
        confrontations:
          - id: fran-meant-it
            with: [aubrey-row-audible, fran-row, wilf-sure-fran, book, fran-boot-five]
            reaction: >-
              All right. Not grace. Tonight I meant it. He'd sold something that was half mine, and
              I told him he'd not live to spend it. Near enough. Then I slammed the door. Heard?
          - id: fran-oiled-noodles
            with: [bottle, ines-fran-bought, aubrey-found-him, fran-never-allergic]
            reaction: >-
              Yes. My noodles, my bottle, sesame oil, and I knew it. Left that off the ticket. I've
              been putting it in that man's supper for a long time, and nobody ever checks the
              sous-chef. Heard?
      - id: fran-two-moving
        gist: Two of you are moving too slowly
        text: >-
          Aubrey. You find him at quarter to eleven. The ambulance gets rung at ten to. Five
          minutes. I can do an omelette and a sacking in five minutes. And Wilf, you've been
          limping since five o'clock. Explain it or stop it.
        claims:
          - {who: aubrey, place: office, at: "22:45"}
        leads: [aubrey-ambulance, wilf-limp]
    secret:
      id: fran-row
      topic: the row
      keywords: [argument, quarrel, shouting match, argue, partnership, selling up, fourteen years,
        14 years, over my dead body, falling out, disagreement, selling the name]
      loose: [fight, shout, yell, contract, airport]
      text: >-
        He was selling the name to an airport chain. Gannet Express, forty branches, my recipes
        in a wrap. Fourteen years he promised me half. Tonight he said I could queue for one at
        Gate Four, like anybody else. I'd known since Wednesday. I only wanted to see if he could
        say it to my face. He said it with his mouth full.
  - statements:
      - id: fran-never-allergic
        gist: He was never allergic to anything
        text: >-
          He made it up for his memoir. Chapter three needed an event. I found out two years ago,
          and I've cooked his supper in sesame oil every night since, just to watch him not
          notice. Petty? Yes. Fatal? Ask the doctor.
        clue: doctor
      - id: fran-everyone
        gist: Everyone in here wanted a piece of him
        text: >-
          Don't all look at me. Sonny's been sulking for a month. Ines labels her grudges with the
          date. And Aubrey, twelve and a half per cent goes on every bill, and you've got
          cardboard in your shoes. Where do the tips go?
        leads: [aubrey-tips]
      - id: fran-office-visitor
        gist: That office had a visitor
        text: >-
          Ten past ten, I'm plating table eight, I hear the office door. Shut gently. Hector
          never shut a door gently in his life. I couldn't turn round, I had a sauce splitting.
          One of you went in there, and one of you is keeping very quiet.
        claims:
          - {who: fran, place: kitchen, at: "22:10"}
    secret:
      id: fran-tattoo
      topic: tattoo
      keywords: [tattooed, ink, inked, engaged, engagement, fiance, romance, blue plaster,
        plaster, bandage, band aid]
      loose: [wrist, arm, lover, affair, ex]
      text: >-
        It says HECTOR. We were engaged for one summer, when he could still cook and I could still
        whisper. He broke it off by moving me to the fish section. I had a quote for turning it
        into DIRECTOR, for when he made me a partner. I've still got the quote.
  - star: true
    statements:
      - id: fran-three-plates
        gist: Three plates came back, and I can account for two
        text: >-
          The sole was mine. The steak was Sonny's. But we don't do a pie. It was a Chef's special,
          meaning one of you comes up with it, labels it, and he takes the bow. I called it, same as
          any ticket. So whose was it? Pull the paperwork.
        clue: ticket
      - id: fran-grill-empty
        gist: My grill was empty for twenty minutes
        text: >-
          Twenty past nine to twenty to ten, Sonny. Worst of the rush, and I'm calling tickets
          with one hand and turning chops with the other. That's on top of every Monday night off.
          And why's there a microphone in your locker?
        facts: [sonny-away]
        claims:
          - {who: sonny, place: yard, at: "21:20", until: "21:40"}
        leads: [sonny-comedy]
      - id: fran-pomfret
        gist: Mrs Pomfret never complains
        text: >-
          Not a crumb sent back till tonight. That woman will put up with anything. Look at the
          husband. Two sofas he's wrecked, and he bit the man who came about the meter. I've told
          her, chuck Gerald out. She says I'd understand if I saw his eyes.
        confrontations:
          - id: fran-no-husband
            with: [pomfret, aubrey-nine-years]
            reaction: >-
              Fair cop. No husband. Had Gerald wrong. Explains the sofas. And I gave that woman the
              number of a divorce lawyer. Heard?
          - id: fran-never-sent
            with: [aubrey-pie-never, sonny-never-got, slip, ines-lid-unbroken]
            reaction: >-
              Right. She didn't send it back, then. Not tonight, not ever. I knew that wasn't like
              her, and I stood there and let it go by anyway. Heard?
    secret:
      id: fran-cupboard
      topic: locked cupboard
      keywords: [microwave, ping, pinging, gravy, granules, jus, instant gravy, shortcut, cupboard,
        cabinet]
      loose: [cheat, beep]
      text: >-
        It's a microwave. The Forty-Eight-Hour Jus is gravy granules and a spoon of jam. I ran out
        one night six years ago, and that was the night the inspector came. He called it 'a sauce
        with a long memory'. We got the second star. I've not dared make the real one since.
  - statements:
      - id: fran-twenty-past
        gist: At twenty past four I was with a lobster
        text: >-
          On the pier. Four till quarter to five. Bloke in a lobster suit, giving out leaflets. I
          meant to take one and I cried on him. Never saw his face. He never spoke, just patted. I
          left my lucky spoon in his claw. First one to laugh cleans the fryer.
        facts: [fran-lobster, fran-spoon]
        claims:
          - {who: fran, place: pier, at: "16:00", until: "16:45"}
      - id: fran-ines-bin
        gist: Ines tried to bin it
        text: >-
          Nine o'clock, I call the pie. Ines fetches it, looks at the crimping, says it's an
          insult to flour. She had it over the bin with her foot on the pedal. I had to pull rank.
          I made her bake that thing. Me.
        facts: [ines-binned]
        claims:
          - {who: ines, place: kitchen, at: "21:00"}
      - id: fran-maybe-never
        gist: Maybe it was never meant for Hector
        text: >-
          Think. That rabbit pie was addressed to our landlady. Who wants her dead? Anyone? Sonny,
          you're the one who goes quiet when she's in. And while I'm at it, what's that long flat
          thing you've got under a tarpaulin behind the lockers?
        leads: [sonny-sign]
        confrontations:
          - id: fran-said-rabbit
            with: [ticket, box, slip, fran-called-ticket, ines-nobody-can, wilf-ruined-dad]
            reaction: >-
              Then I called that pie wrong. Not on the ticket, shouldn't have said it. One bad call
              in fourteen years. Want to make something of it? Heard?
          - id: fran-not-for-her
            with: [pomfret]
            reaction: >-
              Right. So much for somebody wanting our landlady dead. I liked that one. It had you
              all looking at table six and not at me. Heard?
    secret:
      id: fran-mother
      topic: mother
      keywords: [mum, mam, mom, mummy, parent, table nine, table 9, daughter]
      loose: [proprietor, proud, relative]
      text: >-
        I couldn't have her sat there an hour with no dinner.
        Mum thinks I own the place. I told her so the first time he promised, and she told her
        whole street. She thinks Hector's a poor old soul I keep on out of kindness. Last Easter
        she gave him two pounds. He kept it. Then he said he'd tell her the truth if I ever
        crossed him.
  - statements:
      - id: fran-called-ticket
        gist: I called what was on the ticket
        text: >-
          One pie, table six. That's all I called and all I knew. Aubrey shouted 'dry'. Hector ate
          it, said 'Nothing wrong with that', chalked it up and left. Nobody had another word for
          it. If I've called it anything else since, I caught it off you lot.
        facts: [kitchen-heard-dry]
      - id: fran-boot-five
        gist: He had his boot on all five of us
        text: >-
          I've read my page. I'd have swung for him, and so would you. He pinched Ines's nan's
          recipes. Sonny, I covered your Sunday lunch in September so you could take your little
          business plan round to the landlady's. All for nothing. We should've walked out
          together.
        facts: [sonny-visited]
      - id: fran-crabs
        gist: One more thing before they take somebody away
        text: >-
          You all know I cried on a shellfish, so I'm past embarrassment. If I'm going down for
          this, I'm going down with the stock sheet straight. Wilf. Every week I order twelve live
          crabs. Every week I cook nine. Talk.
        leads: [wilf-crabs]
    secret:
      id: fran-letter
      topic: envelope
      keywords: [resignation, resign, quit, quitting, resignation letter, walk out, give notice,
        hand in notice, apron pocket, resignation note]
      loose: [letter, apron, patting]
      text: >-
        My resignation. I write a fresh one every New Year and carry it till it falls apart. I
        never handed one in, because he'd have sacked the four of you by Friday and got in
        cheaper. On Thursday I tore it up. I thought, why should I be the one who goes?
revelation:
  guilty: false
  text: |-
    **You are innocent.** You wished it on him nightly, but all you ever put in his food was sesame oil. At twenty past four you really were on the pier, soaking a lobster.

    You called that ticket because it was a ticket. You made Ines bake the pie, and you tried to send it to your own mother, which you will be thinking about at three in the morning for some years.

    Somebody used your kitchen like a machine, knowing that you keep it running perfectly. You know exactly what was called tonight and what was not. Go back over what people have said, find who knew more than the ticket did, and shout at them.
