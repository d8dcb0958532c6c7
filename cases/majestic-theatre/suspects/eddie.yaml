# yaml-language-server: $schema=../../schema/suspect.json
id: eddie
name: Eddie Fink
short: Eddie
role: The back of the horse
emoji: "🐴"
colour: "#a9713a"
portrait: >-
  He has been the back half of the horse for eleven years, 42. He says that it gives a man a point
  of view.
character: |-
  Nobody has ever seen your face on a stage. You make jokes about it before anybody else can.

  Birdie took you off a freight train and taught you the only step that you know. You could never say no to her, and tonight you would give your life to have said it once. Pearl bosses you. Vane despises you. Ida plays tricks on you. Dolores is so far above you that you have never said more to her than "Mind the tail."

  **To play him:** answer everything with a wisecrack, a little too fast. You are close to tears.
deflections:
  - I'll pass on that one. Try me on another.
  - I'd tell you, but it's not my half of the story.
  - No comment, straight from the horse's other end.
retorts:
  - I've been the back of a horse for eleven years, and even I can see that's nothing.
  - Nice try. You want a tip? Don't open with it.
  - Those two get along better than me and Pearl.
answers:
  denial: Me? I'd have died for her. I'd have done it twice a night, with a matinee.
  victim: >-
    She took me off a freight train. I could never say no to her, and she knew it, and boy, did she
    use it.
  motive: >-
    A fifth of a theatre, as long as she didn't sign. I need money by Monday, I need it bad, and
    everybody knows it.
  suspicion: >-
    I don't see much, from where I work. I'd rather you didn't find out at all, if you want the
    truth.
  others:
    dolores: Miss Del Mar? She's, uh. She's got a very nice. Is it hot in here?
    ida: She put a mousetrap in my hoof. Never cracked a smile. I think it means she likes me.
    pearl: I've followed that woman for six years. I can't say that I've seen her best side.
    vane: >-
      He calls me "Fink" like it's a skin complaint. He lent me a collar once, for a funeral, and
      never asked for it back.
  topics:
    - terms:
        [pills, mints, bottle, weapon, switch the pills, swap the pills, touch the pills,
         keep her pills, where she kept them, who knew about the pills, heart pills,
         got at the bottle, get at the pills, access to the pills, who else could have got,
         got at the bottle before, before you took it, medicine, where was the bottle,
         left unattended]
      text: >-
        They sat on her desk all day. I know that bottle like my own hand. Anybody could get at it,
        though. Anybody.
    - after: ida-hand
      terms:
        [take the pills, take Birdie's pills, took the pills, take the bottle, pills from her desk,
         why take, Ida saw you, why have the bottle, when did you take]
      text: >-
        Sure I took them, in the interval, to put in her pocket. I never looked in the bottle. I
        keep wishing I had.
    - terms:
        [sale, sell, her will, inherit, cinema, sold, the will, midnight, buyer,
         when was she signing, after the theatre closed, feel about the sale]
      text: Midnight, she was signing. I was going to be a plumber. It's the same position.
    - terms:
        [heart, exhaustion, how did she die, how did he die, cause of death, her health, ill,
         condition, bad heart, how sick, forbidden to dance]
      text: Ten years she wasn't allowed to hurry. You ever see a racehorse pull a milk cart?
    - terms:
        [horse, dance, act, nineteen minutes, how long normally, run so long, how the act works]
      until: [eddie-not-me, eddie-swap]
      text: >-
        It's a four-minute act. Pearl's the front, and the back can't see a thing. Tonight it ran
        long. I don't want to talk about it.
    - asks: [evening]
      terms: [interval, before the show, intermission, during the break, before the second half]
      until: [eddie-not-me, eddie-swap]
      text: I was around. Getting the horse ready. Everybody's all over the place in the interval.
    - asks: [noticed]
      terms: [see anything, see anyone, notice anything]
      until: [eddie-swap, eddie-not-me]
      text: See? Me? It's not that kind of a job. I heard the house go crazy.
    - after: eddie-not-me
      asks: [noticed]
      until: [eddie-swap]
      text: Not from where I was hiding. I heard the house go crazy, and it wasn't for me.
    - asks: [last-seen]
      terms: [found, body, discover her, where was she, last see Birdie]
      text: In her chair. I stood there waiting for the doctor, telling her how good it went.
    - terms:
        [locked, door, dressing room, lock Dolores, lock Dolores in, lock her in,
         locked Dolores in her room, lock the singer in, shut her in, trap Dolores, turn the key,
         broke down Dolores's door, broke the door, let Dolores out, who broke it in]
      until: [eddie-got-out, eddie-door]
      text: I never locked that door. And that's all I'm up to saying about it.
    - about: sheet
      terms:
        [running order, sheet, programme, schedule, who comes next, how long normally,
         order of acts]
      text: Four minutes, it says. Then Dolores. It's worked every night for years.
    - after: eddie-swap
      terms:
        [who knew, did you know, horse, dance, interval, basket, where were you really,
         when did you swap, trade places]
      text: >-
        It was Birdie in my half, from the start of the interval. I was in a basket. I never told a
        soul, and neither did she.
    - about: key
      terms: [key, coat, in your pocket, explain the key, planted, framed]
      text: >-
        It's my coat, but it's not my key. It hangs in the corridor. Anybody could post a letter in
        it.
    - about: request
      terms:
        [note, Violet Time, typed, music, tune, typewriter, type, song, write the note,
         leave the note, why that tune]
      text: >-
        That wasn't in our plan. She'd never have picked that tune. She never could stop while it
        was playing.
    - about: costume
      terms: [costume, velvet, chalk, marks, worn heel, back half, your outfit]
      text: >-
        That's my half. I can't look at the heel. She wore it right through, and I had it eleven
        years.
    - about: review
      terms: [review, newspaper, hat, critic, paper, article, morning paper, praise]
      text: >-
        "You should have been famous, sir." Eleven years I wait for a notice.
    - about: doctor
      terms:
        [doctor, notes, rash, bruise, blisters, skin, test the pills, insist, ask the doctor,
         why test them, suspect the pills, suspect murder]
      text: >-
        I made him test them. She said a funny thing at the end, and it bothered me. I'd have felt
        better not knowing.
    - after: eddie-swap
      terms:
        [else knew, who knew, anyone know, tell anyone, who else knew, knew about the swap,
         let it slip, Birdie tell anyone, keep it secret]
      until: [eddie-held-watch]
      text: >-
        I never told anybody, and neither did she. That's what's killing me. I don't even talk in my
        sleep.
    - after: eddie-kick
      terms:
        [kick, kick the horse, chalk box, leave a mark, kick hurt, always kick, got kicked,
         mention the kick, how hard he kicks, did Birdie get kicked, Birdie complain,
         bruise from the kick, Birdie have a bruise, Birdie bruised, see a bruise, your bruise]
      text: >-
        It bruises me, twice a night, for eleven years. What it did to Birdie, I didn't see. I was
        in the basket, and she never mentioned it after.
    - after: eddie-secret
      terms:
        [practise, practice, practising, rehearse, overhear, rehearsal, overheard,
         three in the morning, how long she practised, when did she practise, train at night,
         tap shoes]
      text: >-
        One minute a night, for a month, in her tap shoes, with the door locked. I picked three in
        the morning for the privacy. Oh boy.
    - terms:
        [mood, behaviour, how did she seem, acting strangely, Birdie lately, Birdie excited,
         Birdie seem happy]
      text: Like a kid on Christmas Eve. I should have locked her in the safe.
    - terms: [job, for a living, occupation, what do you do, your role, your part]
      text: I'm in livestock. The rear end of the business.
    - after: dolores-kiss
      terms:
        [marry Dolores, marry her, say yes, proposal, love Dolores, say yes to Dolores,
         will you say yes, accept, feel about Dolores, want to marry, in love]
      text: >-
        I'd say yes in a second. Only she asked the horse, so I'm hoping the offer's good for either
        end. Oh boy.
    - asks: [witness]
      terms: [alibi, vouch for you, witness, anyone confirm]
      text: Nobody saw my face during that dance. I couldn't get my own mother to swear where I was.
    - after: eddie-swap
      asks: [witness]
      terms: [alibi, vouch for you, witness, prove you were hiding]
      text: >-
        Nobody saw me in that basket, I had the lid down. The only one who knew I was there is dead.
    - asks: [hiding]
      terms: [hiding anything, your secret, not telling me]
      text: Me? I'm an open book. A short one, with a sad end. Ask me something particular.
    - terms: [empty stage, her rule, end the act, Birdie's rule, why not stop, what is the rule]
      text: >-
        Never an empty stage. You keep going till the next act shows. She'd have dropped dead before
        she broke it. Oh boy. Forget I said that.
    - terms:
        [tap dancer, her career, how long have you known, freight train, famous dancer, as a dancer,
         how did you meet, how good was Birdie, Birdie's past]
      text: >-
        Best in America. She pulled me off a freight train and taught me one step. I've been living
        on it ever since.
    - terms:
        [call the doctor, who found, find her, move the body, touch the body, phone the doctor,
         what time did you find, when did you find]
      text: >-
        I was with her around ten, and I called the doctor. He took his time, till a quarter past.
        I'd got her sitting up nice by then. You want a person to look right.
    - terms: [type, typewriter, can you type, use the machine, who has access]
      text: >-
        Two fingers. I do her letters on the office machine, when she's behind. Anybody can use it.
    - about: eddie-horse
      terms:
        [triple, lunch, kept up, learn, dance so well, triple step, learn to do,
         really in the horse, really you, slip out, dance better, show me a triple,
         were you dancing]
      text: >-
        Sure it was me in there. The triples? They just came to me. A guy can have a good night.
        Don't ask me to do one now, I've cooled off.
    - about: eddie-mints
      terms:
        [gin, Monday, big scene, argue, Vane and Birdie fight, what was it about,
         overhear the quarrel, Vane's mints]
      text: >-
        Vane had it out with her on Monday. I couldn't get the words, just the vowels. And he eats
        those mints like a horse. I should know.
    - after: pearl-triumph
      terms: [jump, came in late, miss your cue, why didn't you jump, late start]
      until: [eddie-not-me, eddie-swap]
      text: >-
        Pearl says I didn't jump? She's always got a note for me. I guess my mind was somewhere
        else. A lot of me was.
    - about: dolores-wet
      terms:
        [street shoes, shoes, hair, wet, slippers, wrong feet, change your shoes, not in costume,
         explain her hair]
      until: [eddie-not-me, eddie-swap]
      text: >-
        The shoes? I change quick. And her hair, well, it's a warm office. The slippers, a person's
        in a hurry, they could. Oh boy.
    - after: eddie-swap
      terms:
        [street shoes, hair, wet, slippers, wrong feet, sweat, who dressed her, change her shoes]
      text: >-
        She was wet from dancing, and I was in street shoes because she had mine. I put her slippers
        on. I couldn't see too good by then.
    - about: eddie-swap
      terms:
        [swap, whose idea, let her, agree, last dance, allow, really Birdie, really in the basket,
         trade places, why did she dance, who planned it, take your place, when did she ask,
         where did she ask]
      text: >-
        It was Birdie's idea. She asked me in private, a good while back, and we swapped in the
        wings at the start of the interval. One last dance, four minutes. I said no for a whole
        minute, my record.
    - after: eddie-swap
      terms:
        [stop her, stop the dance, get out, do something, why stay hidden, intervene, your promise,
         why did you wait]
      until: [eddie-got-out, eddie-door]
      text: >-
        She made me swear to stay put, whatever I heard. And you don't stop Birdie. Only the next
        act stops Birdie. I keep telling myself that.
    - about: eddie-dolores
      terms:
        [own door, slide the key, lock herself, accuse Dolores, blame Dolores, Dolores faked it]
      text: >-
        Forget I said it. Dolores wouldn't miss an entrance for a million bucks. I was just scared,
        and it came out.
    - about: pearl-key
      terms: [pockets, Pearl search your coat, Pearl snooping, Pearl steal from you]
      text: Pearl goes through my pockets every week. It's the first time she ever found anything.
    - about: pearl-noticed
      terms: [violets, lost weight, Pearl not notice, Pearl tell the difference, Pearl realise]
      text: >-
        Six years she's been hooked to me, and she can't tell me from a lady of seventy-one. That's
        show business.
    - about: dolores-money
      terms:
        [measured, two men, bookmaker, bookie, threaten you, debt collectors,
         when do you have to pay, pay the bookmaker, pay it back, deadline]
      text: >-
        Two guys came Friday, and they want it by Monday. They were very polite. They asked which
        leg I use least.
    - after: ida-feet
      terms: [Ida know, Ida notice, Ida guess, Ida recognise her, fool Ida, Ida realise]
      text: >-
        Ida knows every foot in Kansas City. I was sure she'd spot it. I was kind of counting on it.
    - about: eddie-kick
      terms:
        [warn Vane, begged, let him kick, why not tell Vane, Vane warned, protect her from kicking]
      text: >-
        I begged her to let me tip him off. She said anything else would give her away. She thought
        of everything but herself.
    - about: eddie-secret
      terms:
        [careful, bare boards, office, plan, where did you plan, anyone else present,
         where did you discuss, overheard planning, anyone have overheard, listening in]
      text: >-
        Just her and me, in the office, with the door locked. I never told a soul. I know how that
        sounds, I've been listening to it all night.
    - about: dolores-kiss
      terms: [kiss, proposed, Dolores asked to marry, Dolores loves you, miss the proposal]
      text: She said that? To me? The one night in eleven years I'm not in there!
    - about: ida-powder
      terms: [itching, powder, Ida's prank, Ida's joke, rash]
      text: That powder was meant for me. I'd have been honoured. Birdie never even scratched.
    - about: pearl-pin
      terms: [pin, hatpin, Pearl stab you, Pearl jab you, always prick you]
      text: Two in the shoulder, that's her usual. I should have told Birdie to yell.
    - after: vane-kick
      terms: [Vane kicked, all his strength, kicked Birdie, feel about the kick, kicked so hard]
      until: [vane-not-so]
      text: All his strength. And I let her get in there. Don't ask me about it, I'll be sick.
    - about: dolores-eddie
      terms: [no story, do anything to it, only one who knew, you look guilty]
      text: >-
        I've got no story because I knew. I'm the only one she told. You don't have to draw me a
        picture, I can see the rope from here.
    - about: ida-shoulder
      terms:
        [shoulder, arm, green paint, splinter, hurt, broke down Dolores's door, break down the door,
         bust the door, was it you who broke, injury, injured, lift your arm]
      until: [eddie-got-out, eddie-door]
      text: >-
        The shoulder? I bumped into something. Something green. A few times. Give me a minute, I'm
        not proud of how long it took.
    - after: ida-shoulder
      terms: [roses, flinch, Count, flowers, who sends the roses, Dolores's admirer]
      until: [debt]
      text: Roses? They make me sneeze, that's all. Expensive things, roses. So I hear.
    - about: eddie-door
      terms:
        [broke, break down, fifteen minutes, wait, so long, shoulder, run on stage,
         why did you wait, free Dolores, let Dolores out, smash the door]
      text: >-
        I waited fifteen minutes, because I swore. But only an entrance stops her, so I broke the
        door. That took four more. Then I ran to catch her coming off.
    - about: vane-remorse
      terms: [repent, hero, Vane's theory, Vane accuses you, remorse]
      text: >-
        It's a good speech. I'd hang me, on that speech. All I can say is I never turned that key.
    - about: dolores-paint
      terms: [oh boy, Dolores heard you, recognised your voice, catchphrase]
      text: She knew it was me? I've got to get a new expression.
    - after: dolores-tired
      terms: [bags, tired, not sleeping, up at night, exhausted]
      text: Three in the morning, every night for a month. You'd have bags too. I held the watch.
    - about: ida-hand
      terms:
        [three things, take the pills, check the pills, check the bottle, evidence against you,
         Ida accuses you, notice the mints]
      text: >-
        Sure I took the pills, to put in her pocket, and I never looked inside. The pills, the key
        and the secret. I never had three of anything before.
    - about: ida-basket
      terms: [catch, basket, could have got out, latch, stuck in the basket, trapped, basket locked]
      until: [eddie-thought-it]
      text: >-
        No catch. It's just a basket. The only thing holding that lid down was me saying "I
        promise".
    - about: ida-basket
      after: eddie-thought-it
      terms: [catch, basket, could have got out, latch, stuck in the basket, trapped, basket locked]
      text: >-
        No catch. It's just a basket. I promised, and I had one rotten thought, and between them
        they held the lid down.
    - after: ida-plans
      terms: [plumber, plans, new job, new career, after the theatre closed]
      text: >-
        I sent off for the plumbing course. Lesson one came. It says get used to looking at the
        backs of things.
    - about: eddie-last
      terms:
        [last words, nice mints, blame, say who, name, dying, she knew who, knew who did it,
         she know who, before she died, Birdie say anything, final words, what did she mean,
         did she realise, Birdie know who, know who had done it, Birdie name the killer,
         Birdie suspect]
      text: >-
        She never gave me a name. She said don't let them blame anybody, and "Nice mints." So she'd
        tasted one. I've been over it and over it.
    - after: pearl-seville
      terms: [rotten, steady hands, Pearl's compliment, Pearl's apology, Pearl likes you]
      text: Pearl said something nice? Somebody check her for a fever.
    - about: dolores-yes
      terms: [answer, will you marry Dolores, accept her proposal, say yes]
      text: It's yes. It's been yes for three years. I just want to say it standing up straight.
    - about: debt
      terms: [why the roses, Spanish Count, why borrow, spend the money on]
      until: [count, dolores-short-count]
      text: >-
        Three years of roses. Don't tell her, she's so fond of that Count. I'm kind of jealous of
        him.
    - terms:
        [after the act, after the dance, afterwards, after the show, after the horse, came off,
         what happened next, where did you go, stay with her]
      text: >-
        After, I was with Birdie, in the office. I called the doctor and I waited. It's all I was
        good for.
    - after: sheet
      terms:
        [wave, office window, ten o'clock, finale, wave from the window, Birdie wave,
         Birdie at the window, see her at ten, final number]
      until: [eddie-swap]
      text: She didn't wave. She wasn't up to it. I don't want to talk about ten o'clock.
    - terms: [smiling, why smile, look happy, her expression, die happy, her face]
      text: >-
        She'd heard that house go wild. You'd be smiling too. It's the only thing tonight I wouldn't
        change.
    - terms:
        [why sell, why was she selling, why did she want to sell, reason for selling, losing money,
         need the money, business bad, purpose of the sale]
      text: >-
        Why sell? The pictures talk now, and we've been playing to the cleaner. She never told me
        what she wanted the money for.
    - terms:
        [your share, your fifth, do with the theatre, keep the theatre, what now,
         what will you do now, your inheritance, your future, sell your share, agree to sell,
         agreed to sell, vote to sell, your vote]
      text: >-
        My fifth? I'd keep it open. I don't know how to stand up straight anywhere else.
    - terms:
        [in the office, go into the office, her office, visit the office, been in the office,
         enter the office, access to the office]
      text: I'm in and out of there all the time. More than anybody. Ask anybody.
    - terms:
        [how long have you worked, worked here, how long have you been here, how many years,
         join the company, when did you start, when were you hired, time at the Majestic]
      text: Eleven years. I started at the bottom, and I liked it there.
    - terms:
        [change the pills, swap the pills, switch the pills, pills as a joke, tamper with the pills,
         put the mints, replace the pills, touch the bottle, open the bottle, open the pill bottle,
         handle the bottle, open the pill bottle before, look in the bottle, poison her,
         empty the bottle, fill it with mints]
      text: >-
        No. I never opened that bottle. If I had, she'd be yelling at me now.
    - after: vane-stage
      terms:
        [Violet Time, old song, closing number, put the music, Birdie choose the music,
         Birdie ask for, Ida's stand, change the music, part of the plan, pick the tune,
         expect that tune, request the song, surprised by the music]
      text: >-
        That tune wasn't my idea, and Birdie never said a word about it. I didn't know it was
        coming. When it started up I went cold all over.
    - after: key
      terms:
        [pass the door, past the door, past Dolores's door, in the corridor, near her door,
         walk past, hallway, go by her room]
      text: I pass that door forty times a night. I always slow down a little.
    - after: eddie-swap
      terms:
        [could have known, who could know, who knew she was dancing, find out she was,
         anyone see her get, get into the costume, anyone watching, where did she change,
         when did she change, see you swap, see the swap, saw you swap, see you change,
         where did you swap, when did you swap]
      text: >-
        Nobody saw her get in, that I know of. We did it in the dark, at the start of the interval.
        I checked both ways, like a kid crossing the street.
    - after: costume
      terms: [mint in the pocket, why a mint, mint in the costume, try to take one]
      text: >-
        That's out of her bottle. So she'd had it open. Oh boy.
    - after: costume
      terms:
        [chalk on the costume, no chalk, missing from the costume, anything missing, usually chalk,
         boot mark, who cleans the costume, footprint]
      text: >-
        It gets all kinds of stuff on it, most nights. I never look, it's behind me. Pearl does the
        brushing.
    - after: doctor
      terms:
        [bruise easily, mark easily, any bruises, no bruise, delicate skin, thin skin,
         would a kick bruise]
      text: >-
        She always did mark like a peach. It's all in the doctor's notes. I can't read them twice.
    - after: review
      terms:
        [wear his hat, farmer's hat, Vane's hat, hat off, hat on stage, keep his hat on,
         hat on during the act, hat in his hand, bareheaded, remove his hat, normally wear it]
      text: >-
        His hat? I've never seen the act. I hear it's got a hat in it.
    - terms:
        [alive when, still alive, already dead, still breathing, before she died, last words,
         dying words, Birdie say anything, did she speak, conscious, final moments]
      until: [eddie-last]
      text: >-
        What passed between us at the end, I can't do yet. I kept talking to her. Ask me later.
    - after: eddie-swap
      terms:
        [move her, take her to the office, got her to the office, carry her to the office,
         why move her, how did she get, out of the costume, see you carry]
      text: >-
        She didn't want to be found in half a horse, so I got her to her chair. Nobody saw us, that
        I know of. She weighed less than the costume.
    - after: eddie-swap
      terms:
        [pill during, use the pills, swallow, she take a pill, during the dance,
         who knew she would be carrying, pills on her, pills with her, where were the pills,
         who knew about pocket, bottle in her hand]
      text: >-
        The bottle was in her pocket, and only us two were meant to know. What she did in there, I
        couldn't see. She had it in her hand after.
    - after: eddie-swap
      terms:
        [where was the basket, which basket, basket, where did you hide, hiding place,
         hear from the basket]
      text: The costume basket, back in the wings. I could hear everything and see wicker.
    - after: eddie-mints
      terms:
        [under the office, below the office, lives under, where does Vane live, Vane's room,
         where does Vane sleep, downstairs]
      text: >-
        Vane's got a hole down there, with the props. Everybody's got some corner of this place.
        Mine's the horse.
    - after: eddie-door
      terms:
        [run away, ran off, run off, run off after, run away after, why did you run, flee,
         not stay with Dolores, after breaking the door]
      text: >-
        I ran to catch her when she came off. And I didn't want Dolores seeing me with my own legs
        on.
    - about: eddie-not-me
      asks: [evening]
      terms:
        [who was in, who was it, who danced, not you, out of sight, horse, dance,
         where were you hiding, where did you hide, hiding during the act, give up your place,
         why did you agree, who asked you, was it Birdie, who replaced you, who are you protecting,
         where were you really]
      until: [eddie-swap]
      text: >-
        It wasn't me in the horse. I was hiding backstage, because I was asked to. Who it was, I
        swore I wouldn't say. Give me a minute, I never broke a promise to that party before.
    - about: eddie-got-out
      terms:
        [stay put, get out, leave the basket, where did you go, left out, counted, shoulder,
         green paint, come out, climb out, stay the whole time]
      until: [eddie-door]
      text: >-
        I got out of the basket, near the end, and I went to Dolores's door. Too late. That's the
        part I didn't want to hear myself say.
    - about: eddie-held-watch
      terms:
        [not careful, held the watch, found out, could have known, who else knew, anyone know,
         been overheard, secret get out, how did it leak]
      text: >-
        Somebody could have heard us. Whether anybody did, I don't know. I thought a locked door was
        all there was to it.
    - about: eddie-thought-it
      terms:
        [keep your legs, thought it, stayed, wait, so long, fifteen minutes, break down,
         want her dead, tempted, let her die, hesitate]
      text: >-
        I thought about the money, for one second. Then I thought about her, for the rest. I did
        break that door. I just did it late.
    - after: eddie-swap
      asks: [evening]
      terms:
        [interval, before the show, intermission, during the break, your movements,
         when did you swap]
      text: >-
        I got her into my half at the start of the interval, and I climbed in a basket. After, I got
        her to the office and rang the doctor.
    - after: eddie-got-out
      asks: [evening]
      terms:
        [interval, before the show, intermission, during the break, your movements,
         when did you swap]
      text: >-
        I got her into my half at the start of the interval. Then the basket, too long, and then
        Dolores's door. After, I got her to the office and rang the doctor.
    - after: eddie-door
      asks: [evening]
      terms:
        [interval, before the show, intermission, during the break, your movements,
         when did you swap]
      text: >-
        I got her into my half at the start of the interval. Then fifteen minutes of the dance in a
        basket, and four on that door. After, I got her to the office and rang the doctor.
    - after: eddie-swap
      asks: [noticed]
      terms: [see anything, hear anything, hear from the basket]
      text: >-
        I saw wicker. I heard feet, and people talking to my back end, and then the house going
        crazy.
    - after: eddie-door
      terms: [locked, door, dressing room, shut her in, turn the key, trap Dolores]
      text: I never locked that door. I broke it. It's the first time I ever called on her.
    - after: eddie-not-me
      terms:
        [street shoes, shoes, hair, wet, slippers, wrong feet, not in costume, explain her hair,
         change your shoes]
      until: [eddie-swap]
      text: >-
        Street shoes, because I wasn't dancing. Her hair and her slippers, that's the part I swore
        not to tell. Oh boy.
    - after: eddie-swap
      terms: [jump, came in late, miss your cue, why didn't you jump, late start]
      text: >-
        I didn't jump because I wasn't there. What went on in my half, I couldn't see. I had a lid
        on.
    - about: ida-shoulder
      after: eddie-door
      terms: [shoulder, arm, green paint, splinter, injury, how did you hurt, injured]
      text: >-
        I did the shoulder on Dolores's door. The paint's hers. I'm thinking of keeping it.
    - after: debt
      terms: [roses, flinch, Count, who sends the flowers, secret admirer, are you the Count]
      text: The roses are from me. I'm the Count. They really do make me sneeze.
    - about: debt
      after: count
      terms: [Dolores knew, why the roses, Dolores guessed]
      text: >-
        Three years of roses, and she knew the whole time. I went broke keeping a secret from
        nobody.
    - after: eddie-last
      terms:
        [alive when, still alive, already dead, still breathing, when did she die, conscious,
         time of death]
      text: >-
        She was alive when I got her to the chair. She talked, a little. She was gone before the
        doctor came.
    - after: eddie-swap
      terms:
        [wave, office window, ten o'clock, finale, wave from the window, Birdie wave,
         Birdie at the window, where was she then, alive at ten]
      text: >-
        She didn't wave. I had her in her chair by then, and she couldn't lift her arm. She wanted
        to.
    - after: eddie-door
      terms:
        [stop her, stop the dance, get out, do something, try to save her, intervene,
         why did you wait]
      until: [eddie-other-ways]
      text: >-
        I did try to stop it. Only an entrance stops Birdie, so I went and got one. I just waited
        fifteen minutes first.
    - about: eddie-other-ways
      terms:
        [stop her, stop the dance, get out, do something, try to save her, intervene,
         why did you wait]
      text: >-
        I did try to stop it. I waited fifteen minutes, and then I went for the door. There were
        quicker ways, and I'll be counting them for years.
    - after: vane-not-so
      terms:
        [Vane kicked, all his strength, didn't kick, never kicked, lie about kicking, no kick,
         changed his story, believe Vane, false confession]
      text: >-
        So now he says he didn't. I don't know what to think. I'm just glad there's one thing that
        didn't hurt her.
    - after: eddie-door
      asks: [witness]
      terms: [alibi, vouch for you, witness, anyone confirm]
      text: >-
        Nobody saw me in the basket. At the door, Dolores heard me, and I've got the shoulder.
        That's all the witnesses I own.
    - terms:
        [last take a pill, how often did she take, need her pills, when did she take, last dose,
         take one today, daily medicine]
      text: >-
        Only when it got bad, and she'd never say when. I couldn't tell you the last time she opened
        that bottle.
    - terms:
        [what time is the interval, when is the interval, how long is the interval, interval start,
         intermission, what time's the break, second half start]
      text: >-
        About nine till nine thirty. Then the horse opens the second half. It gives people a reason
        to stay in the bar.
    - after: key
      terms:
        [hang up your coat, when did you hang, last wear your coat, check your pockets,
         leave your coat, coat unattended, key there earlier]
      text: >-
        I hung it up before the show, and I never went back to it. There was no key in it then.
        There was no anything.
    - after: eddie-swap
      terms:
        [doctor sooner, doctor earlier, doctor straight away, why wait to call, ambulance, hospital,
         get help, call for help, when did you call, delay, how long doctor took]
      text: >-
        I rang the minute I had her in the chair. She wouldn't be seen in half a horse. He took
        twenty minutes, and I counted those too.
    - after: eddie-kick
      terms:
        [hear the kick, heard the kick, hear him kick, hear the boot, hear Vane kick, hear a thud]
      text: >-
        I couldn't tell you. I had my fingers in my ears for that part. I didn't want to hear it
        land.
    - after: eddie-kick
      terms:
        [ever missed the kick, ever miss, ever skip, ever forget to kick, ever not kick,
         kick every night, ever spared you, Vane enjoy kicking]
      text: >-
        I get that boot every show, eleven years. He did it with a broken toe. It's the only part he
        enjoys.
    - after: eddie-secret
      terms:
        [hear the tapping, tapping downstairs, hear downstairs, hear through the floor, sound carry,
         how loud, room below, noisy, Vane hear you, Vane overhear, complain about the noise,
         who would hear]
      text: >-
        It's tap, it's not quiet. But it was three in the morning, and nobody ever complained to me.
        I was watching the watch.
    - after: eddie-secret
      terms:
        [talk about the pills, discuss the pills, say out loud, what did you discuss,
         what did you plan, talk in the office, discuss the plan, mention the pills]
      text: >-
        We went over all of it in that office. The four minutes, the pills in the pocket, me in the
        basket. She liked to run her lines.
    - after: eddie-door
      terms:
        [key in the door, key when you got there, look for the key, why not unlock, use the key,
         key missing, key in the lock]
      text: >-
        No key. It lives in that door, and it was gone. You think I'd have used my shoulder?
    - after: eddie-door
      terms:
        [know Dolores was locked, know she was locked, why go to her door, know where Dolores was,
         how did you know, think to fetch her, know about the lock]
      text: >-
        I didn't know. She hadn't come on, so I went to fetch her. Then I heard the language.
    - after: costume
      terms:
        [kick leave chalk, leave chalk, chalk on the velvet, leave a print, boot print, chalk mark,
         footprint, white mark, chalks the boot]
      text: I never see the outside of that velvet, it's behind me. I get the inside.
    - after: eddie-door
      terms:
        [changed your mind, locked the door and then, lost your nerve, second thoughts,
         regret locking it, remorse, cold feet]
      text: >-
        I never locked it, so there was no mind to change. If I'd had the key, I'd have opened it.
        I'm dumb, but I like this shoulder.
    - terms:
        [stood to lose, lose most, who gains, who benefits, most to lose, most to gain, best motive,
         who profits, who inherits, who had a motive]
      text: >-
        If she signs, we're all out of work. If she doesn't, we get a fifth each. It's the only time
        I ever got equal billing.
    - after: nine
      terms:
        [pension, pensions, know about the pensions, money was for, split five ways,
         planned pensions, surprise at midnight, retirement money, Birdie's surprise,
         selling for you]
      text: >-
        Pensions? She never told me. A month I held that watch, and she never told me. Oh boy.
    - after: debt
      terms:
        [Birdie know about your debts, Birdie know you owed, ask Birdie for money,
         borrow from Birdie, tell Birdie about the bookmaker, Birdie help you pay, loan from Birdie,
         know about your gambling]
      text: >-
        Whether Birdie knew about the debt, I couldn't say. She generally knew everything. But it
        was my debt, due Monday, and my legs.
    - after: eddie-swap
      terms:
        [anyone have overheard, overheard you, overhear the plan, overheard planning, listening in,
         eavesdrop, heard you planning, where did you plan, overheard, anybody listening]
      until: [eddie-secret]
      text: It was just her and me, with the door shut. I never saw anybody else around.
    - after: pearl-costume
      terms:
        [who put the costume, under the stairs, hide the costume, hid your half, move the costume,
         get rid of the costume, leave the costume]
      text: >-
        I put it under the stairs, when I got her out of it. Just shoved it there, as it was. I
        didn't want anybody knowing she'd danced.
rounds:
  # Round 1
  - statements:
      - id: eddie-horse
        gist: I was where I always am
        text: >-
          Bent double, holding on to Pearl. Nineteen minutes! I don't know what came over me, I
          guess I had a good lunch. Afterwards I looked in on Birdie, and there she was. I called
          the doctor. That's all.
        claims:
          - {who: eddie, place: stage, at: "21:30", until: "21:49", untrue: lie,
             told: during the dance}
        confrontations:
          - id: eddie-not-me
            with: [dolores-wet, pearl-triumph, pearl-noticed, ida-feet]
            reaction: >-
              Okay, that doesn't sound like me, because it wasn't. I wasn't in the horse. I can't do
              a triple getting out of a bath. I was out of sight, in my street shoes, and I was
              going to take the credit.
            withdraws: [eddie-horse]
            claims:
              - {who: eddie, place: stage, at: "21:30", until: "21:49", absent: true, told: during the dance}
        why: She made me swear. And if I said it out loud, then I'm the guy who helped her into it.
      - id: eddie-mints
        gist: Vane eats those mints all day
        text: >-
          To hide the gin. He's got them in every pocket, and all over that hole under the office
          where he lives. And he had a big scene with Birdie on Monday, you could hear the vowels in
          the street. Ask him what happened to his Hamlet.
        leads: [hamlet]
        facts: [vane-below]

  # Round 2
  - star: true
    statements:
      - id: eddie-swap
        gist: It was Birdie in the horse
        text: >-
          She wanted one last dance. Four minutes, with her pills in her pocket, she could stand
          that. She used to close every show with "Violet Time", you know. She got into my half at
          the start of the interval, and I hid in a basket. Afterwards I got her to the office, and
          I rang for the doctor, and he took twenty minutes. Nobody knew but me. Nobody!
        withdraws: [eddie-horse]
        claims:
          - {who: victim, place: stage, at: "21:30", until: "21:49", told: during the dance}
          - {who: eddie, place: wings, at: "21:30", until: "21:45", told: for fifteen minutes}
        facts: [swap]
        confrontations:
          - id: eddie-got-out
            with: [ida-shoulder, dolores-paint, eddie-door]
            reaction: >-
              Okay, I didn't stay in the basket. That's green paint off Dolores's door, and I put my
              shoulder through it. I left that out because of how long I lay there first, counting.
          - id: eddie-someone-knew
            with: [ida-plan, dolores-locked, key, pearl-key, request, chair, ida-stop]
            reaction: >-
              Yeah. Nobody sets that up for me, I've got a heart like a mule. It only works if you
              know it's Birdie in there. So somebody else knew, or it's me. And I swear I never told
              a soul.
          - id: eddie-her-song
            with: [vane-stage, ida-powder]
            reaction: >-
              Her own song, from the first bar, on the one night she's in there. We never asked for
              it. Okay, so maybe somebody knew besides me. I swear they didn't get it from me.
          - id: eddie-feet-told
            with: [ida-feet]
            reaction: >-
              Okay, maybe Ida caught on, by the end. I can't swear for what people saw once she got
              going. Nobody was told, that's all I've got.
      - id: eddie-dolores
        gist: Anybody can lock their own door
        text: >-
          Not that she would! But you slide the key out underneath, and a friend picks it up. Ida
          and her are thick as thieves. No, forget it. I'd rather it was me.
        confrontations:
          - id: eddie-had-nothing
            with: [dolores-locked, dolores-ida]
            reaction: >-
              Okay, I've got nothing that says she locked her own door, or that Ida would pick up a
              key for her. Everybody was looking at me, so I pointed. And look who I pointed at.
    secret:
      id: debt
      topic: The Six Hundred
      text: >-
        Roses. Every night for three years, "from a Spanish Count". She thinks she's got an admirer
        with a castle. It makes her so happy, I couldn't let him go broke. So I bet on a horse.
        You'd think I'd know better.
      keywords:
        [six hundred, bookmaker, debt, gambling, bet, borrow, owe, loan, bookie, "600", creditors]
      loose: [money, need, legs, horses]

  # Round 3
  - statements:
      - id: eddie-kick
        gist: I begged her to let me warn Vane
        text: >-
          You can't see a thing in there, so Vane starts us off, back in the wings where it's dark.
          He steps in the chalk box, so he won't slip, and then he lets me have it. Eleven years,
          and I've got a bruise that's old enough for school. She said, "Let him kick. Anything else
          would give me away."
        facts: [real-kick, routine]
      - id: eddie-secret
        gist: We were so careful
        text: >-
          She never told a soul. She practised for a month, one minute a night, at three in the
          morning, up in her office with the door locked and the rug rolled back. We went over the
          whole plan there, just the two of us, on the bare boards.
        facts: [practised]
        confrontations:
          - id: eddie-held-watch
            with: [dolores-tired, pipes, eddie-mints]
            reaction: >-
              Tap shoes on bare boards, at three in the morning, with Vane living downstairs. Okay,
              we weren't so careful. I locked the door and never thought about the floor. Whether he
              heard, I don't know. He drinks.
          - id: eddie-got-round
            with:
              [request, ida-powder, ida-plan, vane-stage, dolores-locked, key, pearl-key, chair,
               ida-stop]
            reaction: >-
              That was set up for Birdie, not for me. So we weren't careful enough, and it got out.
              I don't know how. I never said a word outside that office.

  # Round 4
  - star: true
    statements:
      - id: eddie-door
        gist: I broke down the door
        text: >-
          I'm in the basket, counting. Five minutes, eight, ten. She made me swear not to come out,
          whatever I heard, and I kept my word for fifteen minutes. If I run on stage she'll just
          dance round me. Only an entrance stops Birdie. So I hit that door till it gives. Too slow.
          I'm always late on the turn.
        claims:
          - {who: eddie, place: corridor, at: "21:45", until: "21:49",
             told: near the end of the dance}
        facts: [eddie-door]
        confrontations:
          - id: eddie-thought-it
            with: [ida-basket]
            reaction: >-
              There's no catch. I could have got out at five minutes. I tell myself that it was the
              promise. But I did think, just once, if she doesn't sign tonight, I keep my legs. I
              thought it, and I stayed where I was.
          - id: eddie-other-ways
            with: [ida-stop]
            reaction: >-
              Okay, maybe an entrance wasn't the only way to stop her. I could have yelled at Ida to
              shut the piano. Only then the whole house knows who's in there, and she never forgives
              me. So I picked the slow way.

  # Round 5
  - statements:
      - id: eddie-last
        gist: She said something, at the end
        text: >-
          I've been saving it. She weighed nothing. She said, "Nineteen minutes, Eddie. Did you hear
          them?" Then she said, "Say yes to the singer, and tell Ida it itched." And, "Don't let
          them blame you, and don't let them blame anybody." And then, "Nice mints." And then she
          asked what the house had taken.
        facts: [birdie-heard]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You lent her your legs for four minutes, and you broke down a door to get them back.

    You know what it is like in there, twice a night. You know exactly how you look in the bath. Did the doctor find on Birdie everything that he would have found on you?
