# yaml-language-server: $schema=../schema/case.json
format: 1
id: nile-steamer
title: No Moon for the Hoopoe
blurb: >-
  Upper Egypt, 1932. The meanest man on the Nile is shot in his bed aboard his own steamer, while
  a village wedding fires guns at the sky. Five people are trying to look sorry.
victim: Sir Lionel Scaife
left_out: toby
suspects: [wedad, idris, fawzi, toby, hoda]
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
