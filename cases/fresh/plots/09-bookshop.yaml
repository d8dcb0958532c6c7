title: Out of Order
blurb: The untidiest bookshop in the country, and a dying message that is a little too good.
trick: "The killer tidied up, and could not help putting the books in order."
victim: Wanda Stroud
scene: Back room
time: {from: "22:00", struck: "22:25", to: "22:40"}
introduction:
  - title: Stroud's Books
    text: |-
      Wanda Stroud, 79, owned two hundred thousand books, in no order at all. She believed that people should find what they were not looking for. The shop has fourteen rooms, and a customer was once lost in it for a weekend.

      Five volunteers helped her, and each had a key. Each had also tried to tidy one corner, and been shouted at. On Monday she told them that somewhere in the shop was a Shakespeare worth five million, and that she had forgotten where.

      Last night, between **10:00 and 10:40**, she died at the foot of her ladder. It was meant to look like a fall, but she had been hit with a dictionary. The alarm shows that all five keys were used that evening.
leads:
  - Five keys were used. Ask who admits it.
  - Could a dying woman have done that?
  - Each of them met something in the dark. Ask what.
  - Who put the books back, and how do they like books to be?
  - Read down the list four times, once for each column.
decks:
  - holders: [augusta, otto, dev, cosima]
    props:
      - key: year
        habit: from the oldest to the newest
        column: "the years: 1890, 1924, 1951, 1977, 2003"
        slips: "**Knots:** by Moss, 1890, 410 pages, $9\n**Icebergs:** by Abbot, 1924, 48 pages, $30\n**Teapots:** by Young, 1951, 260 pages, $2\n**Owls:** by Diaz, 1977, 900 pages, $14\n**Waltzing:** by Khan, 2003, 120 pages, $5"
      - key: length
        habit: from the shortest read to the longest
        column: "the pages: 48, 120, 260, 410, 900"
        slips: "**Knots:** by Moss, 1951, 48 pages, $9\n**Icebergs:** by Abbot, 2003, 120 pages, $30\n**Teapots:** by Young, 1890, 260 pages, $2\n**Owls:** by Diaz, 1977, 410 pages, $14\n**Waltzing:** by Khan, 1924, 900 pages, $5"
      - key: price
        habit: from the cheapest to the most expensive
        column: "the prices: $2, $5, $9, $14, $30"
        slips: "**Knots:** by Moss, 1951, 410 pages, $2\n**Icebergs:** by Abbot, 2003, 48 pages, $5\n**Teapots:** by Young, 1890, 260 pages, $9\n**Owls:** by Diaz, 1977, 900 pages, $14\n**Waltzing:** by Khan, 1924, 120 pages, $30"
      - key: author
        habit: by the writer's name
        column: "the writers: Abbot, Diaz, Khan, Moss, Young"
        slips: "**Knots:** by Abbot, 1951, 410 pages, $9\n**Icebergs:** by Diaz, 2003, 48 pages, $30\n**Teapots:** by Khan, 1890, 260 pages, $2\n**Owls:** by Moss, 1977, 900 pages, $14\n**Waltzing:** by Young, 1924, 120 pages, $5"
