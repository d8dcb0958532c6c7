# yaml-language-server: $schema=../../schema/suspect.json
id: yolanda
name: Yolanda Reyes
short: Yolanda
role: The pigeon fighter
emoji: "🪖"
colour: "#7a8b3a"
portrait: >-
  A retired army nurse, 70, who lives alone and likes it. She has been at war with the pigeons for
  six years.
character: |-
  You served in three wars and found them better organised than this building. You have demanded spikes, nets and a hawk. Your whole reputation rests on hating pigeons, so it is unfortunate about the Colonel.

  Walter was a good man with no discipline. You checked his blood pressure every Monday whether he liked it or not, as you do for all the old people who will let you in. Gordon is unfit to command. Teo needs a haircut. Sasha needs a meal. Anita is a good soldier, and looks exhausted.

  **To play her:** bark. Give reports, not opinions.
deflections:
  - That is classified.
  - Name, rank and flat number. That is all you get.
  - Next question. Stand up straight.
retorts:
  - Those reports agree. Dismissed.
  - You have fired, and hit nothing. Reload.
  - I have seen better aim from a man with both eyes bandaged.
answers:
  denial: Negative. If I had, it would have been tidier.
  victim: >-
    A good man, with no discipline. I took his blood pressure every Monday. He voted against me on
    everything, and then offered me a biscuit.
  motive: >-
    He blocked my motions for six years. I wanted him off the committee. I did not specify the
    method.
  suspicion: The student. No haircut, no timetable, no alibi that I would accept.
  others:
    gordon: Unfit to command. I would not put him in charge of a bucket.
    anita: >-
      A good soldier. Exhausted. That kind goes on for years, and then one day it bites the cook.
    teo: Needs a haircut and a war.
    sasha: Needs a meal. Films herself crying. I have offered to give her a reason.
  topics:
    - terms: [award, weapon, Good Neighbour, hit]
      text: Two kilos, glass. One blow from behind. Any of us could do it. I could do it best.
    - terms: [alarm, beep, battery, smoke]
      text: Since June. I tried to take it by force. He stood in front of it with a tea towel.
    - terms: [key, ninth floor, door]
      text: Five keys, five members. Mine is round my neck. I did not enter 9C tonight.
    - terms: [mute, microphone, sound]
      text: I do not go on mute when I am reporting. At other times, as operations require.
    - terms: [laptop, camera]
      text: No picture, ever. Sound only. Like a field radio, but with more about his knees.
    - terms: [meeting, agenda, committee, items]
      text: Bins, Pigeons, Lift, Roof. Forty-five minutes. I could have done it in six.
    - terms: [lift, third item, during the lift]
      text: >-
        I spoke for the whole of the Lift. Eleven minutes, without a breath. You all heard me. It is
        the best alibi in the building.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, notice, unusual,
        see anyone]
      text: Walter spoke on the Bins and the Pigeons. After that, silence. I took it for agreement.
    - terms: [last see, last saw, visit]
      text: Monday. A hundred and twenty over eighty. He said that he had a surprise coming.
    - terms: [job, work, living, nurse, army, how long]
      text: Army nurse. Three wars. All better run than this building.
    - terms: [pigeons, birds, spikes]
      text: Vermin. I have demanded spikes, nets and a hawk. My position is on record.
    - terms: [background, photo, screen]
      text: Those are my own medals. I was not there to be looked at.
    - after: sasha-feather
      terms: [feather, pink cheeks]
      text: Feathers occur. It is a city. Eyes front.
    - after: gordon-scene
      terms: [threat, remove, one way or another]
      text: I said it. I meant a vote. Failing that, a transfer.
    - about: minutes
      terms: [minutes, no beeps, beeping stop, sang, singing]
      text: >-
        "Without stopping" is correct. And no beeps while I spoke. I assumed that it was respect.
    - about: flat
      terms: [card, envelope, tie]
      text: Door not forced. So he knew the enemy. Find the envelope. I have not got it.
    - after: anita-mother
      terms: [mother, wheelchair]
      text: >-
        I have not been let in to see Anita's mother since March. Always asleep. I do not approve of
        that much sleep.
    - after: teo-perfume
      terms: [two cups, two chairs, girlfriend]
      text: Two cups means two people. Not me. I drink standing up.
    - about: log
      terms: [report, log, no sound, sound received]
      text: >-
        Muted for the Roof only. Correct. But Walter is not on the roll, and I heard him. Somebody
        has miscounted.
    - terms: [in Walter's flat, go to his flat, inside 9C]
      text: I did not enter 9C. I had no business there until Monday.
    - after: teo-yolanda
      terms: [upstairs, going up, medical bag]
      text: >-
        I went up. I did not stop at the ninth floor. The boy is too slow on stairs to know where I
        stopped.
    - after: sasha-green
      terms: [green, square, lights up, nostril]
      text: Green means transmitting. And that is a perfectly good nostril.
    - about: envelope
      terms: [envelope, item 5, newspaper, surprise, motive]
      asks: [motive]
      text: >-
        Me, in the newspaper, with birds. I would sooner be shot. He meant it kindly. The dangerous
        ones always do.
    - terms: [found the body, touch the body, who found, how did he die]
      text: >-
        Found by the caretaker, 8:50. Blow to the head. I offered to examine him, and was told to
        wait in the lobby.
    - terms: [seem, mood, behaviour]
      text: Morale high. Too high. I have seen men like that just before they stand up in a trench.
rounds:
  # Round 1
  - statements:
      - id: yolanda-post
        gist: I was at my post
        text: >-
          Living room, sixth floor, in front of my medals. I proposed spikes for the pigeons and was
          defeated. I then gave a short report on the lift. Eleven minutes. I did not notice a
          murder, because I was speaking.
        claims:
          - {who: yolanda, place: own-flat, at: "20:00", until: "20:45", untrue: lie}
        confrontations:
          - with: [sasha-feather, teo-yolanda, gordon-backgrounds, gordon-teo]
            reaction: >-
              I deserted my post. The medals are a photograph. I went up, past the ninth floor, with
              my bag, to see a patient. He has no name that you need, and he is in no position to
              give evidence.
            withdraws: [yolanda-post]
            claims:
              - {who: yolanda, place: roof, at: "20:00", until: "20:45"}
        why: >-
          Six years I have called for total war on pigeons. I could not be found giving comfort to
          the enemy.
      - id: yolanda-teo
        gist: The student has a key to 9C
        text: >-
          Walter gave it to him in August, to water the plants. The plants are dead. The key has not
          been returned. And I have never seen that boy carry a book. What is he studying? This is
          what comes of Gordon winning that election.
        leads: [studies, election]

  # Round 2
  - statements:
      - id: yolanda-gordon
        gist: The chairman is hiding money
        text: >-
          Walter checked the accounts, and found that the building pays Gordon's hot water bill. It
          is enormous. Walter asked him about it on Monday. Gordon went the colour of a boiled ham.
        leads: [water]
      - id: yolanda-walter
        gist: Walter was no blackmailer
        text: >-
          He was proud, that is all. Eighty-one, and he told everybody that he had mastered the
          computer with no help. He could not master a tin opener. But he noticed things. It is a
          dangerous habit in a civilian.
        confrontations:
          - with: [envelope, flat, gordon-sasha]
            reaction: >-
              He had something on all of us, yes. Me included. He said, "How is your little friend?"
              I pumped that cuff until his hand went white. It was unprofessional.
            withdraws: [yolanda-walter]
        why: >-
          If he had something on nobody, he had nothing on me. It was a defensive position. It has
          fallen.

  # Round 3
  - statements:
      - id: yolanda-song
        gist: The chairman was not on mute for the Lift
        text: >-
          He missed the button. I gave my whole report over the top of Gordon singing "I Will
          Survive", with splashes. Something squeaked. I believe it was a duck. I have been shelled,
          and I preferred it.
        facts: [gordon-heard]
      - id: yolanda-roof
        gist: I was on the roof. With a pigeon
        text: >-
          He has a broken wing. His name is the Colonel. He is a prisoner of war, and is being
          treated correctly. I went on mute for the Roof, as he was cooing. Anyone who smiles will
          be given an injection.
        withdraws: [yolanda-post]
        claims:
          - {who: yolanda, place: roof, at: "20:00", until: "20:45"}
        facts: [yolanda-muted-roof]
        confrontations:
          - with: [colonel, gordon-teo]
            reaction: >-
              Not one prisoner. A garrison. I have let Gordon take the blame for the state of the
              balconies, and I have written to the newspaper about it, under a man's name.
    secret:
      id: colonel
      topic: The Bird Seed
      text: >-
        It began as bait. Then I learned their names. There were six pigeons when I declared war,
        and there are now two hundred. I am the pigeon problem. I propose the spikes each month
        because I know that Walter will vote them down.
      keywords:
        [bird seed, seed, birdseed, feed, feeding, forty kilos, bird food, grain, sacks of seed,
        corn]
      loose: [bird, food, buy, kilos, sack]

  # Round 4
  - statements:
      - id: yolanda-rounds
        gist: I take everybody's blood pressure
        text: >-
          Walter's was excellent, and he expected to live for years. Gordon's is a disgrace. Sasha
          runs away. Anita's mother has been too sleepy since their trip abroad in March. Teo's,
          just now, would lift a car.
        facts: [mother-unseen]
      - id: yolanda-stairs
        gist: Somebody used the stairs at 8:47
        text: >-
          I was coming down from the roof. Below me I heard the ninth-floor door, then feet going
          down, then the rubbish chute. I assumed that it was the boy. Somebody should search the
          bins. It was Item 1, after all.
        claims:
          - {who: yolanda, place: stairs, at: "20:47"}
        confrontations:
          - with: [teo-chair, teo-mute]
            reaction: >-
              Then it was not the boy. I did not look over the rail. I stood still, with a pigeon in
              my coat, until they had gone. Three wars, and I hid from a neighbour.

  # Round 5
  - star: true
    statements:
      - id: yolanda-envelope
        gist: The envelope has been recovered
        text: >-
          In the rubbish, under Gordon's bubble bath. I have read it. I had something in my eye for
          some time. The stupid, stupid man.
        clue: envelope
      - id: yolanda-verdict
        gist: I still say it was the boy
        text: >-
          I do not like it. But he had the door, the key and the silence, and he is afraid of his
          mother. Then again, I have only Sasha's word about her ninety thousand followers, and I
          trust nobody.
        leads: [followers]
        confrontations:
          - with: [log, teo-laptop, minutes]
            reaction: >-
              The report does not support me. I withdraw the boy. He called me "Sarge" in the lift,
              in front of people, and I have been waiting since April for him to do something.
            withdraws: [yolanda-verdict]
        why: >-
          I had a grudge and no evidence, and I advanced anyway. That is how wars are lost.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were on the roof, giving a pigeon his medicine, and shouting about the lift.

    A nurse knows when a patient has stopped needing her. You have been wondering since March, and you did not want to ask.
