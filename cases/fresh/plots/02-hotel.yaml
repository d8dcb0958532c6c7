title: Do Not Disturb
blurb: "The hotel inspector was found exactly where they left him. He seems to have been everywhere else first."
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
  - "Ask each of them where they found him, and where they left him."
  - Ask what a dead man cannot do.
  - Follow him round, and see where he stops breathing.
decks:
  - holders: [juno, greta, felix, iris]
    props:
      - id: second
        to: "{third.room}"
        next: "{third.who}"
        lungs: "{second.dust} and flour"
        s3: clean
        s4: clean
        s5: clean
        stop: "But he never breathed the {third.dust} in {third.room}, which came next."
      - id: third
        to: "{fourth.room}"
        next: "{fourth.who}"
        lungs: "{third.dust}, flour and {second.dust}"
        s3: breathed
        s4: clean
        s5: clean
        stop: "But he never breathed the {fourth.dust} in {fourth.room}, which came next."
      - id: fourth
        to: "{fifth.room}"
        next: "{fifth.who}"
        lungs: "{second.dust}, {fourth.dust}, flour and {third.dust}"
        s3: breathed
        s4: breathed
        s5: clean
        stop: "But he never breathed the {fifth.dust} in {fifth.room}, which came next."
      - id: fifth
        to: the dining room
        next: nobody
        lungs: "{fourth.dust}, {second.dust}, {fifth.dust}, flour and {third.dust}"
        s3: breathed
        s4: breathed
        s5: breathed
        stop: That was his last call, and there was only one trip left.
  - holders: [juno, greta, felix, iris]
    props:
      - {key: soot, dust: soot, mess: has had a chimney fall into it}
      - {key: feathers, dust: feathers, mess: is where the burst pillows are kept}
      - {key: sawdust, dust: sawdust, mess: has beetles eating through the ceiling}
      - key: powder
        dust: bath powder
        mess: "has been pink and scented since a box from the gift shop exploded"
