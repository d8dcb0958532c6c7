title: Many Happy Returns
blurb: "He was sure that his family wanted to kill him. He was right about nearly all of them."
trick: "The victim ate nothing untasted, but he put his presents in his mouth."
corroboration: [page-1, felix-tasted]
victim: Cornelius Pike
scene: Dining room
time: {from: "19:00", struck: "19:50", to: "20:00"}
introduction:
  - title: Ninety today
    text: |-
      Cornelius Pike had sixty million dollars and one light bulb, which he carried from room to room. Tomorrow he was going to spend it all on having himself frozen. Tonight was his ninetieth birthday, and his family's last chance.

      He knew it. He paid a man to taste everything that he ate or drank, and he wore gloves. Presents had to be left in the hall with **no name on them**, so that he need not thank anybody.

      The guests arrived at 7:00, and wandered off in the dark. At 8:00 they watched him open four parcels and eat an egg. At 8:20 he said, “I knew it,” and died. It was cyanide, which he had bought cheap, for wasps. **How did anybody get it into him?**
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
      motive: The four of them inherit. I'm not family. I'm just out of work. Sorry.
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
      motive: The four of us inherit, so a quarter of sixty million. I shall try to bear it.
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
      motive: We four inherit it all. I've already spent my quarter, so you can hardly call it a gain.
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
      loose: [fish, company]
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
      motive: Four of us inherit. Fifteen million each. Obviously.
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
      motive: "Only the money, dear. We four inherit fifteen million each. It was nothing personal. Well, it was."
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
      loose: [book, writing, collect]
      text: "It's what I owe him, dear. I borrowed a penny for sweets in 1946. It had come to eighty thousand. He sent a reminder to each of my weddings."
    guilty: |-
      Edie was really cross about the window. She does hate to need her second plan.

      Edie has always said that gas is unreliable. She had shared a nursery with Cornelius, and remembered what their mother used to say to him, twenty times a day. She had been saving the idea for eighty years, for a special occasion.

      “Take that out of your mouth, Cornelius,” she says. “He never would be told.”
    ending: "Edie has the light bulb. She leaves it on all day, in an empty room."
rounds:
  - - who: felix
      id: felix-tasted
      gist: I tasted everything. Sorry
      text: "I was in the kitchen from seven. I tasted the egg, the salt, the water, the spoon. The glass of milk as well, every drop, I mean one drop. And I feel fine. Well, I feel as I usually do."
      at: Kitchen
      lie:
        id: felix-skipped
        with: [milk, felix-seen, library]
        reaction: "Greta's right. I put some powder in the milk, and then I only pretended to taste it. But it's the only thing that I skipped. Oh no. It's always the milk, isn't it?"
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
        - id: hugo-family
          with: [bedroom, stairs, stairs-shown, greta-fire, hugo-seen, ghost, edie-seen, edie-owns, hugo-owns, one-dream, cosima-secret, died-happy, experience, three-ways, tried, kind-words]
          reaction: "Put like that, my friend, we're not heartbroken, and it does sound like a family that wanted him dead. I withdraw the grief. The part about the parcel is still guaranteed."
    - who: cosima
      id: garden
      gist: I was in the garden, gathering flowers
      text: "Until eight, like a loving daughter. This is not a limp, it is grief. I shall never forget how he looked, with the candle on his egg. He had it put out after two seconds, for next year."
      at: Garden
      lie:
        id: cosima-indoors
        with: [stairs, stairs-shown, bills-found]
        reaction: "Yes, that puts me indoors, darling. There are no flowers: he sold the garden. The earring on the stairs is mine, and so is the smear. I was rehearsing a small family role."
        why: "I had tried to frighten him to death, and I got no reaction. One does not discuss one's flops."
    - who: edie
      id: porch
      gist: We're a very close family
      text: "Nobody here would hurt a hair of his head, dears. I sat in the porch until eight, knitting. It's the warmest part of the house."
      at: Porch
      cracks:
        - id: edie-close
          with: [page-1, greta-fire, felix-thought, cosima-secret, one-dream]
          reaction: "Well, perhaps some of us did wish him harm, dear. I said that we were close. I didn't say close to what."
        - id: edie-neck
          with: [stairs, stairs-shown, hugo-seen]
          reaction: "That business on the stairs? Somebody did mean him harm, then, dear. But not a hair, you know. It would have been his neck."
      lie:
        id: edie-cosy
        with: [bedroom, edie-seen, ghost, bills-found]
        reaction: "You've caught me indoors, dear. I did leave the porch, and I popped up to his bedroom, and that's my wool on the tap. I only turned something on, to make it cosy."
        why: "It's so embarrassing when one's little plans don't come off, dear."
    - who: greta
      id: greta-fire
      gist: Did not like him
      text: "Will not pretend. Glad he is dead. First thing we did was light a fire. Never been allowed. Everybody threw something on. Eggshell, paper, presents, his chair. Stayed downstairs all night."
      at: Downstairs
      lie:
        id: greta-aired
        with: [bedroom, ghost]
        reaction: "Boot print is mine. So, not downstairs all night. Went up to his bedroom. Aired it. Thoroughly."
        why: "Was not ashamed. Just do not like to discuss a hunt that failed."
    - who: edie
      id: baby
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
      id: library
      gist: Let's not complicate a simple product
      text: "One untasted glass, one bitter employee. I'd buy it! I know nothing about any butter. I was in the library until eight, reading a brochure. These marks on my knees are from prayer."
      at: Library
      motive: [felix]
      lie:
        id: hugo-margarine
        with: [stairs, hugo-seen, stairs-shown, ghost, bills-found]
        reaction: "All right, it isn't prayer on my knees. I left the library, and I greased the stairs. But it was margarine, my friend. I'm not made of money. And it never touched him!"
        why: "I wanted the money before it was frozen, so I'd buttered the stairs. It gives a false impression, when a man's been murdered."
      cracks:
        - id: hugo-recall
          with: [vitamins, lab, lab-shown]
          reaction: "So it wasn't the milk. I'm recalling that product, my friend. I only pushed Felix because he doesn't push back."
    - who: cosima
      id: candle
      gist: It was the candle!
      text: "A poisoned candle, darlings, it is in three operas! Or a dart, through the keyhole. He was perfectly well when he opened {music.parcel}, and found {music.gift}. {music.did} Then he sniffed the smoke, and told me that I was wearing out my chair."
      states: ["music.mouth = {music.mouth}", "music.gift = {music.key}"]
      cracks:
        - id: cosima-dart
          with: [vitamins, old-age, lab, lab-shown]
          reaction: "Very well, that leaves no room for my candle, or my dart! I made them up, darling. Nobody had looked at me for several minutes. But the parcel happened just as I said."
    - who: edie
      id: suicide
      gist: I expect he did it himself
      text: "To spite us, dears, and save the cost of the freezing. It's just what he'd do. Or it's in the gloves. Felix would have apologised to the glass. Though Cosima has been to see a specialist about her father's heart, and I did wonder why."
      hints: [cosima]
      cracks:
        - id: edie-gloves
          with: [vitamins, lab, lab-shown]
          reaction: "Not the gloves, then, dear. What a pity. It's a lovely method, and one so seldom sees it now."
        - id: edie-fuss
          with: [bills-found]
          reaction: "No, he'd never have died with money owing to him. It wasn't suicide, dear. I only thought that it would save fuss."
        - id: edie-one-of-us
          with: [page-1, died-happy]
          reaction: "“I knew it” isn't what one says to oneself, is it? Then he didn't do it himself, dear, and it was one of us. How awkward."
    - who: felix
      id: felix-thought
      gist: I did think about it
      text: "Sorry. When I got the bill. Ten years of first bites, and not one of them was birthday cake. But why would I do it tonight? Tomorrow I'd have been free. You're the ones who had until midnight."
  - - who: felix
      id: vitamins
      gist: It was vitamins
      text: "That's what I was doing in the kitchen. I've been slipping them in for years, to keep him going. And he never drank that milk. He was saving it. Everything that he did eat, I ate first. I lit the candle and I breathed the smoke, and I warm his gloves by wearing them. Sorry. It's none of those."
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
      text: "Was in his bedroom. Minus nine tonight. Would have been dead by four. Clean. Natural. Passed Edie on the landing, going in as I came out. Had the window under my arm. She said good evening."
      at: Bedroom
      sees: [{who: edie, place: Bedroom, at: "19:30", told: before eight}]
      motive: [greta]
      confesses: true
    - who: edie
      id: brochure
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
      text: "I went to a lot of trouble with that gas in his bedroom, Greta. He'd have gone off like a lamb. I didn't have my glasses, and I did think that it was draughty. This is what comes of a family not talking."
      at: Bedroom
      motive: [edie]
      confesses: true
    - who: hugo
      id: hugo-owns
      gist: All right, the butter was mine
      text: "I did the stairs, and hid in the hall. So that's four attempts on his life, and they all cancelled out! He never even used those stairs. It wears the carpet. I'd say that clears the family. Nobody brings two murders to one party."
      at: Hall
      motive: [hugo]
      confesses: true
      cracks:
        - id: hugo-oversold
          with: [experience, lab, lab-shown, page-1, three-ways]
          reaction: "He was poisoned, yes, and none of our four little efforts did that. So somebody did bring two, and the family isn't cleared. I may have oversold that, my friend."
    - who: felix
      id: tried
      gist: I did something terrible
      text: "I've never had a birthday. So at five to eight, when all four parcels were in the hall, I opened one. {rival.tried} Then I wrapped it up, and carried all four straight in. It was the best minute of my life. Am I the only one who didn't try to kill him?"
      states: ["{rival.key}.tried = yes"]
    - who: greta
      id: old-age
      gist: Cannot be done
      text: "No needle marks. Nobody went within a metre of him. He had a stick for that. Everything tasted. Suggest we call it old age, and go home."
      cracks:
        - id: greta-widely
          with: [felix-seen, library]
          reaction: "The milk. Yes. Not tasted. Saw that myself. Spoke too widely. Was hoping to go home."
        - id: greta-parcels
          with: [tried]
          reaction: "Taster tried one parcel. Out of four. So, not everything. Meant the food. Was hoping to go home."
        - id: greta-cyanide
          with: [lab, lab-shown, page-1, died-happy]
          reaction: "Cyanide. Not old age, then. Worth a try."
    - who: cosima
      id: one-dream
      gist: We have never done so much together
      text: "All four of us, in one house, with one dream! It is almost like Christmas. Aunt Edie, do stop writing in that little red book. He cannot collect it now."
      hints: [edie]
    - who: hugo
      id: experience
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
      id: forget
      gist: I forget which present was mine
      text: "It's my age. I expect that you've all forgotten too. It's such a comfort, a family that sticks together."
      cracks:
        - id: edie-paper
          with: [bills-found]
          reaction: "He saw us take the paper, did he? Then I do remember helping myself, dear, and I suppose that I'd know my own parcel. One doesn't forget. One just prefers to."
        - id: edie-hint
          with: [edie-owns, experience, three-ways, kind-words]
          reaction: "No, this family doesn't stick together, does it, dear? It was more of a hint than a description."
    - who: hugo
      id: three-ways
      gist: A killer can't inherit
      text: "I've just checked. So it's sixty million between three, instead of four. I find that I have a sudden passion for justice."
    - who: cosima
      id: kind-words
      gist: Somebody should say a few kind words
      text: "I shall do it. He was… He always… He was very punctual. There. Now let us hang one another."
    - who: greta
      id: died-happy
      gist: He died happy
      text: "Ninety years, said we were trying to kill him. Last words, “I knew it.” Best present he got."
