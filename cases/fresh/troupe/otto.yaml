id: otto
name: Otto Brandt
short: Otto
role: The conspiracy theorist
emoji: "🛸"
colour: "#7cb342"
portrait: "Believes that pigeons are government cameras. Is thrilled to have a real plot."
manner: "Whisper, and look over your shoulder. Ask who benefits. Nothing is a coincidence."
habit: {portrait: "Fiddles with a hissing radio.", trace: "a radio hissing"}
drink: {portrait: "Will drink only rainwater.", trace: "rainwater"}
motives:
  - gist: "{you}’s flying saucer was a joke"
    charge: "The flying saucer that changed your life was {victim} with a lampshade. {He} told you so today."
    reply_gist: "I gave up everything for that lampshade"
    reply: "Twenty-two years I gave that flying saucer, {you}. My savings. My marriage. And {victim} laughed so hard that {he} had to sit down. No government could be so cruel."
    private: "Today you learned that the flying saucer you saw was {victim}’s practical joke."
    why: "He had given his whole life to a flying saucer, and {victim} had just told him that it was a lampshade."
  - gist: "{Victim} really was spying on {you}"
    charge: "{Victim} had been reading your post for years, and selling the funny parts to a magazine."
    reply_gist: "I was right, for once"
    reply: "I SAID someone was opening my post, {you}! I blamed the navy. I cried on {victim}’s shoulder about it! The one person I never made a file on."
    private: "{Victim}, the only person you trusted, was selling your letters to a magazine."
    why: "{Victim}, the one person whom Otto trusted, had been selling his letters for laughs."
  - gist: "{Victim} was going to have {you} put away"
    charge: "{Victim} had found two doctors to sign you into a rest home this week."
    reply_gist: "I have seen the brochure"
    reply: "A rest home, for my own good, {you}! That’s what they always say. The form needed one more signature, and that was {victim}’s. I’m not paranoid. I’ve seen the brochure."
    private: "{Victim} was about to have you shut in a rest home."
    why: "{Victim} was one signature from shutting Otto in a rest home, and for once they really were out to get him."
secrets:
  - {topic: The government job, hint: "Whose is that official badge in your hat?", doing: "filling in government timesheets", text: "I work for the government. Parking permits. {When} I was doing my timesheets. Thirteen years on the inside, and they can’t even organise a birthday cake. It’s a brilliant cover.", keywords: [government, badge, civil servant, official, ministry, timesheet, agent, employer], loose: [job, hat, work, spy]}
  - {topic: Feeding the pigeons, hint: "Who is all that birdseed for?", doing: "feeding a pigeon", text: "There’s a pigeon. She’s been following me since March. {When} I was feeding her. She’d got indoors. I know she’s only doing her job, but I think we have something.", keywords: [pigeon, birdseed, seed, bird, dove, bird food, crumbs, grain], loose: [pocket, feeding, window, pet]}
  - {topic: The moon landing, hint: "Why is there an astronaut’s autograph in your wallet?", doing: "gazing at a picture of the moon landing", text: "I think they really went. To the moon. I’ve tried not to. {When} I was looking at the photos again, and they’re beautiful. If my group finds out, I’m out.", keywords: [astronaut, autograph, moon, moon landing, NASA, Apollo, rocket, spaceman], loose: [space, wallet, signature, landing]}
says:
  charge:
    - "Always ask who benefits, {you}. {fact} Coincidence? That’s what they want us to think."
    - "I have a file on you, {you}. Page one. {fact} It’s all connected."
    - "Keep your voice down, {you}, the lamp may be listening. {fact}"
  story:
    - "{When} I was in {room}, {doing}. No witnesses. I’m very careful about that."
    - "Here’s where I was, and you never heard it. {Room}, {when}, {doing}. Check the satellites."
    - "Officially, I don’t exist. Unofficially, I was in {room} {when}, {doing}."
  expose:
    - "The official story is that you were in {room} {when}, {you}. Wake up! {fact}"
    - "A cover-up! A real one! You were never in {room} {when}, {you}! {fact}"
    - "I did my own research on {room} {when}, {you}. {fact} Who are you working for?"
  witness:
    - "I was in there all hour, and you never surfaced."
    - "I was inside that room the whole hour. You weren’t."
  vouch:
    - "I had {them} under surveillance {when}. In {room}, from very close. We were {doing}. Nobody left."
    - "I trust no one. But {them} {were} in {room} with me {when}, {doing}. I never blinked."
    - "{When}, a secret meeting: me with {them}, in {room}, {doing}. The full hour. I took notes."
  notice:
    - "You thought nobody was watching, {you}. Somebody is always watching. {fact}"
    - "I’ve cracked your code, {you}. {fact} Who are you signalling to?"
    - "This goes on my wall, {you}, with red string. {fact}"
  pry:
    - "I’m just asking questions, {you}. {fact}"
    - "Here’s what the police won’t ask you, {you}. {fact}"
    - "Blink twice if you can’t talk, {you}. {fact}"
  tell:
    - "You won’t read this in the newspapers. {fact} Join the dots."
    - "Come closer. Not that close. {fact} Think about it."
    - "Here’s what they don’t want you to know. {fact}"
  mourn:
    - "{Victim} is dead, and I keep thinking about {thing}. I’m not saying there’s a link. I’m just sad, and looking for one."
    - "I’ve looked for a hidden meaning in {victim} and {thing}. I can’t find one. That’s what’s so horrible."
  find:
    - "This is from my source. Read it, {you}, and then eat it."
    - "This was leaked to me. Well, handed. But in a very significant way."
    - "Real evidence! I’ve never had any before. Does it usually come without red string, {you}?"
  admit:
    - "{Room} was a cover story. I planted it to see who would check. I wasn’t there at {time}."
    - "I wasn’t in {room} at {time}. But ask yourselves who wanted you to think I was. Apart from me."
  needle:
    - "Is {you} even your real name? Has anyone tried it backwards?"
    - "I’ve got a lot of string on my wall, {you}, and some of it leads to you."
digs:
  iris: {gist: "Who counts the counters, Iris?", text: "All those numbers, Iris. Who gave them to you? Who decided what comes after six?"}
  dev: {gist: "Dev is the media", text: "You’re the media, Dev. Go on, tell them where the ball really goes when it’s out of shot."}
  lola: {gist: "Lola has sources", text: "Lola, these “spirits” of yours. Do they have an accent? Do they ever ask about me?"}
  nell: {gist: "Nell starts them young", text: "At your nursery, Nell, everyone lies down after lunch? On your command? And nobody asks questions?"}
false_confession:
  - {gist: "Did they make me do it?", text: "It was me. I think I was programmed. Did I use a tiny needle? Check {victim}’s neck. Run, {you}!"}
  - {gist: "Is that what they wanted me to think?", text: "No needle mark, so I take back my confession. But who planted it in my head? These people are good."}
farewells:
  - {gist: "What if it was just one person?", text: "No agency, no lizards. Just one of us, upset, with something heavy. That’s the most frightening theory I’ve ever had, {you}."}
  - {gist: "The truth is in here", text: "All my life I’ve said it’s all connected, {you}, and tonight it really is. Don’t let {victim} down. Follow the string."}
deflections: ["Who told you to ask that?", "Not in front of the lamp.", "That’s classified. By me.", "Nice try, agent."]
confessions:
  - "I acted alone. I can’t believe I’m saying it. Nobody ever acts alone."
  - "All these years I’ve looked for the one behind it all. And it’s me."
