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
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting]
      text: >-
        I wasn't the one shouting. I do mine outdoors, by daylight, where people get the benefit.
    - terms: [speak, his voice, silence, vow]
      text: >-
        Thirty years, they say. Only sensible thing anybody's done here. The rest of you could try
        it.
    - terms: [see anything, hear anything, see anyone, notice, unusual]
      text: It was dark. I don't look at people when it's light.
    - terms: [last see, last saw, upstairs, his room]
      text: He was at his window about teatime. Smiling. I had a barrow to push.
    - terms: [daughter, children, family, married]
      text: I don't talk about family. Ask me about leeks.
    - terms: [real name, false name, debts, races, horses]
      text: Mackie. Always has been. Don't owe a cent, and horses are for manure.
    - after: brad-col
      terms: [potato, circus, threat]
      text: It was a bad potato. And I hit the bell, at thirty yards. Nobody mentions that.
    - after: room
      terms: [cupboard, search]
      text: Don't know what he kept in it. I'd not have left a mess like that. I hang my tools up.
    - after: note
      terms: [note, threat, suggestion box, towels]
      text: That's the banker. He's right about the towels.
    - after: paper
      terms: [sandwich paper, little girl, steak]
      text: >-
        False name and debts. That's not me. The rest is private talk, and that plumber should stick
        to drains.
    - after: jun-van
      terms: [van, farm, farmer, gatepost]
      text: I had a farm. Now I haven't. He was stuck, I had a rope. It's not a story.
    - after: post
      terms: [post, letters, birthday cards, Miss, catalogue]
      text: >-
        That's my post, and she'd no right. It's family. They come back, I send another. Give me the
        catalogue.
    - after: doctor
      terms: [doctor, autopsy, whisky, stomach]
      text: Whisky and a sausage. Didn't come out of my garden. Try the kitchen.
    - after: fax
      terms: [fax, Lenny, Sharp, bookmaker]
      text: Took bets on horses. Well. I said it was a circus.
    - after: tape
      terms: [tape, whisper, wednesday]
      text: >-
        It's a whisper in a gale. Could be anybody. People shouldn't hang out of windows recording
        folk.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: Off his food, maybe. Looked at the road a lot. I'm not his nurse.
    - terms: [believe, faith, holy, saint, fraud]
      text: I believe in frost and manure. I've said what I think of the rest, every day, out loud.
    - after: paper
      terms: [snow, winter, season]
      text: There was weather. There generally is. I don't keep a diary.
    - after: brad-flower
      terms: [outside his door, sunrise, dawn, who kneels]
      text: >-
        I'm up before the sun, and I've got hens to see to. What people do in corridors is their
        business.
    - after: prue-drain
      terms: [drain, drainpipe, blocked, buckets]
      text: Not me. I put mine on the compost. Even the worms go round them.
    - after: skye-roof
      terms: [roof, gift, donation]
      text: It leaked. Now it doesn't. If there's no name on it, somebody didn't want asking.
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
          That's who the old fraud is. A runner bean. It promised well, and it's done nothing. I was
          checking it for slugs. Go on, laugh. That's why I said the shed.
        withdraws: [col-shed]
        claims:
          - {who: col, place: garden, at: "20:45", until: "21:20", untrue: lie}
        facts: [col-blanket]
        confrontations:
          - with: [skye-tree, brad-garden, skye-forging, skye-susan]
            reaction: >-
              Nobody saw me because I was flat on my belly. That's where slugs are. And I went off
              for salt, ten minutes or so. Took it from Jun's birthday jar. He's been blaming Prue
              for a year.
          - with: [tape, skye-tape]
            reaction: >-
              So I say a bit more to it at night. Man can't have a private word with a vegetable?
              The weather stuff's all over this place. You pick it up, like mud. And that woman
              wants her recorder put in the compost.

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
        gist: You've got your killer
        text: >-
          False name, owes money, up a tower with no witness. Take her away and let me get on. I've
          got a row of leeks that won't last the week, and I don't see why everything should die at
          once.
        confrontations:
          - with: [post, paper, fax, doctor, prue-staff, jun-van]
            reaction: >-
              All right, it's thin. She trod on my seedlings, and I wanted you looking at her and
              not at my post. Yes, I've got a girl, and yes, I came in winter. Half the country's
              divorced.
    secret:
      id: wages
      topic: His Wages
      text: >-
        Never cashed one. What would I buy? I use the cheques to label the seed trays. There's about
        ninety thousand dollars out there, with "leeks" written on it. It's not a kindness. I just
        don't like banks.
      keywords:
        [wages, salary, pay cheque, paycheck, cheques, earn, paid, income, pay packet, earnings,
        payslip]
      loose: [pay, money, cheap, cost, priced]

  # Round 5
  - statements:
      - id: col-done
        gist: It's only a garden
        text: >-
          Don't look at me, I always said it was nonsense. Didn't I? I said it every day. You lot
          believed in him, not me. I'd just like to know who's going to ring the bell tomorrow.
          Somebody ought to.
        confrontations:
          - with: [wages, skye-roof, brad-flower, col-quiet, prue-believers, jun-van]
            reaction: >-
              So I didn't hate it. Nine years, nobody chained me up. What I did with my money and my
              mornings is my business. You can like a garden without believing in the gnome.
revelation:
  guilty: true
  text: |-
    **You are guilty.** You were the only one who truly believed. You gave him your farm, your daughter and nine years, and you were so shy of it that you pretended to laugh.

    Tonight you knocked at his door, and he opened his mouth. He was drunk. He said that it was all a lie, and that tomorrow he would tell the world. You did not raise your voice. You only wanted him to be silent again.

    **Do not confess.** Nobody has ever heard you be gentle. Remind them who came in the snow and tells people to breathe.
