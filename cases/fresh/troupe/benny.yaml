id: benny
name: Benny Okafor
short: Benny
role: The old boxer
emoji: "🥊"
colour: "#c0392b"
portrait: "Once a heavyweight champion. Now carries spiders outside in a cup."
manner: "You are huge, slow and gentle. Everything is a boxing match, and everyone is “champ”."
habit: {portrait: "Cracks his knuckles.", trace: "knuckles cracking"}
drink: {portrait: "Lives on warm milk.", trace: "warm milk"}
motives:
  - gist: "{you} lost his last fight on purpose"
    charge: "You were paid to lose your last fight. {Victim} knew, and was going to tell your son."
    reply_gist: "I threw that fight for my boy"
    reply: "That was a low blow, {you}. Yes, I threw my last fight. It paid for my boy’s school. He has my poster on his wall, and I want it to stay there."
    private: "You lost your last fight for money. {Victim} meant to tell your son."
    why: "{Victim} was going to tell Benny’s son that his father had lost that last fight for money."
  - gist: "{you}’s gym was being closed"
    charge: "{Victim} paid the rent on your children’s gym, and had decided to stop on Friday."
    reply_gist: "Seventy kids train in my gym"
    reply: "Seventy kids use my gym, {you}, with nowhere else to go. {Victim} died before stopping the rent, so it keeps coming. I noticed. I’m slow, I’m not stupid."
    private: "{Victim} was about to stop paying for your children’s gym."
    why: "One signature from {victim} would have closed Benny’s gym and put seventy children on the street."
  - gist: "{Victim} sold {you}’s belt"
    charge: "You left your champion’s belt with {victim} for safety, and {he} sold it for scrap."
    reply_gist: "That belt was all I had to show"
    reply: "Fifteen years of getting hit, {you}, and my belt was the receipt. It’s somebody’s bath taps now. When I heard, I went very quiet. I don’t like it when I go quiet."
    private: "{Victim} sold your champion’s belt for scrap."
    why: "{Victim} had sold Benny’s belt for scrap, the one thing that fifteen years of punches had left him."
secrets:
  - {topic: The ballet lessons, hint: "Why have you got those enormous satin shoes?", doing: "practising ballet", text: "I do ballet, champ. Two years now. {When} I was working on my swan. The show’s in May, and the other swans are seven years old.", keywords: [ballet, satin, tutu, ballerina, pirouette, dance, dancing, satin shoes], loose: [shoes, lessons, swan, tiptoe]}
  - {topic: The teddy bear, hint: "Who is this Mr Buttons you keep whispering to?", doing: "sewing an ear back on a teddy bear", text: "Mr Buttons is my teddy bear. He was in my corner for every fight. {When} his ear came off, and I had to operate. He was very brave.", keywords: [teddy, Mr Buttons, buttons, cuddly toy, soft toy, stuffed animal, plush, bear], loose: [whisper, toy, sewing, doll]}
  - {topic: The fainting, hint: "Why do you carry smelling salts and a box of plasters?", doing: "nursing a paper cut", text: "I faint at blood, champ. Always did. I won all those fights with my eyes shut. {When} I got a paper cut, and had to put my head between my knees.", keywords: [faint, smelling salts, plasters, blood, squeamish, bandage, first aid, passed out], loose: [salts, cut, dizzy, injury]}
says:
  charge:
    - "I hate to hit you, {you}, so I’ll do it quick. {fact} Sorry, champ."
    - "Gloves up, {you}, here it comes. {fact} That would make anybody swing."
    - "I like you, {you}, so this one’s only a jab. {fact}"
  story:
    - "Here’s my side, champ. {When} I was in {room}, {doing}. Just me. A breather between rounds."
    - "I went to my corner {when}. That’s {room}. I was {doing}, nice and peaceful."
    - "I’ve been hit a lot, but I remember where I was. {Room}, {when}, {doing}."
  expose:
    - "You dropped your guard, {you}. {Room}, {when}? {fact}"
    - "Stay down, {you}, it hurts less. You said you were in {room} {when}. {fact}"
    - "I know a fake when I see one, {you}. You weren’t in {room} {when}. {fact}"
  witness:
    - "I was in there the whole hour, champ, and you never showed."
    - "I was in that room, and I’d have seen you climb in."
  vouch:
    - "I’m in the same corner as {them}. We were in {room} {when}, {doing}. Bell to bell."
    - "{them} went the full hour with me in {room} {when}, {doing}. Good clean fun, champ."
    - "Nobody left the ring {when}. That’s me with {them}, in {room}, {doing}."
  notice:
    - "You learn to watch the other fighter, {you}. {fact} I’m only saying."
    - "No offence, {you}. {fact} My old coach would have had words."
    - "Come here a second, {you}. I won’t hurt you. {fact}"
  pry:
    - "Tell me to mind my own business, {you}. {fact} No shame in it, champ."
    - "Here’s one to the ribs, {you}. {fact}"
    - "I’ve been wondering, {you}, and it takes me a while. {fact}"
  tell:
    - "I’m no thinker, champ, but here’s a thing. {fact}"
    - "It’s the punch you don’t see that gets you. {fact}"
    - "Time out, everybody. {fact} Does that score anything?"
  mourn:
    - "I just thought of {victim}, and {thing}. That one landed. Give me a count of eight, champ. Something’s in my eye."
    - "I think of {victim}, and {thing}, and it gets me right under the ribs."
  find:
    - "I asked nicely for this. People give me things when I ask nicely."
    - "You read this one out, {you}. My eyes took a lot of punches."
    - "Here’s one from outside the ring. I tried not to crumple it."
  admit:
    - "I fight clean, so here it is. I wasn’t in {room} at {time}. I’m down, champ, but I’m not out."
    - "I throw in the towel. I wasn’t in {room} at {time}. Take a point off me, champ."
  needle:
    - "Are you dancing round the ring, {you}? Sooner or later everybody has to stand still."
    - "How are the legs, {you}? It’s a long fight if you’re carrying something."
digs:
  felix: {gist: "Stick by me, Felix", text: "Breathe, Felix. In through the nose. If anybody comes at you, get behind me. There’s room for a few more, too."}
  milo: {gist: "Easy, Milo", text: "All that shouting, Milo. I knew a fighter like that. All he really wanted was a hug. Do you want one? It’s no trouble."}
  edie: {gist: "Edie scares me", text: "I fought a man called the Butcher of Bremen, Edie, and I slept fine. Could you not stand behind me, please?"}
  greta: {gist: "I would not fight Greta", text: "What do you weigh, Greta? Doesn’t matter. I wouldn’t get in a ring with you for any money."}
false_confession:
  - {gist: "Put it on me", text: "Go home, {you}. Say I did it. Say I pushed {victim} off a roof. I can do the time, champ. I’m big."}
  - {gist: "There was no roof", text: "Scratch my confession, champ. Turns out nobody fell off a roof. I just don’t like seeing people on the ropes."}
farewells:
  - {gist: "Last round, everybody", text: "Everyone looks at my hands, {you}. I know they do. Just score it on the punches you saw, that’s all I ask."}
  - {gist: "{Victim} is out for the count", text: "In my game you face the other person, and they get to put their hands up. {Victim} didn’t get that. Pick right, {you}."}
deflections: ["That one went over my head, champ.", "Swing and a miss.", "Ask me again after the bell.", "I’d have to ask my coach."]
confessions:
  - "All those years, I never hit anybody who wasn’t ready. Tell the kids to keep training."
  - "Stop the count, champ. I’m not getting up from this one."
