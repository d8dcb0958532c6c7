# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: room
    title: Elias's room
    text: |-
      He was sitting down, with his hands in his lap. He does not seem to have tried to protect himself. His Bible lies open on the desk, and his best pen is missing.

      The word is higher than Fotini could reach. It is spelled correctly, and it ends with a careful full stop.
    facts: [high-word, welcomed]
  - id: palace
    title: The mayor's letter
    text: |-
      *"Sir,*

      *This is the forty-first time that you have written. The King does not see your letters. There is no medal. If you write again, the police will be informed.*

      *A Secretary."*
  - id: brother
    title: The fisherman's letter
    text: |-
      *"Yannis,*

      *The boat was mine. You are a dog. I hope that you drown.*

      *Kostas."*

      Another is pinned behind it, dated three months later: *"Your beautiful apology has broken my heart. Forgive me too, little brother."*
  - id: grocer
    title: The bride's letter
    text: |-
      *"Miss,*

      *Yours received. You do not say how many goats. I cannot fix a date until I know how many goats. Are your teeth your own?*

      *G. Pappas (Groceries)."*
  - id: andreas
    title: The café keeper's letter
    text: |-
      Half a sheet, yellow with age, torn along the fold. In pencil:

      *"Marika.*

      *The sea is wide. The ship is gone. I have a new house. A good wife is in it. Do not stand at the door.*

      *Andreas."*
    facts: [simple-words]
  - id: box
    title: The mother's letters
    text: |-
      Seventy envelopes, tied with wool, and worn soft with handling. **Every sheet inside is blank.**

      Underneath is one real letter, from a coal mine in Utah, 1906. *"We regret that worker 212, Petros Marakis…"*
    facts: [blank]
  - id: ticket
    title: A steamship ticket
    text: |-
      *Piraeus to New York. One passenger, third class. Paid for in New York, March 1900.*

      It has never been used. There is no name on it. It has been folded and unfolded so often that it is nearly in two.
    facts: [ticket]
  - id: primer
    title: The reading book
    text: |-
      *My First Reader*, with a picture for every sound. It was caught on a ledge, and is dry. Each page is soft with use, above all *The Boy Who Was a Liar*. This is the last lesson:

      *"The hen is on the wall. The sea is wide. I have a new hat. A good egg is in it. See the ship! The ship is gone. Do not stand at the fire. Now you can read. Are you not happy?"*
    facts: [primer-words, primer-worn]
