title: Out of Order
blurb: "The untidiest bookshop in the country, and a dying message that says “Ow”."
trick: "The killer tidied up, and could not help putting the books in order. One book was missing from the row."
victim: Wanda Stroud
scene: Back room
time: {from: "22:00", struck: "22:25", to: "22:40"}
introduction:
  - title: Stroud's Books
    text: |-
      Wanda Stroud, 71, owned two hundred thousand books, in no order at all. She believed that people should find what they were not looking for. The shop has fourteen rooms, and a customer was once lost in it for a weekend.

      Five volunteers helped her, and each had a key. Each had also tried to tidy one corner, and been shouted at. On Monday she told them that somewhere in the shop was a Shakespeare worth five million, and that she had forgotten where.

      Last night, between **10:00 and 10:40**, she died at the foot of her ladder. It was meant to look like a fall, but she had been hit with a dictionary. The alarm shows that all five keys were used that evening.
leads:
  - Five keys were used. Ask who admits it.
  - Could a dying woman have done that?
  - Each of them met something in the dark. Ask what.
  - Who put the books back, and how do they like books to be?
  - Put the missing book back, and read the row again.
decks:
  - holders: [augusta, otto, dev, cosima]
    props:
      - id: year
        key: year
        twin: price
        habit: from the oldest to the newest
        slips: |-
          **Knots for Sailors**: by Moss, 1890, 410 pages, $2
          **Icebergs**: by Abbot, 1924, 48 pages, $5
          **Teapots of the World**: by Young, 1961, 90 pages, $9
          **Owls**: by Diaz, 2011, 900 pages, $14
          **Waltzing Alone**: by Khan, 2019, 120 pages, $30
        both: the years and the prices
        sixth: "by Wormwood, 2004, 31 pages, $40"
        fits: "2004 fits between 1961 and 2011, but $40 does not fit between $9 and $14"
        other: "{price.name}"
      - id: price
        key: price
        twin: year
        habit: from the cheapest to the most expensive
        slips: |-
          **Knots for Sailors**: by Moss, 1890, 410 pages, $2
          **Icebergs**: by Abbot, 1924, 48 pages, $5
          **Teapots of the World**: by Young, 1961, 90 pages, $9
          **Owls**: by Diaz, 2011, 900 pages, $14
          **Waltzing Alone**: by Khan, 2019, 120 pages, $30
        both: the years and the prices
        sixth: "by Wormwood, 2022, 31 pages, $12"
        fits: "$12 fits between $9 and $14, but 2022 does not fit between 1961 and 2011"
        other: "{year.name}"
      - id: length
        key: length
        twin: author
        habit: from the shortest read to the longest
        slips: |-
          **Knots for Sailors**: by Abbot, 1961, 48 pages, $9
          **Icebergs**: by Diaz, 2019, 90 pages, $30
          **Teapots of the World**: by Khan, 1890, 120 pages, $2
          **Owls**: by Moss, 2011, 410 pages, $14
          **Waltzing Alone**: by Young, 1924, 900 pages, $5
        both: the writers and the pages
        sixth: "by Wormwood, 2004, 300 pages, $1"
        fits: "300 pages fits between 120 and 410, but Wormwood does not fit between Khan and Moss"
        other: "{author.name}"
      - id: author
        key: author
        twin: length
        habit: by the writer's name
        slips: |-
          **Knots for Sailors**: by Abbot, 1961, 48 pages, $9
          **Icebergs**: by Diaz, 2019, 90 pages, $30
          **Teapots of the World**: by Khan, 1890, 120 pages, $2
          **Owls**: by Moss, 2011, 410 pages, $14
          **Waltzing Alone**: by Young, 1924, 900 pages, $5
        both: the writers and the pages
        sixth: "by Lovelorn, 2004, 31 pages, $40"
        fits: "Lovelorn fits between Khan and Moss, but 31 pages does not fit between 120 and 410"
        other: "{length.name}"
