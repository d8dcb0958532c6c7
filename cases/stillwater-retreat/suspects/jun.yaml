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
          I had a restaurant once, and I had Bernadette. I gave up both. People say that it was a
          waste. But I looked at him, so thin and so happy, wanting nothing, and I thought: if he
          can live on lentils, it must all mean something.
    secret:
      id: offer
      topic: The Hotel's Letter
      text: >-
        They offered me head chef. They asked me to come and cook one dish. I went on my day off,
        and I stood in that beautiful kitchen, and I could not remember anything. I made lentils.
        The letter says no.
      keywords: [hotel, letter, job offer, new job, contract, resign, quit, restaurant]
      loose: [job, offer, leave, free]

  # Round 3
  - star: true
    statements:
      - id: jun-paper
        gist: I have found the sandwich paper
        text: >-
          It was in my bin. Ham and mustard; I stood and smelled it for some time. The rest of the
          quarrel is on the back. Such gentle words, at the end. He was a saint to the last.
        clue: paper
      - id: jun-van
        gist: I only came to deliver bread
        text: >-
          Nine years ago. A passing farmer pulled my van off the gatepost, and that was Col, and
          somehow neither of us went home. Even then, somebody here had needs. Every month I find
          money under the dishes, with a whisky label. I leave a bottle on the stairs. I have never
          asked who.
        facts: [same-day, col-farm]

  # Round 4
  - statements:
      - id: jun-sausage
        gist: Yes. I am the sausage man
        text: >-
          I went for the mustard, and I did not come back for twenty-five minutes. I was sitting on
          the back steps, alone. I had seen a man enjoy my food, and it made me think of Bernadette,
          and how small she looked as I drove away.
        withdraws: [jun-kitchen]
        claims:
          - {who: jun, place: woodshed, at: "20:45", until: "20:55"}
          - {who: jun, place: cellar-steps, at: "20:55", until: "21:20", told: until twenty past}

  # Round 5
  - statements:
      - id: jun-oven
        gist: Bernadette is an oven
        text: >-
          I never had a wife or a child. She was small, French, and had four burners. I do not
          suppose that you will believe me. I learned to say "breathe" from a poster in the gift
          shop. I have never had anything of my own to say.
        facts: [jun-childless]
    secret:
      id: sausages
      topic: The Hiding Place
      text: >-
        Down the holy well, in a bucket. That is why the water has such a rich, smoky taste. Prue
        bottles it. I put in twelve every week and I only ever get nine back, and I had put it down
        to the gods.
      keywords:
        [sausages, sausage, hide the meat, meat, butcher, pork, hiding place, frying pan, larder,
        stash, bangers]
      loose: [keep, food, pan]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were on the back steps with a jar of mustard, missing an oven.

    You did not come through that gate alone. And you know your vegetables. What goes yellow, and holds on to a stick?