parts:
  milo:
    role: The cook
    portrait: Was a great chef once, and still throws things like one.
    character: "Mr Sallow came into your kitchen, tasted the sauce, and added salt. You hit him with a pan, and wheeled him away. You believe that you are the murderer."
    place: Kitchen
    words: {who: milo}
    answers:
      victim: He sent back the bread! He sent back the WATER!
      motive: "He would close my kitchen. Where else will they let me shout?"
      suspicion: Do not look at the others. They are good children.
      others:
        juno: She makes my food look like food. It is a gift.
        greta: She keeps us warm. She does not want it mentioned.
        felix: A wet cloth. But a clean one.
        iris: "She has not paid me for two years. She cries about it in numbers."
    ending: "Milo is fined for the pan. He hangs it over the stove, with the dent facing out."
  juno:
    role: Publicity
    portrait: "Takes the photographs for the website. Guests have been known to arrive and ask where the hotel is."
    character: "You wrote all the hotel's good reviews, and Mr Sallow could prove it. You found him lying in the bridal suite, and wheeled him somewhere else."
    place: Bridal suite
    words: {who: juno, room: the bridal suite}
    answers:
      victim: He had no online presence. Or, like, offline.
      motive: He'd have got me banned from the internet. All of it.
      suspicion: I don't want to say Milo, but he keeps saying Milo.
      others:
        milo: He's basically my dad. A really loud one.
        greta: She fixed my heater and left before I could hug her.
        felix: He irons my cables.
        iris: "She's always taking trays up to the owner. Nobody else is allowed."
    secret:
      round: "4"
      topic: The swimming pool
      keywords: [swimming, pool, swimsuit, trunks]
      loose: [website, crying, photographs]
      text: "The pool on the website is a soup bowl, from very close. Mr Sallow had brought his swimming things. They were new. I think it's the first time he'd ever looked forward to a hotel."
    guilty: |-
      Juno said that she had never touched a dead body before. When she lifted him on to the trolley, she still hadn't.

      Between two floors he opened his eyes, and saw her. “Ah,” he said. “Mrs Delighted of Ohio. And four hundred others.” He felt for his pen. She had the napkin in her hand, because she had been trying to make him look nicer.

      “I've spent three years making this place look okay,” she says. “I just kept going.”
    ending: "Juno puts up honest photographs, and the hotel is booked for a year by people who like ruins."
  greta:
    role: The boiler
    portrait: "Came for one night, on her way back from the Arctic, and went downstairs to look at a noise."
    character: "You built the boiler from a ship's engine, and it is a crime. You found Mr Sallow lying beside it, and wheeled him somewhere else. You will not lie, but nobody has asked."
    place: Boiler room
    words: {who: greta, room: the boiler room}
    answers:
      victim: Tapped my boiler with a pen. Did not like that.
      motive: First place I ever stayed. Would like to go on.
      suspicion: Cook thinks it was the cook. Cook is often wrong.
      others:
        milo: Volcano. Good soil.
        juno: Lies for a living. Honest otherwise.
        felix: Would not survive outdoors. Should be kept in.
        iris: Carrying something heavy. Not luggage.
    guilty: |-
      Greta has slept beside men who were freezing, and knows very well who is dead. She knew at once that he was not.

      She meant to leave him somewhere warm. But he woke in the lift and said, “That boiler will be cold by Friday,” and she thought of the other four, upstairs, in January.

      “Leader's job,” she says. “Get the party through the winter.”
    ending: "Greta's boiler is examined by the navy, who ask if they may copy it."
  felix:
    role: The laundry
    portrait: "Washes the sheets, and apologises to them. He has not been outside since he came."
    character: "The machine broke two years ago, and you have been turning the sheets over. You found Mr Sallow lying in the laundry, and wheeled him somewhere else."
    place: Laundry
    words: {who: felix, room: the laundry}
    answers:
      victim: He ran his finger along me. For dust.
      motive: "I'd have had to go outside. Sorry. I can't really do outside."
      suspicion: I keep thinking that it's me. But I always do.
      others:
        milo: "He leaves soup by my door and shouts “It's nothing!”"
        juno: She once made me look tall.
        greta: She frightens me in a way that I find comforting.
        iris: She sends the owner's sheets down. They're never slept in.
    secret:
      round: "5"
      topic: The eight years indoors
      keywords: [front door, doorstep, eight years, never leave, agoraphobia]
      loose: [outdoors, street]
      text: "I came to deliver a parcel, eight years ago, and I couldn't face going back out. Nobody said anything. After a week, Iris gave me a name badge."
    guilty: |-
      Felix told us that he apologised to him all the way. He did not say what for.

      When Mr Sallow sat up in the lift, Felix had never been so glad. Then the inspector said, “You will all be on the street by Monday.” The street. Felix only wanted him to stop saying it, and there was a napkin.

      “Will it be a small cell?” he asks. “With a door that stays shut? Oh. Oh, that's not so bad.”
    ending: "Felix goes to the funeral. It is two hundred metres away, and the others walk on all four sides of him."
  iris:
    role: The accounts
    portrait: "Runs the office for the owner, old Mrs Splendid, who never comes downstairs."
    character: "The owner died three years ago, and you have been signing her name to keep everyone housed. You found Mr Sallow lying in the office, and wheeled him somewhere else."
    place: Office
    words: {who: iris, room: the office}
    answers:
      victim: "He was accurate. I could not fault one cruel thing that he said."
      motive: He asked to meet the owner. It was not convenient.
      suspicion: Milo is the likeliest. I have run it six times, hoping.
      others:
        milo: He breaks four plates a day. I budget for five.
        juno: Her figures are imaginary but well presented.
        greta: She costs nothing and heats everything.
        felix: He is not strictly an employee. I have never mentioned it.
    secret:
      round: "4"
      topic: The owner
      keywords: [Mrs Splendid, top floor, trays]
      loose: [upstairs, boss]
      text: "Mrs Splendid died three years ago, in hospital, of being ninety-eight. Her nephew would sell us. So I did not tell him. I take up her tray every evening, and eat it."
    guilty: |-
      Iris searched the whole hotel for evidence against Milo. She did not search the lift.

      He woke between floors, and asked again to meet Mrs Splendid. He said that he had already been to the cemetery, and would like to hear her explanation. Iris compared one person with five.

      “The arithmetic was correct,” she says. “I keep checking it. It goes on being correct, and it does not help.”
    ending: "Iris writes to the owner's nephew at last. He has been dead for four years, and his accountant has been signing his name."
