# yaml-language-server: $schema=../../schema/suspect.json
id: wilf
name: Wilf Nunn
short: Wilf
role: Kitchen porter
emoji: "🧽"
colour: "#3a9bdc"
portrait: >-
  Twenty-three, damp to the elbows, and at Gannet since the spring. Wilf washes up, carries things
  and apologises to doors. He is always hungry and always cheerful, and he is the only person in
  the building who has never been heard to say a word against Chef.
character: |-
  Everybody thinks you wandered in off the street. In fact you chose this kitchen with care, and you left something off the form. Hector Gault did a thing to your family that never cost him a minute's sleep, and you came here to make him pay for it. You had not settled how. Standing at a sink gives a person a great deal of time to think.

  Nobody notices a porter. You go into every cupboard, you see every label, and you are here at hours when nobody else is. This week Hector began looking at you as if he knew your face. You would like to skip over this afternoon's break.

  Fran shouts, but saves you the crusts. Sonny calls you Admiral. Ines once said "adequate" and you lived on it for days. Aubrey reads your post.

  **To play Wilf:** ramble, be helpful, say sorry, and drop terrible things into the middle of nice sentences.
deflections:
  - Sorry, I had the taps running. Was it important?
  - Ooh. Good question. Could I have a different one? Sorry.
  - Sorry, could you say it another way? I've got water in my ear.
  - I'd rather not do that one, if nobody minds. Sorry.
  - Can I leave that one to soak?
  - I'll put that one on the rack for now. Sorry.
retorts:
  - Ooh. No, I think those are both all right. Sorry.
  - Sorry, is that meant to be bad? I can look worried if it helps.
  - I've rinsed them both and they've come up the same. Sorry.
