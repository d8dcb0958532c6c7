# yaml-language-server: $schema=../../schema/suspect.json
id: toby
name: Toby Scaife
short: Toby
role: The nephew
emoji: "🎾"
colour: "#7cb342"
portrait: >-
  Sir Lionel's nephew and unpaid secretary has been tried in the Army, the City and a rubber
  plantation, and returned by all three. At twenty-six he carries the papers, winds the watch and
  is shouted at. He is generally thought too silly to be dangerous. This morning he is wearing
  tennis clothes and sneezing.
character: |-
  You mean well at the top of your voice. Start sentences without knowing how they end, and apologise to furniture.

  Uncle Lionel took you in at seven and has presented the bill daily ever since. Yesterday he found out what you had done with his signature, and promised you prison and not a penny, both to be arranged at Aswan. As long as he died before the boat got there, you would have everything. You noticed that at once, and you did not stop noticing it all through dinner. People forget that you were rather a good shot in the Army.

  You have decided to say that you were in bed all night. In fact you made a desperate plan, and when it went wrong you could see only one thing left to do. At half past one you were out of bed, a few feet from him, with nobody to vouch for you.

  You owe Idris a great deal. Wedad terrifies you. Hoda looks at you as if you were in a jar. Fawzi borrows your cigarettes, and you have called him a sponge.
deflections:
  - I say, is that one of those trick questions?
  - Awfully sorry. Might I be let off that one?
  - I should have had to ask Uncle about that. Could I have another?
  - Could you ask an easier one first, to warm me up?
  - I think I'll pass, if one's allowed to pass.
  - Hold on, I'm going to sneeze. No, it's gone. So has the question.
retorts:
  - I say, is that bad? It sounds all right to me.
  - No, hang on. I think those are both true. Gosh, that's a first.
  - Awfully sorry, I don't follow. And this time I don't think it's me.
