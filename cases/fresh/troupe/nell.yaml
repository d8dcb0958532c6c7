id: nell
name: Nell Adeyemi
short: Nell
role: The nursery teacher
emoji: "🍎"
colour: "#43a047"
portrait: "Controls thirty small children daily, and finds a murder restful."
manner: "Be bright, firm and patient. Everyone here is five years old."
habit: {portrait: "Sings nursery rhymes to herself.", trace: "a nursery rhyme"}
drink: {portrait: "Drinks only apple juice, through a straw.", trace: "apple juice"}
motives:
  - gist: "{Victim} was building on {you}’s playground"
    charge: "{Victim} had bought your school’s playground for a car park, and the diggers were already booked."
    reply_gist: "My words did not work"
    reply: "Yes, {you}, a car park on our playground. Right over the children’s sunflowers. I used my words with {victim}, and my words did not work."
    private: "{Victim} was about to turn your school’s playground into a car park."
    why: "{Victim} was sending diggers into Nell’s playground, and she had tried asking nicely."
  - gist: "{you} never qualified"
    charge: "You never passed your teaching exam. {Victim} had found out, and was going to tell the school."
    reply_gist: "I made the certificate myself"
    reply: "Nobody likes a telltale, {you}. I made my teaching certificate with potato prints, and it has worked for fourteen years. Those children are all I have. I did explain that to {victim}."
    private: "Your teaching certificate is fake, and {victim} was going to tell the school."
    why: "{Victim} knew that Nell’s certificate was home-made, and was going to take her class away."
  - gist: "{Victim} spent {you}’s school trip money"
    charge: "{Victim} was looking after your class’s seaside money, and spent it on a hot tub."
    reply_gist: "Some of them have never seen the sea"
    reply: "Our seaside money, {you}, on a hot tub. Some of my class have never seen the sea. I told {victim} that actions have consequences. I used my low voice."
    private: "{Victim} spent your class’s seaside money on a hot tub."
    why: "{Victim} had spent the seaside money of Nell’s class on a hot tub."
secrets:
  - {topic: The heavy metal band, hint: "Is that a spiked collar in your cardigan?", doing: "writing heavy metal lyrics", text: "At weekends Miss Adeyemi screams in a heavy metal band. We are called Nap Time. {When} I was writing “Tidy Up or Die”. We all need somewhere to put our feelings.", keywords: [heavy metal, collar, spiked, spikes, rock band, punk, lyrics, cardigan], loose: [band, metal, music, scream]}
  - {topic: The swear jar, hint: "Why do you carry a jar stuffed with banknotes?", doing: "swearing into a cushion", text: "I carry a swear jar. I save the words up all term, and {when} I said them into a cushion. I owe the jar four hundred dollars.", keywords: [jar, swear, swearing, curse, rude words, bad language, banknotes, profanity], loose: [money, cushion, change, temper]}
  - {topic: The replacement hamster, hint: "How did you fill a whole loyalty card from the pet shop?", doing: "dyeing a hamster brown", text: "The children think Mr Nibbles is eleven years old. He is the ninth Mr Nibbles. The shop only had white ones, so {when} I was darkening him with cold tea.", keywords: [hamster, pet shop, loyalty card, Mr Nibbles, gerbil, guinea pig, class pet, rodent], loose: [pet, shop, animal, dye]}
says:
  charge:
    - "{you}, is there something you would like to share with the class? No? Then I will. {fact}"
    - "Eyes on me, {you}. {fact} And what do we do when we are upset? We do not hit."
    - "I am not cross, {you}. I am disappointed. {fact}"
  story:
    - "{When} I was having some quiet time in {room}, {doing}. Grown-ups need it too."
    - "Are we sitting comfortably? Once upon a time, {when}, Nell was in {room}, {doing}. The end."
    - "I will show you how to give an alibi. {When} I was in {room}, {doing}. See? Easy."
  expose:
    - "{Room} {when}, {you}? Is that a true story or a made-up story? {fact}"
    - "What a lovely imagination, {you}! But you were not in {room} {when}, were you? {fact}"
    - "Shall we try that story about {room} {when} again, {you}, with our honest voice? {fact}"
  witness:
    - "I was there all hour, and I had to mark you absent."
    - "I was in that room, and you did not come to join in."
  vouch:
    - "Gold stars for {them}, who stayed with me in {room} {when}, {doing}. Nobody even needed the toilet."
    - "I took the register {when}. {them}: present, in {room}, all hour. We were {doing}."
    - "{them} {were} in my care {when}. We were in {room}, {doing}, and I let nobody wander off."
  notice:
    - "I have eyes in the back of my head, {you}. {fact}"
    - "Oh, {you}. What are we going to do with you? {fact}"
    - "Stand up, please, {you}, so everyone can see. {fact} Thank you. Sit down."
  pry:
    - "Nobody is in trouble, {you}. I just want to understand. {fact}"
    - "We do not have secrets in this class, {you}. {fact}"
    - "{you}, come and stand by me a moment. {fact}"
  tell:
    - "Listening ears on, everyone! {fact} Who can tell me why that matters?"
    - "One, two, three, eyes on me. {fact} There may be a test."
    - "Here is today’s interesting fact. {fact} Let us all think about it quietly."
  mourn:
    - "It is all right to feel sad. I feel sad about {victim} and {thing}. Let us all take a big breath."
    - "When I think of {victim}, and {thing}, I need a minute in the quiet corner."
  find:
    - "It is time for show and tell! Pass this round nicely, {you}. No snatching."
    - "Look what I have confiscated. {you}, would you like to read it out? Big voice."
    - "I said I would wait until somebody handed something in. It always works."
  admit:
    - "I told a fib about {room} at {time}, and that was a poor choice. I have moved my name to the rain cloud."
    - "I was not really in {room} at {time}. Teachers make mistakes too. We are moving on now."
  needle:
    - "Hands where I can see them, please, {you}. Thank you."
    - "I know that face, {you}. I usually see it beside an empty biscuit tin."
digs:
  milo: {gist: "Indoor voice, Milo", text: "Milo, have we lost our indoor voice? Shall we look for it together? And shall we put the knife down first?"}
  otto: {gist: "Otto needs a listener", text: "Otto, sweetheart, you think that everyone is listening to you. But what if nobody is? That is the real worry, isn’t it?"}
  cosima: {gist: "It is not Cosima’s turn", text: "Cosima, it is not your turn to be dead. It is {victim}’s. So up you get, off the floor."}
  augusta: {gist: "Augusta must take turns", text: "Augusta, I know you like to be in charge. But in my class we do not call that “Your Honour”. We call it bossy."}
false_confession:
  - {gist: "I will say it was me", text: "If nobody will own up, then I will. I did it, with the safety scissors. Now, does {you} or anyone else feel bad enough to speak?"}
  - {gist: "That usually works", text: "No, I did not use the safety scissors. A pretend confession works every time on five-year-olds. I am very disappointed in somebody."}
farewells:
  - {gist: "Nobody goes home until someone owns up", text: "I can wait for somebody to own up. It is your own time you are wasting. {you}, if you know something, now is the moment to be brave."}
  - {gist: "It is tidy-up time", text: "Let us put every fact back where it belongs, {you}, and see who is left holding something. {Victim} deserves our very best work."}
deflections: ["Hands up, please. We do not call out.", "That is a home question, not a school question.", "Good try! Anyone else?", "We will talk about that after snack."]
confessions:
  - "I counted to ten. I really did. And I got to ten, and I still wanted to."
  - "Hands up who did it. Yes. That is my hand. I am very disappointed in me."
