# yaml-language-server: $schema=../../schema/suspect.json
id: pearl
name: Pearl Jackson
short: Pearl
role: The front of the horse
emoji: "⭐"
colour: "#d6a21e"
portrait: The front half, 29. She is going to be a star, and regards the back half as luggage.
character: |-
  You can sing, dance and cry with either eye, and you have spent six years inside a cardboard head. You cannot see much in there. You steer by feel.

  Birdie kept promising you a solo, next season. You loved her and you were robbing her, a little. Eddie is always late on the turn. Vane is a museum. Dolores has the spot that should be yours. Ida is the only professional in the building.

  Tonight you got the greatest applause of your life, and you are starting to fear that it was not for you.

  **To play her:** fast, bright and hard. Give your good side to the Detective.
deflections:
  - Talk to my agent. I'm getting one.
  - That's not in my contract.
  - Next question, and get my name right.
retorts:
  - That's your big number? Don't call us.
  - They match, honey. Like my shoes.
  - I've had tougher questions from a fan magazine. Or I will.
answers:
  denial: No! On the best night of my career? Who'd step on her own reviews?
  victim: I loved her. She called me "kid" and kept me in a cardboard head. You can do both.
  motive: >-
    A fifth of this dump? I'm going to Hollywood. Though I guess that a fifth would pay for the
    hats.
  suspicion: Ida. It's always the ones who don't move their faces.
  others:
    dolores: She's got my spot, and she's had it since before I was born, by the look of her.
    eddie: Luggage. Always late on the turn, and he breathes.
    ida: The only professional in the building. I wouldn't sit down anywhere she's been.
    vane: >-
      A museum. He calls me "Miss Jackson" and tells me about dead actors. I nod, it's good for the
      neck.
  topics:
    - terms:
        [pills, mints, bottle, weapon, switch the pills, swap the pills, touch the pills,
         keep her pills, where she kept them, who knew about the pills, heart pills,
         got at the bottle, get at the pills, access to the pills, medicine, see the pills,
         where was the bottle]
      text: >-
        They were on her desk, on top of the cash box. I never opened that bottle.
    - terms:
        [sale, sell, her will, inherit, cinema, sold, the will, midnight, buyer,
         feel about the sale, want it sold, gain from her death]
      text: >-
        Pictures are the future, and I'm going to be in them. But a fifth of a building beats no
        fifths. I did the sum last week.
    - terms:
        [heart, exhaustion, how did she die, how did he die, cause of death, her health, ill,
         condition, bad heart, how sick, know she was ill]
      text: >-
        She wasn't allowed stairs. I used to run up them in front of her. I never thought about it
        until now.
    - terms: [horse, dance, act, nineteen minutes, run so long, how the act works, which half]
      text: >-
        I'm the front. I do the thinking and the eyelashes. You don't stop until the next act comes,
        and it didn't.
    - asks: [evening]
      terms:
        [interval, before the show, where were you during the interval, during the interval,
         in the interval, intermission, during the break, before going on]
      text: >-
        In the interval I did my face, went down the corridor, and got into the head, in the wings.
        Yes, I do my face.
    - asks: [noticed]
      terms: [see anything, notice anything, see anyone]
      text: Through two nostrils? I saw some floor. I heard them screaming for more.
    - asks: [last-seen]
      terms: [found, body, last see Birdie, last speak to Birdie, see her alive]
      text: Before the show. She said, "Big night, kid." She looked like she'd swallowed a canary.
    - terms:
        [locked, door, dressing room, lock Dolores, lock Dolores in, lock her in,
         locked Dolores in her room, lock the singer in, who locked, shut her in, trap Dolores]
      text: >-
        It wasn't me, and I didn't see who. I've dreamed of locking Dolores in, but on a night when
        I could go on instead.
    - about: sheet
      terms:
        [running order, sheet, programme, schedule, how long normally, your billing, order of acts]
      text: Four minutes, and I'm billed as Daisy. Look who gets eleven.
    - after: eddie-swap
      terms:
        [who knew, did you know, know it was Birdie, know Birdie was in, knew about the swap,
         any idea, realise it was Birdie, were you told]
      text: If I'd known that it was Birdie Malone back there, do you think I'd have tried to lead?
    - about: key
      terms:
        [key, coat, near Eddie's coat, anyone near the coat, where did you find, who put it there,
         which pocket]
      text: >-
        It was in Eddie's pocket. I only found it, and I never saw who went near that coat.
        Everybody passes it.
    - about: request
      terms:
        [note, Violet Time, typed, music, tune, typewriter, type, song, write the note,
         leave the note, did you type]
      text: >-
        I can't type, it ruins the nails. I just heard a new tune, and the back half went off like a
        rocket.
    - about: costume
      terms: [costume, velvet, chalk, marks, pin holes, clean before the show, marks fresh]
      text: >-
        I brushed it this afternoon and nobody's touched it since she got out, so whatever's on it
        is from tonight. The two little holes are mine.
    - about: review
      terms: [review, newspaper, hat, critic, paper, article, said about you, happy with the notice]
      text: >-
        "Very good." Two words. I've had longer notices from the gas company.
    - about: doctor
      terms: [doctor, notes, rash, bruise, blisters, skin, medical report, autopsy, pin pricks]
      text: Two pin marks. He had to go and count them.
    - after: eddie-kick
      terms: [kick, kick the horse, chalk box, your cue, know when to start, was it kicked]
      text: I can't see behind me, honey. I go when the back end jumps, that's all I know.
    - after: eddie-kick
      terms:
        [feel the kick, felt the kick, started you off, see Vane kick, see the kick, did Vane kick,
         notice the kick, feel a jolt]
      text: >-
        I never feel it, honey, and I can't see it. I'm the front. I go when the back end jumps, and
        tonight it didn't.
    - after: eddie-secret
      terms:
        [practise, practice, practising, rehearse, overhear, rehearsal, overheard,
         three in the morning, hear tapping, secret rehearsals, know she was training]
      text: >-
        A month, and nobody asked me to rehearse? I'm the front! I board across town, I never heard
        a thing.
    - terms:
        [mood, behaviour, how did she seem, acting strangely, Birdie lately, Birdie seem happy,
         change in Birdie]
      text: Bouncy. I figured that it was the cinema money.
    - terms: [job, for a living, occupation, what do you do, your role, your part]
      text: I'm a star. I'm just doing the front of a horse until people notice.
    - asks: [witness]
      terms: [alibi, vouch for you, witness, anyone confirm]
      text: >-
        A full house, honey, from 9:30. Before that I was all over the building, and nobody looks at
        a girl with no head on.
    - asks: [hiding]
      terms: [hiding anything, your secret, not telling me]
      text: My real age and my real hair. For anything else, you'll have to ask nicer, and narrower.
    - terms:
        [empty stage, her rule, stop the act, stop dancing, end the act, sit down, walk off,
         walk off the stage, leave the stage, keep dancing, keep going, quit, just stop,
         why not stop, who leads, Birdie's rule]
      text: >-
        You don't stop till the next act comes. That's the rule. And I'm the front, so I'm the one
        who'd have had to break it.
    - terms:
        [tap dancer, her career, how long have you known, famous dancer, as a dancer, see her dance,
         how good was Birdie, Birdie's past]
      text: >-
        She was the best there ever was. I never saw her do it. I've just had it thrown at me for
        six years.
    - terms:
        [hollywood, train, timetable, pictures, movies, ambition, your dream, film star,
         want to leave]
      text: >-
        Hollywood, honey, on the first train that I can pay for. I'd do anything to get there. Put
        "almost anything".
    - about: pearl-triumph
      terms:
        [late, come in late, triple, magnificent, flowers, took off, really late, really not jump,
         miss your cue, why were you late, dance so well]
      text: >-
        Sure. I was a beat late, because I go when the back end jumps, and it didn't. Then, triples!
        I've never been so good. I hardly had to try.
    - about: pearl-ida
      terms:
        [speeding, faster, not speaking, nine days, Ida speed up, Ida's tempo,
         Ida and Birdie quarrel]
      text: >-
        Nine days, not one word to Birdie. And tonight she played like the place was on fire. I'm
        only telling you what my feet told me.
    - about: ida-pearl
      terms: [heavier, Ida heard, office at six, why in the office, cash box]
      until: [cash, pearl-pin]
      text: >-
        Ida hears too much. A girl can step into an office. I was in there a minute, and I didn't go
        for the pills.
    - about: ida-pearl
      after: pearl-pin
      terms: [heavier, Ida heard, office at six, why in the office]
      until: [cash]
      text: >-
        Ida heard right. I've told you I was robbing that cash box, and at six I was at it again. I
        didn't go for the pills.
    - about: dolores-wet
      terms: [hair, wet, slippers, see the body, sweat, go and see her]
      text: >-
        Wet? I didn't go in. I was out front with the flowers. I can't look at dead people, it gives
        me lines.
    - about: eddie-swap
      terms: [swap, Birdie behind you, feel about Birdie dancing, dancing with Birdie, shocked]
      text: >-
        Birdie Malone, hanging on to my belt for nineteen minutes. And I was thinking, not bad,
        Eddie.
    - about: pearl-key
      terms:
        [pockets, going through, searching, plant, put it there, why search his coat, snooping,
         looking for]
      text: >-
        I was looking for a cigarette. Or a dollar. The key just fell out. Nobody saw me find it,
        but that's where it was.
    - about: pearl-noticed
      terms:
        [notice, violets, lost weight, hook, smell, really not notice, really not know,
         tell the difference, suspect anything]
      text: >-
        No, I never guessed. We hook up in the dark, and the back never talks. It was lighter and it
        smelled nice. I thought that Eddie had finally taken a hint.
    - after: eddie-kick
      terms: [hurt Eddie, his bruise, sorry for Eddie, Eddie gets kicked, Eddie's pain]
      text: I never thought about what it's like back there. I just wait for the jump.
    - about: pearl-pin
      terms:
        [pin, hatpin, stab, stuck, shoulder, told Birdie, really stick, really use the pin, prick,
         why jab him, how many times, reach his shoulder]
      text: >-
        Two jabs, before we went on. I just reach back, his shoulder's right at my belt. It never
        made a sound. I'd give my good side to take them back.
    - about: pearl-stories
      terms:
        [kiss, powder, believe them, see anyone touch, others lying, who is lying,
         confirm their stories]
      text: >-
        I know about my pin. The kiss, the powder and the rest, I've only got their word for. I was
        facing front, in a head.
    - about: vane-solo
      terms: [kill somebody, grievance, your threat, Vane heard you, want out of horse]
      text: Sure I said I'd kill somebody. I say it every Saturday. It's never come true before.
    - about: pearl-costume
      terms:
        [brushed, under the stairs, clean, wipe, tamper, touched it, where was the costume,
         last cleaned, find the costume]
      text: >-
        I brushed it this afternoon, and found it under the stairs tonight. Nobody's brushed it
        since. In this company? Nobody else knows where the brush is.
    - after: dolores-tired
      terms: [teeth, grind, sleep badly, grinding at night, Dolores says you grind]
      text: I don't grind my teeth. I'm rehearsing my smile.
    - about: ida-basket
      terms: [catch, basket, Eddie stay hidden, why did Eddie wait, Eddie get out]
      text: >-
        Fifteen minutes in a basket with no catch. That's Eddie. He'd wait for a cue in a house
        fire.
    - about: pearl-review
      terms: [legs, front page, mind, jealous, upstaged, Birdie get the credit]
      text: >-
        Front page, and it's all about her. She earned it. Don't print that I said so, I've got a
        reputation.
    - about: pearl-seville
      terms:
        [rotten, steady hands, marmalade, feel about Eddie, hope it's not Eddie, care about Eddie]
      text: >-
        I don't want it to be Eddie. Six years, and he never once let go. You don't notice a thing
        like that till it's in a basket.
    - after: ida-plans
      terms: [plans, train timetable, when are you leaving, why buy a timetable]
      text: >-
        I bought a timetable, sure. I've got the Hollywood page by heart. I just never seem to be
        packed.
    - about: ida-stop
      terms: [stopped it, why not sit down, could have stopped, feel guilty]
      text: >-
        I could have sat down. Any time. With that house screaming? I'd like to say that I thought
        of it.
    - about: eddie-last
      terms: [last words, dying words, message for you, Birdie mention you]
      text: She didn't say anything about me? No. Well. She'd had nineteen minutes of me.
    - about: cash
      terms: [how much, how long, steal, Birdie know you stole, envelope, cash box]
      text: >-
        Two dollars a week, and she knew all along. She even told me how much I was short. Who does
        that?
    - about: solo
      terms: [stage fright, your solo, why were you sick]
      text: Three chances, three buckets. Tell anybody and I'll sue.
    - about: head
      terms: [picture of Birdie, photo, inside the head, your idol]
      text: Birdie in mid-air, right between my eyes. If anybody else asks, it's for the draught.
    - terms:
        [after the act, after the dance, afterwards, after the show, after the horse, came off,
         see who got out, climbed out, came out of the costume, look behind you, what happened next,
         where did you go, check on your partner]
      text: >-
        I unhooked, never looked back, and went straight out front for the flowers. They don't throw
        them twice.
    - after: sheet
      terms:
        [wave, office window, ten o'clock, finale, wave from the window, Birdie wave,
         Birdie at the window, see her at ten, final number]
      text: She didn't wave. I noticed, because she always waves during my bit.
    - terms: [smiling, why smile, look happy, her expression, die happy, her face]
      text: She always smiled at a full house. It's the only time she did.
    - terms:
        [why sell, why was she selling, why did she want to sell, reason for selling, losing money,
         business bad, purpose of the sale, why close]
      text: Because variety's dead, honey. She was the only one here who read the papers.
    - terms:
        [your share, your fifth, do with the theatre, keep the theatre, what now,
         what will you do now, your inheritance, sell your share, cash in, agree to sell,
         agreed to sell, vote to sell, your vote]
      text: >-
        I'd sell my fifth tomorrow, only it takes all five. She thought of everything, the old
        darling.
    - terms:
        [how long have you worked, worked here, how long have you been here, how many years,
         join the company, when did you start, when were you hired, time at the Majestic]
      text: Six years. It was going to be six weeks.
    - terms:
        [look different, seem different, horse different, anything different, notice a difference,
         Eddie different, odd about the dancing, back legs, dance better]
      until: [eddie-swap, eddie-not-me, pearl-steered]
      text: Different? He was good. That's never happened. I put it down to my influence.
    - terms:
        [change the pills, swap the pills, switch the pills, pills as a joke, tamper with the pills,
         put the mints, replace the pills, touch the bottle, open the bottle, open the pill bottle,
         handle the bottle, poison her, empty the bottle, fill it with mints]
      text: >-
        No. I wouldn't know a heart pill from a shirt button.
    - after: vane-stage
      terms:
        [Violet Time, old song, closing number, know the tune, recognise the song, heard it before]
      text: Never heard it before tonight. It's got a nice bounce, for something out of a museum.
    - after: key
      terms:
        [pass the door, past the door, past Dolores's door, in the corridor, near her door,
         walk past, hallway, go by her room]
      text: >-
        Everybody uses that corridor, honey, and I wasn't taking names. Sure I passed her door. I
        always do, slowly. It's going to be mine.
    - after: key
      terms:
        [put the key, plant the key, planted, frame Eddie, turn the key, take the key, set Eddie up,
         hide the key, slip the key]
      text: I didn't put it in, I took it out. There's a difference, I looked it up.
    - after: eddie-swap
      terms:
        [could have known, who could know, who knew she was dancing, find out she was,
         anyone see her get, get into the costume, anyone else know, who else knew, secret get out]
      text: Eddie says he told nobody. I was hooked to her and I didn't know, so don't look at me.
    - after: costume
      terms: [mint in the pocket, pocket, why a mint, mint in the costume, mint come from]
      text: >-
        The mint must have come out of her bottle. She had it with her. I wish I hadn't found that.
    - after: costume
      terms:
        [chalk on the costume, no chalk, missing from the costume, anything missing, usually chalk,
         chalk footprint, leave chalk, normally leave, boot print, brushed chalk off,
         kick leave chalk, footprint, leave a chalk, kick leave a mark, kick normally leave,
         white mark, clean the chalk, boot mark, chalks the boot]
      text: >-
        I brush that velvet every day, and I don't study what comes off. Nobody's brushed it since
        this afternoon, so what you see is tonight.
    - after: doctor
      terms:
        [bruise easily, mark easily, any bruises, no bruise, delicate skin, thin skin,
         would a kick bruise]
      text: I only know what the doctor wrote. I stopped at the pin marks.
    - after: review
      terms:
        [wear his hat, farmer's hat, Vane's hat, hat off, hat on stage, hat in his hand, bareheaded,
         remove his hat]
      text: >-
        I never see the farmer, honey, let alone his hat. I've got two nostrils and they point down.
    - terms:
        [see out, see from inside, see in the horse, eye holes, your view, how do you steer,
         blind in the head]
      text: Through two nostrils, I see some floor. I steer by feel, and by applause.
    - after: eddie-swap
      terms:
        [say anything, speak, talk inside, make a sound, say anything inside, she say anything,
         Birdie talk to you, hear her voice, ask to stop]
      text: Not a word. The back never talks. I did enough for both.
    - after: eddie-swap
      terms:
        [getting tired, feel her, slow down, out of breath, struggling, in distress, seem ill,
         stumble, weaken]
      until: [pearl-steered]
      text: >-
        She never dropped a step. If there was anything else to feel, I wasn't feeling it. I was
        having the night of my life.
    - after: pearl-pin
      terms: [flinch, yell, react, cry out, feel the pin, scream, say ouch]
      text: It never made a sound. Eddie always yells. I thought he was sulking.
    - after: dolores-kiss
      terms:
        [hear Dolores, Dolores propose, proposal, hear the kiss, overhear Dolores, asked to marry]
      text: >-
        I never heard any proposal. It's an inch of cardboard, honey, and she did it at the other
        end.
    - about: pearl-steered
      terms:
        [steered, breathing, took off, triple, getting tired, out of breath, struggling, panting,
         who was leading, ignore the gasping]
      text: >-
        The dancing came from the back, and I hung on. I heard the breathing, at the end. I thought,
        good, let somebody else work for once.
    - after: pearl-steered
      terms: [came in late, come in late, jump, miss your cue, why were you late, late start]
      text: >-
        I was a beat late, because I go when the back end jumps, and it didn't. That part's true. I
        wouldn't make up being late.
    - about: pearl-came-up
      terms: [three times, bucket, stage fright, offered a solo, Birdie hold you back]
      text: >-
        She offered, and I couldn't do it, and she never told a soul. She knew me better than you
        do, honey.
    - about: ida-pearl
      after: cash
      terms: [heavier, Ida heard, office at six, why in the office, steal]
      text: >-
        Ida heard right. I was at the cash box at six, for my two dollars. I didn't go for the
        pills.
    - after: eddie-swap
      terms:
        [look different, seem different, horse different, anything different, notice a difference,
         Eddie different, odd about the dancing, back legs, dance better]
      text: It was lighter, and it could dance. Now I know why. And I put it down to my influence.
    - after: solo
      asks: [victim]
      terms: [resent Birdie, feel about Birdie, grudge, your solo]
      text: >-
        She gave me three chances, and let me tell everybody that she was holding me back. I loved
        her. Don't print it.
    - after: pearl-key
      terms:
        [when did you find the key, what time did you find, when did you search, key turn up,
         when check the coat]
      text: >-
        After the show, when everybody was busy. That's when I do the coats.
    - after: pearl-noticed
      terms:
        [what time did you hook, when did you hook, when did you get in, join the back half,
         already in costume, who got in first]
      text: >-
        Ten minutes or so before we went on. The back half was standing in the wings already. I just
        backed into it.
    - after: pearl-triumph
      terms:
        [not jumped before, ever not jumped, always jump, happened before, late before,
         ever miss your cue, first time, usually jump]
      text: >-
        Never. Six years, and that back end has jumped every night. I'd never been late in my life.
    - after: eddie-kick
      terms:
        [hear Vane, Vane say anything, what did Vane do, Vane in the wings, Vane speak,
         Vane whisper, Vane before the act]
      text: >-
        I didn't hear a thing from Vane. It's an inch of cardboard, honey, and he works the other
        end.
    - after: pearl-pin
      terms:
        [near the horse, came near, while you waited, who was in the wings, anyone touch the horse,
         horse unattended, who approached, anyone hanging around]
      text: >-
        Anybody could have. It stood in the wings all interval. Once I'm in the head, you could
        bring up a brass band.
    - after: costume
      terms:
        [rubbed off, rub off, chalk come off, shaken off, fall off in the dance, chalk wear off,
         velvet hold chalk, marks fade]
      text: >-
        Nothing comes off that velvet by itself. I've got the arm to prove it.
    - after: pearl-costume
      terms:
        [who put the costume, put it under the stairs, who hid the costume, who moved the costume,
         who left it there, costume get there]
      text: >-
        Eddie, I guess, when he got her out of it. I didn't see. I was out front with the flowers.
    - after: pearl-noticed
      terms:
        [knew it was Birdie, from the violets, kept dancing, danced her to death,
         recognise her perfume, smell give her away, on purpose]
      text: >-
        I smelled violets and I thought, Eddie's got a girl. I never thought of Birdie. If I had,
        I'd have sat down on the spot.
    - terms:
        [Eddie say anything, say anything to you, talk inside the horse, speak to you in the horse,
         partner speak, hear his voice, conversation in the horse]
      until: [eddie-swap]
      text: >-
        Not a word, honey. The back never talks. I did enough for both.
    - terms:
        [in the office, go into the office, visit the office, enter the office, office today,
         Birdie's room]
      until: [cash]
      text: >-
        I've been in the office, sure. So has everybody. I never went for her pills.
    - after: eddie-not-me
      terms:
        [who was in the back, who was behind you, really in the back, who was in the horse,
         wasn't Eddie, not Eddie, whose feet, back half was, Birdie the back half,
         Birdie in the horse, took his place, could Birdie have been, behind you, who was it,
         Eddie behind you, who danced, your partner, who replaced Eddie, inside the costume,
         other half, Birdie have been in the horse, Birdie inside the horse, was Birdie dancing]
      until: [eddie-swap]
      text: >-
        If it wasn't Eddie, I never saw who. We hook up in the dark. Whoever it was could dance, and
        I resent it.
    - terms:
        [stood to lose, lose most, who gains, who benefits, most to lose, most to gain, best motive,
         who profits, who inherits, who had a motive]
      text: >-
        We all get the same fifth, honey. But I'm the only one with somewhere to go.
    - after: vane-not-so
      terms:
        [Vane didn't kick, he didn't kick, never kicked, lie about kicking, Vane lie, no kick,
         Vane admits, changed his story, believe Vane, false confession, explain the late start]
      text: >-
        No kick, no jump, and I'm late. That adds up. Why he said he did, ask him. Actors will
        confess to anything with lines in it.
    - after: review
      terms:
        [tell the papers, tell the press, tell the reporters, tell the newspapers,
         say to the papers, should print, give Birdie credit, set the record straight,
         correct the review]
      text: >-
        Tell the papers that the back legs were Birdie Malone. Put her first. Then Pearl Jackson,
        and spell it right.
    - terms:
        [sleeps in the theatre, stay in the building, overnight, lives in the theatre,
         here at night, in the building at night, where do you live, where do you sleep,
         your address]
      text: >-
        Not me, honey, I board across town. Who's here nights, I'm not around to see.
    - after: dolores-tired
      terms:
        [pipes, pipes knocking, heard the pipes, heating, heat is off, noises at night, radiators,
         boiler]
      text: >-
        I never heard any pipes, honey. I board across town, where they've got heat.
    - after: nine
      terms:
        [pension, pensions, know about the pensions, money was for, split five ways,
         planned pensions, surprise at midnight, retirement money, Birdie's surprise,
         selling for you]
      text: >-
        Pensions? I didn't know. At my age, and she was fixing my retirement. Don't look at me for a
        minute.
    - terms:
        [see Eddie get in, see Eddie get into the costume, see him get in, see his face,
         sure it was Eddie, watch him dress, look at your partner, see Eddie before the act]
      text: >-
        I never saw anybody get in, honey. The back half was standing there in the dark, and I
        hooked on. Who looks at luggage?
    - after: pearl-noticed
      terms:
        [who wears violets, violet perfume, whose perfume, Birdie wear violets, Birdie's perfume,
         Eddie wear scent, whose scent]
      text: >-
        The violets? Not Eddie, he smells of lunch. They must have been Birdie's. I never put it
        together, honey. I don't notice other women's perfume.
    - after: pearl-triumph
      terms:
        [what makes Eddie jump, what makes him jump, why does Eddie jump, why does he jump]
      text: >-
        That's the back end's business, honey, and I face front. He jumps, I go. Tonight, no jump.
rounds:
  # Round 1
  - statements:
      - id: pearl-triumph
        gist: I was magnificent
        text: >-
          I came in a little late, because I go when Eddie jumps, and he didn't. Then something just
          took off. Triple steps! Wings! Even Eddie kept up, and he's never done a triple in his
          life. I went straight out front afterwards, for the flowers.
        claims:
          - {who: pearl, place: stage, at: "21:30", until: "21:49", told: during the dance}
        confrontations:
          - id: pearl-steered
            with:
              [eddie-swap, review, ida-feet, pearl-noticed, pearl-pin, eddie-door, ida-basket, head,
               pearl-review]
            reaction: >-
              All right, it wasn't me that was magnificent, and it wasn't Eddie keeping up. The
              dancing came from the back, and I was being steered. I heard some heavy breathing at
              the end, and I went for my flowers.
      - id: pearl-ida
        gist: Ida wasn't speaking to Birdie
        text: >-
          Nine days, ever since she heard about the sale. A cinema doesn't need a piano now that the
          pictures talk. And who kept speeding up tonight? I was dying in there.
        confrontations:
          - id: pearl-guessed
            with: [nine]
            reaction: >-
              So it wasn't about her piano. All right, I made that part up, honey. I saw two old
              ladies not talking, and I gave it a plot.
    secret:
      id: cash
      topic: The Cash Box
      text: >-
        Two dollars a week, for the train to Hollywood. Tonight I went for the last two, and there
        was an envelope in there with my name on it. It said, "You're forty short, kid. Take a
        sleeper." She'd been counting along.
      keywords:
        [cash box, cash, stealing, stole, till, takings, six o'clock, cashbox, theft, petty cash]
      loose: [money, office, take, box]

  # Round 2
  - statements:
      - id: pearl-key
        gist: Look what was in Eddie's coat
        text: >-
          It was hanging in the corridor, and it fell on the floor when I went through the pockets.
          I'm not accusing anybody. I'm just holding it up where the Lieutenant can see.
        clue: key
      - id: pearl-noticed
        gist: How was I supposed to notice?
        text: >-
          The two halves hook together in the dark, and the back never talks. It had hands, it held
          on. I did think, Eddie's lost weight. And Eddie smells of violets. I had a lot on my mind.

  # Round 3
  - statements:
      - id: pearl-pin
        gist: I stuck a pin in it
        text: >-
          I keep a hatpin for when Eddie's slow. I gave him two in the shoulder before we even went
          on, to wake him up. And while we waited, I told him all about how I'd been robbing the
          cash box. I told *Birdie* that. Oh, I could die.
        facts: [pearl-pin]
        claims:
          - {who: pearl, place: wings, at: "21:25", told: before the dance}
      - id: pearl-stories
        gist: Anybody can say they did something
        text: >-
          We've all had an hour to think. I know I used that pin, but I didn't see any kiss, or any
          powder. I don't see anything, I'm in a head. Six years, and she never gave me my solo.
        leads: [solo]
        confrontations:
          - id: pearl-came-up
            with: [solo]
            reaction: >-
              All right, she did give me my solo. Three times. "Never" is show business. It's easier
              to be held back than to be sick in a bucket.
    secret:
      id: solo
      topic: Her Solo
      text: >-
        She did give it to me. Three times. I got as far as the wings, and I was sick in the fire
        bucket. I can only do it with the head on. Birdie let me go round telling everybody that she
        was holding me back.
      keywords:
        [solo, own act, stage fright, promised, audition, spotlight, solo spot, own number,
        big break]
      loose: [alone, chance, star, promise]

  # Round 4
  - statements:
      - id: pearl-costume
        gist: Here's Eddie's half
        text: >-
          It was under the stairs. I brushed it myself this afternoon, for the last night, and
          nobody's touched it since she got out. It's so small without anybody in it.
        clue: costume
    secret:
      id: head
      topic: Inside the Head
      text: >-
        A postcard of Birdie, from 1888, stuck between the eyes. She's in mid-air. I've looked at it
        twice a night for six years, and thought, if I could dance with her just once. And I did,
        and I stuck a pin in her.
      keywords:
        [head, inside your half, front half, horse's head, mask, hiding in, postcard,
        cardboard head, in the head]
      loose: [inside, keep, hide, picture]

  # Round 5
  - star: true
    statements:
      - id: pearl-review
        gist: We got a review!
        text: >-
          Six years, and we finally get a review. Front page! I've read it four times, and I'm
          hardly in it. It's all about the legs. I don't even mind. Isn't that funny?
        clue: review
      - id: pearl-seville
        gist: I hope it's not Eddie
        text: >-
          I've been rotten to him. He's got lovely steady hands. And Dolores can stop glaring at me,
          when she's never been nearer to Seville than the marmalade. And Ida, nine days? Over a
          sale?
        leads: [seville, nine]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You would never have stuck a pin in Birdie, or told her about the cash box.

    But you came in late tonight, for the first time in six years. You were standing there, waiting for something. What was it?
