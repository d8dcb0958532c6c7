title: Eyes Down
blurb: "Two hundred bingo players heard her greet her killer by name. It should be a short evening."
trick: "The victim was blind, so the name that she spoke belongs to a sound or a smell."
corroboration: [benny-letter, balls, contract, signature, lola-act]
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
        item: watch
        used: worn it
        sign: ticks like a bomb and smells like a flower bed
        other: "{flowers.name}"
        other_gift: "{flowers.gift}"
        state: blocked
        mic: drowned
        ailment: cold
        gap: pure crackle
        health: "She had a shocking cold tonight, so I took her my mum's cure, a hot onion in a mug. She had a good sniff, and asked if it was cocoa."
        tape: "That microphone sizzles like frying bacon. Between the door and her voice there are four seconds of pure crackle."
        decide: "Queenie had such a cold that she could not tell an onion from cocoa. She smelled nobody. She **heard** Edie come in"
      - id: flowers
        key: flowers
        twin: ticking
        kind: smell
        gift: her lavender scarf
        item: scarf
        used: worn it
        sign: ticks like a bomb and smells like a flower bed
        other: "{ticking.name}"
        other_gift: "{ticking.gift}"
        state: clear
        mic: silent
        ailment: knee
        gap: perfect silence
        health: "She had a shocking knee tonight, so I took her my mum's cure, a hot onion in a sock. She smelled it a mile off, and told me to stop."
        tape: "That microphone picks up her eyelashes. Between the door and her voice there are four seconds of perfect silence."
        decide: "The microphone could hear an eyelash, and it heard the visitor make no sound at all. Queenie **smelled** Edie come in"
      - id: jingling
        key: jingling
        twin: mint
        kind: sound
        gift: her bracelet of little bells
        item: bracelet
        used: worn it
        sign: jingles like a sleigh and smells of toothpaste
        other: "{mint.name}"
        other_gift: "{mint.gift}"
        state: blocked
        mic: drowned
        ailment: cold
        gap: pure crackle
        health: "She had a shocking cold tonight, so I took her my mum's cure, a hot onion in a mug. She had a good sniff, and asked if it was cocoa."
        tape: "That microphone sizzles like frying bacon. Between the door and her voice there are four seconds of pure crackle."
        decide: "Queenie had such a cold that she could not tell an onion from cocoa. She smelled nobody. She **heard** Edie come in"
      - id: mint
        key: mint
        twin: jingling
        kind: smell
        gift: her tin of extra-strong mints
        item: mints
        used: been eating them
        sign: jingles like a sleigh and smells of toothpaste
        other: "{jingling.name}"
        other_gift: "{jingling.gift}"
        state: clear
        mic: silent
        ailment: knee
        gap: perfect silence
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
      topics:
        - terms:
            [doorman, your job, spiders, boxing, champion, heavyweight, for a living, bouncer,
             used to box, career]
          text: "I was heavyweight champion once. Now I mind the door, champ, and put the spiders out. It's better. Nobody hits back."
        - terms: [club, kids, children, gym, coach, teach, how many kids]
          text: "Seventy kids come to my boxing club, champ. I teach them to keep their guard up and say thank you. It's all I've got."
        - terms:
            [onion, cocoa, cure, cold, knee, ill, health, sick, unwell, remedy, why the onion,
             onion for, medicine, onion in a mug, thought it was cocoa]
          text: "The onion was for her {killer.ailment}, champ, and I know of no other trouble. Mum used it for everything. We never got better, but we stopped complaining."
        - about: benny-found
          terms:
            [smiling, touch anything, find the body, really smiling, already dead when,
             discover the body, move anything, when did you find, why was she smiling]
          text: "I found her at 8:45, champ, alone in her chair, smiling. I can't tell you why. I didn't move a thing. I keep thinking she needed a blanket."
        - about: benny-yard
          terms:
            [yard, rain, raining, stars, slip out, slip away, sneak out, sneak off,
             really in the yard, leave the yard, come inside, stay in the yard, outside, see Lola,
             why stand in rain, courtyard]
          text: "I was in the yard for the whole break, champ, in the rain, and Lola wasn't. I had some thinking to do. It goes better when I'm wet."
        - about: hugo-ran
          asks: [noticed]
          terms:
            [running, groaning, voice, corridor, footsteps, who was running, sure it was Hugo,
             see the runner, moan]
          text: "I heard running in the corridor, a few minutes into the break, and a groan. It sounded like Hugo, champ. I didn't go and look, so I never saw him, or which way he ran."
        - after: jackpot
          terms:
            [gift, present, Edie give you, Edie gave you, give you, gave you, watch, scarf,
             bracelet, mints, wearing, get from Edie, receive, keepsake, when did she give]
          text: "Edie gave me {benny.gift}, before the first game. I've {benny.used} all night, champ, rain and all. I didn't ask why. I don't get many presents."
        - about: benny-letter
          terms:
            [letter, Benjamin, ignore, street, walked past, snub, angry with Queenie, ask for help,
             write to her]
          until: [tape]
          text: "The club's roof was leaking, champ, so I wrote for help, after she'd changed in the spring. She put her cup on it. And she walked past me in the street. I was more hurt than angry."
        - about: eddie
          after: benny-letter
          terms:
            [Eddie, Steady Eddie, boxer, poster, nickname, she call you, ring name, boxing name,
             real name]
          text: "I boxed as Steady Eddie, yes. But to Queenie I was always Benjamin, champ. Even when I was winning."
        - about: cupboard-empty
          terms: [cupboard, see Hugo, Hugo missing, Hugo's alibi, Hugo lying]
          text: "The cupboard was wide open when I went out to the yard, champ, with no Hugo in it. And he's had Edie's {hugo.item} all night. He'll never sell a thing."
        - about: fund
          after: benny-owns
          terms:
            [Christmas fund, tin, four thousand, roof, steal, stole, take the money, embezzle,
             theft, where is the money]
          text: "Yes, I took the four thousand, champ. It's all on the club roof. I took it after my letter came to nothing. She was going to open the tin tonight, and I felt sick."
        - about: benny-owns
          asks: [hiding, motive]
          terms: [motive, afraid of being caught, why would you kill, reason to kill]
          text: "I took the Christmas money for the kids' roof, and she was going to find out. That's a reason, champ. I know it is."
        - about: benny-sorry
          terms:
            [letter, ignore, street, walked past, forgive her, regret, never answered,
             say it out loud]
          text: "She never read my letter, champ. She couldn't. If I'd just opened my mouth, she'd have given me that roof."
        - terms:
            [why did you go, go to her room, fetch her, expecting, why you found her, look for her,
             who sent you, go and get her]
          text: "The break was over, champ, and she hadn't come back. I went to fetch her. I thought that she'd dropped off."
        - after: benny-owns
          terms:
            [did Queenie know, did she know, pay it back, confess to her, repay, she suspect you,
             tell her about money]
          text: "She was going to open the tin tonight, champ. I never got to tell her. I'd have paid it back, a dollar at a time."
        - terms:
            [still alive, already dead, breathing, pulse, dying, signs of life, sure she was dead,
             first aid, revive]
          text: "She was gone when I found her at 8:45, champ. I've seen enough people lying still to know the difference."
        - about: benny-reason
          until: [benny-owns]
          asks: [hiding, motive]
          terms: [stomach ache, reason to hurt, motive, which reasons, ashamed, lie about a reason]
          text: "I had two reasons, champ: a letter that she never answered, and the Christmas tin. I'm more ashamed of the tin."
        - after: benny-reason
          terms:
            [smiling, touch anything, find the body, discover the body, move anything,
             when did you find, really smiling]
          text: "I found her at 8:45, champ, in her chair, smiling. That part was true. I didn't move a thing."
        - about: benny-size
          terms: [your size, too big, big man, rule you out, height]
          text: "She couldn't see me, champ, so being big proves nothing. I'm in it with the rest."
        - after: benny-size
          asks: [hiding, motive]
          terms: [hiding anything else, other secrets, not telling us, holding back]
          text: "I took the Christmas money, champ, and she was going to open the tin. That's all I've got on my stomach."
        - about: benny-letter
          after: tape
          terms:
            [letter, Benjamin, ignore, street, walked past, snub, angry with Queenie,
             never answered, write to her]
          text: "I wrote to her about the club, champ, and she couldn't read it. She walked past me because she couldn't see me. I'd done nothing at all."
    secret:
      round: "4"
      topic: The fainting
      keywords: [faint, pass out, floor, collapse, down there, "8:46"]
      loose: [blood, so long, shout, whole minute, delay]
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
      motive: The spirits want nothing. The debts are all mine.
      suspicion: "I see an old woman. So does everybody, which is bad for business."
      others:
        benny: A gentle soul, with a heavy pocket of guilt.
        hugo: I looked into his future and it tried to sell me something.
        iris: She asks the spirits for their sample size.
        edie: I have spoken to her husbands. They are still nervous.
      topics:
        - about: jackpot
          terms:
            [jackpot, "68", miss the 68, see the ball, ten thousand, wrong number, last Friday,
             Edie's motive, Edie angry, dropped ball, Edie cheated]
          text: "I saw the ball myself. Queenie called 12, and it was 68. Edie had every reason to be angry, and tonight she was handing out presents."
        - about: spite
          terms:
            [on purpose, framed, spite, revenge, deliberately, set Edie up, blame Edie, your theory]
          text: "It is only a theory. But if Queenie wanted to frame Edie, one word would do it, and she never wasted a microphone."
        - terms:
            [lucky numbers, fortune, psychic, your job, five dollars, customers, for a living,
             fortune teller, numbers work, how much you charge]
          text: "I sell lucky numbers, at five dollars each. They used to win remarkably often. Since spring they have been letting me down."
        - terms:
            [foresee, foresaw, predict, warn, vision, prophecy, see it coming, premonition,
             know she would die, foretell, who would die, stars say, stars tell you]
          text: "I foresaw a death. I foresee one most evenings, to be safe. I was not given a name."
        - terms: [debts, owe, rent, money problems, broke, finances, pay for your table]
          text: "I owe money here and there, and Queenie charged me rent for my table. The spirits never pay their half."
        - about: lola-yard
          asks: [witness]
          terms:
            [yard, stars, rain, raining, slip out, slip away, sneak out, sneak off,
             really in the yard, leave the yard, get wet, outside, Benny didn't see you, see Benny,
             stargazing]
          text: "I was in the yard, with only the stars for witnesses. They warned of a death, and gave no name. If I am dry, and Benny missed me, I was on a higher plane."
        - after: hugo-coat
          terms:
            [gift, present, Edie give you, Edie gave you, give you, gave you, watch, scarf,
             bracelet, mints, wearing, cursed, get from Edie, receive, talk her out of, trick Edie]
          text: "I have Edie's {lola.item}, and have {lola.used} since seven, break and all. She gave it up once I had explained the curse. The curse has since lifted."
        - about: balls-shown
          terms: [dust, dry, lumps, dusty shawl, why not wet, bulges, dirty]
          until: [lola-low, lola-owns]
          text: "My shawl is dry because I am spiritually sheltered. The dust and the lumps I shall explain when I have thought how."
        - about: balls
          after: lola-owns
          terms:
            [balls, shawl, machine, "13", notebook, missing balls, remove the balls,
             steal the balls, tamper, cotton wool]
          text: "I took 7, 13 and 40 out in March, and sold the other numbers. Then she called 13 while it was in my pocket. I feared that she knew, so tonight I tried to put them back. The break ran out first."
        - about: balls-shown
          after: lola-owns
          terms: [dust, dry, lumps, dusty shawl, why not wet, bulges, dirty]
          text: "Iris is right. The dust is from under the stage, and the lumps are bingo balls. I have never been so well read."
        - about: lola-owns
          asks: [hiding, motive]
          terms:
            [under the stage, refunds, cheating, scam, motive, rig the machine, afraid of Queenie,
             fraud, still hiding]
          text: "I was fixing the machine, and feared that Queenie knew. I never dared ask her, and did not harm her. I crawled under the stage to put the balls back. I owe refunds to half the town."
        - after: lola-owns
          asks: [witness, noticed]
          terms:
            [from under the stage, hear under the stage, witness, vouch, anyone see you,
             hear anything]
          text: "Nobody saw me under the stage, and I saw nobody there. I heard Queenie on the speakers, and two hundred people eating crisps."
        - about: lola-act
          terms: [admire her, impressed, fooled you, professionally sick]
          text: "Thirty weeks she fooled a full hall, and I never saw it. I have been in the presence of a great artist, and I complained about the rent."
        - terms:
            [spirits, ghost, seance, crystal ball, ask the dead, contact Queenie, tarot, other side]
          text: "The spirits saw everything, and they are not giving names. They say that it is a matter for the police."
        - after: jackpot
          terms:
            [why would Queenie call, why did Queenie call, why did she call, why twelve, wrong call,
             miscall, cheat Edie]
          until: [tape]
          text: "Why call 12 for 68? I took it for spite. The spirits took it for something else, but they would not say what."
        - terms:
            [real name, your past, where are you from, stage name, really called, birth name, alias]
          text: "Lola is the name that the spirits gave me. The one that my mother gave me was not good for business."
        - after: balls-shown
          terms: [under the stage, beneath the stage, below the stage, crawl]
          until: [lola-low, lola-owns]
          text: "Under the stage? It is a very spiritual place. I shall say more when Iris has stopped looking at me."
        - after: lola-owns
          terms:
            [under the stage, beneath the stage, below the stage, doing down there,
             return the balls]
          text: "I spent the break under the stage, trying to put my three balls back. It is low and dusty, and nobody came."
        - after: lola-owns
          terms:
            [yard, stars, rain, why did you lie, lie about the yard, Benny was right, false alibi]
          text: "Benny was right: I was never in the yard. I chose it because I thought that nobody would stand out there in that weather."
        - about: lola-low
          until: [lola-owns]
          asks: [witness, hiding]
          terms:
            [low and dusty, private business, under the stage, yard, stars, where were you really,
             beneath the stage, where instead, true location]
          text: "I was not in the yard. I was under the stage, alone. What I was doing there can wait. The details are still coming through."
        - about: balls-shown
          after: lola-low
          until: [lola-owns]
          terms: [dust, dry, lumps, dusty shawl, why not wet, bulges, dirty]
          text: "Iris is right: my shawl is dry because I was under the stage. The lumps are bingo balls. Give me a moment to make that sound holy."
        - after: balls
          terms: [hiding anything else, other secrets, not telling us, holding back]
          until: [lola-owns]
          asks: [hiding]
          text: "You have been through my shawl. Those three balls were most of my mystery."
        - about: lola-revenge
          terms:
            [on purpose, framed, spite, revenge, deliberately, set Edie up, your theory,
             changed your mind]
          text: "I no longer think that she said it out of spite. She was glad of her visitor. It was a lovely theory, and I shall use it on somebody else."
        - after: tape
          terms:
            [why would Queenie call, why did Queenie call, why did she call, why twelve, wrong call,
             miscall, cheat Edie]
          text: "She could not see the 68, or any other ball. She made the numbers up. And I took it for spite."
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
      topics:
        - terms:
            [toasters, prizes, your job, salesman, for a living, your role, toasters work,
             broken prizes]
          text: "I buy the prizes, my friend! The toasters are completely safe. Not one of them has ever got warm."
        - terms:
            [sweat, sweating, feeling, all right, ok, okay, ill, sick, unwell, pale, need a doctor,
             hold on to that chair, holding the chair, disagreed with you, something you ate,
             what's wrong, shaking, nervous, look terrible]
          until: [hugo-called, hugo-tea]
          text: "The sweat, and the grip on this chair? A passing matter, my friend. Passing very quickly. What brought it on I'd rather not go into."
        - about: hugo-cupboard
          asks: [witness]
          terms:
            [cupboard, counting, slip out, slip away, sneak out, sneak off, really counting,
             leave the cupboard, stay in the cupboard, storeroom, whole break, how many prizes,
             stocktaking]
          text: "I was in the prize cupboard for all fifteen minutes, counting, with only the toasters to vouch for me! I got to nine."
        - about: edie-kitchen
          asks: [noticed]
          terms: [kitchen, stirring, see Edie, what did she add, Edie making tea, spike the tea]
          text: "I saw Edie in the kitchen as the break began, stirring Queenie's tea. I didn't see what went in, so later I looked in her bag. She was humming, my friend."
        - about: hugo-ran
          terms:
            [running, groaning, what have I done, corridor, why did you run, moaning,
             Benny heard you, your voice]
          text: "Running and groaning? I may have moved briskly, my friend. “What have I done?” is something that I often ask. It wasn't about Queenie."
        - about: contract-shown
          terms: [your contract, buy the hall, plans for the hall, new owner]
          text: "Yes, the contract's mine, and at noon so is the hall. I was thinking of a toaster showroom, my friend. With parking!"
        - about: hugo-coat
          terms: [coat fit, Edie's size, what did Lola get, accuse Lola]
          text: "Edie's coat would fit a child, my friend. And Lola has had Edie's {lola.item} since seven. I only wish I'd thought of the curse."
        - after: cupboard-empty
          terms:
            [eating, get a price, gift, present, Edie give you, Edie gave you, give you, gave you,
             watch, scarf, bracelet, mints, wearing, get from Edie, receive, sell it for her,
             keep it yourself]
          text: "Yes, I got Edie's {hugo.item}, and I've {hugo.used} all evening. It's called testing the goods. Make me an offer."
        - after: cupboard-empty
          terms: [cupboard, leave the cupboard, step out, where did you go, Benny says empty]
          until: [hugo-called, hugo-tea]
          text: "The cupboard, empty? I may have stepped out, my friend. It was urgent, and it was private."
        - about: hugo-ran
          after: hugo-tea
          terms:
            [running, groaning, what have I done, corridor, sweat, sweating, why did you run,
             moaning, Benny heard you, bathroom]
          text: "That was me, running for the toilet. What had I done? I had drunk the tea, my friend. Hence the sweat."
        - after: hugo-tea
          terms: [cupboard, leave the cupboard, step out, where did you go, Benny says empty]
          text: "The cupboard was empty because I was in the toilet, my friend. I have never been so loyal to one location."
        - about: teacup
          terms: [where is the cup, missing cup, hide the cup, cup in the gents]
          text: "Yes, the cup's in the gentlemen's toilet. I had it in my hand when the call came, my friend."
        - after: hugo-tea
          asks: [witness]
          terms: [witness, vouch, prove it, anyone see you]
          text: "Nobody can confirm it, my friend. I went to and from that toilet alone, and it was best for everyone."
        - after: hugo-tea
          asks: [hiding]
          terms: [hiding anything else, other secrets, not telling us, holding back]
          text: "You've had the tea, the toilet and the contract, my friend. There's hardly anything left in stock."
        - about: benny-slow
          terms:
            [Benny on the floor, missing minute, Benny take so long, Benny shout, get to Benny,
             reach Benny, first to arrive, get there so fast]
          text: "Benny went in at 8:45 and shouted at 8:46. I came at the shout, and found him getting up off the floor. Ask him why, my friend. I've tried."
        - after: contract
          asks: [motive]
          terms:
            [gain, building, benefit, profit, motive, better off, get out of it, her death help you]
          text: "I get the hall for a dollar, unless she cancels by noon. And now she can't. I do see how that looks, my friend."
        - about: signature
          terms: [show her where, guide her hand, take advantage, feel guilty]
          text: "I pointed at the line, and she signed, rather wide of it. I didn't know that she couldn't see it. I'm not enjoying this sale as much as usual."
        - about: contract
          after: signature
          terms:
            [contract, trick, tricked, sale, dollar, signature, could not see, swindle, con her,
             exploit, know she was blind]
          text: "Whatever I called that contract, I thought she'd read it, my friend. I never knew that she couldn't see it. It takes the shine off a dollar."
        - after: contract-shown
          terms: [toothbrush, in your jacket, brush your teeth, carry a toothbrush]
          until: [hugo-secret]
          text: "A toothbrush is a salesman's chief tool, my friend! Why it lives in my jacket is a story for later."
        - after: contract
          terms:
            [read the contract, read it, cancel, did she know, understand, signing, dotted line,
             aware, willingly, agree to sell, realise]
          text: "She held that contract for a full minute, my friend, and signed. Whatever I may have called it, the letters are an inch high. And she never cancelled."
        - after: packet
          terms: [Edie's bag, search her bag, go through her handbag, snoop, why suspect Edie]
          text: "I saw her stirring that tea, my friend, and then I had a strong feeling. So I looked in her bag."
        - after: hugo-tea
          terms:
            [pass her door, past her door, outside her door, when did you drink,
             what time did you drink, find the tea, take the cup, where was the cup,
             before or after]
          text: "I found the cup outside her door early in the break, my friend. After that I was up and down that corridor, and not looking at clocks."
        - about: hugo-called
          until: [hugo-tea]
          asks: [witness, hiding]
          terms:
            [called away, urgently, cupboard, toilet, sweat, sweating, unwell,
             where were you really, bathroom, leave the cupboard, where did you go]
          text: "I was called away to the toilet, my friend, several times, and alone. Hence the sweat. What brought it on is not yet for sale."
        - about: hugo-ran
          after: hugo-called
          until: [hugo-tea]
          terms:
            [running, groaning, what have I done, corridor, why did you run, moaning,
             Benny heard you, your voice]
          text: "Yes, that was me running, my friend. I was making for the toilet. The groan was included."
        - about: hugo-raffle
          terms:
            [raffle licence, raffle, crook, lie to Queenie, get her to sign, what she was signing,
             swindle]
          text: "I told her that the contract was a raffle licence, my friend. It says SALE in inch-high letters, so I never expected it to work."
        - about: hugo-lamp
          terms: [coat, disguise, guarantee, pass for Edie, impersonate, size matter, dress as Edie]
          text: "Nobody needed Edie's coat, my friend, or her size. Queenie couldn't see who came in. That guarantee is void."
        - after: contract
          terms:
            [Regal, bingo hall, inherit, heir, who owns, new owner, who gets the hall, ownership]
          text: "The Regal is mine at noon, my friend, for one dollar. You've seen the contract. I never said that it was a nice one."
        - about: hugo-secret
          terms:
            [toothbrush, homeless, where do you live, sleep, live in the cupboard, your home,
             why live there]
          text: "I've lived in the prize cupboard for longer than I advertise, my friend. Hence the toothbrush. I sleep between the toasters. It's the one place that's never warm."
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
      topics:
        - terms:
            [checker, your job, what do you do, statistician, form, for a living, your role,
             your duties, occupation]
          text: "I am the official checker. Each week I sign a form to say that the game is fair. My signature is very consistent."
        - about: iris-tape
          terms:
            [faked, recorded earlier, played back, edited, really her voice, tampered, authentic,
             second voice, what's on the recording]
          text: "The recording is genuine. It has the door, four seconds of {killer.gap}, which is normal for that microphone, and then her voice. There is no second voice. I have played it eleven times."
        - terms:
            [four seconds, crackle, always crackle, silence, background, noise, footsteps,
             microphone always, breathing, hear breathing, rustling, pause, gap, before she spoke,
             other sounds]
          text: "{killer.tape} The microphone is always like that. I can pick out nothing else, and I have played it eleven times."
        - terms:
            [hear bells, any bells, bells on the recording, ticking on the recording, hear ticking,
             ticking watch, hear a watch, jingling on the recording, crackle hide, drown out,
             faint sound, listen closely, any ticking, any jingling]
          text: "I can pick out no such sound. {killer.tape} I report only what I can hear."
        - terms: [office, during the break, your alibi, doing in the office]
          text: "I spent the break in the office, where the games are recorded. It has one chair, which suits me."
        - about: iris-checks
          terms:
            [honest, fair, check the balls, error, cheating, rigged, really check, every ball,
             ever look away, mistakes, fixed, irregularities, fraud]
          text: "The game is fair: I have signed three hundred forms to say so. In six years I have not found one error. Please note my wording."
        - about: balls-shown
          terms: [why search Lola, find the balls, Lola's shawl, suspect Lola]
          text: "I searched Lola's shawl because it clicked. It is dry, on a wet night, and dusty. Yards do not do that."
        - about: iris-owns
          asks: [hiding, motive]
          terms:
            [check the balls, false games, error, not looking, notice, lose your job, came out,
             career, reputation, motive, negligent, fired, sign the forms]
          text: "I have not looked at a ball for a year, and I signed for thirty false games. If that came out, I was finished. It is a good motive."
        - about: jackpot
          after: iris-owns
          terms:
            [jackpot, "68", miss the 68, see the ball, ten thousand, wrong number, last Friday,
             wrong call, catch the mistake, why twelve, dropped ball]
          text: "I missed the 68 because I was not looking. I was one cherry away from twenty dollars."
        - about: balls
          after: iris-owns
          terms:
            [balls, shawl, machine, "13", notebook, missing balls, impossible numbers,
             not in the machine, Lola's cheating, thirteen]
          text: "She called balls that were not there, and I should have noticed. I was looking under the desk."
        - about: edie-herself
          terms: [still suspect Edie, accuse Edie, your theory, Edie walked in]
          text: "I said only that Edie could have been Edie. It is the simplest theory. I am no longer fond of it."
        - after: scratch
          terms: [envelope, university, letter you carry, what's inside, open the envelope]
          until: [iris-secret]
          text: "The envelope is a private matter, of about twenty grams. Ask me later."
        - after: tape
          terms:
            [who smells, who jingles, who ticks, who has the, who was wearing, who got,
             Edie's things, which item, what did you get, who is carrying]
          text: "I have Edie's {iris.item}. The others can declare their own."
        - about: iris-unlooked
          until: [iris-owns]
          asks: [hiding]
          terms:
            [not looked, check the balls, honest, fair, error, rigged, why sign, do your job,
             never checked, lie about checking]
          text: "I do not look at the balls. I sign the form anyway. So I cannot tell you that the game is fair, only that it is signed."
        - about: jackpot
          after: iris-unlooked
          until: [iris-owns]
          terms:
            [jackpot, "68", miss the 68, see the ball, wrong number, last Friday, wrong call,
             catch the mistake, why twelve, dropped ball]
          text: "I missed the 68 because I was not looking. I have missed a great many numbers by that method."
        - about: balls
          after: iris-unlooked
          until: [iris-owns]
          terms:
            [balls, shawl, machine, "13", notebook, missing balls, impossible numbers,
             not in the machine, Lola's cheating, thirteen]
          text: "Three balls have been out since March, and she still called 13. I should have noticed. I was not looking."
        - about: iris-spelling
          terms:
            [Eddie, Steady Eddie, spelling, Benjamin, poster, still suspect Benny, she meant Benny,
             your theory, ring name]
          text: "Benny did box as Steady Eddie, but she called him Benjamin. So I have dropped that theory. It lasted one round, like several of his opponents."
        - about: iris-secret
          terms:
            [envelope, university, reference, professor, recommendation, job application,
             handwriting, why not send it]
          text: "The envelope holds Queenie's reference for me, which I never sent, because I thought that she wrote it drunk. The lines wander because she could not see them."
    secret:
      round: "5"
      topic: The reference
      keywords: [envelope, university, professor, application]
      loose: [apply, new job]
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
      topics:
        - about: edie-tea
          terms:
            [stomach powder, laxative, poison, powder, tea, really stomach powder,
             only stomach powder, something stronger, spike, drug, why did you stir, get even]
          text: "Only stomach powder, dear, to pay her back for the jackpot. I left the cup outside her door. I never saw who drank it."
        - after: scratch
          terms: [scratch cards, gambling, silver dust, Iris's habit, lottery, Iris under the desk]
          text: "Scratch cards! So that's what Iris does down there. I'd hoped that it was knitting."
        - terms: [husbands, widow, married, black widow, how many husbands, marriages, funerals]
          until: [edie-secret]
          text: "Four husbands, dear, and I was very good at the funerals. I'll tell you about them when I know you better."
        - terms:
            [how long, friends, best friend, friendship, fallen out, fall out, argued, an argument,
             quarrelled, relationship with Queenie, close to Queenie, get on with her, know Queenie]
          text: "Sixty years we were friends, dear. We fell out most of them, but we always made it up by Friday. This year we didn't."
        - about: edie-cloakroom
          asks: [witness]
          terms:
            [cloakroom, slip out, slip away, sneak out, sneak off, really in the cloakroom,
             leave the cloakroom, during the break, your alibi, coat room, little sit]
          text: "I was in the cloakroom, dear, with nobody but the coats. I never went near her chair. I like a little sit in the dark."
        - after: packet
          terms:
            [ticket, train, sister, leaving, run away, one way, flee, escape, where are you going,
             skip town]
          text: "The ticket's for the last train to my sister's, dear. One way, because after tonight I didn't expect to be asked back."
        - about: edie-kitchen
          terms: [kitchen, stirring, Hugo saw you, make her tea, what did you stir]
          until: [edie-stirred, edie-tea]
          text: "Hugo says he saw me stirring, does he? A person may stir, dear. And he'd no business in my bag."
        - about: contract-shown
          terms: [jacket, toothbrush, find the contract, search Hugo, pockets, get the contract]
          text: "I found that contract in Hugo's jacket, dear, beside a toothbrush. I always go through pockets. It's how I met my second."
        - after: edie-kitchen
          terms:
            [who got, who did you give, what did you give, give to Lola, give to Hugo,
             give to Benny, give to Iris, who has your, which gift, who received, who took what,
             recipients]
          text: "They had one thing each, dear, and I was too upset to make a list. Ask them what they're wearing. Not one thank-you note."
        - about: packet
          after: edie-tea
          terms: [powder, handbag, packet, spoon, white powder, what was in it, teaspoon, pharmacy]
          text: "Stomach powder, dear, from the chemist, and that's the spoon I stirred it with. I meant to bring it back."
        - about: edie-kitchen
          after: edie-tea
          terms: [kitchen, stirring, Hugo saw you, make her tea, after the tea, what did you stir]
          text: "Yes, Hugo saw me stirring in the powder, dear. I put the cup at her door, and went back to the kitchen to listen. After that I saw nobody."
        - after: edie-tea
          asks: [witness, noticed]
          terms: [witness, vouch, anyone see you, anyone with you]
          text: "Hugo saw me in the kitchen at the start, dear. After that I was alone, and I saw nobody. I was listening for a scream of a different kind."
        - after: edie-tea
          asks: [hiding]
          terms: [hiding anything else, other secrets, not telling us, holding back]
          text: "I've told you about the powder, dear. Isn't that enough for one evening?"
        - about: teacup
          terms:
            [men's toilet, gentlemen's toilet, gents, doing in the toilet, find the cup,
             where was the cup, missing cup, men's room, empty cup]
          text: "I went looking for my cup, dear, and it was in the gentlemen's toilet, quite empty. At my age you can go in anywhere."
        - about: tape-shown
          terms: [cardigan, find the recorder, dictaphone, search the body, her pocket]
          text: "The recorder was in her cardigan pocket, dear. I only wanted a button. Now I've got her voice."
        - about: edie-herself
          terms: [Iris suspects you, walk in yourself, wish you had gone]
          text: "Iris still thinks that I walked in? I wish I had, dear. She'd have told me, and we'd be having a cry by now."
        - after: tape
          asks: [victim]
          terms: [feel guilty, regret, forgive her, feel now]
          text: "She was the bravest woman I knew, dear, and I put powder in her tea."
        - after: jackpot
          terms:
            [buy their silence, buying their silence, silence, bribe, hush, keep them quiet,
             Lola accuses you, pay them off]
          text: "I wasn't buying anybody's silence, dear. They were presents. If I'd wanted silence I wouldn't have given anything to Lola."
        - after: edie-kitchen
          terms:
            [normally wear, usually wear, always wear, normally have, usually have, always smell,
             usually smell, how long have you worn, lavender, famous for, wear every day, known for,
             your trademark, ever without them, every day]
          text: "I'd had all four about me for years, dear: the watch, the scarf, the bracelet and the mints. One gets attached."
        - after: edie-tea
          terms:
            [when did you leave, what time did you leave, leave the cup, put the cup,
             deliver the tea, take her the tea, did you knock, bring the tea, picked up the cup,
             who took the cup, take the tea in]
          text: "I put the cup outside her door just as the break began, dear. I didn't knock. I went back to the kitchen, so I never saw who picked it up."
        - terms:
            [kill her, hurt her, embarrass, humiliate, meant to, want her dead, intend, mean harm,
             wish her dead]
          text: "I never wanted her dead, dear. Embarrassed, yes. Mortified, if possible. But I wanted her there next Friday to hear about it."
        - after: iris-owns
          terms:
            [Iris accuses, Iris thinks, Iris says, looks bad, prime suspect, evidence against you,
             Iris blames you, case against you]
          text: "Iris has added me up, dear: the powder, the funerals and my name. It's a very good sum. It just has the wrong answer."
        - after: edie-tea
          terms: [cloakroom, why did you lie, where were you really, false alibi]
          text: "I wasn't in the cloakroom, dear. I was in the kitchen. The cloakroom sounded more respectable."
        - about: edie-stirred
          until: [edie-tea]
          asks: [hiding]
          terms:
            [kitchen, stirring, cloakroom, tea, teacup, powder, packet, spoon, handbag, laxative,
             what did you add, spike, where were you really, what did you stir]
          text: "I was in the kitchen, dear, not the cloakroom, and I stirred something into her tea. I never took it in to her. I'll tell you the rest when I've had a sit."
        - about: edie-named
          terms: [pleased, frightens, scared, sound happy, glad to see you, afraid]
          text: "She sounded so pleased to see me, dear, and I wasn't there. We'd hardly spoken since the spring."
        - about: edie-coat
          terms:
            [coat, hat, disguise, dressed as, coat fit, wear your coat, impersonate, why blame Hugo]
          text: "Nobody could have got into my coat, dear. I only said it to get you off me. The contract's real enough."
        - after: hugo-tea
          terms: [stomach powder, laxative, wasted, tea, meant for, Hugo drank, spike, wrong person]
          text: "I put stomach powder in the tea, dear, and meant it for Queenie, for the jackpot. Hugo helped himself. The whole packet! Well, it wasn't wasted."
        - about: edie-secret
          terms:
            [husbands, widow, married, kill your husbands, black widow, natural causes,
             husbands die]
          text: "All four husbands died naturally, dear. Harold of a pie. Please don't let it get about, or I shall have to queue."
    secret:
      round: "4"
      topic: The four husbands
      keywords: [husbands, Harold, married four]
      loose: [married, widow]
      text: "They all died naturally, dear. It's so dull. I let people wonder, because nobody pushes in front of me at the shops. Only Queenie knew."
    ending: "Edie does not catch her train. She keeps the tape, and plays the last part most evenings."
rounds:
  - - who: benny
      id: benny-found
      gist: I found her, smiling
      text: "At 8:45, in her chair. I'd been looking after her all day. {killer.health} She's been like a mother to me, champ. I never had a reason in the world to hurt her."
      states: ["queenie.nose = {killer.state}"]
      cracks:
        - id: benny-reason
          with: [fund, benny-owns, benny-letter, benny-sorry]
          reaction: "All right, maybe I had a reason. There was a letter that she never answered, and a tin that I didn't want opened. But all it gave me was a stomach ache."
      clue:
        id: room
        title: Queenie's room
        text: |-
          She was hit once, **from the front**, with her own brass bell. It has been wiped. The door is two steps from her chair, and a bright lamp shines on anybody who opens it.

          She did not lift a hand to save herself. Her teacup is missing.
    - who: lola
      id: lola-yard
      gist: I was in the yard, with the stars
      text: "All through the break, alone under the great wheel of heaven. It warned me of a death. I would have mentioned it, but that is a separate fee."
      at: Yard
      lie:
        id: lola-low
        with: [benny-yard, balls-shown]
        reaction: "Very well, it was raining in that yard, and not on me. Only my spirit was out there with Benny. The rest of me was somewhere low and dusty, on private business."
        why: "I was under the stage on my hands and knees, and that is hard to explain spiritually."
    - who: hugo
      id: hugo-cupboard
      gist: I was counting prizes
      text: "In the prize cupboard, my friends, for the full fifteen minutes! And I feel wonderful. This is a healthy sweat. I am only holding on to this chair to show you its quality."
      at: Prize cupboard
      lie:
        id: hugo-called
        with: [hugo-ran, cupboard-empty, teacup, edie-kitchen]
        reaction: "All right, I was out of that cupboard, and up and down the corridor. “Fifteen minutes” was a serving suggestion, my friend. I was called away. Urgently. Several times."
        why: I was in the toilet. Nobody buys a toaster from that man.
    - who: iris
      id: iris-tape
      gist: I have the recording
      text: "I was in the office, where every game is recorded. {killer.tape} Then the word is quite clear. She spoke for a living. When she said “two little ducks” for 22, the back row never missed a duck. She said Edie."
      at: Office
      states: [n22.call = ducks, "visitor.noise = {killer.mic}"]
    - who: edie
      id: edie-cloakroom
      gist: I never went in, dears
      text: "I was in the cloakroom, having a little sit. I can't think why she said it. I've always been in seat 22, right under her nose, and now she drops me in it. That's Queenie all over."
      at: Cloakroom
      states: [edie.seat = n22]
      lie:
        id: edie-stirred
        with: [packet, edie-kitchen]
        reaction: "Did I say the cloakroom, dear? It was the kitchen, and that's the spoon. I may have stirred something. One likes to keep busy."
        why: "I had just put something in her tea, dear. It seemed a bad night to mention it."
      cracks:
        - id: edie-named
          with: [page-1, iris-tape]
          reaction: "Yes, she said my name, dear, and she sounded pleased. That's what frightens me. She hasn't been pleased to see me since the spring."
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
        id: iris-unlooked
        with: [balls, balls-shown, winners, jackpot, scratch, teacup, lola-owns, tape, lola-act]
        reaction: "Yes, that game has been going wrong, and I was paid to notice. I said that I had not found an error. I have also not looked. Those two facts may be related."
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
      cracks:
        - id: lola-silence
          with: [hugo-coat, cupboard-empty]
          reaction: "Very well, Edie was not buying anybody's silence. I went to her myself, and mentioned a curse. It sounded better as a bribe."
    - who: iris
      id: eddie
      gist: It could be spelled E, D, D, I, E
      text: "There is a boxing poster in the entrance. It shows a young man with Benny's nose, when it was straight. He fought under the name of Steady Eddie. I am surprised that he has not mentioned it."
      cracks:
        - id: iris-spelling
          with: [benny-letter]
          reaction: "Then she would have said Benjamin. I withdraw the spelling. I had wanted it to be true, which is a known source of error."
        - id: iris-clear
          with: [iris-tape, page-1, iris-owns, edie-herself]
          reaction: "I did say that the word was quite clear, and it is. She said Edie. I saw a poster, and became excited."
        - with: [tape]
          reaction: "Then it was Edie that she meant to tell, with one D. I have been studying a poster for nothing."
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
      cracks:
        - id: edie-coat
          with: [hugo-coat]
          reaction: "No, it wouldn't fit any of them, would it? I knew that when I said it, dear. I only wanted somebody else looked at."
        - id: edie-hat
          with: [tape, tape-shown, lola-act]
          reaction: "My hat and coat would have been wasted on her, wouldn't they, dear? Nobody needed to put them on. And it's such a good hat."
    - who: benny
      id: hugo-ran
      gist: Somebody ran down that corridor
      text: "I heard it from the yard, a few minutes into the break. Running feet, and a voice like Hugo's, groaning, “What have I done?”"
    - who: lola
      id: spite
      gist: Or Queenie said it on purpose
      text: "Suppose that she saw death in the doorway, and the microphone still on. She has one breath left, and a friend that she has fallen out with. I knew Queenie. She would not have wasted it."
      cracks:
        - id: lola-revenge
          with: [page-1, benny-found, room, tape, tape-shown, lola-act, signature]
          reaction: "Smiling, not a hand lifted, and longing to confide in Edie. No, she saw no death in the doorway, and took no revenge. I was thinking of what I would have done."
  - - who: edie
      id: edie-tea
      gist: I did put something in her tea
      text: "Stomach powder, dears. The whole packet. I wanted her to leave the stage at a run, in front of everyone. I put the cup outside her door, and waited in the kitchen to hear the result. Why would I hit her, and miss that?"
      at: Kitchen
      confesses: true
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
        - id: hugo-raffle
          with: [contract, contract-shown, signature]
          reaction: "A whole hall for one dollar? I'm a little bit the crook, my friend. I may have called that contract a raffle licence. But she held it for a whole minute!"
        - id: hugo-lamp
          with: [tape, tape-shown, lola-act]
          reaction: "So the lamp made no difference, and nor did the coat. Any of us could have passed, my friend. I withdraw that guarantee."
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
      id: lola-owns
      gist: I was under the stage, trying to put balls back
      text: "I take some out, and sell the numbers that are left. It was an honest living. Then she began calling balls that were in my pocket! I owe refunds to half this town. I thought she was doing it to torture me."
      at: Under the stage
      motive: [lola]
      confesses: true
    - who: iris
      id: iris-owns
      gist: I have not looked at a ball for a year
      text: "So I signed for thirty false games. That is a motive, I agree. But Edie has admitted the powder, has buried four husbands, and was named by the victim. How much data do you people want?"
      motive: [iris]
      hints: [edie]
      confesses: true
      cracks:
        - id: iris-data
          with: [edie-secret, tape, tape-shown, lola-act]
          reaction: "Then four husbands and one name do not add up to the proof that I claimed. I made the pile against Edie look tall, because I was standing behind it."
    - who: benny
      id: benny-owns
      gist: I took the Christmas money
      text: "It was raining on the kids. I was going to put it back. But she'd have had to be staring at a man of my size, in a good light, and say Edie. It can't have been me. I can't see how it was anybody."
      motive: [benny]
      cracks:
        - id: benny-size
          with: [tape, tape-shown, lola-act, signature]
          reaction: "She wasn't staring at anybody, was she? Then my size is no help to me, champ. It's the first time."
    - who: hugo
      id: benny-slow
      gist: Benny was a long time finding her
      text: "He went in at 8:45, and he didn't shout until 8:46. When I got there he was getting up off the floor. What were you doing down there, my friend?"
      hints: [benny]
  - - who: edie
      id: tape-shown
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
      id: signature
      gist: A signature is a signature
      text: "She asked me to show her where to sign, and I thought, what a trusting customer. I'd like it noted that the contract doesn't say anywhere that she has to have seen it."
    - who: iris
      id: edie-herself
      gist: Edie could still have walked in herself
      text: "I merely point out that the simplest way to be taken for Edie is to be Edie. Although I concede that tonight she has little left on her but a train ticket."
    - who: lola
      id: lola-act
      gist: She knew everybody, and saw nothing
      text: "That is my act. And she did it for thirty weeks, in front of two hundred people, without once charging extra. I feel professionally sick."
    - who: benny
      id: benny-sorry
      gist: I only had to say it out loud
      text: "A week, that letter took me. I looked up “sincerely”."
subjects:
  - asks: [last-seen]
    terms: [last see her, see her alive, leave the stage, last time you saw]
    says:
      benny: "I watched her go off for the break at 8:30, champ, same as everybody. And at 8:45 I found her in her chair."
      lola: "I saw her leave the stage at 8:30, with the whole hall. Her aura was violet. So was her cardigan."
      hugo: "She left the stage at 8:30, my friend, in perfect working order. Two hundred people can confirm it."
      iris: "She left the stage at 8:30 exactly. I remember, because she was never late for her tea."
      edie: "At 8:30, dear, going off for her break. She went right past my seat without a word. We'd hardly spoken since the spring."
  - asks: [evening]
    terms: [before the break, after the break, earlier this evening, your movements]
    says:
      benny: "Before the break I was on the front door, champ, letting people in. At 8:45 I went to fetch Queenie, and found her."
      lola: "Before the break I was at my table in the entrance, selling numbers. Since then I have been foreseeing things, mostly police."
      hugo: "Before the break I was showing off the prizes. Since 8:45 I have been helping the police, free of charge!"
      iris: "I sat at the checker's desk from the first game until 8:30. Since 8:45 I have been answering questions. This is the ninth."
      edie: "I played every game up to the break, dear, and won nothing. Since then I've been stared at."
  - asks: [witness]
    terms: [witness, vouch, confirm your alibi, anyone with you]
    says:
      benny: "Nobody can speak for me, champ. I was out in the yard on my own, getting wet."
      lola: "No living person can speak for me. I have several dead ones, if the court will take them."
      hugo: "No witnesses, my friend. I spent the break without a single customer, and I was glad of it."
      iris: "Nobody can confirm it. I had the office to myself. As an alibi I give it two out of ten."
      edie: "Nobody kept me company, dear. At my age you're left alone a good deal."
  - asks: [noticed]
    terms: [hear anything, see anything, anything unusual, notice anything]
    says:
      benny: "I didn't see anybody, champ, in the yard or near her room. You can't see her door from out there. And I heard Queenie on the speaker, like everyone."
      lola: "I heard Queenie's voice, as everybody did. Anything else I shall reveal when the moment is right."
      hugo: "I heard her on the speakers, my friend. Apart from that, I was very taken up with my own affairs."
      iris: "I heard what the microphone heard: a door, four seconds, and her voice. The office has no view of the corridor."
      edie: "I heard her say my name, dear, which was quite enough. I didn't see who went in."
  - asks: [hiding]
    terms: [hiding, secret, not telling us, holding back]
    says:
      benny: "Everybody's got something, champ. Mine sits on my stomach. I'm not ready to bring it up."
      hugo: "Hiding? My friend, everything is on display! Some of it is just on a high shelf."
      iris: "Everybody withholds about four things. I am close to the average."
      edie: "Lots, dear. I'm an old woman. You'll have to be more particular."
  - asks: [hiding]
    terms: [hiding, secret, not telling us, holding back]
    until: [balls]
    says:
      lola: "A seer keeps many things under her shawl. That is a figure of speech. Please do not touch the shawl."
  - terms:
      [bell, weapon, wiped, fingerprints, prints, cause of death, how did she die,
       how was she killed, murder weapon, what killed her, hit with, strong enough]
    says:
      benny: "She was hit with her own bell, champ, the one she rang for a winner. Then it was wiped. A child could swing it."
      lola: "Her own brass bell, and wiped clean. I have held my hands over it, and all I get is polish."
      hugo: "The bell? Solid brass, and wiped like new! It's the only thing in this hall that I didn't supply."
      iris: "One blow, with her own bell, which was then wiped. It weighs two kilos. All five of us could lift it."
      edie: "Her own bell, dear, and somebody wiped it after. Such a noisy thing. It isn't my style at all."
  - terms:
      [say your name, said your name, the name Edie, say a name, whose name, different name,
       misheard, say Edie, said Edie, greeted, call out, which name, hear her say, why Edie,
       name her killer, drop you in it]
    until: [tape]
    says:
      benny: "She said “Edie”, champ, clear as a bell. There's a speaker in the yard. She sounded pleased. I can't explain it."
      lola: "She said “Edie”. I heard it with my ordinary ears, like everybody. Why she said it is a deeper matter."
      hugo: "She said “Edie” to two hundred witnesses, my friend! You can't buy publicity like that."
      iris: "The name was “Edie”. I have played it eleven times, and it has not changed. The recording does not say why."
      edie: "I can't think why she said my name, dear. I'm the only Edie, and I never went in. I heard it too, and stayed where I was. I nearly answered."
  - terms:
      [microphone, hear the microphone, mic, announcement, recording, switched off, turned off,
       clicked, speaker, mike, left on, who turned it off, broadcast]
    says:
      benny: "She was always leaving that microphone on, champ. Somebody clicked it off just after she spoke. I wish they hadn't."
      lola: "I heard her on the speakers, like everybody. The microphone carried her last words, and then a hand switched it off."
      hugo: "She left the microphone on, and it clicked off at 8:38. For the recording, see Iris. I only do prizes."
      iris: "The recording is real and live: I have checked for joins. It ends with the microphone clicking off. A click does not say whose finger it was."
      edie: "She forgot to turn that microphone off, dear. Forty years, and she picks tonight."
  - terms:
      [tell somebody, want to tell, going to tell, must tell, last words, her secret, her news,
       confide, wanted to say]
    until: [tape]
    says:
      benny: "Whatever she had to tell, the hall never heard it, champ. It sounded like she'd been carrying it a long way."
      lola: "“I must tell somebody.” And then the click. The dead are always cut off at the interesting part."
      hugo: "What she had to tell? It never went out on the speakers, my friend. The best bit is always extra."
      iris: "The recording stops before she says what she had to tell. I find that very hard to bear."
      edie: "I don't know what she wanted to tell me, dear. Sixty years of telling me everything, and she stops there."
  - terms:
      [proud, grown proud, say she was proud, lately, strangely, had changed, she change, behaviour,
       acting, recently, spring, different, distant, snob, stuck up]
    until: [tape]
    says:
      benny: "She changed around spring, champ. She used to wave at me across the street. Then she stopped."
      lola: "Since spring she has sailed past my table without a nod. People called it pride. I called it worse."
      hugo: "Lately? She stopped looking at my samples. She'd just say, “Very nice.” I took it as a yes."
      iris: "She changed in the spring. Greetings fell by ninety per cent. People said that it was pride."
      edie: "She went all grand in the spring, dear. Nose in the air, and never a wave. After sixty years!"
  - terms:
      [committee, backstage, behind the stage, who else, stranger, outsider, access, intruder,
       someone from the audience, allowed back there]
    says:
      benny: "Only us five on the committee went behind the stage, champ. Nobody else gets past me. It's my one talent."
      lola: "Five of us went behind the stage, and no other living soul. We are the committee. We mostly discuss biscuits."
      hugo: "Backstage is committee only, my friend. Five members, very exclusive, and I'd now like to resign."
      iris: "Only the five committee members went behind the stage. That is twenty per cent each, before evidence."
      edie: "Just the five of us go behind the stage, dear. We're the committee. Nobody else would do it."
  - terms:
      [Regal, building, bingo hall, inherit, heir, family, who owns, her will, who gets the hall,
       where did she live]
    says:
      benny: "The Regal was Queenie's, champ, roof to cellar. She lived upstairs. I never asked who'd get it after."
      lola: "Queenie owned the Regal, and lived above it. She left me nothing. I have looked, in several ways."
      iris: "She owned the building and called here for forty years. I have not seen a will."
      edie: "The Regal was all the family she had, dear, apart from me. She knew every stair in it."
  - terms:
      [Regal, building, bingo hall, inherit, heir, family, who owns, her will, who gets the hall,
       want the hall]
    until: [contract]
    says:
      hugo: "The Regal! Central, roomy, full of character. I take a purely friendly interest in who owns it."
  - terms: [teacup, cup, tea, missing cup, where is her cup, who took the cup]
    says:
      benny: "She always had a cup of tea in the break, champ. There was no cup in the room when I found her."
      lola: "Her teacup was not in her room. A pity. I could have read the leaves."
      iris: "She had one cup of tea in every break. Tonight the cup was not in her room. I dislike a missing value."
  - terms: [teacup, cup, tea, missing cup, make her tea, where is her cup]
    until: [edie-stirred, edie-tea]
    says:
      edie: "She did like her tea, dear. I'd rather not go into tonight's."
  - terms:
      [teacup, cup, tea, drink the tea, drink her tea, drink Queenie's tea, take the cup,
       missing cup, where is her cup, who took the cup]
    until: [hugo-tea]
    says:
      hugo: "Please don't say tea, my friend, or cup. I'm a little delicate on that subject, and not yet ready to discuss it."
  - about: room
    terms:
      [lamp, body, struggle, fight back, defend herself, scream, from the front, crime scene,
       resist, her room look, lift a hand, defensive wounds]
    says:
      benny: "She was in her chair, champ, right by the door, with the lamp on. She never even put her guard up."
      lola: "Struck from the front, and no struggle. She trusted whoever came through that door."
      edie: "She kept that room just so, dear. Lately she'd shout if you moved a chair. And she never lifted a hand?"
  - about: room
    terms:
      [lamp, body, struggle, fight back, defend herself, scream, from the front, crime scene,
       resist, see her attacker, lift a hand, defensive wounds]
    until: [tape]
    says:
      hugo: "Two steps from the door, and a lamp like a shop window! And she never lifted a hand. I can't account for it."
      iris: "The door is one metre forty from her chair, and brightly lit. She did not defend herself. I cannot make that add up."
  - terms:
      [blind, eyesight, glasses, her eyes, could she see, bad eyes, vision problems, short sighted,
       optician, wrong with her eyes, couldn't see, could not see, trouble with her eyes,
       something wrong with her eyes, wrong with her sight]
    until: [tape]
    says:
      benny: "She never told me of any trouble like that, champ. She wasn't one for complaining."
      lola: "She never brought me her troubles. She would not even let me look at her palm."
      hugo: "She never mentioned any such complaint, my friend, or I'd have sold her something for it."
      iris: "She never reported any such trouble. I did not examine her."
      edie: "She never said a thing about that, dear. She hadn't told me anything since spring."
  - about: packet
    terms:
      [powder, handbag, packet, spoon, poison, Edie's bag, white powder, Edie's ticket,
       was she poisoned]
    says:
      benny: "Powder, a wet spoon and a train ticket. It looks bad for Edie, champ. I don't like going through a lady's bag."
      lola: "White powder, a spoon and a journey by night. I could have told Edie's fortune from that bag."
      hugo: "I found that packet in Edie's bag myself, my friend. I had a personal interest in what the powder was."
      iris: "A packet of powder, a spoon and a one-way ticket. It is almost too complete. And Queenie was not poisoned: she was hit."
  - about: packet
    terms:
      [powder, handbag, packet, spoon, teaspoon, poison, laxative, sleeping powder, arsenic,
       white powder, what was in it, drug, wet spoon]
    until: [edie-stirred, edie-tea]
    says:
      edie: "The powder's from the chemist, dear. It isn't fatal. I asked. What it's for, and why the spoon is wet, I'm not saying for now."
  - after: edie-kitchen
    terms:
      [gift, present, treasures, things away, give away, giving away, Edie give you, Edie gave you,
       give you, gave you, watch, scarf, bracelet, mints, wearing, keepsake, belongings, hand out,
       get from Edie]
    says:
      iris: "Edie gave me {iris.gift} before the first game. I have {iris.used} continuously. I did not ask why."
      edie: "I gave my bits and pieces away before the first game, dear, one to each of them. I wanted to travel light. I feel quite undressed."
  - after: edie-kitchen
    terms:
      [gift, present, treasures, things away, give away, giving away, Edie give you, Edie gave you,
       give you, gave you, watch, scarf, bracelet, mints, wearing, keepsake, belongings, receive,
       get from Edie]
    until: [cupboard-empty]
    says:
      hugo: "Edie's things went before the first game, my friend. I may be handling one item. Ask me later."
  - after: edie-kitchen
    terms:
      [gift, present, treasures, things away, give away, giving away, Edie give you, Edie gave you,
       give you, gave you, watch, scarf, bracelet, mints, wearing, keepsake, belongings, receive,
       get from Edie]
    until: [hugo-coat, lola-silence]
    says:
      lola: "Edie's treasures went to several homes tonight. What came to me is between me and the spirits, for now."
  - about: contract
    terms:
      [contract, trick, tricked, sale, sell the hall, dollar, signature, so cheap, Hugo's deal,
       sell the Regal, why would she sell]
    says:
      benny: "Sell the Regal for a dollar? She never would, champ. She was born in row F. I knew nothing about it."
      lola: "The whole hall, for one dollar! I charge five for a number. I did not foresee that contract."
      iris: "I had not seen that contract. She used to read every form that I gave her, twice. Until this year."
  - about: contract
    terms:
      [contract, trick, tricked, sale, sell the hall, dollar, signature, so cheap, Hugo's deal,
       sell the Regal, why would she sell]
    until: [hugo-raffle]
    says:
      hugo: "One dollar, and she signed it herself! Perfectly legal from noon tomorrow. Why so cheap? I never argue with a customer."
  - about: contract
    terms:
      [contract, trick, tricked, sale, sell the hall, dollar, signature, so cheap, Hugo's deal,
       sell the Regal, why would she sell]
    after: hugo-raffle
    says:
      hugo: "One dollar, my friend, and she signed it herself. Why so cheap? I had told her that it was a raffle licence. They don't cost much."
  - about: contract
    terms:
      [contract, trick, tricked, sale, sell the hall, dollar, signature, so cheap, Hugo's deal,
       sell the Regal, why would she sell]
    until: [tape]
    says:
      edie: "She'd sooner have sold her teeth than the Regal, dear. I can't think how he got her to sign."
  - after: eddie
    terms:
      [Eddie, Steady Eddie, boxer, poster, boxing name, ring name, nickname, Benny's old name,
       she meant Benny, Benny fight as]
    says:
      lola: "Benny was Steady Eddie in another life. I pass that poster every night. It follows me with its ears."
      hugo: "Steady Eddie is our Benny, all right! I've offered him ten dollars for the poster. It's worth more tonight."
      edie: "Benny was Steady Eddie, dear. I saw him fight. I never thought we'd be mixed up."
  - about: eddie
    terms:
      [Eddie, Steady Eddie, boxer, poster, boxing name, ring name, nickname, old name, fight as,
       why not mention, stage name]
    says:
      benny: "Steady Eddie was only my ring name, champ. It rhymed, and Benny didn't. That was thirty years and one nose ago. I didn't mention it tonight because I can hear how it sounds."
      iris: "Benny boxed as Steady Eddie: it is on the poster in the entrance. Eddie and Edie sound close. I have no record of her calling him that."
  - after: jackpot
    terms:
      [jackpot, "68", miss the 68, see the ball, ten thousand, wrong number, last Friday,
       dropped ball, wrong call, Edie lose, angry about losing]
    says:
      benny: "Edie missed the jackpot by one ball, champ. She went very quiet. I've seen that look across a ring."
      hugo: "Ten thousand dollars, lost on one wrong call! I'd have wanted a refund too."
      edie: "Yes, I was cross about the jackpot, dear. Ten thousand, and the 68 lying at my feet. I'd chosen the cruise."
  - after: jackpot
    terms:
      [jackpot, "68", miss the 68, see the ball, ten thousand, wrong number, last Friday,
       dropped ball, wrong call, catch the mistake, why twelve]
    until: [iris-unlooked, iris-owns]
    says:
      iris: "The 68 called as 12? I did not record an error that night. I would rather not discuss my method."
  - after: spite
    terms:
      [on purpose, framed, spite, revenge, deliberately, set you up, set Edie up, Lola's theory]
    says:
      edie: "Say my name on purpose, to frame me? She could be a cat, dear, but she was never a liar. I hope not, anyway."
      iris: "Framing Edie on purpose would need very fast thinking. She had four seconds. I need longer to choose a sandwich."
  - after: contract-shown
    terms:
      [coat, hat, disguise, dressed as, impersonate, wear her coat, borrow her clothes, coat fit,
       costume]
    says:
      benny: "Me, in Edie's hat and coat? I'd get one arm in, champ."
      lola: "I did not borrow Edie's hat and coat. I do not wear beige in any life."
      hugo: "I never touched her hat and coat, my friend. Look at me, and then look at the coat."
      iris: "Edie's coat is about four sizes smaller than any of us. I did not try it on."
  - after: contract-shown
    until: [edie-coat, edie-hat]
    terms:
      [coat, hat, disguise, dressed as, impersonate, wear your coat, borrow your clothes,
       where was your coat, peg]
    says:
      edie: "My hat and coat were on the peg in the corridor, dear. I can't swear that anybody wore them. They are rather small."
  - about: balls
    terms:
      [balls, shawl, machine, "13", notebook, missing balls, Lola's cheating, thirteen,
       not in the machine, stolen balls]
    says:
      lola: "Those three balls came to me in March. I keep them warm. How she went on calling 13, I would dearly like to be told."
      hugo: "Three balls missing since March? So that's why the machine sounded cheap. And she still called 13!"
      edie: "Lola had 13 in her shawl? I needed 13 in April, dear. I shall remember that."
  - about: balls
    terms:
      [balls, shawl, machine, "13", notebook, missing balls, Lola's cheating, thirteen,
       not in the machine, stolen balls]
    until: [iris-unlooked, iris-owns]
    says:
      iris: "The notebook says that 7, 13 and 40 have been out since March, and that she still called 13. That should have been noticed. By somebody."
  - about: balls
    terms:
      [balls, shawl, machine, "13", notebook, missing balls, Lola's cheating, thirteen,
       not in the machine, stolen balls]
    until: [tape]
    says:
      benny: "Three balls out of the machine since March, and I never knew. But how do you call a ball that isn't there, champ?"
  - after: edie-tea
    terms:
      [stomach powder, laxative, poison, powder, tea, spiked, Edie's prank, drugged,
       know about the powder]
    says:
      benny: "Stomach powder in her tea! That's below the belt, champ. I didn't know a thing about it."
      lola: "I knew nothing of the powder. I did sense that somebody would be moving quickly tonight."
      iris: "I did not know about the powder. It shows that Edie wished her harm, of a limited and noisy kind."
  - after: edie-tea
    terms:
      [stomach powder, laxative, poison, powder, tea, spiked, Edie's prank, drugged,
       know about the powder]
    until: [hugo-tea]
    says:
      hugo: "A whole packet of stomach powder, in that tea? That explains a great deal, my friend. Speaking generally."
  - after: fund
    terms:
      [Christmas fund, tin, four thousand, roof, steal, stole, missing money, Christmas money,
       Benny's theft, savings]
    says:
      hugo: "Four thousand out of the Christmas fund? And he never even asked me for a price on the roof!"
      iris: "The fund should hold four thousand dollars. Benny has the only key. It is a short calculation."
      edie: "The Christmas fund? I had forty dollars in that, dear. Still, the children are dry."
  - about: fund
    terms:
      [Christmas fund, tin, four thousand, roof, new roof, pay for the roof, steal, stole,
       missing money, Christmas money, who has the key, empty tin]
    says:
      benny: "I do have the only key to the Christmas tin, champ. And the club has a lovely roof. Give me a minute before I say the rest."
      lola: "The Christmas tin is empty, and Benny's club has a new roof. The spirits told me. Also, I shook the tin."
  - about: winners
    terms:
      [winners, fixed, fixing, rigged, in trouble, you win, needed it, Mrs Abara, Old Stan, Novak,
       list, choose who won, charity, helping people]
    says:
      benny: "So she picked winners who were in trouble. I never knew, champ. Old Stan's dog is doing fine now."
      lola: "She was fixing the games for people in trouble, and for free. It spoils the market."
      hugo: "She fixed the games to give money to people who needed it? What kind of business is that?"
      iris: "I did not write that list, or know that she chose them. Thirty winners, all in trouble: the chance of that is one in a number with forty zeros."
      edie: "I found that list in the office, dear, and can't say who wrote it. She was picking the winners, whoever needed it most. I never guessed. I thought that she just had it in for me."
  - after: hugo-tea
    terms:
      [drank the tea, drink the tea, teacup, toilet, who drank it, Hugo's alibi, Hugo sweating,
       Hugo ill]
    says:
      benny: "So Hugo drank the tea. That's why he was running, champ. I've heard men groan like that in round twelve."
      lola: "Hugo drank the tea. I did see a journey in his future. Several short ones."
      iris: "Hugo drank the tea, so Queenie had none. It explains his sweat. It does not account for all fifteen minutes."
  - about: hugo-tea
    terms:
      [drank the tea, drink the tea, teacup, toilet, who drank it, Queenie drink any, bathroom,
       empty cup]
    says:
      hugo: "Yes, I drank her tea, every drop, and left the cup in the toilet. I was in and out of there all break, with no witnesses. Never take a free sample."
      edie: "Queenie never had a drop, dear. Hugo drank the lot. It's nice to know that it works."
  - about: scratch
    terms: [scratch cards, gambling, silver dust, lottery, addiction, knees, under the desk]
    says:
      iris: "Yes, scratch cards, under the desk. I know the odds, and I keep thinking: this one. My losses are the one thing I have not measured. Queenie never mentioned it."
      lola: "Scratch cards, all through every game. I did not need the spirits. Iris glitters from the knee down."
  - about: tape
    terms:
      [blind, eyes, eyesight, sight, recorder, could not see, know she was blind, couldn't see,
       her secret, realise]
    says:
      benny: "Blind, and I never knew. She couldn't read my letter. Oh, champ. She wasn't ignoring me at all."
      lola: "I did not know that she was blind. I, who know everything, at five dollars a time."
      hugo: "I had no idea that she was blind, my friend. I thought I was a brilliant salesman."
      iris: "I did not know that she was blind. I had every piece of the data, and I called it pride."
      edie: "I never knew that she was blind, dear. She was going to tell me tonight. All those months, and I was sulking."
  - after: tape
    terms: [Dr Rao, doctor, week thirty, who is Rao, physician, specialist, recordings for]
    says:
      benny: "Dr Rao must be her eye doctor, champ. She never asked me to take her. I'd have carried her there."
      lola: "Dr Rao is her doctor, I suppose. She told a machine, every week, and none of us."
      hugo: "Dr Rao? Her doctor, by the sound of it. Thirty weeks of reports, and not one word to the committee."
      iris: "I take Dr Rao to be her doctor. She reported weekly for thirty weeks. It is beautiful record-keeping."
      edie: "Her doctor, dear, I suppose. She told Dr Rao, and she didn't tell me. I'm trying not to mind."
  - terms:
      [two little ducks, ducks, legs eleven, lucky seven, "22", seat, bingo calls, bingo slang,
       twenty two, number nicknames]
    says:
      benny: "It's bingo talk, champ. Two little ducks is 22, legs eleven is 11. Queenie had a name for every number."
      lola: "Two little ducks is the call for 22. Every number has its name. Seven is the only lucky one, and it costs extra."
      hugo: "Bingo calls, my friend! Two little ducks, 22. Legs eleven, 11. The crowd quacks. It's included in the price."
      iris: "“Two little ducks” is the call for 22, because of the shape. It is not a good likeness."
      edie: "Two little ducks is 22, dear. I've had seat 22 since the hall opened. It's taken my shape."
  - after: tape
    terms:
      [smell, toothpaste, jingle, ticking, flower bed, perfume, sleigh, what do you smell,
       do you jingle, do you tick, sound like you, how you sound]
    says:
      benny: "I'm no judge of myself, champ. All I had from Edie was the {benny.item}, if that's what you're after."
      lola: "I am told that I give off mystery. Of Edie's things I have only the {lola.item}."
      hugo: "Sniff away, my friend, and listen too! All I had from Edie was {hugo.gift}."
      iris: "I cannot measure my own smell or sound. Of Edie's things I hold one: {iris.gift}."
      edie: "So that's how she knew me, dear. Sixty years, and she never said that I was noisy. Or that I smelled."
  - terms:
      [locked, key to her room, knock, unlocked, lock her door, get into her room, anyone walk in]
    says:
      benny: "Her door was never locked, champ. Any of the five of us could walk in. Most of us knocked."
      lola: "She never locked that door. Any of us could have walked through it, even without my gifts."
      hugo: "No lock on her door, my friend! Open to the whole committee. I did once quote her for a bolt."
      iris: "Her door was not locked. All five of us could reach it from the corridor, in under a minute."
      edie: "She never locked her door, dear. She said that there was nothing to steal but her."
  - terms:
      [go and check, anyone run, nobody ran, check on her, raise the alarm, seven minutes, why wait,
       investigate, rush to her, nobody react, go and help]
    says:
      benny: "It just sounded like two old friends having a talk, champ. Nobody thought to run. I only went at 8:45, when the break was over."
      lola: "Nobody ran to her, because she sounded perfectly happy. Even I missed it, and I was expecting a death."
      hugo: "Why would anybody run, my friend? She was saying hello to a friend. There was no scream, just a click."
      iris: "Nobody went to her because nothing sounded wrong. A woman greeted a friend, and a microphone was switched off. It seemed an improvement."
      edie: "Nobody thought that anything was wrong, dear. They all thought she was with me. I was the only one who knew better."
  - terms:
      [another Edie, other Edie, sound like Edie, sounds like Edie, same name, else called Edie,
       else named Edie, only Edie, second Edie, Edith, how many Edies, different Edie,
       imitate Edie's voice, namesake, go by the name, anyone else called, share your name,
       answer to Edie]
    says:
      benny: "There's only one Edie at the Regal, champ. I don't think it could stand two."
      lola: "There is one Edie on this side of the veil. I have not counted the other side."
      hugo: "Only one Edie in stock, my friend. They've stopped making them."
      iris: "The membership list has one Edie. And the visitor did not speak, so no voice could have been mistaken for hers."
      edie: "I'm the only Edie here, dear. There was another, in 1980, but she moved away quite suddenly."
  - terms:
      [layout, how far, room near hers, how close, distance, floor plan, reach her room, nearest]
    says:
      benny: "It's all off the one corridor, champ. Her room, the kitchen, the office, the yard door. Nowhere is far."
      lola: "Everything behind the stage opens on one corridor. None of us was more than a minute from her door."
      hugo: "One corridor serves the lot, my friend. Every room is within easy reach of hers. It's a selling point, usually."
      iris: "All the back rooms lead to one corridor. Any of us could have reached her in under a minute. Distance clears nobody."
      edie: "It's all one corridor back there, dear. Even I can do it in a minute, with my hip."
  - terms:
      [enemies, hated her, dislike her, popular, grudge, want her dead, wish her harm, well liked,
       who hated]
    says:
      benny: "She had no enemies, champ. Just a lot of friends with hurt feelings, since the spring."
      lola: "Enemies? She had offended the whole committee since spring. It is the only thing that we have ever agreed on."
      hugo: "No enemies, my friend, only disappointed customers. About two hundred a night."
      iris: "She had upset all five of us this year. I would not say enemies. I would say a falling trend."
      edie: "She'd no enemies, dear. She had me, and I did both jobs."
  - terms:
      [how long have you, worked here, years here, when did you start, get this job,
       been at the Regal]
    says:
      benny: "Queenie put me on the door when my boxing finished, champ. I've been standing there ever since."
      lola: "I have had my table in the entrance for years. In this life alone."
      hugo: "Years, my friend! I came to sell her one toaster, and I've never been asked to leave in writing."
      iris: "Six years, at the desk next to hers. That is about three hundred Fridays."
  - terms:
      [police, arrest, prison, criminal record, convicted, jail, trouble with the law,
       previous crimes]
    says:
      benny: "I've never been in trouble with the police, champ. All my hitting was licensed."
      lola: "The police and I have met before. We did not care for each other's methods."
      hugo: "I have always found the police a very tough market, my friend."
      iris: "I have no criminal record. I have checked, twice."
      edie: "The police have had me in after every funeral, dear. They make a very weak cup of tea."
  - after: tape
    terms:
      [mistake you, mistook, mistaken for, taken for, thought you were, think you were, confuse,
       thought it was you, mix you up, took you for Edie, mistaken identity, taken you for Edie,
       take you for Edie]
    says:
      benny: "I can't tell you what she thought, champ. I say I was in the yard, and I'm sticking to it."
      lola: "I am not easily confused with anybody. And I have told you where I was."
      hugo: "There is only one of me on the market, my friend! I refer you to the toilet."
      iris: "I cannot measure what she thought. My position remains the office."
      edie: "She thought that it was me, dear. She was pleased to see me, and I wasn't even there."
  - after: tape
    terms:
      [manage, thirty weeks, without anyone noticing, get around, hide it, cope, call numbers blind,
       keep it secret, pull it off]
    says:
      benny: "She knew every inch of this place, champ. She didn't need to look. And we were all too busy being hurt."
      lola: "She knew the building by heart, and made up the numbers. Confidence does the rest. I should know."
      hugo: "She knew every inch of the hall, and she made the numbers up! Thirty weeks on pure presentation, my friend."
      iris: "She knew the building, and she invented the numbers. The only person who could have caught her was me."
      edie: "She knew every stair, dear, and every card. And she let us think that she was proud. That's the part that took nerve."
  - after: winners
    terms:
      [by heart, what numbers, same cards, how did she know, memorise, remember the cards,
       fix the games, make them win]
    says:
      benny: "The regulars play the same cards every week, champ, and Queenie had them all by heart."
      lola: "The regulars never change their cards, and she knew every one. It is not even magic. It is just caring."
      hugo: "Same cards every week, and she knew them by heart. Know your customer, my friend!"
      iris: "The regulars keep the same cards, and she had memorised them. She had only to call the right fifteen numbers."
      edie: "We all play the same cards every week, dear, and she knew them by heart. She knew mine, too. That's what stung."
  - after: tape
    terms:
      [could she smell, her nose, sense of smell, cold, knee, onion, congested, sniff, nose working,
       her health tonight]
    says:
      benny: "All I know about how she was tonight is the onion, champ. I told you that right at the start."
      iris: "I took no measurements of her tonight. Benny was looking after her. I refer you to him."
      edie: "Ask Benny how she was tonight, dear. He was looking after her. I wasn't speaking to her."
  - after: tape
    terms:
      [have heard, heard a watch, heard the bells, hear a watch, hear the bells, could she hear,
       her hearing, deaf, her ears, good hearing, hard of hearing, hearing aid]
    says:
      iris: "Her hearing was excellent. She once corrected my arithmetic from another room."
      edie: "She could hear a sweet unwrapped in the back row, dear. There was nothing wrong with her ears."
      benny: "Nothing wrong with her ears, champ. She could hear me thinking, and that's not loud."
  - after: contract
    terms:
      [dotted line, off the line, her signature, signed crooked, miss the line, handwriting,
       signature wrong]
    says:
      iris: "Her signature is four centimetres from the line. She used to be exact. I note it."
      edie: "She always had such a neat hand, dear. It isn't like her to miss the line."
  - after: tape
    terms:
      [dotted line, off the line, her signature, signed crooked, miss the line, handwriting,
       signature wrong]
    says:
      iris: "She missed the line because she could not see it. I measured the gap, and did not ask why."
      edie: "She couldn't see the line, dear. Or what was over it."
  - after: tape
    terms:
      [want to tell, going to tell, must tell, tell somebody, last words, her secret, her news,
       confide, wanted to say]
    says:
      edie: "She was going to tell me that she was blind, dear. Me, before anybody. I'll have that to keep, at least."
      benny: "She was going to tell Edie that she'd gone blind, champ. It's on the recorder. Thirty weeks she'd carried that."
      lola: "She meant to tell Edie that she was blind. It is on the recorder, so for once I need not guess."
      hugo: "It's on the recorder, my friend. She was going to tell Edie about her eyes."
      iris: "According to the recorder, she meant to tell Edie tonight that she was blind."
  - after: tape
    terms:
      [recognise, recognize, tell people apart, know who, identify, know who was who, distinguish,
       how she knew people, know it was you]
    says:
      benny: "She went by sounds and smells, champ. It's on the recorder. I hope mine were nice ones."
      lola: "By ear and by nose, the recorder says. One whistles, one is mostly dog. I dread to think what I was."
      hugo: "Sound and smell, my friend, it's all on the recorder. She had every customer on file."
      iris: "By sound and smell, according to the recorder. It is a better filing system than mine."
      edie: "By how we sounded and smelled, dear. You heard her. She always did notice everything."
  - after: tape
    terms:
      [say your name, said your name, the name Edie, say a name, whose name, misheard, say Edie,
       said Edie, greeted, why Edie, wrong name, name her killer, which name]
    says:
      benny: "She said “Edie” because she couldn't see who it was, champ. She thought that she knew."
      lola: "She said “Edie” because she was blind, and guessed. I know the feeling."
      hugo: "She couldn't see who came in, my friend, and took them for Edie. An honest mistake by the customer."
      iris: "She said “Edie”, and she could not see. So the name is only her estimate."
      edie: "She said my name because she thought that it was me, dear. She couldn't see. I never went in."
  - after: tape
    terms:
      [proud, grown proud, say she was proud, lately, strangely, had changed, she change, behaviour,
       acting, recently, spring, different, distant, snob, stuck up]
    says:
      benny: "She was never proud, champ. She stopped waving because she couldn't see me."
      lola: "It was not pride. She sailed past my table because she could not see it. And I have a very loud cloth."
      hugo: "She wasn't proud, my friend, she was blind. So “very nice” was never about my samples."
      iris: "She changed in the spring because she was going blind. Pride was the wrong variable."
      edie: "She never went grand at all, dear. She went blind, and I took offence."
  - about: room
    after: tape
    terms:
      [lamp, body, struggle, fight back, defend herself, scream, from the front, crime scene,
       resist, see her attacker, lift a hand, defensive wounds]
    says:
      hugo: "She never lifted a hand because she never saw it coming, my friend. All that lamp, for nothing."
      iris: "She did not defend herself because she could not see the blow. It adds up now. I wish that it did not."
  - about: contract
    after: tape
    terms:
      [contract, trick, tricked, sale, sell the hall, dollar, signature, why did she sign, so cheap,
       Hugo's deal, sell the Regal]
    says:
      edie: "She couldn't see what she was signing, dear. She'd sooner have sold her teeth than the Regal."
  - about: balls
    after: tape
    terms:
      [balls, shawl, machine, "13", notebook, missing balls, thirteen, impossible numbers,
       not in the machine, stolen balls]
    says:
      benny: "She called balls that weren't there because she couldn't see them, champ. She made it all up."
  - after: tape
    asks: [suspicion]
    terms: [still suspect Edie, suspect now, changed your mind, Edie innocent]
    says:
      benny: "She said Edie, champ, but she couldn't see. So it could be any of us, and I hate that."
      lola: "I saw an old woman, like everybody. Now the mists have come back."
      hugo: "I did recommend Edie, my friend, but the witness couldn't see. The field is open."
      iris: "Edie is still possible. But the witness was blind, so I have withdrawn my ninety-one per cent."
  - terms:
      [door open, door shut, door closed, open or shut, ajar, close the door, door when you arrived]
    says:
      benny: "Was her door open or shut when I got there? I couldn't swear, champ. What came next knocked it out of my head."
      iris: "The recording has the door opening, and her asking for it to be shut. Then the click. After that I have no data."
  - terms:
      [bell kept, keep the bell, bell normally, bell usually, where was the bell, weapon come from,
       bring the bell, bell in her room, weapon kept]
    says:
      benny: "She kept that bell by her, champ, wherever she sat. Nobody had to bring it."
      lola: "The bell was kept wherever Queenie was. She would not trust it to the rest of us."
      hugo: "She kept the bell beside her, my friend. Supplied with the room, at no extra charge."
      iris: "She normally kept the bell within reach. So it was within anybody's."
      edie: "She kept her bell by her, dear, like a cat. It went in with her every break."
  - terms:
      [take her the onion, bring the onion, give her the onion, time the onion, do with the onion,
       where is the onion, onion afterwards, onion now, when was the onion, onion before the break,
       happened to the onion, mug]
    says:
      benny: "I took her the onion earlier tonight, champ, well before the break. It was for her {killer.ailment}. I didn't notice the time, or her teacup, and I lost track of the onion after."
  - terms:
      [see the corridor, from the yard, see her door, view from outside, yard window,
       hear from outside, anyone go near her room, anyone near her door, anyone go in]
    says:
      benny: "I saw nobody go near her room, champ. You can't see her door from the yard. You can hear a bit, over the rain."
  - terms:
      [tell first, who did you tell, call for help, who came first, raise the alarm, shout, alert,
       who did you call]
    says:
      benny: "I didn't pick anybody to tell, champ. I shouted, and the whole building got it."
  - terms:
      [leave the office, stay in the office, whole break, go anywhere, really in the office,
       slip out, slip away, sneak out, stay put, step out, prove you were there,
       office all the time]
    says:
      iris: "I was in the office for the whole break. I cannot prove it. The recorder was pointed at somebody else."
  - terms:
      [microphone switch, switch for the microphone, where is the switch, turn it off,
       switch it off, remotely, off button, cut the sound, control the microphone]
    says:
      iris: "The switch is on the microphone itself, which was in her room. It cannot be worked from the office."
      benny: "The switch is on the microphone, champ. Anybody in that room could have reached it."
  - terms:
      [visitor answer, visitor speak, nobody answer, answer her, answered her, no reply,
       killer stay silent, say nothing, didn't reply, killer speak]
    says:
      benny: "Nobody answered her, champ. I don't know why. It's only manners."
      lola: "The visitor never answered her. I get that a great deal in my work, and I never learn why."
      hugo: "Why did nobody answer her? No idea, my friend. It's no way to treat a customer."
      iris: "The visitor did not answer. I can measure that, but I cannot explain it."
      edie: "I don't know why the visitor didn't answer, dear. I would have. I've never let her have the last word."
  - terms:
      [usually visit, normally visit, expecting anybody, expecting anyone, expecting a visitor,
       visit her in the break, appointment, waiting for someone, break routine, invite anyone]
    says:
      benny: "She never told me she was expecting anybody, champ. The break was for her tea and her feet."
      lola: "If she was expecting a visitor, she did not tell me. She liked her break to herself."
      hugo: "She had no appointments in the break that I knew of, my friend. I've tried to book one."
      iris: "I know of no visitor that she expected. She usually spent the break alone."
      edie: "I used to visit her in the break, dear, when we were speaking. She hadn't asked me tonight."
  - terms:
      [makes her tea, make her tea, normally makes, usually makes, whose job is tea, brings her tea,
       prepares her tea, brews]
    says:
      benny: "Whoever's near the kettle makes her tea, champ. Not me. The cups break."
  - terms:
      [makes her tea, make her tea, normally makes, usually makes, whose job is tea, brings her tea,
       prepares her tea, brews]
    until: [edie-stirred, edie-tea]
    says:
      edie: "Whoever's nearest the kettle makes her tea, dear. She was never fussy who, only how strong."
  - terms:
      [makes her tea, make her tea, normally makes, usually makes, whose job is tea, brings her tea,
       prepares her tea, brews]
    after: edie-stirred
    until: [edie-tea]
    says:
      edie: "Whoever's nearest the kettle makes her tea, dear. Tonight I made sure that it was me."
  - terms:
      [makes her tea, make her tea, normally makes, usually makes, whose job is tea, brings her tea,
       prepares her tea, brews]
    after: edie-tea
    says:
      edie: "Whoever's nearest the kettle makes her tea, dear. Tonight I made sure that it was me."
  - terms:
      [seem frightened, seem afraid, seem scared, frightened of anyone, afraid of anyone,
       threatened her, in danger, fear for her life, any threats, was she scared]
    says:
      benny: "Queenie, frightened of anyone? No, champ. I was a bit frightened of her."
      lola: "She never seemed frightened of anyone. I warned her most weeks, and she asked for the rent."
      hugo: "She didn't seem frightened of anyone, my friend. I couldn't even sell her a smoke alarm."
      iris: "She reported no threats, and did not seem frightened of anyone. Only distant."
      edie: "Queenie was never frightened of anyone, dear. Not even me."
  - terms:
      [glad, happy she is dead, pleased she is dead, relieved, happy she's gone, good riddance,
       pleased she's gone]
    says:
      benny: "Glad? No, champ. I'd give my belt to hear her call one more game."
      lola: "I am not glad that she is dead. Now I shall have to talk to her professionally."
      hugo: "Glad, my friend? This smile is just how my face is made."
      iris: "I am not glad. I have looked for gladness, and found under one per cent."
      edie: "Glad, dear? Who am I going to not speak to now?"
  - after: lola-low
    until: [lola-owns]
    terms:
      [how long, under there, footsteps, above you, hear from under, whole break, hear anyone walk,
       overhead, all the time]
    says:
      lola: "I was under there for the whole break. Above me were two hundred people and their feet. I could not pick out anybody's footsteps."
  - after: lola-owns
    terms:
      [how long were you, under there, footsteps, above you, hear from under, whole break,
       hear anyone walk, overhead, all the time]
    says:
      lola: "I was under there for the whole break. Above me were two hundred people and their feet. I could not pick out anybody's footsteps."
  - after: edie-kitchen
    terms:
      [Queenie know you had given, Queenie know about the gifts, Queenie know about the presents,
       tell Queenie, she know you gave, she know you had given, who knew about gifts, Queenie aware,
       Queenie see the gifts]
    says:
      edie: "The four who got my things knew that I'd given them away, dear. I didn't make an announcement. And Queenie and I weren't speaking."
  - after: packet
    terms:
      [knew you were leaving, know you were leaving, tell anyone you were leaving, buy the ticket,
       buy the train ticket, plan to leave, book the train, decide to go, when the ticket]
    says:
      edie: "I bought the ticket this week, dear, in a temper. I told nobody that I was leaving. I wanted Queenie to find out."
  - after: jackpot
    terms:
      [confront her, complain, have it out, ask her why, challenge her, protest,
       argue about the jackpot]
    says:
      edie: "I never had it out with her about the 68, dear. I don't confront people. I go quiet, and make plans."
  - after: jackpot
    terms:
      [who won, won instead, won the jackpot, got the money, last week's winner, who got the prize]
    says:
      lola: "Who won instead? One of the regulars, and not with my numbers. I was watching Edie's face."
      edie: "One of the regulars won it, dear. I didn't turn round to see. I was looking at that ball."
  - after: contract
    terms:
      [when did she sign, when was it signed, knew about the contract, know about the contract,
       who witnessed, date of the contract, anyone else present, where was it signed,
       contract secret]
    says:
      hugo: "She signed before tonight, my friend, with just the two of us there. I told nobody else about the contract. Then Edie met my jacket."
  - after: contract
    terms:
      [cancel, couldn't cancel, stop her cancelling, before noon, deadline, back out,
       change her mind, kill for the hall]
    says:
      hugo: "She could cancel until noon, and she never did. I didn't kill her to stop her, my friend. I'd simply have been out all morning."
  - after: hugo-ran
    terms:
      [which way, direction, running before, before or after, towards her room,
       what time the running, when the footsteps, running away, where did he run]
    says:
      benny: "I couldn't tell which way the feet were running, champ, or swear if it was before or after she said Edie. It was a few minutes into the break."
  - after: hugo-called
    until: [hugo-tea]
    terms:
      [anyone at her door, ran past, see the killer, seen the killer, anyone in the corridor,
       pass anyone, meet anyone, see anyone go in, anyone outside her room]
    says:
      hugo: "I can't give you anyone at her door, my friend. When I ran past, I had eyes for one door only."
  - after: hugo-tea
    terms:
      [anyone at her door, ran past, see the killer, seen the killer, anyone in the corridor,
       in the corridor the whole time, pass anyone, meet anyone, see anyone go in,
       anyone outside her room]
    says:
      hugo: "I was in that corridor in short bursts, my friend, with eyes for one door only. I can't sell you a killer. I didn't see one go by."
  - after: hugo-tea
    terms:
      [take her tea in, take the tea in, fetch her tea, tea still outside, Queenie get her tea,
       collect her tea, tea left outside]
    says:
      hugo: "She never took her tea in because I got there first, my friend, early in the break. Nobody had knocked."
  - after: benny-letter
    until: [tape]
    terms:
      [read your letter, read the letter, read it, just ask her, ask her about the letter,
       her reply, ask her again, ask in person, answer your letter]
    says:
      benny: "She had my letter a moment, champ, and said, “Very nice.” I was too ashamed to ask her again out loud."
  - after: fund
    terms:
      [before she could open, stop her opening, killed her for the money, over the money,
       keep her quiet, cover up the theft, silence her, kill over the tin, avoid being caught]
    says:
      benny: "I didn't want that tin opened, champ. But I didn't kill her to keep it shut. I went out in the rain and felt sick."
  - after: balls
    terms:
      [did Queenie know, did she know, she knew about your, found out, silenced her, shut her up,
       she suspect you, catch you cheating, expose you, confront you]
    says:
      lola: "I feared that Queenie knew about the balls, but she never said a word. And I did not silence her. In my trade, the dead talk more."
  - after: scratch
    terms:
      [save your career, save your job, protect your career, your reputation, silenced her,
       shut her up, cover up, expose you, kill over scratch cards, keep your job]
    says:
      iris: "I did not kill her to save my career. It is a reasonable theory. You will notice that my career has not been saved."
  - after: edie-tea
    terms:
      [go in when, heard your name, go to her, see her door, why stay put, go and look,
       view from the kitchen]
    says:
      edie: "I can't see her door from the kitchen, dear. When I heard my name I stayed put. I wanted to be well away from that cup."
  - after: benny-letter
    until: [tape]
    terms:
      [last read, read anything, see her read, bump into, clumsy, trip over, stumble,
       trouble reading, knock things over, walk into things, read lately, bump into things]
    says:
      benny: "I never noticed one way or the other, champ. She just went about the place, same as for forty years."
      lola: "I did not study her habits. She sailed about this hall as if she owned it, which she did."
      iris: "I have no figures on that. I did not keep her under observation."
      edie: "I couldn't say how she'd been getting on, dear. I was busy not looking at her."
  - after: winners
    until: [tape]
    terms:
      [wrong numbers, honest woman, call the wrong, false numbers, why did she cheat,
       why rig the games, why fix the games, start cheating]
    says:
      benny: "Why call the wrong numbers? That list says it was to help people in trouble, champ. If there's more to it, she never told me."
      lola: "She called the wrong numbers so that people in trouble won. Why she began in the spring, the spirits will not say."
      hugo: "Wrong numbers, to give money to people in trouble! Why she started, my friend, I can't tell you."
      iris: "The wrong numbers sent the prizes to people in trouble. That is the effect. Why an honest woman began in the spring, I do not know."
      edie: "She called the wrong numbers for people in trouble, dear. But she was honest for forty years. I can't think what started it."
  - after: benny-slow
    terms:
      [wipe the bell, you wipe, touch the bell, hide evidence, clean the bell, tamper,
       remove fingerprints, cover your tracks]
    says:
      benny: "I didn't wipe the bell in that minute, champ. I wasn't fit to wipe my nose."
  - after: winners
    until: [tape]
    terms:
      [ever mistake, wrong name, mix people up, someone else's name, confuse people, muddle names,
       forget names, happened before, get a name wrong, mistake you for]
    says:
      edie: "Not with me, dear. She hardly called me anything, lately."
      benny: "Not that I ever heard, champ. She just stopped saying hello."
  - after: tape
    terms:
      [smelled you, smelled the visitor, heard you, heard you come in, on you and thought,
       called you Edie, she smelled, she heard, that's you, tape is silent, your smell, your sound,
       gave you away, recognised your gift, heard or smelled, think you were Edie]
    says:
      benny: "I've had Edie's {benny.item} with me all night, champ, and I won't say different. But I was in the yard."
      lola: "I had the {lola.item}, yes. I had it under the stage. The rest is your vision, and not mine."
      hugo: "Lovely pitch, my friend, but I'm not buying. Edie's {hugo.item} and I were in the toilet."
      iris: "I leave the inference to you. I do have Edie's {iris.item}, but I was in the office."
  - after: tape
    terms:
      [picked up, pick up, microphone have heard, microphone catch, on the recording, audible,
       hear on the tape, mic pick up, microphone record]
    says:
      iris: "I can only repeat my report. {killer.tape} I add nothing to that."
  - after: cupboard-empty
    terms:
      [lend, lent, swap, swapped, take it off, took it off, taken off, take off, off at any point,
       scarf off, watch off, bracelet off, have it on you, still have it, put it down, remove it,
       borrow it, all evening, give it to anyone, on you at 8:38, wearing it at 8:38, still eating]
    says:
      benny: "I never lent Edie's {benny.item} to anyone, champ, or put it down. I've {benny.used} all night."
      lola: "I have not lent Edie's {lola.item} to anyone, or swapped. I have {lola.used} ever since seven."
      hugo: "No loans, no swaps and no time off, my friend! I've had Edie's {hugo.item} on me ever since the doors opened."
      iris: "I did not lend or swap Edie's {iris.item}. I have {iris.used} all evening, without a gap."
  - after: tape
    terms:
      [makes a noise, make a noise, which of your things, what ticks, what jingles, what smells,
       which gift smells, which is noisy, your things sound, describe your things]
    says:
      edie: "My things, dear? A loud old watch, a bracelet of little bells, a lavender scarf and some extra-strong mints. You may go round and inspect them."
  - after: tape
    terms:
      [still smell, without the scarf, without your things, walked in yourself, knew your step,
       gone in yourself, smell now, recognise you without, scent linger, still jingle,
       sound of anything]
    says:
      edie: "I'm no judge of that, dear. And I didn't walk in myself. I was in the kitchen, being horrid."
  - after: tape
    terms:
      [who is Legs Eleven, who is Lucky Seven, who whistles, mostly dog, whistler, smells of dog,
       other nicknames, the whistling]
    says:
      benny: "Legs Eleven and Lucky Seven sound like regulars to me, champ. She'd a bingo name for everything."
      lola: "Legs Eleven and Lucky Seven are regulars, I suppose. I have smelled the dog myself."
      hugo: "Legs Eleven and Lucky Seven? Customers, by the sound of it, my friend. None of us whistles."
      iris: "I take Legs Eleven and Lucky Seven to be regulars. They are not on the committee."
      edie: "Legs Eleven and Lucky Seven will be regulars, dear. One of them has a very wet spaniel."
  - terms:
      [nose blocked, blocked nose, have a cold, had a cold, smell anything, able to smell,
       stuffy nose, congested, runny nose, flu, her nose]
    says:
      benny: "I'll say it again, champ. {killer.health}"
  - after: tape
    terms:
      [on purpose to fool, fool her, fool a blind woman, pretend to be Edie, pass as Edie,
       planned it, premeditated, deceive her, pose as Edie, impersonate Edie, fool Queenie]
    says:
      benny: "Edie's {benny.item}? A present, champ, and nothing more. I never knew that Queenie was blind."
      lola: "I had no plan for Edie's {lola.item}, beyond having it. I never knew that Queenie was blind."
      hugo: "I took Edie's {hugo.item} because it was free, my friend! No other reason. I never knew that Queenie was blind."
      iris: "I accepted Edie's {iris.item} with no purpose in mind. I did not know that Queenie was blind."
  - after: tape
    terms:
      [what did she tell you, tell you when she thought, what did she say to you, after the click,
       confide in you, tell you her secret, what happened next]
    says:
      benny: "She told me nothing in that room, champ. I heard what the speaker gave us, out in the yard."
      lola: "She told me nothing. I was under the stage, and after the click I heard no more than you."
      hugo: "She told me nothing, my friend. After the click I was hearing only plumbing."
      iris: "She told me nothing, as I was in the office. My data ends at the click."
  - about: iris-clear
    terms:
      [Eddie, Steady Eddie, spelling, poster, which name, she meant Benny, your theory,
       changed your mind]
    says:
      iris: "The word on the recording is “Edie”. Benny did box as Steady Eddie, but I was making the data fit the poster."
  - about: lola-silence
    terms: [buy our silence, cursed, curse, lie about the bribe, hush, trick Edie, you asked for it]
    says:
      lola: "Edie bought nobody's silence. I asked for the {lola.item}, with a curse. But she did lose the jackpot, and I saw the 68."
  - about: iris-data
    asks: [hiding, motive]
    terms:
      [check the balls, false games, not looking, career, four husbands, exaggerate,
       still accuse Edie, why blame Edie, padded]
    says:
      iris: "My case against Edie was padded. The rest stands: I did not look at a ball for a year, and I signed for thirty false games."
  - after: iris-data
    until: [tape]
    asks: [suspicion]
    says:
      iris: "Edie, still, but not at ninety-one per cent. I had padded that figure, and I have not dared to work out the real one."
  - terms:
      [go to her room in the break, go into her room, go in her room, enter her room,
       in her room at, go and see her, see her in the break, see her during the break,
       talk to her in the break, open her door, were you the visitor, visit her room, was it you,
       step inside, walk in on her]
    says:
      benny: "I went into her room at 8:45, champ, and found her. Before that, in the break? No. I say the yard, and I'm sticking to it."
      lola: "Go into her room in the break? No. I deny it on this plane, and on all the others."
      hugo: "Into her room, in the break? No, my friend! That denial comes with my personal guarantee."
      iris: "Did I go into her room in the break? No. I give that answer ten out of ten."
      edie: "No, dear, I never went into her room, whatever she said. I wasn't speaking to her, and it's hard to visit without."
  - terms:
      [touch the bell, pick up the bell, handle the bell, hold the bell, use the bell,
       touch the weapon, grab the bell, ring the bell, your prints, lift the bell]
    says:
      benny: "No, champ, I never touched her bell. When I hear one I still come out swinging, so I keep away."
      lola: "Touch her bell? No. I have my own, for the spirits. It is worked with the knee."
      hugo: "Touch the bell? No, my friend. I did once ask to value it, and she rang it at me."
      iris: "No, I did not touch the bell. Only Queenie rang it. That was in the rules, which I typed."
      edie: "No, dear, I never touched her bell. She'd lend you her last dollar, but not that."
  - after: lola-low
    terms:
      [slip out, slip away, sneak out, sneak off, really under the stage, come out from under,
       stay under there, crawl out, leave your hiding place]
    says:
      lola: "I was under the stage for the whole break, and I say that I stayed there. It is not a place that one leaves quickly, with my knees."
  - after: lola-owns
    terms:
      [slip out, slip away, sneak out, sneak off, come out from under, stay under there, crawl out,
       leave your hiding place]
    says:
      lola: "I did not slip out from under the stage. I had three balls to put back, in the dark, in a shawl."
  - after: hugo-tea
    terms:
      [slip out, slip away, sneak out, sneak off, really in the toilet, leave the toilet,
       really in the bathroom, toilet whole time, faking it, stay in the toilet, brush your teeth,
       teeth during the break]
    says:
      hugo: "I was really in the toilet, my friend, or on my way to it, or from it. Who would make that up?"
  - after: edie-tea
    terms:
      [slip out, slip away, sneak out, sneak off, really in the kitchen, leave the kitchen,
       stay in the kitchen, kitchen whole time, step out, go back out]
    says:
      edie: "I left the kitchen once, dear, to put the cup outside her door. Then I went back and stayed there, listening."
  - until: [tape]
    terms: [onion, Benny's cure, remedy, cocoa]
    says:
      lola: "I was not present at the onion. Ask Benny. I leave medicine to the superstitious."
      hugo: "The onion was Benny's idea, my friend. I'd have sold her something in a bottle."
      iris: "I did not witness the onion. Benny did. I know of no trial in which it has worked."
      edie: "Benny took her the onion, dear, so ask him. He brought me one when I buried my third."
  - terms: [your mum, your mother, mum's cure, mum's remedy, your parents]
    says:
      benny: "Mum had one cure, champ, and it was an onion. She brought one to my title fight."
  - terms:
      [loyalty card, four funerals, sold you funerals, undertaker, coffins, arrange the funerals]
    says:
      hugo: "I supplied all four of Edie's funerals, my friend. The fifth is free."
      edie: "Hugo did sell me the funerals, dear. One of the lids wouldn't shut."
  - terms:
      [counted my teeth, counted your teeth, count his teeth, tall stranger, your teeth,
       Benny's fortune, Benny's teeth]
    says:
      benny: "Iris counted my teeth, champ, and Lola promised me a tall stranger. It's a friendly committee."
      iris: "I did count Benny's teeth. It did not take long."
      lola: "I promised Benny a tall stranger. At his height, these things take time."
  - until: [scratch]
    terms: [your lap, looking down, under the desk, eyes down, staring at the floor]
    says:
      iris: "I do look down a good deal. It is a habit. I would rather not say of what."
  - after: scratch
    terms: [your lap, looking down, cherry, under the desk, eyes down, staring at the floor]
    says:
      iris: "I look down because that is where the scratch cards are. Three cherries win twenty dollars. I have often had two."
  - after: hugo-coat
    terms: [curse, cursed, why give it Lola, Lola trick you, believe Lola, bad luck]
    says:
      edie: "Lola told me that it had a curse, dear, so I handed it over. With my husbands, it seemed quite likely."
  - after: hugo-raffle
    terms: [raffle licence, raffle, permit, Hugo's lie, is there a raffle]
    says:
      edie: "He told her it was a raffle licence? Oh, dear. I wish I'd bought a second packet of something."
      iris: "We do not need a raffle licence. We do not have a raffle."
  - terms:
      [looking after, look after, need looking after, looking after all day, nursing her,
       take care of her, was she ill, her health, poorly]
    says:
      benny: "She needed looking after, champ, though she'd never say so. {killer.health}"
  - after: jackpot
    until: [winners]
    terms:
      [let you win, didn't let you win, cheat you, cheated you, why not you, deny you the jackpot,
       skip your number, rob you, make you lose]
    says:
      edie: "Why didn't she let me win? Spite, dear, I suppose. She'd been cutting me dead since the spring."
  - after: winners
    until: [tape]
    terms:
      [let you win, didn't let you win, cheat you, cheated you, why not you, deny you the jackpot,
       skip your number, rob you, make you lose]
    says:
      edie: "I thought that she kept the jackpot from me out of spite, dear. Now I've seen that list, and I don't know why she did it."
  - after: tape
    terms:
      [let you win, didn't let you win, cheat you, cheated you, why not you, deny you the jackpot,
       skip your number, rob you, make you lose]
    says:
      edie: "She didn't let me win because I wasn't in trouble, dear. Somebody else needed it. I only wanted a cruise."
  - terms:
      [smell in the room, smell in her room, room smell, any smell, notice a smell,
       smell when you found, scent in the room, odour, lingering smell, whiff, smell near the body]
    says:
      benny: "I couldn't tell you, champ. I saw her in that chair, and I didn't notice much after."
  - until: [benny-slow, benny-secret]
    terms:
      [much blood, any blood, bleeding, wound, bloodstains, bloody, injury, see blood, her head]
    says:
      benny: "There was some blood, champ. Can we talk about something else?"
  - until: [tape]
    terms:
      [perfume, scent, aftershave, cologne, wear perfume, fragrance, wear any scent, deodorant,
       body spray]
    says:
      edie: "I don't buy perfume, dear. At my age it only encourages people."
      benny: "No aftershave for me, champ. It stings the old cuts."
      lola: "I buy no perfume. It confuses the spirits."
      hugo: "I sell aftershave, my friend. I know better than to wear it."
      iris: "I do not buy perfume. I have seen the price per litre."
  - after: jackpot
    terms:
      [jingle when, jingle whenever, bells jingle, how loud, tick loudly, noisy, still smell,
       still smelling, smell strong, smell of lavender, smell of mint, keep it quiet, muffle,
       can people hear it, does it smell, is it loud, noticeable, how it smells, make a sound,
       make a noise]
    says:
      benny: "Come close and judge for yourself, champ. I've had Edie's {benny.item} on me so long that I've stopped noticing."
  - after: edie-kitchen
    terms:
      [jingle when, jingle whenever, bells jingle, how loud, tick loudly, noisy, still smell,
       still smelling, smell strong, smell of lavender, smell of mint, keep it quiet, muffle,
       can people hear it, does it smell, is it loud, noticeable, how it smells, make a sound,
       make a noise]
    says:
      iris: "I have not measured that. You may examine Edie's {iris.item} yourself. I have {iris.used} all evening, and have stopped noticing."
  - after: cupboard-empty
    terms:
      [jingle when, jingle whenever, bells jingle, how loud, tick loudly, noisy, still smell,
       still smelling, smell strong, smell of lavender, smell of mint, keep it quiet, muffle,
       can people hear it, does it smell, is it loud, noticeable, how it smells, how strong,
       make a sound, make a noise, jingle]
    says:
      lola: "You may come close and judge. I have done nothing to Edie's {lola.item} but lift the curse. I have stopped noticing the rest."
      hugo: "Step up and try the goods, my friend! I've had Edie's {hugo.item} on me all evening, just as supplied."
  - after: iris-unlooked
    until: [scratch]
    terms:
      [instead of checking, instead of looking, asleep, doze, distracted, doing during the games,
       not paying attention, why not look, what were you doing, daydream, looking at instead]
    says:
      iris: "I am awake during the games. My attention is somewhat lower down. On what, I would rather not say yet."
  - after: scratch
    terms:
      [instead of checking, instead of looking, asleep, doze, distracted, doing during the games,
       not paying attention, why not look, what were you doing, daydream, looking at instead]
    says:
      iris: "I am wide awake during the games. Instead of checking, I do scratch cards under the desk."
  - terms:
      [insurance, insured, life policy, beneficiary, benefits from the insurance, payout,
       life insurance, who collects, policy]
    says:
      benny: "I didn't know she was insured, champ. Nobody would ever insure me."
      lola: "Who gets the insurance? The spirits do not read policies, and she never showed it to me."
      hugo: "Insured, and not through me? That hurts, my friend. I couldn't tell you who collects."
      iris: "I have not seen her insurance policy, so I cannot say who is paid. I would enjoy the tables."
      edie: "I don't know who gets her insurance, dear. I only ever read my husbands'."
  - terms:
      [Queenie and Edie, Edie and Queenie, fallen out, fall out, they quarrel, their friendship,
       best friends, feud, rift, why weren't they speaking]
    says:
      benny: "Queenie and Edie were friends for sixty years, champ. They've hardly spoken since spring. It's been like Mum and Dad."
      lola: "Queenie and Edie had hardly spoken since spring. Queenie stopped greeting her, and Edie does not forgive. I have that from four husbands."
      hugo: "Queenie and Edie? Sixty years without a fault, my friend, and then in the spring it stopped working."
      iris: "Queenie and Edie were friends for sixty years. Since spring their conversation has been close to zero."
  - after: jackpot
    until: [lola-silence]
    terms:
      [need your silence, silence for, silence about, keep quiet about, bribe, hush, buy you off,
       Edie covering up]
    says:
      lola: "Silence about what? She did not say. But when a woman with a grudge hands out presents, I draw conclusions. It is my trade."
  - after: hugo-secret
    until: [tape]
    terms:
      [carpet, tripped over you, trip over you, did Queenie know you lived, Queenie catch you,
       step on you, she find you sleeping, rug]
    says:
      hugo: "She tripped over me twice, my friend, and called me a carpet. I thought that she was sparing my feelings. I do lie very flat."
  - after: tape
    about: hugo-secret
    terms:
      [carpet, tripped over you, trip over you, did Queenie know you lived, Queenie catch you,
       step on you, she find you sleeping, rug]
    says:
      hugo: "She called me a carpet because she couldn't see me, my friend. And I'd been so grateful for her tact."
  - after: benny-secret
    terms:
      [win fights, win your fights, eyes shut, always fainted, how long were you out,
       anyone know you faint, pass out, black out, on the floor, afraid of blood]
    says:
      benny: "I've always fainted at blood, champ. In the ring I shut my eyes and swung. Tonight I had them open, and I lost a whole minute."
  - after: benny-owns
    terms:
      [anyone else know you took, who knew you took, who else knew, tell anyone about the money,
       Lola find out, how did Lola know, confide in anyone]
    says:
      benny: "I never told a soul about the money, champ. Lola worked it out. You can't hide a roof."
  - after: lola-owns
    terms:
      [how much money, how much did you make, how much do you owe, your profit,
       how much did you earn, earnings, income, total refunds, takings]
    says:
      lola: "At five dollars a number it was a living, until spring. I have not added up what I owe. Some futures I prefer not to see."
  - after: hugo-tea
    terms:
      [hear from the toilet, from the toilet, hear her say Edie, hear the speaker,
       hear the broadcast, hear Queenie's voice, hear her last words]
    says:
      hugo: "Oh, I heard her say “Edie”, my friend. Those speakers reach everywhere. I was in no position to look into it."
  - after: contract
    terms:
      [tear up, tear it up, keep the hall, give it back, give the hall back, go through with,
       still want the hall, cancel the sale, rip it up, return the hall]
    says:
      hugo: "Tear up the contract? Don't rush a customer, my friend. I have until noon, and I'm not enjoying the look of it."
  - after: tape
    terms:
      [when did she go blind, how long was she blind, how long had she been blind, last of it,
       on Sunday, even the edges, lose her sight, start going blind, since when blind,
       completely blind, totally blind]
    says:
      benny: "Her sight had been going for thirty weeks, champ, since the spring. The last of it went on Sunday. And I never knew."
      lola: "It is her sight that she means. It faded for thirty weeks, and on Sunday the last of it went. I foresaw none of it."
      hugo: "Her sight, my friend. Thirty weeks of going, and on Sunday, gone. I never knew."
      iris: "Her sight failed over thirty weeks, from the spring. By her own report it reached zero on Sunday."
      edie: "Her eyes had been going since spring, dear, and on Sunday they went altogether. I spent Sunday sulking."
  - until: [tape]
    terms:
      [walk past you, know you by sight, recognise you lately, stop greeting, say hello to you,
       ignore you lately, stop waving, blank you]
    says:
      benny: "She's walked right past me since spring, champ. She used to wave from across the street."
      lola: "Since spring she has walked past me without a nod. I am not used to being the invisible one."
      hugo: "She stopped saying hello in the spring, my friend. In my trade one hardly notices."
      iris: "She stopped greeting me in the spring. I have the figures, and I do not enjoy them."
      edie: "She's walked straight past me since spring, dear. I've been walking past her back."
  - until: [tape]
    terms:
      [know you with her eyes shut, know you without looking, know you in the dark, tell it was you,
       how would she know you, how would Queenie know you, recognise you by]
    says:
      edie: "I never asked her, dear. After sixty years one doesn't."
  - terms:
      [prize money, prize budget, pay for the prizes, skim, pocket the money, who pays the jackpot,
       prize fund, cheap prizes]
    says:
      hugo: "My part of the prize money goes on toasters, my friend! The cash prizes are not my department. I have offered."
  - after: iris-unlooked
    until: [winners]
    terms:
      [how long calling wrong numbers, calling wrong numbers, how many wrong calls,
       other wrong calls, errors start, how many games were wrong, miscalled before]
    says:
      iris: "I cannot say when the wrong calls began, or how many there were. I was not looking. Her manner changed in the spring."
  - after: iris-unlooked
    terms:
      [Queenie know you weren't checking, know you were not looking, Queenie notice you,
       Queenie catch you, she report you, did Queenie know]
    says:
      iris: "If Queenie knew that I was not checking, she never said. I took that for tact, and did not test it."
  - terms:
      [saying a number, a number rather than a name, eighty, eighteen, bingo number not a name,
       some other word, different word]
    says:
      iris: "It was not a number, or any other word. She spoke very clearly, and she said “Edie”. People do not ask eighty to shut the door."
  - after: edie-kitchen
    until: [edie-tea]
    terms:
      [expecting prison, expect prison, closing down, why did Edie give, Edie planning,
       Edie running away]
    says:
      hugo: "Why was Edie clearing her stock? She didn't tell me, my friend. Prison was my own suggestion, after I saw the ticket."
  - after: balls
    terms:
      [why those three, those three numbers, why those balls, choose those balls,
       pick those numbers, why 7 and 40, why cotton wool]
    says:
      lola: "Why 7, 13 and 40? Any three would have done, but those spoke to me. The cotton wool was to stop them."
  - after: balls
    terms:
      [access to the machine, access to the ball machine, who fills the machine, count the balls,
       inspect the machine, reach the machine, machine locked]
    says:
      iris: "Who can get at the machine? Lola, evidently. I did not count the balls. The form has no box for it."
  - after: benny-secret
    terms:
      [while you were unconscious, while you were out, while you fainted, slip past you,
       killer still in the room, hiding in the room]
    says:
      benny: "I saw nobody but Queenie when I went in, champ. For the next minute I can't speak. A brass band could have gone by."
  - after: tape
    terms:
      [catch your train, still leaving, still going to your sister's, miss your train,
       will you stay, what will you do now]
    says:
      edie: "The train? I haven't decided, dear. There doesn't seem much point in storming off now."
  - until: [lola-owns]
    terms:
      [fortune telling, are you a fake, really psychic, real powers, believe in spirits,
       is it an act, charlatan]
    says:
      lola: "My fortune telling is entirely real, for entertainment purposes. It says so on the card."
deduction:
  title: What Queenie knew
  text: |-
    The letter that she did not read, the friends that she walked past, the balls that were not in the machine: Queenie was not proud, or careless. She was **blind**.

    Edie sits in seat 22, so she is Two Little Ducks, who “{killer.sign}”. But tonight Edie gave her things away. That leaves two people who could have been taken for her: {killer.other}, with {killer.other_gift}, and {killer.name}, with {killer.gift}.

    {killer.decide}. So she smiled, and began to tell her troubles to **{killer.name}**.
