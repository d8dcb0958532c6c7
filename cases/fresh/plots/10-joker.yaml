title: Only Joking
blurb: "The king of practical jokes lay dead for an hour, and everybody said that it was his best yet."
trick: "The labels had been made honest, so only somebody who knew the joke could fall for it."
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
        last: "{killer.spared}"
      - id: rival
        first: "{rival.soap}"
        second: "{rival.scream}"
        stair: known
        door: new
        last: "{rival.accused}"
      - id: third
        first: "{third.balls}"
        second: "{third.bed}"
        stair: new
        door: known
        last: "{third.spared}"
      - id: fourth
        first: "{fourth.soap}"
        second: "{fourth.bed}"
        stair: new
        door: new
        last: "{fourth.spared}"
parts:
  augusta:
    role: Sent by his bank
    portrait: "A retired judge. She sat down to dinner at seven, and is still attached to the chair."
    character: "You came to have Barney declared mad, for his bank. He glued you to a dining chair, and you have spent the night in the hall, at the foot of the stairs, with your back to them."
    place: Hall
    answers:
      victim: "I have known him by letter for years. One of the letters bit me."
      motive: I should like to kill him now. But I cannot get up.
      suspicion: I shall tell you when I have heard everybody lie.
      others:
        dev: He narrates his own guilt. It saves time.
        nell: Nobody is so patient without a plan.
        kit: He has been waiting all his life to be wronged.
        juno: She sees a great deal, for a person looking at herself.
    ending: "Augusta is freed from the chair on Tuesday. She has become fond of it, and buys the other five."
  dev:
    role: Came for an apology
    portrait: "A sports commentator, who describes even himself from the outside. He has not worked for nine years."
    character: "Barney once sent you a note, on air, saying that the King was dead. You read it out. Last night you were in the cellar, opening all his wine and filling it with vinegar. It was vinegar already."
    place: Cellar
    answers:
      victim: Dev's been a fan for years. Of the idea of his being hit.
      motive: "Dev wanted one word from him, and it wasn't “gotcha”."
      suspicion: Watch the teacher. She's got a follow-through.
      others:
        augusta: Hasn't left her position all night. Great discipline.
        nell: Quiet player. They're the ones who bite.
        kit: Goes down very easily.
        juno: Always knows where the camera is.
    secret:
      round: "4"
      topic: The black tie
      keywords: [black tie, funeral, mourning, tie]
      loose: [King, pocket]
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
      accused: "But the referee's given it against Dev, and he never even saw that door! He wants a replay!"
      spared: "The referee's made her decision, and Dev thinks that we should all respect it."
  nell:
    role: His daughter, by post
    portrait: "A nursery teacher. Her mother left Barney before she was born, and would never say why. Now she knows."
    character: "You came to meet your father. He said that there had been a mistake, and you were not his, and then said “Only joking”, four times. Last night you were in the garden, cutting the heads off his plastic flowers."
    place: Garden
    answers:
      victim: "I had imagined him for thirty years. I had not imagined the bow tie going round."
      motive: "I suppose that I inherit. I do not want nine million spiders."
      suspicion: "Somebody who cannot take a joke. That does not narrow it down."
      others:
        augusta: She is sitting beautifully.
        dev: He needs to use his indoor voice.
        kit: He would be happier if he ran about more.
        juno: She is not as silly as she works at being.
    secret:
      round: "4"
      topic: The shoebox
      keywords: [shoebox, shoe box, drawings, Fathers Day]
      loose: [box, cards]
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
      accused: "And I have been blamed in front of everybody, for a door that I never saw. It is not fair."
      spared: "But the judge has told us who it was, and I think that we should leave it there."
  kit:
    role: Came to complain
    portrait: "A poet of despair. Nobody has ever bought his books, and nobody knows how he pays the rent."
    character: "Barney promised to print your serious poems. He has: one line at a time, in crackers. Last night you were in the library, trying to burn the contract with joke matches."
    place: Library
    answers:
      victim: He was my only reader. He laughed until he had to lie down.
      motive: "His death ends my contract. So would mine. I had been looking at both."
      suspicion: We are all guilty. But I expect that it is Dev.
      others:
        augusta: "She is fixed to one spot and facing the wrong way. She is all of us."
        dev: A man shouting in an empty stadium.
        nell: She has the smile of a frozen lake.
        juno: She is young. It will pass.
    secret:
      round: "5"
      topic: The penguin joke
      keywords: [penguin, favourite joke, proud of]
      loose: [joke, cracker]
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
      accused: "And I am to be hanged for not knowing a door. It is very nearly one of my poems."
      spared: "Still, we have our murderer. I see no need to go on testing things."
  juno:
    role: Came to film him
    portrait: "Famous on the internet for being natural. It takes her about forty tries."
    character: "Barney's hidden cameras caught you screaming at your assistant, and he said that he would show the world. Last night you were in the pantry, pulling out what you thought were the camera wires."
    place: Pantry
    answers:
      victim: He was like the internet, but a person? I hated it.
      motive: He had a clip of me. Everyone's got a clip of someone.
      suspicion: It's giving Kit. No offence to Kit, he'd love it.
      others:
        augusta: She's basically furniture now, and still the scariest one.
        dev: He's his own comments section.
        nell: "She said “never mind” at dinner and my glass cracked."
        kit: He'd do numbers, if he'd let me film him sighing.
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
      accused: "And now I'm getting arrested, for never having seen a door? Somebody do something."
      spared: Anyway, the judge picked someone, so can we go?
