title: How I Met Marta
blurb: An old man who said that he was a spy, a locked box, and a love story that would not keep still.
trick: "The old man's muddled stories were a trap: each visitor was given a different password."
victim: Tomas Reed
scene: Room 9
time: {from: "02:00", struck: "02:10", to: "02:30"}
introduction:
  - title: Sea View
    text: |-
      Tomas Reed, 91, lived at the Sea View home for the elderly. He said that he had been a spy, and the nurses said, “That's nice.” Under his bed was a steel box, which he said held forty diamonds. It opens with a word, typed on little keys.

      All year, things have been disappearing at Sea View: rings, savings, medals. Tomas announced that he would catch the thief. But lately his mind seemed to be going.

      Last night a flood closed the bridge, and his five regular visitors had to sleep at the home. Between **2:00 and 2:30** somebody pulled out the box. Tomas woke, and was smothered with a cushion. The box is still shut. The residents' doors have alarms, and none rang.
leads:
  - Ask who was out of bed.
  - One took a weapon, and one takes the box. Ask them both why.
  - Was the visiting list followed last week?
  - Was his mind really going?
  - From the word to the day, and from the day to the visitor.
decks:
  - holders: [greta, augusta, otto, milo, edie]
    props:
      - {id: mon, day: Monday}
      - {id: tue, day: Tuesday}
      - {id: wed, day: Wednesday}
      - {id: thu, day: Thursday}
      - {id: fri, day: Friday}
  - holders: [greta, augusta, otto, milo, edie]
    props:
      - {word: VENICE, story: she fell out of a gondola}
      - {word: CIRCUS, story: she dropped on him from a high wire}
      - {word: PRISON, story: she tapped on the wall from the next cell}
      - {word: BAKERY, story: she sold him a loaf with a map inside}
      - {word: DESERT, story: she stole his camel}
