title: Out of Order
blurb: "The untidiest bookshop in the country, and a dying message that says “Ow”."
trick: "The killer tidied up, and could not help putting the books in order. One book was missing from the row."
corroboration: [page-1, ants]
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
      loose: [burn]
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
      keywords: [how old, your age, class photograph, date of birth, leave school, left school, year of the yearbook, year is the yearbook, what year is that, in the yearbook, cut the yearbooks]
      loose: [age, born, school]
      text: "I am seventy-one, darling. Wanda and I were at school together. I have been telling people that she was my teacher."
    guilty: |-
      Cosima said that anybody would push books in anyhow. She has never done so in her life.

      Cosima had found and cut thirty-nine copies of the yearbook. Wanda had the fortieth, at the top of the ladder, and read the date aloud, twice. Then Cosima set the stage for an accident, and dressed it as she has always liked a shelf to be dressed.

      “The papers will print my age,” she says, and for the first time she looks afraid. “They always do, with murderers. I never thought of that.”
    ending: "Cosima tells the world her age. The world says that she looks marvellous. It had never occurred to her that this was on offer."
rounds:
  - - who: dev
      id: dev-home
      gist: Dev found her at opening time
      text: "He did pop in last night, folks, for his scarf, and he was home by nine. And this morning, there she is! Ladder straight, rug flat, everything neat. The police have copied down the one shelf that she could have reached."
      at: Home
      lie:
        id: dev-climbed
        with: [crash, dev-seen, crash-shown]
        reaction: "That crash in Poetry was Dev, folks, and that's his sports shoe. He wasn't home by nine. He went up a bookcase in extra time, and there was a bit of a collapse."
        why: "Dev knocked over a bookcase and left the field. He didn't know that it was occupied."
      clue:
        id: shelf
        title: The shelf by the ladder
        text: |-
          Five books, standing in a row, with a small gap after the third. Each has Wanda's big label on its spine. From the left:

          {killer.slips}
        states: ["shelf.first = {killer.key}", "shelf.second = {killer.twin}"]
      cracks:
        - id: dev-hunting
          with: [texas]
          reaction: "Texas is true, folks, so it wasn't only the scarf. Dev's been hunting that Shakespeare all week. The scarf was a dummy pass."
    - who: kit
      id: kit-bed
      gist: I came, I sighed, I left
      text: "I was home in bed by ten, facing the wall. I touched nothing, I took nothing, and I saw nobody. It was much like any other evening."
      at: Home
      lie:
        id: kit-pinned
        with: [crash, kit-dust, sixth, doctor-said, crash-shown]
        reaction: "No, I did not get these ribs in bed. I was in the shop, under a bookcase, where I left a button and a hollow. I was lying down, though. I had very little choice."
        why: "I had come to steal my own books. I did not want it known that they were all here."
    - who: cosima
      id: mirror
      gist: Otto had a quarrel with her
      text: "I was in the music room until quite late, using the mirror. But last week Wanda caught him putting all of Travel in order, {otto.habit}. He does it to every shelf. He says that it is the only order They cannot hack. She pushed the whole lot over, and he howled."
      at: Music room
      states: ["{otto.key}.sorter = otto"]
      cracks:
        - id: cosima-editing
          with: [razor, yearbooks, cosima-secret]
          reaction: "Very well, darling, one needs no razor to look in a mirror. I was also cutting a page out of certain books. Light editing! But it is all true about Otto."
    - who: augusta
      id: row
      gist: That row is no accident
      text: "Wanda made heaps. In forty years she never stood one book upright without a reason. At six there was a heap on that shelf, under a sandwich, so that row means something. I returned later for my umbrella, and met nobody."
      states: [wanda.shelved = never]
      lie:
        id: augusta-struck
        with: [otto-hit, petrol]
        reaction: "Very well: I met Otto, and smelled his petrol. He asked who had sent me, and I struck him with my umbrella. I do not call that a meeting. My evidence on the heap stands."
        why: "It is awkward to admit to hitting one person on the night that another is hit."
    - who: otto
      id: readings
      gist: Ask the judge about Cookery
      text: "I was in the law room last night, taking readings. Never mind the bump on my head. I'm not the only one who's had a shelf pushed over. Augusta spent a month arranging Cookery {augusta.habit}, as she does at home, and Wanda took a broom to it. Now give me a minute with those titles."
      at: Law room
      states: ["{augusta.key}.sorter = augusta"]
      cracks:
        - id: otto-petrol
          with: [petrol, otto-secret]
          reaction: "All right. Readings, and a can of petrol. I'd had a bad Monday. But the petrol was for afterwards, and it wasn't for her."
  - - who: otto
      id: message
      gist: Read the first letters
      text: "Knots. Icebergs. Teapots. K, I, T. She's lying there, she's got seconds left, and she spells it out. Then Owls and Waltzing. O, W. “KIT. OW.” I've waited my whole life for this."
      cracks:
        - id: otto-six
          with: [sixth, took, kit-cow]
          reaction: "Six books. So it never said KIT OW. I left out a letter, and I built my whole morning on it."
        - id: otto-chance
          with: [lump, anyhow]
          reaction: "Yes, I said that she spelled it, but it might just be chance. I'm going with chance. It's like wearing somebody else's shoes."
        - id: otto-no-message
          with: [doctor, doctor-said]
          reaction: "The doctor says that she died at once, and dead people can't shelve. So it's not her message. I know. I've looked for a way round it."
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
      cracks:
        - id: augusta-no-conviction
          with: [doctor, doctor-said]
          reaction: "The ribs, the dust and the poem stand. But there was no dying message, and I could not have convicted him. I should have liked to try."
    - who: kit
      id: eleven
      gist: She bought all eleven copies
      text: "For years I have imagined my eleven readers. I had given them names. On Monday I went to wash a cup, and there were the books, holding up the sink. So I wished her dead. But a killer could spell my name as easily as she could, and would have more time."
      cracks:
        - id: kit-ten
          with: [sixth, took]
          reaction: "Yes, one copy was on her shelf, so only ten were under the sink. I did count. I did not dare to hope that she was reading the other."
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
      id: accept
      gist: I accept the message
      text: "It may be said that a woman who could arrange five books could have reached the telephone. But the telephone has been lost since 1994. It may be said that nobody would stop to spell “Ow”. I knew Wanda, and she would."
      cracks:
        - id: message-struck-out
          with: [sixth, took, kit-cow]
          reaction: "With six books it does not say “Ow” at all. The message is struck out. I accepted it because it did not say “Augusta”."
        - id: augusta-reversed
          with: [doctor, doctor-said]
          reaction: "She died at once, so she spelled nothing. I reverse my own decision. It is the first time, and I did not enjoy it."
        - id: augusta-doubts
          with: [anyhow, lump]
          reaction: "It may be mere chance, and no message at all. I accepted it without hearing the other side. It saves a great deal of time."
  - - who: kit
      id: dev-seen
      gist: I was buried alive in poetry
      text: "I came to rescue my books, and got as far as the poetry room. At a quarter past ten a voice above me said, “And he's going for the top shelf!” Then the whole of English verse fell on me. It took me until two to tunnel out through the books. I have had worse evenings."
      at: Poetry room
      sees: [{who: dev, place: Poetry room, at: "22:15"}]
      confesses: true
      cracks:
        - id: kit-went-further
          with: [lump, took, sixth]
          reaction: "I was under the bookcase until two. But the poetry room is not as far as I got. Afterwards I went a little further, and came away with something. I left out that verse."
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
      id: texas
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
      text: "In the poetry room. He heard a small voice say “At last”, and he left the field. That was 10:15, and Wanda was alive, because she shouted, “Leave it where it fell!” But if the killer set up that shelf, it's a frame. Who's got it in for Kit?"
      at: Poetry room
      confesses: true
      cracks:
        - id: no-frame
          with: [sixth, took, kit-cow]
          reaction: "KIT COW? Nobody frames a man like that, folks. Dev takes back the frame. He did drop the bookcase, and that result stands."
        - id: dev-called-early
          with: [anyhow, lump]
          reaction: "It could be pure chance, folks, and no frame at all. Dev called that one too early. He did drop the bookcase, and that result stands."
    - who: augusta
      id: bookmark
      gist: I was looking for a bookmark
      text: "In the law room. Thirty years ago a prisoner's family sent me a cheque. I left it in a book, and the book came here. Wanda found it last week. She said that she had put it back somewhere, and wished me luck. I regret the umbrella."
      at: Law room
      motive: [augusta]
      confesses: true
    - who: cosima
      id: anyhow
      gist: It means nothing at all
      text: "Nobody wants to frame Kit. One forgets that he is there. Somebody wanted it to look like a fall, snatched the books off the floor, and pushed them in anyhow. Any handful of letters will spell something! And Augusta, darling, did you ever cash a certain cheque?"
      hints: [augusta]
      cracks:
        - id: cosima-not-anyhow
          with: [ants, razor, texas, mirror, readings]
          reaction: "Very well, darling, we do all sort things, and not one of us has ever pushed in a book anyhow. I was describing a normal person. I have met several."
        - id: cosima-labels
          with: [shelf, sixth]
          reaction: "Oh. The labels. No, darling, that does not look like “anyhow”. I had read only the titles. One does not wear one's glasses in company."
    - who: otto
      id: lump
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
      id: kit-cow
      gist: KIT COW
      text: "It's still a message. It's just a worse one. I'm not going to look for any more patterns. I'm going to sit facing the wall until the feeling passes."
      cracks:
        - id: otto-lets-go
          with: [lump, doctor, doctor-said, anyhow]
          reaction: "I know. She died at once, and I said myself that it might be chance. It isn't a message. I had a relapse."
    - who: dev
      id: diary
      gist: There never was a Shakespeare
      text: "It's in her diary. Monday: “Told them about the Shakespeare.” Thursday: “They have dusted ten rooms.” She's beaten the whole team, and she did it sitting down."
    - who: cosima
      id: bequest
      gist: She has left us the shop
      text: "To all five, darlings, for as long as we never tidy it. I shall find that perfectly easy. I am a wild, careless creature. Who has been moving these cups? They were in a line."
      cracks:
        - id: cosima-cups
          with: [razor, ants, page-1]
          reaction: "It is true, darling: I cannot see three of anything without sorting them. I am not wild. I am not careless. I have been lining up those cups since breakfast."
    - who: augusta
      id: interfered
      gist: The poet has interfered with an exhibit
      text: "He has lied twice, he wished her dead in rhyme, and he was alone with the body. I see no need to go poring over labels. I have always found that a case is clearest just before one looks into it."
      cracks:
        - id: poet-withdrawn
          with: [doctor-said, dev-owns, dev-seen, crash]
          reaction: "He was under a bookcase when she died. Yes. I withdraw the poet, with reluctance. He would have taken it so well."
    - who: kit
      id: ants
      gist: She knew what was wrong with us
      text: "She once told me that she could drop a heap in front of any of you, in a burning house, and you would sort it before you ran. She said that you did not even know. She kept us as other people keep ants."
