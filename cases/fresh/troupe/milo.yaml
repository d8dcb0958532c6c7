id: milo
name: Milo Kovac
short: Milo
role: The furious chef
emoji: "🍳"
colour: "#e65100"
portrait: "Has two stars and no patience. Once made a lobster apologise."
manner: "Shout. Everything is food, and most of it is badly cooked."
habit: {portrait: "Keeps sharpening a little knife.", trace: "a knife being sharpened"}
drink: {portrait: "Drinks only tomato juice, and complains.", trace: "tomato juice"}
motives:
  - gist: "{Victim} knew what is in {you}’s soup"
    charge: "Your world-famous soup comes out of a tin, and {victim} had photographed the bins."
    reply_gist: "I add parsley"
    reply: "The soup is from a tin, {you}, but I ADD PARSLEY! Thirty years of burns, and {victim} was going to finish me with one photograph. Of course I boiled over!"
    private: "Your famous soup comes from a tin. {Victim} had photographs."
    why: "{Victim} had photographed the tins behind Milo’s restaurant, and both his stars were about to go out."
  - gist: "Half of {you}’s restaurant was being sold"
    charge: "{Victim} owned half your restaurant, and was selling that half to a burger chain."
    reply_gist: "They wanted a plastic clown"
    reply: "Burgers, {you}, in my grandmother’s kitchen! They wanted a plastic clown where she stood! Now {victim}’s half comes to me, yes. You want me to cry? Bring an onion!"
    private: "{Victim} was selling {his} half of your restaurant. Now it comes to you."
    why: "{Victim} was selling out to a burger chain, and Milo’s grandmother had cooked in that kitchen."
  - gist: "{Victim} put ketchup on {you}’s masterpiece"
    charge: "{Victim} put ketchup on your greatest dish, on television, and your bookings have halved."
    reply_gist: "Five days I cooked that sauce"
    reply: "Five days I cooked that sauce, {you}, and {victim} adds ketchup! Before TASTING! Now children shout “ketchup” at me in the street! And tonight {he} asked me to pass the bottle!"
    private: "{Victim} put ketchup on your greatest dish, on television."
    why: "{Victim} had shamed Milo on television with a bottle of ketchup, and at dinner had asked him to pass it."
secrets:
  - {topic: The instant noodles, hint: "Why do you smell of chicken flavouring?", doing: "eating instant noodles", text: "Instant noodles! There! Chicken flavour, with the little packet! {When} I ate three, dry, like an animal. I have cooked for kings, and NOTHING is as good.", keywords: [noodles, flavouring, flavoring, ramen, junk food, instant, snack, chicken flavour], loose: [smell, chicken, eating, packet]}
  - {topic: The rescued lobster, hint: "Did you know that your suitcase is dripping?", doing: "feeding a rescued lobster", text: "I have a lobster, Gerard. He was to be Tuesday’s special, and he LOOKED at me. He lives in my suitcase. {When} I was giving him his supper. Nobody touches Gerard!", keywords: [lobster, suitcase, dripping, Gerard, shellfish, crab, luggage, leak], loose: [wet, water, pet, bag]}
  - {topic: The sense of taste, hint: "Why did you eat a candle at dinner, and call it under-salted?", doing: "licking a lemon and hoping", text: "I can taste NOTHING! Three years! That is why I shout at everything, to be safe! {When} I was licking a lemon, and praying. It could have been a shoe.", keywords: [candle, taste, tastebuds, tongue, palate, salted, wax, sense of smell], loose: [salt, flavour, eat, mouth]}
