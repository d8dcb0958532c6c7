title: Only Joking
blurb: "The king of practical jokes lay dead for an hour, and everybody said that it was his best yet."
trick: "The labels had been made honest, so only somebody who knew the joke could fall for it."
corroboration: [explained, meant, clean-hands, sugar, page-1, clip, doctor]
victim: Barney Gould
scene: Study
time: {from: "23:00", struck: "23:20", to: "23:30"}
introduction:
  - title: The house of fun
    text: |-
      Barney Gould, 74, made a fortune from rubber spiders. His house is full of traps. Each catches a guest only once, and the rule of the house is that **you never warn anybody**. Today five people came for the first time, each hoping for something. He took them round one by one.

      At ten he said, “Tomorrow you will see a new Barney,” and went up to his study with a screwdriver. Between **11:00 and 11:30** somebody followed, and hit him with an iron chicken.

      They found him at midnight, and clapped. It was one o'clock before anybody touched him.
leads:
  - Ask what he did to each of them today.
  - Two traps guard the study. Ask what each one tells you.
  - They will not say what caught them. Ask about each other.
  - One person seems to fit. Ask about the screwdriver.
  - Who would press which button, and why?
decks:
  - holders: [dev, nell, kit, juno]
    props:
      - id: killer
        first: "{killer.balls}"
        second: "{killer.scream}"
        stair: known
        door: known
        climb: "{killer.crept}"
        button: "{killer.panel}"
        last: "{killer.spared}"
        verdict: "{killer.relief}"
      - id: rival
        first: "{rival.soap}"
        second: "{rival.scream}"
        stair: known
        door: new
        climb: "{rival.crept}"
        button: "{rival.blank}"
        last: "{rival.accused}"
        verdict: "{rival.protest}"
      - id: third
        first: "{third.balls}"
        second: "{third.bed}"
        stair: new
        door: known
        climb: "{third.loud}"
        button: "{third.panel}"
        last: "{third.spared}"
        verdict: "{third.relief}"
      - id: fourth
        first: "{fourth.soap}"
        second: "{fourth.bed}"
        stair: new
        door: new
        climb: "{fourth.loud}"
        button: "{fourth.blank}"
        last: "{fourth.spared}"
        verdict: "{fourth.relief}"
