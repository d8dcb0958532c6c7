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
retorts:
  - That's two things. Well done. They don't fight.
  - I've had sharper questions off a turnip.
  - You're digging in the wrong bed.
answers:
  denial: No. I kill slugs. Ask me about slugs, I'll give you numbers.
  victim: He sat indoors and I worked outdoors. Nine years, never a cross word. Never any word.
  motive: What would I get? It's not my house. I'll be digging the same dirt for whoever's next.
  suspicion: One of the guests. They come here cracked and they expect lentils to mend it.
  others:
    brad: Loud. Soft hands. Kicked my wheelbarrow and then said sorry to it.
    prue: She'd sell the worms if she could get a label on them. Counts my carrots.
    skye: Walks on the beds. Asks questions. Hugged my compost heap.
    jun: He's all right. I grow him good vegetables and he's not allowed to cook them. Mopes.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive]
      text: Nine years, about. The garden was a disgrace. Somebody had to stay and tell it so.
    - terms: [job, gardener, work, living, before]
      text: I dig. I had another life once. It's not in the tour.
    - terms: [cushion, weapon, smother, how did he die]
      text: A cushion. I don't own one. I kneel on a sack.
    - terms: [knees, kneel]
      text: Eight hours a day on wet ground. Course they hurt. Show me a knee here that doesn't.
    - terms: [lentils, food, bell]
      text: Lentils are gravel with ideas. And that bell puts the hens off. I've said so.
    - terms: [his voice, silence, vow]
      text: >-
        Thirty years, they say. Only sensible thing anybody's done here. The rest of you could try
        it.
    - terms: [daughter, children, family, married]
      text: I don't talk about family. Ask me about leeks.
    - after: brad-col
      terms: [potato, circus, threat]
      text: It was a bad potato. And I hit the bell, at thirty yards. Nobody mentions that.
    - about: note
      terms: [note, threat, suggestion box, towels]
      text: That's the banker. He's right about the towels.
    - after: jun-van
      terms: [van, farm, farmer, gatepost]
      text: I had a farm. Now I haven't. He was stuck, I had a rope. It's not a story.
    - about: post
      terms: [post, letters, birthday cards, Miss, catalogue]
      text: >-
        Relation of mine. People move house. Give me the catalogue.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: Off his food, maybe. Looked at the road a lot. I'm not his nurse.
    - terms: [believe, faith, holy, saint, fraud]
      text: I believe in frost and manure. I've said what I think of the rest, every day, out loud.
    - about: paper
      terms: [snow, winter, season]
      text: There was weather. There generally is. I don't keep a diary.
    - after: brad-flower
      terms: [outside his door, sunrise, dawn, who kneels]
      text: >-
        I'm up before the sun, and I've got hens to see to. What people do in corridors is their
        business.
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting]
      text: >-
        Bell, lentils, knees. That's everybody here. A man who listens at pipes will hear what he
        deserves.
    - terms: [last see, last saw, upstairs, his room]
      text: >-
        He was at his window about teatime. Smiling. I was doing the leeks.
    - terms: [the notice, put up, pinned, tomorrow, announcement, tell him, told him, confide]
      text: >-
        Saw it. Thirty years he gets it right, and then he wants to go and spoil it. They were all
        green at breakfast.
    - terms: [wednesday]
      text: Same as any day. Dug.
    - about: room
      terms: [pills, parcel, battery, Germany]
      text: He took pills, everybody knows that. Don't know about any parcel. I only get seeds.
    - after: paper
      terms: [sandwich paper, little girl, four years old, coat, forgiven]
      text: >-
        Sounds like the banker. That plumber should stick to drains.
    - about: doctor
      terms: [doctor, autopsy, operation, nerves, no voice, machine]
      text: >-
        So he couldn't. All that time, and it wasn't even on purpose. Well. I said it was a circus.
    - about: tape
      terms: [tape, whisper, digging, spade]
      text: >-
        People are in and out of my vegetables all night, burying things. I should put up a sign.
    - after: wages
      terms: [roof]
      text: >-
        It leaked. Now it doesn't. The drip was getting on my onions.
    - terms: [talking to yourself, talk to yourself, both voices]
      text: I don't even like talking to other people.
    - terms: [found the body, touch the body, who found]
      text: Prue found him. Screamed, and then asked who'd pay for the mat. I've not been to look.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, see anyone,
        notice anything, unusual]
      text: It was dark. I don't look at people when it's light.
