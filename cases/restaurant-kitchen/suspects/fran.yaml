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
rounds:
  - statements:
      - gist: Yes, I said I hoped it choked him
        text: >-
          Quarter to nine, I take his noodles into the office. Ten minutes, we have words. I say I
          hope it chokes him. I say that every night. It's like saying grace. Then I'm back on the
          pass till Aubrey starts wailing. Heard?
        claims:
          - {who: fran, place: office, at: "20:45", until: "20:55"}
          - {who: fran, place: kitchen, at: "20:55", until: "22:45"}
      - gist: Two of you are moving too slowly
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
      - gist: That office had a visitor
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
      - gist: Three plates came back, and I can account for two
        text: >-
          The sole was mine. The steak was Sonny's. But we don't do a pie. It was a Chef's
          special, meaning one of you makes it, labels it, and he takes the bow. I called it, same
          as any ticket. So whose was it? Pull the paperwork.
        clue: ticket
      - gist: My grill was empty for twenty minutes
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
      - gist: At twenty past four I was with a lobster
        text: >-
          On the pier. Four till quarter to five. Bloke in a lobster suit, giving out leaflets. I
          meant to take one and I cried on him. Never saw his face. He never spoke, just patted. I
          left my lucky spoon in his claw. First one to laugh cleans the fryer.
        facts: [fran-lobster, fran-spoon]
        claims:
          - {who: fran, place: pier, at: "16:00", until: "16:45"}
      - gist: Ines tried to bin it
        text: >-
          Nine o'clock, I call the pie. Ines fetches it, looks at the crimping, says it's an
          insult to flour. She had it over the bin with her foot on the pedal. I had to pull rank.
          I made her bake that thing. Me.
        facts: [ines-binned]
        claims:
          - {who: ines, place: kitchen, at: "21:00"}
      - gist: Maybe it was never meant for Hector
        text: >-
          Think. That rabbit pie was addressed to our landlady. Who wants her dead? Anyone? Sonny,
          you're the one who goes quiet when she's in. And while I'm at it, what's that long flat
          thing you've got under a tarpaulin behind the lockers?
        leads: [sonny-sign]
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
      - gist: I called what was on the ticket
        text: >-
          One pie, table six. That's all I called and all I knew. Aubrey shouted 'dry'. Hector ate
          it, said 'Nothing wrong with that', chalked it up and left. Not another word out of
          anyone. If I've called it anything else since, I caught it off you lot.
        facts: [kitchen-heard-dry]
      - gist: He had his boot on all five of us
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
