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
rounds:
  # Round 1
  - statements:
      - id: marika-cafe
        gist: I was washing cups
        text: >-
          In the café, alone, with the door shut. I don't go to weddings. Read? I count with beans.
          If I could read, would I be here, looking at these faces?
        claims:
          - {who: marika, place: cafe, at: "22:00", until: "23:00", untrue: lie}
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
          - {who: marika, place: roof, at: "22:00", until: "23:00", untrue: lie}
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
      - id: marika-fotini
        gist: She knows what's in them, does she?
        text: >-
          Listen to her. Everybody else ran home for their letters like children for a sweet. She's
          the only one who isn't curious. And she wears more black every year. I'm only saying what
          the beans add up to.

  # Round 4
  - statements:
      - id: marika-truth
        gist: So mine's the only one that he read as it was
        text: >-
          A medal for him, a poet for her, a son for her. And for me, the truth, with no sugar. I
          suppose he thought I could take it. Well, it's the first time that bad luck has been any
          use to me.
    secret:
      id: credit
      topic: The Credit
      text: >-
        There's a jar for each of you, one bean for each cup that you owe. When somebody has a bad
        winter, I make soup. Out of their jar. Don't you dare thank me. You've all been eating your
        debts for years.
      keywords: [credit, debts, owes, owe, beans, accounts, tab, bill]
      loose: [money, pay, count, jar]

  # Round 5
  - statements:
      - id: marika-end
        gist: Are we finished? I have a café to open
        text: >-
          He was a meddling old fool who thought he knew what people could bear. Now you've all got
          the truth, and look at you. Somebody take his chair away. I keep walking round it.
revelation:
  guilty: true
  text: |-
    **You are guilty.** You taught yourself from the mayor's little book, two winters, just to see the words that ended your life. On Sunday you were ready. The letter said: *Here is your ticket. I will meet every ship until you come.*

    You asked Elias why. He took the ticket from his Bible, and told you. Then you went home, and wrote a new letter on the blank half of the sheet, with the only words that you could spell.

    **Do not confess.** You are the one person that he never lied to. You have it in writing.
