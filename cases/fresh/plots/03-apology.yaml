title: Sorry About Everything
blurb: A very rich man has decided to apologise. It is the worst thing that he has ever done.
trick: "The last visitor is the killer, and the view tells the order. But the room was turning backwards."
victim: Sir Max Dollinger
scene: Sky Room
time: {from: "21:00", struck: "21:48", to: "22:00"}
introduction:
  - title: The top of the tower
    text: |-
      Sir Max Dollinger, 68, spent a weekend with a monk and came back humble. He said that he was now the most humble man in the country. He would turn back the clock, whatever it cost, and say sorry to five people who did not even know what he had done.

      He made them prepare. From six o'clock each lay alone in a dark cell, with no watch, listening to whales. All of them lost track of time.

      Between **9:00 and 10:00** he called them up, one by one, to his Sky Room, which has one window and slowly turns. At ten the blinds came down. He was found in his white robe, killed with his own award for modesty.

      Whoever went up **last** is the killer. But nobody knows who that was.
leads:
  - Ask what they remember of the room, apart from him.
  - There is a way to tell the time without a watch. Does it satisfy you?
  - They all say that they forgave him. Ask what for.
  - What was different about the room tonight?
  - Start where he started, and go the way that he went.
decks:
  - holders: [juno, nell, milo, lola]
    props:
      - {key: castle, view: the castle, glimpse: the flags on the castle, start: the big wheel, from: wheel, order: "big wheel, zoo, harbour, stadium, **castle**"}
      - {key: stadium, view: the stadium, glimpse: the tiny footballers, start: the castle, from: castle, order: "castle, big wheel, zoo, harbour, **stadium**"}
      - {key: harbour, view: the harbour, glimpse: the boats, start: the stadium, from: stadium, order: "stadium, castle, big wheel, zoo, **harbour**"}
      - {key: zoo, view: the zoo, glimpse: the giraffes, start: the harbour, from: harbour, order: "harbour, stadium, castle, big wheel, **zoo**"}
