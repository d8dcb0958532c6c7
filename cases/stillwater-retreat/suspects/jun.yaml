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
      A hard crust, and I do not know the filling. He brings me lovely vegetables that I may not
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
    - terms: [his voice, silence, vow]
      text: Never a word. I used to wait by the door after dinner, in case he said "more".
    - terms: [last see, last saw, upstairs, his room]
      text: >-
        When I took up his supper. He looked at the bowl for a long time. I thought that he was
        blessing it.
    - after: brad-kitchen
      terms: [motive]
      asks: [motive]
      text: I am bound here for as long as he lives. So tonight I am free. I know how it smells.
    - about: note
      terms: [note, threat, suggestion box, towels]
      text: That is Brad before lunch. After lunch he is the same, because it is lentils.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: This week he was like milk, just before it rises. I thought that it was the heat.
    - terms: [believe, faith, holy, saint, fraud]
      text: I have to believe. Otherwise I have cooked lentils for nine years for no reason.
    - about: paper
      terms: [snow, winter, season]
      text: >-
        It was a cold day when I came. I remember that the bread was frozen. Why do you look at me
        like that?
    - after: brad-flower
      terms: [outside his door, sunrise, dawn, who kneels]
      text: At that hour I am soaking things. If I knelt before breakfast, I would not get up.
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting, gentle voice]
      text: >-
        I do not shout. I only simmer. The calm one sounds like a person I would get on with. The
        plumber had a sandwich, you say?
    - terms: [daughter, children, family, married]
      text: I had a family who expected things. I do not speak of it on an empty stomach.
    - terms: [the notice, put up, pinned, tomorrow, announcement, tell him, told him, confide]
      text: >-
        I have told him what I keep in places. When I read the notice, I dropped a pan. And I was
        afraid that he would mention the food.
    - after: brad-kitchen
      terms: [wednesday, city, tie]
      text: >-
        I took the bus to the city on Wednesday, and came back on Thursday. It was a private errand.
        The lentils were meant to be soaked.
    - about: room
      terms: [pills, parcel, battery, Germany]
      text: >-
        He took two pills each night, after my supper. I tried not to see a connection. I know
        nothing of the parcel.
    - after: paper
      terms: [sandwich paper, little girl, four years old, coat, forgiven]
      text: >-
        I do not like how much the calm one sounds like me. But the little girl is not from my
        kitchen.
    - about: post
      terms: [post, letters, butcher]
      text: >-
        A man may write to his butcher. We have been through a great deal together.
    - about: doctor
      terms: [doctor, autopsy, operation, nerves, no voice, machine]
      text: >-
        Nine years I waited for him to say that it needed salt. And he could not.
    - about: tape
      terms: [tape, whisper, digging, spade]
      text: >-
        They are my sort of words. But everybody whispers alike, as everything boiled tastes alike.
    - after: wages
      terms: [roof, farm]
      text: >-
        His whole farm. And he has let me lend him bus money.
    - after: brad-sausage
      terms: [woodshed, together, alibi]
      text: I was watching the pan, and Brad was watching the pan. We are both sure about the pan.
    - terms: [found the body, touch the body, who found]
      text: Prue found him, with his hot water. I did not go up. I have seen enough things go cold.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, see anyone,
        notice anything, unusual]
      text: I heard nothing from upstairs. My mind was on food. It is not much of a witness.
