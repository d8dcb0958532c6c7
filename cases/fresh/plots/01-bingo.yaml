title: Eyes Down
blurb: "Two hundred bingo players heard her greet her killer by name. It should be a short evening."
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
  - She said a name. Ask what she had to go on tonight.
decks:
  - holders: [benny, lola, hugo, iris]
    props:
      - id: ticking
        key: ticking
        twin: flowers
        kind: sound
        gift: her loud old watch
        used: worn it
        sign: ticks like a bomb and smells like a flower bed
        other: "{flowers.name}"
        other_gift: "{flowers.gift}"
        state: blocked
        mic: drowned
        health: "She had a shocking cold tonight, so I took her my mum's cure, a hot onion in a mug. She had a good sniff, and asked if it was cocoa."
        tape: "That microphone sizzles like frying bacon. Between the door and her voice there are four seconds of pure crackle."
        decide: "Queenie had such a cold that she could not tell an onion from cocoa. She smelled nobody. She **heard** Edie come in"
      - id: flowers
        key: flowers
        twin: ticking
        kind: smell
        gift: her lavender scarf
        used: worn it
        sign: ticks like a bomb and smells like a flower bed
        other: "{ticking.name}"
        other_gift: "{ticking.gift}"
        state: clear
        mic: silent
        health: "She had a shocking knee tonight, so I took her my mum's cure, a hot onion in a sock. She smelled it a mile off, and told me to stop."
        tape: "That microphone picks up her eyelashes. Between the door and her voice there are four seconds of perfect silence."
        decide: "The microphone could hear an eyelash, and it heard the visitor make no sound at all. Queenie **smelled** Edie come in"
      - id: jingling
        key: jingling
        twin: mint
        kind: sound
        gift: her bracelet of little bells
        used: worn it
        sign: jingles like a sleigh and smells of toothpaste
        other: "{mint.name}"
        other_gift: "{mint.gift}"
        state: blocked
        mic: drowned
        health: "She had a shocking cold tonight, so I took her my mum's cure, a hot onion in a mug. She had a good sniff, and asked if it was cocoa."
        tape: "That microphone sizzles like frying bacon. Between the door and her voice there are four seconds of pure crackle."
        decide: "Queenie had such a cold that she could not tell an onion from cocoa. She smelled nobody. She **heard** Edie come in"
      - id: mint
        key: mint
        twin: jingling
        kind: smell
        gift: her tin of extra-strong mints
        used: been eating them
        sign: jingles like a sleigh and smells of toothpaste
        other: "{jingling.name}"
        other_gift: "{jingling.gift}"
        state: clear
        mic: silent
        health: "She had a shocking knee tonight, so I took her my mum's cure, a hot onion in a sock. She smelled it a mile off, and told me to stop."
        tape: "That microphone picks up her eyelashes. Between the door and her voice there are four seconds of perfect silence."
        decide: "The microphone could hear an eyelash, and it heard the visitor make no sound at all. Queenie **smelled** Edie come in"