subjects:
  # Safe from the start.
  - asks: [witness]
    terms: [anyone confirm, anyone with you, back up your story, witness]
    says:
      otto: "Nobody's going to vouch for me. I made sure that I wasn't followed. It's backfired."
      augusta: "I call no witness for last night. In that shop one could be six feet from a brass band and not meet it."
      kit: "Nobody kept me company. I have a gift for that."
      dev: "No crowd for Dev last night, folks. He was playing behind closed doors."
      cosima: "I was alone in the music room, darling, but for the mirror. It would say anything for me."
  - asks: [noticed]
    terms: [hear anything, anything unusual, notice anything, anything suspicious]
    says:
      otto: "It was dark, and there were noises. I'm still deciding who made them, and who paid for it."
      augusta: "The shop was dark, and full of things falling off other things. I am not ready to swear to any of them."
      kit: "It was dark. It generally is. I am not ready to say what was in it."
      dev: "Very poor light out there last night, folks. Dev's not calling anything until he's seen the replay."
      cosima: "I saw only myself, darling, and it was enough. As for noises, I shall come to those when I have your full attention."
  - asks: [last-seen]
    terms: [alive, last see Wanda, last speak to her, last saw her]
    says:
      otto: "When did I last see Wanda? Everybody's going to say “before ten, and alive”. So I'll say it too. See how easy that was?"
      augusta: "I saw Wanda at six, alive and looking for a sandwich. No witness will volunteer you a later hour."
      kit: "I last spoke to Wanda on Monday. It did not go well, and now it never will."
      dev: "Dev found her this morning, folks, at the foot of the ladder. He's got no pictures for you of her last minutes."
      cosima: "I saw Wanda every Thursday, darling, and heard her at all hours. Nobody will tell you that they saw her after ten."
  - asks: [evening]
    terms: [your movements, your evening, whereabouts]
    says:
      otto: "I let myself in after closing, and went to the law room. I don't wear a watch. You know who makes them?"
      augusta: "I was at the shop at six, and I returned later. I did not look at a clock. The one in the shop is under Geography."
      kit: "The evening passed, as they do. I have said what I can bear to about it."
      dev: "Dev used his key last night, folks, and he was back at opening time. The rest is in his match report."
      cosima: "I let myself in during the evening, darling, and stayed in the music room until quite late. One loses track, with a good mirror."
  - asks: [hiding]
    terms: [keeping from us, not telling us, holding back]
    says:
      otto: "Of course I'm hiding things. Aren't you? Show me what you've got, and I'll tell you if it's real."
      augusta: "One does not ask a witness what she is hiding. One produces it, with a flourish. Go away and find something."
      kit: "I am hiding a great deal. Most of it is sorrow. You would have to ask for the rest by name."
      dev: "Dev never gives away his tactics, folks. You'll have to get one past him."
      cosima: "Everything that I hide is hidden for the public good, darling. Name it, if you dare."
  - terms:
      [dictionary, weapon, fingerprints, killed with, which volume, how heavy,
       where was the dictionary]
    says:
      otto: "The dictionary was M to Z. Think what that leaves out. It was just lying there, for anyone. That's how they do it."
      augusta: "The weapon was volume two of the dictionary, M to Z. It lay about like everything else, and any of us could lift it."
      kit: "Killed by a dictionary. All those words at once. Anybody might have picked it up, though nobody ever had."
      dev: "That dictionary's four kilos, folks, and anyone could have picked it up. It's all in the follow-through."
      cosima: "A dictionary, darling, left lying for anybody to swing. Killed by words! It has happened to me in every newspaper."
  - terms:
      [tidy, books arranged, sort books, sort a shelf, sort them, arrange, habit, shouted at,
       alphabetical, arrange a shelf, arrange your books, order a shelf, organise books,
       your method, your system, which corner, try to tidy, order your books, your corner]
    says:
      kit: "I tidied a corner of Poetry, and was shouted at. I sort a shelf by how sad the books are. It comes to the same as leaving them alone."
  - terms:
      [tidy, books arranged, sort books, sort a shelf, sort them, arrange, habit, shouted at,
       alphabetical, arrange a shelf, arrange your books, order a shelf, organise books,
       your method, which corner, order your books, like to order, your corner]
    until: [razor]
    says:
      cosima: "I tidied one tiny corner, darling, and she roared. How I arrange things is for others to admire."
  - terms:
      [tidy, books arranged, sort books, sort a shelf, sort them, arrange, habit, shouted at,
       alphabetical, organise books, your method, your system, which corner]
    until: [readings]
    says:
      augusta: "I once put a corner of the shop in order, and was shouted at. We have all been through it. I do not discuss my methods."
  - terms:
      [tidy, books arranged, sort books, sort a shelf, sort them, arrange, habit, shouted at,
       alphabetical, organise books, your method, your system, which corner]
    until: [mirror]
    says:
      otto: "I tidied one corner, and she shouted. We all did. I'm not telling you my system. That's the point of a system."
  - terms:
      [tidy, books arranged, sort books, sort a shelf, sort them, arrange, habit, shouted at,
       alphabetical, arrange a shelf, arrange your books, order a shelf, organise books,
       your method, your system, which corner, order your books, like to order, your corner]
    until: [texas]
    says:
      dev: "Dev tidied one corner, folks, and got a red card. He couldn't tell you how he likes books arranged. It's all instinct."
  - terms:
      [Shakespeare, five million, treasure, rare book, valuable book, folio,
       search for the Shakespeare]
    until: [diary]
    says:
      otto: "She told all five of us about the Shakespeare on Monday. It's bait. I looked anyway."
      augusta: "She told us of the Shakespeare on Monday. I have not found it, and I have not been looking for it."
      kit: "She told us on Monday. I hoped that the Shakespeare would stay lost. He has had enough attention."
      cosima: "We all heard about the Shakespeare on Monday. I have died in three of his, darling. I have no need to find another."
  - terms:
      [Shakespeare, five million, treasure, rare book, valuable book, folio, find the Shakespeare]
    until: [texas]
    says:
      dev: "A five-million Shakespeare, folks, announced on Monday! Dev hasn't found it. He's taken an interest, as a fan."
  - terms:
      [key, alarm, lend, break in, stranger, how you got in, let yourself in, borrow your key,
       outsider]
    says:
      otto: "I used my own key, and I never lend it. The alarm says that all five were used, but not when. Convenient."
      augusta: "I used my own key last night. So, says the alarm, did everybody. It was less a break-in than a committee."
      kit: "I used my key for a small, sad errand, and I did not lend it. Nobody has ever asked to borrow anything of mine."
      dev: "Dev used his own key, folks. All five keys on the scoresheet, and no away supporters."
      cosima: "I used my own key, darling. All five of us did! And I thought that I was making a private appearance."
  - terms:
      [ladder, accident, fall, rug, neat, staged, where did she die, where was the body,
       crime scene]
    says:
      otto: "At the foot of her ladder, in the back room, made to look like a fall. I've been saying that about falls for years."
      augusta: "It was dressed as a fall from the ladder, in the back room. But ladders do not hit people with dictionaries."
      kit: "She went up that ladder every day for forty years. It would never have dropped her. It was the only one of us that she trusted."
      dev: "Ladder straight, rug flat, everything neat, folks, and that's not like Wanda. It's meant to look like a fall, but that's a dive."
      cosima: "Somebody staged a fall from the ladder, darling. The police saw through it at once. They are a very hard house."
  - terms:
      [about the shop, bookshop, volunteer, fourteen rooms, customer, mess, layout, which day,
       work here, how many rooms, describe the shop]
    says:
      otto: "Fourteen rooms, two hundred thousand books, and no order. Nobody makes that much mess by accident. I volunteer on Tuesdays, to watch it."
      augusta: "I volunteer on Mondays. The shop has fourteen rooms and no system. It is how I have always pictured hell, but with better books."
      kit: "I help on Fridays. It is peaceful, among so many books that nobody wants. The lost customer said the same."
      dev: "Dev helps on Wednesdays, folks. Fourteen rooms, no markings on the pitch, and we once lost a spectator for a weekend."
      cosima: "I give the shop my Thursdays, darling. Fourteen rooms, and one can get from any to any other, if one is prepared to climb."
  - terms:
      [touch anything, move anything, found the body, found her, find her, find the body, who found,
       opening time, discovered the body, who discovered her, reported the body]
    says:
      otto: "Dev says that he found her at opening time. That's the official version."
      augusta: "Dev reported the body at opening time. He could be heard in the next street."
      dev: "Dev found her at opening time this morning, folks, and he never touched a thing. For nearly a minute he had nothing to say."
      cosima: "Dev found her at opening time, darling. Such a waste. I would have screamed it properly."
  - terms:
      [touch anything, move anything, found the body, found her, find her, find the body, who found,
       opening time, discovered the body, who discovered her, reported the body]
    until: [took]
    says:
      kit: "Dev raised the alarm, at opening time. I would rather not dwell on the finding of her."
  - terms:
      [code, first letter, charts, conspiracy, readings, job, your theory, hidden messages, cipher,
       what are readings]
    says:
      otto: "I take readings. First letters, shelf by shelf, for nine years. I always said that there's a code in this shop, and somebody had to be paying attention."
  - terms: [judge, job, retired, career, on the bench, profession, for a living, how long a judge]
    says:
      augusta: "I was a judge for thirty years. I put people in their proper places, and they stayed there. Books are less respectful."
  - terms:
      [poet, job, your book, eleven copies, sales, for a living, how many copies, your writing,
       profession]
    until: [eleven]
    says:
      kit: "I am a poet. My last book sold eleven copies. I would rather not go into who bought them."
  - terms:
      [commentator, job, hobby, sports, third person, for a living, talk like that, why volunteer,
       profession]
    says:
      dev: "Dev's a sports commentator, folks. His doctor told him to find a quiet hobby, AND HE'S FOUND ONE!"
  - terms: [opera, singer, job, career, star, singing, for a living, diva, famous]
    says:
      cosima: "I was a star of the opera, darling, and it feels like yesterday. People still stop me in the street, to ask if I am all right."
  - terms: [how old, your age, age, when were you born, year of birth, birthday]
    until: [cosima-secret]
    says:
      cosima: "My age is not a matter for the police, darling. Not yet. Ask me when I have been softened up."
  - terms:
      [bump, your head, bruise, hit you, who hit you, hit you in the law room, attacked you,
       head injury, hurt your head, lump on your head, wound]
    until: [otto-hit]
    says:
      otto: "The bump on my head? Somebody gave me that. I'm not saying who until I've checked this room for microphones."
  - terms: [umbrella, brolly, whose umbrella, carry an umbrella]
    until: [augusta-struck, otto-hit]
    says:
      augusta: "It is my umbrella, and I go nowhere without it. I have nothing further to say about it at this stage."
  - terms:
      [ribs, dust, why did you come, come to the shop, why were you here, what errand,
       what brought you]
    until: [kit-pinned, dev-seen]
    says:
      kit: "I came on a small, sad errand, and I am a little the worse for it. Let me get my breath before I say more."
  - terms:
      [back room, go near her, go to the back room, go into the back room, go to see Wanda,
       go and see her, visit Wanda, go to the scene, near the ladder, enter the back room,
       in the back room, near the body]
    says:
      otto: "No. I didn't go into the back room last night, and that's my statement. It's where she died. Everybody else is going to say the same, so ask yourself why."
      augusta: "No. I was in the back room at six, and I deny going there again last night. It is the scene of the crime, and I do not attend those."
      dev: "Not last night, folks! Dev denies it. His first appearance in the back room was this morning, finding her."
      cosima: "No, darling, I deny setting foot in the back room last night. It has no mirror."
  - terms:
      [back room, go near her, go to the back room, go into the back room, go to see Wanda,
       go and see her, visit Wanda, go to the scene, near the ladder, enter the back room,
       in the back room, near the body]
    until: [took]
    says:
      kit: "I was not in the back room when she died. Beyond that, I would rather not speak of the place before I must."
  - terms:
      [so late, Wanda doing, Wanda live, her family, enemies, next of kin, work late, relatives,
       Wanda married, Wanda usually here]
    says:
      otto: "Wanda was in the shop late every night. She said that she was reading. For forty years?"
      augusta: "Wanda was always in the shop, however late. She had no family, and I am not certain that she had a home."
      kit: "She was always there late. The shop was all that she had, apart from us, and she preferred the shop."
      dev: "Wanda was in the shop late every night, folks. Forty years, and never an away fixture."
      cosima: "Wanda was always in the shop late, darling. I believe that she had a bed somewhere in Philosophy."
  - terms:
      [leave the shop, left the shop, go home, arrive, what time did you leave, when did you leave,
       when did you come, get home, get here, what time you arrived]
    says:
      otto: "I can't tell you when I came or when I left the shop. I don't keep records on myself. That's their job."
      augusta: "I cannot give you the time at which I came back, or at which I left the shop. I was not expecting to be asked."
      dev: "Dev's not giving out a full-time whistle, folks. He left the shop, and he was back for opening."
      cosima: "I left the shop quite late, darling. I do not know when. I never look at a clock, as it only encourages them."
  - terms:
      [leave the shop, left the shop, go home, arrive, what time did you leave, when did you leave,
       when did you come, get home, get here, head home]
    until: [dev-seen]
    says:
      kit: "I came in the evening, and left when I was able to. I shall not put an hour to either just now."
  - terms:
      [blood on you, blood on your, your hands, your clothes, your gloves, bloodstains, any stains,
       bloody hands, your sleeves]
    says:
      otto: "Look at my hands and clothes, if you like. If you find any blood, it's from my own head."
      augusta: "You may inspect my hands and my clothes for blood. You will find only ink and indignation."
      kit: "Examine my clothes, by all means. They have been through a good deal, and so have I."
      dev: "Check Dev's kit for blood, folks, by all means. He's passed every test he's ever taken."
      cosima: "Blood on my gloves, darling? Look for yourself. They are the only part of me that has not been retouched."
  - terms:
      [quarrel, argue, row with, fall out, fight with, argument, disagreement, clash with Wanda,
       cross words]
    says:
      otto: "Everybody had a row with Wanda. It's how she said hello. Mine were about the truth."
      augusta: "I had a row with Wanda every Monday for years. I shall not know what to do with the day."
      kit: "One did not have a row with Wanda. One was rained on."
      dev: "Dev had the odd row with Wanda, folks. She won every one, home and away."
      cosima: "Wanda and I quarrelled constantly, darling. It kept us both in voice."
  # Round 1.
  - about: dev-home
    asks: [evening, witness, noticed]
    terms:
      [scarf, home by nine, leave the shop, when did you leave, alive, really go home,
       really at home, slip back, sneak back, come back later, stay late, still in the shop,
       really come for, pop in, fetch your scarf, straight home, why did you come]
    says:
      dev: "Dev's sticking to it, folks: in for the scarf, no word with Wanda or anyone, home alone by nine, and no return match. Next thing, it's opening time, and he finds her."
  - about: kit-bed
    asks: [evening, witness, noticed]
    terms:
      [bed, leave the shop, when did you leave, touched nothing, took nothing, really in bed,
       really at home, slip out, sneak back, come back later, still in the shop, home by ten,
       asleep, when were you home, take anything]
    says:
      kit: "I was in bed by ten, alone, and I stayed there. I had looked in, sighed, and taken nothing. The wall will bear me out."
  - about: row
    asks: [witness, noticed]
    terms:
      [umbrella, come back, returned, heap, sandwich, really come back for, really meet nobody,
       really a heap, run into anyone, why did you return, go back, meet anyone, shelf at six]
    says:
      augusta: "I came back for my umbrella, at an hour that I did not note, and met nobody. At six that shelf was a heap, under a sandwich. I did not read the titles."
  - about: mirror
    terms:
      [mirror, music room, quarrel, slip out, sneak out, leave the music room,
       really in the music room, really using the mirror, who quarrelled, who argued with Wanda,
       why the mirror]
    says:
      cosima: "I was in the music room until late, darling, and I say that I never left the mirror. One must keep up with the news. It was Otto who quarrelled with her, over Travel."
  - about: readings
    terms:
      [law room, readings, really in the law room, really taking readings, slip out, sneak out,
       leave the law room, what kind of readings, what are readings, why at night, measuring]
    says:
      otto: "I was in the law room, taking readings. That's first letters, shelf by shelf. It's best at night, when they're not expecting it."
  - after: mirror
    terms:
      [tidy, sort books, sort them, sort by, arrange, habit, order, Travel, alphabetical, howled,
       length, price, oldest, arrange a shelf, organise books, your method, page count,
       why did you howl, order your books, like to order, your corner]
    says:
      otto: "I sort books {otto.habit}. It's security. Yes, I howled when she pushed Travel over."
  - after: readings
    terms:
      [tidy, sort books, sort them, sort by, arrange, habit, order, Cookery, alphabetical, broom,
       length, price, oldest, arrange a shelf, organise books, your method, chronological,
       publication date, order your books, like to order, your corner]
    says:
      augusta: "Books go {augusta.habit}, at home as elsewhere. Cookery took me a month, and I was angry for another."
  - about: shelf
    terms:
      [shelf, row, gap, labels, five books, titles, what is missing, empty space, those books mean]
    says:
      kit: "I would rather not look at that shelf. It has the air of a bad review."
      cosima: "Five dull books and a gap, darling. I shall not interpret them. I should not be seen dead beside that shelf."
  - about: shelf
    terms:
      [shelf, row, gap, labels, five books, titles, what is missing, empty space,
       shelf when you arrived]
    until: [took]
    says:
      dev: "That shelf's just as Dev found it, folks. Five in a row, and a gap. He can only give you the line-up."
  - about: shelf
    terms:
      [shelf, row, gap, labels, five books, titles, what is missing, empty space, row mean,
       stood upright]
    until: [took]
    says:
      augusta: "That row of books was a heap at six. What it means, gap and all, I leave to counsel."
  - about: shelf
    terms: [shelf, row, gap, labels, five books, titles, what is missing, empty space, why a gap]
    until: [took]
    says:
      otto: "Five books in a row, and a gap after the third. Everything means something. I just can't always say what."
  - after: shelf
    terms:
      [wrote the labels, whose labels, Wanda's labels, her labels, on the labels, spine,
       who labelled, stickers]
    says:
      otto: "Wanda wrote the labels. Writer, year, pages and price, on every spine, in big letters. Why so big? Who's meant to be reading them?"
      augusta: "Wanda wrote the labels, with the writer, year, pages and price. She recorded everything about a book but where it was."
      kit: "Wanda wrote the labels herself. Writer, year, pages, price. They are like small gravestones."
      dev: "Wanda wrote those labels, folks. Writer, year, pages and price. Full stats on every shirt."
      cosima: "Wanda wrote the labels, darling, with the year on every one. I thought it so tactless."
  - after: mirror
    terms:
      [Otto sort, Otto arrange, Otto's order, Otto's habit, Otto organise, Otto's system,
       Otto's method, Otto tidy]
    says:
      cosima: "Otto sorts books just as he did Travel, darling. Every shelf that he meets. It is like a tic."
      augusta: "Cosima has told you how Otto sorts books. I have seen nothing to contradict her."
      dev: "Otto sorts his books just as Cosima says, folks. It's not pretty, but it's consistent."
      kit: "Cosima is right about how Otto sorts books. It seems to comfort him."
  - after: readings
    terms:
      [Augusta sort, Augusta arrange, Augusta's order, Augusta's habit, judge sort,
       Augusta organise, Augusta's system, Augusta's method, Augusta tidy]
    says:
      otto: "Augusta sorts all her books the way that she did Cookery. I watched. I watch everyone."
      cosima: "Augusta sorts her books just as Otto says, darling, and dares them to move."
      dev: "Otto's called it right on how Augusta sorts her books, folks. Very disciplined at the back."
      kit: "Augusta sorts books as Otto says. They look sentenced."
  - after: shelf
    until: [doctor]
    terms:
      [arrange the row, sort the row, touch the shelf, stand the books up, row by the ladder,
       row in your order]
    says:
      otto: "No. That's nothing to do with me, and you can put that in my file."
      augusta: "No. I deny it, and I should like the denial recorded."
      dev: "Not Dev, folks! He never got a touch."
      cosima: "Not I, darling. I should have expected applause."
  # Round 2.
  - about: message
    terms:
      [message, KIT OW, spell, first letters, initials, acrostic, last words, Wanda name Kit,
       point to Kit]
    says:
      otto: "K, I, T, O, W. It's right there in the first letters, with a gap between the words. Could somebody else have spelled it? That's what Kit wants you to think."
      augusta: "The first letters spell KIT OW. As dying messages go, it is at least to the point."
      kit: "I do not know why the books spell my name. I did not arrange it. It is the first time that I have been on a shelf at eye level."
      dev: "KIT OW, folks, in the first letters! Dev didn't spot it, but he's not arguing with the scoreboard."
      cosima: "KIT OW, darling? As last words go, it wants a tune. But it does seem to say Kit."
  - after: message
    terms:
      [frame, framed, frame Kit, set up, killer arranged, planted, fake message, pin it on Kit,
       incriminate Kit]
    says:
      otto: "The killer arranged the books, to frame Kit? A fake message, planted to fool me personally? That's the nicest thing anyone's ever suggested."
      kit: "If somebody has framed me, I am touched. It means that they thought of me."
      augusta: "Anybody might have framed the poet. I cannot think who would take the trouble."
      dev: "Dev did wonder about a frame, folks. But who'd go in that hard on Kit? He's not even got the ball."
      cosima: "Frame Kit, darling? One would have to remember him first."
  - about: kit-dust
    terms: [ribs, dust, Kit's injuries, Kit is hurt, search her desk, Kit's coat]
    says:
      augusta: "One has only to hear the poet breathe to know about his ribs, and the dust is plain to see. At Wanda's desk I was looking for something of my own, and the poem came to hand."
  - about: kit-dust
    terms: [ribs, dust, injured, how you got hurt, dusty coat, injuries]
    until: [kit-pinned, dev-seen]
    says:
      kit: "Yes, two ribs are broken. Something weighed on me last night, more than usual. I shall tell you when I have the breath."
  - about: poem
    terms: [poem, something heavy, threat, verse, rhyme, note on her desk, couplet]
    says:
      otto: "“Something heavy.” Kit's poem even gives the method. And the first letters are Y, M. I lost an hour on that."
      augusta: "I found Kit's poem on her desk, while looking for something of my own. As a threat it is clear. As verse it is actionable."
      kit: "I wrote the poem on Monday, left it on her desk, and meant it until about Tuesday. I do not know if she saw it. The second line is weak."
      dev: "Kit wishes something heavy on her, folks, and down it comes! He's called his shot, and in rhyme!"
      cosima: "Kit wrote her a whole poem, darling. He has never written one about killing me."
  - after: eleven
    terms:
      [sink, sales, your books, buy, eleven copies, readers, wished her dead, who bought,
       why wish her dead, angry with Wanda, find the copies]
    says:
      kit: "Wanda bought all eleven copies. I found out on Monday, under the sink, and we had words. I think that she meant it kindly. That is what I could not forgive."
  - after: eleven
    asks: [motive, victim]
    terms: [grudge, resent her, want her dead]
    says:
      kit: "She was all eleven of my readers, and she let me believe in the other ten. I wished her dead. Now I have none."
  - about: razor
    terms: [razor, blade, glove, pencil, Cosima armed, knife, Cosima's temper, Cosima carrying]
    says:
      dev: "Dev saw the razor in Cosima's glove, folks. It's a small blade, but she's got the wrists. And that pencil never played again."
  - after: razor
    terms: [razor, blade, Cosima armed, knife, Cosima's glove, was Wanda cut]
    until: [yearbooks]
    says:
      otto: "Cosima carries a razor in her glove. Wanda wasn't cut. So what was? Follow the razor."
      augusta: "Cosima's razor is not the weapon. Wanda was not cut. I should still like to hear what it is for."
      kit: "A razor, in Cosima's glove. I have always envied people who are equipped."
  - about: razor
    terms: [razor, blade, pencil, knife, in your glove, why carry a razor, armed]
    until: [yearbooks, cosima-editing]
    says:
      cosima: "The razor is for my eyebrows, darling. And for certain little corrections. It has never touched a person."
  - after: razor
    terms:
      [Cosima sort, Cosima arrange, Cosima's order, Cosima's habit, Cosima organise,
       Cosima's system, Cosima's method, Cosima tidy]
    says:
      dev: "Cosima sorts her books just the way Dev called it, folks, every time. Show her three, and she's off."
      otto: "Dev's right about how Cosima sorts her books. Why was Dev looking?"
      augusta: "Cosima sorts her books as Dev describes. It is the only thing that she does quietly."
      kit: "Cosima sorts books as Dev says. She hums while she does it."
  - after: razor
    terms:
      [tidy, sort books, sort them, sort by, arrange, habit, order, Romance, alphabetical, temper,
       length, price, oldest, arrange a shelf, organise books, your method, by cost, bite a pencil,
       order your books, like to order, your corner]
    says:
      cosima: "One sorts books {cosima.habit}, darling. Doesn't everybody? As for Romance, it was a very soft pencil."
  - about: crash-shown
    terms:
      [go and look, quarter past ten, when was the crash, investigate the noise, check the noise,
       time of the crash]
    says:
      cosima: "I heard the crash at a quarter past ten, darling, and I did not go to look. I never enter on somebody else's noise."
  - after: crash-shown
    asks: [noticed]
    terms: [loud noise, bang, hear anything]
    says:
      cosima: "I heard a tremendous crash from Poetry, darling, at a quarter past ten. As for seeing, I had the mirror."
  - about: crash
    terms:
      [bookcase, crash, shoe print, poetry room, button, trainers, sneakers, footprint, sports shoe,
       hollow, toppled]
    says:
      otto: "I heard the crash at a quarter past ten. I felt it in my fillings. Ask who wears sports shoes in a bookshop."
      augusta: "A bookcase, a sports shoe and a hollow in the shape of Kit. If I heard a crash, I did not interfere. Things fall in that shop hourly."
      kit: "It is my button, and I admit that the hollow is a good likeness. I always knew that poetry would crush me."
      cosima: "The tallest bookcase, flat on its face, darling, with the print of a sports shoe. I do not own such a thing."
  - about: crash
    terms:
      [bookcase, crash, shoe print, poetry room, button, trainers, sneakers, footprint, sports shoe,
       your shoes, footwear]
    until: [dev-climbed, dev-owns]
    says:
      dev: "Dev does wear trainers, folks, but that's a very popular make of shoe. Dev's not taking questions on the poetry room until he's seen the replay."
  - about: accept
    terms: [telephone, phone, ring for help, why use the books]
    says:
      augusta: "The telephone has been lost since 1994. It rings sometimes, from the direction of History. So I think that she used the books."
  # Round 3.
  - about: dev-seen
    terms:
      [voice, buried, bookcase, ribs, crawl, why did you come, come to the shop, poetry room,
       really trapped, really stuck, get out earlier, crawl out earlier, slip out, faking, pinned,
       whose voice, how long under, Kit's alibi]
    says:
      kit: "I really did lie under that bookcase, from a quarter past ten until two. I had come for my books. The voice was Dev's: nobody else describes himself falling."
      cosima: "Kit lay under Poetry for four hours, darling! After the crash I did hear somebody running, and describing it."
      augusta: "The poet says that he was under a bookcase until two. It would explain the ribs. It does not excuse the poem."
  - about: dev-seen
    terms:
      [voice, buried, bookcase, ribs, crawl, why did you come, come to the shop, poetry room,
       Kit trapped, Kit's alibi, believe Kit, Kit pinned]
    until: [doctor-said]
    says:
      otto: "Kit was under a bookcase from a quarter past ten until two. Perfect alibi. Too perfect. Who breaks two ribs by accident?"
  - about: dev-seen
    terms:
      [voice, buried, bookcase, ribs, crawl, why did you come, come to the shop, poetry room,
       was that you, top shelf, Kit heard you]
    until: [dev-climbed, dev-owns]
    says:
      dev: "It does sound like Dev, folks. Whoever it was can't have known that Kit was under the bookcase. There'll be a full statement after the break."
  - about: crash
    after: dev-seen
    terms: [shoe print, button, footprint, hollow, sports shoe, whose shoe]
    says:
      kit: "That hollow is me, and so is the button. The shoe was above me, talking. It brought the bookcase down at a quarter past ten."
  - after: dev-seen
    terms:
      [shout for help, call for help, call out, cry out, scream, yell, make a noise, why stay quiet]
    says:
      kit: "I did not shout for help. I had two broken ribs, and I have never liked to raise my voice in Poetry."
  - after: dev-seen
    terms: [got out, crawled out, at two, after you escaped, once you were free, after crawling out]
    until: [took]
    says:
      kit: "I crawled out at two. What I did when I got out, I am still finding the words for. It was not heroic."
  - after: dev-seen
    asks: [witness, noticed, evening]
    terms:
      [hear the murder, hear Wanda die, hear the killer, hear while trapped, before the crash,
       before the bookcase fell, between ten and quarter past]
    says:
      kit: "I was in the poetry room, alone: upright until a quarter past ten, then under the bookcase until two. I heard Dev, and after that very little. Poetry is wonderfully deadening."
  - about: otto-hit
    terms:
      [umbrella, bump, your head, bruise, attacked, unconscious, knocked out, duck, really hit,
       hit yourself, faking, who hit you, assaulted, pass out, out cold]
    says:
      otto: "I was hit with a duck-headed umbrella at ten, in the law room. Augusta's. I don't know how long I was down. It's missing time. I've always wanted some."
  - about: otto-hit
    terms:
      [umbrella, bump, your head, bruise, attacked, unconscious, knocked out, duck, duck handle,
       your umbrella, attack Otto]
    until: [augusta-struck, bookmark]
    says:
      augusta: "My umbrella has a duck's head, and it may have met something in the law room. Otto should not creep up on the judiciary."
  - after: otto-hit
    asks: [witness, noticed]
    terms: [Augusta do to you, hit you, your attacker, who was shaking books, who was with you]
    says:
      otto: "At ten somebody was in the law room with me, shaking out books, and then hit me with Augusta's umbrella. After that, nobody can vouch for me. Not even me."
  - after: otto-hit
    terms:
      [looking for, shaking, law room, searching for, what did you lose, going through the books]
    until: [bookmark]
    says:
      augusta: "I had mislaid something in a book. It was not the Shakespeare. I shall say what it was when I am ready."
  - about: petrol
    terms: [no code, nine years, sorry, Monday, burn the shop, gasoline, fuel, arson, set fire]
    says:
      augusta: "Wanda told Otto on Monday that there is no code, and he said that she would be sorry. I smelled the petrol myself. Ask him what it was for."
      otto: "On Monday she said that there's no code. Nine years! I did say she'd be sorry. And I did bring petrol, but not to burn the shop. I'm not ready to say more."
  - after: petrol
    asks: [motive]
    terms: [grudge, revenge, life's work]
    says:
      otto: "She told me that nine years of my life meant nothing. So yes, I've got a motive. Somebody's gone to a lot of trouble to give me one."
  - about: yearbooks
    terms:
      [yearbook, class photograph, last copy, page missing, school photo, torn pages, cut out,
       what year]
    says:
      dev: "Thirty-nine yearbooks, folks, all with the class photograph cut out. Dev never found Wanda's last copy. Ask Cosima about the year."
      cosima: "I have been improving a yearbook, darling. It had a misprint, in the shape of a photograph. Wanda kept one copy back. I shall not discuss where, and certainly not the year."
  - after: yearbooks
    terms:
      [yearbook, class photograph, razor, blade, school photo, torn pages, Cosima cutting,
       vandalised]
    says:
      otto: "Cosima's been cutting a photograph out of thirty-nine yearbooks. She's destroying records. I respect that."
      augusta: "Thirty-nine yearbooks, defaced with a razor. That is thirty-nine counts. Wanda had a fortieth, and Cosima knew it."
      kit: "Cosima is cutting the past out of yearbooks. I only water mine."
  - after: yearbooks
    asks: [motive]
    terms: [grudge, want her dead, hold over you]
    says:
      cosima: "Wanda had one copy of a certain yearbook, darling, and she would wave it at me. I suppose that a small mind might call that a motive."
  - about: texas
    terms:
      [Texas, deposit, collector, sold the Shakespeare, Friday, buyer, Texan, Dev's deal,
       advance payment]
    says:
      dev: "Dev has sold the Shakespeare to a collector in Texas, folks, slightly ahead of finding it. The deposit's spent, and it's more than he can repay. He can't say if Wanda knew. Friday's going to be a difficult call."
      cosima: "Dev sold it to a man in Texas, darling, and spent the deposit. He cannot make a private telephone call. It is not in him."
      otto: "Dev sold a book he hasn't found, to Texas. It's always Texas."
      augusta: "Dev has sold what he does not own and cannot find. In Texas, I believe, that is called business."
      kit: "Dev has sold a book that he has not even found. I cannot sell one that I have written."
  - after: texas
    terms:
      [tidy, sort books, sort them, sort by, arrange, habit, order, menus, alphabetical, length,
       price, oldest, arrange a shelf, organise books, your method, by author, surname,
       order your books, like to order, your corner]
    says:
      dev: "They tell Dev that he puts books in order {dev.habit}, folks. It's true. It's just a league table."
  - after: texas
    terms:
      [Dev sort, Dev arrange, Dev's order, Dev's habit, Dev organise, Dev's system, Dev's method,
       Dev tidy]
    says:
      cosima: "I know how Dev sorts books, darling, because I have followed his trail through nine rooms."
      otto: "Dev sorts books the way Cosima says, and doesn't know it. Somebody's programmed him."
      augusta: "Dev sorts books as Cosima describes. He has left nine rooms of evidence."
      kit: "Dev sorts books as Cosima says, without knowing. He does most things without knowing."
  - after: texas
    asks: [motive]
    terms: [desperate, want her dead, deadline]
    says:
      dev: "Dev needed that Shakespeare by Friday, folks, and he thought that only Wanda knew where it was. Call that a motive if you like. He calls it pressure."
  - after: texas
    terms: [Shakespeare, five million, hunting, searching for, find the Shakespeare, folio]
    until: [diary]
    says:
      dev: "Dev's been looking for that Shakespeare day and night, folks. Nine rooms, and not a sniff. And he's already sold it. If Wanda knew that, she'd have enjoyed it."
  # Round 4.
  - about: doctor-said
    terms: [constables, cleared, ruled out, in the clear, police believe you, how heavy]
    says:
      kit: "It took four constables to lift the bookcase. I never did: I tunnelled out through the books. So I am cleared. It is a kind of rejection slip."
  - about: doctor
    terms:
      [doctor, blood, died at once, wiped, report, message, autopsy, post mortem, instantly,
       cause of death]
    says:
      otto: "She died at once, so she never left a message. Those books were wiped and stood up afterwards. I was so close."
      augusta: "She died at once, and moved nothing. So the row is no message of hers. To ask who wiped the books is to ask who killed her, and I have pleaded."
      kit: "She died at once, so she left no message. She never did like waiting. And I had thought that her last word was me."
      dev: "Died at once, says the doctor, so no message from Wanda. That changes the whole game, folks. Those books were wiped after the whistle."
      cosima: "She died at once, darling, so there was no message. And somebody stood there, wiping books. How cold!"
  - after: doctor
    terms:
      [put the books back, put them back, books back on the shelf, wipe the books,
       pick up the books, stood them up, arrange the books, arranged the shelf, who tidied,
       reshelve, replace the books, clean the books, straighten the shelf]
    says:
      otto: "No, I didn't put the books back. Whoever did that killed her, so it's the big question in a false moustache."
      augusta: "I deny putting those books back. Whoever did so is the murderer, and my plea has not changed."
      kit: "I did not put the books back. I was under several hundred others at the time."
      dev: "Dev didn't put those books back, folks! Whoever did is your killer, so that's the same question in a different shirt."
      cosima: "No, darling, I did not put them back. You are asking if I killed her, only with more dusting."
  - about: dev-owns
    terms:
      [bookcase, shoe print, shouted, leave Kit, left Kit, poetry room, climb, scarf, really Wanda,
       recording, on purpose, deliberately, knock over, topple, cause the crash, why not help]
    says:
      dev: "Yes, that was Dev, folks. Down it came at 10:15, Wanda shouted from the back room, and he ran. He didn't know that Kit was under it. He thought that the small voice was his conscience."
      kit: "Dev heard me say “At last”, and ran away. It is how most people leave my readings. If Wanda shouted, it did not reach me under there."
  - after: dev-owns
    terms:
      [hear Wanda, Wanda shout, leave it where it fell, hear her yell, hear her voice,
       Wanda call out]
    says:
      kit: "If Wanda shouted, I did not hear it. I had the Romantics in one ear and the Victorians in the other."
      otto: "Did I hear Wanda shout at 10:15? I'd just been hit with a duck. I was hearing all sorts of things."
      augusta: "I shall not swear to hearing Wanda shout at 10:15. But “Leave it where it fell” is unmistakably her style."
      cosima: "I heard the crash, darling. Whether Wanda shouted after it, I cannot swear. I was screaming a little myself."
  - about: crash
    after: dev-owns
    terms: [shoe print, trainers, footprint, sports shoe, your shoe]
    says:
      dev: "That's Dev's shoe print, folks. He went for the top shelf, and it came to meet him."
  - after: dev-owns
    asks: [witness, evening, noticed]
    terms:
      [after the crash, after the bookcase, after the bookcase fell, where did you go, ran,
       after it fell, after it came down, after the collapse, after the bookcase collapsed, do next,
       where did you run, run off to, then what]
    says:
      dev: "Poetry room until 10:15, folks, then the crash, a shout from Wanda, and Dev ran. Fourteen dark rooms, and he's not naming any of them."
  - after: dev-owns
    asks: [last-seen]
    terms: [alive, last hear Wanda, what did she shout, last words, still living]
    says:
      dev: "Dev heard Wanda at 10:15, folks, alive and in fine voice. “Leave it where it fell!” That's the last he can give you."
  - about: bookmark
    terms:
      [bookmark, shaking, looking for, law room, prisoner, cheque, bribe, mislaid in a book,
       mislaid, lost in a book, left in a book, searching for, what did you lose, which book,
       hid the cheque]
    says:
      augusta: "I was shaking out the law books for a cheque, sent to me by a prisoner's family. Wanda had hidden it again, I do not know in which book. What I did about the cheque, and the prisoner, can wait."
  - after: bookmark
    terms: [cheque, bribe, bookmark, Augusta corrupt, judge's secret, Augusta paid off]
    says:
      otto: "A judge, a cheque and a prisoner's family. And they call me paranoid."
      kit: "The judge left a cheque and her honour in a book, and cannot find which. I may use that."
      dev: "A cheque from a prisoner's family, folks! There are going to be questions about the referee."
  - about: otto-hit
    after: bookmark
    terms: [umbrella, hit Otto, attack Otto, assault, why hit him, whack]
    says:
      augusta: "I struck Otto with my umbrella at ten, in the law room. It was dark, and he whispered. Afterwards I went on searching. I regret it, though it was a good stroke."
  - after: bookmark
    asks: [witness, evening, noticed]
    terms: [whereabouts, your alibi, where at ten]
    says:
      augusta: "At ten I was in the law room, where I struck Otto. Afterwards I went on searching. He is in no position to confirm it."
  - after: bookmark
    asks: [motive]
    terms: [silence her, want her dead, keep her quiet]
    says:
      augusta: "Wanda had found that cheque, and she could not keep a thing to herself. It is a motive. I should direct a jury to take it seriously."
  - about: anyhow
    terms: [anyhow, chance, off the floor, snatched, random, shoved them in]
    says:
      cosima: "Anybody could tell you that the killer picked them off the floor, darling. The doctor says that they fell, and they did not climb back by themselves."
  - after: anyhow
    terms: [cheque, bribe, who told you, know about the cheque, what cheque]
    says:
      cosima: "Wanda told me about the judge's cheque, darling. She told everything to anybody who would hold the ladder. Ask Augusta if she cashed it."
  - about: lump
    terms: [lump, coat, take a book, took a book, pocket, bulge, square thing, under your jacket]
    says:
      kit: "The lump in my coat is a private grief, with corners. What it is, I shall tell you when I can bear to."
  - about: lump
    terms: [lump, coat, take a book, took a book, pocket, bulge, square thing, what is Kit hiding]
    until: [took]
    says:
      otto: "Kit's got a square lump in his coat. I haven't seen what it is. It could be a transmitter."
  - about: otto-secret
    terms: [petrol, tie, charts, gasoline, fuel, going to burn, set fire]
    says:
      otto: "The petrol was for my own charts, not the shop. I never opened the can. I've still got the tie. It's got a pattern, and I'm not looking at it."
  - about: cosima-secret
    terms:
      [seventy-one, how old, age, school, your age, tell people, real age, classmates, your teacher,
       lie about your age]
    says:
      cosima: "Seventy-one, darling, the same as Wanda. We shared a desk, and her half was a disgrace even then. Whether she would ever have told, I never knew."
  - about: yearbooks
    after: cosima-secret
    terms: [yearbook, last copy, razor, school photo, why cut, torn pages, deface]
    says:
      cosima: "I cut my class photograph out of thirty-nine yearbooks, darling, because it gives my age. Wanda kept the last copy back. It was her idea of friendship."
  - after: doctor
    asks: [suspicion]
    terms: [who is left, if not Kit, suspect now]
    says:
      otto: "It's not Kit, so it's one of the other three. Or all three. Or the council."
      augusta: "The message is worthless, which is a pity, as I had finished. I still do not care for the poet."
      kit: "It is no longer me. One of the other four has had the success that I was promised."
      dev: "With Kit off the field it's wide open, folks. Dev fancies the judge. She's already hit one player."
      cosima: "Not the poet, it seems. Then Dev, darling. He needs five million by Friday, and he runs from things."
  # Round 5.
  - about: took
    terms:
      [call the police, at two, got out, crawled out, find the body, found the body, touch anything,
       other books, move, take it, take a book, took the book, lump, coat, found her, find her,
       back room, really fourth, really at two, swap the books, rearrange, remove the book,
       why take, tamper, report her death]
    says:
      kit: "I found her at two. I took my own book, because it made the row say KIT COW, and moved no other. I should have called the police, but the telephone is lost."
  - after: took
    asks: [last-seen]
    terms: [last see Wanda, last saw her, see the body]
    says:
      kit: "I last saw Wanda at two in the morning, when I crawled out. She was already dead. I said something, but it did not scan."
  - about: sixth
    terms:
      [coffins, sixth, cow, Kit's book, pen name, Wormwood, Lovelorn, missing book,
       which book was taken, bloody book, filled the gap]
    says:
      otto: "Six books. It was always going to be six. Kit's goes in the gap, fourth from the left. I'm not reading anything into it."
      augusta: "The sixth book stood fourth from the left. Read the labels yourself. I shall not do it for you."
      kit: "Yes, that is my pen name, and my book. It stood fourth from the left. It has been read. There is jam on page nine."
      dev: "A late substitution, folks! Kit's book comes on at number four, and it fits the gap exactly."
      cosima: "Kit's own book, darling, out of the gap, and worn quite soft. She must have read it often. It would cheer anybody up."
  - after: doctor
    terms:
      [sorted by, order of the books, what order, pattern, cheapest, dearest, pages, prices, years,
       authors, sequence, ascending, chronological, alphabetical, books in order,
       books in any order, labels in order]
    says:
      otto: "Those books are nothing to do with me, and I'm not studying them again. Look where it got me. You look."
      augusta: "What those books may show is a question for the jury. They are in evidence, and I deny any connection with them."
      kit: "I can make nothing of those books, but then I can make nothing of most things. You must read them yourself."
      dev: "Dev's got no analysis of that shelf, folks, and no hand in it. It's all there for the viewers at home."
      cosima: "Those books are nothing to me, darling. You must read them yourself. I do not give reviews."
  - after: sixth
    terms:
      [gap, row, where was your book, position, which place, which slot, between which books,
       where it stood]
    says:
      kit: "My book stood in the gap, exactly fourth in the row, between the teapots and the owls. I have been in worse company."
  - about: kit-cow
    terms: [KIT COW, six letters, spell now, with the sixth book]
    says:
      kit: "Yes, with my book it spells KIT COW. She did call me that. I was once found gazing over a gate."
      otto: "With the sixth book it says KIT COW. That's just what the first letters give. I don't like where they've taken me."
  - about: diary
    terms: [diary, no Shakespeare, dusted, hoax, journal, made it up, trick]
    says:
      dev: "No Shakespeare, folks. Dev read it in her diary this morning: she made it up to get the dusting done. The rest is about sandwiches. Dev's now got to ring Texas."
      otto: "There was no Shakespeare. It was a secret plot to make us dust. A real one! And I missed it."
      augusta: "She invented the Shakespeare to get the dusting done. It is obtaining services by deception. I am rather proud of her."
      kit: "There was no Shakespeare. I have often wished that."
      cosima: "No Shakespeare, darling! I dusted a whole room, in these sleeves, for a work of fiction!"
  - after: diary
    terms: [Shakespeare, five million, exist, Shakespeare real, folio, treasure]
    says:
      dev: "There never was a Shakespeare, folks. Dev's sold a book that doesn't exist, and now he's got to ring Texas."
      otto: "The Shakespeare never existed. I said that it was bait. I just didn't think that the trap was dusting."
      augusta: "There was no Shakespeare. Her diary is clear, and I never looked for it in any case."
      kit: "The Shakespeare never existed. It is the first thing that he and my readers have had in common."
      cosima: "There never was a Shakespeare, darling. Five million, gone, and I had not even had it."
  - about: bequest
    terms:
      [inherit, her will, left you the shop, left us the shop, cups, who gets the shop, heir,
       bequest, who benefits]
    says:
      cosima: "She has left the shop to all five of us, darling, if we never tidy it. It was news to me. I am not touching the cups. I am only near them."
      otto: "We inherit the shop, as long as we never tidy it. I didn't know. It's a psychological experiment."
      augusta: "I did not know of the will. We inherit the shop so long as we never tidy it. It is a cruel and unusual bequest."
      kit: "She has left me a fifth of the shop. I had no idea. I hope that it is the fifth with the sink."
      dev: "Dev gets a fifth of the shop, folks, and he never saw it coming. No tidying, though. It's going to be a long season."
  - about: interfered
    terms:
      [labels, read the labels, poring, exhibit, ignore the labels, check the labels, why no need,
       afraid of the labels]
    says:
      augusta: "Read the labels if you must. I said only that I see no need. I had a perfectly good poet, and I dislike starting again."
  - about: ants
    terms: [ants, burning house, wrong with us, compulsion, sort without knowing, what Wanda said]
    says:
      kit: "She said that the other four would sort a heap in a burning house, and not know that they had. She said it fondly. She did not think that I would get up."
  - after: ants
    terms:
      [without noticing, tidy a heap, sort a heap, burning house, ants, compulsion, automatically,
       can't help sorting, unconsciously]
    says:
      otto: "Would I tidy a heap without noticing? I notice everything. Although I did once find my socks in order, and I blamed the government."
      augusta: "Wanda said that I would sort a heap in a burning house. It would depend on the size of the fire."
      dev: "Would Dev tidy a heap without noticing? He'd like to say no, folks, but he's just done the sugar packets."
      cosima: "I, sort a heap in a burning house? Wanda said it of all four of us, darling. It would only take a moment."
  - about: augusta-secret
    terms: [cheque, bribe, cash, corrupt, take the money, send it back, paid off]
    says:
      augusta: "It was a bribe, and I neither cashed it nor returned it. I used it to keep my place. In every sense, I now see."
  # Answers that a later card has outdated.
  - about: kit-dust
    after: dev-seen
    terms: [ribs, dust, injured, how you got hurt, dusty coat, injuries]
    says:
      kit: "The bookcase broke my ribs, and the dust is mostly Tennyson. It is the first time that a book has really moved me."
  - about: message
    after: doctor
    terms:
      [KIT OW, spell, first letters, initials, acrostic, last words, dying message, point to Kit]
    says:
      otto: "The first letters do spell KIT. But she died at once, so it isn't her message. Do you know how that feels?"
      augusta: "The letters spell what they spell, but she died at once. It is not a dying message. It is hearsay from a shelf."
      kit: "The books spell my name, but it was not Wanda who spelled it. Even my accusation was a misprint."
      dev: "That message has been ruled out, folks. It spells KIT, but Wanda never touched the ball."
      cosima: "It spells KIT, darling, but it is no message of Wanda's. She had already left the stage."
  - about: accept
    after: doctor
    terms: [telephone, phone, ring for help, where is the phone]
    says:
      augusta: "The telephone has been lost since 1994. She could not have used it, or the books, as it turns out."
  - about: dev-seen
    after: dev-owns
    terms: [voice, was that you, top shelf, Kit heard you]
    says:
      dev: "That was Dev's voice that Kit heard, folks, and Dev's bookcase that he got. He's sending grapes."
  - about: petrol
    after: otto-secret
    terms: [no code, nine years, burn the shop, gasoline, fuel, arson, set fire]
    says:
      otto: "On Monday she said that there's no code, and I said that she'd be sorry. But the petrol was for my own charts, not the shop."
  - about: bookmark
    after: augusta-secret
    terms:
      [looking for, law room, mislaid in a book, mislaid, lost in a book, searching for,
       what did you lose, shaking the books]
    says:
      augusta: "I was searching the law room for that cheque. It was a bribe, and Wanda had hidden it again. It may outlive us all."
  - about: lump
    after: took
    terms: [lump, pocket, bulge, square thing, in your coat]
    says:
      kit: "The lump in my coat was my own book, from the gap in the row. Otto is the first person who has ever noticed it."
  - about: shelf
    after: took
    terms: [five books, how many books, what is missing, empty space, move the others]
    says:
      kit: "There were six books on that shelf, until I took mine from the gap. I left the other five exactly as they stood."
  - after: dev-owns
    terms:
      [in for Kit, frame, hates Kit, against Kit, Kit's enemies, grudge against Kit, dislike Kit]
    says:
      dev: "Dev can't think who's got it in for Kit, folks. Apart from Dev, who dropped a bookcase on him, and that was an own goal."
  - after: dev-owns
    terms: [why did you run, run away, ran away, flee, bolt, run off, leave the field]
    says:
      dev: "Why did Dev run? He'd just flattened Poetry, folks, and he could hear the manager shouting. It was a tactical withdrawal."
  - about: dev-climbed
    asks: [evening, witness, noticed]
    terms:
      [climbing, collapse, extra time, bookcase, shoe print, trainers, poetry room, home by nine,
       footprint, sports shoe, knock over, cause the crash]
    until: [dev-owns]
    says:
      dev: "Dev wasn't home by nine, folks. That's his shoe print: he climbed the bookcase in Poetry, it came down, and he ran. He's not saying where to. He didn't know that Kit was underneath."
  - about: dev-hunting
    terms: [scarf, dummy pass, hunting, real reason, why did you come, excuse, searching for]
    says:
      dev: "The scarf was an excuse, folks. Dev came in to hunt for the Shakespeare. He doesn't even feel the cold."
  - about: kit-pinned
    asks: [evening, witness]
    terms:
      [lying down, little choice, ribs, dust, bed, injured, how you got hurt, where were you really]
    until: [dev-seen]
    says:
      kit: "I was lying in the poetry room, under a bookcase, and not by choice. Hence the ribs. Let me get my breath, and you shall have it all."
  - about: cosima-editing
    terms:
      [editing, mirror, music room, slip out, sneak out, cutting, which books, what did you cut,
       really doing, damage the books]
    says:
      cosima: "I was in the music room, darling, as I said. I merely made one small cut in certain books. All the best works are cut."
  - about: augusta-struck
    asks: [witness, noticed, evening]
    terms:
      [strike, struck, umbrella, hit Otto, met nobody, attack Otto, assault, why hit him, meet Otto]
    until: [bookmark]
    says:
      augusta: "I struck Otto with my umbrella, in the law room, in the dark. He smelled of petrol, and he whispered. Then I left him lying, and went on with my search."
  - about: otto-petrol
    terms:
      [afterwards, law room, readings, slip out, sneak out, leave the law room, what came after,
       your plan, really doing]
    says:
      otto: "I really was in the law room, taking readings. What came afterwards depended on the readings. It was nothing to do with Wanda, or her shop."
  - about: otto-six
    terms: [left out a letter, KIT OW, message, missed a letter, miscounted, were you wrong]
    says:
      otto: "I read five books, and there were six. So there never was a KIT OW. Nine years of checking everything, and I didn't check the gap."
  - about: otto-no-message
    terms: [dying message, message, way round it, still believe, Wanda spell it, died instantly]
    says:
      otto: "She died at once, so it isn't her message. I've tried reflexes, and I've tried a twin. I'm letting it go."
  - about: kit-ten
    terms: [only ten, eleventh, other copy, reading, how many copies, ten or eleven, missing copy]
    says:
      kit: "Ten were under the sink. The eleventh is the one from the row, and it is worn soft. So I had one reader, and I wished her dead."
  - about: message-struck-out
    terms:
      [struck out, accept the message, why did you accept, believe the message,
       withdraw the message]
    says:
      augusta: "I accepted the message because it named somebody else. That is not a rule of evidence, though it is a common one."
  - about: augusta-reversed
    terms: [reverse, your decision, telephone, change your mind, were you wrong, overturn]
    says:
      augusta: "She died at once, so I was wrong to accept the message. The telephone is still lost. That part of my judgment stands."
  - about: cosima-not-anyhow
    terms: [anyhow, normal person, by chance, random, take it back, still think, coincidence]
    says:
      cosima: "I take back “anyhow”, darling. We are all dreadfully tidy people. What follows from that, I leave to you."
  - about: cosima-cups
    terms:
      [cups, careless, inherit, her will, left you the shop, who gets the shop, bequest, heir,
       lining up]
    says:
      cosima: "The will was news to me until today. We five inherit the shop if we never tidy it, and I cannot even leave a cup alone. I give myself until Thursday, darling."
  - about: poet-withdrawn
    asks: [suspicion]
    terms: [withdraw the poet, accuse Kit, blame Kit, still suspect Kit, Kit innocent, Kit cleared]
    says:
      augusta: "The poet was under a bookcase, and is discharged. I have nobody ready to put in his place. It is most irregular."
  - about: dev-seen
    after: dev-climbed
    terms: [voice, buried, was that you, top shelf, Kit heard you]
    until: [dev-owns]
    says:
      dev: "That was Dev's voice that Kit heard, folks. He had no idea that anybody was under the bookcase."
  - after: eleven
    terms: [poet, job, for a living, how many copies, your writing, profession]
    says:
      kit: "I am a poet. My last book sold eleven copies, all to Wanda. It is what is called a devoted following."
  - after: dev-seen
    terms:
      [leave the shop, left the shop, go home, what time did you leave, when did you leave,
       get home, head home, walk home]
    says:
      kit: "I could not leave the shop until after two, when I had crawled out. I walked home slowly, holding my ribs together."
  - about: razor
    after: yearbooks
    terms: [razor, blade, pencil, knife, in your glove, why carry a razor, armed]
    says:
      cosima: "The razor is for cutting a page out of yearbooks, darling. It has never touched a person."
  - about: shelf
    after: took
    terms: [shelf, row, gap, five books, titles, what is missing, empty space, explain the gap]
    says:
      otto: "Five books and a gap, and the gap was Kit's. I said that everything means something."
      augusta: "That row was a heap at six, so somebody stood it up. The gap, we now know, held the poet's book."
      dev: "That shelf's just as Dev found it, folks. But Kit had already taken one off the field, and that's your gap."
  # Next facts that a solver needs, and deductions put to a suspect's face.
  - terms:
      [door locked, shop locked, forced, shop close, closing time, shop open, forced entry,
       unlocked, opening hours, get in without key]
    says:
      otto: "The shop shuts at six, and after that you need a key. Nothing was forced. That's what's so sinister."
      augusta: "The shop closes at six, and is then locked. The door was not forced. It takes a key, and we have five."
      kit: "It closes at six, and the door locks behind one. Nothing was forced. Nobody has ever been that eager."
      dev: "Gates close at six, folks, and it's key-holders only. The door was locked this morning, and not a mark on it."
      cosima: "The shop closes at six, darling, and after that one needs a key. Nobody forced the door."
  - terms:
      [lights on, lights off, light on, torch, why was it dark, lighting, flashlight, lamp,
       switches, see in the dark]
    says:
      otto: "Most of the shop was dark. The switches are all behind books. Who put them there?"
      augusta: "The shop is dark at night. The switches were walled in by books years ago. One manages by the street lamp."
      kit: "The lights were off. The switches are somewhere behind the books. I have never felt the lack."
      dev: "No floodlights, folks! The switches are buried behind the books. It's street lamps and instinct."
      cosima: "The lights were off, darling. Nobody can reach the switches. One has the street lamp, which is kinder."
  - terms:
      [how far, near the back room, next to the back room, long to walk, which rooms, distance,
       how close, route, shortcut]
    says:
      otto: "Every room leads to every other. The back room's a couple of minutes from anywhere, if you know the tunnels. We all do."
      augusta: "No room is more than a few minutes from the back room, for one who knows the heaps. All five of us do."
      kit: "The back room is a few minutes from anywhere. So is the grave."
      dev: "The back room's a couple of minutes from any part of the ground, folks, and the whole squad knows the way."
      cosima: "How far? The back room is a few minutes from anywhere, darling, music room included. It depends on one's skirt."
  - terms:
      [tell anyone you were coming, know the others were, knew you were coming, knew you were there,
       arrange to meet, expecting you, planned to meet, appointment, coincidence you all came,
       who knew you'd come]
    says:
      otto: "I told nobody that I was coming, and nobody told me. Five people, same night, no plan? I'd love to believe it."
      augusta: "I told nobody that I was coming, and did not know that the others would. I should have chosen another night."
      kit: "I told nobody, and I did not know that the others were coming. I am seldom told about gatherings."
      dev: "Dev told nobody that he was coming, folks, and he never saw a team sheet. He thought he had the ground to himself."
      cosima: "I told nobody, darling, and I had no idea that the others were coming. I should have dressed."
  - terms:
      [say on Monday, said on Monday, happened on Monday, tell you on Monday, announcement,
       Monday meeting, Wanda announce]
    until: [diary]
    says:
      otto: "On Monday she told all five of us that there's a Shakespeare in the shop, worth five million, and she'd forgotten where. Anything else she said was private."
      augusta: "On Monday she told us that the shop holds a Shakespeare worth five million, and that she had forgotten where."
      kit: "On Monday she announced a lost Shakespeare, worth five million. It was not the worst thing that happened to me that day."
      dev: "Monday's team talk, folks: a five-million Shakespeare somewhere in the shop, and she'd forgotten where!"
      cosima: "On Monday she told us of a Shakespeare worth five million, darling, and that she had mislaid it. Then she had a sandwich."
  - terms:
      [speak to Wanda last night, talk to Wanda last night, speak to her last night,
       talk to her last night, chat with Wanda, conversation with Wanda, word with Wanda]
    says:
      otto: "No, I didn't talk to Wanda last night. Mind you, whoever says yes gets arrested."
      augusta: "I spoke to Wanda at six, on the subject of a sandwich. I offer the court nothing later."
      kit: "I did not speak to Wanda last night. We had not spoken since Monday, and I was winning."
      dev: "Dev's got no interview with Wanda to bring you from last night, folks. You didn't disturb her after hours."
      cosima: "I did not come to talk to Wanda, darling. I had business of my own in the music room, where the company is better."
  - after: row
    terms:
      [else saw the heap, anyone else see the heap, sure it was a heap, Wanda have stood,
       Wanda stand the books, Wanda put them, Wanda have arranged, confirm the heap,
       certain about the heap, Wanda ever tidy]
    says:
      augusta: "I alone can swear to the heap at six. But anybody will tell you that Wanda never stood books in a row in the ordinary way of business."
  - after: shelf
    terms:
      [reach the shelf, from the floor, how high, how low, within reach, which shelf,
       why that shelf, height]
    says:
      otto: "It's a low shelf, by the ladder. The only one that you could reach from where she lay. I measured."
      augusta: "It is a low shelf, and the only one within reach of where she lay. That is why the police copied it."
      dev: "It's a low shelf, folks, the only one in reach from the floor where she lay."
      cosima: "It is the one shelf within reach of where she lay, darling. I have not been down there to try."
      kit: "It is a low shelf, within reach of where she lay. It is where the unwanted books end up."
  - after: poem
    terms:
      [leave the poem, give her the poem, Wanda read the poem, she read the poem,
       knew about the poem, know about the poem, show anyone the poem, who saw the poem,
       who else read it, send the poem]
    says:
      kit: "I left it on her desk on Monday, and showed it to nobody else. I do not know if she read it. Anybody might have, in theory."
      augusta: "The poem had been on her desk since Monday, where anybody might read it. Whether anybody did is another matter. It is by Kit."
  - after: mirror
    terms:
      [any other way, always sort, ever sort, knows how you sort, knew how you sort,
       knew your system, system, different order, vary, who knows your habit, common knowledge]
    says:
      otto: "I never sort any other way. It's always {otto.habit}. And they all know, thanks to the howling."
  - after: readings
    terms:
      [any other way, always sort, ever sort, knows how you sort, knew how you sort,
       knew your system, system, different order, vary, who knows your habit, common knowledge]
    says:
      augusta: "Always {augusta.habit}. There is no other way. It has been no secret since the affair of the broom."
  - after: razor
    terms:
      [any other way, always sort, ever sort, knows how you sort, knew how you sort,
       knew your system, system, different order, vary, who knows your habit, common knowledge]
    says:
      cosima: "Always {cosima.habit}, darling, never any other way. Anybody might know. I do nothing in private."
  - after: texas
    terms:
      [any other way, always sort, ever sort, knows how you sort, knew how you sort,
       knew your system, system, different order, vary, who knows your habit, common knowledge]
    says:
      dev: "It's {dev.habit} every time, they tell him. Everybody seems to have known but Dev, folks."
  - after: crash-shown
    terms:
      [leave the music room, stay in the music room, after the crash, whole time, stay put,
       step out, never left, all evening]
    says:
      cosima: "I say that I stayed in the music room, darling, crash or no crash, and only the mirror can say otherwise. There were noises afterwards, but I was screaming."
  - after: dev-climbed
    terms:
      [why were you climbing, why did you climb, why did you climb the bookcase,
       climb the bookcase in Poetry, climbing the bookcase, climb the bookcase, top shelf,
       looking for up there, go up the bookcase, on the top shelf, find anything up there]
    says:
      dev: "Dev climbed it to look for the Shakespeare, folks. Nobody had searched the top shelf. He found nothing up there but gravity."
  - after: dev-seen
    terms:
      [which way, Dev run, Dev go, come past, came past, go past, while you were trapped,
       hear footsteps, which direction, walk by, anyone pass, where Dev went]
    says:
      kit: "I could not tell which way Dev ran, and if anybody came past afterwards, I did not hear. I had an anthology over each ear."
  - after: dev-seen
    terms:
      [how did you get out, free yourself, lift the bookcase, dig yourself out, escape, get free,
       tunnel, take so long]
    says:
      kit: "I could not lift the bookcase. I moved the books from under it, one at a time, until there was a tunnel. It took until two. I read some."
  - after: otto-hit
    terms:
      [Augusta go, after hitting you, after you were hit, after she hit you, when you came round,
       when you woke, follow her, Augusta with you, whole time, Augusta stay, Augusta leave,
       Augusta still there, vouch for Augusta, together, did she stay, see her leave, woke up,
       regain consciousness]
    says:
      otto: "I can't vouch for Augusta after ten. I was on the floor, I didn't see if she stayed or went, and I can't give you times. That's how they like it."
  - after: augusta-struck
    terms:
      [help Otto, check on Otto, leave Otto, after you hit, after hitting, first aid,
       leave him lying, was he all right, after you hit Otto, where did you go after,
       after striking him, do next]
    says:
      augusta: "I did not stop to help Otto. He was still asking questions, so I judged that he would live. I went on searching the law room."
  - after: petrol
    terms:
      [where is the petrol, petrol now, use the petrol, open the can, pour, light a fire,
       burn anything, still have the can]
    says:
      otto: "The petrol's still in the can. I never opened it. Check the seal, and then check who made the seal."
  - after: yearbooks
    terms:
      [fortieth, ask Wanda for, where is the last copy, find the last copy, get the last copy,
       get the last yearbook, find the last yearbook, go to Wanda for, remaining copy, final copy,
       Wanda's copy, where is the yearbook, keep the last yearbook, where Wanda kept it]
    says:
      cosima: "I have begged her for that last copy for years, darling, and she only laughed. I deny going to her for it last night. I shall not guess where it is now."
  - after: texas
    terms:
      [ask Wanda where, ask her where, Wanda know about Texas, Wanda know you sold,
       how much was the deposit, size of the deposit, give you a hint, press Wanda, pester]
    says:
      dev: "The deposit was more than Dev can pay back, folks. He'd been asking Wanda all week where that book was. She'd say “Warmer”, and hand him a duster."
  - after: dev-owns
    terms:
      [shout from, sure it was Wanda, her voice, see her shout, recognise her voice,
       which room was Wanda, where was Wanda, really her shouting]
    says:
      dev: "The shout came from the back room, folks. Dev didn't see her shout it, but that was Wanda's voice. Nobody else has that range."
  - after: dev-owns
    terms:
      [said At last, small voice, check who, help Kit, go back for Kit, who spoke, ignore the voice,
       look underneath]
    says:
      dev: "Dev heard “At last”, folks, and he didn't stop to check. He thought it was his conscience. He never went back, and he's not proud of it."
  - after: bookmark
    terms:
      [find the cheque, get the cheque back, where is the cheque, threaten to expose,
       Wanda threaten, blackmail you, Wanda blackmail, find what you were after,
       find what you were looking for, did you find it, any luck, demand money, extort,
       recover the cheque, still missing]
    says:
      augusta: "The cheque was not in the law room. Wanda asked for no money, and whether she meant to expose me, I never knew. She merely enjoyed having it."
  - after: bookmark
    terms:
      [how long did you stay, leave the law room, how long were you, how long did you search,
       finish searching, stop searching, time in the law room]
    says:
      augusta: "I searched the law room for an hour or so. I cannot swear to the minute at which I left it, and Otto was not attending."
  - after: anyhow
    terms:
      [know the books were on the floor, know they were on the floor, know they fell,
       how do you know the killer, who told you that, how could you know, picked off the floor]
    says:
      cosima: "How do I know that they were on the floor? It is in the doctor's report, darling: the heap came down with her. I do read, when it is short."
  - after: doctor
    terms:
      [killer tidy, why tidy, why put the books back, why wipe, bother tidying, why clean up,
       why straighten, cover up, why reshelve]
    says:
      otto: "The killer put those books back, to make it look like a fall. I can't give you a name. It's a cover-up. A real one, with wiping."
      augusta: "The room was put straight so that it should look like a fall, and not a fight. Criminals always overdo it."
      kit: "To make it look like a fall, I suppose. It is the only time that anybody has tidied here without being shouted at."
      dev: "Why tidy up? To sell it as a fall, folks. You smooth the pitch and hope that the referee missed it."
      cosima: "To make it look like an accident, darling, one supposes. It is called setting the stage."
  - after: doctor
    terms:
      [touch those books, touch the books, handle the books, shelve them, shelved them,
       your fingerprints, your prints, lay a finger on]
    says:
      otto: "Touch those books? Whoever shelved them killed her. I only read the first letters, from a safe distance. That's my statement."
      augusta: "I deny shelving those books. I inspected the row this morning, with my hands behind my back."
      dev: "Handball? Dev denies it, folks. He found that shelf this morning, and kept his arms by his sides."
      cosima: "I deny touching those books, darling. Owls! Teapots! What should I want with them?"
  - after: doctor
    terms:
      [in your order, row is in your order, books are in your order, signature, sorted your way,
       sorted by author, only you sort by, you shelved, how you do it, how you sort, way you sort,
       only you sort, help sorting, you sorted them, oldest to newest, cheapest to, shortest to,
       matches you, points to you, your pattern, your habit matches, gave yourself away,
       explain the order, row in your order, shelf in your order, same order]
    says:
      otto: "I sort {otto.habit}, and I'm not hiding it. But I've done nothing. Anything else is coincidence. I've just taken it up."
      augusta: "I sort {augusta.habit}, which is the natural order of things. It is not an offence, and I deny anything that is."
      dev: "Dev plays {dev.habit}, folks, no argument. But he's committed no foul, and he's appealing!"
      cosima: "I sort {cosima.habit}, darling, and I do not apologise for it. It is merely good taste. Everything else I deny!"
  - after: doctor
    terms:
      [copy your system, copy your order, copied your, frame you, imitate, set you up, mimic,
       fake your habit, framed by someone, use your method, copy your habit, copying your system]
    says:
      otto: "Somebody out to get me? I'd love that. I've got no proof. I've never needed any before."
      augusta: "I have no evidence of a plot against me, and I should not care to argue one before myself."
      dev: "Foul play against Dev? He'd take that, folks, but he's got nothing on tape."
      cosima: "I have always had rivals, darling, but I can prove nothing against them."
  - after: doctor
    terms:
      [what was in the gap, missing from the gap, book is missing, missing book, empty space,
       stood in the gap, removed from the shelf, something stood in the gap]
    until: [took]
    says:
      kit: "I am not ready to speak of that shelf. Give me a little longer to suffer."
  - after: took
    terms:
      [already tidy, already in a row, already standing, room tidy, anyone still there,
       anyone there at two, was she cold, already dead, scene at two, see the killer, body warm,
       shelf at two]
    says:
      kit: "At two she was quite cold, the room was already tidy, and the six books stood in their row. I met nobody. It was the loneliest that I have been, and I am a judge of it."
  - after: sixth
    terms:
      [knew your pen name, know your pen name, knew it was your book, who knew your pseudonym,
       recognise your book, know your alias]
    says:
      kit: "Wanda knew my pen name. I never told the others, and they never asked. To them it would have been any other book."
  - after: diary
    terms:
      [when did you find out, know there was no Shakespeare, knew there was no Shakespeare,
       know it was a hoax, Wanda tell you there was no, when did you read, find the diary,
       discover the hoax, know it was fake]
    says:
      dev: "Dev read it in the diary this morning, folks. Would he have searched nine rooms if he'd known all week?"
  - after: no-frame
    terms:
      [frame, in for Kit, bookcase, poetry room, Wanda shout, still a frame, take back the frame,
       Kit set up]
    says:
      dev: "No frame, folks. The rest stands: Dev brought the bookcase down at 10:15, Wanda shouted, and he ran. He didn't know that Kit was under it."
  - about: dev-called-early
    until: [no-frame]
    terms: [frame, in for Kit, bookcase, poetry room, Wanda shout, still a frame, Kit set up]
    says:
      dev: "Dev's not calling it a frame any more, folks. The rest stands: he brought the bookcase down at 10:15, Wanda shouted, and he ran."
  - about: augusta-doubts
    until: [augusta-reversed, message-struck-out]
    terms: [telephone, accept the message, still believe, chance]
    says:
      augusta: "I no longer accept the message. The letters may be mere chance. The telephone, however, is certainly lost."
  - about: kit-went-further
    terms:
      [buried, really trapped, really stuck, get out earlier, crawl out earlier, faking,
       whose voice, how long under, Kit's alibi]
    says:
      kit: "I really did lie under that bookcase, from a quarter past ten until two, and the voice was Dev's. Whatever else I did, I did after two, and slowly."
  - after: otto-lets-go
    terms: [relapse, KIT COW, still a message, still believe, mean anything, given up]
    says:
      otto: "With the sixth book it spells KIT COW, and it means nothing. I'm saying that ten times a day until it sticks."
  # Challenges to their stories, and things said in passing.
  - terms:
      [touch the dictionary, pick up the dictionary, use the dictionary, lift the dictionary,
       touch the weapon, handle the weapon, swing the dictionary, hold the dictionary,
       your fingerprints, prints on the dictionary, grab the dictionary]
    says:
      otto: "No, I didn't touch the dictionary. I don't use them. Who do you think decides what the words mean?"
      augusta: "No. I deny laying a finger on the dictionary. I have never needed to look anything up."
      kit: "No, I did not touch the dictionary. I use only about forty words, and I know them."
      dev: "No, folks, Dev never touched the dictionary! He's never been short of a word."
      cosima: "No, darling, I never touched the dictionary. I do not lift things. I am lifted."
  - after: cosima-editing
    terms:
      [razor, blade, eyebrows, cut a page, cutting, knife, in your glove, which page,
       why carry a razor]
    until: [yearbooks]
    says:
      cosima: "The razor was for cutting one page out of certain books, darling. Which page, I am not ready to say. It has never touched a person."
  - about: cosima-labels
    terms:
      [anyhow, glasses, only the titles, by chance, random, spectacles, eyesight, read the labels]
    says:
      cosima: "I take back “anyhow”, darling. The labels do seem to be going somewhere. Where, you must tell me: I own glasses, but I do not admit to them."
  - terms: [sandwich, sandwiches, whose sandwich, lunch, snack, food]
    says:
      augusta: "The sandwich was Wanda's, and lay on that heap at six. She was looking for it. I did not feel obliged to assist."
      otto: "Wanda left sandwiches all over the shop. I mapped them for a year. Nothing."
      kit: "Wanda used sandwiches to keep her place. Some of them are older than my career."
      dev: "Wanda was never far from a sandwich, folks. Finding it was the hard part."
      cosima: "Wanda lived on sandwiches, darling, and mislaid two in every three."
  - after: dev-home
    terms: [scarf, Dev's excuse, seen his scarf, why Dev came]
    until: [dev-hunting]
    says:
      otto: "Dev says that he came for a scarf. I don't know anything about it, which is suspicious in itself."
      augusta: "For the scarf we have only Dev's word. I have not seen it produced."
      kit: "I know nothing of Dev's scarf. I should like to be something that people came back for."
      cosima: "Dev's scarf, darling? I know nothing of it. I try not to look at his clothes."
  - after: dev-owns
    terms:
      [run to the back room, run to Wanda, go to her after, go to Wanda after, check on Wanda,
       go towards her, follow the shout]
    says:
      dev: "To the back room? Dev denies it, folks. When the manager's shouting like that, you don't run towards her."
  - after: bookmark
    terms:
      [slip out, sneak out, really a bookmark, have on you, had on you, hold over you, leverage,
       Wanda know about you]
    says:
      augusta: "What Wanda had on me was that cheque, and nothing else. I searched the law room for it. I deny slipping off to the back room."
  - after: yearbooks
    terms: [have on you, had on you, hold over you, leverage, Wanda know about you]
    says:
      cosima: "Wanda had one yearbook, darling, with one photograph in it. She never asked for a penny. She simply liked to wave it."
  - until: [message]
    terms:
      [first letters, first letters of the titles, letters of those titles, initials, titles spell,
       acrostic, hidden message, titles mean, decode, titles spell anything]
    says:
      otto: "Those five titles? Give me a minute. I'm nearly there, and I don't like being watched while I work."
  - after: kit-pinned
    until: [dev-seen]
    terms:
      [who pushed, pushed the bookcase, who knocked, who dropped, on top of you, who toppled,
       who tipped, who did this, who crushed you, who was climbing, above you, see the climber]
    says:
      kit: "Somebody above me brought the bookcase down. I shall come to who, when I have breath enough for a name."
  - after: dev-seen
    terms:
      [who pushed, pushed the bookcase, who knocked, who dropped, on top of you, who toppled,
       who tipped, who did this, who crushed you, who was climbing, above you, see the climber]
    says:
      kit: "It was Dev's voice above me, going for the top shelf. Then the bookcase came down. I do not think that it was criticism."
  - after: kit-pinned
    until: [dev-seen]
    terms:
      [how long, trapped, stuck, how long were you under, pinned, how many hours,
       when were you free]
    says:
      kit: "I was under that bookcase for a long while. I shall give you the hours when it hurts less to count."
  - after: kit-pinned
    terms:
      [errand, books back, take your books, taking your books, steal your books,
       come for your books, doing in the poetry room, why were you in the poetry room,
       doing in Poetry, doing there, doing in the shop, retrieve, rescue your books,
       why did you come, fetch your books, why go to the poetry room, why were you lying,
       why Poetry, lying on the floor, sink poetry room, get your books back]
    says:
      kit: "I came to take my own books home from under the sink. I had got as far as the poetry room when it fell on me. It was not much of a rescue."
  - after: dev-climbed
    until: [dev-owns]
    terms:
      [after the crash, after the bookcase, after the bookcase fell, where did you go, ran,
       after it fell, after it came down, after the collapse, after the bookcase collapsed, do next,
       where did you run, run off to, then what]
    says:
      dev: "After the bookcase fell, Dev left the field, folks, at some speed. He's not naming any rooms."
  - after: yearbooks
    terms:
      [charge, charge for the yearbook, price of the yearbook, yearbook cost, sell the yearbook,
       buy the yearbook, pay for the yearbook, offer her money, purchase the yearbook, for sale]
    says:
      cosima: "Wanda would never sell that last yearbook, darling, at any price. It gave her far too much pleasure."
  - after: lump
    until: [took]
    terms:
      [carrying a book, carry a book, book out of the shop, anybody take a book, anyone take a book,
       smuggle, stolen book, who has the book, removed a book]
    says:
      otto: "I didn't see anybody carry anything. But look at the square lump in Kit's coat. Nobody's born with corners."
  - after: took
    terms:
      [carrying a book, carry a book, book out of the shop, anybody take a book, anyone take a book,
       smuggle, stolen book, who has the book, removed a book]
    says:
      otto: "I didn't see it go, but Kit had a book in his coat. I said that there was a lump. Write down that I was right."
  - after: diary
    terms:
      [how do you feel, feel now, feel about the Shakespeare, upset, angry, disappointed, gutted,
       fooled, tricked you, feel cheated]
    says:
      dev: "How does Dev feel? Sick, folks. No Shakespeare, no deposit, and Texas on Friday. She beat the whole team, and he has to admire it."
  - after: dev-climbed
    until: [dev-owns]
    terms:
      [Kit was underneath, Kit was under, know Kit was, see Kit, notice Kit, anyone underneath,
       anyone under it, hurt Kit, crushed Kit, know he was there, mean to hurt Kit, realise Kit,
       aim at Kit]
    says:
      dev: "No, folks, Dev had no idea that Kit was underneath. He had his eye on the top shelf, and then on the exit."
  - after: augusta-struck
    terms:
      [how long were you and Otto, together, with Otto, stay with Otto, whole time, vouch for Otto,
       Otto still there, Otto leave, alibi for Otto, see Otto afterwards, Otto's whereabouts]
    says:
      augusta: "Otto and I were together for the length of one blow, at ten. After that it was dark, and I was busy. I cannot vouch for him, nor he for me."
  - after: otto-hit
    until: [bookmark]
    terms:
      [find what you were after, find what you were looking for, did you find it,
       find what you wanted, any luck, search successful, get it back, find anything, turn up,
       recover it]
    says:
      augusta: "What I had mislaid was not in the law room. I found only Otto."
  - after: dev-seen
    terms:
      [Dev stay, Dev help, help you out, anyone help, rescue you, pull you out, come back for you,
       Dev know you were, Dev leave you, who freed you, dig you out, save you, abandon you]
    says:
      kit: "Neither Dev nor anybody else helped me. I doubt that he knew I was there. I dug myself out, by two. One is always one's own rescue party."
  - after: texas
    terms:
      [tell the Texan, tell the buyer, tell the collector, tell Texas, pay back, repay, refund,
       cannot deliver, happens on Friday, miss the deadline, return the deposit, owe,
       do about Texas]
    says:
      dev: "With no book on Friday, folks, Dev has to ring Texas and own up. He can't repay the deposit. He's hoping for rain to stop play."
  - after: yearbooks
    terms:
      [Wanda going to tell, tell people your age, reveal your age, expose you, blackmail you,
       Wanda threaten, tell the papers, Wanda know your age, go public, demand money, extort,
       give away your age]
    says:
      cosima: "Wanda knew the year, darling, and never asked for a penny. She simply waved that last yearbook at me. Whether she would have told, I never knew. That was the fun of it, for her."
  - after: sixth
    terms:
      [worn soft, worn, she read it, Wanda read your book, read your poems, like your poems,
       well read, jam, dog eared, favourite book, reread, enjoy your book]
    says:
      kit: "It is worn soft because she read it, again and again. There is jam on page nine. I had one real reader, and I wished her dead."
  - terms:
      [need money, short of money, in debt, debts, hard up, money trouble, finances, broke,
       owe money, income, afford]
    says:
      otto: "Money's how they track you. I get by on very little."
      augusta: "I have a judge's pension, and do not discuss it."
      kit: "I am a poet, so I always need money. I have never done anything about it."
      cosima: "One does not discuss money, darling. One is sent flowers."
  - until: [texas]
    terms:
      [need money, short of money, in debt, debts, hard up, money trouble, finances, broke,
       owe money, income, afford]
    says:
      dev: "Dev doesn't discuss his transfer budget, folks. Not this early in the match."
  - after: texas
    terms:
      [need money, short of money, in debt, debts, hard up, money trouble, finances, broke,
       owe money, income, afford]
    says:
      dev: "Dev does need money, folks. He's spent a deposit from Texas, and he can't pay it back."
  - after: shelf
    until: [message]
    terms:
      [spell your name, spell Kit, books spell, first letters, KIT OW, dying message, initials,
       point to you, name you, acrostic, accuse you]
    says:
      kit: "Those books are no work of mine. I have never had much luck with being noticed on a shelf."
  - terms:
      [who are They, who is They, mean by They, who is watching, who is after you, who is Them,
       who is spying, who would hack]
    says:
      otto: "If I knew who They were, They wouldn't be doing it properly."
  - after: row
    terms:
      [shop at six, there at six, doing at six, here at six, why at six, earlier visit, first visit]
    says:
      augusta: "At six I was looking in on Wanda, and disapproving of that heap. I do not need a warrant."
  - after: dev-home
    terms:
      [call the police, ring the police, phone the police, raise the alarm, ambulance,
       call for help, report the body, alert anyone]
    says:
      dev: "Dev raised the alarm as soon as he found her, folks. He didn't need a telephone. They heard him in the next street."
  - after: kit-dust
    terms:
      [hospital, see a doctor, ambulance, in pain, does it hurt, medical help, treatment, painful,
       x-ray]
    says:
      kit: "It hurts when I breathe, and I have not been to hospital. They would only try to make me feel better."
  - after: dev-climbed
    terms: [were you hurt, are you hurt, injured, hurt yourself, any injuries, bruises, land badly]
    says:
      dev: "Not a scratch on Dev, folks. It's the bookcase that's out for the season."
  - after: crash-shown
    terms:
      [Wanda come out, Wanda come to see, Wanda hear the crash, Wanda react, anyone come to look,
       who investigated, anybody check the crash, come running]
    says:
      cosima: "Who went to look at the crash, I cannot tell you, darling. I did not."
  - after: message
    until: [doctor, lump]
    terms:
      [bother to spell, why Ow, spell Ow, why would she spell, why add Ow, Ow mean, why write Ow]
    says:
      otto: "Why spell “Ow”? She'd been hit with a dictionary. What would you spell?"
  - after: augusta-struck
    terms:
      [knock Otto out, knock him out, Otto unconscious, how hard, recognise him, know it was Otto,
       badly hurt, out cold]
    says:
      augusta: "It was dark, and I struck first and identified him afterwards. Otto went down, but he was still asking questions."
  - after: augusta-struck
    terms:
      [could hit Wanda, hit Wanda too, hit Wanda as well, violent, violence, capable of murder,
       strike Wanda, history of hitting]
    says:
      augusta: "One umbrella does not make a dictionary. I struck Otto, and I deny striking Wanda."
  - after: otto-hit
    terms:
      [report the attack, report it, tell the police, go to the police, press charges, complain,
       report Augusta, call the police]
    says:
      otto: "Report it? I was hit by a judge. Who do you think I'd be reporting it to?"
  - after: petrol
    terms:
      [mean by sorry, mean by she would be sorry, threaten her, threaten Wanda, believe her,
       believe Wanda, was it a threat, you'll be sorry, make her sorry]
    says:
      otto: "I didn't believe her. “No code” is just what a code-maker would say. I meant that she'd be sorry when I cracked it."
  - after: texas
    terms:
      [which rooms have you searched, rooms have you searched, where have you looked, nine rooms,
       doing in the music room, why were you in the music room, where did you search,
       rooms are left, search the music room]
    says:
      dev: "Dev's been through nine rooms after that Shakespeare, folks, and he can't give you the running order. The music room had nothing but yearbooks."
  - after: dev-owns
    terms: [why did you say At last, mean by At last, why At last, glad it fell, relieved]
    says:
      kit: "I said “At last” because I had been expecting something of the kind all my life."
  - after: dev-owns
    terms:
      [Wanda know it was you, she know it was you, Wanda see you, knocked it over, Wanda blame you,
       shout your name, Wanda catch you]
    says:
      dev: "Dev knocked it over, folks, but he can't say if Wanda knew that. She shouted from the back room, and she didn't name the player."
  - after: otto-secret
    terms:
      [crack the code, crack it, solve the code, get a job, break the code, decipher, find the code]
    says:
      otto: "No, I didn't crack it. I got hit with a duck. I'm counting that as an extension."
  - after: took
    terms:
      [call you a cow, call you cow, why cow, nickname, cow mean, pet name, what she called you]
    says:
      kit: "She did call me Cow. I was once found gazing over a gate."
  - after: took
    terms:
      [use a pen name, why a pen name, pseudonym, false name, alias, nom de plume, your real name,
       another name]
    says:
      kit: "I use a pen name so that the silence is about somebody else."
  - after: augusta-secret
    terms:
      [man guilty, was he guilty, was he innocent, let him off, let the man off, his crime,
       who was the prisoner, acquit, verdict, which case, deserve it]
    says:
      augusta: "I let him off, and I shall not name him. Whether he deserved it is what I have not known for thirty years."
  - after: kit-dust
    until: [bookmark]
    terms:
      [other things, something of your own, at Wanda's desk, on her desk for, search the desk,
       going through her desk, snooping, what were you looking for]
    says:
      augusta: "I searched Wanda's desk for a private paper of my own, and found only the poem. What paper, I shall say when I am ready."
  - after: message
    until: [doctor, lump]
    terms:
      [dying woman, the strength, while dying, strong enough, time to arrange, line up five books,
       dying person, physically possible, badly hurt to spell]
    says:
      otto: "Could a dying woman line up five books? Wanda could. She had seconds left, and forty years of practice."
      augusta: "Had she the strength to arrange five books? The shelf was in reach, and she never could leave without the last word."
      kit: "A dying woman, lining up five books? I doubt it. I can scarcely do it in health."
      dev: "Five books, from the floor, in injury time? It's a big ask, folks, but Wanda was a big player."
      cosima: "Could a dying woman do it? I have sung for twenty minutes after being stabbed, darling."
  - after: dev-climbed
    terms:
      [run into anything, bump into, meet in the dark, met something, collide, run into anyone,
       trip over]
    says:
      dev: "Dev's only reporting the one collision in the dark, folks, and that was with the bookcase."
  - after: otto-hit
    asks: [evening]
    terms:
      [half past ten, after ten, rest of the night, after the blow, when you came round,
       when you woke up, time of the murder]
    says:
      otto: "I was hit at ten, in the law room, and I say that I stayed there, mostly on the floor. I can't give you times. Nobody can vouch for me, not even me."
  - after: otto-hit
    terms:
      [see her face, Augusta's face, sure it was Augusta, see the duck, see the handle,
       recognise your attacker, identify her, how do you know it was Augusta]
    says:
      otto: "I didn't see a face. It was dark. But the duck came very close, and only Augusta carries one."
  - after: petrol
    terms:
      [what Wanda said to Otto, overhear, who told you about Otto, hear him threaten,
       how do you know about the code, hear them on Monday]
    says:
      augusta: "Monday is my day, and I heard Wanda tell Otto that there is no code, and him say that she would be sorry. The petrol I smelled for myself."
  - after: texas
    terms:
      [spend the deposit, spent it on, spend the money, where did the money go, what did you buy,
       blow the deposit]
    says:
      dev: "The deposit's all gone, folks, and Dev's not publishing the accounts. He celebrated before the ball was in the net."
  - after: dev-seen
    terms:
      [running footsteps, which way, which direction, where did he run, who was running,
       hear footsteps, run past you]
    says:
      cosima: "I heard somebody running after the crash, darling, and describing it. Which way, I cannot say. That shop has a dreadful acoustic."
  - after: anyhow
    terms:
      [who else knew about the cheque, who knew about the cheque, how does Cosima know,
       tell anyone about the cheque, Wanda tell anyone, Cosima knew]
    says:
      augusta: "I told nobody about the cheque. Wanda knew, and so, it appears, does Cosima. I had hoped for a smaller public."
  - after: doctor
    until: [took]
    terms:
      [blood in the gap, smear, blood on the gap, stain in the gap, gap bloody]
    says:
      otto: "Blood in the gap. It's in the report, so they want us to know. I can't explain it."
      augusta: "The smear in the gap is in evidence. I do not speculate upon smears."
      kit: "There is blood in the gap, yes. I would rather not dwell on it. I have so much else to dwell on."
      dev: "A smear in the gap, folks! Dev can't explain it. That space was empty when he found her."
      cosima: "Blood in the gap, darling? I cannot account for it. I never look at an empty seat."
  - after: doctor
    terms:
      [notice blood, see any blood, blood on the books, spot the blood, see the blood this morning,
       look under the books]
    says:
      dev: "Dev saw no blood on the books, folks. It was all on the undersides, and he never lifted one."
  - after: interfered
    terms:
      [lied twice, two lies, Kit's lies, what did Kit lie about, second lie, which lies]
    says:
      augusta: "The poet said that he was in bed, and he said that he took nothing. That is two. I have a gift for counting them."
  - after: took
    terms:
      [hide the book, until now, keep it quiet, why not tell us, say so sooner, conceal the book,
       own up earlier, hiding evidence]
    says:
      kit: "I hid the book because it made the row say KIT COW. I could bear to be thought a murderer."
  - after: diary
    terms:
      [laugh at you, Wanda laugh, Wanda admit, she tell you the truth, tell you last night,
       mock you, taunt you]
    says:
      dev: "Dev denies hearing it from Wanda, folks. He got the result from her diary this morning, like everybody else."
  - after: row
    until: [augusta-struck, otto-hit, bookmark]
    terms:
      [leave your umbrella, forget your umbrella, umbrella behind, where was your umbrella,
       forgot the umbrella]
    says:
      augusta: "Anything put down in that shop is lost within the minute. I say that I came back for my umbrella, and as you see, I have it."
deduction:
  title: The tidy killer
  text: |-
    Wanda died at once, so it was the killer who picked up those books, to make the room look innocent. The first letters were chance. Otto had been reading them along two hundred thousand books for nine years, and was bound to be lucky once. The order was not, because none of the volunteers can hold a few books without sorting them.

    With five books, two things run in order: {killer.both}. That fits both {killer.other} and {killer.name}.

    But there were six. Put Kit's book back in the fourth place, and {killer.fits}. The books were sorted **{killer.habit}**. It is as good as a signature, and it says **{killer.name}**.
