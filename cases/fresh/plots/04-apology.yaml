title: Sorry About Everything
blurb: "A very rich man has decided to apologise. It is the worst thing that he has ever done."
trick: "The last visitor is the killer, and the view tells the order. But the room was turning backwards."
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
      motive: A dead man's cheque is a very poor product, my friend.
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
      keywords: [prediction, predicted, foretold, prophecy]
      loose: [Monday, tickled]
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
      motive: I don't need his money. I have a community?
      suspicion: Hugo has big last-person energy.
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
      gist: I was calm! We had a nice talk!
      text: "Eleven years I serve dinner in that room, and never once sat down. So I sit. I look at {milo.view}. He says sorry for a small thing, about an omelette. I say, it is nothing! I go back and lie down like a lamb!"
      sees: [{who: milo, place: The cells, at: "21:00", told: from six}]
      states: ["{milo.key}.viewer = milo"]
      lie:
        with: [cells, cards, sick, cells-shown, cards-shown]
        reaction: "It was not an omelette! It was something smaller, with a tail! And the door started it!"
        why: "If I say it aloud I will break something else, and I have only one good hand."
    - who: hugo
      gist: He never got round to me
      text: "I lay there all night with the whales, my friends, and was never called. I haven't seen Max, I haven't been up, and I've had nothing from him. Somebody else must have gone twice."
      sees: [{who: hugo, place: The cells, at: "21:00", told: from six}]
      lie:
        with: [cheque, wheel, page-1, cheque-shown]
        reaction: "When I said never, my friend, I meant briefly. I popped up. He was in excellent condition."
        why: "I had a cheque in my sock with wet ink on it. It makes a man shy."
    - who: juno
      gist: It was actually really healing?
      text: "He said sorry for missing my tenth birthday, and I forgave him, and that was it. He's hard to look at when he cries, so I mostly looked past him at {juno.glimpse}. The light was amazing, and I had no phone. That's the real tragedy."
      sees: [{who: juno, place: The cells, at: "21:00", told: from six}]
      states: ["{juno.key}.viewer = juno"]
      lie:
        with: [cards, followers, cards-shown]
        reaction: "Okay, it wasn't about a birthday. It was more about, like, my whole life? I'm not ready to share."
        why: "If I said it out loud, it would be true. And there'd be nobody to tell."
    - who: nell
      gist: He said sorry, and I said well done
      text: "It was only about a parking space. We shook hands, and I went back and lay down quietly. It takes a big person to say sorry, and we should all be very proud of Sir Max."
      sees: [{who: nell, place: The cells, at: "21:00", told: from six}]
      lie:
        with: [cells, cards, martin, cells-shown, cards-shown]
        reaction: "It was not about parking. And I did not lie down quietly. I had some feelings, and the pillow was there."
        why: "I tell children every day that sorry makes it better. I did not want to be seen finding out."
    - who: lola
      id: lola-peace
      gist: I forgave him in advance
      text: "Naturally I knew what he would say. Nothing has surprised me since I was nine. I let him run on, and gazed out at {lola.glimpse}, and was at peace."
      sees: [{who: lola, place: The cells, at: "21:00", told: from six}]
      states: ["{lola.key}.viewer = lola"]
      lie:
        with: [cells, cells-shown]
        reaction: "Those cards were worn out. All seventy-eight of them, suddenly. Very well, I was a little surprised."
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
        - with: [giraffe, order, photo, order-shown, photo-shown]
          reaction: "That is what the leaflet says. It does not say that it is true every day. We rub it out and start again."
    - who: juno
      id: wheel
      gist: Hugo saw the big wheel
      text: "When they let us out, everyone was babbling. Nell went on and on about {nell.glimpse}. And Hugo said, “Forty dollars a ride, and it was half empty.” You can't see that from a cell? Why pretend you never went up, unless you know you were last?"
      states: [wheel.viewer = hugo, "{nell.key}.viewer = nell"]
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
      gist: I will not be saying who did it
      text: "I know, of course. I am simply resting my gift. But I have seen a lot of men who have just been handed ten million, in my crystal, and I never saw one of them hit anybody. I should look for a person who was handed nothing."
    - who: hugo
      id: sick
      gist: Somebody has borrowed an early view
      text: "Anybody can say that they saw a castle! Or the leaflet's out of date. And ask Milo why he was sick in the lift. Eleven years he's served in that room, with a stomach like a barrel. That's a guilty conscience, and I'll take offers on it. What had I to gain?"
      cracks:
        - with: [cheque, cheque-shown]
          reaction: "Because he could have stopped it in the morning. Yes. I was hoping that nobody would think of that, my friend."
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
      gist: Nobody is fibbing about the window
      text: "Nice try, Hugo. There are five sights, and we have one each. If somebody had borrowed one, two of us would have the same, wouldn't we? It is just like the coat pegs."
      states: [views.shared = never]
  - - who: nell
      gist: He paid Martin to move to Peru
      text: "On the morning of the wedding. Sir Max did not want his son to change teachers in the middle of term. I did some things to my cell. I would like to do them again, if anybody has finished with theirs."
      motive: [nell]
      confesses: true
    - who: lola
      gist: He made my predictions come true
      text: "All of them, for twenty years. It was his hobby. If I saw a dark stranger, he hired one. I once told a woman that she would lose her house. I have no gift, only a customer."
      motive: [lola]
      confesses: true
    - who: juno
      gist: It's still Hugo, though
      text: "So yes, I've been talking to nobody since I was sixteen. But we all have a reason, and only one of us has a big wheel. I don't see why we're still sharing."
      motive: [juno]
      confesses: true
    - who: milo
      gist: Me? Look at the witch!
      text: "I was sick from emotion! The rest of us lost a restaurant, a man, some telephones. Lola will not even show her card! And she was first to go through his desk. What else did she pick up in that room? Something gold, and heavy?"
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
      gist: We must show our working
      text: "It is only five things in a circle. I have done it in my head, and then I did it again, and I think that we should all keep our answers to ourselves until we are calm."
    - who: milo
      gist: Ninety thousand, on the CEILING!
      text: "Six years I ask him for a new oven! I light it with a long match, from behind a door! I do not care what those men did up there, and I do not think that anybody should waste time on it."
    - who: lola
      gist: There was a sixth card
      text: "It was in his robe. It says, “Max: I forgive you. Pause for hug.” I think that he was going to do that one in the mirror."
    - who: juno
      gist: Four of us wanted to
      text: "And one of us has follow-through. Honestly, I'd say well done, if it wasn't going to be me that they arrest. It's always the young one."
