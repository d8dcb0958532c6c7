# yaml-language-server: $schema=../../schema/suspect.json
id: jun
name: Jun Park
short: Jun
role: The cook
emoji: "🍲"
colour: "#d99a2b"
portrait: >-
  The cook, 44. He trained in a great hotel. Here he may cook only lentils, and it has made him sad.
character: |-
  You can make two hundred sauces. The rules of the house allow lentils, water and, on birthdays, salt. You stay because the Teacher once looked at a ham in a magazine, and then at you, and you felt completely understood.

  You have a small, hot, greasy secret, and Prue would sack you for it. Brad is the first guest who ever told you the truth about the food. You like Col, who never asks how you are. You do not trust Skye, who says that the soup is amazing.

  **To play him:** speak slowly, and sigh. Everything reminds you of food.
deflections:
  - I would rather not answer that one. Bring me another.
  - I would prefer to leave the lid on that.
  - I will not serve that one. Have some lentils.
  - I must leave that one unanswered. Ask me something else.
retorts:
  - Those two go together. Like bread and butter. I remember butter.
  - I have tasted it twice, and there is nothing wrong with it.
  - You have stirred very hard, and it is still water.
answers:
  denial: >-
    No. For nine years I have warmed that man's bowl before I filled it. I was very fond of him.
  victim: >-
    Nine years I carried up his bowl. I loved him, and he ate it as he would have eaten the tray.
    Some nights I stood outside that door for a long time, holding the spoon.
  motive: >-
    I was going to be a great cook. I gave that to him, and I do not think that he noticed. And
    tomorrow he might have told me that I need not have.
  suspicion: >-
    Somebody hungry. So, anybody. But I would look at the one who says that the soup is amazing.
  others:
    brad: >-
      He told me the truth about my food, and I love him for it. But he boils over, and he does not
      care who is near the stove.
    prue: >-
      She weighs the lentils before I cook them, and after. She believes that I am stealing the
      steam.
    col: A crust, all the way through. He brings me lovely vegetables that I may not use. We nod.
    skye: She says that the soup is amazing. A person who will say that will say anything.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive,
         when did you come, how long worked here, how many years, start working here]
      text: Nine years. I meant to stay for ten minutes. It is the same with a stew.
    - terms:
        [job, cook, chef, for a living, trained, occupation, profession, where did you train,
         your duties]
      text: >-
        I trained with the best. I can make two hundred sauces. Here, on birthdays, I may use salt.
    - terms:
        [cushion, weapon, smother, how did he die, how was he killed, suffocate, pillow,
         inside the cushion]
      text: His own cushion. It is filled with lentils, you know. Everything is.
    - terms: [knees, kneel, knees hurt, sore knees, bad knees, knee pain]
      text: They are like two old walnuts. We all kneel, and then I stand on a stone floor.
    - terms: [lentils, food, bell, hate the lentils, hate the bell, sick of lentils, like lentils]
      text: >-
        I do not hate the lentils. It is more like a marriage. The bell I hate, because it means
        that I must serve them.
    - terms: [his voice, silence, vow, was he silent, say a word, speak to you, why didn't he talk]
      text: Never a word. I used to wait by the door after dinner, in case he said "more".
    - asks: [last-seen]
      terms:
        [supper, last see him, see him alive, how was he then, brought the supper,
         how was he at supper]
      text: >-
        I last saw him at supper, well before nine. I took up his bowl and his pills, and wished him
        a good sleep. He looked very comfortable.
    - about: brad-kitchen
      asks: [motive]
      terms:
        [contract, contract say, your contract, free to leave, contract end, get out of contract,
         gain from his death]
      text: >-
        It is true, my contract was for as long as he lived. I had almost forgotten. It is in a
        drawer somewhere, under the string.
    - about: note
      terms:
        [note, threat, suggestion box, towels, who wrote the note, threatening letter, Brad's note,
         write the note]
      text: That is Brad before lunch. After lunch he is the same, because it is lentils.
    - terms:
        [strange, restless, behaviour, mood, lately, acting, how did he seem, Teacher behave,
         seem different, Teacher upset]
      text: This week he was like milk, just before it rises. I thought that it was the heat.
    - terms: [believe, faith, holy, saint, fraud, religious, spiritual, Teacher a fake, follower]
      text: I have to believe. Otherwise I have cooked lentils for nine years for no reason.
    - after: paper
      until: [prue-staff]
      terms:
        [snow, snowing, winter, season, time of year, what time of year did you arrive,
         weather like, weather the day, weather when you came, weather when you arrived,
         weather that day, arrive in the snow, come in winter, cold when you came, which month]
      text: >-
        It was a cold day when I came. I remember that the bread was frozen. Why do you look at me
        like that?
    - about: brad-flower
      terms:
        [outside his door, sunrise, dawn, who kneels, you the kneeler, secret admirer,
         creep upstairs, four in the morning]
      text: >-
        I am not the one who kneels. At that hour I am soaking things. If I knelt before breakfast,
        I would not get up.
    - terms:
        [plumber, pipe, quarrel, angry voice, shouting, gentle voice, two voices, argument,
         plumber hear you, argue with the Teacher, ever shout]
      text: >-
        I do not shout. I only simmer. The calm one sounds like a person I would get on with. The
        plumber had a sandwich, you say?
    - terms:
        [daughter, children, family, married, wife, have kids, are you a father, relatives,
         have a child]
      until: [jun-cushion, jun-cushion-family]
      text: >-
        There was a family, once. It is a long recipe. Have you eaten, Sergeant? You look as if you
        have not.
    - terms:
        [notice, pinned, announcement, speak tomorrow, going to speak, tell him, told him,
         tell the Teacher, confide, confess to the Teacher, confess to him,
         tell the Teacher in private, tell him in private, feel about the notice,
         react to the notice, share your secrets, knew your secrets]
      text: >-
        Oh, I told him things. Kitchen things, mostly. I did drop a pan when I read the notice, but
        my hands were wet.
    - after: brad-kitchen
      terms: [wednesday, city, tie, bus, where on Wednesday, your trip, errand, when were you back]
      until: [offer, jun-stay-crack]
      text: >-
        I took the bus to the city on Wednesday, and came back on Thursday. It was a private errand.
        The lentils were meant to be soaked.
    - about: room
      terms:
        [pills, sleeping pills, parcel, battery, Germany, who gave him pills, how many pills,
         medication, package]
      text: >-
        I put out his two sleeping pills each night, with his supper. I tried not to see a
        connection. I know nothing of the parcel.
    - about: paper
      terms:
        [little girl, four years old, coat, forgiven, hush, girl in the coat, whose child,
         who is the girl, sounds like you]
      text: >-
        I do not like how much the calm one sounds like me. But the little girl is not from my
        kitchen.
    - about: post
      terms: [post, letters, butcher, mail, love letter, who writes to you, butcher's letter]
      text: A man may write to his butcher. We have been through a great deal together.
    - about: doctor
      terms:
        [doctor, autopsy, operation, nerves, no voice, machine, mute, couldn't speak,
         know he couldn't talk, medical report, throat]
      text: >-
        I knew nothing of the operation, or the machine. Nine years I waited for him to say that it
        needed salt. And he could not.
    - about: tape
      terms:
        [tape, whisper, digging, spade, recording, your voice on tape, you whispering, Skye's tape]
      text: >-
        That is not me on the tape. On Wednesday night I was in the city. But they are my sort of
        words, and I do not like it.
    - about: wages
      terms: [roof, farm, Col's wages, Col's money, Col sell his farm, uncashed cheques]
      text: His whole farm. And he has let me lend him bus money.
    - about: brad-sausage
      terms:
        [woodshed, together, sausages, with Brad, Brad telling the truth, confirm Brad's alibi,
         frying]
      text: >-
        It is true. Behind the woodshed, with Brad. I was watching the pan, and Brad was watching
        the pan. We are both sure about the pan.
    - terms:
        [found the body, touch the body, who found, see the body, discover the body, near the body,
         corpse]
      text: >-
        Prue found him, with his hot water. I did not go up. I thought that people might want tea.
    - until: [brad-sausage]
      asks: [noticed]
      terms:
        [past the kitchen, anyone go past, anyone on the stairs, anyone go up, see anybody,
         anyone pass by, notice anything, footsteps]
      text: >-
        I noticed nobody, on the stairs or anywhere else. After so many lentils, one stops looking
        up.
    - asks: [witness]
      terms: [vouch for you, anyone see you, prove the kitchen]
      until: [jun-kitchen-crack, brad-sausage]
      text: >-
        Ask anybody where the cook is, and they will say the kitchen. It is like asking where the
        sink is.
    - about: jun-kitchen
      terms:
        [come into the kitchen, washing, slip out, slip away, sneak out, sneak off,
         really in the kitchen, leave the kitchen, doing in the kitchen, kitchen all evening,
         stay in the kitchen, alone in the kitchen]
      until: [brad-sausage]
      text: >-
        I was in the kitchen, washing lentils, one by one. Nobody comes in. They know what is in
        there.
    - after: brad-sausage
      asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone else see you]
      text: >-
        Brad was with me, from 8:45 to 9:20. Nobody else. He is not the witness that I would have
        ordered.
    - asks: [evening]
      terms: [your evening, after supper, do tonight]
      text: >-
        I boiled supper, I served it, and I scraped most of it off the plates again. At half past
        nine there was screaming. I thought that it was a review.
    - asks: [hiding]
      terms: [holding back, not telling us, keeping from us]
      until: [brad-sausage]
      text: >-
        Everybody has something at the back of the fridge. I would rather not take the lid off mine.
    - terms:
        [upstairs, his room, go inside, go up there, go up to him, go to his room, go upstairs,
         visit him tonight, enter his room, go back up, visit the Teacher]
      text: >-
        I went up with his supper, and not again. I was not there at nine. I take off my shoes for
        the stairs, so as not to wake him.
    - terms:
        [gate, locked, outsider, stranger, intruder, break in, someone from outside,
         delivery tonight]
      text: It is locked at night. Nobody comes in, and more sadly, no delivery.
    - terms:
        [ring anyone, phone, telephone, call anyone, make a call, mobile, kitchen phone,
         use the phone]
      text: I rang nobody. The kitchen telephone only goes to Prue, so I try not to touch it.
    - terms:
        [angry, temper, cured, anger, lose your temper, raise your voice, how were you cured,
         ever shout]
      text: >-
        I was a little quick, as a young cook. I told the Teacher, and he smiled, and slowly it
        boiled away. It has been years since I raised my voice.
    - after: jun-cushion
      terms: [daughter, children, have kids, are you a father, any kids, have a son, have a child]
      text: I have no child. I had a pot of yeast once, and I could not keep even that.
    - about: jun-brad
      terms: [table, Brad's outburst, Brad shout, on Tuesday, what Brad said]
      text: >-
        Brad stood on the table on Tuesday, and shouted that he hates the lentils. Everybody heard.
        I have had it written on a card.
    - about: jun-pond
      terms: [pond, mugs, inherit, gift shop, why throw the mugs, who gets the house, Prue's stock]
      text: >-
        He dropped the mugs in the pond on Monday, box by box. I think that he did not like his face
        on them. And now the house goes to Prue.
    - about: jun-stay
      terms:
        [gave up, family expect, expect of you, what did you give up, sacrifice, old life,
         leave your family, never leave him]
      text: >-
        My family expected a great cook. I gave up that, and them, for a man who wanted nothing. It
        must mean something. I have put nine years in the oven.
    - about: prue-jun
      terms:
        [nobody answered, rang, hair, answer the phone, Prue's call, quarter past nine,
         why didn't you answer]
      until: [brad-sausage]
      text: >-
        Prue rang at 9:15, and I did not answer. That is true. I was not near enough. My hair does
        that when I have been happy.
    - about: offer
      terms:
        [told him about the hotel, tell him about the hotel, how did he take it, how did he react,
         interview, what dish, Teacher know you applied, audition]
      text: >-
        I went to cook one dish, and my hands made lentils. I told the Teacher afterwards, and he
        smiled. It is what he did about everything.
    - about: jun-paper
      terms: [bin, polite, find the sandwich paper, where was the paper, ham, who threw it away]
      text: >-
        The plumber must have dropped it in my bin. I only found it because of the ham. I read it
        afterwards.
    - about: jun-van
      terms:
        [van, gatepost, bread, rooms over the shed, same day, never go home, why did you stay,
         how did you come, meet Col, crash, who helped you]
      text: >-
        Nine years ago, with a van of bread. Col pulled me off the gatepost. The Teacher looked so
        peaceful that I stayed. Somewhere a shop is still waiting.
    - about: jun-sausage
      terms:
        [sausage man, slip out, slip away, sneak out, sneak off, really cooking, covering for Brad,
         why did you lie, why hide the sausages, meat forbidden, get fired]
      text: >-
        Yes, I cooked sausages for Brad, at nine. I lied because meat means the sack. They were
        perfect. I want that in the report.
    - about: jun-words
      terms:
        [wall, breathe, voices in the wall, weather, learn those words, where did you hear,
         who taught you, ever knock, voice in the wall, what does it say, wall talk about,
         which words, when does it speak]
      text: >-
        "Breathe", and "Anger is only weather". They come out of the wall at night, softly, when I
        am nearly asleep. I never knocked. One does not open an oven.
    - after: jun-van
      terms:
        [other side, next door, next room, whose room, neighbour, other side of your wall,
         other side of the wall, bedroom wall, who sleeps, behind your wall, where does Col sleep,
         where do you sleep, share a wall]
      text: >-
        Col has the room next to mine. There are only the two, over the shed, and a great many
        pipes. We do not visit.
    - about: jun-cushion
      terms: [why accuse Brad, if it was us, why blame Brad, Brad did it]
      text: >-
        We were at the woodshed. I say only that if you must have one of us, take the one who is
        already boiling.
    - about: brad-quiet
      terms: [second Teacher, calm Brad, say breathe to Brad, Brad's foot, like the Teacher]
      text: >-
        I said "Breathe" to Brad, yes. It works on him, as on a pan of milk. I am no Teacher. I only
        wanted my table back.
    - about: brad-jun
      terms: [blames you, Brad accuses you, Brad says you, Brad turned on you, Brad betray]
      text: Brad says that it was me. I gave that man the fourth sausage. It was mine.
    - about: skye-pair
      terms: [Skye accuses you, Skye's theory, do it together, accomplice]
      text: >-
        It was not Brad and I. She has all the right ingredients, and she has made the wrong dish.
    - about: skye-tape
      terms:
        [planning, bury, wrappers, plot with Brad, conspire, plan the murder, in the vegetables]
      text: >-
        I do bury my wrappers in the vegetables, after dark. But it is not me on her tape. On
        Wednesday I was in the city, and I have planned nothing with Brad but lunch.
    - about: prue-staff
      terms: [great snow, "1989", van slid, arrive in the snow, docked your pay, is Prue right]
      text: >-
        Yes, I came in the great snow. And yes, I was in the city on Wednesday night. Prue forgets
        nothing that she can take off my pay.
    - about: sausages
      terms: [well, bucket, hide the sausages, hiding place, holy water, keep the sausages]
      text: >-
        In the well, yes. It is cool, and nobody looks down. Please do not tell the people who have
        been cured by the water.
    - after: col-card
      terms: [Susan, reporter, journalist, Skye's real name, Skye undercover, know who Skye was]
      text: A reporter. I knew that she was false when she asked for more soup.
    - after: jun-words-crack
      terms:
        [wall, voices in the wall, voice in the wall, breathe, what does it say, wall talk about,
         which words, when does it speak]
      text: >-
        The wall says "Breathe", and "Anger is only weather". At night, softly, when I am nearly
        asleep. It has never said anything about food.
    - after: offer
      terms: [hotel job, take the job, head chef, hotel's letter, job offer, rejected, get the job]
      text: >-
        There is no job to take. The hotel said no. They did say that the lentils were correctly
        cooked.
    - about: brad-search
      terms: [Brad wants you searched, Brad gave you away, forty sausages, Brad told on you]
      text: >-
        Brad eats my sausages, and then asks the police where I keep them. That is the public for
        you.
    - after: brad-sausage
      terms:
        [in his room, upstairs, go up with Brad, both in his room, really at the woodshed,
         two of you upstairs]
      text: >-
        We were not in his room. At nine I was behind the woodshed, turning a sausage. One does not
        leave a sausage.
    - terms:
        [dinner, supper time, when was dinner, dinner served, when was supper, what time supper,
         evening meal, supper finish]
      text: >-
        Supper was early, as always, and over long before nine. It does not take long. Nobody asks
        for more.
    - terms:
        [poison, drug, put something, his food, his bowl, tamper, spike, sedate, lace his supper]
      text: I put nothing in his food. That has been the whole tragedy.
    - until: [jun-words]
      terms:
        [breathe, anger is only weather, only weather, that saying, heard that phrase,
         ever say breathe, use those words]
      text: >-
        "Anger is only weather." Yes, I know those words. I may even have used them. One picks
        things up, like a smell of onions.
    - terms:
        [heard him speak, ever speak, ever talk, write, could he write, hear him talk, illiterate,
         ever say anything]
      text: >-
        I never saw him speak, and he could not write. He could leave things on the side of the
        bowl.
    - terms:
        [what was he going to say, what would he say, worried, afraid, scared he would talk,
         reveal your secrets, expose you, nervous]
      text: >-
        I had not thought much about it. Something kind, I expect. I was going to do him a special
        lentil.
    - terms:
        [could the plumber, suspect the plumber, plumber do it, plumber the killer,
         plumber kill him, plumber a suspect, where was the plumber]
      text: >-
        The plumber was in the cellar, with a sandwich. A man with a sandwich has no need to kill.
    - after: brad-sausage
      terms:
        [Brad leave, whole time, leave at any point, Brad slip away, out of your sight,
         leave Brad alone, Brad stay with you]
      text: Brad did not leave, from 8:45 to 9:20. There was a sausage in the pan at all times.
    - after: prue-jun
      terms: [apron, under your apron, what were you carrying, hidden in your apron]
      until: [brad-sausage]
      text: What I carry under my apron is between me and the apron. It was not a cushion.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         full name]
      text: Jun Park. I am forty-four. For a cheese, that would be remarkable.
    - terms:
        [in love, lover, girlfriend, affair, romance, dating, relationship, crush, seeing someone]
      text: I was in love once, with a duck in orange sauce. Since then, nobody.
    - terms: [fingerprints, gloves, your prints, prints on the bowl, DNA]
      text: You will find mine on his bowl. What is left of them. A cook burns them off by thirty.
    - terms: [steal, stole, take anything, anything missing, theft, thief, rob, take from his room]
      text: >-
        Somebody has been at my birthday salt. Otherwise there is nothing here that a person would
        take.
    - terms:
        [hear the argument, hear the quarrel, hear the shouting, hear the voices, overhear,
         hear the row, hear the fight, hear yelling]
      text: >-
        I did not hear the quarrel. I know it only from the plumber, like a dish that one has read
        about.
    - after: jun-van
      terms:
        [visitors, visitor, friends, lonely, anyone visit Col, Col have company, Col live alone,
         anyone in Col's room]
      text: Col never has a visitor, and nor do I. Nine years, two rooms, and not one extra plate.
    - after: jun-words
      terms:
        [sound like, recognise, whose voice, wall sound like Col, man or woman, describe the voice,
         familiar voice, Col's voice]
      text: >-
        The voice in the wall is very soft, and very kind. It does not sound like anybody that I
        know. Nobody that I know is kind.
    - after: doctor
      terms:
        [two people, who were the two, which two, who was in there, pair in the room, whose voices]
      text: >-
        I do not know who the two were. I know only that everybody is looking at me and Brad, as at
        the last two biscuits.
    - about: jun-kitchen-crack
      until: [brad-sausage, jun-sausage]
      terms:
        [kitchen, stepped out, some air, where did you go, where were you really, since breakfast,
         thinking about, why leave the kitchen, how long gone, when did you leave, kitchen empty]
      text: >-
        I was out of the kitchen from a quarter to nine, for half an hour or so. I did not go
        upstairs. It was only a small thing that needed turning.
    - about: jun-stay-crack
      terms:
        [enquiry, city, tie, wednesday, bus, blame the Teacher, blamed him, blame him,
         job interview, try to leave, resent him, another job]
      text: >-
        I did go to the city on Wednesday, about a place, and came back on Thursday. It came to
        nothing. I blamed him for nine years of lentils, but only on the bus.
    - about: jun-words-crack
      terms:
        [not from the Teacher, habit, who was it then, who said the words, who's behind the wall,
         where words came from, if not the Teacher]
      text: >-
        The words were not the Teacher's, no. They still came out of my wall, at night. I have not
        asked myself more than that. It would spoil the flavour.
    - about: jun-cushion-crack
      terms:
        [blame Brad, accuse Brad, both stories, take it back, apologise to Brad, Brad innocent,
         still suspect Brad, sorry for Brad]
      text: >-
        It was not Brad. He was with me at the woodshed, with his mouth full. I should not have said
        it, even as a suggestion.
    - about: jun-cushion-family
      terms:
        [family, little temper, bay leaf, your parents, who was your family, ever have a child,
         old temper]
      text: >-
        The family was parents and aunts, who wanted a restaurant. There was never a child. The
        temper was only a young cook's, about sauces.
    - after: jun-kitchen-crack
      terms: [vouch for you, anyone see you, confirm your alibi]
      until: [brad-sausage]
      asks: [witness]
      text: >-
        Nobody can say that I was in the kitchen, because I was not. For the rest, let it stand a
        little longer.
    - about: prue-jun
      after: brad-sausage
      terms:
        [nobody answered, rang, hair, apron, answer the phone, Prue's call, quarter past nine,
         why didn't you answer]
      text: >-
        Prue rang at 9:15, and I was behind the woodshed, with Brad and the pan. My hair does that
        when I have been happy.
    - after: brad-sausage
      asks: [hiding]
      terms: [hiding anything else, other secrets, holding back]
      text: It was the sausages, and Brad has served those to everybody. The rest is only garnish.
    - after: brad-sausage
      asks: [noticed]
      terms:
        [past the kitchen, anyone go past, anyone on the stairs, anyone go up, notice anything,
         anyone pass by, see anybody else]
      text: >-
        I saw Brad, and the pan. Nobody else. One cannot watch a sausage and a garden.
    - after: brad-sausage
      asks: [evening]
      terms: [your evening, after supper, other outings]
      text: >-
        Tonight I served supper, and at a quarter to nine I took my little pan to the woodshed. My
        only other outing was Wednesday, when I was in the city all night.
    - after: offer
      terms:
        [wednesday, city, tie, bus, midnight on Wednesday, Wednesday night, why the city, your trip,
         when were you back, hotel interview]
      text: >-
        On Wednesday night I was in the city. I went to cook for a hotel, and I came back on
        Thursday. They did not want me.
    - after: prue-staff
      terms:
        [snow, snowing, winter, season, time of year, what time of year did you arrive,
         weather like, weather the day, weather when you came, weather when you arrived,
         weather that day, snowing when, snow when Col, arrive in the snow, come in winter,
         why did you crash, icy]
      text: >-
        I came in the great snow, as Prue says. That is why the van slid. The bread was frozen, and
        it kept beautifully.
    - terms:
        [time did he take, how quickly, pills work, who knew he took, fall asleep, asleep by nine,
         when take his pills, was he asleep, awake at nine, knew about the pills]
      text: >-
        He had his pills with supper, well before nine, and they work quickly. It was no secret.
        He went off like a soft egg.
    - terms:
        [Col have a family, Col have a daughter, Col have children, Col married, Col's family,
         Col's past, Col's wife, Col have kids, Col leave behind, Col's home life, Col had at home]
      after: jun-van
      text: >-
        I have never asked Col about himself, and he has never asked me. That is the whole recipe of
        our friendship.
    - terms:
        [see the house, from the woodshed, see Col, see his window, view from the woodshed,
         why the woodshed, see Skye, see Prue]
      after: brad-sausage
      text: >-
        From behind the woodshed I saw only the woodshed. That is why I chose it.
    - after: jun-paper
      terms:
        [talk over, over each other, at the same time, interrupt, overlap,
         voices talk over each other, voices ever talk, voices interrupt, take turns,
         polite quarrel, both at once, simultaneously]
      text: >-
        The plumber says not once. Each waited for the other to finish. I have never worked in such
        a kitchen.
    - terms:
        [angry voice through the wall, angry voice in the wall, other voice,
         how long have you heard, since when, wall ever angry, second voice, wall shout,
         when did it start, other words]
      after: jun-words
      text: >-
        I have heard it for years, when I am nearly asleep. I have given you all the words that I
        remember. The rest of the night, I sleep like dough.
    - after: jun-van
      terms:
        [talk to himself, talks to himself, Col mutter, talking to himself, Col get up,
         Col up early, Col leave his room, hear Col leave, Col go out, ask Col about, Col's habits,
         Col's routine, Col at dawn, friends with Col]
      text: >-
        I do not keep track of Col, or ask him things. Gardeners rise early, and so do cooks. We
        nod. More would be rude, after nine years.
    - terms:
        [you're the gentle voice, you are the gentle voice, you the gentle, you the calm,
         you the soft voice, pretend to be Teacher, say hush, calm voice yours]
      after: paper
      text: >-
        I am not the gentle voice. I see that I have all its ingredients. But I was not in that
        room.
    - terms:
        [who else knew, knew where you bury, know about the wrappers, tell about the wrappers,
         anyone see you bury, Col know about wrappers, who knew wrappers]
      after: skye-tape
      text: >-
        Brad knew about the wrappers, and he has told the room. Before that, I hoped, only the
        worms.
    - terms:
        [one person, same person, both voices, one man, only one speaker, single person,
         split personality, just one voice]
      after: paper
      text: >-
        I could not say. I have only the plumber's word for those voices, and I was not listening.
    - terms:
        [touch the cushion, pick up the cushion, touch the weapon, handle the cushion,
         hold the cushion, move the cushion, touch his pillow]
      text: >-
        No, I did not touch his cushion. I had the bowl in both hands.
    - terms:
        [who takes his meals, his meals, meals, who feeds him, who brings his food, his tray,
         who serves him, bring his supper, carry his bowl, cook for him]
      text: >-
        I cook his meals, and carry them up myself. Tonight too, well before nine, and he looked
        very comfortable. One bowl, one spoon. It is not a heavy tray.
    - terms:
        [nothing but lentils, only lentils, live on lentils, Teacher eat, did he eat, his diet,
         eat anything else, Teacher eat meat, Teacher like lentils]
      text: >-
        Yes, he lived on lentils. So thin, and so happy. Once he looked at a ham in a magazine, but
        it went no further.
    - after: jun-words
      terms:
        [hear the voice on Wednesday, voice on Wednesday, wall on Wednesday, hear it on Wednesday,
         wall speak Wednesday, wall that night, wall while away]
      text: >-
        On Wednesday night I heard nothing from my wall. I was in the city, where the walls say
        quite different things.
    - after: tape
      terms:
        [uses the spade, use the spade, whose spade, borrow the spade, who digs, who else digs,
         shovel, your spade, where's the spade kept, were you digging]
      text: >-
        The spade lives in the shed, and anybody may pick it up. On Wednesday I could not. It is a
        long reach from the city.
    - terms:
        [Teacher have a child, Teacher have children, Teacher have family, Teacher have any family,
         Teacher have a daughter, Teacher married, Teacher's family, Teacher's past,
         Teacher before he came, his relatives, next of kin, Teacher's background, Amos have kids]
      text: >-
        I know nothing of his family, or of his life before. He came to me ready cooked.
    - terms:
        [without the Teacher, without him, what will you do now, now he's gone, now that he is dead,
         your plans, miss the Teacher, what next, will you miss him, will you leave, your future]
      text: >-
        Without him, I do not know. I could cook anything now. I expect that I shall put some
        lentils to soak.
    - after: brad-sausage
      until: [skye-tape]
      terms:
        [wrappers, bury the wrappers, sausage wrappers, where bury, when bury, burying,
         wrappers in the bean patch, get rid of wrappers]
      text: >-
        I bury the wrappers in the vegetable garden, after dark, whenever there has been a sausage.
        I do not keep the dates. It is a small, private funeral.
    - until: [doctor]
      terms:
        [throat, wrong with his throat, his health, was he ill, Teacher sick, scar, see a doctor,
         medical condition]
      text: >-
        He was old and thin, and needed pills to sleep. I know of nothing else. It all went down,
        poor man.
    - after: brad-sausage
      terms:
        [after the sausages, after 9:20, between 9:20 and half past, ten minutes,
         after the woodshed, come back so late, after Brad left]
      text: >-
        After 9:20 I stood in the garden, to let the smoke out of my hair. I went in at half past.
rounds:
  # Round 1
  - statements:
      - id: jun-kitchen
        gist: I was in the kitchen, with the lentils
        text: >-
          All evening. I washed tomorrow's lentils. They looked at me, and I looked at them. But I
          do not get angry any more. The Teacher cured me of that. It passes over, like rain.
        claims:
          - {who: jun, place: kitchen, at: "20:30", until: "21:30", untrue: lie, told: all evening}
        confrontations:
          - id: jun-kitchen-crack
            with: [prue-jun, brad-sausage]
            reaction: >-
              Yes, the kitchen was empty. I went out at a quarter to nine, by the back, and I took
              care that nobody from the office should hear. I had been thinking about it since
              breakfast.
            withdraws: [jun-kitchen]
            claims:
              - {who: jun, place: kitchen, at: "20:45", until: "21:20", absent: true, told: from a quarter to nine}
        why: >-
          Because a cook who is in his kitchen is never asked anything. I have enjoyed that for
          years.
      - id: jun-brad
        gist: Brad said those very words
        text: >-
          On Tuesday Brad stood on the table and shouted, "I hate the lentils!" It is the only
          review that I have had in years. Then his knees made a noise like celery, and we had to
          lift him down.

  # Round 2
  - statements:
      - id: jun-pond
        gist: He threw Prue's shop in the pond
        text: >-
          On Monday the Teacher walked into the gift shop. He looked at the mugs. Then he carried
          them out, box by box, and dropped them in the pond. Prue went as white as rice. And who
          gets this house now? Prue does.
      - id: jun-stay
        gist: I would never leave him
        text: >-
          I had a life once, and a family who expected things. I gave up both. People say that it
          was a waste. But I looked at him, so thin and so happy, wanting nothing, and I thought: if
          he can live on lentils, it must all mean something.
        confrontations:
          - id: jun-stay-crack
            with: [offer, brad-kitchen, prue-staff]
            reaction: >-
              "Never" was too much salt. I did try for a place, in the city. I did not tell him
              until afterwards. It came to nothing, and all the way home on the bus I blamed him.
            withdraws: [jun-stay]
        why: >-
          Because a man who wanted to get away has a reason, and a man who stayed has only lentils.
    secret:
      id: offer
      topic: The Hotel's Letter
      text: >-
        They offered me head chef. They asked me to come and cook one dish. I went on Wednesday, and
        I stood in that beautiful kitchen, and I could not remember anything. I made lentils. The
        letter says no.
      keywords:
        [hotel, job offer, new job, resign, quit, restaurant, head chef, interview, vacancy,
        hotel letter]
      loose: [offer, leave, chef, letter]

  # Round 3
  - star: true
    statements:
      - id: jun-paper
        gist: I have found the sandwich paper
        text: >-
          It was in my bin. Ham; I stood and smelled it for some time. The plumber says
          that it was the politest quarrel he ever heard. Each one waited until the other had quite
          finished.
        clue: paper
      - id: jun-van
        gist: I only came to deliver bread
        text: >-
          Nine years ago. My van hit the gatepost, and a farmer stopped to pull it off, and that was
          Col. We both looked up and saw the Teacher at his window. Neither of us went home. We have
          had the two little rooms over the shed ever since. He never has a visitor, and nor do I.
        facts: [same-day, col-solitary]

  # Round 4
  - statements:
      - id: jun-sausage
        gist: Yes. I am the sausage man
        text: >-
          I was with Brad at nine, and I lied about it. I would show you the evidence, but he has
          eaten it. I begin to wish that I had cooked for somebody quieter.
        withdraws: [jun-kitchen]
        claims:
          - {who: jun, place: woodshed, at: "20:45", until: "21:20", told: at nine}
        facts: [together]
      - id: jun-words
        gist: I do say "Breathe". It is true
        text: >-
          And the thing about the weather. But they are not my own recipe. They come to me in bed,
          very softly, out of the wall. For years I thought that the Teacher was sending them.
        facts: [wall]
        confrontations:
          - id: jun-words-crack
            with: [doctor, brad-doctor]
            reaction: >-
              He had no voice, so they were not from the Teacher, no. How silly of me. But they did
              come out of my wall, night after night. I only pass them on to the guests.
  # Round 5
  - star: true
    statements:
      - id: jun-cushion
        gist: If it was us, it was Brad
        text: >-
          We were at the woodshed. But suppose that we were not. I am the one who says "Breathe". Is
          that what you say to a man you are smothering? I have no child, and no temper. Who wrote
          "I will stop you"? Who has already killed one cushion?
        facts: [jun-childless]
        confrontations:
          - id: jun-cushion-crack
            with: [brad-sausage, jun-sausage, brad-jun]
            reaction: >-
              You are right. Brad was beside me at the woodshed, so he cannot have been upstairs. I
              cannot serve both stories, and I take it back. Brad, I will make you some tea.
            withdraws: [jun-cushion]
          - id: jun-cushion-family
            with: [jun-kitchen, jun-stay]
            reaction: >-
              That is fair. I did speak of a temper, and of a family. The temper was a young cook's,
              and the family was parents and aunts. There was truly never a child.
        why: >-
          I spoke before it was cooked. I would not like anybody to be in trouble because of me.
    secret:
      id: sausages
      topic: The Hiding Place
      text: >-
        Down the holy well, in a bucket. That is why the water has such a rich, smoky taste. Prue
        bottles it.
      keywords:
        [sausages, sausage, hide the meat, meat, hiding place, larder, bangers, where is the meat]
      loose: [stash, frying pan, pork]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were behind the woodshed, watching a man enjoy your food. It was the best half hour that you have had in nine years.

    You did come in the snow, and you do say "Breathe". But you have never in your life had an idea of your own, not even that one.

    Nobody is going to believe a sausage. Find something better.
