title: Sorry About Everything
blurb: "A very rich man has decided to apologise. It is the worst thing that he has ever done."
trick: "The last visitor is the killer, and the view tells the order. But the room was turning backwards."
corroboration: [order, page-1, sick, oven]
victim: Sir Max Dollinger
scene: Sky Room
time: {from: "21:00", struck: "21:48", to: "22:00"}
introduction:
  - title: The top of the tower
    text: |-
      Sir Max Dollinger, 68, spent a weekend with a monk and came back humble. He said that he was now the most humble man in the country. He would spare no expense, and say sorry to five people who did not even know what he had done.

      He made them prepare. From six o'clock each lay alone in a dark cell, with no watch, listening to whales. All of them lost track of time.

      Between **9:00 and 10:00**, on a light summer evening, he called them up, one by one, to his Sky Room, which has one narrow window and slowly turns. At ten the blinds came down. He was found in his white robe, killed with his own award for modesty.

      The lift goes up only at the sound of his voice, and it went up five times. So whoever went up **last** is the killer. But nobody knows who that was.
leads:
  - Ask what they remember of the room, apart from him.
  - "There is a way to tell the time without a watch. Does it satisfy you?"
  - They all say that they forgave him. Ask what for.
  - Ask what the accused saw as he was leaving.
  - Start where he started, and go the way that he went.
decks:
  - holders: [juno, nell, milo, lola]
    props:
      - key: castle
        view: the castle
        glimpse: the flags on the castle
        start: the big wheel
        from: wheel
        order: "big wheel, zoo, harbour, stadium, **castle**"
        id: castle
        forward: the zoo
        blamed: "{zoo.name}"
        photo: the big wheel, perched over his head like a halo
      - key: stadium
        view: the stadium
        glimpse: the tiny footballers
        start: the castle
        from: castle
        order: "castle, big wheel, zoo, harbour, **stadium**"
        id: stadium
        forward: the big wheel
        blamed: Hugo
        photo: the castle, with a tower growing out of his head
      - key: harbour
        view: the harbour
        glimpse: the boats
        start: the stadium
        from: stadium
        order: "stadium, castle, big wheel, zoo, **harbour**"
        id: harbour
        forward: the castle
        blamed: "{castle.name}"
        photo: the stadium, balanced on his head like a big hat
      - key: zoo
        view: the zoo
        glimpse: the giraffes
        start: the harbour
        from: harbour
        order: "harbour, stadium, castle, big wheel, **zoo**"
        id: zoo
        forward: the stadium
        blamed: "{stadium.name}"
        photo: the harbour, with a trawler sailing into his ear
parts:
  milo:
    role: His cook
    portrait: "Had a restaurant of his own, until the night of the mouse. He has cooked in this tower ever since, at the top of his voice."
    character: "Sir Max told you that he put the mouse in your restaurant, so that you would have to work for him. The room made you seasick, which it never has before."
    place: The cells
    answers:
      victim: "He put ketchup on everything! On my birthday he put it on the cake!"
      motive: I lose my job! It is the only good thing about tonight!
      suspicion: The salesman. He is sweating like an onion.
      others:
        juno: She has never eaten anything hot.
        nell: Very sweet on top. Like a burnt pudding.
        lola: She reads my tea leaves and then complains about the tea.
        hugo: All icing! No cake!
    guilty: |-
      Milo knew the leaflet by heart. He had seen {milo.view}, which never comes last, so he was happy to shout about it.

      Milo had spent eleven years believing that his kitchen was dirty. He had scrubbed it in his dreams. He might still have borne it, but Sir Max wiped away a tear, said how much better he felt, and asked if there was any chance of an omelette.

      “With KETCHUP,” says Milo. “Tell the judge that. Make sure that it is a French judge.”
    ending: "Milo opens a new restaurant. It is called The Mouse, and you cannot get a table."
  hugo:
    role: His oldest rival
    portrait: "Has started fourteen businesses, and each one failed just as it was going well."
    character: "Sir Max told you that he ruined all fourteen, and gave you a cheque for ten dollars. You added some zeros, and then pretended that you had never gone up."
    place: The cells
    answers:
      victim: We started with one market stall each. His had a roof.
      motive: He was my oldest competitor, my friend. You may put your own price on that.
      suspicion: I'm offering a free pen to anyone who confesses.
      others:
        milo: Wonderful with a knife. I only mention it.
        juno: Two million customers and nothing in stock.
        nell: I can't sell her anything. She just waits.
        lola: A hundred per cent success rate. I'd call the police.
    ending: "The bank pays Hugo ten dollars. He starts a fifteenth business with it, and with nobody to stop him, he is rich by spring."
  lola:
    role: His fortune teller
    portrait: "Has never made a wrong prediction. She did not mention this one."
    character: "Sir Max told you that he has paid for all your predictions to come true, as a hobby. You have no gift. You have thrown away your cards."
    place: The cells
    answers:
      victim: He came every Monday, and took such careful notes.
      motive: He was my best customer. I see lean years.
      suspicion: I would rather not predict anything just now.
      others:
        milo: A fire sign. All of them.
        juno: An old soul, under all that paint.
        nell: Still water. Something lives at the bottom.
        hugo: His palm has small print.
    secret:
      round: "5"
      topic: The last prediction
      keywords: [last prediction, final prediction, latest prediction, foretold, prophecy]
      loose: [prediction, predicted, Monday, tickled]
      text: "On Monday I told him that he would die in a high place, by the hand of a friend. I was in a mood. It is the only one that he cannot have paid for. I may have the gift after all."
    guilty: |-
      Lola said that she knew who did it. For once in her life, she did.

      For twenty years Lola had believed in herself. She had once seen a shipwreck in the cards, and Sir Max, it turned out, had bought a ship. She asked whether anything that she had ever foretold had happened by itself. He laughed until he coughed. And she remembered what she had told him on Monday: a high place, and the hand of a friend.

      “One,” says Lola. “I wanted one.”
    ending: "Lola takes a job in weather forecasting, where nobody expects so much."
  nell:
    role: Taught his children
    portrait: "A nursery teacher, and the calmest person in the city. She was nearly married once."
    character: "Sir Max told you that he paid your bridegroom to move to Peru, so that you would not leave in the middle of term. You destroyed your cell, and say that you were calm."
    place: The cells
    answers:
      victim: He was a boy who had never been told to sit down.
      motive: I have no use for money. I am a teacher.
      suspicion: I like to let people own up by themselves. Hugo.
      others:
        milo: He needs a nap.
        juno: She knows much longer words than she uses.
        lola: Such an imagination.
        hugo: He would swap his lunch for yours and keep both.
    secret:
      round: "4"
      topic: The white lace
      keywords: [lace, wedding dress, cardigan, veil]
      loose: [dress, bride]
      text: "It is the top half of the dress. I wear it under things. I know that it is silly. But if Martin had only been held up, I did not want to keep him waiting."
    guilty: |-
      Nell could not understand why the leaflet said that she was innocent. But she was not going to waste it.

      Nell had waited outside that church for three hours, and then for twelve years. Sir Max explained that it had been a bad time to change teachers, with his son so close to long division. Then he held out his arms and said, “Now you say, that's all right.” She has made children say it ten thousand times.

      “It turns out,” says Nell, “that sometimes it is not all right. I owe a lot of people an apology.”
    ending: "Nell flies to Peru, and finds Martin. He is very boring. She comes home cured."
  juno:
    role: His goddaughter
    portrait: "Famous on the internet since she was sixteen. She has never had an unkind comment."
    character: "Sir Max told you that he bought all your followers, and that to be honest he must now cancel them. You said that it was about a birthday."
    place: The cells
    answers:
      victim: He always liked my posts. Like, suspiciously fast.
      motive: I don't need his money. Money's not really my currency?
      suspicion: Hugo has big guilty-person energy.
      others:
        milo: He's a whole mood. The mood is fire.
        nell: She scares me and I want a sticker from her.
        lola: She said I'd be alone in a crowd. Rude.
        hugo: He tried to sell me my own phone.
    secret:
      round: "4"
      topic: Kevin88
      keywords: [Kevin, Kevin88, biggest fan]
      loose: [boyfriend, fan]
      text: "My biggest fan. We've messaged every night for four years, and I was going to meet him in Rome. He's three people in Max's accounts department. They took turns."
    guilty: |-
      Juno gave Hugo away the moment that she saw the leaflet. She knew that he was not last, because she was.

      Juno had told those two million people everything, since she was sixteen. She had asked them whether to leave her boyfriend. She asked Sir Max whether Kevin88, at least, was real. He said, “Oh, was Kevin any good? I did some of those myself.” And he did the voice.

      “I just wanted one person to be affected by something I did,” she says. “So.”
    ending: "Juno loses two million followers overnight. Seven are left, and she has them all to dinner."
