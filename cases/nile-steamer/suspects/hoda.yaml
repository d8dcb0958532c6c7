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
rounds:
  - statements:
      - gist: He was shot in his sleep, from the window
        text: >-
          I shall be brief, since Toby is turning green. One bullet, at a few inches, between one
          and two o'clock. The constable has written down what I found. Whoever did it could not
          see much and did not need to.
        clue: cabin
        facts: [shot-time-doctor]
      - gist: I have fourteen witnesses, one of them newborn
        text: >-
          I went to the wedding as a guest, and the headman's daughter-in-law went into labour
          during the speeches. From half past eleven until five I never left her side. I am sorry
          to be so dull. I know that the rest of you have nothing of the kind.
        claims:
          - {who: hoda, place: headman-house, at: "23:30", until: "05:00", untrue: lie}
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
      - gist: I followed a sneeze to its source
        text: >-
          One does not catch a cold like Toby's in bed. I asked the constable to look under his
          mattress. Before Toby explains, he might also tell us why his uncle had wired for a
          solicitor to meet the boat at Aswan.
        clue: wet-suit
        leads: [toby-will]
      - gist: A girl, seven pounds, at a quarter past two
        text: >-
          Since Fawzi's half hour is so vague, let me show him how it is done. The child was lying
          badly. I had hot water, a paraffin lamp and, thank God, my own forceps. Both are doing
          well. As for Sir Lionel, he lent me money and I was repaying it.
        claims:
          - {who: hoda, place: headman-house, at: "02:15"}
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
      - gist: I prescribed the wrong suspect
        text: >-
          First, wet hands would have made the ink run, and it has not run. Second, nobody treads
          water and holds a pistol steady. Third, that watch stopped at a quarter to one, and Sir
          Lionel snored on long afterwards. I withdraw what I implied about Toby. The murderer was
          standing on something solid.
      - gist: I am not waiting for Wedad's diamonds
        text: >-
          It is true that the clinic must find six hundred pounds by Friday. But I examined Wedad
          yesterday and gave her thirty more years, as she informed us all over the soup. I have
          never even had the stones valued. She becomes very odd if one goes near them.
        facts: [long-life]
        leads: [wedad-diamonds]
      - gist: I have been looking at everybody's hands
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
      - gist: I lied. I came back for my bag
        text: >-
          I needed instruments. The aunts would not stir, and one does not send a child for a bag
          of drugs. I reached the quay at one. Idris explained what he had done with the boat and
          passed my bag out. I promised to say nothing, and I told nobody. You can see why it
          suited me.
        facts: [hoda-knew]
        claims:
          - {who: hoda, place: quay, at: "01:00"}
          - {who: idris, place: deck, at: "01:00"}
      - gist: When I left, Sir Lionel was alive and Idris was alone
        text: >-
          I left the quay at five past one. Idris had the look of a man who has decided something.
          This morning there is engine grease on his cuff, though the engine has not turned since
          dusk. Where did you go, Captain?
        claims:
          - {who: hoda, place: quay, at: "01:05"}
        leads: [idris-engine-room]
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
      - gist: Yes, I stood at his window
        text: >-
          I left that out. When Idris went for my bag I was alone on the quay, a foot from Sir
          Lionel's head, and by then I knew whose it was. I noticed how thin the bone is at the
          temple. One cannot help being trained. I also knew that fourteen people would hate to
          contradict a doctor.
        claims:
          - {who: hoda, place: quay, at: "01:00"}
      - gist: Toby has left a specimen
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
