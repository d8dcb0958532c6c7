# yaml-language-server: $schema=../../schema/suspect.json
id: skye
name: Skye
short: Skye
role: The seeker
emoji: "🦋"
colour: "#b06ad0"
portrait: >-
  A guest, 34, who is looking for herself. She adores silence and can talk about it for hours.
character: |-
  You arrived with a bag of crystals and a name that you found on a bottle of shampoo. You have reasons for being here, and inner peace is not one of them. Keep that quiet for as long as you can.

  All week you stared at the Teacher's face and tried to find something in it. Now you will never be able to ask him. You notice everything, and you write it down at night. Prue is hiding something, Jun smells delicious, and Col looks at you as if you had stepped on a grave.

  **To play her:** talk fast, and find everything *so* beautiful. Now and then, ask a very sharp question.
deflections:
  - Ooh, I don't feel that question wants to be answered.
  - That's so deep. I'm going to let it float past.
  - No comment! I mean, peace.
  - I'm keeping that one in my aura for now. Ask me another!
retorts:
  - Wow. They're both so true! Together!
  - I love that you tried that. It's nothing, but I love it.
  - I wouldn't print that. I mean, I wouldn't chant it.
answers:
  denial: >-
    No! I wouldn't hurt a fly. And I hadn't finished with him. I had so many questions left!
  victim: >-
    I only had since Monday, but I felt as if I'd known him all my life! I could have looked at that
    face for hours. I did, actually.
  motive: >-
    I came all this way to get something out of him, and now I never will. Wisdom! Obviously wisdom.
  suspicion: Ooh, follow the money. That's an old Tibetan saying. Who owns the house now?
  others:
    brad: Such a big red energy! He's going to burst something. I'd love to be there.
    prue: She's so grounded. She's hiding something, and I bet it's in a ledger.
    col: He told me to get off his lettuce. Twice! And he calls me "you". So authentic!
    jun: Such a gentle soul! He looks at that soup as if it had left him for somebody else.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here,
         really here, why did you come, arrive, when did you come, what brought you here,
         looking for, seeking]
      until: [col-card, skye-forging]
      text: Monday, in all this gorgeous heat! I'm here to find somebody. Myself! To find myself.
    - terms: [job, for a living, occupation, profession, what work]
      until: [col-card, skye-forging]
      text: Oh, I listen to people, and I pass it on. It's more of a calling.
    - terms:
        [cushion, weapon, smother, how did he die, was he asleep, knew about the pills,
         how was he killed, suffocate]
      text: >-
        His own cushion! Poor lamb. At least he'd had his pills, so he wouldn't have known. He has
        them with supper. Somebody must have told me!
    - terms: [knees, kneel, knees hurt, sore knees, bad knees, knee pain]
      text: They're purple! It's such a spiritual colour. I want to scream.
    - terms: [lentils, food, bell, hate the lentils, hate the bell, like the soup, like lentils]
      text: The soup is amazing. The bell is amazing. I've got a chocolate bar in my sock.
    - terms:
        [his voice, silence, vow, heard him speak, ever speak, ever talk, speak, Teacher's voice,
         ever heard, hear him talk, was he silent, make him talk, test him, answer your questions]
      text: >-
        Not a sound! I asked him forty questions. I even dropped a bowl behind him.
    - asks: [last-seen]
      terms: [last see him, see him alive, stay behind, evening session]
      text: >-
        At the evening session. I stayed behind, staring, until Prue said that it was extra. I told
        him I'd be back.
    - terms:
        [daughter, children, family, married, have kids, are you a mother, your childhood,
         have a child]
      until: [father, skye-pair]
      text: >-
        No children! Just me. I was a very patient little girl, everybody said so. Isn't it hot
        tonight?
    - after: father
      until: [skye-pair]
      terms:
        [daughter, children, family, married, have kids, are you a mother, your childhood,
         have a child]
      text: >-
        No children! Just me, and half a photograph of my father. I was a very patient little girl,
        everybody said so.
    - after: skye-pair
      terms:
        [daughter, children, family, married, have kids, are you a mother, your childhood,
         have a child]
      text: >-
        No children, and no husband! Just me, and a dad who left when I was four. I was a very
        patient little girl, everybody said so.
    - about: col-card
      terms:
        [Susan, Dobbs, reporter, journalist, real name, false name, job, newspaper,
         who are you really, undercover, why call yourself Skye, alias]
      text: >-
        Okay, yes. I'm Susan Dobbs, a reporter for the Sunday News. Skye is a shampoo. And he could
        have just handed that card back, the old toad.
    - about: note
      terms:
        [note, threat, suggestion box, towels, threatening note, who wrote the note, Brad's note,
         Brad's threat, stop you]
      text: >-
        "Or I will stop you." What a quote! Poor Brad. Is Tanner two n's?
    - about: post
      terms:
        [post, letters, demands, debts, owe, money, debt, mail, unpaid bills, letter to Dad,
         not known here]
      text: >-
        Four final demands? It was two when I left. And the letter to Dad came back. They always do.
        I keep buying the stamps.
    - terms:
        [strange, restless, behaviour, mood, lately, acting, how did he seem, Teacher behave,
         seem different, Teacher upset]
      text: He seemed so far away! Actually he seemed bored. But in a holy way.
    - terms:
        [believe, faith, holy, saint, fraud, religious, are you spiritual, Teacher a fake,
         Teacher genuine]
      text: I believe everything! And then I like to get a second source.
    - after: paper
      terms:
        [snow, snowing, winter, season, arrive in the snow, weather when you came, come in winter,
         seen snow here]
      text: Snow? I came on Monday, in a sun hat!
    - about: brad-flower
      terms:
        [outside his door, sunrise, dawn, who kneels, you the kneeler, secret admirer,
         creep upstairs, four in the morning]
      text: Before sunrise? Not me, I'm not that spiritual. I wish I'd got a picture.
    - terms:
        [plumber, pipe, voices, quarrel, angry voice, shouting, argument, plumber hear you,
         argue with the Teacher, you the angry one]
      text: >-
        It wasn't me! The biggest moment in thirty years, and a plumber got it. A plumber! I could
        cry.
    - terms:
        [notice, pinned, announcement, speak tomorrow, going to speak, tell him, told him,
         tell the Teacher, confide, secret, confess, confess to the Teacher, confess to him,
         tell the Teacher in private, tell him in private, feel about the notice,
         react to the notice, share your secrets]
      text: >-
        Oh, I just told him about myself. He was so easy to tell! I did go a bit white at the
        notice, but that was the soup.
    - terms: [wednesday, where on Wednesday, Wednesday night, awake at night, do on Wednesday]
      text: In my room, by the window. I don't sleep much. There's so much to overhear.
    - about: room
      terms:
        [pills, parcel, battery, Germany, package, what was the battery, in the parcel,
         spare battery]
      text: A battery, from Germany! For what? He didn't even have a torch. Ooh, I hate not knowing.
    - about: paper
      terms:
        [sandwich paper, little girl, four years old, coat, forgiven, girl in the coat,
         were you that girl, whose child, rest of the quarrel]
      text: >-
        A little girl with her coat on, waiting. I know how that goes. I'd rather not be beautiful
        about it.
    - about: doctor
      terms:
        [doctor, autopsy, operation, nerves, no voice, machine, mute, couldn't speak,
         know he couldn't talk, medical report]
      text: >-
        He had no voice! And I asked him forty questions. It's the best story I ever had, and I feel
        sick.
    - about: tape
      terms:
        [tape, whisper, digging, spade, where were the voices, recording, sounds come from,
         what did you hear]
      text: >-
        The whispers came from the vegetables, and the snoring from indoors. It was pitch dark, so I
        saw nobody. I just hung out of the window and held my breath!
    - about: wages
      terms: [roof, farm, Col's wages, Col's money, Col sell his farm, uncashed cheques]
      text: The grumpy one paid for the roof! That's so sweet. It'll never sell a paper.
    - terms:
        [found the body, touch the body, who found, see the body, discover the body,
         photograph the body, corpse]
      text: >-
        Prue found him. I only got as far as the door. I didn't take a picture! It didn't come out.
    - asks: [noticed]
      terms: [notice anything, anything suspicious, anything unusual]
      text: >-
        Oh, I notice everything. I just like to let it ripen before I share. Nothing from his room,
        though.
    - asks: [witness]
      terms: [vouch for you, anyone see you, anyone with you]
      text: Nobody saw me at all! I'm really good at that. It's a gift.
    - about: skye-tree
      terms:
        [pear tree, slip out, slip away, sneak out, sneak off, really in the garden,
         leave the garden, doing with the tree, see anyone in garden, hugging the tree,
         under the tree]
      text: >-
        I was with the pear tree, and I didn't see a soul! I had my forehead against the bark. You
        miss a lot, that way.
    - after: skye-forging
      asks: [noticed]
      terms: [see from the tower, view from the tower, spot from up there]
      text: >-
        Prue, in her office, at ten to nine, until the blind came down. And Col's shed, wide open
        and empty at nine. Nothing of the Teacher's room!
    - asks: [evening]
      terms: [your evening, after supper, do tonight]
      text: >-
        The evening session, that amazing soup, and then some air, all by myself. After half past
        nine I was on the stairs with everybody, listening so hard.
    - after: skye-forging
      asks: [evening]
      terms: [your evening, after supper, do tonight]
      text: >-
        The evening session, that amazing soup, and then the water tower. After half past nine I was
        on the stairs with everybody, listening so hard.
    - asks: [hiding]
      terms: [holding back, not telling us, keeping from us]
      until: [col-card, skye-forging]
      text: >-
        Me? I'm an open book! With a few pages stuck together. Ask about something in particular.
    - terms:
        [upstairs, his room, go inside, go up there, go up to him, go to his room, go upstairs,
         visit him tonight, enter his room, ever been inside, sneak into his room]
      text: >-
        I wasn't in his room at nine! I've popped in other times. There's no lock, and he sleeps
        like a baby. So I hear!
    - terms:
        [gate, locked, outsider, stranger, intruder, break in, someone from outside,
         one of you five]
      text: >-
        Locked all night! So it's one of us five. That's so intimate. And so much easier to lay out
        on a page.
    - terms:
        [ring anyone, phone, telephone, call anyone, mobile, make a call, cellphone, have a phone]
      until: [skye-forging]
      text: >-
        Phones aren't allowed here! They're so bad for the soul. And the signal's terrible. I
        imagine.
    - after: skye-forging
      terms:
        [ring anyone, phone, telephone, call anyone, editor, who did you call, editor answer,
         prove the call, leave a message]
      text: >-
        I rang my editor, from the top of the water tower. He didn't pick up. So my alibi is an
        answering machine.
    - after: col-card
      terms:
        [photograph, photo, old photo, picture, man in the photograph, man in the photo,
         who is the man, whose picture, why carry the photo, who are you seeking, know that man]
      until: [father, skye-pair-crack]
      text: >-
        The man in the photograph is somebody I've been looking for. That's the one thing I can't be
        beautiful about. Give me a little while.
    - about: father
      terms:
        [photograph, photo, Teacher your father, your father, dad, think he was Dad,
         related to the Teacher, Teacher's daughter, Amos your dad]
      text: >-
        It's my dad in the photo. I was four when he left. I did hope that he was the Teacher. I've
        hoped it about a lot of men with beards.
    - about: skye-prue
      terms: [cabinet, clink, Prue's bottles, which drawer, Prue drink, filing cabinet]
      text: >-
        Prue's cabinet clinks when you lean on it! Second drawer. I lean on a lot of things, it's
        how I connect.
    - about: skye-shed
      terms: [shed, old fraud, spade, Col in the shed, last chance, when did Col say, overhear Col]
      until: [skye-tree-crack, skye-forging]
      text: >-
        The shed was open and empty at nine. I had a really good view, never mind how! And I heard
        "old fraud" this afternoon, but I didn't see who to.
    - about: crystals
      terms:
        [bee, recorder, buzzing, record anything tonight, recording tonight, get the recorder back,
         crystals, bath salts, what did you record, recorder in his room]
      text: >-
        Eighteen hours of an old man not talking! And today, a sort of bee. I fetched the recorder
        at lunch, so it wasn't in his room tonight. I could scream.
    - about: skye-clever
      terms: [backwards, twist, Teacher the angry one, voices swapped, your theory, wrong way round]
      until: [doctor]
      text: >-
        It's only a theory! Nobody knows the Teacher's voice, so he could be the angry one. I
        haven't any proof. I find it slows things down.
    - about: skye-forging
      terms:
        [water tower, blind, circles, slip out, slip away, sneak out, sneak off,
         really up the tower, really ringing, what was Prue doing, how long up there, see Prue,
         stay on the tower]
      text: >-
        Yes, I was up the water tower the whole time! I saw Prue drawing circles in books, at ten to
        nine. Then down came the blind.
    - about: skye-pair
      terms: [the boys, why Brad and Jun, accuse Brad and Jun, proof against them, why suspect them]
      until: [skye-tape-crack]
      text: >-
        Brad shouts, Jun breathes, and they were together! I didn't see them do it. It just makes
        such a lovely shape.
    - about: skye-tape
      terms:
        [whispering, recorded, see who, fake the tape, edit the tape, really Wednesday,
         how do you know, sure it's them, tape genuine, date of the tape]
      until: [skye-pair-proof]
      text: >-
        I taped it on Wednesday at midnight, from my window. I couldn't see who it was. But it's so
        obviously the boys!
    - about: brad-sausage
      terms: [sausages, woodshed, see Brad and Jun, their alibi, Jun's cooking, see them eating]
      text: >-
        Sausages! That's why Jun smells so nice. I never saw them there, though. I missed a whole
        scandal!
    - after: jun-pond
      terms: [pond, mugs, gift shop, Prue's reaction, Teacher threw the mugs, was Prue angry]
      text: >-
        He drowned the mugs on my very first day! Prue didn't move for a whole minute. I timed it.
    - about: brad-garden
      until: [skye-tree-crack, skye-forging]
      terms:
        [see Brad, miss him, miss Brad, Brad in the garden, same time as you, Brad walking,
         pass Brad, notice Brad, both in the garden]
      text: >-
        I never saw Brad in the garden! But I was so completely with the pear tree. You miss a lot,
        with your face in the bark.
    - after: skye-shed
      terms:
        [see the shed, how could you see, shed from the tree, know it was empty, view of the shed,
         where were you standing]
      until: [skye-tree-crack, skye-forging]
      text: >-
        How could I see the shed? Ooh, that's a sharp one. I might have been a bit higher up than I
        said. Spiritually!
    - after: skye-forging
      terms:
        [see the shed, how could you see, shed from the tower, know it was empty, view of the shed,
         visible from the tower]
      text: >-
        From the water tower you can see the shed, and most of the garden side. It's the best seat
        in the house!
    - after: skye-tape
      terms:
        [who was whispering, when did you record, recorded, actually see, see two people, see them,
         which night, what time recorded, where did you record, how many people]
      text: >-
        I recorded it on Wednesday at midnight, from my window. It was too dark to see who. I only
        heard the two whispers, and the digging.
    - terms:
        [what was he going to say, what would he say, worried, afraid, scared he would talk,
         reveal your secrets, expose you, want him to speak]
      text: I was dying to hear what he'd say! As long as it was about somebody else.
    - terms:
        [breathe, anger is only weather, that saying, heard that phrase, ever say breathe,
         who says breathe]
      text: >-
        Oh, I say "Breathe" all the time! Everybody does, here. The weather one's lovely. I wish I'd
        thought of it.
    - terms:
        [could the plumber, suspect the plumber, plumber do it, plumber the killer,
         plumber kill him, plumber a suspect, where was the plumber]
      text: >-
        The plumber never left the cellar. I checked! I check everything, it's so grounding.
    - after: col-card
      terms:
        [article, story, writing about, expose, investigating, scoop, your piece, your angle,
         good for your career]
      text: >-
        Yes, I'm writing a piece about him. It was going to be SAINT OR SWINDLE? Now it's a much
        bigger piece. I know how that sounds!
    - after: col-card
      until: [skye-tree-crack, skye-forging]
      terms:
        [your card, drop, press card, water tower, under the water tower, under the tower,
         lose your card, card get there, why at the tower, Col found your card]
      text: >-
        I must have dropped my card by the water tower. I go there a lot. For the water!
    - after: tape
      terms:
        [digging stop, spade, one spade, digging pause, only one digging, shovel,
         listen to the tape]
      text: >-
        I wasn't listening to the gardening! I was listening for names. You can borrow the
        headphones.
    - after: skye-forging
      terms:
        [tell your editor, say to your editor, why ring your editor, call about,
         want from your editor, more time]
      text: >-
        I was going to ask my editor for one more day. I've been asking for one more day since
        Tuesday.
    - after: skye-forging
      terms:
        [his window, Teacher's window, see his room, see the murder, see upstairs,
         look into his room, see the killer]
      text: >-
        I couldn't see what happened in his room. Believe me, I leaned! I got Prue's office and the
        shed.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         full name]
      until: [col-card, skye-forging]
      text: I'm Skye! With an e. I'm thirty-four, but my soul is so much older.
    - after: col-card
      terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         full name]
      text: >-
        Susan Dobbs, reporter, thirty-four. You can still call me Skye! I've got so fond of her.
    - terms:
        [in love, lover, boyfriend, affair, romance, dating, relationship, crush, seeing someone]
      text: I'm in love with everything! No, nobody. Men tend to leave. It's a whole theme.
    - terms: [fingerprints, gloves, your prints, prints on the cushion, DNA]
      text: You'll find mine all over the house. I'm a very touchy person! Drawers, mostly.
    - terms: [steal, stole, take anything, anything missing, theft, thief, rob, snoop]
      text: I never take things! I just read them, and put them back.
    - after: skye-tape
      terms:
        [mention the tape, tape earlier, forgot, keep it back, why did you wait, hide the tape,
         tell us sooner, withhold evidence]
      until: [skye-tape-saved]
      text: >-
        I didn't mention it sooner because it was mine! You don't hand a story like that to the
        police. Not before the last minute.
    - terms:
        [hear the argument, hear the quarrel, hear the shouting, hear the voices,
         overhear the quarrel, hear the row, hear the fight, hear yelling]
      text: >-
        I didn't hear a word of it! All week with my ear to every door, and I missed the only one
        that talked.
    - after: doctor
      until: [skye-tape-crack, skye-pair-proof]
      terms:
        [two people, who were the two, which two, who was in there, pair in the room, sure it's two]
      text: >-
        I never saw them, but it must be two! One who shouts, and one who soothes. I've got such a
        strong feeling about who. It's already typed.
    - about: skye-pair-proof
      until: [skye-tape-crack]
      terms:
        [the boys, two people, who were the two, which two, who was in there, still Brad and Jun]
      text: >-
        I don't know who the two were. One of my boys was in bed, snoring, so I've lost my pair! And
        they looked so good together.
    - about: skye-tree-crack
      until: [skye-forging]
      terms:
        [water tower, pear tree, see the shed, how could you see, your card, where were you really,
         why climb, lie about the tree, doing up there]
      text: >-
        I was up the water tower at nine, all by myself, and not with the tree. I went for the view!
        And one other thing, which I'll get to.
    - about: skye-clever-crack
      terms:
        [twist, backwards, headline, deadline, your theory, Teacher the angry one, make it up,
         secret shouter]
      text: >-
        The Teacher wasn't the angry one. He couldn't be either of them! I had no proof, just a
        deadline. I've crossed it out so beautifully.
    - about: skye-pair-crack
      terms:
        [fit you, might be your dad, over it, confront him, ask if he's Dad, you the little girl,
         angry at your father]
      text: >-
        I was four when Dad left, and I did hope that the Teacher was him. I never asked, and I
        never shouted. I was up the tower, being ignored by an editor.
    - about: skye-tape-crack
      terms:
        [names, who is on the tape, the boys, two people, who were the two, whose voices,
         who was whispering, still Brad and Jun, tape genuine]
      text: >-
        I don't know who's on the tape. I never saw them, so forget the boys. It's real, it's
        Wednesday at midnight, and it came from the vegetables.
    - about: skye-tape-saved
      terms:
        [saving it, mention the tape, tape earlier, forgot, keep it back, why did you wait,
         hide the tape, tamper with the tape, edit the tape]
      text: >-
        I've had the tape since Wednesday, and I kept it for the paper. I haven't cut a thing! I
        don't know how.
    - after: col-card
      terms:
        [when did you arrive, how long have you been here, first come, why are you here,
         really here, why did you come, arrive, when did you come, what brought you here,
         your assignment, who sent you]
      text: >-
        I came on Monday, in all this gorgeous heat, to write about him for the Sunday News. And a
        little bit for me.
    - after: col-card
      terms: [for a living, occupation, profession, who employs you, which paper]
      text: I'm a reporter, for the Sunday News. I listen to people, and I pass it on!
    - after: col-card
      asks: [motive]
      terms: [lose your scoop, stop him speaking, kill for a story, exclusive]
      text: >-
        I came to get a story out of him, and he was going to give it away to everybody. But why
        would I stop him? I had a pencil ready!
    - after: col-card
      asks: [hiding]
      terms: [hiding anything else, other secrets, holding back]
      text: >-
        You've got my real name! Anything else is in my bag, or my wallet. Ask about something in
        particular.
    - about: skye-shed
      after: skye-forging
      terms: [shed, old fraud, Col in the shed, last chance, when did Col say, overhear Col]
      text: >-
        The shed was open and empty at nine. I saw it from the water tower! And I heard "old fraud"
        this afternoon, but I didn't see who to.
    - after: skye-forging
      terms:
        [your card, drop, press card, under the water tower, under the tower, lose your card,
         card get there, why climb the tower, phone signal]
      text: >-
        I dropped my card climbing the water tower. It's the only place where my phone works!
    - about: brad-garden
      after: skye-forging
      terms:
        [see Brad, miss him, miss Brad, Brad in the garden, Brad walking, notice Brad,
         Brad from the tower, spot Brad]
      text: >-
        I never saw Brad in the garden. But I was up the tower, looking at other things. He's
        usually so easy to see!
    - terms:
        [see Col, Col in the garden, Col in the bean patch, where was Col, see the gardener,
         spot Col, Col from the tower]
      text: >-
        I didn't see Col anywhere tonight! Mind you, I wasn't looking at the beans. And nobody told
        me to get off anything.
    - terms:
        [anyone answer, answer him, anyone reply, who was he talking to, who was Col threatening,
         hear a reply, second voice, other person speak]
      after: skye-shed
      text: >-
        I didn't catch any answer! Just Col, and "old fraud". I was behind a hedge, being one with
        it.
    - after: crystals
      terms:
        [bee, bee have been, bee on your tape, speaking machine, bee the machine,
         buzzing the machine, what was the bee, that noise, strange sound, humming, electric buzz,
         play the bee again, wasn't a bee, sound up]
      text: >-
        The bee? It was just a sort of buzzing, and I haven't played it again. It's been such a full
        evening!
    - terms:
        [killed him for leaving, killed him because, revenge, for abandoning, punish him,
         hate your father, kill your father, angry he left, get back at him]
      after: father
      text: >-
        Kill him for leaving me? I didn't even know that it was him! I wanted to ask one question,
        and you need them alive for that.
    - after: tape
      terms:
        [who was snoring, who snores, snoring, snorer, snoring on the tape,
         who was snoring on the tape, Brad snoring, counting to three, who was asleep,
         snore come from]
      text: >-
        The snoring came from indoors. I didn't go and look! It kept counting to three, all over my
        best quote.
    - terms:
        [one person, same person, both voices, one man, talking to himself, only one speaker,
         single person, split personality, doing both]
      after: paper
      text: >-
        Ooh. I never saw who was talking, so I can't say. And I've already got a headline!
    - terms:
        [touch the cushion, pick up the cushion, touch the weapon, handle the cushion,
         hold the cushion, move the cushion, touch his pillow]
      text: >-
        No, I never touched his cushion! It's about the only thing here that I haven't looked under.
    - terms: [chocolate bar, your sock, smuggle food, sweets, snacks, kind of chocolate]
      text: >-
        It's fruit and nut, and it's gone so soft! Please don't tell Prue. She'll charge corkage.
    - after: father
      terms:
        [how old were you, age were you, when your father left, when your dad left,
         remember your father, were you four, remember your dad, age when he left]
      text: >-
        I was four when Dad left. I remember his back, mostly. It's all I've got to go on!
    - terms:
        [Teacher have a child, Teacher have children, Teacher have family, Teacher have any family,
         Teacher have a daughter, Teacher married, Teacher's family, Teacher's past,
         Teacher before he came, his relatives, next of kin, Teacher's background, Amos have kids]
      text: >-
        His family, his past? I've asked everybody, and nobody knows a thing! It's so pure. It's so
        annoying.
    - terms:
        [without the Teacher, without him, what will you do now, now he's gone, now that he is dead,
         your plans, miss the Teacher, what next, will you miss him, keep searching, your future]
      text: >-
        Without him? Go home, and keep looking, I suppose. I'm so good at the looking part!
    - after: jun-paper
      terms:
        [talk over each other, speak at the same time, voices at the same time, voices ever speak,
         voices interrupt, voices overlap, take turns, polite quarrel, both at once, overlap,
         waited for the other, each voice]
      text: >-
        The plumber says that it was such a polite quarrel! I wish my family had been like that.
    - until: [col-card, skye-forging]
      terms:
        [journalist, reporter, newspaper, the press, undercover, writing an article, real name]
      text: >-
        A journalist? What a sharp little word! I'm a seeker. I seek, and I take things down.
    - after: father
      terms:
        [know who you were, recognise you, he know you, tell him who you were,
         might be his daughter, tell him you were his daughter, ask if he was your father,
         show him the photo]
      text: >-
        I never asked if he was Dad, so I don't know what he knew. He looked so pleased to see me!
        But he looked like that at the soup.
rounds:
  # Round 1
  - statements:
      - id: skye-tree
        gist: I was with the pear tree
        text: >-
          In the garden, from 8:45 until nearly half past nine, just *being* with it. I only came on
          Monday, in all this gorgeous heat, and already that tree and I have no secrets. I didn't
          see anybody at all!
        claims:
          - {who: skye, place: garden, at: "20:45", until: "21:25", untrue: lie,
             told: 8:45 to nearly 9:30}
        facts: [skye-monday]
        confrontations:
          - id: skye-tree-crack
            with: [col-card, col-beans, skye-shed]
            reaction: >-
              Okay, that doesn't fit with me hugging a tree in the garden, does it? At nine I was up
              the water tower. I'd been staring at that man's face since Monday, and I needed a
              different view.
            withdraws: [skye-tree]
            claims:
              - {who: skye, place: tower, at: "21:00"}
        why: >-
          A tree sounded so much more spiritual! And you can see it from the tower. So I was nearly
          there.
      - id: skye-prue
        gist: Prue's filing cabinet clinks
        text: >-
          It makes such a beautiful sound, like little bottles! And I love the book that she sells,
          *The Sayings of Teacher Amos*. I just wonder how a man gets so many sayings, without
          saying any?
        leads: [book]
  # Round 2
  - statements:
      - id: skye-shed
        gist: Col's shed was empty
        text: >-
          The door was wide open at nine, and there was nobody in it but a spade. And this afternoon
          I heard him tell someone, "You've had your last chance, you useless old fraud." Who was
          that, Col?
        claims:
          - {who: col, place: shed, at: "21:00", absent: true}
    secret:
      id: crystals
      topic: The Crystals
      text: >-
        They're bath salts. Underneath is a tape recorder. I have secretly recorded every single
        session with the Teacher since Monday, and I have eighteen hours of nothing at all. Today I
        left it in his room until lunch, and all I got was a sort of bee.
      keywords:
        [crystals, crystal, stones, tape recorder, recorder, gems, rocks, quartz, pouch, gemstones]
      loose: [bag, stone, microphone]

  # Round 3
  - statements:
      - id: skye-clever
        gist: What if the plumber got them backwards?
        text: >-
          Ooh, listen! Nobody's ever heard the Teacher, have they? Who's been kneeling longest?
          Who's had the most lentils? Maybe *he* was the angry one, and the killer's the gentle one!
          I love it. It's so obviously the twist.
        confrontations:
          - id: skye-clever-crack
            with: [doctor, brad-doctor, skye-pair, skye-tape, tape, col-out]
            reaction: >-
              Okay, so the Teacher wasn't the angry one, or the other one, and it's not the twist.
              I'd already written it up! SAINT WAS SECRET SHOUTER. I just needed something by ten
              o'clock.
            withdraws: [skye-clever]
        why: >-
          It was such a lovely headline! And I had a deadline, and no facts at all.
      - id: skye-forging
        gist: Okay, I'm Susan, and I saw Prue
        text: >-
          I was up the water tower, ringing my editor. He didn't answer, so you'll have to trust me!
          At ten to nine Prue was in her office, drawing circles in books. Isn't that how the
          Teacher signed things? Then she pulled down the blind. Where did you go next, Prue?
        claims:
          - {who: prue, place: office, at: "20:50"}
          - {who: skye, place: tower, at: "20:45", until: "21:25", told: around nine}
        leads: [circle]
        withdraws: [skye-tree]
    secret:
      id: father
      topic: The Old Photograph
      text: >-
        My father. He left thirty years ago, and in the picture he's half turned away, so he could
        be anyone. So far I've thought that he was a bus driver, two poets and the Teacher. I just
        want to ask him if it was worth it.
      keywords:
        [photograph, photo, father, dad, snapshot, parents, who is the man, daddy, old photo]
      loose: [family, relative, picture]

  # Round 4
  - statements:
      - id: skye-pair
        gist: It's Brad and Jun! It's so beautiful
        text: >-
          The knees, the lentils, the little coat: Brad! The breathing: Jun! And their alibi is each
          other! Ask Brad what he did to that printer. I mean, I say "Breathe" too, and I was four
          when my dad left, and nobody saw me. But let's stay with the boys.
        leads: [printer]
        confrontations:
          - id: skye-pair-crack
            with: [post, father, col-card, paper]
            reaction: >-
              Oh. A little girl whose dad left, who came here in disguise. It fits me as well as the
              boys, doesn't it? I did wonder if he might be Dad. But I wonder that about lots of
              people!
          - id: skye-pair-proof
            with: [tape]
            reaction: >-
              Oh. Somebody's snoring indoors on that tape, and counting to three. So that's one of
              my boys in bed! I never saw them do a thing. It just got everybody looking away from
              me.
          - id: skye-pair-guess
            with: [jun-sausage, brad-jun, jun-cushion]
            reaction: >-
              Okay, they say that it wasn't them, and I never saw either of them go upstairs. I
              wrote "It's Brad and Jun" first, and looked for reasons afterwards. It's so much
              quicker that way!
  # Round 5
  - statements:
      - id: skye-tape
        gist: I've got them both on tape!
        text: >-
          I nearly forgot! They were whispering in the vegetables, right where Jun buries his
          wrappers, so I held my recorder out of the window. It was too dark to see. But the
          plumber's listened, and he swears it's the same pair. Boys, you've been planning this for
          days!
        facts: [skye-taped]
        clue: tape
        confrontations:
          - id: skye-tape-crack
            with: [brad-kitchen, prue-staff, offer, prue-knees, brad-flower, tape]
            reaction: >-
              Oh. On Wednesday night one of my boys was in the city, and the other one's the snore.
              Okay, I never saw who it was! I put the names in afterwards. But the tape's real, and
              so is the date.
            withdraws: [skye-tape]
          - id: skye-tape-saved
            with: [crystals, col-card, skye-forging]
            reaction: >-
              Okay, I didn't "nearly forget". I was saving it for Sunday's paper. I'd have sent you
              a copy! I just like to hear a thing a few times before I share.
        why: A tape's no good without names! And theirs fitted so nicely across the page.
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were on top of the water tower, the only place where your phone works, asking your editor for one more day.

    He was not your father. You think that you knew by Tuesday, and you stayed because he looked so pleased to see you.

    You have a lovely headline about Brad and Jun. But your headlines have been wrong before, and this time somebody will go to prison.