parts:
  otto:
    role: Helps on Tuesdays
    portrait: "Reads only the first letter of every line. He says that it is all in there."
    character: "You have spent nine years decoding the order of Wanda's shelves, and on Monday she told you that there is no code. You came at night to prove her wrong, and something hit you."
    place: Law room
    answers:
      victim: "She was the greatest code-maker of our time. She denied it, naturally."
      motive: "She was the only one who had the key. Why would I destroy the key?"
      suspicion: It's written on the shelf. I don't make the messages.
      others:
        augusta: She's looking for something. Always in the same room.
        dev: Who's he talking to? Who's listening?
        cosima: Nobody's really called that.
        kit: He's been predicting deaths for years. In rhyme.
    secret:
      round: "4"
      topic: The petrol
      keywords: [petrol, gasoline, fuel, arson]
      loose: [burn, matches]
      text: "It was for my charts. Nine years of them. If I couldn't crack it by morning, I was going to burn the lot in the yard, and get a job. I'd even bought a tie."
    guilty: |-
      Otto was right that somebody had left a message on that shelf.

      Otto went to the back room with nine years of charts, and begged her to say that he was close. Wanda said that she put the books wherever her arm got tired. He tidied up in a kind of dream. In the morning he looked at his own shelf, saw a message in it, and honestly believed for a moment that Kit had done it.

      “There was a hidden pattern,” he says. “And it was me.”
    ending: "Otto takes down his charts. He has started reading the other letters in each line, and says that it changes everything."
  augusta:
    role: Helps on Mondays
    portrait: "A retired judge. She believes that everything has a proper place, and used to send people there."
    character: "You came to find a book in which you once left a bribe, as a bookmark. Wanda had read the note that was with it. In the dark you hit somebody with your umbrella."
    place: Law room
    answers:
      victim: She was in contempt of the alphabet. I was fond of her.
      motive: I have no interest in Shakespeare. He is unsound on law.
      suspicion: "The victim appears to have named the poet. I distrust a helpful corpse."
      others:
        otto: He is right about once a year. It encourages him.
        dev: He whispers at the volume of a normal shout.
        cosima: She reads only indexes. She is looking for herself.
        kit: He has the manner of a man who would enjoy being hanged.
    secret:
      round: "5"
      topic: The uncashed cheque
      keywords: [cheque, bribe, cash the check]
      loose: [bookmark, prisoner]
      text: "I never cashed it. I never sent it back, either. I let the man off, and for thirty years I have not known whether I should have done so anyway."
    guilty: |-
      Augusta was happy to tell us that the row was no accident. She thought that it accused somebody else.

      Augusta searched the law room for an hour before she thought of the back room. Wanda was on the ladder, with the cheque in her hand, and said that it would look nice in the window. Afterwards Augusta put the room straight. She had been so careful about fingerprints that she never noticed what her fingers were doing.

      “They were in the wrong order,” she says. “I do not expect the jury to understand.”
    ending: "Augusta posts the cheque to the Chief Justice. He writes back that he has never heard of either of them."
  kit:
    role: Helps on Fridays
    portrait: "A gloomy poet. His last book sold eleven copies, and he has been living on the encouragement."
    character: "Wanda bought all eleven copies, and on Monday you found ten of them holding up her sink. You came to take them home, and a bookcase fell on you. When you crawled out you found her dead, and took the eleventh from the shelf beside her."
    place: Poetry room
    answers:
      victim: She said that my poems were better than they sounded.
      motive: I gain nothing. I am used to it.
      suspicion: Me, apparently. It is nice to be mentioned in print.
      others:
        augusta: A full stop in a hat.
        otto: He finds meaning everywhere. I find it nowhere. We lunch.
        dev: Life has never once occurred to him.
        cosima: She is fighting time, and I think that time is frightened.
    ending: "After a day as a murderer, Kit sells four hundred copies. He is afraid that he may be happy."
  dev:
    role: Helps on Wednesdays
    portrait: "A sports commentator, who describes even himself from the outside. His doctor told him to find a quiet hobby."
    character: "You came to hunt for the Shakespeare, having already sold it to a collector. You climbed a bookcase, and it went over."
    place: Poetry room
    answers:
      victim: "A legend of the game, folks. She once threw an atlas at Dev."
      motive: Dev's only in it for the love of literature.
      suspicion: "The shelf says Kit, and you can't argue with the scoreboard."
      others:
        augusta: Strong with the umbrella.
        otto: Sees plays that nobody's making.
        cosima: Great lungs. Poor positioning.
        kit: Has a habit of being under things.
    guilty: |-
      Dev ran from the poetry room, and he did not run home.

      Dev had spent the collector's deposit. After the bookcase fell he ran to the back room, and begged Wanda to try to remember. She laughed until the ladder shook. There was no Shakespeare. She had only wanted somebody to do the dusting.

      “And he's tidying up, he's keeping his head, it's a perfect finish…” Dev stops. “I even thought, that looks better.”
    ending: "Dev pays the collector back, a little each week. He visits Kit in hospital, and reads to him, quietly."
  cosima:
    role: Helps on Thursdays
    portrait: "Was an opera star, not very long ago. She would rather not say how long."
    character: "You come at night to cut one page out of every copy of an old school yearbook. It gives your real age. Wanda had kept one back."
    place: Music room
    answers:
      victim: "She put my life story under Fiction, darling. Then under a table leg."
      motive: What could a woman of forty-four want with five million?
      suspicion: The poet. He has been longing for something to regret.
      others:
        augusta: She looks at me as if I were evidence.
        otto: He thinks that I am two people. I am flattered.
        dev: Such a voice, and he wastes it on facts.
        kit: A damp little man. I am devoted to him.
    secret:
      round: "4"
      topic: Her real age
      keywords: [how old, yearbook, your age, class photograph, date of birth]
      loose: [age, born, year, school]
      text: "Seventy-one, darling. Wanda and I were at school together. I have been telling people that she was my teacher."
    guilty: |-
      Cosima said that anybody would push books in anyhow. She has never done so in her life.

      Cosima had found and cut thirty-nine copies of the yearbook. Wanda had the fortieth, at the top of the ladder, and read the date aloud, twice. Then Cosima set the stage for an accident, and dressed it as she has always liked a shelf to be dressed.

      “The papers will print my age,” she says, and for the first time she looks afraid. “They always do, with murderers. I never thought of that.”
    ending: "Cosima tells the world her age. The world says that she looks marvellous. It had never occurred to her that this was on offer."
