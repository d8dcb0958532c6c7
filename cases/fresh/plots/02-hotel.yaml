title: Do Not Disturb
blurb: "The hotel inspector was found exactly where they left him. He seems to have been everywhere else first."
trick: "Five people moved the body, and for part of the way it was not a body."
corroboration: [page-1, greta-moved, iris-had, missing-room]
victim: Mr Sallow
scene: The lift
time: {from: "23:00", struck: "23:50", to: "23:59"}
introduction:
  - title: The Hotel Splendid
    text: |-
      The Hotel Splendid has one star left, and is falling down. Its five staff live there, each on a different floor, and have nowhere else to go. Tonight the only guest was Mr Sallow, the inspector, who closed hotels as other men close books.

      At **11:00** he was sitting in the dining room with his napkin on, waiting for coffee. At **midnight** the night bus stopped outside, and the driver saw him through the window. He was in the same chair, with the same napkin, dead.

      He was wearing one shoe, and was covered from head to foot in **flour, soot, feathers, sawdust and pink bath powder**. The staff say that it was a quiet evening.
leads:
  - Ask about the state of the hotel, room by room.
  - Somebody is nearly ready to confess. Ask what to.
  - "Ask each of them where they found him, and where they left him."
  - Ask what a dead man cannot do.
  - Follow him round, and see where he stops breathing.
decks:
  - holders: [juno, greta, felix, iris]
    props:
      - id: second
        to: "{third.room}"
        next: "{third.who}"
        lungs: "{second.dust} and flour"
        s3: clean
        s4: clean
        s5: clean
        stop: "But he never breathed the {third.dust} in {third.room}, which came next."
      - id: third
        to: "{fourth.room}"
        next: "{fourth.who}"
        lungs: "{third.dust}, flour and {second.dust}"
        s3: breathed
        s4: clean
        s5: clean
        stop: "But he never breathed the {fourth.dust} in {fourth.room}, which came next."
      - id: fourth
        to: "{fifth.room}"
        next: "{fifth.who}"
        lungs: "{second.dust}, {fourth.dust}, flour and {third.dust}"
        s3: breathed
        s4: breathed
        s5: clean
        stop: "But he never breathed the {fifth.dust} in {fifth.room}, which came next."
      - id: fifth
        to: the dining room
        next: nobody
        lungs: "{fourth.dust}, {second.dust}, {fifth.dust}, flour and {third.dust}"
        s3: breathed
        s4: breathed
        s5: breathed
        stop: That was his last call, and there was only one trip left.
  - holders: [juno, greta, felix, iris]
    props:
      - {key: soot, dust: soot, mess: has had a chimney fall into it}
      - {key: feathers, dust: feathers, mess: is where the burst pillows are kept}
      - {key: sawdust, dust: sawdust, mess: has beetles eating through the ceiling}
      - key: powder
        dust: bath powder
        mess: "has been pink and scented since a box from the gift shop exploded"
