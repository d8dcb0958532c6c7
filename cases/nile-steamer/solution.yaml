# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: The wrong window
    text: |-
      Nobody murdered Sir Lionel Scaife on purpose. Everyone who knew him found this hard to believe.

      A woman's own pistol on the pillow, her signed farewell on the blanket, a bolted door: it was meant to be **Wedad's suicide**, and a country inquest would hardly have looked at the windowsill. Anyone framing her for murder would have left the first sheet of her letter, in which she promises to shoot him in his bed. The killer hid that one, and left the sheet that says goodbye.

      Wedad had the middle cabin on the quay side, at the foot of the steps. She slept with her window open, had announced a sleeping draught, and snored. But the drums kept her awake, and she wept, and at midnight Idris turned the whole steamer round so that she could sleep. That put the whitewash on both sides. It also put a different open window at the foot of the steps, with a different snore behind it.

      So knowing about the turn, which looked so black, is the one perfect defence. **Wedad** watched it done. **Idris** did it, and has the rope burns. **Toby**, running off with the cash box to get married, stepped into the river at a quarter to one and had it explained to him on the end of a boathook. **Hoda** came back for her forceps at one, whispered into the wrong window herself, and was put right. She stood to gain Wedad's diamonds, and at teatime she had filled a syringe for Sir Lionel and been interrupted, but from that minute she knew who lay at the bottom of the steps.

      And at half past one? Hoda, lost in the sugar cane, was up a water wheel. Toby was on his uncle's mat, failing to knock and confess. Idris, who had moored to the only sound posts, was greasing his cuff in the engine room, where he had decided to write to the newspapers instead of sinking his boat. Wedad, who had loaded her pistol for Sir Lionel's gramophone, was in the wheelhouse with her shawl, waiting to propose.

      All four kept quiet about the turn, to shield one another and themselves. Only one person did not know, and complained of being left out.

  - title: The correct thing
    text: |-
      **Fawzi killed Sir Lionel.**

      In 1921 he bought a house on Roda Island from a dying singer, for a wife who longed to see the river. It would be his at the singer's death, and until then he would pay sixty pounds a month through Sabbagh the notary. She had been given a year. Eleven years later his wife was dead, his orchards were mortgaged and he was stealing spoons. For all his talk of catfish, killing Sir Lionel would not have cancelled a piastre of the debt. The house would have saved everything. And last night, over the soup, Wedad announced that she was good for another thirty years.

      When he went back for the nuts he opened her handbag for the pistol, and found a suicide note ready written. He went ashore at eleven, an hour before the boat was turned. At ten past one he handed his Ode to the schoolmaster, left the feast and felt his way down the handrail. Two hundred people heard those sixty verses, and he never said that they heard them from him. The first sheet spoiled the suicide and mentioned the house. He had not dared burn it among the guests, a match would show out here, and paper floats, so he stuffed it into the wall. He waited for the wedding guns, and fired at the snore.

      In the morning a boy shouted that a passenger was dead. He did not say which. But Fawzi has never failed to do the correct thing, and he sent ten piastres to have **the poor lady** washed. Then he put on a collar, walked down to the quay, saw the poor lady on deck in a white wrapper, and sat in the oranges. When he pointed out the whitewash, he honestly wanted to know. When he turned on Wedad, it had occurred to him that a hanging would do as well.

      The child with the goats was found by teatime, and pointed. Fawzi asked whether there would be dinner.

      Toby has lost the clinic's account out of a window, along with Fawzi's sister's and Wedad's contract. He married Miss Boulos in April, and went by land. Hoda has corrected a certain certificate, and Osman Dahab's children have their pension. Idris keeps the Hoopoe. On Thursday he delivered the jasmine in person, and Wedad observed that a man who turns a steamer round and saves a woman's life might as well finish the sentence.

      She lived to be a hundred and one.