parts:
  augusta:
    role: Sent by his bank
    portrait: "A retired judge. She sat down to dinner at seven, and is still attached to the chair."
    character: "You came to have Barney declared mad, for his bank. He glued you to a dining chair, and you have spent the night in the hall, at the foot of the stairs, with your back to them."
    place: Hall
    answers:
      victim: "I have known him by letter for years. One of the letters bit me. Today he glued me to a chair."
      motive: I should like to kill him now. But I cannot get up.
      suspicion: I shall tell you when I have heard everybody lie.
      others:
        dev: He narrates his own guilt. It saves time.
        nell: Nobody is so patient without a plan.
        kit: He has been waiting all his life to be wronged.
        juno: She sees a great deal, for a person looking at herself.
      topics:
        - terms:
            [bank, madman, mad, locked up, insane, why did you come, why are you here, who sent you,
             sanity, assess him, purpose of your visit]
          text: "His bank sent me to find out whether he was mad, and if so to have him locked up. I reached my opinion at seven o'clock."
        - terms: [judge, job, retired, for a living, career, profession, on the bench]
          text: "I was a judge for thirty years. I am used to long sittings, but I have always been able to end them."
        - terms:
            [hall, wall, facing, carried you, where were you sitting, could you see,
             foot of the stairs, who moved you]
          text: "Two of them carried me to the hall after dinner, and left me at the foot of the stairs, facing the wall. I could hear everything and see nothing. Justice is supposed to like that."
        - terms:
            [not tonight, rattle, hail, "11:20", what did he shout, cry out, noise upstairs,
             what did he mean]
          text: "At 11:20, a rattle like hail. Then Barney, from inside the study: “Oh, no. Not tonight.” He did not say what he meant. I heard no other voice."
        - terms: [asleep, doze, nod off, fall asleep, awake, drift off, nap, snooze]
          text: "I did not sleep for a moment. Try it, in this chair."
        - about: silent-stairs
          terms:
            [no sound, peacock, sure the stairs, really silent, miss it, missed it, misheard,
             stairs make a noise, stairs scream, stairs quiet, creak]
          text: "From ten until midnight those stairs made no sound. I could not have missed it. They are like a peacock being told the price."
        - about: glue
          terms:
            [snail, walk, tested, climb the stairs, climbed the stairs, with the chair,
             chair attached, chair on, can you move, really stuck, stand up, faking]
          text: "I cannot walk with this chair on, and I could not climb with it. Dev is welcome to test the glue. He may then test my temper."
        - about: garden
          terms:
            [suicide, last joke, himself, accident, kill himself, staged, own death, Kit's theory]
          text: "That Barney set off the balls and killed himself for a joke is a poet's theory. I doubt it. He would have wanted to see our faces."
        - about: purpose
          terms: [anyone warned, tip off, break the rule, Juno's theory]
          text: "I do not believe that anybody was warned. I have watched these four pass the salt."
        - about: clip-shown
          terms:
            [swap the cards, handed, wrongly, jacket, fake, forged, cards genuine, mix up the cards,
             shuffle, get the cards]
          text: "The cards are genuine: he hung his jacket on me. I handed them out wrongly because nobody reads his own record honestly, and everybody enjoys a neighbour's."
        - after: clip
          terms:
            [camera, clip, assistant, papers, Juno's video, Juno's recording, Juno's film, footage,
             blackmail, Juno's motive, expose Juno, pantry tape]
          text: "Barney filmed Juno abusing her assistant, and threatened to send it to the papers. I know it only from his score card. It is a motive."
        - after: nell-caught
          terms: [daughter, only joking, disown, Nell's motive, cruel to Nell]
          text: "He told Nell four times that she was not his daughter. I have given men life for things that I understood less."
        - about: summing-up
          terms:
            [verdict, sum up, why do you think, accuse, be wrong, you sure, mistaken, why suspect,
             your reasoning, conclusion, your ruling]
          asks: [suspicion]
          until: [trial]
          text: "I say {rival.name}, who had met the stairs and not the door. The killer was silent on the one, and fell for the other. I am seldom wrong, in my opinion."
        - after: summing-up
          terms:
            [wiped, wipe, drainpipe, lift, fingerprints, cleaned, dumb waiter, rule out suicide]
          text: "The drainpipe is rubber, and the lift is paint. The chicken was wiped, and I presume by the murderer. The dead are not so tidy."
        - after: trial
          terms:
            [verdict, still think, accuse, be wrong, you wrong, mistaken, change your mind,
             reconsider, stand by, your ruling]
          asks: [suspicion]
          until: [augusta-too-soon]
          text: "I named {rival.name}, and I may have summed up too soon. A verdict can be changed. I am waiting for somebody else to do it."
        - about: trial-shown
          terms: [why a reconstruction, experiment, reenactment, send the constable]
          text: "I had the ceiling reloaded, and sent up a constable who knew nothing. It was meant to be a formality. The stairs screamed, at least."
        - terms:
            [blow, thud, struggle, other voice, hear the murder, hear him fall, second voice,
             hear a fight]
          text: "I heard no blow that I could swear to, and no second voice. This house thuds and squeaks all night by itself."
        - terms: [at midnight, everyone get, all go up, after midnight, left behind, go with them]
          text: "At midnight they all went up together, and I was left in the hall. My evidence on the stairs ends at midnight. So did my hearing."
        - after: explained
          terms:
            [tell anyone, told anyone, about the buttons, who else knew, who was shown,
             others know the button]
          text: "I do not believe that he told anyone else about the buttons. He showed the second only to those whom the door had caught."
        - after: explained
          terms:
            [suggestive, clever, fool, find that suggestive, find it suggestive, that suggest,
             what are you implying, your point, getting at, so the killer, so the murderer,
             killer had been caught, stairs but never, stairs but not, whoever did it,
             killer didn't know, never met the door]
          until: [summing-up]
          text: "The killer crept up the stairs in silence, and then brought down the balls at the door. That is what I find suggestive. Whom it fits, I shall say when I sum up."
        - after: clip-shown
          terms:
            [read me, read the card, read out, card say, who has which card, whose card,
             see the cards, lied reading, misread, read honestly, read truthfully]
          text: "Dev has Nell's card, Nell has Kit's, Kit has Juno's and Juno has Dev's. I do not think that any was misread. Its subject was listening, and would have objected."
        - after: trial
          terms:
            [still scream, stairs still, stairs changed, stairs fixed, stairs scream at constable]
          text: "The stairs screamed at the constable, as they would at any stranger. They are just as they were. It is only the door that has surprised me."
        - after: trial
          terms:
            [do not press, other button, second button, hidden button, try both, test the panel]
          text: "The constable did not try DO NOT PRESS. He did not know that it was there. I have not had the heart to send him up again."
        - about: augusta-overruled
          terms:
            [overruled, contradicted, how the door, door works, Barney lie to you, explain the door,
             wrong about the button]
          text: "At dinner he told me that OPEN drops the balls. For the constable, it opened the door. I swear to both, and I do not enjoy it."
        - about: augusta-too-soon
          asks: [suspicion]
          terms:
            [too soon, verdict, sum up, accuse, mistaken, withdraw, change your mind, take it back,
             new verdict]
          text: "I withdraw my verdict on {rival.name}, and have not reached another. The rest stands: rubber drainpipe, painted lift, wiped chicken, and no warnings."
        - about: augusta-no-tube
          terms:
            [tube, wept, tears, last words, mean what it said, screws, really crying, sincere,
             believe him now, his promise]
          text: "He said that everything would mean what it said, and I now think that the tears were real. Then came half an hour of screws. I wish that I had been civil."
        - after: summing-up
          terms: [suggestive, clever, fool, what are you implying, your reasoning, getting at]
          text: "The killer was silent on the stairs, and brought down the balls. I took that to mean one who knew the stairs and not the door."
    ending: "Augusta is freed from the chair on Tuesday. She has become fond of it, and buys the other five."
  dev:
    role: Came for an apology
    portrait: "A sports commentator, who describes even himself from the outside. He has not worked for nine years."
    character: "Barney once sent you a note, on air, saying that the King was dead. You read it out. Last night you were in the cellar, opening all his wine and filling it with vinegar. It was vinegar already."
    place: Cellar
    answers:
      victim: Dev's been a fan for years. Of the idea of his being hit. Today was more of the same, folks, with booby traps.
      motive: "Dev wanted one word from him, and it wasn't “gotcha”."
      suspicion: Watch the teacher. She's got a follow-through.
      others:
        augusta: Hasn't left her position all night. Great discipline.
        nell: Quiet player. They're the ones who bite.
        kit: Goes down very easily.
        juno: Always knows where the camera is.
      topics:
        - terms:
            [King, on air, note, nine years, false announcement, broadcast, hoax,
             what did Barney do]
          text: "Barney sent up a note, and Dev read it out: the King is dead. You don't stop to check, folks, not live. The King was watching. Dev hasn't worked since."
        - terms:
            [job, commentator, career, sacked, third person, ruin your career, ruining,
             ruined your life, fired, for a living, unemployed, talk like that]
          text: "Dev lost his job over the King, folks, nine years ago. He still commentates. It's just that nobody's receiving it."
        - terms:
            [apology, apologise, apologize, say sorry, why did you come, why are you here,
             instead of an apology, get instead, hoping for, did he apologise, want from Barney,
             purpose of your visit]
          until: [dev-caught]
          text: "Dev came here for an apology, folks. He asked at lunch, and didn't get one. What he got instead can wait until the feeling comes back."
        - about: early-night
          terms:
            [early night, bed, hard feelings, slip out, sneak out, get up, leave your room,
             really in bed, stay in bed, asleep, grudge, forgive, leave your bedroom,
             left your bedroom, blame him, resent, bitter, go to sleep, in your room]
          text: "Dev stayed in bed, folks, and no hard feelings! He was tucked up with the light off, forgiving people."
        - after: vinegar
          terms:
            [black tie, tie, bring a black tie, funeral, mourning, expect him to die, pack a tie]
          until: [dev-secret]
          text: "Dev didn't bring the black tie for Barney's funeral, folks. He's not ready to go live with that one."
        - about: glue
          terms: [snail, tested, see her move, accuse the judge, judge faking, suspect Augusta]
          text: "Dev's only asking the question, folks! He didn't see that chair move. But nobody was watching her, and she's very competitive."
        - about: nell-caught
          terms: [shoebox, daughter, Nell's card, which traps got Nell, Nell fall for]
          text: "Nell's card says she {nell.first}, and {nell.second}. Dev only reads out what he's handed. It's been a problem before."
        - about: dev-caught
          terms:
            [handshake, electric, apology, apologise, apologize, say sorry, why did you come,
             why are you here, instead of an apology, hoping for, shock, buzzer, shake his hand,
             did he apologise]
          text: "Dev came for an apology, and asked for it, and Barney held out his hand. It had a battery in it. Dev's fillings are still warm."
        - after: clip
          terms:
            [camera, clip, assistant, papers, Juno's video, Juno's recording, Juno's film, footage,
             blackmail, seen the tape, Juno's rant]
          text: "Dev hasn't seen Juno's clip. Eleven minutes without a break, though. That's broadcasting."
        - about: vinegar
          after: dev-owns
          terms: [was that you, you whispering, Nell heard you]
          text: "Nell heard right, folks. That was Dev in the cellar at eleven, on the second shelf and going strong."
        - about: dev-owns
          asks: [hiding]
          terms:
            [vinegar, cellar, corks, wine, bottles, slip out, sneak out, really in the cellar,
             whole time, why vinegar, sabotage, pour away, doing in the cellar]
          text: "Dev stayed in the cellar from before eleven, and it was a long shift: three hundred bottles. He swapped vinegar for vinegar, folks: Barney had got there first. He saw nobody, and nobody saw him."
        - about: dev-secret
          terms: [black tie, tie, why a black tie, funeral, mourning, pack a tie]
          text: "The tie's from the day the King didn't die, folks. Dev's finest hour. He takes it everywhere, in case of another."
        - about: broken
          terms: [broken, faulty, stop looking, malfunction, defective, out of order, why broken]
          text: "Dev says the door's broken, because he likes that better than thinking. He's no electrician, folks. He's just very tired."
        - about: dev-went-down
          asks: [evening, hiding]
          terms:
            [cellar, give something back, vinegar, corks, wine, early night, bed, why did you lie,
             your prank, get even, smell, where were you, "11:20", time of the murder]
          until: [dev-owns]
          text: "No early night, folks. Dev was alone in the cellar, and saw nobody. He played a little joke on Barney's wine, with vinegar. How it went wrong is still too painful to replay."
        - about: dev-hard-feeling
          terms: [hard feelings, elbow, forgive, grudge, resent, bitter, hate him]
          text: "Dev hasn't forgiven him, folks. Nine years out of work, one request for an apology, and he got a handshake with a battery in it."
        - about: dev-no-drainpipe
          terms:
            [drainpipe, lift, climb, your theory, dumb waiter, still suspect Kit, another way up]
          text: "Nobody went up a rubber drainpipe or a painted lift, folks. Dev apologises to Kit. He's still very thin, but it's no longer an offence."
        - about: dev-no-snail
          terms:
            [snail, glue, chair, tested, judge faking, still suspect Augusta, judge go upstairs]
          text: "The judge never left that hall, folks. The chair won't go up the stairs. Dev's been booked for dissent, and he deserved it."
        - about: dev-not-broken
          terms:
            [broken, faulty, monster, meant it, malfunction, still think, Barney reformed,
             deliberate]
          text: "Dev's dropped “broken”, folks. Maybe Barney meant what he said. That leaves Dev with nine years of hating, and nowhere to put it."
        - after: dev-owns
          asks: [evening]
          terms: [your evening, your movements, timeline, after dinner]
          text: "Dinner, then the cellar from before eleven, folks, and three hundred corks. At midnight he was in the study with the rest, clapping."
    secret:
      round: "4"
      topic: The black tie
      keywords: [black tie, funeral, mourning, tie]
      loose: [King]
      text: "Dev cried, that day. On air, for eleven minutes, and it was the best work he ever did. He keeps the tie. He's a bit sorry that the King got better."
    guilty: |-
      Dev had waited nine years for an apology. When he had dug himself out of the balls, Barney stood up, with wet eyes, and said, “Dev, I am truly sorry.” And he held out his hand.

      Dev had shaken that hand at lunch. His arm was still buzzing.

      “There was nothing in it,” he says. “I looked, after. It was just a hand.”
    ending: "Dev is given a job at a small radio station. When the King really dies, he refuses to read it out."
    words:
      balls: tried the study door, and took all the balls on the head
      soap: tried the toilet soap, and came out of it all lime green
      scream: made a run up the stairs, and got screamed at
      bed: took a dive into the bed, and got folded away
      crept: "Yes, the stairs got Dev, folks, so he was shown the silent way up. He didn't use it last night."
      loud: "No, the stairs never got Dev, folks, so he was never shown the silent way up. He missed training."
      panel: "Yes, the door got Dev, folks, so he was shown the panel, and DO NOT PRESS."
      blank: "No, the door never got Dev, folks, so he wasn't shown any DO NOT PRESS."
      accused: "But the referee's given it against Dev, and he never even saw that door! He wants a replay!"
      protest: "The judge has shown Dev the red card, and he never touched the man! Shocking decision, folks!"
      relief: "The judge has shown {rival.name} the red card, folks. Dev didn't see it, but he's not appealing."
      spared: "The referee's made her decision, and Dev thinks that we should all respect it."
  nell:
    role: His daughter, by post
    portrait: "A nursery teacher. Her mother left Barney before she was born, and would never say why. Now she knows."
    character: "You came to meet your father. He said that there had been a mistake, and you were not his, and then said “Only joking”, four times. Last night you were in the garden, cutting the heads off his plastic flowers."
    place: Garden
    answers:
      victim: "I had imagined him for thirty years. I had not imagined the bow tie going round. He showed me his house, and all his little surprises."
      motive: "I suppose that I inherit. I do not want nine million spiders."
      suspicion: "Somebody who cannot take a joke. That does not narrow it down."
      others:
        augusta: She is sitting beautifully.
        dev: He needs to use his indoor voice.
        kit: He would be happier if he ran about more.
        juno: She is not as silly as she works at being.
      topics:
        - terms:
            [daughter, father, by post, why did you come, why are you here, hoping for, hope for,
             want from him, dad, related, met him before, letters]
          text: "I am his daughter. We had only ever met by post. I came to see whether I had his eyes. They were on springs."
        - terms:
            [kill your father, murder your father, hit your father, kill your dad, murder your dad,
             kill your own father]
          text: "No, I did not kill my father. I had only just got him."
        - terms: [mother, mum, why did she leave, parents, divorce]
          text: "My mother left him before I was born, and would never say why. She always looks under a cushion before she sits down."
        - terms: [teacher, nursery, job, school, for a living, kindergarten, pupils, profession]
          text: "I teach four-year-olds. I thought that it would have prepared me for him."
        - terms: [inherit, heir, his will, his money, estate]
          text: "I suppose that I inherit, as his daughter. I have not seen a will. I would not care to be the one who opens it."
        - about: super-day
          terms:
            [super day, bed, lucky, slip out, sneak out, get up, leave your room, really in bed,
             stay in bed, asleep, really super, really lovely, upset, leave your bedroom,
             left your bedroom, enjoy your day, go to sleep, in your room, really happy]
          text: "It was a super day, and I was in bed from ten, and stayed there. I am smiling, aren't I? This is my smiling face."
        - about: garden
          terms: [Kit saw you, were you outside, in the garden]
          until: [nell-fibbed, nell-owns]
          text: "Kit says that he saw me in the garden. Kit should be looking at his own work. I would rather not discuss it yet."
        - after: vinegar
          terms: [black tie, tie, funeral, mourning, Dev pack, why a tie]
          text: "Dev packed a black tie before anybody had died. I do not know why. Shall we ask him?"
        - after: vinegar
          asks: [noticed]
          terms: [hear anything, see anybody, notice anything]
          text: "I heard somebody whispering in the cellar at eleven. I did not see anybody go upstairs, and the stairs never screamed."
        - about: nell-caught
          terms:
            [only joking, four times, daughter, disown, not his child, real father, how did it feel]
          text: "He said that I was not his daughter, and then “Only joking”. Four times, because he thought it funny. I believed him every time. It felt like being dropped."
        - after: nell-caught
          terms:
            [shoebox, shoe box, the box, dent, inside the box, what did you bring,
             what were you holding]
          until: [nell-secret]
          text: "The shoebox is something that I brought to show him. I held it rather tightly. It is not show-and-tell yet."
        - after: nell-caught
          terms: [hurt him, angry, revenge, want him dead, hate him, resent, your motive]
          asks: [motive, victim]
          text: "I waited thirty years for a father, and he took himself away four times in one day. I wanted to hurt something, but I did not kill him. I suppose that I also inherit."
        - about: kit-caught
          terms: [deciding things, Kit's card, Kit fall for, what did Kit mean, Kit's threat]
          text: "Kit's card says that he {kit.first}, and {kit.second}. What he was deciding, you must ask him."
        - after: clip
          terms:
            [camera, clip, assistant, papers, Juno's video, Juno's recording, Juno's film, footage,
             blackmail, seen the tape, Juno's rant]
          text: "I have not seen Juno's film. Eleven minutes is a very long time to use unkind words."
        - about: nell-owns
          asks: [hiding]
          terms:
            [roses, flowers, scissors, garden, cut, slip away, really in the garden, whole time,
             why behead, chop, destroy the roses, flower bed]
          text: "I stayed in the garden, and cut all two hundred roses with my own scissors, because I had to cut something. It took a good half hour, and I saw nobody. I have nearly dried."
        - about: flowers
          after: nell-owns
          terms: [was it you, behead, when did you start]
          text: "Yes, the roses were me. I began at eleven, when the gardener left. I gave each one a chance to say sorry."
        - about: garden
          after: nell-owns
          terms: [Kit saw you, were you outside, Kit right]
          text: "Kit did see me in the garden. I was doing the roses. I wish that he had not seen my face."
        - about: nell-secret
          terms:
            [shoebox, shoe box, Father's Day, inside the box, what did you bring, eleven cards,
             his reaction]
          text: "The shoebox has eleven Father's Day cards in it. One has a pasta boat. He did a card trick with them."
        - about: clean-hands
          terms:
            [washed, clean hands, soap normal, bathroom soap, who changed the soap, not green,
             ordinary soap, soap replaced]
          text: "The soap was just soap. I do not know who changed it. I stood there waiting to go green, and I almost missed him."
        - about: nell-fibbed
          asks: [evening, hiding]
          terms:
            [fib, some air, scissors, garden, roses, super day, bed, why did you lie, real day,
             why go outside, were you alone, where were you, "11:20", time of the murder]
          until: [nell-owns]
          text: "It was a horrid day, and I needed to cut something. So I was not in bed, but alone in the garden, and saw nobody, not even Kit. A teacher always has scissors. Nothing that I cut was alive."
        - after: nell-owns
          asks: [evening]
          terms: [your evening, your movements, timeline, after dinner]
          text: "Dinner at seven, and my father went up at ten. From eleven I did the roses. At midnight we found him, and clapped nicely."
    secret:
      round: "4"
      topic: The shoebox
      keywords: [shoebox, shoe box, drawings, Fathers Day]
      loose: [box, dented]
      text: "We make Father's Day cards at school, and I always do one, to show the children how. I brought all eleven. He asked me to pick one, any one."
    guilty: |-
      Nell went up to ask him, once, with nobody watching, whether he was her father. Barney took off his false nose. He said, “Yes. And I have loved you every day.” Then he paused, because he was not used to it, and did not know what came next.

      She knew what came next. She had heard it four times.

      “I only wanted to stop him before he said it,” says Nell. “He wasn't going to, was he?”
    ending: "Nell inherits the factory. She finds thirty birthday cards in his desk, never sent, because he could not think of anything funny."
    words:
      balls: was pelted with balls at the study door, and tidied them up
      soap: was dyed green by the soap in the washroom, and tried again
      scream: set off the screaming stairs, and told them to hush
      bed: got shut inside the folding bed, and counted to ten
      crept: "Yes, the stairs caught me, so I was shown the silent way up. I did not use it last night."
      loud: "No, the stairs never caught me, so I was not shown the silent way up. I missed that lesson."
      panel: "Yes, the door caught me, so I was shown the panel, and DO NOT PRESS."
      blank: "No, the door never caught me, so I was not shown any DO NOT PRESS."
      accused: "And I have been blamed in front of everybody, for a door that I never saw. It is not fair."
      protest: "The judge says that it was me, and it was not. I would like to speak to a different grown-up."
      relief: "The judge says that it was {rival.name}. I did not see, but she does sound very sure, doesn't she?"
      spared: "But the judge has told us who it was, and I think that we should leave it there."
  kit:
    role: Came to complain
    portrait: "A poet of despair. Nobody has ever bought his books, and nobody knows how he pays the rent."
    character: "Barney promised to print your serious poems. He has: one line at a time, in crackers. Last night you were in the library, trying to burn the contract with joke matches."
    place: Library
    answers:
      victim: He found everything funny, and I find nothing so. We were bound to meet. Today he led me round his traps, and laughed for us both.
      motive: "I gain nothing that can be spent. A little quiet, perhaps, and a subject."
      suspicion: We are all guilty. But I expect that it is Dev.
      others:
        augusta: "She is fixed to one spot and facing the wrong way. She is all of us."
        dev: A man shouting in an empty stadium.
        nell: She has the smile of a frozen lake.
        juno: She is young. It will pass.
      topics:
        - terms: [poet, poetry, books, job, what do you write, writer, published, profession]
          text: "I am a poet of despair. Nine books, and not one sold. It gives the despair a solid foundation."
        - terms:
            [rent, living, income, earn, for money, afford, support yourself, pay the bills,
             get your money]
          until: [cracker]
          text: "How I pay the rent is a sorrow that I prefer to keep to myself."
        - after: cracker
          terms:
            [complain, complaint, why did you come, why are you here, grievance, want from Barney,
             purpose of your visit]
          text: "I came to complain about the crackers. He promised to print my serious poems, and he has: one line at a time, with a hat. Complaining to him was like posting a letter in the sea."
        - terms:
            [complain, complaint, why did you come, why are you here, grievance, want from Barney,
             purpose of your visit]
          until: [cracker]
          text: "I came to complain. It is what I do everywhere, but here I had an appointment."
        - terms: [library, reading, which book, what did you read, doing in the library]
          until: [kit-owns]
          text: "I was in the library, and what I had open is my own affair. The books here are mostly hollow, or bite. It is much like the modern novel."
        - about: first-clap
          terms:
            [business, know him, really reading, work for him, hardly knew, met him before, pay you,
             write for him, wrote for him, employ you, relationship with Barney, connection,
             dealings, stranger]
          text: "I hardly knew him, and we had no business. One may complain to a stranger. I clapped because I thought that he was acting. I had been reading something long, in which everybody died."
        - about: garden
          terms:
            [suicide, last joke, himself, accident, kill himself, staged, own death, your theory]
          text: "I do think that he might have done it himself, for the laugh. I have no proof. Nell in the garden I really saw, from the window, after eleven."
        - after: garden
          terms:
            [garden, Nell still, still in the garden, Nell in the garden, when you saw Nell,
             what was Nell doing, see from the library, anyone else outside]
          asks: [noticed]
          text: "I saw Nell from the library window, soon after eleven, going along the roses like the Last Day. I looked only once, so I cannot say how long she stayed. I saw nobody else."
        - after: cracker
          terms:
            [rent, living, income, pay you, paid, contract, publish, work for, worked for,
             write for him, salary, employer, how long you worked, write the jokes]
          text: "I have worked for him for twenty years, and the crackers barely pay my rent. He promised to publish my poems properly. I have seen no sign of it."
        - after: cracker
          asks: [motive, victim]
          terms: [motive, want him dead, gain from his death, benefit]
          text: "He was my only reader, and he laughed until he had to lie down. His death ends my contract. So would mine. I had been looking at both."
        - after: cracker
          terms: [penguin, penguin joke, write the penguin, tell the joke, punchline, your joke]
          until: [kit-secret]
          text: "I do not discuss the penguin. Not yet. Let the night get darker."
        - about: kit-caught
          terms: [deciding things, threat, what did you mean, remember this, decide what, revenge]
          text: "Both traps were ghastly, and I did not laugh. But “when I am deciding things” was no threat. It was only something to say. I decide nothing."
        - about: juno-caught
          terms: [Juno's card, Juno fall for, which traps got Juno]
          text: "Juno's card says that she {juno.first}, and {juno.second}. I read it as it was written, with feeling."
        - after: clip
          terms:
            [camera, clip, assistant, papers, Juno's video, Juno's recording, Juno's film, footage,
             blackmail, seen the tape, Juno's rant]
          text: "I have not seen Juno's film. Eleven minutes of true feeling, and she wants it destroyed."
        - about: kit-owns
          asks: [hiding]
          terms:
            [contract, matches, burn, library, really in the library, whole time, reading, set fire,
             destroy the contract, agreement, doing in the library, tear up, rip up]
          text: "I stayed in the library, trying to burn the contract that gives him all my poems. Tearing seemed too small. Forty matches, and it is not even warm. I now know “Happy Birthday” very well."
        - about: kit-secret
          terms: [penguin, tell the joke, punchline, proud of, your joke]
          text: "The penguin is mine, and it is perfect. No, I will not tell it. You would laugh, and I should be pleased, and then where would we be?"
        - after: cracker
          terms: [grave, your mother, wet with rain, that line, mother dead, your mum]
          text: "My mother's grave was indeed wet with rain. It is a true line. It was never meant to explain a chicken."
        - about: kit-business
          terms: [business, paper hat, know him, why did you lie, work for him, dealings, ashamed]
          text: "The business is crackers. I have written for them for twenty years, and he put my serious poems in too. I was in the library, though. That much was true."
        - after: kit-business
          until: [kit-owns]
          terms: [where were you, "11:20", time of the murder, your alibi, whereabouts]
          text: "I was in the library, alone, until nearly midnight. I lied about the crackers, but not about that."
        - after: kit-business
          until: [kit-owns]
          asks: [hiding]
          text: "I was hiding the crackers, and now you have pulled one. Whatever else is in me has no hat."
        - about: kit-murder
          terms:
            [suicide, last joke, himself, accident, still think, kill himself, your theory, staged]
          text: "He did not do it himself, for somebody wiped the chicken. I give up my theory. I did see Nell in the garden. That was not art either."
        - after: kit-owns
          asks: [evening]
          terms: [your evening, your movements, timeline, after dinner]
          text: "Dinner at seven. Later I sat in the library, failing to burn my contract. At midnight we found him."
    secret:
      round: "5"
      topic: The penguin joke
      keywords: [penguin, favourite joke, proud of]
      loose: [best joke, your own joke, write jokes]
      text: "The one about the penguin is mine. It came to me whole, at a funeral. I have written nine books, and I know that it is the only thing that will last."
    guilty: |-
      Kit went up to resign. On the desk lay a beautiful book, in grey cloth, with his name on it in silver. “Go on,” said Barney. “Open it.” He was trembling with eagerness.

      Kit had opened a tin of nuts that afternoon. He would not give the man the satisfaction.

      The police have since opened it. It has his poems in it, and nothing else. “What kind of paper?” asks Kit. They tell him. He asks to be taken away.
    ending: "Kit's poems are found on Barney's desk, properly printed, in grey cloth. They sell nine copies. He has never been so happy."
    words:
      balls: stood at the study door, buried to the knees in balls
      soap: came out of the toilet with green hands from the soap
      scream: went up like a rocket when the stairs began to scream
      bed: was folded up in the spare bed for over forty minutes
      crept: "Yes, the stairs caught me, and I was shown the silent way up. I did not take it last night."
      loud: "No, the stairs never caught me, and I was not shown the silent way up. I am shown so little."
      panel: "Yes, the door caught me, and I was shown the panel, and DO NOT PRESS."
      blank: "No, the door never caught me, and I was not shown any DO NOT PRESS."
      accused: "And I am to be hanged for not knowing a door. It is very nearly one of my poems."
      protest: "The judge has chosen me, and I did not do it. It is the first thing that I have ever won."
      relief: "The judge has chosen {rival.name}. I cannot say if she is right. Once again I am passed over."
      spared: "Still, we have our murderer. I see no need to go on testing things."
  juno:
    role: Came to film him
    portrait: "Famous on the internet for being natural. It takes her about forty tries."
    character: "Barney's hidden cameras caught you screaming at your assistant, and he said that he would show the world. Last night you were in the pantry, pulling out what you thought were the camera wires."
    place: Pantry
    answers:
      victim: He was like the internet, but a person? I hated it. And today was just one long ambush.
      motive: I came to film him? He's way less use to me dead. Well. A bit less.
      suspicion: It's giving Kit. No offence to Kit, he'd love it.
      others:
        augusta: She's basically furniture now, and still the scariest one.
        dev: He's his own comments section.
        nell: "She said “never mind” at dinner and my glass cracked."
        kit: He'd do numbers, if he'd let me film him sighing.
      topics:
        - terms:
            [influencer, internet, famous, followers, job, natural, for a living, social media,
             celebrity, forty tries]
          text: "I'm famous for being natural? It's about forty takes. People have no idea how hard it is to just wake up."
        - terms:
            [film him, filming, why did you come, why are you here, purpose of your visit,
             interview, documentary, want from Barney]
          text: "I came to film him. Like, “I spent a day with the prank king.” It was meant to be heartwarming."
        - terms:
            [picture, photo, picture show, photo show, in your picture, in your photo,
             in the picture, your photo, what you filmed, photograph, snapshot, when was it taken,
             take the picture]
          text: "My picture's from midnight, before anyone walked in: the study door open, and balls everywhere. That's all I can tell you from it. Then I filmed us heckling him for an hour."
        - about: picture
          terms:
            [bed, nothing on you, something on you, anything on you, slip out, sneak out, get up,
             leave your room, really in bed, stay in bed, asleep, have on you, had on you,
             blackmail, blackmailing you, some video, a video of you, leave your bedroom,
             left your bedroom, know about you, knew about you, threaten you, dirt on you, leverage,
             go to sleep, in your room]
          text: "I stayed in bed, and he had nothing on me. I barely spoke to him. I don't even know why I brought that up."
        - about: purpose
          terms:
            [warn you, warned you, somebody warn you, prefer, be anybody, who was warned, tip off,
             why suggest that, break the rule]
          text: "Nobody warned me, and I don't actually know that anyone got a warning. I'd just love the list to be longer. Who wants to be on a short one?"
        - after: clip
          terms:
            [camera, clip, video, assistant, papers, blackmail, eleven minutes, have on you,
             had on you, know about you, knew about you, threaten, send it, beg, footage,
             what did you say, expose you, pantry tape, insult]
          text: "He filmed me calling my assistant things I won't repeat. He told me in the day that he'd send it to the papers, just for a laugh. You couldn't beg him. I don't know where the clip's kept."
        - after: clip
          asks: [motive]
          terms: [want him dead, ruin your career, reason to kill, gain from his death]
          text: "He was going to send that clip to the papers, and it would end me. So, yeah. Motive. Love that for me."
        - about: dev-caught
          terms: [handshake, Dev's card, Dev fall for, which traps got Dev]
          text: "Dev's card says he {dev.first}, and {dev.second}. Plus the electric handshake. I'd have watched that."
        - about: juno-owns
          asks: [hiding]
          terms:
            [pantry, wires, fridge, recording, delete, find the clip, clip now, slip out, sneak out,
             leave the pantry, really in the pantry, whole time, cables, unplug, erase,
             disable the cameras]
          text: "I stayed in the pantry, trying to kill the cameras. I didn't see or hear anyone, and I never found the recording. I did totally destroy a fridge."
        - about: juno-caught
          terms: [better light, do them again, retake, redo, second take, repeat the traps]
          text: "Yeah, I asked to do them both again. If you're going to be humiliated, at least be lit? Kit read it out so sadly."
        - after: clip
          terms: [not in bed, lie about bed, where were you really, out of bed]
          until: [juno-clip, juno-owns]
          text: "If I wasn't in bed, it'd be because of a technical issue. I'll tell you when it's less embarrassing."
        - after: juno-owns
          terms: [not in bed, lie about bed, where were you really, out of bed]
          text: "I was in the pantry, pulling out wires. Not my best era."
        - after: doctor
          terms: [bread roll, feel guilty, feel bad, regret, throw bread, remorse, why throw]
          text: "He told us he was dying, and I threw a bread roll. Yeah, I feel bad. It was such a good shot, too."
        - about: juno-clip
          asks: [evening, hiding]
          terms:
            [context, not in bed, bed, something on you, why did you lie, why get up, out of bed,
             had on you, where were you, "11:20", time of the murder]
          until: [juno-owns]
          text: "He had a clip of me being horrible to my assistant, and told me so. I was downstairs, on my own, dealing with it. Badly. Which room can wait."
        - about: juno-no-warning
          terms: [warning, warned, whisper, tip off, break the rule, your theory, invent]
          text: "Nobody warned me, and I never heard anyone warn anyone. I made it up. A longer list just felt more inclusive?"
        - after: juno-owns
          asks: [evening]
          terms: [your evening, your movements, timeline, after dinner]
          text: "Dinner, he went up at ten, and later I was in the pantry, murdering a fridge. At midnight we all found him."
    guilty: |-
      Juno went up to beg. Barney said that there was no need: he had wiped the film, there was no copy, and she could sleep soundly. He gave her his word of honour. He even put his hand on his heart.

      It was the most frightening thing that she had ever seen.

      “He really had wiped it?” she says. “Who does that? Who just says a thing, and it's that?”
    ending: "Juno posts the story herself, and says sorry to her assistant. It takes one try."
    words:
      balls: vanished under a heap of balls at the study door
      soap: went green up to the elbows from the toilet soap
      scream: met the stairs, and screamed louder than they did
      bed: was swallowed whole by the spare bed, boots first
      crept: "Yeah, the stairs got me, so he showed me the silent way up. I didn't use it last night?"
      loud: "No, the stairs never got me, so he never showed me the silent way up. I wasn't on the list?"
      panel: "Yeah, the door got me, so he showed me the panel, and DO NOT PRESS."
      blank: "No, the door never got me, so he never showed me any DO NOT PRESS."
      accused: "And now I'm getting arrested, for never having seen a door? Somebody do something."
      protest: "The judge says it's me, and it's literally not? I'm being cancelled by a woman in a chair."
      relief: "The judge says it's {rival.name}? I didn't see anything. But I'm not going to argue with the chair."
      spared: Anyway, the judge picked someone, so can we go?
rounds:
  - - who: augusta
      id: silent-stairs
      gist: Nobody screamed, not even the stairs
      text: "I have been glued to this chair since dinner, and was left in the hall, facing the wall. That staircase screams like a peacock. There is one silent way up it, which he shows you only after it has caught you. From ten until midnight it made no sound. At 11:20 there was a rattle overhead, like hail, and Barney called from inside his study, “Oh, no. Not tonight.”"
      at: Hall
      states: [stairs.heard = nothing]
    - who: dev
      id: early-night
      gist: Dev had an early night
      text: "Early to bed, and no hard feelings, folks! Nine years ago Barney passed him a note, live on air, and Dev told the nation that the King was dead. We've all had a good laugh since. Dev's had plenty of time for it."
      at: Bedroom
      motive: [dev]
      lie:
        id: dev-went-down
        with: [vinegar]
        reaction: "That's Dev you can smell, folks, and that was Dev whispering in the cellar. No early night. He wanted to give something back to the game."
        why: "Dev tried to play a joke on Barney, and lost to a man who wasn't even there."
      cracks:
        - id: dev-hard-feeling
          with: [dev-caught]
          reaction: "The electric handshake. Yes, there may be one hard feeling, folks. Dev did ask him to say sorry, and he can still feel the answer in his elbow."
    - who: nell
      id: super-day
      gist: It was lovely to meet my father
      text: "We had a super day. He has so much energy. I went to bed at ten, feeling very lucky, and I did not fall for anything, because I always look where I am going."
      at: Bedroom
      lie:
        id: nell-fibbed
        with: [flowers, garden, nell-caught, vinegar, clip, clip-shown]
        reaction: "That was a fib, all of it. He caught me twice, it was not super, and at eleven I was not in bed. I went out to the garden for some air, with the scissors."
        why: "I had waited thirty years for that day. I wanted it to have been nice."
    - who: kit
      id: first-clap
      gist: I was the first to clap
      text: "He lay so still, with one eye open. I thought: at last, he has understood comedy. I had been in the library, reading. I hardly knew the man. We had no business together of any kind."
      at: Library
      lie:
        id: kit-business
        with: [cracker, cracker-shown]
        reaction: "Yes, that is my line in the cracker. We had some business, and it comes in a paper hat. I was ashamed. I still say that I was in the library."
        why: "I am the author of “What do you call a deer with no eyes”. Would you admit it?"
    - who: juno
      id: picture
      gist: I got a picture before we all walked in
      text: "I thought it was content? I've got an hour of us telling him to get up. Anyway, I was in bed, I barely spoke to him, and he had nothing on me."
      at: Bedroom
      lie:
        id: juno-clip
        with: [clip, clip-shown, juno-caught]
        reaction: "Okay, the pantry camera. So we spoke, and he had one clip on me. It's out of context, and the context is worse. And I wasn't in bed. I was up, on my own, nowhere near the study."
        why: If I said there was a video, you'd all want to see it.
      clue:
        id: door
        title: The study door
        text: |-
          It has no handle, only a button that says **OPEN**. It took the police an hour to find a second, behind a secret panel. That one says **DO NOT PRESS**.

          A hatch in the ceiling hangs open, and the floor is deep in **ping-pong balls**. It was last loaded before dinner. Some of the balls rolled into the study before he fell, for he is lying on them.
        states: [hatch.state = sprung]
  - - who: augusta
      id: explained
      gist: He explained the door to me at dinner
      text: "In a whisper, since I was not going anywhere. OPEN drops two thousand balls on your head. Only then does he show you DO NOT PRESS, which opens the door. So our murderer was clever on the stairs, and a fool at the door. I find that suggestive."
      cracks:
        - id: augusta-overruled
          with: [trial, trial-shown]
          reaction: "The constable pressed OPEN, and it opened. Yet I reported exactly what Barney told me at dinner. I have never before been overruled by a button."
        - id: augusta-at-dinner
          with: [meant]
          reaction: "The promise, and then the screws. A fair point. He did tell me that about the door, but he told me at dinner. I cannot swear to anything that he did after ten."
        - id: augusta-exception
          with: [page-1, clip]
          reaction: "Nobody is to be told of a trap beforehand, and yet he explained the door to me. Quite so. He did not count me. By then I was furniture."
    - who: dev
      id: cracker-shown
      gist: Maybe nobody used the stairs
      text: "There's a drainpipe, folks, and a little lift for the dinner plates. You'd need to be thin. You'd need to have lived on poetry for about twenty years. And Dev pulled this at dinner."
      motive: [kit]
      hints: [kit]
      clue:
        id: cracker
        title: From a Christmas cracker
        text: |-
          *Q: Why did the chicken cross the road?*
          *A: “Because my mother's grave is wet with rain.”*

          Underneath: *From the serious poems of KIT, who also writes our penguin joke. Collect all 900 lines!*
      cracks:
        - id: dev-no-drainpipe
          with: [summing-up]
          reaction: "Rubber drainpipe, painted lift! That's Dev's theory stretchered off. He did wonder why the plates never came down."
    - who: kit
      id: garden
      gist: Or it is his last joke
      text: "He drops the balls himself, lies down, and lets an iron chicken fall from a shelf, so that five people will be suspected for ever. It is what I would do. Failing that, from the window I saw Nell in the garden after eleven, and she was not smelling the flowers."
      sees: [{who: nell, place: Garden, at: "23:05", told: after eleven}]
      clue:
        id: flowers
        title: The flower bed
        text: "Two hundred plastic roses, the kind that squirt. Every one has had its **head cut off**, very neatly. They were whole at eleven, when the gardener left."
      cracks:
        - id: kit-not-himself
          with: [silent-stairs]
          reaction: "The judge heard the balls fall, and then Barney cry out from inside. Very well, perhaps he did not drop them himself. It was the best part."
        - id: kit-was-hit
          with: [page-1]
          reaction: "Somebody followed him up, and hit him. So the police say, and they have no imagination. Very well, it was murder. I did see Nell in the garden."
        - id: kit-murder
          with: [summing-up]
          reaction: "A dead man does not wipe a chicken. Very well, it was murder. I had so hoped that it was art."
        - id: kit-no-joke
          with: [sugar, clean-hands]
          reaction: "Yes, the jokes seem to have stopped before he did. Then this was not his last one, and it was murder. I did see Nell in the garden."
    - who: nell
      id: vinegar
      gist: Somebody smells of vinegar
      text: "I am not going to say who. But all the corks in the cellar have been pulled and put back, and somebody was down there at eleven, whispering, “And he's on to the second shelf.” He has brought a black tie, too. Before anybody had died."
      sees: [{who: dev, place: Cellar, at: "23:00"}]
      hints: [dev]
    - who: dev
      id: glue
      gist: Has anybody tested that glue?
      text: "We've only the judge's word for the stairs, and she came here to have him locked up as a madman. A determined woman could get upstairs with a chair on. She'd look like a snail, but she could do it."
      cracks:
        - id: dev-no-snail
          with: [summing-up]
          reaction: "The chair's wider than the stairs. Dev withdraws the snail, folks, and apologises to the judge and her furniture."
    - who: juno
      id: purpose
      gist: What if somebody got a warning?
      text: "Like, I know it's the rule, but people whisper? If anybody was told about the stairs, then it could be anybody. Which is what I'd prefer. And I'm not saying what caught me. None of us should."
      cracks:
        - id: juno-no-warning
          with: [clip, clip-shown, summing-up]
          reaction: "Okay, so everyone kept the rule, and you only knew a trap if it got you. Nobody had a warning. I just really wanted it to be able to be anybody."
  - - who: augusta
      id: clip-shown
      gist: He kept a score
      text: "It was in his dinner jacket, which he hung on me. He scored four traps today, and says that each of you fell into exactly two of them. There is a card on each of you. I have handed them out wrongly, on purpose. You will read them aloud."
      motive: [juno]
      clue:
        id: clip
        title: Barney's score card
        text: |-
          *Stairs, door, soap, bed. Two each, in private! Nobody knows how to beat a trap that they missed. A card for each, in my pocket.*

          *Best of the day: Juno, on the pantry camera, telling her assistant what she is. Eleven minutes. Told her I'd send it to the papers.*
    - who: dev
      id: nell-caught
      gist: Nell took it badly
      text: "Dev's drawn Nell's card. She {nell.first}. Then she {nell.second}. And it says here that he told her she wasn't his daughter, and then “Only joking”. Four times. She was holding a shoebox, and she dented it."
      states: ["nell.stair = {nell.stair}", "nell.door = {nell.door}"]
      motive: [nell]
      hints: [nell]
    - who: nell
      id: kit-caught
      gist: I do not like telling tales
      text: "But I have Kit's, and it is not a good report. He {kit.first}, and he {kit.second}. He did not laugh either time. He said, “I shall remember this when I am deciding things.”"
      states: ["kit.stair = {kit.stair}", "kit.door = {kit.door}"]
    - who: kit
      id: juno-caught
      gist: Juno has no right to look so fresh
      text: "It is written that she {juno.first}, and that she {juno.second}. She asked if she could do them both again, with better light. So she does not mind being filmed. She minds only being filmed as she is."
      states: ["juno.stair = {juno.stair}", "juno.door = {juno.door}"]
    - who: juno
      id: dev-caught
      gist: Dev did his own commentary
      text: "I've got his card. He {dev.first}, going, “He never saw it coming!” And he {dev.second}. And then he asked for an apology, and got an electric handshake."
      states: ["dev.stair = {dev.stair}", "dev.door = {dev.door}"]
  - - who: augusta
      id: summing-up
      gist: I am ready to sum up
      text: "The drainpipe is rubber, the little lift is painted on, and my chair is wider than the staircase. The chicken has been wiped, which a dead man seldom does. None of you gave a warning, for you cannot stand each other. So we want one who had met the stairs, and not the door. I would rise to say this, {rival.name}, if I could."
      states: [killer != augusta]
      cracks:
        - id: augusta-too-soon
          with: [trial, trial-shown]
          reaction: "The constable did not know the door, and he is not wearing a single ball. I summed up too soon. I have been sitting for a very long time."
        - id: augusta-screws
          with: [meant]
          reaction: "I summed up without weighing his promise, or those screws. I took them for one more joke. My verdict stands, but on three legs."
    - who: dev
      id: dev-owns
      gist: Dev was in the cellar
      text: "Down in the cellar he poured away three hundred bottles, and filled them with vinegar. Then he licked his finger. They'd been vinegar to start with. Nine years he's waited, and it's an own goal."
      at: Cellar
      confesses: true
    - who: nell
      id: nell-owns
      gist: I did the roses
      text: "I passed the cellar at eleven, and after that I was in the garden. Each rose squirted me as it went. I did not mind. By the end I was quite calm, and I had no need to go and see anybody."
      at: Garden
      confesses: true
    - who: kit
      id: kit-owns
      gist: I tried to burn my contract
      text: "Twenty years of crackers. But the matches in this house go out when you look at them. I struck forty in the library, and each one played a little tune."
      at: Library
      confesses: true
    - who: juno
      id: juno-owns
      gist: I was in the pantry, pulling out wires
      text: "I thought those pantry wires were the cameras. It was the fridge. And yes, the clip would finish me. But he'd had some news from his doctor, you know? He told us at lunch that he had a month. We all said, “Good one.”"
      at: Pantry
      confesses: true
    - who: augusta
      id: meant
      gist: His last words to me were a joke
      text: "He stopped on his way up, leaned round my chair, and said that by morning everything in this house would mean what it said. He had tears in his eyes. I looked for the tube. Then I heard him overhead for half an hour, dropping screws."
      cracks:
        - id: augusta-no-tube
          with: [trial, trial-shown, clean-hands, sugar, doctor]
          reaction: "So something in this house has told the truth. Then his promise may not have been a joke, and there was no tube. A man wept in front of me, and I told him to pull the other one."
  - - who: augusta
      id: trial-shown
      gist: I insisted on a reconstruction
      text: "One does not convict without it. I have had the ceiling reloaded, and have sent up the youngest constable, with orders to behave like a person who had never been here before."
      clue:
        id: trial
        title: The reconstruction
        text: |-
          The constable walks up the stairs. They **scream**.

          At the top he shuts his eyes, hunches his shoulders, and presses **OPEN**.

          The door opens.

          He waits for some time. Nothing else happens.
        states:
          - stairs.heard != nothing or killer.stair = known
          - hatch.state != sprung or killer.door = known
    - who: dev
      id: broken
      gist: So it's broken
      text: "Faulty equipment, surely! It happens at every level. {dev.last}"
      cracks:
        - id: dev-not-broken
          with: [meant, clean-hands, sugar, doctor]
          reaction: "So Barney had taken up telling the truth. Then maybe the door's not broken, folks, and he meant it. Dev liked him better as a monster."
    - who: nell
      id: clean-hands
      gist: I have washed my hands
      text: "With the bathroom soap, without thinking. They are just clean. I have been standing and looking at them. {nell.last}"
    - who: kit
      id: sugar
      gist: There was sugar in the sugar bowl
      text: "I have never been so disturbed. One had come to rely on the salt. {kit.last}"
    - who: juno
      id: doctor
      gist: The doctor was real
      text: "I rang the number, to hear the funny message, and a woman said, “Oncology.” He was telling the truth at lunch, and I threw a bread roll at him. {juno.last}"
subjects:
  - asks: [witness]
    terms: [were you alone, vouch for you, witness, anyone see you]
    says:
      augusta: "Nobody sat with me. My witness is the chair, and it has not left my side."
      dev: "Nobody can back Dev up, folks. He was playing to an empty ground."
      nell: "Nobody was with me. I had not been given a partner."
      kit: "I was alone. Nobody can speak for me, and few would care to."
      juno: "Nobody was with me. I didn't even film it, so it's like it never happened?"
  - terms:
      [footsteps, go past, who went up, who went upstairs, see anybody, hear anyone,
       anyone on the stairs, pass you]
    asks: [noticed]
    says:
      augusta: "I faced the wall, so I saw nobody, and I heard nobody go past. The stairs were silent. At 11:20 came a rattle overhead, and Barney's voice."
      dev: "Dev saw nobody go upstairs, folks, and he never heard those stairs go off. He had his eye on his own game."
      nell: "I did not see anybody go upstairs, and the stairs did not scream. If I noticed anything else, I shall say so when it is my turn."
      kit: "I saw nobody on the stairs, and heard no scream. In this house a silence is rather frightening."
      juno: "I didn't see anyone go up, and I didn't hear the stairs. In this house you kind of stop looking round corners."
  - asks: [last-seen]
    terms: [last see him, see him alive, last saw Barney]
    says:
      augusta: "At ten, when he passed me on his way upstairs. I last heard him at 11:20, calling out from the study."
      dev: "Dev watched him leave the field at ten, folks, with a screwdriver. Walking well. No sign of chicken."
      nell: "I watched him go up at ten, with his screwdriver. I said, “Night night.” His bow tie did not go round."
      kit: "I watched him go up at ten, with a screwdriver, promising to be new. People do say that, near the end."
      juno: "I saw him go up at ten, with the screwdriver. I didn't even get it on video."
  - asks: [evening]
    terms: [your evening, your movements, timeline, your day]
    says:
      augusta: "I was shown round, I sat down to dinner at seven, and I have done nothing since. Afterwards I was carried to the hall, like a bishop."
      dev: "The tour, then lunch and dinner with the squad, and Barney went up at ten. At midnight Dev was in the study with the rest, clapping."
      nell: "My father showed me round, and we all had dinner at seven. He went up at ten. At midnight we found him, and clapped nicely."
      kit: "I was shown round, like a man choosing a plot. Dinner at seven. Barney went up at ten, and at midnight we found him."
      juno: "Tour, lunch, dinner, and he went up at ten. Then at midnight we all found him, and I got some great reactions."
  - asks: [hiding]
    terms: [your secret, hiding something, not telling me]
    says:
      augusta: "I am glued to a chair in a hall. I could not hide a biscuit."
      dev: "Dev never discusses tactics during the match, folks. Try him with something specific."
      nell: "We all have something behind our backs. You will have to guess which hand."
      kit: "Only what any man hides: the thing that he would rather die than have read out. Be more exact."
      juno: "I'm, like, famously authentic. You'd have to tell me which thing you mean?"
  - terms:
      [chicken, iron chicken, weapon, fingerprints, where was the chicken, how heavy, killed with,
       pick up the chicken]
    says:
      augusta: "I have not touched the chicken, or anything beyond arm's reach. It lived on his desk, looks like rubber, and is iron. He used to ask people to catch it."
      dev: "Dev never touched the chicken, folks. Five kilos of iron, they say, just sitting on the desk for anyone."
      nell: "I did not touch the chicken. It lived on his desk. Anybody could have picked it up, though we should always ask first."
      kit: "I never touched it. Killed by an iron chicken, from his own desk. And he never learned why it crossed."
      juno: "I didn't touch the chicken. It lived on his desk? It looks rubber, but it's iron. And apparently it still squeaks. That's the worst part."
  - terms: [stairs, staircase, silent way, stairs work, avoid the scream, who can climb quietly]
    says:
      augusta: "The stairs scream, unless one has been shown the silent way. He showed only those whom they had caught. I was not among them."
  - terms:
      [stairs, staircase, silent way, stairs catch you, quiet way, avoid the scream, stairs get you]
    until: [clip]
    says:
      dev: "Dev doesn't discuss the stairs, folks, or who knows the quiet way up. Rule of the house."
      nell: "I am not going to say what I know about the stairs. We do not warn each other. It was his one rule."
      kit: "Whether I have met those stairs, I may not say. It is the rule. All stairs scream, if you listen."
      juno: "I'm not saying if the stairs got me. But they didn't go off last night. You'd hear it in space."
  - terms:
      [trick, prank, traps, caught you, fall for, do to you, did to you, done to you,
       do to you today, practical joke, booby trap, get you with, play on you]
    says:
      augusta: "He glued me to this chair at dinner, and that has kept me out of all the other traps."
  - terms:
      [trick, prank, traps, caught you, fall for, drop on you, fall on you, during your tour,
       on your tour, do to you, did to you, done to you, do to you today, do to you on the tour,
       practical joke, booby trap, get you with, play on you]
    until: [clip]
    says:
      dev: "Which traps caught Dev? He doesn't discuss his injuries, folks. Rule of the house."
      nell: "We do not tell each other about my father's traps. It was his one rule."
      kit: "I shall not say which traps caught me. I was caught by life long before I came here."
      juno: "I'm not saying which traps caught me. It's the rule?"
  - terms: [rule, warn, warning, warned, tip off, give a hint, break the rule, heads up, alert]
    says:
      augusta: "The rule is that nobody warns anybody. It is the only law that I have ever seen universally obeyed."
      dev: "Nobody warned Dev, and Dev warned nobody. If he's going down, folks, so is the next player."
      nell: "Nobody warned me, and I did not warn anybody. Children learn best by finding out."
      kit: "I gave no warning, and received none. It is the rule of this house, and of being born."
      juno: "Nobody warned me about anything, and I didn't warn them. You kind of want it to happen to the next person?"
  - terms:
      [tour, took you round, showed you round, shown round, been here before, first time,
       first visit, guided, one by one, visited before, see the others caught]
    says:
      augusta: "It is my first visit, as it is everybody's. He took us round one at a time, so that there should be no witnesses."
      dev: "First time at this ground for all five, folks! He took us round one by one. Dev didn't see the others play."
      nell: "It was my first visit. He took us round one at a time, so I did not see anybody else's turn."
      kit: "I had never been here before. He led us round singly, like Death, but with more nudging."
      juno: "First time for all of us. He did the tours one by one, so I didn't see anyone else's. Exclusive access. Ugh."
  - terms:
      [clap, clapped, clapping, realised, realise, touched him, found him, found the body, body,
       one o'clock, for an hour, applaud, notice he was dead, why did you wait, think he was faking]
    says:
      augusta: "They found him at midnight, and I heard the applause from the hall. It was one o'clock before anybody thought to feel his wrist."
      dev: "We found him at midnight, and Dev gave it nine out of ten. An hour later somebody touched him, and Dev had to change his score."
      nell: "We clapped, because we thought that he was pretending. I said, “Up you get,” for an hour. I used all my voices."
      kit: "I clapped because I thought that he was acting. We all did, until one o'clock. It is the only performance that has ever convinced me."
      juno: "We thought it was a bit? So we clapped, and waited for the punchline. For an hour. I keep waiting for it now."
  - terms:
      [screwdriver, new Barney, with that screwdriver, with the screwdriver, with his screwdriver,
       going to fix, tool, announcement at ten, what was he planning]
    says:
      augusta: "He promised a new Barney, and went upstairs with a screwdriver. He did not say what it was for, and I could not see what he did with it. I assumed the worst."
      dev: "A new Barney, and a screwdriver! He never said what for, folks. Dev took it for a threat."
      nell: "He did not say what the screwdriver was for. “A new Barney,” he said, quite quietly. I thought that was part of it."
      kit: "A new Barney. As if one had not been enough. He did not explain the screwdriver, and I did not want it explained."
      juno: "He never said what the screwdriver was for. New Barney? I figured he was building something worse."
  - terms:
      [rubber spiders, spiders, fortune, factory, rich, make his money, wealthy, his company,
       millionaire]
    says:
      augusta: "His fortune came from rubber spiders. The bank has nine million of them as security, and is uneasy."
      dev: "Rubber spiders, folks! Top of the league for forty years. Dev's found three in his socks."
      nell: "He made his money from rubber spiders. I have been confiscating my own inheritance for years."
      kit: "He grew rich on rubber spiders. I have given my life to the truth, and I came by bus."
      juno: "All this is from rubber spiders. One product, no rebrand. Kind of iconic."
  - terms: [lunch, dinner, meal, supper, at the table, what did you eat]
    says:
      augusta: "He made several announcements at meals, and we believed none. At dinner I sat down. You know the rest."
      dev: "Tough fixtures, lunch and dinner. The soup was solid and the forks were soft. Nobody believed a word he said at either."
      nell: "We had lunch and dinner together. My father said all sorts of things, and we had learned not to listen."
      kit: "At meals he told us things, and we waited for them to explode. The salt was sugar. No: the sugar was salt."
      juno: "Lunch and dinner were a lot. He kept announcing stuff, and we kept checking under our plates."
  - terms:
      [the study, you go up, you go upstairs, upstairs at all, upstairs after ten, go up there,
       sneak upstairs, see him after ten, go and see him, up to see him, follow him, visit him,
       his office, enter the study, upstairs at eleven]
    says:
      augusta: "I have never seen the study. I have not been upstairs. I have not been anywhere."
      dev: "Dev didn't go up to the study last night, folks. Not until midnight, with the whole team."
      nell: "I did not go up to see him in the study. Not until we all went, at midnight."
      kit: "I did not go up to the study until midnight, with the others. I avoid climbing. It suggests hope."
      juno: "I didn't go up to the study till midnight, with everyone. That's when I got the picture."
  - terms:
      [say to you, said to you, talk to, speak to, tell you today, conversation, chat,
       discuss with him]
    says:
      augusta: "What he chiefly said to me was, “Do sit down.”"
      dev: "What Barney said to Dev today was mostly “Gotcha”, folks."
      nell: "My father said a great many things to me today, and then took most of them back."
      kit: "He said to me, “Cheer up, it may never happen.” In this house it always does."
      juno: "He mostly said, “Stand a bit to the left.” You learn not to."
  - terms: [argue, argument, quarrel, angry, row, fight with Barney, fall out, disagreement]
    says:
      augusta: "I was angry with him from seven o'clock. One could not argue with Barney. He only squeaked."
      dev: "Dev and Barney didn't argue, folks. It takes two, and one of them was laughing."
      kit: "One could not quarrel with him. It was like duelling with a custard."
      juno: "You couldn't argue with him? He'd just honk something."
  - terms: [argue, argument, quarrel, angry, row, fight with Barney, fall out, lose your temper]
    until: [nell-caught, nell-fibbed]
    says:
      nell: "We did not argue, and I do not get angry. I get disappointed, in a bright voice."
  - after: nell-fibbed
    terms:
      [argue, argument, quarrel, angry, so angry, upset you, so upset, row, fight with Barney,
       fall out, lose your temper]
    until: [nell-caught]
    says:
      nell: "We did not argue. He said something unkind, and I was very, very disappointed. I am not ready to share it with the group."
  - terms: [glue, chair, glued, really stuck, stand up, can she move, judge faking, unstick, unglue,
       cut you free, set you free]
    says:
      augusta: "Barney glued me to this chair, at seven. I cannot rise, walk or turn round, and nobody can unstick me. The police have tried, and have sent for a carpenter."
      dev: "Barney glued her down at dinner, folks. It took two of us to get her to the hall."
      nell: "The judge is really and truly stuck. I know glue. She could not possibly manage the stairs."
      kit: "Barney glued her to it at dinner. I envy her. She knows where she will be tomorrow."
      juno: "That glue's real. She's the only one with a proper alibi. It's attached."
  - terms: [not tonight, rattle, hail, what did he mean, his cry, oh no, his shout]
    says:
      dev: "“Not tonight”? That's the judge's report, folks. Dev can't tell you what Barney meant by it."
      nell: "The judge heard a rattle, and then “Not tonight”. I cannot tell you what he meant. I had only known him since the morning."
      kit: "“Oh, no. Not tonight.” I cannot explain it, but as last words they are better than mine, and I have had years."
      juno: "“Not tonight”? I can't tell you what that meant. It's what I say to, like, everything."
  - about: door
    terms:
      [door, study door, buttons, press, secret panel, which button, push the button, handle,
       get into the study]
    says:
      augusta: "I have not seen the study door, and cannot say who pressed which button. I have not been upstairs. I have not been anywhere."
      dev: "Dev's not saying what he knows about that door, folks. Rule of the house. Last night he pressed neither button."
      nell: "I did not press either button last night. Whether I had met that door before is between me and the door."
      kit: "Open, or do not press. It is the whole of life. I pressed neither button last night, and will not speak of the daytime."
      juno: "I'm not saying if that door ever got me. Last night I pressed nothing. Neither button."
  - after: door
    terms:
      [balls, hatch, ping-pong, ceiling, loaded, when did they fall, under the body, lying on them,
       on the floor]
    says:
      augusta: "The balls were loaded before dinner, and he is lying on some. So they came down before he did."
      dev: "Ping-pong balls wall to wall, folks, and all in play. They were down when we found him."
      nell: "The balls were all over the floor when we found him. Somebody will have to pick those up."
      kit: "The balls had already fallen when we found him. So many, and all of them empty."
      juno: "The balls were already everywhere when we got there. It's in my picture."
  - about: explained
    terms:
      [who else knew, how the door, door works, door worked, explain the door, whisper at dinner,
       two buttons, told the judge]
    says:
      augusta: "OPEN drops the balls, and DO NOT PRESS opens the door. So he told me at dinner, since I was not going anywhere. He showed the buttons to nobody else, unless the door had caught them."
      dev: "Dev didn't hear that whisper at dinner, folks. Half clever and half a fool? He's had Saturdays like that."
      nell: "I did not hear him explain the door to the judge. It is rude to whisper at table."
      kit: "I did not hear what he whispered to the judge. Clever on the stairs, and a fool at the door. It could go on any grave."
      juno: "I didn't hear him tell her about the door. He whispered to everyone, though. Usually there was a noise after."
  - about: cracker
    terms:
      [cracker, poems, cracker jokes, without permission, use your poems, steal your poems,
       line of poetry, chicken joke, cross the road, humiliate Kit]
    says:
      augusta: "Kit's serious poems, printed as cracker jokes. It is cruel, and I expect that it is perfectly legal."
      dev: "Dev pulled that cracker at dinner, folks, and got line 412. It ruined his pudding."
      nell: "I did not know that Kit's poems were in the crackers. It is not kind to laugh at somebody's work, even with a hat on."
      kit: "The words are mine, and were not written as a joke. He promised to print my poems, and put them in crackers instead. Nine hundred lines, with a hat. Of course I minded."
      juno: "I had no idea Kit was in crackers. It's actually way better as a joke?"
  - after: cracker-shown
    terms: [drainpipe, lift, dumb waiter, climb, scale the wall, gutter, dumbwaiter, elevator]
    says:
      nell: "I have not been up the drainpipe or in the lift. We do not climb on things."
      kit: "I, up a drainpipe, or folded in a dinner lift? I am thin, but it is from sorrow, not exercise."
      juno: "A drainpipe? In these nails? And I'm not getting in a lift that's meant for gravy."
  - after: cracker-shown
    terms:
      [drainpipe, lift, dumb waiter, climb, window, scale the wall, gutter, dumbwaiter, elevator]
    until: [summing-up]
    says:
      augusta: "The drainpipe and the lift are being looked into. I would trust my weight to nothing in this house. I did once."
  - after: cracker-shown
    terms: [drainpipe, lift, dumb waiter, climb, window, accuse Kit, Kit fit, dumbwaiter, elevator]
    until: [dev-no-drainpipe]
    says:
      dev: "Dev hasn't tried the drainpipe or the lift, folks. He hasn't the build. He didn't see Kit climb anything, he's only saying that Kit's thin."
  - about: flowers
    terms: [roses, flowers, scissors, garden, who cut, beheaded, flower bed, vandalised]
    says:
      augusta: "Two hundred counts of beheading. I did not see who did the roses. I have seen only wallpaper."
      dev: "Two hundred roses, all after eleven! Dev didn't see it, but that's great stamina from somebody."
      kit: "I saw Nell among those roses. It is the only honest gardening that I have ever seen."
      juno: "I didn't see who did the roses. But that's not a person who had a super day."
  - about: flowers
    terms: [roses, flowers, scissors, garden, beheaded, flower bed, did you cut, vandalised]
    until: [nell-fibbed, nell-owns]
    says:
      nell: "I do not want to talk about the roses, or the garden, just yet."
  - about: vinegar
    terms: [vinegar, cellar, corks, wine, basement, bottles, who smells, who was whispering]
    says:
      augusta: "Somebody was in the cellar, describing himself. I did not witness it, but I do not need a line-up."
      nell: "I heard somebody in the cellar at eleven, doing the commentary on some corks. I did not look. I did not need to, did I?"
      kit: "I know nothing of the cellar. But Dev does smell like a bag of chips at a wake."
      juno: "I wasn't in the cellar. But Dev's basically a salad right now."
  - about: vinegar
    terms: [vinegar, cellar, corks, wine, basement, bottles, why you smell, second shelf]
    until: [dev-went-down, dev-owns]
    says:
      dev: "There may be a little vinegar on Dev, folks. What happened to the wine in that cellar hurt nobody but Dev. Full report later in the programme."
  - about: door
    after: clip
    terms:
      [door, study door, buttons, press, secret panel, open the door, do not press, push the button,
       which button, touch the button]
    says:
      dev: "Dev pressed no button last night, folks. As for the daytime, he {dev.first}, and he {dev.second}. That's his lot."
      nell: "I pressed no button last night. In the daytime I am the one who {nell.first}, and who {nell.second}. That is all that caught me."
      kit: "I pressed no button last night. By day I was he who {kit.first}, and who {kit.second}. Nothing else caught me."
      juno: "I didn't press any button last night. In the day I'm the girl who {juno.first}, and {juno.second}. That's it."
  - about: clip
    terms:
      [score card, traps, trick, prank, caught you, fall for, soap, spare bed, folding bed, stairs,
       silent way, your card, do to you, did to you, done to you, do to you today, card accurate,
       card true, which two, scorecard]
    says:
      augusta: "The score card is in Barney's own hand, from his own jacket, and I believe it. He lied about everything but his score. I fell only for the chair."
      dev: "The card's right, folks. Dev {dev.first}, and he {dev.second}. Those two, and no others."
      nell: "The card is right. I am the one who {nell.first}, and who {nell.second}. Nothing else caught me."
      kit: "The card is true. I am he who {kit.first}, and who {kit.second}. The other two traps spared me."
      juno: "Fine, the card's right. I'm the girl who {juno.first}, and {juno.second}. Just those two."
  - after: dev-caught
    terms:
      [who fell, who was caught, who got caught, who knew, who met, who set off which,
       list the traps, recap the cards, everyone's traps]
    says:
      augusta: "You have heard the four cards read out: who met the stairs, the door, the soap and the bed. I shall not do your homework."
      dev: "Dev only knows who fell for what from the cards, folks, same as you. He wasn't at the other games."
      nell: "I only know who was caught by what from the cards. We all heard them, if we were listening."
      kit: "Who fell for which trap is written on the cards. I saw no fall but my own."
      juno: "I only know who got caught by what from the cards? Scroll up."
  - after: doctor
    terms:
      [really changed, had changed, reformed, new Barney, meant it, mean it, sincere, new leaf,
       giving up pranks, repent, serious this time]
    says:
      augusta: "I cannot rule on what was in his heart. I am no longer certain that I know a lie when I hear one."
      dev: "Dev can't see inside the man, folks. He's put nine years into hating the outside."
      nell: "I cannot tell what he meant, or whether he meant it. I only had him for one day."
      kit: "Who knows what was in his heart? I had always assumed a spring."
      juno: "I honestly can't tell what he meant any more? I hate that. I was so comfortable."
  - after: trial
    terms:
      [innocent then, still guilty, wrong person, judge wrong, cleared, off the hook, exonerate,
       change the verdict, still a suspect, in the clear, that clears you, lets you off,
       you are cleared, proves you innocent]
    says:
      dev: "Does that clear anybody? Dev's not the referee, folks. He only knows that he never touched the man."
      nell: "Whether that clears anybody is for the judge to say. I only know that it was not me."
      kit: "Who is innocent now? I never thought that anybody was. But of this one thing, I am."
      juno: "Does that clear anyone? I'm so not the person to ask. I just know it wasn't me."
  - after: clip
    terms:
      [green hands, hands green, still green, dye, show your hands, stain, wash off, check hands,
       arms green, green now, not green, green face, green skin]
    says:
      dev: "No good checking hands, folks. There's no green on anybody by now. You'll have to go by the cards."
      nell: "Nobody's hands are green now. It is washable. You will have to read the cards."
      kit: "No hand here is green now. Even that fades. Only the cards remember."
      juno: "Nobody's hands are still green? It wears off. Go by the cards."
  - about: summing-up
    terms:
      [agree, the judge, judge right, verdict, accused, accusing, summing up, her conclusion,
       her ruling, Augusta right, your defence]
    says:
      dev: "{dev.verdict}"
      nell: "{nell.verdict}"
      kit: "{kit.verdict}"
      juno: "{juno.verdict}"
  - after: juno-owns
    terms:
      [doctor, dying, ill, cancer, lunch, a month, month to live, believe him, good one, terminal,
       his health, diagnosis, sick]
    says:
      augusta: "He told us at lunch that his doctor gave him a month. I did not believe it. He was wearing an arrow through his head."
      dev: "He said at lunch that he was dying, folks. Dev didn't believe it. Dev's been given that kind of news by Barney before."
      nell: "He said at lunch that he had a month to live. I did not believe him. I waited for the “Only joking”."
      kit: "He told us that he was dying, and I did not believe him. I, who believe it of everybody."
      juno: "He said at lunch that the doctor gave him a month. Nobody believed it. Would you? His glass was dribbling."
  - about: meant
    terms:
      [on his way up, screws, mean what it said, last words, tears, crying, unscrewing, his promise,
       by morning]
    says:
      augusta: "He said that everything would mean what it said, and he wept. Then half an hour of dropping screws, overhead. He did not say what he was unscrewing. I thought it one more joke, and hardly evidence."
      dev: "Everything will mean what it says? Dev didn't hear him say it, folks, and he wouldn't have bought it."
      nell: "I did not hear him say that to the judge. Tears, and screws. I expect that it was going to be something wet."
      kit: "Everything to mean what it says. I was not there to hear it, but it would be the end of poetry."
      juno: "I didn't hear him say that. Crying, and then DIY? That's, like, a breakup."
  - about: trial
    terms:
      [reconstruction, constable, door just open, door opened, rewired, swapped, swap the buttons,
       switched, buttons, balls drop, balls fall, why no balls, experiment, reenactment,
       nothing happened]
    says:
      augusta: "The constable pressed OPEN, the door opened, and no balls fell. It is not what Barney told me at dinner. Why, I leave to you."
      dev: "He pressed OPEN, and no balls! Dev didn't know it would do that, folks. He's seen the replay, and he doesn't understand it."
      nell: "It said OPEN, and it opened. How horrible. Nobody told me that it was going to do that."
      kit: "The button did what it said. I did not know that it would. Nothing could have prepared us."
      juno: "He pressed OPEN and it just opened? I had no idea it'd do that. I feel so pranked."
  - after: trial
    terms:
      [other traps, still working, still work, traps disabled, disarmed, remaining traps,
       test the traps]
    says:
      augusta: "The stairs are still working: ask the constable. So is this chair. I cannot answer for the other traps."
      dev: "The stairs are still working, folks, we all heard that. Dev's not volunteering to test the other traps."
      nell: "The stairs still work, and the soap does not. I have not tried the other traps. I have had enough surprises."
      kit: "The stairs still work. The sugar has given up. I dare not try the other traps, in case they are only furniture."
      juno: "The stairs are still working, obviously. I'm not testing the other traps. I'm not even sitting down."
  - after: trial
    terms:
      [which button, would you press, would you have pressed, button would you choose,
       would you push, open or the other]
    says:
      dev: "Dev doesn't do what-ifs, folks. He only calls the game that was played."
      nell: "That is a pretend question, and we are not doing pretending now. I pressed nothing."
      kit: "I pressed nothing. Offer me any choice, and I shall regret it."
      juno: "I don't do hypotheticals? I didn't press anything."
  - about: doctor
    terms: [doctor, dying, ill, cancer, oncology, terminal, diagnosis, really sick, ring the number]
    says:
      augusta: "So he was truly dying. I have spent my life telling truth from lies, and I said, “Good one.”"
      dev: "He really was dying, folks, and he told us. Dev did the laugh. Dev did the big laugh."
      nell: "The doctor was real, and he really had a month. We could have had a month."
      kit: "He was truly dying, and nobody believed him. I have been trying all my life for the opposite."
      juno: "I rang the number that he gave us, got as far as “Oncology”, and hung up. He really was dying. It was quite a hard bread roll."
  - about: sugar
    terms: [sugar, salt, undoing, giving up jokes, who changed the sugar, tea, sweet, bowl]
    says:
      augusta: "Sugar, in a sugar bowl. I did not see who put it there. In this house I regard it as tampering."
      dev: "Sugar in the sugar bowl! Dev didn't see who made the substitution. He's had four cups, just to be sure."
      nell: "I did not change the sugar. It was in the right bowl, and for once that was not my doing."
      kit: "I did not see who changed the sugar. I braced myself for salt, and my tea was delicious. I wept."
      juno: "Real sugar? I didn't touch it. This house is getting so creepy."
  - terms: [arrive, get here, got here, when did you come, turn up, how long been here]
    says:
      augusta: "We all arrived this morning, in time for lunch. I arrived on foot. I look back on it fondly."
      dev: "All five arrived this morning, folks, in time for lunch. The doorbell got Dev's thumb wet."
      nell: "We all arrived this morning, before lunch. I was early. I had been ready for thirty years."
      kit: "We all arrived this morning, before lunch. It has been a long year since."
      juno: "We all arrived this morning, before lunch. I arrived three times, for the camera."
  - terms:
      [where are the bedrooms, where is your bedroom, where is your room, bedroom upstairs,
       bedrooms upstairs, which floor, layout, where do you sleep, guest rooms, floor plan,
       ground floor]
    says:
      augusta: "The guests' bedrooms are downstairs, or I should have heard them go to bed. The stairs lead to his study."
      dev: "The guests' bedrooms are downstairs, folks. The stairs only go to his study."
      nell: "Our bedrooms are downstairs. The stairs go up to my father's study."
      kit: "Our bedrooms are downstairs, nearer the earth. The stairs lead to his study."
      juno: "Our bedrooms are downstairs? The stairs just go to his study."
  - terms:
      [another way up, another way upstairs, other way up, back stairs, another staircase,
       only way up, another way into, secret passage, other route, avoid the stairs,
       second staircase]
    says:
      augusta: "There is one staircase, and I am at the foot of it. I know of no other way upstairs that I would trust."
      dev: "Just the one staircase, folks. Dev hasn't been upstairs by any other way."
      nell: "There is only the one staircase. I have not been shown another way upstairs."
      kit: "One staircase. I have tried no other way upstairs. There is seldom another way."
      juno: "There's just the one staircase? I haven't found another way upstairs."
  - terms:
      [staff, servants, butler, anyone else in the house, the gardener, intruder, outsider, maid,
       housekeeper, who else lives here, break in]
    says:
      augusta: "No staff will sleep in this house. There is a gardener, who goes home. It was Barney and we five."
      dev: "No staff in the house overnight, folks. The gardener goes home. Just Barney and the five."
      nell: "No staff sleep in the house, and the gardener goes home. There were only we five, and my father."
      kit: "No staff will stay the night, and the gardener goes home. Only we five, and now not even Barney."
      juno: "No staff in the house at night. The gardener goes home. It's just us five?"
  - terms:
      [suggested going up, whose idea, go up at midnight, going up at midnight, scream at midnight,
       door open when, door was open, door already open, how did you get in, why go up,
       who went first, door shut, at midnight together]
    says:
      dev: "We all went up together at midnight, folks, stairs screaming. Dev couldn't say whose idea. The study door was open, and nobody pressed a thing."
      nell: "We all went up together at midnight, and the stairs made a great fuss. I forget who suggested it. The study door was already open."
      kit: "At midnight we all went up, to the screaming of the stairs. Nobody suggested it; we drifted. The study door stood open."
      juno: "We all went up together at midnight, with the stairs screaming. No idea who suggested it. The study door was already open."
  - terms:
      [who touched, finally touched, who checked, pulse, who realised, discovered he was dead,
       feel his wrist, first to touch]
    says:
      dev: "Who touched him? It was a scramble, folks, at one o'clock. Somebody went to tickle him, and he was cold."
      nell: "I could not say who touched him first. At one o'clock we all tried to help him up, and he was cold."
      kit: "Who finally touched him, I cannot say. It was one o'clock, and he was cold. We thought that very thorough."
      juno: "I don't know who touched him first. It was one o'clock, and he was cold, and I stopped filming."
  - terms:
      [hear the balls, hear the rattle, hear Barney, hear him call, hear him shout,
       hear the balls fall, hear the balls drop, hear the balls come down, hear him cry out,
       hear the hail, noise from the study]
    says:
      dev: "Dev can't help you on the sound of the balls, folks. This house rattles all night. The judge had the best seat."
      nell: "I cannot help you with hearing the balls fall. This house is never quiet. The judge was the one listening nicely."
      kit: "I cannot swear to hearing the balls fall. The whole house rattles, like a chest. Ask the judge."
      juno: "I can't help with hearing the balls. Everything here makes a noise? The judge is your source."
  - after: door
    terms:
      [reload, reloads, who loads, who loaded, refill, reset, put the balls back, restock,
       last filled, fall twice, who reloaded, reloaded the balls, balls reloaded, ceiling refilled,
       hatch refilled, refilled after, reloaded after, between tours]
    says:
      augusta: "Barney reloaded the balls himself, after each victim, and last did so before dinner. They fall once, and then somebody needs a ladder."
      dev: "Barney reloaded the balls himself, folks. Last time was before dinner."
      nell: "My father reloaded the balls himself, last of all before dinner. It was the only tidying that he did."
      kit: "Barney reloaded the balls himself, the last time before dinner. Like Sisyphus, but happy."
      juno: "Barney reloaded the balls himself. Last time was before dinner."
  - after: door
    terms:
      [by luck, by accident, by chance, find the panel, found the panel, work out the stairs,
       by watching, lucky guess, stumble on, figure it out, discover the button,
       without being shown]
    says:
      augusta: "By luck? The police took an hour to find that panel, and nobody has guessed the stairs. One is shown, or one does not know."
      dev: "Not by luck, folks, and not by watching: the tours were one by one. The police needed an hour for that panel."
      nell: "Not by luck, and not by watching, for we went round one at a time. The panel took the police an hour."
      kit: "There is no luck here, and we never watched each other. The police took an hour to find the panel."
      juno: "By luck? The panel took the police an hour. And you couldn't learn by watching, the tours were solo."
  - terms:
      [how do you know it was, sure of the time, clock, know the time, exact time, your watch,
       how you timed it]
    says:
      augusta: "I know that it was 11:20 because I have a watch, and had nothing else to read."
  - terms:
      [Barney's voice, his voice, been a recording, was it a recording, really him, imitate,
       call for help, call out, raise the alarm, shout for help, you shout, didn't you shout,
       impersonate, tape recorder, recognise the voice, alert anyone, sound frightened,
       sound scared, his tone]
    says:
      augusta: "It was Barney's own voice, and it did not alarm me, so I did not call for help. In this house a rattle and a cry pass for a quiet evening."
  - terms:
      [what is the silent way, how does the silent way, how do you get up, trick to the stairs,
       which steps, avoid the scream, climb quietly]
    says:
      augusta: "What the silent way up the stairs is, I cannot tell you. He showed it only to those whom they had caught, and I never got so far."
  - after: explained
    terms:
      [overheard, overhear, whisper, did you tell anyone, pass it on, eavesdrop, listening in,
       anyone else hear, repeat it]
    says:
      augusta: "Nobody could have overheard. He whispered it into my ear, and I told no one how the door works until I told you."
  - after: garden
    terms:
      [how long was Nell, was Nell still, still in the garden, still there, see her leave,
       see her go in, watch her, Nell come inside, when did Nell leave, keep watching, look again]
    says:
      kit: "I cannot say how long Nell was in the garden. I looked out once, after eleven, and went back to my own troubles."
  - after: nell-fibbed
    until: [nell-owns]
    terms:
      [come in from, how long were you, what time did you go out, when did you go out, come back in,
       how long outside, return to the house, leave the garden, get back indoors]
    says:
      nell: "I went into the garden at about eleven, and came in before midnight. I was not watching the clock."
  - after: nell-owns
    terms:
      [come in from, how long were you, what time did you go out, when did you go out, come back in,
       how long outside, finish the roses, leave the garden, get back indoors]
    says:
      nell: "I was in the garden from eleven, for a good half hour. Then I came in, and put my scissors away."
  - after: garden
    terms:
      [see Kit, library window, see Kit while, see Kit in, notice Kit, Kit see you, Kit watching,
       spot Kit, Kit's alibi, confirm Kit, Kit at the window]
    says:
      nell: "I did not see Kit at the library window. I was not looking at windows."
  - after: vinegar
    terms:
      [hear the cellar, cellar from, how could you hear, how did you hear, were you near cellar,
       overhear Dev, see Dev, look in the cellar]
    says:
      nell: "One can hear the cellar from quite a long way, when it is doing a commentary. I heard it at eleven, and did not go and look."
  - after: dev-went-down
    terms:
      [how long were you, leave the cellar, time did you go down, come up from, when did you finish,
       back from the cellar, time in the cellar]
    says:
      dev: "Dev was in the cellar from before eleven until nearly midnight, folks, with no half-time. Nobody to confirm it."
  - terms:
      [slip out, sneak out, slip away, leave the library, left the library,
       how long were you in the library, stay in the library, step out, library all night,
       when did you leave]
    says:
      kit: "I did not leave the library until nearly midnight. Nobody can confirm it. I am seldom noticed, even in company."
  - after: cracker
    terms:
      [when did you find out, when did you learn, how long have you known, know your poems,
       discover the crackers, already know, know before tonight, first see the cracker]
    says:
      kit: "I found out that my poems were in the crackers before I came. It is what I came to complain about."
  - after: clip
    terms:
      [when did he tell, who else knew, knew about the clip, know about the clip,
       tell anyone about the clip, when did he threaten, others know, when did you learn]
    says:
      juno: "He told me about the clip in the day, in private. Nobody else knew, till the judge read it out. Well, my assistant. She was there."
  - after: clip
    terms:
      [give you his jacket, give you the jacket, hang his jacket, after the cards,
       cards were written, cards written, up to date, get the jacket, when was it written,
       score complete, caught later]
    says:
      augusta: "He hung his jacket on me on his way up, at ten. The tours were long over, so no trap caught anybody after the cards were written."
  - after: clip
    terms:
      [tell anyone what, told anyone what, time did the traps, when were you caught,
       when did the traps, what time caught, share what happened, compare traps,
       happen on your tour]
    says:
      dev: "The traps got Dev in the daytime, folks, on his own tour. He told nobody what caught him."
      nell: "The traps caught me in the daytime, on my own tour, and I did not tell anyone. It is the rule."
      kit: "The traps caught me by day, on my tour. I told no one. For once I suffered in silence."
      juno: "The traps got me in the day, on my tour. I didn't tell anyone. I didn't even post."
  - after: clip
    terms:
      [show you the silent way, know the silent way, silent way up, knew the stairs,
       know the stairs, crept up, creep up, silently, quiet way, you scream on the stairs,
       stairs scream at you, stairs catch you, stairs get you, climb quietly, without a sound,
       avoid the scream, set off the stairs]
    says:
      dev: "{dev.climb}"
      nell: "{nell.climb}"
      kit: "{kit.climb}"
      juno: "{juno.climb}"
  - after: clip
    terms:
      [show you the do not press, show you the button, show you the panel, know about the panel,
       secret panel, secret button, second button, met the door, never met the door,
       have pressed open, knew the door, know the door, door catch you, door get you,
       know about do not press, how to open the study door, how to open the door, knew how to open,
       know how to open, hidden button, hidden panel, shown the button, fall for the door,
       knew the secret button, knew the second button]
    says:
      dev: "{dev.button} Last night he pressed nothing."
      nell: "{nell.button} Last night I pressed nothing."
      kit: "{kit.button} Last night I pressed nothing."
      juno: "{juno.button} Last night I pressed nothing."
  - after: clip
    terms:
      [knew both, both traps, stairs and the door, door and the stairs, you pressed, only one who,
       only someone who, you fell for it, fall on you, that's you, you knew both, points to you,
       fits you, you dropped the balls]
    says:
      dev: "Dev pressed no button last night, folks, and no balls fell on him! By day he {dev.first}, and he {dev.second}. That's a record, not a red card!"
      nell: "I pressed no button last night, and no balls fell on me. By day I am the one who {nell.first}, and who {nell.second}. That is not naughty, only unlucky."
      kit: "I pressed no button last night, and no balls fell on me. By day I was he who {kit.first}, and who {kit.second}. Hang me for that, if you like."
      juno: "I pressed no button last night, and no balls fell on me. In the day I {juno.first}, and {juno.second}. That's not a crime?"
  - after: meant
    terms:
      [screws come from, screws stop, sound of the screws, how long was he, screws start,
       when was he working, unscrewing, where was he working, how long the screws]
    says:
      augusta: "The sound of screws came from overhead. I cannot place it closer. It began soon after ten, and stopped in half an hour. I could not see the work."
  - after: meant
    terms:
      [changed the buttons, change the buttons, fixing the door, fix the door, hear him working,
       rewire, tampered, know he was fixing, reverse the buttons, alter the door, modify,
       disarm the traps, changed something, fixed]
    says:
      augusta: "I did not see what he did up there, and I do not give evidence on “could”."
      dev: "Dev didn't hear him working, folks, and has no idea what he was up to. It was played behind closed doors."
      nell: "I did not hear him working, and I do not know what he was doing. He did not show his work."
      kit: "I did not hear him working, and do not know what he did. We all labour in the dark, and it comes to nothing."
      juno: "I didn't hear him working? I have no idea what he was doing up there. He didn't post updates."
  - after: explained
    terms:
      [why would someone, why did the balls, why would the killer, killer must have, killer knew,
       who set off, why press that button, who dropped the balls, trigger the hatch, wrong button]
    says:
      augusta: "Somebody pressed a button, and the balls fell. Why is for you to argue. I have given opinions enough."
      dev: "Why would anybody set off the balls? Dev only describes the play, folks. He never could explain it."
      nell: "Why did the balls fall? Somebody pressed something. That is a very good question, and I shall let you finish it."
      kit: "Why would anyone set off the balls? Why does anything fall on anybody? I have written nine books on it, and I do not know."
      juno: "Why would someone set off the balls? Not on purpose, I'm guessing. That's as far as I get."
  - after: juno-owns
    terms:
      [time did you go to the pantry, how long were you, camera film you, on camera, footage,
       when in the pantry, leave the pantry, cctv, camera prove]
    says:
      juno: "I was in the pantry from about eleven till nearly midnight. If the camera filmed me, I can't prove it. I never found the recording."
  - after: trial
    terms:
      [wiring, police touch, police change, police alter, police tamper, police rewire, fair test]
    says:
      augusta: "The police reloaded the ceiling, and touched nothing else. It was a fair trial."
  - after: trial
    terms:
      [apologise to you, say sorry to you, before you hit him, tell you he had changed,
       hear his apology, ask your forgiveness, he say sorry]
    says:
      dev: "Dev wasn't up there, folks. He didn't hit him, and he never heard a word from him after ten."
      nell: "I was not there, and I did not hit him. He said nothing to me after ten. I should have liked him to."
      kit: "I was not there, and I did not hit him. Whatever he had left to say, he did not say it to me."
      juno: "I wasn't up there, and I didn't hit him. If he'd said anything to me after ten, I'd have filmed it."
  - after: trial
    terms:
      [stairs still scream, fix the stairs, fixing everything, stairs not fixed, stairs unchanged,
       leave the stairs, disable the stairs]
    says:
      dev: "The stairs still scream, folks, and Dev can't tell you why. They're having a great season."
      nell: "The stairs still scream. I cannot tell you why. Some of us never do learn to use an indoor voice."
      kit: "The stairs still scream. I do not ask why. In their place, so should I."
      juno: "The stairs still scream, yeah. No idea why. I guess it's, like, their whole brand?"
  - after: broken
    terms:
      [keen to stop, stop the investigation, want to stop, want to leave, in a hurry, want it over,
       leave it there, stop testing, drop it, give up, eager to finish]
    says:
      dev: "Dev's keen for it to be over because he's been up all night, folks, in a house that bites."
      nell: "I want it to be over because it is long past bedtime, and everybody is getting silly."
      kit: "I want it to be over. I want most things to be over. Do not read anything into it."
      juno: "I want it over because I've been awake all night and the furniture hates me?"
  - terms:
      [scream when Barney, scream when he went, scream for him, scream at ten, Barney climb quietly,
       stairs silent for Barney, Barney set off stairs]
    says:
      augusta: "The stairs did not scream when Barney went up at ten. He knew the silent way, having built it."
  - terms:
      [come back down, come down, came down, go back down, descend, killer leave, return downstairs,
       on the way down]
    says:
      augusta: "I heard nobody come back down, as I had heard nobody go up. The silent way works in both directions, I presume."
  - after: trial
    terms:
      [must have known the door, killer knew the door, killer know the door, so the killer,
       why did the balls fall, which button killer pressed, balls prove, killer's mistake,
       pressed the hidden button]
    says:
      augusta: "I have ruled on that door once already. You must argue it yourself."
  - after: trial
    terms:
      [you fell for it, you pressed do not press, would get the balls, only someone who knew,
       did you press it, you dropped the balls, used the hidden button, you triggered,
       points to you]
    says:
      dev: "Dev pressed neither button last night, folks, and no balls fell on him! What got him by day is on his card."
      nell: "I pressed neither button last night, and no balls fell on me. What caught me by day is on my card."
      kit: "I pressed neither button last night, and no balls fell on me. My sorrows of the daytime are on my card."
      juno: "I pressed neither button last night, and no balls fell on me. The daytime stuff's all on my card?"
  - about: kit-not-himself
    until: [kit-murder, kit-was-hit, kit-no-joke]
    terms: [suicide, last joke, himself, kill himself, your theory, still think, staged]
    says:
      kit: "He cried out from inside, so I doubt that he dropped the balls himself. I keep the rest of my theory, for company."
  - after: dev-caught
    terms:
      [caught Dev, Dev fall for, Dev's card, Dev's traps, which traps got Dev, Dev know the stairs,
       Dev know the door]
    says:
      augusta: "What caught Dev is on the card that Juno read out. Only Barney saw it, and he reloaded the traps afterwards."
      nell: "I did not see what caught Dev. Juno has that card, and read it out nicely."
      kit: "I did not see what caught Dev. Juno has that card, and read out the whole sad thing."
  - after: dev-caught
    terms:
      [caught Nell, Nell fall for, Nell's card, Nell's traps, which traps got Nell,
       Nell know the stairs, Nell know the door]
    says:
      augusta: "What caught Nell is on the card that Dev read out. Only Barney saw it, and he reloaded the traps afterwards."
      kit: "I did not see what caught Nell. Dev has that card, and read out the whole sad thing."
      juno: "I didn't see what caught Nell? Dev read that card out. Scroll up."
  - after: dev-caught
    terms:
      [caught Kit, Kit fall for, Kit's card, Kit's traps, which traps got Kit, Kit know the stairs,
       Kit know the door]
    says:
      augusta: "What caught Kit is on the card that Nell read out. Only Barney saw it, and he reloaded the traps afterwards."
      dev: "Dev didn't see what caught Kit, folks. Nell had that card, and read it out."
      juno: "I didn't see what caught Kit? Nell read that card out. Scroll up."
  - after: dev-caught
    terms:
      [caught Juno, Juno fall for, Juno's card, Juno's traps, which traps got Juno,
       Juno know the stairs, Juno know the door]
    says:
      augusta: "What caught Juno is on the card that Kit read out. Only Barney saw it, and he reloaded the traps afterwards."
      dev: "Dev didn't see what caught Juno, folks. Kit had that card, and read it out."
      nell: "I did not see what caught Juno. Kit has that card, and read it out nicely."
  - after: juno-owns
    terms:
      [who else heard, who heard him, who knew he was dying, everyone know, who was at lunch,
       tell everybody, who else knew]
    says:
      juno: "All five of us heard him say he was dying. It was at lunch. We said “Good one”, like, in harmony."
  - until: [clip]
    terms:
      [before ten, who had been caught, who was caught by the stairs, whom did the stairs catch,
       stairs scream earlier, scream during the day, hear the tours]
    says:
      augusta: "I cannot say whom the stairs caught before ten. The tours were private. My evidence runs from ten until midnight."
  - after: nell-caught
    terms:
      [fifth time, five times, say it again, only joking in the study, one more time, last straw,
       disown you again]
    says:
      nell: "No. He said “Only joking” four times, and I did not go up to the study for a fifth. Four was plenty."
  - about: kit-was-hit
    until: [kit-murder]
    terms: [suicide, last joke, himself, kill himself, your theory, still think, staged]
    says:
      kit: "He did not do it himself. Somebody hit him, and I give up my theory. It was too beautiful to be true."
  - about: augusta-at-dinner
    until: [trial]
    terms:
      [how the door, door works, at dinner, after ten, information out of date, explain the door,
       door changed since, when he told you]
    says:
      augusta: "At dinner he told me that OPEN drops the balls, and DO NOT PRESS opens the door. I have not seen that door, before ten or since."
  - about: augusta-exception
    until: [augusta-at-dinner, trial]
    terms:
      [who else knew, how the door, door works, door worked, explain the door, whisper at dinner,
       two buttons]
    says:
      augusta: "At dinner he told me that OPEN drops the balls, and DO NOT PRESS opens the door. I was the one exception to his rule, being unable to profit by it."
  - about: augusta-screws
    until: [trial]
    asks: [suspicion]
    terms:
      [verdict, sum up, three legs, accuse, you sure, mistaken, stand by, change your mind,
       any doubts, reconsider]
    says:
      augusta: "I still say {rival.name}, who had met the stairs and not the door. But I keep hearing those screws, and I should like a reconstruction."
  - after: meant
    until: [augusta-no-tube]
    terms: [the tube, what tube, fake tears, really crying, tears real, find a tube]
    says:
      augusta: "I looked for the tube that pumped his tears. He generally had one. I did not find it, but I could not turn my head far."
  - after: doctor
    terms: [bread roll, who threw, throw bread, throw food]
    says:
      augusta: "Juno did throw a bread roll at him. I am sorry to say that I allowed it."
      dev: "Juno threw the bread roll, folks. Lovely arm. Dev cheered, and he'd like that back."
      nell: "Juno did throw a bread roll at him, and I did not even tell her off."
      kit: "Juno threw a bread roll at a dying man. I envied her the aim."
  - terms:
      [carry the judge, carried the judge, carry Augusta, carried Augusta, who carried,
       move the judge, who moved Augusta, face the wall, put her there]
    says:
      dev: "Two of us carried the judge to the hall after dinner, folks. Nobody's owning up to which way she faced."
      nell: "Two of us carried the judge to the hall after dinner, bending our knees."
      kit: "Two of us bore the judge to the hall after dinner. It was good practice for a coffin."
      juno: "Two of us carried the judge to the hall after dinner. She gave directions."
  - terms: [your glass, glass crack, never mind, break the glass, shatter, smash, Juno's glass]
    says:
      nell: "Juno says that I cracked her glass by saying “never mind”. It was one of my father's glasses. They do all sorts."
  - after: door
    until: [clip]
    terms:
      [balls drop on you, balls fall on you, balls get you, balls hit you, pelted,
       balls land on you, showered with balls]
    says:
      dev: "No ping-pong balls dropped on Dev last night, folks. Whatever happened on his tour stays in the dressing room. Rule of the house."
      nell: "No ping-pong balls dropped on me last night. What happened during my tour, I may not tell. It is the rule."
      kit: "No ping-pong balls dropped on me last night. Of my tour I may not speak. It is the rule."
      juno: "No ping-pong balls dropped on me last night. And I'm not saying what got me during my tour. It's the rule?"
  - after: dev-caught
    terms:
      [let you out, who let you out, let you out of the bed, get out of the bed, got you out,
       out of the spare bed, rescued you, stuck in the bed, freed you, release you, escape the bed,
       unfold]
    says:
      dev: "Anything that caught Dev, Barney let him out of, folks, once he'd finished laughing. Nobody else was there."
      nell: "Whatever caught me, my father let me out of it, when he had finished laughing. Nobody else was there."
      kit: "Whatever caught me, Barney let me out of it, when he had finished laughing. Nobody else was there. I had been getting used to it."
      juno: "Whatever got me, Barney let me out, once he'd stopped laughing? Nobody else was there."
  - terms:
      [blood, bleeding, wound, injury, look dead, notice the blood, his head, see he was hurt, gash]
    says:
      augusta: "I have not seen the body, or the wound. I am told that it was very convincing."
      dev: "Nobody checked the injury, folks. In this house you assume that it's ketchup."
      nell: "I did not look closely for blood. In this house one would have thought that it was paint."
      kit: "I did not study the wound. Any blood in this house is presumed to be jam."
      juno: "I wasn't checking for blood? He sells it by the bottle. We thought everything was fake."
  - after: clip
    terms:
      [cameras show, cameras record, cameras catch, check the cameras, other cameras,
       camera upstairs, camera on the stairs, camera in the study, security footage,
       murder on camera]
    says:
      augusta: "The only camera in evidence is the one in the pantry. I have been shown no film of the stairs or the study."
      dev: "No action replay, folks. Dev's only heard of the pantry camera, and he's seen no film of the stairs."
      nell: "I know only of the camera in the pantry. I have not seen any film of who went upstairs."
      kit: "I know of no camera but the pantry's, and have seen no film. Most things happen unobserved."
      juno: "I only know about the pantry camera, and I never found where it records to. So I've got nothing on who went upstairs."
  - after: dev-caught
    until: [summing-up]
    terms:
      [has to be Dev, has to be Nell, has to be Kit, has to be Juno, must be the killer,
       only one who fits, who fits, name the killer,
       cards point to, cards prove]
    says:
      augusta: "The cards have been read, and I can count as well as you. Dev, Nell, Kit or Juno: I shall name nobody until I sum up."
deduction:
  title: The honest door
  text: |-
    The stairs did not scream, so the killer had been caught by them before. That means {rival.name} or {killer.name}.

    The balls came down, so it seemed that the killer had never met the door. But Barney really was dying, and really had given up jokes. He had not got as far as the stairs, or emptying the ceiling, but he had **changed the two buttons over**, so that each told the truth. {rival.name} knew of only one button, and would have pressed OPEN, like the constable, and walked straight in.

    Last night the only way to be caught was to know better. Somebody crept up the edge of the stairs, slid back the secret panel, and pressed DO NOT PRESS. It was **{killer.name}**.