parts:
  milo:
    role: The cook
    portrait: Was a great chef once, and still throws things like one.
    character: "Mr Sallow came into your kitchen, tasted the sauce, and added salt. You hit him with a pan, and wheeled him away. You believe that you are the murderer."
    place: Kitchen
    words: {who: milo}
    answers:
      victim: He sent back the bread! He sent back the WATER!
      motive: "He would close my kitchen. Where else will they let me shout?"
      suspicion: I do not like to choose. They are good children.
      others:
        juno: She makes my food look like food. It is a gift.
        greta: She keeps us warm. She does not want it mentioned.
        felix: A wet cloth. But a clean one.
        iris: "She has not paid me for two years. She cries about it in numbers."
      topics:
        - about: milo-owns
          terms: [confession, confess, why did you hit, admit it, what happened, attack him]
          text: "Yes, I hit him, once, for the salt! I left him in {second.room}, so that it would look like an accident. Things are always falling on people there!"
        - about: lungs-shown
          terms:
            [take the blame, let you, let Milo, who betrayed you, take the fall, who kept quiet]
          text: "One of these four let me take the blame! I do not know which! I look at each, and I remember what they like for breakfast!"
        - terms:
            [cooking, food, chef, fish, bread, your job, menu, complain about the food,
             like the food, his meal, what do you do, your career, famous chef]
          text: "I was a great chef! I had three stars and two ambulances! And this man eats my fish like he is reading a bill!"
        - terms: [temper, throw, angry, violent, lose control, short fuse, throw pans]
          text: "Yes, I throw things! At the wall! At the air! A cook with no temper is a sandwich maker!"
        - terms: [hand, shaking, shake, nervous, trembling, shaky, jittery]
          until: [milo-came, milo-owns]
          text: "My hand shakes because I am an artist! And because it has been a long night! Look at the other one!"
        - terms: [sauce, recipe, seasoning, criticise your sauce]
          until: [milo-owns]
          text: "My sauce is forty years old, and perfect! Nobody touches it! Nobody ADDS to it!"
        - about: milo-calm
          asks: [witness]
          terms:
            [slip out, slip away, sneak out, sneak off, really calm, really alone, after the fish,
             come to your kitchen, come into the kitchen, where were you, your alibi,
             see him after dinner]
          text: "I was alone in my kitchen, making bread, and I never saw him after the fish! I was so calm that I broke only two bowls!"
        - about: pan-shown
          terms: [Iris found your pan, Iris accuses you, hiding place]
          text: "Iris counts my pans! Every night! And she looks behind the PEAS! What kind of person looks behind peas?"
        - about: notebook-shown
          terms: [other dirt, who else touched him, rest of the mess]
          text: "Flour I accept! But soot, feathers, sawdust, pink powder? Those are not my ingredients! Somebody else has handled this man!"
        - about: wheels-shown
          terms: [who used the trolley, trolley been, dirty wheels]
          text: "Everybody has used my trolley! At dinner it is clean, and by midnight it has five floors on its wheels! Even the laundry, Felix!"
        - about: pan
          after: milo-owns
          terms:
            [pan, frying pan, dent, bump, freezer, hit him, hide the pan, strike him, knock him out,
             your fingerprints]
          text: "Yes, I hit him with the pan! Once! Then I hid it in the freezer, because when something is ruined, I freeze it!"
        - about: milo-heard
          after: milo-owns
          terms: [bong, pipe, salt, oh no, Felix overheard, that noise, what set you off]
          text: "Felix heard right! The man walked in, he put salt in my sauce, and the bong was me! So was the “Oh no”!"
        - after: milo-owns
          asks: [noticed]
          terms:
            [five trips, squeak, how many trips, how many times moved, hear the trolley, footsteps]
          text: "I saw nobody, but I heard the wheel! I did not dare come out! I counted, with my head in the flour bin! Five trips, with mine, and one pair of feet each time!"
        - after: milo-owns
          asks: [last-seen]
          terms: [last see him, when did you leave, what time]
          text: "Just after eleven, when I left him in {second.room}! He looked peaceful! For the first time!"
        - after: milo-owns
          asks: [hiding]
          terms: [hiding anything, anything else, your secret]
          text: "Nothing is left! I have confessed to everything! I am an empty pot!"
        - after: milo-owns
          terms:
            [why there, why that room, flour, why the laundry, why the office, why the boiler room,
             why the bridal suite, choose, pick, frame, look like an accident, why move him,
             why dump him there, stage an accident]
          text: "He fell in my flour, and I left him in {second.room}, to look like an accident! It was the first place I thought of! I was not trying to blame anybody!"
        - about: closed
          terms: [sandwiches, packed lunch, Iris wants you jailed, sign the confession]
          text: "Iris typed a confession for me, and made me sandwiches! With MARGARINE! The confession I can forgive!"
        - about: shoe-shown
          terms: [telephone, phone, where was the shoe, what did Juno say, make Juno talk]
          text: "The shoe was in the lift, behind the rail! And Juno has talked: she took him to {juno.to}! From Felix I got only a thud!"
        - about: sauce
          terms: [salt, sauce, taste it, was he right, seasoning]
          text: "It needed salt. He was right. Do not make me say it loudly."
        - after: lungs
          asks: [suspicion]
          terms: [who do you suspect, who did it, who is the killer]
          text: "One of my four children, and I will not guess which! I have to cook for the other three!"
        - after: milo-owns
          terms:
            [go back, went back, check on him, see him again, return to him, what did you do next,
             afterwards]
          text: "I did not go back! I stayed in my kitchen, and punched the bread! The next I saw of him, he was in his chair!"
        - after: milo-owns
          terms:
            [how hard, how many times, time did you hit, when did you hit, hit him twice,
             more than once, how many blows]
          text: "Once, just after eleven! One bong! I have hit a steak harder! But down he went, into the flour!"
        - after: lungs
          terms:
            [innocent, cleared, off the hook, relieved, how do you feel, not guilty,
             still a suspect]
          text: "I am innocent of murder! Of the pan I am guilty! I have never been so happy to be a bad hitter!"
        - after: notebook
          terms:
            [get his notebook, find his notebook, find the notebook, get the notebook,
             where was the notebook, search his pockets, take his notebook]
          text: "The notebook was in his pocket! I was looking for what he wrote about my fish! Not one word!"
        - terms: [bread, make bread, baking, why bake at night, dough, loaves]
          until: [milo-came, milo-owns]
          text: "Bread for breakfast is made at night! Also, when I am upset, I make bread! Not that I was upset!"
        - after: poor-milo
          terms: [prison, visit you, arrest, going to jail, afraid of prison, locked up]
          text: "Felix offered to visit, if they brought the prison here! Good boy! But who would have done the FOOD?"
        - after: milo-owns
          terms: [calm, making bread, lie about being calm, when did you bake, really baking]
          text: "Calm? I was never calm! I made the bread afterwards, to have something else to hit!"
        - about: milo-came
          until: [milo-owns]
          asks: [last-seen, hiding]
          terms:
            [discussion, equipment, calm, shaking, quiet evening, bread, what happened in there,
             did you fight, he visited you, hit him with, did you hit, attack him, strike him,
             what did you use, hurt him]
          text: "He came into my kitchen just after eleven, he had an opinion about my sauce, and I had a pan in my hand! So I was not calm! The rest is still too hot to serve!"
        - about: milo-heard
          after: milo-came
          until: [milo-owns]
          terms: [bong, pipe, salt, oh no, Felix overheard, that noise, what made the sound]
          text: "Felix heard right! The man asked for salt, and the bong was my equipment!"
        - about: pan
          after: milo-came
          until: [milo-owns]
          terms:
            [hit him, pan, frying pan, dent, bump, freezer, hide the pan, strike him,
             what equipment]
          text: "My best pan, yes! He said that my sauce needed salt, so it met his head, once! Then I panicked, and hid it in the freezer to think about what it had done!"
        - after: milo-owns
          terms: [your hand, shaking, nervous, quiet evening, trembling, shaky, really the pepper]
          text: "My hand shakes because it hit an inspector! It is not the pepper! It was never a quiet evening!"
        - after: milo-owns
          until: [sauce]
          terms: [sauce, why did you hit, what set you off, your motive]
          text: "Forty years I make that sauce, and he put SALT in it! So I hit him! I have not been able to look at it since!"
        - after: milo-owns
          until: [lungs]
          terms:
            [leave the kitchen, leave your room, go anywhere, stay there, whole time, whole hour,
             step out, your movements, stay put]
          text: "I left my kitchen once, to wheel him to {second.room}! Then straight back!"
        - about: milo-fool
          terms: [confession, confess, fool, retract, still guilty, take it back]
          text: "I take back the murder! I keep the pan! I hit him once, and left him in {second.room}, and he was only asleep!"
    ending: "Milo is fined for the pan. He hangs it over the stove, with the dent facing out."
  juno:
    role: Publicity
    portrait: "Takes the photographs for the website. Guests have been known to arrive and ask where the hotel is."
    character: "You wrote all the hotel's good reviews, and Mr Sallow could prove it. You found him lying in the bridal suite, and wheeled him somewhere else."
    place: Bridal suite
    words: {who: juno, room: the bridal suite}
    answers:
      victim: He had no online presence. Or, like, offline.
      motive: He'd have got me banned from the internet. All of it.
      suspicion: I don't want to say Milo, but he keeps saying Milo.
      others:
        milo: He's basically my dad. A really loud one.
        greta: She fixed my heater and left before I could hug her.
        felix: He irons my cables.
        iris: "She's always taking trays up to the owner. Nobody else is allowed."
      topics:
        - terms:
            [website, photos, photographs, pictures, publicity, your job, fake, what do you do,
             take pictures tonight, edit the photos, misleading]
          until: [juno-secret]
          text: "The photos are all real? They're just from very special angles. One is of a different hotel's angle. I didn't take any tonight."
        - terms: [bridal suite, suite, which floor, where do you work, your room, what do you shoot]
          text: "The bridal suite's my floor? I go there to shoot content. There's one corner that looks amazing if you lie down."
        - about: juno-suite
          asks: [witness]
          terms:
            [layers, slip out, slip away, sneak out, sneak off, really in the bridal suite,
             see him after dinner, come to the suite, come to the bridal suite, where were you,
             your alibi, why unfair]
          text: "I was in the bridal suite, by myself, and I didn't see him after dinner? And he was unfair. He wrote down every bit of dirt, and not one sunset."
        - after: notebook
          asks: [motive]
          terms:
            [reviews, threaten, police, "400", four hundred, fake reviews, your motive, fraud,
             expose you]
          text: "Yes, I wrote all four hundred reviews, and he could prove it. Some of them were really heartfelt? One couple has a baby now."
        - about: thorough
          terms:
            [birthday cake, protecting Milo, defend Milo, stick up for Milo, close to Milo,
             think Milo innocent]
          text: "I'm just saying it doesn't have to be Milo? He made me a cake out of toast and beans. And it is weird about the owner."
        - about: packed
          terms: [luggage, suitcase, search his things, snooping, what did you find]
          text: "While the doctor was busy I went in his room, to see if he'd written more about me? He hadn't. I wish I'd never opened that bag."
        - about: greta-moved
          terms: [is Greta right, did you move him, have a turn]
          until: [juno-tidied, juno-had]
          text: "Greta says we all had a turn? I'm not calling her a liar. I'm just not ready to make a statement about it."
        - about: juno-had
          asks: [last-seen, noticed, hiding]
          terms: [what did you do, your part, handle the body]
          text: "He was on the floor of the bridal suite, not moving. I didn't see who left him? I put him on the trolley, and I kind of passed him on."
        - about: greta-moved
          after: juno-had
          terms: [is Greta right, have a turn, admit it]
          text: "Greta's right, I had a turn. It's so annoying when she does that?"
        - about: wheels
          after: juno-had
          terms:
            [trolley, fingerprints, prints, tracks, push the trolley, use the trolley,
             on the handle]
          text: "Those are my prints. I pushed him, once. I broke a nail and I didn't even post it."
        - after: juno-had
          terms:
            [move the body, moved, wheeled, take him, took him, pass him, leave him, left him,
             route, do with him, dump him, who got him next, why won't you say, take him to Greta,
             take him to Felix, take him to Iris, give him to, pass him to, send him to]
          until: [shoe-shown]
          text: "I moved him out of the bridal suite, yes. I'm not saying where to? It would be like tagging someone."
        - after: cornered
          terms: [anywhere, Greta calls you liar, good liar, Greta's remark]
          text: "Greta says I can lie anywhere? That's honestly the nicest thing she's ever said."
        - about: shoe-shown
          terms:
            [phone, telephone, move the body, moved, wheeled, take him, took him, pass him,
             leave him, left him, route, do with him, dump him, who got him next, tell Milo, soup]
          text: "Fine, I took him to {juno.to}. Milo had my phone over the soup? Anybody would have talked."
        - about: missing-room
          terms: [which room is missing, your theory, explain the route]
          text: "It's just a theory? I got as far as the second room and my head went. Somebody should do it on paper."
        - after: lungs
          asks: [suspicion]
          terms: [who do you suspect, who did it, who is the killer]
          text: "It's not Milo, so it's one of four people, and I love three of them and I'm the other one?"
        - after: packed
          terms: [swimming things, swimming, pool, trunks, swimsuit, why are you crying]
          until: [juno-secret]
          text: "Please don't ask about the swimming things yet? I've only just fixed my face."
        - after: packed
          terms:
            [humming, doctor doing, worried about the doctor, examination, doctor taking so long]
          text: "The police doctor was humming the whole time she examined him? Nobody hums when it's simple."
        - after: juno-had
          terms:
            [find him, found him, where was he, discover him, come across him, where was the body]
          text: "I found him on the floor of the bridal suite, not moving. I didn't see who left him? I didn't look at the time."
        - after: juno-had
          terms: [protecting, protect, shielding, covering for, why won't you say, why keep quiet]
          until: [shoe-shown]
          text: "I'm not protecting one person? I'm protecting, like, the vibe. If I say where I took him, somebody looks bad."
        - after: packed
          terms:
            [in his room, go into his room, his bedroom, search his room, snooping, looking for]
          text: "I went in his room to see if he'd written more about me? He hadn't. There was just his bag."
        - about: juno-tidied
          until: [juno-had]
          asks: [last-seen, hiding]
          terms:
            [tidied, your shot, trolley, prints, move the body, moved, wheeled, take him, took him,
             leave him, left him, find him, found him, where was he, why did you lie, dump him,
             push the trolley]
          text: "He was lying on the floor of the bridal suite, which looked bad, so I told nobody, and moved him on the trolley? That's the tidying. I'm not saying where to yet."
        - after: juno-tidied
          until: [lungs]
          terms:
            [quiet evening, leave the suite, leave your room, go anywhere, stay there, whole time,
             whole hour, step out, your movements, stay put]
          text: "It wasn't a quiet evening? I left the suite once, with the trolley. Everything else was true-ish."
        - about: juno-caption
          terms:
            [thorough, caption, protecting Milo, inspecting lying down, just a joke,
             covering for Milo]
          text: "No, he didn't inspect anything lying down. He got wheeled? I just didn't want it to be Milo."
        - about: juno-pan
          terms: [wanted it to be the pan, why blame the pan, hoped it was Milo, close the case]
          text: "I wanted it to be the pan, because then it was just Milo having a moment? Smothering is so on purpose."
        - about: juno-lift
          terms:
            [your theory, missing room, something wrong, theory wrong, change your mind,
             theory still work]
          text: "My room theory doesn't work if it happened in the lift? Somebody should do it on paper. Not me."
        - about: juno-secret
          terms:
            [swimming, pool, website, photos, photographs, fake, soup bowl, no real pool,
             why were you crying, trunks]
          text: "The pool's a soup bowl, and he packed trunks for it. So the photos aren't, like, true? It was minestrone. I made it blue."
        - about: greta-moved
          after: juno-tidied
          terms: [is Greta right, have a turn, admit it]
          until: [juno-had]
          text: "Greta's right, I had a turn? I didn't see who brought him, though."
    secret:
      round: "4"
      topic: The swimming pool
      keywords: [swimming, pool, swimsuit, trunks]
      loose: [crying, packed]
      text: "The pool on the website is a soup bowl, from very close. Mr Sallow had brought his swimming things. They were new. I think it's the first time he'd ever looked forward to a hotel."
    guilty: |-
      Juno said that she had never touched a dead body before. When she lifted him on to the trolley, she still hadn't.

      Between two floors he opened his eyes, and saw her. “Ah,” he said. “Mrs Delighted of Ohio. And four hundred others.” He felt for his pen. She had the napkin in her hand, because she had been trying to make him look nicer.

      “I've spent three years making this place look okay,” she says. “I just kept going.”
    ending: "Juno puts up honest photographs, and the hotel is booked for a year by people who like ruins."
  greta:
    role: The boiler
    portrait: "Came for one night, on her way back from the Arctic, and went downstairs to look at a noise."
    character: "You built the boiler from part of a submarine, and it is a crime. You found Mr Sallow lying beside it, and wheeled him somewhere else. You would say so, but nobody has asked."
    place: Boiler room
    words: {who: greta, room: the boiler room}
    answers:
      victim: Tapped my boiler with a pen. Did not like that.
      motive: First place I ever stayed. Would like to go on.
      suspicion: Cook thinks it was the cook. Cook is often wrong.
      others:
        milo: Volcano. Good soil.
        juno: Lies for a living. Honest otherwise.
        felix: Would not survive outdoors. Should be kept in.
        iris: Carrying something heavy. Not luggage.
      topics:
        - after: milo-heard
          terms: [bong, pipe, salt, oh no, what Felix heard, asked for salt, insult the sauce]
          text: "Man asked for salt. In that kitchen. Brave."
        - about: accident
          terms: [accident, really believe that, blame the building, your theory]
          text: "Said the building may have done it. Did not say I believed it. Building has tried before."
        - about: put-back
          terms: [put him back, chair, coffee, who returned him, who made the coffee, why say we]
          text: "Saw the coffee at midnight. Whoever made the last trip put him in his chair. Mine ended in {greta.to}. I say “we” because we are staff."
        - terms:
            [boiler, boiler room, your job, noise, what do you do, boiler safe, where do you work]
          text: "Boiler is old. Loud. Not strictly legal. Has never let anyone freeze. Stay beside it most nights."
        - terms: [Arctic, explorer, expedition, your past, North Pole]
          text: "Arctic was cold, empty and falling apart. Felt at home here at once."
        - about: greta-quiet
          terms:
            [building, falling down, slip out, slip away, sneak out, sneak off,
             really with your boiler, where were you, your alibi, what did he criticise]
          text: "Was with my boiler. Most of the hour. He wrote down every fault. Cracks. Damp. Beetles. Building is old, not wicked."
        - after: notebook
          asks: [motive]
          terms:
            [submarine, threaten, police, illegal, your motive, report the boiler, boiler stolen]
          text: "Yes. Boiler is part submarine. Submarine was not using it. He meant to call the police. Did not like that."
        - about: greta-moved
          terms: [face down, find him, found him, discover him, check his pulse, why move him]
          text: "Found him face down, not moving. Did not examine him. Wanted him away from my boiler, so wheeled him to {greta.to}. Lighter than a seal."
        - after: greta-moved
          asks: [last-seen, noticed, hiding]
          terms: [why not say earlier, your part, what did you do]
          text: "Found him on my floor, between eleven and twelve. Saw nobody bring him. Left him in {greta.to}. Was not asked before."
        - about: cornered
          terms:
            [rabbit, cornered, think Felix killed, think Felix did, accusing Felix, suspect Felix,
             blame Felix, most to lose, why Felix, Felix dangerous, Felix's motive]
          text: "Do not say Felix killed him. Say he has most to lose. Rest of us can go outside."
        - about: greta-nowhere
          terms:
            [rabbit, cornered, think Felix killed, think Felix did, accusing Felix, suspect Felix,
             blame Felix, most to lose, why Felix, Felix dangerous, Felix's motive]
          text: >-
            Take that back about Felix. Not the only one cornered. All five had the same to lose.
        - after: lungs
          asks: [suspicion]
          terms: [who do you suspect, who did it, who is the killer]
          text: "Not the cook. One of the four who had him after. Includes me. Fair is fair."
        - terms:
            [come down, come to the boiler room, inspect the boiler, visit you, he come downstairs]
          until: [greta-moved]
          text: "He inspected the boiler room this afternoon. Tapped things. As for later, ask me later."
        - after: greta-moved
          terms:
            [come down, come to the boiler room, what time, when did he appear, turn up, visit you]
          text: "Found him on my floor, some time after eleven. Did not look at the clock. Did not see who brought him."
        - about: greta-prints
          until: [greta-moved]
          asks: [last-seen, hiding]
          terms:
            [not alone, who was with you, company, your prints, what company, push the trolley,
             were you alone]
          text: "Had company by the boiler. Not talkative. Used the trolley once. Will say the rest soon."
        - after: greta-moved
          until: [lungs]
          terms:
            [leave the boiler room, leave your room, go anywhere, stay there, whole time,
             whole hour, step out, your movements, stay put]
          text: "Left once. Wheeled him to {greta.to}. Came back."
        - about: greta-building
          terms: [accident, building, still blame the building, your theory, change your mind]
          text: "No accident. People did this. Building is innocent. First time."
        - about: greta-swear
          terms:
            [face down, find him, found him, said dead, sure he was dead, check his pulse,
             discover him]
          text: "Found him face down, not moving. Took no pulse. Wheeled him to {greta.to}. Dead was a guess."
    guilty: |-
      Greta has slept beside men who were freezing, and knows very well who is dead. She knew at once that he was not.

      She meant to leave him somewhere warm. But he woke in the lift and said, “That boiler will be cold by Friday,” and she thought of the other four, upstairs, in January.

      “Leader's job,” she says. “Get the party through the winter.”
    ending: "Greta's boiler is examined by the navy, who ask if they may copy it."
  felix:
    role: The laundry
    portrait: "Washes the sheets, and apologises to them. He has not been outside since he came."
    character: "The machine broke two years ago, and you have been turning the sheets over. You found Mr Sallow lying in the laundry, and wheeled him somewhere else."
    place: Laundry
    words: {who: felix, room: the laundry}
    answers:
      victim: He ran his finger along me. For dust.
      motive: "I'd have had to go outside. Sorry. I can't really do outside."
      suspicion: I keep thinking that it's me. But I always do.
      others:
        milo: "He leaves soup by my door and shouts “It's nothing!”"
        juno: She once made me look tall.
        greta: She frightens me in a way that I find comforting.
        iris: She sends the owner's sheets down. They're never slept in.
      topics:
        - after: lungs-shown
          terms:
            [take the blame, let you, let Milo, Milo's knives, why have the knives, give them back]
          text: "Milo did give me his knives. I'll give them back. I've been too frightened to put them down."
        - terms: [laundry, the sheets, wash, your job, what do you do, linen, where do you work]
          until: [notebook]
          text: "I look after the sheets, down in the laundry. They're all very well folded. I'd rather you didn't ask about washed."
        - terms:
            [hurt, bad back, folding, injury, long heavy thing, heavy thing, long thing, back pain,
             strain, what did you lift]
          until: [felix-sent, felix-had]
          text: "I hurt my back folding. It was a long, heavy thing, and it didn't want to fold. Please don't ask what it was. Or who. Sorry."
        - terms: [moustache, why mention a moustache, whiskers, mustache]
          until: [felix-sent, felix-had]
          text: "Mr Sallow had a moustache. I don't know why I brought it up. It just keeps coming back to me. Upside down."
        - terms:
            [outside, go out, leave the hotel, indoors, been outside, eight years, agoraphobia,
             afraid to leave, never leave]
          until: [felix-secret]
          text: "I don't really do outside. I've seen it through the window, and it seems to be managing. Could we come back to that?"
        - about: felix-nothing
          asks: [witness]
          terms:
            [slip out, slip away, sneak out, sneak off, really nothing, really in the laundry,
             see him after dinner, come to the laundry, where were you, your alibi, were you alone]
          text: "I was on my own in the laundry, and nothing came down. Nobody can confirm that. Especially not the nothing."
        - after: notebook
          asks: [motive]
          terms:
            [the sheets, threaten, police, wash, turned over, washing machine, your motive,
             dirty sheets, unwashed, report you]
          text: "The machine broke two years ago, so I turn the sheets over. They do have two sides. He was going to tell the police."
        - after: milo-heard
          asks: [noticed]
          terms: [what did you hear, hear anything, see anyone]
          text: "I heard the bong, down the pipe, just after eleven. And that trolley wheel, on and off. I didn't see any of the others."
        - about: wheels-shown
          terms: [is Milo right, trolley visit you, explain the wheels]
          until: [felix-sent, felix-had]
          text: "Milo says the trolley's been in the laundry? It may have looked in. Sorry. Is it hot in here?"
        - about: poor-milo
          terms:
            [look at him closely, look closely, prison, why not examine him, was it quick,
             what would we find]
          text: "I don't know that it was quick. I just hope so, very hard. And I'd rather nobody looked closely, because he's got all sorts on him."
        - about: greta-moved
          terms: [is Greta right, did you move him, have a turn]
          until: [felix-sent, felix-had]
          text: "Greta doesn't tell lies, so I can't really argue. Sorry. Could I say it properly in a minute, when I've stopped shaking?"
        - about: felix-had
          asks: [last-seen, noticed, hiding]
          terms: [what did you do, your part, handle the body]
          text: "He was lying in the laundry. I didn't see who brought him. I put him on the trolley and passed him on, and that's how I did my back."
        - about: greta-moved
          after: felix-had
          terms: [is Greta right, have a turn, admit it]
          text: "Greta's right. I had a turn. Sorry. I knew I was standing wrong."
        - about: wheels
          after: felix-had
          terms:
            [trolley, fingerprints, prints, tracks, push the trolley, use the trolley,
             on the handle]
          text: "They're my prints. I pushed him, once. I said “mind your head” at every door."
        - about: wheels-shown
          after: felix-had
          terms: [is Milo right, trolley visit you, explain the wheels]
          text: "Yes, the trolley came to the laundry, with him on it. Sorry, Milo. I should have wiped the wheels."
        - after: felix-had
          terms:
            [move the body, moved, wheeled, take him, took him, pass him, leave him, left him,
             route, dump him, who got him next, why won't you say]
          text: "I did move him, but I can't say where to. Sorry. It would be like leaving him there twice."
        - about: cornered
          terms:
            [rabbit, cornered, avoid leaving, think Felix killed, think Felix did, accusing Felix,
             suspect Felix, blame Felix, most to lose, are you dangerous, Greta accuses you,
             trapped]
          text: "Greta's right that I can't leave. But I don't think I'm dangerous. I've never won an argument with a duvet."
        - about: felix-faint
          terms: [faint, fainted, pass out, collapse, black out, feeling better]
          text: "I did faint, yes. It happens whenever I try to say where I took him. It was the... no. Sorry. There go my legs."
        - after: lungs
          asks: [suspicion]
          terms: [who do you suspect, who did it, who is the killer]
          text: "It isn't Milo, so it's one of us four. I keep thinking that it's me. But I always do."
        - terms: [scared, afraid, frightened, nervous, worried, anxious, shaking, so jumpy]
          text: "I'm frightened of most things, so it isn't a clue. Tonight I've just got more to choose from."
        - after: felix-had
          terms:
            [find him, found him, where was he, discover him, come across him, where was the body]
          text: "I found him lying in the laundry. I don't know when, or who left him. I nearly folded him."
        - after: felix-had
          terms: [protecting, protect, shielding, covering for, why won't you say, why keep quiet]
          text: "I'm sort of protecting everybody, a bit each. Sorry. It doesn't come to much."
        - about: felix-sent
          until: [felix-had]
          asks: [last-seen, hiding]
          terms:
            [what came, sent it on, moustache, bad back, folding, trolley, prints, move the body,
             moved, wheeled, take him, took him, leave him, left him, find him, found him,
             where was he, why did you lie, dump him, push the trolley]
          text: "It was Mr Sallow that came, lying down, with his moustache. I sent him on, by trolley, and that's how I hurt my back. I can't say where. Sorry."
        - about: greta-moved
          after: felix-sent
          until: [felix-had]
          terms: [wheeled him to you, Greta bring him, get him from Greta, Greta leave him]
          text: "Greta's right that I had a turn. I didn't see who brought him, so I can't say if it was her. Sorry."
        - after: felix-sent
          until: [lungs]
          terms:
            [quiet evening, leave the laundry, leave your room, go anywhere, stay there, whole time,
             whole hour, step out, your movements, stay put]
          text: "It wasn't really quiet. I left the laundry once, with the trolley. Sorry."
        - after: felix-had
          terms:
            [bad back, your back, folding, injury, moustache, back pain, strain, what did you lift]
          text: "I hurt my back lifting Mr Sallow, not folding. It was his moustache that I kept seeing. Upside down."
        - about: felix-closely
          terms:
            [look at him closely, look closely, is yours, which dirt is yours, your dust,
             brush him off]
          text: "What's on him that's mine is the {felix.dust}. The laundry {felix.mess}. I did try to brush him. Sorry."
        - after: notebook
          terms: [your job, what do you do, dirty sheets, machine broken]
          text: "I look after the laundry, but I don't wash it. The machine broke, so I turn the sheets over. Sorry."
        - about: felix-secret
          terms:
            [outside, go out, leave the hotel, indoors, parcel, been outside, eight years,
             agoraphobia, never leave, delivery, why stay inside]
          text: "I haven't been outside for eight years. I still have the parcel. Nobody's ever signed for it."
    secret:
      round: "5"
      topic: The eight years indoors
      keywords:
        [front door, doorstep, eight years, never leave, never left, left the hotel,
         leave the hotel, stay indoors, agoraphobia]
      loose: [outdoors, outside, street, go out]
      text: "I came to deliver a parcel, eight years ago, and I couldn't face going back out. Nobody said anything. After a week, Iris gave me a name badge."
    guilty: |-
      Felix told us that he apologised to him all the way. He did not say what for.

      When Mr Sallow sat up in the lift, Felix had never been so glad. Then the inspector said, “You will all be on the street by Monday.” The street. Felix only wanted him to stop saying it, and there was a napkin.

      “Will it be a small cell?” he asks. “With a door that stays shut? Oh. Oh, that's not so bad.”
    ending: "Felix goes to the funeral. It is two hundred metres away, and the others walk on all four sides of him."
  iris:
    role: The accounts
    portrait: "Runs the office for the owner, old Mrs Splendid, who never comes downstairs."
    character: "The owner died three years ago, and you have been signing her name to keep everyone housed. You found Mr Sallow lying in the office, and wheeled him somewhere else."
    place: Office
    words: {who: iris, room: the office}
    answers:
      victim: "He was accurate. I could not fault one cruel thing that he said."
      motive: He asked to meet the owner. It was not convenient.
      suspicion: Milo is the likeliest. I have run it six times, hoping.
      others:
        milo: He breaks four plates a day. I budget for five.
        juno: Her figures are imaginary but well presented.
        greta: She costs nothing and heats everything.
        felix: He is not strictly an employee. I have never mentioned it.
      topics:
        - after: accident
          terms: [accident, Greta's theory, could he have fallen, building did it]
          text: "An accident would need him to fall through five rooms and land in a chair. I would love to believe Greta."
        - about: form
          terms: [form, would do anything, report, rating, score, what did he write]
          text: "The form was in his shoe. I cannot say why. It gives zero for the building and the food. Of the staff it says, “Would do anything for one another.” I should like to frame it."
        - terms:
            [accounts, office, your job, finances, wages, salary, what do you do, losing money,
             bookkeeping, get paid]
          text: "I keep the accounts, in the office. We lose ninety dollars a day, very steadily. Nobody has been paid for two years."
        - about: iris-office
          asks: [witness]
          terms:
            [slip out, slip away, sneak out, sneak off, really in the office, see him after dinner,
             come to the office, where were you, your alibi, were you alone]
          text: "I spent the hour alone in the office, and nothing came in. I was adding up the faults. We all knew that we had failed, and that he would ring at midnight."
        - about: pan-shown
          terms:
            [freezer, peas, count the pans, missing pan, why look there, know where to look,
             notice it was gone]
          text: "I count the pans nightly, and one was missing. Milo puts everything that he regrets in the freezer. So I looked there."
        - after: thorough
          terms:
            [meet the owner, idea about the owner, his idea, why can't anyone meet,
             what did he suspect, hiding the owner]
          until: [iris-secret]
          text: "He asked three times to meet the owner, and had an idea. I did not care for it. Mrs Splendid is resting, and is extremely good at it."
        - about: closed
          until: [lungs]
          terms: [sandwiches, sign, confession, case closed, why ashamed, rush to blame Milo]
          text: "I want it signed because one of us in prison is fewer than five. The sandwiches are cheese. I am now fourteen per cent ashamed."
        - about: greta-moved
          terms: [is Greta right, did you move him, have a turn]
          until: [iris-dealt, iris-had]
          text: "Greta infers that I had a turn, from my posture. It is not a recognised method. It has a good record."
        - about: iris-had
          asks: [last-seen, noticed, hiding]
          terms: [how long, your part, what did you do, receive him]
          text: "He was on the office floor. I did not see who delivered him, or note for how long. I forwarded him to {iris.to}."
        - about: greta-moved
          after: iris-had
          terms: [is Greta right, have a turn, admit it]
          text: "Greta was correct. I had a turn. I have since altered my posture."
        - about: wheels
          after: iris-had
          terms:
            [trolley, fingerprints, prints, tracks, push the trolley, use the trolley,
             on the handle]
          text: "One set of prints is mine. I made one trip. It was the only exercise that I took this year."
        - after: iris-had
          terms:
            [move the body, moved, wheeled, take him, took him, pass him, leave him, left him,
             route, send him, dump him, who got him next, forward him, do with the dead man,
             do with the body]
          text: "I moved him from the office to {iris.to}, and saw nobody at either end. I do not know how long he had lain there. He was not my department."
        - after: cornered
          terms: [anywhere, Greta's remark, work somewhere else, find another job]
          text: "Greta says that I can count anywhere. That is true. But only here does anybody need it."
        - after: lungs
          asks: [suspicion]
          terms: [who do you suspect, who did it, who is the killer]
          text: "It is not Milo. That leaves four of us, at twenty-five per cent. I have stopped running it."
        - after: iris-had
          terms:
            [find him, found him, where was he, discover him, come across him, where was the body]
          text: "I found him on the office floor. I did not see who delivered him. There was no note."
        - about: greta-moved
          after: iris-dealt
          terms: [is Greta right, have a turn, admit it]
          until: [iris-had]
          text: "Greta is correct that I had a turn. I did not see who delivered him."
        - about: iris-dealt
          until: [iris-had]
          asks: [last-seen, hiding]
          terms:
            [unusual thing, dealt with, trolley, prints, send him, move the body, moved, wheeled,
             take him, took him, leave him, left him, find him, found him, where was he,
             why did you lie, dump him, why move him]
          text: "The unusual thing was Mr Sallow, on my floor. I did not want him found there, so I called nobody, put him on the trolley and forwarded him. I shall give the address shortly."
        - after: iris-dealt
          until: [lungs]
          terms:
            [quiet evening, leave the office, leave your room, go anywhere, stay there, whole time,
             whole hour, step out, your movements, stay put]
          text: "It was not a quiet evening. I left the office once, with the trolley."
        - about: iris-open
          terms: [sandwiches, confession, open again, case closed, still blame Milo, reopen]
          text: "The matter is open, because the pan did not kill him. I have torn up Milo's confession. He has eaten the sandwiches."
        - about: iris-lift
          asks: [last-seen, noticed, hiding]
          terms: [crept, creep, your theory, sneak into a room, theory wrong, someone slip in]
          text: "I found him on the office floor, and forwarded him to {iris.to}. I saw nobody creep anywhere. That theory is closed."
        - about: iris-secret
          asks: [motive]
          terms:
            [owner, who owns, Mrs Splendid, meet the owner, his idea, trays, forge her signature,
             owner dead, your motive, who eats]
          text: "Mrs Splendid has been dead for three years, and I sign her name. He kept asking to meet her. I have eaten a thousand of her suppers."
    secret:
      round: "4"
      topic: The owner
      keywords: [Mrs Splendid, top floor, trays]
      loose: [upstairs, boss]
      text: "Mrs Splendid died three years ago, in hospital, of being ninety-eight. Her nephew would sell us. So I did not tell him. I take up her tray every evening, and eat it."
    guilty: |-
      Iris searched the whole hotel for evidence against Milo. She did not search the lift.

      He woke between floors, and asked again to meet Mrs Splendid. He said that he had already been to the cemetery, and would like to hear her explanation. Iris compared one person with five.

      “The arithmetic was correct,” she says. “I keep checking it. It goes on being correct, and it does not help.”
    ending: "Iris writes to the owner's nephew at last. He has been dead for four years, and his accountant has been signing his name."
rounds:
  - - who: milo
      id: milo-calm
      gist: I never saw him after the fish
      text: "I was in my kitchen, making bread, alone and calm! So calm! Why do you look at my hand? It always shakes. It is for the pepper."
      at: Kitchen
      lie:
        id: milo-came
        with: [page-1, pan, milo-heard, pan-shown, wheels, wheels-shown, notebook-shown]
        reaction: "All right, I saw him after the fish, and that is my flour on him! He came into my kitchen! Without knocking! There was a small discussion, with equipment, and he did not walk out!"
        why: "Because I thought that I had killed him! It is a very good reason!"
    - who: juno
      id: juno-suite
      gist: It's a really characterful property
      text: "I didn't see him after dinner? I was in the bridal suite. And he was so unfair about us. Like, yes, the boiler room {greta.mess}. Yes, the office {iris.mess}. We call it “layers”."
      at: Bridal suite
      states: ["greta.dust = {greta.key}", "iris.dust = {iris.key}"]
      lie:
        id: juno-tidied
        with: [wheels, greta-moved, wheels-shown, milo-owns]
        reaction: "Okay, one of those trolley trips was me, so I did see him after dinner. He was kind of lying in my shot? So I tidied."
        why: "When something looks bad I move it out of the picture. It's my whole job."
      cracks:
        - with: [page-1]
          reaction: "Okay, so I said I didn't see him after dinner, when he was clean, and now he's wearing my room's {juno.dust}? That looks bad. I'm going to need a minute to caption it."
    - who: greta
      id: greta-quiet
      gist: Building is dying. Slowly
      text: "Was with my boiler. No sympathy for him. Wrote down every small thing. Even that the bridal suite {juno.mess}. Couples never complain. Cannot get the breath."
      at: Boiler room
      states: ["juno.dust = {juno.key}"]
      cracks:
        - id: greta-prints
          with: [wheels, wheels-shown, milo-owns, greta-moved, put-back]
          reaction: "Pushed that trolley, yes. Said I was with my boiler. Did not say every minute. Did not say that I was alone."
    - who: felix
      id: felix-nothing
      gist: Nothing came down to the laundry
      text: "Nothing at all. Certainly nothing with a moustache. Sorry, I don't know why I said that. I've hurt my back, but that's from folding."
      at: Laundry
      lie:
        id: felix-sent
        with: [wheels, greta-moved, wheels-shown, milo-owns]
        reaction: "The trolley did come to the laundry, and I did have a turn with it. So it wasn't nothing. I sent it on. Sorry. I thought that it must be for somebody else."
        why: "I thought that if I didn't mention him, he might not have happened."
      cracks:
        - with: [page-1]
          reaction: "I said that nothing came down, and he has got the laundry's {felix.dust} on him, hasn't he? And he was so clean at dinner. Sorry. I can't explain that. Not out loud."
    - who: iris
      id: iris-office
      gist: We were going to fail
      text: "He went round all afternoon in a mask, like a surgeon, and took it off only for dinner. I found that hurtful. He had two hundred faults, and was going to ring head office at midnight. I spent the hour in the office. Nothing unusual came in."
      at: Office
      states: [sallow.mask = worn]
      lie:
        id: iris-dealt
        with: [wheels, greta-moved, wheels-shown, milo-owns]
        reaction: "One trip with that trolley was mine, yes. So one unusual thing did come in. I dealt with it the same day."
        why: I had rounded him down to nothing. It was poor practice.
      cracks:
        - with: [page-1]
          reaction: "I said that nothing unusual came in. He is wearing my office's {iris.dust}, and he was clean at dinner. That is a discrepancy. I am not yet ready to reconcile it."
  - - who: iris
      id: pan-shown
      gist: One pan is missing from the list
      text: "I count them every night, after twelve, because Milo throws them. It was in the freezer, behind the peas. I am sorry, Milo. I wish that I were worse at this."
      clue:
        id: pan
        title: A frying pan
        text: "It has a new dent, **the size and shape of a bald head**. Mr Sallow has a bump to match. The handle is covered in floury fingerprints."
    - who: felix
      id: milo-heard
      gist: I heard it down the pipe
      text: "Just after eleven. Mr Sallow said, “This needs salt.” Then there was a pause. Then a sort of bong. Then Milo said, “Oh no,” and it's the only time that I've heard him say anything quietly."
      motive: [milo]
    - who: milo
      id: notebook-shown
      gist: A pan does not make feathers!
      text: "Flour, yes, I have flour! But the rest? Did I roll him in it, like a fish? Somebody else has had their hands on this man! Look in his little book, and see who else was on the menu!"
      motive: [juno, greta, felix, iris]
      clue:
        id: notebook
        title: Mr Sallow's notebook
        text: |-
          *Boiler: part of a submarine. Police.*
          *Reviews: all 400 by the same girl. Police.*
          *Sheets: not washed, only turned over. Doctor, then police.*
          *Owner: asked three times to meet her. Have an idea about this.*
    - who: milo
      id: wheels-shown
      gist: Look at my trolley!
      text: "It was clean at dinner, and now look! It has been on every floor! Even the laundry, which {felix.mess}, and where nothing ever comes, says Felix! This man has seen more of the hotel than any guest!"
      states: ["felix.dust = {felix.key}"]
      clue:
        id: wheels
        title: The luggage trolley
        text: "Its wheels have been **in the kitchen, the office, the laundry, the boiler room and the bridal suite**. On the handle are five different sets of fingerprints."
    - who: greta
      id: accident
      gist: Building may have done it
      text: "Man walks round in the dark. Falls down chimney. Through ceiling. Into pillows. Crawls back to chair. Dies. Have seen this hotel do worse. Would explain everything but the napkin."
      cracks:
        - id: greta-building
          with:
            [pan, pan-shown, milo-heard, wheels, wheels-shown, milo-owns, greta-moved, lungs,
             lungs-shown, shoe, juno-had, felix-had, iris-had, notebook-shown, closed, shoe-shown,
             missing-room, put-back]
          reaction: "Yes. That took hands. Building has none. Cannot swing a pan or push a trolley. Wanted it to be the building. Building cannot go to prison."
    - who: juno
      id: thorough
      gist: Maybe he was just really thorough?
      text: "Like, he inspected every room, lying down? Okay. But can we not do this to Milo? He made me a birthday cake out of breakfast. And Iris, why can't anybody meet the owner?"
      hints: [iris]
      cracks:
        - id: juno-caption
          with:
            [wheels, wheels-shown, milo-owns, greta-moved, juno-had, felix-had, iris-had, lungs,
             shoe, pan, pan-shown, milo-heard, notebook-shown, closed, shoe-shown, missing-room,
             put-back]
          reaction: "Okay, he didn't go round by himself. I never thought he did? I just put a nice caption on things."
  - - who: milo
      id: milo-owns
      gist: I killed him! Take me away!
      text: "He put SALT in my sauce! One bong, and down he goes, into the flour. I put him on the trolley and left him in {second.room}, so it would look like an accident. And then all night I hear that wheel! Squeak, squeak! Five trips, one person each time!"
      states: [milo.dust = flour, "milo.next = {second.who}", trolley.trips = five]
      confesses: true
      cracks:
        - id: milo-fool
          with: [lungs, lungs-shown, shoe]
          reaction: "Smothered? Then I did NOT kill him! I only hit him, and wheeled him about, and never looked if he was breathing! I am a fool, but not a murderer!"
    - who: greta
      id: greta-moved
      gist: Found him by my boiler
      text: "Face down. Bad place for a dead inspector. Wheeled him to {greta.to}. Did not know that he was Milo's. Can tell from the way they are standing that the other three had a turn."
      states: ["greta.next = {greta.next}"]
      cracks:
        - id: greta-swear
          with: [lungs, lungs-shown, shoe]
          reaction: "So the pan left him alive. Said dead. Cannot prove it now. Face down and not moving is all I will swear to."
    - who: iris
      id: closed
      gist: Then the matter is closed
      text: "Milo struck him, and anybody who moved him afterwards was only tidying. That is a fine, at most. I have prepared a confession for Milo to sign, and packed him some sandwiches. I am eleven per cent ashamed."
      cracks:
        - id: iris-open
          with: [lungs, lungs-shown, shoe]
          reaction: "Then the pan did not kill him, and somebody was not only tidying. The matter is open again. I should like the sandwiches back."
    - who: felix
      id: poor-milo
      gist: Poor Milo
      text: "I'll visit, if they can bring the prison here. I'm sure that it was very quick, and that he was completely dead straight away, and that there's no need for anybody to look at him closely."
      cracks:
        - id: felix-closely
          with: [lungs, lungs-shown, shoe]
          reaction: "It wasn't quick, and he wasn't dead. Sorry. I didn't want anybody looking closely, because some of what's on him is mine."
    - who: juno
      id: packed
      gist: I have been in his room
      text: "He'd packed swimming things. Nobody ask me about it. Can we just agree that it was the pan, and be sad? The police doctor's been in there for ages, and I don't like how she's humming."
      cracks:
        - id: juno-pan
          with: [lungs, lungs-shown, shoe]
          reaction: "So it wasn't the pan. I really wanted it to be the pan? Because otherwise it's one of us who had him after."
  - - who: milo
      id: lungs-shown
      gist: I confessed, and one of you LET me!
      text: "I stood here with my wrists out! I gave Felix my knives! And one of my own family knew, and said nothing! Read it! I am innocent, and I hit like a baby!"
      clue:
        id: lungs
        title: The doctor's note
        text: |-
          *“The bump is nothing. It put him to sleep. He was **smothered**, later, with his napkin.*

          *His clothes are no use to me, as they have been everywhere. Inside the nose and lungs I found **{killer.lungs}**. The air in this hotel is a scandal. Nobody could lie in any of your rooms for ten seconds without breathing it in.”*
        states:
          - "death.place != lift or sallow.mask != worn or killer.dust.state = breathed"
          - "death.place != lift or sallow.mask != worn or killer.next.dust.state = clean"
          - nobody.dust.state = clean
          - flour.state = breathed
          - "{second.key}.state = breathed"
          - "{third.key}.state = {killer.s3}"
          - "{fourth.key}.state = {killer.s4}"
          - "{fifth.key}.state = {killer.s5}"
    - who: iris
      id: iris-had
      gist: I also received him
      text: "He was on the office floor. I did not take his pulse, as we had not been getting on. I forwarded him to {iris.to}. I note that anybody could have crept into any room, while he lay there alone."
      states: ["iris.next = {iris.next}"]
      confesses: true
      cracks:
        - id: iris-lift
          with: [shoe, shoe-shown]
          reaction: "Then nobody crept into any room. It happened in the lift. I preferred my theory, as it had more suspects."
    - who: juno
      id: juno-had
      gist: Okay, I had him too
      text: "He was just there, on the floor of the bridal suite. I'd never touched a dead body before. I'm not saying where I took him, because then it's like I'm accusing someone? We could all just not say."
      confesses: true
      cracks:
        - id: juno-body
          with: [lungs, lungs-shown, shoe]
          reaction: "Wait, he was alive after the pan? I said dead body, but I didn't actually check. Oh my gosh. I might have been rude in front of him."
    - who: felix
      id: felix-had
      gist: He did come to the laundry
      text: "I passed him on. I apologised all the way. I'd rather not say where to, in case it looks bad for somebody who's been kind to me. Well, everybody has. And Juno's been crying about a swimming pool."
      hints: [juno]
      confesses: true
    - who: greta
      id: cornered
      gist: Look at who cannot leave
      text: "Juno can lie anywhere. Iris can count anywhere. I can live on ice. Felix has not been through the front door in eight years. Cornered animal is the dangerous one. Even a rabbit."
      hints: [felix]
      cracks:
        - id: greta-nowhere
          with: [page-1]
          reaction: "Said the rest of us could go anywhere. Wrong. None of us has anywhere. Could live on ice. Do not want to. Five cornered animals, then. Was unfair to the rabbit."
  - - who: milo
      id: shoe-shown
      gist: I have found his other shoe!
      text: "And I have held Juno's telephone over the soup until she talked. She took him to {juno.to}! Felix only fainted, so you must work out his for yourselves. Nobody had him twice!"
      states: ["juno.next = {juno.next}", "felix.next = {felix.next}"]
      clue:
        id: shoe
        title: The lift
        text: |-
          The shoe is jammed behind the rail. Above it is a row of fresh **kick marks**, at the height of the trolley, and a thread from a napkin.

          The lift holds one trolley and one person.
        states: [death.place = lift]
    - who: juno
      id: missing-room
      gist: So whose room is missing?
      text: "Like, you go along the route until there's a room that he didn't breathe, and that's where he was dead, so it's whoever lives there? I can't do it in my head. I just want to say that he got five floors, door to door, and it's the best service anybody's ever had here."
      cracks:
        - id: juno-lift
          with: [shoe, shoe-shown]
          reaction: "Oh. The lift isn't anybody's room. So I've got something wrong? I did say I couldn't do it in my head."
    - who: iris
      id: form
      gist: He had filled in the form already
      text: "It was in the shoe. Under “Building” he gives us zero. Under “Food”, zero. Under “Staff” he has written, “Would do anything for one another.” He has marked it as a fault."
    - who: milo
      id: sauce
      gist: I have tasted the sauce
      text: "I went back, while you were all talking. I took a clean spoon. It needed salt."
    - who: felix
      id: felix-faint
      gist: I'm all right now
      text: "Did I miss anything? I would tell you where I took him, honestly. It's just that I can feel another one coming on."
    - who: greta
      id: put-back
      gist: We put him back
      text: "In his own chair. Napkin straight. Somebody even brought his coffee. Whatever else we are, this is a hotel."
      cracks:
        - id: greta-we
          with: [milo-owns, greta-moved, iris-had, shoe, shoe-shown]
          reaction: "Said we. One person to a trip, so one person put him back. Expedition habit. Nobody is left to stand alone."
subjects:
  - asks: [last-seen]
    terms: [last see him, see him alive, last sighting]
    says:
      milo: "I served him the fish myself! At eleven he was in the dining room, waiting for coffee! After that, I do not care to say!"
      juno: "He was at dinner, at eleven, with his napkin on? That's the last time I'm comfortable talking about."
      greta: "Dining room, eleven. Upright. Complaining. Last time I saw him do both."
      felix: "He was at his table at eleven, looking at a fork. That's the last time I'd like to count, if that's all right."
      iris: "At eleven he was in the dining room, waiting for coffee. That is the last sighting that I wish to enter."
  - asks: [evening]
    terms: [earlier tonight, before eleven, after midnight, your evening]
    says:
      milo: "All evening I cook for one man! Soup, fish, sauce! And at midnight a bus driver is screaming at the window!"
      juno: "Before eleven I was mostly moving plants in front of things? And then at midnight there was the bus driver, and the screaming."
      greta: "Before eleven, fed the boiler. After midnight, police. Boiler was better company."
      felix: "I was folding until eleven. Since midnight I've been sitting here, being looked at. Sorry."
      iris: "Until eleven I followed the inspection, and kept the score. Since midnight I have been making tea for the police, at cost."
  - asks: [witness]
    terms: [alibi, vouch for you, witness, anyone confirm]
    says:
      milo: "Nobody can speak for me! Nobody comes in my kitchen! I have trained them!"
      juno: "Nobody can back me up? We each have our own floor. I didn't even take a selfie, which is so unlike me."
      greta: "No witness. Boiler does not talk. Why I like it."
      felix: "Nobody can speak for me. Sorry. People don't come to the laundry to chat."
      iris: "Nobody can confirm my hour. We are five people on five floors. It is the secret of our happiness."
  - asks: [noticed]
    terms: [hear anything, see anyone, strange noises]
    says:
      milo: "I hear pipes! I hear the lift! I hear things fall off! In this hotel, who can tell what is a crime?"
      juno: "This place makes noises all night? Clanks, squeaks, that sort of sob. I've told you all I want to about what I saw."
      greta: "Building creaks. Lift groans. Trolley squeaks. Saw none of the others between eleven and twelve."
      felix: "You hear all sorts, down in the laundry. It's the pipes. I'm working up to telling you."
      iris: "I saw none of the other staff between eleven and twelve. The building made its usual forty noises."
  - asks: [hiding]
    terms: [hiding anything, your secret, not telling me]
    says:
      milo: "Hiding? ME? I am an open oven! An open oven, with the door shut!"
      juno: "I hide things for a living? Damp, mostly. You'd have to say which thing."
      greta: "Several things. Ask the right question. Will not lie."
      felix: "Yes. Sorry. I mean, I'd rather not say. Is it very obvious?"
      iris: "A set of accounts always hides something. Mine are very well kept."
  - terms: [trolley, squeak, wheel, who uses the trolley, cart, luggage cart]
    says:
      milo: "The luggage trolley has a bad wheel! You can hear it in the next town! Anybody may use it!"
      juno: "The trolley squeaks, and anyone can take it? It's vintage. That's what I put when things are broken."
      greta: "Trolley squeaks. Could oil it. Like to know where people are."
      felix: "We all use the trolley. I hear that wheel in my sleep. Sorry. I'll hear it more now."
      iris: "There is one trolley, for all five of us. It squeaks. A new wheel costs twelve dollars, and we are saving up."
  - terms:
      [dirt, dirty, so dirty, dust, mess, filthy, state of, room by room, each room, every room,
       wrong with the hotel, condition of the hotel, what state, where's the dirt from,
       covered in stuff, grime]
    says:
      milo: "The flour is mine! The kitchen has nothing else! For the other dirt, ask the other floors!"
      juno: "Every room has its own, like, texture? The bridal suite {juno.mess}. It's a feature."
      greta: "Each room has its own dirt. Boiler room {greta.mess}."
      felix: "Every room has its own sort of dirt. The laundry {felix.mess}. Sorry."
      iris: "Each room has one kind of dirt. The office {iris.mess}. I have stopped noticing."
  - terms: [flour, covered in flour, where's the flour from, white stuff, which room has flour]
    says:
      juno: "Flour is the kitchen? Milo kind of lives in a cloud of it."
      greta: "Flour means kitchen. Cook throws it when moved."
      felix: "The flour's from the kitchen. Sorry, Milo."
      iris: "Flour is found only in the kitchen. We buy ten kilos a week, and about six become bread."
  - terms: [flour, covered in flour, why is he floury, your flour, white stuff]
    until: [milo-came, milo-owns]
    says:
      milo: "The flour is from my kitchen, yes! I make bread! It goes everywhere, on everybody! It proves only bread!"
  - terms:
      [soot, chimney, feathers, pillows, sawdust, beetles, bath powder, pink, powder,
       which dirt is yours, dust in your room, where's that from]
    says:
      milo: "That is not from my kitchen! I have only flour! Every floor has its own dirt, so ask them whose it is!"
      juno: "I can only speak for my floor? Every room has its own thing. The bridal suite {juno.mess}."
      greta: "Each room has its own dirt. Speak only for mine. Boiler room {greta.mess}."
      felix: "Each floor has its own dirt, and I only really know mine. The laundry {felix.mess}."
      iris: "Each room has one kind of dirt. I answer only for the office, which {iris.mess}."
  - terms:
      [mask, afternoon, allergic, allergy, asthma, face covering, why wear a mask, take it off,
       during his inspection, during the inspection, breathed it earlier]
    says:
      milo: "He wore a mask all afternoon, against our dust, and took it off only for dinner! A mask, in my kitchen! As if I were a drain!"
      juno: "He wore that mask in every room, until dinner? I never saw it on him after. He didn't want to breathe us. It was so rude."
      greta: "Wore a mask all afternoon. Against the dust. Army type. Sensible."
      felix: "He kept his mask on until dinner, because of our air. It had two filters. I was quite jealous."
      iris: "He wore the mask against our dust, in every room but the dining room, which is clean. He mentioned no allergy. I took it personally."
  - terms:
      [hotel closed, close the hotel, shut down, lose your job, going to fail, phone call,
       ring head office, fail, inspection, head office, star, nowhere to go, find wrong, faults,
       save the hotel, stay open, your motive, lose your home, why was he here]
    says:
      milo: "He would ring at midnight, and close us! Five people in the street! And who would feed them?"
      juno: "If we failed, the hotel would close? And we all live here. I'd have to go and be real somewhere."
      greta: "We were going to fail. Hotel closes, five people out in the cold. Only one of us is trained for it."
      felix: "If he'd rung head office, they'd have closed us, and I'd have had to... Sorry. Could I have a paper bag?"
      iris: "Two hundred faults, and one star to lose. We all knew that his call at midnight would close us. All five of us would be homeless."
  - terms: [owner, who owns, owns the hotel, Mrs Splendid, boss, met the owner, old lady upstairs]
    until: [iris-secret]
    says:
      milo: "Mrs Splendid never comes down! But every night her plate comes back clean! SHE has taste!"
      juno: "I've never actually met the owner? Only Iris goes up. I did her portrait from a description."
      greta: "Owner stays upstairs. Never seen her. Good way to lead."
      felix: "Only Iris sees Mrs Splendid. She's very easy on her sheets."
      iris: "The owner is Mrs Splendid, and she is not receiving visitors. I can take a message. She has no complaints."
  - terms:
      [coffee, did he eat, dinner, dining room, who brings the coffee, waiting for, finish his meal]
    says:
      milo: "He had soup, he had fish, and at eleven he was waiting for coffee! Coffee was my job! I was delayed!"
      juno: "He had dinner on his own, and then waited for coffee? The wait is part of the experience."
      greta: "He ate. Waited for coffee at eleven. Coffee takes a while here."
      felix: "He was waiting for his coffee at eleven. I don't do coffee. I'm not allowed hot things."
      iris: "Dinner ended at eleven. The coffee was Milo's duty. Our average wait is fifty minutes."
  - terms: [shoe, missing shoe, one shoe, other shoe, barefoot]
    until: [shoe]
    says:
      milo: "One shoe! In my dining room! He must have lost the other somewhere in the hotel, like everybody!"
      juno: "He's only got one shoe on, yeah. Things get lost here? We lost a whole balcony."
      greta: "One shoe missing. Will be in the building. Nothing leaves."
      felix: "The other shoe hasn't been handed in to the laundry. Sorry. I do have a lot of single socks."
      iris: "He arrived with two shoes. I have entered the difference under lost property."
  - terms: [napkin, serviette, same napkin, cloth round his neck]
    says:
      milo: "It is his napkin from dinner! Real linen! The only thing that he did not send back!"
      juno: "He had that napkin on at eleven, and still at midnight? It's one of our good ones."
      greta: "Same napkin as at dinner. Stayed with him all night. More than the shoe did."
      felix: "It's the napkin he had at dinner. I folded it into a swan. He said it was a duck."
      iris: "It is the napkin that he wore at dinner. We own three."
  - terms:
      [bus, driver, who found, discovered, other guests, stranger, outsider, anyone else here,
       who saw him first, when was he found]
    says:
      milo: "The bus driver saw him through the window, at midnight! There was no other guest! Only we five, and him!"
      juno: "The night bus driver spotted him, at midnight? Nobody else was in the building. It's our first passing trade."
      greta: "Bus driver saw him, midnight. No one else here. Just five staff."
      felix: "The bus driver saw him through the window. There was nobody here but us. There never is."
      iris: "The bus driver saw him at midnight. He was our only guest, so occupancy is now zero."
  - terms: [lift, elevator, how slow, how big, who uses the lift]
    says:
      milo: "The lift is slower than a stew! And there is no room in it to shout!"
      juno: "The lift's tiny and really slow? I call it “intimate”."
      greta: "Lift is small. Slow. Keep it going with wire. Anyone may use it, and the trolley. Did not watch who did."
      felix: "It's a very small lift, and very slow. I rather like it."
      iris: "The lift takes ninety seconds a floor, which is hard to tell from stopping. I have complained to myself in writing."
  - about: pan
    terms: [hit him, pan, frying pan, dent, bump, freezer, whose pan, skillet, head injury]
    says:
      milo: "It is my best pan, yes! How it met his head, and then the freezer, ask me when I have stopped shaking!"
      juno: "That's Milo's pan. But he throws them all the time? He usually misses."
      greta: "Cook's pan. Small dent. Have had worse from a door."
      felix: "It's Milo's pan. I think that's what made the bong. It was a B flat."
      iris: "The dent matches his head, and the prints are floury. The pan cost forty dollars. It is now a bowl."
  - about: milo-heard
    terms: [bong, pipe, salt, oh no, what did you hear, overhear, when was the bong]
    says:
      felix: "I heard “This needs salt”, then a bong, then Milo's “Oh no”. Just after eleven. I didn't go to look, or tell anyone. I put a sock in the pipe."
  - about: milo-heard
    terms: [bong, pipe, salt, oh no, Felix overheard, that noise, Felix says]
    until: [milo-came, milo-owns]
    says:
      milo: "Felix hears too much down that pipe! A kitchen is full of bongs! And it did NOT need salt!"
  - about: wheels
    terms: [trolley, fingerprints, prints, tracks, five sets, who pushed it, trolley been]
    says:
      milo: "Five sets of fingers on the trolley, and five rooms on the wheels! So everybody has been pushing something!"
      greta: "Trolley went to five rooms. Five sets of prints. Can count as well as you. Heavy load. About one inspector."
  - about: wheels
    terms: [trolley, fingerprints, prints, tracks, push the trolley, use the trolley, on the handle]
    until: [felix-sent, felix-had]
    says:
      felix: "My fingerprints? I may have leaned on the trolley. For a while. Along a corridor."
  - about: wheels
    terms: [trolley, fingerprints, prints, tracks, push the trolley, use the trolley, on the handle]
    until: [iris-dealt, iris-had]
    says:
      iris: "All five of us have handled the trolley. There has been no luggage since March, so I cannot blame luggage."
  - about: wheels
    terms: [trolley, fingerprints, prints, tracks, push the trolley, use the trolley, on the handle]
    until: [juno-tidied, juno-had]
    says:
      juno: "My prints are on the trolley, sure. Everybody touches it? It's iconic."
  - about: notebook
    terms: [notebook, little book, his notes, write about you, have on you]
    says:
      milo: "I am not even in his notebook! The other four, yes! Police, police, doctor! He did not get so far as me!"
      juno: "I'm the girl in his notebook, yes. He was going to the police about some reviews? Who does that?"
      greta: "Notebook is correct. Meant to report my boiler. Would have taken it away."
      felix: "I'm the “doctor, then police” in his notebook. I've never been both before."
      iris: "Every word in his notebook is accurate. I could guess most of it from his face. That is what I had against him."
  - after: milo-owns
    terms: [confession, confess, believe Milo, Milo guilty, Milo admitted]
    says:
      juno: "Milo confessed, and I hate it? He only hit him once. He hits the oven more than that."
      greta: "Cook hit him. Believe that. Have seen him with an egg."
      felix: "Milo's confessed, and it's awful. I keep wanting to confess too, to keep him company."
      iris: "Milo admits one blow and one trip with the trolley. It is the first thing that he has ever undersold."
  - after: greta-moved
    terms:
      [move the body, moved, wheeled, take him, took him, pass him, leave him, left him, route,
       send him, do with him, who brought him, brought him, dump him, who got him next,
       drop the body]
    says:
      milo: "I had him first, and I left him in {second.room}, to look like an accident! After that I only heard the wheel!"
      greta: "Took him to {greta.to}. Saw nobody there. Wanted him away from my boiler. Did not think much further. Did not see who brought him."
  - after: greta-moved
    terms:
      [move the body, moved, wheeled, take him, took him, pass him, leave him, left him, route,
       send him, do with him, who brought him, brought him, dump him, who got him next,
       drop the body]
    until: [felix-sent, felix-had]
    says:
      felix: "If he came my way, he didn't stay. I'd rather not say where he went. It might get somebody into trouble. Possibly me."
  - after: greta-moved
    terms:
      [move the body, moved, wheeled, take him, took him, pass him, leave him, left him, route,
       send him, do with him, who brought him, brought him, dump him, who got him next,
       drop the body]
    until: [iris-dealt, iris-had]
    says:
      iris: "Anything that reaches my office is passed on promptly. I am not yet ready to say what, or where."
  - after: greta-moved
    terms:
      [move the body, moved, wheeled, take him, took him, pass him, leave him, left him, route,
       send him, do with him, who brought him, brought him, dump him, who got him next,
       drop the body]
    until: [juno-tidied, juno-had]
    says:
      juno: "Say he did turn up in the bridal suite, and say he left again? I'm not going to be the one who draws the map."
  - after: milo-owns
    terms:
      [alive, breathing, pulse, already dead, was he dead, unconscious, check on him, signs of life,
       heartbeat, was he breathing, take his pulse]
    says:
      milo: "I did not stop to examine him! He lay there like a pudding, and I ran!"
      juno: "I didn't, like, examine anybody? I never check things. I don't even check my emails."
      greta: "Face down, by my boiler. Not moving. Not complaining. Did not examine him."
      felix: "I've never examined anybody. Sorry. I wouldn't know where to press."
      iris: "I examined nobody this evening. I am qualified only in accounts."
  - after: greta-moved
    terms:
      [got into the boiler room, get into the boiler room, without you noticing]
    says:
      greta: "Possible. Boiler is loud. Did not see who left him there."
  - after: greta-moved
    terms:
      [did he move, make any sound, make a sound, groan, while you had him]
    says:
      greta: "Face down and not moving when I found him. Heard nothing from him. Heard only the wheel."
  - after: greta-moved
    terms:
      [already pink, already sooty, pink or sooty, dirty when you found him,
       sooty when you found him]
    says:
      greta: "Found him face down. Not clean. Did not take inventory."
  - after: milo-came
    until: [milo-owns]
    terms:
      [still breathing, breathing when you last saw him, alive when you last saw him]
    says:
      milo: "Breathing? I did not look! He did not walk out of my kitchen, and that is all I am serving for now!"
  - about: lungs
    terms:
      [lungs, doctor, smothered, suffocated, napkin, cause of death, autopsy, doctor's note,
       medical report, inhaled]
    says:
      milo: "Smothered, AFTER my pan! And in his lungs, {killer.lungs}! What a recipe! I am so happy, and so insulted!"
      juno: "The doctor says smothered, with the napkin? So some of us moved a body, and some of us gave a guy a ride."
      greta: "Smothered. Not the pan. Doctor has listed what was in his lungs. Read it yourself. Will not point at anyone."
      felix: "Smothered with one of my napkins. And all that in his lungs. Sorry. That's never going to come out."
      iris: "He was smothered, some time after the pan. The doctor's list of his lungs is complete. He would have liked that."
  - about: shoe
    terms:
      [lift, shoe, kick, kick marks, struggle, thread, fight back, scuff marks, where was he killed,
       hear kicking, wake up]
    says:
      milo: "The shoe was behind the rail in the lift, under the kick marks and a thread of napkin! And I heard nothing but that wheel!"
      juno: "He was kicking, in the lift? That's horrible. I didn't notice any kicking on my trip? And we all used that lift. I'm taking the stairs for ever."
      greta: "Kick marks, in the lift. All five of us used it. Heard no kicking. Bad luck for everybody."
      felix: "We all had to use the lift. You can't get the trolley down the stairs. I didn't hear any kicking. I wish I hadn't seen those marks."
      iris: "All five trips used the lift. It holds one trolley and one person. I noticed no kicking, and the marks do not say which trip."
  - after: form
    terms: [form, would do anything, rating, score, wrote about the staff]
    says:
      milo: "ZERO for the food! But what he wrote about the staff, that is correct. Give me a cloth, it is the onions."
      juno: "“Would do anything for one another”? That's our first real review."
      greta: "Would do anything for one another. Accurate man."
      felix: "He noticed that we're fond of each other. I didn't think he'd noticed anything nice."
  - terms:
      [how did he die, how was he killed, cause of death, what killed him, weapon, wound, poison,
       poisoned, murder weapon, how was it done, natural causes]
    until: [lungs]
    says:
      milo: "How he died, the police doctor has not yet said! But it was NOT the food! Nobody has ever died of my food! Directly!"
      juno: "We're waiting for the police doctor to say how he died? I'm really hoping for “peacefully”."
      greta: "How he died is for the doctor. Dirt does not kill. Usually."
      felix: "The police doctor hasn't said yet how he died. I keep hoping that it was old age, very suddenly."
      iris: "The cause of death awaits the police doctor. I have left the box empty."
  - after: lungs
    terms:
      [how did he die, how was he killed, cause of death, what killed him, weapon, wound, poison,
       poisoned, murder weapon, strangled, choked, pan kill him]
    says:
      milo: "Smothered, with his napkin! Not the pan, and NOT the food! I want that in the newspaper!"
      juno: "The doctor says he was smothered with his napkin? The pan only knocked him out."
      greta: "Smothered with his napkin. Pan only put him to sleep."
      felix: "He was smothered with his napkin, the doctor says. The pan just sent him to sleep."
      iris: "He was smothered with his napkin. The bump was not a significant factor."
  - terms:
      [how long have you, worked here, live here, years here, why stay, come here,
       when did you start, get this job, end up here]
    says:
      milo: "I came when no other kitchen would have me! Years ago! I live here, I shout here, it is home!"
      juno: "Three years? I came for a weekend, for the exposure. Now I live here, and there's a lot of exposure. Mostly the roof."
      greta: "Came back from the Arctic. Stopped one night. Heard a noise downstairs. Still fixing it."
      felix: "I've lived here a good while. I only meant to pop in, and it's all been indoors since."
      iris: "I have lived here longer than any of the others. It was meant to be temporary. So was the roof."
  - terms:
      [quiet evening, really quiet, anything unusual, anything happen, anything strange, uneventful,
       out of the ordinary]
    says:
      greta: "Quiet, by polar standards."
  - terms:
      [quiet evening, really quiet, anything unusual, anything happen, anything strange, uneventful,
       out of the ordinary]
    until: [felix-sent, felix-had]
    says:
      felix: "It was very quiet. Apart from the noises. Sorry."
  - terms:
      [quiet evening, really quiet, anything unusual, anything happen, anything strange, uneventful,
       out of the ordinary]
    until: [iris-dealt, iris-had]
    says:
      iris: "It was a quiet evening, in the sense that there was only one guest."
  - terms:
      [quiet evening, really quiet, anything unusual, anything happen, anything strange, uneventful,
       out of the ordinary]
    until: [juno-tidied, juno-had]
    says:
      juno: "We all agreed it was a quiet evening? I mean, we didn't agree. We just all said it."
  - terms:
      [quiet evening, really quiet, anything unusual, anything happen, anything strange, uneventful,
       out of the ordinary]
    until: [milo-came, milo-owns]
    says:
      milo: "Quiet! Very quiet! I have never known such a quiet evening! WHY ARE YOU ASKING?"
  - terms: [bribe, pay him, persuade him, change his mind, beg, offer him money, buy him off, plead]
    says:
      milo: "Bribe him? I gave him extra fish! He wrote it down as a fault!"
      juno: "I offered him a discount code? He just looked at it."
      greta: "No bribe. Nothing to offer. Coal, maybe."
      felix: "I did think of begging, but he was standing on the bit of floor I'd have needed."
      iris: "I costed a bribe. We had eleven dollars. He did not look like an eleven-dollar man."
  - terms:
      [enemies, hated him, grudge, know him before, met him before, family, want him dead,
       knew him already, first meet him]
    says:
      milo: "Enemies? He closed hotels! Every cook in the country had a pan ready! But only we five were here!"
      juno: "None of us had met him before today? And by teatime we all hated him. He was really efficient."
      greta: "Never met him before today. Had five enemies by dinner. Fast worker."
      felix: "He'd closed a lot of hotels. But there was only us here, and we'd only been frightened of him since lunch."
      iris: "We first met him today. He had closed many hotels, but none of their staff was in the building."
  - terms:
      [covering for, cover for, cover up, in it together, protect each other, conspiracy,
       agree on a story, plan this together, all in on it]
    says:
      milo: "Together? We cannot even agree on breakfast! But I would go to prison for any of them!"
      juno: "We didn't plan anything? We don't even have a group chat. We just really don't like telling on each other."
      greta: "No plan. No meeting. But nobody here likes to point."
      felix: "We haven't agreed on a story. I wish we had. I'd know what to say."
      iris: "There was no agreement between us. Five people can be discreet independently."
  - after: milo-owns
    terms:
      [ambulance, call for help, get help, call a doctor, call the police, tell anyone,
       raise the alarm, report it, tell anybody, emergency, phone for help, keep it quiet,
       ring the police, phone the police, ring a doctor, fetch a doctor]
    says:
      milo: "I told nobody, and called nobody! I thought I was a murderer! You do not ring up and announce it!"
      juno: "Call someone? A dead inspector is, like, the worst possible review. Nobody here was going to make that call."
      greta: "Called nobody. Police would see the boiler. Not proud of that."
      felix: "I didn't call anybody. I'm not good on the telephone. They might have sent someone."
      iris: "I called nobody. An ambulance would have brought questions, and I have several that I cannot afford."
  - after: lungs
    terms:
      [wake up, woke, awake, come round, say anything, conscious, make a sound, stir, groan,
       open his eyes]
    says:
      milo: "Not a sound, after the bong! He did not wake for me! I would have given him soup!"
      juno: "He wasn't awake when I found him? He was just lying there. That's all I've got to say about it."
      greta: "Out cold when I found him. Nothing to add."
      felix: "He wasn't awake when I came across him. I'd have screamed. You'd have heard."
      iris: "He was not awake when I came upon him. I have no further entry."
  - after: greta-moved
    terms:
      [both shoes, two shoes, his shoes, shoe on, napkin on, still have the napkin, covered in when,
       on his clothes, what was on him, look like when, already covered, covered in anything,
       dirty when, his appearance, how dirty was he, state of his clothes]
    says:
      milo: "When I left him he had two shoes, one napkin, and only flour! A simple dish! The rest was added later!"
      juno: "I really couldn't tell you what he had on, or when? I try not to look at things directly."
      greta: "Did not count his shoes. Or sort his dirt. Poor light. Was in a hurry."
      felix: "I couldn't say what was on him, or his feet. When I'm upset I look at the ceiling. Sorry."
      iris: "I made no list of his shoes or his dirt before midnight. It is the only list that I have ever failed to make."
  - after: greta-moved
    terms:
      [order, what order, who had him, had him last, had him first, had him next, sequence,
       order did he go, go round the hotel, where the trolley went, each trip, which rooms,
       who had him before, whole route, chain, timeline, his journey]
    says:
      milo: "First me, then {second.room}! After that I heard only squeaks, and a squeak does not say where it is going! You must lay the rest out yourself!"
      juno: "I don't know the whole order? Nobody saw who had him before them, so we've each only got our own bit. You'd have to join it up."
      greta: "Know only my part. Boiler room to {greta.to}. Ask the others theirs. Draw a map."
      felix: "I don't know the order. Nobody saw anybody, you see. It was all very polite."
      iris: "Nobody saw the whole route. Each of us can give one trip at most. You must add them up."
  - after: put-back
    terms:
      [coffee, brought the coffee, put him back, who made the coffee, who served the coffee,
       last trip]
    says:
      milo: "I never brought the coffee! Whoever had him last did, and put him back! It is the first coffee on time this year!"
      juno: "Whoever had him last must have done the chair and the coffee? My trip ended in {juno.to}, as Milo's told everyone."
      felix: "The last one to have him did the chair, and the coffee. I think it was a nice thought. Whoever had it."
      iris: "The fifth trip ended at his chair, with coffee. I shall not add it to his bill."
  - terms:
      [argue, argument, quarrel, talk to him, speak to him, talked to him, say to you, conversation,
       disagreement, have words]
    says:
      milo: "We discussed my cooking! He discussed it quietly, and I discussed it in the normal way!"
      juno: "I showed him round this afternoon? I said “rustic” a lot. He just wrote things down."
      greta: "He said the boiler was a scandal. I said nothing. Won, I think."
      felix: "He asked me some questions this afternoon, and I said sorry to all of them."
      iris: "We spoke this afternoon. He read out faults, and I agreed with them. It was not an argument. I had no side."
  - terms: [the body, corpse, see him dead, describe the body, how did he look, state of the body]
    says:
      milo: "We all saw him at midnight, in his chair! Covered in everything! Like a thing left at the back of an oven!"
      juno: "We all saw him in the chair, after the bus driver screamed? I didn't take a picture. That's how bad it was."
      greta: "Saw him in the chair, midnight. One shoe. Five kinds of dirt. Had travelled."
      felix: "I saw him in the chair at midnight, with everybody. He had one shoe on. I kept wanting to straighten him."
      iris: "We all viewed the body at midnight, in the dining room. It had one shoe, and five coatings."
  - terms:
      [leave the boiler room, leave your room, leave the kitchen, leave the laundry,
       leave the office, leave the suite, go anywhere, stay there, whole time, whole hour, step out,
       your movements, stay put]
    until: [felix-sent, felix-had]
    says:
      felix: "I hardly ever leave the laundry. Hardly. Could we leave it at hardly?"
  - terms:
      [leave the boiler room, leave your room, leave the kitchen, leave the laundry,
       leave the office, leave the suite, go anywhere, stay there, whole time, whole hour, step out,
       your movements, stay put]
    until: [greta-moved]
    says:
      greta: "Was with my boiler. Did not say every minute."
  - terms:
      [leave the boiler room, leave your room, leave the kitchen, leave the laundry,
       leave the office, leave the suite, go anywhere, stay there, whole time, whole hour, step out,
       your movements, stay put]
    until: [iris-dealt, iris-had]
    says:
      iris: "I was in the office for the hour, to the nearest hour."
  - terms:
      [leave the boiler room, leave your room, leave the kitchen, leave the laundry,
       leave the office, leave the suite, go anywhere, stay there, whole time, whole hour, step out,
       your movements, stay put]
    until: [juno-tidied, juno-had]
    says:
      juno: "I was basically in the bridal suite the whole time? Like, spiritually."
  - terms:
      [leave the boiler room, leave your room, leave the kitchen, leave the laundry,
       leave the office, leave the suite, go anywhere, stay there, whole time, whole hour, step out,
       your movements, stay put]
    until: [milo-owns]
    says:
      milo: "A cook does not leave his kitchen! Hardly ever! Only with a very good reason!"
  - after: lungs
    terms:
      [leave the boiler room, leave your room, leave the kitchen, leave the laundry,
       leave the office, leave the suite, go anywhere, stay there, whole time, whole hour, step out,
       your movements, stay put]
    says:
      milo: "I left my kitchen once, with the trolley! Then straight back, to the bread!"
      juno: "I left the suite once, with the trolley? That's it."
      greta: "Left once. With the trolley. Came back."
      felix: "I only left the laundry the once, with the trolley. It's the furthest I've been all year."
      iris: "I left the office once, with the trolley. Otherwise my attendance was perfect."
  - after: greta-moved
    terms: [find him, found him, where was he, discover him, come across him, where was the body]
    until: [felix-sent, felix-had]
    says:
      felix: "If he was anywhere near me, it was the laundry. It's the only place I am."
  - after: greta-moved
    terms: [find him, found him, where was he, discover him, come across him, where was the body]
    until: [iris-dealt, iris-had]
    says:
      iris: "Anything that I found, I found in the office. I am not yet confirming that I found anything."
  - after: greta-moved
    terms: [find him, found him, where was he, discover him, come across him, where was the body]
    until: [juno-tidied, juno-had]
    says:
      juno: "If I found him anywhere, it would be the bridal suite? That's where I was. I'm saying “if”."
  - after: iris-secret
    terms:
      [owner, who owns, owns the hotel, Mrs Splendid, know she was dead, owner dead, Iris's secret]
    says:
      milo: "Mrs Splendid is DEAD? Three years I cook for her! So it is Iris who has taste!"
      juno: "The owner's been dead for three years? I had no idea. I did her a birthday post."
      greta: "Owner dead three years. Did not know. Still best leader I have had."
      felix: "I didn't know that Mrs Splendid had died. It does explain her sheets."
  - after: lungs
    terms:
      [quiet evening, really quiet, anything unusual, anything strange, uneventful,
       lie about the evening]
    says:
      juno: "Okay, it wasn't a quiet evening? It was more of a relay."
      felix: "It wasn't a quiet evening. It squeaked. Sorry."
      iris: "It was not a quiet evening. There were five deliveries."
  - terms:
      [serve, served, for dinner, on the menu, what did he have, last meal, what did he eat,
       courses]
    says:
      milo: "I served him soup, then fish, with my sauce! He sent back the bread! He sent back the WATER!"
      juno: "Milo served him soup and fish? It photographed really well, from far away."
      greta: "Soup. Fish. He survived both."
      felix: "He was served soup and fish. I only saw the tablecloth. Sorry."
      iris: "He was served soup and fish. It was our whole food budget for the week."
  - terms: [chute, laundry chute, sent down a chute, hatch, shaft]
    says:
      felix: "Nothing came down any chute. Sorry. If we ever had one, it's fallen off."
      greta: "No chute. Things here go by lift, or through the ceiling."
  - terms:
      [which floor, what floor, each of you on, layout, different floors, who works where,
       floor plan, whose room is which, map of the hotel]
    says:
      milo: "One floor each! I have the kitchen, Iris the office, Felix the laundry, Greta the boiler room, Juno the bridal suite!"
      juno: "We get a floor each? Milo's the kitchen, Iris is the office, Felix is the laundry, Greta's the boiler room, and I'm the bridal suite."
      greta: "One floor each. Milo, kitchen. Iris, office. Felix, laundry. Juno, bridal suite. Me, boiler room. Lift between."
      felix: "It's a floor each. Milo's in the kitchen, Iris the office, Juno the bridal suite, Greta the boiler room. I'm the laundry. Sorry."
      iris: "One floor each: Milo the kitchen, Felix the laundry, Greta the boiler room, Juno the bridal suite, and myself the office. The lift joins them."
  - terms:
      [arrive, check in, checked in, staying in, his bedroom, which room was his, when did he come,
       guest room]
    says:
      milo: "He arrived about lunch, and took a bedroom! He never slept in it! The only wise thing he did!"
      juno: "He arrived around lunch? We put him in the guest bedroom with the most ceiling."
      greta: "Arrived about lunch. Staying in a guest room. The dry one."
      felix: "He arrived about lunchtime, and was staying in a guest room. I gave him the good side of the sheets."
      iris: "He arrived at about lunchtime, and was staying one night. He had the guest room that has a door."
  - terms: [stairs, staircase, steps, stairway, avoid the lift]
    says:
      milo: "There are stairs, for the brave! But a trolley must take the lift!"
      juno: "There are stairs? Most of them. The trolley has to go in the lift."
      greta: "Stairs exist. Some missing. Trolley needs the lift."
      felix: "There are stairs, but you can't get the trolley down them. It has to be the lift."
      iris: "We have eighty per cent of a staircase. The trolley can use only the lift."
  - terms:
      [door locked, break in, broke in, got in, intruder, front door, someone from outside, burglar]
    says:
      milo: "Nobody broke in! People only try to get OUT! It was we five, and him!"
      juno: "Nobody got in? I've been trying to get people in for three years."
      greta: "Locked or not, nobody came in. Five staff. One inspector."
      iris: "Locked or not, the front door admitted nobody tonight. There were five staff and one guest."
  - terms:
      [clean at dinner, dining room dusty, dining room clean, dining room dirty, dirty at dinner,
       clean at eleven, dirt on him earlier, already dirty, clean before]
    says:
      milo: "The dining room is clean, and at dinner so was he! Clean like a plate!"
      juno: "He was totally clean at dinner? So is the dining room. It's the one room I don't have to blur."
      greta: "Dining room is clean. Only room that is. At dinner, so was he."
      felix: "He was very clean at dinner. So is the dining room. It's the only one that isn't dusty."
      iris: "The dining room is our one clean room. At dinner he matched it."
  - terms:
      [mask after dinner, mask back on, mask on again, still wearing the mask, put the mask on,
       masked later, wear it again]
    says:
      milo: "The mask came off for dinner! I never saw it go back on!"
      juno: "He took the mask off for dinner? I never saw him wearing it after."
      greta: "Mask came off at dinner. Did not see it on him again."
      felix: "He took the mask off for dinner, and I never saw it on him after. Sorry."
      iris: "He removed the mask for dinner. I did not see him wearing it after that."
  - terms:
      [with him in the dining room, dine with him, eat with him, eat alone, sat with him,
       company at dinner, anyone join him, at his table]
    says:
      milo: "Nobody was with him in the dining room at eleven! He ate alone, like a spider!"
      juno: "Nobody was with him in the dining room? He ate alone. We were all hiding on our floors."
      greta: "Nobody with him in the dining room. Ate alone."
      felix: "He was on his own in the dining room. Nobody liked to go in."
      iris: "He was alone in the dining room at eleven. It was our busiest night this year."
  - terms:
      [heavy, weigh, strong enough, big man, his size, carry him, could anyone lift him, shift him,
       too heavy]
    says:
      milo: "Heavy? He was a dry little man! He ate nothing! I have had bigger turkeys!"
      juno: "He wasn't a heavy guy? He was mostly clipboard."
      greta: "Not heavy. About one small seal."
      felix: "He wasn't a heavy man. Though I find most things heavy."
      iris: "I estimate sixty kilos, which is not heavy. Four of them were clipboard."
  - terms:
      [trolley kept, trolley normally, trolley usually, keep the trolley, get the trolley,
       trolley stored, trolley parked, fetch the trolley]
    says:
      milo: "The trolley is kept wherever the last fool left it! Anybody may take it!"
      juno: "The trolley isn't, like, kept anywhere? It's wherever somebody stopped pushing."
      greta: "Trolley is not kept. Stays where last used."
      felix: "The trolley's normally wherever it was left. Sorry. It hasn't got a home."
      iris: "The trolley is kept wherever it was last used. I have proposed a system."
  - after: milo-came
    until: [milo-owns]
    terms:
      [put the body, put him, body afterwards, take him, leave him, left him, do with him,
       move the body, help you move, anybody help, get from the kitchen, kitchen to the dining room,
       move him, dump him, hide the body, what happened next]
    says:
      milo: "How he left my kitchen, and where I put him afterwards? I have said “discussion”! I have not said “afterwards”! Give me one minute, and a chair!"
  - after: milo-owns
    terms:
      [put the body, body afterwards, off the trolley, leave the trolley, unload him,
       where was the trolley, bring the trolley back]
    says:
      milo: "I tipped him off the trolley in {second.room}, left it there, and ran! I did not put the body anywhere else!"
  - after: milo-came
    terms:
      [what did he say, come to the kitchen, came to the kitchen, why did he come, what did he want,
       why was he there, his last words, taste the sauce]
    says:
      milo: "He came to the kitchen to look for his coffee! Then he found a spoon, and he said, “This needs salt”! To ME!"
  - after: milo-heard
    terms:
      [go up, go and look, go to look, tell anyone what you heard, investigate, go and help,
       help him, do something, do nothing, check on him, run upstairs, why didn't you check,
       react to the noise, report the noise]
    says:
      felix: "I didn't go to look after the bong, and I didn't tell anyone what I'd heard. I hoped that it was cooking. Sorry."
  - after: milo-heard
    terms: [hear the bong, heard the bong, hear the pan, hear the blow, hear Milo hit]
    says:
      iris: "I did not hear the bong. The kitchen pipe runs to the laundry, so Felix gets all the news."
      juno: "I didn't hear the bong? Only Felix has that pipe. It's like his podcast."
      greta: "Did not hear the bong. Boiler is louder."
  - after: pan
    terms:
      [when did you find the pan, find the pan, found the pan, discover the pan, where was the pan,
       pan turn up]
    says:
      iris: "I found the pan after midnight, when I did my count. It was in the freezer, behind the peas."
  - after: notebook
    terms:
      [know what was in, read his notebook, seen the notebook, read the notebook,
       know he'd found out, look at his notes, aware of the notebook]
    says:
      juno: "I hadn't read his notebook? But I knew he was on to the reviews. He kept quoting me at me."
      greta: "Had not read the notebook. Saw him look at my boiler. Enough."
      felix: "I hadn't read his notebook. But I saw him turn a sheet over, and then turn it back."
      iris: "I had not read the notebook. I had inferred it, from his face."
  - after: greta-prints
    until: [greta-moved]
    asks: [witness]
    terms:
      [who was with you, with you in the boiler room, what company, were you alone,
       who kept you company]
    says:
      greta: "Had company in the boiler room. Lying down. No use as a witness. Will say who, soon."
  - after: iris-dealt
    until: [iris-had]
    terms:
      [where did you take him, take him after, where did you wheel, wheel him to, send it on,
       dump him, who got him next, which room next]
    says:
      iris: "I took him out of the office, by trolley, after I found him. Where to, I shall not tell you yet. It is somebody's address."
  - after: felix-sent
    terms:
      [where did you wheel, wheel him to, where did you take him, send it on to, dump him,
       who got him next, which room next, take him to Greta, take him to Juno, take him to Iris,
       give him to, pass him to, send him to, left him in the boiler room, left him in the office,
       left him in the bridal suite]
    says:
      felix: "I wheeled him out of the laundry, and I can't say where to. Sorry. My mouth won't do it."
  - after: juno-tidied
    terms:
      [what time did he, time did you find, when did you find, how long was he, lying there,
       feathers on him, soot on him, sawdust on him, powder on him, when did he arrive,
       time did he arrive, turn up, he lying, before you moved him, when did he appear, exact time,
       time you moved him]
    says:
      juno: "I didn't check the time he turned up, or how long he'd been there, or what he had on him? It was between eleven and twelve. I try not to look."
  - after: greta-moved
    terms:
      [time did you find, when did you find, how long was he, lying there, what time did he,
       when did he arrive, time did he arrive, turn up, he lying, before you moved him,
       when did he appear, exact time, time you moved him]
    says:
      greta: "Found him between eleven and twelve. No clock by the boiler, so no time. Cannot say how long he had been lying there."
  - after: felix-sent
    terms:
      [time did you find, when did you find, how long was he, lying there, what time did he,
       when did he arrive, time did he arrive, turn up, he lying, before you moved him,
       when did he appear, exact time, time you moved him]
    says:
      felix: "I found him some time between eleven and twelve. I don't know how long he'd been lying there. I thought he was a bundle."
  - after: iris-dealt
    terms:
      [time did you find, when did you find, how long was he, lying there, what time did he,
       when did he arrive, time did he arrive, turn up, he lying, before you moved him,
       when did he appear, exact time, time you moved him]
    says:
      iris: "I found him between eleven and twelve. I did not note the time, or how long he had been lying there."
  - after: greta-moved
    terms:
      [not see who brought, how did you not see, didn't you see who, must have seen who,
       why didn't you notice, miss the delivery, hear him arrive, bring him to you,
       brought him to you, pass him to you, get him from, who left him, who delivered him,
       had him before you]
    says:
      greta: "Was round the back of the boiler. Loud there. Came out, and he had been delivered. Did not see who brought him."
  - after: juno-had
    terms:
      [not see who brought, how did you not see, didn't you see who, must have seen who,
       why didn't you notice, miss the delivery, hear him arrive]
    says:
      juno: "I didn't see who brought him because I was looking at my phone? I usually am."
  - after: felix-had
    terms:
      [not see who brought, how did you not see, didn't you see who, must have seen who,
       why didn't you notice, miss the delivery, hear him arrive]
    says:
      felix: "I didn't see who brought him, because I hide when I hear anyone coming. Sorry."
  - after: iris-had
    terms:
      [not see who brought, how did you not see, didn't you see who, must have seen who,
       why didn't you notice, miss the delivery, hear him arrive]
    says:
      iris: "I did not see who brought him. I was in the middle of a long sum."
  - after: greta-moved
    terms:
      [trolley left, left with him, use the lift, take the lift, leave him alone, left him alone,
       straight away, stop on the way, how did you move, unattended, go directly]
    says:
      greta: "Trolley was left with him. Loaded him at once. Used the lift. Did not leave him alone until {greta.to}."
  - after: juno-had
    terms:
      [trolley left, left with him, use the lift, take the lift, leave him alone, left him alone,
       straight away, stop on the way, how did you move, unattended, go directly]
    says:
      juno: "The trolley was left with him, so I used that, and the lift? One trip, just us. I didn't leave him alone on the way."
  - after: felix-had
    terms:
      [trolley left, left with him, use the lift, take the lift, leave him alone, left him alone,
       straight away, stop on the way, how did you move, unattended, go directly]
    says:
      felix: "The trolley had been left with him, and I used the lift. I didn't leave him alone on the way. It seemed rude."
  - after: iris-had
    terms:
      [trolley left, left with him, use the lift, take the lift, leave him alone, left him alone,
       straight away, stop on the way, how did you move, unattended, go directly]
    says:
      iris: "The trolley was left with him. I used the lift, and did not leave him alone until {iris.to}."
  - after: greta-moved
    terms:
      [dropped him off, drop him off, anyone there, choose that room, why that room, why there,
       pick that room, when you left him there, anybody there, was she there, room empty,
       frame someone, trying to frame, anyone see you, why dump him there, meet anyone,
       shift the blame]
    says:
      greta: "Saw nobody when I dropped him off. Did not choose {greta.to} for a reason. It was not my room. Enough."
  - after: iris-had
    terms:
      [dropped him off, drop him off, anyone there, choose that room, why that room, why there,
       pick that room, when you left him there, anybody there, was she there, room empty,
       frame someone, trying to frame, anyone see you, why dump him there, meet anyone,
       shift the blame]
    says:
      iris: "I saw nobody when I dropped him off. I chose {iris.to} because it is not the office, and not to blame anybody."
  - after: juno-had
    terms:
      [dropped him off, drop him off, anyone there, choose that room, why that room, why there,
       pick that room, when you left him there, anybody there, was she there, room empty,
       frame someone, trying to frame, anyone see you, why dump him there, meet anyone,
       shift the blame]
    says:
      juno: "I didn't see anyone when I dropped him off? And I didn't really choose. I just wanted him out of my shot."
  - after: felix-had
    terms:
      [dropped him off, drop him off, anyone there, choose that room, why that room, why there,
       pick that room, when you left him there, anybody there, was she there, room empty,
       frame someone, trying to frame, anyone see you, why dump him there, meet anyone,
       shift the blame]
    says:
      felix: "I didn't see anyone when I dropped him off. I didn't choose, really. I'm no good at choosing."
  - after: milo-owns
    terms:
      [between the trips, between trips, last squeak, last trip, time the trips, kicking, shouting,
       when were the trips, how far apart, hear a struggle]
    says:
      milo: "I did not time the trips! The first was mine, just after eleven, and the last was before the bus! I heard no kicking, no shouting! Only squeaks!"
  - after: greta-moved
    until: [put-back, shoe-shown]
    terms:
      [put him back, back in the chair, back in his chair, back in the dining room,
       who returned him, sit him up, to his table]
    says:
      milo: "I did not put him back in his chair! I left him in {second.room}!"
      greta: "Who put him back in the chair? Last to have him. My trip ended in {greta.to}."
      juno: "Who put him back in the chair? Whoever had him last. I'm not saying yes or no for anybody."
      felix: "I'd rather not say who did or didn't put him back in the chair. Sorry. It narrows things."
      iris: "Whoever made the last trip put him back in the chair. I do not comment on the chair itself."
  - after: greta-moved
    terms:
      [warm, was he cold, stiff, still breathing, breathing when, dead when, alive when,
       dead when you found him, alive when you found him, signs of life, check his pulse,
       body temperature, was he breathing, when you left him]
    says:
      greta: "Did not examine him, at either end. Wheeled him."
  - after: felix-sent
    terms:
      [warm, was he cold, stiff, still breathing, breathing when, dead when, alive when,
       dead when you found him, alive when you found him, signs of life, check his pulse,
       body temperature, was he breathing, when you left him]
    says:
      felix: "I didn't like to look closely, at any point. Sorry. I was looking at the ceiling."
  - after: juno-tidied
    terms:
      [warm, was he cold, stiff, still breathing, breathing when, dead when, alive when,
       dead when you found him, alive when you found him, signs of life, check his pulse,
       body temperature, was he breathing, when you left him]
    says:
      juno: "I didn't look that closely? He seemed really finished."
  - after: iris-dealt
    terms:
      [warm, was he cold, stiff, still breathing, breathing when, dead when, alive when,
       dead when you found him, alive when you found him, signs of life, check his pulse,
       body temperature, was he breathing, when you left him]
    says:
      iris: "I did not examine him at any stage. I had seen enough."
  - after: lungs
    terms:
      [was he dead when, still breathing, breathing when, alive when, knew he was alive,
       know a dead man, assume he was dead, think he was dead, notice him breathing, already dead,
       man already dead]
    says:
      greta: "Took him for dead. Did not check if he was alive or breathing, at either end. Should have known better."
      juno: "I took him for dead when he reached me? I didn't check if he was still breathing, then or when I left him."
      felix: "I took him for dead. I didn't check if he was still breathing, when he came or when I left him. Sorry."
      iris: "I took him for dead. I did not test whether he was still breathing, on arrival or when I left him."
  - after: lungs
    terms:
      [who smothered, think smothered, who do you think smothered, who suffocated him,
       who finished him off, who used the napkin]
    says:
      milo: "Who smothered him? One of the four who had him after me! I will not guess which! I have to cook for the other three!"
  - after: lungs
    terms:
      [dead man not do, dead man cannot, dead man can't, dead men breathe, corpse breathe,
       dead people inhale, breathe after death, what can a dead]
    says:
      milo: "Eat! Complain! Breathe! He was good at all three, and now he can do none!"
      juno: "Like, breathe? Or leave a review."
      greta: "Cannot breathe. Cannot complain. Otherwise travels well."
      felix: "They can't breathe, I suppose. Sorry. Now I've noticed mine."
      iris: "They cannot breathe, or ring head office. The list is long."
  - after: lungs
    terms:
      [dust is in his lungs, alive in your, breathed your room, died on your trip,
       last to have him alive, last to see him alive, stopped breathing, killed him in transit,
       died with you, inhaled your dust]
    says:
      juno: "I only pushed him? I didn't smother anybody. Check whatever you like with the doctor."
      greta: "Wheeled him. Did not smother him. Check what you like with the doctor."
      felix: "I only wheeled him. Sorry. Please check with the doctor again."
      iris: "I deny everything but the transport. You may check your figures with the doctor."
  - after: lungs
    terms:
      [you smother, smother him with, touch the napkin, use the napkin, you suffocate him,
       finish him off, cover his face]
    says:
      milo: "I did not touch the napkin! I did not smother him! When I am angry, it makes a NOISE!"
      juno: "Me, with the napkin? I didn't smother him. I was only thinking about my shot."
      greta: "Did not smother him. Had no use for his napkin."
      felix: "I didn't smother him! Sorry. I only ever fold napkins."
      iris: "I did not smother him. The napkin arrived with him, and left with him."
  - after: lungs
    terms:
      [pushed Milo, Milo to sign, frame Milo, take the blame, let Milo, scapegoat, take the fall,
       stay silent]
    says:
      iris: "I wanted Milo to sign because I believed the pan, not because I did it. I am now forty per cent ashamed."
      juno: "I didn't let Milo take the blame? He kind of grabbed it. I thought it was the pan."
      greta: "Did not let Milo take the blame. He took it. Said that I moved the man, straight after."
  - after: shoe
    terms:
      [missing a shoe, already missing, shoe when, both shoes, marks already, already there,
       see the shoe, see the kick marks, notice the marks, lose his shoe, lift undamaged,
       scuff marks]
    says:
      milo: "When I had him he had two shoes, and there were no kick marks in that lift! He was in no state to kick!"
      juno: "Was the shoe missing, or the kick marks already there? I didn't look at his feet, or round the lift. It has a mirror."
      greta: "Shoe already missing? Did not look at his feet when I found him. Did not look for kick marks on my trip. Lift bulb is weak."
      felix: "I don't know if the shoe was missing, or the kick marks were already there. I look at the ceiling, in lifts. Sorry."
      iris: "I did not note a missing shoe, or whether the kick marks were already there on my trip. I was watching the floor numbers."
  - after: shoe
    terms:
      [woke up in the lift, wake up in the lift, lift with you, woke up with you, kicked you,
       come round with you, struggle with you, during your ride, say anything in the lift,
       speak in the lift, anything to you in the lift, talk in the lift]
    says:
      juno: "Woke up in the lift with me? No. It was a really quiet ride, on my side."
      greta: "Did not wake in the lift with me, or speak. Say so once."
      felix: "He didn't wake up in the lift with me. Sorry. I did all the talking."
      iris: "He did not wake up in the lift with me. I appreciate that all four of us will say so."
  - after: shoe-shown
    terms:
      [by elimination, you took him to, must have taken him, only room left,
       took him to the boiler room, took him to the office, took him to the bridal suite,
       took him to the dining room, work it out, confirm where, guess where]
    says:
      felix: "I can't say where I took him, but I can't stop you working it out. Please don't make me nod. Sorry."
  - after: cornered
    terms:
      [have to go outside, wouldn't have to go, so you could stay, avoid going outside,
       kill to stay inside, afraid of leaving, kill to stay here]
    says:
      felix: "I haven't killed him so I wouldn't have to go outside. Sorry. I'd have asked them to knock the place down round me, quietly."
  - about: juno-body
    asks: [last-seen, noticed, hiding]
    terms: [dead body, never touched, why say dead, first corpse, assume he was dead]
    says:
      juno: "He was on the floor of the bridal suite, not moving, and I passed him on. I didn't see who left him? Dead was just how he looked."
  - about: greta-we
    terms: [put him back, chair, coffee, why say we, who is we, who returned him]
    says:
      greta: "One person made the last trip, and put him in his chair. Saw the coffee at midnight. My trip ended in {greta.to}."
  - after: milo-came
    until: [milo-owns]
    terms: [flour, covered in flour, why is he floury, your flour, white stuff]
    says:
      milo: "The flour on him is mine, yes! He came into my kitchen, and he met it! Suddenly!"
  - after: milo-came
    asks: [witness]
    terms: [alibi, vouch for you, witness, anyone confirm]
    until: [milo-owns]
    says:
      milo: "Nobody can speak for me! I had one visitor in my kitchen, and he is the one who is dead!"
  - after: milo-owns
    asks: [witness]
    terms: [alibi, vouch for you, witness, anyone confirm]
    says:
      milo: "Nobody can speak for me! I had one visitor in my kitchen, and he is the one who is dead!"
  - after: lungs
    until: [iris-open]
    terms:
      [sandwiches, sign, typed confession, write Milo's confession, packed lunch,
       prepare the confession]
    says:
      iris: "I did prepare a confession for Milo, and sandwiches. The doctor has made one of them useless."
  - after: pan
    terms:
      [touch the pan, pick up the pan, use the pan, handle the pan, hold the pan, take the pan,
       hide the pan]
    says:
      juno: "No, I never touched the pan? I don't really do cooking. I do pictures of cooking."
      greta: "Touch cook's pan? No. Have survived by knowing what not to touch."
      felix: "No, I didn't touch the pan. I only heard it. Sorry."
      iris: "I took the pan out of the freezer, after midnight. Before that I had only ever counted it."
  - until: [lungs]
    terms:
      [touch the napkin, touch his napkin, touch the weapon, handle his napkin, take his napkin,
       hold the napkin]
    says:
      milo: "His napkin? I did nothing with it! He tucked it in himself, like a man going to war!"
      juno: "His napkin? I didn't do anything with it. It's not really my department?"
      greta: "Had no use for his napkin. Use a sleeve."
      felix: "I folded his napkin before dinner. That's all I ever do to them. Sorry."
      iris: "I had no business with his napkin. I count them on Mondays."
  - terms:
      [go to the dining room, go into the dining room, in the dining room after, see him at eleven,
       visit his table, approach him at dinner, go near him]
    says:
      milo: "I was in the dining room to serve the fish! Then I went back to my kitchen, and he waited for his coffee!"
      juno: "Go in the dining room while he was waiting for coffee? No. We were all avoiding him, on our own floors."
      greta: "Did not go in while he waited for coffee. Not dressed for dining rooms."
      felix: "Not while he was waiting for his coffee, no. Sorry. He might have asked me something."
      iris: "I did not go into the dining room while he waited for coffee. I had heard enough faults."
  - after: milo-owns
    terms:
      [slip out, slip away, sneak out, sneak off, go in the lift, were you in the lift,
       ride in the lift, take the elevator, step out, use the lift]
    says:
      milo: "I slipped out once, with the trolley, and yes, I went in the lift! Then straight back to my kitchen!"
  - after: juno-had
    terms:
      [slip out, slip away, sneak out, sneak off, go in the lift, were you in the lift,
       ride in the lift, take the elevator, step out, use the lift]
    says:
      juno: "I slipped out of the suite once, with the trolley, and yes, I was in the lift? One trip. That's it."
  - after: greta-moved
    terms:
      [slip out, slip away, sneak out, sneak off, go in the lift, were you in the lift,
       ride in the lift, take the elevator, step out, use the lift]
    says:
      greta: "Slipped out once. With the trolley. Went in the lift, yes. Came back."
  - after: felix-had
    terms:
      [slip out, slip away, sneak out, sneak off, go in the lift, were you in the lift,
       ride in the lift, take the elevator, step out, use the lift]
    says:
      felix: "I slipped out of the laundry once, with the trolley, and I did go in the lift. Only the once. Sorry."
  - after: iris-had
    terms:
      [slip out, slip away, sneak out, sneak off, go in the lift, were you in the lift,
       ride in the lift, take the elevator, step out, use the lift]
    says:
      iris: "I slipped out of the office once, with the trolley, and I went in the lift. One trip."
  - until: [milo-came, milo-owns]
    terms: [pepper, shake for pepper, why pepper, hand always shakes]
    says:
      milo: "A shaking hand is good for pepper! It spreads it evenly! Ask any cook!"
  - after: thorough
    terms: [birthday cake, cake, bake for Juno, Juno's birthday, made of breakfast]
    says:
      milo: "I made Juno a birthday cake from toast and beans! It was all we had! She cried, and I do not ask why!"
  - after: lungs-shown
    terms: [your knives, his knives, the knives, why give Felix knives, knife, give them back]
    says:
      milo: "I gave Felix my knives, because I thought that I was going to prison! Now I want them back!"
      felix: "Milo gave me his knives to look after. I haven't used them. I've been too frightened to put them down."
  - terms: [heater, cables, favours, help each other, do for Juno]
    says:
      juno: "Greta fixed my heater, and Felix irons my cables? Nobody asks them to. That's just what it's like here."
      greta: "Fixed Juno's heater. Saw a hug coming. Left."
      felix: "I do iron Juno's cables. They get so creased. Sorry."
  - until: [iris-secret]
    terms: [never slept in, not slept in, owner's bed, owner's sheets, bed unused]
    says:
      felix: "The owner's sheets come down as smooth as they went up. I've never liked to ask Iris why."
      iris: "Mrs Splendid does not crease her sheets. She is a very still person."
  - after: milo-came
    until: [milo-owns]
    terms:
      [ambulance, call for help, get help, call a doctor, call the police, tell anyone,
       tell anybody, raise the alarm, report it, phone for help, emergency, keep it quiet,
       ring the police, phone the police, ring a doctor, fetch a doctor]
    says:
      milo: "I called nobody, and told nobody! What would I say? “Come quickly, I have had a discussion”?"
  - after: juno-tidied
    until: [milo-owns]
    terms:
      [ambulance, call for help, get help, call a doctor, call the police, tell anyone,
       tell anybody, raise the alarm, report it, phone for help, emergency, keep it quiet,
       ring the police, phone the police, ring a doctor, fetch a doctor]
    says:
      juno: "I didn't call anyone, or tell anyone? An inspector on my floor is, like, the worst possible review."
  - after: felix-sent
    until: [milo-owns]
    terms:
      [ambulance, call for help, get help, call a doctor, call the police, tell anyone,
       tell anybody, raise the alarm, report it, phone for help, emergency, keep it quiet,
       ring the police, phone the police, ring a doctor, fetch a doctor]
    says:
      felix: "I didn't call anybody, or raise the alarm. I thought they'd think it was me. Sorry. I nearly did."
  - after: iris-dealt
    until: [milo-owns]
    terms:
      [ambulance, call for help, get help, call a doctor, call the police, tell anyone,
       tell anybody, raise the alarm, report it, phone for help, emergency, keep it quiet,
       ring the police, phone the police, ring a doctor, fetch a doctor]
    says:
      iris: "I called nobody. A doctor would have brought questions, and I have several that I cannot afford."
  - after: juno-tidied
    terms:
      [who brought him, who left him, who sent him, who delivered him, who put him there,
       who dumped him, get him from, leave him with you, Milo who left, came from,
       had him before you, who passed him on, how did he arrive, who wheeled him in,
       bring him to you, brought him to you, pass him to you, him from Iris, him from Juno,
       him from Greta, him from Felix, him from Milo]
    says:
      juno: "I didn't see who brought him, or where from? He was just there, in the bridal suite. Like a gift basket."
  - after: felix-sent
    terms:
      [who brought him, who left him, who sent him, who delivered him, who put him there,
       who dumped him, get him from, leave him with you, Milo who left, came from,
       had him before you, who passed him on, how did he arrive, who wheeled him in,
       bring him to you, brought him to you, pass him to you, him from Iris, him from Juno,
       him from Greta, him from Felix, him from Milo]
    says:
      felix: "I didn't see who left him in the laundry, or where he'd come from. I'd heard the bong, but I tried not to add it up. Sorry."
  - after: iris-dealt
    terms:
      [who brought him, who left him, who sent him, who delivered him, who put him there,
       who dumped him, get him from, leave him with you, Milo who left, came from,
       had him before you, who passed him on, how did he arrive, who wheeled him in,
       bring him to you, brought him to you, pass him to you, him from Iris, him from Juno,
       him from Greta, him from Felix, him from Milo]
    says:
      iris: "I did not see who left him in the office, or where he came from. There was no delivery note."
  - after: iris-dealt
    until: [greta-moved]
    terms:
      [already covered, covered in anything, covered in when, on his clothes, what was on him,
       both shoes, dirty when, his appearance, how dirty was he, state of his clothes]
    says:
      iris: "I made no list of what he was covered in when he reached me, or of his shoes. I regret the omission."
  - after: felix-sent
    until: [greta-moved]
    terms:
      [already covered, covered in anything, covered in when, on his clothes, what was on him,
       both shoes, dirty when, his appearance, how dirty was he, state of his clothes]
    says:
      felix: "I couldn't say what he was covered in, or about his shoes. When I'm upset I look at the ceiling. Sorry."
  - after: juno-tidied
    until: [greta-moved]
    terms:
      [already covered, covered in anything, covered in when, on his clothes, what was on him,
       both shoes, dirty when, his appearance, how dirty was he, state of his clothes]
    says:
      juno: "I couldn't tell you what he was covered in, or about his shoes? I try not to look at things directly."
  - after: greta-prints
    until: [greta-moved]
    terms:
      [find him, found him, push him, take him, brought him, left him, on the trolley,
       put him back, was he dead, what was the load, what were you moving, your trip]
    says:
      greta: "One trip with the trolley, between eleven and twelve. Load did not move. Did not see who left it. Told nobody. What it was, and where it went, can wait."
  - until: [greta-moved]
    terms:
      [put him back, back in the dining room, back in the chair, back in his chair,
       get back to the dining room, who returned him, sit him up, to his table]
    says:
      milo: "I did not see anything about his chair! I do the food, not the seating!"
      juno: "He was in his chair at midnight? I'm really not ready to post more than that."
      greta: "In his chair at eleven. In his chair at midnight. Not saying more. Yet."
      felix: "I'd rather not say anything about his chair. Sorry. He did look comfortable."
      iris: "He was in his chair at eleven, and at midnight. I have no further comment yet."
  - after: milo-came
    until: [milo-owns]
    terms:
      [breathing, still breathing, alive, pulse, was he dead, unconscious, not walk out,
       kill him in the kitchen, signs of life, check on him, heartbeat]
    says:
      milo: "He lay down, and he did not get up! How he left can wait! I did not examine him! I am a cook!"
  - after: milo-came
    until: [milo-owns]
    terms:
      [confess, confession, own up, come clean, admit it, off your chest, tell the truth,
       whole story, tell me everything]
    says:
      milo: "Confess? I have given you the discussion, and the equipment! The rest is coming! You cannot hurry a confession, it sinks!"
  - after: milo-owns
    until: [lungs]
    terms:
      [blow killed, pan killed, sure you killed, sure he was dead, really dead, really kill,
       mean to kill, on purpose, one blow, intend to kill, deliberate, think he was dead,
       take his pulse]
    says:
      milo: "I did not mean to kill him! But one bong, and he lay like a pudding! I did not need to look twice!"
  - after: milo-owns
    terms:
      [help you move, anybody help, anyone help, accomplice, by yourself, anyone see you, act alone,
       move him alone, meet anyone]
    says:
      milo: "Nobody helped me, and I met nobody! One cook, one trolley, one inspector! I do not delegate!"
  - after: lungs
    terms:
      [no soot, no feathers, no sawdust, no powder, no bath powder, in his lungs, into his lungs,
       missing from his lungs, not in his lungs, didn't he breathe, didn't inhale,
       absent from the list]
    says:
      juno: "For his lungs you'd have to ask the doctor? I can't explain it. I just know my room does the {juno.dust}."
      greta: "Lungs are the doctor's business. Know only that my room has the {greta.dust}."
      felix: "I can't explain his lungs. I only know that the laundry has the {felix.dust}. Sorry."
      iris: "I cannot account for his lungs. My office supplies the {iris.dust}. The rest is your audit."
  - after: lungs
    terms:
      [where was the napkin, napkin when you found, napkin on his face, napkin over his face,
       still have the napkin, wearing the napkin, napkin round his neck, napkin position,
       napkin moved]
    says:
      juno: "The napkin came with him, and went with him? I didn't look at exactly where it was."
      greta: "Napkin came with him. Went with him. Did not note how it lay."
      felix: "The napkin came with him, and went with him. I didn't notice where it was, exactly. Sorry."
      iris: "The napkin arrived with him, and left with him. I did not record its position."
  - after: iris-had
    until: [iris-lift]
    terms:
      [creep, crept, creep into the office, sneak in, anybody come in, your theory,
       sneak into a room, someone slip in, killed while lying there]
    says:
      iris: "I saw nobody creep into the office, or anywhere else. I said that anybody could have. It is a theory, and I am fond of it."
  - until: [milo-came, milo-owns]
    terms:
      [delayed, delay, held you up, kept you, so long, never bring the coffee, coffee late,
       no coffee, forget the coffee]
    says:
      milo: "What delayed the coffee? Kitchen business! Something came up! Then it went down! Ask me about bread!"
  - after: milo-came
    terms:
      [delayed, delay, held you up, kept you, never bring the coffee, coffee late, no coffee,
       forget the coffee]
    says:
      milo: "The coffee was delayed because he came into my kitchen to look for it! After our discussion he did not want any!"
  - after: milo-heard
    terms:
      [Milo's voice, voice, speak again, after the bong, sure it was Milo, hear anything else,
       recognise the voice, what came next, hear Sallow again]
    says:
      felix: "It was Milo's voice, only small. I didn't hear Mr Sallow speak again after the bong, and I didn't go to look. I'd put a sock in the pipe. Sorry."
  - after: accident
    terms:
      [explain the napkin, but the napkin, except the napkin, flaw in your theory,
       why the napkin matters, napkin stay on]
    says:
      greta: "Man falls through five floors, napkin comes off. His was on. First hole in the theory. Apart from the ones in the floors."
  - after: greta-moved
    terms:
      [other three, had a turn, way they are standing, how can you tell, posture, how do you know,
       see them move him, just guessing]
    says:
      greta: "Did not see the other three have a turn. Can tell. People who have hauled a load stand differently. Seen it on sledges."
  - after: shoe-shown
    terms:
      [why did you take him, take him to the dining room, take him to the laundry,
       take him to the office, take him to the boiler room, why that room, why choose there,
       why dump him there]
    says:
      juno: "I took him to {juno.to}, because it wasn't the bridal suite? I didn't really choose. I just wanted him out of my shot."
  - terms:
      [inspect the bridal suite, inspect the laundry, inspect the office, inspect the kitchen,
       inspect your, visit your floor, his rounds, check your room]
    says:
      milo: "He inspected my kitchen in the afternoon, in a mask! He opened things that I have never opened!"
      juno: "He inspected the bridal suite this afternoon, in his mask? He didn't even try the good corner."
      felix: "He inspected the laundry this afternoon, with his mask on. I apologised for it, shelf by shelf."
      iris: "He inspected the office this afternoon, masked. It accounts for a tenth of the faults."
  - after: greta-prints
    until: [milo-owns]
    terms:
      [ambulance, call for help, get help, call a doctor, call the police, tell anyone,
       tell anybody, raise the alarm, report it, phone for help, ring the police, fetch a doctor]
    says:
      greta: "Called nobody. Doctor brings police. Police see boiler. Not proud of that."
  - after: lungs
    terms:
      [breathed in during his inspection, dust during the inspection, inhaled in the afternoon,
       breathed in the afternoon, breathed it earlier, inhaled earlier, dust from earlier,
       breathed before dinner, inhaled on his rounds, breathe the dust earlier,
       dust in the afternoon]
    says:
      milo: "He made his whole inspection in a mask, all afternoon! It came off only for my dinner!"
      juno: "He did the whole inspection in that mask, all afternoon? It only came off for dinner."
      greta: "Afternoon inspection, he wore a mask. Every room. Off only for dinner."
      felix: "In the afternoon? He had his mask on for the whole inspection, right up to dinner. Sorry."
      iris: "In the afternoon he inspected every room in a mask. He removed it only for dinner, and the dining room is clean."
  - terms:
      [photo of the body, picture of the body, photograph him, photo of him, picture of him,
       film him, on camera]
    says:
      juno: "I didn't take a single picture tonight, of him or anything? That's how bad it was."
deduction:
  title: The grand tour
  text: |-
    Milo knocked him out in the kitchen. Then he went to {second.room}, {third.room}, {fourth.room} and {fifth.room}, and back to his chair. Each room left something on his clothes. But **only a living man breathes it in**, and he had worn a mask all afternoon.

    He was still breathing in {killer.room}, because the doctor found {killer.dust} in his lungs. {killer.stop}

    He did not die in a room, for the kick marks are in the lift, and whoever received him next received a body. He died on the way from {killer.room} to {killer.to}. On that trip the trolley was pushed by **{killer.name}**.
