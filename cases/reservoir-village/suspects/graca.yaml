# yaml-language-server: $schema=../../schema/suspect.json
id: graca
name: Graça Pires
short: Graça
role: The innkeeper
emoji: 🍞
colour: '#e67e22'
portrait: >-
  Benedita's best friend for fifty years. She is warm, loud and always feeding someone. She
  has sworn never to speak to her daughter Marta again.
character: |-
  Talk in long, warm rushes, and call people "my dear". If you stop, you will cry.

  You and Benedita led the fight against the dam, from your own kitchen. All that time the Company paid you to report what was said. You had debts. At supper you were sure that she had found out, and you would have done anything to stop that speech.

  Six years ago you swore on your husband's grave never to speak to Marta. In public, talk about her, never to her. There is most of an hour tonight that you will hide for as long as you can. When you do account for it, Marta will agree with every word, and she controls the Company's records. You made sure that you were the one to fetch her, hoping to stop the speech, and you had five minutes alone in the mill.

  You want to wrap Rui up and keep him. You think Abel too silent and Father Tomé too thin.
deflections:
  - Oh, my dear, I couldn't tell you. Eat something.
  - Fifty years, and you ask me that?
  - My head is so full that nothing will come out.
  - Ask me another, my dear, while I find my handkerchief.
  - I don't know, and I'm too tired to pretend.
retorts:
  - Well, yes, my dear, and both are so. Have some soup.
  - I've been up since five, and even I can see that those two agree.
  - Oh, my dear, no. You're overtired.
