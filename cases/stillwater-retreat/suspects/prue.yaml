# yaml-language-server: $schema=../../schema/suspect.json
id: prue
name: Prue Lindqvist
short: Prue
role: The manager
emoji: "🏷️"
colour: "#3f8fc4"
portrait: >-
  She runs the house and its gift shop, 55. She believes that peace is priceless, and she has priced
  it.
character: |-
  When you came, this was one old man in a leaking farmhouse. Now it has twelve beds and a mail-order catalogue. Somebody had to think about money, so that he did not have to.

  You were fond of him, as one is fond of a lighthouse. Lately he was restless, and it frightened you. Your daughter Kate runs the shop, and you have built all this for her. Jun is wasteful, Col is rude, Brad is a complaint on legs, and Skye's cheque has not cleared.

  **To play her:** smile like a hotel receptionist. Mention what things cost.
deflections:
  - I'm afraid that answer is not included in your stay.
  - Thank you for your question. I shall not be answering it, but it is important to us.
  - I would rather not say. May I interest you in a candle?
  - That desk is closed. Do try another enquiry.
retorts:
  - I have checked both items, and they are in order.
  - We do not give refunds on questions.
  - I am sorry that you feel there is a contradiction.
answers:
  denial: >-
    Certainly not. One does not burn down the shop. Not without looking at the insurance first.
  victim: >-
    Twelve years, and we never had a difference that could not be put down to breakages. He was no
    trouble at all. One dusted round him.
  motive: >-
    I have lost my only attraction. There may be a short rise in sales. I have not worked it out to
    the dollar.
  suspicion: >-
    I never discuss one guest with another. But Brad has broken four things, and Skye's cheque has
    not cleared.
  others:
    brad: A complaint on legs. I have put him in the room next to the bell.
    col: Rude to the guests, and muddy on the paths. I tell them that he is a test. They pay extra.
    skye: A valued guest, until her cheque comes back. She reads things upside down on my desk.
    jun: >-
      Wasteful. He peels things. I have spoken to him about the sighing, which reaches the dining
      room.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive,
         when did you come, how long worked here, how many years, start working here]
      text: Twelve years. It was one old man and a bucket under the leak. Now we have a catalogue.
    - terms: [job, manager, for a living, gift shop, occupation, your role, your duties, shop open]
      text: >-
        I think about money, so that nobody else need. The shop is open until five, including today.
    - terms:
        [cushion, weapon, smother, how did he die, how was he killed, suffocate, pillow,
         kind of cushion]
      text: >-
        It was our Serenity model, at forty-nine dollars. I would ask you not to mention that in
        your report.
    - terms: [knees, kneel, knees hurt, sore knees, bad knees, knee pain]
      until: [prue-knees-crack]
      text: Discomfort is included in the price. Everybody has it.
    - terms:
        [lentils, food, bell, eat, hate the lentils, hate the bell, when is the bell, like lentils]
      text: >-
        I do not eat the lentils myself, as that would be using stock. They are eleven cents a
        portion. The bell is at five, and nobody is required to like it.
    - terms:
        [his voice, silence, vow, was he silent, anyone heard him, really never spoke, say a word]
      text: Not one word. It is guaranteed in the brochure. Nobody here had ever heard his voice.
    - asks: [last-seen]
      terms: [last see him, see him alive, settle it tonight, settle what]
      text: >-
        Alive? At the evening session. He was looking at the gate again. I told him that we would
        settle it tonight. I meant the seating.
    - terms:
        [gate, locked, outsider, visitors, intruder, break in, someone from outside,
         why lock the gate]
      text: >-
        The gate is locked at night, for the guests' peace. Some of them would otherwise reach the
        village, and the chip shop.
    - terms:
        [daughter, children, family, married, Kate, have kids, are you a mother, where is Kate,
         have a child]
      text: >-
        My daughter Kate runs the shop. We were apart for a time, when she was small. Before tonight
        I had discussed that with one person only, and he is dead.
    - about: jun-pond
      asks: [motive]
      terms:
        [pond, inherit, mugs, gets the house, angry about the mugs, gain from his death,
         who benefits, furious with him]
      text: >-
        The house comes to me, yes. And he drowned two hundred mugs, and gave no reason. I was not
        angry. I sent him an invoice.
    - about: note
      terms:
        [note, threat, suggestion box, towels, take it seriously, threatening letter, Brad's threat,
         towels too small]
      text: >-
        We take all threats seriously. The towels are the standard size for a person who has let go
        of things.
    - about: post
      terms: [post, letters, read the mail, open the letters, read people's letters, snoop]
      text: >-
        I do not read the post. I hold it up to the light. As for Kate's bill, I have queried two of
        the items.
    - terms:
        [strange, restless, behaviour, mood, lately, acting, how did he seem, Teacher behave,
         seem different, Teacher upset]
      text: >-
        He had been restless. He walked about at night, and he had stopped smiling at the larger
        parties. I had been meaning to speak to him.
    - terms: [believe, faith, holy, saint, fraud, religious, spiritual, Teacher a fake, scam]
      text: I believe in it as a product. The repeat bookings are remarkable.
    - after: paper
      until: [prue-staff]
      terms:
        [snow, snowing, winter, season, time of year, arrive in the snow, does it snow,
         who came in winter, which month]
      text: >-
        It does snow here, in a hard winter. I would have to look up the others, but I came in the
        spring. It is our best season, and there is a supplement.
    - about: brad-flower
      terms:
        [outside his door, sunrise, dawn, who kneels, you the kneeler, secret admirer,
         creep upstairs, four in the morning]
      text: >-
        It is not I. If somebody is kneeling outside the timetable, they should be paying for it.
    - terms:
        [plumber, pipe, voices, quarrel, angry voice, shouting, argument, plumber hear you,
         argue with the Teacher, raise your voice]
      text: >-
        I heard nothing from the office, and I never raise my voice. The plumber is paid by the
        hour, and not to take dictation.
    - until: [prue-seats]
      terms:
        [notice, put up, pinned, announcement, speak tomorrow, going to speak, going to say,
         how did he tell you, how did you know he, decide to speak, why speak now,
         whose idea, why tomorrow, against him speaking]
      text: >-
        I pinned it up, at his wish. He pointed until I understood, and gave no reason. I advised
        against it, as silence is what we sell.
    - terms: [wednesday, where on Wednesday, Wednesday night, sign staff out, do on Wednesday]
      text: >-
        I was here, as always. I sign the staff out and in, and guests are not encouraged to leave.
    - about: room
      terms:
        [pills, sleeping pills, parcel, battery, Germany, package, who knew about pills,
         when did parcel arrive, medication]
      until: [prue-seats]
      text: >-
        He took two sleeping pills every night, as everybody knew. The parcel came from Germany last
        week, with some sort of electrical item. He would not let me put it in stock.
    - about: room
      after: prue-seats
      terms:
        [pills, sleeping pills, parcel, battery, Germany, package, who knew about pills,
         when did parcel arrive, medication]
      text: >-
        He took two sleeping pills every night, as everybody knew. The parcel was that machine,
        which I took for a microphone. He would not let me put it in stock.
    - about: paper
      terms:
        [sandwich paper, little girl, four years old, coat, forgiven, girl in the coat,
         girl your daughter, whose child, rest of the quarrel]
      text: >-
        Children do wait. It builds character. The calmer lines are rather good, and I should like
        to know who owns the rights.
    - about: doctor
      terms:
        [doctor, autopsy, operation, nerves, no voice, mute, couldn't speak, know he couldn't talk,
         medical report, throat]
      text: >-
        I did not know about his voice, or any operation. It was long before my time, and one does
        not ask a holy man for a medical. I should like that report to say "vow".
    - about: tape
      terms:
        [tape, whisper, recording, your voice on tape, you whispering, Skye's tape]
      text: >-
        It is not I. Whispering after ten is against the rules, and so is recording it. That will be
        two fines.
    - terms:
        [touch the body, who found, find him, found the body, already dead, hot water,
         discover the body, when did you find, touch anything, check his pulse]
      text: >-
        He was dead when I came in with the hot water, at 9:30. I touched his wrist, and the light
        switch. And I plumped the cushion. One does.
    - asks: [noticed]
      terms: [notice anything, anything suspicious, anything unusual]
      text: I noticed nothing from the office. I notice people when they are checking out.
    - asks: [witness]
      terms: [vouch for you, anyone with you, anyone see you]
      text: >-
        Nobody. My door was shut from half past eight, and I had asked not to be disturbed. It is an
        hour for which I have no receipt.
    - after: skye-forging
      asks: [witness]
      terms: [blind, why close the blind, after the blind, who was with you, curtain]
      text: >-
        I was alone, before the blind and after it. I pulled it down because the work was
        confidential. I did not leave until 9:30.
    - asks: [evening]
      terms: [your evening, after supper, do tonight]
      text: >-
        The evening session, then supper, then paperwork. At 9:30 I took up his hot water. Since
        then I have been repricing.
    - asks: [hiding]
      terms: [holding back, not telling us, keeping from us]
      text: >-
        Our margins, chiefly. All guest information is confidential, and much of it is upsetting.
    - terms:
        [upstairs, his room, go inside, lock, go up there, go up to him, go to his room,
         go upstairs, go up earlier, visit him tonight, enter his room, why no lock, door unlocked]
      text: >-
        I went up at 9:30, as every night, and not at nine. His door has no lock. I had it taken
        off, so that I could always get at him.
    - terms:
        [ring anyone, phone, telephone, call anyone, call the police, make a call,
         who called police, use the phone]
      until: [prue-jun]
      text: I made no outside calls before I found him. Then the police, which I am told is free.
    - terms:
        [confide, tell the Teacher, told the Teacher, tell him, told him, confess to the Teacher,
         confess to him, tell the Teacher in private, tell him in private, share your secrets,
         knew your secrets, talk to the Teacher, open up to him]
      text: >-
        I did tell him one or two things, at the staff rate. I had understood that they would go no
        further.
    - terms:
        [who gets the house, inherit, his will, owns the house, heir, beneficiary,
         who wrote the will]
      text: The house comes to me. I typed the paper myself, to save him the trouble.
    - after: doctor
      terms:
        [machine, speaking machine, tested, used once, who knew, who else knew, device,
         who saw the machine, try the machine, show anyone else]
      text: >-
        He showed me that machine, and I did not grasp what it was for. I never heard it used. Whom
        else he showed, I cannot say.
    - about: prue-found
      terms:
        [irreplaceable, slip out, slip away, sneak out, sneak off, really in the office,
         leave the office, replace him, doing in the office, stay in the office, new Teacher]
      text: >-
        I was in the office until 9:30, and then I found him. He cannot be replaced. I have been
        through the whole Yellow Pages.
    - about: prue-knees
      terms: [snores, knee cushion, who snores, Brad's cushion, anyone else snore, torn cushion]
      text: >-
        Everybody kneels, and everybody aches. But only Brad snores, and only Brad has torn a
        cushion in two. It is on his bill.
    - about: col-prue
      terms:
        [chocolate, kneecap, wrappers, eat chocolate, knee operation, knee replacement, sweets,
         religious expense]
      text: >-
        Yes, there is chocolate, and yes, I have a new kneecap. The one is medical, and the other is
        a business asset.
    - about: skye-prue
      terms: [cabinet, clink, bottles, filing cabinet, in the drawer, what clinks, hiding bottles]
      until: [prue-whisky-crack]
      text: >-
        The cabinet holds office supplies, some of which are liquid. Guests are asked not to listen
        to the furniture.
    - about: book
      terms:
        [tea bags, book of sayings, who wrote the sayings, make up the sayings, copy the quotes]
      text: >-
        The sayings came from tea bags, yes. He never objected. I am looking into cough sweets for
        the third edition.
    - about: prue-note
      terms:
        [note, find the note, suggestion box, when did it arrive, Teacher see the note,
         who wrote the note, bank's paper]
      text: >-
        It came at lunchtime, on the paper of Brad's bank. I did not show the Teacher. I filed it
        under Towels.
    - about: prue-jun
      terms: [kitchen, rang, why call the kitchen, Jun come back, Jun's hair, how did Jun look]
      text: >-
        I rang the kitchen at 9:15, from my office, about the hot water. Eleven rings. Jun came in
        at half past, looking fed.
    - after: prue-jun
      terms:
        [ring anyone, phone, telephone, call anyone, call the police, make a call, who did you call,
         use the phone]
      text: >-
        I rang the kitchen at 9:15, and nobody answered. After I found him I rang the police, which
        I am told is free.
    - about: prue-whisky
      terms: [ink, apple blossom, suitcase, really ink, so much ink, came in spring, in the bottles]
      text: >-
        Ink, as I said. I came twelve years ago, in the spring, and there was a great deal to write
        down.
    - after: prue-whisky
      terms:
        [Kate, how old, left her, daughter, abandon Kate, Kate's age, was Kate four,
         who looked after Kate]
      text: >-
        Kate was small. I did not note the exact age. I left her, and I sent for her later. She was
        kept somewhere very reasonable.
    - about: skye-forging
      terms:
        [office, ten to nine, Skye saw you, Susan saw you, stay in the office, where did you go]
      text: >-
        I was in my office at ten to nine, and I stayed there. Susan will be charged for the use of
        the tower.
    - about: circle
      terms:
        [egg cup, forge, signature, drawing circles, signed copies, would you have signed,
         sign Brad's form for him, sign it yourself]
      text: >-
        I drew the circles, with an egg cup, and did not trouble him with it. He could not write, so
        it is hardly forgery. I would have done Brad's form too, at the premium rate.
    - about: prue-post
      terms:
        [keep the post, five dollars, why hold the mail, withhold letters, hide the letters,
         how long kept post]
      text: >-
        I keep everybody's post, and have done for years. It is in the small print. People are so
        much calmer when nobody loves them.
    - about: prue-staff
      terms:
        [great snow, "1989", city, staff book, Jun on Wednesday, when did Jun arrive,
         sure Jun was away]
      text: >-
        Jun came in the great snow of 1989, and he spent Wednesday night in the city. It is all in
        the staff book, with the deductions.
    - about: col-post
      terms:
        [umbrella, right, abandon your daughter, leave your girl behind, Col accuses you,
         behind the blind]
      text: >-
        I did not leave Kate like an umbrella. I kept the ticket. And there was nobody with me
        behind that blind.
    - about: prue-seats
      terms:
        [tickets, seats, microphone, really want him to speak, want him to speak, need him alive,
         profit from his speech, stop him speaking, glad he would speak]
      text: >-
        Yes, I wanted him to speak, though I do not know what he meant to say. Forty seats, at
        thirty dollars. I needed him alive until at least eleven tomorrow.
    - about: brad-search
      terms: [in your cupboard, lost property, open the cupboard, search the cupboard]
      until: [lost]
      text: >-
        My cupboard contains lost property, and is not on the tour. Brad might search his own
        conscience, which is smaller.
    - about: lost
      terms:
        [thank-you letters, why keep the letters, grateful guests, in the cupboard,
         use in advertising]
      text: Two thousand thank-you letters. No, they are not for sale. I am as surprised as you are.
    - about: brad-sausage
      terms: [sausages, woodshed, meat, know Jun was cooking, punish Jun, Brad and Jun eating]
      text: >-
        Sausages, on the premises! I knew nothing of it. That is two fines, and a charge for the
        woodshed.
    - after: col-card
      terms: [Susan, reporter, journalist, Skye's real name, Skye undercover, know who Skye was]
      text: A reporter. I did not know. I hope that she will mention our weekend rates.
    - about: wages
      terms:
        [wages, roof, farm, farm money, Col give, Col pay, Col's salary, uncashed cheques,
         work for free, Col's donation]
      text: >-
        Col has never cashed a cheque, and he paid for the roof. I did not ask why. One does not
        question a discount.
    - after: brad-form
      terms: [form, prison, jail, refuse to sign, why wouldn't he sign, Brad's court form]
      text: >-
        The Teacher would not draw on Brad's form. I do not think that he cared for forms. Prison, I
        am told, is also full board.
    - after: prue-seats
      terms: [tickets, seats, sold, how many tickets, ticket price, refunds, lose money]
      text: >-
        I sold forty seats, at thirty dollars. Now there will be refunds. I have never given one
        without lying down afterwards.
    - after: prue-staff
      terms:
        [great snow, "1989", snow, snowing, winter, season, time of year, arrive in the snow,
         who came in snow, when did it snow, Jun's crash]
      text: >-
        The great snow was in 1989, and Jun's van slid into our gate that day. He has very nearly
        paid for it. I myself came in the spring.
    - terms:
        [cost, price, how much, fees, expensive, what do guests pay, charge per week, rates,
         pay to stay]
      text: Nine hundred dollars a week, lentils included. Silence is extra at weekends.
    - terms:
        [write, read, illiterate, communicate, sign language, could he write, why couldn't he write,
         gestures, make himself understood]
      text: >-
        He never learned to write. He could nod, point and draw a circle. I have built a business on
        less.
    - terms:
        [could the plumber, suspect the plumber, plumber do it, trust the plumber,
         plumber the killer, plumber kill him, plumber a suspect, where was the plumber]
      text: >-
        The plumber could not have reached him. He was in the cellar, on the clock. I had locked him
        in, so that he would finish.
    - terms:
        [close the retreat, shut down, retire, want to leave, closing, was he leaving,
         Teacher want to quit, end the business, looking at the gate]
      text: >-
        If he wished to close us, he never put it in writing. He did look at the gate a good deal. I
        had a shrub planted.
    - terms:
        [what was he going to say, what would he say, speech, going to say tomorrow, say tomorrow,
         planning to say, his message, script, going to reveal]
      text: >-
        I do not know what he meant to say. I had sent up some suggestions. He put his bowl on them.
    - terms:
        [heard him speak, ever speak, ever talk, hear him talk, ever say anything, speak to you,
         say a word]
      text: I never heard him speak, in twelve years. It is guaranteed in the brochure.
    - terms:
        [breathe, anger is only weather, that saying, heard that phrase, in the book, trademark]
      text: >-
        "Anger is only weather" is new to me, and I have applied for the trademark. I do not say
        "Breathe". Breathing is assumed.
    - terms: [keys, key to the gate, who has the key, spare key, unlock the gate, open the gate]
      text: >-
        I hold the key to the gate, and it was locked all evening. Guests may apply to look at it.
    - terms:
        [blood, struggle, fingerprints, fight back, signs of violence, injuries, anything broken,
         did he resist]
      text: There was no struggle that I could see. The bowl was not even chipped, I am glad to say.
    - after: prue-whisky
      terms: [drink, drunk, alcohol, sherry, sober, been drinking, whisky, booze]
      until: [prue-whisky-crack]
      text: >-
        What I keep in my cabinet is for office use. I was perfectly sober at 9:30. I counted the
        spoons on my way up.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         full name]
      text: Prue Lindqvist, manager. I am fifty-five, before tax.
    - terms:
        [in love, lover, boyfriend, affair, romance, dating, relationship, crush, seeing someone]
      text: I am not in love. I looked into it once, and the running costs were absurd.
    - terms:
        [steal, stole, take anything, anything missing, lose something, theft, thief, rob,
         take from his room]
      text: Nothing is missing from his room. I did a stocktake, while I was waiting for the police.
    - terms:
        [new mug, on a mug, merchandise, Friday, selling mugs, cashing in, quote on a mug, mug cost]
      after: prue-found
      text: The new mug will be twelve dollars, from Friday. It is what he would have said.
    - after: jun-pond
      terms:
        [mugs, mugs worth, pond, how many mugs, why throw the mugs, invoice, cost of the damage]
      text: >-
        Two hundred mugs, at twelve dollars each. He put them in the pond on Monday, and he did not
        say why. I sent him an invoice.
    - terms: [battery, battery for, spare battery, kind of battery]
      after: room
      text: >-
        The battery is a spare, and came in the parcel. It is not a size that we stock.
    - after: post
      terms:
        [Kate's bill, childhood, why is Kate billing, daughter's invoice, Kate resent you,
         Kate's letter]
      text: >-
        Kate has billed me for one childhood. She feels that it was delivered late. I am rather
        proud of the layout.
    - after: brad-kitchen
      terms:
        [Jun away, Jun really, contract, Jun on Wednesday, where did Jun go, Jun free now,
         Jun come back Thursday, who cooked, raw lentils]
      text: >-
        Jun was in the city from Wednesday until Thursday. I signed him out. Nobody cooked, and the
        lentils were served raw. His contract runs for the Teacher's lifetime, so it has just
        expired.
    - terms:
        [hear the argument, hear the quarrel, hear the shouting, hear the voices, overhear,
         hear the row, hear the fight, hear yelling]
      text: >-
        I heard no quarrel. The office has a very good door. It was the first thing that I bought.
    - after: doctor
      terms:
        [two people, who were the two, which two, who was in there, pair in the room, whose voices]
      text: I cannot say who the two were. Neither of them had booked.
    - about: prue-knees-crack
      terms: [knees, stool, bell, loathe, hate the bell, milking stool, complain to him, knees hurt]
      text: >-
        I have bad knees, and I loathe the bell, and I have told him so. Not tonight, and never
        above a murmur. The stool is not for sale.
    - about: prue-whisky-crack
      terms:
        [sherry, ink, bottles, cabinet, drink, drunk, alcohol, lamp oil, apple blossom, sober,
         been drinking, whisky, lie about the ink]
      text: >-
        The bottles are sherry, all but one. I was sober at 9:30. The rest is as I told you: I came
        twelve years ago, in apple-blossom time.
    - after: prue-seats
      terms:
        [notice, put up, pinned, announcement, speak tomorrow, going to speak, whose idea,
         who wanted the notice, why announce it, who wrote the notice]
      text: >-
        The notice was his own idea, and I pinned it up. I had my doubts, until I thought of selling
        seats.
    - terms:
        [still on his face, where was the cushion, cushion when you, touch the cushion,
         pick up the cushion, touch the weapon, move the cushion, plump, position of the cushion,
         tamper with the scene]
      text: >-
        The cushion was there by him, and I am afraid that I plumped it before I thought. I could
        not swear to how it lay.
    - terms:
        [pass anyone, meet anyone, on the stairs, see the stairs, on your way up,
         anyone coming down, anyone go upstairs, in the corridor]
      text: >-
        I met nobody on the stairs at 9:30, and I cannot see them through my office door. I keep
        it shut.
    - terms:
        [who sleeps where, sleeps where, bedrooms, where do the staff sleep, where does Col sleep,
         where does Jun sleep, sleeping arrangements, over the shed]
      text: >-
        The Teacher is upstairs, and guests sleep in the house. Jun and Col are over the shed, at
        a small deduction.
    - terms:
        [react to the notice, people react, time did you pin, who saw the notice,
         who read the notice, when was it posted, anyone look worried, everyone's reaction]
      text: >-
        It went up this morning, and everybody read it. It was very quiet afterwards. Even for us.
    - terms:
        [Col arrive, Col come, Col first come, how long has Col, hire Col, Col start working,
         same day as Jun, Col turn up]
      after: jun-van
      text: >-
        Col came nine years ago, on the same day as Jun. I had not advertised for either.
    - terms:
        [Miss Mackie, Mackie, Col have a daughter, Col's daughter, birthday cards, Col's family,
         Col write to, cards returned, Col have children, Col's relatives]
      after: post
      text: >-
        Col has never told me who Miss Mackie is. One card a year goes out, and one comes back. I
        charge for both.
    - terms:
        [one person, same person, both voices, one man, talking to himself, only one speaker,
         single person, split personality]
      after: paper
      text: >-
        I could not say who was speaking. Whoever it was, I shall charge by the voice.
    - terms:
        [Teacher have a child, Teacher have children, Teacher have family, Teacher have any family,
         Teacher have a daughter, Teacher married, Teacher's family, Teacher's past,
         Teacher before he came, his relatives, next of kin, Teacher's background, Amos have kids]
      text: >-
        I know of no child of his, and no family. His past is not on file. If anybody turns up now,
        I shall want to see a receipt.
    - terms:
        [without the Teacher, without him, what will you do now, now he's gone, now that he is dead,
         your plans, miss the Teacher, what next, happen to the retreat, stay open,
         future of the house]
      text: >-
        Without him, we shall carry on as a shrine. There will be a small charge to see the mat.
    - after: tape
      terms:
        [who digs, digs in the garden, uses the spade, whose spade, digging at midnight, shovel,
         who was digging, borrow the spade, who owns the spade, spade, has a spade, another spade]
      text: >-
        There is one spade. It is house property, and anybody can get at it. I do not know who was
        digging. It was not on the timetable.
    - after: jun-paper
      terms:
        [talk over each other, speak at the same time, voices at the same time, voices ever speak,
         voices interrupt, voices overlap, take turns, polite quarrel, both at once]
      text: >-
        I am told that each voice waited for the other. We do encourage queuing.
    - until: [doctor]
      terms:
        [throat, wrong with his throat, his health, was he ill, Teacher sick, scar, see a doctor,
         medical condition]
      text: >-
        If he had anything wrong with him, he never mentioned it. He was thin, and he took sleeping
        pills. We market that as lightness.
    - after: sausages
      terms:
        [holy well, sausages in the well, well water, bucket, smoky taste, bottle the water,
         holy water]
      text: >-
        Sausages, in the holy well. I did not know. I shall have to amend the label, and the price.
rounds:
  # Round 1
  - star: true
    statements:
      - id: prue-found
        gist: I found him. Please do not touch the stock
        text: >-
          I was in the office until 9:30, and then I took him his hot water. He is irreplaceable. I
          have checked. "Anger is only weather" will be available on a mug from Friday.
        claims:
          - {who: prue, place: office, at: "20:30", until: "21:30", told: until 9:30}
          - {who: prue, place: room, at: "21:30"}
        clue: room
      - id: prue-knees
        gist: Everybody's knees hurt. It is part of the package
        text: >-
          We all kneel for six hours a day, except Col, who kneels for eight. My own knees are a
          private matter. But only one guest snores, counts in his sleep, and has returned a knee
          cushion in two halves. Haven't you, Brad?
        facts: [brad-snores]
        confrontations:
          - id: prue-knees-crack
            with: [col-prue, col-post]
            reaction: >-
              Very well, my knees are no longer private. They are dreadful, and one of them is new.
              And I am no friend of that bell. Do amend the form. I kneel on a hidden stool. It is
              meant for milking, and has a cow on it.
    secret:
      id: book
      topic: The Book of Sayings
      text: >-
        The first edition was two hundred empty pages, and it sold very well. For the second I
        needed something new, so I copied the messages from a box of tea bags. "Let it stand for
        three minutes" has changed lives.
      keywords:
        [book, sayings, quotes, author, wrote the book, pages, publish, bestseller, writer,
        ghostwriter, quotations]
      loose: [edition]

  # Round 2
  - star: true
    statements:
      - id: prue-note
        gist: This was in our suggestion box
        text: >-
          We welcome all feedback. This arrived at lunchtime. It is not signed, but it is on the
          paper of Brad's bank, and the pen has gone right through it.
        clue: note
      - id: prue-jun
        gist: The kitchen was empty
        text: >-
          I rang down to the kitchen at 9:15, and nobody answered. I do not like to accuse the
          staff. But he came in at half past, as I fetched the hot water, with his hair on end, and
          he would not meet my eye.
        claims:
          - {who: jun, place: kitchen, at: "21:15", absent: true}

  # Round 3
  - statements:
      - id: prue-whisky
        gist: The bottles in my cabinet are ink
        text: >-
          I do not drink, and chocolate is a bean. I came here twelve years ago, in apple-blossom
          time, with one suitcase. My daughter Kate was small, and did not fit. I sent for her as
          soon as it made financial sense.
        facts: [prue-spring]
        confrontations:
          - id: prue-whisky-crack
            with: [skye-prue, col-prue]
            reaction: >-
              Very well, the cabinet clinks, and the chocolate is not a vegetable. One bottle is
              ink. The others are sherry, and appear in the accounts as Lamp Oil. The apple blossom
              was perfectly genuine.
            withdraws: [prue-whisky]
        why: >-
          The brochure says that I have let go of all cravings. We have four thousand copies left.
    secret:
      id: circle
      topic: The Circles
      text: >-
        A signed copy is ten dollars extra, and he would not do them. I use the bottom of an egg
        cup. I could have signed Brad's form at any time this week, but he did not ask about our
        premium service.
      keywords:
        [circles, circle, signature, forge, forgery, autograph, signed copies, forged, egg cup,
        autographs]
      loose: [draw, fake, books]

  # Round 4
  - statements:
      - id: prue-post
        gist: I hold everybody's post, for their own peace
        text: >-
          Letters disturb the mind, so I keep them in a box. Release is normally five dollars an
          item, as Jun knows from his hotel letter. In the circumstances, I shall make it three.
        clue: post
      - id: prue-staff
        gist: I shall not sack anybody today
        text: >-
          Not even Jun, though I am not paying him for Wednesday night, which he spent in the city.
          He has been with us since his van slid into our gate, in the great snow of 1989. Good
          staff are so expensive. Except Col: do ask about his wages.
        facts: [jun-snow, jun-away]
        leads: [wages]

  # Round 5
  - statements:
      - id: prue-seats
        gist: I wanted him to speak. I had sold tickets
        text: >-
          The notice was his own idea. He showed me that machine, and pointed until I understood. I
          took it for a microphone, and sold forty seats. If I may choose, I would rather that it
          were Brad. A cook is harder to replace, and Brad has paid in advance.
        facts: [prue-seats]
    secret:
      id: lost
      topic: Lost Property
      text: >-
        Thank-you letters. Two thousand of them. People write that he saved their marriage, or their
        life. I could use them in the advertising, and I never have. I go in there sometimes, and
        shut the door, and read one.
      keywords:
        [lost property, cupboard, lost and found, belongings, closet, lost items, locker, storeroom]
      loose: [store]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were in the office, drawing the Teacher's signature in forty empty books.

    You have the knees, and you did once keep a small girl waiting. You have told the Teacher so, at the staff rate.

    You would like this settled quickly. But you have never yet paid a bill without checking it, and you should not begin now.
