# yaml-language-server: $schema=../schema/case.json
format: 3
id: highland-castle
title: The Death of Himself
blurb: >-
  October 1963. The meanest laird in the Highlands gives his whole household notice, and does not
  live to enjoy it. Five suspects, one wet castle and a great deal of tripe.
victim: Sir Fergus Dalgarno
minutes: 75
difficulty: hard
left_out: lowell
suspects: [effie, lowell, murdo, bunty, tess]
synonyms:
  - [priest, club, cosh]
  - [ghillie, gillie, gamekeeper]
  - [loch, lake]
  - [landing, jetty]
  - [torch, flashlight]
  - [mackintosh, raincoat]
  - [lorry, truck]
  - [pony, horse]
  - [reel, tape]
  - [hoist, dumbwaiter]
  - [postbag, mailbag]
  - [post, mail]
  - [gun, shotgun]
  - [bath, bathtub, tub]
introduction:
  - id: routine
    title: Inverskail, October 1963
    text: |-
      Inverskail Castle stands on a sea loch with its back to the village. So did its owner. In 1947 the village outvoted Sir Fergus Dalgarno about the ferry pier, and he swore never to set foot there again. He was a bachelor of sixty-four who turned his envelopes inside out and used them twice. Everybody called him Himself.

      He lived at the top of the tower, behind a locked door, and by all accounts his evenings never varied. At a quarter to eight he took his liver pill in the hall and went up. At half past eight his supper followed in the hoist. At half past nine he ran his bath, downstairs, which makes the pipes knock in the kitchen and nowhere else. At a quarter past ten he typed his memoirs. At a quarter to eleven he went on the roof and fired one barrel in the direction of the village. At eleven he put out his lamp.

      The village set its clocks by him, and said that he would see them all buried.

  - title: Five notices to quit
    text: |-
      Yesterday, Thursday, he called the household into the hall at half past seven and told them that there would be changes on Saturday.

      **Effie**, his housekeeper, would give up her keys. **Lowell**, his American guest, would go home and leave his recordings behind. **Murdo**, his ghillie, would be out of his cottage. A lorry would call for the ponies of his sister **Bunty**. His niece **Tess** had drawn her last allowance.

      Several things were said. He listened with every sign of enjoyment, swallowed his pill at a quarter to eight, and climbed the stair.

      At nine it came on to rain. The gun went off at its usual time, and at eleven the lamp went out.
    facts: [pill-taken]
    claims:
      - {who: victim, place: hall, at: "19:30", until: "19:45"}
      - {who: effie, place: hall, at: "19:30", until: "19:45"}
      - {who: lowell, place: hall, at: "19:30", until: "19:45"}
      - {who: murdo, place: hall, at: "19:30", until: "19:45"}
      - {who: bunty, place: hall, at: "19:30", until: "19:45"}
      - {who: tess, place: hall, at: "19:30", until: "19:45"}

  - title: The landing
    text: |-
      At half past eleven he was found in his dressing gown on the stone landing below the tower, where he kept his boat. He had been struck once from behind with a priest, the little brass-headed club that is used on salmon.

      He had evidently come down his private steps to see to the boat, and met somebody. The body has gone to the police surgeon, by the same road as the fish.

      No boat crossed the loch, and Constable Baird, who was at the gate lodge all evening on the lookout for poachers, let no stranger by. That leaves the five of you.

      It is now Friday. Inspector Rennie has come from Inverness and put you all in the library, where somebody has daringly lit the fire.
    claims:
      - {who: victim, place: landing, at: "23:30"}

plan: |
  Inverskail Castle

          +-- roof --+
          |  locked  |
          |  rooms   |-+
  +-------+          | | private
  | hall  |  TOWER   | | steps
  |kitchen|          | |
  |library| bathroom | |
  +-------+----------+ |
                   landing
  ~~~~~~~~~ the loch ~~~~~~~~~

  Many rooms, buildings and
  paths are not shown.

glossary:
  - term: ballad
    meaning: An old song that tells a story.
  - term: bonnet
    meaning: In Scotland, a man's cap.
  - term: certifiable
    meaning: Mad enough to be shut in a hospital (an asylum).
  - term: charter room
    meaning: A room where a family's old papers are kept.
  - term: cloakroom
    meaning: A small room for coats.
  - term: cloves
    meaning: A spice with a strong, sweet smell.
  - term: constable
    meaning: A police officer of the lowest rank.
  - term: douse
    meaning: To put out a light or a fire.
  - term: exchange
    meaning: The office where an operator connects telephone calls by hand.
  - term: fib
    meaning: A small lie.
  - term: fortnight
    meaning: Two weeks.
  - term: funk it
    meaning: To be too afraid to do it.
  - term: ghillie
    meaning: A servant who looks after an estate's fishing and hunting.
  - term: half a crown
    meaning: A coin worth two and a half shillings.
  - term: Himself
    meaning: What the household calls its master, Sir Fergus.
  - term: hoist
    meaning: A small lift that carries food between floors.
  - term: I mind
    meaning: In Scotland, I remember.
  - term: informant
    meaning: Someone who gives a scholar songs or stories.
  - term: knacker
    meaning: Someone who buys unwanted animals to slaughter them.
  - term: laird
    meaning: A Scottish landowner.
  - term: landing
    meaning: Here, a stone platform at the water's edge, for boats.
  - term: larder, pantry
    meaning: Small rooms where food and dishes are kept.
  - term: loch
    meaning: A lake. A sea loch is a long, narrow arm of the sea.
  - term: lodge
    meaning: A small house at the gate of an estate.
  - term: mackintosh
    meaning: A raincoat.
  - term: mean
    meaning: Unwilling to spend money.
  - term: Michaelmas
    meaning: 29 September.
  - term: notice
    meaning: A warning that you must leave your job or home.
  - term: one
    meaning: In upper-class speech, I or we.
  - term: paraffin
    meaning: Lamp oil, or kerosene.
  - term: poacher
    meaning: Someone who fishes or hunts on another's land without permission.
  - term: priest
    meaning: Here, a short club for killing fish.
  - term: range
    meaning: A large kitchen stove.
  - term: reel
    meaning: A spool of recording tape.
  - term: s. and d.
    meaning: Shillings and pence. Twelve pence make a shilling, and twenty shillings a pound.
  - term: second sight, the Sight
    meaning: The supposed gift of seeing the future.
  - term: tea
    meaning: A drink, and also the evening meal.
  - term: tripe
    meaning: A cow's stomach, boiled as a cheap meal.
  - term: trustee
    meaning: Someone who controls another person's money for them.
  - term: ward
    meaning: A child in the care of a guardian.
