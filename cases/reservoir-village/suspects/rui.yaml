# yaml-language-server: $schema=../../schema/suspect.json
id: rui
name: Rui Rocha
short: Rui
role: Her foster son
emoji: 🪓
colour: '#c0392b'
portrait: >-
  Nineteen. He was left at the mill door as a baby, and Benedita kept him. He sits wrapped
  in a blanket and will not eat.
character: |-
  Speak in short bursts. Grief comes out of you as anger.

  Benedita gave you everything, and yesterday you shouted at her. You took the Company's wages to cut down her cherry orchard, and let her blame strangers. When she spoke at supper, you were sure that she meant you.

  A month ago you made Father Tomé a promise, and it means that you cannot say why you are wet. You will keep it until he frees you, however bad it looks.

  Graça has fed you all your life. Abel taught you to drive. Marta was like a big sister, until she came back with the dam.
deflections:
  - Leave me alone.
  - I don't know. I don't know anything.
  - Will that bring her back? No.
  - Ask the others. They like talking.
  - Not that. Ask me something else.
retorts:
  - So? That's two true things. Leave me alone.
  - She's dead and you're playing cards with bits of paper.
  - That's nothing. You know it's nothing.
answers:
  denial: >-
    No. No! She took me in off a doorstep. Say it again and I'll put you through that window.
  victim: >-
    She found me at the mill door and she kept me. Nobody made her. Nineteen years. I never said
    thank you. You don't, do you? You think there's time.
  motive: >-
    What do I get? A mill that's under water next week. I thought she meant me, at supper. All
    right? That doesn't mean I'd touch her.
  suspicion: >-
    If I knew, I wouldn't be sitting here. It's one of four people who brought me up. You pick. I
    can't.
  others:
    graca: >-
      She's fed me all my life. She talks so she won't cry. I wish she'd stop. Both.
    abel: >-
      Taught me to drive. Never shouted, not even when I hit the wall. Doesn't say much. Suits me.
    marta: >-
      She was like my big sister. Then she came back with the dam. I've nothing to say to her.
    tome: >-
      He's old and he's tired. Leave him alone. Ask me instead.
  topics:
    - terms: [her speech, deceived, deceive, read out, secret]
      text: >-
        She never showed it to me. She wrote it with her arm round the page. When she said
        "deceived", I wanted to be sick.
    - terms: [the supper, dinner, table, feast]
      text: >-
        I sat by her. I didn't eat. She stood up at ten and said her piece and went. I didn't go
        after her.
    - terms: [the lights, lights went out, blackout, dynamo, power, candles]
      text: >-
        Quarter past eleven. I thought, that's the belt again, she'll be swearing. I nearly laughed.
        That's what I was doing when she died.
    - terms: [the dam, Company, flood, valley, reservoir]
      text: >-
        They're drowning everything I know so some city can have fridges. She fought it. I wasn't
        much help.
    - terms: [the new village, moving, trucks, tomorrow, new house]
      text: >-
        Rows of white boxes. No river. I was meant to load her things in the morning.
    - terms: [the mill, go to the mill, mill door, key]
      text: >-
        I grew up in it. I know which boards don't creak. I didn't go in tonight. Believe what you
        like.
    - terms: [the stairs, push, pushed, fall, accident, weapon, bruise]
      text: >-
        She went down those stairs twenty times a day with a sack on her back. She didn't slip.
        Somebody did that.
    - terms: [the river, cross, crossing, bridge, stepping stones, far bank]
      text: >-
        I've been in it and over it every day of my life. What about it?
    - terms: [last see her, last saw her, last speak, see her after supper]
      text: >-
        Ten o'clock. Walking away from the table with her paper. Her back. That's the last I got.
    - terms: [what you saw, see anyone, see anything, hear anything, notice anything, scream, noise]
      text: >-
        I didn't hear her call. I keep listening for it. Don't ask me what else.
    - terms: [the body, found her, midnight]
      text: >-
        I heard Graça scream. They wouldn't let me in. I'd have carried her. She weighed nothing.
    - terms: [wet, soaked, blanket, shaking]
      text: >-
        I got wet. I know how it looks. It's nothing to do with her, and I'm not going over it.
    - terms: [inherit, who gains, her money]
      text: >-
        She had nothing. She gave it all away as it came in. There's a bed and some pans.
    - after: graca-kitchen-washing
      terms: [shouting, shouted]
      text: >-
        Yes, I shouted at her. Yesterday. The whole street heard. It wasn't about anything. That's
        what's wrong with it.
    - about: mill
      terms: [coffee cups, second cup, two cups, visitor, watch, torn corner]
      text: >-
        Not my cup. She made coffee for anyone who came through the door. So somebody came, and sat,
        and she was nice to them.
    - about: returns
      terms: [came back, clothes]
      text: >-
        Soaked and shaking. Yes. That's me. Read the other four as well.
    - after: marta-company-hut
      terms: [earrings, jewellery, jewel]
      text: >-
        I never look at ears. She had a wedding pair once. I hadn't seen them since I was small.
    - after: graca-found-knew
      terms: [take the speech, took the speech, missing speech, where is the speech]
      text: >-
        I haven't got it. Search me. I wouldn't have dared read it.
    - about: round
      terms: [sergeant's round, doorstep]
      text: >-
        Five empty places. So we all lied. She'd have banged our heads together.
    - about: blackboard
      terms: [blackboard, school, class]
      text: >-
        So Marta's sorry. She wrote it in chalk. It'll wash off next week.
    - about: rose
      terms: [rose, rose bush, label]
      text: >-
        She loved that rose. Never cut a flower off it. It's a good thing to have saved. I didn't
        think of it.
    - after: rui-right-went
      terms: [after the orchard, rest of the evening, far bank]
      text: >-
        Around. Out. I can't say more than that, and I know what it sounds like.
    - about: paybook
      terms: [pay book, paid, payment, Company's money, bribe, first page, escudos]
      text: >-
        Eight thousand. That's what I cost. I haven't spent it. I don't know who's on the first
        page.
    - after: rui-cut-down
      terms: [orchard, cherry trees, trees]
      text: >-
        Twelve trees. She planted them. I learned to walk there and I took a saw to it. For wages.
    - after: rui-gave-word
      terms: [promise, protecting, keeping quiet]
      text: >-
        I gave my word to somebody. It's nothing to do with who killed her. I can't say until they
        let me.
    - after: rui-would-open
      terms: [far door, bolt, bolted, village door, knock]
      text: >-
        Her and her foxes. I used to come in by the window when I was late. She left that open on
        purpose.
    - about: log
      terms: [telephone record, river level, depth, rising, closed early]
      text: >-
        They shut the dam and told nobody? That's why it came up so fast. They could have drowned
        somebody.
    - after: tome-swore-our
      terms: [Clara, grave, little girl, her child]
      text: >-
        She told me about Clara once. Only once. She said I wasn't instead of anybody.
    - after: graca-two-people
      terms: [lantern, graveyard, two people]
      text: >-
        It wasn't ghosts. Leave it.
    - after: rui-digging-father
      terms: [promise, protecting, keeping quiet, lantern, graveyard, two people]
      text: >-
        I've told it once. I kept my word, and you all looked at me like that for it. I'm not
        telling it twice.
    - after: rui-carried-father
      terms: [wet, soaked, river, cross, crossing, stepping stones]
      text: >-
        I've said how I got wet. It was stupid and it was my idea. I can still taste it.
    - after: graca-black-scarf
      terms: [scarf, headscarf, hairpins]
      text: >-
        She wore it every day. I never saw her hair except on Saturdays. She wouldn't just lose it.
    - about: roots
      terms: [roots, black cloth, red thread, wrapped]
      text: >-
        It's alive, then. Good. Something is. She'd have said it wanted pruning.
    - about: box
      terms: [small box, open grave, robe, altar]
      text: >-
        That's Clara. It was meant to make up for things. As if a box would.
    - about: letter
      terms: [the copy, her letter, sold the mill, her speech]
      text: >-
        It was her. It was about her. She probably knew about the trees, and she drank the tea
        anyway.
rounds:
  - statements:
      - id: rui-hayloft-then
        gist: I was in the hayloft. Then I fell in the trough
        text: >-
          I was in the hayloft behind the inn. From ten. Alone. I came down in the dark and
          fell in the horse trough. That's why I was wet. Stop looking at me.
        claims:
          - {who: rui, place: hayloft, at: "22:00", until: "23:30", untrue: lie, told: from ten}
        confrontations:
          - with: [returns, round, abel-deep-water, marta-rui-wet, tome-quick-judge]
            reaction: >-
              All right! There was no trough. No hayloft either. I was outside, doing something she
              didn't know about, and I ended up in the river. That's all you get.
            withdraws: [rui-hayloft-then]
        why: >-
          Because the truth isn't only mine. I said the first place I thought of. I'm no good at it.
          She always knew.
      - gist: Everyone is being kind, and I can't bear it
        text: >-
          Graça brought soup. Abel lit the stove. Marta found a blanket. Father Tomé started a
          sermon and couldn't finish it without her. I don't want kindness. I want a name.
        leads: [tome-sermons]
        confrontations:
          - with: [graca-kitchen-washing, paybook, rui-cut-down, rui-quarrel]
            reaction: >-
              Yes, I want a name. So it isn't mine. I was rotten to her, and worse behind her back.
              If it's somebody else's fault, I can stop thinking about that.
    secret:
      id: rui-quarrel
      topic: The quarrel
      text: >-
        She asked me to wear a tie to the supper. That's all. A tie. I said, "You're not my
        mother." She said, "No. I was luckier. I got to choose." And I slammed the door.
      keywords: [quarrel, argument, argue, shouting, shouted, fight, slammed, fall out]
      loose: [angry, yesterday, tie, door, temper, yell]
  - star: true
    statements:
      - id: rui-right-went
        gist: All right. I went to her orchard
        text: >-
          The sergeant says the trough's empty. Fine. I went over to her orchard, on the far
          bank. I learned to walk there. Later I ended up in the river. No, I won't say how.
        claims:
          - {who: rui, place: orchard, at: "22:10", told: after supper}
        withdraws: [rui-hayloft-then]
        confrontations:
          - with:
              [graca-two-people, abel-somebody-watched, marta-only-bad, box, tome-rui-went,
              rui-digging-father]
            reaction: >-
              The orchard was ten minutes. I fetched something and I went on. I let you think it was
              all night. And I wasn't on my own. There.
      - id: rui-ask-other
        gist: Ask the other four where they were
        text: >-
          The sergeant went round the houses. Read it. It wasn't only me. Abel, did your wife
          Celeste know you were out? And Father, you've kept your hands in your sleeves all
          night. They must hurt.
        leads: [abel-wife, tome-hands]
        clue: round
    secret:
      id: rui-ticket
      topic: The train ticket
      text: >-
        Paris. Monday. One way. I hid it in my mattress and never told her. Before supper I looked,
        and there's money pinned to it. And a note. "Take the thick coat."
      keywords: [ticket, train, paris, france, emigrate, suitcase, railway, abroad]
      loose: [leave, station, travel, monday, going away]
  - statements:
      - id: rui-cut-down
        gist: I cut down her cherry trees
        text: >-
          The Company paid by the tree. Twelve trees. I did it while she was at market. She
          came home and cried and cursed the strangers who did it. I made her tea. I thought
          that paper was about me.
        facts: [rui-paid]
      - gist: I wasn't the only one frightened at supper
        text: >-
          When she said "deceived", Abel stopped eating. Father shut his eyes. Graça dropped a
          plate. Marta just looked at her watch. And how does a postman pay for a new van, Abel? You
          could have said no. We all could.
        facts: [abel-afraid]
        leads: [abel-van]
    secret:
      id: rui-dog
      topic: Her old dog
      text: >-
        The new houses don't allow dogs. I was told to shoot Farrusco. I couldn't. He's with
        a shepherd over the hill. I let her think he'd run off. She kept putting his bowl
        out.
      keywords: [dog, farrusco, puppy, hound, shepherd, pet, sheepdog]
      loose: [bowl, animal, shoot, vanish, disappear, missing]
  - statements:
      - id: rui-would-open
        gist: She would open either door to anyone
        text: >-
          The sergeant says the village door was unlocked, and the far door bolted from inside. She
          always bolted that at dark. Foxes. But you only had to knock. She'd let you in, bolt it
          again, and ask if you'd eaten. She was never afraid of anybody. She should have been.
        facts: [mill-doors, far-door-bolted, opens-to-knock]
      - id: rui-gave-word
        gist: I gave my word, so arrest me
        text: >-
          I know how it looks. I promised somebody, and she taught me to keep promises. So
          take me. Just let Father sit down. He's ill, he's been to the doctor. And Graça,
          stop giving me bread.
        leads: [tome-illness, graca-bread]
    secret:
      id: rui-mother
      topic: His birth mother
      text: >-
        She wrote last spring. She's in Porto and wants to meet me. Benedita ironed my shirt
        and put me on the bus. I got off at the first stop and walked home. I already had
        one.
      keywords: [birth mother, real mother, porto, parents, adopted, foundling, abandoned,
        orphan]
      loose: [mother, letter, baby, born, family]
  - statements:
      - id: rui-digging-father
        gist: I was digging with Father Tomé
        text: >-
          Father says I can tell it. I fetched a box from the orchard, and we were in the graveyard
          from a quarter past ten, digging for her little girl. We covered the lantern and hid while
          Abel took the rose. He left at eleven. When the lights died, Father was right beside me.
        facts: [rui-vouches, abel-far-rui]
        claims:
          - {who: rui, place: graveyard, at: "22:15", until: "23:30"}
          - {who: tome, place: graveyard, at: "22:15", until: "23:30"}
          - {who: abel, place: graveyard, at: "23:00"}
      - id: rui-carried-father
        gist: I carried Father Tomé through the river
        text: >-
          The stepping stones were dry when we went over. At half past eleven they were gone. The
          bridge was too far for Father, and I thought it was shallow, so I took him on my back. It
          came up to my chest. It nearly had us. I was still shaking when Abel pulled off his dry
          socks for me.
        facts: [rui-waded, abel-socks]
        claims:
          - {who: rui, place: stones, at: "23:35", told: after half past eleven}
          - {who: tome, place: stones, at: "23:35", told: after half past eleven}
        clue: box
        confrontations:
          - with: [log, marta-go-mill]
            reaction: >-
              Dry when we went over, I said. That was just after ten. And the water was already
              licking them. I saw it. I didn't tell Father, in case he turned back. I nearly drowned
              him.
    secret:
      id: rui-box
      topic: The wooden box
      text: >-
        I made it. Cherry wood, from her trees. I kept the best planks and hid them in the
        orchard. I thought, if she sees what I made from them, maybe I can tell her the rest.
      keywords: [box, coffin, casket, cherry wood, planks, carpentry, timber, carved]
      loose: [wood, made, lid, built, cherry]
revelation:
  guilty: false
  text: >-
    You are innocent. When she fell you were on your knees in the graveyard, bringing her
    daughter home. She knew about the trees: she washed the sawdust out of your shirt. Someone
    who loved her has let you carry the blame all night. Find out who.
