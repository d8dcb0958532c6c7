title: Do Not Let Go
blurb: Five people held hands in the dark, and none of them let go. The man in the middle was stabbed anyway.
trick: "Everybody was holding hands, but one of the hands was not alive."
victim: Gideon Crow
scene: The circle
time: {from: "22:00", struck: "22:08", to: "22:10"}
introduction:
  - title: The million-dollar ghost
    text: |-
      Gideon Crow, 70, built monsters for horror films. When his wife died he offered a million dollars to anybody who could show him a real ghost. He has caught ninety cheats, and looked sorry every time.

      Tonight, in his workshop, he gave the last test. He sat on a stool. Five people sat close around him, knee to knee, and joined hands. At **10:00** the lights went out. The door was bolted, and a storm was blowing.

      At **10:10** the timer put the lights on. Gideon had been stabbed with his own paper knife. Anyone could have reached him without standing up. But all five swear that **both of their neighbours held on**, and you cannot stab a man with no hands.
leads:
  - Ask what each of them felt, since nobody saw anything.
  - One of them brought equipment. Ask what it can do.
  - Every ghost tonight had an owner. Find them.
  - Was everybody sitting where they began?
  - Who felt that, and who was really on their left?
decks:
  - holders: [dev, iris, kit, felix]
    props:
      - {key: sugar, felt: horribly sticky, thing: "It is made of **sugar**, for a monster to bite. The fingers have begun to melt where somebody gripped them.", sign: "melting sugar"}
      - {key: water, felt: cold and damp, thing: "It is a rubber skin **filled with water**, for a drowned man. It has a very slow leak.", sign: "a slow leak"}
      - {key: clockwork, felt: shaking like a leaf, thing: "It has **clockwork** inside, for crawling across floors. The spring has only just run down.", sign: "a spring and some wheels"}
      - {key: battery, felt: burning hot, thing: "It has a **battery and a wire** inside, to make it steam for a devil. It was left switched on.", sign: "a battery"}
