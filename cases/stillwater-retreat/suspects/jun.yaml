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

  You have a small, hot, greasy secret, and Prue would sack you for it. Brad is the first guest who ever told you the truth about the food. You like Col, who never asks how you are. You do not trust Skye, who says that the soup is amazing.

  **To play him:** speak slowly, and sigh. Everything reminds you of food.
deflections:
  - That question is not cooked yet.
  - I would prefer to leave the lid on that.
  - No. Have some lentils.
retorts:
  - Those two go together. Like bread and butter. I remember butter.
  - I have tasted it twice, and there is nothing wrong with it.
  - You have stirred very hard, and it is still water.
answers:
  denial: No. I have killed nothing for nine years but people's appetites.
  victim: >-
    He once looked at a ham in a magazine, and then at me. I have never felt so understood. I also
    cooked him ten thousand dinners, and he never said thank you.
  motive: What would I gain? Perhaps onions. I will not pretend that I have never dreamed of onions.
  suspicion: >-
    Somebody hungry. So, anybody. But I would look at the one who says that the soup is amazing.
  others:
    brad: >-
      He told me the truth about my food, and I love him for it. But he boils over, and he does not
      care who is near the stove.
    prue: >-
      She weighs the lentils before I cook them, and after. She believes that I am stealing the
      steam.
    col: >-
      A hard crust. I do not know what the filling is. He brings me lovely vegetables that I may not
      use, and I think he does it on purpose.
    skye: She says that the soup is amazing. A person who will say that will say anything.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive]
      text: Nine years. I meant to stay for ten minutes. It is the same with a stew.
    - terms: [job, cook, work, living, before]
      text: >-
        I trained with the best. I can make two hundred sauces. Here, on birthdays, I may use salt.
    - terms: [cushion, weapon, smother, how did he die]
      text: His own cushion. It is filled with lentils, you know. Everything is.
    - terms: [knees, kneel]
      text: They are like two old walnuts. We all kneel, and then I stand on a stone floor.
    - terms: [lentils, food, bell]
      text: >-
        I do not hate the lentils. It is more like a marriage. The bell I hate, because it means
        that I must serve them.
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting]
      text: >-
        I did not hear it, and I did not shout. I only simmer. The plumber had a sandwich, you say?
        What kind?
    - terms: [speak, his voice, silence, vow]
      text: Never a word. I used to wait by the door after dinner, in case he said "more".
    - terms: [see anything, hear anything, see anyone, notice, unusual]
      text: I heard nothing from upstairs. My mind was on food. It is not much of a witness.
    - terms: [last see, last saw, upstairs, his room]
      text: >-
        When I took up his supper. He looked at the bowl for a long time. I thought that he was
        blessing it.
    - terms: [daughter, children, family, married]
      text: >-
        There was somebody that I left behind. Please. I cannot speak of her on an empty stomach.
    - terms: [real name, false name, debts, races, horses]
      text: >-
        Jun Park is my name. It was once on a menu. I owe nothing, and I have only ever cooked a
        horse.
    - after: jun-stay
      terms: [Bernadette]
      text: >-
        She was small, and warm, and she depended on me. I gave her to some people in the city. Do
        not make me go on.
    - after: brad-kitchen
      terms: [motive]
      text: I am bound here for as long as he lives. So tonight I am free. I know how it smells.
    - after: room
      terms: [cupboard, search]
      text: I never opened his cupboard. I would have put things back, with the labels to the front.
    - after: note
      terms: [note, threat, suggestion box, towels]
      text: That is Brad before lunch. After lunch he is the same, because it is lentils.
    - after: paper
      terms: [sandwich paper, little girl, steak]
      text: >-
        A steak. Somebody stood in that room and said the word aloud. I have read that line several
        times.
    - after: post
      terms: [post, letters, slow in the mornings]
      text: >-
        Prue has had that note all this time? She was always slow in the mornings. You must be
        patient with her.
    - after: doctor
      terms: [doctor, autopsy, whisky, stomach]
      text: >-
        A sausage, and no lentils. I did not give it to him. I would have done. I would have warmed
        the plate.
    - after: fax
      terms: [fax, Lenny, Sharp, bookmaker]
      text: >-
        A man from the races. I could have made him pies. All those years, we could both have had
        pies.
    - after: tape
      terms: [tape, whisper, wednesday]
      text: >-
        It is not me. I do say "breathe", and I do talk to things. But only indoors, where it is
        warm.
    - after: jun-oven
      terms: [Bernadette, daughter, children, family, married, oven]
      text: No wife, no child. Bernadette is an oven. I have known families with less warmth.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: This week he was like milk, just before it rises. I thought that it was the heat.
    - terms: [believe, faith, holy, saint, fraud]
      text: I have to believe. Otherwise I have cooked lentils for nine years for no reason.
    - after: paper
      terms: [snow, winter, season]
      text: >-
        It was a cold day when I came. I remember that the bread was frozen. Why do you look at me
        like that?
    - after: brad-flower
      terms: [outside his door, sunrise, dawn, who kneels]
      text: At that hour I am soaking things. If I knelt before breakfast, I would not get up.
    - after: prue-drain
      terms: [drain, drainpipe, blocked, buckets]
      text: Eleven buckets. That is my life's work. Somebody did not even taste it.
    - after: skye-roof
      terms: [roof, gift, donation]
      text: >-
        I did have a restaurant. What became of the money is a sad recipe, and I will not give it.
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
        confrontations:
          - with: [prue-jun, brad-sausage, skye-forging]
            reaction: >-
              The lentils were alone. I went out at a quarter to nine, with something under my
              apron, and for part of the time nobody was with me. I did not even wash them. I never
              do. Nobody has noticed.
            withdraws: [jun-kitchen]
          - with: [jun-pond, offer, brad-kitchen]
            reaction: >-
              Cured is a word for ham. I still get angry. When a guest says that the soup is
              amazing, I go into the larder and bend a spoon. We are very short of spoons.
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
        confrontations:
          - with: [offer, brad-kitchen]
            reaction: >-
              Never is a long time to cook lentils. Yes, I tried to leave. I read my contract, and I
              saw "as long as he lives", and I looked at him across the room and wondered how long
              that was. Only once.
          - with: [doctor, prue-drain, fax]
            reaction: >-
              He did not live on lentils. Nine years I carried up that bowl, and I put a leaf on
              top. If I had known, I would have... I do not know. It is good that I did not know.
    secret:
      id: offer
      topic: The Hotel's Letter
      text: >-
        They offered me head chef. They asked me to come and cook one dish. I went on my day off,
        and I stood in that beautiful kitchen, and I could not remember anything. I made lentils.
        The letter says no.
      keywords:
        [hotel, letter, job offer, new job, contract, resign, quit, restaurant, head chef,
        interview, vacancy]
      loose: [job, offer, leave, free, chef]

  # Round 3
  - star: true
    statements:
      - id: jun-paper
        gist: I have found the sandwich paper
        text: >-
          It was in my bin. Ham and mustard; I stood and smelled it for some time. The rest of the
          quarrel is on the back. Such gentle words, at the end. He was a saint to the last.
        clue: paper
        confrontations:
          - with: [fax, doctor]
            reaction: >-
              Not a saint, then. I wanted one so much that I nearly put that paper back in the bin.
              I had it for an hour before I told you. I also ate the crust.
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
