title: Wait Until Morning
blurb: One rocket went up at midnight. Five people watched it, and no two saw the same thing.
trick: "Every window is a different colour, which nobody can see until the sun comes up."
victim: Ines Varga
scene: Tower
time: {from: "23:45", struck: "23:58", to: "00:05"}
introduction:
  - title: The grey house
    text: |-
      Ines Varga, 86, made a fortune in concrete. Over fifty years she took in five homeless children, and brought them up in a grey house by a lake. They had good shoes, good teeth, and no birthday parties.

      This winter she spent every cent on something, and would not say what. Then she sent for all five. They arrived tonight, long after dark. “You will see in the morning,” she said.

      There was to be one firework, at **midnight**, on a timer. She gave each of them a different room to watch from, and went up to the tower. At 12:05 she was found there, killed with a builder's hammer. Snow has closed the road until sunrise.
leads:
  - Ask each of them exactly what they saw.
  - One person was outdoors, and one knew too soon. Which is worse?
  - Find out which room each was really in.
  - Suppose that nobody is lying about the rocket.
  - Match each person's rocket to each person's room.
decks:
  - holders: [tower, juno, milo, nell, benny, dining, bedroom]
    props:
      - {glass: red, like: a ripe tomato}
      - {glass: green, like: a pea}
      - {glass: blue, like: a swimming pool}
      - {glass: yellow, like: butter}
      - {glass: purple, like: a plum}
      - {glass: orange, like: a carrot}
      - {glass: pink, like: ham}
