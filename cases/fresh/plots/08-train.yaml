title: Nobody Hated Mr Pim
blurb: "Five famous strangers, one long tunnel, and a victim without an enemy in the world."
trick: "Nobody wanted the victim dead. He found a note in a shoe, and kept somebody else's appointment."
corroboration: [page-1, note, tray, surprised]
victim: Anton Pim
scene: Luggage van
time: {from: "23:00", struck: "23:05", to: "23:11"}
introduction:
  - title: The night train
    text: |-
      Anton Pim, 64, looked after the sleeping car. He warmed the blankets, cleaned the shoes, and could not see two people quarrel without bringing them cocoa. In thirty-eight years the railway had one complaint about him, from a man who felt too loved.

      Tonight he had five passengers, all going to the National Treasure Awards. They ate at five separate tables, in railway slippers. They were told to have their shoes on again before the tunnel, as photographers were waiting beyond it.
  - title: The tunnel
    text: |-
      From **11:00 to 11:11** the train was under the mountain. When it came out, Mr Pim lay just inside the luggage van. Somebody had waited behind the door with an iron bar.

      The rest of the train was locked off. The police have asked the usual question, and for once it has no answer: **who would want to kill him?**
leads:
  - "They all say that they are strangers. Watch how they talk to each other."
  - Ask what a man like that could have done to anybody.
  - "There is plenty of hatred here. Work out who feels it for whom."
  - Ask where that note has been.
  - Ask what he was doing when he stopped doing it.
decks:
  - holders: [augusta, dev, cosima, greta, kit]
    props:
      - {key: red, shoes: red boots, pair: the red pair}
      - {key: gold, shoes: gold sandals, pair: the pair that shines like a wedding ring}
      - {key: snake, shoes: snakeskin shoes, pair: the pair that used to be a snake}
      - {key: fur, shoes: fur boots, pair: the furry pair}
      - {key: tennis, shoes: old tennis shoes, pair: the pair for playing tennis}