parts:
  milo:
    role: His cook
    portrait: "Had a restaurant of his own, until the night of the mouse. He has cooked in this tower ever since, at the top of his voice."
    character: Sir Max told you that he put the mouse in your restaurant, so that you would have to work for him. The room made you seasick, which it never has before.
    place: The cells
    answers:
      victim: He put ketchup on everything! On my birthday he put it on the cake!
      motive: I lose my job! It is the only good thing about tonight!
      suspicion: The salesman. He is sweating like an onion.
      others:
        juno: "She has never eaten anything hot."
        nell: "Very sweet on top. Like a burnt pudding."
        lola: "She reads my tea leaves and then complains about the tea."
        hugo: "All icing! No cake!"
      topics:
        - {terms: [award, weapon, trophy], text: "Six kilos of gold! It says “To a Simple Man”!"}
        - {after: order, terms: [backwards, motor], text: "I KNEW it! My stomach is never wrong!"}
    guilty: |-
      Milo was the one who proved that the last visitor did it. He had seen {milo.view}, which never comes last, and he could not believe his luck.

      Milo had spent eleven years believing that his kitchen was dirty. He had scrubbed it in his dreams. He might still have borne it, but Sir Max wiped away a tear, said how much better he felt, and asked if there was any chance of an omelette.

      “With KETCHUP,” says Milo. “Tell the judge that. Make sure that it is a French judge.”
    ending: Milo opens a new restaurant. It is called The Mouse, and you cannot get a table.
  hugo:
    role: His oldest rival
    portrait: Has started fourteen businesses, and each one failed just as it was going well.
    character: Sir Max told you that he ruined all fourteen, and gave you a cheque for ten dollars. You added some zeros, and then pretended that you had never gone up.
    place: The cells
    answers:
      victim: We started with one market stall each. His had a roof.
      motive: A dead man's cheque is a very poor product, my friend.
      suspicion: I'm offering a free pen to anyone who confesses.
      others:
        milo: "Wonderful with a knife. I only mention it."
        juno: "Two million customers and nothing in stock."
        nell: "I can't sell her anything. She just waits."
        lola: "A hundred per cent success rate. I'd call the police."
      topics:
        - {terms: [award, weapon, trophy], text: "Only gold plate. I may have had a quick look."}
        - {after: order, terms: [backwards, motor], text: "I wasn't last! For the first time in my life, I wasn't last!"}
    ending: The bank pays Hugo ten dollars. He starts a fifteenth business with it, and with nobody to stop him, he is rich by spring.
  lola:
    role: His fortune teller
    portrait: Has never made a wrong prediction. She did not mention this one.
    character: Sir Max told you that he has paid for all your predictions to come true, as a hobby. You have no gift. You have thrown away your cards.
    place: The cells
    answers:
      victim: He came every Monday, and took such careful notes.
      motive: He was my best customer. I see lean years.
      suspicion: I would rather not predict anything just now.
      others:
        milo: "A fire sign. All of them."
        juno: "An old soul, under all that paint."
        nell: "Still water. Something lives at the bottom."
        hugo: "His palm has small print."
      topics:
        - {terms: [award, weapon, trophy], text: "I once told him that honours would fall on his head. Oh dear."}
        - {after: order, terms: [backwards, motor], text: "I did feel that we were going the wrong way. Does that count?"}
    secret:
      round: 5
      topic: The last prediction
      keywords: [prediction, predicted, foretold, prophecy]
      loose: [Monday, tickled]
      text: "On Monday I told him that he would die in a high place, by the hand of a friend. I was in a mood. It is the only one that he cannot have paid for. I may have the gift after all."
    guilty: |-
      Lola said that she knew who did it. For once in her life, she did.

      For twenty years Lola had believed in herself. She had once seen a shipwreck in the cards, and Sir Max, it turned out, had bought a ship. She asked whether anything that she had ever foretold had happened by itself. He laughed until he coughed. And she remembered what she had told him on Monday: a high place, and the hand of a friend.

      “One,” says Lola. “I wanted one.”
    ending: Lola takes a job in weather forecasting, where nobody expects so much.
  nell:
    role: Taught his children
    portrait: "A nursery teacher, and the calmest person in the city. She was nearly married once."
    character: Sir Max told you that he paid your bridegroom to move to Peru, so that you would not leave in the middle of term. You destroyed your cell, and say that you were calm.
    place: The cells
    answers:
      victim: He was a boy who had never been told to sit down.
      motive: I have no use for money. I am a teacher.
      suspicion: I like to let people own up by themselves. Hugo.
      others:
        milo: "He needs a nap."
        juno: "She knows much longer words than she uses."
        lola: "Such an imagination."
        hugo: "He would swap his lunch for yours and keep both."
      topics:
        - {terms: [award, weapon, trophy], text: "He gave it to himself. We do not do that in my class."}
        - {after: order, terms: [backwards, motor], text: "Even teachers get sums wrong. We rub it out and start again."}
    secret:
      round: 4
      topic: The white lace
      keywords: [lace, wedding dress, cardigan, veil]
      loose: [dress, bride]
      text: "It is the top half of the dress. I wear it under things. I know that it is silly. But if Martin had only been held up, I did not want to keep him waiting."
    guilty: |-
      Nell taught us that song herself. She could not understand why it said that she was innocent, but she was not going to waste it.

      Nell had waited outside that church for three hours, and then for twelve years. Sir Max explained that it had been a bad time to change teachers, with his son so close to long division. Then he held out his arms and said, “Now you say, that's all right.” She has made children say it ten thousand times.

      “It turns out,” says Nell, “that sometimes it is not all right. I owe a lot of people an apology.”
    ending: Nell flies to Peru, and finds Martin. He is very boring. She comes home cured.
  juno:
    role: His goddaughter
    portrait: "Famous on the internet since she was sixteen. She has never had an unkind comment."
    character: Sir Max told you that he bought all your followers, and that to be honest he must now cancel them. You said that it was about a birthday.
    place: The cells
    answers:
      victim: He always liked my posts. Like, suspiciously fast.
      motive: I don't need his money. I have a community?
      suspicion: Hugo has big last-person energy.
      others:
        milo: "He's a whole mood. The mood is fire."
        nell: "She scares me and I want a sticker from her."
        lola: "She said I'd be alone in a crowd. Rude."
        hugo: "He tried to sell me my own phone."
      topics:
        - {terms: [award, weapon, trophy], text: "It was right there on the table. He'd put a little light on it."}
        - {after: order, terms: [backwards, motor], text: "So he rewound the whole building. For a metaphor."}
    secret:
      round: 4
      topic: Kevin88
      keywords: [Kevin, Kevin88, biggest fan]
      loose: [boyfriend, fan]
      text: "My biggest fan. We've messaged every night for four years, and I was going to meet him in Rome. He's three people in Max's accounts department. They took turns."
    guilty: |-
      Juno gave Hugo away the moment that she heard the song. She remembers everything, and she remembered what she had seen.

      Juno had told those two million people everything, since she was sixteen. She had asked them whether to leave her boyfriend. She asked Sir Max whether Kevin88, at least, was real. He said, “Oh, was Kevin any good? I did some of those myself.” And he did the voice.

      “I just wanted one person to be affected by something I did,” she says. “So.”
    ending: Juno loses two million followers overnight. Seven are left, and she has them all to dinner.
