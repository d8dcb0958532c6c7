title: Many Happy Returns
blurb: "He was sure that his family wanted to kill him. He was right about nearly all of them."
trick: "The victim ate nothing untasted, but he put his presents in his mouth."
victim: Cornelius Pike
scene: Dining room
time: {from: "19:00", struck: "19:50", to: "20:00"}
introduction:
  - title: Ninety today
    text: |-
      Cornelius Pike had sixty million dollars and one light bulb, which he carried from room to room. Tomorrow he was going to spend it all on having himself frozen. Tonight was his ninetieth birthday, and his family's last chance.

      He knew it. He paid a man to taste everything that he ate or drank, and he wore gloves. Presents had to be left in the hall with **no name on them**, so that he need not thank anybody.

      The guests arrived at 7:00, and wandered about the dark house. At 8:00 they watched him open four parcels and eat an egg. At 8:20 he said, “I knew it,” and died. It was cyanide, which he had bought cheap, for wasps. **How did anybody get it into him?**
leads:
  - Ask about the party, minute by minute.
  - One glass was not tasted. Is it as simple as that?
  - Ask what each of them was doing before eight.
  - Eating is not the only thing that a mouth does.
  - Two presents fit. Ask who else has tried one.
decks:
  - holders: [cosima, greta, hugo, edie]
    props:
      - id: roses
        paper: roses
        parcel: the parcel with faded roses on it
        took: tearing a strip off the bedroom wall
        wrap: wallpaper
        charge: a strip of bedroom wallpaper
      - id: silver
        paper: silver
        parcel: the shiny silver parcel
        took: taking the last of the kitchen foil
        wrap: kitchen foil
        charge: the last of the kitchen foil
      - id: map
        paper: map
        parcel: the parcel with Norway on it
        took: pulling a page out of the atlas
        wrap: a page of the atlas
        charge: one page of the atlas
      - id: music
        paper: music
        parcel: the parcel covered in Mozart
        took: taking a sheet off the piano
        wrap: piano music
        charge: one sheet from the piano
  - holders: [cosima, greta, hugo, edie]
    props:
      - id: balloon
        key: balloon
        gift: a balloon
        use: "He had it up to full size at once, to check that he had not been cheated."
        dry: He stretched it over a jar of jam, to save buying a lid.
        tried: "It was the balloon. I blew it up, and looked at it, and let it down again."
        how: blew up the balloon
      - id: stamp
        key: stamp
        gift: one old postage stamp
        use: He stuck it straight on a letter of complaint.
        dry: He shut it in his watch case, to go up in value.
        tried: "It was the stamp. I licked it, and stuck it on my nose, and pretended that I was being sent somewhere."
        how: licked the stamp
      - id: whistle
        key: whistle
        gift: a tin whistle
        use: He tried both its notes, and said that one would have done.
        dry: He weighed it on the letter scales, for scrap.
        tried: "It was the whistle. I played “Happy Birthday” on it, very softly, all the way through."
        how: blew the whistle
      - id: pipe
        key: pipe
        gift: a second-hand pipe
        use: "He sat puffing at it with nothing in it, and said that tobacco was a swindle."
        dry: He wedged it under the short leg of the table.
        tried: "It was the pipe. I sat in the hall, sucking it, and pretending to be somebody with opinions."
        how: sucked the pipe
  - holders: [cosima, greta, hugo, edie]
    props:
      - {id: killer, did: "{killer.use}", mouth: yes}
      - {id: rival, did: "{rival.use}", mouth: yes}
      - {id: third, did: "{third.dry}", mouth: no}
      - {id: fourth, did: "{fourth.dry}", mouth: no}
