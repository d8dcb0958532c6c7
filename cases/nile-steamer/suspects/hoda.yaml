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
  - That is not a symptom of anything.
  - Next patient, please.
  - First, no. Second, see the first.
  - I could explain, but it took me six years.
  - You look feverish. Sit down and stop asking things.
  - I have been up all night. Try a better question.
retorts:
  - First, both are true. Second, there is no second.
  - I have examined the pair, and they are perfectly healthy.
  - That is not a contradiction. It is lack of sleep.
answers:
  denial: >-
    No. I had charge of his liver. If I had wanted him dead, I need only have stopped nagging.
  victim: >-
    He was my patient and my creditor, and disagreeable in both capacities. I kept him alive, which
    I regard as a technical achievement.
  motive: >-
    He lent the money for my clinic, and he wanted it back. Something would have turned up. One of
    my patients has promised to remember us.
  suspicion: >-
    I do not diagnose before the tests are back. Everybody here has symptoms.
  others:
    wedad: >-
      My worst patient. She has the constitution of a camel and the habits of an invalid. I am very
      fond of her, and she is not to be told.
    idris: >-
      An honourable man. I find it tiring to be looked at by him. That is my complaint, not his.
    fawzi: >-
      He is digging his grave with a fork. Vain, kind, and forty pounds overweight.
    toby: >-
      I always want to take his temperature. He is not so stupid as he seems, but then nobody could
      be.
  topics:
    - terms: [the pistol, take the pistol, weapon, handbag, piano, cartridges]
      text: >-
        A small calibre, and quite sufficient at that range. It was in Wedad's bag all evening. Five
        people knew that.
    - terms: [the shot, hear anything, bang, noise, half past one]
      text: >-
        There were some three hundred shots last night. I did not examine them individually.
    - terms: [the wedding, drums, village, headman, shotguns]
      text: >-
        I went at eleven, as a guest, and was handed a patient. It is what happens when I put on a
        good dress.
    - terms: [the mist, moon, dark, dynamo, see anything, see anyone]
      text: >-
        Visibility was about one yard. One could not see the path, or even be sure that one was on
        it.
    - terms: [dinner, last see him, last saw him, last speak, soup]
      text: >-
        I last saw him alive that evening, eating what I had forbidden. His colour was bad. It was
        always bad.
    - terms: [the Hoopoe, Aswan, why are you here, on board, travelling]
      text: >-
        I am working my passage home to Edfu. The fare is one liver, inspected daily.
    - terms: [the cabins, your cabin, river side, quay side, corridor]
      text: >-
        On the river side, next to Sir Lionel. I did not sleep there last night. I did not sleep
        anywhere.
    - terms: [finding him, body, this morning, bolt, bolted door]
      text: >-
        I was fetched at a quarter to seven and was here by seven. I had my bag ready. One generally
        has a feeling.
    - terms: [time of death, cause of death, bullet, wound, examine]
      text: >-
        One bullet, in the head, from a few inches, between one and two. He did not wake.
    - terms: [the baby, labour, birth, patient]
      text: >-
        The child was lying badly, and was born at a quarter past two. Both are well. It is the only
        satisfactory event of the night.
    - terms: [inherit, heir, who gains]
      text: >-
        Toby. I inherit nothing from Sir Lionel but an unpaid bill.
    - after: wedad-murderess-heart
      terms: [inherit, who gains, Wedad's will, bequest]
      text: >-
        Wedad has put the clinic down for some trinkets. I never think of it. She will bury us all.
    - about: cabin
      terms: [window, powder marks, sill, from outside]
      text: >-
        The pistol was held close. It needed no skill. One rests the wrist on the sill, I imagine,
        as for a pulse.
    - about: note
      terms: [note, confession, violet, suicide, handwriting]
      text: >-
        Melodramatic, which is normal for Wedad. The handwriting shows an excellent circulation.
    - after: toby-heard-him
      terms: [snoring, snore]
      text: >-
        Adenoids and port. I have had the next cabin since Cairo. I have lain there considering
        several cures.
    - after: hoda-fourteen-witnesses
      terms: [Fawzi at the wedding, see Fawzi]
      text: >-
        We walked up together at eleven. He talked about pigeon. It was like escorting a menu.
    - after: hoda-shot-sleep
      terms: [suicide, shot himself]
      text: >-
        No. Both arms were under the blankets, and the pistol was outside the window. He was mean,
        but he was not supple.
    - about: steward
      terms: [steward, saloon, came back alone]
      text: >-
        I went back for my shawl. It took a minute. So would taking a pistol; I do not dispute it.
    - about: wet-suit
      terms: [wet suit, mattress, stopped watch, swim]
      text: >-
        River water, and a watch stopped at a quarter to one. It explains the cold. It does not
        explain Toby.
    - about: certificate
      terms: [certificate, Osman, Ibis, fever]
      text: >-
        That is my signature, and it was not fever. I have nothing to say in mitigation. I have
        tried for three years to think of something.
    - about: limewash
      terms: [whitewash, smear, mooring ropes]
      text: >-
        Two smears, one wall. I can draw the inference. I should prefer the Captain to draw it.
    - after: fawzi-hoda-something
      terms: [tonic, clear as gin]
      text: >-
        He did not have his tonic yesterday. Many things are clear, in a syringe. I hold them all up
        to the light; it is only for bubbles.
    - after: idris-turned-boat
      terms: [turning the boat, turned, turn round, know about the turn]
      text: >-
        The Captain has told you what he did. It was bad seamanship and excellent nursing.
    - after: wedad-where-hoda
      terms: [forceps, your bag, instruments]
      text: >-
        They are my own forceps. How they reached me is not a medical question. I shall come to it.
    - after: hoda-lied-came
      terms: [turning the boat, turned, know about the turn, forceps, your bag, instruments]
      text: >-
        I have told you what I knew, and when. The Captain explains things very fully. I had a
        patient waiting, and I said "yes, yes".
    - about: sketch
      terms: [sketch, steps, handrail, middle window]
      text: >-
        It is accurate. The Captain might have left out the last paragraph. I would have done as
        much for him.
    - about: first-sheet
      terms: [first sheet, first page, angry page]
      text: >-
        Medicine is not an exact science. I note that she spells "funeral" correctly, and little
        else.
    - after: idris-four-us
      terms: [intended victim, meant for, real target, by mistake, wrong window, wrong person,
        trying to kill]
      text: >-
        It is ingenious, but too elaborate. I should not pursue it. In my experience the patient is
        generally the person in the bed.
    - after: idris-deckhand-found
      terms: [property, the house, Roda Island, Sabbagh, notary, sixty pounds, buy the house,
        bought the house, bought your house]
      text: >-
        I have been inside the house once, professionally. It is damp, and she keeps sweets in the
        piano. I did not notice where she keeps anything else.
    - after: hoda-lied-came
      terms: [meet anyone, on the path]
      text: >-
        Nobody. It is a pleasant walk, if one takes it slowly. The mud brushes off when it is dry.
    - about: odes
      terms: [odes, funeral ode]
      text: >-
        "She counted every mouthful." It is accurate. I may use it.
    - about: basin
      terms: [old woman, ten piastres, poor lady, basin, Umm Saad, schoolmaster]
      text: >-
        A village will garble any message. I expect that she was wanted for my patient, in case
        things went badly. People do think ahead.
    - about: black-book
      terms: [black book, your page, foreclose, snore]
      text: >-
        Six hundred pounds. It is all correct. I have always found that these things are left to one
        in the end.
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
          - with:
              [wedad-where-hoda, fawzi-aunts-begun, idris-four-us, toby-knew-where, sketch,
              wedad-let-village, hoda-girl-seven]
            reaction: >-
              "Never" was an overstatement. I slipped out for my bag. A doctor does not like to
              admit that she came without it. I once failed a student for the same thing.
            withdraws: [hoda-fourteen-witnesses]
        why: >-
          I had given a promise. Also I have a reputation for never forgetting anything, and it is
          all that I have instead of a figure.
      - gist: Sir Lionel had a name for each of us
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
      loose: [ring, marry, london, aunts, photograph, photo]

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
          - with: [wedad-bed-doctor, toby-fawzi-said, wedad-where-hoda]
            reaction: >-
              My own forceps, which were in my bag, which was in my cabin. Well observed. I went
              back for them in the night. I had left the bag behind because it did not go with the
              dress. It is my only good one.
            withdraws: [hoda-fourteen-witnesses]
          - with:
              [certificate, hoda-clinic, hoda-waiting-wedad, idris-skylights-carry, black-book,
              wedad-everybody-turn, fawzi-hoda-something]
            reaction: >-
              "Repaying" was optimistic. He wanted all of it by Friday, and I had not got it. I have
              been sending him what I could, and going without a winter coat. Please do not tell my
              nurses.
    secret:
      id: hoda-clinic
      topic: The clinic's money
      text: >-
        Sir Lionel lent it in return for one signature. A man had been killed on a Company boat,
        and an accident would have meant an inquiry. I have delivered nine hundred babies in that
        clinic and I know what paid for every bed. He kept the paper, and showed it to me
        yesterday when I asked for time.
      clue: certificate
      keywords: [clinic, hospital, death certificate, certificate, twelve beds, bribe,
        signed paper, falsified, cover up, funding]
      loose: [loan, signature, money, lend, lent, borrow, debt]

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
          - with: [sketch, hoda-stood-window]
            reaction: >-
              I omitted something. I whispered at the wrong window, and was corrected. I have a gold
              medal, and I cannot tell left from right without looking at my ring.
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
          - with: [fawzi-aunts-begun, wedad-let-village, hoda-lost]
            reaction: >-
              Five past one to ten to two, for a ten-minute walk. I have no sense of direction. I
              once lost myself in my own clinic, and it has two rooms.
    secret:
      id: hoda-lost
      topic: Her missing hour
      text: >-
        The mud is from the sugar cane. I stepped off the path, with a woman in labour waiting,
        and stood there thinking about twelve beds and an open window. Then I turned back towards
        the river. I have the gold medal for surgery, and I would almost rather be hanged than
        have it known where I was at half past one.
      keywords: [getting lost, muddy, mud, sugar cane, cane field, short cut, shortcut,
        missing hour, detour, took so long, got lost, shoes]
      loose: [lost, knees, field, delay, way back]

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
      - gist: We have all been very unattractive today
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
