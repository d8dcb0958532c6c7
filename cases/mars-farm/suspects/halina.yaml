# yaml-language-server: $schema=../../schema/suspect.json
id: halina
name: Dr Halina Wrona
short: Halina
role: The doctor
emoji: 🩺
colour: '#00897b'
portrait: >-
  Twelve years on Mars, and worried for all of them. Halina, from Gdańsk, expects the worst
  and describes it without stopping to breathe. She is still in her glow-in-the-dark skeleton
  pyjamas.
character: |-
  Talk fast. Begin with a small worry and end with everybody dead.

  You want that seat so much that your teeth hurt. At supper Oyuna held your hand and said that it was not your turn. You smiled, and thought something terrible.

  You will say that you spent midnight in the Spinner. Really you put a sack of potatoes in it and crept to the orchard's west door, to beg. You remember your hand on the door. You remember running. But you faint when you are frightened, and you lose whole minutes, and this morning the seat is yours. You have put together a story of the part between. It sounds so unlikely that you will not tell it until you must, and you are not certain of it yourself.

  Tevita keeps arresting you. Bashir's cooking frightens you. Zuri is too young to be on Mars. Noemi is the only one who understands how bad things are.
deflections:
  - I cannot answer that, it makes my arm go numb, ask me another.
  - Why do you ask? Do you feel ill? You look ill. Ask something else.
  - Please ask me something else, I can feel my pulse in my ears.
  - Say it another way, I was counting my breaths and I lost the question.
  - I have eleven things to panic about first, that one will have to wait.
retorts:
  - Those two agree, and I was so ready to be ruined.
  - No, there is nothing wrong there, and I can find something wrong with anything.
  - You are seeing things, which is how it starts. Show me your tongue.
