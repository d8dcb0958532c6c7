"""What the referee knows of English: which words say little, and which say much the same."""

from collections import defaultdict
from functools import lru_cache

from bot.engine.night.referee.words import listed, read, stem


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, listed(words)))


FILLER = stems(
    """
    clue ask tell told thought came own answer question explain describe mention say talk know think
    believe suppose mean wonder remember recall remind happen go get come make take put give let
    thing stuff bit lot kind way well now still even else one want need seem try use able going
    gonna wanna got yet honest honestly truly truth frankly precisely simply certainly surely
    possibly probably apparently anyway rather always already earlier ago sure quite whatever
    somewhere anywhere curious understand care mind pardon excuse sorry thank kindly dear
    darling madam sir mr mrs miss ms dr hello hi hmm lol btw yeah right earth hell deal story matter
    business wat wot wht wen whens hows howd whyd wer ur abt bout thats cos bc rly u r y ya
    """
)
"""They are in questions about anything."""

STOCK = stems(
    """
    whereabouts alibi movement vouch witness account confirm prove proof evidence statement report
    kill killer murder murderer crime commit guilty innocent confess blame suspect victim body scene
    die dead death alive motive reason relationship friend like hate feel trust believe expect doubt
    lie liar contradict claim swear hide secret fact version event theory enemy case continue change
    odd strange unusual suspicious see saw hear listen notice look watch find move touch speak time
    moment minute hour day night evening morning afternoon tonight today yesterday late early last
    first next long past begin start end arrive leave left stay wait return back away alone police
    gun weapon asleep stand gain note trouble final living nervous sorry room door window light fire
    bed sleep dinner eat drink wear walk work live call word person people place keep hold help good
    bad miss lock open plan act present condition position write read check hurt state sign man
    woman show afraid upstairs downstairs mistake mistaken recognise recognize town access add
    message scream noise voice struggle follow side party
    """
)
"""A detective would use them in any case at all."""

COMMON = STOCK | stems(
    """
    best better far fine half hand hard head home house idea later life line little lose love meet
    name new old once own part real rest same side sound spend stop ten three true turn two week
    wish wrong year big boy buy few hit lay pay run set sit six top four five seven eight nine
    twelve second third whole full small large short young high low hot cold warm black white red
    blue green dark nice poor great funny usual often sometimes together different certain quiet
    busy happy ready free close tomorrow month lunch supper breakfast food water tea table chair
    floor wall face eye foot arm lady gentleman girl child family guest constable sergeant inspector
    detective officer bring carry send pull push pick drop catch hang shut wake play follow reach
    pass become finish enjoy prefer worry bother learn visit decide agree admit manage favourite
    favorite job front picture course order point charge
    """
)
"""They say something, but one of them in common is chance."""

_SYNONYMS = """
    father dad daddy papa, mother mum mom mummy mama, grandmother granny gran nan grandma,
    grandfather grandpa grandpapa granddad, aunt auntie, baby newborn infant child birth born,
    brother sister sibling, wife husband spouse, marry wed wedding marriage husband propose,
    fiance fiancee engaged engagement betrothed, boyfriend girlfriend lover sweetheart beau,
    relative related ancestor kin descended, doctor surgeon physician medic gp,
    lawyer solicitor attorney, police constable policeman cop sergeant officer,
    gun pistol revolver rifle shotgun firearm weapon, shoot shot gunshot bang bullet gun,
    bullet cartridge ammunition, knife blade dagger, poison toxin venom, body corpse,
    drug medicine pill tablet draught tonic medication, syringe needle injection inject,
    kill murder, die dead death kill, threat threaten swear, witness vouch alibi,
    argue argument row quarrel fight squabble dispute, shout yell scream, cry weep sob tears howl,
    hate dislike loathe resent grudge despise, like dislike fond love, feel hate love fond,
    radio broadcast, wear dress clothes, pet dog cat, laundry washing,
    angry furious livid cross upset sulk, lie fib pretend untrue,
    steal thief theft pinch nick rob pilfer, poach net,
    fake forge forgery false counterfeit phoney bogus imitation, cheat rig fiddle,
    hide conceal stash, find discover, see saw spot notice watch observe, hear overhear listen,
    noise sound, smell scent stink odour perfume whiff, eat meal supper dinner food,
    drink drunk booze alcohol, sleep asleep nap doze bed, wake awake, wash rinse clean scrub,
    bath tub bathe bathroom, wet soaked damp dripping drenched, mud muddy dirt dirty,
    mist fog misty foggy, rain shower storm, lamp light lantern, burn fire arson blaze,
    money cash pounds funds, debt owe loan lend borrow, pay wage salary payroll allowance,
    inherit inheritance heir legacy bequest bequeath trustee, gain benefit profit inherit,
    bet wager gamble, buy purchase, sell sale, blackmail extort, sack dismiss fired notice,
    quit resign, account ledger, letter note envelope message, page sheet paper, sign signature,
    phone telephone call ring, photo photograph picture portrait, tape reel recording,
    type typewriter typist, book memoir, diary journal notebook, song ballad tune sing,
    poem ode verse poetry recite, bag handbag purse, suitcase luggage baggage trunk,
    clothes costume outfit suit dress, coat overcoat jacket, shoe boot footwear, shawl scarf,
    jewel jewellery jewelry gem stone diamond, necklace pendant locket, flower bouquet florist,
    spoon cutlery silverware, fingerprint print, footprint footstep track, boat ship steamer vessel,
    quay dock jetty pier wharf, bike bicycle cycle cyclist, car drive motor, lorry truck van,
    train railway, horse pony mare, dog hound puppy, stair staircase step, corridor passage hallway,
    cellar basement, attic loft, bin rubbish trash wastepaper dustbin, fridge freezer refrigerator,
    oven stove range, cupboard cabinet closet, garden yard courtyard grounds, path route track,
    hurt injure injury wound, hit strike punch thump, ill sick unwell, flee escape elope bunk,
    scared afraid frightened fear, ghost haunt phantom, university uni college,
    war army regiment soldier, diet slim, cook bake, complain complaint grievance grumble,
    missing vanish disappear gone lost mislaid, throw chuck toss hurl, tamper meddle interfere,
    leave left exit, motive reason grudge, clock watch, meat beef steak, name surname,
    trip journey travel, post mail letter, kick foot, grow raise childhood born,
    company firm employer, cancel axe scrap, thin slim weight, noise knock bang,
    cover sheet, cheat swindle fraud con
"""


@lru_cache(maxsize=64)
def synonym_table(groups: tuple[tuple[str, ...], ...]) -> dict[str, frozenset[str]]:
    """By stem, the stems that a player may use in its place."""
    table: dict[str, frozenset[str]] = defaultdict(frozenset)
    for group in groups:
        alike = {word.stem for word in read(" ".join(group))}
        for word in alike:
            table[word] |= alike - {word}
    return dict(table)


SYNONYMS = synonym_table(tuple(tuple(group.split()) for group in _SYNONYMS.split(",")))

FEELINGS = stems(
    """
    hate dislike love fond friend angry argue argument quarrel fight grudge motive reason forgive
    threaten owe debt inherit kill die cruel rude
    """
)
"""A Statement with these in it says how the speaker stood with the victim."""
