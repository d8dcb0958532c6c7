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
  - I have no figures on that.
  - That is outside what I know.
  - Please be more precise.
  - I could guess, but she taught me not to.
  - Give me a moment. No. I cannot help with that.
retorts:
  - I have checked both. They are consistent.
  - That does not follow. Show me your working.
  - The discrepancy is zero.
answers:
  denial: >-
    No. I have done this village a great deal of harm, all of it on paper and signed. I did not do
    that.
  victim: >-
    She taught me fractions with a flour scoop. For six years she was the only person here who said
    good morning to me. I have counted: about two thousand times.
  motive: >-
    I believed that her speech was about me. Hers was the one good opinion that I had left here, and
    I was about to lose it before the whole village. I have tried to make that come out small.
  suspicion: >-
    There are five candidates. On the evidence available to you, I would rank myself first. I have
    checked it twice.
  others:
    rui: >-
      I taught him to swim. He has not forgiven me for the dam, and I consider that reasonable.
    graca: >-
      My mother swore six years ago not to speak to me. She speaks about me, at a distance of two
      metres, quite loudly.
    abel: >-
      He nods to me. He is punctual to within three minutes. I know very little else about him.
    tome: >-
      He baptised me. Since the spring he has been unable to meet my eye, which is odd, as it is
      usually the other way round.
  topics:
    - terms: [her speech, deceived, deceive, read out, secret]
      text: >-
        I did not read it. She said that someone had deceived the village, and I am the obvious
        value for "someone".
    - terms: [the supper, dinner, table, feast]
      text: >-
        184 people attended. The chairs on either side of me were popular with nobody. She spoke at
        22:00, for about twenty seconds.
    - terms: [the lights, lights went out, blackout, dynamo, power, candles]
      text: >-
        23:15. The dynamo is driven by a belt from the wheel. When she fell, the belt came off. So
        the time is exact.
    - terms: [the dam, Company, flood, valley, reservoir]
      text: >-
        It is 94 metres high and will light three cities. It is a good dam. I do not ask anybody to
        like it.
    - terms: [the new village, moving, trucks, tomorrow, new house]
      text: >-
        Sixty houses, with drains. The trucks come at 08:00. I checked the drains myself; it was all
        that I could think of to do.
    - terms: [the mill, go to the mill, mill door, key]
      text: >-
        I have surveyed it twice, and know every stair. It is the best piece of engineering in the
        valley, and I include mine.
    - terms: [the stairs, push, pushed, fall, accident, weapon, bruise]
      text: >-
        One push, at the top of a steep stair. She weighed about 48 kilograms. It required no
        strength and no preparation.
    - terms: [the river, cross, crossing, bridge, stepping stones, far bank]
      text: >-
        I have measured it daily for six years. On its state tonight, I may say only what the
        Company permits.
    - terms: [last see her, last saw her, last speak, see her after supper]
      text: >-
        She left the table at 22:00. I should prefer not to add to that at present.
    - terms: [what you saw, see anyone, see anything, hear anything, notice anything, scream, noise]
      text: >-
        I did not see her fall. I noted the time when the lights went out. It is a habit. I realise
        that it does not look like an innocent one.
    - terms: [the body, found her, midnight]
      text: >-
        My mother found her, at midnight. I remained in the square. My legs declined.
    - terms: [inherit, who gains, her money]
      text: >-
        Her estate is a mill that will shortly be under forty metres of water. The gain is zero.
    - about: mill
      terms: [coffee cups, second cup, two cups, visitor, watch, torn corner]
      text: >-
        Two cups indicate one visitor. They do not indicate when. I would be careful of that
        inference.
    - about: returns
      terms: [came back, clothes, chalk, sleeve, red eyes, crying]
      text: >-
        The chalk is chalk. The eyes are the result of crying. I am capable of it.
    - after: marta-company-hut
      terms: [earrings, jewellery, jewel]
      text: >-
        Gold, with a small drop. I noticed them. I notice things; it is not always convenient.
    - after: graca-found-knew
      terms: [take the speech, took the speech, missing speech, where is the speech]
      text: >-
        I do not have it. If it was about me, I should have preferred to hear it read. I am used to
        that.
    - after: marta-company-hut
      terms: [wearing earrings, know about the earrings]
      text: >-
        I said that she wore them, and she did. I would rather not be asked at what time I observed
        it.
    - about: round
      terms: [sergeant's round, doorstep]
      text: >-
        His times are reliable. Five statements, five empty rooms. I had expected to be the only
        one.
    - about: blackboard
      terms: [blackboard, school, class]
      text: >-
        There were fourteen of us. Three still live here. I wished the room to have a full register
        once more.
    - about: rose
      terms: [rose, rose bush, label]
      text: >-
        Removing plants is forbidden under clause 19. I shall not be reporting it.
    - after: marta-hut-went
      terms: [after the school, rest of the evening]
      text: >-
        I left the school at 22:20. After that I was on Company business, which I am ordered not to
        describe.
    - about: paybook
      terms: [pay book, paid, payment, Company's money, bribe, first page, escudos]
      text: >-
        Fifty thousand, for recommending this valley. The first page had been cut out, with a blade,
        before I received the book. I was told not to ask.
    - after: marta-company-paid
      terms: [cut out, cut the page, missing page]
      text: >-
        It was removed at head office, before the book reached me. I do not know whose name was on
        it.
    - after: marta-go-mill
      terms:
        [last see her, last saw her, last speak, see her after supper, go to the mill, visit,
        coffee cups, second cup, two cups, earrings]
      text: >-
        I have given you the times of my visit. The second cup is mine. I did not say what I should
        have, and I regret what I did say. I left her alive. There was nobody else in the room.
    - after: rui-would-open
      terms: [far door, bolt, bolted, village door, knock]
      text: >-
        It is a 20-centimetre iron bolt. I have handled it, as has everyone. I should not build much
        on it.
    - about: log
      terms: [telephone record, river level, depth, rising, closed early]
      text: >-
        It is the Company's record, dictated at my request. It records what could be heard. It will
        cost me my post.
    - after: marta-bridge-mother
      terms: [river, cross, crossing, bridge, stepping stones, passed]
      text: >-
        I have stated where I was. I had my eyes on the gauge for much of it, and the receiver at my
        ear. A mother is not an independent instrument, and nor is a daughter.
    - after: tome-swore-our
      terms: [Clara, grave, little girl, her child]
      text: >-
        The Company's file says that every grave was moved. I believed it because it had a stamp on
        it.
    - after: graca-two-people
      terms: [lantern, graveyard, two people]
      text: >-
        I was facing the other way. I cannot confirm it, and I do not round up.
    - after: marta-go-mill
      terms: [alive, when you left, warn her, after the school, rest of the evening]
      text: >-
        She was alive when I left. She told me to sleep more. I have gone over that conversation
        eleven times, and I behave no better in any of them.
    - after: graca-black-scarf
      terms: [scarf, headscarf, hairpins]
      text: >-
        She tied it with a reef knot. She taught me that also. I would rather not think about her
        head.
    - about: roots
      terms: [roots, black cloth, red thread, wrapped]
      text: >-
        A rose of that age has about one chance in three. I had it listed for clearance, with
        everything else.
    - about: box
      terms: [small box, open grave, robe, altar]
      text: >-
        The file said that there was nothing left on that hill. I initialled the file.
    - about: letter
      terms: [the copy, her letter, sold the mill, her speech]
      text: >-
        So the first page was hers. She obtained sixty houses on one hill for one mill. It is a
        better bargain than any that I made.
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
          - with: [returns, round, blackboard, rui-ask-other, tome-quick-judge]
            reaction: >-
              There is no chalk in the Company hut. Correct. I was not there. I went first to the
              school, for a reason that has no engineering value.
            withdraws: [marta-company-hut]
          - with: [tome-never-known, graca-something-hers]
            reaction: >-
              She wore no earrings at supper. Father Tomé is correct, and so am I. It follows that I
              saw her at some other time. She was alive and well. I am not yet free to give the
              time.
        why: >-
          The hut was where I was supposed to be. Each true thing that I did tonight leads to the
          next, and I was under orders about the last of them.
      - gist: Five people were missing from the square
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
      keywords: [school fees, fees, education, scholarship, university, schooling, tuition,
        studies]
      loose: [school, paid, pay, college, study]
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
      - id: marta-rui-wet
        gist: Rui was wet to the chest
        text: >-
          Rui was wet to the chest. That takes 130 centimetres of water, and the pool below the mill
          has it. I take no pleasure in that; I taught him to swim. I would ask my mother's opinion,
          but there is the matter of her oath.
        leads: [graca-oath]
        confrontations:
          - with:
              [graca-broke-oath, log, marta-bridge-mother, marta-nobody-crossed, rui-carried-father]
            reaction: >-
              I withdraw the implication. I knew that the mill pool was not the only deep water
              tonight, and that my mother's oath had lapsed. I let Rui be suspected to keep an
              order. That is the worst figure in my accounts.
            withdraws: [marta-rui-wet]
        why: >-
          The figure was correct. I let you draw the wrong conclusion from it, because I had
          something of my own to protect.
    secret:
      id: marta-resignation
      topic: Her resignation
      text: >-
        I have written it four times. In September I showed it to Benedita. She said, "If
        you go, they will send someone who does not know our names." So I stayed, and was
        hated, and she knew why.
      keywords: [resignation, resign, quit, director, stamped letter, give notice, unsent]
      loose: [letter, pocket, job, boss, envelope]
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
          - with: [marta-company-hut, graca-something-hers, tome-never-known, mill, marta-go-mill]
            reaction: >-
              Yes. I went to the mill after 22:00, and I let you believe that I had not. The speech
              was on the bench between us, and I believed that it was about me. I left her alive. I
              am aware that anyone would say so.
            withdraws: [marta-never-told]
        why: >-
          I let you think that I never saw her again. The visit would have led you to the Company's
          secret, and this village would believe anything of me.
    secret:
      id: marta-survey
      topic: The survey
      text: >-
        There were two possible valleys. The other had nine hundred people; ours had under
        two hundred. I checked it for a month, hoping for a mistake. She had taught me too
        well.
      keywords: [survey, other valley, two valleys, recommend, bonus, chose, site, choice]
      loose: [valley, map, report, why here, measure]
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
      keywords: [baby, pregnant, pregnancy, expecting, grandchild, with child]
      loose: [child, sick, wine, ill, april, condition, due]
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
          Rui, 23:45, and only he was wet. Father Tomé, 23:50. I dislike arithmetic tonight.
        facts: [bolt-exit, abel-back, abel-dry]
        claims:
          - {who: abel, place: square, at: "23:30"}
          - {who: marta, place: square, at: "23:40"}
          - {who: graca, place: square, at: "23:41"}
          - {who: rui, place: square, at: "23:45"}
          - {who: tome, place: square, at: "23:50"}
        confrontations:
          - with: [box, rui-carried-father, returns]
            reaction: >-
              Correction. Only Rui was wet when he reached the square. Father Tomé had stopped to
              change, which accounts for his five minutes. I reported what was seen as though it
              were what had happened.
    secret:
      id: marta-lake
      topic: The lake's name
      text: >-
        The Company meant to name it after the director's wife. I had the final map on my
        desk for one night in July. It has been printed now, ten thousand copies. Lake Benedita.
        I was going to show her tomorrow.
      keywords: [lake, reservoir, final map, rename, lake name, printed, naming]
      loose: [name, map, call, called, water]
revelation:
  guilty: false
  text: >-
    You are innocent. You left her alive at 22:40, and when she fell you were on the bridge
    with your mother. You have always thought that you killed the village, but you did not
    kill her. You know this river better than anyone. Work out where everybody must have walked.
