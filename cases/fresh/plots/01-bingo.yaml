title: Eyes Down
blurb: Two hundred bingo players heard her greet her killer by name. It should be a short evening.
trick: "The victim was blind, so the name that she spoke belongs to a sound or a smell."
victim: Queenie Doyle
scene: Queenie's room
time: {from: "20:30", struck: "20:38", to: "20:45"}
introduction:
  - title: The Regal Bingo Hall
    text: |-
      Queenie Doyle, 77, called the numbers at the Regal for forty years. She owned the building, lived above it, and knew every inch of it. Lately people said that she had grown proud.

      At **8:30** she went to her little room behind the stage for the break. She forgot to turn off her microphone. At **8:38** the whole hall heard a door open, and then Queenie's voice: **“Oh, it's you, Edie. Shut the door. I must tell somebody.”**

      Nobody answered. The microphone clicked off. At 8:45 Queenie was found dead. Only the five members of the committee had gone behind the stage.
    states: [queenie.named = edie]
leads:
  - Two people claim the same place. Ask about it.
  - The case looks closed. Ask who else is glad.
  - Queenie upset everybody this year. Ask when it started.
  - Why would an honest woman call the wrong numbers?
  - She said a name. Ask yourself how she chose it.
decks:
  - holders: [benny, lola, hugo, iris]
    props:
      - {key: ticking, gift: her loud old watch, used: worn it, sign: "goes tick, tick, tick"}
      - {key: jingling, gift: her silver charm bracelet, used: worn it, sign: jingles like Christmas}
      - {key: flowers, gift: her lavender scarf, used: worn it, sign: smells of flowers}
      - {key: mint, gift: her tin of extra-strong mints, used: been eating them, sign: smells like toothpaste}
