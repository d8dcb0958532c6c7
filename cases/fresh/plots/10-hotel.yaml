title: Do Not Disturb
blurb: The hotel inspector was found exactly where they left him. He seems to have been everywhere else first.
trick: "Five people moved the body, and for part of the way it was not a body."
victim: Mr Sallow
scene: The lift
time: {from: "23:00", struck: "23:50", to: "23:59"}
introduction:
  - title: The Hotel Splendid
    text: |-
      The Hotel Splendid has one star left, and is falling down. Its five staff live there, each on a different floor, and have nowhere else to go. Tonight the only guest was Mr Sallow, the inspector, who closed hotels as other men close books.

      At **11:00** he was sitting in the dining room with his napkin on, waiting for coffee. At **midnight** the night bus stopped outside, and the driver saw him through the window. He was in the same chair, with the same napkin, dead.

      He was wearing one shoe, and was covered from head to foot in **flour, soot, feathers, sawdust and pink bath powder**. The staff say that it was a quiet evening.
leads:
  - Ask about the state of the hotel, room by room.
  - Somebody is nearly ready to confess. Ask what to.
  - Ask each of them where they found him, and where they left him.
  - Did anybody check that he was dead?
  - Follow him round, and see where he stops breathing.
decks:
  - holders: [juno, greta, felix, iris]
    props:
      - {id: second, to: "{third.room}", next: "{third.who}", lungs: "{second.dust} and flour", s3: clean, s4: clean, s5: clean, stop: "But he never breathed the {third.dust} in {third.room}, which came next."}
      - {id: third, to: "{fourth.room}", next: "{fourth.who}", lungs: "{third.dust}, flour and {second.dust}", s3: breathed, s4: clean, s5: clean, stop: "But he never breathed the {fourth.dust} in {fourth.room}, which came next."}
      - {id: fourth, to: "{fifth.room}", next: "{fifth.who}", lungs: "{second.dust}, {fourth.dust}, flour and {third.dust}", s3: breathed, s4: breathed, s5: clean, stop: "But he never breathed the {fifth.dust} in {fifth.room}, which came next."}
      - {id: fifth, to: the dining room, next: nobody, lungs: "{fourth.dust}, {second.dust}, {fifth.dust}, flour and {third.dust}", s3: breathed, s4: breathed, s5: breathed, stop: "That was his last call, and there was only one trip left."}
  - holders: [juno, greta, felix, iris]
    props:
      - {key: soot, dust: soot, mess: has had a chimney fall into it}
      - {key: feathers, dust: feathers, mess: is where the burst pillows are kept}
      - {key: sawdust, dust: sawdust, mess: has beetles eating through the ceiling}
      - {key: powder, dust: bath powder, mess: has been pink and scented since a box from the gift shop exploded}
