# yaml-language-server: $schema=../../schema/suspect.json
id: zuri
name: Zuri Tanaka
short: Zuri
role: The radio host
emoji: 🎙️
colour: '#8e24aa'
portrait: >-
  Twenty-six, from Mombasa, and the voice of *Good Night, Earth!* Zuri runs the radio and
  the mail. She speaks to an audience even when she is alone, and everything is breaking news.
character: |-
  Everything is a show. Say "Listeners!" Announce your own feelings as headlines.

  Your programme is dying, so last week you faked a fossil. Oyuna found out and gently told you to confess. For one hot second you hated her.

  Last night's "live" show was a recording. You were outside on the hill, alone, which is forbidden, burying a second fossil. From there you saw the lights fail, and some shadows that you did not understand until later. If you tell, your career is over. Keep quiet as long as you can stand it, but do not call Halina a murderer.

  You read everybody's mail, for ideas. Bashir is great radio. Tevita is terrible radio. Noemi once mended your microphone and refused to be thanked.
deflections:
  - Great question! Next caller, please.
  - I didn't catch that one, caller. Try it in other words!
  - No comment, listeners! Try me on another.
  - Sorry, you are breaking up! Can you put that another way?
  - That one isn't in my notes, listeners. Ask me another!
retorts:
  - "Breaking news: two things agree! More on that never."
  - Ooh, so close, caller! You do not win the toaster.
  - Listeners, I have been attacked with nothing. I am unhurt.
