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
          - {who: dolores, place: dressing-room, at: "21:25", until: "21:49"}
        facts: [locked-in]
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
      - id: dolores-eddie
        gist: So only Eddie's got no story
        text: >-
          Everybody did something awful to that horse but him. Even Mr Vane, who takes his hat off
          to the cleaning lady. Eddie, say something! And you can stop looking at my roses like
          that. They're from a Count, and it's none of your business.
    secret:
      id: count
      topic: The Spanish Count
      text: >-
        There's no Count. I've known for three years. What Count spells "adore" with two o's? And
        there's always a bit of horsehair in the ribbon. I've been waiting for the big dope to say
        it himself.
      keywords: [Count, roses, flowers, admirer, Spanish, castle, bouquet]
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
          Pearl grinds her teeth. Mr Vane's down in that hole under the office, complaining about
          the pipes knocking, and the heat's not even on.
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
      keywords: [Seville, Spain, Brooklyn, real name, accent, where are you from, born]
      loose: [from, abroad, past, "true"]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You proposed marriage to the wrong person's backside, and then somebody locked you in.

    You left your mark on that costume. So did Pearl, and so did Ida. It ought to be quite crowded back there.
