title: Nobody Hated Mr Pim
blurb: Five famous strangers, one long tunnel, and a victim without an enemy in the world.
trick: "Nobody wanted the victim dead. He kept an appointment that was meant for somebody else."
victim: Anton Pim
scene: Luggage van
time: {from: "23:00", struck: "23:05", to: "23:11"}
introduction:
  - title: The night train
    text: |-
      Anton Pim, 64, looked after the sleeping car. He warmed the blankets, cleaned the shoes, and could not see two people quarrel without bringing them cocoa. In thirty-eight years the railway had one complaint about him, from a man who felt too loved.

      Tonight he had five passengers, all going to the National Treasure Awards. They ate at five separate tables.
  - title: The tunnel
    text: |-
      From **11:00 to 11:11** the train was under the mountain. When it came out, Mr Pim lay just inside the luggage van. Somebody had waited behind the door with an iron bar.

      The rest of the train was locked off. The police have asked the usual question, and for once it has no answer: **who would want to kill him?**
leads:
  - They all say that they are strangers. Watch how they talk to each other.
  - Two people have something of the victim's on them. Ask how it got there.
  - There is plenty of hatred here. Work out who feels it for whom.
  - What could the killer see?
  - Find the owner, and then find the owner's enemy.
decks:
  - holders: [augusta, dev, cosima, greta, kit]
    props:
      - {key: red, shoes: red boots, pair: the red pair}
      - {key: gold, shoes: gold slippers, pair: the pair that shines like a wedding ring}
      - {key: snake, shoes: snakeskin shoes, pair: the pair that used to be a snake}
      - {key: fur, shoes: fur boots, pair: the furry pair}
      - {key: tennis, shoes: old tennis shoes, pair: the pair for playing tennis}
