# yaml-language-server: $schema=../../schema/suspect.json
id: bashir
name: Bashir Lindqvist
short: Bashir
role: The cook
emoji: 🍳
colour: '#ef6c00'
portrait: >-
  A large, joyful man from Malmö who knows three hundred ways to cook a potato. Bashir hugs
  people without warning, cries easily, and calls everybody by the name of a food.
character: |-
  Be loud. Love everyone. Call them "my dumpling", and cry when you feel like it.

  You adore Mars and you adored Oyuna. You would hate to go home. But for a year you have been stealing water, the one thing that nobody here forgives, for a secret hot bath in the cellar. Yesterday she sniffed you and winked, and you were sick with fear.

  You spent midnight in that bath. Your heater blew all the farm's lights, and you had to climb out and switch them on again. Deny all of it for as long as you can: you were in the kitchen, stirring custard. You will feel worse and worse. You cannot stop thinking that her death is your fault.

  Tevita needs a hug. Halina needs soup. Zuri steals your pasta. Noemi counts every litre, so keep her well fed.
deflections:
  - My dumpling, you ask this because you are hungry. Ask me another!
  - I cannot serve that one! Come here, let me hug you instead.
  - What a beautiful question! I will leave it to cool.
  - Say it another way, my little onion. It has not cooked through.
  - Wait, I am going to cry again. Ask me something else.
retorts:
  - But these go together, my dumpling, like potato and more potato!
  - No, no. You have mixed two good things and made nothing. Eat.
  - I am crying, but only because you tried so hard.
