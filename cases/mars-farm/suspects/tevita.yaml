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
  - That question is not on the form.
  - 'Rule 44: do not guess.'
  - I have no record of that. I have a record of everything else.
  - Your question has been received and will be filed.
  - Please do not lean on the table while accusing people.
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
    I gain nothing. We had one disagreement, about my future. I used an expression that I regret. It
    is on file, and I have mislaid the file.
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
      She complains daily, and never on the form. Her pipes have not leaked in eight years. I
      consider her a model citizen, apart from her personality.
    zuri: >-
      A hazard. She walks backwards while talking, and leaves cables across doors. She is
      twenty-six, and I intend her to be twenty-seven.
  topics:
    - terms: [the seat, go home, go back to Earth, Earth, ship, passenger, want to leave]
      text: >-
        One seat, one passenger, chosen by the founder. The ship leaves on Saturday. I do not
        recommend it.
    - terms: [who she chose, choose, chosen, winner, her choice, pick]
      text: >-
        I was not told. I objected that a surprise is an unreported event. She said that that was
        the idea.
    - terms: [midnight, bells, clocks, cameras, door records]
      text: >-
        Between the bells there is no time, and no record of doors or cameras. I have objected to
        this in writing. The planet has not replied.
    - terms: [the apple tree, orchard, apple]
      text: >-
        One tree, apple, approved. The orchard is a dome with two doors. She was happiest there,
        although it has no handrail.
    - terms: [last see her, last saw her, last speak, supper]
      text: >-
        At 23:30, entering the orchard. She wished me good night. I told her to mind the step. Those
        were my last words to her. They were good advice.
    - terms: [what you saw, see anything, see anyone, hear anything, notice anything, noise,
        unusual]
      text: >-
        I observed nothing irregular. I was on duty, and it would have been reported to me.
    - terms: [finding her, body, found her]
      text: >-
        Five minutes after the second bell, all five of us entered together. There was singing. I
        have recorded that I took part.
    - terms: [life on Mars, farm, your job, how long]
      text: >-
        I am the safety officer. Mars is trying to kill us in one hundred ways, and I have a Rule
        for each.
    - terms: [the Reading, Rules, rule book, signatures, sign]
      text: >-
        The offender hears all hundred Rules, and signs after each. I sign underneath. It is not a
        punishment. It is an opportunity.
    - terms: [the arrest, arrest, running, prisoner, leave the office, slip out]
      text: >-
        I arrested Noemi for running. It was a good arrest, and nobody leaves the Reading. She
        called me a traffic cone, and I added it to the charge.
    - terms: [fall asleep, asleep, sleep, snore, tired]
      text: >-
        Sleeping on duty is Rule 13. I wrote it. What I do off duty is not on any form.
    - about: orchard
      terms: [spade, weapon, handle, fingerprints, doors]
      text: >-
        The spade hung in the orchard, available to all. The handle was wiped. In other
        circumstances I would commend that.
    - after: halina-oyuna-killed
      terms: [wet trees, sprinklers, dry ground]
      text: >-
        The water was not scheduled. Nor was there a sign saying "wet floor". I have since put one
        out.
    - about: form
      terms: [message, wiped the name, erased the name, empty name, screen, deleted the name]
      text: >-
        A name was entered at 23:35 and removed during midnight, at the screen in the orchard.
        Altering a form is a serious matter. So is the other thing.
    - about: sack
      terms: [sack, potatoes, Spinner]
      text: >-
        The passenger was correctly belted. It is the only part of the affair that was done
        properly.
    - after: tevita-somebody-stealing
      terms: [missing water, water thief, stolen water, litres]
      text: >-
        Two hundred litres, in one year. The penalty is the next seat home. Oyuna knew the name and
        withheld it, which is also an offence.
    - after: halina-lied-outside
      terms: [visitor, whisper, begging]
      text: >-
        No visitor was signed in. I have only Halina's word, and Halina has previously been a sack.
    - after: halina-orchard-went
      terms: [the dark, lights, lights go out, went black]
      text: >-
        I have no record of any darkness. I would prefer you to ask about something else. I have
        prepared a list.
    - after: bashir-halina-right
      terms: [missing water, water thief, stolen water, bath, litres]
      text: >-
        The water has been located. It is round Bashir. I am considering the charge.
    - about: list
      terms: [list, nice things, umbrella]
      text: >-
        I have read my line. That badge is all that I have, and she was going to take it. Please
        give me a moment. Thank you.
    - about: switch
      terms: [switch, cellar, footprints, reset]
      text: >-
        The label is correct; I wrote it. I am told that it is my most readable work.
    - after: halina-reading-takes
      terms: [Reading take, fifteen minutes, twenty-five minutes]
      text: >-
        I read at the proper speed. The doctor's figure is unofficial.
    - after: halina-oyuna-killed
      terms: [how you looked, your face, marks, cheek]
      text: >-
        My appearance was within regulations. There was no struggle. I have inspected it since.
    - after: bashir-can-explain
      terms: [noises, kettle, whistle]
      text: >-
        No noise was authorised. Bashir should not listen at pipes.
    - after: tevita-took-umbrella
      terms: [confiscated, locker, umbrella]
      text: >-
        One umbrella, one yo-yo, and Zuri's roller skates. All are in my locker.
