# yaml-language-server: $schema=../../schema/suspect.json
id: mina
name: Mina Kovac
short: Mina
role: The teacher
emoji: "⚽"
colour: "#8e6bc9"
portrait: >-
  A tired teacher, 36. She coaches the Lions, a children's football team that Gloria paid for. She
  speaks to everyone as if they were six.
character: |-
  You teach all day and coach the Lions after school. They have never won, and they are the best part of your life. You come here every Friday, with your washing and a pile of homework.

  Gloria was your friend, and the team's only fan. Yesterday you argued about football, like two children, and now you miss her. You have one small secret about a goal, and you would hate the class to hear it.

  Victor is the boy who copies. Bibi is the girl who cries. Felix needs a gold star. You are afraid that Raven will be blamed, and you want everybody to be fair to her.

  **To play her:** be slow, kind and firm. Praise good listening. Ask people to take turns.
deflections:
  - What an interesting question! Does anyone have a different one?
  - Hands up first, please.
  - Let's save that one for after break.
  - Let's use our indoor voices.
  - Good try. Have another think.
retorts:
  - Let's read both of those again, slowly. Do they really disagree?
  - I can see that you worked hard on that. It is not right, though.
  - Nearly! Would you like to try with a partner?
answers:
  denial: >-
    No. We do not hit. That is the very first rule, and it is on the wall of my classroom.
  victim: >-
    She paid for the Lions, and she came to every game, with oranges. She was our only fan. She had
    a lot of opinions about football, and I miss her already.
  motive: >-
    We did not always agree about the team, and the team is all that I have. So yes, that is a
    motive. I would keep me in at break.
  suspicion: >-
    We do not point at people. But somebody here is not telling the whole story, and I think it may
    be several somebodies.
  others:
    victor: >-
      Victor is the boy who copies, and then gets the wrong answer anyway. He only wants somebody to
      say well done.
    bibi: >-
      Bibi is the girl who cries before she has fallen over. She has a big heart, and she likes us
      all to hear it.
    felix: >-
      Felix tries so hard, and then he hides the broken thing behind the cupboard. I have one of him
      every year.
    raven: >-
      Raven is quiet, and quiet children get blamed. She does keep a lot to herself. I would like us
      all to be fair to her.
  topics:
    - terms: [why did you come, why are you here, why were you here]
      text: >-
        I come every Friday, with my washing and my school bag. It is warm, and nobody needs help
        with their shoes.
    - terms: [your washing, your laundry, your machine, your shirts]
      text: >-
        The team's things, the same as every Friday. I put them in and I took them out. Nobody
        helped. Nobody ever does.
    - terms: [Lions, team, coach]
      text: >-
        Twelve children, and they all run after the ball together, like bees. They have never won.
        They are the best part of my week.
    - terms: [job, teacher, for a living, about yourself]
      text: >-
        I teach six-year-olds. So I am used to a room where everybody says that it was somebody
        else.
    - terms: [sock, coins, weapon]
      text: >-
        We all watched her fill it at nine. I remember thinking that you could really hurt somebody
        with that. Teachers notice these things. I wish that I had not.
    - about: office
      terms: [desk, glasses, teacup]
      text: >-
        Somebody left their glasses, and somebody's paper is torn. I think that those two somebodies
        might like to share.
    - after: victor-accounts
      terms: [her accounts, receipt, bus, three thousand, holiday, trip]
      text: >-
        Yes, I am in there, for the children's trip. She paid for half of this bench. It is not
        comfortable, being paid for, and I did not always thank her nicely.
    - about: sock
      terms: [lost-sock box]
      text: >-
        In the lost property. I ran right past that box when Victor screamed. I had better say so
        before somebody tells on me.
    - about: test
      terms: [wool, dye, warm water]
      text: >-
        What a good experiment! I might do that one with my class. Gloria never did read
        instructions.
    - about: shirts
      terms: [blue shirts]
      text: >-
        Oh, Felix. Hiding it always makes it look worse, doesn't it? Let's hear what he has to say
        before we decide.
    - about: record
      terms: [record, code, lid]
      text: >-
        There I am, in the middle. Nobody else knows my code, so I cannot blame a friend.
    - about: bow-tie
      terms: [bow tie, label]
      text: >-
        That is Gloria all over. She frightens you for two weeks, and then she gives you a present.
        Felix, you may have a cry.
    - about: message
      terms: [message, recording, voicemail]
      text: >-
        She sounds so cheerful, and I had been so horrible to her. Please do not play it again.
    - about: bags
      terms: [bag, colour, green]
      text: >-
        Twelve shirts and a pile of homework, and you have all seen them. I did not like being
        turned out in front of the class. It made me want to kick something again.
