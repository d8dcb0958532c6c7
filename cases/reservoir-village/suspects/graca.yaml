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
rounds:
  - star: true
    statements:
      - gist: I found her, and I knew from the top of the stairs
        text: >-
          I went in alone, calling out that she was late for her own speech, and there she
          was, my dears, at the bottom, so small. I let nobody in until the sergeant came.
          He has written it down, because I can't.
        claims:
          - {who: graca, place: mill, at: "00:00"}
        clue: mill
      - gist: I was in my kitchen, washing up
        text: >-
          From ten I was in my kitchen, washing plates that nobody will ever use. And to think that
          Rui was shouting at her only yesterday, and she so good, driving Abel to the eye doctor,
          and paying for a certain engineer's schooling!
        claims:
          - {who: graca, place: inn, at: "22:00", until: "23:35", untrue: lie}
        leads: [rui-quarrel, abel-eyes, marta-fees]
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
      - gist: I was leaving bread at the empty houses
        text: >-
          Yes, the sergeant has caught me, I left the plates. We put bread on the step when
          a house has a death, and tonight every house has, so I took my basket round both
          banks. I felt too foolish to say so.
        claims:
          - {who: graca, place: lanes, at: "22:15"}
          - {who: graca, place: lanes, at: "22:45"}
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
      - gist: I sold the Company what was said in my kitchen
        text: >-
          Every meeting, every plan, I wrote it down and they paid me, and that's why the
          police were always there before us. And she kissed me goodnight after every one.
          I thought she meant me, my dears. I still do.
        facts: [graca-paid]
      - gist: I have something of hers for Rui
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
      - gist: 'I broke my oath: I was on the bridge with Marta'
        text: >-
          I came back with my basket at ten to eleven, and there was my daughter on the bridge,
          crying, and I said, "You'll catch cold." Six years, and that's what I said. We sat there
          until twenty-five to twelve, and nobody came by to see it.
        facts: [graca-vouches, bridge-empty-graca]
        claims:
          - {who: graca, place: bridge, at: "22:50", until: "23:35"}
          - {who: marta, place: bridge, at: "22:50", until: "23:35"}
      - gist: Two people were in the graveyard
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
      - gist: Her black scarf is gone
        text: >-
          The sergeant let me get her ready, and I can't find her black headscarf. Her head was bare
          when I found her, and he says it's nowhere in the mill. Nobody tore it off, her hairpins
          are all in place. She must have taken it off herself.
        facts: [scarf-gone]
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
