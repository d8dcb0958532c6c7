# yaml-language-server: $schema=../schema/case.json
format: 3
id: nile-steamer
title: No Moon for the Hoopoe
blurb: >-
  Upper Egypt, 1932. The meanest man on the Nile is shot in his bed aboard his own steamer, while
  a village wedding fires guns at the sky. Five people are trying to look sorry.
victim: Sir Lionel Scaife
minutes: 75
difficulty: hard
left_out: toby
suspects: [wedad, idris, fawzi, toby, hoda]
synonyms:
  - [pistol, gun, revolver, firearm]
  - [boat, steamer, Hoopoe]
  - [quay, dock, jetty, wharf]
  - [mist, fog]
  - [whitewash, limewash, lime]
  - [handbag, purse]
  - [berth, bunk]
  - [note, notepaper]
  - [wedding, feast]
  - [skiff, dinghy]
  - [window, porthole]
  - [shawl, wrap]
introduction:
  - title: The Hoopoe
    text: |-
      January 1932. The steamer Hoopoe, small, square and overdue for paint, is on her way up the Nile to Aswan, where she is expected on Friday. On board is her owner, Sir Lionel Scaife, who has nine boats, lends money at every landing and has never been known to leave a tip.

      Yesterday at dusk she tied up at the village of Kom Sabil. The headman was marrying off a son, and the whole place had been whitewashed for the occasion. Drums beat until nearly four, and the guests fired shotguns at the sky whenever they felt happy, which was often.

      There was no moon. At eleven the dynamo stopped, Sir Lionel went to bed with wax in his ears, and a thick mist came up off the river.
    claims:
      - {who: victim, place: owner-cabin, at: "23:00"}

  - title: Morning tea
    text: |-
      At half past six the steward knocked with the tea and got no abuse. Alarmed, he fetched the captain, who broke the bolt.

      Sir Lionel lay in his berth, shot through the head. Beside him were a lady's pistol and, on violet notepaper, what looks very like a confession. His window was open, and there was nothing outside it but the Nile.

      The passenger cabins open off one corridor. Sir Lionel and Dr Hoda have the river side. Madame Wedad, Toby Scaife and Fawzi Bey have the quay side. The captain sleeps in the wheelhouse. The headman's house is ten minutes' walk away.
    facts: [cabin-sides]
    claims:
      - {who: victim, place: owner-cabin, at: "06:30"}
      - {who: idris, place: deck, at: "06:30"}

  - title: Five at the table
    text: |-
      By ten the mist has lifted and half the village is on the quay: orange sellers, last night's drummers, an old woman with a basin, several goats. A constable guards the gangway.

      The police have established that the crew and servants were together all night and can answer for one another, and that no villager could have got at the pistol. That leaves the five who dined with Sir Lionel.

      They have been put in the saloon with a pot of coffee. One of them fired the shot, and did it alone. The Hoopoe goes nowhere until it is known which.

plan: |
  The Hoopoe at Kom Sabil

  ~~~~~~~~~ the Nile ~~~~~~~~~
   +------------------------+
   | Hoda, Sir Lionel       |
   +------- corridor -------+
   | Fawzi, Toby, Wedad     |
   +------------------------+
  ========= the quay =========
               :
        ten minutes' walk
               :
      the headman's house

  Each passenger has a cabin.
  Names are in ABC order.
  Idris has the wheelhouse.

glossary:
  - term: berth
    meaning: A bed on a boat.
  - term: Bey
    meaning: An Egyptian title of respect, put after a man's name.
  - term: boathook
    meaning: A long pole with a hook on the end.
  - term: bow, stern
    meaning: The front and the back of a boat.
  - term: cataract
    meaning: A stretch of rocks and fast water on the Nile.
  - term: chap
    meaning: A man.
  - term: constable
    meaning: A police officer of the lowest rank.
  - term: divan
    meaning: A low couch.
  - term: do a bunk
    meaning: To run away.
  - term: dynamo
    meaning: The machine that makes the boat's electricity.
  - term: forceps
    meaning: A doctor's tongs.
  - term: foreclose
    meaning: To take someone's property because a debt is unpaid.
  - term: gangway
    meaning: The plank from a boat to the shore.
  - term: give notice
    meaning: To say that you are leaving your job.
  - term: headman
    meaning: The chief of a village.
  - term: hoopoe
    meaning: A crested bird, and the name of this boat.
  - term: mate
    meaning: The officer next below the captain.
  - term: mean
    meaning: Unwilling to spend money.
  - term: moor
    meaning: To tie up a boat.
  - term: notary, solicitor
    meaning: Kinds of lawyer.
  - term: Nubia
    meaning: The land along the Nile in southern Egypt and northern Sudan.
  - term: ode
    meaning: A poem of praise.
  - term: one
    meaning: In upper-class speech, I or we.
  - term: piastre
    meaning: A small coin. A hundred make an Egyptian pound.
  - term: quay
    meaning: A stone bank where boats tie up. It is said like "key".
  - term: saloon
    meaning: The passengers' sitting and dining room.
  - term: shocker
    meaning: A cheap crime novel.
  - term: sill
    meaning: The ledge at the bottom of a window.
  - term: skiff
    meaning: A small rowing boat.
  - term: sleeping draught
    meaning: A medicine that brings sleep.
  - term: sneak
    meaning: To tell on someone.
  - term: sponge
    meaning: Someone who lives at other people's expense.
  - term: steward
    meaning: A servant who looks after passengers.
  - term: stir
    meaning: To move, or to leave one's bed.
  - term: sundries
    meaning: Small items not worth listing one by one.
  - term: turn-ups
    meaning: The folded ends of trouser legs.
  - term: wheelhouse
    meaning: The room from which a boat is steered.
  - term: whitewash, lime
    meaning: A cheap white paint for walls.
  - term: wire
    meaning: To send a telegram.
  - term: wrapper
    meaning: A woman's dressing gown.
