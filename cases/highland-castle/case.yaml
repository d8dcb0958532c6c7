# yaml-language-server: $schema=../schema/case.json
format: 1
id: highland-castle
title: The Death of Himself
blurb: >-
  October 1963. The meanest laird in the Highlands gives his whole household notice, and does not
  live to enjoy it. Five suspects, one wet castle and a great deal of tripe.
victim: Sir Fergus Dalgarno
left_out: lowell
suspects: [effie, lowell, murdo, bunty, tess]
introduction:
  - title: Inverskail, October 1963
    text: |-
      Inverskail Castle stands on a sea loch with its back to the village. So did its owner. In 1947 the village outvoted Sir Fergus Dalgarno about the ferry pier, and he swore never to set foot there again. He was a bachelor of sixty-four who turned his envelopes inside out and used them twice. Everybody called him Himself.

      He lived at the top of the tower, behind a locked door, and his evenings never varied. At a quarter to eight he took his liver pill in the hall and went up. At half past eight his supper followed in the hoist. At half past nine he ran his bath, downstairs, which makes the pipes knock in the kitchen and nowhere else. At a quarter past ten he typed his memoirs. At a quarter to eleven he went on the roof and fired one barrel in the direction of the village. At eleven he put out his lamp.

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
