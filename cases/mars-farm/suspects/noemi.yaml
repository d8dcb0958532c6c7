# yaml-language-server: $schema=../../schema/suspect.json
id: noemi
name: Noemi Valadares
short: Noemi
role: The plumber
emoji: 🔧
colour: '#6d4c41'
portrait: >-
  Noemi, from Belém, keeps the water running and hates Mars. She hates the dust, the food
  and the colour. She has complained every day for eight years, in very short sentences.
character: |-
  Use few words. Complain. Never smile. Secretly you would mend anything for these people.

  You miss rain and mangoes, and you say so daily.

  Oyuna was your only friend. At lunch you shouted at her, as you do most days, and she laughed. Later Tevita arrested you for running. Then came all hundred Rules, and you signed for every one. He is your witness and you are his, which disgusts you.

  Tevita is a fool, and you would trust him with your life. Halina deserves to see her grandson. Bashir is hiding something. But it is Zuri whom you are watching. She was out of breath when you found Oyuna, and you heard her whisper, "She was only picking an apple." You saw no apple. Who sees that from a studio? Say nothing until you are sure.
deflections:
  - Pass.
  - Did not follow. Ask it another way.
  - Bad question. Bad planet. Try another.
  - Ask someone who likes talking.
  - Say it differently. Shorter.
retorts:
  - No. Those fit. I know when things fit.
  - No leak there. Try another pipe.
  - Two true things. Well done. Go away.
