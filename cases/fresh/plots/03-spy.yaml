title: How I Met Marta
blurb: "An old man who said that he was a spy, a locked box, and a love story that would not keep still."
trick: "The old spy took each password from a picture that he could see. So did the killer, in another room."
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
    secret:
      round: "4"
      topic: The missing pension
      keywords: [pension, savings gone, swindled, prince, invested]
      loose: [money, bank]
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
    secret:
      round: "3"
      topic: The shiny thing
      keywords: [shiny, napkin, Mrs Lee, tin opener, necklace]
      loose: [soup, tin]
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
    secret:
      round: "4"
      topic: The chalk arrows
      keywords: [chalk, arrows, sense of direction]
      loose: [lost, marks]
      text: "No sense of direction. Found the Pole by accident. Tomas drew those arrows, so that I could find his room. Never mentioned it."
    guilty: |-
      Greta had been paying for her ship one wedding ring at a time. She took the pistol at bedtime, so that he would not have it at two. The box stayed shut. From the dark Tomas said, “Checkmate, I think.” Then she went out and dug her hole.

      “Saw it coming, six moves back,” she says. “Did not believe he still could.”
    ending: "Greta gets her ship in the end, by asking nicely. She names it Marta."
rounds:
  - - who: otto
      gist: The box keeps a record
      text: "The police turned it over, and there's paper coming out of the back. I told everyone that he was real! Nobody builds a box like that for diamonds. And I was in bed all night, before you ask. With one eye open."
      at: Guest room
      lie:
        with: [otto-up, mike, greta-dug]
        reaction: "I was up. I had some equipment to feed. It's not spying if you're a private citizen."
        why: "I've bugged an old people's home. It sounds bad when you just say it."
      clue:
        id: strip
        title: A strip of paper
        text: |-
          The lock prints whatever is typed on it. There is only one entry:

          **2:14 {killer.word} — WRONG**
    - who: edie
      gist: That word means nothing to me
      text: "Tomas never gave me any password, dears. We only talked about wool. I slept right through in the guest room. It's a clear conscience that does it, or else the rum."
      at: Guest room
      lie:
        with: [otto-word]
        reaction: "I may have got up for a little game, dear. Only for matches. And her car."
        why: "I'd kept the night nurse from her desk, dear. And I'd promised him not to tell about the word."
    - who: greta
      gist: Slept in the hall. Did not move
      text: "Floor was good. Touched nothing of his. We came one at a time, each on our own day. Mine was chess. Last week he lost. Had never lost before."
      at: Hall
      lie:
        with: [pistol, greta-dug]
        reaction: "Did move. Did touch. Took something of his, and put it where it was safe."
        why: Had a gun in my coat. Seemed best to say little.
    - who: augusta
      id: gone
      gist: His mind had gone
      text: "Last week he called me Mother, and tried to post his toast. For two years he never mentioned a wife. Then suddenly it was Marta, Marta, Marta. I fear that he typed that word himself, and could not remember his own lock."
      cracks:
        - with: [pills, chess]
          reaction: "Then I was deceived by a man who posted toast. I have been fooled by experts, but never with marmalade."
        - with: [will, will-shown]
          reaction: "He was of sound mind for the ten minutes that it took to sign. I am aware of how that sounds."
    - who: milo
      gist: I have no use for diamonds!
      text: "I am a success! I bring him soup out of love! And who kills a man of 91? You have only to wait, like with cheese! I slept in my van, like a baby."
      at: Van
      lie:
        with: [races]
        reaction: "There is no van! A horse has it! I was indoors, near some food. Do not ask what food."
        why: "I owe money to large men, and I was eating pudding made from powder. Which would YOU admit?"
  - - who: otto
      id: greta-dug
      gist: Greta buried something in the night
      text: "I happened to be at a window. She dug for ten minutes in the rain, so I've dug it up again. She's been asking everybody for money for a ship. Forty diamonds is about one ship."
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
        - with: [gone]
          reaction: "I did say that he typed it himself. I have since seen how far down the box is. The court may change its mind."
    - who: edie
      gist: He'd been ever so silly lately
      text: "He told the nurses, the cook and the man who does the drains that the diamonds were going to a bank on Monday. With a thief in the building! Milo heard. He was coming out of Mrs Lee's room, with something shiny under his napkin."
      hints: [milo]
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
        - with: [milo-word, greta-word, otto-word, augusta-word, letter, letter-shown]
          reaction: "So I wasn't the only one, dear, and it wasn't true. Men. I can only tell you what he said to me."
    - who: milo
      id: milo-word
      gist: He said I was the only one!
      text: "He held my hand! I cried in the soup! He met her {milo.told}. He made me swear on my mother's oven, and I never told a soul!"
      states: ["{milo.said}.teller = milo"]
      cracks:
        - with: [edie-word, greta-word, otto-word, augusta-word, letter, letter-shown]
          reaction: "Yes, I can hear that it is different! I only serve what I was given! Complain to the kitchen!"
    - who: greta
      id: greta-word
      gist: Was told too
      text: "Met her {greta.told}. Thought that was why he lost at chess. Giving things away. Same reason I took the pistol, while the nurse was washing him. Know what proud men do, when the mind goes."
      at: Garden
      states: ["{greta.said}.teller = greta"]
      confesses: true
      cracks:
        - with: [edie-word, milo-word, otto-word, augusta-word, letter]
          reaction: Then it was not true. Did not say it was. Said I was told.
    - who: augusta
      id: augusta-word
      gist: I received it in strict confidence
      text: "They met {augusta.told}. I believed every word, and I was thirty years a judge. I now ask myself whether the poor man could remember his own wife from one day to the next."
      states: ["{augusta.said}.teller = augusta"]
      cracks:
        - with: [edie-word, milo-word, greta-word, otto-word, letter, letter-shown]
          reaction: "It is hearsay, and I now doubt that it happened. I stand by having heard it."
    - who: otto
      id: otto-word
      gist: I didn't need to overhear it
      text: "He told me under the blanket. It was {otto.told}. I only went down in the night to change a battery. And through the wall I heard the night nurse crying, and Edie saying, “Four queens, dear.”"
      at: Day room
      states: ["{otto.said}.teller = otto"]
      confesses: true
      cracks:
        - with: [edie-word, milo-word, greta-word, augusta-word, letter, letter-shown]
          reaction: "So it's a cover story. Of course it is! I'm only passing it on."
    - who: milo
      gist: Edie asked him to marry her!
      text: "He said that he would like to live a little longer. And she said, “There's more than one way to get a diamond, dear.” I dropped a whole bowl!"
      motive: [edie]
  - - who: augusta
      gist: The police think that he was acting
      text: "They have emptied his plant pot. Their theory is that he gave five people five words, to see which was typed. As the word on the paper is a sixth, one of us must have made up a story this morning. I prefer to think that there was a sixth visitor, who swam."
      states: [liars.count = one]
      clue:
        id: pills
        title: The plant pot
        text: "Thirty sleeping pills, pushed into the soil. Behind the pot is yesterday's hardest crossword, **finished in ink**, with one of the clues corrected."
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
      gist: Yes, the horses! Yes, the pudding!
      text: "At two o'clock I was in the kitchen with the pink pudding. It is made from POWDER, and it is the best thing I ever ate. And I saw the judge go into the office, with a hairpin, to read his medical notes!"
      at: Kitchen
      sees: [{who: augusta, place: Office, at: "02:00"}]
      confesses: true
    - who: otto
      gist: There's no Marta
      text: "I've checked every record. He never married. So nobody's story can be checked against anything! Edie's is too good, if you ask me. And Greta's been everywhere, she could make up a place in her sleep."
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
      gist: He really was a spy
      text: "And I spent two years watching the postman. The only real operation in this town, and I was a suspect in it. I hope I was a good one."
    - who: edie
      gist: I was jealous of that woman
      text: "A whole week I've been hating her. And he made her up, five times over. I do think that he might have made one of them a knitter."
    - who: milo
      gist: He was dribbling on PURPOSE
      text: "A whole month of my soup, down his chin, for an act! And it was a good plan, except for one thing. He thought that he would have his pistol."
    - who: augusta
      gist: He left the box to me
      text: "He said that I would know what to do with the contents. I had been thinking of a small yacht. I shall enter it in evidence."