says:
  charge:
    - "You, {you}! Something stinks, and it is not my fish! {fact}"
    - "I lift your lid, {you}, and what is cooking? {fact} Disgusting!"
    - "Order for {you}! One motive, well done! Eat it! {fact}"
  story:
    - "Where was I {when}? In {room}, {doing}! Alone! Even a steak is allowed to rest!"
    - "I was in {room} {when}, {doing}. I had to recover from dinner. They call that a SAUCE?"
    - "Simple recipe! Take one Milo. Put him in {room} {when}, {doing}. Leave for one hour!"
  expose:
    - "This story about {room} {when} is RAW, {you}! {fact} Take it back!"
    - "You serve me this story of {room} {when}, {you}? To ME? {fact}"
    - "I poke your story about {room} {when}, {you}, and it sinks like a bad cake! {fact}"
  witness:
    - "I was THERE! The whole hour! You were not!"
    - "One hour I was in that room, and not a crumb of you!"
  vouch:
    - "{them} {were} under my nose {when}! In {room}, {doing}! One hour, and nobody left the pan!"
    - "{When} I was in {room} with {them}, {doing}. The whole hour! I could have roasted a duck!"
    - "I had {them} with me in {room} {when}, {doing}. Useless, like wet lettuce, but THERE!"
  notice:
    - "Inspection, {you}! {fact} In my kitchen you would be peeling potatoes for a year!"
    - "I see one hair in a hundred soups, {you}. You think I miss this? {fact}"
    - "{you}! Stand straight! {fact} Unbelievable!"
  pry:
    - "What is your secret ingredient, {you}? {fact} Speak!"
    - "I peel you like an onion, {you}! {fact}"
    - "Everybody hides something at the back of the fridge, {you}! {fact}"
  tell:
    - "Quiet in the kitchen! {fact} Chew on that!"
    - "One fact, fresh today, no sauce. {fact}"
    - "You have all left out an ingredient! {fact} Amateurs!"
  mourn:
    - "I think of {victim}, and {thing}, and I… It is onions! Somebody somewhere is cutting onions!"
    - "{Victim} is gone! I think of {thing}, and it is like a table laid, and nobody comes. I HATE it!"
  find:
    - "Service! Hot evidence! Take it, {you}, before it gets cold!"
    - "I shouted at the staff until this came out. It is how I make stock also."
    - "Read this, {you}! Slowly! Like a recipe!"
  admit:
    - "I was not in {room} at {time}! There! One bad dish does not close a restaurant!"
    - "My story about {room} at {time} is off the menu! It was rotten! In the bin!"
  needle:
    - "You are like an egg, {you}. So smooth! But is it bad inside? We must crack it!"
    - "I am turning up the heat under you, {you}. Let us see what floats!"
digs:
  hugo: {gist: "Hugo is all icing", text: "You, Hugo! You are a wedding cake in a shop window! I cut you, and what is inside? Cardboard?"}
  greta: {gist: "What does Greta eat?", text: "Greta, ninety days on the ice, eating what? Frozen butter? A person who can do that can do anything!"}
  felix: {gist: "Felix is a jelly", text: "Stop wobbling, Felix! Are you a man or a dessert? Sit! Eat something! Who is feeding you?"}
  juno: {gist: "Juno, eat it hot", text: "Juno! If you ever photograph my food until it is cold, there will be TWO murders!"}
false_confession:
  - {gist: "Enough! It was me!", text: "Write this down, {you}! I did it! I baked {victim} in a pie! Now can we all go and EAT?"}
  - {gist: "There was no pie", text: "So I confessed, and there was no pie! I was hungry, I was angry, I said a thing! You never said a thing?"}
farewells:
  - {gist: "It is cooked, so serve it", text: "No more stirring, {you}! Everything is in the pot. If you cannot taste it now, you have a tongue made of carpet!"}
  - {gist: "{Victim} always cleaned the plate", text: "Every plate I served, {victim} wiped with bread. You know how rare that is, {you}? I am not shouting. I do not feel like it. Find who did this."}
deflections: ["Not on the menu!", "You call that a question? It is RAW!", "Out of my kitchen!", "Come back when it is cooked!"]
confessions:
  - "Yes. I boiled over. You turn your back for one second, and it is all over the stove."
  - "YES! It was me! Now somebody take the stock off the heat. I will be some time."
