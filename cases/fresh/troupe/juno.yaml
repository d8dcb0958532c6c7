id: juno
name: Juno Reyes
short: Juno
role: The internet star
emoji: "🤳"
colour: "#ff7043"
portrait: "Boasts two million followers, and has already filmed her reaction."
manner: "Talk as if filming yourself. You are much sharper than you sound."
habit: {portrait: "Pops bubble gum.", trace: "bubble gum popping"}
drink: {portrait: "Is paid to drink only mango smoothies.", trace: "a mango smoothie"}
motives:
  - gist: "{Victim} owned {you}’s name"
    charge: "You signed a contract at eighteen. {Victim} owned your name and your earnings for as long as {he} lived."
    reply_gist: "It was on page twelve"
    reply: "Okay, {you}, yes, I signed away my name. It was on page twelve. I had to ask permission to cut my own hair. I got ten per cent of being me. So yeah, I’m sad, but I’m also free?"
    private: "By contract, {victim} owned your name and earnings for life. {His} life."
    why: "{Victim} had owned Juno’s name since she was eighteen, and the contract ran for as long as {victim} lived."
  - gist: "{you}’s charity has no penguins"
    charge: "You raised a fortune for sick penguins. {Victim} had found out that your charity has no penguins."
    reply_gist: "I was going to get penguins"
    reply: "Okay, {you}, so this is my apology video. I was always going to get penguins. They’re really hard to find? And {victim} was going to post the bank statements at noon."
    private: "Your penguin charity has no penguins, and {victim} had the bank statements."
    why: "{Victim} was going to show the world where Juno’s penguin money had gone."
  - gist: "{Victim} was selling a photo of {you}"
    charge: "{Victim} had a photograph of you with no filter, and was selling it to the highest bidder."
    reply_gist: "It was a bad angle"
    reply: "That no-filter photo was from BELOW, {you}. I have a skin cream deal worth three million. I offered {victim} everything I had, and {he} said the bidding was still open."
    private: "{Victim} was auctioning a photograph that would end your career."
    why: "{Victim} was auctioning the one photograph that would have cost Juno everything."
secrets:
  - {topic: The Latin degree, hint: "Why is there a Latin dictionary in your make-up bag?", doing: "translating Latin poetry", text: "Okay, don’t share this. I’m a doctor of Latin. {When} I was translating a poem about bees, for fun. If my followers find out I can read, I’m finished.", keywords: [Latin, dictionary, degree, doctorate, PhD, university, translate, scholar], loose: [book, study, clever, make-up]}
  - {topic: The fake holidays, hint: "What is your bag of sand for?", doing: "faking a beach photo", text: "So I’ve never been to any of those beaches? It’s sand on a tray, and a lamp. {When} I was doing Bali. I’m scared of turtles. That felt good to say.", keywords: [sand, holiday, vacation, beach, fake photo, Bali, photoshop, backdrop], loose: [travel, photo, picture, bag]}
  - {topic: The bought followers, hint: "Why do you need eighty phones?", doing: "liking posts on eighty phones", text: "So, about my two million followers. Twelve are real? One’s my gran. {When} I was going through the phones, liking myself. Which is harder than it sounds.", keywords: [followers, phones, bots, fake accounts, subscribers, likes, eighty phones, mobiles], loose: [phone, fans, account, online]}
says:
  charge:
    - "Okay, so, no hate, {you}, but people need to know. {fact} Like, wow."
    - "Story time, {you}, and it’s about you. {fact} I literally screamed."
    - "{you}, I love you, you’re amazing. {fact} That’s kind of murdery?"
  story:
    - "So {when} I was in {room}, just {doing}? No video. My battery died, which is the real tragedy."
    - "You guys will want to know where I was {when}. {Room}! {Doing}! It’s called self-care."
    - "Little life update: {when} I was in {room}, {doing}. Totally alone, totally real."
  expose:
    - "Okay, {you}, fact check. {Room} {when}? {fact} So that’s awkward."
    - "{you}, the whole thing about {room} {when}? Fake, and I know fake. {fact}"
    - "I can’t believe you kept a straight face about {room} {when}, {you}! {fact}"
  witness:
    - "I was literally there the whole hour, and you weren’t?"
    - "I was in that room, and you’re in none of my pictures, because you never came."
  vouch:
    - "Shout-out to {them}! We were in {room} {when}, {doing}. A whole hour. Nobody even left."
    - "So {when} I was in {room} with {them}, {doing}? Honestly, weirdly wholesome."
    - "Tagging {them}, who {were} with me in {room} {when}, {doing}. Terrible lighting, great alibi."
  notice:
    - "I zoom in on everyone, {you}, it’s my job. {fact}"
    - "{you}, can we talk about this? {fact} Bold choice."
    - "Okay, tiny thing, {you}. {fact} I’m obsessed."
  pry:
    - "Okay, {you}, question from the chat. {fact} No pressure."
    - "This is a safe space, {you}. {fact} Spill."
    - "Sorry, {you}, I can’t let this go. {fact} Like, what?"
  tell:
    - "Wait, wait, you guys. {fact} Why is nobody talking about this?"
    - "So this is real, and it’s not even sponsored. {fact}"
    - "Fun fact, and stay to the end. {fact} Thoughts?"
  mourn:
    - "I can’t stop thinking about {victim} and {thing}. I’m crying, and I’m not even filming it."
    - "I miss {victim}, you guys. I thought about {thing}, and it broke me. Hug your people, okay?"
  find:
    - "Okay, unboxing some evidence! {you}, do a shocked face. No, bigger."
    - "I swapped a selfie for this. You are not ready."
    - "Exclusive, you guys. Hold up this clue, {you}. I need both hands to react."
  admit:
    - "So I wasn’t technically in {room} at {time}. I’m listening, I’m learning, and I’m going to do better."
    - "Okay, the bit about {room} at {time} was edited. Everything’s edited! It doesn’t mean I killed anyone."
  needle:
    - "I’m getting a really weird energy from you, {you}. Like, prison energy?"
    - "Quick poll: who else thinks it’s {you}? No reason. I just like polls."
digs:
  edie: {gist: "Edie is an icon", text: "Edie, four husbands? You’re an icon. Can we do a video? Like, your top five tips? Why are you smiling like that?"}
  kit: {gist: "Kit has a whole look", text: "Kit, the coat, the sighing, I love it. Is it a brand, or are you actually not okay?"}
  augusta: {gist: "Augusta is so judgy", text: "Augusta, no offence, but you’re being really judgy? Oh, wait. You’re a judge. That’s so on brand."}
  nell: {gist: "Nell has her eye on my phone", text: "Nell, don’t look at my phone like that. You can’t confiscate it. I’m twenty-four. Please, Miss?"}
false_confession:
  - {gist: "I have a confession, you guys", text: "Okay, deep breath. I killed {victim}. With, like, a laser. {you}, did you get that? Was I in focus?"}
  - {gist: "So that was a prank", text: "So, there was no laser. I confessed for the views, and I see now that it was in poor taste. It did really well, though."}
farewells:
  - {gist: "I have put my phone away", text: "This isn’t content, {you}. Somebody I had dinner with is dead, and somebody I had dinner with did it. Can we please be smart?"}
  - {gist: "Do not forget to vote", text: "Scroll back before you pick, {you}. Seriously. The thing that ends people is always in some old post they forgot about."}
deflections: ["I’m not taking questions on that right now?", "Sorry, you cut out.", "That’s so random.", "Ask me in the comments."]
confessions:
  - "Okay. So. It was me. And the worst part is, this is going to get so many views."
  - "Can everyone put their phones down? I did it. I really want to delete it."
