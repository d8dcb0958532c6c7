# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: It took five people to be Sir Fergus
    text: |-
      Sir Fergus was in love, and would sooner have died than let the village know. So he hired his own household to be him on Thursdays, at half a crown a head (twelve and six the set), and rowed across the loch. Each of them faked one sign of life and believed in the other four. He had built a perfect alibi for anybody who found out.

      **He died at eight.** Mrs Garvie saw his torch fall. The pill that he took at a quarter to eight had not dissolved. And he was lying on the landing when the tide covered it at twenty past, which is how a crab came to be in his pyjamas.

      At eight, Effie and Lowell were singing in the kitchen, Murdo was with the constable and Tess was on the telephone. Bunty had only Murdo's word, from the far end of the drive, and what Murdo saw was a lantern and a mackintosh that never moved. They hung at the stables, where the shore path begins.

      **Then there were two baths.** Lowell was right about 10:02: that was Tess, arriving late to find a wet tub and a cold tank. But the pipes had also knocked at half past nine, while Tess was at the bus stop, Lowell was talking to Boston, and Effie and Murdo sat listening. Somebody had stood in for the stand-in, because a silent pipe would have brought Effie up the tower, and the hunt would have begun before the killer had an alibi.

      That person knew that Tess had gone. Tess had told nobody, except in a sealed letter. Yet at twenty past nine, somebody told Effie not to waste a hot-water bottle on her bed. The letter had been steamed open and licked shut by a person who tasted of cloves, like all the castle's post since Michaelmas. And since Michaelmas, one person has been putting oil of cloves on a bad tooth.

      **Bunty Dalgarno killed her brother.** She might have got away with it, if she could have borne to pay a dentist or to warm an empty bed.

  - title: Five envelopes
    text: |-
      It was the tripe that started it. Fergus had never asked her a favour in his life, and by Michaelmas she was curious enough to hold his letters over her bedroom kettle. Soon she was reading everybody's. She learned about Thursdays, and then about the wedding, which under their father's will would end her right to her home. She already knew that he had once paid her own fiancé to emigrate. When he announced the lorry, she thought of the knacker. She took Murdo's priest from the porch, hung up her lantern and mackintosh, and went to wait behind the rock.

      By half past eight she was in her room, eating his supper. Just after nine she collected the post as usual, and read that the bath had run away to Glasgow. She ran it herself, put back the letters, and settled down to count linen while the others typed, shot and put out the light. She had allowed for Effie's trip to the fuse box, though not for ten minutes of weeping. She never thought of the tide.

      The rest were guilty only of being themselves. Tess invented the guitar to cover a trunk call, and wet her boots going for the bus. Murdo's sack held a net, and Lowell's beautiful alibi was his share of the poaching. Lowell's worst crime was to have written the oldest ballad in Scotland. Reel 41 vanished because Effie would rather see a man arrested than be heard singing about sailors. Effie took the ring, and for five minutes thought that it was hers. Her visions came out of the wastepaper baskets. The hair oil and the ham were for the wedding, and the ham has had cloves in it only since Monday.

      On Saturday Mrs Garvie gave out the five envelopes. He had arranged them from her parlour, so they were the only thing that never went through the post. He had always liked to give people a fright before a treat.

      Effie was to give up her keys because she had a pension and a house with a bathroom. Lowell's tapes were staying to be pressed as records, at Sir Fergus's expense. Murdo was out of the cottage and into the lodge, with the fishing for life. Tess had no more allowance because she had the whole twelve thousand pounds.

      The Inspector took the last one to the cells. It held the deeds of a farm, with sixty acres of good grazing, and a note.

      *"Dear Bunty, The lorry is to take them there. There is room in the front for you. I have owed you a home of your own since 1935. Do get that tooth seen to. F."*