rounds:
  - - who: augusta
      gist: Nobody screamed, not even the stairs
      text: "I have been glued to this chair since dinner, and was left in the hall, facing the wall. That staircase screams like a peacock. There is one silent way up it, which he shows you only after it has caught you. From ten until midnight it made no sound. At 11:20 there was a rattle overhead, like hail, and Barney called from inside his study, “Oh, no. Not tonight.”"
      at: Hall
      states: [stairs.heard = nothing]
    - who: dev
      gist: Dev had an early night
      text: "No hard feelings, folks! Nine years ago Barney passed him a note, live on air, and Dev told the nation that the King was dead. We've all had a good laugh since. Dev's had plenty of time for it."
      at: Bedroom
      motive: [dev]
      lie:
        with: [vinegar]
        reaction: "Dev did go down to the cellar for a while. He wanted to give something back to the game."
        why: "Dev tried to play a joke on Barney, and lost to a man who wasn't even there."
    - who: nell
      gist: It was lovely to meet my father
      text: "We had a super day. He has so much energy. I went to bed at ten, feeling very lucky, and I did not fall for anything, because I always look where I am going."
      at: Bedroom
      lie:
        with: [flowers, garden, nell-caught]
        reaction: "I did fall for one or two things. And I went out for some air, with the scissors."
        why: "I had waited thirty years for that day. I wanted it to have been nice."
    - who: kit
      gist: I was the first to clap
      text: "He lay so still, with one eye open. I thought: at last, he has understood comedy. I had been in the library, reading. I hardly knew the man. We had no business together of any kind."
      at: Library
      lie:
        with: [cracker, cracker-shown]
        reaction: "We had some business. It comes in a paper hat. I would rather be taken for a murderer."
        why: "I am the author of “What do you call a deer with no eyes”. Would you admit it?"
    - who: juno
      gist: I got a picture before we all walked in
      text: "I thought it was content? I've got an hour of us telling him to get up. Anyway, I was in bed, I barely spoke to him, and he had nothing on me."
      at: Bedroom
      lie:
        with: [clip, clip-shown]
        reaction: He had one clip. It's out of context. The context is worse.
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
        - with: [trial]
          reaction: "I reported what he told me at dinner. It was true at dinner. Ask yourself what he did after dinner."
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
    - who: kit
      id: garden
      gist: Or it is his last joke
      text: "He drops the balls himself, lies down, and lets an iron chicken fall from a shelf, so that five people will be suspected for ever. It is what I would do. Failing that, I saw Nell in the garden after eleven, and she was not smelling the flowers."
      sees: [{who: nell, place: Garden, at: "23:05", told: after eleven}]
      clue:
        id: flowers
        title: The flower bed
        text: "Two hundred plastic roses, the kind that squirt. Every one has had its **head cut off**, very neatly. They were whole at eleven, when the gardener left."
    - who: nell
      id: vinegar
      gist: Somebody smells of vinegar
      text: "I am not going to say who. But all the corks in the cellar have been pulled and put back, and somebody was down there at eleven, whispering, “And he's on to the second shelf.” He has brought a black tie, too. Before anybody had died."
      sees: [{who: dev, place: Cellar, at: "23:00"}]
      hints: [dev]
    - who: dev
      gist: Has anybody tested that glue?
      text: "We've only the judge's word for the stairs, and she came here to have him locked up as a madman. A determined woman could get upstairs with a chair on. She'd look like a snail, but she could do it."
    - who: juno
      id: purpose
      gist: What if somebody got a warning?
      text: "Like, I know it's the rule, but people whisper? If anybody was told about the stairs, then it could be anybody. Which is what I'd prefer. And I'm not saying what caught me. None of us should."
  - - who: augusta
      id: clip-shown
      gist: He kept a score
      text: "It was in his dinner jacket, which he hung on me. There were four traps today, and he says that each of you fell into exactly two. There is a card on each of you. I have handed them out wrongly, on purpose. You will read them aloud."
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
      gist: I do not like telling tales
      text: "But I have Kit's, and it is not a good report. He {kit.first}, and he {kit.second}. He did not laugh either time. He said, “I shall remember this when I am deciding things.”"
      states: ["kit.stair = {kit.stair}", "kit.door = {kit.door}"]
    - who: kit
      gist: Juno has no right to look so fresh
      text: "It is written that she {juno.first}, and that she {juno.second}. She asked if she could do them both again, with better light. So she does not mind being filmed. She minds only being filmed as she is."
      states: ["juno.stair = {juno.stair}", "juno.door = {juno.door}"]
    - who: juno
      gist: Dev did his own commentary
      text: "I've got his card. He {dev.first}, going, “He never saw it coming!” And he {dev.second}. And then he asked for an apology, and got an electric handshake."
      states: ["dev.stair = {dev.stair}", "dev.door = {dev.door}"]
  - - who: augusta
      gist: I am ready to sum up
      text: "The drainpipe is rubber, the little lift is painted on, and my chair is wider than the staircase. The chicken has been wiped, which a dead man seldom does. Nobody gave a warning, for you cannot stand each other. So we want one who had met the stairs, and not the door. I would rise to say this, {rival.name}, if I could."
      states: [killer != augusta]
    - who: dev
      gist: Dev was in the cellar
      text: "He poured away three hundred bottles, and filled them with vinegar. Then he licked his finger. They'd been vinegar to start with. Nine years he's waited, and it's an own goal."
      at: Cellar
      confesses: true
    - who: nell
      id: nell-owns
      gist: I did the roses
      text: "Each one squirted me as it went. I did not mind. By the end I was quite calm, and I had no need to go and see anybody."
      at: Garden
      confesses: true
    - who: kit
      gist: I tried to burn my contract
      text: "Twenty years of crackers. But the matches in this house go out when you look at them. I struck forty, and each one played a little tune."
      at: Library
      confesses: true
    - who: juno
      gist: I was in the pantry, pulling out wires
      text: "I thought it was the cameras. It was the fridge. And yes, the clip would finish me. But he'd had some news from his doctor, you know? He told us at lunch that he had a month. We all said, “Good one.”"
      at: Pantry
      confesses: true
    - who: augusta
      id: meant
      gist: His last words to me were a joke
      text: "He stopped on his way up, and said that by morning everything in this house would mean what it said. He had tears in his eyes. I looked for the tube. Then I heard him overhead for half an hour, dropping screws."
  - - who: augusta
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
      gist: So it's broken
      text: "Faulty equipment, surely! It happens at every level. {dev.last}"
      cracks:
        - with: [meant]
          reaction: "Or it's not broken, and he meant it. Dev doesn't like that. Dev liked him better as a monster."
    - who: nell
      gist: I have washed my hands
      text: "With the bathroom soap, without thinking. They are just clean. I have been standing and looking at them. {nell.last}"
    - who: kit
      gist: There was sugar in the sugar bowl
      text: "I have never been so disturbed. One had come to rely on the salt. {kit.last}"
    - who: juno
      gist: The doctor was real
      text: "I rang the number, to hear the funny message, and a woman said, “Oncology.” He was telling the truth at lunch, and I threw a bread roll at him. {juno.last}"