parts:
  milo:
    role: The cook
    portrait: Was a great chef once, and still throws things like one.
    character: Mr Sallow came into your kitchen, tasted the sauce, and added salt. You hit him with a pan, and wheeled him away. You believe that you are the murderer.
    place: Kitchen
    words: {who: milo}
    answers:
      victim: He sent back the bread! He sent back the WATER!
      motive: He would close my kitchen. Where else will they let me shout?
      suspicion: Do not look at the others. They are good children.
      others:
        juno: "She makes my food look like food. It is a gift."
        greta: "She keeps us warm. She does not want it mentioned."
        felix: "A wet cloth. But a clean one."
        iris: "She has not paid me for two years. She cries about it in numbers."
      topics:
        - {terms: [trolley, squeak], text: "It has a bad wheel. You can hear it in the next town!"}
        - {after: lungs, terms: [lungs, doctor], text: "He was breathing! I hit like a baby! I am so happy, and so insulted!"}
    ending: Milo is fined for the pan. He hangs it over the stove, with the dent facing out.
  juno:
    role: Publicity
    portrait: Takes the photographs for the website. Guests have been known to arrive and ask where the hotel is.
    character: You wrote all the hotel's good reviews, and Mr Sallow could prove it. You found him lying in the bridal suite, and wheeled him somewhere else.
    place: Bridal suite
    words: {who: juno, room: the bridal suite}
    answers:
      victim: He had no online presence. Or, like, offline.
      motive: He'd have got me banned from the internet. All of it.
      suspicion: I don't want to say Milo, but he keeps saying Milo.
      others:
        milo: "He's basically my dad. A really loud one."
        greta: "She fixed my heater and left before I could hug her."
        felix: "He irons my cables."
        iris: "She's always taking trays up to the owner. Nobody else is allowed."
      topics:
        - {terms: [trolley, squeak], text: "It's vintage. That's what I put when things are broken."}
        - {after: lungs, terms: [lungs, doctor], text: "So some of us moved a body and some of us gave a guy a ride."}
    secret:
      round: 4
      topic: The swimming pool
      keywords: [swimming, pool, swimsuit, trunks]
      loose: [website, crying, photographs]
      text: "The pool on the website is a soup bowl, from very close. Mr Sallow had brought his swimming things. They were new. I think it's the first time he'd ever looked forward to a hotel."
    guilty: |-
      Juno said that she had never touched a dead body before. When she lifted him on to the trolley, she still hadn't.

      Between two floors he opened his eyes, and saw her. “Ah,” he said. “Mrs Delighted of Ohio. And four hundred others.” He felt for his pen. She had the napkin in her hand, because she had been trying to make him look nicer.

      “I've spent three years making this place look okay,” she says. “I just kept going.”
    ending: Juno puts up honest photographs, and the hotel is booked for a year by people who like ruins.
  greta:
    role: The boiler
    portrait: Came for one night, on her way back from the Arctic, and went downstairs to look at a noise.
    character: You built the boiler from a ship's engine, and it is a crime. You found Mr Sallow lying beside it, and wheeled him somewhere else. You will not lie, but nobody has asked.
    place: Boiler room
    words: {who: greta, room: the boiler room}
    answers:
      victim: Tapped my boiler with a pen. Did not like that.
      motive: First place I ever stayed. Would like to go on.
      suspicion: Cook thinks it was the cook. Cook is often wrong.
      others:
        milo: "Volcano. Good soil."
        juno: "Lies for a living. Honest otherwise."
        felix: "Would not survive outdoors. Should be kept in."
        iris: "Carrying something heavy. Not luggage."
      topics:
        - {terms: [trolley, squeak], text: "Could oil it. Like to know where people are."}
        - {after: lungs, terms: [lungs, doctor], text: "Like rings in a tree. Can read where it stopped."}
    guilty: |-
      Greta has slept beside men who were freezing, and knows very well who is dead. She was the only one who knew from the start that he was not.

      She meant to leave him somewhere warm. But he woke in the lift and said, “That boiler will be cold by Friday,” and she thought of the other four, upstairs, in January.

      “Leader's job,” she says. “Get the party through the winter.”
    ending: Greta's boiler is examined by the navy, who ask if they may copy it.
  felix:
    role: The laundry
    portrait: Washes the sheets, and apologises to them. He has not been outside since he came.
    character: The machine broke two years ago, and you have been turning the sheets over. You found Mr Sallow lying in the laundry, and wheeled him somewhere else.
    place: Laundry
    words: {who: felix, room: the laundry}
    answers:
      victim: He ran his finger along me. For dust.
      motive: I'd have had to go outside. Sorry. I can't really do outside.
      suspicion: I keep thinking that it's me. But I always do.
      others:
        milo: "He leaves soup by my door and shouts “It's nothing!”"
        juno: "She once made me look tall."
        greta: "She frightens me in a way that I find comforting."
        iris: "She sends the owner's sheets down. They're never slept in."
      topics:
        - {terms: [trolley, squeak], text: "I hear it in my sleep. Sorry. I'll hear it more now."}
        - {after: lungs, terms: [lungs, doctor], text: "That's never going to come out."}
    secret:
      round: 5
      topic: The eight years indoors
      keywords: [front door, doorstep, eight years, never leave, agoraphobia]
      loose: [outdoors, street]
      text: "I came to deliver a parcel, eight years ago, and I couldn't face going back out. Nobody said anything. After a week, Iris gave me a name badge."
    guilty: |-
      Felix told us that he apologised to him all the way. He did not say what for.

      When Mr Sallow sat up in the lift, Felix had never been so glad. Then the inspector said, “You will all be on the street by Monday.” The street. Felix only wanted him to stop saying it, and there was a napkin.

      “Will it be a small cell?” he asks. “With a door that stays shut? Oh. Oh, that's not so bad.”
    ending: Felix goes to the funeral. It is two hundred metres away, and the others walk on all four sides of him.
  iris:
    role: The accounts
    portrait: Runs the office for the owner, old Mrs Splendid, who never comes downstairs.
    character: The owner died three years ago, and you have been signing her name to keep everyone housed. You found Mr Sallow lying in the office, and wheeled him somewhere else.
    place: Office
    words: {who: iris, room: the office}
    answers:
      victim: He was accurate. I could not fault one cruel thing that he said.
      motive: He asked to meet the owner. It was not convenient.
      suspicion: Milo is the likeliest. I have run it six times, hoping.
      others:
        milo: "He breaks four plates a day. I budget for five."
        juno: "Her figures are imaginary but well presented."
        greta: "She costs nothing and heats everything."
        felix: "He is not strictly an employee. I have never mentioned it."
      topics:
        - {terms: [trolley, squeak], text: "A new wheel costs twelve dollars. We are saving up."}
        - {after: lungs, terms: [lungs, doctor], text: "It is a complete record. He would have liked that."}
    secret:
      round: 4
      topic: The owner
      keywords: [Mrs Splendid, top floor, trays]
      loose: [upstairs, boss]
      text: "Mrs Splendid died three years ago, in hospital, of being ninety-eight. Her nephew would sell us. So I did not tell him. I take up her tray every evening, and eat it."
    guilty: |-
      Iris found the marks in the lift very quickly. The police would have found them by morning, and she preferred to be the one who did.

      He woke between floors, and asked again to meet Mrs Splendid. He said that he had already been to the cemetery, and would like to hear her explanation. Iris compared one person with five.

      “The arithmetic was correct,” she says. “I keep checking it. It goes on being correct, and it does not help.”
    ending: Iris writes to the owner's nephew at last. He has been dead for four years, and his accountant has been signing his name.
