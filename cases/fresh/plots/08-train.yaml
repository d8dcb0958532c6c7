title: Nobody Hated Mr Pim
blurb: "Five famous strangers, one long tunnel, and a victim without an enemy in the world."
trick: "Nobody wanted the victim dead. He found a note in a shoe, and kept somebody else's appointment."
victim: Anton Pim
scene: Luggage van
time: {from: "23:00", struck: "23:05", to: "23:11"}
introduction:
  - title: The night train
    text: |-
      Anton Pim, 64, looked after the sleeping car. He warmed the blankets, cleaned the shoes, and could not see two people quarrel without bringing them cocoa. In thirty-eight years the railway had one complaint about him, from a man who felt too loved.

      Tonight he had five passengers, all going to the National Treasure Awards. They ate at five separate tables, in railway slippers. They were told to have their shoes on again before the tunnel, as photographers were waiting beyond it.
  - title: The tunnel
    text: |-
      From **11:00 to 11:11** the train was under the mountain. When it came out, Mr Pim lay just inside the luggage van. Somebody had waited behind the door with an iron bar.

      The rest of the train was locked off. The police have asked the usual question, and for once it has no answer: **who would want to kill him?**
leads:
  - "They all say that they are strangers. Watch how they talk to each other."
  - Ask what a man like that could have done to anybody.
  - "There is plenty of hatred here. Work out who feels it for whom."
  - Ask where that note has been.
  - Ask what he was doing when he stopped doing it.
decks:
  - holders: [augusta, dev, cosima, greta, kit]
    props:
      - {key: red, shoes: red boots, pair: the red pair}
      - {key: gold, shoes: gold sandals, pair: the pair that shines like a wedding ring}
      - {key: snake, shoes: snakeskin shoes, pair: the pair that used to be a snake}
      - {key: fur, shoes: fur boots, pair: the furry pair}
      - {key: tennis, shoes: old tennis shoes, pair: the pair for playing tennis}