rounds:
  - - who: dev
      gist: Dev found her at opening time
      text: "He did pop in last night, folks, for his scarf, and he was home by nine. And this morning, there she is! Ladder straight, rug flat, everything neat. The police have copied down the one shelf that she could have reached."
      at: Home
      lie:
        with: [crash, dev-seen, crash-shown]
        reaction: "Dev may have stayed for extra time, folks. There was some climbing. There was a bit of a collapse."
        why: "Dev knocked over a bookcase and left the field. He didn't know that it was occupied."
      clue:
        id: shelf
        title: The shelf by the ladder
        text: |-
          Five books, standing in a row, with a small gap after the third. Each has Wanda's big label on its spine. From the left:

          {killer.slips}
        states: ["shelf.first = {killer.key}", "shelf.second = {killer.twin}"]
    - who: kit
      gist: I came, I sighed, I left
      text: "I was in bed by ten, facing the wall. I touched nothing, I took nothing, and I saw nobody. It was much like any other evening."
      at: Home
      lie:
        with: [crash, kit-dust, sixth, doctor-said, crash-shown]
        reaction: "I was not in bed. I was lying down, though. I had very little choice."
        why: "I had come to steal my own books. I did not want it known that they were all here."
    - who: cosima
      id: mirror
      gist: If there was a quarrel, it was Otto
      text: "I was in the music room until quite late, using the mirror. But last week Wanda caught him putting all of Travel in order, {otto.habit}. He does it to every shelf. He says that it is the only order They cannot hack. She pushed the whole lot over, and he howled."
      at: Music room
      states: ["{otto.key}.sorter = otto"]
      cracks:
        - with: [razor, yearbooks]
          reaction: "I did use the mirror, darling. In between some light editing."
    - who: augusta
      gist: That row is no accident
      text: "Wanda made heaps. In forty years she never stood one book upright without a reason. At six there was a heap on that shelf, under a sandwich, so that row means something. I returned later for my umbrella, and met nobody."
      states: [wanda.shelved = never]
      lie:
        with: [otto-hit]
        reaction: "I met nobody whom I could identify. I did strike something. It asked who had sent me."
        why: "It is awkward to admit to hitting one person on the night that another is hit."
    - who: otto
      id: readings
      gist: Ask the judge about Cookery
      text: "I was in the law room last night, taking readings. Never mind the bump on my head. I'm not the only one who's had a shelf pushed over. Augusta spent a month arranging Cookery {augusta.habit}, as she does at home, and Wanda took a broom to it. Now give me a minute with those titles."
      at: Law room
      states: ["{augusta.key}.sorter = augusta"]
      cracks:
        - with: [petrol]
          reaction: "Readings, and a can of petrol. The petrol was for afterwards. It wasn't for her."
  - - who: otto
      id: message
      gist: Read the first letters
      text: "Knots. Icebergs. Teapots. K, I, T. She's lying there, she's got seconds left, and she spells it out. Then Owls and Waltzing. O, W. “KIT. OW.” I've waited my whole life for this."
      cracks:
        - with: [doctor, doctor-said]
          reaction: "Dead people can't shelve. I know. I've looked for a way round it."
    - who: augusta
      id: kit-dust
      gist: The poet is not in a fit state
      text: "He has two broken ribs and a coat full of dust, which he did not get in bed. And I have found this on Wanda's desk. I do not care for dying messages, but I have convicted on less."
      motive: [kit]
      clue:
        id: poem
        title: A poem
        text: |-
          In Kit's handwriting, dated Monday:

          *“You said that they had sold. They're under your sink.*
          *May something heavy fall on you, I think.”*
    - who: kit
      gist: She bought all eleven copies
      text: "For years I have imagined my eleven readers. I had given them names. On Monday I went to wash a cup, and there were the books, holding up the sink. So I wished her dead. But a killer could spell my name as easily as she could, and would have more time."
    - who: dev
      id: razor
      gist: Cosima's carrying a blade
      text: "There's a razor in her glove! And she's got a temper. She can't see three books without lining them up {cosima.habit}, and when Wanda shuffled Romance she bit through a pencil. Why does a woman bring a razor to look in a mirror?"
      states: ["{cosima.key}.sorter = cosima"]
    - who: cosima
      id: crash-shown
      gist: Has nobody looked at Poetry?
      text: "I heard a crash, darlings, at a quarter past ten. Go and see. It is like the last act of something."
      clue:
        id: crash
        title: The poetry room
        text: "The tallest bookcase is lying on its face. High up on its side is the print of a **sports shoe**. Under it, in the heap, is a hollow in the shape of a thin man, and one of Kit's buttons."
    - who: augusta
      gist: I accept the message
      text: "It may be said that a woman who could arrange five books could have reached the telephone. But the telephone has been lost since 1994. It may be said that nobody would stop to spell “Ow”. I knew Wanda, and she would."
  - - who: kit
      id: dev-seen
      gist: I was buried alive in poetry
      text: "I came to rescue my books. At a quarter past ten a voice above me said, “And he's going for the top shelf!” Then the whole of English verse fell on me. It took me until two to crawl out. I have had worse evenings."
      at: Poetry room
      sees: [{who: dev, place: Poetry room, at: "22:15"}]
      confesses: true
    - who: otto
      id: otto-hit
      gist: I was attacked by the state
      text: "In the law room, in the dark, at ten. Somebody was shaking out every book. I said, “Who sent you?” and got an umbrella on the head. It had a duck's head on the handle. So has yours, Augusta."
      sees: [{who: augusta, place: Law room, at: "22:00"}]
    - who: augusta
      id: petrol
      gist: Otto had lost his life's work
      text: "On Monday Wanda told him that there is no code, and never was. Nine years. He said that she would be sorry, and last night he brought a can of petrol. I mention it in no spirit of revenge."
      motive: [otto]
      hints: [otto]
    - who: dev
      id: yearbooks
      gist: Thirty-nine books with a page missing!
      text: "Dev's been through the music room. They're all the same book, folks: a school yearbook, with the class photograph cut out. Wanda always said that she had one more copy put by. What year is that, Cosima?"
      motive: [cosima]
      hints: [cosima]
    - who: cosima
      gist: Dev has already sold the Shakespeare
      text: "To a man in Texas! Without finding it! He has spent the deposit, and must deliver on Friday. He has been through nine rooms. You can see just where, because he leaves every heap sorted {dev.habit}. He does not know that he is doing it. He does it with menus."
      states: ["{dev.key}.sorter = dev"]
      motive: [dev]
  - - who: kit
      id: doctor-said
      gist: I am to be denied even this
      text: "The police doctor has been. And it took four constables to lift that bookcase, so they accept that I was under it. I had begun to enjoy being dangerous."
      states: [shelf.filler = killer, killer != kit]
      clue:
        id: doctor
        title: The doctor's report
        text: |-
          She died **at once**, and moved nothing. She fell against the shelf, and the heap came down with her. There is blood on the undersides of the books, and they have been wiped on top.

          There is a smear of blood in the gap, too.
    - who: dev
      id: dev-owns
      gist: Dev brought down the bookcase
      text: "He heard a small voice say “At last”, and he left the field. That was 10:15, and Wanda was alive, because she shouted, “Leave it where it fell!” But if the killer set up that shelf, it's a frame. Who's got it in for Kit?"
      at: Poetry room
      confesses: true
    - who: augusta
      gist: I was looking for a bookmark
      text: "Thirty years ago a prisoner's family sent me a cheque. I left it in a book, and the book came here. Wanda found it last week. She said that she had put it back somewhere, and wished me luck. I regret the umbrella."
      at: Law room
      motive: [augusta]
      confesses: true
    - who: cosima
      gist: It means nothing at all
      text: "Nobody wants to frame Kit. One forgets that he is there. Somebody wanted it to look like a fall, snatched the books off the floor, and pushed them in anyhow. Any five letters spell something! And Augusta, darling, did you ever cash a certain cheque?"
      hints: [augusta]
    - who: otto
      gist: I may have been wrong about the message
      text: "I hate this, but KIT OW might be chance. Things can be, apparently. But who's been telling us that they were stuck all night, and then turns up in the morning with a square lump in his coat?"
  - - who: kit
      id: took
      gist: There were six
      text: "When I crawled out, at two, I found her. And there in the row, fourth from the left, was my own book, under my pen name. I took it. I could not let it stand. You see what it would have said? She always did call me that."
      states: [shelf.count = six]
      clue:
        id: sixth
        title: From Kit's coat
        text: |-
          A book with blood on its underside, worn soft with reading. It fits the gap exactly.

          **Coffins I Have Known**: {killer.sixth}
        states:
          - "wanda.shelved != never or shelf.count != six or shelf.filler = shelf.first.sorter or shelf.filler = shelf.second.sorter"
          - shelf.count != six or shelf.filler != shelf.second.sorter
    - who: otto
      gist: KIT COW
      text: "It's still a message. It's just a worse one. I'm not going to look for any more patterns. I'm going to sit facing the wall until the feeling passes."
    - who: dev
      gist: There never was a Shakespeare
      text: "It's in her diary. Monday: “Told them about the Shakespeare.” Thursday: “They have dusted ten rooms.” She's beaten the whole team, and she did it sitting down."
    - who: cosima
      gist: She has left us the shop
      text: "To all five, darlings, for as long as we never tidy it. I shall find that perfectly easy. I am a wild, careless creature. Who has been moving these cups? They were in a line."
    - who: augusta
      gist: The poet has interfered with an exhibit
      text: "He has lied twice, he wished her dead in rhyme, and he was alone with the body. I see no need to go poring over labels. I have always found that a case is clearest just before one looks into it."
    - who: kit
      gist: She knew what was wrong with us
      text: "She once told me that she could drop a heap in front of any of you, in a burning house, and you would sort it before you ran. She said that you did not even know. She kept us as other people keep ants."
