# yaml-language-server: $schema=../../schema/suspect.json
id: col
name: Col Mackie
short: Col
role: The gardener
emoji: "🥕"
colour: "#6b8e3d"
portrait: >-
  The gardener, 52. He thinks that the whole place is nonsense, and says so, usually near a window.
character: |-
  You dig, you weed, and you tell the guests that they are wasting their money. It is the only pleasure that you allow yourself. You had another life once, and you do not talk about it.

  What you thought of the old man is nobody's business. Your knees hurt, the food is terrible, and one of your beans is ill. Jun is the nearest thing that you have to a friend: you have had about six conversations. Prue would sell the worms. Brad and Skye will be gone by Sunday.

  **To play him:** short, rude and muddy. If you feel anything, talk about vegetables.
deflections:
  - Mind your own business.
  - I've got beans to tie up. Ask something useful.
  - Not telling you. Get off the grass.
rounds:
  # Round 1
  - statements:
      - id: col-shed
        gist: I was in my shed
        text: >-
          All evening. I never go in that house. Grown people, paying to look at an old man! Yes, my
          knees hurt. Yes, I hate the bell, and the lentils. Arrest me, I could use the rest.
        claims:
          - {who: col, place: shed, at: "20:30", until: "21:30", untrue: lie}
        why: A man doesn't like to say that he spent the evening with a vegetable.
      - id: col-prue
        gist: Ask Prue what she eats
        text: >-
          I've seen the bins. Chocolate wrappers, folded up small. She hasn't touched a lentil since
          she got here, and she had a new kneecap in the spring. Claimed it as a religious expense.
    secret:
      id: beans
      topic: The Beans
      text: >-
        I tell them they're useless. Every morning. I say they'll never amount to anything. It's the
        only way to get anything out of a bean. I've named them all after guests. You tell anyone,
        and I'll bury you under Brad.
      keywords: [beans, bean, shout at plants, talk to plants, vegetables, runner beans]
      loose: [plants, garden, shout, grow]

  # Round 2
  - statements:
      - id: col-card
        gist: Skye's name is Susan
        text: >-
          Found this under the water tower. It's a reporter's card: *Susan Dobbs, Sunday News.*
          There's an old photo of a man tucked in behind. Who's he, Susan? And what's really in that
          bag of crystals?
        leads: [crystals, father]
      - id: col-beans
        gist: All right. I was in the bean patch
        text: >-
          That's who the old fraud is. A runner bean. It promised well, and it's done nothing. I'm
          out there most nights, on my own, checking it for slugs. Go on, laugh.
        withdraws: [col-shed]
        claims:
          - {who: col, place: garden, at: "20:45", until: "21:20", untrue: lie}
        facts: [col-alone]
        why: >-
          I am out there most nights. It seemed near enough. I did not want it known that I go up
          those stairs.

  # Round 3
  - statements:
      - id: col-quiet
        gist: He never did anyone any harm
        text: >-
          That's all I'll say for him. You could tell him anything, and he never said you were
          wrong. So I'm told. It's the rest of you that made a circus of it. Somebody should water
          the tomatoes.

  # Round 4
  - statements:
      - id: col-post
        gist: I'm saying nothing
        text: >-
          A man can go up some stairs. A man can have a bad night, and raise his voice. It's a
          disgrace, Prue, keeping people's letters. Some of that might have been good news.
    secret:
      id: wages
      topic: His Wages
      text: >-
        Never cashed one. What would I buy? I use the cheques to label the seed trays. There's about
        ninety thousand dollars out there, with "leeks" written on it. It's not a kindness. I just
        don't like banks.
      keywords: [wages, salary, pay cheque, paycheck, cheques, earn, paid, income]
      loose: [pay, money, cheap, cost]

  # Round 5
  - statements:
      - id: col-angry
        gist: All right. I was the one shouting
        text: >-
          Annie's my daughter. I was meant to be taking her to the pictures. But I never wanted him
          hurt, I said so, I kept saying so. I'm not giving you any other name. Leave Jun alone.
        withdraws: [col-beans]
        claims:
          - {who: col, place: room, at: "20:55", until: "21:10"}
        facts: [col-angry]
revelation:
  guilty: true
  text: |-
    **You are guilty.** Every dawn for nine years you knelt at his door and told him about Annie, and he never said one word against you. You have lived alone for so long that you say both sides of everything out loud.

    Tonight you stood over him as he slept, and argued it out. The angry half wanted to hear his answer. The gentle half picked up the cushion.

    **Do not confess.** They think that there were two of you. Refuse to name the other, and let them look at Jun.