parts:
  greta:
    role: The explorer
    portrait: "Spent ninety days alone on the polar ice, mainly to avoid conversation."
    character: "Augusta jailed your brother, who was innocent. You told Dev that his dog died, and kept her. She is in the luggage van, where you fed her before the tunnel."
    place: Greta's room
    words:
      target: Augusta
      target_key: "{augusta.key}"
      marked: "{augusta.pair}"
      marked_shoes: "{augusta.shoes}"
    answers:
      victim: Brought tea. Said nothing. Perfect man.
      motive: For him? None.
      suspicion: Dev. Talks too much. Hiding something under it.
      others:
        augusta: Judge. Makes mistakes. Others pay.
        dev: Loud. Sad. Loud.
        cosima: Could be heard at the Pole.
        kit: Would last one hour on the ice. Would enjoy it.
    secret:
      round: "4"
      topic: The prison parcel
      keywords: [parcel, package, brother's things]
      loose: [prison, brother]
      text: "My brother's things. Watch, belt, bus ticket. Twelve years old. He will not open it. Pim offered to put it on the rack. Then saw my face, and brought it a blanket."
    guilty: |-
      Greta said that the light was working when she left. It was, the first time.

      Greta's brother came out of prison last month, and does not go outdoors any more. Then the judge sat down across the dining car and ordered soup. Greta fed the dog, and came back when the tunnel began.

      “Small steps,” she says. “Slow. Thought it was an old woman. It was a man who was frightened.” She does not speak again.
    ending: "Greta buys Biscuit a proper ticket. She is heard to say a whole sentence."
  kit:
    role: The poet
    portrait: "A poet of death and drizzle. One of his poems is taught in schools, and another is on television."
    character: "Cosima turned your poem for your dead wife into a cat food advert. You spent the tunnel in bed, listening to what you took for her singing."
    place: Kit's room
    words:
      target: Cosima
      target_key: "{cosima.key}"
      marked: "{cosima.pair}"
      marked_shoes: "{cosima.shoes}"
    answers:
      victim: He asked how I was, and stayed for the whole answer.
      motive: I gain one more thing to be sad about. I had enough.
      suspicion: "The one with blood on her sleeve. Even I find that a little obvious."
      others:
        augusta: She has a face like the end of a sentence.
        dev: He is what silence was invented to cure.
        cosima: I cannot hear her voice without smelling fish.
        greta: A glacier with luggage.
    guilty: |-
      Kit knew very well that it was a dog. He had been standing next to it.

      Kit had heard his wife's poem sung by a kitten every day for three years. He took out the bulb and waited, with the dog howling beside him. Afterwards he swore that he had lain in bed listening to Cosima sing. It seemed to give her an alibi. It was really for him.

      “Nine books about death,” he says, “and I could not even get the right person.”
    ending: "Kit writes eight lines for Mr Pim. They hang in every sleeping car, and are not at all gloomy."
  cosima:
    role: The opera star
    portrait: "Has died beautifully in fourteen countries, and rather resents the competition."
    character: "Dev ended your career with one remark about a goose. You have not been able to sing since. You spent the tunnel in the washroom, trying."
    place: Washroom
    words: {target: Dev, target_key: "{dev.key}", marked: "{dev.pair}", marked_shoes: "{dev.shoes}"}
    answers:
      victim: "He had all my records, darling. Or he said so, which is better."
      motive: Kill an admirer? I have so few left!
      suspicion: That man with the microphone. I should love it to be him.
      others:
        augusta: She coughs in the quiet parts.
        dev: I do not hear that name. It is a gift I have.
        greta: Such cheekbones! And wasted on penguins.
        kit: A dear little man. Why does he stare at me so?
    secret:
      round: "3"
      topic: Doreen
      keywords: [real name, Clegg, wreath]
      loose: [Italy, accent]
      text: "I am Doreen Clegg, darling. I was born over a fish shop. Mr Pim saw it on my ticket, and he ate the ticket."
    guilty: |-
      Cosima accepted an alibi from a dog, and was gladder of it than we knew.

      Cosima stood at the washroom mirror, opened her mouth, and nothing came, as nothing has come for six years. Her note was already in the shoe. She went down the corridor in her slippers, and waited for the man who had said “goose”.

      “I should have known, darlings,” she whispers. “He came in so quietly. That man has never been quiet in his life.”
    ending: "Cosima sings at the funeral, quite softly, and it all comes out. Biscuit joins in."
  dev:
    role: The sports commentator
    portrait: "The voice of Saturday afternoon. He describes everything as it happens, including himself."
    character: "You lent Greta your dog, and she came home without her. You are broke, and had no ticket. Mr Pim lent you his own money, and hid you in the blanket cupboard."
    place: Blanket cupboard
    words:
      target: Greta
      target_key: "{greta.key}"
      marked: "{greta.pair}"
      marked_shoes: "{greta.shoes}"
    answers:
      victim: Player of the season, folks. Every season.
      motive: Dev has nothing to win here. Dev has nothing at all.
      suspicion: Watch the explorer. She's done cold things before.
      others:
        augusta: Strict referee. Never looks at the replay.
        cosima: She's been giving Dev a look since the platform.
        greta: Dev has no comment. That's a first.
        kit: Plays deep. Very deep. Somebody check on him.
    guilty: |-
      Dev watched Cosima go by, and then the corridor was clear.

      Dev believed that Greta had eaten his dog. He slipped out of the blanket cupboard and waited in the van. All that time something howled in a box beside him, and he thought it was his conscience. It was Biscuit. She had smelled him, and she was happy.

      “And Dev swings, and…” He stops. “I. I did. She was right there. She was alive, and he had lent me his wages.”
    ending: "Dev walks Biscuit up and down the next platform. For eleven minutes he says nothing whatever."
  augusta:
    role: The retired judge
    portrait: "Thirty years a judge, and has never been told that she has stopped."
    character: "You once sent Kit a love letter, and he printed it as a comic poem. Children study it. You spent the tunnel in the dining car, helping yourself to spoons."
    place: Dining car
    words: {target: Kit, target_key: "{kit.key}", marked: "{kit.pair}", marked_shoes: "{kit.shoes}"}
    answers:
      victim: I have met one innocent man, and it was he.
      motive: None. The court has looked.
      suspicion: I never guess. I wait, and then I am certain.
      others:
        dev: He would be held in contempt within a minute.
        cosima: An unreliable witness with excellent lungs.
        greta: I feel that I have seen that jaw before. In the dock.
        kit: I decline to discuss his work. I wish that noted.
    secret:
      round: "4"
      topic: The clinking handbag
      keywords: [handbag, clink, spoons, teaspoons, purse]
      loose: [steal, cutlery]
      text: "I steal teaspoons. I have six hundred. Mr Pim saw me take one at dinner. Later I found another on my pillow, with a ribbon round it."
    guilty: |-
      Augusta was very willing to believe that Mr Pim had a dark past. It would have been a comfort.

      Augusta wrote one love letter in her life, and a million children have been asked to find the jokes in it. She considered the case over dinner, and passed sentence with the cheese. She took out the bulb because she did not wish to see his face.

      “I did not establish the identity of the prisoner,” she says. “That is twice. Guilty.”
    ending: "Augusta writes to the Minister about Greta's brother. It begins, “I was wrong”, and takes her nine attempts."
rounds:
  - - who: augusta
      id: strangers
      gist: Mr Pim was afraid of the dark
      text: "He spent every tunnel in his pantry, with the door shut and two lamps lit. The whole line knew it. In thirty-eight years he had never come out. I was in the dining car, and I know nobody here. What could have fetched such a man into the dark?"
      at: Dining car
      states: [pim.expected = never]
      cracks:
        - with: [owl, brother]
          reaction: "I may have come across one or two of them. In the way of business. And once, regrettably, in the way of verse."
    - who: greta
      gist: Never went near the van
      text: "Travel light. One bag. No reason to go there, all night. Was in bed. Do not know these people. Would like to keep it that way."
      lie:
        with: [sleeve, greta-seen, brother, biscuit]
        reaction: "Went to the van. Before the tunnel. Had something to deliver. Not saying what."
        why: Something of mine is in there. Not strictly mine.
    - who: kit
      id: kit-song
      gist: Cosima sang through the whole tunnel
      text: "She has the last room, next to the van. I lay in bed and listened: one long, wild cry of loss, for eleven minutes. It is the best thing that she has ever done. I am sorry to be so useful."
      at: Kit's room
      cracks:
        - with: [crate, cosima-out, crate-shown]
          reaction: Then it was not Cosima. I did think that she had improved.
    - who: cosima
      gist: Yes! That was me, singing!
      text: "In my room, darlings. Was it really so good? But must we be questioned in these horrible slippers? I left my shoes by my bed, and they have gone. So have everybody's. There is a thief on this train, as well as everything else."
      at: Cosima's room
      states: [shoes.state = taken]
      lie:
        with: [crate, cosima-out, crate-shown]
        reaction: "It may not have been me. But nobody has praised my singing for six years, darling. Was I to argue?"
        why: "Somebody said that I sang beautifully. I would have agreed to anything."
    - who: dev
      gist: Dev was in first class, feet up
      text: "Own room, door shut, lovely conditions! He hardly spoke to Mr Pim. He'd have said the judge was the one to watch. She came up the platform in {augusta.shoes}, and kicked a porter with them."
      at: First class
      states: ["{augusta.key}.owner = augusta"]
      lie:
        with: [wallet, no-room, wallet-shown]
        reaction: "The replay is clear, folks. Dev has no room on this train. He and Mr Pim had an arrangement."
        why: "Dev had no ticket. You try saying that on the way to an award."
  - - who: augusta
      id: dark-past
      gist: He had been sent for
      text: "The police found this in his waistcoat. I have tried a great many saints, and there is always something. One of us had been deeply wronged by Anton Pim. We need only discover how."
      cracks:
        - with: [book, book-shown]
          reaction: "It does not have his name on it. I supplied that myself. I have overturned convictions for less."
      clue:
        id: note
        title: A note
        text: |-
          In capitals, with no names: *YOU KNOW WHAT YOU DID TO ME. LET US MAKE PEACE. COME TO THE LUGGAGE VAN IN THE TUNNEL.*

          It has been rolled up and pushed into something narrow. It smells faintly of cheese.
    - who: augusta
      id: greta-seen
      gist: The explorer will show us her arm
      text: "At ten to eleven I saw Greta go into the luggage van. Mr Pim stopped her at the door. He said, “You will have to tell, madam, or I must.” She has kept one arm behind her ever since."
      clue:
        id: sleeve
        title: Greta's sleeve
        text: "It is soaked with **fresh blood**, up to the elbow. Greta is not hurt anywhere."
    - who: greta
      id: wallet-shown
      gist: Dev has the dead man's money
      text: "Saw the corner in his pocket. Took it. He was talking, did not notice. Blackmail, perhaps. Pim did something, Dev knew, Pim paid."
      clue:
        id: wallet
        title: A brown envelope
        text: "It holds four hundred dollars. On the front: **A. PIM, WAGES**. It is dated today."
    - who: kit
      id: no-room
      gist: There are only four beds made up
      text: "At ten I walked the corridor, as I shall one day walk the underworld. Four rooms had names on them. And I tripped over Dev's {dev.shoes}, which he had put out neatly beside the blanket cupboard. Where is this first class, Dev?"
      states: ["{dev.key}.owner = dev"]
    - who: dev
      id: biscuit
      gist: Greta's no stranger to Dev!
      text: "Four years ago he lent her his dog, Biscuit, to pull a sledge. Greta came back from the Pole. Biscuit didn't. And Greta had put on weight! Dev thinks about it every day. Ask her about blood, folks!"
      states: [greta.enemy = dev]
      motive: [dev]
    - who: cosima
      gist: Strangers? I know that voice!
      text: "The Cup Final. I was singing the anthem, to forty million people. And Dev said, “Somebody's stepped on a goose.” They honk at me in the street! A man who could do that would certainly rob a steward."
      states: [dev.enemy = cosima]
      motive: [cosima]
  - - who: dev
      gist: Dev is broke, folks
      text: "No ticket. Mr Pim found him on the platform, hid him with the blankets, and lent him a week's pay to hire a suit. That's where Dev spent the tunnel. Kill him? Dev was going to thank him in the speech."
      at: Blanket cupboard
      confesses: true
    - who: augusta
      gist: The poet has a grudge as well
      text: "Kit asks us to believe that he lay and enjoyed Cosima's voice. He wrote one fine poem, for his dead wife. She bought it, and it is now sung by a kitten, about tuna. He sends her a funeral wreath each year, addressed to “Doreen”. Why would he give her an alibi?"
      states: [cosima.enemy = kit]
      motive: [kit]
      hints: [cosima]
    - who: greta
      gist: Light worked when I left
      text: "Ten to eleven. Now the bulb is on the shelf. Unscrewed. So somebody came after me. Somebody who did not want to be seen. Try the poet. Walks about at night. His {kit.shoes} make no noise. Noticed on the platform."
      states: [van.light = none, "{kit.key}.owner = kit"]
    - who: kit
      id: brother
      gist: Greta has been near a prison
      text: "She says that she knows none of us. But Augusta gave her brother twelve years, and he was innocent. Greta sat in court every day, in the same {greta.shoes} that she came in tonight, scraping them on the floor like a bull. I was there for the atmosphere."
      states: [augusta.enemy = greta, "{greta.key}.owner = greta"]
      motive: [greta]
    - who: cosima
      id: owl
      gist: The judge is no stranger either!
      text: "She sits there, sneering at poor Kit's evidence! And why? His comic poem, “Lonely Owl”, the one they teach in schools, is a real love letter. She sent it, and he printed it with the kisses in. I have played that face. It ends with a dagger."
      states: [kit.enemy = augusta]
      motive: [augusta]
    - who: dev
      id: cosima-out
      gist: Something's odd about that singing
      text: "Dev risked just one peep from the cupboard. As the tunnel began, Cosima went by to the washroom. He hardly knew her, without the {cosima.shoes} that she trod on him with at the station. But the singing came from the other end! Can she throw her voice?"
      sees: [{who: cosima, place: Washroom, at: "23:00", told: as the tunnel began}]
      states: ["{cosima.key}.owner = cosima"]
  - - who: greta
      id: crate-shown
      gist: Blood is from a steak
      text: "Stole it from the kitchen. For a passenger. Pim caught me feeding her, and said I must tell Dev. Did not eat the dog. Could not give her back. Only friend I ever made. Open the box."
      confesses: true
      clue:
        id: crate
        title: A box marked TENTS
        text: |-
          Inside are a well-chewed bone and a fat, healthy sledge dog. Her collar says BISCUIT.

          The train passes under a bridge. She lifts her nose and gives **one long, wild cry of loss**.
    - who: kit
      gist: I have been deeply moved by a dog
      text: "If that was the singer, I stand by my review. But then Cosima has no alibi, and took one that was not hers. And Greta still has a parcel from a prison that she will not put down."
      hints: [greta]
    - who: cosima
      gist: I cannot sing at all
      text: "Not one note since the goose. I went to the washroom to try, where the tunnel would hide it. Nothing came. Mr Pim knew. He used to bring me honey and say that it was for his own throat."
      at: Washroom
      confesses: true
    - who: dev
      gist: She's alive! And Pim's record is clean
      text: "Dev needs a moment. But the railway's sent the man's whole file, and there's nothing. He once returned a hair. Nobody here had ever met him off this train. Unless he caught the judge with something in her handbag?"
      hints: [augusta]
    - who: augusta
      gist: He went prepared to grovel
      text: "The police have finished with the floor of the van. An innocent man, sent such a note, goes to the guard. This one went with refreshments. I regard it as a confession."
      clue:
        id: tray
        title: Under the body
        text: "A tray, and **two cups of cocoa**. Mr Pim never drank it himself. It disagreed with him, and he did not like disagreement."
  - - who: dev
      id: book-shown
      gist: The police have opened the pantry
      text: "And there's your thief, folks. He wanted us to look nice for the cameras. It was going to be a surprise."
      clue:
        id: book
        title: Mr Pim's pantry
        text: |-
          Both lamps are still lit. Four pairs of shoes stand in a row, beautifully clean.

          The fifth is {killer.marked}. One of the two has been cleaned. The other lies on the floor, with the brush beside it, as if he had put his hand inside and then forgotten all about it.
        states:
          - "van.light != none or pim.expected != never or shoes.state != taken or killer = {killer.target_key}.owner.enemy"
    - who: augusta
      gist: The owner of those shoes has much to explain
      text: "He handles them, he drops everything, and he goes to his death. Evidently he discovered something about that person. I have known juries to be satisfied with less, and to be home by four."
    - who: greta
      gist: Know about fear
      text: "People call me brave. Was never afraid of ice, so it does not count. He was afraid. Went anyway."
    - who: cosima
      gist: I should like to go back to hating people
      text: "It was so restful. We were each minding our own grudge, darlings, and doing no harm to anybody. What had it to do with him?"
    - who: kit
      gist: Somebody here has had a disappointing night
      text: "I have been looking round at our faces. Four of us are sorry that he is dead. One of us, I think, is also surprised."
subjects:
  - terms: [bar, weapon]
    says:
      greta: Iron bar. For opening boxes. Hangs by the door.
      kit: Cold, heavy and blunt. Like my reviews.
      cosima: Iron, darling? I only ever use a dagger, and it folds.
      dev: One swing, folks. Anyone on this team could have made it.
      augusta: A blunt instrument. They nearly always are.
  - terms: [shoes, boots, slippers, wearing]
    says:
      greta: "Mine are the {greta.shoes}. Left them by the bed. Gone."
      kit: "The {kit.shoes} are mine. They have left me, like everything."
      cosima: "My {cosima.shoes}, darling! Taken from my bedside!"
      dev: "Dev came in {dev.shoes}, and hasn't seen them since dinner."
      augusta: "I own the {augusta.shoes}. I meant to put them on for the photographers."
  - terms: [tunnel, dark, bulb, light, lamps]
    says:
      greta: No light in that van, cannot see your hand.
      kit: "Eleven minutes of perfect blackness. I have had worse holidays."
      cosima: He was terrified of it, darling. He told everybody.
      dev: "Pim never came out in a tunnel. You'd have bet your house on it."
      augusta: He was the last person whom one would expect to meet there.
  - terms: [note, letter, peace, cheese]
    about: note
    says:
      greta: Did not write it. Was not sent it.
      kit: I never saw it. It does not scan.
      cosima: Nobody sent it to me, darling, and I sent it to nobody.
      dev: First Dev's seen of it. What did Pim ever do?
      augusta: "I neither wrote nor received it. It bears no name at either end."
  - terms: [blood, sleeve, arm]
    about: sleeve
    says:
      greta: Not his. Not mine. Not a person's.
      kit: It suits her.
      cosima: Up to the elbow! Even I would think it too much.
      dev: Dev's seen that look on her before.
      augusta: It is the kind of exhibit that juries enjoy.
  - terms: [wages, envelope, money]
    about: wallet
    says:
      greta: Was in Dev's pocket.
      kit: Four hundred dollars, for a week of us.
      cosima: Robbing a steward! It is just like him.
      dev: It was a loan, folks. Dev didn't even ask.
      augusta: Possession is not theft. It is usually close.
  - terms: [dog, Biscuit, box, howl]
    about: crate
    says:
      greta: Good dog. Sings in tunnels.
      kit: She has suffered, and she has made it into art.
      cosima: She is a little flat at the top.
      dev: Four years, and she knew him straight away.
      augusta: The dog was present, and cannot be sworn.
  - terms: [enemy, hate, grudge]
    after: owl
    says:
      greta: The judge. Nobody else.
      kit: Only Cosima. I have not the energy for two.
      cosima: Dev, darling. I am very faithful.
      dev: Only Greta. Dev gets on with everybody else.
      augusta: "I have a low opinion of Kit. The rest I merely disapprove of."
  - terms: [cocoa, cups, tray]
    says:
      greta: He brought it when people quarrelled.
      kit: One cup for each side. He never had any himself.
      cosima: He could smell a quarrel through a wall.
      dev: That was his big move, folks. Two cups.
      augusta: "It was his method of settling disputes. It worked better than mine."
    about: tray
  - terms: [pantry, brush, polish, cleaned]
    about: book
    says:
      greta: Stopped halfway. Found something.
      kit: He put his hand into the dark, and there was a message.
      cosima: He took them for a surprise. None of us knew.
      dev: He never left a job unfinished.
      augusta: Whoever owns them never put them on again.
deduction:
  title: The wrong man
  text: |-
    Nobody hated Mr Pim, and the note was not for him. It had been pushed into the toe of a shoe, where its owner would find it on dressing, just before the tunnel. But at the last minute he took the shoes away to clean, and found it first. He saw a quarrel, and made two cups of cocoa.

    The killer waited in the dark, beside a howling dog, and struck whoever came through the door. It could not possibly be Mr Pim, who never left his lamps in a tunnel.

    The half-cleaned {killer.marked_shoes} belong to **{killer.target}**. But nobody posts a letter in their own shoe. {killer.target} was meant to die tonight, and only one person on this train could write, “You know what you did to me.” It was **{killer.name}**.
