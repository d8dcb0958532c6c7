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
  - Ooh. No. Good question, though. Sorry.
  - I only really know about things once they're dirty.
  - I'd love to help, I just haven't got anything that shape.
  - Can I leave that one to soak?
  - Nobody tells me anything, and then they drop it in my sink.
retorts:
  - Ooh. No, I think those are both all right. Sorry.
  - Sorry, is that meant to be bad? I can look worried if it helps.
  - I've rinsed them both and they've come up the same. Sorry.
answers:
  denial: >-
    Oh, no. Sorry. No. I can't even do the lobsters. I have to go and stand in the yard.
  victim: >-
    Well, he gave me a job, and he noticed me, which not everybody does. Mostly with a ladle. You
    get to know a person, washing up after them. Sorry.
  motive: >-
    Me? I just do the pots. I'd only have to get used to somebody new. Sorry.
  suspicion: >-
    Oh, I wouldn't like to say. They've all been so nice. And they've all said they'd kill him, so
    it wouldn't be fair to pick.
  others:
    fran: >-
      She shouts, but she saves me the crusts. She threw a pan near me once and it was really
      thoughtful how it missed.
    sonny: >-
      He calls me Admiral, because of the water. He's always trying to feed me up. He's ever so
      funny, even when he looks as if he's been crying.
    ines: >-
      She said "adequate" to me in July. I lived on that for days. She's very good with a blowtorch.
    aubrey: >-
      He's a real gentleman. He reads my post, but he always puts it back nicely.
  topics:
    - terms: [Monday, meeting, asked to see, sacked]
      text: >-
        I thought it might be about an apron. He'd started looking at me as if he knew my face,
        which was new.
    - terms: [the afternoon break, afternoon, break, half past three]
      text: >-
        I was out on my bike. Just generally out. I was back at five, a bit slower than I went.
        Sorry.
    - terms: [the office, go in the office, last see him, last saw him, last speak]
      text: >-
        I took his ice in just before six. After that I only saw him when he came out to eat things.
        I'm not allowed on the carpet.
    - terms: [what you saw, see anything, hear anything, notice anything, unusual]
      text: >-
        Mostly the wall, sorry. The sink faces it. I hear a lot, but it's all through the taps.
    - terms: [returned plates, sent back, blackboard, what did he eat, steak, sole]
      text: >-
        When one comes back, Aubrey shouts what they said and Chef comes and eats it all. Three
        tonight. I do look at them, on the way past.
    - terms: [his ice, ice, tub]
      text: >-
        I fetch it from the pastry freezer just before six, and he crunches it all night. Crunched.
        Sorry.
    - terms: [his allergy, allergic, sesame, memoir]
      text: >-
        One sesame seed, he said. I always did his things with a separate brush. I'd got quite fond
        of it.
    - terms: [your job, restaurant, Gannet, how long, work here]
      text: >-
        Kitchen porter, since the spring. I wash up and carry things. I go in all the cupboards and
        nobody notices, so it's quite varied.
    - terms: [finding him, body, found him]
      text: >-
        I heard Aubrey make a noise like the dishwasher. I finished the pan I was on. It seemed what
        he'd have wanted.
    - terms: [who cooked, his food, his supper]
      text: >-
        Fran does his noodles. The rest was other people's, that came back. I don't cook anything,
        sorry.
    - terms: [keys, access, get into the kitchen, guests in the kitchen, outsider]
      text: >-
        We've all got keys. Nobody else comes in, except the bread man, and he stays on the mat.
    - after: aubrey-otherwise-saturday
      terms: [Mrs Pomfret, landlady, table six, Gerald]
      text: >-
        She's lovely. She always takes a doggy bag for Gerald, mostly the salad. I've only seen her
        through the hatch.
    - about: bottle
      terms: [squeezy bottle, sesame, oil, noodles, adrenaline pen]
      text: >-
        I've washed that bottle. I did think it smelled a bit nutty, for safe oil. I didn't like to
        say.
    - about: service
      terms: [service record, clipboard, camera]
      text: >-
        That's me on the camera, six till quarter to eleven. It doesn't run in the afternoon, it
        saves the electric. I don't really do anything.
    - after: aubrey-found-him
      terms: [the brandy, brandy]
      text: >-
        I only ever get the glass. It's usually got his thumb on it.
    - after: wilf-take-ice
      terms: [put anything in the ice, tamper]
      text: >-
        No, I only carry it. I use both hands. Sorry.
    - about: doctor
      terms: [poison, tin, cellar, vermin killer, weapon]
      text: >-
        The tin with the skull on? I dust round there, so I'd have touched it. I like things nice by
        the lockers.
    - about: lab
      terms: [the pie, laboratory, make the pie, made the pie]
      text: >-
        I didn't make it, I'm not allowed near flour. It looked so nice, too. I'd have eaten it like
        a shot.
    - about: ticket
      terms: [ticket, label, till, code, typed, order, walk-in]
      text: >-
        The code's on the wall, but the till doesn't really work with wet fingers. Everybody's
        capitals look the same, don't they?
    - after: wilf-never-washed
      terms: [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie]
      text: >-
        Did I say that? I never saw inside. You pick things up, at a sink. It just seemed like that
        sort of pie.
    - after: fran-three-plates
      terms: [twenty past four, 16:20, 4:20]
      text: >-
        Out on my bike, I should think. It's ever so quick, a bike, you can be anywhere. I haven't
        got a watch.
    - after: fran-three-plates
      terms: [note to the waiter, note for the waiter, note say]
      text: >-
        I wouldn't know, sorry. I've never been in the dining room. I hear it's got a carpet.
    - after: fran-three-plates
      terms: [put the pie in the fridge, pie in the walk-in, fridge]
      text: >-
        I don't know who put it there, sorry. It was in by five, looking lonely.
    - about: invoice
      terms: [fishmonger's bill, Haddow]
      text: >-
        It's only Dad's last bill. I keep it as a bookmark. Number four was just to finish the list
        off, I don't like an odd number.
    - about: pomfret
      terms: [Gerald, pet rabbit, shoelaces]
      text: >-
        Oh, that's nice. That explains the salad. I've always got on with animals.
    - about: book
      terms: [black book, your page, Monday, motive]
      asks: [motive]
      text: >-
        It's all true, my page. It's the most he ever wrote about me. He's spelled it right, too.
    - after: wilf-anyone-checked
      terms: [Mrs Pomfret's house, been to the house, visit Mrs Pomfret, meet Gerald]
      text: >-
        I go past most houses, on the bike. You see a lot through people's windows, without meaning
        to. She's got lovely curtains.
    - about: sign
      terms: [sign, Maureen]
      text: >-
        "Sit down, you look tired." I'd have gone there. I'd have washed up for nothing.
    - about: box
      terms: [pie box, chicken, bin, Farmer Jolly, Dot]
      text: >-
        I only pushed it down so there'd be no shouting. I do the bins, so I'm bound to be on
        everything in them. It's just tidiness, really.
    - about: slip
      terms: [slip, note to waiter, timesheet, lobster]
      text: >-
        It's a shame to go through a person's pockets. I'm glad they haven't done mine. Sorry.
rounds:
  - statements:
      - gist: I'm on camera the whole night
        text: >-
          I was at the sink from six till they found him, never moved, not even for the toilet.
          You can check, because Chef put a camera on me to see if I was eating the leftovers.
          Which is lucky, really, isn't it? I liked him. Sorry.
        claims:
          - {who: wilf, place: sink, at: "18:00", until: "22:45"}
        confrontations:
          - with:
              [wilf-may-overdone, book, wilf-name, invoice, wilf-reviews, sonny-nobody-nice,
              wilf-ruined-dad, aubrey-our-porter]
            reaction: >-
              No, I didn't like him. Sorry. I thought it would be nice if somebody had. But I really
              was at the sink. I've got the fingers to prove it.
      - id: wilf-take-ice
        gist: All I did was take in his ice
        text: >-
          Just before six, same as always. Big flask tub from the pastry freezer, lasts him all
          night. It's been coming out a bit cloudy lately, but he never complained, and he
          complained about daylight. Sonny, sorry, is this a bad time to ask about the sweepstake?
        claims:
          - {who: wilf, place: office, at: "17:55", told: just before six}
        leads: [sonny-sweepstake]
    secret:
      id: wilf-limp
      topic: limp
      keywords: [limping, ankle, knee, injury, injured, hobble, bicycle, bruise, walking funny]
      loose: [leg, hurt, foot, bike, accident]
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
      - gist: I feel bad for the customers
        text: >-
          Poor Mrs Pomfret never got her doggy bag for Gerald. She says he just lies on the sofa
          all day and hasn't spoken to her once. I don't know why she stays with him. Ines, sorry,
          what's that white box in your freezer marked NO?
        leads: [ines-box]
        confrontations:
          - with: [pomfret, aubrey-nine-years]
            reaction: >-
              Oh. That's why it was always lettuce. I've been putting little notes in the doggy bag,
              saying "Be nicer to her". I expect he ate them. Sorry.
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
      loose: [sleep, bed, home, boiler]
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
          - with: [ticket, box, slip, fran-called-ticket, ines-nobody-can, wilf-ruined-dad]
            reaction: >-
              It doesn't say rabbit anywhere I could've seen, does it? I just like to join in.
              Somebody says a thing and I say it too, so they know I'm listening. I once agreed I
              was Welsh.
      - gist: I know where the tin was, but we all did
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
      keywords: [surname, alias, false name, father, dad, fishmonger, identity, haddow,
        bank card, last name, other name, who are you really]
      loose: [name, post, family, letters, son]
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
          - with: [ines-failing-driving, wilf-limp, fran-two-moving]
            reaction: >-
              All right, I wasn't just riding about. I had a little tumble, and I didn't want anyone
              to get into trouble. I said sorry to the hedge.
      - id: wilf-anyone-checked
        gist: Has anyone checked on Mrs Pomfret?
        text: >-
          Only it was her pie. If she tried a bit before she sent it back, she could be lying
          there right now, and Gerald's not going to get off the sofa, is he? Could somebody go
          round? Aubrey, you've gone ever such a funny colour.
        clue: pomfret
      - gist: My fingerprints are on the dish
        text: >-
          I saw it in the walk-in at five, when I went in to cool my ankle. I know it said HANDS
          OFF, but it looked a bit lonely, so I moved it nearer the front. I've touched nearly
          everything in this case, haven't I?
        claims:
          - {who: wilf, place: kitchen, at: "17:00"}
    secret:
      id: wilf-reviews
      topic: online reviews
      keywords: [review, one star, reviewer, troll, internet, website, ratings, disgusted,
        1 star, tripadvisor, yelp]
      loose: [online, post, stars, comments]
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
      - gist: Two little things, in case we're all arrested
        text: >-
          Sonny, why has my pay packet smelled of charcoal for the last month? And Aubrey, when
          you shut your thumb in the till, you swore in a completely different accent. It was
          nice. You sounded like somebody's uncle.
        leads: [sonny-wages, aubrey-accent]
    secret:
      id: wilf-crabs
      topic: missing crabs
      keywords: [crab, live crabs, crustacean, set free, liberate, slipway]
      loose: [release, rescue, shellfish, sea, tank, bucket, harbour]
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