rounds:
  # Round 1
  - statements:
      - gist: I was checking homework in the kitchen
        text: >-
          From 9:00 to 9:20. I heard Gloria's television, and some shouting, but I hear shouting all
          day. Now, who would like to go next?
        claims:
          - {who: mina, place: kitchen, at: "21:00", until: "21:20", untrue: lie}
        confrontations:
          - with: [victor-doubts, homework]
            reaction: >-
              Well noticed. The homework took about four minutes. That leaves sixteen, a few steps
              from her door, with nobody watching, and I was not having kind thoughts. I would not
              believe a child who told me that.
      - id: mina-friends
        gist: We all had a normal Friday
        text: >-
          Gloria and I never had a cross word. I come here because it is warm, and nobody is six. We
          all shared the bench. Felix worried about his speech. Bibi told us about her knees. And
          Raven sat very nicely, although I don't think that is her real name.
        leads: [speech, real-name]
        confrontations:
          - with: [bibi-saw-kick]
            reaction: >-
              That is true. She was taking my team away, and I screamed at her, and I kicked that
              dryer hard enough to mark it. I did not know that I had such a temper. And one day
              later she is dead. I can add up, thank you.
            withdraws: [mina-friends]
        why: >-
          Because I screamed at a woman on Thursday, and on Friday she was dead. I knew exactly how
          that would look. I would send a child to the head teacher for it.
  # Round 2
  - statements:
      - gist: I was not quite honest about Gloria
        text: >-
          We had an argument yesterday. She wanted a new coach, because we have lost thirty-one
          games. I had some big feelings, and I used my foot instead of my words. I love that team.
          She laughed at me, and gave me an orange.
        facts: [mina-admits-quarrel]
        withdraws: [mina-friends]
      - id: mina-saw-key
        gist: Somebody has a key that is not hers
        text: >-
          Gloria's spare key disappeared last month. Tonight I saw it on a string around somebody's
          neck. I am not going to say who. I am just going to look at Raven and wait.
        leads: [key]
    secret:
      id: goal
      topic: The Only Goal
      text: >-
        We have scored one goal, ever. I paid for it. I gave the other team's goalkeeper a bag of
        sweets to go and look at a dog. The children still talk about that goal. I teach a lesson on
        honesty every Monday.
      keywords:
        [goal, only goal, score, scored, goalkeeper, keeper, bribe, fixed the game, one goal]
      loose: [sweets, cheat, match, game, win, football]

  # Round 3
  - statements:
      - gist: Let's all look after each other
        text: >-
          This is a hard night, so let's check on our friends. Felix, breathe. Raven, sit by the
          heater. Bibi, you have put your gloves on, so you must be cold too. Does anybody need the
          toilet?
      - id: mina-told-everything
        gist: Victor has not told us everything
        text: >-
          Victor says that Gloria was alive when he left. But nobody saw him leave, did they? And he
          makes so many phone calls, but I have never heard his phone ring.
        leads: [calls]
        confrontations:
          - with: [message]
            reaction: >-
              So she was alive when he left, and I was telling tales. Victor, I am sorry. I picked
              you because you remind me of a boy who bit me. That was not fair.
            withdraws: [mina-told-everything]
        why: >-
          I thought that I had worked it out, and I do like to be first with my hand up. I would
          keep a child in at break for that.
    secret:
      id: homework
      topic: The Homework
      text: >-
        I have not really read any homework since October. I put a gold star on every page and eat
        the sweets that I take from the children. Last week I gave a gold star to a letter from
        somebody's dentist.
      keywords:
        [homework, marking, grading, gold star, exercise books, schoolwork, school work, notebooks,
        worksheets]
      loose: [check, class, school, read, papers, books]

  # Round 4
  - statements:
      - id: mina-saw-fingers
        gist: Bibi's fingers are blue
        text: >-
          Bibi, you took off a glove just now, and your fingers are blue. So is the napkin that you
          gave Felix. I thought that all your napkins were white? And would you like to share what
          you told the radio programme?
        leads: [radio]
        confrontations:
          - with: [bibi-cake]
            reaction: >-
              Cake. Yes. I did smell blueberries, and I still put my hand up. I was pleased to have
              somebody to point at. I am not as nice as my voice.
      - gist: Would anybody like to own up?
        text: >-
          It is always better to own up, isn't it? Nobody will be angry. We will just be a little
          sad. Raven, would you like a turn? No? We can all wait. I am very good at waiting.

  # Round 5
  - statements:
      - gist: The team will carry her name
        text: >-
          Victor, it is not polite to read other people's accounts. And I have decided something.
          Next year the team will be called Gloria's Lions. They will still lose, but they will lose
          for her.
        confrontations:
          - with: [victor-accounts, victor-keeps-shop, message]
            reaction: >-
              No, I have not booked the bus. I have had her money for weeks, and I let everything
              slide, and she was going to ask me about it. There is always so much marking.
      - gist: Let's remember something nice
        text: >-
          Gloria noticed when people were cold or hungry. She told me that she left soup in the
          kitchen every night, for a mouse. I think Raven could tell us about that soup.
        leads: [soup]
    secret:
      id: rent
      topic: The Rent
      text: >-
        My husband left in the spring, and I am moving to a smaller home. Nobody knows that he has
        gone. I still buy two of everything, so that the neighbours won't know. I say that he is at
        a very long meeting.
      keywords:
        [rent, landlord, husband, divorce, married, apartment, evicted, wedding ring, live alone]
      loose: [home, flat, money, debt, bills, house]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You spent the team's bus money on your rent. At 9:12 you went next door to beg for your team. Gloria asked about the bus money, then reached for the phone to call your school. The sock was on the desk.

    You hid it under the homework and washed it with the team's shirts. They went in yellow. They came out green, and you pushed them straight into your bag. When Victor screamed, you dropped the sock in the box.

    **Do not confess.** Perhaps nobody has noticed the colour. If they have, say that grass does strange things to football shirts. Remind them who gets the building, who had blue fingers, and who stole a key.
