title: How I Met Marta
blurb: "An old man who said that he was a spy, a locked box, and a love story that would not keep still."
trick: "The old spy took each password from a picture that he could see. So did the killer, in another room."
corroboration: [strip, chess, no-marta]
victim: Tomas Reed
scene: Room 9
time: {from: "02:00", struck: "02:10", to: "02:30"}
introduction:
  - title: Sea View
    text: |-
      Tomas Reed, 91, was carried into Room 9 of the Sea View home two years ago, and never saw any other part of it. He said that he had been a spy, and the nurses said, “That's nice.” Under his bed was a steel box, which he said held forty diamonds. It opens with a word, typed on little keys.

      All year, rings and savings have been disappearing at Sea View. Tomas announced that he would catch the thief. But lately his mind seemed to be going.

      Last night a flood closed the bridge, and his five regular visitors had to stay. Between **2:00 and 2:30** one of them pulled out the box. Tomas woke, and was smothered with a cushion. The box is still shut.

      The five are now in the day room, in a row of plastic chairs, with nothing to look at but a fish tank, a faded poster of {wall.pic}, and the police.
    states: ["{wall.word}.source = dayroom"]
leads:
  - Ask who was out of bed, and what the word means.
  - "One took a weapon, and one inherits the box. Ask them both why."
  - Five stories. Ask why none of them fits the paper.
  - Was his mind really going?
  - Ask where a story comes from, when it is needed in a hurry.
decks:
  - holders: [greta, augusta, otto, milo, edie, wall]
    props:
      - {word: VENICE, story: "in Venice, when she fell into a canal", pic: a gondola}
      - word: CIRCUS
        story: at a circus, when she dropped on him from the high wire
        pic: a clown
      - {word: EGYPT, story: "in Egypt, when she stole his camel", pic: the pyramids}
      - word: HOLLAND
        story: in Holland, when she ran over him on a bicycle
        pic: a windmill
      - {word: PARIS, story: "in Paris, when she was sent to shoot him", pic: the Eiffel Tower}
      - word: AUSTRALIA
        story: in Australia, when she sucked out a snake bite
        pic: a kangaroo
  - holders: [greta, augusta, otto, milo, edie]
    props:
      - {id: killer, told: "{wall.story}", said: "{wall.word}"}
      - {id: rival, told: "{rival.story}", said: "{rival.word}"}
      - {id: third, told: "{third.story}", said: "{third.word}"}
      - {id: fourth, told: "{fourth.story}", said: "{fourth.word}"}
      - {id: fifth, told: "{fifth.story}", said: "{fifth.word}"}
