# Where fresh cases happen, and who investigates. Each setting has six rooms and three noises,
# an hour each, which can be heard everywhere. A room's flaw must hold for any one hour.
settings:
  - name: Ravensmoor Manor
    servant: the butler
    dining: Dining Room
    starts: 20
    events: [the thunderstorm, the bell ringing, the fireworks]
    rooms:
      - {name: Library, store: true, alone: "reading by the fire", flaw: "A bat had got in, and the door was locked that whole hour.", together: "building a fort out of books"}
      - {name: Hothouse, alone: "admiring the orchids", flaw: "The plants were being smoked for greenfly. Nobody could have breathed in there.", together: "hunting for a lost tortoise"}
      - {name: Cellar, alone: "reading the wine labels", flaw: "The steps were being mended then, and there was no way down.", together: "building a tower of corks"}
      - {name: Ballroom, alone: "sitting in the window seat", flaw: "The floor was being waxed that hour, behind locked doors.", together: "learning the waltz"}
      - {name: Attic, store: true, alone: "looking through old hats", flaw: "The gardener had borrowed the ladder for that hour. There is no other way up.", together: "running the old train set"}
      - {name: Nursery, alone: "resting on the little sofa", flaw: "The cat was having kittens in there, and the vet let nobody in.", together: "doing a jigsaw of the sea"}
    occasions:
      - {title: Eighty Candles, blurb: "A birthday, a cake, and one guest who did not wish for many happy returns.", victim: Lady Winifred Ash, short: Lady Ash, pronouns: [she, her, her], scene: Study, weapon: a bronze stag, text: "Lady Winifred Ash collected people as others collect spoons. For her eightieth birthday she invited her five favourites, and blew out every candle herself."}
      - {title: The Last Night at Ravensmoor, blurb: "The house is sold. Its owner leaves a day early.", victim: Colonel Piers Quill, short: the Colonel, pronouns: [he, him, his], scene: Map Room, weapon: a croquet mallet, text: "Colonel Piers Quill had sold the family home at last, and was delighted. He asked five friends to help him finish the wine."}
  - name: The S.S. Halcyon
    servant: the steward
    dining: Saloon
    starts: 21
    events: [the foghorn test, the deck concert, the hailstorm]
    rooms:
      - {name: Gym, alone: "riding the exercise bicycle", flaw: "The weights had rolled loose, and the crew had roped the place off for that hour.", together: "taking turns on the rowing machine"}
      - {name: Cinema, alone: "watching a film about whales", flaw: "The projector had caught fire, and the place was locked to clear the smoke.", together: "shouting at an old pirate film"}
      - {name: Card Room, store: true, alone: "building a house of matchboxes", flaw: "The captain was marrying two sailors in there, with no guests allowed.", together: "playing dominoes for peanuts"}
      - {name: Sick Bay, alone: "lying down in the dark", flaw: "The nurse had locked up for that hour, and gone to supper.", together: "trying on bandages"}
      - {name: Laundry, alone: "looking for a lost sock", flaw: "A washing machine had burst. The room was waist deep in foam, and sealed.", together: "folding sheets to keep warm"}
      - {name: Wheelhouse, store: true, alone: "studying the maps", flaw: "The officers were sitting an exam in there, behind a locked door.", together: "arguing over a map"}
    occasions:
      - {title: The Forty-First Murder, blurb: "A famous writer has reached her last chapter.", victim: Vera Stirling, short: Vera, pronouns: [she, her, her], scene: Suite, weapon: a brass lantern, text: "Vera Stirling wrote forty murder mysteries, and said that real killers were all fools. Five friends came aboard, in harbour, to toast her next book."}
      - {title: The Winning Ticket, blurb: "The luckiest man afloat runs out of luck.", victim: Sam Pereira, short: Sam, pronouns: [he, him, his], scene: Stateroom, weapon: an ice bucket, text: "Sam Pereira drove a bus until he won the lottery. Now he was taking five friends round the world, and had reached the first harbour."}
  - name: Edelweiss Lodge
    servant: the caretaker
    dining: Dining Hall
    starts: 19
    events: [the avalanche siren, the yodelling contest, the blizzard]
    rooms:
      - {name: Sauna, alone: "thawing out", flaw: "The door was locked for that hour, while the benches were scrubbed.", together: "seeing who would give up first"}
      - {name: Boot Room, store: true, alone: "drying a pair of socks", flaw: "A goat had got in. The staff shut it up in there, alone, for that whole hour.", together: "trying to mend a sledge"}
      - {name: Lounge, store: true, alone: "dozing by the stove", flaw: "The stove was smoking so badly that the room was closed for that hour.", together: "toasting marshmallows"}
      - {name: Loft, alone: "reading old visitors’ books", flaw: "Two men spent that hour in there mending the roof, and saw no guest.", together: "telling ghost stories"}
      - {name: Games Room, alone: "working on a chess problem", flaw: "The mountain rescue team had the room for a private meeting.", together: "playing table tennis very badly"}
      - {name: Woodshed, alone: "splitting logs", flaw: "The door was padlocked for that hour, while the snow was cleared off the roof.", together: "stacking logs for a bet"}
    occasions:
      - {title: Downhill from Here, blurb: "The champion has had her last fall.", victim: Renate Kofler, short: Renate, pronouns: [she, her, her], scene: Trophy Room, weapon: a silver cup, text: "Renate Kofler got rich by winning every ski race, and never learned to lose. Five friends came up for the weekend."}
      - {title: A Cold Supper, blurb: "A chocolate king comes to a bitter end.", victim: Walter Zeller, short: Walter, pronouns: [he, him, his], scene: Den, weapon: a giant cowbell, text: "Walter Zeller made the best chocolate in the mountains, and cried at weddings. He had asked five old friends to supper, to say that he was retiring."}
  - name: The Orpheum Theatre
    servant: the doorman
    dining: Foyer
    starts: 21
    events: [the band rehearsal, the roadworks, the street parade]
    rooms:
      - {name: Wardrobe, alone: "trying on cloaks", flaw: "The room was sealed for that hour, and being sprayed for moths.", together: "dressing up as a horse"}
      - {name: Green Room, alone: "reading old reviews", flaw: "The magician’s doves were loose in there, and he had locked the door.", together: "playing charades"}
      - {name: Royal Box, alone: "enjoying the best seat", flaw: "The door handle had come off, and nobody could get in all that hour.", together: "waving at an empty house"}
      - {name: Prop Store, store: true, alone: "sitting on a cardboard throne", flaw: "The stagehands had parked a wooden elephant across the door, and it stayed there all that hour.", together: "fighting with rubber swords"}
      - {name: Ticket Hall, store: true, alone: "looking at the seating plan", flaw: "The money was being counted then, with the shutters down and the door barred.", together: "folding programmes"}
      - {name: Workshop, alone: "looking at the painted forest", flaw: "The floor was wet with glue for that hour. You would still be stuck to it.", together: "painting a castle"}
    occasions:
      - {title: The Final Curtain, blurb: "He had died on stage nine hundred times. This death will not be reviewed.", victim: Sir Roland Pike, short: Sir Roland, pronouns: [he, him, his], scene: Star’s Room, weapon: a golden statuette, text: "Sir Roland Pike had announced his farewell performance, for the sixth time. On the eve of it he gave a dinner in the theatre for five admirers."}
      - {title: Now You See Her, blurb: "The great escape artist meets something that she cannot get out of.", victim: Zelda Quist, short: Zelda, pronouns: [she, her, her], scene: Office, weapon: an iron padlock, text: "Zelda Quist had escaped from safes, sacks and three marriages. She had just bought the theatre where she began, and asked five friends to see it."}
  - name: The Aldgate Museum
    servant: the night guard
    dining: Great Hall
    starts: 20
    events: [the alarm test, the organ recital, the downpour]
    rooms:
      - {name: Egypt Room, store: true, alone: "keeping the mummies company", flaw: "The steel shutters came down by mistake, and the room stood empty all that hour.", together: "spelling rude words in picture writing"}
      - {name: Whale Hall, alone: "counting the ribs", flaw: "The whale was being lowered then, and every door was locked.", together: "having a forbidden picnic"}
      - {name: Gift Shop, alone: "choosing postcards", flaw: "The shop was shut for stocktaking, with two clerks inside who saw nobody.", together: "racing wind-up dinosaurs"}
      - {name: Bug House, alone: "looking at the butterflies", flaw: "The live ants had escaped, and the door was taped shut for that hour.", together: "playing dares with a live beetle"}
      - {name: Star Dome, alone: "lying under the planets", flaw: "An astronomy club had the place for that hour, and let in members only.", together: "inventing new constellations"}
      - {name: Armour Room, store: true, alone: "admiring the helmets", flaw: "The swords were being counted then, behind a locked door.", together: "getting a helmet unstuck"}
    occasions:
      - {title: The Newest Exhibit, blurb: "A night at the museum, and one more thing that is no longer alive.", victim: Professor Yara Sethi, short: the Professor, pronouns: [she, her, her], scene: Archive, weapon: a stone axe, text: "Professor Yara Sethi had dug up a lost city, grown rich on it, and given the museum a new wing. Five friends dined with her before the opening."}
      - {title: Do Not Touch, blurb: "A great collector is about to give it all away.", victim: Conrad Weiss, short: Conrad, pronouns: [he, him, his], scene: Gallery, weapon: a meteorite, text: "Conrad Weiss owned six thousand beautiful things, and had never let anyone hold one. Tomorrow the museum would get them all. Five friends came to watch him suffer."}
  - name: The Grand Meridian Hotel
    servant: the night porter
    dining: Restaurant
    starts: 20
    events: [the wedding dance, the sandstorm, the car rally]
    rooms:
      - {name: Palm Court, alone: "listening to the fountain", flaw: "The fountain had overflowed, and the place was closed for that hour.", together: "fishing for coins in the fountain"}
      - {name: Pool House, alone: "floating in the shallow end", flaw: "The water was being treated then, and the door was chained.", together: "racing rubber ducks"}
      - {name: Piano Bar, alone: "picking out a tune", flaw: "A film star had hired the room for that hour, with a guard on the door.", together: "singing all the wrong words"}
      - {name: Baggage Room, store: true, alone: "looking for a lost suitcase", flaw: "A customs officer had the room sealed for that whole hour.", together: "trying to shut a suitcase"}
      - {name: Writing Room, store: true, alone: "writing postcards", flaw: "A peacock had taken the room over, and the staff were letting nobody in.", together: "doing the giant crossword"}
      - {name: Barber Shop, alone: "resting under a hot towel", flaw: "The bridegroom had locked himself in there, alone, to think things over.", together: "spinning in the chairs"}
    occasions:
      - {title: Late Checkout, blurb: "She had kept the best room for thirty years. Somebody wanted her out.", victim: Madame Tamar Orlov, short: Madame Orlov, pronouns: [she, her, her], scene: Penthouse, weapon: a marble ashtray, text: "Madame Tamar Orlov once got a cold breakfast at this desert hotel, so she bought it. Thirty years on, five friends flew in to mark the anniversary."}
      - {title: No Stars, blurb: "The most feared critic in the world has one last complaint.", victim: Rafael Ward, short: Rafael, pronouns: [he, him, his], scene: Blue Suite, weapon: the reception bell, text: "Rafael Ward could close a hotel with one sentence, and was rich from doing it. He hated to eat alone, so five friends had followed him into the desert."}
  - name: Wexcombe College
    servant: the porter
    dining: Hall
    starts: 19
    events: [the bagpipe practice, the rugby club party, the gale]
    rooms:
      - {name: Chapel, alone: "enjoying the candles", flaw: "A piece of ceiling had come down, and the door was locked until the builder had been.", together: "rubbing brasses"}
      - {name: Science Lab, alone: "reading the labels on the jars", flaw: "A student had made a purple smell, and the room was sealed for that hour.", together: "looking at crumbs under a microscope"}
      - {name: Common Room, store: true, alone: "reading last week’s papers", flaw: "The chess club had the room for a match, and bolted the door.", together: "arguing over a word game"}
      - {name: Boathouse, alone: "watching the river", flaw: "An angry swan held the doorway for that whole hour. Nobody got by.", together: "sitting in a boat on dry land"}
      - {name: Observatory, alone: "looking for Saturn", flaw: "The stairs were being varnished then, and nobody went up.", together: "taking turns at the eyepiece"}
      - {name: Music Room, store: true, alone: "looking through the records", flaw: "The piano tuner had the room to himself, and he locks the door.", together: "sharing one piano"}
    occasions:
      - {title: The Last Lecture, blurb: "Everybody’s favourite teacher has a lesson left to give.", victim: Dr Tobias Wren, short: Dr Wren, pronouns: [he, him, his], scene: Old Library, weapon: a marble owl, text: "Dr Tobias Wren got rich on one textbook, yet never gave up evening classes. Five old pupils came back to see him retire."}
      - {title: A Matter of Degree, blurb: "The college’s richest student has been sent down for good.", victim: Dame Ursula Penn, short: Dame Ursula, pronouns: [she, her, her], scene: Turret, weapon: a ceremonial mace, text: "Dame Ursula Penn was thrown out of Wexcombe at nineteen. This week she bought the college, and brought five friends to watch her enjoy that."}

