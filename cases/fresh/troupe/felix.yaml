id: felix
name: Felix Lund
short: Felix
role: The nervous accountant
emoji: "🧾"
colour: "#8d9aa5"
portrait: "Has been expecting a disaster since birth, and is almost relieved."
manner: "Apologise for everything, especially when you are right. You may be getting a rash."
habit: {portrait: "Always sneezes in threes.", trace: "three sneezes in a row"}
drink: {portrait: "Trusts no drink but boiled water.", trace: "boiled water"}
motives:
  - gist: "{you} has lost a million"
    charge: "A million is missing from {victim}’s accounts, and {he} had asked to see your books."
    reply_gist: "It was only one zero"
    reply: "I didn’t steal the million, {you}, I mislaid it. Sorry. It was one zero, six years ago, and I’ve been moving it about ever since. I’m so tired."
    private: "You mislaid a million of {victim}’s money, and {he} wanted to see the books."
    why: "He had hidden a missing million for six years, and {victim} had finally asked to see the books."
  - gist: "{you} was being framed for tax fraud"
    charge: "{Victim} cheated on {his} taxes, and had arranged for you to take the blame."
    reply_gist: "I would not do well in prison"
    reply: "I sign any tax form I’m given, {you}. It seems rude not to. I’d have got seven years, in a shared room, with itchy blankets. I was a bit upset. Sorry."
    private: "{Victim} cheated on {his} taxes, and the signature on the forms is yours."
    why: "{Victim} was about to let Felix go to prison for somebody else’s taxes."
  - gist: "{Victim} never learned {you}’s name"
    charge: "{Victim} called you Frank for sixteen years, and had just given your promotion to a calculator."
    reply_gist: "My name is Felix"
    reply: "I’m not Frank, {you}. I’m Felix. It’s on my mug. I didn’t like to mention it. But today something went ping behind my eye, and I bent a paper clip. Right out straight."
    private: "After sixteen years, {victim} replaced you with a calculator, and still called you Frank."
    why: "{Victim} had called Felix “Frank” for sixteen years, and that night did it once too often."
secrets:
  - {topic: The wrestling mask, hint: "When do you wear the gold mask in your briefcase?", doing: "trying on a wrestling costume", text: "On Thursdays I’m a wrestler. Sorry. I’m called The Final Demand. {When} I was trying on the new cape. I throw people through tables, and then I send a card.", keywords: [mask, wrestling, wrestler, briefcase, cape, costume, gold mask, disguise], loose: [gold, fight, Thursday, outfit]}
  - {topic: The pet rat, hint: "What is that moving in your pocket?", doing: "chasing an escaped pet rat", text: "I keep a rat in my pocket. Sorry. She’s called Audit, and she calms me down. She got out {when}, and I had to crawl after her. I’m allergic to her, but we make it work.", keywords: [rat, rodent, mouse, hamster, pet, pocket, squeak, whiskers], loose: [animal, moving, tail, wriggle]}
  - {topic: The invented wife, hint: "Why is the photo of your wife the one that came with the frame?", doing: "writing a postcard from an imaginary wife", text: "I invented my wife, Barbara. Sorry. Someone asked if I was married, and I panicked, eight years ago. {When} I was writing myself her postcard. We’re going through a bad patch.", keywords: [wife, Barbara, married, marriage, spouse, photo frame, wedding, girlfriend], loose: [photo, frame, picture, postcard]}
