# yaml-language-server: $schema=../../schema/suspect.json
id: zaza
name: Zaza Moreau
short: Zaza
role: The acrobat
emoji: "🤸"
colour: "#e0823d"
portrait: >-
  She left the circus through a skylight, 28. She gets in anywhere, laughs at everything and mends
  the gang's clothes.
character: |-
  You belong to nobody. You have turned down four proposals, one of them in mid-air, and you have a speech about marriage that can clear a bar.

  Papa was the only man who ever caught you when he said that he would. You quarrelled about your share, as you do every year, for the exercise. You notice clothes the way that other people notice faces. Bruno is a big baby, Hortense is a snob, Nino is a puppy, and you have been trying for six years to make Lucien smile.

  **To play her:** tease everybody. Never sit properly on a chair.
deflections:
  - Ooh, I'm not going to tell you that.
  - I'm not answering that one, darling.
  - I'll keep that one up my sleeve.
  - Ask me something else, darling. I'm upside down.
retorts:
  - Ooh, and no net! What a shame that you missed.
  - Those two get on beautifully, darling.
  - Is that the trick? I was waiting for the rest.
answers:
  denial: No, darling. I'd have come through the ceiling.
  victim: >-
    He's the only man who ever caught me when he said that he would. Then for six years I went in
    first, and he paid me like the girl who holds the hoop. I loved him, and I could have screamed.
  motive: >-
    Money, darling. I need a great deal, every week, and he said no. It was always a game with us.
    This year I couldn't afford to lose.
  suspicion: >-
    Hortense, because she'd hate it so much. No, I don't know. I don't want it to be anybody.
  others:
    bruno: A great big baby. He sulks for a week if you tell anyone.
    hortense: A frightful snob. She once told me that my somersault was derivative.
    lucien: >-
      Six years I've been trying to make him smile. I put a sardine in his stopwatch case. He filed
      it.
    nino: A puppy. He's in love with me, so I make him carry things.
  topics:
    - terms:
        [mask, animal, were you the fox, were you the pig, were you the owl, were you the bear,
         stove, which mask, what were you wearing, disguise, see your mask]
      until: [zaza-bear]
      text: >-
        We never know our own, darling. It's the only time that I don't know what I'm wearing.
    - terms:
        [bronze, weapon, how did he die, lift the bronze, murder weapon, statue, strong enough,
         too heavy]
      text: >-
        That ugly woman with the scales? I could juggle her, darling. People forget that I hang by
        these arms for a living.
    - asks: [noticed]
      terms: [fox, see the fox, meet the fox, spot a fox]
      until: [zaza-pig]
      text: I never met any Fox, darling. The rest I'll tell in my own time.
    - after: zaza-pig
      asks: [noticed]
      terms: [fox, see the fox, other animals, which animals, see anyone else]
      text: A Pig, drinking, and an Owl on the telephone. No Fox. I do wish that I'd seen one.
    - asks: [last-seen]
      terms:
        [office, safe, body, found him, last see Papa, last saw him, see him alive,
         notice about the body]
      text: >-
        In the van, alive. After that I only saw his back. He had a hole in his sock. You notice
        silly things, standing over somebody.
    - terms: [gallery, plan, layout, Long Gallery, map, know the building, who had the plan]
      text: Papa had the plan, and I had my nose. I never found the gallery at all.
    - terms: [watchman, guard, see the watchman, visit the watchman, know the watchman]
      text: A sweet old thing. I only saw the top of his head. Bruno wouldn't let anybody near.
    - terms:
        [for a living, your job, acrobat, circus, how long, join, your role, what do you do,
         in the gang, before the gang]
      text: I get in, darling. Six years now. Before that I was shot out of things.
    - terms: [paint, window, overalls, wet paint, which window, white marks, where's the paint from]
      text: >-
        The side window, where we all climbed in. Wet paint, all round it! Half of us are white,
        darling, and guess who'll be up all night with the turpentine.
    - terms: [police, informer, telephone, tip off, snitch, call the cops, traitor]
      text: Not me, darling. The police and I have never been on speaking terms.
    - about: hortense-zaza
      asks: [motive]
      terms:
        [threat, step over, his body, refuse, give you half, wanted half, Papa say no,
         threaten Papa, bigger share, argue with Papa, your cut]
      text: >-
        I did say it, and he said no. I ask for half every year! It's how we said hello. I only
        added the part about the body this time.
    - about: radio
      terms: [news, radio, goat, broadcast, watchman's story, news report, who killed Papa]
      text: So it was the Fox. And he never turned round. He always turned round for me.
    - about: masks
      terms:
        [bill, toy shop, two foxes, two fox masks, receipt, how many foxes, duplicate, spare mask]
      text: One of each, darling, so only one Fox. It's all on the bill, and the bag stayed sealed.
    - about: rabbit
      terms: [rabbit, clock, alarm, were you the rabbit, fix the clock, set the alarm]
      text: Me, put a clock right? I've never been on time for anything but a trapeze.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, catalog, Lot forty-one, Venetian, three metres]
      text: >-
        Three metres, in the dress room? I didn't see anything that size. And I looked all round.
    - about: log
      terms:
        [notebook, gold doorway, Lucien's note, golden door, Lucien saw a fox,
         what did Lucien write]
      text: >-
        He writes everything down, the poor lamb. A Fox with a painted shoulder! I never saw that
        doorway myself.
    - about: hortense-ring
      terms: [ring, emerald, take the ring, steal the ring, missing jewel, have the ring]
      text: >-
        I haven't got the ring. Search me, darling. Nino may do it. I don't wear rings, they catch
        on things.
    - about: zaza-bear
      terms:
        [dress, bear, mask, animal, were you the fox, splits, were you the bear, really the bear,
         how do you know you were, why try it on, which mask, wear the dress, what were you]
      text: >-
        I tried on the dress, and Bruno saw a Bear in it, so I was the Bear. I never saw the mask
        myself. I only wanted to know how it felt. We needn't go on about it.
    - about: notes
      terms:
        [porter, notes, moved, porter's note, where did it go, explain the patch, mirror moved,
         pale patch]
      text: >-
        Four men, to cart Lot 41 off to the gallery! I never saw it, darling. Nobody has ever sent
        four men for me.
    - terms:
        [leave your room, downstairs, stay upstairs, leave your post, come down, wander off,
         upstairs all night]
      until: [zaza-pig-crack, zaza-bear]
      text: >-
        I've never stayed where I was put in my life, darling. But you'll have to catch me at it.
    - terms: [seem, mood, behaviour, Papa acting, Papa happy, Papa worried, acting strangely]
      text: Like a cat with a secret, darling. All week. I couldn't get it out of him.
    - after: zaza-bear
      terms:
        [mirror, mirror in the dress room, looking glass, see yourself, how you looked,
         your reflection, find a mirror]
      text: >-
        I had to imagine how I looked in that dress, darling. Ravishing, I decided.
    - asks: [witness]
      terms: [alone, anyone with you, vouch for you, how fast]
      text: >-
        I didn't book an audience, darling. And I can cross a house in forty seconds without a board
        creaking. It's usually a selling point.
    - asks: [evening]
      terms: [before the job, after the job, your movements, afterwards]
      text: >-
        Before, I sewed six people into their overalls. After, I got them out again. Five, I mean.
        Oh, that's horrid.
    - asks: [hiding]
      terms: [hiding something, secret, concealing]
      until: [share]
      text: Something enormous, darling. You'd never guess where.
    - terms: [rules, what are the rules, Papa's rules, break the rules, gang's code, forbidden]
      text: >-
        No talking, no telephoning, no fun. I've broken eleven of them. I'm saving the rest for my
        old age.
    - terms:
        [Madame, widow Vidal, harbour, fish shop, Papa's wife, punishment, what will Madame do,
         scared of Madame]
      text: Madame hasn't cried yet. That's what frightens me. She'll do the harbour first.
    - about: zaza-pig
      terms:
        [pig, owl, slip out, slip away, sneak out, sneak off, really upstairs, pig doing, owl doing,
         who was drinking, who was phoning, where were you at twenty past, you at twenty past two]
      text: >-
        I was upstairs all along, darling. How did I see so far? I lean out. The Pig was sipping
        wine and the Owl was telephoning, somewhere in the middle of the job. I don't know who they
        were.
    - about: zaza-clothes
      terms:
        [buttons, feather, state, everyone's clothes, damage, torn knee, notice on the overalls]
      text: >-
        Two buttons off Hortense, a knee out of Nino, a feather on Bruno, and paint all over. I only
        report the damage, darling.
    - after: bruno-bear
      until: [zaza-bear, zaza-pig-crack]
      terms:
        [splits, were you the bear, wedding dress, in the dress, try on the dress,
         was it you dancing, wear the gown, Bruno saw you, twirling]
      text: >-
        Me, in a wedding dress? What an idea, darling! Lots of people can do the splits. Hortense,
        show them.
    - about: zaza-receipt
      terms:
        [sealed bag, bought the masks, look in the bag, who got the masks, choose the masks, peep]
      text: I bought them, in a sealed bag, and I never peeped. I know! It isn't like me at all.
    - about: zaza-nino
      terms: [orphan, socks, Nino's parents, Nino lying, checking up on Nino, Nino's motive]
      text: >-
        Ironed socks, darling. Somebody loves that boy. Papa had noticed too, and he meant to have
        it out with him tonight.
    - about: lucien-numbers
      terms: [prove, any proof, prove your mask, evidence, prove your innocence]
      until: [zaza-bear]
      text: No, I can't prove what I was. I've been many things in the dark.
    - about: share
      terms: [elephant, Josephine, need the money, spend your share, hay, why want half]
      text: >-
        It all goes on Josephine. That's why I wanted half, though I never told Papa so. You try
        telling an elephant that it's been a slow year.
    - about: zaza-log
      terms:
        [pockets, find the notebook, where was the notebook, search Lucien, get his notebook,
         snooping]
      text: >-
        The notebook was in his overalls. I do the washing, darling, so I do the pockets. I thought
        that he'd be pleased!
    - about: zaza-coins
      terms:
        [Colette, widow, cigarettes, who wants the ring, Lucien in love, Lucien's girlfriend,
         who is Colette]
      text: >-
        Colette keeps the tobacco shop, and Lucien goes every day. Hortense had her coins, and Bruno
        likes a sparkle. I'm only saying that we're all human.
    - about: zaza-shoulder
      terms:
        [shoulder, paint, left, right shoulder, which shoulder, Lucien's paint, Bruno's paint,
         sure about the paint]
      text: >-
        Bruno's is on the left shoulder, Lucien's is on the right, and mine's on my bottom. I
        checked twice. I wish that I hadn't.
    - about: zaza-plan
      terms:
        [pale patch, cupboards, hang, bare wall, mark on the wall, how big, something missing,
         hung where, Lot 41 hung, where the pale patch is, left the patch]
      text: >-
        A big pale patch, taller than Bruno, where something used to hang. Which lot, I can't tell
        you: I never saw it. I had to admire myself from memory.
    - about: hortense-checks
      terms: [lace, zip, zipper, caught in your zip, Hortense's proof]
      text: Yes, that's lace in my zip. Hortense might have told me before she told the room.
    - about: zaza-papa
      terms: [wedding, present, whose wedding, getting married, gift, what present, Papa's surprise]
      text: >-
        He never said whose wedding, or what the present was. Only that he'd pick it up himself. I
        assumed that it was mine, and I was getting ready to be furious.
    - about: hortense-proof
      terms: [Hortense muttering, Hortense's doubts, flaw, fakes]
      until: [hortense-proof-crack]
      text: Hortense can't find a flaw, so she's picking at me. She'd find a flaw in a sunrise.
    - about: proposals
      terms: [proposals, who proposed, ever engaged, turn down]
      text: Three noes and a yes that nobody heard. He sends me a calendar every year.
    - after: bruno-rabbit
      terms: [two rabbits, real rabbit, Bruno or Lucien, who is lying, both the rabbit]
      text: >-
        Two Rabbits! It's like a conjuring act. I want it to be Bruno, and I don't want it not to be
        Lucien.
    - terms:
        [ring anyone, ring anybody, call anyone, phone anyone, make a call, use the phone,
         who did you call]
      text: I rang nobody, darling. I've never rung anybody back in my life.
    - terms:
        [from upstairs, good eyes, how could you see, see through the floor, see downstairs,
         impossible, where were you standing, how could you see the wine room, see the hall from,
         wine room from upstairs, hall from upstairs]
      after: zaza-pig
      until: [zaza-pig-crack, zaza-bear]
      text: >-
        How did I see them from upstairs? I lean out a very long way, darling. It's a circus thing.
        Don't measure it.
    - after: zaza-bear
      terms:
        [from upstairs, good eyes, how could you see, pig, owl, where see the pig,
         where see the owl, on the way down, pass anyone]
      text: >-
        I passed them both on my way down to the dress. The Pig was sipping, and the Owl was on the
        telephone. I couldn't tell who either was.
    - after: zaza-shoulder
      terms:
        [shoulder, who has paint, which shoulder, whose overalls have paint, Lucien's paint,
         Bruno's paint]
      text: >-
        Paint on Bruno's left shoulder, Lucien's right, and my bottom. I'd love to be wrong, but I
        never am about laundry.
    - after: zaza-log
      terms: [notebook, his handwriting, genuine, really Lucien's, alter the notebook]
      text: >-
        The notebook was in Lucien's overalls, and it's his writing. Those tiny sevens! I haven't
        changed a word.
    - terms: [torch, torches, flashlight, carry a light, lamp]
      text: We all had torches, darling. I carry mine in my teeth.
    - terms: [blood, blood on the overalls, bloodstains, bloody, anyone's clothes bloody]
      text: No blood on any of the overalls, darling. Paint, dust and worse, but no blood.
    - terms: [van, driver, drove, getaway, who drives, dark in the van, ride home]
      text: Never mind who drives, darling. In the back it's pitch dark, and it smells of hake.
    - terms:
        [swap, swapped masks, change masks, exchange, tell apart, tell the masks apart, by touch,
         switch masks, trade masks, feel the difference, masks identical, second mask,
         bring their own mask, extra mask]
      text: >-
        I never saw anybody swap, darling, or bring a spare. One each, out of the bag, and you can't
        tell them apart by touch. I've tried, on every job.
    - terms: [which room, your room, assigned room, your post, supposed to be, what did you steal]
      text: I was given a room upstairs, full of spoons. Can you imagine?
    - terms:
        [cry out, scream, hear a noise, hear the blow, hear anything, any sound, shout, hear Papa]
      text: I didn't hear a thing. He never made a sound when he fell, even off a roof.
    - terms:
        [what order, go in first, went in first, get in, break in, way in, enter the building,
         who opened the window, entrance]
      text: In by the side window, one at a time. I open it, and the rest of them get stuck in it.
    - after: zaza-bear
      terms:
        [dress room, what time, how long in the dress, when try the dress, how long downstairs,
         when did you leave, at twenty past]
      text: >-
        I was in the dress room from about ten past two until twenty-five past. It has forty
        buttons, darling.
    - after: zaza-shoulder
      terms:
        [mixed up, mix up, wrong overalls, whose overalls, swapped overalls,
         tell the overalls apart, sure they're Bruno's, labelled]
      text: >-
        I couldn't mix up the overalls. I've sewn a little flower inside Bruno's, and Lucien's are
        folded.
    - after: zaza-shoulder
      terms:
        [left and right, in a mirror, reversed, mirror image, mirror flip, opposite shoulder,
         wrong way round]
      text: >-
        Don't ask me, darling, I'm upside down half the time. I only know where the paint is on the
        cloth.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         stage name]
      text: Zaza Moreau, the Human Swallow! Twenty-eight, and most of it in the air.
    - terms: [fingerprints, gloves, prints, wear gloves, leave traces]
      text: Gloves, all of us, darling. I have to wash those too.
    - terms: [prison, jail, arrested, criminal record, done time, been inside, convicted]
      text: I was in prison for an afternoon. It had a skylight.
    - after: zaza-pig
      terms:
        [time did you see the pig, when did you see the pig, time did you see the owl,
         when was the owl, when was the pig, when did you see the owl, time of the call,
         when was it drinking, exact time, when see them]
      text: >-
        I saw them both somewhere in the middle of the job, darling. I don't do minutes. That's what
        Lucien is for.
    - after: zaza-shoulder
      terms:
        [Bruno did it, think Bruno, Bruno the fox, Bruno guilty, suspect Bruno, accuse Bruno,
         Bruno capable]
      until: [zaza-shoulder-crack]
      text: >-
        I can't believe it of Bruno. I only know where the paint is. I wish that I'd been born lazy.
    - after: zaza-receipt
      terms:
        [touched the bag, who had the bag, tamper, who opened the bag, rig the masks,
         who handled the masks, still sealed]
      text: Only me, from the shop to the van. It was still sealed when Papa opened it, in the dark.
    - about: zaza-pig-crack
      until: [zaza-bear]
      terms:
        [downstairs, leave your room, stay upstairs, came over you, from upstairs,
         how could you see, pig, owl, you lied, come down, where were you really,
         how long downstairs]
      text: >-
        I was downstairs for a quarter of an hour, and that's how I saw the Pig and the Owl. They're
        quite true. What I was doing, darling, I need another minute for.
    - about: zaza-log-crack
      terms:
        [pockets, too quick, find the notebook, Lucien has an alibi, Lucien's alibi, clear Lucien,
         Lucien innocent, believe Lucien, alibi still good, snooping, changed your mind,
         where was the notebook]
      text: >-
        I go through everybody's pockets, darling, and that's where the notebook was. It's really
        his. Whether it's really an alibi, I've stopped shouting.
    - about: zaza-shoulder-crack
      terms:
        [Bruno did it, think Bruno, Bruno the fox, somebody else, still suspect Bruno,
         Bruno innocent, changed your mind, accuse Bruno]
      text: >-
        The paint's where I said: Bruno's left, Lucien's right. But I don't say that it makes Bruno
        the Fox. I'll be sewing him flowers for a year.
    - about: zaza-papa-crack
      terms:
        [wedding, present, whose wedding, refusal, jealous, getting married, disappointed,
         who is the bride, your wedding]
      text: >-
        The wedding needn't be mine, and he never told me whose, or what the present was. I'm not
        jealous, darling. I'd only have liked to be asked, so that I could say no.
    - after: zaza-bear
      terms:
        [leave your room, downstairs, stay upstairs, came over you, come down,
         where were you really, leave your post, how long downstairs]
      text: >-
        I came down to the dress room, darling, and I stayed a quarter of an hour. The spoons didn't
        miss me.
    - about: lucien-numbers
      after: zaza-bear
      terms: [prove, any proof, prove your mask, evidence, prove your innocence]
      text: >-
        I was the Bear, and Bruno saw me at it. That's my proof, darling. I'd almost rather have the
        harbour.
    - after: zaza-bear
      asks: [witness]
      terms: [anyone see you, alone, vouch for you, witness]
      text: Only Bruno, from the door, and I didn't know that he was there. My smallest house ever.
    - after: share
      asks: [hiding]
      terms: [other secrets, hiding anything else, anything more]
      text: You've had the elephant, darling. Anything else is bound to seem small.
    - terms:
        [in the stove, burn the masks, burnt the masks, peeked, peek, look at their mask,
         destroy the masks, where are the masks, anyone look, masks afterwards]
      text: >-
        Each of us put our own in the stove, face down, in the dark. I never saw anybody peek,
        darling, and I do watch for it.
    - terms:
        [written the note afterwards, written afterwards, wrote it later, written later,
         faked the note, forged, note genuine, notebook fake, when did he write, added later]
      after: zaza-log
      text: >-
        Lucien, write the note afterwards? He writes as it happens, darling. And it was in his
        overalls, which I'd taken off him.
    - terms:
        [find the ring, ring in any pockets, ring in his pocket, ring in the overalls,
         Lucien have the ring, search for the ring, check their trousers, ring in the laundry]
      after: hortense-ring
      text: >-
        No ring in the overalls, darling. What people have in their own trousers, I don't wash.
    - terms:
        [go past, went past, pass the dress room, still there, at twenty past, see the passage,
         anyone go by, pig still drinking, see the killer pass]
      after: zaza-bear
      text: >-
        Once I was in that dress I saw nothing, darling. Not the Pig, not the passage. There was a
        veil.
    - terms:
        [Lucien's wedding, mean Lucien, meant Lucien, Lucien and Colette, present for Lucien,
         Lucien getting married, ring for Colette, Lucien propose]
      after: zaza-papa
      text: >-
        Papa never said whose wedding, darling. Whoever it is, I want to be there to throw the rice.
    - terms:
        [reflection, seen himself, saw himself, see himself, Lucien's reflection,
         Lucien saw a mirror, Lucien mistaken, seeing a reflection]
      after: log
      text: >-
        I can't say what Lucien saw, darling. I never found the gallery.
    - terms:
        [go to the office, go into the office, go near the office, go in the office,
         touch the bronze, pick up the bronze, touch the weapon, enter the office,
         inside the office, handle the statue, touch the statue]
      text: >-
        No, darling. I never touched that bronze, and I never saw the office until we all found him.
    - after: log
      until: [zaza-shoulder]
      terms:
        [who has paint, left shoulder, whose shoulder, paint on their shoulder, check the overalls,
         who matches, painted shoulder, whose overalls have paint]
      text: >-
        Whose left shoulder? Half of us are white, darling. I'll have to go through the overalls,
        and I'm in no hurry to.
    - until: [radio]
      terms:
        [fox is the killer, know the fox, why the fox, fox killed, fox did it, fox guilty,
         fox the murderer, why suspect the fox]
      text: >-
        I don't know that the Fox did it, darling. I never even met him. I only got the farmyard.
    - after: zaza-pig-crack
      terms: [your movements, before the job, during the job, timeline]
      until: [zaza-bear]
      asks: [evening]
      text: >-
        Before the job, I sewed everybody into their overalls. For the middle of it I was
        downstairs, darling, a quarter of an hour, and I'm not ready to say where.
    - after: zaza-bear
      asks: [evening]
      terms: [your movements, before the job, during the job, timeline]
      text: >-
        Before the job, I sewed everybody into their overalls. Then upstairs, then the dress room
        from ten past until twenty-five past, then upstairs again, looking innocent.
    - after: zaza-log
      until: [zaza-log-crack]
      terms:
        [Lucien has an alibi, Lucien's alibi, Lucien have an alibi, clear Lucien, Lucien innocent,
         believe Lucien, still think Lucien, why is Lucien cleared, what alibi, Lucien the fox,
         rule Lucien out]
      text: >-
        Lucien wrote down a Fox, and nobody sees their own mask. That's all the alibi is, darling. I
        want it to be a good one. I want everybody's to be.
    - terms:
        [empty your pockets, turn out your pockets, search you, show me your pockets,
         in your pocket, frisk, what are you carrying, check your pockets]
      text: >-
        My pockets? Pins and thread, darling. Hold me by the ankles and shake.
    - after: zaza-pig
      terms:
        [sips, exact sips, who was the pig, who was the owl, recognise the pig, recognise the owl,
         describe the pig, describe the owl, was Hortense the pig, was Nino the owl]
      text: >-
        I couldn't tell who, darling, in those overalls. The Pig sipped as if it were giving marks.
        The Owl just hung on to the telephone.
    - after: zaza-pig
      terms:
        [owl say, owl saying, owl talking to, hear the owl, owl calling, overhear the call,
         owl speak, who did it ring, owl's voice]
      text: >-
        I didn't hear the Owl say a word, darling. It just stood there, holding the thing.
    - after: zaza-papa
      terms:
        [ring the wedding present, ring the present, present the ring, emerald a present,
         ring a gift, Papa want the ring, pick up the ring, ring his present]
      text: >-
        He never said what the present was, darling, and I did tickle him.
    - about: zaza-plan-crack
      until: [notes]
      terms:
        [pale patch, bare wall, mark on the wall, hung where, Lot 41 hung, how big was the patch,
         what hung there]
      text: >-
        The patch was taller than Bruno, and something used to hang there. Lot 41, for all I know. I
        never saw it, darling. That wall was bare.
rounds:
  # Round 1
  - statements:
      - id: zaza-pig
        gist: I saw a Pig and an Owl
        text: >-
          From upstairs, naturally! I have very good eyes. The Pig was in the wine room, drinking
          from the bottle, in small exact sips. And the Owl was in the hall, on the telephone.
          During a robbery!
        claims:
          - {who: zaza, place: upstairs, at: "02:00", until: "02:30", untrue: lie}
        facts: [pig-wine, owl-phone]
        confrontations:
          - id: zaza-pig-crack
            with: [bruno-bear]
            reaction: >-
              Somebody doing the splits downstairs, and me seeing through a floor? No, all right. I
              came down, and I stayed down for a quarter of an hour. I didn't know that I had it in
              me.
            withdraws: [zaza-pig]
            claims:
              - {who: zaza, place: upstairs, at: "02:15", absent: true, told: during the job}
        why: >-
          Because I've always told everybody that I'm not that sort of woman, darling. I believed it
          myself, until tonight.
      - id: zaza-clothes
        gist: You all came back in a state
        text: >-
          Who has to clean those overalls? Me! Hortense has lost two buttons. Nino's torn his knee.
          Somebody had just painted that window, so half of us are white. And Bruno has a feather on
          him, from goodness knows what.

  # Round 2
  - statements:
      - id: zaza-receipt
        gist: I bought the masks. Here's the bill
        text: >-
          From the toy shop, in a sealed bag. I never looked at them, and I resent being arithmetic.
          Besides, people can say that they saw anything. Hortense once saw a Rembrandt in a
          dentist's waiting room.
        clue: masks
      - id: zaza-nino
        gist: Nino's no orphan
        text: >-
          Orphans don't have ironed socks. Papa was checking up on him, you know. He said, "That
          boy's been telling me stories, and I'll have the truth tonight." Who cuts the crusts off
          your sandwiches, Nino?
        leads: [sandwiches]
    secret:
      id: share
      topic: Her Share
      text: >-
        It goes on hay. When the circus closed, nobody wanted the elephant. She's in a garage in
        Aubagne. Her name is Josephine, she eats a hundred kilos a day, and she's going to live for
        another forty years. I can never retire.
      keywords: [share, your money, spend, savings, what do you buy, earnings, bigger share]
      loose: [money, rich, greedy]

  # Round 3
  - star: true
    statements:
      - id: zaza-bear
        gist: All right! I was the Bear
        text: >-
          I saw the Pig and the Owl on my way down to that dress. It was just hanging there! I only
          wanted to know how it felt. I'd have died if I'd known that Bruno was watching.
        withdraws: [zaza-pig]
        claims:
          - {who: zaza, place: dress-room, at: "02:10", until: "02:25", told: during the job}
        facts: [zaza-dress]
      - id: zaza-log
        gist: Lucien, you idiot, you've got an alibi!
        text: >-
          This was in his overalls. He writes everything down as it happens, he can't help it. He
          saw the Fox, and he never said! He's been sitting there, ready to go in the harbour, so as
          not to tell on one of us.
        facts: [lucien-saw-fox]
        clue: log
        confrontations:
          - id: zaza-log-crack
            with: [notes, nino-papers, bruno-rabbit]
            reaction: >-
              Oh. Then whatever he saw in that gallery, it mayn't be an alibi at all. I was too
              quick, darling. It's really his notebook, though. I'd been through every pocket in
              this shop.
      - id: zaza-coins
        gist: Everybody here would like a ring
        text: >-
          Hortense lost her job over some Greek coins. Bruno's fingers are too fat, but he likes
          shiny things. And Lucien buys cigarettes every day from the widow Colette, and he doesn't
          smoke. Oh, he's gone pink!
        leads: [coins, colette]
        facts: [colette]

  # Round 4
  - statements:
      - id: zaza-shoulder
        gist: Oh, Bruno. The left shoulder
        text: >-
          I've checked the overalls twice. I've got paint on my bottom, Lucien's is on his right
          shoulder, and you went in left side first, like a boxer. I don't believe it! You get up
          every four hours to give your canary its drops!
        facts: [bruno-hums, paint]
        leads: [canary]
        confrontations:
          - id: zaza-shoulder-crack
            with: [notes, nino-papers, bruno-rabbit, rabbit, bruno-silent]
            reaction: >-
              Oh, all right, a painted shoulder doesn't make him the Fox, not next to that. The
              paint's where I said. But I said it good and loud, about Bruno, who'd die for me. It's
              horrid, darling.
      - id: zaza-plan
        gist: That house made no sense
        text: >-
          Papa kept the only plan, so none of us knew what led where. I walked into two cupboards.
          And after all that, I never even saw how I looked! What sort of dress room has nothing on
          the wall but a big pale patch?
        confrontations:
          - id: zaza-plan-crack
            with: [catalogue]
            reaction: >-
              Three metres of something, in my dress room? You're right, they can't both be so. But
              that wall was bare, darling. Either the catalogue's wrong, or I've gone blind from
              lace.

  # Round 5
  - statements:
      - id: zaza-papa
        gist: Papa was in such a good mood
        text: >-
          In the van, he squeezed my hand in the dark. He'd been saying all week that there'd be a
          wedding in the family, and he'd pick up the present himself. I thought he meant me! Oh,
          stop muttering about fakes, Hortense.
        leads: [fake]
        confrontations:
          - id: zaza-papa-crack
            with: [zaza-coins, colette]
            reaction: >-
              The widow Colette? Oh. So there's another wedding that he might have meant, and it
              needn't be mine at all. And I'd been practising my refusal all week.
    secret:
      id: proposals
      topic: The Proposals
      text: >-
        I didn't turn down four. I turned down three. The fourth I said yes to, but I was on the
        trapeze and he didn't hear, and he looked so relieved that I never said it again. He sells
        insurance now.
      keywords:
        [proposals, proposal, proposed, marriage, get married, husband, engaged, suitors,
        turned down, fiance]
      loose: [marry, love]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Bear, and you looked wonderful. At least, you suppose so. There was nothing in that room to see yourself in.

    You cleaned the paint off two shoulders tonight. Stand in front of somebody and lift your right arm. Which side is it on, for them?
