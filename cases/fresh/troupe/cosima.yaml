id: cosima
name: Cosima Vale
short: Cosima
role: The opera star
emoji: "🎭"
colour: "#d81b8a"
portrait: "Has died beautifully in fourteen countries, and rather resents the competition."
manner: "Everything is enormous, and all of it is about you. Call people “darling”."
habit: {portrait: "Hums scales all day.", trace: "someone humming scales"}
drink: {portrait: "Will touch only pink champagne.", trace: "pink champagne"}
motives:
  - gist: "{you}’s high note is a recording"
    charge: "Your famous high note has been a recording for years, and {victim} had the tape."
    reply_gist: "It is still my high note"
    reply: "That high note is MINE, {you}, you viper! I merely sang it in advance. And yes, I begged {victim} for that tape. On these knees! In this dress!"
    private: "Your famous high note is a recording, and {victim} had the tape."
    why: "{Victim} had the tape that sings Cosima’s high note for her, and meant to play it to the world."
  - gist: "{you} was being replaced"
    charge: "{Victim} was paying for your comeback, and had just offered the part to a girl of twenty."
    reply_gist: "I have shoes older than that girl"
    reply: "My part, {you}, to a girl of twenty! I have older shoes! What has she suffered? Homework? I told {victim} I would see {him} dead first. But darling, I say that to waiters."
    private: "{Victim} paid for your comeback, then offered the part to someone younger."
    why: "{Victim} was giving Cosima’s comeback to a girl of twenty, and the contract was not yet signed."
  - gist: "{Victim} had jilted {you}"
    charge: "{Victim} promised to marry you, let you order the dress, and called it off by postcard."
    reply_gist: "The postcard had a donkey on it"
    reply: "Jilted by POSTCARD, {you}! With a donkey on it! I have a dress with a twelve-foot train, and nowhere to go in it but a funeral."
    private: "{Victim} called off your wedding, by postcard."
    why: "{Victim} had called off the wedding by postcard, and Cosima has never left a stage quietly."
secrets:
  - {topic: The cat food advert, hint: "Was that you I heard miaowing?", doing: "rehearsing a cat food advert", text: "I am the voice of the singing kitten, darling. In the cat food advert. {When} I was rehearsing “Tuna, O Tuna”. It pays more than Mozart ever did.", keywords: [advert, cat food, miaow, meow, jingle, commercial, kitten, miaowing], loose: [cat, ad, television, tuna]}
  - {topic: The fan letters, hint: "Why is all your fan mail in the same handwriting?", doing: "forging fan letters", text: "I write my own fan letters. {When} I was being a heartbroken count. The real ones stopped six years ago, darling, and the postman looked so sorry for me.", keywords: [fan mail, fan letter, handwriting, admirer, fans, fanmail, postman, fan club], loose: [letter, mail, post, writing]}
  - {topic: The real name, hint: "Why did you turn round when somebody shouted “Doreen”?", doing: "practising an Italian accent", text: "I am Doreen Clegg, darling. I have never been to Italy. I was born over a fish shop. {When} the accent slipped, and I had to go and put it back.", keywords: [Doreen, real name, accent, Italian, stage name, false name, alias, birthplace], loose: [name, born, Italy, identity]}
says:
  charge:
    - "Oh, I cannot keep it in! {you}, darling! {fact} What an opera you would make!"
    - "Look at you, {you}, so calm, so pale! {fact} I have stabbed tenors for less."
    - "It tears my heart to say this, {you}, so I shall say it loudly. {fact}"
  story:
    - "I was alone, darlings. Alone! In {room}, {when}, {doing}. Nobody saw, and I was magnificent."
    - "Picture it. {Room}, {when}. A woman, still young, {doing}. That woman was I."
    - "{When} I had fled to {room}, darling. I was {doing}, tragically."
  expose:
    - "Betrayal! You sang to us of {room} {when}, {you}, and it was flat! {fact}"
    - "What a performance, {you}! {Room}, {when}! I nearly wept. And all false! {fact}"
    - "Stop the music! {you} in {room} {when}? Never! {fact}"
  witness:
    - "I was there all hour, darling, and you never made your entrance."
    - "I was in that room, and I always know who is in my audience. You were not."
  vouch:
    - "I had an audience {when}, darlings: {them}, in {room}. We were {doing}. Nobody walks out on me."
    - "{them} had the joy of me {when}, for a whole hour! We were in {room}, {doing}."
    - "Ah, {room}! I was there with {them} {when}, {doing}. I carried the scene, naturally."
  notice:
    - "{you}, darling, I was briefly not thinking about myself. {fact}"
    - "I must speak or burst, {you}! {fact} Oh, the drama of it!"
    - "From the stage one sees everything, {you}. {fact}"
  pry:
    - "{you}, darling, I am dying of curiosity, and I die very loudly. {fact}"
    - "Confess, {you}! {fact} I adore a scandal when it is not mine."
    - "I shall not sleep until I know, {you}. {fact}"
  tell:
    - "Hush! This is my big moment. {fact} You may applaud."
    - "I have a revelation, darlings, and no orchestra! {fact}"
    - "Must I do everything, even the plot? {fact}"
  mourn:
    - "{Victim}, gone! To think of {thing}, darlings! I cannot bear it. Somebody catch me. Not you."
    - "I shall never sing again! I close my eyes and think of {victim}, and of {thing}. It is too cruel."
  find:
    - "Behold, evidence! I shall hold it, {you}. The light is better on me."
    - "I wept at the staff until they gave me this. It took four seconds."
    - "Enter Cosima, with terrible news! Gasp, {you}. Thank you."
  admit:
    - "Yes! I lied! I was not in {room} at {time}! But was I not convincing, darlings?"
    - "I can bear it no longer! I was not in {room} at {time}. It was a role, darlings. I play many."
  needle:
    - "I know acting, {you}, darling. Are you doing some now? It needs work."
    - "Why are we not all looking at {you}? I never thought I would ask such a thing."
digs:
  juno: {gist: "Juno is in my light", text: "Two million followers, Juno, darling, and can one of them throw a rose? Move. You are in my light."}
  greta: {gist: "Greta, feel something!", text: "There has been a MURDER, Greta! Could you not scream a little? Raise an eyebrow? Must I do it for both of us?"}
  kit: {gist: "Kit is stealing my grief", text: "Stop sighing, Kit! I am the saddest person here. I have trained for it."}
  milo: {gist: "Milo is louder than I am", text: "Milo, darling, one of us must stop shouting, and I have a diploma."}
false_confession:
  - {gist: "It was I!", text: "Stop! I cannot watch {you} suffer, and get all the attention. It was I! With a jewelled dagger! Arrest me!"}
  - {gist: "I may have been carried away", text: "I confessed, and now they tell me there was no dagger. Must everyone be so literal? There was a silence, darlings, and I filled it."}
farewells:
  - {gist: "This is the last act", text: "In opera the killer sings for ten minutes, and everyone forgives them. Here it is so quiet, {you}. I find I do not like it at all."}
  - {gist: "Who will sleep through me now?", text: "{Victim} came to every first night, and slept through them all. Who will do that now? Choose well, {you}, darling. And not me."}
deflections: ["Darling, I must rest my voice.", "Speak to my agent!", "How dare you! What was the question?", "I do not recall. I was being adored."]
confessions:
  - "Yes, it was I! And not one of you was there to see it. The best thing I have done in years."
  - "Very well, darlings. Curtain. I did it, and I shall wear black to the trial."