rounds:
  - statements:
      - gist: I was giving Noemi the Reading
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
          - with:
              [halina-reading-takes, bashir-can-explain, tevita-never-paused, switch,
              zuri-show-recording, bashir-halina-right, halina-orchard-went, tevita-noemi-deeply]
            reaction: >-
              I have counted the signatures again. I can swear to every Rule. I find that I cannot
              swear to the spaces between them. I have therefore moved my own name to the top of the
              list of suspects.
      - gist: Five alibis is one too many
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
      - gist: The orchard lamps have no switch
        text: >-
          I have taken Halina's new statement, and one part can be tested. She says that the orchard
          went dark. The orchard lamps burn day and night, for the trees. There is no switch in
          there, and nobody goes near the one in the cellar. So we have potatoes, a darkness and a
          visitor, and evidence only of the potatoes.
        confrontations:
          - with:
              [halina-orchard-went, bashir-halina-right, bashir-switched-lights, switch,
              zuri-show-recording, zuri-saw-two, noemi-pipe-leaking, halina-saw-star]
            reaction: >-
              I said that nobody goes near that switch. I should have said that nobody is permitted
              to. I have not inspected the cellar for a year. It smelled of lavender, so I assumed
              that it was safe.
      - gist: The spade was there for anybody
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
      loose: [form, seat, ship, flying, home]
  - statements:
      - gist: The lights did not fail in my office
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
              bashir-halina-right, bashir-switched-lights, bashir-can-explain]
            reaction: >-
              Every light, in every room. The office is a room. I accept that it was dark, and I
              maintain that I did not see it. I cannot make these fit. I have never been the faulty
              part before.
      - id: tevita-perfect-condition
        gist: I am in perfect condition
        text: >-
          It is true that I have been on duty for three days and three nights, preparing for the
          ship. It has had no effect on me. I have even found time for a minor matter, Noemi's
          knocking pipes. I have not yet discovered who put my boots in the fridge.
        facts: [three-nights]
        leads: [noemi-knocking]
        confrontations:
          - with:
              [zuri-tevita-red, halina-marks-tevita, list, halina-reading-takes,
              tevita-never-paused, bashir-can-explain]
            reaction: >-
              I said "no effect". I wish to amend that. On Thursday I gave a warning to a coat. The
              boots in the fridge are in my size, and were put there neatly.
    secret:
      id: tevita-badge
      topic: His badge
      text: >-
        Oyuna said that she would keep it in her drawer for one month. I said, "You will have
        to kill me first," and then, "or the other way round." I have never said such a thing
        before. I went and stood in a cupboard. It was our last real conversation.
      keywords: [badge, suspended, suspension, lose your job, holiday, vacation, dismissed,
        raised your voice, threaten]
      loose: [job, duty, argument, fired, drawer]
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
              [bashir-can-explain, list, halina-reading-takes, halina-marks-tevita, zuri-tevita-red]
            reaction: >-
              I have tested the cup. There is nothing wrong with it. I have apologised to it. Tea
              needs about fifteen minutes to do that, and I do not know where I put them.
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
            reaction: >-
              Tears travel downwards. I know that. I recorded the facts correctly and the cause
              hopefully. In all these years, I had wanted one person to be moved by the Rules.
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
          - with: [zuri-read-mail, halina-everyone-asks, zuri-once-name]
            reaction: >-
              I closed that inquiry before I had read all the papers. I wished to give somebody good
              news. It was a guess, against Rule 44, and I shall hear the Reading for it.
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