rounds:
  # Round 1
  - statements:
      - id: jun-kitchen
        gist: I was in the kitchen, with the lentils
        text: >-
          All evening. I washed tomorrow's lentils. They looked at me, and I looked at them. But I
          do not get angry any more. The Teacher cured me of that. It passes over, like rain.
        claims:
          - {who: jun, place: kitchen, at: "20:30", until: "21:30", untrue: lie, told: all evening}
        confrontations:
          - with: [prue-jun, brad-sausage]
            reaction: >-
              The lentils were alone. I went out at a quarter to nine, with something under my
              apron, to meet a man who needed it. I did not even wash the lentils. I never
              do. Nobody has noticed.
            withdraws: [jun-kitchen]
            claims:
              - {who: jun, place: kitchen, at: "20:45", until: "21:20", absent: true,
             told: from a quarter to nine}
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
          I had a life once, and a family who expected things. I gave up both. People say that it
          was a waste. But I looked at him, so thin and so happy, wanting nothing, and I thought: if
          he can live on lentils, it must all mean something.
        confrontations:
          - with: [offer, brad-kitchen, post]
            reaction: >-
              Never is a long time to cook lentils. Yes, I tried to leave. I read my contract, and I
              saw "as long as he lives", and I looked at him across the room and wondered how long
              that was. Only once.
            withdraws: [jun-stay]
        why: >-
          It sounded better than the truth. A man who has tried to leave is a man with a reason.
    secret:
      id: offer
      topic: The Hotel's Letter
      text: >-
        They offered me head chef. They asked me to come and cook one dish. I went on Wednesday, and
        I stood in that beautiful kitchen, and I could not remember anything. I made lentils. The
        letter says no.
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
          It was in my bin. Ham; I stood and smelled it for some time. The plumber says
          that it was the politest quarrel he ever heard. Each one waited until the other had quite
          finished.
        clue: paper
      - id: jun-van
        gist: I only came to deliver bread
        text: >-
          Nine years ago. My van hit the gatepost, and a farmer stopped to pull it off, and that was
          Col. We both looked up and saw the Teacher at his window. Neither of us went home. We have
          had the two little rooms over the shed ever since. He never has a visitor, and nor do I.
        facts: [same-day, col-solitary]

  # Round 4
  - statements:
      - id: jun-sausage
        gist: Yes. I am the sausage man
        text: >-
          I was with Brad at nine, and I lied about it. I would show you the evidence, but he has
          eaten it. I begin to wish that I had cooked for somebody quieter.
        withdraws: [jun-kitchen]
        claims:
          - {who: jun, place: woodshed, at: "20:45", until: "21:20", told: at nine}
        facts: [together]
      - id: jun-words
        gist: I do say "Breathe". It is true
        text: >-
          And the thing about the weather. But they are not my own recipe. They come to me in bed,
          very softly, out of the wall. For years I thought that the Teacher was sending them.
        facts: [wall]
        confrontations:
          - with: [doctor, brad-doctor]
            reaction: >-
              Not from the Teacher, then. I had wondered why a holy message should have a cough. But
              the guests think that I am wise, and they leave tips under the bowl. I did not want to
              look into it.

  # Round 5
  - star: true
    statements:
      - id: jun-cushion
        gist: If it was us, it was Brad
        text: >-
          We were at the woodshed. But suppose that we were not. I am the one who says "Breathe". Is
          that what you say to a man you are smothering? I have no child, and no temper. Who wrote
          "I will stop you"? Who has already killed one cushion?
        facts: [jun-childless]
        confrontations:
          - with: [brad-sausage, jun-sausage, brad-jun]
            reaction: >-
              No, he did not leave me. He would not have left the fourth sausage. I am sorry, Brad.
              When the pan is too hot, one throws in whatever is nearest.
            withdraws: [jun-cushion]
        why: I was frightened. I have heard what they do to lentils in prison.
    secret:
      id: sausages
      topic: The Hiding Place
      text: >-
        Down the holy well, in a bucket. That is why the water has such a rich, smoky taste. Prue
        bottles it.
      keywords:
        [sausages, sausage, hide the meat, meat, butcher, pork, hiding place, frying pan, larder,
        bangers, where is the meat]
      loose: [stash, keep, food, pan]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were behind the woodshed, watching a man enjoy your food. It was the best half hour that you have had in nine years.

    You did come in the snow, and you do say "Breathe". But you have never in your life had an idea of your own, not even that one.

    Nobody is going to believe a sausage. Find something better.
