# yaml-language-server: $schema=../../schema/suspect.json
id: tevita
name: Tevita Moala
short: Tevita
role: The safety officer
emoji: 🦺
colour: '#1e88e5'
portrait: >-
  Tevita, from Tonga, wrote the farm's Hundred Rules and carries them in a spiral-bound book.
  Break one and you get the Reading: all hundred, aloud. He has never been known to lie.
character: |-
  Speak like an official report. Quote Rules by number. You never joke and never lie, and you do not know why people laugh.

  The Rules are how you love people. Six lived on this farm and you meant to keep all six alive. You have failed, and can hardly bear it.

  Yesterday Oyuna said that she might take your badge away for a while. You raised your voice, for the first time in your life. You will not mention it unless asked.

  At five to midnight you arrested Noemi for running. You remember reading her every Rule, one after another, and you will defend that against anybody.

  Halina is a frequent offender. Bashir hugs without a permit. Zuri is a hazard. Noemi complains, but her pipes never leak.
deflections:
  - That question is not on the form. Please submit another.
  - I decline that question. You will receive this in writing.
  - I do not follow the question. Kindly put it in other words.
  - Your question has been received and will be filed.
  - No comment. Please do not lean on the table.
retorts:
  - I have inspected both items. They are in order.
  - There is no conflict. Your complaint has been filed, under "other".
  - "Rule 44: do not guess. This is a warning."
