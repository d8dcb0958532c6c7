title: Nothing by Mouth
blurb: "Day six of a seven-day fast. The doctor is dead, and the weapon has vanished from a sealed building."
trick: The killer ate the weapon, and was weighed in the morning.
corroboration: [wound, page-1, page-2, book, dinner]
victim: Dr Lindqvist
scene: Doctor's study
time: {from: "23:30", struck: "23:55", to: "00:10"}
introduction:
  - title: The Lindqvist Institute
    text: |-
      Dr Lindqvist, 58, was famous for not eating. Since 2009, he said, he had lived on mountain air, and for four thousand dollars a week he would let you try. His five guests had had nothing but warm water for six days.

      Nothing gets into the Institute, or out. The windows are sealed, the drains have fine metal nets, and the staff go home and lock the door. Guests are weighed at **ten every night**, and again at **seven every morning**.
  - title: The missing weapon
    text: |-
      At about **midnight** somebody hit the doctor with a hard, round club, as thick as a wrist. He was found after the morning weighing.

      The police have begun to search. So far they have five beds, five robes, a gong made of paper, and **nothing that could have made that wound.**
leads:
  - Ask how each of them passed the night.
  - Ask where a club can go, in a building with no way out.
  - Everybody's number has a story. Ask for it.
  - Ask what the doctor was really like.
  - Do each person's sum. One has something left over.
decks:
  - holders: [augusta, hugo, benny, cosima]
    props:
      - {id: killer, shows: "{killer.heavy}", change: "{killer.more}"}
      - {id: second, shows: "{second.honest}", change: "{second.due}"}
      - {id: third, shows: "{third.honest}", change: "{third.due}"}
      - {id: fourth, shows: "{fourth.honest}", change: "{fourth.due}"}
parts:
  augusta:
    role: Sent by her doctor
    portrait: "A retired judge. She has sentenced men to bread and water, and now thinks that she was soft."
    character: "Guests must confess their weaknesses, and the doctor wrote them in a book. You admitted deciding cases quickly to get to lunch. You stole the book, and had it under your robe this morning."
    place: Records room
    words:
      honest: up 2 kg
      heavy: up 3 kg
      due: plus2
      more: plus3
      sum: The book under her robe should have put Augusta up 2
    answers:
      victim: "He was the only man who ever told me to be quiet and breathe."
      motive: By his death I gain breakfast. So do we all.
      suspicion: The boy with a club on his arm. It is at least visible.
      others:
        hugo: He jingled all week. Today he does not.
        benny: A large man, running on nothing. It cannot be safe.
        cosima: Her hair growled at me on Tuesday.
        felix: He would plead guilty to the weather.
    secret:
      round: "4"
      topic: The eleven cases
      keywords: [eleven cases, 11 cases, before lunch, verdicts, your page, underlined]
      loose: [cases, confession, sentenced]
      text: "When a trial ran near to one o'clock, I found the prisoner guilty. It was quicker. Eleven times. On Fridays, when there was fish, I did not always sit down."
    guilty: |-
      Augusta had her book, and was going back to bed, when she heard chewing. She opened the study door. He offered her a slice, in return for her silence. It was a very thin slice.

      Afterwards she sat in his chair and considered the exhibit. It could not be hidden, burned or washed away.

      “In thirty years I never tampered with evidence,” she says. “It wanted mustard.”
    ending: "Augusta reopens eleven cases, all decided at five to one. She hears them after lunch."
  hugo:
    role: Here for the guarantee
    portrait: "A salesman. He has read the small print, and it is the only thing that he has digested all week."
    character: "The doctor pays back a thousand dollars for each kilo that you lose on the last night. You wore a belt of coins to every weighing until this morning. He had found out."
    place: Changing room
    words:
      honest: down 3 kg
      heavy: down 2 kg
      due: minus3
      more: minus2
      sum: Taking off his belt should have put Hugo down 3
    answers:
      victim: "One professional to another, I admired him. He was selling nothing, by the week!"
      motive: A dead man pays no refunds, my friend.
      suspicion: Look at who's gone up the most. It's simple stock control.
      others:
        augusta: She's a different shape today. Squarer.
        benny: He looked at my leg yesterday for much too long.
        cosima: All that hair, and it's never in the same place twice.
        felix: A lovely boy. He'd sign anything.
    guilty: |-
      Hugo hung up his belt and went to talk business. He found the doctor with his mouth full, and was delighted. He proposed a partnership. The doctor swallowed, and said that nobody would believe a man like Hugo about anything, even when it was true.

      It was the first true thing that Hugo had ever had to sell.

      “And then I had to clear the stock,” he says.
    ending: "Hugo buys the Institute, and changes nothing but the sign. It is now a restaurant with very slow service."
  benny:
    role: Making the weight
    portrait: "An old boxer with one last fight, on Saturday, if he can get small enough for it."
    character: "You have sold your house to pay for this week. Last night the doctor said that you would not make the weight, and he would keep the money. You sat in the steam room for hours."
    place: Steam room
    words:
      honest: down 1 kg
      heavy: no change
      due: minus1
      more: zero
      sum: The steam should have put Benny down 1
    answers:
      victim: I believed in him. I had his picture on my fridge.
      motive: I needed him, champ. Who's going to get me small by Saturday now?
      suspicion: "I'm no good at picking, champ. All week everybody's looked like a chicken."
      others:
        augusta: She'd make a good referee. She'd stop nothing.
        hugo: He walks like a man carrying something.
        cosima: She talks to her own head. Quite lovingly.
        felix: I've seen wet towels put up more fight.
    secret:
      round: "5"
      topic: The last opponent
      keywords: [opponent, who are you fighting, last fight, rematch]
      loose: [Saturday, fight]
      text: "I've seen him, champ. He's twenty-three, and he called me “sir”. I'm frightened to death. But I get paid even if I'm carried out, and it would buy back the house."
    guilty: |-
      Benny came out of the steam at midnight, and went to say sorry for being so heavy. He had given up his house because this man had shown that it could be done. The doctor did not even put it down.

      All Benny had to do was leave it there, and he might still have made the weight. He went back to the steam room, and took it with him.

      “I wasn't hiding it, champ,” he says. “I never even thought of that.”
    ending: "Benny misses the weight, and the fight. The Institute's lawyers give him back his house, and he sends the scales a thank-you card."
  cosima:
    role: Preparing a return
    portrait: "An opera singer, who must fit a dress that she last wore in 1998. She has arrived with a great deal of hair."
    character: "Your tiny dog, Puccini, has lived in your hair all week, even on the scales. Last night he got out. The doctor had said that any animal would be put out in the snow."
    place: Corridor
    words:
      honest: down 2 kg
      heavy: down 1 kg
      due: minus2
      more: minus1
      sum: Losing her dog should have put Cosima down 2
    answers:
      victim: "He said that I was mostly water, darling. Nobody has ever been so rude."
      motive: "What could I want from him? He had nothing. It was his whole act."
      suspicion: The judge. Nobody gets that shape from breathing.
      others:
        augusta: She has a corner. Women do not have corners.
        hugo: He clinks when he bows.
        benny: A darling. He wept at my lip balm. It is cherry.
        felix: He fell down and apologised to the stairs.
    secret:
      round: "4"
      topic: The dress
      keywords: [dress, gown, costume, 1998, comeback]
      loose: [concert, return]
      text: "There is no concert, darling. Nobody has asked. I only thought that if I could get into the dress, the telephone might somehow know."
    guilty: |-
      Cosima was crawling along the corridor, whispering for Puccini, when she smelled garlic. The doctor said that yes, he had seen a dog, and that he had put it out in the snow. He said it only to make her go away. He was in the middle of something.

      “I thought that I had nothing left to live for,” she says. “And then I looked at what I was holding.”
    ending: "Cosima has the dress let out. Puccini appears in the second act, and gets the better reviews."
  felix:
    role: Here by mistake
    portrait: "He came to read the gas meter, and did not like to interrupt."
    character: "You have been here six days because nobody asked why you came. In the night you fainted on the stairs and broke your wrist. You set it yourself, from the first-aid box, so as not to be a nuisance."
    place: Stairs
    answers:
      victim: "He said that I was his best pupil. I was only trying to get to the meter."
      motive: I'd have liked to go home. But I wouldn't have made a fuss.
      suspicion: I don't like to say. They've all been so hungry.
      others:
        augusta: She's been holding her stomach. With both arms.
        hugo: He's skipping today. He usually sort of wades.
        benny: He's very pink this morning.
        cosima: Her hair's gone down. Sorry. It has, though.
    ending: Felix reads the meter. It is the wrong building.
