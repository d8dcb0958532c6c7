title: Wait Until Morning
blurb: "One rocket went up at midnight. Five people watched it, and no two saw the same thing."
trick: "Every window is a different colour, which nobody can see until the sun comes up."
corroboration: [bill, one-rocket, milo-stayed, bed, joke, page-1]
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
      - {id: killer, saw: "{tower.glass}", as: "{tower.like}", dawn: "{killer.mismatch}"}
      - {id: rival, saw: "{bedroom.glass}", as: "{bedroom.like}", dawn: "{rival.mismatch}"}
      - {id: third, saw: "{third.glass}", as: "{third.like}", dawn: "{third.match}"}
      - {id: fourth, saw: "{fourth.glass}", as: "{fourth.like}", dawn: "{fourth.match}"}
parts:
  milo:
    role: The one who became a chef
    portrait: "He was brought up on boiled potatoes, and has been angry ever since."
    character: "Ines promised to save your restaurant, and tonight said that there was no money. You were in the kitchen as she asked, and had secretly baked her a birthday cake."
    place: Kitchen
    words:
      room: kitchen
      mismatch: "So my window does not agree with me! I have eyes! There is a reason, and it is mine, and you will not boil it out of me!"
      match: "My window agrees with me! Taste it again! But all right, I was not calm in that kitchen. I said terrible things to a spoon!"
    answers:
      victim: She fed me for twelve years! Badly! But every day!
      motive: There is no money! What do I inherit, the potatoes?
      suspicion: Otto! He is dripping on my floor!
      others:
        juno: She photographs food until it is cold.
        nell: So sweet. So is antifreeze.
        benny: A big soft loaf. But heavy, if it falls on you.
        otto: He was left in the oven too long.
      topics:
        - terms:
            [chef, job, potatoes, six hours, drive, for a living, become a chef, always angry,
             why cooking]
          text: "I am a chef! Twelve years of boiled potatoes, and one day I met a lemon! I have never calmed down!"
        - terms:
            [your restaurant, business, restaurant doing, restaurant successful,
             restaurant any good]
          until: [promise]
          text: "My restaurant is magnificent! Both customers say so!"
        - terms: [kitchen, which room, your room, sent you where]
          text: "She sent me to the kitchen, with no light! I know it in the dark. Every bad meal of my childhood is still in the walls!"
        - terms:
            [smell, cooking, baking, oven, cake, what were you making, were you baking,
             smell of food, stove, light the stove, light the oven, cooker, hob]
          until: [milo-cooked, milo-secret]
          text: "That smell is my own affair! A kitchen smells of things! What I do with a stove is private! Ask me when I have cooled!"
        - about: milo-saw
          terms:
            [sure, was it really, really see, certain, eyes shut, eyes closed, mistaken, make it up,
             made it up, imagine, lying about the colour, positive, could you be wrong, definitely]
          text: "Yes, I am sure! One rocket, {milo.saw}, like {milo.as}! I have sent back fish for less!"
        - after: thumps
          terms: [thumping, banging, thud, noise next door]
          text: "Did I hear thumping? I was making my own noises! Ask Benny!"
        - about: footprints-shown
          terms: [back door, scream, find the footprints, notice the tracks, open the door]
          text: "I opened the back door to scream, and there were Otto's footprints! No others! I had to scream later!"
        - after: promise
          asks: [motive]
          terms: [motive, want her dead, gain from her death]
          text: "She promised to save my restaurant, and then she had no money! So I was furious! But dead, she has no money either!"
        - about: milo-secret
          terms:
            [cake, smell, cooking, baking, oven, stove, birthday, why bake, who was it for, icing,
             what flavour]
          text: "The cake was for Ines! Furious or not, a birthday is a birthday! Vanilla, baked by touch, with no clock! That old oven needs no electricity! And there it sits, iced grey, uncut!"
        - about: joke
          terms: [joke, breakfast, separate rooms, her plan, prank, trick, point of the rocket]
          text: "She wanted us to fight about the rocket at breakfast, and then lose to the sun! It is a good joke! I would have been SO angry!"
        - after: promise
          terms:
            [ask her for, asked her for, beg, loan, need money, for the money, borrow, ask again,
             bail you out, short of money]
          text: "I need money, yes! I asked her for it at supper, and she said that it was gone! I did not go up and ask again! You cannot get soup from concrete!"
        - after: bed
          terms: [eyes red, been crying, you cry, tears, weeping, puffy eyes]
          text: "I do not discuss crying! In my trade it is always the onions!"
        - after: promise
          terms: [restaurant, debt, how much you owe, bankrupt, going under]
          text: "My restaurant is sinking! I owe the butcher, the bank and a man who brings parsley! She promised to save it, and tonight at supper: no money! So now it will close!"
        - about: milo-seemed
          terms:
            [rocket, firework, what colour, which colour, sure, real colour, actual colour,
             could you be wrong]
          text: "I SAW {milo.saw}, like {milo.as}! What the rocket really was, ask the rocket! I only tell you what arrived at my table!"
        - about: milo-cooked
          terms:
            [cooking, by touch, smell, baking, oven, stove, cake, what did you make, lie about cooking,
             cook without light]
          until: [milo-secret]
          text: "Yes, I cooked! In the dark, with my fingers! It was a small thing, and private, and it hurt nobody!"
        - about: milo-window
          terms:
            [your window, my window, your reason, your story, explain your window,
             stick to your story, kitchen glass]
          text: "The kitchen is {milo.glass}, and I saw {milo.saw}! I have said enough about that window! There are no second helpings!"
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
    words:
      room: bathroom
      mismatch: "Okay, my window and my story don't match. I noticed. It's the one thing I'm ever going to keep private."
      match: "Okay, but my window and my story match? I'll give you this, though: I was mostly checking my face in it."
    answers:
      victim: She never once liked a post. But she printed them all out?
      motive: I thought there'd be money. There's, like, minus money.
      suspicion: Otto. I love him, but he's literally dripping.
      others:
        milo: He shouts when he's sad. He's always shouting.
        nell: Nell's the good one. It must be exhausting.
        benny: He carried me to bed until I was eleven.
        otto: He thinks my phone is spying on him. It is.
      topics:
        - terms:
            [influencer, internet, famous, followers, job, for a living, social media, celebrity,
             famous for]
          text: "I'm famous for, like, being around? Four million followers. Ines thought that I worked in a shop."
        - terms: [bathroom, shower, which room, your room, sent you where]
          text: "She put me in the bathroom. It's freezing, and there's one towel. It's the same towel."
        - about: not-filming
          terms:
            [filming, phone, record, take a picture, selfie, really not filming, camera, photo,
             video the rocket, livestream]
          until: [video]
          text: "No filming, no phone. I just stood in the bathroom, having an experience. People do that, right?"
        - about: not-filming
          after: video
          terms:
            [filming, phone, record, take a picture, selfie, really not filming, camera, photo,
             video the rocket, livestream]
          text: "I said no phone, and now there's a video. So that's aged badly? Put them side by side, if you're going to."
        - about: juno-saw
          terms:
            [sure, was it really, really see, certain, eyes shut, eyes closed, mistaken, make it up,
             made it up, imagine, lying about the colour, positive, could you be wrong, definitely]
          text: "Yes, totally sure. It was {juno.saw}, eyes open. I told the police before I'd heard anyone else's."
        - after: thumps
          terms: [thumping, baking, smell, what noise, banging, who was thumping, what did you hear]
          text: "The thumping came from the music room, before midnight. Slow and heavy. And the kitchen smelled of baking. I didn't look. Ask Benny and Milo?"
        - after: thumps
          asks: [noticed]
          terms: [see anybody, hear anything, notice anything]
          text: "I didn't see anyone, just the rocket, looking {juno.saw}. Before midnight there was thumping in the music room, and a smell of baking from the kitchen. That's all I've got."
        - about: video-shown
          terms:
            [password, going through, timestamp, time correct, video genuine, unlock your phone]
          text: "Otto went through my phone? Rude. But yes, that's me, and that's the real time."
        - about: eight-minutes
          terms:
            [eight minutes, after the video, go to the tower, fake, real tears, cry,
             time to kill her, crocodile tears, pretend to cry, after filming]
          text: "Eight minutes is enough time, I know. But I came out of the shower, and I watched the rocket. No tower. And the real crying's the ugly kind. You'd know it."
        - after: in-advance
          terms:
            [save you, share of the house, inherit, want her dead, gain from her death, benefit]
          asks: [motive]
          text: "With her dead, my share of the house would save me from prison, and she wouldn't sell. So, yeah. That's a motive. I can hear it."
        - about: good-one
          asks: [suspicion]
          terms: [why accuse Nell, Nell did it, see Nell leave]
          text: "I suspect Nell, but I didn't see her go anywhere. I'm just saying, she's been shaking since that desk, and nobody ever checks on her."
        - about: no-film
          terms:
            [film it, changing your story, why not film, post the windows, photograph the sunrise]
          text: "I'm not filming the windows. It'd just look like a filter. She made the one thing that you have to be here for."
        - about: juno-seemed
          terms:
            [rocket, firework, what colour, which colour, sure, real colour, actual colour,
             could you be wrong]
          text: "It looked {juno.saw} to me, and I didn't make that up. Whether it actually was? Nothing's ever the colour it is in real life."
        - about: juno-filmed
          terms:
            [phone, filming, less bad, lie about filming, explain the video, where did you film,
             why record]
          until: [in-advance]
          text: "I filmed it in the bathroom, behind the shower curtain. I didn't know she'd die. It's, like, a work thing? I'll explain when I've found the wording."
        - about: juno-one-rocket
          terms:
            [four rockets, how many rockets, one each, your theory, more than one rocket, invent]
          text: "There was just the one rocket. I made up the other three, because four presents sounded nicer than four liars?"
        - about: juno-window
          terms:
            [your window, my window, your reason, your story, explain your window,
             stick to your story, bathroom glass]
          text: "My room's {juno.glass}, and I saw {juno.saw}. I've said what I'm saying about that window. There's no part two."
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
    words:
      room: library
      mismatch: "My window does not match my answer. Well spotted. I have a reason, and I am not going to share it with the class."
      match: "My window matches my answer, if you look again. But I did not stand nicely at it. I kicked the wall the whole time."
    answers:
      victim: She was firm but fair. I have been saying that for years.
      motive: I never wanted her money. I wanted an answer.
      suspicion: I think Otto has something to tell us. I can wait.
      others:
        milo: Big feelings. Small vocabulary.
        juno: She is cleverer than she lets anybody see.
        benny: He has never once pushed in.
        otto: He does not lie. He is just wrong very sincerely.
      topics:
        - terms:
            [teacher, school, job, children, good one, told off, for a living, pupils,
             ever in trouble, goody two shoes]
          text: "I teach the little ones. I have never been told off in my life. I keep a speech ready, just in case."
        - terms: [crayons, pencil, drawing, colouring, when you were six]
          text: "I asked for crayons when I was six, and Ines gave me a pencil. It was a very good pencil. I drew a grey rainbow."
        - terms: [library, which room, your room, bookshelves]
          text: "Ines sent me to the library. It has four hundred books about concrete, and a window on the lake."
        - about: untouched
          terms:
            [touch, touched, take anything, move anything, take or move, snoop, search,
             open anything, steal, rummage, look around, doing in the library]
          until: [bill, nell-desk]
          text: "I touched nothing, and took nothing. I sat in the library with my hands in my lap. We look with our eyes, don't we?"
        - about: untouched
          after: bill
          terms:
            [touch, touched, take anything, move anything, take or move, snoop, search,
             open anything, steal, rummage, look around, doing in the library]
          text: "I did say that I touched nothing. If you have something that says otherwise, you may put it beside my answer, and I shall try to be brave."
        - about: nell-saw
          terms:
            [sure, was it really, really see, certain, eyes shut, eyes closed, mistaken, make it up,
             made it up, imagine, lying about the colour, positive, could you be wrong, definitely]
          text: "Yes, I am quite sure that it was {nell.saw}. My eyes were open, and I signed for it in my best joined-up writing."
        - after: thumps
          terms: [thumping, baking, smell, banging, noise, thud]
          text: "Whatever I may have heard or smelled, the thumping is a question for Benny, and the baking is one for Milo. We let people tell their own news."
        - after: bill
          terms:
            [find the bill, get the bill, find that bill, get that bill, torn, tore, bill come from,
             where was the bill, who ripped, missing top, invoice, receipt]
          until: [nell-owns]
          text: "I came across the bill tonight, in the library, with its top already torn off. I do not know who tore it. It is what it says that matters."
        - after: nell-owns
          terms:
            [find the bill, get the bill, find that bill, get that bill, torn, tore, bill come from,
             where was the bill, who ripped, missing top, invoice, receipt]
          text: "The bill was in Ines's desk, with its top already torn off. Once I had broken in, it seemed a pity not to tidy."
        - after: nell-owns
          terms:
            [confront, letters, opened, open them, envelopes, bundle, read the letters,
             why hide the letters, letters say, why not open]
          until: [nell-secret]
          text: "I have not opened the letters, or gone to ask Ines. I do not know why she hid them. While they are shut, my mother might have said anything."
        - after: nell-owns
          asks: [motive]
          terms: [motive, want her dead, revenge, hate her]
          text: "Ines hid my mother's letters for twenty years. So yes, I had a reason. I have been using my breathing."
        - about: nell-desk
          after: nell-owns
          terms: [scissors, break in, force the lock, how long to open, pick the lock]
          text: "Yes, I opened the desk, with my own scissors. It took eleven minutes. Round ends are not made for crime."
        - about: benny-stayed
          terms: [cardigan pocket, unopened, in your cardigan, carrying, still sealed]
          until: [nell-secret]
          text: "Benny is right: the bundle in my cardigan is my mother's letters, and they are not opened. I am working up to it."
        - about: good-one
          terms: [shaking, trembling, why so upset, run upstairs]
          text: "I began shaking because I was cross, and I have not had the practice. Juno may run up stairs. I was taught to walk."
        - about: nell-secret
          terms:
            [letters, opened, open them, envelopes, bundle, letters say, mother want, blackmail,
             mother write, unopened]
          text: "I have read them now. Every letter asks for money, to stay away from me. Ines paid, and never said. I was angry with the wrong mother."
        - about: crayons
          terms: [crayons, whole box, what do you mean, windows for you]
          text: "I asked for crayons when I was six. She remembered. She was just a very slow shopper."
        - after: crayons
          terms: [be sorry, very sorry, who do you mean, know who did it, is that a threat]
          text: "Whoever did it is going to be sorry. I have not said who. I am giving that person a chance to come to me first."
        - after: doctor
          terms: [dangerous, violent, react, Otto capable, Otto ever hurt, Otto aggressive]
          text: "Otto is not usually dangerous. He once bit a postman, for information. Ines only looked at him, and went on with her potato."
        - terms:
            [real mother, birth mother, real mum, parents, biological mother, remember your mother,
             your mum, abandoned]
          until: [nell-secret]
          text: "I hardly remember my real mother. I have always imagined that she was looking for me. It is a nice thing to imagine."
        - after: nell-desk
          terms: [what did you find, looking for, inside the desk, in the drawer, what did you take]
          until: [nell-owns]
          text: "I wanted something of my own from that desk, and I found something else. I need a quiet minute before I share it."
        - after: nell-owns
          terms:
            [what did you find, looking for, inside the desk, in the drawer, what did you take,
             why break in]
          text: "I was looking for my birth certificate. I found twenty years of letters from my mother, and a bill from Venice."
        - after: nell-secret
          terms:
            [real mother, birth mother, real mum, forgive, biological mother, your mum, mother want,
             blackmail]
          text: "My real mother wrote only for money. Ines paid, and let me think that I was missed. There is nothing to forgive. I wish that there were."
        - about: nell-seemed
          terms:
            [rocket, firework, what colour, which colour, sure, real colour, actual colour,
             could you be wrong]
          text: "The rocket seemed {nell.saw} to me, and that is the truth. “Seemed” and “was” are different words. We do them in the spring term."
        - about: nell-touched
          terms:
            [touch, touched, something of mine, desk, scissors, looking for, break in,
             lie about touching, when did you open, drawer]
          until: [nell-owns]
          text: "The thing that I touched was the library desk, before midnight, with the scissors that I always carry. I wanted a paper of my own. I need a quiet minute before the rest."
        - about: nell-not-all
          terms:
            [did as you were told, did as we were told, disobeyed, everyone obey,
             speak for the others, all stayed put]
          text: "I spoke for all five of us, and I could not see the other four. I like a class to look well behaved when there is a visitor."
        - about: nell-window
          terms:
            [your window, my window, your reason, your story, explain your window,
             stick to your story, library glass]
          text: "My room is {nell.glass}, and I saw {nell.saw}. I have said all that I am going to about that window. Hands down, please."
        - after: nell-owns
          asks: [victim]
          terms: [feel about Ines, think of Ines, relationship with Ines]
          text: "I used to say that Ines was firm but fair. Then I found those letters. I am looking for a new word."
        - after: nell-secret
          asks: [victim]
          terms: [feel about Ines, think of Ines, relationship with Ines]
          text: "Ines paid for twenty years so that I should feel wanted, and never said. I called her firm but fair. It was not nearly enough."
    secret:
      round: "5"
      topic: The unread letters
      keywords: [letters, unread, envelopes, mother's letters]
      loose: [real mother, birth mother, bundle]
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
    words:
      room: music room
      mismatch: "That one landed, champ. My window's not the colour I said. I've got my reasons, and I'll take the count before I tell."
      match: "Look again, champ, my window's the colour I said. But I'll own up to this: I'd a hand on the curtain, and it came down."
    answers:
      victim: "She came to every fight, champ. Sat with her back to the ring."
      motive: I gain nothing, champ. She'd spent every cent. I'd have liked to be asked, that's all.
      suspicion: I don't want it to be any of us. I taught them all to swim.
      others:
        milo: All bark. Lovely gravy.
        juno: She's only little.
        nell: She hits hardest when she's smiling.
        otto: I can't see Otto hurting anybody, champ. He's been digging holes since he was six, and only ever fell in them himself.
      topics:
        - terms:
            [boxer, boxing, job, champion, heavyweight, career, for a living, how many fights,
             like fighting, fighter]
          text: "Heavyweight champion, once. Two hundred fights. I never cared for it, champ, but I was the size."
        - terms: [music room, piano, which room, your room, play the piano]
          text: "She gave me the music room, to wait for midnight. I'm no good at waiting, champ. There's a piano in there that nobody was ever allowed to hear."
        - about: benny-saw
          terms:
            [sure, funny look, officer, turn back a page, turned back a page, was it really,
             really see, certain, eyes shut, eyes closed, mistaken, make it up, made it up, imagine,
             lying about the colour, positive, could you be wrong, policeman]
          text: "Yes, I'm sure, champ. Eyes open, and a lovely {benny.saw} one. I think the officer had been told something else, that's all."
        - after: thumps
          terms: [thumping, banging, noise, thud, punching]
          until: [benny-minded, benny-secret]
          text: "Thumping, in the music room? There might have been a bit, champ. Nobody got hurt. Give me a round or two."
        - after: thumps
          terms: [baking, smell, cake, cooking, oven]
          text: "You'd have to ask Milo about the baking, champ. I've not smelled anything since my second title fight."
        - about: eight-minutes
          terms:
            [eight minutes, two minutes, accuse Juno, see Juno leave, Juno have time, suspect Juno]
          text: "I didn't see Juno go anywhere, champ. I only did the sum. Eight minutes to spare, and two to the tower. I wish I'd got it wrong."
        - after: bill-shown
          terms: [angry, want her dead, resent, upset about the money, plans for the money]
          asks: [motive]
          text: "She spent all my savings, champ. That's a motive, I know. I had plans for that money, and they weren't for me."
        - about: benny-stayed
          terms:
            [never left, slip out, sneak out, really stay, see the letters, know about the letters,
             stay all night]
          text: "I never left the music room, champ, and I'm sorry about the stool. As for Nell's letters, I just saw them sticking out of her cardigan."
        - after: benny-stayed
          terms: [piano stool, stool, bend, break the stool, damage, broken seat]
          text: "I bent the piano stool when I thought about the money. I was only holding it, champ. I'll pay for it. Well, I can't."
        - after: benny-secret
          terms:
            [thumping, sofa, hitting the sofa, how long were you hitting, punching, couch, banging,
             noise]
          text: "The thumping was me and the sofa, champ, before midnight. I didn't time it. The sofa won on points."
        - about: benny-secret
          terms: [Danny, Ruiz, wheelchair, last fight, opponent, paralysed, injured, feel guilty]
          text: "Danny Ruiz hasn't walked since I hit him. The money was for his house. I don't know how I'll tell him, champ. He sends me a card at Christmas."
        - about: no-proof
          terms:
            [wander, prove, covering, protecting, soft reason, who was elsewhere, shielding,
             why wrong room]
          text: "I'm not covering for anybody, champ, and I'm not naming anybody. I'm saying that a person can be in the wrong room for a soft reason as well as a hard one."
        - after: bill-shown
          terms:
            [money for, savings for, saving for, plans for the money, retirement, old age,
             need the money]
          until: [benny-secret]
          text: "The money was meant for something, champ. Not my old age, whatever Nell thinks. I'm not ready to say."
        - after: benny-secret
          terms:
            [money for, savings for, saving for, plans for the money, retirement, need the money,
             Danny's house]
          text: "The money was for Danny's house, with no stairs. He doesn't know that it's gone. I don't know how to tell him, champ."
        - after: nell-desk
          terms: [the library, find the desk, see Nell break, know about the desk]
          text: "I looked in the library afterwards, champ, and saw the desk. I never saw Nell at it."
        - about: benny-seemed
          terms:
            [rocket, firework, what colour, which colour, sure, real colour, actual colour,
             could you be wrong]
          text: "It looked {benny.saw} to me, champ, and that's honest. I'll not swear to what it was. I've been fooled by lights before, mostly lying down."
        - about: benny-no-ideas
          terms:
            [colour blind, colourblind, color blind, your ideas, back to the window, your theory,
             still think, eyesight]
          text: "I've dropped my ideas, champ. I'm not colour-blind, and I was facing the window. I just don't want it to be one of us."
        - about: benny-minded
          terms:
            [minded, mind about the money, furniture, upset about the money, angry, thumping, smash]
          until: [benny-secret]
          text: "I minded about the money, champ. That was the noise in the music room: me, and the furniture. I never laid a hand on anything that could feel it."
        - about: benny-window
          terms:
            [your window, my window, your reason, your story, explain your window,
             stick to your story, music room glass]
          text: "The music room's {benny.glass}, and I saw {benny.saw}. That's all I've got on that window, champ. I'm staying on my stool."
    secret:
      round: "4"
      topic: The thumping
      keywords: [thumping, thumps, punching, sofa, banging]
      loose: [hitting, temper, furniture, noise in the music room]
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
      motive: I inherit nothing, because there's nothing left. I only wanted the truth. She had other plans for me.
      suspicion: "All four of them. They've agreed on different stories, to confuse me."
      others:
        milo: Why does he need so many knives?
        juno: She works for the phones.
        nell: Nobody is that patient. She's been trained.
        benny: He's all right. That's what worries me.
      topics:
        - terms: [theory, theories, conspiracy, job, for a living, paranoid, ever been right]
          until: [sunrise-shown]
          text: "I ask questions. It isn't paid. I've had nine hundred theories, and not one's been proved, which tells you how high this goes."
        - after: sunrise-shown
          terms: [theory, theories, conspiracy, job, for a living, paranoid, ever been right]
          text: "I ask questions. It isn't paid. Nine hundred theories, and this morning one came true. I don't know what people do next."
        - about: otto-dining
          terms:
            [dining room, vase, wet, slip out, sneak out, go outside, went outside, leave the room,
             leave the dining room, really a vase, shoes, soaked, damp, drenched, clothes]
          until: [footprints]
          text: "I never left. Dining room, the whole time. A vase fell on me. A tall one, very cold. Don't look at my shoes."
        - about: otto-dining
          after: footprints
          terms:
            [dining room, vase, wet, slip out, sneak out, go outside, went outside, leave the room,
             leave the dining room, really a vase, shoes, soaked, damp, drenched, clothes]
          text: "I said the dining room, and now the snow's been got at. If you think that the two don't agree, put it to me officially."
        - after: footprints
          terms: [vase, wet, soaked, damp, lie about the vase]
          until: [otto-went-out, one-rocket]
          text: "All right, forget the vase. Snow is also wet. I'm saying no more until I know who's listening."
        - after: thumps
          terms: [thumping, baking, smell, banging, noise, thud]
          text: "Thumping and baking, at the same time? I wasn't placed to hear it. But I doubt that it's a coincidence."
        - about: video-shown
          terms: [go through, going through, snoop, find the video, get her phone, spy on Juno]
          text: "I go through all their phones. It's how I show that I care. Juno's had that video on it, made at 11:52."
        - after: doctor
          asks: [motive]
          terms: [motive, want her dead, reason to kill]
          text: "She'd booked me a doctor, for Monday. So yes, I had a motive. Very neat. Who arranged for me to have one?"
        - about: footprints
          after: one-rocket
          terms:
            [footprints, snow, crowbar, tower stairs, vase, wet, why the crowbar, tracks,
             up your sleeve, iron bar]
          text: "The crowbar was for her boxes, and the wet is snow. I got as far as the tower stairs, and lost my nerve. I never went up."
        - after: one-rocket
          asks: [evening]
          terms: [your movements, your route, where at midnight]
          text: "Supper, then the dining room, then straight out of the garden door. I was by the lake at midnight, with her boxes."
        - after: one-rocket
          terms:
            [at the windows, from outside, see anyone outside, anyone at a window,
             anybody in the garden]
          asks: [noticed]
          text: "From outside I saw nobody. Every window was black. Just me, the boxes and the rocket."
        - about: thumps
          after: one-rocket
          terms:
            [four rockets, more than one rocket, how many rockets, second rocket, another rocket,
             other sticks, only one]
          text: "One rocket, one stick. I looked for others. You can't imagine how hard I looked."
        - after: white
          terms: [locked out, cleared, smooth, alibi, innocent, prove it wasn't you, stuck outside]
          text: "The garden door locked behind me, and the police found me still outside. No marks on the tower steps. I've been cleared by the authorities. It's humiliating."
        - about: bed-shown
          terms: [allowed, nightmares, forbidden, off limits, bad dreams]
          text: "We were never allowed in her bedroom. If you had a nightmare, she passed you a glass of water round the door. Somebody finally went in."
        - about: sunrise-shown
          terms: [present, right about, vindicated, right all along, theory come true]
          text: "I was right. Secret plans, foreign money, vans. All my life I've wanted to tell her “I knew it”, and it's a present."
        - after: footprints
          terms:
            [inspect, at the lake, by the lake, to the lake, why go outside, doing outside,
             looking for outside]
          until: [one-rocket]
          text: "There was something by the lake that needed inspecting. That's all you get, until I know who you work for."
        - after: one-rocket
          terms:
            [inspect, at the lake, by the lake, to the lake, why go outside, doing outside, crates,
             in the boxes]
          text: "I went to the lake to open her secret boxes. Big, flat and empty. I'd brought a crowbar to a pile of straw."
        - after: one-rocket
          terms:
            [what colour, tell us the colour, say the colour, change colour, changed colour,
             why won't you tell, which colour, keeping it secret]
          until: [white]
          text: "The rocket never changed colour, and I won't tell you which it was. It's not any of theirs, and there's a doctor coming on Monday."
        - after: white
          terms:
            [tell us the colour, say the colour, change colour, changed colour, why did you wait,
             why not say earlier, hide the colour]
          text: "White, from start to finish. It never changed. I didn't tell you before because nobody else saw white, and I know how that goes for me."
        - terms: [trust, rely on them, your siblings, trust your family]
          text: "Trust the others? I'd give any of them a kidney. I just wouldn't tell them where I keep it."
        - about: footprints-shown
          terms: [get the crowbar, tool bag, iron, crowbar come from]
          text: "Milo's right that the iron is a crowbar. It came from the same bag as the hammer. So did the builders' sandwiches."
        - about: otto-went-out
          asks: [evening]
          terms:
            [inspect, cover story, dining room, go outside, went outside, vase, wet,
             why did you lie, sneak out, which door, soaked]
          until: [one-rocket]
          text: "I left the dining room by the garden door, alone, to look at something by the lake. There was no vase. The wet is snow."
        - about: otto-drafts
          terms:
            [video, prior knowledge, her rock, Juno knew, still suspect Juno, drafts, your video]
          text: "The video's not prior knowledge. Juno's made one for each of us. Mine's four minutes shorter than Benny's, and I'm looking into that."
        - about: video
          after: in-advance
          terms: [video, phone, "11:52", Juno knew, still suspect Juno, timestamp]
          text: "The video says 11:52, but Juno makes them all in advance. So it's not prior knowledge. It's just how she is."
        - about: white
          after: sunrise
          terms:
            [white, rocket, firework, what colour, which colour, true colour, real colour,
             how close, actual colour]
          text: "The rocket was white. I was ten feet away, with nothing between us but cold air."
    ending: "Otto was right. He has asked for it in writing, and the others have signed."
rounds:
  - - who: milo
      id: milo-saw
      gist: One rocket! For this I drove six hours!
      text: "She sends me to the kitchen, in the dark. Black window, black lake, nothing. Then, pop! One rocket, {milo.saw} like {milo.as}. Finished! Even her fireworks are a small portion. And I did no cooking, whatever you smell!"
      sees: [{who: milo, place: Kitchen, at: "23:45", told: before midnight}]
      states: ["milo.saw = {milo.saw}"]
      cracks:
        - id: milo-seemed
          with: [juno-saw, nell-saw, benny-saw, white]
          reaction: "One rocket, and they saw another colour! So perhaps it was not {milo.saw} for everybody! But {milo.saw} is what I SAW! I cannot explain it!"
        - id: milo-glass
          with: [sunrise, sunrise-shown]
          reaction: "Coloured glass, yes! The kitchen is {milo.glass}, and I said {milo.saw}! So I cannot swear to the rocket's own colour! But what I saw, I SAW!"
        - id: milo-cooked
          with: [thumps, milo-secret]
          reaction: "All right, that smell is baking, and it is mine! A little cooking! By touch! It is not a crime, except in this house!"
    - who: otto
      id: otto-dining
      gist: I was in the dining room, where she put me
      text: "In the dining room, the whole time. I'm wet because of a vase. And ask yourselves this: why has the house been full of builders since autumn, when nothing has been built? Why weren't we allowed a torch?"
      at: Dining room
      lie:
        id: otto-went-out
        with: [footprints, footprints-shown]
        reaction: "All right. Those are my footprints, and the dining room was a cover story. I took the crowbar out to inspect something. I'm not saying what, in front of the lamp."
        why: "I was breaking into her boxes. You don't announce an investigation."
    - who: juno
      id: not-filming
      gist: I was in the bathroom, not filming
      text: "For once? I stood in the bathroom, where she put me, and didn't even get my phone out. I was just being present. And then she's dead."
      sees: [{who: juno, place: Bathroom, at: "23:45", told: before midnight}]
      lie:
        id: juno-filmed
        with: [video, video-shown]
        reaction: "Okay, that's me in the video, at 11:52, so the phone came out. It was only a draft. It's way less bad than it looks?"
        why: "I was filming her goodbye video while she was alive. There's no good caption for that."
    - who: nell
      id: untouched
      gist: I sat in the library, and touched nothing
      text: "I sat in the library. We all did as we were told, didn't we? We always have. When I was six I asked Ines for crayons, and she gave me a pencil, and I said thank you."
      sees: [{who: nell, place: Library, at: "23:45", told: before midnight}]
      lie:
        id: nell-touched
        with: [nell-desk, good-one]
        reaction: "Yes, the desk. Those are my scissors, so I did touch one thing. I went looking for something of mine, and I did not put my hand up first."
        why: "I had broken open her desk. I have never been in trouble before, and I did not know how to begin."
      cracks:
        - id: nell-not-all
          with: [footprints, footprints-shown, video, video-shown, one-rocket, white, thumps, in-advance, eight-minutes, bed, bed-shown]
          reaction: "So somebody was up to something in the dark, and we did not all do as we were told. I could not see the others. I always say that we were good."
        - id: nell-picked-up
          with: [bill, bill-shown]
          reaction: "Yes, I picked up that bill, so I did touch something. I was counting it as tidying."
    - who: benny
      id: benny-saw
      gist: "I told them it was {benny.saw}"
      text: "She sent me to the music room. I said to the officer, it was a lovely {benny.saw} one, and he gave me a funny look and turned back a page. I've had that look from referees."
      sees: [{who: benny, place: Music room, at: "23:45", told: before midnight}]
      states: ["benny.saw = {benny.saw}"]
      cracks:
        - id: benny-seemed
          with: [milo-saw, juno-saw, nell-saw, white]
          reaction: "They saw another colour, and they're no liar. So maybe it wasn't {benny.saw} for everybody, champ. But that's how it reached me, and I can't tell you why."
        - id: benny-glass
          with: [sunrise, sunrise-shown]
          reaction: "Coloured glass, champ. The music room's {benny.glass}, and I said {benny.saw}. So I'll not swear to the rocket's own colour. But I saw what I saw."
    - who: juno
      id: juno-saw
      gist: "Wait, it was {juno.saw}?"
      text: "That's what I told them. Like, really {juno.saw}. I remember thinking, wow, Ines picked a colour. I didn't know she knew any."
      states: ["juno.saw = {juno.saw}"]
      cracks:
        - id: juno-seemed
          with: [milo-saw, nell-saw, benny-saw, white]
          reaction: "Okay, they got a totally different colour, and that's weird. So it looked {juno.saw}, to me. That part I didn't make up?"
        - id: juno-glass
          with: [sunrise, sunrise-shown]
          reaction: "Okay, coloured glass. The bathroom's {juno.glass}, and I said {juno.saw}. So the rocket had a filter on. I still saw what I saw?"
    - who: nell
      id: nell-saw
      gist: "It was {nell.saw}, everybody"
      text: "I do teach colours. It is a large part of the job. The rocket was {nell.saw}, and I have signed a piece of paper to say so."
      states: ["nell.saw = {nell.saw}"]
      cracks:
        - id: nell-seemed
          with: [milo-saw, juno-saw, benny-saw, white]
          reaction: "That is a different colour from mine, and we cannot both have a tick. I should have said that it seemed {nell.saw}. It truly did."
        - id: nell-glass
          with: [sunrise, sunrise-shown]
          reaction: "Coloured glass, yes. The library is {nell.glass}, and I said {nell.saw}. So I cannot mark the rocket's own colour. But I wrote down what I saw."
  - - who: milo
      id: footprints-shown
      gist: Otto went outside, and he took iron!
      text: "After we found her I opened the back door to scream, and what do I see? Look at the snow! And look what is up his sleeve! It comes from the same bag as the hammer!"
      clue:
        id: footprints
        title: The snow
        text: "One line of footprints leaves the dining room's garden door. It goes to the lake, comes back, and stops at the **outside stairs to the tower**. They are Otto's. In his sleeve is a builder's crowbar."
    - who: nell
      id: doctor
      gist: Otto had some bad news at supper
      text: "Ines told him that a doctor was coming on Monday, to talk about somewhere quiet. And Otto said, “You won't get the chance.” So far, he is also the only one who has not told us a colour."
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
      cracks:
        - id: otto-drafts
          with: [in-advance]
          reaction: "So she didn't know. She just films everybody dead, in case. I've watched mine now. She calls me her rock too."
    - who: benny
      id: theories
      gist: We can't all be right about the rocket
      text: "Maybe some of us are colour-blind, and she never had us tested. Maybe it was one of those that changes. Or maybe somebody had their back to the window, champ, being busy, and had to guess."
      cracks:
        - id: benny-no-ideas
          with: [white, sunrise, sunrise-shown]
          reaction: "So the rocket had one colour of its own, and it wasn't our eyes or our backs. That's my ideas on the canvas, champ. I only wanted one where nobody was lying."
        - id: benny-no-change
          with: [one-rocket]
          reaction: "Otto stood right by it, and it never changed colour. That's one idea on the canvas, champ. I only wanted one where nobody was lying."
        - id: benny-no-blindness
          with: [promise]
          reaction: "Milo's right, champ. Nobody colour-blind could fight over sweets like we did. I was only swinging in the dark."
    - who: juno
      id: thumps
      gist: What if there were four rockets?
      text: "Like, one on each side of the house? It'd be so her, to give us one each and not say. Also, something was thumping in the music room before midnight, and the kitchen smelled of baking. Is anybody in this family doing what they said?"
      hints: [benny, milo]
      cracks:
        - id: juno-one-rocket
          with: [one-rocket, white, milo-saw, page-2, sunrise, sunrise-shown, joke]
          reaction: "Okay, so there was one rocket, not four. I liked mine better? It was the only version where she got us each something."
  - - who: otto
      id: one-rocket
      gist: I was outside, and there was one rocket
      text: "I went outside to open her secret boxes, by the lake. Big flat ones, with nothing left inside but straw. One rocket went up, right beside me, and there's one stick. It lasted two seconds, and never changed. Every room she chose faces it. I'm not telling you the colour. You'd have me put away."
      at: Outside
      confesses: true
    - who: milo
      id: promise
      gist: Yes, she broke her promise!
      text: "She was going to save my restaurant. Tonight she says there is no money. I was furious! But I am always furious! And nobody here is colour-blind. We have fought over sweets for thirty years!"
      motive: [milo]
    - who: juno
      id: in-advance
      gist: I film them all in advance
      text: "You have to post in the first ten minutes, or it looks like you don't care. I've done one for each of you. But I stayed in that bathroom for the rocket. And yes, I owe some tax. Like, a house of tax. It's that or prison, and she wouldn't sell."
      sees: [{who: juno, place: Bathroom, at: "23:52"}]
      motive: [juno]
      confesses: true
      cracks:
        - id: juno-window
          with: [sunrise, sunrise-shown]
          reaction: "I said I stayed in the bathroom. {juno.dawn}"
    - who: benny
      id: nell-desk
      gist: Somebody's broken into the library desk
      text: "I looked in after we found her. It was done with those scissors with the round ends. I'm sorry, Nell. They've got your name on, champ. You label everything."
    - who: nell
      id: bill-shown
      gist: It was Benny's money too
      text: "Benny gave Ines every prize he ever won, to keep safe for his old age. Shall we look at what she did with it? It is all right to be angry, Benny. It would be odd if you were not."
      motive: [benny]
      cracks:
        - id: nell-old-age
          with: [benny-secret]
          reaction: "So the money was for Danny, and not for Benny's old age. I assumed, and we should never assume. I am sorry, Benny. That is much worse."
      clue:
        id: bill
        title: A bill from Venice
        text: |-
          The top has been torn off. *“…seven, to your own design, no two alike, carriage and fitting included. We have never had such an order from a private house, and we hope that the children like it.”*

          The total is everything that Ines had, and everything that Benny had.
    - who: benny
      id: eight-minutes
      gist: It's eight minutes from that video to midnight
      text: "And two minutes from the bathroom to the tower. I don't like saying it, Juno. But you can cry whenever you want, and now I can't tell which ones are real."
  - - who: otto
      id: white
      gist: It was white
      text: "The police say that the snow's smooth on every one of those steps, and they found me still locked out. So I'm clear, and I'll say it. The rocket was white. Plain white. Five people, five answers, and for once I don't think that anybody's lying about it. I feel sick."
      states: [rocket.colour = white, killer != otto]
    - who: nell
      id: nell-owns
      gist: I did break into the desk
      text: "I wanted my birth certificate. I found a box of letters in my mother's writing, and read the envelopes by my watch. Twenty years of them, and Ines never said a word. I stayed at the library window for the rocket, and I have never been so angry."
      sees: [{who: nell, place: Library, at: "23:45", told: before midnight}]
      motive: [nell]
      confesses: true
      cracks:
        - id: nell-window
          with: [sunrise, sunrise-shown]
          reaction: "I said that I stayed in the library. {nell.dawn}"
    - who: benny
      id: benny-stayed
      gist: I never left the music room
      text: "Not till we found her. I'll swear to that. And I didn't mind about the money. Not much. I did bend a piano stool. Nell, what's that bundle of letters in your cardigan? They're not even opened yet."
      hints: [nell]
      cracks:
        - id: benny-window
          with: [sunrise, sunrise-shown]
          reaction: "I said I never left the music room. {benny.dawn}"
        - id: benny-minded
          with: [bill, thumps, bill-shown, benny-secret]
          reaction: "All right, champ. It was every prize I ever won, and I minded. I minded so much that I took it out on the furniture. That was your thumping."
    - who: otto
      id: bed-shown
      gist: Somebody's been in her bedroom
      text: "We were never allowed, not even with nightmares. I'd ask who, but nobody in this family would ever admit it. They'd sooner be hanged."
      clue:
        id: bed
        title: Ines's bedroom
        text: |-
          It faces the lake. Somebody has been lying on top of the bed, curled up, holding her old grey cardigan. One sleeve is wet, as if it had been cried into.

          The bed was smooth at 11:45, when she came for her coat.
    - who: milo
      id: milo-stayed
      gist: I never left my kitchen!
      text: "Not until we found her! And I never cry! But she was SMILING at supper. Forty years, I never saw those teeth. She asked if we remembered wanting to paint our rooms. Of course we remember! She said no! Then she asked what time the sun comes up."
      cracks:
        - id: milo-window
          with: [sunrise, sunrise-shown]
          reaction: "I said that I never left my kitchen! {milo.dawn}"
    - who: juno
      id: good-one
      gist: Nobody checks on the good one
      text: "Nell broke open a desk, and whatever was in it, she hasn't stopped shaking. And then she just stood still and watched a firework? I'd have run up those stairs. I'd have picked something up on the way."
  - - who: otto
      id: sunrise-shown
      gist: Blow out the candle
      text: "Open the doors. All of them. Months of planning, foreign money, men in vans: I was right about all that. I just never thought that it might be a present. They still won't unlock the tower, and it's got its shutters closed."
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
      id: no-film
      gist: I'm not going to film it
      text: "Look at the floor. Look at your hands! Oh, you weird old woman. I'm not changing my story, though, and I bet nobody else is."
    - who: milo
      id: joke
      gist: That is why we had separate rooms
      text: "She wanted us to come to breakfast and fight about the rocket. And then the sun would come up, and she would win. It was a JOKE! Eighty-six years, and she makes one joke!"
    - who: nell
      id: crayons
      gist: It is the whole box of crayons
      text: "I am going to sit on the floor for a minute, where the colours meet. Then somebody is going to be very, very sorry."
    - who: benny
      id: no-proof
      gist: It doesn't prove anything
      text: "So somebody wasn't where they said. People wander about in the dark. There's more than one reason to be in the wrong room, in this house, and not want to say."
subjects:
  - asks: [witness]
    terms: [were you alone, vouch for you, witness, anyone see you]
    says:
      milo: "Nobody was with me! One person to a room, she said! Like eggs in a box!"
      juno: "Nobody was with me, and nobody saw me. Zero viewers. It was so weird."
      nell: "I was on my own, and nobody can speak for me. We had a room each, like a punishment."
      benny: "Nobody in my corner, champ. She put us one to a room."
      otto: "No witnesses. She separated us first. It's what I'd have done."
  - terms: [footsteps, on the stairs, hear anyone, see anybody, anyone moving about, corridor]
    asks: [noticed]
    says:
      milo: "I saw one rocket, {milo.saw}, and I heard one bang! I saw nobody go anywhere! It was as black as a burnt pan!"
      juno: "I saw the rocket, looking {juno.saw}, and nobody else, on the stairs or anywhere. It was so dark? It's a noisy old house, though, if you listen."
      nell: "I saw the rocket, which looked {nell.saw}, and nobody at all. It was much too dark. I heard the bang, and I did not jump."
      benny: "Didn't see a soul, champ, only the rocket, looking {benny.saw}. And my ears aren't what they were before round nine."
      otto: "I saw nobody, and all I heard was the bang. Not one light in the whole house. That's how you know that something's going on."
  - asks: [last-seen]
    terms: [last see her, last words, last speak to her, see her alive]
    says:
      milo: "After supper, when she sent us to our rooms! I did not say good night! I thought there would be more of them!"
      juno: "When she sent us off to our rooms, after supper. She told me to stand up straight. So that's, like, the last thing."
      nell: "After supper, when she gave out the rooms. I said, “Thank you, Ines.” I always do."
      benny: "After supper, champ, when she sent us to our corners. I asked if she'd manage the stairs. She gave me a look."
      otto: "After supper, when she assigned the rooms. She had a list. I never got hold of the list."
  - asks: [evening]
    terms: [your evening, your movements, your statement, timeline]
    says:
      milo: "I drive six hours, I eat a terrible supper, and I am sent to the kitchen for midnight! That is what I told the police!"
      juno: "Got here after dark, had supper, got sent to the bathroom for midnight. That's what the police have, and I'm not editing it."
      nell: "I arrived after dark, ate all my supper, and was sent to the library for midnight. It is all in my statement."
      benny: "Came after dark, had supper in the hall, and got the music room for midnight. That's what I told the officer."
      otto: "I arrived after dark, by a route of my own. Supper in the hall. Then she assigned me the dining room."
  - asks: [hiding]
    terms: [your secret, hiding something, not telling me]
    says:
      milo: "A chef does not give away his recipes! Ask me something with meat in it!"
      juno: "I share literally everything, except the true parts. You'd have to be more specific?"
      nell: "Everybody has something in their pocket that they should not. You will have to ask me properly."
      benny: "I keep my guard up, champ. We all do, in this house. You'll have to pick a spot."
      otto: "What am I hiding? What are you hiding? Ask me something specific, and keep your voice down."
  - terms:
      [hammer, weapon, tools, fingerprints, whose hammer, where was the hammer, killed with,
       hammer come from]
    says:
      milo: "The hammer was the builders'! They left their tools all over the house. Anybody could pick it up!"
      juno: "The hammer's the builders'. It was just lying on the stairs. We all stepped over it."
      nell: "The builders left that hammer out. This is why we put tools away when we have finished."
      benny: "It's a builder's hammer, left lying about. It's not heavy, champ. It didn't need to be me."
      otto: "The builders left that hammer lying about. I remember thinking, that's careless. Or is it?"
  - terms:
      [rocket, firework, what colour, which colour, colour did you see, describe the rocket,
       your colour, exactly did you see, what you saw, tell the police, told the police]
    until: [white]
    says:
      otto: "I saw the rocket, and I'm not saying what colour. What I told the police is between me and them. It's not the same as the others."
  - terms:
      [rocket, firework, what colour, which colour, colour did you see, describe the rocket,
       your colour, exactly did you see, what you saw, tell the police, told the police]
    until: [benny-seemed, benny-glass]
    says:
      benny: "The rocket was {benny.saw}, champ. I saw what I saw."
  - terms:
      [rocket, firework, what colour, which colour, colour did you see, describe the rocket,
       your colour, exactly did you see, what you saw, tell the police, told the police]
    until: [nell-seemed, nell-glass]
    says:
      nell: "The rocket was {nell.saw}. I am quite sure, and I am not going to change my answer."
  - terms:
      [rocket, firework, what colour, which colour, colour did you see, describe the rocket,
       your colour, exactly did you see, what you saw, tell the police, told the police]
    until: [juno-seemed, juno-glass]
    says:
      juno: "The rocket was {juno.saw}. I'm sure. I know colours, it's my job."
  - terms:
      [rocket, firework, what colour, which colour, colour did you see, describe the rocket,
       your colour, exactly did you see, what you saw, tell the police, told the police]
    until: [milo-seemed, milo-glass]
    says:
      milo: "The rocket was {milo.saw}! Like {milo.as}! Yes, I am sure!"
  - terms:
      [different colours, different colour, disagree, same colour, answers differ, contradict,
       conflicting colours, nobody agrees]
    until: [sunrise]
    says:
      milo: "Why do the others say different colours? Because they have no palate! I saw {milo.saw}!"
      juno: "I don't know why we all say different colours. We've never agreed on a pizza, either."
      nell: "I cannot explain the different colours. When four children give four answers, at least nobody has copied."
      benny: "I can't work out the different colours, champ. It's like three judges scoring three different fights."
      otto: "Everybody says a different colour. If they'd rehearsed it, they'd agree. So they didn't rehearse, and I like that even less."
  - terms:
      [electricity, candle, torch, power, dark, lights, blackout, flashlight, why no light,
       power cut]
    says:
      milo: "She turned off the electricity herself! One candle! It is the best that her food has ever looked!"
      juno: "No lights, no torch, no wifi. She wouldn't say why. I thought that she'd gone broke."
      nell: "Ines wanted the electricity off. We were not allowed even a torch. She did not give a reason, and we did not ask."
      benny: "She had the power off on purpose, champ. You couldn't see the house at all, coming up the drive."
      otto: "The electricity didn't fail. She turned it off, and banned torches. There's something here that we weren't meant to see."
  - terms: [builders, building work, workmen, renovation, construction, contractors, vans]
    until: [sunrise]
    says:
      milo: "Builders since autumn! I do not know what they did! They did not touch that oven, it is still a disgrace!"
      juno: "She never said what the builders were for. I was hoping for a second plug socket."
      nell: "Ines did not tell us what the builders were doing. They have not tidied up, whatever it was."
      benny: "Don't know what the builders did, champ. It all feels the same when you walk into it."
      otto: "Builders since autumn, in and out with vans, and nothing's been built. I've paced every wall. Think about it."
  - terms:
      [spend, spent, money on, money go, every cent, fortune, concrete, what did she buy,
       how she got rich, her wealth, purchase]
    until: [sunrise]
    says:
      milo: "A whole fortune in concrete, and she would not say what she spent the money on! It was not food!"
      juno: "She spent all the money, and wouldn't say on what. This is a woman who reused tea bags?"
      nell: "Ines made her money in concrete, and did not tell us what the money was spent on. It was to be a surprise. She had never done one before."
      benny: "She never told us what she spent the money on, champ, and I didn't go up and ask. Only that it was all of it."
      otto: "All her money spent, in one winter, on something that we weren't shown. I had it down as a submarine."
  - terms:
      [in the morning, you will see, sent for, invite, invited, why did you come, summon,
       why are you here, reunion, mean by morning]
    until: [sunrise]
    says:
      milo: "She sends for me, so I come! “You will see in the morning,” she says! See WHAT? She would not say!"
      juno: "She sent for us, on paper. All she'd say was “You will see in the morning.” Honestly, great teaser."
      nell: "Ines sent for all five of us, so we came. “You will see in the morning” is what I say when I want them to go to sleep."
      benny: "She said come, so I came. She wouldn't say what we'd see in the morning. I thought I was in trouble."
      otto: "Five of us, summoned after dark, and told, “You will see in the morning.” I've been saying for years that she'd make her move."
  - terms:
      [childhood, grow up, grew up, adopted, took you in, brought up, as a mother, homeless, orphan,
       birthday parties, family, foster, raised you, upbringing, meet Ines]
    says:
      milo: "She took me off the street, and gave me boiled potatoes! No parties! No sauce! I became a chef for revenge!"
      juno: "I was left on a doorstep, and it was hers. I got good shoes, good teeth and no hugs. The teeth have been really useful."
      nell: "Ines took us all in, and we wanted for nothing that could be bought in grey. She was not a kissing sort of mother."
      benny: "I was the first she took in. She looked me over and said, “You'll need shoes.” It's still the nicest thing I've been told."
      otto: "Five children with no records, collected by one woman. I used to think that we were an experiment. I'd have liked to be."
  - terms:
      [sister, telephone, phone call, come and look, talking to, on the line, overhear,
       who was she calling, say a name]
    says:
      milo: "Her sister heard it all on the telephone! “Come and look,” the bang, the hammer! And no name! Useless!"
      juno: "Her sister was on the phone, and heard “Come and look”. No name. Ines never tagged anybody."
      nell: "Her sister heard Ines say, “Come and look,” but not to whom. Ines seldom used our names. She found that pointing was quicker."
      benny: "The sister heard her say, “Come and look,” and then the rest. No name, champ. Poor old girl, just holding the phone."
      otto: "The sister heard “Come and look”, and no name. Have you ever seen this sister? I have. She's real. It was a blow."
  - terms: [tower, who was upstairs with, tower locked, allowed in the tower]
    says:
      milo: "I did not go up to the tower! It was for Ines! She sent none of us there! And now the police have locked it, like a fridge!"
      juno: "I wasn't in the tower. It's not far from any of our rooms, but Ines kept it for herself. The police have locked it now."
      nell: "I did not go up to the tower. None of us was asked. It is locked now, and we are not to touch."
      benny: "I didn't go up the tower, champ, and I can't tell you who did. Ines took it for herself. Eighty-six, and all those steps."
      otto: "I never went up the tower, and saw nobody in it. She took it herself, with the best view. Now the police have locked it. Who does that protect?"
  - terms:
      [found the body, find the body, who found, body, discover, corpse, where was she found,
       find her dead]
    says:
      milo: "We found her in the tower, after the rocket! In the dark! Do not make me serve it twice!"
      juno: "We found her in the tower, after. You couldn't really see. I'm glad, for once."
      nell: "We found her in the tower, after the rocket. I counted heads. It is what I do when I cannot think."
      benny: "We found her in the tower, champ. I kept waiting for her to get up. She always beat the count."
      otto: "She was found in the tower. I've imagined everything, all my life, and I hadn't imagined that."
  - terms:
      [window, windows, view, see the lake, see from, library window, kitchen window,
       bathroom window, odd about the window, odd about the bathroom window,
       odd about the kitchen window, odd about the library window, anything about the window,
       strange about the window, look outside, see outside, notice about the window]
    says:
      milo: "The window? Black! The lake? Black! I opened nothing, and I noticed nothing! There was nothing to look at until the rocket, and that looked {milo.saw}!"
      juno: "I didn't open the window, or notice a thing about it, and you couldn't see the lake. It was just black, like a phone that's off."
      nell: "All the windows were quite black, in the library and everywhere. One could see nothing but the rocket, not even the lake."
      benny: "Never opened the window, champ, and couldn't see a thing in it. Not even myself, which was a rest."
      otto: "Every window in the house was black. No moon, no lamps. She'd thought of everything."
  - terms:
      [argue, argument, quarrel, fall out, shout at, row with Ines, fight with Ines,
       disagreement with Ines]
    says:
      milo: "Did I argue with Ines? I argue with everybody! With her it was like arguing with a wall! She MADE walls!"
      juno: "You couldn't really argue with Ines? You'd say a whole thing, and she'd say “No”, and that was the episode."
      nell: "I have never argued with Ines in my life. I have composed a great many arguments, in bed."
      benny: "I never argued with her, champ. I know when I'm outclassed."
      otto: "We didn't argue. I accused her of things, and she passed the potatoes."
  - terms:
      [seem, mood, behave, different tonight, happy, acting strange, unusual tonight, excited,
       how was Ines]
    says:
      milo: "She was strange tonight! She had something in the oven, I could tell! Not a real oven!"
      juno: "She was different tonight? Kind of fizzy. Like, for her. Like a flat drink remembering."
      nell: "Ines did seem different tonight. She looked like a child with something behind her back."
      benny: "She wasn't herself tonight, champ. Light on her feet. I didn't like to ask."
      otto: "She seemed different. Pleased. In thirty years of watching her, I had no file for it."
  - terms:
      [is there a will, made a will, left a will, seen a will, inherit, inheritance, heir,
       who gets the house, her will, beneficiary, estate, who benefits]
    says:
      milo: "A will? There is no money to leave! A fifth of a grey house! I would rather inherit a cold!"
      juno: "I haven't seen a will. There's no money, so it's just the house, between five?"
      nell: "I have not seen a will. The money is spent, so I suppose that we share the house. We are good at sharing. We had to be."
      benny: "Never saw a will, champ. There's only the house left. I'd not know what to do in it without her telling me."
      otto: "I've looked for a will. No money, one house, five of us. For once I can't see who benefits."
  - terms:
      [open the window, window open, window shut, window closed, lean out, unlatch,
       head out the window]
    says:
      milo: "Open a window? In this snow? I am a chef, not a sorbet!"
      juno: "I didn't open any window. It's, like, winter?"
      nell: "I did not open a window. We were not told that we could."
      benny: "Never opened a window, champ. They come off in my hand."
      otto: "I didn't open a window. That's how they get in."
  - terms:
      [through the glass, tinted, coloured glass, stained glass, pane, notice the glass,
       window colour, glass]
    until: [sunrise]
    says:
      milo: "The windows were black! What more do you want from a window at night?"
      juno: "I mean, the windows just looked black. Everything did."
      nell: "The windows looked black, like everything else. I have nothing else to report."
      benny: "It was too dark to tell anything, champ. The windows just looked black."
      otto: "The windows? No lamps, no torch, no moon. They were as black as everything else."
  - terms:
      [slip out, slip away, sneak out, sneak off, step out, whole time, really stay, leave the room,
       leave your room, left your room, stay in, leave the kitchen, leave the bathroom,
       leave the library, leave the music room, wander off, stay put, go anywhere, ever leave]
    until: [sunrise]
    says:
      milo: "I stayed in the kitchen! That is my answer! Do you ask a captain if he left the ship?"
      juno: "I stayed put. She said bathroom, so, bathroom. That's what I told the police."
      nell: "I stayed in the library, as I was told. I have said so to the police."
      benny: "I stayed in the music room, champ, like she said. That's what I've told the officer."
  - after: sunrise
    terms:
      [slip out, slip away, sneak out, sneak off, step out, whole time, really stay, leave the room,
       leave your room, left your room, stay in, leave the kitchen, leave the bathroom,
       leave the library, leave the music room, wander off, stay put, go anywhere, ever leave]
    says:
      milo: "Did I leave? I told the police kitchen! That dish has gone out, and I do not call it back!"
      juno: "Did I leave? I told the police bathroom. That's posted now, and I'm not adding to it."
      nell: "Did I leave? I told the police the library. I have handed that in, and I have nothing to add."
      benny: "Did I leave? I told the officer the music room, champ. It's on the card, and I'll say no more."
  - terms: [forgive, love her, sad, grieving, miss her, care about her, mourn, fond of her]
    says:
      milo: "Do I love her, do I forgive her, what is this, dessert? She fed me! Nobody else did! Next question!"
      juno: "I think I loved her? We didn't really have the app for it."
      nell: "Love and forgiving are big words, and we did not use them at home. I keep wanting to show her my work."
      benny: "I loved her, champ, and there's nothing I wouldn't forgive by breakfast. I never told her. She'd have been so embarrassed."
      otto: "I miss her. She's the only one who ever listened to a whole theory. Then she'd say “No.” It was something to push against."
  - terms: [bang, explosion, loud, hear the rocket, boom, time of the bang]
    says:
      milo: "Yes, I heard the bang! At midnight! Like a soufflé being shot!"
      juno: "I heard the bang, at midnight. It was the loudest thing that's ever happened in this house."
      nell: "I heard the bang, at midnight exactly. Ines never allowed us to be late."
      benny: "I heard the bang, champ, right on midnight. I put my guard up."
      otto: "I heard the bang, all right. Midnight. Loud enough to cover anything."
  - terms:
      [launched, launch, fired from, go up from, where was the rocket, launch site,
       rocket come from, where it was set]
    says:
      milo: "The rocket went up from by the lake! Out in the black!"
      juno: "It went up from down by the lake. That's why we all had to face that way."
      nell: "The rocket was launched from beside the lake, well away from the house. Quite right."
      benny: "The rocket went up from by the lake, champ."
      otto: "The rocket was launched from beside the lake. Every room she chose faces it. That's not an accident."
  - terms: [wet, vase, dripping, Otto soaked, Otto damp, believe the vase]
    until: [footprints]
    says:
      milo: "Otto says a vase! There has never been a flower in this house!"
      juno: "Otto says it was a vase? It must have been, like, a vase the size of a pond."
      nell: "Otto says that it was a vase. I have heard that from a great many wet children."
      benny: "Otto says a vase, champ. I gave him my towel and didn't ask."
  - terms: [timer, set off, set it off, who lit, fuse, automatic, who fired]
    says:
      milo: "Nobody lit it! It was on a timer, like an egg!"
      juno: "It was on a timer, for midnight. She scheduled her post."
      nell: "The rocket was on a timer. Nobody had to go near it, which is the rule with fireworks."
      benny: "It went by a timer, champ. Midnight on the bell."
      otto: "A timer, set for midnight. So nobody had to be there to light it. Convenient."
  - terms:
      [separate rooms, different rooms, chose the rooms, pick the rooms, swap rooms, swap, swapped,
       choose it for you, choose the bathroom, choose the kitchen, choose the library,
       choose the music room, choose that room, why that room, why the bathroom, give you that room,
       who assigned, switch rooms, trade rooms, why split you up]
    says:
      milo: "Ines chose the rooms, and did not say why! Nobody swapped with me! The chef gets the kitchen! Very imaginative!"
      juno: "Ines picked the rooms, and didn't say why they were separate. I didn't swap. I got the bathroom, which felt like a comment."
      nell: "Ines chose the rooms, and did not say why. I did not swap with anybody. We do not swap. It ends in tears."
      benny: "She picked the rooms, champ, and never said why. I didn't swap. Me, in the music room. I can't even whistle."
      otto: "She chose each room herself, and nobody swapped with me. Divide and rule."
  - terms: [supper, dinner, meal, what did you eat, at the table, announce]
    says:
      milo: "At supper she says that the money is gone, and “You will see in the morning”! One candle! I think that we ate potato!"
      juno: "Supper was in the hall, round one candle. She said the money's gone, and “You will see in the morning.” Honestly, amazing lighting. Horrible vibe."
      nell: "We had supper in the hall. Ines said that the money was spent, and we should see in the morning. Not everybody got the news that they wanted, but we all cleared our plates."
      benny: "Supper was in the hall, champ, by one candle. She said that every cent was spent, and “You will see in the morning.” I've had friendlier weigh-ins."
      otto: "Supper was in the hall. The one room with no window. She said, “You will see in the morning,” and that the money's gone. I didn't touch the soup."
  - about: footprints
    terms:
      [footprints, snow, crowbar, go outside, went outside, tracks, see Otto leave, iron bar,
       whose prints]
    says:
      milo: "I did not see Otto go, I saw his footprints! One line, nobody else's, to the lake, then to the tower stairs, where it stops! And the crowbar sticks from his sleeve like a leek!"
      juno: "Footprints to the tower, and a crowbar? I didn't see him go. It's not a great look, Otto."
      nell: "Those are Otto's footprints. I did not see him go out. And we do not take other people's crowbars."
      benny: "Otto's footprints stop at the bottom of those stairs, champ. I keep telling myself that."
      otto: "The footprints are mine. I borrowed the builders' crowbar, for something by the lake. I thought about going up the tower stairs, and lost my nerve."
  - after: footprints
    terms: [wet, vase, dripping, Otto soaked, Otto damp, lie about the vase]
    says:
      milo: "A vase! Otto is wet with SNOW! He is defrosting on my floor!"
      juno: "So there was no vase. Otto's wet because of, like, outside."
      nell: "There was no vase, was there? Otto is wet because he went out in the snow without his coat."
      benny: "It was snow that got Otto wet, champ, not a vase. I still want my towel back."
  - about: doctor
    terms:
      [doctor, Monday, the chance, somewhere quiet, threat, put away, asylum, psychiatrist,
       what did Otto mean, committed]
    says:
      milo: "I heard it! “You won't get the chance,” says Otto, with his mouth full! About a doctor, on Monday!"
      juno: "Yeah, Otto really said that about the doctor. But he also said it to the dentist."
      nell: "Ines had booked Otto a doctor, because of his theories, I suppose. His exact words were, “You won't get the chance.” I notice threats. I hear a lot at playtime."
      benny: "He said it, champ. But that doctor business frightened him. He's never liked being looked at."
      otto: "I said, “You won't get the chance,” because I was going to expose her first. Nobody sends a doctor to a man who's been proved right."
  - about: video
    terms: [video, phone, "11:52", recording, timestamp, tribute, fake crying]
    says:
      milo: "A video, before she was dead! I knew nothing! And she cries better than my onions!"
      juno: "I didn't know she'd die! The video's a draft, I never posted it, and the crying's tap water. I get how 11:52 looks, though."
      nell: "I knew nothing about Juno's video. It is not nice to be sad in advance."
      benny: "That video's eight minutes early, champ. I can't get past it."
  - about: video
    terms: [video, phone, "11:52", recording, timestamp, why check her phone, Juno knew]
    until: [otto-drafts, in-advance]
    says:
      otto: "I went through Juno's phone because I go through everybody's. The video says 11:52. That's prior knowledge."
  - about: theories
    terms:
      [colour blind, colourblind, color blind, colorblind, back to the window, guess, eyesight,
       vision, eyes tested]
    says:
      milo: "Colour-blind? I can tell when a steak is done from across the street!"
      juno: "I'm not colour-blind. I can name, like, eleven kinds of beige."
      nell: "I am not colour-blind, and I did not have to guess. I was facing the front."
      benny: "I'm not colour-blind, champ, and I didn't have my back to the window. I'm only looking for a way that nobody's lying."
      otto: "The rocket didn't change, and I didn't guess. And colour-blind, all of us, all differently? Even I wouldn't publish that."
  - about: thumps
    terms:
      [four rockets, more than one rocket, how many rockets, second rocket, another rocket,
       several fireworks, one each, Juno's theory]
    says:
      milo: "Four rockets? From Ines? She would not give you four peas!"
      juno: "Four rockets was just a thought? I only saw the one."
      nell: "I saw one rocket, and heard one bang. Four is a lovely guess, though."
      benny: "I only saw the one rocket, champ. Four would be a lot of fuss, for her."
      otto: "Four rockets? No. I have my reasons for saying one."
  - about: one-rocket
    terms: [boxes, straw, stick, crates, packaging, what was inside, who unpacked]
    says:
      milo: "Otto breaks into her boxes, and finds straw! I never saw those boxes! Big and flat, like a bad pizza!"
      juno: "I didn't know about any boxes. So Otto did an unboxing, and it was empty? That's so sad."
      nell: "I never saw the boxes. If Otto says that there was one rocket, I believe him. He would have preferred more."
      benny: "Never saw the boxes, champ. Otto was right by the rocket, so if he says one, it's one."
      otto: "There were several boxes, I didn't count. Big, flat and empty. Just straw. Who unpacked them, or who sent them, it was too dark to tell. I was still there when the rocket went up."
  - about: promise
    terms: [restaurant, promise, debts, bankrupt, Milo's motive, bail out]
    says:
      milo: "She promised to save my restaurant! I owe the butcher, the bank and a man who brings parsley! Tonight: no money! Of course I was furious!"
      juno: "Milo's restaurant is going under, and she'd promised. He went really quiet. For, like, a second."
      nell: "Ines did promise to save Milo's restaurant. In my class, a broken promise is a very big thing."
      benny: "That restaurant's all Milo has, champ. I eat there twice a week, so that somebody does."
      otto: "She promised Milo money, and then she had none. That's a motive. I've put it on the wall."
  - about: in-advance
    terms:
      [made one, one for each, tax, prison, sell the house, in advance, Juno's debt, jail,
       how much you owe, Juno's motive]
    says:
      milo: "Juno owes a house of tax? And she has filmed my death? Did she mention the restaurant?"
      juno: "I owe about as much tax as this house is worth. Ines wouldn't sell, or say why, so it's prison. And yes, I made a video for everyone. Benny's is gorgeous."
      nell: "I did not know about Juno's tax. This is what happens when we leave our sums until later."
      benny: "I didn't know about the tax, champ. Juno in prison. She can't even do a night at a campsite."
      otto: "Juno needs this house sold, and Ines wouldn't sell. Who benefits? For once it's a short list."
  - about: nell-desk
    terms: [desk, scissors, drawer, forced the lock, Nell break in, what Nell took]
    says:
      milo: "NELL broke a desk? I did not see it! It is like hearing that the milk has robbed a bank!"
      juno: "I didn't see Nell do the desk. With safety scissors? I've never respected her more."
      benny: "I looked in the library afterwards, champ. The desk's been forced, and Nell's scissors were there. I didn't see her do it, or what she took."
      otto: "Nell got into that desk with round scissors. I've been trying for thirty years."
  - about: bill
    terms: [bill, Venice, seven, no two alike, order, invoice, receipt, Italy, what did she buy]
    says:
      milo: "Seven of WHAT? The bill does not say! What do they make in Venice? Bad risotto!"
      juno: "No idea what she ordered from Venice. Seven of something, with a design? Ines?"
      nell: "I came across the bill tonight, in the library. The top was already torn off, so I do not know what she ordered. “The children.” She has never called us that."
      benny: "Seven of what, I don't know, champ. But that bill is twenty years of getting hit."
      otto: "Seven of something from Venice. Big, flat, and packed in straw. I'm thinking solar panels. Or mirrors."
  - about: bill-shown
    terms:
      [prize money, savings, prizes, winnings, Benny's money, without asking, life savings,
       Benny's motive]
    says:
      milo: "She spent Benny's savings too? That was paid for with his NOSE!"
      juno: "I didn't know she'd spent Benny's savings. He's being so calm. It's horrible."
      nell: "Benny gave her all his prize money to keep safe, and it has all gone to Venice. I thought that he had a right to know."
      benny: "I gave her every prize I won, champ, and she spent it without asking. I worked that out at supper. It went in under the ribs."
      otto: "She took Benny's prize money as well. You don't rob a heavyweight unless it's for something big."
  - about: white
    terms:
      [white, rocket, firework, what colour, which colour, believe Otto, Otto's colour,
       why not white, Otto lying]
    says:
      milo: "Otto says white! I SAW {milo.saw}! That is what arrived, and I will not send it back!"
      juno: "I believe Otto about white. I saw {juno.saw}, though? I'm not being difficult."
      nell: "Otto saw white, and I saw {nell.saw}. We must agree to differ."
      benny: "Otto says the rocket was white, and I believe him. And I saw {benny.saw}. My head hurts."
  - about: white
    terms:
      [white, rocket, firework, what colour, which colour, true colour, real colour, how close,
       explain the other colours]
    until: [sunrise]
    says:
      otto: "The rocket was white. I was ten feet away. How they got those other colours, I can't tell you, and I've tried four theories."
  - after: white
    asks: [suspicion]
    terms: [who do you suspect, who's left, who did it then]
    says:
      milo: "It is not Otto, and I had him all prepared! So, Juno! Who cries before there is a body?"
      juno: "Not Otto, apparently. So, Nell? Nobody's that calm for free."
      nell: "I owe Otto an apology. I am now looking at Benny, who has lost a great deal and is being very good about it."
      benny: "It's not Otto, and I'm glad. But that leaves four, champ. Milo's got a temper. I hate myself for saying it."
      otto: "One of those four. I've suspected them all my life, and it was never horrible until now."
  - about: nell-owns
    terms:
      [birth certificate, desk, scissors, mother's letters, hidden letters, know about the letters,
       Nell's motive]
    says:
      milo: "Twenty years of letters, hidden from Nell! I knew nothing! I would have broken the desk AND the chair!"
      juno: "I didn't know Nell's mother ever wrote. None of us got post. That's, like, a real motive?"
      nell: "I wanted my birth certificate, to see where I came from, and found my mother's letters instead. Twenty years of them. Yes, I was angry. I had not known what it was."
      benny: "I never knew about Nell's letters, champ. She used to wait by the gate for the postman."
      otto: "Ines was intercepting Nell's post for twenty years. I always said that she read the post. I thought that it was mine."
  - about: bed
    terms: [bedroom, bed, cardigan, cried, who was crying, wet sleeve, curled up, lying on her bed]
    says:
      milo: "I do not discuss that bedroom! We were never allowed in! Who lay there, who cried, it is not on the menu!"
      juno: "Who was on her bed, with the cardigan? That's private. Whoever it was. I wouldn't tell you either way."
      nell: "None of us is going to say who was in Ines's bedroom. I think that we should let that person be."
      benny: "I'm not going to talk about her bedroom, champ. None of us would. We weren't brought up to be caught crying."
      otto: "I looked in because I look in everywhere. I don't know who was on her bed. It was after 11:45, and I was in the snow. It's one of the other four."
  - about: milo-stayed
    terms: [paint, smiling, sun comes up, sunrise, why so happy, dawn, decorate, ask about the sun]
    says:
      milo: "She smiled, and asked about paint, and the sunrise! She did not say why! I thought that it was the soup, disagreeing with her!"
      juno: "She did smile at supper. It was like seeing a statue sneeze. We all begged to paint our rooms once. She said grey doesn't show the dirt."
      nell: "We all wanted to paint our rooms. I asked for every colour, in stripes. She did not say why she brought it up, or the sunrise."
      benny: "She asked about the paint, champ, and when the sun comes up. And she smiled. I thought she was ill."
      otto: "She smiled, and asked what time the sun rises. I took it for a signal to somebody."
  - about: sunrise
    terms: [windows, glass, sunrise, know about the windows, new windows, feel about the windows]
    says:
      milo: "I knew nothing about the glass! Nobody did! Do not talk to me. I have something in my eye. It is the whole house."
      juno: "I had no idea about the windows. They were just black all night. I haven't taken a picture. I don't want to share it."
      nell: "None of us knew about the glass. Seven windows, and all for us. I only asked for crayons."
      benny: "Never knew about the windows, champ. So that's where it went. I want to be sore about it, and I can't stop looking."
      otto: "Coloured glass. That's what was in the boxes. A secret plan to make us happy. I never even considered it."
  - after: sunrise
    terms:
      [where were you really, match, colour match, wrong room, explain the mismatch,
       lie about your room, wrong colour]
    says:
      milo: "I said the kitchen, and I said {milo.saw}! I have nothing to add, and I am adding it LOUDLY!"
      juno: "I said the bathroom, and I said {juno.saw}. I'm not tagging anyone else. Comments are off."
      nell: "I said the library, and I said {nell.saw}. The rest is your own work. I do not help with tests."
      benny: "I said the music room, and I said {benny.saw}. Score it how you like, champ. I'm not pointing at anybody."
      otto: "I was outside, so no window's mine. For once I don't want to connect anything."
  - after: sunrise
    terms:
      [tower window, shutters, colour is the tower, seventh window, seventh, missing colour,
       colour is missing, last window, unlock the tower, see inside the tower]
    says:
      milo: "The tower window? The shutters are closed, and the police have the key! I cannot see through wood!"
      juno: "You can't see the tower window. Shutters closed, door locked. It's, like, the last one on the calendar."
      nell: "The tower is locked and its shutters are closed, so we cannot look at that window. No peeping."
      benny: "Can't see the tower window, champ. The shutters are closed, and the police won't open up."
      otto: "The tower's shutters are closed, and the police won't unlock it. I've asked nine times."
  - after: sunrise
    terms: [colour is the bedroom, colour is her bedroom, bedroom window, bedroom glass]
    says:
      milo: "Her bedroom is {bedroom.glass}! She kept a portion for herself!"
      juno: "Her bedroom's {bedroom.glass}. She got herself one too?"
      nell: "Ines's bedroom is {bedroom.glass}. I am glad that she did not leave herself out."
      benny: "Her bedroom's {bedroom.glass}, champ. I'd have bet on grey."
      otto: "Her bedroom's {bedroom.glass}. So she was in on it."
  - after: sunrise
    terms:
      [colour is the kitchen, colour is the library, colour is the bathroom,
       colour is the music room, colour is the dining room, which window, colour is your room,
       your window colour, list the colours]
    says:
      milo: "The kitchen is {milo.glass}! Every room a different colour, like a fruit salad! Go and look!"
      juno: "The bathroom's {juno.glass}. Every room's a different colour. No filter."
      nell: "The library is {nell.glass}. You may go round the other rooms and name the colours yourself."
      benny: "The music room's {benny.glass}, champ. No two rooms the same colour. I've had bruises like it."
      otto: "The dining room's {dining.glass}. Every room's a different colour. It isn't even a code."
  - after: sunrise
    terms:
      [do all this, present, gift, in the morning, you will see, why the windows, surprise,
       her reason, why buy the glass]
    says:
      milo: "Why did she do it? Because we asked for paint, forty years ago! The service in this house is very slow!"
      juno: "I think she did all this because she couldn't just say it? Other people send a heart."
      nell: "She did it for us. “The children.” It is a birthday party, for all the ones that we missed."
      benny: "It's a present, champ. She never learned how to give a small one."
      otto: "Why did she do it? I've looked for the real reason, behind the nice one. There isn't one."
  - after: sunrise
    terms:
      [through the glass, tinted, coloured glass, stained glass, know it was coloured,
       notice the glass, know beforehand]
    says:
      milo: "Coloured glass, and I knew nothing! I looked straight through it! In the dark it was just a window!"
      juno: "I had no idea it was coloured glass. I looked right through it. It was just black all night."
      nell: "None of us knew that the glass was coloured. I did not open a window, and in the dark it did not show."
      benny: "Never knew the glass was coloured, champ. It didn't show in the dark."
      otto: "Coloured glass, in every one. That's what was in the boxes. I walked right past it in the dark."
  - after: sunrise
    terms:
      [glass mean, explain the colours, different colours, disagree, why the colours, filter,
       glass change the colour, answers differ, glass prove, glass coloured the rocket]
    says:
      milo: "Why we disagreed? Look around you! I only cook! What it all means is YOUR job!"
      juno: "Why we all said different colours? I'm still, like, buffering. That one's up to you."
      nell: "I have an idea why our answers differ, but I am not going to call it out. You must have a turn."
      benny: "I don't want to think why we saw it different, champ. I'd rather just look."
      otto: "I saw white, and they didn't. That's all I'm saying. You take it from here."
  - about: bill
    after: sunrise
    terms:
      [bill, Venice, seven, builders, boxes, spend, spent, money on, money go, what did she buy,
       invoice, crates, what was ordered]
    says:
      milo: "The bill, the builders, the boxes, all the money! It was WINDOWS! And I was rude about the risotto!"
      juno: "So Venice, the builders, the boxes, that was all windows. She spent all the money on light."
      nell: "The builders were fitting the windows, and the windows came from Venice, in boxes. That is where the money went. Isn't it tidy?"
      benny: "Seven windows from Venice, champ. That's the bill, the builders and all the money. Twenty years of getting hit, and it came out pretty."
      otto: "The builders, the boxes, Venice, the money: windows. It all connects. It's never all connected before."
  - after: sunrise
    terms: [who saw, who said, remind me, everyone's colour, recap the colours, first answers]
    says:
      milo: "I said {milo.saw}! Who saw what else, they have all told you! Do you not write down your orders?"
      juno: "I said {juno.saw}. Everyone told you what they saw, right at the start? Scroll up."
      nell: "I said {nell.saw}. The others all told us what they saw at the very beginning. Were we not listening?"
      benny: "I said {benny.saw}, champ. Who saw the rest is in your notebook. I'd rather you read it than I said it."
      otto: "I said white. Who saw what is in their first statements. Read them again, before somebody alters them."
  - terms:
      [which room was each, each of you, who was where, who was in which, which room did,
       where was everyone, where were the others, room assignments, list the rooms, everyone's room,
       who had which room]
    says:
      milo: "Who was sent where? Me, kitchen! Juno, bathroom! Nell, library! Benny, music room! Otto, dining room! Five dishes, five plates!"
      juno: "She gave me the bathroom, Milo the kitchen, Nell the library, Benny the music room and Otto the dining room. A room each."
      nell: "Each of us was given a room. Milo the kitchen, Juno the bathroom, Benny the music room, Otto the dining room, and I the library."
      benny: "A room each, champ. She gave Milo the kitchen, Juno the bathroom, Nell the library, Otto the dining room, and me the music room."
      otto: "She assigned each a room. Milo, kitchen. Juno, bathroom. Nell, library. Benny, music room. Me, dining room. I've tried it as an anagram."
  - until: [sunrise]
    terms:
      [arrive, get here, daylight, daytime, by day, last in this house, last here, last visit,
       seen the house, seen this house, when did you come, been here recently, visit lately,
       get in tonight]
    says:
      milo: "We all arrived long after dark! I have not seen this house in daylight since before the builders! I did not miss it!"
      juno: "We all arrived way after dark. I haven't seen the house in daylight since before the builders. I assume it's still grey?"
      nell: "We all arrived long after dark, as we were told to. I was last in this house by daylight before the builders came."
      benny: "We all arrived long after dark, champ, with the power off. None of us has seen the house in daylight since the builders came."
      otto: "We all arrived long after dark. Nobody's seen this house in daylight since the builders came. I only got as near as the vans."
  - terms:
      [send you to your room, sent to your room, split up, go to your room, did she go up,
       what time supper ended, when did you separate, leave the hall]
    says:
      milo: "She sent us to our rooms after supper, by a quarter to midnight! Then up she went! No dessert!"
      juno: "She sent us to our rooms after supper, by like 11:45? Then she went up to the tower."
      nell: "She sent us to our rooms after supper, by a quarter to twelve, and then went up herself. It was long past bedtime."
      benny: "She'd sent us to our rooms by a quarter to twelve, champ. Then she went up."
      otto: "She sent us to our rooms by 11:45, then went up. A quarter of an hour early. Why?"
  - terms:
      [get to the tower, way into the tower, way to the tower, way up, reach the tower, how far,
       far is the tower, inside stairs, knew she was in the tower, be in the tower,
       route to the tower, how long to walk, who knew where, tower access]
    says:
      milo: "We all knew that she would be in the tower! There are stairs inside and stairs outside! From any room it takes less time than an egg!"
      juno: "Everyone knew she'd be in the tower. There's an inside way and an outside way, and it's a couple of minutes from any room?"
      nell: "We all knew that she would be in the tower. It takes a minute or two from any room, walking. There are stairs inside, and stairs outside."
      benny: "We all knew she'd be in the tower, champ. Stairs inside, stairs outside, and a couple of minutes from any room."
      otto: "Two ways into the tower: inside stairs and outside stairs. Minutes from any room, and we all knew she'd be there."
  - terms:
      [talk to the others, compare, compared, before the police, confer, agree a story,
       called the police, call the police, police come, police arrive, discuss the colours,
       who rang the police, questioned separately, copy]
    says:
      milo: "The police came on foot, and asked us one by one! We did not compare rockets first! She was DEAD! Who talks about fireworks?"
      juno: "I didn't call them, and we didn't compare notes. The police walked here, and asked us separately before we'd talked about the rocket."
      nell: "I did not call the police. They came on foot, and asked us separately. Nobody had talked about the rocket, so there was no copying."
      benny: "The police walked here, champ, and took us one at a time. I'd not talked to the others about the rocket. It didn't seem the moment."
      otto: "The police came on foot, and questioned us separately, before we could compare. It's the first professional thing I've seen."
  - terms:
      [after the bang, after the rocket, after the firework, after midnight, what happened next,
       do afterwards, time was she found]
    says:
      milo: "After the bang I waited for the rest! There was no rest! Later we found her, and I did not look at a clock!"
      juno: "After the bang it was just dark again. Then, later, we found her. I couldn't give you times."
      nell: "After the bang it was very dark and very quiet. A little later we found her. I could not tell you the time."
      benny: "After the bang it all went black again, champ. Then we found her. I wasn't counting."
  - terms:
      [rocket last, firework last, how long was the rocket, did it last, how many seconds, duration,
       how long visible]
    says:
      milo: "The rocket lasted two seconds! I have had longer sneezes!"
      juno: "The rocket lasted, like, two seconds? Too short even for me."
      nell: "The rocket lasted about two seconds. There was not time to say “Ooh”."
      benny: "The rocket lasted a count of two, champ."
      otto: "The rocket lasted two seconds. Just long enough to deny."
  - terms:
      [moon, moonlight, stars, weather, still snowing, snow stop, fresh snow, how dark, snowfall,
       cloudy, natural light]
    says:
      milo: "No moon, no stars, and snow on the ground! When it stopped snowing I cannot say! I am not a weather girl!"
      juno: "No moon, snow on the ground, zero light. I didn't check when it stopped snowing."
      nell: "There was no moon, and snow on the ground. I did not notice when it stopped snowing."
      benny: "No moon, champ, and snow lying. Couldn't tell you when it fell."
      otto: "No moon, and snow on the ground. She picked the darkest night she could get."
  - terms:
      [facing the window, through the window, through a window, out of the window, curtains open,
       curtains closed, curtains drawn, actually see the rocket, really see the rocket, clear view,
       looking out, blocked view, watch it yourself]
    says:
      milo: "Yes, I watched the rocket through the window, with both eyes! No curtain in the way! It was the only thing on the menu!"
      juno: "Yeah, I watched the rocket through the window. Facing it, no curtain in the way, actual eyes."
      nell: "I watched the rocket through the window, facing the lake, with no curtain in the way. There was one rocket."
      benny: "I was facing the window, champ, with no curtain in the way. I saw the rocket all right."
  - terms:
      [face the lake, faces the lake, facing the lake, which way, overlook, face the rocket,
       same side, layout, lake side, floor plan, same view]
    says:
      milo: "Every room that she chose faces the lake! So does her bedroom, so does the tower! One rocket, everybody served!"
      juno: "All the rooms she picked face the lake. So do her bedroom and the tower. Same view, basically."
      nell: "All five of our rooms face the lake, and so do her bedroom and the tower. Everybody could see, so there was no need to push."
      benny: "All our rooms face the lake, champ. Her bedroom and the tower too. Ringside, every one."
      otto: "All five rooms face the lake. So do her bedroom and the tower. I've drawn a plan."
  - after: video
    terms:
      [would die, going to die, know she would, before she died, before she was dead,
       eight minutes before, predict, how did you know, foresee, plan her death, premeditated]
    says:
      juno: "I didn't know she would die! I know it's eight minutes before. The video's so much less bad than it looks?"
  - after: video
    terms:
      [still behind, finished filming, after filming, after the video, stopped filming,
       shower curtain at midnight, still in the shower, what did you do next, remaining minutes,
       after recording]
    says:
      juno: "After I finished filming I came out from behind the shower curtain, and at midnight I watched the rocket. That's what the police have."
  - after: thumps
    terms:
      [thumping stop, thumping start, hear thumping from, hear it from, smell it from,
       time was the thumping, how could you hear, sound carry, how could you smell]
    says:
      juno: "It's all concrete and pipes, so everything reaches the bathroom. The thumping was before midnight. When it started or stopped, I couldn't say."
  - after: footprints
    terms:
      [time did you go outside, when did you go out, time did you go out, how long were you out,
       when did you leave, when you went outside, how long outside, leave before midnight]
    says:
      otto: "I went outside soon after she sent us off, well before midnight. I don't have the time. Watches can be traced."
  - after: footprints
    until: [white]
    terms:
      [get back in, come back in, back inside, return to the house, get indoors, come back inside]
    says:
      otto: "How I got back in is embarrassing, and the police are checking it. It wasn't by the tower."
  - after: white
    terms:
      [get back in, come back in, back inside, police find you, police found you, let you in,
       return to the house, get indoors, locked out, stuck outside]
    says:
      otto: "I didn't get back in. The garden door locked behind me, and the police found me still outside when they came. I couldn't feel my watch."
  - after: footprints
    terms:
      [take the hammer, took the hammer, touch the hammer, steal the hammer, other tools,
       hammer too]
    says:
      otto: "I didn't take the hammer. Only the crowbar. I wanted to open something, not close it."
  - after: doctor
    terms:
      [say back, say to that, reply to Otto, answer Otto, say to Otto, she react, Ines react,
       her response, Ines answer, how she took it]
    says:
      nell: "When Otto threatened her, Ines said nothing back. She looked at him, and went on with her potato."
  - after: one-rocket
    until: [white]
    terms:
      [was the rocket white, was it white, put you away, I promise, nobody will, you can tell me,
       we'll believe you, give a hint, just nod]
    says:
      otto: "Nobody will put me away? That's what they say just before. I'm not telling you the rocket's colour, not even by nodding. Not yet."
  - after: one-rocket
    terms:
      [look back, at the house, see the house, see the tower, lit it up, lit up, look up,
       anyone in the tower, see the windows, glance behind, notice the house]
    says:
      otto: "I didn't look back at the house, or the tower. The rocket lasted two seconds, and I was staring at it. Before and after, it was all black."
  - after: one-rocket
    terms: [how many boxes, count the boxes, number of boxes, how many crates, seven boxes]
    says:
      otto: "How many boxes? Several. I didn't count, I was busy being disappointed."
  - after: bill
    terms:
      [find out she had spent, when did you find out, when did you learn, when did you know,
       know before midnight, realise, already know, seen the bill before, discover it was gone]
    says:
      benny: "I worked it out at supper, champ, when she said every cent was spent. My money was in with hers. I never saw the bill till Nell showed it."
  - after: bill
    terms:
      [confront, have it out, went up to her, go up to her, straight up, go up to have it out,
       have it out with her, go up about the money, ask for your money back, ask for it back,
       challenge her, demand, tackle her, face her]
    says:
      benny: "I didn't go and confront her about my savings, champ. I never won a round off her in my life."
      juno: "I didn't go up and confront her. She'd already said she wouldn't sell. She doesn't do second takes."
  - after: bill
    terms:
      [read the bill, read it in the dark, tell Benny about the bill, bill before midnight,
       tell him about the bill, told him about the bill, show him the bill, how could you read,
       what light, warn Benny, when Benny heard]
    says:
      nell: "I read the bill by the light of my watch. I did not tell Benny about the bill before midnight. He heard it when you did."
  - after: in-advance
    terms:
      [ask her to sell, asked her to sell, knew about your tax, know about your tax,
       know about the tax, knew about the tax, who else knew, tell anyone about tax,
       Ines know you owed]
    says:
      juno: "Only Ines knew about the tax. I'd asked her to sell the house before tonight, and got a “No”. I didn't tell the others."
  - after: milo-secret
    terms:
      [know about the cake, knew about the cake, give her the cake, take her the cake,
       who else knew, Ines see the cake, surprise cake, deliver the cake]
    says:
      milo: "Nobody knew about the cake! Not Ines, not anybody! It was a surprise, and she never got it!"
  - after: benny-secret
    terms:
      [know the money was for, money was for Danny, know about Danny, knew about Danny,
       tell her about Danny, who else knew, does Danny know, told Danny, Ines know your plan]
    says:
      benny: "Ines knew about Danny, champ. She was at that fight. She never let on if she knew the money was for him. And Danny doesn't know that it's gone."
  - after: bed
    terms: [bed was smooth, smooth, how do you know, bed made, fetch her coat, bed untouched]
    says:
      otto: "She came for her coat at 11:45, and the bed was smooth then. It's in the police's notes. I read upside down."
  - after: bed
    terms:
      [rocket from her bedroom, rocket from the bedroom, go into her bedroom, into the bedroom,
       see from her bedroom, view from her bedroom, bedroom face the lake, who entered her bedroom]
    says:
      milo: "Her bedroom faces the lake, like all our rooms! Who went into it, I do not discuss!"
      juno: "Her bedroom faces the lake, like everything here. Who went into it? Not discussing that."
      nell: "Her bedroom faces the lake, as our rooms do. I shall not tell tales about who went into it."
      benny: "Her bedroom faces the lake, champ, same as the rest. Who went into it, I'll not say."
  - after: milo-stayed
    terms:
      [as a kid, as a child, as a boy, as a girl, colour did you ask for, colour did you want,
       for your bedroom, for your room, want your bedroom, want your room, want to paint,
       wanted to paint, your favourite colour, childhood bedroom, decorate your room]
    says:
      milo: "As a child I wanted to paint my room any colour that was not potato! She said no!"
      juno: "As a kid I wanted my bedroom a different colour every week. She said no. Grey doesn't show the dirt."
      nell: "As a child I wanted my bedroom every colour, in stripes. She said no."
      benny: "As a kid I'd have had my room any colour that was going, champ. She said no."
      otto: "As a kid I wanted my room silver, to keep out the signals. She said no."
  - after: sunrise
    terms:
      [where did you see, how did you see, why did you see, how could you see, see it from,
       rocket from, window is, glass is, kitchen is, library is, bathroom is, music room is,
       look through, you standing, you stand, weren't in, were not in, doesn't match,
       explain the mismatch, where did you watch, really watch from]
    says:
      milo: "I told the police kitchen, and I do not change an order! I saw {milo.saw}, and you may chew on that!"
      juno: "I said the bathroom, and I'm not editing that. And I saw {juno.saw}. Make of it what you want?"
      nell: "I have said the library, and I shall not rub it out. I saw {nell.saw}. You must do your own marking."
      benny: "I said the music room, champ, and I'm not changing it. I saw {benny.saw}. Score it how you like."
  - after: sunrise
    terms:
      [you were in the tower, were you in the tower, only the tower, from the tower, no room,
       no window, must be the tower, tell you to come and look, tower's colour, admit it,
       tower window matches, you went up there]
    says:
      milo: "Me, in the tower? NO! You are guessing! You cannot taste a dish with the lid on!"
      juno: "I wasn't in the tower. That's just a guess? You're reviewing something that isn't out yet."
      nell: "I was not in the tower. We do not guess, we find out."
      benny: "I wasn't in the tower, champ. You're swinging at something that you can't see."
  - after: sunrise
    terms:
      [you in her bedroom, you in the bedroom, were in her bedroom, were in the bedroom,
       bedroom's colour, you on her bed, you crying, go to her room, in her room, into her room,
       from her bedroom, was it your tears,
       hold her cardigan, lie on her bed]
    says:
      milo: "Me, in her bedroom? I will not say yes or no! Nobody in this family would!"
      juno: "Was I in her bedroom? I'm not answering. None of us would, either way."
      nell: "Was I in her bedroom? None of us will answer that, so that nobody has to."
      benny: "Was I in her bedroom? That's the one question none of us will answer, champ."
  - after: sunrise
    terms:
      [tower have, shutters open, tower coloured, tower glass, tower stained, seventh in the tower,
       tower window new, tower has coloured glass]
    says:
      milo: "What the tower has, I have not seen! She went up to watch, so I suppose that the shutters were open then!"
      juno: "I haven't seen what the tower's got. But she went up to watch, so I guess the shutters were open at midnight?"
      nell: "You may count the windows for yourself. I suppose that the shutters were open at midnight, since she went up to watch."
      benny: "Can't see what the tower's got, champ. She'd have had the shutters open at midnight, to watch."
      otto: "I can't see what's behind those shutters, and at midnight it was too dark to see them at all. Somebody's been thorough."
  - after: footprints
    terms:
      [still snowing, snow stop, fresh snow, cover the footprints, other footprints, more tracks,
       second set, snow cover tracks]
    says:
      milo: "It was not snowing when I opened the door! One line of footprints, sharp as a pastry cutter, and no others!"
  - after: sunrise
    terms:
      [whose colour, who doesn't match, who does not match, odd one out, who is lying, mismatch,
       whose story is wrong, doesn't fit]
    says:
      otto: "I've got a theory about that, and for once I don't want to say it. They're my family."
  - about: nell-desk
    until: [nell-touched, nell-owns]
    terms: [desk, scissors, why break in, your scissors, force the drawer, what were you after]
    says:
      nell: "They are my scissors. It would be silly to say otherwise, with my name on them. What I wanted in the desk is private, for now."
  - terms:
      [go up there, went up there, go up to the tower, go to the tower, got to the tower,
       climb the tower, climb the stairs, follow her, follow Ines, go and see her,
       were you with Ines, say to you in the tower, visit her, join her,
       meet her upstairs, sneak up there]
    says:
      milo: "No! I did not go up to the tower, not until we found her! She said nothing to me there! I was not invited!"
      juno: "No, I didn't go up to the tower. Not till we found her. So there's no last conversation to share."
      nell: "No, I did not go up to the tower until we found her, and she said nothing to me there. One waits to be sent for."
      benny: "No, champ. I never went up the tower till we found her, so she said nothing to me there."
      otto: "No. I never went up the tower, and I never saw her there. Write that down, and then eat it."
  - after: footprints
    terms:
      [tower stairs, outside stairs, climb the tower, climb the stairs, go up the stairs,
       lose your nerve, lost your nerve, why did you stop, turn back, chicken out, tower steps]
    says:
      otto: "No, I didn't climb the tower stairs. I went there to question her, stopped at the bottom, and lost my nerve. It's one thing to have questions. She might have answered."
  - terms:
      [touch the hammer, pick up the hammer, take the hammer, use the hammer, hold the hammer,
       touch the weapon, handle the hammer, grab the hammer, your fingerprints, swing the hammer]
    says:
      milo: "No, I did not touch the hammer! It is the builders'! I do not even use one on veal!"
      juno: "No, I never touched the hammer. It was lying on the stairs, and I stepped over it like everyone else."
      nell: "No, I did not touch the hammer. It belongs to the builders, and it is not a toy."
      benny: "No, champ, I never touched the hammer. The builders left it lying about for anybody."
      otto: "No, I never touched the hammer. That's how they get your fingerprints."
  - terms:
      [change colour, changed colour, rocket change, one that changes, multicoloured,
       one colour throughout, more than one colour, stay the same colour]
    says:
      milo: "No, it did not change colour! It was {milo.saw} from start to finish, and the finish came at once!"
      juno: "No, it didn't change colour. It looked {juno.saw} the whole two seconds."
      nell: "No, it did not change colour. It looked {nell.saw} all the way through, and stayed inside the lines."
      benny: "No, it didn't change colour, champ. It looked {benny.saw} all the time I saw it."
  - after: video
    terms:
      [behind the shower curtain, see the window, see from the shower, curtain block, view blocked,
       curtain still shut]
    says:
      juno: "The shower curtain was only shut for the video. I came out after, and saw the rocket through the window. It looked {juno.saw}."
  - after: sunrise
    terms:
      [glass anywhere, anywhere in the house, any window, is there a window, any other glass,
       other windows, more coloured glass, how many colours, any room with]
    says:
      otto: "Six rooms, six colours, just as the sunrise showed. That's all the glass we can see. The tower's shuttered."
  - terms: [spoon, talk to cutlery, terrible things, shouting in the kitchen]
    says:
      milo: "I say terrible things to all spoons! They know what they did! It is better than saying them to people!"
  - terms: [kick, kicked, kicking, scuffed shoes, hit the wall, when you're cross]
    says:
      nell: "I kick walls when I am cross, very quietly. They are concrete, so it is only my shoes that mind."
  - terms: [your face, reflection, mirror, look at yourself, see yourself]
    says:
      juno: "I check my face in every window. It's a reflex? It was way too dark to get anything."
  - terms:
      [pull the curtain, curtain come down, curtain came down, hand on the curtain,
       tear the curtain, rip the curtain, curtain fall, drapes]
    says:
      benny: "Curtains come down when I hold them, champ. They always have. There was none in the way when the rocket went up."
  - terms: [the lamp, bugged, who is listening, microphone]
    says:
      otto: "The lamp's switched off, like everything else. That's when they listen best."
  - after: promise
    terms: [sweets, candy, tell colours apart, fight over colours]
    says:
      milo: "We fought over sweets by colour for thirty years! Nobody ever took the wrong one by mistake! Only on purpose!"
      juno: "We did fight over sweets. Everyone knew exactly which colour they were stealing."
      nell: "We did fight over sweets, by colour. I was in charge of sharing them out."
      benny: "We all knew our sweets by colour, champ. I got the ones nobody wanted."
      otto: "We fought over sweets, yes. Everybody could tell the colours apart. I kept records."
  - after: doctor
    terms: [postman, bite, mailman, attack the postman, ever hurt anyone]
    says:
      otto: "I bit one postman, long ago. He knew where everybody lived, and wouldn't say how."
  - after: theories
    terms:
      [colour blind, colourblind, color blind, your ideas, back to the window, your theory,
       eyesight, still think]
    says:
      benny: "I'm not colour-blind, champ, and I didn't have my back to the window. They were only ideas, and not good ones."
  - after: footprints
    until: [one-rocket]
    terms:
      [where were you when the rocket, where exactly were you, when the rocket went up,
       see the rocket from, watch the rocket from, outside at midnight, still outside,
       your location at midnight, where were you standing, indoors at midnight]
    says:
      otto: "When the rocket went up I was outdoors, in the snow. Not in the tower. The exact spot is classified, and so is the colour."
  - terms:
      [what answer, wanted an answer, answer did you want, answer to what, answer from Ines,
       want to ask her, what question, need to know, hoping to hear, ask Ines what]
    says:
      nell: "I wanted to know where I came from, and whether I had been good enough. Ines did not take questions. I have had my hand up for years."
  - after: in-advance
    terms:
      [show me the videos, videos you made, other videos, videos for the others, see the videos,
       other drafts, rest of the videos, one for everyone, film one for, why film, why draft,
       film in advance,
       prerecord, my video, how many videos]
    says:
      juno: "The other videos are all on my phone, one each, go ahead. You have to post fast when someone dies, so I film ahead. Don't let Benny watch his."
  - after: sunrise
    terms:
      [shutters closed, shutters shut, closed the shutters, shut the shutters, who closed,
       tower shutters, open the shutters, shutters at midnight, why shuttered,
       when were they closed]
    says:
      milo: "Who closed the shutters, I cannot tell you! She went up to watch, so I suppose that they were open at midnight! Now the police have the key!"
      juno: "I can't tell you who closed the shutters. I guess they were open at midnight, or what was she watching? The police won't unlock it."
      nell: "I cannot say who closed the shutters. I suppose that they were open at midnight, since she went up to watch. The police will not let us in."
      benny: "Couldn't tell you who closed the shutters, champ. She'd have had them open at midnight, to watch. The police won't let us up."
      otto: "I don't know who closed the tower shutters. They must have been open at midnight, for her to watch. The police won't unlock it. Draw your own conclusions."
  - after: footprints
    until: [white]
    terms:
      [Otto could have killed, Otto killed her, Otto did it, Otto do it, Otto capable,
       Otto the killer, suspect Otto, Otto guilty, was it Otto, Otto the murderer]
    says:
      milo: "Could it be Otto? He has the footprints, the iron and the doctor! But I did not see him do it!"
      juno: "Could it be Otto? It looks so bad. But I didn't see him do anything, and he apologises to moths."
      nell: "It could be Otto. He went to those stairs, and he did make a threat. But I did not see it, and I like to be fair."
      benny: "It looks bad for Otto, champ, with those footprints. But I can't see him doing it. I don't want to."
  - until: [one-rocket, white]
    terms:
      [tell us the colour, say the colour, why not say, won't you tell, won't you say,
       keep the colour, refuse to say, hide the colour, withhold, why no colour]
    says:
      otto: "I'm not giving you a colour, because it isn't the same as theirs. I know what happens to the odd one out."
  - until: [sunrise]
    terms:
      [why a firework, want a firework, why the firework, why a rocket, want a rocket, firework for,
       occasion, celebrating, celebration, only one rocket, purpose of the rocket, special day,
       reason for the firework]
    says:
      milo: "Why a firework? She did not say! This is a woman who thinks that pepper is showing off!"
      juno: "She never said what the firework was for, or the occasion. We don't really do occasions?"
      nell: "Ines did not say what the firework was for. We have never celebrated anything, so I had nothing to compare it with."
      benny: "She never said what the firework was in aid of, champ. First one we've ever had."
      otto: "She gave no reason for the firework. Nobody sends up one rocket for fun. It's a signal."
  - terms:
      [was she ill, Ines ill, dying, her health, unwell, terminal, was she sick, illness, cancer,
       disease, long to live]
    says:
      milo: "Ill? She never said so! She was preserved, like a pickle!"
      juno: "If she was ill, she never said. I kind of thought she was permanent?"
      nell: "Ines never told us that she was ill. She did not hold with it."
      benny: "She never said she was ill, champ. Eighty-six, and she still took the stairs."
      otto: "Ill? She never admitted to it. I had her down for another forty years."
  - after: bill
    terms:
      [trust her with, how much money, how much did you lose, how much did you give,
       why did you give her, give her your money, look after your money, total amount,
       how big a sum, why not a bank, entrust]
    says:
      benny: "It was every prize I ever won, champ. I never added it up. I gave it to her because she was the safest thing I knew."
  - after: promise
    terms:
      [angry enough, furious enough, enough to kill, lose your temper, lost your temper, mad enough,
       kill in anger, in a rage, snap]
    says:
      milo: "Angry enough to kill? No! I am that angry at breakfast! I shout, and then it is over!"
      juno: "Enough to kill her? No. I get upset, I post something vague, I move on."
      nell: "Enough to kill? No. However cross we are, we use our words."
      benny: "Enough to kill her? No, champ. However sore I am, I don't hit people any more."
      otto: "Enough to kill? No. When I'm angry, I start a file."
  - after: nell-secret
    terms:
      [regret, feel guilty, still angry, sorry now, wrong about Ines, remorse, misjudge her,
       ashamed, feel bad now]
    says:
      nell: "Yes, I am sorry that I was angry with Ines. She was protecting me, all that time. I should like to write it out a hundred times."
  - after: doctor
    terms:
      [afraid of being, scared of the doctor, frightened of the doctor, afraid of the doctor,
       being put away, scared of being, fear, asylum, locked up, worried about the doctor]
    says:
      otto: "Yes, the doctor frightened me. “Somewhere quiet.” I've never been anywhere quiet. I don't know what I'd hear."
  - until: [theories]
    terms: [colour blind, colourblind, color blind, colorblind, eyesight, eyes tested, bad eyes, need glasses]
    says:
      milo: "Colour-blind? My eyes are perfect! I can see a hair in a soup from the car park!"
      juno: "My eyes are fine, and I'm not colour-blind. I'd have made content about it."
      nell: "I am not colour-blind, and my eyesight is excellent. I can see chewing from the back row."
      benny: "Not colour-blind that I know of, champ. I always found my own corner."
      otto: "My eyes are fine, colours and all. I see more than people would like."
  - terms:
      [Ines's favourite colour, her favourite colour, colour did Ines like, colour did she like,
       Ines like colour, why grey, everything grey]
    says:
      milo: "Her favourite colour? Grey! The house, the cardigan, the gravy!"
      juno: "Ines's favourite colour? Grey, I guess. She really committed to the brand."
      nell: "Ines never named a favourite colour, but everything that she gave us was grey."
      benny: "Grey was her colour, champ. It came with the concrete."
      otto: "Her favourite colour was grey. Or that's what she wanted us to think."
  - until: [sunrise]
    terms:
      [replace the windows, new windows, change the windows, fit windows, install windows,
       builders windows]
    says:
      milo: "She did not say what the builders did, and in this dark I cannot tell a wall from a waiter!"
      juno: "She never said what the builders did, and it's way too dark to check."
      nell: "I could not tell you what the builders did. Ines did not say, and it is too dark to go and look."
      benny: "Couldn't say what the builders did, champ. She never told us, and it's too dark to see."
      otto: "That's one theory. It's too dark to check. I'll add it to the list, under submarine."
  - after: bill
    until: [sunrise]
    terms:
      [Venice glass, Venetian glass, Murano, glass from Venice, windows from Venice, famous for glass,
       order stained glass, order windows, bill for windows, bill for glass, seven windows]
    says:
      milo: "From Venice it could be anything! The bill does not say, and in this dark I cannot go and look!"
      juno: "I mean, it could be anything? The bill doesn't say, and it's way too dark to go looking."
      nell: "I cannot mark guesses about Venice. The top of the bill is missing, and it is too dark to go and look."
      benny: "Could be anything from Venice, champ. The bill doesn't say, and it's too dark to look."
      otto: "Anything's possible, with Venice. The bill doesn't say, and it's too dark to check. I don't like other people having theories."
  - after: one-rocket
    until: [sunrise]
    terms:
      [boxes have held, boxes held, boxes contain, glass in the boxes, window panes, paintings,
       think was in, crates held, shape of the boxes, panes, mirrors, breakable]
    says:
      otto: "The boxes could have held anything big and flat. All I found was straw, and I don't speculate. Before breakfast."
  - after: footprints
    until: [white]
    terms: [snow on the steps, snow on the tower steps, snow on the stairs, marks on the steps, prints on the stairs]
    says:
      milo: "Otto's footprints stop at the tower stairs, and there are no others! The steps themselves I did not inspect! That is for the police!"
deduction:
  title: Five rockets
  text: |-
    Otto was outdoors, and saw the rocket as it was: white. Everybody else saw it through new glass, and in the dark nobody knew. **Each colour was the name of a room.**

    {third.name} and {fourth.name} saw the colours of the rooms that they claim. The other two did not.

    {rival.name} saw {bedroom.glass}, and that is Ines's bedroom. {rival.name} had crept in to hold her cardigan and cry, and would sooner be suspected of murder than say so.

    But no room that we can enter is **{tower.glass}**, and no two windows are alike. The police unlock the tower, and fold back the shutters. The {tower.glass} light comes all the way down the stairs, and falls on **{killer.name}**.