subjects:
  - terms: [award, weapon, trophy]
    says:
      milo: "Six kilos of gold! It says “To a Simple Man”!"
      hugo: Only gold plate. I may have had a quick look.
      lola: "I once told him that honours would fall on his head. Oh dear."
      nell: He gave it to himself. We do not do that in my class.
      juno: "It was right there on the table. He'd put a little light on it."
  - terms: [view, window, see, looking]
    says:
      milo: "I saw {milo.view}! I was not there for the scenery!"
      hugo: I'm saving my views for my lawyer, my friend.
      lola: "I saw {lola.view}, and a good deal beyond it."
      nell: "I saw {nell.view}. Only that. It is a very narrow window."
      juno: "I got {juno.view}. And no phone to put it on."
  - terms: [lift, order, first, last, time, whales]
    says:
      milo: "After one hour of whales I did not know my own name! First, last, who can say?"
      hugo: "You can't hear a thing in those cells. Excellent build quality."
      lola: Time is an illusion, particularly without a watch.
      nell: "We were called one at a time, and we did not meet. I cannot tell you my turn."
      juno: It felt like three days? I've never been offline before.
  - terms: [view, window, wheel, giraffe]
    after: giraffe
    says:
      milo: "I had {milo.view}, and then I had my eyes shut!"
      hugo: "The big wheel, and then the start of the zoo. I'd swear to that giraffe."
      lola: "I had {lola.view}. After that I was looking inward."
      nell: "I had {nell.view}. Then things went rather red."
      juno: "Just {juno.view}. Then I was crying too much."
  - terms: [leaflet, turns, rotate, direction]
    after: leaflet
    says:
      milo: That is how it has gone for eleven years!
      hugo: It's a very biased leaflet.
      lola: All things go round. It is most of my trade.
      nell: It has a diagram. I do like a diagram.
      juno: It's literally an alibi with pictures.
  - terms: [cheque, zeros, sock]
    about: cheque
    says:
      milo: He walks like a duck, and he forges like one!
      hugo: The first two figures are completely genuine.
      lola: I see him in a small room, for about five years.
      nell: We do not add to other people's work.
      juno: He didn't even match the pen.
  - terms: [cells, feathers, lipstick, door]
    about: cells
    says:
      milo: It was a weak door!
      hugo: Mine's spotless. I want my deposit back.
      lola: I have finished with those cards.
      nell: "I shall pay for the bed. And the other thing, whatever it was."
      juno: It's a good lipstick. It was a bad moment.
  - terms: [cards, apology, apologise, hug]
    about: cards
    says:
      milo: He did pause for the hug! A long time!
      hugo: I only got a handshake.
      lola: Mine is in my shoe, and I would like it to stay there.
      nell: "He had to read it. He could not even remember Martin's name."
      juno: He did it in a voice. Like an advert.
  - terms: [bill, engineer, motor, backwards]
    about: order
    says:
      milo: So it was not my stomach!
      hugo: Ninety thousand. And I got ten.
      lola: I felt a great change. I put it down to Saturn.
      nell: I had never been before, so it all seemed normal.
      juno: He had the building do it for him. Obviously.
  - terms: [photograph, monk, picture]
    about: photo
    says:
      milo: That is his humble face! He practised it in my spoons!
      hugo: Nine o'clock, on the dot. It's a starting price.
      lola: He has the look of a man with fifty minutes left.
      nell: That tells us who was first. We want who was last.
      juno: The time on it's real. I checked.
deduction:
  title: The window
  text: |-
    The window was a clock, and the photograph shows that it started at {killer.start}. Follow the leaflet from there, and the last sight is {killer.forward}. That would convict {killer.blamed}.

    But after the big wheel Hugo should have seen the castle, and he saw a giraffe. Sir Max was undoing the past, and was too rich to mean it as a figure of speech. **The room was turning backwards.** That is what the engineers did, and why Milo was sick.

    So the order was {killer.order}. Early in the evening it seemed quite safe to have seen {killer.view}. The person who saw it was **{killer.name}**.
