# How each kind of proof is told. A kind's dressings are taken in turn, and their words take the
# place of any in phrasing.yaml. Props are dealt one to a suspect, so there must be five or more.
plots:
  clock:
    - words:
        hook: "There had been a short struggle, and there was broken glass on the floor."
        watch: "{Victim}’s watch was broken | A report on the broken watch | The watch was on {victim}’s wrist, and was smashed when {he} fell. The hands have stopped at twenty past {shown}."
        follows gist: "{Victim} had a little ritual"
        follows: "{Servant} says that {victim} stopped on the stairs before dinner, as always, to set {his} watch by the big clock."
        clock gist: "A maid had a fright on the stairs"
        clock: "A maid dropped a tray on the stairs tonight. She says that the big clock struck {read} in her ear, at the very moment when {first} began."
        click: "The watch stopped at twenty past {shown}, when {decoy} had no alibi. But {victim} had set it by the clock on the stairs, which struck {read} as {first} began. That was really at {really}. So clock and watch were both an hour {off}, and the blow fell at twenty past {time}."
        nudge: "Is every witness that tells the time an honest one?"
    - words:
        hook: "{Victim}’s fall had swept a desk bare."
        watch: "A little clock fell with {victim} | A report on the travelling clock | {Victim} pulled {his} travelling clock off the desk as {he} fell. The hands stopped at half past {shown}."
        follows gist: "{Victim} had a sister far away"
        follows: "{Servant} says that {victim} always kept {his} travelling clock set to the time in the distant islands where {his} sister lives."
        clock gist: "{Victim}’s sister rang tonight"
        clock: "The cook took a call from {victim}’s sister, just as {first} began. The sister could not chat: it was {read} o’clock in the islands, and she had hens to shut in."
        click: "The travelling clock said half past {shown}, when {decoy} had no alibi. But it kept island time. When {first} began it was {really} here and {read} there, so the clock was an hour {off}. The blow fell at half past {time}."
        nudge: "Half past what, and where?"
    - words:
        hook: "{Victim} had been trying out a new camera, which lay nearby."
        watch: "The camera went off | A report on the last picture | The camera fired as {victim} fell. The picture shows only the ceiling, and is stamped a quarter past {shown}."
        follows gist: "{Servant} helped with the camera"
        follows: "{Servant} set the time on {victim}’s new camera this afternoon, and copied it from the kitchen clock."
        clock gist: "The cook has hung up her apron"
        clock: "The cook is telling everyone that she hung up her apron at {read} exactly, by the kitchen clock, just as {first} began."
        click: "The last picture was stamped a quarter past {shown}, when {decoy} had no alibi. But the camera took its time from the kitchen clock, which said {read} as {first} began. That was really at {really}. So both were an hour {off}, and the blow fell at a quarter past {time}."
        nudge: "Who told the camera what time it was?"

  errand:
    - words:
        hook: "The killer spent one hour in {store}, took the weapon from there, and struck in a later hour."
        visitors: "Two people visited {store} | The painter’s statement | “I was painting the passage behind {store} all evening, and the wall is thin. Only two people went in. One came during {early}, and I heard {first}. The other came during {late}, and I heard {second}.”"
        there gist: "At {between}, the weapon had not been taken"
        there: "A maid has told the police that she glanced into {store} from the doorway at {between}, between the two visits. The weapon was still in its place."
        gone gist: "At {between}, the weapon was already gone"
        gone: "A maid has told the police that she glanced into {store} from the doorway at {between}, between the two visits. Where the weapon should have been, there was only dust."
        click: "Only two people were ever alone with the weapon. The painter heard {first}, which means {one}, and an hour later {second}, which means {other}. It all turns on one glance into {store} between their visits."
        there means: "At {between} the weapon was still there. So {killer} took it. {decoy} had only wanted an hour away from the others, and left empty-handed."
        gone means: "At {between} the weapon had already gone. So {killer} took it. {decoy} came afterwards, and only wanted an hour away from the others."
        deed: "You had brought {weapon} from {store}, and it was over in a moment."
        nudge: "Who had the chance to fetch the weapon?"
    - words:
        hook: "{Victim} had locked the door. The killer spent one hour in {store}, took the spare key, and used it in a later hour."
        visitors: "Two people were near the spare key | The electrician’s statement | “I was under the floor of {store} all evening. Only two people came in, one at a time. During {early} I heard {first} above me. During {late} it was {second}.”"
        there gist: "At {between}, the key was still on its hook"
        there: "A waiter has told the police that he passed the open door of {store} on the stroke of {between}. The spare key was hanging on its hook."
        gone gist: "At {between}, the key was already missing"
        gone: "A waiter has told the police that he passed the open door of {store} on the stroke of {between}. The spare key’s hook was already bare."
        click: "Two people were alone with the spare key. From under the floor the electrician heard {first}, which means {one}, and an hour later {second}, which means {other}. Somebody saw the hook in the minute between them."
        there means: "At {between} the key was still there. So it left in {killer}’s pocket. {decoy} had only been in there to brood about {victim}."
        gone means: "At {between} the hook was bare. So the key had left in {killer}’s pocket. {decoy} came in later, and only to brood about {victim}."
        deed: "You let yourself in with the spare key, picked up {weapon}, and it was over in a moment."
        nudge: "When did the key leave its hook?"
    - words:
        hook: "{Victim}’s tea was drugged first. The killer spent one hour in {store}, took the only sleeping drops, and used them in a later hour."
        visitors: "Two people were near the drops | The plasterer’s statement | “I was working behind the wall of {store} all evening. The room had just two visitors, one at a time. During {early} I heard {first}. During {late} I heard {second}.”"
        there gist: "At {between}, the drops were still on the shelf"
        there: "The housekeeper has told the police that she checked {store} from the doorway at {between} exactly. The sleeping drops were on their shelf, and the bottle was full."
        gone gist: "At {between}, the drops had already gone"
        gone: "The housekeeper has told the police that she checked {store} from the doorway at {between} exactly. The sleeping drops were gone from their shelf."
        click: "Who could have taken the sleeping drops? The plasterer heard {first}, which means {one}, and an hour later {second}, which means {other}. The housekeeper looked in between the two."
        there means: "At {between} the bottle was still there, and full. So {killer} took it. {decoy} had only been sitting out a headache, and never touched it."
        gone means: "At {between} the bottle had gone. So {killer} had the drops. {decoy} came in afterwards, only to sit out a headache."
        deed: "You put the drops in {victim}’s tea, waited, and picked up {weapon}."
        nudge: "When did the drops leave their shelf?"

  route:
    - words:
        hook: "The door was bolted on the inside, and had to be broken down. Before dinner the guests had toured the place from top to bottom, and nobody is quite clean."
        ways: "There may be other ways into {scene} | The builder’s notes | Apart from the door, the plans show just two ways into {scene}, and I have tried neither. One is {one}. The other is {other}. Nobody could use either and stay clean."
        shut gist: "The killer did not use {name}"
        shut: "The police are hunting for the killer’s way into {scene}, and it was not {name}. {Blocked}"
        click: "The door was bolted, so the killer came by {name} or by {decoy_name}. One leaves {mark} on you, and the other {decoy_mark}. That made it {killer} or {decoy}. But nobody could have used {decoy_name}, so {decoy} picked up the {decoy_mark} on the tour before dinner. The {rest} came from the tour too. {killer} has been sitting here all along, wearing the {mark} from {name}."
        deed: "The door was bolted, so you squeezed in another way. You picked up {weapon}, and it was over in a moment."
        nudge: "The door was bolted. What would the way in have done to the killer’s clothes?"
      props:
        - {mark: "soot", name: "the old chimney", way: "the old chimney, which has never been swept", gist: "{you} has soot on both elbows", seen: "You have soot on your elbows. Nobody else has a speck of it.", blocked: "The flue was bricked up years ago."}
        - {mark: "green paint", name: "the serving hatch", way: "the serving hatch, which was painted green today", gist: "{you} has paint down one sleeve", seen: "There is green paint down your sleeve. The rest of us have none.", blocked: "The hatch is jammed by a crate that three constables could barely move."}
        - {mark: "yellow pollen", name: "the side window", way: "the side window, over a box of tall lilies", gist: "{you} is dusted with pollen", seen: "You have yellow pollen on your knees. You are the only one who has.", blocked: "An old spider’s web covers the frame, and not a thread is broken."}
        - {mark: "feathers", name: "the linen cupboard", way: "the back of the linen cupboard, where a pillow has burst", gist: "{you} has feathers down the collar", seen: "You have little white feathers in your collar. No one else has any.", blocked: "The cupboard is nailed shut, and the old nails are untouched."}
        - {mark: "rust", name: "the air shaft", way: "the air shaft, which is old iron, and damp", gist: "{you}’s back is streaked with rust", seen: "There is rust all down your back, and on nobody else’s.", blocked: "A fan has been spinning in the shaft all night. A mouse could not get past."}
        - {mark: "tar", name: "the skylight", way: "the skylight, across a roof that was tarred this morning", gist: "{you}’s shoes are sticky", seen: "There is tar on your shoes, and on nobody else’s.", blocked: "The skylight is padlocked from below, and has not opened in years."}
    - words:
        hook: "{Victim}’s secretary sat outside the door all evening. No guest passed her. The guests had spent the afternoon on a treasure hunt, and none came back clean."
        ways: "There may be back ways to {scene} | The surveyor’s notes | Apart from the door, only two routes could lead to {scene}, if they are still open. One is {one}. The other is {other}. Each would leave its mark."
        shut gist: "The killer did not come by {name}"
        shut: "The police wondered if the killer reached {scene} by {name}, but {servant} says no. {Blocked}"
        click: "Nobody passed the secretary, so the killer took {name} or {decoy_name}. The first leaves {mark}, as on {killer}, and the second {decoy_mark}, as on {decoy}. But {decoy_name} had not been used. The {decoy_mark} came from the treasure hunt, like the {rest}. The {mark} came from the way to a murder."
        deed: "You went round the back to avoid the secretary, picked up {weapon}, and it was over in a moment."
        nudge: "Nobody used the door. Who looks as if they came another way?"
      props:
        - {mark: "flour", name: "the pantry passage", way: "the pantry passage, where a sack of flour has split", gist: "{you} has flour on both cuffs", seen: "There is flour on your cuffs, and on nobody else’s.", blocked: "The passage has been filled to the roof with potatoes since just before dinner."}
        - {mark: "cobwebs", name: "the old back stairs", way: "the old back stairs, which are thick with cobwebs", gist: "{you} is wearing cobwebs", seen: "You have cobwebs on your shoulders. The rest of us have none.", blocked: "The top ten steps fell in last winter."}
        - {mark: "black grease", name: "the goods lift", way: "the goods lift, up a cable black with grease", gist: "{you} has greasy nails", seen: "You have black grease under your nails. Nobody else has.", blocked: "The lift has been stuck since Tuesday, and plugs its shaft like a cork."}
        - {mark: "glitter", name: "the junk room", way: "the junk room, between heaps of glittery decorations", gist: "{you} is sparkling", seen: "You have glitter behind your ears. You are the only one who has.", blocked: "Its far door has been papered over, and the paper is not torn."}
        - {mark: "whitewash", name: "the balcony", way: "the balcony, over a rail wet with whitewash", gist: "{you} has white knees", seen: "There is whitewash on your knees, and on no one else’s.", blocked: "A dove is nesting against the balcony door, and not one egg has been disturbed."}

  guard:
    - words:
        hook: "{Victim}’s terrier, which barks at every guest, lay across the only door and made no sound. Dinner had been small, and every guest smuggled food out for later."
        ways: "That dog can be bought | Last month’s note to the dog-sitter | “I have tried every bribe on this terrier. Only two have ever kept it quiet: {one} and {other}.” Both were served at dinner tonight, and nowhere else."
        shut gist: "The terrier has gone off {way}"
        shut: "Nobody kept {victim}’s terrier quiet with {way}. The cook says that the dog stole some last week, was terribly ill, and now howls at the smell."
        click: "Why did the dog not bark? Because it was eating. Only {way} or {decoy_way} had ever kept it quiet, and two guests had left dinner with just those things. The other three were merely hungry. But the dog now howls at {decoy_way}, so {decoy} would have brought everyone running. The one with the {way} was {killer}."
        deed: "You gave the dog what you had saved from dinner, picked up {weapon}, and it was over in a moment."
        nudge: "Why did the dog keep quiet?"
      props:
        - {mark: "sausage", way: "sausage", gist: "{you} pocketed the last sausage", seen: "You left dinner with the last sausage in your pocket."}
        - {mark: "cheese", way: "cheese", gist: "{you} made off with the cheese", seen: "You wrapped all the cheese in a napkin, and took it away with you."}
        - {mark: "cake", way: "ginger cake", gist: "{you} took the last of the cake", seen: "The last slice of ginger cake went up your sleeve at dinner."}
        - {mark: "salmon", way: "smoked salmon", gist: "{you} smuggled out the salmon", seen: "You left the table with the rest of the smoked salmon, folded in a menu."}
        - {mark: "toast", way: "buttered toast", gist: "{you} emptied the toast rack", seen: "You walked out of dinner with every piece of buttered toast."}
        - {mark: "ham", way: "ham", gist: "{you} hid the ham", seen: "You slid all that was left of the ham under your coat at dinner."}
    - words:
        hook: "{Victim} had locked the door, and the only key was in {his} pocket. The lock had been picked. Earlier there had been a party game, for which each guest had to pocket something odd."
        ways: "The carpenter has seen the door | The carpenter’s opinion | “Lovely old lock, and the killer has scratched it. Only two things would leave such marks: {one} or {other}. I would bet my hammer on it.”"
        shut gist: "The lock was not picked with {way}"
        shut: "A constable has tried picking the lock of {scene} with {way} from home, and it cannot be done. {Fails}"
        click: "The scratches on the lock came from {way} or from {decoy_way}, and there was only one of each in the place. That made it {killer} or {decoy}. But {decoy_way} will not turn that lock, as the constable found out. The {mark} was in {killer}’s pocket all evening."
        deed: "You picked the lock, and then you picked up {weapon}. It was over in a moment."
        nudge: "What opened the door, and whose pocket was it in?"
      props:
        - {mark: "corkscrew", way: "a corkscrew", gist: "{you} walked off with the corkscrew", seen: "You have had the only corkscrew in your pocket since dinner.", fails: "The tip goes in, but will not turn."}
        - {mark: "dart", way: "a dart", gist: "{you} has been carrying a dart", seen: "You have carried a dart around all evening. It is the only one in the place.", fails: "The point is too short to reach."}
        - {mark: "lobster pick", way: "a lobster pick", gist: "{you} kept the lobster pick", seen: "There was one lobster pick at dinner, and you have had it ever since.", fails: "The pick just bends."}
        - {mark: "tent peg", way: "a tent peg", gist: "{you} has been carrying a tent peg", seen: "You have had a tent peg in your pocket all night. Nobody else has such a thing.", fails: "The peg is too thick to go past the first inch."}
        - {mark: "skewer", way: "a skewer", gist: "{you} took the skewer from the roast", seen: "You pulled the only skewer out of the roast, wiped it and kept it.", fails: "The skewer only slides round and round."}

  slip:
    - words:
        hook: "{Scene} was locked at once, and none of you was let in. {Victim} had been given presents that night."
        hidden: "The presents have been listed | {Victim}’s presents | Opened at dinner: {seen}.\nOpened later, alone, and found by the body: {hidden}. One of those two came from a guest. The other came sealed from abroad, a surprise to everyone."
        excuse gist: "One of the presents was from {decoy}"
        excuse: "A maid, who helped with the ribbon, says that {victim}’s present from {decoy} was {excused}."
        click: "Everyone spoke sadly of one of {victim}’s presents. Three had been opened at dinner. The other two never left {scene}, and yet {decoy} knew of {excused}, and {killer} of {thing}. {decoy} had given the first. So the second was the surprise from abroad, and there was only one way for {killer} to have seen it: by standing in that room."
        nudge: "Who has spoken of something that they could not have seen?"
      props:
        - {thing: "the brass telescope", mourned: "the brass telescope {he} never got to use", gist: "{Victim} never got to use that telescope"}
        - {thing: "the red slippers", mourned: "{his} brand-new red slippers", gist: "Those slippers were brand new"}
        - {thing: "the music box", mourned: "the music box {he} was given", gist: "Who will wind the music box now?"}
        - {thing: "the paper kite", mourned: "the paper kite {he} never flew", gist: "That kite will never fly"}
        - {thing: "the little lemon tree", mourned: "the little lemon tree {he} was given", gist: "Someone should water the lemon tree"}
        - {thing: "the ship in a bottle", mourned: "{his} new ship in a bottle", gist: "That little ship has lost its captain"}
        - {thing: "the yellow umbrella", mourned: "the yellow umbrella {he} never took out", gist: "That umbrella never saw rain"}
    - words:
        hook: "{Scene} was sealed at once. At dinner {victim} had been full of plans for next year."
        hidden: "{Victim} kept a list of plans | Next year’s plans | The list lay by the body, and none of you had been shown it until now.\nMarked “announced at dinner”: {seen}.\nNot marked: {hidden}. Underneath: “Told one guest about one of these. Thought of the other just now, and shall tell nobody.”"
        excuse gist: "{Victim} told {decoy} a plan in private"
        excuse: "A waiter says that {victim} took {decoy} aside before dinner, and whispered about a plan for next year: {excused}."
        click: "Everyone sighed over one of {victim}’s plans. Three had been announced at dinner. Two more were on the list beside the body, and yet {decoy} knew of {excused}, and {killer} of {thing}. {decoy} had been told in private. So the other was the idea that {victim} had that night and told to nobody. {killer} could only have read it on that list, in that room."
        nudge: "Who has spoken of something that they were never told?"
      props:
        - {thing: "the balloon trip", mourned: "{his} plans for a balloon trip", gist: "{Victim} will never go up in that balloon"}
        - {thing: "the tango lessons", mourned: "the tango lessons {he} will never take", gist: "{Victim} was going to learn the tango"}
        - {thing: "the home for old donkeys", mourned: "{his} dream of a home for old donkeys", gist: "What will happen to the donkeys?"}
        - {thing: "the move to a lighthouse", mourned: "{his} hopes of moving to a lighthouse", gist: "{Victim} would have liked the lighthouse"}
        - {thing: "the beehives", mourned: "the beehives {he} wanted", gist: "{Victim} was going to keep bees"}
        - {thing: "the walk across Spain", mourned: "{his} plan to walk across Spain", gist: "{Victim} will never walk across Spain"}
    - words:
        hook: "{Victim} had lately taken up painting, and had shown off some of the results at dinner. {Scene} was sealed at once."
        hidden: "The paintings have been listed | A list of {victim}’s paintings | Shown at dinner: {seen}.\nFound in {scene}, and never shown: {hidden}. A note says that one guest watched one of those two being painted last week. The other was begun after dinner tonight."
        excuse gist: "{decoy} once watched {victim} paint"
        excuse: "{Servant} says that {decoy} called on {victim} last week, and had to sit and watch {him} paint {excused}."
        click: "Everyone remembered one of {victim}’s paintings. Three had been shown at dinner. The other two had not, and yet {decoy} spoke of {excused}, and {killer} of {thing}. {decoy} had watched the first being painted last week. So the second was the one begun that night, and {killer} saw it while the paint was wet."
        nudge: "Who has admired something that was never shown?"
      props:
        - {thing: "the blue horse", mourned: "{his} painting of the blue horse", gist: "A blue horse, of all things"}
        - {thing: "the bowl of pears", mourned: "the bowl of pears {he} painted", gist: "Those pears have outlasted {victim}"}
        - {thing: "the crooked windmill", mourned: "{his} picture of the crooked windmill", gist: "I could grow fond of that windmill"}
        - {thing: "the sleeping pig", mourned: "{his} portrait of the sleeping pig", gist: "That pig looked so peaceful"}
        - {thing: "the sad clown", mourned: "the sad clown on {his} canvas", gist: "Who will want that clown now?"}
        - {thing: "the green sunset", mourned: "{his} brave try at a green sunset", gist: "No more sunsets for {victim}"}