answers:
  denial: >-
    No. I shout. Shouting is not killing. If it were, you would have nobody left to question.
  victim: >-
    Good boss. Impossible woman. Cheerful at breakfast. Blocked every sink I own. I keep checking
    them. They are all clear. Horrible.
  motive: >-
    We argued. Most days. She enjoyed it. Eight years of that, and now I have nobody to argue with.
  suspicion: >-
    Do not know. I find leaks. Leaks leave a puddle and do not hug you.
  others:
    halina: >-
      Expects the worst. Usually right. Good company. She once diagnosed my boiler.
    bashir: >-
      Loud. Hugs. Gives me extra pudding. Never says what for.
    tevita: >-
      A fool. I would trust him with my life. Do not tell him. He will make a form.
    zuri: >-
      Never stops. I have looked for the tap. There is no tap.
  topics:
    - terms:
        [the seat, want the seat, go home, go back to Earth, ship, passenger, want to leave,
         apply for the seat, your application, hoping to be picked]
      until: [zuri-read-mail, halina-everyone-asks]
      text: >-
        One seat. Five of us. Stupid idea. Like one bone and five dogs. I filled in the form. It
        asked for hobbies. I put no.
    - terms:
        [who she chose, choose, chosen, winner, who Oyuna picked, hint about the winner,
         tell you the name]
      until: [tevita-took-umbrella]
      text: >-
        She did not say. Everybody kept asking. I had a drain to do.
    - terms:
        [midnight, bells, clocks, cameras, door records, why do clocks stop, how midnight works,
         extra forty minutes]
      text: >-
        Forty more minutes of Mars. Every day. Free. Nobody asked me.
    - terms: [the apple tree, orchard, apple, Oyuna's tree, tree's water pipe, first tree on Mars]
      text: >-
        One tree. Drinks like a horse. I laid the pipe. She said thank you to the tree.
    - asks: [last-seen]
      terms: [last see Oyuna, last speak to Oyuna, see her alive]
      text: >-
        Supper. She had two helpings. I said the soup was orange. It was.
    - asks: [noticed]
      terms: [notice anything unusual, see anything suspicious, see anything odd]
      until: [noemi-not-all-rules, noemi-left-out-lights]
      text: >-
        A poster about handrails. The man in it is too happy.
    - terms: [finding her, body, found her, discover the body, react to her death, seeing her dead]
      text: >-
        We went in. There was singing. Then there was not. I do not want to talk about it. More than
        usual.
    - terms:
        [life on Mars, the farm, your job, come to Mars, came to Mars, what plumbers do,
         your work here, your duties]
      text: >-
        I am the plumber. Water in, water out. Mostly the same water. Do not think about it.
    - after: noemi-arrested
      terms:
        [the Reading, Rules, rule book, signatures, sign, in advance, forge, sign every Rule,
         what the Reading involves, fake the signatures]
      text: >-
        A hundred Rules. You sign after each. Never in advance. He signs under. Rule 52 is about
        soup. My hand hurts.
    - after: noemi-arrested
      terms:
        [the arrest, arrest, running, run, hurry, why were you arrested, why Tevita stopped you,
         arrested before]
      text: >-
        Running. Six steps. I had somewhere to be. He came round the corner like a fridge. Fourth
        time this year.
    - terms: [fall asleep, asleep, sleep, snore, sleep well, sleep last night, insomnia]
      text: >-
        Badly. There is a pump next to my head. Eight years. It explains my personality.
    - about: orchard
      terms:
        [spade, weapon, handle, fingerprints, orchard doors, touch the spade, use the spade,
         pick up the spade, hold the spade, murder weapon, shovel, your prints on spade]
      text: >-
        Did not touch it. Her spade. Hung on a hook. Only thing here that never needed me.
    - after: halina-oyuna-killed
      terms:
        [wet trees, sprinklers, dry ground, set off the sprinklers, sprinkler timer,
         sprinkler controls, watering system, irrigation, who watered, water the trees,
         turn on the sprinklers, sprinklers work, why was orchard wet,
         what triggered the sprinklers, sprinkler schedule]
      text: >-
        Sprinklers. On a timer. Set for noon. Timers stop at midnight, so not the timer. Somebody
        touched something. Not me. My department. So everybody looks at me.
    - about: form
      terms:
        [message, wiped the name, erased the name, empty name, screen, deleted the name,
         wipe the name, erase the name, delete the name, wipe your name, touch her screen,
         remove the name, tamper with the message]
      text: >-
        Did not wipe it. A name, then no name. Screens are not my job. Nothing flows through them.
    - about: sack
      terms: [sack, potatoes, Spinner, Halina's fake alibi, potatoes in the Spinner, Halina's trick]
      text: >-
        Potatoes. With a seat belt. Best alibi on the farm, and it belongs to a vegetable.
    - about: tevita-somebody-stealing
      terms:
        [missing water, water thief, stolen water, litres, take the water, steal the water,
         who took the water, water theft]
      until: [bashir-halina-right]
      text: >-
        Not me. Two hundred litres, and it is not a leak. Somebody is taking it. When I find them,
        cold showers. For life.
    - about: bashir-noemi-shouted
      terms: [shouted, shouting, rude, argue with Oyuna, yell at Oyuna, fight at lunch]
      text: >-
        I shouted. Everybody heard. It was lunch. I always shout at lunch.
    - about: halina-lied-outside
      terms: [visitor, whisper, begging, were you the visitor, whisper to Oyuna, who was whispering]
      text: >-
        A whisper. Behind a door. Heard by Halina. Not me. I do not whisper. I mutter.
    - about: halina-orchard-went
      terms:
        [the dark, lights, lights go out, went black, lights in the office,
         lights go out in the office, notice the blackout, office go dark, lamp stay on,
         office lights go out]
      until: [noemi-left-out-lights]
      text: >-
        So she says. I do not watch lamps in the Reading. I shut my eyes and think of drains.
    - about: list
      terms: [list, nice things, Oyuna's list, Oyuna's note, read the list]
      text: >-
        Her list. Presents for everybody. Typical. Even the duck gets one.
    - about: noemi-someone-outside
      terms: [airlock, spacesuit, dust, who went outside, Zuri's suit, when Zuri went out]
      text: >-
        Cold suit. Small boots. Up the hill and back. Boots do not say when. Or what they did first.
    - about: bashir-can-explain
      terms: [noises, kettle, whistle, hear whistling, make tea, kettle in the office]
      text: >-
        Something whistled. Yes. I did not make tea. Ask Tevita what he keeps in that office.
    - after: halina-oyuna-killed
      terms:
        [how you looked, your hair, crying, towel, your appearance, were you crying,
         why look terrible]
      until: [noemi-wet-hair]
      text: >-
        I looked terrible. It was a terrible night. I do not discuss my face.
    - about: zuri-read-mail
      asks: [motive]
      terms:
        [your mail, letters, court, dam, prison, prison sentence, go to jail, dam collapse,
         your conviction]
      text: >-
        True. A dam broke. I signed the papers. Twenty years, if I land. The rest I do not discuss.
        Oyuna never knew. Now everybody does. Thank you, Zuri.
    - after: noemi-arrested
      asks: [witness]
      terms: [anyone with you, vouch for you, confirm your alibi]
      until: [noemi-not-all-rules]
      text: >-
        Tevita. He arrested me. Ask him. Bring a sandwich.
    - asks: [evening]
      terms: [your evening, do after supper, your movements]
      text: >-
        Unblocked a drain. Supper. Paperwork. The drain was the best part.
    - after: noemi-arrested
      asks: [evening]
      terms: [your evening, do after supper, your movements]
      text: >-
        Unblocked a drain. Supper. Got arrested. The drain was the best part.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      text: >-
        My temper. Badly. Anything else, ask for it by name.
    - terms:
        [mangoes, Belém, miss Earth, hate Mars, where are you from, homesick, your hometown, Brazil]
      text: >-
        Belém. Hot. Loud. Mangoes fall on the cars. Here nothing falls on anything.
    - terms: [custard, pudding, Bashir's dessert, like the custard, who made the custard]
      text: >-
        Bashir's. Yellow. At least it is not orange.
    - about: noemi-arrested
      terms:
        [leave the office, slip out, Tevita leave, talk about, slip out of the office, sneak out,
         leave while Tevita was reading, really in the office, sign in advance,
         office the whole time, prove your alibi, leave your chair]
      text: >-
        Did not leave. Office. Bell to bell. Nor did he. I signed a hundred times. By the end I had
        forgotten how to spell it.
    - about: noemi-hates-mars
      terms: [car park, hate Oyuna, like Oyuna, feel about Oyuna]
      text: >-
        I hate Mars. I did not hate her. It took effort. She kept being nice.
    - about: noemi-halina-dirt
      terms: [dirt, dizzy, Halina's sleeves, Halina walked straight, notice about Halina]
      text: >-
        Dirt on both sleeves. And she walked straight. After the Spinner, I walk into the fridge.
        Everybody does.
    - about: noemi-next
      terms: [next in line, your motive, how long on Mars, kill to move up]
      until: [tevita-took-umbrella, noemi-not-homesick, noemi-not-next]
      text: >-
        Eight years. Second longest. So, next ship, maybe. Two years of waiting. Nobody kills for a
        queue.
    - about: noemi-pipe-leaking
      terms: [leak, set off the sprinklers, check the pipes, burst pipe, source of orchard water]
      until: [switch]
      text: >-
        No leak. Checked twice. The sprinklers ran, and they are set for noon. So somebody touched
        something. Not in my job description.
    - about: noemi-halina-lost
      terms:
        [know about Halina, how did you know Halina, Halina at the orchard door, why accuse Halina,
         why suspect Halina, think Halina did it]
      text: >-
        Halina told everybody herself. Door and all. She cried, she lied, she won. I only put it in
        order. I do not enjoy it. I do not enjoy anything.
    - about: noemi-custard-real
      terms: [custard, test the custard, Bashir's alibi, your filter]
      until: [bashir-halina-right]
      text: >-
        No lumps. So, stirred for forty minutes. Who else would stir it? I trust a filter. It has no
        opinions.
    - about: bashir-halina-right
      terms:
        [missing water, water thief, stolen water, bath, litres, custard, Bashir stole the water,
         angry with Bashir, Bashir's drill]
      text: >-
        A bath. On Mars. With my water. And a drill did the custard. I ruined a filter for that.
    - about: noemi-water
      terms: [valve, search for the leak, accuse a valve, hunting the leak]
      text: >-
        A year, I looked. I said things to that valve. I will have to apologise. To the valve.
    - about: noemi-leave-tevita
      terms: [defend Tevita, why protect Tevita, Tevita innocent, Tevita the killer]
      text: >-
        He is a fool, not a killer. Somebody should say so. I waited. Nobody did. So, me. Annoying.
    - about: noemi-sorry
      terms: [apologise to Halina, your apology, look after the tree]
      text: >-
        I said sorry. It is done. I will water the tree. Do not look at me while I do it.
    - about: tevita-reading
      terms: [Tevita's account true, confirm Tevita's story, agree with Tevita]
      until: [noemi-not-all-rules]
      text: >-
        What he said. Rules, signatures, more Rules. He is right about the running. It was six
        steps.
    - after: halina-nobody-well
      terms: [lie in bed, rain recording, listen to rain, rain tape]
      until: [noemi-recording]
      text: >-
        What I do in bed is lie there. Halina should listen at her own door.
    - after: bashir-found-together
      terms: [come out of the office, follow Bashir, after the second bell, walk to the orchard]
      text: >-
        We came out of the office. There was a custard going past. We followed it. That is life
        here.
    - about: zuri-name-seat
      terms:
        [Halina gets the seat, seniority, longest rule, know the rule, empty name rule,
         Halina going home, blank name rule, glad for Halina]
      text: >-
        Never heard of that rule. Longest here gets it. So, Halina. Good. She has been packed in her
        head for years.
    - about: zuri-bashir-hair
      terms: [Bashir's wet hair, Bashir dripping, see Bashir wet]
      text: >-
        Dripping. I saw. That is a week of somebody's washing water. On one head.
    - about: halina-lying-apple
      terms: [in her hand, Oyuna picked the apple, holding an apple, apple under her body]
      text: >-
        An apple. The first one. Years of watering. I laid that pipe. Next question.
    - about: bashir-halina-already
      terms: [your pet, what's in the jar, talk to a jar]
      until: [noemi-jar]
      text: >-
        I do not talk to a jar. I make remarks near it.
    - about: tevita-no-dark
      terms: [office lamp, Tevita denies the blackout, office stayed lit, Tevita lying about lights]
      until: [noemi-left-out-lights]
      text: >-
        He says the lamp stayed on. He never lies. I had my eyes shut. Argue with him.
    - about: tevita-perfect-condition
      terms:
        [three nights, boots in the fridge, Tevita tired, Tevita exhausted, Tevita's lack of sleep]
      text: >-
        Three days on duty. Boots in the fridge. He says he is fine. Everybody here says that.
    - about: halina-reading-takes
      terms:
        [Reading take, fifteen minutes, twenty-five minutes, forty minutes, how long the Reading,
         why Reading lasted longer, Reading so slow]
      until: [noemi-not-all-rules]
      text: >-
        Twenty-five. Forty. No clocks. It always feels like a year. He does the reading. Ask him.
    - about: zuri-tevita-red
      terms: [red marks, hit Tevita, Tevita's cheek, marks on Tevita's face]
      text: >-
        I did not slap him. I have thought about it. There is a form.
    - about: zuri-saw-two
      terms: [shadows, east door, were you the shadow, use the east door, figures Zuri saw]
      text: >-
        Two shadows. Through that glass. I cannot see my own hand through it. East door, west door.
        Neither locks.
    - about: zuri-show-recording
      terms: [Zuri's show recorded, Zuri wasn't live, Zuri's fake broadcast]
      text: >-
        A recording. Every night I tiptoe past that studio. For nothing.
    - about: tevita-never-paused
      terms: [cold tea, why tea went cold, Tevita's tea, drink any tea]
      text: >-
        His tea went cold. It is Mars. Everything goes cold. I was not offered any.
    - about: halina-marks-tevita
      terms: [spiral marks, imprint on his cheek, face on the book]
      text: >-
        Rings on his face. His book. His face. Not my business what they do together.
    - about: tevita-noemi-deeply
      terms:
        [your hair, wet hair, towel, tears, trembling, why were you wet, why were you shaking,
         were you crying]
      text: >-
        Wet. Shaking. Yes. It is a cold office and I am a plumber. Something is always dripping on
        me. I took the towel.
    - about: halina-everyone-asks
      terms:
        [your heart, doctor's note, false papers, why ask for note, weak heart, medical certificate]
      text: >-
        I asked for a note. Yes. I did not want to fly. Halina said my heart is perfect. I asked for
        a second opinion.
    - about: zuri-once-name
      terms: [must fly, refuse the seat, forced to fly, seat is final]
      text: >-
        Final. Carried on board. Sounds like Earth. They do not ask, they deliver.
    - about: zuri-cannot-name
      terms: [who was the shadow, grey figure, Zuri's wet shadow]
      text: >-
        A grey shape. Wet. Well done, Zuri. Everything here is grey or orange.
    - about: bashir-believed
      terms: [turnips, turnip story, say no to Oyuna, Oyuna's unwanted presents]
      text: >-
        I remember the turnips. Two years of turnips. Nobody could stop her.
    - about: noemi-recording
      terms: [rain recording, frying onions, fake rain]
      text: >-
        Onions. I know. I still play it. Do not tell Bashir he is weather.
    - about: noemi-quarrel
      terms:
        [tea leaves, say sorry to her, apologise to Oyuna, make up with her, quarrel at lunch,
         what argument was about, throw a potato]
      text: >-
        Tea leaves. In a sink. I was right. It does not help. Meant to say sorry. Some time. Never
        did.
    - about: noemi-jar
      terms: [your pet, snail's name, what's in the jar]
      text: >-
        Director. A snail. He saw nothing. He is still on his way to the other side of the jar.
    - about: noemi-knocking
      terms: [knocking pipes, bang on the pipes, why the pipes knock]
      text: >-
        Me and a spoon. Now you know. The pipes are fine. They were always fine.
    - about: noemi-singing
      terms: [sing in the tank, who sings, love songs]
      text: >-
        Sundays. In the tank. No requests.
    - after: halina-reading-takes
      terms:
        [Tevita asleep, Tevita fall asleep, Tevita was asleep, while he slept, Tevita doze off,
         Tevita nod off, Tevita sleeping]
      text: >-
        Ask him. I do not inspect the inspector. I had a chair and a pen. That is my whole evening.
    - terms:
        [go to the orchard, go into the orchard, enter the orchard, visit Oyuna, go to see Oyuna,
         inside the orchard earlier, see Oyuna during midnight, sneak into the orchard]
      text: >-
        No. Not until everybody went. After the bell. Behind a custard.
    - terms:
        [Oyuna ill, Oyuna's health, was she ill, accident, Oyuna sick, accidental death,
         natural causes]
      text: >-
        Never ill. Never careful. Not an accident. Spades do not do that by themselves.
    - terms:
        [nervous at supper, at supper, mood, how was dinner, atmosphere at dinner,
         anyone tense at supper]
      text: >-
        Everybody was strange at supper. One seat. Five forks. I was normal. I complained.
    - terms: [cellar, what's in the cellar, basement, go down to cellar]
      text: >-
        Pipes. Tanks. Potatoes. Anybody can go down. I go when something leaks. Nothing leaks.
    - about: switch
      terms:
        [switch, cellar, footprints, reset, power cut, power is cut, power failure,
         what a reset does, switch triggers sprinklers, label on the switch]
      text: >-
        Soap. On a main switch. A reset dumps the whole sprinkler tank. Guess who refills it.
    - after: list
      terms:
        [umbrella, on your bed, rainy season, get the umbrella, who umbrella was for,
         what umbrella means]
      until: [tevita-took-umbrella]
      text: >-
        An umbrella. On Mars. Her sort of joke. Half of Earth has a rainy season. Next question.
    - about: tevita-took-umbrella
      terms:
        [umbrella, won the seat, you had won, know you were chosen, why carry the umbrella,
         were you the winner]
      text: >-
        Yes. The umbrella was on my bed. I could guess what it meant. I was going to see her about
        it. Then, Tevita. So I had won. Hooray.
    - after: tevita-took-umbrella
      terms:
        [umbrella, on your bed, rainy season, where was the umbrella, what umbrella means,
         who left the umbrella]
      text: >-
        Yes. It was on my bed. Rainy season means Belém. She remembered everything. Then Tevita
        locked it up.
    - after: halina-lied-outside
      terms:
        [believe Halina, Halina telling the truth, Halina lying, trust Halina, Halina's story true,
         Halina invent the visitor]
      until:
        [bashir-halina-right, zuri-show-recording, noemi-wrong-halina, noemi-sorry,
         noemi-left-out-lights]
      text: >-
        Halina said Spinner. Then Halina said door. I will wait for the third one.
    - after: bashir-halina-right
      terms:
        [believe Halina, Halina telling the truth, Halina lying, trust Halina, Halina's story true,
         blackout was real]
      text: >-
        About the dark, yes. Seems so. I do not enjoy being wrong. Or right.
    - after: halina-lied-outside
      terms:
        [Earth will be told, not another word, what Oyuna meant, tell Earth what,
         Oyuna going to report]
      text: >-
        Earth is always being told. It never listens. Ask who had something to hide. Bring a long
        pencil.
    - after: list
      terms: [snore, Tevita snore, hear Tevita snoring, snores like a kettle, where is your bedroom]
      text: >-
        Her room was next to his. Mine is next to the pump. I hear pump.
    - after: zuri-read-mail
      terms:
        [beg her, beg Oyuna, not to send you, plead with Oyuna, ask Oyuna to reconsider,
         beg to stay, beg]
      text: >-
        I have never said please on this planet. That is all you get.
    - terms:
        [closest to Oyuna, her best friend, Oyuna's favourite, close to Oyuna, who Oyuna loved most]
      text: >-
        She was everybody's best friend. Very inefficient.
    - about: noemi-not-all-rules
      asks: [witness, noticed]
      terms:
        [the gap, the pause, leave the office, slip out, what did you do, slip out of the office,
         sneak out, stop reading, take a break, not non-stop, the long version, what else happened,
         quiet part, why the Reading stopped, silence in the Reading, during the break,
         go to the orchard]
      text: >-
        It was not all Rules. There was a quiet part. I heard all hundred and I signed all hundred.
        His Reading. His timetable. Ask him.
    - about: noemi-left-out-lights
      terms:
        [see the dark, notice the dark, eyes shut, the dark, lights, lights go out,
         lights in the office, lights went out in the office, office lamp, notice the blackout,
         office go dark, do during the blackout]
      asks: [noticed]
      text: >-
        The lights went. Office too. Did nothing about it. Had my eyes shut for most of it. It is
        the only way to hear Rule 38.
    - about: noemi-wet-hair
      terms:
        [wet hair, your hair, how did you get wet, tears, why were you wet, were you crying,
         what dripped on you]
      text: >-
        Wet. Shaking. Yes. He gave me a towel. I am a plumber. Something is always dripping on me.
    - about: noemi-not-homesick
      terms: [want to go home, miss Earth, mangoes, homesick, why not fly home, want to stay]
      text: >-
        I miss it. I do not want to fly there. Both. People are not pipes. They go two ways.
    - about: noemi-not-next
      terms: [next in line, why not say, your news, what news, the queue]
      text: >-
        There is a queue. I was never waiting in it. Did not want to fly. Did not want to discuss
        it. Still do not.
    - about: noemi-not-next
      after: tevita-took-umbrella
      terms:
        [next in line, why not say, knew you had won, hide that you won, know you were chosen,
         were you the winner]
      text: >-
        Not next. First. I guessed, from the umbrella. Did not say. They would have sung.
    - about: noemi-wrong-halina
      terms:
        [accuse Halina, wrong about Halina, misjudge Halina, still suspect Halina, Halina was right]
      text: >-
        Halina told the truth about the dark. I was wrong. It happens. Last time was 2136.
    - about: noemi-wrong-custard
      terms: [custard, who stirred, Bashir's alibi, custard proves nothing, wrong about the custard]
      text: >-
        The custard was stirred. By what, my filter cannot say. So it is no alibi for Bashir. Only a
        pudding.
    - after: tevita-took-umbrella
      terms:
        [who she chose, choose, chosen, winner, who Oyuna picked, Oyuna pick you,
         whose name she typed]
      text: >-
        She did not say. She left an umbrella on my bed. So, me. I hate surprises.
    - after: halina-everyone-asks
      terms:
        [the seat, want the seat, go home, go back to Earth, want to leave, why did you apply,
         your application, want to stay]
      text: >-
        No. Did not want it. Filled in the form because it is the law. It asked for hobbies. I put
        no.
    - after: zuri-read-mail
      until: [halina-everyone-asks]
      terms:
        [the seat, want the seat, go home, go back to Earth, want to leave, why did you apply,
         why can't you return, want to stay]
      text: >-
        No. Cannot go. You heard why. I filled in the form because it is the law.
    - after: noemi-arrested
      until: [tevita-took-umbrella]
      terms:
        [where were you running, running to, why were you running, where were you going,
         why the hurry, where were you running to, where running, you running,
         where were you heading, why the rush, going when arrested]
      text: >-
        Up the corridor. Had something to see to. Did not get there. What it was is my business.
    - after: tevita-took-umbrella
      terms:
        [where were you running, running to, why were you running, where were you going,
         why the hurry, where were you heading, why the rush, running to see Oyuna]
      text: >-
        To the orchard. To see her about the umbrella. Six steps. Then, Tevita.
    - after: noemi-arrested
      terms:
        [stop reading, stopped reading, take a break, keep reading, kept reading, pause,
         Tevita stop reading, Tevita stop, Tevita pause, Tevita keep reading, Reading interrupted,
         Tevita read nonstop, gap between Rules]
      until: [noemi-not-all-rules]
      text: >-
        He read a hundred. I signed a hundred. I do not review it. I try not to be present.
    - after: noemi-pipe-leaking
      terms:
        [time did the sprinklers, when did the sprinklers, sprinklers come on, sprinklers start,
         how long do the sprinklers, sprinklers run, when orchard got wet, sprinklers go off,
         timer start the sprinklers]
      text: >-
        During midnight. No clocks. So, no idea when, or how long. Not the timer. Timers stop, and
        it is set for noon. The tank does not keep a diary.
    - after: halina-orchard-went
      terms:
        [sign in the dark, write in the dark, reading in the dark, read in the dark,
         keep reading in the dark, Tevita read in the dark, sign without light, see to sign,
         sign during the blackout, need light]
      until: [noemi-not-all-rules]
      text: >-
        Signed when he said sign. Eyes shut. It is the same name every time. The rest, ask him.
    - after: bashir-halina-right
      terms:
        [mention the blackout, mention the dark, mention the lights, report the dark,
         report the blackout, hide the blackout, quiet about the lights, leave out the blackout]
      text: >-
        Did not mention the dark. Eyes shut. Also, mention a fault here and you have to fix it.
    - after: zuri-cannot-name
      terms:
        [soaked, soaked by the sprinklers, wet from the sprinklers, under the sprinklers,
         so were you, you were wet too, wet like the shadow, wet from the orchard, shadow was wet]
      text: >-
        I am a plumber. Water finds me. It does not need a reason.
    - after: zuri-read-mail
      terms:
        [wiped your own name, wipe your own name, avoid prison, stay out of prison,
         wouldn't go to prison, escape prison, kill to avoid jail, afraid of prison,
         erase your own name, wipe the name]
      text: >-
        Did nothing. To anybody. Halina got a seat out of all this. I got a tree to water.
    - after: tevita-took-umbrella
      terms:
        [find the umbrella, found the umbrella, when did you get the umbrella,
         when you saw umbrella, where you got umbrella, when the umbrella arrived]
      text: >-
        Just before midnight. Went to my room. Umbrella. On the bed. A few minutes later, arrested.
    - after: zuri-read-mail
      terms:
        [just tell her, why didn't you tell, why not tell Oyuna, couldn't go, tell her the truth,
         Oyuna know about the dam, why hide the dam, Oyuna know about prison,
         tell Oyuna your sentence]
      text: >-
        A dam broke. I had signed the papers. Never told her. She thought I was a good plumber. One
        person did. I wanted to keep it.
    - after: bashir-can-explain
      terms:
        [wake him, wake Tevita, woke him, let him sleep, why not wake him, nudge Tevita,
         leave him sleeping]
      text: >-
        Not my job. And nobody interrupts the Reading. He starts again.
    - after: halina-saw-star
      terms:
        [thank me, said that to you, talking to you, you were the visitor, Oyuna's last words,
         who would thank her, last words to you]
      text: >-
        "One day you will thank me." She said that to everybody. It proves nothing. I never thank
        people.
    - after: zuri-saw-two
      terms:
        [only you are left, only one left, everyone else has a witness, witness for the dark,
         you were the shadow, no alibi, who saw you, nobody can vouch, must be you,
         leaves two in the office]
      text: >-
        People looking at people through windows. Nice for them. I had a chair and a hundred
        Rules.
    - after: halina-reading-takes
      terms:
        [missing fifteen minutes, what happened in the fifteen, other fifteen, extra fifteen,
         explain the missing time, gap in the Reading, unaccounted fifteen minutes]
      text: >-
        Fifteen minutes of nothing. Like all the others here. I had a chair. Ask the man with the
        book.
    - after: noemi-arrested
      terms:
        [which rule had you reached, what rule were you on, which rule were you,
         halfway through midnight, how far had he got, which Rule at halfway,
         Rule during the blackout, what Rule number]
      text: >-
        Which Rule, when? No clocks. No idea. They are all the same Rule. Do not enjoy yourself.
    - after: halina-orchard-went
      until: [switch]
      terms:
        [power cut, power is cut, power failure, lose power, electricity, fuse, how the power works]
      text: >-
        Power is not my job. I am water. Want to know what a switch does, go and read it.
    - after: list
      until: [tevita-took-umbrella]
      terms:
        [you on the list, not on the list, aren't you on, your name on the list, left off the list,
         no present, missing from the list, list doesn't mention you, nothing for you,
         not on it by name]
      text: >-
        Her list. She wrote it. I did not. I do not check other people's spelling.
    - after: tevita-took-umbrella
      terms:
        [you on the list, not on the list, aren't you on, your name on the list, left off the list,
         no present, missing from the list, list doesn't mention you, your line on list]
      text: >-
        I am on it. Last line. The umbrella. Everybody else got a hug or a duck.
    - terms:
        [who knew she would be, knew that Oyuna would be, knew where Oyuna was,
         know she was in the orchard, know where she was, who knew her whereabouts,
         plan to meet Oyuna, where was the announcement]
      text: >-
        Everybody knew. Orchard, after the bell, hear the name. She was always in there anyway.
rounds:
  - statements:
      - id: noemi-arrested
        gist: I was under arrest
        text: >-
          I ran. Six steps. In a corridor. So, arrested. First bell, Rule 1. Second bell,
          Rule 100. Rule 38 is about socks. I signed for it. I am Tevita's alibi and he is
          mine. Horrible. I would prefer the custard.
        claims:
          - {who: noemi, place: office, at: "00:00", until: "00:40", untrue: lie,
             told: from bell to bell}
          - {who: tevita, place: office, at: "00:00", until: "00:40", told: from bell to bell}
        confrontations:
          - with:
              [halina-reading-takes, bashir-can-explain, tevita-never-paused, halina-marks-tevita]
            id: noemi-not-all-rules
            reaction: >-
              Fine. I made it sound non-stop. It was not. I gave you the short version, because the
              long one has more socks in it. Still got every Rule. Still signed. Look at my hand. It
              is a claw.
            withdraws: [noemi-arrested]
          - with: [tevita-noemi-deeply]
            id: noemi-wet-hair
            reaction: >-
              Yes. That is in his report and not in mine. He was nice to me. I let him. You would
              leave it out too. Eight years building a reputation. One paragraph, gone.
          - with:
              [switch, zuri-show-recording, zuri-saw-two, bashir-halina-right,
              bashir-switched-lights]
            id: noemi-left-out-lights
            reaction: >-
              Yes, that happened. Did not mention it. Mention a fault here and you get to fix it. I
              am water. That was not water. I mentioned a toaster once. It is still mine.
        why: >-
          I gave the short version. I always give the short version. Talking is not my trade.
      - id: noemi-hates-mars
        gist: I hate this place, but not Oyuna
        text: >-
          Mars is a car park with no air. No rain. No rivers. No mangoes. Everybody here wants
          something they cannot have. Oyuna was the one good thing. Now it is just the car
          park. Find who did it. Then I can go back to hating the dust.
        facts: [misses-rain]
        confrontations:
          - with: [zuri-read-mail, halina-everyone-asks]
            id: noemi-not-homesick
            reaction: >-
              True. Also private. So the mango speech leaves a bit out. It is a complaint, not my
              life story. Tell people your troubles here and you get hugged. It is still a car park.
    secret:
      id: noemi-recording
      topic: Her rain recording
      text: >-
        It is not rain. I lost the real one in my first year. It is Bashir, frying onions.
        Oyuna recorded it for me and wrote "Belém, April" on it. I knew at once. I never told
        her. It is quite good rain.
      keywords: [recording, rain recording, sound of rain, tape, headphones, listen in bed,
        listening to, audio]
      loose: [listen, sound]
  - statements:
      - id: noemi-halina-dirt
        gist: Halina had dirt on her pyjamas
        text: >-
          When we found Oyuna, Halina was not dizzy. Forty minutes in the Spinner, everybody
          walks into walls. She walked straight. Also, dirt on her sleeves. I noticed. I wish
          I had not. I like Halina. She is never cheerful.
      - id: noemi-next
        gist: Yes, I am next in line
        text: >-
          Before somebody clever says it. Halina has twelve years here. I have eight. If she
          goes, I am the oldest prisoner. So, a motive. A slow one. And yes, I was rude to
          Oyuna yesterday. It was a day of the week.
        confrontations:
          - with: [tevita-took-umbrella, zuri-read-mail, halina-everyone-asks]
            id: noemi-not-next
            reaction: >-
              Yes, I knew that. So cross out "next in line". Twelve years, eight years. I gave you
              the sum and kept my news to myself. People make a fuss. Bashir would have baked
              something.
      - id: noemi-pipe-leaking
        gist: No pipe is leaking in the orchard
        text: >-
          I checked the orchard pipes. No leak. My pipes do not leak. So that water came from
          the sprinklers. They are set for noon. It was not noon. Somebody touched something.
          People should not touch things. I have put up signs. They touch the signs.
    secret:
      id: noemi-quarrel
      topic: The quarrel at lunch
      text: >-
        She had put tea leaves down my sink. Again. I said so. Loudly. I threw a potato. Low
        gravity, so it took a long time to land. We both watched it. She laughed. I did not say
        sorry. I was going to.
      keywords: [quarrel, argument, argue, argued, shouted, shouting, yelled, lunch, rude]
      loose: [fight, row, angry, shout]
  - statements:
      - id: noemi-halina-lost
        gist: Halina lost at supper and won by morning
        text: >-
          Halina has a new story. Now there is a visitor. No face. No voice. Convenient. Here
          is what I know. At supper she hears something and cries. At midnight she is at the
          orchard door. By morning she has won. Sorry, Halina. Next time, use fewer potatoes.
        confrontations:
          - with:
              [zuri-show-recording, zuri-saw-two, bashir-halina-right, switch,
              bashir-switched-lights]
            id: noemi-wrong-halina
            reaction: >-
              That backs Halina up. So, not "convenient". I had only her word, and now there
              is more. Good. I like her. I will go and look at her radiator. She will know what it
              means.
            withdraws: [noemi-halina-lost]
        why: >-
          Not a lie. Wrong. I went by what I had. Then there was more.
      - id: noemi-custard-real
        gist: The custard is real
        text: >-
          I tested Bashir's custard. Put it through my finest filter. No lumps. Not one. That
          was stirred for forty minutes with no stop. So Bashir has an alibi. Pity. He sings
          in the morning. Also I have no filter now. Everybody's water will taste of vanilla.
          Do not come to me about it.
        confrontations:
          - with:
              [zuri-bashir-hair, bashir-halina-right, bashir-switched-lights, switch, zuri-saw-two]
            id: noemi-wrong-custard
            reaction: >-
              It is smooth. That is all my filter knows. I tested the pudding, not the cook.
              So, no alibi for Bashir. And we all drink vanilla for nothing.
            withdraws: [noemi-custard-real]
        why: >-
          A mistake. No lumps, so I thought, no gap. I trusted a pudding. Never again.
    secret:
      id: noemi-jar
      topic: The jar
      text: >-
        A snail. Came from Earth in a lettuce. Illegal. His name is Director. He is slow,
        wet and wants to be left alone. Only sensible person on this planet. Tell Tevita and
        I turn off your toilet.
      keywords: [jar, snail, pet, talk to a jar, glass jar, animal, slug, lettuce]
      loose: [creature, talking, holes, lid]
  - statements:
      - id: noemi-water
        gist: So that is where my water went
        text: >-
          Two hundred litres. I looked for that leak for a year. I crawled under floors. I accused a
          valve. And all the time it was Bashir, with a duck. I am not speaking to him. It will be
          hard to tell.
        withdraws: [noemi-custard-real]
      - id: noemi-someone-outside
        gist: Someone has been outside
        text: >-
          I checked the airlock. Zuri's suit is cold. Fresh dust. Small boots. Up the hill and back.
          Going out alone, at night. One bad seal and you are a dried fruit. And then who cleans the
          suit? Me. Stupid, Zuri. I am not worried. I am annoyed. It looks the same.
        facts: [boot-prints, suit-cold]
    secret:
      id: noemi-knocking
      topic: The knocking pipes
      text: >-
        That is me. With a spoon. Then somebody says, Noemi, the pipes are knocking. So I
        come to their room. I hit something. They give me tea, and they talk. I do not like
        company. I just like it sometimes.
      keywords: [knocking, knock, knocks, banging, tapping, noisy pipes, noise in the pipes,
        ghost]
      loose: [spoon, plumbing]
  - statements:
      - id: noemi-leave-tevita
        gist: Leave Tevita alone
        text: >-
          Now everybody looks at Tevita. Stop it. He has kept six fools alive for years, and nobody
          said thank you. I will not say it either. Look at Zuri. First a studio. Now a hill. And
          she knew about the apple. Good eyes, through cloudy glass.
        confrontations:
          - with: [zuri-saw-two, halina-saw-star, bashir-switched-lights, noemi-someone-outside]
            id: noemi-only-temper
            reaction: >-
              Huh. That fits what Zuri says. I tap every joint to see if it holds. Habit. This one
              holds. Do not tell her I said so. She will want an interview.
      - id: noemi-sorry
        gist: I am sorry, Halina
        text: >-
          Halina told the truth and I made a joke about potatoes. So. Sorry. That is my one
          for the year. I am glad she has the seat. She has a small boy to frighten. And somebody
          must water Oyuna's tree. It will be me. It is always me. I do not even like apples.
        withdraws: [noemi-halina-lost]
    secret:
      id: noemi-singing
      topic: Her singing
      text: >-
        In the empty water tank. Sundays. Good echo. Love songs, all the verses. I have a beautiful
        voice. It is not my fault. Oyuna used to sit outside on a bucket, and pretend to count
        bolts. Broadcast this and I cut your heating.
      keywords: [singing, sing, song, songs, singer, sang, love songs, water tank, lullaby]
      loose: [music, tank, sunday]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You can never go home: a prison is waiting for you there. When you found an umbrella on your bed, you knew that Oyuna had chosen you, and you ran. At the second bell it would be final.

    At Rule 60, Tevita fell asleep on his book. You only went to beg. But you were too ashamed to tell her why, and she thought that you were being modest. Then the lights went out, and your hand was on the spade. You wiped the handle and the name, walked back through the sprinklers and sat down. He woke, and read Rule 61.

    You did hear all hundred. Now it is you or Tevita. If they ask about the darkness, say that you had shut your eyes. Remind them that you had won the seat, and that he had a badge to lose.
