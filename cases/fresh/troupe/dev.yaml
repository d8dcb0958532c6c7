id: dev
name: Dev Raman
short: Dev
role: The sports commentator
emoji: "🎤"
colour: "#1e88e5"
portrait: "The voice of Saturday afternoon. Describes everything as it happens, and calls himself Raman."
manner: "You are always live on air. Speak fast, and call yourself “Raman”."
habit: {portrait: "Keeps clicking a stopwatch.", trace: "a stopwatch clicking"}
drink: {portrait: "Runs entirely on cherry cola.", trace: "cherry cola"}
motives:
  - gist: "{you} owed {victim} a fortune"
    charge: "You borrowed a fortune from {victim} and put it on a horse. It was due back tomorrow."
    reply_gist: "That horse was leading"
    reply: "Oh, a crunching tackle from {you}! Yes, {victim}’s money is all gone. Raman’s horse was ten lengths clear, and it stopped to look at a hedge."
    private: "You lost {victim}’s money on a horse, and it is due tomorrow."
    why: "He had lost a fortune of {victim}’s on a horse, and the debt was due in the morning."
  - gist: "{you} left his microphone on"
    charge: "You said what you really think of football fans, and {victim} had it recorded."
    reply_gist: "Thirty seconds of tape"
    reply: "And {you} goes straight for the bad knee! Thirty rude seconds about the fans, against twenty years of career. Raman asked for the tape, and {victim} just smiled."
    private: "{Victim} had a recording that would end your career."
    why: "{Victim} held thirty seconds of tape that would have taken Dev off the air for ever."
  - gist: "{Victim} knew that {you} was not at the final"
    charge: "Your famous cup final commentary was a fake: you watched the match on television, in a hotel bath. {Victim} had the hotel bill to prove it."
    reply_gist: "You can hear the splash"
    reply: "It’s a fair challenge from {you}! Raman overslept, and did the final from the bath. Listen to the winning goal: there’s a splash. {Victim} was going to play it at the awards."
    private: "{Victim} could prove that you did your greatest broadcast from the bath."
    why: "{Victim} was going to prove that Dev’s finest hour on air had been spent in a bath."
secrets:
  - {topic: The rule book, hint: "What are you doing with a children’s guide to football?", doing: "trying to learn the offside rule", text: "Raman does not understand the offside rule. Never has. He shouts when the crowd does. {When} he was studying a children’s guide, and he’s stuck on page four.", keywords: [offside, rule book, football, guide, soccer, rulebook, picture book, offside rule], loose: [rules, book, children, sport]}
  - {topic: The wig, hint: "Has your parting changed sides since dinner?", doing: "gluing a wig back on", text: "It’s a wig! It’s a wig, and the crowd can’t believe it! It came loose at dinner, and {when} Raman was off the field with a tube of glue.", keywords: [wig, parting, toupee, bald, hairpiece, hair, hairline, false hair], loose: [glue, head, comb, scalp]}
  - {topic: The bedtime stories, hint: "Why do I keep hearing you whisper about a sleepy hedgehog?", doing: "recording a bedtime story", text: "Raman has a second job, folks. He reads bedtime stories, very softly, as Uncle Snooze. {When} he was recording. That’s his real voice. He hates shouting.", keywords: [hedgehog, bedtime, storybook, lullaby, fairy tale, sleepy, Uncle Snooze, second job], loose: [story, whisper, reading, children]}