parts:
  benny:
    role: The doorman
    portrait: Once a heavyweight champion. Now he carries spiders outside in a cup, and runs a boxing club for children.
    character: You took the Christmas fund to save your club, after Queenie ignored your letter. You spent the break in the yard, feeling sick about it.
    place: Yard
    answers:
      victim: She gave me a job when nobody would. This year she looked straight through me.
      motive: I needed her help, champ. She's no help to me dead.
      suspicion: She said Edie. I wish she hadn't.
      others:
        lola: "She told me I'd meet a tall stranger. I'm still looking up."
        hugo: "He smiles with his guard up."
        iris: "Clever. She counted my teeth once."
        edie: "Sweet old lady. I wouldn't get in a ring with her."
      topics:
        - {terms: [bell, weapon], text: "It's the bell she rang for a winner. A child could swing it."}
        - {after: tape, terms: [blind, eyes], text: "She couldn't read my letter. Oh, champ. I only had to say it out loud."}
    secret:
      round: 4
      topic: The fainting
      keywords: [faint, pass out, getting up off the floor, collapse]
      loose: [blood, down there]
      text: "I faint at blood, champ. I won all my fights with my eyes shut. When I found Queenie I went down for a count of sixty."
    guilty: |-
      It was Benny who told us that she had a nice smile, and never put a hand up. He was not guessing.

      Benny had come in from the yard to own up about the Christmas fund. He stood there, hunting for the words. And Queenie told “Edie” that the fund was gone, and that the thief would go to prison, whoever it was. He thought that she was looking right at him, and playing with him. He thought of seventy children and a locked door.

      “I never hit anybody who couldn't see it coming,” he says. Then he understands what he has said.
    ending: Benny's letter is read out at the next game. The hall passes a bucket round, and it pays back the Christmas fund twice.
  lola:
    role: The seller of lucky numbers
    portrait: Tells fortunes in the entrance hall, at five dollars a number. She foresaw all this, and feels that nobody is grateful.
    character: You fix the game by taking balls out of the machine, but since spring it has not worked. You spent the break under the stage, putting them back.
    place: Under the stage
    answers:
      victim: Our souls were sisters. She also charged me rent for the table.
      motive: The spirits want nothing. I have a few small debts.
      suspicion: I see an old woman. So does everybody, which is bad for business.
      others:
        benny: "A gentle soul, with a heavy pocket of guilt."
        hugo: "I looked into his future and it tried to sell me something."
        iris: "She asks the spirits for their sample size."
        edie: "I have spoken to her husbands. They are still nervous."
      topics:
        - {terms: [bell, weapon], text: "I heard it ring, once. I took it for a sign."}
        - {after: tape, terms: [blind, eyes], text: "She saw nothing and knew everybody. That is my act, and she did it better."}
    guilty: |-
      Lola pressed the button on that recorder herself. She had no idea what was on it, and that is why she needed to sit down.

      Lola had come up from under the stage to find out how Queenie was beating her. Before she could speak, Queenie told “Edie” that the machine sounded too light. Somebody was stealing balls, and she meant to ask the police to take fingerprints. Lola has been to prison once already, under a duller name.

      “She looked straight at me and called me Edie,” says Lola. “Thirty years of reading people, and I thought that she was being sarcastic.”
    ending: Lola pays everybody back. She now tells customers that she has no idea, and is famous for being right.
  hugo:
    role: The buyer of prizes
    portrait: Could sell you your own shoes. Nobody has ever got one of his prize toasters to work.
    character: You tricked Queenie into signing the hall over to you. Tonight you drank her tea, and spent most of the break in the toilet. You would rather be hanged than say so.
    place: Toilet
    answers:
      victim: My favourite customer! She never once read the small print.
      motive: Gain is such an ugly word, my friend. I prefer opportunity.
      suspicion: Edie, with two hundred recommendations.
      others:
        benny: "Big, honest, and lately he can't look at the cash box."
        lola: "We are in the same trade. She has lower costs."
        iris: "She reads guarantees. It's unnatural."
        edie: "I sold her four funerals. She had a loyalty card."
      topics:
        - {terms: [bell, weapon], text: "Solid brass! The only thing in this hall that I didn't supply."}
        - {after: tape, terms: [blind, eyes], text: "I thought I was a brilliant salesman. She just couldn't see the page."}
    secret:
      round: 3
      topic: The toothbrush
      keywords: [toothbrush, pyjamas, pajamas, homeless, where do you live]
      loose: [sleep, home]
      text: "I live in the prize cupboard, my friend. Compact, central, no stairs! Queenie tripped over me twice. She said, “Who left this carpet here?” I thought she was being kind."
    guilty: |-
      Hugo's sweat was not all Edie's doing.

      Hugo left the toilet at 8:37, very weak, and went to ask Queenie for some water. She told “Edie” that she had signed something for that salesman, and had a bad feeling. In the morning a lawyer was going to read it to her. Hugo had already borrowed against the building, from people who do not send reminders.

      “I could have said, it's me, Hugo,” he says. “It's the only time in my life I kept my mouth shut.”
    ending: Hugo tears up his contract. He is allowed to keep the cupboard, and is given a pillow.
  iris:
    role: The official checker
    portrait: A statistician, who signs a form each week to say that the game is fair. She has measured everything, including her friendships.
    character: You are paid to check each ball that is called, and have not looked at one for a year. You do scratch cards under the desk. You spent the break in the office.
    place: Office
    answers:
      victim: I liked her eight out of ten. Nobody else has scored above six.
      motive: I receive nothing. I have checked the figure.
      suspicion: Edie, at ninety-one per cent. The other nine keeps me awake.
      others:
        benny: "Large, and accurate about his feelings."
        lola: "She is wrong more often than chance allows."
        hugo: "One statement in five is true. I cannot tell which."
        edie: "Four dead husbands is an unusual result."
      topics:
        - {terms: [bell, weapon], text: "It weighs two kilos. All five of us could lift it."}
        - {after: tape, terms: [blind, eyes], text: "I had every piece of that data. I called it cheating."}
    secret:
      round: 5
      topic: The reference
      keywords: [envelope, university, professor, application]
      loose: [letter, job]
      text: "I applied to be a professor, and Queenie wrote my reference. The lines run over each other and off the page. I thought that she was drunk, and never sent it. I have now read it. It says that I am lovely."
    guilty: |-
      Iris was very quick to push that handbag over. She knew for certain that Edie was innocent, and she pushed it anyway.

      Iris had come from the office with her graph, to beg Queenie to stop. Queenie told “Edie” that next week she would confess to the whole hall: every game since spring was made up. And Iris had signed for every one. She would be the statistician who did not notice.

      “I thought she called me Edie because she had forgotten who I was,” says Iris. “Six years at the next desk. I did not check. I never check.”
    ending: Iris takes over the microphone. Her numbers are perfectly random, and everybody complains.
  edie:
    role: The best friend
    portrait: Has buried four husbands, and speaks kindly of two. She has played here every Friday since the hall opened.
    character: Queenie cheated you of the jackpot, so tonight you put stomach powder in her tea, and meant to leave town. You spent the break in the kitchen. You cannot think why she said your name.
    place: Kitchen
    answers:
      victim: Sixty years, dear. She came to all my weddings and all my funerals.
      motive: I was cross with her. I am often cross, and most people live.
      suspicion: Somebody who is enjoying my bad luck, dear.
      others:
        benny: "A lamb. He needs feeding."
        lola: "She says my husbands forgive me, so she's a fraud."
        hugo: "He eats off other people's plates."
        iris: "Always looking down at her lap. I wonder why."
      topics:
        - {terms: [bell, weapon], text: "So noisy, dear. It isn't my style at all."}
        - {terms: [name, microphone, greeted], text: "I heard it too, dear. I nearly answered."}
        - {after: tape, terms: [blind, eyes], text: "All those months, dear. And I was sulking."}
    secret:
      round: 4
      topic: The four husbands
      keywords: [husbands, Harold, married four]
      loose: [married, funerals]
      text: "They all died naturally, dear. It's so dull. I let people wonder, because nobody pushes in front of me at the shops. Only Queenie knew."
    ending: Edie does not catch her train. She keeps the tape, and plays the last part most evenings.