rounds:
  - - who: milo
      gist: I never saw him after the fish
      text: "I was in my kitchen, making bread, alone and calm! So calm! Why do you look at my hand? It always shakes. It is for the pepper."
      at: Kitchen
      lie: {with: [pan, milo-heard], reaction: "He came into my kitchen! Without knocking! And there was a small discussion, with equipment.", why: "Because I thought that I had killed him! It is a very good reason!"}
    - who: juno
      gist: It's a really characterful property
      text: "I didn't see him at all? I was in the bridal suite. And okay, there's some mess. The boiler room {greta.mess}. The office {iris.mess}. We call it “layers”."
      at: Bridal suite
      states: ["greta.dust = {greta.key}", "iris.dust = {iris.key}"]
      lie: {with: [wheels, greta-moved], reaction: "Okay, I saw him. He was kind of lying in my shot? So I tidied.", why: "When something looks bad I move it out of the picture. It's my whole job."}
    - who: greta
      gist: Building is dying. Slowly
      text: "Was with my boiler. Juno should not talk. Bridal suite {juno.mess}. Cannot breathe in there. Cannot breathe in any room here. You get used to it."
      at: Boiler room
      states: ["juno.dust = {juno.key}"]
    - who: felix
      gist: Nothing came down to the laundry
      text: "Nothing at all. Certainly nothing with a moustache. Sorry, I don't know why I said that. I've hurt my back, but that's from folding."
      at: Laundry
      lie: {with: [wheels, greta-moved], reaction: "Something did come. I sent it on. Sorry. I thought that it must be for somebody else.", why: "I thought that if I didn't mention him, he might not have happened."}
    - who: iris
      gist: We were going to fail
      text: "He had found two hundred faults by dinner. He told us that he would ring head office at midnight, and that we should pack. I spent the hour in the office. It is difficult to pack when everything that you own is the hotel's."
      at: Office
  - - who: iris
      gist: One pan is missing from the list
      text: "I count them every night, because Milo throws them. It was in the freezer, behind the peas. I am sorry, Milo. I wish that I were worse at this."
      clue: {id: pan, title: A frying pan, text: "It has a new dent, **the size and shape of a bald head**. Mr Sallow has a bump to match. The handle is covered in floury fingerprints."}
    - who: felix
      id: milo-heard
      gist: I heard it down the pipe
      text: "Just after eleven. Mr Sallow said, “This needs salt.” Then there was a pause. Then a sort of bong. Then Milo said, “Oh no,” and it's the only time that I've heard him say anything quietly."
      motive: [milo]
    - who: milo
      gist: A pan does not make feathers!
      text: "Flour, yes, I have flour! But the rest? Did I roll him in it, like a fish? Somebody else has had their hands on this man! Look in his little book, and see who else was on the menu!"
      motive: [juno, greta, felix, iris]
      clue: {id: notebook, title: Mr Sallow's notebook, text: "*Boiler: part of a submarine. Police.*\n*Reviews: all 400 by the same girl. Police.*\n*Sheets: not washed, only turned over. Doctor, then police.*\n*Owner: asked three times to meet her. Have an idea about this.*"}
    - who: greta
      gist: Tracks
      text: "Looked at the carpets. One trolley, heavy load. Goes into the lift, comes out on every floor. Laundry too. That room {felix.mess}, so the marks are clear. He has seen more of this hotel than any guest."
      states: ["felix.dust = {felix.key}"]
      clue: {id: wheels, title: The luggage trolley, text: "Its wheels have been **in the kitchen, the office, the laundry, the boiler room and the bridal suite**. On the handle are five different sets of fingerprints."}
    - who: juno
      gist: Maybe he was just really thorough?
      text: "Like, he inspected every room, lying down? Okay. But can we not do this to Milo? He made me a birthday cake out of breakfast. And Iris, why can't anybody meet the owner?"
      hints: [iris]
  - - who: milo
      gist: I killed him! Take me away!
      text: "He put SALT in my sauce! One bong, and down he goes, into the flour. I put him on the trolley and left him in {second.room}, so it would look like an accident. And then all night I hear that wheel! Squeak, squeak! Five trips, one person each time!"
      confesses: true
      states: [milo.dust = flour, "milo.next = {second.who}", trolley.trips = five]
    - who: greta
      id: greta-moved
      gist: Found him by my boiler
      text: "Face down. Bad place for a dead inspector. Wheeled him to {greta.to}. Would have said earlier. Nobody asked. Can tell from the way they are standing that Juno and Felix had a turn."
      states: ["greta.next = {greta.next}"]
    - who: iris
      gist: I also received him
      text: "He was on the office floor. I assumed that the building had killed him, as it has been trying to do to all of us. We are not insured for that. I forwarded him to {iris.to}."
      states: ["iris.next = {iris.next}"]
    - who: felix
      gist: So it's all over, then
      text: "Poor Milo. I'll visit, if they can bring the prison here. It's funny, though. It's only a little bump. I've had worse from the ironing board, and I was up again in half an hour."
    - who: juno
      gist: I have been in his room
      text: "He'd packed swimming things. Nobody ask me about it. Also the police doctor's been in the dining room for ages, and she just said, “That's odd.”"
  - - who: iris
      gist: The pan did not kill him
      text: "The doctor says that the pan only put him to sleep. He was smothered, with his napkin. And I have found his other shoe in the lift, under a row of kick marks. He woke up on one of those five trips, and whoever was pushing put a stop to it."
      states: [death.place = lift]
    - who: juno
      gist: Okay, I had him too
      text: "He was just there, on the floor of the bridal suite. I'd never touched a dead body before. I took him to {juno.to}. Wait, so he might have been alive? I took a corner really badly."
      confesses: true
      states: ["juno.next = {juno.next}"]
    - who: felix
      gist: I passed him on. Sorry
      text: "He was in the laundry, and I took him to {felix.to}. I apologised all the way. Didn't anybody take his pulse? I didn't like to. We hadn't been introduced. And Juno's been crying about a swimming pool."
      confesses: true
      hints: [juno]
      states: ["felix.next = {felix.next}"]
    - who: milo
      gist: I confessed, and one of you LET me!
      text: "I stood here with my wrists out! I gave Felix my knives! And one of my own family knew, and said, “Poor Milo”! Unless it was still me. Was it still me? I do not remember a napkin!"
    - who: greta
      gist: Look at who cannot leave
      text: "Juno can lie anywhere. Iris can count anywhere. I can live on ice. Felix has not been through the front door in eight years. Cornered animal is the dangerous one. Even a rabbit."
      hints: [felix]
  - - who: felix
      gist: The doctor's left a note
      text: "She wouldn't stay. She says that the air in here is a scandal, and that you can't lie in any of our rooms for ten seconds without breathing in the furniture."
      clue:
        id: lungs
        title: The doctor's note
        text: |-
          *“The clothes are no use to me. He would have picked up all five kinds of dirt, alive or dead.*

          *Here is everything that I found inside the nose and lungs: **{killer.lungs}**.”*
        states:
          - death.place != lift or trolley.trips != five or killer.dust.state = breathed
          - death.place != lift or trolley.trips != five or killer.next.dust.state = clean
          - nobody.dust.state = clean
          - flour.state = breathed
          - "{second.key}.state = breathed"
          - "{third.key}.state = {killer.s3}"
          - "{fourth.key}.state = {killer.s4}"
          - "{fifth.key}.state = {killer.s5}"
    - who: juno
      gist: He got the full tour
      text: "Five floors, door to door, with a member of staff the whole way. It's honestly the best service that anybody's ever had here."
    - who: iris
      gist: He had filled in the form already
      text: "It was in the shoe. Under “Building” he gives us zero. Under “Food”, zero. Under “Staff” he has written, “Would do anything for one another.” He has marked it as a fault."
    - who: milo
      gist: I have tasted the sauce
      text: "I went back, while you were all talking. I took a clean spoon. It needed salt."
    - who: greta
      gist: We put him back
      text: "In his own chair. Napkin straight. Somebody even brought his coffee. Whatever else we are, this is a hotel."
deduction:
  title: The grand tour
  text: |-
    Milo knocked him out in the kitchen. Then he went to {second.room}, {third.room}, {fourth.room} and {fifth.room}, and back to his chair. Each room left something on his clothes. But **only a living man breathes it in**.

    He was still breathing in {killer.room}, because the doctor found {killer.dust} in his lungs. {killer.stop}

    So he died in the lift, on the way from {killer.room} to {killer.to}. On that trip the trolley was pushed by **{killer.name}**.
