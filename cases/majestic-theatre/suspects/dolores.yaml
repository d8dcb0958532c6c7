# yaml-language-server: $schema=../../schema/suspect.json
id: dolores
name: Dolores Del Mar
short: Dolores
role: The singer
emoji: "🌺"
colour: "#d0486b"
portrait: >-
  "The Nightingale of Seville", 38. Off the stage she is from Brooklyn, and could lift the piano.
character: |-
  You were born Dolly Marks, over a fish shop. You sing like an angel and have never missed an entrance in your life, until tonight.

  You fought with Birdie about everything, and enjoyed it. You have had millionaires at the stage door, and for reasons that you cannot explain you want the back half of a horse. He has not noticed. Pearl wants your job, Vane kisses your hand too wetly, and Ida is your best friend, though you would not leave her alone with your shoes.

  **To play her:** begin each answer in a Spanish whisper, and lose patience halfway.
deflections:
  - Ah, señor, who can say? Not me, so quit asking.
  - A lady has her mysteries. Beat it.
  - I'm resting my voice.
retorts:
  - Ah, señor, how fascinating. It's nothing. Next.
  - In Seville we have a saying. So what?
  - You brought me out here for that? In these shoes?
answers:
  denial: Ah, how could you think it? If I kill somebody, mister, you'll hear it in Topeka.
  victim: >-
    We were like two roses on one stem. We fought about everything. She docked me a dollar for
    sweating.
  motive: >-
    What is money, to an artist? It's a fifth, and I've got nowhere else to sing. So yeah, I didn't
    want it sold.
  suspicion: My heart tells me nothing. My gut says Pearl, but it's been saying that for years.
  others:
    eddie: Eddie? I hardly know that he's alive. Why, did he say something?
    ida: My dearest friend. I wouldn't leave her alone with my shoes.
    pearl: Such a sweet child. She's been measuring my dressing room.
    vane: A true caballero. He kisses your hand, and you need a towel.
  topics:
    - terms: [pills, mints, bottle, weapon]
      text: >-
        Her little pills, always on the desk. Anybody could have. I never touch mints, they close
        the throat.
    - terms: [sale, sell, her will, inherit, cinema]
      text: Ah, it broke my heart. A movie house! I told her what I thought, and so did the street.
    - terms: [heart, exhaustion, how did she die, how did he die]
      text: Such a great heart, and so tired. She couldn't run for a streetcar. So you explain it.
    - terms: [horse, dance, act, nineteen minutes]
      text: The horse goes on until I come. That's the rule. I had to listen to it through a door.
    - terms: [interval, before the show]
      text: >-
        I took the air in the wings, on a private matter. Then I went to my room to gargle, like a
        sap.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: >-
        I heard the key go, real soft, and no footsteps. Then twenty minutes of somebody else's
        applause.
    - terms: [last see, last saw, found, find the body]
      text: >-
        Before the show. She said that I was flat on Tuesday. Those were her last words to me, and I
        wasn't.
    - after: vane-dolores
      terms: [over your dead body, dead body, threat]
      text: >-
        It's an expression, señor. I was sore about the sale, and I got it the wrong way round. On
        purpose, okay, but I was only sore.
    - terms: [locked, door, dressing room]
      text: >-
        From outside, señor. The key lives in the door. Never missed an entrance in my life, until
        tonight.
    - terms: [lock yourself, slide the key, locked yourself]
      text: >-
        Lock myself in, and miss my own entrance? On closing night? No, mister. Not for money.
    - about: sheet
      terms: [running order, sheet]
      text: >-
        Nine thirty-four, that's me. Everybody in the building knows that the horse can't quit till
        I show.
    - after: eddie-swap
      terms: [who knew, did you know]
      text: >-
        Did I know? Mister, if I'd known who was in there, there's things I'd have kept to myself.
    - about: key
      terms: [key, coat]
      text: That's my key. And I don't care whose coat it was in, he didn't put it there.
    - about: request
      terms: [note, Violet Time, typed, music]
      text: That was her old closing number. I didn't type it. I got fingers like bananas.
    - about: costume
      terms: [costume, velvet, chalk, marks, lipstick]
      text: That's my colour. Toreador Red. Quit looking at where it is.
    - about: review
      terms: [review, newspaper, hat]
      text: Not one word about me. I was behind a door, but still.
    - about: doctor
      terms: [doctor, notes, rash, bruise]
      text: So it was Eddie had the pills tested. You hear that? Would a guilty guy do that?
    - after: eddie-kick
      terms: [kick, kick the horse, chalk box]
      text: I was locked in by then. I've told that old ham, one day I'll do it to him.
    - after: eddie-secret
      terms: [practise, practice, practising, rehearse, overhear]
      text: >-
        So that's where he was, nights. I thought it was a blonde. I never heard it, I got a room
        over a bowling alley.
    - terms: [seem, mood, behaviour]
      text: Ten years younger, and twice as rude. I thought that she had a fella.
    - terms: [living, job, work]
      text: I am a nightingale, señor. Two shows a night, and I do my own laundry.