guilty_words: {saw: "{tower.glass}", as: "{tower.like}"}
parts:
  milo:
    role: The one who became a chef
    portrait: "He was brought up on boiled potatoes, and has been angry ever since."
    character: Ines promised to save your restaurant, and tonight said that there was no money. You were in the kitchen as she asked, and had secretly baked her a birthday cake.
    place: Kitchen
    words: {saw: "{milo.glass}", as: "{milo.like}", room: kitchen}
    answers:
      victim: She fed me for twelve years! Badly! But every day!
      motive: There is no money! What do I inherit, the potatoes?
      suspicion: Otto! He is dripping on my floor!
      others:
        juno: "She photographs food until it is cold."
        nell: "So sweet. So is antifreeze."
        benny: "A big soft loaf. But heavy, if it falls on you."
        otto: "He was left in the oven too long."
      topics:
        - {terms: [hammer, weapon], text: "The builders left their tools all over the house. Anybody could pick it up!"}
        - {after: sunrise, terms: [windows, glass], text: "Do not talk to me. I have something in my eye. It is the whole house."}
    secret:
      round: 4
      topic: The smell of baking
      keywords: [baking, birthday cake, oven, icing, vanilla, baked]
      loose: [smell, cooking]
      text: "A birthday cake! So what! She was 86 today, and she never had one in her life. I iced it grey, so that she would not be frightened."
    guilty: |-
      Milo shouted that he had EYES, and he was quite right.

      Milo left the kitchen just before midnight, to ask her one last time for the money. She would not even turn round. “I have spent it on something better than your restaurant,” she said. “Come and look.” The rocket burst, and he thought that she meant a firework.

      “All my life she never said that anything was good,” he says, very quietly. “I did not know that she was trying to.”
    ending: Milo loses the restaurant, and opens a smaller one in the grey house. Every table is booked for breakfast.
  juno:
    role: The one who became famous
    portrait: "The youngest. She lives on the internet, and came down for the weekend."
    character: You owe a great deal of tax, and were counting on Ines. You left the dining room for the bathroom, where the mirror is better, to film a video about her death. She was still alive.
    place: Bathroom
    words: {saw: "{juno.glass}", as: "{juno.like}", room: bathroom}
    answers:
      victim: She never once liked a post. But she printed them all out?
      motive: I thought there'd be money. There's, like, minus money.
      suspicion: Otto. I love him, but he's literally holding a crowbar.
      others:
        milo: "He shouts when he's sad. He's always shouting."
        nell: "Nell's the good one. It must be exhausting."
        benny: "He carried me to bed until I was eleven."
        otto: "He thinks my phone is spying on him. It is."
      topics:
        - {terms: [hammer, weapon], text: "It was just lying on the stairs. We all stepped over it."}
        - {after: sunrise, terms: [windows, glass], text: "I haven't taken a picture. I don't want to share it."}
    guilty: |-
      Juno said that she watched it with her own eyes, for once. It was the one thing tonight that she did not fake.

      Juno finished her video and watched it back. It was the best thing that she had ever made, it would pay the whole tax bill, and she could not post it. She took the hammer from the stairs. Ines said, “Come and look,” and moved over to make room for her.

      “I'd already cried, you know?” says Juno. “So it felt like it had already happened.”
    ending: Juno deletes the video. She makes a true one, with a red nose, and only forty people watch it.
  nell:
    role: The one who became a teacher
    portrait: "The good one. She has never been told off, and is still waiting."
    character: You left the bedroom for the library, broke open Ines's desk, and found that she had hidden your mother's letters for twenty years.
    place: Library
    words: {saw: "{nell.glass}", as: "{nell.like}", room: library}
    answers:
      victim: She was firm but fair. I have been saying that for years.
      motive: I never wanted her money. I wanted an answer.
      suspicion: I think Otto has something to tell us. I can wait.
      others:
        milo: "Big feelings. Small vocabulary."
        juno: "She is cleverer than she lets anybody see."
        benny: "He has never once pushed in."
        otto: "He does not lie. He is just wrong very sincerely."
      topics:
        - {terms: [hammer, weapon], text: "This is why we put tools away when we have finished."}
        - {after: sunrise, terms: [windows, glass], text: "I only asked for crayons."}
    secret:
      round: 5
      topic: The unread letters
      keywords: [letters, unread, envelopes, mother's letters]
      loose: [mother, mum, mom]
      text: "I have read them now. My mother was asking for money, to stay away. Every one is the same. Ines paid her for twenty years, and let me think that I was missed."
    guilty: |-
      Nell corrected her story about the room. It never occurred to her to correct the colour.

      Nell counted the envelopes, counted to ten, and climbed the tower. “You kept my mother from me,” she said. “Yes,” said Ines, who never explained anything. “Come and look.” Nell had not yet read a single letter. They were all demands for money. Her mother had been selling her, a year at a time.

      “We always hear both sides first,” says Nell. “It is the first thing that I teach them.”
    ending: Nell brings her class to the house every spring. They run from room to room, watching their hands change colour.
  benny:
    role: The one who became a boxer
    portrait: The eldest, and once a heavyweight champion. He still asks before he sits on her sofa.
    character: You gave Ines all your prize money to look after, and she spent it. You were in the music room as she asked, hitting the sofa, because your memory has begun to fail.
    place: Music room
    words: {saw: "{benny.glass}", as: "{benny.like}", room: music room}
    answers:
      victim: She came to every fight, champ. Sat with her back to the ring.
      motive: She had my savings. I'd have liked to be asked.
      suspicion: I don't want it to be any of us. I taught them all to swim.
      others:
        milo: "All bark. Lovely gravy."
        juno: "She's only little."
        nell: "She hits hardest when she's smiling."
        otto: "He's been digging holes since he was six."
      topics:
        - {terms: [hammer, weapon], text: "It's not heavy, champ. It didn't need to be me."}
        - {after: sunrise, terms: [windows, glass], text: "So that's where it went. It's better than what I'd have bought."}
    secret:
      round: 4
      topic: The thumping
      keywords: [thumping, thumps, punching, sofa, banging]
      loose: [hitting, memory]
      text: "I was hitting the sofa, champ. I'd forgotten Juno's name at supper. It came back, but the doctor says that one day it won't. That's what the savings were for."
    guilty: |-
      Benny told us himself that the killer had watched from the tower. The sister would have told us anyway, and he has never been able to duck.

      Benny's memory is going, and that money was for somebody to look after him. He went up to tell her so. “It is spent,” said Ines, “and you will thank me. Come and look.” She had left him the house, and a room on the ground floor. She was saving that for breakfast.

      “Two hundred fights,” says Benny, “and I never once hit after the bell.”
    ending: Benny finds that she has left him the house. When he begins to forget things, he still knows every room by its colour.
  otto:
    role: The one who asks questions
    portrait: "Has had a theory about everything since he was six. He has never yet been right."
    character: You were sure that Ines was hiding something in the boxes by the lake. You left the cellar and went outside to break them open. They were empty.
    place: Outside
    answers:
      victim: She knew everything about me. I found that restful.
      motive: I only wanted the truth. And she'd booked me a doctor.
      suspicion: All four of them. They've agreed on different stories, to confuse me.
      others:
        milo: "Why does he need so many knives?"
        juno: "She works for the phones."
        nell: "Nobody is that patient. She's been trained."
        benny: "He's all right. That's what worries me."
      topics:
        - {terms: [hammer, weapon], text: "I took the crowbar. I left the hammer. I remember thinking, that's careless."}
        - {after: sunrise, terms: [windows, glass], text: "A secret plan to make us happy. I never even considered it."}
    ending: Otto was right. He has asked for it in writing, and the others have signed.
rounds:
  - - who: benny
      gist: She died as the rocket burst
      text: "She was on the phone to her sister, and I've just rung back. It was a bad line, but she heard Ines tell somebody, “Come and look.” Then the bang, and Ines said, “There!” Then the hammer. So one of us saw that rocket from the tower, champ."
      states: [killer.watched = tower]
    - who: otto
      gist: I was in the cellar, where she put me
      text: "The whole time. I'm wet because of the damp. And ask yourselves this: why has the house been full of builders since autumn, when nothing has been built? Why does it smell of putty?"
      at: Cellar
      lie: {with: [footprints], reaction: "All right. The cellar was a cover story. I went out to inspect something. I'm not saying what, in front of the lamp.", why: "I was breaking into her boxes. You don't announce an investigation."}
    - who: milo
      gist: One rocket! For this I drove six hours!
      text: "I stood in the kitchen with the light off, like she ordered. Black window, black lake, nothing. Then, pop! One rocket, {milo.saw} like {milo.as}. Finished! Even her fireworks are a small portion."
      at: Kitchen
      states: ["{milo.saw}.seer = milo"]
    - who: juno
      gist: I was in the dining room, not filming
      text: "For once? I just watched it, with my eyes. It was this really pretty {juno.saw}, and I thought, wow, Ines picked a colour. I didn't know she knew any. And then she's dead."
      at: Dining room
      states: ["{juno.saw}.seer = juno"]
      lie: {with: [video], reaction: "Okay, so those are bathroom tiles. I wasn't in the dining room. The video is way less bad than it looks?", why: "I was filming her goodbye video while she was alive. There's no good caption for that."}
    - who: nell
      gist: I stayed in the bedroom, like a good girl
      text: "We all did as we were told, didn't we? We always have. When I was six I asked Ines for crayons, and she gave me a pencil. So I was very pleased with my nice {nell.saw} rocket."
      at: Bedroom
      states: ["{nell.saw}.seer = nell"]
      lie: {with: [nell-desk], reaction: "I did leave the bedroom. I went to look for something of mine, and I did not put my hand up first.", why: "I had broken open her desk. I have never been in trouble before, and I did not know how to begin."}
  - - who: milo
      gist: Otto went outside, and he took iron!
      text: "I opened the back door to scream, and what do I see? Look at the snow! And look what is up his sleeve! It comes from the same bag as the hammer!"
      clue: {id: footprints, title: The snow, text: "One line of footprints leaves the cellar door. It goes to the lake, comes back, and stops at the **outside stairs to the tower**. They are Otto's. In his sleeve is a builder's crowbar."}
    - who: nell
      gist: Otto had some bad news at supper
      text: "Ines told him that a doctor was coming on Monday, to talk about somewhere quiet. And Otto said, “You won't get the chance.” Benny, stop chewing your sleeve. Nobody is cross with you for saying that the rocket was {benny.saw}."
      motive: [otto]
      states: ["{benny.saw}.seer = benny"]
    - who: otto
      gist: Juno knew before it happened
      text: "I've been through her phone. Somebody has to. Look at the time on this, and then tell me that I'm the strange one."
      clue: {id: video, title: A video, text: "Juno is crying, in front of white tiles. *“You guys, I lost someone tonight. Ines was my rock. It was so sudden.”* She stops, wets her cheeks at a tap, and does it again.\n\nIt was filmed at **11:52**."}
    - who: benny
      gist: We can't all be right about the rocket
      text: "I was in the music room, and I saw what I saw. But I've been hit on the head a lot. What's everybody else's excuse? Four of us, four colours, champ. Somebody never saw it at all, and they're guessing."
      at: Music room
    - who: juno
      gist: Something was thumping
      text: "In the music room, just before midnight? Like somebody hitting something, over and over. And the kitchen smelled of baking. Is anybody in this family doing what they said?"
      hints: [benny, milo]
  - - who: otto
      gist: I was outside, and the rocket was white
      text: "I went to open her secret boxes, by the lake. Twelve of them, big and flat, and nothing inside but straw. The rocket went up right beside me. It was white. Plain white, from start to finish. Go on, look at me like that."
      at: Outside
      confesses: true
      states: [rocket.colour = white]
    - who: milo
      gist: White! Now he says white!
      text: "Five people, five colours, and he picks the one that is not even a colour! Yes, she promised to save my restaurant. Yes, tonight she says there is no money. I was furious! But I am always furious, and I have EYES!"
      motive: [milo]
    - who: juno
      gist: I film them all in advance
      text: "You have to post in the first ten minutes, or it looks like you don't care. I've done one for each of you. So I was in the bathroom, and I saw the rocket from there. And yes, I owe some tax. Like, a house of tax."
      at: Bathroom
      confesses: true
      motive: [juno]
    - who: benny
      id: nell-desk
      gist: Somebody's broken into the library desk
      text: "With a pair of those scissors with the round ends. I'm sorry, Nell. They've got your name on, champ. You label everything."
    - who: nell
      gist: It was Benny's money too
      text: "Benny gave Ines every prize he ever won, to keep safe for his old age. Shall we look at what she did with it? It is all right to be angry, Benny. It would be odd if you were not."
      motive: [benny]
      clue: {id: bill, title: A bill from Venice, text: "The top has been torn off. *“…to your own design, no two alike, fitted and sealed. The makers regret that the work **cannot be judged at night**.”*\n\nThe total is everything that Ines had, and everything that Benny had."}
    - who: benny
      gist: "It's eight minutes from that video to midnight"
      text: "And two minutes from the bathroom to the tower. I don't like saying it, Juno. But you can cry whenever you want, and now I can't tell which ones are real."
  - - who: nell
      gist: I was in the library, being naughty
      text: "I wanted my birth certificate. I found a box of letters in my mother's writing. Twenty years of them, and Ines never said a word. I stood at that window, and the rocket went up, and I have never been so angry."
      at: Library
      confesses: true
      motive: [nell]
    - who: benny
      gist: Otto never climbed those stairs
      text: "I've been out with a lamp. His footprints stop at the bottom, and the snow on every step is smooth. He can't have done it, champ. So why would he lie about a rocket?"
      states: [killer != otto]
    - who: juno
      gist: Maybe it changed colour?
      text: "Like, five colours, one after another, and we all blinked? No. Okay. It lasted two seconds. Nell, you keep touching those letters. Have you even read one?"
      hints: [nell]
    - who: otto
      gist: I think you're all telling the truth
      text: "I've never said that to anyone. A liar would have waited, and copied somebody. So the killer told us exactly what they saw, because they thought that we had all seen the same."
    - who: milo
      gist: She was SMILING at supper
      text: "Forty years, I never saw those teeth. She asked if we remembered wanting to paint our rooms. Of course we remember! She said no! Five times, to five children! Then she asked what time the sun comes up."
    - who: juno
      gist: "Nobody checks on the good one"
      text: "Nell had just found out the worst thing of her life, and she's asking us to believe that she stood still and watched a firework? I'd have run up those stairs. I'd have picked something up on the way."
  - - who: juno
      gist: You guys. Turn off the lamp
      text: "No, seriously. It's morning. Look at Benny's face. Look at the floor! Go and open all the doors. Oh, Ines. Oh, you weird old woman."
      clue:
        id: sunrise
        title: Sunrise
        text: |-
          The windows, which were black all night, are new. Each is one great sheet of **coloured glass**, and the grey house is full of light.

          Kitchen: **{milo.glass}**
          Dining room: **{dining.glass}**
          Library: **{nell.glass}**
          Music room: **{benny.glass}**
          Tower: **{tower.glass}**
          Bedroom: **{bedroom.glass}**
          Bathroom: **{juno.glass}**
        states: ["rocket.colour != white or killer = killer.watched.glass.seer", "tower.glass = {tower.glass}"]
    - who: otto
      gist: There was a conspiracy
      text: "Months of planning. Foreign money. Men coming and going in vans. I was right about all of it, and I never once thought that it might be a present."
    - who: milo
      gist: That is why we had separate rooms
      text: "She wanted us to come to breakfast and fight about the rocket. And then she would open the curtains, and win. It was a JOKE! Eighty-six years, and she makes one joke!"
    - who: nell
      gist: It is the whole box of crayons
      text: "I am going to sit on the floor for a minute, where the colours meet. Then somebody is going to be very, very sorry."
    - who: benny
      gist: I'd have given it to her
      text: "If she'd asked, champ. She could have had the lot."
deduction:
  title: Five rockets
  text: |-
    Otto was outdoors, and saw the rocket as it was: white. Everybody else saw it through a window, and in the dark nobody knew that the windows had changed. **Each colour was the name of a room.**

    Three people saw the colour of the room where they finally admitted being. One did not. From the {killer.room}, the rocket was {killer.glass}. But {killer.name} saw a **{tower.glass}** one, and said so at once, thinking that it was an alibi.

    There is only one {tower.glass} window in the house. It is in the tower, and **{killer.name}** was standing at it, beside Ines.