rounds:
  - - who: milo
      gist: I never saw him after the fish
      text: "I was in my kitchen, making bread, alone and calm! So calm! Why do you look at my hand? It always shakes. It is for the pepper."
      at: Kitchen
      lie:
        with: [pan, milo-heard, pan-shown]
        reaction: "He came into my kitchen! Without knocking! And there was a small discussion, with equipment."
        why: "Because I thought that I had killed him! It is a very good reason!"
    - who: juno
      gist: It's a really characterful property
      text: "I didn't see him after dinner? I was in the bridal suite. And he was so unfair about us. Like, yes, the boiler room {greta.mess}. Yes, the office {iris.mess}. We call it “layers”."
      at: Bridal suite
      states: ["greta.dust = {greta.key}", "iris.dust = {iris.key}"]
      lie:
        with: [wheels, greta-moved, wheels-shown]
        reaction: "Okay, I saw him. He was kind of lying in my shot? So I tidied."
        why: "When something looks bad I move it out of the picture. It's my whole job."
    - who: greta
      id: greta-quiet
      gist: Building is dying. Slowly
      text: "Was with my boiler. No sympathy for him. Wrote down every small thing. Even that the bridal suite {juno.mess}. Couples never complain. Cannot get the breath."
      at: Boiler room
      states: ["juno.dust = {juno.key}"]
      cracks:
        - with: [wheels, wheels-shown]
          reaction: "Those are my prints. Said I was with my boiler. Did not say that I was alone."
    - who: felix
      gist: Nothing came down to the laundry
      text: "Nothing at all. Certainly nothing with a moustache. Sorry, I don't know why I said that. I've hurt my back, but that's from folding."
      at: Laundry
      lie:
        with: [wheels, greta-moved, wheels-shown]
        reaction: "Something did come. I sent it on. Sorry. I thought that it must be for somebody else."
        why: "I thought that if I didn't mention him, he might not have happened."
    - who: iris
      gist: We were going to fail
      text: "He went round all afternoon in a mask, like a surgeon, and took it off only for dinner. I found that hurtful. He had two hundred faults, and was going to ring head office at midnight. I spent the hour in the office. Nothing unusual came in."
      at: Office
      states: [sallow.mask = worn]
      lie:
        with: [wheels, greta-moved, wheels-shown]
        reaction: One unusual thing came in. I dealt with it the same day.
        why: I had rounded him down to nothing. It was poor practice.
  - - who: iris
      id: pan-shown
      gist: One pan is missing from the list
      text: "I count them every night, because Milo throws them. It was in the freezer, behind the peas. I am sorry, Milo. I wish that I were worse at this."
      clue:
        id: pan
        title: A frying pan
        text: "It has a new dent, **the size and shape of a bald head**. Mr Sallow has a bump to match. The handle is covered in floury fingerprints."
    - who: felix
      id: milo-heard
      gist: I heard it down the pipe
      text: "Just after eleven. Mr Sallow said, “This needs salt.” Then there was a pause. Then a sort of bong. Then Milo said, “Oh no,” and it's the only time that I've heard him say anything quietly."
      motive: [milo]
    - who: milo
      gist: A pan does not make feathers!
      text: "Flour, yes, I have flour! But the rest? Did I roll him in it, like a fish? Somebody else has had their hands on this man! Look in his little book, and see who else was on the menu!"
      motive: [juno, greta, felix, iris]
      clue:
        id: notebook
        title: Mr Sallow's notebook
        text: |-
          *Boiler: part of a submarine. Police.*
          *Reviews: all 400 by the same girl. Police.*
          *Sheets: not washed, only turned over. Doctor, then police.*
          *Owner: asked three times to meet her. Have an idea about this.*
    - who: milo
      id: wheels-shown
      gist: Look at my trolley!
      text: "I leave it clean, and now look! It has been on every floor! Even the laundry, which {felix.mess}, and where nothing ever comes, says Felix! This man has seen more of the hotel than any guest!"
      states: ["felix.dust = {felix.key}"]
      clue:
        id: wheels
        title: The luggage trolley
        text: "Its wheels have been **in the kitchen, the office, the laundry, the boiler room and the bridal suite**. On the handle are five different sets of fingerprints."
    - who: greta
      gist: Building may have done it
      text: "Man walks round in the dark. Falls down chimney. Through ceiling. Into pillows. Crawls back to chair. Dies. Have seen this hotel do worse. Would explain everything but the napkin."
    - who: juno
      gist: Maybe he was just really thorough?
      text: "Like, he inspected every room, lying down? Okay. But can we not do this to Milo? He made me a birthday cake out of breakfast. And Iris, why can't anybody meet the owner?"
      hints: [iris]
  - - who: milo
      gist: I killed him! Take me away!
      text: "He put SALT in my sauce! One bong, and down he goes, into the flour. I put him on the trolley and left him in {second.room}, so it would look like an accident. And then all night I hear that wheel! Squeak, squeak! Five trips, one person each time!"
      states: [milo.dust = flour, "milo.next = {second.who}", trolley.trips = five]
      confesses: true
    - who: greta
      id: greta-moved
      gist: Found him by my boiler
      text: "Face down. Bad place for a dead inspector. Wheeled him to {greta.to}. Did not know that he was Milo's. Can tell from the way they are standing that the other three had a turn."
      states: ["greta.next = {greta.next}"]
    - who: iris
      id: closed
      gist: Then the matter is closed
      text: "Milo struck him, and anybody who moved him afterwards was only tidying. That is a fine, at most. I have prepared a confession for Milo to sign, and packed him some sandwiches. I am eleven per cent ashamed."
      cracks:
        - with: [lungs, lungs-shown]
          reaction: It is open again. I should like the sandwiches back.
    - who: felix
      gist: Poor Milo
      text: "I'll visit, if they can bring the prison here. I'm sure that it was very quick, and that he was completely dead straight away, and that there's no need for anybody to look at him closely."
    - who: juno
      gist: I have been in his room
      text: "He'd packed swimming things. Nobody ask me about it. Can we just agree that it was the pan, and be sad? The police doctor's been in there for ages, and I don't like how she's humming."
  - - who: milo
      id: lungs-shown
      gist: I confessed, and one of you LET me!
      text: "I stood here with my wrists out! I gave Felix my knives! And one of my own family knew, and said nothing! Read it! I am innocent, and I hit like a baby!"
      clue:
        id: lungs
        title: The doctor's note
        text: |-
          *“The bump is nothing. It put him to sleep. He was **smothered**, later, with his napkin.*

          *His clothes are no use to me, as they have been everywhere. Inside the nose and lungs I found **{killer.lungs}**. The air in this hotel is a scandal. Nobody could lie in any of your rooms for ten seconds without breathing it in.”*
        states:
          - "death.place != lift or sallow.mask != worn or killer.dust.state = breathed"
          - "death.place != lift or sallow.mask != worn or killer.next.dust.state = clean"
          - nobody.dust.state = clean
          - flour.state = breathed
          - "{second.key}.state = breathed"
          - "{third.key}.state = {killer.s3}"
          - "{fourth.key}.state = {killer.s4}"
          - "{fifth.key}.state = {killer.s5}"
    - who: iris
      gist: I also received him
      text: "He was on the office floor. I did not take his pulse, as we had not been getting on. I forwarded him to {iris.to}. I note that anybody could have crept into any room, while he lay there alone."
      states: ["iris.next = {iris.next}"]
      confesses: true
    - who: juno
      gist: Okay, I had him too
      text: "He was just there, on the floor of the bridal suite. I'd never touched a dead body before. I'm not saying where I took him, because then it's like I'm accusing someone? We could all just not say."
      confesses: true
    - who: felix
      gist: He did come to the laundry
      text: "I passed him on. I apologised all the way. I'd rather not say who to, because they've been so kind to me. Well, everybody has. And Juno's been crying about a swimming pool."
      hints: [juno]
      confesses: true
    - who: greta
      gist: Look at who cannot leave
      text: "Juno can lie anywhere. Iris can count anywhere. I can live on ice. Felix has not been through the front door in eight years. Cornered animal is the dangerous one. Even a rabbit."
      hints: [felix]
  - - who: milo
      gist: I have found his other shoe!
      text: "And I have held Juno's telephone over the soup until she talked. She took him to {juno.to}! Felix only fainted, so you must work out his for yourselves. Nobody had him twice!"
      states: ["juno.next = {juno.next}", "felix.next = {felix.next}"]
      clue:
        id: shoe
        title: The lift
        text: |-
          The shoe is jammed behind the rail. Above it is a row of fresh **kick marks**, at the height of the trolley, and a thread from a napkin.

          The lift holds one trolley and one person.
        states: [death.place = lift]
    - who: juno
      gist: So whose room is missing?
      text: "Like, you go along the route until there's a room that he didn't breathe, and that's where he was dead, so it's whoever lives there? I can't do it in my head. I just want to say that he got five floors, door to door, and it's the best service anybody's ever had here."
    - who: iris
      gist: He had filled in the form already
      text: "It was in the shoe. Under “Building” he gives us zero. Under “Food”, zero. Under “Staff” he has written, “Would do anything for one another.” He has marked it as a fault."
    - who: milo
      gist: I have tasted the sauce
      text: "I went back, while you were all talking. I took a clean spoon. It needed salt."
    - who: felix
      gist: I'm all right now
      text: "Did I miss anything? I would tell you where I took him, honestly. It's just that I can feel another one coming on."
    - who: greta
      gist: We put him back
      text: "In his own chair. Napkin straight. Somebody even brought his coffee. Whatever else we are, this is a hotel."