subjects:
  # Safe from the start.
  - asks: [witness]
    terms: [vouch for you, confirm your alibi, anyone with you, were you alone]
    says:
      felix: "Nobody can speak for me before eight. Sorry. People don't notice me even when the light's on. From eight we were all in the dining room."
      cosima: "Before eight I had no audience that I care to name, darling. From eight we were all together, watching an egg."
      hugo: "No references for before eight, my friend. It's a dark house. From eight you can have all four of the others."
      greta: "Before eight, not offering a witness. After eight, everybody. Dining room."
      edie: "I shouldn't like to call anybody as a witness, dear. It never ends well. We were all together from eight."
  - asks: [noticed]
    terms: [anything suspicious, hear footsteps, anyone sneaking around, anything unusual]
    says:
      felix: "It's hard to see anything here, because he had the bulb. There were a lot of footsteps before eight. Sorry. I try not to listen to the family."
      cosima: "One light bulb in the whole house, darling! What I may have met in the dark, I am not ready to perform."
      hugo: "It's a dark house, my friend, and full of relatives. Anything that I noticed before eight is being held in reserve."
      greta: "Dark house. People creeping. Will say more when it is useful."
      edie: "In this family one tries not to notice things, dear. Everybody was creeping about before eight. It was quite like old times."
  - asks: [last-seen]
    terms:
      [last words, knew it, how did he die, when did he die, time of death, final words,
       dying words, see him die, collapse]
    says:
      felix: "I was there when he died, at twenty past eight. He said, “I knew it,” meaning that somebody had got him at last. I felt that I'd let him down."
      cosima: "He died at twenty past eight, in front of us all. “I knew it.” Three words, darling! I should have made it last an act."
      hugo: "We all saw him go, at twenty past eight. “I knew it,” he said. He meant that one of us had got him. He did like to be right."
      greta: "Twenty past eight. Said, “I knew it.” Meant us. Fell over."
      edie: "He died at twenty past eight, dear, with all of us round him. He said, “I knew it.” He'd been expecting it since he was six."
  - asks: [evening]
    terms: [spend the evening, your movements, between seven and eight, after you arrived]
    says:
      felix: "I was mostly in the kitchen from seven, getting the egg ready. Then I stood behind his chair from eight until he died. Sorry."
      cosima: "I arrived at seven, and had an hour that I would rather not review, darling. At eight, the parcels. At twenty past, I was an orphan."
      hugo: "Arrived at seven, had a look round the premises, and went in to the party at eight. I don't give a full breakdown for free, my friend."
      greta: "Came at seven. Moved about. Party at eight. Death. Fire."
      edie: "I came at seven, dear, and kept myself busy until eight. Then we had the party, and then we had the fire."
  - asks: [hiding]
    terms: [your secret, keeping something back, not telling me, holding back]
    says:
      felix: "Oh no. Does it show? Sorry. If you ask me about the right thing I'll probably go to pieces."
      cosima: "An artist always keeps something for the last act, darling. Give me my cue, and we shall see."
      hugo: "There's always something under the counter, my friend. But you have to ask for it by name."
      greta: "Everybody hides something. Find tracks. Then ask."
      edie: "At my age one has so many little secrets, dear. Which decade did you mean?"
  - terms:
      [poison, cyanide, cellar, wasps, weapon, poison kept, who had access, stored, locked up,
       wasp killer]
    says:
      felix: "The cyanide was kept in the cellar, where anybody could get at it. A tiny bit would do, and it works fast, in minutes. I have read a lot about it."
      cosima: "The cyanide stood open on the cellar steps, darling, where any of us could trip over it. He got it cheap."
      hugo: "I sold him that cyanide, for the wasps, and he kept it in the cellar, unlocked. It's the only thing of mine that ever worked."
      greta: "Cyanide kept in the cellar. Everybody knew. No lock. Lock cost money."
      edie: "We all knew that the cyanide was kept in the cellar, dear. It's not a brand that I'd choose."
  - terms:
      [present, parcel, gift, give him, gave him, bring him, which present, your present,
       your parcel, wrap, wrapping paper, what did you bring, who gave what, whose gift,
       give your father, give your brother, give your grandfather,
       how many presents]
    says:
      cosima: "One of the four presents was mine, darling, but one does not say which. It was a rule of the house."
      hugo: "One of the four presents was mine, my friend, and I'm not saying which. All sales are confidential."
      greta: "Gave one present. Left it in the hall before eight. Not saying which."
      edie: "My present? Oh, just a little something, dear. We never say whose is whose. He'd have had to thank us."
  - terms:
      [present, parcel, gift, give him, gave him, bring him, which present, your present,
       your parcel, wrap, wrapping paper, what did you bring, who gave what, whose gift,
       give your father, give your brother, give your grandfather,
       how many presents]
    until: [tried]
    says:
      felix: "There were four parcels from the family, with no names on: a balloon, a stamp, a whistle and a pipe. I didn't give one."
  - terms:
      [present, parcel, gift, give him, gave him, bring him, which present, your present,
       your parcel, wrap, wrapping paper, what did you bring, who gave what, whose gift,
       give your father, give your brother, give your grandfather,
       how many presents]
    after: tried
    says:
      felix: "There were four parcels from the family, with no names on: a balloon, a stamp, a whistle and a pipe. I didn't give one. I only opened one. Sorry."
  - terms:
      [hall, near the parcels, tamper, swap, no names, touch the parcels, touch the presents,
       unlabelled, anonymous, unattended, where were presents left]
    says:
      felix: "The parcels were left in the hall, in the dark, with no names on. That was so that he needn't thank anybody."
      cosima: "One leaves one's parcel in the hall and creeps away, darling. No name, no thanks, no applause."
      hugo: "Parcels go in the hall, unlabelled. I didn't stand guard, my friend. It's like a warehouse with no manager."
      greta: "Parcels in the hall. No names. No guard. Anybody could go near them."
      edie: "We each left our parcel in the hall, dear, with no name. It's the only way that he'd accept them."
  - terms:
      [party, birthday, minute by minute, dining room, what happened at eight, celebration,
       sequence of events, at dinner]
    says:
      felix: "At eight he opened four parcels, and ate an egg. At twenty past he said, “I knew it.” It was one of his better birthdays."
      cosima: "The party was four parcels, one egg, and a death scene of three words. I was given nothing to do."
      hugo: "The party? Four parcels at eight, then the egg. By twenty past he had closed down."
      greta: "Party at eight. Four parcels. One egg. Died. Lit a fire."
      edie: "He had his parcels and his egg, dear, and then he died. I thought that the party went very well."
  - terms:
      [egg, food, eat, cook, salt, spoon, water, cake, meal, supper, who prepared,
       was the egg poisoned]
    says:
      felix: "He ate one egg, with salt, and had some water. I got it ready, and I tasted it first. I always get the top. I've never seen a yolk."
      cosima: "He ate one egg, darling. One, between six! And Felix had the top of it first."
      hugo: "He ate one egg, and it went through Felix first. All the food does. It's a real bottleneck."
      greta: "Ate one egg. Taster had it first. Taster still alive."
      edie: "He only ate the egg, dear, and Felix tried it first. You'd never get any food past that boy. I've tried."
  - terms: [gloves, gloves off, why wear gloves, bare hands, remove his gloves, wear them all night]
    says:
      felix: "He always wore gloves, in case somebody had put something on the furniture. He kept them on all through the party."
      cosima: "Father wore those gloves for everything, darling. I have never been touched by him, in any sense."
      hugo: "He never took the gloves off, my friend. He wouldn't shake hands without a barrier."
      greta: "Wore gloves all night. Only sensible thing about him."
  - terms: [gloves, gloves off, why wear gloves, bare hands, remove his gloves, wear them all night]
    until: [edie-gloves]
    says:
      edie: "He never took his gloves off, dear, even to open the parcels. One can put poison in a glove. So I have heard."
  - terms: [gloves, gloves off, why wear gloves, bare hands, remove his gloves, wear them all night]
    after: edie-gloves
    says:
      edie: "He never took his gloves off, dear, even to open the parcels. But there was nothing in them except Cornelius."
  - terms:
      [fire, burn, grate, evidence, threw, on purpose, anything left, fireplace, ashes,
       where are the presents, who threw what]
    says:
      felix: "Nothing's left of the presents. Everybody threw things on the fire, and I didn't see who threw what. I'd never seen the grate lit. I didn't know that it was real."
      cosima: "We all threw things on the fire, darling, presents and all. I was not watching the others. I never do."
      hugo: "The fire was everybody's idea at once, my friend. Everything must go! I didn't keep a list of who threw what."
      greta: "Fire was everybody's idea. Burned presents, paper, chair. Evidence too, it turns out. Was cold. Now less cold."
      edie: "We all made the fire together, dear, and on went the presents. It does tidy a room."
  - terms: [frozen, freezing, tomorrow, come back, cryonics, cryogenic, why be frozen, preserved]
    says:
      felix: "He was going to be frozen tomorrow, until prices came down. It would have taken all his money."
      cosima: "He wanted to be frozen tomorrow, darling, with our sixty million. I cannot think how they would have known when it was done."
      hugo: "He'd heard that you can't take it with you, so he decided not to go. Frozen tomorrow, for the whole sixty million."
      greta: "Wanted to be frozen tomorrow. That way, nobody inherits. Dead tonight, we do. Could have just sat in the hall."
      edie: "He wanted to be frozen so that we shouldn't get the money, dear. He meant to come back and see our faces."
  - terms:
      [inherit, his will, sixty million, the money, heir, your share, who benefits, fortune,
       beneficiary]
    says:
      felix: "The four of them inherit the sixty million. I'm not family. I think I'm listed with the spoons."
      cosima: "The four of us inherit the sixty million, darling. Tomorrow there would have been nothing but a cold Father."
      hugo: "We inherit sixty million, split four ways, my friend. The offer closed at midnight."
      greta: "Sixty million. Four inherit. Fifteen each. Buys a lot of dogs."
      edie: "We four inherit, dear. Fifteen million each. I thought that I might get some new needles."
  - terms:
      [light bulb, bulb, dark, miser, mean with money, cheap, stingy, no lights, electricity,
       lighting]
    says:
      felix: "There's one bulb, and he took it with him from room to room. I've learned the house by bruises."
      cosima: "One bulb, darling, and he carried it about with him. I grew up longing for a spotlight."
      hugo: "One bulb for the whole house, my friend. I once tried to sell him a second. He didn't speak to me for a year."
      greta: "One bulb. He had it. Rest of us in the dark. Did not mind."
      edie: "It was Mother's bulb, dear. He only ever switched it on to count things."
  - terms:
      [taster, job, ten years, work for him, wages, quit, why hire a taster, your duties,
       how long employed, how tasting works]
    says:
      felix: "I've been his taster for ten years. He thinks, thought, that the family wanted to poison him. I take the first bite, and then we both wait."
  - terms: [milk, glass, who poured the milk, his milk, about the milk]
    says:
      cosima: "There was a glass of milk, darling. That is Felix's department. I never watch other people's scenes."
      edie: "He always had a glass of milk put out, dear. He liked to look at it."
  - terms: [milk, glass, who tasted the milk, his milk, about the milk]
    until: [felix-seen]
    says:
      hugo: "The milk went to Felix first, like everything else. Ask him for the product details."
      greta: "Glass of milk. Have views on it. Later."
  - terms: [milk, glass, was there milk, his milk, about the milk]
    until: [felix-skipped, milk]
    says:
      felix: "There was a glass of milk, yes. Could we talk about the egg? I'm much better on the egg."
  - terms:
      [opera, singer, sing, career, job, money back, refund, your performance, concert,
       for a living]
    says:
      cosima: "Father came to hear me sing once, darling, and asked for his money back. I had given him the ticket."
  - terms: [limp, leg, ankle, injured, hurt yourself, hobbling, sprain]
    until: [cosima-indoors, hugo-seen]
    says:
      cosima: "My leg is a private sorrow, darling. Kindly admire the other one."
  - terms: [salesman, job, shoes, childhood, for a living, your shoes, growing up, go into sales]
    says:
      hugo: "I've been a salesman since I was five, my friend, when I had to buy my shoes from Father. He sold them separately."
  - terms: [knees, trousers, stains, marks on your knees, kneeling]
    until: [hugo-margarine, hugo-owns]
    says:
      hugo: "I'd rather not put my knees on display just now, my friend. They're slightly shop-soiled."
  - terms: [North Pole, explorer, job, expedition, Arctic, polar, your travels, trek, for a living]
    says:
      greta: "Walked to the North Pole. Sixty days. Nobody talked. Best Christmas I had."
  - terms:
      [husbands, poisoned anyone, poisoned before, taken ill, killed before, widow, your marriages,
       murdered before, people who annoy you, criminal record]
    says:
      edie: "People near me have been taken ill, dear, husbands mostly. Nothing was ever proved. They were all very tired."
  - terms:
      [knitting, knitting bag, needles, what's in your bag, handbag, search your bag,
       carry in your bag]
    says:
      edie: "It's only wool and mints in my knitting bag, dear, as far down as I should advise you to go."
  - terms:
      [lips, in his mouth, tongue, his habits, touch his mouth, anything he licked,
       suck on anything, chew on anything, put in his mouth, went in his mouth, taste the presents,
       taste the gifts, taste the parcels]
    says:
      felix: "I'm only paid to check what he eats and drinks. Anything else wasn't my department. Sorry."
      cosima: "I could not tell you, darling. I have spent my life trying not to look at Father."
      hugo: "I've told you what I saw, my friend. I don't do analysis."
      greta: "Not going to guess. Ask about one thing at a time."
      edie: "I shouldn't like to say, dear. One doesn't watch a brother that closely."
  - terms:
      [what presents, all the presents, four presents, what order, open first, open them,
       what did he get, fourth parcel, fourth present, last parcel, other parcel, in the parcels,
       list the gifts, what gifts, what he received, which came first]
    says:
      felix: "He got a balloon, a stamp, a whistle and a pipe. I don't remember what order he opened them in. Ask me about one, and I'll try."
      cosima: "His presents were a balloon, a stamp, a whistle and a pipe, darling. We are not a lavish family."
      hugo: "He got four presents, my friend: a balloon, a stamp, a whistle and a pipe. The lot came to under a dollar."
      greta: "Four presents. Balloon. Stamp. Whistle. Pipe. Used each at once. Order did not matter."
      edie: "He got a balloon, a stamp, a whistle and a pipe, dear. Anything dearer only upset him."
  - terms:
      [poison on, cyanide on, poisoned present, poison your present, poison the present,
       poison in the present, how was he poisoned, where was the poison if, how did the poison,
       into him, put cyanide on, put poison on, stem, mouthpiece, coat it, poison the pipe,
       poison the balloon, poison the stamp, poison the whistle, laced, how was it administered,
       poisoned gift, murder method, poison on a present, cyanide on a present]
    says:
      felix: "I don't know how the poison got into him. It's my one job. Sorry."
      cosima: "How the poison reached him is your aria, darling. That I had a hand in it, I deny."
      hugo: "I can't confirm the delivery method, my friend. That I supplied the poison, I deny."
      greta: "How he was poisoned: your job. Deny doing it."
      edie: "I couldn't say how it was done, dear. I deny poisoning him, of course."
  - terms: [drink, drank, beverage, wine, anything to drink, sip]
    says:
      cosima: "He had water to drink, darling, after Felix. There was a glass of milk, but I think that it was scenery."
      hugo: "Drinks were tap water, my friend, through Felix as usual, and one glass of milk on display."
      greta: "Water to drink. Taster had it first. Milk on the table."
      edie: "He had a drink of water, dear, when Felix had tried it. We had nothing. We never do."
  - terms: [drink, drank, beverage, wine, anything to drink, sip]
    until: [felix-skipped, vitamins]
    says:
      felix: "He had some water to drink, and I tasted it first. There was milk on the table too. I'm less good on the milk."
  - terms: [drink, drank, beverage, wine, anything to drink, sip]
    after: felix-skipped
    until: [vitamins]
    says:
      felix: "He had some water to drink, and I tasted it first. There was milk on the table too, and that's the one that I skipped. Sorry."
  - terms:
      [health, was he ill, illness, natural causes, his doctor, was he sick, healthy,
       medical condition, disease]
    says:
      felix: "He wasn't ill. He was never ill, because of what it costs. I was ill for both of us."
      cosima: "Ill, darling? He was in hideous health. He would have buried us all, and sent in a bill for the spade."
      hugo: "Not a day's illness, my friend. They don't make them like that any more, and I can see why."
      greta: "Not ill. Tough. Like old seal."
      edie: "He was never ill, dear. I used to ask every Christmas."
  - terms:
      [called the police, call the police, ambulance, call for help, after he died, help him,
       phone the police, dial, first aid, try to save him]
    says:
      felix: "I called the police, after the fire. Sorry. I had to find a coin for his telephone."
      cosima: "After he died we lit the fire, darling, and then somebody thought of the police. One must warm up before a scene."
      hugo: "We called the police once the fire was going, my friend. He was past help, and we were very cold."
      greta: "He died. Lit fire. Then called the police. Right order."
      edie: "We had the fire first, dear, and then we called the police. They do like a warm room."
  - terms:
      [love him, love your father, love your brother, love your grandfather, feel sorry, sad,
       regret, guilt, grief, upset, mourn, remorse, are you sorry, fond of him]
    says:
      felix: "I am sad, actually. Nobody else has ever watched me eat with so much interest."
      cosima: "Did I love Father? I tried, darling, for years. It was like singing to a wardrobe."
      greta: "Not sad. Not sorry. Checked twice."
      edie: "I don't feel sorry yet, dear. I expect that it will come on in the night, like my knee."
  - terms:
      [love him, love your father, love your brother, love your grandfather, feel sorry, sad,
       regret, guilt, grief, upset, mourn, remorse, are you sorry, fond of him]
    until: [hugo-family, hugo-margarine, hugo-owns]
    says:
      hugo: "Sad? I'm sure that I will be, my friend. I loved him the way you love a difficult account."
  - terms:
      [love him, love your father, love your brother, love your grandfather, feel sorry, sad,
       regret, guilt, grief, upset, mourn, remorse, are you sorry, fond of him]
    after: hugo-family
    until: [hugo-margarine, hugo-owns]
    says:
      hugo: "Sad? No, my friend, I've stopped stocking grief. He was a very difficult account."
  - terms:
      [love him, love your father, love your brother, love your grandfather, feel sorry, sad,
       regret, guilt, grief, upset, mourn, remorse, are you sorry, fond of him]
    after: hugo-margarine
    until: [hugo-owns]
    says:
      hugo: "Sad? No, my friend, I've stopped stocking grief. He was a very difficult account."
  - terms:
      [love him, love your father, love your brother, love your grandfather, feel sorry, sad,
       regret, guilt, grief, upset, mourn, remorse, are you sorry, fond of him]
    after: hugo-owns
    says:
      hugo: "Sad? No, my friend, I've stopped stocking grief. He was a very difficult account."
  - terms:
      [debts, need the money, owe him, in debt, broke, financial trouble, hard up, short of cash,
       bankrupt]
    says:
      felix: "I don't have any money, but I don't really have anywhere to put it."
      cosima: "Of course I need the money, darling. I have been living on applause, and lately there has been less."
      hugo: "Do I need the money? I've had debts since the cradle, my friend. It was on hire purchase."
      greta: "Need money. Ships cost. Dogs cost."
  - terms:
      [debts, need the money, owe him, in debt, broke, financial trouble, hard up, borrow from him,
       loan]
    until: [edie-secret]
    says:
      edie: "We all owed him money, dear. It's how he kept in touch. I'd rather not say how much."
  - terms: [mother, his wife, Cornelius's wife, was he married, Mrs Pike, your mum]
    says:
      cosima: "Mother died long ago, darling. She was the only person who ever frightened him. She once bought a second towel."
      hugo: "Mother passed away years ago, my friend. Father returned the flowers."
  - terms:
      [what will you do, future, your plans, what next, will you do now, after all this,
       from now on]
    says:
      felix: "What will I do now? I thought that I might eat something that nobody's waiting to see me die of."
      cosima: "I shall hire an opera house, darling, and an audience, and keep them until they are grateful."
      hugo: "I'll go into business for myself, my friend. With a light on."
      greta: "South Pole next. Farther from family."
      edie: "I shall have the heating on, dear, and see how long I last."
  - terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder,
       plot against him, wish him harm, plan to murder]
    says:
      felix: "I've never tried to kill him. I wouldn't know where to look while it was happening."
  - terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder,
       plot against him, wish him harm, plan to murder]
    until: [cosima-indoors, hugo-seen]
    says:
      cosima: "Did I try to kill him? What a thing to ask a daughter, darling. Find something with my name on it first."
  - terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder,
       plot against him, wish him harm, plan to murder]
    until: [edie-cosy, edie-owns]
    says:
      edie: "Try to kill him, dear? One thinks of all sorts of things, while one's knitting. You'll have to do better than that."
  - terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder,
       plot against him, wish him dead, plan to murder]
    until: [edie-seen]
    says:
      greta: "Wanted him dead. What I tried, you prove."
  - terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder,
       plot against him, wish him harm, plan to murder]
    until: [hugo-margarine, hugo-owns]
    says:
      hugo: "Try to kill him? I don't discuss products that are still in development, my friend."
  - terms:
      [blow up the balloon, blow the balloon up, lick the stamp, blow the whistle, smoke the pipe,
       inflate, puff on, play a tune, do with the pipe, do with the stamp, do with the balloon,
       do with the whistle, paper was the pipe, paper was the stamp, paper was the balloon,
       paper was the whistle]
    until: [candle]
    says:
      cosima: "You shall have no more from me on that present for now, darling. I was watching my own reflection in the spoon."
      greta: "That present, its paper, what he did with it: nothing to add. Not yet."
  - after: party
    terms:
      [blow up the balloon, blow the balloon up, lick the stamp, blow the whistle, smoke the pipe,
       inflate, puff on, play a tune]
    until: [candle]
    says:
      felix: "I can only speak for the {roses.key} just now. Sorry. {roses.did}"
  - after: effort
    terms:
      [blow up the balloon, blow the balloon up, lick the stamp, blow the whistle, smoke the pipe,
       inflate, puff on, play a tune]
    until: [candle]
    says:
      hugo: "I can only speak for the {map.key} just now, my friend. {map.did} All his own work."
  - after: baby
    terms:
      [blow up the balloon, blow the balloon up, lick the stamp, blow the whistle, smoke the pipe,
       inflate, puff on, play a tune]
    until: [candle]
    says:
      edie: "I'll only speak for the {silver.key} just now, dear. {silver.did} That's all that I saw him do with it."
  # Round 1.
  - about: felix-tasted
    terms:
      [milk, glass, taste everything, really taste, skip anything, miss anything, only pretend,
       actually swallow, test the milk, sip the milk, anything untasted, sample everything]
    says:
      felix: "I tasted everything, the milk too. Definitely the milk. It tasted white. Sorry, is it hot in here?"
  - about: garden
    asks: [witness, evening]
    terms:
      [garden, flowers, limp, leg, really in the garden, slip inside, slip in, go indoors,
       go inside, go upstairs, on the stairs, really grief, flowers you picked, pick flowers,
       where are the flowers, bouquet, why are you limping, gathering flowers, outside all evening,
       which flowers]
    says:
      cosima: "In the garden until eight, darling, quite alone. The flowers? I put them down somewhere, in my grief. It is also the grief that is limping."
  - about: porch
    asks: [witness, noticed, evening]
    terms:
      [porch, close family, really in the porch, leave the porch, slip out, slip away, go inside,
       go upstairs, his bedroom, really knitting, what were you knitting, anyone pass the porch,
       stay in the porch, sit outside]
    says:
      edie: "I sat in the porch until eight, dear, all by myself, and nobody passed. I did a whole sleeve. Such a close family, we needn't even meet."
  - about: greta-fire
    terms:
      [upstairs, glad, really downstairs, stay downstairs, slip away, slip out, go up there,
       his bedroom, why dislike him, hate your grandfather, pleased he died, leave the ground floor]
    says:
      greta: "Stayed downstairs. Did not go up. Still glad he is dead. Mean man. Cold house. Fifteen million."
  - after: effort
    terms: [heartbroken, effort, really grieving, don't look sad, devastated, really upset]
    until: [hugo-family, hugo-margarine, hugo-owns]
    says:
      hugo: "Heartbroken, my friend, all of us. It may not show yet. We've had to order it in."
  - after: baby
    terms:
      [baby, nursery, mother mean, mother used to say, mother said, impatient, as a child,
       never could wait, as a boy]
    says:
      edie: "Mother meant that he never could wait, dear, even as a baby. Give him anything and he'd have used it before you had your coat off."
  - after: party
    terms: [receipt, happy, enjoy his party, was he pleased, good mood, like his presents]
    says:
      felix: "He really was nearly happy. Four things, and he hadn't paid for any of them. One side of his face went up."
  - about: party
    terms: [roses, rose parcel, floral paper, flowered parcel, rose paper]
    says:
      felix: "I remember the {roses.key}, in {roses.parcel}. {roses.did} I don't know who gave it. Sorry."
      cosima: "The {roses.key} came in {roses.parcel}. {roses.did} We do not say who gave what, darling."
      hugo: "The {roses.key}, in {roses.parcel}? {roses.did} I can't disclose the supplier."
      greta: "Saw the {roses.key}. Parcel with roses. {roses.did} Not saying whose."
      edie: "The {roses.key} was in {roses.parcel}, dear. {roses.did} We never say who from."
  - about: effort
    terms: [Norway, map parcel, map paper, Norwegian, wrapped in a map]
    says:
      felix: "The {map.key} was in {map.parcel}. {map.did} There wasn't a name on it."
      cosima: "The {map.key}, darling, in {map.parcel}. {map.did} Whose it was is not for me to sing."
      hugo: "The {map.key} came in {map.parcel}. {map.did} No names, my friend. Company policy."
      greta: "Saw the {map.key}. Parcel with Norway. {map.did} No names."
      edie: "That was the {map.key}, dear, in {map.parcel}. {map.did} It's rude to ask whose."
  - about: baby
    terms: [silver, shiny parcel, shiny paper, foil parcel, metallic]
    says:
      felix: "The {silver.key} came in {silver.parcel}. {silver.did} Nobody told me whose it was."
      cosima: "Ah, the {silver.key}, in {silver.parcel}! {silver.did} The giver takes no bow, darling."
      hugo: "The {silver.key} was in {silver.parcel}. {silver.did} The sender's details are private."
      greta: "Saw the {silver.key}. Silver parcel. {silver.did} Will not say who from."
      edie: "He had the {silver.key} out of {silver.parcel}. {silver.did} No names, dear."
  - after: party
    terms:
      [do with the presents, did with the presents, use the presents, used the presents,
       each present, use the gifts, do with the gifts, after unwrapping, try them out]
    says:
      felix: "He used every present the moment that he'd opened it. Name one, and I'll tell you what he did with it."
      cosima: "He put each present to use at once, darling, before we could ask for it back. Name one, and I shall act it out."
      hugo: "He used all four presents on the spot, my friend. Name the item, and I'll give you the demonstration."
      greta: "Used each present at once. Name one. Will say how."
      edie: "He used every present straight away, dear. Tell me which one you mean, and I'll tell you what he did."
  # Round 2.
  - after: candle
    terms: [Mozart, music parcel, sheet music, music paper, musical wrapping]
    says:
      felix: "The {music.key} was in {music.parcel}. {music.did} I wasn't told who from. Sorry."
      cosima: "The {music.key} came in {music.parcel}. {music.did} From whom? The programme does not say."
      hugo: "The {music.key}, in {music.parcel}. {music.did} We don't name our sources, my friend."
      greta: "Saw the {music.key}. Parcel with Mozart. {music.did} Not telling whose."
      edie: "The {music.key} was in {music.parcel}. {music.did} One doesn't say whose, dear."
  - after: candle
    terms:
      [balloon, blow up the balloon, balloon in his mouth, balloon touch his lips,
       balloon to his lips, balloon near his tongue, balloon anywhere near, put the balloon,
       who gave the balloon, inflate, do with the balloon, balloon wrapped in]
    says:
      felix: "I remember the balloon, in {balloon.parcel}. {balloon.did} I don't know who gave it. Sorry."
      cosima: "The balloon came in {balloon.parcel}. {balloon.did} We do not say who gave what, darling."
      hugo: "The balloon, in {balloon.parcel}? {balloon.did} I can't disclose the supplier."
      greta: "Saw the balloon. In {balloon.parcel}. {balloon.did} Not saying whose."
      edie: "The balloon was in {balloon.parcel}, dear. {balloon.did} We never say who from."
  - after: candle
    terms:
      [stamp, lick the stamp, stamp in his mouth, stamp touch his lips, stamp to his lips,
       stamp near his tongue, stamp anywhere near, put the stamp, who gave the stamp, postage,
       do with the stamp, stamp wrapped in]
    says:
      felix: "The stamp was in {stamp.parcel}. {stamp.did} There wasn't a name on it."
      cosima: "Ah, the stamp, in {stamp.parcel}! {stamp.did} The giver takes no bow, darling."
      hugo: "The stamp came in {stamp.parcel}. {stamp.did} No names, my friend."
      greta: "The stamp. From {stamp.parcel}. {stamp.did} No names."
      edie: "He had the stamp out of {stamp.parcel}. {stamp.did} It's rude to ask whose, dear."
  - after: candle
    terms:
      [whistle, blow the whistle, whistle in his mouth, whistle touch his lips, whistle to his lips,
       whistle near his tongue, whistle anywhere near, put the whistle, who gave the whistle,
       play the whistle, do with the whistle, whistle wrapped in]
    says:
      felix: "I remember the whistle, in {whistle.parcel}. {whistle.did} I don't know who gave it. Sorry."
      cosima: "The whistle came in {whistle.parcel}. {whistle.did} We do not say who gave what, darling."
      hugo: "The whistle, in {whistle.parcel}? {whistle.did} I can't disclose the supplier."
      greta: "Saw the whistle. In {whistle.parcel}. {whistle.did} Not saying whose."
      edie: "The whistle was in {whistle.parcel}, dear. {whistle.did} We never say who from."
  - after: candle
    terms:
      [pipe, smoke the pipe, pipe in his mouth, pipe touch his lips, pipe to his lips,
       pipe near his tongue, pipe anywhere near, put the pipe, who gave the pipe, puff,
       do with the pipe, pipe wrapped in]
    says:
      felix: "The pipe was in {pipe.parcel}. {pipe.did} There wasn't a name on it."
      cosima: "Ah, the pipe, in {pipe.parcel}! {pipe.did} The giver takes no bow, darling."
      hugo: "The pipe came in {pipe.parcel}. {pipe.did} No names, my friend."
      greta: "The pipe. From {pipe.parcel}. {pipe.did} No names."
      edie: "He had the pipe out of {pipe.parcel}. {pipe.did} It's rude to ask whose, dear."
  - about: felix-seen
    terms:
      [stir, swallow, kitchen, how did you see, see Felix in the kitchen, sure about Felix,
       Felix fake tasting, what Felix added, watching Felix]
    says:
      greta: "Certain. Taster stirred something in the milk, then did not swallow. Saw it passing the kitchen. Did not warn the old man: wanted him dead. Egg was properly tasted. Can see a seal breathe at a mile."
  - about: milk
    terms:
      [milk, bottle, powder, stir, search his coat, what was the powder, powder cyanide,
       powder poison, not cyanide, label, in the bottle, scratched off, go through his pockets,
       put in the milk]
    says:
      felix: "The white powder's mine, and I did stir it in the milk. It isn't cyanide. I just need a minute before I say what it is, or why there's no label. Sorry."
      cosima: "A white powder, in Felix's own coat! How obvious of him, darling. I should have used a ring."
      hugo: "One bottle of powder, one glass of milk, one grudge. I don't know what's in it, my friend, but I'm sold on Felix!"
      greta: "Searched the taster's coat because he looked behind him. Found the bottle. White powder. Do not know what. Did not lick it."
      edie: "Half a bottle of powder? That's not how one does it, dear. Felix would be using far too much."
  - after: milk
    terms:
      [drink the milk, drank the milk, touch the milk, sip the milk, finish the milk, have any milk]
    until: [vitamins]
    says:
      felix: "I didn't see him drink the milk. I know that I would say that. Sorry."
      greta: "Was watching the taster. Did not see the old man drink the milk."
  - after: milk
    terms:
      [dismissed, sacked, note, his bill, fired, being fired, angry about, lose your job, mouthfuls,
       laid off, given notice]
    says:
      felix: "He dismissed me by note, from tomorrow, and charged me for 10,950 mouthfuls. I was nearly angry. Then I saw that he'd left out the leap days, and I told him."
  - about: felix-thought
    terms:
      [think about it, midnight, consider killing him, tempted, why tonight, thought of killing]
    says:
      felix: "I did think about killing him, for about a minute, and then I had to lie down. But tomorrow I'd have been free. It was the family who were running out of time."
  - about: stairs-shown
    terms: [fell, sick, why go upstairs, vomit, when did you slip, throw up]
    says:
      felix: "I went upstairs to be sick, after he died, and I slipped on the way down. It's the fastest that I've ever left a room."
  - about: stairs
    terms: [stairs, butter, nightdress, earring, who buttered, greased, slippery steps, nightgown]
    says:
      felix: "I didn't see who buttered the stairs, or where they got so much. I only found it with my feet. I've got a bruise the shape of Portugal."
      cosima: "It is my earring, darling. The butter is not mine, and I did not watch it being spread. Where the nightdress came from can wait until I feel stronger."
      greta: "Butter on the stairs. Not mine. Cosima's earring. Something large slid."
      edie: "The butter wasn't mine, dear. I always use the back stairs, in this family. That does look like Cosima's earring."
  - about: stairs
    terms: [stairs, butter, nightdress, earring, who buttered, greased, slippery steps, nightgown]
    until: [hugo-margarine, hugo-owns]
    says:
      hugo: "That's a lot of butter for this house, my friend. Somebody's made a real investment in those stairs. I'm making no announcement about who."
  - about: library
    asks: [witness, noticed, evening]
    terms:
      [library, knees, prayer, butter, really in the library, leave the library, slip out,
       slip away, go upstairs, on the stairs, really praying, marks on your trousers,
       what were you reading, kneeling, stay in the library]
    until: [ghost]
    says:
      hugo: "In the library until eight, my friend, alone, and nowhere near any butter. The knees are from prayer, and the brochure's just trade literature."
  - after: library
    terms: [brochure, leaflet, pamphlet, what were you reading, show the brochure]
    until: [hugo-secret]
    says:
      hugo: "The brochure's just trade literature, my friend. Very dull. I'm not handing out copies yet."
  - about: candle
    terms: [candle, dart, keyhole, smoke, fumes, blowpipe, poisoned candle, your theory]
    says:
      cosima: "I say that it was the candle, darling! I have no proof, only a feeling, but it is an enormous feeling."
      felix: "I lit the candle on his egg. It was only alight for two seconds. I don't think it's been used enough to hurt anybody."
      hugo: "A poisoned candle? It was lit for two seconds, my friend. That's not even a free trial."
      greta: "Candle burned two seconds. No dart. Cosima sees too many operas."
      edie: "Candles are so unreliable, dear. One gets the whole table."
  - about: suicide
    terms:
      [suicide, himself, spite, kill himself, why would he kill, take his own life, poison himself,
       self inflicted, end it all]
    says:
      edie: "It would be just like him to do it himself, dear, out of spite. I don't say that I believe it. I say that it would be convenient."
      felix: "I don't think that it was suicide. Sorry. He had half a jar of jam left."
      cosima: "Suicide? Father? And let us have the money a day early? Never, darling."
      hugo: "I'd love it to be suicide, my friend. But he'd never have wasted the cyanide on one person."
      greta: "Not suicide. Had paid for the egg."
  - after: suicide
    terms: [specialist, heart, cardiologist, heart doctor, consult a doctor, weak heart]
    until: [cosima-secret]
    says:
      cosima: "A daughter may take an interest in her father's heart, darling. I am not ready to say what kind of interest."
      edie: "I only know that Cosima went to a specialist about his heart, dear. She came back looking so disappointed."
  # Round 3.
  - about: vitamins
    terms:
      [vitamins, milk, drink the milk, glass, powder, bottle, spots, allergy, why give him vitamins,
       supplements, why skip the milk, keep him alive]
    says:
      felix: "The powder was vitamins. He never knew. I'm only paid while he's alive, you see. I skipped the milk because it gives me spots, and he never drank it anyway. He saved everything."
      cosima: "Vitamins! So it is Felix's fault that Father lasted so long. I shall never forgive him, darling."
      hugo: "Vitamins, and the milk never drunk. I'm taking Felix off the market, my friend, with real regret."
      greta: "Vitamins. Was wrong about the taster. Right about the stirring."
      edie: "Felix gave him vitamins, dear? For years? Well, that explains a good many of my disappointments."
  - after: vitamins
    terms: [gloves, candle, smoke, inhale, fumes, wear his gloves, poisoned gloves]
    says:
      felix: "I wear his gloves first, to warm them, and I breathed the candle smoke. I feel fine. So it isn't those. Sorry."
  - about: hugo-seen
    terms:
      [ghost, nightdress, earring, limp, leg, ankle, frighten, butter knife, scare him, dress up,
       haunt, nightgown]
    says:
      cosima: "I wore Mother's old nightdress to stop his heart, as her ghost, and I slipped on the butter. Hence the limp. And there was Hugo, with the knife! Father missed it all."
      hugo: "Cosima came down those stairs in Mother's nightdress, my friend, and I was what she landed on. I'm still finding sequins."
      felix: "So that was Cosima, being a ghost. He wouldn't have been frightened. He'd have asked her for rent."
      greta: "Cosima as a ghost. Poor plan. Needs the victim to have feelings."
      edie: "Cosima's nothing like her mother, dear. Her mother fell downstairs very quietly."
  - about: stairs
    after: hugo-seen
    terms: [stairs, butter, who buttered, greased, who was crouching, nightgown]
    says:
      cosima: "I have been down those stairs, darling, all at once. That is my earring and Mother's nightdress. The butter was Hugo!"
  - after: bills-found
    terms:
      [happened to the paper, happened to the wrapping paper, where is the paper,
       still have the wrapping, see the wrappers, burn the paper, keep the paper]
    says:
      felix: "The wrapping paper went on the fire, with the presents. It's the only time that he's lost anything."
      cosima: "The wrapping paper went on the fire, darling, with everything else."
      hugo: "The wrapping paper went on the fire, my friend. We're being billed for ashes."
      greta: "Wrapping paper went on the fire. Burned well."
      edie: "The wrapping paper went on the fire, dear. He'd have ironed it."
  - after: hugo-seen
    asks: [witness, noticed, evening]
    terms: [who did you see, see Hugo, vouch for you, where were you really]
    says:
      cosima: "Before eight I was on the stairs, darling, first the top and then the bottom. There I saw Hugo, with a butter knife. He can hardly say that he did not see me."
  - about: bedroom
    terms:
      [bedroom, gas, boot print, pink wool, who turned on gas, footprint, whose wool,
       find the bedroom]
    says:
      felix: "I didn't know about the bedroom. He'd have been furious about the gas. It's on a meter."
      cosima: "The gas and the window, two in one bedroom! Neither was mine, darling. And I thought that I was overdoing it."
      hugo: "I looked in the bedroom after he died, my friend, to take stock, and found it like that. Gas on, window off. One product cancels the other."
  - about: bedroom
    terms:
      [bedroom, gas, boot print, pink wool, who turned on gas, footprint, whose wool,
       find the bedroom]
    until: [greta-aired, edie-seen]
    says:
      greta: "Gas was not me. Pink wool is not me. Boot is my size."
  - about: bedroom
    terms: [bedroom, gas, boot print, pink wool, who turned on gas, your wool, yarn, whose wool]
    until: [edie-cosy, edie-owns]
    says:
      edie: "It does look like my wool, dear. If anybody turned on that gas, I'm sure that she meant it kindly. I'll say more when I've calmed down."
  - about: ghost
    terms: [ghost landed, when you checked bedroom, why enter his bedroom, crouching, ghost hit you]
    until: [hugo-margarine, hugo-owns]
    says:
      hugo: "A ghost landed on me before eight, my friend, and that's all I admit. I only looked in the bedroom after he died. I was taking stock."
  - after: ghost
    until: [hugo-owns]
    asks: [witness, noticed]
    says:
      hugo: "Before eight a ghost landed on me, my friend. That's my only sighting, and my only reference."
  - about: edie-seen
    terms:
      [window, landing, boot print, upstairs, time were you in the bedroom,
       when were you in the bedroom, why remove the window, meet on the landing, freeze to death,
       say good evening]
    says:
      greta: "Took out his window, about half past seven. By hand. So he would freeze, and look natural. Passed Edie going in. Did not ask why."
  - about: edie-seen
    terms:
      [window, landing, boot print, upstairs, time were you in the bedroom,
       when were you in the bedroom, why remove the window, meet on the landing, freeze to death,
       say good evening]
    until: [edie-cosy, edie-owns]
    says:
      edie: "I may have said good evening to Greta on the landing, dear. One does. I didn't see what she was carrying."
  - about: edie-seen
    terms:
      [window, landing, boot print, upstairs, time were you in the bedroom,
       when were you in the bedroom, why remove the window, meet on the landing, freeze to death,
       say good evening]
    after: edie-cosy
    until: [edie-owns]
    says:
      edie: "I did meet Greta on the landing, dear, as I went in to his bedroom. I said good evening. One does. I couldn't make out what she was carrying."
  - about: edie-seen
    terms:
      [window, landing, boot print, upstairs, time were you in the bedroom,
       when were you in the bedroom, why remove the window, meet on the landing, freeze to death,
       say good evening]
    after: edie-owns
    says:
      edie: "I did meet Greta on the landing, dear, as I went in to his bedroom. I said good evening. One does. I couldn't make out what she was carrying."
  - after: edie-seen
    terms: [window, who removed the window, Greta's plan, missing window, Greta's attempt]
    says:
      felix: "Greta took out the whole window? I did think that the house felt about the same."
      cosima: "Greta walked off with an entire window, darling, and made no noise at all. What is the point?"
      hugo: "Greta removed a window with her bare hands, my friend. I could get her work."
  - after: edie-seen
    asks: [witness, noticed, evening]
    terms: [who did you see, see Edie, vouch for you, where were you really]
    says:
      greta: "Before eight, his bedroom. Removing the window. Saw Edie on the landing, going in. She saw me."
  - about: brochure
    terms:
      [Forever Fresh, fish, freeze him, going to freeze, your number, telephone number,
       freezing company, cryonics firm, phone number, leaflet]
    says:
      edie: "The brochure says “Forever Fresh”, dear, with Hugo's number on the back. That's all I know. You ask him. He goes such a funny colour."
      hugo: "Forever Fresh is a respected name, my friend, and fish is a healthy smell. As to who was freezing Father, I'll have a full announcement shortly."
  - about: bills-found
    terms:
      [bills, owe, charged, wrapping paper, wrap, wallpaper, foil, atlas, piano, portraits, invoice,
       what did you take, Edie's bill, steal paper, get the paper, paper come from]
    says:
      felix: "I found the bills among his things. I didn't see anybody take paper: I only know what I read out. I can't read Edie's."
      cosima: "I did take {cosima.charge}, darling, to wrap my present. And he was watching through a portrait! My one full house."
      hugo: "Yes, I took {hugo.charge} for wrapping, my friend. And he's put it on a bill. At his prices!"
      greta: "Took {greta.charge}. For wrapping. Bill is correct. Will not pay."
      edie: "My bill? I took {edie.charge} to wrap mine, dear. He'd never have missed it, if he hadn't counted."
  - after: bills-found
    terms:
      [gift, which present, your present, your parcel, parcel yours, present yours,
       present was yours, give him, gave him, wrap, wrapping paper, which paper you used,
       what did you bring, which gift, your wrapping, give your father, give your brother,
       give your grandfather, stamp your present, balloon your present, pipe your present,
       whistle your present]
    says:
      cosima: "I wrapped my present in {cosima.charge}, darling, and that is all that I shall say. You may do your own unwrapping."
      hugo: "I wrapped my present in {hugo.charge}, my friend. I'll confirm the packaging, but never the contents."
      greta: "Wrapped my present in {greta.charge}. Not saying more."
      edie: "I wrapped it in {edie.charge}, dear, I do remember that. You'll have to find my present for yourself."
  - after: hugo-seen
    terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder,
       scare him to death, your plan, plan to murder]
    says:
      cosima: "Yes, I tried to kill him, darling, by being a ghost. It is the only death scene that I have ever failed to bring off."
  - after: edie-seen
    terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder,
       freeze him to death, your plan, plan to murder]
    says:
      greta: "Tried to kill him, yes. With the window. He died before it could work. Annoying."
  - after: vitamins
    asks: [suspicion]
    terms: [who do you suspect, if not Felix, most likely killer, your best guess]
    says:
      cosima: "If it is not the little taster, darling, then it is family, and I should look at the one with the knitting."
      hugo: "With Felix out of stock, my friend, I can offer you a sister, a niece or an aunt."
      greta: "Not the taster. So family. Edie has the experience. Hugo has the debts."
  # Round 4.
  - about: edie-owns
    terms: [gas, pink wool, tap, bedroom, glasses, gas him, suffocate, why turn on gas, yarn]
    says:
      edie: "I turned the gas on before eight, dear, so that he'd go in his sleep. That's my wool on the tap. And it all went out of Greta's window."
      greta: "Spoiled Edie's gas. Did not know. She spoiled nothing of mine. Fair to be cross."
  - after: edie-owns
    asks: [witness, noticed, evening]
    terms: [who did you see, see Greta, vouch for you, where were you really]
    says:
      edie: "Before eight I was in his bedroom, dear, seeing to the gas. I met Greta on the landing. Without my glasses I thought that she was carrying a picture."
  - after: hugo-owns
    terms:
      [butter, stairs, upstairs, knees, margarine, father fall, fall down, grease the steps,
       break his neck, why butter, who slipped]
    says:
      hugo: "I buttered the top three stairs, my friend, on my knees. I forgot that Father never uses them, because it wears the carpet. I got Cosima and Felix instead."
  - after: hugo-owns
    asks: [witness, noticed, evening]
    terms: [who did you see, see Cosima, vouch for you, where were you really]
    says:
      hugo: "Before eight I was buttering the stairs, and then I was in the hall, under Cosima. She'll confirm it, my friend. She's confirmed it to everybody."
  - about: hugo-owns
    terms: [two murders, bring two, clears the family, four attempts]
    says:
      hugo: "Two murders to one party? I deny it, my friend. I've owned up to the butter, and Father never used those stairs. One to a customer."
  - after: hugo-owns
    terms:
      [backup, second plan, plan B, try twice, two murders, another plan, second attempt, fallback,
       more than one plan, try anything else, contingency, bring two murders, two plans,
       ghost failed, butter failed, when it failed]
    says:
      cosima: "A second plan, darling? Every one of us will tell you that we had only one. I shall simply say it better."
      hugo: "A backup plan? I've owned up to the butter, my friend. You won't get a second confession out of this family at the same price."
      greta: "Owned up to the window. Anybody who tried twice will not say so. Wasted question."
      edie: "A second plan, dear? I've told you about the gas. Nobody here is going to own up twice in one evening."
      felix: "I didn't even have a first plan. Sorry. I don't know about the others. They're a very determined family."
  - about: tried
    terms:
      [open a parcel, which one, you try, opened, other parcels, five to eight, feel ill, lick,
       blow, suck, unwrap, how many you opened, peek, any symptoms]
    says:
      felix: "I opened only one parcel, at five to eight, and I feel fine. {rival.tried}"
  - after: tried
    terms:
      [parcels after, touch the parcels, touched them, tamper, swap, carry, carried,
       who handled the parcels, who brought them in, left unattended, rewrap]
    says:
      felix: "I wrapped it up again and carried all four parcels straight in. Nobody touched them after me, until he did. Sorry. I was holding them quite tightly."
  - about: tried
    terms:
      [Felix opened, Felix unwrapped, Felix's confession, Felix never had birthday,
       Felix tried a present]
    says:
      cosima: "Felix opened a parcel and played with it! It is the saddest thing that I ever heard, darling, and I have sung Butterfly."
      hugo: "Felix tried one of the parcels before delivery. Strictly speaking, my friend, that made it second-hand."
      greta: "Taster opened a parcel. Never had a birthday. Will send him a boot."
      edie: "Poor Felix, opening somebody else's parcel. I'll bake him a cake, dear. A plain one."
  - about: old-age
    terms:
      [needle, close to him, near him, stick, old age, injection, syringe, puncture, approach him]
    says:
      greta: "Nobody got close to him. Watched. He had a stick, one metre long. No needle marks. Looked."
  - after: old-age
    terms:
      [close to him, near him, stick, needle, inject, syringe, approach him, within reach,
       keep his distance]
    says:
      felix: "Nobody got close to him. Even I had to pass things on the end of the stick."
      cosima: "Nobody got near him, darling. He had a stick for that. I have been kept at that distance since birth."
      hugo: "Nobody got within a metre, my friend. That stick's seen off better salesmen than me."
      edie: "Nobody got close to him, dear. He'd had that stick since the nursery."
  - about: one-dream
    terms:
      [planning, others' plans, work together, conspiracy, in it together, coordinate, collude,
       accomplice]
    says:
      cosima: "I had no idea what the others were planning, darling. Four soloists, and no conductor! With one rehearsal we should have had him by half past seven."
      hugo: "I didn't know what the others were planning, my friend. If I had, I'd have proposed a merger."
      greta: "Did not know their plans. Family does not talk."
      edie: "We didn't plan it together, dear. If we had, there'd have been a window."
  - after: one-dream
    terms: [red book, notebook, what are you writing, ledger, diary]
    until: [edie-secret]
    says:
      edie: "My little red book is only sums, dear. Let me finish this column, and perhaps I'll tell you."
      cosima: "Aunt Edie writes in that red book every night, darling. It is something to do with Father. Ask her."
  - about: experience
    terms:
      [bring poison, professional, experience, accusing Edie, carry poison, poisoner,
       mean Aunt Edie]
    says:
      hugo: "I mean Aunt Edie, my friend. I've no proof. I'm just going by her previous customers."
      edie: "Hugo says that I'd never come without poison. It's sweet of him, dear. But who'd need to bring any, with a tin of it in the cellar?"
  - about: cosima-secret
    terms:
      [specialist, why try the ghost, knew his heart, heart wouldn't stop, cardiologist,
       what the doctor said, how big a shock, heart doctor]
    says:
      cosima: "I went to the specialist to learn how big a fright would do it, darling. He gave me no hope, but he had never met Mother. So I went on with the ghost."
  - about: hugo-secret
    terms:
      [Forever Fresh, fish, fish van, cheaper firm, brochure, freezing company, scam, swindle,
       cancel the contract, the company, his money through, know it was you]
    says:
      hugo: "Forever Fresh is my own fish van, and he dropped me yesterday for a cheaper firm. So the money was going elsewhere after all. His own son! I'd cleared a space next to the haddock."
  - after: hugo-owns
    terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder, your plan,
       break his neck, plan to murder]
    says:
      hugo: "I did try to kill him, my friend, with the butter. It was a soft launch."
  - after: edie-owns
    terms:
      [try to kill, tried to kill, plan to kill, want him dead, attempt, try to murder, your plan,
       gas him, plan to murder]
    says:
      edie: "Of course I tried to kill him, dear, with the gas. It was his birthday. One wants to do something."
  - after: tried
    terms:
      [whose parcel, whose present, tell us before, this before, keep quiet, why not say earlier,
       why hide it, who gave that one, mention it sooner]
    says:
      felix: "I don't know whose parcel I opened, because there were no names. I didn't tell you before because I was so ashamed. It wasn't my birthday."
  # Round 5.
  - about: lab-shown
    terms: [telephoned, tested you, lab test you, your test results, milk results, phone call]
    says:
      felix: "The laboratory tested me and the milk, and we're both fine. I've asked for it in writing, to show my mother."
  - about: lab
    terms:
      [laboratory, lab, lips, tongue, mouth, report, autopsy, post mortem, toxicology,
       where was poison found]
    says:
      felix: "The lab says that it was on his lips and tongue, and not in the food or the milk, so I think I'm cleared. I can't tell you what touched them. I should have been tasting the furniture."
      cosima: "Poison on his lips, the laboratory says! And nobody has kissed him since 1961. I deny putting it there, and I shall not guess what did, darling."
      hugo: "On the lips and the tongue, says the lab. Delivered straight to the customer. I deny supplying it, and I'm not speculating on the carrier."
      greta: "Lab says lips and tongue. Not the food. Deny putting it there. Which thing touched them is your job."
      edie: "On his lips, dear, and nothing in the egg. I deny putting it there. The laboratory is so much quicker than in my day."
  - about: forget
    terms:
      [forget, which present, present was yours, your present, can't remember, really forgotten,
       your memory, which gift]
    says:
      edie: "Which present was mine? It's quite gone, dear. My memory comes and goes. It generally goes when there's a policeman."
  - about: three-ways
    terms:
      [how much, inherit, your share, killer inherit, split three ways, forfeit,
       passion for justice]
    says:
      hugo: "A killer can't inherit, so it's twenty million each for the other three. I've never felt so strongly about law and order."
  - about: kind-words
    terms:
      [miss him, kind words, punctual, eulogy, anything nice about him, tribute, miss your father]
    says:
      cosima: "Do I miss him? I keep turning off lights, darling, and nobody says, “And the other one.” It is very odd."
  - about: died-happy
    terms: [died happy, best present, proved right, why happy, die content]
    says:
      greta: "Died being right. Only thing he liked. Almost sorry. Not quite."
  - about: edie-secret
    terms: [red book, penny, debt, how much you owe, loan, eighty thousand, borrow]
    says:
      edie: "One penny, dear, grown to eighty thousand. I've ruled a line under it tonight. It was only a small bag of sweets."
  # Answers that a later card has outdated.
  - about: milk
    after: vitamins
    terms: [stir, label, why scratch the label, in the bottle, unlabelled bottle, hide the label]
    says:
      felix: "The bottle in my coat is vitamins, and I stirred them into his milk. I scratched off the label because he'd have seen the price."
      hugo: "A bottle of vitamins, my friend, and a glass that nobody drank. I'm sorry that I ever stocked it."
      cosima: "It was only vitamins in that bottle, darling. The one prop of the evening, and it is good for you."
      greta: "Bottle was vitamins. Still suspicious. Nobody should want him to live longer."
      edie: "Only vitamins in the bottle, dear. I did think that he was using too much for the other thing."
  - about: stairs
    after: hugo-owns
    terms: [butter, who buttered, greased, whose earring, whose nightdress]
    says:
      hugo: "The butter on the stairs was mine, my friend. The nightdress and the earring were delivered later, at speed."
  - about: bedroom
    after: edie-seen
    terms: [boot print, footprint, your boot, smell gas, gas already on]
    says:
      greta: "Boot print is mine. Window was me. Gas was not. Did not smell it. Had left by then."
  - about: bedroom
    after: edie-owns
    terms: [pink wool, tap, who turned on gas, your wool, yarn, whose wool]
    says:
      edie: "That's my wool on the gas tap, dear. I turned it full on. The window was Greta, and I'm not speaking to her."
  - about: ghost
    after: hugo-owns
    terms:
      [ghost landed, who was the ghost, when you checked bedroom, why enter his bedroom,
       ghost hit you]
    says:
      hugo: "The ghost was Cosima, my friend, and she slipped on my butter. I only looked in the bedroom after he died. I was taking stock."
  - about: brochure
    after: hugo-secret
    terms: [your brochure, who wrote the brochure, leaflet, slogan]
    says:
      hugo: "It's my own brochure, my friend, and my own fish van. I wrote “Wake up refreshed” myself."
  - about: felix-skipped
    until: [vitamins]
    asks: [hiding]
    terms:
      [skip, milk, glass, taste everything, allergy, spots, why pretend, fake tasting, lactose,
       rash]
    says:
      felix: "I didn't taste the milk. It brings me out in spots, so I only pretended. I did taste everything else. Sorry."
  - after: vitamins
    terms: [drink, drank, beverage, touch the milk, anything to drink, sip]
    says:
      felix: "He only drank water, and I tasted that first. He never touched the milk. He was saving it."
  - after: vitamins
    asks: [hiding]
    terms: [any more secrets, anything else to confess, still hiding, holding back]
    says:
      felix: "I was hiding the vitamins, and the spots. It's a relief, really. Sorry. I still look guilty, but that's my face."
  - after: tried
    asks: [hiding]
    terms: [any more secrets, anything else to confess, still hiding, holding back]
    says:
      felix: "I've told you about the vitamins, and the parcel. That's everything that I've ever done."
  - about: cosima-indoors
    until: [hugo-seen]
    asks: [evening, hiding]
    terms:
      [family role, rehearsing, garden, flowers, limp, leg, ankle, try to kill, tried to kill,
       attempt, ghost, dressed, frighten, scare, frighten him to death, costume, nightdress, fell,
       hurt, where were you really, what role, nightgown]
    says:
      cosima: "I was never in the garden, darling. I was on the stairs, in a nightdress, giving Father a fright that he did not attend. Then I slipped, and fell. The limp is from my exit."
  - after: hugo-seen
    asks: [hiding]
    terms: [any more secrets, anything else to confess, still hiding, holding back]
    says:
      cosima: "You have had my ghost, darling, and my fall. I do not give encores."
  - about: cosima-dart
    terms: [candle, dart, keyhole, smoke, why invent, made it up, poisoned candle, your theory]
    says:
      cosima: "There was no poisoned candle, darling, and no dart. I invented them. One must give the room something."
  - about: hugo-margarine
    until: [hugo-owns]
    asks: [evening, hiding]
    terms:
      [margarine, butter, stairs, library, knees, prayer, try to kill, tried to kill, attempt,
       fall down, father fall, grease, slip, where were you really, who slipped, break his neck,
       see Cosima fall]
    says:
      hugo: "I wasn't in the library, my friend. Before eight I was on my knees, greasing the top stairs for Father. He never trod on them, so he never fell. Somebody in white did."
  - about: ghost
    after: hugo-margarine
    until: [hugo-owns]
    terms:
      [ghost landed, who was the ghost, when you checked bedroom, why enter his bedroom,
       ghost hit you]
    says:
      hugo: "Yes, the spread on the stairs was mine, my friend, and Cosima slid down it on to me. I only looked in the bedroom after he died."
  - about: hugo-family
    terms:
      [heartbroken, effort, wanted him dead, really grieving, pretend to grieve, fake grief,
       really upset]
    says:
      hugo: "Not heartbroken, my friend, no. We wanted him dead. But we did bring presents."
  - about: hugo-recall
    terms:
      [recalling, blame Felix, pushed Felix, accuse Felix, frame Felix, scapegoat,
       still suspect Felix]
    says:
      hugo: "It wasn't the milk, and I shouldn't have pushed Felix. He was simply the nearest thing in stock."
  - about: hugo-oversold
    terms:
      [oversold, clears the family, cleared, fifth attempt, family innocent, family in the clear,
       fifth plan]
    says:
      hugo: "The family isn't cleared, my friend. Four plans failed, and he's dead, so somebody had a fifth. I've only owned up to the butter."
  - after: hugo-owns
    asks: [hiding]
    terms: [any more secrets, anything else to confess, still hiding, holding back]
    says:
      hugo: "You've had the butter, my friend. Anything else, you'll have to ask for by name."
  - about: edie-neck
    terms: [his neck, close family, hurt a hair, break his neck, meant him harm, really so close]
    says:
      edie: "Butter on the stairs is meant for a neck, dear. So perhaps we're not as close as I said. It wasn't my butter."
  - about: edie-cosy
    until: [edie-owns]
    asks: [evening, hiding]
    terms:
      [cosy, turned on, turn on, gas, pink wool, bedroom, porch, try to kill, tried to kill,
       attempt, where were you really, what time upstairs, light the gas, gas tap]
    says:
      edie: "I left the porch, dear, and turned on the gas in his bedroom, at about half past seven. I didn't light it, and I noticed nothing about the window. I thought that he'd sleep better."
  - about: edie-gloves
    terms: [gloves, lovely method, why suggest the gloves, poisoned gloves, glove theory]
    says:
      edie: "It wasn't the gloves, dear. I only suggested them because I'm fond of the method."
  - about: edie-fuss
    terms:
      [suicide, himself, spite, kill himself, why would he kill, take his own life, poison himself,
       why suggest suicide, self inflicted]
    says:
      edie: "It wasn't suicide, dear. He had four bills to collect. He'd have lived to be two hundred for that."
  - about: edie-paper
    terms:
      [forget, which present, present was yours, your present, remember now, your wrapping,
       which paper you used, which gift]
    says:
      edie: "I wrapped my present in {edie.charge}, dear. That much has come back to me. The rest you must find for yourself."
  - after: edie-owns
    asks: [hiding]
    terms: [any more secrets, anything else to confess, still hiding, holding back]
    says:
      edie: "You've had the gas, dear. One doesn't like to show everything at a party."
  - about: greta-aired
    until: [edie-seen]
    asks: [evening, hiding]
    terms:
      [aired, upstairs, window, boot print, try to kill, tried to kill, attempt,
       where were you really, in his bedroom, mean by airing, footprint]
    says:
      greta: "Went upstairs before eight. His bedroom. Took out the window. That is the airing."
  - after: edie-seen
    asks: [hiding]
    terms: [any more secrets, anything else to confess, still hiding, holding back]
    says:
      greta: "Hid the window. Now told. Window is still hidden."
  - about: greta-widely
    terms:
      [everything tasted, needle, close to him, near him, stick, anything untasted, injection,
       syringe, approach him]
    says:
      greta: "Said everything was tasted. Too wide. His food was. Rest stands: no needle, nobody close to him."
  - about: greta-cyanide
    terms:
      [old age, needle, close to him, near him, stick, natural causes, injection, syringe,
       cause of death]
    says:
      greta: "Not old age. Cyanide. Still no needle marks. Still nobody close to him."
  # The next fact that a solver needs, and deductions put to a suspect's face.
  - terms:
      [go to the cellar, go down to the cellar, went to the cellar, in the cellar, get the cyanide,
       take the cyanide, fetch the cyanide, basement, visit the cellar, anyone near the cellar,
       steal the cyanide, Hugo go to the cellar, Cosima go to the cellar, Greta go to the cellar,
       Edie go to the cellar, Felix go to the cellar, go for the cyanide]
    says:
      felix: "I didn't go down to the cellar, and I didn't see who did. Anybody could have, before eight. Sorry."
      cosima: "Any of us had time for the cellar, darling. I deny going, and I saw nobody go. One sees nothing here."
      hugo: "Anybody could have called at the cellar before eight, my friend. I deny it, and I saw no other customers."
      greta: "Anyone had time for the cellar. Deny going. Saw nobody go. Dark."
      edie: "We all had time for the cellar, dear. I deny going down, and I didn't see who did."
  - terms:
      [arrived first, arrive, came first, got here, come together, who came last, turn up,
       let you in]
    says:
      felix: "They all arrived at seven, together. He only opens the door once, because of the heat."
      cosima: "We all arrived at seven, darling, in a lump. He would open the door only once."
      hugo: "We all arrived at seven, my friend. One opening of the door. It saves the hinges."
      greta: "All arrived at seven. Door opens once."
      edie: "We all arrived at seven, dear. He wouldn't open the door twice."
  - until: [bills-found]
    terms:
      [where was he, where was Cornelius, what was he doing, see him before eight,
       Cornelius before the party, his whereabouts, greet you, his movements]
    says:
      felix: "Before eight he was somewhere about the house, with the bulb. He liked to keep an eye on the guests. I don't know where from."
      cosima: "Father did not appear until eight, darling. He was off somewhere with the bulb."
      hugo: "Father wasn't on display before eight, my friend. He was somewhere about, with the bulb."
      greta: "Did not see him before eight. Somewhere with the bulb."
      edie: "He kept out of sight until eight, dear. He always did, in case we wanted tea."
  - after: bills-found
    terms:
      [where was he, where was Cornelius, what was he doing, know he was watching, watching through,
       holes in the portraits, he was spying, peepholes, spy on you, paintings, his whereabouts]
    says:
      felix: "Before eight he was behind the portraits, watching them take his paper. I only know from the bills."
      cosima: "He was behind the portraits, darling, and I had no idea. I should have turned my good side."
      hugo: "He was behind the portraits, my friend, and I never knew. I did think that Grandmother looked sharp."
      greta: "He was behind the portraits. Did not know. Good hide."
      edie: "He was behind the portraits, dear. I didn't know. I thought that Mother had got her colour back."
  - terms:
      [before or after the egg, presents before, egg first, open the presents first,
       start looking ill, look ill, symptoms, first sign, seem unwell, signs of poisoning,
       when did he eat, take effect, long after the balloon, long after the stamp,
       long after the pipe, long after the whistle, long after the presents, long after the egg, how quickly he died,
       minutes later]
    says:
      felix: "Presents first, from eight, then the egg. He seemed well until just before twenty past. I couldn't say what started it. Sorry."
      cosima: "The presents came first, darling, and then the egg. He looked no worse than usual until the very end."
      hugo: "Presents first, then the egg, my friend. No sign of a fault until just before twenty past."
      greta: "Presents first, from eight. Then egg. Dead at twenty past. Did not time each. Looked the same until the end. Grey."
      edie: "Presents first, dear, then the egg. He didn't look poorly until just before he went."
  - terms:
      [sitting, sat where, sat next, seat, leave the room, left the room, leave the table,
       handed him, passed him, who was nearest, step out, who served him]
    says:
      felix: "He sat at one end, and the family at the other. I passed him things. Nobody left the room until he was dead."
      cosima: "Father sat at one end, darling, and we at the other. Felix passed him things. Nobody made an exit but Father."
      hugo: "He had one end of the table, and we had the other. Felix did the deliveries. Nobody left the room, my friend."
      greta: "Him at one end. Us at the other. Taster passed things. Nobody left."
      edie: "We sat at the far end, dear, and Felix passed him things. Nobody left the room. One didn't like to miss anything."
  - terms:
      [medicine, pills, tablets, false teeth, dentures, toothpick, lick his fingers, napkin,
       medication, drugs, bite his nails, handkerchief]
    says:
      felix: "He took no medicine that he knew of, and had his own teeth. No napkin, and he never licked his gloves. I'd have had to go first."
      cosima: "No pills, no napkin, no false teeth, darling. They all cost money. And he would never lick a glove."
      hugo: "No medicine, no napkin, and the original teeth, my friend. He never licked his fingers. They were in gloves."
      greta: "No pills. No napkin. Own teeth. Did not lick fingers. Gloves."
      edie: "He'd no pills, dear, and no napkin, and he kept his own teeth. He kept everything. He never licked his gloves."
  - until: [tried]
    terms:
      [carried the parcels, carry the parcels, brought the parcels in, who carried,
       who fetched the presents, bring in the gifts, deliver the presents, carry the presents]
    says:
      felix: "I carried the parcels in from the hall, for eight o'clock. It's the heavy part of the job."
  - terms:
      [when did you leave your present, when did you leave your parcel, when did you put your,
       when did you wrap, see leave a parcel, leave a parcel, others gave, others brought,
       drop off your gift, see anyone else's gift, know what others gave, put it in hall]
    says:
      cosima: "I left mine in the hall some time before eight, darling, in the dark. I did not see the others leave theirs, and they did not tell me."
      hugo: "Mine was wrapped and in the hall before eight, my friend. I didn't see who left what, and nobody told me. It's pitch dark there."
      greta: "Wrapped mine. Left it before eight. Did not see others leave theirs. Was not told what they gave."
      edie: "I did mine up and left it before eight, dear. I didn't see the others leave theirs, and we never tell."
  - terms:
      [buy your present, get your present, choose that present, choose your present,
       pick that present, why that present, try your own, try your own present, your own present,
       where you bought it, test your gift, why that gift, how much it cost, before wrapping it,
       try it yourself, why bring a present, balloon yourself, stamp yourself, pipe yourself,
       whistle yourself]
    says:
      cosima: "I chose it because it cost nothing, darling, like all four. More than that I do not sing."
      hugo: "I chose mine on price, my friend, like everybody. Any more would tell you what it was."
      greta: "Chose it because cheap. All were. Not saying more."
      edie: "I chose something cheap, dear, as we all did. If I said any more, you'd know which it was."
  - terms: [smell, almonds, look odd, looked odd, odour, strange scent, anything off, residue]
    says:
      felix: "I didn't smell anything odd. Sorry. The whole house smells of damp, and my nose gave up years ago."
      cosima: "I smelled nothing odd, darling, and saw nothing odd. I was wearing a great deal of scent."
      hugo: "Nothing looked or smelled odd, my friend. Just ordinary second-hand goods."
      greta: "Smelled damp. Nothing else."
      edie: "I didn't smell almonds, dear, and I do know them. But I was at the far end."
  - after: greta-fire
    terms:
      [destroy the evidence, destroy evidence, burn the evidence, hide the evidence,
       idea was the fire, started the fire, lit the fire, fire to destroy, destroy, get rid of,
       cover your tracks, who suggested the fire, why burn the presents, deliberately burn]
    says:
      cosima: "The fire was everybody's idea, darling. Burn evidence on purpose? I deny it. I had not been warm since I was born."
      hugo: "We all thought of the fire together, my friend. Destroying evidence? I deny it. That was a free extra."
      greta: "Fire was everybody's idea. To burn evidence: deny it. Was for heat."
      edie: "We all wanted the fire, dear. I deny burning evidence on purpose. One just gets into the habit of tidying."
  - after: felix-seen
    terms:
      [what time did you see, when did you see Felix, when was Felix stirring, time in the kitchen,
       pass the kitchen]
    says:
      greta: "Was passing the kitchen before eight. Looked in. Saw the taster stirring. No clock. Clock was sold."
  - after: felix-seen
    until: [edie-seen]
    asks: [noticed]
    says:
      greta: "Saw the taster in the kitchen, stirring the milk. Otherwise, dark house. People creeping."
  - after: hugo-margarine
    terms:
      [get the butter, butter from, butter come from, buy the butter, bring the butter,
       get the margarine, whose butter]
    says:
      hugo: "I brought it with me, my friend. You'd never find that much in Father's kitchen."
  - after: hugo-seen
    terms:
      [time did you fall, when did you fall, after you fell, after the fall, when did you slip,
       change clothes, get changed, where did you limp]
    says:
      cosima: "I fell at about half past seven, darling. Then I limped off to change, alone, told nobody, and was in my seat by eight. Any detour, I deny."
  - after: edie-seen
    terms:
      [put the window, hide the window, where is the window, past the butter, which stairs,
       back stairs, avoid the butter, do with the window, how you got upstairs, carry the window,
       why didn't you slip]
    says:
      greta: "Used the back stairs. No butter there. Window is behind the shed. Not broken."
  - after: edie-owns
    terms:
      [notice the window, window was gone, window was missing, feel the draught,
       see the missing window, room was cold, draft, open window]
    says:
      edie: "I didn't notice that the window was gone, dear. I hadn't my glasses. I only thought how clean it was."
  - after: bills-found
    terms:
      [which parcel was wrapped, who took the foil, who took the wallpaper, who took the page,
       who took the music, see who took, parcel the piano music, match the paper, which paper was,
       whose parcel is which, who used which paper, who took the atlas, link bills to parcels,
       match the bills, bills to the parcels]
    says:
      felix: "I only know what the bills say, and I have read them out. Sorry."
      cosima: "I saw nobody else take paper, darling. Mine was {cosima.charge}. Beyond that, I do not do props."
      hugo: "I didn't see the others take theirs, my friend. Mine was {hugo.charge}. The rest is self-service."
      greta: "Saw nobody else take paper. Mine was {greta.charge}. Nothing to add."
      edie: "I didn't see the others take theirs, dear. Mine was {edie.charge}. That's all you'll get from me."
  - after: tried
    terms:
      [taste of anything, taste odd, taste bitter, wipe, clean it, wash it, aren't you dead,
       still alive, not dead, taste funny, why weren't you poisoned, survive, rub it off]
    says:
      felix: "It didn't taste of anything, and I didn't wipe it, before or after. Sorry. I feel as I usually do."
  - after: tried
    terms:
      [see you open, saw you open, pick that parcel, choose that parcel, why that one,
       any of the others, try the others, what paper, which paper, paper was the one, try the pipe,
       try the whistle, try the stamp, try the balloon, anyone in the hall, anybody in the hall,
       which did you open, why pick it, anyone watching you]
    says:
      felix: "I tried only the {rival.key}, in {rival.parcel}, because it was nearest. I didn't open the others, and nobody saw me. I'd have died of shame."
  - after: tried
    terms:
      [after you tried, poisoned it after, after you opened, after you wrapped, poisoned afterwards,
       after you, tampered with, tampered after, poison added later, out of your sight,
       left it alone, time to poison it]
    says:
      felix: "Nobody could have got at it after me. I wrapped it up and carried all four straight in, and then he had them."
  - after: tried
    terms:
      [see Felix open, saw Felix open, know Felix had opened, knew Felix, catch Felix,
       watch Felix unwrap, aware Felix tried, notice Felix in hall]
    says:
      cosima: "I neither saw Felix open it nor knew of it, darling. One does not notice Felix."
      hugo: "I didn't see Felix open it, my friend, and I didn't know until he said. I'd left the hall by then."
      greta: "Did not see the taster open it. Did not know until he said."
      edie: "I didn't see Felix open it, dear. I'd no idea until he told us."
  - after: hugo-owns
    terms:
      [decoy, distraction, cover for, red herring, just for show, diversion, smokescreen,
       serious attempt, really mean it]
    says:
      cosima: "My ghost, a decoy? Darling, I meant every wail. I have the bruises."
      hugo: "The butter, a decoy? It was a serious offer, my friend. I did three whole steps."
      greta: "Window was no decoy. Meant it. Heavy window."
      edie: "The gas wasn't for show, dear. I meant it most sincerely."
  - after: bills-found
    terms:
      [another person's present, someone else's present, somebody else's present, poisoned another,
       someone else's parcel, got at your parcel, poison another's gift, frame you, switch parcels,
       interfere with your gift, poison another's parcel]
    says:
      cosima: "I saw no sign that anybody meddled with a parcel, darling. It was far too dark for such fine work."
      hugo: "Tamper with a rival's parcel, my friend? You wouldn't know what was inside. I saw no sign of it."
      greta: "Saw no sign of meddling with parcels. Would not know what was in them."
      edie: "Meddle with somebody else's parcel, dear? One wouldn't know what was in it. I saw no sign of that."
  - after: bills-found
    terms:
      [present went in his mouth, your present went in his mouth,
       poisoned parcel, your paper was on, never tried it, the other one, tried one and lived,
       and lived, must be the pipe, must be the stamp, must be the whistle, must be the balloon,
       your gift killed him, process of elimination]
    says:
      cosima: "What a plot, darling! The paper I admit. The poison I deny, at full volume."
      hugo: "Nicely bundled, my friend. I'll sign for the paper. I'm not signing for any poison."
      greta: "Admit the paper. Deny the poison."
      edie: "You have been busy, dear. I'll own to the paper, but I deny the poison."
  - after: lab
    terms: [stomach, swallow it, ingest, digest, rule out the food, why so little]
    says:
      felix: "There was hardly any in his stomach, so he can't have eaten it. That's the nicest thing anybody's said about my work."
      cosima: "Hardly any in his stomach, darling, so he did not dine on it. Beyond that, ask the laboratory."
      hugo: "Hardly any in the stomach, my friend. So it didn't come with the meal. That's all that the report offers."
      greta: "Little in the stomach. So not eaten. Rest is your job."
      edie: "Hardly any in his stomach, dear. Well, there never was much."
  - after: bills-found
    terms:
      [knew he would put, know he would put, knew he would use, knew his habits, count on it,
       predict, expect him to use, rely on his habit, use it at once]
    says:
      cosima: "We all knew Father's little ways, darling. That I counted on any of them, I deny."
      hugo: "The whole family knew his habits, my friend. That I built a plan on them, I deny."
      greta: "All knew his habits. Counted on them: deny that."
      edie: "We all knew his little ways, dear. I deny counting on them."
  # Challenges to their stories, and things said in passing.
  - after: greta-parcels
    terms:
      [everything tasted, needle, close to him, near him, stick, presents tasted, anything untasted,
       injection, syringe]
    says:
      greta: "Food was tasted. Presents were not, except one. Rest stands: no needle, nobody close to him."
  - terms:
      [touch the cyanide, touch the poison, handle the cyanide, handle the poison, open the tin,
       touch the tin, hold the cyanide, fingerprints, use the cyanide, go near the poison]
    says:
      felix: "No, I never touched the cyanide. I go the long way round, so as not to pass it. Sorry."
      cosima: "I deny touching the cyanide, darling. Look at these hands. They have never opened a tin."
      hugo: "I handled the cyanide when I sold it to him, my friend. Tonight, I deny it. We don't do after-sales."
      greta: "Deny touching the cyanide. Knew where it was. So did everybody."
      edie: "I deny touching his cyanide, dear. One doesn't like to use other people's things."
  - terms:
      [dining room before, go into the dining room, go in the dining room, touch his food,
       touch the egg, touch his plate, tamper with the food, lay the table, set the table,
       near his food]
    says:
      felix: "I got the egg ready and laid the table, so I touched all of it. But I ate some first. Sorry."
      cosima: "I made my entrance in the dining room at eight, darling, and I never touched his food. That is what Felix is for."
      hugo: "I went in to the dining room at eight, my friend, and never touched his food. It all goes through Felix."
      greta: "Dining room at eight. Did not touch his food. No point. Taster."
      edie: "I went in to the dining room at eight, dear, and I left his food alone. It would only have gone into Felix."
  - after: vitamins
    terms:
      [really vitamins, only vitamins, just vitamins, prove it was vitamins, what kind of vitamins,
       take some yourself, harmless, prove the powder]
    says:
      felix: "Yes, really vitamins. They're the ones for elderly horses. I'll take a spoonful, if you like, only not in milk."
  - after: tried
    terms:
      [really try, really open, really in your mouth, only pretend, really test it, touch your lips,
       swear you tried, making it up]
    says:
      felix: "Yes, I really tried it. Sorry. {rival.tried}"
  - terms:
      [Christmas cake, cake every Christmas, send a cake, sends a cake, her cake, your cakes,
       fruitcake, poisoned cake, bake, Edie's cake]
    says:
      edie: "I send Cornelius a cake every Christmas, dear. Felix has the first slice, and somehow it never gets any further."
      felix: "Edie's cake comes every Christmas, and I taste it. Then it's New Year, and I'm in a different room."
  - terms: [dolls, sell her toys, Cosima's toys, sold your toys]
    says:
      cosima: "Hugo sold my dolls while I was holding them, darling. I was six. It was my first top C."
      hugo: "I did sell Cosima's dolls, my friend. I offered her first refusal, and she screamed it."
  - terms: [christening, baptism, baptised]
    says:
      cosima: "Father billed me for my christening when I was twenty-one, darling. The water was extra."
  - terms: [pram, pushchair, stroller, baby carriage, rent the pram]
    says:
      edie: "He rented me half the pram, dear, at a rusk a week. It was the half that the rain came in."
  - terms: [lawyer, solicitor, attorney, legal advice, lawyer's card]
    says:
      hugo: "I do keep offering Felix a lawyer, my friend. He has the face for it, and I get ten per cent."
      felix: "Hugo keeps giving me a lawyer's card. He started before there was a murder."
  - terms:
      [Felix weighs, how much you weigh, his weight, how much he weighs, how heavy is Felix,
       four days, ask your weight, eat Felix]
    says:
      greta: "Asked the taster his weight. Habit. On the ice, you like to know."
      felix: "Greta asked what I weigh. Then she said, “Four days.” I didn't ask."
  - after: cosima-indoors
    terms:
      [sold the garden, sell the garden, no garden, lie about the garden, happened to the garden,
       why say garden]
    says:
      cosima: "Father sold the garden years ago, darling, by the bucket. I had forgotten when I chose my alibi."
  - after: stairs
    terms: [back stairs, another staircase, other way up, servants' stairs, second staircase]
    says:
      edie: "There are back stairs, dear, and nobody had buttered those. I always use them. It's how I've got to this age."
      felix: "There are back stairs too. I wish that I'd taken them. Sorry."
  - after: felix-seen
    terms:
      [warn him, warn, stop Felix, stop him, stop him drinking, say nothing, speak up, raise the alarm,
       why not intervene, keep silent, tell Cornelius about milk, let him drink]
    says:
      greta: "Warn him about the milk? Wanted him dead. Do not interrupt another hunter."
  - after: bills-found
    terms:
      [pattern, wallpaper look like, wallpaper have roses, roses on the wallpaper, rose wallpaper,
       bedroom wallpaper, what wallpaper, flowery, describe the wallpaper, floral wallpaper,
       wallpaper design, bedroom walls]
    says:
      felix: "The pattern on the bedroom wallpaper? Something faded. Sorry. He always had the bulb."
      cosima: "The bedroom wallpaper is some faded old pattern, darling. I do not review scenery. My own wrapping was {cosima.charge}."
      hugo: "The bedroom wallpaper? A faded pattern, my friend, long discontinued. My wrapping was {hugo.charge}."
      greta: "Bedroom wallpaper. Old. Faded. My wrapping was {greta.charge}."
      edie: "The pattern on the bedroom wallpaper faded years ago, dear. My wrapping was {edie.charge}."
  - after: hugo-owns
    terms:
      [hiding in the hall, hid in the hall, while you were hiding, see in the hall,
       how long in the hall, alone with the parcels, anyone near the parcels, who came through hall,
       when you left hall, crouching in the hall]
    says:
      hugo: "All I saw from the hall was Cosima, my friend, arriving by air. It's pitch dark. I saw nobody at the parcels, and I'd left before Felix came for them."
  - after: edie-seen
    until: [edie-owns]
    terms:
      [notice the window, window was gone, window was missing, feel the draught, Greta was carrying,
       see the missing window, draft, room was cold]
    says:
      edie: "I didn't notice anything about a window, dear, or what Greta was carrying. One doesn't stare, on a landing."
  - after: tried
    terms:
      [anyone else try, anybody else try, who else tried, tried it before he did, who tried,
       anyone test the presents, who tested a gift, which did Felix try, sample a present,
       try any of the presents, Felix licked, Felix blew, Felix sucked]
    says:
      felix: "I tried the {rival.key}, and only that. I don't know of anybody else trying one. Sorry."
      cosima: "Felix says that he tried the {rival.key}, darling. I saw nobody else rehearse with a present."
      hugo: "Felix says that he sampled the {rival.key}, my friend. I saw no other demonstrations."
      greta: "Taster says he tried the {rival.key}. Saw nobody else try one."
      edie: "Felix says that he tried the {rival.key}, dear. I didn't see anybody else try one."
  - after: garden
    until: [candle]
    terms:
      [candle, lit the candle, birthday candle, blow out the candle, how long it burned,
       put out the candle]
    says:
      felix: "I lit the candle on his egg. He had it put out after two seconds, for next year."
      cosima: "Felix lit the candle, darling, and Father had it put out after two seconds. I have had longer reviews."
  - after: cosima-indoors
    terms:
      [know the stairs were buttered, know about the butter, see the butter, knew about the butter,
       did you butter, notice the butter, realise it was slippery, warned about the stairs]
    says:
      cosima: "I knew nothing of the butter, darling, until I was travelling on it. It is not mine."
  - after: tried
    terms:
      [had been opened, already opened, already been opened, rewrapped, unwrapped before,
       signs of tampering, torn wrapping, resealed, look disturbed]
    says:
      felix: "I didn't notice that any parcel had been opened before. It was dark. I only undid the one, and I did it up again very nicely."
  - after: old-age
    terms:
      [on his stick, on the stick, poisoned stick, his cane, walking stick, stick handle,
       chew his stick]
    says:
      greta: "Poison on the stick? He wore gloves. Did not chew it."
  - terms:
      [servants, anyone else in the house, staff, butler, maid, intruder, outsider, break in,
       other guests]
    says:
      felix: "There's nobody else in the house. I'm the staff. Sorry."
      cosima: "A cast of six, darling, and now five. Father would never pay for a chorus."
      hugo: "Just the four of us and Felix, my friend. Father didn't carry staff."
      greta: "Four family. One taster. Nobody else would come."
      edie: "There's only us and Felix, dear. Servants will keep wanting things."
  - terms: [your parents, whose daughter, Hugo's daughter, Cosima's daughter, whose child]
    says:
      greta: "Hugo is uncle. Cosima is aunt. Parents not here. Sensible."
  - after: candle
    terms:
      [sponge, wet the stamp, wetting stamps, moisten, glue, pump, bellows, letter addressed,
       who was the letter to]
    says:
      felix: "He didn't own anything like that. It all costs money. And I never read his letters. Sorry."
      cosima: "Father owned no props of any kind, darling."
      hugo: "Nothing like that in stock, my friend. Father never bought the accessories."
      greta: "Owned no equipment. Of any kind."
      edie: "He'd never have paid for a thing like that, dear."
  - after: hugo-seen
    terms:
      [what did Hugo say, landed on him, landed on Hugo, speak to Hugo, tell your father,
       report Hugo, confront Hugo]
    says:
      cosima: "Hugo and I did not discuss it, darling, and I told Father nothing. I was hardly dressed to complain."
  - after: hugo-owns
    terms: [never goes upstairs, never went upstairs, never used the stairs, how he got to bed]
    says:
      greta: "Spared the front stairs. Still had to sleep. Bedroom was the place to wait."
      edie: "He had to go to bed some time, dear, carpet or no carpet. There are back stairs."
deduction:
  title: The present
  text: |-
    Felix tasted everything that Cornelius ate. But a miser uses a present at once, and two of the four went into his mouth. He {rival.how}, and he {killer.how}.

    Felix had secretly tried one of those, minutes before, and Felix is alive. So for once in his life he tasted something that mattered. The poison was on the other: **{killer.gift}**.

    It came in {killer.parcel}, and that was {killer.wrap}. The person who took it was **{killer.name}**.
