# The words that belong to no one voice. Each key lists variants, which are taken in turn.
# A Clue is written as: the gist of the line that brings it out | its title | its text.
phrasing:
  evening:
    - "After dinner, at {t0}, {victim} went alone to {scene}. At {t3} {servant} found {him} there, killed with {weapon}. The three hours between are easy to tell apart: {first} from {t0}, {second} from {t1}, {third} from {t2}."
    - "{Victim} left the table at {t0} and shut {him}self in {scene}. {First} began at {t0}, {second} at {t1} and {third} at {t2}; each lasted an hour. At {t3} {servant} found {him} dead, struck down with {weapon}."
    - "After dinner came three noisy hours: {first} at {t0}, {second} at {t1}, {third} at {t2}. {Victim} spent them in {scene}. At {t3} {servant} found that someone had killed {him} with {weapon}."
    - "At {t0} {victim} finished dinner and went to {scene}. It was a loud night, with {first} from {t0}, {second} from {t1} and {third} from {t2}. At {t3} {servant} found the body, and beside it the weapon: {weapon}."
    - "Dinner ended at {t0}, as {first} began. At {t1} came {second}, and at {t2} {third}. In the quiet at {t3}, {servant} went to {scene} and found {victim} dead. The weapon was {weapon}."
  rule title: ["The rule of the table"]
  rule:
    - "The troupe plays a new story each night; nothing carries over. One of you five did it, alone. Each of you spent each hour in one room. Each hides a Secret, which players uncover by asking. You may lie about yourselves. What you say about anyone or anything else, even “we were together”, is true. So are portraits and Clues. Even the killer must pass on what the staff or police report."

  story gist:
    - "I was in {room} at {time}"
    - "At {time} I was alone in {room}"
    - "From {time} to {until}, I was in {room}"
    - "I had {room} to myself at {time}"
  expose gist:
    - "{you} was not in {room} at {time}"
    - "{you} lied about {room} at {time}"
    - "{you}’s story about {time} is false"
  vouch gist:
    - "I was with {them} at {time}"
    - "{them} {were} with me at {time}"
    - "I can speak for {them} at {time}"
  pry gist:
    - "Ask {you} about this"
    - "{you} has a Secret: ask"
    - "Somebody should question {you}"
    - "Press {you} for an answer"
    - "{you} may tell, if asked"
    - "Ask about {you}’s Secret"
  admit gist:
    - "I lied about {room} at {time}"
    - "I was not in {room} at {time}"
    - "I made up my story about {time}"
    - "About {time}: I take it back"
  needle gist:
    - "I have my eye on {you}"
    - "A word with {you}"
    - "What about {you}?"
    - "{you} worries me"

  doctor:
    - "The doctor has finished | The doctor’s report | One blow with {weapon}. Any of the five had the strength. {Victim} died between {time} and {until}, {when}."
    - "We know when {victim} died | A note from the doctor | “Death came {when}: after {time} and before {until}. I would swear to it. A single blow, which needed no great strength.”"
    - "Here is the time of death | The medical notes | Cause: {weapon}, swung once. Strength needed: very little. Time: between {time} and {until}, {when}. Doubt: none."
    - "The doctor has a time for us | Written on a napkin | “Sorry, no paper. Hit once, and any of you had the strength. Died {when}, so between {time} and {until}. Is there any dinner left?”"
    - "A vet has examined the body | The vet’s opinion | No doctor could come. “People are much like sheep. One knock, and not a hard one, between {time} and {until}. That would be {when}. I am never wrong about this.”"
  doctor unsure:
    - "The doctor was in a hurry | A note on a golf card | “One tap on the head. A child could have done it. {Victim} died between {time} and {until}. Do not ring me again.”"
    - "Two doctors have fallen out | A second opinion | Both doctors say that one light blow killed {victim}, between {time} and {until}. One favours the earlier of those two hours, and one the later. They are no longer speaking."
    - "We have it down to two hours | A student’s best effort | The only doctor to be found is still training. “One light blow, which anyone could have struck. Certainly between {time} and {until}. We do exact times next term.”"
    - "The doctor cannot be exact | The doctor’s report | One blow with {weapon}. Any of the five had the strength. {Victim} died between {time} and {until}; the doctor cannot say in which of those two hours."
    - "The doctor gives us two hours | A note from the doctor | “A single blow, which needed no great strength. Death came between {time} and {until}. The room was too warm for me to do better.”"
  doctor means:
    - "{Victim} was killed {when}."
    - "The blow fell between {time} and {until}."
    - "{Victim} died {when}."
    - "The medical evidence put the death between {time} and {until}."
  second way:
    - "The rest of the evidence agrees."
    - "There was a way to check."
    - "One more thing points the same way."
    - "And if you wanted to be sure?"
    - "A jury would want more, and there is more."
  second hour:
    - "One more thing bears out the true hour."
    - "If you doubted the hour, there was a check."
  doctor unsure means:
    - "The examination put the death between {time} and {until}."
    - "The medical report allowed two hours, from {time} to {until}."
    - "On the medical evidence, {victim} died between {time} and {until}."
  note:
    - "{Victim} kept a diary | The last page of the diary | The diary lay open by the body. The final entry, in {victim}’s own writing: “Tried to have a nap just now. Hopeless, with {event} going on.”"
    - "{Victim} left a letter unfinished | A note on an unfinished letter | The letter was under the body, in {victim}’s own writing. It ends: “Forgive the scribble. I can hardly think, what with {event}.”"
    - "{Victim} gave up on a crossword | A note in the margin | A crossword lay by the body. Beside it, in {victim}’s own writing: “Stuck on nine down. I blame {event}, which is rattling my teeth.”"
  note means:
    - "{Victim}’s last written words complain about {event}, so {he} was still alive at {time}, and died before {until}."
  call:
    - "{Victim} rang for a taxi | The taxi firm’s note | “{Victim} rang tonight to book a car for the morning. I forgot to write down the time, but we both had to shout over {event}.”"
    - "{Victim} made one last call | A note from the optician | “{Victim} left a message tonight to move an appointment, and sounded perfectly well. My machine keeps no time, but behind the voice I can clearly hear {event}.”"
    - "{Victim} rang a radio quiz | A note from the quiz master | “{Victim} rang our show tonight, and got every answer wrong. Nobody noted the time, but we could all hear {event} down the line.”"
  call means:
    - "{Victim} made a last call with {event} in the background, so {he} was still alive at {time}, and died before {until}."
  ink:
    - "Ink ran down the wall | A complaint from the cleaner | {Victim} upset a bottle of ink on the window sill in falling, and it ran down outside. The cleaner had scrubbed it off before {event} began."
    - "Something leaked into the passage | A report on the ink stain | {Victim} knocked over a bottle of ink in falling, and it seeped out into the passage. A cleaner, suspecting nothing, had mopped it up before {event} began."
    - "A cat has turned blue | A report on the cat | In falling, {victim} spilled ink, which ran through the floor on to a cat. The cook had washed the cat and mopped up before {event} began."
  ink means:
    - "The ink that {victim} spilled in falling was mopped up before {event}, so {he} was dead by {time}."
  fall:
    - "A fuse blew tonight | The fuse book | {Victim} smashed a lamp in falling, and that blew a fuse. The fuse was logged as blown well before {event} began."
    - "Somebody outside saw the window | A report on the broken lamp | {Victim} fell on the room’s only lamp and smashed it. Somebody on watch outside saw the window go dark for good, well before {event} began."
    - "A moth collector is annoyed | A moth collector’s complaint | {Victim} broke the lamp in falling. A man outside was catching moths by its light, and says that the window went dark well before {event} began."
  fall means:
    - "The lamp broke when {victim} fell, and the window was dark before {event}, so {he} was dead by {time}."

  entry: ["• {When}, in {room}: {trace}."]
  habit log:
    - "A student was recording mice | Notes on some tapes | A student had left microphones in several rooms. She got no mice, but she did record these sounds.\n{rows}"
    - "A plumber has been listening | The plumber’s list | A plumber spent the evening with his ear to the walls, hunting a leak.\n{rows}"
    - "{Servant} listens at doors | Heard through the doors | {Servant} saw nobody, but has very good ears, and heard these sounds.\n{rows}"
    - "There have been complaints | A list of complaints | An old gentleman nearby was trying to sleep, and came round to note every noise that stopped him.\n{rows}"
    - "A child was out of bed | A young spy’s notebook | The cook’s daughter, aged nine, spent the evening at keyholes. She could see nothing, but wrote down what she heard.\n{rows}"
  drink log:
    - "The kitchen kept its slips | The kitchen slips | Each of these drinks was put into the hand of the guest who ordered it. Nobody took a name.\n{rows}"
    - "A waitress is owed some tips | A waitress’s grievance | “I served these drinks to guests, and watched each one go down. I got no names, and no tips.”\n{rows}"
    - "Somebody kept a list of drinks | The order pad | {Servant} handed each of these drinks to the guest who rang for it, and never remembers a face.\n{rows}"
    - "The bar bill has arrived | The bar bill | Each of these drinks was taken to a guest and drunk on the spot. The signatures cannot be read.\n{rows}"
    - "The new waiter has made a list | The waiter’s cuff | The waiter knows none of your names, so he wrote down which drinks he served, and where.\n{rows}"
  drink mix-up:
    - "The killer dropped a glass | A constable’s apology | “Only two guests took a drink away from dinner: one had {one}, the other {other}. One of their glasses, the killer’s, was under the body. I am afraid that I washed it.”"
    - "There was a stain on the carpet | The cleaner’s statement | “I scrubbed two stains tonight: {one} and {other}. One was the killer’s own drink, spilled in {scene}. My book does not say which.”"
    - "Two samples have been mixed up | A note from the laboratory | “We tested two cups, and found {one} and {other}. One cup was the killer’s, left by the body, and one was from dinner. The labels fell off.”"
    - "The weapon was wet | The fingerprint report | “No prints. The killer wiped the weapon with a napkin dipped in their own drink. My notes give two results: {one} and {other}. One belongs to another case, and I cannot tell which.”"
    - "The killer left a flask behind | A police driver’s confession | “I emptied two flasks tonight, one from lost property and one that the killer dropped. They held {one} and {other}. I forget which was which.”"
  drink mix-up means:
    - "The killer’s drink was {trace} or {twin_trace}, which means {killer} or {twin}. But {twin} was in {room} then, with company."
    - "The killer had one of two drinks. {twin}, who takes {twin_trace}, spent that hour with company in {room}. That leaves {trace}, and that is {killer}’s."
  habit mix-up:
    - "A parrot heard the killer | A note on the parrot | A parrot was at dinner, and then in {scene}. It has learned two noises: {one}, and {other}. One is from dinner and one from the killer. It will not say which."
    - "A child heard the killer | A small boy’s statement | “I heard two funny noises tonight: {one}, and {other}. One was the murderer, just before the thump. I forget which. Can I go to bed?”"
    - "There were two scraps of tape | The sound engineer’s note | “I was testing microphones tonight, and taped two sounds: {one}, and {other}. One is from dinner, and one is the killer in {scene}. I have muddled the tapes.”"
    - "A maid heard the killer | A page from a maid’s diary | A maid listened at two walls tonight, and behind one was the killer, in {scene}. She wrote down both sounds: {one}, and {other}. She did not write down which was which."
    - "A neighbour half woke up | A sleepy statement | “I heard {one}, and I heard {other}. One came from the killer in {scene}, as the body fell. The other I dreamed. Do not ask me which.”"
  habit mix-up means:
    - "The sound from the killer was {trace} or {twin_trace}, which means {killer} or {twin}. But {twin} was in {room} then, with company."
    - "Of the two sounds that might be the killer’s, {twin_trace} would mean {twin}, who spent that hour with company in {room}. The other was {trace}, and that is {killer}."
  photographs:
    - "The staff took photographs | A list of photographs | One of the staff is learning photography, and practised on each group for a whole hour.\n{rows}"
    - "We have been drawn | Notes from a sketchbook | An art student spent an hour drawing each group. Nobody is flattered.\n{rows}"
    - "A reporter has been watching us | A gossip column | A reporter spent a whole hour spying on each group, and has spelled every name correctly.\n{rows}"
  overheard gist:
    - "Somebody was in {room} at {time}"
    - "I heard something at {time}"
    - "There was a noise from {room} at {time}"
  overheard:
    - "{When} the sound of {trace} came from {room}, again and again."
    - "Sound carries here. {When} the sound of {trace} kept coming from {room}."
    - "Somebody was in {room} {when}. I did not see who, but the sound of {trace} carried a long way."
  company means:
    - "In that hour {them} were together in {room}."
    - "{them} spent that hour together in {room}."
  habit means:
    - "From {room} came the sound of {trace}: that was {who}."
    - "And the sound of {trace}, in {room}? That could only be {who}."
  drink means:
    - "Somebody in {room} was served {trace}, and that is {who}’s drink."
    - "The order for {trace} puts {who} in {room}."
  left over:
    - "That leaves {killer}."
    - "Nobody and nothing speaks for {killer}."
    - "Four are accounted for. The fifth is {killer}."

  character:
    - "{manner}\n\n{motive}\n\nYou will say that you were in {room} {when}. That is a lie: you slipped away and began {doing}. Keep that to yourself unless you are asked. Whether you did anything worse, you will learn at the Revelation."
  deed: ["You picked up {weapon}, and it was over in a moment."]
  guilty:
    - "You did it.\n\nYou did begin {doing}, but your mind was on {victim}. Minutes after {time} you went to {scene}. {deed} With {event} going on, nobody came.\n\nEveryone here has lied about one hour. Remind them of that, and accuse someone else."
  innocent:
    - "You are innocent.\n\nFrom {time} to {until} you were in {really}, {doing}. It is embarrassing, but it is not murder, and you never laid a hand on {victim}.\n\nEveryone here has lied about one hour. Work out whose lie matters, and make the others see it."

  briefing:
    - "You are {name}. {manner}\n\nEach suspect will lie about one hour, to hide a Secret, so a lie alone convicts nobody. Alibis will clear some of them. Look for the small thing that fits only one."
  lead 1: ["Ask each of them what they stood to lose, and note who claims to have been where."]
  lead 2: ["Test the stories. Who can speak for somebody else?"]
  lead 3: ["Ask who has no witness for the time of death. What else do you know about them?"]
  lead 4: ["Read the portraits again. People can be placed without being named."]
  lead 5: ["Something said in this round changes something said earlier. Find the pair."]
  secret lead: ["{who} is hiding something. Ask about {topic}."]
  closing: ["You have all that you need. Five people lied, and four had only their pride to protect. {nudge}"]

  click title: ["How you could have known", "The small thing that mattered", "Putting it together"]
  ending title: ["What happened", "The truth", "The whole story"]
  innocent lie: ["At {time}, {who} was in {really}, {doing}."]
  ending:
    - "The killer was **{killer}**. {why} {When} {who} did begin {doing}, but soon left for {scene}, and afterwards made up the story about {room}.\n\nEvery head turns. “{confession}”\n\nThat leaves four lies. {lies}"
    - "**{killer}** did it, with {weapon}, {when}. {why} {who} did begin that hour {doing}, but only for a few minutes.\n\n{who} looks round the table for a friend, and gives up. “{confession}”\n\nFour people may now blush in peace. {lies}"
    - "So it was **{killer}**, who was never in {room} at {time}. {why} The Secret was only half the story: {who} spent a few minutes {doing}, and then went to {scene}.\n\nThe police ask whether there is anything to say. There is. “{confession}”\n\nThe innocent had their own troubles. {lies}"
    - "**{killer}** struck the blow. {why} So {when}, {who} was not in {room} at all. After a few minutes spent {doing}, {who} went to {scene}.\n\n“{confession}”\n\nAnd the other four lies? {lies}"
    - "It was **{killer}**. {why} The tale about {room} was meant to cover the hour from {time} to {until}, when {who} began {doing}, broke off, and went to {scene}.\n\n{who} is quiet for a while, and then says: “{confession}”\n\nThe others had smaller things to hide. {lies}"