answers:
  denial: >-
    No. It is against Rule 1. I have nevertheless questioned myself, and found my manner helpful.
  victim: >-
    She was the founder. She broke an average of four Rules a day, and thanked me for each report. I
    held her in high regard. There is no box for how high.
  motive: >-
    I gain nothing. We had one small difference, about staffing. I have thought about it in some
    detail.
  suspicion: >-
    I do not guess. There are five possible persons and I have listed them alphabetically. I come
    fourth.
  others:
    halina: >-
      A frequent offender, mainly through panic. She is the only person who has read the safety
      manual, and it has not been good for her.
    bashir: >-
      He hugs without a permit. I have been hugged 412 times. I have not always reported it
      promptly.
    noemi: >-
      She complains daily, and never on the form. Her pipes have not leaked in eight years. I have
      twice nominated her for a certificate, and she has twice used it as a washer.
    zuri: >-
      A cheerful young person, and a hazard. She leaves cables across doors, and then describes my
      fall to Earth.
  topics:
    - terms:
        [the seat, want the seat, go home, go back to Earth, ship, passenger, want to leave,
         when does ship leave, who chooses the passenger, how many seats]
      text: >-
        One seat, one passenger, chosen by the founder. The ship leaves on Saturday. I do not
        recommend it.
    - terms:
        [who she chose, choose, chosen, winner, who Oyuna picked, hint about the winner,
         tell you the name]
      text: >-
        I was not told. I objected that a surprise is an unreported event. She said that that was
        the idea.
    - terms:
        [midnight, bells, clocks, cameras, door records, security footage, door logs, CCTV,
         why do clocks stop]
      text: >-
        Between the bells there is no time, and no record of doors or cameras. I have objected to
        this in writing. The planet has not replied.
    - terms:
        [the apple tree, orchard, apple, describe the orchard, how many orchard doors, Oyuna's tree]
      text: >-
        One tree, apple, approved. The orchard is a dome with two doors. She was happiest there,
        although it has no handrail.
    - asks: [last-seen]
      terms: [last see Oyuna, last speak to Oyuna, see her alive]
      text: >-
        At 23:30, entering the orchard. She wished me good night. I told her to mind the step. Those
        were my last words to her. They were good advice.
    - asks: [noticed]
      terms: [notice anything unusual, see anything suspicious, hear anything odd]
      text: >-
        I observed nothing from the orchard, and have filed no report on it. I have filed three
        about the handrails.
    - terms:
        [finding her, body, found her, discover the body, when was she found, who entered first]
      text: >-
        Five minutes after the second bell, all five of us entered together. There was singing. I
        have recorded that I took part.
    - terms:
        [life on Mars, the farm, your job, come to Mars, came to Mars, your duties,
         why so many Rules, what safety officers do]
      text: >-
        I am the safety officer. Mars is trying to kill us in one hundred ways, and I have a Rule
        for each.
    - terms:
        [the Reading, Rules, rule book, signatures, sign, in advance, what the Reading involves,
         sign every Rule, how signing works]
      after: tevita-reading
      text: >-
        The offender hears all hundred Rules, and signs after each, never in advance. I sign
        underneath. It is not a punishment. It is an opportunity.
    - terms:
        [the arrest, arrest, running, prisoner, why arrest Noemi, when was Noemi arrested,
         Noemi's offence]
      after: tevita-reading
      text: >-
        I arrested Noemi for running, at 23:55. I had been waiting in that corridor for some time,
        and I was glad to have something to do. She called me a traffic cone.
    - terms:
        [fall asleep, asleep, sleep, snore, tired, last sleep, doze off, nod off, take a nap,
         sleeping on duty, snoring]
      after: tevita-perfect-condition
      text: >-
        That would be against Rule 13, and I have no record of it. I keep a record of everything.
    - about: orchard
      terms:
        [spade, weapon, handle, fingerprints, orchard doors, touch the spade, use the spade,
         pick up the spade, hold the spade, murder weapon, shovel, your prints on spade]
      text: >-
        I did not touch the spade during midnight. It hung in the orchard, available to all. Any
        prints of mine would date from an inspection. The handle was wiped, in the approved
        direction.
    - after: halina-oyuna-killed
      terms:
        [wet trees, sprinklers, dry ground, sprinkler timer, sprinkler controls, watering system,
         irrigation, who watered, water the trees, turn on the sprinklers, sprinklers work,
         when do the sprinklers, sprinklers come on, reset the sprinklers, why was orchard wet,
         who controls the sprinklers, sprinkler schedule]
      text: >-
        The sprinklers were not scheduled for the night. They are Noemi's department, and I have no
        record of when they ran. Nor was there a sign saying "wet floor". I have since put one out.
    - about: form
      terms:
        [message, wiped the name, erased the name, empty name, screen, deleted the name,
         wipe the name, erase the name, delete the name, password, who can access screen,
         remove the name, screen locked]
      text: >-
        I did not wipe it. The name was removed during midnight, at the screen in the orchard. There
        is no password. I have asked for one eleven times.
    - about: sack
      terms: [sack, potatoes, Spinner, potatoes strapped in, seat belt, Halina's trick]
      text: >-
        The passenger was correctly belted. It is the only part of the affair that was done
        properly.
    - about: tevita-somebody-stealing
      until: [bashir-halina-right]
      terms:
        [missing water, water thief, stolen water, litres, stealing the water, name the thief,
         suspect of stealing, who knew the law, thief sent home, who took the water,
         punishment for water theft, Oyuna knew the thief]
      text: >-
        Two hundred litres. Oyuna told me yesterday that she knew who, but not what she meant to do.
        I do not guess. The law sends a thief home on the next seat, and it is no secret.
    - about: halina-lied-outside
      terms:
        [visitor, whisper, begging, were you the visitor, who was the visitor, who was whispering]
      until: [zuri-saw-two]
      text: >-
        No visitor was signed in. I have only Halina's word, and Halina has previously been a sack.
    - about: halina-orchard-went
      terms:
        [the dark, lights, lights go out, went black, miss the blackout, notice the blackout,
         power cut, office go dark]
      until: [tevita-mistaken, tevita-unseen-dark, tevita-switch-used]
      text: >-
        I have no record of any darkness, and I keep a record of everything. I have written down
        that Halina believes it.
    - about: bashir-halina-right
      terms:
        [missing water, water thief, stolen water, bath, litres, Bashir stole the water,
         punish Bashir, arrest Bashir]
      text: >-
        The water has been located. It is round Bashir. I am considering the charge.
    - about: list
      terms: [list, nice things, Oyuna's list, your line on list, Oyuna's note]
      text: >-
        I have read my line. She proposed to take my badge, and she has compared me to a kitchen
        appliance. Please give me a moment. Thank you.
    - about: halina-reading-takes
      terms:
        [Reading take, fifteen minutes, twenty-five minutes, why Reading lasted longer,
         explain the missing time, Reading so slow]
      text: >-
        It lasted from bell to bell, and I read at the proper speed. The doctor's twenty-five
        minutes is unofficial. It is also, I find, correct.
    - about: zuri-tevita-red
      terms:
        [how you looked, marks on your face, marks, cheek, who slapped you, anyone hit you,
         red marks]
      text: >-
        There were marks on my cheek. I am told so. Nobody struck me, or I would have reported it. I
        cannot say where I obtained them.
    - about: bashir-can-explain
      terms: [noises, kettle, whistle, make tea, hear whistling, own a kettle]
      text: >-
        There is no kettle in my office, under Rule 12, and I heard no whistle. Bashir should not
        listen at pipes.
    - after: tevita-reading
      asks: [witness]
      terms: [anyone with you, vouch for you, confirm your alibi]
      text: >-
        Noemi. I had arrested her. Neither of us would have chosen the other.
    - asks: [evening]
      terms: [your evening, do after supper, your movements]
      text: >-
        I was on duty. I saw Oyuna go into the orchard alone, and I enforced some Rules. After the
        second bell I followed a custard.
    - after: tevita-reading
      asks: [evening]
      terms: [your evening, do after supper, your movements]
      text: >-
        I was on duty. At 23:30 I saw Oyuna go into the orchard alone. At 23:55 I made an arrest.
        After the second bell I followed a custard.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      text: >-
        I do not lie. However, I answer only the question that is asked. You have not yet asked it.
    - after: tevita-reading
      terms:
        [office door, door locked, lock the door, office unlocked, key to the office,
         Noemi locked in]
      text: >-
        The office door is never locked. It is a fire exit. No door on this farm is locked, at my
        insistence.
    - terms: [never lie, ever lie, Tonga, always tell the truth, are you honest, where are you from]
      text: >-
        I have never told a lie. I tried once, in Tonga, aged five, and handed myself in.
    - terms: [custard, pudding, check the custard, Bashir's dessert, inspect the custard]
      text: >-
        The custard has been inspected. It exceeds the permitted depth.
    - terms: [cellar, who can access cellar, basement, way to the cellar]
      text: >-
        The cellar runs under the whole farm. It is reached by the stairs, and is open to all. I do
        not encourage it.
    - about: tevita-reading
      terms:
        [leave the room, leave the office, slip out, with you the whole time, sneak out,
         really there, step out, could Noemi have left, Noemi leave her chair,
         confirm Noemi's alibi, together the whole time]
      text: >-
        No, nobody left the office, to my knowledge, which is kept in a binder. She signed for every
        Rule, and so did I. Her handwriting deteriorates at about Rule 30.
    - after: tevita-five-alibis
      terms: ["23:30", how did Oyuna seem, Oyuna's mood, Oyuna seem worried, was Oyuna alone]
      text: >-
        At 23:30 she was alive, alone and cheerful. She was humming. I did not ask why. It is not an
        offence.
    - about: tevita-spinner-carrying
      terms: [behind the clinic door, where was the sack, find the potatoes, inspect the Spinner]
      text: >-
        The sack was behind the clinic door, with the marks of the belt on it. It declined to make a
        statement.
    - about: tevita-lamps
      terms:
        [orchard lamps, cellar, where is the switch, turn off orchard lights, who can reach switch]
      text: >-
        The orchard lamps have no switch of their own. There is only the main one, in the cellar,
        which anybody could reach and nobody is permitted to.
    - about: switch
      terms:
        [switch, cellar, footprints, reset, label on the switch, who wrote the label,
         label accurate]
      text: >-
        The label is correct; I wrote it. I am told that it is my most readable work.
    - about: tevita-spade
      terms: [hook, where spade was kept, how heavy is spade, who could lift spade]
      text: >-
        It hangs midway between the two doors. Any of the five could lift it with one hand. I have
        tried it, for the report.
    - about: tevita-no-dark
      terms: [office lamp, lights, the dark, notice the blackout, lamp stay on, office go dark]
      until: [tevita-unseen-dark]
      text: >-
        My lamp did not fail. I saw every word of every Rule. If it had been dark, I would have
        noticed, and issued torches.
    - about: tevita-no-dark
      after: tevita-unseen-dark
      terms: [office lamp, lights, the dark, notice the blackout, lamp stay on, office go dark]
      text: >-
        I saw no failure of my lamp. I have since accepted that there was one. The two findings are
        being kept in separate drawers.
    - about: tevita-perfect-condition
      terms: [three nights, boots in the fridge, tired, exhausted, how long awake, lack of sleep]
      text: >-
        Three days and three nights on duty, and I am entirely alert. Please repeat the question.
        Thank you. Entirely alert.
    - about: tevita-never-paused
      terms: [cold tea, tea go cold, flask, why tea went cold, tea cool so fast, explain the tea]
      text: >-
        Too hot at Rule 60, and cold at Rule 61. I cannot explain it. Rule 60 is a short Rule.
    - about: tevita-noemi-deeply
      terms:
        [towel, Noemi's hair, Noemi wet, Noemi crying, why Noemi was shaking, when Noemi got wet]
      text: >-
        At Rule 61 her face and hair were wet, and she was trembling. At Rule 60 she had been dry,
        and rude. It is a powerful passage.
    - about: halina-nobody-well
      terms: [torn page, missing page, offence book]
      until: [tevita-page]
      text: >-
        The doctor is correct that the book is one page short. I am not proud of having a book.
    - about: bashir-found-together
      terms: [when you left office, follow Bashir, after the second bell]
      text: >-
        Correct. The prisoner and I left the office after the second bell. The custard had right of
        way.
    - about: noemi-arrested
      terms: [Noemi's account true, Rule about socks, confirm Noemi's story]
      until: [tevita-corrected, noemi-not-all-rules, tevita-unseen-dark, tevita-gap]
      text: >-
        The prisoner's account agrees with mine. Rule 38 is not only about socks.
    - about: bashir-noemi-shouted
      terms: [what do you write, secret writing, backs of your forms]
      until: [tevita-poems]
      text: >-
        What is on the back of a form is not part of the form. I have checked.
    - about: zuri-name-seat
      terms:
        [empty name, longest, seniority, longest rule, know the rule, empty name rule,
         Halina gets the seat, blank name rule, why Halina flies]
      text: >-
        I did not know that rule. It came from Earth today: if the name is empty, the longest
        resident flies. Mine would have had a second box.
    - about: halina-lying-apple
      terms: [in her hand, Oyuna picked the apple, see the apple, holding an apple]
      text: >-
        One apple, in the right hand, unwashed. None of us could see it when we found her. I have
        amended my diagram.
    - about: zuri-no-application
      terms: [why didn't you apply, missing application, apply for the seat]
      text: >-
        Zuri is correct that there is no such form. She should not have been counting.
    - about: halina-oyuna-worried
      terms: [Halina hid the list, Oyuna worried about you, list in her pocket]
      text: >-
        The doctor removed evidence from a pocket. She is also correct about me. I shall deal with
        these in that order.
    - about: zuri-show-recording
      terms: [hill, go outside, Zuri went outside, punish Zuri, Zuri broke the Rules]
      text: >-
        Outside, alone, at night, with no permit. That is Rules 3, 4 and 5. I am so angry that I
        have checked her air twice.
    - about: zuri-saw-two
      terms:
        [shadows, east door, who uses east door, east door near office, where east door leads,
         same side as your office]
      text: >-
        The east door is unlocked, and available to all persons, including myself. A shadow should
        nevertheless have signed out.
    - about: noemi-leave-tevita
      terms: [Noemi defended you, Noemi protecting you, Noemi took your side]
      text: >-
        Noemi has spoken in my favour. It has not happened before, and I have no folder for it.
    - about: halina-marks-tevita
      terms: [rings, spiral, face on the book, imprint on your cheek, book made the marks]
      text: >-
        The rings match my rule book. I have compared them. Nobody else handles that book, and I
        have no record of being hit with it.
    - about: zuri-read-mail
      terms:
        [your mother, court, dam, Zuri reads your mail, Noemi's prison sentence,
         know about Noemi's conviction]
      text: >-
        Reading the mail is against Rule 17. I knew nothing of any court. My mother's remarks are
        not relevant.
    - about: zuri-cannot-name
      terms: [office window, see out of office, see into the office]
      text: >-
        Correct: the office has no window. I had it left out. Windows are a weak point.
    - about: zuri-once-name
      terms: [must fly, refuse the seat, seat is final, forced to fly]
      text: >-
        It is final, and the passenger may be carried. I have the straps. I had hoped not to use
        them.
    - about: tevita-page
      terms: [torn page, biscuit in the airlock, break a Rule]
      text: >-
        One biscuit, on 9 March. It was not even a good one.
    - about: tevita-poems
      terms: [your poetry, how many poems, recite a poem]
      text: >-
        There are three hundred and six. I can recite another. I see that you have further
        questions.
    - about: tevita-application
      terms: [why didn't you apply, missing application, why stay on Mars]
      text: >-
        I did not apply, and the fine has been paid. Somebody must stay and mind the handrails.
    - about: tevita-badge
      asks: [motive]
      terms:
        [threaten to kill, threaten Oyuna, other way round, lose your badge, your motive,
         argue with Oyuna]
      text: >-
        She was going to take my badge, and I threatened her. That is a motive. I have entered it in
        the book, in red.
    - about: tevita-last-rule
      terms: [last Rule, hundredth Rule, Rule Oyuna wrote]
      text: >-
        Rule 100 stands. I have bought the tea. I do not know where to take it.
    - terms:
        [go to the orchard, go into the orchard, enter the orchard, visit Oyuna, go to see Oyuna,
         anyone follow her, go in after Oyuna, see anyone enter orchard, inside the orchard earlier,
         Oyuna alone in orchard]
      text: >-
        I did not enter the orchard until we all did. At 23:30 I noted that she was alone there, and
        I saw nobody follow her. It has two doors, and I have one pair of eyes.
    - after: tevita-reading
      terms:
        [Reading usually take, Reading normally take, how long is the Reading,
         length of the Reading, time the Reading, normal Reading duration]
      until: [halina-reading-takes]
      text: >-
        The Reading takes as long as the offender requires. I do not time it. One does not time a
        sunset.
    - terms:
        [Oyuna ill, Oyuna's health, was she ill, accident, Oyuna sick, accidental death,
         natural causes]
      text: >-
        She was in good health, and it was not an accident. I know accidents. I have been expecting
        one for years, and this is not it.
    - terms:
        [nervous at supper, at supper, mood, how was dinner, atmosphere at dinner,
         anyone tense at supper]
      text: >-
        Supper was eaten. Feelings about the seat were present, but were not declared.
    - after: halina-lied-outside
      terms:
        [believe Halina, Halina telling the truth, Halina lying, trust Halina, Halina's story true,
         Halina invent the visitor]
      until: [bashir-halina-right, tevita-switch-used, tevita-unseen-dark, tevita-mistaken]
      text: >-
        I neither believe nor disbelieve. The doctor has given two statements, and one of them was a
        vegetable.
    - after: bashir-halina-right
      terms:
        [believe Halina, Halina telling the truth, Halina lying, trust Halina,
         others confirm the blackout, three witnesses against you]
      until: [tevita-mistaken, tevita-unseen-dark]
      text: >-
        The doctor now has supporters. I have a lamp. I have not yet found a way for all of us to be
        right.
    - after: halina-lied-outside
      terms:
        [Earth will be told, not another word, what Oyuna meant, tell Earth what,
         Oyuna going to report]
      text: >-
        I do not know what Earth was to be told. I can think of several matters. One of them
        concerns me.
    - after: list
      terms:
        [snore, snore like a kettle, are you a snorer, whistle in your sleep,
         kettle was your snoring]
      text: >-
        Oyuna's list makes that allegation. I cannot confirm it. I have never been present.
    - after: list
      terms: [umbrella, seen the umbrella, who had the umbrella, where is the umbrella]
      until: [tevita-took-umbrella]
      text: >-
        The umbrella is an item on which I am preparing a statement. I wish to get the wording
        right.
    - about: tevita-took-umbrella
      terms:
        [confiscated, locker, umbrella, where is the umbrella, Noemi carrying the umbrella,
         when you took umbrella]
      text: >-
        She had it in her hand at 23:55, running towards the orchard. It is now in my locker, with
        one yo-yo and Zuri's roller skates.
    - after: tevita-took-umbrella
      terms: [umbrella, why take the umbrella, where is the umbrella, umbrella been used]
      text: >-
        I took the umbrella from Noemi at 23:55, as a pointed object. It is in my locker. It has
        never been opened.
    - after: halina-reading-takes
      terms:
        [Noemi slip out, Noemi leave, slipped out, woke up, wake up, when you woke,
         Noemi still there, Noemi in her chair, Noemi sneak away, Noemi gone while asleep, sleeping,
         waking]
      text: >-
        I recall nothing of the kind. I read every Rule, and the prisoner signed for every Rule. It
        is all in the book.
    - about: tevita-five-alibis
      terms:
        [check the alibis, other alibis, inspect the alibis, whose alibi is false,
         your investigation, check your own alibi]
      until: [tevita-corrected, tevita-gap, tevita-unseen-dark]
      text: >-
        I am inspecting every alibi in turn, and shall report. One of the five must be faulty. I
        have left mine until last, as a treat.
    - terms:
        [closest to Oyuna, her best friend, Oyuna's favourite, close to Oyuna,
         where is your bedroom]
      text: >-
        Her room was next to mine. In metres, therefore, I was.
    - about: tevita-corrected
      terms:
        [corrected copy, what is wrong with your report, leave the office, slip out,
         gap in your report, missing from your account, leave your chair]
      text: >-
        I read every Rule, and she signed for every Rule. I did not leave my chair. Something is
        missing from that account, and I cannot find what.
    - about: tevita-gap
      terms:
        [corrected copy, what is wrong with your report, leave the office, slip out,
         gap in your report, missing from your account, leave your chair]
      text: >-
        "Face to face from the first bell to the second" is more than I can certify. I read every
        Rule, and I did not leave my chair. Something is missing, and I cannot find what.
    - about: tevita-unseen-dark
      terms:
        [corrected copy, what is wrong with your report, leave the office, slip out,
         gap in your report, missing from your account, leave your chair]
      text: >-
        I read every Rule, and she signed for every Rule. I did not leave my chair. Something is
        missing from that account, and I cannot find what.
    - about: tevita-switch-used
      until: [bashir-halina-right, bashir-switched-lights]
      terms:
        [who used the switch, near the switch, where is the switch, who reset the lights,
         who can reach switch]
      text: >-
        The main switch is in the cellar, and anybody could reach it. I do not know who did. I
        recorded no darkness in my office. The switch is protected by a sign. I had great faith in
        the sign.
    - about: tevita-mistaken
      terms:
        [the dark, lights, lights go out, miss the blackout, office lamp, believe Halina,
         miss the darkness, minute of darkness, not notice the dark, notice the blackout,
         explain missing the dark, office go dark]
      text: >-
        I accept that the lights failed, including mine. I did not see it. I cannot account for
        that, and I have tried on three forms.
    - about: tevita-not-perfect
      terms:
        [what remark, not yourself, your future, tired, exhausted, how long awake, fit for duty]
      text: >-
        I have been on duty for three nights, and Oyuna had made a remark about my badge. I am in
        adequate condition. Please repeat the question.
    - about: tevita-lapse
      terms:
        [what remark, not yourself, your future, tired, exhausted, how long awake, fit for duty]
      text: >-
        I have been on duty for three nights, and Oyuna had made a remark about my badge. I am in
        adequate condition. Please repeat the question.
    - about: tevita-cup-cleared
      terms:
        [cold tea, the cup, did you pause, why tea went cold, stop reading, break in the Reading]
      text: >-
        The tea was too hot at Rule 60 and cold at Rule 61. That stands. I remember no pause, but I
        can no longer certify that there was none.
    - about: tevita-not-moved
      terms: [tears, towel, Noemi's hair, Noemi wet, Noemi crying, really tears, why give a towel]
      text: >-
        At Rule 61 her face and hair were wet, and I issued a towel. That is observation. "Tears"
        was literary criticism.
    - about: tevita-reopened
      terms:
        [umbrella, no reason to harm, Noemi wanted the seat, Noemi happy to win,
         Noemi still cleared]
      text: >-
        I took the umbrella from Noemi at 23:55, and she had won the seat. Those are facts. That she
        was pleased about it was an assumption.
    - after: tevita-reading
      terms:
        [eyes off, look away, watch her the whole time, out of your sight,
         watching Noemi constantly, keep Noemi in sight, looking at the book]
      text: >-
        I look at the book to read, and at the prisoner to sign. That is the procedure. She was
        there, and displeased.
    - after: tevita-reading
      terms:
        [which way was Noemi, where was Noemi running, Noemi running to, direction,
         where Noemi was heading, where you arrested Noemi, running towards the orchard,
         heading for the orchard]
      text: >-
        She was in the east corridor. I did not ask her destination. The offence is the speed.
    - after: tevita-reading
      terms:
        [how far, distance, office from the orchard, where is your office, walk to the orchard,
         office near the orchard]
      text: >-
        My office is on the east corridor, one minute from the orchard at a legal speed. The clinic
        is as near, on the west.
    - after: tevita-reading
      until: [tevita-took-umbrella]
      terms:
        [Noemi carrying, carrying anything, holding anything, confiscate, take anything from Noemi,
         in Noemi's hand, search Noemi, item taken]
      text: >-
        A prisoner's property, if any, goes on a separate form. I do not read out a form until it is
        finished.
    - after: tevita-reading
      terms:
        [hear anything from the orchard, hear the orchard, hear a scream, hear the blow,
         hear the murder, hear Oyuna fall, noise from the orchard]
      text: >-
        I heard nothing from the orchard. When I read aloud, I hear only the Rules.
    - after: halina-orchard-went
      terms:
        [what rule were you on, which rule were you, halfway through, rule had you reached,
         Rule during the blackout, what Rule number, Rule about ladders]
      text: >-
        I cannot match a Rule to a minute, as there were no minutes. The middle of the book is Rule
        50. It concerns ladders.
    - after: tevita-never-paused
      terms:
        [between rule 60 and 61, between 60 and 61, Noemi have left, could she have left,
         what happened between Rules, gap between the Rules, remember after Rule sixty,
         between Rule 60 and Rule 61]
      text: >-
        My record has the prisoner in her chair for each Rule, and the Rules in numerical order. I
        have nothing to add to it.
    - after: tevita-noemi-deeply
      terms:
        [leak in your office, water in the office, office ceiling, dripping in the office,
         office wet, pipes in the office, Noemi wet from leak, office roof drip]
      text: >-
        There is no leak in my office. I would have reported it, and Noemi would have taken it
        personally.
    - after: tevita-took-umbrella
      terms:
        [what did Noemi say, what did she say, say when you took, explain the umbrella,
         ask about the umbrella, Noemi's reaction to arrest, why Noemi had umbrella]
      text: >-
        She did not explain the umbrella. She called me a traffic cone. I recorded it as her
        statement.
    - after: tevita-somebody-stealing
      until: [halina-chocolate]
      terms:
        [chocolate, Halina and the chocolate, chocolate theft, who stole the chocolate,
         missing chocolate, chocolate investigation]
      text: >-
        The last bar on Mars vanished in 2138. I investigated for two years, and the case is
        unsolved. When I raise it, Halina takes her own pulse and leaves.
    - about: halina-chocolate
      terms:
        [chocolate, Halina and the chocolate, who stole the chocolate, missing chocolate,
         chocolate case solved]
      text: >-
        The doctor ate it. I investigated for two years, and at one point suspected myself. The file
        is now closed.
    - terms:
        [who knew she would be, knew that Oyuna would be, knew where Oyuna was,
         know she was in the orchard, know where she was, who knew her whereabouts,
         plan to meet Oyuna, where was the announcement]
      text: >-
        All five of us knew. We were to assemble in the orchard after the second bell. I had drawn a
        plan of where to stand.
    - terms:
        [anybody wet, anyone wet, who was wet, anyone out of breath, look out of breath,
         anyone look strange, how did the others look, anyone's clothes wet, notice Bashir's hair,
         how others looked arriving]
      text: >-
        I made no inspection of persons at the orchard door. I was singing, and I cannot do both.
rounds:
  - statements:
      - id: tevita-reading
        gist: I was giving Noemi the Reading
        text: >-
          Report. At 23:55 I arrested Noemi for running, and took her to my office for the
          Reading. We sat face to face from the first bell to the second. After each Rule
          she signed the book, and I signed under her. That is two hundred signatures. You
          may admire them.
        facts: [bell-to-bell]
        claims:
          - {who: tevita, place: office, at: "00:00", until: "00:40", told: from bell to bell}
          - {who: noemi, place: office, at: "00:00", until: "00:40", untrue: mistake,
             told: from bell to bell}
          - {who: noemi, place: east, at: "23:55"}
          - {who: tevita, place: east, at: "23:55"}
        confrontations:
          - with: [halina-reading-takes]
            id: tevita-corrected
            reaction: >-
              The doctor's figure is correct, and my report is withdrawn for recalculation. An
              author does not time himself. I note that she has been checking my work without a
              permit, and she may expect a fifth invitation to my office.
            withdraws: [tevita-reading]
          - with:
              [bashir-can-explain, tevita-never-paused, tevita-noemi-deeply, halina-marks-tevita]
            id: tevita-gap
            reaction: >-
              That does not fit my report, and it is the report that must go. I compiled it from the
              book, which has no column for such things. I shall rule one. The signatures are
              genuine, and you may still admire them.
            withdraws: [tevita-reading]
          - with:
              [switch, zuri-show-recording, bashir-halina-right, bashir-switched-lights,
              zuri-saw-two]
            id: tevita-unseen-dark
            reaction: >-
              Then my report is one incident short, and is withdrawn. Nobody submitted the form. As
              for the person who caused the incident, I should like five minutes alone with them and
              the manual.
            withdraws: [tevita-reading]
        why: >-
          I did not lie. I submitted a report, and it has failed inspection. I had not known that
          this could happen.
      - id: tevita-five-alibis
        gist: Five alibis is one too many
        text: >-
          Oyuna entered the orchard at 23:30, alive, and wished me good night. Nobody else
          is within four hundred kilometres. If we all have alibis, then nobody killed her,
          and she is dead without authorisation. I shall inspect everybody's. I am very upset.
          This is how it looks.
        claims:
          - {who: victim, place: orchard, at: "23:30"}
    secret:
      id: tevita-page
      topic: The torn page
      text: >-
        On 9 March I ate a biscuit in the airlock, against Rule 23. Nobody saw. I arrested
        myself and gave myself the Reading in a mirror. Later I was so ashamed that I tore
        out the page. That is against Rule 24.
      keywords: [torn page, missing page, offence book, offense book, tore, ripped, own offence,
        broken a rule, break a rule]
      loose: [page, torn, biscuit, offence]
  - statements:
      - id: tevita-spinner-carrying
        gist: The Spinner was carrying potatoes
        text: >-
          I have inspected the Spinner. It did make eight hundred turns. However, I found
          earth on the seat, and behind the clinic door I found the passenger. I have written
          it up. Halina, this is not an accusation. The accusation is on a separate form.
        clue: sack
      - id: tevita-somebody-stealing
        gist: Somebody is stealing water
        text: >-
          Second matter, and our worst theft since the chocolate that Halina will not discuss. Two
          hundred litres of water have gone missing this year. By law, a water thief must be named
          for the next seat and sent home in disgrace. Yesterday Oyuna told me that she knew who it
          was. She would not give me the name. She was smiling.
        leads: [halina-chocolate]
    secret:
      id: tevita-poems
      topic: His secret poems
      text: >-
        They are poems. There are three hundred and six. I shall recite one. "Your eyes are
        like two exits, clearly marked." They are not addressed to anybody yet. I like to
        be prepared.
      keywords: [poems, poem, poetry, verses, backs of your forms, backs of forms, back of
          the forms, secret writing, rhymes]
      loose: [write, writing, forms, hide]
  - statements:
      - id: tevita-lamps
        gist: The orchard lamps have no switch
        text: >-
          I have taken Halina's new statement, and one part can be tested. She says that the orchard
          went dark. The orchard lamps burn day and night, for the trees. There is no switch in
          there, and nobody goes near the one in the cellar. So we have potatoes, a darkness and a
          visitor, and evidence only of the potatoes.
        confrontations:
          - with:
              [halina-orchard-went, bashir-halina-right, bashir-switched-lights, switch,
               zuri-show-recording, zuri-saw-two, noemi-pipe-leaking, halina-saw-star,
               bashir-can-explain, noemi-sorry]
            id: tevita-switch-used
            reaction: >-
              I said that nobody goes near that switch. I should have said that nobody is permitted
              to. If somebody did, then somebody was not where I have them written down. The doctor
              will receive a card.
      - id: tevita-spade
        gist: The spade was there for anybody
        text: >-
          I have inspected the spade. It hangs in the middle of the orchard, between the two
          doors, on a hook that I approved. On Mars it weighs very little, and it hits just
          as hard. Any of us could have swung it. I shall be reviewing the hook.
        facts: [spade-anyone]
    secret:
      id: tevita-application
      topic: His missing application
      text: >-
        I did not apply, and I have fined myself. I have read the safety report on the ship, and I
        was sick for two days. Also, if I left, who would tell you all to hold the handrail? You
        would be dead in a week. I think about it constantly.
      keywords: [application, apply, applied, ask for the seat, want the seat, fear of flying,
        afraid of flying, fill in]
      loose: [flying]
  - statements:
      - id: tevita-no-dark
        gist: The lights did not fail in my office
        text: >-
          Bashir has come to me in tears, claiming that every light on the farm went out.
          That is incorrect. I was reading small print, by one lamp, and I never missed a
          word. Each Rule followed the one before. I have checked whether I could be mistaken,
          and I could not.
        facts: [missed-dark]
        claims:
          - {who: tevita, place: office, at: "00:00", until: "00:40", told: from bell to bell}
        confrontations:
          - with:
              [switch, zuri-show-recording, zuri-saw-two, halina-orchard-went, halina-saw-star,
               bashir-halina-right, bashir-switched-lights, bashir-can-explain, noemi-sorry]
            id: tevita-mistaken
            reaction: >-
              Then Bashir had it right, and I was wrong to call him incorrect. I said that I could
              not be mistaken. I have checked again, and I could. There is no need to look so
              pleased.
            withdraws: [tevita-no-dark]
          - with: [halina-reading-takes, tevita-never-paused]
            id: tevita-not-closely
            reaction: >-
              I cannot argue with a measurement. The Rules were in the correct order, and I claim no
              more for them. "Could not be mistaken" is amended to "would prefer not to be".
        why: >-
          It was not a lie. I believed it, and when contradicted I stood on my dignity. It is not
          rated for my weight.
      - id: tevita-perfect-condition
        gist: I am in perfect condition
        text: >-
          It is true that I have been on duty for three days and three nights, preparing for the
          ship. It has had no effect on me. I have even found time for a minor matter, Noemi's
          knocking pipes. I have not yet discovered who put my boots in the fridge.
        facts: [three-nights]
        leads: [noemi-knocking]
        confrontations:
          - with: [tevita-badge, list, halina-oyuna-worried]
            id: tevita-not-perfect
            reaction: >-
              I withdraw "perfect". Oyuna had formed a different view, and proposed to take my
              badge. I have gone over her remark a number of times. The number is 340.
          - with:
              [zuri-tevita-red, halina-marks-tevita, halina-reading-takes, tevita-never-paused,
              bashir-can-explain]
            id: tevita-lapse
            reaction: >-
              I withdraw "no effect". An officer in perfect condition would have an answer to that.
              The boots were also me. I have never been inspected before, and I find that I dislike
              it.
    secret:
      id: tevita-badge
      topic: His badge
      text: >-
        Oyuna said that she would keep it in her drawer for one month. I said, "You will have
        to kill me first," and then, "or the other way round." I have never said such a thing
        before. I went and stood in a cupboard. It was our last real conversation.
      keywords: [badge, suspended, suspension, lose your job, holiday, vacation, dismissed,
        raised your voice, threaten]
      loose: [job, argument, fired, drawer]
  - star: true
    statements:
      - id: tevita-never-paused
        gist: I never paused, but my tea went cold
        text: >-
          If the Reading was long, then I read with more feeling. I did not stop, even to
          make tea: Rule 12 forbids kettles in the office. I poured one cup from my flask.
          At Rule 60 it was too hot to drink. At Rule 61 it was cold. I have reported the
          cup.
        facts: [tea-cold, no-kettle]
        confrontations:
          - with:
              [bashir-can-explain, list, halina-reading-takes, halina-marks-tevita, switch,
               bashir-halina-right, bashir-switched-lights, zuri-show-recording, zuri-saw-two]
            id: tevita-cup-cleared
            reaction: >-
              Then I praised my own delivery too highly, and the word "never" is withdrawn. I was
              wrong to blame the cup, and have written to it.
      - id: tevita-noemi-deeply
        gist: Noemi was deeply moved by the Reading
        text: >-
          I wish to say a word for the prisoner. Most people only endure the Reading. But when I
          looked up at Rule 61, Noemi was trembling, and her face was wet with tears. So was her
          hair. Luckily, a plumber's overalls are waterproof. I issued a towel, and by Rule 100 she
          was dry. Nobody has ever been so moved.
        facts: [noemi-wet]
        confrontations:
          - with: [switch, orchard, zuri-cannot-name, noemi-pipe-leaking]
            id: tevita-not-moved
            reaction: >-
              Then I mistook that for a compliment to my Rules, and I withdraw it. An author is
              easily flattered. It was my only good review, and you might have let me keep it until
              lunch.
      - id: tevita-took-umbrella
        gist: I took an umbrella from Noemi
        text: >-
          I did not understand its importance until I saw Oyuna's list. When I arrested Noemi,
          she was running towards the orchard with an umbrella. I locked it up, as a pointed
          object. So Noemi had won the seat, and had no reason to harm anybody. Congratulations,
          Noemi.
        facts: [had-umbrella]
        claims:
          - {who: noemi, place: east, at: "23:55"}
        confrontations:
          - with: [zuri-read-mail, halina-everyone-asks]
            id: tevita-reopened
            reaction: >-
              I was not told that. Then my conclusion was premature, and is withdrawn. I drew it
              from one item in my locker. It is not often that I have good news, and I rushed it.
    secret:
      id: tevita-last-rule
      topic: Rule 100
      text: >-
        By then, people sign without listening. I had only ninety-nine, and Oyuna said that she
        would write the last. It is: "If you have broken all the others, come and find me, and we
        will have some tea." I do not know how to amend it.
      keywords: [rule 100, rule one hundred, last rule, final rule, hundredth rule, 100th
          rule, last page, different handwriting]
      loose: ['100', hundred, handwriting, ending]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You never left your chair, and every word of your report was honest.

    But three people saw a darkness that you did not, and a Reading has never taken forty minutes before. An honest report can still be wrong. Inspect your own evidence as strictly as you would inspect anybody else's.
