# yaml-language-server: $schema=../../schema/suspect.json
id: yannis
name: Yannis Petrou
short: Yannis
role: The fisherman
emoji: "🐙"
colour: "#2b8f9c"
portrait: >-
  A fisherman, 45, with a quick temper and black fingers. He forgives nobody, except his brother.
character: |-
  You and your brother Kostas fought over a boat, and he left for New York with your knife mark in his ear. Then one day he wrote, and begged your pardon. You have been a happier man ever since, and you tell everybody that you won.

  Elias was the only person that you never shouted at. You do some night work that the lieutenant need not hear about. You despise the mayor in public, by arrangement. Marika waters the brandy. Lenio is too good for any man. You leave a fish on Fotini's step each day, and deny it.

  **To play him:** swear by the saints, bang the table, then cry.
deflections:
  - By Saint Nicholas, I will not say!
  - You'll get no answer to that! Ask me another!
  - Who wants to know? Step outside!
retorts:
  - By Saint Nicholas, there's nothing in that net!
  - Both true! Both! Do you want to step outside?
  - I've caught boots with more fight in them!
answers:
  denial: Never! By all the saints! Who says so? I'll kill him!
  victim: The only man I never shouted at! It gave me a pain, keeping it in!
  motive: >-
    What motive? Who'll write to my brother now? He knew my business, yes! He knew everybody's!
  suspicion: The girl! The mayor! I don't know! Somebody with clean boots!
  others:
    fotini: A saint! And she hears everything, the old bat!
    lenio: Too good for any man! And sly! I've seen her counting things!
    marika: She waters the brandy! I know, because I water it first!
    stavros: A fat hat! He'd make a speech to a bucket!
  topics:
    - terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, ever taught, sign your name]
      text: Not a word! I paint what he draws for me! A man can paint a fish without being one!
    - terms:
        [paint names, paint the names, names on boats, paint boats, boat names, shapes, copy,
         lettering, how can you paint, paint without reading, sign painting]
      text: I copy the shapes that Elias draws for me! A man can paint a fish without being one!
    - terms: [liar, word, wall, did you write liar, you wrote liar, graffiti, paint the word]
      text: >-
        If I called a man a liar, I'd do it so that he could hear! And I'd not get it so straight,
        without a ruler!
    - terms:
        [stone, weapon, how did he die, paperweight, cause of death, blow, murder weapon, rock,
         killed with, hit with]
      text: A stone! Off his own desk! It's a coward's tool! I'd have used my hands!
    - terms:
        [wedding, stay behind, across the bay, invited, celebration, skip the wedding,
         miss the wedding, stay in the village]
      text: Weddings make me cry, and then I hit somebody! They asked me to stay away!
    - asks: [noticed]
      terms: [see anyone, any noise, hear a scream, anyone around]
      text: I saw nothing! It was as black as a squid, and that clarinet going!
    - asks: [last-seen]
      terms: [last speak to him, last see him alive, last meet Elias, see him yesterday]
      text: >-
        Yesterday! I took him a mullet! He said that I shouldn't have, and he was right, it was old!
    - until: [knife]
      terms:
        [your letters, Kostas, brother, happened with your brother, Kostas write, brother write,
         hear from Kostas, letters from Kostas, write to you, quarrel with your brother,
         where is Kostas, who is Kostas, why Kostas left]
      text: >-
        My brother Kostas is in New York! We fought over a boat, and he left! Now he writes, Elias
        reads it to me, and we don't fight!
    - about: room
      terms:
        [pen, hands in his lap, defend himself, protect himself, struggle, fight back, resist,
         just sit there, defensive wounds]
      text: He didn't even put up his hands! Who hits a man like that? You wait until he stands up!
    - about: palace
      terms:
        [secretary, palace, king, medal, mayor's letter, Stavros's letter, royal letter,
         laugh at the mayor]
      text: No medal! Ha! The hours I've had to hear about that medal!
    - about: brother
      asks: [motive]
      terms:
        [Kostas, brother, apology, your letters, motive, really apologise, drown, dog,
         when you found out, know before today, what Kostas really wrote, reason to kill]
      text: >-
        He hoped that I'd drown! And then he thanks me for an apology that I never sent! Of course
        I'm angry! But I never knew till the lieutenant read it!
    - about: grocer
      terms: [grocer, Pappas, Lenio's letter, bride's letter, how many goats, Lenio's fiance]
      text: Her teeth! I'll row to Alexandria and count his!
    - about: andreas
      terms: [Andreas, Marika's letter, Andreas promise, Andreas jilted her, Marika's fiance]
      text: Andreas! The dog! He swore to her before he sailed! I held the rope!
    - about: box
      terms: [Petros, blank, envelopes, Fotini's letters, empty pages, Fotini's son, Fotini's box]
      text: Blank! And I carried them up that hill! No, I didn't, did I? There weren't any!
    - about: ticket
      terms:
        [ticket, New York, steamship, Piraeus, is the ticket yours, Kostas send the ticket,
         unused ticket, ticket in the Bible]
      text: >-
        I don't know whose ticket it is! Not mine! In 1900 Kostas wanted me drowned! He'd not have
        paid for a ship, unless it leaked!
    - about: primer
      terms:
        [reading book, lesson, down the well, First Reader, primer, recognise this book,
         seen this book, children's book, use the book]
      text: I never saw it! There's a ship in it, and the sails are all wrong!
    - terms:
        [visit, his house, his room, go and see, go to his house, go to his room, go up there,
         go there last night, see Elias last night, visit Elias, call on him, enter his house,
         were you at Elias's, bring him fish]
      text: >-
        I didn't go there last night, and I saw nobody who did! I go by day, with a fish, like a
        Christian!
    - after: palace
      terms:
        [did you know, changed, made up, invented, suspect he was lying, letters were fake,
         altering the letters, ever suspect]
      text: >-
        How would I know? He looked at the paper and he talked! That's what reading looks like!
    - after: yannis-coffee
      terms:
        [in love, poems, grey eyes, who did he love, Elias love someone, had a crush, sweet on,
         secret love]
      text: Him? He never said a word of it to me! And I'd have told everybody, by Saint Nicholas!
    - terms:
        [found the body, touch the body, who found, discover, water boy, who discovered him, corpse,
         see the body, raised the alarm]
      text: >-
        The water boy found him, this morning! I heard him yell! Then all five of us came to stare!
        I never touched him, I'd been gutting!
    - terms:
        [mood, behaviour, worried, acting strangely, how did he seem, afraid, frightened, nervous,
         seem afraid, unhappy, troubled lately, act differently, seem upset]
      text: Quiet! He was always quiet! How do you tell, with a man like that?
    - terms:
        [job, for a living, occupation, trade, what work, earn money, other jobs, side business]
      until: [yannis-cave]
      text: >-
        Fish! And I paint boats, and carry the mail sack! Isn't that enough for one back?
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you, back up your story]
      text: Who wants a witness? My word's good! Ask anybody, and then tell me what they said!
    - after: yannis-cave
      asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you, back up your story]
      text: The mayor! Two hours in a cave! It's the first time he's been any use to a voter!
    - asks: [evening]
      terms: [spend the evening, go to bed, your movements, have dinner]
      until: [yannis-cave]
      text: >-
        I mended nets till dark! I ate an onion! And late, I went to bed and shouted at the ceiling,
        like always!
    - asks: [hiding]
      terms: [keeping something back, your secret, not telling me, holding back]
      until: [yannis-cave, yannis-ashore]
      text: Nothing! And don't go looking under my nets for it!
    - after: yannis-ashore
      until: [yannis-cave]
      asks: [hiding]
      terms: [keeping something back, your secret, not telling me, holding back]
      text: >-
        Night work, ashore! I've told you that much! And don't go looking under my nets for the
        rest!
    - terms:
        [fingers, ink, black hands, stained, cuttlefish, fingers black, dirty hands, squid ink,
         show your hands]
      text: >-
        It's cuttlefish! Smell it! It's the very same as ink, you can't tell them apart! I've tried!
    - terms:
        [his family, his wife, Elias married, relatives, Elias from, his friends,
         did Elias have children, next of kin, bachelor, Elias live alone]
      text: No wife! No brother, even! Nobody to fight with! No wonder he was pale!
    - terms:
        [call Elias a liar, call him a liar, was he a liar, honest, hate liars, if he lied,
         forgive a lie, feel about lying]
      text: >-
        It's the worst thing you can do to a man, lie to him! I'd not forgive it! Not if it was the
        Bishop!
    - terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, can the mayor read, anyone else write, who on this island can read,
         who do you think can read, anyone on the island read]
      until: [stavros-cannot]
      text: >-
        Nobody can read! The mayor has said that he can, but he says that he can swim!
    - terms:
        [mail sack, mail boat, post, open the letters, deliver the mail, postman, mailbag,
         tamper with the mail]
      text: >-
        I carry the sack, from the boat to his door! Twenty years! I never opened it! What would I
        do, smell them?
    - terms: [temper, violent, angry man, hot headed, ever hit anyone, aggressive, get into fights]
      text: Temper? WHO SAYS SO? I broke one table! And a door! They had it coming!
    - about: yannis-sea
      terms:
        [catch, fishing, at sea, caught, really at sea, slip ashore, sneak back, row back,
         see your boat, saw your boat, anyone see your boat, boat out, other boats,
         where did you fish, out all night, any fish, prove you were fishing]
      text: >-
        At sea, all night, and nobody saw me! They were all at the wedding! I caught nothing! It was
        the clarinet!
    - about: yannis-girl
      terms:
        [pen, apron, gold band, girl said, upset, Lenio say, what did she say, at the wall,
         Lenio's pen, Lenio's reaction, when you saw pen, Lenio knew the word]
      text: >-
        A pen, in her apron, on Thursday! And this morning she looks at that wall and says, "But why
        would anybody write that?" Before it was read! Ask her how!
    - about: stavros-room
      terms:
        [curious trade, mayor accuses you, mayor suspects you, how can you paint,
         paint without reading]
      text: Curious, is it? He draws them, I paint them! Let the mayor try it, on a wet boat!
    - about: fotini-boat
      terms:
        [knocked, harbour, never left, tied up, boat never left, leave the harbour,
         left the harbour, Fotini heard your boat, moored, boat in port, boat was knocking]
      until: [yannis-ashore, stavros-cannot, yannis-cave]
      text: >-
        That old woman and her ears! A boat may knock! It's a free country! I say no more without a
        priest!
    - about: yannis-brother
      terms:
        [begs my pardon, wept, forgave, still a thief, brother's apology, Kostas said sorry,
         forgive your brother, when Kostas wrote]
      text: >-
        He begged my pardon, in 1900! Elias read it to me three times! I know it better than my
        prayers!
    - about: yannis-fotini
      terms:
        [stamp, dollars, American, who sends, Fotini's money, letters from Petros, Fotini's mail,
         where the money came]
      until: [fotini-box]
      text: >-
        No American stamp for the mother, not in years! But the dollars kept coming! I don't know
        who from! I carry, I don't think!
    - about: yannis-apology
      terms:
        [apologised, sorry, trick, would have killed, if you'd known, find out, really not know,
         suspect something, threaten to kill, did you mean it, when you found out,
         know before today]
      text: >-
        That apology was none of mine, and I never knew till today! I said I'd have killed him! I
        say that about the weather!
    - about: yannis-lamp
      terms:
        [lamp, oil, double, studying, who buys, extra oil, start buying, since when,
         who uses most oil, who takes double, oil deliveries, Marika's oil]
      text: >-
        The girl, the mayor and Marika, all double! Since when, I couldn't say! I carry it, I don't
        keep a diary!
    - about: stavros-cannot
      terms:
        [tobacco, smuggling, customs, boxes, contraband, cave, leave the cave, left the cave,
         mayor confessed, with the mayor, smuggler, illegal business]
      until: [yannis-cave, yannis-ashore]
      text: >-
        The fat hat says a cave, and me in it? Then lay his story beside mine, Lieutenant, and ask
        me to my face!
    - about: stavros-cannot
      after: yannis-ashore
      until: [yannis-cave]
      terms:
        [tobacco, smuggling, customs, boxes, contraband, cave, leave the cave, left the cave,
         mayor confessed, with the mayor, smuggler, illegal business]
      text: >-
        The fat hat told you about the cave? It's only tobacco! Who stayed, who left, what I heard,
        you'll get when I've finished hitting this table!
    - after: stavros-photo
      terms: [mayor says, stab your brother, took a knife, attack Kostas, knife fight]
      until: [knife]
      text: The mayor brings up my knife! I could bring up a few things of his, by the boxful!
    - about: yannis-cave
      terms:
        [cave, leave, left, navy, whole time, slip away, fall asleep, slip out, really in the cave,
         together whole time, what time in cave, step outside, mayor's alibi]
      text: >-
        Half past nine to half past eleven, in the cave! Neither of us left! I prayed that he would!
    - about: yannis-ticket
      terms:
        [waiting for a ticket, "1900", who was waiting, smoke, who expected a ticket,
         who was in America, relatives in New York, Marika waiting]
      text: >-
        Everybody was waiting! Me for Kostas, the mother for Petros, Marika for Andreas, the mayor
        for his uncle! We wore out the harbour wall!
    - after: stavros-book
      terms:
        [take the book, reading book, candle box, steal the book, mayor's book, find the book,
         have the book, book in the church]
      text: >-
        I never took his book! I've not been behind that candle box since I was an altar boy, and
        they asked me to stop!
    - after: fotini-eyes
      terms:
        [blind, front teeth, lost her sight, know she was blind, Fotini's eyesight,
         notice her blindness]
      text: Blind! Ten years! And I've been creeping up to her step on my toes, like a fool!
    - about: yannis-coffee
      terms:
        [coffee, geranium, view, looking at, corner table, stove, looking at in the cafe, cafe,
         staring, why did he go, why he kept coming, where did he sit, what view]
      text: >-
        He hated it, and he came every day! For the view, he said! There's a wall and a stove! I
        never understood it!
    - after: stavros-harm
      terms: [forgive, robbed, forgiven Elias, hold a grudge, grateful to Elias, are you crying]
      text: >-
        Forgive him? I forgive nobody! He gave me back my brother, the interfering old saint! Don't
        look at me, it's the onions!
    - about: boat
      terms: [boat's name, boat called, Good Morning, insult the customs]
      text: The Good Morning! Twelve years! And I wondered why the customs men waved!
    - about: knife
      terms: [cut his ear, haircut, stab your brother, knife fight]
      text: It was a haircut! Tell nobody! I've a name to keep up!
    - about: socks
      terms: [Christmas present, Kostas send you, wear the socks, gifts from Kostas]
      text: They're terrible socks! I wear every pair!
    - terms:
        [door locked, lock his door, break in, forced, get in, unlocked, key, door left open,
         anyone walk in]
      text: Locked? It hasn't got a lock! It hardly has a hinge!
    - after: room
      terms:
        [stolen, anything missing, anything taken, robbery, missing pen, who took the pen, theft,
         who has the pen, where is the pen]
      text: His pen's gone! And I know whose apron it's in!
    - terms:
        [how tall, your height, tall enough, reach the word, reach that high, could you reach,
         who could reach, high on the wall, reach the wall]
      text: I could reach it sitting down! What of it? So could the mayor, on his dignity!
    - after: room
      terms:
        [full stop, spelled, spelling, punctuation, dot, period, why a dot, spelt, ends with a dot]
      text: A dot? I do dots! I charge half for them!
    - after: room
      terms: [Bible, Bible open, his Bible, reading the Bible, why was it open, Bible on the desk]
      text: Open on the desk! Maybe he was praying! It didn't work!
    - terms:
        [how far, his house from, where did he live, distance, far is, far from his house,
         how long to walk, harbour to his house, where is his house, how many minutes]
      text: Up from the harbour! Three minutes with the sack! One, if I'm angry!
    - terms:
        [blackmail, threaten you, knew your secrets, hold over you, extort, demand money,
         use your secrets, have something on you]
      text: He knew everything, and he never asked a penny! It's not natural! I kept waiting!
    - after: palace
      terms:
        [why would Elias change, why change the letters, why did he change, why did he lie,
         why would he lie, why make it up, change the letters, why invent good news,
         why hide bad news, his reason for lying, why alter the letters]
      text: Because he was a coward! Or a saint! He knew what I'd do to the furniture!
    - after: palace
      terms:
        [angry with Elias, angry with him, hate him now, feel about him now, betrayed, resent him,
         furious with Elias, cross with him, mad at Elias]
      text: Angry? I could kill him! No! Don't write that!
    - after: marika-letter
      terms:
        [Andreas like, know Andreas, remember Andreas, who is Andreas, who was Andreas,
         tell me about Andreas, describe Andreas, Andreas look like, ever meet Andreas]
      text: Big ears! Big talk! He could row, I'll give him that!
    - after: ticket
      terms:
        [keep a ticket, keep the ticket, kept the ticket, hide the ticket, whose ticket,
         who was the ticket for, ticket from, ticket meant for, ticket for Marika, Marika's ticket,
         ticket was for, Andreas sent the ticket, Andreas have sent, who sent the ticket,
         who paid for the ticket, who owned the ticket, who bought the ticket, ticket belong to,
         intended passenger]
      text: >-
        How would I know who sent it, or who for? There's no name! The whole island was waiting for
        one! It wasn't mine!
    - after: stavros-found
      terms:
        [at the well, go to the well, throw the book, threw the book, drop the book, fetch water,
         draw water, dump the book, near the well]
      text: I don't go near the well! I don't trust water without salt in it!
    - after: stavros-book
      terms:
        [go to church, church often, in church, attend church, do you pray, churchgoer,
         visit the church]
      text: Saint Nicholas's day, and after storms! We have an understanding!
    - after: yannis-coffee
      terms:
        [Marika know, she know he loved, know he loved her, love Marika, in love with Marika,
         looking at Marika, watching Marika, came for Marika, see Marika in the cafe,
         Marika love him, Marika realise, sweet on Marika, were they a couple]
      text: Don't ask me! I thought that he liked the stove!
    - terms:
        [back to shore, come back, get home, come ashore, what time you returned, when did you land,
         get back, return to harbour]
      until: [yannis-ashore, stavros-cannot, yannis-cave]
      text: Late! After it was all over! I don't carry a clock, it would get wet!
    - after: yannis-cave
      asks: [evening]
      terms: [spend the evening, your movements, after the cave, before the cave]
      text: >-
        Nets till dark! The cave, with the mayor, from half past nine to half past eleven! Then bed,
        with his voice still going round!
    - about: yannis-ashore
      until: [stavros-cannot, yannis-cave]
      terms:
        [ashore, not at sea, where were you really, really doing, knocked, harbour, come ashore,
         weren't at sea, with the mayor, who were you with, night work, smuggling,
         lie about fishing, what night work, where on land, lie about the sea]
      text: >-
        Ashore, on night work! Where, and who with, you needn't hear! You'll get the rest when I've
        squared it with the saint!
    - about: yannis-shapes
      terms:
        [know some shapes, which shapes, paint pot, told on the girl, pen, apron,
         which letters you know, recognise letters, know the alphabet, why accuse Lenio]
      text: >-
        I know them by sight, like gulls! The tent, the ladder, the round one! What they say, I
        couldn't tell you! And it's all true about the girl!
    - about: yannis-the-dog
      terms:
        [begs my pardon, godmother, hit the table, never begged, Kostas never apologised,
         called you a dog, fake apology, Kostas said sorry]
      text: >-
        Kostas never begged my pardon! Elias made it up, every word! And I've been so gracious about
        it!
    - about: fotini-boat
      after: yannis-cave
      terms:
        [knocked, harbour, never left, tied up, boat never left, leave the harbour,
         left the harbour, Fotini heard your boat, moored, boat in port, is Fotini right]
      text: >-
        She heard right! The boat never left the wall! Twenty years, and I'm betrayed by my own
        fender!
    - after: yannis-cave
      terms:
        [back to shore, come back, get home, come ashore, what time you returned, get back,
         really go fishing, when did you finish]
      text: I never went to sea! I left the cave at half past eleven, and went home!
    - about: stavros-cannot
      after: yannis-cave
      terms:
        [tobacco, smuggling, customs, boxes, contraband, cave, leave the cave, left the cave,
         what's in the cave, smuggler, illegal business, where tobacco comes from]
      text: It's tobacco, in the cave! It fell off a Turk! I carry, and he sits on it!
    - after: yannis-cave
      terms:
        [job, for a living, occupation, trade, what work, earn money, other jobs, side business]
      text: >-
        Fish! And I paint boats, and carry the mail sack! And a little tobacco, as a favour to the
        government!
    - after: yannis-cave
      asks: [hiding]
      terms: [any more secrets, anything else to tell, still hiding, holding back]
      text: You've had the tobacco! What more do you want, my liver?
    - about: yannis-fotini
      after: fotini-box
      terms:
        [stamp, dollars, American, who sends, Fotini's money, whose money, Elias paid her,
         where the money came]
      text: >-
        No stamp, because there were no letters! They were his own dollars! And I sold him old
        mullet!
    - after: stavros-cannot
      terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, can the mayor read, anyone else write, who on this island can read,
         who do you think can read, anyone on the island read]
      text: Nobody! Not even the hat! He can't swim, either!
    - after: knife
      terms:
        [fight about, happened with your brother, quarrel with your brother, why did you fight,
         how the feud started, whose boat was it, stab your brother, took a knife, attack Kostas,
         knife fight]
      text: >-
        It was a haircut, and then he hit me! We thought of the boat afterwards! And now he sends me
        socks!
    - terms:
        [first see the word, who was there when, when the word was read, who was at the wall,
         who else was at the wall, learn what it said, first saw the wall, who saw it first,
         see the writing]
      text: >-
        All five of us, this morning! Staring at that wall like cod, until the boat came in!
    - after: yannis-lamp
      terms:
        [cockroaches, really have cockroaches, believe Marika's excuse, Marika's oil, roaches,
         bugs in the cafe]
      text: >-
        Cockroaches? Everybody has cockroaches! Whether hers need a lamp, ask her! I only carry the
        can!
    - after: marika-letter
      terms:
        [carry Andreas's letter, bring Andreas's letter, more letters come, letters for Marika,
         more letters, Andreas write again, Marika's mail, Marika get post, deliver to Marika,
         letters from Andreas]
      text: >-
        I carry the sack shut! It all goes to Elias! What was in it for Marika, I couldn't tell you
        if I'd sat on it!
    - after: marika-letter
      terms:
        [could Andreas write, could Andreas read, Andreas literate, Andreas ever marry,
         Andreas really marry, news of Andreas, Andreas married, Andreas marry, marry in New York,
         ever marry, mentioned Andreas, heard from Andreas, Kostas mention Andreas,
         Kostas know Andreas, what became of Andreas, Andreas's wife, what happened to Andreas,
         Andreas still single]
      text: >-
        Married? So Elias read it to her! I never heard a word of him since, from Kostas or anybody!
        Andreas couldn't write when he left, none of us could!
    - after: yannis-coffee
      terms:
        [who stands at the stove, who is at the stove, who works the stove, whose stove,
         who makes the coffee, who was he watching, who tends the stove, behind the stove]
      text: It's Marika's café! She lets nobody else near that stove!
    - after: yannis-fotini
      terms:
        [tell anyone about the missing stamps, tell anyone about the stamps,
         ask Elias about the stamps, tell Fotini, mention the stamps, knew about the stamps,
         keep quiet about stamps, question Elias about stamps]
      text: >-
        I told nobody about the stamps! I thought that he took them off for her! I carry, I don't
        think!
    - terms:
        [touch the stone, pick up the stone, hold the stone, lift the stone, handle the paperweight,
         touch the weapon, fingerprints on the stone]
      text: >-
        I never touched his stone! I've stones of my own, on my nets, and better ones!
    - after: brother
      terms:
        [sent an apology, apology in your name, think you had apologised, your apology,
         beautiful apology, tell Elias to write, did you apologise, second letter,
         what did you reply, what you dictated, write back, pinned letter]
      text: >-
        I told Elias to write that he was still a thief, and I forgave him! If Kostas got an
        apology, it wasn't mine! Angry? Since this morning, yes!
    - after: lenio-poem
      terms:
        [who has grey eyes, whose eyes are grey, has grey eyes, have grey eyes,
         woman with grey eyes, island has grey eyes, grey eyed, eye colour, gray eyes, eye color,
         whose eyes, colour are Marika's eyes]
      text: Eyes? I look at fish's eyes, to see if they're fresh! People's I leave alone!
    - until: [yannis-coffee]
      terms:
        [Elias in love, Elias love anyone, Elias love someone, have a sweetheart, secret love,
         sweet on, fond of anyone, who did Elias love, have a lover, had a crush, love a woman,
         his love life]
      text: >-
        A sweetheart? He never told me of one! He blushed if you handed him a mullet!
    - after: marika-roof
      terms:
        [Marika on her roof, Marika on the roof, Marika dancing, see Marika dancing,
         anyone on the roof, café roof, Marika's alibi, Marika's broom, confirm Marika's story,
         Marika really dancing]
      text: >-
        I never looked at her roof! Marika, dancing! I'd have paid to see it!
    - after: marika-letter
      terms:
        [Marika change, Marika take the news, Marika react, Marika always bitter,
         Marika after the letter, Marika heartbroken, Marika like before]
      text: >-
        How did Marika take it? I didn't dare ask! She was rude before, and she was rude after!
    - after: ticket
      terms:
        [stop somebody leaving, stop someone from leaving, keep somebody on the island,
         keep her here, stop her sailing, prevent her leaving]
      text: I don't know! He couldn't stop a hen crossing his yard!
rounds:
  # Round 1
  - statements:
      - id: yannis-sea
        gist: I was at sea, by Saint Nicholas!
        text: >-
          All night, alone! And before you ask, this is cuttlefish on my fingers. Look at everybody
          else's! Marika's are black from the coffee pan, the girl's from dye, the mother's from
          olives. Even the mayor has his hair oil!
        claims:
          - {who: yannis, place: sea, at: "22:00", until: "23:00", untrue: lie, told: all night}
        confrontations:
          - id: yannis-ashore
            with: [fotini-boat, stavros-cannot]
            reaction: >-
              All right! I was not at sea! I was ashore, on night work that you needn't hear about!
              And I swore it by Saint Nicholas! That's a candle as long as my leg!
            withdraws: [yannis-sea]
            claims:
              - {who: yannis, place: sea, at: "22:00", until: "23:00", absent: true,
             told: all night}
        why: Because I didn't want it known where I was! Why else does a man lie? For the exercise?
      - id: yannis-girl
        gist: The girl has a pen!
        text: >-
          I saw it, in her apron, on Thursday! A black one with a gold band. What does a weaver want
          with a pen? I only copy the shapes that Elias draws for me. And she was so upset this
          morning. One look at that wall, before the boat was even in, and she said, "But why would
          anybody write *that*?"
        confrontations:
          - id: yannis-shapes
            with: [stavros-room]
            reaction: >-
              All right, I don't only copy! I paint the boats, and I know some shapes! Twenty years,
              a man can't help it! And I told on the girl so that you'd not look at my paint pot! I
              could spit on myself!

  # Round 2
  - statements:
      - id: yannis-brother
        gist: Here is where my brother begs my pardon
        text: >-
          From New York, in 1900! "Yannis, the boat was yours. I was a dog. I think of you whenever
          I see water." I wept for a week! I had Elias write back that he was still a thief, but I
          forgave him. Read it out, loud!
        facts: [yannis-wrong]
        clue: brother
        confrontations:
          - id: yannis-the-dog
            with: [brother, yannis-apology]
            reaction: >-
              A dog? He said that I was the dog? And I've told it in the café every night for twelve
              years! I made his own godmother say that I'd won! Give me that table, I want to hit
              it!
            withdraws: [yannis-brother]
        why: I didn't lie! I was lied to! There's a difference, and it's twelve years wide!
      - id: yannis-fotini
        gist: Who sends dollars with no stamp?
        text: >-
          I carry the sack up from the mail boat, and I never saw an American stamp for the mother.
          Not in years! I thought that Elias took them off for her. And leave my boat's name out of
          this, all of you!
    secret:
      id: boat
      topic: The Boat's Name
      text: >-
        I had Elias draw me the worst insult in Greek, to paint on her, for the customs men to see.
        Twelve years I have sailed past them, laughing! The lieutenant has just told me. She is
        called the *Good Morning*.
      keywords: [boat name, name of your boat, boat called, boat's name, call your boat, boat named,
        on your boat, curious name]
      loose: [name, paint, call, shapes, boat, boats, painted, vessel]

  # Round 3
  - statements:
      - id: yannis-apology
        gist: That apology was not mine!
        text: >-
          He wrote to Kostas that I was sorry! Me! And now I've loved that dog for twelve years, by
          a trick! He sends me socks! If I'd known, I'd have killed Elias, yes! But I didn't know!
        withdraws: [yannis-brother]
      - id: yannis-lamp
        gist: Somebody has been studying at night
        text: >-
          I bring the lamp oil over, so I know! The girl takes double, and says it's for sewing. The
          mayor takes double, to look important. Marika takes double, and says it's for the
          cockroaches. Only the mother takes none.
        facts: [marika-oil]
    secret:
      id: knife
      topic: The Knife
      text: >-
        I tell everyone I cut his ear in a fight. I was cutting his hair. He was leaving the next
        day, and I was crying so that I couldn't see. Then he hit me, and we thought of the boat
        afterwards.
      keywords: [knife, ear, stabbed, cut him, fight with Kostas, scar, dagger, stabbing, wound]
      loose: [fight, blade, cut, quarrel]

  # Round 4
  - statements:
      - id: yannis-cave
        gist: The mayor was with me, God help me
        text: >-
          In the cave, the whole two hours. He sat on a box and told me about the navy. I'd have
          noticed if he left, because it would have been quiet!
        withdraws: [yannis-sea]
        claims:
          - {who: yannis, place: cave, at: "21:30", until: "23:30"}
          - {who: stavros, place: cave, at: "21:30", until: "23:30"}
        facts: [yannis-cave]
      - id: yannis-ticket
        gist: Everybody had someone in New York then
        text: >-
          In 1900? My Kostas had just gone. So had the mother's Petros, and Marika's Andreas, and
          the mayor's uncle. The whole island was waiting for tickets! We all sat in that café on
          credit, watching for smoke.
        leads: [credit]

  # Round 5
  - statements:
      - id: yannis-coffee
        gist: He hated coffee, you know
        text: >-
          It gave him pains! He told me on the boat once. Twelve, fifteen years, every day at that
          corner table, and he poured it in the geranium. I said, then why go? He said he liked the
          view. It faces the wall and the stove!
        facts: [elias-sat]
    secret:
      id: socks
      topic: The Socks
      text: >-
        Every Christmas, a pair. And I send him an octopus. I've asked the lieutenant to write and
        tell him that I never apologised. Then I asked him to cross it out. Then I asked him to put
        that I'm sorry. It's true now, anyway.
      keywords:
        [socks, sock, parcel, presents, knit, write to Kostas, write back, stockings, Christmas,
        woollen]
      loose: [send, gift, brother, write]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the cave with the mayor, and until today you thought that your brother loved you.

    Elias lied to you, and to the mayor, and to the girl, and to the old woman. He lied the way that other men breathe. Why should there be one exception?