answers:
  denial: >-
    No, I am a doctor, I spent twelve years keeping her well, and she would not even wear a vest.
  victim: >-
    She was a good patient, she never came, and she listened to all my symptoms, and we were all
    very fond of her, and I hope that she was warm enough.
  motive: >-
    The seat, I suppose, the same as everybody, we all had to fill in the form, and it gave me a
    paper cut, which I am watching.
  suspicion: >-
    I could not say, they all look so pale, but then it is the light, we all do, we should take more
    vitamin D.
  others:
    bashir: >-
      He is the kindest man alive and he will kill us all with butter, and he hugs from behind,
      without warning, near the stairs.
    tevita: >-
      He has arrested me again and again, usually for worrying in a doorway, and he always brings me
      a chair, and then he inspects the chair.
    noemi: >-
      Noemi agrees with me that it is all hopeless, it is such a comfort, and she has a cough that I
      have been following for years.
    zuri: >-
      She is too young for Mars, her bones are not finished, and she talks to people who are not
      there, and they call it a career.
  topics:
    - terms:
        [the seat, want the seat, go home, go back to Earth, ship, passenger, want to leave,
         hoping to be picked, want to fly home, apply for the seat]
      text: >-
        One seat, for the first time ever, and of course I want it, anybody would, although I hear
        that the air is very dry.
    - terms:
        [who she chose, choose, chosen, winner, who Oyuna picked, hint about the winner,
         tell you the name]
      text: >-
        She did not tell me who. She loved surprises, which are very bad for the heart.
    - terms:
        [midnight, bells, clocks, cameras, door records, why do clocks stop, how midnight works,
         security footage]
      text: >-
        Forty minutes with no clocks, every night, and I never know whether to take my pill before
        it or after.
    - terms:
        [the apple tree, orchard, apple, Oyuna's tree, Oyuna climb the tree, first tree on Mars]
      text: >-
        The first apple tree on Mars, and she climbed about in it at sixty-eight, with no hat, and I
        knitted her one.
    - asks: [last-seen]
      terms: [supper, last see Oyuna, last speak to Oyuna, see her alive]
      text: >-
        At supper, with everybody, she had two helpings and she did not chew, I mentioned it.
    - asks: [noticed]
      terms: [notice anything unusual, see anything suspicious, hear anything odd]
      until: [halina-lied-outside]
      text: >-
        Nothing that I would like to swear to just now, there are always little noises here, mostly
        my knees, let me breathe and come back to me.
    - terms:
        [finding her, body, found her, discover the body, when was she found, where was she lying]
      text: >-
        We all went in together, five minutes after the bell, and she was under the tree, and
        everybody looked at me because I am the doctor.
    - terms:
        [life on Mars, the farm, your job, come to Mars, came to Mars, how long on Mars,
         why move to Mars, years on the farm]
      text: >-
        I came for two years, because I had read that there are no germs, and it has been twelve,
        and I brought the germs with me.
    - terms:
        [cause of death, time of death, how did she die, wound, examine, when did Oyuna die,
         autopsy, her injuries]
      until: [halina-orchard-went]
      text: >-
        One blow, from behind, instant, some time between the bells. A better doctor could not tell
        you more, and I have written to several.
    - terms:
        [how you looked, pyjamas, skeleton, what are you wearing, glowing pajamas, your clothes]
      text: >-
        They are a skeleton, yes, I find it saves time, and they are correct, I have counted the
        ribs.
    - about: orchard
      terms:
        [spade, weapon, handle, fingerprints, orchard doors, murder weapon, shovel,
         prints on the spade]
      text: >-
        Her own spade, it hung there for anybody, and somebody wiped the handle, which is the first
        time that anyone here has cleaned a tool.
    - after: halina-oyuna-killed
      terms:
        [wet trees, sprinklers, dry ground, ground dry, sprinkler timer, sprinkler controls,
         watering system, irrigation, who watered, water the trees, turn on the sprinklers,
         sprinklers work, why was orchard wet, body wet, Oyuna's back wet]
      text: >-
        Her back was wet, and the trees, and the ground under her was dry, I only write these things
        down, I do not know what they want from me. She never would wear a vest.
    - about: form
      terms:
        [message, wiped the name, erased the name, empty name, screen, deleted the name,
         wipe the name, erase the name, delete the name, touch her screen, remove the name,
         tamper with the message]
      text: >-
        I did not wipe it, I cannot even work that screen, and everybody touches it, it is never
        cleaned.
    - about: zuri-name-seat
      asks: [motive]
      terms:
        [longest, gets the seat, flies home, Saturday, name was blank, seniority, longest rule,
         know the rule, empty name rule, benefit from her death, kill for the seat,
         seat goes to you]
      text: >-
        So now it is mine, because the name was empty, and I did not know that rule, I swear it,
        although I have read every other rule twice. I have never had such good news or felt so
        sick.
    - about: bashir-halina-cried
      terms:
        [crying, soup, drawing, whatever I have to do, whisper at supper, Oyuna whisper to you,
         whisper to you at supper, say to you at supper, why did you cry, upset at supper,
         threat about the ship]
      text: >-
        She whispered that it was not my turn, and I cried, and I did say that about the ship, but I
        say things, I also said that I would be dead by spring.
    - about: halina-lying-apple
      terms:
        [apple, in her hand, tell Zuri about the apple, tell anyone about the apple,
         who knew about the apple, who saw the apple, when you found apple, anyone help move body]
      text: >-
        It was in her right hand, underneath her, where nobody could see it, and I was alone when I
        found it, and I told nobody before I told you. It had not even been washed.
    - about: tevita-somebody-stealing
      terms:
        [missing water, water thief, stolen water, litres, steal the water, who took the water,
         water theft]
      text: >-
        Two hundred litres, and we need it to live, and somebody is just keeping it somewhere, going
        green, growing things.
    - after: halina-lied-outside
      terms:
        [visitor, whisper, begging, man or a woman, Earth will be told, not another word,
         who was the visitor, what the visitor said, overhear at the door]
      text: >-
        The visitor only whispered, man or woman I cannot say, or begging for what. Oyuna said,
        "Earth will be told," and she did not say what, and I have thought of forty things.
    - about: halina-orchard-went
      terms:
        [the dark, lights, lights go out, went black, really go dark, imagine the dark, make it up,
         how long blackout lasted, when was the blackout, power cut]
      until: [bashir-halina-right, zuri-show-recording]
      text: >-
        It went black about halfway through, for one minute, and I know that it sounds like a
        symptom, I have looked it up and it is the symptom of four things.
    - after: halina-orchard-went
      asks: [noticed]
      terms:
        [go in, go in and help, raise the alarm, call for help, fetch help, why not help her,
         why run away, check on Oyuna]
      text: >-
        I heard whispering, and then it went black, and a blow, and a fall, and I did not go in or
        call anybody, I was too frightened, I ran, like a hen.
    - after: halina-lied-outside
      terms: [whose voice, recognise, identify the visitor, who was whispering, visitor's accent]
      text: >-
        Whispers have no voice, that is the whole trouble with them, it could have been any of us,
        it could have been me.
    - about: halina-saw-star
      terms: [star, hill, window, light on the hill, see anyone outside, who was the star]
      until: [zuri-show-recording]
      text: >-
        A little light, on the hill, while everything was black. I never saw who was under it, or if
        anybody was, it may have been my retina.
    - about: list
      terms: [list, nice things, hide the list, why take the list, your line on list, Oyuna's note]
      text: >-
        "Her turn next time." Next time is two years! I took it out of her pocket and hid it,
        because it shows that I was not chosen. I would have hated that hug, and now I want it.
    - terms: [fall asleep, asleep, sleep, snore, sleep well, sleep last night, insomnia]
      text: >-
        Not well, I lie there listening to my spleen, I have tried warm milk, but it is made of
        potato.
    - about: bashir-can-explain
      terms: [noises, kettle, whistle, hear the kettle, hear whistling, what was the whistle]
      text: >-
        I heard no kettle, I was on the other side of the farm listening to my heart. A whistle can
        be so many things, and most of them are the lungs.
    - about: zuri-read-mail
      terms:
        [your mail, letters, eleven doctors, write to doctors, Zuri reads your mail,
         what the doctors say]
      text: >-
        Yes, eleven, and they have all said the same thing, which is to stop writing.
    - asks: [witness]
      terms: [anyone with you, vouch for you, anyone in the clinic]
      until: [zuri-saw-two]
      text: >-
        Not really, no, people keep to themselves at that hour, which is best, for germs.
    - asks: [evening]
      terms: [your evening, do after supper, your movements]
      until: [halina-not-spinner, halina-lied-outside]
      text: >-
        Supper, which I could not finish, and then my room, and then the clinic from half past
        eleven, taking my pulse, and after the bell I went along with everybody.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      until: [halina-not-spinner, halina-lied-outside]
      text: >-
        Only little things, like anybody, a mole that I am watching, tell me which thing you mean.
    - after: halina-not-spinner
      asks: [hiding]
      text: >-
        The potatoes were a big thing, and I have been ill about them ever since, and if there is
        anything else you must ask for it by name, gently.
    - after: halina-lied-outside
      asks: [hiding]
      text: >-
        The potatoes were a big thing, and I have been ill about them ever since, and if there is
        anything else you must ask for it by name, gently.
    - terms: [custard, pudding, taste the custard, eat the custard, dessert]
      text: >-
        I have not touched it, it has been standing at room temperature all night, it should have a
        cloth over it.
    - about: halina-oyuna-killed
      terms:
        [one blow, strong, strength, facing, struggle, defend herself, fight back, see it coming,
         hit from behind, defensive wounds, how much force]
      text: >-
        One blow, from behind, she was facing away and there was no struggle, and it did not need
        strength, any of us could, nothing weighs anything here, it is why our bones go.
    - about: halina-strapped-into
      terms:
        [Spinner, eight hundred turns, go to the orchard, go into the orchard, enter the orchard,
         visit Oyuna, go to see Oyuna, slip out, leave the clinic, really in the Spinner,
         get out of the Spinner, fake the counter, prove your alibi, anyone see you spinning,
         Spinner counter]
      text: >-
        I never left the Spinner, I went round, eight hundred turns, it is on the counter, nobody
        saw me but a machine cannot lie, it can only catch fire.
    - about: sack
      terms: [sack, potatoes, Spinner, how heavy was sack, sack weighs the same, explain the sack]
      until: [halina-not-spinner, halina-lied-outside]
      text: >-
        Exactly my weight, yes, I weigh myself four times a day. I cannot talk about those potatoes
        without going grey.
    - about: sack
      after: halina-lied-outside
      terms:
        [potatoes, sack, Spinner, fake an alibi, false alibi, why use potatoes, trick the Spinner,
         who put the sack]
      text: >-
        I strapped them in so that the counter would turn, and went to beg. They did my exercise for
        me. They have better bones than I have.
    - about: halina-nobody-well
      terms: [why nobody is well, others' odd habits, gossip about the others]
      text: >-
        I only say what I see, a recording of rain, a torn page, a chicken with no chicken, ask them
        yourself, but stand back.
    - about: halina-oyuna-knew
      terms: [fossil, microscope, why Oyuna laughed, Zuri's fossil fake, what Oyuna knew]
      until: [zuri-fossil]
      text: >-
        She looked at that fossil for two seconds and laughed until I got out the oxygen, and she
        would not tell me why, only that Zuri must.
    - about: halina-bashir-terrified
      terms: [blood pressure, Bashir afraid of Earth, why Bashir is pink, Bashir acting strange]
      text: >-
        I say "Earth" and the needle jumps, I have tried it several times, it is not ethical. And he
        is so pink, and he smells of flowers.
    - about: halina-lied-outside
      terms:
        [west corridor, beg, west door, go to the orchard, go into the orchard, enter the orchard,
         visit Oyuna, go to see Oyuna, visitor see you, anyone see you at the door,
         where were you standing, open the orchard door, why not go in]
      text: >-
        I stood outside the shut west door and never went in, because she had a visitor, and I saw
        nobody, and nobody came out on my side. Even at begging I am second.
    - about: halina-reading-takes
      terms:
        [Reading take, twenty-five minutes, fifteen minutes, how long the Reading, time the Reading,
         length of the Reading]
      text: >-
        Twenty-five minutes, four times out of four, with the signing, he never varies, it is like
        being run over by a very slow train.
    - about: halina-oyuna-worried
      terms: [her pocket, where was the list, find the list, hide evidence]
      text: >-
        It was in her pocket when I moved her, and I put it in mine, which is a crime, and it has
        been giving me a rash ever since.
    - about: halina-marks-tevita
      terms:
        [rings, spiral, sleeping on his book, red marks, what caused the marks, Tevita's cheek,
         imprint on his face]
      text: >-
        Little rings, in a line, pressed in, and gone in an hour. How they got there I will not
        diagnose, I said plague, and look how that turned out.
    - about: halina-everyone-asks
      terms:
        [false papers, Noemi's heart, doctor's note, why Noemi wanted note, unfit to fly,
         medical certificate]
      text: >-
        Noemi asked me last month to say that her heart was too weak to fly, and she would not say
        why, and it is a beautiful heart, I was sick with envy.
    - about: zuri-winner-name
      terms: [medical file, your medical records, Zuri mentioned your file, what's in your file]
      until: [halina-file]
      text: >-
        Zuri has no business mentioning my file, and I did sit down, but because I chose to.
    - about: tevita-spinner-carrying
      terms: [Tevita found the sack, sack behind the door, Tevita inspected the Spinner]
      text: >-
        He found it, of course he found it, he looks behind doors, who looks behind doors?
    - about: noemi-halina-dirt
      terms: [dirt, dizzy, dirty sleeves, soil on your pyjamas, why walk straight]
      until: [halina-not-spinner, halina-lied-outside]
      text: >-
        Dirt, yes, it is a farm, it gets on you, and perhaps I was dizzy inside, oh, I am no good at
        this.
    - about: noemi-halina-dirt
      after: halina-lied-outside
      terms: [dirt, dizzy, dirty sleeves, soil on your pyjamas, why walk straight]
      text: >-
        The dirt was from carrying the potatoes, and I forgot to be dizzy, the one night of my life
        that I was not.
    - about: noemi-next
      terms: [Noemi next in line, who goes after you, Noemi's turn]
      text: >-
        She is next after me, yes, poor thing, two more years of this, I have not dared to look at
        her.
    - about: tevita-lamps
      terms: [lamps have no switch, Tevita says it's impossible, lamps always on]
      until: [bashir-halina-right, zuri-show-recording]
      text: >-
        He says that it cannot go dark, and it went dark, so either he is wrong or I have a tumour,
        and he is never wrong.
    - about: noemi-halina-lost
      terms: [Noemi accuses you, Noemi's accusation, won by morning]
      text: >-
        She has it in the right order, I suppose, but anything sounds bad in order, and she has not
        been eating properly.
    - about: bashir-halina-already
      terms: [Bashir searched your room, Bashir found your suitcase, under your bed]
      until: [halina-suitcase]
      text: >-
        He went in my room, with a bun, and looked under the bed, is nothing private?
    - about: bashir-halina-right
      terms: [bath, heater, Bashir caused the blackout, Bashir's confession, Bashir's secret bath]
      text: >-
        So it was real, it was a heater, I am not mad, I was so sure that I was mad, I had started
        the paperwork.
    - about: tevita-no-dark
      terms: [Tevita denies the blackout, office stayed lit, Tevita lying about lights]
      text: >-
        It was dark, I was in it, and he never lies, so one of us is very ill, and for once I hope
        that it is me.
    - about: zuri-show-recording
      terms: [Zuri on the hill, Zuri was the star, Zuri went outside]
      text: >-
        So that was Zuri, outside, at night, with one layer of cloth between her and nothing, I am
        so grateful and I am going to be sick.
    - about: zuri-saw-two
      terms: [shadows, skeleton, Zuri saw you, move during the dark, glowing pyjamas]
      text: >-
        She saw my pyjamas, I never moved, I could not, I always said that they would save my life
        and everybody laughed.
    - about: zuri-tevita-red
      terms: [ceiling, why look at ceiling, look away from blood, stare at the ceiling]
      text: >-
        I was examining the ceiling, it has a crack, somebody has to.
    - after: tevita-perfect-condition
      terms:
        [three nights, Tevita tired, Tevita exhausted, Tevita's lack of sleep, Tevita overworked]
      text: >-
        Three nights on duty, and he says no effect, I have begged him, I have shown him pictures.
    - about: noemi-sorry
      terms: [Noemi's apology, forgive Noemi, Noemi apologised]
      text: >-
        She said sorry, Noemi, I took her temperature at once.
    - about: zuri-once-name
      terms: [must fly, refuse the seat, give up the seat, seat is final]
      text: >-
        So I must fly, even if I am carried, and I will have to be, I have seen the ship.
    - about: halina-file
      terms: [hypochondriac, how many diseases, your illnesses]
      text: >-
        Eighty-three diseases, and it may be eighty-four, I have had a feeling in my elbow since you
        came in.
    - about: halina-grandson
      terms: [Olek, your grandson, promise to Olek, how old is Olek]
      text: >-
        Olek is six, and I promised him, and I would do anything for that child, no, do not write
        "anything".
    - about: halina-suitcase
      terms: [why pack early, when did you pack, wish Oyuna dead]
      text: >-
        Three weeks it has been packed, and I only thought about ladders, I never touched a ladder.
    - about: halina-blood
      terms: [afraid of blood, squeamish, faint at blood]
      text: >-
        A doctor who cannot look at blood, yes, please do not say the word again, say "jam".
    - about: halina-chocolate
      terms: [eat the chocolate, steal the chocolate, last chocolate bar]
      text: >-
        It had hazelnuts. I think about it every day, and not always with regret.
    - after: list
      terms: [umbrella, get the umbrella, umbrella on your bed, look for the umbrella]
      text: >-
        The umbrella was for the winner, and it was not on my bed, I looked, I looked under it, I
        looked in the pillow.
    - about: tevita-took-umbrella
      terms: [umbrella, Noemi won the seat, Oyuna chose Noemi, know Noemi had won]
      text: >-
        So it was Noemi, it was never going to be me, and she did not even tell me, and we tell each
        other everything bad.
    - about: bashir-found-together
      terms: [join the others, which way you came, were you singing]
      text: >-
        I came along from the clinic side and joined them, and I sang, God forgive me, I even took
        the high part.
    - terms:
        [Oyuna ill, Oyuna's health, was she ill, accident, Oyuna sick, accidental death,
         natural causes, how old was Oyuna]
      text: >-
        No accident, nobody falls backwards on a spade and then wipes it. And she was in perfect
        health, at sixty-eight, it was almost rude.
    - terms:
        [nervous at supper, at supper, mood, how was dinner, atmosphere at dinner,
         anyone tense at supper]
      text: >-
        At supper we were all a little nervous, because of the seat, and everybody ate too fast.
    - after: halina-saw-star
      terms:
        [thank me, last words, leave out her last words, Oyuna's final words, thank her for what,
         last thing Oyuna said]
      text: >-
        "One day you will thank me," the very last thing, I could not bear to repeat it at first. I
        do not know what for, I only had the one end of it.
    - terms: [cellar, basement, go down to cellar, been in the cellar]
      text: >-
        I never go down, there are stairs and it is damp and things grow.
    - about: switch
      terms:
        [switch, cellar, footprints, reset, soap on the switch, bare footprints,
         Bashir at the switch]
      text: >-
        Bare wet feet, at a main switch! He could have been cooked, and I would have had to look at
        it.
    - after: zuri-read-mail
      terms:
        [Noemi's sentence, court, dam, prison, know about Noemi's conviction, Noemi going to jail,
         Noemi's twenty years]
      text: >-
        Twenty years, and she never told me, and I refused her that note, I thought that she was
        only frightened, like a normal person.
    - after: list
      terms:
        [snore, Tevita snore, hear Tevita snoring, snores like a kettle, Tevita a snorer, snoring]
      text: >-
        If it is on the list then it is not confidential, but I have never heard a thing, I sleep
        with earplugs and a second pair in case.
    - terms:
        [closest to Oyuna, her best friend, Oyuna's favourite, close to Oyuna, who Oyuna loved most]
      text: >-
        Everybody thinks that they were her favourite, that was her illness, she had five
        favourites.
    - about: halina-knew-minute
      terms:
        [which minute, know the minute, exact time of death, when did Oyuna die, know when she died]
      text: >-
        It was in the dark, about halfway through midnight, I heard it, I only could not tell it
        from examining her.
    - about: halina-not-spinner
      until: [halina-lied-outside]
      terms:
        [where did you go, potatoes, sack, Spinner, dirt, why didn't you go in, see at the door,
         fake an alibi, false alibi, where were you really, why leave the Spinner, why the corridor]
      text: >-
        The potatoes went round so that nobody would know, and I went along the corridor to have a
        word with her, and I never went in, I lost my nerve, let me breathe and I will tell it
        properly.
    - about: halina-not-flowerpot
      terms:
        [flowerpot, why did you run, leave out, why run away, go after you ran, why not help her]
      text: >-
        I was frightened, so I went back to the clinic and told myself a story, but the dark and the
        blow and the fall were just as I said.
    - after: halina-not-spinner
      terms: [your evening, do after supper, your movements]
      until: [halina-lied-outside]
      asks: [evening]
      text: >-
        Supper, then the clinic, then the potatoes went in the Spinner and I went along the
        corridor, and after the bell I joined the others.
    - after: halina-lied-outside
      asks: [evening]
      terms: [your evening, do after supper, your movements]
      text: >-
        Supper, then the clinic, then the west door of the orchard, then the clinic again, and after
        the bell I went along with everybody.
    - after: zuri-saw-two
      asks: [witness]
      terms: [who saw you, vouch for you, witness for the blackout]
      text: >-
        Zuri saw me, or she saw my bones, in the west corridor, all through the dark, it is the best
        X-ray that I ever had.
    - after: halina-orchard-went
      terms:
        [cause of death, time of death, how did she die, wound, examine, when did Oyuna die,
         hear the murder, killed during the blackout]
      text: >-
        One blow, from behind, in the dark, about halfway through midnight, I heard it through the
        door.
    - after: bashir-halina-right
      terms:
        [the dark, lights, lights go out, went black, how long blackout lasted,
         when was the blackout, power cut]
      text: >-
        It went black for one minute, about halfway through, and it was real, it was the whole farm,
        it was not my eyes, I have cancelled the tests.
    - until: [halina-not-spinner, halina-lied-outside]
      terms:
        [which door, door did you go in, door did you use, which entrance, enter by which door,
         door the group used]
      text: >-
        When we found her we all went in together, and I just followed the custard, I did not notice
        the door, only the handle, which nobody cleans.
    - after: halina-lied-outside
      terms:
        [how long did you stand, how long were you there, how long at the door,
         how long did you wait, when did you get there, time in the corridor, how long you listened,
         when you reached door]
      text: >-
        Ten minutes, a quarter of an hour, there are no clocks, I was getting up my courage, and it
        does not come up easily.
    - after: halina-lied-outside
      terms:
        [sound angry, sound frightened, sound afraid, her tone, how did she sound, Oyuna scared,
         Oyuna's voice, were they arguing, Oyuna's tone, sound kind]
      text: >-
        She sounded quite firm, the way she did when she told me that I did not have rabies, and
        more than that I could not get through a door.
    - after: halina-orchard-went
      terms:
        [see the killer, killer leave, see who left, come out, see through the glass, other door,
         east door, visitor leave, visitor left, anyone pass you, which way killer went,
         see the attacker]
      text: >-
        I saw nobody, the door was shut and the glass is cloudy, and nothing came out on my side.
        There is the east door, but when the light came back I ran.
    - after: halina-lied-outside
      terms:
        [beg not to, begging not to, who would beg, begging for the seat, what visitor wanted,
         why was visitor begging, visitor pleading, begging against]
      text: >-
        I do not know what it was about, I only heard that it was begging, I know the tune.
    - after: halina-everyone-asks
      terms:
        [tell Oyuna, told Oyuna, Oyuna know about the note, Oyuna know Noemi asked,
         report the false papers, mention note to Oyuna]
      text: >-
        I never told Oyuna about any of those notes, it is confidential, or it was until just now,
        oh no.
    - after: halina-oyuna-killed
      terms:
        [why was the ground, dry under her, ground under her, dry patch, fell before the sprinklers,
         what dry ground means]
      text: >-
        The ground under her was dry, so the water never reached it, she was in the way, that is all
        that I know, I am not a gardener.
    - terms:
        [touch the spade, use the spade, pick up the spade, hold the spade, handle the shovel,
         your prints on spade, swing the spade]
      text: >-
        No, I never touched the spade, it has soil on it, do you know what lives in soil?
    - after: tevita-somebody-stealing
      until: [halina-chocolate, halina-marks-tevita, halina-everyone-asks]
      terms:
        [chocolate, steal the chocolate, eat the chocolate, missing chocolate, chocolate thief,
         who took the chocolate]
      text: >-
        I will not discuss the chocolate, not yet, it was years ago and it still gives me
        palpitations.
    - after: halina-orchard-went
      terms:
        [hear the sprinklers, hear the water, see the sprinklers, notice the sprinklers,
         when sprinklers started, sprinklers come on]
      text: >-
        I noticed no sprinklers, I heard a blow and a fall, and as soon as it lit up I ran, and then
        I heard only my own pulse.
    - terms:
        [anybody wet, anyone wet, who was wet, anyone out of breath, look out of breath,
         anyone look strange, how did the others look, anyone's clothes wet, notice Noemi's hair,
         how others looked arriving]
      text: >-
        I was looking at Oyuna, and then at anything else, and everybody here looks ill to me, I am
        the wrong person to ask.
    - terms:
        [who knew she would be, knew that Oyuna would be, knew where Oyuna was,
         know she was in the orchard, know where she was, who knew her whereabouts,
         plan to meet Oyuna, where was the announcement]
      text: >-
        We all knew, we were to go to her in the orchard after the bell, it was no secret, secrets
        are so bad for the stomach.
rounds:
  - star: true
    statements:
      - id: halina-oyuna-killed
        gist: Oyuna was killed with one blow
        text: >-
          It was instant, she felt nothing, I keep telling myself that. She died during midnight,
          but I cannot say in which minute, because there are no minutes, what a stupid planet.
          I wrote down what I found. Excuse the shaking.
        clue: orchard
        confrontations:
          - with: [halina-orchard-went, zuri-saw-two, halina-blood, halina-saw-star]
            id: halina-knew-minute
            reaction: >-
              Yes, I did know the minute, I knew it exactly, and not from examining her, but I could
              not put that in a report without saying where I had been standing, and I did so want
              that seat.
      - id: halina-strapped-into
        gist: I was strapped into the Spinner
        text: >-
          I was in the clinic, in the Spinner, going round and round from bell to bell, because
          otherwise our bones turn to biscuit. It only turns with a weight in the seat, and
          the counter shows eight hundred turns. That is forty minutes. Go and look!
        claims:
          - {who: halina, place: clinic, at: "00:00", until: "00:40", untrue: lie,
             told: from bell to bell}
        confrontations:
          - with: [sack, tevita-spinner-carrying, noemi-halina-dirt, zuri-saw-two]
            id: halina-not-spinner
            reaction: >-
              Yes, all right, I was not in the Spinner, a sack of potatoes went round for me, and I
              went creeping along the corridor in my pyjamas, and I know how that looks, and there
              was a draught.
            withdraws: [halina-strapped-into]
        why: >-
          It was simpler, that is all, I tidied it a little, everybody does, and I was not feeling
          well.
      - id: halina-nobody-well
        gist: Everybody here worries me
        text: >-
          Noemi lies in bed listening to a recording that she calls rain. Tevita has torn a page out
          of his own offence book. And Bashir serves chicken every Friday, and has anybody ever seen
          a chicken here? Oyuna was the only normal one, and now look.
        leads: [noemi-recording, tevita-page, bashir-chicken]
    secret:
      id: halina-file
      topic: Her medical file
      text: >-
        It is nine hundred pages long. I have diagnosed myself with eighty-three diseases,
        and three of them are only found in horses. Every Sunday Oyuna looked at my tongue
        and said, "Not this week." Who will do that now?
      keywords:
        [medical file, medical record, medical history, hypochondria, hypochondriac, symptoms,
        diagnosis]
      loose: [file, health, patient, illnesses, diseases]
  - statements:
      - id: halina-oyuna-knew
        gist: Oyuna knew something about Zuri's fossil
        text: >-
          Why is everyone looking at me, look at Zuri! Last week she found a fossil, the first
          life on Mars. Yesterday Oyuna put it under my microscope, laughed until she cried,
          and said, "That child must tell them herself, or I will have to."
        leads: [zuri-fossil]
      - id: halina-lying-apple
        gist: She was lying on an apple
        text: >-
          I have just moved her to the clinic, alone, and I wish that I had not. Her right hand was
          hidden under her body, and in it was an apple, freshly picked. None of us could see it
          when we found her. She must have turned her back to get it. She trusted everybody, it is
          so unhealthy.
      - id: halina-bashir-terrified
        gist: Bashir is terrified of going home
        text: >-
          Everyone thinks we all want the seat, but when Bashir hears the word Earth his blood
          pressure goes up like a rocket. It is something about his old restaurant. And he
          has been so strange lately, so pink, so relaxed. It cannot be healthy.
        leads: [bashir-restaurant]
    secret:
      id: halina-grandson
      topic: Her grandson
      text: >-
        His name is Olek, he is six, and I have never touched him. He thinks that I live inside
        the screen. Last month he put a biscuit behind it for me. I promised him that I was
        coming on this ship. I promised before I had asked, and at supper Oyuna whispered that it
        was not my turn.
      keywords: [grandson, grandchild, grandmother, grandma, granny, olek, little boy, child's
          drawing]
      loose: [drawing, family, child, boy, picture, daughter, cry, crying]
  - star: true
    statements:
      - id: halina-lied-outside
        gist: I lied. I was outside the orchard door
        text: >-
          Yes, the potatoes were me! I went to beg. I stood in the west corridor, at the shut door,
          and Oyuna already had a visitor. The visitor only whispered, and was begging too. Oyuna
          said, "No, no, not another word. Earth will be told."
        facts: [visitor-pleaded]
        claims:
          - {who: halina, place: west, at: "00:10", until: "00:22", told: during midnight}
        withdraws: [halina-strapped-into]
      - id: halina-orchard-went
        gist: The orchard went dark, and I heard her fall
        text: >-
          The corridor is never lit at night, but the orchard was shining, and then, about
          halfway through midnight, it went black. I heard a blow, and a fall. I stood there
          for a minute, dying, and it lit up again, and I ran. I told myself that it was a
          flowerpot.
        facts: [halina-dark, heard-blow]
        claims:
          - {who: halina, place: west, at: "00:20", told: halfway through midnight}
          - {who: halina, place: clinic, at: "00:25", until: "00:40", told: after the dark}
        withdraws: [halina-strapped-into]
        confrontations:
          - with: [halina-blood]
            id: halina-not-flowerpot
            reaction: >-
              No, I never believed that, I knew perfectly well what that sound was, and I am the
              doctor, and I ran, because there might be blood.
    secret:
      id: halina-suitcase
      topic: Her suitcase
      text: >-
        I packed it three weeks ago. At supper Oyuna told me that the seat was not mine, and
        I went to my room and did not unpack. I just sat on it, thinking that she was sixty-eight
        and that people do fall off ladders. Only thinking!
      keywords: [suitcase, luggage, baggage, packed, packing, unpack, travel bag, under your
          bed]
      loose: [bag, clothes]
  - statements:
      - id: halina-saw-star
        gist: I saw a star walking on the hill
        text: >-
          I left two things out. Oyuna's very last words were, "One day you will thank me." And
          while the orchard was dark I looked out of the corridor window, and there was a little
          star on the hill, walking about. You cannot see that through the orchard's glass. Please,
          somebody, tell me that it was real.
        facts: [star-on-hill]
        claims:
          - {who: halina, place: west, at: "00:20", told: halfway through midnight}
      - id: halina-reading-takes
        gist: The Reading takes twenty-five minutes, not forty
        text: >-
          Tevita says that my story is impossible, so I have been thinking about his. I have
          had the Reading four times, with all the signing, and I timed it, in case I died.
          Twenty-five minutes, always. Last night it lasted from bell to bell. That is forty!
          What was he doing for the other fifteen?
        facts: [reading-short]
      - id: halina-oyuna-worried
        gist: Oyuna was worried about Tevita
        text: >-
          This was in Oyuna's pocket, and I hid it because I am on it. But read about Tevita! That
          badge is his whole life, and she was going to take it. The rest looks harmless, things
          like Bashir's toy duck and Zuri's fan letters.
        clue: list
        leads: [tevita-badge, bashir-duck, zuri-fan]
    secret:
      id: halina-blood
      topic: Fear of blood
      text: >-
        I cannot look at it. I chose this farm because it was small and everybody was very careful.
        When I examined Oyuna I had to lie down twice. I think that is why I ran from the door. I
        knew that it was not a flowerpot.
      keywords: [blood, faint, fainted, fainting, squeamish, phobia, bleeding, lie down, passed
          out]
      loose: [dizzy, finger, cut]
  - statements:
      - id: halina-marks-tevita
        gist: The marks on Tevita's cheek were not scratches
        text: >-
          I saw those marks too, and I thought, plague. But they were not scratches, and they
          faded in an hour. They were little rings, pressed into the skin in a straight line,
          exactly like the wire spiral of his rule book. Who hits a man with a book so neatly?
        facts: [cheek-rings]
      - id: halina-everyone-asks
        gist: Everyone asks me for false papers
        text: >-
          I am finished with secrets, they cause ulcers. Zuri wanted a note saying that she
          is taller. Bashir wanted a different weight, before he went to ask Oyuna a certain
          question. And last month Noemi begged me to write that her heart is too weak to
          fly home. Her heart is perfect. I refused them all.
        facts: [unfit-note]
        leads: [bashir-proposal]
        confrontations:
          - with: [halina-chocolate]
            id: halina-one-more
            reaction: >-
              I was finished with other people's secrets, I should have said, mine take longer, and
              that one had hazelnuts, and I think that is the ulcer starting now.
    secret:
      id: halina-chocolate
      topic: The missing chocolate
      text: >-
        It was the last bar on Mars, and I ate it, in the toilet, in 2138. I let Tevita investigate
        for two years. Oyuna found the wrapper and never said a word. She just began trying
        to grow a cocoa tree.
      keywords: [chocolate, chocolate bar, cocoa, wrapper, candy, sweets, unsolved case, unsolved
          crime]
      loose: [bar, theft, stole, thief, ate]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You wished for something terrible, and then you stood one door away while it happened. You did not faint, and you remember it rightly. That is not murder, although it will keep you awake.

    You told the truth about the dark when nobody believed you. Now ask how anybody could have missed it. Breathe first.