parts:
  greta:
    role: The explorer
    portrait: "Spent ninety days alone on the polar ice, mainly to avoid conversation."
    character: "Augusta jailed your brother, who was innocent. You told Dev that his dog died, and kept her. She is in the luggage van, where you fed her before the tunnel."
    place: Greta's room
    words:
      target: Augusta
      target_key: "{augusta.key}"
      marked: "{augusta.pair}"
      marked_shoes: "{augusta.shoes}"
    answers:
      victim: Brought tea. Said nothing. Perfect man.
      motive: Against Pim? None. Gain nothing. Lose good tea.
      suspicion: Dev. Talks too much. Hiding something under it.
      others:
        augusta: Judge. Makes mistakes. Others pay.
        dev: Loud. Sad. Loud.
        cosima: Could be heard at the Pole.
        kit: Would last one hour on the ice. Would enjoy it.
      topics:
        - terms:
            [explorer, Pole, polar, ice, expedition, job, for a living, ninety days, why famous,
             Arctic]
          text: "Explorer. Ninety days alone on the ice. Nobody asked one question. Miss it."
        - terms: [singing, song, cry, noise, hear Cosima, who was singing, wailing]
          until: [crate]
          text: "Heard the singing. Fine voice. Good lungs. Saying no more."
        - terms: [your bag, luggage, carrying, suitcase, what did you pack, rucksack]
          text: "Bag has socks. Rope. Other socks. Good socks."
        - terms: [where were you, alibi, in bed, whereabouts, where at eleven, in your room]
          text: "During the tunnel: own room. In bed. Window open."
        - about: greta-bed
          terms:
            [van, keep away, these people, strangers, know each other, know the others, know anyone,
             slip out, sneak out, really in bed, near the van, recognise anyone, met before,
             visit the van]
          until: [bulb]
          text: "Never went to the van. Own room, in bed. Know nobody here. Prefer it: people talk. Bed too soft, so lay on the edge."
        - about: greta-bed
          after: greta-seen
          terms:
            [van, slip out, sneak out, really in bed, judge saw you, seen at the van,
             is Augusta lying]
          until: [bulb]
          text: "No. Judge says she saw me at the van. Judge has been wrong before. During the tunnel, was in bed."
        - about: greta-seen
          terms:
            [have to tell, threaten, expose, tell what, what Pim meant, Pim stop you,
             hiding your arm,
             want you to tell, wanted you to tell, Pim want, stop him telling, silence Pim]
          until: [crate-shown]
          text: "What Pim said, and what is on my arm: private. Not his blood. Not a threat. He could not threaten a penguin."
        - about: greta-bed
          after: bulb
          terms: [van, who was inside, anyone in there, near the van]
          text: "Was at the van, ten to eleven. Have said so now. Nobody else in it. No people, anyway."
        - about: wallet-shown
          terms:
            [pickpocket, pick his pocket, pocket, get the envelope, find the envelope,
             steal from Dev]
          text: "Saw Pim's name sticking out of Dev's pocket. So took it. Easier than fish."
        - about: no-room
          terms: [where Dev slept, Dev's room, four beds]
          text: "Four rooms, five passengers. Poet can count. Did not see where Dev slept."
        - about: crate-shown
          terms:
            [steak, give her back, keep the dog, give Biscuit back, have to tell, why keep her,
             return Biscuit, steal the dog, why not tell Dev]
          text: "Kept Biscuit because she kept me alive. Ninety nights, one sleeping bag. Meant to give her back. Every day, four years. Pim said tell Dev."
        - about: sleeve
          after: crate-shown
          terms: [blood, sleeve, arm, whose blood, raw meat, bloodstain, bloody]
          text: "Blood is from a raw steak. Hid it up my sleeve. For the dog. Not my best plan."
        - about: biscuit
          after: crate-shown
          terms: [eat the dog, sledge, let Dev think, put on weight, ate Biscuit]
          text: "Did not eat her. Ate the sledge straps. Gave her the biscuits. Let Dev think the worst. Easier than asking."
        - after: crate-shown
          terms: [van, luggage van, why the van, feeding Biscuit, doing in the van]
          text: "Went to the van at ten to eleven. Fed the dog. Left. Light was on."
        - after: crate-shown
          asks: [last-seen]
          terms: [last see Pim, Pim catch you, was Pim angry]
          text: "Ten to eleven. Van door. He caught me feeding the dog. Was kind about it. Worse than shouting."
        - after: crate-shown
          asks: [evening]
          terms: [your evening, your movements, after dinner]
          text: "Dinner. Stole a steak. Fed the dog, ten to eleven. Then bed."
        - after: crate-shown
          asks: [noticed]
          terms: [hear anything, see anyone, notice anything]
          text: "Saw nobody in the tunnel. Heard Biscuit. Knew it was her. Let the poet enjoy it."
        - about: fear
          terms: [brave, afraid, why did he go, courage, went anyway, what drew him out]
          text: "Pim was scared of the dark, and went into that van. Thought somebody needed him, I expect. That is brave. They should give him my medal."
        - terms: [the judge, Augusta, opinion of Augusta, like the judge]
          until: [brother]
          text: "The judge? Know the type. Makes mistakes. Others pay."
        - after: greta-seen
          terms: [deliver, delivery, what did you bring, take to the van, drop off]
          until: [crate-shown]
          text: "In that van? Nothing for Pim. Nothing that hurts anybody. Will show you when ready."
        - after: crate-shown
          terms: [deliver, delivery, what did you bring, take to the van, drop off]
          text: "Delivered a steak. To the dog."
        - after: brother
          terms:
            [kill the judge, hate the judge, want her dead, mean to kill, hate Augusta, get even,
             wish Augusta dead]
          asks: [motive]
          text: "Nothing against Pim. Wanted the judge dead, some nights. Long nights, on the ice. Wanting is not doing."
        - about: greta-secret
          terms: [parcel, package, brother's things, prison parcel, why carry it, belongings]
          text: "Parcel is my brother's. Watch, belt, bus ticket. Carry it until he asks. Not heavy. Very heavy."
        - after: bulb
          terms:
            [suspect the poet, why the poet, walks about, accuse Kit, why Kit, evidence against Kit]
          asks: [suspicion]
          text: "Try Kit. Walks about at night. Makes no noise. No proof. Just how wolves do it."
        - after: crate
          terms:
            [singing, song, cry, noise, who was singing, recognise the howl, knew it was Biscuit]
          text: "The singing was Biscuit. Knew at once. Could not say. Was proud."
        - about: greta-caught
          terms:
            [van, luggage van, deliver, delivery, strangers, know the others, slip out, sneak out,
             why the van, doing in the van, after the van]
          until: [crate-shown]
          asks: [evening]
          text: "Went to the van at ten to eleven. Delivered something harmless. Then bed. Know Dev. Know the judge. Wish I did not."
        - about: not-blackmail
          terms: [blackmail, giving things, loan, wages, wrong about Dev, accuse Dev]
          text: "No blackmail. Pim gave Dev the money. Just gave it. Have seen stranger things, but only after sixty days alone."
        - about: greta-seen
          after: crate-shown
          terms:
            [have to tell, had to tell, Pim say, threaten, expose, tell what, what Pim meant,
             judge overheard]
          text: "Judge heard right. What I had to tell was the dog. Pim said Dev must know. Pim was correct."
    secret:
      round: "4"
      topic: The prison parcel
      keywords: [parcel, package, brother's things]
      loose: [bundle, carrying]
      text: "My brother's things. Watch, belt, bus ticket. Twelve years old. He will not open it. Pim offered to put it on the rack. Then saw my face, and brought it a blanket."
    guilty: |-
      Greta said that the light was working when she left. It was, the first time.

      Greta's brother came out of prison last month, and does not go outdoors any more. Then the judge sat down across the dining car and ordered soup. Greta fed the dog, and came back when the tunnel began.

      “Small steps,” she says. “Slow. Thought it was an old woman. It was a man who was frightened.” She does not speak again.
    ending: "Greta buys Biscuit a proper ticket. She is heard to say a whole sentence."
  kit:
    role: The poet
    portrait: "A poet of death and drizzle. One of his poems is taught in schools, and another is on television."
    character: "Cosima turned your poem for your dead wife into a cat food advert. You spent the tunnel in bed, listening to what you took for her singing."
    place: Kit's room
    words:
      target: Cosima
      target_key: "{cosima.key}"
      marked: "{cosima.pair}"
      marked_shoes: "{cosima.shoes}"
    answers:
      victim: He asked how I was, and stayed for the whole answer.
      motive: I gain one more thing to be sad about. I had enough.
      suspicion: "The explorer. She looks at people as if working out how long they would keep."
      others:
        augusta: She has a face like the end of a sentence.
        dev: He is what silence was invented to cure.
        cosima: I cannot look at her without smelling fish.
        greta: A glacier with luggage.
      topics:
        - terms: [poet, poems, poetry, job, books, for a living, what do you write, why famous]
          text: "I am a poet. Nine books, all about death, with some drizzle for relief. Only two poems are known, and both for the wrong reason."
        - terms: [wife, married, widower, your late wife, bereaved, poem for her]
          text: "My wife is dead. She was the cheerful one. I wrote her one good poem, and I have been clearing my throat ever since."
        - terms: [singing, song, cry, sound like, which direction, any words, wailing]
          text: "I heard it, and saw nothing: one long, wild cry, from the end by the van. There were no words. It did not need any."
        - about: kit-song
          terms:
            [see Cosima, fan of, admire her, useful, why sorry, insulting, sure it was,
             really Cosima, recording, recorded, gramophone, slip out, sneak out, hear Cosima,
             how do you know, why praise her, actually see her]
          text: "I heard it from my bed, all eleven minutes. I did not see Cosima, but it came from her end. I meant the praise, and it pains me: I do not care to do her favours."
        - about: no-room
          terms:
            [ticket, walking, corridor at ten, four beds, four rooms, tripped, Dev's room,
             names on the doors, Dev's shoes, wander at night]
          text: "I walk every night at ten, instead of sleeping. Four rooms had names, and none said Dev. I have not seen his ticket. I fell over his {dev.shoes}, and lay there a while."
        - after: kitten
          terms:
            [give her an alibi, give Cosima an alibi, alibi for Cosima, cover for, protect Cosima,
             vouch for her, defend her, help your enemy]
          text: "Why give Cosima an alibi? Because I thought it true, and beautiful. You cannot imagine how I resented it."
        - after: kitten
          terms: [wreath, Doreen, real name, funeral flowers, who is Doreen, why send wreaths]
          text: "I send Cosima a wreath each year, so that she has something to look forward to. As for “Doreen”, one picks things up, when one hates attentively. Ask her. Stand well back."
        - about: kit-moved
          terms: [no alibi, review, Cosima's alibi, your alibi, still admire]
          text: "I stand by every word: the dog is a great artist. It leaves Cosima without an alibi. And I have only a bed, which will not speak."
        - after: kit-moved
          terms: [parcel, package, what Greta carries, prison stamp, Greta holding]
          text: "I have not seen inside Greta's parcel. It has a prison stamp, and she holds it like a baby. Ask her, gently."
        - about: greta-seen
          terms: [see Greta, overhear, Greta at the van]
          text: "I did not see Greta go into the van, or hear what Mr Pim told her. She does not look like a woman who tells."
        - after: sleeve
          asks: [suspicion]
          terms: [who do you suspect, who did it, prime suspect]
          text: "The one with blood on her sleeve. Even I find that a little obvious."
        - after: crate
          asks: [suspicion]
          terms: [who do you suspect, who did it, suspect Cosima]
          text: "Cosima took an alibi from a dog. But I should like it to be her, so do not trust me."
        - about: surprised
          terms:
            [surprised, faces, disappointing, who looks shocked, which of us, who is disappointed]
          text: "I cannot tell you who is surprised. It is only a feeling in the room, like damp. Poets notice things, but never usefully."
        - after: kit-moved
          terms:
            [dog from, tell a dog, mistake a dog, soprano, confuse, fooled by a dog,
             mistake Biscuit, embarrassed]
          text: "I took a dog for a soprano, yes. Grief has only the one note, and she hit it."
        - terms: [television, taught in schools, which poem, famous poems, on TV, best known]
          until: [kitten, owl]
          text: "One of my poems is taught in schools, and one is on television. I cannot speak of either without needing to lie down."
        - after: owl
          terms: [confront, apologise, say sorry, make amends, talk to Augusta, regret the letter]
          text: "Augusta has never confronted me about the poem, and I have never said sorry. We have both been saving it up."
        - after: kitten
          terms: [want her dead, mean to kill, kill Cosima, get even, revenge, wish Cosima dead]
          asks: [motive]
          text: "Against Mr Pim, nothing. Cosima I have wished dead daily, as the wreaths show. But I wish so many things."
        - about: kit-mistaken
          terms:
            [not Cosima, who was singing, improved, sure it was, see the singer, mistaken, assume,
             what did you hear]
          until: [crate]
          text: "I never saw the singer. I lay in bed, heard a cry from the end by the van, and put a name to it. The cry was real."
        - after: owl
          terms: [television, taught in schools, which poem, famous poems, on TV, best known]
          text: "The one on television is my wife's, and a kitten sings it. The one in schools is “Lonely Owl”, and I am not proud of how I came by it."
    guilty: |-
      Kit knew very well that it was a dog. He had been standing next to it.

      Kit had heard his wife's poem sung by a kitten every day for three years. He took out the bulb and waited, with the dog howling beside him. Afterwards he swore that he had lain in bed listening to Cosima sing. It seemed to give her an alibi. It was really for him.

      “Nine books about death,” he says, “and I could not even get the right person.”
    ending: "Kit writes eight lines for Mr Pim. They hang in every sleeping car, and are not at all gloomy."
  cosima:
    role: The opera star
    portrait: "Has died beautifully in fourteen countries, and rather resents the competition."
    character: "Dev ended your career with one remark about a goose. You have not been able to sing since. You spent the tunnel in the washroom, trying."
    place: Washroom
    words: {target: Dev, target_key: "{dev.key}", marked: "{dev.pair}", marked_shoes: "{dev.shoes}"}
    answers:
      victim: "He had all my records, darling. Or he said so, which is better."
      motive: Kill an admirer? I have so few left!
      suspicion: That man with the microphone. I should love it to be him.
      others:
        augusta: She coughs in the quiet parts.
        dev: I do not hear that name. It is a gift I have.
        greta: Such cheekbones! And wasted on penguins.
        kit: A damp little man, darling. He stares at me as if I owed him a funeral.
      topics:
        - terms: [opera, career, job, famous, for a living, singer, diva, fourteen countries]
          text: "I am an opera star, darling. I have died in fourteen countries, and been asked to do it again in twelve."
        - terms:
            [next to the van, next door, through the wall, hear from the van, beside the van,
             which room, nearest the van, last room, adjoining]
          text: "I have the last room, beside the van. I can tell you nothing of what went on in there, darling. I never listen to other people."
        - about: cosima-sang
          terms:
            [singing, song, aria, sing, really you, really singing, recording, recorded, gramophone,
             slip out, sneak out, leave your room, what were you singing, which opera, was that you,
             in your room]
          text: "Yes, it was I, darling, live, and I never left my room. Oh, something foreign. One long note, mostly. Did he really say my best?"
        - terms:
            [sing for us, sing now, sing something, sing it again, demonstrate, give us a note,
             perform for us]
          until: [no-voice]
          text: "Sing now? Without an orchestra, or a fee? Certainly not, darling."
        - about: kit-song
          after: no-voice
          terms: [pretend, why lie, take the credit, claim the singing, false alibi]
          text: "I let you think that I was singing because Kit praised it. It was my first good review in six years, darling. I did not ask whose it was."
        - about: cosima-out
          after: no-voice
          terms: [washroom, bathroom, toilet, lavatory, Dev saw you]
          text: "Dev is right, for once. I went to the washroom as the tunnel began, to try one note where nobody would hear. Nobody did."
        - about: kit-moved
          terms: [your alibi, false alibi, anyone confirm]
          text: "No alibi, darling, none! I borrowed one from a dog. It is not the lowest that I have been, but one can see it from there."
        - about: no-room
          terms: [where Dev slept, Dev's room, four beds]
          text: "No room for Dev? I did not see where he slept, darling. I hope that it was on the roof."
        - after: no-voice
          terms:
            [sing for us, sing now, sing something, sing it again, demonstrate, give us a note,
             perform for us]
          text: "I cannot, darling. You know that I cannot. It is sweet of you to ask as if I could."
        - about: hating
          terms: [hating, restful, minding your grudge, whom you hated, back to hating]
          text: "We each had our one little hatred, darling, like a hot-water bottle. Mine was Dev. And the only one who hated nobody is dead."
        - after: goose
          terms: [mean to kill, get even, revenge, kill Dev, want Dev dead, hate Dev, pay him back]
          asks: [motive]
          text: "Mr Pim, never! Dev I have wanted dead for six years, darling, in some detail. But one does not do everything that one rehearses."
        - about: cosima-secret
          terms:
            [Doreen, Clegg, real name, change your name, fish shop, stage name, birth name,
             who is Doreen, your origins]
          text: "Yes, Doreen Clegg. Nobody throws roses at a Clegg, darling, so I changed it. I never told Kit: ask him how he knows. And Mr Pim would never have told. Why silence a man who eats the evidence?"
        - about: cosima-not-singing
          terms:
            [singing, sing, who was singing, six years, praised, your room, washroom, why lie,
             take the credit, bathroom, false alibi]
          until: [no-voice]
          text: "I was not singing, darling, and I was not in my room. What I did in the washroom can wait. That cry carried everywhere. I do not know who made it, but they have stolen my notices."
        - about: not-robbed
          terms:
            [rob, robbed, hat, goose, anthem, accuse Dev, forgive Dev, wrong about Dev, Dev a thief]
          text: "Dev robbed nobody, darling. But he did say “goose”, to forty million people, and for that I am keeping the hat."
        - after: goose
          terms:
            [strangers, know each other, met before, met any, other passengers, know the others,
             know anyone, know anybody, know Dev, recognise Dev, met Dev, ignore Dev]
          text: "I know Dev, darling, as a goose knows Christmas. I hoped that if I did not look at him he might not be there."
        - after: cosima-not-singing
          asks: [evening]
          terms: [your evening, your movements, after dinner]
          text: "Dinner, darling, then my room, and then the washroom as the tunnel began. It was not much of a tour."
        - after: no-voice
          asks: [evening]
          terms: [your evening, your movements, after dinner]
          text: "Dinner, darling, then my room, and then the washroom as the tunnel began, to look for my voice. It was not there."
    secret:
      round: "3"
      topic: Doreen
      keywords: [real name, Clegg, wreath]
      loose: [Italy, accent, stage name]
      text: "I am Doreen Clegg, darling. I was born over a fish shop. Mr Pim saw it on my ticket, and he ate the ticket."
    guilty: |-
      Cosima accepted an alibi from a dog, and was gladder of it than we knew.

      Cosima stood at the washroom mirror, opened her mouth, and nothing came, as nothing has come for six years. Her note was already in the shoe. She went down the corridor in her slippers, and waited for the man who had said “goose”.

      “I should have known, darlings,” she whispers. “He came in so quietly. That man has never been quiet in his life.”
    ending: "Cosima sings at the funeral, quite softly, and it all comes out. Biscuit joins in."
  dev:
    role: The sports commentator
    portrait: "The voice of Saturday afternoon. He describes everything as it happens, including himself."
    character: "You lent Greta your dog, and she came home without her. You are broke, and had no ticket. Mr Pim lent you his own money, and hid you in the blanket cupboard."
    place: Blanket cupboard
    words:
      target: Greta
      target_key: "{greta.key}"
      marked: "{greta.pair}"
      marked_shoes: "{greta.shoes}"
    answers:
      victim: Player of the season, folks. Every season.
      motive: Dev has nothing to win here. Dev has nothing at all.
      suspicion: Watch the explorer. She's done cold things before.
      others:
        augusta: Strict referee. Never looks at the replay.
        cosima: She's been giving Dev a look since the platform.
        greta: "Dev can't be neutral on that one. That's a first."
        kit: Plays deep. Very deep. Somebody check on him.
      topics:
        - terms:
            [commentator, commentary, job, sport, third person, for a living, talk like that,
             why famous]
          text: "Dev's the voice of Saturday afternoon, folks! He started describing things at four years old, and nobody's found the switch."
        - terms: [singing, song, cry, hear Cosima, noise, wailing]
          text: "Dev heard the singing all right! One note, eleven minutes. That's got to be a record."
        - about: first-class
          terms:
            [first class, which room, sleep, really have a room, have a ticket, slip out, sneak out,
             leave your room, your compartment, your cabin, show your room, room number]
          text: "Yes, first class, folks, and Dev never left it! It's just along there somewhere. Very snug. Plenty of blankets. No need to go and look."
        - after: first-class
          terms:
            [porter, kicked, platform, the judge, watch Augusta, suspect Augusta, her temper,
             why the judge]
          text: "Watch the judge, because she's got a temper! Dev saw it on the platform: {augusta.shoes}, right foot, and the porter went down. He'd only asked to take her bag."
        - about: no-room
          terms:
            [four beds, four rooms, you sleep, where is your room, your bed, shoes by the cupboard,
             no name]
          until: [dev-no-room, dev-broke]
          text: "Kit's counted right, folks: four rooms. And those were Dev's {dev.shoes}. Dev would rather not go into his sleeping arrangements."
        - about: no-room
          after: dev-broke
          terms:
            [you sleep, four beds, four rooms, which room, first class, where is your room,
             your bed, shoes by the cupboard, no name]
          text: "There never was a room, folks. Dev had the blanket cupboard. He put his shoes outside it, to keep up standards."
        - about: wallet-shown
          terms: [blackmailing Pim, extort, hold over Pim]
          text: "Blackmail? No, folks! Dev had nothing on Pim. Nobody did. And Greta's picked his pocket, which is surely a foul."
        - about: greta-seen
          terms: [see Greta, Greta at the van, Greta's secret]
          until: [crate-shown]
          text: "Dev didn't see Greta at the van. But if she's got something to tell, folks, Dev's been waiting four years to hear it."
        - after: cosima-out
          terms:
            [go past, go by, anyone else, see from the cupboard, anyone else from the cupboard,
             who passed, when you peeped, who did you see]
          asks: [noticed]
          text: "Dev saw Cosima go by to the washroom as the tunnel began, and nobody else. He heard the singing, from the other end."
        - after: dev-broke
          terms:
            [confirm, vouch, witness, prove it, back you up, knew you were in the cupboard,
             know you were in the cupboard, knew you were hiding, who knew your hideout,
             anyone find you, secret hiding place]
          asks: [witness]
          text: "Only Mr Pim knew Dev was in that cupboard, folks, though Dev did leave his shoes outside it. That's his one witness gone."
        - about: biscuit
          after: crate
          terms: [eat the dog, sledge, believe Greta ate, Biscuit alive, wrong about Greta]
          text: "Dev really thought Greta had eaten her, folks. He's never been so happy to lose an argument."
        - about: sleeve
          after: crate-shown
          terms: [blood, sleeve, steak, Greta's arm, whose blood, raw meat]
          text: "The blood was a steak, folks! Greta gave Biscuit steak, and Dev only ever gave her tins. It's very hard to stay angry."
        - about: crate-shown
          terms:
            [forgive, get her back, keep the dog, still angry, take Biscuit home, who keeps Biscuit,
             still hate Greta]
          text: "Forgive Greta? She let Dev grieve for four years. But look at that coat, folks. That dog's been loved. It's gone to extra time."
        - after: clean-record
          terms: [handbag, judge's bag, purse, Augusta's bag, clinking]
          text: "Dev hasn't seen inside the judge's handbag. She's been marking it very closely all night. Ask her, folks."
        - after: crate
          asks: [suspicion]
          terms: [who do you suspect, who did it, still suspect Greta]
          text: "Dev had Greta down as favourite, and now he's torn up his ticket. It's wide open, folks."
        - about: book-shown
          terms: [thief, surprise, who took the shoes, why take the shoes, who stole them]
          text: "Pim was the shoe thief, folks. He slipped off with all five pairs to clean them for the cameras, and never told a soul."
        - terms: [arrangement, deal with Pim, agreement, understanding]
          until: [dev-no-room, dev-broke]
          text: "Any arrangement between Dev and Mr Pim was friendly, folks. Terms will be announced."
        - after: dev-broke
          terms: [arrangement, deal with Pim, agreement, in return]
          text: "The arrangement was a cupboard and a week's pay, folks. Pim did all the giving. Dev's side was to keep quiet, and he struggled."
        - after: biscuit
          terms:
            [mean to kill, get even, revenge, kill Greta, want Greta dead, hate Greta, pay her back]
          asks: [motive]
          text: "Nothing against Pim, folks. Greta? Dev's wanted her dead a few times, over Biscuit. But he's always been a talker."
        - about: dev-no-room
          terms:
            [arrangement, no room, you sleep, which room, first class, four beds, four rooms,
             blanket cupboard, your bed, your compartment, deal with Pim]
          until: [dev-broke]
          text: "No room and no first class, folks. Mr Pim found Dev a corner by the blankets, just for tonight, and told nobody. Dev put his shoes outside it, to keep up standards. He's working up to the rest."
        - about: nobody-ate
          terms:
            [eat the dog, ate the dog, butcher, flowers, believe Greta ate, Biscuit alive,
             wrong about Greta]
          text: "Dev really thought that Greta had eaten Biscuit, folks. Four years! He's never been so happy to lose an argument."
        - after: biscuit
          terms:
            [strangers, know each other, met before, met any, other passengers, know the others,
             know anyone, know anybody, know Greta, know Cosima, recognise, met Greta]
          text: "Dev knows Greta, folks: she had his dog. And he's come up against Cosima, the once. It's a small league, being famous."
    guilty: |-
      Dev watched Cosima go by, and then the corridor was clear.

      Dev believed that Greta had eaten his dog. He slipped out of the blanket cupboard and waited in the van. All that time something howled in a box beside him, and he thought it was his conscience. It was Biscuit. She had smelled him, and she was happy.

      “And Dev swings, and…” He stops. “I. I did. She was right there. She was alive, and he had lent me his wages.”
    ending: "Dev walks Biscuit up and down the next platform. For eleven minutes he says nothing whatever."
  augusta:
    role: The retired judge
    portrait: "Thirty years a judge, and has never been told that she has stopped."
    character: "You once sent Kit a love letter, and he printed it as a comic poem. Children study it. You spent the tunnel in the dining car, helping yourself to spoons."
    place: Dining car
    words: {target: Kit, target_key: "{kit.key}", marked: "{kit.pair}", marked_shoes: "{kit.shoes}"}
    answers:
      victim: "I watched him closely all evening, and could not fault the service. It was most frustrating."
      motive: I had no quarrel with Mr Pim, and I gain nothing. The court has looked.
      suspicion: "I reserve judgment. I wait, and then I am certain."
      others:
        dev: He would be held in contempt within a minute.
        cosima: An unreliable witness with excellent lungs.
        greta: One does not forget that jaw. I have tried.
        kit: I decline to discuss his work. I wish that noted.
      topics:
        - terms: [judge, job, retired, career, for a living, on the bench, how long a judge]
          text: "I was a judge for thirty years. I am told that I have retired. I have not seen the paperwork."
        - terms:
            [afraid of the dark, scared of the dark, frightened of the dark, fear of the dark,
             lamps, pantry, phobia, who knew his fear, spend the tunnels, usually in tunnels]
          text: "Mr Pim told everybody that he was afraid of the dark. The whole line knew. He sat out each tunnel in his pantry, between two lamps."
        - terms:
            [dining car, restaurant car, stay after dinner, why stay behind, at your table,
             doing in the dining car]
          until: [augusta-secret]
          text: "I stayed on in the dining car through the tunnel, alone. There was light enough to admire the table settings."
        - about: strangers
          terms:
            [strangers, know each other, know the others, know anyone, know anybody,
             really in the dining car, doing in the dining car, dining car at eleven,
             really strangers, fetched, lured him out, made him leave,
             come out of the pantry, recognise anyone, met before, drew him out]
          until: [kitten]
          text: "I know nobody here. I stayed on in the dining car after dinner, alone, admiring the table. What fetched Mr Pim into the dark I cannot say. Everybody knew that he feared it."
        - terms: [porter, kick, kicked, platform, your temper, assault, violent, at the station]
          text: "I did kick the porter. He laid hands on my luggage without a warrant. Yes, in my {augusta.shoes}."
        - terms: [singing, song, cry, hear Cosima, noise, wailing]
          text: "I heard the noise, even in the dining car. I took it for opera. One does."
        - about: dark-past
          terms:
            [waistcoat, sent for, saints, did something, something bad, have done, done to,
             note found, Pim's secret, Pim's past, who was wronged, where was the note]
          until: [cocoa-no-plea]
          text: "The note was found in his waistcoat, and it says “you know what you did”. So I am sure that he did something bad to someone. What he could have done, I have not yet found."
        - about: greta-seen
          terms:
            [have to tell, ten to eleven, overhear, see Greta, what Pim said, Greta at the van,
             exact words]
          text: "At ten to eleven I was passing, and saw Greta at the van. “You will have to tell, madam, or I must.” He did not say what. I did not stay to see her come out."
        - after: greta-seen
          asks: [last-seen, noticed]
          terms: [last see Pim, last saw him, see anyone]
          text: "At ten to eleven I saw Mr Pim stop Greta at the van door. I never saw him alive again. During the tunnel I saw nobody."
        - about: no-room
          terms: [where Dev slept, Dev's room, four beds]
          text: "Four beds and five passengers. I did not see where Dev slept, but I can do the sum."
        - after: kitten
          terms: [Doreen, wreath, funeral flowers, who is Doreen, Cosima's real name]
          text: "Kit's wreath goes to Cosima every year, addressed to “Doreen”. I know because I keep myself informed about him. Why Doreen is a question for her. I should enjoy watching."
        - about: sleeve
          after: crate-shown
          terms: [blood, sleeve, steak, Greta's arm, whose blood, raw meat]
          text: "The blood was from a steak. I withdraw the sleeve. It was such a promising exhibit."
        - about: greta-seen
          after: crate-shown
          terms:
            [have to tell, ten to eleven, overhear, see Greta, what Pim said, Greta at the van,
             Greta's secret]
          text: "I saw Greta at the van at ten to eleven. It now appears that what she had to tell was a dog. My evidence stands, but it has shrunk."
        - about: grovel
          terms:
            [grovel, confession, refreshments, guilty conscience, why bring cocoa, Pim guilty,
             tell the guard]
          until: [pim-acquitted, not-sent-for]
          text: "He went to the van with refreshments, and not with the guard. I call that a guilty conscience. I grant that he may simply have been nice."
        - about: shoe-owner
          terms: [owner, discovered, much to explain, whose shoe, dropped the shoe]
          text: "He dropped that shoe and went to the van, so I say that its owner must explain. I am aware that I own shoes. The court is not afraid."
        - after: owl
          terms: [mean to kill, get even, revenge, kill Kit, want Kit dead, hate Kit, pay him back]
          asks: [motive]
          text: "I had nothing against Mr Pim. Kit I have sentenced to death many times, in the bath. I have never carried it out."
        - after: owl
          terms: [in love, love him, feelings for Kit, romance, affair, crush on Kit]
          text: "I was in love with Kit for one autumn. He had a cough, and a long coat. I plead youth. I was fifty-one."
        - about: strangers
          after: brother
          terms:
            [knew nobody, know nobody, strangers, know each other, know the others, know Kit,
             know Greta, met before, recognise anyone]
          text: "I said that I know nobody here. I meant that I do not acknowledge them. Show me otherwise, if you can."
        - about: augusta-secret
          terms:
            [spoons, teaspoons, catch you, caught you, stealing, handbag, cutlery, Pim report you,
             clinking]
          text: "Mr Pim saw me take one teaspoon at dinner, and gave me another. One does not fear a report from such a man. In the tunnel I went back for the set."
        - about: augusta-knows
          terms:
            [come across, knew nobody, know nobody, strangers, know each other, know the others,
             know Kit, know Greta, met before, recognise anyone]
          text: "I know two of them: Kit to my cost, and Greta to hers. Neither is an acquaintance that one mentions at dinner."
        - about: pim-acquitted
          terms:
            [dark past, wronged, no evidence, did something, Pim innocent, Pim's secret, assume,
             wrong about Pim]
          text: "I know of nothing that Mr Pim did to anybody. I read the note, and assumed the rest. It saves so much time."
        - about: cocoa-no-plea
          terms:
            [confession, plea, worse person, grovel, Pim guilty, still think, guilty conscience]
          text: "The cocoa proves no guilt. I wished him to have one fault, so that I might feel at home with him. He has not obliged."
        - after: augusta-secret
          terms: [dining car, restaurant car, stay after dinner, why stay behind, at your table]
          text: "I stayed in the dining car through the tunnel, alone, with the teaspoons. There are fewer now."
    secret:
      round: "4"
      topic: The clinking handbag
      keywords: [handbag, clink, spoons, teaspoons, purse]
      loose: [cutlery, rattle, catch you, caught you, you steal]
      text: "I steal teaspoons. I have six hundred. Mr Pim saw me take one at dinner. Later I found another on my pillow, with a ribbon round it."
    guilty: |-
      Augusta was very willing to believe that Mr Pim had a dark past. It would have been a comfort.

      Augusta wrote one love letter in her life, and a million children have been asked to find the jokes in it. She considered the case over dinner, and passed sentence with the cheese. She took out the bulb because she did not wish to see his face.

      “I did not establish the identity of the prisoner,” she says. “That is twice. Guilty.”
    ending: "Augusta writes to the Minister about Greta's brother. It begins, “I was wrong”, and takes her nine attempts."
rounds:
  - - who: augusta
      id: strangers
      gist: Mr Pim was afraid of the dark
      text: "He spent every tunnel in his pantry, with the door shut and two lamps lit. The whole line knew it. In thirty-eight years he had never come out. I spent this one in the dining car, and I know nobody here. What could have fetched such a man into the dark?"
      at: Dining car
      states: [pim.expected = never]
      cracks:
        - id: augusta-knows
          with: [owl, brother, kitten]
          reaction: "“I know nobody” was too strong. I sentenced Greta's brother. I once wrote Kit a letter, and have followed his career since. I had hoped that they would have the manners to forget. The rest of my evidence stands."
    - who: greta
      id: greta-bed
      gist: Never went near the van
      text: "Travel light. One bag. No reason to go there, all night. Was in bed. Do not know these people. Would like to keep it that way."
      lie:
        id: greta-caught
        with: [sleeve, greta-seen, bulb, crate, crate-shown]
        reaction: "Caught. Went to the van, ten to eleven. Had something to deliver. Sleeve got bloody doing it. Not Pim's blood. He walked away."
        why: Something of mine is in there. Not strictly mine.
      cracks:
        - id: greta-knows-dev
          with: [biscuit]
          reaction: "Fine. Know Dev. Borrowed his dog. Came home, did not hand her back. Easier to call him a stranger."
        - id: greta-knows-judge
          with: [brother]
          reaction: "Fine. Know the judge. She jailed my brother. Watched her do it, every day. Said stranger because wish she was."
    - who: kit
      id: kit-song
      gist: Cosima sang through the whole tunnel
      text: "She has the last room, next to the van. I lay in bed and listened: one long, wild cry of loss, for eleven minutes. It is the best thing that she has ever done. I am sorry to be so useful."
      at: Kit's room
      lie:
        id: kit-mistaken
        with: [crate, cosima-out, crate-shown, no-voice, kit-moved]
        reaction: "Then it was not Cosima who sang, and that cry came from some other creature. I never saw the singer. I did think that she had improved."
        why: "I heard great suffering, at great length, and took it for opera. I should have got up and looked."
    - who: cosima
      id: cosima-sang
      gist: Yes! That was me, singing!
      text: "In my room, darlings. Was it really so good? But must we be questioned in these horrible slippers? I left my shoes by my bed, and they have gone. So have everybody's. There is a thief on this train, as well as everything else."
      at: Cosima's room
      states: [shoes.state = taken]
      lie:
        id: cosima-not-singing
        with: [crate, cosima-out, crate-shown, kit-moved, no-voice]
        reaction: "Very well, I was in the washroom, and that cry was not mine. But nobody has praised my singing for six years, darling. Was I to argue?"
        why: "Somebody said that I sang beautifully. I would have agreed to anything."
    - who: dev
      id: first-class
      gist: Dev was in first class, feet up
      text: "Own room in first class, door shut, lovely conditions! He hardly spoke to Mr Pim. He'd have said the judge was the one to watch. She came up the platform in {augusta.shoes}, and kicked a porter with them."
      at: First class
      states: ["{augusta.key}.owner = augusta"]
      lie:
        id: dev-no-room
        with: [wallet, no-room, wallet-shown, cosima-out, dev-broke]
        reaction: "The replay is clear, folks. Dev has no room, only a spot by the blankets. And he did speak to Mr Pim, who handed him an envelope. They had an arrangement."
        why: "Dev had no ticket. You try saying that on the way to an award."
  - - who: augusta
      id: dark-past
      gist: He had been sent for
      text: "The police found this in his waistcoat. I have tried a great many saints, and there is always something. One of us had been deeply wronged by Anton Pim. We need only discover how."
      cracks:
        - id: pim-acquitted
          with: [clean-record]
          reaction: "Thirty-eight years, and a spotless file. Then I have no evidence that he ever wronged a soul. I supplied that myself. I have overturned convictions for less."
        - id: not-sent-for
          with: [book, book-shown, shoe-owner]
          reaction: "So he was cleaning our shoes, and stopped with his hand in one. I said that he had been sent for. I had only the waistcoat to go on, and I withdraw it."
      clue:
        id: note
        title: A note
        text: |-
          In capitals, with no names: *YOU KNOW WHAT YOU DID TO ME. LET US MAKE PEACE. COME TO THE LUGGAGE VAN IN THE TUNNEL.*

          It has been rolled up and pushed into something narrow. It smells faintly of cheese.
    - who: augusta
      id: greta-seen
      gist: The explorer will show us her arm
      text: "At ten to eleven I saw Greta go into the luggage van. Mr Pim stopped her at the door. He said, “You will have to tell, madam, or I must.” She has kept one arm behind her ever since."
      clue:
        id: sleeve
        title: Greta's sleeve
        text: "It is soaked with **fresh blood**, up to the elbow. Greta is not hurt anywhere."
    - who: greta
      id: wallet-shown
      gist: Dev has the dead man's money
      text: "Saw the corner in his pocket. Took it. He was talking, did not notice. Blackmail, perhaps. Pim did something, Dev knew, Pim paid."
      clue:
        id: wallet
        title: A brown envelope
        text: "It holds four hundred dollars. On the front: **A. PIM, WAGES**. It is dated today."
      cracks:
        - id: not-blackmail
          with: [dev-broke, clean-record]
          reaction: "Not blackmail, then. Pim had nothing to hide. Lent Dev the wages, for a suit. Read the tracks wrong. Not used to people giving things."
    - who: kit
      id: no-room
      gist: There are only four beds made up
      text: "At ten I walked the corridor, as I shall one day walk the underworld. Four rooms had names on them. And I tripped over Dev's {dev.shoes}, which he had put out neatly beside the blanket cupboard. Where is this first class, Dev?"
      states: ["{dev.key}.owner = dev"]
    - who: dev
      id: biscuit
      gist: Greta's no stranger to Dev!
      text: "Four years ago he lent her his dog, Biscuit, to pull a sledge. Greta came back from the Pole. Biscuit didn't. And Greta had put on weight! Dev thinks about it every day. Ask her about blood, folks!"
      states: [greta.enemy = dev]
      motive: [dev]
      cracks:
        - id: nobody-ate
          with: [crate, crate-shown, clean-record]
          reaction: "Biscuit did come back, folks! Nobody ate anybody! Four years Dev's been hating Greta, right up to tonight, and leaving flowers outside a butcher's."
    - who: cosima
      id: goose
      gist: Strangers? I know that voice!
      text: "The Cup Final. I was singing the anthem, to forty million people. And Dev said, “Somebody's stepped on a goose.” They honk at me in the street! A man who could do that would certainly rob a steward."
      states: [dev.enemy = cosima]
      motive: [cosima]
      cracks:
        - id: not-robbed
          with: [dev-broke]
          reaction: "A loan? Very well, he did not rob the steward. I only wanted him to have, darling. I had chosen a hat for the trial. The goose I do not withdraw."
  - - who: dev
      id: dev-broke
      gist: Dev is broke, folks
      text: "No ticket. Mr Pim found him on the platform, hid him in the blanket cupboard, and lent him a week's pay to hire a suit. That's where Dev spent the tunnel. Kill him? Dev was going to thank him in the speech."
      at: Blanket cupboard
      confesses: true
    - who: augusta
      id: kitten
      gist: The poet has a grudge as well
      text: "Kit asks us to believe that he lay and enjoyed Cosima's voice. He wrote one fine poem, for his dead wife. She bought it, and it is now sung by a kitten, about tuna. He sends her a funeral wreath each year, addressed to “Doreen”. Why would he give her an alibi?"
      states: [cosima.enemy = kit]
      motive: [kit]
      hints: [cosima]
    - who: greta
      id: bulb
      gist: Light worked when I left
      text: "Ten to eleven. Now the bulb is on the shelf. Unscrewed. So somebody came after me. Somebody who did not want to be seen. Try the poet. Walks about at night. His {kit.shoes} make no noise. Noticed on the platform."
      states: [van.light = none, "{kit.key}.owner = kit"]
      cracks:
        - id: quiet-slippers
          with: [cosima-sang, book, book-shown]
          reaction: "Poet's quiet shoes prove nothing, then. Was not in them. All in slippers. Slippers make no noise either. Mine included. The bulb stands."
    - who: kit
      id: brother
      gist: Greta has been near a prison
      text: "She says that she knows none of us. But Augusta gave her brother twelve years, and he was innocent. Greta sat in court every day, in the same {greta.shoes} that she came in tonight, scraping them on the floor like a bull. I was there for the atmosphere."
      states: [augusta.enemy = greta, "{greta.key}.owner = greta"]
      motive: [greta]
    - who: cosima
      id: owl
      gist: The judge is no stranger either!
      text: "She sits there, sneering at poor Kit's evidence! And why? His comic poem, “Lonely Owl”, the one they teach in schools, is a real love letter. She sent it, and he printed it with the kisses in. I have played that face. It ends with a dagger."
      states: [kit.enemy = augusta]
      motive: [augusta]
    - who: dev
      id: cosima-out
      gist: Something's odd about that singing
      text: "Dev risked just one peep from the cupboard. As the tunnel began, Cosima went by to the washroom. He hardly knew her, without the {cosima.shoes} that she trod on him with at the station. But the singing came from the other end! Can she throw her voice?"
      sees: [{who: cosima, place: Washroom, at: "23:00", told: as the tunnel began}]
      states: ["{cosima.key}.owner = cosima"]
      cracks:
        - id: no-throw
          with: [no-voice, crate, kit-moved]
          reaction: "Nobody threw her voice, folks! That wasn't Cosima singing at all. Bad call from the commentary box. The peep at the washroom stands."
  - - who: greta
      id: crate-shown
      gist: Blood is from a steak
      text: "Stole it from the kitchen. For a passenger. Pim caught me feeding her, and said I must tell Dev. Did not eat the dog. Could not give her back. Only friend I ever made. Open the box."
      confesses: true
      clue:
        id: crate
        title: A box marked TENTS
        text: |-
          Inside are a well-chewed bone and a fat, healthy sledge dog. Her collar says BISCUIT.

          The train passes under a bridge. She lifts her nose and gives **one long, wild cry of loss**.
    - who: kit
      id: kit-moved
      gist: I have been deeply moved by a dog
      text: "If that was what I heard from my bed, I stand by my review. But then it is no alibi for Cosima, who took one that was not hers. And Greta still has a parcel from a prison that she will not put down."
      at: Kit's room
      confesses: true
      hints: [greta]
    - who: cosima
      id: no-voice
      gist: I cannot sing at all
      text: "Not one note since the goose. I went to the washroom to try, where the tunnel would hide it. Nothing came. Mr Pim knew. He used to bring me honey and say that it was for his own throat."
      at: Washroom
      confesses: true
    - who: dev
      id: clean-record
      gist: She's alive! And Pim's record is clean
      text: "Dev needs a moment. But the railway's sent the man's whole file, and there's nothing but that one complaint. He once returned a hair. Nobody here had ever met him away from the railway. Unless he caught the judge with something in her handbag?"
      hints: [augusta]
    - who: augusta
      id: grovel
      gist: He went prepared to grovel
      text: "The police have finished with the floor of the van. An innocent man, sent such a note, goes to the guard. This one went with refreshments. I regard it as a confession."
      clue:
        id: tray
        title: Under the body
        text: "A tray, and **two cups of cocoa**. Mr Pim never drank it himself. It disagreed with him, and he did not like disagreement."
      cracks:
        - id: cocoa-no-plea
          with: [clean-record, tray, book, book-shown, shoe-owner]
          reaction: "Nothing has turned up, in his file or on this train, but kindness. I withdraw the word “confession”. Cocoa is not a plea. It is tiring to be the worse person."
  - - who: dev
      id: book-shown
      gist: The police have opened the pantry
      text: "And there's your thief, folks. He wanted us to look nice for the cameras. It was going to be a surprise."
      clue:
        id: book
        title: Mr Pim's pantry
        text: |-
          Both lamps are still lit. Four pairs of shoes stand in a row, beautifully clean.

          The fifth is {killer.marked}. One of the two has been cleaned. The other lies on the floor, with the brush beside it, as if he had put his hand inside and then forgotten all about it.
        states:
          - "van.light != none or pim.expected != never or shoes.state != taken or killer = {killer.target_key}.owner.enemy"
    - who: augusta
      id: shoe-owner
      gist: The owner of those shoes has much to explain
      text: "He handles them, he drops everything, and he goes to his death. Evidently he discovered something about that person. I have known juries to be satisfied with less, and to be home by four."
    - who: greta
      id: fear
      gist: Know about fear
      text: "People call me brave. Was never afraid of ice, so it does not count. He was afraid. Went anyway."
    - who: cosima
      id: hating
      gist: I should like to go back to hating people
      text: "It was so restful. We were each minding our own grudge, darlings, and doing no harm to anybody. What had it to do with him?"
      cracks:
        - id: some-harm
          with: [kitten, note, goose, owl, brother, crate-shown, biscuit, crate, no-voice,
            greta-secret, cosima-out]
          reaction: "No harm? No, we have all done some. I gave a dead woman's poem to a kitten, and somebody wrote that note. We were not restful at all, darling. We were only quiet."
    - who: kit
      id: surprised
      gist: Somebody here has had a disappointing night
      text: "I have been looking round at our faces. Four of us are sorry that he is dead. One of us, I think, is also surprised."
subjects:
  - asks: [witness]
    terms: [anyone confirm, anyone with you, witness, back you up]
    says:
      greta: "Alone. Always am. Nobody can speak for me."
      kit: "I was alone, and nobody saw me. It is the story of my life, and of my sales."
      cosima: "Nobody was with me, darling. Imagine! Eleven minutes without an audience."
      dev: "No witnesses, folks. Dev played that one behind closed doors."
      augusta: "I was alone in the dining car. You have only my word, which used to be enough to send people to prison."
  - terms: [footsteps, corridor, hear anything, see anyone, anything unusual, notice anything]
    asks: [noticed]
    says:
      greta: "In the tunnel? Saw nothing. Heard the same noise as everybody. No comment on it."
      kit: "I saw nobody. I heard the wheels, and that one long, wild cry. It left no room for footsteps."
      cosima: "I noticed nobody, darling. I was thinking about my voice. It is a full-time position."
      dev: "Dev heard that long, high note, like the whole ground. Anything else, he's saving for later in the programme."
      augusta: "During the tunnel I saw nobody. My attention was on the table."
  - asks: [last-seen]
    terms: [last see Pim, last saw him, see him alive]
    says:
      greta: "Saw Pim before the tunnel. Alive. Fussing over passengers. Usually was."
      kit: "Before the tunnel, going about with blankets. He told me to sleep well. Nobody had ever thought it possible."
      cosima: "Before the tunnel, darling. He asked if I was warm enough. I said no, for the attention."
      dev: "Dev last saw Mr Pim before the tunnel, fit and well, and working the full length of the carriage."
      augusta: "Some minutes before the tunnel. He was alive, and on duty. With him it was the same thing."
  - terms: [dinner, separate tables, your evening, your movements, who sat with you, eat alone]
    asks: [evening]
    says:
      greta: "Ate dinner. Own table. Best part. Then things to see to. Then tunnel."
      kit: "I dined alone, facing backwards. Then I wandered a little, and went to bed to practise being dead."
      cosima: "I dined at my own table, darling, with my back to the lot of them. Then I went to my room to be magnificent."
      dev: "Dinner at a table for one, folks, and Dev cleared the plate. After that he kept a very low profile."
      augusta: "I dined alone, as we all did. Soup, then cheese. I have never seen five people look so hard at their plates."
  - asks: [hiding]
    terms: [keeping from us, not telling us, holding back]
    says:
      greta: "Everybody buries something. Find it yourself."
      kit: "A poet hides nothing. He publishes it, and then it is perfectly safe. You must ask me something more exact."
      cosima: "My age, darling, to begin with. For the rest you must ask the right question."
      dev: "Dev doesn't give away team news, folks. You'll have to get it off him in open play."
      augusta: "That is a fishing expedition. Bring a specific charge."
  - terms:
      [bar, iron bar, weapon, crowbar, fingerprints, killed with, where was the bar, how heavy,
       strong enough]
    says:
      greta: "Iron bar. For opening boxes. Hangs by the van door. Anyone could lift it."
      kit: "The bar belongs in the van, I am told. Cold, heavy and blunt, like my reviews."
      cosima: "An iron bar, darling? I only ever use a dagger, and it folds."
      dev: "The bar lives in the van, folks. One swing, and anyone on this team could have made it."
      augusta: "The bar was in the van, for anybody to pick up. A blunt instrument. They nearly always are."
  - terms:
      [shoes, boots, sandals, slippers, wearing, footwear, which pair is yours, describe your shoes,
       on your feet, leave your shoes,
       your shoes look like, kind of shoes, colour of your shoes]
    says:
      greta: "Mine are the {greta.shoes}. Left them by the bed before dinner. Not had them since. Gone. So, slippers."
      kit: "The {kit.shoes} are mine. I left them by my bed, and they have left me, like everything."
      cosima: "I came in my {cosima.shoes}, darling! Taken from my bedside! And I am left wearing these two dead rabbits."
      dev: "Dev came in {dev.shoes}. He took them off, and they've gone. He's playing on in slippers."
      augusta: "I own the {augusta.shoes}. I left them in my room, and meant to put them on for the photographers."
  - terms:
      [took the shoes, stole the shoes, shoe thief, missing shoes, shoes go, took your shoes,
       take your shoes, see Pim take, see Mr Pim take, shoes vanish, shoes disappear, stolen,
       who has the shoes]
    until: [book]
    says:
      greta: "Did not see who took the shoes. Five pairs. Odd thing to hunt."
      kit: "I did not see who took our shoes. We all go barefoot in the end."
      cosima: "I went to put my shoes on for the photographers, and they were missing! If I had seen who took them, darling, you would have two bodies."
      dev: "Dev never saw who took the shoes. Five pairs, clean away! You have to admire the technique."
      augusta: "I did not see the shoes taken. For five pairs I should give eighteen months."
  - terms:
      [afraid of the dark, scared of the dark, frightened of the dark, fear of the dark, lamps,
       pantry, phobia, who knew his fear, spend the tunnels, usually in tunnels]
    says:
      greta: "Pim feared the dark. Sat out tunnels in his pantry. Everybody knew."
      kit: "We all knew that he was afraid of the dark. I tried to tell him its good points."
      cosima: "He was terrified of the dark, darling. He told everybody, and apologised."
      dev: "Everybody knew Pim was scared of the dark, folks. Pantry, door shut, two lamps. Same tactics for thirty-eight years."
  - terms: [tunnel, mountain, how long the tunnel, tunnel last, tunnel end]
    says:
      greta: "Spent the tunnel in my own room. In bed. Eleven minutes. Dark, loud. Have had winters like it."
      kit: "I spent the tunnel in bed. Eleven minutes under a mountain. I have had worse holidays."
      cosima: "Eleven minutes of tunnel, darling, and such a roar! Like applause, with nobody throwing flowers."
      dev: "Into the tunnel at eleven, out at eleven minutes past. No extra time."
      augusta: "The tunnel lasted from eleven until eleven minutes past. It is the one fact that nobody has lied about."
  - terms:
      [award, awards, National Treasure, ceremony, prize, why are you on the train,
       why are you on this train, doing on this train, where are you going, travelling, destination,
       medal, nominated, purpose of your trip]
    says:
      greta: "Going to the Awards. They give a medal for being alone. In a room of nine hundred."
      kit: "I am going to be made a National Treasure. Treasure is generally buried, so I accepted."
      cosima: "I am on my way to be declared a National Treasure, darling. I had assumed that I already was."
      dev: "Dev's up for a National Treasure Award, folks! Services to Saturday. There's a dinner with it, he's checked."
      augusta: "I am to receive a National Treasure Award. Several people have written from prison to object."
  - terms: [photographers, photographs, cameras, press, photo, paparazzi, shoes back on]
    says:
      greta: "Photographers wait past the tunnel. Told to have shoes on by then. Told to smile. Agreed to the shoes."
      kit: "We were all told to have our shoes on before the tunnel, for the photographers. I had prepared an expression."
      cosima: "Photographers, just beyond the tunnel! We were all told to be in our shoes for them. And now look at my feet!"
      dev: "Cameras waiting after the tunnel, folks, and boots on beforehand. The whole squad got the same talk."
      augusta: "We were all instructed to put our shoes on before the tunnel, for the photographers. I dislike being instructed."
  - terms:
      [locked, locked off, rest of the passengers, outsider, intruder, rest of the train, guard,
       other carriages, someone else get in, sealed, driver]
    says:
      greta: "Rest of the train was locked off. Five of us. One of us."
      kit: "The rest of the train was locked. Nobody came in. There are just the five of us, as in hell."
      cosima: "We were locked off from the public, darling. I had thought it a compliment."
      dev: "Doors locked at both ends, folks. No substitutes. It's one of the starting five."
      augusta: "The rest of the train was locked off. No passing tramp is available, I regret to say."
  - terms:
      [luggage van, van, van locked, van door, baggage car, where is the van, access to the van,
       van open]
    says:
      kit: "The luggage van is at the end, past Cosima's room. The door is not locked. Boxes, waiting quietly. We shall all travel so, one day."
      cosima: "The van is next to my room, darling, and its door is never locked. I have complained. I have people to go into vans for me."
      dev: "The van's down the far end, folks, past the opera. Door not locked, open to all comers."
      augusta: "The luggage van is at the end of our carriage, and its door was not locked. Any of us could have walked in."
  - terms:
      [found the body, found him, found Pim, body, where did he die, crime scene,
       where was he lying, corpse]
    says:
      greta: "Pim was just inside the van door. Found when the tunnel ended. Looked cold. First time."
      kit: "He was found just inside the van, when the light came back. I have described many bodies. I had it all wrong."
      cosima: "He was lying just inside the van, darling. So small! I did not even scream."
      dev: "He was found just inside the van door, after the tunnel. Dev had nothing to say. Dev checked."
      augusta: "The body lay just inside the van. He was struck from behind the door, as he came in."
  - terms:
      [wronged you, wrong you, hurt you, harm you, upset you, enemies, complaint, dark past,
       grudge against Pim, offend you, Pim mistreat you, dislike Pim,
       Pim do to you, Pim ever do to you, Pim done to you]
    says:
      greta: "Pim never did me harm. Once said good morning twice. Forgave him."
      kit: "Mr Pim never wronged me. He did once nearly cheer me up, but he could not have known."
      cosima: "Wrong me? Mr Pim? He warmed my pillow, darling, and turned it to my good side."
      dev: "Pim never did a thing to Dev but kindness. Not one foul, folks."
      augusta: "Mr Pim did me no wrong. He had one complaint in thirty-eight years, and it was for excess of affection."
  - terms:
      [cocoa, quarrels, Pim argue, argument, hot chocolate, fight with Pim, row with Pim,
       settle disputes]
    says:
      greta: "Pim never quarrelled. Brought cocoa when others did. Never saw it fail."
      kit: "He had no quarrels of his own, and brought cocoa to everybody else's. It is hard to go on hating, with a milk moustache."
      cosima: "He never quarrelled, darling. Cocoa was his cure for people who did, and he could smell them through a wall."
      dev: "Pim never quarrelled with a soul, folks. Any trouble between other players, and on came the cocoa."
      augusta: "Mr Pim quarrelled with nobody. Cocoa was his method of settling other people's disputes. It worked better than mine."
  - terms:
      [strangers, know each other, met before, met any, other passengers, know the others,
       know anyone, know anybody, recognise anyone, acquainted, history with]
    says:
      kit: "Do I know the others? Some of them, more than I would wish. I have not spoken to any of them tonight by choice."
  - terms:
      [strangers, know each other, met before, met any, other passengers, know the others,
       know anyone, know anybody, recognise anyone, acquainted, history with]
    until: [biscuit]
    says:
      dev: "Dev knows a face or two, folks. It's a small league, being famous."
  - terms:
      [strangers, know each other, met before, met any, other passengers, know the others,
       know anyone, know anybody, recognise anyone, acquainted, history with]
    until: [goose]
    says:
      cosima: "Everybody knows me, darling. Whom I know is another matter, and I like to choose my moment."
  - terms: [go to bed, went to bed, bedtime, asleep, sleeping, awake, turn in, nap, doze]
    says:
      greta: "In bed for the tunnel. Not asleep. Too warm."
      kit: "I went to bed some time after ten, and lay awake. I do not sleep. I merely lie in state."
      cosima: "I was not asleep, darling. Sleep, with photographers coming?"
      augusta: "I had not gone to bed. I was sitting, in the dining car. I am at my best when sitting."
  - terms:
      [talk to, speak to, spoke to, conversation, say to you, chat with Pim, talk about,
       discuss with Pim]
    says:
      greta: "Pim talked. Listened, mostly. He did not mind."
      kit: "Mr Pim and I spoke of blankets. I said that the earth is the last one. He offered me an extra pillow."
      cosima: "I spoke to Mr Pim constantly, darling. I had so many needs."
      dev: "Did Dev talk to Pim tonight? He did, folks. Pim had a word for everybody."
      augusta: "I spoke to Mr Pim tonight on matters of blankets and soup. He called me “madam”, and seemed to mean it."
  - terms:
      [before tonight, met him before, meet him before, how long have you known, previously,
       travelled before, know Pim, first meet Pim, regular passenger, outside the train]
    says:
      greta: "Only ever met Pim on this train. Never off it. Not sure he existed off it."
      kit: "I have only ever met Mr Pim on this train. I cannot picture him standing on anything that keeps still."
      cosima: "I had met Mr Pim before tonight, darling, but only on this train. He always remembered my pillow."
      dev: "Dev only ever met Pim on the railway, folks. Strictly a home player."
      augusta: "I never met Mr Pim off this train. He did not come before me professionally."
  - terms:
      [would be on, be on this train, be on the train, passenger list, coincidence, same train,
       know they were coming, who booked, expect the others]
    says:
      greta: "Did not choose the company. One train to the Awards. Would have walked."
      kit: "I did not choose who would be on this train. There is one night train to the Awards, and we are all on it, as with life."
      cosima: "Had I known who would be on this train, darling, I should have gone by sea."
      dev: "Dev didn't pick the team, folks. One ceremony, one night train, and that's the draw."
      augusta: "I had no say in who would be on this train. We are all going to the same ceremony. It is a poor way to select a jury."
  - terms:
      [leave your room, left your room, stay there, move from, slip out, sneak out, slip away,
       get out of bed, leave the dining car, stay put, step out, whole tunnel, get up]
    says:
      greta: "No. During the tunnel, stayed in bed. Did not leave."
      kit: "No, I did not leave my bed during the tunnel. I seldom see the point."
      augusta: "No, I did not leave the dining car during the tunnel. I had not finished there."
  - about: note
    terms:
      [note, write the note, wrote the note, handwriting, capitals, get a note, find a note,
       receive a note, note in your, who sent it, recognise the writing, seen this note, author]
    says:
      greta: "Did not write the note. Know nothing about it. Too many words."
      kit: "I did not write that note, and it is new to me. It does not even scan."
      cosima: "I know nothing of that note, darling, and I did not write it. I should have signed it."
      dev: "Dev didn't write the note, folks, and it's news to him. It's all capitals, so it could be anyone's."
      augusta: "I did not write the note, and knew nothing of it. It was in his waistcoat, and capitals defeat the handwriting experts."
  - after: note
    terms: [cheese, smell, rolled up, narrow, pushed, stink, odour, why rolled, stuffed into]
    says:
      greta: "All five had cheese. Note smells of it. Many things do, after a long day. What it was pushed into: your job."
      kit: "We all had cheese at dinner. Rolled up, pushed somewhere narrow, and smelling faintly: I cannot explain the note, but it is how I expect to end."
      cosima: "We all had the cheese at dinner, darling. Why the note smells, or what it was pushed into, I cannot say. I do not sniff other people's letters."
      dev: "The whole squad had cheese at dinner, folks. Why the note smells, and where it was pushed, Dev leaves to the experts in the studio."
      augusta: "Cheese was served at dinner, to all five of us. What the note was pushed into, and why it should smell, I leave to the jury."
  - after: note
    terms:
      [meant for, someone else, somebody else, wrong person, wrong man, by mistake, intended,
       real target, addressed, who was it for, recipient, mistaken identity, wrong victim,
       note meant for Pim, who was it meant for]
    says:
      greta: "Note has no names on it. Was in Pim's pocket. Beyond that, guessing. Do not guess."
      kit: "The note gives no names, and I shall not speak for it. I have trouble enough with my own work."
      cosima: "You want me to explain that note, darling? I sing the plots. I never follow them."
      dev: "That note's one for the panel, folks. Dev only calls what's on the pitch."
      augusta: "The note was found upon Mr Pim, and bears no name. If you have a theory, prove it."
  - about: sleeve
    terms: [blood, sleeve, arm, whose blood, bloodstain, bloody, Greta injured]
    until: [crate-shown]
    says:
      greta: "Blood is not Pim's. Not mine. Rest: not saying."
      kit: "I do not know whose blood is on Greta's sleeve. It suits her."
      cosima: "Blood up to the elbow, and not a scratch on her! Even I would think it too much."
      dev: "Whose blood? Ask Greta, folks. Dev's been asking her that kind of thing for four years."
      augusta: "The blood is fresh, and it is not Greta's own. When it got there I cannot swear. It is the kind of exhibit that juries enjoy."
  - about: wallet
    terms: [wages, envelope, four hundred, blackmail, money, cash, Pim's pay, rob Pim]
    says:
      greta: "Envelope was in Dev's pocket. Pim's wages. Dated today. Have not spent any."
      kit: "I never saw that envelope until Greta produced it. Four hundred dollars, for a week of us."
      dev: "Those wages were a loan, folks. No robbery, no blackmail. Dev didn't even ask. Pim saw a man in need, and put it in his hand. Dev meant to pay back every cent."
  - about: wallet
    terms: [wages, envelope, four hundred, blackmail, money, cash, Pim's pay, Dev steal]
    until: [dev-broke]
    says:
      augusta: "How Dev came by the wages is for Dev to say. Possession is not theft. It is usually close."
  - about: wallet
    terms: [wages, envelope, four hundred, blackmail, money, cash, Pim's pay, Dev steal]
    until: [dev-broke]
    says:
      cosima: "The poor man's wages, in Dev's pocket! I knew nothing of it, darling, but I am thrilled."
  - about: goose
    terms:
      [goose, anthem, Cup Final, honk, apologise to Cosima, sorry to Cosima, insult, humiliate,
       Dev's remark, Cosima hate Dev]
    says:
      greta: "Missed the goose. Was on ice. Heard about it there."
      kit: "I heard the goose remark, with forty million others. It is the only sport that I have ever enjoyed."
      cosima: "Yes, I hate Dev for it! It ruined everything. Six years, darling, and I cannot walk past a pond. A child gave me bread."
      dev: "Dev did say goose, folks. He thought the microphone was off. He's never said sorry, because he still thinks it was quite good."
      augusta: "The goose remark was cruel, but she could not have sued. I have heard the recording."
  - about: biscuit
    terms:
      [Biscuit, dog, sledge, eat the dog, husky, ate Biscuit, lend the dog, happened to Biscuit]
    until: [crate]
    says:
      greta: "Dev lent me the dog. True. Best dog on the ice. What became of her: not discussing."
      kit: "I know of Biscuit only from Dev. A dog goes into the snow and does not return. I wish that I had written it."
      cosima: "Ate his dog, darling? I have no idea. But it is the first thing that has made me warm to her."
      augusta: "That Greta ate the dog is hearsay. Putting on weight is not yet an offence."
  - about: biscuit
    terms:
      [Biscuit, dog, sledge, eat the dog, husky, ate Biscuit, lend the dog, happened to Biscuit]
    until: [crate, clean-record]
    says:
      dev: "Biscuit was a big, daft sledge dog, and Dev thinks Greta ate her. Greta's never explained. Biscuit used to bring him the ball, folks. He's still got the ball."
  - about: dev-broke
    terms:
      [help you, hide you, arrangement, ticket, broke, cupboard, loan, suit, stowaway,
       lose your money, lose all your money, gambling, debts, bankrupt, penniless, no money, fare,
       why hide]
    says:
      greta: "Dev slept in a cupboard. No shame. Have slept in a seal."
      kit: "I did not know that Dev was penniless. A small dark cupboard, full of blankets. Some people have all the luck."
      cosima: "Dev, broke, and in a cupboard! I did not know, darling. Say it again, slowly."
      dev: "Dev's broke, folks. Twenty years of backing his own predictions. Pim hid him in the blanket cupboard, and wanted nothing for it. He just liked to help."
      augusta: "Dev travelled without a ticket, and Mr Pim helped him. I knew nothing of it, or I should have had to fine them both."
  - about: kitten
    terms:
      [wife's poem, buy the poem, sell the poem, kitten, tuna, cat food, advert, commercial, elegy,
       jingle, Kit hate Cosima, rights to the poem]
    says:
      greta: "Have seen the kitten advert. Did not know it was about a wife. Bought the tuna."
      kit: "Yes, I hate Cosima for it. It was my wife's poem, and I let Cosima buy it, never dreaming what for. Now a kitten sings it every day, and “gone” has been changed to “yum”."
      cosima: "I bought Kit's poem, darling, and sold it to the tuna people. Am I sorry? A little. Nobody told me that the wife was real."
      dev: "Dev knows the kitten advert! He's been humming it all night. He'll stop now."
      augusta: "Cosima bought the poem, and it became an advert. I happen to follow Kit's career. It is a matter of public record."
  - about: bulb
    terms:
      [bulb, light, unscrewed, shelf, take out the bulb, remove the bulb, lightbulb, light working,
       who unscrewed, tamper]
    says:
      greta: "Bulb was lit when I left the van. Ten to eleven. On the shelf after the tunnel. Did not see who unscrewed it. Without it, cannot see your hand."
      kit: "I did not unscrew the bulb. I walk about at night, it is true, but I bring my own darkness."
      cosima: "I, take out a bulb? Darling, I have never in my life asked for less light."
      dev: "Dev didn't touch the bulb, folks. No floodlights, no match. He's always said so."
      augusta: "I did not remove the bulb. Whoever did wished not to be seen, and had planned ahead, which adds ten years."
  - about: quiet-slippers
    terms:
      [bulb, light, unscrewed, shelf, take out the bulb, remove the bulb, lightbulb, light working,
       who unscrewed, tamper]
    says:
      greta: "Wrong about the shoes. Not the bulb. Lit when I left, ten to eleven. On the shelf after the tunnel. Did not see who unscrewed it."
  - about: brother
    terms:
      [brother, innocent man, twelve years, trial, revenge, jailed, wrongly convicted,
       prison sentence, Greta hate Augusta]
    says:
      greta: "True. My brother. Innocent. The judge gave him twelve years, then went to lunch. Charge does not matter: did not do it. Out now. Stays indoors. Have not forgiven her."
      kit: "I watched the whole trial of Greta's brother. He was innocent, and Augusta yawned. Greta never took her eyes off her."
      cosima: "Twelve years, and innocent! I knew nothing of the brother, darling. It would make a marvellous second act."
      dev: "First Dev's heard of the brother. Shocking decision by the referee."
      augusta: "I sentenced Greta's brother on the evidence before me. I did not know then that he was innocent. I have learned it since, never mind from whom, and I do not sleep well."
  - about: owl
    terms:
      [Lonely Owl, owl, love letter, kisses, published, Augusta's letter, Augusta hate Kit,
       printed the letter]
    says:
      greta: "Know “Lonely Owl”. Never thought it funny. Owl had a point."
      kit: "Yes, “Lonely Owl” is Augusta's letter. I printed it because it was better than anything of mine. I did not expect them to laugh."
      cosima: "How do I know that the Owl is Augusta? Watch her when anybody hoots, darling. I know a wounded woman when I see one."
      dev: "The judge is the Lonely Owl? Dev's nephew did that for an exam!"
      augusta: "I wrote that letter. I wrote it once, to one person, and Kit's answer was to sell it to the schools. No, I have not forgiven him."
  - about: cosima-out
    terms:
      [washroom, who was singing, really singing, throw her voice, throw your voice, peep, bathroom,
       toilet, see Cosima, sure it was Cosima]
    says:
      dev: "One peep, folks, as the tunnel began: Cosima, heading for the washroom, and nobody else. He didn't see her come back. No shoes on, but Dev knows that glare."
      augusta: "If Dev is right about the washroom, then Cosima was not the singer. I did not see her myself."
  - about: no-throw
    terms:
      [washroom, who was singing, really singing, throw her voice, throw your voice, peep, bathroom,
       toilet, see Cosima, sure it was Cosima]
    says:
      dev: "No voice was thrown, folks. But Dev did see Cosima head for the washroom as the tunnel began. One peep, and he didn't see her come back."
  - about: cosima-out
    terms:
      [washroom, who was singing, really singing, throw her voice, throw your voice, peep, bathroom,
       toilet, lavatory, Dev saw you]
    until: [cosima-not-singing, no-voice]
    says:
      cosima: "If I went to the washroom, darling, it was for a private and artistic reason. I am not yet strong enough to tell it."
  - about: cosima-out
    terms:
      [washroom, who was singing, really singing, throw her voice, throw your voice, peep,
       wasn't Cosima, not Cosima, insulting, knew it wasn't, bathroom, toilet, see the singer,
       mistaken]
    until: [crate, kit-moved]
    says:
      kit: "If Cosima was in the washroom, I cannot say who was singing. It came from her end of the train, so I put her name to it. It was meant as praise."
  - about: cosima-out
    terms:
      [washroom, who was singing, really singing, throw her voice, throw your voice, peep, bathroom,
       your theory, who made the noise]
    until: [crate]
    says:
      greta: "Singer in one place, song in another. Yes. Have a theory. Keeping it."
  - about: crate
    terms:
      [dog, Biscuit, box, howl, tents, singing, singer, crate, dog aboard, know about the dog,
       husky]
    says:
      greta: "Biscuit. Got her on the train in that box. Wrote TENTS on it. Nobody asks a tent for a ticket. Sings in tunnels. Good dog."
      kit: "So the singer was a dog. She has suffered, and she has made it into art. I should like to meet her agent."
      cosima: "Yes, it was the dog who sang, darling. I had no idea that she was there. She is a little flat at the top."
      dev: "Biscuit's alive, folks, and Dev feels like he's won the Cup! He'd no idea she was aboard, and never recognised that howl. Four years, and she knew him straight away."
      augusta: "I did not know of the dog. She was present at the murder, and cannot be sworn. It is most vexing."
  - about: no-voice
    terms:
      [lost your voice, lost her voice, cannot sing, honey, can't sing, voice gone, stopped singing,
       voiceless]
    says:
      greta: "Did not know Cosima cannot sing. Six years silent. Respect her more."
      kit: "I did not know that her voice was gone. I had so wished it on her. It is less pleasant than I had hoped."
      cosima: "Not a note for six years. Only Mr Pim knew. I stood in that washroom with my mouth open, darling, like a letter box."
      dev: "Dev didn't know she'd lost her voice. Over one goose. He's watching that back, and it doesn't look good."
      augusta: "I was not aware that she could not sing. She has concealed it by never ceasing to talk."
  - about: clean-record
    terms: [file, record, hair, Pim's past, background, employment history, spotless]
    says:
      greta: "Pim's file is clean. Could have told you."
      kit: "Nothing in his whole file. A blank page, and everybody loved it. I have been doing this wrong."
      cosima: "Of course his record is clean, darling. He probably ironed it."
      dev: "Nothing in Pim's file, folks. Thirty-eight years without a yellow card. He posted that hair back first class."
  - about: clean-record
    terms: [file, record, hair, Pim's past, background, employment history, spotless]
    until: [pim-acquitted, cocoa-no-plea, not-sent-for]
    says:
      augusta: "A clean file proves only that a man was never caught. I confess that I have not seen one so clean."
  - about: tray
    terms: [cocoa, cups, tray, two cups, hot chocolate, mugs, second cup, order a drink]
    says:
      greta: "Two cups. Did not order cocoa. Pim never waited to be asked."
      kit: "I ordered no cocoa. Two cups, and he never drank it himself. I find that I cannot look at the tray."
      cosima: "I did not ask for cocoa, darling. He carried two cups into the dark, with those shaking hands!"
      dev: "Dev didn't order cocoa, folks. Two cups, and Pim never touched the stuff. Dev can't call that one."
      augusta: "Why two cups? I took them for a peace offering. It is true that he never drank cocoa. I did not order it."
  - about: book
    terms:
      [pantry, brush, polish, cleaned, cleaning, fifth pair, shoes, inside the shoe, in your shoe,
       shine, unfinished, dropped shoe, look in your shoes]
    says:
      greta: "Did not know Pim had the shoes. Mine are the {greta.shoes}. Never got to put them on."
      kit: "Mine are the {kit.shoes}. I did not know that he had taken them to clean, and I have not had a foot in them since dinner."
      cosima: "Mine are the {cosima.shoes}, darling, and I have not been inside them since dinner. He was cleaning them! And I called him a thief!"
      dev: "Dev's are the {dev.shoes}, folks, and he never got them back on. Nobody knew Pim was cleaning them. Thirty-eight years, and that's the first job he didn't finish."
      augusta: "Mine are the {augusta.shoes}; the witnesses have told you whose the others are. I did not know that he was cleaning them, and have not had them since dinner."
  - after: bulb
    terms:
      [whose shoes, which shoes, recognise the shoes, who owns, who wears, tennis, gold sandals,
       snakeskin, fur boots, red boots, which pair is yours, describe the shoes, others' footwear]
    says:
      greta: "Mine are the {greta.shoes}. Others have been described. All five pairs were on the platform. Anyone could look."
      kit: "Mine are the {kit.shoes}. We all saw each other's shoes at the station. I always look down."
      cosima: "Mine are the {cosima.shoes}. We all saw one another's shoes at the station, darling. One has to look at something."
      dev: "Dev's are the {dev.shoes}, folks, and he never saw them go. Everybody's kit was on show at the station."
      augusta: "Mine are the {augusta.shoes}. For any other pair, consult the witnesses: each has been described, with its owner. We all saw them on the platform."
  - after: note
    terms:
      [meet you, meet in the van, meeting, lure, appointment, invite, rendezvous, summon,
       arrange to meet, ask Pim to come]
    says:
      greta: "Asked nobody to meet me in the van. Never ask anybody to meet me anywhere."
      kit: "I asked nobody to meet me in the van. They would only have sent an excuse."
      cosima: "I asked nobody to meet me, darling. And in a van! I receive people on sofas."
      dev: "Dev asked nobody to meet him in the van, folks. No fixtures arranged."
      augusta: "I asked nobody to meet me in the van. I do not hold hearings among suitcases."
  - after: note
    terms:
      [make peace, making peace, peacemaker, between two, reconcile, mediate, patch things up,
       go between, between whom]
    says:
      greta: "Note says “make peace”. Pim liked peace. What he was trying to do, cannot tell you."
      kit: "He was always trying to make peace. What he hoped for tonight, he did not live to say."
      cosima: "Making peace was his hobby, darling. More than that I really could not tell you."
      dev: "Pim was always trying to make peace, folks. Dev can't call tonight's play from here."
      augusta: "The note speaks of making peace, and he went. If you have an argument, make it. I shall look displeased, and listen."
  - after: crate
    terms:
      [bark, barked, dog see, dog saw, dog know, dog witness, growl, Biscuit see,
       identify the killer]
    says:
      greta: "Biscuit was shut in the box. Saw nothing. Would not bark at a killer. Likes everybody. Her one fault."
      kit: "The dog was in a box, in the dark, singing. She saw nothing, and would not have barked. Artists never notice."
      cosima: "The dog saw nothing from a box, darling. And one does not stop to bark in the middle of an aria."
      dev: "Biscuit wouldn't bark at a killer, folks. She once helped a burglar find the stairs."
      augusta: "The dog was boxed, and saw nothing. Nor can she be asked to bark at the accused. It has been tried."
  - after: book
    terms:
      [half cleaned, half-cleaned, fifth pair, who owns, whose shoes, unfinished pair, dropped shoe,
       shoe on the floor, last pair]
    says:
      greta: "Fifth pair is {killer.marked}. Mine are the {greta.shoes}. You have heard who wore what."
      kit: "The half-cleaned shoes are {killer.marked}. Mine are the {kit.shoes}. You may match them yourself."
      cosima: "The half-cleaned ones are {killer.marked}, darling. Mine are the {cosima.shoes}. Do your own fitting."
      dev: "The half-cleaned shoes are {killer.marked}, folks. Dev's are the {dev.shoes}. Check the team sheet."
      augusta: "The half-cleaned shoes are {killer.marked}. Mine are the {augusta.shoes}. The rest is in evidence."
  - after: book
    terms:
      [find in, found in, why did he stop, what was inside, discover in the shoe, drop the brush,
       hand inside, find inside the shoe, Pim find inside, Pim find in the shoe,
       found inside the shoe, Pim find the note in a shoe, find the note in the shoe]
    says:
      greta: "Cannot say what he found in the shoe. Was not in the pantry. Nothing in it now."
      kit: "I cannot tell you what he found in that shoe, if anything. I have only ever found the end of it."
      cosima: "What did he find in the shoe? I was not there, darling. I never go backstage."
      dev: "What did he find in the shoe? The cameras missed it, folks. Dev only saw the brush on the floor."
      augusta: "What he found in the shoe, if anything, is not in evidence. Something made him drop the brush."
  - after: book
    terms:
      [take the shoes, took the shoes, stole the shoes, shoe thief, missing shoes, took your shoes,
       take them, collect the shoes, when were they taken, gather the shoes, who removed them]
    says:
      greta: "Pim took the shoes. Before the tunnel. Did not see when. Quiet man."
      kit: "Mr Pim took the shoes, some time before the tunnel. I did not see him. He moved like a kind draught."
      cosima: "Mr Pim took the shoes, darling, just before we wanted them. I never saw him do it."
      dev: "Pim took the shoes late in the game, folks, before the tunnel. Dev never saw him. Lovely soft hands."
      augusta: "Mr Pim took the shoes, at some time before the tunnel. I did not see it. The charge of theft is dropped."
  - after: book
    terms:
      [touch the shoes, handle the shoes, tamper with shoes, someone else's shoes, meddle,
       move the shoes]
    says:
      greta: "Touched nobody's shoes. Own are trouble enough."
      kit: "I touched nobody else's shoes, except for Dev's, with my face, when I tripped."
      cosima: "Touch somebody else's shoes? Darling, I do not touch my own."
      dev: "Dev never touched anyone else's shoes, folks. Handball's not his game."
      augusta: "I have touched nobody else's shoes. I have never even wished to be in them."
  - after: book
    terms:
      [put a note, put the note, note in, hide the note, leave a note, left a note, plant the note,
       slip a note, stuff the note, tuck, note in the shoe, note in a shoe, put it in the shoe]
    says:
      greta: "Left no note. For anybody. Do not write. Barely speak."
      kit: "I left no note anywhere. When I write something, I want it reviewed."
      cosima: "I put no note anywhere, darling. I have people to deliver things."
      dev: "Dev left no note, folks. Dev's strictly a spoken-word man."
      augusta: "I placed no note anywhere. When I want somebody, I have them fetched."
  - after: bulb
    terms:
      [dark van, in the dark, who was who, pitch black, see in the van, visibility, killer see,
       recognise him, how dark]
    says:
      greta: "Van with no bulb, in a tunnel? Darker than the polar night. That has stars."
      kit: "With the bulb out, in a tunnel, the van must have been perfectly black. One could not have found one's own despair."
      cosima: "No bulb, and under a mountain? That van must have been as dark as a Monday matinée, darling."
      dev: "No bulb, no daylight. They'd have called off any match in that van, folks."
      augusta: "With the bulb removed, the van would have been wholly dark. I presume that somebody wished not to be seen."
  - after: owl
    terms:
      [grudge, grudges, hate most, who do you hate, enemy, resent, bear a grudge, can't forgive,
       can't stand]
    says:
      greta: "One grudge. The judge. Travel light."
      kit: "My grudge is against Cosima, and nobody else. I have not the energy for two."
      cosima: "My grudge is Dev, darling, and only Dev. I am very faithful."
      dev: "Dev's only ever had the one grudge, folks, and that's Greta. He gets on with everybody else."
      augusta: "I have a grudge against Kit, and never spoke of it to Mr Pim. The rest I merely disapprove of."
  - after: owl
    terms:
      [kill you, hates you, want you dead, wants you dead, your enemy, against you, wish you harm,
       resents you, after you,
       forgive you, reason to hate you, grudge against you, who have you wronged]
    says:
      greta: "Who hates me? You heard what was said tonight. Most of it true. Sleep with one eye open anyway."
      kit: "Who would wish me dead? I had always thought only myself. But you have heard what I did, and to whom."
      cosima: "Who could hate me, darling? Well. You have been listening all night. I suppose that I have been a little careless with people."
      dev: "Who's got it in for Dev? It's all been said on air tonight, folks. He's not proud of it."
      augusta: "Who would wish me harm? After thirty years as a judge, I do not keep a list. You have heard tonight's evidence."
  - about: wallet
    after: dev-broke
    terms: [wages, envelope, four hundred, blackmail, money, cash, Pim's pay, loan]
    says:
      cosima: "The wages were a loan, darling. Mr Pim lent Dev all that he had. I was so hoping for robbery."
      augusta: "The wages were lent, says Dev, and freely. It is exactly what Mr Pim would have done."
  - about: sleeve
    after: crate-shown
    terms: [blood, sleeve, steak, Greta's arm, whose blood, raw meat]
    says:
      kit: "The blood was from a steak, for the dog. Even our horrors turn out to be catering."
      cosima: "All that blood, darling, and it was only a steak! I feel that I have screamed for nothing."
  # Next facts that a solver needs, and deductions put to a suspect's face.
  - terms:
      [served, menu, eat at dinner, have for dinner, time was dinner, when was dinner, meal, food,
       dinner end, who had cheese]
    says:
      greta: "Soup, steak, cheese. Same for all five. Over before ten."
      kit: "Soup, steak and cheese were served to us all, and it was over before ten. So is most happiness."
      cosima: "Soup, steak and cheese, darling, the same for everybody, and all cleared before ten."
      dev: "Soup, steak, cheese, folks! Same line-up at all five tables, and all over before ten."
      augusta: "We were all served soup, steak and cheese, and had finished before ten. I remained."
  - terms:
      [order are the rooms, layout, where is the pantry, where is the washroom, where is your room,
       which room is yours, which room are you in, who is next door, your neighbour,
       where is the dining car, how far, next to whose, floor plan, distance, map, long to walk]
    says:
      greta: "One corridor. Dining car at one end, van at the other. Rooms between: mine in the row, Cosima's last. Pantry and washroom toward the dining end. Nothing far."
      kit: "One corridor, like life. The dining car, the pantry and washroom, the rooms, mine among them and Cosima's last, and then the van. It is a minute's walk."
      cosima: "It is all one corridor, darling: dining car, pantry, washroom, the rooms, mine last, and then the van. Nothing is a minute from anything."
      dev: "End to end, folks: dining car, pantry, washroom, the rooms, Cosima's last, then the van. Under a minute, box to box."
      augusta: "There is one corridor: the dining car, the pantry and washroom, the rooms, and the van beyond Cosima's. Any of us could walk it in a minute."
  - terms:
      [take your shoes off, took your shoes off, last see your shoes, notice the shoes,
       shoes were gone, why slippers, remove your shoes, change into slippers, when did they vanish,
       shoes disappear]
    says:
      greta: "Shoes off before dinner. Slippers are the rule. By the tunnel, shoes gone. Did not see them go."
      kit: "I took my shoes off before dinner, as we all did. By the tunnel they were gone. I did not see the moment. One never does."
      cosima: "I took them off before dinner, darling, like everybody. When it was time to dress for the photographers, just before the tunnel, they were gone!"
      dev: "Shoes off before dinner, folks, the whole squad. Come the tunnel, they'd gone, and Dev missed the move."
      augusta: "We all changed into slippers before dinner. By the time of the tunnel the shoes were gone. I cannot give you the minute."
  - terms:
      [told you to put, who told you to wear, who knew about the photographers, whose instruction,
       whose idea, everyone told, who said shoes on]
    says:
      greta: "Pim told us. All five. Shoes on before the tunnel."
      kit: "Mr Pim told all five of us to have our shoes on before the tunnel. He apologised for the effort."
      cosima: "Mr Pim told us all, darling. Shoes on before the tunnel, for the photographers."
      dev: "Mr Pim gave that team talk, folks, to all five. Shoes on before the tunnel."
      augusta: "Mr Pim gave the instruction, to all five of us: shoes on before the tunnel."
  - terms:
      [room locked, lock your room, lock your door, rooms locked, anyone's room, into your room,
       get into the rooms, go into Cosima's room, go into Kit's room, go into Greta's room,
       go into Augusta's room, near the shoes, unlocked, compartment lock, access to rooms,
       enter your room,
       doors locked, bedroom locked, bedroom doors, cabin locked, locked during dinner]
    says:
      greta: "Rooms do not lock. Anyone could walk in, during dinner or after. Saw nobody do it."
      kit: "The rooms do not lock, so anybody might go into anybody's. I claim only the corridor."
      cosima: "The rooms do not lock, darling. Anybody might have come in. I have always relied on it."
      dev: "No locks on the rooms, folks. Open goal, all evening. Dev's got nobody on camera going in."
      augusta: "The rooms have no locks. Anybody might have entered any of them, and nobody admits it."
  - terms:
      [lights on, lights go out, corridor lit, corridor dark, see the corridor, lighting,
       night lamp, hallway, enough light,
       pantry from the dining car, view from your table]
    says:
      greta: "Corridor has one weak night lamp. In a tunnel, not much. Was not watching it."
      kit: "The corridor has a night lamp, just enough to show how dark it is. I was not watching it."
      cosima: "There is one dim night lamp in the corridor, darling. It is very kind to the face."
      dev: "One night lamp in the corridor, folks. Enough to see who's going by at arm's length, and no more."
      augusta: "The corridor has one dim lamp. Neither it nor the pantry can be seen from my table in the dining car."
  - terms:
      [hear the blow, hear a scream, hear a thud, hear him fall, hear a struggle, hear the tray,
       hear the murder, hear the attack, crash, bang]
    says:
      greta: "No blow to hear, from the rooms. Tunnel too loud. Also the other noise."
      kit: "No blow could have carried, through the tunnel and that cry. He would have tried to fall quietly."
      cosima: "A blow, darling? In that roar one could have dropped a piano."
      dev: "Nothing like that on the sound, folks. The tunnel drowned everything but the high note."
      augusta: "I cannot testify to any blow. The tunnel was very loud, and so was the singing."
  - terms:
      [who found him, who found the body, who found Pim, raised the alarm, first to the van,
       discovered the body, who discovered him, first on the scene]
    says:
      greta: "Guard found him. Unlocked our carriage after the tunnel. Then we all came."
      kit: "The guard found him, on unlocking us after the tunnel. Then we all came and stood about."
      cosima: "The guard found him, darling, when he unlocked us after the tunnel. We all came running."
      dev: "The guard found him, folks, when he unlocked after the tunnel. Then the whole squad crowded round."
      augusta: "The guard found him, on unlocking the carriage after the tunnel. The rest of us arrived together."
  - terms:
      [seem worried, seem upset, seem nervous, his mood, acting strangely, how did he seem, anxious,
       behaviour, seem different, troubled]
    says:
      greta: "Pim seemed as always. Worried. About other people."
      kit: "He seemed a little worried at dinner. Five people not speaking was a great strain on him."
      cosima: "He seemed anxious at dinner, darling. All those separate tables! He kept moving them an inch closer."
      dev: "Pim looked his usual self, folks. A bit worried that nobody was talking."
      augusta: "He was uneasy at dinner, because we were not speaking. Otherwise he was as usual."
  - terms:
      [normally clean, usually clean, Pim clean the shoes, Pim take the shoes, Pim have taken,
       Pim collect, polishing, shoes for cleaning, routine, when does he clean, overnight,
       shoes early]
    until: [book]
    says:
      greta: "Pim cleans shoes. Normally overnight, while we sleep. Said nothing about tonight."
      kit: "He normally cleaned the shoes in the small hours, while people slept. He mentioned no change."
      cosima: "He does the shoes overnight as a rule, darling, like an elf. He said nothing about tonight."
      dev: "Pim normally does the shoes overnight, folks. No change was announced."
      augusta: "Shoes are normally cleaned overnight. We were given no notice of anything else."
  - after: kit-song
    terms:
      [singing start, singing stop, singing begin, how long did the singing, continuous, any pause,
       any break, whole eleven minutes]
    says:
      kit: "It began as we entered the tunnel, and stopped as we left it. Eleven minutes, with hardly a breath."
  - after: greta-seen
    terms:
      [doing near the van, doing at the van, why were you near, why were you passing, Greta say,
       Greta reply, Greta answer, Greta come out, Greta leave, follow Greta, how you saw Greta,
       see her leave, in the corridor, see Pim leave,
       how could you see Greta, see Greta from the dining car, Greta if you were in the dining car,
       mention seeing Greta]
    says:
      augusta: "I was taking a turn in the corridor, and went back to the dining car without seeing either of them leave. Greta said nothing that I heard. For her, that is a full reply."
  - after: greta-caught
    terms:
      [Pim go after, after he spoke to you, where did Pim go, anyone else in the van,
       anyone in the van, go back to the van, return to the van, bar there, see the bar,
       second visit, which way Pim went, van empty, someone hiding]
    says:
      greta: "Ten to eleven: no people in the van, bar on its hook. Pim went off up the corridor. I went to bed. Have no second visit to tell you."
  - after: no-room
    terms:
      [on your walk, anyone at ten, corridor at ten, shoes still there, meet anyone walking,
       see anyone at ten, who was about]
    says:
      kit: "On my walk at ten I met nobody but Dev's shoes. They were still there then. I did not look into the rooms."
  - after: wallet
    terms:
      [give you the money, gave you the money, give you the envelope, when did you get the money,
       when did he lend, hand it over, anyone see the loan]
    says:
      dev: "Pim handed it over this evening, folks, well before the tunnel. A loan, and nobody else saw."
  - after: note
    terms:
      [Pim get the note, he get the note, gave him the note, note delivered, note come from,
       when did he get, who handed it, note reach him, Pim mention the note, see him reading,
       Pim find the note, he find the note, where did Mr Pim find the note, Pim come by the note]
    says:
      greta: "Did not see how Pim got the note. He did not mention it."
      kit: "I did not see how the note reached him. Bad news generally finds a way."
      cosima: "I never saw him get the note, darling. He said not a word of it to me."
      dev: "Dev never saw that note reach Pim, folks. It happened off the ball."
      augusta: "There is no evidence of how or when he got the note. I saw nobody hand it to him."
  - after: note
    terms:
      [pen, writing paper, notepaper, leave the table, leave your table, leave during dinner,
       stationery, chance to write, pencil, get up from dinner]
    says:
      greta: "Railway pen and paper all over the train. Everybody got up at some point. Did not track them."
      kit: "There is railway paper everywhere, and we all left our tables at some time. Any of us had the chance to be published."
      cosima: "There are pens and paper all over the train, darling, and everybody left the table at some point. I did not look round."
      dev: "Free pens and paper all down the train, folks, and everybody left the table at some stage."
      augusta: "Railway pens and paper lie about for anybody, and each of us left the table at some time. I kept no register."
  - after: bulb
    terms: [reach the bulb, tall enough, bulb high, height, ceiling, too short, need a ladder]
    says:
      greta: "Low roof. Anyone could reach the bulb. Even the poet."
      kit: "The roof is low. Any of us could reach the bulb."
      cosima: "Anybody could reach it, darling. These ceilings ruin my hair."
      dev: "Low roof, folks. Anyone on the team could reach that bulb."
      augusta: "The roof is low, and any of us could reach the bulb. Height acquits nobody."
  - after: cosima-out
    terms:
      [Cosima come back, Cosima return, Pim go past, see Pim, look again, peep again,
       leave the cupboard, stay in the cupboard, second look, peek again, see her return,
       shut the door,
       Pim go by, hear Pim go, hear Pim pass, go by with the tray, why did you peep, van from the
       cupboard, van door from the cupboard]
    says:
      dev: "One peep for air, folks, with no view of the van. Dev didn't see Cosima come back, and never saw or heard Pim go past. Then it was door shut and blankets, and you've only his word."
  - after: cosima-not-singing
    terms:
      [long were you in the washroom, leave the washroom, come back from the washroom, see Dev,
       Dev peeping, way to the washroom, time in the washroom, pass anyone, notice Dev,
       return to your room]
    until: [no-voice]
    says:
      cosima: "I did not time myself, darling, and I noticed nobody on the way, not even Dev. One does not look into cupboards."
  - after: no-voice
    terms:
      [long were you in the washroom, leave the washroom, come back from the washroom, see Dev,
       Dev peeping, way to the washroom, time in the washroom, pass anyone, notice Dev,
       return to your room]
    says:
      cosima: "I did not time myself, darling, and I noticed nobody on the way, not even Dev. One does not look into cupboards."
  - after: owl
    terms:
      [Pim know you hated, Pim know about the grudge, Pim know about the quarrel,
       Pim know about the feud, Pim aware, feud, tell Pim about your grudge, tell Mr Pim about,
       confide, Pim guess, Pim notice the tension, Pim know your history, Pim know you all hated,
       Pim know that you all hated]
    says:
      greta: "Never told Pim about the judge. He may have guessed. Noticed things."
      kit: "I never told Mr Pim of my feud. But he could hear a silence from the far end of a train."
      cosima: "Mr Pim knew what I had suffered, darling. He knew about everybody's troubles. He was too polite to say."
      dev: "Dev never told Pim about the feud, folks. But that man could read a game."
      augusta: "I never told Mr Pim of any feud. He had five separate tables to go by."
  - after: owl
    terms:
      [would you have gone, if you got that note, if you had got, if you had found the note,
       if you had received, would you have gone to the van, would you go, asked to make peace,
       would you have come, accept the invitation, answer the note, turn up, willing to reconcile,
       had got that note, had received that note]
    says:
      greta: "Never refuse a peace talk. Owe somebody one."
      kit: "I accept all invitations. They are so rare, and I generally have something to be sorry for."
      cosima: "I should always go, darling. I cannot resist a reconciliation scene."
      dev: "Dev always turns up, folks. He's got an apology or two on the bench."
      augusta: "I believe that I should answer any summons. There is a matter on which I owe a hearing."
  - after: crate
    terms:
      [else knew about the dog, knew the dog was, why did the dog howl, why does she howl,
       why was she howling, who knew about Biscuit, makes her howl, always howl]
    says:
      greta: "Only Pim knew about the dog. She howls in tunnels. Under bridges too. Thinks it is winter."
  - after: kit-song
    terms:
      [prove you were in bed, confirm you were in bed, hear the dog unless, hear it from your bed,
       hear from your room, really in bed, how loud, carry that far, audible, proof]
    says:
      kit: "I cannot prove that I was in bed. That cry could be heard anywhere. It reached the dining car."
  - after: tray
    terms:
      [making cocoa, make the cocoa, carrying the tray, see the tray, see him with the tray,
       prepare the cocoa, who made it, where was it made, hot chocolate]
    says:
      greta: "Did not see him make it. No tray at ten to eleven."
      kit: "I did not see him make the cocoa. He did that in his pantry, with the door shut."
      cosima: "I never saw him make it, darling. That was done in the pantry, behind the scenes."
      dev: "Dev never saw the cocoa being made, folks. That's all done in the pantry."
      augusta: "I saw neither the cocoa made nor the tray go by. He would have prepared it in his pantry."
  - after: tray
    terms:
      [take a lamp, bring a lamp, take a torch, call out, carry a light, flashlight, lantern, knock,
       announce himself]
    says:
      greta: "Tray takes two hands. None left for a lamp. Or for knocking."
      kit: "He had a tray, and no hand for a lamp. And he never called out. He thought it rude."
      cosima: "How could he take a lamp, darling? He had a tray. And he never raised his voice in his life."
      dev: "Both hands on the tray, folks, so no lamp. And Pim was never one to call for the ball."
      augusta: "A tray needs both hands, so he took no lamp. He had no reason to expect the bulb to be out."
  - after: owl
    terms:
      [meant to kill, trying to kill, waiting for, Pim instead, hit the wrong, killed the wrong,
       got the wrong, coming through the door, came through the door, only you hate, only you hated,
       only you had a grudge, you lured, your real target, lay in wait, ambush, mistook Pim,
       expecting someone else, wrong victim, waited for somebody else, hit Pim by mistake,
       wait in the dark, killed Pim by mistake]
    says:
      greta: "No. Hate the judge. Admit that. Hate is not tracks. Was in bed."
      kit: "I do hate Cosima, but I deny the rest. I send wreaths, and let nature take its course."
      cosima: "I loathe Dev, darling, but I deny the rest! I have never done anything without an audience."
      dev: "Dev's had a grudge against Greta, folks, he'll give you that. But he denies the foul!"
      augusta: "One grudge, against Kit, is admitted. The rest is denied. Every person here has a grudge."
  - after: book
    terms:
      [you were the target, you the target, meant for you, you were meant, intended victim,
       note in your shoe, note was in your, who would write, write that to you, your life in danger,
       supposed to die, killer wanted you, addressed to you, note meant for you, it was your shoe]
    says:
      greta: "Never saw that note until the police did. My past: you heard it. Draw own map."
      kit: "I never saw the note until the police did. As for my past, you have heard it. I had not dared to hope that it mattered."
      cosima: "I never saw the note until the police did, darling. My past you have heard. I think that I should like to sit down."
      dev: "Dev never saw that note until the police did, folks. You've heard his record. He'll leave the rest to the panel."
      augusta: "I never saw the note until the police did. You have heard my history, and I shall not sit in judgment on it."
  - after: book
    terms:
      [know which shoes, knew which shoes, know whose shoes, tell the shoes apart, mix up the shoes,
       wrong shoe, confuse the shoes, look alike, mistake the pair, similar shoes]
    says:
      greta: "Knew whose shoes were whose. Everybody did. Saw them on the platform. No two alike."
      kit: "We all knew whose shoes were whose, from the platform. Nobody could confuse them."
      cosima: "Of course I knew whose shoes were whose, darling. We all did. One could not mistake them in a fog."
      dev: "Everybody knew whose shoes were whose, folks. Five very different kits."
      augusta: "We all knew whose shoes were whose. They were on the platform, and no two pairs are alike."
  - after: book
    terms:
      [knew he would take, know he would take, knew he was cleaning, know he was cleaning,
       expect him to take, foresee, warn you, tell you beforehand, aware he took]
    says:
      greta: "Nobody knew he would take the shoes. Was his surprise."
      kit: "Nobody knew that he would take the shoes. It was to be a surprise. I have always feared those."
      cosima: "None of us knew that he would take them, darling. It was to be a surprise!"
      dev: "Nobody knew he'd take the shoes, folks. He kept it off the team sheet."
      augusta: "None of us knew that he would take the shoes. He gave no notice."
  - after: surprised
    terms:
      [were you surprised, are you surprised, surprised to see, still alive, shocked, startled,
       expect someone else dead, surprised to see alive]
    says:
      greta: "Surprised it was Pim. So is everybody. Face does not do surprise."
      kit: "I am surprised that any of us is alive. But that is every evening."
      cosima: "Surprised? No more than anybody, darling. This is only how I do my eyebrows."
      dev: "Dev's surprised it was Pim, folks, like the whole ground. Nobody had that on their coupon."
      augusta: "I am surprised that anybody should kill Mr Pim. Beyond that, I have not been surprised since my first jury."
  - after: clean-record
    terms:
      [break the rules, broke the rules, against the rules, regulations, misconduct, Pim in trouble]
    says:
      dev: "The only rule that Pim ever broke, he broke for Dev, folks. It's not in the file, and Dev's begging you to leave it out."
  - after: some-harm
    terms: [harm, restful, hating, hurt anybody, harmless, feel guilty]
    says:
      cosima: "We each had our one hatred, darling, and mine was Dev. I thought that they hurt nobody. Ask Kit about the kitten."
  # Challenges to their stories, and things said in passing.
  - terms:
      [go to the van, go into the van, go in the van, go to the luggage van,
       go into the luggage van, enter the van, were you in the van, wait in the van,
       behind the door, go to the scene, set foot in, inside the van, visit the van, baggage car]
    says:
      kit: "No, I did not go into the van. I shall travel in one soon enough."
      cosima: "No, darling, I never set foot in the van. I have people to go into vans for me."
      dev: "No, folks, Dev never went into the van! He wasn't even in that half."
      augusta: "No. I did not enter the luggage van, in the tunnel or before it. I do not visit my suitcases."
  - terms:
      [touch the bar, touch the iron bar, pick up the bar, use the bar, swing the bar,
       touch the weapon, handle the weapon, hold the bar, your fingerprints, your prints,
       grab the bar]
    says:
      greta: "No. Never touched the bar. Open things with my hands."
      kit: "No, I did not touch the bar. I find a pen heavy."
      cosima: "No, darling, I never touched the bar. I do not handle iron. It is bad for the rings."
      dev: "No, folks, Dev never touched the bar! He's never so much as hit the post."
      augusta: "No. I did not touch the bar. I was called to one, but that is different."
  - terms:
      [see Pim in the tunnel, see Pim during the tunnel, see him in the tunnel,
       see him during the tunnel, see Pim leave the pantry, Pim walk past, Pim come out, spot Pim]
    says:
      greta: "No. Did not see Pim in the tunnel. Nobody ever did."
      kit: "No, I did not see Mr Pim during the tunnel. I supposed that he was with his lamps."
      cosima: "No, darling, I did not see Mr Pim in the tunnel. One never did."
      dev: "No, folks, no sight of Pim in the tunnel. Dev had him down as in the pantry."
      augusta: "No. I did not see Mr Pim during the tunnel. I presumed him to be in his pantry."
  - after: dev-broke
    terms:
      [slip out, sneak out, slip away, really in the cupboard, really a loan, steal the money,
       have on Pim, whole tunnel, stay hidden, borrowed or stolen]
    says:
      dev: "Dev's sticking to it, folks: in the cupboard for the whole tunnel, bar one peep. And the wages were a loan. He had nothing on Pim but gratitude."
  - after: no-voice
    terms:
      [slip out, sneak out, slip away, really in the washroom, go anywhere else,
       anywhere but the washroom, detour, only the bathroom]
    says:
      cosima: "I went to the washroom, darling, and nowhere else. You have only my word, and I cannot even sing it."
  - after: cosima-not-singing
    terms:
      [slip out, sneak out, slip away, really in the washroom, go anywhere else,
       anywhere but the washroom, detour, only the bathroom]
    until: [no-voice]
    says:
      cosima: "I slipped out to the washroom, darling, and nowhere else. It was not one of my great entrances."
  - after: cosima-not-singing
    terms: [recording, recorded, gramophone, tape, playback, record player]
    says:
      cosima: "No, darling, it was no recording of mine. I do not travel with them. It would be like carrying one's own ghost."
  - after: kit-mistaken
    terms:
      [recording, recorded, gramophone, other creature, tape, playback, record player,
       what made the cry]
    until: [crate, kit-moved]
    says:
      kit: "I do not think that it was a recording. Whatever made that cry was alive, and sorry about it."
  - about: greta-knows-dev
    terms:
      [know Dev, strangers, know the others, hand her back, met Dev, avoid Dev, history with Dev]
    until: [crate-shown]
    says:
      greta: "Know Dev. Four years. Cross the road when I hear him. Can hear him a long way off. Will not discuss the dog yet."
  - about: greta-knows-judge
    terms:
      [know the judge, know Augusta, strangers, in court, met Augusta, history with Augusta,
       attend the trial, recognise you]
    says:
      greta: "Know the judge. Sat in her court every day of the trial. She never looked up. Not forgiven."
  - about: not-sent-for
    terms:
      [sent for, waistcoat, dark past, withdraw, Pim summoned, assume, note for Pim,
       wrong about the note]
    says:
      augusta: "The note was in his waistcoat, and I assumed that it had been sent to him. I do not know that. How it came there is for you to prove."
  - after: first-class
    terms: [porter, kicked, Augusta's temper, Augusta violent, judge assault]
    says:
      greta: "Saw the judge kick the porter. Good balance."
      kit: "Augusta did kick a porter. He went down without a word. I admired him."
      cosima: "She kicked a porter, darling, and stole my entrance."
  - after: no-voice
    terms: [honey, your throat, remedy, Pim help your voice]
    says:
      cosima: "Mr Pim brought me honey on every journey, darling, and coughed, so that I might think it was his. It never worked. I always finished it."
  - after: cosima-out
    terms:
      [trod on, tread on, step on Dev, stepped on Dev, stamp on, stand on Dev, Dev's foot,
       at the station]
    says:
      cosima: "Yes, I trod on Dev at the station, darling, in my {cosima.shoes}. I had to cross the platform to do it."
      dev: "Cosima trod on Dev at the station, folks, with her full weight. Studs up, and nowhere near the ball."
  - after: greta-knows-dev
    terms: [van, luggage van, go to the van, near the van, visit the van, admit the van]
    until: [greta-caught, bulb]
    says:
      greta: "No. Admitted knowing Dev. Did not admit the van. During the tunnel, was in bed."
  - after: bulb
    terms:
      [go to the van, go into the van, go to the luggage van, near the van, visit the van,
       when were you there]
    until: [greta-caught, crate-shown]
    says:
      greta: "Yes. Van, ten to eleven. Light worked. Then left. During the tunnel, was in bed."
  - terms:
      [anyone wronged you, anybody wronged you, ever wronged you, hate anyone, dislike anyone,
       bad blood, old score, resent anyone, quarrel with the others,
       have a grudge, grudge against any, grudge against the other passengers, hold a grudge]
    until: [owl]
    says:
      augusta: "Mr Pim did me no wrong. Whether anybody else ever has is not before this court."
  - terms:
      [anyone wronged you, anybody wronged you, ever wronged you, hate anyone, dislike anyone, bad
       blood, old score, resent anyone, quarrel with the others, have a grudge, grudge against any,
       grudge against the other passengers, hold a grudge]
    until: [owl, biscuit]
    says:
      dev: "Nothing against Pim, folks. Dev does carry one old injury, and it plays up in the cold."
  - after: biscuit
    terms:
      [anyone wronged you, anybody wronged you, ever wronged you, hate anyone, dislike anyone, bad
       blood, old score, resent anyone, quarrel with the others, have a grudge, grudge against any,
       grudge against the other passengers, hold a grudge]
    until: [owl]
    says:
      dev: "Nothing against Pim, folks. Dev's grudge is Greta, over Biscuit, and it plays up in the cold."
  - terms:
      [anyone wronged you, anybody wronged you, ever wronged you, hate anyone, dislike anyone, bad
       blood, old score, resent anyone, quarrel with the others, have a grudge, grudge against any,
       grudge against the other passengers, hold a grudge]
    until: [owl, goose]
    says:
      cosima: "Never Mr Pim, darling. But I have been wronged on the grand scale, and I do not forget."
  - after: goose
    terms:
      [anyone wronged you, anybody wronged you, ever wronged you, hate anyone, dislike anyone, bad
       blood, old score, resent anyone, quarrel with the others, have a grudge, grudge against any,
       grudge against the other passengers, hold a grudge]
    until: [owl]
    says:
      cosima: "Never Mr Pim, darling. My grudge is Dev, and you have heard about the goose. Everybody has."
  - terms:
      [anyone wronged you, anybody wronged you, ever wronged you, hate anyone, dislike anyone, bad
       blood, old score, resent anyone, quarrel with the others, have a grudge, grudge against any,
       grudge against the other passengers, hold a grudge]
    until: [owl, kitten]
    says:
      kit: "Mr Pim never wronged me. Other people have, and I keep it fresh, but I am not ready to give a reading."
  - terms:
      [anyone wronged you, anybody wronged you, ever wronged you, hate anyone, dislike anyone, bad
       blood, old score, resent anyone, quarrel with the others, have a grudge, grudge against any,
       grudge against the other passengers, hold a grudge]
    until: [owl, greta-knows-judge]
    says:
      greta: "Pim never wronged me. As for the others: long memory. Short answers."
  - after: biscuit
    terms:
      [Biscuit alive, dog alive, feeding an animal, animal, howls, howling, was that a dog,
       cry a dog, singing a dog, Biscuit howling, pet, dog on board, hiding a dog]
    until: [crate]
    says:
      greta: "Not discussing that. Not yet. Ask about ice."
      augusta: "Nothing of the kind has been produced in evidence. Bring it, and I shall hear it."
  - after: biscuit
    terms:
      [Biscuit alive, dog alive, feeding an animal, animal, howls, howling, was that a dog, cry a
       dog, singing a dog, Biscuit howling, pet, dog on board, hiding a dog]
    until: [crate, clean-record]
    says:
      dev: "Don't do that to Dev, folks. Biscuit went to the Pole four years ago and never came back. He hears her in every kettle."
  - after: biscuit
    terms:
      [Biscuit alive, dog alive, feeding an animal, animal, howls, howling, was that a dog, cry a
       dog, singing a dog, Biscuit howling, pet, dog on board, hiding a dog]
    until: [crate, kit-moved]
    says:
      kit: "I saw nothing of the kind. But then I was facing the wall."
  - terms:
      [sentenced any, ever sentenced, in your court, tried any, wrong verdict, ever been wrong,
       past cases, miscarriage of justice, convicted any, jailed anyone]
    until: [brother, augusta-knows]
    says:
      augusta: "None of these four has stood in my dock. Beyond that I do not discuss old cases. They are closed, and I like them so."
  - terms:
      [are you broke, short of money, money trouble, debts, gambling, afford, finances, owe money,
       hard up, bankrupt]
    until: [dev-broke]
    says:
      dev: "Dev doesn't discuss the club's finances, folks. Let's say that it's been a long season."
  - terms:
      [mime, miming, lip sync, pretend to sing, last perform, last concert, still sing, last sing,
       fake singing, latest performance]
    until: [no-voice, cosima-not-singing]
    says:
      cosima: "What a question, darling. An artist does not discuss her engagements, or her methods."
  - terms:
      [why did he leave the pantry, why did he go to the van, why would he go, fetched him,
       into the dark, leave his pantry, lured, drew him out, why come out, overcome his fear]
    until: [tray]
    says:
      greta: "Do not know what got Pim out of the pantry. Must have mattered more than the dark."
      kit: "I cannot say what drew him into the dark. I have been recommending it for years, without success."
      cosima: "What got him out of his pantry? I cannot think, darling. I could never get him to leave it, even for me."
      dev: "Dev can't say what brought Pim out, folks. Thirty-eight years, and he'd never left his line."
  - terms:
      [Pim have family, any family, Pim married, Pim's wife, next of kin, his relatives,
       Pim's children, his home life, who inherits, widow]
    says:
      greta: "Pim's family? Never asked. Should have."
      kit: "I do not know if he had a family. We only ever got as far as me."
      cosima: "His family, darling? I never asked. One thought of him as belonging to us."
      dev: "Dev doesn't know who Pim had at home, folks. He never talked about himself. Imagine that."
      augusta: "I know nothing of Mr Pim's family. It did not occur to me to inquire, and I regret it."
  - after: greta-caught
    terms:
      [how long were you in the van, how long in the van, how long did you stay,
       when did you leave the van, time in the van, when you came out, stay long]
    says:
      greta: "Not long. Van at ten to eleven. In bed before the tunnel."
  - after: goose
    terms:
      [speak to Dev tonight, talk to Dev, speak to Dev, speak to the judge, speak to Augusta,
       speak to Kit, speak to Cosima, speak to Greta, speak to each other, chat with the others,
       talk at dinner, on speaking terms]
    says:
      greta: "Had no talk with any of them before this. Five tables. Good system."
      kit: "Until he died we were not speaking at all. Five tables, like five graves with cutlery."
      cosima: "Speak to them, darling? I dined with my back to them. It is a very expressive back."
      dev: "No chat between the players before all this, folks. Five tables, five corners."
      augusta: "I had no conversation with any of them before this inquiry. We dined apart, and it was a success."
  - after: brother
    terms:
      [apologise to Greta, apologised, say sorry, make amends, ask forgiveness, apology,
       put it right]
    says:
      augusta: "I have never apologised to Greta, or to her brother. I have drafted something. It keeps turning into a judgment."
  - after: note
    terms:
      [what did Pim do, writer of the note, think Pim did, Pim did to, Pim have done, Pim done to,
       Pim's secret, Pim's wrongdoing, Pim guilty of]
    says:
      greta: "What could Pim have done to anybody? Too many blankets."
      kit: "I cannot think what Mr Pim could have done to anybody. I have a gift for imagining the worst, and it has failed."
      cosima: "What could he have done, darling? I know of nothing. He apologised to doors."
      dev: "Dev's been through the replays, folks, and he can't find Pim doing a thing to anybody."
  - after: crate
    terms:
      [why bring the dog, bring Biscuit, dog on a train, smuggle, leave her at home, why a box,
       hide Biscuit, kennel, take her along]
    says:
      greta: "Biscuit goes where I go. Cannot leave her. She sings. One train to the Awards, and Dev on it. So, box."
  - after: crate
    terms:
      [known it was a dog, knew it was a dog, know it was a dog, standing next to the dog,
       beside the box, realise it was Biscuit, when did you realise, recognise a howl]
    says:
      kit: "I say that I heard it from my bed, and learned that it was a dog when you did. I cannot prove it. Nobody can prove a bed."
  - terms:
      [reason to hate you, hates you, anybody hate you, grudge against you, forgive you, have you
       wronged, done something terrible, your enemies, have you ever hurt, want you dead]
    until: [owl]
    says:
      kit: "I may have given somebody cause to hate me. I have published, after all. Let them say so themselves."
  - terms:
      [reason to hate you, hates you, anybody hate you, grudge against you, forgive you, have you
       wronged, done something terrible, your enemies, have you ever hurt, want you dead]
    until: [owl, brother, augusta-knows]
    says:
      augusta: "One is not a judge for thirty years without being hated. If anybody here has a complaint, let them bring it."
  - terms:
      [reason to hate you, hates you, anybody hate you, grudge against you, forgive you, have you
       wronged, done something terrible, your enemies, have you ever hurt, want you dead]
    until: [owl, kitten]
    says:
      cosima: "Hate me, darling? One does not reach the top without treading on somebody. Let them come forward."
  - terms:
      [reason to hate you, hates you, anybody hate you, grudge against you, forgive you, have you
       wronged, done something terrible, your enemies, have you ever hurt, want you dead]
    until: [owl, goose]
    says:
      dev: "Dev's said a lot of things on air, folks, and some of them landed on people. He'll let them make their own appeal."
  - after: goose
    terms:
      [reason to hate you, hates you, anybody hate you, grudge against you, forgive you, have you
       wronged, done something terrible, your enemies, have you ever hurt, want you dead]
    until: [owl]
    says:
      dev: "Cosima's got it in for Dev, folks, over the goose. He can't really argue with the decision."
  - terms:
      [reason to hate you, hates you, anybody hate you, grudge against you, forgive you, have you
       wronged, done something terrible, your enemies, have you ever hurt, want you dead]
    until: [owl, greta-knows-dev]
    says:
      greta: "Have done things. Somebody may hold one against me. Theirs to tell."
  - after: greta-knows-dev
    terms:
      [reason to hate you, hates you, anybody hate you, grudge against you, forgive you, have you
       wronged, done something terrible, your enemies, have you ever hurt, want you dead]
    until: [owl]
    says:
      greta: "Dev holds one against me. Borrowed his dog. Did not hand her back. Fair."
  - terms:
      [Pim know any secret, secret of yours, Pim know your secret, Pim have on you, Pim know about
       you, Pim blackmail you, Pim threaten you, afraid Pim would tell]
    says:
      kit: "Mr Pim had no secret of mine. He knew that I was unhappy, but I tell everybody that."
      cosima: "A steward knows everything about one, darling. But Mr Pim never used a secret, except to be kind with."
      dev: "Whatever Pim knew about Dev, folks, he kept it in the dressing room. Never a threat."
      augusta: "Mr Pim noticed a great deal, about all of us. He never threatened me with any of it."
  - after: cosima-sang
    terms:
      [anything else stolen, anything else missing, anything else taken, only the shoes, jewels,
       valuables, lose anything else]
    says:
      greta: "Lost shoes. Nothing else. Counted the socks."
      kit: "I have lost only my shoes. My poems were lying in full view, and were left."
      cosima: "Only the shoes, darling! My jewels were not touched. I have never been so insulted."
      dev: "Dev's only reporting the shoes, folks."
      augusta: "Nothing of mine is missing but the shoes."
  - after: note
    terms:
      [you know what you did, note mean, meaning of the note, what you did to me, wording of the
       note, words of the note]
    says:
      greta: "“You know what you did.” Somebody was hurt, and remembers. Note does not say how."
      kit: "“You know what you did to me.” It means an old wound, carefully kept. The note does not say whose."
      cosima: "“You know what you did to me”! It means that somebody has suffered, darling. I have sung it in four languages."
      dev: "“You know what you did.” That's an old foul, folks, and the note doesn't name the players."
      augusta: "“You know what you did to me” alleges a wrong, and omits the particulars. I should have sent it back."
  - after: owl
    terms:
      [who hates Greta, who hates Kit, who hates Cosima, who hates Dev, who hates Augusta, who hates
       the judge, who hates whom]
    says:
      greta: "Who hates whom? All said aloud tonight. Speak only for me: the judge."
      kit: "Every hatred here has now had a public reading. I answer only for mine, which is Cosima."
      cosima: "Who hates whom? You have heard the whole cast, darling. I only learn my own part, and it is Dev."
      dev: "Every grudge has been read out, folks. Dev only covers his own fixture, and that's been Greta."
      augusta: "Who hates whom is in evidence, and you may read it back. I answer only for Kit."
  - after: book
    terms:
      [own shoe, their own shoe, note to themselves, write to yourself, owner wrote the note,
       owner is the killer, owner guilty, note in own shoe]
    says:
      greta: "Cannot say what people do. Avoid them."
      kit: "I cannot say what the owner did. I have never understood people, even from the ankle down."
      cosima: "Do not ask me to follow the plot, darling. I only come on at the end."
      dev: "That's one for the panel, folks. Dev doesn't do tactics."
      augusta: "I said that the owner must explain. If you have a better argument, make it."
  - after: tray
    terms:
      [why did he go to the van, why did Pim go, go to the van himself, why go himself, pass the
       note on, passing the note on, why leave the pantry, why not tell the guard]
    says:
      greta: "Why Pim went? Did not tell me. Took cocoa, so meant it kindly."
      kit: "He did not tell me why he went. He never could leave a sadness alone."
      cosima: "Why did he go? He never said, darling. But he never in his life rang for anybody else."
      dev: "Pim never said why he went, folks. He was never one to duck a hard ball."
  - after: brother
    terms:
      [recognise you, judge recognise, judge remember you, know who you were, recognise Greta,
       remember Greta]
    says:
      greta: "Judge gave no sign of knowing me. Looked at her soup. Knew her at once."
      augusta: "I recognised Greta at once. One does not forget that jaw. I attended to my soup."
deduction:
  title: The wrong man
  text: |-
    Nobody hated Mr Pim, and the note was not for him. It had been pushed into the toe of a shoe, where its owner would find it on dressing, just before the tunnel. But at the last minute he took the shoes away to clean, and found it first. He saw a quarrel, and made two cups of cocoa.

    The killer waited in the dark, beside a howling dog, and struck whoever came through the door. It could not possibly be Mr Pim, who never left his lamps in a tunnel.

    The half-cleaned {killer.marked_shoes} belong to **{killer.target}**. But nobody posts a letter in their own shoe. {killer.target} was meant to die tonight, and only one person on this train could write, “You know what you did to me.” It was **{killer.name}**.
