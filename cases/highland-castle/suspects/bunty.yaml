# yaml-language-server: $schema=../../schema/suspect.json
id: bunty
name: Bunty Dalgarno
short: Bunty
role: The sister
emoji: "🐴"
colour: "#c0703a"
portrait: >-
  Sir Fergus's younger sister, fifty-eight, breeder of Highland ponies and terror of the county
  show. Bunty does the household accounts, wears pearls with gumboots and addresses people in the
  voice that she uses for getting things into a horsebox.
character: |-
  You were born at Inverskail and have run it for him since Mother died, on an allowance that would shame a kitchen maid. He has always had the last word, and once it cost you the only offer you ever had. Last night he told you, before the whole house, that a lorry would come for your nine ponies. You have not been so angry since 1935, and you wished him dead with all your heart.

  You were on your own for ten minutes at eleven, and neither your jewel case nor your stable would bear inspection. Effie resents you and Murdo laughs at you. You hate waste, fuss and dentists. Tess has her father's chin and no sense. You cannot see what Lowell is for.

  On Thursdays you do him one small service for half a crown, and you swore on the family Bible to tell nobody. Your cards will say when to break that oath.

  **To play her:** bark. Leave out every word you can. Judge people as you would a horse, and tell them the result.
deflections:
  - Rot. Next.
  - Never heard such stuff. Stand up straight.
  - Had a mare who asked questions like that. Sold her.
  - Wrong fence. Go round and try again.
  - Not done to ask. Not going to answer.
  - Speak up or shut up. Preferably the second.
retorts:
  - Both sound. Nothing wrong with either. Trot on.
  - Refused at the first fence. Try again.
  - Rot. Same thing said twice.
