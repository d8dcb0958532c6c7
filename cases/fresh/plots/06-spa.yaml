title: Nothing by Mouth
blurb: "Day six of a seven-day fast. The doctor is dead, and the weapon has vanished from a sealed building."
trick: The killer ate the weapon, and was weighed in the morning.
victim: Dr Lindqvist
scene: Doctor's study
time: {from: "23:30", struck: "23:55", to: "00:10"}
introduction:
  - title: The Lindqvist Institute
    text: |-
      Dr Lindqvist, 58, had not eaten since 2009. He lived on mountain air, and for four thousand dollars a week he would let you try. His five guests had had nothing but warm water for six days.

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
      motive: I gain breakfast. So do we all.
      suspicion: The boy with a club on his arm. It is at least visible.
      others:
        hugo: He jingled all week. Today he does not.
        benny: A large man, running on nothing. It cannot be safe.
        cosima: Her hair growled at me on Tuesday.
        felix: He would plead guilty to the weather.
    secret:
      round: "4"
      topic: The eleven cases
      keywords: [eleven cases, before lunch, verdicts, sentenced, your page]
      loose: [lunch, confession]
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
      motive: He had my house money, champ. I'd not get it back this way.
      suspicion: "I can't think, I'm too empty. Everybody looks like a chicken."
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
      victim: "He said that I was his best pupil. I was only trying to get to the cupboard."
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
      gist: I was in bed, and the machine is wrong
      text: "I retired at ten, and thought about toast. I had no quarrel with the doctor. If I am sitting rather stiffly, it is because I was brought up to."
      at: Bedroom
      lie:
        with: [book, corner, chart, book-shown, chart-shown]
        reaction: "I was not in bed. I was recovering a document. It has corners, and I have been sitting on one since seven."
        why: "The book was under my robe at the time. One cannot give frank evidence in that position."
    - who: hugo
      gist: The treatment works!
      text: "I lay in bed, breathing, and the weight just left me! It happens that the doctor pays back a thousand dollars for every kilo lost on the last night. I hadn't even noticed that clause."
      at: Bedroom
      lie:
        with: [belt, belt-shown]
        reaction: "A little of the weight had a buckle, my friend. But I did lose it. It's on a hook."
        why: "It's three thousand dollars. I've lied for much less, and enjoyed it."
    - who: benny
      gist: I slept like a log
      text: "I'm always this pink. He was a saint, that man. All those years on air, and such a lovely round face. I could never understand how he kept his strength up."
      at: Bedroom
      lie:
        with: [steam, steam-shown]
        reaction: "I wasn't in bed, champ. I was somewhere hot. It's against the rules after ten."
        why: "He'd told me I wouldn't make the weight. I didn't want anyone knowing I'd had a reason to be sore."
    - who: cosima
      gist: I never left my room
      text: "I was quite alone, as I have been all week. If anybody heard a woman crawling along the corridor and whispering “Puccini”, she was probably a music lover."
      at: Bedroom
      lie:
        with: [dog, hair]
        reaction: "I was looking for somebody, darling. Somebody small. We have been very close."
        why: "He would have been put out in the snow! He has no coat to speak of!"
    - who: felix
      id: felix-arm
      gist: Don't mind my arm
      text: "It's nothing. I did it in the night. I'll keep it under the table, so that it doesn't upset anyone."
      cracks:
        - with: [cast, cast-shown]
          reaction: "It's a bit more than nothing. It points the wrong way. I didn't want to wake anybody."
  - - who: augusta
      gist: I suggest ice
      text: "A club of ice would melt, and pass through any net. It needs only a cold windowsill, a sock full of water, and a hot place in which to lose it. Why is Benny the colour of ham?"
    - who: hugo
      id: cast-shown
      gist: Felix is wearing a club
      text: "Hard, round, thick as a wrist. It IS a wrist! The police are looking for it, and he's holding the doors open for them with it. He didn't have that at bedtime, my friends. And he's been asking to go home since Monday."
      motive: [felix]
      clue:
        id: cast
        title: Felix's arm
        text: "From the fingers to the elbow it is in a thick, lumpy **plaster cast**, as hard as a brick. He has plainly made it himself. He has written “Get well soon” on it."
    - who: cosima
      id: corner
      gist: The judge has a corner
      text: "Nobody grows in the night on warm water! She has something under that robe. She carried it on to the scales, she carried it past the police, and nobody dares to search her. I felt it when I fainted on her."
    - who: benny
      gist: I'm pink because I'm upset
      text: "Before anybody says that I melted something, read what the police found. I don't know what it means, but it's not water. And it's not me that's been shedding white bits all morning."
      clue:
        id: wound
        title: The wound
        text: "One blow. The doctor's hair is **quite dry**, but a little greasy. Caught in it are a few specks of **white powder**, and a small, black, wrinkled seed."
    - who: felix
      gist: White powder does sound like plaster
      text: "I'd arrest me. I can't remember all of the night, because I fainted on the stairs. And I have been wanting to leave. I only came to read the meter."
      at: Stairs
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
      text: "All week he has sounded like a tram. He clinked on to the scales last night, and this morning he tripped on to them like a fairy. So I have been through the changing room."
      states: [hugo.due = minus3]
      clue:
        id: belt
        title: A money belt
        text: "It is as flat as a bandage, and packed with small coins. A label says PROPERTY OF HUGO. It weighs **3 kilos**."
    - who: augusta
      id: steam-shown
      gist: The steam room issues tickets
      text: "It is Benny's. The doctor told him last night that he would not make the weight for his fight, and that there would be no refund. Benny sold his house to come here. I have not given up my ice."
      states: [benny.due = minus1]
      motive: [benny]
      hints: [benny]
      clue:
        id: steam
        title: A ticket from the steam room
        text: |-
          *“Well done, BENNY! 11:00 to 3:00, with breaks. You have sweated away **1 kilo**. Do not drink until you have been weighed.”*

          The taps are turned off at night.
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
        - with: [book, book-shown]
          reaction: "Police on Monday, yes. He did mention it. I took it as an opening offer."
  - - who: felix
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
      gist: Puccini! He is alive!
      text: "Yes, he has lived in my hair all week, scales and all! Last night he jumped, and I searched until dawn. And if anything has gone missing, darlings, I am afraid that he is a terrible thief."
      at: Corridor
      states: [cosima.due = minus2]
      confesses: true
      clue:
        id: dog
        title: In the laundry basket
        text: "A very small dog, with a hairpin in his collar. The lid had fallen shut on him. His tag says: *Puccini, **2 kilos**, do not sit on.*"
    - who: augusta
      gist: I took the book
      text: "From the records room. He was going to sell me my own page. But I can do a subtraction, and I invite the court to look at the chart again. Felix is up by exactly one kilo, and has never tried to explain it."
      at: Records room
      motive: [augusta]
      confesses: true
    - who: hugo
      gist: I was hanging up my belt
      text: "So I'm a cheat. But a cheat who got lighter! Whoever we're looking for took something on board, and I think that we can all agree to look only at the people who went up."
      at: Changing room
      confesses: true
    - who: benny
      gist: I was in the steam
      text: "In and out, all night. I believed in that man. Six days I've been ashamed of dreaming about sausages, and it was because I could smell them."
      at: Steam room
      confesses: true
  - - who: felix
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
      gist: Let us not get lost in figures
      text: "Numbers can be made to say anything. I should like to adjourn. I notice that it is five to one, and I am ready to find somebody guilty."
    - who: hugo
      gist: One of us has had dinner
      text: "That's what I can't forgive. The murder, well, we've all had a long week. But somebody has sat here all morning, listening to my stomach, and being full."
    - who: cosima
      gist: And never offered it round
      text: "A whole kilo! It would have gone into five! We should all have been guilty, darlings, and nobody would ever have known."
    - who: benny
      gist: They have sent out for sandwiches
      text: "I've been watching to see who doesn't want one. But everybody's taken three. Whoever it is, that's a professional."