answers:
  denial: >-
    Me? My Oyuna? I would sooner cut off my hands and serve them! No, my dumpling. Come here. No, I
    need the hug, not you.
  victim: >-
    I adored her! Every day she came into my kitchen and lifted all the lids. She grew it and I
    cooked it. It was like a marriage, with more potatoes!
  motive: >-
    But I do not even want the seat, my dumpling! I have my kitchen, and she gave it to me. I only
    ever wanted everything to stay just as it is.
  suspicion: >-
    Nobody! I have fed them all! How can a person eat my soup and then do this? It must have been
    somebody who skipped supper.
  others:
    halina: >-
      My poor little cabbage! She needs soup. She thinks that everything I cook will kill her, and
      still she has two plates.
    tevita: >-
      That man needs a hug, and he says that I need a permit! I have applied. My big turnip! He once
      measured my soup.
    noemi: >-
      My little lemon! So sour, so good for you! She counts every drop of water, so I give her the
      big portion.
    zuri: >-
      My radish! So sweet, so loud! She steals my pasta, and then she interviews me about the theft.
  topics:
    - terms:
        [the seat, want the seat, go home, go back to Earth, ship, passenger, want to leave,
         apply for the seat, your application, hoping to be picked]
      text: >-
        I do not want it! I applied because the law says so, and I wrote it very badly. Earth is
        full of other cooks. Let somebody go who wants it.
    - terms:
        [who she chose, choose, chosen, winner, who would win, win the seat, who Oyuna picked,
         hint about the winner, tell you the name]
      text: >-
        She would not tell me! I asked, so that I could write the name on the custard. She only
        tapped her nose.
    - terms:
        [midnight, bells, clocks, cameras, door records, why do clocks stop, security footage,
         how midnight works]
      text: >-
        Forty free minutes, every night, a present from the planet! No clocks, no timers, nobody
        watching. It is terrible for eggs.
    - terms: [the apple tree, orchard, apple, Oyuna's tree, cook the apples, apple recipe]
      text: >-
        Years she talked to that tree! I was not allowed to cook one leaf. I had a recipe waiting,
        my dumpling. I had the dish buttered!
    - asks: [last-seen]
      terms: [last see Oyuna, last speak to Oyuna, see her alive]
      text: >-
        At supper! She had two helpings and patted my stomach on her way out. If I had known, I
        would have given her three.
    - asks: [noticed]
      terms: [notice anything unusual, see anything suspicious, hear anything odd]
      until: [bashir-halina-right, bashir-switched-lights]
      text: >-
        Nothing, my peach! Or something so small, so silly, let us not spoil our appetite!
    - terms: [finding her, body, found her, discover the body, drop the custard, react to her death]
      text: >-
        I was carrying the custard! We were singing! I did not drop it. I keep thinking that a
        better man would have dropped it.
    - terms:
        [life on Mars, the farm, your job, come to Mars, came to Mars, like living on Mars,
         enjoy being the cook, happy on Mars]
      text: >-
        I love it! Three hundred ways with a potato, and five people who cannot go to another
        restaurant!
    - terms: [custard, pudding, who was custard for, why make custard, dessert]
      text: >-
        The Great Custard, for the winner! Not one lump. And now nobody will eat it, and it is
        getting a skin, like my heart.
    - about: orchard
      terms:
        [spade, weapon, handle, fingerprints, orchard doors, murder weapon, shovel, whose spade]
      text: >-
        Her own spade, that dug my potatoes! It hung there for anybody to take. I will never look at
        a potato again. Until lunch.
    - after: halina-oyuna-killed
      terms:
        [wet trees, sprinklers, dry ground, sprinkler timer, sprinkler controls, watering system,
         irrigation, who watered, water the trees, turn on the sprinklers, sprinklers work,
         why was orchard wet, under the sprinklers, Oyuna's back wet]
      text: >-
        It rained on her, my dumpling, in the middle of the night. I was never under those
        sprinklers! Oh, all that water, it makes me cry.
    - about: form
      terms:
        [message, wiped the name, erased the name, empty name, screen, deleted the name,
         wipe the name, erase the name, delete the name, touch her screen, remove the name,
         tamper with the message]
      text: >-
        Wiped! Who takes a name off a present? I do not touch screens. My fingers are always
        buttery, you would see.
    - about: tevita-somebody-stealing
      terms:
        [missing water, water thief, stolen water, litres, steal the water, who took the water,
         water theft]
      until: [bashir-halina-right, bashir-switched-lights]
      text: >-
        Is it warm in here? It is a terrible crime, terrible. But perhaps the thief is a nice person
        who was very cold. Have a biscuit!
    - about: zuri-bashir-hair
      terms: [how you looked, wet hair, dripping, pink, why is hair wet, hair damp, your appearance]
      until:
        [bashir-not-steam, bashir-winked, bashir-halina-right, bashir-switched-lights,
         bashir-left-stove]
      text: >-
        A cook is always a little pink and a little wet, my dumpling! It is how you know that he is
        done.
    - asks: [witness]
      terms: [anyone with you, vouch for you, alone during midnight]
      until: [zuri-saw-two]
      text: >-
        I had no company during midnight, my peach. Do not ask me for a witness. I have only
        utensils.
    - about: halina-lied-outside
      terms: [visitor, whisper, begging, were you the visitor, whisper to Oyuna, beg Oyuna]
      text: >-
        Not me! I cannot whisper, my dumpling. I have tried, and they heard it in the airlock.
    - about: halina-orchard-went
      terms:
        [the dark, lights, lights go out, went black, kitchen go dark, notice the blackout,
         power cut, kitchen lights]
      until: [bashir-halina-right, bashir-switched-lights]
      text: >-
        Dark? Oh, my poor cabbage. I would not call Halina a liar. No. I would not do that. Excuse
        me, I have something in my eye.
    - after: bashir-halina-right
      terms: [custard, drill, spoon, who stirred the custard, fake your alibi, custard has no lumps]
      text: >-
        A drill stirred it! Forty minutes, with a spoon tied on. And it is the best that I ever
        made. That hurts also.
    - about: bashir-halina-right
      terms:
        [the dark, lights, lights go out, went black, heater, cause the blackout, power cut,
         blow the fuse]
      text: >-
        My heater did it, halfway through midnight! Every light on the farm, for one minute. One
        little plug! If it were not for me, she might be lifting my lids right now.
    - about: list
      terms: [list, nice things, umbrella, Oyuna's list, your line on list, Oyuna's note]
      text: >-
        "Say nothing about the water." She knew, and she was going to be nice about it! Oh, I cannot
        read it, it is all swimming.
    - about: switch
      terms: [switch, footprints, whose footprints, soap on the handle, flip the switch]
      text: >-
        My soap! My feet! I pushed that switch myself, my dumpling, with bubbles in my eyes.
    - terms: [fall asleep, asleep, sleep, snore, sleep well, sleep last night, heavy sleeper]
      text: >-
        I sleep like a loaf, my dumpling! But not last night.
    - about: zuri-bashir-hair
      after: bashir-halina-right
      terms: [wet hair, dripping, why is hair wet, hair damp, how hair got wet]
      text: >-
        It was bath water, my dumpling! I dried all the rest of me, and there is so much of me that
        I forgot the top.
    - about: halina-orchard-went
      after: bashir-halina-right
      terms: [Halina's story true, believe Halina, Halina telling the truth]
      text: >-
        Every word of it is true, and I let her be called mad! I will make her soup for the rest of
        her life.
    - about: tevita-somebody-stealing
      after: bashir-halina-right
      terms: [water thief, steal the water, who took the water, how you stole water]
      text: >-
        The thief is me, my peach! Two hundred litres, one cup at a time. And Oyuna knew, and
        smiled!
    - asks: [evening]
      terms: [your evening, do after supper, your movements]
      until: [bashir-halina-right, bashir-switched-lights, bashir-left-stove, bashir-not-steam]
      text: >-
        Supper for six, then the washing up, then the Great Custard! And after the bell I carried it
        to the orchard, like a bride.
    - after: bashir-left-stove
      until: [bashir-halina-right, bashir-switched-lights]
      asks: [evening]
      text: >-
        Supper, the washing up, and the custard, with a little hole in the middle! After the bell I
        carried it to the orchard.
    - after: bashir-not-steam
      until: [bashir-halina-right, bashir-switched-lights]
      asks: [evening]
      text: >-
        Supper, the washing up, and the custard, with a little hole in the middle! After the bell I
        carried it to the orchard.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      until: [bashir-raisins, bashir-that-one, bashir-halina-right, bashir-switched-lights]
      text: >-
        I am a sandwich, my dumpling! Most of me is on top. For the filling, you must ask by name.
    - terms:
        [potatoes, cooking, three hundred ways, potato recipes, favourite dish, what do you cook]
      text: >-
        Three hundred ways, my dumpling! Number 212 is a potato pretending to be a different potato.
    - about: sack
      terms: [sack, potatoes, Spinner, whose potatoes, missing potatoes, sack from your kitchen]
      text: >-
        Those were my potatoes! I looked for them all evening. Eight hundred turns! Well, now they
        are mashed.
    - about: bashir-stirred-custard
      terms:
        [leave the kitchen, stir, slip out, sneak out, really stir, stop stirring,
         really in the kitchen, someone else stir, machine, mixer, come into the kitchen,
         prove your alibi, leave the custard, leave the stove]
      text: >-
        I never left my kitchen, and nobody came in! I stirred with my own arm, from bell to bell.
        If the spoon stops, there are lumps. Find me one lump, my dumpling! One!
    - about: bashir-found-together
      terms:
        [singing, arrive last, came last, arrive first, order people arrived, who joined you,
         walk to the orchard]
      text: >-
        Tevita and Noemi came out of the office, then Halina came, then Zuri. Five of us and a
        custard! We were on the second verse.
    - about: bashir-halina-cried
      terms: [drawing, why Halina cried, Halina upset at supper, what Halina said]
      text: >-
        "Whatever I have to do," she said! I did not hear what Oyuna whispered. But she left my
        soup, and it was the good one.
    - about: bashir-noemi-shouted
      terms: [lunch, Noemi's argument with Oyuna, why Noemi shouted, what Tevita writes]
      text: >-
        What it was about, Noemi must tell you! She shouted and Oyuna laughed, like every day, only
        louder. And Tevita covers his paper with his arm, like a schoolboy.
    - about: bashir-hair-wet
      terms:
        [steam, really steam, wet from the sprinklers, wet from the orchard, why is hair wet,
         explain your wet hair, hair damp]
      until: [bashir-left-stove]
      text: >-
        Steam, my peach! From the pans! I lean over them, I breathe in, I come up like a seal.
    - about: bashir-hair-wet
      after: bashir-left-stove
      terms:
        [steam, really steam, wet from the sprinklers, wet from the orchard, why is hair wet,
         explain your wet hair, hair damp]
      text: >-
        I said steam, my peach, but you have already caught me away from my stove. So let us only
        say that my hair was wet.
    - about: bashir-zuri-unhappy
      terms: [not singing, why Zuri is unhappy, Zuri crying, Zuri upset]
      text: >-
        All week she has cried in my cupboard, on the lentils. And she did not sing! Zuri, who sings
        at the toaster!
    - about: bashir-halina-already
      terms: [suitcase, Halina's room, Halina's luggage, snooping under her bed]
      text: >-
        Packed and labelled, under the bed! I was not spying. The bun rolled.
    - about: bashir-switched-lights
      terms:
        [how long dark, bubbles, spacesuit, how long blackout lasted, turn lights back on,
         see from cellar window]
      text: >-
        One minute of dark! I counted sixty, and I pushed the switch. And there on the hill was a
        spacesuit, looking at all of me.
    - about: bashir-believed
      terms:
        [turnips, refuse a present, refusing a gift, same words, turnip story, Oyuna's one fault,
         say no to Oyuna, what her visitor wanted]
      text: >-
        A whole field of turnips, because I was polite! You could not refuse her, my dumpling. More
        than that I do not know. I only know about turnips.
    - about: halina-nobody-well
      terms: [Friday chicken, where chicken comes from, really chicken]
      until: [bashir-chicken]
      text: >-
        Halina asks too many questions about her dinner! Does she ask the potato where it went to
        school?
    - about: halina-bashir-terrified
      terms: [blood pressure, pink, afraid of Earth, scared of going home, why so relaxed]
      until: [bashir-restaurant, bashir-halina-right, bashir-switched-lights]
      text: >-
        Pink is my colour! And I am not terrified. I only do not like that word. No, do not say it!
    - about: zuri-name-seat
      terms:
        [seniority, longest rule, know the rule, empty name rule, Halina gets the seat,
         Halina going home, blank name rule]
      text: >-
        I never knew that rule! Halina is going home, and I am so happy for her, and it is so
        horrible. I do not know what to bake.
    - about: halina-lying-apple
      terms: [in her hand, Oyuna picked the apple, holding an apple, apple under her body]
      text: >-
        She had picked it? The first one? Oh, my dumpling. Oh, I must sit on something.
    - about: noemi-custard-real
      terms: [Noemi tested the custard, Noemi's filter, custard test]
      text: >-
        She put it through a filter, for me! I do not deserve it. No, truly, my peach. I do not.
    - about: zuri-no-application
      terms: [never taste your cooking, taste your food, why not taste]
      until: [bashir-taste]
      text: >-
        A good cook does not need to taste! He knows! Who has been talking?
    - about: noemi-water
      terms: [Noemi angry with you, apologise to Noemi, Noemi's valve]
      text: >-
        She accused a valve, because of me! I have left a cake outside her door. She has stepped
        over it.
    - after: tevita-no-dark
      terms:
        [office lights, Tevita's lamp, Tevita denies the blackout, office stayed lit,
         Tevita lying about lights]
      text: >-
        But it was every light, my dumpling! I blew them myself! I do not understand it, and he has
        never told a lie.
    - about: zuri-saw-two
      terms: [all of Bashir, Zuri saw you, naked at the window, no clothes]
      text: >-
        All of me, yes! I am sorry, my radish. There were more bubbles when I set out.
    - about: zuri-show-recording
      terms: [Zuri on the hill, who wore the spacesuit, Zuri outside]
      text: >-
        So that was my radish in the spacesuit! Out there with no supper in her, and no scarf!
    - about: halina-oyuna-worried
      terms: [Halina hid the list, list in her pocket, where list was found]
      text: >-
        She had it in her pocket, with all our names! Even her lists were like a hug.
    - about: tevita-never-paused
      terms: [cold tea, Tevita has no kettle, kettles are forbidden, sure about the kettle]
      until: [bashir-no-tea]
      text: >-
        No kettle, he says? But I heard it whistle! I know a kettle, my dumpling. I thought that I
        knew a kettle.
    - about: halina-everyone-asks
      terms: [different weight, false papers, lie about your weight, ask Halina for note]
      text: >-
        Only ten kilos less! On paper! It would have hurt nobody.
    - about: zuri-read-mail
      terms: [court, dam, Noemi's prison sentence, Zuri reads your mail, Noemi going to jail]
      text: >-
        Twenty years! My poor lemon, and she never said. And that radish has read my recipes!
    - about: tevita-took-umbrella
      terms: [umbrella, Noemi won the seat, Noemi was the winner, Oyuna chose Noemi]
      text: >-
        So the custard was for Noemi! And she does not even like it.
    - about: bashir-chicken
      terms: [serve insects, eating bugs, chicken is beetles]
      text: >-
        Beetles, yes! But such happy ones. You will still come on Friday?
    - about: bashir-restaurant
      terms:
        [sent back, anything to stay, avoid going home, food poisoning, wedding disaster,
         kill to stay, song about you]
      text: >-
        Four hundred guests, my dumpling. I would hide in the oven before I went back! But hurt her?
        Never. And I will not sing you the song. It has actions.
    - about: bashir-taste
      terms: [lost sense of taste, can't taste, how long without taste]
      text: >-
        Nothing, for three years! Is it good, what I make? Tell me. No, do not tell me.
    - about: bashir-duck
      terms: [rubber duck, who is Admiral, duck's name]
      text: >-
        Admiral! He saw everything, and he will never talk. He only squeaks.
    - about: bashir-proposal
      terms: [propose to Oyuna, marry Oyuna, engagement ring]
      text: >-
        The apple was red, and I had the ring in the potato. I was going to ask her today.
    - after: tevita-somebody-stealing
      terms: [bath, bathtub, take a bath, secret bath, have a tub]
      until: [bashir-halina-right, bashir-switched-lights, bashir-crept]
      text: >-
        On Mars? What an idea, my dumpling! Who has been saying such things? Have a biscuit. Have
        two!
    - after: bashir-halina-right
      asks: [motive]
      terms:
        [missing water, water thief, stolen water, litres, wet hair, dripping, bath,
         know about your bath, why steal the water, Oyuna knew you stole, afraid of being caught]
      text: >-
        It was me! A cup a day, for my bath! Oyuna knew, she sniffed me and winked, and a thief is
        sent home. I was so afraid! But I only wanted to be warm.
    - after: bashir-halina-right
      asks: [noticed]
      terms:
        [hear from the cellar, hear in the cellar, hear from the bath, sounds in the cellar,
         overhear anything downstairs]
      until: [bashir-can-explain]
      text: >-
        Oh, you hear all sorts of things in that cellar, my dumpling! Let me dry my eyes, and I will
        try to put them in order.
    - about: bashir-can-explain
      asks: [noticed]
      terms:
        [noises, hear in the cellar, air pipe, voices, kettle, whistle, hear the Reading,
         when the Reading stopped, pause in the Reading, voices in between, hear a door]
      text: >-
        I heard the Reading up to Rule 60, then only the whistling, then Rule 61. Nothing else, my
        peach. It is a terrible thing, to lie in a bath and be told about socks.
    - terms:
        [go to the orchard, go into the orchard, enter the orchard, visit Oyuna, go to see Oyuna,
         inside the orchard earlier, see Oyuna during midnight, sneak into the orchard]
      text: >-
        Into the orchard? Not until we all went together, my dumpling! That I can swear on any pan
        you like.
    - terms:
        [nervous at supper, at supper, mood, how was dinner, atmosphere at dinner,
         anyone tense at supper]
      text: >-
        At supper we were all a little jumpy, because of the seat! Nobody asked for more. Only Oyuna
        had two helpings.
    - terms:
        [Oyuna ill, Oyuna's health, was she ill, accident, Oyuna sick, accidental death,
         natural causes]
      text: >-
        She was strong as a turnip! And I wish that it could be an accident, my dumpling. I have
        tried it every way, and it will not set.
    - until:
        [bashir-left-stove, bashir-crept, bashir-halina-right, bashir-switched-lights,
         bashir-not-steam]
      terms:
        [from the kitchen, see the corridor, go past the kitchen, pass the kitchen, see anyone pass,
         anyone in the corridor, kitchen view]
      text: >-
        From my stove you see only the wall, my peach, and a picture of a lemon. Anybody could go
        by.
    - terms: [cellar, what's in the cellar, basement, go down to cellar]
      until: [bashir-halina-right, bashir-switched-lights, bashir-crept]
      text: >-
        The cellar? Pipes and potatoes, my dumpling! The stairs are very steep, and I am a lot to
        carry up them.
    - after: bashir-halina-right
      terms:
        [cellar, run to the orchard, cellar to the orchard, how far, there and back,
         where is your bath, distance to the orchard, kill her during blackout]
      text: >-
        My bath is down there, my dumpling, a few steps from the main switch. The orchard is at the
        far end of the farm! I could never run there and back in one minute. I was all soap.
    - after: bashir-halina-right
      terms:
        [blow the lights, know the lights, plan the blackout, blackout on purpose,
         blackout an accident, anyone expect the blackout]
      text: >-
        Nobody could know that the lights would go, my dumpling! I did not know myself! I only
        wanted the water a little hotter.
    - after: switch
      terms:
        [reset, start the sprinklers, label, set off the sprinklers, read the label,
         know about the sprinklers]
      text: >-
        I did not know about the sprinklers! It is on the label, but I was in the dark, with soap in
        my eyes. I made it rain on her!
    - after: halina-orchard-went
      terms:
        [believe Halina, Halina telling the truth, Halina lying, trust Halina, Halina's story true,
         Halina invent the dark]
      until: [bashir-halina-right, bashir-switched-lights]
      text: >-
        I believe her, my dumpling. Do not ask me why. I just have a feeling, here, under the apron.
    - after: halina-lied-outside
      terms:
        [Earth will be told, not another word, what Oyuna meant, tell Earth what,
         Oyuna going to report]
      text: >-
        "Earth will be told." Oh, it makes my knees like jelly! It could be about any of us.
    - after: bashir-can-explain
      terms: [snoring, Tevita asleep, whistle was a snore, describe the whistle, Tevita sleeping]
      text: >-
        I said a kettle, my dumpling, because I am a cook. I only had it through a pipe. I never saw
        it!
    - terms:
        [closest to Oyuna, her best friend, Oyuna's favourite, close to Oyuna, who Oyuna loved most]
      text: >-
        Me! And the others also, a little. She had a heart like a big pot, my dumpling.
    - about: bashir-left-stove
      until: [bashir-halina-right, bashir-switched-lights]
      terms:
        [where did you go, leave the kitchen, who stirred, no lumps, custard smooth, machine, mixer,
         someone else stir, where were you really, who helped you stir, away from the kitchen]
      text: >-
        I was out of my kitchen for nearly all of midnight, but not in the orchard! Where, I cannot
        say yet. The custard was kept moving, so no lumps. And no person helped me.
    - about: bashir-crept
      until: [bashir-halina-right, bashir-switched-lights]
      terms:
        [crept away, creep, where did you creep, cellar, why go to cellar, when you went downstairs,
         when you left cellar]
      text: >-
        I crept down to the cellar just after the first bell, and I was back for the second. What
        for? Let me find my courage, my dumpling. It was somewhere warm.
    - about: bashir-raisins
      asks: [hiding]
      terms: [raisins, small secrets, what other secrets, what else you're hiding, more secrets]
      text: >-
        Yes, I have secrets, my dumpling! You must pick them out one at a time. Name one, and I will
        probably cry.
    - about: bashir-that-one
      asks: [hiding]
      terms: [sent to Earth, what Oyuna found out, secret about water, what was your secret]
      text: >-
        My secret is about water, my dumpling, and a water thief is sent home. Oyuna knew, and she
        never said one word. I wish that she had shouted!
    - about: bashir-not-steam
      until: [bashir-halina-right, bashir-switched-lights]
      terms:
        [how did you get wet, wet hair, wet all over, dripping, wasn't steam, not steam,
         if not steam, why is hair wet, where water came from, what wet your hair]
      text: >-
        It was water, my peach, and not from the orchard! Do not ask me whose water. I am nearly
        ready to burst.
    - about: bashir-winked
      until: [bashir-halina-right, bashir-switched-lights]
      terms:
        [wink, what did Oyuna know, wet hair, why Oyuna winked, what Oyuna noticed,
         Oyuna caught you]
      text: >-
        She knew that I had been taking something that is not mine. She never said a word, she only
        winked! I would rather have been hit with a pan.
    - about: bashir-no-tea
      asks: [noticed]
      terms:
        [kettle, whistle, making tea, see the kettle, sure about the kettle,
         how long whistle lasted]
      text: >-
        I never saw a kettle, my dumpling! I heard a whistle, from after Rule 60 until Rule 61, all
        through the dark. That part is fresh. The tea I added myself.
    - after: bashir-halina-right
      asks: [evening]
      terms: [your evening, do after supper, your movements]
      text: >-
        Supper, then the custard, then my bath, then the dark! After the bell I carried the custard
        to the orchard, with wet hair.
    - after: zuri-saw-two
      asks: [witness]
      terms: [who saw you, vouch for you, witness for the blackout]
      text: >-
        Zuri saw me at the cellar window, when the lights came on. She is a very complete witness.
    - after: bashir-halina-right
      asks: [hiding]
      terms: [any other secrets, what else you're hiding, biggest secret]
      text: >-
        The bath was the big one, my dumpling! The rest are only crumbs. Name one, and I will cry.
    - after: halina-oyuna-killed
      terms:
        [hear the sprinklers, hear the water, hear the rain, notice the sprinklers,
         hear sprinklers start, sound of sprinklers]
      text: >-
        I heard no sprinklers, my dumpling. I was nowhere near the orchard!
    - after: bashir-halina-right
      terms:
        [who knew about your bath, who else knew, anyone know about the bath,
         tell anyone about the bath, how Oyuna found out, bath a secret, your soap]
      text: >-
        I told nobody about my bath! Only Oyuna guessed, with her nose. It was the soap, my
        dumpling. It is called Summer Meadow.
    - after: bashir-halina-right
      terms:
        [hear footsteps, footsteps overhead, hear anyone walking, hear the office door,
         office door open, hear a door, hear a chair, hear anyone leave, hear Noemi leave,
         hear steps]
      text: >-
        I noticed no feet and no door, my dumpling. But I splash! A whole army could go by in
        slippers.
    - after: bashir-can-explain
      terms:
        [Noemi's voice, hear Noemi, voice during the whistling, anyone talking, anyone speak,
         Noemi speak during pause, hear Tevita's voice, talking during the gap]
      text: >-
        No voices at all, my peach, from Rule 60 to Rule 61! Not hers and not his. Only the whistle.
        I thought, how peaceful.
    - terms:
        [touch the spade, use the spade, pick up the spade, hold the spade, handle the shovel,
         your prints on spade, swing the spade]
      text: >-
        No, I never touched her spade! She dug, I cooked. That was our arrangement, my dumpling.
    - after: bashir-halina-right
      terms:
        [threaten, send you home, threaten to send you, Oyuna blackmail you, Oyuna confront you,
         Oyuna going to report]
      text: >-
        Never, my dumpling! She never threatened anybody. She only sniffed me and winked, and I was
        sick with fear.
    - until: [bashir-halina-right]
      terms:
        [anybody wet, anyone wet, who was wet, anyone out of breath, look out of breath,
         anyone look strange, how did the others look, anyone's clothes wet, notice Noemi's hair,
         how others looked arriving]
      text: >-
        I had my custard to carry, my dumpling! It was very full. And let us not talk about who was
        wet or pink. It is so personal.
    - after: bashir-halina-right
      terms:
        [anybody wet, anyone wet, who was wet, anyone out of breath, look out of breath,
         anyone look strange, how did the others look, anyone's clothes wet, notice Noemi's hair,
         how others looked arriving, other wet head]
      text: >-
        I was wet, my dumpling, from my bath! I noticed nothing on the others, but I had my custard
        to carry. It was very full.
    - terms:
        [who knew she would be, knew that Oyuna would be, knew where Oyuna was,
         know she was in the orchard, know where she was, who knew her whereabouts,
         plan to meet Oyuna, where was the announcement]
      text: >-
        We all knew, my peach! We were to come to her in the orchard after the bell. I had planned
        the custard around it.
    - terms:
        [where is the kitchen, kitchen from the orchard, how far is the kitchen,
         kitchen near the orchard, route to the orchard, kitchen next to office,
         steps to the orchard]
      text: >-
        From my kitchen you go past Tevita's office, and then comes the orchard. I have never
        counted the steps, my dumpling. I am always carrying something.
rounds:
  - statements:
      - id: bashir-stirred-custard
        gist: I stirred the custard for forty minutes
        text: >-
          My dumplings, I was in the kitchen, making the Great Custard for the winner! It
          must be stirred for forty minutes. Stop for ten seconds and it is scrambled egg,
          and we do not even have eggs. There it stands, as smooth as a baby. The custard
          is my witness!
        claims:
          - {who: bashir, place: kitchen, at: "00:00", until: "00:40", untrue: lie,
             told: from bell to bell}
        confrontations:
          - with: [zuri-bashir-hair]
            id: bashir-left-stove
            reaction: >-
              Dripping, yes. No custard does that to a man. So it was not forty minutes of stirring,
              my dumpling. I was at my stove for the first bell, and for the second. In between I
              was out of the kitchen, and nobody was with me.
            withdraws: [bashir-stirred-custard]
          - with: [switch, zuri-saw-two]
            id: bashir-crept
            reaction: >-
              Yes, that was me, and that is not my kitchen. I crept out just after the first bell,
              and I was back only just before the second. The custard is no witness. I so hoped that
              you would only look for lumps!
            withdraws: [bashir-stirred-custard]
        why: >-
          It was true when it began, my dumpling, and it was such a smooth story. I did not like to
          put a lump in it.
      - id: bashir-found-together
        gist: We found her all together
        text: >-
          After the second bell I carried my custard past the office, and out came Tevita
          and his prisoner. Then Halina came, then Zuri, who says she has nine million listeners
          and gets one letter a week. We went into the orchard singing. Singing! Oh, my poor
          Oyuna.
        claims:
          - {who: bashir, place: orchard, at: "00:45", told: five past the second bell}
          - {who: tevita, place: office, at: "00:40", told: at the second bell}
          - {who: noemi, place: office, at: "00:40", told: at the second bell}
          - {who: halina, place: orchard, at: "00:45", told: five past the second bell}
          - {who: zuri, place: orchard, at: "00:45", told: five past the second bell}
          - {who: tevita, place: orchard, at: "00:45", told: five past the second bell}
          - {who: noemi, place: orchard, at: "00:45", told: five past the second bell}
        leads: [zuri-listeners]
        confrontations:
          - with: [bashir-zuri-unhappy]
            id: bashir-not-all-sang
            reaction: >-
              Four sang, my peach, not five. Zuri did not, and I knew it when I told you. I was
              watching all the faces as we went in. I wanted to know if anybody was looking at me.
    secret:
      id: bashir-chicken
      topic: The Friday chicken
      text: >-
        It is beetles. Beautiful, clean, happy beetles! I keep them behind the flour and I
        press them into the shape of a leg. You have each eaten about ninety thousand. Tevita
        always asks for more.
      keywords: [chicken, chickens, friday dinner, beetles, insects, bugs, poultry, hens]
      loose: [meat, friday, recipe, ingredient]
  - statements:
      - id: bashir-halina-cried
        gist: Halina cried at supper
        text: >-
          It hurts me to say it! At supper Oyuna whispered something to Halina, and Halina
          left her soup. My soup! I found her in the corridor, crying over a child's drawing.
          She said, "I will be on that ship, Bashir, whatever I have to do."
        leads: [halina-grandson]
      - id: bashir-noemi-shouted
        gist: Noemi shouted at Oyuna, and Tevita writes in secret
        text: >-
          And at lunch Noemi shouted at Oyuna until the spoons shook, but Noemi shouts at
          the taps also. And Tevita writes something on the backs of his forms, and hides
          it when I bring his tea. Everybody has a little secret! Except me.
        leads: [noemi-quarrel, tevita-poems]
        confrontations:
          - with:
              [bashir-proposal, bashir-chicken, bashir-restaurant, bashir-taste, bashir-duck,
               halina-bashir-terrified, halina-everyone-asks, halina-oyuna-worried]
            id: bashir-raisins
            reaction: >-
              "Except me." I did say that. How well you listen! Yes, that is mine, and there may be
              one or two more, small, like raisins. Have this one for nothing: every year I need a
              bigger apron, and I sew the old label into it.
          - with:
              [list, switch, bashir-halina-right, bashir-switched-lights, noemi-water, zuri-saw-two,
               bashir-can-explain]
            id: bashir-that-one
            reaction: >-
              Yes. "Except me" was a lie, and I served it with Noemi's shouting and Tevita's
              scribbling, so that you would look at them. I take that back. My secret is the kind
              that gets a man sent to Earth, and Oyuna had found it out.
    secret:
      id: bashir-restaurant
      topic: His old restaurant
      text: >-
        One wedding, one bad oyster sauce, four hundred guests, two toilets. Nobody died,
        but it was on the news, and there is a song. Children sing it. Here I am the best
        cook on the planet! I would do almost anything to stay.
      keywords: [restaurant, old job, food poisoning, oyster, malmö, going home, afraid of
          earth, left earth, leave earth]
      loose: [wedding, past, earth]
  - statements:
      - id: bashir-hair-wet
        gist: My hair was wet from steam
        text: >-
          Wet hair! Is that a crime now? It was steam, my peaches. A cook is always a little
          wet. And why would I hurt Oyuna? She gave me a kitchen when nobody on Earth would
          give me a sandwich. All I want is to stay here for ever. Who wants a biscuit?
        claims:
          - {who: bashir, place: kitchen, at: "00:20", untrue: lie, told: halfway through midnight}
        confrontations:
          - with: [tevita-somebody-stealing, zuri-bashir-hair]
            id: bashir-not-steam
            reaction: >-
              No, not steam. Steam makes a man damp, and I was soaked. It was water, a lot of it,
              and I was not at my stove when it happened. I dried everything else before I joined
              the others, my peach. I forgot my hair.
            withdraws: [bashir-hair-wet, bashir-stirred-custard]
          - with: [list, switch, zuri-saw-two]
            id: bashir-winked
            reaction: >-
              Then it was not steam, and halfway through midnight I was not in my kitchen. Oyuna
              knew what I had been doing. Yesterday she winked at me, and I was sick with fear. One
              word from her, and I would never have cooked here again.
            withdraws: [bashir-hair-wet, bashir-stirred-custard]
        why: >-
          Steam was the nearest thing to hand, my dumpling. A cook uses what he has.
      - id: bashir-zuri-unhappy
        gist: Zuri has been unhappy all week
        text: >-
          Our Zuri has been shouting at Earth about her contract, all week, and then crying in my
          cupboard. And when we went in to find Oyuna, she was the only one not singing. What is the
          matter, my little radish?
        leads: [zuri-contract]
      - id: bashir-halina-already
        gist: Halina has already packed
        text: >-
          I only went into Halina's room to leave a bun. There is a suitcase under the bed, packed,
          with a label on it! Who packs before the name is chosen? Ah, but we are all a little
          lonely. I talk to my pans. Noemi talks to some small pet in a jar.
        leads: [halina-suitcase, noemi-jar]
    secret:
      id: bashir-taste
      topic: His sense of taste
      text: >-
        It is gone! Three years ago I had a cold, and it never came back. Everything is wet
        paper. Oyuna came to the kitchen every day and tasted for me. One cough meant more
        salt. Tomorrow you will all find out.
      keywords: [sense of taste, taste buds, tasting, taster, never tastes, cannot taste,
        flavour, flavor, sense of smell]
      loose: [taste, salt, tongue, smell]
  - star: true
    statements:
      - id: bashir-halina-right
        gist: Halina is right. I put out the lights
        text: >-
          I cannot bear it! Forgive me, Halina! I tied the spoon to a drill and went down
          to the cellar, where I have a secret bath. With stolen water! Halfway through midnight
          I plugged my heater into the lamp, and pop! Every light on the farm went out.
        facts: [bashir-dark]
        claims:
          - {who: bashir, place: cellar, at: "00:03", until: "00:35", told: during midnight}
        withdraws: [bashir-stirred-custard, bashir-hair-wet]
      - id: bashir-switched-lights
        gist: I switched the lights back on, wearing only bubbles
        text: >-
          I climbed out of my bath in the dark, I counted sixty, I found the main switch and
          I pushed. Light! And there I stood at the cellar window, wearing only bubbles, and
          on the hill somebody in a spacesuit was looking at me. Go and see the switch.
        clue: switch
        facts: [suit-on-hill]
        claims:
          - {who: bashir, place: cellar, at: "00:20", until: "00:21",
             told: halfway through midnight}
        withdraws: [bashir-stirred-custard, bashir-hair-wet]
    secret:
      id: bashir-duck
      topic: The duck
      text: >-
        He is yellow and his name is Admiral. We were each allowed one kilo from Earth, and
        I told everybody that mine was my grandmother's ashes. I tell him all my troubles.
        Last week I left him on the cellar stairs, and Oyuna must have found him.
      keywords: [duck, rubber duck, ducky, bath toy, admiral, yellow toy, quack, duckling]
      loose: [toy, yellow, squeak, rubber]
  - statements:
      - id: bashir-can-explain
        gist: 'I can explain the fifteen minutes: a kettle!'
        text: >-
          Good news, my dumplings! An air pipe comes down from the office, and you hear it all over
          the cellar, in the bath or at the switch. So I heard the Reading. After Rule 60 it
          stopped, and a kettle began to whistle. It whistled before the dark, all through the dark,
          and long after. Then came Rule 61. They were only making tea!
        facts: [kettle-heard]
        claims:
          - {who: bashir, place: cellar, at: "00:15", until: "00:30",
             told: halfway through midnight}
        confrontations:
          - with: [tevita-never-paused, list]
            id: bashir-no-tea
            reaction: >-
              Then there was no kettle, and nobody made tea. I told it as if I had been in the room,
              my dumpling, and I was not. I heard a noise, and the rest I cooked up myself.
      - id: bashir-believed
        gist: Oyuna believed us when we said that we loved a thing
        text: >-
          She had one fault. If you said that you loved something, she believed you, and she got it
          for you, and no arguing! I once said that I liked turnips, to be polite. She planted a
          field. I begged her to stop, and she said, "Not another word. One day you will thank me."
          Put that in your last programme, Zuri.
        facts: [forced-gifts]
        leads: [zuri-programme]
    secret:
      id: bashir-proposal
      topic: His marriage proposal
      text: >-
        I asked Oyuna to marry me every year, with a ring in a potato. Every year she said,
        "Ask me when the tree gives an apple." One turned red on Tuesday. That is why I wanted
        to be so clean.
      keywords: [proposal, propose, proposed, marry, marriage, in love, certain question,
        engagement, ask oyuna]
      loose: [ring, love, question, romance, weight]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You stole water and you let Halina be called a liar, and somebody used your minute of darkness. But you were in the cellar, dressed in bubbles.

    You heard more down there than anybody. Are you sure that you understood it, my dumpling?