says:
  charge:
    - "Sorry, {you}. I’m so sorry. {fact} Please don’t look at me."
    - "I’d hate to accuse anyone, {you}. It brings on my rash. But, um. {fact}"
    - "This is probably my fault for knowing it, {you}. {fact} Sorry. Is it hot in here?"
  story:
    - "I was in {room} {when}, {doing}. On my own. Sorry, I know that’s no use to anyone."
    - "Oh no, I should say where I was. Um. {Room}, {when}. I was {doing}, and taking my pulse."
    - "{When} I was in {room}, {doing}. Was that allowed? I should have asked."
  expose:
    - "Sorry, {you}, but you said you were in {room} {when}, and, um. {fact} I feel sick."
    - "I wish I didn’t check things, {you}. {Room}, {when}? {fact} Sorry."
    - "There’s a tiny error in your account of {room} {when}, {you}. All of it. {fact}"
  witness:
    - "I was there all hour, and you sort of weren’t."
    - "I was in that room, and you never came in. I’d have flinched."
  vouch:
    - "I was with {them} {when}, in {room}, {doing}. I wanted to leave, but did not like to say."
    - "Sorry, can I just say? {them} {were} in {room} with me {when}, {doing}. I think I spoiled the fun."
    - "{When} I was in {room} with {them}, {doing}. The whole hour. I apologised afterwards."
  notice:
    - "I wasn’t staring, {you}. I just can’t do eye contact. {fact}"
    - "Um, {you}? It’s none of my business. {fact} Forget I spoke."
    - "Please don’t be cross, {you}. {fact} Sorry."
  pry:
    - "You don’t have to answer, {you}. I’d almost prefer it. {fact}"
    - "Sorry, {you}, I’ll only worry if I don’t ask. {fact}"
    - "Is this rude? It feels rude. {you}… {fact}"
  tell:
    - "Sorry, this is probably nothing. {fact} Oh no. Is it something?"
    - "I notice things when I’m anxious, so I notice everything. {fact}"
    - "I’ve had my hand up for a while. {fact} Sorry to go on."
  mourn:
    - "Oh dear. I keep thinking of {victim}, and {thing}. That’s what comes of enjoying life. I never do."
    - "Sorry, I need my paper bag. I just thought of {victim}, and {thing}. It’s always the small things that set me off."
  find:
    - "Somebody handed me this, and I was too polite to refuse. Can you take it, {you}?"
    - "I only asked for a glass of water, and they handed me evidence. Sorry."
    - "I’ve read this, and I wish I hadn’t. Mind the edges, {you}, they’re sharp."
  admit:
    - "I wasn’t in {room} at {time}. Sorry. I’ve had a stomach ache ever since I said it."
    - "I wasn’t really in {room} at {time}. I panicked, and said a room. Sorry. Sorry, everyone."
  needle:
    - "Sorry, {you}, but would you mind sitting a bit further away? Just in case."
    - "You wouldn’t kill a second person, would you, {you}? Or a first. Sorry."
digs:
  milo: {gist: "Please do not shout, Milo", text: "Milo, could you warn me before you speak? Just a small wave? I’ve bitten through my pen. Sorry."}
  lola: {gist: "Do not read my palm, Lola", text: "Please don’t look at my palm, Lola. You’d only make a face, and I’d have to ask if it’s soon."}
  nell: {gist: "May I be excused, Nell?", text: "Nell, may I go and… oh. I don’t have to ask you, do I? Sorry. But may I?"}
  otto: {gist: "Otto, is it true?", text: "Otto, are pigeons really cameras? Only I’ve told one quite a lot."}
false_confession:
  - {gist: "I think it must have been me", text: "Sorry, {you} looks so upset. Shall I say it was me? What if I gave {victim} a cold, and it turned nasty? I confess."}
  - {gist: "It was not a cold", text: "I take back my confession. Apparently a cold doesn’t leave a dent. Sorry. I once apologised for an earthquake."}
farewells:
  - {gist: "I would like it not to be me", text: "If you vote for me I’ll probably agree, {you}, just to avoid a scene. So please check your sums first."}
  - {gist: "{Victim} once gave me a stapler", text: "{Victim} gave me a stapler. It’s the nicest thing I own. I’d like to be brave for once, {you}, and point at somebody. Could you go first?"}
deflections: ["Sorry, could you ask someone braver?", "I don’t know. Is that bad?", "I think I’m having a nosebleed.", "Um. Pass. Sorry."]
confessions:
  - "It was me. I said sorry first. And the awful thing is, my rash has completely cleared up."
  - "Yes. Sorry. I’ve always expected to be arrested, so it’s nice to have a reason."