truth:
  begins: "20:00"
  places:
    saloon: The saloon and the promenade outside it
    deck: The deck, the rail and the cabin corridor
    wheelhouse: The wheelhouse
    engine-room: The engine room
    owner-cabin: Sir Lionel's cabin, the middle one on the usual river side
    middle-cabin: Wedad's cabin, the middle one on the usual quay side
    toby-cabin: Toby's cabin, on the usual quay side
    river: The Nile
    quay: The quay and its steps
    path: The path between the quay and the village
    cane-field: A field of sugar cane beside the path
    headman-house: The headman's house
  whereabouts:
    victim:
      - {place: saloon, from: "20:00", to: "23:00"}
      - {place: owner-cabin, from: "23:00", to: "08:00"}
    wedad:
      - {place: saloon, from: "20:00", to: "23:00"}
      - {place: middle-cabin, from: "23:00", to: "23:45"}
      - {place: wheelhouse, from: "23:45", to: "00:25"}
      - {place: middle-cabin, from: "00:25", to: "01:15"}
      - {place: wheelhouse, from: "01:15", to: "01:45"}
      - {place: middle-cabin, from: "01:45", to: "06:35"}
      - {place: deck, from: "06:35", to: "08:00"}
    idris:
      - {place: saloon, from: "20:00", to: "23:00"}
      - {place: wheelhouse, from: "23:00", to: "00:25"}
      - {place: deck, from: "00:25", to: "01:15"}
      - {place: engine-room, from: "01:15", to: "02:00"}
      - {place: wheelhouse, from: "02:00", to: "06:30"}
      - {place: deck, from: "06:30", to: "08:00"}
    fawzi:
      - {place: saloon, from: "20:00", to: "23:00"}
      - {place: path, from: "23:00", to: "23:10"}
      - {place: headman-house, from: "23:10", to: "01:10"}
      - {place: path, from: "01:10", to: "01:20"}
      - {place: quay, from: "01:20", to: "01:35"}
      - {place: path, from: "01:35", to: "01:45"}
      - {place: headman-house, from: "01:45", to: "07:05"}
      - {place: path, from: "07:05", to: "07:15"}
      - {place: quay, from: "07:15", to: "07:30"}
      - {place: deck, from: "07:30", to: "08:00"}
    toby:
      - {place: saloon, from: "20:00", to: "23:00"}
      - {place: toby-cabin, from: "23:00", to: "00:45"}
      - {place: river, from: "00:45", to: "00:50"}
      - {place: deck, from: "00:50", to: "01:10"}
      - {place: toby-cabin, from: "01:10", to: "01:20"}
      - {place: deck, from: "01:20", to: "01:35"}
      - {place: toby-cabin, from: "01:35", to: "06:30"}
      - {place: deck, from: "06:30", to: "08:00"}
    hoda:
      - {place: saloon, from: "20:00", to: "23:00"}
      - {place: path, from: "23:00", to: "23:10"}
      - {place: headman-house, from: "23:10", to: "00:50"}
      - {place: path, from: "00:50", to: "01:00"}
      - {place: quay, from: "01:00", to: "01:05"}
      - {place: cane-field, from: "01:05", to: "01:50"}
      - {place: headman-house, from: "01:50", to: "06:50"}
      - {place: path, from: "06:50", to: "07:00"}
      - {place: deck, from: "07:00", to: "08:00"}
  facts:
    cabin-sides: Sir Lionel's cabin normally faces the river, and Wedad's the quay.
    fired-from-outside: >-
      The shot was fired blind through the window, and the pistol and note were dropped in.
    shot-time-idris: Idris heard a near shot at half past one.
    shot-time-toby: The snoring stopped with a bang at half past one.
    shot-time-doctor: Sir Lionel died between one and two.
    note-wording: The sheet left with the body reads as Wedad's farewell and mentions no victim.
    letter-in-bag: Both sheets and the pistol lay in the handbag on the piano.
    pistol-shown: The whole table saw Wedad put the pistol in her bag.
    bag-access: Each of the five was alone with the handbag before eleven.
    bed-announced: Wedad told the table that she would be in bed, with a sleeping draught.
    long-life: Wedad announced at dinner that she would live thirty more years.
    hoda-legacy: Wedad has left her diamonds to Hoda's clinic.
    fawzi-gap: Fawzi was ashore from eleven, and alone for half an hour.
    ode-alibi: Fawzi's Ode was being read to the wedding from a quarter past one until twenty to two.
    ode-deputy: The schoolmaster read the Ode, because Fawzi had stepped outside.
    debt-survives: Fawzi's debt survives Sir Lionel.
    easy-step: Anybody could reach the quay, and the mist hid the ends of the boat.
    turn-confessed: Idris turned the boat end for end at midnight and back at four.
    window-on-quay: At half past one Sir Lionel's pillow could be reached from the quay.
    limewash-both-sides: Both sides of the boat lay against the quay in the night.
    annuity: >-
      A stranger pays Wedad sixty pounds a month through Sabbagh, and gets her house when she
      dies.
    toby-fell: Toby stepped out of his quay-side window into the river at a quarter to one.
    who-knew: >-
      By Idris's account he, Wedad, Toby and Hoda knew of the turn by one, and nobody in the
      village did.
    wedad-knew: Wedad says that she watched the turn.
    toby-knew: Toby says that the turn was explained to him before one.
    hoda-knew: Hoda says that she learned of the turn at one and told nobody.
    hoda-overheard: Toby heard Idris explain the turn to Hoda.
    fawzi-ignorant: Fawzi did not hear of the turn until the morning.
    middle-window: >-
      The turn put Sir Lionel's window where Wedad's had been, at the foot of the steps.
    threat-hidden: The sheet that threatens Sir Lionel was hidden beside the steps.
    roda-offer: Fawzi has been expecting a house on Roda Island for eleven years.
    roda-house: Wedad sold her house on Roda Island eleven years ago, and has it only for life.
    notary-payments: Fawzi has paid Sabbagh sixty pounds a month since 1921.
    wedad-at-rail: At a quarter past seven Wedad stood at the rail, facing the steps.
    fawzi-shock: At a quarter past seven Fawzi looked up from the steps and collapsed.
    open-windows: >-
      Wedad and Sir Lionel both slept by open windows, across the corridor from each other.
    same-snore: Their snores could not be told apart, and Fawzi knew hers.
    hoda-at-window: Hoda took Sir Lionel's window for Wedad's until she was put right, at one.
    boy-message: >-
      The headman's house heard only that a passenger was dead, and the others were on board.
    two-guests: Hoda and Fawzi were the headman's two guests from the steamer.
    washer-sent: One of the headman's guests paid for a dead woman to be washed.