rounds:
  - - who: milo
      id: milo-calm
      gist: I was calm! We had a nice talk!
      text: "Eleven years I serve dinner in that room, and never once sat down. So I sit. I look at {milo.view}. He says sorry for a small thing, about an omelette. I say, it is nothing! I go back and lie down like a lamb!"
      sees: [{who: milo, place: The cells, at: "21:00", told: from six}]
      states: ["{milo.key}.viewer = milo"]
      lie:
        id: milo-tail
        with: [cells, cards, sick, cells-shown, cards-shown, strong-arm]
        reaction: "All right, I was not calm! I was sick, I punched my door, and the door started it! And he was not sorry for an omelette! It was something smaller, with a tail!"
        why: "If I say it aloud I will break something else, and I have only one good hand."
    - who: hugo
      id: hugo-never
      gist: He never got round to me
      text: "I lay there all night with the whales, my friends, and was never called. I haven't seen Max, I haven't been up, and I've had nothing from him. Somebody else must have gone twice."
      sees: [{who: hugo, place: The cells, at: "21:00", told: from six}]
      lie:
        id: hugo-popped
        with: [cheque, wheel, page-1, cheque-shown, pegs, leaflet, lola-knows]
        reaction: "That does put me upstairs, my friend. Five trips, and one was mine. When I said never, I meant briefly. I saw the view, accepted a small cheque, and left him in excellent condition."
        why: "I had a cheque in my sock with wet ink on it. It makes a man shy."
    - who: juno
      id: juno-healing
      gist: It was actually really healing?
      text: "He said sorry for missing my tenth birthday, and I forgave him, and that was it. He's hard to look at when he cries, so I mostly looked past him at {juno.glimpse}. The light was amazing, and I had no phone. That's the real tragedy."
      sees: [{who: juno, place: The cells, at: "21:00", told: from six}]
      states: ["{juno.key}.viewer = juno"]
      lie:
        id: juno-life
        with: [cards, followers, cards-shown, cells, cells-shown, juno-secret]
        reaction: "Okay, so “nobody there” isn't about a birthday, and healed people don't write on walls. It was about my followers. So, like, my whole life? I'm not ready to share."
        why: "If I said it out loud, it would be true. And there'd be nobody to tell."
    - who: nell
      id: nell-parking
      gist: He said sorry, and I said well done
      text: "It was only about a parking space. We shook hands, and I went back and lay down quietly. It takes a big person to say sorry, and we should all be very proud of Sir Max."
      sees: [{who: nell, place: The cells, at: "21:00", told: from six}]
      lie:
        id: nell-pillow
        with: [cells, cards, martin, cells-shown, cards-shown, nell-secret]
        reaction: "You have caught me. It was not about parking, it was about my wedding. And I did not lie down quietly. I had some feelings, and the pillow was there. So was the furniture."
        why: "I tell children every day that sorry makes it better. I did not want to be seen finding out."
    - who: lola
      id: lola-peace
      gist: I forgave him in advance
      text: "Naturally I knew what he would say. Nothing has surprised me since I was nine. I let him run on, and gazed out at {lola.glimpse}, and was at peace."
      sees: [{who: lola, place: The cells, at: "21:00", told: from six}]
      states: ["{lola.key}.viewer = lola"]
      lie:
        id: lola-shock
        with: [cells, cells-shown, cards-shown, cards, witch, page-1]
        reaction: "Very well, I did not know what he would say, and I was not at peace. I took it out on my cards, and I am keeping what he wrote to myself. He surprised me. I had had no practice."
        why: A fortune teller cannot say that she got a shock.
  - - who: nell
      id: leaflet
      gist: The window is a clock, everybody
      text: "I had never been up before, so I took a leaflet. Listening ears! The room turns once an hour. On the hour it faces the **castle**. Then come the **stadium**, the **harbour**, the **zoo** and the **big wheel**. Five sights, five visitors. So who saw the big wheel?"
      states:
        - castle.next = stadium
        - stadium.next = harbour
        - harbour.next = zoo
        - zoo.next = wheel
        - wheel.next = castle
      cracks:
        - id: nell-rubs
          with: [giraffe, photo, photo-shown]
          reaction: "Well spotted. My leaflet cannot promise what was in the window tonight, or in what order. I read it out correctly, and the sights have not moved. But it describes an ordinary day."
        - id: nell-ceiling
          with: [order, order-shown]
          reaction: "Two men in the ceiling, changing the room? The leaflet does not mention them. I read it out correctly, but it was printed before this afternoon."
    - who: juno
      id: wheel
      gist: Hugo saw the big wheel
      text: "When they let us out, everyone was babbling. Nell went on and on about {nell.glimpse}. And Hugo said, “Forty dollars a ride, and it was half empty.” You can't see that from a cell? Why pretend you never went up, unless you know you were last?"
      states: [wheel.viewer = hugo, "{nell.key}.viewer = nell"]
      cracks:
        - id: juno-guess
          with: [giraffe, order, order-shown, photo, photo-shown]
          reaction: "Okay, so he could've pretended and still not been last? He really did say that about the big wheel. The “last” part was me. I kind of wanted it to be true."
    - who: milo
      id: cheque-shown
      gist: Why does Hugo walk like a duck?
      text: "Because he has something in his sock! I turned him upside down. Never went up, he says! Never had anything from him!"
      motive: [hugo]
      clue:
        id: cheque
        title: A cheque
        text: "From Sir Max to Hugo, dated today, for **$10,000,000**. The last six zeros are in a different ink. It would never be paid if Sir Max were alive to be asked."
    - who: hugo
      id: cells-shown
      gist: Let's all admire the other cells
      text: "Before you buy me, my friends, do shop around. I had a look through the doors. This is what forgiveness looks like."
      clue:
        id: cells
        title: The cells
        text: |-
          **Juno's:** “IS ANYBODY THERE” is written on the wall in lipstick.
          **Lola's:** a pack of cards, each torn in four.
          **Milo's:** the door has been punched.
          **Nell's:** feathers. It is not possible to tell what the furniture was.
    - who: lola
      id: lola-knows
      gist: I will not be saying who did it
      text: "I know, of course. I am simply resting my gift. But I have seen a lot of men who have just been handed ten million, in my crystal, and I never saw one of them hit anybody. I should look for a person who was handed nothing."
      cracks:
        - id: lola-ten
          with: [cheque, cheque-shown, giraffe]
          reaction: "The zeros were his own, yes. He was not handed ten million, he was handed ten. That might make a man hit anybody. My crystal needs a wipe."
        - id: lola-nothing
          with: [no-gift]
          reaction: "No, I do not know who did it. I never knew anything. One says these things, and until tonight they came true."
    - who: hugo
      id: sick
      gist: Somebody has borrowed an early view
      text: "Anybody can say that they saw a castle! Or the leaflet's out of date. And ask Milo why he was sick in the lift. Eleven years he's served in that room, with a stomach like a barrel. That's a guilty conscience, and I'll take offers on it. What had I to gain?"
      cracks:
        - id: hugo-gain
          with: [giraffe, cards, cards-shown, still-hugo]
          reaction: "Yes, he was behind everything: all fourteen businesses. I suppose that a man could gain some satisfaction. I'd left it off the price list."
        - id: hugo-panic
          with: [pegs]
          reaction: "Five views and no two alike, so nobody borrowed one. I withdraw the offer, my friend. I was selling in a panic."
        - id: hugo-stopped
          with: [cheque, cheque-shown]
          reaction: "The cheque, yes. Alive, he'd have stopped it in the morning, so I had ten million to gain. I was hoping that nobody would think of that, my friend."
        - id: hugo-conscience
          with: [witch, order, order-shown]
          reaction: "A guilty conscience was only my asking price, my friend. Milo was sick, and it could have been something else entirely. I'll take it off the shelf."
  - - who: hugo
      id: giraffe
      gist: He ruined all fourteen businesses
      text: "The fire, the flood, the bees. All him! Yes, I had the big wheel. He wept until it had slid right out of the window, and I got the first bit of a giraffe. Then he gave me ten dollars. So I improved the cheque. But I left him blowing his nose."
      states: [room.way = backwards]
      confesses: true
    - who: lola
      id: cards-shown
      gist: He had his apologies on cards
      text: "They have come to me from the other side. The other side of the desk. They were all over the floor, so they are in no order, and I have kept my own."
      motive: [milo, nell, juno]
      clue:
        id: cards
        title: Sir Max's cards
        text: |-
          *“Milo: it was my mouse. Pause for hug.”*
          *“Nell: Martin did not change his mind. Pause for hug.”*
          *“Juno: there is nobody there. Pause for hug.”*
          *“Hugo: everything. Shake hands.”*
    - who: milo
      id: mouse
      gist: It was HIS mouse!
      text: "My own restaurant, the night that the inspector came! Max brought it in his pocket, because he wanted me for his cook! Eleven years I thank him for giving me a chance! And what is on YOUR card, Lola?"
      motive: [milo]
      confesses: true
    - who: nell
      id: followers
      gist: Juno's followers are pretend
      text: "I have suspected it for some time, because they can all spell. Sir Max bought them, and he was going to switch them off at midnight. That was three hours away, Juno, and only he could give the order. Does that include Kevin88, whom you talk about so much?"
      motive: [juno]
      hints: [juno]
    - who: juno
      id: martin
      gist: Who's Martin, Nell?
      text: "Is he the guy who didn't turn up to your wedding? The one you still buy yoghurt for? Because that's not a parking space. And you did that to a whole room with your hands. Also, why is there white lace under your cardigan?"
      hints: [nell]
    - who: nell
      id: pegs
      gist: Nobody is fibbing about the window
      text: "Nice try, Hugo. There are five sights, and we each sat down to a different one. If somebody had borrowed one, two of us would have the same, wouldn't we? It is just like the coat pegs."
      states: [views.shared = never]
  - - who: nell
      id: peru
      gist: He paid Martin to move to Peru
      text: "On the morning of the wedding. Sir Max did not want his son to change teachers in the middle of term. I did some things to my cell. I would like to do them again, if anybody has finished with theirs."
      motive: [nell]
      confesses: true
    - who: lola
      id: no-gift
      gist: He made my predictions come true
      text: "All of them, for twenty years. It was his hobby. If I saw a dark stranger, he hired one. I once told a woman that she would lose her house. I have no gift, only a customer."
      motive: [lola]
      confesses: true
      cracks:
        - id: lola-one
          with: [lola-secret]
          reaction: "I said that he arranged all of them, and that I have no gift. Very well: all but one. I wish that it had been the one about the lottery."
    - who: juno
      id: still-hugo
      gist: It's still Hugo, though
      text: "So yes, I've been talking to nobody since I was sixteen. But we all have a reason, and only one of us has a big wheel. I don't see why we're still sharing."
      motive: [juno]
      confesses: true
      cracks:
        - id: juno-doubt
          with: [giraffe, photo, photo-shown, order, order-shown]
          reaction: "Okay, so I only have the leaflet's word for what the window was doing, and maybe a big wheel doesn't make him last? I just really needed it to be Hugo. It was the one thing I had left."
    - who: milo
      id: witch
      gist: Me? Look at the witch!
      text: "I was sick from emotion! The rest of us lost a restaurant, a man, some telephones. Lola would not even show her card! And she was first to go through his desk. What else did she pick up in that room? Something gold, and heavy?"
      cracks:
        - id: milo-stomach
          with: [giraffe, order, order-shown]
          reaction: "All right, I do not KNOW that I was sick from emotion! I have emotion every day, and it stays down! Something up there did not agree with me!"
    - who: hugo
      id: order-shown
      gist: He spent ninety thousand on tonight
      text: "I can't see a bill without reading it. And he was so hurt that I didn't notice anything. He kept saying, “I'm undoing it all, Hugo! Feel it!” He was very tickled by Lola's last prediction, too, whatever that was."
      hints: [lola]
      clue:
        id: order
        title: An engineer's bill
        text: |-
          *“To two men in the ceiling, all afternoon, making the Sky Room express regret. Speed unchanged. To be put right on Monday.*

          *We did suggest that he could just say it. $90,000.”*
    - who: lola
      id: strong-arm
      gist: I see a strong arm, used to beating things
      text: "That award weighs as much as a goose. Milo punched a door, and knows where everything in that room is kept. I do not say that it was Milo. I have stopped saying things."
  - - who: hugo
      id: photo-shown
      gist: He sent a picture to the monk
      text: "The monk has just sent it back, and asks to be left alone. I don't know if it helps me. I'm too frightened to count."
      clue:
        id: photo
        title: A photograph
        text: |-
          Sir Max took it himself, at **exactly 9:00**. He is alone, with his hands together and his eyes turned up. In the window behind him is **{killer.photo}**.

          The message says: *“Starting where I told my first lie. Calling the first one now. I shall be marvellous.”*
        states:
          - room.way != backwards or killer = room.start.next.viewer
          - "room.start = {killer.from}"
    - who: nell
      id: working
      gist: We must show our working
      text: "It is only five things in a circle. I have done it in my head, and then I did it again, and I think that we should all keep our answers to ourselves until we are calm."
    - who: milo
      id: oven
      gist: Ninety thousand, on the CEILING!
      text: "Six years I ask him for a new oven! I light it with a long match, from behind a door! I do not care what those men did up there, and I do not think that anybody should waste time on it."
    - who: lola
      id: sixth-card
      gist: There was a sixth card
      text: "It was in his robe. It says, “Max: I forgive you. Pause for hug.” I think that he was going to do that one in the mirror."
    - who: juno
      id: follow-through
      gist: Four of us wanted to
      text: "And one of us has follow-through. Honestly, I'd say well done, if it wasn't going to be me that they arrest. It's always the young one."
