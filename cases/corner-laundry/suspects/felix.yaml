# yaml-language-server: $schema=../../schema/suspect.json
id: felix
name: Felix Amadi
short: Felix
role: Getting married tomorrow
emoji: "💍"
colour: "#2fa3a3"
portrait: >-
  A dentist's assistant, 29, who is getting married tomorrow morning. He says sorry to everyone,
  including doors.
character: |-
  You marry Ana at eleven tomorrow, if you are not in prison. You only came to wash your wedding shirts. Everything that you touch goes wrong, and then you hide it, and then it gets worse.

  Gloria helped you when you could not tell anyone else. Lately she kept talking about Monday, and you began to cross the street when you saw her.

  Victor once sold you something that you still do not understand. Bibi pinches your cheek. Mina is calming. Raven never blinks.

  **To play him:** talk too fast, say too much, and apologise.
deflections:
  - Sorry, I'd rather not say. Sorry.
  - Sorry, could you ask that a different way? I panicked halfway through.
  - Do I have to answer that one? Could I have another?
  - Could you ask someone calmer?
  - Can I pass? Sorry. I'd like to pass.
retorts:
  - Sorry, I think both of those are true. Is that allowed?
  - Oh no! Wait. No, that's fine, isn't it? Sorry.
  - I'd love to confess, but I can't see what to.
