title: Many Happy Returns
blurb: He was sure that his family wanted to kill him. He was right about nearly all of them.
trick: "The victim ate nothing untasted, but he put his presents in his mouth."
victim: Cornelius Pike
scene: Dining room
time: {from: "19:00", struck: "19:50", to: "20:00"}
introduction:
  - title: Ninety today
    text: |-
      Cornelius Pike had sixty million dollars and one light bulb, which he carried from room to room. Tomorrow he was going to spend it all on having himself frozen. Tonight was his ninetieth birthday, and his family's last chance.

      He knew it. He paid a man to taste everything that he ate or drank, and he wore gloves. Presents had to be left in the hall with **no name on them**, so that he need not thank anybody.

      The guests arrived at 7:00, and wandered about the dark house. At 8:00 they watched him open four parcels and eat an egg. At 9:00 he said, “I knew it,” and died. It was rat poison, from his own cellar. **How did anybody get it into him?**
leads:
  - Ask about the party, minute by minute.
  - One glass was not tasted. Is it as simple as that?
  - Ask what each of them was doing before eight.
  - Eating is not the only thing that a mouth does.
  - From the trace to the present, from the present to the paper.
decks:
  - holders: [cosima, greta, hugo, edie]
    props:
      - {id: roses, paper: roses, parcel: the parcel with faded roses on it, took: tearing a strip off the bedroom wall, wrap: wallpaper}
      - {id: silver, paper: silver, parcel: the shiny silver parcel, took: taking the last of the kitchen foil, wrap: kitchen foil}
      - {id: map, paper: map, parcel: the parcel with Norway on it, took: pulling a page out of the atlas, wrap: a page of the atlas}
      - {id: music, paper: music, parcel: the parcel covered in Mozart, took: taking a sheet off the piano, wrap: piano music}
  - holders: [cosima, greta, hugo, edie]
    props:
      - {key: rubber, gift: a balloon, use: "He had it up to full size at once, to check that he had not been cheated.", trace: red rubber, how: He blew up the balloon}
      - {key: glue, gift: one old postage stamp, use: "He stuck it straight on a letter of complaint.", trace: old-fashioned glue, how: He licked the stamp}
      - {key: wood, gift: half a pencil, use: "He added up the cost of the party with it, and chewed over the total for ages.", trace: wood and yellow paint, how: He chewed the pencil}
      - {key: cotton, gift: a needle and thread, use: "He sewed on a button there and then, once he had got the end through the eye.", trace: white cotton, how: He wet the thread to get it through the needle}
