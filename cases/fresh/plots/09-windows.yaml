title: Wait Until Morning
blurb: "One rocket went up at midnight. Five people watched it, and no two saw the same thing."
trick: "Every window is a different colour, which nobody can see until the sun comes up."
victim: Ines Varga
scene: Tower
time: {from: "23:45", struck: "23:58", to: "00:05"}
introduction:
  - title: The grey house
    text: |-
      Ines Varga, 86, made a fortune in concrete. Over fifty years she took in five homeless children, and brought them up in a grey house by a lake. They had good shoes, good teeth, and no birthday parties.

      This winter she spent every cent on something, and sent for all five. They came long after dark. The electricity was off, and they ate by one candle, in the hall, which has no window. “You will see in the morning,” she said.
  - title: The rocket
    text: |-
      There was to be one firework, at **midnight**, on a timer. She sent each of them to watch from a different room, with no light, and went up to the tower. She was on the telephone to her sister, who heard her tell somebody, “Come and look.” Then came the bang, and then the hammer. **The killer saw that rocket from the tower.**

      The village police came on foot, and their only torch died on the way. They have locked the tower. They asked each of the five, separately, what they saw, and now it is too late to change it.
    states: [killer.watched = tower]
leads:
  - Ask each of them exactly what they saw.
  - "One person was outdoors, and one knew too soon. Which is worse?"
  - Find out which room each was really in.
  - Suppose that nobody is lying about the rocket.
  - "Two people's rockets do not match their rooms. Find where each of them stood."
decks:
  - holders: [tower, juno, milo, nell, benny, dining, bedroom]
    props:
      - {glass: red, like: a tomato}
      - {glass: green, like: a pea}
      - {glass: blue, like: a swimming pool}
      - {glass: yellow, like: butter}
      - {glass: purple, like: a plum}
      - {glass: orange, like: a carrot}
      - {glass: pink, like: ham}
  - holders: [milo, juno, nell, benny]
    props:
      - {id: killer, saw: "{tower.glass}", as: "{tower.like}"}
      - {id: rival, saw: "{bedroom.glass}", as: "{bedroom.like}"}
      - {id: third, saw: "{third.glass}", as: "{third.like}"}
      - {id: fourth, saw: "{fourth.glass}", as: "{fourth.like}"}
