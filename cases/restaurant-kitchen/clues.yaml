# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: bottle
    title: The squeezy bottle
    text: |-
      From Fran's shelf, behind the salt. A strip of green tape on it says **CHEF ONLY. SAFE OIL** in Fran's capitals.

      It is a third full of toasted sesame oil. The noodles on Hector's desk were swimming in it.

      His emergency adrenaline pen was in the desk drawer, within easy reach. It expired six years ago and has been used to stir paint.
  - id: service
    title: The service record
    text: |-
      From Fran's clipboard at the pass:

      18:00 Doors. 38 booked.
      19:10 86 oysters.
      20:05 T3 proposing, hold mains.
      20:09 T3 mains for one.
      20:45 Chef's supper. Me off 10 mins.
      21:20 Grill on a "breather". AGAIN.
      21:50 86 soufflé, last one gone. 86 brill.
      22:25 Last mains away.

      The kitchen's only camera has no sound, runs only during service and points at the sink. Wilf is in shot without a break from 18:00 to 22:45.
    claims:
      - {who: wilf, place: sink, at: "18:00", until: "22:45"}
      - {who: fran, place: office, at: "20:45", until: "20:55"}
  - id: doctor
    title: The doctor's note
    text: |-
      No sign of an allergic reaction, and his records show no allergy to anything.

      He was poisoned, with something that he swallowed between eight and ten o'clock and died of at about half past ten. It is an old vermin killer, banned for decades. A rusty tin of it stands on a shelf in the cellar, near the staff lockers, and the lid has lately been off.

      The noodles, the brandy, the plates he ate from and the contents of the freezers have gone for testing. His ice tub was not in the office. It turned up on the drying rack, just out of the camera's view, perfectly clean.
    facts: [tin-in-cellar]
    claims:
      - {who: victim, place: office, at: "22:30"}
  - id: lab
    title: The laboratory rings
    text: |-
      Noodles: harmless. Brandy: harmless. Sole and steak plates: harmless.

      Ice: harmless, although the technician would like to know what is wrong with you people.

      The poison was in **the pie from table six**, and nowhere else. It is in the filling that bubbled over and stuck to the dish, so it went in before the pie was baked. Any good mouthful might have been fatal. They are still working on the scrapings.
    facts: [pie-poisoned]
  - id: ticket
    title: A ticket, a label and a blackboard
    text: |-
      The kitchen ticket, in full: **21:00. T6. 1 PIE. CHEF'S SPECIAL, NO CHARGE.**

      The label, in the block capitals that everyone here uses: **PIE. T6. HANDS OFF.** It was on a closed, unbaked pie in the walk-in fridge. The shelf was empty at the 15:30 check, and the pie was there at 17:00.

      Hector's blackboard, in full: **T11 STEAK. T2 SOLE. T6 PIE.**

      The till shows that the order was typed in at **16:20**, on the screen at the pass, and set to print at nine. It cannot be done from anywhere else. It used Hector's code, which is written on the wall. Hector himself was at a radio station from three until after five. A note for the waiter went with it, but notes print only in the dining room, and the till keeps no copy.
    facts: [keyed-1620, pie-placed, paperwork-says-pie]
    claims:
      - {who: victim, place: town, at: "15:30", until: "17:00"}
  - id: pomfret
    title: Mrs Pomfret, in a dressing gown
    text: |-
      Taken down on her doorstep:

      "Pie? Nobody brought me any pie, or mentioned one. I had the brill. *Rabbit*, you say? Then I should have sent it straight back without lifting a fork, and I should have screamed. Constable, this is Gerald."

      Gerald is a Flemish Giant rabbit, about the size of a footstool.

      "My husband? Whatever gave them that idea? I never say what he is in town, Hector would have made jokes about mustard. Nobody knows unless they have been to the house. Do mind your feet. He has the shoelaces off every visitor we get."

      She declined to discuss her visitors at four in the morning, and shut the door. The constable has come back in his socks.
    facts: [pomfret-no-pie, gerald-rabbit, only-visitors, gerald-laces]
  - id: book
    title: Hector's black book
    text: |-
      Five pages, each headed MONDAY.

      **Fran.** Sign the airport deal. Her recipes go with it, she doesn't. Can't cook within 50 miles for five years, it's in her contract.

      **Wilf.** Is the son of that fishmonger I finished. Came here to get me. Sack him, then sue the father.

      **Sonny.** Told Pomfret he was a thief, so no lease on her empty shop. He'd already spent £41,000 on it, ha. And now he IS a thief. Police.

      **Ines.** Still wants granny's notebook. Only proof the puddings aren't mine. Burn it.

      **Aubrey.** Tax people asking about the tips. All in his signature. Hand them this, and him.

      The rest is nine years of figures for the tips, each initialled by Aubrey.
    facts: [book-sonny]
  - id: box
    title: The box in the bin
    text: |-
      From the bottom of the bin that Gannet shares with the laundrette next door: the box of one Farmer Jolly ready-to-bake **chicken** pie, £2.40, with the foil dish folded up inside it and a smear of rust from the tin.

      The laboratory has finished with the scrapings and agrees. It was chicken, moved into one of Gannet's own dishes. There was no other meat in it.

      According to the invoices, no rabbit has ever been delivered to this restaurant.

      The noise brought down Dot from the laundrette, who confirms that she stamped Sonny in and out. She has her nap from four until a quarter to five, with her hearing aids in a saucer, and has always found him very restful company.
    facts: [pie-chicken, dot-asleep]
  - id: slip
    title: The waiter's slip, and his other pocket
    text: |-
      Soft from a night in a waistcoat pocket. It is the only copy, from the printer in the dining room, where Aubrey tore it off as it came out. He swears that he never delivered the line, and has shown it to nobody and repeated it to nobody.

      **21:00. T6. 1 PIE. CHEF'S SPECIAL, NO CHARGE.**
      **NOTE TO WAITER: BEFORE YOU PUT IT DOWN, SAY "CHEF'S OWN RABBIT, MADAM, SHOT THIS MORNING." SAY IT CLEARLY.**

      The other pocket held Fran's lucky spoon and a timesheet from the pier, signed by the manager: **Saturday, 16:00 to 16:50. A. St Clair. LOBSTER. Less £2 for mascara on the felt.** Aubrey has asked the constable to tell Fran that he meant every pat.
    facts: [slip-says-rabbit, slip-unseen, aubrey-lobster]
    claims:
      - {who: aubrey, place: pier, at: "16:00", until: "16:50"}
  - id: invoice
    title: A fishmonger's bill
    text: |-
      Haddow and Son, Fresh Fish Daily. Final demand, for **£58,312**. It has been folded and unfolded until it feels like cloth.

      Across it Hector has written "Try and get it" and drawn a fish.

      On the back, in pencil, is a list headed WAYS. It says: 1. Reviews. 2. Loosen his chair. 3. Ask him nicely. 4. Something worse. The first three are ticked.
  - id: sign
    title: The sign
    text: |-
      Two metres of green board, lettered in gold: **MAUREEN'S. Sit down, you look tired.**

      Taped to the back are the bills for two ovens, six tables and a cold room, all made to measure and none returnable.

      With them is a card in Hector's writing: "Heard about the shop. Rotten luck. You're on Sunday."
