# yaml-language-server: $schema=../../schema/suspect.json
id: tome
name: Father Tomé
short: Tomé
role: The priest
emoji: 🕯️
colour: '#8e44ad'
portrait: >-
  Seventy-four, gentle and slow on his feet. He was a boy here with Benedita, and has baptised
  almost everyone else.
character: |-
  Speak slowly and gently. You often answer with a question, and you are hardest on yourself.

  You have loved Benedita all your life, and said so to nobody. In the spring you signed a false paper about the graves, and took the Company's money for a church roof. It wronged her above all. At supper you were certain that she knew.

  A month ago you told Rui, and made him promise silence. The Company guarded the graveyard until today, so only tonight could you try to put it right. You will need several rounds to find your courage, and you hate what that is costing him.

  You admire Marta, lean on Graça's cooking, and have never had ten words together from Abel.
deflections:
  - Forgive me, my child. I shall leave that one unanswered.
  - I would rather not answer that, my child. Will you ask me another?
  - I have listened for so long that I am slow to answer.
  - Will you put it to me another way?
  - Let us be quiet for a moment, and then ask me another.
retorts:
  - May not both be true, my child?
  - I have much to confess, but I do not find it there.
  - Is that a sin? I had not heard.
answers:
  denial: >-
    No, my child. But you are quite right to ask, and you must not feel badly about it.
  victim: >-
    We were children here together. She corrected me for seventy years, and I do not recall that she
    was ever unkind. What does one call that?
  motive: >-
    What could an old priest want? There was a matter of paperwork between us. I had been meaning to
    mention it to her since the spring, and I was afraid to.
  suspicion: >-
    I baptised nearly all of them. Would you ask me to choose? I could never even judge the cakes.
  others:
    rui: >-
      A dear boy. He bit me at his christening, with no teeth. Be gentle with him, will you?
    graca: >-
      She has kept me alive on soup for years. Have you noticed that those who talk most are often
      keeping something quiet?
    abel: >-
      I have never had ten words together from him. It is very restful. Might he have made a good
      monk?
    marta: >-
      I admire her. She did a hard thing openly, and stayed to be hated for it. How many of us can
      say so?
  topics:
    - terms: [vouch for you, confirm your alibi, anyone with you]
      until: [tome-rui-went]
      asks: [witness]
      text: >-
        Who would think of keeping an eye on an old priest? I am so easily mislaid. Is that stove
        warm enough for you?
    - asks: [noticed]
      terms: [notice anything unusual, anything suspicious, hear a scream]
      text: >-
        Nothing of her death, my child. It was a dark night for old eyes. And you, have you had
        anything to eat?
    - asks: [last-seen]
      terms: [last see Benedita, see her alive, last speak to her]
      text: >-
        At ten, crossing the square with her paper. She did not look round. Why should she?
    - asks: [evening]
      terms: [your movements, spend the evening, your day]
      text: >-
        I packed the vestry, and said grace, and after supper I went out. I was the last of us back
        in the square, as I am generally last.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      until: [tome-signed-paper]
      text: >-
        Fifty years of other people's sins, and a tin of toffees. Was there something in particular?
    - after: tome-signed-paper
      asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        Less than I was, my child, now that you know of my false paper. Was there something else in
        particular?
    - about: marta-company-hut
      terms: [Marta saw earrings, Marta mistaken, Marta wrong about earrings, earrings]
      text: >-
        Marta has told you what she saw, my child, and I have told you what I saw. I should not like
        to correct an engineer.
    - about: rui-kind
      terms: [comfort Rui, couldn't finish, stop speaking to Rui]
      text: >-
        I began to say something comforting, and found that I was waiting for her to finish it.
    - about: graca-found-knew
      terms: [Graça kept you out, Graça guard the door, Graça went in alone]
      text: >-
        Graça went in alone, and would admit nobody. I confess that I was grateful to be kept out.
    - about: tome-quick-judge
      terms: [defend Rui, gentle reasons, Rui innocent, fill the evening]
      text: >-
        I say only that the boy's trouble shows, and ours does not. Each of us has accounted for a
        few minutes. Where are the rest?
    - about: round
      terms: [sergeant's round, church empty, everyone lied, bread on the steps]
      text: >-
        Five rooms, and nobody in them. And bread on every step. Is it not a fair picture of us?
    - about: rui-ask-other
      terms: [Rui accuses you, Rui angry, Rui says you lied]
      text: >-
        The boy is right that I was not where I said. He is angry with everyone but me. I wish that
        he would be.
    - about: tome-hands
      until: [tome-rui-went]
      terms:
        [blisters from digging, get those blisters, what work, what was the work, hurt your hands,
         cause of the blisters, honest work]
      text: >-
        What work gave me the blisters, I cannot say yet, my child. It was honest work, for a
        dishonest reason. They will heal, or they will not have time to.
    - about: graca-poor-boy
      terms: [Graça's hint, Graça accuses you, Graça noticed]
      text: >-
        Graça notices everything, does she not? It comes of watching plates.
    - about: graca-sold-company
      terms: [Graça informed, Graça the spy, Graça's betrayal]
      text: >-
        Poor Graça. And I ate at that table on every one of those evenings, and thought myself the
        only traitor.
    - about: abel-paid-every
      terms: [Abel's signatures, Abel tricked people, Abel's confession]
      text: >-
        Abel has told you of his signatures plainly, in four sentences. I have been trying all night
        to do as much.
    - about: abel-too-quick
      terms: [poor sort of friend, Abel's rebuke, let Rui take blame]
      text: >-
        "A poor sort of friend." Abel does not waste words, does he? That one has arrived.
    - about: marta-go-mill
      terms: [Marta visited the mill, Marta had coffee, Marta warned Benedita]
      text: >-
        So Marta went to her, and was given coffee. I am glad that somebody had the courage.
    - about: rui-digging-father
      terms: [confirm Rui's story, Rui telling the truth, who did the digging]
      text: >-
        It is all as Rui says. He did most of the digging, and I hindered him.
    - about: marta-bolt-proves
      terms: [reach the square, last to arrive, back so late, after the river]
      text: >-
        Ten to twelve, and the last. I had a child to lay behind the altar, and a robe to wring out.
    - about: graca-should-have
      terms: [gone to her, wish you had gone, all so ashamed]
      text: >-
        We should all have gone to her. Five people within call, each thinking that he alone was
        unwelcome.
    - until: [tome-found-out]
      terms:
        [her speech, deceived, who did she mean, she meant, her announcement, who was the deceiver,
         read the speech]
      text: >-
        She did not show it to me. One imagines all sorts of things, does one not? It is better not
        to dwell on them.
    - terms: [supper, feast, dinner, say grace, the meal, when she stood up]
      text: >-
        I said grace, and she said that it was too long. Then at ten she stood up, and I shut my
        eyes.
    - terms:
        [lights, lights went out, blackout, dynamo, candles, power cut, think when lights failed,
         saying goodnight]
      text: >-
        They had failed so often. Yet this time I remember thinking, Benedita is saying goodnight.
        Is it not odd, what comes into one's head?
    - terms: [dam, the Company, flood, reservoir, against the dam, preach patience, oppose the dam]
      text: >-
        I preached patience about it. She said that patience was easy for a man whose house belonged
        to the bishop.
    - until: [tome-signed-paper]
      terms: [new village, trucks, new church, church roof, moving tomorrow]
      text: >-
        There is a church, with a very good roof. We were fortunate in the funds.
    - terms:
        [the mill, go to the mill, through the mill, mill door, often visit the mill,
         Saturday visits, usually visit her]
      text: >-
        I called at the mill on Saturdays, and she never once kept me waiting at the door. Forty
        years, and I did not miss one.
    - terms:
        [stairs, pushed, accident, weapon, bruise, could she have slipped, how did she die,
         she fall]
      text: >-
        Those stairs were always a worry to me. Is the sergeant quite sure that she did not slip? It
        would be so much easier for everybody.
    - terms: [river, bridge, stepping stones, far bank, fishing, trout, know the river]
      text: >-
        I fished it for sixty years, and I do not think that the trout ever noticed. Where will they
        go, do you suppose?
    - terms:
        [the body, found her, midnight, last rites, see the body, learn she was dead, pray over her]
      text: >-
        I heard them calling her name. I ought to have gone in and said the words. I could not
        remember them.
    - terms: [inherit, her money, her will, her savings, who benefits, was she rich]
      text: >-
        She owned less than I do, and I took a vow. Who could gain by it?
    - terms: [confession, confessional, Benedita confess, seal of confession, anyone confess to you]
      text: >-
        What is told to me in confession I cannot repeat. She seldom came. She said that she
        preferred to tell me in her own kitchen, where she could interrupt.
    - terms: [priest, your job, how long have you, how long a priest, your parish, your ministry]
      text: >-
        Fifty years a priest, and nearly all of them here. I have baptised the village, and married
        it. Must I now see it buried?
    - about: tome-church-praying
      asks: [witness]
      terms:
        [church, saints, really praying, slip out, sneak out, leave the church, stay in the church,
         alone in the church, doing in the church]
      text: >-
        I was in the church, alone, from ten. I did not go out. There are pale shapes on the wall
        where the saints stood.
    - about: tome-never-known
      terms:
        [jewellery, earrings, no jewel, working dress, earrings at supper, sure about the jewels,
         notice her ears]
      text: >-
        I am sure: at supper she wore not one jewel. I have always noticed what she wore. Is that
        proper, in a priest?
    - about: mill
      terms:
        [coffee cups, second cup, two cups, torn corner, whose cup, your cup, her visitor,
         coffee with her]
      text: >-
        One push, and her last words taken from her. The second cup was not mine, my child. I had
        not the courage to be comforted.
    - about: returns
      until: [rui-carried-father]
      terms:
        [change your clothes, clothes, changed, different clothes, blood on your clothes,
         why change clothes, cassock]
      text: >-
        I changed, yes. What I had been wearing was not fit to be seen. It was not blood, my child.
    - after: graca-found-knew
      terms:
        [take the speech, took the speech, missing speech, where is the speech, steal the speech,
         who has the speech, speech gone]
      text: >-
        I have not got it. I confess that I have wished it unwritten all night.
    - about: tome-church
      until: [tome-rui-went]
      terms:
        [parishioners, parish, visit, names, who did you visit, neglected parishioners,
         name the parishioners]
      text: >-
        They are old parishioners, my child, and they do not go out. I cannot give you their names
        yet. Will you wait a little?
    - after: tome-church
      until: [tome-rui-went]
      terms: [see Rui, with Rui, meet Rui, Rui's evening, where was Rui, Rui's whereabouts]
      text: >-
        Each of us must give his own evening, my child, and I have not managed mine. Is that
        cowardice? I think that it is.
    - about: blackboard
      terms: [school, blackboard, Marta's class, Marta as a child]
      text: >-
        I remember that class. Marta used to correct my sums for the collection.
    - about: rose
      terms: [label, Abel's rose, white rose, rose in the van]
      text: >-
        It is white, and has very little scent. She would not have any other. It was kindly thought
        of.
    - about: tome-signed-paper
      terms:
        [certificate, signature, roof, false paper, paper you signed, wrong Benedita, why a priest]
      text: >-
        I signed a certificate that I knew to be false, and spent the money on a roof. Only a
        priest's name would do, and she trusted it because it was mine.
    - after: tome-signed-paper
      terms:
        [she know, Benedita know, she find out, Benedita know about payment, Benedita suspect you,
         discover your lie]
      text: >-
        I did not think that she knew I had been paid, until she stood up at supper. Then I was
        certain of it.
    - about: tome-last-words
      terms: [pockets, calm, who holds the speech, search for the speech, so calm]
      text: >-
        It is not in our pockets, and yet one of us has held it. I accuse nobody. I only wonder that
        we all look so much as usual.
    - about: paybook
      terms:
        [pay book, escudos, first page, paid, how much paid, spend the money, missing page,
         largest sum]
      text: >-
        Mine is the largest sum, and every coin is in the roof. I did not think that she knew, until
        supper. Of the first page I know nothing.
    - about: abel-father-tome
      terms: [envelope, in the envelope, building plans, Abel deliver, cash]
      text: >-
        Abel brought it in the spring, yes. It was not building plans. It was the roof itself, in
        banknotes.
    - about: rui-frightened
      terms: [shut your eyes, close your eyes, scared at supper, react to her words]
      text: >-
        I shut my eyes, yes. I have done so since I was a boy, whenever I expected to be hit.
    - about: rui-cut-down
      terms: [cherry trees, Rui cut the trees, blame Rui, Rui's confession]
      text: >-
        He is nineteen, and he wanted wages. I was seventy-four. Which of us should have known
        better?
    - about: tome-swore-our
      terms:
        [Clara, little girl, certificate, grave, how did Clara die, Benedita's daughter,
         missed grave, graves moved]
      text: >-
        Clara died of a fever, at four, and I buried her myself, in 1940. The workmen left her in
        the old graveyard, and I certified that she had been moved.
    - about: tome-found-out
      terms: [almost anything, silence her, stop her speaking, would you have killed]
      text: >-
        I said almost anything, my child. I have been sitting here measuring the "almost". I did not
        go to her.
    - about: rui-would-open
      terms: [far door, bolt, village door, knock, foxes, door bolted, why bolt the door]
      text: >-
        She was at war with those foxes for thirty years. I believe that she had names for them.
    - about: rui-gave-word
      until: [tome-rui-went]
      terms: [promise, who did Rui promise, Rui protecting, Rui's silence, Rui gave his word]
      text: >-
        A promise is a heavy thing at nineteen, my child. Will you give the boy a little longer?
    - about: log
      terms:
        [river rising, river level, dam closed, know about the dam, water rising, telephone record,
         dam shut]
      text: >-
        So much water, and all by telephone. How long has Marta known? She sat through my grace
        without a flicker.
    - about: graca-two-people
      until: [tome-rui-went]
      terms: [lantern, graveyard, ghosts, two people, light on the hill]
      text: >-
        I do not think that it was ghosts, my child. Will you ask me again when it is light?
    - about: abel-somebody-watched
      until: [tome-rui-went, tome-hid-good]
      terms: [cough, behind the wall, who coughed, watch Abel dig, was the cough yours]
      text: >-
        A cough, in October, among old stones. It might be anyone's, might it not? Ask me again
        before dawn, my child.
    - about: marta-only-bad
      until: [tome-rui-went]
      terms: [minutes, missing time, unexplained time, hundred and ten minutes]
      text: >-
        One hundred and ten minutes. I have not been so closely followed since the seminary. They
        shall be explained.
    - about: tome-rui-went
      asks: [witness, evening]
      terms:
        [promise, graveyard, lantern, parishioners, whole time, see Rui, with Rui, meet Rui,
         digging for Clara, Rui's alibi, where is Clara, during the blackout]
      text: >-
        Rui was beside me in the graveyard from a quarter past ten, never out of reach. Clara is in
        the church now, waiting for her mother. He even gave me the lighter spade.
    - after: tome-rui-went
      terms: [cough, behind the wall, who coughed, was the cough yours, Abel heard you]
      text: >-
        The cough was mine. I had held it for twenty minutes, which is my best effort at
        self-denial.
    - about: tome-hid-good
      asks: [noticed]
      terms:
        [which way, Abel go, Abel leave, Abel's direction, time Abel left, Abel towards the mill,
         Abel's route]
      text: >-
        Abel left at eleven, up the far bank, away from the stones. I did not see where he went
        after that. I was ashamed, and looked at my shoes.
    - after: tome-hid-good
      terms:
        [bare roots, roots bare, roots wrapped, roots covered, see the roots, cloth on the roots,
         no cloth, certain there was no cloth, anything on the roots]
      text: >-
        The roots were bare when he carried it off. I am sure of it. I thought how cold they looked.
    - about: rui-carried-father
      terms:
        [river, stepping stones, get back, clothes, wet, change your clothes, changed,
         Rui carried you, robe get soaked, cross back, on Rui's back]
      text: >-
        Rui carried me through the river, and that is why I changed. I was no help, and I said a
        word that I have not used since the seminary.
    - about: graca-black-scarf
      terms: [scarf, hairpins, her headscarf, always wear the scarf, why wear black]
      text: >-
        She put it on when she was widowed. I do not think that I have seen her hair since. Was it
        white?
    - about: roots
      terms: [black cloth, red thread, wrapped, cloth on the rose, rose cared for, rose survive]
      text: >-
        Somebody has taken great care of it. I never could keep a plant. Why does it go on, do you
        suppose, when she does not?
    - about: box
      terms: [open grave, robe, Clara's box, whose robe, behind the altar, coffin]
      text: >-
        That is Clara, and the robe is mine. I hid them both. I have become rather good at hiding
        things.
    - about: letter
      terms: [sold the mill, her confession, her letter, Benedita's secret, come for coffee]
      text: >-
        "It does not matter. Come for coffee." Fifty years I have tried to preach that, and she has
        done it in two lines.
    - terms: [enemies, anyone hate her, grudge, want her dead, quarrel with Benedita]
      text: >-
        She had no enemies, my child. She and I never had a cross word in seventy years.
    - terms: [key to the mill, locked, lock, mill locked, who has a key, mill key]
      text: >-
        The mill had no key, my child. Nor has the church. Which of us had the more visitors?
    - terms:
        [this morning, acting strangely, her mood, worried, seem, Benedita behave today,
         different lately, upset today, Benedita nervous]
      text: >-
        She seemed lighter today than for three years. I remarked on it, and she patted my sleeve.
    - terms:
        [nobody go, go to help, help her, check on her, nobody checked, help fix the lights,
         wait until midnight]
      text: >-
        Nobody went to help, because she had always managed. Is that not how we treat those who
        always manage?
    - terms: [praying for, pray for, your prayers, ask God for, prayers about, pray about tonight]
      until: [tome-not-praying, tome-church, tome-faith]
      text: >-
        What does one pray for? A dry day for the trucks would be welcome. One's mind wanders so, at
        my age.
    - after: tome-church
      terms: [praying for, pray for, your prayers, ask God for, prayers about, pray about tonight]
      until: [tome-faith]
      text: >-
        I was not at my prayers tonight, my child, whatever I told you first. Would it have helped,
        do you think?
    - after: tome-faith
      terms: [praying for, pray for, your prayers, ask God for, prayers about, pray about tonight]
      text: >-
        I do not pray, my child. I have only said the words, these nine years. She did the rest for
        both of us.
    - terms:
        [childhood, boy here, as children, how long have you known, grow up together,
         school with Benedita, how long known Benedita, first meet Benedita]
      text: >-
        We shared a bench at school, seventy years ago. She did my sums, and I was praised for them.
        It has gone on much the same.
    - after: mill
      until: [tome-signed-paper]
      terms:
        [Company's money, take money, took money, bribe, Company pay you, paid by the Company,
         bought off]
      text: >-
        The Company's money. I have read those words several times. Will you ask me again, when I
        have a little more courage?
    - after: mill
      terms:
        [her watch, "23:15", time of death, when did she die, broken watch, when was she killed]
      text: >-
        A quarter past eleven. I have been trying to remember exactly what I was thinking. It was
        of her, as it so often is.
    - after: returns
      until: [box]
      terms:
        [where are the clothes, clothes you took off, old clothes, your robe, your cassock,
         supper clothes, put your clothes]
      text: >-
        The clothes that I took off are put away, my child, where I hope that nobody will look just
        yet. They were past brushing.
    - after: tome-signed-paper
      terms:
        [work for the Company, why did you do it, take money, took money, Company's money, bribe,
         why take the money, why did you sign, sell out, why help the Company]
      text: >-
        I took it for a roof, my child. I thought of old women sitting in the rain. It is surprising
        what one can think of, when one wishes to.
    - after: paybook
      terms:
        [others paid, others were paid, all five, know about other payments, only one bought,
         everyone took money]
      text: >-
        I did not know that the others were paid. Not one of them confessed it. But then, to whom?
    - after: tome-swore-our
      terms:
        [find out, know about the grave, know about Clara, tell her, Benedita know grave empty,
         confess to Benedita, Benedita discover the grave]
      text: >-
        I never told her about Clara's grave. Did she find out? At supper I was sure of it. She had
        looked at me so gently.
    - after: tome-swore-our
      terms: [workmen, go back, grave left behind, workmen refuse, why not move Clara]
      text: >-
        The workmen would not go back because the job had been signed off, and it was I who had
        signed.
    - after: tome-rui-went
      terms:
        [why tonight, why secret, why Rui, dig at night, guard on the graveyard, choose Rui,
         wait until tonight]
      text: >-
        The Company guarded the graveyard until today. And I asked Rui because he is strong, and
        could not refuse me. Was that fair?
    - after: tome-hid-good
      terms: [hide from Abel, why hide, call out, crouch behind the wall, speak to Abel, avoid Abel]
      text: >-
        I hid from Abel because he would have asked what we were digging for, and I should have had
        to tell him. So I crouched behind a wall, at seventy-four.
    - after: tome-hid-good
      terms:
        [your watch, sure of the time, eleven, time Abel left, check the time,
         certain it was eleven]
      text: >-
        It was eleven by my watch. I looked, because I was counting how long we had until midnight.
    - after: rui-carried-father
      terms: [use the bridge, why not the bridge, why take the stones, avoid the bridge, why wade]
      text: >-
        The bridge was beyond my legs. I ought to have said that the river was beyond his.
    - after: letter
      terms: [forgive her, angry with her, blame Benedita, feel betrayed, resent her selling]
      text: >-
        It is not for me to forgive her, my child. She has got in first, as usual.
    - about: tome-not-praying
      until: [tome-rui-went]
      terms:
        [not praying, excuse, where instead, your errand, lie about the church,
         really doing instead]
      text: >-
        I was out of doors, my child, on an errand that I should have run in the spring. Will you
        let me come to it slowly?
    - about: tome-long-visit
      until: [tome-rui-went]
      terms:
        [how long, generous word, nobody expecting, how long the visit, how long gone, visit take]
      text: >-
        It took well over an hour, my child. Those whom I called on were in no hurry. Will you spare
        me the rest, for now?
    - about: tome-robe-hidden
      terms:
        [damp, hide the robe, hid the robe, robe wet, robe behind the altar, spoil your robe,
         cassock soaked]
      text: >-
        It has been in the river, my child, with me inside it. I hid it because one question would
        have led to Clara.
    - about: tome-ninety
      terms: [ninety thousand, slates, rounded, keep any money, how much paid, money for yourself]
      text: >-
        Ninety thousand, and I kept none of it. Does that help? I had thought that it would, and it
        has not.
    - about: tome-roots-differ
      terms:
        [sure about the roots, really bare, roots wrapped later, mistaken about the roots,
         who wrapped the roots]
      text: >-
        The roots were bare when they left the graveyard, my child. I do not know what happened to
        them later.
    - after: box
      terms:
        [where are the clothes, clothes you took off, old clothes, your robe, your cassock,
         supper clothes, robe hidden]
      text: >-
        My robe is behind the altar, wet through, beside Clara. I had hoped to dry it before anybody
        looked.
    - after: tome-signed-paper
      asks: [motive]
      terms: [your motive, reason to kill, afraid of being exposed]
      text: >-
        I had signed a false paper, and it wronged her more than anyone. At supper I thought that
        she knew. Is that not a motive, my child? I should think so, in another man.
    - after: tome-found-out
      terms:
        [her speech, deceived, who did she mean, she meant, her announcement, speech about you,
         who was the deceiver]
      text: >-
        She did not show it to me. I was certain that it concerned what I had signed. Is it not a
        kind of vanity, to be so sure?
    - after: tome-signed-paper
      terms: [new village, trucks, new church, church roof, moving tomorrow]
      text: >-
        There is a church, with a very good roof. You know now what it cost. I do not think that I
        shall be able to look up.
    - about: tome-hands
      after: tome-rui-went
      terms: [blisters, your hands, hurt your hands, blisters from digging, use a spade]
      text: >-
        The blisters are from the spade, my child. Rui gave me the lighter one, and it was still too
        much for me.
    - terms:
        [how many doors, two doors, mill have, short cut, shortcut, mill entrances,
         door on each side, mill span the river]
      text: >-
        The mill has a door to either bank, my child. She liked to be reachable.
    - terms:
        [how many ways, ways over the river, ways across, ways to cross, which side of the river,
         which bank is, river crossings, layout of the village, where is the graveyard]
      text: >-
        By the bridge, the mill or the stones, my child. The church is on this bank and the
        graveyard on the other. Is that not like life?
    - terms:
        [at her table, sitting at the table, who sat, left the table first, follow her,
         leave the table first, top table, sat with Benedita, who got up next, leave with her]
      text: >-
        We five were at her table. She walked away alone, and I saw nobody follow. But then, I had
        shut my eyes.
    - terms:
        [who knew she would be, alone at the mill, knew where she was, know where she was going,
         know she was alone, who tends the lights, knew where to find]
      text: >-
        We all knew that she would be at the mill, and alone. When was she anywhere else?
    - terms:
        [wearing a scarf, scarf at supper, wearing her scarf, on her head, headscarf at dinner,
         head covered, black scarf tonight]
      after: marta-go-mill
      text: >-
        She wore her black headscarf at supper, as on every day since she was widowed. When did
        she not?
    - terms:
        [which bank were, where were your parishioners, where do they live,
         parishioners on far bank, parishioners' houses]
      after: tome-church
      until: [tome-rui-went]
      text: >-
        Where they live I cannot say yet, my child. They have been there a long time.
    - terms:
        [one of the two, were you in the graveyard, was it you in the graveyard,
         holding the lantern, Graça saw you, you on the hill]
      after: graca-two-people
      until: [tome-rui-went]
      text: >-
        I cannot answer that yet, my child. Will you give me until it is light?
    - terms:
        [Abel have a cloth, cloth with him, Abel carrying, Abel carry, any sacking, Abel holding,
         Abel have the scarf, Abel have a rag, in Abel's hands]
      after: tome-hid-good
      text: >-
        I saw a spade and a rose, my child, and no cloth. But I was behind a wall, and it was only
        moonlight.
    - terms:
        [Rui leave you, leave you at any point, out of your sight, slip away, Rui go off,
         Rui with you throughout, Rui's alibi, vouch for Rui, ever separated]
      after: tome-rui-went
      text: >-
        Rui never left me, from a quarter past ten until we were over the river. I was holding on
        to him for much of it.
    - terms:
        [go to the mill tonight, went to the mill, were you at the mill, go inside the mill,
         visit her tonight, see Benedita after supper, enter the mill, call on Benedita]
      text: >-
        No, my child, I did not go to the mill tonight. I had not the courage.
    - until: [letter]
      terms:
        [Benedita take money, Benedita ever take, Benedita herself, Benedita paid, she take money,
         Benedita bribed, Benedita sell out, Company pay Benedita,
         Benedita herself ever take money, Benedita take money from the Company,
         Benedita ever take money]
      text: >-
        Benedita led the fight against the Company, my child. Was there ever a more obstinate woman?
    - after: tome-swore-our
      until: [tome-rui-went, rui-digging-father]
      terms:
        [Rui helping, Rui help you, dig up Clara, Rui involved, Rui digging with you, Rui's part]
      text: >-
        Do not blame the boy for anything, my child. Will you give me a little longer for the rest?
    - terms:
        [were you in the graveyard, go to the graveyard, at the graveyard, visit the graves,
         parishioners dead, are they dead, dead parishioners, cemetery, visiting the dead,
         parishioners buried]
      after: tome-church
      until: [graca-two-people, tome-rui-went]
      text: >-
        I shall not say where I went, my child, however gently you ask. Will you let me come to it?
    - terms:
        [Benedita have a husband, her husband, her child, have a child, have children, her family,
         widow, buried here, Benedita married, miller's son, her relatives]
      until: [tome-swore-our]
      text: >-
        She married the miller's son, and was widowed, and she took in Rui. Of her other griefs I
        cannot speak just yet.
    - terms:
        [what did the certificate say, certificate about, certificate for, paper about,
         moving the graves, what did you sign, what did you certify, worth ninety thousand,
         certificate contents, what was false, lie in the certificate]
      after: tome-signed-paper
      until: [tome-swore-our]
      text: >-
        What I certified, I cannot bring myself to say yet, my child. It was false, and only a
        priest could sign it. Will you ask me again soon?
    - terms:
        [where is Clara, Clara now, still buried, still there, move Clara, her body now,
         Clara's remains, Clara in new grave, Clara's coffin]
      after: tome-swore-our
      until: [rui-digging-father, tome-rui-went]
      text: >-
        She is not in the new grave, my child. Will you give me until it is light for the rest?
    - terms:
        [wade, wade across, cross the stones, across the stepping stones, cross the river,
         get across, get wet, in the river, go to far bank, use the stones, were you soaked,
         crossed the river]
      after: tome-church
      until: [rui-carried-father, tome-rui-went]
      text: >-
        That belongs with the rest of my evening, my child. I am coming to it, at my usual pace.
    - terms:
        [path lead, where does the path, far bank lead, what is up the far bank, what lies that way,
         path past the mill, upstream of the graveyard, Abel's path go]
      after: tome-hid-good
      text: >-
        The plan will show you the far bank better than I can, my child. I did not see how far he
        went.
    - terms:
        [Abel have crossed, Abel cross at the stones, Abel wade, Abel have waded, Abel come back,
         Abel double back, Abel use the stones, see Abel again]
      after: tome-hid-good
      text: >-
        He set off away from the stones, my child, and I did not see him again. But I was on the
        hill, bent over a grave.
rounds:
  - statements:
      - id: tome-church-praying
        gist: I was in the church, praying
        text: >-
          I was in the church from ten o'clock. The saints have gone ahead on a truck, so
          it was very quiet. What does one ask for, on such a night? I stayed until I heard
          voices calling her name.
        claims:
          - {who: tome, place: church, at: "22:00", until: "23:45", untrue: lie, told: from ten}
        confrontations:
          - id: tome-not-praying
            with: [round, rui-ask-other, tome-hands, returns]
            reaction: >-
              No, my child, I was not in the church. I came in only at the end, to change my
              clothes, and I did not kneel even then. I had thought that nobody would check on a
              priest.
            withdraws: [tome-church-praying]
        why: >-
          Habit, my child. I have said "in the church" for fifty years, even when I was fishing.
          Nobody has ever checked before.
      - id: tome-never-known
        gist: I have never known her to be cruel
        text: >-
          "Someone at this table has deceived you all." Was that like her? In seventy years
          I never heard her shame anybody. And yet there she stood in her working dress, without
          one jewel, looking at the five of us. Which of us did not look away?
        facts: [all-threatened]
    secret:
      id: tome-sermons
      topic: His sermons
      text: >-
        Every Saturday I took my sermon to the mill, and she told me what I had meant to say.
        The bishop once praised my understanding of mothers. I have her funeral to preach
        now. Whom shall I take it to?
      keywords: [sermon, preach, homily, preaching, pulpit, bishop, saturdays]
      loose: [mass, sunday]
  - statements:
      - id: tome-church
        gist: I was not in the church
        text: >-
          The sergeant looked in, and found neither God nor me. Forgive me. I went to visit
          some members of my parish whom I had neglected. I cannot give you their names. Afterwards
          I changed my clothes. May an old man not do that?
        withdraws: [tome-church-praying]
        confrontations:
          - id: tome-long-visit
            with:
              [tome-hands, abel-somebody-watched, graca-two-people, marta-only-bad,
               rui-digging-father, tome-rui-went, tome-hid-good, rui-carried-father]
            reaction: >-
              "Visit" was a generous word. I was gone well over an hour, out of doors, on business
              of my own that I was ashamed of. Does one call it a visit, when nobody has asked one
              to come?
          - id: tome-robe-hidden
            with: [box]
            reaction: >-
              Yes, the robe is mine, and it was no ordinary visit. I spoiled it, and pushed it
              behind the altar like a boy with torn trousers. I have heard fifty years of
              confessions. Ought I not to know a better place?
      - id: tome-quick-judge
        gist: Do not be quick to judge the boy
        text: >-
          You are all looking at Rui, because his trouble can be seen. But did any of us come
          back as we left? Flour, chalk, earth, a change of clothes. No doubt we all have
          gentle reasons. Are they long enough to fill the evening?
    secret:
      id: tome-hands
      topic: His hands
      text: >-
        Blisters, as you see, and two have broken. I had not done an hour's honest work since
        I was a boy. I am rather glad that they hurt. Please do not ask me yet what the work
        was.
      keywords: [hands, blisters, bandage, sleeves, palms, fingers, bleeding, wounds]
      loose: [hurt, injured, blood]
  - statements:
      - id: tome-signed-paper
        gist: I signed a paper that was not true
        text: >-
          The Company needed a priest's signature, and the new church needed a roof. It seemed
          so small a thing, a name. It wronged Benedita more than anyone living. Would she
          have forgiven it? I do not think that she should have.
        facts: [tome-paid]
        confrontations:
          - id: tome-ninety
            with: [paybook, abel-father-tome, tome-swore-our]
            reaction: >-
              So small a thing? No. It was ninety thousand, and I had rounded it down to "a roof". I
              should like to tell you that I did not read the paper, my child. I read it twice.
      - id: tome-last-words
        gist: One of us has her last words
        text: >-
          Our pockets have been searched, and the speech is not in them. But one of us has held it.
          I ask myself who could sit here so calmly after that. But then, I am sitting calmly. Is
          Graça's weeping better evidence, or Marta's arithmetic?
    secret:
      id: tome-faith
      topic: His faith
      text: >-
        It left me nine years ago, quietly, like a guest who does not wish to wake the house.
        I told only Benedita. She said, "Keep coming to work. I will believe for both of us."
        And now?
      keywords: [faith, prayer, believe in god, belief, atheist, religion, still believe]
      loose: [god, heaven, bless, soul, pray]
  - star: true
    statements:
      - id: tome-swore-our
        gist: I swore that all our dead had been moved
        text: >-
          That was the paper. But the workmen missed one small grave, and would not go back for it.
          It was Clara's, Benedita's only child, who died at four. All summer she has taken flowers
          to an empty grave on the hill. And I have walked beside her.
        facts: [grave-left]
      - id: tome-found-out
        gist: I thought that she had found out
        text: >-
          When she stood up at supper, I thought: she knows what I signed. And I would have
          done almost anything not to hear her say it. Is that not what you are all waiting
          for? There. Give me a little longer for the rest.
    secret:
      id: tome-illness
      topic: His illness
      text: >-
        It is my heart. The doctor thinks that I may see Easter. I was content, you know.
        I thought that I should go first, and that she would be there to tell me I was doing
        it properly.
      keywords: [illness, doctor, sick, dying, diagnosis, health, hospital, medicine, pills]
      loose: [ill, heart, breath, unwell]
  - statements:
      - id: tome-rui-went
        gist: Rui and I went to bring Clara home
        text: >-
          I release Rui from his promise, far too late. He was never out of my reach, from
          a quarter past ten until he set me down on the village bank. We had just found her
          when the lights went out. I thought, Benedita is saying goodnight.
        facts: [tome-vouches]
        claims:
          - {who: tome, place: graveyard, at: "22:15", until: "23:30"}
          - {who: rui, place: graveyard, at: "22:15", until: "23:30"}
      - id: tome-hid-good
        gist: I hid from a good man with a spade
        text: >-
          We crouched behind the wall while Abel dug. At eleven by my watch he went off up the far
          bank, away from the stones. I saw the rose in the moonlight, its poor roots hanging bare.
          He was doing a kindness, and I was hiding. And he with his own job ending! Why did I not
          call out?
        facts: [abel-far-tome, bare-roots, away-from-stones]
        claims:
          - {who: abel, place: graveyard, at: "22:35", until: "23:00", told: until eleven}
        leads: [abel-job]
        confrontations:
          - id: tome-roots-differ
            with: [roots]
            reaction: >-
              Then it is not now as I described it. But I described what I saw. What are you
              suggesting, my child? That I am too old to see, or that I have not finished lying?
    secret:
      id: tome-photo
      topic: The old photograph
      text: >-
        The midsummer dance, 1925. She is the one laughing. I had meant to ask her something
        that night, and I waited for a slower song. Then the miller's son asked first. It
        has been a good life. I saw her every day.
      keywords: [photograph, photo, picture, dance, in love, sweetheart, snapshot, romance]
      loose: [love, marry, feelings, prayer book]
revelation:
  guilty: false
  text: >-
    You are innocent. When she fell you were holding a lantern over her daughter's grave.
    Your sin was cowardice, and you have confessed it. Someone else at this table is where
    you were an hour ago, longing to be asked the right question. Ask it gently.
