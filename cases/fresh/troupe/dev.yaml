id: dev
name: Dev Raman
short: Dev
role: The sports commentator
emoji: "🎤"
colour: "#1e88e5"
portrait: "The voice of Saturday afternoon. Describes everything as it happens, including breakfast."
manner: "You are always live on air. Speak fast, and call yourself “Raman”."
habit: {portrait: "Keeps clicking a stopwatch.", trace: "a stopwatch clicking"}
drink: {portrait: "Drinks only cherry cola.", trace: "cherry cola"}
motives:
  - gist: "{you} owed {victim} a fortune"
    charge: "You borrowed a fortune from {victim} and put it on a horse. It was due back tomorrow."
    reply_gist: "That horse was leading"
    reply: "Oh, a crunching tackle from {you}! Yes, it’s all gone. The horse was ten lengths clear, and it stopped to look at a hedge."
    private: "You lost {victim}’s money on a horse, and it is due tomorrow."
    why: "He had lost a fortune of {victim}’s on a horse, and the debt was due in the morning."
  - gist: "{you} left his microphone on"
    charge: "You said what you really think of football fans, and {victim} had it recorded."
    reply_gist: "I thought we were off air"
    reply: "And {you} goes straight for the bad knee! Eleven seconds, that recording. Twenty years of career. Raman asked for it back, and {victim} just smiled."
    private: "{Victim} had a recording that would end your career."
    why: "{Victim} held eleven seconds of tape that would have taken him off the air for ever."
secrets:
  - {topic: The rule book, hint: "And why do you own a children’s guide to football?", doing: "trying to learn the offside rule", text: "Raman does not understand the offside rule. Never has. He shouts when the crowd does. {When} he was studying a children’s guide, and he’s stuck on page four.", keywords: [offside, rule book, football, guide, soccer, rulebook, picture book, offside rule], loose: [rules, book, children, sport]}
  - {topic: The wig, hint: "And why is your parting on the other side now?", doing: "gluing a wig back on", text: "It’s a wig! It’s a wig, and the crowd can’t believe it! It came loose at dinner, and {when} Raman was off the field with a tube of glue.", keywords: [wig, parting, toupee, bald, hairpiece, hair, hairline, false hair], loose: [glue, head, comb, scalp]}
says:
  charge:
    - "And here comes {you}, under real pressure now! {fact} Oh, that has to hurt!"
    - "Let’s look at the form, folks. {fact} That makes {you} a serious contender!"
    - "Over to {you}, who won’t enjoy this replay. {fact} Any word for the fans?"
  story:
    - "We go live to Raman {when}! He’s in {room}, he’s {doing}, and there’s nobody near him!"
    - "Here’s the replay. {When}, Raman finds space in {room}. He’s {doing}. Textbook stuff."
    - "A quiet spell for Raman {when}, folks. All alone in {room}, {doing}."
  expose:
    - "{you} claims {room}, but wait, the flag is up! {fact} Disallowed!"
    - "Let’s see that again in slow motion. {Room}, {you}? {fact} Oh dear, oh dear."
    - "It’s an own goal from {you}! {Room}, {when}? {fact}"
  vouch:
    - "Here’s your line-up {when}: Raman with {them}, in {room}, {doing}. No substitutions!"
    - "What a team, folks! Raman with {them}, {doing} in {room} {when}. They played the full sixty minutes!"
    - "You join us in {room} {when}, where Raman is with {them}, {doing}. And nobody leaves the field!"
  notice:
    - "Can we get a close-up on {you}? {fact} Remarkable scenes!"
    - "Here’s one the referee missed, {you}. {fact}"
    - "Eyes on {you}, folks, away from the ball. {fact}"
  tell:
    - "News just in from the touchline! {fact} That could change the game!"
    - "Here’s one for the fact fans. {fact} Back to the studio."
    - "Hold on, hold on, there’s a development! {fact}"
  mourn:
    - "A minute’s silence, folks, for {victim}. And you have to think of {thing}. Heartbreaking. That’s the minute."
    - "A sad day for the sport. Raman can’t stop thinking about {victim} and {thing}. So close to the finish."
  find:
    - "Raman picks it up, he’s past {you}, he puts it on the table! Incredible!"
    - "The official result is in, folks, and you saw it here first!"
    - "It’s a late entry, and {you} hasn’t seen it coming!"
  admit:
    - "Raman puts his hand up. He was never in {room}. It’s a yellow card, folks, but it’s not a red."
    - "And the story about {room} is carried off on a stretcher. Raman has no comment at this time."
  needle:
    - "Is {you} running down the clock here? The crowd is starting to wonder!"
    - "A question from the stands for {you}: are those nerves we’re seeing?"
farewells:
  - {gist: "We are into the final minute", text: "It’s all to play for, {you}, and… no. I can’t do the voice. {Victim} used to ring me after every match. Get this right."}
  - {gist: "It goes to the judges", text: "Five started, and one is going home in a van! Raman has never wanted so badly to lose. Watch the replay before you vote, {you}."}
deflections: ["And that one goes wide!", "We seem to have lost the sound there.", "More on that after the break!", "Raman lets it go through to the keeper."]
confession: "And Raman… I. I did it. It’s strange. It was the only time I had nothing to say."
