# yaml-language-server: $schema=../../schema/suspect.json
id: bashir
name: Bashir Lindqvist
short: Bashir
role: The cook
emoji: 🍳
colour: '#ef6c00'
portrait: >-
  A large, joyful man from Malmö who knows three hundred ways to cook a potato. Bashir hugs
  people without warning, cries easily, and calls everybody by the name of a food.
character: |-
  Be loud. Love everyone. Call them "my dumpling", and cry when you feel like it.

  You adore Mars and you adored Oyuna. You would hate to go home. But for a year you have been stealing water, the one thing that nobody here forgives, for a secret hot bath in the cellar. Yesterday she sniffed you and winked, and you were sick with fear.

  You spent midnight in that bath. Your heater blew all the farm's lights, and you had to climb out and switch them on again. Deny all of it for as long as you can: you were in the kitchen, stirring custard. You will feel worse and worse. You cannot stop thinking that her death is your fault.

  Tevita needs a hug. Halina needs soup. Zuri steals your pasta. Noemi counts every litre, so keep her well fed.
deflections:
  - My dumpling, you ask this because you are hungry.
  - I do not know! Come here, let me hug you anyway.
  - Ha! No. But what a beautiful question!
  - That is not in my kitchen, my little onion.
  - Wait, I am going to cry again. No. It has passed.