answers:
  denial: >-
    No! Sorry. No. I can't even kill a spider. I tried once, and I ended up paying for a window.
  victim: >-
    She was very kind to me. She was kind to all of us, really, at quite a high volume. I'd saved
    her a seat for tomorrow.
  motive: >-
    I'd been a bit frightened of her lately. I'd started crossing the street. But I'm frightened of
    lots of people, and they're all fine. Sorry.
  suspicion: >-
    Oh, I couldn't say. They've all been so nice. Could it have been a shelf?
  others:
    victor: >-
      He's very confident. He sold me something once, and I still don't know what it is. I keep it
      in the hall.
    bibi: >-
      She's lovely. She pinches my cheek and tells me that I'm too thin to marry. I've started to
      offer the other one, to keep them even.
    mina: >-
      She's very calming. She told me to count to ten once, and I've been doing it ever since.
    raven: >-
      She never blinks. Sorry, is that rude? I think she might be nice, a long way down.
  topics:
    - terms:
        [why did you come, why are you here, why were you here, night before your wedding,
         doing laundry, reason for your visit, why wash tonight, who sent you here]
      text: >-
        I only came to wash my wedding shirts. It was the one job that Ana gave me. Sorry.
    - terms:
        [your washing, your laundry, your machine, your shirts, what did you wash, which machine,
         take your washing out, in your load, why three shirts, when you unloaded]
      text: >-
        Three shirts: one to wear, and two for spills. I used the one machine that's on early, and I
        saw nobody else use it. I took them out soon after 9:20.
    - about: shirts
      terms:
        [your washing, your laundry, your machine, blue shirts, turn blue, anything else in,
         in with the shirts, why shirts are blue, leave your machine, anyone tamper with machine]
      until: [bow-tie]
      text: >-
        I only put in three white shirts, and they came out blue! I did leave them while they
        washed, but nobody else opened my machine. I wish that they had, sorry.
    - terms:
        [Ana, bride, fiancee, getting married, when is the wedding, who are you marrying,
         your girlfriend]
      text: >-
        Ana's wonderful. She's seen me fall off things, and she still said yes. It's at eleven, if
        I'm allowed.
    - terms:
        [job, dentist, for a living, about yourself, where you work, your occupation,
         dental assistant]
      text: >-
        I'm a dentist's assistant. I hold the little hose and say sorry. It's the only place where
        that's useful.
    - terms: [sock, coins, weapon, knitting, murder weapon, Gloria fill the sock, describe the sock]
      text: >-
        She filled it with coins at nine, in front of all of us. I said that it was a lovely sock. I
        didn't know what else to say.
    - about: office
      terms: [desk, glasses, teacup, whose glasses, crime scene, seen the office]
      text: >-
        I haven't been in there tonight, and I'd rather not look. Sorry. Those are Bibi's glasses,
        aren't they? I didn't say that.
    - about: raven-saw-felix
      terms:
        [dryer, behind the dryer, shaking, sad noise, office door, why were you shaking,
         what did you hide, Raven saw you]
      until: [shirts]
      text: >-
        I was at the office door, yes, shaking, because I had something to ask her. I didn't go in.
        And behind the dryer is only some washing that went wrong. Could I have a minute?
    - about: raven-saw-felix
      after: shirts
      terms:
        [dryer, behind the dryer, shaking, sad noise, why were you shaking, what did you hide,
         Raven saw you]
      text: >-
        Raven saw all of it. I was shaking because I had to face Gloria, and the noise was my
        shirts. The dryer was the nearest gap. Sorry.
    - about: sock
      terms:
        [lost-sock box, where is the sock, sock is now, take the sock, have the sock, wash the sock,
         near the lost-sock box, near the box, past the box, who dropped, who put the sock,
         carrying the sock, hide the sock, dump the sock, plant the sock]
      text: >-
        I didn't wash it! Or put it in the box, or see who did. Everybody ran past that box when
        Victor screamed. I ran past it twice.
    - about: test
      terms:
        [wool, dye, warm water, know the wool, wool loses colour, colour bleeds, know the dye runs]
      text: >-
        I didn't know that wool could do that. Even the spoon. I'd like to sit down, please. Oh, I
        am.
    - about: record
      terms: [record, code, lid, know your code, your wash times, share your code]
      text: >-
        That's me at the top, 8:45 to 9:25. I've never been top of a list. Is it good? Nobody knows
        my code, I hardly do.
    - about: bow-tie
      terms:
        [bow tie, label, forgiven, forget the money, Gloria's surprise, know about the tie,
         debt cancelled, Gloria's present]
      text: >-
        So that's what turned them blue! I didn't know about the bow tie, or that she'd let me off
        the money. It's horrible, and I don't deserve it.
    - about: message
      terms:
        [message, recording, voicemail, Gloria's last words, message mention you,
         Gloria expecting you]
      text: >-
        She sounds so cheerful. I'm not in it, am I? That's good. Is it? She didn't know that I was
        coming.
    - about: shirts
      after: bow-tie
      terms:
        [your washing, your laundry, blue shirts, turn blue, why shirts are blue,
         what dyed your shirts, tie stained the shirts]
      text: >-
        It must have been the bow tie, up the sleeve. It's the same wool. She gave me a present and
        it ruined three shirts. That's so like my presents.
    - asks: [witness]
      terms: [anyone with you, vouch for you, anyone see you]
      text: >-
        Not really, sorry. I think we were all a bit spread out, weren't we?
    - asks: [noticed]
      terms: [shouting, corridor, hear anything unusual, hear an argument, hear any noise]
      text: >-
        I didn't notice anybody, sorry. I mostly look at my shoes. I heard the television, like
        everybody. I think it was the one about the vet.
    - asks: [last-seen]
      terms: [last see Gloria, last speak to Gloria, see her alive]
      text: >-
        At nine, with everybody else, when she took the sock away. She told me to get a haircut.
    - asks: [evening]
      terms: [your evening, your movements, after the toilet]
      until: [felix-hid]
      text: >-
        I came early and put my shirts in. After 9:20 I was in the shop with everybody. Just an
        ordinary Friday, really.
    - after: felix-hid
      asks: [evening]
      text: >-
        I came early and put my shirts in. After 9:20 I was in the shop with everybody, standing in
        front of the dryer. Sorry.
    - asks: [hiding]
      terms: [hiding anything, have any secrets, keeping something back]
      until: [felix-hid]
      text: >-
        Only little things, like anybody. Sorry. Was there one that you had in mind?
    - after: felix-hid
      asks: [hiding]
      text: >-
        Well, three shirts, and going to her door. Sorry. Was there another one that you had in
        mind?
    - terms:
        [your bag, look in your bag, open your bag, search your bag, what's in your bag,
         show your bag]
      until: [bags]
      text: >-
        It's just a washing bag. Ana sewed my name in it, in case I leave it on a bus.
    - about: bags
      terms:
        [bag, empty bag, look in your bag, open your bag, why bag is empty, bag's contents,
         search your bag, Mina's bag, green]
      text: >-
        Mine's empty, because it was all behind the dryer. Sorry, I don't like to talk about other
        people's washing.
    - terms:
        [found the body, the body, scream, finding her, who found Gloria, discover the body,
         Victor's scream]
      text: >-
        Victor found her, and he screamed, and we all ran. I held the door for people.
    - terms: [lend money, pockets, advice, Gloria nosy, Gloria's loans, Gloria snoop]
      text: >-
        She lent money to anybody, and she read your pockets. She knew that I was going to propose
        before I did.
    - terms: [street camera, back door, stranger, way out, CCTV, intruder, another exit]
      text: >-
        There's only the street door, and the camera's on that. I always wave to it.
    - terms:
        [start your wash, when did you start, wash start time, when machine began,
         put your shirts in]
      until: [record, felix-early]
      text: >-
        Oh, early. Earlier than the others, I think. Sorry, times go out of my head when I'm
        frightened.
    - about: felix-toilet
      terms:
        [toilet, go to the office, go into the office, go to see Gloria, visit Gloria,
         enter the office, leave the toilet, slip out, sneak out, really in the toilet, bathroom,
         prove your alibi, toilet the whole time]
      text: >-
        I didn't go into the office, no. I was in the toilet, from nine until about 9:20. About.
        It's a good room for practising, because it sounds like clapping when you flush.
    - about: felix-saw-papers
      terms: [envelope, Victor's papers, what Victor told you, inside the envelope]
      text: >-
        Victor's envelope was big and brown, and he said, "After tonight, this place is mine." I
        never looked inside. I said congratulations. Sorry.
    - about: felix-heard-gloria
      terms:
        [it stops tonight, Gloria angry with Raven, overhear Gloria and Raven, what Raven was doing]
      text: >-
        Those were the words: "It stops tonight." I don't know what stops. I was trying so hard not
        to listen that I heard it all.
    - about: felix-got-napkin
      terms: [napkin, who gave the napkin, napkin already blue, where napkin came from]
      until: [felix-napkin-wrong]
      text: >-
        Bibi gave it to me, straight out of her bag, and it was blue already. Well, in patches. I've
        only added the wet.
    - about: victor-inherits
      terms: [Monday, repay the loan, owe Gloria money, loan deadline]
      until: [bow-tie]
      text: >-
        Yes, she wanted it by Monday, and I haven't got it. I've got eleven dollars and a honeymoon.
        Sorry.
    - about: felix-hid
      terms:
        [why did you hide, tell us about the shirts, why didn't you tell us, mention the shirts,
         hide your shirts, shirts behind the dryer, keep the shirts secret]
      text: >-
        They went in white and came out blue, and I don't know how. I hid them because I'd only been
        given one job. Then it was a murder, and it seemed too late to mention it.
    - about: felix-door
      asks: [noticed]
      terms:
        [office door, knock, door locked, go in, go to the office, go into the office,
         go to see Gloria, visit Gloria, enter the office, hear anyone inside, inside the office,
         really only knock, look inside, Gloria answer the door, when did you knock,
         hear at the door]
      text: >-
        I knocked at 9:17, and I heard nobody inside, only the television. I never tried the handle.
        I just stood there, saying sorry to the door.
    - about: felix-early
      terms:
        [start your wash, when did you start, open it during the wash, pause the machine,
         stop the machine, add the sock later, machine already running, lid was locked,
         wash start time]
      text: >-
        I started it before nine, and the lid locked. Gloria was still walking about with the sock!
        It's the first time I've ever been early.
    - about: felix-wear-tie
      terms:
        [red letter, rent, short of money, Mina's letter, Mina's money trouble, read the letter]
      text: >-
        I only saw that it was red and about Mina's rent. I didn't read on. And Ana knows everything
        now, and she's still coming!
    - about: raven-surprise
      terms: [sleeve, who hid the tie, notice Gloria's surprise, tie in your shirt]
      text: >-
        Gloria put it in my shirt, and Raven knew all along. I never felt a thing. I was busy
        reading the instructions on the soap.
    - about: victor-doubts
      terms: [twenty minutes, so long in toilet, practise your speech, talking to the mirror]
      text: >-
        It wasn't the whole twenty minutes, but it is a long time with a mirror, isn't it? Sorry. I
        kept having to start again.
    - about: bibi-men
      terms: [Tuesday nights, music Bibi heard, come here on Tuesdays]
      until: [tuesdays]
      text: >-
        Bibi heard that? Oh no. It wasn't anything bad. Well, I was bad.
    - about: bibi-watched
      terms: [open another machine, touch other machines, only your own machine]
      text: >-
        That's right, I only opened my own machine. I wish I hadn't opened that.
    - after: mina-look-after
      terms: [breathe, are you okay, calm down, feeling nervous]
      text: >-
        I am breathing. Sorry. I'll do it more.
    - after: mina-friends
      terms: [on the bench, worried about your speech, talk about on bench, sitting with the others]
      text: >-
        I did worry about it on the bench, yes. Out loud. Everybody was very patient, except Raven.
    - after: raven-heard-victor
      terms: [Victor shouting, live for ever, hear Victor, Victor's argument, what Victor shouted]
      text: >-
        Raven heard that? I was talking to the mirror, so I missed the words. Victor does have a
        carrying voice.
    - about: raven-lives-here
      terms: [Raven lives here, Raven homeless, Raven sleeping here]
      text: >-
        She lives in there? I've been saying sorry to that door for weeks, and I thought I imagined
        the answer.
    - about: victor-accounts
      terms: [bus, three thousand, Gloria's accounts, Mina's bus money, missing receipt]
      text: >-
        I don't know anything about the accounts. I'm just glad I'm not in them. Am I in them?
    - after: bags
      terms:
        [green, green shirts, Mina's shirts changed colour, why shirts are green,
         football shirts green]
      text: >-
        I saw what you saw. Sorry, I don't like to say things about other people's washing. Look at
        mine.
    - about: speech
      terms: [wedding speech, copied your speech, funeral speech]
      text: >-
        It's for a funeral, yes. I've got until eleven to take out "she will be missed".
    - about: loan
      asks: [motive]
      terms: [drain, what loan was for, lost the ring, how much you borrowed]
      text: >-
        Four thousand dollars, and both rings are down the same drain. But half the street owed her
        something. I go and look at the drain sometimes.
    - about: tuesdays
      terms: [Tuesday nights, learn to dance, music Bibi heard]
      text: >-
        Just dancing lessons. I can nearly turn left now. She was going to do right next week.
    - about: felix-hid
      after: bow-tie
      terms: [why did you hide, hide your shirts, shirts behind the dryer, keep the shirts secret]
      text: >-
        It was the bow tie that turned them, wasn't it? I didn't know that. I just saw blue, and hid
        them. Hiding things is my first idea, and I don't get a second.
    - about: mina-saw-fingers
      terms: [Bibi's blue napkin, napkin already blue, colour of the napkin]
      text: >-
        The napkin is blue, yes. It was like that when Bibi gave it to me. Sorry, Bibi. It's been
        very absorbent.
    - after: victor-keeps-shop
      terms:
        [borrow your phone, bus company, lend Victor your phone, Victor's call, where is your phone]
      text: >-
        Yes, Victor borrowed my phone to call the bus company. He's still got it. Is it rude to ask?
    - after: sock
      terms:
        [sock in your machine, sock into your machine, sock in your wash, sock with your shirts,
         find the sock inside, sock dyed your shirts]
      text: >-
        I never saw any sock in my machine, and nobody else opened it. I don't see how it could get
        in. But things do happen to me.
    - terms:
        [argue, quarrel, threaten, angry with you, fight with Gloria, Gloria shout at you,
         fall out with Gloria]
      until: [felix-door]
      text: >-
        She never shouted. She reminded me about things, in a friendly way, like she did everybody.
    - after: felix-door
      terms:
        [argue, quarrel, threaten, angry with you, fight with Gloria, Gloria shout at you,
         fall out with Gloria]
      text: >-
        We didn't argue. She said that she'd tell Ana about the money, and I said sorry. It takes
        two, doesn't it?
    - terms:
        [in debt, your debts, need money, broke, money problems, short of money,
         cost of the wedding, your finances]
      text: >-
        Weddings are quite expensive, aren't they? More than you'd think. Twice as much, in my case.
    - terms: [how much money, how heavy, money in the sock, how many coins, weight of the sock]
      text: >-
        It was all the day's coins. It stretched nearly to her knee. I didn't count, sorry. Should I
        have?
    - terms:
        [how far, next to the office, where is the toilet, distance to the office,
         toilet near the office]
      text: >-
        It's all quite close together, isn't it? One corridor and a lot of doors. I've opened the
        wrong one a few times.
    - terms:
        [first back, back in the shop, come back first, who returned first, when you came back,
         order people returned]
      text: >-
        I came back just before 9:20, I think. I was looking at my shoes. Sorry, they're new.
    - after: felix-saw-colours
      terms:
        [bag unattended, leave your bag, leave their bag, straight back in your bag,
         anyone touch the bags, put their bag down, swap bags]
      text: >-
        Nobody put their bag down, not once. I noticed, because I kept offering to hold them.
    - terms: [what colour, colour of your shirts, shirts still white, colour of your washing]
      after: sock
      until: [shirts]
      text: >-
        They were white when I brought them. Very white. How they came out, I'd rather not say just
        yet. Sorry.
    - about: felix-saw-colours
      terms:
        [yellow, what colour, really yellow, could they have been green, colours before the wash,
         Mina's shirts before nine, certain about the colours]
      text: >-
        I'm sure. White for Bibi, yellow for Mina and black for Raven, before nine. I'm good at
        shades, because of teeth.
    - after: felix-door
      terms:
        [tell Ana, told Ana, tell your bride, Ana know about loan, hide debt from Ana,
         Gloria threatened to tell]
      until: [felix-wear-tie]
      text: >-
        I didn't want Ana to hear about the money from somebody else. I was going to tell her
        myself, at a quiet moment. Our tenth anniversary, perhaps.
    - after: felix-wear-tie
      terms:
        [tell Ana, told Ana, tell your bride, what did Ana say, Ana react, Ana know about loan,
         phone Ana, wedding still on]
      text: >-
        I've told Ana everything, and she laughed! She had to put the phone down for a bit.
    - terms:
        [Gloria worried, Gloria upset, Gloria seem, her mood, Gloria afraid, how was Gloria tonight,
         Gloria acting differently]
      text: >-
        She seemed cheerful. She was very pleased with her sock.
    - terms:
        [act strangely, behave oddly, seem nervous, anyone acting suspicious, anyone look guilty,
         how the others behaved]
      text: >-
        I didn't notice anything. Everybody seemed about the same as usual. Sorry.
    - about: felix-came-out
      until: [felix-door]
      terms:
        [office door, come out early, ask Gloria, go in, knock, want to ask her,
         standing at the door, how long were you, why go to office, time at the door,
         hear at the door]
      text: >-
        I was outside the office door for a minute or two, just before 9:20. I had a favour to ask
        her, a private one. I only heard the television, and I didn't go in. Sorry.
    - about: felix-napkin-wrong
      terms:
        [napkin, fresh from her wash, where napkin came from, napkin from Bibi's machine,
         napkin already blue]
      text: >-
        The napkin came out of Bibi's bag, already blue. I never saw it in her machine. It was damp,
        so I guessed. Sorry.
    - about: felix-looks-odd
      until: [bow-tie]
      terms:
        [how it looks, same blue, shirts match the wool, sock with your shirts,
         sock dyed your shirts]
      text: >-
        It's the same blue as the wool, I can see that. But I never saw a sock in my machine. I only
        saw three shirts, and my future.
    - about: felix-never-looked
      terms:
        [look properly, notice the bow tie, check the sleeves, miss the bow tie, find the bow tie]
      text: >-
        I never looked in the sleeves. I rolled the shirts up as fast as I could, with the bow tie
        inside. Sorry, Gloria.
    - about: felix-had-her-wrong
      terms: [had her wrong, let you off, debt cancelled, know she forgave loan, plan to repay]
      text: >-
        She'd let me off the whole four thousand, and I didn't know. I'd learned a speech about
        paying it weekly. It went up to when I'm ninety.
    - about: felix-colours-differ
      terms:
        [sure about the colours, sure it was yellow, colours before the wash,
         mistaken about the colours, Mina's shirts before nine]
      text: >-
        I'm sure of what I saw before nine: white, yellow and black. I can't speak for afterwards,
        or for what was under people's coats. Sorry.
    - about: felix-not-coats
      terms:
        [yellow, what colour, really yellow, could they have been green, colours before the wash,
         Mina's shirts before nine, certain about the colours]
      text: >-
        Gloria checked the bags before nine: white for Bibi, yellow for Mina and black for Raven.
        I'm sure of that part. Sorry about the tooth.
    - after: felix-looks-odd
      until: [bow-tie]
      terms:
        [why did you hide, tell us about the shirts, why didn't you tell us, mention the shirts,
         hide your shirts, shirts behind the dryer, keep the shirts secret]
      text: >-
        They went in white and came out blue, and I hid them because I was embarrassed. Then it was
        a murder, and it seemed too late to mention it. Sorry.
    - after: felix-had-her-wrong
      asks: [noticed]
      terms:
        [office door, knock, go into the office, Gloria answer the door, when did you knock,
         hear at the door]
      text: >-
        I knocked at 9:17 and heard only the television. I didn't go in. I went back to the shop.
    - about: victor-inherits
      after: bow-tie
      terms: [Monday, repay the loan, owe Gloria money, loan deadline]
      text: >-
        She did say Monday, but it turns out that she was teasing. She'd let me off, on a label.
    - terms:
        [arrive, get here, what time did you come, arrival time, when you came in,
         get to the laundry]
      text: >-
        Before half past eight. I allow extra time for going the wrong way, and tonight I didn't,
        sorry.
    - terms:
        [money stolen, money missing, robbery, coins missing, steal the coins, anything stolen,
         theft, coins on the floor]
      text: >-
        I don't think anything was stolen. The coins were all over the floor. I nearly picked them
        up, to be tidy.
    - terms:
        [check on her, check on Gloria, nobody check, disturb her, nobody missed Gloria,
         why found so late, interrupt her television]
      text: >-
        She always had her television until ten, so nobody missed her. That sounds awful. Sorry.
    - after: felix-door
      terms:
        [open the door, try the door, try the handle, why didn't you go in, why stay outside,
         why not enter, why only knock]
      text: >-
        She hadn't said "come in". I can't open a door without that. And I was a bit glad not to be
        asked. Sorry.
    - after: felix-door
      terms:
        [had the chance, had the opportunity, at her door, you went in, could have gone in,
         you could've killed her, opportunity to kill, right outside her office]
      text: >-
        I was at her door, yes, and I could have gone in. But I didn't! I've had lots of chances in
        life, and I've never taken one.
    - after: raven-saw-felix
      terms:
        [Mina in the kitchen, look in the kitchen, past the kitchen, see Mina, kitchen empty,
         anyone in the kitchen, confirm Mina's alibi]
      text: >-
        I didn't look into the kitchen, sorry. I was looking at the office door, and it was getting
        bigger.
    - after: felix-saw-colours
      until: [bags]
      terms:
        [Mina's shirts, shirts after the wash, washing come out, see them unload,
         Mina's shirts afterwards, see the wet washing, watch Mina unload, Mina's shirts yellow]
      text: >-
        I've told you what I saw before nine. I didn't see anybody's washing afterwards. It all went
        straight into the bags, and I was guarding the dryer.
    - after: bags
      terms:
        [Mina's shirts, shirts after the wash, washing come out, see them unload,
         Mina's shirts afterwards, see the wet washing, watch Mina unload, Mina's shirts yellow]
      text: >-
        Mina's shirts were yellow before nine, I'm sure. I didn't see anybody's washing again until
        the bags were opened just now. Sorry.
    - terms:
        [touch the sock, pick up the sock, hold the sock, handle the sock, grab the sock,
         your prints on sock, lift the sock]
      text: >-
        No, I never touched the sock. I'd have dropped it, and you'd all have heard. Sorry.
    - after: raven-saw-felix
      terms:
        [already dead, was she dead, was she alive, still alive, know she was dead, dead by then,
         Gloria alive at knock, see Gloria inside, any sign of life]
      text: >-
        I don't know if she was alive then. I never saw her, only the door, and I could only hear
        the television. I keep thinking about it. Sorry.
    - terms:
        [who used the machines, who used the washing machines, who else had a wash, who did a wash,
         who had washing, who was washing, who brought laundry, who had no washing,
         everyone do a wash]
      text: >-
        All of us had washing, except Victor. Me, Bibi, Mina and Raven. Sorry, I shouldn't have put
        myself first.
    - terms:
        [make her tea, make Gloria her tea, made the tea, made Gloria's tea, bring her tea,
         take her tea, cup of tea, who brewed the tea, who brought the tea, use the kettle]
      text: >-
        I don't know who made her tea. It wasn't me. I'm not allowed to carry hot things. Sorry.
    - after: shirts
      terms:
        [wear tomorrow, wear to the wedding, another shirt, get married in, spare shirt,
         wedding outfit, marry in blue]
      text: >-
        I haven't got another shirt, so it'll have to be a blue one. Something blue is lucky, isn't
        it? Or is that only for Ana?
    - after: victor-saw-raven
      terms:
        [Raven hid, Raven put something, in her machine, under her coat, Raven's machine,
         Raven's secret thing, see Raven loading, Gloria check Raven's coat]
      text: >-
        I didn't see what Raven put in. Gloria only checked the washing, not people's coats. Sorry,
        Raven.
rounds:
  # Round 1
  - statements:
      - id: felix-toilet
        gist: I was in the toilet, practising
        text: >-
          Sorry! From 9:00 until about 9:20. I was saying my wedding speech to the mirror. The
          mirror didn't like it. Will this take long? I'm getting married at eleven.
        claims:
          - {who: felix, place: toilet, at: "21:00", until: "21:20", untrue: lie,
            told: "9:00 to about 9:20"}
        confrontations:
          - with: [raven-saw-felix]
            id: felix-came-out
            reaction: >-
              Then I wasn't in the toilet until 9:20. I came out before that, and it was me that
              Raven saw. I wasn't practising anything by then. I thought that the corridor was
              empty.
            withdraws: [felix-toilet]
        why: >-
          Because of where I was when I wasn't in the toilet. I didn't think that anybody had seen
          me, so I left those minutes out.
      - id: felix-saw-papers
        gist: Victor brought papers for Gloria
        text: >-
          Sorry, Victor, but you did. Before nine you showed me a big envelope and said, "After
          tonight, this place is mine." Maybe you meant it in a nice way?
        claims:
          - {who: victor, place: shop, at: "20:50", told: before nine}
    secret:
      id: speech
      topic: The Wedding Speech
      text: >-
        I copied it from the internet. Sorry! I learned it all by heart, and tonight I noticed that
        it's for a funeral. I did wonder why it says that Ana is in a better place.
      keywords:
        [speech, wedding speech, vows, toast, mirror, practising, practicing, rehearse, rehearsing]
      loose: [write, say tomorrow, practice]

  # Round 2
  - statements:
      - id: felix-heard-gloria
        gist: Gloria was angry with Raven
        text: >-
          Before nine I heard Gloria say, "I know what you've been doing, Raven, and it stops
          tonight." And Raven said, "Yes. It does." Sorry, Raven. Please don't look at me like that.
        claims:
          - {who: raven, place: shop, at: "20:40", told: before nine}
      - id: felix-got-napkin
        gist: I liked everybody here, until now
        text: >-
          Bibi gave me this nice blue napkin to cry in, fresh from her wash. I don't even mind the
          cards that fall out of her sleeve. Mina tells me about the Lions' only goal, but her face
          always goes red. They can't be killers, can they?
        leads: [cards, goal]
        confrontations:
          - with: [bibi-cake, bags]
            id: felix-napkin-wrong
            reaction: >-
              I said "fresh from her wash", and I never saw that. It came out of her bag. So it
              wasn't the wash that made it blue, and I've had you all looking at Bibi's machine. I
              take it back.
    secret:
      id: loan
      topic: The Loan
      text: >-
        I bought Ana's ring, and it fell down a drain. Gloria lent me the money for a second ring. I
        was showing her how I lost the first one, and, well. It's the same drain. Tomorrow's ring is
        from a toy shop.
      keywords: [loan, borrow, borrowed, four thousand, debt, owe, lent, lend, wedding ring]
      loose: [money, ring, spend, pay, Monday]

  # Round 3
  - star: true
    statements:
      - id: felix-hid
        gist: I hid my shirts. They turned blue
        text: >-
          They're behind the dryer. They were white! I opened my machine and they were blue, and I
          was so embarrassed. Then everyone started talking about a blue sock. I don't know how it
          happened!
        clue: shirts
        confrontations:
          - with: [test, sock, bibi-wool]
            id: felix-looks-odd
            reaction: >-
              It's the same blue as that wool, yes. I thought so as soon as I heard about the sock,
              and I left them behind the dryer. I loaded that machine myself, and I can't explain
              it. Sorry.
          - with: [bow-tie, raven-surprise]
            id: felix-never-looked
            reaction: >-
              A bow tie, up the sleeve? Then that's how it happened, and I never looked. I'm no good
              with sleeves. My mother still does my cuffs.
      - id: felix-door
        gist: I did go to the office door
        text: >-
          At 9:17. I can't pay Gloria back, and she said that she would tell my bride. I knocked.
          There was only the television. I stood there for two minutes, but I didn't go in. Sorry!
        claims:
          - {who: felix, place: toilet, at: "21:00", until: "21:17"}
          - {who: felix, place: corridor, at: "21:17", until: "21:19"}
        withdraws: [felix-toilet]
        confrontations:
          - with: [bow-tie]
            id: felix-had-her-wrong
            reaction: >-
              She'd let me off? Then she was never going to tell my bride. But I didn't know that at
              nine. I thought that I had until Monday to find four thousand dollars, or lose Ana.

  # Round 4
  - statements:
      - id: felix-early
        gist: Wait! My wash started before nine
        text: >-
          Sorry, I can't think when I'm frightened. My machine was already locked and running when
          Gloria came for the coins. She was holding the sock! So how could it get inside?
        facts: [felix-started-early]
        claims:
          - {who: felix, place: shop, at: "20:45", told: before nine}
      - id: felix-saw-colours
        gist: Mine was not the only washing
        text: >-
          Before nine, Gloria checked all the washing, even Raven's. Bibi's was white. Mina had
          yellow football shirts. Raven's was black, and blue wouldn't show on black, would it?
          Sorry! Then they each kept their bags with them. And at ten, everything went straight back
          into the bags, so nobody saw it come out.
        facts: [yellow-seen, bags-kept]
        claims:
          - {who: felix, place: shop, at: "20:30", told: before nine}
        confrontations:
          - with: [bags]
            id: felix-colours-differ
            reaction: >-
              No, that isn't the list that I gave you. Mine was from before nine, and I did see what
              I said. I left my own bag off it, though. That was full when I came, and it's empty
              now.
          - with: [victor-saw-raven, raven-added-something, raven-rabbit]
            id: felix-not-coats
            reaction: >-
              Not "all the washing", then. Only what was in the bags. She didn't look under
              anybody's coat, and I shouldn't have said it as if I'd watched her the whole time.
    secret:
      id: tuesdays
      topic: Tuesday Nights
      text: >-
        Gloria was teaching me to dance, for the wedding. Here, between the machines. I broke one of
        her toes and she came back the next week in boots. She said I was the worst she had ever
        seen, and that Ana was lucky.
      keywords: [Tuesday, Tuesday nights, dance, dancing, music, lessons, waltz, tango, no washing]
      loose: [song, every week, teach]

  # Round 5
  - statements:
      - id: felix-wear-tie
        gist: I'm going to wear the bow tie
        text: >-
          With a blue shirt. And I've phoned my bride and told her everything. She laughed! It's
          better to tell people. Mina, sorry, but I saw a red letter about your rent. It was on top
          of your bag. Is everything all right at home?
        facts: [rent-late]
        leads: [rent]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You knocked at 9:17, and Gloria did not answer because she was already dead. Your machine was locked from 8:45, so the sock was never in it.

    One little bow tie changed the colour of all your shirts. What would a huge sock do?