subjects:
  - terms: [dictionary, weapon]
    says:
      otto: M to Z. Think what that leaves out.
      augusta: Volume two, M to Z. Any of us could lift it.
      kit: "All those words, and she used only one. It was “Ow”."
      dev: Four kilos, folks. It's all in the follow-through.
      cosima: Killed by words! It has happened to me in every newspaper.
  - terms: [tidy, sort, arrange, order, habit]
    says:
      otto: "I put things {otto.habit}. It's not a habit, it's security."
      augusta: "Books go {augusta.habit}. Any other order is a riot."
      kit: "I arrange books by how sad they are. It comes to the same as leaving them alone."
      dev: "Dev likes them {dev.habit}. It's a league table."
      cosima: "One puts them {cosima.habit}, darling. Doesn't everybody?"
  - terms: [Shakespeare, five million]
    says:
      otto: It's bait. I looked anyway.
      augusta: I was looking for something else.
      kit: "I hoped that it would stay lost. He has had enough attention."
      dev: Dev's taken an interest. Purely as a fan.
      cosima: "I have died in three of his, darling. I have no need to read them."
  - terms: [shelf, row, gap, message, labels]
    about: shelf
    says:
      otto: Nobody leaves a gap for no reason.
      augusta: At six it was a heap. Somebody stood those up.
      kit: I would rather not look at that shelf.
      dev: Neatest thing in the shop, folks.
      cosima: Five dull books. I should not be seen dead beside them.
  - terms: [poem, sink, copies]
    about: poem
    says:
      otto: "“Something heavy.” He even gives the method."
      augusta: As a threat it is clear. As verse it is actionable.
      kit: I wrote it. The second line is weak.
      dev: Called his shot, folks.
      cosima: He has never written one about killing me.
  - terms: [bookcase, crash, shoe print]
    about: crash
    says:
      otto: A quarter past ten. I felt it in my fillings.
      augusta: I heard it from the law room, and did not interfere.
      kit: I knew that poetry would crush me in the end.
      dev: That's a popular make of shoe, folks.
      cosima: A crash, and then somebody running, and describing it.
  - terms: [razor, yearbook, page]
    after: razor
    says:
      otto: She's destroying records. I respect that.
      augusta: A razor is for paper. Wanda was not cut.
      kit: She is cutting out the past. I only water it.
      dev: It's a small blade, but she's got the wrists.
      cosima: It is for my eyebrows, darling. And certain photographs.
  - terms: [doctor, blood, died]
    about: doctor
    says:
      otto: So the killer did the shelving. I was so close.
      augusta: Then the row is the murderer's own work.
      kit: At once. She never did like waiting.
      dev: That changes the whole game.
      cosima: Somebody stood there, tidying. How cold!
  - terms: [coffins, sixth, cow]
    about: sixth
    says:
      otto: Six. It was always going to be six.
      augusta: It stood fourth. He is quite definite.
      kit: It has been read. There is jam on page nine.
      dev: A late substitution, folks.
      cosima: She kept it by her chair. She said that it cheered her up.
  - terms: [bookcase, crash, shoe print]
    after: dev-owns
    says:
      dev: "That's Dev's shoe, folks. He went for the top shelf, and it came to meet him."
deduction:
  title: The tidy killer
  text: |-
    Wanda died at once, so it was the killer who picked up those books, to make the room look innocent. The first letters were chance. Otto had been reading them along two hundred thousand books for nine years, and was bound to be lucky once. The order was not, because none of the volunteers can hold a few books without sorting them.

    With five books, two things run in order: {killer.both}. That fits both {killer.other} and {killer.name}.

    But there were six. Put Kit's book back in the fourth place, and {killer.fits}. The books were sorted **{killer.habit}**. It is as good as a signature, and it says **{killer.name}**.
