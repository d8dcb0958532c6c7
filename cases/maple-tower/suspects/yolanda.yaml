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
    secret:
      id: colonel
      topic: The Bird Seed
      text: >-
        It began as bait. Then I learned their names. There were six pigeons when I declared war,
        and there are now two hundred. I am the pigeon problem. I propose the spikes each month
        because I know that Walter will vote them down.
      keywords: [bird seed, seed, birdseed, feed, feeding, forty kilos, bird food]
      loose: [bird, food, buy, kilos]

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
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were on the roof, giving a pigeon his medicine, and shouting about the lift.

    A nurse knows when a patient has stopped needing her. You have been wondering since March, and you did not want to ask.