says:
  charge:
    - "You’re under real pressure now, {you}! {fact} Oh, that has to hurt!"
    - "Let’s look at your form, {you}. {fact} That makes you a serious contender!"
    - "You won’t enjoy this replay, {you}. {fact} Any word for the fans?"
  story:
    - "We go live to Raman {when}! He’s in {room}, he’s {doing}, and there’s nobody near him!"
    - "Here’s the replay. {When}, Raman finds space in {room}. He’s {doing}. Textbook stuff."
    - "A quiet spell for Raman {when}, folks. All alone in {room}, {doing}."
  expose:
    - "{you} claims to have been in {room} {when}, but wait, the flag is up! {fact} Disallowed!"
    - "Let’s see that again in slow motion. {Room} {when}, {you}? {fact} Oh dear, oh dear."
    - "It’s an own goal from {you}! {Room}, {when}? {fact}"
  witness:
    - "Raman was there for the full hour, and you never came on!"
    - "Raman was at that very ground, and you were not on the pitch!"
  vouch:
    - "Here’s your line-up {when}: Raman with {them}, in {room}, {doing}. No substitutions!"
    - "What a team, folks! Raman with {them}, {doing} in {room} {when}. They played the full sixty minutes!"
    - "You join us in {room} {when}, where Raman is with {them}, {doing}. And nobody leaves the field!"
  notice:
    - "Hold it there for the close-up, {you}! {fact} Remarkable scenes!"
    - "Here’s one the referee missed, {you}. {fact}"
    - "The cameras caught you away from the ball, {you}! {fact}"
  pry:
    - "Quick word with {you} on the touchline! {fact}"
    - "The question everyone at home is asking, {you}. {fact}"
    - "Raman’s got the microphone right under {you}’s nose! {fact}"
  tell:
    - "News just in from the touchline! {fact} That could change the game!"
    - "Here’s one for the fact fans. {fact} Back to the studio."
    - "Hold on, hold on, there’s a development! {fact}"
  mourn:
    - "A minute’s silence, folks, for {victim} and {thing}. Heartbreaking. That’s the minute."
    - "A sad day for the sport. Raman can’t stop thinking about {victim} and {thing}. So close to the finish."
  find:
    - "Raman picks up a clue, he’s past {you}, he puts it on the table! Incredible!"
    - "The official result is in, folks, and you saw it here first!"
    - "Here comes some late evidence, and {you} hasn’t seen it coming!"
  admit:
    - "Raman puts his hand up. He was not in {room} at {time}. It’s a yellow card, folks, but it’s not a red."
    - "It’s official: Raman was not in {room} at {time}! That story is carried off on a stretcher."
  needle:
    - "Is {you} running down the clock here? The crowd is starting to wonder!"
    - "A question from the stands for {you}: are those nerves we’re seeing?"
digs:
  greta: {gist: "A word from Greta", text: "Greta, talk us through your emotions tonight! And there’s not a flicker, folks! Wonderful stuff. Back to the studio."}
  benny: {gist: "Benny, what a career", text: "Benny, the legend! Raman has to ask: could that right hand still do it? Oh, he looks hurt. Raman withdraws the question."}
  iris: {gist: "Iris has the figures", text: "Over to Iris for the statistics! She draws breath, she’s about to begin, and that’s all we have time for!"}
  otto: {gist: "Otto will have a theory", text: "Here’s Otto, who thinks every match is fixed! Is the murder fixed too, Otto? Tell us after the break!"}
false_confession:
  - {gist: "Raman did it!", text: "Sensational news! Raman confesses! He ran {victim} over with a golf cart! Will that get {you} off the hook?"}
  - {gist: "That confession is disallowed", text: "Raman’s confession has been reviewed: no golf cart. It had been a slow half, folks, and Raman can’t stand dead air. He apologises to viewers."}
farewells:
  - {gist: "We are into the final minute", text: "It’s all to play for, {you}, and… no. I can’t do the voice. {Victim} used to ring me after every match. Get this right."}
  - {gist: "It goes to the judges", text: "Five in the final, and the winner leaves in a police van! Raman has never wanted so badly to lose. Watch the replay before you vote, {you}."}
deflections: ["And that one goes wide!", "We seem to have lost the sound there.", "More on that after the break!", "Raman lets it go through to the keeper."]
confessions:
  - "And Raman… I. I did it. It’s strange. It was the only time I had nothing to say."
  - "That’s the final whistle, folks. It was me. There’s no need for the replay."
