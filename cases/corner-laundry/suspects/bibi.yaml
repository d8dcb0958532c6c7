# yaml-language-server: $schema=../../schema/suspect.json
id: bibi
name: Bibi Haddad
short: Bibi
role: The best friend
emoji: "🌹"
colour: "#d6455d"
portrait: >-
  Gloria's best friend and favourite enemy, 74. She once had a small part in a television drama, and
  has never stopped playing it.
character: |-
  For forty years you and Gloria played cards, shared a lottery ticket and fought about everything. You always made peace by Sunday. Tonight you were angrier than you have ever been, and there will be no Sunday. You cannot bear to think about that office.

  You come every Friday to wash tablecloths that nobody has eaten on. Really you come because your home is too quiet.

  Victor was a dishonest baby. Felix needs feeding. Raven needs sunshine. Mina talks to you as if you were six.

  **To play her:** everything is a tragedy, and you are the star. Put a hand on your heart. Enjoy other people's secrets.
deflections:
  - You ask me this? On this night? With my heart? Ask me something else!
  - I refuse to speak that line. Give me another!
  - Water! Somebody bring me water, and a different question!
  - That is not in my script, darling. Put it another way.
  - Ask me about my television career instead.
retorts:
  - And? And? Where is the drama? These two things are friends!
  - I have seen better scenes in an advertisement for soup.
  - You wound me, and you do not even aim!
