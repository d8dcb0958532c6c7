# yaml-language-server: $schema=../../schema/suspect.json
id: raven
name: Raven
short: Raven
role: The student
emoji: "🦇"
colour: "#5c6370"
portrait: >-
  An art student, 19. She wears only black and uses very few words. She is here every night.
character: |-
  You wear black so that people will leave you alone. It worked on everyone except Gloria, who asked questions and told you to stand up straight. You pretended to hate it.

  You have nowhere else to go. Tonight Gloria said that she knew, and you were very afraid. There is also something in your bag that nobody must ever see. You would almost rather be arrested.

  Victor is noise. Bibi is louder noise. Mina notices too much. Felix is like a wet puppy.

  **To play her:** short sentences. Long pauses. Never smile. You care much more than you show.
deflections:
  - Pass.
  - Not saying.
  - Different question.
  - Not answering that. Try other words.
  - Didn't follow. Ask again. Differently.
retorts:
  - Both true. Next.
  - That's two things. Not a clue.
  - I've seen darker. Try again.
answers:
  denial: >-
    No. I write about death. I don't do it.
  victim: >-
    She asked questions. Every night. Nobody else bothered. She made me think it mattered if I
    turned up. People shouldn't do that. Not unless they mean it.
  motive: >-
    She knew things about me. She was deciding what to do about them. I don't like being decided.
  suspicion: >-
    A person. They usually are.
  others:
    victor: >-
      Noise. In a suit. He wanted something from her. He always did.
    bibi: >-
      Louder noise. With earrings. She calls me a small funeral. I've had worse reviews.
    mina: >-
      Asks if I've eaten. Gave me a sticker once. It says "Good Effort". It won't come off.
    felix: >-
      A wet puppy. Always looks guilty. Even on normal days.
  topics:
    - terms:
        [why did you come, why are you here, why were you here, every night, come here often,
         why always here, reason for your visit]
      text: >-
        I'm here every night. It's warm. The machines go round. Like everything.
    - terms:
        [your washing, your laundry, your clothes, your machine, what did you wash, which machine,
         take your washing out, touch your machine, touch your washing machine, open your machine,
         near your machine, tamper with your machine, someone put something in your machine,
         in your load, anyone use your machine, watch your wash]
      text: >-
        One load. After 9:20. Nobody else touched the machine. I watched the lid. It was like a
        coffin. With a timer.
    - terms:
        [student, study, art, job, poems, about yourself, your poetry, what do you paint,
         your college course]
      text: >-
        Art. I paint black squares. And I write poems. You don't want to hear them.
    - terms: [sock, coins, weapon, knitting, murder weapon, describe the sock, Gloria took the sock]
      text: >-
        One sock. Alone for ever. I liked it. She took it to the office at nine.
    - about: office
      terms: [desk, glasses, teacup, whose glasses, torn contract, crime scene]
      text: >-
        Glasses. Cup. Torn paper. None of it's mine. I don't leave traces.
    - about: victor-saw-raven
      terms:
        [your machine, under your coat, small and soft, what did you hide, secret item,
         sneak into your wash]
      until: [raven-rabbit]
      text: >-
        Something I didn't want seen. It's clean now. Not your business.
    - about: raven-lives-here
      asks: [motive]
      terms:
        [throw you out, throwing you out, kick you out, evict, homeless, sleep now,
         where will you go, angry that she, where will you live, told to move out,
         Gloria making you leave]
      text: >-
        She said get your things out. Didn't say where to. Five weeks, then that. I didn't argue. No
        idea where I sleep now.
    - about: sock
      terms:
        [lost-sock box, wash the sock, where is the sock, sock is now, take the sock, have the sock,
         sock in your machine, sock into your machine, sock in your wash, hide the sock,
         sock with your clothes, sock was damp]
      text: >-
        Damp. Clean. In the box. Not from my machine. I went straight to it. I know how that looks.
    - about: test
      terms:
        [wool, dye, warm water, know the wool, black hides the dye, colour bleeds,
         blue show on black, show on black, black hides blue]
      text: >-
        Blue gets into everything. Like sadness. Nothing to do with me. Or my washing.
    - about: shirts
      terms: [blue shirts, Felix's shirts, what Felix hid, Felix's sad noise]
      text: >-
        So that was the small sad noise. Blue suits him.
    - about: record
      terms:
        [record, code, lid, wash last, start your wash, know your code, why start last,
         your wash times]
      text: >-
        9:22. Last. I waited until nobody was looking. My code is mine.
    - about: bow-tie
      terms:
        [bow tie, label, tell us earlier, know about the tie, keep the tie secret,
         your promise to Gloria]
      text: >-
        I knew. I promised her not to tell. She laughed the whole time she was knitting it. I don't
        break promises. Until people cry.
    - about: message
      terms:
        [message, recording, voicemail, message mentions you, Gloria's last words,
         not one more night]
      text: >-
        "Not one more night." I heard. Don't play it again. Play it again.
    - about: victor-accounts
      terms: [her accounts, gift, free soap, pay for your soap, soap marked gift]
      text: >-
        "Gift." So I was charity. I didn't know. I'd have been angrier.
    - asks: [witness]
      terms: [anyone with you, vouch for you, anyone see you]
      text: >-
        Nobody. Twenty minutes. Door shut. Nobody came looking. Nobody does.
    - asks: [noticed]
      terms: [corridor, hear anything unusual, hear an argument, hear anyone else shouting]
      text: >-
        Shouting. Victor's. Nobody else's that I caught. Then headphones. Drums, until I came out.
    - asks: [last-seen]
      terms: [last see Gloria, last speak to Gloria, see her alive]
      text: >-
        Nine. Her back. Going down the corridor. I watched until the door shut.
    - asks: [evening]
      terms: [your evening, your movements, after the store room]
      text: >-
        Here. Before nine, here. After 9:20, here. I washed things. I sat. I was looked at.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      text: >-
        Yes. Several things. Guess.
    - terms:
        [your bag, look in your bag, open your bag, search your bag, what's in your bag,
         show your bag]
      until: [bags]
      text: >-
        Mine. Closed. Staying closed.
    - about: bags
      terms:
        [bag, rabbit white, look in your bag, open your bag, rabbit still white,
         rabbit in same wash, bag's contents]
      text: >-
        White rabbit. Black clothes. Same wash. He went in white. He came out white. Stop looking at
        him.
    - terms:
        [found the body, the body, scream, finding her, who found Gloria, discover the body,
         Victor's scream]
      text: >-
        Victor found her. He screamed. People ran. I didn't need to look.
    - terms: [lend money, pockets, advice, Gloria nosy, Gloria search your pockets, Gloria snoop]
      text: >-
        She read pockets. Mine too. Never leave anything in a pocket.
    - terms: [wear black, why black, goth, always dress in black, black outfit]
      text: >-
        It goes with everything. Especially tonight.
    - terms: [headphones, music, what were you listening, earphones, how loud your music]
      text: >-
        Loud. Norwegian. You hear nothing else. That's what they're for.
    - terms: [street camera, back door, stranger, way out, CCTV, intruder, another exit]
      text: >-
        One door. One camera. No other way in. I've checked.
    - about: raven-store
      terms:
        [store room, slip out, sneak out, really in the store room, prove your alibi, storeroom,
         doing in store room]
      text: >-
        Didn't leave it. Store room. Nine until nearly 9:20. Door shut. Light off. It's restful.
    - about: raven-heard-victor
      terms:
        [Victor's voice, live for ever, say back, Gloria say, sure it was Victor,
         when Victor shouted, hear Victor leave]
      text: >-
        Victor. Definitely. Just after 9:05. Nobody else shouts like an advertisement. I didn't hear
        her answer. Or him leave. Headphones.
    - about: raven-found-sock
      terms:
        [look in the box, lost-sock box, plant the sock, put it there yourself, how you found sock,
         why check the box, who hid the sock]
      text: >-
        Found it. Didn't put it there. It's a box for socks, so I looked. Didn't see who dropped it.
        Everybody went past. Screaming.
    - about: raven-saw-felix
      asks: [noticed]
      terms: [office door, see Felix enter, when you saw Felix, Felix outside the office]
      text: >-
        Felix. At the office door. Just before 9:20. Shaking. I didn't see him go in. Or come out.
        Just shake.
    - about: raven-all-black
      terms:
        [really black, all black, only black, why bag is private, hiding in your bag,
         anything not black]
      until: [raven-added-something]
      text: >-
        It's washing. It's black. It stays shut. Poem one is called "Drain".
    - about: raven-all-black
      after: raven-added-something
      terms:
        [really black, all black, only black, why bag is private, hiding in your bag,
         anything not black]
      text: >-
        Black clothes. And one more thing. The bag stays shut. Poem two is also called "Drain".
    - about: raven-surprise
      terms: [Gloria's surprise, sleeve, see Gloria hide it, who hid the tie, when tie went in]
      text: >-
        Gloria hid it in his shirt. Before he started the wash. I saw. She winked. It was horrible.
    - about: raven-added-something
      terms:
        [Mina's machine, Mina put in, Mina load, see Mina loading, what did you add, secret item]
      until: [raven-rabbit]
      text: >-
        Mine wasn't a sock. Small. Soft. Not saying what. Mina shook her shirts and shut her lid.
        That's all I saw.
    - about: raven-rabbit
      terms: [rabbit, Snowball, toy, your bag, stuffed animal, teddy, bunny]
      text: >-
        Mr Snowball. Sixteen years. One ear. He's heard all the poems. Don't touch him.
    - about: victor-saw-raven
      after: raven-rabbit
      terms: [under your coat, small and soft, what did you hide, secret item, what Victor saw]
      text: >-
        It was the rabbit. Under my coat. Into the wash. Victor saw. I'll never forgive him.
    - about: raven-annoying
      asks: [victim]
      terms: [Gloria read your poems, miss Gloria, why Gloria was annoying]
      text: >-
        She read all two hundred poems. She put ticks on some. Annoying. I kept those.
    - after: mina-friends
      terms: [sat nicely, on the bench, sit with the others, share the bench, doing on the bench]
      text: >-
        I sat. Nicely is her word.
    - about: mina-saw-key
      terms: [key, spare key, round your neck, your necklace, key Mina saw]
      until: [key]
      text: >-
        It's a key. It's on a string. Mina can keep looking. I don't blink.
    - after: mina-look-after
      terms: [heater, are you cold, sit by the heater, feeling chilly]
      text: >-
        I'm not cold. I moved to the heater for other reasons.
    - about: mina-own-up
      terms: [own up, anything to confess, Mina staring at you, Mina suspects you]
      text: >-
        She can wait. I can wait longer. I once watched paint dry. For a course.
    - about: mina-soup
      terms: [who is the mouse, soup for the mouse, Mina's soup story]
      until: [soup]
      text: >-
        There's no mouse. Mina knows there's no mouse.
    - about: bibi-watched
      terms: [open another machine, Bibi watching you, only your own machine]
      text: >-
        My machine. My lid. Nobody else's. Bibi stared the whole time. Like a chandelier.
    - after: felix-early
      terms:
        [Felix's wash, Felix's machine, when Felix started washing, Felix's wash already running,
         Felix started early]
      text: >-
        His was going before nine. True. I heard him thank it.
    - about: victor-office
      terms: [Victor's visit, Victor lied, Victor admits it]
      text: >-
        So he admits it. I said so first.
    - about: bibi-office
      terms: [Bibi's threat, Bibi wished her dead, Bibi's quarrel with Gloria]
      text: >-
        She says that every week. This week it worked.
    - after: bags
      terms:
        [green, green shirts, Mina's shirts changed colour, why shirts are green,
         football shirts green]
      text: >-
        I have eyes. I don't do colours. Other people's washing is their problem.
    - about: real-name
      terms: [your real name, Sunshine, change your name]
      text: >-
        You heard it once. Say it and I haunt you.
    - about: key
      terms: [steal the key, why take the key, use the key tonight]
      text: >-
        I took it. I needed a door. Didn't use it tonight. I was already in. Never touched her
        money. The floor's never been cleaner.
    - about: soup
      terms: [onions, eat the soup, Gloria fed you, Gloria left you food]
      text: >-
        No onions. She noticed. I never said thank you. Next question.
    - terms:
        [go to the office, go into the office, go to see Gloria, visit Gloria, enter the office,
         leave the store room, slip out, sneak out, cross the corridor, sneak into the office,
         inside the office tonight]
      text: >-
        No. I stayed in the store room. It's across from the office. Three steps. I didn't take
        them.
    - terms:
        [how far, hear the office, next to the office, where is store room, distance to the office,
         hear through the door]
      text: >-
        The store room's opposite the office. Thin door. You hear shouting. Unless you have
        headphones. I have headphones.
    - terms:
        [first back, back in the shop, come back first, who returned last, order people returned,
         when you came back]
      text: >-
        I was last. I'm always last. It's a choice.
    - terms:
        [argue, quarrel, threaten, angry with you, fight with Gloria, row with Gloria,
         answer Gloria back]
      text: >-
        She talked. I stared. I thought of the answer later. I always do.
    - about: felix-heard-gloria
      terms:
        [it stops tonight, angry with Raven, what you have been doing, what had to stop,
         what Gloria meant, Felix overheard you]
      until: [raven-lives-here]
      text: >-
        She said it. I said it. It was about where I spend my time. Not about murder.
    - terms:
        [in debt, your debts, need money, broke, money problems, short of money, are you poor,
         your finances]
      text: >-
        Art student. Next.
    - terms: [how much money, how heavy, money in the sock, how many coins, weight of the sock]
      text: >-
        A day of coins. Heavy enough. Evidently.
    - after: test
      terms:
        [change colour, washing turn blue, clothes turn blue, come out blue, clothes still black,
         dye on your clothes, your washing stained]
      until: [raven-not-all, bags]
      text: >-
        The clothes went in black. Came out black. That's what black is for.
    - after: felix-saw-colours
      terms:
        [bag unattended, leave your bag, leave their bag, straight back in your bag,
         anyone touch your bag, put your bag down, swap bags]
      text: >-
        My bag doesn't leave me. Nobody's did. We're a trusting group.
    - after: bags
      asks: [suspicion]
      terms: [anything else to hide, more secrets, embarrassed about the rabbit]
      text: >-
        Not the rabbit. Past that, no. I sat on a bench with these people. One of them offered me a
        mint.
    - terms: [what colour, colour of your washing, colour of your clothes, dark load]
      after: sock
      until: [raven-not-all, bags]
      text: >-
        My clothes? Look at me. Black.
    - about: felix-saw-colours
      terms: [yellow, colours before the wash, Mina's shirts before nine, Felix right about colours]
      text: >-
        Felix has it right. Before nine, Bibi's was white. Mina's was yellow. Mine was black.
        Thanks, Felix.
    - terms: [have a key, key to the office, spare key, your necklace, round your neck]
      until: [key]
      text: >-
        Keys. I don't discuss my jewellery.
    - terms:
        [Gloria worried, Gloria upset, Gloria seem, her mood, Gloria afraid, how was Gloria tonight,
         Gloria acting differently]
      text: >-
        Nosy. Loud. Pleased with her sock. Normal.
    - terms:
        [act strangely, behave oddly, seem nervous, anyone acting suspicious, anyone look guilty,
         how the others behaved]
      text: >-
        All of them. Always. I'm the normal one.
    - about: raven-bag-checked
      terms:
        [touch your bag, check your bag, check your washing, Gloria opened your bag,
         Gloria add anything, Gloria searched your washing]
      text: >-
        She looked through my washing. Before nine. Like everyone's. Took nothing. Added nothing.
        Sighed.
    - about: raven-not-all
      until: [raven-rabbit]
      terms:
        [one thing, the other thing, not all black, what else went in, secret item,
         what did you add]
      text: >-
        One thing. Small. Soft. Mine. Not a sock. I'd rather be arrested.
    - about: raven-poem
      terms:
        [the joke, poem for Gloria, wrote her a poem, what poem is about, your last poem,
         poem's joke]
      text: >-
        It's about soup. The joke is in line forty. She'd have found it.
    - after: victor-saw-raven
      until: [raven-rabbit]
      terms: [secret thing, what colour, colour of the thing, was the thing blue, describe the item]
      text: >-
        Not saying what colour. Or what. It's mine. It's not a sock.
    - after: bags
      terms:
        [secret thing, what colour, change colour, come out blue, colour of the rabbit,
         rabbit still white, rabbit turn blue]
      text: >-
        The black came out black. The rabbit went in white. Came out white. Stop looking at him.
    - after: raven-not-all
      until: [bags]
      terms:
        [change colour, washing turn blue, clothes turn blue, come out blue, clothes still black,
         other thing change colour, your washing stained]
      text: >-
        The clothes came out black. The other thing, I'm not discussing.
    - after: raven-added-something
      terms:
        [Mina shook, Mina shake, fall out, shook her shirts, sock among Mina's shirts,
         see Mina loading, anything drop from shirts]
      text: >-
        Mina shook each shirt. Shut her own lid. I saw nothing fall out. I was busy not being seen.
    - after: key
      terms: [have a key, key to the office, spare key, steal the key, whose key]
      text: >-
        Yes. Gloria's spare. I took it. I needed a door.
    - about: felix-heard-gloria
      after: raven-lives-here
      terms:
        [it stops tonight, what you have been doing, what had to stop, what Gloria meant,
         Felix overheard you]
      text: >-
        She knew I was sleeping here. That was what had to stop. Not murder. Sleeping.
    - terms:
        [arrive, get here, what time did you come, arrival time, when you came in,
         get to the laundry]
      text: >-
        Before 8:30. Long before. I don't arrive. I'm just here.
    - terms:
        [hear the blow, hear a blow, hear her fall, hear the coins, hear a thud, hear the murder,
         hear the attack, hear Gloria scream, hear a crash]
      text: >-
        No blow. No coins. Headphones. Everything sounded like drums.
    - terms:
        [check on her, check on Gloria, nobody check, disturb her, nobody missed Gloria,
         why found so late, interrupt her television]
      text: >-
        Television until ten. Every night. Nobody expected her. So nobody looked.
    - after: raven-saw-felix
      terms:
        [Mina in the kitchen, look in the kitchen, past the kitchen, see Mina, kitchen empty,
         anyone in the kitchen, confirm Mina's alibi]
      text: >-
        Didn't look in the kitchen. Felix was in the way. Vibrating.
    - after: raven-lives-here
      terms:
        [three steps away, had the chance, had the opportunity, opposite the office,
         could have gone in, you could've killed her, opportunity to kill, closest to the office]
      text: >-
        Three steps. And a reason. I know. I sat there with both. I didn't move.
    - after: victor-saw-raven
      until: [raven-rabbit]
      terms:
        [was the sock, thing was the sock, was it the sock, sock under your coat, hiding the sock,
         sneak the sock in, soft thing a sock]
      text: >-
        Not the sock. Small. Soft. Mine. Lots of things are soft. Not me.
    - after: raven-added-something
      terms:
        [colour were Mina's shirts, Mina's shirts, colour when she loaded, Mina's shirts going in,
         yellow when loaded, see Mina's colours, Mina's shirts yellow]
      text: >-
        When Mina loaded, I watched her hands. Not the washing. For colours, ask Felix.
    - after: raven-lives-here
      terms:
        [when did Gloria tell you, tell you to leave, told you to leave, tell you to get out,
         when were you evicted, when Gloria confronted you, asked to move out]
      text: >-
        Tonight. Before nine. In the shop. Get your things out. I didn't have many.
    - after: raven-rabbit
      terms:
        [hide the rabbit, why did you hide, hide Mr Snowball, why keep rabbit secret,
         ashamed of the toy, embarrassed by the rabbit]
      text: >-
        I'm nineteen. I wear black. He's a fluffy rabbit. Work it out.
    - until: [raven-found-sock]
      terms:
        [touch the sock, pick up the sock, hold the sock, handle the sock, grab the sock,
         your prints on sock, lift the sock]
      text: >-
        No. Not while she had it. I admired it. From a distance.
    - after: raven-found-sock
      terms:
        [touch the sock, pick up the sock, hold the sock, handle the sock, grab the sock,
         your prints on sock, lift the sock]
      text: >-
        Once. When I found it in the box. Not before.
    - after: raven-lives-here
      terms:
        [proper bed, give you a bed, spare bed, spare room, take you in, somewhere to stay,
         offer you a home, meant to help you, move in with Gloria, Gloria offer a room,
         Gloria's plan for you]
      text: >-
        She said get your things out. She didn't say where to. I didn't ask. Now I can't.
    - after: raven-lives-here
      terms:
        [how did Gloria find out, how did she find out, how did Gloria know, how did she know,
         catch you sleeping, found out you were living, how Gloria discovered you, who told Gloria,
         what gave you away]
      text: >-
        Don't know how she found out. She read pockets. She noticed things. I thought I was
        invisible.
    - after: raven-saw-felix
      terms:
        [when did Felix open, Felix open his machine, Felix take out, Felix unload,
         when Felix hid shirts, see Felix's shirts, look behind the dryer]
      text: >-
        Soon after 9:20. He opened it. Small sad noise. Then behind the dryer. I didn't go and look.
    - terms:
        [who used the machines, who used the washing machines, who else had a wash, who did a wash,
         who had washing, who was washing, who brought laundry, who had no washing,
         everyone do a wash]
      text: >-
        Me. Bibi. Mina. Felix. Not Victor. He doesn't believe in it.
    - terms:
        [make her tea, make Gloria her tea, made the tea, made Gloria's tea, bring her tea,
         take her tea, cup of tea, who brewed the tea, who brought the tea, use the kettle]
      text: >-
        Not me. Didn't see who. I don't do tea. Too comforting.
    - after: raven-rabbit
      terms:
        [whole wash, Snowball in the machine, rabbit in the machine,
         Snowball in the machine for the whole wash]
      text: >-
        Mr Snowball did the whole wash. With my black things. He didn't complain. He never does.
rounds:
  # Round 1
  - statements:
      - id: raven-store
        gist: I was in the store room
        text: >-
          From 9:00. Until just before 9:20. Alone. I like it there. No windows. Then I washed my
          clothes. Nobody touches my bag.
        claims:
          - {who: raven, place: store-room, at: "21:00", until: "21:19",
            told: "9:00 to just before 9:20"}
        confrontations:
          - with: [felix-saw-colours]
            id: raven-bag-checked
            reaction: >-
              Gloria touched my bag. Yes. Before nine. She touched everything. So I had it wrong. By
              one person. What's your point?
      - id: raven-heard-victor
        gist: I heard Victor in the office
        text: >-
          Just after 9:05. Shouting. Louder than the television. He said, "You can't live for ever."
          True. But rude. Then I put my headphones on.
        claims:
          - {who: victor, place: office, at: "21:06", told: "just after 9:05"}
    secret:
      id: real-name
      topic: The Real Name
      text: >-
        Sunshine. Sunshine Joy. My parents are very happy people. Gloria found it on a card in my
        pocket. She never told anyone. She just sang about the sun. Every time I came in.
      keywords:
        [real name, true name, birth name, first name, nickname, really called, passport, ID card,
        Sunshine]
      loose: [name, called, parents, identity, born]

  # Round 2
  - star: true
    statements:
      - id: raven-found-sock
        gist: I found the sock
        text: >-
          Just now. In the lost-sock box, by the street door. Where else would you hide a sock?
          Anyone could have dropped it there when Victor screamed. Look. It's clean.
        clue: sock
      - id: raven-saw-felix
        gist: Felix is hiding something
        text: >-
          When I left the store room, Felix was at the office door. Shaking. Later he opened his
          washing machine and made a small sad noise. Then he pushed something behind the dryer.
        claims:
          - {who: felix, place: corridor, at: "21:19", told: "just before 9:20"}
          - {who: raven, place: corridor, at: "21:19", told: "just before 9:20"}

  # Round 3
  - statements:
      - id: raven-lives-here
        gist: I live in the store room
        text: >-
          Five weeks now. Behind the soap. Tonight Gloria told me to get my things out. It's cold
          outside. So yes. I had a reason. Write it down.
      - id: raven-all-black
        gist: Nobody opens my bag
        text: >-
          It's washing. It's black. It's private. Ask again and I will read you my poems. There are
          two hundred.
        confrontations:
          - with: [victor-saw-raven, raven-added-something, bags]
            id: raven-not-all
            reaction: >-
              Fine. Not just black clothes. One more thing went in. It needed washing. I needed
              nobody to see. That's one poem you've earned. Sit down.
            withdraws: [raven-all-black]
          - with: [felix-saw-colours]
            reaction: >-
              Gloria opened it. Yes. Before nine. She didn't ask. So: nobody living opens my bag.
        why: >-
          You'd have asked what it was. Then you'd have wanted to see it. I left it out. I'd leave
          it out again.
    secret:
      id: key
      topic: The Spare Key
      text: >-
        I stole it. I lost my room and needed a door. At night I let myself in. I clean the floor. I
        put the lost socks into pairs. It makes me happy. Tell nobody.
      keywords:
        [spare key, key, string, on a string, around your neck, necklace, stole, steal, break in,
        unlock]
      loose: [neck, lock]

  # Round 4
  - star: true
    statements:
      - id: raven-surprise
        gist: Look inside Felix's shirts
        text: >-
          Before Felix started his wash, Gloria pushed a surprise into one of his shirts. She made
          me promise not to tell. But now he's crying. It's annoying. Try the sleeves.
        clue: bow-tie
      - id: raven-added-something
        gist: I put something in my machine
        text: >-
          Victor is right. For once. It was mine. It was not a sock. I won't say what it was. Not
          everybody loads a machine like Mina, who shakes each shirt and then shuts her own lid.
          Prison is fine. They have beds.
        facts: [mina-loaded]

  # Round 5
  - statements:
      - id: raven-rabbit
        gist: Fine. Open the bags. All of them
        text: >-
          The search team is here anyway. So. The thing under my coat was a toy rabbit. Mr Snowball.
          I have had him since I was three. He needed a bath. If anyone laughs, there will be a
          second murder.
        clue: bags
        withdraws: [raven-all-black]
      - id: raven-annoying
        gist: Gloria was annoying
        text: >-
          She read my poems. Without asking. She said they needed more jokes. Nobody else ever read
          them. Find who did this.
        confrontations:
          - with: [soup]
            id: raven-poem
            reaction: >-
              Fine. Not only annoying. She fed me. I started to count on it. Then she said get out.
              Nobody else could have made that hurt. I wrote her a poem. It has a joke in it. Too
              late.
    secret:
      id: soup
      topic: The Soup
      text: >-
        I ate it. Every night. I thought I was stealing. But there was always a spoon. And a napkin.
        And after the first week, no onions. I hate onions. She knew the whole time. I'm not crying.
        It's the soap.
      keywords: [soup, bowl, leftovers, hungry, food, meal, made too much]
      loose: [dinner, supper, kitchen, spoon, cook, feed]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the store room with your headphones on, holding a toy rabbit.

    Mr Snowball has saved you. He went in white and came out white, so the sock was not in your machine. It was in somebody's.
