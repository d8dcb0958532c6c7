# yaml-language-server: $schema=../../schema/suspect.json
id: nino
name: Nino Belkacem
short: Nino
role: The new boy
emoji: "🎬"
colour: "#3d9c6b"
portrait: He opens locks, 19. This was his first job. He learned how gangsters talk from the cinema.
character: |-
  You want to be called "Fingers". Nobody will do it. You have told the gang that you are an orphan who grew up on the streets, because it sounds better than the truth.

  Papa gave you a chance, and said that one mistake would send you home. You made about nine. You have never been so frightened as you were in that dark house. You worship Lucien, you are in love with Zaza, and Bruno keeps checking that you have a scarf.

  **To play him:** talk like a film gangster, until your voice cracks.
deflections:
  - I ain't no singing bird, see? Ask me another.
  - You'll get nothing out of Fingers on that.
  - I want my lawyer. Do I have a lawyer?
  - I'm keeping my trap shut on that one, boss.
retorts:
  - That all you got, copper? I mean, Madame?
  - Them two ain't even related, see?
  - You can't pin that on me. Can you? No.
answers:
  denial: I didn't do it! I mean, you'll never prove it. No, I mean I didn't do it.
  victim: >-
    He gave me my break, see? He was swell to me. He let me hold his hat once, for a whole street.
  motive: >-
    Me? I got no beef, boss. He said one mistake and I go home, but that's only fair. They said the
    same at the Scouts.
  suspicion: >-
    It's always the one with the nice manners, boss. Or the dame. I seen a lot of pictures.
  others:
    bruno: He keeps checking I got a scarf. In front of people. I could take him.
    hortense: She corrects how I talk. I said "Stick 'em up", and she said "Them".
    lucien: Mister Lucien's the tops. He wrote down all my mistakes. He had to turn over.
    zaza: She's a swell dame. She patted my head. I ain't washed it.
  topics:
    - terms:
        [mask, animal, were you the fox, were you the pig, were you the owl, were you the bear,
         stove, which mask, what were you wearing, disguise, see your mask]
      until: [nino-owl]
      text: I never saw my mask, boss. I was hoping for a wolf. Was there a wolf?
    - terms: [bronze, weapon, how did he die, murder weapon, statue, see the bronze, bump into it]
      text: >-
        The statue? I nearly knocked it over, going in. I said sorry to it. In my head, boss. Rule
        Two.
    - until: [catalogue]
      asks: [noticed]
      terms: [fox, when see the fox, where was the fox, what time, see the fox]
      text: >-
        I seen a fox on the stairs, real low down, pretty early in the job. I didn't check no clock.
        After that I mostly had my eyes shut.
    - asks: [last-seen]
      terms:
        [office, safe, body, found him, last see Papa, last words, take the papers, speak to Papa]
      text: >-
        Alive, in the van. He says, "You and me will talk later." Next time he's on the floor. I
        grabbed the papers off his desk. No reason.
    - terms: [gallery, plan, layout, map, know the building, your orders, see the plan]
      text: Nobody showed me no plan. They said up the stairs and don't touch nothing.
    - terms: [watchman, who tied, guard, visit the watchman, Bruno take so long]
      text: Bruno did the ropes. He took ages. I never went in there, boss.
    - terms:
        [for a living, your job, locks, how long, join, new, your role, what do you do, pick locks,
         first job]
      text: I do locks. It's my first job. I done a lot of them at home.
    - terms: [paint, window, overalls, climb in, get inside, break in]
      text: I got through that window pretty slick. Second try.
    - terms:
        [police, informer, telephone, call the police, call the cops, snitch, rat, tip off, traitor]
      until: [nino-owl]
      text: I ain't no informer! Just because a guy's new. I don't even know the cops' number.
    - about: zaza-nino
      asks: [motive]
      terms:
        [checking up, stories, the truth tonight, lie to Papa, investigating you, your past,
         Papa suspect you]
      text: >-
        Papa was checking up on me? So maybe I dressed up my past a little. He never got to ask.
        That's a lucky... that's a terrible thing.
    - about: radio
      terms: [news, radio, goat, broadcast, Papa's mask, who killed Papa, news report]
      text: The Fox did it, and Papa was the Goat. I don't like the radio so much now.
    - about: masks
      terms: [bill, toy shop, receipt, list of masks, which animals were there]
      text: A rabbit? A guy could've been a rabbit and never known?
    - about: rabbit
      terms: [rabbit, clock, alarm, were you the rabbit, fix the clock, set the alarm]
      text: Not me, boss. I can't work an alarm clock. Somebody wakes me.
    - about: catalogue
      terms:
        [catalogue, lot, Lot 41, mirror, stuffed, fox, catalog, Lot twelve, fox real,
         fox on the stairs]
      text: >-
        Yeah, my fox was Lot 12. Stuffed. I don't know about the other lots. I stopped reading
        there.
    - about: log
      terms:
        [notebook, gold doorway, shoulder, Lucien's note, believe Lucien, golden door,
         been in the gallery]
      text: He wrote it down right there in the dark! That's class. I never went in the gallery.
    - about: hortense-ring
      terms: [ring, emerald, take the ring, steal the ring, missing jewel, have the ring]
      text: I ain't got the ring. I did think how it'd look on Zaza. Thinking ain't stealing.
    - after: nino-owl
      until: [nino-owl-crack]
      terms:
        [police, informer, telephone, mask, animal, owl, were you the fox, which mask,
         what were you, phone call, who did you call]
      text: >-
        I was the Owl, and I rang my mum from the hall, ten past till twenty-five past. I didn't say
        nothing. You can't inform by breathing.
    - about: notes
      terms:
        [porter, notes, moved, find the notes, where get the notes, porter's note, papers,
         when were they written]
      text: >-
        They're yesterday's notes, off the office desk. Lot 41 got moved to the end wall of the Long
        Gallery, Lot 12's got moths, and the guy wants a chair. Is it worth anything?
    - until: [nino-fox-stuffed, nino-fox-left, nino-owl]
      terms:
        [leave your room, downstairs, stay upstairs, leave your post, come down, upstairs all night,
         peek]
      text: >-
        I never left my room, boss. I only peeked. It was awful dark in there, and something was
        ticking.
    - after: catalogue
      asks: [noticed]
      terms: [see anyone, hear anything, notice anything, see anybody else]
      text: >-
        I didn't see nobody, boss, and I didn't hear nothing from the office. Only that fox on the
        stairs, and he's Lot 12.
    - terms: [seem, mood, behaviour, Papa acting, Papa happy, Papa worried, acting strangely]
      text: The boss was real jolly. That's a bad sign, in the pictures.
    - asks: [witness]
      terms: [alone, anyone with you, vouch for you, witness]
      text: I work alone, see? Nobody was with me. I did ask.
    - asks: [evening]
      terms: [before the job, after the job, your movements, afterwards]
      text: >-
        Before, I went to the pictures, to get in the mood. After, I was in the van. I had something
        in both my eyes.
    - asks: [hiding]
      terms: [hiding something, secret, your past, concealing]
      until: [sandwiches]
      text: A guy like me's got a dark past, boss. Real dark. Don't go asking round my street.
    - terms: [rules, what are the rules, Papa's rules, gang's code, on your arm, forbidden]
      text: >-
        No talking, no phoning, no stealing from the family. I got the rest on my arm, but I
        sweated.
    - terms:
        [Madame, widow Vidal, harbour, fish shop, Papa's wife, punishment, what will Madame do,
         scared of Madame]
      text: >-
        When she says the harbour, that's just gangster talk, right? Right? It's awful cold in
        there.
    - about: nino-fox
      terms:
        [fox move, landing, slip out, slip away, sneak out, sneak off, really see a fox,
         where was the fox, sure you saw it, fox doing, crouching, where were you at twenty past,
         you at twenty past two]
      text: >-
        Sure I seen him, and I never left my room, not at twenty past nor any time. He was on the
        landing, real low, and he never moved a hair. That's a professional.
    - about: nino-sums
      terms:
        [cuff, professor, Hortense's sums, Hortense writing, suspect Hortense, Hortense in the van]
      text: >-
        Sums, on her cuff, all the way home. I couldn't read them. But they had a lot of noughts.
    - about: nino-sums-crack
      terms:
        [cuff, professor, Hortense's sums, Hortense writing, suspect Hortense, Hortense in the van]
      text: >-
        I seen the sums on her cuff, boss, and that's all I seen. They had a lot of noughts. I ain't
        saying she done it no more.
    - about: zaza-clothes
      terms: [knee, tear your knee, torn overalls, ripped, hurt your leg, fall over]
      text: I tore my knee in the dark, boss. Something jumped me. It might have been a stair.
    - about: bruno-sweets
      terms: [scarf, liquorice, licorice, sweets, Bruno look after you, candy]
      text: >-
        I don't need no scarf. I only wear it so Bruno don't worry. I took the liquorice, though.
    - about: lucien-phone
      terms: [Lucien suspects you, newcomer, are you the informer, rat]
      until: [nino-owl]
      text: >-
        Sure I'm new. That don't make me a rat. I never called no cops, and that's all I'm saying
        about telephones. Mister Lucien was new once. Wasn't he?
    - about: lucien-phone
      after: nino-owl
      until: [nino-owl-crack]
      terms: [Lucien suspects you, newcomer, are you the informer, rat]
      text: >-
        Sure I'm new, and sure I used the telephone. But I rang my mum, boss, not the cops. That
        don't make me a rat.
    - about: name
      terms:
        [Little Cabbage, nickname, Fingers, what do they call, engraved, who calls you, lock picks,
         who is she]
      text: >-
        The whole street calls me Cabbage. Who had the picks engraved? A dame, boss, and I ain't
        saying which. Forget it. Please. I'll take "you there".
    - about: nino-radio
      terms: [highly professional, turn on the radio, six o'clock news, broadcast, on the news]
      text: >-
        "Highly professional", they said! Then the part about the Fox. I only turned it on for the
        football.
    - about: nino-news
      terms:
        [housekeeping, breakfast, seven o'clock news, who fixed the clock, rabbit do,
         second broadcast]
      text: >-
        The watchman says the Rabbit came and fixed his clock. That's all I know, boss. He got an
        egg for it.
    - about: sandwiches
      terms:
        [orphan, judge, bakery, Papa know your father, Papa know your dad, your father know,
         your dad know, your parents, your family, who is your father, lie about your parents]
      text: >-
        I ain't an orphan. I got both of them, and they're real nice. I never told Papa about the
        judge, and I sure never told the judge about Papa.
    - about: nino-lucien
      terms: [number two, suspect Lucien, Lucien's motive, who takes over, next boss]
      text: >-
        Number two gets the chair, and he was right next door. I didn't see nothing. It's just how
        it goes in the pictures.
    - about: bruno-owl
      terms: [cord, crying, tears, round your foot, upset in the van, telephone wire]
      until: [nino-owl, nino-fox-left]
      text: I wasn't crying, it was the fish. And a guy can get cord on his foot anywhere.
    - about: nino-owl
      terms:
        [owl, really your mum, really the owl, why did you ring, prove you were owl,
         what did you say, phone home]
      text: >-
        I was the Owl, boss. I went down to the hall and rang home, and I only breathed. It's the
        toughest call I ever made.
    - about: nino-rules
      terms:
        [rule one, yard, the sun, be like Lucien, Papa trust Lucien, Lucien go outside,
         Papa's praise]
      text: >-
        "Be like Lucien," Papa says, right in front of him. I figure Mister Lucien went in the yard
        so we wouldn't see him choke up. I been trying. I bought a pencil.
    - about: hortense-checks
      terms: [telephone cord, wire, round your foot, Hortense's proof]
      text: Yeah, I brought the cord out with me. First thing I ever stole.
    - about: nino-papers
      terms: [bonds, why take the papers, where get the notes, valuable, steal the papers]
      text: They were on the office desk, and they had a paper clip. I figured that meant bonds.
    - about: nino-bruno
      terms: [swim, Bruno innocent, defend Bruno, go with Bruno, Bruno guilty]
      text: >-
        Bruno never did it, boss. I got no proof. But he took the cord off my foot, and he didn't
        tell nobody for an hour.
    - after: zaza-shoulder
      terms: [shoulder, paint on Bruno, Bruno's paint, left side, Bruno the fox]
      text: Bruno's shoulder? Aw, no. Count them again. Anybody can have a left one.
    - until: [nino-owl]
      terms:
        [ring anyone, ring anybody, call anyone, phone anyone, your mother, your mum, on the phone,
         on the telephone, talking to, who did you call, who did you telephone, ring home,
         make a call, use the phone, break rule three, make a telephone call, make a phone call,
         use the telephone]
      text: >-
        Who'd I ring, boss? That's Rule Three. It sure wasn't the cops. I ain't saying another word
        about telephones.
    - after: nino-owl
      terms:
        [ring anyone, ring anybody, call anyone, phone anyone, who did you call, make a call,
         use the phone, which phone]
      text: I rang my mum, from the hall. Just her. Not the cops.
    - after: nino-owl
      terms: [mum, mother, mum say, she answer, know it was you, she say, your mom]
      text: My mum said, "Have you got your scarf?" I never said a word. She knows my breathing.
    - about: hortense-catalogue
      terms: [Lot 12, how low, how tall, fox's height, Lot twelve]
      text: >-
        About knee high, okay? I thought he was crouching. She didn't have to say it in front of
        everybody.
    - terms:
        [meet Papa, met Papa, recruit, hired, join the gang, how did you meet, get this job,
         why take you on]
      text: >-
        I followed him round for a month, boss. He said it was cheaper to hire me than to keep
        crossing the road.
    - terms:
        [which room, your room, room was yours, assigned room, your post, supposed to be,
         where were you put]
      text: >-
        I had a room upstairs, near the top of the stairs. Clocks and stuff. It kept ticking at me.
    - terms:
        [cry out, Papa cry, hear a noise, hear the blow, hear anything, any sound, shout,
         hear the murder]
      text: I didn't hear nothing from the office. My heart was going too loud.
    - terms:
        [swap, swapped masks, change masks, exchange, tell apart, by touch, switch masks,
         trade masks, remove your mask, take it off]
      text: I never took mine off, boss. I was scared to. It got kind of damp.
    - terms: [torch, torches, flashlight, carry a light, lamp]
      text: Sure I had a torch. I had it on the whole time. Both hands.
    - terms: [blood, bloodstains, bloody, bleeding, injured]
      text: Blood? Where? On me? Oh. That's just my knee.
    - terms: [van, driver, drove, getaway, ride home, where did you sit, can you drive]
      text: I rode in the back of the van. They say I can drive it when I pass my test.
    - terms: [safe open, in the safe, crack the safe, pick the safe, who opens safes, why not you]
      text: The safe was Papa's. He said I could watch, in a year or two.
    - terms:
        [how old are you, your age, about yourself, who are you, introduce yourself, how young,
         teenager]
      text: Nineteen, boss. And a half. It's been a hard life.
    - terms:
        [in love, lover, girlfriend, affair, romance, married, crush, fancy Zaza, sweetheart,
         love Zaza]
      text: There's a dame. She don't know. She's sitting right there, so keep it down.
    - terms: [fingerprints, gloves, prints, wear gloves, mittens]
      text: I had gloves on. They're on a string, so I don't lose them. It's a gangster thing.
    - terms: [prison, jail, arrested, criminal record, done time, been inside, convicted]
      text: I ain't been inside yet. I been past it, on the bus.
    - after: nino-radio
      terms:
        [watchman see, watchman saw, watchman say, watchman's story, time of the murder,
         watchman witness, guard see]
      text: >-
        He saw the Fox hit Papa, at twenty past two. He's seen more of this job than I have.
    - about: nino-fox-stuffed
      until: [nino-owl]
      terms:
        [toothpick, liquorice, downstairs, leave your room, stay upstairs, fox real, come down,
         you lied, where did you go]
      text: >-
        My fox was stuffed, and I did go downstairs after. I never went near the office, boss. I'm
        out of liquorice.
    - about: nino-fox-left
      until: [nino-owl]
      terms:
        [which rule, broke a rule, put back, downstairs, leave your room, stay upstairs, what rule,
         why come down, you lied, leave your post]
      text: >-
        I went downstairs and broke a rule, boss. It wasn't the stealing one, and it wasn't Papa. I
        ain't ready to say the number.
    - about: nino-lucien-crack
      terms:
        [number two, accuse Lucien, take it back, still suspect Lucien, evidence against Lucien,
         why blame Lucien, Lucien's motive]
      text: >-
        I never saw Mister Lucien do nothing, boss. I only said it because it's in the pictures. I
        hope he don't write it down.
    - about: nino-owl-crack
      terms:
        [traced, police, informer, cops, knows people, owl, police come early, who tipped off,
         mum call the police, your fault]
      text: >-
        I only rang my mum, and I only breathed. But I figure she had it traced, and that's your
        cops. There never was no informer, boss. Just a mother.
    - after: nino-owl
      terms:
        [leave your room, downstairs, stay upstairs, which rule, stupid, where did you go,
         why come down, break a rule, leave your post]
      text: I went down to the hall, boss, to the telephone. That's the rule I broke. Number Three.
    - about: bruno-owl
      after: nino-owl
      terms: [cord, crying, why cry, tears, round your foot, telephone wire]
      text: The cord's off the hall telephone. And okay, I was crying. She sounded so close.
    - after: sandwiches
      terms: [other secrets, hiding anything else, dark past]
      until: [nino-owl, nino-fox-left]
      asks: [hiding]
      text: You know about my dad, boss. That's as dark as it gets. I looked.
    - after: nino-owl
      asks: [hiding]
      terms: [other secrets, hiding anything else, anything more]
      text: Nothing now, boss. I rang my mum on a job. A guy can't go no lower.
    - terms:
        [who found, found the body, discover the body, when was he found, first to find,
         how was he lying]
      text: >-
        We all found him, boss, at half past two. Face down by the safe. I was at the back.
    - terms:
        [want to talk, talk to you about, talk later, Papa want with you, Papa ask you,
         what stories, your past]
      after: zaza-nino
      text: >-
        I figure he wanted to ask about my past, boss. I dressed it up a little. He never got to.
    - terms:
        [past you, pass you, anyone on the stairs, gallery door, anyone go by, see from the hall,
         anyone leave the gallery, anyone come down]
      text: >-
        I didn't see nobody go by, boss, and I didn't hear nothing. I had my eyes shut a lot. It's a
        technique.
    - after: nino-owl
      terms:
        [how long were you on, how long was the call, time did you ring, time did you call,
         how long on the phone, how long did you talk, how long were you on the phone,
         when did you phone, when hang up, length of the call, when was the call]
      text: >-
        From about ten past till twenty-five past, boss. It's a lot of breathing.
    - terms:
        [Lucien hear, Lucien know, Lucien there, Lucien present, in front of Lucien, Lucien react,
         Lucien listening]
      after: nino-rules
      text: >-
        Sure Mister Lucien heard. He was standing right there. That's when he went out in the
        yard.
    - after: notes
      terms:
        [moved to, where is Lot 41, where was Lot 41, where is the mirror, Lot forty-one,
         gold frame, what was moved, say about Lot 41, porter say about Lot]
      text: >-
        The notes don't say what Lot 41 is, boss. Only it's got a gold frame, and it's against the
        end wall of the Long Gallery. With a sheet that won't stay on.
    - terms:
        [read the notes, seen the notes, knew it was moved, know it had been moved, who else knew,
         anyone know it moved, Lucien know about mirror, notes dated]
      after: notes
      text: >-
        None of us could've read them before, boss. They're from yesterday, and they was on that
        desk.
    - terms:
        [reflection, seen himself, saw himself, see himself, Lucien's reflection,
         Lucien saw a mirror, Lucien mistaken, see a reflection]
      after: log
      text: >-
        I don't know what Mister Lucien saw, boss. I ain't the guy to ask about foxes.
    - terms:
        [go to the office, go into the office, go near the office, go in the office,
         touch the bronze, pick up the bronze, touch the weapon, enter the office,
         inside the office, handle the statue, touch the statue]
      text: >-
        No, boss. I only bumped that statue going in. And I never went in the office till we all
        found him.
    - after: nino-fox
      until: [catalogue, nino-fox-stuffed]
      terms:
        [stuffed, fox move, move at all, fox alive, fox on the landing, stuffed one, stuffed fox,
         real fox, a statue, fox was stuffed, fox you saw, sure it was real, taxidermy, dummy,
         fox breathing]
      text: >-
        He never moved a hair, boss. Real low down, giving me the eye. I didn't stop to take his
        pulse.
    - after: nino-fox
      until: [catalogue]
      terms:
        [mirror on the landing, mirror on the stairs, your reflection, your own reflection,
         see yourself, a mirror, was it you, looking glass, reflected, own mask]
      text: >-
        Nothing like that, boss. That fox was way down low, and I was standing up. Mostly.
    - after: sandwiches
      terms:
        [who irons, iron your socks, who cuts the crusts, who makes your sandwiches, laundry,
         packed lunch, who looks after you, live at home]
      text: >-
        It all gets done at home, boss. The socks, the crusts. I asked them to stop.
    - after: nino-fox
      until: [radio]
      terms:
        [fox is the killer, know the fox, why the fox, fox killed, fox did it, why suspect the fox,
         fox guilty, fox the murderer]
      text: >-
        I don't know that the Fox done it, boss. He just had that kind of a face.
    - terms:
        [empty your pockets, turn out your pockets, search you, show me your pockets,
         in your pocket, frisk, what are you carrying, check your pockets]
      text: >-
        You wanna frisk me, boss? It's lock picks and a clean hanky. Don't read the lock picks.
    - after: nino-fox
      until: [catalogue]
      terms:
        [fox have a torch, fox holding, fox carrying, fox wearing, describe the fox, fox look like,
         its eyes, fox in overalls]
      text: >-
        I didn't see no torch on him, boss. Just the face, and them eyes. Real shiny.
    - terms:
        [found out about you, if he found out, if Papa knew, send you home, one mistake,
         Papa have done, thrown out, sack you, afraid of being caught]
      text: >-
        He'd have sent me home, boss. One mistake, he said. I'd have had to get a real job.
    - after: catalogue
      terms:
        [fox go past, fox go by, with the bronze, real fox, see the killer, another fox,
         anyone carrying the statue, see the murderer, second fox]
      text: >-
        I never seen the real Fox, boss, nor nobody with that statue. I had my eyes shut a lot.
    - after: nino-rules
      terms:
        [if Lucien robbed, Lucien robbed him, if Lucien stole, caught Lucien stealing,
         break rule one, penalty for stealing, forgive a thief, steal from the family,
         Lucien robbed]
      text: >-
        Rob the family, and Papa never says your name again. That's Rule One, boss, and it goes for
        anybody. I'd take the harbour.
    - after: sandwiches
      terms:
        [turn us in, father turn us in, judge find out, dad arrest, father call the police,
         tell your father, tell the judge]
      text: >-
        My dad turn us in? He don't know there's an us, boss. He thinks you're all bakers.
rounds:
  # Round 1
  - statements:
      - id: nino-fox
        gist: I saw a Fox too, see?
        text: >-
          I never left my room, boss. But I took a peek down the stairs, and there's a Fox on the
          landing, real low down, like he's hiding. He gives me the eye. I give him the eye. I
          didn't scream or nothing.
        claims:
          - {who: nino, place: upstairs, at: "02:00", until: "02:30", untrue: lie}
        confrontations:
          - id: nino-fox-stuffed
            with: [catalogue, hortense-catalogue]
            reaction: >-
              Stuffed? Okay, so I never seen no real Fox. And I didn't stay in my room, neither, I
              went down them stairs. Rub that out, boss. The toothpick's a fake too. It's liquorice.
            withdraws: [nino-fox]
          - id: nino-fox-left
            with: [bruno-owl, hortense-checks]
            reaction: >-
              Okay, that cord ain't from my room, so I left my room! I went downstairs for a
              bit, and I broke one of the rules. Only a middle-sized one. I ain't saying which.
            withdraws: [nino-fox]
            claims:
              - {who: nino, place: upstairs, at: "02:15", absent: true, told: during the job}
        why: >-
          Because one mistake and I go home, Papa said. And what I did downstairs, boss, that was a
          big one.
      - id: nino-sums
        gist: It's always the professor
        text: >-
          She was real quiet in the van, doing sums on her cuff. What's a dame got to add up, before
          the stuff's even sold? I seen a picture where the professor did it. I seen it four times.
        confrontations:
          - id: nino-sums-crack
            with: [hortense-pig, hortense-checks]
            reaction: >-
              Okay, so maybe it ain't always the professor. The sums are real, boss, but the rest I
              got off the picture. I wanted you looking at her, and not at me.
    secret:
      id: name
      topic: Fingers
      text: >-
        I already got a nickname, that's why. Everybody in my street uses it. It's "Little Cabbage".
        I'm nineteen years old! It's on my lock picks. She had them engraved.
      keywords: [Fingers, nickname, gangster name, alias, street name, known as, real name]
      loose: []

  # Round 2
  - star: true
    statements:
      - id: nino-radio
        gist: We're on the news!
        text: >-
          Listen, that's us! They called us "a highly professional gang"! Oh. Oh, no. Wait. He saw
          it happen.
        clue: radio
      - id: nino-news
        gist: The watchman is telling the radio everything
        text: >-
          He's having the time of his life. They've given him breakfast. He says one of us came and
          did his housekeeping! Who'd do a thing like that, in the middle of a job?
        clue: rabbit
    secret:
      id: sandwiches
      topic: The Sandwiches
      text: >-
        My dad. He's a judge. He thinks I got a night job in a bakery, and he's so proud I'm working
        with my hands. I have to buy twelve croissants on the way home every morning. I'm losing
        money on crime.
      keywords:
        [sandwiches, sandwich, crusts, orphan, socks, parents, packed lunch, father, lunchbox, dad]
      loose: [lunch, family]

  # Round 3
  - statements:
      - id: nino-lucien
        gist: Lucien gets the whole gang now
        text: >-
          That's how it works, right? The boss gets it, and number two gets the chair. And the
          gallery's right next to the office. I ain't saying nothing, Mister Lucien. I'm just saying
          it's in all the pictures.
        confrontations:
          - id: nino-lucien-crack
            with: [log, zaza-log, nino-rules, hortense-proof]
            reaction: >-
              Aw, that don't sound like a guy who's after the chair, does it? I got nothing on
              Mister Lucien. I get my lines off the pictures, boss, and I ain't even seen the ends.
            withdraws: [nino-lucien]
        why: >-
          In the pictures, the guy who names somebody first never gets searched. It was going great.

  # Round 4
  - statements:
      - id: nino-owl
        gist: I was the Owl. I rang my mum
        text: >-
          After I saw that fox. I just wanted to hear her say it was all right. I didn't talk, Rule
          Two! I only breathed. She knew it was me. She said, "Have you got your scarf?"
        withdraws: [nino-fox]
        claims:
          - {who: nino, place: hall, at: "02:10", until: "02:25", told: after seeing the fox}
        facts: [nino-phone]
        confrontations:
          - id: nino-owl-crack
            with: [lucien-phone]
            reaction: >-
              Okay, the cops might be on account of me. When a guy rings at two in the morning and
              just breathes, his mum gets the call traced. She knows people. I been sitting here all
              night, letting you look for an informer.
      - id: nino-rules
        gist: Papa really meant Rule One
        text: >-
          He told me on my first day. He said, "Be like Lucien. Twenty-two years, and never one
          franc. If Lucien ever robbed me, I'd stop believing in the sun." And Mister Lucien had to
          go and stand in the yard. Who wrote all them rules, anyhow?
        facts: [lucien-pride]
        leads: [rules]

  # Round 5
  - star: true
    statements:
      - id: nino-papers
        gist: It's just the porter's notes
        text: >-
          I thought they were bonds. I carried them two kilometres. It's only a lot of moaning from
          the guy who moves the furniture, and it's all from yesterday.
        clue: notes
      - id: nino-bruno
        gist: I'm going in the harbour with him
        text: >-
          If Bruno goes, I go. I can't swim, but he can, so it'll probably work out. And I ain't
          being called Fingers no more. I just wish I knew why he took so long, tying up that old
          watchman.
        leads: [father]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Owl, and your mother says that you are to come straight home.

    You were completely sure that you had seen the Fox, and you were wrong. It was dark, and you were scared. Could that happen to somebody who is never wrong?