answers:
  denial: >-
    For the record, and we are recording: no! I did not kill Oyuna. That is the headline and the
    whole story.
  victim: >-
    She was my first guest and my best. She never said anything exciting, and you couldn't stop
    listening. Sad news, listeners: I miss her.
  motive: >-
    Motive? Me? She was my best guest! We did have one editorial chat. She did the editing.
  suspicion: >-
    Our lines are open! Honestly, I have four friends and one of them did it, and it is the first
    story that I don't want to break.
  others:
    halina: >-
      Wonderful guest! Ask her how she is and you can go for lunch. She is frightened of everything,
      listeners, except missing that ship.
    bashir: >-
      Great radio! He laughs, he cries, he drops things. We have never needed sound effects.
    tevita: >-
      Terrible radio. I once asked him for a fun fact, and he gave me the width of the doors. But he
      checks my air every night.
    noemi: >-
      The shortest interview in history: "No." She mended my microphone once, and refused to be
      thanked.
  topics:
    - terms:
        [the seat, want the seat, go home, go back to Earth, ship, passenger, want to leave,
         apply for the seat, your application, hoping to be picked]
      text: >-
        Do I want it? And leave my show? I applied, because we all must. It was going to be my
        biggest night ever. I had a drum roll.
    - terms:
        [who she chose, choose, chosen, winner, Oyuna chose, chose for the seat,
         choose for the seat, who do you think Oyuna chose, who Oyuna picked, hint about the winner,
         whose name she typed]
      text: >-
        I run the mail, and even I couldn't find out! She typed it herself, in the orchard. I tried
        everything. I tried asking.
    - terms:
        [midnight, bells, clocks, cameras, door records, security footage, door logs, CCTV,
         why do clocks stop]
      text: >-
        The famous forty minutes! No clocks, no door records and no cameras, so it is made for
        radio. It is my slot, listeners. Nobody can prove that I overrun.
    - terms:
        [the apple tree, orchard, apple, Oyuna's tree, programmes about the tree,
         first tree on Mars]
      text: >-
        The first apple tree on Mars! Eleven programmes I did on it, listeners. In the seventh, a
        leaf moved.
    - asks: [last-seen]
      terms: [supper, last see Oyuna, last speak to Oyuna, see her alive]
      text: >-
        I last spoke to her at supper. She asked if I had anything to tell my listeners. I said,
        "Always!" and passed the salt.
    - asks: [noticed]
      terms: [notice anything unusual, see anything suspicious, hear anything odd]
      until:
        [zuri-not-live, zuri-made-before, zuri-show-recording, zuri-seen-outside, zuri-on-hill]
      text: >-
        From a studio, listeners? It has egg boxes on the walls! Now, has everybody had some of that
        lovely custard?
    - terms:
        [finding her, body, found her, discover the body, when was she found, react to her death]
      text: >-
        Five past the bell, in we go, to the sound of singing. And then, dead air. I have never
        heard it so quiet.
    - terms:
        [life on Mars, the farm, your job, come to Mars, came to Mars, your duties, your work here,
         like living on Mars]
      text: >-
        I run the radio and the mail! Nothing has happened here for years, and I have reported all
        of it.
    - terms:
        [Good Night Earth, radio, studio, on the show, talk about, last night's broadcast,
         what songs you sang, your programme about]
      text: >-
        Good Night, Earth! Last night's had the weather, the potato news, two songs and me. Mostly
        me.
    - terms:
        [really live, live, prerecorded, recorded, recorded in advance, have been recorded,
         taped the show, fake the broadcast, broadcast genuine]
      until:
        [zuri-not-live, zuri-made-before, zuri-show-recording, zuri-seen-outside, zuri-on-hill]
      text: >-
        Earth received forty minutes of me, without a break. That is a matter of record, listeners.
        Let us not pick at it.
    - about: orchard
      terms:
        [spade, weapon, handle, fingerprints, orchard doors, murder weapon, shovel,
         prints on the spade]
      text: >-
        Her own spade, from behind, and the handle wiped. It was hanging right there, listeners.
        Nobody had to bring a thing.
    - after: halina-oyuna-killed
      terms:
        [wet trees, sprinklers, dry ground, sprinkler timer, sprinkler controls, watering system,
         irrigation, who watered, water the trees, turn on the sprinklers, sprinklers work,
         why was orchard wet, who controls the sprinklers, rain in the orchard]
      text: >-
        Rain on Mars! Any other night, that would have been my top story. How the sprinklers work is
        one for Noemi.
    - about: form
      terms:
        [message, wiped the name, erased the name, empty name, screen, deleted the name, who wiped,
         wipe the name, erase the name, delete the name, password, who can access screen,
         remove the name, screen locked]
      text: >-
        Not me! Anybody at that screen during midnight could have wiped it. No password, just two
        taps, top left. I mean, I imagine so.
    - about: zuri-name-seat
      terms:
        [longest, gets the seat, empty name, Saturday, seniority, longest rule, know the rule,
         empty name rule, why Halina flies, Halina know the rule, who benefits from blank]
      text: >-
        No name, so it goes to whoever has been here longest, and that's Halina. Did she know the
        rule? I make no comment. I just leave a pause.
    - about: sack
      terms: [sack, potatoes, Spinner, Halina's fake alibi, potatoes in the Spinner, Halina's trick]
      text: >-
        Potato takes doctor's job! I would kill for an interview. Bad choice of words, listeners.
    - about: tevita-somebody-stealing
      terms:
        [missing water, water thief, stolen water, litres, steal the water, who took the water,
         water theft]
      text: >-
        The Great Water Robbery! Not me. Look at my hair. Does this look like two hundred litres?
    - about: halina-oyuna-knew
      terms:
        [microscope, laughed, tell them herself, why Oyuna laughed, Oyuna examined your fossil,
         Oyuna knew about fossil]
      until: [zuri-fossil, zuri-little-fib, zuri-show-recording]
      text: >-
        She laughed, yes. She was a happy person! We were discussing an announcement. I have no
        further comment at this time.
    - about: halina-lying-apple
      terms:
        [apple, know about the apple, why mention the apple, source for the apple,
         see her pick apple, reaching]
      until: [zuri-said-apple, zuri-saw-two, zuri-not-live, zuri-made-before]
      text: >-
        An apple, in an orchard, listeners! Anybody could have guessed it. I wouldn't call it a
        scoop.
    - about: halina-lied-outside
      terms: [visitor, whisper, begging, were you the visitor, whisper to Oyuna, who was whispering]
      text: >-
        A mystery guest! It wasn't me. Nobody has ever heard me whisper.
    - about: halina-orchard-went
      terms:
        [the dark, lights, lights go out, went black, studio lights, notice the blackout,
         studio go dark, lose power]
      until: [zuri-show-recording]
      text: >-
        A blackout, listeners? No comment! I was extremely busy.
    - after: zuri-saw-two
      asks: [noticed]
      terms:
        [shadows, east door, how tall, shadow have been, who was the shadow, describe the shadow,
         recognise the figure, man or woman shadow]
      text: >-
        It could have been anybody, listeners! Two grey shadows, then the dark, then one, leaving by
        the east door. No face and no size. That glass turns everybody into a potato.
    - about: halina-orchard-went
      after: zuri-show-recording
      terms:
        [the dark, lights, lights go out, went black, studio lights, power cut, see the blackout,
         how long blackout lasted, all windows go dark]
      text: >-
        Halina is right! Every window on the farm went black, for one minute. I was the only light
        on Mars.
    - about: zuri-show-recording
      terms:
        [hill, go outside, spacesuit, star, helmet, recording, studio, why were you outside,
         bury a fossil, doing on the hill]
      text: >-
        I was on the hill, alone, with a lamp on my helmet, burying fossil number two. The show was
        a recording. It was one of my best.
    - about: list
      terms: [list, nice things, umbrella, Oyuna's list, your line on list, Oyuna's note]
      until: [zuri-fan]
      text: >-
        I have read my line. No comment, listeners. No, really. For once I haven't got one.
    - terms: [fall asleep, asleep, sleep, snore, sleep well, sleep last night, who snores]
      text: >-
        Bedroom secrets of the red planet! I pitched that series. Earth said that it had enough
        trouble staying awake.
    - about: zuri-read-mail
      terms:
        [mail, court, letters, dam, prison, Noemi's sentence, how long have you known,
         who knew Noemi's secret, Oyuna know about prison, read people's letters,
         Noemi's conviction]
      text: >-
        I've known for ages, listeners: the dam, the court, twenty years. Noemi begged them not to
        tell Oyuna, and I never did. I'm not proud. The mail falls open.
    - about: halina-lying-apple
      after: zuri-saw-two
      terms:
        [apple, know about the apple, why mention the apple, source for the apple,
         see her pick apple]
      text: >-
        I saw a shadow reach up into the tree, from the hill. That's how I knew! I should have kept
        it out of my headline.
    - asks: [witness]
      terms: [anyone with you, vouch for you, alone in the studio]
      until:
        [zuri-not-live, zuri-made-before, zuri-show-recording, zuri-seen-outside, zuri-on-hill]
      text: >-
        Only my audience, listeners! Nobody was in the room, of course. Radio is a lonely art.
    - asks: [evening]
      terms: [your evening, do after supper, your movements]
      until:
        [zuri-not-live, zuri-made-before, zuri-show-recording, zuri-seen-outside, zuri-on-hill]
      text: >-
        Supper, and into the studio at half past eleven. After the second bell I joined the
        procession. A quiet news day, I thought.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      text: >-
        Stay tuned, listeners! Or ask me about something in particular, and watch me go to music.
    - terms: [custard, pudding, Bashir's dessert, taste the custard, like the custard]
      text: >-
        The Great Custard! I was going to interview it.
    - about: zuri-live-radio
      asks: [witness]
      terms:
        [really live, live, recorded in advance, have been recorded, show recorded, slip out,
         leave the studio, sneak out, prove your alibi, taped the show, studio the whole time]
      until:
        [zuri-not-live, zuri-made-before, zuri-show-recording, zuri-seen-outside, zuri-on-hill]
      text: >-
        Live, listeners, and I never left the studio! Forty minutes of me, from bell to bell, and
        Earth has confirmed it. Nobody was in the room, but who needs them?
    - after: zuri-show-recording
      terms:
        [really live, live, prerecorded, recorded, recorded in advance, have been recorded,
         taped the show, fake the broadcast, why record the show]
      text: >-
        Not live. Recorded. I have been live for so long, listeners, I thought that I could have one
        night off.
    - about: zuri-winner-name
      until: [zuri-saw-two, zuri-not-live, zuri-made-before]
      terms:
        [reaching for an apple, how do you know she was reaching, reaching up, picking an apple,
         remotely, who erased the name, why mention the apple, wiped from elsewhere, apple]
      text: >-
        Somebody wiped the name during midnight, and it had to be at the orchard screen. I don't
        know who! The rest is colour, listeners. One paints a picture.
    - about: zuri-winner-name
      after: zuri-not-live
      until: [zuri-saw-two]
      terms:
        [reaching for an apple, how do you know she was reaching, reaching up, picking an apple,
         remotely, who erased the name, why mention the apple, wiped from elsewhere]
      text: >-
        Somebody wiped the name during midnight, at the orchard screen, and I don't know who! As for
        the apple, I didn't get it from my studio.
    - about: zuri-winner-name
      after: zuri-made-before
      until: [zuri-saw-two]
      terms:
        [reaching for an apple, how do you know she was reaching, reaching up, picking an apple,
         remotely, who erased the name, why mention the apple, wiped from elsewhere]
      text: >-
        Somebody wiped the name during midnight, at the orchard screen, and I don't know who! As for
        the apple, I didn't get it from my studio.
    - about: zuri-winner-name
      after: zuri-saw-two
      terms: [reaching for an apple, who erased the name, why mention the apple, see her pick apple]
      text: >-
        I don't know who wiped the name. I only said apple because I had seen her reach up, from the
        hill. Me and my big microphone.
    - about: zuri-bashir-hair
      terms: [Bashir's hair, who else was wet, Bashir dripping, how Bashir smelled]
      text: >-
        Bashir was the only wet one I saw, listeners. Dripping onto his collar! And he smelled
        wonderful, which is also news.
    - about: zuri-comment-fossil
      terms: [rumours, is the fossil real, fossil a fake, where is the fossil]
      until: [zuri-fossil, zuri-show-recording]
      text: >-
        No comment, and I'll say it as often as you like! The fossil is resting. It has had a very
        busy week.
    - about: zuri-comment-fossil
      after: zuri-not-live
      until: [zuri-fossil, zuri-show-recording]
      terms: [rumours, is the fossil real, fossil a fake, where is the fossil]
      text: >-
        No gaps in the show, listeners, but you know that it was a recording. As for the fossil, it
        is resting.
    - about: zuri-comment-fossil
      after: zuri-fossil
      terms: [rumours, is the fossil real, fossil a fake, where is the fossil]
      text: >-
        No comment, listeners, although you have already had the comment. The fossil is pasta. There
        goes the book.
    - about: zuri-no-application
      terms: [application, Tevita didn't apply, who applied, how many applied]
      text: >-
        Four applications in the mail, and none from Tevita. The man who fills in a form to sneeze!
    - about: zuri-saw-two
      terms: [skeleton, pyjamas, see Halina, see Bashir, see in the corridor]
      text: >-
        A glowing skeleton in the west corridor, perfectly still, all through the dark. Then lights,
        and Bashir at the cellar window. I'll never get a night like it again.
    - about: zuri-tevita-red
      terms: [red marks, Tevita's cheek, Tevita's face, describe the marks]
      until: [halina-marks-tevita]
      text: >-
        A neat red line, down one cheek, and not there at supper. I asked him for a comment and he
        asked me for a permit.
    - about: zuri-cannot-name
      terms:
        [soaked, name the shadow, sprinklers start, before the shadow left, shadow get wet,
         identify the shadow, who was the figure, killer got wet]
      text: >-
        Grey, and getting soaked, and that's all I have! I'd love to name it. Think of the audience.
    - about: zuri-once-name
      terms: [must fly, refuse the seat, swap the passenger, forced to fly]
      text: >-
        Once the name goes, at the second bell, it's final. No swaps and no refunds. They carry you
        on, listeners, like luggage.
    - about: bashir-found-together
      terms: [why arrive last, only one fan letter, late to the orchard]
      until: [zuri-listeners, zuri-village]
      text: >-
        One letter a week is a very loyal audience, Bashir. And yes, I came last. A star does.
    - about: bashir-zuri-unhappy
      until: [zuri-saw-two]
      terms:
        [not singing, singing, weren't you singing, didn't you sing, why weren't you singing,
         singing when you went in, why stay silent, know she was dead, join the song]
      text: >-
        I didn't sing, no. I was saving my voice. And I had a feeling, listeners. I get these
        feelings.
    - about: bashir-zuri-unhappy
      after: zuri-saw-two
      terms:
        [not singing, singing, weren't you singing, didn't you sing, why weren't you singing,
         singing when you went in, why stay silent, know she was dead, join the song]
      text: >-
        I'd seen two shadows go to one, and I didn't know what it meant. It just took the song out
        of me.
    - about: noemi-someone-outside
      terms: [airlock, boots, your spacesuit, dust on your suit, Noemi checked your suit]
      text: >-
        My suit, my boots, my dust. She called me stupid, listeners. I think it's the nicest thing
        she's ever said.
    - about: halina-saw-star
      terms: [star, light Halina saw, light on the hill, your helmet lamp]
      text: >-
        That star was me! It's the first time anybody has called me one.
    - about: halina-oyuna-worried
      terms: [Halina hid the list, list in her pocket, where list was found]
      text: >-
        Halina had it in her pocket all this time! Doctor in Hidden List Shock! I wish that it had
        stayed there.
    - about: bashir-switched-lights
      terms: [Bashir saw you, see Bashir naked, who wore the spacesuit]
      text: >-
        Yes, I was the spacesuit. I didn't mean to look, listeners. A helmet only points one way.
    - about: bashir-halina-right
      terms: [bath, Bashir's secret bath, Bashir stole the water, Bashir's confession]
      text: >-
        Cook in Secret Bath Horror! And I can't use it, because I was worse.
    - about: tevita-no-dark
      terms:
        [office window, see the office, see into the office, see Tevita, see Noemi, office go dark,
         Tevita's lamp, Tevita denies the blackout]
      text: >-
        Every window went black, listeners, I watched them. The office hasn't got one, so I can't
        speak for his lamp.
    - about: noemi-leave-tevita
      terms: [see through cloudy glass, Noemi accuses you, see from that far]
      text: >-
        Noemi says look at me, and normally I'd be thrilled. The glass is cloudy, but an arm is an
        arm.
    - about: halina-everyone-asks
      terms: [taller, your height, false papers, ask Halina for note]
      text: >-
        Three centimetres! It's radio. Who would it have hurt?
    - about: bashir-believed
      terms: [turnip story, say no to Oyuna, Oyuna's unwanted presents]
      text: >-
        The turnips! I did a six-part series. She really couldn't hear the word no.
    - about: zuri-listeners
      terms: [how many listeners, real audience, nine million]
      text: >-
        Two hundred and twelve, and I love every one. Good night, dogs.
    - about: zuri-fossil
      asks: [motive]
      terms:
        [expose, exposed, hoax came out, tell on you, give you away, until Sunday, threaten you,
         had to tell your listeners, fake fossil, your motive, Oyuna's ultimatum]
      text: >-
        It's pasta, and she knew. I had until Sunday to confess, or she'd tell them herself, and
        that's my career gone. So yes, listeners, that is what we call a motive.
    - after: zuri-contract
      terms: [sleeping cats, being replaced, show cancelled, lose your job, your contract]
      text: >-
        Sleeping cats, listeners. I've heard the pilot. It's very good.
    - about: zuri-fan
      terms: [who is Pedro, fan letters, who wrote the letters]
      text: >-
        Pedro was Oyuna. I wrote back every week. I told him to work hard at school.
    - about: zuri-programme
      terms: [last programme, tribute to Oyuna, final show]
      text: >-
        It's just her day. She gets up, she looks at the tree. That's as far as I can read.
    - terms:
        [go to the orchard, go into the orchard, enter the orchard, visit Oyuna, go to see Oyuna,
         inside the orchard earlier, see Oyuna during midnight, sneak into the orchard]
      text: >-
        The orchard? With my hay fever? I went in when we all did, listeners, and not before.
    - terms:
        [Oyuna ill, Oyuna's health, was she ill, accident, Oyuna sick, accidental death,
         natural causes]
      text: >-
        She was the fittest person on Mars! And I'd love to report an accident, but somebody wiped
        that handle.
    - terms:
        [nervous at supper, at supper, mood, how was dinner, atmosphere at dinner,
         anyone tense at supper]
      text: >-
        Tension at the table, listeners! Five hopefuls, one seat, and nobody passing the salt.
    - terms: [cellar, basement, go down to cellar, been in the cellar]
      text: >-
        I did one programme from the cellar. It was called "Pipes". We had a complaint from a dog.
    - about: switch
      terms: [switch, cellar, footprints, reset, soap on the switch, bare footprints, main switch]
      text: >-
        Soap, listeners! Feet! At last, a story with everything.
    - after: zuri-comment-fossil
      terms:
        [during the show, where did you go, where were you really, whereabouts during the broadcast,
         away from the studio]
      until: [zuri-show-recording]
      text: >-
        Earth has checked the show, listeners, and I refer you to Earth. Next caller, please.
        Quickly.
    - after: zuri-show-recording
      terms:
        [during the show, where did you go, where were you really, whereabouts during the broadcast,
         away from the studio]
      text: >-
        Out of the airlock and up the hill, listeners, alone, while my voice stayed at home and did
        the work.
    - after: zuri-show-recording
      terms:
        [tell us sooner, tell us earlier, keep quiet, say so before, why hide the truth,
         not back Halina up, why wait to confess]
      text: >-
        To tell you what I saw, I had to tell you where I stood, and that was the end of my career.
        I let Halina suffer for it. That's the real headline.
    - after: halina-orchard-went
      terms:
        [believe Halina, Halina telling the truth, Halina lying, trust Halina, Halina's story true,
         Halina invent the dark]
      until: [zuri-show-recording]
      text: >-
        I do believe her, listeners. Call it a reporter's instinct. Please don't call it anything
        else.
    - after: halina-lied-outside
      terms:
        [Earth will be told, not another word, what Oyuna meant, tell Earth what,
         Oyuna going to report]
      text: >-
        "Earth will be told!" It could be about anybody, listeners. It needn't be about, for
        example, geology.
    - after: list
      terms: [umbrella, get the umbrella, umbrella on your bed, who umbrella was for]
      text: >-
        An umbrella for the winner! It wasn't on my bed, listeners. I'd have led with it.
    - about: tevita-took-umbrella
      terms: [umbrella, roller skates, Noemi won the seat, Oyuna chose Noemi, know Noemi had won]
      text: >-
        So Noemi was the winner! My biggest story, and it was in Tevita's locker.
    - terms:
        [closest to Oyuna, her best friend, Oyuna's favourite, close to Oyuna, who Oyuna loved most]
      text: >-
        We all thought that we were, listeners. I ran a poll. It was a five-way tie.
    - about: zuri-not-live
      until: [zuri-show-recording]
      asks: [witness, noticed, evening]
      terms:
        [really live, prerecorded, where did you go, during the show, where were you really,
         taped the show, leave the studio]
      text: >-
        I recorded the show beforehand, and I was somewhere that I shouldn't have been. Not the
        orchard, listeners! The rest after the break.
    - about: zuri-seen-outside
      until: [zuri-show-recording]
      asks: [witness, noticed, evening]
      terms:
        [really live, prerecorded, where did you go, during the show, where were you really,
         taped the show, leave the studio]
      text: >-
        I recorded the show beforehand, and I was somewhere that I shouldn't have been. Not the
        orchard, listeners! The rest after the break.
    - about: zuri-village
      until: [zuri-listeners]
      terms:
        [historic figure, a village, lie about your audience, lose your listeners,
         really nine million]
      text: >-
        It was nine million for the first programme, listeners. Then they found out what happens on
        Mars.
    - about: zuri-said-apple
      until: [zuri-saw-two]
      terms: [know about the apple, apple, source for the apple, your source, why mention the apple]
      text: >-
        I knew about the apple, yes, and I wasn't in the orchard. How? A reporter protects her
        sources, listeners. Especially when it's her.
    - about: zuri-little-fib
      until: [zuri-fossil, zuri-show-recording]
      terms: [little fib, what fib, lie about the fossil, own up to what, why furious with Oyuna]
      asks: [motive]
      text: >-
        The fib was about my fossil, listeners. Oyuna wanted me to put it right myself. Ask me what
        it is, and I may have to tell you.
    - about: zuri-made-before
      until: [zuri-show-recording]
      asks: [witness, noticed, evening]
      terms:
        [beforehand, really live, prerecorded, where did you go, where were you really,
         when you recorded show, leave the studio]
      text: >-
        I recorded it earlier, pressed play and left. Where to? Not the orchard, listeners, and
        that's all until the next bulletin.
    - about: zuri-on-hill
      until: [zuri-show-recording]
      asks: [witness, noticed, evening]
      terms:
        [beforehand, really live, prerecorded, where did you go, where were you really,
         when you recorded show, leave the studio]
      text: >-
        I recorded it earlier, pressed play and left. Where to? Not the orchard, listeners, and
        that's all until the next bulletin.
    - about: zuri-no-slap
      terms: [slap, red marks, who hit Tevita, Tevita's cheek, rings on his face]
      text: >-
        Nobody slapped him, listeners! The marks were there, in a line down one cheek. Halina says
        little rings. I only had the cheap seats.
    - after: zuri-live-radio
      until: [zuri-show-recording]
      terms:
        [out of breath, puffing, panting, breathless, had you been running, why were you hurrying]
      text: >-
        I had hurried, listeners. A star hates to miss an entrance.
    - after: zuri-show-recording
      terms:
        [out of breath, puffing, panting, breathless, had you been running, why were you hurrying]
      text: >-
        I was out of breath because I'd just come down a hill and out of a spacesuit, listeners. You
        try it.
    - after: zuri-show-recording
      asks: [witness]
      terms: [anyone with you, vouch for you, alone on the hill]
      text: >-
        Nobody was with me, listeners. I was on the hill, with a lamp on my helmet. If anybody
        looked out of a window, I was the little light.
    - after: zuri-show-recording
      asks: [evening]
      terms: [your evening, when you came back, your movements]
      text: >-
        Supper, studio, press play, and out of the airlock! I was back from the hill just in time to
        join the procession.
    - after: zuri-show-recording
      terms: [see from the hill, notice anything outside, see anything unusual]
      until: [zuri-saw-two]
      asks: [noticed]
      text: >-
        From the hill I saw every window go black, listeners, for one minute. And there is more.
        Stay tuned.
    - after: zuri-show-recording
      terms:
        [believe Halina, Halina telling the truth, Halina lying, trust Halina, Halina's story true,
         confirm the blackout]
      text: >-
        Halina is telling the truth, listeners. I saw the dark myself, and I should have said so at
        once.
    - terms:
        [knew the name would be sent, who knew the name, sent at the second bell, knew the deadline,
         when message was due, know about the deadline, send time common knowledge]
      text: >-
        We all knew that it would go at the second bell, listeners! I had been trailing it for a
        month.
    - after: form
      terms:
        [see the name, read the name, look at her screen, name on her screen, peek,
         who could see name, know the name beforehand, where was the screen]
      text: >-
        Only by walking into the orchard and looking, listeners. The screen stood on her bench. I
        never got a peek.
    - after: zuri-saw-two
      terms:
        [shadow stay, how long did the shadow, after the lights came on, shadow do after,
         when the shadow left, shadow linger, shadow touch the screen]
      text: >-
        Not long, listeners, and I can't give you minutes. It moved about a little, and then it went
        out by the east door.
    - after: zuri-saw-two
      terms:
        [after the east door, which way did the shadow, where did the shadow go, follow the shadow,
         where the killer went, shadow's route, see shadow in corridor]
      text: >-
        Through the east door, and there I lost it! What it did after that, I couldn't see from the
        hill.
    - after: zuri-saw-two
      terms:
        [shadow carrying, shadow holding, shadow wearing, carrying anything, shadow's clothes,
         shadow have the spade, shadow have an umbrella]
      text: >-
        I couldn't see what it carried or wore, listeners. Through that glass it was lucky to have
        arms.
    - after: zuri-winner-name
      until: [zuri-saw-two, zuri-said-apple]
      terms:
        [only the killer could know, only the killer knew, only the killer would know,
         apple gives you away, slip about the apple, apple proves you guilty, only the killer]
      text: >-
        A reporter says all sorts of things, listeners, and it doesn't make her a murderer. Next
        caller!
    - after: zuri-saw-two
      terms:
        [Halina move, see Halina move, skeleton move, did she move, Halina stay still,
         Halina go inside, confirm Halina's alibi]
      text: >-
        Not one bone, listeners! That skeleton stood in the west corridor all through the dark.
    - after: halina-orchard-went
      until: [zuri-show-recording, zuri-not-live, zuri-made-before]
      terms:
        [power cut, interrupt your broadcast, interrupt your show, show cut out,
         blackout affect the broadcast, gap in the show, go off air]
      text: >-
        No interruption, listeners! Earth received forty minutes, with no gaps. They have checked.
    - terms:
        [touch the spade, use the spade, pick up the spade, hold the spade, handle the shovel,
         your prints on spade, swing the spade]
      text: >-
        No, listeners, I never touched her spade! I only ever described it.
    - until: [zuri-fossil, zuri-show-recording, zuri-little-fib]
      terms:
        [had to tell your listeners, anything to tell, what did Oyuna mean, editorial chat,
         what did she want you to say, what Oyuna wanted announced, confess to your listeners,
         Oyuna's question at supper, wanted you to announce]
      text: >-
        A small editorial matter, listeners, between her and me. I'm holding it for a later
        bulletin.
    - terms:
        [signal, time delay, reach Earth, take any calls, callers, phone in, talk back,
         anyone call the show, listeners ring in, radio lag]
      text: >-
        Earth is minutes away, listeners, even by radio, so nobody ever rings in. I talk, and they
        can't interrupt. It's the perfect job.
    - after: zuri-winner-name
      terms:
        [see the blow, see the murder, see her fall, see her hit, see it happen,
         witness the killing, see the attack, see Oyuna die]
      text: >-
        No, listeners, I never saw the blow. I only report it as if I had. It's called radio.
    - after: zuri-saw-two
      until: [zuri-cannot-name]
      terms:
        [sprinklers start, before the shadow left, shadow get wet, see the sprinklers,
         when sprinklers came on, notice the sprinklers, water in the dome]
      text: >-
        The sprinklers! I'm still going over that part, listeners. You'll have it in my next
        bulletin.
    - terms:
        [who knew she would be, knew that Oyuna would be, knew where Oyuna was,
         know she was in the orchard, know where she was, who knew her whereabouts,
         plan to meet Oyuna, where was the announcement]
      text: >-
        We all knew, listeners! The orchard, after the second bell. I had been trailing it for a
        month.
rounds:
  - statements:
      - id: zuri-live-radio
        gist: I was live on the radio to all of Earth
        text: >-
          Listeners, you know where I was, because you were there! In my studio, live, from
          bell to bell, with nine million of you. Forty minutes, no breaks, and I sang twice.
          Earth has already confirmed it. Other people have a witness. I have a planet.
        claims:
          - {who: zuri, place: studio, at: "00:00", until: "00:40", untrue: lie,
             told: from bell to bell}
        confrontations:
          - with: [halina-lying-apple, zuri-winner-name]
            id: zuri-not-live
            reaction: >-
              No, you can't get that from a studio. Correction, listeners: I was not live. I pressed
              play at the first bell and walked out, and I wasn't back until the second. Where I
              went is not in this bulletin.
            withdraws: [zuri-live-radio]
          - with: [halina-saw-star, noemi-someone-outside, bashir-switched-lights]
            id: zuri-seen-outside
            reaction: >-
              Yes, that's your presenter. Correction, listeners: the show was a recording, and the
              studio was empty. I was out, alone, and I had planned it so that nobody would know.
              Tevita, put the book down. I'll come quietly.
            withdraws: [zuri-live-radio]
          - with: [zuri-listeners, bashir-found-together]
            id: zuri-village
            reaction: >-
              Nine million is, listeners, a historic figure. It was true once, for about a minute.
              So I don't have a planet. I have more of a village, and some of it is dogs.
        why: >-
          Vanity, listeners! I have never missed a show, not one, and I did so want to keep my
          perfect record.
      - id: zuri-winner-name
        gist: The winner's name has been wiped
        text: >-
          Breaking news! Oyuna's message to Earth went out by itself at the second bell, as planned.
          I run the mail, so I have a copy. And the most important word on Mars is missing! One
          moment she is reaching up for an apple, and the next, a blow and a blank. Halina, sit
          down, you will only add it to your enormous medical file.
        clue: form
        leads: [halina-file]
        confrontations:
          - with: [halina-lying-apple, noemi-leave-tevita]
            id: zuri-said-apple
            reaction: >-
              All right, I said "reaching up for an apple" before Halina had found it in her hand.
              No, nobody had told me. Please cut those five words, listeners. The rest of the report
              stands.
    secret:
      id: zuri-listeners
      topic: Her nine million listeners
      text: >-
        Correction, listeners: two hundred and twelve. It was nine million for the first programme.
        Then people learned that nothing happens on Mars. About forty of the rest use me to
        calm their dogs.
      keywords: [listeners, audience, nine million, ratings, followers, listening figures,
        how many listen, popular]
      loose: [million, numbers, famous, fans]
  - star: true
    statements:
      - id: zuri-name-seat
        gist: With no name, the seat goes to Halina
        text: >-
          Exclusive! I asked Earth what happens when the name is empty, and the answer has
          just come in. The seat goes to whoever has been here longest. That is Halina. She
          flies home on Saturday. If any other name had been sent, she would have waited two
          more years.
        facts: [default-seat]
      - id: zuri-bashir-hair
        gist: Bashir's hair was wet
        text: >-
          Picture the scene, listeners. The orchard is wet, and nobody knows why. We all walk
          in. And the man beside me, with the custard, has wet hair! Dripping! On a planet
          where we wash with one small cloth! Bashir, you are on the air.
        claims:
          - {who: bashir, place: orchard, at: "00:45", told: five past the second bell}
    secret:
      id: zuri-fossil
      topic: The fossil
      text: >-
        It is pasta. One pasta shell, baked in red mud. Three universities have written about
        it. Oyuna recognised it, because she grew the wheat. She gave me until Sunday to confess,
        and she was so nice about it that I wanted to scream.
      keywords: [fossil, fossils, life on mars, microscope, pasta, hoax, fake fossil, discovery]
      loose: [shell, fake, rock, laugh]
  - statements:
      - id: zuri-comment-fossil
        gist: No comment on the fossil. I was on the air
        text: >-
          Rumours are going round about my fossil, listeners, and I will answer them fully,
          one day, in a book. But Oyuna and I were friends! And Earth has checked my show,
          second by second. Forty minutes, no gaps. And now, some music. Does anybody have
          some music?
        claims:
          - {who: zuri, place: studio, at: "00:00", until: "00:40", untrue: lie,
             told: from bell to bell}
        confrontations:
          - with: [halina-oyuna-knew, zuri-fossil]
            id: zuri-little-fib
            reaction: >-
              Friends, and I was furious with her! She caught me in a fib about the fossil, and if I
              didn't own up, she would do it for me. That's my whole career, listeners. And she was
              smiling.
          - with: [halina-lying-apple, zuri-winner-name]
            id: zuri-made-before
            reaction: >-
              No, I couldn't have got that from my chair. There were no gaps, listeners, because I
              recorded it beforehand and walked out. I even recorded the cough. I am ashamed of how
              good the cough is.
            withdraws: [zuri-comment-fossil, zuri-live-radio]
          - with: [halina-saw-star, noemi-someone-outside, bashir-switched-lights]
            id: zuri-on-hill
            reaction: >-
              All right, that was me, in the suit. There were no gaps, listeners, because I recorded
              it beforehand. So my best show of the year is the one that I missed.
            withdraws: [zuri-comment-fossil, zuri-live-radio]
        why: >-
          I had said it once, and a correction is so bad for the audience figures. I do like to be
          liked, listeners. It's my one vice.
      - id: zuri-no-application
        gist: Tevita never asked for the seat
        text: >-
          Mystery of the week! By law we must all apply for the seat, want it or not, and there is
          nothing from Tevita. A form, listeners, and Tevita did not fill it in! Second mystery: why
          does our cook never taste his own cooking?
        leads: [tevita-application, bashir-taste]
    secret:
      id: zuri-contract
      topic: Her contract
      text: >-
        They are replacing me with a programme about sleeping cats. I have one month to double
        my audience. And this morning, when I saw Oyuna, a small voice in my head said, "This
        will do it." I hate that voice. It sounds just like me.
      keywords: [contract, cancelled, cancel, sacked, producer, producers, replaced, lose
          your job]
      loose: [job, fired, boss, shouting, career]
  - statements:
      - id: zuri-show-recording
        gist: My show was a recording. I was on the hill
        text: >-
          This is the end of my career, so please enjoy it. The show was a recording. I was
          outside on the hill, alone, which is forbidden, with a lamp on my helmet, burying
          a fake fossil. Yes, like the first one. And Halina is telling the truth about the
          dark. For one minute, every window went black.
        facts: [zuri-dark]
        claims:
          - {who: zuri, place: hill, at: "00:05", until: "00:30", told: during midnight}
        withdraws: [zuri-live-radio, zuri-comment-fossil]
      - id: zuri-saw-two
        gist: I saw two shadows, and a skeleton
        text: >-
          Before the dark, two shadows stood behind the orchard's cloudy glass, and one reached up
          into the tree. That is how I knew about the apple! After the dark there was one, and it
          left by the east door. All through the dark, Halina's skeleton pyjamas were glowing in the
          west corridor, and they never moved. And when the lights came on, there was Bashir in the
          cellar window. All of Bashir.
        facts: [shadows, skeleton-seen, bashir-seen]
        claims:
          - {who: halina, place: west, at: "00:20", until: "00:21", told: halfway through midnight}
          - {who: bashir, place: cellar, at: "00:21", told: halfway through midnight}
          - {who: victim, place: orchard, at: "00:20", told: halfway through midnight}
      - id: zuri-tevita-red
        gist: Tevita had red marks on his face
        text: >-
          One more headline. When we found Oyuna, Tevita had a line of red marks down one cheek.
          They were not there at supper. Who has been slapping our safety officer, listeners? And
          Halina, why did our doctor look at the ceiling when she saw the blood?
        leads: [halina-blood]
        confrontations:
          - with: [halina-marks-tevita]
            id: zuri-no-slap
            reaction: >-
              Correction, listeners: not a slap. I told the whole farm that one of us had been
              hitting Tevita, and I had nothing to go on. I take it back. It was just so restful to
              have you all looking at somebody else.
    secret:
      id: zuri-fan
      topic: Her biggest fan
      text: >-
        One letter every week, from "Pedro, aged nine". He said that I was the best thing in the
        sky. I kept going for Pedro. I never asked myself why he cared so much about compost. This
        morning I found his notepaper in Oyuna's desk.
      keywords: [pedro, biggest fan, fan mail, fan letter, fan letters, admirer, weekly letter,
        who writes]
      loose: [fan, letter, letters, boy]
  - statements:
      - id: zuri-read-mail
        gist: I read your mail. All of it
        text: >-
          Final confession: I read your mail. Tevita's mother wants him to meet someone. Halina
          writes to eleven doctors. And Noemi hears from a court, which blames her for a dam that
          broke. Twenty years in prison, from the day she lands. She wrote back once, begging them
          not to tell Oyuna.
        facts: [sentence]
      - id: zuri-cannot-name
        gist: I cannot name the shadow
        text: >-
          People want me to name the shadow. I can't! It was a grey shape under the sprinklers,
          getting soaked. And the office has no window. I only know that in there you sit, you sign,
          and you pray for Rule 100. I can only do small mysteries. Noemi, who sings in the water
          tank?
        facts: [killer-soaked]
        leads: [tevita-last-rule, noemi-singing]
      - id: zuri-once-name
        gist: Once a name is sent, that person must fly
        text: >-
          And an update from Earth! I asked whether we could give the seat to somebody else
          now. We can't. Whatever is sent at the second bell is final. The passenger must
          fly, even if they have to be carried on board. So pack your skeleton, Halina.
        facts: [must-fly]
    secret:
      id: zuri-programme
      topic: Her last programme
      text: >-
        I have written it already. No music and no fossil. I just say what Oyuna did on an
        ordinary day, from morning to night. It takes the whole forty minutes. It is the first
        true thing that I have made, and I can't get through it.
      keywords: [last programme, last program, last show, final show, next show, final programme,
        tribute, farewell, script]
      loose: [programme, program]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You faked a fossil and a live show, and you kept quiet for too long. But you were on the hill, and two people saw you there.

    You have one last story to report, and this one is true. The shadow left by the east door. Who was free to be that shadow?
