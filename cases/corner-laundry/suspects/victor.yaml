# yaml-language-server: $schema=../../schema/suspect.json
id: victor
name: Victor Santos
short: Victor
role: The nephew
emoji: "💼"
colour: "#c9822b"
portrait: >-
  Gloria's only nephew, 41. He has started nine businesses and closed eight. He talks as if he is
  selling you something.
character: |-
  Aunt Gloria paid for your first business, and your fifth. She told everyone about it. You loved her, but you wanted her to call you a success, just once.

  You need money fast, and this building is worth a lot. Tonight you came with a plan. It went badly. You lost your temper in that office, and afterwards you had to clean your jacket. You would prefer to forget that part.

  Bibi remembers you as a baby. Raven frightens you. Mina makes you sit up straight. Felix would buy anything.

  **To play him:** smile, sell, and call everyone "my friend". Every disaster is an opportunity.
deflections:
  - Great question, my friend! Do you have another one?
  - I am not taking that question today. Try me on another.
  - Let us put that in next year's plan.
  - I love your energy. Could you pitch it a different way?
  - On that, my people will call your people.
retorts:
  - Two fine products, my friend, but they do not go together.
  - I have sold some bad ideas, and even I would not buy that one.
  - Great energy! Where is the problem?
answers:
  denial: >-
    Kill my only investor? No, my friend. I have made nine terrible decisions, and that is not one
    of them.
  victim: >-
    Aunt Gloria paid for my first business, and my fifth, and she told the whole street. I loved
    her. I only wanted her to call me a success, once.
  motive: >-
    I am her only nephew, my friend, so you can do the sum. She sat on a fortune and washed socks in
    it. And I had to ask her for everything, at forty-one.
  suspicion: >-
    I keep all my options open, my friend. But look for somebody who had a bad week with my aunt.
    That is only about everyone.
  others:
    bibi: >-
      Bibi knew me as a baby, and she has never forgiven me. She still tells people about the
      earring. It was a fair price.
    mina: >-
      When Mina looks at me, I sit up straight. I once offered her a business plan, and she
      corrected the spelling.
    felix: >-
      A lovely man. He would buy anything. I once sold him something that I do not understand
      myself.
    raven: >-
      She frightens me, my friend. I gave her my best smile once, and she asked if it hurt.
  topics:
    - terms:
        [why did you come, why are you here, why were you here, reason for your visit,
         visit your aunt, purpose of coming]
      text: >-
        To see my dear aunt! And a businessman is never only visiting.
    - terms:
        [your washing, your laundry, your clothes, your machine, what did you wash,
         who used the machines, who used the washing machines, who else had a wash, who did a wash,
         who had washing, who was washing, bring any laundry, who brought laundry, why no washing]
      text: >-
        The other four had washing, my friend, and I had none. This suit is dry clean only. So am I.
    - terms:
        [business, businesses, job, for a living, about yourself, failed companies, your occupation,
         what do you sell]
      text: >-
        Nine businesses, my friend, and only eight have closed. Ask any bank about me. They all know
        my name.
    - terms:
        [sock, coins, weapon, knitting, how much money, how heavy, weight of the sock,
         murder weapon, day's takings]
      text: >-
        About two kilos, my friend, on a Friday. I always know what is in my aunt's takings. I told
        her to use a bank.
    - about: bibi-saw-jacket
      terms:
        [jacket, jacket wet, dryer, stain, spill on your jacket, why use the dryer, wash off blood]
      until: [victor-office, victor-went-in]
      text: >-
        Only tea, my friend, and it arrived rather quickly. Who sent it can wait. I gave my jacket
        ten minutes in the dryer, and it had the place to itself.
    - about: office
      terms:
        [desk, glasses, teacup, contract, tore, whose glasses, crime scene, notice in the office]
      until: [victor-went-in, victor-office]
      text: >-
        I saw it for one second before I screamed. The glasses are Bibi's. The rest is just things
        that one finds on a desk.
    - about: office
      after: victor-office
      terms:
        [desk, glasses, teacup, contract, tore, who ripped the contract, why cup is empty,
         glasses already there]
      text: >-
        The contract is mine, and she tore it herself. The cup is empty because I was wearing the
        tea. Bibi's glasses were already there when I went in.
    - about: felix-saw-papers
      terms:
        [envelope, papers, this place is mine, inside the envelope, documents you brought,
         what you told Felix]
      until: [victor-office]
      text: >-
        A small business idea for my aunt, my friend. I always carry one. Some people carry mints.
    - about: test
      terms: [wool, dye, warm water, wool loses colour, colour bleeds, Bibi's wool test]
      text: >-
        A wool that shares its colour! I could have sold that, my friend. Two products in one.
    - about: shirts
      terms: [blue shirts, Felix's shirts, Felix hid his shirts, suspect Felix]
      text: >-
        White in, blue out, and hidden behind a dryer. I like Felix, but I would not invest in him
        tonight.
    - about: record
      terms:
        [record, code, lid, open mid wash, everyone's codes, master code, master key, override,
         owner's code, unlock a machine, how the lids lock, stop a wash early]
      text: >-
        No lid opens during a wash, and afterwards only that customer's code will do it. Even I
        cannot see the codes. It is the only thing I ever sold that works.
    - about: bow-tie
      terms: [bow tie, label, Felix's present, knitted tie, jealous of Felix]
      text: >-
        She knitted him a present? I got advice. It is very ugly, my friend, and I am very jealous.
    - about: message
      terms:
        [message, recording, voicemail, "alive at 9:10", message clears you, Gloria's last words,
         wasted good tea]
      text: >-
        Alive at 9:10, and I had just left, and I did not go back! "I wasted good tea on him." It is
        my last review, and the best reference I ever had.
    - about: felix-saw-papers
      after: victor-office
      terms:
        [envelope, papers, this place is mine, inside the envelope, documents you brought,
         what you told Felix]
      text: >-
        The envelope held the contract to sell this building. I was a little early with "this place
        is mine". About an hour early, as it turns out.
    - asks: [witness]
      terms: [anyone with you, vouch for you, alone in the shop]
      text: >-
        Nobody, my friend. I work best without witnesses. That is a business expression.
    - asks: [noticed]
      terms:
        [come through the shop, corridor, anyone enter the shop, see anyone pass,
         anyone in the corridor]
      text: >-
        Nobody came through the shop between 9:00 and 9:20 that I saw, and I met nobody in the
        corridor. But when I am talking, my friend, I notice very little.
    - asks: [last-seen]
      terms: [last see Gloria, last speak to Gloria, see her alive]
      until: [victor-went-in, victor-office]
      text: >-
        Alive? Not long before it happened, I suppose, like all of us. I would rather not be tied to
        a figure.
    - asks: [evening]
      terms: [your evening, your movements, stay in the shop]
      text: >-
        I came before nine and warmed up the room. I was in the shop well before 9:20, and stayed
        there, in full view, until I went to say good night at 10:05.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      text: >-
        Hiding? I call it "not yet launched". Ask me about a particular product.
    - terms:
        [phone calls, who were you calling, calling, who you phoned, on the phone, business calls]
      until: [calls]
      text: >-
        Very important people, my friend. So important that I cannot give you one name.
    - terms:
        [your bag, look in your bag, open your bag, search your bag, what's in your bag,
         your briefcase]
      until: [bags]
      text: >-
        It holds everything that my company owns. Please do not shake it.
    - about: bags
      terms: [bag, sandwich, bag's contents, why a sandwich, search your bag]
      text: >-
        One sandwich, my friend. It is a business dinner. It was also going to be a business
        breakfast.
    - terms: [lend money, pockets, advice, Gloria's loans, charge interest, Gloria generous]
      text: >-
        She lent to the whole street, with no interest and endless advice. I would have preferred
        the interest.
    - terms:
        [the building, inherit, her will, value of the property, building worth,
         have the laundry valued]
      text: >-
        A corner site, my friend, with water and drains. I had it valued last week. It was like
        taking a loved one to the doctor, and hearing wonderful news.
    - terms: [street camera, back door, stranger, way out, CCTV, intruder, another exit]
      text: >-
        One door, one camera, and nobody in or out after 8:30. A closed market, my friend.
    - about: victor-shop
      asks: [last-seen]
      terms:
        [whole time, go to the office, go into the office, go to see Gloria, visit Gloria,
         enter the office, leave the shop, slip out, sneak out, really in the shop,
         prove your alibi, stay in the shop, near the office]
      text: >-
        I never left the shop, my friend! I saw her go off at nine, and I stayed here until 9:20,
        nowhere near the office. I walked up and down. It makes a call sound bigger.
    - about: victor-found
      terms:
        [found the body, the body, touch the body, scream, finding her, wait until, check on her,
         discover the body, why go at ten, move anything in office]
      text: >-
        Her television finishes at ten, so I found her at 10:05. She was at her desk, and I touched
        nothing. I said good night twice before I understood.
    - about: raven-heard-victor
      terms: [live for ever, shouting, threaten your aunt, Raven heard you, yell at Gloria]
      until: [victor-went-in, victor-office]
      text: >-
        "You can't live for ever" is a normal thing to say in sales, my friend. Anybody might have
        said it. In my voice.
    - about: raven-heard-victor
      after: victor-office
      terms: [live for ever, shouting, threaten your aunt, Raven heard you, yell at Gloria]
      text: >-
        Yes, I shouted that she could not live for ever. It was meant as financial advice. I would
        give a lot to have said something else.
    - about: victor-office
      asks: [last-seen]
      terms:
        [alive, when you left, throw her tea, prove she was alive, go to the office,
         go into the office, go to see Gloria, visit Gloria, enter the office, leave the shop,
         time in the office, when you left office, meeting with Gloria]
      text: >-
        I was in the office from 9:05, and I left her at 9:09, alive and reaching for the teapot. It
        was the shortest meeting of my career.
    - about: victor-inherits
      asks: [motive]
      terms:
        [the building, inherit, her will, who gets the laundry, are you the heir,
         gain from her death]
      text: >-
        Yes, the building comes to me, as I always knew. It is worth a lot, and I do need it. But I
        am not the only one with a better weekend, my friend.
    - about: victor-saw-raven
      terms: [under her coat, what Raven hid, Raven's secret thing, colour of Raven's thing]
      until: [raven-rabbit]
      text: >-
        Small, soft, and out from under her coat in one second. I could not see the colour. I
        thought nothing of it, my friend, until we heard that the sock was washed.
    - about: victor-doubts
      terms: [doubt their alibis, whose story is weak, believe the others]
      until: [victor-heard-radio]
      text: >-
        Twenty minutes each, all alone, and no product at the end of it! I know an empty business
        when I see one, my friend.
    - about: victor-machines
      terms:
        [password, smart machines, edit the record, fake the machine log, password open the lids]
      text: >-
        The password only shows her records, my friend, and they cannot be changed. It opens no lid:
        that takes the customer's own code. It was "password". I had it on the tip of my tongue all
        night.
    - about: victor-accounts
      terms:
        [accounts, bus money, three thousand, receipt, Gloria's books, who cost Gloria money,
         when Mina got money]
      text: >-
        It is all in her own figures. Free washes for Bibi, soap for Raven, three thousand to Mina
        for a bus. I did not note the dates. I have my own page. It continues overleaf.
    - about: bibi-radio
      terms: [radio, hear Bibi's call, Bibi's alibi, Lonely Hearts]
      until: [victor-heard-radio]
      text: >-
        Bibi, on the radio? I have nothing to announce about that at present, my friend.
    - about: victor-heard-radio
      terms:
        [radio, really Bibi, recorded, really live, hear Bibi's call, Bibi's alibi,
         recognise Bibi's voice]
      text: >-
        It was Bibi, from 9:09 until 9:20, without a breath. The name was false, but nobody could
        copy that voice, or would.
    - about: victor-keeps-shop
      terms: [bus company, booked, what bus company said, keep the shop, still going to sell]
      text: >-
        The bus company has no booking for the Lions, none at all. And yes, I am keeping the
        laundry. It will be strange to own something with customers.
    - about: mina-told-everything
      terms: [anyone see you leave, prove she was alive, Mina doubts you]
      until: [message]
      text: >-
        She was alive when I left, my friend, and no, I cannot prove it. Nobody saw me go. It was
        not my best exit.
    - about: mina-team-name
      terms: [snoop in the accounts, why read her accounts, Mina called you rude]
      text: >-
        Not polite, no. But reading other people's accounts is the only way I ever see a profit.
    - about: bibi-watched
      terms: [touch a washing machine, go near the machines, only used the dryer]
      text: >-
        Correct, I never went near a washing machine. Only the dryer. It is the nicest thing that
        Bibi has ever said about me.
    - about: bibi-men
      terms: [who is your buyer, name the buyer, Bibi accuses you]
      until: [buyer]
      text: >-
        Bibi says "question the men" whenever the bill comes. My business partners are shy people,
        my friend.
    - after: bibi-office
      terms:
        [lottery, Bibi's visit, Bibi in the office, Bibi's quarrel with Gloria,
         Bibi went before you]
      text: >-
        So Bibi had the meeting before mine. No wonder the customer was in a bad mood.
    - after: bibi-saw-kick
      terms: [kick, Mina kicked the dryer, Mina's temper, mark on the dryer]
      text: >-
        Mina kicked my dryer? And it still runs! I may use that in the advertising.
    - about: raven-lives-here
      terms: [Raven lives here, Raven homeless, Raven sleeping here]
      text: >-
        She lives in my store room? Five weeks, no rent. I am horrified, my friend, and I wish that
        I had thought of it.
    - about: felix-door
      terms: [Felix at the door, believe Felix, Felix knocked]
      text: >-
        Two minutes at the door, and he never went in. That is not how you close a deal.
    - about: felix-saw-colours
      terms:
        [yellow, what colour, colours before the wash, Gloria checked the washing,
         Felix right about colours]
      text: >-
        My aunt checked everybody's washing, yes. Felix has the colours right. She checked me too,
        and I had brought only myself.
    - after: bags
      terms:
        [green, green shirts, whose washing changed, changed colour, Mina's shirts changed colour,
         why shirts are green, football shirts green, Mina's shirts]
      text: >-
        I saw everybody's washing when you did. I only sell the machines, my friend. I do not answer
        for what comes out.
    - about: car
      terms: [sports car, where is your car, car key]
      text: >-
        No car, only the key. It is very cheap to run.
    - about: calls
      terms: [fake phone calls, phone cut off, who were you calling]
      text: >-
        Nobody is on the line. He is still the best partner that I have had.
    - about: buyer
      terms:
        [umbrellas, happens on Monday, deliver the building, pay the buyer, if you can't sell,
         who is your buyer, ten thousand advance, spend the buyer's money]
      text: >-
        He wants his keys on Monday, and I have two thousand umbrellas for dogs. Do you have a dog,
        my friend?
    - about: raven-added-something
      terms: [Raven admits it, what Raven put in, right about Raven]
      until: [raven-rabbit]
      text: >-
        She says that I am right! I would like that in writing, my friend. I still did not see what
        it was.
    - after: victor-inherits
      terms:
        [Felix's loan, Felix owe, Felix borrow, Felix's debt, know about the loan,
         when loan was due]
      until: [bow-tie]
      text: >-
        Felix owed her four thousand, by Monday. How do I know? My aunt had a carrying voice, my
        friend, and I have a gift for standing near it.
    - after: victor-office
      terms:
        [sock on the desk, sock in the office, sock still on her desk, still have the sock,
         sock when you left, where was the sock, Gloria have the sock, sock during your visit]
      text: >-
        The sock was on her desk when I left, full of coins. I looked at it, yes. I look at all
        money.
    - terms:
        [in debt, your debts, need money, broke, money problems, owe money, your creditors,
         your finances]
      text: >-
        "Debt" is such a small word, my friend. I have a large number of people who believe in me,
        and they all want it back soon.
    - terms:
        [argue, quarrel, threaten, angry with you, fight with Gloria, row with your aunt,
         fall out with Gloria]
      until: [victor-went-in, victor-office]
      text: >-
        My aunt and I never argued. We negotiated, at the top of our voices, usually about money.
    - terms:
        [where is the sock, sock is now, take the sock, have the sock, missing sock,
         where sock is hidden, hide the sock]
      text: >-
        If I had that sock, my friend, I would be selling you the story. Look where people put
        things that they do not want.
    - about: sock
      terms:
        [where is the sock, sock is now, take the sock, have the sock, sock in your machine,
         sock into your machine, sock in your wash, lost-sock box, wash the sock,
         near the lost-sock box, near the box, past the box, who dropped, who put the sock,
         carrying the sock, hide the sock, dump the sock, plant the sock]
      text: >-
        I never washed it, my friend. I had no machine going. When I screamed, everybody ran past
        that box, me included, and I saw nobody drop it.
    - terms:
        [how far, hear the office, next to the office, where is the office, distance to the office,
         hear from the shop]
      text: >-
        From the shop you hear nothing but machines. The office is at the far end of the corridor.
        Eleven steps. I have measured the property.
    - terms:
        [first back, back in the shop, come back first, who returned first, order people returned,
         when others came back]
      text: >-
        By 9:20 we were all here. I did not take the order, my friend. I was turned to the wall,
        thinking about my jacket.
    - terms:
        [which machine, no wash, have a wash, change colour, washing turn blue, clothes turn blue,
         come out blue, use a washing machine, run a wash, why no washing]
      text: >-
        I brought no washing and I used no washing machine. I sell them. One should never use one's
        own product.
    - after: test
      terms:
        [know the wool, wool would run, know the dye runs, know colour bleeds,
         Gloria mention the dye]
      text: >-
        I had no idea that it would run. She never discussed her knitting with me. She was afraid
        that I would find investors.
    - after: record
      terms:
        [bag unattended, leave your bag, leave their bag, straight back in your bag,
         anyone touch the bags, put their bag down, swap bags]
      text: >-
        I had no washing to guard, my friend. The ladies held on to their bags as if I might sell
        them.
    - terms:
        [love your aunt, like your aunt, hate your aunt, about your aunt, close to your aunt,
         get on with Gloria, your relationship with Gloria, miss your aunt]
      text: >-
        I loved my aunt, my friend. She was the only investor who ever asked if I was wearing a warm
        coat.
    - terms:
        [Gloria worried, Gloria upset, Gloria seem, her mood, Gloria afraid, how was Gloria tonight,
         Gloria acting differently]
      text: >-
        She was in excellent form tonight. She told three people that they were wrong before nine
        o'clock.
    - after: victor-office
      terms:
        [throw tea, threw tea, why the tea, throw the tea, tea at you, why Gloria was angry,
         why she refused selling, reaction to your offer]
      text: >-
        She threw the tea because I asked her to sell the place where she had been happy. It was
        fair comment.
    - terms:
        [act strangely, behave oddly, seem nervous, anyone acting suspicious, anyone look guilty,
         how the others behaved]
      text: >-
        Everybody looked a little strange tonight, my friend. I put it down to the lighting. I can
        get you better.
    - about: victor-went-in
      until: [victor-office]
      asks: [last-seen]
      terms:
        [best idea, go into the office, what did you say, live for ever, argue, contract, desk,
         why visit Gloria, happened in the office, meeting with Gloria]
      text: >-
        I went in soon after nine with a business idea. She was alone, she said no, and I shouted.
        She was alive when I left. Full details at the launch, my friend.
    - about: victor-new-sign
      terms: [new sign, the sign, what the sign says, rename the laundry, Santos Towers]
      text: >-
        The sign says "Santos Towers". It is one floor, but I was thinking ahead. She never saw it.
    - about: victor-needed-signature
      terms:
        [signature, took his money, sold the building already, need her to sign,
         Gloria refused to sign]
      text: >-
        Without her signature I had sold a building that was not mine, my friend. I left that office
        with no contract and a wet jacket.
    - about: victor-no-calls
      terms: [no calls, really doing, fake phone calls, pretend to phone, doing in the shop]
      text: >-
        No calls. I walked up and down the shop and talked to a dead phone. But it is true that I
        brought no washing, my friend.
    - about: victor-near-doors
      terms:
        [near doors, eavesdrop, how did you know, overhear the loan, wrong about Felix's debt,
         listen at doors]
      text: >-
        I heard "four thousand" and "Monday" through a door, my friend, and I missed the wink. Doors
        are bad for winks.
    - about: victor-knew-better
      terms:
        [knew better, accuse Bibi, hide Bibi's alibi, quiet about the radio, let Bibi be suspected]
      text: >-
        I heard Bibi on the radio from 9:09 to 9:20, and I let you doubt her. I have offered her ten
        per cent off my apology.
    - about: victor-loose-end
      terms:
        [pay him back, tell the buyer, loose end, repay the buyer, refund the advance,
         return the ten thousand]
      text: >-
        I shall pay him back from the laundry, my friend, one coin at a time. He will be very old,
        and very dry.
    - after: victor-office
      asks: [last-seen]
      terms: [last see Gloria, last speak to Gloria, see her alive]
      text: >-
        At 9:09, in her office, alive and reaching for the teapot. I had been there for four
        minutes, and I was wearing the first cup.
    - after: victor-office
      terms:
        [argue, quarrel, threaten, angry with you, fight with Gloria, row with your aunt,
         what argument was about]
      text: >-
        Yes, we argued, tonight, about selling the building. I shouted and she threw tea. She had
        the better argument.
    - about: raven-rabbit
      terms: [under her coat, rabbit, Mr Snowball, wrong about Raven, what Raven hid]
      text: >-
        A toy rabbit! I reported a toy rabbit to the police, my friend. Raven has not blinked at me
        since.
    - about: mina-told-everything
      after: message
      terms: [prove she was alive, Mina doubts you, anyone see you leave]
      text: >-
        She was alive when I left, my friend, and her own message says so. Mina may put that on the
        wall.
    - terms:
        [office door open, door open, door shut, door locked, door closed, office unlocked,
         door forced, get into the office]
      text: >-
        The office door? I came through it at 10:05 with no trouble, my friend. I was not studying
        the door. I was preparing my smile.
    - after: felix-saw-papers
      terms:
        [who else knew, who knew about your plan, plan to sell, tell anybody,
         who knew about contract, who saw the envelope, tell anyone about sale]
      until: [buyer]
      text: >-
        I showed Felix the envelope, my friend, because he looks impressed so nicely. Beyond that, I
        do not discuss who knows my business.
    - after: victor-office
      terms:
        [see Bibi, pass Bibi, meet Bibi, Bibi leave, Bibi still in office, bump into Bibi,
         Bibi there before you]
      text: >-
        I did not meet Bibi, my friend. When I went in at 9:05, there were only her glasses. They
        were much quieter.
    - after: victor-office
      terms:
        [after you left, after the office, where did you go after, go back, gone back, went back,
         second time, return to the office, visit Gloria again, when you reached shop,
         back to the office]
      text: >-
        Straight back to the shop at 9:09, and there I stayed. I did not go in again until 10:05.
        Never return to a customer who still has a teapot.
    - after: sock
      terms:
        [sock in the dryer, sock into the dryer, sock with your jacket, dry the sock,
         what went in dryer, dryer clean the sock]
      text: >-
        Only my jacket went in that dryer, my friend. And a dryer does not wash. I have had
        complaints about it.
    - after: sock
      terms:
        [see anyone's washing, see their washing, washing come out, see them unload,
         watch the machines emptied, see the wet washing, see Mina unload]
      text: >-
        I did not see what came out of anybody's machine. At ten I was rehearsing how to say good
        night to my aunt.
    - terms:
        [arrive, get here, what time did you come, arrival time, when you came in,
         get to the laundry]
      text: >-
        Before 8:30, like everybody, my friend. The camera will confirm it. I gave it my good side.
    - terms:
        [money stolen, money missing, robbery, coins missing, steal the coins, anything stolen,
         theft, coins on the floor]
      text: >-
        The coins were left on the floor, my friend. What kind of person does that? Not a
        businessman.
    - after: victor-office
      terms:
        [alive when you left, was she alive, still alive, Gloria okay after meeting,
         leave her alive, when you left office]
      text: >-
        Alive, my friend, and reaching for the teapot! That was at 9:09. I did not wait for the
        second cup.
    - after: victor-went-in
      until: [victor-office]
      terms: [torn contract, your paper, whose contract, who ripped the paper, paper on the desk]
      text: >-
        The torn paper is mine, my friend. It was in one piece when I took it in. She was a very
        quick reader.
    - terms:
        [touch the sock, pick up the sock, hold the sock, handle the sock, grab the sock,
         your prints on sock, lift the sock]
      text: >-
        No, my friend, I never touched the sock. My aunt did not let me near money without a
        witness.
    - about: bibi-saw-jacket
      after: victor-office
      terms:
        [jacket, jacket wet, dryer, stain, spill on your jacket, why use the dryer, wash off blood]
      text: >-
        My aunt's tea, my friend, delivered by air. I gave my jacket ten minutes in the dryer. Just
        the jacket. It had the place to itself.
    - after: victor-went-in
      until: [victor-office]
      terms:
        [throw the tea, throw tea, threw tea, tea at you, spill the tea, her tea, whose tea,
         tea on your jacket, how jacket got wet]
      text: >-
        It was her tea, my friend, and it ended on my jacket. Let us say that she gave me her
        answer, with milk.
    - after: victor-went-in
      until: [victor-office]
      terms:
        [sock on the desk, sock still on her desk, sock in the office, still have the sock,
         sock when you left, where was the sock, Gloria have the sock, sock during your visit]
      text: >-
        She still had the sock when I left, my friend, full of coins. I look at all money.
    - after: sock
      terms:
        [near Felix's machine, touch Felix's machine, open Felix's machine,
         anyone near the machines, tamper with a machine, someone else's machine,
         anyone use Felix's machine, interfere with Felix's wash, watch Felix's machine]
      text: >-
        I saw nobody at Felix's machine but Felix, my friend. But I was not guarding it. I had a
        jacket to think of.
    - terms:
        [make her tea, make Gloria her tea, made the tea, made Gloria's tea, bring her tea,
         take her tea, cup of tea, who brewed the tea, who brought the tea, use the kettle]
      text: >-
        I do not know who made her tea, my friend. I have never been on the production side.
    - after: victor-keeps-shop
      terms:
        [pay for the trip, pay for the bus, afford the trip, afford the bus, find the money,
         fund the trip, money for the bus, who pays for holiday]
      text: >-
        How shall I pay for the trip? First the promise, my friend, then the money. I have always
        worked in that order.
    - after: victor-office
      terms:
        [see anyone when you came out, see anyone when you left, meet anyone on the way back,
         anyone outside the office]
      text: >-
        I met nobody in the corridor, my friend. I went back to the shop at 9:09, and had it to
        myself. I was dripping, so I was glad.
    - after: victor-accounts
      terms:
        [aunt suspected Mina, Gloria suspected Mina, suspected Mina about the bus money,
         aunt mention the bus]
      text: >-
        She never said a word to me about Mina or the bus, my friend. I only read the figures. Our
        talks were mostly about my faults.
    - terms:
        [come into the shop, Mina come into the shop, came into the shop]
      text: >-
        I saw nobody come into the shop before 9:20, my friend. I am used to that, in shops.
rounds:
  # Round 1
  - star: true
    statements:
      - id: victor-shop
        gist: I was in the shop the whole time
        text: >-
          From 9:00 to 9:20 I was right here, my friends, making important phone calls. Alone, yes.
          It is lonely at the top. I brought no washing. I only came to see my dear aunt.
        facts: [victor-no-washing]
        claims:
          - {who: victor, place: shop, at: "21:00", until: "21:20", untrue: lie}
        confrontations:
          - with: [raven-heard-victor, office]
            id: victor-went-in
            reaction: >-
              Then strike out "the whole time". I left the shop, and that puts me at her desk, I
              agree. What I went for, and for how long, is not on the market yet.
            withdraws: [victor-shop]
          - with: [felix-saw-papers]
            reaction: >-
              Not only to see her, no. I also brought an envelope, my friend, and high hopes. Can a
              man not love his aunt and carry paperwork?
        why: >-
          Because I needed a yes from her, and I did not get one. Then she was dead. In business,
          you do not put those two figures on the same page.
      - id: victor-found
        gist: I found her, and I noticed everything
        text: >-
          At 10:05 I went to say good night. I screamed, in a professional way, and everybody ran
          everywhere. Now, Bibi, why are your glasses on that desk?
        claims:
          - {who: victor, place: office, at: "22:05"}
        clue: office
    secret:
      id: car
      topic: The Sports Car
      text: >-
        There is no sports car. There is only the key, which I bought online. I come here on the
        number 12 bus and get off one stop early. Aunt Gloria knew. She kept leaving bus tickets in
        my pocket.
      keywords: [sports car, car, car key, vehicle, parked, parking, Ferrari, Porsche, automobile]
      loose: [drive, park, travel, get here]

  # Round 2
  - statements:
      - id: victor-office
        gist: "Small correction: I visited the office"
        text: >-
          From 9:05 to 9:09. I offered to sell this building for her. Aunt Gloria tore up the
          contract and threw her tea at me. For a first meeting, quite good! She was alive when I
          left. The rest was true: I brought no washing.
        facts: [alive-after-bibi, victor-no-washing]
        claims:
          - {who: victor, place: shop, at: "21:00", until: "21:05"}
          - {who: victor, place: office, at: "21:05", until: "21:09"}
          - {who: victim, place: office, at: "21:05", until: "21:09"}
          - {who: victor, place: shop, at: "21:09", until: "21:20"}
        withdraws: [victor-shop]
        confrontations:
          - with: [felix-saw-papers]
            id: victor-new-sign
            reaction: >-
              "This place is mine." Yes, I said that, and before I had asked her, so "offered" is a
              modest word. I had already chosen the new sign. It had my name on it, my friend. I
              have never had my name on anything that stayed up.
          - with: [buyer]
            id: victor-needed-signature
            reaction: >-
              No, it was more than an offer. I had taken the man's money, and it is gone. I needed
              her signature by Monday, my friend, and she made two pieces of it. I can still hear
              the paper.
          - with: [calls]
            id: victor-no-calls
            reaction: >-
              No, the rest was not all true. There were no calls. So there is nobody at the other
              end to say where I was, my friend. It is the weak point of the whole business model.
      - id: victor-inherits
        gist: Yes, I get the building now
        text: >-
          But everyone here gains something! Felix borrowed four thousand dollars from my aunt, and
          she wanted it back by Monday. Nothing on paper, but she told me everything. What was that
          loan for, Felix?
        leads: [loan]
        confrontations:
          - with: [bow-tie]
            id: victor-near-doors
            reaction: >-
              So she did not want the money back. Then I withdraw "by Monday", and I withdraw Felix,
              whom I offered you as a murderer. She did not tell me everything. I get my news by
              standing near doors.

  # Round 3
  - statements:
      - id: victor-saw-raven
        gist: Raven put something secret in her wash
        text: >-
          I saw it, my friends. Raven looked left, looked right, and pulled something from under her
          coat. Something small and soft. It went into her machine so fast that I could not see what
          it was.
        facts: [raven-hid-something]
      - id: victor-doubts
        gist: Nobody's story is good
        text: >-
          Twenty minutes with a mirror, Felix? Twenty minutes with no ironing, Bibi? And twenty
          minutes of checking homework, Mina? They are six years old! How long is this homework? I
          would not buy any of these stories.
        leads: [homework]
        confrontations:
          - with: [victor-heard-radio]
            id: victor-knew-better
            reaction: >-
              Yes, I knew that Bibi's story was good, and I pointed you at her anyway. I take it
              back. The more suspects on the shelf, my friend, the less anybody looks at me.
          - with: [bibi-radio, radio]
            id: victor-round-figure
            reaction: >-
              The radio! Then "nobody's story" was a round figure, my friend. I do not say that hers
              is true. I say that it has a bigger audience than mine, and that I would like to
              advertise on it.
    secret:
      id: calls
      topic: The Phone Calls
      text: >-
        There is nobody on the line. My phone company cut me off in March. I walk around and say
        "Two million, final offer" so that people will respect me. Last week I had an argument with
        nobody, and I lost.
      keywords:
        [phone calls, who are you calling, telephone, mobile, cell phone, caller, on the line,
        business calls, never rings]
      loose: [call, ring, talking to, client, speak, phone]

  # Round 4
  - statements:
      - id: victor-machines
        gist: The machines keep a record
        text: >-
          I sold my aunt these smart machines. Business number six! I have finally remembered the
          password. Here is every wash from tonight. Please admire the design.
        clue: record
      - id: victor-accounts
        gist: Three names stand out in my aunt's accounts
        text: >-
          Her accounts have the same password! Bibi has washed for free since 1998. Raven's soap is
          marked "gift". And Mina got three thousand dollars to book a bus for the team's holiday. I
          see no receipt.
        facts: [bus-money-given]
    secret:
      id: buyer
      topic: The Buyer
      text: >-
        I told a man that the building was already mine. He paid me ten thousand dollars in advance,
        and I spent it on business number nine: umbrellas for dogs. He wants his keys on Monday. I
        can offer him two thousand umbrellas.
      keywords:
        [buyer, purchaser, deposit, in advance, sell the building, developer, sale, who was buying]
      loose: [sell, buy, deal, promise, contract]

  # Round 5
  - statements:
      - id: victor-heard-radio
        gist: Bibi really was on the radio
        text: >-
          The shop radio was on when I came back at 9:09. Bibi talked until 9:20, and the poor
          presenter never finished a sentence. I said nothing before because, honestly, I wanted
          another suspect.
        facts: [radio-heard]
        claims:
          - {who: bibi, place: ironing-room, at: "21:09", until: "21:20"}
          - {who: victor, place: shop, at: "21:09", until: "21:20"}
      - id: victor-keeps-shop
        gist: I am not going to sell
        text: >-
          I learned to walk holding on to that bench. So the laundry stays. I have even called the
          bus company on Felix's phone, to pay for the children's trip. Nothing is booked. Bibi, you
          can still wash for free, if you tell us the whole story of that lottery ticket.
        facts: [bus-not-booked]
        leads: [ticket]
        confrontations:
          - with: [buyer]
            id: victor-loose-end
            reaction: >-
              Ah. The man with the ten thousand dollars, who thinks that I am going to sell. No, I
              have not told him yet. It is a small loose end, my friend. I am waiting until he is in
              a good mood, or abroad.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You lied about the office, but Aunt Gloria was alive when you left, and had just thrown tea very well.

    The sock went through a washing machine, and you never used one. Three people started a wash after she died. What should that sock have done to their clothes?
