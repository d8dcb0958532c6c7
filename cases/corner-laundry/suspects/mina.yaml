# yaml-language-server: $schema=../../schema/suspect.json
id: mina
name: Mina Kovac
short: Mina
role: The teacher
emoji: "⚽"
colour: "#8e6bc9"
portrait: >-
  A tired teacher, 36. She coaches the Lions, a children's football team that Gloria paid for. She
  speaks to everyone as if they were six.
character: |-
  You teach all day and coach the Lions after school. They have never won, and they are the best part of your life. You come here every Friday, with your washing and a pile of homework.

  Gloria was your friend, and the team's only fan. Yesterday you argued about football, like two children, and now you miss her. You have one small secret about a goal, and you would hate the class to hear it.

  Victor is the boy who copies. Bibi is the girl who cries. Felix needs a gold star. You are afraid that Raven will be blamed, and you want everybody to be fair to her.

  **To play her:** be slow, kind and firm. Praise good listening. Ask people to take turns.
deflections:
  - What an interesting question! Does anyone have a different one?
  - I am not going to answer that one. Who has another?
  - Let's save that one for after break.
  - We will put that question on the shelf for now.
  - Could you ask me that another way, in a nice clear sentence?
retorts:
  - Let's read both of those again, slowly. Do they really disagree?
  - I can see that you worked hard on that. It is not right, though.
  - Nearly! Would you like to try with a partner?
