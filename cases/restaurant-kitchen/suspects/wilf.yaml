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
rounds:
  - statements:
      - gist: I'm on camera the whole night
        text: >-
          I was at the sink from six till they found him, never moved, not even for the toilet.
          You can check, because Chef put a camera on me to see if I was eating the leftovers.
          Which is lucky, really, isn't it? I liked him. Sorry.
        claims:
          - {who: wilf, place: sink, at: "18:00", until: "22:45"}
      - gist: All I did was take in his ice
        text: >-
          Just before six, same as always. Big flask tub from the pastry freezer, lasts him all
          night. It's been coming out a bit cloudy lately, but he never complained, and he
          complained about daylight. Sonny, sorry, is this a bad time to ask about the sweepstake?
        claims:
          - {who: wilf, place: office, at: "17:55"}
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
      - gist: Somebody washed up for me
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
      - gist: I'm sure Fran didn't mean it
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
      - gist: I never washed the three plates
        text: >-
          I'm not allowed. They go on the shelf under his blackboard till closing, like trophies.
          So whatever was on the sole or the steak or the rabbit pie, it was still there when the
          police came. I do think about that shelf a lot.
      - gist: I know where the tin was, but we all did
        text: >-
          It's right by the lockers. Aubrey hangs his hat on it. And I did have the ice to myself
          for ten minutes before service, if anyone's counting. Fran, while we're on hiding
          places, why does your locked cupboard go ping?
        facts: [tin-known]
        claims:
          - {who: wilf, place: pastry, at: "17:45", until: "17:55"}
        leads: [fran-cupboard]
      - gist: I may have overdone liking him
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
      - gist: At twenty past four I was sort of nowhere
        text: >-
          Just out on my bike, in my yellow cape with the hood up. Ring road way, possibly. I
          haven't got a watch. I didn't go anywhere you could ring up and ask. I did have a bit
          of a wash afterwards, but that's not because of anything. Could somebody else have a
          turn? Sorry.
        facts: [wilf-cape]
        claims:
          - {who: wilf, place: ring-road, at: "16:20"}
      - gist: Has anyone checked on Mrs Pomfret?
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
      - gist: The constable's doing the bins, so I'd better say
        text: >-
          There's a pie box in there with my fingerprints on. It was on top at ten past five, and
          I pushed it right down to the bottom and put peelings over it. Chef didn't like shop
          food on the premises. I'd have mentioned it sooner, only I've just this minute thought
          it might matter.
        clue: box
        claims:
          - {who: wilf, place: yard, at: "17:10"}
      - gist: Yes, he ruined my dad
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
