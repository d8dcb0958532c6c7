title: The Last Word
blurb: A village play, five enormous animal heads, and a man who could not let anybody finish a…
trick: "Everyone has an alibi for four scenes out of five, and the time of death is wrong."
victim: Leonard Voss
scene: Prompt box
time: {from: "19:30", struck: "19:31", to: "20:45"}
introduction:
  - title: Noah's Ark
    text: |-
      Leonard Voss, 66, finished other people's sentences. He did it in shops, at the doctor's, and once in court. So the village players made him their prompter, and put him in a box under the stage.

      Tonight they gave *Noah's Ark*, in huge paper heads. Inside one you can see very little, and **hear nothing at all**. That was the director's idea, and the cast had wept with gratitude. There are five scenes: **Building, Rain, Storm, Dove and Rainbow**. Leonard ended each scene by flashing a red lamp.

      The lamp flashed four times. The Rainbow went on and on, until somebody took off a head. The audience had gone home. Leonard was in his box, with his mouth open. He had been hit with Noah's hammer.
leads:
  - Ask who was off the stage in each scene.
  - Only one of them had the chance. Ask whether that is too neat.
  - What does a flashing lamp really prove?
  - Who could hear what the actors could not?
  - Find the moment, and then find who missed it.
decks:
  - holders: [cosima, nell, hugo, dev]
    props:
      - {id: building, scene: Building}
      - {id: rain, scene: Rain}
      - {id: storm, scene: Storm}
      - {id: dove, scene: Dove}
  - holders: [cosima, nell, hugo, dev]
    props:
      - {key: cat, mishap: the vicar's cat walked on and was sick, praise: "a live animal entered, and gave its opinion"}
      - {key: sun, mishap: the sun came off its nail and rolled into the seats, praise: "the heavens themselves came down and passed my knee"}
      - {key: ark, mishap: the front of the ark fell flat, praise: "we were suddenly shown the inside of the ship"}
      - {key: bucket, mishap: the bucket in the roof tipped over, praise: "the Flood arrived, all at once and in one place"}
parts:
  benny:
    role: The Elephant
    portrait: A retired boxer. He has a stammer when he is nervous, and joined the players to cure it.
    character: You have one line, and have practised it for a year. Leonard has always said it first. In the Rainbow scene you went down to beg him, found him dead, and tried to wake him.
    place: Backstage
    answers:
      victim: He meant to help, champ. He just never waited to see if you needed it.
      motive: I wanted to say my line. That's all I wanted.
      suspicion: I'd say me, if I didn't know.
      others:
        cosima: "She acts even when she's by herself."
        nell: "She waits for me to finish. She's the only one."
        hugo: "He's been funny about the tickets."
        dev: "He and Leonard were like two dogs with one bone."
      topics:
        - {terms: [hammer, weapon], text: "It hangs by the stairs. Whoever moves the scenery goes right past it."}
        - {after: review, terms: [critic, newspaper], text: "He says I was moving. I thought I was standing still."}
    secret:
      round: 5
      topic: His one line
      keywords: [your line, one line, the line]
      loose: [line, speech]
      text: "It's “Look, everybody. Land.” There. That's the first time I've got to the end. It's not much, is it? I thought it'd be longer."
    ending: The play runs for a second night. Benny takes forty seconds over his line, and two hundred people wait.
  nell:
    role: The Sheep, and the director
    portrait: Teaches the infants. She directs grown-ups in the same way, but with lower hopes.
    character: Leonard finished your father's last words for him, wrongly. You spent your scene off stage crying inside your head, in the wings.
    place: Backstage
    answers:
      victim: He always had his hand up. Some children do.
      motive: I am sure that I have forgiven him. I have said so often enough.
      suspicion: I do not want it to be Benny. That is not the same as knowing.
      others:
        benny: "He tries harder than anybody that I have ever taught."
        cosima: "She has counted everybody's lines."
        hugo: "I would not leave him with the milk money."
        dev: "He has never had an unspoken thought."
      topics:
        - {terms: [hammer, weapon], text: "I asked for a rubber one. Hugo said that real was cheaper."}
        - {after: review, terms: [critic, newspaper], text: "He calls me a genius. It is for the part that I did not plan."}
    secret:
      round: 4
      topic: The holes in the garden
      keywords: [digging, spade, shovel, father's last words]
      loose: [holes, father, hospital]
      text: "Daddy said, “I have always wanted to tell you that under the…” and Leonard said, “Circumstances.” I have dug up the whole garden. I am starting on the floors."
    guilty: |-
      It was Nell who found the timer. She could not let Benny go to prison, and she thought that she would be safe in a crowd of four.

      She had gone down only to ask him to be a little quieter. “Leonard,” she said, “if you do that once more, I shall…” And he said, “Count to ten.” It was exactly what she had been going to say. She saw that it always would be, for the rest of her life.

      “I wanted,” says Nell, and stops, and listens. Nobody says anything. “Oh, that is lovely,” she says.
    ending: Nell finally looks under the stairs. It is a box of all her drawings.
  cosima:
    role: The Peacock
    portrait: Sang in the great opera houses, and has retired to this village to be recognised.
    character: Leonard sang your high note from the audience, a second early, at your farewell concert. In your scene off stage you went to the dressing room and drank.
    place: Backstage
    answers:
      victim: An echo that came first, darling. It is against nature.
      motive: Peace. One whole phrase of my own. Is that a motive?
      suspicion: The Elephant, alas. One saw the trunk.
      others:
        benny: "Such stillness! I could never do it."
        nell: "She gave me a note. Me! It had a smiling face on it."
        hugo: "He promised me a full house."
        dev: "He describes my entrances. Aloud."
      topics:
        - {terms: [hammer, weapon], text: "I do not handle props, darling. They are handed to me."}
        - {after: review, terms: [critic, newspaper], text: "The best notice of my life, and he could not hear me."}
    guilty: |-
      Cosima told us that she had thought about hammers. She has always hidden things by shouting them.

      Two glasses of sherry had made everything clear. She went down the little stairs with her head under her arm, and began the great curse from the second act of her favourite opera. Leonard, without turning round, gave her the next line. She had not forgotten it. She was breathing.

      “It is called a pause,” says Cosima. “It is the best thing that I do.”
    ending: Cosima gives another farewell concert. She holds the pause for so long that somebody calls a doctor.
  dev:
    role: The Parrot
    portrait: Was the voice of local football, until last season. He calls himself Raman.
    character: Leonard sat behind your microphone and called every goal before you did, until they gave him your job. Before the show you cut the wire to his heater.
    place: Backstage
    answers:
      victim: Quickest mouth in the county, folks. Raman was only second.
      motive: There's a job open on Saturdays now. Raman hadn't noticed.
      suspicion: It's hard to look past the big man. He's so wide.
      others:
        benny: "Slow off the mark. Heart like a stadium."
        nell: "A quiet manager. You'd hate to see her at half time."
        cosima: "Goes down very easily in the box."
        hugo: "Raman would like to see the gate money."
      topics:
        - {terms: [hammer, weapon], text: "Right by the tunnel, folks. We all ran past it."}
        - {after: review, terms: [critic, newspaper], text: "So that's what it sounds like when nobody commentates."}
    guilty: |-
      Dev admitted cutting the wire, because a small foul is the best place to hide a big one.

      In his scene off he went down to see Leonard shiver, and found him wearing Raman's old radio jacket. He began to whisper his own commentary, as he does. “And Raman's got the hammer, he's only a step away, surely he's not going to…” And Leonard said, “Miss.”

      “He was wrong, folks,” says Dev. “It's the only time that he ever was. And nobody heard it.”
    ending: Dev gets his microphone back. He finds that he keeps leaving little gaps.
  hugo:
    role: The Fox, and the treasurer
    portrait: Sells used cars. He has promised that the play will pay for the church roof.
    character: You sold one ticket, and spent the roof money. To save on the hall you put the red lamp on a timer. Leonard has ruined every sale that you began.
    place: Backstage
    answers:
      victim: A regular visitor to my showroom, my friend. He never bought. He just stood near people.
      motive: I might sell a car now. I hadn't thought of it until you asked.
      suspicion: The Elephant. One owner, full history, found at the scene.
      others:
        benny: "He bought a car from me and thanked me. I felt ill."
        nell: "She looks at me over her glasses. She doesn't wear glasses."
        cosima: "High mileage, lovely horn."
        dev: "He'd talk the wheels off it."
      topics:
        - {terms: [hammer, weapon], text: "Genuine steel! I got it at a very good price."}
        - {after: review, terms: [critic, newspaper], text: "Five stars! Do you know what I can charge for tomorrow?"}
    secret:
      round: 4
      topic: The church roof
      keywords: [roof, roof money, roof fund, sports car]
      loose: [church, fund]
      text: "The roof fund is parked behind my showroom, my friend. It's a red sports car. Leonard knew. Every time I said, “The money's perfectly…” he said, “Gone.”"
    guilty: |-
      Hugo owned up about the timer only when it had been found. It was never meant to save money. It was meant to keep Leonard alive until Benny's scene.

      At the curtain he would have to stand up and say, “We have raised…” and he knew what would come from under the floor.

      “I only needed a little more…” says Hugo, and waits. “Time,” he says at last. “Funny. I miss him.”
    ending: Hugo sells the sports car, and the second night sells out. The church gets its roof, and he is as surprised as anyone.
rounds:
  - - who: benny
      gist: Only one of us is ever off
      text: "Four stay on stage, champ, roped together, while the other one moves the scenery. That's the only one who can get to the stairs. I was off for the Rainbow. I just stood in the wings. I never went d… down."
      states: [stairs.user = offstage]
      lie: {with: [trunk, benny-seen], reaction: "I went down, champ. I only wanted a word. I had it all ready.", why: "When I'm scared the words stick. “I never” was the shortest thing to say."}
    - who: nell
      gist: I thought that it went very well
      text: "Apart from the murder. I was off for the {nell.scene} scene, and Cosima for the {cosima.scene}, and we both moved our trees beautifully. It was a pity that {building.mishap} during the Building, but we carried on."
      states: ["{nell.scene}.off = nell", "{cosima.scene}.off = cosima", "{building.key}.scene = Building"]
    - who: cosima
      gist: I have never been so humiliated
      text: "In the Rain, {rain.mishap}. And in the Storm, {storm.mishap}! I have been booed in Milan, darlings, but by professionals. I cannot tell you what the audience did. I was looking out through a nostril."
      states: ["{rain.key}.scene = Rain", "{storm.key}.scene = Storm"]
    - who: dev
      gist: Raman had a quiet game
      text: "He came off for the {dev.scene}, and Hugo for the {hugo.scene}. Raman's never been under that stage in his life. No bad feeling with Leonard at all, folks. Just two professionals, saying the same things."
      states: ["{dev.scene}.off = dev", "{hugo.scene}.off = hugo"]
      lie: {with: [scissors], reaction: "Raman may have touched one thing. It was only the heater, folks. He wanted Leonard's teeth to chatter.", why: "Cutting a man's wires on the night that he's killed? It looks bad in slow motion."}
    - who: hugo
      gist: The lamp is your guarantee
      text: "Leonard flashed it at the end of the Dove, my friends, with his own living thumb. So four of us are as good as new! And we had a full house, two hundred happy customers. What a shame that I've mislaid all their names."
      lie: {with: [timer, tickets], reaction: "I may have oversold it, my friend. The lamp, the audience. The evening in general.", why: "One honest word about that show, and somebody asks to see the accounts."}
  - - who: nell
      gist: Benny, show everybody your trunk
      text: "I am sorry. I hoped that somebody else would notice. But we do not hide things behind our backs, even when they are attached to our faces."
      clue: {id: trunk, title: The Elephant's head, text: "The end of the trunk is **red with blood**. A piece of grey paper, the shape of an ear, was found inside the prompt box."}
    - who: cosima
      gist: The poor brute had a reason
      text: "He has one line, darlings. He has worked on it for a year. And at thirty rehearsals, just as he drew breath, that man said it for him. Last night Benny bent a radiator. He said, “Tomorrow he w… w…” And Leonard said, “Won't.”"
      motive: [benny]
      hints: [benny]
    - who: dev
      id: benny-seen
      gist: Raman saw the Elephant go down
      text: "Through the beak, folks, early in the Rainbow! He took the stairs, and he was back in ten seconds, walking backwards. But here's the thing. The hammer wasn't on its hook when he went. Raman's nearly sure."
    - who: hugo
      gist: Nearly sure is not a warranty
      text: "And why is Dev so keen to help? Leonard sat behind him at the football, and shouted every goal first, until the radio hired Leonard instead. I found these in the Parrot's wing."
      motive: [dev]
      clue: {id: scissors, title: A pair of scissors, text: "There are bits of copper in the blades. Under the stage, **right behind Leonard's seat**, the wire to his heater has been cut."}
    - who: benny
      gist: I know how it looks
      text: "It's my scene, and my ear. But I've been interrupted by experts, champ, and I never hit one. I only wanted to say my line."
  - - who: benny
      gist: He was cold, champ
      text: "I went to ask him to let me try, and I pulled off an ear to hear the answer. I said, “Leonard, p… p…” and nobody said “please”. That's how I knew. I bent down to look, and my trunk went in it. I've seen a lot of men on the floor. He'd been there a while."
      confesses: true
    - who: nell
      gist: Dead men do not flash lamps
      text: "So I have been to look at the lamp. We always check our work. Hugo, this has a price label from your showroom."
      clue: {id: timer, title: Behind the red lamp, text: "Leonard's switch is **not connected to anything**. The lamp is plugged into a small plastic box, with a dial."}
    - who: cosima
      gist: Our director has a grudge too
      text: "Leonard was visiting the hospital when Nell's father died. The old man raised himself, darlings, to tell her one last thing. And Leonard finished it! She has been seen in her garden ever since, at night, with a spade."
      motive: [nell]
      hints: [nell]
    - who: dev
      gist: Raman cut the heater, and that's all
      text: "That was before the show, folks, while Leonard was at his tea. A professional foul. And it wasn't the low point of the night. That came in the Dove, when {dove.mishap}."
      confesses: true
      states: ["{dove.key}.scene = Dove"]
    - who: hugo
      gist: Cosima didn't retire, she was retired
      text: "Her farewell concert, my friends. The last high note of her career. She paused for effect, and a man in row C sang it. Why do you think that she moved to his village? For the shops?"
      motive: [cosima]
  - - who: hugo
      gist: The lamp was on a timer
      text: "We pay for the hall by the hour, so I set it to flash every fifteen minutes, with or without Leonard. It only stopped because it's one of mine. So he could have died in any scene. I withdraw the guarantee."
      confesses: true
      states: [lamp.worker = timer]
    - who: benny
      gist: There's two hundred people who'd know
      text: "We couldn't hear him, in our heads. But they could. He had a voice like a bus. Can't we just ask somebody from the audience when he stopped?"
    - who: nell
      id: tickets
      gist: There were not two hundred people
      text: "I have counted the ticket stubs. It did not take long. We sold one. And Hugo has not sold a car either, since Leonard began standing in the showroom, finishing “It has never had…” with “brakes”. Where is the roof money, Hugo?"
      motive: [hugo]
      hints: [hugo]
    - who: cosima
      gist: I gave all that to ONE PERSON?
      text: "Yes, I followed Leonard here. Yes, I drank two sherries in my scene off, and thought about hammers. That is nothing. That is temperament. Who was it? Was it anybody?"
    - who: dev
      gist: It's wide open, folks
      text: "Four scenes, four players, fifteen minutes each, all alone with a hammer. Raman's been down there, and it's six steps. And whoever did it came back on, and danced the Two-by-Two with the rest of us."
  - - who: cosima
      gist: It was a CRITIC
      text: "From the city! His car broke down, he came in to get warm, and it is in the morning paper! Give it to me. Give it to me! Where am I?"
      clue:
        id: review
        title: "Five stars"
        text: |-
          *“I saw a masterpiece last night. At first, silent beasts stumble about while the Voice of God bellows every word from under the floor. One longs for it to stop.*

          *Then comes the stroke of genius. At the very moment when {killer.praise}, there is a thud, and **God breaks off in the middle of a word**. He never speaks again. The animals go on alone, as we all must. I left in tears.”*
        states: ["stairs.user != offstage or lamp.worker != timer or killer = {killer.key}.scene.off"]
    - who: dev
      gist: In the middle of a word!
      text: "Sixty-six years of finishing everybody else's, and he didn't finish his own. Raman would give anything to know what it was. He keeps trying endings. So that's what it felt like."
    - who: hugo
      gist: The phone hasn't stopped
      text: "Three hundred bookings, my friends! They all want to see the bit where God dies. I don't suppose that whoever it was would care to do it again on Saturday?"
    - who: benny
      gist: It's too quiet
      text: "I keep stopping halfway, champ, and leaving room. He was usually right, you know. It's lonely, having to get to the end of everything by your… by yourself."
    - who: nell
      gist: I found his script
      text: "He has underlined Benny's line in red. Next to it he has written, “Tonight, WAIT.” He has written it all down the page. I do not know whether he could have."
deduction:
  title: When God stopped
  text: |-
    The lamp was on a timer, so it proved nothing, and the actors could not hear. But one man could. He took Leonard for part of the play, and he noticed exactly when the voice stopped: when “{killer.praise}”.

    That is a critic's way of saying that {killer.mishap}. And that happened in the **{killer.scene}** scene.

    Four animals were roped together on the stage just then. The fifth was supposed to be moving a tree. It was **{killer.name}**.