rounds:
  - - who: milo
      id: lift
      gist: The lift went up five times
      text: "It moves only when Max calls a name into it, and it keeps count. Five names, one trip each! A dead man calls nobody. So four of us left him alive. Excuse me, I must sit. Eleven years I serve in that room, and tonight it makes me seasick."
      states: [lift.trips = five]
    - who: hugo
      gist: He never got round to me
      text: "I lay there all night with the whales, my friends, and was never called. I haven't seen Max, I haven't been up, and I've had nothing from him. So somebody else must have gone twice."
      lie: {with: [lift, cheque, wheel], reaction: "When I said never, my friend, I meant briefly. I popped up. He was in excellent condition.", why: "I had a cheque in my sock with wet ink on it. It makes a man shy."}
    - who: juno
      gist: It was actually really healing?
      text: "He said sorry for missing my tenth birthday, and I forgave him, and that was it. I mostly looked past him at {juno.glimpse}. The light was amazing, and I had no phone. That's the real tragedy."
      states: ["{juno.key}.viewer = juno"]
      lie: {with: [cards, followers], reaction: "Okay, it wasn't about a birthday. It was more about, like, my whole life? I'm not ready to share.", why: "If I said it out loud, it would be true. And there'd be nobody to tell."}
    - who: nell
      gist: He said sorry, and I said well done
      text: "It was only about a parking space. We shook hands, and I went back and lay down quietly. It takes a big person to say sorry, and we should all be very proud of Sir Max."
      lie: {with: [cells, cards], reaction: "It was not about parking. And I did not lie down quietly. I had some feelings, and the pillow was there.", why: "I tell children every day that sorry makes it better. I did not want to be seen finding out."}
    - who: lola
      gist: I forgave him in advance
      text: "Naturally I knew what he would say. I gazed out at {lola.glimpse}, and was at peace. Unlike Milo, who has been telling the police that he was staring at {milo.view} and trying not to be sick."
      states: ["{lola.key}.viewer = lola", "{milo.key}.viewer = milo"]
  - - who: nell
      gist: The window is a clock, everybody
      text: "I bring my class here every year, and we have a song. The room goes round once an hour, starting at the castle. Then the stadium, the harbour, the zoo, and the big wheel last of all. Five sights, five visitors. So who saw the big wheel?"
      states: [castle.next = stadium, stadium.next = harbour, harbour.next = zoo, zoo.next = wheel, wheel.next = castle]
    - who: juno
      id: wheel
      gist: Hugo saw the big wheel
      text: "Sorry, Hugo. When they let us out, you said, “Forty dollars a ride, and it was half empty.” You can't see that from a cell? And Nell said that she'd kept calm by looking at {nell.glimpse}. I remember everything. It's a curse."
      states: [wheel.viewer = hugo, "{nell.key}.viewer = nell"]
    - who: milo
      gist: Why does Hugo walk like a duck?
      text: "Because he has something in his sock! I turned him upside down. Never went up, he says! Never had anything from him!"
      motive: [hugo]
      clue: {id: cheque, title: A cheque, text: "From Sir Max to Hugo, dated today, for **$10,000,000**. The last six zeros are in a different ink. It would never be paid if Sir Max were alive to be asked."}
    - who: hugo
      gist: Let's all admire the other cells
      text: "Before you buy me, my friends, do shop around. I had a look through the doors. This is what forgiveness looks like."
      clue: {id: cells, title: The cells, text: "**Juno's:** “IS ANYBODY THERE” is written on the wall in lipstick.\n**Lola's:** a pack of cards, each torn in four.\n**Milo's:** the door has been punched.\n**Nell's:** feathers. It is not possible to tell what the furniture was."}
    - who: lola
      gist: I will not be saying who did it
      text: "I know, of course. I am simply resting my gift. But I sense that a man who has just been handed ten million would be the one person here with no wish to hit anybody."
    - who: juno
      gist: "But why say that you never went up?"
      text: "Like, a cheque is a reason to hide your sock. It's not a reason to say you never went up, unless you know you were the last one there. And those cells are kind of a lot, for a birthday and a parking space. I hear myself."
  - - who: lola
      gist: He had his apologies on cards
      text: "They have come to me from the other side. The other side of the desk. They were all over the floor, so they are in no order, and I have kept my own."
      motive: [milo, nell, juno]
      clue: {id: cards, title: Sir Max's cards, text: "*“Milo: it was my mouse. Pause for hug.”*\n*“Nell: Martin did not change his mind. Pause for hug.”*\n*“Juno: there is nobody there. Pause for hug.”*\n*“Hugo: everything. Shake hands.”*"}
    - who: hugo
      gist: He ruined all fourteen businesses
      text: "The fire, the flood, the bees. All him! He wept, and gave me ten dollars. So I improved the cheque. Yes, I saw the big wheel, and I suppose that makes me last. But I swear that as I left, he was blowing his nose and reaching for the next card."
      confesses: true
    - who: milo
      gist: It was HIS mouse!
      text: "My own restaurant, the night that the inspector came! Max brought it in his pocket, because he wanted me for his cook! Eleven years I thank him for giving me a chance! And what is on YOUR card, Lola?"
      motive: [milo]
    - who: nell
      id: followers
      gist: Juno's followers are pretend
      text: "I have suspected it for some time, because they can all spell. Sir Max bought them, and he was going to switch them off at midnight. That was three hours away, Juno, and only he could give the order. Does that include Kevin88, whom you talk about so much?"
      motive: [juno]
      hints: [juno]
    - who: juno
      gist: Who's Martin, Nell?
      text: "Is he the guy who didn't turn up to your wedding? The one you still buy yoghurt for? Because that's not a parking space. And you did that to a whole room with your hands. Also, why is there white lace under your cardigan?"
      hints: [nell]
  - - who: nell
      gist: He paid Martin to move to Peru
      text: "On the morning of the wedding. Sir Max did not want his son to change teachers in the middle of term. I did some things to my cell. I would like to do them again, if anybody has finished with theirs."
      confesses: true
      motive: [nell]
    - who: lola
      gist: He made my predictions come true
      text: "All of them, for twenty years. It was his hobby. If I saw a dark stranger, he hired one. I once told a woman that she would lose her house. I have no gift, only a customer."
      motive: [lola]
    - who: juno
      gist: Wait, what next card?
      text: "So yes, I've been talking to nobody since I was sixteen. But Hugo said that Max was reaching for the next card. If Hugo was last, there wasn't a next one. Is he lying, or is the song?"
      motive: [juno]
      confesses: true
    - who: milo
      gist: Something was wrong with that room
      text: "I know it like my own stomach. I step out of the lift, I lean a little to the left, as always, and I fall in the plant! And all afternoon there were two men in the ceiling, with spanners."
    - who: hugo
      gist: He only apologised to hear the applause
      text: "Not one of us was unhappy this morning, my friends. Well, not about that. He kept saying, “I am going back, Hugo, back, back!” and waving at the window. He'd ordered a plaque. And he was very tickled by Lola's last prediction, whatever that was."
      hints: [lola]
    - who: lola
      gist: "I see a strong arm, used to beating things"
      text: "That award weighs as much as a goose. Milo punched a door, and knows where everything in that room is kept. I do not say that it was Milo. I have stopped saying things."
    - who: milo
      gist: "Me? Look at the witch!"
      text: "The rest of us lost a restaurant, a man, some telephones. She lost who she IS! And she was first to go through his desk. What else did she take from that floor, besides her card?"
  - - who: hugo
      gist: I have found the receipt
      text: "There is always a receipt, my friends! The men with the spanners left it in the lift. I have never been so pleased to see somebody else's bill."
      clue:
        id: order
        title: The engineers' bill
        text: |-
          *“To altering the Sky Room for one night, so that the customer can ‘turn back the clock’. Motor now runs **backwards**, at the usual speed. At 9:00 the window will face **{killer.start}**, where the customer first told a lie.*

          *We did suggest that he could just say it. $90,000.”*
        states: ["lift.trips != five or killer = room.start.next.viewer", "room.start = {killer.from}"]
    - who: nell
      gist: We shall have to sing it backwards
      text: "Oh dear. I am so sorry. No, I take that back. I never want to hear that word again. Hugo, I was wrong, and you may have a sticker."
    - who: milo
      gist: Ninety thousand, and nobody noticed!
      text: "Five people he brings up there to see his great gesture! And we all just stood, hating him! That must have hurt him more than the award."
    - who: lola
      gist: There was a sixth card
      text: "It was in his robe. It says, “Max: I forgive you. Pause for hug.” I think that he was going to do that one in the mirror."
    - who: juno
      gist: I kind of don't want to solve it?
      text: "Like, four of us wanted to, and one of us has follow-through. But Hugo nearly went to prison, and that person just sat there. So I'm not going to cover for them."
deduction:
  title: The window
  text: |-
    Sir Max called each visitor himself, so the last one killed him. Nell was right that the window was a clock. But he had promised to turn back the clock, and he was too rich to mean it as a figure of speech. That is why Milo was seasick, and why Hugo saw him reach for another card.

    Start at {killer.start} and go backwards: {killer.order}.

    Early in the evening it seemed quite safe to have seen {killer.view}. The person who saw it was **{killer.name}**.