subjects:
  - terms: [cushion, weapon, smothered]
    says:
      augusta: It needed no strength. He weighed no more than his medals.
      otto: "No noise, no marks. It's what a professional would use. Or anybody."
      milo: From his own chair! It says HOME SWEET HOME! Disgusting!
      edie: I made that cushion, dear. It isn't what I made it for.
      greta: Soft thing. Bad end for him.
  - terms: [thief, thefts, stealing, rings]
    says:
      greta: "Eleven rings and a medal. Could be any of us."
      augusta: "The thief has had a year, and is never seen. It suggests a familiar face."
      otto: It's a pattern. I've got a chart. It points at the postman.
      milo: I take soup to every room! So I am an easy man to blame!
      edie: Mrs Lee's lost everything but her teeth, dear.
  - terms: [box, diamonds, lock]
    says:
      greta: Steel. Good hinge. Never saw it open.
      augusta: Forty diamonds, he said. I never saw an exhibit.
      otto: That's government steel. You can tell by the taste.
      milo: He used it as a table for my soup!
      edie: He'd pat it, dear, and look at me.
  - terms: [strip, paper, typed, word, password]
    about: strip
    says:
      greta: Not my word. Did not type it.
      augusta: I did not type that word, and he never said it to me.
      otto: It's not one that I've got on file.
      milo: I never typed it! With these fingers?
      edie: It's not a word he ever said to me, dear.
  - terms: [pistol, gun, towel, buried]
    about: pistol
    says:
      greta: His. Took the towel off his bed to wrap it. Meant well.
      augusta: With that in reach, he had nothing to fear from a cushion.
      otto: He showed it to me once. It's not a toy.
      milo: "I dried my hands on that towel every week! I never saw the gun!"
      edie: I always wondered what the lump was, dear.
  - terms: [will, inherit]
    about: will
    says:
      greta: Judge gets the box. So why open it at night?
      augusta: He dictated it. I merely improved the grammar.
      otto: Always look at who holds the pen.
      milo: She has written herself a nice big portion!
      edie: It's no good if he was muddled, dear. She'd know that.
  - terms: [microphone, poster, day room, picture]
    about: mike
    says:
      greta: Tomas never came in here. Never left his room.
      augusta: We have all been sitting in front of it since breakfast.
      otto: It's mine. It gets mostly coughing.
      milo: So he has heard me cry! Wonderful!
      edie: "Tomas never saw this room, dear. He came in by the back, on a stretcher."
  - terms: [Marta, wife, story, met]
    after: edie-word
    says:
      greta: "Met her {greta.told}. All he said."
      augusta: "I was told that it was {augusta.told}."
      otto: "It was {otto.told}. That's what I was given."
      milo: "It was {milo.told}! I have said!"
      edie: "It was {edie.told}, dear."
  - terms: [pills, crossword, mind, muddled]
    about: pills
    says:
      greta: Mind was fine. Should have seen it.
      augusta: He corrected the crossword. That is not decline.
      otto: Deep cover. Beautiful.
      milo: He was sharper than my knives!
      edie: Wide awake all the time, dear. And the things I said.
  - terms: [trap, lesson, book]
    about: letter
    says:
      augusta: "I called him unfit to give evidence. He was conducting the trial."
      otto: "It's called a canary trap. I've read about it. I've never been in one."
      milo: He cooked five dishes, and watched who came back for more.
      edie: The wicked old fox. I'd have made him such a good widow.
      greta: Gave up his queen to win. Always did.
deduction:
  title: Six Martas
  text: |-
    Tomas's mind was perfect. He gave each visitor a different password, and waited to see which one was typed. The thief typed **{killer.word}**, and so, when everybody had to give theirs, the thief needed a new one.

    Tomas took his five from what he could see in bed. The calendar, the tin and the mug clear {third.name}, {fourth.name} and {fifth.name}. The postcard is the word that nobody would admit to. That leaves two stories with no picture in Room 9.

    But one picture had left the room. {rival.name}'s story came from the towel with {rival.pic} on it, which Greta buried. The other came from a room that Tomas never saw. Somebody sat in a plastic chair, needing a lie in a hurry, and looked up at a poster of {wall.pic}. It was **{killer.name}**.
