# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: The one true letter
    text: |-
      **Marika killed Elias.**

      Stavros, Yannis and Lenio each handed over a letter that gave them a reason to kill, and were proud to do it. They could not read. Fotini had kept seventy blank pages. She could not see.

      Only Marika's letter said what Elias had told her, so only Marika had no motive. But Elias could not read a hard word to anybody. And no young man in New York ever wrote like this:

      *The sea is wide. The ship is gone. I have a new house. A good wife is in it. Do not stand at the door.*

      It is the last lesson of **My First Reader**, with the hat changed to a house and the egg to a wife. Marika wrote on the wall in a rage. By morning she knew that the letters would be called for, and the whole island knew that she kept one, so she wrote a safe one, on the blank half of the old one, in the only sentences that she had. She even put a full stop after LIAR, as the book had taught her.

      The letter that cleared her was the proof that she could write.
  - title: What Andreas wrote
    text: |-
      *Here is your ticket. I will meet every ship until you come.*

      Elias opened it in 1900, at the corner table, with Marika standing over him. He had loved her for three years, and he hated coffee. He looked at those grey eyes, slid the ticket under his hand, and said that Andreas was married. She would not let go of the letter, and he thought it safe enough with somebody who could not read.

      He had been softening people's letters for years, and it had made him very good at it. This was the only lie that he ever told for himself.

      Marika found the mayor's book behind the candle box. She only wanted to see, once, the words that had spoiled her life. It took two winters. On Sunday night she was ready, and she took the letter down from behind the icon.

      Last night she read it aloud to him. He asked who had taught her. Then he took out the ticket, told her why, and put his hands in his lap.

      Lenio kept her goats and opened a school. The mayor is in the second row. She walks up the hill once a month, with a blank sheet, and tells Fotini how the stove is getting on.

      In prison, Marika wrote one letter, to New York. The answer took five weeks. She would not let anybody read it to her, and she has never said what was in it. But the guard says that it was long, and that she has asked for a harder book.
truth:
  begins: "21:00"
  places:
    office: Elias's room
    home: At home
    cafe: The café
    roof: The café roof
    cave: The sea cave
    sea: At sea
    lane: Outside Elias's door
  whereabouts:
    victim:
      - {place: office, from: "21:00", to: "23:59"}
    marika:
      - {place: cafe, from: "21:00", to: "22:05"}
      - {place: office, from: "22:05", to: "22:30"}
      - {place: cafe, from: "22:30", to: "23:59"}
    stavros:
      - {place: home, from: "21:00", to: "21:30"}
      - {place: cave, from: "21:30", to: "23:30"}
      - {place: home, from: "23:30", to: "23:59"}
    yannis:
      - {place: home, from: "21:00", to: "21:30"}
      - {place: cave, from: "21:30", to: "23:30"}
      - {place: home, from: "23:30", to: "23:59"}
    lenio:
      - {place: home, from: "21:00", to: "22:10"}
      - {place: lane, from: "22:10", to: "22:20"}
      - {place: home, from: "22:20", to: "23:59"}
    fotini:
      - {place: home, from: "21:00", to: "23:59"}
  facts:
    none-read: Nobody but Elias was known to read.
    word: The killer wrote a word on the wall.
    stone: The weapon was the stone on his desk.
    high-word: The word is higher than Fotini can reach.
    welcomed: Elias knew his killer and stayed in his chair.
    stavros-wrong: Stavros handed over a letter that shames him, believing that it praised him.
    yannis-wrong: Yannis handed over a letter that curses him, believing that it was an apology.
    lenio-wrong: Lenio handed over a letter about goats, believing that it was a poem.
    grey-poem: Elias's poems were to a sharp-tongued woman with grey eyes.
    marika-exact: Marika's letter says just what she says that Elias read.
    andreas: Marika's sweetheart wrote from New York in 1900.
    simple-words: Marika's letter is made of a few very simple sentences.
    stavros-cave: Stavros says that he and Yannis were in the cave.
    marika-oil: Marika burns extra lamp oil.
    sheets: Lenio sewed HOW MANY GOATS on her wedding sheets.
    fotini-knew: Fotini has known for six years, and kept the secret for Elias's sake.
    blank: Fotini treasured seventy blank sheets.
    yannis-cave: Yannis says that he and Stavros were in the cave.
    primer-lost: A child's reading book was left in the church two winters ago.
    ticket: Elias kept an unused ticket to New York, bought in 1900.
    fotini-blind: Fotini is nearly blind.
    primer-words: The reading book has the same sentences as Marika's letter.
    primer-worn: Somebody learned to read from the book.
    elias-sat: Elias sat in Marika's café every day, though he hated coffee.
    marika-grey: Marika has grey eyes.
proof:
  - id: not-stavros
    text: Stavros cannot read, and he was in the cave.
    clears: stavros
    supports:
      - [word, stavros-wrong]
      - [stavros-cave, yannis-cave]
  - id: not-yannis
    text: Yannis cannot read, and he was in the cave.
    clears: yannis
    supports:
      - [word, yannis-wrong]
      - [stavros-cave, yannis-cave]
  - id: not-lenio
    text: Lenio cannot read.
    clears: lenio
    supports:
      - [word, lenio-wrong]
      - [sheets, primer-worn]
  - id: not-fotini
    text: Fotini cannot see a page or reach the word, and she had long forgiven him.
    clears: fotini
    supports:
      - [word, blank, fotini-blind]
      - [high-word, fotini-knew]
  - id: means
    text: "Marika can write: she made her letter out of the reading book."
    shows: means
    supports:
      - [simple-words, primer-words, marika-exact]
      - [primer-lost, primer-worn, marika-oil, none-read]
  - id: motive
    text: Elias loved Marika, and kept back the ticket that Andreas sent.
    shows: motive
    supports:
      - [ticket, andreas, elias-sat]
      - [grey-poem, marika-grey, marika-exact]
  - id: opportunity
    text: Marika was alone in the village, and Elias would not have raised a hand to her.
    shows: opportunity
    supports:
      - [stone, stavros-cave, yannis-cave]
      - [welcomed, elias-sat]
