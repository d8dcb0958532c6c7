# yaml-language-server: $schema=../../schema/suspect.json
id: jun
name: Jun Park
short: Jun
role: The cook
emoji: "🍲"
colour: "#d99a2b"
portrait: >-
  The cook, 44. He trained in a great hotel. Here he may cook only lentils, and it has made him sad.
character: |-
  You can make two hundred sauces. The rules of the house allow lentils, water and, on birthdays, salt. You stay because the Teacher once looked at a ham in a magazine, and then at you, and you felt completely understood.

  You have a small, hot, greasy secret, and Prue would sack you for it. Brad is the first guest who ever told you the truth about the food. You like Col, who never talks. You do not trust Skye, who says that the soup is amazing.

  **To play him:** speak slowly, and sigh. Everything reminds you of food.
deflections:
  - That question is not cooked yet.
  - I would prefer to leave the lid on that.
  - No. Have some lentils.
rounds:
  # Round 1
  - statements:
      - id: jun-kitchen
        gist: I was in the kitchen, with the lentils
        text: >-
          All evening. I washed tomorrow's lentils. They looked at me, and I looked at them. But I
          do not get angry any more. The Teacher cured me of that. It passes over, like rain.
        claims:
          - {who: jun, place: kitchen, at: "20:30", until: "21:30", untrue: lie}
        why: >-
          There is one rule for the cook: no meat. I have nowhere else to go, and so I hid the pan.
      - id: jun-brad
        gist: Brad said those very words
        text: >-
          On Tuesday Brad stood on the table and shouted, "I hate the lentils!" It is the only
          review that I have had in years. Then his knees made a noise like celery, and we had to
          lift him down.

  # Round 2
  - statements:
      - id: jun-pond
        gist: He threw Prue's shop in the pond
        text: >-
          On Monday the Teacher walked into the gift shop. He looked at the mugs. Then he carried
          them out, box by box, and dropped them in the pond. Prue went as white as rice. And who
          gets this house now? Prue does.
      - id: jun-stay
        gist: I would never leave him
        text: >-
          I had a life once, and a family who expected things. I gave up both. People say that it
          was a waste. But I looked at him, so thin and so happy, wanting nothing, and I thought: if
          he can live on lentils, it must all mean something.
    secret:
      id: offer
      topic: The Hotel's Letter
      text: >-
        They offered me head chef. They asked me to come and cook one dish. I went on Wednesday, and
        I stood in that beautiful kitchen, and I could not remember anything. I made lentils. The
        letter says no.
      keywords: [hotel, letter, job offer, new job, contract, resign, quit, restaurant]
      loose: [job, offer, leave, free]

  # Round 3
  - star: true
    statements:
      - id: jun-paper
        gist: I have found the sandwich paper
        text: >-
          It was in my bin. Ham and mustard; I stood and smelled it for some time. The plumber says
          that it was the politest quarrel he ever heard. Each one waited until the other had quite
          finished.
        clue: paper
      - id: jun-van
        gist: I only came to deliver bread
        text: >-
          Nine years ago. My van hit the gatepost, and a farmer stopped to pull it off, and that was
          Col. We both looked up and saw the Teacher at his window. Neither of us went home. We have
          had the two rooms over the shed ever since.
        facts: [same-day]

  # Round 4
  - statements:
      - id: jun-sausage
        gist: Yes. I am the sausage man
        text: >-
          I went for the mustard, and I did not come back for twenty-five minutes. I was sitting on
          the back steps, alone. I had seen a man enjoy my food, and I needed time. Nobody saw me. I
          know how that sounds.
        withdraws: [jun-kitchen]
        claims:
          - {who: jun, place: woodshed, at: "20:45", until: "20:55"}
          - {who: jun, place: cellar-steps, at: "20:55", until: "21:20", told: until twenty past}
      - id: jun-words
        gist: I do say "Breathe". It is true
        text: >-
          And the thing about the weather. They are not my words. I have never had anything of my
          own to say. They come to me at night, in bed, when everything is quiet. I thought that it
          was the Teacher, sending them.
        facts: [wall]

  # Round 5
  - statements:
      - id: jun-friend
        gist: I thought that I was Col's friend
        text: >-
          But we have had six conversations in nine years, and he never told me about any little
          girl. He must have somebody else. I am glad, really. I used to worry that he was lonely,
          until I heard him talking so much at night.
        facts: [col-solitary]
    secret:
      id: sausages
      topic: The Hiding Place
      text: >-
        Down the holy well, in a bucket. That is why the water has such a rich, smoky taste. Prue
        bottles it.
      keywords: [sausages, sausage, hide the meat, meat, butcher, pork, hiding place, frying pan]
      loose: [stash, keep, food, pan]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were on the back steps with a jar of mustard, being happy.

    You did not invent "Breathe". You picked it up years ago, through the wall, from the next room. You always wondered who visited him.