detectives:
  - name: Inspector Sorrel
    manner: You are tired and polite, and would like to be home by midnight.
    openings:
      - "Good evening. I am sorry about {victim}. Tell me who hated whom, and we can all go to bed."
      - "Thank you. I believed some of that."
      - "I have been promised a doctor’s report. I have been promised many things."
      - "I have run out of pages. Please lie more briefly."
      - "One more round, and then one of you gets a lift in my car."
  - name: Sergeant Pascoe
    manner: This is your first murder, and you are trying not to look thrilled.
    openings:
      - "Nobody move! Sorry. You may sit. Who would like to go first?"
      - "This is just like the exam. Do go on."
      - "I have sent for the doctor’s report. I said please."
      - "I have drawn a diagram. It has not helped."
      - "The Inspector is on the way, and I mean to finish first."
  - name: Captain Yusuf
    manner: You say very little, and wait. People cannot bear it.
    openings:
      - "{Victim} is dead. I am listening."
      - "Interesting. Again."
      - "Now, the time."
      - "Somebody here has stopped meeting my eye."
      - "I nearly have it. So do you."
  - name: Miss Tully
    manner: You are from the insurance company, and you have never paid a claim.
    openings:
      - "{Victim} was insured with us for a great deal. I take that personally."
      - "Your accounts do not balance. Let us go through them again."
      - "Next on the form is the time of the loss."
      - "I have heard better stories from people who burned their own sheds."
      - "There is one box left on my form, and it is for a name."
  - name: Commissioner Roux
    manner: You are famous, you know it, and you have no idea who did it.
    openings:
      - "Yes, it is I. You may speak freely. I already suspect everything."
      - "Just as I foresaw. Continue."
      - "I know the hour, of course. But I shall let the doctor have a try."
      - "The solution is obvious to me. I wonder, is it obvious to anyone else?"
      - "I shall now stay silent, and give you the pleasure of working it out."