parts:
  dev:
    role: The voice of the broadcast
    portrait: A sports commentator, hired to describe the test for radio. He calls himself Raman, and has not had work since June.
    character: You bet everything that a ghost would appear tonight, and made the voice yourself with a hidden speaker. Gideon recognised it.
    place: The circle
    words: {feeler: Lola, seat: "Dev was on Lola's left all evening."}
    answers:
      victim: A fair referee, folks. Raman hates those.
      motive: Raman needed a ghost, not a body.
      suspicion: It's the medium's home ground. Raman says no more.
      others:
        lola: "An old professional. Knows where the referee isn't looking."
        iris: "Solid in defence. Never smiles."
        kit: "He's been gazing at somebody all night."
        felix: "He's injured before he gets on the field."
      topics:
        - {terms: [knife, weapon], text: "It was in Gideon's top pocket, folks. We all saw it there."}
        - {after: hand, terms: [false hand, fake], text: "A substitution! And the officials missed it!"}
    secret:
      round: 4
      topic: Uncle Snooze
      keywords: [Snooze, hedgehog, bedtime, soft voice]
      loose: [children, radio]
      text: "Raman reads bedtime stories on the radio, very softly, as Uncle Snooze. Gideon wrote him a fan letter. It was the only way he could sleep, since his wife."
    guilty: |-
      Dev said that he never lost possession. He was talking about his left hand.

      When the ghost spoke, Gideon leaned over and whispered, “That was cruel, Mr Raman. I shall say so on the air.” It would be the end of the bet, and of every job after it. Dev had borrowed the hand earlier, to drop in somebody's lap if the broadcast grew dull. Then the thunder came.

      “Raman only meant to…” he begins. “No. I did it. Me. He'd thought for a second that it was her.”
    ending: Dev loses his bet, and takes a job reading bedtime stories. He has never been happier, or quieter.
  iris:
    role: The scientific witness
    portrait: "A statistician, who has signed the report on every one of Gideon's tests. She does not believe in ghosts."
    character: You have signed Gideon's ninety reports, and he found that you never ran the tests. In the dark you cried, because you had hoped to hear your father.
    place: The circle
    words: {feeler: Dev, seat: "Iris was on Dev's left all evening."}
    answers:
      victim: We agreed about everything. It was very lonely for us both.
      motive: I gain nothing that can be counted.
      suspicion: Lola. Her profession has a fraud rate of one hundred per cent.
      others:
        lola: "She is a fake with unusually good manners."
        dev: "He speaks two hundred words a minute. Nine are needed."
        kit: "He goes red when I approach. I have suggested a doctor."
        felix: "His pulse is visible from here."
      topics:
        - {terms: [knife, weapon], text: "It was in his top pocket. It was within reach of all five chairs."}
        - {after: hand, terms: [false hand, fake], text: "We counted ten hands. We did not check that they were attached."}
    secret:
      round: 5
      topic: The wristwatch
      keywords: [wristwatch, big watch, father's watch, too big]
      loose: [father, winding]
      text: "It was my father's. I bring it to every test. The chance that he will say something is zero. I have now attended ninety-one."
    guilty: |-
      Iris proved that it was impossible, and she proved it very thoroughly.

      Gideon had found Iris's empty notebooks, and was going to reopen all ninety cases. She had never run the tests, because she could not bear to prove, ninety times, that the dead are gone. She took the hand from the shelf before the lights went out, and waited for thunder. The forecast gave it eighty per cent.

      “An impossible crime would have been put down to a ghost,” she says. “I should have liked there to be one.”
    ending: Iris reads all forty of Kit's poems, and returns them with corrections. At the bottom she has written, “Thursday, 7:00.”
  kit:
    role: The writer of the record
    portrait: "A poet, with one good poem. He is here to write down whatever the dead may say, and to envy them."
    character: You love Iris, and changed seats with Felix in the dark so as to hold her hand. Gideon knew that your best poem is really his wife's.
    place: The circle
    words: {feeler: Iris, seat: "Iris believed that she was holding Felix, but he had changed seats in the dark. The person on her left was Kit."}
    answers:
      victim: He had a grief that I could only envy.
      motive: What could I gain? He has got there first.
      suspicion: I should like it to be the ghost.
      others:
        lola: "She has the dead on a string."
        dev: "He would commentate on his own burial."
        iris: "I have no opinion of her. None. Why? Did she ask?"
        felix: "A kind man. He will do anything if you sigh at him."
      topics:
        - {terms: [knife, weapon], text: "It was meant for opening letters. So many things end badly."}
        - {after: hand, terms: [false hand, fake], text: "To hold a hand, and find that nobody is there. I wish I had thought of it."}
    guilty: |-
      Kit said that he only wanted to hold her hand once. He did not say for how long.

      Kit's one good poem was written by Gideon's wife, and Gideon meant to read it out tonight under her name. In front of Iris. So Kit hid the hand in his coat, and changed seats, and trusted the storm to make somebody jump. He had waited three years to hold her hand, and after seven minutes he gave her a piece of a monster.

      “She squeezed it,” he says. “I heard her. And I was not even there.”
    ending: Kit prints the poem again, under the name of Gideon's wife. It sells better.
  felix:
    role: The keeper of the prize
    portrait: Gideon's accountant. He has been expecting a disaster since birth, and is almost relieved.
    character: The million is gone, because you lost it. Your pet rat escaped in the dark. You changed seats with Kit when he asked, and promised not to tell.
    place: The circle
    words: {feeler: Kit, seat: "Kit began with Lola on his left, but he changed seats in the dark. After that, the person on his left was Felix."}
    answers:
      victim: He was always nice to me. It made it so much worse.
      motive: Sorry, could you ask about something other than money?
      suspicion: I don't like to say. Lola? Sorry, Lola.
      others:
        lola: "She told me I'd have a long life. I was quite upset."
        dev: "He's very loud. I expect it's my ears."
        iris: "She can add up. I try to keep away from her."
        kit: "He asked me a favour. I can't say no to people."
      topics:
        - {terms: [knife, weapon], text: "I gave it to him for Christmas. Sorry. I kept the receipt."}
        - {after: hand, terms: [false hand, fake], text: "I've shaken hands with worse. Sorry. I feel sick."}
    secret:
      round: 4
      topic: The briefcase
      keywords: [briefcase, under the stool, passport, suitcase]
      loose: [luggage, escape]
      text: "It's a passport, a false beard and a ticket to Brazil. Sorry. I've brought them to every test for six years, in case there was a ghost. The beard's gone a bit flat."
    guilty: |-
      Felix cleared Lola by showing us his left hand. Nobody asked about the right.

      Felix could survive as long as nobody won. Then a voice spoke in the dark, and Gideon whispered, “It's her. Felix, get the cheque ready.” Felix had picked up the hand earlier, in case he needed to catch his rat without letting go. He had only ever meant to be polite.

      “He was so happy,” says Felix. “I couldn't tell him. I thought, this way he'll never have to know. Sorry.”
    ending: Felix confesses to the bank. They find the million in another column, where it has been for six years.
  lola:
    role: The medium
    portrait: "The last in the country whom Gideon had not caught. The spirits treat her as a colleague."
    character: You brought a folding rod to ring the bell, but dropped it at the start. Everything that happened after that was not you, and you are terrified of ghosts.
    place: The circle
    answers:
      victim: He wanted so much to be fooled. I hardly had the heart.
      motive: A dead man signs no cheques. The spirits are clear on that.
      suspicion: For once in my life, I think it was a ghost.
      others:
        dev: "His aura is mostly noise."
        iris: "She does not believe. She has very sad eyes for it."
        kit: "I see a woman in his future. She is holding a calculator."
        felix: "Something moves in that man's pocket."
      topics:
        - {terms: [knife, weapon], text: "I never touch steel. It disturbs the vibrations."}
        - {after: hand, terms: [false hand, fake], text: "My own grandmother used that trick. I am ashamed of myself."}
    ending: Lola retires. The week after, alone in her kitchen, she distinctly hears Gideon say, “Well, I'm damned.”
rounds:
  - - who: felix
      id: seats
      gist: I did the seating plan. Sorry
      text: "Going round to the left, it was Lola, Dev, Iris, me, Kit, and back to Lola. Nobody moved. I certainly didn't. Why would I? Could we open a window?"
      states: [lola.left = dev, dev.left = iris]
      lie: {with: [felix-rings], reaction: "Oh no. I couldn't have felt her rings from there, could I? I may have moved a bit. About one chair. Sorry.", why: "Kit asked me to change places and not to tell. I'm very bad at saying no."}
    - who: kit
      gist: The dead came, and I took notes
      text: "First, something with tiny cold feet ran over my ankles. Then a woman's voice, from the floor, said, “Gideon, I am waiting.” Then thunder. Then a sigh. It is the nicest evening that I have had for years."
    - who: lola
      gist: I brought nothing but my gift
      text: "No wires, no tricks. I opened the door between the worlds, and something came through it with a knife. I did say at the start that I accept no responsibility for personal belongings."
      lie: {with: [rod], reaction: "That is a spiritual aid. It helps the dead to reach the bell. They have very short arms.", why: "With a folding rod in my skirt, and a man stabbed? I foresaw how it would look."}
    - who: dev
      gist: Raman had Iris all the way
      text: "She was on his left, and he never lost possession! She acts cool, folks, but by the end that hand was {iris.felt}. As for the ghost's voice, Raman was as surprised as anybody."
      states: ["{iris.key}.feeler = dev"]
      lie: {with: [speaker], reaction: "That's Raman's speaker, folks. He was perhaps a little less surprised than anybody.", why: "Raman played a man his dead wife, for a bet. He didn't want to hear it said."}
    - who: iris
      gist: Everyone was frightened, to a measurable degree
      text: "In the last minutes the hand on my left was {kit.felt}. I said, “Felix, control yourself.” And Lola complained twice that the one on her left was {dev.felt}. Fear does these things. It does not hold knives."
      states: ["{kit.key}.feeler = iris", "{dev.key}.feeler = lola"]
  - - who: iris
      gist: I have searched the medium
      text: "She does not need hands. I have been saying for an hour that there would be a simple explanation, and it was under her chair."
      clue: {id: rod, title: A folding rod, text: "Black steel, a metre long, with a clip on the end. It straps to the **knee**. The clip is the right size for a bell, or for the handle of a paper knife."}
    - who: felix
      gist: Gideon was going to send Lola to prison
      text: "Sorry, Lola. He'd found a dozen widows who gave you their savings. He told you at tea. He said that unless he met a real ghost tonight, he'd post the list. And you said, “Then you'll meet one.”"
      motive: [lola]
    - who: lola
      gist: I did not do the voice
      text: "Nor the little feet! I mean, of course I did, in a sense. But I had nothing like that planned. And why is nobody asking Felix to show us the million? I see a large box. I see the bottom of it."
    - who: dev
      gist: Let's hear from the poet's corner
      text: "Raman's microphone caught Kit muttering, late in the game: “The hand on my left is {felix.felt}. How like Death.” He was enjoying it, folks! Who enjoys that? And what did Gideon mean at tea, “Tonight I read it under her name”?"
      states: ["{felix.key}.feeler = kit"]
    - who: kit
      gist: Dev had money on the ghost
      text: "I heard him on the telephone, betting his house at fifty to one that a spirit would speak tonight. Such faith. And then one did, in a soft voice that I almost know. It made me think of hedgehogs, and of bedtime."
      motive: [dev]
      hints: [dev]
    - who: iris
      gist: "There is a gap in my theory"
      text: "A knee can ring a bell. I have just tried to stab a cushion with mine, in the light, and I hit the wall. Either Lola has practised for years, or I am wrong. She has practised for years."
  - - who: felix
      id: felix-rings
      gist: It can't have been Lola
      text: "Sorry. I know I started it. But that rod fell off in the first minute. It landed on my foot and stayed there, and I didn't like to say. And she clung to me so hard that her rings have cut my left hand. Look."
      states: [killer != lola]
    - who: lola
      gist: We did all let go, once
      confesses: true
      text: "The rod is mine, and I dropped it. And there is something else. At the thunder everybody screamed, and the circle broke, for one second. Then I said, “Hands!” and we each found a hand again, and kept it. Gideon was still alive. I heard him laugh."
      states: [circle.rejoined = once]
    - who: iris
      gist: The ghost takes two batteries
      text: "I continued to search. This was taped under a chair, and the chair is Dev's. It is worked by a button, which could be pressed with a heel."
      clue: {id: speaker, title: A small speaker, text: "It plays one recording: *“Gideon, I am waiting.”* Slowed down, it is a man, speaking high and very softly. At the end he whispers, *“Lovely stuff.”*"}
    - who: dev
      gist: Iris has been marking her own homework
      text: "Gideon had her notebooks open at tea, folks. Ninety tests, ninety signatures, and every page is blank! He said he'd have to tell the university. She just stood there, winding that wristwatch that's too big for her."
      motive: [iris]
      hints: [iris]
    - who: kit
      gist: My one good poem is his wife's
      text: "You may as well have it. I found it in a book that she lent me, and changed the title. He was going to announce it when the lights came on. In front of everybody. In front of one person especially."
      motive: [kit]
  - - who: kit
      gist: I changed seats with Felix
      text: "As soon as it was dark, before we joined hands. So it went Lola, Dev, Iris, me, Felix. I have loved Iris for three years, and I thought that I might hold her hand once, without troubling her. She called me Felix. It was still worth it."
      states: [iris.left = kit, kit.left = felix, lola.left = dev, dev.left = iris]
    - who: felix
      gist: The feet were mine too
      text: "Her name's Audit. She's a rat. She got out when I moved chairs. And there's no million. I mislaid it six years ago, so if a ghost had come, I'd have gone to prison. Sorry. I was so hoping that it wouldn't."
      confesses: true
      motive: [felix]
    - who: dev
      gist: Raman was the ghost
      text: "It's a red card, folks, and he accepts it. But that's the voice, the feet and the rod all accounted for, and we've still got ten hands and no free one. And Felix was very keen to fetch his briefcase from under that stool."
      confesses: true
      hints: [felix]
    - who: iris
      gist: One second is not enough
      text: "Nobody could find the knife, use it, and take a hand again in one second. And he laughed afterwards. So I have proved that it was impossible. Kit, I have heard what you said. I am processing it."
    - who: lola
      gist: Could we talk somewhere else?
      text: "I have a confession too. I am terrified of ghosts. And I cannot think with all these shelves of heads and feet and claws. There is a gap on the third one, and it is looking at me."
    - who: dev
      gist: "What about a two-man move?"
      text: "Two neighbours let go of each other, and both say they didn't! Kit and Felix were side by side, and they've already told one lie together. Raman's only asking."
    - who: kit
      gist: "It was one person"
      text: "I would not share a murder. It is the sort of thing that I should want to do alone. Besides, Felix would have apologised to the body, and it would be on the tape."
  - - who: felix
      gist: Audit's found something
      text: "She's dragging it out from under the bench, behind our chairs. Somebody must have thrown it there. Drop it, Audit. Drop it. Oh, I wish I hadn't looked."
      clue:
        id: hand
        title: From the third shelf
        text: |-
          A **false right hand**, life size, with a label: *Made by G. Crow.* In the dark it would fool anybody.

          {killer.thing}
        states: ["circle.rejoined != once or killer = {killer.key}.feeler.left"]
    - who: iris
      gist: There were eleven hands
      text: "I should have counted. And the person who did it has sat here all night, listening to us blame a ghost. I was beginning to. I put it at four per cent. It was a nice feeling."
    - who: lola
      gist: He would have caught this one in a minute
      text: "He would have been so pleased, too. His own work, and it fooled a professional. He only ever wanted to be wrong once, you know. He kept her coat on the hook."
    - who: dev
      gist: Raman would like to stop the broadcast
      text: "When the voice came, Gideon said, “Margaret?” Very quietly. It's on the tape. Raman's going to be hearing that for a long time."
    - who: kit
      gist: He has his answer now
      text: "Of all of us, he is the only one who knows whether there are ghosts. It cost him less than a million. I hope that she was waiting."
deduction:
  title: The eleventh hand
  text: |-
    Everybody really was holding a hand. But at the thunder the circle broke for a second, and when everybody reached out again, the killer offered a hand from Gideon's shelf. That left a real one free. When the lights came on, and all eyes were on Gideon, the false one went under the bench.

    Four hands were described tonight, and we put it all down to nerves. But one of them was {killer.felt} because of {killer.sign}. It was **{killer.feeler}** who held that one, on the left.

    {killer.seat} So the false hand was held out by **{killer.name}**.