answers:
  denial: >-
    Me? Shoot Uncle? Good Lord, no. I couldn't even ask him for the marmalade.
  victim: >-
    He took me in when I was seven, you know, and he's kept the receipts. He shouted a good deal.
    It's going to be dreadfully quiet.
  motive: >-
    Well, I suppose I get a few boats. And Uncle wasn't pleased with me, even for Uncle. I'd much
    rather have had a dog.
  suspicion: >-
    I keep thinking it's whoever spoke last. It was very nearly me, a minute ago.
  others:
    wedad: >-
      Terrifying. Like being shut in with the Albert Hall. She calls me her puppy and I find I've
      sat down.
    idris: >-
      The best man I know. He says about one thing a day, and I go off and think about it.
    fawzi: >-
      Rather a dear, between meals. I called him a sponge, and I've felt rotten, because he took it
      in.
    hoda: >-
      Frightfully clever. She looks at one as if she'd already read the last page.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      until: [toby-stepped-out]
      text: >-
        Well, not to say vouch. At half past one I was quite by myself. People do tend to leave me
        to it.
    - asks: [noticed]
      terms: [hear anything unusual, notice anything odd, see anything suspicious]
      text: >-
        It was too dark to see a thing. I heard Uncle snoring, and at half past one a whacking great
        bang, and then I didn't hear Uncle.
    - asks: [last-seen]
      terms:
        [last see Sir Lionel, last saw him alive, his last words, last see your uncle,
         last saw your uncle, uncle's last words, say goodnight, last speak to Uncle]
      text: >-
        I last saw him at eleven. I wound his watch and handed him his ear wax, and he said,
        "Friday." He often just said days at me.
    - terms: [your evening, do after dinner, your movements]
      until: [toby-stepped-out, toby-not-in-bed]
      asks: [evening]
      text: >-
        Dinner, the bride at ten, and at eleven I wound Uncle's watch and went to my cabin. Those
        are the main headings. The rest is just detail.
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Hiding? Me? Where? I mean, what? You'd better ask about something in particular. I generally
        cave in.
    - about: idris-watch-sir
      terms: [uncle staring at you, uncle look at you, Idris saw you]
      until: [toby-cheque]
      text: >-
        Uncle did look at me rather a lot before dinner. Idris doesn't miss much, does he?
    - about: toby-handbag
      terms: [who could take it, access to the handbag, ask the steward]
      text: >-
        The handbag was on the piano from ten, and all five of us popped back alone. I do wish I'd
        stopped the steward before he got to me.
    - about: hoda-followed-sneeze
      terms: [tennis clothes, sneezing, cold, catch your cold, why sneezing, Hoda's diagnosis]
      text: >-
        Hoda's right that I didn't catch it in bed. It's awful being diagnosed in public.
    - about: idris-mr-toby
      terms: [tread water, Idris defends you, no swimmer]
      text: >-
        Idris is quite right, I couldn't tread water and do things. It's the nicest thing anybody's
        said about me.
    - about: toby-will
      terms:
        [who knew about the will, who else knew, signed yet, had he signed, new will signed,
         tell anyone about will, old will still valid]
      text: >-
        He hadn't signed it, and I hadn't told anybody. That's the ghastly part. One more day or two
        and I'd have had an umbrella and no motive.
    - about: toby-favourite
      terms: [kill for the inheritance, plan a murder, prime suspect]
      until: [toby-widows]
      text: >-
        I do get the money, but I couldn't plan a picnic. I did once, and we went to the wrong
        Surrey.
    - about: idris-nobody-needed
      terms:
        [from outside, sill, powder marks, shot from the quay, walk to his window, reach his pillow]
      text: >-
        So one could simply have walked up to Uncle's window. And I went to all that trouble in the
        river.
    - about: hoda-prescribed-wrong
      terms: [Hoda cleared you, Hoda withdrew, off the hook]
      text: >-
        Jolly decent of Hoda. My watch did stop at a quarter to one, and I nearly went with it.
    - about: toby-elopement
      terms: [Samira know, your fiancee, Samira waiting]
      text: >-
        Samira doesn't know about any of this. She'll have met the train. I shall have to explain it
        all in three minutes.
    - about: idris-deckhand-found
      terms: [hide the page, page in the wall, crumpled paper]
      text: >-
        I didn't put any page in any wall. I never got as far as the wall.
    - about: hoda-lied-came
      terms: [see Hoda come back, when Hoda arrived, speak to Hoda]
      text: >-
        Hoda did turn up at one. I didn't see her leave, I only stopped hearing her. I'd have said
        good evening, but I was being a secret.
    - about: wedad-feelings
      terms: [Wedad's pose, Wedad at the rail, see Wedad this morning]
      text: >-
        I did sneeze at Wedad's tragic figure. It wasn't a criticism.
    - about: toby-cashbox
      terms: [where is the box, money in the box, recover the cash]
      text: >-
        It's still down there, with the three hundred in it. I suppose it's mine now. So I've stolen
        it from myself and lost it.
    - about: toby-found-book
      terms: [find the black book, where was the book, book genuine]
      text: >-
        It was with Uncle's papers. I read out just what he put, honestly. I couldn't have made up
        figures like that.
    - about: toby-wedad-bought
      terms: [when Wedad sold it, uncle want her house, life tenancy]
      text: >-
        Wedad sold the house eleven years ago, and only has it for life. Uncle was livid. He hated
        finding that somebody had got there first.
    - about: idris-moored
      terms: [same posts, why Idris moored there, moor somewhere else]
      text: >-
        I don't know why Idris kept to those posts. He generally has a reason, and it's generally a
        sandbank.
    - about: hoda-unattractive
      terms: [Hoda says you lied, bad liar, lied badly]
      text: >-
        I did lie badly. I'd have thought that was a point in one's favour.
    - terms: [pistol, weapon, handbag, piano, whose gun, where the gun was, murder weapon]
      text: >-
        Wedad's. It was in her handbag on the piano. I'm not allowed to touch things on pianos,
        since the vase.
    - terms:
        [Army, good shot, can you shoot, rubber plantation, the City, marksman, know how to shoot,
         used a gun, military service]
      text: >-
        Oh, one did a bit of shooting in the Army. There may have been a cup. They give them to
        practically anybody.
    - terms:
        [the shot, bang, time of the shot, hear the gunshot, hear the fatal shot,
         when the snoring stopped]
      text: >-
        There was an extra loud bang at half past one, and Uncle left off snoring. I was indoors, by
        myself, quite near enough to hear. I thought he'd turned over.
    - terms:
        [wedding, drums, village, headman, attend the wedding, invited to the wedding,
         why stay aboard]
      text: >-
        I didn't go. Uncle said it would give me ideas. It sounded topping, apart from the gunfire.
    - terms: [mist, moon, dynamo, fog, how dark, visibility, weather]
      text: >-
        Black as your hat. One simply couldn't tell what was out there. I mean, one really couldn't.
    - terms: [dinner, soup, pudding, happened at dinner, uncle's mood, mood at dinner]
      text: >-
        Dinner was fairly beastly. Uncle was in good spirits, which always meant that somebody was
        for it.
    - terms:
        [secretary, your job, why are you here, Aswan, your duties, work for your uncle,
         why on this boat]
      text: >-
        I'm the secretary. I carry the papers and get shouted at. It isn't paid, but it's steady.
    - terms: [your cabin, which cabin, corridor, where is your cabin, your room, where do you sleep]
      text: >-
        Mine's the one at the end, with the pipe through it. It's a little damp just now. So am I.
    - terms:
        [found the body, finding him, bolt, bolted door, who found him, who broke the door,
         see the body]
      text: >-
        Idris broke the door and I looked under his arm. Then I went and was ill over the side. I
        apologised to a man in a boat.
    - until: [toby-not-in-bed, toby-stepped-out, wet-suit]
      terms: [tennis clothes, sneezing, cold, tennis outfit, dressed like that, why sneezing]
      text: >-
        Oh, just a sniffle. And yesterday's clothes are, er, resting. These were the first things to
        hand. Or the only ones. One likes a change.
    - terms: [inherit, heir, who gets his money, uncle's fortune, who gets the steamers]
      text: >-
        Me, I'm afraid. Nine boats and a house in Surrey. I don't know where I shall put them.
    - terms: [ear wax, wax, earplugs, wax in his ears, uncle hear anything, block his ears]
      text: >-
        Uncle put wax in his ears every night. I warmed it for him. It was about the only thing that
        I did right.
    - terms: [parents, orphan, childhood, who raised you, mother and father, your family]
      text: >-
        My people died when I was seven, and Uncle took me in. He put it down under Losses.
    - terms: [swim, swimmer, know how to swim, good at swimming, able to swim]
      text: >-
        I can't swim much. I go down all right.
    - about: toby-heard-him
      terms:
        [get up, snoring, in bed, really in bed, slip out, sneak out, leave your cabin,
         in bed all night, leave your room, check on your uncle]
      text: >-
        I stayed in bed, honestly. I didn't get up for the bang. Half past one, and the snoring just
        stopped. It had a little whistle at the end.
    - about: toby-wedad-say
      terms: [threat, One day, Wedad threaten him, Wedad's exact words, uncle's reaction to Wedad]
      text: >-
        Wedad said "One day, Lionel," with the pistol out, in front of all of us. Then it went back
        in the bag. Uncle didn't even stop chewing.
    - about: cabin
      until: [toby-stepped-out, toby-not-in-bed]
      terms:
        [powder marks, sill, from outside, window, locked room, anything stolen, reach his window]
      text: >-
        Shot from outside, and nothing taken! But there isn't any outside. There's only the Nile,
        and it's a lot deeper than it looks. I should imagine.
    - about: note
      terms: [confession, suicide, handwriting, violet note, Wedad write the note, note genuine]
      text: >-
        It does look like a confession. But it's awfully short, for Wedad.
    - about: toby-cheque
      terms: [two hundred, forgery, going to prison, uncle call the police]
      text: >-
        Two hundred pounds, and he'd have had me in prison by Saturday. So it's come at a lucky
        time. Oh, Lord. Don't write that down.
    - about: steward
      terms:
        [whisky, touch the handbag, saloon, go back for whisky, alone in the saloon, get a drink]
      text: >-
        I went back for a whisky. Two, really. I looked at the bag and it looked at me, and I had
        the second whisky.
    - about: toby-idris-never
      until: [idris-brother]
      terms: [armband, Sundries, Idris's brother, Idris in mourning, black band]
      text: >-
        It was three years ago, on one of our boats, and Idris has worn the armband since. You'd
        better ask him. I only did the filing.
    - about: toby-fawzi-said
      terms: [catfish, slices, Fawzi threaten him, Fawzi's exact words, Fawzi's threat]
      text: >-
        Fed to the catfish, in slices. Fawzi said it before dinner, coming out of Uncle's cabin. He
        seemed to be considering a sauce.
    - after: toby-fawzi-said
      terms:
        [Hoda's bag, instrument bag, heavy, carry the doctor's bag, where you put it, medical bag]
      text: >-
        Hoda's bag weighs a ton, and clanks. I put it in her cabin before dinner, and that's the
        last I had to do with it.
    - about: wet-suit
      until: [toby-stepped-out]
      terms:
        [wet suit, soaking, trousers, tear, mattress, pulled you out, fished you out, rescued you,
         out of the water, who saved you, how the suit soaked, wet clothes, torn trousers,
         end up in river, how did you fall, fall in the river, get into the river, why in the river]
      text: >-
        Ah. Yes. That's my suit, and it's been in the river, with me inside. How I got in, and out,
        and torn, I've promised not to say. Could I explain a bit later?
    - about: wedad-toby-changed
      terms: [tennis, change clothes, grey flannel suit, tennis outfit, yesterday's clothes]
      until: [wet-suit, toby-not-in-bed, toby-stepped-out]
      text: >-
        There isn't a court, no. The grey flannel wasn't feeling well. These were all I had left.
    - about: wedad-toby-changed
      after: wet-suit
      terms: [tennis, change clothes, grey flannel suit, tennis outfit, yesterday's clothes]
      text: >-
        There isn't a court, no. I got the grey flannel soaked, and the tennis things were all I had
        left.
    - about: fawzi-inherits
      terms: [lemonade, collect Fawzi's debt, forgive the debt, suddenly rich]
      text: >-
        It's true, I couldn't pay for the lemonade, and now I've nine steamers. I haven't thought
        about Fawzi's debt. I shouldn't know how to collect it.
    - about: wedad-everybody-turn
      terms: [sneering, meeting with your uncle, argue with your uncle, why sneer]
      text: >-
        I had my turn with Uncle, yes, and it went badly. That wasn't sneering. I was trying not to
        blub.
    - about: certificate
      terms: [Osman, Ibis, fever, death certificate, read the certificate, know Hoda signed]
      text: >-
        I filed that. I never read it. I never read any of them, it only upset one. Oh, poor Idris.
    - about: toby-stepped-out
      terms:
        [boathook, river, fall in, window, really fall, really running away, do a bunk, escape,
         how you got wet]
      text: >-
        I was running away. I went out by my window at a quarter to one, fell in the Nile, and Idris
        hooked me out. I remember thinking, this is a wet quay.
    - after: toby-stepped-out
      asks: [evening]
      terms:
        [after Idris, fished you out, pulled you out, afterwards, do after the rescue,
         after you fell in, dry off]
      text: >-
        I went to my cabin at eleven, and into the Nile at a quarter to one. Idris fished me out,
        and I sat about in a blanket. Then I went indoors, for a bit.
    - about: toby-idris-letter
      until: [idris-dismissal]
      terms: [long envelope, Idris's letter, what the envelope means, letter to the captain]
      text: >-
        Uncle gave Idris the long envelope yesterday. It's never a birthday card. What was in it, he
        had better tell you himself.
    - about: limewash
      terms: [smear, whitewash mean, white marks, whitewash on both sides]
      text: >-
        Whitewash on both sides? Well, she's had both sides against the wall. I found that out the
        wet way.
    - about: idris-turned-boat
      terms:
        [turn round, know the boat was turned, learn of the turn, boat was reversed,
         boat swung round]
      text: >-
        Nobody told me until I'd fallen in, at a quarter to one. Then Idris swore me to secrecy, and
        I didn't tell a soul. I do think somebody might have put up a notice.
    - about: hoda-looking-everybody
      terms: [blue, your hands, cold hands, blue fingers]
      text: >-
        My hands are blue, yes. It's the Nile. It doesn't look cold in the pictures.
    - about: fawzi-two-hundred
      terms: [sponge, ode, hear Fawzi's poem, insult Fawzi, hear the recital]
      text: >-
        I did call Fawzi a sponge, and I'm sorry. I didn't hear his Ode. I was having a full
        evening.
    - about: idris-while-counting
      terms: [spoons, missing silver, steal the spoons, cutlery]
      text: >-
        I haven't got the spoons, honestly. I'd have sunk even faster.
    - about: wedad-loaded
      terms:
        [loaded, Wedad loaded the gun, cartridges, bullets in the gun, know the pistol was loaded,
         knew it was loaded, know it was loaded, gun was loaded, know about the bullets,
         know about the cartridges]
      text: >-
        Nobody told me it was loaded! And she pointed it across me to get at Uncle.
    - about: toby-knew-where
      terms: [Friday, blanket, think about Friday, knew his window reachable, do in your cabin]
      text: >-
        I knew from ten to one that Uncle's window was on the quay, and I heard Idris tell Hoda at
        one. Then I went in and thought about Friday. Not nice thoughts.
    - after: toby-knew-where
      asks: [noticed]
      terms:
        [see Hoda, Hoda leave, anyone on the quay, footsteps, anyone else come, see the killer,
         hear anyone approach]
      text: >-
        Only Hoda, at one. I heard her go, or at any rate I stopped hearing her. After that, just
        Uncle, and the bang.
    - about: toby-humming
      until: [wedad-record]
      terms: [hum, why uncle hummed, Wedad's record, hold over Wedad]
      text: >-
        Uncle hummed it right up to the top note and stopped, and Wedad went quiet. He never told me
        why. You might ask her, from a distance.
    - about: idris-four-us
      terms: [tell anyone, tell Fawzi, mention the turn, pass it on, when Idris told you]
      text: >-
        Idris told me at ten to one, and I didn't tell a soul. My teeth were going too fast.
    - about: sketch
      terms:
        [steps, handrail, middle window, captain's drawing, sketch accurate, understand the sketch]
      text: >-
        I've got it now. No, I've got it upside down. Which is the Nile?
    - about: first-sheet
      terms:
        [first sheet, first page, angry page, Wedad's angry letter, boil upon the Nile,
         Wedad's insults]
      text: >-
        Gosh. She doesn't mince, does she? I wish I'd known one was allowed to write to him like
        that.
    - about: idris-skylights-carry
      terms: [a chance, beg your uncle, second chance, Idris overheard you]
      text: >-
        I did ask Uncle for a chance. He said that I'd had one in 1924.
    - after: idris-four-us
      terms:
        [intended victim, meant for, real target, by mistake, wrong window, wrong person,
         Wedad dead, kill Wedad, Wedad the target, mistaken identity, killed the wrong one]
      text: >-
        I say, that's clever. Does it let me out? Then I'm all for it. Could you go through it once
        more?
    - after: idris-deckhand-found
      terms:
        [Roda Island, Sabbagh, notary, sixty pounds, bought the house, Wedad's house,
         who owns her house, buyer's name, who is the speculator]
      text: >-
        Houses and notaries are all in Uncle's files somewhere. I only typed them. I never saw any
        buyer's name, or if I did it went straight through.
    - about: odes
      terms: [funeral ode, Fawzi's poem about you, your obituary, Fawzi's notebook]
      text: >-
        "He came, he tripped, he went." Do you know, I think that's rather fair.
    - about: black-book
      terms: [your page, entry about you, see solicitor, uncle wrote about you]
      text: >-
        I only read it out. "See solicitor." I did think of tearing out my page, but it was on the
        back of Idris.
    - about: toby-bit-nearer
      terms:
        [one way out, got up again, confess, own up, going to do, what way out, why get up again,
         before your nerve went, how near were you]
      text: >-
        I was up again at twenty past one, and near enough to hear him stop. I didn't see anybody
        else. It was something that I had to do to his face, and I'd rather not say what.
    - about: hoda-toby-left
      terms:
        [footprints, mat, outside the door, uncle's door, your muddy prints, knock on his door,
         stand at his door]
      text: >-
        Those are my feet on Uncle's mat, yes. I stood outside his door for ages, working up to
        something. I'd rather not say what. I never knocked.
    - about: basin
      terms:
        [old woman, ten piastres, poor lady, Umm Saad, who sent ten piastres, woman with the basin,
         pay the old woman]
      text: >-
        I didn't send for her; I haven't got ten piastres. She hit me with the basin, quite lightly.
        I think I was just the nearest Englishman.
    - about: fawzi-accounts
      terms: [cooked the book, tamper with the book, alter the accounts, forge the book]
      text: >-
        I didn't alter a word of Uncle's black book. I couldn't do his sevens.
    - about: idris-sent-doctor
      terms: [oranges, deck boy, see Fawzi fall, leave the boat today, Fawzi's arrival]
      text: >-
        I was on deck being ill, and never left the boat. I did hear the oranges go.
    - terms:
        [your uncle treat, treat you, like your uncle, hate your uncle, about your uncle,
         on with your uncle, uncle cruel to you, relationship with your uncle, miss your uncle]
      text: >-
        Uncle treated me rather like a dog that he was minding for somebody. He took me in at seven,
        and he's kept the receipts. It's going to be dreadfully quiet.
    - terms:
        [kill your uncle, shoot your uncle, murder your uncle, did you shoot him, you killed Uncle,
         you the murderer]
      text: >-
        Shoot Uncle? Good Lord, no. I couldn't even ask him for the marmalade.
    - terms:
        [anyone in the corridor, anybody in the corridor, footsteps in the corridor,
         noise in the passage, hear any doors, anyone moving about]
      text: >-
        I didn't hear anybody in the corridor. Only Uncle, through the door.
    - terms:
        [uncle's enemies, who hated your uncle, who wanted Uncle dead, grudge against your uncle,
         uncle unpopular]
      text: >-
        Everybody hated Uncle. He kept a list, and was hurt if people dropped off it.
    - after: note
      terms: [frame Wedad, framed, set Wedad up, plant the note, incriminate Wedad]
      text: >-
        Frame Wedad? You'd want an awfully big frame. Sorry. It's nerves.
    - terms:
        [bolted from inside, locked, key, uncle lock his door, locked room, always bolt his door]
      text: >-
        Uncle always bolted himself in. He said that it kept out family.
    - terms:
        [window open, open window, uncle's window usually open, who opened his window,
         shut his window]
      text: >-
        Uncle always had his window open. He'd paid for the view, and he wanted the air thrown in.
    - terms:
        [your debts, broke, allowance, salary, need the money, money for, short of money,
         spend it on, hard up, uncle pay you, your wages, have any money]
      text: >-
        I haven't a bean, and a chap has expenses. Uncle said that a salary would only go to my
        head.
    - after: wet-suit
      terms:
        [your watch, watch stop, "12:45", quarter to one, why the watch stopped, wet watch,
         watch broken]
      text: >-
        My watch stopped at a quarter to one because that's when it got wet. We both did. It was a
        present, too.
    - after: wet-suit
      terms:
        [swim round, swim to his window, swim to the window, swim to shoot him, swim round the boat,
         swim to uncle's cabin]
      text: >-
        I didn't swim round to his window, honestly. I didn't swim at all. That was rather the
        trouble.
    - after: wet-suit
      terms:
        [hide the suit, why hide, hide your wet clothes, why under the mattress, conceal the suit]
      text: >-
        I hid the suit because Uncle had paid for it. And then in the morning there was a better
        reason.
    - after: toby-stepped-out
      terms:
        [secrecy, why swear, promise Idris, why keep quiet, Idris want silence, why not tell us]
      text: >-
        Idris swore me to secrecy because he'd turned the boat against orders, and Uncle would have
        had his skin. He had me on a hook at the time.
    - after: toby-stepped-out
      terms:
        [bumps, boat moving, notice the turn, feel the boat turn, anything at midnight,
         boat rocking]
      text: >-
        I felt the boat moving a bit, around midnight, but I'd had two whiskies. Things often go
        round.
    - after: toby-stepped-out
      terms:
        [why the window, use the door, gangway, why climb out, why not the corridor,
         leave by the window]
      text: >-
        I used the window because the corridor creaks. It seemed so clever at twenty to one.
    - after: toby-knew-where
      terms:
        [go ashore, on the quay, step ashore, get off the boat, reach the shore, set foot on land]
      text: >-
        I never got ashore all night. It's the one thing that I was actually trying to do.
    - after: black-book
      terms: [Sabbagh, who is Sabbagh, know Sabbagh, who the notary is, heard of Sabbagh]
      text: >-
        Sabbagh's a notary in Cairo. I only know the name from what's been read out. Uncle didn't
        care for other people's lawyers.
    - after: idris-sent-doctor
      terms: [washerwoman, washer, which guest, hire the washer, pay the child, say poor lady]
      text: >-
        I didn't send for any washerwoman. I shouldn't know how one does.
    - about: toby-not-in-bed
      until: [toby-stepped-out]
      terms:
        [up and about, why were you up, out of bed, how did you get wet, get up, lied about bed,
         not bone dry, wet before the shot]
      asks: [evening]
      text: >-
        I was out of bed, and then I was rather suddenly wet. That was a good while before the bang.
        I'm working up to the middle part.
    - about: toby-no-rowing-boat
      terms:
        [rowing boat, made up, make it up, Peru, see a rowing boat, invent the boat,
         lie about Fawzi]
      text: >-
        I never saw any rowing boat. The catfish are true, though; Fawzi really said that. The
        bishop still writes to me about llamas.
    - about: toby-luggage
      until: [toby-cashbox]
      terms:
        [luggage, small piece, not yours, overpack, under your coat, what you took along, what sank]
      text: >-
        It was Uncle's, and heavy, and it didn't come up when I did. Ask me about it by name and I
        expect I'll cave in.
    - about: toby-time-limit
      until: [toby-will]
      terms:
        [time limit, what changes, changes on Friday, happen on Friday, your deadline,
         uncle's plans for you]
      text: >-
        Uncle had plans for me on Friday. After that I shouldn't have been the favourite, or
        anything else. I'd ringed it in the diary.
    - about: toby-up-again
      terms:
        [biscuit, courage, up again, how near, outside uncle's door, in the corridor,
         knock on his door]
      text: >-
        I was up again at twenty past one, in the corridor, outside Uncle's door. I never knocked. I
        ate the biscuit.
    - about: wet-suit
      after: toby-stepped-out
      terms:
        [wet suit, soaking, trousers, tear, mattress, tennis clothes, sneezing, cold,
         who pulled you out, who rescued you, who saved you, how the suit soaked, wet clothes,
         torn trousers]
      text: >-
        That's my suit. It went into the Nile with me, and Idris pulled me out. The tear is his
        boathook. I thought the mattress might press it.
    - terms:
        [saloon first, last to go, went back first, who was last, what order, which order,
         first into the saloon, last into the saloon, order of the visits]
      after: steward
      text: >-
        I've no idea who went first or last. I was waving at the bride. It turned out to be her
        mother.
    - terms:
        [pistol still, still in the bag, still in the handbag, look in the bag, look inside the bag,
         gun still there, see the gun inside, gun already gone]
      after: steward
      text: >-
        I couldn't say if the pistol was still there. The bag was shut, and I was chiefly
        attending to the decanter.
    - terms:
        [written a letter, know about the letter, knew about the letter, read the letter,
         read her letter, Wedad's resignation, see her letter, knew Wedad was quitting]
      after: wedad-my-pistol
      text: >-
        Wedad never told me she'd written a letter. I'd have had to hand it to Uncle, so I'm
        rather glad.
    - after: toby-heard-him
      terms:
        [know it was half past one, sure of the time, how do you know the time, know the time,
         clock strike, check the time, certain about the time]
      text: >-
        The ship's clock strikes the halves, and it had only just gone. It's the one thing on board
        that Uncle never thought of stopping.
    - terms: [splash, hear anyone swimming, anything hit the water, hear a splash]
      after: toby-heard-him
      until: [toby-stepped-out, toby-not-in-bed]
      text: >-
        A splash? Not at half past one, no. Only the bang. I'd rather not go into splashes
        generally.
    - terms:
        [splash, how long were you in the water, how long in the river, in the water,
         hear another splash, who made the splash, minutes in the river]
      after: toby-stepped-out
      text: >-
        I was in for about five minutes, from a quarter to one. The splash was me. I didn't hear
        any others.
    - terms:
        [you shot him, had until Friday, knew where his window was, motive and opportunity,
         kill him before Friday, reach in and shoot]
      after: toby-knew-where
      text: >-
        I did know, and I did have until Friday, and I didn't shoot him. I can see it would have
        been the sensible thing.
    - terms:
        [snores apart, same snore, snore the same, snore alike, tell their snores,
         snores sound similar, confuse their snoring, Wedad snore like Uncle]
      after: black-book
      text: >-
        I couldn't tell them apart, no. Same little whistle. I once said "Sorry, Uncle" to Wedad's
        door.
    - terms:
        [pay the notary, Fawzi pay, Fawzi's sixty, payments for, why Fawzi pays Sabbagh,
         Fawzi's monthly payment, sixty pounds for]
      after: black-book
      text: >-
        The book doesn't say what Fawzi's sixty pounds is for. Only that it's every month since
        1921. And "Ass", but he put that about most people.
    - after: toby-stepped-out
      asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      text: >-
        Idris can vouch for a quarter to one, having had me on a hook. For half past I've nobody at
        all.
    - until: [hoda-toby-left, toby-up-again]
      terms:
        [go to his window, went to his window, go to his cabin, went to his cabin,
         go near his cabin, visit Sir Lionel, enter uncle's cabin, visit your uncle,
         see him after eleven]
      text: >-
        I wound his watch at eleven, and I didn't set foot inside again. One didn't, without being
        shouted for.
    - after: hoda-toby-left
      terms:
        [go to his window, went to his window, go to his cabin, went to his cabin,
         go near his cabin, visit Sir Lionel, enter uncle's cabin, visit your uncle,
         approach his window]
      text: >-
        As far as his door, yes. I stood on the mat. I never knocked, and I never went round to the
        window.
    - terms:
        [touch the pistol, take the pistol, took the pistol, handle the pistol, steal the gun,
         take the gun, pick up the gun]
      text: >-
        No, I never touched it. I'm not allowed to touch things on pianos, since the vase.
    - after: toby-up-again
      until: [hoda-toby-left]
      terms:
        [go to his cabin, go to his window, go near his cabin, enter uncle's cabin,
         visit your uncle, approach his window]
      text: >-
        As far as the corridor outside his door, yes. I never knocked, and I never went round to the
        window.
    - after: toby-knew-where
      terms:
        [misheard, mishear, Hoda understand, misunderstood, Hoda sure, Hoda really know,
         Hoda grasp the turn, Hoda listening to Idris, Hoda confused]
      text: >-
        Oh, Hoda understood all right. Idris explained the whole thing, and she got it first go. It
        took me two.
rounds:
  - statements:
      - id: toby-heard-him
        gist: I heard him stop snoring
        text: >-
          I was in bed from eleven onwards, bone dry and minding my own business. One could hear
          Uncle all down the corridor. At half past one there was an extra loud bang and he left
          off. I thought the wedding had made him turn over. I was rather grateful.
        facts: [shot-time-toby]
        claims:
          - {who: toby, place: toby-cabin, at: "23:00", until: "06:30", untrue: lie}
          - {who: victim, place: owner-cabin, at: "01:30"}
        confrontations:
          - id: toby-not-in-bed
            with: [wet-suit, hoda-followed-sneeze, wedad-toby-changed, idris-four-us,
              hoda-toby-left, idris-deckhand-found]
            reaction: >-
              Not bone dry, no, and not in bed the entire time. I got soaked to the hat and hid the
              suit. It's the first thing I've ever put away. But the bang was at half past one,
              honestly.
            withdraws: [toby-heard-him]
        why: >-
          Well, "in bed" sounded so much more like a chap who's about to inherit. And I had been in
          it. One rather hoped that it would average out.
      - id: toby-wedad-say
        gist: Wedad did say she would do it
        text: >-
          One hates to sneak. But Uncle made some remark about dates, and how long Wedad had been
          thirty-nine, and she pulled out the pistol and said "One day, Lionel." Then she put it
          back in her bag and had the caramel pudding.
        facts: [pistol-shown]
        leads: [wedad-age]
    secret:
      id: toby-cheque
      topic: The forged cheque
      text: >-
        I did Uncle's signature on a cheque for two hundred pounds. I sign all his letters, so it
        hardly felt like crime. He only spotted it because I had put "With best wishes" on the
        back. He said he would hand me to the police at Aswan, and he looked happier than I have
        ever seen him.
      keywords: [cheque, forged, forgery, forge, chequebook, checkbook, bank draft, counterfeit,
        fraud]
      loose: [check, signature, bank]

  - statements:
      - id: toby-handbag
        gist: Any of us could have got at that handbag
        text: >-
          It sat on the piano from ten o'clock, like a cat. I have had a word with the steward, who
          notices everything on account of the tips, and it turns out that we all come out of it
          badly. Me included. I hadn't thought of that when I asked him.
        clue: steward
      - id: toby-idris-never
        gist: Idris never once smiled at Uncle
        text: >-
          Well, nobody did. But Idris has worn that black armband for three years, ever since
          something happened to his brother on one of our boats. Uncle had me file it under
          Sundries. I shouldn't care to be looked at the way Idris looked at him.
        leads: [idris-brother]
      - id: toby-fawzi-said
        gist: Fawzi said something rather strong about catfish
        text: >-
          I was lugging Hoda's instrument bag to her cabin before dinner, when Fawzi came out of
          Uncle's and said he would see him fed to them. In slices. And a chap who was ashore
          could have borrowed a rowing boat, couldn't he? A stoutish one.
        confrontations:
          - id: toby-no-rowing-boat
            with: [idris-ten-feet, idris-turned-boat, idris-nobody-needed, hoda-prescribed-wrong,
              sketch, toby-knew-where]
            reaction: >-
              That does rather sink the rowing boat, doesn't it? I'm afraid I made it up. Everybody
              was looking at me, and I wanted them to look at somebody wider. I do it when I'm
              rattled. I once told a bishop I'd been to Peru.
    secret:
      id: toby-will
      topic: The new will
      text: >-
        The solicitor was bringing a new will for Uncle to sign at Aswan. Everything was to go to
        a society for the suppression of something. I was to get his second-best umbrella, on
        loan. I typed the telegram myself, so I knew that I had until Friday. It does look bad,
        doesn't it?
      keywords: [new will, solicitor, inheritance, disinherited, lawyer, testament, cut off,
        attorney, cut you out, change his will, out of the will]
      loose: [will, telegram, estate, wire, fortune, inherit, heir]

  - statements:
      - id: toby-stepped-out
        gist: I stepped out on to the quay and it wasn't there
        text: >-
          All right, I was doing a bunk. My window had been over the quay all evening. I felt some
          bumps, but blamed the whisky. At a quarter to one I opened the shutter, put on my hat
          and strode out into the Nile. Idris landed me with a boathook and swore me to secrecy.
        facts: [toby-fell]
        claims:
          - {who: toby, place: river, at: "00:45"}
        withdraws: [toby-heard-him]
        confrontations:
          - id: toby-luggage
            with: [idris-deckhand-found, toby-cashbox]
            reaction: >-
              I said hat, didn't I? Yes, I had something of Uncle's under my coat as well, and it's
              at the bottom of the river. I suppose the word is stealing. It felt more like packing.
      - id: toby-idris-letter
        gist: Idris had a letter from Uncle yesterday
        text: >-
          The long envelope, too. I have seen strong men get the long envelope and go and sit in a
          cupboard. Idris just read it, folded it very small, and went and looked at his engine
          for an hour, the way one looks at an old dog.
        leads: [idris-dismissal]
      - id: toby-favourite
        gist: I should like to stop being the favourite
        text: >-
          I know I get the money. But I ask you, as people who have met me: if I had planned a
          murder, would it have worked? Wedad learns whole operas. Fawzi can carve a goose. Pick
          on somebody with a gift for detail.
        confrontations:
          - id: toby-time-limit
            with: [toby-will, toby-cheque, hoda-followed-sneeze, idris-watch-sir,
              wedad-everybody-turn, black-book, idris-skylights-carry]
            reaction: >-
              Well, yes, there's more to it than the money. Uncle had found me out, and on Friday he
              was going to finish me. So I had a motive and a time limit. No wonder I'm the
              favourite.
          - id: toby-can-plan
            with: [toby-widows]
            reaction: >-
              All right, that's a plan, and it worked, and I was wrong. But I say, what are you
              driving at? Being decent to widows isn't the same as shooting people.
    secret:
      id: toby-elopement
      topic: His elopement
      text: >-
        I was going for the night train, to marry Miss Samira Boulos of the Luxor telephone
        exchange. We have been courting for a year, three minutes at a time. I have only seen her
        twice, but she is the one person who has ever said "Go ahead, please" when I started
        talking.
      keywords: [elopement, elope, timetable, railway, night train, girlfriend, sweetheart, samira,
        running away, fiancee, time table, running off, run off, going to meet]
      loose: [train, girl, marry, love, escape, doing a bunk]

  - statements:
      - id: toby-knew-where
        gist: Yes, I knew where Uncle's window was
        text: >-
          Idris explained it all while he was wringing me out. I was still behind the funnel in a
          blanket at one, when Hoda turned up, and I heard him explain it again to her. She got it
          first go. I went to my cabin at ten past and had a good hard think about Friday.
        facts: [toby-knew, hoda-overheard]
        claims:
          - {who: toby, place: deck, at: "00:50", until: "01:05", told: around one}
          - {who: hoda, place: quay, at: "01:00"}
          - {who: toby, place: toby-cabin, at: "01:10"}
        confrontations:
          - id: toby-up-again
            with: [hoda-toby-left, toby-bit-nearer]
            reaction: >-
              No, I didn't stay in my cabin. I was up again, barefoot, and a good deal nearer Uncle
              than I let on, with a biscuit for courage. I was sure I'd be stopped. There's
              generally somebody on watch.
      - id: toby-humming
        gist: Uncle had a way of humming at Wedad
        text: >-
          Whenever she got above herself he would hum that famous record of hers, up to the top
          note, and stop. And she would go quiet. Wedad! I have seen her shout down a steam
          whistle. It must have been something pretty frightful.
        leads: [wedad-record]
    secret:
      id: toby-cashbox
      topic: The cash box
      text: >-
        I took Uncle's cash box with me. Three hundred in notes and a stone of best Sheffield
        iron, strapped to my chest, which is why I went down so promptly. Idris had to cut it
        loose. It is the first money I ever got hold of by my own efforts and I had it for about
        four seconds.
      keywords: [cash box, cashbox, strongbox, money box, something square, square thing,
        petty cash, drag the river, lockbox]
      loose: [box, cash, square, sank, trunk room]

  - star: true
    statements:
      - id: toby-found-book
        gist: I have found Uncle's black book
        text: >-
          He kept a page on everyone, for reading in bed. I can't follow the figures, but I
          thought it fairest to read out all five of us and let everybody be upset together.
          Wedad, you may want to sit down. Fawzi, you already are.
        clue: black-book
      - id: toby-bit-nearer
        gist: I was a bit nearer than I made out
        text: >-
          When I said I heard Uncle stop snoring, I may have given the impression that I was in
          bed. I'd got up again at twenty past one. With the bunk off, there seemed only one way
          out, and I wanted it over before my nerve went. I'd rather not say any more. He did look
          after me, you know.
      - id: toby-wedad-bought
        gist: Wedad couldn't have bought herself out
        text: >-
          Uncle did look into taking her house on Roda Island instead of the ten seasons. But it
          turned out she'd sold it eleven years ago and only has it for life. So she was stuck
          with him for good, like me. One does get to feel there's only the one door.
        facts: [roda-house]
    secret:
      id: toby-widows
      topic: The widows of Esna
      text: >-
        Uncle had forty widows in Esna paying him interest. I have been losing their accounts, one
        a week, out of the window. Everybody puts it down to my being an ass, so nobody checks. It
        is the only job I have ever been good at, and I did so want to get to the end of the
        alphabet.
      keywords: [widows, esna, lost accounts, inky thumb, bookkeeping, debtors, cooking the books,
        ledgers, charity]
      loose: [ink, bless, thumb]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At half past one you were on the mat outside your uncle's door, trying to knock, so that you could own up about the cash box and give notice. You heard him stop snoring, thought that he had woken, and fled, which is going to bother you for some time.

    You now own nine steamers and everybody's debts, and you have some ideas about both. First, though, there is a murderer at this table. You have a feeling that you read out something important a few minutes ago, quite by accident. Try to remember what it was, and accuse somebody.