subjects:
  - terms: [trolley, squeak, wheel]
    says:
      milo: It has a bad wheel. You can hear it in the next town!
      juno: It's vintage. That's what I put when things are broken.
      greta: Could oil it. Like to know where people are.
      felix: I hear it in my sleep. Sorry. I'll hear it more now.
      iris: A new wheel costs twelve dollars. We are saving up.
  - terms: [trolley, fingerprints, tracks]
    about: wheels
    says:
      milo: Five sets of fingers! So it is not only me!
      juno: Everybody touches that trolley. It's iconic.
      greta: Heavy load. About one inspector.
      felix: I may have leaned on it. For a while. Along a corridor.
      iris: "There has been no luggage since March, so I cannot blame luggage."
  - terms: [dirt, dust, flour, soot, feathers, sawdust, powder, room]
    says:
      milo: The flour is mine! The kitchen has nothing else!
      juno: "The bridal suite {juno.mess}. It's a feature."
      greta: "Boiler room {greta.mess}. Each room has its own dirt."
      felix: "The laundry {felix.mess}. Sorry."
      iris: "The office {iris.mess}. I have stopped noticing."
  - terms: [mask, inspection, afternoon]
    says:
      milo: He wore it in my kitchen! As if I were a drain!
      juno: He didn't breathe our air once, until dinner.
      greta: Good mask. Army type.
      felix: It had two filters. I was quite jealous.
      iris: "He wore it in every room but the dining room, which is clean."
  - terms: [pan, dent, bump, salt]
    about: pan
    says:
      milo: It was my best pan! And it did NOT need salt!
      juno: Milo throws them all the time. He usually misses.
      greta: Small dent. Have had worse from a door.
      felix: I heard the bong. It was a B flat.
      iris: It was forty dollars. It is now a bowl.
  - terms: [notebook, reviews, boiler, sheets, police]
    about: notebook
    says:
      milo: I am not even in it! He did not get so far!
      juno: Some of those four hundred were really heartfelt.
      greta: Submarine was not using it.
      felix: They do have two sides. It seemed a waste.
      iris: Every word is accurate. That is what I had against him.
  - terms: [moved, wheeled, took him, route, next]
    after: greta-moved
    says:
      milo: "I had him first, and I left him in {second.room}!"
      juno: I'm not going to be the one who draws the map.
      greta: "Took him to {greta.to}. Do not know who brought him."
      felix: I'd rather not say. It might get somebody into trouble.
      iris: "Each trip was made by one person, unobserved. We are a discreet staff."
  - terms: [lungs, doctor, smothered, napkin]
    about: lungs
    says:
      milo: "He was breathing! I hit like a baby! I am so happy, and so insulted!"
      juno: "So some of us moved a body and some of us gave a guy a ride."
      greta: Like rings in a tree. Can read where it stopped.
      felix: That's never going to come out.
      iris: It is a complete record. He would have liked that.
  - terms: [lift, shoe, kick]
    about: shoe
    says:
      milo: Between floors! Where nobody could hear!
      juno: So it's whoever was pushing. Not whoever got him next.
      greta: Woke up. Bad luck for everybody.
      felix: It's a very slow lift. There'd be time.
      iris: It takes ninety seconds a floor. I have complained.
deduction:
  title: The grand tour
  text: |-
    Milo knocked him out in the kitchen. Then he went to {second.room}, {third.room}, {fourth.room} and {fifth.room}, and back to his chair. Each room left something on his clothes. But **only a living man breathes it in**, and he had worn a mask all afternoon.

    He was still breathing in {killer.room}, because the doctor found {killer.dust} in his lungs. {killer.stop}

    He did not die in a room, for the kick marks are in the lift, and whoever received him next received a body. He died on the way from {killer.room} to {killer.to}. On that trip the trolley was pushed by **{killer.name}**.