parts:
  benny:
    role: The doorman
    portrait: "Once a heavyweight champion. Now he carries spiders outside in a cup, and runs a boxing club for children."
    character: "You took the Christmas fund to save your club, after Queenie ignored your letter. You spent the break in the yard, feeling sick about it."
    place: Yard
    answers:
      victim: "She gave me a job when nobody would. This year she looked straight through me."
      motive: I needed her help, champ. She's no help to me dead.
      suspicion: She said Edie. I wish she hadn't.
      others:
        lola: She told me I'd meet a tall stranger. I'm still looking up.
        hugo: He smiles with his guard up.
        iris: Clever. She counted my teeth once.
        edie: Sweet old lady. I wouldn't get in a ring with her.
    secret:
      round: "4"
      topic: The fainting
      keywords: [faint, pass out, getting up off the floor, collapse]
      loose: [blood, down there]
      text: "I faint at blood, champ. I won all my fights with my eyes shut. When I found Queenie I went down for a count of sixty."
    guilty: |-
      Benny never argued about being Steady Eddie. It seemed to him that he deserved it.

      Benny had come in from the yard to own up about the Christmas fund. He stood there, hunting for the words. And Queenie told “Edie” that the fund was gone, and that the thief would go to prison, whoever it was. He thought that she was looking right at him, and playing with him. He thought of seventy children and a locked door.

      “I never hit anybody who couldn't see it coming,” he says. Then he understands what he has said.
    ending: "Benny's letter is read out at the next game. The hall passes a bucket round, and it pays back the Christmas fund twice."
  lola:
    role: The seller of lucky numbers
    portrait: "Tells fortunes in the entrance hall, at five dollars a number. She foresaw all this, and feels that nobody is grateful."
    character: "You fix the game by taking balls out of the machine, but since spring it has not worked. You spent the break under the stage, putting them back."
    place: Under the stage
    answers:
      victim: "Our souls were sisters. She also charged me rent for the table."
      motive: The spirits want nothing. I have a few small debts.
      suspicion: "I see an old woman. So does everybody, which is bad for business."
      others:
        benny: A gentle soul, with a heavy pocket of guilt.
        hugo: I looked into his future and it tried to sell me something.
        iris: She asks the spirits for their sample size.
        edie: I have spoken to her husbands. They are still nervous.
    guilty: |-
      Lola told us that Queenie had said the name out of spite. She had believed it herself, at the time.

      Lola had come up from under the stage to find out how Queenie was beating her. Before she could speak, Queenie told “Edie” that the machine sounded too light. Somebody was stealing balls, and she meant to ask the police to take fingerprints. Lola has been to prison once already, under a duller name.

      “She looked straight at me and called me Edie,” says Lola. “Thirty years of reading people, and I thought that she was being sarcastic.”
    ending: "Lola pays everybody back. She now tells customers that she has no idea, and is famous for being right."
  hugo:
    role: The buyer of prizes
    portrait: "Could sell you your own shoes. Nobody has ever got one of his prize toasters to work."
    character: "You tricked Queenie into signing the hall over to you. Tonight you drank her tea, and spent most of the break in the toilet. You would rather be hanged than say so."
    place: Toilet
    answers:
      victim: My favourite customer! She never once read the small print.
      motive: Gain is such an ugly word, my friend. I prefer opportunity.
      suspicion: Edie, with two hundred recommendations.
      others:
        benny: Big, honest, and lately he can't look at the cash box.
        lola: We are in the same trade. She has lower costs.
        iris: She reads guarantees. It's unnatural.
        edie: I sold her four funerals. She had a loyalty card.
    secret:
      round: "3"
      topic: The toothbrush
      keywords: [toothbrush, pyjamas, pajamas, homeless, where do you live]
      loose: [sleep, home]
      text: "I live in the prize cupboard, my friend. Compact, central, no stairs! Queenie tripped over me twice. She said, “Who left this carpet here?” I thought she was being kind."
    guilty: |-
      Hugo's sweat was not all Edie's doing.

      Hugo left the toilet at 8:37, very weak, and went to ask Queenie for some water. She told “Edie” that she had signed something for that salesman, and had a bad feeling. In the morning a lawyer was going to read it to her. Hugo had already borrowed against the building, from people who do not send reminders.

      “I could have said, it's me, Hugo,” he says. “It's the only time in my life I kept my mouth shut.”
    ending: "Hugo tears up his contract. He is allowed to keep the cupboard, and is given a pillow."
  iris:
    role: The official checker
    portrait: "A statistician, who signs a form each week to say that the game is fair. She has measured everything, including her friendships."
    character: "You are paid to check each ball that is called, and have not looked at one for a year. You do scratch cards under the desk. You spent the break in the office."
    place: Office
    answers:
      victim: "I liked her eight out of ten. Nobody else has scored above six."
      motive: I receive nothing. I have checked the figure.
      suspicion: "Edie, at ninety-one per cent. The other nine keeps me awake."
      others:
        benny: Large, and accurate about his feelings.
        lola: She is wrong more often than chance allows.
        hugo: One statement in five is true. I cannot tell which.
        edie: Four dead husbands is an unusual result.
    secret:
      round: "5"
      topic: The reference
      keywords: [envelope, university, professor, application]
      loose: [letter, job]
      text: "I applied to be a professor, and Queenie wrote my reference. The lines run over each other and off the page. I thought that she was drunk, and never sent it. I have now read it. It says that I am lovely."
    guilty: |-
      Iris asked how much more data we wanted. She had one piece that we did not.

      Iris had come from the office to ask why the same sad people kept winning. Queenie told “Edie” that next week she would confess to the whole hall: every game since spring was made up. And Iris had signed for every one. She would be the statistician who did not notice.

      “I thought she called me Edie because she had forgotten who I was,” says Iris. “Six years at the next desk. I did not check. I never check.”
    ending: "Iris takes over the microphone. Her numbers are perfectly random, and everybody complains."
  edie:
    role: The best friend
    portrait: "Has buried four husbands, and speaks kindly of two. She has played here every Friday since the hall opened."
    character: "Queenie cheated you of the jackpot, so tonight you put stomach powder in her tea, and meant to leave town. You spent the break in the kitchen. You cannot think why she said your name."
    place: Kitchen
    answers:
      victim: "Sixty years, dear. She came to all my weddings and all my funerals."
      motive: "I was cross with her. I am often cross, and most people live."
      suspicion: Somebody who is enjoying my bad luck, dear.
      others:
        benny: A lamb. He needs feeding.
        lola: She says my husbands forgive me, so she's a fraud.
        hugo: He eats off other people's plates.
        iris: Always looking down at her lap. I wonder why.
    secret:
      round: "4"
      topic: The four husbands
      keywords: [husbands, Harold, married four]
      loose: [married, funerals]
      text: "They all died naturally, dear. It's so dull. I let people wonder, because nobody pushes in front of me at the shops. Only Queenie knew."
    ending: "Edie does not catch her train. She keeps the tape, and plays the last part most evenings."
