# The words that belong to no one voice. Each key lists variants, which are taken in turn.
# A Clue is written as: the gist of the line that brings it out | its title | its text.
phrasing:
  evening:
    - "After dinner, at {t0}, {victim} went alone to {scene}. At {t3} {servant} found {him} there, killed with {weapon}. The three hours between are easy to tell apart: {first} from {t0}, {second} from {t1}, {third} from {t2}."
    - "{Victim} left the table at {t0} and shut {him}self in {scene}. {First} began at {t0}, {second} at {t1} and {third} at {t2}; each lasted an hour. At {t3} {servant} found {him} dead, struck down with {weapon}."
    - "It was a noisy evening, an hour at a time: {first} at {t0}, {second} at {t1}, {third} at {t2}. {Victim} spent it in {scene}. At {t3} {servant} found that someone had killed {him} with {weapon}."
    - "At {t0} {victim} said good night and went to {scene}. Nobody heard a thing, what with {first} from {t0}, {second} from {t1} and {third} from {t2}. At {t3} {servant} found the body, and beside it the weapon: {weapon}."
    - "Dinner ended at {t0}, as {first} began. At {t1} came {second}, and at {t2} {third}. In the quiet at {t3}, {servant} went to {scene} and found {victim} dead. The weapon was {weapon}."
  rule title: ["The rule of the table"]
  rule:
    - "One of you five did it, alone. Each of you spent each hour in one room. You all have something to hide, and may lie about yourselves. What you say about anyone or anything else, even “we were together”, is true. So are portraits and Clues."

  story gist:
    - "I was in {room} at {time}"
    - "At {time} I was alone in {room}"
    - "From {time} to {until}, I was in {room}"
    - "I had {room} to myself at {time}"
  expose gist:
    - "{you} was not in {room} at {time}"
    - "{you} lied about {room} at {time}"
    - "{you}’s story about {time} is false"
  witness:
    - "I was there the whole hour, and you never came in."
    - "I spent that hour in there myself. You did not."
    - "I sat facing the door all that hour, and you never came through it."
    - "I was in there myself, and I can count."
    - "That is where I was, all hour, and I would have noticed you."
    - "I was in that room from start to finish. You never showed your face."
  vouch gist:
    - "I was with {them} at {time}"
    - "{them} {were} with me at {time}"
    - "I can speak for {them} at {time}"
  pry gist:
    - "A question for {you}"
    - "{you} is hiding something"
    - "There is more to {you}"
    - "Explain this, {you}"
    - "Something odd about {you}"
    - "{you} has some explaining to do"
  admit gist:
    - "All right, I lied about {time}"
    - "I was not in {room}"
    - "Yes, I made up {room}"
  needle gist:
    - "I have my eye on {you}"
    - "A word with {you}"
    - "What about {you}?"
    - "{you} worries me"

  doctor:
    - "The doctor has finished | The doctor’s report | One blow with {weapon}. Any of the five had the strength. {Victim} died between {time} and {until}, {when}."
    - "We know when {victim} died | A note from the doctor | “Death came {when}: after {time} and before {until}. I would swear to it. A single blow, which needed no great strength.”"
    - "Here is the time of death | The medical notes | Cause: {weapon}, swung once. Strength needed: very little. Time: between {time} and {until}, {when}. Doubt: none."
    - "The doctor has a time for us | Written on a napkin | “Sorry, no paper. Hit once, by anyone with an arm. Died {when}, so between {time} and {until}. Is there any dinner left?”"
    - "A vet has examined the body | The vet’s opinion | No doctor could come. “People are much like sheep. One knock, and not a hard one, between {time} and {until}. That would be {when}. I am never wrong about this.”"
  doctor unsure:
    - "We have it down to two hours | A student’s best effort | The only doctor to be found is still training. “One light blow, which anyone could have struck. Certainly between {time} and {until}. We do exact times next term.”"
    - "The doctor cannot be exact | The doctor’s report | One blow with {weapon}. Any of the five had the strength. {Victim} died between {time} and {until}; the doctor cannot say in which of those two hours."
    - "The doctor gives us two hours | A note from the doctor | “A single blow, which needed no great strength. Not before {time}, and not after {until}. The room was too warm for me to do better.”"
  doctor means:
    - "{Victim} died {when}."
    - "The doctor put the death between {time} and {until}."
  second way:
    - "The alibis agree."
    - "There was a second road to the same door."
    - "You could also have counted heads."
  second hour: ["Even without the clocks, you could have found the hour."]
  note:
    - "{Victim} left a letter unfinished | The unfinished letter | It was under the body, in {victim}’s own writing. The last line reads: “Forgive the scribble. I can hardly think, what with {event}.”"
  note means:
    - "{Victim}’s last letter complains about {event}, so {he} was still alive at {time}, and died in that hour."
  call:
    - "{Victim} made one last call | A message for the dentist | {Victim} rang to move an appointment, and sounds perfectly well. The machine kept no time. Behind the voice you can clearly hear {event}."
  call means:
    - "You can hear {event} on {victim}’s last call, so {he} was still alive at {time}, and died in that hour."
  ink:
    - "Something leaked under the door | The ink stain | {Victim} knocked over a bottle of ink in falling, and it ran out under the door. A cleaner, suspecting nothing, had mopped it up before {event} began."
  ink means:
    - "The ink that {victim} spilled in falling was mopped up before {event}, so {he} was dead by {time}."
  fall:
    - "Somebody outside saw the window | The broken lamp | {Victim} fell on the room’s only lamp and smashed it. Somebody on watch outside saw that window go dark for good, well before {event} began."
  fall means:
    - "The lamp broke when {victim} fell, and the window was dark before {event}, so {he} was dead by {time}."

  entry: ["• {When}, in {room}: {trace}."]
  habit log:
    - "{Servant} listens at doors | Heard through the doors | {Servant} saw nobody, but has very good ears.\n{rows}"
    - "There have been complaints | A list of complaints | An old gentleman nearby was trying to sleep, and came round to note every noise that stopped him.\n{rows}"
    - "A child was out of bed | A young spy’s notebook | The cook’s daughter, aged nine, spent the evening at keyholes. She could see nothing, but wrote down what she heard.\n{rows}"
  drink log:
    - "Somebody kept a list of drinks | The order pad | {Servant} handed each drink to the guest who rang for it, and never remembers a face.\n{rows}"
    - "The bar bill has arrived | The bar bill | Each drink was taken to a guest and drunk on the spot. The signatures cannot be read.\n{rows}"
    - "The new waiter has made a list | The waiter’s cuff | He knows none of your names, so he wrote down what he served, and where.\n{rows}"
  photographs:
    - "Somebody had a camera | Three photographs | One of the staff is saving up to be a photographer. All three are out of focus, but there is no doubt who is in them.\n{rows}"
    - "We have been drawn | A sketchbook | An art student was wandering about, and drew whoever would keep still. Nobody is flattered.\n{rows}"
  overheard gist:
    - "Somebody was in {room} at {time}"
    - "I heard something at {time}"
    - "There was a noise from {room} at {time}"
  overheard:
    - "{When} I could hear {trace}, on and on. It came from {room}."
    - "The pipes here carry sound. All through {event}, the one from {room} brought us {trace}."
    - "Somebody was in {room} {when}. I never saw who, but I kept hearing {trace}."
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
    - "You did it.\n\nYou did begin {doing}, but your mind was on {victim}. Minutes after {time} you went to {scene}. {deed} With {event} going on, nobody heard.\n\nEveryone here has lied about one hour. Remind them of that, and accuse someone else."
  innocent:
    - "You are innocent.\n\nFrom {time} to {until} you were in {really}, {doing}. It is embarrassing, but it is not murder, and you never laid a hand on {victim}.\n\nEveryone here has lied about one hour. Work out whose lie matters, and make the others see it."

  briefing:
    - "You are {name}. {manner}\n\nEach suspect will lie about one hour, to hide a Secret, so a lie alone convicts nobody. Find the hour of the murder and who can be placed elsewhere in it. Then look for the small thing that fits only one of them."
  lead 1: ["Ask each of them what they stood to lose, and note who claims to have been where."]
  lead 2: ["Test the stories. Who can speak for somebody else?"]
  lead 3: ["Only the hour of death matters. Once you have it, ask who is alone in it."]
  lead 4: ["Read the portraits again. People can be placed without being named."]
  lead 5: ["Something said in this round changes something said earlier. Find the pair."]
  secret lead: ["{who} is hiding something. Ask about {topic}."]
  closing: ["You have all that you need. Five people lied, and four had only their pride to protect. {nudge}"]

  click title: ["How you could have known", "The small thing that mattered", "Putting it together"]
  ending title: ["What happened", "The truth", "The whole story"]
  innocent lie: ["{who} was in {really}, {doing}."]
  ending:
    - "**{killer}** killed {victim}. {why} So {when}, {who} was not in {room} at all, but in {scene}, with {weapon}.\n\n“{confession}”\n\nAnd the other four lies? {lies}"
    - "It was **{killer}**. {why} The tale about {room} was meant to cover the hour from {time} to {until}, when {event} hid the sound of the blow.\n\n{who} is quiet for a while, and then says: “{confession}”\n\nThe others had smaller things to hide. {lies}"