answers:
  denial: >-
    Kill her? My dear, I don't know how to get through a morning without her, I keep turning round
    to tell her about all this. No. No, I did not.
  victim: >-
    Fifty years, my dear, and not a day without a word over the wall, and we ran the whole fight
    against the dam from my kitchen table. She was the better half of it.
  motive: >-
    What could I gain, my dear, with the inn going under like the rest? I'd only have had nobody to
    talk to, and you can imagine how I'd like that.
  suspicion: >-
    I've fed every one of them, my dear, I know how they like their eggs, and I go round and round
    the table and I can't make it be anybody.
  others:
    rui: >-
      That poor lamb, I want to wrap him up and keep him. He has a temper, but it's all doors, he
      only ever hurts doors.
    abel: >-
      Thirty years he's had his glass at my counter and I doubt I've had a pageful out of him.
      Honest as bread, but so silent, it wears me out.
    marta: >-
      A certain engineer is very clever, and much too thin, and never could bear to be found out,
      even at six. I'm only remarking on it. I'd say anything for her, you know.
    tome: >-
      Too thin, my dear, and greyer every week, and he leaves half his dinner. He was a boy here
      with her, you know.
  topics:
    - terms: [her speech, deceived, deceive, read out, secret]
      text: >-
        She never showed me a line, and she showed me everything, and that's what frightened me so.
        I thought, why would she hide it from me?
    - terms: [the supper, dinner, table, feast]
      text: >-
        I cooked for the whole village, the last of everything, and it was going so nicely, and then
        she stood up at ten and my hands went to water.
    - terms: [the lights, lights went out, blackout, dynamo, power, candles]
      text: >-
        It happened twice a month, my dear, it was only that old belt, and she hated to be helped.
        So nobody went. Nobody went!
    - terms: [the dam, Company, flood, valley, reservoir]
      text: >-
        Years we fought it, with banners and petitions and my best tablecloth for a flag, and they
        built it just the same.
    - terms: [the new village, moving, trucks, tomorrow, new house]
      text: >-
        It has taps, my dear, and straight streets, and not one thing in it that anybody remembers.
    - terms: [the mill, go to the mill, mill door, key]
      text: >-
        I'm in and out with a dish most days, my dear, so if there's anything of mine there, that's
        why. The first I set foot in it tonight was at midnight, to fetch her.
    - terms: [the stairs, push, pushed, fall, accident, weapon, bruise]
      text: >-
        Those stairs are steep, my dear, and she would wear those old slippers, and she was such a
        little thing, a draught would have done it.
    - terms: [the river, cross, crossing, bridge, stepping stones, far bank]
      text: >-
        I go by the bridge, my dear, always, I haven't trusted my ankles to the stepping stones
        since I was married.
    - terms: [last see her, last saw her, last speak, see her after supper]
      text: >-
        At ten, as she left the supper, and I caught her sleeve for a moment, and she patted my
        hand. And then not until midnight.
    - terms: [what you saw, see anyone, see anything, hear anything, notice anything, scream, noise]
      text: >-
        Nothing from the mill, my dear, not a cry, you can't hear anything over that wheel. I've
        asked myself all night.
    - terms: [the body, found her, midnight]
      text: >-
        I said I'd fetch her, my dear, it was only natural, I always fetch people. I had a few
        minutes with her before the sergeant came, and I just made things nice.
    - terms: [inherit, who gains, her money]
      text: >-
        There's nothing to leave, my dear, she'd lent it all to people who'll never pay, and she
        knew it when she lent it.
    - about: mill
      terms: [coffee cups, second cup, two cups, visitor, watch, torn corner]
      text: >-
        I saw them, two cups, and neither was mine, and I thought, who has she been comforting now?
        And only that scrap of paper in her hand.
    - about: returns
      terms: [came back, clothes, flour, dress]
      text: >-
        Flour, my dear, yes, but it's loaf flour, not mill flour, it's quite a different thing,
        anybody who bakes will tell you.
    - after: marta-company-hut
      terms: [earrings, jewellery, jewel]
      text: >-
        Her wedding pair, little gold drops. I do know something about them, my dear, and I'd rather
        come to it in my own time.
    - after: graca-found-knew
      terms: [take the speech, took the speech, missing speech, where is the speech]
      text: >-
        It was gone when I got there, my dear. There's such a draught in that mill, I expect that it
        went in the river, paper does.
    - after: graca-kitchen-washing
      terms: [eye doctor, schooling]
      text: >-
        Oh, she did that sort of thing for everybody, and never a word, you must ask them, I've said
        too much as usual.
    - about: round
      terms: [sergeant's round, doorstep]
      text: >-
        The bread on the steps is mine, my dear, and the empty kitchen too. I never thought he'd go
        looking for fires, with all that water coming.
    - about: blackboard
      terms: [blackboard, school, class]
      text: >-
        Fourteen names, and she remembered every one. She always had a lovely hand. I'm only
        remarking on it.
    - about: rose
      terms: [rose, rose bush, label]
      text: >-
        Benedita's white rose! And "No sender", isn't that like a man? She'd have known in a moment,
        and never said.
    - after: graca-leaving-bread
      terms: [bread, basket, doorsteps, both banks]
      text: >-
        A piece on every step, my dear, both banks, for a death in the house, and I saw nobody, they
        were all in the square.
    - after: graca-something-hers
      terms: [earrings, jewellery, jewel, pocket]
      text: >-
        They're for Rui's bride, my dear, and I was only keeping them safe, things do go astray with
        policemen about. They come off quite easily, they're only hooks.
    - about: paybook
      terms: [pay book, paid, payment, Company's money, bribe, first page, escudos]
      text: >-
        Thirty thousand, and it all went to the brewery and the bank, I never had so much as a hat.
        The first page I know nothing about.
    - after: graca-sold-company
      terms: [informer, information, spy, police, betray]
      text: >-
        I owed money everywhere, and a polite young man said it would only be dates and places. And
        then I couldn't stop, because he knew.
    - after: rui-would-open
      terms: [far door, bolt, bolted, village door, knock]
      text: >-
        Oh, that bolt, my dear, it squealed like a pig, I must have told her a hundred times that
        foxes can't work a latch.
    - about: log
      terms: [telephone record, river level, depth, rising, closed early]
      text: >-
        I don't understand a word of it, my dear, all knees and waists. "An older woman", indeed!
        And those lines crackle so, I wonder that they can tell anybody from anybody.
    - after: graca-broke-oath
      terms: [bridge, river, cross, crossing, passed]
      text: >-
        I've told you all that, my dear, and it went by like five minutes, I never once thought of
        the time, I had to have it from Marta afterwards.
    - after: tome-swore-our
      terms: [Clara, grave, little girl, her child]
      text: >-
        Four years old, with a fever, in 1940, and I held Benedita up at the grave. And she's been
        taking flowers to nothing all summer. Oh, Father.
    - after: graca-two-people
      terms: [lantern, graveyard, two people, see from the bridge, saw from the bridge]
      text: >-
        One lantern, my dear, on the graveyard hill, and two people bending over it, and I crossed
        myself, I haven't been so frightened since the bishop came to lunch.
    - after: graca-black-scarf
      terms: [scarf, headscarf, hairpins]
      text: >-
        She had the stuff for it off me, my dear, the year she was widowed, so if you find a thread
        of it on me, that will be why.
    - about: roots
      terms: [roots, black cloth, red thread, wrapped]
      text: >-
        I'll look after it, of course I will, and I'll give that old cloth a good wash, my dear,
        nobody need trouble about it.
    - about: box
      terms: [small box, open grave, robe, altar]
      text: >-
        Little Clara, and so nicely carved. And nobody told me, my dear, me, who's told everything.
    - about: letter
      terms: [the copy, her letter, sold the mill, her speech]
      text: >-
        "I probably know." Oh, she knew, my dears, she knew all along, and she kissed me goodnight
        just the same.
rounds:
  - star: true
    statements:
      - id: graca-found-knew
        gist: I found her, and I knew from the top of the stairs
        text: >-
          I went in alone, calling out that she was late for her own speech, and there she
          was, my dears, at the bottom, so small. I let nobody in until the sergeant came.
          He has written it down, because I can't.
        claims:
          - {who: graca, place: mill, at: "00:00"}
        clue: mill
        confrontations:
          - with: [graca-sold-company, graca-something-hers, paybook]
            reaction: >-
              I didn't only stand there, my dear. I looked for the paper, in case I was in it, and
              it was gone, and I took charge of the earrings. And I put her skirt straight. She'd
              have hated the sergeant to see her darns.
      - id: graca-kitchen-washing
        gist: I was in my kitchen, washing up
        text: >-
          From ten I was in my kitchen, washing plates that nobody will ever use. And to think that
          Rui was shouting at her only yesterday, and she so good, driving Abel to the eye doctor,
          and paying for a certain engineer's schooling!
        claims:
          - {who: graca, place: inn, at: "22:00", until: "23:35", untrue: lie, told: from ten}
        leads: [rui-quarrel, abel-eyes, marta-fees]
        confrontations:
          - with: [returns, round, rui-ask-other, tome-quick-judge]
            reaction: >-
              No, plates don't leave flour on you. I was out in the lanes with a basket, my dear,
              and I left the washing-up, for the first time in forty years, and I didn't want it
              known.
            withdraws: [graca-kitchen-washing]
        why: >-
          Because it sounded so much more sensible than the truth, my dear, and one question leads
          to another, and there was a part of tonight that I wanted to keep for myself.
    secret:
      id: graca-debts
      topic: The debt book
      text: >-
        Half the village owed me money, and every winter somebody's page got paid, and I said
        it was a cousin in Brazil. It was Benedita, my dears. She made me swear. There isn't
        a family here she didn't feed.
      keywords: [debt, debt book, owed, credit, accounts, ledger, unpaid, bills, brazil]
      loose: [book, money, paid, tab, cousin]
  - statements:
      - id: graca-leaving-bread
        gist: I was leaving bread at the empty houses
        text: >-
          Yes, the sergeant has caught me, I left the plates. We put bread on the step when
          a house has a death, and tonight every house has, so I took my basket round both
          banks. I felt too foolish to say so.
        claims:
          - {who: graca, place: lanes, at: "22:15", told: after supper}
          - {who: graca, place: lanes, at: "22:45", told: after supper}
        withdraws: [graca-kitchen-washing]
        confrontations:
          - with: [log, marta-bridge-mother, marta-nobody-crossed, graca-broke-oath]
            reaction: >-
              The bread was done by ten to eleven, my dear, and I let you think it took all night. I
              was on the bridge, breaking my oath, and I ate the crusts myself. I'm a silly old
              woman.
      - gist: I must ask Rui about that ticket
        text: >-
          Drink your coffee, all of you, it's the last that this kitchen will make. Now Rui, my
          dear, I don't like to ask, but why were you buying a train ticket? And why won't you look
          at us?
        leads: [rui-ticket]
    secret:
      id: graca-oath
      topic: Her oath
      text: >-
        My Joaquim died the week the dam was announced, and I needed someone to blame, so
        I swore it at his grave with everyone listening. I was sorry before I reached the
        gate. Six years, because people were listening.
      keywords: [oath, swore, sworn, vow, husband, joaquim, silence, not speaking]
      loose: [daughter, promise, speak, widow, funeral]
  - statements:
      - id: graca-sold-company
        gist: I sold the Company what was said in my kitchen
        text: >-
          Every meeting, every plan, I wrote it down and they paid me, and that's why the
          police were always there before us. And she kissed me goodnight after every one.
          I thought she meant me, my dears. I still do.
        facts: [graca-paid]
      - id: graca-something-hers
        gist: I have something of hers for Rui
        text: >-
          Her wedding earrings, my dear, for your bride one day. She sold them to me years
          ago, and I slipped them into her pocket as she left the supper. She had them on
          when I found her, and I took them before the sergeant came.
        facts: [earrings-unseen]
      - gist: That poor boy has lost everything
        text: >-
          First the dog goes, and now this, and I know what you're all thinking about Rui.
          But who drew the first survey of this valley? And who hasn't said one prayer tonight,
          Father, not one?
        leads: [rui-dog, marta-survey, tome-faith]
    secret:
      id: graca-tin
      topic: The biscuit tin
      text: >-
        Newspaper cuttings, that's all it is. Every time a certain engineer is mentioned,
        even in a list. Benedita cut them out and left them under the flour, and we never
        once spoke of it.
      keywords: [biscuit tin, tin, cuttings, clippings, newspaper, scrapbook, cookie, articles]
      loose: [biscuit, hide, keep, inside, truck, carry]
  - statements:
      - id: graca-broke-oath
        gist: 'I broke my oath: I was on the bridge with Marta'
        text: >-
          I came back with my basket at ten to eleven, and there was my daughter on the bridge,
          crying, and I said, "You'll catch cold." Six years, and that's what I said. We sat there
          until twenty-five to twelve, and nobody came by to see it.
        facts: [graca-vouches, bridge-empty-graca]
        claims:
          - {who: graca, place: bridge, at: "22:50", until: "23:35"}
          - {who: marta, place: bridge, at: "22:50", until: "23:35"}
      - id: graca-two-people
        gist: Two people were in the graveyard
        text: >-
          When the lights went out there was just one spark left on the far bank, a lantern on the
          graveyard hill, with two people bending over it. I saw it from the bridge, too far off to
          say who. I thought of ghosts, and I didn't like to frighten Marta, in her condition, which
          is happy news and hers to tell.
        facts: [two-diggers]
        leads: [marta-baby]
    secret:
      id: graca-bread
      topic: Her famous bread
      text: >-
        It was never mine, my dears. I can't bake, I never could. Benedita made it before
        dawn and passed it through my back window, for thirty years, and let me win the prizes.
        That's the last of it you're eating.
      keywords: [bread, recipe, loaf, loaves, bake, baking, dough, oven]
      loose: [prize, famous, flour, cook, basket]
  - statements:
      - id: graca-black-scarf
        gist: Her black scarf is gone
        text: >-
          The sergeant let me get her ready, and I can't find her black headscarf. Her head was bare
          when I found her, and he says it's nowhere in the mill. Nobody tore it off, her hairpins
          are all in place. She must have taken it off herself.
        facts: [scarf-gone]
        confrontations:
          - with: [roots]
            reaction: >-
              Black, with red thread. Oh, my dear, that's hers, that's her scarf, and there was I
              turning out the mill for it. Don't make me be the one to say any more.
      - gist: We should all have gone to her
        text: >-
          We walked from the bridge straight to the square, and Abel was there before us, lighting
          candles, and I thought, how pretty. Five of us, all so ashamed. And Father sighing over
          that old photograph of her, and Rui always sawing at some box.
        facts: [abel-there-first]
        leads: [tome-photo, rui-box]
    secret:
      id: graca-room
      topic: The spare room
      text: >-
        I asked for a house with a second bedroom, and told the Company it was for guests.
        I've had the bed made up since March. It's yellow, Marta. You used to like yellow.
      keywords: [spare room, bedroom, guest room, second bed, extra room, yellow, new house]
      loose: [room, bed, guests, lodger, curtains]
revelation:
  guilty: false
  text: >-
    You are innocent. When she fell you were on the bridge, holding your daughter's hand.
    Benedita had spent six years trying to bring that about. You sat there for three quarters
    of an hour, and you know who passed and who did not. Speak for your friend.