parts:
  greta:
    role: The explorer
    portrait: Spent ninety days alone on the polar ice, mainly to avoid conversation.
    character: Augusta jailed your brother, who was innocent. You told Dev that his dog died, and kept her. She is in the luggage van, where you fed her before the tunnel.
    place: Greta's room
    words: {target: Augusta, target_key: "{augusta.key}", marked: "{augusta.pair}", marked_shoes: "{augusta.shoes}"}
    answers:
      victim: Brought tea. Said nothing. Perfect man.
      motive: For him? None.
      suspicion: Dev. Talks too much. Hiding something under it.
      others:
        augusta: "Judge. Makes mistakes. Others pay."
        dev: "Loud. Sad. Loud."
        cosima: "Could be heard at the Pole."
        kit: "Would last one hour on the ice. Would enjoy it."
      topics:
        - {terms: [bar, weapon], text: "Iron bar. For opening boxes. Hangs by the door."}
        - {after: book, terms: [note, letter], text: "Went in the dark. For a passenger. Brave."}
    secret:
      round: 4
      topic: The prison parcel
      keywords: [parcel, package, brother's things]
      loose: [prison, brother]
      text: "My brother's things. Watch, belt, bus ticket. Twelve years old. He will not open it. Pim offered to put it on the rack. Then saw my face, and brought it a blanket."
    guilty: |-
      Greta told us herself how dark it was in that van. She knew exactly.

      Greta's brother came out of prison last month, and does not go outdoors any more. Then the judge sat down across the dining car and ordered soup. Greta fed the dog, took out the bulb, and came back when the tunnel began.

      “Small steps,” she says. “Slow. Thought it was an old woman. It was a man who was frightened.” She does not speak again.
    ending: Greta buys Biscuit a proper ticket. She is heard to say a whole sentence.
  kit:
    role: The poet
    portrait: "A poet of death and drizzle. One of his poems is taught in schools, and another is on television."
    character: Cosima turned your poem for your dead wife into a cat food advert. You spent the tunnel in bed, listening to what you took for her singing.
    place: Kit's room
    words: {target: Cosima, target_key: "{cosima.key}", marked: "{cosima.pair}", marked_shoes: "{cosima.shoes}"}
    answers:
      victim: He asked how I was, and stayed for the whole answer.
      motive: I gain one more thing to be sad about. I had enough.
      suspicion: The one with blood on her sleeve. Even I find that a little obvious.
      others:
        augusta: "She has a face like the end of a sentence."
        dev: "He is what silence was invented to cure."
        cosima: "I cannot hear her voice without smelling fish."
        greta: "A glacier with luggage."
      topics:
        - {terms: [bar, weapon], text: "Cold, heavy and blunt. Like my reviews."}
        - {after: book, terms: [note, letter], text: "He died of being kind. I always suspected that it was dangerous."}
    guilty: |-
      Kit was the first to tell us where he had been, and nobody had asked.

      Kit had heard his wife's poem sung by a kitten every day for three years. He took out the bulb and waited, with the dog howling beside him. Afterwards he swore that he had lain in bed listening to Cosima sing. It seemed to give her an alibi. It was really for him.

      “Nine books about death,” he says, “and I could not even get the right person.”
    ending: Kit writes eight lines for Mr Pim. They hang in every sleeping car, and are not at all gloomy.
  cosima:
    role: The opera star
    portrait: Has died beautifully in fourteen countries, and rather resents the competition.
    character: Dev ended your career with one remark about a goose. You have not been able to sing since. You spent the tunnel in the washroom, trying.
    place: Washroom
    words: {target: Dev, target_key: "{dev.key}", marked: "{dev.pair}", marked_shoes: "{dev.shoes}"}
    answers:
      victim: He had all my records, darling. Or he said so, which is better.
      motive: Kill an admirer? I have so few left!
      suspicion: That man with the microphone. I should love it to be him.
      others:
        augusta: "She coughs in the quiet parts."
        dev: "I do not hear that name. It is a gift I have."
        greta: "Such cheekbones! And wasted on penguins."
        kit: "A dear little man. Why does he stare at me so?"
      topics:
        - {terms: [bar, weapon], text: "Iron, darling? I only ever use a dagger, and it folds."}
        - {after: book, terms: [note, letter], text: "It is the last act of an opera. And I always hated that opera."}
    secret:
      round: 3
      topic: Doreen
      keywords: [real name, Clegg, wreath]
      loose: [Italy, accent]
      text: "I am Doreen Clegg, darling. I was born over a fish shop. Mr Pim saw it on my ticket, and he ate the ticket."
    guilty: |-
      Cosima accepted an alibi from a dog, and was gladder of it than we knew.

      Cosima stood at the washroom mirror, opened her mouth, and nothing came, as nothing has come for six years. Her note was already in the shoe. She went down the corridor in her stockings, and waited for the man who had said “goose”.

      “I should have known, darlings,” she whispers. “He came in so quietly. That man has never been quiet in his life.”
    ending: Cosima sings at the funeral, quite softly, and it all comes out. Biscuit joins in.
  dev:
    role: The sports commentator
    portrait: The voice of Saturday afternoon. He describes everything as it happens, and calls himself Raman.
    character: You lent Greta your dog, and she came home without her. You are broke, and had no ticket. Mr Pim lent you his own money, and hid you in the blanket cupboard.
    place: Blanket cupboard
    words: {target: Greta, target_key: "{greta.key}", marked: "{greta.pair}", marked_shoes: "{greta.shoes}"}
    answers:
      victim: Player of the season, folks. Every season.
      motive: Raman has nothing to win here. Raman has nothing at all.
      suspicion: Watch the explorer. She's done cold things before.
      others:
        augusta: "Strict referee. Never looks at the replay."
        cosima: "She's been giving Raman a look since the platform."
        greta: "Raman has no comment. That's a first."
        kit: "Plays deep. Very deep. Somebody check on him."
      topics:
        - {terms: [bar, weapon], text: "One swing, folks. Anyone on this team could have made it."}
        - {after: book, terms: [note, letter], text: "He came on as a substitute. Nobody even asked him to."}
    guilty: |-
      Dev saw the cocoa on the floor of the van. He had heard it fall.

      Dev believed that Greta had eaten his dog. He slipped out of the blanket cupboard and waited in the van. All that time something howled in a box beside him, and he thought it was his conscience. It was Biscuit. She had smelled him, and she was happy.

      “And Raman swings, and…” He stops. “I. I did. She was right there. She was alive, and he had lent me his wages.”
    ending: Dev walks Biscuit up and down the next platform. For eleven minutes he says nothing whatever.
  augusta:
    role: The retired judge
    portrait: Thirty years a judge, and has never been told that she has stopped.
    character: You once sent Kit a love letter, and he printed it as a comic poem. Children study it. You spent the tunnel in the dining car, helping yourself to spoons.
    place: Dining car
    words: {target: Kit, target_key: "{kit.key}", marked: "{kit.pair}", marked_shoes: "{kit.shoes}"}
    answers:
      victim: I have met one innocent man, and it was he.
      motive: None. The court has looked.
      suspicion: I never guess. I wait, and then I am certain.
      others:
        dev: "He would be held in contempt within a minute."
        cosima: "An unreliable witness with excellent lungs."
        greta: "I feel that I have seen that jaw before. In the dock."
        kit: "I have not read him. I wish that noted."
      topics:
        - {terms: [bar, weapon], text: "A blunt instrument. They nearly always are."}
        - {after: book, terms: [note, letter], text: "In law it is murder all the same. The intention travels with the blow."}
    secret:
      round: 4
      topic: The clinking handbag
      keywords: [handbag, clink, spoons, teaspoons, purse]
      loose: [steal, cutlery]
      text: "I steal teaspoons. I have six hundred. Mr Pim saw me take one at dinner. Later I found another on my pillow, with a ribbon round it."
    guilty: |-
      Augusta said that she was astonished to find the pantry open. It was the truest evidence that she ever gave.

      Augusta wrote one love letter in her life, and a million children have been asked to find the jokes in it. She considered the case over dinner, and passed sentence with the cheese. She took out the bulb because she did not wish to see his face.

      “I did not establish the identity of the prisoner,” she says. “That is twice. Guilty.”
    ending: Augusta writes to the Minister about Greta's brother. It begins, “I was wrong”, and takes her nine attempts.
rounds:
  - - who: greta
      gist: Never went near the van
      text: "Travel light. One bag. No reason to go there, all night. Was in bed. Do not know these people. Would like to keep it that way."
      lie: {with: [sleeve, greta-seen], reaction: "Went to the van. Before the tunnel. Had something to deliver. Not saying what.", why: "Something of mine is in there. Not strictly mine."}
    - who: kit
      gist: Cosima sang through the whole tunnel
      text: "She has the last room, next to the van. I lay in bed and listened: one long, wild cry of loss, for eleven minutes. It is the best thing that she has ever done. I am sorry to be so useful."
      at: Kit's room
    - who: cosima
      gist: Yes! That was me, singing!
      text: "In my room, darlings. Was it really so good? And now look at us, questioned in our socks! That sweet man crept in and took all our shoes to clean, as a surprise. I do not miss Kit's {kit.shoes}, but I need my height."
      at: Cosima's room
      states: ["{kit.key}.owner = kit"]
      lie: {with: [crate, cosima-out], reaction: "It may not have been me. But nobody has praised my singing for six years, darling. Was I to argue?", why: "Somebody said that I sang beautifully. I would have agreed to anything."}
    - who: dev
      gist: Raman was in first class, feet up
      text: "Own room, door shut, lovely conditions! He hardly spoke to Mr Pim. And what a line-up tonight, folks. The judge came up the platform in {augusta.shoes}, and nobody saw that coming!"
      at: First class
      states: ["{augusta.key}.owner = augusta"]
      lie: {with: [wallet, no-room], reaction: "The replay is clear, folks. Raman has no room on this train. He and Mr Pim had an arrangement.", why: "Raman had no ticket. You try saying that on the way to an award."}
    - who: augusta
      gist: Mr Pim was afraid of the dark
      text: "I travel this line often. He spent every tunnel in his pantry, with the door shut and two lamps lit. In thirty-eight years he had never come out. I was in the dining car, and was astonished to see his door open."
      at: Dining car
      states: [pim.expected = never]
  - - who: augusta
      id: greta-seen
      gist: The explorer will show us her arm
      text: "At ten to eleven I saw Greta go into the luggage van. Mr Pim stopped her at the door. He said, “You will have to tell, madam, or I must.” She has kept one arm behind her ever since."
      clue: {id: sleeve, title: Greta's sleeve, text: "It is soaked with **fresh blood**, up to the elbow. Greta is not hurt anywhere."}
    - who: greta
      gist: Dev has the dead man's money
      text: "Saw the corner in his pocket. Took it. He was talking, did not notice."
      clue: {id: wallet, title: A brown envelope, text: "It holds four hundred dollars. On the front: **A. PIM, WAGES**. It is dated today."}
    - who: kit
      id: no-room
      gist: There are only four beds made up
      text: "At ten I walked the corridor, as I shall one day walk the underworld. Four rooms had names on them. And Dev's {dev.shoes} were sticking out of the blanket cupboard. Where is this first class, Dev?"
      states: ["{dev.key}.owner = dev"]
    - who: dev
      gist: Greta's no stranger to Raman!
      text: "Four years ago he lent her his dog, Biscuit, to pull a sledge. Greta came back from the Pole. Biscuit didn't. And Greta had put on weight! Raman thinks about it every day. Ask her about blood, folks!"
      motive: [dev]
      states: [greta.enemy = dev]
    - who: cosima
      gist: Strangers? I know that voice!
      text: "The Cup Final. I was singing the anthem, to forty million people. And Dev said, “Somebody's stepped on a goose.” They honk at me in the street! A man who could do that would certainly rob a steward."
      motive: [cosima]
      states: [dev.enemy = cosima]
    - who: greta
      gist: "Man who takes the wages takes the life"
      text: "Usually. But he is carrying them in the man's own envelope. With the name on. Either innocent or very stupid. Have listened to him for six hours. Cannot rule out either."
  - - who: dev
      gist: Raman is broke, folks
      text: "No ticket. Mr Pim found him on the platform, hid him with the blankets, and lent him a week's pay to hire a suit. That's where Raman spent the tunnel. Kill him? Raman was going to thank him in the speech."
      at: Blanket cupboard
      confesses: true
    - who: augusta
      gist: The poet has a grudge as well
      text: "Kit wrote one fine poem, for his dead wife. Cosima bought the rights, and it is now sung by a kitten, about tuna. He has sent her a funeral wreath each year since. It is addressed to “Doreen”, for some reason."
      motive: [kit]
      hints: [cosima]
      states: [cosima.enemy = kit]
    - who: greta
      gist: Bulb was taken out
      text: "Light in the van worked at ten to eleven. Checked just now. Bulb is on the shelf. Unscrewed, not broken. No windows that help, in a tunnel. Blacker than polar night. Could not see your own hand."
      states: [van.light = none]
    - who: kit
      gist: The judge has forgotten Greta's brother
      text: "Augusta gave him twelve years, and he was innocent. Greta sat in court every day, in those same {greta.shoes}, looking at the judge's neck. I was there for the atmosphere."
      motive: [greta]
      states: [augusta.enemy = greta, "{greta.key}.owner = greta"]
    - who: cosima
      gist: And I know who “Lonely Owl” is!
      text: "Kit's comic poem, darlings! The one they teach in schools! It is a real love letter. Augusta sent it to him, and he printed it with the kisses in. Look at her face! I have played that face. It ends with a dagger."
      motive: [augusta]
      states: [kit.enemy = augusta]
    - who: dev
      id: cosima-out
      gist: Something's odd about that singing
      text: "Raman had a crack in the cupboard door. As the tunnel began, Cosima went by to the washroom. He hardly knew her without the {cosima.shoes}! But the singing came from the other end! Can she throw her voice?"
      states: ["{cosima.key}.owner = cosima"]
  - - who: greta
      gist: Blood is from a steak
      text: "Stole it from the kitchen. For a passenger. Pim caught me feeding her, and said I must tell Dev. Did not eat the dog. Could not give her back. Only friend I ever made. Open the box."
      confesses: true
      clue: {id: crate, title: A box marked TENTS, text: "Inside are a well-chewed bone and a fat, healthy sledge dog. Her collar says BISCUIT.\n\nThe train passes under a bridge. She lifts her nose and gives **one long, wild cry of loss**."}
    - who: kit
      gist: I have been deeply moved by a dog
      text: "So be it. That is the end of Cosima's alibi, and of mine, for that noise could be heard anywhere. And Greta still has a parcel from a prison that she will not put down."
      hints: [greta]
    - who: cosima
      gist: I cannot sing at all
      text: "Not one note since the goose. I went to the washroom to try, where the tunnel would hide it. Nothing came. Mr Pim knew. He used to bring me honey and say that it was for his own throat."
      at: Washroom
      confesses: true
    - who: dev
      gist: She's alive! And so is the mystery
      text: "Raman needs a moment, folks. But look at the table. The blood's explained, the money's explained, and nobody has a thing against Mr Pim. We're back to nil-nil! Unless it's that he caught the judge with something in her handbag."
      hints: [augusta]
    - who: augusta
      gist: I shall sum up
      text: "Each of us would cheerfully murder exactly one person in this carriage. Each of us has exactly one person to fear. And the only man whom we all liked is dead. In thirty years I never heard a sillier case."
  - - who: cosima
      gist: I went to look for our shoes
      text: "They are in his pantry, darlings, in a row, shining. Both lamps are still lit. His little book was on the stool, and I read it, and I wish that I had not."
      clue:
        id: book
        title: Mr Pim's job book
        text: |-
          A note is pinned to tonight's page, in capitals: *YOU KNOW WHAT YOU DID TO ME. LET US MAKE PEACE. COME TO THE LUGGAGE VAN IN THE TUNNEL. TELL NOBODY.*

          Below it, in pencil: *“10:45. Found this in the toe of {killer.marked}. Passenger has not seen it. It does not sound like peace to me. I shall go myself, and have a quiet word. It is only a bit of dark.”*
        states: ["van.light != none or pim.expected != never or killer = {killer.target_key}.owner.enemy"]
    - who: dev
      gist: There was cocoa on the floor of the van
      text: "Raman saw it, and didn't understand the play. Two cups, folks. He went in there with a tray."
    - who: augusta
      gist: One of us ought to be dead
      text: "And another has sat here all night, across from that person, being polite. I have been asking who hated Mr Pim. The question was out of order."
    - who: greta
      gist: Know about fear
      text: "People call me brave. Was never afraid of ice, so it does not count. He was afraid. Went anyway. Give him the award."
    - who: kit
      gist: He did my shoes first
      text: "There is a hole in the left one. I have been rather proud of it. He has cut a piece of card to fit, so that the rain will not get in."
deduction:
  title: The wrong man
  text: |-
    Nobody hated Mr Pim, and nobody meant to kill him. The killer took out the bulb, and struck whoever came through the door. It could not possibly be Mr Pim, who never left his lamps in a tunnel.

    The invitation had been left in a shoe, and he cleaned the shoes. He found it in “{killer.marked}”. The {killer.marked_shoes} belong to **{killer.target}**, who was meant to die tonight.

    So all that quarrelling was the evidence. Just one person on this train could write to {killer.target}, “You know what you did to me.” It was **{killer.name}**.