rounds:
  - - who: felix
      id: chart-shown
      gist: We were all weighed as usual
      text: "Sorry. We didn't know that he was dead, and the machine does it by itself. It's always said “no change” for everybody, every morning. So I did think that today's was lively."
      states: [nights.usual = zero]
      clue:
        id: chart
        title: This morning's weights
        text: |-
          Since ten last night, exact to the gram:

          **Augusta:** {augusta.shows}
          **Hugo:** {hugo.shows}
          **Benny:** {benny.shows}
          **Cosima:** {cosima.shows}
          **Felix:** up 1 kg
        states:
          - "augusta.shows = {augusta.change}"
          - "hugo.shows = {hugo.change}"
          - "benny.shows = {benny.change}"
          - "cosima.shows = {cosima.change}"
          - felix.shows = plus1
    - who: augusta
      id: augusta-bed
      gist: I was in bed, and the machine is wrong
      text: "I went to bed at ten, and thought about toast. I had no quarrel with the doctor. If I am sitting rather stiffly, it is because I was brought up to."
      at: Bedroom
      lie:
        id: augusta-up
        with: [book, corner, chart, book-shown, chart-shown, hugo-belt]
        reaction: "Very well. The machine is right, and there is more under this robe than there was at ten. I was not in bed. I was recovering a document. It has corners."
        why: "I had a stolen document under my robe at the time. One cannot give frank evidence in that position."
    - who: hugo
      id: hugo-bed
      gist: The treatment works!
      text: "I lay in bed, breathing, and the weight just left me! It happens that the doctor pays back a thousand dollars for every kilo lost on the last night. I hadn't even noticed that clause."
      at: Bedroom
      lie:
        id: hugo-buckle
        with: [belt, belt-shown, book-shown, chart-shown]
        reaction: "All right, I was cheating the scales, my friend. The weight had a buckle, and I got out of bed to undo it. But I did lose it. It's on a hook."
        why: "It's three thousand dollars. I've lied for much less, and enjoyed it."
    - who: benny
      id: benny-bed
      gist: I slept like a log
      text: "In bed all night, and I'm always this pink. He was a saint, that man. All those years on air, and such a lovely round face. I could never understand how he kept his strength up."
      at: Bedroom
      lie:
        id: benny-hot
        with: [steam, steam-shown, pink-upset]
        reaction: "You've got me, champ. I'm not always this pink, and I wasn't in bed. I was somewhere hot: the steam room. It's against the rules after ten."
        why: "He'd told me I wouldn't make the weight. I didn't want anyone knowing I'd had a reason to be sore."
      cracks:
        - id: benny-no-saint
          with: [book]
          reaction: "A price on every confession? All right, champ, he wasn't a saint. I'd had my doubts since last night. I just didn't want to be the one who'd had them."
    - who: cosima
      id: cosima-room
      gist: I never left my room
      text: "I was in my room, quite alone, as I have been all week. If anybody heard a woman crawling along the corridor and whispering “Puccini”, she was probably a music lover."
      at: Bedroom
      lie:
        id: cosima-searching
        with: [dog, hair]
        reaction: "Very well, I have not been alone, darling. Somebody small has been living in my hair. Last night he got out, so I did leave my room, and I crawled after him."
        why: "He would have been put out in the snow! He has no coat to speak of!"
    - who: felix
      id: felix-arm
      gist: Don't mind my arm
      text: "It's nothing. I did it in the night. I'll keep it under the table, so that it doesn't upset anyone."
      cracks:
        - id: felix-wrist
          with: [cast, cast-shown, stock, checked]
          reaction: "You've seen the plaster. Sorry. It's a bit more than nothing. My wrist points the wrong way, so I made a cast. I didn't want to wake anybody."
  - - who: augusta
      id: ice
      gist: I suggest ice
      text: "A club of ice would melt, and pass through any net. It needs only a cold windowsill, a sock full of water, and a hot place in which to lose it. Why is Benny the colour of ham?"
      cracks:
        - id: ice-dismissed
          with: [wound, pink-upset]
          reaction: "Ice would have left him wet, and he is dry. The theory is dismissed. I was fond of it, because it pointed at somebody else."
        - id: ice-salami
          with: [larder, cupboard, took-book, dinner, never-offered]
          reaction: "An extra-hard salami, missing from the dead man's own cupboard. It is a better club than my ice, having existed. The theory is dismissed."
        - id: ice-unmade
          with: [page-1, steam]
          reaction: "The windows are sealed, the water is warm, and at night the taps are off. Very well: nobody here could have made a club of ice. The theory is dismissed, and so is the sock."
    - who: hugo
      id: cast-shown
      gist: Felix is wearing a club
      text: "Hard, round, thick as a wrist. It IS a wrist! The police are looking for it, and he's holding the doors open for them with it. He didn't have that at bedtime, my friends. And he's been asking to go home since Monday."
      motive: [felix]
      clue:
        id: cast
        title: Felix's arm
        text: "From the fingers to the elbow it is in a thick, lumpy **plaster cast**, as hard as a brick. He has plainly made it himself. He has written “Get well soon” on it."
      cracks:
        - id: felix-unsold
          with: [larder, cupboard, hung-belt, dinner, never-offered]
          reaction: "A hard salami with a white skin, and it's missing? That's a better club than the cast. I'm withdrawing Felix from sale, my friend. He was just so easy to shift."
        - id: felix-damaged
          with: [stock, checked]
          reaction: "The wrist's really broken? Then he'd hardly go hitting people with it. I'm withdrawing Felix from sale, my friend. Damaged goods."
    - who: cosima
      id: corner
      gist: The judge has a corner
      text: "Nobody grows in the night on warm water! She has something under that robe. She carried it on to the scales, she carried it past the police, and nobody dares to search her. I felt it when I fainted on her."
    - who: benny
      id: pink-upset
      gist: I'm pink because I'm upset
      text: "Before anybody says that I melted something, read what the police found. I don't know what it means, but it's not water. And it's not me that's been shedding white bits all morning."
      clue:
        id: wound
        title: The wound
        text: "One blow. The doctor's hair is **quite dry**, but a little greasy. Caught in it are a few specks of **white powder**, and a small, black, wrinkled seed."
      cracks:
        - id: benny-boiled
          with: [steam, steam-shown, in-steam]
          reaction: "All right, champ, it's the steam, not feelings. I've been boiled. I was upset as well, but that doesn't last four hours."
    - who: felix
      id: fainted
      gist: White powder does sound like plaster
      text: "I'd arrest me. I can't remember all of the night, because I fainted on the stairs. And I have been wanting to leave. I only came to read the meter."
      at: Stairs
      cracks:
        - id: felix-let-off
          with: [larder, cupboard]
          reaction: "Oh. The salami had a white skin. So the powder might not be my plaster at all. Sorry. I'd got quite used to having done it."
  - - who: felix
      id: book-shown
      gist: I think this is yours, Judge
      text: "Sorry. It slid out when you stood up to object. I've only read Hugo's page. It says, “Has been cheating the scales. Police on Monday.” And yours has “eleven cases” underlined."
      motive: [augusta, hugo]
      hints: [augusta]
      clue:
        id: book
        title: A large book
        text: "It is called **What My Guests Have Told Me**, and has a price beside each confession. It is flat, and has no mark on it. The police weigh it: **2 kilos**."
    - who: cosima
      id: belt-shown
      gist: Hugo has stopped clinking
      text: "All week he has sounded like a tram. He clinked on to the scales last night, and this morning he tripped on to them like a fairy. So I have just been through the changing room."
      states: [hugo.due = minus3]
      clue:
        id: belt
        title: A money belt
        text: "It is as flat as a bandage, and packed with small coins. A label says PROPERTY OF HUGO. It weighs **3 kilos**."
    - who: augusta
      id: steam-shown
      gist: The steam room issues tickets
      text: "It is Benny's. The doctor told him last night that he would not make the weight for his fight, and that there would be no refund. Benny sold his house to come here. I merely observe that a steam room would melt ice."
      states: [benny.due = minus1]
      motive: [benny]
      hints: [benny]
      clue:
        id: steam
        title: A ticket from the steam room
        text: |-
          *“Well done, BENNY! 11:00 to 3:00, with breaks. You have sweated away **1 kilo**. Do not drink until you have been weighed.”*

          The taps are turned off at night.
      cracks:
        - id: ice-given-up
          with: [wound, pink-upset]
          reaction: "His hair was dry, and ice is wet. Very well. I give up my ice. It had been melting for some time. I do not give up Benny."
        - id: ice-outranked
          with: [larder, cupboard, took-book, dinner, never-offered]
          reaction: "With a hard salami missing, I cannot go on pleading an icicle. I give up my ice. I do not give up Benny."
    - who: benny
      id: hair
      gist: Cosima's hair has gone down
      text: "It was up to here at last night's weighing, and it sneezed. This morning it's flat. The doctor said that if he ever found an animal, it would go out in the snow. She said, “Then so will you.” And why's she got a ball dress, for a week in a robe?"
      motive: [cosima]
      hints: [cosima]
    - who: hugo
      id: hugo-belt
      gist: The judge had it on the scales
      text: "I stood behind her this morning, and she had a spine at the front. She didn't have that last night. That's theft, my friends! Whereas nobody has ever had a word to say against me."
      states: [augusta.due = plus2]
      cracks:
        - id: hugo-fraud
          with: [belt, belt-shown, hung-belt]
          reaction: "Well, there's the belt. Somebody could say a word about that. I meant apart from the fraud, my friend."
        - id: hugo-monday
          with: [book, book-shown]
          reaction: "All right, the doctor had a word to say against me: “police”. On Monday. He did mention it. I took it as an opening offer."
  - - who: felix
      id: cupboard
      gist: There's a cupboard behind his diploma
      text: "I thought that it might be the meter. Sorry. I don't think that he lived on air. I think that you should all sit down, and somebody should hold Benny."
      clue:
        id: larder
        title: The doctor's cupboard
        text: |-
          It was not locked. Inside are a napkin, a knife, and a row of seven hooks, marked with the days. From six hang empty loops of string. The seventh string is on the floor, **bitten through**.

          Its label says: *Extra-hard mountain salami, with whole black pepper. White skin is natural. **1 kilo**.*
        states: [weapon.weight = plus1]
    - who: cosima
      id: puccini
      gist: Puccini! He is alive!
      text: "Yes, he has lived in my hair all week, scales and all! Last night he jumped, and I searched the corridor until dawn. And if anything has gone missing, darlings, I am afraid that he is a terrible thief."
      at: Corridor
      states: [cosima.due = minus2]
      confesses: true
      clue:
        id: dog
        title: In the laundry basket
        text: "A very small dog, with a hairpin in his collar. The lid had fallen shut on him. His tag says: *Puccini, **2 kilos**, do not sit on.*"
      cracks:
        - id: dog-cleared
          with: [stock, checked, dinner, never-offered]
          reaction: "He has not gained a gram! Very well, he stole nothing. I blamed my own dog, darling, because he cannot be sent to prison."
    - who: augusta
      id: took-book
      gist: I took the book
      text: "I was in the records room. He was going to sell me my own page. But I can do a subtraction, and I invite the court to look at the chart again. Felix is up by exactly one kilo, and has never tried to explain it."
      at: Records room
      motive: [augusta]
      confesses: true
      cracks:
        - id: felix-struck-out
          with: [stock, checked, cast, cast-shown]
          reaction: "I had not allowed for the plaster. The remark about Felix is struck out. I was hurrying, as it is near lunch."
    - who: hugo
      id: hung-belt
      gist: I was hanging up my belt
      text: "In the changing room. So I'm a cheat. But a cheat who got lighter! Whoever we're looking for took something on board, and I think that we can all agree to look only at the people who went up."
      at: Changing room
      confesses: true
    - who: benny
      id: in-steam
      gist: I was in the steam
      text: "In and out of the steam room, half the night. I believed in that man. Six days I've been ashamed of dreaming about sausages, and it was because I could smell them."
      at: Steam room
      confesses: true
  - - who: felix
      id: checked
      gist: The police have checked what I used
      text: "They wanted to know if I'd taken anything. I said only from the first-aid box, and I did leave a note. And they've put the dog on the scales. He bit the sergeant, and then tried to eat the sergeant's pencil."
      clue:
        id: stock
        title: The sergeant's notes
        text: |-
          *First-aid box: one packet gone. “Ready-wet plaster bandage, makes a cast of **1 kilo**.”*
          *Wrist: really broken.*
          *Dog: same as on his tag.*
          *Search finished. Bins, drains, beds: not a crumb.*
          *Everybody's breath: the Institute's mint mouthwash.*
        states:
          - felix.due = plus1
          - "nights.usual != zero or weapon.weight != plus1 or killer.shows != killer.due"
    - who: augusta
      id: figures
      gist: Let us not get lost in figures
      text: "Numbers can be made to say anything. I should like to adjourn. I notice that it is five to one, and I am ready to find somebody guilty."
      cracks:
        - id: figures-allowed
          with: [took-book, chart, chart-shown]
          reaction: "The figures are exact, and I was glad enough of them when they pointed at Felix. Very well. Do the sums. I shall be hungry at you."
    - who: hugo
      id: dinner
      gist: One of us has had dinner
      text: "That's what I can't forgive. The murder, well, we've all had a long week. But somebody has sat here all morning, listening to my stomach, and being full."
    - who: cosima
      id: never-offered
      gist: And never offered it round
      text: "A whole kilo! It would have gone into five! We should all have been guilty, darlings, and nobody would ever have known."
    - who: benny
      id: sandwiches
      gist: They have sent out for sandwiches
      text: "I've been watching to see who doesn't want one. But everybody's taken three. Whoever it is, that's a professional."