answers:
  denial: >-
    No, I did not. It is right to ask everybody, and now you have asked me.
  victim: >-
    She came to every game, with oranges. She was our only fan. She had a lot of opinions about
    football, and I miss her already.
  motive: >-
    She could be very rude about my football team, and I minded. But so is everybody who has seen us
    play.
  suspicion: >-
    I do not know. I would like everybody to have a fair turn before we decide.
  others:
    victor: >-
      Victor is the boy who copies, and then gets the wrong answer anyway. He only wants somebody to
      say well done.
    bibi: >-
      Bibi is the girl who cries before she has fallen over. I would give her a big part in the
      school play, just for the peace.
    felix: >-
      Felix tries so hard, and then he hides the broken thing behind the cupboard. I have one of him
      every year.
    raven: >-
      Raven is the one who paints the sun black and waits for you to ask. I always say, "What a lot
      of paint!"
  topics:
    - terms:
        [why did you come, why are you here, why were you here, come here often, regular customer,
         reason for your visit]
      text: >-
        I come every Friday, with my washing and my school bag. It is warm, and nobody needs help
        with their shoes.
    - terms:
        [your washing, your laundry, your machine, your shirts, what did you wash, football shirts,
         which machine, take your washing out, team kit, in your load]
      text: >-
        The team's shirts, like every Friday. Twelve children, one puddle, and they all find it.
    - terms: [Lions, team, coach, football, how many players, team ever win, team any good]
      text: >-
        Twelve children, and they all run after the ball together, like bees. They have never won.
        Our best defender is afraid of the ball.
    - terms:
        [job, teacher, for a living, about yourself, school, class, your pupils, where you work,
         your occupation]
      text: >-
        I teach six-year-olds. So I am used to a room where everybody says that it was somebody
        else.
    - terms: [sock, coins, weapon, knitting, murder weapon, Gloria fill the sock, describe the sock]
      text: >-
        She filled it at nine, in front of us all. It was her first knitting. I told her it was a
        very good try.
    - about: office
      terms: [desk, glasses, teacup, whose glasses, torn contract, crime scene]
      text: >-
        Somebody left their glasses, and somebody's paper is torn. I think that those two somebodies
        might like to share.
    - about: victor-accounts
      terms:
        [receipt, bus, three thousand, holiday, trip, bus money, do with the money,
         money Gloria gave you, when is the trip, why no receipt]
      text: >-
        Yes, Gloria gave me three thousand dollars for the children's trip. There is no date yet,
        and no receipt. I would rather not do my sums in front of the whole class.
    - about: sock
      terms:
        [lost-sock box, wash the sock, hide the sock, where is the sock, sock is now, take the sock,
         have the sock, sock in your machine, sock into your machine, sock in your wash,
         dump the sock, plant the sock, sock with your shirts]
      text: >-
        I did not wash it or hide it, and I saw nobody drop it. We all ran past that box when Victor
        screamed, and I did say no running.
    - about: test
      terms:
        [wool, dye, warm water, know the wool, wool loses colour, colour bleeds, know the dye runs]
      text: >-
        I did not know that it would run. What a good experiment! I might do that one with my class.
    - about: shirts
      terms: [blue shirts, Felix's shirts, Felix hid his shirts, suspect Felix]
      text: >-
        Oh, Felix. Hiding it always makes it look worse, doesn't it? Let's hear what he has to say
        before we decide.
    - about: record
      terms:
        [record, code, lid, your machine, start your wash, know your code, your wash times,
         share your code]
      text: >-
        That is me, 9:21 to 10:01, the usual Friday wash. I have never told anybody my code. We do
        not share codes, or combs.
    - about: bow-tie
      terms: [bow tie, label, Felix's present, Gloria forgave Felix, knitted tie]
      text: >-
        That is Gloria all over. She frightens you for two weeks, and then she gives you a present.
        Felix, you may have a cry.
    - about: message
      terms:
        [message, recording, voicemail, ask you about the bus, never heard of, bus in the message,
         Gloria confront you, bus company doesn't know]
      text: >-
        She never got to ask me about the bus. They have not heard of us because I have not booked
        it yet. She sounds so cheerful. Please do not play it again.
    - asks: [witness]
      terms: [anyone with you, vouch for you, alone in the kitchen]
      text: >-
        No, I did not have a partner. I had a pile of exercise books, and they are not good
        listeners.
    - asks: [noticed]
      terms:
        [go past the kitchen, corridor, see the office door, see from the kitchen,
         anyone pass the kitchen, hear footsteps, see anyone in corridor]
      text: >-
        I saw nobody go past. I heard her television, and some shouting, and I did not look up.
        After so many wet playtimes, I only look up for silence.
    - asks: [last-seen]
      terms: [last see Gloria, last speak to Gloria, see her alive]
      text: >-
        At nine, going down the corridor with her sock. She told me that I looked tired. She told me
        every Friday.
    - asks: [evening]
      terms: [your evening, your movements, today's match]
      text: >-
        School, then football, where we lost, then here. From 9:20 I was in the shop with the
        others, hearing about Bibi's knees.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      text: >-
        One or two things that I would hate my class to hear. Ask me one at a time, and no calling
        out.
    - terms:
        [shouting, who was shouting, television, recognise the voice, what was shouted,
         hear the argument]
      text: >-
        I could not tell who it was, or get the words. Somebody was using an outdoor voice, and so
        was the television. They should have taken turns.
    - terms:
        [your bag, look in your bag, open your bag, search your bag, what's in your bag,
         show your bag]
      until: [bags]
      text: >-
        Washing and schoolwork, like every Friday. The Inspector says that we will all have a turn
        when her team comes.
    - terms:
        [found the body, the body, scream, finding her, who found Gloria, discover the body,
         Victor's scream]
      text: >-
        Victor found her at 10:05 and screamed. Everybody ran. I counted heads, which is what I do.
    - terms: [lend money, pockets, advice, Gloria nosy, Gloria's loans, Gloria snoop]
      text: >-
        Gloria lent to anybody and read everything in our pockets. She once corrected my shopping
        list.
    - terms: [street camera, back door, stranger, way out, CCTV, intruder, anyone from outside]
      text: >-
        The camera says that nobody came in or went out. So it is somebody in this class, I am sorry
        to say.
    - terms: [homework, marking, what homework, exercise books, grading schoolwork]
      until: [homework, mina-not-checking]
      text: >-
        Sums, and a drawing of My Family. I bring it every Friday. It likes an outing.
    - about: mina-kitchen
      terms:
        [kitchen, leave the kitchen, slip out, sneak out, really in the kitchen, go next door,
         prove your alibi, kitchen the whole time, why the kitchen]
      text: >-
        I did not leave the kitchen. I was there from 9:00 to 9:20, with the homework, and nobody
        came in. It has the only table here that does not shake.
    - about: mina-friends
      terms:
        [normal Friday, cross word, get on with Gloria, your relationship with Gloria,
         friends with Gloria]
      text: >-
        Yes, quite a normal Friday. Gloria and I got along nicely. I had the warm end of the bench,
        and everybody took turns to complain.
    - about: bibi-saw-kick
      terms: [kick, dryer, temper, lose your temper, scream at Gloria, mark on the dryer]
      text: >-
        Yes, I kicked the dryer. We were arguing about who should coach. Bibi tells it with more
        screaming, but she tells everything with more screaming.
    - about: mina-saw-key
      terms: [spare key, string, who has the key, missing key, key round Raven's neck]
      until: [key]
      text: >-
        It is Gloria's spare key, and it is on a string around Raven's neck. There, I have said it.
        I would like her to tell you why herself.
    - about: mina-look-after
      terms: [gloves, heater, Bibi's gloves, Bibi cold, when gloves went on]
      until: [mina-saw-fingers, bibi-cake, mina-not-cold]
      text: >-
        Bibi was not wearing those gloves before, so I thought that she must be cold. I always
        notice gloves. I spend half of my life looking for them.
    - about: mina-told-everything
      terms: [phone ring, Victor's calls fake, doubt Victor, see Victor leave]
      until: [message, calls, mina-picked-victor]
      text: >-
        I only mean that we have nothing but Victor's word for how he left her. And I have never
        heard that phone ring. Have you?
    - about: mina-saw-fingers
      terms: [blue fingers, napkin, Bibi's hands, stained fingers, under Bibi's glove]
      text: >-
        Blue, right up to the knuckles. I saw them when her glove came off. I do a hand check every
        day before lunch.
    - about: mina-own-up
      terms:
        [own up, picking on Raven, pick on Raven, suspect Raven, why look at Raven, accuse Raven,
         who should confess]
      text: >-
        I looked at Raven because she has gone so quiet. It is not an accusation. In my class,
        somebody usually cries after four minutes.
    - about: mina-team-name
      terms: [Gloria's Lions, rename the team, team's new name, name team after Gloria]
      text: >-
        Gloria's Lions, yes. She would have said that it was too long, and then told the whole
        street.
    - about: mina-soup
      terms: [soup, mouse, who ate the soup, Gloria feeding Raven, soup left out]
      until: [soup]
      text: >-
        Gloria left soup out every night, and said that it was for a mouse. I have never known a
        mouse to wash the bowl.
    - about: victor-doubts
      terms: [twenty minutes, homework take so long, so long marking, Victor doubts your story]
      until: [homework, mina-not-checking]
      text: >-
        Six-year-olds write very large, Victor, and in no particular direction. It takes as long as
        it takes.
    - after: felix-got-napkin
      terms: [face goes red, why do you blush, embarrassed about the goal, red face]
      until: [goal]
      text: >-
        My face goes red because it is warm in here, Felix. But thank you for noticing.
    - about: raven-added-something
      terms:
        [shake each shirt, load your machine, in your machine, why shake the shirts,
         who loaded your washing, shut your own lid]
      text: >-
        Yes, I load my own machine, and I shake things first. You would too, if you had once washed
        a snail.
    - about: victor-keeps-shop
      terms: [bus company, booked, book the bus, no booking, Victor paying for trip]
      text: >-
        No, the bus is not booked. That is my job, and I have not done it. It is kind of Victor to
        offer, and I wish that he had done it more quietly.
    - about: felix-wear-tie
      terms: [red letter, rent letter, letter on your bag, letter Felix saw]
      until: [rent]
      text: >-
        That letter was private, Felix. We do not read other people's bags. But it was kindly meant.
    - about: victor-office
      terms: [Victor's visit, Victor lied, Victor in the office]
      text: >-
        Victor did go to the office, then. It is good that he has told us. It would have been even
        better the first time.
    - about: bibi-office
      terms: [lottery, Bibi's threat, Bibi wished her dead, Bibi's quarrel with Gloria]
      text: >-
        Bibi says "I hope you die" the way other people say good night. I have spoken to her about
        it.
    - about: raven-lives-here
      terms: [Raven lives here, Raven homeless, Raven sleeping here]
      text: >-
        Five weeks behind the soap! I did think that she smelled very clean for an art student.
        Somebody should have asked her.
    - about: felix-door
      terms: [Felix at the door, believe Felix, Felix knocked]
      text: >-
        Two minutes outside a door, too frightened to go in. I believe that part. I see it outside
        the head teacher's room every day.
    - about: bibi-radio
      terms: [radio, hear Bibi's call, Bibi's alibi, Lonely Hearts]
      text: >-
        I could not hear any radio from the kitchen. But I can believe that Bibi talked for fifteen
        minutes.
    - about: bibi-watched
      terms: [Bibi watching the machines, Bibi on the bench, Bibi saw you loading]
      text: >-
        Bibi sat on the bench and watched us all, yes. She would make a very good playground lady.
    - about: bibi-cake
      terms: [Bibi's cake, blueberry cake, Bibi eating]
      text: >-
        Cake, and she did not bring enough for everyone. Well. We all feel sad in different ways.
    - about: goal
      terms: [sweets, bribe the goalkeeper, only goal, cheat at football]
      text: >-
        Yes, I paid for our one goal. Please do not tell the children. One of them has it on a
        birthday cake.
    - about: homework
      terms: [gold star, read the homework, really marking, fake the marking]
      text: >-
        A gold star on every page, unread. The odd thing is that they have all got much more
        confident.
    - about: rent
      terms:
        [behind on your rent, spend the bus money, bus money on your rent, how much rent,
         rent do you owe, rent arrears, afford your rent, your landlord]
      text: >-
        Yes, I am behind with the rent. It is hard, on one wage. I will go through my sums with the
        Inspector, in a quiet corner.
    - terms:
        [go to the office, go into the office, go to see Gloria, visit Gloria, enter the office,
         slip out, sneak out, sneak into the office, interrupt Gloria, inside the office tonight]
      text: >-
        No, I was in the kitchen. We do not disturb Gloria during her programme. It is one of the
        few rules that everybody knows by heart.
    - terms:
        [how far, hear the office, next to the office, where is the office, distance to the office,
         kitchen near the office]
      text: >-
        The office is at the end of the corridor. It is a small building. My class could draw it,
        and it would look like a horse.
    - terms: [how much money, how heavy, money in the sock, how many coins, day's takings]
      text: >-
        A whole day's coins. I did not count them. It would make a lovely sum for Monday, if it were
        not for the ending.
    - terms:
        [first back, back in the shop, come back first, who returned first, when you came back,
         order people returned]
      text: >-
        We all came back at about 9:20. Nobody lined up, so I cannot tell you the order.
    - terms:
        [in debt, your debts, need money, broke, money problems, short of money, your salary,
         your finances]
      text: >-
        I am a teacher. I buy my own glue. But I am paid a great deal in drawings.
    - terms:
        [argue, quarrel, threaten, angry with you, fight with Gloria, fall out with Gloria,
         row with Gloria]
      until: [mina-cross-words, mina-argued]
      text: >-
        We disagreed about football, as friends do. She thought that the children should face the
        other way.
    - about: mina-argued
      terms:
        [argument, quarrel, orange, new coach, thirty-one games, keep the team, firing you,
         sack you, replace you, lose the team, kill over football, why a new coach]
      text: >-
        We argued yesterday, because she wanted a new coach. She did not say who. I love that team,
        but we do not hurt people over football. I ate the orange.
    - after: test
      terms:
        [change colour, washing turn blue, clothes turn blue, come out blue, dye on your washing,
         your shirts stained, anything blue in wash]
      until: [bags]
      text: >-
        Blue? No, none of mine is blue. And we are all waiting for the search team before we open
        our bags, aren't we?
    - after: bags
      terms:
        [change colour, washing turn blue, shirts different colour, shirts discoloured,
         what happened to shirts, shirts changed]
      text: >-
        I can see the shirts as well as you can. They were very cheap, and I have never expected
        much of them.
    - after: felix-saw-colours
      terms:
        [bag unattended, leave your bag, leave their bag, straight back in your bag,
         anyone touch your bag, put your bag down, swap bags]
      text: >-
        I kept my bag with me, and the wet things went straight in, like everybody's. There is
        nowhere else to put them. Bibi has the bench.
    - after: sock
      terms: [what colour, colour of the shirts, team colours, kit colour, colour the Lions wear]
      until: [felix-saw-colours, bags]
      text: >-
        By the end of a game, the Lions' colours are mostly mud. You must come and watch. We need
        somebody to hold the oranges.
    - about: felix-saw-colours
      terms: [yellow, what colour, team colours, kit colour, colour the Lions wear]
      text: >-
        Felix is right, the Lions play in yellow. I kept my bag with me, and it is staying shut
        until the search team comes, like everybody's.
    - about: bags
      terms:
        [bag, green, green shirts, change colour, yellow, look in your bag, open your bag,
         why shirts are green, explain the green, green kit, look green]
      text: >-
        Yes, those are the team's shirts, and that is the homework. The shirts had a long afternoon
        on wet grass. So did I.
    - about: felix-saw-colours
      after: bags
      terms:
        [yellow, what colour, yellow before the wash, original shirt colour, shirts still yellow,
         yellow when you came, yellow when you arrived]
      text: >-
        Felix has told you what I brought, and I do not correct people who are right. It only
        discourages them.
    - after: mina-friends
      terms: [real name, Raven's name, Raven a fake name, what Raven is called, Raven's true name]
      until: [real-name]
      text: >-
        Nobody looks at a new baby and says "Raven". And she never turns round the first time that
        you call her. You might ask her, gently.
    - terms:
        [Gloria worried, Gloria upset, Gloria seem, her mood, Gloria afraid, how was Gloria tonight,
         Gloria acting differently]
      text: >-
        She was just as usual. She had something to say to each of us, and none of it was "well
        done".
    - terms:
        [act strangely, behave oddly, seem nervous, anyone acting suspicious, anyone look guilty,
         how the others behaved]
      text: >-
        Everybody was a little fidgety tonight. It is often like that on a Friday, or when it is
        windy.
    - about: mina-not-checking
      terms:
        [do instead, doing in the kitchen, could do without, red pen, really marking,
         read the homework, lie about the homework]
      text: >-
        I had the books open in the kitchen, and I did not read one. I gave out stars and ate
        toffees. My red pen dried up in November.
    - about: mina-cross-words
      until: [mina-argued]
      terms:
        [cross words, argue, quarrel, kick, fight with Gloria, row with Gloria,
         what argument was about]
      text: >-
        We argued yesterday, about who should coach the Lions. I kicked the dryer, and my toe is
        still sore. It serves me right.
    - about: mina-not-cold
      until: [bibi-cake]
      terms: [gloves, Bibi's gloves, Bibi cold, wrong about the gloves]
      text: >-
        Bibi was not cold. She was covering her fingers. I saw gloves and I fussed, without asking.
        That comes of doing up thirty coats a day.
    - after: sock
      terms: [anyone help with washing, help with the shirts, help with your machine]
      text: >-
        Nobody helped me with the shirts, or with the machine. We are all big enough to do our own.
    - about: mina-picked-victor
      terms:
        [blame Victor, accuse Victor, wrong about Victor, apologise to Victor, still suspect Victor]
      text: >-
        Gloria was alive after Victor left. She says so herself, and I was wrong to hint. I have
        told him that I am sorry, and he asked for it in writing.
    - about: mina-wrong-fingers
      terms:
        [wrong about Bibi, blue fingers, accuse Bibi, Bibi's stained hands, really blueberry,
         still suspect Bibi]
      text: >-
        It was blueberry on her fingers. I have smelled them. I ought to know blueberry, after
        eleven years of packed lunches.
    - about: mina-no-receipt
      terms:
        [receipt, change the subject, paperwork, why no receipt, book the bus, proof of booking]
      text: >-
        The bus is not booked, so there is no receipt. I am late with it, and I know. I will go
        through my sums with the Inspector, and not with Victor.
    - after: mina-argued
      asks: [motive]
      terms: [your motive, angry about the team, kill over football]
      text: >-
        She wanted to give my team to somebody else, and I was so angry that I could taste it. But
        we do not hurt people over football. We write their names on the board.
    - after: message
      terms:
        [through the wall, through the kitchen wall, overhear, hear the message, hear her message,
         hear her record, hear Gloria's voicemail, hear Gloria talking, hear her mention bus]
      text: >-
        No, I did not hear her record it. From the kitchen there was only the television, and some
        shouting. She sounds so cheerful, doesn't she?
    - about: victor-doubts
      after: mina-not-checking
      terms: [twenty minutes, homework take so long, really marking, read the homework]
      text: >-
        No, I was not reading it, Victor. You may have a gold star. It means nothing, but you may
        have one.
    - terms:
        [arrive, get here, what time did you come, arrival time, when you came in,
         get to the laundry]
      text: >-
        Before half past eight, the same as everybody. I am never late. I would have to give myself
        a note.
    - terms:
        [time did you hear, when did you hear, when was the shouting, time was the shouting,
         time of the argument, when shouting started, shouting after nine]
      text: >-
        The shouting was in the first few minutes after nine. I did not look at the clock. I only do
        that when it is nearly home time.
    - terms:
        [come into the kitchen, came into the kitchen, join you, visit the kitchen,
         anyone enter the kitchen, kitchen visitors, anyone interrupt you]
      text: >-
        Nobody came into the kitchen. People keep away when they see homework.
    - terms:
        [check on her, check on Gloria, nobody check, disturb her, nobody missed Gloria,
         why found so late, interrupt her television]
      text: >-
        She always watched her television until ten, so nobody expected her. We all thought that she
        was having a lovely time.
    - after: mina-argued
      terms:
        [team tonight, talk to Gloria tonight, speak to Gloria tonight, beg her, beg Gloria,
         change her mind, discuss the coaching tonight, make up with Gloria, ask to stay coach]
      text: >-
        No, I did not take it up with her tonight. After a big argument we have some quiet time. I
        was having mine in the kitchen.
    - after: sock
      terms:
        [who dropped, see who dropped, who put the sock, nearest the box, near the box,
         near the lost-sock box, carrying the sock, anyone at the box, who hid the sock,
         see the sock dumped]
      text: >-
        I did not see anybody drop it. I was counting heads, and I should have counted hands.
    - after: sock
      until: [bags]
      terms:
        [show me the shirts, show me the football shirts, show us the shirts, show your washing,
         see the shirts, check your shirts, inspect your washing, prove they are yellow]
      text: >-
        The shirts will come out when the search team comes, with everybody else's things. If I show
        mine, they will all want a turn.
    - after: record
      terms:
        [slipped the sock, slip the sock, planted the sock, someone else put, somebody else put,
         frame you, anyone tamper with machine, were you framed, who loaded your washing]
      text: >-
        I filled my own machine and shut my own lid. I am not going to blame a neighbour. I hear
        enough of that at school.
    - after: record
      terms:
        [unload, unloaded, anything odd in your wash, find the sock, emptied your machine,
         odd when you unloaded, find anything odd, who emptied your machine, take the shirts out,
         notice anything when unloading]
      text: >-
        I emptied it myself at ten, straight into my bag. I had nothing to report. One does not
        admire wet washing.
    - after: victor-accounts
      terms:
        [money was gone, money is gone, where is the three thousand, where is the money,
         spent the money, stole the money, found out about the bus, Gloria find out,
         Gloria know about the bus, embezzle, steal the bus money, kill over the money,
         hit her over the bus]
      text: >-
        Where that money is, I shall tell the Inspector, and not the whole class. Gloria and I
        argued about football. That was all.
    - after: victor-keeps-shop
      terms:
        [never book, why not book, why didn't you book, why is the bus not booked, why no booking,
         delay the booking, bus still not booked]
      text: >-
        Why is it not booked? I kept putting it off until next week. I would not accept that from a
        child, and I am offering it to you.
    - after: victor-accounts
      terms:
        [phone the school, call the school, tell the school, report you, lose your job,
         Gloria expose you, Gloria threaten to tell, afraid of being fired]
      text: >-
        Gloria said what she liked, to anybody. I was not afraid of her. I have faced parents'
        evening.
    - after: bags
      terms:
        [yellow and blue, blue and yellow, make green, makes green, sock was in your wash,
         sock turned them, dye turned them green, sock dyed your shirts, wool made them green,
         sock in with your shirts, yellow and blue make green]
      text: >-
        That is a very imaginative answer, and it is wrong. I washed the team's shirts, and they had
        been on wet grass all afternoon.
    - after: bags
      terms:
        [why didn't you tell, why didn't you say, say nothing, keep quiet, notice they were green,
         when did you notice, turned green, hide the green shirts, mention the colour change,
         when shirts went green, said nothing, see the colour]
      text: >-
        I saw the shirts at ten, when I took them out. I did not think that my washing was a subject
        for the whole class.
    - after: bags
      terms:
        [grass, grass stains, could grass, grass turn them green, evenly, evenly green, grass can't,
         grass cannot, all twelve, grass excuse, grass doesn't dye, green all over]
      text: >-
        Grass gets everywhere, in my experience. I cannot tell you how it does it. We learn
        something new every day.
    - after: bags
      terms:
        [only one whose washing, only your washing, only yours changed, only one whose,
         nobody else's changed, other washing stayed white, only your shirts changed]
      text: >-
        Felix has had trouble with his washing, and we have all been very understanding. Let's not
        single anybody out.
    - after: message
      terms:
        ["office after 9:10", go to the office after, "see her after 9:10", go in after Victor,
         visit Gloria after Victor, office after the message, last to see Gloria, next door]
      text: >-
        No, I did not go in, early or late. I was in the kitchen, sitting nicely.
    - terms:
        [touch the sock, pick up the sock, hold the sock, handle the sock, grab the sock,
         your prints on sock, lift the sock]
      text: >-
        No, I did not touch the sock. We look with our eyes, not with our hands.
    - after: victor-accounts
      terms:
        [ask for the receipt, ask you for the receipt, ask for a receipt, want a receipt, chase you,
         ask for proof, Gloria want proof, Gloria demand a receipt, show Gloria a receipt]
      text: >-
        No, Gloria never asked me for a receipt. She did not like paperwork. She preferred to read
        our pockets.
    - terms:
        [make her tea, make Gloria her tea, made the tea, made Gloria's tea, bring her tea,
         take her tea, cup of tea, kettle, who brewed the tea, who brought the tea, boil water]
      text: >-
        No, I did not make her tea. I do not go near a kettle with other people's homework. Not
        since last time.
    - terms:
        [who used the machines, who used the washing machines, who else had a wash, who did a wash,
         who had washing, who was washing, who brought laundry, who had no washing,
         everyone do a wash]
      text: >-
        Bibi, Felix, Raven and I all had washing. Victor had forgotten his kit.
    - after: mina-argued
      terms:
        [who will coach, coach now, still be coach, stay as coach, happen to the team,
         who is new coach, your replacement, keep coaching]
      text: >-
        I do not know who will coach them now. She never gave a name. Somebody must still tie
        twenty-four boots.
    - after: victor-accounts
      terms:
        [when did Gloria give you, when did you get the money, how long have you had the money,
         how long ago, when you got money, date of the payment, had the money long]
      text: >-
        I have had the trip money for a while. I will give the Inspector the dates, in my best
        handwriting.
    - after: victor-saw-raven
      terms:
        [see Raven put, Raven put something, in her machine, under her coat, Raven's machine,
         what Raven hid, Raven's secret thing, see Raven loading]
      text: >-
        I did not see what Raven put in. We keep our eyes on our own work.
    - after: sock
      until: [bags]
      terms:
        [come out the same colour, same colour they went in, shirts the same colour]
      text: >-
        They came out clean, which is all that I ask. We will all have a turn at showing our washing
        when the search team comes.
rounds:
  # Round 1
  - statements:
      - id: mina-kitchen
        gist: I was checking homework in the kitchen
        text: >-
          From 9:00 to 9:20. I heard Gloria's television, and some shouting, but I hear shouting all
          day. Now, who would like to go next?
        claims:
          - {who: mina, place: kitchen, at: "21:00", until: "21:20", untrue: lie}
        confrontations:
          - with: [homework]
            id: mina-not-checking
            reaction: >-
              Not "checking", no. Decorating. I bring the books here to stick on the gold stars, and
              to eat the toffees that I take from the children. I cannot do that at school. They
              count them.
      - id: mina-friends
        gist: We all had a normal Friday
        text: >-
          Gloria and I never had a cross word. I come here because it is warm, and nobody is six. We
          all shared the bench. Felix worried about his speech. Bibi told us about her knees. And
          Raven sat very nicely, although I don't think that is her real name.
        leads: [speech, real-name]
        confrontations:
          - with: [bibi-saw-kick, mina-argued]
            id: mina-cross-words
            reaction: >-
              Yes, we had cross words yesterday, about football, and I kicked the dryer. The dryer
              won. So does everybody who plays us.
            withdraws: [mina-friends]
        why: >-
          Because I was ashamed. I send children out of the room for less.

  # Round 2
  - statements:
      - id: mina-argued
        gist: I was not quite honest about Gloria
        text: >-
          We had an argument yesterday. She wanted a new coach, because we have lost thirty-one
          games. I had some big feelings, and I used my foot instead of my words. I love that team.
          She laughed at me, and gave me an orange.
        facts: [mina-admits-quarrel]
        withdraws: [mina-friends]
      - id: mina-saw-key
        gist: Somebody has a key that is not hers
        text: >-
          Gloria's spare key disappeared last month. Tonight I saw it on a string around somebody's
          neck. I am not going to say who. I am just going to look at Raven and wait.
        leads: [key]
    secret:
      id: goal
      topic: The Only Goal
      text: >-
        We have scored one goal, ever. I paid for it. I gave the other team's goalkeeper a bag of
        sweets to go and look at a dog. The children still talk about that goal. I teach a lesson on
        honesty every Monday.
      keywords:
        [goal, only goal, score, scored, goalkeeper, keeper, bribe, fixed the game, one goal]
      loose: [sweets, cheat, win]

  # Round 3
  - statements:
      - id: mina-look-after
        gist: Let's all look after each other
        text: >-
          This is a hard night, so let's check on our friends. Felix, breathe. Raven, sit by the
          heater. Bibi, you have put your gloves on, so you must be cold too. Does anybody need the
          toilet?
        confrontations:
          - with: [bibi-cake, mina-saw-fingers]
            id: mina-not-cold
            reaction: >-
              So the gloves are for hiding fingers! And I was about to lend her my scarf. Warm water
              and soap, please, Bibi, and we sing the whole song.
      - id: mina-told-everything
        gist: Victor has not told us everything
        text: >-
          Victor says that Gloria was alive when he left. But nobody saw him leave, did they? And he
          makes so many phone calls, but I have never heard his phone ring.
        leads: [calls]
        confrontations:
          - with: [message, bibi-message]
            id: mina-picked-victor
            reaction: >-
              Oh, that is her voice. So she was alive when you left, Victor, and that answers my
              question. Well done for telling the truth. You may choose a sticker.
            withdraws: [mina-told-everything]
        why: >-
          I did not know, so I asked. I am afraid that everything sounds like a telling-off in this
          voice.
    secret:
      id: homework
      topic: The Homework
      text: >-
        I have not really read any homework since October. I put a gold star on every page and eat
        the sweets that I take from the children. Last week I gave a gold star to a letter from
        somebody's dentist.
      keywords:
        [homework, marking, grading, gold star, exercise books, schoolwork, school work, notebooks,
        worksheets]
      loose: [papers, books]

  # Round 4
  - statements:
      - id: mina-saw-fingers
        gist: Bibi's fingers are blue
        text: >-
          Bibi, you took off a glove just now, and your fingers are blue. So is the napkin that you
          gave Felix. I thought that all your napkins were white? And would you like to share what
          you told the radio programme?
        leads: [radio]
        confrontations:
          - with: [bibi-cake]
            id: mina-wrong-fingers
            reaction: >-
              Blueberry! That explains the fingers and the napkin, and I am very glad. But what do
              we say about cake, Bibi? We bring enough for everybody.
      - id: mina-own-up
        gist: Would anybody like to own up?
        text: >-
          It is always better to own up, isn't it? Nobody will be angry. We will just be a little
          sad. Raven, would you like a turn? No? We can all wait. I am very good at waiting.

  # Round 5
  - statements:
      - id: mina-team-name
        gist: The team will carry her name
        text: >-
          Victor, it is not polite to read other people's accounts. And I have decided something.
          Next year the team will be called Gloria's Lions. They will still lose, but they will lose
          for her.
        confrontations:
          - with: [victor-accounts, victor-keeps-shop, message]
            id: mina-no-receipt
            reaction: >-
              Yes, the children's outing is my job, and anybody may ask about it, even Victor. I
              told him off because teachers hate having their own work marked. He may come out of
              the corner now.
      - id: mina-soup
        gist: Let's remember something nice
        text: >-
          Gloria noticed when people were cold or hungry. She told me that she left soup in the
          kitchen every night, for a mouse. I think Raven could tell us about that soup.
        leads: [soup]
    secret:
      id: rent
      topic: The Rent
      text: >-
        My husband left in the spring, and I am moving to a smaller home. Nobody knows that he has
        gone. I still buy two of everything, so that the neighbours won't know. I say that he is at
        a very long meeting.
      keywords:
        [rent, landlord, husband, divorce, married, apartment, evicted, wedding ring, live alone,
        red letter]
      loose: [home, flat, debt, bills, house]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You spent the team's bus money on your rent. At 9:12 you went next door to beg for your team. Gloria asked about the bus money, then reached for the phone to call your school. The sock was on the desk.

    You hid it under the homework and washed it with the team's shirts. They went in yellow. They came out green, and you pushed them straight into your bag. When Victor screamed, you dropped the sock in the box.

    **Do not confess.** Perhaps nobody has noticed the colour. If they have, say that grass does strange things to football shirts. Remind them who gets the building, who had blue fingers, and who stole a key.
