# yaml-language-server: $schema=../../schema/suspect.json
id: bruno
name: Bruno Sabatini
short: Bruno
role: The muscle
emoji: "🥊"
colour: "#b5523b"
portrait: >-
  A former boxer, 45. He carries the safes. He has no heart, and would like everyone to remember
  that.
character: |-
  You are the most feared man on the docks. It is all that you have, and it takes constant work. If people knew what you are really like, you would have to start hitting them.

  Papa found you in a gutter and gave you a coat. Last week he said that you were getting too soft for the job, and you broke a table. You would die for Zaza or Nino, and you will not talk about the watchman. Hortense uses long words at you. Lucien has never been wrong about anything, which is what frightens you tonight.

  **To play him:** growl. Use very few words. Deny all kindness.
deflections:
  - Don't want to say.
  - Not telling. Ask something else.
  - Not answering that.
  - Different question. Or a liquorice. Pick one.
retorts:
  - So?
  - Don't see it. Don't think you do.
  - Two things. Both true. Next.
answers:
  denial: No. Would've used my hand.
  victim: >-
    Found me in a gutter. Gave me a coat. Would've died for him. Then last week he looks at me like
    a horse that's got old.
  motive: Said I was finished. In front of people. Wanted to hit him. Still did, in the van.
  suspicion: Don't know. Find out, tell me first. Five minutes before the others.
  others:
    hortense: Uses long words at me. Looked one up once. Wasn't nice.
    lucien: >-
      Counts things. Counted my sandwiches once. Said I was one over. Was.
    nino: Kid. Talks too much. Going to get somebody killed.
    zaza: Laughs at me. Mends my shirts. Sews little flowers inside, where I can't get at them.
  topics:
    - terms:
        [mask, animal, were you the fox, were you the pig, were you the owl, were you the bear,
         stove, which mask, what were you wearing, disguise, see your mask]
      until: [bruno-rabbit]
      text: Don't know what I was. Had a mask on. Couldn't see it. That's how masks work.
    - terms: [bronze, weapon, how did he die, murder weapon, statue, how heavy, killed with]
      text: >-
        The bronze? Little thing. Bad balance. Have to hold it by the head. Anybody could. Even the
        kid.
    - asks: [noticed]
      terms: [fox, see the fox, meet the fox, spot a fox]
      until: [bruno-bear]
      text: No Fox. Didn't hear nothing. What I did see, you'll get when I'm ready.
    - after: bruno-bear
      asks: [noticed]
      terms: [fox, see the fox, other animals, which animals, see anyone else]
      text: Saw a Bear in a dress. No Fox. Didn't hear nothing.
    - asks: [last-seen]
      terms:
        [office, safe, body, found him, last see Papa, last saw him, speak to Papa, see him alive]
      until: [bruno-nothing-crack]
      text: >-
        Alive, in the van. Didn't speak. Weren't speaking. Saw him after, face down. Wanted to carry
        him. No time, they said.
    - after: bruno-nothing-crack
      asks: [last-seen]
      terms:
        [office, safe, body, found him, last see Papa, last saw him, speak to Papa, see him alive]
      text: >-
        From the watchman's end. His back, at the safe. Alive. Didn't speak. Next time, face down.
        Wanted to carry him. No time, they said.
    - terms: [gallery, plan, layout, Long Gallery, enter the gallery, map, know the building]
      text: Never been in the gallery. Go where I'm pointed.
    - terms: [watchman, tied up, who tied, guard, ropes, tie him]
      until: [father]
      text: I tied the watchman up. It's my job. Knots held. Next.
    - terms:
        [for a living, your job, muscle, boxer, how long, join, your role, what do you do, boxing,
         in the gang]
      text: Carry safes. Frighten people. Used to box.
    - terms: [paint, window, overalls, paint on you, white marks, climb in, get painted]
      text: Window was wet. Tight fit. Got some on me.
    - terms:
        [police, informer, telephone, tip off, snitch, call the cops, use the phone, ring anyone,
         ring anybody, call anyone, phone anyone, make a call, who did you call]
      text: Rang nobody. Don't use telephones. Fingers don't fit the dial.
    - about: zaza-clothes
      terms: [feather, where's the feather from, explain the feather, why a feather]
      until: [zaza-shoulder, canary]
      text: Feather's off a pillow. Punched one.
    - about: radio
      terms: [news, radio, goat, broadcast, watchman's story, news report]
      until: [father]
      text: Watchman's all right, then. Talking. Good. For the evidence.
    - about: masks
      terms: [bill, toy shop, receipt, list of masks, how many masks, which animals were there]
      text: Six animals. Says have a lovely party. Didn't.
    - about: rabbit
      terms: [rabbit, clock, alarm, who fixed the clock, who was the rabbit, seven o'clock news]
      until: [bruno-rabbit]
      text: Somebody fixed a clock. So what. Turn it off.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, mirror, catalog, Venetian, see a mirror, ballroom]
      text: >-
        Don't read much. Never saw Lot 41. Wasn't on my list.
    - about: log
      terms:
        [notebook, gold doorway, doorway, shoulder, Lucien's note, believe Lucien, golden door,
         Lucien saw a fox]
      until: [bruno-silent-wrong]
      text: Lucien wrote it, it's so. Never saw any gold door myself.
    - about: log
      after: bruno-silent-wrong
      terms:
        [notebook, gold doorway, doorway, shoulder, Lucien's note, believe Lucien, golden door,
         Lucien saw a fox]
      text: Lucien wrote it. Used to think that made it so. Never saw any gold door myself.
    - about: hortense-ring
      terms: [ring, emerald, steal the ring, take the ring, missing jewel, have the ring]
      text: Haven't got the ring. Wouldn't go on.
    - about: bruno-rabbit
      terms:
        [rabbit, clock, set the alarm, alarm, mask, animal, pill, label, were you the fox,
         really the rabbit, his medicine, why three, fix the clock, medication,
         prove you were rabbit]
      text: >-
        Was the Rabbit. Label said one pill at three, don't know what for. Clock was slow, so I
        fixed it. Kept my mouth shut for his sake. Not mine.
    - about: notes
      terms:
        [porter, notes, moved, who moved it, porter's note, shift the furniture,
         who moved the mirror]
      text: >-
        Porter's lot moved it. Yesterday. Not me. Never been in that gallery.
    - terms:
        [leave your room, downstairs, stay upstairs, leave your post, come down, wander off,
         upstairs all night]
      until: [bruno-bear-crack, bruno-nothing]
      text: Was meant to be upstairs. Big house. Man can get turned round.
    - terms: [seem, mood, behaviour, Papa acting, Papa happy, Papa worried, acting strangely]
      text: Papa? Happy. Humming. Didn't say why.
    - asks: [witness]
      terms: [alone, anyone with you, vouch for you, witness]
      text: Nobody with me. Work alone. People prefer it.
    - asks: [evening]
      terms: [before the job, after the job, your movements, afterwards]
      text: Before, had things to feed. After, carried the sacks. Then sat here. Smells of fish.
    - asks: [hiding]
      terms: [hiding something, secret, soft spot, gone soft]
      text: My business. Anybody says it's something soft, send them to me.
    - terms: [rules, what are the rules, Papa's rules, rule two, gang's code, allowed to talk]
      text: No talking. Like that one. Others, ask Lucien.
    - terms:
        [Madame, widow Vidal, harbour, fish shop, Papa's wife, punishment, what will Madame do,
         locked in]
      text: Madame says harbour, she means harbour. Usually me that takes them.
    - about: bruno-bear
      terms: [bear, splits, wedding dress, describe the bear, bear doing, dress room, see the bear]
      until: [bruno-nothing]
      text: Bear. Wedding dress. Did the splits. Saw it from the door. Would have. If I'd come down.
    - about: bruno-bear
      after: bruno-nothing
      terms: [bear, splits, wedding dress, describe the bear, bear doing, dress room, see the bear]
      text: Bear. Wedding dress. Did the splits. Saw it from the door. Good splits.
    - about: bruno-sweets
      terms: [liquorice, licorice, sweets, candy, hand out]
      text: Just liquorice. Everybody gets one. Keeps the mouth shut. Not because I like you.
    - about: hortense-bruno
      terms: [quarrel, argue with Papa, break the table, row]
      text: Fell out with Papa last week. Table broke. Professor should mind her own furniture.
    - about: table
      terms: [spider, why did you cry, gone soft, bank job, broken table]
      text: >-
        Table broke. Spider finished her web. Good web. Tell anybody about the crying, you're next.
    - about: bruno-hortense
      terms:
        [valuation, worth double, Hortense's motive, who told you, caught Hortense out, picture]
      text: >-
        Papa told me himself. Picture was worth double. Going to have it out with her after the job.
        Don't know if she knew.
    - about: bruno-words
      terms:
        [threaten, threat, dealt with, care about the watchman, care so much, why do you care,
         threaten Papa, argue about, defend the watchman, said it twice]
      text: >-
        Told Papa to leave watchmen alone. Twice. Old men, doing a job. Don't like it, that's all.
        Call it a threat. He did.
    - about: lucien-numbers
      terms: [prove, any proof, prove your mask, evidence, prove your innocence]
      until: [bruno-rabbit]
      text: Can't prove what I was. Never had to prove anything. Just stood there.
    - about: bruno-nothing
      terms:
        [go back, sneak back, slip back, really never, return to the watchman, visit the watchman,
         check on him, see him again]
      text: >-
        No. Tied him up, left, didn't go back. Went upstairs, lifted things. Stop asking about him.
    - about: bruno-owl
      terms:
        [cord, crying, Nino crying, kid crying, Nino the owl, telephone cord, Nino upset,
         who was the owl]
      text: >-
        Kid had telephone cord round his foot. Cried all the way home. Lent him my sleeve. Wasn't
        using it.
    - about: bruno-stain
      terms:
        [stain, red, promise, Hortense drinking, Hortense's overalls, Hortense the pig,
         what did she promise]
      text: Red on her front is wine. Know the smell. Promised Papa never again. Her business. Was.
    - about: zaza-coins
      terms: [shiny, like jewels, jewellery, sparkly, tempted]
      text: Like shiny things. To look at. Not a crime. Well. Usually is.
    - about: zaza-shoulder
      terms:
        [left shoulder, paint, shoulder, which shoulder, which side, explain the paint,
         paint on you]
      text: Paint's on my left. Went in that side first. Always do. Can't help where a window is.
    - about: bruno-silent
      terms: [gallery, were you the fox, gold doorway, Lucien saw you, kill Papa, was it you]
      text: >-
        Never been in that gallery. Never touched Papa. Lucien says Fox, and it's my shoulder. Can't
        make it add up.
    - about: canary
      terms: [canary, drops, your bird, pet, feed the bird, bird sick]
      text: Bird's got a bad chest. Drops every four hours. Next lot's due. Somebody'll have to go.
    - about: lucien-rabbit
      terms: [Lucien the rabbit, believe Lucien, Lucien's claim, Lucien's mask]
      until: [bruno-rabbit]
      text: >-
        Lucien says he's the Rabbit. Huh. Not saying what I was. Not calling him wrong.
    - about: hortense-checks
      terms: [other three, who is cleared, Nino innocent, ruled out]
      text: Three of them cleared. Good. Glad about the kid.
    - about: lucien-stand
      terms: [making it up, say anything, save your skin, why believe you]
      text: Says I'd say anything now. Wouldn't. Hardly say anything at all.
    - about: bruno-lucien
      terms:
        [pocket, ghost, stopwatch, Lucien afterwards, Lucien shaken, Lucien acting, Lucien upset]
      text: >-
        White as a plate, he was. Hand in his pocket. Didn't see which, or what's in it. Watch still
        going. Loved Papa. Takes people different ways.
    - about: nino-bruno
      terms: [Nino going with you, Nino's offer, Nino drown, Nino loyal]
      text: Kid's not going in any harbour. Hasn't got his scarf.
    - about: father
      terms:
        [dad, father, recognise you, Papa know, related to the watchman, know the watchman, postman,
         your family]
      text: >-
        He's my dad. Didn't know me in the mask. Never told Papa, never told anybody. Thinks I'm a
        postman. Stays that way. Even if I go in the water.
    - after: bruno-rabbit
      until: [father]
      terms:
        [why didn't you say, say before, say so before, say sooner, let us think,
         let everyone think, take the blame, defend yourself, rather die, rather drown,
         why keep quiet, why did you lie, why did you wait, who are you protecting]
      text: >-
        Kept quiet about the Rabbit for somebody else's sake. Police ask why I went back, they ask
        him. Rather drown.
    - about: zaza-bear
      terms: [Zaza the bear, who wore the dress, recognise Zaza, how did she look]
      text: Was Zaza in the dress. Knew from the splits. Looked nice. Didn't say that.
    - terms:
        [strong, one blow, strength, strong enough, hit that hard, could a woman, who could lift]
      text: Strong enough. So's anybody, with a bronze. That's what it's for.
    - terms: [safe open, in the safe, safe empty, safe cracked, inside the safe, anything taken]
      text: Didn't look at the safe. Looked at him.
    - terms: [which room, your room, assigned room, your post, supposed to be, what did you steal]
      text: Was given upstairs. Heavy things. Harp, mostly.
    - terms:
        [swap, swapped masks, change masks, exchange, tell apart, by touch, switch masks,
         trade masks, remove your mask, take it off]
      text: Never swapped. Never took it off. All feel the same. Itchy.
    - terms: [torch, torches, flashlight, carry a light, lamp]
      text: Had a torch. Everybody did. Mine's small. They're all small.
    - terms: [blood, bloodstains, bloody, bleeding]
      text: No blood on me. Look. Go on.
    - terms:
        [cry out, scream, hear a noise, hear the blow, hear anything, any sound, shout, hear Papa]
      text: Heard nothing. Ears went in 1955.
    - terms: [van, driver, drove, getaway, ride home, where did you sit, journey]
      text: Sat in the back of the van. Dark. Somebody's knee in my ribs.
    - until: [bruno-rabbit]
      terms: [passage, corridor, hallway, meet in the passage, bump into anyone]
      text: >-
        Everybody used the passage. Only way to anywhere. Didn't meet nobody in it. What I did
        there's my business.
    - terms:
        [time did you see the bear, when did you see the bear, when was the bear, what time bear,
         when in the dress]
      after: bruno-bear
      text: Don't wear a watch. Saw the Bear about halfway through.
    - after: bruno-words
      terms:
        [dealt with, done to the watchman, Papa want, do to the watchman, mean to do,
         kill the watchman, hurt the watchman, plan for the watchman, Papa mean, sees too much,
         Papa's orders, Papa threaten the watchman, get rid of witnesses]
      text: >-
        Papa said a watchman who sees too much gets dealt with. Means the harbour. Told him no.
    - after: bruno-silent
      terms: [what were you, not the fox, which mask, which animal, your mask, tell us your animal]
      until: [bruno-rabbit]
      text: Not saying what I was. Think what you like. Already do.
    - after: bruno-rabbit
      terms:
        [what were you, not the fox, which mask, Lucien lying, Lucien lie, which animal,
         who is lying, why would Lucien claim, both the rabbit]
      text: I was the Rabbit. Lucien said he was. Don't know why. Not like him.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         no heart]
      text: Bruno. Forty-five. No heart. Write that down.
    - terms:
        [in love, lover, girlfriend, affair, romance, married, wife, sweetheart, single, love life]
      text: No heart. Told you.
    - terms: [fingerprints, gloves, prints, wear gloves, leave traces]
      text: Wore gloves. Zaza knits them. Takes her all winter.
    - terms: [prison, jail, arrested, criminal record, done time, been inside, convicted]
      text: Been inside. Liked the routine. They had a cat.
    - terms:
        [who was the bear, who do you think the bear, recognise the bear, bear's identity,
         who wore the dress, was Zaza the bear, who does the splits]
      after: bruno-bear
      until: [zaza-bear]
      text: Didn't see its face. Only know one person does the splits. Not saying.
    - after: bruno-hortense
      terms:
        [Hortense stealing, Hortense cheat, Hortense cheating, Hortense undervalue,
         Hortense skimming, swindle, Hortense dishonest]
      text: >-
        Papa reckoned so. She prices things low, he said. Been at it for years. Never got to prove
        it.
    - after: bruno-silent
      terms:
        [defend yourself, give up, fight, why so quiet, speak up, nothing to say, won't you deny]
      until: [bruno-rabbit]
      text: What'd I say? Never been good at it. Got my reasons. Not for sharing.
    - after: bruno-lucien
      terms:
        [Lucien's pocket, in his pocket, Lucien hiding something, Lucien holding,
         Lucien have the ring, Lucien's hand]
      text: Don't know what's in his pocket. Didn't ask. Just saw the hand never came out.
    - about: bruno-bear-crack
      until: [bruno-rabbit]
      terms:
        [came down, downstairs, leave your room, office end, on your mind, bear, splits,
         wedding dress, why come down, where did you go, you lied, near the office]
      text: >-
        Came downstairs, yes. Saw the Bear with my own eyes, that part's true. Then down the
        passage, office end. Didn't touch Papa. What for stays with me.
    - about: bruno-words-crack
      terms:
        [through the wall, threaten, threat, laughed, threaten Papa, angry with Papa,
         how did Papa react, really mean it]
      text: >-
        Said I'd put him through the wall if he touched a watchman. He laughed. Went home. Didn't
        sleep. Wall's still there.
    - about: bruno-nothing-crack
      until: [bruno-rabbit]
      terms:
        [go back, went back, see Papa, stood there, return to the watchman, Papa alive, why go back,
         visit the watchman]
      text: >-
        Went back to the watchman's end. Papa was alive, at the safe. Stood there thinking, that's
        all. Left him that way. Not saying what I went for.
    - about: bruno-silent-crack
      terms:
        [scrub, scrubbing, fits you, gallery, wash off, clean the paint, hide the paint, why scrub]
      text: >-
        Paint's on my left, same as the Fox. Scrubbed it because I was scared. Still never been in
        that gallery. Never touched Papa.
    - about: lucien-rabbit
      after: bruno-rabbit
      terms: [Lucien the rabbit, two rabbits, real rabbit, Lucien's claim]
      text: >-
        Lucien says he's the Rabbit. So do I. Was the one with the clock in my hands. Don't like
        calling him wrong.
    - about: rabbit
      after: bruno-rabbit
      terms: [bank clerk, who fixed the clock, seven o'clock news, housekeeping]
      text: >-
        That was me, on the radio. Fixed the clock, set it for his pill. Bank clerk. Been called
        worse.
    - after: bruno-rabbit
      terms:
        [passage, go back, went back, office end, your route, corridor, return to the watchman,
         visit the watchman]
      text: Used the passage to get to the watchman. Fixed his clock. Saw the Bear. Went back up.
    - after: bruno-nothing
      until: [bruno-bear-crack, bruno-nothing-crack, bruno-rabbit]
      terms:
        [leave your room, downstairs, stay upstairs, come down, leave your post, go back upstairs,
         upstairs all night]
      text: Came down. Saw the Bear. Went up again. Stairs held.
    - after: bruno-rabbit
      terms:
        [leave your room, downstairs, stay upstairs, come down, leave your post, why come down,
         your route]
      text: Came down, yes. Watchman's room, then past the Bear. Went up again.
    - about: zaza-clothes
      after: zaza-shoulder
      terms: [feather, where's the feather from, explain the feather, bird feather]
      text: Feather's off the canary. Sits on my shoulder. Not invited.
    - after: father
      terms: [watchman, tied up, tie your father, ropes, knots, guard]
      text: Tied up my own dad. Did the knots loose. Glad he got breakfast.
    - after: father
      terms:
        [why didn't you say, say before, say so before, say sooner, let us think,
         let everyone think, take the blame, defend yourself, rather die, rather drown,
         why keep quiet, why did you lie, who are you protecting, why did you wait]
      text: >-
        Kept quiet for Dad. Police ask why the Rabbit went back, they look at him. Rather drown.
    - about: radio
      after: father
      terms: [news, radio, goat, believe the watchman, watchman reliable, his eyesight, broadcast]
      text: That's Dad, on the radio. Fox did it, he says, so Fox did it. Good eyes, for his age.
    - after: father
      asks: [hiding]
      terms: [other secrets, hiding anything else, anything more]
      text: Nothing left. Know about Dad now. Tell the docks, I'll deny it.
    - terms:
        [who found, found the body, discover the body, when was he found, first to find,
         who discovered]
      text: >-
        All of us found him. Half past two. Face down. Wanted to carry him. No time, they said.
    - terms:
        [watchman see the office, could he see, facing the office, which way was he facing,
         watchman's view, watchman's chair, line of sight, watchman see the murder,
         watchman could see, watchman could see him, watchman see Papa]
      text: >-
        Chair faced the door. Office is right across. Could see straight in. Didn't think of that.
        Don't know if Papa did.
    - terms: [time did you tie, when did you tie, when was he tied, how long tying, take so long]
      text: >-
        Tied him first thing. Just after two. Dark. Took a while.
    - terms:
        [bronze still, still in the passage, bronze there, notice the bronze, see the bronze,
         statue missing, statue still there, bronze gone]
      text: >-
        Didn't look if the bronze was there. Don't look at art. Just lift it.
    - after: rabbit
      until: [bruno-rabbit]
      terms:
        [clock slow when, his pills, about the pills, his medicine, notice the clock,
         take his medicine, set the alarm, medication, tablets, watchman ill, labels]
      text: >-
        Not talking about his clock. Or anything else of his. Leave the old man out of it.
    - terms:
        [protect the watchman, save the watchman, protect your father, save your father,
         kill to protect, kill for the watchman, stop Papa, kill to save]
      after: bruno-words
      text: >-
        Didn't kill Papa. Not for a watchman, not for anybody. Would've stood in the way. That's
        all.
    - terms:
        [see Lucien, Lucien leave, Lucien come into, Lucien come in, meet Lucien, spot Lucien,
         where was Lucien, pass Lucien]
      text: >-
        Never saw Lucien. Not to know him. All look the same in those things.
    - terms:
        [how long were you with, how long did you stay, time did you go back, anyone else come in,
         when did you visit, when fix the clock, anyone else visit, how long with him]
      after: bruno-rabbit
      text: >-
        Went in ten past. Five minutes. Nobody else came while I was there. Then out, past the
        Bear.
    - terms:
        [reflection, seen himself, saw himself, see himself, Lucien's reflection,
         Lucien saw a mirror, looking in a mirror, own reflection, see a reflection]
      after: log
      text: >-
        Don't know what Lucien saw. Never been in there. Ask somebody clever.
    - terms:
        [go to the office, go into the office, go near the office, go in the office,
         touch the bronze, pick up the bronze, touch the weapon, enter the office,
         inside the office, handle the statue, touch the statue]
      text: >-
        No. Never touched the bronze. Never went in the office till half past. Papa was down by
        then.
    - terms:
        [move a mirror, move the mirror, move a big mirror, carry the mirror, move Lot 41,
         carry Lot 41, move anything into the gallery, shift the mirror, help the porter,
         move furniture, did you move it]
      text: >-
        No. Moved no furniture. Never saw Lot 41. I carry things out. Not around.
    - until: [radio]
      terms:
        [fox is the killer, know the fox, why the fox, fox killed, fox did it, who killed Papa,
         who is the murderer, fox guilty]
      text: >-
        Don't know who did it. Fox or not. Never saw one.
    - terms:
        [empty your pockets, turn out your pockets, search you, show me your pockets,
         in your pocket, frisk, what are you carrying, check your pockets]
      text: >-
        Pockets? Liquorice. Take one.
    - after: hortense-bruno
      terms:
        [sack you, fire you, throw you out, get rid of you, retire you, unfit, lose your job,
         dismissed, kicked out]
      text: >-
        Didn't sack me. Said I wasn't fit for the work. Still brought me tonight. Somebody's got to
        lift things.
    - after: bruno-nothing
      terms:
        [Papa alive, still alive, Papa was alive, Papa already dead, Papa dead yet,
         alive when you left, Papa all right]
      text: >-
        Papa was alive when I went back up. Far as I know. Never touched him.
    - after: table
      terms:
        [angry with Papa, angry at Papa, calling you soft, called you soft, hurt your feelings,
         resent, bear a grudge, hate Papa, forgive Papa]
      text: >-
        Angry? Some. Hurt, more. Man gives you a coat, then says you're finished. Wanted to hit him.
        Didn't.
rounds:
  # Round 1
  - statements:
      - id: bruno-bear
        gist: I saw a Bear. In a wedding dress
        text: >-
          Stayed upstairs. But if I hadn't, I'd have seen a Bear in the dress room. Wedding dress,
          over the overalls. Turning round and round. Then it did the splits. Didn't see any Fox.
        facts: [bear-dress]
        claims:
          - {who: bruno, place: upstairs, at: "02:20", told: during the job}
        confrontations:
          - id: bruno-bear-crack
            with: [zaza-bear, bruno-nothing, bruno-rabbit, hortense-checks]
            reaction: >-
              Can't see a Bear from upstairs. So I came down. Wasn't for the Bear. Was at the office
              end of the passage. Had a thing on my mind. That's all you get.
            claims:
              - {who: bruno, place: passage, at: "02:16", told: during the job}
            withdraws: [bruno-bear]
        why: Was told upstairs. So said upstairs. Had business down there. Not the kind you share.
      - id: bruno-sweets
        gist: Have a liquorice
        text: >-
          Go on. Everybody takes one, every job. Not a present. I just got too many. Kid, put your
          scarf on. And stop telling people to call you Fingers.
        leads: [name]
    secret:
      id: table
      topic: The Broken Table
      text: >-
        Papa said I'd gone soft. Because of the bank job. There was a spider on the safe and I
        wouldn't move it till she'd finished her web. Didn't break the table on purpose. Put my head
        down on it to cry.
      keywords:
        [table, broke the table, too soft, not fit, quarrel, argument, smashed, row with Papa,
        gone soft]
      loose: [broke, soft, fight]

  # Round 2
  - statements:
      - id: bruno-hortense
        gist: Papa had caught Hortense out
        text: >-
          Took one of our pictures to another expert. Worth double what she said. Reckoned she'd
          been at it for years. Was going to have it out with her, after the job. Asked me to stand
          by the door.
      - id: bruno-words
        gist: Had words with Papa
        text: >-
          Don't know what I was. Papa said last week, any watchman sees too much, he gets dealt
          with. Told Papa he'd better not. Said it twice. Somebody else talk now.
        confrontations:
          - id: bruno-words-crack
            with: [hortense-bruno, table]
            reaction: >-
              More than words. Said I'd put him through the wall. Meant it. He laughed. Never been
              laughed at by him before.
          - id: bruno-words-mask
            with: [bruno-rabbit]
            reaction: >-
              Said I didn't know what I was. Knew. Soon as the radio said clock. Sat here and let
              you all count. Words with Papa, that part's true.

  # Round 3
  - statements:
      - id: bruno-nothing
        gist: Never went near the watchman again
        text: >-
          Went in first, tied him up in the dark. Left him. Didn't go back. Why would I? Went
          upstairs, lifted things. Came down, saw the Bear. Went up again.
        claims:
          - {who: bruno, place: lodge, at: "02:05", until: "02:30", absent: true, untrue: lie,
             told: after tying him up}
        confrontations:
          - id: bruno-nothing-crack
            with: [rabbit, zaza-shoulder, canary]
            reaction: >-
              Somebody fussed over that old man, and you reckon I'm the type. All right. Went back.
              Not saying what for. Right across from the office. Could see Papa's back. Stood there
              a long time.
            withdraws: [bruno-nothing]
        why: >-
          Because of where it puts me. Big man, that end of the passage, week after a row. Can count
          that far.
      - id: bruno-owl
        gist: Kid was crying in the van
        text: >-
          Not saying he's the Owl. Just saying somebody had the telephone cord round his foot when
          he came out. Took it off for him. So he wouldn't trip. So he wouldn't slow me down.
      - id: bruno-stain
        gist: Red all down Hortense's front
        text: >-
          She's had her arms folded over it. Not blood. Smelled it. She made Papa a promise, five
          years back. Breaks it, she's out. No share, no home.

  # Round 4
  - statements:
      - id: bruno-silent
        gist: Got nothing to say
        text: >-
          Lucien saw the Fox. Lucien's never wrong. So. Never been in that gallery, though. Never
          saw any gold door. Somebody feed my bird, after.
        confrontations:
          - id: bruno-silent-crack
            with: [log, zaza-log, zaza-shoulder]
            reaction: >-
              Paint on the left shoulder. Yeah. Fits me. Tried scrubbing, soon as I heard. Made it
              bigger. Know how that looks. Still never been in there.
          - id: bruno-silent-wrong
            with: [notes, nino-papers, bruno-rabbit, lucien-rabbit]
            reaction: >-
              So Lucien's Fox needn't be what he thinks. Huh. Said he's never wrong. Don't know
              that. Easier than arguing. Start arguing, things get broken.
    secret:
      id: canary
      topic: The Canary
      text: >-
        Name's Killer. Got eleven more. Papa sent me to collect a debt from a pet shop, and the man
        couldn't pay. Paid it for him. Been paying his rent since 1966. Tell people I own him.
      keywords: [canary, bird, drops, pet, birdcage, budgie, birds, pet shop]
      loose: [cage, feather]

  # Round 5
  - statements:
      - id: bruno-rabbit
        gist: Fine. I was the Rabbit
        text: >-
          Label said one pill at three. His clock was slow. Know how it sounds, saying it now, after
          I said I never. Had a reason to keep quiet. Not mine to give. So put me in the harbour,
          and leave that watchman be.
        withdraws: [bruno-nothing]
        claims:
          - {who: bruno, place: lodge, at: "02:10", until: "02:15"}
        facts: [bruno-rabbit]
        confrontations:
          - id: bruno-rabbit-paint
            with: [log]
            reaction: >-
              Say I was the Rabbit, and there's a Fox wearing my paint. Yeah. Can't explain it. Only
              got my word, and I've lied to you once. Still the Rabbit.
      - id: bruno-lucien
        gist: Don't be hard on Lucien
        text: >-
          He only wrote what he saw. Came out of that house like a ghost. Hand in his pocket the
          whole way home. Didn't even stop his stopwatch. Still going.
    secret:
      id: father
      topic: The Old Watchman
      text: >-
        He's my dad. Didn't know he'd got that job till I was tying him up. If it gets out, they'll
        say he let us in. He'd die in prison. He said I had gentle hands, for a thief. Thinks I'm a
        postman.
      keywords:
        [watchman, night guard, father, dad, relative, related, keep quiet, kept quiet, protecting]
      loose: [parent]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Rabbit. The watchman is your father, and he would have missed his pill.

    Lucien wrote that he saw the Fox, and Lucien does not write lies. But you were never in that gallery. So who else could he have been looking at?
