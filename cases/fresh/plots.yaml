# How each kind of proof is told. A kind's dressings are taken in turn, and their words take the
# place of any in phrasing.yaml. Props are dealt one to a suspect, so there must be five or more.
plots:
  clock:
    - words:
        hook: "{Victim} had never been late for anything in {his} life."
        watch: "{Victim}’s watch was broken | The broken watch | It was on {victim}’s wrist, and was smashed when {he} fell. The hands have stopped at twenty past {shown}."
        follows gist: "{Victim} trusted the big clock on the stairs"
        follows: "{Victim} set {his} watch by the big clock on the stairs just before dinner. {He} trusted no other."
        clock gist: "The big clock on the stairs is an hour {off}"
        clock: "The big clock on the stairs has been exactly one hour {off} since it was cleaned this morning."
        click: "The watch stopped at twenty past {shown}, when {decoy} had no alibi, and it nearly sent the wrong person to prison. But {victim} had set it by the clock on the stairs, and that clock was an hour {off}. It was really twenty past {time}."
        nudge: "Is every witness that tells the time an honest one?"
    - words:
        hook: "There had clearly been a short struggle."
        watch: "A little clock fell with {victim} | The travelling clock | {Victim} took it everywhere, and pulled it off the table as {he} fell. It stopped at half past {shown}."
        follows gist: "{Victim} kept a clock on island time"
        follows: "{Victim} kept {his} little travelling clock set to the time in the islands, where {his} sister lives."
        clock gist: "The islands are not on our time"
        clock: "I have telephoned {victim}’s sister in the islands. The time there is one hour {ahead} ours."
        click: "The travelling clock said half past {shown}, and for that hour {decoy} had no alibi. But {victim} kept it on {his} sister’s time, and the islands are an hour {ahead} us. Here, it was half past {time}."
        nudge: "Half past what, and where?"

  errand:
    - words:
        hook: "The weapon was in {store} when dinner ended, so the killer must have spent an earlier hour there."
        visitors: "Two people visited {store} | The painter’s statement | “I was up a ladder outside {store} all evening, facing the wall. Only two people went in. One came during {early}, and I heard {first}. The other came during {late}, and I heard {second}.”"
        there gist: "At {between}, the weapon had not been taken"
        there: "I looked into {store} on the stroke of {between}, when it was empty. {Weapon} was still in its place."
        gone gist: "At {between}, the weapon was already gone"
        gone: "I looked into {store} on the stroke of {between}, when it was empty. Where {weapon} should be, there was only dust."
        click: "Only two people were ever alone with {weapon}. The painter heard {first}, which means {one}, and an hour later {second}, which means {other}. It all turns on one glance into {store} between their visits."
        there means: "At {between} the weapon was still there. So {decoy} had left without it, and {killer} took it."
        gone means: "At {between} the weapon had already gone. So {decoy} came too late, and {killer} took it."
        deed: "You had brought {weapon} from {store}, and it was over in a moment."
        nudge: "Who had the chance to fetch the weapon?"
    - words:
        hook: "{Victim} had locked the door. The killer used the spare key, and must have spent an earlier hour in {store}, where it hangs."
        visitors: "Two people were near the spare key | The electrician’s statement | “I was under the floor of {store} all evening. Only two people came in, one at a time. During {early} I heard {first} above me. During {late} it was {second}.”"
        there gist: "At {between}, the key was still on its hook"
        there: "I passed {store} on the stroke of {between}, and the door stood open. The spare key was hanging on its hook."
        gone gist: "At {between}, the key was already missing"
        gone: "I passed {store} on the stroke of {between}, and the door stood open. The spare key’s hook was already bare."
        click: "Two people were alone with the spare key. From under the floor the electrician heard {first}, which means {one}, and an hour later {second}, which means {other}. Somebody saw the hook in the minute between them."
        there means: "At {between} the key was still on it. So {decoy} had not touched it, and it left in {killer}’s pocket."
        gone means: "At {between} it was bare. So there was no key for {decoy} to take: it had left in {killer}’s pocket."
        deed: "You let yourself in with the spare key, picked up {weapon}, and it was over in a moment."
        nudge: "When did the key leave its hook?"

  route:
    - words:
        hook: "The door was bolted on the inside, and had to be broken down."
        ways: "There are other ways into {scene} | The builder’s drawing | Apart from the door, there are just two ways into {scene}. One is {one}. The other is {other}. Nobody could use either and stay clean."
        shut gist: "Nobody came through {name}"
        shut: "{Blocked}"
        click: "The door was bolted, so the killer came by {name} or by {decoy_name}. One leaves {mark} on you, and the other {decoy_mark}. That made it {killer} or {decoy}. But nobody had used {decoy_name}; {decoy} had only {decoy_excuse}. And {killer} has been sitting here all along, wearing the {mark}."
        deed: "The door was bolted, so you squeezed in another way. You picked up {weapon}, and it was over in a moment."
        nudge: "The door was bolted. What would the way in have done to the killer’s clothes?"
      props:
        - {mark: "soot", name: "the old chimney", way: "the old chimney, which has never been swept", gist: "{you} has soot on both elbows", seen: "You have soot on your elbows. Nobody else has a speck.", blocked: "I have looked up the old chimney in {scene}. It was bricked up years ago, and every brick is in place.", excuse: "leaned on a dirty stove"}
        - {mark: "green paint", name: "the serving hatch", way: "the serving hatch, which was painted green today", gist: "{you} has paint down one sleeve", seen: "There is green paint down your sleeve. The rest of us have none.", blocked: "The serving hatch in {scene} has a crate of plates jammed behind it. It took three people to move it just now.", excuse: "brushed against a paint pot"}
        - {mark: "yellow pollen", name: "the side window", way: "the side window, over a box of tall lilies", gist: "{you} is dusted with pollen", seen: "You have yellow pollen on your knees. You are the only one who has.", blocked: "There is a spider’s web right across the side window of {scene}. It is weeks old, and not a thread is broken.", excuse: "knocked over a vase"}
        - {mark: "feathers", name: "the linen cupboard", way: "through the linen cupboard, where a pillow has burst", gist: "{you} has feathers down the collar", seen: "You have little white feathers in your collar. No one else has any.", blocked: "The linen cupboard behind {scene} is nailed shut. The nails are old, and have not been touched.", excuse: "punched a cushion"}
        - {mark: "rust", name: "the air shaft", way: "the air shaft, which is old iron, and damp", gist: "{you}’s back is streaked with rust", seen: "There is rust all down your back, and on nobody else’s.", blocked: "The air shaft into {scene} has a fan in it, which has been spinning all night. A mouse could not get past.", excuse: "sat against an old pipe"}
        - {mark: "tar", name: "the skylight", way: "the skylight, across a roof that was tarred this morning", gist: "{you}’s shoes are sticky", seen: "You have tar on your shoes. All the other shoes here are clean.", blocked: "The skylight over {scene} is padlocked from below, and the lock has not opened in years.", excuse: "trodden on a workman’s brush"}

  guard:
    - words:
        hook: "{Victim}’s terrier lay across the only door. It barks at every guest, and it never made a sound."
        ways: "That dog can be bought | Notes for the dog-sitter | “He will let nobody past in silence unless they give him {one} or {other}. Nothing else works.” Both were served at dinner tonight, and nowhere else."
        shut gist: "The dog has gone off {way}"
        shut: "That dog stole some {way} last week, and was terribly ill. Now it howls at the smell."
        click: "Why did the dog not bark? Because it was eating. Only {way} or {decoy_way} had ever kept it quiet, and two guests had left dinner with just those things. But the dog now howls at {decoy_way}, so {decoy} would have brought everyone running. The one with the {way} was {killer}."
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
        hook: "{Victim} had locked the door, and the only key was in {his} pocket. The lock had been picked."
        ways: "The carpenter has seen the door | The carpenter’s opinion | “Lovely old lock. Only two things in the world would leave these scratches: {one} or {other}. I would bet my hammer on it.”"
        shut gist: "The lock was not picked with {way}"
        shut: "The lock of {scene} cannot be opened with {way}. {Fails}"
        click: "The scratches on the lock came from {way} or from {decoy_way}, and there was only one of each in the place. That made it {killer} or {decoy}. But {decoy_way} will not turn that lock, as somebody took the trouble to find out. The {mark} was in {killer}’s pocket all evening."
        deed: "You picked the lock, and then you picked up {weapon}. It was over in a moment."
        nudge: "What opened the door, and whose pocket was it in?"
      props:
        - {mark: "corkscrew", way: "a corkscrew", gist: "{you} walked off with the corkscrew", seen: "You have had the only corkscrew in your pocket since dinner.", fails: "I have just tried. It goes in, but it will not turn."}
        - {mark: "dart", way: "a dart", gist: "{you} has been carrying a dart", seen: "You have carried a dart around all evening. It is the only one in the place.", fails: "I have just tried. It is too short to reach."}
        - {mark: "lobster pick", way: "a lobster pick", gist: "{you} kept the lobster pick", seen: "There was one lobster pick at dinner, and you have had it ever since.", fails: "I have just tried. It bends before the lock does."}
        - {mark: "tent peg", way: "a tent peg", gist: "Why has {you} got a tent peg?", seen: "You have had a tent peg in your pocket all night. Nobody else has such a thing.", fails: "I have just tried. It is too thick to go past the first inch."}
        - {mark: "skewer", way: "a skewer", gist: "{you} took the skewer from the roast", seen: "You pulled the only skewer out of the roast, wiped it and kept it.", fails: "I have just tried. It only slides round and round."}

  slip:
    - words:
        hook: "It had been a night for presents. The room was locked at once, and none of you was let in."
        hidden: "The presents have been listed | {Victim}’s presents | Opened at dinner: {seen}.\nOpened later, alone, and found by the body: {hidden}. One of those two came from a guest. The other came sealed from abroad, a surprise to everyone."
        excuse gist: "One of the presents was from {decoy}"
        excuse: "It was {decoy} who gave {victim} {excused}. I held my finger on the ribbon."
        click: "Everyone spoke sadly of one of {victim}’s presents. Three had been opened at dinner. The other two never left {scene}, and yet {decoy} knew of {excused}, and {killer} of {thing}. {decoy} had given the first. So the second was the surprise from abroad, and there was only one way for {killer} to have seen it: by standing in that room."
        nudge: "Who has spoken of something that they could not have seen?"
      props:
        - {thing: "the brass telescope", gist: "{Victim} never got to use that telescope"}
        - {thing: "the red slippers", gist: "Those slippers were brand new"}
        - {thing: "the music box", gist: "Who will wind the music box now?"}
        - {thing: "the paper kite", gist: "That kite will never fly"}
        - {thing: "the little lemon tree", gist: "Someone should water the lemon tree"}
        - {thing: "the ship in a bottle", gist: "{Victim} would have loved that little ship"}
        - {thing: "the yellow umbrella", gist: "That umbrella never saw rain"}
    - words:
        hook: "The room was sealed at once. At dinner {victim} had been full of plans for next year."
        hidden: "{Victim} kept a list of plans | Next year’s plans | The list lay by the body, and none of you had been shown it until now.\nMarked “announced at dinner”: {seen}.\nNot marked: {hidden}. Underneath: “Told one guest about one of these. Thought of the other just now, and shall tell nobody.”"
        excuse gist: "{Victim} told {decoy} a plan in private"
        excuse: "Before dinner, {victim} took {decoy} aside and whispered about {excused}. I was behind the curtain."
        click: "Everyone sighed over one of {victim}’s plans. Three had been announced at dinner. Two were only on the list beside the body, and yet {decoy} knew of {excused}, and {killer} of {thing}. {decoy} had been told in private. So the other was the idea that {victim} had that night and told to nobody. {killer} read it on the desk."
        nudge: "Who has spoken of something that they were never told?"
      props:
        - {thing: "the balloon trip", gist: "{Victim} will never go up in that balloon"}
        - {thing: "the tango lessons", gist: "{Victim} was going to learn the tango"}
        - {thing: "the home for old donkeys", gist: "What will happen to the donkeys?"}
        - {thing: "the move to a lighthouse", gist: "{Victim} would have liked the lighthouse"}
        - {thing: "the beehives", gist: "{Victim} was going to keep bees"}
        - {thing: "the walk across Spain", gist: "{Victim} will never walk across Spain"}