subjects:
  # Safe from the start.
  - asks: [witness]
    terms: [vouch for you, witness, confirm your story]
    says:
      milo: "Nobody can speak for me! It was one person to a cell, and one at a time upstairs. Only the whales were with me!"
      hugo: "No references available, my friend. It was one customer to a cell, and whales make very poor witnesses."
      lola: "I was alone in my cell, and alone with him upstairs. I did call on the spirits, but they could not hear me over the whales."
      nell: "Nobody can speak for me. We each had our own cell and our own turn. I would have made everybody hold hands."
      juno: "I was totally alone, apart from my turn with Max. Nobody saw me for four hours. Did I even happen?"
  - asks: [noticed]
    terms: [notice anything, hear anything, see the others]
    says:
      milo: "In the cell I see nothing and I hear fish! Upstairs I see Max, and {milo.view} out of the window. Of the others, not a crumb until they let us out!"
      hugo: "I didn't see or hear the others until we were let out. Those cells are beautifully made. I asked who supplied them."
      lola: "Darkness, whales, and then Max, with {lola.view} in the window. I met none of the others until we were let out."
      nell: "I saw Sir Max, and {nell.view} in the window. I did not see or hear the others until we were let out. We took turns beautifully."
      juno: "Dark, whales, lift, Max, and {juno.view} in the window. I didn't see the others till we got let out. It's not a lot of content."
  - asks: [last-seen]
    terms: [alive, still breathing, last see Max, already dead, when you left]
    says:
      milo: "I saw Max at my turn, and do not ask me when that was! Of course I say that I left him alive! We will ALL say it!"
      hugo: "I'm not quoting times for Max, my friend, because I had no watch. But I never saw him in less than working order."
      lola: "I saw him at my turn, whenever that was. You will be told five times that he was alive. It does not take a gift to see that."
      nell: "I last saw Sir Max when it was my turn. Everybody is going to say that he was alive, so that is not a very useful question, is it?"
      juno: "I saw Max at my turn, whenever that was? Obviously I'm going to say he was alive. So is everyone. It's a really weak format."
  - asks: [evening]
    terms: [your movements, your evening, timeline]
    says:
      milo: "From six o'clock, a cell! Then the lift, then Max, then the cell again, until they let us out! Four hours, and nobody had dinner!"
      hugo: "Into the cell at six, my friend, and let out after ten. I can't itemise it. They'd taken my watch."
      lola: "I lay in my cell from six. I was called up, I came down, and I lay there again until we were let out."
      nell: "Quiet time in my cell from six, then my turn upstairs, then back to my cell. I cannot give you times without a big hand and a little hand."
      juno: "Cell from six, then my turn with Max, then cell again. I don't know when anything was. My phone does that for me."
  - asks: [hiding]
    terms: [holding back, keeping secrets, not telling me]
    says:
      milo: "A chef does not show you the back of his kitchen! Bring me something solid, and then we see!"
      hugo: "Every business keeps a few things in the back, my friend. Show me some paperwork, and I'll have a look."
      lola: "Much is hidden. It is how I make a living. You will have to ask for something in particular."
      nell: "Some things are private, and that is all right. If you have found something, you may show the class."
      juno: "I share literally everything? Except the things I don't. You'd have to be more specific."
  - terms:
      [award, weapon, trophy, modesty, statue, fingerprints, touch the award, lift the award,
       where was the award, prize, bludgeon, killed with]
    says:
      milo: "The award? Six kilos of gold! It says “To a Simple Man”! It stood on the table, where any of us could lift it!"
      hugo: "He had that award for modesty made himself, my friend. Heavy, handy and on open display. I'd have put it behind glass."
      lola: "The award stood within reach of whoever sat there. I once told him that honours would fall on his head. Oh dear."
      nell: "He gave that award to himself, and left it on the table, where anybody could pick it up. We do not do that in my class."
      juno: "The award was right there on the table, so anyone could've picked it up. He'd put a little light on it."
  - terms:
      [Sky Room, up there, describe, upstairs, tower, describe the room, remember of the room,
       blinds, crime scene, layout, room look like]
    says:
      milo: "The Sky Room is a dining room that will not keep still! It goes slowly round, with one thin window, and in it I had {milo.view}!"
      hugo: "The Sky Room? A whole tower, my friend, and one narrow window. Somebody saw him coming."
      lola: "I remember a table, an award, and a slit of a window with {lola.view} in it. The Sky Room has no atmosphere at all."
      nell: "The Sky Room has one narrow window, and I saw {nell.view} in it. There is nowhere to hang up anybody's paintings."
      juno: "The Sky Room's basically one skinny window and him. I got {juno.view}, in portrait. The blinds don't come down till ten."
  - terms:
      [view, window, sight, look out, looking at, scenery, castle, stadium, harbour, zoo, boats,
       footballers, flags, landmark, see outside, what was outside]
    says:
      milo: "Out of the window I saw {milo.view}, and only that! I was not there for the scenery!"
      lola: "I saw {lola.view} through the window, and nothing else on this side of the veil."
      nell: "I saw {nell.view}. Only that, because it is a very narrow window. It did not seem important at first. I could draw it for you."
      juno: "Out of the window I got {juno.view}, and that's it. And no phone to put it on."
  - terms:
      [view, window, sight, look out, looking at, scenery, castle, stadium, harbour, zoo, boats,
       footballers, flags, landmark, see outside, what was outside]
    until: [hugo-popped, giraffe]
    says:
      hugo: "I'm saving my views for my lawyer, my friend. He pays more attention."
  - terms:
      [order, what time, were you first, were you last, went first, went last, go first, go last,
       first or last, your turn, go up, went up, called up, how long, before you, after you,
       sequence, when were you called, which number, who went up before, ahead of you,
       who went before, who was before]
    says:
      milo: "First, last, who can say what time I went up? After one hour of whales I did not know my own name!"
      hugo: "I can't tell you who went up first or last, my friend. You can't hear a thing in those cells. Excellent build quality."
      lola: "I cannot tell you when I went up, or who was first or last. Time is an illusion, particularly without a watch."
      nell: "We went up one at a time, and we did not meet. So I cannot tell you who was first or last. This is why we line up."
      juno: "I can't give you a time for when I went up, or who was first or last. It felt like three days? I've never been offline before."
  - terms:
      [lift, elevator, voice, stairs, twice, five times, recording, fake his voice, another way up,
       imitate, voice activated, pass anyone]
    says:
      milo: "The lift goes up for his voice and nothing else! There is no other way, and I met nobody going or coming! I have stood there shouting, with a soufflé!"
      hugo: "The lift only goes up for Max's own voice, and you can't hear it from the cells. Lovely system. No way round it."
      lola: "The lift obeys his voice alone, and it rose five times. I met nobody on the way. Even the dead would have had to wait to be called."
      nell: "The lift is the only way up, and it only listens to Sir Max's own voice. Five trips, and five of us. I passed nobody on the way."
      juno: "The lift's locked to his real voice, so you can't fake it or take the stairs. It's basically a password that cries. I didn't pass anyone."
  - terms:
      [whales, cell, no watch, your watch, dark, prepare, waiting, lose track of time, whale music,
       clock]
    says:
      milo: "Four hours in a dark cell with whales! All I could think was how much lemon it would need!"
      hugo: "A dark cell, no watch, and whales from six o'clock. People pay good money for that. I took notes."
      lola: "The cell was dark, they took my watch, and the whales never stopped. I have had séances like it."
      nell: "We were put in the cells at six, with no watches, to think. I use a small chair for that, and only for five minutes."
      juno: "They put us in the cells at six with no watch, no phone, just whales. I had a thought. It was horrible."
  - terms:
      [turn, rotate, revolve, spin, direction, which way, clockwise, room take, take to turn,
       turn round once, full turn, full circle, one revolution, faster, room move, how fast,
       Sky Room turn, Sky Room rotate, turning speed, which way it turns]
    says:
      milo: "The room turns slowly, once round in a dinner! I put down the soup, and the salt has left! The rest, do not ask me! I watch the plates!"
      hugo: "A room that turns is just a way to sell one window five times, my friend. Don't ask me how it works."
      lola: "The room turns, as all things do. It is most of my trade. I did not ask for details."
      nell: "The room turns very slowly, so that nobody gets silly. You hardly notice it."
      juno: "It turns so slowly you can't really tell anything. It's like watching a video load."
  - terms: [monk, humble, monastery, robe, weekend, retreat, guru, humility, spiritual]
    says:
      milo: "One weekend with a monk, and he comes home in a white robe and orders humble food! With truffles!"
      hugo: "I've never met the monk, my friend, but he sold Max humility in one weekend. I'd like him on my team."
      lola: "I do not know the monk. Twenty years I advise a man, and he goes off and gets a second opinion."
      nell: "I have not met the monk. He tried to teach Sir Max to be humble, and Sir Max decided to come top."
      juno: "Never met the monk. Max did one weekend and came back with a robe and a whole new brand."
  - terms:
      [found the body, found him, find the body, who found, let out, let you out, discovered,
       hear he was dead, when were you released]
    says:
      milo: "He was found after ten, when the blinds came down! Then they let us out and told us. I was in my cell, marinating!"
      hugo: "He was found after the blinds came down at ten. I got the news when they let us out, same as the other customers."
      lola: "He was found after ten, while we lay in our cells. I was told by a living person, which was humiliating."
      nell: "He was found after ten, while we were all in our cells. Then we were let out, and everybody talked at once."
      juno: "He got found after ten, and then they let us out and told us. Out loud. With their mouths."
  - terms:
      [invited, invitation, why did you come, agree to come, expect, why are you here, why attend,
       accept]
    says:
      milo: "Why did I come? I work here! He says, Milo, tonight you are a guest. So I am put in a cupboard!"
      hugo: "I came because a rich man said he owed me something, my friend. I'd have come through a wall."
      lola: "He asked me to come and be apologised to. One does not refuse a man who pays by the hour."
      nell: "He invited me because he wanted to say sorry. One always comes for that, even if one has marking."
      juno: "He invited me to an apology. Do you know how well those do online?"
  - terms: [inherit, heir, his will, his money, fortune, beneficiary, estate, who benefits]
    says:
      milo: "His will? Nobody shows it to the cook! If he leaves me the ketchup, I dig him up!"
      hugo: "I've not seen his will, my friend. Rivals don't inherit. We just get a good seat at the funeral."
      nell: "I have not seen his will. His fortune is a matter for his children, and I did teach them to share."
      juno: "I haven't seen his will. I'm only a goddaughter? I think legally that's a candle."
  - terms:
      [apologise, apology, he say, Max say, say sorry, said sorry, forgive, say to you, tell you,
       talk about, confess to you, sorry for what, conversation]
    until: [hugo-popped, giraffe]
    says:
      hugo: "I'm not discussing his apology, my friend. It's not on general sale."
  - terms:
      [apologise, apology, he say, Max say, say sorry, said sorry, forgive, say to you, tell you,
       talk about, confess to you, sorry for what, conversation]
    until: [juno-life, still-hugo]
    says:
      juno: "I'm not ready to post about the apology. It's still processing?"
  - terms:
      [apologise, apology, he say, Max say, say sorry, said sorry, forgive, say to you, tell you,
       talk about, confess to you, sorry for what, conversation]
    until: [lola-shock, no-gift]
    says:
      lola: "His apology was between him and me, and I am not ready to pass it on. Readings are confidential."
  - terms:
      [apologise, apology, he say, Max say, say sorry, said sorry, forgive, say to you, tell you,
       talk about, confess to you, sorry for what, conversation]
    until: [milo-tail, mouse]
    says:
      milo: "His apology? He talked, I listened! What it was for, I chew in my own time!"
  - terms:
      [apologise, apology, he say, Max say, say sorry, said sorry, forgive, say to you, tell you,
       talk about, confess to you, sorry for what, conversation]
    until: [nell-pillow, peru]
    says:
      nell: "He said sorry. What it was for is not for sharing time, thank you."
  - terms: [mouse, restaurant, inspector, shut down, closed down, rodent, health inspection]
    until: [milo-tail, cards, mouse]
    says:
      milo: "One mouse, in my beautiful restaurant, on the night that the inspector came! They closed me down! Do not make me say more, I am holding a spoon!"
  - terms:
      [cook, chef, job, kitchen, eleven years, ketchup, work for him, good boss, employer,
       how long have you worked, quit, resign, work somewhere else]
    says:
      milo: "Eleven years I cook for him in this tower, because nobody else would have me! I make a sauce for three days, and he says, is there any ketchup?"
  - terms:
      [businesses, fourteen, fail, rival, company, job, bankrupt, ventures, went bust, competitor,
       entrepreneur]
    until: [giraffe]
    says:
      hugo: "Fourteen businesses, my friend, and every one failed just as it was going well. I'd rather not go into why. Can I interest you in a fifteenth?"
  - terms:
      [fortune teller, predict, foresee, gift, crystal, job, psychic, powers, see it coming, warn,
       come true, always right, never wrong, rigged, clairvoyant, prophecy, foretell,
       see the future]
    until: [no-gift, lola-shock]
    says:
      lola: "Twenty years a fortune teller, and never one wrong prediction. How that is done, and what I did or did not foresee about tonight, I keep to myself."
  - terms:
      [married, wedding, fiance, engaged, bridegroom, groom, jilted, altar, single, husband,
       love life]
    until: [nell-pillow, martin, peru]
    says:
      nell: "I was nearly married, twelve years ago. I came, and the cake came. That is all that we are going to say about that today."
  - terms:
      [teacher, teach, children, nursery, school, class, job, his son, his kids, pupils,
       kindergarten, your work]
    says:
      nell: "I teach nursery, and I taught Sir Max's children. They were quite nice by the time that I had finished."
  - terms:
      [followers, internet, famous, influencer, comments, job, online, fans, buy your followers,
       followers real, bots, social media, subscribers, trolls, your audience]
    until: [juno-life, followers]
    says:
      juno: "Two million followers, since I was sixteen, and never one mean comment. Can we not do my numbers tonight, though?"
  - terms: [phone, camera, film, selfie, mobile, record anything, take any pictures, confiscated]
    says:
      juno: "They took my phone at six, with the watches. So I've got no pictures and no times. My thumb kept going anyway."
  - terms: [goddaughter, godfather, related to Max, godchild, family, guardian]
    says:
      juno: "Max was my godfather. He promised to watch over me, and he was, like, weirdly thorough about it."
  - terms:
      [upset, cry, mood, how was he, how did he seem, sincere, really sorry, wearing, genuine,
       remorse, tears, his behaviour, Max upset, already upset, already crying, state was he in]
    says:
      milo: "He sat in his white robe and cried like an onion! Was he really sorry? He was having the best night of his life!"
      hugo: "Max was wearing a white robe all week, my friend, and crying at everybody he met. Sincere? It was certainly expensive."
      lola: "He was wearing his white robe, and he wept. I have seldom seen a man so pleased with his own tears."
      nell: "He was wearing a white robe, and he cried a lot. But he kept peeping to see how it was going. I know that kind of crying."
      juno: "He was wearing this white robe and crying, like, really well? I don't think he was upset. I think he was winning."
  - terms:
      [blood, struggle, mess, sign of the others, already seen, seen before you, mention the others,
       who he had seen, previous visitor, anyone been before, room tidy]
    says:
      milo: "No blood, no mess, when I went in! And he did not say who he had already seen! He talked only about himself!"
      hugo: "I've no blood or mess to report, my friend, and Max never told me who else he'd seen. He didn't share his customer list."
      lola: "There was no blood when I went in, and no sign of the others. He did not say who had been up. He rarely mentioned other people."
      nell: "There was no blood or mess when I went in. He did not say who he had already seen, or who was next."
      juno: "No blood when I walked in, nothing. And Max didn't say who he'd already seen. He was very much the main character."
  - terms:
      [locked, sneak out, leave your cell, left your cell, get out, come down, go back down,
       unlocked, escape, slip out, wander]
    says:
      milo: "You leave the cell when he calls, and afterwards the lift brings you down again! Locked or not, who cares? It does not go UP without him!"
      hugo: "Locked or not, there was nowhere to go from those cells, my friend. Coming down is free. It's going up that needs Max."
      lola: "I left my cell only when I was called. The lift will bring anybody down. It is rising that takes a higher power."
      nell: "We stayed in our cells until we were called. The lift comes down by itself, but it only goes up for Sir Max."
      juno: "You can't sneak out of a cell and go up. The lift'll bring you down for free, but up needs his voice."
  - terms:
      [staff, servants, works in the tower, anyone else, who else, stranger, outsider, intruder,
       employees, butler, other suspects]
    says:
      milo: "Who works in this tower? I do, the rest are decoration! And no staff went up tonight. Five trips, five guests, like five eggs in a box!"
      hugo: "No staff and no outsiders upstairs, my friend. The lift made five trips. It's a very exclusive market."
      lola: "Nobody else went up, staff or stranger. There were five trips, and the dead do not use the lift."
      nell: "Nobody else went up, not even the staff. It was one of us five, and that is not a nice thing to have to say."
      juno: "It wasn't staff or some random. Five trips, five of us. It's, like, a closed group."
  - terms:
      [other guests, each other, know the others, met before, friends with, acquainted,
       know them well]
    says:
      milo: "I know the other guests by their plates! What they send back, I never forget!"
      hugo: "I know the others a little, my friend, through Max. I've tried to sell them all something."
      lola: "I know the other guests slightly. We were all Max's, one way or another, like ornaments on one shelf."
      nell: "I know the others a little, through Sir Max. I would not sit any two of them together."
      juno: "I kind of know the others? From Max's parties. None of them follows me."
  - terms:
      [been here before, tower before, been up before, first visit, first time, Sky Room before,
       room before, up there before, been up before tonight, ever been up, familiar with the room,
       previous visit, visited before]
    says:
      milo: "Have I been up before? Every night for eleven years, with a tray!"
      hugo: "I've been to the tower before, my friend, generally to ask for a loan. I know the lobby very well."
      lola: "I had not much reason to visit the tower before. He came to me, on Mondays."
      nell: "I had never been up the tower before tonight. I only ever had his children, and they were delivered."
      juno: "I've been to the tower before, but I was always looking at my phone? So the Sky Room's kind of all new."
  - terms:
      [temper, angry, violent, lose control, furious, angry enough to hit, angry with him,
       feel like hitting, rage, furious with Max, snap, short fuse]
    says:
      milo: "A temper? I am a cook! And this is my ordinary voice! When I am REALLY angry I go quiet, and nobody has ever heard it!"
      hugo: "I keep my anger off the counter, my friend. It puts off the customers. I just smile harder, until something clicks in my jaw."
      lola: "I have a temper, as all sensitive people do. Being angry is not the same as hitting somebody. I have that from a good source."
      nell: "Everybody feels angry sometimes, and that is all right. I count to ten. Tonight I have done a lot of counting. Hitting him, I deny."
      juno: "Angry's not really my brand? Online I only do “disappointed”, with a ring light."
  - terms: [want him dead, wish him dead, reason to, hate him, grudge, resent him, want to kill him]
    says:
      milo: "Want him dead? Every time that he reached for the ketchup! But a cook says these things!"
      hugo: "Every rival wants the other one closed down, my friend. Dead is a different department."
  - terms: [want him dead, wish him dead, reason to, hate him, grudge, resent him, want to kill him]
    until: [no-gift]
    says:
      lola: "Did I want him dead? What I wanted is not yet clear in the crystal. Ask me about something that you have found."
  - terms: [want him dead, wish him dead, reason to, hate him, grudge, resent him, want to kill him]
    until: [peru]
    says:
      nell: "We do not say that we want people dead. We say that we need some space."
  - terms: [want him dead, wish him dead, reason to, hate him, grudge, resent him, want to kill him]
    until: [still-hugo]
    says:
      juno: "Want him dead? I mostly wanted him muted."
  # Round 1.
  - about: milo-calm
    terms:
      [apologise, apology, omelette, calm, forgive, angry, really calm, really an omelette,
       really about, really apologise, nice talk, lose your temper, shout at him, lamb,
       sorry for what, small thing, argue with him]
    says:
      milo: "Yes, he apologised for an omelette, and I was CALM! He once sent it back. It is nothing! See how I am smiling!"
  - about: milo-calm
    after: cells
    terms:
      [apologise, apology, omelette, calm, forgive, angry, really calm, really an omelette, really
       about, really apologise, nice talk, lose your temper, shout at him, lamb, sorry for what,
       small thing, argue with him]
    says:
      milo: "An omelette, and a lamb: that is what I served you! If you have something that disagrees, put it on the same plate!"
  - about: hugo-never
    asks: [last-seen]
    terms:
      [go up, went up, lift, apology, view, window, Sky Room, alive, called, twice, blood,
       already seen, really never, slip out, sneak out, sneak up, go up there, leave your cell,
       see Max, get anything from him, give you anything, five times, five trips, not have gone,
       skipped, missed your turn, left out, stay in your cell]
    says:
      hugo: "Never called, never went up, never saw Max, my friend. Who went twice, I couldn't say. I had my shoes on all night, ready."
  - about: hugo-never
    after: cheque
    asks: [last-seen]
    terms:
      [go up, went up, lift, apology, view, window, Sky Room, alive, called, twice, blood, already
       seen, really never, slip out, sneak out, sneak up, go up there, leave your cell, see Max, get
       anything from him, give you anything, five times, five trips, not have gone, skipped, missed
       your turn, left out, stay in your cell]
    says:
      hugo: "I did advertise that I never went up, my friend. If you've paperwork that says otherwise, put the two together and make me an offer."
  - about: juno-healing
    terms:
      [apologise, apology, birthday, forgive, really healing, really about, really apologise,
       really forgive, only a birthday, pony, upset you, sorry for what, tenth birthday, over it]
    says:
      juno: "He apologised for missing my tenth birthday, and I forgave him. There was a pony. I'm so over it? This is just how my eyes are."
  - about: juno-healing
    after: cells
    terms:
      [apologise, apology, birthday, forgive, really healing, really about, really apologise, really
       forgive, only a birthday, pony, upset you, sorry for what, tenth birthday, over it]
    says:
      juno: "The birthday thing is what I posted? If you've got something that doesn't match, put them side by side."
  - about: nell-parking
    terms:
      [apologise, apology, parking space, forgive, calm, really about, really apologise,
       really forgive, lie down quietly, shake hands, only parking, upset you, sorry for what,
       parking spot, your car]
    says:
      nell: "He apologised for taking my parking space, and I forgave him. It was a very small space. I hardly think about it at all."
  - about: nell-parking
    after: cells
    terms:
      [apologise, apology, parking space, forgive, calm, really about, really apologise, really
       forgive, lie down quietly, shake hands, only parking, upset you, sorry for what, parking
       spot, your car]
    says:
      nell: "A parking space is what I told the class. If you have found something that does not match, hold the two up together."
  - about: lola-peace
    terms:
      [apologise, apology, forgive, surprised, really know, really at peace, really about,
       really apologise, really forgive, know what he would say, shock you, sorry for what,
       in advance, expect it]
    says:
      lola: "He apologised for a small matter, which I had foreseen and already forgiven. It saves so much time. I was perfectly at peace."
  - about: lola-peace
    after: cells
    terms:
      [apologise, apology, forgive, surprised, really know, really at peace, really about, really
       apologise, really forgive, know what he would say, shock you, sorry for what, in advance,
       expect it]
    says:
      lola: "Peace was the reading that I gave you. If another card crosses it, lay the two side by side."
  # Round 2.
  - about: leaflet
    terms:
      [leaflet, turn, rotate, direction, which way, out of date, order of the sights, leaflet wrong,
       leaflet be wrong, leaflet right, trust the leaflet, leaflet accurate, leaflet reliable,
       brochure, pamphlet, window is a clock, get the leaflet]
    says:
      milo: "I know the order of the sights by heart! Castle, stadium, harbour, zoo, wheel! The leaflet is how it has gone for eleven years!"
      hugo: "It's a very biased leaflet, my friend. And who checks a leaflet? I've written dozens, and none of them was true."
      lola: "The leaflet says that the room turns once an hour, and the sights come in order. How restful, to have it all in print."
      nell: "I took the leaflet on my way in. It says castle, stadium, harbour, zoo, big wheel, once an hour. I only know what it says. It looked up to date."
      juno: "I only know how the room turns from the leaflet. It's literally an alibi with pictures."
  - about: wheel
    terms:
      [big wheel, forty dollars, half empty, what did Hugo say, Hugo's remark, Hugo's view,
       hear Hugo]
    says:
      milo: "Hugo and the big wheel! Who else looks at a beautiful view and counts the tickets?"
      lola: "Hugo has the wheel. In my trade that card means a change of fortune, generally for the worse."
      nell: "Yes, I talked about {nell.glimpse}, and yes, Hugo talked about the big wheel. Juno has very good listening ears."
      juno: "I'm sure. Hugo said the big wheel was half empty, right as we came out. I never forget a quote. It's my whole job."
  - about: wheel
    terms: [big wheel, forty dollars, half empty, your remark, ticket price, price of a ride]
    until: [hugo-popped, giraffe]
    says:
      hugo: "The big wheel? I may have passed a remark about its prices, my friend. I'm not taking questions on where I was standing."
  - about: cheque-shown
    terms: [duck, upside down, search Hugo, who found the cheque, Hugo's walk]
    says:
      milo: "I found the cheque in Hugo's sock! He was walking like a duck, and I know ducks! I shook him, and out it came!"
  - about: cheque
    terms:
      [cheque, check, zeros, sock, ten million, ink, forge, forgery, altered, different ink,
       hide the cheque]
    says:
      milo: "That cheque was in Hugo's sock! Two kinds of ink! He walks like a duck, and he forges like one!"
      hugo: "Max gave me the cheque tonight, my friend, as a sort of refund, and a sock is the safest place for one. As for the zeros, the first two figures are completely genuine."
      lola: "Hugo's cheque has six zeros too many. It takes no gift to see him in a small room, for about five years."
      nell: "That cheque has been coloured in by somebody else. We do not add to other people's work, Hugo."
      juno: "Hugo's cheque? He didn't even match the pen. If you're going to edit, edit."
  - about: cells-shown
    terms: [other cells, snoop, look through the doors, search the cells]
    says:
      hugo: "I looked in the other cells after we were let out, my friend. I touched nothing. I always view the competition."
  - about: cells
    terms: [cells, state of the cells, damage, your own cell]
    says:
      hugo: "Lipstick, torn cards, a punched door and feathers. And my cell's spotless! I want my deposit back."
  - about: cells
    terms: [punch, door, your hand, your cell, knuckles, fist, dent, hit the door]
    says:
      milo: "Yes, I punched the door of my cell! It was a weak door! It was looking at me!"
  - about: cells
    terms: [torn, tear up, tore, tarot, pack, your cell, ripped, deck, shredded]
    says:
      lola: "I tore up my own cards, yes. We had been together for twenty years, and I felt that we should see other people."
  - about: cells
    terms:
      [feathers, furniture, pillow, destroy, wreck, your cell, trash, smash, broken bed, vandalise]
    says:
      nell: "The feathers in my cell were a pillow. I shall pay for the bed, and for the other thing, whatever it was."
  - about: cells
    terms: [lipstick, wall, anybody there, your cell, graffiti, writing, scrawl, who wrote]
    says:
      juno: "Yes, I wrote that on the wall. It's a good lipstick. It was a bad moment. And nobody replied."
  - after: cells
    terms:
      [Milo's door, Nell's cell, Lola's cards, Juno's wall, feathers, lipstick, other cells, damage,
       graffiti, torn cards]
    says:
      milo: "I saw the other cells! Juno writes on walls, Lola makes confetti, and Nell has plucked hers like a chicken!"
  - after: cells
    terms:
      [Milo's door, Nell's cell, Juno's wall, feathers, lipstick, punch, other cells, damage,
       graffiti, wrecked]
    says:
      lola: "Milo hit a door and Juno wrote on a wall. But Nell's cell is the one that I shall see when I close my eyes."
  - after: cells
    terms:
      [Milo's door, Lola's cards, Juno's wall, lipstick, punch, other cells, damage, graffiti,
       torn cards]
    says:
      nell: "Milo punched, Lola tore and Juno drew on the wall. I do not think that I am the right person to tell them off."
  - after: cells
    terms:
      [Milo's door, Nell's cell, Lola's cards, feathers, punch, other cells, damage, graffiti,
       wrecked]
    says:
      juno: "Milo punched a door and Lola ripped up some cards, fine. But Nell's cell? There was a bed in there."
  - about: lola-knows
    terms: [handed nothing, resting, who did it, name the killer, who do you mean, got nothing]
    says:
      lola: "I name nobody. I only say that a man with a cheque has something to look forward to. The other four of us were handed nothing."
  - about: sick
    terms: [sick, seasick, stomach, guilty conscience, vomit, threw up, nausea]
    says:
      milo: "Yes, I was sick in the lift, coming down! The first time in eleven years! I do not know why! It was not my cooking!"
      hugo: "I put no name on that borrowed view, my friend. I've none in stock. But Milo was sick in the lift, after eleven years without a hiccup."
  - after: sick
    terms: [sick, seasick, stomach, Milo vomit, Milo threw up, Milo ill]
    says:
      lola: "Milo was sick, I hear. The body often knows things. It is a pity that it has only the one way of saying so."
      nell: "Milo was sick in the lift. It happens to somebody on every outing, and we do not point."
      juno: "Milo being sick in the lift is the one thing tonight I'm glad I didn't film."
  - after: leaflet
    terms:
      [each view, each sight, how fast, speed, minutes, how long each view, how long per sight,
       rotation time]
    says:
      milo: "Once round in an hour, and five sights! So each view lasts twelve minutes! Two soft eggs and a hard one!"
      nell: "One hour, shared between five sights, is twelve minutes each. Well done if you got that."
      hugo: "Five views to the hour, my friend, so twelve minutes each. I'd have sold advertising in between."
      lola: "Each view lasts about twelve minutes. It is the length of a cheap reading."
      juno: "It's an hour for five views, so twelve minutes each? That's long-form."
  - after: wheel
    terms:
      [who was last, who was first, who went last, who went first, she first, he first, she last,
       he last, final visitor, first visitor, running order]
    says:
      milo: "Who was first, who was last? I saw {milo.view}, and the leaflet says what it says! You do the cooking!"
      hugo: "Who was last? Not anybody in these shoes, my friend. Beyond that I'm not quoting."
      lola: "I cannot tell you who was first or last. I had {lola.view}. The leaflet has opinions, and you may consult it."
      nell: "Who was first, and who was last? Juno, Milo and Lola have told you what they saw, and I had {nell.view}. You must work it out yourself."
  - after: wheel
    terms:
      [who was last, who was first, who went last, who went first, she first, he first, she last,
       he last, final visitor, first visitor, running order]
    until: [juno-doubt, juno-guess]
    says:
      juno: "Going by the leaflet, the big wheel's last, so Hugo. I had {juno.view}. For who was first, read it yourself?"
  # Round 3.
  - about: giraffe
    terms:
      [giraffe, big wheel, zoo, view, window, after the wheel, castle, Hugo's giraffe, second view,
       see next, two sights]
    says:
      milo: "Hugo had the wheel and then a giraffe? He should keep his eyes on his plate! Me, I had {milo.view}, and then I had my eyes shut!"
      hugo: "I had the big wheel, and after it the start of the zoo. I'd swear to that giraffe, my friend. Such a kind face."
      lola: "I cannot speak for Hugo's giraffe. I had {lola.view} in the window, and after that I was looking inward."
      nell: "Hugo says a wheel and then a giraffe. I shall write that down. I had {nell.view}, and then things went rather red."
      juno: "Hugo got a wheel and a bonus giraffe? I just got {juno.view}. Then it all went kind of blurry."
  - after: giraffe
    terms:
      [businesses, fourteen, bees, flood, fire, ruined, bankrupt, company, apologise, apology,
       say sorry, said sorry, say to you, tell you, talk about, fail, forgive, sabotage, sabotaging,
       suspect he, suspect Max, why did he do it, destroyed your business, behind your failures,
       did you know before]
    says:
      hugo: "He ruined all fourteen businesses, and I never suspected until tonight's apology. I suppose he liked winning. The bees were a bed shop. Forty thousand of them, on opening day. I blamed myself."
  - about: cheque
    after: giraffe
    terms:
      [cheque, check, zeros, sock, ten million, ten dollars, ink, forge, how much originally,
       real amount, forgery, altered]
    says:
      hugo: "He wrote the cheque for ten dollars, and I added the six zeros. Why ten? He thought it was the humble amount, I suppose. I thought of it as correcting a spelling mistake."
  - after: giraffe
    asks: [last-seen]
    terms:
      [alive, still breathing, blowing his nose, when you left, how did you leave, already dead]
    says:
      hugo: "I left Max alive and blowing his nose, my friend, just after the giraffe. It was a silk handkerchief. I priced it on the way out."
  - after: giraffe
    asks: [noticed, evening]
    terms: [your movements, your evening, timeline]
    says:
      hugo: "Cell from six, then up to Max, a big wheel, a bit of giraffe, and back to the cell with my cheque. I met nobody else."
  - after: giraffe
    asks: [motive, victim]
    terms: [your motive, revenge, grudge]
    says:
      hugo: "He ruined me fourteen times, and sent flowers each time. I thought he was my best friend. Yes, that's a motive. It's a whole range."
  - after: giraffe
    asks: [hiding]
    terms: [anything else, holding back, more secrets]
    says:
      hugo: "You've had the sock, the zeros and the giraffe, my friend. The shelves are bare."
  - about: cards
    terms: [his cards, hug, cue cards, nobody there, card mean, card say, embrace, handshake,
       shake hands, shake his hand]
    says:
      milo: "My card says that it was his mouse! He read it from his hand, and I never looked at the floor! He paused for the hug! He is still waiting!"
      hugo: "My card says “everything”, my friend. Everybody else was down for a hug, and I only got a handshake. I took it, too. I can't leave a hand unshaken."
      nell: "My card means that Martin did want to marry me. Sir Max had to read it out, because he could not remember the name. He got no hug from me, and no handshake."
      juno: "“There is nobody there” means what it sounds like. He read it in a voice, like an advert. And no, he did not get the hug."
  - about: cards
    terms: [hug, embrace, scattered, his apology cards]
    says:
      lola: "One card each, with a pause for a hug. They were scattered, so they cannot tell you the order. He did not get his hug from me."
  - about: cards-shown
    terms:
      [desk, your card, floor, kept, pick the cards up, pick up the cards, find the cards,
       get the cards, take the cards, hide your card, show your card, where were the cards]
    says:
      lola: "The cards were on the floor behind his desk. I got to them first, once we were let out. My own is in my shoe, and I would like it to stay there."
  - after: cards-shown
    terms: [Lola's card, desk, missing card, Lola hiding, Lola kept]
    until: [no-gift]
    says:
      milo: "Lola reads out MY card to everybody, and hides her own! What is in it, that it must be served separately?"
      hugo: "I haven't seen Lola's card. She's holding it back to raise the price, my friend. I'd do the same."
      nell: "Lola read out our cards and kept her own. That is not how sharing works, Lola."
      juno: "Lola leaked everyone's card but hers. Honestly, respect. But also, wow."
  - about: mouse
    terms:
      [mouse, restaurant, apologise, apology, say sorry, said sorry, say to you, tell you,
       talk about, forgive, omelette, calm, angry, planted, rodent, when did you learn,
       did you know before]
    says:
      milo: "Max put the mouse in my restaurant, and he told me only tonight! I shouted, I came down, I punched my door! Eleven years I think that my kitchen was dirty! I am BOILING!"
  - after: mouse
    terms: [mouse, restaurant, planted, rodent, Milo's card]
    says:
      hugo: "A mouse in the pocket, to get a cook. I had bees, my friend. Milo got off lightly."
      lola: "Poor Milo, and his mouse. I once told him that there was something small and grey in his past. I meant a relative."
      nell: "It was very wrong to do that to Milo's restaurant. It was not very nice for the mouse, either."
      juno: "He closed Milo's whole restaurant with one mouse, because he liked the food? Just leave a review."
  - after: mouse
    asks: [motive, victim]
    terms: [your motive, revenge, grudge]
    says:
      milo: "He killed my restaurant with a mouse, and I made him breakfast for eleven years! Is it a motive? It is a BANQUET!"
  - after: mouse
    asks: [hiding]
    terms: [anything else, holding back, more secrets]
    says:
      milo: "You have the mouse, you have the door! I am an open oven!"
  - about: followers
    terms:
      [followers, fake, bought, midnight, switch off, influencer, fans, bots, pretend,
       how did you know, delete]
    says:
      milo: "Juno's two million are not real? All those years she lets my food go cold, to show it to NOBODY!"
      hugo: "Two million pretend followers for Juno, my friend. I'd love to know what he paid per thousand."
      lola: "Juno has spent years talking to people who are not there. I can hardly criticise."
      nell: "I only suspected about Juno's followers, until I saw her card. Real people cannot all spell “definitely”. Never mind who told me about midnight. Ask Juno whether I am wrong."
      juno: "I didn't know the followers were bought until tonight. I guess they were a present? He was going to switch them off at midnight. Now I guess nobody will? Don't write that down."
  - after: followers
    terms: [Kevin, Kevin88, biggest fan, online friend, top fan]
    until: [juno-secret]
    says:
      juno: "Can we leave Kevin88 out of this, just for a minute? I'm not ready to do Kevin."
      nell: "Juno mentions Kevin88 about once a minute. You should ask her, gently, and have a tissue ready."
  - about: martin
    terms:
      [Martin, yoghurt, wedding, married, fiance, bridegroom, jilted, stood up, your ex,
       still love him]
    says:
      nell: "Martin is the man whom I was going to marry. He did not come to the church, and it was not because he stopped wanting to. I am still fond of him. The yoghurt is just in case."
      juno: "Martin's on Nell's card, and everyone knows about the wedding. He didn't show up. She still buys his yoghurt. It's peach. Ask her."
      milo: "Nell's Martin! He leaves a woman at the church, with a whole cake! I would like to fillet him!"
      lola: "I once told Nell that Martin was far away. She did not need to pay me for that."
      hugo: "I never met Nell's Martin, my friend. But twelve years, and she still buys the yoghurt. That's brand loyalty."
  - after: martin
    terms: [parking space, why lie, parking spot, do you drive]
    says:
      nell: "It was never about a parking space. I do not even drive. It was the smallest thing that I could think of."
  - after: martin
    terms: [lace, cardigan, what are you wearing, underneath, white fabric]
    until: [nell-secret]
    says:
      nell: "What is under my cardigan is not for show and tell. Perhaps later, if everybody is sensible."
  - about: pegs
    terms:
      [fibbing, borrowed, lying about the view, same view, stolen view, copied, duplicate,
       coat pegs]
    says:
      nell: "Nobody has borrowed a view. There are five sights and five of us, and no two are the same. I counted on my fingers."
      hugo: "Five views, five customers, no duplicates. Nell's right, my friend, and I'd like to withdraw that product."
  # Round 4.
  - about: peru
    terms:
      [Martin, Peru, wedding, married, apologise, apology, say sorry, said sorry, say to you,
       tell you, talk about, why did Martin leave, bribed, when did you learn, paid off]
    says:
      nell: "Sir Max paid Martin to go to Peru, so that his son could keep his teacher. I found out tonight, and did not ask how much. I have not had a postcard. I thought it was something I had said."
  - after: peru
    terms: [Martin, Peru, bribed, paid off, Nell's fiance]
    says:
      milo: "He sends Nell's man to Peru, for a school term! And Martin WENT! Two rotten eggs!"
      hugo: "Max paid Martin to move to Peru. I'd have gone for half, my friend, but nobody was marrying me."
      lola: "A journey over water, for Nell's Martin, and a sum of money. Max did so love that sort of thing."
      juno: "He shipped Nell's fiancé to Peru over a school term? I take back what I said about the yoghurt."
  - after: peru
    asks: [motive, victim]
    terms: [your motive, revenge, grudge]
    says:
      nell: "He took away my wedding so that his son would not be unsettled. Yes, that is a reason. I am using my indoor voice about it."
  - about: no-gift
    terms:
      [predictions, gift, your card, apologise, apology, say sorry, said sorry, say to you,
       tell you, talk about, psychic, powers, fraud, fortune teller, foresee, your job, rigged,
       staged, fake, did you know before]
    says:
      lola: "He paid to make my predictions come true, for fun. That was on my card, and I never suspected until tonight. I keep thinking of the woman and her house."
  - about: lola-one
    terms:
      [predictions, gift, your card, apologise, apology, say sorry, said sorry, say to you, tell
       you, talk about, psychic, powers, fraud, fortune teller, foresee, your job, rigged, staged,
       fake, did you know before]
    says:
      lola: "He paid to make my predictions come true, all but the last. That was on my card, and I never suspected until tonight."
  - after: no-gift
    terms: [predictions, Lola's gift, Lola a fraud, rigged, Lola a fake]
    says:
      milo: "Lola's predictions, all paid for! She told me that I would burn my hand on a Tuesday! That was MAX?"
      hugo: "He bought every one of Lola's predictions. Twenty years of guaranteed results, and she never raised her prices!"
      nell: "Poor Lola, and her predictions. It is like finding out who really puts the coin under the pillow, but at her age."
      juno: "So Lola's predictions were sponsored and she didn't know. Honestly, same."
  - after: no-gift
    asks: [motive, victim]
    terms: [your motive, revenge, grudge]
    says:
      lola: "He made a toy of me for twenty years, and I thought that I was chosen. You do not need a gift to see a motive there."
  - after: no-gift
    asks: [suspicion]
    terms: [who do you suspect, your guess, name the killer]
    says:
      lola: "I do not know who did it. I have never known anything. But Milo has a strong arm, and I am not fond of him just now."
  - about: still-hugo
    terms: [still Hugo, sure, why Hugo, convinced, evidence against Hugo]
    says:
      juno: "I say Hugo because he had the big wheel, and the leaflet puts that last. Also he lied. Also I'd really like it to be someone else."
      hugo: "Juno's very loyal to that big wheel, my friend. I did see it. I also saw a giraffe, and nobody wants to buy that."
  - after: still-hugo
    terms:
      [apologise, apology, say sorry, said sorry, say to you, tell you, talk about, birthday,
       real apology, why cancel, confess to you]
    says:
      juno: "The real apology was for buying all my followers. He said he had to cancel them, to be honest. With himself. It was about his journey."
  - after: still-hugo
    asks: [motive, victim]
    terms: [your motive, revenge, grudge]
    says:
      juno: "He invented everyone who ever liked me, and then he was going to delete them. So, yes, I have a motive? We all got one. It's like a gift bag."
  - about: witch
    terms: [witch, why Lola, accuse Lola, something gold, suspect Lola]
    says:
      milo: "I say look at Lola because she was first at his desk, and she hid her card! I did not see her pick up anything else. I have a NOSE!"
      lola: "Milo calls me a witch. It is the kindest thing that anybody has said tonight. I took some cards from behind the desk, and he may make of it what he likes."
  - about: strong-arm
    terms: [strong arm, goose, why Milo, accuse Milo, suspect Milo]
    says:
      lola: "I only say that Milo is strong and hits doors. I did not see anything. It turns out that I never have."
      milo: "Lola says that I have a strong arm! Of course! But any of us can lift a goose! A child can lift a goose!"
  - about: order-shown
    terms: [undoing, feel it, what did Max mean, exact words, feel what]
    says:
      hugo: "“I'm undoing it all, Hugo! Feel it!” Those were his words. He didn't say what I should feel. I felt ten dollars."
  - about: order
    terms:
      [engineer, bill, ceiling, motor, express regret, ninety thousand, find the bill, get the bill,
       invoice, workmen, put right, Monday, speed unchanged, mechanic, modification, repairs,
       what did they change]
    says:
      milo: "Men in the ceiling all afternoon, and nobody tells the cook! I was in my kitchen! I did not see what they did!"
      hugo: "The engineer's bill was lying about, and I can't pass a bill. It doesn't say how a room expresses regret, or what needs putting right. Ninety thousand, and I got ten."
      lola: "I do not know what the engineers did. I attend to the heavens, but not to ceilings."
      nell: "I did not see the engineers, and the bill does not say what they did. I had never been up before, so it all seemed normal to me."
      juno: "I don't know what “express regret” means for a ceiling. But he paid a building to do it for him. Obviously."
  - after: giraffe
    terms:
      [backwards, broken, faulty, wrong with the room, reverse, wrong way, other way, anticlockwise,
       feel different, which direction, direction was the room, which way was the room, room going,
       counterclockwise, opposite direction, in reverse, malfunction, turning backwards,
       room turn backwards, which way, room was different]
    says:
      milo: "Do not ask a cook about machinery! For eleven years it is like the leaflet, and tonight I did not watch! I saw one thing in the window, and I was busy!"
      hugo: "I'm no mechanic, my friend. I've told you what was in the window. You do the accounts."
      lola: "The workings of that room are beyond me. I saw one thing in one window, and was rather taken up with myself."
      nell: "That is a good question, and you must find out for yourself. I saw only one sight, so I cannot say."
      juno: "I couldn't tell you. I got one view, and I was kind of busy having my life ruined?"
  - after: order-shown
    terms: [last prediction, tickled, final prediction, latest prophecy, amused]
    until: [lola-secret]
    says:
      lola: "What I told him on Monday was said in a temper. Let me collect myself before I repeat it."
      hugo: "He didn't tell me what Lola's last prediction was, my friend. He just giggled. You'd have to ask the manufacturer."
  - about: nell-secret
    terms: [lace, cardigan, dress, wedding gown, why wear it, underneath]
    says:
      nell: "Yes, the lace is my wedding dress. I have worn it for twelve years. It washes very well."
  - about: juno-secret
    terms: [Kevin, Kevin88, Rome, biggest fan, accounts department, catfished, online friend]
    says:
      juno: "Kevin88 was three people in accounts, and I kind of loved them? I found out tonight. It does explain why he was so good at receipts."
  - about: cards-shown
    after: no-gift
    terms:
      [desk, your card, floor, kept, pick the cards up, pick up the cards, find the cards,
       get the cards, take the cards, what else did you take, show your card, steal anything,
       something gold, take anything else, anything else from the room, pick up anything,
       remove anything]
    says:
      lola: "I took the cards from behind his desk, once we were let out. Anything gold, I deny. Mine says that he bought my predictions. You can see why I hid it in my shoe."
  - after: peru
    terms: [cell, feathers, furniture, trash, smash, wreck, pillow]
    says:
      nell: "I did that to my cell after he told me about Martin. I started with the pillow, and then I found that I had a gift for it."
  - after: peru
    terms:
      [forgive him, forgive Max, forgiven, angry enough, want him dead, hate him,
       accept his apology, resent him, still angry]
    says:
      nell: "No, I do not forgive him, and yes, I was angry enough for anything. I have never said that aloud. It is quite nice."
      milo: "Forgive him? When the mouse apologises! I was angry enough to eat the table!"
      hugo: "Forgive him? Not at ten dollars, my friend. I was angry, but I took it out on the cheque."
  - after: no-gift
    terms:
      [forgive him, forgive Max, forgiven, angry enough, want him dead, hate him,
       accept his apology, resent him, still angry]
    says:
      lola: "I do not forgive him, and I was very angry. I had said that I forgave him in advance. Another wrong prediction."
  - after: still-hugo
    terms:
      [forgive him, forgive Max, forgiven, angry enough, want him dead, hate him,
       accept his apology, resent him, still angry]
    says:
      juno: "I don't forgive him, no. I was so angry I forgot which is my good side."
  - after: witch
    asks: [suspicion]
    terms: [who do you suspect, your guess, name the killer]
    says:
      milo: "The witch! She was at his desk before anybody! Or the salesman. I would send them both back!"
  # Round 5.
  - about: photo-shown
    terms: [sent back, get the photo, contact the monk, edit the photo]
    says:
      hugo: "I've never met the monk, my friend. Max sent him the picture at nine, and he's just sent it back. I haven't touched it. I've given up improving things."
  - about: photo
    terms:
      [photograph, photo, picture, selfie, nine o'clock, timestamp, starting point, behind him,
       photo genuine]
    says:
      milo: "The photograph shows {killer.start} at nine! Who was first, who was last, you count! That is his humble face. He practised it in my spoons!"
      lola: "The photograph shows {killer.start} at nine, and a man with under an hour to live. What follows from it, you must foresee for yourself."
      nell: "The photograph shows {killer.start} at nine o'clock. That is where we start. I am not going to do the rest for you."
      juno: "The time on the photo's real, I checked. Nine o'clock, {killer.start}. Who that makes first or last is, like, your job?"
      hugo: "Nine on the dot, and {killer.start} in the window. The photograph's genuine, my friend. It's a starting price."
  - after: photo
    terms: [first lie, his message, earliest lie, lied about first]
    says:
      milo: "His first lie? He did not tell me what it was! I only got the one with the tail!"
      hugo: "He never told me what his first lie was, my friend. I only stock the later ones."
      lola: "He did not say what his first lie was. I expect that he was very young, and that it went well."
      nell: "I do not know what his first lie was. Somebody should have dealt with it at the time."
      juno: "No idea what his first lie was. I'm guessing it was “I'm sorry”."
  - about: working
    terms:
      [your answer, worked out, working, what answer, who was last, your conclusion, solved it,
       your calculation, your theory]
    says:
      nell: "I am not going to tell you my answer, or who was last. If I do, you will only copy it, and then what will you have learned?"
  - about: oven
    terms: [oven, ceiling, waste time, ignore the ceiling, new stove, why not investigate]
    says:
      milo: "Look at the ceiling if you want! I am only angry! Ninety thousand is nine ovens, and I have no eyebrows since March!"
  - about: sixth-card
    terms:
      [sixth card, mirror, his robe, going through his robe, search the body, his pocket,
       extra card, card for himself, forgive himself]
    says:
      lola: "I looked in his robe for more cards, once we were let out, and there was the sixth. He was going to forgive himself. It is the only one that had been practised."
  - after: sixth-card
    terms: [sixth card, forgive himself, extra card, Max's own card, card for himself]
    says:
      milo: "A sixth card, to forgive HIMSELF! He saves the best piece for his own plate!"
      hugo: "Even he got a hug, my friend. I'm the only one on six cards with a handshake."
      nell: "We do not write our own “well done”. That sixth card would have gone straight in my drawer."
      juno: "He wrote himself a card. I can't even be angry. I do that every morning."
  - about: follow-through
    terms: [follow-through, want to kill, arrest, four of us, tempted, say well done]
    says:
      juno: "Four wrecked cells, so four of us wanted to, me included. But wanting is just, like, a draft. I only think they'll arrest me because I'm young and I have a motive?"
  - about: lola-secret
    terms:
      [last prediction, high place, predict his death, final prediction, prophecy, hand of a friend]
    says:
      lola: "A high place, and the hand of a friend. I had no particular friend in mind. I said it on Monday, because he had put his cup on my crystal."
  # Answers that a later card has outdated.
  - about: wheel
    after: giraffe
    terms: [forty dollars, half empty, your remark, ticket price, price of a ride]
    says:
      hugo: "Yes, I saw the big wheel from the Sky Room, my friend, and it was half empty. I can't look at a business without counting the seats."
  - about: cells
    after: no-gift
    terms: [torn, tear up, tore, tarot, pack, your cell, ripped, deck, shredded]
    says:
      lola: "I tore up my cards because he had told me the truth. Twenty years, and they had never said a word to me. It was all Max."
  - about: milo-tail
    until: [mouse]
    asks: [hiding]
    terms:
      [tail, smaller, omelette, calm, apologise, apology, say sorry, said sorry, say to you,
       talk about, forgive, why lie, real apology, which animal, mouse, restaurant, inspector,
       rodent, confess]
    says:
      milo: "It was not about an omelette! It was about the mouse that closed my restaurant, and I was not calm! For the rest, give me one minute, or I will hit another door!"
  - about: hugo-popped
    until: [giraffe]
    asks: [last-seen, noticed, hiding]
    terms:
      [popped up, go up, went up, view, window, big wheel, alive, apologise, apology, say sorry,
       said sorry, say to you, talk about, forgive, why lie, admit, deny going up]
    says:
      hugo: "Yes, I went up, my friend, saw the big wheel, and left Max in excellent condition. I only denied it because the cheque made me shy. What he said is still being unpacked."
  - after: hugo-popped
    until: [giraffe]
    asks: [evening]
    terms: [your movements, your evening, timeline]
    says:
      hugo: "Cell from six, my friend, one short trip up to Max, and back to the cell. I can't quote times. They'd taken my watch."
  - about: juno-life
    until: [still-hugo]
    asks: [hiding]
    terms:
      [whole life, birthday, apologise, apology, say sorry, said sorry, say to you, talk about,
       forgive, followers, comments, fans, buy your followers, bots, why lie, real apology,
       not healed]
    says:
      juno: "It wasn't about a birthday, and I'm not healed? It was about my followers, and it was basically the end of the world."
  - about: nell-pillow
    until: [peru]
    asks: [hiding]
    terms:
      [feelings, parking space, calm, apologise, apology, say sorry, said sorry, say to you,
       talk about, forgive, wedding, married, fiance, groom, jilted, why lie, real apology,
       not calm]
    says:
      nell: "It was not about parking. It was about my wedding, and I was not calm. I shall tell you the rest when I can do it nicely."
  - about: lola-shock
    until: [no-gift]
    asks: [hiding]
    terms:
      [surprised, shock, what he wrote, apologise, apology, say sorry, said sorry, say to you,
       talk about, forgive, hide the card, hid the card, where is the card, why lie, real apology,
       not at peace]
    says:
      lola: "I had not foreseen a word of it. It concerned my gift, and it is written on a card that I am not ready to turn over."
  - about: nell-rubs
    terms:
      [leaflet, out of date, order of the sights, start again, leaflet wrong, leaflet be wrong,
       leaflet right, trust the leaflet, leaflet accurate, leaflet reliable, ordinary day,
       usual day, brochure, pamphlet, tonight different, normal day]
    says:
      nell: "The leaflet gives the usual order: castle, stadium, harbour, zoo, big wheel. I only know what it says. I cannot promise that tonight was usual."
  - about: lola-ten
    terms: [handed nothing, ten dollars, rule out Hugo, still clear Hugo, wrong about Hugo]
    says:
      lola: "Hugo was handed ten dollars, not ten million. So I cannot rule him out. I should not have ruled at all."
  - about: lola-nothing
    terms: [resting, know who, bluffing, pretend to know, name the killer]
    says:
      lola: "I do not know who did it, and I never did. I said so because I always say so."
  - about: milo-stomach
    terms: [emotion, witch, why Lola, accuse Lola, something gold, suspect Lola]
    says:
      milo: "Why I was sick, I do not know! But Lola was still first at his desk, and she hid her card! I did not see her pick up anything else!"
  - about: hugo-conscience
    terms: [sick, seasick, stomach, guilty conscience, vomit, threw up]
    says:
      hugo: "Milo really was sick in the lift, my friend. Why, I can't tell you. I've stopped selling the conscience."
  - about: juno-guess
    terms:
      [big wheel, forty dollars, half empty, what did Hugo say, who was last, who was first, who
       went last, who went first]
    says:
      juno: "Hugo did say the big wheel was half empty. That quote's real. Who was last, I don't actually know? I had {juno.view}."
  - about: hugo-gain
    terms: [satisfaction, price list, your motive, revenge, what did you gain]
    says:
      hugo: "Fourteen businesses is a motive, my friend. I admit it. I just didn't want it in the window."
  - about: hugo-panic
    terms: [borrowed, panic, sick, seasick, made it up, withdraw, stolen view]
    says:
      hugo: "Nobody borrowed a view, my friend. I made that up in a panic. Milo really was sick in the lift, though."
  - about: hugo-stopped
    until: [giraffe]
    asks: [motive]
    terms:
      [stopped it, stop the cheque, cancel the cheque, cash the cheque, bounce, financial motive]
    says:
      hugo: "Alive, Max would have stopped that cheque in the morning. So yes, I had something to gain, my friend. Six zeros of it."
  - about: juno-doubt
    asks: [suspicion]
    terms:
      [still Hugo, whole story, who was last, who was first, who went last, who went first,
       changed your mind, doubt, wrong about Hugo]
    says:
      juno: "I'm not sure it's Hugo any more? I don't know who was last. I had {juno.view}, and that's all I've got."
  - after: peru
    asks: [hiding]
    terms: [anything else, holding back, more secrets]
    says:
      nell: "You have had Martin, Peru and the feathers. That is quite enough sharing for one day."
  - after: no-gift
    asks: [hiding]
    terms: [anything else, holding back, more secrets]
    says:
      lola: "I was hiding that he bought my predictions, and the card that said so. I took only cards from that room. Now you know as much as I do, which is nothing."
  - after: still-hugo
    asks: [hiding]
    terms: [anything else, holding back, more secrets]
    says:
      juno: "I was hiding that nobody follows me. That's kind of the big one?"
  - after: no-gift
    terms: [Lola's card, missing card, Lola hiding, Lola's secret]
    says:
      milo: "So that was on Lola's card! He bought her predictions! I would have hidden it too!"
      hugo: "Lola's card said that he'd bought her predictions, my friend. I'd have kept that off the shelf myself."
      nell: "Lola has told us what was on her card now. That was good sharing, Lola, in the end."
      juno: "Lola's card was that her predictions were paid for. I get why she sat on it."
  - after: juno-secret
    terms: [Kevin, Kevin88, Juno's biggest fan, accounts department, three people]
    says:
      nell: "Kevin88 was three people in an office. Poor Juno. They did take turns nicely."
  - after: lola-secret
    terms: [last prediction, tickled, final prediction, prophecy, amused]
    says:
      hugo: "A high place, and the hand of a friend. So that's what tickled him. I'd have asked for a refund."
  # The next fact that a solver needs, and deductions put to a suspect's face.
  - terms:
      [long were you with, long were you up, long did you stay, long did it take, long did he talk,
       how many minutes, length of your visit, duration]
    says:
      milo: "I was with him ten minutes, maybe! I had no watch! Long enough for a hard egg!"
      lola: "I was with him for some ten minutes, at a guess. I would have charged for fifteen."
      nell: "I was with him for about ten minutes, I should think. It felt like one short story."
      juno: "I was up there maybe ten minutes? That's a guess. It felt like a whole podcast."
  - terms:
      [how were you called, how did he call, summon, hear the lift, hear the others, hear him call,
       intercom, speaker, call your name, know your turn]
    says:
      milo: "His voice comes into your cell, out of the whales, and says your name! You hear nobody else's, and no lift!"
      hugo: "He calls each cell on its own speaker, my friend. You can't hear the other calls, or the lift."
      lola: "A voice speaks your name in the dark. I could not hear the others called, or the lift. Only whales."
      nell: "He called my name through a speaker in my cell. I could not hear the lift, or anybody else's turn."
      juno: "He says your name through a speaker in your cell. You can't hear the lift or anyone else. It's a private message."
  - terms:
      [sitting, you sitting, where were you sitting, did you sit, seat, chair, facing,
       where was Max sitting, opposite him, face the window]
    says:
      milo: "I sat at the table, facing Max, with the window behind him! There is only one chair for the guest!"
      lola: "I sat across the table from him, facing the window. It is usually I who have the good side."
      nell: "I sat across the table from him, facing the window, with my hands in my lap."
      juno: "I sat opposite him, facing the window. He'd given himself the backlight."
  - terms:
      [light outside, dark outside, sunset, daylight, weather, see clearly, blinds coming down,
       blinds down, blinds up, sun, still light, getting dark, dusk, how light, shadows, visibility,
       twilight, tell the time]
    says:
      milo: "It was light, and the blinds were up! I saw {milo.view} as clear as good soup! The light does not tell me the time!"
      hugo: "It's light until ten in summer, my friend, and then the blinds come down. You can't get the time from it."
      lola: "It was still light, and the blinds were up. I saw {lola.view} clearly, which is rare in my work."
      nell: "It was light, and the blinds were up the whole time. I saw {nell.view} very clearly. I could not tell the time by the sun."
      juno: "Still light, blinds up, and {juno.view} super clear. It's golden hour for the whole hour, so that's no help?"
  - terms:
      [doing when you left, award when you left, table when you left, how did you leave him,
       touch him, pick up the award, picked up the award, state did you leave, lay a hand,
       still in his chair]
    says:
      milo: "I say that I left him in his chair, and the award on the table! That I touched either one, I deny!"
      lola: "My account is that I left him in his chair, and the award on its table. I deny laying a hand on either."
      nell: "I say that he was in his chair when I left, and the award was on the table. We keep our hands to ourselves."
      juno: "My version is he's in his chair, award's on the table, I leave. Touching either one? I'm denying that."
  - terms:
      [who was next, say who was next, call somebody after, call anyone after, call the next,
       went up after you, came after you, who followed you, next person, next visitor]
    says:
      milo: "He did not say who was next, and I heard nobody called! If I knew who came after me, I would be SHOUTING it!"
      hugo: "I never heard who was next, my friend. If I had a name, I'd have sold it to you by now."
      lola: "He did not say who was next, and I heard nobody called. I cannot name anybody who came after me."
      nell: "He did not say who was next, and I did not hear anybody called. So I cannot tell you who came after me."
      juno: "He didn't say who was next, and I didn't hear anyone called. So I can't tag anyone."
  - terms: [eat, drink, refreshments, food, hungry, any dinner, water]
    says:
      milo: "Nothing to eat, nothing to drink! He said that hunger is humble! He had lunch twice!"
      hugo: "No food and no drink, my friend. All that money, and no catering."
      lola: "We were given nothing to eat or drink. It was supposed to make us receptive."
      nell: "There was nothing to eat or drink. No wonder that everybody is cross."
      juno: "No food, no drinks. Not even a water with a leaf in it."
  - terms:
      [controls the room, control the room, controls, stop the room, security camera, cctv,
       any cameras, surveillance, footage, who operates, buttons]
    says:
      milo: "The room is run by Max, and only Max! No buttons for the guests, and no cameras! He did not like to be seen chewing!"
      hugo: "Max ran the room himself, my friend, and had no security cameras. I did quote him for some."
      lola: "Only Max controlled the room, and there are no cameras. I was the only thing here that claimed to see all."
      nell: "Only Sir Max could work the room, and there are no cameras. We were trusted to behave."
      juno: "No cameras anywhere, I checked. I always check. And only Max could work the room."
  - terms:
      [strong enough, too heavy, how heavy, strong enough to lift, capable of lifting, swing it,
       your strength]
    says:
      lola: "I could lift that award, yes. So could any of us. I carry a crystal ball on the bus."
      nell: "I could lift the award, yes. So could all of us. I lift children all day."
      juno: "Could I lift the award? Sure, anyone could. I've held a phone at arm's length for years."
  - after: leaflet
    terms:
      [normally comes after, usually comes after, comes after the big wheel, always turn, same way,
       usual order, backwards before, normally start, room start, start at nine, normal direction,
       normal rotation, on the hour, usually face]
    says:
      milo: "Eleven years, I know it like a recipe! Castle on the hour, then stadium, harbour, zoo, big wheel, and the castle again! Tonight I saw only my one!"
      nell: "The leaflet says castle on the hour, then stadium, harbour, zoo, big wheel, and round to the castle. I only saw my own bit."
      juno: "The leaflet says castle on the hour, then stadium, harbour, zoo, wheel, castle again. That's my only source?"
      lola: "According to the leaflet it starts at the castle, and the castle follows the big wheel. I saw only my own portion."
      hugo: "The leaflet says castle on the hour, and castle again after the big wheel, my friend. That's the advertised service."
  - after: leaflet
    terms:
      [read the leaflet, seen the leaflet, knew the order, know the order, know the sequence,
       see the brochure, leaflet beforehand]
    says:
      juno: "I hadn't read the leaflet when I said what I saw. I don't really read paper?"
      lola: "I did not know the order of the sights until Nell read it out. I had already told you mine."
  - after: cheque
    terms:
      [pen, when did you add, add the zeros, catch you changing, see you change,
       changing the cheque, alter the cheque, where did you alter, when did you forge,
       Max see the zeros]
    says:
      hugo: "I always carry a pen, my friend. Any work on that cheque was done in my cell, in the dark."
  - after: cells
    terms:
      [before or after you went, when did you punch, when did you write,
       when did you write on the wall, when did you tear, when did you wreck,
       wreck your cell before, when did you damage, when did you trash, before your turn]
    says:
      milo: "I punched the door after I came down! Before, I had nothing against it!"
      lola: "I tore up the cards after I came down. Before that, we were on good terms."
      nell: "I did that to my cell after I came down. Before my turn I had made the bed."
      juno: "I wrote that after I came back down. It was a bad moment, and I wanted someone to reply."
  - after: sick
    terms: [feel sick, feel dizzy, dizzy, queasy, sick too, nauseous, motion sickness, feel unwell]
    says:
      lola: "I did not feel sick. That was only Milo. I am used to going into trances."
      nell: "I did not feel sick or dizzy. Only Milo did. I supervise a roundabout."
      juno: "I didn't feel sick. That was just Milo. I scroll in cars."
      hugo: "I wasn't sick, my friend. Only Milo. I never give anything back."
  - after: sick
    terms:
      [sick going up, sick coming down, when were you sick, made you sick, why were you sick,
       sick before, why throw up, something you ate]
    says:
      milo: "I was sick coming down! Why, I do not know! I had eaten nothing! Never before, in eleven years!"
  - after: giraffe
    terms:
      [view moving, which side, left or right, view move, view slide, way was the view, drift,
       scenery move, slide left, which way view moved]
    says:
      milo: "I did not watch! I had {milo.view}, and I had Max!"
      hugo: "I couldn't say, my friend. I've told you what was in the window. I didn't watch it being delivered."
      lola: "I did not notice. I had {lola.view}, and nothing after it."
      nell: "I did not notice. I had {nell.view}, and I was using my listening face."
      juno: "I didn't notice. I got {juno.view}, and then I stopped looking."
  - after: giraffe
    terms:
      [zoo comes before, before the wheel, how did Hugo see, how could Hugo see, out of sequence,
       wrong order, giraffe impossible, contradict the leaflet, zoo before the wheel,
       giraffe after the wheel]
    says:
      milo: "You have what Hugo says, and you have the leaflet! I was not there! You must taste them yourself!"
      lola: "You have Hugo's word, and you have the printed word. I do not give readings of either."
      nell: "You have heard Hugo, and you have heard the leaflet. I am not going to do your work for you."
      juno: "Hugo said what he said, and the leaflet says what it says? I don't do fact-checking."
  - after: cards
    terms:
      [when he told you, you say to him, you said to him, how did you react, your reaction,
       how did you take it, your reply, respond, answer him]
    says:
      milo: "When he told me, I said a word that I use for burnt butter! What else I said, I do not remember! It was loud!"
      hugo: "When he told me, I said thank you, my friend. Force of habit. It's been bothering me ever since."
      lola: "When he told me, I said, “I know.” It was the least true thing that I have ever said."
      nell: "When he told me, I counted to ten. He was waiting for me to say, “That's all right.” I did not say it."
      juno: "When he told me I said, “Wait, what?” Like, nine times. It wasn't my best work."
  - after: cards
    terms:
      [how many cards, top of the pile, cards in order, order of the cards, cards left,
       get up there, stack, cards remaining, count the cards]
    says:
      milo: "I did not count his cards! He read mine, and I saw red!"
      hugo: "I didn't count his cards, my friend. I was watching the cheque book."
      lola: "We were taken up after he was found. The cards were scattered, with none on top, and I had not counted them at my turn."
      nell: "I did not count his cards, or see what order they were in. For once, I was not counting."
      juno: "I didn't see how many cards he had left. I was kind of focused on mine?"
  - after: followers
    terms:
      [stop him switching, switching them off, save your followers, keep your followers,
       prevent the shutdown, kill for your followers, before midnight]
    says:
      juno: "Kill him to keep two million people who don't exist? I'm denying that. I do see how it looks."
  - after: wheel
    terms:
      [blame Hugo, frame Hugo, accuse Hugo, pin it on Hugo, keen to blame, set Hugo up, scapegoat,
       point at Hugo]
    says:
      juno: "I only repeated what Hugo said, and he did lie. Was I glad it pointed at him? Obviously. That's not framing."
      nell: "I read out the leaflet just as it is printed. I did not choose who saw the big wheel. That is not framing, it is reading."
      milo: "I blame Hugo for what was in his sock! I did not put it there!"
  - after: order-shown
    terms:
      [undoing it all, he was undoing, changing the room, change the room, room had been changed,
       room was changed, knew about the engineers, know about the engineers, mention the engineers,
       warn you, aware of the change]
    says:
      milo: "He told me nothing about changing the room, or undoing! I learn it from a bill, like a customer!"
      hugo: "He said “undoing it all”, my friend, and never explained. I knew of no change to the room until I read that bill."
      lola: "He said nothing to me of changing the room. I first heard of engineers from Hugo. One more thing that I missed."
      nell: "He did not tell me that he had changed the room, or was undoing anything. I first heard of it from that bill."
      juno: "He didn't tell me he'd changed the room. I found out from the bill, same as you."
  - after: giraffe
    terms:
      [Hugo wasn't last, Hugo was not last, Hugo isn't last, Hugo innocent, clears Hugo,
       Hugo in the clear, rule out Hugo, exonerate Hugo, Hugo not last, backwards Hugo]
    says:
      milo: "Hugo, in or out? I was in a cell! You must cook that yourself!"
      lola: "I cannot clear Hugo for you, or condemn him. I was not there, even in spirit."
      nell: "You may think what you like about Hugo, but a guess is not an answer. Show your working."
      juno: "Not Hugo? I'd hate that. You'd have to show me receipts."
  - after: photo
    terms:
      [you were last, you were the last, last one up, view comes last, makes you last,
       just before ten, your view was last, you went last, final visitor, nobody after you,
       ends with you, count round the circle, you last]
    says:
      milo: "I saw {milo.view}, I do not take it back! But the murder I deny! The counting is your job!"
      hugo: "I had the big wheel, and then a giraffe, my friend. Please count carefully. I'll hold your coat."
      lola: "I saw {lola.view}, and I cannot unsee it. But I deny the murder. Count carefully."
      nell: "I saw {nell.view}, and I shall not change that. But I deny hitting him. Check your working."
      juno: "I saw {juno.view}, I'm not deleting that. But the murder, I'm denying. Count carefully?"
  - after: photo
    terms:
      [see him take, take the photo, took the photo, who took the picture, watch him pose,
       there for the photo, photographer]
    says:
      milo: "I did not see him take the photograph! He was alone, at nine, before he called anybody!"
      lola: "I did not see it taken. He was alone at nine, which is how he liked his portraits."
      nell: "I did not see him take it. He did it all by himself, before anybody's turn."
      juno: "I didn't see him take it. It's a selfie, from before he called anyone. I'd have fixed the angle."
  - after: lola-secret
    terms:
      [prediction come true, make it come true, fulfil, prove your gift, self-fulfilling,
       kill to be right, make your prediction come, killed him to make, make it true,
       kill him for it]
    says:
      lola: "I deny it. I have only ever said things. I never lifted a finger for any of them."
  # Challenges to their stories, and things said in passing.
  - after: milo-calm
    terms:
      [really see, really saw, sure you saw, sure about the view, make up your view,
       mistaken about the view, certain of your view, lie about your view, invent the view]
    says:
      milo: "Yes, I really saw {milo.view}! I can tell a shallot from an onion across a room!"
      lola: "Yes, I really saw {lola.view}. With my eyes, for a change."
      juno: "Yes, I really saw {juno.view}. No filter."
      nell: "Yes, I really saw {nell.view}. I do not make up things in windows."
  - after: giraffe
    terms:
      [really see, really saw, sure you saw, sure it was a giraffe, imagine the giraffe,
       giraffe first, certain, mistaken, invent the giraffe, which came first]
    says:
      hugo: "Yes, really: the big wheel first, and then the giraffe. There's nothing else that shape, my friend."
  - terms:
      [go up twice, went up twice, go back up, went back up, second visit, go up again,
       more than once, second trip, return upstairs]
    says:
      milo: "No, I went up once! Once was enough for my whole life!"
      lola: "No, I went up only once. I do not believe in coming back, whatever I tell the customers."
      nell: "No, I had one turn. Nobody has a second turn until everybody has had a first."
      juno: "No, just once. It's not something you'd rewatch."
  - after: hugo-popped
    until: [giraffe]
    terms:
      [go up twice, went up twice, go back up, go up again, long were you with, long were you up,
       long did you stay, more than once, second trip, how many minutes, went twice, gone twice]
    says:
      hugo: "I went up once, my friend, for ten minutes or so. Nobody went twice. That was only advertising."
  - after: giraffe
    terms:
      [go up twice, went up twice, go back up, go up again, long were you with, long were you up,
       long did you stay, more than once, second trip, how many minutes, went twice, gone twice]
    says:
      hugo: "I went up once, my friend, for ten minutes or so. Nobody went twice. That was only advertising."
  - terms:
      [touch the award, pick up the award, picked up the award, touch the weapon, touch him,
       handle the award, hold the trophy, lay a hand]
    says:
      hugo: "I deny touching the award, my friend, or Max. I never handle goods that I can't afford."
  - terms:
      [touch the weapon, handle the weapon, hold the award, handle the award, hold the trophy,
       touch the statue, grab the award]
    says:
      milo: "Touch the award? I deny it! For eleven years I am not even allowed to dust it!"
      lola: "I deny touching the award. I do not need to hold a thing to dislike it."
      nell: "I deny touching the award. We look with our eyes, not with our fingers."
      juno: "Touching the award? I'm denying that. It's not even my colour."
  - terms: [ketchup, tomato sauce, condiment, Max's taste]
    says:
      hugo: "Max put ketchup on everything, my friend. I tried making it once. That was business number six."
      lola: "He took ketchup with everything. One could hear Milo from the street."
      nell: "Sir Max had ketchup on everything. Most of my class grow out of it."
      juno: "Max put ketchup on literally everything. Milo makes this noise."
  - terms: [tea leaves, your tea, read the leaves, Milo's fortune, teacup]
    says:
      milo: "Lola reads my tea leaves, and then she says that the tea is stewed! Of course! She has been reading it for an hour!"
      lola: "I do read Milo's tea leaves. It is better than drinking what is on top of them."
  - terms: [market stall, stall, free pen, how did you meet, start out, early days]
    says:
      hugo: "Max and I began with a market stall each, my friend. He got a tower out of his. I got a box of pens, and I'm still giving them away."
  - terms: [sell her phone, own phone, sell you your phone, sell Juno, Juno's phone, two hundred]
    says:
      hugo: "I did offer Juno her own phone, my friend. She'd put it down, and I've never seen such demand."
      juno: "I put my phone down at a party, and Hugo offered it to me for two hundred. I nearly paid."
  - terms: [alone in a crowd, Juno's fortune, predict for Juno, Juno's reading]
    says:
      lola: "I did tell Juno that she would be alone in a crowd. I say it to most young people."
      juno: "Lola told me I'd be alone in a crowd. I gave her three stars."
  - terms: [knife, knives, chop, blade, stab]
    says:
      milo: "Of course I am good with a knife! I am a cook! And was he sliced? He was not!"
      hugo: "I only meant that Milo chops quickly, my friend. No knife came into it. I was just warming up the market."
  - after: no-gift
    terms:
      [woman who lost, lose her house, lost her house, dark stranger, your clients, people harmed,
       hired strangers]
    says:
      lola: "I told a woman that she would lose her house, and Max saw to it. The dark strangers he hired by the day. I shall have to write some letters."
  - after: lola-peace
    until: [giraffe]
    terms:
      [giraffes, footballers, flags, where are the giraffes, where are the boats, gazed,
       tiny figures, gaze out at, watching outside]
    says:
      lola: "I was gazing at {lola.glimpse}. That is to say, I had {lola.view} in the window, and nothing else."
  - terms:
      [give you anything, give you money, give you something, offer you, compensation, a present,
       pay you, get a cheque, anything from him, payout, any money, make amends]
    says:
      milo: "He gave me nothing! No money, no present! Only words, and they were overcooked!"
      lola: "He handed me nothing, not a coin. It is usual to cross the palm with something."
      nell: "He did not give me any money, or a present. He seemed to think that he was the present."
      juno: "No money, no gift, nothing. There wasn't even a tote bag."
  - after: wheel
    terms:
      [babbling, people say, everyone say, others say, else did they say, overhear,
       say when you were let out, conversation afterwards, what did Nell say, remarks]
    says:
      juno: "Everyone was babbling at once when we got out. I only saved the two quotes that I gave you. The rest was mostly Milo's volume."
      nell: "Everybody talked at once when we were let out. I talked about {nell.glimpse}, and Hugo about the big wheel. Nobody put a hand up."
      milo: "What did they say when we were let out? I could not hear! Somebody was shouting! They tell me that it was me!"
      lola: "Everybody babbled when we were let out. Juno has given you the only parts with any meaning."
  - after: photo
    terms:
      [you were first, you were actually first, you first, you went first, you were second,
       you were fourth, you in the clear, clears you, photo clear you, were you early,
       your position, off the hook]
    says:
      hugo: "First, fourth, I'll take any place but last, my friend. I had the big wheel and then a giraffe. You count it. My hands are shaking."
      milo: "First, second, in the clear? I would love it! But I had no watch! I had {milo.view}, and you must count from there!"
      lola: "I should like to have been early. But I know only that I had {lola.view}. You must find my place for me."
      nell: "It would be nice to be near the front of the line. But I had {nell.view}, and you must count the places yourself."
      juno: "I'd love to be early, for once? All I know is I had {juno.view}. You do the ranking."
  - after: milo-calm
    terms:
      [never sat down, never sit, never once sat, why did you sit, always stand, take a seat,
       first time sitting]
    says:
      milo: "The cook does not sit! Eleven years I stand in that room with a tray! Tonight I am a guest, so at last I try the chair!"
  - after: lola-peace
    terms:
      [you were nine, age of nine, as a child, little girl, childhood, since you were nine,
       last surprised]
    says:
      lola: "When I was nine, I was given a surprise party. I resolved that it would not happen again."
  - after: mouse
    terms:
      [why did he do it, why would he do that, why did Max do, why the mouse, in his pocket,
       why ruin you, his reason, why close your restaurant]
    says:
      milo: "Why the mouse? Because he wanted me for his cook, and I had a restaurant! So he arranged that I had no restaurant!"
  - after: cards-shown
    terms:
      [get up there if, get back up, get into the room, get to the desk, get upstairs afterwards,
       return to the room, lift after his death, who took you up]
    says:
      lola: "We were taken up after he was found. How they persuaded the lift, I did not ask. Until ten it obeyed nobody but him."
  - terms:
      [football match, the match, score, kick-off, half time, final whistle, who was playing,
       feeding time, animals, castle clock, boats coming in, tide, floodlights]
    says:
      milo: "I had {milo.view} in the window, very small and far away! What was going on down there, I did not study! It told me nothing of the time!"
      lola: "I had {lola.view}, a long way below. I did not follow what was happening there, and it gave me no sign of the hour."
      nell: "I had {nell.view}, but it was a long way down. I did not follow what anybody was doing, so I cannot tell the time from it."
      juno: "I had {juno.view}, but, like, really zoomed out? I wasn't following what was going on, so I can't get you a time from it."
  - after: cards
    terms:
      [cards on the floor, cards scattered, cards already, dropped the cards, knocked the cards,
       holding the cards, cards in his hand, cards fall]
    says:
      milo: "He read my card from his hand! I never looked at the floor, so how the cards got there, I cannot tell you!"
      hugo: "He read my card from his hand, my friend. I never inspected the floor, so I can't say when they landed there."
      nell: "He read my card from his hand. I did not look at the floor, so I cannot tell you when the cards were dropped."
      juno: "He read my card from his hand. I didn't look at the floor, so I can't tell you when they got dropped?"
      lola: "At my turn he read from his hand, and I did not look down. I found the cards on the floor once we were let out. Who scattered them, I cannot tell you."
  - after: peru
    terms:
      [go to Peru, find Martin, go after him, contact Martin, take him back, see Martin again,
       write to Martin, took the money, forgive Martin]
    says:
      nell: "Martin took the money, and I am still fond of him, which is annoying. I have not decided whether to go to Peru. It would have to be in the holidays."
  - after: peru
    terms:
      [what will you do now, your plans, your future, start over, another restaurant, reopen,
       new career, what next for you, without your followers]
    says:
      milo: "What now? I would like a restaurant again! Small, with ten tables and a cat!"
      hugo: "What now? A fifteenth business, my friend. I'm curious to see what happens without the bees."
      nell: "What shall I do now? I shall take the register, as usual. After that, I may stop buying yoghurt."
      lola: "What shall I do now? I have no idea. So this is how the rest of you live."
      juno: "What do I do now? No idea. Normally I'd run a poll."
deduction:
  title: The window
  text: |-
    The window was a clock, and the photograph shows that it started at {killer.start}. Follow the leaflet from there, and the last sight is {killer.forward}. That would convict {killer.blamed}.

    But after the big wheel Hugo should have seen the castle, and he saw a giraffe. Sir Max was undoing the past, and was too rich to mean it as a figure of speech. **The room was turning backwards.** That is what the engineers did, and why Milo was sick.

    So the order was {killer.order}. Early in the evening it seemed quite safe to have seen {killer.view}. The person who saw it was **{killer.name}**.
