id: edie
name: Edie Marsh
short: Edie
role: The sweet old neighbour
emoji: "🧶"
colour: "#e59a9a"
portrait: "Has buried four husbands, and speaks kindly of two."
manner: "Say dreadful things in a cosy voice. Everyone is “dear”, and needs feeding."
habit: {portrait: "Never stops knitting.", trace: "knitting needles"}
drink: {portrait: "Always asks for cocoa with rum.", trace: "cocoa with rum"}
motives:
  - gist: "{Victim} was asking about {you}’s husbands"
    charge: "{Victim} had asked the police to dig up your third husband."
    reply_gist: "Harold hates to be disturbed"
    reply: "It was mushrooms that took my third husband, {you}, dear. Everyone said so. I did ask {victim} to leave Harold where he is. I asked twice, and I never ask three times."
    private: "{Victim} wanted your third husband dug up. You would much rather not."
    why: "{Victim} wanted Edie’s third husband dug up, and Harold would have had a good deal to say."
  - gist: "{you} is in the will"
    charge: "{Victim} left you a house for being so kind, and was changing the will next week."
    reply_gist: "Nine years of soup"
    reply: "Nine years I sent {victim} soup, {you}, dear. Every week, in all weathers. I had already measured that house for curtains. One does feel a little let down."
    private: "{Victim} had left you a house, and was about to change the will."
    why: "Nine years of soup had earned her a house in {victim}’s will, and the will was about to change."
  - gist: "{Victim} ran over {you}’s cat"
    charge: "{Victim} ran over your cat last spring, and sent you a bill for the dent."
    reply_gist: "His name was Marmaduke"
    reply: "Marmaduke was my cat for seventeen years, {you}, dear. Longer than all the husbands together. I paid for the dent. I said I would settle the rest later."
    private: "{Victim} ran over your cat, and sent you the bill."
    why: "{Victim} had run over Edie’s cat and charged for the dent, and Edie always settles up."
secrets:
  - {topic: The poker winnings, hint: "Why do people ring up asking for “the Shark”?", doing: "playing poker by telephone", text: "I play a little poker, dear. They call me the Shark. {When} I was on the telephone, taking a yacht from a nice young man. He cried, the lamb.", keywords: [poker, shark, gambling, casino, winnings, gamble, card game, betting], loose: [bet, telephone, cards, nickname]}
  - {topic: The shop jam, hint: "Where did all those shop labels in your sleeve come from?", doing: "soaking the labels off shop jam", text: "My prize jam comes from the supermarket, dear. Twelve gold medals. {When} I was soaking off the labels. If you tell the vicar, I shall be very sad for you.", keywords: [jam, label, supermarket, marmalade, jar, preserves, shop labels, homemade], loose: [shop, prize, sleeve, medal]}
  - {topic: The motorbike, hint: "Whose is that crash helmet under your wool?", doing: "polishing a motorbike helmet", text: "It’s only a little motorbike, dear. A hundred and ten on the straight. {When} I was getting the flies off my helmet. I only limp to get a seat on buses.", keywords: [motorbike, helmet, motorcycle, biker, crash helmet, leathers, scooter, racing], loose: [bike, wool, speed, ride]}
says:
  charge:
    - "You do look thin, {you}, dear. Is it the worry? {fact} Have a mint."
    - "I never gossip, {you}, so I shall say it to your face. {fact} Such a shame."
    - "Nobody would blame you, {you}, dear. {fact} In your place I should have reached for the mushrooms."
  story:
    - "Oh, I was in {room} {when}, dear, {doing}. Nobody notices an old woman. It is so useful."
    - "Let me think. {When} I took my poor knees to {room}. I was {doing}, good as gold."
    - "I was tucked away in {room} {when}, dears, {doing}. At my age that is a wild night."
  expose:
    - "{Room} {when}, {you}? Oh, no, dear. {fact} My second husband told fibs, too."
    - "It was a lovely story about {room} {when}, {you}, but it will not do. {fact} Fibs take practice."
    - "You’ve dropped a stitch, {you}. You said you were in {room} {when}. {fact}"
  witness:
    - "I was there all that hour, and you never popped in."
    - "I was in that room, dear, and I did not have the pleasure of your company."
  vouch:
    - "I had {them} with me {when}, dear, in {room}, {doing}. Nobody gets away from me in under an hour."
    - "{them} kept an old woman company {when}. We were in {room}, {doing}. So patient."
    - "Such a nice hour with {them} {when}, in {room}, {doing}. I described my whole hip operation."
  notice:
    - "My eyes are not what they were, {you}, dear. Still. {fact}"
    - "Come into the light, {you}, dear. {fact} What would your mother say?"
    - "I shan’t tell a soul outside this room, {you}. {fact}"
  pry:
    - "You can tell me, {you}, dear. {fact} I take everything to the grave. Somebody’s."
    - "I wasn’t prying, {you}, I was dusting. {fact}"
    - "Now, {you}, dear, just between ourselves. {fact}"
  tell:
    - "I expect it’s nothing, dears. {fact} Now, who wants a biscuit?"
    - "One does hear things, at my age. {fact}"
    - "Here is a funny thing, dears. {fact} It’s the little things that hang people."
  mourn:
    - "{Victim}, poor lamb. I keep thinking of {thing}, dear. People always go just as they are enjoying themselves."
    - "It makes me sad to think of {victim}, dears, and of {thing}. Still, I have the hat for the funeral already."
  find:
    - "This seems to have fallen into my knitting bag, dears. Things do."
    - "I said I felt faint, and the nice constable gave me this to fan myself with. Read it out, {you}, dear."
    - "People will tell you anything for a slice of cake. Look, {you}."
  admit:
    - "Did I say {room} at {time}, dear? I must have been confused. I can be, whenever I like."
    - "I wasn’t in {room} at {time}, dears. I do like to keep my hand in with a little fib."
  needle:
    - "You remind me of my first husband, {you}, dear. Just before the end."
    - "Is something on your conscience, {you}, dear? I find it wears off."
digs:
  hugo: {gist: "Is Hugo married?", text: "Are you married, Hugo, dear? No reason. And how is your heart? Any trouble with stairs?"}
  felix: {gist: "Felix needs looking after", text: "You look peaky, Felix, dear. Let me make you one of my special soups. Why ever are you shaking?"}
  augusta: {gist: "I get on well with juries", text: "Fancy you being a judge, Augusta, dear. I have always got on so well with juries."}
  lola: {gist: "No messages, thank you, Lola", text: "If any of my husbands should get in touch, Lola, dear, I am out. And they are not to be believed."}
false_confession:
  - {gist: "Oh, put me down for it", text: "You look worn out, {you}, so let us say that I did it. I poisoned the trifle. I hear that prison has a very good knitting circle."}
  - {gist: "I was thinking of someone else", text: "Did I confess to poison, dears? How silly. I must have been thinking of someone else. Forget I mentioned the trifle."}
farewells:
  - {gist: "Somebody has been very careless", text: "All that mess, and so many clues. I don’t like to criticise, {you}, dear, but it is not how these things are done."}
  - {gist: "I was knitting {victim} a scarf", text: "The scarf I was knitting {victim} only needed its fringe. Never mind. It can go to whichever of us is off to prison. Is blue your colour, {you}, dear?"}
deflections: ["That’s my deaf side, dear.", "What a question. Have a mint.", "I’m counting stitches, dear.", "My third husband used to ask things like that."]
confessions:
  - "Well, yes, dear. I am only sorry it was so untidy. I usually cook."
  - "Oh, bother. It was me, dears. May I bring my wool? I expect I shall finish the sleeves now."