parts:
  felix:
    role: His food taster
    portrait: "Has expected to die three times a day for ten years. It has not been good for him."
    character: You are paid only while he lives, so you put vitamins in his milk. You could not taste that glass, as milk brings you out in spots.
    place: Kitchen
    answers:
      victim: He took my bites out of my wages. But he always watched me so anxiously.
      motive: I'm not family. I'm just out of work. Sorry.
      suspicion: I don't like to choose. They've all worked so hard.
      others:
        cosima: "She once hung her coat on me."
        greta: "She asked how much I weigh. I didn't like it."
        hugo: "He keeps offering me a lawyer."
        edie: "She sends a cake every Christmas. I lose a week."
      topics:
        - {terms: [poison, cellar], text: "I'd know the taste. Sorry. It's a bit like almonds and Christmas."}
        - {after: lab, terms: [present, parcel, gift], text: "I should have licked the presents. I knew there was something."}
    ending: The will leaves the killer's share to “whoever did not try”. Felix orders a whole egg, and eats it first.
  cosima:
    role: His daughter
    portrait: "An opera singer. Her father came to hear her once, and asked for his money back."
    character: Before the party you dressed as your dead mother, to frighten him to death on the stairs. You slipped on something and fell down all of them.
    place: Stairs
    answers:
      victim: He charged me for my own christening, darling. With interest.
      motive: A quarter of sixty million. I shall try to bear it.
      suspicion: The little taster. It is always the one with no lines.
      others:
        greta: "My niece. We think that she was left out in the snow."
        hugo: "My brother. He sold my dolls while I was holding them."
        edie: "Aunt Edie has been so unlucky with husbands. So often."
        felix: "Is he the one by the wall? I thought it was a coat."
      topics:
        - {terms: [poison, cellar], text: "It stood open on the cellar steps. He got it cheap."}
        - {after: lab, terms: [present, parcel, gift], text: "I shall not say which was mine, darling. Everybody would claim the same one."}
    secret:
      round: 4
      topic: The heart specialist
      keywords: [weak heart, his heart, father's heart, specialist, heart attack]
      loose: [heart, shock]
      text: "I asked how big a shock it would take, darling. He said that he had been listening to Father's chest for twenty years, and had never found anything in there at all."
    guilty: |-
      Cosima was the only one who seemed hurt that he did not say thank you.

      Cosima has been in enough operas to know that the ghost never works, and that one should always have poison as well. She had made her parcel before she put on the nightdress. She chose the present by remembering every horrid little habit that he had, and found that she knew them all.

      “It is the first thing that I ever gave him that he used,” she says. “I was almost touched.”
    ending: Cosima sings at the funeral for two hours. He cannot ask for his money back.
  hugo:
    role: His son
    portrait: "A salesman. He learned young, when he had to buy his shoes from his father."
    character: Before the party you buttered the stairs. Somebody in white came down them very fast, and you hid.
    place: Hall
    answers:
      victim: He taught me everything I know, my friend, and I'm still paying for the course.
      motive: I've already spent it, so you can hardly call it a gain.
      suspicion: Felix had the means, the moment and the milk. It's a package!
      others:
        cosima: "My sister. Big box, small product."
        greta: "No sales resistance. No sales, either."
        edie: "I never accept a sweet from her."
        felix: "A lovely man. It would be so convenient."
      topics:
        - {terms: [poison, cellar], text: "I sold it to him. It's the only thing of mine that ever worked."}
        - {after: lab, terms: [present, parcel, gift], text: "Mine was one of the three harmless ones, my friend. Guaranteed."}
    secret:
      round: 4
      topic: The freezing company
      keywords: [freezer, brochure, Forever Fresh, fish van, leaflet]
      loose: [fish, frozen, company]
      text: "Forever Fresh is me, my friend. It's a fish van. I thought I'd found a way to get the whole sixty million. Then yesterday he found a cheaper firm."
    guilty: |-
      It was Hugo who said that one of us had a second product on the market. He never could resist advertising.

      Hugo never sends out one offer when he can send two. The butter was for the general public. The parcel was aimed at a customer whom he had studied for fifty years, and who had never once refused anything free.

      “Know your market,” says Hugo. “I think he'd have been proud, you know. He'd have hidden it, but he would.”
    ending: Hugo sells the house to a museum of misery. They do not have to change a thing.
  greta:
    role: His granddaughter
    portrait: "Has walked to the North Pole. She says that it was warmer than this house."
    character: Before the party you took the glass out of his bedroom window, so that he would freeze in the night. You left a boot print.
    place: Bedroom
    answers:
      victim: Sent me a card at the Pole. Postage to pay.
      motive: Fifteen million. Obviously.
      suspicion: Taster. Or Edie. Usually Edie.
      others:
        cosima: "Avalanche with earrings."
        hugo: "Would sell the rope while you were on it."
        edie: "Respect her. From a distance."
        felix: "Thin. Would not eat him first."
      topics:
        - {terms: [poison, cellar], text: "Cellar. No lock. Lock cost money."}
        - {after: lab, terms: [present, parcel, gift], text: "Could tell you mine. Could be lying. Use the paper."}
    guilty: |-
      Greta told us exactly how a good hunter does it. She has never seen the point of lying.

      On the ice Greta learned to carry two of everything. The window was the spare. She had watched her grandfather for years as she would watch a bear, and knew that he could not own a thing for ten seconds without using it.

      “He wanted to be frozen,” she says. “Have been frozen. Did him a favour.”
    ending: Greta puts the window back. It is the first repair to the house since 1974.
  edie:
    role: His little sister
    portrait: "A sweet old lady with a knitting bag. People who annoy her tend to be taken ill."
    character: Before the party you turned on the gas in his bedroom and shut the door. You cannot understand why it came to nothing.
    place: Bedroom
    answers:
      victim: He rented me half the pram, dear.
      motive: Only the money, dear. It was nothing personal. Well, it was.
      suspicion: It's a nice tidy job. I'd like to think that it was family.
      others:
        cosima: "She was a loud baby."
        greta: "A good girl. Very thorough."
        hugo: "He never could finish anything."
        felix: "That poor boy hasn't had a whole meal in years."
      topics:
        - {terms: [poison, cellar], text: "Not a brand that I'd choose, dear."}
        - {after: lab, terms: [present, parcel, gift], text: "Oh, that's clever. I forget which was mine, dear. It's my age."}
    secret:
      round: 5
      topic: The little red book
      keywords: [red book, little book, notebook]
      loose: [sweets, writing, collect]
      text: "It's what I owe him, dear. I borrowed a penny for sweets in 1946. It had come to eighty thousand. He sent a reminder to each of my weddings."
    guilty: |-
      Edie called it lovely work. Somebody had to.

      Edie has always said that gas is unreliable. She had shared a nursery with Cornelius, and remembered what their mother used to say to him, twenty times a day. She had been saving the idea for eighty years, for a special occasion.

      “Take that out of your mouth, Cornelius,” she says. “He never would be told.”
    ending: Edie has the light bulb. She leaves it on all day, in an empty room.
rounds:
  - - who: felix
      gist: I tasted everything. Sorry
      text: "The egg, the salt, the water, the spoon. The glass of milk as well, every drop, I mean one drop. And I feel fine. Well, I feel as I usually do."
      at: Kitchen
      lie: {with: [milk, felix-seen], reaction: "I did skip one thing. It was only the milk. Oh no. It's always the milk, isn't it?", why: "Milk brings me out in spots. A taster with an allergy. I'd never work again."}
    - who: hugo
      gist: Father had a wonderful party
      text: "Four presents, my friends! In {roses.parcel}, {roses.gift}. {roses.use} In {silver.parcel}, {silver.gift}. {silver.use} I've never seen him so nearly happy."
      states: ["{roses.key}.paper = roses", "{silver.key}.paper = silver"]
    - who: cosima
      gist: I was in the garden, gathering flowers
      text: "Until eight, like a loving daughter. This is not a limp, it is grief. And he never said thank you! He got {map.gift}, in {map.parcel}. {map.use} Not one word!"
      at: Garden
      states: ["{map.key}.paper = map"]
      lie: {with: [stairs, ghost], reaction: "There are no flowers, darling. He sold the garden. I was indoors, rehearsing a small family role.", why: "I had tried to frighten him to death, and I got no reaction. One does not discuss one's flops."}
    - who: edie
      gist: We're a very close family
      text: "Nobody here would hurt a hair of his head, dears. I sat in the porch until eight, knitting. Of course we all forgot to bring wrapping paper. I caught Greta {greta.took}, the naughty girl."
      at: Porch
      states: ["{greta.paper}.taker = greta"]
      lie: {with: [bedroom, edie-seen], reaction: "I did pop up to his bedroom, dear. Only to make it cosy. I turned something on for him.", why: "It's so embarrassing when one's little plans don't come off, dear."}
    - who: greta
      gist: Did not like him
      text: "Will not pretend. Glad he is dead. No evidence left, either. He burned his rubbish at half past eight, for the heat. Eggshell, paper, presents. Said he had had the use of them."
  - - who: greta
      id: felix-seen
      gist: Taster did not taste the milk
      text: "Watched his throat. Lifted the glass, kept his lips shut. Before that, in the kitchen, stirred something in. Looked behind him twice. Searched his coat."
      clue: {id: milk, title: In Felix's coat, text: "A small bottle of white powder, half empty. The label has been scratched off. With it is a note from Mr Pike: *“As I shall be frozen from tomorrow, you are dismissed. You owe me for 10,950 mouthfuls.”*"}
    - who: felix
      gist: There's something on the stairs
      text: "Sorry, I know that I'm the suspect. But I went up to be sick, and I came down much faster than I meant to. I don't think that I was the first."
      clue: {id: stairs, title: The stairs, text: "The top three steps have been thickly spread with **butter**. A long smear runs to the bottom. Caught on a nail is a piece of an old white nightdress, and one of Cosima's earrings."}
    - who: hugo
      gist: Let's not complicate a simple product
      text: "One untasted glass, one bitter employee. I'd buy it! I know nothing about any butter. I was in the library until eight, reading a brochure. These marks on my knees are from prayer."
      at: Library
      motive: [felix]
      lie: {with: [stairs, hugo-seen], reaction: "It was margarine, my friend. I'm not made of money. And it never touched him!", why: "I'd buttered the stairs. It gives a false impression, when a man's been murdered."}
    - who: cosima
      gist: His last words to me were about a present
      text: "It was {music.gift}, in {music.parcel}. {music.use} Then he looked at me, darlings, and I thought, now it comes, at last! He said, “You are wearing out that chair.”"
      states: ["{music.key}.paper = music"]
    - who: edie
      gist: Felix doesn't look the type
      text: "And I do know the type, dears. He'd have apologised to the glass. Now Cosima has it in her. I saw her {cosima.took} to wrap her present, bold as brass. And she's been to see a specialist about her father's heart."
      hints: [cosima]
      states: ["{cosima.paper}.taker = cosima"]
    - who: felix
      gist: "I did think about it"
      text: "Sorry. When I got the bill. Ten years of first bites, and not one of them was cake. But why would I do it tonight? Tomorrow I'd have been free. You're the ones who had until midnight."
  - - who: felix
      gist: It was vitamins
      text: "I've been slipping them in for years, to keep him going. And he never drank that milk. He was saving it. It's still on the shelf. Everything that he did eat, I ate first, and I never left his side. Sorry. Can I go and lie down?"
      confesses: true
      states: [killer != felix, food.poison = none]
    - who: cosima
      id: hugo-seen
      gist: I was Mother's ghost!
      text: "Yes! I meant to stop his heart! I rose at the top of the stairs, in her nightdress, crying, “Cornelius!” And then I arrived at the bottom. And who was crouching there with a butter knife? My own brother!"
      at: Stairs
      confesses: true
      motive: [cosima]
    - who: hugo
      id: ghost
      gist: Has anybody seen Father's bedroom?
      text: "I admit to nothing, except that a ghost landed on me. But we're small traders, my friends, next to whoever did this."
      clue: {id: bedroom, title: His bedroom, text: "The gas fire has been turned **full on** and not lit. There is a scrap of pink wool on the tap.\n\nThe room is perfectly fresh, because somebody has **removed the window**. There is one large boot print."}
    - who: greta
      id: edie-seen
      gist: Window was me
      text: "Minus nine tonight. Would have been dead by four. Clean. Natural. Passed Edie on the landing, going in. Earlier, saw her {edie.took}. Thought that was all she was up to."
      at: Bedroom
      motive: [greta]
      states: ["{edie.paper}.taker = edie"]
    - who: edie
      gist: What was that brochure, Hugo?
      text: "It says “Forever Fresh”, dear, and it has your telephone number on the back. I only ask because your father was being frozen by somebody, and you've been smelling of fish."
      hints: [hugo]
  - - who: edie
      gist: You took out the WINDOW?
      text: "I went to a lot of trouble with that gas, Greta. He'd have gone off like a lamb. I didn't have my glasses, and I did think that it was draughty. This is what comes of a family not talking."
      at: Bedroom
      confesses: true
      motive: [edie]
    - who: hugo
      gist: All right, the butter was mine
      text: "So that's four attempts on his life, and they all cancelled out! He never even went upstairs. It wears the carpet. Which means that one of us had a second product on the market, and is keeping very quiet about it."
      at: Hall
      confesses: true
      motive: [hugo]
    - who: felix
      gist: Am I the only one who didn't try?
      text: "Sorry. It's just that you were all going to let me go to prison. And it still can't be done. No needle marks, the doctor says, and he kept his gloves on. Nobody went within a metre of him. He had a stick for that."
    - who: greta
      gist: Good hunter does not go near
      text: "Learns what the animal always does. Leaves something in its path. Waits. Hugo could not do it. Saw him {hugo.took}, and he made a noise like a moose. But may be acting."
      states: ["{hugo.paper}.taker = hugo"]
    - who: cosima
      gist: We have never done so much together
      text: "All four of us, in one house, with one dream! It is almost like Christmas. Aunt Edie, do stop writing in that little red book. He cannot collect it now."
      hints: [edie]
    - who: hugo
      gist: "Let's talk about experience"
      text: "A ghost, some butter, a window: amateurs, my friends. But gas is a professional's second choice. Who in this family would never, ever come to a party without poison?"
  - - who: felix
      gist: The laboratory has telephoned
      text: "I wrote it down. They say that the milk is the healthiest thing they've ever tested, so that's nice. The rest is a bit upsetting, professionally."
      clue:
        id: lab
        title: The laboratory report
        text: |-
          *“There is no poison in the egg, or in anything else that he ate. It was **on his lips and the tip of his tongue**, and one touch was enough.*

          *Mixed into the poison, and nowhere else, we found tiny traces of **{killer.trace}**.”*
        states: ["food.poison != none or killer = {killer.key}.paper.taker"]
    - who: edie
      gist: He did it all by himself
      text: "Right in front of us, dears, while we sang. I call that lovely work. I shan't ask who, because you'd all say that yours was one of the others."
    - who: hugo
      gist: A killer can't inherit
      text: "I've just checked, my friends. So it's sixty million between three, instead of four. I find that I have a sudden passion for justice."
    - who: cosima
      gist: Somebody should say a few kind words
      text: "I shall do it. He was… He always… He was very punctual. There. Now let us hang one another."
    - who: greta
      gist: He died happy
      text: "Ninety years, said we were trying to kill him. Last words, “I knew it.” Best present he got."
deduction:
  title: The present
  text: |-
    Felix tasted everything that Cornelius ate. But a miser uses a present at once, and nobody thought of tasting those. All four went to his mouth. The laboratory found {killer.trace}, so we know which one mattered. **{killer.how}.** Then he burned the evidence himself, to save coal.

    There was no name on it, but it came in {killer.parcel}. Nobody had brought wrapping paper, and that was {killer.wrap}.

    The person who was seen {killer.took} was **{killer.name}**.
