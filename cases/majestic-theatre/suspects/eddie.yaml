# yaml-language-server: $schema=../../schema/suspect.json
id: eddie
name: Eddie Fink
short: Eddie
role: The back of the horse
emoji: "🐴"
colour: "#a9713a"
portrait: >-
  He has been the back half of the horse for eleven years, 42. He says that it gives a man a point
  of view.
character: |-
  Nobody has ever seen your face on a stage. You make jokes about it before anybody else can.

  Birdie took you off a freight train and taught you the only step that you know. You could never say no to her, and tonight you would give your life to have said it once. Pearl bosses you. Vane despises you. Ida plays tricks on you. Dolores is so far above you that you have never said more to her than "Mind the tail."

  **To play him:** answer everything with a wisecrack, a little too fast. You are close to tears.
deflections:
  - Search me. I was facing the other way.
  - I'd tell you, but it's not my half of the story.
  - No comment, straight from the horse's other end.
retorts:
  - I've been the back of a horse for eleven years, and even I can see that's nothing.
  - Nice try. You want a tip? Don't open with it.
  - Those two get along better than me and Pearl.
answers:
  denial: Me? I'd have died for her. I'd have done it twice a night, with a matinee.
  victim: >-
    She took me off a freight train. I could never say no to her, and she knew it, and boy, did she
    use it.
  motive: A fifth of a theatre. I'd get the back fifth. Sure, I could use the money, who couldn't?
  suspicion: >-
    I don't see much, from where I work. I'd like it to be Vane, but that's just the bruise talking.
  others:
    dolores: Miss Del Mar? She's, uh. She's got a very nice. Is it hot in here?
    ida: She put a mousetrap in my hoof. Never cracked a smile. I think it means she likes me.
    pearl: I've followed that woman for six years. I can't say that I've seen her best side.
    vane: He calls me "Fink" like it's something on his boot. Most nights it is.
  topics:
    - terms: [pills, mints, bottle, weapon]
      text: >-
        They sat on her desk all day. Anybody could get at them. I wish I'd looked. I keep wishing
        it.
    - after: ida-hand
      terms: [take the pills, take Birdie's pills, took the pills, take the bottle,
        pills from her desk]
      text: >-
        Sure I took them, in the interval, to put in her pocket. I never looked in the bottle. I
        keep wishing I had.
    - terms: [sale, sell, her will, inherit, cinema]
      text: Midnight, she was signing. I was going to be a plumber. It's the same position.
    - terms: [heart, exhaustion, how did she die, how did he die]
      text: Ten years she wasn't allowed to hurry. You ever see a racehorse pull a milk cart?
    - terms: [horse, dance, act, nineteen minutes]
      text: >-
        It's a four-minute act. Pearl's the front, and the back can't see a thing. Tonight it ran
        long. I don't want to talk about it.
    - terms: [interval, before the show]
      text: I was around. Getting the horse ready. Everybody's all over the place in the interval.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: See? Me? It's not that kind of a job. I heard the house go crazy.
    - terms: [last see, last saw, found, body]
      text: >-
        In her chair. I stood there waiting for the doctor, telling her how good it went.
    - terms: [locked, door, dressing room]
      text: I never locked that door. I've never even knocked on it.
    - about: sheet
      terms: [running order, sheet]
      text: Four minutes, it says. Then Dolores. It's worked every night for years.
    - after: eddie-swap
      terms: [who knew, did you know, horse, dance, interval, basket]
      text: >-
        It was Birdie in my half, from the start of the interval. I was in a basket. I never told a
        soul, and neither did she.
    - about: key
      terms: [key, coat]
      text: >-
        It's my coat, but it's not my key. It hangs in the corridor. Anybody could post a letter in
        it.
    - about: request
      terms: [note, Violet Time, typed, music]
      text: >-
        That wasn't in our plan. She'd never have picked that tune. She never could stop while it
        was playing.
    - about: costume
      terms: [costume, velvet, chalk, marks]
      text: >-
        It looks so clean. It never looks like that when I get out of it. I can't look at the heel.
    - about: review
      terms: [review, newspaper, hat]
      text: >-
        "You should have been famous, sir." Eleven years I wait for a notice.
    - about: doctor
      terms: [doctor, notes, rash, bruise]
      text: >-
        I made him test them. She said a funny thing, and it bothered me. She always did mark like a
        peach.
    - after: eddie-swap
      terms: [else knew, who knew, anyone know, tell anyone]
      text: Nobody. That's what's killing me. Me and her, and I don't even talk in my sleep.
    - after: eddie-kick
      terms: [kick, kick the horse, chalk box]
      text: >-
        Twice a night, for eleven years. Tonight I was in the basket, so I didn't see it. First time
        I ever missed one.
    - after: eddie-secret
      terms: [practise, practice, practising, rehearse, overhear]
      text: >-
        One minute a night, for a month, with the door locked. Who's awake at three in the morning?
    - terms: [seem, mood, behaviour]
      text: Like a kid on Christmas Eve. I should have locked her in the safe.
    - terms: [living, job, work]
      text: I'm in livestock. The rear end of the business.
    - after: dolores-kiss
      terms: [marry Dolores, marry her, say yes, proposal]
      text: >-
        She asked the horse. I'm hoping the offer's good for either end. Oh boy.
