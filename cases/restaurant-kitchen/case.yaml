# yaml-language-server: $schema=../schema/case.json
format: 3
id: restaurant-kitchen
title: Service Not Included
blurb: >-
  Saturday night, two stars, twelve tables and one dead chef. The five people who worked for him
  are all terribly sorry, and would like to know if they can go home.
victim: Hector Gault
minutes: 75
difficulty: medium
left_out: wilf
suspects: [fran, wilf, sonny, ines, aubrey]
synonyms:
  - [laundrette, launderette, laundromat, laundry]
  - [poison, toxin]
  - [cellar, basement]
  - [fridge, refrigerator]
  - [bin, dustbin, trash, rubbish]
  - [blackboard, chalkboard]
  - [till, register]
  - [rabbit, bunny]
  - [pudding, dessert]
  - [bike, bicycle]
  - [tub, bucket]
  - [sofa, couch]
  - [sack, fire, dismiss]
introduction:
  - title: Gannet
    text: |-
      You will find Gannet on Harbour Street, between a laundrette and a shop that sells one kind of candle. It has two stars, twelve tables and a three-month waiting list. It used to have sixteen staff. Thanks to the vision of its chef and owner, Hector Gault, it now has five, and they are you.

      You do lunch. You get a break from half past three until five. Then the printer starts chattering, Fran starts calling, and for five hours nobody has a thought of their own. If a ticket says cook it, you cook it. If a label says hands off, your hands are off. If the pass says "eighty-six", the dish has run out and you forget that it ever lived.

      It is hot, it is loud, and on a good night it is like being one large, furious animal.
    facts: [laundrette-next-door]
  - title: Chef
    text: |-
      Hector Gault has not cooked anything for six years. He spends service in his office off the kitchen, looking at pictures of himself and crunching ice from a private tub.

      The public knows three things about him, all from his memoir, *A Man of Taste*. He has the finest palate in England. A single sesame seed could kill him. And he has never been wrong about a plate of food: when one is sent back, the waiter must shout the guest's exact words to the whole kitchen, and Hector comes out, eats every scrap, says "Nothing wrong with that" and chalks it on his blackboard.

      His staff know some other things about him. He has made a grown fishmonger cry. He once docked a man's pay for fainting. He had asked to see each of you, separately, on Monday.
    facts: [eats-returns, exact-words]
  - title: Saturday night
    text: |-
      At a quarter to eleven tonight, with the last puddings going out, Hector was found dead on his office sofa. There was not a mark on him. The dining room, told that Chef had been taken from us, assumed that it was by a television company and applauded.

      It is now one in the morning. The guests have gone home, and none of them was ever past the kitchen door. The police have bagged everything that he touched and kept the five of you apart, with no chance to compare notes, until this moment.

      Now you are sitting on upturned crates round the pass, under the heat lamps, like five things waiting to go out. A constable is by the door to fetch what you ask for and read out whatever comes in.

      One of you killed him. Nobody leaves until the kitchen is clean.
    facts: [kept-apart]
    claims:
      - {who: victim, place: office, at: "22:45"}

glossary:
  - term: bloke, fella
    meaning: A man.
  - term: breather
    meaning: A short rest.
  - term: brill, sole, turbot
    meaning: Kinds of flat sea fish.
  - term: call
    meaning: To shout out an order to the cooks.
  - term: constable
    meaning: A police officer of the lowest rank.
  - term: crimping
    meaning: The pinched edge of pastry.
  - term: doggy bag
    meaning: Leftovers that a guest takes home.
  - term: eighty-six, 86
    meaning: The dish has run out.
  - term: fib
    meaning: A small lie.
  - term: fishmonger
    meaning: Someone who sells fish.
  - term: have it in for
    meaning: To wish someone harm.
  - term: have the hump
    meaning: To be annoyed.
  - term: have words
    meaning: To quarrel.
  - term: Heard?
    meaning: Kitchen talk for "Do you understand?"
  - term: I'd have swung for him
    meaning: I was angry enough to kill him and be hanged for it.
  - term: kitchen porter
    meaning: The person who washes up and carries things.
  - term: landlady
    meaning: The woman who owns a rented building.
  - term: laundrette
    meaning: A shop with washing machines for the public.
  - term: mains, puddings
    meaning: Main courses and desserts.
  - term: nan
    meaning: Grandmother.
  - term: on six, off six
    meaning: At table six, from table six. Tickets write it T6.
  - term: one
    meaning: In very formal speech, I or we.
  - term: palate
    meaning: The sense of taste.
  - term: pass
    meaning: The counter where the cooks hand dishes to the waiter.
  - term: plaster
    meaning: A small sticky bandage.
  - term: pull rank
    meaning: To make someone obey because you are their senior.
  - term: row
    meaning: A loud quarrel. It rhymes with "now".
  - term: sack
    meaning: To dismiss from a job.
  - term: service
    meaning: The hours when guests are being fed.
  - term: sous-chef
    meaning: The cook who is second in command.
  - term: stars, the Guide
    meaning: A famous guidebook gives stars to the best restaurants.
  - term: sundries
    meaning: Small items not worth listing one by one.
  - term: sweepstake
    meaning: A bet in which everyone pays and one person wins it all.
  - term: ticket
    meaning: A printed order.
  - term: till
    meaning: The restaurant's system for orders and bills.
  - term: vermin
    meaning: Rats, mice and other pests.
  - term: walk-in
    meaning: A refrigerator the size of a small room.