answers:
  denial: >-
    I? Kill Gloria? Darling, I cannot open a jar! And I would never have hit her from behind. She
    had only just had her hair done.
  victim: >-
    My best friend! My worst enemy! For forty years we fought about everything, and we always made
    peace by Sunday. Now there is no Sunday.
  motive: >-
    What do I gain? An empty chair! Forty years of fighting, darling, and now I shall never have the
    last word.
  suspicion: >-
    I suspect them all! In my television drama it was the doctor, but we have no doctor. We have
    only a dentist's assistant.
  others:
    victor: >-
      He was a dishonest baby. He sold me my own earring when he was four! But he did love her,
      between invoices.
    mina: >-
      She talks to me as if I were six. I, who have been on television! Still, she is good to those
      terrible little footballers.
    felix: >-
      That boy needs feeding. He said sorry to my shopping once. And tomorrow he will be a husband,
      heaven help us!
    raven: >-
      She needs fresh air and a pink dress! Every night she sits here like a small funeral. Gloria
      adored her, I cannot think why.
  topics:
    - terms:
        [why did you come, why are you here, why were you here, come here often, regular customer,
         reason for your visit]
      text: >-
        I come every Friday to wash my tablecloths. Nobody has eaten on them. My home is very quiet,
        if you must know!
    - terms:
        [your washing, your laundry, your machine, tablecloths, napkins, what did you wash,
         which machine, take your washing out, in your load, wash your linen,
         anyone use your machine]
      text: >-
        Tablecloths and napkins, in my usual machine, from 9:20 until ten, and nobody touched it but
        me. They were a wedding present. They have lasted much better than the husband.
    - terms:
        [television career, actress, acting, drama, job, about yourself, your TV role,
         what part you played, are you famous]
      text: >-
        I was the Second Nurse! I said, "Doctor, he is waking up." People still stop me in the
        street. I make sure of it.
    - terms: [sock, coins, weapon, knitting, murder weapon, Gloria's knitting, describe the sock]
      text: >-
        That sock! Big enough for a horse, darling! I told her that feet come in pairs.
    - about: office
      terms:
        [desk, glasses, teacup, contract, your spectacles, glasses in the office, torn contract]
      until: [bibi-looked-in, bibi-office]
      text: >-
        Do not make me think of that room! Yes, they are my glasses. I leave them everywhere. The
        torn paper is nothing to do with me.
    - about: office
      after: bibi-office
      terms:
        [desk, glasses, teacup, contract, why leave your glasses, glasses in the office,
         forget your glasses]
      text: >-
        I threw my glasses on that desk myself, just after nine, and swept out without them. One
        cannot go back for one's glasses after such an exit!
    - about: sock
      terms:
        [lost-sock box, where is the sock, sock is now, take the sock, have the sock,
         sock in your machine, sock into your machine, sock in your wash, wash the sock,
         near the lost-sock box, near the box, past the box, who dropped, who put the sock,
         carrying the sock, hide the sock, dump the sock, plant the sock]
      text: >-
        It was never in my machine! Who put it in the box, I did not see. We all ran past it like
        chickens when Victor screamed.
    - about: test
      terms:
        [wool, dye, warm water, who knew, dye runs, know the wool, wool loses colour, colour bleeds,
         who knew about dye]
      text: >-
        It runs like a river! I knew, because I was there when she boiled it. Who else she told, I
        cannot say. She was not proud of it.
    - about: shirts
      terms: [blue shirts, Felix's shirts, Felix's wash turned blue, suspect Felix]
      text: >-
        His wedding shirts! Blue as a drowned sailor! I do not want to believe it of him, but it is
        a wonderful scene.
    - about: record
      terms: [record, code, lid, start your wash, know your code, share your code, your PIN]
      text: >-
        Gloria and her little economies, the old miser! Nobody knows my code. It is my real age.
    - about: victor-accounts
      terms: [her accounts, wash for free, pay for your washing, free laundry, why never pay]
      text: >-
        Free since 1998! I thought that the machine was broken, and I was too kind to tell her.
    - about: bow-tie
      terms: [bow tie, label, Felix's present, knitted tie, Gloria knit for you]
      text: >-
        It is the ugliest thing that I ever saw, and she made it with love. Forty years, and she
        never knitted anything for me!
    - about: message
      terms:
        [message, recording, voicemail, wants me dead, Gloria's last words, message mentions you]
      text: >-
        "Bibi wants me dead again." You hear how calmly she says it? She knew me! I have played it
        three times, and I listen only to that part.
    - asks: [witness]
      terms: [anyone with you, vouch for you, alone in ironing room]
      until: [bibi-radio]
      text: >-
        Nobody was in the room with me, darling. My greatest performances have all been wasted on
        furniture.
    - asks: [noticed]
      terms: [corridor, shouting, hear anything unusual, hear an argument, hear any noise]
      text: >-
        That television, through two doors! Otherwise I was listening to myself. One cannot attend
        to everybody.
    - asks: [last-seen]
      terms: [last see Gloria, last speak to Gloria, see her alive]
      until: [bibi-looked-in, bibi-office]
      text: >-
        Nine, or a minute or two after. Who looks at clocks? She was in lovely voice. Now, somebody
        was asking about my career.
    - asks: [evening]
      terms: [your evening, your movements, after the ironing room]
      text: >-
        I came early, with my tablecloths and my knees. From 9:20 I was on that bench, where anybody
        could see me, being perfectly natural!
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      text: >-
        At my age? Everything! It takes me an hour each morning. Name the thing, and we shall see.
    - terms:
        [forty years, how long have you known, best friend, meet Gloria, your friendship,
         how long been friends]
      text: >-
        Forty years! We met over one dryer, and we both wanted it. It has never been settled.
    - terms:
        [your bag, look in your bag, open your bag, search your bag, what's in your handbag,
         show your bag]
      until: [bags, bibi-cake]
      text: >-
        A lady's bag? Not without a warrant and a week's notice! There is nothing in it but linen.
        Nothing to speak of.
    - about: bags
      terms:
        [bag, crumbs, look in your bag, open your bag, crumbs in your bag, bag's contents,
         search your bag]
      text: >-
        White linen and crumbs! It is the bag of a lady who lives alone. And now the whole street
        has seen it.
    - terms:
        [found the body, the body, scream, finding her, who found Gloria, discover the body,
         Victor's scream]
      text: >-
        Victor found her, and he screamed first. In my own best friend's death scene! I had to come
        in second.
    - terms: [lend money, pockets, advice, Gloria nosy, Gloria know secrets, Gloria snoop]
      text: >-
        She read every pocket in this street! She knew things about all of us, and she gave us
        advice about them. Loudly!
    - terms: [your knees, bad knees, can you walk fast, knee trouble]
      text: >-
        Both of them, darling, since 1994! But I can move very fast when nobody is looking.
    - terms: [street camera, back door, stranger, way out, CCTV, intruder, anyone from outside]
      text: >-
        Nobody came and nobody left. The camera has seen to that. It takes me from the wrong side,
        too.
    - about: bibi-ironing
      asks: [last-seen]
      terms:
        [ironing room, ironing, go to the office, go into the office, go to see Gloria,
         visit Gloria, enter the office, leave the ironing room, slip out, sneak out,
         really in the ironing room, really ironing, prove your alibi, doing in ironing room,
         iron anything]
      text: >-
        I never left the ironing room, darling! We last spoke at nine, when she went off with her
        sock. Until 9:20 I was alone with an iron, and I ironed nothing. I suffered!
    - about: bibi-office
      asks: [last-seen]
      terms:
        [alive, when you left, hope you die, go to the office, go into the office, go to see Gloria,
         visit Gloria, enter the office, did you mean it, mean it, wish her dead,
         when you left office, time in the office]
      text: >-
        I went in at nine and left at four minutes past, and she was alive and magnificent! I said,
        "I hope you die," and I meant it, as I do every week. For about an hour.
    - about: bibi-saw-jacket
      terms: [jacket, why Victor was wet, Victor used the dryer, Victor's wet clothes]
      text: >-
        Victor's jacket was wet from the collar to the belt, at 9:20! That was my first sight of him
        since nine. He crept to that dryer like a man posting a bomb.
    - about: bibi-saw-kick
      terms: [kick, new coach, Mina's fight with Gloria, Mina's temper, mark on the dryer]
      text: >-
        I saw it myself, yesterday! Gloria said "new coach", and Mina kicked the dryer. I have
        kicked it too, but never with such feeling.
    - after: bibi-office
      terms:
        [lottery, five thousand, keep the lottery money, lottery winnings, share the prize,
         winning ticket]
      until: [ticket]
      text: >-
        Why did she keep it? Five thousand dollars, all into her purse! She had some story. I prefer
        mine, and I tell it beautifully.
    - about: bibi-wool
      terms: [soup pot, knitting basket, how wool was dyed, who dyed the wool, homemade dye]
      text: >-
        She boiled that wool in her soup pot, with me standing there saying no! For a week, the soup
        was a very strange colour.
    - about: bibi-radio
      asks: [witness]
      terms:
        [false name, mention the radio, really on the radio, recorded, prerecorded, really live,
         slip out, Lonely Hearts, radio call, prove your alibi]
      until: [radio]
      text: >-
        Live, darling, and I never left the telephone! Thousands heard me, from 9:05 to 9:20. The
        name and the subject are my own affair. The presenter tried twice to go to the weather.
    - about: bibi-radio
      after: radio
      asks: [witness]
      terms:
        [false name, mention the radio, really on the radio, recorded, prerecorded, really live,
         slip out, Lonely Hearts, radio call, prove your alibi]
      text: >-
        Live, darling, and I never left the telephone! From 9:05 to 9:20, thousands heard about my
        baker. The presenter tried twice to go to the weather.
    - about: bibi-watched
      asks: [evening]
      terms:
        [bench, leave the bench, touch a machine, look away, look down, miss anything,
         watch the machines, anyone swap machines, see people loading]
      text: >-
        From 9:20 I had the bench, and I saw every back! Each of us opened only our own machine.
        What went in, I could not see.
    - about: bibi-men
      terms: [Tuesday, buyer, why suspect the men, Felix's music, who is Victor's buyer]
      until: [tuesdays, buyer]
      text: >-
        Music, every Tuesday, and Felix with no washing! And a contract needs two names, so who is
        the other? Go and ask them!
    - about: bibi-message
      terms: [sister, who sent the message, when was message recorded, get the message]
      text: >-
        Her sister sent it to me just now. Gloria recorded it at 9:10. She sent that woman one every
        night, like the news.
    - about: bibi-cake
      terms:
        [cake, blueberry, really cake, really blueberry, where cake came from, why eat cake,
         cake a peace offering]
      text: >-
        Blueberry, from home! It was for making peace with her. Then I ate it all, and hid the
        evidence. What kind of mourner has crumbs?
    - about: victor-found
      terms: [glasses on the desk, glasses in the office, your spectacles, explain your glasses]
      until: [bibi-looked-in, bibi-office]
      text: >-
        Yes, they are my glasses! I leave them all over this street, it means nothing. He finds his
        own aunt dead, and what does he notice? My glasses!
    - about: victor-found
      after: bibi-office
      terms: [glasses in the office, why leave your glasses, explain your glasses]
      text: >-
        I left my glasses there when I went to shout at her. Trust Victor to find a body and read
        the desk!
    - about: felix-got-napkin
      terms: [blue napkin, napkin, give Felix a napkin, napkin not white, napkin turn blue]
      until: [bibi-cake]
      text: >-
        I gave the boy a napkin, yes, and it is a little blue. He was dripping! Must a kindness be
        examined under a lamp?
    - about: felix-got-napkin
      after: bibi-cake
      terms: [blue napkin, napkin, napkin stain, napkin turn blue, napkin not white]
      text: >-
        That napkin is blue with blueberry! I wiped my hands on it, and then the boy began to cry.
        It was the nearest.
    - after: mina-look-after
      terms:
        [gloves, show me your hands, on your fingers, take off your gloves, why wear gloves,
         are you cold]
      until: [mina-saw-fingers, bibi-cake, bibi-one-napkin]
      text: >-
        Cold hands, warm heart! The gloves stay on, darling. A lady does not undress for the police.
    - about: mina-saw-fingers
      terms: [fingers, blue fingers, gloves, blue hands, stained fingers, explain your fingers]
      until: [bibi-cake]
      text: >-
        My fingers are a little blue, yes, and it is nobody's business! A lady does not explain her
        hands. Give me time to find the words.
    - about: mina-saw-fingers
      after: bibi-cake
      terms:
        [fingers, blue fingers, gloves, blue napkin, blue hands, stained fingers,
         explain your fingers]
      text: >-
        Blueberry, darling. It gets into everything, and it never comes out. I would show you the
        cake, but I have been so thorough.
    - about: mina-look-after
      after: bibi-cake
      terms: [wearing gloves, why the gloves, hide your hands, are you cold]
      text: >-
        The gloves were to hide the blueberry, darling. They are ruined inside.
    - about: victor-doubts
      terms: [no ironing, iron anything, why the ironing room, Victor doubts your story]
      text: >-
        No, I ironed nothing! One goes to an ironing room to be alone. Nobody in that family
        understands an artist.
    - about: felix-saw-colours
      terms:
        [yellow, Lions play in, colours of the washing, Gloria checked the washing,
         Mina's shirts before nine]
      text: >-
        The boy has it right. White for me, black for Raven, and those little Lions in yellow.
        Gloria inspected us like a customs officer!
    - about: victor-heard-radio
      terms: [Victor heard you, Victor confirms your alibi, Victor kept quiet]
      text: >-
        He heard me! He heard every word, and he let me be suspected! Did he say if I was good?
    - after: victor-keeps-shop
      terms:
        [keep the laundry, not going to sell, Victor running the laundry, future of the shop,
         Victor keeping the shop]
      text: >-
        He is keeping the laundry! Gloria would faint. I give it until spring, and I shall come
        every day.
    - about: victor-office
      terms: [Victor's contract, Gloria threw tea, Victor selling the building]
      text: >-
        He tried to sell the roof over her head, and she threw tea! Oh, I wish I had stayed for it.
    - about: raven-lives-here
      terms: [Raven lives here, Raven homeless, Raven sleeping here]
      text: >-
        Behind the soap, for five weeks! And I with a spare room full of hats. Why does nobody tell
        me the tragedies?
    - about: felix-door
      terms: [Felix at the door, Felix knocked, believe Felix]
      text: >-
        At the very door, and he did not go in! That boy will be the same at the church.
    - after: victor-accounts
      terms:
        [bus, trip, three thousand, bus company, Mina's bus money, team holiday,
         Gloria gave Mina money]
      text: >-
        A bus for the little Lions, with Gloria's money! That is all I know. She never told me what
        she gave people. I was never offered so much as a taxi.
    - about: cards
      terms: [cheat at cards, queen in your sleeve, card games]
      text: >-
        Yes, I cheated, and I lost! Now I shall never know where she kept her aces.
    - about: radio
      terms: [the baker, who do you love, your crush, why call the radio]
      text: >-
        The baker knows nothing! If you tell him, I shall die. If you do not tell him, I shall also
        die.
    - about: ticket
      asks: [motive]
      terms: [pay your half, whose lottery money, gain from her death]
      text: >-
        The money was hers, every dollar. I gain nothing! I have lost the only person who could
        shout back.
    - terms:
        [argue, quarrel, threaten, angry with you, fight with Gloria, fall out with Gloria,
         row with Gloria]
      until: [bibi-looked-in, bibi-office]
      text: >-
        Quarrel? We had our little scenes, darling, every Friday. It was only exercise. Have I told
        you about my knees?
    - terms: [how much money, how heavy, money in the sock, how many coins, day's takings]
      text: >-
        A whole day of coins! I never counted. Forty dollars, perhaps. To die of forty dollars!
    - terms:
        [how far, hear the office, next to the office, where is ironing room,
         distance to the office, hear from ironing room]
      text: >-
        The ironing room is the first door, and the office is the last. One hears her television,
        and nothing else. One hears it in Portugal.
    - terms:
        [first back, back in the shop, come back first, who returned first, order people returned,
         already in the shop]
      text: >-
        Victor was there when I came out at 9:20, and then everybody at once. I do not watch other
        people's entrances.
    - after: test
      terms:
        [change colour, washing turn blue, clothes turn blue, come out blue,
         tablecloths still white, tablecloths stained, dye on your tablecloths]
      text: >-
        My tablecloths are as white as the day I was given them! Tablecloths, I say. Let us keep to
        tablecloths.
    - after: bibi-watched
      terms:
        [look shocked, look surprised, opened their machine, reaction when unloading,
         react to their washing, see their faces]
      text: >-
        I saw only backs, darling! Felix's back made a small noise. The other backs told me nothing,
        and I can read a back.
    - after: felix-saw-colours
      terms:
        [bag unattended, leave your bag, leave their bag, straight back in your bag,
         anyone touch your bag, put your bag down, swap bags]
      text: >-
        Nobody left a bag for one second! We sat with them on our knees, like three widows on a bus.
    - after: bags
      terms:
        [green, green shirts, Mina's shirts changed colour, why shirts are green,
         football shirts green]
      text: >-
        I saw the bags opened with my own eyes, darling, and I do not review other people's
        costumes. You must ask the owner.
    - terms: [what colour, colour of your washing, colour of your tablecloths, all white load]
      after: sock
      text: >-
        My tablecloths? White, darling, always white! It is so forgiving, until it is not.
    - terms:
        [Gloria worried, Gloria upset, Gloria seem, her mood, Gloria afraid, how was Gloria tonight,
         Gloria acting differently]
      text: >-
        Gloria, worried? Never! She worried other people. Tonight she had a bone to pick with half
        the room, and she was blooming.
    - terms:
        [act strangely, behave oddly, seem nervous, anyone acting suspicious, anyone look guilty,
         how the others behaved]
      text: >-
        They all behaved strangely, darling! One dripped, one shook, one stared and one marked
        homework. I alone was natural.
    - about: bibi-looked-in
      until: [bibi-office]
      asks: [last-seen]
      terms:
        [glasses, desk, go to the office, go into the office, what did you say, how long,
         why visit Gloria, time in the office, alive when you left]
      text: >-
        I was in the office just after nine, for a few minutes. We had words about money. I left my
        glasses and a living woman, and went to the ironing room to suffer.
    - about: bibi-napkin-accident
      until: [bibi-cake, bibi-one-napkin]
      terms:
        [accident, handbag, happened to the napkin, napkin turn blue, napkin stain,
         when napkin got blue]
      text: >-
        One napkin is blue, and it happened after the wash, in my bag. I shall not say how. It is
        too undignified!
    - about: bibi-her-ticket
      terms:
        [lottery, five thousand, your share, whose lottery ticket, pay your half, lottery winnings]
      text: >-
        The ticket was hers, and so was the five thousand. I knew it all the time that I was
        shouting. It made me shout louder!
    - about: bibi-one-napkin
      until: [bibi-cake]
      terms:
        [why is the napkin blue, wiped on the napkin, on your hands, napkin stain, napkin turn blue,
         what's on the napkin]
      text: >-
        Only the one napkin, darling, and it was my own fault. What is on it? A lady does not
        explain her napkins, or her hands!
    - after: bibi-cake
      terms:
        [why is the napkin blue, wiped on the napkin, on your hands, happened to the napkin,
         napkin stain, napkin turn blue, what's on the napkin]
      text: >-
        Blueberry, darling! It was on my hands, so it is on the napkin. The washing machine is
        innocent.
    - after: felix-got-napkin
      until: [bibi-cake]
      terms:
        [on your hands, wiped on the napkin, on your fingers, wipe your hands,
         what stained your hands, dirty hands]
      text: >-
        That is my own affair, darling! A lady does not explain her napkins, or anything else.
    - after: bibi-office
      asks: [last-seen]
      terms: [last see Gloria, last words to Gloria, see her alive]
      text: >-
        At four minutes past nine, in her office, alive and magnificent. I told her that I hoped she
        would die. Oh, for a second take!
    - after: bibi-office
      terms:
        [argue, quarrel, threaten, angry with you, fight about, what money, words about,
         fight with Gloria, row with Gloria, why shout at Gloria]
      text: >-
        Yes, we quarrelled, tonight, about the lottery money! I have never been in better voice, and
        I shall never forgive myself.
    - after: sock
      until: [bags]
      terms:
        [show us your tablecloths, show me your tablecloths, see your tablecloths,
         check your tablecloths, prove they are white, inspect your washing]
      text: >-
        My tablecloths stay in my bag until the search team comes, darling. They are all white, and
        they do not give private performances.
    - about: victor-found
      after: bibi-looked-in
      terms: [see the contract, torn paper on desk, contract already torn]
      until: [bibi-office]
      text: >-
        Just after nine, I left my glasses on that desk myself. I saw no torn paper then. That is in
        somebody else's scene.
    - terms:
        [arrive, get here, what time did you come, arrival time, when you came in,
         get to the laundry]
      text: >-
        Before half past eight, darling, like all the others. But I was the only one who made an
        entrance.
    - terms:
        [check on her, check on Gloria, nobody check, disturb her, nobody missed Gloria,
         why found so late, interrupt her television]
      text: >-
        Her television lasts until ten, darling! One did not expect to hear from her until the music
        at the end.
    - terms:
        [who knew the sock, knew about the coins, full of coins, who saw the coins,
         watch her fill sock, know about the weapon]
      text: >-
        All five of us watched her fill it, darling, at nine! She did it slowly, for the applause.
    - terms:
        ["wait until 9:20", why did you wait, start so late, start earlier, why wash so late,
         machines switched off, delay your wash]
      text: >-
        Three of the machines stay off until 9:20, darling, to save her money! I have complained
        about it for years.
    - after: bibi-office
      terms:
        [sock on the desk, sock in the office, still have the sock, sock when you left,
         where was the sock, Gloria have the sock, sock during your visit]
      text: >-
        She had the sock when I left, stuffed with coins. I never laid a finger on it! I needed both
        hands for the speech.
    - after: bibi-office
      terms:
        [pass Victor, see Victor, meet Victor, on your way out, Victor there before,
         before or after you, before Victor, after Victor, Victor in the office, who went first,
         anyone in the corridor, bump into Victor, first in the office]
      text: >-
        I was first, darling, before Victor, and I met nobody. I swept into the ironing room with no
        glasses on. I could have passed a brass band.
    - after: sock
      terms:
        [unload, empty your machine, load your own machine, fill your machine,
         unload your own machine, unload your machine, who loaded your washing,
         help with your washing, who emptied your machine]
      text: >-
        I filled it and I emptied it myself, darling, with my own code. I have no staff!
    - after: mina-saw-fingers
      until: [bibi-cake]
      terms:
        [handled the sock, handled the wet sock, blue from the sock, blue from the wool,
         touch the wet sock, dye on your fingers, sock stained your hands, wool dye on hands]
      text: >-
        It is not from the sock! My fingers have never been near that wet horror. It is from
        something much more shameful, and I am not ready.
    - after: test
      terms:
        [dye do to yellow, blue and yellow, blue do to yellow, mix the colours, yellow turn green,
         what makes green, yellow shirts with wool, mix colours]
      text: >-
        Do not set me puzzles, darling! I was an actress. We had a man for that sort of thing.
    - after: bibi-office
      terms:
        [what did Gloria say, Gloria say when you shouted, Gloria answer, what did she say back,
         Gloria's reply, how Gloria reacted, Gloria shout back]
      text: >-
        What did she say? Plenty, darling, and all of it while I was speaking! I never listen to the
        other actor.
    - after: record
      terms:
        [started their wash first, who started first, started first, order of the washes,
         whose wash began first, wash start times]
      text: >-
        Felix, at a quarter to nine. Then Mina and I together, and Raven a minute behind. It is all
        on the record, darling.
    - terms:
        [touch the sock, pick up the sock, hold the sock, handle the sock, grab the sock,
         your prints on sock, lift the sock]
      text: >-
        I never laid a finger on that sock, darling! I would not be seen with it.
    - after: bibi-looked-in
      until: [bibi-office]
      terms:
        [argue, quarrel, threaten, angry with you, fight about, what money, words about,
         fight with Gloria, row with Gloria, why shout at Gloria]
      text: >-
        We fought about money, darling. Money that she had and I had not! Which money can wait. I
        must build up to it.
    - after: bibi-looked-in
      until: [bibi-office]
      terms:
        [sock on the desk, sock in the office, still have the sock, sock when you left,
         where was the sock, Gloria have the sock, sock during your visit]
      text: >-
        She still had the sock when I left, darling, fat with coins. I never laid a finger on it!
    - after: bibi-looked-in
      until: [bibi-office]
      terms:
        [Victor there before, before or after you, before Victor, after Victor,
         Victor in the office, who went first, pass Victor, meet Victor, anyone in the corridor,
         bump into Victor, first in the office]
      text: >-
        I was first, darling, and there was no Victor in my scene. I met nobody, going in or coming
        out.
    - terms:
        [who used the machines, who used the washing machines, who else had a wash, who did a wash,
         who had washing, who was washing, who brought laundry, who had no washing,
         everyone do a wash]
      text: >-
        Everybody had washing but Victor, darling. Mine was the only load with any breeding.
    - terms:
        [make her tea, make Gloria her tea, made the tea, made Gloria's tea, bring her tea,
         take her tea, cup of tea, who brewed the tea, who brought the tea, use the kettle]
      text: >-
        I, make her tea? Never, darling! Who did, I cannot say. I do not watch kettles.
    - after: victor-saw-raven
      terms:
        [see Raven put, Raven put something, in her machine, under her coat, Raven's machine,
         what Raven hid, Raven's secret thing, see Raven loading]
      text: >-
        I saw only her back, darling, and it was black. What went into her machine, I could not see.
rounds:
  # Round 1
  - statements:
      - id: bibi-ironing
        gist: I was in the ironing room, suffering
        text: >-
          Until 9:20 I was in the ironing room, all alone, like a queen in prison! Later I washed my
          tablecloths and napkins. All white, like my soul! And my Gloria was lying there! Why did
          my heart not tell me?
        claims:
          - {who: bibi, place: ironing-room, at: "21:00", until: "21:20", untrue: lie}
        confrontations:
          - with: [office, victor-found]
            id: bibi-looked-in
            reaction: >-
              My glasses! Very well, I was in that office, darling, just after nine, and we had
              words. Loud ones, about money! I swept out without them, and I could not find the
              door.
            withdraws: [bibi-ironing]
          - with: [felix-got-napkin]
            id: bibi-napkin-accident
            reaction: >-
              Not all white, no! One napkin is blue. I did it myself, in my bag, and it is too
              undignified to tell. One napkin! What are you suggesting? Is this the police or a
              hotel inspection?
        why: >-
          Because I shouted at her, darling, and then she was dead! One likes to be remembered at
          one's best.
      - id: bibi-saw-jacket
        gist: Victor's jacket was wet
        text: >-
          At 9:20 it was wet all down the front! He put it in the dryer. What did you wash off,
          Victor? And where is this famous sports car that nobody has ever seen?
        facts: [victor-dryer]
        leads: [car]

  # Round 2
  - statements:
      - id: bibi-office
        gist: Yes, I went to the office first!
        text: >-
          For four minutes! Our lottery ticket won five thousand dollars, and Gloria kept it all. I
          threw down my reading glasses and said, "I hope you die!" I say it every week. She never
          listened before!
        claims:
          - {who: bibi, place: office, at: "21:00", until: "21:04"}
          - {who: victim, place: office, at: "21:00", until: "21:04"}
          - {who: bibi, place: ironing-room, at: "21:04", until: "21:20"}
        withdraws: [bibi-ironing]
        confrontations:
          - with: [ticket]
            id: bibi-her-ticket
            reaction: >-
              Did I say "our"? It was hers! I had not paid my half, and I knew it, and I went in and
              screamed at her anyway. I am a monster, darling. Is somebody writing this down?
      - id: bibi-saw-kick
        gist: Mina had a fight with Gloria too
        text: >-
          Good friends? Ha! Yesterday Gloria told Mina that the Lions need a new coach. And gentle
          Mina kicked that dryer and screamed, "You will not take them from me!" Look, you can see
          the mark!
        facts: [mina-quarrel]
    secret:
      id: cards
      topic: Cheating at Cards
      text: >-
        Yes, I cheat! I have kept a queen in my sleeve since 1987. And still I lost, every week, for
        forty years! Do you understand what that means? Gloria was cheating better!
      keywords:
        [cheat, cheating, cards, play cards, card game, playing cards, sleeve, poker, ace, gambling]
      loose: [queen, trick, win]

  # Round 3
  - statements:
      - id: bibi-wool
        gist: That wool loses its colour
        text: >-
          Gloria coloured the wool herself, in a soup pot. I told her it would never stay in! Thank
          heaven that my own washing is all white. Here is a piece from her knitting basket. Put it
          in warm water and watch. Watch!
        clue: test
        confrontations:
          - with: [felix-got-napkin, mina-saw-fingers, bibi-cake]
            id: bibi-one-napkin
            reaction: >-
              Very well, all white but one! I wiped my fingers on a napkin, darling, like a person
              with no upbringing. And I had just thanked heaven, out loud. Heaven must feel such a
              fool.
      - id: bibi-radio
        gist: I have thousands of witnesses
        text: >-
          Very well, I will say it! From 9:05 to 9:20 I was live on the radio, by telephone, from
          the ironing room. The programme is called Lonely Hearts. I used a false name.
        facts: [bibi-radio]
        claims:
          - {who: bibi, place: ironing-room, at: "21:05", until: "21:20"}

  # Round 4
  - statements:
      - id: bibi-watched
        gist: Nobody touched another person's machine
        text: >-
          From 9:20 I watched from the bench. I could not see the clothes, only your backs. But
          Felix, Mina, Raven and I each opened only our own machine. Victor never went near a
          washing machine. I swear it on my beauty!
        facts: [own-machines, victor-no-machine]
        claims:
          - {who: bibi, place: shop, at: "21:20", until: "22:05"}
      - id: bibi-men
        gist: Question the men!
        text: >-
          Why does everybody stare at an old woman? Question the men! Victor had a contract, so who
          is his buyer? And why did Felix come here every Tuesday night with no washing? I heard
          music, Felix!
        leads: [buyer, tuesdays]
    secret:
      id: radio
      topic: The Radio Programme
      text: >-
        I called about the baker. I love him! Every morning for six years I have bought a large
        loaf, just to hear him say "Anything else?" I do not eat bread. The birds in my street can
        no longer fly.
      keywords:
        [radio, Lonely Hearts, programme, program, false name, presenter, in love, baker, boyfriend,
        romance]
      loose: [love, lonely, heart]

  # Round 5
  - star: true
    statements:
      - id: bibi-message
        gist: Gloria left a message!
        text: >-
          Her sister has just sent it to me. Gloria recorded it at 9:10. Her last words, and I am
          not even the first person in them! Play it. I will be strong. No, I will not.
        clue: message
      - id: bibi-cake
        gist: My blue fingers? Blueberry cake!
        text: >-
          Yes! My best friend lay dead, and I ate cake! Secretly, from my bag, because I did not
          want to share. I wiped my hands on a wet napkin, and then I hid them in my gloves. Smell
          them!
    secret:
      id: ticket
      topic: The Lottery Ticket
      text: >-
        I did not pay my half that week. Or that year. Gloria paid for both of us and never told
        anyone. The money was hers, and I knew it. I only wanted a good fight. Who will fight with
        me now?
      keywords:
        [lottery, lotto, ticket, jackpot, winnings, five thousand, your half, lucky numbers, prize]
      loose: [half, win, share, pay]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You said "I hope you die", and Gloria knew that it meant "See you on Sunday". When she died, you were on the radio.

    Your tablecloths went in white and came out white, so the sock was not in your machine. Did everybody's washing come out the way it went in?
