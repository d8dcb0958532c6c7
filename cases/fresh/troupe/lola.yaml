id: lola
name: Lola Mirabel
short: Lola
role: The fortune teller
emoji: "🔮"
colour: "#8e24aa"
portrait: "Foresaw all of this, she says, and feels that nobody is grateful."
manner: "Begin in a misty voice, and end in a practical one. The spirits are like difficult colleagues."
habit: {portrait: "Shuffles cards constantly.", trace: "cards being shuffled"}
drink: {portrait: "Drinks only nettle tea, for the leaves.", trace: "nettle tea"}
motives:
  - gist: "{you} faked messages from the dead"
    charge: "You charged {victim} for ten years of messages from {his} dead mother. Yesterday {he} found your script."
    reply_gist: "The dead are poor speakers"
    reply: "The dead mumble, {you}, so I write their messages for them. {Victim} wanted ten years of fees returned, and I looked into the future and saw myself sleeping in a bus station."
    private: "{Victim} found out that you fake your messages, and wanted ten years of fees back."
    why: "{Victim} had found Lola’s script, and wanted back ten years of fees."
  - gist: "{you} predicted this death in print"
    charge: "You told the newspapers that {victim} would die this week. One more wrong prediction would have cost you your television show."
    reply_gist: "I needed to be right once"
    reply: "Yes, I predicted this death, {you}. The veil parted, and also my ratings were down. Six wrong predictions in a row! I did ask {victim} if {he} felt at all unwell."
    private: "You publicly predicted {victim}’s death this week. Your career depends on it."
    why: "She had staked her career on {victim} dying this week, and the week was nearly over."
  - gist: "{you}’s advice had cost {victim} dearly"
    charge: "You told {victim} to put money into ostriches, and they ran away. {He} was taking you to court for every penny."
    reply_gist: "The leaves looked like an ostrich"
    reply: "I advised ostriches, {you}, because the tea leaves showed one. Or else a teapot. They are very alike. {Victim}’s lawyers wanted my caravan, my shawls and my crystal ball. Even I saw that coming."
    private: "{Victim} lost money on your advice, and was suing you."
    why: "{Victim} was suing Lola for everything down to the crystal ball."
secrets:
  - {topic: Fear of ghosts, hint: "Why do you carry a child’s night light?", doing: "hiding from ghosts", text: "I am terrified of ghosts. {When} something creaked, and I hid in a corner with my night light. Thirty years I have asked if anybody is there, praying that nobody is.", keywords: [ghost, night light, nightlight, haunted, afraid, scared, frightened, phobia], loose: [dark, light, fear, lamp]}
  - {topic: The coat pockets, hint: "How did my bus ticket get into your shawl?", doing: "reading other people’s receipts", text: "The spirits work through coat pockets. I empty them on arrival. {When} I was studying your receipts, so as to amaze you later. One of you buys far too many socks.", keywords: [pocket, bus ticket, pickpocket, receipt, shawl, snoop, cloakroom, ticket], loose: [coat, bus, search, steal]}
  - {topic: The weather job, hint: "Is that a barometer under your shawl?", doing: "phoning in tomorrow’s weather", text: "I have a degree in weather. {When} I was phoning the forecast in to the radio. It is right four times in five, and nobody has ever once been amazed.", keywords: [barometer, weather, forecast, climate, meteorology, thermometer, forecaster, science], loose: [rain, degree, radio, instrument]}
says:
  charge:
    - "I see a cloud around you, {you}. It is forming words. {fact} It helps that I listen at doors."
    - "Give me your palm, {you}. Oh dear. {fact} That will be twenty dollars."
    - "I turn over the Tower, {you}, and the Fool. {fact} The cards are rarely so specific."
  story:
    - "{When} my soul was among the stars. The rest of me was in {room}, {doing}."
    - "I was drawn to {room} {when} by unseen hands. I stayed there, {doing}. Only the dead can confirm it."
    - "The mists clear, and I see… myself, in {room} {when}, {doing}. How well I look."
  expose:
    - "I gaze back at {room} {when}, {you}, and I do not see you. {fact} I hardly needed the crystal."
    - "The spirits are laughing at your tale of {room} {when}, {you}. {fact}"
    - "I sense a falsehood, {you}. It concerns {room}, {when}. {fact}"
  witness:
    - "I was there all hour, in the flesh, and you were not."
    - "I spent that hour there, and you did not appear, even faintly."
  vouch:
    - "Fate bound me to {them} {when}. We were in {room}, {doing}. The circle was never broken."
    - "{When} I felt a presence in {room}. It was {them}. We spent the hour {doing}."
    - "It was written that I would be in {room} with {them} {when}, {doing}. And so I was, all hour."
  notice:
    - "My third eye is on you, {you}, and so are the other two. {fact}"
    - "An omen, {you}! I shall know what it means afterwards. {fact}"
    - "Something is coming through, {you}. {fact}"
  pry:
    - "I know all, {you}, but remind me. {fact}"
    - "The spirits have a question for {you}. They are terribly nosy. {fact}"
    - "There is a secret written in your palm, {you}. {fact}"
  tell:
    - "A message from beyond! Well, from down the corridor. {fact}"
    - "The spirits were no help, so this comes from the land of the living. {fact}"
    - "Hush. It is coming to me. {fact} For once, I am sure."
  mourn:
    - "I keep thinking of {victim}, and of {thing}. I did tell {him} not to count on next year, but I tell everyone that."
    - "{Victim} has crossed over, and my mind keeps returning to {thing}. They have no such things on the other side."
  find:
    - "I foresaw that I would find this, shortly after I found it. Look, {you}."
    - "The pendulum led me to this. So did a helpful member of staff."
    - "I see a discovery in your future, {you}. Here it is."
  admit:
    - "I was in {room} at {time} in spirit. My body, I admit, had another appointment."
    - "I was not in {room} at {time} after all. The past is cloudy. I mostly do the future."
  needle:
    - "Do I see a journey in your future, {you}? A short one, in a police van?"
    - "Your aura has gone a nasty brown, {you}. Is there something you want to tell us?"
digs:
  iris: {gist: "Iris and I are in the same trade", text: "We both tell people what will probably happen, Iris. I simply have the better earrings."}
  milo: {gist: "Milo should avoid long stews", text: "Show me your palm, Milo. Is that a life line or a burn? Either way, I should not start any long stews."}
  edie: {gist: "Four gentlemen are asking for Edie", text: "Edie, there seem to be four gentlemen behind you, all pointing. Shall I take a message?"}
  juno: {gist: "I see Juno’s future", text: "I see you at fifty, Juno, in a quiet room, reading a book. There, there. It may not happen."}
false_confession:
  - {gist: "The spirit of the killer is in me", text: "Oh! I am possessed! It was these hands, {you}! They strangled {victim} with a silken cord!"}
  - {gist: "That was a wrong number", text: "I confessed to a strangling, but there was none. Was it somebody else’s murder? One gets crossed lines at this time of night."}
farewells:
  - {gist: "The cards have nothing more to say", text: "I asked {victim} who did it, {you}, and for once I really listened. Nothing. We shall have to think. I hate it when it comes to that."}
  - {gist: "I have one last prediction", text: "One of us will not be at breakfast, {you}. I have sealed the name in an envelope, which I shall fill in afterwards."}
deflections: ["The mists are thick just there.", "The spirits have stepped out.", "That is a separate fee.", "Ask again under a different moon."]
confessions:
  - "It was I. And do you know, I never saw this part coming."
  - "I turned up Death three times this morning. I did not know that I was the one delivering it."