subjects:
  - terms: [weapon, club, missing]
    says:
      augusta: The court cannot proceed without an exhibit.
      hugo: "It's the perfect product. Does the job and leaves no packaging."
      benny: There's nothing hard in this place but the beds.
      cosima: Search me, darling! Not the hair.
      felix: They can't find it. They even looked in me, a bit.
  - terms: [food, eat, ate, hungry, fast]
    says:
      augusta: Nothing has passed my lips but water and mouthwash.
      hugo: Not a crumb since Sunday, my friend.
      benny: Six days, champ. I've been chewing my towel.
      cosima: I have had nothing! I am practically a spirit!
      felix: "I haven't had anything. I didn't know that we weren't meant to. I thought it was late."
  - terms: [weight, scales, chart, kilo, heavier, lighter]
    about: chart
    says:
      augusta: "I do not dispute the figure. I dispute that it is anybody's business."
      hugo: I've gone down, my friend, and I'd like that in writing.
      benny: "Those scales don't lie. I need to do better than that by Saturday."
      cosima: "I am lighter, darling. It is grief. One does not discuss the amount."
      felix: Up one. Sorry. I honestly haven't eaten.
  - terms: [arm, wrist, plaster, cast]
    about: cast
    says:
      augusta: He had no cast at ten. He had it at seven.
      hugo: It's the right size, and it comes with its own handle.
      benny: That's a bad break. He's put it on over his watch.
      cosima: He bumped me with it on the scales. It was still damp.
      felix: "I put it on at about three, when I came round. I had it on for the weighing."
  - terms: [wound, seed, powder, greasy, ice]
    about: wound
    says:
      augusta: Dry hair is awkward for my ice. I concede no more.
      hugo: "White powder, my friend. Who do we know that's covered in it?"
      benny: I know that seed from somewhere. Somewhere happy.
      cosima: Grease! In this place! Where did he get it?
      felix: "I don't think there are seeds in plaster. But I might have got it wrong."
  - terms: [book, confessions, blackmail]
    about: book
    says:
      augusta: I had it under my robe this morning, and not last night.
      hugo: He had me down at five hundred. It's insulting.
      benny: I only told him about a pie.
      cosima: My page had better be the longest.
      felix: "Mine just says “meter?”"
  - terms: [belt, coins, refund]
    about: belt
    says:
      augusta: Fraud, and of a low class.
      hugo: On at ten, off at seven. It's called presentation.
      benny: So that's why he sank in the pool.
      cosima: He wore it every day, until today.
      felix: I thought it was his hips.
  - terms: [steam, ticket, sweat]
    about: steam
    says:
      augusta: Four hours, with breaks. I am interested in the breaks.
      hugo: A kilo of sweat, and nobody bottled it.
      benny: The ticket's right. And I never drank a drop after.
      cosima: I saw a pink shape go by. I took it for the dawn.
      felix: That machine's very exact. I had a look at it. Habit.
  - terms: [salami, sausage, cupboard, string]
    about: larder
    says:
      augusta: Years of perjury, with pepper.
      hugo: "Air at the front, salami at the back. What a business model!"
      benny: One a day, champ. He had one every day.
      cosima: Do not describe it again. Describe it again.
      felix: It's not anywhere. So I suppose that it's in somebody.
  - terms: [dog, Puccini, hair, basket]
    about: dog
    says:
      augusta: "He was on the scales with her last night, and not this morning."
      hugo: Two kilos of dog can't hold one of anything.
      benny: Poor little fellow. He's as hungry as we are.
      cosima: He jumped at eleven, and I did not see him again until now.
      felix: The lid's too heavy for him. He's been in there all night.
  - terms: [notes, sergeant, first aid]
    about: stock
    says:
      augusta: I have never trusted a sergeant's arithmetic.
      hugo: Not a crumb. That's a thorough customer.
      benny: "We all use the mouthwash. It's the nearest thing to pudding."
      cosima: They weighed him! In public!
      felix: I used the whole packet. I'll replace it.
deduction:
  title: The extra kilo
  text: |-
    The seed was a peppercorn. The doctor was killed with his own secret salami, and the killer got rid of it in the only place that the police could not search. So at seven, somebody was **one kilo too heavy**.

    Felix was up by exactly one, but he was wearing a kilo of plaster. The dog had gained nothing. And going down proves nothing, if you should have gone down further.

    The book is 2 on, the belt is 3 off, the steam is 1 off, and the dog is 2 off. Three of those sums come out right. {killer.sum}, and the chart says **{killer.heavy}**. The difference is inside **{killer.name}**.
