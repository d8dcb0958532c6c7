id: kit
name: Kit Ashgrove
short: Kit
role: The gloomy poet
emoji: "🥀"
colour: "#546e7a"
portrait: "Has written nine books about death, and sold eleven copies."
manner: "Sigh. Everything reminds you of the grave, and you rather enjoy it."
habit: {portrait: "Plays a sad harmonica.", trace: "a harmonica"}
drink: {portrait: "Allows himself only flat tonic water.", trace: "flat tonic water"}
motives:
  - gist: "{you}’s best poem is stolen"
    charge: "Your one good poem was really written by {victim}, who had decided to say so."
    reply_gist: "I changed the title"
    reply: "Twist the knife, {you}. Yes, I stole that poem, and changed only the title. Fourteen perfect lines, and {victim} wrote them on a bus, for fun. It is the only thing of mine that anyone has loved."
    private: "{Victim} wrote your one good poem, and was about to say so."
    why: "{Victim} had written Kit’s one good poem, and wanted it back."
  - gist: "{Victim} burned {you}’s masterpiece"
    charge: "You lent {victim} the only copy of your life’s work, and {he} lit the stove with it."
    reply_gist: "My life’s work warmed one room"
    reply: "{Victim} said that burning my book was an accident, {you}. Then {he} said that my writing had never given so much pleasure. I laughed. Something in me has not stopped laughing since."
    private: "{Victim} lit the stove with the only copy of your life’s work."
    why: "{Victim} had lit the stove with twelve years of Kit’s work, and made a joke of it."
  - gist: "{Victim} was marrying off {you}’s true love"
    charge: "{Victim} introduced the love of your life to an estate agent, and was paying for the wedding."
    reply_gist: "The estate agent has a boat"
    reply: "My love has chosen an estate agent, {you}, with a boat and a cheerful nature. Without {victim}’s money there is no wedding. I had thought I was too sad to hope. It seems not."
    private: "{Victim} was paying for the love of your life to marry an estate agent."
    why: "{Victim} was paying for the love of Kit’s life to marry an estate agent, and without the money there would be no wedding."
secrets:
  - {topic: The greeting cards, hint: "Did I hear you ask what rhymes with “birthday”?", doing: "writing cheerful greeting cards", text: "I write greeting cards. “Hip hip hooray, you’re five today” is mine. {When} I wrote six more. They come so easily. I fear that, deep down, I am cheerful.", keywords: [greeting card, birthday, rhyme, verse, birthday card, greetings, rhyming, jolly], loose: [card, poem, happy, job]}
  - {topic: The hula hoop, hint: "What is that big plastic ring behind your suitcase?", doing: "spinning a hula hoop", text: "I own a hula hoop. I am the regional champion. {When} I was practising. It goes round and round and ends on the floor, like all of us. But oh, the joy.", keywords: [hula, hoop, plastic ring, hooping, hula-hoop, big ring, hips, twirl], loose: [ring, plastic, suitcase, spin]}
  - {topic: The happy childhood, hint: "Who keeps sending you parcels of warm socks?", doing: "writing a loving letter home", text: "My parents send me socks. They are alive, and supportive. I had a pony. {When} I was writing to thank them. Every one of my books says that I was raised by crows.", keywords: [socks, parcel, parents, childhood, orphan, mother, father, pony], loose: [family, home, sending, letter]}
says:
  charge:
    - "We all carry a darkness, {you}, but yours has details. {fact}"
    - "Alas, {you}. {fact} I envy you. I have never had so good a reason for anything."
    - "The worm is in every apple, {you}. Here is yours. {fact}"
  story:
    - "{When} I was in {room}, {doing}. Alone, as we all are, in the end."
    - "I haunted {room} {when}, {doing}. Nobody came. Nobody ever does."
    - "Where was I {when}? In {room}, {doing}, and getting one hour nearer the grave."
  expose:
    - "All things die, {you}, even your story about {room} {when}. {fact}"
    - "{Room} {when}, {you}? A pretty fiction. {fact} I know how it feels to get a bad review."
    - "You were absent from {room} {when}, {you}, as hope is from my heart. {fact}"
  witness:
    - "I wasted that whole hour there, and you never came."
    - "I was there myself, and you were not among my sorrows."
  vouch:
    - "{When} I was in {room} with {them}, {doing}. For one whole hour I was nearly happy. Horrible."
    - "{them} shared my exile in {room} {when}. We were {doing}. There was no escape."
    - "I sought solitude in {room} {when}, and got {them}. An hour of {doing}. Such is life."
  notice:
    - "A poet sees what others are spared, {you}. {fact}"
    - "Hold that pose, {you}. {fact} I may put you in a sonnet. Nobody will read it."
    - "I looked up from the abyss, {you}, and noticed something. {fact}"
  pry:
    - "Life is a riddle with no answer, {you}. Here is an easier one. {fact}"
    - "We each have a locked room in the heart, {you}. {fact}"
    - "I have few pleasures, {you}, so allow me this. {fact}"
  tell:
    - "Here is a bare fact, like a tree in winter. {fact}"
    - "Not that anything matters. {fact}"
    - "I lay this before you, as a cat does a dead bird. {fact} Make of it what you will."
  mourn:
    - "{Victim} is gone, and I cannot stop thinking of {thing}. It is sadder than anything I ever wrote."
    - "I have written so much about death, and it never hurt. Then I think of {victim}, and of {thing}, and it does."
  find:
    - "I was looking for a place to be miserable, and came upon this. Take it, {you}."
    - "Read this, {you}. It will have more readers than I ever did."
    - "Another leaf falls from the dying tree. I mean that I have found some evidence."
  admit:
    - "I was not in {room} at {time}. It was a metaphor. Nobody ever understands my work."
    - "My tale of {room} at {time} was a lie. One more thing I made up that did not sell."
  needle:
    - "There is a shadow on you, {you}. It suits you. Where did you get it?"
    - "What rhymes with “guilty”, {you}? Nothing. It stands alone. Think about that."
digs:
  dev: {gist: "Dev, be still", text: "Dev, must you describe everything? Silence was the only friend I had here."}
  nell: {gist: "I do not want a sticker, Nell", text: "If you have stickers, Nell, keep them. No smiling sun can reach where I am. Well. Leave one on the table."}
  benny: {gist: "Tell me about oblivion, Benny", text: "What is it like to be knocked out, Benny? Ten whole seconds of nothing? It sounds like a holiday."}
  iris: {gist: "Iris, measure my sorrow", text: "Can your numbers measure despair, Iris? Do not tell me my score. I could not bear to be only a seven."}
false_confession:
  - {gist: "Take me instead", text: "Let it be me, {you}. Say that I drowned {victim}, by moonlight, in a lake of my own tears. Let me rot somewhere picturesque."}
  - {gist: "There was no lake", text: "I said that I drowned {victim}, who turns out to be dry. I only wanted to be taken seriously. Even my confession is rejected."}
farewells:
  - {gist: "I have begun the elegy", text: "My elegy has one line so far, {you}: “{Victim} is dead, and I wish {he} were not.” It is the first true thing I have written."}
  - {gist: "The last verse is coming", text: "Prison would be good for my sales, {you}. Even so, I find I would like to see the morning. How embarrassing."}
deflections: ["Ask the wind.", "What is an answer, in the end?", "I was thinking about graves. Say it again?", "Words fail me. They usually do."]
confessions:
  - "I did it. All those years of writing about death, and I had got it completely wrong."
  - "It was me. At last I have finished something that people will remember."