parts:
  augusta:
    role: Comes to do his papers
    portrait: "A retired judge, who makes the residents' wills free of charge and tells them what to put."
    character: "Tomas left you the box, and you wrote that will yourself. Your pension is gone. In the night you went to the office, to read what the nurses had written about his mind."
    place: Office
    answers:
      victim: "He argued every point and conceded none. I looked forward to it all week."
      motive: He has remembered me in his will. I advised against it.
      suspicion: "The explorer has the look of a woman with something in her coat."
      others:
        greta: A witness of few words. They are the dangerous kind.
        otto: I have had him removed from two courtrooms.
        milo: Guilty of something. He has the colour for it.
        edie: I have often wished that she would come before me.
      topics:
        - after: proposal
          terms:
            [propose, proposal, marry, more than one way, get a diamond, Edie's proposal,
             Edie asked him, turned Edie down]
          text: "Edie proposed to him? He was wise to reserve judgment."
        - about: acting
          terms:
            [trap, whose story, which story, story is fake, sixth, made up, make up, invent,
             police theory, five words, testing you, police right, believe the police]
          text: "The police say that he gave us five words as a trap, and that one of us has since invented a story. I stand by mine."
        - asks: [evening]
          terms:
            [alibi, last night, where were you, sleep, slept, in bed, out of bed,
             you get out of bed, why were you up, at two o'clock, whereabouts, stay in bed,
             what were you doing]
          until: [milo-owns]
          text: "I was given a bed for the night. I do not say that I stayed in it. On where I was at two, and why, I reserve my defence."
        - terms:
            [judge, make wills, papers, your job, retired, visit, for a living, why do you come,
             occupation, charge for wills]
          text: "I was thirty years a judge. Now I come weekly to make the residents' wills, free of charge. They need only agree with me."
        - terms:
            [pension, debts, money problems, need money, finances, broke, short of money,
             your savings]
          until: [augusta-secret]
          text: "My finances are not before this court. You may apply again later."
        - about: gone
          until: [augusta-changed, augusta-examined, acting]
          terms:
            [Mother, typed it himself, mind had gone, call you Mother, posting toast,
             forgot his own password]
          text: "He called me Mother, and posted his toast. I merely suggest that such a man might type the wrong word into his own lock."
        - about: will-shown
          terms:
            [sound mind, sign, sign a will, sign the will, let him sign, senile man,
             let a senile man, leave you his box, leave you the box, take advantage,
             undue influence, fit to sign, Milo searched your case, legal]
          text: "Yes, I let him sign, and leave me the box. It was irregular, but he had a clear ten minutes, and I was quick. Milo had no warrant for my case."
        - about: no-guess
          until: [augusta-unfair]
          terms:
            [overheard, guess, one try, only once, try again, listens at doors, who was listening,
             eavesdropper, suspect Otto, why one word]
          text: "One word, typed once. That is a person who believed that they knew it. I had Otto in mind for listening at doors, but I cannot prove it."
        - about: augusta-word
          terms:
            [met, story, confidence, really tell you, really say that, sure of the place,
             misremember, what did he say, his exact words, tell anyone, are you certain]
          text: "He told me that they met {augusta.told}. So my word is {augusta.said}, and I am quite sure of it. I repeated it to nobody."
        - after: augusta-word
          terms:
            [password, code, your word, Venice, circus, Egypt, Holland, Paris, Australia,
             which word, what word, where did he meet, what were you told, what did you write,
             which place, tell anyone else]
          text: "My word is {augusta.said}: the place where he said that he met Marta. I had it last week, and repeated it to nobody until this morning."
        - about: milo-owns
          asks: [evening, hiding]
          terms:
            [office, break into, medical notes, hairpin, alibi, last night, where were you,
             out of bed, why read his notes, pick the lock, his file, at two o'clock]
          text: "At two I let myself into the office, with a hairpin, to read his medical notes. They said “confused” on every page, and a confused man's will is worthless."
        - after: milo-owns
          asks: [witness]
          terms: [anyone see you, vouch for you, witness, prove it]
          text: "Milo saw me enter the office at two. Nobody saw me leave it. As an alibi, it is all beginning."
        - about: legacy
          terms:
            [disappointed, yacht, do with the box, do with the contents, what will you do,
             will you do now, your inheritance, wanted the diamonds, spend the diamonds,
             hand it over, what you inherited]
          text: "The box held no diamonds. I have inherited one sheet of paper, and shall hand it to the police. I had already named the yacht."
        - about: strip
          after: augusta-word
          terms:
            [strip, typed, type, "2:14", printout, wrong word, was that your word, lock's record]
          text: "{killer.word} was typed at 2:14. It is not the word that I wrote down for the police. Mine was {augusta.said}, and I rest on it."
        - after: acting
          terms:
            [sixth visitor, swam, swim, another visitor, sixth person, someone else got in,
             intruder]
          until: [augusta-swam]
          text: "There was no sixth visitor, I fear. I merely prefer him to the five that we have."
        - after: milo-owns
          terms:
            [notes say, in the notes, what did you find, how long were you, his diagnosis,
             doctor wrote, when leave the office, how long in office]
          text: "The notes said “confused” on every page, and I stayed some time, hoping for a better one. I did not consult the clock."
        - about: augusta-fooled
          terms:
            [Mother, marmalade, deceived, typed it himself, he fooled you, wrong about his mind,
             taken in, still think him senile]
          text: "I was wrong about his mind. It was an act, and he did not type that word himself. Calling me Mother was, I now think, personal."
        - about: augusta-sound
          terms: [sound mind, ten minutes, fit to sign, both ways, competent, why let him sign]
          text: "I called him muddled, and I let him sign. I cannot have it both ways, though I had hoped to."
        - about: augusta-verdict
          terms:
            [typed it himself, verdict, defendant, who typed it, Tomas typed it, withdraw,
             still think he typed]
          text: "He did not type it himself. One of the five of us did. I withdraw the suggestion."
        - about: augusta-changed
          terms:
            [change your mind, typed it himself, only once, who typed it, could he reach,
             Tomas typed it, contradict yourself]
          text: "He could not have reached that box. Somebody else typed one word, once, and expected it to work."
        - about: augusta-unfair
          terms:
            [overheard, listens at doors, unfair, still suspect Otto, apologise to Otto,
             eavesdropper, Otto overhear]
          text: "Otto's microphone could not hear Room 9, so the word was not overheard by that means. I do not go so far as to apologise."
        - about: augusta-examined
          terms:
            [examined, his memory, could he remember, testing you, forgetful,
             wrong about his memory]
          text: "His memory was perfect. He told me that they met {augusta.told}, and watched to see what I would do with it."
        - about: augusta-swam
          terms:
            [sixth visitor, swam, trap, police theory, made up, another visitor, sixth person,
             who invented a story, intruder]
          text: "Nobody swam. There were five of us, and so one of the five has invented a story. I stand by mine."
        - about: augusta-secret
          terms:
            [pension, prince, debts, money problems, need money, scam, swindled,
             where's your pension, conned]
          text: "My pension went to a prince, who wrote to me. I have nothing left. He still sends a card."
        - after: pistol
          asks: [suspicion]
          terms: [who do you suspect, who did it, who killed him, your theory]
          text: "The explorer, who took away an old man's pistol on the very night. I merely read out the charge."
        - about: augusta-told
          terms: [met, your story, not true, still believe it, did it happen, hearsay, was he lying]
          text: "He told me that they met {augusta.told}. I no longer say that it happened. I say that he said it."
    secret:
      round: "4"
      topic: The missing pension
      keywords: [pension, savings gone, swindled, prince, invested]
      loose: [your money, your savings, bankrupt]
      text: "I sent it to a prince, who wrote to me. He had such a good legal style. Thirty years of trying swindlers, and I paid the postage as well."
    guilty: |-
      Augusta had been reading the residents their wills for a year, and knew where everything was kept. She had sentenced so many thieves that she knew just where they went wrong. But a will made by a muddled man is worth nothing, and so she could not wait for the box. When it stayed shut, a voice from the bed said, “Good evening, Your Honour.” Then he told her how he knew.

      “It was a properly conducted inquiry,” she says. “I have no grounds for appeal.”
    ending: "Augusta writes to the ministry until it admits that Tomas existed. The medal comes in a plain envelope."
  otto:
    role: Comes to hear the secrets
    portrait: "Trusts nobody, and wears a hat against satellites. He alone believed that Tomas was a spy."
    character: "You hid a microphone in the day room, and crept down in the night to change its battery. You have spent your savings on equipment, and owe more."
    place: Day room
    answers:
      victim: "He never said I was crazy. He said I was looking in the wrong direction."
      motive: I didn't want diamonds. I wanted to see the files.
      suspicion: Foreign agents. Failing that, the judge.
      others:
        greta: Nobody goes to the Pole that often. What's up there?
        augusta: She was the government.
        milo: What's in the soup? He won't say.
        edie: Four husbands. That's a career.
      topics:
        - terms:
            [hat, satellites, conspiracy, paranoid, tin foil, why wear that, on your head, headgear]
          text: "The hat keeps the satellites out. Has a satellite ever got in? Exactly."
        - terms:
            [visit, secrets, your job, why do you come, for a living, occupation,
             tell you any secrets]
          text: "I came every week for the secrets. He made me wait for every word. That's how I knew they were good."
        - terms:
            [debts, owe, money problems, need money, equipment, finances, broke, short of money,
             your savings]
          text: "Staying informed costs money. I've spent my savings on equipment, and a bit of the shop's."
        - about: otto-bed
          asks: [witness]
          terms:
            [in bed, awake, sleep, slept, slip out, slip away, sneak out, sneak off, stay in bed,
             get up, leave your bed, alibi, where were you, last night, anyone confirm]
          text: "I was in bed all night, alone, with one eye open. Nobody can confirm it. I'd be worried if they could."
        - about: greta-dug
          asks: [noticed]
          terms:
            [digging, dug, window, garden, how long did she dig, stop Greta, stop her,
             raise the alarm, when see Greta, what did you see, rose bed, Greta burying]
          text: "I saw Greta, and only Greta, digging in the rose bed at about five past two. One glance, and I ducked. You never interrupt a burial. How long she stayed, I can't tell you."
        - about: otto-up
          terms: [screwdriver, shop, how much you owe, in debt, tool, why carry a screwdriver]
          until: [otto-fed, otto-word]
          text: "Lots of people carry a screwdriver at night. And I don't owe that shop a fortune. It's half a fortune."
        - after: no-guess
          terms:
            [overheard, listens at doors, eavesdrop, overhear the password, listen in,
             judge accuses you, keyhole]
          text: "The judge means me. I don't listen at doors. Doors are the first place they'd look."
        - about: mike
          after: otto-word
          terms:
            [microphone, mic, bug, bugged, battery, recording, you record, pick up,
             microphone pick up, microphone hear, tape, is it yours, listening device,
             hear the murder, behind the fish tank]
          text: "All right, it's my microphone. I changed the battery at about two. It can't hear Room 9, so I've got nothing but coughing and fish."
        - about: otto-word
          terms:
            [blanket, met, story, really tell you, really say that, sure of the place, misremember,
             what did he say, his exact words, are you certain, under the covers]
          text: "He told me under the blanket, for security: they met {otto.told}. And at about two I heard Edie through the wall, beating the nurse at cards."
        - after: otto-word
          terms:
            [password, code, your word, Venice, circus, Egypt, Holland, Paris, Australia,
             which word, what word, where did he meet, what were you told, what did you write,
             which place, tell anyone else]
          text: "My word's {otto.said}, where he said he met Marta. I never told anyone. I didn't even think it, in case."
        - after: otto-word
          asks: [witness, hiding]
          terms: [alibi, where were you, anyone see you, vouch for you]
          text: "I was in the day room, seeing to my microphone. Greta spotted me at the window, at five past two. After that, nobody. I'm usually proud of that."
        - about: real-spy
          terms: [spy, postman, you were right, real spy, how do you feel, vindicated]
          text: "He really was a spy, and I was right. It's never happened before. I don't know what to do with my hands."
        - about: strip
          after: otto-word
          terms:
            [strip, typed, type, "2:14", printout, wrong word, was that your word, lock's record]
          text: "{killer.word} is what got typed, at 2:14. Check what I wrote down: {otto.said}. Not even an anagram. I tried."
        - after: otto-up
          terms:
            [at the window, at a window, out of bed, which window, what window, why were you up,
             looking outside, where were you standing, why awake]
          until: [otto-fed, otto-word]
          text: "I was at a window over the garden, because that's where you see things from. Why I was up is a separate file."
        - after: otto-word
          terms:
            [at the window, at a window, out of bed, which window, what window, why were you up,
             why the day room, looking outside, why awake]
          text: "I was up to change the battery, in the day room. The window was just there. I can't pass one."
        - after: mike
          terms:
            [why bug, why did you bug, why a microphone, spying on, why plant it,
             why hide a microphone, listening for, purpose of the bug]
          until: [otto-fed, otto-word]
          text: "Why would a person bug an old people's home? Because nobody would think of it. Which is where I'd hide something. If it were mine."
        - after: otto-word
          terms:
            [why bug, why did you bug, why a microphone, spying on, why plant it, listening for,
             purpose of the bug, hoping to hear]
          text: "I bugged the place because a real spy lived here. Somebody was bound to come for him. And somebody did, and I was changing the battery."
        - about: otto-fed
          until: [otto-word]
          asks: [hiding]
          terms:
            [equipment, feed, screwdriver, at the window, at a window, out of bed, why bug,
             which window, what window, why were you up, what equipment, you lied,
             what were you doing]
          text: "I was up at about two, by the day room window, with a screwdriver. The equipment's my microphone, and it needed a battery."
        - about: mike
          after: otto-fed
          until: [otto-word]
          terms:
            [microphone, mic, bug, bugged, battery, recording, pick up, is it yours, label,
             listening device, hear the murder]
          text: "All right, the microphone's mine. The label was a bluff. It can't hear Room 9, so all I've picked up is coughing and fish."
        - about: otto-up
          after: otto-word
          terms: [screwdriver, shop, how much you owe, in debt, tool, why carry a screwdriver]
          text: "The screwdriver was for the battery in my microphone. And I don't owe that shop a fortune. It's half a fortune."
        - after: otto-word
          terms:
            [four queens, poker, hear Edie, nurse crying, crying, sobbing, record the game,
             whole time, Edie stayed, vouch for Edie, nurse confirm, Edie's alibi, through the wall,
             card game, what did you hear, when hear Edie]
          text: "I heard “Four queens, dear” from Edie at about two, and the nurse crying over her losses. Then I had my head behind the fish. Whether Edie stayed, I can't swear."
        - about: otto-told
          terms:
            [met, your story, not true, still believe it, cover story, did it happen, was he lying]
          text: "He told me that they met {otto.told}. So it's a cover story. It's still the one that I was issued."
    guilty: |-
      Otto had been selling the residents' rings to pay for microphones, and telling himself that it was for the cause. He did not even want the diamonds. He wanted one piece of paper to prove that something, somewhere, was really going on. The box stayed shut, and Tomas said, “There is no plot, my boy. There is only you.”

      “He was the one person I trusted,” says Otto. “And he was spying on me.”
    ending: "Two men in grey coats come for the box. One of them says, “Thank you, Otto,” and he has not told them his name."
  milo:
    role: Comes with soup
    portrait: "A chef, who has called the food at Sea View a crime against the old."
    character: "You gamble, and are deep in debt. In the night you were in the kitchen, eating the home's pudding, which you love."
    place: Kitchen
    answers:
      victim: He could tell you every herb in a soup! With no teeth!
      motive: "Diamonds! Can you eat them? Well, you can sell them. Next question!"
      suspicion: The judge! She has written herself a nice big portion!
      others:
        greta: She eats standing up. Like a horse!
        augusta: Dry! Overdone!
        otto: He asked for my soup's real name.
        edie: I do not eat anything that she has been near.
      topics:
        - terms:
            [soup, chef, cooking, food, your job, visit, recipe, ingredients, why do you come,
             for a living]
          until: [milo-secret]
          text: "I bring him soup every week, because the food here is a crime! What is in it? Love! And the rest is private!"
        - terms:
            [debts, owe, money problems, need money, business, restaurant, gambling, horses, racing,
             finances, broke, short of money, betting]
          until: [races, milo-indoors, milo-owns]
          text: "My money is my business! It is out at the moment! It is running about in the fresh air!"
        - about: milo-van
          asks: [witness]
          terms:
            [van, sleep, slept, slip out, slip away, sneak out, sneak off, really in the van,
             leave the van, come inside, really a success, alibi, where were you, last night,
             why sleep outside, where exactly were you, anyone vouch]
          text: "I slept in my van, all night, alone! I will not lie down in a building that boils fish! And I need no diamonds! I am a success!"
        - after: bank
          terms:
            [Mrs Lee, Mrs Lee's room, napkin, shiny, what were you carrying, what were you hiding,
             rob Mrs Lee, under the napkin]
          until: [milo-secret]
          text: "What I carry under my napkin is a professional matter! Mrs Lee has never complained! Ask me later!"
        - about: will-shown
          terms:
            [her case, briefcase, find the will, found the will, search her bag, snooping,
             where was the will, get the will]
          text: "Yes, I looked in the judge's case! I was looking for a spoon! And there was the will, still warm!"
        - about: milo-word
          terms:
            [met, story, swear, only one, really tell you, really say that, sure of the place,
             misremember, what did he say, his exact words, are you certain, oven]
          text: "He held my hand, and said that he met her {milo.told}! I am sure! I swore on my mother's oven!"
        - after: milo-word
          terms:
            [password, code, your word, Venice, circus, Egypt, Holland, Paris, Australia,
             which word, what word, where did he meet, what were you told, what did you write,
             which place, tell anyone else]
          text: "My word is {milo.said}, where he said that he met Marta! I am sure of it! And I told nobody, not even my mother's oven!"
        - about: races
          asks: [motive]
          terms:
            [debts, owe, money problems, need money, gambling, horses, racing, van, knees,
             large men, pay back, pay the men, deadline, how much you owe, lose your van,
             loan sharks, betting]
          text: "Yes, I owe money, to large men from the races! More than a van, less than forty diamonds, and they want it soon! The horse was called Safe Bet!"
        - after: milo-secret
          until: [milo-indoors, milo-owns]
          asks: [hiding]
          terms: [hiding something, your secret, not telling us, holding back]
          text: "I was hiding a tin opener, and you have had it! Is that not enough shame for one sitting?"
        - about: milo-owns
          asks: [hiding]
          terms: [pudding, kitchen, where were you really, what were you eating, dessert, alibi]
          text: "At two I was in the kitchen, eating their pink pudding! From POWDER! Three bowls! I saw only the judge, and nobody saw me! Tell them about the horses, but not this!"
        - after: milo-owns
          asks: [noticed]
          terms:
            [judge, office, hairpin, medical notes, reading his notes, reading his medical notes,
             see Augusta, when did she leave, pick the lock, Augusta come out]
          text: "At two o'clock I saw the judge open the office with a hairpin! What is in there but medical notes? I did not see her come out! My face was in the bowl!"
        - about: dribbling
          terms: [dribbling, drooling, spilling soup, down his chin, he fooled you]
          text: "A month he dribbled my soup on purpose, to catch a thief! I thought it was the soup! I changed the parsley!"
        - about: strip
          after: milo-word
          terms:
            [strip, typed, type, "2:14", printout, wrong word, was that your word, lock's record]
          text: "{killer.word}, at 2:14? That is not my order! I wrote down {milo.said}! It is a completely different cuisine!"
        - after: races
          terms:
            [where did you sleep, sleep, slept, sleep in your van, slept in the van,
             lie about the van, spend the night, no van, sleep indoors]
          text: "There is no van! I slept indoors, near the food! When I slept at all!"
        - after: dribbling
          terms:
            [need the pistol, need the gun, his plan, counting on, relying on, have his pistol,
             why keep a gun, catch the thief how, what went wrong, defend himself]
          text: "Why else keep it by the pillow? The thief comes, he wakes, he points the pistol! And he puts out his hand, and it is in the roses!"
        - about: milo-indoors
          until: [milo-owns]
          asks: [hiding]
          terms:
            [what food, which horse, where's your van, lose your van, where were you really,
             you lied]
          text: "No van! I lost it on a horse, and I owe large men more! I was indoors all night, near some food!"
        - about: milo-secret
          terms:
            [soup, shiny, napkin, Mrs Lee, tin opener, chef, your job, necklace, steal the necklace,
             tinned soup, canned, homemade, can opener]
          text: "The shiny thing was a tin opener! Not a necklace! My soup comes from a tin, and I never told Tomas! I add parsley! The parsley is MINE!"
        - about: milo-told
          terms:
            [met, your story, not true, still believe it, did it happen, was he lying, invent it]
          text: "He told me that he met her {milo.told}! If it is not true, I did not cook it!"
    secret:
      round: "3"
      topic: The shiny thing
      keywords: [shiny, napkin, Mrs Lee, tin opener, necklace]
      loose: [tin, recipe, homemade]
      text: "A tin opener! My famous soup comes from a TIN! I open it in Mrs Lee's room, because she is asleep. I would rather you thought it was her necklace!"
    guilty: |-
      Milo took soup to every room at Sea View, and seldom came out with an empty bowl. It all went on horses. The men that he owes had given him until Sunday. He typed the word, and Tomas said, without opening his eyes, “You smell of parsley.”

      “He said it so kindly,” says Milo. “If he had shouted, I would have known what to do.”
    ending: "Milo takes over the kitchen at Sea View. He keeps the pink pudding on the menu, under a French name."
  edie:
    role: Comes to knit at him
    portrait: "A widow, several times over. She had been measuring Tomas for a cardigan."
    character: "You proposed to Tomas, and he refused. In the night you were in the linen room with the night nurse, taking her wages at poker, which is why nobody was on duty."
    place: Linen room
    answers:
      victim: "A lovely man, dear. He always changed teacups with me when I wasn't looking."
      motive: We weren't married, dear. It would have been a waste.
      suspicion: That big quiet girl. She's got something heavy in her coat.
      others:
        greta: She wants a good hot meal and a cry.
        augusta: She looks at me as if she's adding up years.
        otto: Poor lamb. He's so nearly clever.
        milo: He reads the racing page like a love letter.
      topics:
        - about: bank
          terms:
            [bank, Monday, announce, tell everyone, who else knew, moving the diamonds, who heard,
             who did he tell]
          text: "He told everybody about the bank on Monday, dear. The nurses, the cook, all five of us. I did tell him to hush, with a thief about."
        - terms:
            [husbands, widow, how many husbands, husbands die, married before, kill your husbands]
          text: "Four husbands, dear, all very peaceful at the end. I've been unlucky, but I've been left comfortable."
        - terms:
            [cardigan, knitting, wool, measuring, visit, talk about, why do you come, jumper,
             sweater, what were you making]
          text: "I came every week to knit at him, dear. It was to be a cardigan. I've one sleeve to go."
        - terms:
            [in love, love him, romance, fond, feelings, marry Tomas, marry him, next husband,
             gold digger, after his money, care for him, like Tomas]
          until: [proposal]
          text: "I was very fond of him, dear. Ninety-one, a weak chest and forty diamonds. He was just my type."
        - about: edie-slept
          asks: [witness]
          terms:
            [guest room, rum, sleep, slept, password, slip out, slip away, sneak out, sneak off,
             really asleep, get up, leave your bed, only wool, alibi, where were you, last night,
             drinking]
          text: "I slept right through in the guest room, dear, with only the rum for company. And he never gave me any password."
        - after: bank
          terms:
            [Mrs Lee, Milo steal, Milo is the thief, Milo the thief, napkin, shiny,
             what was Milo carrying, when see Milo, suspect Milo, Milo take]
          until: [milo-secret]
          text: "I saw Milo come out of Mrs Lee's room with something shiny under his napkin, dear, the day Tomas talked about the bank. I couldn't see what, so I don't say thief. I did try."
        - after: bank
          terms:
            [you doing outside, outside Mrs Lee's room, you doing there, why were you there,
             you near Mrs Lee, you go in]
          text: "I was only passing Mrs Lee's door, dear. I never went in. I do a lot of passing."
        - about: edie-word
          terms:
            [met, story, trusted, really tell you, really say that, sure of the place, misremember,
             what did he say, why did you lie, are you certain, his exact words]
          text: "He said that he met Marta {edie.told}, dear, and I'm sticking to it. I kept quiet because I'd promised him."
        - after: edie-word
          terms:
            [password, code, your word, Venice, circus, Egypt, Holland, Paris, Australia,
             which word, what word, where did he meet, what were you told, what did you write,
             which place, tell anyone else]
          text: "My word was {edie.said}, dear, where he said he met Marta. I'd promised not to tell, and I hadn't, until the police gave us pencils."
        - about: otto-word
          terms:
            [cards, poker, four queens, nurse, linen room, on duty, winnings, gambling,
             how much you won, why was she crying, card game]
          text: "Yes, I was playing poker with the night nurse, dear. That's why nobody was on duty. I had her wages, and she cried. I've let her keep the car until Friday."
        - about: races
          terms:
            [knees, large men, van, Milo's debts, Augusta's pension, Milo gambling, who needs money]
          text: "Milo lost his van at the races, dear. I was on the other horse. As for Augusta's pension, she's started bringing her own teabag."
        - after: races
          asks: [witness, hiding]
          terms:
            [asleep, dropped off, fell asleep, linen room, no alibi, "alibi for 2:14",
             "nurse at 2:14", where was the nurse, after she slept, vouch for you, nurse doze,
             when did she sleep]
          text: "The nurse was with me in the linen room until five past two, dear. Then she dropped off, so I've nobody after that. I did count my winnings."
        - about: jealous
          terms: [jealous, hate Marta, envy, other woman, resent]
          text: "Yes, I was jealous, dear, of a woman who never lived. I'd even thought what to put in her tea."
        - about: strip
          after: edie-word
          terms:
            [strip, typed, type, "2:14", printout, wrong word, was that your word, lock's record]
          text: "The thief typed {killer.word}, dear, at 2:14. Mine was {edie.said}. I've given it in writing, in my best hand."
        - after: edie-word
          terms:
            [guest room, rum, slept through, lie about sleeping, really asleep, awake, drinking]
          text: "I didn't quite sleep through, dear. The rum was true."
        - about: edie-game
          until: [races]
          asks: [hiding]
          terms:
            [little game, matches, her car, playing cards, poker, why were you up,
             who were you with]
          text: "I was up playing poker with the night nurse, dear. So I didn't sleep through. She has a very honest face, poor girl."
        - about: edie-hand
          terms: [your hand, small matter, propose, ask him to marry, he refused, only wool]
          text: "It wasn't only wool, dear. I proposed, and he said no. I took it very well, for me."
        - after: edie-opener
          until: [edie-monday]
          terms:
            [bank, Monday, announce, tell everyone, who else knew, moving the diamonds, who heard,
             who did he tell]
          text: "He told everybody about the bank on Monday, dear, all five of us included. I had that part right."
        - about: edie-monday
          terms:
            [bank, Monday, silly, announce, why tell everyone, bait, lure the thief, deliberate]
          text: "He told everybody about the bank on purpose, dear, to hurry the thief along. And I helped. I do hate to be useful by accident."
        - after: pistol
          asks: [suspicion]
          terms: [who do you suspect, who did it, who killed him, your theory]
          text: "That big quiet girl, dear. Burying a gun in the night! Even I've never had to dig."
        - about: edie-told
          terms:
            [met, your story, not true, still believe it, did it happen, was he lying, invent it]
          text: "He told me that they met {edie.told}, dear. It may not be true, but it's what he said."
    guilty: |-
      Nobody notices an old woman going in and out of bedrooms with a knitting bag. Edie had tried to get the diamonds honestly, by marrying him. So she left the nurse asleep over her cards, and tried the other way. “I did hope it wouldn't be you,” said Tomas.

      “So did I, dear,” says Edie. “And I'd only the one sleeve left to do.”
    ending: "Edie finishes the cardigan, and he is buried in it. She tells people that he was her fifth."
  greta:
    role: Comes to play chess
    portrait: "An explorer between journeys. She liked Tomas because he did not chat."
    character: "You took Tomas's pistol from his room at bedtime, because you feared what he might do with it. At two you went to the garden to bury it. You need money for one last journey."
    place: Garden
    answers:
      victim: Played two years. Spoke twice. Good friend.
      motive: Need a ship. Everyone knows. Would not get it that way.
      suspicion: Judge. Follow the paper.
      others:
        augusta: Thin ice. Looks thick.
        otto: Lost. Will not ask the way.
        milo: Too much noise for one soup.
        edie: Polar bear in a cardigan.
      topics:
        - terms:
            [explorer, journey, expedition, Pole, your job, visit, why do you come, for a living,
             occupation, why like Tomas]
          text: "Explorer. Between journeys. Came each week for chess. Only man who never asked what it was like."
        - terms:
            [ship, debts, money problems, need money, funding, ask Tomas for money, boat,
             next expedition, how much you need]
          text: "Need a ship. One last journey. Costs more than I have. Have asked everybody. Never asked him."
        - terms: [chess, lose, lost, who won, beat him, good player, last game]
          until: [chess]
          text: "Two years, he never lost at chess. Last week he did. Did not enjoy winning."
        - about: greta-hall
          asks: [witness, noticed]
          terms:
            [hall, floor, sleep, slept, pass you, slip out, slip away, sneak out, sneak off,
             really in the hall, get up, leave the hall, take anything, alibi, where were you,
             last night, touch anything]
          text: "Slept on the hall floor. Did not get up. Alone. Nobody stepped on me. Touched nothing. Not even the chessmen."
        - about: greta-dug
          terms:
            [digging, dug, garden, what were you burying, outside in the rain, Otto saw you,
             go outside]
          until: [greta-moved, greta-word]
          text: "Otto saw someone dig. Otto sees many things. Will answer when ready."
        - about: otto-up
          terms:
            [window, screwdriver, Otto owes, Otto's debts, shop, when see Otto, Otto doing,
             where was Otto, Otto need money]
          text: "Saw Otto at the day room window, with a screwdriver. Soon after two. His debt to the shop is no secret. He waves when he hides."
        - about: pistol
          after: greta-word
          terms:
            [pistol, gun, towel, wrap, buried, bury, rose bed, what did you take, why take the gun,
             why hide it, when did you take, steal his pistol]
          text: "Took the pistol at bedtime, while the nurse washed him. Feared he would use it on himself. Told nobody. He had his pride. Towel kept off the rain. Buried it at two, when the house was quiet."
        - about: greta-dug
          after: greta-word
          terms:
            [digging, dug, garden, were you outside, what were you burying, when did you dig,
             Otto saw you]
          text: "Otto is right. Dug in the rose bed, soon after two. For the pistol. Good hole. He ruined it."
        - about: greta-word
          terms:
            [met, story, really tell you, really say that, sure of the place, misremember,
             what did he say, his exact words, are you certain, tell anyone]
          text: "Said he met her {greta.told}. Longest speech he ever made. Repeated it to no one."
        - after: greta-word
          terms:
            [password, code, your word, Venice, circus, Egypt, Holland, Paris, Australia,
             which word, what word, where did he meet, what were you told, what did you write,
             which place, tell anyone else]
          text: "My word: {greta.said}. Where he said he met Marta. Told no one. Not hard, for me."
        - after: greta-word
          asks: [witness, noticed, hiding]
          terms: [alibi, where were you, anyone see you, vouch for you]
          text: "Was in the garden, burying his pistol. Otto looked out once, at five past two. I saw Otto. Rest of the time, no witness."
        - about: chess
          terms:
            [chess, on purpose, lose, lost, nineteen moves, let you win, throw the game,
             deliberately, worst moves]
          text: "Lost on purpose, to look feeble. Nineteen moves, each the worst. Finest game I ever saw."
        - after: no-marta
          terms:
            [Marta, wife, never married, make up a place, Otto accuses you, invent your story,
             Marta real, well travelled]
          text: "No Marta, Otto says. And that I could invent a place. Could. Have been to enough. So has any reader of newspapers."
        - about: letter-shown
          terms: [drilled, police open the box, what was inside, any diamonds, box empty]
          text: "Police drilled the box. No diamonds. No word would have opened it. Bait, nothing more."
        - after: dribbling
          terms:
            [unarmed, defenceless, because of you, guilty, regret, blame yourself, sorry,
             your fault, feel responsible, would he have lived, needed his pistol, remorse]
          text: "He counted on that pistol. I took it. Will carry that a long way."
        - about: strip
          after: greta-word
          terms:
            [strip, typed, type, "2:14", printout, wrong word, was that your word, lock's record]
          text: "Paper says {killer.word}, at 2:14. I wrote {greta.said}. Long way apart."
        - after: mike
          terms:
            [find the microphone, found the microphone, find the mic, where was the microphone,
             discover the bug, know where to look, who found the bug]
          text: "Saw Otto with a screwdriver. Looked where he had been standing. Behind the fish tank. Easy tracking."
        - after: greta-word
          terms:
            [kill himself, suicide, shoot himself, proud men, did he know, know you took,
             defend himself, why take the gun, did he ask you, tell Tomas, harm himself]
          text: "Thought he might shoot himself, once he felt his mind going. He never said so. Took the pistol anyway. Did not tell him. Nurse was washing him."
        - after: greta-word
          terms:
            [unarmed, defenceless, because of you, regret, your fault, guilty, feel responsible,
             left him helpless, blame yourself, remorse]
          text: "Yes. He had no pistol, because of me. Know that. Do not need telling."
        - after: greta-word
          terms:
            [the hall, hall floor, why did you lie, you moved, stay in the hall, lie about sleeping]
          text: "Did not stay in the hall. Said I did. Poor lie. No practice."
        - about: greta-moved
          until: [greta-word]
          asks: [witness, hiding]
          terms:
            [what did you take, pistol, gun, buried, bury, digging, garden, the hall, shoot himself,
             kill himself, use it on himself, why take the gun, you lied, where did you go,
             were you outside]
          text: "Left the hall. Took his pistol. Buried it in the rose bed at two. Reason is private. For now."
        - after: otto-up
          terms: [see anyone, who did you see, anyone else about, notice anything]
          until: [greta-word]
          asks: [noticed]
          text: "Saw Otto at the day room window, soon after two. No one else."
        - about: greta-wrong
          terms: [sane, were wrong, mistake, misjudge him, regret, why take the gun]
          text: "Took the pistol to protect him from himself. He needed no protecting. Worst mistake I have made."
        - about: greta-secret
          terms:
            [chalk, arrows, sense of direction, find Room 9, find his room, in the dark, get lost,
             who drew them, find your way, navigate]
          text: "Arrows were for me. Get lost indoors. Also outdoors. He had a nurse draw them. Can find Room 9 if I follow them."
        - about: greta-told
          terms:
            [met, your story, not true, still believe it, did it happen, was he lying, invent it]
          text: "Said he met her {greta.told}. May be false. Was still said."
    secret:
      round: "4"
      topic: The chalk arrows
      keywords: [chalk, arrows, sense of direction]
      loose: [get lost, marks]
      text: "No sense of direction. Found the Pole by accident. Tomas had a nurse draw those arrows, so that I could find his room. Never mentioned it."
    guilty: |-
      Greta had been paying for her ship one wedding ring at a time. She took the pistol at bedtime, so that he would not have it in the night. She buried it at two, and by ten past she was indoors again. The box stayed shut. From the dark Tomas said, “Checkmate, I think.”

      “Saw it coming, six moves back,” she says. “Did not believe he still could.”
    ending: "Greta gets her ship in the end, by asking nicely. She names it Marta."
rounds:
  - - who: otto
      id: otto-bed
      gist: The box keeps a record
      text: "The police turned it over, and there's paper coming out of the back. I told everyone that he was real! Nobody builds a box like that for diamonds. And I was in bed all night, before you ask. With one eye open."
      at: Guest room
      lie:
        id: otto-fed
        with: [otto-up, mike, greta-dug]
        reaction: "All right, I wasn't in bed all night. I was in the day room, by the window. I had some equipment to feed, and it eats batteries. It's not spying if you're a private citizen."
        why: "I've bugged an old people's home. It sounds bad when you just say it."
      clue:
        id: strip
        title: A strip of paper
        text: |-
          The lock prints whatever is typed on it. There is only one entry:

          **2:14 {killer.word} — WRONG**
    - who: edie
      id: edie-slept
      gist: That word means nothing to me
      text: "Tomas never gave me any password, dears. We only talked about wool. I slept right through in the guest room. It's a clear conscience that does it, or else the rum."
      at: Guest room
      lie:
        id: edie-game
        with: [otto-word, races]
        reaction: "Up with the nurse, yes, dear, holding four queens. So I didn't sleep right through. It was just a little game. Only for matches. And her car."
        why: "I'd kept the night nurse from her desk, dear. And I'd promised him not to tell about the word."
      cracks:
        - id: edie-hand
          with: [proposal]
          reaction: "Wool, and one other small matter, dear. I did offer him my hand. He asked what had happened to the last four who took it."
    - who: greta
      id: greta-hall
      gist: Slept in the hall. Did not move
      text: "Floor was good. Touched nothing of his. We sat with him one at a time, each on our own day. Mine was chess. Last week he lost. Had never lost before."
      at: Hall
      lie:
        id: greta-moved
        with: [pistol, greta-dug, otto-up]
        reaction: "Yes. Was in the garden. Saw Otto from there. Dug a hole, for the old man's pistol. So did move, and did touch. Put it where it was safe."
        why: Had a gun in my coat. Seemed best to say little.
    - who: augusta
      id: gone
      gist: His mind had gone
      text: "Last week he called me Mother, and tried to post his toast. For two years he never mentioned a wife. Then suddenly it was Marta, Marta, Marta. I fear that he typed that word himself, and could not remember his own lock."
      cracks:
        - id: augusta-fooled
          with: [pills, chess, acting, letter, dribbling, real-spy]
          reaction: "Then his mind was sound, and it was all an act. I have been fooled by experts, but never before with toast and marmalade."
        - id: augusta-recalled
          with: [no-marta, jealous]
          reaction: "No wife at all? Then he was not remembering her badly. He was inventing her, and rather well. I may have misjudged his mind."
        - id: augusta-sound
          with: [will, will-shown, legacy]
          reaction: "He was of sound mind for the ten minutes that it took to sign the will. I am aware of how that sounds."
        - id: augusta-verdict
          with: [page-1]
          reaction: "One of us pulled out that box, yes, so he did not type it himself. I was hoping for a verdict that required no defendant."
        - id: augusta-no-word
          with: [letter-shown]
          reaction: "No word would have opened it? Then he had no word to forget. I said that he could not remember his own lock, and I acquit him."
    - who: milo
      id: milo-van
      gist: I have no use for diamonds!
      text: "I am a success! I bring him soup out of love! And who kills a man of 91? You have only to wait, like with cheese! I slept in my van, like a baby."
      at: Van
      lie:
        id: milo-indoors
        with: [races]
        reaction: "Edie is right, and I am not a success! There is no van! A horse has it! I was indoors, near some food. Do not ask what food."
        why: "I owe money to large men, and I was eating pudding made from powder. Which would YOU admit?"
  - - who: otto
      id: greta-dug
      gist: Greta buried something in the night
      text: "I happened to be at a window. One glance, and there she was, digging in the rain. So I've dug it up again. She's been asking everybody for money for a ship. Forty diamonds is about one ship."
      sees: [{who: greta, place: Garden, at: "02:05", told: in the night}]
      motive: [greta]
      clue:
        id: pistol
        title: From the rose bed
        text: "An army pistol marked **T. REED**, which he kept within reach of his pillow. It is wrapped in the souvenir towel that always hung on the end of his bed: a cheap one, with {rival.pic} on it."
        states: ["{rival.word}.source = bedroom"]
    - who: milo
      id: will-shown
      gist: Taste what the judge has been cooking!
      text: "Every week she comes with her papers, sign here, sign there. So I looked in her case! She tells us that his brain was soup, and she lets him sign THIS?"
      motive: [augusta]
      clue:
        id: will
        title: A new will
        text: |-
          *“I leave my steel box to my friend Augusta Thorne, who will know what to do with the contents.”*

          It is ten days old, and all in Augusta's handwriting, except for his name.
    - who: augusta
      id: no-guess
      gist: Or it was overheard
      text: "A guesser tries “Marta”, and then tries again. This person typed one word, once, and expected it to work. I therefore want somebody who listens at doors. Failing that, I want whoever has been chalking arrows on the way to his."
      hints: [greta]
      cracks:
        - id: augusta-changed
          with: [gone]
          reaction: "I did say that he typed it himself. I have since seen how far down the box is. The court may change its mind."
        - id: augusta-unfair
          with: [mike]
          reaction: "Through one wall, and Room 9 is a building away. Then that microphone overheard nothing. I may have been unfair to the man in the hat."
        - id: augusta-handed
          with: [edie-word, milo-word, greta-word, augusta-word, otto-word, acting]
          reaction: "Nobody needed to listen at a door, then. He was handing out words himself. I withdraw the eavesdropper."
        - id: augusta-arrows
          with: [greta-secret]
          reaction: "A nurse chalked the arrows, on his own orders? Then I have issued a warrant for a signpost. Strike out the arrows."
    - who: edie
      id: bank
      gist: He'd been ever so silly lately
      text: "He told the nurses, the cook and the man who does the drains that the diamonds were going to a bank on Monday. With a thief in the building! Milo heard. He was coming out of Mrs Lee's room, with something shiny under his napkin."
      hints: [milo]
      cracks:
        - id: edie-monday
          with: [pills, chess, acting, letter, letter-shown, dribbling]
          reaction: "Not silly at all, then, dear. He wanted us all to hear about Monday. And I went round repeating it for him."
        - id: edie-opener
          with: [milo-secret]
          reaction: "A tin opener, dear? Then the shiny thing wasn't Mrs Lee's, and I shouldn't have hinted. It was such a good napkin, too."
    - who: greta
      id: otto-up
      gist: Otto overhears for a living
      text: "Happened to be at a window. With a screwdriver. Owes a fortune to a shop that sells microphones. Looked round this room. Found one."
      sees: [{who: otto, place: Day room, at: "02:05", told: in the night}]
      motive: [otto]
      clue:
        id: mike
        title: A microphone
        text: "It is taped behind the fish tank, with a label: NOT OTTO'S. The battery is new. It could hear through one wall, perhaps. Room 9 is at the other end of the building."
  - - who: edie
      id: edie-word
      gist: Oh, very well. He did tell me
      text: "The police have had us write it down, all at once, with no peeping. The word is the place where he met Marta. He said that I was the only one he trusted. It was {edie.told}. So it's not what the thief typed."
      states: ["{edie.said}.teller = edie"]
      confesses: true
      cracks:
        - id: edie-told
          with:
            [milo-word, greta-word, otto-word, augusta-word, no-marta, jealous,
             acting, letter, letter-shown]
          reaction: "So I wasn't the only one, dear, and his tale of meeting Marta wasn't true, password and all. Men. I can only tell you what he said to me."
    - who: milo
      id: milo-word
      gist: He said I was the only one!
      text: "He held my hand! I cried in the soup! He met her {milo.told}. He made me swear on my mother's oven, and I never told a soul!"
      states: ["{milo.said}.teller = milo"]
      cracks:
        - id: milo-told
          with:
            [edie-word, greta-word, otto-word, augusta-word, no-marta, jealous,
             acting, letter, letter-shown]
          reaction: "Five stories! So I was not the only one, and how he met her was not true! But it is what he told me! I only serve what I was given!"
    - who: greta
      id: greta-word
      gist: Was told too
      text: "Met her {greta.told}. Thought that was why he lost at chess. Giving things away. Same reason I took the pistol, while the nurse was washing him. Buried it in the garden at two. Know what proud men do, when the mind goes."
      at: Garden
      states: ["{greta.said}.teller = greta"]
      confesses: true
      cracks:
        - id: greta-told
          with:
            [edie-word, milo-word, otto-word, augusta-word, no-marta, jealous,
             letter, letter-shown]
          reaction: "Five stories of how he met her. Cannot all be true. Never said mine was. Said I was told it. Still say so."
        - id: greta-wrong
          with: [acting, pills, chess, dribbling]
          reaction: "Mind was not going. I was wrong. Took a sane man's gun, on the night he needed it."
    - who: augusta
      id: augusta-word
      gist: I received it in strict confidence
      text: "They met {augusta.told}. I believed every word, and I was thirty years a judge. I now ask myself whether the poor man could remember his own wife from one day to the next."
      states: ["{augusta.said}.teller = augusta"]
      cracks:
        - id: augusta-told
          with:
            [edie-word, milo-word, greta-word, otto-word, no-marta, jealous,
             letter, letter-shown]
          reaction: "Five accounts of one meeting cannot all stand, and I now doubt that mine happened. It is hearsay. I stand by having heard it."
        - id: augusta-examined
          with: [acting, pills, chess, dribbling]
          reaction: "He could remember perfectly well, then. It was I who was being examined."
    - who: otto
      id: otto-word
      gist: I didn't need to overhear it
      text: "He told me under the blanket. It was {otto.told}. I only went down to the day room to change a battery. And through the wall I heard the night nurse crying, and Edie saying, “Four queens, dear.”"
      at: Day room
      states: ["{otto.said}.teller = otto"]
      confesses: true
      cracks:
        - id: otto-told
          with:
            [edie-word, milo-word, greta-word, augusta-word, no-marta, jealous,
             acting, letter, letter-shown]
          reaction: "Five of us, five different Martas. So mine's a cover story. Of course it is! It's still the one he gave me."
    - who: milo
      id: proposal
      gist: Edie asked him to marry her!
      text: "He said that he would like to live a little longer. And she said, “There's more than one way to get a diamond, dear.” I dropped a whole bowl!"
      motive: [edie]
  - - who: augusta
      id: acting
      gist: The police think that he was acting
      text: "They have emptied his plant pot. Their theory is that he gave five people five words, to see which was typed. As the word on the paper is a sixth, one of us must have made up a story this morning. I prefer to think that there was a sixth visitor, who swam."
      states: [liars.count = one]
      clue:
        id: pills
        title: The plant pot
        text: "Thirty sleeping pills, pushed into the soil. Behind the pot is yesterday's hardest crossword, **finished in ink**, with one of the clues corrected."
      cracks:
        - id: augusta-swam
          with: [page-1]
          reaction: "The bridge was shut, and there were five of us. Very well: nobody swam. I dislike finding against my own bench."
    - who: greta
      id: chess
      gist: Been thinking about the chess
      text: "He lost in nineteen moves. Played it through again. Every move was the worst one possible. Cannot do that by accident. Have to see the whole board."
    - who: edie
      id: races
      gist: Milo has lost his van
      text: "At the races, dears, and two large men have been asking after his knees. Yes, I was in the linen room with the nurse, but she dropped off at five past two. And Augusta's pension has gone somewhere, too."
      at: Linen room
      motive: [milo]
      hints: [augusta]
    - who: milo
      id: milo-owns
      gist: Yes, the horses! Yes, the pudding!
      text: "At two o'clock I was in the kitchen with the pink pudding. It is made from POWDER, and it is the best thing I ever ate. And I saw the judge go into the office, with a hairpin, to read his medical notes!"
      at: Kitchen
      sees: [{who: augusta, place: Office, at: "02:00"}]
      confesses: true
    - who: otto
      id: no-marta
      gist: There's no Marta
      text: "I've checked every record. He never married. So nobody's story can be checked against anything! Edie's is too good, if you ask me. And Greta's been everywhere, she could make up a place in her sleep."
      cracks:
        - with: [letter, letter-shown]
          reaction: "I said that there was nothing to check the stories against. That was before there was a list. There's always a list."
  - - who: greta
      id: letter-shown
      gist: Police have drilled the box
      text: "No diamonds. No word would have opened it. One page inside. They have listed his things as well. Not much, for ninety years."
      clue:
        id: letter
        title: All that he left
        text: |-
          **Facing the bed:** a calendar with {third.pic} on it, and a postcard of {killer.pic}.
          **On the bedside table:** a biscuit tin showing {fourth.pic}, and a mug with {fifth.pic}.
          **In the box:** a page from a training book, by T. Reed. *“Lesson One. Nobody can invent anything. A person who needs a lie in a hurry will use whatever is in front of their eyes. I still do.”*
        states:
          - "{third.word}.source = bedroom"
          - "{fourth.word}.source = bedroom"
          - "{fifth.word}.source = bedroom"
          - "{rival.said}.source != bedroom or killer != {rival.said}.teller"
          - "{third.said}.source != bedroom or killer != {third.said}.teller"
          - "{fourth.said}.source != bedroom or killer != {fourth.said}.teller"
          - "{fifth.said}.source != bedroom or killer != {fifth.said}.teller"
    - who: otto
      id: real-spy
      gist: He really was a spy
      text: "And I spent two years watching the postman. The only real operation in this town, and I was a suspect in it. I hope I was a good one."
    - who: edie
      id: jealous
      gist: I was jealous of that woman
      text: "A whole week I've been hating her. And he made her up, five times over. I do think that he might have made one of them a knitter."
    - who: milo
      id: dribbling
      gist: He was dribbling on PURPOSE
      text: "A whole month of my soup, down his chin, for an act! And it was a good plan, except for one thing. He thought that he would have his pistol."
    - who: augusta
      id: legacy
      gist: He left the box to me
      text: "He said that I would know what to do with the contents. I had been thinking of a small yacht. I shall enter it in evidence."
subjects:
  - asks: [last-seen]
    terms: [last see him, say good night, last words, last saw Tomas]
    says:
      augusta: "I said good night to him with the rest, once the bridge had closed. He called me Mother, and I allowed it."
      otto: "I looked in at bedtime, like everyone. He winked. Or it was a signal. Or it was his eye."
      milo: "I took him his soup last evening! Half went in, and half went down the front! He said good night to the spoon!"
      edie: "I tucked him in at bedtime, dear, and held a sleeve against him. He looked so small."
      greta: "Saw him at bedtime. Nurse was washing him. Did not chat. Never did."
  - asks: [witness]
    terms: [vouch for you, witness, anyone with you, prove it]
    says:
      augusta: "I can call no witness for that half hour. I would not believe me either."
      otto: "Nobody can vouch for me. I take great care never to be seen. It's backfired."
      milo: "Nobody was with me! At two in the morning, I do not want an audience!"
      edie: "I can't give you anybody for the whole half hour, dear. People will drop off."
      greta: "No witness that I asked for. Travel alone."
  - asks: [noticed]
    terms: [hear anything, see anything, anything unusual, any noise]
    says:
      augusta: "I heard rain, and old people coughing. I have no evidence to give about the door of Room 9."
      edie: "The rain was very loud, dear, and I have a deaf side. I've nobody to give you, more's the pity."
  - asks: [noticed]
    terms: [hear anything, see anything, anything unusual, any noise]
    until: [greta-dug]
    says:
      otto: "I notice everything. That's the trouble, it all looks suspicious. I'm still sorting last night."
  - asks: [noticed]
    terms: [hear anything, see anything, anything unusual, any noise]
    until: [milo-owns]
    says:
      milo: "I heard rain! All night, like a pan of fat! What else I saw, I keep on a low heat for now!"
  - asks: [noticed]
    terms: [hear anything, see anything, anything unusual, any noise]
    until: [otto-up, greta-moved, greta-word]
    says:
      greta: "Rain. Dark. Heard no cry. Have no one to report."
  - asks: [evening]
    terms: [yesterday evening, before bed, this morning, after the bridge closed]
    says:
      otto: "When the bridge shut, I checked the exits. Then supper, then bedtime. This morning, police. Right on schedule."
      milo: "The bridge closed, so I stayed, and I watched them serve supper! I had to be held down! This morning, police!"
      edie: "We all had supper when the bridge shut, dear, and I did a bit of his sleeve. This morning they put us in these chairs."
      greta: "Bridge closed. Ate. Said good night. Morning, police. Plastic chair since."
  - asks: [hiding]
    terms: [hiding something, your secret, not telling us, holding back]
    says:
      augusta: "I am not obliged to incriminate myself. I have explained that to many people, and it is pleasant to use it."
      otto: "Of course I'm hiding things. Aren't you? Then you're not paying attention."
  - asks: [hiding]
    terms: [hiding something, your secret, not telling us, holding back]
    until: [milo-secret, milo-indoors, milo-owns]
    says:
      milo: "Every cook has a secret ingredient! Mine are none of your business!"
  - asks: [hiding]
    terms: [hiding something, your secret, not telling us, holding back]
    until: [edie-game, races]
    says:
      edie: "Only what's at the bottom of my knitting bag, dear. And a lady doesn't turn that out."
  - asks: [hiding]
    terms: [hiding something, your secret, not telling us, holding back]
    until: [greta-moved, greta-word]
    says:
      greta: "Some things. Buried deep. Ask better."
  - terms:
      [cushion, weapon, smothered, how did he die, how was he killed, pillow, suffocated,
       cause of death, strong enough]
    says:
      augusta: "He was smothered with a cushion from his own chair. It needed no strength. Any of the five could have done it."
      otto: "A cushion. No noise, no marks. It's what a professional would use. Or anybody."
      milo: "The cushion from his own chair! It says HOME SWEET HOME! Disgusting!"
      edie: "It was his own cushion, dear. I made it for him. It isn't what I made it for."
      greta: "His own cushion. Soft thing. Bad end for him."
  - terms:
      [thief, thefts, stealing, rings, savings, disappearing, who he suspected, who did he suspect,
       suspect anyone, name the thief, catch the thief, who is stealing, robberies,
       missing jewellery, rob the residents]
    says:
      greta: "Rings and savings, all year. Tomas said he would catch the thief. Never announced who, or how. If you mean me: deny it."
      augusta: "The thief has had a year, and is never noticed. That suggests a familiar face. Tomas promised a name, and did not live to announce it. For myself, I plead not guilty."
      otto: "The thefts are a pattern. I've got a chart. It points at the postman, but Tomas said to keep looking. He never gave me a name. And I deny that it's mine."
      milo: "Rings, savings, all year! Tomas never said who! Me? I deny it! I take soup to every room, so I am an easy man to blame!"
      edie: "Somebody's been robbing the old dears all year. Tomas said that he'd catch them, but not how. I deny that it's me, dear. Mrs Lee's lost everything but her teeth."
  - terms:
      [box, diamonds, lock, really in the box, built for diamonds, inside the box, see the diamonds,
       ever see it open, strongbox, diamonds real]
    until: [letter]
    says:
      greta: "Steel box, under the bed. Forty diamonds, he said. Never saw it open."
      augusta: "He said that the box held forty diamonds. Everybody knew it, and nobody ever saw one. That is called hearsay."
      otto: "He said diamonds, but I think it's files. I never saw inside. That box is government steel. You can tell by the taste."
      milo: "Forty diamonds, he said! I never saw inside the box! He used it as a table for my soup!"
      edie: "Forty diamonds, dear, right under the bed. I never saw them. He'd pat the box, and look at me."
  - terms:
      [spy, worked for, secret agent, his past, believe him, really a spy, espionage,
       secret service, his old job]
    says:
      augusta: "He said that he had been a spy. I put it down as unproven. He did cross-examine very well."
      otto: "Of course he was a spy. He sat facing the door, and he never once answered a question. I knew him for one of us."
      milo: "A spy? I thought it was a story! But he always made me taste the soup first!"
      edie: "He told everybody that he was a spy, dear. My second said he was a pilot. One just nods."
      greta: "Said he was a spy. Did not ask. Played chess like one."
  - terms: [Marta, wife, married, who is Marta, first mention her, talk about her, his late wife]
    until: [no-marta]
    says:
      augusta: "Marta was his wife, he said. He never mentioned her for two years, and last week he spoke of nobody else."
      otto: "Marta. The wife. Two years, not a word, and then she's everywhere. Who activated her?"
      milo: "Marta, his wife! All last week, Marta, Marta! Before that, never! The soup went cold!"
      edie: "His Marta, dear. She turned up in the conversation last week. I can't say that I took to her."
      greta: "Marta. Wife, he said. New subject, last week. Preferred the silence."
  - terms:
      [senile, dementia, his mind, muddled, confused, toast, faking it, pretending, faking, an act,
       faking his dementia, putting it on, losing his memory, Alzheimer's, mental state, forgetful]
    until: [pills, chess]
    says:
      augusta: "He seemed to fail very fast. He called me Mother, and tried to post his toast. I saw no reason to doubt it."
      otto: "They say his mind was going. That's what they always say, just before."
      milo: "This last month he dribbled, he called the spoon Colonel! It broke my heart!"
      edie: "He'd gone very muddled lately, dear. I didn't mind. I've often preferred them that way."
      greta: "Seemed to be going. Last few weeks. Hard to watch."
  - terms:
      [Room 9, leave his room, left his room, bedridden, he get out of bed, Tomas get out of bed,
       walk, housebound, go outside, wheelchair, rest of the building]
    says:
      augusta: "He never left Room 9. He was carried in two years ago, and served the whole term there."
      otto: "Two years in Room 9, and he never saw the rest of the building. Best safe house I ever came across."
      milo: "He never left that room! Two years in one bed, like an oyster!"
      edie: "He never left Room 9, dear. They brought him in on a stretcher, and there he stayed. So easy to find."
      greta: "Never left Room 9. Two years in one camp."
  - terms:
      [flood, bridge, stay the night, stay over, outsider, stranger, why did you stay, trapped,
       someone from outside, break in]
    says:
      augusta: "The flood closed the bridge, and all five of us were detained overnight. Nobody could come or go."
      otto: "A flood shuts the only bridge, with all five of us inside. And you think that's weather?"
      milo: "The bridge was under water! Nobody in, nobody out! I had to stay and smell their breakfast!"
      edie: "The bridge flooded, dear, so we all had to stay. I always carry a nightie, in case."
      greta: "Bridge flooded. Five of us stuck. Could have crossed. Was told not to."
  - terms: [nurse, staff, on duty, who was working, night shift, carer, who was watching]
    says:
      augusta: "One nurse was on duty. She appears to have seen nothing, which takes some doing."
      otto: "One night nurse, and not at her desk. I don't call that a coincidence."
      milo: "There is one nurse at night! Where was she? Not with Tomas!"
      edie: "The night nurse is a sweet girl, dear. Very trusting. No head for figures."
      greta: "One night nurse. Not at her post. Poor watch."
  - terms:
      [poster, day room, fish tank, picture, on the wall, aquarium, describe this room,
       what's that poster]
    says:
      augusta: "The poster of {wall.pic}? It has hung in this room for years. I have sentenced people for better art."
      otto: "That poster of {wall.pic}? I've had a look behind it. Just wall. So they say."
      milo: "The poster of {wall.pic}? Faded, like boiled cabbage! Even the fish look the other way!"
      edie: "That old poster of {wall.pic}, dear? It's meant to cheer people up. So are the fish."
      greta: "Poster of {wall.pic}. Fish tank. Five chairs. Have seen more to look at on an ice sheet."
  - terms:
      [password, code, combination, know the word, word that opens, word for the box,
       word to the box, secret word, tell you the word, give you a word, passcode, how to open it,
       unlock the box]
    until: [augusta-word]
    says:
      augusta: "Whatever a client tells me about a password is privileged. I shall need more pressing than that."
  - terms:
      [password, code, combination, know the word, word that opens, word for the box,
       word to the box, secret word, tell you the word, give you a word, passcode, how to open it,
       unlock the box]
    until: [edie-word]
    says:
      edie: "A password, dear? I'd rather talk about wool."
  - terms:
      [password, code, combination, know the word, word that opens, word for the box,
       word to the box, secret word, tell you the word, give you a word, passcode, how to open it,
       unlock the box]
    until: [greta-word]
    says:
      greta: "Do not discuss passwords. Not yet."
  - terms:
      [password, code, combination, know the word, word that opens, word for the box,
       word to the box, secret word, tell you the word, give you a word, swear, sworn, oath,
       promise not to tell, passcode, how to open it, unlock the box]
    until: [milo-word]
    says:
      milo: "A password? If I knew one, I would have sworn not to tell! So do not ask!"
  - terms:
      [password, code, combination, know the word, word that opens, word for the box,
       word to the box, secret word, tell you the word, give you a word, passcode, how to open it,
       unlock the box]
    until: [otto-word]
    says:
      otto: "If he gave me a password, would I say it out loud? In a room with fish?"
  - about: strip
    terms: [strip, typed, type, "2:14", printout, wrong word, word mean anything, who typed it]
    says:
      greta: "{killer.word}, typed once, at 2:14. Wrong. Nothing to tell you about that word."
      augusta: "Somebody typed {killer.word} at 2:14, and the lock overruled it. I do not claim the word, and I cannot explain it for you."
      otto: "{killer.word}, at 2:14. Could be a place. Could be an agent. You won't find it in my files."
      milo: "{killer.word}! At 2:14, and WRONG! Do not look at me! With these fingers, on those little keys?"
      edie: "{killer.word}, dear? Somebody typed it at 2:14, and it didn't work. I can't help you with it."
  - about: pistol
    terms:
      [pistol, gun, wrap, buried, bury, rose bed, what did you take, revolver, was he armed,
       where kept the gun, his firearm]
    says:
      augusta: "I knew that he kept a pistol by his pillow. With that in reach, he had nothing to fear from a cushion."
      otto: "That's his pistol, in the towel off his bed. He showed it to me once. It's not a toy."
      milo: "I dried my hands on that towel every week! I never knew about the gun! An old spy likes to feel safe, I suppose!"
      edie: "I never knew that he had a gun, dear. I always wondered what the lump was."
  - about: pistol
    terms:
      [pistol, gun, wrap, buried, bury, rose bed, what did you take, revolver, why hide it,
       whose gun, under the roses]
    until: [greta-moved, greta-word]
    says:
      greta: "His pistol. His towel. Why they were under the roses, not ready to say."
  - about: will
    terms:
      [new will, the will, a will, witnessed the will, leave it to, inherit, forge, handwriting,
       will valid, who gets the box, beneficiary, heir]
    says:
      greta: "Will gives the box to the judge. In the judge's writing. Did not know."
      augusta: "The will is genuine. He dictated it ten days ago, in a clear moment, and signed it himself. It is valid unless somebody proves him muddled. I merely improved the grammar."
      otto: "The judge writes the will, and the judge gets the box. I didn't know. Always look at who holds the pen."
      milo: "She wrote the will herself, and gave herself the whole dish! He only signed!"
      edie: "I knew nothing about a will, dear. It's no good if he was muddled. Augusta would know that."
  - about: mike
    terms:
      [microphone, mic, bug, bugged, battery, recording, you record, listening device,
       whose microphone, its range, behind the fish tank]
    says:
      greta: "Microphone was behind the fish tank. Fresh battery. Too far from Room 9 to hear him."
      augusta: "A microphone marked NOT OTTO'S. I have known subtler pleas. It could not have reached Room 9."
      milo: "A microphone, behind the fish! So he has heard me cry! Wonderful!"
      edie: "Otto's little microphone, dear? And I've said such things to those fish."
  - about: mike
    terms:
      [microphone, mic, bug, bugged, battery, recording, you record, pick up, microphone pick up,
       microphone hear, tape, is it yours, label, listening device, its range, microphone record,
       on the tape, on the recording, record the murder, play the tape, catch anything,
       record last night]
    until: [otto-fed, otto-word]
    says:
      otto: "It says on the label that it's not mine. Anyway, it can't hear Room 9. It gets mostly coughing. I imagine."
  - after: bank
    terms:
      [bank, Monday, announce, tell everyone, moving the diamonds, who else knew, know about Monday,
       diamonds leaving]
    says:
      augusta: "Yes, I knew that the diamonds were going to the bank on Monday. He announced it like a train. We all knew."
      otto: "The bank on Monday? Everybody knew. He told the man who does the drains. Terrible security, for a professional."
      milo: "Yes, I heard about the bank on Monday! Everybody heard! The fish heard!"
      greta: "Knew about Monday. Everyone did. Not like him to talk."
  - after: no-guess
    terms: [chalk, arrows, who drew them, marks, signs to his door, did you draw]
    until: [greta-secret]
    says:
      augusta: "Somebody has chalked arrows all the way to Room 9. I do not know who. An innocent visitor would know the way."
      otto: "Chalk arrows, leading to his door. Classic tradecraft. Not mine. I use string."
      milo: "The chalk arrows are not mine! I find his room by the smell of the old soup!"
      edie: "I didn't draw the arrows, dear. I could find a rich man's bedroom in the dark."
      greta: "Seen the arrows. Useful. Rather not discuss them."
  - after: edie-word
    terms:
      [different place, different story, different word, five stories, same story,
       everyone a different, who was told, nobody write down, nobody wrote, none of the stories,
       different city, different country, different password, each of you a different,
       tell each of you, was told, word match, words match, match the strip, match the paper,
       was told Venice, was told Egypt, was told Holland, was told Paris, was told Australia,
       was told circus, why five places, stories differ, conflicting stories, five versions]
    says:
      augusta: "Five visitors, five different places, and none is the word that was typed. I have thrown out cases for less."
      otto: "Five of us, five different stories. Nobody admits to {killer.word}, and I only know what I was given. I'm going to need a bigger chart."
      milo: "Five stories, and not one is {killer.word}! Why, I cannot tell you! One wife! How many times can you meet a woman?"
      edie: "A different place for each of us, dear, and nobody owns up to {killer.word}. I've known men do that, but never about the same wife."
      greta: "Five stories. None matches the paper. Can only speak for mine."
  - about: proposal
    terms:
      [propose, proposal, marry, more than one way, get a diamond, turned down, turned you down,
       rejected, refused you, love him, ask him to marry, he said no, Edie's threat,
       angry he refused]
    says:
      edie: "Yes, I proposed, dear, and he turned me down. I wasn't angry, only surprised. “More than one way to get a diamond” is just a saying. In my family."
      milo: "I was at the door with the soup! Edie proposed, he said no, and she said that about the diamond! So sweetly!"
  - about: pills
    terms:
      [pills, sleeping pills, crossword, plant pot, his mind, muddled, senile, faking it,
       pretending, acting, was acting, faking, confusion, confused, dementia, toast, why pretend,
       really senile, why hide his pills, fool the thief]
    says:
      greta: "Hid his pills. Did the crossword. Mind was fine. Played weak to draw the thief out. Should have seen it."
      augusta: "He was pretending, so that the thief would think him harmless. He buried his sleeping pills, and corrected the crossword. That is not decline."
      otto: "He dumped the pills so he'd be awake for the thief. The muddle was an act. Deep cover. Beautiful."
      milo: "He was faking, to fool the thief! The pills in the plant, the crossword in INK! He was sharper than my knives!"
      edie: "He never took his pills, dear. Wide awake all the time, and only pretending, to fool the thief. And the things I said."
  - after: acting
    terms:
      [trap, whose story, which story, story is fake, sixth, made up, make up, invent,
       police theory, five words, testing you, police right, why different words]
    says:
      otto: "Five words, one each, and see which gets typed. So one of us is lying about theirs. I've told you mine."
      milo: "A trap! Five dishes, and he watches who comes back for more! And one of us has changed the label! I stand by my story!"
      edie: "So it was a trap, and one of us has made up a story. Well, you've had mine, dear, and I'm not changing it."
      greta: "Five words. One trap. One of us lied this morning. Have given my story. Stands."
  - after: no-marta
    terms: [Marta, wife, never married, records, Marta real, Marta exist, imaginary, no Marta]
    says:
      augusta: "No Marta? Then I have been moved to tears by a woman with no legal existence."
      milo: "No Marta? I cried in the soup for NOBODY?"
  - about: no-marta
    terms:
      [Marta, wife, never married, records, Marta real, Marta exist, how did you check,
       why invent her]
    says:
      otto: "I checked births, marriages and deaths, by telephone. He never married. So he made Marta up, to hang his passwords on, and I can't check anybody's story, even mine."
      edie: "No Marta at all, dear? Then he turned me down as a single man. That's worse."
  - about: letter
    terms:
      [lesson, training book, page, no diamonds, box, diamonds, lock, what was inside, Lesson One,
       page mean, box empty]
    says:
      augusta: "No diamonds, and one page. It says that a liar in a hurry uses what is in sight. I called him unfit, and he was conducting the trial."
      otto: "No diamonds. Just Lesson One, on how people lie. He wrote the actual book. I'd have settled for an autograph."
      milo: "No diamonds! One page, about liars! All this for a box with a recipe in it!"
      edie: "No diamonds, dear, only a page about telling fibs. The wicked old fox. I'd have made him such a good widow."
      greta: "No diamonds. One page, on lying. Gave up his queen to win. Always did."
  - after: letter
    terms:
      [calendar, postcard, biscuit tin, tin, mug, gondola, clown, pyramids, windmill, Eiffel Tower,
       kangaroo, bedside table, his things, always there, notice the souvenirs]
    says:
      augusta: "The calendar, the postcard, the tin and the mug were always in his room. I saw them weekly, and never took them in evidence."
      otto: "Calendar, postcard, tin, mug. They were by his bed every week. I checked them for wires, and that's all."
      milo: "The calendar, the postcard, the tin, the mug! Always there! I moved them for the tray, and never looked!"
      edie: "His calendar and postcard, his tin and his mug. I've dusted them all, dear. One doesn't really look."
      greta: "Calendar. Postcard. Tin. Mug. Always there. Was looking at the board."
  - after: letter
    terms:
      [poster, gondola, clown, pyramids, windmill, Eiffel Tower, kangaroo, who could see,
       could see the poster, facing the poster, looking at the poster, gondola poster, clown poster,
       pyramids poster, windmill poster, Eiffel Tower poster, kangaroo poster, staring at,
       in front of you, sitting opposite, notice the poster, story from the poster, take your story]
    says:
      augusta: "I have had the same view all morning as four others. I have given my evidence, and I do not amend it."
      otto: "We've all had the same view. Who arranged the chairs? I've said what I've said, and that's my position."
      milo: "All five of us have the same view! It is not a good table! And I do not change my order!"
      edie: "We've all had the same view, dear. I mostly look at my knitting. I'm sticking to what I said."
      greta: "Same view for all five. Have said my piece. Not changing course."
  - terms:
      [which day, own day, visiting day, same day, together, one at a time, how often, visit alone,
       schedule, know each other]
    says:
      augusta: "We sat with him one at a time, each on our own day. Until the flood, we had been largely spared each other."
      otto: "Each of us had our own day. Keep your contacts apart. It's the first thing they teach you."
      milo: "We each had our own day with him! One after another, like courses!"
      edie: "We each had our own day with him, dear. I liked having him to myself."
      greta: "Sat with him one at a time. Own day each. Good system."
  - terms:
      [who found, found him, found the body, discovered, the body, who raised the alarm,
       first to find, how was he found, crime scene]
    says:
      augusta: "The staff found him, with the box pulled out beside the bed. We were then rounded up, most irregularly."
      otto: "The staff found him, and the box half out. Then they put us all in one room. Convenient."
      milo: "The staff found him! With the cushion, and the box on the floor! And still they served breakfast!"
      edie: "The staff found him, dear. I'm glad. I've done my share of finding."
      greta: "Staff found him. Box on the floor. Still shut."
  - terms:
      [go into room 9, go to room 9, go in his room, go into his room, go to his room,
       enter his room, near his room, near room 9, touch the box, try the box, open the box,
       try your word, pull out the box, did you type it, tamper with the box, sneak into his room,
       try the lock]
    says:
      augusta: "If you ask whether I went to his room and tried that box in the night, the plea is not guilty."
      otto: "Go to Room 9 in the night, and try the box? I deny it. I'd deny it either way, but I do."
      milo: "Me, in his room at night, at that box? I deny it! I deny it with both hands!"
      edie: "Creep into a gentleman's room and fiddle with his box, dear? I deny it. I was nicely brought up."
      greta: "Went at bedtime, like the rest. Box in the night: deny it."
  - terms:
      [family, relatives, children, next of kin, other visitors, son, daughter, any friends,
       anyone else visit]
    says:
      augusta: "He had no family that ever called. We five were his whole acquaintance, which is a sobering thought."
      otto: "No family, no letters, no photographs. Just us five. Somebody had cleaned up after him."
      milo: "No family ever came! Only we five! That is why I brought the big pot!"
      edie: "No family, dear. I checked most carefully."
      greta: "No family. Five visitors. More than I will get."
  - terms:
      [afraid, scared, frightened, worried, threatened, in danger, his mood, nervous, anxious,
       fear for his life, how did he seem]
    says:
      augusta: "He did not seem afraid. If anything, he seemed to be looking forward to something."
      otto: "Scared? Him? He looked like a man waiting for a bus that he knew was coming."
      milo: "Afraid? He ate my soup without asking what was in it! He feared nothing!"
      edie: "He wasn't a bit frightened, dear. Not even of me."
      greta: "Not afraid. Know the look. Did not have it."
  - terms:
      [sleeping pills, medication, medicine, drugged, heavy sleeper, wake up, woke, sedated,
       tablets, why was he awake, sleep soundly]
    until: [pills]
    says:
      augusta: "He was given a sleeping pill every night. The thief may have relied on that. Yet he woke."
      otto: "They gave him a pill every night. And still he woke up. Think about that."
      milo: "Every night, a sleeping pill! And still he woke! My soup is very strengthening!"
      edie: "They gave him a sleeping pill every night, dear. Everybody knew that. He shouldn't have woken at all."
      greta: "Nightly pill. Should have slept through. Did not."
  - after: pills
    terms:
      [sleeping pills, medication, medicine, drugged, heavy sleeper, wake up, woke,
       why hide his pills, stay awake, tablets, stop taking]
    says:
      augusta: "He had been burying his pills for a month. He meant to be awake when the thief came."
      otto: "Thirty pills, straight into the plant. He wanted to be awake for the thief. That plant's been out cold for weeks."
      milo: "He fed his pills to the plant! So he was lying there awake, waiting for the thief!"
      edie: "He never swallowed one, dear. He was lying awake for the thief. I do call that sly."
      greta: "Pills went in the plant. Thirty nights on watch. Good sentry."
  - terms:
      [in his room, his room like, describe his room, on his walls, his belongings,
       anything in his room, anywhere in his room, ornaments, pictures in his room, anything Dutch,
       anything French, anything Italian, anything Egyptian, anything Australian, Dutch, Australian,
       Egyptian, Italian, French, decorations, furniture, keepsakes, what did he own,
       Venice in his room, Paris in his room, Egypt in his room, Holland in his room,
       Australia in his room, circus in his room, was there anything from]
    says:
      augusta: "Room 9 has a bed, a chair, a table and a few cheap souvenirs. I leave inventories to the police."
      otto: "Bed, chair, box, a few souvenirs. I swept it for bugs every week. I didn't look at the ornaments."
      milo: "A bed, a chair, a box, some little souvenirs! No stove! How can a man live?"
      edie: "Just a bed and a chair, dear, and a few bits of souvenirs. And the box, of course. One noticed the box."
      greta: "Bed. Chair. Box. Few souvenirs. Did not study them. Was looking at the board."
  - after: letter
    terms:
      [in his room, see the poster, from his bed, seen the poster, gondola, clown, pyramids,
       windmill, Eiffel Tower, kangaroo, police list, could Tomas see, match your word, his things,
       Tomas ever have seen, could Tomas have seen, Tomas ever see]
    says:
      augusta: "The police have listed Room 9, which he never left, and I cannot add to it. The word that he gave me was {augusta.said}."
      otto: "The police have listed his things, and he never left Room 9. Read it twice. What he told me was {otto.said}."
      milo: "What was in his room is on the police list! He never came out of it! And what he told me was {milo.said}!"
      edie: "The police have made a list of his room, dear. He never left it, poor love. And he told me {edie.said}."
      greta: "Police listed his room. He never left it. Told me {greta.said}. Stand by that."
  - terms:
      [how long have you, known him, first meet him, how long visiting, when did you meet,
       how many years, start visiting]
    says:
      augusta: "Two years, since he was carried in. He objected to my first sentence, and we went on from there."
      otto: "Two years. I made contact the week that he arrived. He pretended not to want me to."
      milo: "Two years! One hundred soups! He never left a drop, until the end!"
      edie: "Two years, dear. It's the longest I've ever taken over a man."
      greta: "Two years. Since he came. About a hundred games."
  - terms:
      [reach the box, reached the box, suicide, natural causes, kill himself, accident, old age,
       get the box himself]
    says:
      augusta: "I did suggest that he might have typed it himself. But he could hardly leave his bed, and nobody smothers himself."
      otto: "Natural causes? With a cushion? That's what they'll put on the certificate."
      milo: "He did not do it himself! He could not lift a ladle!"
      edie: "He couldn't have got that box out himself, dear. He needed help with his slippers."
  - after: pistol
    terms: [loaded, bullets, ammunition, been fired, ever fired, gun work, shot fired, real gun]
    says:
      otto: "It was loaded, and it hadn't been fired. He kept it oiled. At ninety-one!"
      greta: "Loaded. Never fired. Well kept, like all his kit."
  - after: pistol
    terms:
      [towel, on the towel, which towel, whose towel, souvenir, where did it hang, towel's picture,
       recognise the towel, seen the towel before]
    says:
      augusta: "The towel with {rival.pic}? It always hung on the end of his bed. A cheap thing."
      otto: "The towel's got {rival.pic} on it. It was always on the end of his bed. I checked the label for codes."
      milo: "The towel with {rival.pic}! Always on the end of his bed! It dried nothing!"
      edie: "That towel with {rival.pic}, dear? It hung on the end of his bed. I'd been meaning to boil it."
      greta: "Cheap towel. Has {rival.pic} on it. Hung on the end of his bed."
  - after: edie-word
    terms:
      [when did he tell, when were you told, anyone overhear, overheard him, anyone else hear,
       were you alone when, which day told, in private, anyone present, door shut]
    says:
      augusta: "He told me last week, on my own day, with the door shut. Nobody else was present."
      otto: "Last week, on my day, under the blanket. Nobody could have overheard. I'd have been the first to try."
      milo: "Last week, on my day, over the soup! We were alone! He whispered, and for once so did I!"
      edie: "Last week, dear, on my day, when we were quite alone. I thought that he was going to propose."
      greta: "Told me last week. My day. Door shut. Between moves."
  - after: edie-word
    terms:
      [mention the password, say so before, tell us before, say earlier, keep quiet,
       mention it before, why did you wait, why hide it, why deny it, why not speak up]
    says:
      augusta: "I said nothing earlier because it was told to me in confidence. Also, a person who knows the word looks very like a thief."
      otto: "I kept quiet because he swore me to it. And knowing the word makes you a suspect. I can see why."
      milo: "I said nothing because I SWORE! On the oven! You do not break an oath on an oven!"
      edie: "I'd promised him, dear. And it didn't seem the morning to mention that I knew how to open the box."
      greta: "He said tell no one. Told no one."
  - after: edie-word
    terms:
      [others wrote, peep, peeping, copy, write it down, wrote it down, see their answers,
       same time, who wrote first, compare answers]
    says:
      augusta: "We wrote at the same moment, under the eye of the police. I saw no paper but my own."
      otto: "We all wrote at once, in here. I couldn't see the others. I had my arm round mine."
      milo: "All at once, with little pencils! I saw nobody's paper! I do not copy recipes!"
      edie: "We all wrote together, dear, and no peeping. I did try, but that sergeant was in the way."
      greta: "All wrote at once. Saw no other paper."
  - after: letter
    terms:
      [get the stories, stories from, story from, stories come from, come from, isn't on anything,
       not on the list, matches your, isn't on the police list, isn't on the list,
       nothing in his room matches, source of his stories, which object, inspired him, based on]
    says:
      augusta: "I cannot tell you where he found his stories. You have his Lesson One, and the list. I have given my evidence, and I stand on it."
      otto: "Where the stories came from? You've got Lesson One, and you've got the list. I've said my piece. Join your own dots."
      milo: "Where did he get his ingredients? Read his page, read the list! I have told you my story, and I do not change the menu!"
      edie: "You've got his little lesson, dear, and the list of his things. I've told you my story. You're the clever one."
      greta: "Have his lesson. Have the list. Have my story. Rest is your journey."
  - after: edie-word
    terms:
      [is lying, who is lying, lying about, believe the others, other stories,
       believe their stories, telling the truth, who made it up, fibbing, which one is false,
       trust the others]
    says:
      augusta: "I cannot test the others' stories. Each was told behind a closed door. It is hearsay, five times over."
      otto: "Any of them could be lying. I wasn't under their blankets."
      milo: "Who is lying? I cannot tell! I was not there when he served the others!"
      edie: "I couldn't say who's fibbing, dear. I wasn't there on their days. They all do it so nicely."
      greta: "Cannot check the others. Was not there."
  - terms:
      [ever brought into, ever come into, ever been in this, Tomas in the day room,
       come into this day room, come into the day room, Tomas sit here, Tomas visit the lounge,
       Tomas see this room, wheeled in here, Tomas ever have seen, Tomas ever see,
       could Tomas have seen, Tomas see the poster, Tomas seen the poster, he ever see]
    says:
      augusta: "Tomas never came into this day room. He was carried into Room 9, and there he stayed."
      otto: "Tomas never came into this day room. He never left Room 9. I kept a log."
      milo: "Tomas, come into this day room? Never! Two years in Room 9!"
      edie: "Tomas never came into this day room, dear. He never left his bed."
      greta: "Tomas never came into this day room. Never left Room 9."
  - after: letter
    terms: [towel, notice the towel, towel's picture, where did it hang, seen the towel before]
    says:
      augusta: "I did notice the towel with {rival.pic}. It always hung on the end of his bed."
      otto: "The towel with {rival.pic}? Always on the end of his bed. I notice everything."
      milo: "Of course I noticed the towel with {rival.pic}! On the end of his bed! It dried nothing!"
      edie: "I did notice the towel with {rival.pic}, dear. It always hung on the end of his bed."
      greta: "Noticed the towel. Has {rival.pic} on it. Hung on the end of his bed."
  - after: greta-secret
    terms: [chalk, arrows, who drew them, arrows for, Greta gets lost, marks]
    says:
      augusta: "The arrows were drawn so that Greta could find his room. I withdraw my remarks on them."
      otto: "The arrows were just for Greta, who gets lost. I'd decoded them, too."
      milo: "The arrows were for Greta! An explorer who cannot find Room 9!"
      edie: "He had those arrows drawn for Greta, dear. He never had anything drawn for me."
  - after: edie-word
    until: [letter]
    terms:
      [idea from, from that poster, from the poster, off the poster, from the wall, you made up,
       you make up, you invented, never saw that poster, never saw the poster, clown poster,
       windmill poster, kangaroo poster, gondola poster, pyramids poster, Eiffel Tower poster,
       make up Venice, make up Egypt, make up Holland, make up Paris, make up Australia,
       make up circus, invent Venice, invent Egypt, invent Holland, invent Paris, invent Australia,
       invent circus, copy the poster, made up your story]
    says:
      augusta: "I deny it. I had my story from Tomas, and I have repeated it exactly."
      otto: "No. I got my story from Tomas, under a blanket."
      milo: "No! I had my story from Tomas, with the soup!"
      edie: "No, dear. I had my story from Tomas, and very nicely he told it."
      greta: "No. Had my story from Tomas."
  - after: greta-word
    terms:
      [pistol was gone, gun was gone, pistol was missing, gun was missing, gun had gone,
       pistol had gone, he notice, miss the gun, miss his pistol, who knew it's gone,
       know he was unarmed, Tomas realise, notice it missing]
    says:
      augusta: "Greta knew that the pistol was gone, having taken it. I did not, and it seems that nor did he."
      otto: "Only Greta knew that the pistol was gone. I didn't, until I dug it up."
      milo: "Greta knew that the pistol was gone! She took it! Me, I knew nothing!"
      edie: "Only Greta knew that the pistol was gone, dear. I didn't know that there was one."
      greta: "Only I knew the pistol was gone. Told no one. Not even him. Do not think he noticed."
  # The next fact that a solver needs, and deductions put to a suspect's face.
  - terms:
      [door locked, lock his door, door open, call for help, called for help, bell, alarm, scream,
       ring for the nurse, panic button, unlocked, anyone walk in]
    says:
      augusta: "His door was never locked, and he had a bell. But a bell needs a nurse at the other end of it."
      otto: "No lock on his door, and a bell that rings at an empty desk. I'd complained. Under another name."
      milo: "His door is never locked! He could ring his bell for help, but who comes? It is like a bad restaurant!"
      edie: "They don't lock the doors, dear. He had a bell to call for help, but one can't always get a nurse."
      greta: "Door never locked. Had a bell. Nobody came."
  - terms: [supper, dinner, evening meal, what did you eat, boiled fish]
    says:
      augusta: "Supper was boiled fish, served to all five of us. I have known it given as a punishment."
      otto: "Boiled fish for supper. I counted the tank afterwards."
      milo: "For supper they served boiled fish! White fish, white sauce, white plate! I could not FIND it!"
      edie: "We had boiled fish for supper, dear. Milo had to be sat on."
      greta: "Supper was boiled fish. Have eaten boots. Preferred boots."
  - until: [pills, chess]
    terms:
      [mind start, start going, mind going, began to fail, first notice, how long confused,
       when did it begin, sudden decline, since when]
    says:
      augusta: "His mind began to fail about a month ago, to all appearances. By last week I was Mother."
      otto: "His mind started going about a month ago. Very sudden. I suspected the water."
      edie: "He started going funny about a month ago, dear. It came on ever so quickly."
  - terms:
      [how far, far from room 9, see room 9, long to walk, long to get, where is his room, distance,
       how many minutes, time to get there]
    says:
      augusta: "Room 9 is at the far end, and out of sight. But it is a small home. Anybody could walk there in a few minutes."
      otto: "You can't see Room 9 from this end. It's a few minutes' walk from anywhere. I've paced it."
      milo: "Room 9 is at the far end, where you cannot see it! A few minutes from anywhere! The soup arrives warm!"
      edie: "Room 9's tucked away at the far end, dear. It's only a few minutes from anywhere, even on my feet."
      greta: "Room 9 is the far end. Out of sight. Few minutes' march, for anyone."
  - terms:
      [knew the lock, know the lock, lock printed, lock prints, kept a record, needed a password,
       keeps a record, knew the box, knew it printed, know it printed, knew about the paper,
       know about the printout, how the lock works, records attempts, know about the keys]
    says:
      augusta: "We all knew that the box opened with a word. He never told me that the lock kept a record."
      otto: "Everybody knew it opened with a word. That it prints what you type, I learned this morning. Beautiful work."
      milo: "Everybody knew that it opens with a word! But that it prints a bill? He never told me!"
      edie: "Anybody could see that it wanted a word, dear, with those little keys. He never said that it told tales."
      greta: "All knew it took a word. Did not know it printed."
  - terms:
      [guest room with, else in the guest room, else was in the guest room, share the guest room,
       same guest room, roommate, share a room, how many guest rooms, sleep in same room]
    says:
      otto: "There's more than one guest room. I didn't share with Edie. I'd never close my eyes."
      edie: "There's more than one guest room, dear, and I didn't share mine. I'd have to be married first."
  - after: pistol
    terms:
      [you dig it up, dug it up, did you dig, when dig it up, find the pistol, unearth,
       already wrapped]
    says:
      otto: "I dug it up this morning, once it was light. With a spoon. It was already wrapped in the towel."
  - after: pistol
    terms:
      [who knew he kept, knew about the gun, knew about the pistol, knew he had a gun,
       who else knew, aware of the pistol, know he was armed, seen the gun before]
    says:
      augusta: "I knew of the pistol. It lay near his pillow, where any visitor might have noticed it."
      otto: "I knew about the pistol. So did Greta, obviously. Who else, I can't say. He didn't circulate a list."
      edie: "I didn't know about the gun, dear. Greta must have. You'd have to ask the others."
  - after: greta-moved
    until: [greta-word]
    terms:
      [when did you take, alive when you took, alive when you left, still alive, why wrap,
       wrap it in the towel, was he alive, alive when, was he awake, when you went in,
       what time take it, why the towel, get the pistol how]
    says:
      greta: "Took the pistol at bedtime. He was alive, and being washed. Towel was to keep off the rain."
  - after: greta-word
    terms:
      [when did you take, alive when you took, alive when you left, still alive, why wrap,
       wrap it in the towel, take anything else, take from his room, was he alive, alive when,
       was he awake, when you went in, what time take it, why the towel, get the pistol how]
    says:
      greta: "Took two things, at bedtime. Pistol, and towel to keep the rain off it. Nothing else. He was alive, and being washed."
  - after: greta-moved
    terms:
      [long were you in the garden, how long did you dig, after burying, back inside, back indoors,
       come back in, anyone else from the garden, finish digging, how long outside, go back in,
       where afterwards]
    says:
      greta: "Dug at two. Saw Otto, no one else. Then went indoors. Did not check the time. Cannot prove 2:14."
  - after: greta-word
    terms:
      [long were you in the garden, how long did you dig, after burying, back inside, back indoors,
       come back in, "back inside by 2:14", finish digging, how long outside, go back in,
       where afterwards]
    says:
      greta: "Buried it. Went indoors. Did not check the time. Could have been in by 2:14, yes. So could anyone."
  - after: otto-fed
    until: [otto-word]
    terms:
      [long were you in the day room, after changing, after the battery, how long did you stay,
       leave the day room, back to bed, where afterwards, battery take long]
    says:
      otto: "I changed the battery at about two, which takes a few minutes. Then I crept off. I can't say when. Watches can be traced."
  - after: otto-word
    terms:
      [long were you in the day room, after changing, after changing the battery, after the battery,
       how long did you stay, leave the day room, back to bed, where afterwards, battery take long]
    says:
      otto: "I changed the battery at about two, which takes a few minutes. Then I crept off, and nobody saw me. I can't say when. Watches can be traced."
  - after: will
    terms:
      [else know about the will, knew about the will, tell anyone about the will, why steal,
       why steal the box, if you inherit, wait for him to die, will secret, yours anyway,
       who else knew, no need to steal]
    says:
      augusta: "I told nobody of the will. And why steal what I inherit? I adopt that argument, though a will can be challenged."
  - after: edie-word
    terms:
      [where were you sitting, sitting when you wrote, where did you write,
       which room did you write, which seat, where were you questioned, facing when you wrote,
       when did you write]
    says:
      augusta: "We wrote our words here in the day room, this morning, all five in this row of chairs."
      otto: "We wrote them right here, in the day room, all in a row. I'd asked for a seat facing the door."
      milo: "We wrote here, in the day room, in these terrible chairs! All five in a row, like sardines!"
      edie: "We wrote them here in the day room, dear, all in a row. I did mine on my knee."
      greta: "Wrote here. Day room. Five chairs, one row."
  - after: edie-word
    terms:
      [why did he tell you, why did he tell you the password, say it was the password,
       why trust you, trust you with, why you, told the others, tell the others, pick you,
       choose you, confide in you, thought you alone knew, know others were told,
       only one he trusted, place is the password]
    says:
      augusta: "He said that the place was the password, and that I alone could be trusted. I did not know that he had told four others."
      otto: "He said the place was the password, and I was the only one he trusted. I didn't know about the others. Me! Not knowing!"
      milo: "He said that the place opens the box, and he trusts only me! I did not know that he was serving four other tables!"
      edie: "He said that it was the password, dear, and that he trusted only me. I'd no idea that he'd told the others."
      greta: "Said the place was the password. Said he trusted only me. Did not know he told the rest."
  - after: edie-word
    terms:
      [tempted, changed your word, change your word, switched your word, before you wrote,
       saw the strip, given the word, your real word, invent your story, know the typed word,
       try your password, use the word, see the printout first]
    says:
      augusta: "We had all seen the strip by then. I wrote down what I was told, and I never tried it on the box."
      otto: "We'd all seen the strip by then. I wrote what I was given, and I deny trying it on the box."
      milo: "Yes, we had all seen the strip! I wrote what I was served! And try it on the box? I deny it!"
      edie: "We'd all seen the strip by then, dear. I wrote what I was told, and I never tried it. Being tempted isn't typing."
      greta: "All had seen the strip. Wrote what I was told. Tried it on the box: deny it."
  - after: otto-word
    terms:
      [nurse from her desk, on purpose, distract the nurse, game end, game finish, stop playing,
       long did you play, drug the nurse, drug her, put her to sleep, spike her drink,
       where was the nurse, "nurse at 2:14", nurse asleep, keep the nurse busy, lure her away,
       diversion, when stop the game]
    says:
      edie: "I kept the nurse for her wages, dear, and no other reason. We played until she dropped off, soon after two, with no help from me."
  - after: milo-owns
    terms:
      [long were you in the kitchen, leave the kitchen, after the pudding, "kitchen at 2:14",
       see you in the kitchen, saw you in the kitchen, anyone see you, finish eating,
       how many bowls, back to bed, where afterwards]
    says:
      milo: "How long in the kitchen? Three bowls! I did not look at the clock, and nobody saw me leave! The pudding is my only witness!"
  - after: acting
    terms:
      [suspect you, recognise you, recognize you, he knew it was you, are you the thief,
       needed the diamonds, before Monday, why test you, did he catch you, want the diamonds,
       who did he suspect]
    says:
      augusta: "He tested all five of us, so he suspected all five. I could have used the diamonds. That I went for them, I deny."
      otto: "He suspected all five of us. Quite right. Sure, I could use diamonds. But me, the thief, in that room? Denied."
      milo: "He suspected all five! Yes, I need money! But that I am the thief, and he woke and saw ME? I deny it!"
      edie: "He suspected all five of us, dear. I'd have liked the diamonds, who wouldn't? But I deny going in for them."
      greta: "Suspected all five. Could use diamonds. Thief, in his room, in the night: deny it."
  - after: letter
    terms:
      [postcard word, word on the postcard, told you the postcard, story from the postcard,
       off the wall, from the wall, read your word, gondola postcard, kangaroo postcard,
       clown postcard, windmill postcard, pyramids postcard, Eiffel Tower postcard,
       from the postcard, you were given, really told you, and lied, lied about your word,
       given Venice, given Egypt, given Holland, given Paris, given Australia, given circus,
       postcard was yours, your real word, swap your word, got the postcard story]
    says:
      augusta: "That is ingenious, and I deny it on every count. He told me {augusta.said}."
      otto: "Lovely theory. I wish it were one of mine. Denied. He told me {otto.said}."
      milo: "What a thing to cook up! I deny it! He told me {milo.said}!"
      edie: "What a busy mind you have, dear. I deny it. He told me {edie.said}."
      greta: "Long way round. Deny it. He told me {greta.said}."
  - after: letter
    terms:
      [removed from his room, missing from his room, taken from his room, anything missing,
       list complete, take anything, anything else there, left off the list, what was removed]
    says:
      augusta: "I removed nothing from his room. I leave lists to the police."
      otto: "I took nothing out of his room. I don't check police lists. I'm on too many."
      milo: "I took nothing from his room but the bowl! And it is my bowl!"
      edie: "I took nothing from his room, dear. I like to wait until it's left to me."
      greta: "Have told you what I took. Nothing else."
  - after: letter
    terms:
      [sent him the postcard, sent the postcard, been to those places, ever been there,
       souvenirs come from, see the mug, see the calendar, see the postcard, see the tin,
       who gave him, visible from his bed, did he travel, buy the souvenirs]
    says:
      augusta: "He could see all those things from his bed. Who sent them, or whether he had been to the places, he never disclosed."
      otto: "He could see all of it from the bed. Who sent it, and whether he'd been to those places, is still classified."
      milo: "From the bed he could see them all! Who sent them, if he ever went there, he never said!"
      edie: "He could see them all from his pillow, dear. He never said who sent them, or where he'd really been."
      greta: "Could see them all from bed. Never said who sent them. Or where he had been."
  - after: letter
    terms:
      [no word open, no word open the box, no word would, real password, right password, right word,
       correct word, fake lock, why wouldn't it open, point of the box]
    says:
      augusta: "No word would open it, because it was not a safe. It was a witness, and took down what was said."
      otto: "There's no real password. The lock's only there to print what you try. I'm getting one."
      milo: "There is no right word! The box is a mousetrap, and the diamonds are the cheese!"
      edie: "There wasn't a right word, dear. He only wanted to see which one was tried."
      greta: "No right word. Box was bait. Only there to print."
  - after: letter
    terms:
      [long has the poster, poster always, poster been there, when was it hung, poster moved,
       poster new, poster ever elsewhere]
    says:
      augusta: "The poster has hung in this day room for years. It has never been moved, even to dust."
      otto: "That poster's been on this wall for years. Never moved. I've checked the pins."
      milo: "That poster has been here for years! Look how it has faded!"
      edie: "That poster's been up in here for years, dear. It's outlasted everybody."
      greta: "Poster has hung here for years. Never moved."
  - terms:
      [touch the cushion, pick up the cushion, use the cushion, hold the cushion, touch the weapon,
       handle the cushion, fingerprints, touch the pillow, smother him]
    says:
      augusta: "Did I lay a hand on that cushion last night? I plead not guilty. I sit on hard chairs, by training."
      otto: "Touch the cushion last night? No. I don't trust cushions. You can't see what's in them."
      milo: "Touch that cushion last night? No! I deny it! It is the colour of liver!"
      edie: "I made that cushion, dear, so I've touched every inch. But last night, no. I deny it."
      greta: "Touch the cushion last night? No. Do not hold with cushions."
  - terms:
      [see him after bedtime, see him in the night, see Tomas in the night,
       talk to him in the night, visit him in the night, check on him, look in on him,
       go back later, see him again, after good night, after lights out]
    says:
      augusta: "No. My evidence is that I last saw him when we said good night, and I do not amend it."
      otto: "After bedtime? No. I looked in then, like everyone, and that's my last logged contact."
      milo: "See him in the night? No! I say good night once, with the soup! No second helpings!"
      edie: "No, dear. I tucked him in at bedtime, and I say that was the last of it."
      greta: "No. Saw him at bedtime. Not after. Stand by that."
  - until: [milo-owns]
    terms:
      [slip out, slip away, sneak out, sneak off, get up, leave your bed, leave your room,
       wander about, creep out]
    says:
      augusta: "I do not say that I stayed in bed. I do say that I did not go to Room 9. The rest I reserve."
  - after: milo-owns
    terms:
      [slip out, slip away, sneak out, sneak off, get up, leave your bed, leave your room,
       after the office, creep out]
    says:
      augusta: "I did slip out, to the office, for his medical notes. That I went on to Room 9, I deny."
  - after: milo-owns
    terms:
      [slip out, slip away, sneak out, sneak off, get up, leave your bed, wander about,
       go anywhere else, creep out]
    says:
      milo: "I slipped out to the kitchen, yes, for the pudding! To Room 9, no! There is no pudding there!"
  - after: otto-word
    terms:
      [slip out, slip away, sneak out, sneak off, get up, leave your bed, leave your room,
       go anywhere else, creep out]
    says:
      otto: "I slipped out to the day room, yes, for the battery. On to Room 9? Denied."
  - after: greta-word
    terms:
      [slip out, slip away, sneak out, sneak off, get up, leave the hall, go outside,
       go anywhere else, creep out]
    says:
      greta: "Slipped out to the garden, yes. To bury the pistol. On to Room 9: deny it."
  - after: races
    terms:
      [slip out, slip away, sneak out, sneak off, get up, leave your bed, leave the linen room,
       go anywhere else, creep out]
    says:
      edie: "I slipped out to the linen room, dear, for the cards. But on to Room 9 when the nurse dropped off? I deny it."
  - about: augusta-recalled
    terms:
      [invented her, inventing her, misjudged, Marta made up, wrong about his mind, no wife,
       still think him senile]
    says:
      augusta: "He invented Marta, and a failing mind does not invent so well. I misjudged him."
  - terms:
      [teacups, changed cups, swap cups, switch cups, his tea, afraid of poison, did he trust you]
    says:
      edie: "He always changed teacups with me, dear, when I wasn't looking. Professional habit. I took it as a compliment."
  - terms:
      [courtrooms, removed from court, thrown out of court, know Otto before, history with Otto,
       ejected, Otto in court]
    says:
      augusta: "I have had Otto removed from two courtrooms. On both occasions he was examining the light fittings."
      otto: "The judge had me thrown out of two courtrooms. I must have been getting close."
  - until: [pistol, greta-moved]
    terms:
      [in your coat, in her coat, something heavy, coat pockets, bulge, Greta carrying, heavy coat]
    says:
      greta: "Big coat. Many pockets. Rather not turn them out."
      augusta: "Greta's coat hung heavily on one side last evening. I did not see what was in it."
      edie: "Greta's coat was hanging ever so heavy last evening, dear. I couldn't see what with."
  - after: pistol
    terms:
      [in your coat, in her coat, something heavy, bulge, Greta carrying, heavy coat,
       Greta's pocket]
    says:
      augusta: "The weight in Greta's coat was, I presume, the pistol."
      edie: "That'll have been the gun in her coat, dear. I'd hoped for a bottle."
  - after: greta-word
    terms: [in your coat, something heavy, coat pockets, bulge, what were you carrying, heavy coat]
    says:
      greta: "Was the pistol, in my coat. Until the rose bed."
  - until: [races, milo-owns]
    terms: [racing page, newspaper, Milo bet, follow the horses, form guide]
    says:
      milo: "I read the racing page for the names! They are good names for sauces!"
      edie: "Milo's never without the racing page, dear. He kisses it, some days."
  - after: will
    until: [letter]
    terms:
      [do with the contents, contents, know what to do, supposed to do, meant to do, instructions,
       what did he mean, wording of the will, expect to inherit, his wishes]
    says:
      augusta: "He said only that I would know what to do with the contents. I took that to mean the diamonds, and I had several ideas."
  - terms:
      [other residents, other wills, left you things, valuables, their wills, bequests, legacies,
       know who is rich, other clients, benefit from wills, steal from clients]
    says:
      augusta: "A person who makes the residents' wills learns who owns what. What they leave, and to whom, is privileged. I deny helping myself in advance."
  - after: milo-owns
    terms:
      [see Milo, Milo in the kitchen, notice Milo, Milo eating, vouch for Milo, Milo see you,
       Milo's alibi, Milo watching you, spot Milo, pass the kitchen]
    says:
      augusta: "I did not see Milo, though it seems that he saw me. My attention was on the hairpin."
  - after: no-marta
    terms:
      [too good, Edie's story, too neat, suspect Edie, Greta's story, Greta made, doubt Edie,
       doubt Greta, suspect Greta, any evidence against them]
    says:
      otto: "Edie's story has no holes, and Greta's been everywhere. That's all I've got on either. It's a feeling. I have it about most people."
  - after: greta-moved
    terms:
      [spade, shovel, dig with, trowel, bare hands, how did you dig, what tool, ground hard,
       make the hole]
    says:
      greta: "Soft ground. Rain helped. Have dug through worse, with less."
  - terms:
      [instead of a bed, why the floor, sleep on the floor, no bed, prefer the floor, why the hall,
       why no guest room, uncomfortable, offered a bed]
    says:
      greta: "Do not like beds. Too soft. Floor stays where you left it."
  - after: edie-word
    terms:
      [from the towel, from that towel, off the towel, story from the towel, get it from the towel,
       from the kangaroo towel, matches the towel, towel inspired him, based on the towel,
       towel the source, towel gave him]
    says:
      greta: "Just a towel. Has {rival.pic} on it. He never spoke of it."
      augusta: "The towel with {rival.pic}? He never referred to it, and I do not speculate."
      otto: "The towel with {rival.pic}? He never mentioned it. I've theories about most things, but not laundry."
      milo: "The towel with {rival.pic}? He never spoke of it! I am a chef, not a laundry!"
      edie: "The towel with {rival.pic}, dear? He never mentioned it. I couldn't say."
  - until: [edie-word, milo-word, greta-word, otto-word, augusta-word]
    terms:
      [how he met, how they met, where they met, where he met, story of Marta, he met his wife,
       meet his wife, meet Marta, met Marta, where did he meet, how did he meet,
       where did they meet, how did they meet, love story, first meeting, how they got together,
       tell you about Marta]
    says:
      augusta: "What a client tells me of Marta is privileged, for the present."
      otto: "If he told me anything about Marta, it's classified. Ask again when I've swept the room."
      milo: "Marta? That is between a man and his cook! It is not ready to serve!"
      edie: "Marta, dear? I don't care to discuss the other woman. Not just yet."
      greta: "Marta. Private matter. Not yet."
  - after: acting
    terms:
      [tell you about his trap, know about the trap, in on it, in on the plan, confide in you,
       know it was a trap, did he warn you, know his plan, help with the trap, know he was acting]
    says:
      augusta: "He did not disclose the trap to me. One does not brief the accused, and we were all five accused."
      otto: "He never told me about the trap. He couldn't: I was one of the five suspects. I'd have done the same."
      milo: "He told me nothing of a trap! You do not tell the fish about the pan!"
      edie: "He never breathed a word about a trap, dear. Well, he wouldn't. We were who it was for."
      greta: "Did not tell me of the trap. Suspected all five. Never showed his next move."
  - after: milo-secret
    terms:
      [Mrs Lee, Milo steal, Milo is the thief, napkin, shiny, tin opener, wrong about Milo,
       still suspect Milo, tinned soup, accuse Milo]
    says:
      edie: "So the shiny thing was only a tin opener, dear. I'm sorry that I mentioned it. I did think that I knew that soup."
  - after: greta-moved
    until: [greta-word]
    terms:
      [afraid he would, shoot himself, kill himself, harm himself, use it on himself, suicidal,
       why take the gun, feared for him, end his life, what did you fear]
    says:
      greta: "What he might have done with it. Thought about that. Not ready to say it aloud."
  - after: greta-moved
    terms:
      [use the gun, use the pistol, shoot him, threaten him, give it to a nurse,
       giving it to a nurse, hand it in, why not hand over, tell the staff, plan to use it,
       why bury it instead]
    says:
      greta: "Never meant to use the pistol. Did not want to hand it in, either. Nurses talk. Wanted it gone, quietly."
  - until: [races, milo-indoors, milo-owns]
    terms:
      [see anybody from your van, see anyone from your van, from the van, from your van, car park,
       view from the van, see anything outside, see Greta digging, parked]
    says:
      milo: "From a van, in that rain, what can a man see? I have nobody to serve you! Not yet!"
  - terms:
      [ever been to, you been to, ever travelled, been abroad, on holiday, been to Venice,
       been to Egypt, been to Holland, been to Paris, been to Australia, been to circus,
       your travels, visited that place, been there yourself, which countries]
    says:
      augusta: "Where I have been is no evidence of anything. I have travelled chiefly between courts."
      otto: "I don't discuss where I've been. Passports are how they get you."
      milo: "Where have I been? In kitchens! Every place is the same from the kitchen!"
      edie: "I've been about, dear, with four honeymoons. The places do run together. So do the husbands."
      greta: "Been most places. Prefer the empty ones. Proves nothing."
  - terms:
      [only one word, only try one, try one word, only once, one attempt, one try, second guess,
       why not try again, try twice, why stop, interrupted]
    says:
      otto: "One word, one try. That's not a guess. Or else they were interrupted. I've a theory for each."
      milo: "Only one try! Why? Perhaps he woke! Perhaps they were sure! I only read the bill!"
      edie: "Only the one try, dear. I suppose that he woke up. It does put one off."
      greta: "One try. Sure of the word, or he woke. Cannot say which."
  - after: edie-word
    terms:
      [which country, what country, which circus, what year, more details,
       what else did he say about her, when did they meet, any other detail, describe Marta,
       where exactly]
    says:
      augusta: "He gave no further particulars. They met {augusta.told}, and there the witness stopped."
      otto: "He said they met {otto.told}. No date, no map, nothing more. Need to know."
      milo: "He met her {milo.told}! That is all that he served! No side dishes!"
      edie: "They met {edie.told}, dear, and that's all I was told. I didn't ask for more."
      greta: "Said he met her {greta.told}. No more detail. Did not ask."
  - after: edie-word
    terms:
      [get the idea, got the idea, idea for, inspired, why that place, choose that place,
       where did he get, where did Tomas get, get Venice from, get Egypt from, get Holland from,
       get Paris from, get Australia from, get circus from, source of the story, based on,
       why pick that place, made him think of, Tomas looking at, he looking at, looking at when,
       his gaze]
    says:
      augusta: "He lay in bed, as always, and said {augusta.said}. He gave no reasons, and I did not cross-examine."
      otto: "He said {otto.said}, and he didn't say why. I was under a blanket at the time."
      milo: "He said {milo.said}, and he did not say why! I was crying too much to ask!"
      edie: "He just lay there and said {edie.said}, dear. One doesn't ask a man to prove his wife."
      greta: "Said {greta.said}. Did not say why. I was watching the board."
  - after: greta-word
    terms:
      [helpless, disarm him, disarmed, Greta take the gun, Greta took the gun,
       Greta take the pistol, Greta took the pistol, believe Greta, Greta's reason,
       why did Greta bury, Greta mean well]
    says:
      augusta: "Greta says that she took the pistol to protect him. It left him helpless. Intent is the whole question."
      otto: "Greta says she took the pistol for his own good. That's what they always say."
      milo: "Greta says that she took the pistol out of kindness! Maybe! But it left him on a plate!"
      edie: "Greta says she took the gun for his own sake, dear. I'd like to think so. It did leave him helpless."
  - after: edie-word
    until: [letter]
    terms:
      [you were given, and lied, lied about your word, lying about your word, swapped your word,
       word was really, typed word was yours, your real word, switched your word,
       told the typed word]
    says:
      augusta: "I deny it. He told me {augusta.said}, and that is what I wrote."
      otto: "Denied. He told me {otto.said}, and that's what I wrote."
      milo: "I deny it! He told me {milo.said}, and that is what I wrote!"
      edie: "I deny it, dear. He told me {edie.said}, and that's what I wrote."
      greta: "Deny it. He told me {greta.said}. Wrote that."
  - until: [milo-word]
    terms:
      [make you swear, made you swear, swear to keep, swear to keep something secret, keep a secret,
       keep something secret, sworn to secrecy, promise him, oath, confide a secret, vow]
    says:
      milo: "If he made me swear to keep a secret, could I tell you? That is the whole recipe of swearing!"
deduction:
  title: Six Martas
  text: |-
    Tomas's mind was perfect. He gave each visitor a different password, and waited to see which one was typed. The thief typed **{killer.word}**, and so, when everybody had to give theirs, the thief needed a new one.

    Tomas took his five from what he could see in bed. The calendar, the tin and the mug clear {third.name}, {fourth.name} and {fifth.name}. The postcard is the word that nobody would admit to. That leaves two stories with no picture in Room 9.

    But one picture had left the room. {rival.name}'s story came from the towel with {rival.pic} on it, which Greta buried. The other came from a room that Tomas never saw. Somebody sat in a plastic chair, needing a lie in a hurry, and looked up at a poster of {wall.pic}. It was **{killer.name}**.
