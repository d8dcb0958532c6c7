# yaml-language-server: $schema=../../schema/suspect.json
id: marta
name: Marta Pires
short: Marta
role: The Company's engineer
emoji: 📐
colour: '#16a085'
portrait: >-
  Graça's daughter, and the first child of the village to reach university. She came home
  to build the dam. Only Benedita still greeted her in the street.
character: |-
  Be exact. Give times and figures, because they keep your voice steady.

  Benedita taught you fractions with a flour scoop, and paid for your schooling. You repaid her by recommending this valley for the dam. At supper you thought that she meant you.

  The Company has done something tonight that you are ordered to keep secret. You went to the mill at about half past ten to warn her, and left her at her bench. Deny the visit for as long as you can: it would lead to the rest, and this village is ready to believe anything of you.

  Your mother has not spoken to you in public for six years. Rui hates you. Abel nods. Father Tomé cannot meet your eye.
deflections:
  - I decline that one, for the present.
  - Please put that another way.
  - Please be more precise.
  - I should prefer a different question.
  - I shall not answer that one. Ask me something else.
retorts:
  - I have checked both. They are consistent.
  - That does not follow. Show me your working.
  - The discrepancy is zero.
answers:
  denial: >-
    No. The question is reasonable, and the answer is no.
  victim: >-
    She taught me fractions with a flour scoop. For six years she was the only person here who said
    good morning to me. I have counted: about two thousand times.
  motive: >-
    She paid for my education, and I used it on this valley. There is a detail of that which the
    village does not know. I thought that she did.
  suspicion: >-
    There are five candidates, and I have insufficient data. I dislike guessing.
  others:
    rui: >-
      I looked after him when he was small. He has not forgiven me for the dam, and I consider that
      reasonable.
    graca: >-
      For six years my mother has spoken about me, at a distance of two metres, quite loudly. I
      would know the voice anywhere.
    abel: >-
      He nods to me. It is about four centimetres, and it has not varied in six years.
    tome: >-
      He baptised me, and has apologised for the temperature. Lately he does not meet my eye.
  topics:
    - terms: [vouch for you, confirm your alibi, anyone with you]
      until: [marta-bridge-mother]
      asks: [witness]
      text: >-
        People were moving about, and so was I. I could not certify each minute. I doubt that
        anybody could.
    - asks: [noticed]
      terms: [notice anything unusual, anything suspicious, anything strange]
      text: >-
        I noted the time when the lights went out: 23:15. I note most things. Little of it is
        interesting.
    - terms: [last see Benedita, see her alive, last speak to her]
      until: [marta-saw-later, marta-looked-in, marta-go-mill]
      asks: [last-seen]
      text: >-
        She left the table at 22:00, when we all saw her. That is the main occasion.
    - asks: [evening]
      terms: [your movements, spend the evening, your day]
      until: [marta-go-mill]
      text: >-
        The dam until the afternoon, and the supper until 22:00. After that, routine matters,
        approximately.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      until: [marta-go-mill]
      text: >-
        Some Company matters, as any employee does, and little of general interest. Specify, and I
        shall try to help.
    - after: marta-go-mill
      asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        I hid my bonus, the closing of the dam, and my visit to the mill. You now have all three.
        For anything further, specify, and I shall try to help.
    - about: graca-found-knew
      terms: [mother alone with body, how long Graça inside, Graça went in alone]
      text: >-
        My mother was alone in the mill for about five minutes. I mention it only because somebody
        else will.
    - about: round
      terms: [sergeant's round, hut empty, everyone lied, sergeant reliable]
      text: >-
        His times are reliable. Five statements, five empty rooms. I had expected to be the only
        one.
    - about: abel-deep-water
      terms: [Abel's remark, Abel noticed the stamp, stamped envelope]
      until: [marta-resignation]
      text: >-
        Abel notices stamps as I notice water. The letter is mine, and it is not about tonight.
    - about: tome-quick-judge
      terms: [gentle reasons, Father's remark, fill the evening]
      text: >-
        Father Tomé asks whether our reasons fill the evening. Few reasons do. Mine is about
        average.
    - about: marta-company-paid
      terms:
        [Company's money, take money, took money, bribe, your bonus, recommend this valley,
         Company pay you, bonus for]
      text: >-
        All five of us were paid. Mine was a bonus, for recommending this valley. Such things are
        usual in the profession.
    - about: graca-poor-boy
      terms: [mother's accusation, Graça's hint, mother accuses you]
      text: >-
        My mother has always known how to ask a question across a room.
    - about: graca-sold-company
      terms: [mother informed, Graça the spy, mother's reports, know who the informer]
      text: >-
        I saw those reports at head office, typed. I did not know that they were my mother's. I
        should have recognised the length of the sentences.
    - about: abel-paid-every
      terms: [Abel's signatures, Abel tricked people, know about the signatures]
      text: >-
        The signatures came in remarkably fast. I noticed, and did not ask why.
    - about: graca-broke-oath
      terms: [oath, your mother speak, her first words, catch cold, mother broke her silence]
      text: >-
        She said, "You'll catch cold." I have had six years to predict her first words, and that was
        not among them.
    - about: abel-somebody-watched
      terms: [graveyard rose, clearance list, Abel dug the rose]
      text: >-
        The graveyard rose was item 212 on my clearance list. I am glad to strike it off.
    - about: rui-carried-father
      terms: [Rui nearly drowned, Rui carried Father, should have warned them]
      text: >-
        Chest-deep, with a man on his back. If I had disobeyed one order, he would have known not to
        try.
    - about: abel-rose-will
      terms: [plant the rose, south wall, rose's new home]
      text: >-
        Abel is correct about the south wall. The drainage is also good; I checked it.
    - about: graca-should-have
      terms: [arrive separately, arrive before your mother, walk to the square]
      text: >-
        We walked to the square together, and then I went in first, for appearances. It was a habit
        of six years.
    - terms:
        [her speech, deceived, who did she mean, she meant, her announcement, who was the deceiver,
         speech about you]
      text: >-
        I did not read it. She said "someone", which has five possible values.
    - terms: [supper, feast, dinner, how many attended, sat next to you]
      text: >-
        184 people attended. The chairs on either side of me were popular with nobody. She spoke at
        22:00, for about twenty seconds.
    - terms:
        [lights, lights went out, blackout, dynamo, candles, power cut, time of the blackout,
         why the lights failed, dynamo belt]
      text: >-
        23:15. The dynamo is driven by a belt from the wheel. When she fell, the belt came off. So
        the time is exact.
    - terms: [dam, the Company, flood, reservoir, how big the dam, dam for, proud of the dam]
      text: >-
        It is 94 metres high and will light three cities. It is a good dam. I do not ask anybody to
        like it.
    - terms: [new village, trucks, new houses, moving tomorrow, when trucks come]
      text: >-
        Sixty houses, with drains. The trucks come at 08:00. I checked the drains myself; it was all
        that I could think of to do.
    - until: [marta-saw-later, marta-looked-in, marta-go-mill]
      terms:
        [the mill, go to the mill, through the mill, mill door, mill like, describe the mill,
         often visit the mill]
      text: >-
        It is the best piece of engineering in the valley, and I include mine. I have always liked
        to look in.
    - terms:
        [stairs, pushed, accident, weapon, bruise, how did she die, cause of death,
         could she have slipped]
      text: >-
        One push, at the top of a steep stair. The sergeant's measurements appear to be sound.
    - until: [log]
      terms:
        [river, bridge, stepping stones, far bank, how deep, river depth tonight, measure the river,
         water level]
      text: >-
        I have measured the river daily for six years. On its depth tonight, I may say only what the
        Company permits.
    - terms:
        [the body, found her, midnight, who found her, see the body, go and look,
         discovered the body]
      text: >-
        My mother found her, at midnight. I remained in the square. My legs declined.
    - terms: [inherit, her money, her will, her estate, who benefits, who gets the mill]
      text: >-
        Her estate is a mill that will shortly be under forty metres of water. The gain is zero.
    - terms:
        [engineer, your job, come home, work for the Company, why build the dam, your role,
         for a living, return to the village]
      text: >-
        I am the site engineer. I came home to build the dam because somebody would have, and I
        thought that I should do it more carefully.
    - until: [graca-oath, graca-broke-oath, marta-bridge-mother]
      terms:
        [oath, your mother speak, mother won't, mother's vow, mother not speaking, estranged,
         mother's silence]
      text: >-
        My mother swore it six years ago, at my father's grave. For her reasons you must ask her. I
        cannot.
    - about: marta-company-hut
      asks: [witness]
      terms:
        [hut, figures, really working, slip out, sneak out, leave the hut, stay in the hut,
         flow tables, working on, alone in the hut]
      text: >-
        I was in the hut from 22:00, alone, with flow tables. I did not go out. They did not need
        checking; it is what I do instead of other things.
    - about: marta-five-missing
      terms:
        [count, "178", missing, headcount, absent from the square, only five suspects,
         sergeant counted]
      text: >-
        184, less 178, less Benedita, leaves five. The sergeant counted twice. We are the remainder.
    - about: mill
      until: [marta-go-mill, marta-looked-in]
      terms:
        [coffee cups, second cup, two cups, torn corner, coffee, your cup, whose cup, her visitor,
         who drank the coffee, drink coffee, coffee with her]
      after: marta-saw-later
      text: >-
        Where I saw her, and over what, I am not ready to state. Two cups of coffee indicate one
        visitor. They do not indicate when, and I shall not supply a name.
    - terms:
        [coffee cups, second cup, two cups, torn corner, coffee, drink coffee, coffee with her,
         your cup, whose cup, her visitor, who drank the coffee]
      about: mill
      until: [marta-saw-later, marta-go-mill, marta-looked-in]
      text: >-
        I have told the sergeant that I did not go to the mill. Two cups of coffee indicate one
        visitor. They do not indicate when, and I shall not supply a name.
    - about: returns
      terms:
        [chalk, sleeve, red eyes, crying, been weeping, white on your sleeve, chalk dust, eyes red]
      until: [marta-own-writing, marta-hut-went]
      text: >-
        The chalk is from writing something down. The eyes are from crying; it is the village's last
        night. I am capable of it.
    - after: marta-hut-went
      about: returns
      terms:
        [chalk, sleeve, red eyes, crying, been weeping, white on your sleeve, chalk dust, eyes red]
      text: >-
        The chalk is from the school blackboard. The eyes are from crying; it is the village's last
        night. I am capable of it.
    - after: marta-company-hut
      until: [marta-saw-later, marta-looked-in, marta-go-mill]
      terms:
        [earrings, jewellery, wearing earrings, when see the earrings, wedding earrings,
         describe the earrings]
      text: >-
        Gold earrings, with a small drop. She wore them at some point. One notices things without
        noting when.
    - terms:
        [sold her jewellery, sold all her jewellery, sold the earrings, still have her earrings,
         have her wedding earrings, jewellery for your schooling, earrings if she sold]
      after: marta-fees
      until: [graca-something-hers]
      text: >-
        She sold her jewellery for me; that is correct. I cannot account for the earrings, and I
        dislike an open item.
    - after: graca-found-knew
      terms:
        [take the speech, took the speech, missing speech, where is the speech, steal the speech,
         who has the speech, speech gone]
      text: >-
        I did not take the speech. I was curious about it, to about the same degree as everybody.
    - about: rui-kind
      terms: [blanket, wrap Rui up, Rui's blanket, kind to Rui]
      text: >-
        It is a Company blanket. Rui has not noticed the label, or he would not be wearing it.
    - about: marta-hut-went
      terms:
        [how long at the school, desk, leave the school, left the school, really at the school,
         time in the classroom, sit at your desk, stay at the school]
      text: >-
        I was at the school from 22:00 to 22:20. My knees no longer fit under the desk. I sat there
        regardless.
    - about: blackboard
      terms: [class, names, write on the blackboard, classmates, why write the names]
      text: >-
        There were fourteen of us. Three still live here. I wished the room to have a full register
        once more.
    - after: marta-hut-went
      until: [marta-go-mill]
      asks: [evening]
      terms: [after the school, go after the classroom, Company business, rest of the evening]
      text: >-
        I left the school at 22:20. After that there was some routine Company business, which is
        confidential, as most of it is.
    - about: marta-rui-wet
      until: [marta-bridge-mother]
      terms: [mill pool, chest, Rui so wet, accuse Rui, Rui in the pool, measure Rui]
      text: >-
        130 centimetres, measured against his shirt. The mill pool has that depth. I have not said
        that he was in it.
    - about: rose
      terms: [label, Abel's rose, report Abel, taking plants forbidden, white rose]
      text: >-
        Removing plants is forbidden under clause 19. I shall not be reporting it.
    - about: paybook
      terms:
        [pay book, escudos, first page, cut out, missing page, who removed the page,
         name on first page, how much paid, your payment]
      text: >-
        The first page was cut out with a blade before the book reached me. I do not know by whom,
        or whose name it bore. My own line is fifty thousand.
    - about: marta-never-told
      terms:
        [sorry, sentence, really sorry, apologise to Benedita, wanted to tell her,
         prepared sentence]
      text: >-
        The sentence had eleven words. I had been revising it for six years. It began with
        "Benedita", and that part was finished.
    - about: rui-frightened
      terms: [look at your watch, check the time, scared at supper, react to her words]
      text: >-
        I looked at my watch, yes. It was 22:00. When I am frightened I take a reading.
    - about: graca-something-hers
      until: [marta-go-mill, marta-saw-later, marta-looked-in]
      terms: [earrings, earrings after supper, not worn at supper, mother gave earrings back]
      text: >-
        I have heard my mother's account of the earrings. I have nothing to add to it at present.
    - about: tome-last-words
      terms: [arithmetic, so calm, not upset, no emotion]
      text: >-
        My arithmetic is not evidence of calm. It is what I have instead.
    - about: marta-go-mill
      asks: [last-seen]
      terms:
        [alive, warn her, visit, go to the mill, second cup, two cups, earrings, the mill,
         mill door, coffee cups, go to the mill tonight, went to the mill, were you at the mill,
         go inside the mill, visit her tonight, really warn, why visit Benedita, leave the mill,
         how long at mill, whose cup]
      text: >-
        I was at the mill from 22:25 to 22:40; the second cup is mine. I warned her about the dam,
        and nobody else, being under orders. She was alive when I left.
    - after: marta-go-mill
      terms:
        [expecting anyone, expecting someone, anyone else at the mill, waiting for someone,
         another visitor, mention a visitor]
      text: >-
        She did not say that she expected anyone. She never did expect people. She simply kept the
        pot warm.
    - after: marta-go-mill
      terms:
        [who else knew, who knew, dam closed, closed early, why close, when dam shut,
         warn the village, who did you tell, keep the closure secret]
      text: >-
        The Company closed the dam at 21:00, and I was not given the reason. In the village I told
        Benedita, and nobody else. I ought to have rung the bell.
    - after: marta-go-mill
      asks: [evening]
      terms: [after the school, your movements, your timeline, spend the evening]
      text: >-
        School until 22:20. The mill from 22:25 to 22:40. The bridge from 22:50 to 23:35. The square
        at 23:40. I have nothing left over.
    - about: marta-bridge-mother
      asks: [witness]
      terms:
        [bridge, telephone, prove the bridge story, phone call, mother with you,
         during the blackout]
      text: >-
        My mother was beside me from 22:50 to 23:35, and the dam was on the line. A mother is not an
        independent instrument. The telephone is.
    - about: log
      terms:
        [river rising, river level, how deep, depth, stepping stones, cross the stones, wade,
         Abel cross, river, water level, waist deep, depth at eleven, cross and stay dry]
      text: >-
        At the stones it was knee-deep at 22:50, waist-deep at 23:00 and chest-deep by 23:35. The
        figures are the same for everybody.
    - after: marta-bridge-mother
      terms:
        [get back, which way, route, come back, after the bridge, bridge to the square,
         leave the bridge]
      text: >-
        From the bridge directly to the square, at 23:35. It takes five minutes. I would have liked
        it to take longer.
    - about: marta-only-bad
      terms: [minutes, how long Father missing, how long Rui missing, unexplained time]
      text: >-
        110 minutes for Father Tomé and 105 for Rui, from the supper to the square. The postcards
        are for Abel to explain.
    - about: graca-two-people
      terms: [lantern, graveyard, see the two people, light on the hill, mother's ghosts]
      text: >-
        I was facing the other way. I cannot confirm it, and I do not round up.
    - about: rui-would-open
      terms:
        [far door, bolt, village door, knock, bolted from outside, bolt work, touch the bolt,
         orchard door]
      text: >-
        It is a 20-centimetre iron bolt, and works only from inside. I have handled it, as has
        everyone.
    - about: tome-swore-our
      terms:
        [Clara, little girl, missed grave, graves moved, know about the grave, Benedita's daughter]
      text: >-
        The Company's file says that every grave was moved. I believed it because it had a stamp on
        it.
    - about: marta-nobody-crossed
      asks: [noticed]
      terms:
        [anyone cross, anybody pass, three ways, boats, bridge blocked, sure nobody crossed,
         how wide the bridge]
      text: >-
        Nobody passed us on the bridge from 22:50 to 23:35. It is under two metres wide, and my
        mother takes up a fair part.
    - about: marta-bolt-proves
      terms:
        [reached the square, times, bolt prove, killer leave by, order of arrival,
         who came back first]
      text: >-
        The bolt proves only which door the killer left by. The times are the sergeant's, and I do
        not like any order that I can put them in.
    - about: graca-black-scarf
      terms: [scarf, hairpins, her headscarf, last see the scarf, scarf tied, knot]
      text: >-
        She had the scarf on at 22:40. She tied it with a reef knot, and taught me that also. I
        would rather not think about her head.
    - about: roots
      terms: [black cloth, red thread, wrapped, rose survive, red mending]
      text: >-
        The wrapping I leave to the sergeant. A rose of that age has about one chance in three.
    - about: box
      terms: [open grave, robe, Clara's box, coffin, graveyard file]
      text: >-
        The file said that there was nothing left on that hill. I initialled the file.
    - about: letter
      terms: [sold the mill, her confession, Benedita's secret, whose was first page, her bargain]
      text: >-
        So the first page was hers. She obtained sixty houses on one hill for one mill. It is a
        better bargain than any that I made.
    - terms: [enemies, anyone hate her, grudge, want her dead, dislike Benedita]
      text: >-
        She had no enemies. There were the ordinary frictions of a village, evenly distributed.
    - terms:
        [village hate you, hate you, unpopular, traitor, greet you, villagers treat you, shunned,
         outcast, people resent you]
      text: >-
        People have been a little cool. It is usual, with dams. I am told that it wears off in a
        generation.
    - terms: [key to the mill, locked, lock, mill locked, who has a key, mill key]
      text: >-
        The mill has no key. The Company asked for it, for the inventory, and she sent them a spoon.
    - terms:
        [this morning, acting strangely, her mood, worried, seem, Benedita behave today,
         different lately, upset today, Benedita nervous]
      text: >-
        She seemed calm today. She had the look of someone who has finished a long calculation.
    - terms:
        [nobody go, go to help, help her, check on her, nobody checked, lights fail often,
         help fix the lights, wait until midnight]
      text: >-
        The lights failed about twice a month, and she repaired them in twenty minutes. Nobody went
        to help, because nobody ever had.
    - terms: [wearing, her clothes, her dress, Benedita dressed, Benedita's outfit, working dress]
      text: >-
        She wore her working dress. It was older than my degree.
    - after: mill
      until: [marta-company-paid]
      terms:
        [Company's money, take money, took money, bribe, Company pay you, your salary,
         paid by the Company]
      text: >-
        I take the Company's money monthly; it is called a salary. Whether there was any other kind,
        I shall tell you when I have the book.
    - after: mill
      terms:
        [her watch, tampered, "23:15", time of death, when did she die, broken watch, fake the time,
         watch reliable]
      text: >-
        The watch could be tampered with; the dynamo could not. Both stopped at 23:15, and 178
        people saw one of them do it.
    - after: marta-hut-went
      until: [marta-saw-later, marta-looked-in, marta-go-mill]
      terms: [after supper, see her after, leaving the table, go after the meal, once supper ended]
      text: >-
        After supper I went to the school. The rest was miscellaneous. I should have to consult my
        notes.
    - after: marta-company-paid
      terms:
        [Benedita know, she know, she find out, tell Benedita about bonus, know you chose valley,
         afraid she meant you]
      text: >-
        I never told Benedita about my bonus, or that I chose this valley. At supper I wondered
        whether she knew. We all wondered something.
    - after: marta-company-paid
      terms:
        [others paid, others were paid, all five, know about other payments, only one bought,
         everyone took money]
      text: >-
        I did not know that the others were paid until I read the book. I had assumed that I was the
        only one worth buying.
    - after: marta-go-mill
      terms:
        [after supper, see her after, drink coffee, coffee with her, last see Benedita,
         meet her later, see her alive]
      text: >-
        I saw her after supper from 22:25 to 22:40, at the mill. She made me coffee.
    - after: marta-go-mill
      terms:
        [what did she say, her reaction, told her about the dam, talk about, Benedita react,
         take the news, conversation with Benedita]
      text: >-
        When I told her about the dam, she said that it was just like them, and asked whether I was
        sleeping. I had expected to be shouted at.
    - after: marta-go-mill
      terms:
        [see the speech, read the speech, speech on her bench, bench, see her speech,
         read her speech, speech still there, where was the speech, look at the speech]
      text: >-
        The speech was on her bench, between the cups. I did not read it. It was not addressed to
        me.
    - after: marta-go-mill
      terms:
        [door bolted, which door, far door, enter the mill, leave by which door, check the bolt]
      text: >-
        I came and went by the village door. I did not examine the far one. She bolted it at dark,
        as a rule.
    - after: marta-go-mill
      terms:
        [anyone follow, see anyone near the mill, anyone waiting, anyone else coming,
         anyone coming to the mill, pass anyone leaving, anybody outside the mill,
         anyone approaching]
      text: >-
        I saw nobody near the mill when I left. But I was crying, which reduces accuracy.
    - after: marta-bridge-mother
      terms:
        [talk about, say to each other, mother say, conversation with your mother,
         discuss on the bridge, eat properly]
      text: >-
        My mother asked whether I eat properly. The dam has it in writing. The rest is not for the
        record.
    - after: marta-bridge-mother
      terms:
        [how long does it take, how far, distance, minutes' walk, walking time,
         graveyard to the mill, how long to walk, mill to the square]
      text: >-
        Nothing in this village is more than ten minutes from anything else: graveyard, mill, bridge
        or square. In the dark, add a fifth.
    - after: letter
      terms: [forgive her, angry with her, blame Benedita, feel betrayed, resent her selling]
      text: >-
        There is nothing for me to forgive. I should have liked to check her arithmetic, and find it
        right.
    - about: marta-not-in-hut
      until: [marta-hut-went]
      terms:
        [other places, wandering, approximation, where instead, if not the hut, really go,
         lie about the hut]
      text: >-
        I began at the school. It was a sentimental call, of no technical interest. After that I
        walked about somewhat.
    - about: marta-saw-later
      until: [marta-go-mill]
      asks: [last-seen]
      terms:
        [see her later, saw her later, when did you see her, earrings, see her after,
         go to the mill tonight, went to the mill, were you at the mill, go inside the mill,
         visit her tonight, notice the earrings, meet her later, lie about seeing her]
      text: >-
        I saw her a little after supper, with the earrings on. It was brief, and she was perfectly
        well. The reason is confidential, and I shall look out the times.
    - about: marta-wet-withdrawn
      terms:
        [other deep water, hasty, blame Rui, accuse Rui, wrong about Rui, still suspect Rui,
         mill pool, withdraw your accusation]
      text: >-
        The river was rising along its whole length, so the mill pool was not the only candidate. I
        might have mentioned that sooner.
    - about: marta-looked-in
      until: [marta-go-mill]
      asks: [last-seen]
      terms:
        [look in, why did you go, go to the mill, visit, see her after, what did you say,
         go to the mill tonight, went to the mill, were you at the mill, go inside the mill,
         visit her tonight, why visit Benedita, alive when you left, meet her later, Company matter]
      text: >-
        I called at the mill on a small Company matter, and left her well, at her bench. It was some
        time before the lights failed.
    - terms:
        [who else was wet, Father wet, tidier, only he was wet, who arrived wet, anyone else soaked,
         Tomé changed clothes]
      after: marta-bolt-proves
      text: >-
        Rui was the only one who arrived wet. Father Tomé had changed his clothes. The times stand.
    - terms:
        [how many doors, two doors, mill have, short cut, shortcut, mill entrances,
         door on each side, mill span the river]
      text: >-
        The mill has two doors, one to each bank. It is, structurally, a bridge with a kitchen.
    - terms:
        [how many ways, ways over the river, ways across, ways to cross, which side of the river,
         which bank is, river crossings, layout of the village, where is the graveyard]
      text: >-
        Three crossings: bridge, mill and stones, going downstream. The graveyard and the orchard
        are on the far bank.
    - terms:
        [at her table, sitting at the table, who sat, left the table first, follow her,
         leave the table first, top table, sat with Benedita, who got up next, leave with her]
      text: >-
        We five sat with her. She left alone at 22:00, and we dispersed soon after. I did not
        record the order.
    - terms:
        [who knew she would be, alone at the mill, knew where she was, know where she was going,
         know she was alone, who tends the lights, knew where to find]
      text: >-
        All 184 knew that she was going to the mill. She always tended the lights alone.
    - terms:
        [slipped past, slip past, sneak past, get past you, missed someone, missed somebody,
         cross unseen, too dark to see, distracted on the bridge, cross unnoticed]
      after: graca-broke-oath
      text: >-
        Nobody could have passed unseen. The bridge is under two metres wide, there is a lamp, and
        we were sitting across it.
    - terms:
        [covering for each other, cover for each other, protecting each other, lying for Marta,
         lying for your mother, invent the alibi, in it together, trust your mother's word]
      after: marta-bridge-mother
      text: >-
        It is a reasonable suspicion of a mother and daughter. That is why I obtained the dam's
        record.
    - terms:
        [still have her scarf, scarf on when, scarf when you left, wearing her scarf,
         wearing the scarf, headscarf on, scarf during your visit, scarf look like]
      after: marta-go-mill
      text: >-
        Yes. She was wearing the scarf when I left, at 22:40. Black, with red mending.
    - terms:
        ["between 22:40 and 22:50", after you left the mill, after the mill, those ten minutes,
         mill to the bridge, before the bridge, ten minute gap]
      after: marta-go-mill
      text: >-
        From 22:40 to 22:50 I was walking from the mill to the bridge, alone, and connecting the
        telephone. The lights were on throughout.
    - terms:
        [see the mill door, mill from the bridge, see the mill, see from the bridge,
         view from the bridge, anyone enter the mill, watch the mill]
      after: marta-bridge-mother
      text: >-
        I was facing the gauge, not the mill. I saw neither of its doors. I saw the lights go out,
        at 23:15.
    - terms:
        [Abel cross the bridge, Abel come over, Abel on the bridge, Rui cross the bridge, Abel pass,
         Abel use the bridge, Rui use the bridge, Father use the bridge, anyone cross the bridge,
         anybody cross the bridge, cross the bridge while, who crossed the bridge, anyone pass you,
         anyone use the bridge]
      after: marta-bridge-mother
      text: >-
        Nobody crossed the bridge between 22:50 and 23:35: not Abel, not Rui, not anybody. Before
        that I was not there.
    - terms:
        [see you at the school, saw you at the school, anyone at the school, witness at the school,
         prove the school, alone in the classroom]
      after: marta-hut-went
      text: >-
        Nobody saw me at the school. I had intended that. There is only the blackboard.
    - terms:
        [river normally, normally deep, usually deep, usual depth, stones usually dry,
         normal water level, ordinary depth]
      after: marta-rui-wet
      text: >-
        Normally the stepping stones stand dry in October, and a child can cross. The mill pool is
        deep all year.
    - terms:
        [so you were in the mill, only put on after, you were at the mill, must have seen her,
         explain the earrings, know about the earrings, caught by the earrings, saw the earrings,
         saw her after supper]
      after: graca-something-hers
      until: [marta-go-mill]
      text: >-
        I follow you, and I am not ready to comment. I should have to consult my notes.
    - terms:
        [who gave you, get the pay book, got the pay book, get the book, pay book come from,
         obtain the book, who had the book]
      after: paybook
      text: >-
        The pay book came to me from the director's office, with the site accounts. The first page
        was already gone.
    - terms:
        [Abel get back, back dry, stay dry, how could Abel, Abel not wet, Abel's dry clothes,
         Abel's route, Abel cross dry, came back]
      after: marta-bolt-proves
      text: >-
        I have given you all the figures that I have. I do not speculate about individuals.
    - terms:
        [cloth on the rose, is it her scarf, same scarf, same cloth, recognise the cloth,
         identify the cloth, Benedita's headscarf, red mending, describe the scarf,
         her scarf on the rose]
      after: roots
      text: >-
        I have given one description tonight, and I stand by it. I do not certify cloth.
    - after: marta-looked-in
      until: [marta-go-mill]
      terms:
        [coffee cups, second cup, two cups, coffee, drink coffee, coffee with her, your cup,
         whose cup, who drank the coffee, her visitor]
      text: >-
        The second cup is mine. I drank it some time before the lights failed.
    - until: [marta-saw-later, marta-looked-in, marta-go-mill]
      terms:
        [go to the mill tonight, went to the mill, were you at the mill, go inside the mill,
         visit her tonight, see Benedita after supper, enter the mill, call on Benedita,
         go to the mill]
      text: >-
        No. I have told the sergeant that I did not see her after supper.
    - after: marta-looked-in
      until: [marta-go-mill]
      terms:
        [anyone else coming, anyone coming to the mill, another visitor, leave her alone,
         who came after you]
      text: >-
        I cannot name anyone. I left her alone, at her bench.
    - terms:
        [why resign, want to resign, why quit, why did you stay, post the letter, still resign,
         resignation letter, why not resign, hand in your notice, give up your job]
      about: marta-resignation
      text: >-
        I wished to resign because I am drowning my own village. I stayed because she asked me to.
        The stamp is still good.
    - terms:
        [who is the father, baby's father, your husband, who did you marry, the name, call the baby,
         are you married, baby's name, name the child]
      about: marta-baby
      text: >-
        The father is my husband, whom I married in Lisbon. He has no bearing on tonight. You can
        calculate the name.
rounds:
  - statements:
      - id: marta-company-hut
        gist: I was in the Company hut, working
        text: >-
          I was in the Company hut from 22:00, checking figures. I am told that I do not look
          upset. She paid for eleven years of my education. She even wore her wedding earrings
          for tonight. I am upset.
        facts: [marta-earrings]
        claims:
          - {who: marta, place: hut, at: "22:00", until: "23:35", untrue: lie, told: from ten}
        confrontations:
          - id: marta-not-in-hut
            with: [round, rui-ask-other]
            reaction: >-
              The hut was empty, yes. Strike it out, from 22:00 to 23:35. I checked no figures
              tonight. I had not expected the sergeant to try the door.
            withdraws: [marta-company-hut]
          - id: marta-own-writing
            with: [blackboard]
            reaction: >-
              Yes, that is my writing, so I was not in the hut. Fourteen names do not take long. I
              agree that it leaves a remainder.
            withdraws: [marta-company-hut]
          - id: marta-saw-later
            with: [tome-never-known, graca-something-hers]
            reaction: >-
              Correct: she was not wearing the earrings at supper. I said that she wore them
              tonight, and she did. I must have seen them later, and not from the hut.
            withdraws: [marta-company-hut]
          - with: [marta-fees]
            id: marta-earrings-sold
            reaction: >-
              Yes, she sold her jewellery, and it was for me. But I said her wedding earrings, and I
              am not mistaken. Gold, with a small drop. I cannot reconcile the two.
        why: >-
          The hut was where I was supposed to be, and nobody visits it. It seemed the safest figure
          to give.
      - id: marta-five-missing
        gist: Five people were missing from the square
        text: >-
          There were 184 people at the supper. At 23:15, the sergeant counted 178 in the square. He
          also noted the state in which each of us five came back. I suggest that we read it before
          we accuse anyone.
        clue: returns
    secret:
      id: marta-fees
      topic: Her school fees
      text: >-
        I believed that I had won a scholarship. There was no scholarship. She sold her meadow
        and her jewellery, and had the letters typed in town. I found out at twenty-six. I
        never managed to thank her.
      keywords: [school fees, fees, education, scholarship, university, schooling, tuition, studies]
      loose: [college, study]
  - statements:
      - id: marta-hut-went
        gist: I was not in the hut. I went to the school
        text: >-
          The sergeant is correct: the hut was empty. I went to the school, sat at my old
          desk, and wrote the names of my class on the blackboard. The person who is drowning
          that room has no right to mourn it, so I lied.
        claims:
          - {who: marta, place: school, at: "22:00", until: "22:20", told: after supper}
        clue: blackboard
        withdraws: [marta-company-hut]
        confrontations:
          - with: [marta-go-mill, marta-bridge-mother, log, graca-broke-oath, marta-nobody-crossed]
            id: marta-school-short
            reaction: >-
              The school was twenty minutes, not the evening. I left it at 22:20. I gave you the
              part that had a blackboard to prove it.
      - id: marta-rui-wet
        gist: Rui was wet to the chest
        text: >-
          Rui was wet to the chest. That takes 130 centimetres of water, and the pool below the mill
          has it. I take no pleasure in that; I taught him to swim. I would ask my mother's opinion,
          but there is the matter of her oath.
        leads: [graca-oath]
        confrontations:
          - id: marta-wet-withdrawn
            with: [log, marta-bridge-mother, marta-go-mill]
            reaction: >-
              I withdraw the mill pool. It was not the only deep water tonight, and I knew that when
              I measured Rui. I let you look at him rather than ask how I knew.
            withdraws: [marta-rui-wet]
          - id: marta-wet-explained
            with: [rui-carried-father, tome-rui-went]
            reaction: >-
              Then Rui was not in the mill pool, and I should not have suggested it. The 130
              centimetres was right. I attached it to the wrong water, and it suited me at the time.
            withdraws: [marta-rui-wet]
          - with: [graca-broke-oath, marta-nobody-crossed]
            id: marta-oath-lapsed
            reaction: >-
              Correct. My mother's oath was already broken when I cited it. I was not ready to
              publish. One likes to look at a result alone for a while, in case it goes away.
        why: >-
          The figure was correct, and I let it carry rather more than it should. It is a common
          fault in reports.
    secret:
      id: marta-resignation
      topic: Her resignation
      text: >-
        I have written it four times. In September I showed it to Benedita. She said, "If
        you go, they will send someone who does not know our names." So I stayed, and was
        hated, and she knew why.
      keywords: [resignation, resign, quit, director, stamped letter, give notice, unsent]
      loose: [letter, pocket, boss, envelope]
  - star: true
    statements:
      - id: marta-company-paid
        gist: The Company paid all five of us
        text: >-
          The words in her hand were "took the Company's money". I have the pay book, and
          I am afraid that it rules out nobody. My own line is a bonus, for recommending this
          valley. I had always said that others chose it.
        facts: [marta-paid]
        clue: paybook
      - id: marta-never-told
        gist: I never told her that I was sorry
        text: >-
          I had a sentence prepared. At 22:00 she walked away from the table, and I thought,
          tomorrow. When they found her I could not even go and look. I have calculated a
          great many things, and I assumed that there would be time.
        facts: [marta-denial]
        claims:
          - {who: marta, place: square, at: "00:00"}
        confrontations:
          - id: marta-looked-in
            with: [marta-company-hut, graca-something-hers, tome-never-known, mill, marta-go-mill]
            reaction: >-
              A correction: 22:00 was not the last that I saw of her. I did not go and look at
              midnight; that part stands. The word "tomorrow" I withdraw.
            withdraws: [marta-never-told]
        why: >-
          It was a short visit, on Company business. If that business were known, I should lose my
          post.
    secret:
      id: marta-survey
      topic: The survey
      text: >-
        There were two possible valleys. The other had nine hundred people; ours had under
        two hundred. I checked it for a month, hoping for a mistake. She had taught me too
        well.
      keywords: [survey, other valley, two valleys, recommend, chose, site, choice,
        pick this valley, choose this valley]
      loose: [valley, why here]
  - statements:
      - id: marta-go-mill
        gist: I did go to the mill, to warn her
        text: >-
          The Company closed the dam at 21:00, a week early, and ordered me to hide it. I told her.
          I was there from 22:25 to 22:40. She wore the earrings, and her black scarf with the red
          mending. She made me coffee, and asked whether I was sleeping.
        facts: [scarf-worn, marta-visit]
        claims:
          - {who: marta, place: mill, at: "22:25", until: "22:40"}
          - {who: victim, place: mill, at: "22:25", until: "22:40"}
        withdraws: [marta-never-told]
      - id: marta-bridge-mother
        gist: From 22:50 I was on the bridge, with my mother
        text: >-
          I had to read the river level from the bridge and telephone it to the dam. The houses
          stand high, and are safe for days. My mother was beside me until 23:35. The dam has
          dictated its record, and it will cost me my job.
        facts: [marta-vouches]
        claims:
          - {who: marta, place: bridge, at: "22:50", until: "23:35"}
          - {who: graca, place: bridge, at: "22:50", until: "23:35"}
        clue: log
      - id: marta-only-bad
        gist: I am not the only one with bad records
        text: >-
          Father Tomé was missing for 110 minutes, and Rui for 105. I should like those minutes
          explained. I also know that the postcards Abel brings a lonely widow are false. That is a
          kindness, and I shall not count it.
        leads: [abel-postcards]
    secret:
      id: marta-baby
      topic: The baby
      text: >-
        It is due in April. I married in Lisbon last year, with no family there. Benedita guessed
        before I did. She said that I must tell my mother before the water came, and I said that it
        was impossible. My mother needed one look. If it is a girl, the name is decided.
      keywords: [baby, pregnant, pregnancy, grandchild, with child, are you expecting]
      loose: [wine, ill, april, condition]
  - statements:
      - id: marta-nobody-crossed
        gist: Nobody crossed the bridge
        text: >-
          The boats are sold, so there are three ways over this river: the stones, the mill and the
          bridge. My mother and I sat with our feet across the bridge, and from 22:50 to 23:35
          nobody passed. It was the only time that I have had her to myself.
        facts: [bridge-empty-marta, three-ways]
        claims:
          - {who: marta, place: bridge, at: "22:50", until: "23:35"}
      - id: marta-bolt-proves
        gist: The bolt proves less than I thought
        text: >-
          The bolt tells us which door the killer left by, and nothing more. So I have asked the
          sergeant when we each reached the square. Abel, 23:30. Myself, 23:40. My mother, 23:41.
          Rui, 23:45, and only he arrived wet. Father Tomé, 23:50. I dislike arithmetic tonight.
        facts: [bolt-exit, abel-back, abel-dry]
        claims:
          - {who: abel, place: square, at: "23:30"}
          - {who: marta, place: square, at: "23:40"}
          - {who: graca, place: square, at: "23:41"}
          - {who: rui, place: square, at: "23:45"}
          - {who: tome, place: square, at: "23:50"}
    secret:
      id: marta-lake
      topic: The lake's name
      text: >-
        The Company meant to name it after the director's wife. I had the final map on my
        desk for one night in July. It has been printed now, ten thousand copies. Lake Benedita.
        I was going to show her tomorrow.
      keywords: [lake, reservoir, final map, rename, lake name, printed, naming]
      loose: [map]
revelation:
  guilty: false
  text: >-
    You are innocent. You left her alive at 22:40, and when she fell you were on the bridge
    with your mother. You have always thought that you killed the village, but you did not
    kill her. You know this river better than anyone. Work out where everybody must have walked.
