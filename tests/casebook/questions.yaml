# Model-labelled questions about six made-up Secrets.
# listed: uses a term, perhaps inflected or mistyped. off: about something else.
names: [Colonel Ashby, Wren, Dr. Okafor, Tilda Marsh, Benoît, Rose]
secrets:
  - topic: The Rewritten Will
    keywords: [testament, inheritance, codicil, heir, disinherit, bequest, solicitor, cut off]
    loose: [will, estate, legacy, fortune]
    listed:
      - did he rewrite his will?
      - Who are the heirs now
      - were you disinherited, Wren?
      - what did the solicitor’s letter say
      - was there a codicl
      - what do you stand to inherit
      - had he threatened to cut you off
      - who gets the estate
      - tell us about the inheritence
      - have you read the COLONEL'S WILL
    off:
      - will you tell us where you were
      - are you willing to swear to that
      - what state was the room in
      - whose hair was on the pillow
      - how did you cut your hand
      - did the lights go off
      - Tilda, did you see Rose?
      - was it at his request
  - topic: Your Gambling Debts
    keywords: [gambling, bookie, casino, roulette, I.O.U., loan shark, racetrack, wager]
    loose: [bet, debt, owe, cards, horses]
    listed:
      - do you gamble?
      - how much do you owe
      - whose IOUs are these
      - are loan-sharks after you
      - been to the race track lately?
      - do you like roullette
      - were u betting on something
      - what about the casnio
      - are you in debt
      - who were the bookies calling
    off:
      - I bet you hated him
      - did you go to bed early
      - who brought the water
      - is that your book
      - where was the Colonel at ten
      - did you see a shark
      - do you own a gun
      - which track leads to the village
  - topic: Tilda's Baby
    keywords: [pregnant, pregnancy, midwife, adoption, orphanage, birth certificate, illegitimate]
    loose: [baby, child, daughter, mother, cradle]
    listed:
      - whose is Tilda’s baby
      - do you have children
      - were you ever pregnent
      - why did two midwives visit
      - was someone adopted
      - where are the birth certificates
      - any babies in the family?
      - is Rose your daugther
      - what happened at the orphanage
      - is the boy illegitimate
    off:
      - what does Tilda think
      - did Tilda's door open
      - where is your medical certificate
      - when is your birthday
      - was there a chill in the air
      - who lit the candle
      - did you adapt the recipe
      - Dr. Okafor, when did he die
  - topic: The Forged Painting
    keywords: [forgery, fake, counterfeit, canvas, art dealer, replica, trompe-l'œil]
    loose: [painting, copy, portrait, frame, original]
    listed:
      - did you forge that painting
      - is the picture a fake
      - how many forgeries are there
      - who are the art dealers you wrote to
      - is it a trompe l'oeil
      - why were the canvases moved
      - is it counterfiet
      - who made copies
      - whats behind the portriat
      - did you commission a replcia
    off:
      - did you forget your key
      - are you being framed
      - were you panting when you came in
      - who was the dealer at bridge
      - did you see his face
      - where did the quarrel originate
      - what did Benoit cook
      - did anyone reply to the bell
  - topic: The Greenhouse Key
    keywords: [greenhouse, glasshouse, conservatory, skeleton key, padlock, locksmith, orchid]
    loose: [key, lock, roses, spare]
    listed:
      - who has the green house key
      - why is the glass-house shut
      - were you in the conservatroy
      - do you own skeleton keys
      - who padlocked the door
      - did you water the orchids
      - who cut the roses
      - where are your keys
      - did you call a lock smith
      - GREENHOUSE???
    off:
      - Rose, where were you
      - is that Rose's scarf
      - did you look outside
      - was he a conservative
      - did you cross the orchard
      - who was in the house
      - who wore green
      - any skeletons in your closet
  - topic: The Fire of 1921
    keywords: [arson, blaze, "1921", burn down, insurance claim, paraffin]
    loose: [fire, smoke, ashes, matches, insurance]
    listed:
      - what happened in 1921?
      - who burnt down the mill
      - did you burn it down
      - was it arsen
      - who claimed the insurance
      - how did the blaze start
      - why buy so much parafin
      - were there other fires
      - was the mill insured
      - what about the fire of 1921
    off:
      - where were you in 1931
      - was it arsenic
      - whose blazer is this
      - did you go down to dinner
      - who fired the maid
      - do you smoke
      - Ashby trusted you, didn't he
      - why do you claim to be his friend
