id: hugo
name: Hugo Baptiste
short: Hugo
role: The salesman
emoji: "💼"
colour: "#f9a825"
portrait: "Could sell you your own shoes, and you would thank him."
manner: "Everything is a special offer, and everyone is “my friend”. Never stop smiling."
habit: {portrait: "Jingles the coins in his pocket.", trace: "coins jingling"}
drink: {portrait: "Never drinks anything but pineapple juice.", trace: "pineapple juice"}
motives:
  - gist: "{you} sold {victim} an underwater beach"
    charge: "You sold {victim} a private beach that is nearly always under water, and {he} had just been to look."
    reply_gist: "That beach is lovely at low tide"
    reply: "The beach I sold is dry for twenty minutes a day, {you}, my friend! That’s what makes it exclusive. But {victim} used the word “police”, and I’ll admit it hurt."
    private: "You sold {victim} a beach that is under water. {He} was going to the police."
    why: "{Victim} was going to the police about a beach that Hugo had sold {him}, which was mostly under the sea."
  - gist: "{you} insured {victim}’s life"
    charge: "You insured {victim}’s life for two million, payable to you. The policy ends tomorrow."
    reply_gist: "That policy was a demonstration"
    reply: "I was showing {victim} how easy the insurance form was, {you}! And then it seemed a shame to cancel. Am I broke? My friend, I prefer “ready for growth”."
    private: "You are broke, and you insured {victim}’s life. The policy ends tomorrow."
    why: "He was broke, and the two million on {victim}’s life ran out in the morning."
  - gist: "{Victim} had stolen {you}’s one good idea"
    charge: "You had one honest invention, the self-stirring spoon, and {victim} was about to patent it."
    reply_gist: "That spoon really worked"
    reply: "My self-stirring spoon WORKED, {you}, my friend! Do you know how that felt? I showed it to {victim} in confidence. The patent was going in tomorrow, and my name wasn’t on it."
    private: "{Victim} was about to patent your only honest invention."
    why: "{Victim} was stealing the only thing of Hugo’s that had ever worked."
secrets:
  - {topic: The van, hint: "Why do you carry a toothbrush, and where do you do your laundry?", doing: "washing a shirt in a vase", text: "I live in a van, my friend. Compact, mobile, no stairs! {When} I was washing my only shirt in a vase. It’s still damp. Keep smiling, that’s the trick.", keywords: [van, toothbrush, homeless, damp shirt, laundry, wet shirt, no home, address], loose: [live, washing, shirt, sleep]}
  - {topic: The call to Mother, hint: "Who is it that calls you “Dumpling” on the phone?", doing: "lying to Mother on the telephone", text: "My mother thinks I’m a dentist. {When} I was on the phone, describing a filling. Fifteen years, my friend. It’s the only sale I’m ashamed of.", keywords: [mother, dumpling, mum, mom, mama, dentist, phone call, parents], loose: [phone, call, family, nickname]}
  - {topic: The secret refunds, hint: "You keep posting envelopes of cash to old ladies. What is the catch?", doing: "putting refunds into envelopes", text: "I give the money back, my friend. Every sale, a week later, no name. I can’t sleep otherwise. {When} I was licking envelopes. Don’t tell the trade.", keywords: [refund, envelope, cash, old ladies, money back, repay, conscience, pensioners], loose: [money, post, giving, charity]}
