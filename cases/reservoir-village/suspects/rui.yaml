# yaml-language-server: $schema=../../schema/suspect.json
id: rui
name: Rui Rocha
short: Rui
role: Her foster son
emoji: 🪓
colour: '#c0392b'
portrait: >-
  Nineteen. He was left at the mill door as a baby, and Benedita kept him. He sits wrapped
  in a blanket and will not eat.
character: |-
  Speak in short bursts. Grief comes out of you as anger.

  Benedita gave you everything, and yesterday you shouted at her. You took the Company's wages to cut down her cherry orchard, and let her blame strangers. When she spoke at supper, you were sure that she meant you.

  A month ago you made Father Tomé a promise, and it means that you cannot say why you are wet. You will keep it until he frees you, however bad it looks.

  Graça has fed you all your life. Abel taught you to drive. Marta was like a big sister, until she came back with the dam.
deflections:
  - Leave me alone.
  - Not now. I can't.
  - I'm not talking about that.
  - Ask the others. They like talking.
  - Not that. Ask me something else.
retorts:
  - So? That's two true things. Leave me alone.
  - She's dead and you're playing cards with bits of paper.
  - That's nothing. You know it's nothing.
answers:
  denial: >-
    No. No! She took me in off a doorstep. Say it again and I'll put you through that window.
  victim: >-
    She found me at the mill door and she kept me. Nobody made her. Nineteen years. I never said
    thank you. You don't, do you? You think there's time.
  motive: >-
    What do I get? A mill that's under water next week. I thought she meant me, at supper. I'd have
    done anything to shut her up. All right? Anything.
  suspicion: >-
    Everybody thinks it's me. Look at the state of me. I'd think so. The rest are four people who
    brought me up, so you pick. I can't.
  others:
    graca: >-
      She's fed me all my life. She talks so she won't cry. I wish she'd stop. Both.
    abel: >-
      Taught me to drive. I hit a wall and he blamed the wall.
    marta: >-
      She was like my big sister. Then she came back with the dam. I've nothing to say to her.
    tome: >-
      He taught me my prayers. I forgot them. He said so had he.
  topics:
    - terms: [vouch for you, confirm your alibi, anyone with you]
      until: [rui-digging-father, tome-rui-went]
      asks: [witness]
      text: >-
        Nobody's going to speak for me. Don't wait for it.
    - asks: [last-seen]
      terms: [last see Benedita, see her alive, last speak to her]
      text: >-
        Ten o'clock. Walking away from the table with her paper. Her back. That's the last I got.
    - asks: [evening]
      terms: [your movements, spend the evening, your day]
      text: >-
        Loaded carts all day. Sat through supper. Left at ten, fast. Came back to the square like
        this.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        Plenty. Ask straight out or leave it.
    - about: returns
      terms: [sergeant's list, state you came back, how the others looked]
      text: >-
        Yes, that's me, the one shaking. Read the other four as well. Flour, chalk, earth. Nobody's
        asking them.
    - about: graca-found-knew
      terms: [Graça kept you out, Graça guard the door, Graça went in alone]
      text: >-
        Graça wouldn't let me in. Stood in the door. What was she doing in there so long?
    - about: graca-kitchen-washing
      terms: [Graça heard you, shouting yesterday, was that you shouting]
      text: >-
        Graça hears everything. Yes, that was me yesterday. The whole street got it.
    - about: tome-never-known
      terms: [Benedita cruel, out of character, shame anybody]
      text: >-
        Father's right. She was never cruel. That's why it had to be something really bad.
    - about: rui-quarrel
      terms:
        [apologise, say sorry, make it up, make up with her, regret the quarrel, make peace,
         wear the tie]
      text: >-
        I never said sorry. I thought there'd be tomorrow. A tie. I'd wear ten. I'd wear one in the
        bath.
    - about: rui-ask-other
      terms: [others lied too, ask the other four, who should we question]
      text: >-
        Five places, all empty. So why's it only me you're staring at? Ask Abel about his wife. Ask
        Father about his hands.
    - about: round
      terms: [sergeant's round, hayloft empty, everyone lied]
      text: >-
        Five empty places. So we all lied. She'd have banged our heads together.
    - about: graca-ticket
      terms: [won't look at us, avoid our eyes, look at anybody]
      text: >-
        I'm not looking at anybody because they all look sorry for me.
    - about: tome-quick-judge
      terms: [Father defends you, Father sticks up, Tomé on your side]
      text: >-
        Father doesn't have to stick up for me. I wish he'd sit nearer the stove.
    - about: rui-ticket
      terms:
        [find out about the ticket, know about the ticket, still going, why Paris, thick coat,
         going to Paris, take the train, money on the ticket, her note]
      text: >-
        I don't know how she found the ticket. She always knew. She pinned money to it. I'm not
        going now. I don't know. Don't ask me.
    - about: graca-poor-boy
      terms: [poor boy, Graça pities you, lost everything]
      text: >-
        Graça can stop calling me poor. She's read the pay book.
    - about: graca-sold-company
      terms: [Graça informed, Graça the spy, Graça's betrayal]
      text: >-
        Graça? All those meetings? I carried the chairs for those meetings.
    - about: abel-paid-every
      terms: [Abel's signatures, Abel tricked people, judge Abel]
      text: >-
        Abel lied to sixty houses. I cut down twelve trees. I'm not throwing anything.
    - about: tome-signed-paper
      terms: [Father's certificate, Tomé signed, Father's false paper]
      text: >-
        Leave Father's paper alone. He's paying for it.
    - about: abel-too-quick
      terms: [Abel's apology, forgive Abel, poor sort of friend]
      text: >-
        Abel can keep his sorry. No. Tell him thanks. And it's not a poor sort of friend.
    - about: marta-go-mill
      terms: [Marta visited the mill, Marta had coffee, Marta saw her last]
      text: >-
        Marta had coffee with her. She got that. I got her back, walking off.
    - about: tome-rui-went
      terms:
        [promise, your word, protecting, keeping quiet, released from your promise,
         who did you promise, kept silent]
      text: >-
        He's let me off my promise. I'd have kept it. I want him to know I'd have kept it.
    - about: marta-bolt-proves
      terms: [reach the square, return to the square, go to the church, back so late]
      text: >-
        Quarter to twelve, and wet. Yes. We went by the church first, with Clara.
    - about: graca-should-have
      terms: [gone to her, how far the mill, wish you had gone]
      text: >-
        We should have gone to her. Any of us. It's two minutes' walk.
    - until: [rui-digging-father, tome-rui-went]
      asks: [noticed]
      terms: [see anyone on the far bank, hear her call, hear a scream, notice anything unusual]
      text: >-
        I didn't hear her call. I keep listening for it. What else I saw, I'm not saying.
    - terms:
        [her speech, deceived, who did she mean, she meant, her announcement, see her writing,
         read the speech, speech about you]
      text: >-
        She never showed it to me. She wrote it with her arm round the page. When she said
        "deceived", I wanted to be sick.
    - terms: [supper, feast, dinner, sit next to her, go after her, the meal]
      text: >-
        I sat by her. I didn't eat. She stood up at ten and said her piece and went. I didn't go
        after her.
    - terms:
        [lights, lights went out, blackout, dynamo, candles, power cut, time of the blackout,
         think when lights failed, dynamo belt]
      text: >-
        Quarter past eleven. I thought, that's the belt again, she'll be swearing. I nearly laughed.
        That's what I was doing when she died.
    - terms:
        [dam, the Company, flood, reservoir, against the dam, valley drowned, feel about the dam]
      text: >-
        They're drowning everything I know so some city can have fridges. She fought it. I wasn't
        much help.
    - terms: [new village, trucks, new houses, moving tomorrow, resettlement]
      text: >-
        Rows of white boxes. No river. I was meant to load her things in the morning.
    - terms:
        [the mill, go to the mill, through the mill, mill door, live at the mill,
         know the mill well, grow up there]
      text: >-
        I grew up in it. I know which boards don't creak. I wasn't there tonight. Believe what you
        like.
    - terms:
        [stairs, pushed, accident, weapon, bruise, could she have slipped, top step,
         how did she die, she fall]
      text: >-
        She went down those stairs twenty times a day. She didn't slip. You'd have to catch her on
        the top step, turning. That's the only place.
    - terms: [river, bridge, stepping stones, far bank, know the river, often cross the river]
      until: [rui-no-trough, rui-right-went]
      text: >-
        I've been in it and over it every day of my life. What about it?
    - terms:
        [the body, found her, midnight, who found her, see the body, hear Graça scream,
         learn she was dead]
      text: >-
        I heard Graça scream. They wouldn't let me in. I'd have carried her. She weighed nothing.
    - until: [rui-carried-father, rui-no-trough, rui-right-went]
      terms: [wet, soaked, blanket, shaking, drenched, shivering, wet clothes]
      text: >-
        I got wet. I know how it looks. It's nothing to do with her, and I'm not going over it.
    - after: rui-right-went
      terms: [wet, soaked, blanket, shaking, drenched, shivering, wet clothes]
      until: [rui-carried-father]
      text: >-
        I got wet in the river. I know how it looks. It's nothing to do with her, and I can't tell
        you how.
    - terms: [inherit, her money, her will, her savings, who benefits, leave you anything]
      text: >-
        She had nothing. She gave it all away as it came in. There's a bed and some pans.
    - terms:
        [foster, brought you up, raised you, childhood, left at the mill, adopted, foundling,
         Benedita take you in, abandoned as a baby]
      text: >-
        She found me at the mill door in a flour sack. Said I was the only delivery that ever came
        early.
    - terms: [your job, for a living, your work, odd jobs, earn money]
      text: >-
        I carry sacks. Mend the wheel. Odd jobs for whoever pays. I'm not proud of all of them.
    - about: rui-hayloft-then
      asks: [witness]
      terms:
        [hayloft, trough, go into the river, in the river tonight, really the trough, slip out,
         sneak out, fall in the trough, doing in the hayloft, horse trough]
      text: >-
        I was in the hayloft. On my own. Lying there. Then the trough, not the river. It's a deep
        trough, all right?
    - about: rui-kind
      terms: [kindness, people being kind, soup, want a name]
      text: >-
        They keep bringing me things. One of them did it, and they're bringing me soup. How am I
        meant to eat that?
    - about: mill
      terms:
        [coffee cups, second cup, two cups, torn corner, whose cup, your cup, her visitor,
         coffee with her]
      text: >-
        One push, and they took her speech out of her hand. The cup's not mine. So somebody came,
        and sat, and she was nice to them.
    - after: marta-company-hut
      terms: [earrings, jewellery, wedding earrings, notice her earrings, earrings at supper]
      text: >-
        I never look at ears. She had a wedding pair once. I hadn't seen them since I was small.
    - after: graca-found-knew
      terms:
        [take the speech, took the speech, missing speech, where is the speech, steal the speech,
         who has the speech, speech gone]
      text: >-
        I haven't got it. Search me. I wouldn't have dared read it.
    - about: rui-right-went
      until: [rui-digging-father, tome-rui-went]
      terms:
        [orchard, why the orchard, doing in the orchard, when at the orchard,
         fetch from the orchard]
      text: >-
        I went to the orchard because I needed something from it. Just after ten. It's all stumps
        now.
    - after: rui-right-went
      until: [rui-carried-father]
      terms:
        [end up in the river, in the river, fall in, go into the river, in the river tonight,
         how get soaked, jump in, pushed in the river, drown yourself]
      text: >-
        I was in the river. I didn't jump and I wasn't pushed. I can't say how. It's not only my
        story.
    - after: rui-right-went
      until: [rui-digging-father, tome-rui-went]
      asks: [evening]
      terms: [after the orchard, leave the orchard, orchard and then, rest of the evening]
      text: >-
        Her orchard first. The river later. I can't say more than that, and I know what it sounds
        like.
    - about: blackboard
      terms: [school, blackboard, Marta's chalk, Marta's class]
      text: >-
        So Marta's sorry. She wrote it in chalk. It'll wash off next week.
    - about: rose
      terms: [label, Abel's rose, white rose, Benedita love the rose]
      text: >-
        She loved that rose. Never cut a flower off it. It's a good thing to have saved. I didn't
        think of it.
    - about: abel-deep-water
      until: [rui-carried-father]
      terms: [mill pool, deep water, under the mill, Abel accuses you]
      text: >-
        I wasn't in the mill pool. I know Abel thinks so. There's a whole river.
    - about: marta-rui-wet
      terms: [chest, Marta accuses you, how deep were you, Marta measured you]
      text: >-
        Up to the chest, yes. Marta measured me. She would. It wasn't the mill pool.
    - about: rui-cut-down
      terms:
        [cherry trees, trees, why cut the trees, Benedita know about trees, tell her about trees,
         chop her orchard]
      text: >-
        Twelve trees, for wages. I wanted money of my own. I never told her it was me. I didn't
        think she knew, until she stood up at supper.
    - about: paybook
      terms:
        [pay book, escudos, first page, "8000", eight thousand, how much paid, your payment,
         missing page, want the money for]
      text: >-
        Eight thousand. That's what I cost. I wanted money of my own, to get away with. I don't know
        who's on the first page.
    - about: rui-frightened
      terms:
        [frightened, who looked guilty, reactions at supper, who was most scared, watch the others]
      text: >-
        I was watching all four, so I wouldn't have to look at her. Every one of them jumped. I
        couldn't tell you who most.
    - about: graca-something-hers
      terms: [earrings, bride, Graça took the earrings, want the earrings, Graça's gift]
      text: >-
        I don't want earrings. Graça took them off her. Off her ears. For me.
    - about: rui-would-open
      terms:
        [far door, bolt, village door, knock, from outside, door bolted, foxes, get in when bolted,
         mill window, bolted from outside]
      text: >-
        She bolted the far door at dark, for the foxes. The bolt's on the inside. You can't work it
        from outside, open or shut.
    - about: rui-gave-word
      until: [rui-digging-father, tome-rui-went]
      terms:
        [promise, your word, protecting, keeping quiet, who did you promise, covering for someone,
         sworn to secrecy, gave your word]
      text: >-
        I gave my word to somebody. It's nothing to do with who killed her. I can't say until they
        let me.
    - about: log
      terms:
        [river rising, river level, dam closed, know about the dam, water rising, dam shut,
         warned about the river]
      text: >-
        They shut the dam and told nobody? That's why it came up so fast. They could have drowned
        somebody.
    - about: tome-swore-our
      terms: [Clara, little girl, Benedita's daughter, dead child, talk about Clara]
      text: >-
        She told me about Clara once. Only once. She said I wasn't instead of anybody.
    - about: graca-two-people
      until: [rui-digging-father, tome-rui-went]
      terms: [lantern, graveyard, ghosts, two people, light on the hill]
      text: >-
        It wasn't ghosts. Leave it.
    - about: abel-somebody-watched
      until: [rui-digging-father, tome-rui-went]
      terms: [cough, watch Abel dig, behind the wall, who coughed]
      text: >-
        If somebody watched Abel, they'll say so when they can.
    - about: marta-only-bad
      until: [rui-digging-father, tome-rui-went]
      terms: [minutes, missing time, unexplained time, hundred and five minutes]
      text: >-
        A hundred and five minutes. She counted. I know where I was for all of them.
    - about: rui-digging-father
      asks: [witness, evening]
      terms:
        [promise, graveyard, digging, whole time, lantern, after the orchard, digging for Clara,
         with Father Tomé, find Clara, doing in the cemetery]
      text: >-
        Father and me, in the graveyard, the whole time from quarter past ten. Abel took the rose
        and left at eleven. Then we found her. She was so small.
    - after: rui-digging-father
      asks: [noticed]
      terms:
        [see Abel, Abel leave, Abel go, cough, Abel take the rose, time Abel left,
         anyone else in graveyard, hide from Abel]
      text: >-
        We saw Abel take the rose, from behind the wall. He left at eleven. Nobody else came.
    - about: rui-carried-father
      terms:
        [river, stepping stones, get back, wet, carry, soaked, blanket, shaking,
         end up in the river, in the river, fall in, mill pool, go into the river, carry Father,
         how get soaked, cross back, when cross the stones, Father on your back]
      text: >-
        I carried Father over at the stones, after half past eleven. It was my idea and it was
        stupid. I can still taste it.
    - after: rui-carried-father
      terms: [socks, Abel wet, Abel dry, Abel's socks, Abel's clothes, Abel soaked, Abel's feet]
      text: >-
        Abel gave me his socks, in the square. Dry, and warm. I've still got them on. I wasn't
        looking at the rest of him.
    - about: tome-hid-good
      terms: [roots, see the roots, roots bare, rose wrapped, believe Father]
      text: >-
        I had my head down behind the wall, mostly. Father did the looking. He doesn't make things
        up. Not since the paper.
    - about: graca-black-scarf
      terms: [scarf, hairpins, her headscarf, always wear the scarf, lose her scarf]
      text: >-
        She wore it every day. I never saw her hair except on Saturdays. She wouldn't just lose it.
    - about: roots
      terms:
        [black cloth, red thread, wrapped, red mending, recognise the cloth, is it her scarf,
         cloth on the rose]
      text: >-
        I can't swear to a bit of cloth. Take it away. I can't look at it.
    - about: box
      terms: [open grave, robe, Clara's box, coffin, in the box]
      text: >-
        That's Clara. It was meant to make up for things. As if a box would.
    - about: letter
      terms:
        [sold the mill, her confession, she meant herself, Benedita's secret, she knew about trees]
      text: >-
        It was her. It was about her. She probably knew about the trees, and she drank the tea
        anyway.
    - terms: [enemies, anyone hate her, grudge, want her dead, dislike Benedita]
      text: >-
        Enemies? Her? She fed everybody. That's what I can't get round. It had to be someone who
        loved her.
    - terms: [key to the mill, locked, lock, mill locked, who has a key, mill key]
      text: >-
        There's no key to the mill. Never was. She said locks were for people with things.
    - terms:
        [this morning, acting strangely, her mood, worried, seem, Benedita behave today,
         different lately, upset today, write the speech]
      text: >-
        She was writing all morning. Wouldn't let me see. I thought she wasn't speaking to me.
    - terms:
        [nobody go, go to help, help her, check on her, nobody checked, help fix the lights,
         mend the belt, wait until midnight]
      text: >-
        I should have gone to help. It's my job, that belt. She only said she liked doing it alone.
    - terms: [wearing, her clothes, her dress, Benedita dressed, Benedita's outfit, scarf at supper]
      text: >-
        Same dress as always. Same scarf. She said the lake could take her as it found her.
    - terms: [won't you eat, not eating, hungry, refuse food, eat your soup, no appetite]
      text: >-
        I can't eat. Everything tastes of her kitchen.
    - after: mill
      until: [rui-cut-down]
      terms:
        [Company's money, take money, took money, bribe, Company pay you, paid by the Company,
         bought off]
      text: >-
        Company's money. Don't ask me that. Not yet. Ask somebody else first.
    - after: mill
      terms:
        [her watch, "23:15", time of death, when did she die, broken watch, watch accurate,
         when was she killed]
      text: >-
        Her watch was never wrong. She set it by the post. Quarter past eleven.
    - after: rui-right-went
      until: [rui-digging-father, tome-rui-went]
      terms:
        [get over, cross over, to the far bank, far bank, stepping stones, get across,
         get across the river, cross the river, how did you cross, see Graça, see Abel,
         Graça on the far bank, reach the orchard, when did you cross, anyone on far bank]
      text: >-
        I crossed to the far bank just after ten, on foot, like always. How I came back, and who I
        saw there, I'm not saying.
    - after: rui-ticket
      terms:
        [without telling her, going to leave, leave her, run away, say goodbye,
         tell her about Paris, abandon her]
      text: >-
        I was going to leave without telling her. Yes. A note on the table. And she knew all along,
        and pinned money to it.
    - after: rui-cut-down
      terms:
        [work for the Company, why did you do it, take money, took money, Company's money, bribe,
         why take the money, why help the Company, sell out]
      text: >-
        They were coming down anyway. That's what I told myself. Somebody was going to get paid.
    - terms:
        [Benedita take money, Benedita ever take, Benedita herself, Benedita paid, she take money,
         Benedita bribed, Benedita sell out, Company pay Benedita,
         Benedita take money from the Company, Benedita ever take money]
      until: [letter]
      text: >-
        Her? She fought the Company every day. Ask anybody.
    - after: paybook
      terms:
        [others paid, others were paid, all five, know about other payments, only one bought,
         everyone took money]
      text: >-
        I didn't know the others were paid. I thought it was only me. I don't feel better.
    - after: rui-cut-down
      terms: [how did you feel, regret, sorry, guilty about the trees, made her tea, watch her cry]
      text: >-
        I made her tea. She was crying about the trees and I made her tea. What do you think?
    - after: rui-would-open
      terms:
        [who knew about the door, who would knock, let in, open to anyone, know to knock,
         open to a stranger]
      text: >-
        Everybody knew to knock. The whole village. She'd have let in the foxes if they'd knocked.
    - after: rui-digging-father
      terms:
        [why tonight, why secret, why not tell her, dig at night, guard on the graveyard,
         wait until tonight, why dig in secret]
      text: >-
        The Company had a guard on the graveyard till today. And Father couldn't face telling her
        until it was put right.
    - after: rui-carried-father
      terms:
        [anyone at the stones, anybody at the stones, see anyone cross, meet anyone crossing,
         Abel at the stones, others at the stones]
      text: >-
        Nobody at the stones. Only us. You'd have to be mad.
    - after: rui-carried-father
      terms: [use the bridge, why not the bridge, why take the stones, avoid the bridge, why wade]
      text: >-
        The bridge was too far for Father. He was grey. I thought the stones would be quicker.
    - after: letter
      terms: [forgive her, angry with her, blame Benedita, feel betrayed, resent her selling]
      text: >-
        Forgive her? She's the one who's meant to do that. And she went and did it by post.
    - about: rui-no-trough
      until: [rui-digging-father, tome-rui-went]
      terms:
        [behind her back, no trough, doing what, go into the river, really get wet,
         lie about the trough, really doing instead]
      text: >-
        It was meant to be for her. That's all you get. And it was the river got me wet, not a
        trough. Not at the mill, either.
    - about: rui-was-rotten
      terms:
        [rotten, rotten to her, your fault, treat her badly, feel guilty, make her cry,
         slammed door]
      text: >-
        I shouted at her yesterday. And I did a thing for money that made her cry. Last thing I gave
        her was a slammed door.
    - about: rui-missing-hour
      until: [rui-digging-father, tome-rui-went]
      terms:
        [that hour, over an hour, rest of the time, missing hour, after the orchard,
         doing on far bank]
      text: >-
        I wasn't at the mill. I was on the far bank the whole hour, working. I promised I wouldn't
        say at what.
    - after: rui-digging-father
      terms:
        [get over, cross over, to the far bank, far bank, reach the graveyard, stones dry earlier,
         meet Father, when did you cross]
      text: >-
        We went over by the stones, just after ten. They were dry then. I fetched the box from the
        orchard and met Father in the graveyard.
    - after: rui-digging-father
      terms: [orchard, why the orchard, fetch from the orchard, doing in the orchard, box hidden]
      text: >-
        I went to the orchard for the box. Clara's box. I'd hidden it there. It's all stumps now.
    - terms:
        [how many doors, two doors, mill have, short cut, shortcut, mill entrances,
         door on each side, mill span the river]
      text: >-
        Two doors. One on each bank. I've slammed both.
    - terms:
        [how many ways, ways over the river, ways across, ways to cross, which side of the river,
         which bank is, river crossings, layout of the village, where is the graveyard]
      text: >-
        Bridge, mill or stones. The square's this side. Orchard and graveyard are over the water.
    - terms:
        [at her table, sitting at the table, who sat, left the table first, follow her,
         leave the table first, top table, sat with Benedita, who got up next, leave with her]
      text: >-
        Us five sat with her. She went at ten, alone. Then we all went. I wasn't looking who
        first.
    - terms:
        [who knew she would be, alone at the mill, knew where she was, know where she was going,
         know she was alone, who tends the lights, knew where to find]
      text: >-
        Everybody knew. She walked off to the mill in front of the whole village. She always did
        the lights alone.
    - terms:
        [what time did you go in, when did you go in the river, when did you get wet,
         when did you fall, time in the river, wet before the blackout, when get soaked]
      after: rui-right-went
      until: [rui-carried-father]
      text: >-
        Late. After the lights went. Just before I came back to the square. That's all I'm saying.
    - terms:
        [which direction, which way did Abel, direction did Abel, where did Abel go,
         Abel head towards, Abel towards the mill, Abel's route]
      after: rui-digging-father
      text: >-
        Up the far bank, Father says. Not towards the stones. I had my head down. I only heard his
        boots go.
    - terms:
        [have waded, waded across, stayed dry, cross and stay dry, wade across,
         Abel cross the stones, possible to wade, strong current, cross without getting wet]
      after: rui-carried-father
      text: >-
        It was up to my chest at the stones. It nearly took me, and I'm nineteen. I don't know what
        it was like earlier.
    - after: rui-right-went
      until: [rui-carried-father]
      terms:
        [river, bridge, stepping stones, carry Father, Father over the stones, who in the river,
         Father in the river, where in the river]
      text: >-
        I was in the river, yes. The rest I'm not saying. Stop guessing.
    - terms:
        [go to the mill tonight, went to the mill, were you at the mill, go inside the mill,
         visit her tonight, see Benedita after supper, enter the mill, go home tonight]
      text: >-
        No. I wasn't at the mill tonight. I wish I had been.
    - terms:
        [who cut, cut down, stumps, felled, chopped, what happened to the orchard,
         what happened to the trees, orchard cleared, whose axe, orchard destroyed]
      after: rui-right-went
      until: [rui-cut-down]
      text: >-
        The Company had the orchard cut. She cried over those trees. I don't want to talk about it.
    - terms:
        [helping Father, help Father, dig up Clara, digging, with Father, one of the two,
         were you in the graveyard, was it you in the graveyard, digging with Tomé,
         holding the lantern, at Clara's grave]
      after: tome-swore-our
      until: [rui-digging-father, tome-rui-went]
      text: >-
        I can't tell you if I was there, or who with, or what for. I gave my word. Stop guessing at
        me.
    - terms:
        [who told you to shoot, shoot the dog, why not tell her about the dog, dog alive,
         get him back, where is Farrusco, kill the dog, no dogs rule, her dog now]
      about: rui-dog
      text: >-
        It's the Company's rule. No dogs. Farrusco's alive, and getting fat on sheep's milk. I
        should have told her. She'd have stopped putting the bowl out.
rounds:
  - statements:
      - id: rui-hayloft-then
        gist: I was in the hayloft. Then I fell in the trough
        text: >-
          I was in the hayloft behind the inn. From ten. Alone. I came down in the dark and
          fell in the horse trough. That's why I was wet. Stop looking at me.
        claims:
          - {who: rui, place: hayloft, at: "22:00", until: "23:30", untrue: lie, told: from ten}
        confrontations:
          - id: rui-no-trough
            with: [returns, round, abel-deep-water, marta-rui-wet]
            reaction: >-
              All right! There was no trough. No hayloft either. I was out doing something behind
              her back. I can't even lie. A trough! She'd have laughed till she coughed.
            withdraws: [rui-hayloft-then]
        why: >-
          I said the first place I thought of. It's where I went when I was small and I'd broken
          something. She always knew.
      - id: rui-kind
        gist: Everyone is being kind, and I can't bear it
        text: >-
          Graça brought soup. Abel lit the stove. Marta found a blanket. Father Tomé started a
          sermon and couldn't finish it without her. I don't want kindness. I want a name.
        leads: [tome-sermons]
        confrontations:
          - id: rui-was-rotten
            with: [graca-kitchen-washing, paybook, rui-cut-down, rui-quarrel]
            reaction: >-
              Yes, I want a name. So it isn't mine. I was rotten to her, and worse behind her back.
              If it's somebody else's fault, I can stop thinking about that.
    secret:
      id: rui-quarrel
      topic: The quarrel
      text: >-
        She asked me to wear a tie to the supper. That's all. A tie. I said, "You're not my
        mother." She said, "No. I was luckier. I got to choose." And I slammed the door.
      keywords: [quarrel, argument, argue, shouting, shouted, fight, slammed, fall out]
      loose: [angry, tie, temper, yell]
  - star: true
    statements:
      - id: rui-right-went
        gist: All right. I went to her orchard
        text: >-
          The sergeant says the trough's empty. Fine. I went over to her orchard, on the far
          bank. I learned to walk there. Later I ended up in the river. No, I won't say how.
        claims:
          - {who: rui, place: orchard, at: "22:10", told: after supper}
        withdraws: [rui-hayloft-then]
        confrontations:
          - id: rui-missing-hour
            with:
              [graca-two-people, abel-somebody-watched, marta-only-bad, box, tome-rui-went,
               rui-digging-father, tome-hid-good]
            reaction: >-
              So I put it wrong. The orchard was a few minutes. I couldn't stand it there. That's
              over an hour I didn't tell you. Well? Go on. Say what you think I did with it.
      - id: rui-ask-other
        gist: Ask the other four where they were
        text: >-
          The sergeant went round the houses. Read it. It wasn't only me. Abel, did your wife
          Celeste know you were out? And Father, you've kept your hands in your sleeves all
          night. They must hurt.
        leads: [abel-wife, tome-hands]
        clue: round
    secret:
      id: rui-ticket
      topic: The train ticket
      text: >-
        Paris. Monday. One way. I hid it in my mattress and never told her. Before supper I looked,
        and there's money pinned to it. And a note. "Take the thick coat."
      keywords: [ticket, train, paris, france, emigrate, suitcase, railway, abroad]
      loose: [station, travel, monday, going away]
  - statements:
      - id: rui-cut-down
        gist: I cut down her cherry trees
        text: >-
          The Company paid by the tree. Twelve trees. I did it while she was at market. She
          came home and cried and cursed the strangers who did it. I made her tea. I thought
          that paper was about me.
        facts: [rui-paid]
      - id: rui-frightened
        gist: I wasn't the only one frightened at supper
        text: >-
          When she said "deceived", Abel stopped eating. Father shut his eyes. Graça dropped a
          plate. Marta just looked at her watch. And how does a postman pay for a new van, Abel? You
          could have said no. We all could.
        facts: [abel-afraid]
        leads: [abel-van]
    secret:
      id: rui-dog
      topic: Her old dog
      text: >-
        The new houses don't allow dogs. I was told to shoot Farrusco. I couldn't. He's with
        a shepherd over the hill. I let her think he'd run off. She kept putting his bowl
        out.
      keywords: [dog, farrusco, puppy, hound, shepherd, pet, sheepdog]
      loose: [bowl, animal, shoot, vanish, disappear]
  - statements:
      - id: rui-would-open
        gist: She would open either door to anyone
        text: >-
          The sergeant says the village door was unlocked, and the far door bolted from inside. She
          always bolted that at dark. Foxes. But you only had to knock. She'd let you in, bolt it
          again, and ask if you'd eaten. She was never afraid of anybody. She should have been.
        facts: [mill-doors, far-door-bolted, opens-to-knock]
      - id: rui-gave-word
        gist: I gave my word, so arrest me
        text: >-
          I know how it looks. I promised somebody, and she taught me to keep promises. So
          take me. Just let Father sit down. He's ill, he's been to the doctor. And Graça,
          stop giving me bread.
        leads: [tome-illness, graca-bread]
    secret:
      id: rui-mother
      topic: His birth mother
      text: >-
        She wrote last spring. She's in Porto and wants to meet me. Benedita ironed my shirt
        and put me on the bus. I got off at the first stop and walked home. I already had
        one.
      keywords: [birth mother, real mother, porto, parents, adopted, foundling, abandoned, orphan]
      loose: [mother, born]
  - statements:
      - id: rui-digging-father
        gist: I was digging with Father Tomé
        text: >-
          Father says I can tell it. I fetched a box from the orchard, and we were in the graveyard
          from a quarter past ten, digging for her little girl. We covered the lantern and hid while
          Abel took the rose. He left at eleven. When the lights died, Father was right beside me.
        facts: [rui-vouches, abel-far-rui]
        claims:
          - {who: rui, place: graveyard, at: "22:15", until: "23:30"}
          - {who: tome, place: graveyard, at: "22:15", until: "23:30"}
          - {who: abel, place: graveyard, at: "23:00"}
      - id: rui-carried-father
        gist: I carried Father Tomé through the river
        text: >-
          The stepping stones were dry when we went over. At half past eleven they were gone. The
          bridge was too far for Father, and I thought it was shallow, so I took him on my back. It
          came up to my chest. It nearly had us. I was still shaking when Abel pulled off his dry
          socks for me.
        facts: [rui-waded, abel-socks]
        claims:
          - {who: rui, place: stones, at: "23:35", told: after half past eleven}
          - {who: tome, place: stones, at: "23:35", told: after half past eleven}
        clue: box
    secret:
      id: rui-box
      topic: The wooden box
      text: >-
        I made it. Cherry wood, from her trees. I kept the best planks and hid them in the
        orchard. I thought, if she sees what I made from them, maybe I can tell her the rest.
      keywords: [box, coffin, casket, cherry wood, planks, carpentry, timber, carved]
      loose: [wood, lid, built, cherry]
revelation:
  guilty: false
  text: >-
    You are innocent. When she fell you were on your knees in the graveyard, bringing her
    daughter home. She knew about the trees: she washed the sawdust out of your shirt. Someone
    who loved her has let you carry the blame all night. Find out who.