truth:
  begins: "19:30"
  places:
    hall: The front hall and porch, where the postbag and the priest hang
    study: Sir Fergus's locked rooms at the top of the tower
    charter-room: The charter room, under the study
    bathroom: The bathroom at the foot of the tower
    roof: The tower roof, reached by an outside ladder
    landing: The stone landing below the tower
    kitchen: The kitchen, the only place where the pipes are heard
    pantry: The pantry, with the fuse box
    linen-room: The linen room
    cloakroom: The cloakroom, with the telephone
    bedrooms: The bedroom passage and Lowell's room
    bunty-room: Bunty's bedroom, beside the hoist
    tess-room: Tess's bedroom, across the courtyard
    stables: The stables, where the shore path starts
    grounds: The yard, the drive and Murdo's cottage
    lodge: The gate lodge, five minutes down the drive
    bus-stop: The bus shelter opposite the lodge
    river: The salmon river
  whereabouts:
    victim:
      - {place: hall, from: "19:30", to: "19:45"}
      - {place: study, from: "19:46", to: "19:58"}
      - {place: landing, from: "19:59", to: "23:59"}
    effie:
      - {place: hall, from: "19:30", to: "19:45"}
      - {place: kitchen, from: "19:47", to: "21:45"}
      - {place: bedrooms, from: "21:47", to: "22:28"}
      - {place: linen-room, from: "22:30", to: "22:55"}
      - {place: pantry, from: "22:55", to: "23:05"}
      - {place: linen-room, from: "23:05", to: "23:25"}
      - {place: landing, from: "23:30", to: "23:35"}
    lowell:
      - {place: hall, from: "19:30", to: "19:45"}
      - {place: kitchen, from: "19:49", to: "20:27"}
      - {place: bedrooms, from: "20:29", to: "21:13"}
      - {place: cloakroom, from: "21:15", to: "21:45"}
      - {place: kitchen, from: "21:55", to: "22:10"}
      - {place: charter-room, from: "22:15", to: "22:35"}
      - {place: lodge, from: "22:42", to: "23:40"}
    murdo:
      - {place: hall, from: "19:30", to: "19:45"}
      - {place: lodge, from: "19:50", to: "20:40"}
      - {place: grounds, from: "20:40", to: "21:24"}
      - {place: kitchen, from: "21:25", to: "21:45"}
      - {place: grounds, from: "21:46", to: "22:38"}
      - {place: roof, from: "22:42", to: "22:47"}
      - {place: grounds, from: "22:50", to: "22:58"}
      - {place: river, from: "23:00", to: "23:40"}
    bunty:
      - {place: hall, from: "19:30", to: "19:47"}
      - {place: stables, from: "19:49", to: "19:52"}
      - {place: landing, from: "19:56", to: "20:04"}
      - {place: stables, from: "20:08", to: "20:25"}
      - {place: bunty-room, from: "20:28", to: "21:01"}
      - {place: hall, from: "21:03", to: "21:04"}
      - {place: bunty-room, from: "21:06", to: "21:17"}
      - {place: kitchen, from: "21:19", to: "21:21"}
      - {place: bathroom, from: "21:27", to: "21:42"}
      - {place: hall, from: "21:48", to: "21:49"}
      - {place: bunty-room, from: "21:51", to: "22:28"}
      - {place: linen-room, from: "22:30", to: "23:35"}
    tess:
      - {place: hall, from: "19:30", to: "19:47"}
      - {place: cloakroom, from: "19:49", to: "20:25"}
      - {place: tess-room, from: "20:27", to: "20:53"}
      - {place: hall, from: "20:55", to: "20:57"}
      - {place: grounds, from: "21:00", to: "21:10"}
      - {place: bus-stop, from: "21:10", to: "21:50"}
      - {place: grounds, from: "21:50", to: "21:58"}
      - {place: bathroom, from: "22:00", to: "22:08"}
      - {place: tess-room, from: "22:11", to: "23:38"}
  facts:
    pill-taken: "Sir Fergus swallowed his pill at 19:45."
    weapon: The weapon was Murdo's priest.
    priest-to-hand: The priest hung in the porch, where anybody could take it.
    plate-clean: The supper plate came down clean.
    murdo-threat: Murdo threatened Sir Fergus.
    lamp-seen: "The lamp went out at 23:00."
    gun-heard: "The gun was fired at 22:45."
    typing-heard: "There was typing at 22:15."
    pipes-at-ten: "The pipes knocked at 22:02."
    pipes-at-half-past: "The pipes knocked at 21:30."
    kitchen-at-bath: "Effie and Murdo were together in the kitchen from 21:30 to 21:45."
    no-bottle: Tess's bed had no hot-water bottle.
    effie-motive: Effie was dismissed after thirty-two years.
    lowell-motive: Lowell stood to lose his tapes.
    murdo-motive: Murdo stood to lose his cottage.
    tess-motive: Tess gets her money on her uncle's death.
    ponies: Bunty believed that her ponies were going to be destroyed.
    lorry-booked: The lorry was booked for Saturday.
    letters-smell: Letters posted at the castle have smelled of cloves since Michaelmas.
    daily-letters: Sir Fergus wrote daily to the ferry office, by the hall postbag.
    effie-would-check: Effie would have gone up the tower if the bath had been five minutes late.
    typing-sham: Lowell did the typing.
    supper-sham: Bunty ate the supper.
    bath-sham: "Tess takes the Thursday bath, but did not arrive until 22:00."
    gun-sham: Murdo fired the gun.
    lamp-sham: Effie put out the lamp.
    earlier-bath: Somebody had run the bath before Tess arrived.
    lodge-explained: Lowell went to the lodge to distract the constable for Murdo.
    tide: "The tide covered the landing only from 20:20 to 21:20."
    bunty-cloves: Bunty has used oil of cloves on a tooth since Michaelmas.
    home-until-marriage: Bunty's right to her home ends if her brother marries.
    tess-on-phone: "Tess was on the telephone from 19:50 to 20:25."
    lowell-on-phone: "Lowell was on the telephone from 21:15 to 21:45."
    bottle-cancelled: "At 21:20 Bunty told Effie not to warm Tess's bed."
    path-by-stables: The shore path runs from the stables to the landing in four minutes.
    salt-water: The body lay in the sea after death.
    pill-undissolved: He died within half an hour of taking the pill.
    torch-fell: "His torch fell on the landing at 20:00."
    wedding: He was to marry on Saturday.
    thursday-visits: He was away every Thursday evening, and had arranged not to be missed.
    all-in-letters: He put everything that he did in his letters to Mrs Garvie.
    each-knew-one: He told each of the five about their own part only.
    bunty-stables: Bunty went from the hall to the stables, alone.
    told-nobody: "Tess told nobody that she was leaving, except in a letter posted just before 21:00."
    murdo-at-lodge: "Murdo was with the constable from 19:50 to 20:40."
    tess-at-bus-stop: "Tess was at the bus stop from 21:10 to 21:50."
    lantern-only: The constable saw only a lantern and a motionless mackintosh at the stables.
    singing: "Effie and Lowell were recording in the kitchen from 19:50 to 20:25."
    post-steamed: Both letters were steamed open and resealed by somebody who tasted of cloves.
    timetable-in-post: His letters gave the whole Thursday timetable every week.