rounds:
  # Round 1
  - statements:
      - id: dolores-locked
        gist: Somebody locked me in
        text: >-
          Ah, señor, I was a bird in a cage. End of the interval, I go to open my door, and some
          rat's turned the key. Twenty minutes I'm screaming! Then somebody busts it in, and runs
          off before I see who.
        claims:
          - {who: dolores, place: dressing-room, at: "21:25", until: "21:49",
             told: from the end of the interval}
        facts: [locked-in]
        confrontations:
          - with: [dolores-paint, ida-shoulder, eddie-door]
            reaction: >-
              Okay, I knew who bust it. I'd know that "oh boy" anywhere. I kept my trap shut,
              because it put him in the wrong place. I'd have let you hang any of the others first,
              and I still would.
          - with: [eddie-dolores, key, pearl-key]
            reaction: >-
              I wasn't screaming the whole twenty minutes. The first five, I thought Ida did it for
              a gag, and I had a sandwich. I figured, let the old buzzard sweat. If I'd yelled
              sooner, maybe somebody hears.
      - id: dolores-wet
        gist: Birdie's hair was soaking wet
        text: >-
          I went to fix it, before the doctor came. Wet through, like she'd been swimming. And her
          slippers were on the wrong feet. Eddie was standing there in his street shoes, saying "Oh
          boy, oh boy."

  # Round 2
  - statements:
      - id: dolores-money
        gist: Eddie's in deep with a bookmaker
        text: >-
          It kills me to say it. Two men came on Friday and measured his legs. A fifth of this
          theatre would fix that nicely. What did you need six hundred dollars for, you dope?
        leads: [debt]
      - id: dolores-ida
        gist: Ida had her joke drawer open
        text: >-
          Before the show. She's got everything in there: spiders, fake ink, trick candy. Little
          white trick candy, Ida. In a paper bag. I'm only asking what it was for.
        leads: [spiders]
        confrontations:
          - with: [vane-mints, spiders, ida-powder]
            reaction: >-
              So it wasn't Ida's candy. I knew that, I ate one, it turns your teeth blue. She's my
              best friend, and I threw her to you to get you off Eddie. She'd do the same.
            withdraws: [dolores-ida]
        why: >-
          You were all looking at Eddie. I'd have said it about my own mother.

  # Round 3
  - star: true
    statements:
      - id: dolores-kiss
        gist: I proposed to it
        text: >-
          Closing night, last chance. I go up to the back end in the wings, and I say, "Eddie, marry
          me, and let that old buzzard sell her flea pit." Then I kissed it. Would I say that to
          Birdie? It sort of shook. I thought he was moved.
        facts: [dolores-kiss]
        claims:
          - {who: dolores, place: wings, at: "21:20", told: in the interval}
        confrontations:
          - with: [vane-dolores]
            reaction: >-
              Yeah, I said "over your dead body", and I called her a buzzard to her own rear end. I
              meant it, too. I had a lawyer looking for a way to get her declared nuts. He's my
              cousin.
      - id: dolores-eddie
        gist: So only Eddie's got no story
        text: >-
          Everybody did something awful to that horse but him. Even Mr Vane, who takes his hat off
          to the cleaning lady. Eddie, say something! And you can stop looking at my roses like
          that. They're from a Count, and it's none of your business.
        confrontations:
          - with: [debt, count, ida-shoulder]
            reaction: >-
              So maybe it's a short Count, from around here. I've had my ideas. And I let him go on
              paying, señor, every night, with his shoes in holes. I like roses.
    secret:
      id: count
      topic: The Spanish Count
      text: >-
        There's no Count. I've known for three years. What Count spells "adore" with two o's? And
        there's always a bit of horsehair in the ribbon. I've been waiting for the big dope to say
        it himself.
      keywords:
        [Count, roses, flowers, admirer, Spanish, castle, bouquet, nobleman, who sends, aristocrat]
      loose: [rich, love, send, card]

  # Round 4
  - statements:
      - id: dolores-paint
        gist: My door is green
        text: >-
          I just thought I'd mention it. And whoever hit it was going "Oh boy, oh boy" the whole
          time. Why would a guy lock a door and then break his own shoulder on it? Lieutenant, I'm
          asking you nicely.
        facts: [green-door]
      - id: dolores-tired
        gist: Nobody in this dump ever sleeps
        text: >-
          Eddie's had bags under his eyes for a month, and now we know why. Ida walks the streets.
          Pearl grinds her teeth. Mr Vane yawns all day, complaining about the pipes knocking, and
          the heat's not even on.
        facts: [vane-awake]
        leads: [pipes]

  # Round 5
  - statements:
      - id: dolores-yes
        gist: I'm still waiting for an answer
        text: >-
          I asked a question tonight, and I don't care who was in there. If they hang him, I'll
          marry him first. I'll even tell him where I was when I said I was in Seville.
        leads: [seville]
    secret:
      id: seville
      topic: Seville
      text: >-
        Eighteen months, in a women's prison upstate. I hit a man with a halibut. My cellmate was
        Spanish, and she taught me all my songs. I found out last year that they're mostly about how
        to get out of a window.
      keywords:
        [Seville, Spain, Brooklyn, real name, accent, where are you from, born, prison, jail,
        Andalusia]
      loose: [from, abroad, past, "true"]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You proposed marriage to the wrong person's backside, and then somebody locked you in.

    You left your mark on that costume. So did Pearl, and so did Ida. It ought to be quite crowded back there.