rounds:
  - - who: benny
      id: benny-found
      gist: I found her, smiling
      text: "At 8:45, in her chair. I'd been looking after her all day. {killer.health} She's been like a mother to me, champ. I never had a reason in the world to hurt her."
      states: ["queenie.nose = {killer.state}"]
      cracks:
        - with: [fund, benny-owns, benny-letter]
          reaction: "All right. There was a letter that she never answered, and a tin that I didn't want opened. That's not a reason. It's just a stomach ache."
      clue:
        id: room
        title: Queenie's room
        text: |-
          She was hit once, **from the front**, with her own brass bell. It has been wiped. The door is two steps from her chair, and a bright lamp shines on anybody who opens it.

          She did not lift a hand to save herself. Her teacup is missing.
    - who: lola
      gist: I was in the yard, with the stars
      text: "All through the break, alone under the great wheel of heaven. It warned me of a death. I would have mentioned it, but that is a separate fee."
      at: Yard
      lie:
        with: [benny-yard, balls, balls-shown]
        reaction: "Very well, only my spirit was in the yard. The rest of me was somewhere low and dusty, on private business."
        why: "I was under the stage with the ball machine, and that is hard to explain spiritually."
    - who: hugo
      gist: I was counting prizes
      text: "In the prize cupboard, my friends, for the full fifteen minutes! And I feel wonderful. This is a healthy sweat. I am only holding on to this chair to show you its quality."
      at: Prize cupboard
      lie:
        with: [hugo-ran, cupboard-empty, teacup, edie-kitchen]
        reaction: "The cupboard was more of a serving suggestion, my friend. I was called away. Urgently. Several times."
        why: I was in the toilet. Nobody buys a toaster from that man.
    - who: iris
      gist: I have the recording
      text: "I was in the office, where every game is recorded. {killer.tape} Then the word is quite clear. She spoke for a living. When she said “two little ducks” for 22, the back row never missed a duck. She said Edie."
      at: Office
      states: [n22.call = ducks, "visitor.noise = {killer.mic}"]
    - who: edie
      gist: I never went in, dears
      text: "I was in the cloakroom, having a little sit. I can't think why she said it. I've always been in seat 22, right under her nose, and now she drops me in it. That's Queenie all over."
      at: Cloakroom
      states: [edie.seat = n22]
      lie:
        with: [packet, edie-kitchen]
        reaction: "Did I say the cloakroom, dear? I may have passed through the kitchen. I may have stirred something."
        why: "I had just put something in her tea, dear. It seemed a bad night to mention it."
    - who: benny
      id: benny-yard
      gist: It was raining in the yard
      text: "That's where I spent the break, on my own. It's a small yard, and I'm most of it. I didn't see any stars, Lola. I didn't see you, either."
      at: Yard
    - who: iris
      id: iris-checks
      gist: The game itself is honest
      text: "Only Queenie and I can see the balls, and I check each against the number that she calls. In six years I have not found one error. There is no motive in the bingo."
      lie:
        with: [balls, winners, jackpot, scratch, teacup]
        reaction: "I have not found an error. I have also not looked. Those two facts may be related."
        why: "I sign a form every week to say that I checked. It is the only fiction that I have published."
  - - who: hugo
      id: edie-kitchen
      gist: Edie was closing down tonight
      text: "Everything must go! She handed out her treasures before the first game, like a woman who expects prison. Iris got {iris.gift}, and has {iris.used} ever since. Then I saw Edie in the kitchen, stirring Queenie's tea. So I've been through her bag."
      sees: [{who: edie, place: Kitchen, at: "20:30", told: as the break began}]
      states: ["{iris.key}.holder = iris"]
      clue:
        id: packet
        title: Edie's handbag
        text: "A one-way ticket for tonight's last train. A teaspoon from the kitchen, still wet. An empty paper packet, with a little white powder in the corner."
    - who: lola
      id: jackpot
      gist: Edie had ten thousand reasons
      text: "Last Friday she needed 68 for the jackpot. Queenie called 12, and dropped the ball at Edie's feet. It was 68. And tonight Edie tries to buy our silence! Even Benny, with {benny.gift}. He has {benny.used} all evening, poor lamb, and thinks it was love."
      states: ["{benny.key}.holder = benny"]
      motive: [edie]
    - who: iris
      gist: It could be spelled E, D, D, I, E
      text: "There is a boxing poster in the entrance. It shows a young man with Benny's nose, when it was straight. He fought under the name of Steady Eddie. I am surprised that he has not mentioned it."
    - who: edie
      id: contract-shown
      gist: Ask Hugo who owns this hall
      text: "I'm going to my sister's, and that's no crime. But my hat and coat were hanging in that corridor, where anybody could put them on. Somebody with a reason, dears. This was in Hugo's jacket, next to a toothbrush."
      motive: [hugo]
      hints: [hugo]
      clue:
        id: contract
        title: A contract
        text: "Queenie sells the Regal to Hugo for **one dollar**, unless she cancels by tomorrow noon. The words SALE OF BUILDING are an inch high. She has signed it boldly, some way from the dotted line."
    - who: benny
      id: hugo-ran
      gist: Somebody ran down that corridor
      text: "I heard it from the yard, a few minutes into the break. Running feet, and a voice like Hugo's, groaning, “What have I done?”"
    - who: lola
      gist: Or Queenie said it on purpose
      text: "Suppose that she saw death in the doorway, and the microphone still on. She has one breath left, and a friend that she has fallen out with. I knew Queenie. She would not have wasted it."
  - - who: edie
      gist: I did put something in her tea
      text: "Stomach powder, dears. The whole packet. I wanted her to leave the stage at a run, in front of everyone. I put the cup outside her door, and waited in the kitchen to hear the result. Why would I hit her, and miss that?"
      at: Kitchen
      confesses: true
      cracks:
        - with: [hugo-tea]
          reaction: "The whole packet, and it went into Hugo? Well, it wasn't wasted, dear."
    - who: benny
      id: benny-letter
      gist: Queenie never called me Eddie
      text: "It was always Benjamin, ask anybody. When she called me anything. Since spring she's walked right past me in the street. I wrote begging for help with my kids' club, and she said, “Very nice,” and put her cup on it."
    - who: lola
      id: fund
      gist: The Christmas fund has passed over
      text: "I sense an empty tin. I sense four thousand dollars of new roof on a boxing club. You have the only key, Steady Eddie, and Queenie was going to open that tin tonight."
      motive: [benny]
    - who: hugo
      id: hugo-coat
      gist: Edie's coat would not go round my arm
      text: "She's the size of a twelve-year-old! None of us could pass for her, under that lamp. And why am I the crook? Lola talked Edie out of {lola.gift} by saying that it was cursed, and has {lola.used} since seven."
      states: ["{lola.key}.holder = lola"]
      cracks:
        - with: [contract, contract-shown]
          reaction: "I'm a little bit the crook, my friend. I may have called it a raffle licence. But she held it for a whole minute!"
    - who: iris
      id: balls-shown
      gist: Lola's shawl has three lumps in it
      text: "I have searched her shawl, which is dry and covered in dust from under the stage. Lola sells lucky numbers. I believe that she has been helping the luck."
      clue:
        id: balls
        title: Inside Lola's shawl
        text: "Bingo balls 7, 13 and 40, each in cotton wool, and a notebook. It shows that these three have been **out of the machine since March**. The last page says: *She called 13 AGAIN. How? Does she know?*"
    - who: benny
      id: cupboard-empty
      gist: Hugo's cupboard was empty
      text: "The door was wide open when I went out. And he told Edie he'd get her a price for {hugo.gift}. He's {hugo.used} since the doors opened. That's not selling, Hugo. That's having."
      states: ["{hugo.key}.holder = hugo"]
  - - who: edie
      id: teacup
      gist: I've found the teacup
      text: "It's in the gentlemen's toilet, quite empty. I wonder who's been sweating all night? And I found this in the office. I thought I knew why she cheated me, and now I don't."
      clue:
        id: winners
        title: The winners since spring
        text: |-
          The regulars always play the same cards, and Queenie knew them by heart. Mrs Abara, the week that her boiler broke. Old Stan, the week that his dog was ill. The Novak girl, the week that he left her.

          Thirty weeks, and **every winner was in trouble**.
    - who: hugo
      id: hugo-tea
      gist: I drank the tea
      text: "It was outside her door. It was free! My friends, I have never known a product work so fast. I spent the break going to and from the toilet. Edie, I would like to order a thousand packets."
      at: Toilet
      confesses: true
    - who: lola
      id: scratch
      gist: And where was the checker looking?
      text: "Iris is paid to look at every ball, and she has silver dust on her knees. Scratch cards, under the desk! If this comes out, no university will touch her, whatever is in that envelope she carries about."
      motive: [iris]
      hints: [iris]
    - who: lola
      gist: I was under the stage, putting balls back
      text: "I take some out, and sell the numbers that are left. It was an honest living. Then she began calling balls that were in my pocket! I owe refunds to half this town. I thought she was doing it to torture me."
      at: Under the stage
      motive: [lola]
      confesses: true
    - who: iris
      gist: I have not looked at a ball for a year
      text: "So I signed for thirty false games. That is a motive, I agree. But Edie has admitted poisoning, has buried four husbands, and was named by the victim. How much data do you people want?"
      motive: [iris]
      hints: [edie]
      confesses: true
    - who: benny
      id: benny-owns
      gist: I took the Christmas money
      text: "It was raining on the kids. I was going to put it back. But she'd have had to be staring at a man of my size, in a good light, and say Edie. It can't have been me. I can't see how it was anybody."
      motive: [benny]
    - who: hugo
      gist: Benny was a long time finding her
      text: "He went in at 8:45, and he didn't shout until 8:46. When I got there he was getting up off the floor. What were you doing down there, my friend?"
      hints: [benny]
  - - who: edie
      gist: I've been through her cardigan
      text: "I only wanted something to keep. I didn't win because I wasn't in trouble, was I? And all those months I thought that she was cutting me dead. Play it. I shall look out of the window."
      clue:
        id: tape
        title: Queenie's recorder
        text: |-
          *“Week thirty, for Dr Rao. The last of it went on Sunday, even the edges. I am managing. I make the numbers up, and I think I do it better than the machine.*

          *Nobody has guessed. Legs Eleven whistles. Lucky Seven is mostly dog. Two Little Ducks {killer.sign}, so if I don't hear her I smell her. I'm going to tell her tonight.”*
        states:
          - "killer = queenie.named.seat.call.first.holder or killer = queenie.named.seat.call.second.holder"
          - "ducks.first = {killer.key}"
          - "ducks.second = {killer.twin}"
          - "queenie.nose != {killer.state} or visitor.noise != {killer.mic} or killer != {killer.twin}.holder"
    - who: hugo
      gist: A signature is a signature
      text: "She asked me to show her where to sign, and I thought, what a trusting customer. I'd like it noted that the contract doesn't say anywhere that she has to have seen it."
    - who: iris
      gist: Edie could still have walked in herself
      text: "I merely point out that the simplest way to be taken for Edie is to be Edie. Although I concede that tonight she has nothing left on her but a train ticket."
    - who: lola
      gist: She knew everybody, and saw nothing
      text: "That is my act. And she did it for thirty weeks, in front of two hundred people, without once charging extra. I feel professionally sick."
    - who: benny
      gist: I only had to say it out loud
      text: "A week, that letter took me. I looked up “sincerely”."