rounds:
  - statements:
      - gist: I stirred the custard for forty minutes
        text: >-
          My dumplings, I was in the kitchen, making the Great Custard for the winner! It
          must be stirred for forty minutes. Stop for ten seconds and it is scrambled egg,
          and we do not even have eggs. There it stands, as smooth as a baby. The custard
          is my witness!
        claims:
          - {who: bashir, place: kitchen, at: "00:00", until: "00:40", untrue: lie}
      - gist: We found her all together
        text: >-
          After the second bell I carried my custard past the office, and out came Tevita
          and his prisoner. Then Halina came, then Zuri, who says she has nine million listeners
          and gets one letter a week. We went into the orchard singing. Singing! Oh, my poor
          Oyuna.
        claims:
          - {who: bashir, place: orchard, at: "00:45"}
          - {who: tevita, place: office, at: "00:40"}
          - {who: noemi, place: office, at: "00:40"}
          - {who: halina, place: orchard, at: "00:45"}
          - {who: zuri, place: orchard, at: "00:45"}
          - {who: tevita, place: orchard, at: "00:45"}
          - {who: noemi, place: orchard, at: "00:45"}
        leads: [zuri-listeners]
    secret:
      id: bashir-chicken
      topic: The Friday chicken
      text: >-
        It is beetles. Beautiful, clean, happy beetles! I keep them behind the flour and I
        press them into the shape of a leg. You have each eaten about ninety thousand. Tevita
        always asks for more.
      keywords: [chicken, chickens, friday dinner, beetles, insects, bugs, poultry, hens]
      loose: [meat, friday, recipe, ingredient, food]
  - statements:
      - gist: Halina cried at supper
        text: >-
          It hurts me to say it! At supper Oyuna whispered something to Halina, and Halina
          left her soup. My soup! I found her in the corridor, crying over a child's drawing.
          She said, "I will be on that ship, Bashir, whatever I have to do."
        leads: [halina-grandson]
      - gist: Noemi shouted at Oyuna, and Tevita writes in secret
        text: >-
          And at lunch Noemi shouted at Oyuna until the spoons shook, but Noemi shouts at
          the taps also. And Tevita writes something on the backs of his forms, and hides
          it when I bring his tea. Everybody has a little secret! Except me.
        leads: [noemi-quarrel, tevita-poems]
    secret:
      id: bashir-restaurant
      topic: His old restaurant
      text: >-
        One wedding, one bad oyster sauce, four hundred guests, two toilets. Nobody died,
        but it was on the news, and there is a song. Children sing it. Here I am the best
        cook on the planet! I would do almost anything to stay.
      keywords: [restaurant, old job, food poisoning, oyster, malmö, going home, afraid of
          earth, left earth, leave earth]
      loose: [wedding, past, earth, stay]
  - statements:
      - gist: My hair was wet from steam
        text: >-
          Wet hair! Is that a crime now? It was steam, my peaches. A cook is always a little
          wet. And why would I hurt Oyuna? She gave me a kitchen when nobody on Earth would
          give me a sandwich. All I want is to stay here for ever. Who wants a biscuit?
        claims:
          - {who: bashir, place: kitchen, at: "00:20", untrue: lie}
      - gist: Zuri has been unhappy all week
        text: >-
          Our Zuri has been shouting at Earth about her contract, all week, and then crying in my
          cupboard. And when we went in to find Oyuna, she was the only one not singing. What is the
          matter, my little radish?
        leads: [zuri-contract]
      - gist: Halina has already packed
        text: >-
          I only went into Halina's room to leave a bun. There is a suitcase under the bed, packed,
          with a label on it! Who packs before the name is chosen? Ah, but we are all a little
          lonely. I talk to my pans. Noemi talks to some small pet in a jar.
        leads: [halina-suitcase, noemi-jar]
    secret:
      id: bashir-taste
      topic: His sense of taste
      text: >-
        It is gone! Three years ago I had a cold, and it never came back. Everything is wet
        paper. Oyuna came to the kitchen every day and tasted for me. One cough meant more
        salt. Tomorrow you will all find out.
      keywords: [sense of taste, taste buds, tasting, taster, never tastes, cannot taste,
        flavour, flavor, sense of smell]
      loose: [taste, salt, tongue, smell]
  - star: true
    statements:
      - gist: Halina is right. I put out the lights
        text: >-
          I cannot bear it! Forgive me, Halina! I tied the spoon to a drill and went down
          to the cellar, where I have a secret bath. With stolen water! Halfway through midnight
          I plugged my heater into the lamp, and pop! Every light on the farm went out.
        facts: [bashir-dark]
        claims:
          - {who: bashir, place: cellar, at: "00:03", until: "00:35"}
      - gist: I switched the lights back on, wearing only bubbles
        text: >-
          I climbed out of my bath in the dark, I counted sixty, I found the main switch and
          I pushed. Light! And there I stood at the cellar window, wearing only bubbles, and
          on the hill somebody in a spacesuit was looking at me. Go and see the switch.
        clue: switch
        facts: [suit-on-hill]
        claims:
          - {who: bashir, place: cellar, at: "00:20", until: "00:21"}
    secret:
      id: bashir-duck
      topic: The duck
      text: >-
        He is yellow and his name is Admiral. We were each allowed one kilo from Earth, and
        I told everybody that mine was my grandmother's ashes. I tell him all my troubles.
        Last week I left him on the cellar stairs, and Oyuna must have found him.
      keywords: [duck, rubber duck, ducky, bath toy, admiral, yellow toy, quack, duckling]
      loose: [toy, yellow, squeak, rubber]
  - statements:
      - gist: 'I can explain the fifteen minutes: a kettle!'
        text: >-
          Good news, my dumplings! An air pipe comes down from the office, and you hear it all over
          the cellar, in the bath or at the switch. So I heard the Reading. After Rule 60 it
          stopped, and a kettle began to whistle. It whistled before the dark, all through the dark,
          and long after. Then came Rule 61. They were only making tea!
        facts: [kettle-heard]
        claims:
          - {who: bashir, place: cellar, at: "00:15", until: "00:30"}
      - gist: Oyuna always believed what we told her
        text: >-
          She had one fault. If you said that you loved something, she believed you, and she got it
          for you, and no arguing! I once said that I liked turnips, to be polite. She planted a
          field. I begged her to stop, and she said, "Not another word. One day you will thank me."
          Put that in your last programme, Zuri.
        facts: [forced-gifts]
        leads: [zuri-programme]
    secret:
      id: bashir-proposal
      topic: His marriage proposal
      text: >-
        I asked Oyuna to marry me every year, with a ring in a potato. Every year she said,
        "Ask me when the tree gives an apple." One turned red on Tuesday. That is why I wanted
        to be so clean.
      keywords: [proposal, propose, proposed, marry, marriage, in love, certain question,
        engagement, ask oyuna]
      loose: [ring, love, question, romance, weight]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You stole water and you let Halina be called a liar, and somebody used your minute of darkness. But you were in the cellar, dressed in bubbles.

    You heard more down there than anybody. Are you sure that you understood it, my dumpling?
