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
  - Not on the ticket. Next.
  - Do I look like I've got time for that? Look again.
  - Wrong station. Ask someone who stands still for a living.
  - No. Heard?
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
    I earned two stars and he wore them. He made promises. He didn't keep them. That's a motive.
    Join the queue.
  suspicion: >-
    It's one of my four. I trained them, so it'll have been done properly. I'm not calling it till
    it's ready.
  others:
    wilf: >-
      Slow. Wet. Apologises to the mop. Touch him and I'll fillet you. Don't tell him I said that.
    sonny: >-
      Best grill on the coast, when he's at it. Makes me laugh, leaves me short. One day I'll do
      something about both.
    ines: >-
      Never late, never wrong, never blinks. Frightens me slightly. Good pastry.
    aubrey: >-
      Furniture. Good furniture. You'd miss it when you went to sit down.
  topics:
    - terms: [Monday, meeting, asked to see, sacked]
      text: >-
        He wanted all five of us, one at a time. It wasn't for a rise. Heard?
    - terms: [the afternoon break, afternoon, break, half past three]
      text: >-
        Half three to five. Kitchen's empty, we've all got keys. What I do with it is mine.
    - terms: [the office, go in the office, last see him, last saw him, last speak]
      text: >-
        Quarter to nine, with his noodles. Ten minutes. Saw him once more, when he came out for a
        plate. Never went back in.
    - terms: [what you saw, see anything, hear anything, notice anything, unusual]
      text: >-
        I saw tickets. Thirty-eight covers, five staff. You could've marched a band behind me.
    - terms: [returned plates, sent back, blackboard, what did he eat, steak, sole]
      text: >-
        Three came back. Steak, sole, pie. He ate the lot, same as always. Man was a drain with a
        blackboard.
    - terms: [his ice, ice, tub]
      text: >-
        Private tub. Crunched it all night. Wilf carries it, Ines freezes it, I listen to it.
    - terms: [his allergy, allergic, sesame, memoir]
      text: >-
        One seed could kill him. It's in the book. Lot of things are in that book.
    - terms: [your job, restaurant, Gannet, how long, work here]
      text: >-
        I run the pass. I call it, they cook it. Sixteen people's work, five people. Fourteen years.
        Next.
    - terms: [finding him, body, found him]
      text: >-
        Quarter to eleven. Aubrey wailed. I got the last puddings out, then I looked. Don't judge
        me. They were melting.
    - terms: [who cooked, his food, his supper]
      text: >-
        Noodles, me. Sole, me. Steak, Sonny. Pie came out of the walk-in. He ate all four. Heard?
    - terms: [keys, access, get into the kitchen, guests in the kitchen, outsider]
      text: >-
        Five of us, five keys, and Hector. No guest gets past that door. One tried, once. Heard?
    - after: aubrey-otherwise-saturday
      terms: [Mrs Pomfret, landlady, table six, Gerald]
      text: >-
        Owns the building. Table six, every Saturday, on her own. Never complains. I'd have forty of
        her.
    - about: bottle
      terms: [squeezy bottle, sesame, oil, noodles, adrenaline pen]
      text: >-
        My bottle. My shelf. My writing. It's not what killed him. Heard?
    - about: service
      terms: [service record, clipboard, camera]
      text: >-
        I wrote it, so it's right. If your story doesn't match my clipboard, change your story.
    - after: aubrey-found-him
      terms: [the brandy, brandy]
      text: >-
        Aubrey's department. Never got drunk, not by Hector. He was dead first.
    - about: doctor
      terms: [poison, tin, cellar, vermin killer, weapon]
      text: >-
        That tin's been in the cellar longer than me. By the lockers. We all walk past it twice a
        day. Never had the lid off.
    - after: wilf-sure-fran
      terms: [no jury, Thursday, threat]
      text: >-
        I say how I'd do it most Thursdays. It involves the mincer. Was he minced? Then move on.
    - about: lab
      terms: [the pie, laboratory, make the pie, made the pie]
      text: >-
        We don't do a pie. I didn't make it. I called it at nine, because it was on a ticket. That's
        how it works.
    - about: ticket
      terms: [ticket, label, till, code, typed, order, walk-in]
      text: >-
        Typed at my pass, twenty past four, with his code. It's on the wall. The label's in
        capitals. We all do capitals.
    - after: fran-three-plates
      terms: [twenty past four, 16:20, 4:20]
      text: >-
        Busy. I'll say where when I have to, and not one second before.
    - after: fran-three-plates
      terms: [note to the waiter, note for the waiter, note say]
      text: >-
        Notes print out front. I never see them. Ask the waistcoat.
    - after: fran-three-plates
      terms: [put the pie in the fridge, pie in the walk-in, fridge]
      text: >-
        Shelf was empty at half three. I checked. Pie was on it at five. I didn't put it there and I
        didn't see who did.
    - about: invoice
      terms: [fishmonger's bill, Haddow]
      text: >-
        Haddow's. Best fish we ever had. I wondered why they stopped coming. Should've asked.
    - about: pomfret
      terms: [Gerald, pet rabbit, shoelaces]
      text: >-
        I told her to change the locks on him. I gave her a solicitor's number. Next.
    - about: book
      terms: [black book, your page, Monday, motive]
      asks: [motive]
      text: >-
        Forty airports, my recipes, and I can't cook for five years. Yes, it's a motive. It's a
        lovely one. Didn't use it.
    - after: fran-maybe-never
      terms: [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie]
      text: >-
        Did I say that? Then I said it. Thirty-eight covers, I say a lot of things. Next.
    - after: wilf-anyone-checked
      terms: [Mrs Pomfret's house, been to the house, visit Mrs Pomfret, meet Gerald]
      text: >-
        I don't do social calls. If I want something from a landlady, I write. Next.
    - about: sign
      terms: [sign, Maureen]
      text: >-
        Good name. Good sign. Put it back under the sheet, and nobody say anything funny.
    - about: box
      terms: [pie box, chicken, bin, Farmer Jolly, Dot]
      text: >-
        Two pound forty. Shop chicken. Went over my pass, in my dish. I'm angrier about that than
        the murder.
    - about: slip
      terms: [slip, note to waiter, timesheet, lobster]
      text: >-
        His pockets, his business. And the other bit of paper is not to be discussed. By anyone.
        Ever. Heard?
rounds:
  - statements:
      - gist: Yes, I said I hoped it choked him
        text: >-
          Quarter to nine, I take his noodles into the office. Ten minutes, we have words. I say I
          hope it chokes him. I say that every night. It's like saying grace. Then I'm back on the
          pass till Aubrey starts wailing. Heard?
        claims:
          - {who: fran, place: office, at: "20:45", until: "20:55"}
          - {who: fran, place: kitchen, at: "20:55", until: "22:45", told: from five to nine}
        confrontations:
          - with: [aubrey-row-audible, fran-row, wilf-sure-fran, book]
            reaction: >-
              All right. Not grace. Tonight I meant it. He'd sold something that was half mine, and
              I said things you could hear over the cheese. He was alive when I left. Still chewing.
              Heard?
          - with: [bottle, ines-fran-bought, aubrey-found-him]
            reaction: >-
              Yes, I took in the noodles, and yes, that's what they were cooked in. Left that off
              the ticket. It never did him a bit of harm. That's what made me so angry. Heard?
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
      keywords: [argument, quarrel, shouting match, argue, airport, contract, partnership,
        selling up, fourteen years, 14 years, over my dead body, falling out, disagreement]
      loose: [words, fight, shout, sale, yell]
      text: >-
        He was selling the name to an airport chain. Gannet Express, forty branches, my recipes
        in a wrap. Fourteen years he promised me half. Tonight he said I could queue for one at
        Gate Four, like anybody else. I'd known since Wednesday. I only wanted to see if he could
        say it to my face. He said it with his mouth full.
  - statements:
      - gist: He was never allergic to anything
        text: >-
          He made it up for his memoir. Chapter three needed an event. I found out two years ago,
          and I've cooked his supper in sesame oil every night since, just to watch him not
          notice. Petty? Yes. Fatal? Ask the doctor.
        clue: doctor
      - gist: Everyone in here wanted a piece of him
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
          The sole was mine. The steak was Sonny's. But we don't do a pie. It was a Chef's
          special, meaning one of you makes it, labels it, and he takes the bow. I called it, same
          as any ticket. So whose was it? Pull the paperwork.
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
      - gist: Mrs Pomfret never complains
        text: >-
          Not a crumb sent back till tonight. That woman will put up with anything. Look at the
          husband. Two sofas he's wrecked, and he bit the man who came about the meter. I've told
          her, chuck Gerald out. She says I'd understand if I saw his eyes.
        confrontations:
          - with: [pomfret, aubrey-nine-years]
            reaction: >-
              A rabbit. Nine years I've been telling that woman to leave a rabbit. Never met him.
              Never asked. I heard "useless lump on a sofa" and filled in the rest from experience.
    secret:
      id: fran-cupboard
      topic: locked cupboard
      keywords: [microwave, ping, pinging, gravy, granules, jus, instant gravy, shortcut,
        cupboard, cabinet]
      loose: [noise, cheat, beep]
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
        confrontations:
          - with: [slip, aubrey-afternoons-own, aubrey-nobody-saw]
            reaction: >-
              I said I never saw his face. Didn't. But I knew the shoes. Halfway through, I knew,
              and I carried on crying, because he was good at it. This is never mentioned again.
              Heard?
      - gist: Ines tried to bin it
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
          - with: [ticket, box, slip, fran-called-ticket, ines-nobody-can]
            reaction: >-
              No. Ticket doesn't say rabbit. Nothing I saw said rabbit. I called a dish I hadn't
              checked, by a name I'd picked up off the floor. Fourteen years, first time. Don't
              write that down.
    secret:
      id: fran-mother
      topic: mother
      keywords: [mum, mam, mom, mummy, parent, table nine, table 9, daughter]
      loose: [proprietor, family, proud, relative]
      text: >-
        Mum thinks I own the place. I told her so the first time he promised, and she told her
        whole street. She thinks Hector's a poor old soul I keep on out of kindness. Last Easter
        she gave him two pounds. He kept it. Then he said he'd tell her the truth if I ever
        crossed him.
  - statements:
      - id: fran-called-ticket
        gist: I called what was on the ticket
        text: >-
          One pie, table six. That's all I called and all I knew. Aubrey shouted 'dry'. Hector ate
          it, said 'Nothing wrong with that', chalked it up and left. Not another word out of
          anyone. If I've called it anything else since, I caught it off you lot.
        facts: [kitchen-heard-dry]
      - id: fran-boot-five
        gist: He had his boot on all five of us
        text: >-
          I've read my page. I'd have swung for him, and so would you. Ines gave him her nan's
          recipes. Sonny, I covered your Sunday lunch in September so you could take your little
          business plan round to the landlady's. All for nothing. We should've walked out
          together.
        facts: [sonny-visited]
      - gist: One more thing before they take somebody away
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
      loose: [letter, apron, pocket, patting]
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