answers:
  denial: >-
    Certainly not. Wished him dead, said so, loudly. Quite different. Next.
  victim: >-
    Only brother left. Mean as a ferret. Ran his house since Mother died and never had the last word
    once. Shall miss trying.
  motive: >-
    Nine ponies and a lorry. Could have wrung his neck, and told him so. Call that a motive. I
    should.
  suspicion: >-
    Murdo's club. Effie found him. Tess gets the money. Lowell's American. Take your pick.
  others:
    effie: >-
      Good worker, bad temperament. Resents me. Heavy on candles.
    lowell: >-
      Can't see what he's for. Too long in the leg. Eats.
    murdo: >-
      Laughs at me. Thinks I don't know. Sound with animals, so one overlooks it.
    tess: >-
      Her father's chin and no sense. Wants lungeing, twice a day. Fond of her.
  topics:
    - terms: [the changes, Saturday, announcement, in the hall, dismissed]
      text: >-
        Lorry for my ponies, Saturday. Before the whole house. No reason given. Called him a toad.
    - terms: [his routine, routine, habits, pill, memoirs]
      text: >-
        Pill, supper, bath, typewriter, gun, lamp. Same every night. Like living with a cuckoo
        clock.
    - terms: [the tower, key to the tower, spare key, key, locked, private steps, his rooms]
      text: >-
        Locked. Always. Effie's got the spare. Haven't been to the top since the war.
    - terms: [the priest, weapon, porch]
      text: >-
        Murdo's. Hangs in the porch. Pass it ten times a day. Put down a sheep with one once.
        Suppose I oughtn't to have said that.
    - terms: [the landing, boat, loch, shore path]
      text: >-
        Nasty slimy place. Fell off it when I was five. Fergus charged me for the rescue.
    - terms: [the village, ferry, pier, Mrs Garvie, complaints]
      text: >-
        Quarrelled with it in 1947. Wrote to the ferry woman daily. Shocking waste of stamps.
    - terms:
        [last see him, last saw him, last speak, see him alive, actually see him, see him after]
      text: >-
        Quarter to eight, going upstairs. Looking pleased with himself. Didn't say good night. Wish
        I had, rather.
    - terms: [what you saw, see anything, hear anything, notice anything, unusual]
      text: >-
        Heard the gun, usual time. Heard Effie scream. Nothing between but pillowcases.
    - terms: [the ponies, ponies, stables, lorry]
      text: >-
        Nine. Bred them all. Do them myself, every evening. Better company than anything indoors.
    - terms: [inherit, his will, who gains]
      text: >-
        Not a penny. Lived here on sufferance, like the rest, and was told so. Keep the ponies now.
        That's gain enough to hang me.
    - terms: [the body, touch the body, finding him, found him]
      text: >-
        Effie found him. Heard the screech from the linen room. Went and looked. Wish I hadn't.
    - about: landing
      terms: [constable's list, dressing gown, torch, pockets, wet through]
      text: >-
        Out of doors in slippers. At his age. And a good torch broken.
    - after: murdo-bath-half
      terms: [the bath, pipes, two baths, run the bath, half past nine, 9:30]
      text: >-
        Half past nine? On my own, with the accounts. No witness. Can't hear the pipes from my end
        of the house.
    - after: bunty-heard-gun
      terms: [linen room, counting linen]
      text: >-
        Half past ten till half past eleven, with Effie. Forty sheets, eleven fit to use. She went
        off for ten minutes. I went on counting.
    - about: accounts
      terms: [account book, twelve and six, Thursdays, half a crown, hair oil, peace and quiet]
      text: >-
        Found it in his boot cupboard. Twelve and six a week, and I'm told we can't afford soap.
        Can't explain the total.
    - about: empty-box
      terms: [missing reel, reel, empty box, recorder, batteries]
      text: >-
        Tape of a gun, and it's missing. Speaks for itself. Don't understand the machine.
    - after: effie-miss-bunty
      terms: [1935, dusters, wedding dress]
      text: >-
        Long time ago. Made good dusters. Not going to trot it out for the police. Effie talks too
        much, for a woman who says nothing.
    - about: draft
      terms: [rough draft, menu]
      text: >-
        Knew it was rot. No seal would.
    - after: bunty-ate-tripe
      terms: [Thursdays, half a crown, oath, Bible, twelve and six]
      text: >-
        Ate his supper, Thursdays. Half a crown. Swore on the Bible. Tripe, mostly. Earned it.
    - about: exchange
      terms: [telephone, exchange, calls]
      text: >-
        Fourteen shillings. To a public house. Could have had a pony shod.
    - after: murdo-ghillie-also
      terms: [your health, tooth, toothache, dentist, remedies]
      text: >-
        Had worse from a Shetland. Dose myself. Cheaper. Don't fuss.
    - after: lowell-typewriter
      terms: [know about the others, knew about Thursdays, other Thursday]
      text: >-
        Thought I was the only mug. Rather a blow. Like finding that one's dog visits other houses.
    - after: bunty-ate-tripe
      terms: [supper, tripe, hoist, tray]
      text: >-
        A pound of tripe, every Thursday, and people ask why I'm short with them.
    - about: post-mortem
      terms: [surgeon's report, salt water, crab, tide, pill, time of death]
      text: >-
        Crab's a surprise. Glad they let it go. Vets put things more plainly.
    - about: garvie
      terms: [Mrs Garvie, wedding, marry, engaged, envelopes, lose your home]
      text: >-
        Fergus! In hair oil! Would have been all change, for me and everybody. Seen the woman. Good
        shoulders.
    - after: effie-will-blamed
      terms: [housekeeping, economies, hot-water bottle]
      text: >-
        I give the orders and Effie resents them. Forty a day. Don't ask me to account for each.
    - after: effie-woman-back
      terms: [eight o'clock, at eight]
      text: >-
        At eight? Stables, wishing him dead. Out loud, I believe.
    - after: tess-any-pony
      terms: [knacker, boot jack]
      text: >-
        Don't say that word. Had them from foals. Stag'll mend.
    - about: notebook
      terms: [constable's notebook, lantern, mackintosh, bus shelter]
      text: >-
        Man can't spell. Got us all down, I see, and none of us comes out of it well.
    - about: reel
      terms: [reel, singing, sailors]
      text: >-
        Effie. Sailors. Didn't think she had the wind.
    - about: postbag
      terms: [postbag, letters, steamed, cloves, read the post]
      text: >-
        Beastly. Bag hangs in the hall, and all five of us go past it. Me as much as any. Smell what
        you like on me; it's mostly horse.
    - after: tess-running-away
      terms: [knew you were leaving, Tess had gone, Tess was leaving, Tess had left, Tess's letter]
      text: >-
        Bolting, was she? Don't blame her. Thought of worse than bolting, myself.
    - after: lowell-bunty-consulting
      terms: [crossword, spell, certifiable]
      text: >-
        Asked him how to spell it. Wasn't for a crossword. Had words.
    - about: ring
      terms: [ring, flour bin, engraved]
      text: >-
        New. Didn't even use Mother's. Must have cost pounds.
rounds:
  # Round 1
  - statements:
      - id: bunty-heard-gun
        gist: Heard his gun at a quarter to eleven
        text: >-
          One barrel, towards the village, same as ever. I was in the linen room with Effie from
          half past ten. Dull work. She wandered off for ten minutes in the middle, so I can't
          swear to her, and I suppose she can't swear to me.
        facts: [gun-heard]
        claims:
          - {who: bunty, place: linen-room, at: "22:30", until: "23:30"}
          - {who: effie, place: linen-room, at: "22:30"}
      - gist: Shan't pretend he was easy
        text: >-
          Fergus was mean, rude and punctual. Called him a toad last night, about the ponies, and
          he bowed. Still, one's only surviving brother. One had got used to him, like the smell
          in the gun room. Somebody lend me a handkerchief. Not you, Lowell.
      - gist: Don't care for the look of this field
        text: >-
          Murdo's sulking. Stood at the lodge like a bullock all through evening stables, and was
          still there when I came in at twenty-five past eight. Tess won't meet one's eye. As for
          Lowell, never trust an animal that's too willing. Six months in the house and he still
          says thank you for the food.
        claims:
          - {who: murdo, place: lodge, at: "19:50", until: "20:25",
             told: until twenty-five past eight}
          - {who: bunty, place: stables, at: "19:50", until: "20:25", untrue: lie,
             told: until twenty-five past eight}
        confrontations:
          - with: [notebook, murdo-need-go]
            reaction: >-
              Wasn't in the mackintosh. Hung it on the door. Was in the end box, in a filthy temper,
              and didn't want it seen from the lodge. So nobody saw me.
    secret:
      id: pony
      topic: the champion pony
      text: >-
        Black Douglas has a white sock. Three championships, all done with boot polish. I have
        sold eleven of his foals on that pedigree, which I believe is fraud. Fergus knew, and
        brought it up whenever I wanted anything. Such as a new vest.
      keywords: [champion, highland show, boot polish, dye, rosette, show pony, pedigree,
        black hand]
      loose: [pony, judge, cheat, prize, show, horse]

  # Round 2
  - statements:
      - gist: Sick about the ponies, naturally
        text: >-
          Nine, and bred every one. Off to the sales, I suppose, to be sat on by stockbrokers'
          children. He's grudged the hay for years. Meant to cut him till Christmas.
          Still, we all caught it in that hall. Like being at a very small massacre.
        confrontations:
          - with: [tess-any-pony, accounts]
            reaction: >-
              Not the sales. Know what an October lorry means. Nine of them, shot for cat's meat,
              and he smiled. Threw a boot jack at a stag because it wasn't him. Got a good arm. Put
              that down.
      - gist: Somebody was getting money out of him
        text: >-
          He kept a private account book, apart from mine. Turned up in his boot cupboard this
          morning. Look at Thursdays. Fergus once walked to Inverness to dispute a shilling, so he
          didn't part with that for love. Effie, you've gone a bad colour.
        clue: accounts
      - id: bunty-effie-visions
        gist: Effie's visions are very well informed
        text: >-
          Foretold the new minister, squint and all. Knew that Lowell's mother had shingles before
          he'd told a soul. Never has a vision about anything useful, like the weather. Been
          wondering for years how it's done, and what else she's seen coming.
      - gist: Tess does best out of this
        text: >-
          Twelve thousand pounds from her father, and Fergus sitting on it as trustee until she's
          thirty. Trust ends with the trustee. She can have it by Christmas and spend it on
          trousers. Fond of the girl, but there it is.
        facts: [tess-motive]
    secret:
      id: fiance
      topic: the fiancé
      text: >-
        Gerald. Good hands. Went to Canada a week before the wedding, and I thought it was my
        face. This spring I found the cheque stub. Fergus paid him two hundred pounds to go,
        because a housekeeping sister comes cheap. Twenty-eight years. I'd have liked Canada.
      keywords: [fiance, fiancé, engagement, jilted, wedding dress, dingwall, suitor, betrothed,
        vet]
      loose: [engaged, wedding, romance, marry, lover, dress]

  # Round 3
  - star: true
    statements:
      - id: bunty-ate-tripe
        gist: I ate the tripe
        text: >-
          Swore not to tell, but it's gone far enough. Hoist runs past my bedroom. Fergus couldn't
          face Thursday's supper and daren't tell Effie, so I hook it out, eat it and send down
          the plate. Half a crown. Makes no odds. Everyone heard him afterwards.
        facts: [supper-sham]
        claims:
          - {who: bunty, place: bunty-room, at: "20:30", until: "21:00"}
        confrontations:
          - with:
              [lowell-typewriter, tess-thursdays-uncle, murdo-gun-heard, effie-put-out, post-mortem,
              garvie, postbag]
            reaction: >-
              Does make odds, then. Sent down a clean plate and let the whole house think he was
              eating. Sat on it all morning, too. Silly of me.
      - gist: Somebody has been on the telephone
        text: >-
          Rang the exchange this morning about the bill and nearly fell down. Made them read it
          out. Tess, who is this boyfriend in Glasgow, and what can he possibly have to say that
          takes longer than a foaling?
        clue: exchange
        leads: [boyfriend]
      - id: bunty-effie-told
        gist: Effie hasn't told us where she went
        text: >-
          Ten minutes, bang on eleven, and came back with her eyes red and her cap crooked.
          Household matter, my foot. And who goes down to that landing every night, and could be
          sure of finding him before anybody else did?
        claims:
          - {who: effie, place: pantry, at: "22:55", until: "23:05", told: ten minutes at eleven}
    secret:
      id: pearls
      topic: the pearls
      text: >-
        Woolworths. Mother's went in 1958, to pay for hay. Strictly they were Fergus's, like
        everything else, and insured for two thousand. He asked on Monday to have them back by
        Saturday, as he had a use for them. Been feeling rather sick ever since.
      keywords: [pearls, necklace, paste, imitation, heirloom, jewels, beads, pawn]
      loose: [shine, fake, sold, string, dull, wear]

  # Round 4
  - statements:
      - gist: Thought I was doing him a kindness
        text: >-
          Rather touched, when he asked. First secret we'd had since we were children. Now it
          seems he was running half the house on the same string, and I got the tripe while Tess
          got the hot water. Could kill him. Sorry. Habit.
      - id: bunty-tess-story
        gist: Tess's story wants trotting up again
        text: >-
          First she never left her room. Now she's half an hour late for a bath, soaked to the
          skin, and went for a walk. Nobody walks in that for pleasure except me. Where did you
          go, girl? And Lowell needn't smirk. Owns up to the typing very prettily, and hopes that
          we'll forget his empty box.
        confrontations:
          - with: [effie-will-blamed, postbag, tess-running-away]
            reaction: >-
              Stopped her bottle, yes. Do it whenever she's cheeked somebody. Then went for her this
              morning, so you'd look at her and not at me. Rotten thing to do. Did it anyway.
    secret:
      id: nursery
      topic: the nursery
      text: >-
        Went up to sit on the rocking horse. Fergus used to lead me round on it, all the way to
        India. When I was six he went off to school without saying goodbye, and I hit him with a
        croquet mallet at Christmas. Four stitches. Only time he ever respected me.
      keywords: [nursery, rocking horse, childhood, playroom, toys, rocking, as children,
        growing up]
      loose: [dawn, rock, child, upstairs, cry, memories]

  # Round 5
  - statements:
      - gist: Went from the hall to my ponies
        text: >-
          Where else would one go? Told them about the lorry, and howled into a mane until it was
          time for the tripe. Murdo's told you he saw me. Just as well. If
          I'd met Fergus in that state I shouldn't have answered for it.
        facts: [bunty-stables]
        claims:
          - {who: bunty, place: stables, at: "19:50", until: "20:25", untrue: lie,
             told: from the row until the tripe}
        confrontations:
          - with: [notebook, murdo-need-go]
            reaction: >-
              All right. Murdo saw a coat. Knew that, and let him say it. Was down in the straw,
              cursing Fergus by name, with a path to the loch at my back. You'd have kept quiet too.
      - gist: Sixteen years of Mrs Garvie!
        text: >-
          And he let me go on darning his socks. Well, it would have been all change for the lot
          of us. But think of Effie, with another woman in her kitchen. She's worshipped him since
          before the war. Seen a quiet mare go for a rival. Took the door off.
        confrontations:
          - with: [tess-only-lived, postbag, murdo-ghillie-also, lowell-those-tapes]
            reaction: >-
              Talked about Effie so as not to talk about me. He marries, I'm out. Fifty-eight, no
              roof, and a rotten tooth that I dose with cloves. Yes, I know. Whole house reeks of
              them. So does the ham.
      - gist: I want that lorry cancelled
        text: >-
          Sounds heartless, I dare say. But Murdo keeps his cottage, Lowell keeps his tapes and
          Tess gets her money, and I don't see any of them looking as sorry as they might. Five of
          us got what we wanted last night. Beastly feeling, isn't it?
    secret:
      id: asylum
      topic: the asylum
      text: >-
        Wrote to a man in Edinburgh about having Fergus put away. Said he fired guns at a village.
        Perfectly true. I'd have had the running of everything. Man replied that it was quite
        usual in a landowner. I was so disappointed that I frightened myself.
      keywords: [asylum, certify, certifiable, psychiatrist, insane, lunatic, specialist,
        sanatorium, put away]
      loose: [mad, commit, spell, crossword, doctor, hospital]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You have steamed open the post since Michaelmas, so you knew about the wedding, which would cost you your home, and all about Thursdays. The lorry settled it. You hung your mackintosh by the stable lantern, went down the shore path and struck him at eight. Then you ate his supper, and left the others to keep him alive.

    Just after nine you opened Tess's letter. She had bolted, and a silent bath would bring Effie up the tower. So you ran it yourself. How were you to know that the girl would come back?

    Nobody saw you. Chin up, and accuse somebody else.