proof:
  - id: sham-evening
    text: >-
      Nothing heard from the tower shows that Sir Fergus was alive.
    supports:
      - [supper-sham, bath-sham, typing-sham, gun-sham, lamp-sham]
      - [thursday-visits, timetable-in-post]

  - id: died-early
    text: >-
      He died at about eight, and was certainly dead before the first bath.
    supports:
      - [tide, salt-water]
      - [pill-taken, pill-undissolved, torch-fell]

  - id: killer-ran-bath
    text: >-
      The killer ran the 21:30 bath, knowing that Tess had gone, so that Effie would not raise the
      alarm.
    supports:
      - [tide, salt-water, earlier-bath, effie-would-check, bath-sham]
      - [pill-taken, pill-undissolved, pipes-at-half-past, tess-at-bus-stop]

  - id: effie-clear
    text: >-
      Effie was singing when he died, and with Murdo when the killer ran the bath.
    clears: effie
    supports:
      - [pill-taken, pill-undissolved, singing]
      - [tide, salt-water, earlier-bath, effie-would-check, kitchen-at-bath]

  - id: lowell-clear
    text: >-
      Lowell was recording Effie when he died, and on the telephone when the killer ran the bath.
    clears: lowell
    supports:
      - [pill-taken, pill-undissolved, singing]
      - [tide, salt-water, earlier-bath, effie-would-check, pipes-at-half-past, lowell-on-phone]

  - id: murdo-clear
    text: >-
      Murdo was with the constable when he died, and with Effie when the killer ran the bath.
    clears: murdo
    supports:
      - [pill-taken, pill-undissolved, murdo-at-lodge]
      - [tide, salt-water, earlier-bath, effie-would-check, kitchen-at-bath]

  - id: tess-clear
    text: >-
      Tess was on the telephone when he died, and at the bus stop when the killer ran the bath.
    clears: tess
    supports:
      - [pill-taken, pill-undissolved, tess-on-phone]
      - [tide, salt-water, earlier-bath, effie-would-check, pipes-at-half-past, tess-at-bus-stop]

  - id: bunty-motive
    text: >-
      Saturday would have cost Bunty her home and, she believed, her ponies.
    shows: motive
    supports:
      - [home-until-marriage, wedding]
      - [ponies, lorry-booked]

  - id: bunty-means
    text: >-
      Bunty read the post, so she alone knew the Thursday timetable and that Tess had left a gap
      in it.
    shows: means
    supports:
      - [post-steamed, bunty-cloves, timetable-in-post, weapon, priest-to-hand]
      - [told-nobody, bottle-cancelled, all-in-letters, daily-letters]

  - id: bunty-opportunity
    text: >-
      Bunty was unseen at the head of the shore path at eight, and the only one free to run the
      bath.
    shows: opportunity
    supports:
      - [torch-fell, bunty-stables, lantern-only, path-by-stables]
      - [tide, salt-water, earlier-bath, effie-would-check, kitchen-at-bath, lowell-on-phone, tess-at-bus-stop]