parts:
  augusta:
    role: Comes to do his papers
    portrait: "A retired judge, who makes the residents' wills free of charge and tells them what to put."
    character: Tomas left you the box, and you wrote that will yourself. Your pension is gone. In the night you went to the office, to read what the nurses had written about his mind.
    place: Office
    answers:
      victim: He argued every point and conceded none. I looked forward to it all week.
      motive: I decline to discuss the will until somebody finds it.
      suspicion: The explorer has the look of a woman with something in her coat.
      others:
        greta: "A witness of few words. They are the dangerous kind."
        otto: "I have had him removed from two courtrooms."
        milo: "Guilty of something. He has the colour for it."
        edie: "I have often wished that she would come before me."
      topics:
        - {terms: [cushion, weapon], text: "It needed no strength. He weighed no more than his medals."}
        - {after: letter, terms: [trap, password], text: "I called him unfit to give evidence. He was conducting the trial."}
    secret:
      round: 4
      topic: The pawnshop
      keywords: [pawnshop, pawn, pawned, pawnbroker]
      loose: [sold, pension]
      text: "I have pawned my wig, my robe and my husband's watch. Tomas saw the ticket. The next week they were all on my doorstep, and he complained that he could not think where his savings had gone."
    guilty: |-
      Augusta was the first to tell us that his mind was gone. She needed it to be.

      Augusta had been reading the residents their wills for a year, and knew where everything was kept. She had sentenced so many thieves that she knew just where they went wrong. But a will made by a muddled man is worth nothing, and so she could not wait for the box. When it stayed shut, a voice from the bed said, “Good evening, Your Honour.” Only afterwards did she go to the office, to learn why the word had failed.

      “It was a properly conducted inquiry,” she says. “I have no grounds for appeal.”
    ending: Augusta writes to the ministry until it admits that Tomas existed. The medal comes in a plain envelope.
  otto:
    role: Comes to hear the secrets
    portrait: "Trusts nobody, and wears a hat against satellites. He alone believed that Tomas was a spy."
    character: You hid a microphone in the day room, and crept down in the night to change its battery. You have spent your savings on equipment, and owe more.
    place: Day room
    answers:
      victim: He never said I was crazy. He said I was looking in the wrong direction.
      motive: I didn't want diamonds. I wanted to see the files.
      suspicion: Foreign agents. Failing that, the judge.
      others:
        greta: "Nobody goes to the Pole that often. What's up there?"
        augusta: "She was the government."
        milo: "What's in the soup? He won't say."
        edie: "Four husbands. That's a career."
      topics:
        - {terms: [cushion, weapon], text: "No noise, no marks. It's what a professional would use. Or anybody."}
        - {after: letter, terms: [trap, password], text: "It's called a canary trap. I've read about it. I've never been in one."}
    guilty: |-
      Otto boasted that he had never repeated a word of his story. That is what convicts him.

      Otto had been selling the residents' rings to pay for microphones, and telling himself that it was for the cause. He did not even want the diamonds. He wanted one piece of paper to prove that something, somewhere, was really going on. The box stayed shut, and Tomas said, “There is no plot, my boy. There is only you.”

      “He was the one person I trusted,” says Otto. “And he was spying on me.”
    ending: Two men in grey coats come for the box. One of them says, “Thank you, Otto,” and he has not told them his name.
  milo:
    role: Comes with soup
    portrait: "A chef, who has called the food at Sea View a crime against the old."
    character: You gamble, and are deep in debt. Last week you went to the races, and Greta changed days with you. In the night you were in the kitchen, eating the home's pudding, which you love.
    place: Kitchen
    answers:
      victim: He could tell you every herb in a soup! With no teeth!
      motive: Diamonds! Can you eat them? Well, you can sell them. Next question!
      suspicion: The judge! She has written herself a nice big portion!
      others:
        greta: "She eats standing up. Like a horse!"
        augusta: "Dry! Overdone!"
        otto: "He asked for my soup's real name."
        edie: "I do not eat anything that she has been near."
      topics:
        - {terms: [cushion, weapon], text: "From his own chair! It says HOME SWEET HOME! Disgusting!"}
        - {after: letter, terms: [trap, password], text: "He cooked five dishes, and watched who came back for more."}
    secret:
      round: 3
      topic: The shiny thing
      keywords: [shiny, napkin, Mrs Lee, tin opener, necklace]
      loose: [soup, tin]
      text: "A tin opener! My famous soup comes from a TIN! I open it in Mrs Lee's room, because she is asleep. I would rather you thought it was her necklace!"
    guilty: |-
      Milo lied about his day before anybody knew that the days mattered. He had typed the word, and he had been thinking.

      Milo took soup to every room at Sea View, and seldom came out with an empty bowl. It all went on horses. The men that he owes had given him until Sunday. He typed the word, and Tomas said, without opening his eyes, “You smell of parsley.”

      “He said it so kindly,” says Milo. “If he had shouted, I would have known what to do.”
    ending: Milo takes over the kitchen at Sea View. He keeps the pink pudding on the menu, under a French name.
  edie:
    role: Comes to knit at him
    portrait: "A widow, several times over. She had been measuring Tomas for a cardigan."
    character: You proposed to Tomas, and he refused. In the night you were in the linen room with the night nurse, taking her wages at poker, which is why nobody was on duty.
    place: Linen room
    answers:
      victim: A lovely man, dear. He always changed teacups with me when I wasn't looking.
      motive: We weren't married, dear. It would have been a waste.
      suspicion: That big quiet girl. She's got something heavy in her coat.
      others:
        greta: "She wants a good hot meal and a cry."
        augusta: "She looks at me as if she's adding up years."
        otto: "Poor lamb. He's so nearly clever."
        milo: "He reads the racing page like a love letter."
      topics:
        - {terms: [cushion, weapon], text: "I made that cushion, dear. It isn't what I made it for."}
        - {after: letter, terms: [trap, password], text: "The wicked old fox. I'd have made him such a good widow."}
    guilty: |-
      Edie told us about the diamonds going to the bank. She had been listening very carefully.

      Nobody notices an old woman going in and out of bedrooms with a knitting bag. Edie had tried to get the diamonds honestly, by marrying him. So she left the nurse asleep over her cards, and tried the other way. “I did hope it wouldn't be you,” said Tomas.

      “So did I, dear,” says Edie. “And I'd only the one sleeve left to do.”
    ending: Edie finishes the cardigan, and he is buried in it. She tells people that he was her fifth.
  greta:
    role: Comes to play chess
    portrait: "An explorer between journeys. She liked Tomas because he did not chat."
    character: You took Tomas's pistol from his room at midnight, because you feared what he might do with it. At two you went to the garden to bury it. You need money for one last journey.
    place: Garden
    answers:
      victim: Played two years. Spoke twice. Good friend.
      motive: Need a ship. Everyone knows. Would not get it that way.
      suspicion: Judge. Follow the paper.
      others:
        augusta: "Thin ice. Looks thick."
        otto: "Lost. Will not ask the way."
        milo: "Owes me a favour."
        edie: "Polar bear in a cardigan."
      topics:
        - {terms: [cushion, weapon], text: "Soft thing. Bad end for him."}
        - {after: letter, terms: [trap, password], text: "Gave up his queen to win. Always did."}
    secret:
      round: 4
      topic: The chalk arrows
      keywords: [chalk, arrows, sense of direction]
      loose: [lost, marks]
      text: "No sense of direction. Found the Pole by accident. Tomas drew those arrows, so that I could find his room. Never mentioned it."
    guilty: |-
      Greta said that he had reached for the drawer. She had watched him do it.

      Greta had been paying for her ship one wedding ring at a time. She took the pistol at midnight, so that he would not have it at two. The box stayed shut. From the dark Tomas said, “Checkmate, I think.” Then she went out and dug her hole.

      “Saw it coming, six moves back,” she says. “Did not believe he still could.”
    ending: Greta gets her ship in the end, by asking nicely. She names it Marta.