parts:
  felix:
    role: His food taster
    portrait: "Has expected to die three times a day for ten years. It has not been good for him."
    character: "You are paid only while he lives, so you put vitamins in his milk. You could not taste that glass, as milk brings you out in spots."
    place: Kitchen
    answers:
      victim: "He took my bites out of my wages. But he always watched me so anxiously."
      motive: I'm not family. I'm just out of work. Sorry.
      suspicion: I don't like to choose. They've all worked so hard.
      others:
        cosima: She once hung her coat on me.
        greta: She asked how much I weigh. I didn't like it.
        hugo: He keeps offering me a lawyer.
        edie: She sends a cake every Christmas. I lose a week.
    ending: "The will leaves the killer's share to “whoever did not try”. Felix orders a whole egg, and eats it first."
  cosima:
    role: His daughter
    portrait: "An opera singer. Her father came to hear her once, and asked for his money back."
    character: "Before the party you dressed as your dead mother, to frighten him to death on the stairs. You slipped on something and fell down all of them."
    place: Stairs
    answers:
      victim: "He charged me for my own christening, darling. With interest."
      motive: A quarter of sixty million. I shall try to bear it.
      suspicion: The little taster. It is always the one with no lines.
      others:
        greta: My niece. We think that she was left out in the snow.
        hugo: My brother. He sold my dolls while I was holding them.
        edie: Aunt Edie has been so unlucky with husbands. So often.
        felix: Is he the one by the wall? I thought it was a coat.
    secret:
      round: "4"
      topic: The heart specialist
      keywords: [weak heart, his heart, father's heart, specialist, heart attack]
      loose: [heart, shock]
      text: "I asked how big a shock it would take, darling. He said that he had been listening to Father's chest for twenty years, and had never found anything in there at all."
    guilty: |-
      Cosima told us to look at the candle. She has always known how to draw the eye.

      Cosima has been in enough operas to know that the ghost never works, and that one should always have poison as well. She had made her parcel before she put on the nightdress. She chose the present by remembering every horrid little habit that he had, and found that she knew them all.

      “It is the first thing that I ever gave him that he used,” she says. “I was almost touched.”
    ending: "Cosima sings at the funeral for two hours. He cannot ask for his money back."
  hugo:
    role: His son
    portrait: "A salesman. He learned young, when he had to buy his shoes from his father."
    character: "Before the party you buttered the stairs. Somebody in white came down them very fast, and you hid."
    place: Hall
    answers:
      victim: "He taught me everything I know, my friend, and I'm still paying for the course."
      motive: I've already spent it, so you can hardly call it a gain.
      suspicion: "Felix had the means, the moment and the milk. It's a package!"
      others:
        cosima: My sister. Big box, small product.
        greta: No sales resistance. No sales, either.
        edie: I never accept a sweet from her.
        felix: A lovely man. It would be so convenient.
    secret:
      round: "4"
      topic: The freezing company
      keywords: [freezer, brochure, Forever Fresh, fish van, leaflet]
      loose: [fish, frozen, company]
      text: "Forever Fresh is me, my friend. It's a fish van. I thought I'd found a way to get the whole sixty million. Then yesterday he found a cheaper firm."
    guilty: |-
      Hugo owned up to the butter quite cheerfully. It is what the trade calls a loss leader.

      Hugo never sends out one offer when he can send two. The butter was for the general public. The parcel was aimed at a customer whom he had studied for fifty years, and who had never once refused anything free.

      “Know your market,” says Hugo. “I think he'd have been proud, you know. He'd have hidden it, but he would.”
    ending: "Hugo sells the house to a museum of misery. They do not have to change a thing."
  greta:
    role: His granddaughter
    portrait: "Has walked to the North Pole. She says that it was warmer than this house."
    character: "Before the party you took the glass out of his bedroom window, so that he would freeze in the night. You left a boot print."
    place: Bedroom
    answers:
      victim: Sent me a card at the Pole. Postage to pay.
      motive: Fifteen million. Obviously.
      suspicion: Taster. Or Edie. Usually Edie.
      others:
        cosima: Avalanche with earrings.
        hugo: Would sell the rope while you were on it.
        edie: Respect her. From a distance.
        felix: Thin. Would not eat him first.
    guilty: |-
      Greta was the first to put the presents on the fire. She said that she was cold.

      On the ice Greta learned to carry two of everything. The window was the spare. She had watched her grandfather for years as she would watch a bear, and knew that he could not own a thing for ten seconds without using it.

      “He wanted to be frozen,” she says. “Have been frozen. Did him a favour.”
    ending: "Greta puts the window back. It is the first repair to the house since 1974."
  edie:
    role: His little sister
    portrait: "A sweet old lady with a knitting bag. People who annoy her tend to be taken ill."
    character: "Before the party you turned on the gas in his bedroom and shut the door. You cannot understand why it came to nothing."
    place: Bedroom
    answers:
      victim: He rented me half the pram, dear.
      motive: "Only the money, dear. It was nothing personal. Well, it was."
      suspicion: It's a nice tidy job. I'd like to think that it was family.
      others:
        cosima: She was a loud baby.
        greta: A good girl. Very thorough.
        hugo: He never could finish anything.
        felix: That poor boy hasn't had a whole meal in years.
    secret:
      round: "5"
      topic: The little red book
      keywords: [red book, little book, notebook]
      loose: [sweets, writing, collect]
      text: "It's what I owe him, dear. I borrowed a penny for sweets in 1946. It had come to eighty thousand. He sent a reminder to each of my weddings."
    guilty: |-
      Edie was really cross about the window. She does hate to need her second plan.

      Edie has always said that gas is unreliable. She had shared a nursery with Cornelius, and remembered what their mother used to say to him, twenty times a day. She had been saving the idea for eighty years, for a special occasion.

      “Take that out of your mouth, Cornelius,” she says. “He never would be told.”
    ending: "Edie has the light bulb. She leaves it on all day, in an empty room."
rounds:
  - - who: felix
      gist: I tasted everything. Sorry
      text: "The egg, the salt, the water, the spoon. The glass of milk as well, every drop, I mean one drop. And I feel fine. Well, I feel as I usually do."
      at: Kitchen
      lie:
        with: [milk, felix-seen]
        reaction: "I did skip one thing. It was only the milk. Oh no. It's always the milk, isn't it?"
        why: "Milk brings me out in spots. A taster with an allergy. I'd never work again."
    - who: felix
      id: party
      gist: It was quite a nice party
      text: "In {roses.parcel} he got {roses.gift}. {roses.did} I've never seen him so nearly happy. He asked if anybody had the receipt."
      states: ["roses.mouth = {roses.mouth}", "roses.gift = {roses.key}"]
    - who: hugo
      id: effort
      gist: We are all heartbroken
      text: "Nobody could say that we didn't make an effort! There was {map.gift}, in {map.parcel}. {map.did} That's a satisfied customer, my friends. Does that sound like a family that wanted him dead?"
      states: ["map.mouth = {map.mouth}", "map.gift = {map.key}"]
      cracks:
        - with: [bedroom, stairs, stairs-shown]
          reaction: It sounds a little like one, now that you lay it all out.
    - who: cosima
      gist: I was in the garden, gathering flowers
      text: "Until eight, like a loving daughter. This is not a limp, it is grief. I shall never forget how he looked, with the candle on his egg. He had it put out after two seconds, for next year."
      at: Garden
      lie:
        with: [stairs, ghost, stairs-shown]
        reaction: "There are no flowers, darling. He sold the garden. I was indoors, rehearsing a small family role."
        why: "I had tried to frighten him to death, and I got no reaction. One does not discuss one's flops."
    - who: edie
      gist: We're a very close family
      text: "Nobody here would hurt a hair of his head, dears. I sat in the porch until eight, knitting. It's the warmest part of the house."
      at: Porch
      cracks:
        - with: [stairs, stairs-shown, hugo-seen]
          reaction: "Well, not a hair, dear. It would have been his neck."
      lie:
        with: [bedroom, edie-seen, ghost]
        reaction: "I did pop up to his bedroom, dear. Only to make it cosy. I turned something on for him."
        why: "It's so embarrassing when one's little plans don't come off, dear."
    - who: greta
      id: greta-fire
      gist: Did not like him
      text: "Will not pretend. Glad he is dead. First thing we did was light a fire. Never been allowed. Everybody threw something on. Eggshell, paper, presents, his chair. Did not go upstairs all night."
      at: Downstairs
      lie:
        with: [bedroom, ghost]
        reaction: Went upstairs. Aired the room. Thoroughly.
        why: "Was not ashamed. Just do not like to discuss a hunt that failed."
    - who: edie
      gist: He was just the same as a baby
      text: "He never could wait. He tore into {silver.parcel}, and there was {silver.gift}. {silver.did} Mother used to say that he'd have the use out of a thing before you'd let go of it."
      states: ["silver.mouth = {silver.mouth}", "silver.gift = {silver.key}"]
  - - who: greta
      id: felix-seen
      gist: Taster did not taste the milk
      text: "Watched his throat. Lifted the glass, kept his lips shut. Before that, in the kitchen, stirred something in. Looked behind him twice. Searched his coat."
      clue:
        id: milk
        title: In Felix's coat
        text: "A small bottle of white powder, half empty. The label has been scratched off. With it is a note from Mr Pike: *“As I shall be frozen from tomorrow, you are dismissed. You owe me for 10,950 mouthfuls.”*"
    - who: felix
      id: stairs-shown
      gist: There's something on the stairs
      text: "Sorry, I know that I'm the suspect. But I went up to be sick, and I came down much faster than I meant to. I don't think that I was the first."
      clue:
        id: stairs
        title: The stairs
        text: "The top three steps have been thickly spread with **butter**. A long smear runs to the bottom. Caught on a nail is a piece of an old white nightdress, and one of Cosima's earrings."
    - who: hugo
      gist: Let's not complicate a simple product
      text: "One untasted glass, one bitter employee. I'd buy it! I know nothing about any butter. I was in the library until eight, reading a brochure. These marks on my knees are from prayer."
      at: Library
      motive: [felix]
      lie:
        with: [stairs, hugo-seen, stairs-shown]
        reaction: "It was margarine, my friend. I'm not made of money. And it never touched him!"
        why: "I'd buttered the stairs. It gives a false impression, when a man's been murdered."
    - who: cosima
      id: candle
      gist: It was the candle!
      text: "A poisoned candle, darlings, it is in three operas! Or a dart, through the keyhole. He was perfectly well when he opened {music.parcel}, and found {music.gift}. {music.did} Then he sniffed the smoke, and told me that I was wearing out my chair."
      states: ["music.mouth = {music.mouth}", "music.gift = {music.key}"]
    - who: edie
      gist: I expect he did it himself
      text: "To spite us, dears, and save the cost of the freezing. It's just what he'd do. Or it's in the gloves. Felix would have apologised to the glass. Though Cosima has been to see a specialist about her father's heart, and I did wonder why."
      hints: [cosima]
    - who: felix
      id: felix-thought
      gist: I did think about it
      text: "Sorry. When I got the bill. Ten years of first bites, and not one of them was cake. But why would I do it tonight? Tomorrow I'd have been free. You're the ones who had until midnight."
  - - who: felix
      gist: It was vitamins
      text: "I've been slipping them in for years, to keep him going. And he never drank that milk. He was saving it. Everything that he did eat, I ate first. I lit the candle and I breathed the smoke, and I warm his gloves by wearing them. Sorry. It's none of those."
      states: [killer != felix, food.poison = none]
      confesses: true
    - who: cosima
      id: hugo-seen
      gist: I was Mother's ghost!
      text: "Yes! I meant to stop his heart! I rose at the top of the stairs, in her nightdress, crying, “Cornelius!” And then I arrived at the bottom. And who was crouching there with a butter knife? My own brother!"
      at: Stairs
      sees: [{who: hugo, place: Hall, at: "19:30", told: before eight}]
      motive: [cosima]
      confesses: true
    - who: hugo
      id: ghost
      gist: Has anybody seen Father's bedroom?
      text: "I admit to nothing, except that a ghost landed on me. But we're small traders, my friends, next to whoever did this."
      clue:
        id: bedroom
        title: His bedroom
        text: |-
          The gas fire has been turned **full on** and not lit. There is a scrap of pink wool on the tap.

          The room is perfectly fresh, because somebody has **removed the window**. There is one large boot print.
    - who: greta
      id: edie-seen
      gist: Window was me
      text: "Minus nine tonight. Would have been dead by four. Clean. Natural. Passed Edie on the landing, going in as I came out. Had the window under my arm. She said good evening."
      at: Bedroom
      sees: [{who: edie, place: Bedroom, at: "19:30", told: before eight}]
      motive: [greta]
      confesses: true
    - who: edie
      gist: What was that brochure, Hugo?
      text: "It says “Forever Fresh”, dear, and it has your telephone number on the back. I only ask because your father was being frozen by somebody, and you've been smelling of fish."
      hints: [hugo]
    - who: felix
      id: bills-found
      gist: He'd made out your bills
      text: "It wasn't suicide. He was looking forward too much to giving you these. None of you brought wrapping paper, and he watched you help yourselves, through the holes in the portraits. Cosima owes for {cosima.charge}, Greta for {greta.charge}, and Hugo for {hugo.charge}. I can't read Edie's. It's mostly interest."
      states:
        - "{cosima.paper}.taker = cosima"
        - "{greta.paper}.taker = greta"
        - "{hugo.paper}.taker = hugo"
        - "{edie.paper}.taker = edie"
  - - who: edie
      id: edie-owns
      gist: You took out the WINDOW?
      text: "I went to a lot of trouble with that gas, Greta. He'd have gone off like a lamb. I didn't have my glasses, and I did think that it was draughty. This is what comes of a family not talking."
      at: Bedroom
      motive: [edie]
      confesses: true
    - who: hugo
      id: hugo-owns
      gist: All right, the butter was mine
      text: "So that's four attempts on his life, and they all cancelled out! He never even went upstairs. It wears the carpet. I'd say that clears the family. Nobody brings two murders to one party."
      at: Hall
      motive: [hugo]
      confesses: true
    - who: felix
      id: tried
      gist: I did something terrible
      text: "I've never had a birthday. So at five to eight, when all four parcels were in the hall, I opened one. {rival.tried} Then I wrapped it up, and carried all four straight in. It was the best minute of my life. Am I the only one who didn't try to kill him?"
      states: ["{rival.key}.tried = yes"]
    - who: greta
      id: old-age
      gist: Cannot be done
      text: "No needle marks. Nobody went within a metre of him. He had a stick for that. Everything tasted. Suggest we call it old age, and go home."
      cracks: [{with: [lab, lab-shown], reaction: "Not old age, then. Worth a try."}]
    - who: cosima
      gist: We have never done so much together
      text: "All four of us, in one house, with one dream! It is almost like Christmas. Aunt Edie, do stop writing in that little red book. He cannot collect it now."
      hints: [edie]
    - who: hugo
      gist: Let's talk about experience
      text: "A ghost, some butter, a window: amateurs. But gas is a professional's second choice. Who in this family would never, ever come to a party without poison?"
  - - who: felix
      id: lab-shown
      gist: The laboratory has telephoned
      text: "I wrote it down. They say that the milk is the healthiest thing they've ever tested, so that's nice. They tested me as well, and I'm fine. They sounded surprised, but people do."
      clue:
        id: lab
        title: The laboratory report
        text: |-
          *“There is no poison in the egg, the water, the candle or the gloves. There is none on his skin, and hardly any in his stomach.*

          *There is plenty **on his lips and the tip of his tongue**. We cannot tell you how it got there, as somebody has burned everything.”*
        states:
          - "food.poison != none or killer != roses.taker or roses.mouth = yes"
          - "food.poison != none or killer != silver.taker or silver.mouth = yes"
          - "food.poison != none or killer != map.taker or map.mouth = yes"
          - "food.poison != none or killer != music.taker or music.mouth = yes"
          - killer != roses.taker or roses.gift.tried != yes
          - killer != silver.taker or silver.gift.tried != yes
          - killer != map.taker or map.gift.tried != yes
          - killer != music.taker or music.gift.tried != yes
    - who: edie
      gist: I forget which present was mine
      text: "It's my age. I expect that you've all forgotten too. It's such a comfort, a family that sticks together."
    - who: hugo
      gist: A killer can't inherit
      text: "I've just checked. So it's sixty million between three, instead of four. I find that I have a sudden passion for justice."
    - who: cosima
      gist: Somebody should say a few kind words
      text: "I shall do it. He was… He always… He was very punctual. There. Now let us hang one another."
    - who: greta
      gist: He died happy
      text: "Ninety years, said we were trying to kill him. Last words, “I knew it.” Best present he got."
subjects:
  - terms: [poison, cyanide, cellar]
    says:
      felix: "One lick would do it, and it works in minutes. I have read a lot about it."
      cosima: It stood open on the cellar steps. He got it cheap.
      hugo: "I sold it to him. It's the only thing of mine that ever worked."
      greta: Cellar. No lock. Lock cost money.
      edie: Not a brand that I'd choose, dear.
  - terms: [present, parcel, gift, gave, paper, wrapping]
    says:
      felix: "There were four, with no names. I'm not paid to taste presents."
      cosima: One does not say, darling. It was a rule of the house.
      hugo: "One of the four was mine, my friend. All sales are confidential."
      greta: Gave one. Not saying which.
      edie: Oh, just a little something, dear. I forget.
  - terms: [party, happened, evening]
    says:
      felix: "He opened four parcels, and ate an egg. Twenty minutes later he said, “I knew it.”"
      cosima: "Four parcels, one egg, and a death scene of three words. I should have made more of it."
      hugo: "Four parcels at eight, then the egg. By twenty past he had closed down."
      greta: "Party at eight. Four parcels. One egg. Died. Lit a fire."
      edie: "He had his parcels and his egg, dear, and then he died. It went very well."
  - terms: [gloves]
    says:
      felix: "I wear them first, to warm them. I feel fine."
      edie: "One can put things in a glove, dear. So I have heard."
  - terms: [lips, mouth, touch, drink]
    says:
      felix: "He ate the egg, and I had the top of it. I only do food and drink. Sorry."
  - terms: [leg, limp, hurt]
    says:
      cosima: "It is not a limp, darling. It is grief."
  - terms: [egg, food, tasted]
    says:
      felix: I had the top of the egg.
      cosima: One egg, between six! And he had it.
      hugo: Everything went through Felix. It's a bottleneck.
      greta: Watched him eat. Egg was clean.
      edie: You'd never get anything past that boy, dear. I've tried.
  - terms: [fire, burned]
    says:
      felix: "I'd never seen the grate lit. I didn't know that it was real."
      cosima: We all threw things on, darling. It was like a wedding.
      hugo: It was everybody's idea at once.
      greta: Was cold. Now less cold.
      edie: It does tidy a room, dear.
  - terms: [milk, bottle, powder]
    about: milk
    says:
      felix: It's nothing bad. And he never drank it.
      cosima: A white powder! How obvious of him.
      hugo: One bottle, one grudge. Sold!
      greta: Saw him stir. Did not see the old man drink.
      edie: That's not how one does it, dear. Far too much.
  - terms: [stairs, butter, nightdress, ghost]
    about: stairs
    says:
      felix: I've got a bruise the shape of Portugal.
      cosima: I have been down those stairs, darling. All at once.
      hugo: That's a lot of butter for this house.
      greta: Stepped over it. Could smell it.
      edie: I always use the back stairs, dear. In this family.
  - terms: [bedroom, gas, window]
    about: bedroom
    says:
      felix: He'd have been furious about the gas. It's on a meter.
      cosima: Two at once! And I thought that I was overdoing it.
      hugo: One product cancels the other. It's very sad to see.
      greta: Good window. Came out clean.
      edie: Such a waste of gas, dear.
  - terms: [bills, owe, charged]
    after: bills-found
    says:
      felix: He saw everything. Edie took the only paper that was left.
      cosima: "I did take {cosima.charge}. He has charged me for the whole."
      hugo: "Yes, {hugo.charge}. At his prices!"
      greta: "Took {greta.charge}. Will not pay."
      edie: "I took {edie.charge}, dear. He'd never have missed it, if he hadn't counted."
  - terms: [laboratory, lips, tongue, report]
    about: lab
    says:
      felix: "I should have been tasting everything. The furniture. The post."
      cosima: On his lips! And nobody has kissed him since 1961.
      hugo: Delivered straight to the customer.
      greta: Good trap. Animal does the work.
      edie: Oh, that's clever. Whoever it was.
  - terms: [balloon, stamp, whistle, pipe]
    after: candle
    says:
      hugo: "Four products, my friend, and he found a use for each. Ask Felix for the details."
      edie: "He had the use out of all four at once, dear. Felix saw it best."
  - terms: [balloon, blow up the balloon]
    after: candle
    says:
      felix: "{balloon.did}"
  - terms: [stamp, lick the stamp]
    after: candle
    says:
      felix: "{stamp.did}"
  - terms: [whistle, blow the whistle]
    after: candle
    says:
      felix: "{whistle.did}"
  - terms: [pipe, smoke the pipe]
    after: candle
    says:
      felix: "{pipe.did}"
  - terms: [midnight, tomorrow]
    after: felix-thought
    says:
      felix: "Tomorrow the money was going on the freezing. So the others had until midnight."
  - terms: [leg, limp, hurt]
    after: hugo-seen
    says:
      cosima: "I fell down the stairs, darling. Every one."
  - terms: [try, feel ill, sick, try the balloon, try the stamp, try the whistle, try the pipe]
    after: tried
    says:
      felix: "I tried just one, and I feel fine. {rival.tried}"
  - terms: [butter, stairs]
    after: hugo-owns
    says:
      hugo: "I buttered the top three, my friend. He never set foot on them."
  - terms: [gas]
    after: edie-owns
    says:
      edie: "I turned it full on, dear. And it all went out of the window."
deduction:
  title: The present
  text: |-
    Felix tasted everything that Cornelius ate. But a miser uses a present at once, and two of the four went into his mouth. He {rival.how}, and he {killer.how}.

    Felix had secretly tried one of those, minutes before, and Felix is alive. So for once in his life he tasted something that mattered. The poison was on the other: **{killer.gift}**.

    It came in {killer.parcel}, and that was {killer.wrap}. The person who took it was **{killer.name}**.