proof:
  - id: boat-turned
    text: >-
      At the time of the shot Sir Lionel's window was beside the quay.
    supports:
      - [turn-confessed, window-on-quay, shot-time-idris]
      - [limewash-both-sides, toby-fell, shot-time-toby]

  - id: meant-for-wedad
    text: >-
      The shot was meant for Wedad, by somebody who did not know of the turn.
    supports:
      - [note-wording, threat-hidden, middle-window]
      - [washer-sent, boy-message, open-windows, same-snore, limewash-both-sides]

  - id: wedad-clear
    text: >-
      Wedad was the intended victim and had watched the turn. She was on board when the washer was
      sent for.
    clears: wedad
    supports:
      - [note-wording, threat-hidden, middle-window, wedad-knew]
      - [washer-sent, boy-message, who-knew]

  - id: idris-clear
    text: >-
      Idris turned the boat, so he could not mistake the window, and he had seen the body before
      the washer was sent for.
    clears: idris
    supports:
      - [note-wording, threat-hidden, middle-window, turn-confessed]
      - [washer-sent, boy-message, two-guests]

  - id: toby-clear
    text: >-
      Toby learned of the turn before the shot, and was on board when the washer was sent for.
    clears: toby
    supports:
      - [note-wording, threat-hidden, middle-window, toby-fell, toby-knew]
      - [washer-sent, boy-message, who-knew]

  - id: hoda-clear
    text: >-
      Hoda knew from one o'clock who lay at the foot of the steps, so she neither mistook the
      window nor expected a dead woman.
    clears: hoda
    supports:
      - [note-wording, threat-hidden, middle-window, hoda-knew, hoda-overheard]
      - [washer-sent, boy-message, who-knew, hoda-at-window]

  - id: fawzi-motive
    text: >-
      Fawzi bought Wedad's house, and is ruined for as long as she lives.
    shows: motive
    supports:
      - [annuity, notary-payments, long-life]
      - [roda-offer, roda-house, debt-survives]

  - id: fawzi-means
    text: >-
      Fawzi knew where the pistol was and could take it, with the letter, before he went ashore.
    shows: means
    supports:
      - [bag-access, note-wording]
      - [pistol-shown, letter-in-bag, fawzi-gap]

  - id: fawzi-opportunity
    text: >-
      Fawzi was loose ashore at the time, alone in not knowing of the turn, and believed next
      morning that Wedad was dead.
    shows: opportunity
    supports:
      - [fawzi-gap, ode-alibi, ode-deputy, shot-time-toby, fawzi-ignorant, note-wording,
        threat-hidden, middle-window]
      - [washer-sent, boy-message, two-guests, who-knew, fawzi-shock, wedad-at-rail]