parts:
  otto:
    role: Helps on Tuesdays
    portrait: "Reads only the first letter of every line. He says that it is all in there."
    character: You have spent nine years decoding the order of Wanda's shelves, and on Monday she told you that there is no code. You came at night to prove her wrong, and something hit you.
    place: Law room
    answers:
      victim: She was the greatest code-maker of our time. She denied it, naturally.
      motive: She was the only one who had the key. Why would I destroy the key?
      suspicion: It's written on the shelf. I don't make the messages.
      others:
        augusta: "She's looking for something. Always in the same room."
        dev: "Who's he talking to? Who's listening?"
        cosima: "Nobody's really called that."
        kit: "He's been predicting deaths for years. In rhyme."
      topics:
        - {terms: [dictionary, weapon], text: "M to Z. Think what that leaves out."}
        - {after: slips, terms: [order, sorted], text: "So there was a pattern. Just not the one that I found. That's still a win."}
    secret:
      round: 4
      topic: The petrol
      keywords: [petrol, gasoline, fuel, arson]
      loose: [burn, matches]
      text: "It was for my charts. Nine years of them. If I couldn't crack it by morning, I was going to burn the lot in the yard, and get a job. I'd even bought a tie."
    guilty: |-
      Otto was right that somebody had left a message on that shelf.

      Otto went to the back room with nine years of charts, and begged her to say that he was close. Wanda said that she put the books wherever her arm got tired. He tidied up in a kind of dream. In the morning he looked at his own shelf, saw a message in it, and honestly believed for a moment that Kit had done it.

      “There was a hidden pattern,” he says. “And it was me.”
    ending: Otto takes down his charts. He has started reading the other letters in each line, and says that it changes everything.
  augusta:
    role: Helps on Mondays
    portrait: A retired judge. She believes that everything has a proper place, and used to send people there.
    character: You came to find a book in which you once left a bribe, as a bookmark. Wanda had read the note that was with it. In the dark you hit somebody with your umbrella.
    place: Law room
    answers:
      victim: She was in contempt of the alphabet. I was fond of her.
      motive: I have no interest in Shakespeare. He is unsound on law.
      suspicion: The victim appears to have named the poet. I distrust a helpful corpse.
      others:
        otto: "He is right about once a year. It encourages him."
        dev: "He whispers at the volume of a normal shout."
        cosima: "She reads only indexes. She is looking for herself."
        kit: "He has the manner of a man who would enjoy being hanged."
      topics:
        - {terms: [dictionary, weapon], text: "Volume two, M to Z. Any of us could lift it."}
        - {after: slips, terms: [order, sorted], text: "Character is what one does without deciding to. I have often said so."}
    secret:
      round: 5
      topic: The uncashed cheque
      keywords: [cheque, bribe, cash the check]
      loose: [bookmark, prisoner]
      text: "I never cashed it. I never sent it back, either. I let the man off, and for thirty years I have not known whether I should have done so anyway."
    guilty: |-
      Augusta told us that Wanda never stood a book upright. She had been longing to do it for her for years.

      Augusta searched the law room for an hour before she thought of the back room. Wanda was on the ladder, with the cheque in her hand, and said that it would look nice in the window. Afterwards Augusta put the room straight. She had been so careful about fingerprints that she never noticed what her fingers were doing.

      “They were in the wrong order,” she says. “I do not expect the jury to understand.”
    ending: Augusta posts the cheque to the Chief Justice. He writes back that he has never heard of either of them.
  kit:
    role: Helps on Fridays
    portrait: "A gloomy poet. His last book sold eleven copies, and he has been living on the encouragement."
    character: Wanda bought all eleven copies, and on Monday you found them holding up her sink. You came to take them home, and a bookcase fell on you.
    place: Poetry room
    answers:
      victim: She said that my poems were better than they sounded.
      motive: I gain nothing. I am used to it.
      suspicion: Me, apparently. It is nice to be mentioned in print.
      others:
        augusta: "A full stop in a hat."
        otto: "He finds meaning everywhere. I find it nowhere. We lunch."
        dev: "Life has never once occurred to him."
        cosima: "She is fighting time, and I think that time is frightened."
      topics:
        - {terms: [dictionary, weapon], text: "All those words, and she used only one. It was “Ow”."}
        - {after: slips, terms: [order, sorted], text: "So I was only a coincidence. I had always suspected it."}
    ending: After a day as a murderer, Kit sells four hundred copies. He is afraid that he may be happy.
  dev:
    role: Helps on Wednesdays
    portrait: A sports commentator, who calls himself Raman. His doctor told him to find a quiet hobby.
    character: You came to hunt for the Shakespeare, having already sold it to a collector. You climbed a bookcase, and it went over.
    place: Poetry room
    answers:
      victim: A legend of the game, folks. She once threw an atlas at Raman.
      motive: Raman's only in it for the love of literature.
      suspicion: The shelf says Kit, and you can't argue with the scoreboard.
      others:
        augusta: "Strong with the umbrella."
        otto: "Sees plays that nobody's making."
        cosima: "Great lungs. Poor positioning."
        kit: "Has a habit of being under things."
      topics:
        - {terms: [dictionary, weapon], text: "Four kilos, folks. It's all in the follow-through."}
        - {after: slips, terms: [order, sorted], text: "Under pressure you go back to your training. Every time."}
    guilty: |-
      Dev could not help telling us how neat the room looked.

      Dev had spent the collector's deposit. After the bookcase fell he ran to the back room, and begged Wanda to try to remember. She laughed until the ladder shook. There was no Shakespeare. She had only wanted somebody to do the dusting.

      “And he's tidying up, he's keeping his head, it's a perfect finish…” Dev stops. “I even thought, that looks better.”
    ending: Dev pays the collector back, a little each week. He visits Kit in hospital, and reads to him, quietly.
  cosima:
    role: Helps on Thursdays
    portrait: "Was an opera star, not very long ago. She would rather not say how long."
    character: You come at night to cut one page out of every copy of an old school yearbook. It gives your real age. Wanda had kept one back.
    place: Music room
    answers:
      victim: She put my life story under Fiction, darling. Then under a table leg.
      motive: What could a woman of forty-four want with five million?
      suspicion: The poet. He has been longing for something to regret.
      others:
        augusta: "She looks at me as if I were evidence."
        otto: "He thinks that I am two people. I am flattered."
        dev: "Such a voice, and he wastes it on facts."
        kit: "A damp little man. I am devoted to him."
      topics:
        - {terms: [dictionary, weapon], text: "Killed by words! It has happened to me in every newspaper."}
        - {after: slips, terms: [order, sorted], text: "Betrayed by good housekeeping. There is no aria for that."}
    secret:
      round: 4
      topic: Her real age
      keywords: [how old, yearbook, your age, class photograph, date of birth]
      loose: [age, born, year, school]
      text: "Seventy-one, darling. Wanda and I were at school together. I have been telling people that she was my teacher."
    guilty: |-
      Cosima said that anybody would have pushed them in anyhow, and then admitted that she never has.

      Cosima had found and cut thirty-nine copies of the yearbook. Wanda had the fortieth, at the top of the ladder, and read the date aloud, twice. Then Cosima set the stage for an accident, and dressed it as she has always liked a shelf to be dressed.

      “The papers will print my age,” she says, and for the first time she looks afraid. “They always do, with murderers. I never thought of that.”
    ending: Cosima tells the world her age. The world says that she looks marvellous. It had never occurred to her that this was on offer.