parts:
  milo:
    role: The one who became a chef
    portrait: "He was brought up on boiled potatoes, and has been angry ever since."
    character: "Ines promised to save your restaurant, and tonight said that there was no money. You were in the kitchen as she asked, and had secretly baked her a birthday cake."
    place: Kitchen
    words: {room: kitchen}
    answers:
      victim: She fed me for twelve years! Badly! But every day!
      motive: There is no money! What do I inherit, the potatoes?
      suspicion: Otto! He is dripping on my floor!
      others:
        juno: She photographs food until it is cold.
        nell: So sweet. So is antifreeze.
        benny: A big soft loaf. But heavy, if it falls on you.
        otto: He was left in the oven too long.
    secret:
      round: "4"
      topic: The smell of baking
      keywords: [baking, birthday cake, oven, icing, vanilla, baked]
      loose: [smell, cooking]
      text: "A birthday cake! So what! She was 86 today, and she never had one in her life. I iced it grey, so that she would not be frightened."
    guilty: |-
      Milo told the police exactly what he saw. He thought that it was an alibi.

      Milo left the kitchen just before midnight, to ask her one last time for the money. She would not even turn round. “I have spent it on something better than your restaurant,” she said. “Come and look.” The rocket burst, and he thought that she meant a firework.

      “All my life she never said that anything was good,” he says, very quietly. “I did not know that she was trying to.”
    ending: "Milo loses the restaurant, and opens a smaller one in the grey house. Every table is booked for breakfast."
  juno:
    role: The one who became famous
    portrait: "The youngest. She lives on the internet, and came down for the weekend."
    character: "You face prison for unpaid tax, and Ines will not sell the house to save you. She sent you to the bathroom, where you hid in the shower to film a video about her death. She was still alive."
    place: Bathroom
    words: {room: bathroom}
    answers:
      victim: She never once liked a post. But she printed them all out?
      motive: I thought there'd be money. There's, like, minus money.
      suspicion: Otto. I love him, but he's literally holding a crowbar.
      others:
        milo: He shouts when he's sad. He's always shouting.
        nell: Nell's the good one. It must be exhausting.
        benny: He carried me to bed until I was eleven.
        otto: He thinks my phone is spying on him. It is.
    guilty: |-
      The colour of that rocket was the one thing tonight that Juno did not fake.

      Only her share of the house could keep Juno out of prison. She finished her video, and went up to beg Ines to sell. “Not while I live,” said Ines. “Come and look.” Juno had been left on a doorstep once already. Now she was being given up again, and shown a firework.

      “I'd already cried, you know?” says Juno. “So it felt like it had already happened.”
    ending: "Juno deletes the video. She makes a true one, with a red nose, and only forty people watch it."
  nell:
    role: The one who became a teacher
    portrait: "The good one. She has never been told off, and is still waiting."
    character: "She sent you to the library, where you broke open Ines's desk, and found that she had hidden your mother's letters for twenty years."
    place: Library
    words: {room: library}
    answers:
      victim: She was firm but fair. I have been saying that for years.
      motive: I never wanted her money. I wanted an answer.
      suspicion: I think Otto has something to tell us. I can wait.
      others:
        milo: Big feelings. Small vocabulary.
        juno: She is cleverer than she lets anybody see.
        benny: He has never once pushed in.
        otto: He does not lie. He is just wrong very sincerely.
    secret:
      round: "5"
      topic: The unread letters
      keywords: [letters, unread, envelopes, mother's letters]
      loose: [mother, mum, mom]
      text: "I have read them now. My mother was asking for money, to stay away. Every one is the same. Ines paid her for twenty years, and let me think that I was missed."
    guilty: |-
      Nell would have liked to change her answer, when she heard the others. But the police had written it down.

      Nell counted the envelopes, counted to ten, and climbed the tower. “You kept my mother from me,” she said. “Yes,” said Ines, who never explained anything. “Come and look.” Nell had not yet read a single letter. They were all demands for money. Her mother had been selling her, a year at a time.

      “We always hear both sides first,” says Nell. “It is the first thing that I teach them.”
    ending: "Nell brings her class to the house every spring. They run from room to room, watching their hands change colour."
  benny:
    role: The one who became a boxer
    portrait: "The eldest, and once a heavyweight champion. He still asks before he sits on her sofa."
    character: "You gave Ines all your prize money to look after, and she spent it. It was promised to a man whom you hurt in the ring. She sent you to the music room, where you hit the sofa."
    place: Music room
    words: {room: music room}
    answers:
      victim: "She came to every fight, champ. Sat with her back to the ring."
      motive: She had my savings. I'd have liked to be asked.
      suspicion: I don't want it to be any of us. I taught them all to swim.
      others:
        milo: All bark. Lovely gravy.
        juno: She's only little.
        nell: She hits hardest when she's smiling.
        otto: He's been digging holes since he was six.
    secret:
      round: "4"
      topic: The thumping
      keywords: [thumping, thumps, punching, sofa, banging]
      loose: [hitting, temper]
      text: "I was hitting the sofa. My last fight, I put Danny Ruiz in a wheelchair. That money was going to be a house for him, with no stairs. I'd already shown him the picture."
    guilty: |-
      Benny said what he saw, straight away. He has never been able to duck.

      That money was for Danny Ruiz, who has not walked since Benny's last fight. He went up to tell her so. “It is spent,” said Ines, “on something beautiful. Come and look.” He looked, and it was a firework. She had left Danny the ground floor, and had the doors widened. She was saving that for breakfast.

      “Two hundred fights,” says Benny, “and I never once hit after the bell.”
    ending: "Benny finds that Ines has left the ground floor to a man called Danny, and has had all the doors widened."
  otto:
    role: The one who asks questions
    portrait: "Has had a theory about everything since he was six. He has never yet been right."
    character: "You were sure that Ines was hiding something in the boxes by the lake. You left the dining room and went outside to break them open. They were empty."
    place: Outside
    answers:
      victim: She knew everything about me. I found that restful.
      motive: I only wanted the truth. And she'd booked me a doctor.
      suspicion: "All four of them. They've agreed on different stories, to confuse me."
      others:
        milo: Why does he need so many knives?
        juno: She works for the phones.
        nell: Nobody is that patient. She's been trained.
        benny: He's all right. That's what worries me.
    ending: "Otto was right. He has asked for it in writing, and the others have signed."
rounds:
  - - who: milo
      id: milo-saw
      gist: One rocket! For this I drove six hours!
      text: "She sends me to the kitchen, in the dark. Black window, black lake, nothing. Then, pop! One rocket, {milo.saw} like {milo.as}. Finished! Even her fireworks are a small portion. And I did no cooking, whatever you smell!"
      sees: [{who: milo, place: Kitchen, at: "23:45", told: before midnight}]
      states: ["milo.saw = {milo.saw}"]
      cracks:
        - with: [juno-saw, nell-saw, benny-saw, white, sunrise, sunrise-shown]
          reaction: "So perhaps the rocket was not {milo.saw}! But {milo.saw} is what I SAW, and I have nothing more to say about it!"
        - {with: [thumps], reaction: A little cooking! By touch! It is none of your business!}
    - who: otto
      gist: I was in the dining room, where she put me
      text: "The whole time. I'm wet because of a vase. And ask yourselves this: why has the house been full of builders since autumn, when nothing has been built? Why weren't we allowed a torch?"
      at: Dining room
      lie:
        with: [footprints, footprints-shown]
        reaction: "All right. The dining room was a cover story. I went out to inspect something. I'm not saying what, in front of the lamp."
        why: "I was breaking into her boxes. You don't announce an investigation."
    - who: juno
      gist: I was in the bathroom, not filming
      text: "For once? I stood where she put me, and didn't even get my phone out. I was just being present. And then she's dead."
      sees: [{who: juno, place: Bathroom, at: "23:45", told: before midnight}]
      lie:
        with: [video, video-shown]
        reaction: "Okay, the phone came out. The video is way less bad than it looks?"
        why: "I was filming her goodbye video while she was alive. There's no good caption for that."
    - who: nell
      gist: I sat in the library, and touched nothing
      text: "We all did as we were told, didn't we? We always have. When I was six I asked Ines for crayons, and she gave me a pencil, and I said thank you."
      sees: [{who: nell, place: Library, at: "23:45", told: before midnight}]
      lie:
        with: [nell-desk]
        reaction: "I did touch one thing. I went looking for something of mine, and I did not put my hand up first."
        why: "I had broken open her desk. I have never been in trouble before, and I did not know how to begin."
    - who: benny
      id: benny-saw
      gist: "I told them it was {benny.saw}"
      text: "She sent me to the music room. I said to the officer, it was a lovely {benny.saw} one, and he gave me a funny look and turned back a page. I've had that look from referees."
      sees: [{who: benny, place: Music room, at: "23:45", told: before midnight}]
      states: ["benny.saw = {benny.saw}"]
      cracks:
        - with: [milo-saw, juno-saw, nell-saw, white, sunrise, sunrise-shown]
          reaction: "Then maybe it wasn't really {benny.saw}. But that's how it reached me, and I'm not saying any more."
    - who: juno
      id: juno-saw
      gist: "Wait, it was {juno.saw}?"
      text: "That's what I told them. Like, really {juno.saw}. I remember thinking, wow, Ines picked a colour. I didn't know she knew any."
      states: ["juno.saw = {juno.saw}"]
      cracks:
        - with: [milo-saw, nell-saw, benny-saw, white, sunrise, sunrise-shown]
          reaction: "Okay, it looked {juno.saw}. From where I was. Can we leave it there?"
    - who: nell
      id: nell-saw
      gist: "It was {nell.saw}, everybody"
      text: "I do teach colours. It is a large part of the job. The rocket was {nell.saw}, and I have signed a piece of paper to say so."
      states: ["nell.saw = {nell.saw}"]
      cracks:
        - with: [milo-saw, juno-saw, benny-saw, white, sunrise, sunrise-shown]
          reaction: "I should have said that it seemed {nell.saw}. That is all that I am going to correct."
  - - who: milo
      id: footprints-shown
      gist: Otto went outside, and he took iron!
      text: "After we found her I opened the back door to scream, and what do I see? Look at the snow! And look what is up his sleeve! It comes from the same bag as the hammer!"
      clue:
        id: footprints
        title: The snow
        text: "One line of footprints leaves the dining room's garden door. It goes to the lake, comes back, and stops at the **outside stairs to the tower**. They are Otto's. In his sleeve is a builder's crowbar."
    - who: nell
      gist: Otto had some bad news at supper
      text: "Ines told him that a doctor was coming on Monday, to talk about somewhere quiet. And Otto said, “You won't get the chance.” He is also the only one who has not told us a colour."
      motive: [otto]
    - who: otto
      id: video-shown
      gist: Juno knew before it happened
      text: "I've been through her phone. Somebody has to. Look at the time on this, and then tell me that I'm the strange one."
      clue:
        id: video
        title: A video
        text: |-
          Juno is crying, against white tiles, with the shower curtain shut to hide her phone's light. *“You guys, I lost someone tonight. Ines was my rock. It was so sudden.”* She stops, wets her cheeks at a tap, and does it again.

          It was filmed at **11:52**.
    - who: benny
      gist: We can't all be right about the rocket
      text: "Maybe some of us are colour-blind, and she never had us tested. Maybe it was one of those that changes. Or maybe somebody had their back to the window, champ, being busy, and had to guess."
    - who: juno
      id: thumps
      gist: What if there were four rockets?
      text: "Like, one on each side of the house? It'd be so her, to give us one each and not say. Also, something was thumping in the music room before midnight, and the kitchen smelled of baking. Is anybody in this family doing what they said?"
      hints: [benny, milo]
  - - who: otto
      id: one-rocket
      gist: I was outside, and there was one rocket
      text: "I went to open her secret boxes, by the lake. Big flat ones, with nothing left inside but straw. One rocket went up, right beside me, and there's one stick. It lasted two seconds, and never changed. Every room she chose faces it. I'm not telling you the colour. You'd have me put away."
      at: Outside
      confesses: true
    - who: milo
      gist: Yes, she broke her promise!
      text: "She was going to save my restaurant. Tonight she says there is no money. I was furious! But I am always furious! And nobody here is colour-blind. We have fought over sweets for thirty years!"
      motive: [milo]
    - who: juno
      gist: I film them all in advance
      text: "You have to post in the first ten minutes, or it looks like you don't care. I've done one for each of you. But I stayed in that bathroom for the rocket. And yes, I owe some tax. Like, a house of tax. It's that or prison, and she wouldn't sell."
      sees: [{who: juno, place: Bathroom, at: "23:52"}]
      motive: [juno]
      confesses: true
    - who: benny
      id: nell-desk
      gist: Somebody's broken into the library desk
      text: "With a pair of those scissors with the round ends. I'm sorry, Nell. They've got your name on, champ. You label everything."
    - who: nell
      id: bill-shown
      gist: It was Benny's money too
      text: "Benny gave Ines every prize he ever won, to keep safe for his old age. Shall we look at what she did with it? It is all right to be angry, Benny. It would be odd if you were not."
      motive: [benny]
      clue:
        id: bill
        title: A bill from Venice
        text: |-
          The top has been torn off. *“…seven, to your own design, no two alike, carriage and fitting included. We have never had such an order from a private house, and we hope that the children like it.”*

          The total is everything that Ines had, and everything that Benny had.
    - who: benny
      gist: It's eight minutes from that video to midnight
      text: "And two minutes from the bathroom to the tower. I don't like saying it, Juno. But you can cry whenever you want, and now I can't tell which ones are real."
  - - who: otto
      id: white
      gist: It was white
      text: "The police say that the snow's smooth on every one of those steps, and they found me still locked out. So I'm clear, and I'll say it. The rocket was white. Plain white. Five people, five answers, and for once I don't think that anybody's lying about it. I feel sick."
      states: [rocket.colour = white, killer != otto]
    - who: nell
      gist: I did break into the desk
      text: "I wanted my birth certificate. I found a box of letters in my mother's writing, and read the envelopes by my watch. Twenty years of them, and Ines never said a word. I stayed at that window for the rocket, and I have never been so angry."
      sees: [{who: nell, place: Library, at: "23:45", told: before midnight}]
      motive: [nell]
      confesses: true
    - who: benny
      id: benny-stayed
      gist: I never left the music room
      text: "I'll swear to that. And I didn't mind about the money. Not much. I did bend a piano stool. Nell, what's that bundle of letters in your cardigan? They're not even opened."
      hints: [nell]
      cracks:
        - with: [bill, thumps, bill-shown]
          reaction: "I minded. I minded so much that I had to go and do it to the furniture."
    - who: otto
      gist: Somebody's been in her bedroom
      text: "We were never allowed, not even with nightmares. I'd ask who, but nobody in this family would ever admit it. They'd sooner be hanged."
      clue:
        id: bed
        title: Ines's bedroom
        text: |-
          It faces the lake. Somebody has been lying on top of the bed, curled up, holding her old grey cardigan. One sleeve is wet, as if it had been cried into.

          The bed was smooth at 11:45, when she came for her coat.
    - who: milo
      gist: I never left my kitchen!
      text: "And I never cry! But she was SMILING at supper. Forty years, I never saw those teeth. She asked if we remembered wanting to paint our rooms. Of course we remember! She said no! Then she asked what time the sun comes up."
    - who: juno
      gist: Nobody checks on the good one
      text: "Nell broke open a desk, and whatever was in it, she hasn't stopped shaking. And then she just stood still and watched a firework? I'd have run up those stairs. I'd have picked something up on the way."
  - - who: otto
      id: sunrise-shown
      gist: Blow out the candle
      text: "Open the doors. All of them. Months of planning, foreign money, men in vans: I was right about everything. I just never thought that it might be a present. They still won't unlock the tower, and it's got its shutters closed."
      clue:
        id: sunrise
        title: Sunrise
        text: |-
          Seven windows face the lake. They were black all night, and they are all new. The grey house is full of light.

          The kitchen is **{milo.glass}**. The dining room is **{dining.glass}**. The library is **{nell.glass}**, and the music room is **{benny.glass}**. Upstairs the bathroom is **{juno.glass}**, and Ines's bedroom is **{bedroom.glass}**.
        states:
          - "rocket.colour != white or killer.watched != tower or killer.saw != {milo.glass}"
          - "rocket.colour != white or killer.watched != tower or killer.saw != {dining.glass}"
          - "rocket.colour != white or killer.watched != tower or killer.saw != {nell.glass}"
          - "rocket.colour != white or killer.watched != tower or killer.saw != {benny.glass}"
          - "rocket.colour != white or killer.watched != tower or killer.saw != {juno.glass}"
          - "rocket.colour != white or killer.watched != tower or killer.saw != {bedroom.glass}"
    - who: juno
      gist: I'm not going to film it
      text: "Look at the floor. Look at your hands! Oh, you weird old woman. I'm not changing my story, though, and I bet nobody else is."
    - who: milo
      gist: That is why we had separate rooms
      text: "She wanted us to come to breakfast and fight about the rocket. And then the sun would come up, and she would win. It was a JOKE! Eighty-six years, and she makes one joke!"
    - who: nell
      gist: It is the whole box of crayons
      text: "I am going to sit on the floor for a minute, where the colours meet. Then somebody is going to be very, very sorry."
    - who: benny
      gist: It doesn't prove anything
      text: "So somebody wasn't where they said. People wander about in the dark. There's more than one reason to be in the wrong room, in this house, and not want to say."
subjects:
  - terms: [hammer, weapon]
    says:
      milo: "The builders left their tools all over the house. Anybody could pick it up!"
      juno: It was just lying on the stairs. We all stepped over it.
      nell: This is why we put tools away when we have finished.
      benny: It's not heavy, champ. It didn't need to be me.
      otto: "I took the crowbar. I left the hammer. I remember thinking, that's careless."
  - terms: [rocket, firework, colour]
    says:
      milo: "It was {milo.saw}! Like {milo.as}!"
      juno: "It was {juno.saw}. I'd know, it's my job."
      nell: "It was {nell.saw}. I am not going to change my answer."
      benny: "It was {benny.saw}. I saw what I saw."
      otto: I'm not saying. It's not the same as theirs.
  - terms: [rocket, firework, colour, white]
    after: white
    says:
      milo: "I still say {milo.saw}!"
      juno: "It was {juno.saw}, though? I'm not being difficult."
      nell: "Otto saw white, and I saw {nell.saw}. We must agree to differ."
      benny: "I believe him. And it was {benny.saw}."
      otto: White. I was ten feet away, with nothing in between.
  - terms: [electricity, candle, dark, builders, putty]
    says:
      milo: She turned it off herself! I cooked by one candle!
      juno: No lights, no wifi. I thought that she'd gone broke.
      nell: We were not allowed even a torch. She was very firm.
      benny: You couldn't see the house at all, coming up the drive.
      otto: "Builders since autumn, and nothing's been built. Think about it."
  - terms: [footprints, snow, crowbar]
    about: footprints
    says:
      milo: Straight to the tower! Like a waiter to a tip!
      juno: It's not a great look, Otto.
      nell: We do not take other people's tools.
      benny: They stop at the bottom. I keep telling myself that.
      otto: They're mine. I thought about going up. I lost my nerve.
  - terms: [video, phone, tiles]
    about: video
    says:
      milo: She cries better than my onions!
      juno: It's a draft. I have one for everybody.
      nell: It is not nice to be sad in advance.
      benny: Eight minutes early. I can't get past it.
      otto: "11:52. She had prior knowledge."
  - terms: [bill, Venice, money, spent, boxes]
    about: bill
    says:
      milo: What do they make in Venice? Bad risotto!
      juno: She bought something with a design? Ines?
      nell: "“The children.” She has never called us that."
      benny: That's twenty years of getting hit.
      otto: "Big, flat, and packed in straw. I'm thinking solar panels. Or mirrors."
  - terms: [bedroom, bed, cardigan, cried]
    about: bed
    says:
      milo: I do not discuss that room!
      juno: That's private. Whoever it was.
      nell: I think that we should let that person be.
      benny: I'm not going to talk about that, champ.
      otto: I was in the snow. It's one of the other four.
  - terms: [windows, glass, sunrise]
    about: sunrise
    says:
      milo: "Do not talk to me. I have something in my eye. It is the whole house."
      juno: I haven't taken a picture. I don't want to share it.
      nell: I only asked for crayons.
      benny: "So that's where it went. It's better than what I'd have bought."
      otto: A secret plan to make us happy. I never even considered it.
deduction:
  title: Five rockets
  text: |-
    Otto was outdoors, and saw the rocket as it was: white. Everybody else saw it through new glass, and in the dark nobody knew. **Each colour was the name of a room.**

    {third.name} and {fourth.name} saw the colours of the rooms that they claim. The other two did not.

    {rival.name} saw {bedroom.glass}, and that is Ines's bedroom. {rival.name} had crept in to hold her cardigan and cry, and would sooner be suspected of murder than say so.

    But no room that we can enter is **{tower.glass}**, and no two windows are alike. The police unlock the tower, and fold back the shutters. The {tower.glass} light comes all the way down the stairs, and falls on **{killer.name}**.