rounds:
  - - who: benny
      gist: I found her sitting in the dark
      text: "I had to put the light on, champ. She was in her chair, with a nice smile. All my life I've seen people get hit, and they always put a hand up. She never did."
      clue: {id: room, title: Queenie's room, text: "She was hit once, **from the front**, with her own brass bell. It has been wiped. Light from the corridor falls on anyone who stands at the door.\n\nShe is wearing one black shoe and one brown. Her teacup is missing."}
    - who: lola
      gist: I was in the yard, with the stars
      text: "All through the break, alone under the great wheel of heaven. It warned me of a death. I would have mentioned it, but that is a separate fee."
      at: Yard
      lie: {with: [benny-yard, balls], reaction: "Very well, only my spirit was in the yard. The rest of me was somewhere low and dusty, on private business.", why: "I was under the stage with the ball machine, and that is hard to explain spiritually."}
    - who: hugo
      gist: I was counting prizes
      text: "In the prize cupboard, my friends, for the full fifteen minutes! And I feel wonderful. This is a healthy sweat. I am only holding on to this chair to show you its quality."
      at: Prize cupboard
      lie: {with: [hugo-ran, cupboard-empty], reaction: "The cupboard was more of a serving suggestion, my friend. I was called away. Urgently. Several times.", why: "I was in the toilet. Nobody buys a toaster from that man."}
    - who: iris
      gist: Two hundred people cannot be wrong
      text: "I was in the office, and heard it on the speaker. Queenie spoke for a living. She said “two little ducks” for 22, and the back row never missed a duck. She said Edie."
      at: Office
      states: [n22.call = ducks]
    - who: edie
      gist: I never went in, dears
      text: "I was in the cloakroom, having a little sit. I can't think why she said it. I've always been in seat 22, right under her nose, and now she drops me in it. That's Queenie all over."
      at: Cloakroom
      states: [edie.seat = n22]
      lie: {with: [packet, edie-kitchen], reaction: "Did I say the cloakroom, dear? I may have passed through the kitchen. I may have stirred something.", why: "I had just put something in her tea, dear. It seemed a bad night to mention it."}
    - who: benny
      id: benny-yard
      gist: It was raining in the yard
      text: "That's where I spent the break, on my own. It's a small yard, and I'm most of it. I didn't see any stars, Lola. I didn't see you, either."
      at: Yard
  - - who: iris
      gist: Edie has ten thousand reasons
      text: "Last Friday Edie needed 68 for the jackpot. Queenie held up a ball and called 12. From the front row, Edie could see that it was 68. She said, “I'll remember that, dear.” Her bag has just fallen open. I pushed it."
      motive: [edie]
      clue: {id: packet, title: Edie's handbag, text: "A one-way ticket for tonight's last train. A teaspoon from the kitchen, still wet. An empty paper packet, with a little white powder in the corner."}
    - who: edie
      gist: Ask Hugo who owns this hall
      text: "Yes, I'm going to my sister's, and I'm not coming back. That's no crime. But this was in Hugo's jacket, dears, next to a toothbrush. Things do fall into my hands."
      hints: [hugo]
      motive: [hugo]
      clue: {id: contract, title: A contract, text: "Queenie sells the Regal to Hugo for **one dollar**, unless she cancels by tomorrow noon. The words SALE OF BUILDING are an inch high. She has signed it across the middle, upside down."}
    - who: benny
      gist: Edie was saying goodbye
      text: "Before the first game she gave me {benny.gift}. I've {benny.used} ever since. She said, “Think well of me, whatever you hear tonight.” I don't like telling on her, champ. But who says that?"
      states: ["{benny.key}.holder = benny"]
    - who: lola
      id: hugo-ran
      gist: I had a vision of Hugo running
      text: "Well, I heard his shoes. Straight out of Queenie's corridor, a few minutes into the break, and he was groaning, “What have I done?” The spirits would like to know as well."
    - who: hugo
      id: edie-kitchen
      gist: I saw Edie making Queenie's tea
      text: "I passed the kitchen at 8:30, and there she was, stirring and humming! And she's been closing down all evening, everything must go. Even Iris got {iris.gift}, and has {iris.used} since seven. That's a woman who has planned something."
      states: ["{iris.key}.holder = iris"]
    - who: iris
      gist: "I have one difficulty with my own theory"
      text: "Edie has lost four husbands without once being questioned. Would such a person use a bell, beside a microphone, and then keep the packet? I find it out of character. But Queenie was looking straight at her."
  - - who: edie
      gist: I did put something in her tea
      text: "Stomach powder, dears. The whole packet. I wanted her to leave the stage at a run, in front of everyone. I put the cup outside her door, and waited in the kitchen to hear the result. Why would I hit her, and miss that?"
      at: Kitchen
      confesses: true
    - who: benny
      gist: She changed in the spring
      text: "I wrote her a letter, begging for help with my kids' club. It took me a week. She held it a while, said “Very nice”, and put her cup on it. Next day she walked right past me in the street."
    - who: lola
      gist: The Christmas fund has passed over
      text: "I sense an empty tin. I sense four thousand dollars of new roof on a boxing club. Benny, you are the only one with a key, and Queenie was going to open that tin tonight."
      motive: [benny]
    - who: hugo
      gist: She had that contract in her hands
      text: "I may have called it a raffle licence. But she looked at it for a whole minute! And why am I the crook? Lola told Edie that {lola.gift} had a curse, and offered to take it away. She's {lola.used} all evening."
      states: ["{lola.key}.holder = lola"]
    - who: iris
      gist: Lola rattles when she sits down
      text: "I have searched her shawl, which is dry and covered in dust from under the stage. Lola sells lucky numbers. I believe that she has been helping the luck."
      clue: {id: balls, title: Inside Lola's shawl, text: "Bingo balls 7, 13 and 40, and a notebook. It shows that these three have been **out of the machine since March**. The last page says: *She called 13 AGAIN. How? Does she know?*"}
    - who: benny
      id: cupboard-empty
      gist: Hugo's cupboard was empty
      text: "I passed it on my way out, and the door was wide open. I'm sorry, Hugo. You've had a bad enough night. Edie gave you {hugo.gift} for luck, and you've {hugo.used} since the doors opened, and just look at you."
      states: ["{hugo.key}.holder = hugo"]
  - - who: hugo
      gist: I drank the tea
      text: "It was outside her door. It was free! My friends, I have never known a product work so fast. I spent the break going to and from the toilet, with the cup still in my hand. Edie, I would like to order a thousand packets."
      at: Toilet
      confesses: true
    - who: iris
      gist: Queenie was cheating, and I can prove it
      text: "The regulars play the same cards every week, and she knew them all by heart. I have made a list of this year's winners. It is not random. It is the least random thing that I have ever seen."
      clue: {id: winners, title: The winners since spring, text: "Mrs Abara, the week that her boiler broke. Old Stan, the week that his dog was ill. The Novak girl, the week that he left her.\n\nThirty weeks, and **every winner was in trouble**."}
    - who: edie
      gist: And where was the checker looking?
      text: "Iris is paid to look at every ball, dears. But she's doing scratch cards under the desk. I see the silver dust. If this comes out, no university will touch her, whatever is in that envelope she carries about."
      motive: [iris]
      hints: [iris]
    - who: lola
      gist: I was under the stage, putting balls back
      text: "I take some out, and sell the numbers that are left. It was an honest living. Then she began calling balls that were in my pocket! I owe refunds to half this town. I thought she was doing it to torture me."
      at: Under the stage
      confesses: true
      motive: [lola]
    - who: benny
      gist: I took the Christmas money
      text: "It was raining on the kids, champ. I was going to put it back. But Edie's story is good now, and it still doesn't help. Why would Queenie look at one of us and say Edie? Is it because of the husbands?"
      motive: [benny]
      hints: [edie]
    - who: hugo
      gist: Benny was a long time finding her
      text: "He went in at 8:45, and he didn't shout until 8:46. When I got there he was getting up off the floor. What were you doing down there, my friend?"
      hints: [benny]
  - - who: lola
      gist: A voice from beyond
      text: "A real one. I have never had a real one. It was in the pocket of her cardigan, and I only pressed the button. I should like to sit down."
      clue:
        id: tape
        title: Queenie's recorder
        text: |-
          *“Diary for the eye clinic, week thirty. It's all gone now. No faces, no print, no numbers. I make the numbers up, and I think I do it better than the machine.*

          *Nobody has guessed. I know my regulars before they say a word. Legs Eleven whistles through his nose. Lucky Seven smells of dog. And Two Little Ducks {killer.sign}. I'd know her anywhere. I'm going to tell her tonight.”*
        states: [killer = queenie.named.seat.call.sign.holder, "ducks.sign = {killer.key}"]
    - who: hugo
      gist: I have nothing to sell you
      text: "She asked me to show her where to sign. I put her hand on the paper myself. I remember thinking, what a trusting customer."
    - who: iris
      gist: I wish to withdraw a word
      text: "The word is “cheating”. Also, I have listened to the break again. From the door to the click is nine seconds. The visitor does not speak once."
    - who: edie
      gist: I know why I didn't win
      text: "I wasn't in trouble, was I? I had my health, and my house, and my friend. Somebody go and find out who she was talking to, dears. I've run out of nasty things to say."
    - who: benny
      gist: She'd have told that person anything
      text: "She thought she was safe with her best friend. So whatever she'd found out about one of us, she'd have said it right to their face. With a smile on."
deduction:
  title: What Queenie knew
  text: |-
    The odd shoes, the dark room, the letter that she did not read, the contract signed upside down, the balls that were not in the machine: Queenie was not proud, or careless, or a cheat. She was **blind**.

    So she did not see Edie at the door, and the visitor never spoke. She went by something else. Edie sits in seat 22, and 22 is Two Little Ducks, who “{killer.sign}”.

    But tonight Edie gave her things away. By the break, {killer.gift} belonged to somebody else. Queenie smiled, and began to tell her troubles to **{killer.name}**.