rounds:
  - - who: dev
      gist: Raman found her at opening time
      text: "He did pop in last night, folks, for his scarf, and he was home by nine. And what strikes him about that back room is how neat it is! Ladder straight, rug flat, and one little shelf all in a row."
      at: Home
      lie: {with: [crash, dev-seen], reaction: "Raman may have stayed for extra time, folks. There was some climbing. There was a bit of a collapse.", why: "Raman knocked over a bookcase and left the field. He didn't know that it was occupied."}
      clue: {id: shelf, title: The shelf by the ladder, text: "Five books, left to right:\n**Knots for Sailors**\n**Icebergs**\n**Teapots of the World**\n**Owls**\n**Waltzing Alone**\n\nEach has one of Wanda's big paper labels sticking out. The police have taken the labels for testing."}
    - who: kit
      gist: I came, I sighed, I left
      text: "I was in bed by ten, facing the wall. We have all been at war over this shop. Augusta put the whole of Cookery in order {augusta.habit}, and Wanda kicked it over. I myself arrange books by how sad they are."
      at: Home
      states: ["{augusta.key}.sorter = augusta"]
      lie: {with: [crash, kit-dust], reaction: "I was not in bed. I was lying down, though. I had very little choice.", why: "I had come to steal my own books. I did not want it known that they were all here."}
    - who: cosima
      gist: I only came in to use the mirror
      text: "In the music room, darlings, until quite late. I heard nothing but a crash and some running. One assumes that it is Otto. He will creep in and rearrange Travel {otto.habit}. He says that it is the only order They cannot hack."
      at: Music room
      states: ["{otto.key}.sorter = otto"]
    - who: augusta
      gist: Wanda never stood a book upright
      text: "Not once, in forty years. She made heaps. When I said good night at six, those five were lying in a heap on that shelf, under a sandwich. I returned later for my umbrella, and met nobody."
      states: [wanda.shelved = never]
      lie: {with: [otto-hit], reaction: "I met nobody whom I could identify. I did strike something. It asked who had sent me.", why: "It is awkward to admit to hitting one person on the night that another is hit."}
    - who: otto
      gist: This shop is a code
      text: "Two hundred thousand books in no order? Nothing's in no order. I've been working on it for nine years. I was here last night, taking readings. Don't ask about the bump on my head. And give me a minute with that shelf."
      at: Law room
  - - who: otto
      gist: Read the first letters
      text: "Knots. Icebergs. Teapots. K, I, T. She's lying there, she's got seconds left, and she spells it out. Then Owls and Waltzing. O, W. “KIT. OW.” I've waited my whole life for this."
    - who: augusta
      id: kit-dust
      gist: The poet is not in a fit state
      text: "He has two broken ribs and a coat full of dust, which he did not get in bed. And I have found this on Wanda's desk. I do not care for dying messages, but I have convicted on less."
      motive: [kit]
      clue: {id: poem, title: A poem, text: "In Kit's handwriting, dated Monday:\n\n*“You said that they had sold. They're under your sink.*\n*May something heavy fall on you, I think.”*"}
    - who: kit
      gist: She bought all eleven copies
      text: "For years I have imagined my eleven readers. I had given them names. On Monday I went to wash a cup, and there they all were, holding up the sink. So I wished her dead. But I wish everybody dead. It is my subject."
    - who: dev
      gist: Cosima's carrying a blade, folks
      text: "There's a razor in her glove! And she's no angel in the shop. She did all of Romance {cosima.habit}, and cried when Wanda mixed it up. Why does a woman bring a razor to look in a mirror?"
      states: ["{cosima.key}.sorter = cosima"]
    - who: cosima
      gist: Has nobody looked at Poetry?
      text: "That was my crash, darlings, at a quarter past ten. Go and see. It is like the last act of something."
      clue: {id: crash, title: The poetry room, text: "The tallest bookcase is lying on its face. High up on its side is the print of a **sports shoe**. Under it, in the heap, is a hollow in the shape of a thin man, and one of Kit's buttons."}
    - who: augusta
      gist: "Two matters trouble me"
      text: "A woman with the strength to arrange five books had the strength to reach the telephone. And why stop to say “Ow”? On the other hand, I knew Wanda, and she would."
  - - who: kit
      id: dev-seen
      gist: I was buried alive in poetry
      text: "I came to rescue my books. At a quarter past ten a voice above me said, “And he's going for the top shelf!” Then the whole of English verse fell on me. It took me until two to crawl out. I have had worse evenings."
      at: Poetry room
      confesses: true
    - who: otto
      id: otto-hit
      gist: I was attacked by the state
      text: "In the law room, in the dark, at ten. Somebody was shaking out every book. I said, “Who sent you?” and got an umbrella on the head. It had a duck's head on the handle. So has yours, Augusta."
    - who: augusta
      gist: Otto had lost his life's work
      text: "On Monday Wanda told him that there is no code, and never was. Nine years. He said that she would be sorry, and last night he brought a can of petrol. I mention it in no spirit of revenge."
      motive: [otto]
      hints: [otto]
    - who: dev
      gist: Thirty-nine books with a page missing!
      text: "Raman's been through the music room. They're all the same book, folks: a school yearbook, with the class photograph cut out. Wanda always said that she had one more copy put by. What year is that, Cosima?"
      motive: [cosima]
      hints: [cosima]
    - who: cosima
      gist: Dev has already sold the Shakespeare
      text: "To a man in Texas! Without finding it! He has spent the deposit, and he must deliver on Friday. And he calls me fussy, when he cannot pass Sport without sorting it {dev.habit}. He does it with menus."
      motive: [dev]
      states: ["{dev.key}.sorter = dev"]
  - - who: otto
      gist: She didn't leave the message
      text: "I hate this. The doctor says that she died at once. And there's blood on the backs of all five books. They were knocked to the floor. The killer picked them up. It spells KIT by accident. Things can do that, apparently."
      states: [shelf.filler = killer]
    - who: dev
      gist: Raman brought down the bookcase
      text: "He heard a small voice say “At last”, and he ran. That was 10:15, and Wanda was alive, because she shouted, “Leave it where it fell!” And Kit was underneath for the rest of the game. He's in the clear, folks."
      at: Poetry room
      confesses: true
      states: [killer != kit]
    - who: augusta
      gist: I was looking for a bookmark
      text: "Thirty years ago a prisoner's family sent me a cheque. I left it in a book, and the book came here. Wanda found it last week. She said that she had put it back somewhere, and wished me luck. I regret the umbrella."
      at: Law room
      confesses: true
      motive: [augusta]
    - who: cosima
      gist: So the order means nothing at all
      text: "Somebody snatched five books off the floor and pushed them in anyhow. As any of us would! Though I must say that I never have. And Augusta, darling, did you ever cash that cheque?"
      hints: [augusta]
    - who: kit
      gist: She knew what was wrong with us
      text: "She used to say that she could drop a pile in front of any of us, in a burning house, and we would sort it before we ran. She said that we did not even know we were doing it. She kept us as other people keep ants."
    - who: kit
      gist: "Dev ran towards the back room"
      text: "I heard his shoes go that way, from under Wordsworth. He was frightened, he owed a fortune, and only Wanda knew where the Shakespeare was. I bear him no grudge. It was the closest that I have ever been to great poetry."
  - - who: augusta
      gist: The labels are back
      text: "There are no fingerprints. The police consider them useless, and have let me have them. I give them in the order in which the books stood."
      clue:
        id: slips
        title: Wanda's labels
        text: "{killer.slips}"
        states: ["wanda.shelved != never or shelf.filler = shelf.order.sorter", "shelf.order = {killer.key}"]
    - who: otto
      gist: I'm not going to look for a pattern
      text: "I've learned my lesson. It's just names and numbers. Sometimes a shelf is only a shelf. I'm going to sit facing the wall until the feeling passes."
    - who: dev
      gist: There never was a Shakespeare
      text: "It's in her diary, folks. Monday: “Told them about the Shakespeare.” Thursday: “They have dusted ten rooms.” She's beaten the whole team, and she did it sitting down."
    - who: cosima
      gist: She has left us the shop
      text: "To all five, darlings, for as long as we never tidy it. She has been dead for twelve hours, and she is still the most annoying woman that I know."
    - who: kit
      gist: I have looked under the sink again
      text: "All eleven are worn out. There is tea on every page. She had to put them somewhere, I suppose, and she kept them where she stood the most."
deduction:
  title: The tidy killer
  text: |-
    Wanda died at once, and never stood a book upright in her life. It was the killer who picked up those five, to make the room look innocent. “KIT OW” was pure chance. But the order was not, because none of the volunteers can hold a few books without sorting them.

    On the labels, three columns jump about, and one does not. Look at {killer.column}.

    Only one person puts books in order {killer.habit}. It is as good as a signature, and it says **{killer.name}**.