rounds:
  - - who: edie
      gist: He'd have hated to miss this
      text: "Five visitors at once! We each had our own day, you see. I'm {edie.day}. I slept right through in the guest room, dears. It's a clear conscience that does it, or else the rum."
      at: Guest room
      states: ["{edie.day}.visitor = edie"]
      lie: {with: [edie-cards], reaction: "I may have got up for a little game, dear. Only for matches. And her car.", why: "I'd kept the night nurse from her desk, dear. If I hadn't, he'd be alive."}
    - who: greta
      gist: Slept in the hall. Did not move
      text: "Floor was good. Heard nothing. Touched nothing. My day is {milo.day}. Came last week as usual. He lost at chess. Had never lost before."
      at: Hall
      lie: {with: [pistol, swap], reaction: "Not true. Not the floor, not the day. Had reasons. Both were favours.", why: "Promised Milo. And had a gun in my coat. Seemed best to say little."}
    - who: augusta
      gist: His mind was failing. I have it in writing
      text: "The nurse listens through his bedside alarm, and takes notes. Each day last week he told his visitor how he met his wife, Marta. Monday: {mon.story}. Tuesday: {tue.story}. Wednesday: {wed.story}. Thursday: {thu.story}. Friday: {fri.story}. It is pitiful."
      states: ["{mon.word}.told = Monday", "{tue.word}.told = Tuesday", "{wed.word}.told = Wednesday", "{thu.word}.told = Thursday", "{fri.word}.told = Friday"]
    - who: otto
      gist: He never saw two of us together
      text: "One visitor a day, in a whisper, and you swore not to repeat a word. I never have. That's not a sick man, that's training. And how did Augusta get those notes? They're locked in the office."
      states: [stories.shared = never]
    - who: milo
      gist: I never missed my day!
      text: "Every {greta.day}, with soup! Last week also! And Otto, every {otto.day}, wearing a hat made of my kitchen foil! We loved that old man! Who kills a man of 91? You have only to wait, like with cheese!"
      states: ["{otto.day}.visitor = otto"]
      lie: {with: [swap], reaction: "So I missed ONE day! I came on another! There was a horse that needed me!", why: "I was at the races, losing money that I do not have. You want that in the newspaper?"}
  - - who: otto
      gist: Greta buried something at 2:20
      text: "I happened to be at a window. She dug for ten minutes in the rain. So I've dug it up again. And she's been asking everybody for money for a ship. Forty diamonds is about one ship."
      motive: [greta]
      clue: {id: pistol, title: From the rose bed, text: "An old army pistol, wrapped in Greta's scarf. The handle is marked **T. REED**. He kept it in the drawer beside his bed, and could have reached it in a second."}
    - who: milo
      gist: Taste what the judge has been cooking!
      text: "She comes every {augusta.day} with her papers, sign here, sign there. So I looked in her case! She tells us that his brain was soup, and she lets him sign THIS?"
      states: ["{augusta.day}.visitor = augusta"]
      motive: [augusta]
      clue: {id: will, title: A new will, text: "*“I leave my steel box to my friend Augusta Thorne, who will know what to do with the contents.”*\n\nIt is ten days old, and all in Augusta's handwriting, except for his name."}
    - who: augusta
      gist: A disarmed man is easily smothered
      text: "He dictated that will, and I advised against it. I invite the court to consider instead who removed his only means of defence. I should also like to know who has been chalking arrows on the way to his door."
      hints: [greta]
    - who: edie
      gist: He'd been ever so silly lately
      text: "He told the whole dining room that his sleeping pills could knock out a horse, and that he'd soon be moving the diamonds to a bank. With a thief in the building! Milo heard. He was coming out of Mrs Lee's room, with something shiny under his napkin."
      hints: [milo]
    - who: greta
      gist: Otto was up too
      text: "Happened to be at a window. At 2:20. With a screwdriver. Owes a fortune to a shop that sells microphones. They telephone here."
      motive: [otto]
  - - who: greta
      gist: Took the pistol for his own good
      text: "At midnight. He was losing his mind, and knew it. Know what proud men do. Buried it later. Have thought since: if I had left it, he would be alive. Do not need telling."
      at: Garden
      confesses: true
    - who: edie
      id: swap
      gist: Greta and Milo changed days last week
      text: "I see everything from the bus stop, dears. Greta came on {greta.day}, and Milo on {milo.day}. He wanted his own day free for the races. He lost his van, and two large men have been asking after his knees."
      motive: [milo]
      states: ["{greta.day}.visitor = greta", "{milo.day}.visitor = milo"]
    - who: otto
      id: edie-cards
      gist: Where was the night nurse?
      text: "I keep a microphone in the day room. I was down there changing the battery. Through the wall I heard the nurse crying in the linen room, and Edie saying, “Four queens, dear.” After that, only snoring."
      at: Day room
    - who: augusta
      gist: I broke into the office
      text: "In the night, with a hairpin. If he was not of sound mind, the will is worthless, and I wished to know. My pension is gone. I am not proud of it. I observe that somebody had been at the pudding in the kitchen, and was moaning."
      at: Office
    - who: milo
      gist: Edie asked him to marry her!
      text: "In front of the fish tank! He said that he would like to live a little longer. And she said, “There's more than one way to get a diamond, dear.” I dropped a whole bowl!"
      motive: [edie]
    - who: augusta
      gist: "Consider who goes from room to room"
      text: "The thief has had a year, and the run of the building. Milo carries soup to every bed. Edie measures people. Otto is found in cupboards so often that nobody reports it. I concede that I have read all their wills."
  - - who: greta
      gist: Been thinking about the chess
      text: "He lost in nineteen moves. Played it through again. Every move was the worst one possible. Cannot do that by accident. Have to see the whole board."
    - who: otto
      gist: There's no Marta
      text: "I've checked every record. He never married. No ring, no photograph. And look what I found in his plant pot. A whole month of them."
      clue: {id: pills, title: The plant pot, text: "Thirty sleeping pills, pushed into the soil. Behind the pot is yesterday's hardest crossword, **finished in ink**, with one of the clues corrected."}
    - who: milo
      gist: Yes, the races! Yes, the pudding!
      text: "I changed days, I lost everything, and at two o'clock I was in the kitchen with the pink pudding. It is made from POWDER, and it is the best thing I ever ate. But if he was so clever, why did he talk such rubbish?"
      at: Kitchen
      confesses: true
    - who: edie
      gist: I was playing cards with the nurse
      text: "She dropped off at ten past two, so she's no use to me. But he wasn't asleep, was he? He'd been lying there in the dark, every night, waiting. And Augusta's been to the pawnshop three times this month. I only know because I was passing, three times."
      at: Linen room
      confesses: true
      hints: [augusta]
    - who: augusta
      gist: I withdraw the word “pitiful”
      text: "He told me that the word for the box was the place where he met Marta. I believed that I alone had been trusted. I see from your faces that I was not. I have sent for a man with a drill."
    - who: greta
      gist: "Edie kept the nurse from her desk"
      text: "On that night. At that hour. Then nurse falls asleep, after one cup of Edie's cocoa. In hunting, that is called clearing the ground."
  - - who: augusta
      gist: The box is open
      text: "There are no diamonds. He said that I would know what to do with the contents, and he was right. It is evidence, and I shall read it into the record."
      clue:
        id: letter
        title: Inside the box
        text: |-
          *“No word opens this box. It only prints what is typed. I have five friends, and one of them robs old people. I could not bear to guess, so I have given each a different Marta. Four of you will never try the word. I am sorry to have doubted you, and I have enjoyed my last job very much.”*

          A strip of paper hangs from the back of the lock. It has one entry: **2:14 {killer.word}**.
        states: ["stories.shared != never or killer = {killer.word}.told.visitor"]
    - who: otto
      gist: He really was a spy
      text: "And I spent two years watching the postman. The only real operation in this town, and I was a suspect in it. I hope I was a good one."
    - who: edie
      gist: I was jealous of that woman
      text: "A whole week I've been hating her, dears. And he made her up, five times over. I do think that he might have made one of them a knitter."
    - who: milo
      gist: Four of us he could trust
      text: "Four out of five! He calls that a sad thing? I have had kitchens with worse! And he sat there dribbling my soup down his chin, on PURPOSE. The waste!"
    - who: greta
      gist: He reached for the drawer
      text: "It was open this morning. He had planned for everything, except a friend. Finish his game."
deduction:
  title: Five Martas
  text: |-
    Tomas's mind was perfect. He let everybody think that he was muddled, drugged and rich. Then he told each visitor that the word was the place where he met Marta, and gave each a different place. The nurse's sad little notes were a list of passwords.

    At 2:14 the thief typed **{killer.word}**. That is the Marta of **{killer.day}**: {killer.story}.

    Greta and Milo had changed days, so the usual days could not be trusted. But last {killer.day}, the person who leaned close to hear that story was **{killer.name}**.