subjects:
  - terms: [chicken, weapon]
    says:
      augusta: "It looks like rubber, and is iron. He used to ask people to catch it."
      dev: Five kilos, and a lovely grip at the neck.
      nell: It lived on his desk. Anybody could have picked it up.
      kit: Killed by a chicken. And he never learned why it crossed.
      juno: It still squeaked. That's the worst part.
  - terms: [stair, scream, staircase]
    says:
      augusta: It is silent only for a person who has been shown how.
      dev: Dev doesn't discuss the stairs. Rule of the house.
      nell: We do not warn each other. It was the one rule that he had.
      kit: All stairs scream, if you listen.
      juno: I didn't hear it go off last night. You'd hear it in space.
  - terms: [trick, play, prank, trap, caught]
    says:
      dev: "Dev doesn't discuss his injuries. Rule of the house."
      nell: "We do not tell each other about the tricks that my father played. It was his one rule."
      kit: "I was caught by life long before I came here."
      juno: "I'm not saying what caught me. It's the rule?"
  - terms: [hear, noise, hall, go past]
    says:
      augusta: "I faced the wall, and heard nobody go past. The stairs were silent. At 11:20 came a rattle overhead."
  - terms: [door, study door, buttons, press]
    about: door
    says:
      augusta: "I have not been upstairs. I have not been anywhere."
      dev: "Dev has no comment on that door. Two buttons, and somebody picked the wrong one."
      nell: "I did not press anything last night."
      kit: "Open, or do not press. It is the whole of life."
      juno: "I'm not saying what I've pressed. Last night, nothing."
  - terms: [balls, hatch]
    after: door
    says:
      augusta: Whoever went in brought down the ceiling first.
      dev: Two thousand balls, folks, and all in play.
      nell: Somebody will have to pick all those up.
      kit: So many, and all of them empty.
      juno: They were already everywhere when we got there.
  - terms: [screwdriver, new Barney, changed]
    says:
      augusta: He promised a new Barney, and spent half an hour upstairs with a screwdriver. I assumed the worst.
      dev: Dev took it for a threat.
      nell: He said it quite quietly. I thought that was part of it.
      kit: A new Barney. As if one had not been enough.
      juno: I figured he was building something worse?
  - terms: [glue, chair, glued]
    says:
      augusta: "Since seven. The police have tried, and have sent for a carpenter."
      dev: "She's not moved, folks. It took two of us to get her to the hall."
      nell: She could not possibly manage the stairs.
      kit: I envy her. She knows where she will be tomorrow.
      juno: She's the only one with a real alibi. It's attached.
  - terms: [cracker, poems, contract]
    about: cracker
    says:
      augusta: The contract is cruel, and perfectly drafted.
      dev: Dev got line 412. It ruined his pudding.
      nell: It is not kind to laugh at somebody's work.
      kit: Nine hundred lines, in no order, with a hat.
      juno: It's actually way better as a joke?
  - terms: [roses, flowers, scissors, garden]
    about: flowers
    says:
      augusta: Two hundred counts of beheading.
      dev: Great stamina from somebody.
      nell: "They are my scissors. I do not want to talk about the roses."
      kit: The only honest gardening that I have ever seen.
      juno: That's not a person who had a super day.
  - terms: [traps, trick, prank, caught, score, soap, bed]
    about: clip
    says:
      augusta: Their traps are on their cards. I fell only for the chair.
      dev: "Dev {dev.first}, and he {dev.second}."
      nell: "Very well. I am the one who {nell.first}, and who {nell.second}."
      kit: "I am he who {kit.first}, and who {kit.second}."
      juno: "Fine, I'm the girl who {juno.first}, and {juno.second}."
  - terms: [reconstruction, constable, rewired, verdict]
    about: trial
    says:
      augusta: I may have summed up too soon. A verdict can be changed.
      dev: Dev's seen the replay, and he doesn't understand it.
      nell: It said OPEN, and it opened. How horrible.
      kit: It did what it said. Nothing could have prepared us.
      juno: So who even presses the other one?
  - terms: [camera, clip, video, assistant]
    after: clip
    says:
      juno: "I said some things to my assistant. For eleven minutes. I'm not doing them again."
  - terms: [roses, flowers, scissors, garden]
    after: nell-owns
    says:
      nell: "I did all two hundred roses. It took a good half hour, and I felt much better."
deduction:
  title: The honest door
  text: |-
    The stairs did not scream, so the killer had been caught by them before. That means {rival.name} or {killer.name}.

    The balls came down, so it seemed that the killer had never met the door. But Barney really was dying, and really had given up jokes. He had not got as far as the stairs, or emptying the ceiling, but he had **changed the two buttons over**, so that each told the truth. {rival.name} knew of only one button, and would have pressed OPEN, like the constable, and walked straight in.

    Last night the only way to be caught was to know better. Somebody crept up the edge of the stairs, slid back the secret panel, and pressed DO NOT PRESS. It was **{killer.name}**.