subjects:
  - terms: [bell, weapon, hit]
    says:
      benny: "It's the bell she rang for a winner. A child could swing it."
      lola: I heard it ring, once. I took it for a sign.
      hugo: "Solid brass! The only thing in this hall that I didn't supply."
      iris: It weighs two kilos. All five of us could lift it.
      edie: So noisy, dear. It isn't my style at all.
  - terms: [name, microphone, recording, greeted]
    says:
      benny: "There's a speaker in the yard. It sounded like she was pleased."
      lola: I heard it with my ordinary ears, like everybody.
      hugo: Two hundred witnesses! You can't buy publicity like that.
      iris: It is her voice, and it is live. I have checked for joins.
      edie: I heard it too, dear. I nearly answered.
  - terms: [tea, teacup, powder, handbag, ticket]
    about: packet
    says:
      benny: I never touch tea at work, champ.
      lola: I could read the leaves, if anybody had the cup.
      hugo: Please don't say tea. I'm a little delicate.
      iris: "A packet, a spoon and a one-way ticket. It is almost too complete."
      edie: It's from the chemist, dear. It isn't fatal. I asked.
  - terms: [gift, present, watch, scarf, bracelet, mints, wearing]
    after: edie-kitchen
    says:
      benny: "Edie gave me {benny.gift}. I've {benny.used} all night."
      lola: "I have {lola.gift}, and have {lola.used} since seven. It was freely given, nearly."
      hugo: "I got {hugo.gift}, and I've {hugo.used} all evening. Make me an offer."
      iris: "I received {iris.gift}. I have {iris.used} continuously."
      edie: "I gave them all away before the first game, dear. I feel quite undressed."
  - terms: [contract, sale, signed, dollar]
    about: contract
    says:
      benny: She'd never sell. She was born in row F.
      lola: One dollar! I charge five for a number.
      hugo: Perfectly legal, my friend, from noon tomorrow.
      iris: She read every form that I ever gave her. Until this year.
      edie: She'd sooner have sold her teeth, dear.
  - terms: [balls, shawl, machine, cheating]
    about: balls
    says:
      benny: How do you call a ball that isn't there?
      lola: They came to me. Three of them. In March.
      hugo: So that's why the machine sounded cheap.
      iris: Three missing balls should have been noticed. By somebody.
      edie: I needed 13 in April, dear. I shall remember that.
  - terms: [winners, jackpot, fixed]
    about: winners
    says:
      benny: Old Stan's dog is doing fine now.
      lola: She was fixing it for free. It spoils the market.
      hugo: "Giving money to people who need it. What kind of business is that?"
      iris: The chance of that is one in a number with forty zeros.
      edie: Ten thousand, dear. And I'd chosen the cruise.
  - terms: [blind, eyes, sight, recorder]
    about: tape
    says:
      benny: "She couldn't read my letter. Oh, champ. I only had to say it out loud."
      lola: "She saw nothing and knew everybody. That is my act, and she did it better."
      hugo: "I thought I was a brilliant salesman. She just couldn't see the page."
      iris: I had every piece of that data. I called it cheating.
      edie: All those months, dear. And I was sulking.
  - terms: [room, body, lamp, found]
    about: room
    says:
      benny: She was smiling, champ. She never saw it coming.
      lola: From the front, and no struggle. She trusted that face.
      hugo: With that lamp, you couldn't mistake a customer.
      iris: "The distance is one metre forty. Anybody could be recognised."
      edie: "She kept it just so, dear. Lately she'd shout if you moved a chair."
deduction:
  title: What Queenie knew
  text: |-
    The letter that she did not read, the friends that she walked past, the balls that were not in the machine: Queenie was not proud, or careless. She was **blind**.

    Edie sits in seat 22, so she is Two Little Ducks, who “{killer.sign}”. But tonight Edie gave her things away. That leaves two people who could have been taken for her: {killer.other}, with {killer.other_gift}, and {killer.name}, with {killer.gift}.

    {killer.decide}. So she smiled, and began to tell her troubles to **{killer.name}**.