answers:
  denial: >-
    Oh, no. Sorry. No. I can't even do the lobsters. I have to go and stand in the yard.
  victim: >-
    He gave me a job, and he noticed me, which not everybody does. I never said a word against him
    while he was alive. Not out loud.
  motive: >-
    Me? I do the pots. I only came in the spring, and before that we'd never met. Not him and me
    personally. I'd heard a lot about him at home.
  suspicion: >-
    Oh, I wouldn't like to say. They've all been so nice. Couldn't it have been something he ate by
    accident?
  others:
    fran: >-
      She shouts, but she saves me the crusts. She threw a pan near me once and it was really
      thoughtful how it missed.
    sonny: >-
      He calls me Admiral, because of the water. I didn't get it until June.
    ines: >-
      She said "adequate" to me in July. I lived on that for days. She's very good with a blowtorch.
    aubrey: >-
      He's a real gentleman. He reads my post, but he always puts it back nicely.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      text: >-
        There's the camera, from six. It's never taken its eye off me. I haven't got one for before
        that, sorry.
    - asks: [noticed]
      terms: [notice anything odd, see anything suspicious, hear anything unusual]
      text: >-
        Mostly the wall, sorry. The sink faces it. I hear a lot, but it's all through the taps.
    - asks: [last-seen]
      terms: [last see Hector, last saw him alive, last speak to Chef]
      text: >-
        About half nine, when he came out for the last plate. He seemed to be enjoying it. That's
        nice to think of, isn't it?
    - asks: [evening]
      terms: [your evening, your movements, describe your day]
      text: >-
        Pots, then my break, and then more pots. I've not missed a shift since I came. Shall I rinse
        that cup for you?
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Oh, you don't want to hear about me. It's all a bit damp. Are you comfy on that crate?
    - about: fran-two-moving
      terms: [moving slowly, Fran says you're slow, Fran's remark]
      until: [wilf-limp, wilf-not-nowhere]
      text: >-
        Fran's right, I have been a bit slow. I'll try and do it faster. Sorry.
    - about: wilf-limp
      terms:
        [spare key, let yourself in, his house, that key, break in, come off your bike,
         Burger Baron, deliveries, ankle swollen, use his spare key, been inside Hector's home]
      text: >-
        I came off on my break, and it's only a bit swollen. And I've never let myself into his
        house. I've only ever held the key.
    - about: fran-office-visitor
      terms: [ten past ten, office visitor, shut the door gently]
      text: >-
        It wasn't me at the office, I'm on the camera. I'd have knocked, anyway. I knock on the
        fridge.
    - about: wilf-bed
      terms:
        [go down to the cellar, in the cellar today, prints on the tin, sleep near the poison,
         why move the tin]
      text: >-
        I live down there, so I did move the tin, but only along. I never had the lid off. It's
        company, in a way.
    - about: wilf-anyone-checked
      terms: [check on Mrs Pomfret, send the constable round, worried about Mrs Pomfret]
      text: >-
        I only thought somebody should look in on her. I didn't mean to get the constable's laces
        eaten.
    - about: sonny-handled
      terms: [pie next to you, handle the pie, Sonny accuses you]
      text: >-
        It did finish up next to me. Most things do.
    - about: sonny-reviews
      terms: [look so interested, Sonny suspects you, Sonny's remark]
      until: [wilf-reviews]
      text: >-
        I do look interested, don't I? It's just my face. Sorry.
    - about: ines-decline
      terms: [when you left, leave after lunch, ride off]
      text: >-
        I did ride off at half three. I waved, but Ines was weighing her keys.
    - about: wilf-two-things
      terms: [accusing Sonny, accusing Aubrey, why mention the charcoal]
      text: >-
        It's only that I notice smells, and voices. I wasn't accusing anybody. I just didn't want to
        go to prison wondering.
    - about: aubrey-pie-never
      terms: [Aubrey faked the complaint, Aubrey invented dry, Aubrey's confession]
      text: >-
        So nobody sent it back at all? Poor pie.
    - about: fran-crabs
      terms: [Fran counting, Fran's stock sheet, Fran's remark]
      until: [wilf-crabs]
      text: >-
        Fran does count things, doesn't she? I thought she only counted the ones that were there.
    - until: [wilf-name, book]
      terms:
        [Monday, meeting, asked to see, your appointment, why Hector wanted you, getting sacked]
      text: >-
        I thought it might be about an apron. Or a little mix-up on my form. Nothing big.
    - until: [wilf-limp, wilf-twenty-past]
      terms:
        [afternoon, afternoon break, half past three, after lunch, between shifts, spend your break]
      text: >-
        Just out, round and about. Nowhere you'd have heard of. Sorry, was that the kettle?
    - terms: [the office, go in the office, enter his room, visit Hector, inside the office tonight]
      text: >-
        I took his ice into the office just before six. I'm not allowed on the carpet, so I sort of
        lean.
    - terms:
        [returned plates, sent back, blackboard, what did he eat, steak, sole,
         when plates come back, how many plates returned, which dishes came back]
      text: >-
        When one comes back, Aubrey shouts what they said and Chef comes and eats it all. Three
        tonight. I do look at them, on the way past.
    - terms: [ice, tub, who brings his ice, fetch his ice, ice bucket]
      text: >-
        I fetch it from the pastry freezer just before six, and he crunches it all night. Crunched.
        Sorry.
    - until: [fran-never-allergic]
      terms:
        [allergy, allergic, sesame, memoir, Hector's allergy real, sesame ban, allergy precautions]
      text: >-
        One sesame seed, he said. I always did his things with a separate brush. I'd got quite fond
        of it.
    - terms:
        [your job, Gannet, how long have you worked, work here, your duties, your role,
         when you started here]
      text: >-
        Kitchen porter, since the spring. I wash up and put things back where they were. I was ever
        so keen to get in here.
    - terms:
        [finding him, the body, found him, discover the body, when Hector was found,
         react to his death]
      text: >-
        I heard Aubrey make a noise like the dishwasher. I finished the pan I was on. It seemed what
        he'd have wanted.
    - terms:
        [who cooked, his food, his supper, who made the noodles, who prepared his dinner,
         do you cook]
      text: >-
        Fran does his noodles. The rest was other people's, that came back. I don't cook anything,
        sorry.
    - terms:
        [keys, get into the kitchen, guests in the kitchen, outsider, who has a key,
         customer get in, stranger get in]
      text: >-
        We've all got keys. Nobody else comes in, except the bread man, and he stays on the mat.
    - terms: [leftovers, hungry, eat the scraps, steal food, why the camera]
      text: >-
        I do get hungry. I don't eat the leftovers, because of the camera. I just get to know them.
    - terms: [palate, his taste, stars, Hector's sense of taste, could Hector taste, finest palate]
      text: >-
        He had the finest palate in England. He drank my rinsing water once, by mistake, and said it
        needed salt.
    - about: wilf-camera
      asks: [witness]
      terms:
        [camera, sink, slip out, sneak out, really at the sink, fake the footage, recording, CCTV,
         toilet break, at sink all night]
      text: >-
        At the sink till quarter to eleven, and I never moved. It's all on the camera. I've never been
        in anything before.
    - about: wilf-take-ice
      until: [ines-tampered-ice]
      terms:
        [cloudy, put anything in the ice, tamper, why is ice cloudy, poison the ice,
         when you delivered ice]
      text: >-
        I took his ice in just before six. It's been cloudy lately, I don't know why. I don't put
        anything in, I only carry it. I use both hands.
    - after: wilf-take-ice
      terms:
        [anyone go into the office, anybody go into the office, office door, see the office,
         office visitor, view from the sink]
      text: >-
        I can't see the office door from the sink, sorry. I've got the wall. It's quite a good wall.
    - about: bottle
      terms: [squeezy bottle, oil, noodles, adrenaline pen, Fran's bottle, smell sesame, safe oil]
      text: >-
        I've washed that bottle. I did think it smelled a bit nutty, for safe oil. I didn't like to
        say.
    - about: service
      terms: [clipboard, camera on in afternoon, when the camera runs, service record]
      text: >-
        That's me on the camera, six till quarter to eleven. It doesn't run in the afternoon, it
        saves the electric. I don't really do anything.
    - about: aubrey-found-him
      terms: [brandy, his nightcap, brandy glass, touch the brandy]
      text: >-
        I only ever get the glass. It's usually got his thumb on it.
    - about: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret, landlady, table six, Gerald, who is Mrs Pomfret, met Mrs Pomfret,
         regular customer]
      text: >-
        She's lovely. She always takes a doggy bag for Gerald, mostly the salad. I've only seen her
        through the hatch.
    - about: aubrey-row-audible
      terms: [row, overhear the argument, Fran and Hector argue, hear the quarrel]
      text: >-
        I heard the row through the taps. I thought it was one of their nicer ones, until the end.
    - after: sonny-if-food
      until: [wilf-never-washed]
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, what was inside pie,
         meat in the pie, pie flavour]
      text: >-
        I only really meet food afterwards, sorry. It smelled lovely.
    - about: wilf-somebody-washed
      until: [ines-entered-office, ines-souffles]
      terms:
        [tub, rack, rinsed, custard, who left the tub, who washed the tub, when the tub appeared,
         tub smell]
      text: >-
        I didn't see who left it, sorry, the rack's behind me. Quarter past ten, all dry, and
        smelling of custard. I'd like to thank them.
    - about: wilf-customers
      until: [pomfret]
      terms:
        [doggy bag, who is Gerald, leaves, salad, met Gerald, Gerald is a rabbit, Gerald a pet,
         what Gerald eats, Mrs Pomfret's husband, Gerald's leftovers]
      text: >-
        Gerald's her husband, I've always thought. I've never met him. She takes him a doggy bag
        every week, mostly salad, and tonight she went without. I'd put some nice leaves by.
    - about: wilf-sure-fran
      terms: [no jury, Thursday, Fran's threat, how Fran would kill, noise Fran made]
      text: >-
        Fran said it on Thursday, over the stock. I don't think she said how. The noise was sort of
        a gurgle. Sorry, Fran.
    - about: doctor
      terms:
        [poison, tin, cellar, vermin killer, weapon, rat poison, know about the tin, murder weapon]
      text: >-
        The tin with the skull on? It's by the lockers. I've touched it, sorry, but the lid was
        on, and I never had it off.
    - about: fran-never-allergic
      terms:
        [fake allergy, allergy, allergic, sesame, memoir, know allergy was fake,
         lied about his allergy, never allergic]
      text: >-
        Not allergic? Oh. And I had a special brush for him. I'd named it.
    - about: ines-cellar
      terms: [coat, own a coat, never wear a coat, your jacket]
      text: >-
        I have got a coat. It's just being a blanket at the moment.
    - about: aubrey-appetites
      terms: [spaniel, stare at the plates, gaze at the food, your appetite]
      text: >-
        I do gaze a bit. Sorry. I didn't know it showed from the front.
    - about: wilf-never-washed
      terms:
        [shelf, three plates, wash the returned plates, plates left unwashed,
         where returned plates go]
      text: >-
        They sit on the shelf till closing, so nobody washed them. It goes against the grain. I can
        hear them drying on.
    - after: wilf-never-washed
      until: [wilf-said-rabbit, wilf-ruined-dad]
      terms:
        [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie, you said rabbit,
         why say rabbit, who told you rabbit]
      text: >-
        Did I say that? I never saw inside. You pick things up, at a sink. It just seemed like that
        sort of pie.
    - about: wilf-tin
      terms: [ten minutes, hat, alone with the ice, where the tin is, before service]
      text: >-
        It's by the lockers, where we all change. I did have the ice to myself for ten minutes, but
        I only looked at it.
    - about: wilf-may-overdone
      terms: [saucepan, mug, like him, really like Chef, apologise to a pan, drown his mug]
      text: >-
        I didn't really like him, no. It was a very ordinary saucepan, and I had to call it sir. The
        mug never felt anything.
    - about: lab
      terms:
        [the pie, laboratory, make the pie, made the pie, poison the pie, cook the pie,
         can you bake]
      text: >-
        I didn't make it, I'm not allowed near flour. It looked so nice, too. I'd have eaten it like
        a shot.
    - about: ticket
      terms:
        [label, till, code, typed, handwriting, type the order, write the label, know Hector's code,
         enter the order]
      text: >-
        I didn't do the label or the order, sorry, though everybody's capitals look the same. I do
        know the code. But the till doesn't really work with wet fingers.
    - about: fran-three-plates
      terms: [Chef's special, your special, ever make a special, allowed to cook]
      text: >-
        I'm not allowed to do specials. I did suggest a sandwich once.
    - after: fran-three-plates
      until: [wilf-twenty-past, wilf-limp]
      terms:
        [twenty past four, "16:20", "4:20", when order was typed, alibi for the order, four twenty]
      text: >-
        Out on my bike, I should think. It's ever so quick, a bike, you can be anywhere. I haven't
        got a watch.
    - after: fran-three-plates
      terms:
        [note to the waiter, note for the waiter, note say, waiter's instructions,
         message with the order, see the note]
      text: >-
        I wouldn't know, sorry. I've never been in the dining room. I hear it's got a carpet.
    - after: fran-three-plates
      terms:
        [put the pie in the fridge, walk-in, fridge, who put the pie, put the pie in the walk-in,
         plant the pie, who left the pie, when the pie appeared]
      text: >-
        I don't know who put it there, sorry. It was in by five, looking lonely.
    - after: fran-three-plates
      terms:
        [kill Mrs Pomfret, meant for Mrs Pomfret, Mrs Pomfret dead, real target, intended victim,
         landlady the target, harm Mrs Pomfret]
      text: >-
        Oh, nobody would hurt Mrs Pomfret. She sends her compliments to the washing-up.
    - about: sonny-nobody-nice
      terms: [drain, alibi too perfect, pose for the camera, Chef's insults]
      text: >-
        "Drain with legs", yes. I didn't ask for the camera. I did stand very nicely in the middle
        of it, though.
    - about: aubrey-our-porter
      until: [wilf-name, book, wilf-ruined-dad]
      terms: [brill, turbot, know about fish, tell fish apart, fish expert]
      text: >-
        Brill's more oval. Anybody would know that. Wouldn't they? Oh.
    - about: ines-tampered-ice
      terms: [anchovy, cloudy, Ines's experiment, know Ines tampered, flavoured ice]
      text: >-
        So that's why it was cloudy. I've been carrying him anchovy since Monday. I wish I'd known,
        I'd have enjoyed it.
    - about: aubrey-called-three
      terms: [dry, complaints, what Aubrey shouted, hear the complaints, pie complaint]
      text: >-
        I heard Aubrey shout "dry". I remember thinking I wouldn't mind dry. I'm never dry.
    - about: invoice
      terms:
        [fishmonger's bill, Haddow, something worse, list, number four, list of ways,
         carry the bill]
      text: >-
        It's Dad's last bill. I take it everywhere. Number four was just to finish the list off, I
        don't like an odd number.
    - about: wilf-twenty-past
      until: [ines-failing-driving, wilf-not-nowhere]
      asks: [witness]
      terms:
        [cape, ring road, wash afterwards, twenty past four, afternoon, afternoon break, "16:20",
         "4:20", see anybody, out on your bike, anyone see you, why you washed, where you cycled,
         prove your alibi]
      text: >-
        Ring road way, in my cape. I didn't see anybody I knew, and nobody saw me, or not with their
        eyes open. The wash was just for some leaves and things.
    - about: wilf-fingerprints
      terms: [fingerprints, move the pie, prints on the dish, touch the pie, first see the pie]
      text: >-
        I moved it to the front of the shelf at five, that's all. It was already there, with its
        label on. I didn't lift the lid. Sorry.
    - about: ines-lid-unbroken
      terms: [fork, eat the pie, nearly ate it, taste the pie, Hector stop you eating]
      text: >-
        I was going to eat it, yes. I'd got my mouth open. Then Chef took the fork off me. It's the
        only nice thing he ever did, and he didn't mean it.
    - about: pomfret
      terms:
        [Gerald, pet rabbit, shoelaces, Gerald is a bunny, feel about Gerald,
         Gerald not her husband]
      text: >-
        Oh, that's nice. That explains the salad. I've always got on with animals.
    - about: book
      asks: [motive]
      terms: [black book, your page, revenge, your entry, get even, why you came here]
      text: >-
        It's all true, my page. I came here to get him back, for Dad. It's the most he ever wrote
        about me. He's spelled it right, too.
    - after: aubrey-otherwise-saturday
      terms:
        [Mrs Pomfret's house, been to the house, her house, visit Mrs Pomfret, meet Gerald,
         Mrs Pomfret's home, where she lives, look through her window]
      text: >-
        Oh, I wouldn't like to go into who's been where, sorry. It's her house. I expect it's got
        lovely curtains.
    - about: sign
      terms: [Maureen, Sonny's sign, Sonny's restaurant, Sonny's wife]
      text: >-
        "Sit down, you look tired." I'd have gone there. I'd have washed up for nothing.
    - about: wilf-constable-doing
      terms:
        [hide the box, pie box, push it down, bury the box, prints on the box, when you found box]
      text: >-
        I pushed the box down so there'd be no shouting about shop food. I didn't even read it. It
        was on top, at ten past five.
    - about: box
      terms: [chicken, bin, Farmer Jolly, Dot, read the box, shop bought pie, empty the bins]
      text: >-
        Chicken! I never read the box, sorry. I do the bins, so I'm bound to be on everything in
        them.
    - about: wilf-ruined-dad
      terms: [dad, revenge, finish him, what Hector did, avenge your father, ruin your family]
      text: >-
        I did come for revenge. Chef never paid Dad, and told the radio our fish was off. I hadn't
        got very far. I'm better at pans.
    - about: ines-failing-driving
      asks: [witness]
      terms:
        [hedge, cyclist, knocked, twenty past four, afternoon, afternoon break, "16:20", "4:20",
         ring road, cape, Ines hit you, run over, recognise the driver]
      text: >-
        That was me in the hedge, yes. I didn't know it was Ines, I was facing the twigs. It's all
        right. It was quite a soft one.
    - about: slip
      terms:
        [note to waiter, timesheet, lobster, see the slip, read Aubrey's note, Aubrey's pockets]
      text: >-
        I never saw that slip, sorry. It's a shame to go through a person's pockets. I'm glad they
        haven't done mine.
    - terms:
        [why does he eat, why did he eat, the rule, always eat, why eat returned plates,
         eats the leftovers, his ritual]
      text: >-
        He always ate what came back, to show it was fine. Every scrap. You could rely on it, which
        is nice in a boss.
    - terms: [epipen, adrenaline, his pen, injector, emergency pen, paint on the pen]
      text: >-
        I've washed his pen. It had paint on. I don't think he was very worried, really.
    - terms:
        [leave the kitchen, leave the sink, left your station, leave your post, who stepped out,
         anyone go missing]
      text: >-
        I never left the sink, and I can't see who else goes where. I hear the doors. They've all
        got different sighs.
    - until: [wilf-rounding-up, wilf-name, book]
      terms: [enemies, who hated him, who wanted him dead, grudge against Hector, Hector unpopular]
      text: >-
        Oh, I don't think "hated". There was some upset with a supplier once, I heard. It was before
        my time.
    - until: [wilf-name, book, wilf-rounding-up]
      terms:
        [know who you were, recognise you, suspect you, Hector onto you, Chef work it out,
         met Hector before]
      text: >-
        He did ask this week if we'd met. I've just got one of those faces. It's the steam.
    - after: doctor
      until: [wilf-bed]
      terms:
        [go down to the cellar, in the cellar today, lockers, basement, go downstairs,
         time in the cellar]
      text: >-
        I'm down in the cellar more than most. It's just that I like it there.
    - after: doctor
      terms:
        [anyone in the cellar, anyone near the tin, who opened the tin, see someone take poison,
         who used the tin, anyone handling the poison]
      text: >-
        I never saw anyone in the cellar with the lid off the tin. Everybody's near it, though, it's
        by the lockers. I'm out in the afternoons.
    - after: wilf-somebody-washed
      terms:
        [why rinse, why wash, why would someone, reason for cleaning tub, hide the evidence,
         tub washing suspicious]
      text: >-
        Why would someone rinse it? I thought it was kindness. I suppose it could have been to get
        something off. Oh.
    - after: fran-three-plates
      terms:
        [back at five, got back, in the kitchen at five, when you came back, return from your break,
         first one back]
      text: >-
        When I got back at five, people were just coming in to the kitchen. I didn't notice who was
        first, sorry. I was looking at my ankle.
    - after: pomfret
      terms:
        [know Gerald was a rabbit, who knew about Gerald, kept a rabbit, know about her pet,
         know what Gerald was, Gerald a bunny, knew he was a rabbit]
      text: >-
        I only knew Gerald was quiet and liked lettuce. I thought some husbands did. Sorry.
    - after: wilf-ruined-dad
      terms:
        [say rabbit first, said rabbit, hear rabbit, who called it rabbit, who told you rabbit,
         who you copied, who started saying rabbit]
      text: >-
        I couldn't tell you who, sorry. Words just stick to me, like egg.
    - after: slip
      terms:
        [write the note, type the note, your note, forge the note, author of the note,
         note's wording]
      text: >-
        Ooh, do you think I could have? It hasn't got a sorry in it anywhere.
    - after: box
      terms:
        [buy the pie, buy a chicken pie, bought the pie, shop for the pie, purchase the pie,
         supermarket]
      text: >-
        If I'd had two pound forty and a pie, there'd only be the box.
    - about: wilf-rounding-up
      until: [wilf-name, book, wilf-ruined-dad]
      terms:
        [what bill, your family, bit of business, rounding up, unpaid bill, Chef owe you,
         why take this job]
      asks: [motive]
      text: >-
        It was a bill that Chef didn't pay, and it was quite a big one for us. I don't like to go on
        about it. I just think about it.
    - about: wilf-moved-things
      terms:
        [what else did you move, other things, wipe under, what else you touched, move evidence,
         open anything you moved]
      text: >-
        Mostly things on shelves, in the cellar and the walk-in. I never opened any of them. I only
        give them a better spot. Sorry.
    - about: wilf-no-husband
      terms: [lettuce, not a husband, assume she was married, wrong about Gerald, pack the salad]
      text: >-
        I packed lettuce, but I really did think he was a husband. I just thought he was one who
        liked salad. Sorry.
    - about: wilf-said-rabbit
      terms:
        [why say rabbit, why did you say rabbit, where did you hear, rabbit, rabbit pie,
         know it was rabbit, who told you rabbit, see the filling, pick up the word]
      text: >-
        I never saw inside it. I think I heard it somewhere, and it stuck. Things do, to me. Sorry.
    - about: wilf-not-nowhere
      until: [ines-failing-driving]
      terms:
        [treason, not proud, how did you spend, ring road, twenty past four, afternoon, other job,
         where you really were, who you delivered for]
      text: >-
        I was on the ring road, delivering food for somebody who isn't Chef. Then I came off, and I
        was lying down for a bit. Not on purpose.
    - about: wilf-not-nowhere
      after: ines-failing-driving
      terms: [other job, who you delivered for, what the ride was for, why you washed]
      text: >-
        I was delivering food for somebody who isn't Chef, till I met the hedge. He'd have sacked
        me. The wash was for the mud.
    - after: wilf-name
      terms: [your motive, ruin your father, get even]
      until: [book]
      asks: [motive]
      text: >-
        He ruined my dad, over a fish bill, and I came here to get him back. So that's quite a good
        one, isn't it? Sorry.
    - after: book
      terms: [enemies, who hated him, who wanted him dead, grudge against Hector, Hector unpopular]
      text: >-
        Well, me. And Dad, and most of the people who ever sent him a bill. We could have had a
        coach.
    - after: book
      terms:
        [know who you were, recognise you, suspect you, Hector onto you, Chef work it out,
         knew your real name]
      text: >-
        He knew who I was, yes. It's in his book. He asked this week if we'd met, and I've got Dad's
        ears.
    - after: book
      terms:
        [Monday, meeting, asked to see, your appointment, why Hector wanted you, getting sacked]
      text: >-
        He was going to sack me on Monday, and then sue Dad. I'd thought it might be about an apron.
    - after: wilf-name
      until: [book]
      terms:
        [know who you were, recognise you, suspect you, Hector onto you, Chef work it out,
         knew your real name]
      text: >-
        He did ask this week if we'd met, and he looked at me for ages. I think he'd worked it out.
        I've got Dad's ears.
    - after: wilf-name
      until: [book]
      terms:
        [Monday, meeting, asked to see, your appointment, why Hector wanted you, getting sacked]
      text: >-
        I think Monday was going to be about my name. I'd been hoping it was an apron.
    - after: wilf-rounding-up
      until: [book]
      terms: [enemies, who hated him, who wanted him dead, grudge against Hector, Hector unpopular]
      text: >-
        Well, my family weren't keen. Nor was anybody else who ever sent him a bill.
    - after: wilf-limp
      until: [wilf-twenty-past]
      terms:
        [afternoon, afternoon break, half past three, after lunch, between shifts, spend your break]
      text: >-
        I was out on my bike, doing deliveries for Burger Baron, till I came off it. Sorry.
    - after: ines-souffles
      terms:
        [tub, rack, rinsed, custard, who left the tub, who washed the tub, Ines washed up,
         who cleaned the tub]
      text: >-
        It was Ines who washed the tub. I should have known from the drying. I'd still like to thank
        her.
    - terms:
        [time did the pie, when did the pie, pie come back, eat the pie at, when Hector ate pie,
         when pie was returned, pie sent back when]
      after: sonny-if-food
      text: >-
        It came back about half nine, and he ate it straight off. I remember because I was hungry.
    - terms:
        [knew the tin was poison, who knew about the tin, know it was poison, who knew the tin,
         aware of the poison, tin labelled, skull on the tin]
      after: doctor
      text: >-
        We all knew, I think. It's got a skull on. Quite a friendly one.
    - terms:
        [back door locked, locked during the break, kitchen locked, door locked, restaurant locked,
         get in during break, lock up after lunch]
      after: fran-three-plates
      text: >-
        It's locked in the break, but we've all got keys. Mine's on a string.
    - terms:
        [chicken so why, was chicken, why did you say rabbit, why call it rabbit, never was rabbit,
         wrong about the meat, who told you rabbit, you said rabbit]
      after: box
      text: >-
        It was chicken, was it? I never saw inside. I just call things what other people call them.
        Sorry.
    - terms:
        [call it rabbit during, rabbit during service, Hector say anything about, about the filling,
         say what was in it, Chef's words after eating, anyone mention rabbit earlier,
         Hector name the meat]
      after: fran-three-plates
      text: >-
        Chef just said "Nothing wrong with that", same as always. That's all I heard, with the taps.
        Sorry.
    - terms:
        [who knew he always, who knew he ate, who knew about the rule, his habit common knowledge,
         everyone know the rule, know he'd eat it]
      text: >-
        Oh, everybody knew he ate them. It's in his book, with a photo.
    - terms:
        [talk to the others, compare notes, kept apart, speak to the others, police separate you,
         discuss it beforehand, agree your stories]
      text: >-
        No, the police kept us all apart till now. I had the broom cupboard. It was nice.
    - terms:
        [taste the returned, anyone taste, anyone else eat, taste the plates,
         share the returned food, anyone try the pie, only Hector ate]
      text: >-
        Nobody's allowed to taste what comes back. It's all Chef's. Nobody else had a crumb
        tonight.
    - terms:
        [when did you move, move the tin, lid already off, lid off when, tin sealed then,
         last see the tin, notice the tin opened]
      after: wilf-bed
      text: >-
        I moved it in August, for my toothbrush. The lid was on then, and rusted. I've not really
        looked at it since. Sorry.
    - terms:
        [at lunchtime, box in the bin at, box there earlier, box already, when the box appeared,
         bin after lunch, when box was dumped]
      after: wilf-constable-doing
      text: >-
        It wasn't in the bin after lunch, I'd have seen. It was right on top at ten past five.
    - terms:
        [where were you during the afternoon, during the afternoon break, during the break,
         where were you this afternoon, afternoon alibi, how long out cycling, go on your break]
      after: fran-three-plates
      until: [wilf-twenty-past, wilf-limp]
      text: >-
        I was out on my bike all through the break, half three till five. Just round and about.
        Sorry.
    - after: doctor
      terms:
        [touch the tin, open the tin, opened the tin, touch the poison, take the poison,
         take the lid off, handle the poison, use the poison]
      text: >-
        I've touched the tin, sorry, but only the outside. I never had the lid off.
    - after: fran-three-plates
      terms:
        [slip back, sneak back, come back during the break, back to the kitchen in the break,
         return early, come back this afternoon, here during the break]
      text: >-
        No, sorry. I rode off at half three, and I wasn't back till five.
    - after: wilf-take-ice
      until: [sonny-sweepstake]
      terms:
        [what sweepstake, sweepstake, jar of fivers, the bet, betting, who runs the sweepstake,
         wager, your stake]
      text: >-
        It's Sonny's sweepstake, the jar over the grill. I put a fiver in. He'd better tell you what
        it's on. It's gone a bit topical.
    - after: wilf-limp
      terms:
        [Chef know you worked, know about Burger Baron, know about the deliveries,
         Hector know about moonlighting, caught delivering, recognise his delivery boy]
      text: >-
        I don't think he knew it was me bringing his burgers. I leave them on the step and run. He'd
        have sacked me, once he'd finished it.
    - after: wilf-bed
      terms:
        [Chef know you were living, know you lived, hear anyone at night, cellar at night,
         why live there, Hector know you stayed, night visitors downstairs,
         anyone come down overnight]
      text: >-
        I never told Chef I lived there. It's just me at night, and the boiler. I've never heard
        anybody come down. I'd have offered them a raisin.
    - about: wilf-reviews
      terms:
        [Soon, last review, mean by soon, final review a threat, why write soon,
         planning something soon]
      text: >-
        "Soon" didn't mean anything much. I hadn't got a plan, I'd just run out of things to say
        about the soup. Sorry.
    - about: sonny-wages
      terms:
        [Sonny was paying, paying you, pay packet, wages, beef money, who paid your wages,
         know Sonny paid, charcoal smell]
      text: >-
        I didn't know it was Sonny paying me. I thought Chef had started barbecuing the envelopes. I
        don't know where to look. Thank you, Sonny.
    - about: wilf-crabs
      terms: [Dennis, very calm, how calm, crab Chef cooked, why so calm, revenge for Dennis]
      text: >-
        Dennis had one big claw, and he waved it. I've been calm since, but I haven't done anything
        with it. Sorry.
rounds:
  - statements:
      - id: wilf-camera
        gist: I'm on camera the whole night
        text: >-
          I was at the sink from six till they found him, never moved, not even for the toilet.
          You can check, because Chef put a camera on me to see if I was eating the leftovers.
          Which is lucky, really, isn't it? I liked him. Sorry.
        claims:
          - {who: wilf, place: sink, at: "18:00", until: "22:45"}
        confrontations:
          - id: wilf-rounding-up
            with: [wilf-may-overdone, book, wilf-name, invoice, wilf-reviews, sonny-nobody-nice,
              wilf-ruined-dad, aubrey-our-porter, wilf-crabs]
            reaction: >-
              No, I didn't like him. He left my family's bill unpaid, and my dad's not been the same,
              and that's why I took the job. I've thought horrible things at that sink. Sorry.
          - id: wilf-camera-too-late
            with: [ticket, wilf-twenty-past, wilf-fingerprints, wilf-constable-doing,
              ines-failing-driving]
            reaction: >-
              Oh. No, the camera only comes on at six. So it hasn't got me from half three till
              five, and I wasn't at the sink then. I did hope that "the whole night" would sound
              like enough.
      - id: wilf-take-ice
        gist: All I did was take in his ice
        text: >-
          Just before six, same as always. Big flask tub from the pastry freezer, lasts him all
          night. It's been coming out a bit cloudy lately, but he never complained, and he
          complained about daylight. Sonny, sorry, is this a bad time to ask about the sweepstake?
        claims:
          - {who: wilf, place: office, at: "17:55", told: just before six}
        leads: [sonny-sweepstake]
        confrontations:
          - id: wilf-moved-things
            with: [wilf-tin, wilf-fingerprints, wilf-constable-doing, wilf-bed]
            reaction: >-
              No, "all I did" isn't right. I'd had my hands on other things before the ice, and some
              of them are evidence now. I thought if I only said the ice, you'd only ask about the
              ice.
    secret:
      id: wilf-limp
      topic: limp
      keywords: [limping, ankle, knee, injury, injured, hobble, bicycle, bruise, walking funny]
      loose: [leg, hurt, foot, accident]
      text: >-
        I came off my bike. I do deliveries on my break for Burger Baron, which Chef said was
        treason. The awful bit is that Chef's their best customer. Double bacon, every Monday,
        under the name Mrs Smith. I leave it on his step and run. So I know where he lives, and
        where he keeps the spare key.
  - star: true
    statements:
      - id: wilf-somebody-washed
        gist: Somebody washed up for me
        text: >-
          Quarter past ten, I turn round and Chef's ice tub is on my rack. Already rinsed. Dried,
          even. Eight months I've been here and nobody's ever rinsed so much as a spoon. I was
          quite moved. It smelled lovely, too, like custard.
        claims:
          - {who: wilf, place: sink, at: "22:15"}
      - id: wilf-customers
        gist: I feel bad for the customers
        text: >-
          Poor Mrs Pomfret never got her doggy bag for Gerald. She says he just lies on the sofa
          all day and hasn't spoken to her once. I don't know why she stays with him. Ines, sorry,
          what's that white box in your freezer marked NO?
        leads: [ines-box]
        confrontations:
          - id: wilf-no-husband
            with: [pomfret, aubrey-nine-years]
            reaction: >-
              Oh. Then I take it back about Gerald. I've been running him down in front of the
              police, and I'd never even met him. She did tell me he was very clean. Sorry.
      - id: wilf-sure-fran
        gist: I'm sure Fran didn't mean it
        text: >-
          People say things, don't they? Like on Thursday, when Fran said she knew exactly how
          she'd do it and no jury would convict. And then she did the noise he'd make. It was
          really good, actually. Sorry, Fran. Is that not helping?
    secret:
      id: wilf-bed
      topic: sleeping bag
      keywords: [homeless, camp bed, toothbrush, pillow, evicted, sleep here, squatting,
        live in the cellar, sleep in the cellar, raisins, where do you live]
      loose: [sleep, bed, boiler]
      text: >-
        It's mine. I've lived in the cellar since August, behind the boiler. It's warm, and I've
        got a shelf. I did have to move a rusty old tin with a skull on it to make room for my
        toothbrush, so my fingerprints will be on that. I've been meaning to find a nice way to
        bring it up.
  - statements:
      - id: wilf-never-washed
        gist: I never washed the three plates
        text: >-
          I'm not allowed. They go on the shelf under his blackboard till closing, like trophies.
          So whatever was on the sole or the steak or the rabbit pie, it was still there when the
          police came. I do think about that shelf a lot.
        confrontations:
          - id: wilf-said-rabbit
            with: [ticket, box, slip, fran-called-ticket, ines-nobody-can, wilf-ruined-dad]
            reaction: >-
              Then I got the pie wrong. I only wash the plates, nobody introduces me. What are you
              trying to say? Sorry. That came out sharp.
      - id: wilf-tin
        gist: I know where the tin was, but we all did
        text: >-
          It's right by the lockers. Aubrey hangs his hat on it. And I did have the ice to myself
          for ten minutes before service, if anyone's counting. Fran, while we're on hiding
          places, why does your locked cupboard go ping?
        facts: [tin-known]
        claims:
          - {who: wilf, place: pastry, at: "17:45", until: "17:55", told: before service}
        leads: [fran-cupboard]
      - id: wilf-may-overdone
        gist: I may have overdone liking him
        text: >-
          I said I liked him. That was more of a thing you say. He once made me apologise to a
          saucepan in front of a coach party. Some nights I'd hold his mug under the water a bit
          longer than it needed, till the bubbles stopped.
    secret:
      id: wilf-name
      topic: real name
      keywords: [surname, alias, false name, father, dad, fishmonger, identity, haddow, bank card,
        last name, other name, who are you really]
      loose: [name, family, letters, son]
      text: >-
        Nunn's my mum's name. I'm a Haddow, as in Haddow and Son, fishmongers. I'm the Son. Chef
        ran up three years of bills, and when Dad asked for the money he went on the radio and
        said our fish was off. Dad stacks trolleys now. I came here to get even. I brought the
        last bill with me.
      clue: invoice
  - statements:
      - id: wilf-twenty-past
        gist: At twenty past four I was sort of nowhere
        text: >-
          Just out on my bike, in my yellow cape with the hood up. Ring road way, possibly. I
          haven't got a watch. I didn't go anywhere you could ring up and ask. I did have a bit
          of a wash afterwards, but that's not because of anything. Could somebody else have a
          turn? Sorry.
        facts: [wilf-cape]
        claims:
          - {who: wilf, place: ring-road, at: "16:20"}
        confrontations:
          - id: wilf-not-nowhere
            with: [ines-failing-driving, wilf-limp, fran-two-moving]
            reaction: >-
              No, it wasn't "nowhere", and the wash was because of something. That's when I got the
              limp. I wasn't just out for a ride, and I couldn't have Chef finding out what it was
              for.
      - id: wilf-anyone-checked
        gist: Has anyone checked on Mrs Pomfret?
        text: >-
          Only it was her pie. If she tried a bit before she sent it back, she could be lying
          there right now, and Gerald's not going to get off the sofa, is he? Could somebody go
          round? Aubrey, you've gone ever such a funny colour.
        clue: pomfret
        confrontations:
          - id: wilf-never-tried
            with: [pomfret, ines-lid-unbroken, aubrey-pie-never, sonny-never-got]
            reaction: >-
              Oh. Then she never tried a bit, and I've had a lady got out of bed for nothing. I only
              wanted to be sure that nobody else had had any. Sorry.
      - id: wilf-fingerprints
        gist: My fingerprints are on the dish
        text: >-
          I saw it in the walk-in at five, when I went in to cool my ankle. I know it said HANDS
          OFF, but it looked a bit lonely, so I moved it nearer the front. I've touched nearly
          everything in this case, haven't I?
        claims:
          - {who: wilf, place: kitchen, at: "17:00"}
    secret:
      id: wilf-reviews
      topic: online reviews
      keywords: [review, one star, reviewer, troll, internet, website, ratings, disgusted, 1 star,
        tripadvisor, yelp]
      loose: [online, comments]
      text: >-
        I'm Disgusted of Harbour Street. All two hundred and six reviews. I do them one-handed
        while things soak. 'The chef has the eyes of a man who does not pay his fishmonger.' I
        got the waiting list down from five months to three, and it didn't make me feel any
        better. The last one just says 'Soon.' I wish I'd put something else.
  - statements:
      - id: wilf-constable-doing
        gist: The constable's doing the bins, so I'd better say
        text: >-
          There's a pie box in there with my fingerprints on. It was on top at ten past five, and
          I pushed it right down to the bottom and put peelings over it. Chef didn't like shop
          food on the premises. I'd have mentioned it sooner, only I've just this minute thought
          it might matter.
        clue: box
        claims:
          - {who: wilf, place: yard, at: "17:10"}
      - id: wilf-ruined-dad
        gist: Yes, he ruined my dad
        text: >-
          It's true, what's in the book. I came here to finish him, and I had until Monday. But I
          never knew what was in that pie, I only called it what other people were calling it. I
          do that. I've started saying 'one' off Aubrey.
      - id: wilf-two-things
        gist: Two little things, in case we're all arrested
        text: >-
          Sonny, why has my pay packet smelled of charcoal for the last month? And Aubrey, when
          you shut your thumb in the till, you swore in a completely different accent. It was
          nice. You sounded like somebody's uncle.
        leads: [sonny-wages, aubrey-accent]
    secret:
      id: wilf-crabs
      topic: missing crabs
      keywords: [crab, live crabs, crustacean, set free, liberate, slipway]
      loose: [release, rescue, shellfish, sea, tank]
      text: >-
        I let them go. Three a week, down the slipway, in my hat. I pick whichever ones look as
        if they've got plans. Chef caught me on Tuesday and made me stand and watch one I'd named
        go in the pot. Dennis. I've been very calm ever since. It's surprised me, how calm I've
        been.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You came to Gannet for revenge and turned out to be no good at it. At twenty past four you were in a hedge, which you were too embarrassed to mention, and you now have a fair idea who put you there.

    You had that pie on a fork an inch from your mouth. Hector Gault saved your life out of pure greed, which is a complicated thing to have to tell your dad.

    Somebody here let that dish go wandering about a kitchen with you in it, hungry. You pick up other people's words without noticing, and tonight you picked up one that was wrong. Try to remember where you got it. For once, do not say sorry.
