# yaml-language-server: $schema=../../schema/suspect.json
id: marika
name: Marika Vlachou
short: Marika
role: The café keeper
emoji: "☕"
colour: "#8a5a44"
portrait: She keeps the café, 36. Her coffee is bitter, and people come for the insults.
character: |-
  You have run the café alone since you were twenty-four. You keep the accounts with beans, and you are never wrong by a bean. You do not believe in love, doctors or the government.

  Elias sat at your corner table every day, and never gave you any trouble, which was irritating. There was a man once; the whole island knows, and knows better than to mention it. Stavros is a drum, loud and empty. Yannis owes you money. Lenio is a little fool and you would kill anyone who hurt her. Fotini sees too much, for a blind woman.

  **To play her:** wipe the table, and say the rudest true thing.
deflections:
  - Order something or stop talking.
  - That's my business, and it's closed.
  - I've heard better questions from the goat.
retorts:
  - That's two beans. It doesn't make a soup.
  - Is that it? I've had stronger from the second pressing.
  - You'll have to get up earlier than that. I'm up at four.
answers:
  denial: No. If I killed customers, I'd not have started with the one who paid.
  victim: He sat at my corner table every day and gave no trouble. It got on my nerves.
  motive: I've lost one coffee a day. Work out what that comes to, and then ask me again.
  suspicion: The mayor, I hope. Yannis, I expect.
  others:
    fotini: She brought me into the world, and she's been waiting for an apology ever since.
    lenio: >-
      A little fool. She thinks that a man's what he says. I gave her a trunk, so she'd have
      something to sit on when she finds out.
    stavros: A drum. Loud, round, and you know what's inside.
    yannis: He owes me for four hundred coffees and a table.
  topics:
    - terms: [can you read, can you write, read, school, alphabet]
      text: There's no school here, and never was. I keep my books with beans.
    - terms: [liar, word, wall, ink, fingers]
      text: >-
        It's a short word for so much fuss. My fingers are black from the coffee pan. So is
        everything I own.
    - terms: [stone, weapon, how did he die]
      text: >-
        That stone on his desk? Everybody's picked it up. It's what you did with your hands while he
        read.
    - terms: [wedding, stay behind]
      text: I don't go to weddings. I see the results every day.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: >-
        A clarinet, across the water, for five hours. If anybody screamed, I'd have taken it for
        that.
    - terms: [last see, last saw]
      text: He had his coffee yesterday, same as ever. He said that it looked like rain. It didn't.
    - terms: [your letters, Andreas, fiance, married]
      text: There was a man once. The whole island knows, and knows better than to ask.
    - terms: [get any letters, get letters, other letters]
      text: >-
        One from a man, once, and the whole island knows better than to ask. The rest is bills.
    - about: room
      terms: [Bible, pen, full stop]
      text: Sat there and let them. That's him all over. I don't know about any pen.
    - about: palace
      terms: [secretary, palace, king]
      text: >-
        Forty-one times! Have him read it again. I'll give a free coffee to anyone who wants to
        listen.
    - about: brother
      terms: [Kostas, apology]
      text: That's more like Kostas. I always thought that America had improved him too fast.
    - about: grocer
      terms: [grocer, Pappas]
      text: Teeth. I told her. I wish I'd been wrong, and I don't say that often.
    - about: andreas
      terms: [Andreas, your letters, fiance, married, torn, pencil]
      text: >-
        He's married, don't wait. That's what I was told, and that's what it says. It's torn because
        it's old. So am I.
    - after: yannis-lamp
      terms: [lamp, oil, cockroaches]
      text: You've not seen my cockroaches. Yannis should count what he owes, not what I burn.
    - about: box
      terms: [Petros, blank, envelopes]
      text: Six years, and she thanked him every month. I'd not have had the patience.
    - about: ticket
      terms: [ticket, New York]
      text: >-
        There's no name on it. Everybody had a man in New York that year. Most of us have got over
        it.
    - about: primer
      terms: [reading book, well, lesson]
      text: Hens and hats. So that's what the fuss is about. It's the mayor's book, ask him.
    - after: stavros-book
      terms: [take the book, take the reading book, mayor's reading book, mayor's book,
        steal the book]
      text: >-
        No. What would I do with it, prop up a table? I go to church for funerals.
    - terms: [visit, his house, his room, go and see]
      text: I don't pay calls. People come to me, and I put up with it.
    - after: palace
      terms: [did you know, changed, made up, invented]
      text: >-
        That he sugared them? I'd have charged him more. I thought that people were just getting
        soft.
    - after: andreas
      terms: [write it yourself, write that letter, forge, fake]
      text: >-
        With what, a bean? It's been behind my icon for twelve years. You can smell the lamp on it.
    - after: yannis-coffee
      terms: [in love, poems, view]
      text: >-
        What a man looks at while he drinks is his own affair. He paid for the coffee.
    - terms: [your eyes, grey eyes]
      text: >-
        They're grey, and they're tired.
    - after: yannis-coffee
      terms: [geranium]
      text: >-
        So that's what killed it. I blamed the cat.
    - terms: [found the body, touch the body, who found]
      text: >-
        The water boy found him, and told the whole square. I looked in with the rest. I didn't go
        close.
    - terms: [seem, mood, behaviour]
      text: Like a wet hen. Same as every day.
    - terms: [living, job, work]
      text: I boil coffee and listen to fools. Twelve years, and no holiday from either.