says:
  charge:
    - "{you}, my friend, have I got a motive for you! One careful owner. {fact}"
    - "You’re the best suspect in the shop, {you}. {fact} I could sell you to any jury."
    - "I’ll be honest, {you}, and I don’t offer that to everyone. {fact}"
  story:
    - "Here’s a lovely little alibi, my friends. {Room}, {when}, just me, {doing}. Shall I wrap it?"
    - "{When} I was in {room}, {doing}. That comes with my personal guarantee."
    - "Would this face lie? I was in {room} {when}, {doing}. Don’t read the small print."
  expose:
    - "I’d like a refund on your story about {room} {when}, {you}, my friend. {fact}"
    - "Nice pitch, {you}. {Room}, {when}. I nearly bought it! {fact}"
    - "As one professional to another, {you}: nobody will buy your story about {room} {when}. {fact}"
  witness:
    - "I was there all hour, and I never miss a customer. You didn’t come in."
    - "I was working that very room, and you never came by."
  vouch:
    - "Today only, alibis in bulk! I was in {room} with {them} {when}, {doing}. Full hour, no gaps."
    - "{them} {were} with me {when}, my friends, in {room}, {doing}. I never let a customer leave."
    - "This one’s free. {When} I had {them} with me in {room}, {doing}. I nearly made a sale."
  notice:
    - "I always size up a customer, {you}. {fact} No judgement, my friend!"
    - "{you}, my friend, your first observation is free. {fact}"
    - "I always inspect the goods, {you}. {fact} What will you take for an explanation?"
  pry:
    - "Quick customer survey, {you}. {fact} You could win a pen."
    - "Your privacy matters to me, {you}, my friend. {fact}"
    - "I’ll trade you, {you}. One answer for one free sample. {fact}"
  tell:
    - "But wait, my friends, there’s more! {fact}"
    - "I shouldn’t be giving this away. {fact} Tell your friends."
    - "Here’s a fact, hardly used. {fact} Make me an offer."
  mourn:
    - "I keep thinking about {victim}, my friends, and {thing}. I’m not even working out my commission."
    - "It breaks my heart to think of {victim}, and {thing}. You can’t put a price on that. I’ve tried."
  find:
    - "A new clue, my friends, and only one in stock! Read it while it lasts, {you}."
    - "I swapped my watch for this. Don’t worry, it wasn’t my watch."
    - "No obligation, {you}. Just look at this, and see how it makes you feel."
  admit:
    - "My story about {room} at {time} was for display purposes only. The actual product may vary, my friends."
    - "Product recall: my story about {room} at {time}. It has a small fault. No refunds."
  needle:
    - "What would it take, {you}, my friend, to get you into a confession today?"
    - "I know when someone’s hiding a scratch under the polish, {you}. Shall we look?"
digs:
  augusta: {gist: "An offer for Augusta", text: "Augusta, my friend, purely as a hobbyist: what does a verdict go for, these days? I’m joking! Unless?"}
  otto: {gist: "Otto needs a better hat", text: "Otto, how would you like a hat that blocks ALL the signals? I can’t show you. They’d see."}
  kit: {gist: "Kit needs marketing", text: "Kit, my friend, have you tried the same poems with a puppy on the cover? I’d only want ninety per cent."}
  felix: {gist: "Is Felix insured?", text: "Felix, think of everything that could still go wrong tonight. Take your time. Now, my friend, sign here."}
false_confession:
  - {gist: "Special offer: one killer", text: "I’ll do you a deal. I confess, {you} goes free, and I keep the film rights. I did it with a crossbow!"}
  - {gist: "That offer has expired", text: "My confession is withdrawn, my friends. No crossbow, and no interest from the studios. It was a trial offer."}
farewells:
  - {gist: "Final offer", text: "Don’t buy the first killer you see, {you}. Shop around. Kick the tyres. This is one sale you can’t take back."}
  - {gist: "{Victim} always let me finish", text: "Most people shut the door on me, {you}. {Victim} used to sit down and hear the whole pitch. I’ve nothing to sell you. I just wanted to say it."}
deflections: ["Great question! Let me get back to you.", "That’s out of stock, my friend.", "I’d have to ask my manager.", "Can I interest you in a different question?"]
confessions:
  - "All right, my friends. Sold. I don’t suppose anyone would take ten years, for cash?"
  - "It was me, my friends. Worst deal I ever made, and I didn’t keep the receipt."
