# yaml-language-server: $schema=../../schema/suspect.json
id: hoda
name: Dr Hoda Girgis
short: Hoda
role: The doctor
emoji: "🩺"
colour: "#00897b"
portrait: >-
  A Cairo physician's daughter, Hoda won a scholarship to London, came top, and returned to open a
  clinic for mothers at Edfu. She is working her passage home by looking after Sir Lionel's liver.
  She is calm, exact and unfailingly useful, wears a small engagement ring, and was the first to
  examine the body.
character: |-
  You are usually the cleverest person in the room and have stopped apologising. Number your points. Diagnose people who interrupt.

  Sir Lionel lent you the money for your clinic, at a price that you have never told anyone. On Friday he was going to foreclose and turn twelve beds into a coal store. You have worked out how many women would die of that in a year, and set it against one elderly man with a bad liver. The arithmetic was horribly easy. Yesterday you did more than arithmetic.

  You have decided to say that you never left your patient last night. In fact you were out of the house for an hour, including half past one, and you came much nearer to Sir Lionel than you care to remember.

  You find it hard to meet Idris's eye. Wedad is your worst patient and your best hope of money. Fawzi is digging his grave with a fork. Toby has the kind of face that makes you want to take his temperature.
deflections:
  - I do not hold a surgery on that subject.
  - Next patient, please.
  - First, I decline that question. Second, ask another.
  - I could explain, but it took me six years.
  - You look feverish. Sit down and stop asking things.
  - I have been up all night. Try a better question.
retorts:
  - First, both are true. Second, there is no second.
  - I have examined the pair, and they are perfectly healthy.
  - That is not a contradiction. It is lack of sleep.
