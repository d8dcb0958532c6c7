# yaml-language-server: $schema=../../schema/suspect.json
id: lucien
name: Lucien Roche
short: Lucien
role: The right hand
emoji: "⏱️"
colour: "#4a6a85"
portrait: >-
  Papa's second for twenty-two years, 54. He holds the stopwatch. He knows all Papa's rules by
  number.
character: |-
  You were a clerk who had never been noticed by anybody. Then Papa noticed you. In twenty-two years you have not been late, or drunk, or one franc out.

  His good opinion was the floor that you stood on. You do not know what you are without it. You report exactly what you see, whoever it hurts. The other four are children, and you have kept them out of prison by counting for them. You have one small private hope, and it sells cigarettes.

  **To play him:** flat, exact and tired. Quote a rule whenever you might have a feeling.
deflections:
  - Rule Six. Never explain.
  - That is not required for the job. Next question.
  - I decline that one. You have used nine seconds.
  - I will not be answering. I have made a note that you asked.
retorts:
  - I have checked the two entries. They balance.
  - Rule Nine. Do not waste a colleague's time.
  - That took eleven seconds, and produced nothing.
answers:
  denial: No. It was not on the schedule.
  victim: >-
    Twenty-two years, and he was never once on time. I gave him a watch every Christmas, out of my
    own share. He sold them to Madame. I used to see them in her drawer.
  motive: >-
    I move up. I did the work for twenty-two years, and he was called a genius for it. He never
    corrected anybody who said so. I was generally standing there, holding his coat.
  suspicion: I do not guess. When a total comes out wrong, I begin with the newest figure.
  others:
    bruno: Reliable, up to a weight. Lately he hesitates. I have had to report it.
    hortense: She is right about pictures. She takes an average of nine minutes to say so.
    nino: He made nine mistakes tonight before we left the van. I advised against him.
    zaza: She moves my pencils. She believes that it is friendship.
  topics:
    - terms:
        [mask, animal, were you the fox, were you the pig, were you the owl, were you the bear,
         stove, which mask, what were you wearing, masks burnt, see your mask]
      text: >-
        Nobody sees his own mask. They are drawn in the dark and burnt in the dark. The elastic is
        saved.
    - terms: [bronze, weapon, how did he die, murder weapon, statue, how heavy, killed with]
      text: >-
        A bronze, four kilos, from the passage. It was not on our list. Hortense says that we could
        not have sold it.
    - asks: [noticed]
      terms: [fox, see the fox, meet the fox, spot a fox]
      until: [log]
      text: >-
        I have nothing to add to my report. I had nine paintings to get out of their frames. One of
        them had forty nails.
    - asks: [last-seen]
      terms:
        [office, safe, body, found him, last see Papa, who found, when was he found,
         who had the office]
      text: >-
        Papa had the safe in the office, alone, and we all knew it. I counted him out of the van at
        2:00. We found him at 2:30, together, and the police were on their way.
    - terms:
        [gallery, plan, layout, see the office, office from the gallery, Long Gallery, map,
         who had the plan, your room]
      text: >-
        I had the Long Gallery. It is next to the office, but I could not see Papa from it. He kept
        the only plan, and was not good at folding it.
    - terms: [watchman, who tied, guard, when was he tied]
      text: He was tied up at the start, by Bruno. That is the procedure.
    - terms:
        [for a living, your job, stopwatch, how long, join, your role, what do you do, clerk,
         before the gang]
      text: >-
        I hold the stopwatch. Before that I was a clerk. Nobody at that office has noticed that I
        left.
    - terms: [paint, window, overalls, wet paint, paint on you, white marks, climb in]
      text: >-
        The window had been painted. It was not in our information. I shall be writing to somebody.
    - about: radio
      terms: [news, radio, goat, broadcast, Papa's mask, time of the murder, watchman's story]
      text: >-
        So Papa was the Goat, and the Fox struck him at 2:20. The radio also says "highly
        professional". I shall keep that.
    - about: masks
      terms: [bill, toy shop, receipt, list of masks, how many masks, two foxes]
      text: Six masks, one of each. The bill is correct. Zaza's arithmetic usually is not.
    - about: rabbit
      until: [lucien-rabbit]
      terms:
        [rabbit, clock, alarm, three exactly, were you the rabbit, who was the rabbit, bank clerk,
         who fixed the clock]
      text: >-
        The Rabbit corrected a slow clock, and I approve. I saw that clock myself, through his door.
        I have not said that I set the alarm, or why three. Nobody sees his own mask.
    - about: rabbit
      after: lucien-rabbit
      terms:
        [rabbit, clock, alarm, three exactly, were you the rabbit, who was the rabbit, bank clerk,
         who fixed the clock]
      text: >-
        The Rabbit corrected a slow clock, and I approve. I saw that clock myself, through his door.
        The radio has the four minutes right.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, mirror, catalog, Venetian, ballroom, your list]
      text: >-
        I did not read the catalogue. I was given a list, and Lot 41 was not on it. Hortense does
        the reading.
    - about: log
      asks: [noticed]
      terms:
        [notebook, gold doorway, doorway, fox, why didn't you tell, why keep quiet, why hide it,
         where was the fox, when see the fox]
      text: >-
        A Fox, at 2:15, for one second, in the gold doorway at the office end. I wrote it down. I
        did not report it, because it was one of us.
    - about: hortense-ring
      terms:
        [ring, emerald, where is the ring, who has the ring, take the ring, steal the ring,
         keep the ring, missing jewel, ring missing, pocket the ring, ring in your gallery]
      text: >-
        I have not put the ring in any sack. It was listed for the gallery, and I am aware of how
        that reflects on my department.
    - about: notes
      terms: [porter, notes, moved, porter's note, furniture, notice the furniture, complaints]
      text: It is a list of complaints. I did not study the furniture. My torch was on my work.
    - terms:
        [leave your room, leave the gallery, passage, leave your post, assigned room,
         supposed to be, stay put]
      until: [lucien-gallery-left, lucien-rabbit]
      text: I was down for the gallery. Everybody is told his room three times. Zaza is told five.
    - terms: [seem, mood, behaviour, Papa acting, Papa happy, Papa worried, acting strangely]
      text: Papa was in good spirits. He hummed in the van, against Rule Two. I let it go.
    - after: hortense-ring
      terms:
        [rule one, rob Papa, first rule, steal from the family, steal from Papa,
         most important rule]
      text: >-
        Rule One: never steal from the family. It is the only one that Papa could remember. Has
        anybody looked under the seat of the van?
    - asks: [witness]
      terms: [alone, anyone with you, vouch for you, witness]
      text: It is one thief to a room, so no. We tried pairs in 1961. There was chatting.
    - asks: [evening]
      terms: [before the job, after the job, your movements, afterwards]
      text: >-
        Before the job, I checked the van's tyres. During it, I had the gallery to clear. After, the
        stove, and then this shop. We are now three hours behind.
    - asks: [hiding]
      terms: [hiding something, secret, holding back, concealing]
      text: Several things. They are filed. You would have to ask for one by name.
    - terms: [rules, what are the rules, Papa's rules, how many rules, list the rules, rule two]
      text: >-
        One: never steal from the family. Two: no talking. Three: no telephones. Five: never inform.
        There are fourteen. Nino has them on his arm.
    - terms:
        [Madame, widow Vidal, harbour, fish shop, Papa's wife, punishment, what will Madame do,
         locked in]
      text: >-
        Madame has locked the door, and she has the only key. When she says "the harbour", it is not
        an outing.
    - about: lucien-gallery
      terms:
        [paintings, cases, slip out, slip away, sneak out, sneak off, really see nobody, see anyone,
         whole time, stay in the gallery, start to finish, where were you at twenty past,
         you at twenty past two, where were you when Papa]
      until: [log]
      text: >-
        I was in the Long Gallery, 2:00 to 2:30, twenty past included, and I saw nobody. I was two
        minutes ahead at the fifth painting.
    - about: lucien-gallery
      after: log
      terms:
        [paintings, cases, slip out, slip away, sneak out, sneak off, really see nobody, see anyone,
         whole time, stay in the gallery, start to finish, where were you at twenty past, you at
         twenty past two, where were you when Papa]
      text: >-
        The Long Gallery was mine, 2:00 to 2:30. Nine paintings, four cases. I was two minutes ahead
        at the fifth painting.
    - about: lucien-phone
      terms: [police, who is the informer, tipped off, suspect Nino, police come early]
      until: [nino-owl]
      text: >-
        The police came four minutes after we left. Somebody telephoned, and somebody is new. I have
        not yet joined the two facts.
    - about: lucien-numbers
      terms: [prove, any proof, prove your mask, system's weakness, evidence]
      until: [lucien-numbers-crack]
      text: >-
        The masks were designed so that nobody could prove which he had. I did propose numbered
        tickets, in 1958.
    - about: lucien-clock
      terms:
        [four minutes, fix the clock, correct the clock, see the clock, know it was slow,
         when notice the clock, watchman's clock]
      text: >-
        The clock was four minutes slow. I saw it through his door, on my way in. A wrong clock is
        very hard to walk past.
    - about: lucien-plan
      terms: [inform, rule five, protecting someone, covering for, snitch, tell on]
      text: Rule Five. I do not inform on colleagues. I did not even report Zaza for the sardine.
    - about: nino-lucien
      terms:
        [take over, new boss, next to the office, succeed Papa, inherit the gang, in charge now,
         become leader]
      text: >-
        The gallery is next to the office, and I am next after Papa. Both are true. I would rather
        have the stopwatch than the chair.
    - about: zaza-log
      terms:
        [alibi, overalls, why keep quiet, hide the notebook, your handwriting, when did you write]
      text: >-
        I kept quiet about the Fox because it was one of us. Zaza had no business in my overalls.
        But the note is mine, and I wrote it at the time.
    - about: zaza-coins
      terms: [pink, blushing, embarrassed, red in the face]
      until: [colette]
      text: I have not gone pink. It is warm in here, for a fish shop.
    - about: colette
      terms:
        [Colette, cigarettes, arrangements, Papa know about Colette, tobacconist, who is Colette,
         your sweetheart, don't smoke]
      text: >-
        Madame Colette keeps the tobacco shop. I never discussed her with Papa. As for the
        arrangements, I had got as far as the heading.
    - after: log
      terms: [shoulder, paint, which shoulder, paint on the fox, your shoulder, paint on you]
      until: [zaza-shoulder]
      text: >-
        The Fox had paint on its left shoulder. That is what I wrote. For anybody's overalls, ask
        Zaza.
    - about: zaza-shoulder
      terms: [shoulder, paint, which shoulder, your shoulder, right shoulder, where is your paint]
      text: >-
        My paint is on the right shoulder, from the window. Bruno's is on the left. What you make of
        that is your own arithmetic. I did not ask for it to be checked.
    - about: lucien-rabbit
      terms: [rabbit, really the rabbit, which mask, how do you know, what were you, elimination]
      until: [lucien-clock-crack]
      text: >-
        I was the Rabbit, by subtraction. Two masks were left, and I saw the other one. I would have
        preferred the Owl.
    - after: rabbit
      terms: [labels, shelf, pills, medicine, what did you read, medication, bottles]
      until: [lucien-rabbit-crack, lucien-clock-crack]
      text: >-
        I cannot tell you what was on the watchman's shelf. Labels are not my department. Clocks
        are.
    - about: nino-rules
      terms:
        [yard, believing in the sun, Papa's praise, Papa trusted you, go outside, never one franc]
      text: >-
        Papa did say that. I went into the yard because I am not used to praise. I inspected the
        bins until it passed.
    - about: rules
      terms: [who wrote the rules, Sunday lunch, rule fourteen, invent the rules]
      text: I wrote thirteen of the fourteen. Papa supplied the voice. Sunday lunch is still at one.
    - about: lucien-stand
      terms: [its face, really see a fox, are you sure, mistaken, stand by it, certain]
      text: >-
        I saw a Fox, at 2:15, and I wrote it down. I am sorry that it falls on Bruno. I would rather
        have seen nothing.
    - after: bruno-rabbit
      terms: [two rabbits, Bruno's claim, real rabbit, both the rabbit, Bruno says rabbit]
      until: [lucien-rabbit-crack, lucien-clock-crack]
      text: >-
        Bruno says that he was the Rabbit. There was one Rabbit on the bill. He is frightened, and I
        do not hold it against him.
    - about: bruno-lucien
      terms:
        [pocket, hand in your pocket, stopwatch running, still running, ghost, stop the stopwatch,
         why so pale, shaken, watch still going]
      text: >-
        My hand was cold, and my pockets are my own. The stopwatch is stopped when six are out. Rule
        Eleven.
    - about: hortense-proof
      terms: [flaw, Hortense believes you, Hortense's doubts, something wrong, good fake]
      until: [hortense-proof-crack]
      text: Hortense can find no flaw. From her, that is a bunch of flowers.
    - after: zaza-papa
      terms:
        [wedding, present, getting married, whose wedding, gift, Papa's surprise,
         Papa meant to give, give you the ring, ring was for you, ring as a present, meant for you,
         your wedding, ring a present]
      text: >-
        Papa said nothing to me of a wedding, or a present. If he meant one for anybody, it is not
        in the diary.
    - after: notes
      terms:
        [mirror, see yourself, reflection, Lot 41, see Lot 41, looking glass, your own reflection,
         know about the mirror, was it you, doorway a mirror, really a mirror, was a mirror,
         fox was you, Lot 41 in the gallery]
      text: >-
        I wrote down what I saw, at the time. I was given a list of what to take, and the furniture
        was not on it.
    - terms:
        [ring anyone, ring anybody, call anyone, phone anyone, police, informer, telephone call,
         use the telephone, on the telephone, on the phone, tip off, call the cops, make a call,
         were you the owl]
      text: >-
        I made no call, to the police or anybody. Rule Three. Also I have nobody to telephone.
    - after: lucien-rabbit
      until: [lucien-rabbit-crack, lucien-clock-crack]
      terms:
        [alarm, three exactly, set the alarm, why three, alarm for three, three o'clock, alarm for]
      text: >-
        Why three? It is a round number. A clock that has been put right ought to be tested.
    - after: lucien-rabbit
      until: [lucien-rabbit-crack, lucien-clock-crack]
      terms:
        [clock, clock in your notebook, write down, why not recorded, not in the notebook,
         leave it out, how long away]
      text: >-
        I left the gallery once, for that clock. It took under a minute, so it is not in the
        notebook. I do not record sneezes either.
    - about: bruno-silent
      terms: [Bruno trusts you, never wrong, feed the bird, Bruno's silence]
      text: >-
        Bruno says that I am never wrong. It is generous, in his position. I will see that the bird
        is fed on time.
    - terms:
        [what order, go in first, went in first, who went first, last in, who entered first,
         order of entry, go in together, who was last, last to come out, last out, came out first]
      text: >-
        We went in one at a time, from 2:00, and came out at 2:30, in masks. I could not tell you
        who was first or last. I counted six in, and five out.
    - terms:
        [swap, swapped masks, change masks, exchange, tell apart, by touch, switch masks,
         trade masks, feel the difference, take it off]
      text: >-
        Masks are not swapped, or lifted. They are all one shape, so the fingers learn nothing. I
        tested that myself, for a weekend.
    - terms:
        [gallery to the office, connecting, shortcut, way through, secret passage,
         door to the office, enter the gallery, direct route]
      text: >-
        I went in from the passage. For anything finer you would need the plan, and Papa kept it.
    - terms: [torch, torches, flashlight, carry a light, lamp]
      text: >-
        Everybody had a torch. I sign them out. Nino has bitten his.
    - terms: [van, driver, drove, getaway, vehicle, dark in the van, who drives]
      text: >-
        The van is a fish van. It has no windows at the back, and no light. We do not discuss who
        drives.
    - terms: [blood, bloodstains, bloody, anyone bleeding]
      text: I have seen no blood on anybody. Ask Zaza, who does the overalls.
    - terms:
        [cry out, scream, hear a noise, hear the blow, hear anything, any sound, shout, hear Papa]
      text: I heard no cry. The masks cover the ears, and the walls are thick.
    - terms: [enemies, rival, outsider, who hated Papa, another gang, grudge, wanted him dead]
      text: Papa had no enemies. He had competitors, and he sent them cards at Christmas.
    - after: log
      terms: [noise, cloth, soft noise, what did you hear, why turn round, sound, rustle]
      text: >-
        A soft noise, like cloth falling, behind me. I do not know what made it. I turned round, as
        one does.
    - after: log
      terms:
        [torch, torch off, turn your torch off, fox have a torch, switch off, flashlight,
         put out the light, fox's light]
      text: >-
        There was a light in my eyes, so the Fox had a torch. I switched mine off at once. That is
        the drill, on meeting anybody.
    - after: log
      terms:
        [no door, on the plan, no doorway, only a wall, end of the gallery, gold frame,
         doorway lead, through the doorway, what is the gold doorway, describe the doorway,
         golden door, sure it's a door, picture frame, shape of a door]
      text: >-
        It was gold, and it had a Fox in it. I did not go and inspect it, and I never saw the plan.
        My notebook says "doorway".
    - after: log
      terms:
        [fox was Papa, who was the fox, recognise, think the fox, identify the fox, fox look like,
         describe the fox, which of us]
      text: >-
        I could not tell who the Fox was. Same overalls, same mask shape. That is the system working
        correctly.
    - after: log
      terms:
        ["after 2:15", between, gap, next entry, after the fox, at twenty past, stop writing,
         last fifteen minutes]
      text: >-
        After 2:15 there was nothing to write. I finished the cases, and packed. The next entry is
        "Out".
    - after: lucien-rabbit
      terms:
        [ring there, was the ring, empty case, case empty, ring there when you arrived,
         ring already gone, open the case, report the ring, see the ring]
      until: [lucien-rabbit-ring, lucien-rabbit-crack, lucien-clock-crack]
      text: >-
        When I arrived at the ring's case to clear it, the ring was not there. I should have
        reported that at once.
    - after: colette
      terms:
        [ring for Colette, propose, marry her, engagement ring, gift for Colette, give her the ring,
         steal it for her, ring meant for Colette, ring was for Colette, meant for Colette,
         ring for her, ring for the widow, proposal]
      text: >-
        Madame Colette has had nothing from me but the price of three thousand packets. Please leave
        her out of this.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         full name]
      text: Roche, Lucien. Fifty-four years and two months. I hold the stopwatch.
    - terms: [fingerprints, gloves, prints, wear gloves, leave traces]
      text: We all wore gloves. I count them out, and I count them in.
    - terms: [prison, jail, arrested, criminal record, done time, been inside, convicted]
      text: I have never been arrested. Policemen do not remember my face long enough.
    - terms:
        [leave Papa, leave him behind, left him, leave the body, abandon Papa, carry him out,
         who gave the order, run away]
      text: >-
        We left Papa because the police were coming. I gave the order. Bruno has not spoken to me
        since, more than usual.
    - after: hortense-ring
      terms:
        [your cases, ring in the case, which case, where was the ring, display case,
         your responsibility, ring kept]
      text: >-
        The ring was listed for one of my four cases. It did not reach the sacks. I know how that
        looks.
    - after: log
      terms:
        [how far, distance, how close, how near, far away, where was it standing, how many metres]
      text: The Fox was at the office end, some way off. I did not measure it. I had one second.
    - after: lucien-rabbit
      until: [lucien-rabbit-crack, lucien-clock-crack]
      terms:
        [visit the watchman, what time did you visit, watchman's room, when fix the clock,
         when did you leave, how long away, ten past two]
      text: >-
        The radio says that the Rabbit came at ten past two, so that is when I went. It took under a
        minute.
    - after: bruno-rabbit
      terms:
        [Bruno lying, Bruno lie, believe Bruno, Bruno the rabbit, real rabbit, who is lying,
         Bruno's claim, both the rabbit]
      until: [lucien-rabbit-crack, lucien-clock-crack]
      text: >-
        Bruno and I cannot both be the Rabbit. I do not say that he lies. I say that he is
        frightened, and that I wrote mine down.
    - about: lucien-gallery-fox
      terms:
        [docked, saw nobody, one item, left out, why did you lie, why hide the fox, why keep quiet,
         see anyone]
      text: >-
        I did see somebody: a Fox, at 2:15, for one second. I left it out because it was one of us.
        I would not accept that from Zaza.
    - about: lucien-gallery-left
      until: [lucien-rabbit]
      terms:
        [start to finish, leave the gallery, leave your room, your post, recite, step out,
         whole time, you lied, stay in the gallery, pass the office, past the office,
         went to the watchman, go into the watchman's room, in the passage]
      text: >-
        I stepped out of the gallery, briefly, into the passage, as far as the watchman's door. I do
        not report going into his room, or the office. The nine paintings were done on time.
    - about: lucien-numbers-crack
      terms:
        [hand it in, prove, keep it back, hide the notebook, withhold, why keep quiet,
         show us the notebook]
      text: >-
        I had the notebook, and I kept it back. It names an animal, and the animal is a colleague.
        Zaza has now read it to everybody, with voices.
    - about: lucien-plan-crack
      terms: [inform, rule five, Friday, getting slow, report on us, spy, snitch, tell on Bruno]
      text: >-
        I informed to Papa, every Friday, on lateness and slackness. Never to the police. Rule Five
        has a footnote, which I also wrote.
    - about: lucien-rabbit-crack
      terms:
        [rabbit, two rabbits, clock, alarm, set the alarm, three exactly, visit the watchman,
         watchman's room, mask, were you the fox, which animal, lie about the rabbit, what were you,
         why claim rabbit, pretend to be]
      text: >-
        I said Rabbit because two masks were left, and Madame had mentioned the harbour. I no longer
        say it, and I do not offer another animal. What I wrote in the notebook, I wrote at the
        time.
    - about: lucien-rabbit-ring
      terms:
        [ring there, was the ring, empty case, case empty, ring there when you arrived,
         stop to look, wrong order, take the ring, see the ring, lie about the ring, touch the ring]
      text: >-
        The ring was in its case when I reached it, and I looked at it. It is not in the sacks. I
        have nothing to enter between those two lines.
    - about: lucien-stand-crack
      terms:
        [too definite, its face, handshake, Bruno the fox, accuse Bruno, still sure, mistaken,
         jealous of Bruno]
      text: >-
        I saw a Fox, and I wrote it down. I no longer say that it was Bruno, or anybody. I had one
        second, and I have got a great deal out of it.
    - about: bruno-rabbit
      after: lucien-rabbit-crack
      terms:
        [Bruno lying, Bruno lie, believe Bruno, Bruno the rabbit, real rabbit, Bruno's claim,
         Bruno telling the truth, Bruno fixed the clock]
      text: >-
        Bruno says that he was the Rabbit. I have struck out my own claim, so I am in no position to
        query his.
    - after: lucien-rabbit
      terms:
        [leave your room, leave the gallery, passage, leave your post, step out, whole time,
         stay in the gallery]
      text: >-
        I left the gallery once, and I came back. It is the first time in twenty-two years that I
        have been off my mark.
    - about: nino-owl
      terms: [informer, his mum, Nino's call, Nino's mother, Nino the owl, punish Nino]
      text: >-
        So the call was to Nino's mother. It is still Rule Three. There is no exception for mothers.
        I looked.
    - terms:
        [assigned the rooms, chose the rooms, gave out the rooms, who decided, who knew where,
         who picked the rooms, know where Papa was, allocate, who planned]
      text: >-
        Papa gave out the rooms, and I read the list aloud. Everybody knew who had which.
    - terms:
        [how many doors, other door, another door, doors does the gallery, gallery exits, entrances,
         second door, only door]
      text: >-
        I came in from the passage. I did not go round counting doors. Papa kept the only plan.
    - terms:
        [from the office, through the wall, office next door, hear the murder, hear Papa fall,
         hear next door]
      text: >-
        I heard nothing from the office. The wall is thick, and the mask covers the ears.
    - terms:
        [do about the clock, did about the clock, touch the clock, fix the clock, correct the clock,
         change the time, adjust]
      after: lucien-clock
      until: [lucien-rabbit]
      text: >-
        What I did about the clock is not for this meeting. I saw it, and it was slow. That much I
        will sign.
    - after: log
      terms:
        [fox move, fox do, fox speak, fox say, which hand, fox holding, fox see you, fox notice you,
         fox look at you, fox react, fox wave, copy your movements, fox carrying]
      text: >-
        It stood and faced me, with a light. I could not say which hand. It did not speak. One
        second is not long.
    - terms:
        [follow the fox, go after, chase, went after it, approach the fox, confront the fox, pursue,
         follow it, following]
      after: log
      text: >-
        The drill, on meeting a colleague, is to put out the torch. I put it out. That is the whole
        of my report.
    - terms:
        [think it was, thought it was, thought Papa, Papa had seen, Papa saw you, Papa was watching,
         take it for, afraid it was Papa, mistake it for Papa, what did it see, took it for]
      after: log
      text: >-
        I have entered nothing about the Fox but what I saw. A guess is not an entry.
    - after: log
      terms:
        [what were you doing when, "doing at 2:15", in your hand at, at quarter past,
         where were you standing, which way facing, when the fox appeared]
      text: >-
        At 2:15 I was at the small cases, with my back to that end. After the Fox there was nothing
        to write. The next entry is 2:30, "Out".
    - terms:
        [caught you stealing, if he caught, if Papa knew, if Papa found out, Papa have done,
         penalty for stealing, punishment, break rule one, Papa forgive]
      after: hortense-ring
      text: >-
        Steal from the family, and Papa never speaks your name again. That is Rule One. It is the
        same for all five of us.
    - terms:
        [sheet, dust sheet, sheet on the floor, sheet falling, see a sheet, cover fall,
         cloth on the floor, sheet slip]
      after: log
      text: >-
        I recorded a noise like cloth. I did not record a cause. I had no time to inspect the
        premises.
    - terms:
        [left in a mirror, shoulder in a mirror, reversed, right becomes left, mirror image,
         mirror flip, opposite shoulder, swap left and right, right shoulder in a mirror,
         which is the left, look left]
      after: zaza-shoulder
      text: >-
        I do not do puzzles, Madame. I wrote down the shoulder that I saw, in the dark, and I had
        one second.
    - terms:
        [then you are the fox, you are the fox, you must be the fox, makes you the fox,
         that leaves you, by elimination, only mask left, if Bruno was rabbit, admit it,
         subtraction]
      after: bruno-rabbit
      text: >-
        That rests on Bruno's word, and I do not sign it. I saw a Fox, and I wrote it down.
    - terms:
        [seen you take the ring, saw you take the ring, thought Papa had seen, caught with the ring,
         caught stealing, killed him over ring, caught red handed, afraid Papa saw, seen you steal,
         saw you steal, fox had seen you, fox saw you take, think the fox had seen, fox caught you,
         thought Papa saw]
      after: hortense-ring
      text: >-
        That is two guesses, added together. I do not accept the total.
    - terms:
        [go to the office, go into the office, go near the office, go in the office,
         touch the bronze, pick up the bronze, touch the weapon, enter the office,
         inside the office, handle the statue, touch the statue]
      text: >-
        No. The office was Papa's, and the bronze was not on my list. I went in at 2:30, with the
        others.
    - terms:
        [wine, wine room, drink, drinking, drunk, drink of wine, pig drinking, have a drink,
         were you the pig, alcohol, sober, the bottle]
      text: >-
        I drank nothing, and I was never in the wine room. I have not been drunk in twenty-two
        years. There has not been a gap in the diary.
    - after: lucien-clock
      terms:
        [after leaving the watchman, after the watchman, after the clock, go back to the gallery,
         return to the gallery, where did you go next, straight back, after fixing it, then where]
      text: >-
        Once I had seen that clock, the gallery. There were nine paintings waiting, and they do not
        unframe themselves.
    - after: log
      until: [lucien-rabbit]
      terms:
        [notebook mention the clock, clock in your notebook, clock in the notebook, no clock,
         write down the clock, notebook mention the watchman, missing from your notebook,
         why not recorded, clock not written, no entry for clock, omit the clock]
      text: >-
        The clock is not in the notebook. The notebook is for the job, and the clock was not on the
        list.
    - after: zaza-shoulder
      terms:
        [let Bruno, Bruno go in the harbour, Bruno drown, Bruno die, take the blame, frame Bruno,
         framing Bruno, blame Bruno, accuse Bruno, sacrifice Bruno, pin it on Bruno, scapegoat]
      text: >-
        I do not want Bruno in the harbour. I did not write his name. I wrote "a Fox", and Zaza did
        the laundry.
    - until: [bruno-lucien]
      terms:
        [empty your pockets, turn out your pockets, search you, show me your pockets,
         in your pocket, frisk, what are you carrying, check your pockets, trousers]
      text: >-
        My pockets are my own, Madame. They are in a particular order.
    - until: [radio]
      terms:
        [fox is the killer, know the fox, why the fox, fox killed, fox did it, which animal did it,
         fox guilty, fox the murderer]
      text: >-
        Nobody has shown me which animal did it. I do not enter a figure until I have it.
    - terms:
        [Papa's mask, Papa wearing, turn him over, look at his mask, which animal was Papa,
         see Papa's face, know Papa's animal, Papa the goat]
      text: >-
        Papa was face down, and the police were coming. Nobody turned him over, so none of us saw
        his mask.
    - after: log
      until: [notes]
      terms:
        [doorway a mirror, really a mirror, was a mirror, your own reflection, see yourself,
         saw yourself, fox was you, looking glass, yourself in a mirror]
      text: >-
        That is your entry, Madame. Mine says a Fox, in a doorway, and I wrote it at the time.
rounds:
  # Round 1
  - statements:
      - id: lucien-gallery
        gist: I saw nobody
        text: >-
          I was in the Long Gallery from start to finish. Nine paintings, four cases, thirty
          minutes. If everybody had stayed where they were put, nobody would have seen anybody. That
          is the purpose of the plan.
        claims:
          - {who: lucien, place: gallery, at: "02:00", until: "02:30", untrue: lie}
        confrontations:
          - id: lucien-gallery-fox
            with: [log, zaza-log]
            reaction: >-
              Correct. I said nobody, and my notebook says a Fox, at 2:15. I left it out on purpose,
              because it was one of us. I have had Zaza's share docked for less.
            withdraws: [lucien-gallery]
            claims:
              - {who: lucien, place: gallery, at: "02:15"}
          - id: lucien-gallery-left
            with: [lucien-clock]
            reaction: >-
              Correct. One cannot see his door from the gallery, so "start to finish" is wrong. I
              was also in the passage, briefly. I do not say that I touched any clock. When Bruno
              left his post, I made him recite the rule at Sunday lunch.
            withdraws: [lucien-gallery]
        why: >-
          Because I am the one who does not make mistakes. It is not a popular position, and I have
          no other.
      - id: lucien-phone
        gist: A telephone call means the police
        text: >-
          Rule Three. The police arrived four minutes after we left, which is early for Marseille.
          If one of us is an informer, and Papa knew, that is a reason. I would like to know who is
          new here.

  # Round 2
  - statements:
      - id: lucien-numbers
        gist: I have no way to prove what I was
        text: >-
          Nor have Zaza and Bruno. That is what the masks were for. I told Papa in 1958 that the
          system had this weakness. He said, "Lucien, when would it ever come up?"
        confrontations:
          - id: lucien-numbers-crack
            with: [log, zaza-log, lucien-rabbit, lucien-stand, hortense-proof, bruno-silent]
            reaction: >-
              Correct. I said that I had no proof. I had the notebook, with a Fox in it, and I sat
              on it while the others sweated. It names a colleague. I was in no hurry to be helpful.
            withdraws: [lucien-numbers]
          - id: lucien-numbers-zaza
            with: [zaza-bear, hortense-checks]
            reaction: >-
              Correct. I said that Zaza could not prove her mask, and she can. I had no business
              speaking for her. The system did not allow for a wedding dress.
          - id: lucien-numbers-bruno
            with: [bruno-rabbit]
            reaction: >-
              Correct. I said that Bruno had no way to prove his mask, and he has offered one. I do
              not say that it adds up. But I had no business speaking for him.
        why: >-
          It was private. I write down what I think of my colleagues, and I have to go on working
          with them.
      - id: lucien-clock
        gist: The watchman's clock was four minutes slow
        text: >-
          I saw it through his door, on my way in. I notice such things. A wrong clock is a kind of
          lie. I do not see that it is anybody's business what I did about it.
        confrontations:
          - id: lucien-clock-crack
            with: [bruno-rabbit]
            withdraws: [lucien-rabbit]
            reaction: >-
              Correct. I let you think that I had dealt with that clock, and I never touched
              it. I have seen Hortense do it with paintings. I was curious whether I could.

  # Round 3
  - statements:
      - id: lucien-plan
        gist: I do not inform on colleagues
        text: >-
          Rule Five. Whatever anybody saw in that house, they saw by accident, and it should stay
          there. I would ask Madame to remember that five of us came out, and that four of us have
          killed nobody.
        confrontations:
          - id: lucien-plan-crack
            with: [lucien-phone, lucien-stand, lucien-rabbit]
            reaction: >-
              Correct. I have pointed at a colleague tonight, so I do inform. Papa had a list from
              me every Friday. It was I who told him that Bruno was getting slow.
            withdraws: [lucien-plan]
        why: I think of it as reporting. Informing is when somebody else does it.
    secret:
      id: colette
      topic: The Widow Colette
      text: >-
        I have bought one packet a day for nine years. I have three thousand of them, in a wardrobe.
        On Tuesday she said, "You know, Monsieur Roche, you could just ask me." I said that I would
        need to make arrangements.
      keywords:
        [Colette, cigarettes, tobacco, girlfriend, in love, sweetheart, tobacconist, fiancee,
        romance]
      loose: [love, marry, widow, smoke]

  # Round 4
  - statements:
      - id: lucien-rabbit
        gist: It follows that I was the Rabbit
        text: >-
          Two masks are left, and I saw the Fox, so I am the other. I did leave the gallery once, to
          check the watchman. I cannot pass a wrong clock. It was too small a thing to write down.
          The ring's case was already empty when I reached it.
        withdraws: [lucien-gallery]
        claims:
          - {who: lucien, place: lodge, at: "02:10", untrue: lie, told: just once}
        confrontations:
          - id: lucien-rabbit-crack
            with: [log, zaza-log, bruno-rabbit, rabbit, canary, zaza-shoulder, notes, nino-papers,
                   father]
            reaction: >-
              Correct. The Rabbit was a subtraction, not a memory. My notebook has no visit to the
              watchman, I cannot say why the alarm was set for three, and one second of Fox is not a
              proof. I forced the figure.
            withdraws: [lucien-rabbit]
          - id: lucien-rabbit-ring
            with: [hortense-ring, zaza-coins, colette, bruno-lucien]
            reaction: >-
              Correct. The ring was in my gallery, and I could find a use for one. The case was not
              empty when I reached it. I stopped to look. Looking is not against any rule.
        why: >-
          Because Madame had mentioned the harbour, and I am as frightened as anybody. It does not
          show on me.
    secret:
      id: rules
      topic: The Rules
      text: >-
        I did. All but the first. Papa could never remember them, and he would look at me, and I
        would hold up the number on my fingers. Rule Fourteen is "Everybody has lunch together on
        Sunday." It has no criminal purpose.
      keywords: [rule book, who wrote, invented, commandments, author, made up the rules]
      loose: [law, rules]

  # Round 5
  - statements:
      - id: lucien-stand
        gist: I saw what I saw
        text: >-
          I take no pleasure in it. Bruno is a good man, and he would say anything now. But the note
          was written at the time, and it cannot be changed. The Fox was there. I do not expect to
          forget its face.
        confrontations:
          - id: lucien-stand-crack
            with: [catalogue, zaza-plan, zaza-shoulder, bruno-silent, bruno-rabbit]
            reaction: >-
              Conceded. I had one second, in a house that I did not know. It does not prove that the
              Fox was Bruno, and I let it fall on him. Papa used to put an arm round him. I got a
              handshake.
          - id: lucien-stand-frame
            with: [notes, nino-papers]
            reaction: >-
              A gold frame, against the end wall, and a sheet that slips. Conceded: "doorway" may be
              the wrong word. It was dark, and I had one second. The porter may also have the wrong
              wall.
revelation:
  guilty: true
  text: |-
    **You are guilty.** Once, in twenty-two years, you took something for yourself: a ring, for Madame Colette. You looked up, and the Fox was watching from the gold doorway. It could only be Papa.

    You could not live with his knowing. You went round to the office and struck him from behind. Then the radio said that Papa was the Goat. That was when you understood what the doorway was.

    **Do not confess.** You saw the Fox, so you cannot be the Fox. Say it calmly, and keep saying it.