rounds:
  # Round 1
  - statements:
      - id: col-shed
        gist: I was in my shed
        text: >-
          All evening. I never go in that house. Grown people, paying to look at an old man! Yes, my
          knees hurt. Yes, I hate the bell, and the lentils. Arrest me, I could use the rest.
        claims:
          - {who: col, place: shed, at: "20:30", until: "21:30", untrue: lie, told: all evening}
        confrontations:
          - with: [skye-shed]
            reaction: >-
              So I wasn't in the shed. I was out in the dark, seeing to something that wouldn't do
              as it was told. It's got roots. That's all you're getting, and she should keep her
              nose out of sheds.
            withdraws: [col-shed]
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
      keywords:
        [beans, bean, shout at plants, talk to plants, vegetables, runner beans, insult the plants,
        veggies, bean patch]
      loose: [plants, garden, shout, grow, insult, patch]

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
          - {who: col, place: garden, at: "20:45", until: "21:20", untrue: lie, told: this evening}
        facts: [col-alone]
        confrontations:
          - with: [skye-tree, brad-garden]
            reaction: >-
              Nobody saw me because I was flat on my belly. That's where slugs are. All right, I use
              salt on them. I take it from Jun's birthday jar. He's been blaming Prue for a year.

  # Round 3
  - statements:
      - id: col-quiet
        gist: He never did anyone any harm
        text: >-
          That's all I'll say for him. You could tell him anything, and he never said you were
          wrong. So I'm told. It's the rest of you that made a circus of it. Somebody should water
          the tomatoes. "We're thirsty, Col." I know you are.
        facts: [col-comforted, tomatoes]
        confrontations:
          - with: [brad-col, col-shed, wages]
            reaction: >-
              I can call it a circus and not mind the elephant. He got my best strawberries, every
              summer. Prue thinks it's the birds. She's bought a net.

  # Round 4
  - statements:
      - id: col-post
        gist: Prue has no right to our letters
        text: >-
          It's a disgrace, Prue, keeping people's post. Some of that might have been good news. And
          you've got the knees, you won't touch a lentil, and you left your own girl behind like an
          umbrella. Who were you with, behind that blind?
        confrontations:
          - with: [post, paper]
            reaction: >-
              Yes, I'm in the box too. Everybody here has let somebody down, it's how they get the
              customers. I only picked on Prue because she charged me for the stamps.
    secret:
      id: wages
      topic: His Wages
      text: >-
        Never cashed one. What would I buy? I use the cheques to label the seed trays. There's about
        ninety thousand dollars out there, with "leeks" written on it. And when I sold my farm, it
        went on this roof. It's not a kindness. I just don't like banks.
      keywords:
        [wages, salary, pay cheque, paycheck, cheques, earn, paid, income, pay packet, earnings,
        payslip]
      loose: [pay, money, cheap, cost, priced]

  # Round 5
  - statements:
      - id: col-out
        gist: Leave me out of it
        text: >-
          It took two, the doctor says. Well, nobody here can stand me, and I've worked hard for
          that. Pick the banker or pick the cook, and then get off my grass. I've got to be up
          early.
        facts: [col-solitary]
        confrontations:
          - with: [jun-van, brad-col]
            reaction: >-
              All right, Jun can stand me. We've had six conversations, and I enjoyed one of them.
              If it's all the same to you, pick the banker.
revelation:
  guilty: true
  text: |-
    **You are guilty.** Every dawn for nine years you told him about Annie, the daughter you left waiting, and he never said one word against you. You have been alone for so long that you say both sides of everything out loud.

    Tonight you stood over him as he slept, and argued it out. You could not bear to hear his answer. You picked up the cushion.

    **Do not confess.** They are looking for two people. Let them choose between Brad and Jun.