rounds:
  # Round 1
  - statements:
      - id: marika-cafe
        gist: I was washing cups
        text: >-
          In the café, alone, with the door shut. I don't go to weddings. Read? I count with beans.
          If I could read, would I be here, looking at these faces?
        claims:
          - {who: marika, place: cafe, at: "22:00", until: "23:00", untrue: lie, told: last night}
        why: I have a name for being sour, and it's worth money. I wasn't going to spoil it.
      - id: marika-mayor
        gist: Ask the mayor what's in the news
        text: >-
          He's been frowning at that same newspaper in my café since Easter. Either he's a very slow
          reader or it's very bad news. If he can read, arrest him. I'll hold his hat.
        leads: [newspaper]

  # Round 2
  - statements:
      - id: marika-roof
        gist: Fine. I was on my roof, dancing
        text: >-
          With a broom, and most of a bottle of brandy. I could hear the wedding band. If that
          leaves this room, I'll poison the lot of you. The broom leads better than any man on this
          island.
        withdraws: [marika-cafe]
        claims:
          - {who: marika, place: roof, at: "22:00", until: "23:00", untrue: lie, told: last night}
      - id: marika-candle
        gist: The old woman lights one candle too many
        text: >-
          One for her husband, one for her parents. And a little one at the back, on the stand for
          the dead, when she thinks that the church is empty. Who's that for, Fotini?
        leads: [candle]
      - id: marika-merchant
        gist: So that's why the coffee merchant likes me
        text: >-
          Every year I have Elias write and call him a thief and the son of a thief. Every year he
          sends me a calendar, with a kitten. I thought that he was being sarcastic. I was rather
          enjoying the fight.

  # Round 3
  - statements:
      - id: marika-letter
        gist: Here's mine. It's no poem
        text: >-
          Andreas went to New York, and was going to send for me. In 1900 I got this. Elias said:
          he's married, don't wait. It's been behind my icon ever since. Go on, tell me it's really
          a love song. I could do with a laugh.
        facts: [marika-exact, andreas]
        clue: andreas
        confrontations:
          - with: [primer, stavros-found, stavros-book, yannis-lamp]
            reaction: >-
              So he jilted me out of a baby's book. That's Andreas, he never had a thought of his
              own. I've told people for twelve years that it was four pages, with tear stains. And
              the lamp oil's not for cockroaches. I don't like the dark.
          - with: [ticket, lenio-bible, yannis-ticket, fotini-eyes]
            reaction: >-
              Half the island was owed a ticket. But yes, I waited, whatever he said. I met that
              boat for three years. And when other women's tickets came, I put salt in their coffee.
      - id: marika-fotini
        gist: She knows what's in them, does she?
        text: >-
          Listen to her. Everybody else ran home for their letters like children for a sweet. She's
          the only one who isn't curious. And she wears more black every year. I'm only saying what
          the beans add up to.
        confrontations:
          - with: [fotini-eyes, box, fotini-box]
            reaction: >-
              I knew that she was blind. I've been giving her the cracked cup for ten years. I set
              the lieutenant on her because he was getting round to my brandy. I'm not nice. It's on
              the sign.
            withdraws: [marika-fotini]
        why: >-
          The lieutenant was looking at my shelves. I gave him something else to look at.

  # Round 4
  - statements:
      - id: marika-truth
        gist: So mine's the only one that he read as it was
        text: >-
          A medal for him, a poet for her, a son for her. And for me, the truth, with no sugar. I
          suppose he thought I could take it. Well, it's the first time that bad luck has been any
          use to me.
        confrontations:
          - with: [primer, ticket, fotini-elias, marika-merchant, andreas, stavros-found]
            reaction: >-
              Yes, it's odd that he'd sugar everybody's but mine. I've been chewing on it all
              morning. I was pleased, if you want to know. I enjoyed watching the rest of you get
              yours. It's the best day's trade I've had.
    secret:
      id: credit
      topic: The Credit
      text: >-
        There's a jar for each of you, one bean for each cup that you owe. When somebody has a bad
        winter, I make soup. Out of their jar. Don't you dare thank me. You've all been eating your
        debts for years.
      keywords: [credit, debts, owes, owe, beans, accounts, tab, bill, on credit, unpaid, slate]
      loose: [money, pay, count, jar]

  # Round 5
  - statements:
      - id: marika-end
        gist: Are we finished? I have a café to open
        text: >-
          He was a meddling old fool who thought he knew what people could bear. Now you've all got
          the truth, and look at you. Somebody take his chair away. I keep walking round it.
        confrontations:
          - with: [yannis-coffee, lenio-poem, lenio-poems, stavros-harm]
            reaction: >-
              Of course I knew why he came. I've got a mirror, and the geranium died twice. I let
              him sit there and hope, and I charged him for the coffee. It was one steady customer.
revelation:
  guilty: true
  text: |-
    **You are guilty.** You taught yourself from the mayor's little book, two winters, just to see the words that ended your life. On Sunday you were ready. The letter said: *Here is your ticket. I will meet every ship until you come.*

    You asked Elias why. He took the ticket from his Bible, and told you. Then you went home, and wrote a new letter on the blank half of the sheet, with the only words that you could spell.

    **Do not confess.** You are the one person that he never lied to. You have it in writing.