subjects:
  # Safe from the start.
  - asks: [witness]
    terms: [vouch for you, anyone with you, confirm your alibi, share a room]
    says:
      augusta: "I call no witnesses for the night. Guests are kept apart after ten, in case they describe meals to each other."
      hugo: "No references for midnight, my friend. It's single rooms, and I couldn't get anybody to go halves."
      benny: "Nobody was in my corner last night, champ. I was on my own from the ten o'clock weighing."
      cosima: "No human being can speak for me, darling. It is the first night of my life without a public."
      felix: "Nobody was with me in the night. Sorry. I'm not sure that the staff know I'm here."
  - asks: [noticed]
    terms: [see anybody, hear anything, notice anything, anything suspicious]
    says:
      augusta: "I have no sighting to put before the court. The house is dark at night, and one hears chiefly stomachs."
      hugo: "I've nothing to offer you on last night, my friend. It's dark after ten, and everybody rumbles."
      benny: "I can't give you anybody from last night, champ. After six days you see all sorts. Yesterday I saw a pie go by."
      cosima: "I have nothing to tell you about other people's nights, darling. I was entirely taken up with my own."
      felix: "I didn't see anybody in the night. Sorry. I wasn't at my best for some of it."
  - asks: [last-seen]
    terms:
      [alive, doctor alive, still alive, already dead, last see him, last saw the doctor,
       who saw him last]
    says:
      augusta: "The doctor was alive at the ten o'clock weighing, where we all saw him. No witness here will offer you a later hour."
      hugo: "We all saw the doctor at the ten o'clock weighing, my friend, in the pink. You won't get a later quote from anybody."
      benny: "We all saw him at the ten o'clock weigh-in, champ. He looked lovely. Nobody's going to own up to later than that."
      cosima: "He was at the ten o'clock weighing, darling, glowing at us. Which of us would admit to an encore?"
      felix: "I last saw the doctor at the ten o'clock weighing. I nearly mentioned the meter. I'd got as far as “Um”."
  - asks: [evening]
    terms: [your movements, do last night, after the weighing, your routine]
    says:
      augusta: "Weighed at ten, weighed at seven. Before that, warm water and breathing. On the hours between, you have my statement."
      hugo: "Warm water at six, scales at ten, scales again at seven. What's in between is in my statement, my friend."
      benny: "Breathing all day, weigh-in at ten, weigh-in at seven. I've said what I'm saying about the night, champ."
      cosima: "I was weighed at ten and again at seven, darling, like a parcel. Of the night I have said all that I can bear."
      felix: "I was weighed at ten, and then I had rather a bad night, and then I was weighed at seven. Sorry. It's not much of a story."
  - asks: [hiding]
    terms: [holding back, not telling us, keeping from us]
    says:
      augusta: "A witness need not volunteer anything. Produce an exhibit, and I shall consider my position."
      hugo: "In this robe, my friend? There's nowhere to keep stock. If you've found something, show me."
      benny: "I keep my guard up, champ. You'll have to land one first."
      cosima: "A woman is made of secrets, darling. Tell me which you have found, and I shall scream accordingly."
  - asks: [hiding]
    terms: [holding back, not telling us, keeping from us]
    until: [cast]
    says:
      felix: "I'm only hiding my arm, and that's to be polite. Sorry. Is it showing?"
  - after: augusta-up
    until: [book-shown]
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      augusta: "I am concealing a document, as I have admitted. It is not yet an exhibit."
  - after: book-shown
    until: [took-book]
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      augusta: "I was concealing the doctor's book, until it fell on the boy."
  - after: hugo-buckle
    until: [belt]
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      hugo: "I was cheating the scales, my friend, and you've had that for free."
  - after: belt
    until: [hung-belt]
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      hugo: "I was hiding three kilos of small change, my friend. It's now on public display."
  - after: benny-hot
    until: [steam]
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      benny: "I was hiding the steam room, champ. You landed that one fair and square."
  - after: steam
    until: [in-steam]
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      benny: "I was hiding the steam room, champ, and it's all on the ticket."
  - after: cosima-searching
    until: [puccini]
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      cosima: "I was hiding somebody small, darling, in my hair. Now he is hiding from me."
  - terms:
      [weapon, club, missing weapon, hit with, hide the weapon, what killed him, blunt object,
       how was he killed, where is the weapon]
    until: [larder]
    says:
      augusta: "The weapon was hard, round and as thick as a wrist, and it is not here. The court cannot proceed without an exhibit."
      hugo: "A club that does the job and leaves no packaging. I can't show you the weapon, my friend, but I wish I had the agency."
      benny: "I can't help you with the weapon, champ. There's nothing hard in this place but the beds."
      cosima: "The police have looked everywhere for the weapon, darling. They went through my robe, and did not even ask for an autograph."
      felix: "They can't find the weapon. They even looked in me, a bit."
  - terms:
      [food, eat, ate, hungry, fast, starving, warm water, smuggle, diet, last meal, snack,
       cheat on the fast]
    says:
      augusta: "The diet is warm water, and I have served six days of it. I gave less than that for arson."
      hugo: "Six days of warm water, my friend, and you can't smuggle in a crumb. Don't ask if I'm hungry. It's a sore point with the whole market."
      benny: "Six days of warm water, champ. Don't talk about food. On Thursday I chewed my towel."
      cosima: "Six days of warm water, darling! Do not speak to me of eating. I have been reading the soap."
      felix: "I haven't eaten anything. I didn't know that we weren't meant to. I thought it was late."
  - terms:
      [live on air, lived on air, mountain air, "2009", fraud, really like, never ate,
       secretly eating, eating in secret, eat in secret, doctor eating, doctor eat,
       really eat nothing, secret food, fake, believe him, breatharian, survive without food,
       con man]
    until: [larder]
    says:
      augusta: "He claimed to have lived on air since 2009. I have heard worse defences, though not from a man with two chins."
      hugo: "Nothing but air since 2009, he said. I never ask if a product works, my friend. I ask to see the queue."
      benny: "Him, eat? He told us he'd lived on air since 2009, champ. I came here because of that. I thought, if he can, I can."
      cosima: "He said that he lived on air, darling. So do I, but I have lunch as well."
      felix: "I never saw him eat. He said that he lived on air. I did wonder, but it wasn't my place."
  - terms:
      [sealed, get in, get out, outside, intruder, window, drains, locked, staff, break in,
       stranger, escape, outsider]
    says:
      augusta: "The windows are sealed, the drains are netted and the staff lock us in. Nobody came from outside. I have sent men to airier places."
      hugo: "Nothing gets in or out, my friend, and the staff go home at night. It's what we call a captive market."
      benny: "Nobody gets in from outside, champ, and nothing gets out. The staff lock up and go home to their dinners."
      cosima: "We are sealed in, darling! No window opens, and the staff go home. No intruder could get in, and I have so longed for one."
      felix: "Nothing gets in or out once the staff lock the door. I've tried the windows. Only gently."
  - terms:
      [found the body, found him, find the body, who found, discover the body, when was he found,
       body discovered, corpse]
    says:
      augusta: "He was found after the seven o'clock weighing. Until then nobody had missed him aloud."
      hugo: "He was found after the morning weighing, my friend. So we'd all been on the scales before the news broke."
      benny: "They found him after the morning weigh-in, champ. Out for the count since midnight."
      cosima: "He was found after the morning weighing, darling. I fainted, but it was hardly noticed. We all do, here."
      felix: "He was found after we'd been weighed at seven. I thought that he was just having a lie-in. I was pleased for him."
  - terms:
      [scales, machine, weighing, accurate, scales wrong, weigh-in, when are you weighed,
       scales broken, trust the scales, tampered with the machine, tamper with the scales]
    says:
      augusta: "We are weighed at ten and at seven, in our robes, by a machine. I do not care for its tone."
      hugo: "The scales are exact to the gram, my friend, at ten and at seven. I've studied them more closely than most."
      benny: "Those scales don't lie, champ. I've begged them."
      cosima: "The scales are never wrong, darling. It is what makes them so vulgar."
      felix: "The scales can't really be wrong. They're exact to the gram, and they do it by themselves. It's a lovely meter."
  - terms: [gong, mouthwash, breath, mint, gargle, brush your teeth, paper gong]
    says:
      augusta: "The gong is paper, so that it shall not remind us of dinner. The mouthwash is issued to all, and we all use it."
      hugo: "We all use the mouthwash, my friend. It's the only thing here that's included."
      benny: "We all use the mouthwash, champ. It's the nearest thing to pudding."
      cosima: "We all have the mint mouthwash, darling, morning and night. I take mine in a small glass, slowly."
      felix: "Everybody uses the mouthwash. You have to spit it out. They check."
  - terms:
      [why are you here, why did you come, Institute, four thousand, judge, job, retired, sent you,
       occupation, profession, what brought you here, how much paid]
    says:
      augusta: "I am a retired judge, sent here by my own doctor, at four thousand dollars a week. There was no right of appeal."
  - terms:
      [why are you here, why did you come, Institute, four thousand, salesman, job, guarantee,
       small print, clause, refund, occupation, what brought you here, money back, for a living]
    says:
      hugo: "I'm a salesman, my friend, and I came for the guarantee. It pays a thousand dollars for each kilo lost on the last night. Who pays it now, I'd love to know."
  - terms:
      [why are you here, why did you come, Institute, four thousand, boxer, boxing, job, fight,
       Saturday, make the weight, occupation, what brought you here, boxing match, for a living]
    until: [benny-secret]
    says:
      benny: "I've one last fight on Saturday, champ, and I came here to get small enough for it. I'd rather not think about the other fellow yet."
  - after: steam
    until: [benny-secret]
    terms:
      [don't fight, if you don't fight on Saturday, miss the fight, fight is off]
    says:
      benny: "No fight, and I've sold my house for nothing, champ. The doctor wasn't giving refunds."
  - terms:
      [why are you here, why did you come, Institute, four thousand, opera, singer, job, return,
       dress, occupation, what brought you here, comeback, for a living]
    until: [cosima-secret]
    says:
      cosima: "I am here to get into a dress, darling, for my return. I last wore it in 1998. The details are not yet being announced."
  - terms:
      [why are you here, why did you come, meter, gas, mistake, job, leave, go home, let you leave,
       let you go, ask to leave, occupation, what brought you here, why did you stay,
       are you a guest]
    says:
      felix: "I came to read the gas meter, and somebody handed me a robe. I have asked to go home, but very quietly. I don't think that the doctor heard."
  - terms: [arm, wrist, show your arm, your hand, roll up your sleeve]
    until: [cast]
    says:
      felix: "I'd rather not show you my arm. It isn't at its best. Sorry."
  - terms: [hair, wig, hairdo, big hair, hairstyle, so much hair]
    until: [cosima-searching, puccini]
    says:
      cosima: "My hair is not giving interviews, darling. It has had a very difficult night."
  - terms:
      [Puccini, crawling, corridor, whispering, who is Puccini, why Puccini, calling his name,
       Puccini weigh, find Puccini, where is Puccini]
    until: [cosima-searching, puccini]
    says:
      cosima: "Puccini is very dear to me, darling. A great many people whisper his name. I shall say no more, or I shall weep."
  - terms: [stiff, robe, corner, under your robe, sitting oddly, posture, sit so straight]
    until: [augusta-up, book-shown]
    says:
      augusta: "What is or is not under my robe is a matter for me. I wore one for thirty years, and nobody asked."
  - terms: [pink, red face, flushed face, your colour, why so red, your skin]
    until: [benny-hot, benny-boiled, in-steam]
    says:
      benny: "I'd rather not go into my colour, champ. It's been a warm sort of night."
  - terms: [sauna, steam room, use the steam room, steam room allowed, spa, steam at night]
    until: [benny-hot, steam]
    says:
      benny: "The steam room's against the rules after ten, champ. Whether I went in, you'll have to prove."
  - terms:
      [study, where was he killed, where did he die, where was he found, his room, his office,
       crime scene, time of death, when was he killed, when did he die]
    says:
      augusta: "He was killed in his study, at about midnight. I deny having been there."
      hugo: "He was killed in his study, my friend, around midnight. I deny having an appointment."
      benny: "It was in the doctor's study, champ, about midnight. I'm saying that I wasn't ringside."
      cosima: "He was killed in his study, darling, at midnight. I deny having been in that scene."
      felix: "He was killed in his study, at about midnight. I've never been invited in. I've stood outside it quite a lot."
  - terms:
      [drink, drank, water in the night, taps, toilet, bathroom, lavatory, loo, pee, running water,
       wee]
    says:
      augusta: "The taps are off at night, so nobody drinks. As to the lavatory, after six days there is no case to answer."
      hugo: "No drinks at night, my friend, the taps are off. And nobody's needed the toilet since Tuesday. No goods in, no goods out."
      benny: "You can't drink at night, champ, they turn the taps off. And there's nothing left in any of us for the toilet."
      cosima: "The taps are off at night, darling, so one cannot drink. As for the bathroom, I have not had the pleasure."
      felix: "Nobody can drink water in the night, because the taps are off. And nobody goes to the toilet. Sorry. There's no reason to."
  - terms: [kitchen, fridge, freezer, pantry, refrigerator, cook, food stored, make ice]
    says:
      augusta: "There is no kitchen. There is a room with a kettle, which is never allowed to boil."
      hugo: "No kitchen, my friend, no fridge, no cook. Think of the margins!"
      benny: "There's no kitchen, champ. I've looked. I've looked in my sleep."
      cosima: "There is no kitchen, darling. I asked, and they gave me a leaflet about clouds."
      felix: "There isn't a kitchen. I did wonder what they wanted gas for."
  - terms:
      [fat, plump, round face, look like, his size, healthy, overweight, chubby, doctor thin,
       describe the doctor]
    says:
      augusta: "The doctor was stout. He put it down to the richness of the air."
      hugo: "The doctor was on the fat side, my friend. Best advertisement that air ever had."
      benny: "He was a good round heavyweight, champ. On nothing, he said! That's what gave me hope."
      cosima: "The doctor was fat, darling, and shiny. He said that it was inner peace."
      felix: "The doctor was quite fat. Sorry. He said that he'd been breathing too much."
  - terms:
      [search, searched, frisk, police find anything, police looking, pat down, police check you]
    until: [stock]
    says:
      augusta: "The police are searching the building. They have not dared to search me."
      hugo: "The police are searching everywhere, my friend, and they're welcome to my robe. It's the only thing I've got with no hidden extras."
      benny: "The police are searching all over, champ. They patted me down, and I said thank you. It's been a lonely week."
      cosima: "The police are searching everything, darling. I have offered myself twice."
      felix: "The police are still searching. They haven't found the weapon. I've been holding the doors."
  - terms:
      [each other, know the others, any of the others, other guests, met before, strangers,
       already friends, know anyone here, old acquaintance]
    says:
      augusta: "I had met none of the others before this week. I have checked Hugo against my memory several times."
      hugo: "All new customers to me, my friend. I'd never met any of the others before this week."
      benny: "I never met the others before this week, champ. You get close, though, starving."
      cosima: "I knew none of the others before this week, darling. They all knew me, naturally, once I had told them."
      felix: "I didn't know any of the others before. I'm not sure that they know me now."
  - terms: [angry, argue, quarrel, hate him, cross with, fall out, grudge, argument, resent him]
    says:
      augusta: "I have been angry with the doctor since about Monday lunchtime. So has everybody. It is a symptom."
      hugo: "I never get angry with a supplier, my friend. The doctor and I had our discussions."
      benny: "I wasn't angry with the doctor so much as hurt, champ. He could be very hard about a pound or two."
      cosima: "I quarrel with everybody, darling. The doctor had no more than his share."
      felix: "I never argued with the doctor. I did once breathe in a sarcastic way, and I've felt awful."
  - terms:
      [pet, animal, dog, pet in your hair, living in your hair, creature, cat, pets allowed,
       bring a pet, own a dog, animals forbidden]
    until: [cosima-searching, puccini]
    says:
      cosima: "Animals are forbidden here, darling. It is a wicked rule, like all the others."
  # Round 1.
  - about: chart-shown
    terms:
      [no change, every morning, usual, normally change, other mornings, previous nights,
       happened before]
    says:
      felix: "We were weighed before we knew that he was dead. Every other morning it's said “no change” for everybody. Nobody's weight moves in the night, normally."
  - about: chart
    terms:
      [weight, chart, kilo, kg, heavier, lighter, gain, lose, lost, up one, overnight, figures,
       your result, your reading, weight change, what scales said]
    says:
      hugo: "The chart says that I'm {hugo.shows}, my friend, and I'd like that in writing. I don't explain results. I just invoice them."
      benny: "The chart says “{benny.shows}” for me, champ. I don't do the sums, I just stand on it. It's not enough for Saturday."
      cosima: "The chart says that I am {cosima.shows}, darling. It is my first good review in years. Why it says so, you may work out without me."
      felix: "I'm up one kilo. Sorry. I honestly haven't eaten. I've just had a rather eventful night."
  - about: chart
    terms:
      [weight, chart, kilo, kg, heavier, lighter, gain, lose, lost, up one, overnight, figures,
       gain two kilos, gain three kilos, gain weight, put on, your result, your reading,
       weight change, what scales said]
    until: [book-shown, augusta-up]
    says:
      augusta: "The chart has me {augusta.shows} overnight. I have read it. My figure is not a matter for public debate."
  - about: chart
    after: augusta-up
    until: [book-shown]
    terms:
      [weight, chart, kilo, kg, heavier, lighter, gain, lose, lost, overnight, figures, your result,
       your reading, weight change, what scales said]
    says:
      augusta: "The chart has me {augusta.shows} overnight, and I accept it. You now know about the document."
  - about: chart
    after: hugo-buckle
    until: [belt]
    terms:
      [weight, chart, kilo, kg, heavier, lighter, gain, lose, lost, overnight, figures, your result,
       your reading, weight change, what scales said]
    says:
      hugo: "The chart says that I'm {hugo.shows}, my friend. I've told you that I cheated. I'd still like the figure in writing."
  - about: chart
    after: belt
    terms:
      [weight, chart, kilo, kg, heavier, lighter, gain, lose, lost, overnight, figures, your result,
       your reading, weight change, what scales said]
    says:
      hugo: "The chart says that I'm {hugo.shows}, my friend. You know about the belt. I'd still like the figure in writing."
  - about: chart
    after: cosima-searching
    until: [puccini]
    terms:
      [weight, chart, kilo, kg, heavier, lighter, gain, lose, lost, overnight, figures, your result,
       your reading, weight change, what scales said]
    says:
      cosima: "The chart says that I am {cosima.shows}, darling. And I have lost somebody small. Do not ask me to do sums at such a time."
  - about: chart
    after: puccini
    terms:
      [weight, chart, kilo, kg, heavier, lighter, gain, lose, lost, overnight, figures, your result,
       your reading, weight change, what scales said]
    says:
      cosima: "The chart says that I am {cosima.shows}, darling, and I have told you who was on my head. It is my first good review in years, and I must share it."
  - after: chart
    terms:
      [Augusta's weight, Hugo's weight, Benny's weight, Cosima's weight, Felix's weight,
       everybody's weight, who gained, who lost, add up, who went up, who went down,
       who got heavier, who got lighter]
    says:
      benny: "Who gained weight? Augusta and Felix, champ, and Hugo and Cosima lost it. Don't ask me why. I only ever count to ten."
      hugo: "The judge and Felix gained weight, my friend. Cosima and I lost it. The rest is for the auditors."
      augusta: "Felix and I gained weight, and Hugo and Cosima lost it. The chart is in evidence."
      cosima: "The judge and Felix gained weight, darling, and I lost it. I never read the small print."
      felix: "The judge and I gained weight, and Hugo and Cosima lost it. It's all on the chart. I only read things."
  - about: augusta-bed
    asks: [evening, witness]
    terms:
      [stiff, toast, quarrel, machine, bed, slip out, sneak out, get up, get out of bed,
       leave your room, leave your bed, really in bed, stay in bed, really wrong, go to bed,
       why so stiff, sitting stiffly, asleep at midnight, machine faulty]
    until: [book-shown]
    says:
      augusta: "I was in bed from ten, alone, considering toast. I had no quarrel with him. The stiffness is breeding, and the machine is in error."
  - about: augusta-bed
    after: book-shown
    asks: [evening, witness]
    terms:
      [toast, bed, slip out, sneak out, get up, get out of bed, leave your room, leave your bed,
       really in bed, stay in bed, go to bed, asleep at midnight]
    says:
      augusta: "I went to bed at ten, alone. I did not swear that I stayed there. If you think that the book says otherwise, put it to me."
  - about: hugo-bed
    asks: [evening, witness]
    terms:
      [treatment, sleep, bed, lose, lost, slip out, sneak out, get up, get out of bed,
       leave your room, leave your bed, really in bed, stay in bed, really work, really lose,
       notice the clause, how did you lose, breathe it off, asleep at midnight, thousand a kilo]
    until: [belt, book-shown]
    says:
      hugo: "I lay in bed all night, alone, and simply breathed the weight off, my friend. That it pays a thousand a kilo is a happy accident."
  - about: hugo-bed
    after: belt
    asks: [evening, witness]
    terms:
      [treatment, sleep, bed, slip out, sneak out, get up, get out of bed, leave your room,
       really in bed, stay in bed, really work, notice the clause, breathe it off,
       asleep at midnight]
    says:
      hugo: "I may have oversold the bed and the breathing, my friend. Nobody was with me, wherever I was. If you've a complaint, bring the goods to the counter."
  - about: benny-bed
    asks: [evening, witness, noticed]
    terms:
      [pink, slept, saint, bed, slip out, sneak out, get up, get out of bed, leave your room,
       leave your bed, really in bed, stay in bed, really sleep, really asleep, always this pink,
       wake up, why so red, asleep at midnight, sleep well]
    until: [benny-boiled, steam]
    says:
      benny: "In bed all night, champ, and never heard a thing. I'm always this pink. My mother was a very pink woman."
  - about: benny-bed
    after: steam
    asks: [witness]
    terms:
      [slept, bed, slip out, sneak out, get up, get out of bed, leave your room, really in bed,
       stay in bed, really asleep, always this pink, asleep at midnight, sleep well]
    says:
      benny: "I did say bed all night, champ. That was before I knew there'd be a ticket. I was on my own, anyway."
  - about: cosima-room
    asks: [evening, witness]
    terms:
      [crawling, corridor, Puccini, slip out, sneak out, get up, leave your room,
       really in your room, really alone, music lover, woman in the corridor, were you crawling,
       who is Puccini, stay in your room]
    says:
      cosima: "I never left my room, darling. Puccini is a composer. If some woman was crawling along the corridor after him, she has excellent taste."
  - about: felix-arm
    terms:
      [arm, wrist, hurt, injury, really nothing, in a fight, under the table, break your arm,
       arm hitting, see your arm, what happened arm, injure yourself, accident, your hand]
    says:
      felix: "I hurt my arm in the night, all by myself. I didn't want to wake anybody. It's much better if I don't look at it."
  - after: felix-arm
    terms: [Felix's arm, his arm, wrong with Felix, Felix hurt, Felix injured, Felix's wrist]
    says:
      augusta: "Felix did something to his arm in the night. He is keeping it under the table, like a bribe."
      benny: "Felix has hurt his arm, champ. He's holding it like a man who's lost on points."
      cosima: "Something is wrong with Felix's arm, darling, and he is not making a fuss. It is unnatural."
  - after: felix-arm
    terms: [Felix's arm, his arm, wrong with Felix, Felix hurt, Felix injured, Felix's wrist]
    until: [cast]
    says:
      hugo: "There was nothing wrong with Felix's arm at ten, my friend. I'll be taking a closer look at the goods."
  - after: benny-bed
    terms:
      [Benny pink, Benny so pink, Benny's colour, Benny red, Benny always pink, Benny's face,
       Benny flushed]
    until: [steam]
    says:
      augusta: "Benny says that he is always this pink. He was not on Tuesday."
      cosima: "Benny is very pink today, darling. I had a bathroom that colour."
      felix: "Benny isn't usually so pink. I didn't like to mention it. You can feel it from here."
      hugo: "Benny's very pink this morning, my friend. I'd say that he's been left out somewhere."
  - after: cosima-room
    terms:
      [whispering, crawling, hear Puccini, woman in the corridor, who was crawling, music lover]
    until: [cosima-searching, puccini]
    says:
      augusta: "I cannot swear to any whispering. But nobody had mentioned a woman crawling until Cosima denied it."
      hugo: "Whispering and crawling in the corridor? I've only Cosima's word that it wasn't Cosima, my friend."
      felix: "I didn't hear any whispering. Cosima does seem to know a lot about it."
  # Round 2.
  - about: ice
    terms: [ice, melt, windowsill, suspect Benny, icicle, frozen, judge's theory, sock of water]
    says:
      hugo: "The judge thinks that Benny's pink from melting a club of ice. It's a classic line, my friend, but the windows are sealed and the water's warm."
      benny: "I never melted any ice, champ. If I'd had ice I'd have sucked it."
      cosima: "Ice, darling? Here? I have been begging for a cube since Monday."
      felix: "I haven't seen any ice. Sorry, Judge. Even the water's warm."
  - about: ice
    terms:
      [ice, melt, windowsill, suspect Benny, icicle, frozen, why accuse Benny, evidence for ice]
    until: [ice-given-up, ice-outranked]
    says:
      augusta: "I suspect Benny because he is pink. A club of ice must be melted somewhere hot. I have no evidence, which makes it hard to attack."
  - about: cast-shown
    terms: [bedtime, Felix's arm at ten, Felix at the weighing, notice the cast, Felix's arm before]
    says:
      hugo: "I saw Felix at the ten o'clock weighing, my friend, with two ordinary arms. This morning, one's been upgraded."
  - about: cast
    terms:
      [arm, wrist, plaster, cast, make the cast, hit him with your cast, get well soon,
       homemade cast, cast the weapon, when did you plaster]
    says:
      benny: "That's a bad break Felix has got, champ. He's put the plaster on over his watch."
      cosima: "Felix wrote “Get well soon” on his own cast, darling. I have never been so depressed by a piece of evidence."
      felix: "I made the cast myself in the night, after I fell, and I had it on for the weighing. I don't think I've hit anybody with it. I'd have apologised."
  - after: cast
    until: [stock]
    terms:
      [police weighed your cast, weighed your cast, weigh the cast]
    says:
      felix: "I haven't got a figure for the cast to give you just now, sorry. It does pull me to one side."
  - about: cast
    terms:
      [arm, wrist, plaster, cast, make the cast, hit him with your cast, cast the weapon,
       see Felix make it, accuse Felix, Felix's cast]
    until: [felix-unsold, felix-damaged, stock]
    says:
      hugo: "Felix had two ordinary arms at the ten o'clock weighing, my friend. I didn't see him make the cast, but it's the right size, and comes with its own handle."
  - about: cast
    terms:
      [arm, wrist, plaster, cast, make the cast, hit him with your cast, cast the weapon,
       Felix's cast, cast at ten, cast at the weighing]
    until: [felix-struck-out, stock]
    says:
      augusta: "Felix had no cast at ten, and he had one at seven. It is hard and round. I draw no conclusion, but I have my pen out."
  - about: corner
    terms: [corner, fainted on, what did you feel, under her robe, judge carrying, what shape]
    says:
      cosima: "I fainted on the judge this morning, darling, and met a corner. Something flat and hard, under the robe. It has left a dent in me."
  - about: corner
    terms:
      [corner, fainted on, Cosima feel, under your robe, let us search you, what are you carrying]
    until: [augusta-up, book-shown]
    says:
      augusta: "Cosima fainted on me without leave. Whatever she struck is not in evidence, and my robe is not a public place."
  - about: pink-upset
    terms:
      [pink, upset, melted, white bits, really upset, why so red, shedding, who is dropping bits,
       flakes]
    until: [benny-hot, in-steam]
    says:
      benny: "I'm pink because I'm upset, champ, and I never melted anything. It's Felix that's dropping white bits. I don't like to point."
  - about: pink-upset
    after: benny-hot
    until: [in-steam]
    terms:
      [pink, upset, melted, white bits, really upset, why so red, shedding, who is dropping bits,
       flakes]
    says:
      benny: "The pink's from the steam, champ, though I am upset. I never melted anything. It's Felix that's dropping white bits."
  - about: pink-upset
    after: in-steam
    terms:
      [pink, upset, melted, white bits, really upset, why so red, shedding, who is dropping bits,
       flakes]
    says:
      benny: "I never melted anything, champ, and it's Felix that's dropping white bits. I am upset, but you've heard about the steam, and that's the pink."
  - about: wound
    terms:
      [wound, seed, powder, greasy, grease, dry hair, pepper, peppercorn, white specks, black seed,
       in the doctor's hair, oily]
    says:
      hugo: "Grease, a seed and white powder, my friend. I can't sell you the first two, but who do we know that's covered in the third?"
      benny: "I can't put a name to that seed, champ, or the grease, or the powder. It's been too long. One blow, though. Very clean."
      cosima: "The white powder is not mine, darling. They took my make-up at the door. But grease! A seed! In this place!"
      felix: "The powder might be my plaster. I don't think that there's grease or seeds in plaster, but I might have mixed it wrong."
  - after: wound
    until: [larder]
    terms:
      [seen a salami, salami anywhere, salami in this building, any salami]
    says:
      benny: "Don't say salami to a man on his sixth day of nothing, champ. There's none on the menu. I've read it both sides."
  - about: wound
    terms:
      [wound, seed, powder, greasy, grease, dry hair, pepper, peppercorn, white specks, black seed,
       in the doctor's hair, not wet]
    until: [ice-dismissed, ice-given-up, ice-salami, ice-outranked, ice-unmade]
    says:
      augusta: "Dry hair is awkward for my ice. On the grease, the powder and the seed, I reserve judgment."
  - about: wound
    after: ice-unmade
    until: [larder]
    terms:
      [wound, seed, powder, greasy, grease, dry hair, white specks, black seed,
       in the doctor's hair, not wet]
    says:
      augusta: "The hair was dry, and my ice was never made. On the grease, the powder and the seed, I reserve judgment."
  - about: fainted
    terms:
      [faint, stairs, remember, fall, really faint, pretend to faint, fake it, pass out, black out,
       how long unconscious, where were you going]
    says:
      felix: "I fainted on the stairs, quietly, and landed on my wrist. I can't remember where I was going, or what time, or for how long. It was the best sleep I've had here."
  - after: fainted
    asks: [evening]
    terms: [when you woke, came round, after you fainted]
    says:
      felix: "After the ten o'clock weighing I fainted on the stairs. When I came round I did my arm. Then it was seven. Sorry, there are gaps."
  - after: cast
    terms:
      [cast weigh, plaster weigh, heavy, get the plaster, plaster from, explain your kilo,
       how much plaster, weight of the cast, borrow the plaster, cast explain the gain]
    until: [stock]
    says:
      felix: "I borrowed the plaster, and I left a note. I haven't weighed the cast, but it's quite heavy. I keep walking in circles."
  - after: corner
    terms:
      [judge hiding, Augusta hiding, her robe, the judge, judge carrying, Augusta's robe,
       Augusta concealing, search the judge]
    until: [book-shown]
    says:
      hugo: "The judge is hiding something under that robe, my friend. I know a concealed product when I see one."
      benny: "The judge has got something under her robe, champ. I'm not going in after it."
      felix: "I think that the judge is hiding something under her robe. I wouldn't dream of asking."
  - after: wound
    terms:
      [weapon food, been food, was food, edible, eaten the weapon, eat the weapon,
       swallow the weapon, weapon eaten, something to eat, food as a weapon, food as the weapon]
    until: [larder]
    says:
      augusta: "I know of no such thing in this building. But I have learned not to rule things out merely because they are impossible."
      hugo: "In here, my friend? If anybody had such a thing, I'd like to know who their supplier was."
      benny: "I've seen nothing like that in here, champ, and I've looked. Don't get my hopes up."
      cosima: "Darling, after six days I could believe anything. I should not trust my opinion."
      felix: "I don't know. There isn't supposed to be anything like that here. Sorry."
  # Round 3.
  - about: book-shown
    terms:
      [slid out, read the book, doctor's page, doctor's secret, own secret, other pages,
       else in the book, rest of the book, how did you find, book fall, Hugo's page,
       where was the book]
    says:
      felix: "The book slid out of the judge's robe. I only read Hugo's page, and two words of hers. I shut my eyes as soon as I could."
  - about: book
    terms: [book, confessions, blackmail, page, your page, your price, in the book, extortion]
    says:
      augusta: "I removed the book in the night, because I am in it, at a price. It was under my robe at seven, and not at ten. It weighs two kilos, and has no mark on it."
      hugo: "He wrote our confessions in that book, to sell back to us. He had me down at five hundred, my friend. It's insulting."
      benny: "So that book was for blackmail, champ? I only told him about a pie."
      cosima: "A book of our confessions, with prices! I did not know, darling. My page had better be the longest."
      felix: "The police say that my page in the book just says “meter?” There isn't a price."
  - after: book-shown
    terms: [police, Monday, cheating, doctor caught you, report you, rig the scales, get arrested]
    says:
      hugo: "I fixed the scales for the refund, my friend: a thousand a kilo. He'd found out, and he did mention the police on Monday. I thought that we were still haggling."
  - after: book-shown
    terms: [eleven cases, underlined, judge's page, Augusta's page, which cases, judge's secret]
    says:
      felix: "I only saw “eleven cases”, underlined, on the judge's page. I don't know what they were. You'd have to ask her. I couldn't."
  - after: book-shown
    terms: [eleven cases, underlined, your page, which cases, your trials, what did you confess]
    until: [augusta-secret]
    says:
      augusta: "The eleven cases are not before this court. I may hear an application later."
  - about: belt-shown
    terms: [clinking, changing room, find the belt, where was the belt, jingling, why search there]
    says:
      cosima: "Hugo clinked on to the scales last night, and not this morning. I found the belt in the changing room. I have perfect pitch, darling, even for coins."
  - about: belt
    terms:
      [belt, coins, money belt, clinking, Hugo's belt, wear the belt, belt the weapon, whose belt]
    says:
      augusta: "Hugo wore a belt of coins to cheat the scales. It is fraud, and in small change."
      hugo: "It's my belt, my friend. It has my name on. Three kilos, and not a coin added or taken out. On the scales at ten, off at seven. It's called presentation."
      benny: "Three kilos of coins round Hugo's middle. I thought he just had a very rich walk."
      cosima: "I found the belt in the changing room, darling. Hugo wore it every day until today. It is too flat to hit anybody with. I did try it on a pillow."
      felix: "So that was Hugo's belt. I thought it was his hips."
  - about: steam-shown
    terms:
      [find the ticket, Benny's house, get the ticket, Benny's motive, Benny's refund,
       where was the ticket]
    says:
      augusta: "The ticket came from the steam room, and has Benny's name on it. He sold his house, and was refused a refund. I call that a motive."
  - about: steam
    terms:
      [steam, ticket, sweat, breaks, sauna, drink, taps, how long in there, four hours,
       ticket accurate, drink afterwards]
    says:
      augusta: "Benny's ticket says four hours, with breaks. I am interested in the breaks."
      hugo: "Benny sweated a whole kilo, my friend, and nobody bottled it. And the taps are off at night, so no refills."
      benny: "The ticket's right, champ. Eleven to three, a kilo sweated, and not a drop drunk after. On my breaks I went out to cool off. I didn't time them."
      cosima: "Four hours in the steam, with breaks! Poor Benny. I have had lobsters who suffered less."
      felix: "That steam room machine's very exact. If it says a kilo, it's a kilo. I had a look at it. Habit."
  - after: steam
    asks: [evening]
    terms: [eleven to three, what time steam, ticket say]
    says:
      benny: "The ticket says eleven to three in the steam, champ, with breaks. I can't argue with a ticket."
  - after: steam-shown
    terms:
      [house, refund, make the weight, angry, sell your house, money back, doctor tell you,
       pay for this]
    says:
      benny: "I did sell my house to come here, champ. Last night he said I'd not make the weight, and there'd be no refund. It had a little porch."
  - after: steam-shown
    asks: [motive]
    terms: [kill for the money, revenge, lost your house]
    says:
      benny: "He had my house money, champ, and he was keeping it. That's a reason, I can see that. But I don't get it back this way."
  - about: hair
    terms:
      [sneezed, animal, pet, snow, threaten, hair flat, hair gone down, so will you,
       Cosima's threat]
    says:
      benny: "Cosima's hair was tall last night, and it sneezed. Now it's flat. And I heard her tell the doctor he'd go out in the snow. She hit a high note on it."
      cosima: "Whoever sneezed in my hair, darling, I cannot bear to speak of him. And yes, I told the doctor that he would go out in the snow. It was less a threat than a recitative."
  - about: hair
    after: cosima-searching
    until: [puccini]
    terms: [sneezed, snow, threaten, who sneezed, hair flat, hair gone down, so will you]
    says:
      cosima: "It was my small lodger who sneezed, darling, and now he is lost. And yes, I told the doctor that he would go out in the snow."
  - after: hair
    terms: [ball dress, gown, why bring a dress, frock, evening dress, pack a dress]
    until: [cosima-secret]
    says:
      cosima: "One never travels without a ball dress, darling. I am not yet strong enough to discuss it."
  - about: hugo-belt
    terms: [spine, behind the judge, book on the scales, judge at the weighing, judge carrying]
    says:
      hugo: "I stood right behind the judge this morning, my friend. She took that book on to the scales, and she didn't have it at ten."
  # Round 4.
  - about: cupboard
    terms:
      [diploma, find the cupboard, unlocked, cupboard unlocked, cupboard locked, how did you find,
       why look there, behind the certificate, seen the cupboard before]
    says:
      felix: "I was looking for the meter, and the diploma swung open. It wasn't locked, I don't know why. I'd never seen the cupboard before. It smelled wonderful. Sorry."
  - about: larder
    terms:
      [salami, sausage, cupboard, string, hooks, pepper, live on air, lived on air, "2009",
       secret stash, larder, doctor's food, how many salamis]
    says:
      augusta: "A salami a day, behind his own diploma. Years of perjury, with pepper. He kept it from us all week."
      hugo: "Air at the front, salami at the back, and not a word to the customers all week. What a business model!"
      benny: "One salami a day, champ. He had one every day, and all week I thought that smell was me going mad."
      cosima: "A secret salami, darling, all week, while we had water! Do not describe it again. Describe it again."
      felix: "I didn't know about the salami, and I haven't got it. Six strings are empty, and the seventh is bitten through. Somebody was in a hurry."
  - after: larder
    terms:
      [eat the salami, ate the salami, eat the sausage, ate the sausage, eat it, ate it,
       eat the weapon, eat a kilo, eaten the salami, who ate, swallow, eat the evidence, whole kilo,
       ate the murder weapon, eat the murder weapon, ate the weapon, you ate, eating the salami]
    says:
      augusta: "I have had nothing but warm water. As to what others could manage after six days, I put nothing past anybody."
      hugo: "Nothing's passed my lips, my friend. Ask all five, and you'll get the same quote. Mind you, after six days there's no limit to demand."
      benny: "I've had nothing but water, champ. I'm not saying I couldn't have. Any of us could, after six days."
      cosima: "I have had nothing, darling, nothing! Though after six days any of us has room for anything."
      felix: "I didn't eat the salami. I wouldn't have liked to take the last one. But I think that anybody could, after six days."
  - after: larder
    terms:
      [salami the weapon, salami the murder weapon, sausage the weapon, murder weapon, weapon, club,
       hit with, knife, bit through, bitten, why not the knife, who bit the string, teeth marks,
       hard enough, salami as the weapon, bit the string]
    says:
      augusta: "The weapon has not been produced. On what was found in that cupboard I offer no opinion. That is for the jury."
      hugo: "I can't identify the weapon for you, my friend, and I won't guess at who did what in that cupboard. I only know what's on the label."
      benny: "I can't call it, champ, not the weapon and not the string. I only know what they found in that cupboard."
      cosima: "I shall not guess at the weapon, darling, or at what went on in that cupboard. It is too exciting."
      felix: "I don't like to guess at the weapon, or who was at the string. I only opened the cupboard. Sorry."
  - after: larder
    terms:
      [where is the salami, seventh salami, missing salami, salami gone, salami go,
       happened to the salami, last salami, hide the salami, missing sausage, who took the salami]
    says:
      augusta: "The seventh salami is missing. Where it has gone is for the prosecution to show."
      hugo: "The seventh salami's gone, my friend, with no forwarding address. I won't speculate."
      benny: "I can't point you to that last salami, champ. I just keep looking at the string."
      cosima: "Where is the seventh salami? It has left us, darling, like everything beautiful."
      felix: "I don't know where the seventh salami is. The police haven't found it, and they've looked very hard."
  - about: wound
    after: larder
    terms:
      [seed, pepper, peppercorn, powder, greasy, match the label, seed from the salami, black seed,
       specks]
    says:
      augusta: "A black seed, white powder and grease. They are in evidence, and I shall not direct you."
      hugo: "A seed, some grease and a powder, my friend. You may name the brand. I don't do analysis."
      benny: "I couldn't swear to that seed, champ, one way or the other. It's been too long."
      cosima: "The seed may be anything you like, darling. To think that it was in his hair, and I only fainted."
      felix: "I couldn't say what the seed is. I still don't think that there are any in plaster. I don't want to get my hopes up."
  - after: larder
    terms:
      [vegetarian, like salami, like sausage, feeling full, are you full, hungry, vegan, eat meat,
       appetite, empty stomach]
    says:
      augusta: "I am no vegetarian, and like everybody here I shall tell you that I am starving. The evidence is worthless."
      hugo: "I love salami, my friend. And all five of us are advertising an empty stomach, so I wouldn't go by that."
      benny: "I'm no vegetarian, champ. And we'll all say we're hungry, so that won't help you."
      cosima: "I am hollow, darling, like everybody. And I adore salami. I am not a vegetarian, I am an artist."
      felix: "I'm not a vegetarian, and I'm very hungry. Sorry. I expect that everybody says that."
  - after: larder
    asks: [victim]
    terms: [feel betrayed, think of him now, feel cheated, still admire him]
    says:
      augusta: "I took him for a fanatic, and he was a mere crook. He sold us air and our own secrets, with his mouth full."
      benny: "I believed in him, champ. I had his picture on my fridge. And all the time he had a larder behind his diploma."
      cosima: "He told me that hunger is only a thought, darling. With pepper on his breath!"
  - about: dog
    terms:
      [Puccini, dog, basket, hair, wig, pet, animal, crawling, corridor, whispering, hide the dog,
       dog on the scales, lose the dog, dog in your hair]
    says:
      cosima: "Puccini, my dog, was in my hair for every weighing until this morning's. He jumped some time after ten, and the basket shut on him, who knows when. I searched until dawn, with eyes only for the floor."
  - about: dog
    terms: [dog, Puccini, basket, laundry, Cosima's dog, where was the dog, dog trapped, lid]
    says:
      augusta: "The dog was on the scales with Cosima last night, and not this morning. He has since been in custody, in a basket."
      hugo: "A two-kilo dog, carried in the hair all week. I'd never have thought of that, my friend, and I think of most things."
      benny: "Poor little fellow, shut in that basket. He's the only one here who's made the weight."
      felix: "The lid of the basket's too heavy for the dog, so he couldn't get out. I know how he feels."
  - after: dog
    terms:
      [dog eat, dog eaten, dog ate, Puccini eat, Puccini ate, Puccini eaten, thief, Puccini weigh,
       dog weigh, Puccini eaten the salami, Puccini eat the salami, Puccini ate the salami,
       dog eaten the salami, dog eat the salami, dog ate the salami, dog steal, blame the dog,
       dog take it, how heavy is Puccini, dog bite the string, dog bitten through the string,
       Puccini bitten through the string, dog have eaten, dog have eaten the salami,
       Puccini have eaten the salami]
    until: [stock]
    says:
      cosima: "Puccini weighs two kilos, darling. It is on his tag. I put nothing past him. He once had a whole handbag."
      augusta: "The dog may be capable of theft. I doubt that he is capable of the blow. Let him be examined."
      hugo: "I'd love to sell you the dog, my friend, but I've no proof of purchase."
      benny: "That little dog take a salami, champ? It's half his size. Mind you, I've seen flyweights do wonders."
      felix: "I don't know what the dog's been up to. Somebody could check. Not me. He's looking at my good hand."
  - after: puccini
    asks: [evening, witness, noticed]
    terms: [how long searching, search all night, see anyone while searching]
    says:
      cosima: "From the moment he jumped I searched, darling, on my knees, alone, until dawn. I can name nobody who passed. I had eyes only for the floor, and it needs sweeping."
  - after: puccini
    asks: [motive]
    terms: [protect your dog, kill for Puccini, save the dog]
    says:
      cosima: "He would have put Puccini out in the snow, darling. If that is a motive, then every mother has one."
  - after: took-book
    terms:
      [corner, take the book, took the book, steal the book, records room, blackmail, robe, stiff,
       stiffly, why take it, where was the book, hide the book, sell your page]
    says:
      augusta: "I took the book from the records room in the night, and kept it under my robe, scales and all. Nothing else is under there. He meant to sell me my own page. The word is blackmail."
  - after: took-book
    asks: [evening, witness]
    terms: [when records room, go to records room, time of the theft]
    says:
      augusta: "After ten I went to the records room, alone, and removed a book. I did not note the time. One does not, when burgling."
  - after: took-book
    asks: [motive]
    terms: [kill over blackmail, silence him, protect your reputation]
    says:
      augusta: "He was blackmailing me. As motives go it is a sound one, and I have sent people down for less."
  - about: took-book
    terms:
      [up one, one kilo, exactly one, why did you gain, why heavier, judge accuses you,
       extra weight]
    says:
      felix: "The judge is right, I'm up exactly one kilo. I haven't eaten. I am wearing more than I was. Sorry, I didn't like to bring it up."
  - about: hung-belt
    terms:
      [cheat, changing room, went up, lighter, belt, hang up the belt, why cheat, how much money,
       rig the scales]
    says:
      hugo: "I wore the belt on the scales last night, and hung it in the changing room before morning. Three thousand dollars, my friend. It's cheating, but it's tidy."
  - after: hung-belt
    asks: [evening, witness, noticed]
    terms: [anyone in changing room, see you hang it, go to changing room]
    says:
      hugo: "In the night I went to the changing room and hung up my belt. I've no witness and no sightings to offer. I'd picked a quiet time."
  - after: hung-belt
    terms: [went up, only look, why only them, who got heavier, people who gained, rule you out]
    says:
      hugo: "I say look at the people who went up, my friend, because I went down. It's not science, it's marketing."
  - after: hung-belt
    asks: [motive]
    terms: [stop him calling police, avoid arrest, gain from his death]
    says:
      hugo: "He was sending for the police on Monday, my friend, so there's that. But a dead man pays no refunds. I'm three thousand down."
  - about: in-steam
    terms:
      [steam room, sauna, red face, pink, sausages, smell, smell sausages, dream about sausages,
       why so pink, how long steaming]
    says:
      benny: "I was in and out of the steam from eleven to three, champ. That's why I'm pink. And all week I'd smelled sausages, everywhere, and told nobody. I thought it was coming from me."
  - after: in-steam
    asks: [evening, witness, noticed]
    terms: [anyone in the steam, see from the steam, alone in the steam]
    says:
      benny: "Steam room, eleven to three, with breaks, on my own. You can't see much in there, champ. I lost my own feet for an hour."
  - about: augusta-secret
    terms:
      [eleven cases, underlined, guilty before lunch, verdicts, innocent people, convict,
       rushed trials]
    says:
      augusta: "Eleven verdicts, all hurried for lunch. Some of them may well have been guilty. I remember the fish more clearly."
  - about: cosima-secret
    terms: [dress, ball dress, gown, concert, return, comeback, dress fit, no concert, performance]
    says:
      cosima: "There is no concert, darling, only the dress. It does up as far as 1999."
  # Round 5.
  - about: checked
    terms:
      [first-aid box, packet, how much plaster, use it all, any plaster left, what did you take]
    says:
      felix: "I used the whole packet of plaster, and it's all on my arm. I left a note. I'll replace it."
  - about: stock
    terms:
      [sergeant, notes, search, first aid, crumb, broken, wrist, police findings, police report,
       fracture, really broken]
    says:
      augusta: "The sergeant finds one packet of plaster gone, a true fracture, an unchanged dog and no crumbs. I have never trusted a thorough sergeant."
      hugo: "Not a crumb in the building, says the sergeant, and Felix's wrist really broken. There goes my best line."
      benny: "The sergeant's notes say Felix's wrist is really broken, champ. And he's been holding doors with it. That's heart."
      cosima: "The sergeant weighed Puccini, darling! In public! Two kilos, just as on his tag. He has kept his figure."
      felix: "My wrist's really broken. The sergeant checked twice. It's a relief, in a way. I'd have hated to waste the plaster."
  - after: stock
    terms:
      [dog heavier, Puccini heavier, dog gained, dog eat, dog eaten, dog ate, Puccini eat,
       Puccini ate, Puccini eaten, thief, Puccini weigh, dog weigh, Puccini eaten the salami,
       Puccini eat the salami, Puccini ate the salami, dog eaten the salami, dog eat the salami,
       dog ate the salami, dog innocent, weigh the dog, same as his tag, dog steal]
    says:
      cosima: "Puccini weighs two kilos, the same as ever, so he has eaten nothing. I accused my own child, darling! He will not look at me."
      augusta: "The dog weighs what his tag says, and has eaten nothing. He leaves the court without a stain."
      hugo: "The dog's the same weight as his label, my friend, so he hasn't eaten. It's rare to find that in any product."
      benny: "The dog's not eaten, champ. He weighs the same as his tag. He tried to have a pencil."
      felix: "The dog hasn't eaten anything. They weighed him, and he's the same as his tag. The pencil came back out."
  - after: stock
    terms:
      [cast weigh, plaster weigh, get the plaster, plaster from, heavy, explain your kilo, up one,
       one kilo, your kilo, why did you gain, why heavier, weight of the cast, how much plaster]
    says:
      felix: "The plaster came from the first-aid box. The packet says that it makes a cast of one kilo, and I used it all. I'm sorry that it made everybody so excited."
  - after: stock
    asks: [suspicion]
    terms: [still suspect Felix, who now, who instead]
    says:
      augusta: "I had the boy, and the sergeant has spoiled him. I am now prepared to find almost anybody guilty."
  - about: figures
    terms: [figures, numbers, adjourn, arithmetic, maths, why the hurry, five to one]
    says:
      augusta: "Look at the figures if you must. I merely find arithmetic tiring at five to one. So did several defendants."
  - about: dinner
    terms: [had dinner, full, who has eaten, who looks full, who isn't hungry, which of you ate]
    says:
      hugo: "I'm not naming who's had dinner, my friend. I've been looking for a contented face, and we've all got the same one."
  - about: never-offered
    terms: [offered it round, share, split it, would you have shared, divide, into five]
    says:
      cosima: "A fifth each, darling, two hundred grams! I have worked it out several times. It is the only sum that I have ever enjoyed."
  - about: sandwiches
    terms: [sandwiches, how many sandwiches, refuse a sandwich, who took three, filling]
    says:
      benny: "I took three sandwiches, champ, same as everybody. That's Saturday gone. They were egg."
      augusta: "I took three sandwiches, as did we all. I am hearing them one at a time."
      hugo: "Three sandwiches, my friend, like everyone else. I've had an offer for one already."
      cosima: "Three sandwiches, darling, like the rest. One is for Puccini, if he is quick."
      felix: "I took three sandwiches, because everybody else did. I can only hold one. Sorry."
  - about: benny-secret
    terms:
      [opponent, twenty-three, frightened, scared of the fight, buy back the house,
       who are you fighting]
    says:
      benny: "He's twenty-three, champ, and he's got all his own teeth. I only need to turn up and fall over, and I've got my house back."
  # Answers that a later card has outdated.
  - about: corner
    after: book-shown
    terms: [corner, what Cosima felt, Cosima fainted on you, corner the book]
    says:
      augusta: "The corner that Cosima met was the book. It has four, and I know them all."
  - after: book-shown
    terms:
      [judge hiding, Augusta hiding, her robe, judge carrying, Augusta's robe, Augusta concealing,
       who had the book]
    says:
      hugo: "The judge was hiding the doctor's book under her robe, my friend. All our confessions, kept warm."
      benny: "It was that book the judge was hiding under her robe, champ. I thought she was just well built."
      felix: "The judge was hiding the book under her robe. I didn't mean to find it. It landed on my foot."
  - about: hair
    after: puccini
    terms: [sneezed, snow, threaten, who sneezed, so will you, threaten the doctor, hair sneeze]
    says:
      cosima: "It was Puccini who sneezed. And yes, I told the doctor that if my dog went out in the snow, so would he. I was magnificent, darling."
  - about: augusta-up
    asks: [evening, witness]
    terms:
      [document, recovering, corner, robe, stiff, bed, leave your room, slip out, why get up,
       where did you go, what did you fetch, lie about bed]
    until: [took-book]
    says:
      augusta: "I left my bed, alone, to fetch a document of the doctor's. I did not note the hour. It concerns me, and has been under my robe. What it says, and where I found it, can wait."
  - about: hugo-buckle
    asks: [evening, witness]
    terms:
      [buckle, hook, bed, treatment, leave your room, slip out, why get up, what buckle,
       how did you cheat, lie about bed]
    until: [hung-belt, belt]
    says:
      hugo: "The buckle's on something heavy that I wore to the scales, my friend. I got up in the night, alone, and took it off. The treatment had very little to do with it."
  - about: hugo-buckle
    after: belt
    until: [hung-belt]
    asks: [evening, witness]
    terms:
      [buckle, hook, bed, treatment, leave your room, slip out, why get up, what buckle,
       how did you cheat, lie about bed]
    says:
      hugo: "The buckle's on that money belt, my friend. I got up in the night, alone, and took it off. The treatment had very little to do with it."
  - about: benny-hot
    asks: [evening, witness]
    terms:
      [somewhere hot, against the rules, pink, bed, steam room, sauna, leave your room, slip out,
       where were you really, why go there, lie about bed, sweat]
    until: [in-steam]
    says:
      benny: "Somewhere hot's the steam room, champ. Hours of it, on and off, on my own, trying to sweat myself small. I can't give you anybody else, during or after."
  - after: benny-hot
    until: [in-steam]
    terms:
      [come past, came past, go past, anyone come past, while you were in there]
    says:
      benny: "I can't give you anybody going past, champ. You don't see much in steam."
  - about: cosima-searching
    asks: [evening, witness]
    terms:
      [somebody small, looking for, Puccini, crawling, corridor, whispering, hair, pet, animal, dog,
       leave your room, slip out, who got out, who is small, were you crawling, why leave your room]
    until: [puccini]
    says:
      cosima: "That was I in the corridor, darling, on my knees, calling for Puccini. He is very small, and he is not allowed. Do not make me say more while he is lost."
  - about: felix-wrist
    terms:
      [wrong way, broken, hurt, wake anybody, break your wrist, what happened arm, does it hurt,
       how did you fall]
    says:
      felix: "It's my wrist. I fell on it in the night, and it went a funny shape, so I plastered it. It only hurts when I'm awake."
  - about: ice-dismissed
    terms: [ice, melt, theory, why suggest ice, another theory, why blame Benny, icicle]
    says:
      augusta: "There was no ice. I proposed it because it pointed at Benny, who is large and easy to point at. I have no second theory."
  - about: ice-unmade
    terms: [ice, melt, theory, windowsill, why suggest ice, icicle, frozen, still think ice]
    says:
      augusta: "The ice is withdrawn. There was nowhere to freeze it. I had become attached to the sock."
  - about: felix-unsold
    terms:
      [cast, plaster, accuse Felix, blame Felix, why pick Felix, still suspect Felix,
       Felix innocent, withdraw]
    says:
      hugo: "I've stopped saying that it was the cast, my friend. I only picked Felix because he'd never ask for his money back."
  - about: benny-boiled
    terms: [boiled, four hours, upset, pink, cry, why so red, really upset, steamed]
    says:
      benny: "It was the steam that turned me pink, champ, four hours of it. I did cry a bit as well, but in there you can't tell."
  - about: felix-let-off
    terms:
      [powder, white skin, fainted, stairs, still think it's you, powder from the salami,
       not your plaster, pass out]
    says:
      felix: "I did faint on the stairs, and there are gaps. But the powder might be off the salami. I'd already written to my mother from prison."
  - about: ice-given-up
    terms:
      [give up Benny, suspect Benny, your ice, still suspect Benny, why Benny, Benny's breaks,
       Benny guilty]
    says:
      augusta: "The ice is withdrawn. Benny is not: he lost his house to that man, and his ticket says “with breaks”. That is a suspicion, and not yet a sentence."
  - about: hugo-fraud
    terms: [fraud, word against, how the scam worked, swindle, why trust you, your trick]
    says:
      hugo: "The fraud's just the belt, my friend: heavy at night, light in the morning, and a refund on the difference. I still saw what I saw on the judge."
  - about: hugo-monday
    terms:
      [police, Monday, opening offer, doctor caught you, report you, get arrested,
       doctor threaten you]
    says:
      hugo: "He'd caught me cheating the scales, and he said that he'd call the police on Monday. I was going to come back with Thursday."
  - about: dog-cleared
    terms:
      [blame the dog, blame Puccini, your own dog, why accuse Puccini, call him a thief,
       Puccini innocent, lie about the dog]
    says:
      cosima: "Puccini stole nothing. I said it because we were all being looked at, darling, and he has such a guilty little face."
  - about: felix-struck-out
    asks: [suspicion]
    terms:
      [struck out, accuse Felix, blame Felix, plaster, still suspect Felix, Felix's kilo,
       Felix innocent, withdraw]
    until: [stock]
    says:
      augusta: "I counted Felix's kilo, and forgot that he is wearing a wall. I withdraw it. That I took the book still stands."
  - about: corner
    after: augusta-up
    terms: [corner, fainted on, what Cosima felt, under your robe, what are you carrying]
    until: [book-shown]
    says:
      augusta: "What Cosima met was a document, which I had under my robe. She has bent it."
  - about: chart
    after: book-shown
    terms:
      [weight, chart, kilo, kg, heavier, gain, overnight, your result, weight change,
       why did you gain, put on weight]
    says:
      augusta: "The chart has me {augusta.shows} overnight. You now know about the book."
  - about: wound
    after: ice-dismissed
    terms:
      [wound, seed, powder, greasy, grease, dry hair, white specks, black seed,
       in the doctor's hair, not wet]
    until: [larder]
    says:
      augusta: "The dry hair has finished my ice. On the grease, the powder and the seed, I reserve judgment."
  - about: wound
    after: ice-given-up
    terms:
      [wound, seed, powder, greasy, grease, dry hair, white specks, black seed,
       in the doctor's hair, not wet]
    until: [larder]
    says:
      augusta: "The wound was dry, and my ice is gone. On the grease, the powder and the seed, I reserve judgment."
  - after: benny-secret
    terms:
      [why are you here, why did you come, boxer, boxing, job, fight, Saturday, occupation,
       what brought you here, boxing match, for a living]
    says:
      benny: "I came here to get small enough for Saturday's fight, champ. You know who's waiting for me. I've started calling him sir."
  - after: steam
    terms:
      [Benny pink, Benny so pink, Benny's colour, Benny red, Benny's face, Benny flushed,
       Benny's skin]
    says:
      augusta: "Benny is pink because he was steamed for four hours. I have seen it done to a pudding."
      hugo: "Benny's pink from the steam room, my friend. Four hours! I'd have to sell him as cooked."
      cosima: "Benny is pink from the steam, darling. He has been done like a prawn."
      felix: "Benny's pink from the steam room. He's still giving off a bit."
  - after: cosima-secret
    terms:
      [why are you here, why did you come, opera, singer, job, occupation, what brought you here,
       still sing, for a living]
    says:
      cosima: "I came to get into the dress, darling. I am still a singer. It is only the being asked that has stopped."
  - after: cast
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      felix: "It was only my arm, and you've all seen that now. Sorry. I could try to think of something else."
  - after: book-shown
    terms:
      [robe, stiff, under your robe, what were you carrying, anything else under there,
       sitting stiffly]
    until: [took-book]
    says:
      augusta: "It was the doctor's book under my robe. There is nothing there now but me."
  # Next facts that a solver needs, and deductions put to a suspect's face.
  - terms:
      [what day, which day, day of the week, fast end, today's date, last day, fast over, days left]
    says:
      augusta: "It is the last morning of the fast. I have stopped naming the days, and think of them as counts on a charge sheet."
      hugo: "It's the last morning of the fast, my friend. Final day! Everything must go, and most of it has."
      benny: "It's the last morning of the fast, champ. I've lost track of what it's called."
      cosima: "It is the last morning of the fast, darling. I have aged a year for each of the others."
      felix: "It's the last morning of the fast. Sorry. I was due back at the depot on Monday."
  - terms:
      [key, keys, unlock the door, who has the key, spare key, who locks up, open the front door]
    says:
      augusta: "The staff lock the door and take the key home. No guest has one. I have applied twice."
      hugo: "The key goes home with the staff, my friend. No guest has one. I did make an offer."
      benny: "The staff take the key home, champ. None of us has got one."
      cosima: "The staff take the key away with them, darling, to wherever it is that they have supper."
      felix: "The staff take the key home. I've never liked to ask for it."
  - terms:
      [bedrooms, how far, layout, near the study, next to the study, doctor sleep, pass the study,
       past the study, floor plan, where is your room, nearest the study, map]
    says:
      augusta: "It is a small building. Bedrooms, study and all the rest lie off one corridor and one staircase. Anybody could pass any door, and I shall not say who did."
      hugo: "It's compact, my friend! One corridor, one staircase, and the study a short walk from everything. I don't give out my own route."
      benny: "Nothing's far from the study, champ. One corridor, one lot of stairs. The doctor slept in, same as us. I can't tell you what doors I went past."
      cosima: "There is one corridor and one staircase, darling, and everything is near the study. In the dark I could not tell you one door from another."
      felix: "It's all one corridor and the stairs, so nothing's far from the study. The doctor slept here too. I've tried most of the doors, for the meter."
  - terms:
      [wear on the scales, wear for the weighing, weighed naked, weighed in your robe, undress,
       clothes, dressing gown, strip, weighed with clothes on, same robe]
    says:
      augusta: "We are weighed in our robes, the same ones night and morning. Nobody looks underneath."
      hugo: "Robes on for the scales, my friend, and no questions asked. It's a very trusting system."
      benny: "We wear our robes on the scales, champ. Same robe, night and morning."
      cosima: "We wear our robes on the scales, darling. There are limits, even here."
      felix: "We keep our robes on to be weighed. I was so relieved."
  - terms:
      [doctor get weighed, doctor weighed, doctor weigh himself, doctor say at the weighing,
       doctor at the weighing, doctor's weight, doctor on the scales, who supervised,
       his last words]
    says:
      augusta: "The doctor was never weighed. At ten he watched us, and told us to breathe. What he said to anyone privately, ask them."
      hugo: "The doctor never got on the scales, my friend. He just watched at ten and said “Breathe”. Never test your own product."
      benny: "The doctor never got weighed, champ. He stood by at ten and told us how we were doing. He didn't soften it."
      cosima: "The doctor, weighed? Never, darling. He stood by at ten and said “Breathe”. To me!"
      felix: "The doctor didn't get weighed. He watched at ten, and told us to breathe. I'd been going to anyway."
  - terms:
      [miss him, missed him, doctor missing, notice he was missing, wonder where he was,
       doctor absent, look for the doctor, nobody noticed, doctor not there]
    says:
      augusta: "Nobody missed him at seven, because the machine weighs us by itself. One does not send for one's jailer."
      hugo: "The machine runs the seven o'clock by itself, my friend, so nobody asked for the manager."
      benny: "The machine does the morning weigh-in, champ. He didn't need to be there, so nobody asked."
      cosima: "The machine weighs us by itself, darling. Nobody asked after him. We were all looking at our numbers."
      felix: "The machine does it by itself at seven, so we didn't miss him. Sorry. That sounds awful."
  - terms:
      [burned, flushed, thrown out, dissolved, get rid of the weapon, dispose of the weapon,
       fireplace, down the drain, out the window, destroy the weapon]
    until: [larder]
    says:
      augusta: "There is no fire to burn it, the drains are netted, and no window opens. Yet the weapon is absent. I hold it in contempt."
      hugo: "No fire, nets on the drains, sealed windows. You couldn't burn, flush or throw out a toothpick, my friend."
      benny: "You can't burn or flush anything here, champ. No fires, and there's nets on the drains."
      cosima: "Burned, darling? There is not so much as a candle. The drains have nets, and the windows do not open."
      felix: "It can't have been burned or flushed. There's no fire, and the drains have nets. Sorry. It was a good idea."
  - terms:
      [smell, smelled, smell anything, smell food, smelled any food, smell of food, smell cooking,
       smell meat, odour, scent, aroma, whiff, strange smell]
    until: [larder, in-steam]
    says:
      augusta: "After six days one smells dinner everywhere. I should not admit my own nose as a witness."
      hugo: "I've been smelling lunch since Tuesday, my friend. I don't trust the supplier."
      benny: "I smell things all the time, champ. Lovely things. I put it down to weak character."
      cosima: "I smell food in my sleep, darling. You cannot go by anybody's nose this week."
      felix: "I'm only trained to smell gas. There isn't any. Sorry."
  - after: felix-arm
    terms:
      [call for help, get help, wake anyone, wake the doctor, time did you hurt, when did you hurt,
       when did you fall, why not shout, tell anyone you're hurt, ask for help, scream]
    says:
      felix: "I don't know what time I hurt it. I didn't call for help, because people were sleeping. I did say “ow”, but into my sleeve."
  - after: fainted
    terms:
      [pass you, passed you, step over you, go past you, find you on the stairs,
       anyone on the stairs, anyone walk past, trip over you, while unconscious]
    says:
      felix: "If anybody passed me on the stairs, I was unconscious for it. I do hope that I wasn't in the way."
  - after: fainted
    terms:
      [see Felix, Felix on the stairs, find Felix, hear Felix fall, Felix faint, pass Felix,
       step over Felix, Felix unconscious]
    says:
      augusta: "I cannot swear to Felix on the stairs. It was dark, and he is easy to overlook even upright."
      hugo: "I can't confirm Felix on the stairs, my friend. It's dark at night, and he doesn't advertise."
      benny: "I never saw Felix go down, champ. I'd have given him a count."
      cosima: "I did not see Felix on the stairs, darling. He faints so quietly. It is quite wasted."
  - after: cast
    terms: [first aid, first-aid box, medical kit, medicine cabinet, where is the box, leave a note]
    until: [stock]
    says:
      felix: "The first-aid box is on the wall, for anybody. I only borrowed the plaster, and I left a note."
  - after: hugo-bed
    terms:
      [knew about the refund, knew about the clause, know about the clause,
       know about the guarantee, who else knew, everyone's contract, others get a refund,
       clause a secret]
    says:
      hugo: "Anybody could know about the refund clause, my friend. It's in every contract, just under the staple."
  - after: hugo-buckle
    terms:
      [take the belt off, took the belt off, take it off, what time did you get up, back to bed,
       remove the belt, when unbuckle, how long out, belt off at midnight]
    says:
      hugo: "It came off between the two weighings, my friend. I can't quote you a time, or say when I was back in bed. They take our watches."
  - after: belt
    terms:
      [knew about the belt, know about the belt, tell anyone about the belt,
       find out you were cheating, when did he find out, how did he find out, who else knew,
       doctor discover, doctor catch you, how did he know]
    says:
      hugo: "I told nobody about the belt, my friend. The doctor had worked it out by last night. I suppose that a thin man shouldn't jingle."
  - after: hung-belt
    terms:
      [back to bed, how long were you in the changing room, time did you hang,
       after the changing room, changing room at midnight, when changing room, return to your room,
       when did you hang]
    says:
      hugo: "I can't quote you a time for the changing room, my friend, or for getting back to bed. Nobody signed for me at either end."
  - after: augusta-up
    terms:
      [time did you get the document, time did you take, when did you take, how long were you,
       back to bed, catch you stealing, catch you taking, doctor catch you, when did you go,
       anyone interrupt, fetch it at midnight, how long out]
    says:
      augusta: "I fetched it between ten and seven, from where he kept it. I did not note the hour, or how long I took. Nobody interrupted me."
  - after: book
    terms:
      [how did you know about the book, know where the book, knew about the book, other pages,
       read the book, who told you, see him writing, whose pages, read the others]
    says:
      augusta: "He wrote in that book while we confessed, so I knew of it. I read my own page. The others are not before me."
  - after: steam
    terms:
      [breaks, go on your breaks, long were the breaks, leave the steam room,
       steam room at midnight, break at midnight, how many breaks, cool off, steam the whole time,
       when were your breaks]
    says:
      benny: "On my breaks I went out to cool off, champ. I didn't time them, and I couldn't swear if I was in or out at midnight. There's no bell."
  - after: steam-shown
    terms:
      [say when he refused, say to him, say back, threaten him, beg him, how did you react,
       take the news, answer him, lose your temper]
    says:
      benny: "When he said no refund, I said “Thank you, Doctor”, champ. It's how I take a punch. It hurt later."
  - after: hair
    terms:
      [doctor know about your pet, doctor know about the dog, doctor know about Puccini,
       knew about the dog, doctor suspect, doctor find out, doctor discover the dog,
       tell anyone about Puccini, who else knew]
    says:
      cosima: "The doctor had his suspicions, darling. He used to address my hair. I told nobody anything."
  - after: puccini
    terms:
      [time did the dog, when did the dog, when did Puccini, dog escape, Puccini escape,
       when did he jump, look in the basket, look in the laundry, check the basket, hear him bark,
       lose Puccini, dog run away, why didn't he bark, search the basket]
    says:
      cosima: "He jumped some time after the ten o'clock weighing. I never thought of the basket, darling, and he never barked. I trained him not to. It is all my own fault!"
  - after: in-steam
    terms:
      [smell coming from, smell come from, tell anyone you smelled, follow the smell,
       where did you smell, mention the smell, source of the smell, track the smell, why keep quiet]
    says:
      benny: "I never told a soul about the smell, champ, I was that ashamed. It seemed to be everywhere. All week I thought it was coming from me."
  - after: larder
    terms:
      [know about the cupboard, knew about the cupboard, know about the salami,
       knew about the salami, catch him eating, see him eating, knew he was eating,
       know he was eating, know he was a fraud, fraud, fake, find out he was eating,
       secretly eating, eating in secret, learn the truth, who else knew, discover his secret,
       walk in on him, seen the cupboard before]
    says:
      augusta: "I sat through six days with no notion of that cupboard, or I should have issued a warrant. Nobody admits to catching him at it."
      hugo: "If I'd known about his eating all week, my friend, would I have paid full price? Nobody's owning up to catching him."
      benny: "Six days I never knew he was eating, champ, or about any cupboard. If anybody caught him at it, they're not saying."
      cosima: "Should I have starved for six days, darling, if I had known of that cupboard? Whoever caught him eating is keeping very quiet."
      felix: "I never saw him eating, and I only found the cupboard today. I don't know who else knew. Sorry."
  - after: larder
    terms:
      [get the salami in, salami come from, smuggle the salami, bring the salami, supplied,
       supplier, delivered, who brought it, buy the salami]
    says:
      augusta: "How he got the salami in, I cannot say. It was his Institute. Nobody searches the governor."
      hugo: "I don't know his supplier, my friend. But it's his building, so he'd stock up before opening."
      benny: "I don't know how he got them in, champ. Seven of them. He must have planned his week."
      cosima: "How did he get it in? It was his own house, darling. It is only we who were searched."
      felix: "I suppose that he brought them in before we came. There's a hook for each day. It's very organised."
  - after: larder
    terms:
      [mouthwash to hide, hide the garlic, hide the smell, garlic, smell your breath, thirsty,
       salty, breath mint, gargle, smell of salami, cover the smell]
    says:
      augusta: "You may smell my breath. It is mint, like everybody's: the mouthwash is compulsory. And with the taps off, we all wake thirsty."
      hugo: "Nothing to declare, my friend. We all use the mouthwash, and we all wake up thirsty. It's the standard package."
      benny: "We all have the mouthwash, champ, so it's mint all round. And everybody's thirsty. They turn the taps off."
      cosima: "We all gargle with mint, darling, by order, and we all wake thirsty."
      felix: "We all used the mouthwash, so there's only mint. I am a bit thirsty, but please don't get up."
  - after: book
    terms:
      [extra kilo, kilo too heavy, kilo left over, missing kilo, other kilo, don't add up,
       doesn't add up, should be up, only be up, why are you up, book is 2, book is two,
       book weighs two, book only weighs, your sum, numbers are wrong, numbers add up,
       explain the difference, account for, unexplained kilo, put it back on, full three kilos,
       without the book, really gained, explain your number, discrepancy, rest of the weight,
       book doesn't explain, subtract the book, left over]
    says:
      augusta: "I admit to a book, and nothing else. Whatever else you make of my figure, I attribute to gravity of manner."
  - after: belt
    terms:
      [Hugo dropping, Hugo only losing, Hugo's sum, Hugo's numbers, Hugo's figure, three kilo belt]
    says:
      augusta: "Hugo's belt weighed three kilos, and his figure is on the chart. The sum is for you to do. I cannot sit as judge where I am also accused."
  - after: belt
    terms:
      [extra kilo, kilo too heavy, kilo left over, missing kilo, other kilo, don't add up,
       doesn't add up, should be down, should have lost, only down, only lost, belt is 3,
       belt is three, belt weighs three, your sum, numbers are wrong, numbers add up,
       explain the difference, account for, unexplained kilo, put it back on, full three kilos,
       actually went up, really went up, without the belt, up a kilo, gained a kilo, really gained,
       discrepancy, rest of the weight]
    says:
      hugo: "All I'm admitting to is the belt, my friend. Any query about my figures should go to the manufacturer."
  - after: steam
    terms:
      [extra kilo, kilo too heavy, kilo left over, missing kilo, other kilo, don't add up,
       doesn't add up, should be down, should have lost, why no change, sweated a kilo,
       stay the same, your sum, numbers are wrong, numbers add up, explain the difference,
       account for, unexplained kilo, put it back on, full three kilos, actually went up,
       really went up, up a kilo, gained a kilo, really gained, discrepancy, sweat doesn't show,
       regain, ticket doesn't match]
    says:
      benny: "I can't explain my numbers, champ. My weight's never done what it's told."
  - after: dog
    terms:
      [extra kilo, kilo too heavy, kilo left over, missing kilo, other kilo, don't add up,
       doesn't add up, should be down, should have lost, only down, only lost, dog is 2, dog is two,
       dog weighs two, your sum, numbers are wrong, numbers add up, explain the difference,
       account for, unexplained kilo, put it back on, full three kilos, actually went up,
       really went up, without the dog, up a kilo, gained a kilo, really gained,
       explain your number, discrepancy]
    says:
      cosima: "I admit to Puccini, darling, and I deny everything else! A figure like mine is not to be explained."
  - after: larder
    terms:
      [whose sum, whose numbers, whose weight, who is too heavy, who has the extra kilo,
       odd one out, who doesn't add up, whose figures, do the maths, whose sum is wrong]
    says:
      augusta: "I name nobody on the figures. I do not do counsel's homework."
      hugo: "I never audit the competition, my friend. It invites a return visit."
      benny: "I'm no good with figures, champ. I get to ten and somebody rings a bell."
      cosima: "Darling, I cannot even count my own bars. Do not ask me about other people's."
      felix: "I don't like to say. I only read meters. Sorry."
  - after: figures
    terms:
      [ignore the figures, ignore the numbers, avoid the figures, afraid of the figures,
       want to adjourn, why the hurry, scared of the maths, change the subject, why rush]
    says:
      augusta: "I do not ask you to ignore the figures. I ask you to be quick about them. It is five to one."
  - after: figures-allowed
    terms:
      [figures, adjourn, numbers add up, do the sums, your sum, your arithmetic, your own numbers,
       do the maths]
    says:
      augusta: "My figures are in evidence, and you may do as you like with them. I admit to the book, and nothing else."
  # Challenges to their stories, and things said in passing.
  - terms:
      [go to the study, go to his study, go into the study, went to the study, in the study,
       visit the doctor, go and see the doctor, see the doctor at midnight, see him at midnight,
       see him after ten, enter his office, meet the doctor, confront the doctor,
       visit him at night]
    says:
      augusta: "I deny going to the study, or seeing the doctor after ten. Let the record show that I said so at once."
      hugo: "The study, after ten? I deny it, my friend. I don't make house calls on an empty stomach."
      benny: "I'm saying no, champ. No study, and no doctor after the ten o'clock weigh-in."
      cosima: "I deny going to his study, darling, or seeing him after ten. Men come to my door."
      felix: "No, I didn't go to the study in the night, or see him after ten. Not while I was conscious. Sorry."
  - terms:
      [touch the weapon, handle the weapon, hold the weapon, pick up the weapon, fingerprints,
       hold the club, touch the club, your prints]
    says:
      augusta: "I deny touching the weapon. One does not handle an exhibit."
      hugo: "I deny touching the weapon, my friend. It's not a line that I carry."
      benny: "I'm saying I never touched it, champ. I've never needed a weapon."
      cosima: "I deny touching the weapon, darling. I have only ever held rubber ones."
      felix: "I don't think that I touched the weapon. I'd have put it back. Sorry."
  - after: larder
    terms:
      [touch the salami, open the cupboard, opened the cupboard, hold the salami, take the salami,
       handle the sausage, look in the cupboard, fingerprints]
    says:
      augusta: "I deny touching the salami, or its cupboard. I have thought of little else since."
      hugo: "I deny touching the salami or the cupboard, my friend. I'd have asked to be a partner."
      benny: "I'm saying I never touched that salami, champ, or the cupboard. Can we stop saying salami?"
      cosima: "I deny touching the salami, darling, or its cupboard. We were never introduced."
      felix: "I opened the cupboard this morning, looking for the meter. The salami had already gone. Sorry."
  - after: ice-salami
    terms:
      [your ice, ice theory, give up Benny, icicle, evidence for ice, still think ice,
       drop your theory]
    says:
      augusta: "The ice is withdrawn. I never had any evidence for it, only a pink man."
  - after: ice-outranked
    until: [ice-salami]
    terms:
      [your ice, ice theory, give up Benny, still suspect Benny, icicle, still think ice,
       Benny's breaks]
    says:
      augusta: "The ice is withdrawn. Benny is not: he lost his house to that man, and his ticket says “with breaks”."
  - after: felix-damaged
    terms:
      [accuse Felix, blame Felix, still suspect Felix, Felix innocent, Felix's wrist genuine,
       withdraw]
    says:
      hugo: "I've stopped blaming Felix, my friend. The wrist's genuine. I so seldom come across that."
  - until: [hugo-buckle, belt-shown]
    terms: [jingle, jingled, clink, clinking, rattle, Hugo's noise, jangle, metal sound]
    says:
      hugo: "Jingle, my friend? A salesman is always the sound of money. I don't discuss the mechanism."
      augusta: "Hugo jingled all week, and today he does not. I have not yet heard his explanation."
      cosima: "Hugo has clinked all week, darling, a little flat. Ask him what with."
  - until: [cosima-searching, puccini]
    terms: [growl, growled, snarl, noise from her hair, hair growl, hair make noises]
    says:
      augusta: "Cosima's hair growled at me on Tuesday. I warned it about its conduct."
      cosima: "Everything growls here, darling. We have had nothing for six days. Leave my hair out of it."
  - after: puccini
    terms: [growl, growled, snarl, who growled, noise from her hair, dog dislike the judge]
    says:
      augusta: "It was the dog that growled at me. I had been blaming the hair."
      cosima: "It was Puccini who growled at the judge, darling. He has never cared for the law."
  - terms: [lip balm, cherry, lipstick, chapstick, eat the balm, cry at the balm]
    says:
      benny: "I did cry at Cosima's lip balm, champ. It's cherry. I only asked to hold the lid."
      cosima: "My lip balm was cherry, darling, and Benny wept at it. It was finished by Wednesday. Do not ask how."
  - terms:
      [Hugo's leg, his leg, your leg, like a chicken, stare at Hugo, eat Hugo, drumstick, cannibal]
    says:
      benny: "I did look at Hugo's leg, champ. For a moment it had gravy on. I've said sorry."
      hugo: "Benny looked at my leg yesterday, my friend, and swallowed. I've kept it under the robe since."
  - terms: [pie, hallucinate, seeing things, what pie, imagine food]
    says:
      benny: "There's no real pie, champ. I just see one go by, now and then. It's steak and kidney, and it never stops."
  - after: book-shown
    terms:
      [have on you, had on you, hold over you, what did you confess, your page, know about you,
       dirt on you]
    says:
      hugo: "He had my arrangement with the scales, my friend, and a date with the police. That's the whole page."
      benny: "All he had on me was a pie, champ. And my house money."
      cosima: "What did he have on me? Whatever I confessed, darling. I went on for two hours, and did not listen."
      felix: "He didn't have anything on me. I did try to think of something, to be polite."
  - after: took-book
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      augusta: "I was concealing a book, and it is now an exhibit. Anything further must be applied for by name."
  - after: hung-belt
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      hugo: "I was hiding a belt, my friend, and you've had that. Anything else, you'll have to ask for by name."
  - after: in-steam
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      benny: "I was hiding the steam room, champ, and you've landed that one. If there's more, you'll have to throw it."
  - after: puccini
    asks: [hiding]
    terms: [hiding anything else, other secrets, holding back]
    says:
      cosima: "I was hiding a dog, darling, and you have met him. For an encore, you must name the song."
  - terms:
      [pocket, pockets, hide weights, hidden weights, carrying anything, weigh yourself down,
       empty your pockets, carry on the scales, wearing weights, ballast]
    until: [hugo-buckle, belt-shown]
    says:
      hugo: "A salesman never turns out his pockets, my friend. It spoils the hang of the robe."
  - after: felix-arm
    terms: [plaster, cast, bandage, sling, round your arm, splint, wrap your arm, dressing]
    until: [cast]
    says:
      felix: "I have put something round my arm. I'd rather not show you yet. It isn't very neat. Sorry."
  - after: cosima-room
    terms:
      [looking for, searching for, lost something, have you lost, what did you lose,
       missing something, drop something, hunting for]
    until: [cosima-searching, puccini]
    says:
      cosima: "What should I be looking for, darling? If I had lost anything dear, I could not speak of it without weeping. So I shall not."
  - after: augusta-up
    terms:
      [file, document say, in the document, blackmail, blackmailing, papers, written about you,
       what document, show the document, contents, read the document]
    until: [book-shown]
    says:
      augusta: "The document concerns me, and is not flattering. What it says, and what he meant to do with it, may wait until it is an exhibit."
  - after: book-shown
    terms:
      [keep the book, book kept, where was the book, find the book, get the book, where did you go,
       take it from, book hidden, book come from]
    until: [took-book]
    says:
      augusta: "Where he kept the book, and where I went for it, I shall state in due course. I concede that it did not come to me."
  - after: book-shown
    terms:
      [destroy the book, burn the book, do with the book, his price, how much was he asking,
       how much did he want, your price, pay him, get rid of book, tear out your page]
    says:
      augusta: "His price was more than I cared to pay. As for destroying the book, there is no fire here. I had planned no further than the robe."
  - after: belt
    terms:
      [debt, debts, need the money, money trouble, get the coins, coins from, why coins, broke,
       owe money, whose coins, bankrupt]
    says:
      hugo: "The coins are my own, my friend, and my finances are not on display. Nobody needs a reason to want three thousand dollars."
  - after: cosima-searching
    terms:
      [feed, feeding, fed, dog food, smuggle him, smuggle the dog, smuggle Puccini, get him in,
       what does he eat, sneak the dog in, dog fasting, dog survive]
    says:
      cosima: "He came in under my hair, darling, and has shared my warm water. We have both been very brave."
  - after: cosima-searching
    terms:
      [Puccini weigh, dog weigh, he weigh, how heavy, how big, dog's size, his weight,
       how many kilos, Puccini's weight]
    until: [dog]
    says:
      cosima: "I shall not discuss his weight while he is lost, darling. It would sound like an obituary."
  - after: steam-shown
    terms:
      [saint, speak well of him, praise him, why call him saint, defend him, admire him,
       lie about liking him]
    says:
      benny: "I called him a saint because I wanted him to be one, champ. I'd paid a house for it."
  - after: cosima-searching
    terms:
      [see Cosima, hear Cosima, Cosima crawling, Cosima in the corridor, know about the dog,
       Cosima had a dog, meet Cosima, pass Cosima, Cosima searching, see the dog]
    says:
      augusta: "I cannot swear to Cosima in the corridor. As to an animal, I had only the growl."
      hugo: "I can't confirm Cosima in the corridor, my friend. It's dark after ten. And I'd taken the animal for a hairstyle."
      benny: "I can't speak for Cosima in the corridor, champ. And I never saw any animal. I only heard the hair sneeze."
      felix: "I didn't see Cosima in the corridor, or any animal. Sorry. I was lying down for some of it."
  - after: cast-shown
    terms:
      [Felix want to go home, Felix want to leave, Felix's motive, why would Felix,
       why suspect Felix, Felix's reason, Felix kill him, Felix trapped here]
    until: [felix-unsold, felix-damaged]
    says:
      hugo: "Felix only came to read the meter, my friend, and he's had six days of warm water. Wouldn't you want to go home?"
  - terms: [do you sell, you selling, line of business, your products, what goods, kind of salesman]
    says:
      hugo: "I sell whatever's in the van, my friend. This week I'm between vans."
  - terms:
      [weight limit, the limit, need to lose, left to lose, target weight, weight class, weigh now]
    says:
      benny: "I'm still over the limit for Saturday, champ. Don't make me say by how much. It's most of a leg."
  - after: steam
    terms:
      [see Benny, hear Benny, Benny leave the steam room, see Benny in the steam room, meet Benny,
       pass Benny, vouch for Benny, Benny on a break, run into Benny]
    says:
      augusta: "I cannot swear to Benny, in the steam or out of it. I rely on the ticket."
      hugo: "I can't vouch for Benny, my friend, in the steam or out. I've no sightings in stock."
      cosima: "I cannot speak for Benny, darling, steamed or raw. I had my own tragedy."
      felix: "I didn't see Benny in the night. Sorry. I think that I'd have felt the warmth."
  - after: belt
    terms:
      [see Hugo, hear Hugo, Hugo in the changing room, Hugo come into the changing room, meet Hugo,
       pass Hugo, vouch for Hugo, see Hugo in the corridor, anyone in the changing room]
    says:
      augusta: "I cannot place Hugo, or anybody else, in the night. He is harder to follow now that he is silent."
      benny: "I can't give you Hugo, champ, or anybody in the changing room. I wasn't keeping the door."
      cosima: "I cannot speak for Hugo's night, darling. I found only his belt, and that was this morning."
      felix: "I didn't see Hugo in the night. Sorry. He'd have sold me something."
  - after: book-shown
    terms:
      [see Augusta, see the judge, hear Augusta, judge go past, meet Augusta, pass the judge,
       vouch for Augusta, see her take the book]
    says:
      hugo: "I can't place the judge in the night, my friend. I only saw the finished product, at seven."
      benny: "I can't tell you where the judge went in the night, champ. I wouldn't have dared look."
      cosima: "I cannot speak for the judge's night, darling. I met only the corner, this morning."
      felix: "I didn't see the judge in the night. I'd have tried to stand up."
  - after: cast
    terms:
      [inside your cast, in your cast, inside the cast, under the plaster, cut the cast,
       take off the cast, open the cast, salami inside your cast, salami in the cast,
       inside Felix's cast, hidden in the cast]
    says:
      felix: "There's only my arm inside the cast. You can cut it open, if you like. I'll try not to make a noise."
      augusta: "I have not seen inside the cast. The boy says that it is arm throughout."
      hugo: "What's inside the cast? Mostly Felix, I should think, my friend. I never open the packaging."
      benny: "I don't think there's room in that cast for anything but Felix, champ."
      cosima: "I have not looked inside the cast, darling. I faint quite enough as it is."
  - after: cast
    terms:
      [one hand, one-handed, water for the plaster, mix the plaster, wet the plaster,
       help with the cast, who helped you, get water for the plaster, plaster if the taps are off,
       plaster without water]
    says:
      felix: "I did the cast by myself, with my other hand and my chin. It didn't need water. That's why it's lumpy. Sorry."
  - terms: [one punch, punch him, your fists, bare hands, knock him out, strong enough]
    says:
      benny: "It was a club, champ, not a fist. And after six days of water I couldn't knock out a candle."
  - terms: [blood, bloodstain, bleed, bloody, stains]
    says:
      augusta: "The police have put no bloodstain in evidence. You must apply to them."
      hugo: "You'll have to ask the police about blood, my friend. It's not my department."
      benny: "I've heard nothing about blood, champ. It's usually mine."
      cosima: "Do not speak of blood, darling. Ask the police. I shall only think of steak."
      felix: "I don't know about any blood. Sorry. Could we talk about something else?"
  - after: book
    terms: [hit him with the book, book the weapon, book as a weapon, kill him with the book]
    says:
      augusta: "The book is flat and unmarked, and the weapon was round. I have thrown the book at many men, but only in law."
  - after: belt
    terms: [roll the belt, belt into a club, belt the weapon, hit him with the belt, swing the belt]
    says:
      hugo: "The belt's as flat as a bandage, my friend, and you want something hard and round. I'd never hit a man with money."
  - after: book-shown
    terms: [bribe, buy him off, pay him off, offer him money, make a deal, negotiate]
    says:
      hugo: "I'd have been glad to make a deal, my friend. I didn't pay him a cent. The money was meant to go the other way."
  - after: steam-shown
    terms: [know what the doctor told Benny, who told you about Benny, know about Benny's house]
    says:
      augusta: "I do not name my sources. Put it to Benny, and see whether he denies it."
  - after: steam
    terms: [used your ticket, someone else's ticket, fake the ticket, forged, really your ticket]
    says:
      benny: "It's my ticket, champ, and my sweat. It says “Well done”. I was going to keep it."
  - after: cosima-searching
    until: [dog]
    terms: [where is Puccini, find Puccini, find him, where is the dog, still missing, Puccini now]
    says:
      cosima: "I have not found him, darling! He is somewhere in this dreadful building. Please look before you sit."
  - after: dog
    terms: [who shut the dog, shut the lid, put him in the basket, trap the dog, close the basket]
    says:
      cosima: "The lid fell shut on him, darling. I accuse nobody but the basket."
  - after: larder
    terms:
      [vomit, throw up, threw up, been sick, bring it up again, spit it out]
    says:
      augusta: "Nobody has been sick, so far as the police can find. The drains have nets, and would have testified."
      hugo: "Nobody's been sick that the police can find, my friend. With nets on the drains, it's no returns."
      benny: "The police haven't found that anybody's been sick, champ. It'd show, with those nets on the drains."
      cosima: "Sick, darling? The police have found no sign of it, and the drains have nets. Must we?"
      felix: "I don't think that anybody's been sick. The police would have found it in the nets. Sorry."
  - after: larder
    terms:
      [doctor eat the seventh, eat it himself, ate it himself, salami himself,
       doctor eat the last one, doctor finish it]
    says:
      augusta: "Whether he ate the seventh himself is for you to find. I was not invited."
      hugo: "Did he eat the seventh himself? I can't audit that, my friend. He'd certainly been through the other six."
      benny: "I can't tell you if he had the last one himself, champ. He'd had six. You'd think that would do."
      cosima: "Did he eat the last one himself? Ask the police, darling. I should not put it past him."
      felix: "I don't know if he ate the last one himself. Sorry."
  - after: larder
    terms: [weighed again, weigh you again, reweigh, back on the scales, second weighing]
    says:
      augusta: "Weigh me again if you have a warrant. The seven o'clock figure is the one in evidence."
      hugo: "Weigh me again by all means, my friend, but I'm invoicing on the seven o'clock figure."
      benny: "I'll get on the scales again, champ. I always do. But it's the seven o'clock that counts."
      cosima: "Weighed again, darling? I do not give that encore. You have the chart."
      felix: "You can weigh me again. I don't mind. The seven o'clock one was exact, though."
  - after: cupboard
    terms: [study this morning, in the study today, why were you in the study, snooping, poking about]
    says:
      felix: "I was only looking for the meter this morning, and I tried behind the diploma. I wasn't there in the night. Not that I know of. Sorry."
  - after: hung-belt
    terms:
      [gone down and still, go down and still, lighter and still, lose weight and still,
       going down proves nothing, losing weight clears you, gone down and still eaten it,
       still have dined]
    says:
      hugo: "That's advanced accounting, my friend. I only offered the simple plan."
deduction:
  title: The extra kilo
  text: |-
    The seed was a peppercorn. The doctor was killed with his own secret salami, and the killer got rid of it in the only place that the police could not search. So at seven, somebody was **one kilo too heavy**.

    Felix was up by exactly one, but he was wearing a kilo of plaster. The dog had gained nothing. And going down proves nothing, if you should have gone down further.

    The book is 2 on, the belt is 3 off, the steam is 1 off, and the dog is 2 off. Three of those sums come out right. {killer.sum}, and the chart says **{killer.heavy}**. The difference is inside **{killer.name}**.
