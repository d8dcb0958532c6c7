# yaml-language-server: $schema=../../schema/suspect.json
id: col
name: Col Mackie
short: Col
role: The gardener
emoji: "🥕"
colour: "#6b8e3d"
portrait: >-
  The gardener, 52. He thinks that the whole place is nonsense, and says so, usually near a window.
character: |-
  You dig, you weed, and you tell the guests that they are wasting their money. It is the only pleasure that you allow yourself. You had another life once, and you do not talk about it.

  What you thought of the old man is nobody's business. Your knees hurt, the food is terrible, and one of your beans is ill. Jun is the nearest thing that you have to a friend: you have had about six conversations. Prue would sell the worms. Brad and Skye will be gone by Sunday.

  **To play him:** short, rude and muddy. If you feel anything, talk about vegetables.
deflections:
  - Mind your own business.
  - I've got things to tie up. Ask something else.
  - Not telling you. Get off the grass.
  - I'm not going into that. You're standing on a leek.
retorts:
  - That's two things. Well done. They don't fight.
  - I've had sharper questions off a turnip.
  - You're digging in the wrong bed.
answers:
  denial: >-
    No. I'd have used the spade, and you'd not have found him till the potatoes came up.
  victim: >-
    Nine years I've broken my back on his ground, and he sat upstairs getting thanked for the view.
    I liked him well enough. It'd have cost him nothing to come down and look.
  motive: >-
    He let them make a circus of a decent bit of land, and he smiled while they did it. I held that
    against him, and I've said so to paying guests. Him being dead doesn't put the turf back.
  suspicion: One of the guests. They come here cracked and they expect lentils to mend it.
  others:
    brad: Loud. Soft hands. Kicked my wheelbarrow and then said sorry to it.
    prue: She'd sell the worms if she could get a label on them. Counts my carrots.
    skye: Walks on the beds. Asks questions. Hugged my compost heap.
    jun: He's all right. I grow him good vegetables and he's not allowed to cook them. Mopes.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive,
         why stay, why work here, why do you stay, how long, worked here, stay, stayed,
         why not leave, why not quit, when did you come, what keeps you here]
      text: >-
        Nine years, about. I stay because it's good soil, and it'd be thistles again in a month. You
        don't have to like a circus to want its manure.
    - terms: [job, for a living, occupation, profession, your duties, what work]
      text: >-
        I'm the gardener. I dig, I weed, and I tell the guests they're wasting their money. That
        part's free.
    - terms:
        [cushion, weapon, smother, how did he die, how was he killed, suffocate, pillow,
         own a cushion]
      text: A cushion. I don't own one. I kneel on a sack.
    - terms: [knees, kneel, knees hurt, sore knees, bad knees, knee pain]
      text: Eight hours a day on wet ground. Course they hurt. Show me a knee here that doesn't.
    - terms: [lentils, food, bell, hate the lentils, hate the bell, like the food, like lentils]
      text: Lentils are gravel with ideas. And that bell puts the hens off. I've said so.
    - terms: [his voice, silence, vow, was he silent, why didn't he talk, say a word, speak to you]
      text: >-
        Thirty years without a word, they say. I never heard him. Saves on the phone bill, I
        suppose.
    - terms:
        [daughter, children, family, married, wife, have kids, are you a father, relatives,
         have a child]
      text: >-
        I've relations, same as anyone. They think I'm a rude old sod, and they're good judges.
    - about: brad-col
      terms:
        [potato, circus, threat, shut down, throw a potato, potato at the bell, throw the potato,
         hit the bell, did you threaten, Brad says you threw, really say that]
      text: >-
        I threw the potato, and I said it. That bell puts the hens off. And I hit it, at thirty
        yards. Nobody mentions that.
    - about: note
      terms:
        [note, threat, suggestion box, towels, who wrote the note, threatening letter, Brad's note,
         write the note]
      text: That's the banker. He's right about the towels.
    - about: jun-van
      terms:
        [van, farm, farmer, gatepost, same day, how did you come, meet Jun, pull the van,
         were you a farmer]
      text: >-
        That's right. His van was stuck, and I had a rope. I had a farm then, and now I haven't.
        It's not much of a story.
    - about: jun-van
      after: wages
      terms:
        [van, farm, farmer, gatepost, same day, how did you come, meet Jun, pull the van,
         were you a farmer]
      text: >-
        That's right. His van was stuck, and I had a rope. I had a farm then. It's the roof now.
    - about: post
      terms:
        [post, letters, birthday cards, Miss Mackie, catalogue, returned, Mackie,
         who is Miss Mackie, cards sent back, mail, why were they returned]
      text: >-
        Miss Mackie's a relation. I send a card, it comes back. People move house. Give me the
        catalogue.
    - terms:
        [strange, restless, behaviour, mood, lately, acting, how did he seem, Teacher behave,
         seem different, Teacher upset]
      text: He was off his food this week. So's anyone with sense.
    - terms: [believe, faith, holy, saint, fraud, religious, spiritual, Teacher a fake, follower]
      text: I believe in frost and manure. They both turn up.
    - after: paper
      terms:
        [snow, snowing, winter, season, does it snow, last snow, remember the snow, ever snowed]
      text: >-
        Snow? We get all sorts of weather up here. I'm not going through nine years of it for you.
    - about: brad-flower
      terms:
        [outside his door, sunrise, dawn, who kneels, in love, secret admirer, who creeps upstairs,
         early visitor, four in the morning]
      text: >-
        I'm up before the sun, with hens to see to. Who kneels in corridors is their own business.
        The banker should try sleeping.
    - terms:
        [plumber, pipe, voices, quarrel, angry voice, shouting, argument, sounds like you,
         plumber hear you, argue with the Teacher]
      text: >-
        You'll not hang that quarrel on me. Bell, lentils, knees? That's everyone in the place. I'd
        sooner know what that plumber's done to my hose.
    - asks: [last-seen]
      terms: [last see him, see him alive, last saw the Teacher]
      text: About teatime. He was at his window, and I was doing the leeks.
    - terms:
        [notice, pinned, announcement, speak tomorrow, going to speak, going to say,
         feel about the notice, react to the notice, read the notice, want him to speak]
      text: Saw the notice. More visitors, more feet on my grass. And she's had my drawing pins.
    - terms: [wednesday, where on Wednesday, do on Wednesday, Wednesday daytime]
      text: Wednesday? Hens, weeds, compost. Same as any day. I don't get a timetable.
    - about: room
      terms:
        [pills, parcel, battery, Germany, package, sleeping tablets, know about the pills,
         medication]
      text: He took pills, everybody knows that. Don't know about any parcel. I only get seeds.
    - about: paper
      terms:
        [sandwich paper, little girl, four years old, coat, forgiven, girl in the coat, whose child,
         who is the girl, rest of the quarrel]
      text: >-
        A little girl in a coat? The banker's been on about one all night. That plumber should stick
        to drains.
    - about: doctor
      terms:
        [doctor, autopsy, operation, nerves, no voice, machine, mute, couldn't speak,
         know about the machine, medical report]
      text: >-
        Didn't know he had no voice, or a machine. All that time, and it wasn't even on purpose. I
        said it was a circus.
    - about: tape
      terms:
        [tape, whisper, digging, spade, recording, who was digging, Skye's tape, in your vegetables]
      text: >-
        People are in and out of my vegetables all night, burying things. The spade's not locked up.
        I should put up a sign.
    - about: wages
      terms:
        [roof, cheques, sold your farm, pay for the roof, why pay, wages, never cash, salary,
         why sell the farm]
      text: >-
        The roof leaked. Now it doesn't. The drip was getting on my onions. Leave the cheques where
        they are, I'll lose track of the leeks.
    - terms:
        [talking to yourself, talk to yourself, talk to yourself in his voice,
         talk to yourself in the Teacher's voice, talk to yourself at night,
         talk to yourself in your room, talk in your sleep, mutter, speak to yourself, think aloud,
         mumble, talk when alone]
      text: >-
        No more than anyone who works outdoors. You try eight hours with a hoe.
    - terms:
        [found the body, touch the body, who found, see the body, discover the body, near the body,
         corpse]
      text: Prue found him. Screamed, and then asked who'd pay for the mat. I've not been to look.
    - asks: [noticed]
      terms: [notice anything, anything suspicious, anything unusual]
      text: >-
        Nothing worth telling. Moths, and a hedgehog. I don't go about noticing people. It only
        encourages them.
    - asks: [witness]
      terms: [anyone with you, vouch for you, anyone see you]
      text: Nobody. I don't sell tickets. That's Prue's end.
    - asks: [evening]
      terms: [your evening, after supper, do tonight]
      text: >-
        Watered, had my lentils, shut up the hens. Same as every day. Then all this shouting, and
        police on the lawn.
    - asks: [hiding]
      terms: [holding back, not telling us, keeping from us]
      text: Where the good strawberries are. And you're not getting that.
    - terms:
        [upstairs, his room, go inside, been in the house, go up there, go up to him,
         go to his room, go upstairs, touch the cushion, pick up the cushion, touch the weapon,
         visit him tonight, enter his room, enter the house, visit the Teacher]
      text: >-
        No, I wasn't up there, and I never touched his cushion. Prue makes me take my boots off
        indoors, and nobody enjoys that.
    - terms:
        [gate, locked, outsider, stranger, intruder, break in, climb the wall, someone from outside]
      text: >-
        Prue locks the gate at night. Nobody's come over the wall, either. I'd have seen it in the
        roses.
    - until: [col-quiet-told]
      terms:
        [confide, confess to him, tell the Teacher, told the Teacher, tell him, told him,
         confess to the Teacher, tell the Teacher in private, tell him in private,
         tell him every morning, tell him every day, share your secrets, knew your secrets,
         talk to the Teacher, open up to him]
      text: >-
        Everyone's told him something. He's had my views on the drains. None you'd put on a mug.
    - terms: [ring anyone, phone, telephone, call anyone, make a call, mobile, use the phone]
      text: I rang nobody. Phone's in Prue's office, and it's a dollar to look at it.
    - terms:
        [angry voice, gentle voice, calm voice, was that you, temper, lose your temper, get angry,
         short tempered, anger problem]
      text: >-
        Course I've a temper. Ask anyone who's trodden on a seedbed. So has the banker, and his has
        been to court.
    - terms:
        [breathe, say breathe, anger is only weather, that saying, heard that phrase, like weather,
         slogan]
      text: It'll be on a tea towel by Friday. Twelve dollars, and it won't dry a cup.
    - about: col-shed
      terms:
        [shed, slip out, slip away, sneak out, sneak off, really in the shed, leave the shed,
         doing in the shed, cleaning pots, in the shed alone, stay in the shed]
      text: >-
        I was in the shed, all evening, cleaning pots. It's got a stool and a door, and no guests.
        Best room on the property.
    - about: col-prue
      terms: [wrappers, kneecap, chocolate, what Prue eats, rubbish, Prue's knee, Prue's bins]
      text: >-
        I do the bins, so I see the wrappers, and the hospital's bill for the knee. You learn a lot
        from bins.
    - about: skye-shed
      after: col-beans
      terms:
        [old fraud, last chance, shed empty, who were you threatening, call a fraud, Skye heard you,
         threaten the Teacher, mean the Teacher, which bean, useless fraud]
      text: >-
        The old fraud's a runner bean, third from the end. Not the Teacher. And no, I wasn't in the
        shed. She should keep her nose out of it.
    - after: skye-shed
      until: [col-beans]
      terms:
        [old fraud, last chance, threaten the Teacher, mean the Teacher, which bean, useless fraud]
      text: >-
        The old fraud's a runner bean. Not the Teacher. I gave it a new stick, and it's done nothing
        with it.
    - about: col-card
      terms:
        [reporter, Susan, photo, water tower, when did you find, where did you find, find the card,
         press card, man in the photo, Skye's real name, know the man]
      text: >-
        It was lying in the grass under the water tower, photo and all. I don't know the man. I only
        picked it up because it was litter.
    - about: col-beans
      terms:
        [slugs, most nights, slip out, slip away, sneak out, sneak off, really a bean,
         really in the beans, leave the beans, how many slugs, catch any slugs,
         where were you really, doing in the beans]
      text: >-
        I was in the bean patch, on my own, after slugs. And yes, the old fraud's a bean. Got
        thirty-one.
    - about: beans
      terms:
        [named, talk to plants, talk to beans, insult the beans, beans' names, bean called Brad]
      text: >-
        Yes, I talk to them. It's not kindness, it's management. The one called Brad has gone red
        and split.
    - about: col-quiet
      terms: [tomatoes, thirsty, never said wrong, so I'm told, never judged, water the tomatoes]
      text: >-
        He never told anyone they were wrong. That's what the guests say. And tomatoes do get
        thirsty. Somebody's got to speak up for them.
    - about: col-post
      terms: [umbrella, angry about the post, Prue keeping letters, disgrace, no right]
      text: >-
        She'd no right to keep the post. That catalogue's been in her box since August. I've missed
        the early potatoes.
    - about: col-out
      terms:
        [two people, friends, up early, have to be up early, who would you pick, banker or cook,
         have a partner, accomplice]
      text: >-
        Two people, the doctor says, and there's no one here who'd share a bench with me. Banker or
        cook, I'm not fussy. I've hens to let out at dawn.
    - about: prue-knees
      terms: [eight hours, how long kneeling, kneel longer, hours on your knees, kneel so much]
      text: >-
        Eight hours, that's right, and on wet ground. The guests do six on a cushion and want a
        medal.
    - about: prue-staff
      terms:
        [great snow, "1989", remember that winter, Jun's van slid, gatepost cost, winter Jun came]
      text: >-
        Prue remembers that winter because of what the gatepost cost. She's still taking it off Jun.
    - after: jun-words
      terms:
        [wall, bedroom, next door, neighbour, through the wall, Jun hears, your voice Jun hears,
         what Jun heard, Jun's wall, voice at night, speak through the wall, breathe in bed,
         breathe at night, whisper in bed]
      text: >-
        Voices in the wall? It's an old shed, and he eats nothing but lentils. I'd hear things too.
    - about: brad-sausage
      terms:
        [sausages, woodshed, buried wrappers, Jun's cooking, see them eating, know about the meat]
      text: >-
        Sausages! So that's what I keep digging up. I didn't see them at it. I'd have wanted one.
    - after: jun-pond
      terms: [mugs, pond, gift shop, Teacher threw the mugs, Prue's stock, destroy the mugs]
      text: >-
        He did drown the mugs. Best day's work done here. I'm still getting them out of the lilies.
    - after: skye-forging
      terms: [blind, circles, editor, Skye up the tower, see Prue's office, ladder, Skye climb]
      text: Up my water tower, was she? That ladder's rotten. I didn't see her, or Prue's blind.
    - after: col-beans
      terms: [bean patch, slugs, every night, how often outside, why after dark, garden at night]
      text: >-
        The bean patch, most nights, on my own. Slugs come out after dark, so I do. It's not a
        hobby, it's a war.
    - terms:
        [before you were, old life, your past, used to do, before you were a gardener,
         before gardening, previous job, what did you farm, sheep, your background]
      text: >-
        I worked the land. Sheep, mostly. Same as here, only sheep don't ask where the gift shop is.
    - terms:
        [in the garden, outside tonight, time in the garden, always outside, working late, outdoors]
      text: >-
        I'm in that garden from dark to dark. It's the only part of this place that does any work.
    - after: col-beans
      asks: [noticed]
      terms:
        [see Skye, see Brad, from the bean patch, anyone in the garden, hear from the beans,
         see Jun, anyone pass the beans]
      text: >-
        I saw nobody from the beans. Not the banker, not the girl. Heard nothing from the house,
        either. I had my nose six inches off the ground.
    - after: paper
      terms:
        [forgive, forgiven, forgiveness, guilty conscience, feel guilty, need forgiving, regret,
         done something wrong]
      text: >-
        Forgiven for what? That's between a man and his compost. Try the guests, they've paid to be
        asked.
    - after: tape
      terms:
        [got to go, sight of him, few more days, who has to go, get rid of him, can't stand him,
         who is him]
      text: >-
        "He's got to go" could be about anybody. I've thought it about every one of you since
        supper.
    - after: tape
      terms: [spade, whose spade, your spade, shovel, borrow the spade, shed locked]
      text: >-
        It'll be my spade. There's only the one, and the shed's never locked. Nobody ever cleans it,
        either.
    - terms:
        [heard him speak, ever speak, ever talk, write, could he write, hear him talk, illiterate,
         ever say anything]
      text: >-
        Never heard him say a word, and he couldn't write. Saved himself a lot of Christmas cards.
    - terms:
        [what was he going to say, what would he say, worried, afraid, scared he would talk,
         reveal your secrets, expose you, nervous]
      text: >-
        Couldn't tell you what he'd have said, and I wasn't losing sleep. "Pass the salt", if he'd
        any sense.
    - terms:
        [could the plumber, suspect the plumber, plumber do it, plumber the killer,
         plumber kill him, plumber a suspect, where was the plumber]
      text: The plumber was down the cellar. Only man here doing an honest night's work.
    - terms:
        [see anyone, saw anyone, see anybody, see someone, spot anyone, anyone pass by,
         notice anybody]
      text: I saw nobody. I don't look at people when it's light, never mind after.
    - after: paper
      terms:
        [leave behind, left behind, leave anyone, what did you leave, give up, sacrifice,
         leave someone]
      until: [col-post-crack]
      text: >-
        Everybody here's left something behind. I left a good tractor. Ask the guests, they've paid
        to talk about it.
    - after: col-post-crack
      terms:
        [leave behind, left behind, leave anyone, what did you leave, give up, sacrifice,
         leave someone]
      text: >-
        I lost touch with a relation, and I've said so. I left a good tractor, too. Everybody here's
        left something.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, surname,
         introduce yourself, full name]
      text: Col Mackie. Fifty-two. Gardener. That's the whole book.
    - terms:
        [in love, lover, girlfriend, affair, romance, dating, relationship, crush, seeing someone]
      text: Romance? I smell of manure. It's saved me no end of trouble.
    - terms: [fingerprints, gloves, your prints, prints on the cushion, DNA]
      text: Take my prints if you like. You'll need to dig for them.
    - terms: [steal, stole, take anything, anything missing, theft, thief, rob, take from his room]
      text: Nothing's missing that I know of. Except my good string.
    - after: post
      terms:
        [how old is Miss Mackie, how old is she, Miss Mackie's age, when was she born,
         Miss Mackie a child, which birthday, last see Miss Mackie, last saw Miss Mackie,
         last see her, lose touch, visit Miss Mackie, where does she live, her age, last saw her,
         lost touch]
      text: >-
        Miss Mackie's a relation, and the rest is family business. I don't ask you about your aunts.
    - after: skye-tape
      terms:
        [your voice on the tape, on the tape, is that you, recognise the voices, you whispering,
         whose whispers, you on the recording]
      text: >-
        A whisper's a whisper. Could be anyone with a throat. Susan said it was the banker and the
        cook, and she's the one with the machine.
    - after: jun-van
      terms:
        [visitors, friends, lonely, your room, anyone visit you, live alone, guests in your room,
         have company]
      text: I don't have visitors. I've one chair, and I'm in it.
    - after: doctor
      terms:
        [two people, who were the two, which two, who was in there, pair in the room, whose voices]
      until: [col-out-crack]
      text: >-
        Two people, says the doctor. I'd start with the two who've been holding hands over a frying
        pan.
    - after: brad-kitchen
      terms:
        [Jun away, raw lentils, city, Jun on Wednesday, where did Jun go, Jun's trip, Jun's tie]
      text: >-
        Jun was off to the city on Wednesday, in a tie. We had the lentils raw. I couldn't tell the
        difference.
    - terms:
        [hear the argument, hear the quarrel, hear the shouting, hear the voices, overhear,
         hear the row, hear the fight, know what was said]
      text: Got it from the plumber, same as you. He's told it four times, and it's getting longer.
    - about: col-shed-crack
      terms: [shed, scared of you, frighten Skye, lie about the shed, shed was empty, why so loud]
      text: >-
        I wasn't in the shed at nine, and the old fraud's a runner bean. Not the Teacher. If it gave
        her a fright, good.
    - about: col-beans-hours
      terms:
        [those hours, full room, out at midnight, which nights, how late, out on Wednesday night]
      text: >-
        I'm out there late most nights, and I don't keep a diary. I'm not putting my name to a
        whisper.
    - about: col-quiet-told
      terms:
        [widower, confide, confess to him, tell the Teacher, told the Teacher,
         confess to the Teacher, tell the Teacher in private, tell him in private, your troubles,
         mock the guests, hypocrite, make him cry]
      text: >-
        I've told him things, like everybody, and they weren't for you. I kept it quiet because I've
        a name for scoffing. The widower went home early. I'm not proud of it.
    - about: col-post-crack
      terms:
        [outdoor staff, spite, no one to talk, umbrella, why accuse Prue, attack Prue,
         evidence against Prue, behind the blind]
      text: >-
        I've nothing on Prue but spite. I don't know that she had anyone behind that blind.
    - about: col-out-crack
      terms:
        [stand you, friends, took two, never saw two, only one killer, doctor wrong,
         really two people, need two people, who were the two, which two, who was in there]
      text: >-
        I don't know that it took two. I only said what the doctor said. And it's still true that
        nobody here can stand me.
    - terms:
        [where is the Teacher's room, where is his room, which floor, what time was supper,
         when was supper, where did he sleep, dinner time, when was dinner, Teacher live upstairs]
      text: >-
        He's upstairs in the house, and supper's early, long before nine. You can't miss either.
        There's a bell.
    - terms:
        [see his window, window from the beans, light in his window, look up at his window,
         his light on, anyone at the window, watch his window, see into his room]
      after: col-beans
      text: >-
        I wasn't looking at windows tonight. Slugs don't live in them.
    - after: jun-van
      terms:
        [go home, went home, never go back, waiting for you, waiting at home, at the farm, abandon,
         walk out on, desert your family, leave your family, why leave the farm, who lived with you,
         never return, who was at the farm, didn't go back]
      text: >-
        The farm's my business, and it's old business. There was work here. Somebody had to do the
        thistles.
    - terms:
        [snowing when, came in the snow, come in the snow, same day as Jun, weather that day,
         arrive in the snow, arrive with Jun, weather when you came, arrive in winter]
      after: jun-van
      text: >-
        I came the day the cook did. I don't keep a diary, and I didn't send a postcard.
    - terms:
        [Mackie your daughter, she your daughter, A stand for, first name, your little girl, Annie,
         related to you, your child, her name, her father, what she's called]
      after: post
      text: >-
        Miss Mackie's a relation, and that's all a room full of guests is getting. Leave her out of
        it.
    - after: paper
      terms:
        [afraid he would blame, blame you, word of blame, afraid of his answer, scared of what,
         afraid of what he would say, say to you, fear his judgement, not forgive you,
         he might condemn you, afraid of blame, afraid he'd blame]
      text: >-
        He could say what he liked. I get worse from Prue, and that's about the rain.
    - after: tape
      terms:
        [were you digging, you digging, digging on Wednesday, dig at midnight,
         talking to in the vegetables, who were you talking to, who was with you on Wednesday,
         in the garden Wednesday, Wednesday at midnight, you with the spade, out on Wednesday night]
      text: >-
        I'm out there most nights, and I don't write down which. I'm not putting my name to a noise
        on Susan's machine.
    - after: paper
      terms:
        [you were both, both voices, one person, same person, one man, argue with yourself,
         arguing with yourself, both voices are yours, voices are yours, voices were yours,
         both of them you, both sides, you the gentle voice, play both parts, split personality,
         pretend to be him]
      text: >-
        Me? I can hardly be bothered talking to you. You've been out in the sun.
    - terms:
        [got to go about, about the bean, about a bean, pull up the bean, talking about a plant,
         tape about beans, bean got to go, mean a bean, got to go about a bean]
      after: tape
      text: >-
        Could be about anything. Could be the banker. I'm not explaining whispers for you.
    - terms:
        [answered for the tomatoes, do voices, do you do voices, speak for the tomatoes,
         tomato voice, we're thirsty Col, tomatoes talk, put on voices, answer yourself]
      after: col-quiet
      text: >-
        Tomatoes want looking after. Prue's soft on the till, and the cook sighs at his pans. Arrest
        the lot of us.
    - terms:
        [one spade two voices, one spade, digging stops, spade stops, both whispers,
         both on the tape, only one digging, why stop digging, single spade, one digger,
         stop to talk]
      after: tape
      text: >-
        Prue only bought the one spade, and anyone can pick it up. What they do with it is their
        lookout.
    - after: brad-col
      terms:
        [circus, whole circus, shut this circus down, shut the circus down, shut this whole circus,
         why a circus, close the retreat, hate this place, think it's nonsense]
      text: >-
        It is a circus. Grown people, paying to look at an old man. I'd shut the gate and plant the
        car park, and that's all I meant.
    - terms:
        [without the Teacher, without him, what will you do now, now he's gone, now that he is dead,
         your plans, miss the Teacher, do without the Teacher, do without him, what will you do,
         Teacher gone, stay on, what next, will you miss him, will you leave, your future]
      text: >-
        Without him? Same as with him. Dig, weed, see to the hens. Nobody's told the leeks, and
        they'll still want lifting.
    - terms:
        [Teacher have a child, Teacher have children, Teacher have family, Teacher have any family,
         Teacher have a daughter, Teacher married, Teacher's family, Teacher's past,
         Teacher before he came, his relatives, next of kin, Teacher's background, Amos have kids]
      text: >-
        Don't know who he had, or what he was before. He wasn't one for chat.
    - after: brad-col
      terms:
        [throw a potato, potato at the bell, throw the potato, why the potato, attack the bell,
         why hit the bell, why throw it, bell annoy you]
      text: >-
        I threw it because that bell puts the hens off. It was a bad potato, so nothing was wasted.
    - after: brad-flower
      terms:
        [tell him every morning, tell the Teacher every morning, kneel at his door, you the kneeler,
         you who kneels, visit him at dawn, kneel outside his door, your mornings, creep upstairs]
      text: >-
        Mornings, I see to the hens. What anybody tells him, and when, is their own business.
    - terms:
        [have to be up early, up early, get up early, early start, when do you wake, why so early,
         morning routine, up before sunrise]
      text: >-
        Hens. I'm up before the sun, every day, and they don't lie in for a murder.
    - after: jun-paper
      terms:
        [talk over each other, speak at the same time, voices at the same time, voices ever speak,
         voices interrupt, voices overlap, take turns, polite quarrel, both at once]
      text: >-
        Took turns, the plumber says. First manners anyone's shown in this place.
    - terms:
        [never go in the house, go in that house, avoid the house, stay out of the house,
         keep out of the house, why not go indoors]
      text: >-
        That house is full of guests, and Prue makes me take my boots off. I've better company in
        the compost.
    - terms:
        [see Skye at the pear tree, pear tree, Skye from the beans, Brad from the beans,
         anyone from the beans, Skye in the garden, Brad in the garden]
      text: >-
        I saw nobody at the pear tree, and nobody walking round. If they'd been on my grass, they'd
        have heard about it.
rounds:
  # Round 1
  - statements:
      - id: col-shed
        gist: I was in my shed
        text: >-
          All evening. I never go in that house. Grown people, paying to look at an old man! Yes, my
          knees hurt. Yes, I hate the bell, and the lentils. Arrest me, I could use the rest.
        claims:
          - {who: col, place: shed, at: "20:30", until: "21:30", untrue: lie, told: all evening}
        confrontations:
          - id: col-shed-crack
            with: [skye-shed]
            reaction: >-
              All right, the shed was empty, and I said "last chance". It was to a bean. But I said
              it good and loud, with a guest in earshot, and I didn't care how it sounded. I like
              them scared of me.
            withdraws: [col-shed]
        why: >-
          Because I'd been heard making threats, and it's always the help that gets looked at first.
      - id: col-prue
        gist: Ask Prue what she eats
        text: >-
          I've seen the bins. Chocolate wrappers, folded up small. She hasn't touched a lentil since
          she got here, and she had a new kneecap in the spring. Claimed it as a religious expense.
    secret:
      id: beans
      topic: The Beans
      text: >-
        I tell them they're useless. Every morning. I say they'll never amount to anything. It's the
        only way to get anything out of a bean. I've named them all after guests. You tell anyone,
        and I'll bury you under Brad.
      keywords:
        [shout at plants, talk to plants, runner beans, insult the plants, say to the beans,
        say to your beans, against the beans, those beans, your beans, about the beans,
        shout at the beans, talk to the beans, hate beans, wrong with the beans, tell the beans]
      loose: [plants, grow, insult, vegetables, veggies]

  # Round 2
  - statements:
      - id: col-card
        gist: Skye's name is Susan
        text: >-
          Found this under the water tower. It's a reporter's card: *Susan Dobbs, Sunday News.*
          There's an old photo of a man tucked in behind. Who's he, Susan? And what's really in that
          bag of crystals?
        leads: [crystals, father]
      - id: col-beans
        gist: All right. I was in the bean patch
        text: >-
          That's who the old fraud is. A runner bean. It promised well, and it's done nothing. I'm
          out there most nights, on my own, checking it for slugs. Go on, laugh.
        withdraws: [col-shed]
        claims:
          - {who: col, place: garden, at: "20:45", until: "21:20", untrue: lie, told: this evening}
        facts: [col-alone]
        confrontations:
          - id: col-beans-hours
            with: [tape, skye-tape]
            reaction: >-
              Digging at midnight, in my vegetables, and I said I'm out there alone most nights.
              Lovely. That'll be my spade, too. But the shed's never locked, and I don't write down
              which nights.
  # Round 3
  - statements:
      - id: col-quiet
        gist: He never did anyone any harm
        text: >-
          That's all I'll say for him. You could tell him anything, and he never said you were
          wrong. So I'm told. It's the rest of you that made a circus of it. Somebody should water
          the tomatoes. "We're thirsty, Col." I know you are.
        facts: [col-comforted, tomatoes]
        confrontations:
          - id: col-quiet-told
            with: [paper, brad-flower]
            reaction: >-
              All right, not "so I'm told". Somebody's been taking their troubles to him, and I've
              taken mine, same as everybody. Then I've gone out and jeered at the guests for it.
              Made a widower cry, last winter.
          - id: col-quiet-harm
            with: [jun-pond, brad-form, note]
            reaction: >-
              All right, he drowned Prue's mugs, and he'd have smiled the banker into prison. Call
              that harm if you like. I call it weeding.
  # Round 4
  - statements:
      - id: col-post
        gist: Prue has no right to our letters
        text: >-
          It's a disgrace, Prue, keeping people's post. Some of that might have been good news. And
          you've got the knees, you won't touch a lentil, and you left your own girl behind like an
          umbrella. Who were you with, behind that blind?
        confrontations:
          - id: col-post-crack
            with: [post]
            reaction: >-
              Nine birthday cards, sent back. No, I'm no one to talk about leaving people. Miss
              Mackie's a relation, and we lost touch. I went for Prue so you'd not read my bit.
    secret:
      id: wages
      topic: His Wages
      text: >-
        Never cashed one. What would I buy? I use the cheques to label the seed trays. There's about
        ninety thousand dollars out there, with "leeks" written on it. And when I sold my farm, it
        went on this roof. It's not a kindness. I just don't like banks.
      keywords:
        [wages, salary, pay cheque, paycheck, cheques, earn, income, pay packet, earnings, payslip]
      loose: [pay, money, cheap, paid]

  # Round 5
  - statements:
      - id: col-out
        gist: Leave me out of it
        text: >-
          It took two, the doctor says. Well, nobody here can stand me, and I've worked hard for
          that. Pick the banker or pick the cook, and then get off my grass. I've got to be up
          early.
        facts: [col-solitary]
        confrontations:
          - id: col-out-crack
            with: [tape, skye-tape, jun-words, jun-paper]
            reaction: >-
              All right, nobody ever saw two. It's only voices, and they never once talk over each
              other. "Two" was the doctor's pencil, and it suited me. Doesn't make them mine. Walls
              and pipes play tricks.
revelation:
  guilty: true
  text: |-
    **You are guilty.** Every dawn for nine years you told him about Annie, the daughter you left waiting, and he never said one word against you. You have been alone for so long that you say both sides of everything out loud.

    Tonight you stood over him as he slept, and argued it out. You could not bear to hear his answer. You picked up the cushion.

    **Do not confess.** They are looking for two people. Let them choose between Brad and Jun.