answers:
  denial: >-
    No. I have spent my life keeping people alive, including some for whom I could see no medical
    reason.
  victim: >-
    He called me Nurse, and asked what my mothers cost per head. I have sat up all night with women
    worth a hundred of him. I find that I cannot be sorry, and I have tried.
  motive: >-
    He had lent me the money for my clinic, and could shut it with one letter. Twelve beds. They are
    all that I have ever made. Yes, I should call that a motive.
  suspicion: >-
    I should hate it to be any of them. They are all my patients, in a way. Has anybody given you
    coffee?
  others:
    wedad: >-
      My favourite invalid. I mix her sleeping draught myself, and take a great interest in her
      health. She has been very generous to us.
    idris: >-
      An honourable man, and a very careful one. We had a professional difference once. I wish that
      it could be forgotten by one of us.
    fawzi: >-
      He is digging his grave with a fork, and has to be led past cake.
    toby: >-
      I always want to take his temperature. He is not so stupid as he seems, but then nobody could
      be.
  topics:
    - terms: [vouch for you, confirm your alibi, witnesses reliable]
      until: [hoda-left-patient, hoda-fetched-forceps, hoda-lied-came]
      asks: [witness]
      text: >-
        I have told you whom to ask. But people in a crowded house do not look at clocks, and they
        hate to contradict a doctor.
    - terms: [hear anything unusual, notice anything odd, see anything suspicious]
      until: [hoda-lied-came]
      asks: [noticed]
      text: >-
        Very little that I propose to go into. You were asking about the mist, I think? It was
        thick.
    - asks: [last-seen]
      terms: [last see Sir Lionel, last saw him alive, last speak to him]
      text: >-
        To speak to, at dinner. I reminded him about the port and wished him a good night. I am glad
        now that I did.
    - asks: [evening]
      terms: [your evening, do after dinner, your movements]
      until: [hoda-left-patient, hoda-fetched-forceps, hoda-lied-came]
      text: >-
        First, dinner. Second, the bride at ten. Third, the wedding at eleven, and a confinement.
        That is the outline, and I prefer outlines.
    - after: hoda-lied-came
      asks: [evening]
      terms: [your evening, do after dinner, your movements]
      text: >-
        First, dinner. Second, the wedding at eleven, and a confinement. Third, the quay at one, for
        my bag. Fourth, at last, my patient again. I had hoped to omit the third.
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Other people's symptoms, chiefly, and a few of my own. But ask whatever you like; I want to
        be useful.
    - about: toby-wedad-say
      terms: [Wedad threaten him, Wedad's threat, Wedad serious]
      text: >-
        Wedad pointed it at him and said so, yes. Her hand was perfectly steady. I noticed it as a
        good sign, medically.
    - about: fawzi-wedding-off
      terms: [Fawzi's half hour, Fawzi really sick, Fawzi's alibi]
      text: >-
        I walked up with Fawzi, yes. Nine kinds of pigeon would account for half an hour in anybody.
        I did not supervise it.
    - about: fawzi-resent
      terms: [Fawzi congratulates you, roomful of aunts, Fawzi's remark]
      until: [hoda-left-patient, hoda-fetched-forceps, hoda-lied-came]
      text: >-
        Fawzi is kind to congratulate me on my aunts. I wish that he would do it less often.
    - about: hoda-clinic
      terms:
        [blackmail, hold over you, hold it over, threaten you, why sign it, bribe you,
         price of the loan]
      text: >-
        I signed it, he lent me six hundred pounds next day, and he kept the paper to hold over me.
        Nine hundred babies against one lie. I do the sum most nights.
    - about: hoda-syringe
      terms:
        [what poison, which poison, what drug, gave up the needle, gun instead, pistol instead,
         try again, use the syringe, what stopped you, inject him]
      text: >-
        I did not use it, or a pistol instead, and I shall not publish the recipe. I should like to
        tell you that conscience stopped me, but it was the steward.
    - about: toby-stepped-out
      terms: [Toby fell in, Toby running away, Toby catch cold]
      text: >-
        A quarter to one, in January, in flannel. Toby is lucky that it is only a cold.
    - after: hoda-lied-came
      asks: [witness]
      terms: [who saw you return, witness on the quay, vouch for your walk]
      text: >-
        Idris saw me on the quay at one, until five past. From then until I was back with my
        patient, I can offer you nobody.
    - about: fawzi-aunts-begun
      terms: [ten to two, gone for an hour, aunts right, how long away]
      text: >-
        The aunts are right: ten to one until ten to two. I had hoped that they could not tell the
        time.
    - about: idris-four-us
      terms: [when Idris told you, learn of the turn, Idris's list correct]
      text: >-
        Idris told me at one, on the quay. That is correct. I wish that he were a less accurate man.
    - about: hoda-lost
      terms: [sugar cane, think of killing him, turn back]
      text: >-
        I stood in the sugar cane and thought about killing him. I turned towards the river. You may
        make of that what a jury would.
    - about: hoda-unattractive
      terms: [second plate, everyone lied, unattractive]
      text: >-
        We have all lied or been unkind, and I began it. As for Fawzi's second plate, that is for
        him to tell.
    - terms: [pistol, weapon, handbag, piano, whose gun, where the gun was, murder weapon]
      text: >-
        A pretty little thing. It was in Wedad's handbag on the piano, I believe. I am not good at
        noticing handbags.
    - terms: [the shot, bang, shotguns, hear the gunshot, hear the fatal shot, gunfire]
      text: >-
        There were some three hundred shots last night. I did not examine them individually.
    - terms:
        [wedding, drums, village, headman, enjoy the wedding, arrive at the wedding,
         happened at the wedding]
      text: >-
        I went at eleven, as a guest, and was handed a patient. It is what happens when I put on a
        good dress.
    - terms: [mist, moon, dynamo, fog, how dark, weather, your shoes]
      text: >-
        A very thick mist, and no moon. It ruined my good shoes. But one cannot go to a wedding in
        boots.
    - terms: [dinner, soup, pudding, happened at dinner, mood at dinner, your headache]
      text: >-
        I ate little; I had something on my mind. Wedad was in splendid health and voice, and I
        congratulated her on both.
    - terms:
        [Aswan, why are you here, travelling, liver, your job, reason for your trip,
         why on this boat, his personal doctor]
      text: >-
        I am working my passage home to Edfu. The fare is one liver, inspected daily.
    - terms: [your cabin, which cabin, corridor, where is your cabin, side is your cabin, your room]
      text: >-
        On the river side, next to Sir Lionel. I did not sleep in it last night. I hardly slept in
        anything.
    - terms:
        [found the body, finding him, bolt, bolted door, first to examine him, called to the body,
         move anything]
      text: >-
        I was fetched at a quarter to seven, and ran. I was the first to examine him, and I left
        everything tidy. It is kinder to the family.
    - terms:
        [time of death, cause of death, bullet, wound, examine, when did he die, how did he die,
         what killed him, autopsy]
      text: >-
        One bullet, in the head, from a few inches, between one and two. He did not wake.
    - terms:
        [baby, labour, birth, mother, seven pounds, boy or girl, boy or a girl, was it a boy,
         newborn, delivery, baby healthy, deliver the baby, how is the mother]
      text: >-
        A girl, and both are well. It was a hard delivery, and it is the only part of the night that
        I care to remember.
    - terms: [inherit, heir, who gets his money, Sir Lionel's fortune, leave you anything]
      text: >-
        Toby. I inherit nothing from Sir Lionel but an unpaid bill.
    - terms:
        [scholarship, London, medical school, qualify, where you studied, your training,
         become a doctor]
      text: >-
        I won a scholarship to London and came top. They checked the marks twice. Then I came home,
        where I was needed and not wanted.
    - terms: [clinic, Edfu, your hospital, who funded the clinic, how many beds]
      text: >-
        Twelve beds at Edfu, for mothers. It was built on Sir Lionel's money, and has never had
        enough of anybody's.
    - terms: [sleeping draught, Wedad's medicine, prescribe the draught, draught strong]
      after: wedad-bed-doctor
      text: >-
        Wedad's sleeping draught is my own mixture. She takes it at eleven, and it is perfectly
        harmless.
    - about: hoda-shot-sleep
      terms: [asleep, how close, range, point blank, shot from what distance, was he awake]
      text: >-
        He was shot asleep, from outside the window: the powder is on the sill. One bullet, a few
        inches, between one and two. He did not wake.
    - after: hoda-shot-sleep
      terms:
        [suicide, shot himself, kill himself, self inflicted, take his own life, rule out suicide]
      text: >-
        Not suicide. Both arms were under the blankets, and the pistol was outside the window. He
        was mean, but he was not supple.
    - about: hoda-fourteen-witnesses
      asks: [witness]
      terms:
        [leave her side, leave the house, slip out, sneak out, go back to the boat, really there,
         whole time, with the mother throughout, stay all night, fourteen witnesses]
      text: >-
        I never left her. Fourteen witnesses, from half past eleven until five. Thirteen are
        aunts or behave like them. I do not think that you need trouble them.
    - after: hoda-fourteen-witnesses
      terms:
        [Fawzi at the wedding, see Fawzi, Fawzi leave, vouch for Fawzi, Fawzi's alibi,
         Fawzi stay all night]
      text: >-
        I walked up with Fawzi at eleven, and he talked about pigeon. During the speeches I was
        called to the women, and cannot speak for him or any man.
    - about: hoda-names
      terms: [nurse, Mister, his nicknames, what he called you, insult you]
      text: >-
        He called me "Nurse" for three years, and I answered to it. Why "Mister" should hurt Fawzi
        so, you must ask Fawzi.
    - about: cabin
      terms: [powder marks, sill, from outside, window, need any skill, anything stolen, gunpowder]
      text: >-
        The powder on the sill shows that the pistol was held from outside, and nothing was taken.
        It needed no skill. One rests the wrist, I imagine, as for a pulse.
    - about: note
      terms: [confession, handwriting, violet note, Wedad write the note, note genuine]
      text: >-
        Melodramatic, which is normal for Wedad. The handwriting shows an excellent circulation.
    - about: toby-heard-him
      terms: [snoring, Sir Lionel snore, hear him snore, loud snorer]
      text: >-
        Adenoids and port. I have had the next cabin since Cairo. I have lain there considering
        several cures.
    - about: wedad-bed-doctor
      terms: [empty hands, carrying nothing, go empty handed, swinging your hands]
      text: >-
        I went off at eleven with empty hands, as Wedad says. I was going to a party. It seems that
        one is watched even then.
    - about: hoda-followed-sneeze
      terms: [solicitor, why suspect Toby, Toby's sneeze, Toby's cold]
      text: >-
        A cold like Toby's comes from a soaking, so I looked for wet clothes. The solicitor is no
        medical matter; ask Toby.
    - about: hoda-girl-seven
      until: [hoda-fetched-forceps, hoda-lied-came]
      terms: [forceps, when the baby born, time of the birth, baby's name]
      text: >-
        A girl, seven pounds, at a quarter past two, with forceps. They wish to call her Doctor. I
        have advised against it.
    - about: steward
      terms:
        [shawl, touch the handbag, saloon, go back for shawl, alone in the saloon,
         chance to steal it]
      text: >-
        I went back for my shawl. I cannot say if the pistol was still in the bag. It took a
        minute, and so would theft; I do not dispute it.
    - about: wet-suit
      terms: [swim, Toby's wet clothes, Toby's suit, stopped watch]
      text: >-
        River water, and a watch stopped at a quarter to one. It explains the cold. Nothing will
        ever explain Toby.
    - about: wedad-murderess-heart
      until: [wedad-diamonds]
      terms:
        [diamonds, bequest, Wedad's will, legacy, inherit from Wedad, Wedad's jewels,
         know about the bequest]
      text: >-
        Yes, I knew: Wedad has left her diamonds to the clinic, and tells me so daily. Forty-one
        stones, not counting the clasp.
    - about: wedad-everybody-turn
      terms: [slam the door, argue with Sir Lionel, why so angry, meeting with Sir Lionel]
      text: >-
        I slammed the door, yes. I had asked Sir Lionel for time, and he had enjoyed refusing. I had
        not slammed one since I was nine.
    - about: toby-fawzi-said
      terms: [instrument bag, Toby carry your bag, where was your bag, bag in your cabin]
      text: >-
        Toby carried my bag to my cabin before dinner, and dropped it only once. I cannot speak to
        the catfish.
    - about: certificate
      terms:
        [Osman, Ibis, fever, how did Osman die, really die, false certificate, fake the certificate,
         cover up the accident]
      text: >-
        That is my signature, and it was not fever. It was an accident on the Ibis. I have nothing
        to say in mitigation. I have tried for three years to think of something.
    - about: limewash
      terms: [smear, whitewash mean, white marks, whitewash on both sides]
      text: >-
        Two smears, one wall. The boat has lain both ways round. It is the simplest diagnosis that I
        have made today.
    - about: idris-turned-boat
      until: [hoda-lied-came]
      terms:
        [turn round, know the boat was turned, boat was reversed, boat swung round,
         aware of the turn]
      text: >-
        The Captain has told you that he turned the boat. It was bad seamanship and excellent
        nursing. I have passed nothing on to anybody. What I knew, I shall come to.
    - about: hoda-prescribed-wrong
      terms: [standing on, Toby cleared, killer swim, note was dry, something solid]
      text: >-
        Toby's soaking was too early, and the note is dry. So nobody swam. That disposes of one
        method, you understand, and not of any person.
    - about: hoda-waiting-wedad
      terms:
        [six hundred, thirty more years, Wedad's health, really want the diamonds, who heard,
         thirty years, Wedad's prognosis, examine Wedad, Wedad's life expectancy]
      text: >-
        I gave Wedad thirty more years, and she told the whole table over the soup. I was careful to
        look pleased. The clinic needs six hundred pounds by Friday, and the diamonds come only when
        she dies.
    - about: hoda-looking-everybody
      terms: [rope burns, your hands, Idris's palms, captain's hands, what caused the burns]
      text: >-
        Idris's burns are fresh, and come from hauling a rope. My own hands are clean. I have
        scrubbed them four times.
    - about: fawzi-hoda-something
      until: [hoda-syringe]
      terms: [clear as gin, skip his tonic, miss his medicine, Fawzi saw you]
      text: >-
        Fawzi sees a great deal for a man looking for cake. Sir Lionel went without his tonic
        yesterday; that much is so.
    - about: wedad-where-hoda
      until: [hoda-lied-came, hoda-left-patient, hoda-fetched-forceps]
      terms:
        [forceps, your bag, instruments, where were the forceps, forceps come from,
         send for your bag]
      text: >-
        Wedad has good eyes. The forceps were in my bag, and my bag was on this boat. They did not
        walk, and I did not send anybody.
    - about: wedad-loaded
      terms: [knives, loaded, carry knives, scalpel, Wedad's remark about knives]
      text: >-
        I carry knives in order to take things out of people. Wedad loaded a pistol. I do not think
        that the cases are alike.
    - about: fawzi-two-hundred
      terms: [ode, poem, hear Fawzi's poem, hear the recital, Fawzi recite]
      text: >-
        Sixty verses. I was in no position to attend, and have seldom been so grateful to a patient.
    - after: idris-turned-boat
      until: [hoda-lied-came]
      terms:
        [tell anyone, tell anybody, tell Fawzi, tell the village, mention the turn, pass it on,
         tell the aunts]
      text: >-
        I have passed on nothing about this boat to anybody. Keeping things to myself is most of my
        training.
    - about: hoda-lied-came
      terms:
        [forceps, your bag, instruments, come back, know the boat was turned, turn round,
         what time did you come back, only for your bag, really come back, learn of the turn,
         reach the quay, Idris explain the turn]
      text: >-
        I came back alone for my bag at one, and Idris told me then that he had turned the boat. He
        explains things very fully. I said "yes, yes".
    - after: hoda-lied-came
      terms:
        [tell anyone, tell anybody, tell Fawzi, tell the village, mention the turn, tell the aunts,
         keep your promise]
      text: >-
        I told nobody that the boat was turned: not Fawzi, not the aunts. I had promised Idris, and
        it would have shown where I had been.
    - after: hoda-lied-came
      asks: [noticed]
      terms:
        [pass anybody, meet anyone, on the path, meet Fawzi outside, anyone following you,
         see anyone walking]
      text: >-
        Idris, on the boat, at one. On the path I met nobody, but in that mist I could have missed a
        procession.
    - about: hoda-when-left
      terms: [grease, alive, leave the quay, Idris's cuff, alone on the quay]
      until: [hoda-not-alone]
      text: >-
        I left the quay at five past one, with Sir Lionel snoring and Idris alone. I had been alone
        there myself, while he fetched my bag. The grease is on his cuff.
    - about: toby-knew-where
      terms: [funnel, see Toby on deck, Toby overhear, Toby eavesdropping]
      text: >-
        Toby was behind the funnel? I took it for laundry. Yes, he heard Idris explain it to me.
    - about: sketch
      terms:
        [middle window, whisper, Wedad's window, snore, whose window, which window, facing the quay,
         mistake the window, think it was Wedad, expect Wedad]
      text: >-
        I whispered at the middle window because I expected Wedad behind it, and Idris put me right.
        He might have left that out. I would have done as much for him.
    - about: first-sheet
      terms:
        [first sheet, first page, angry page, Wedad's angry letter, year to live, Wedad's diagnosis]
      until: [hoda-father]
      text: >-
        The doctors gave her a year, and medicine is not an exact science. I note that she spells
        "funeral" correctly, and little else.
    - about: first-sheet
      after: hoda-father
      terms: [first sheet, first page, angry page, Wedad's angry letter, year to live, Wedad's
        diagnosis]
      text: >-
        The year that she was given was my father's mistake. As for the rest, I note that she spells
        "funeral" correctly, and little else.
    - about: idris-skylights-carry
      terms: [a month, ask for more time, his deadline, Idris overheard you]
      text: >-
        I asked Sir Lionel for a month, yes. He offered me until Friday. I had not known that the
        skylight was open.
    - after: idris-four-us
      terms:
        [intended victim, meant for, real target, by mistake, wrong window, wrong person,
         Wedad dead, kill Wedad, Wedad the target, mistaken identity, killed the wrong one]
      text: >-
        It is ingenious, but too elaborate. I should not pursue it. In my experience it is generally
        measles.
    - after: idris-deckhand-found
      terms:
        [Roda Island, Sabbagh, notary, bought the house, Wedad's house, who owns her house,
         Wedad's finances, visited Wedad's house]
      text: >-
        I have been inside Wedad's house once, professionally. It is damp, and she keeps sweets in
        the piano. Her business affairs are not my department.
    - about: hoda-stood-window
      terms: [temple, how long alone there, tempted to kill him, beside his head]
      text: >-
        I was alone at his window for perhaps two minutes, at one o'clock. I did nothing. It took a
        surprising amount of effort.
    - about: hoda-toby-left
      terms: [footprints, whose footprints, muddy prints, Toby at the door]
      text: >-
        Two bare feet on the mat, toes turned in, in river mud. Only one of us has been in the
        river, and only one stands like that.
    - about: wedad-let-village
      terms: [water wheel, calf, farmer, get lost, lose your way, money to the calf]
      text: >-
        Yes, that was I on the water wheel. I had lost the path, and the calf was between me and the
        ground. I offered it five piastres. I should prefer to discuss the murder.
    - about: basin
      terms:
        [old woman, ten piastres, poor lady, Umm Saad, send the money, who sent ten piastres,
         woman with the basin, old woman's story]
      text: >-
        Ten piastres! A village will garble any message, and I have been too busy to chase this one.
        Let her keep the money. She has a bad hip.
    - about: black-book
      terms: [your page, foreclose, black book accurate, entry about you, unable to pay]
      text: >-
        Six hundred pounds. It is all correct: I could not pay unless somebody left it to me. He had
        a gift for a case history.
    - about: idris-sent-doctor
      terms:
        [deck boy, dead passenger, who was dead, was it a woman, what the boy shouted,
         hear of the death, arrive this morning]
      text: >-
        The boy shouted that a passenger was shot dead, and gave no name. I did not stop to guess. I
        was here by seven. What Fawzi did after I left, I cannot tell you.
    - about: fawzi-divan
      terms: [best bedroom, where did you sleep, what woke you, wait for Fawzi]
      text: >-
        I had the best bedroom, for under two hours. Then there was shouting, and I ran. I did not
        wait for Fawzi's collar.
    - terms: [blood, bloodstain, spatter, red hands, much bleeding, blood on the killer]
      text: >-
        There would be little blood, or none. My hands? They are only red from scrubbing. It is a
        habit that one picks up on the wards.
    - terms: [drugged, sedated, sleeping pills, give him a sedative, why not wake, was he poisoned]
      text: >-
        He was not drugged. He had port, wax in his ears and no conscience. It is an excellent
        recipe for sleep.
    - terms: [his health, was he ill, dying, Sir Lionel's illness, his liver, his medical condition]
      text: >-
        A bad liver, but he might have lasted fifteen years. I gave him a tonic for it, nearly every
        day.
    - terms:
        [man or woman, strength, left-handed, how tall, killer's height, killer strong,
         woman have done it]
      text: >-
        A man or a woman, tall or short. It needed one finger. I cannot narrow it for you.
    - terms:
        [can you shoot, ever fired, good shot, know how to shoot, used a gun, firearms experience]
      text: >-
        I have never fired a pistol. I shut my eyes at Christmas crackers.
    - after: note
      terms: [frame Wedad, framed, set Wedad up, plant the note, incriminate Wedad]
      text: >-
        If somebody wished to frame Wedad, her pistol and her signature were the obvious
        instruments. I should have thought them too obvious.
    - after: cabin
      terms: [fingerprints, prints, prints on the gun, dust the pistol, gun wiped]
      text: >-
        There are no fingerprints. The grip does not take them. It is a pity; it would have saved
        you so much trouble.
    - terms: [ear wax, wax, earplugs, wax in his ears, light sleeper, who prescribed wax]
      text: >-
        I prescribed the wax. He slept so badly, poor man, with any noise near him.
    - terms:
        [go to the wedding, why did you go, invited, why attend the wedding, expect the birth,
         wedding invitation]
      text: >-
        I was invited, and I had a dress. It was pure chance that I was needed.
    - after: hoda-girl-seven
      terms: [how much did you owe, owe, size of your debt, loan amount, owe him money]
      text: >-
        I owed him six hundred pounds. It does not sound much, until one has to find it.
    - after: hoda-followed-sneeze
      terms: [mattress, look under, know where to look, search Toby's cabin, find the suit]
      text: >-
        I knew where to look because Toby was at an English school. They all put things under the
        mattress.
    - after: certificate
      terms:
        [Idris know, tell Idris, forgive, captain know you signed, Idris blame you,
         Idris confront you]
      text: >-
        Idris knows that I signed it. He has never said a word. He carries my bag up the gangway,
        and I would rather that he hit me.
    - after: hoda-lied-came
      terms:
        [send Fawzi, send someone, send a child, go yourself, why fetch it yourself,
         why not send anyone, ask Fawzi to go]
      text: >-
        Send Fawzi for the bag? He was among the pigeons, and would have taken until dawn. And
        nobody handles my drugs but me.
    - after: hoda-lied-came
      terms:
        [snoring, still alive, alive at one, alive when you left, hear him snore,
         he still breathing]
      text: >-
        He was snoring when I was there, at one, and still at five past. I listened with some
        attention.
    - after: hoda-lied-came
      terms: [inside your bag, in the bag, drugs, contents of your bag, gun in your bag, morphine]
      text: >-
        Forceps, chloroform, morphine and scissors. There is room in the bag for a pistol. There was
        not one in it.
    - after: hoda-lied-came
      terms:
        [leave your patient, who stayed, mother alone, abandon your patient, who watched the mother,
         patient in danger]
      text: >-
        I left my patient with thirteen women for an hour. She did not suffer by it. That was luck,
        and not medicine.
    - after: basin
      terms:
        [washerwoman, washer, wash the dead, the child, which guest, woman who washes,
         washes the dead, send for the woman, body washed, hire the washer, pay the child,
         send ten piastres]
      text: >-
        I did not send for any washerwoman, or give money to any child. I ran out of that house with
        one shoe buttoned. Let her keep the ten piastres.
    - about: hoda-left-patient
      until: [hoda-lied-came]
      asks: [witness, evening]
      terms:
        [why come back, why leave, what time, come back to the boat, how long were you gone,
         leave her side, why return to boat, admit you left, who you met]
      text: >-
        I came back to the boat for my bag, alone, in the middle of the night. The hour, and whom I
        met, I shall come to. I am not proud of it.
    - about: hoda-fetched-forceps
      until: [hoda-lied-came]
      asks: [witness, evening]
      terms:
        [forceps, who fetched, your bag, instruments, what time, when did you come back,
         come back to the boat, get the forceps, collect your bag, forceps come from]
      text: >-
        I fetched the forceps myself, from this boat, in the night, and well before the birth. The
        hour, and whom I met, I shall come to. Part of it is another person's secret.
    - about: hoda-not-repaying
      terms:
        [repay, coal store, Friday, how much did you owe, afford to pay, loan due, lose the clinic]
      text: >-
        Six hundred pounds, by Friday, and I had thirty-one. He had already measured the ward for
        coal. He borrowed my tape to do it.
    - about: hoda-thought-diamonds
      until: [wedad-diamonds]
      terms:
        [new ward, doodle, thought about the diamonds, Wedad saw the doodle, plans for the diamonds,
         spend the bequest, extend the clinic]
      text: >-
        The new ward has eight beds and faces south. I drew it on a prescription pad. It would cost
        me my favourite patient, so it stays on the pad.
    - about: hoda-at-his-window
      terms:
        [at his window, breathing, how long at the window, leave it out, why omit the window,
         touch anything there, do at the window]
      text: >-
        I was at his window while Idris fetched my bag. I touched nothing, and he was snoring when I
        left. I omitted it because it sounds exactly as it felt.
    - about: hoda-not-straight-back
      until: [hoda-lost, wedad-let-village]
      terms:
        [straight back, three quarters of an hour, why the cuff, why the slow walk,
         walk take so long, back to your patient]
      text: >-
        I left the quay at five past one and reached my patient at ten to two. It is a ten-minute
        walk. I can do the subtraction as well as you.
    - about: wedad-diamonds
      terms:
        [diamonds, bequest, Wedad's will, legacy, diamonds are fake, know they were glass,
         angry with Wedad]
      text: >-
        Glass. Forty-one stones, not counting the clasp, and I had spent every one. I shall forgive
        Wedad when I have sat down.
    - after: hoda-girl-seven
      until: [hoda-left-patient, hoda-fetched-forceps, hoda-lied-came, wedad-where-hoda]
      terms:
        [who fetched, fetch the forceps, fetched your forceps, get your forceps,
         who brought the forceps, forceps come from, send for the forceps, how did the forceps,
         forceps get to, forceps were in, forceps reach the house]
      text: >-
        I had the forceps when I needed them. Nobody was sent anywhere. I should prefer to talk
        about the baby.
    - terms:
        [saloon first, last to go, went back first, who was last, what order, which order,
         first into the saloon, last into the saloon, order of the visits]
      after: steward
      text: >-
        I did not note the order in which we went in. I was watching the bride, who is anaemic.
    - terms:
        [pistol still, still in the bag, still in the handbag, look in the bag, look inside the bag,
         gun still there, see the gun inside, gun already gone]
      after: steward
      text: >-
        I cannot tell you whether the pistol was still inside. I can see through most people, but
        not a handbag.
    - terms:
        [written a letter, know about the letter, knew about the letter, read the letter,
         read her letter, Wedad's resignation, see her letter, knew Wedad was quitting]
      after: wedad-my-pistol
      text: >-
        Wedad said nothing to me of a letter. It is the first symptom that she has ever kept to
        herself.
    - terms:
        [know the pistol was loaded, knew it was loaded, know it was loaded, gun was loaded,
         know about the bullets, know about the cartridges]
      after: wedad-loaded
      text: >-
        Wedad did not tell me that it was loaded. I should have prescribed against it.
    - terms:
        [from inside, inside the cabin, in the room with him, killer enter the cabin,
         fired from within, shot staged]
      after: hoda-shot-sleep
      text: >-
        Not from inside. The powder is on the sill, the pistol was held outside it, and the door
        was bolted.
    - terms:
        [see his face, see him in the dark, killer see, could the killer, recognise the victim,
         face visible, too dark to see]
      after: hoda-shot-sleep
      text: >-
        I doubt that any face could be seen. There was no moon, no lamp, and he was muffled to the
        ears. The pillow is just under the window.
    - terms:
        [see Fawzi when, got back to the house, Fawzi there when, Fawzi at the house,
         Fawzi on your return, which door, see Fawzi afterwards]
      after: hoda-lied-came
      text: >-
        I came back by the women's door, at ten to two, and went straight to my patient. I did not
        look for Fawzi, or see him.
    - terms:
        [already in the wall, paper in the wall, paper already, see the paper,
         notice the hidden page, page in the crack, look at the wall]
      after: idris-deckhand-found
      text: >-
        I did not look at the wall at one o'clock. I could barely find it. The paper may have been
        there or not.
    - terms:
        [meant to shoot Wedad, shoot Wedad, kill Wedad, need the diamonds, for the diamonds,
         want Wedad dead, aim at Wedad, motive to kill Wedad]
      after: hoda-lied-came
      text: >-
        No. I needed the diamonds, certainly. But I have spent years keeping my patients alive,
        against their own best efforts.
    - terms:
        [pay the old woman, you pay, did you send, wasn't you, only two guests,
         one of the two guests, send ten piastres, say poor lady, you or Fawzi paid]
      after: basin
      text: >-
        There were two guests, and I am one. I did not pay her; you have only my word, and you
        know what that has been worth.
    - terms:
        [think was dead, think had died, who did you think, assume Wedad was dead, learn who died,
         guess the victim]
      after: idris-sent-doctor
      text: >-
        I did not stop to think who it was. The boy said a passenger, and one runs. I found out at
        seven, with the rest of my buttons undone.
    - after: hoda-not-alone
      terms: [grease, Idris alone, Toby was there too, wrong about Idris, Idris's cuff]
      text: >-
        I left at five past one, with Sir Lionel snoring. Idris was not alone; Toby was behind the
        funnel. The grease on the cuff I stand by.
    - until: [hoda-at-his-window, sketch, hoda-stood-window]
      terms:
        [go to his window, went to his window, go to his cabin, went to his cabin,
         go near his cabin, visit Sir Lionel, enter his cabin, check on him overnight,
         see him after dinner]
      text: >-
        I did not enter his cabin in the night. I went in at seven this morning, when he was past
        complaining of it.
    - after: sketch
      terms:
        [go to his window, went to his window, go to his cabin, went to his cabin,
         go near his cabin, visit Sir Lionel, approach his window, stand at his window,
         enter his cabin]
      text: >-
        Yes, I was at his window at one, while Idris fetched my bag. I did not go in, and he was
        snoring when I left.
    - terms:
        [touch the pistol, take the pistol, took the pistol, handle the pistol, steal the gun,
         take the gun, pick up the gun]
      text: >-
        No. I have seen that pistol twice: at dinner, and on his pillow. I handled it on neither
        occasion.
    - after: wedad-bed-doctor
      until: [hoda-left-patient, hoda-fetched-forceps, hoda-lied-came, wedad-where-hoda]
      terms:
        [medical bag, without your bag, take your bag, bring your bag, no bag, without instruments,
         your instruments, equipment, doctor's bag, bring your tools, go empty handed,
         who fetched your bag, fetch your bag, who brought your bag, bag from the boat]
      text: >-
        I took no bag to the wedding; one does not, to a party. When the time came I had what I
        needed. I should prefer to talk about the baby.
    - after: idris-turned-boat
      until: [hoda-lied-came, sketch]
      terms:
        [whose window, which window, facing the quay, by the steps, whose cabin, cabin layout,
         cabins on the quay, cabins after the turn]
      text: >-
        As she usually lies, the quay side is Wedad, Toby and Fawzi. Turned, it is Sir Lionel and
        myself. What I knew of that last night, I shall come to.
    - about: odes
      terms:
        [your ode, funeral ode, Sorrowing Friend, Fawzi's poem about you, your obituary,
         Fawzi's notebook]
      text: >-
        "She counted every mouthful." It is accurate. I had not expected Fawzi to outlive me, and on
        his figures he will not.
    - after: hoda-shot-sleep
      terms:
        [from a boat, rowing boat, skiff, felucca, from the water, from the river, killer in a boat,
         where the killer stood, shot from a dinghy]
      text: >-
        The pistol was held just outside the sill. What the hand's owner stood on, or sat in, a
        wound does not show. For boats, consult the Captain.
    - after: hoda-lied-came
      terms:
        [second time, go back again, return to the quay, back to the window, come back again, twice,
         go back and shoot, return after five past, visit the quay again]
      text: >-
        I was on the quay once, from one until five past. I did not reach it again until seven. I
        know that nobody can confirm that.
    - about: hoda-father
      terms:
        [tell Wedad about the X-rays, does Wedad know, ever tell Wedad, keep it quiet,
         father confess, Wedad know the truth, hide the mistake, protect your father]
      text: >-
        I never told Wedad, until this minute. She has been so proud of defying medical science. And
        he was my father.
rounds:
  - statements:
      - id: hoda-shot-sleep
        gist: He was shot in his sleep, from the window
        text: >-
          I shall be brief, since Toby is turning green. One bullet, at a few inches, between one
          and two o'clock. The constable has written down what I found. Whoever did it could not
          see much and did not need to.
        clue: cabin
        facts: [shot-time-doctor]
      - id: hoda-fourteen-witnesses
        gist: I have fourteen witnesses, one of them newborn
        text: >-
          I went to the wedding as a guest, and the headman's daughter-in-law went into labour
          during the speeches. From half past eleven until five I never left her side. I am sorry
          to be so dull. I know that the rest of you have nothing of the kind.
        claims:
          - {who: hoda, place: headman-house, at: "23:30", until: "05:00", untrue: lie}
        confrontations:
          - id: hoda-left-patient
            with: [wedad-where-hoda, fawzi-aunts-begun, idris-four-us, toby-knew-where, sketch,
              wedad-let-village, hoda-girl-seven, hoda-lost]
            reaction: >-
              "Never" was false. I left her side, I left the house, and I came as far as this boat.
              My fourteen witnesses are good for the beginning of the night and the end. Kindly do
              not ask them about the middle.
            withdraws: [hoda-fourteen-witnesses]
        why: >-
          Because it was a good story and the truth is a very bad one. I examined both, and
          prescribed the first.
      - id: hoda-names
        gist: Sir Lionel had a name for each of us
        text: >-
          He called Idris "Driver" and me "Nurse". He called Fawzi Bey "Mister", very distinctly,
          and Fawzi went purple every time. I mention it as a matter of blood pressure. Any of us
          might have done it by the cheese.
        leads: [fawzi-title]
    secret:
      id: hoda-fiance
      topic: Her engagement
      text: >-
        There is no Dr Pemble of Harley Street. I bought the ring myself, to stop my aunts
        bringing me dentists. I write his letters on the first of the month. Lately he has begun
        to complain that I work too hard, and I am thinking of breaking it off.
      keywords: [engagement, engaged, fiance, fiancé, betrothed, engagement ring, boyfriend,
        husband, pemble, fiancee]
      loose: [ring, marry, photograph, photo]

  - statements:
      - id: hoda-followed-sneeze
        gist: I followed a sneeze to its source
        text: >-
          One does not catch a cold like Toby's in bed. I asked the constable to look under his
          mattress. Before Toby explains, he might also tell us why his uncle had wired for a
          solicitor to meet the boat at Aswan.
        clue: wet-suit
        leads: [toby-will]
      - id: hoda-girl-seven
        gist: A girl, seven pounds, at a quarter past two
        text: >-
          Since Fawzi's half hour is so vague, let me show him how it is done. The child was lying
          badly. I had hot water, a paraffin lamp and, thank God, my own forceps. Both are doing
          well. As for Sir Lionel, he lent me money and I was repaying it.
        claims:
          - {who: hoda, place: headman-house, at: "02:15"}
        confrontations:
          - id: hoda-fetched-forceps
            with: [wedad-bed-doctor, toby-fawzi-said, wedad-where-hoda, fawzi-aunts-begun]
            reaction: >-
              Yes. At eleven the forceps were in my cabin and my hands were empty, and nobody was
              sent for them. So I did leave her. I hoped that nobody would do that sum. It is
              disagreeable to be diagnosed.
            withdraws: [hoda-fourteen-witnesses]
          - id: hoda-not-repaying
            with:
              [certificate, hoda-clinic, hoda-waiting-wedad, idris-skylights-carry, black-book,
              wedad-everybody-turn, fawzi-hoda-something]
            reaction: >-
              No, I was not repaying it. I could not. He wanted all of it by Friday, and my ward for
              a coal store. I have not slammed a door since I was nine, and it was not enough.
    secret:
      id: hoda-clinic
      topic: The clinic's money
      text: >-
        Sir Lionel lent it in return for one signature. A man had been killed on a Company boat,
        and an accident would have meant an inquiry. I have delivered nine hundred babies in that
        clinic and I know what paid for every bed. He kept the paper, and showed it to me
        yesterday when I asked for time.
      clue: certificate
      keywords: [hospital, death certificate, certificate, twelve beds, bribe, signed paper,
        falsified, cover up, funding, money for the clinic, pay for the clinic]
      loose: [loan, signature, lend, lent, borrow, clinic]

  - statements:
      - id: hoda-prescribed-wrong
        gist: I prescribed the wrong suspect
        text: >-
          First, wet hands would have made the ink run, and it has not run. Second, nobody treads
          water and holds a pistol steady. Third, that watch stopped at a quarter to one, and Sir
          Lionel snored on long afterwards. I withdraw what I implied about Toby. The murderer was
          standing on something solid.
      - id: hoda-waiting-wedad
        gist: I am not waiting for Wedad's diamonds
        text: >-
          It is true that the clinic must find six hundred pounds by Friday. But I examined Wedad
          yesterday and gave her thirty more years, as she informed us all over the soup. I have
          never even had the stones valued. She becomes very odd if one goes near them.
        facts: [long-life]
        leads: [wedad-diamonds]
        confrontations:
          - id: hoda-thought-diamonds
            with: [black-book, wedad-murderess-heart, certificate,
              wedad-diamonds]
            reaction: >-
              Very well, I have thought about the diamonds, as one thinks about a holiday. I may
              have pencilled in a new ward. It is only a doodle, and I blush to have it mentioned.
      - id: hoda-looking-everybody
        gist: I have been looking at everybody's hands
        text: >-
          Wedad's are steady. Toby's are blue. Fawzi's are sticky. Idris has rope burns on both
          palms, quite fresh, and he is the one person here with a whole crew to do as he says and
          hold their tongues afterwards.
    secret:
      id: hoda-syringe
      topic: The syringe
      text: >-
        Yesterday I filled it with something that was not his tonic. He would have gone in his
        sleep and I should have signed the certificate. I got as far as his door, and the steward
        came by. Afterwards I saw the flaw: with a needle, everybody asks the doctor. I had always
        supposed that I was a good person.
      keywords: [syringe, needle, injection, tonic, inject, hypodermic, overdose, poison, dose,
        morphine]
      loose: [medicine, drug, teatime, jab, treatment, scrubbed]

  - star: true
    statements:
      - id: hoda-lied-came
        gist: I lied. I came back for my bag
        text: >-
          I needed instruments. The aunts would not stir, and one does not send a child for a bag
          of drugs. I reached the quay at one. Idris explained what he had done with the boat and
          passed my bag out. I promised to say nothing, and I told nobody. You can see why it
          suited me.
        facts: [hoda-knew]
        claims:
          - {who: hoda, place: quay, at: "01:00"}
          - {who: idris, place: deck, at: "01:00"}
        withdraws: [hoda-fourteen-witnesses]
        confrontations:
          - id: hoda-at-his-window
            with: [sketch, hoda-stood-window]
            reaction: >-
              A correction, then. I said the quay, and I should have said his window. And Idris was
              not with me throughout: he went inside for about two minutes. I amputated those, and I
              thought that it was a neat job.
      - id: hoda-when-left
        gist: When I left, Sir Lionel was alive and Idris was alone
        text: >-
          I left the quay at five past one. Idris had the look of a man who has decided something.
          This morning there is engine grease on his cuff, though the engine has not turned since
          dusk. Where did you go, Captain?
        claims:
          - {who: hoda, place: quay, at: "01:05"}
        leads: [idris-engine-room]
        withdraws: [hoda-fourteen-witnesses]
        confrontations:
          - id: hoda-not-straight-back
            with: [fawzi-aunts-begun, wedad-let-village, hoda-lost]
            reaction: >-
              No, I did not go straight back. It is a ten-minute walk, I took forty-five, and I have
              no patient to show for them. I pointed at the Captain's cuff so that you would not
              look at my knees. I withdraw the insinuation.
          - id: hoda-not-alone
            with: [toby-knew-where]
            reaction: >-
              Then Idris was not alone, and I withdraw the word. I counted one man on that deck, and
              there were two. One does not examine behind funnels. How long, exactly, was Toby
              listening?
    secret:
      id: hoda-lost
      topic: Her missing hour
      text: >-
        The mud is from the sugar cane. I stepped off the path, with a woman in labour waiting,
        and stood there thinking about twelve beds and an open window. Then I turned back towards
        the river. I have the gold medal for surgery, and I would almost rather be hanged than
        have it known where I was at half past one.
      keywords: [getting lost, muddy, mud, sugar cane, cane field, short cut, shortcut,
        missing hour, detour, took so long, got lost, take you an hour, take so long,
        between five past one, until ten to two, and ten to two]
      loose: [lost, knees, field, delay, way back, shoes]

  - statements:
      - id: hoda-stood-window
        gist: Yes, I stood at his window
        text: >-
          I left that out. When Idris went for my bag I was alone on the quay, a foot from Sir
          Lionel's head, and by then I knew whose it was. I noticed how thin the bone is at the
          temple. One cannot help being trained. I also knew that fourteen people would hate to
          contradict a doctor.
        claims:
          - {who: hoda, place: quay, at: "01:00"}
      - id: hoda-toby-left
        gist: Toby has left a specimen
        text: >-
          There are two bare footprints on the mat outside Sir Lionel's door, in Nile mud, toes
          turned in. Somebody stood there a long while, not knocking. It is the wrong side of the
          wall for a murderer. I had hoped to make more of it.
      - id: hoda-unattractive
        gist: We have all been very unattractive today
        text: >-
          I lied, Idris lied, and Wedad and Toby lied badly. Even Fawzi has been spiteful, and he
          is a man who puts the best of every dish on a second plate, for a wife four years dead.
          I should like this finished. I have a patient.
        leads: [fawzi-wife]
    secret:
      id: hoda-father
      topic: Her father's mistake
      text: >-
        He mixed up two X-ray plates. The dying chest belonged to a tram inspector, who was told
        to take more exercise. Father realised within the month and had not the courage to say so.
        I found both plates in his desk after the funeral. Wedad has never had anything worse than
        wind.
      keywords: [father, misdiagnosis, x-ray, xray, diagnosis, prognosis, death sentence,
        wrong diagnosis, dad, papa, 1921]
      loose: [plates, illness, error]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You turned back towards the river, came to your senses in ten paces, and by then were lost. At half past one you were on top of a water wheel, negotiating with a calf. You came within a yard of killing Sir Lionel yesterday, and you will have to live with that yard, but somebody else fired the shot.

    Your lie has cost you dearly, and the table has every reason to choose you. So treat it as a diagnosis. Put aside what everybody assumes, list the signs that do not fit, and find the one explanation that covers them all. Then number your points.