rounds:
  # Round 1
  - statements:
      - id: eddie-horse
        gist: I was where I always am
        text: >-
          Bent double, holding on to Pearl. Nineteen minutes! I don't know what came over me, I
          guess I had a good lunch. Afterwards I looked in on Birdie, and there she was. I called
          the doctor. That's all.
        claims:
          - {who: eddie, place: stage, at: "21:30", until: "21:49", untrue: lie,
             told: during the dance}
        confrontations:
          - with: [dolores-wet, pearl-triumph, pearl-noticed, ida-feet]
            reaction: >-
              A triple. I can't do a triple getting out of a bath. Okay, it wasn't me in there. I
              lent out my half, and I swore not to say who to. And I was going to take the credit. I
              was going to put it on my cards.
            withdraws: [eddie-horse]
            claims:
              - {who: eddie, place: stage, at: "21:30", until: "21:49", absent: true,
             told: during the dance}
        why: She made me swear. And if I said it out loud, then I'm the guy who helped her into it.
      - id: eddie-mints
        gist: Vane eats those mints all day
        text: >-
          To hide the gin. He's got them in every pocket, and all over that hole under the office
          where he lives. And he had a big scene with Birdie on Monday, you could hear the vowels in
          the street. Ask him what happened to his Hamlet.
        leads: [hamlet]
        facts: [vane-below]

  # Round 2
  - star: true
    statements:
      - id: eddie-swap
        gist: It was Birdie in the horse
        text: >-
          She wanted one last dance. Four minutes, with her pills in her pocket, she could stand
          that. She used to close every show with "Violet Time", you know. She got into my half at
          the start of the interval, and I hid in a basket. Afterwards I got her to the office, and
          I rang for the doctor, and he took twenty minutes. Nobody knew but me. Nobody!
        withdraws: [eddie-horse]
        claims:
          - {who: victim, place: stage, at: "21:30", until: "21:49", told: during the dance}
          - {who: eddie, place: wings, at: "21:30", until: "21:45", told: for fifteen minutes}
        facts: [swap]
        confrontations:
          - with: [ida-shoulder, dolores-paint, dolores-locked]
            reaction: >-
              So I didn't stay in the basket. I got out, late, and I had an argument with a door. I
              didn't say so because then you'd ask why I waited. I was listening to the applause. I
              was pretending it was mine.
          - with: [key, pearl-key, ida-hand]
            reaction: >-
              I had the pills, sure. I put them in her pocket, and I never looked in the bottle. I
              rattled it, and I thought, that sounds fine. The key I never saw. That coat hangs
              there all night, people keep their lunch in it.
      - id: eddie-dolores
        gist: Anybody can lock their own door
        text: >-
          Not that she would! But you slide the key out underneath, and a friend picks it up. Ida
          and her are thick as thieves. No, forget it. I'd rather it was me.
    secret:
      id: debt
      topic: The Six Hundred
      text: >-
        Roses. Every night for three years, "from a Spanish Count". She thinks she's got an admirer
        with a castle. It makes her so happy, I couldn't let him go broke. So I bet on a horse.
        You'd think I'd know better.
      keywords:
        [six hundred, bookmaker, debt, gambling, bet, borrow, owe, loan, bookie, "600", creditors]
      loose: [money, need, legs, horses]

  # Round 3
  - statements:
      - id: eddie-kick
        gist: I begged her to let me warn Vane
        text: >-
          You can't see a thing in there, so Vane starts us off, back in the wings where it's dark.
          He steps in the chalk box, so he won't slip, and then he lets me have it. Eleven years,
          and I've got a bruise that's old enough for school. She said, "Let him kick. Anything else
          would give me away."
        facts: [real-kick, routine]
      - id: eddie-secret
        gist: We were so careful
        text: >-
          She never told a soul. She practised for a month, one minute a night, at three in the
          morning, up in her office with the door locked and the rug rolled back. We went over the
          whole plan there, just the two of us, on the bare boards.
        facts: [practised]
        confrontations:
          - with: [dolores-tired, request, pipes, ida-powder]
            reaction: >-
              Careful, I said. Tap dancing, at three in the morning, on bare boards. And I left her
              shoes at the mender's under my own name, size four. Maybe I wanted somebody to find
              out and stop her, so I wouldn't have to.

  # Round 4
  - star: true
    statements:
      - id: eddie-door
        gist: I broke down the door
        text: >-
          I'm in the basket, counting. Five minutes, eight, ten. She made me swear not to come out,
          whatever I heard, and I kept my word for fifteen minutes. If I run on stage she'll just
          dance round me. Only an entrance stops Birdie. So I hit that door till it gives. Too slow.
          I'm always late on the turn.
        claims:
          - {who: eddie, place: corridor, at: "21:45", until: "21:49",
             told: near the end of the dance}
        facts: [eddie-door]
        confrontations:
          - with: [ida-basket]
            reaction: >-
              There's no catch. I could have got out at five minutes. I tell myself that it was the
              promise. But she'd have bawled me out in front of everybody, and I was more scared of
              that.

  # Round 5
  - statements:
      - id: eddie-last
        gist: She said something, at the end
        text: >-
          I've been saving it. She weighed nothing. She said, "Nineteen minutes, Eddie. Did you hear
          them?" Then she said, "Say yes to the singer, and tell Ida it itched." And, "Don't let
          them blame you, and don't let them blame anybody." And then, "Nice mints." And then she
          asked what the house had taken.
        facts: [birdie-heard]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You lent her your legs for four minutes, and you broke down a door to get them back.

    You know what it is like in there, twice a night. You know exactly how you look in the bath. Did the doctor find on Birdie everything that he would have found on you?
