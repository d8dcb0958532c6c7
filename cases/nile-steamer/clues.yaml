# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: cabin
    title: Sir Lionel's cabin
    text: |-
      As in all the cabins, the berth lies along the outer wall with the pillow just below the window. Sir Lionel was muffled to the ears, with both arms under the blankets. Powder marks on the sill show that the pistol was held from outside. It was then dropped on the pillow, and the note on the blanket. The grip takes no fingerprints.

      The door was bolted from within. Nothing has been taken from the cabin. There is no ledge outside, and the window cannot be reached from the deck above or from the next cabin.
    facts: [fired-from-outside]

  - id: note
    title: The violet notepaper
    text: |-
      One sheet, dry and unsmudged, in Madame Wedad's handwriting:

      *Forgive me. I have borne it as long as I could, and tonight it must end. Let nobody else be blamed.*

      *Wedad Ramzi*

      The pistol is hers too. Her handbag is still on the piano, and there is no other sheet in it.
    facts: [note-wording]

  - id: steward
    title: What the steward saw
    text: >-
      "Madame left her handbag on the piano at ten, when they all went on deck to see the bride go
      by. I was in and out with the plates. Each of the five came back alone for a minute or two:
      the doctor for her shawl, the Bey for the nuts, the Captain to close the skylight, Mr Toby
      for a whisky, and Madame to look in the glass. At eleven I locked the saloon and gave the
      key to the cook, who sleeps on it. It stayed locked until the police came."
    facts: [bag-access]
    claims:
      - {who: wedad, place: saloon, at: "22:00", until: "23:00"}
      - {who: idris, place: saloon, at: "22:00", until: "23:00"}
      - {who: fawzi, place: saloon, at: "22:00", until: "23:00"}
      - {who: toby, place: saloon, at: "22:00", until: "23:00"}
      - {who: hoda, place: saloon, at: "22:00", until: "23:00"}

  - id: wet-suit
    title: Under Toby's mattress
    text: |-
      One grey flannel suit, one pair of socks and one hat, all soaked through with river water. There is green weed in the turn-ups, and a large tear in the seat of the trousers, such as a hook or a nail might make.

      The watch in the waistcoat has stopped at a quarter to one.

  - id: certificate
    title: A death certificate
    text: |-
      From Sir Lionel's dispatch case, dated 9 March 1929:

      *Osman Dahab, engineer, steamer Ibis. Cause of death: fever. Signed, H. Girgis, M.B.*

      Pinned to it is a note of a loan of six hundred pounds for a clinic at Edfu, dated the next day. On the back, in pencil: *Repayable on demand. Demand Friday.*

  - id: limewash
    title: Whitewash
    text: |-
      The quay wall was limed yesterday afternoon and in this damp it has still not dried. Naturally it has left a long white smear on the Hoopoe's quay side.

      There is another just like it on her river side, running from end to end and passing directly under Sir Lionel's window. It was not there at dusk. Both mooring ropes have been untied and tied again.
    facts: [limewash-both-sides]

  - id: sketch
    title: The captain's sketch
    text: |-
      One flight of steps comes down to the quay. Its handrail ends a pace from the boat's middle window, and the sills are waist high. Each way round, the Hoopoe lay between the same two posts. Reading from upstream, the windows on the quay were:

      **Until midnight, and again after four:** Toby, Wedad, Fawzi.

      **From twenty past twelve until four:** the trunk room, Sir Lionel, Hoda.

      Underneath Idris has written: *Both sides are built alike. No lamp. From the steps one could see neither bow nor stern. At one the doctor came down by the rail and whispered into the middle window, asking Madame for her bag. She thought that she knew the snore. I told her whose it was.*
    facts: [middle-window, hoda-at-window]

  - id: first-sheet
    title: The other sheet
    text: |-
      Violet notepaper, crushed into a ball and pushed well out of sight. It is the first page of Wedad's letter:

      *Lionel, you thief, you toad, you boil upon the Nile. I could shoot you in your bed and sing at the funeral, and one of these nights I shall. Meanwhile I have sung my last note on your horrible boat, contract or no contract. I shall not starve. My money comes by post. When the doctors gave me a year, in 1921, I sold my house through Sabbagh the notary to some speculator whose name I never asked. He gets it when I die, and until then he pays me sixty pounds a month. To my dear public I can only say:*

      There the page ends. The constable, who reads shockers, thinks it odd to hide the angry page and leave the sad one.
    facts: [threat-hidden, annuity]

  - id: odes
    title: A Sorrowing Friend
    text: |-
      The notebook holds some sixty funeral odes, nearly all for people in good health.

      For Idris: *The helm is still, the Admiral gone below.*

      For Hoda: *She counted every mouthful. Now, who will?*

      For Toby: *He came, he tripped, he went.*

      For Wedad: *Hush, Cairo, for thy Nightingale is flown*, and eleven more verses, much polished.

      For Sir Lionel there is only a list of rhymes for "leech".

  - id: basin
    title: The old woman's grievance
    text: >-
      "I am Umm Saad. For forty years I have washed the dead women of this village. Men are washed
      by men, as everybody knows. This morning, just after the shouting, a child comes from the
      headman's house with ten piastres. 'It is from the guest off the steamer,' she says, 'for
      the poor lady,' and she runs away after the goats. No, I did not ask which guest. I carry my
      basin all the way down here, and what have they got? An Englishman with a moustache. And I
      have had no sleep, with my son the schoolmaster gargling until dawn. Sixty verses about the
      bride he had to read out, the poet having stepped outside. I am keeping the ten piastres."
    facts: [washer-sent, ode-deputy]

  - id: black-book
    title: Sir Lionel's black book
    text: |-
      **Wedad.** Nine seasons to run. Tells everybody that she sleeps with her window open, as if I did not. Snores on my own note, with my own little whistle; steward can only tell us apart by the direction. Fawzi bangs on her wall. Charge for the wall.

      **Idris.** Knows too much about boilers. Get rid of.

      **Hoda.** Owes £600. Cannot pay unless somebody leaves it to her. Foreclose.

      **Fawzi.** Owes £4,000. Orchards sound, but £60 goes to Sabbagh, notary, every month since 1921, and he loses the lot if he misses once. Ass. Foreclose.

      **Toby.** Has mislaid Esna again. See solicitor.
    facts: [notary-payments, open-windows, same-snore]
