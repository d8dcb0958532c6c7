# yaml-language-server: $schema=../../schema/suspect.json
id: aubrey
name: Aubrey St Clair
short: Aubrey
role: Head waiter
emoji: "🎩"
colour: "#2f9e77"
portrait: >-
  Head waiter, wine waiter and, since the economies, the only waiter. Aubrey has glided between
  Gannet's twelve tables for nine years in the same immaculate waistcoat. He can make a bishop
  feel underdressed. He speaks of the kitchen as one might of a war in a distant country.
character: |-
  You are sixty-four, and you had expected by now to own a small cottage and a large dog. What you own is the waistcoat. Hector has been robbing you for years, and had you sign the papers that covered it up, so that if anyone ever looked it would be you they found. On Thursday he mentioned that somebody was going to look. You bowed, and went on polishing a fish knife for some time.

  Everything that Hector ate or drank passed through your hands, and nobody watches a waiter. You did something during service that goes against your whole creed. Your afternoon breaks are a closed subject.

  Fran is a force of nature, like subsidence. Sonny is a trial. Ines sees far too much. Wilf is a dear boy with something on his mind.

  **To play Aubrey:** be grand and wounded. Say "one" for "I" when it suits, and never use a short word if a long one is free.
deflections:
  - I am afraid that is off this evening.
  - An adventurous choice. May I suggest something else?
  - I shall ask in the kitchen, and I shall not come back.
  - That is not my table.
  - One has been asked many things, and that was certainly another.
  - Very good. No.
retorts:
  - Those two go together admirably. One would serve them at the same table.
  - I fear that you have been misled by the menu.
  - One has been accused by better people, and of better things.
answers:
  denial: >-
    I? One has wished a number of people dead, in the course of a long career, but one has never
    allowed it to affect the service. No.
  victim: >-
    I gave him nine years and my arches. He was not a gentleman. One bowed, and thought of other
    things.
  motive: >-
    One had certain expectations of him, and they were disappointed. But one does not murder an
    employer. It is so hard to get a reference.
  suspicion: >-
    In the constable's place one would send for the waiter. One has seen the films.
  others:
    fran: >-
      A force of nature, like subsidence. One admires her from behind a stout door.
    wilf: >-
      A dear boy, with something on his mind. It is the only dry part of him.
    sonny: >-
      A trial. He calls me His Lordship, and one cannot even enjoy it.
    ines: >-
      She sees a great deal too much, and to one decimal place.
  topics:
    - terms: [Monday, meeting, asked to see, sacked]
      text: >-
        I was commanded for eleven. One did not suppose that it concerned a gold watch.
    - terms: [the afternoon break, afternoon, break, half past three]
      text: >-
        My afternoons are a closed subject. I was not at leisure.
    - terms: [the office, go in the office, last see him, last saw him, last speak]
      text: >-
        I am in and out with the tray all evening. He last addressed me at ten o'clock,
        disagreeably.
    - terms: [what you saw, see anything, hear anything, notice anything, unusual]
      text: >-
        A waiter sees everything and observes nothing. No guest passed the kitchen door. That I will
        swear to.
    - terms: [returned plates, sent back, blackboard, what did he eat, steak, sole]
      text: >-
        When a plate is returned, I must bellow the complaint, and he comes forth and devours it.
        There were three tonight. It is like feeding time at a cathedral.
    - terms: [his ice, ice, tub]
      text: >-
        He crunched it from six until bedtime. One does not handle it. It is Wilf's one ceremonial
        duty.
    - terms: [his allergy, allergic, sesame, memoir]
      text: >-
        One has warned every supplier and frisked a number of baps. It was the great fact of his
        life.
    - terms: [your job, restaurant, Gannet, how long, work here]
      text: >-
        Head waiter, wine waiter and waiter. There were once five of me.
    - terms: [finding him, body, found him]
      text: >-
        At a quarter to eleven, with the brandy. He was on the sofa. It was the first time that he
        had ever let me finish a sentence.
    - terms: [who cooked, his food, his supper]
      text: >-
        Fran prepares his noodles. The remainder was prepared for persons who did not want it. One
        merely conveys.
    - terms: [keys, access, get into the kitchen, guests in the kitchen, outsider]
      text: >-
        We each have a key. No guest passed the kitchen door. One would have thrown oneself across
        it.
    - after: aubrey-otherwise-saturday
      terms: [Mrs Pomfret, landlady, table six, Gerald]
      text: >-
        Our landlady, and a lady. Table six, on Saturdays. Of Gerald one does not trust oneself to
        speak.
    - about: bottle
      terms: [squeezy bottle, sesame, oil, noodles, adrenaline pen]
      text: >-
        I merely followed my nose to Fran's shelf. It gave me no pleasure. Very little.
    - about: service
      terms: [service record, clipboard, camera]
      text: >-
        It is Fran's own work, and reads like a telegram from a battle. I do not appear in it. One
        is used to that.
    - after: sonny-if-food
      terms: [rabbit, rabbit pie, know it was rabbit, filling, what kind of pie]
      text: >-
        I am not obliged to know what is in things. When I do know, I am not obliged to say.
    - after: aubrey-found-him
      terms: [the brandy, brandy]
      text: >-
        I poured it myself, from his own bottle, and he was past wanting it. I have excellent reason
        to know that it was wholesome.
    - about: doctor
      terms: [poison, tin, cellar, vermin killer, weapon]
      text: >-
        I know the tin. I hang my hat upon it. One had thought of it as a sort of peg.
    - about: lab
      terms: [the pie, laboratory, make the pie, made the pie]
      text: >-
        I carried it, and I was alone with it. I did not compose it. I should like to sit down.
    - about: ticket
      terms: [ticket, label, till, code, typed, order, walk-in]
      text: >-
        The code is on the wall, for any passing vandal. I am, I admit, the only one who can work
        that till without swearing.
    - after: fran-three-plates
      terms: [twenty past four, 16:20, 4:20]
      text: >-
        I was, I hope, unrecognisable. I decline to enlarge.
    - after: fran-three-plates
      terms: [note to the waiter, note for the waiter, note say]
      text: >-
        There was a note. It is a waiter's privilege, like the confessional. Not yet, if you please.
    - after: fran-three-plates
      terms: [put the pie in the fridge, pie in the walk-in, fridge]
      text: >-
        One does not enter the walk-in. It is bad for the voice. I have no notion who put it there.
    - about: invoice
      terms: [fishmonger's bill, Haddow]
      text: >-
        So that is the other surname. The poor child. One had hoped that it was a title.
    - about: pomfret
      terms: [Gerald, pet rabbit, shoelaces]
      text: >-
        Nine years. I have composed speeches to that individual. Kindly do not look at me.
    - about: book
      terms: [black book, your page, Monday, motive]
      asks: [motive]
      text: >-
        The tips were his doing and my signature, and he meant to hand me to the Revenue. It is a
        motive. It is almost the only thing that I own.
    - after: wilf-anyone-checked
      terms: [Mrs Pomfret's house, been to the house, visit Mrs Pomfret, meet Gerald]
      text: >-
        I know the house. I could draw you every window. I decline to say how.
    - after: wilf-anyone-checked
      terms: [serve the pie, give her the pie, take the pie to Mrs Pomfret, reach the table]
      text: >-
        If Mrs Pomfret says that she saw no pie, then she saw none. I would not contradict her to
        save my neck. It appears that I may have to.
    - about: sign
      terms: [sign, Maureen]
      text: >-
        It is a very handsome sign. I should have been proud to wait beneath it.
    - about: box
      terms: [pie box, chicken, bin, Farmer Jolly, Dot]
      text: >-
        Farmer Jolly. And I bore it aloft, under a cloche. One has touched bottom.
    - about: slip
      terms: [slip, note to waiter, timesheet, lobster]
      text: >-
        I had hoped that nobody would go through that waistcoat. I ought to have burned them both.
        One gets sentimental about paper.
    - after: aubrey-pie-never
      terms: [returned plates, sent back, dry, complaint]
      text: >-
        The steak and the sole were honestly returned. The pie I returned myself. I invented "dry",
        and I watched him eat it.
    - after: aubrey-pie-never
      terms: [note to the waiter, note for the waiter, note say]
      text: >-
        The constable has it now, and you may read it. I have had better lines, and delivered them.
rounds:
  - star: true
    statements:
      - id: aubrey-found-him
        gist: I found him, and I have a nose
        text: >-
          At a quarter to eleven I took in his brandy. He lay on the sofa, quieter than I had ever
          known him. On the desk stood his noodle bowl, which Fran generally whisks away herself,
          and from it rose a forbidden perfume. I directed the constable to Fran's shelf.
        clue: bottle
        claims:
          - {who: aubrey, place: office, at: "22:45"}
        confrontations:
          - with: [fran-two-moving, aubrey-ambulance]
            reaction: >-
              There was an interval before the ambulance, yes. Five minutes. He was past all help,
              and I found that I was not quite ready to share him. One so seldom has a room to
              oneself.
      - id: aubrey-row-audible
        gist: The row was audible at table four
        text: >-
          One does not listen, Fran, but one had to raise one's voice over the cheeses. I caught
          'fourteen years', and 'over my dead body', and then, if I am not mistaken, 'or yours'. I
          told the guests that it was the radio.
        leads: [fran-row]
      - id: aubrey-otherwise-saturday
        gist: Otherwise, a Saturday like any other
        text: >-
          A proposal on table three, declined. Three plates borne back to their maker. And our
          landlady, dear Mrs Pomfret, alone on six as she is every week, because her Gerald will
          not go out. Nine years, and the brute has never once collected her.
        claims:
          - {who: pomfret, place: dining, at: "21:00", told: during dinner}
        confrontations:
          - with: [pomfret]
            reaction: >-
              The brute. I called him a brute. I have described his moustache to people. I never saw
              him, you understand; I merely built him, night after night, out of my own feelings.
    secret:
      id: aubrey-ambulance
      topic: ambulance
      keywords: [999, 911, paramedics, emergency call, call for help]
      loose: [five minutes, delay, dial, phone, late, ring, brandy, 5 minutes]
      text: >-
        I did not ring at once. I sat down in his chair, which I had never done, and I drank his
        brandy, and I looked at him. It was the first time in nine years that I had sat down
        during service. I did check that he was past help. I am ashamed to say that I checked in
        the spirit of a man checking a lottery ticket.
  - statements:
      - id: aubrey-perfectly-vile
        gist: He was perfectly vile at ten
        text: >-
          I looked in at ten o'clock and he was crunching away like a horse in gravel. He said
          that he felt peculiar and that it was my face. He had the ice tub on his chest, like an
          otter. I asked if there would be anything else. It appears that there was not.
        claims:
          - {who: aubrey, place: office, at: "22:00"}
          - {who: victim, place: office, at: "22:00"}
      - gist: None of you eats like a normal person
        text: >-
          One notices appetites. Wilf gazes at the plates like a spaniel. Fran lives on coffee and
          spite. And Sonny, who cooks twenty steaks a night, retires to the stairs with a little
          lunchbox and turns to face the wall. What is in it, Sonny?
        leads: [sonny-lunch]
    secret:
      id: aubrey-tips
      topic: tips
      keywords:
        [gratuity, gratuities, service charge, tronc, pension, tip jar, embezzle, cardboard]
      loose: [money, shoes, bill, accounts, percent]
      text: >-
        He kept them. Every penny, for nine years, and each April I signed a paper to say that
        they had been shared out, because he told me that mine were going into a pension. On
        Thursday I asked to see the pension. He took me to the window and showed me his boat. It
        is called Discretionary.
  - statements:
      - id: aubrey-called-three
        gist: I called all three complaints, as the rule requires
        text: >-
          Word for word, at the top of my voice. The steak, at seven, was 'cold'. The sole, at a
          quarter past eight, was 'looking at me'. And at half past nine Mrs Pomfret found the
          pie 'dry'. He left nothing but what was baked on.
        facts: [called-dry]
        claims:
          - {who: victim, place: kitchen, at: "19:00"}
          - {who: victim, place: kitchen, at: "20:15"}
          - {who: victim, place: kitchen, at: "21:31", told: about half past nine}
        confrontations:
          - with: [pomfret, ines-lid-unbroken, ines-aubrey-also, slip]
            reaction: >-
              The steak and the sole were genuine. But the lady never saw the pie. The complaint was
              my own composition. I knew that he would eat whatever I brought back, and I chose that
              dish, and I brought it back.
            withdraws: [aubrey-called-three]
        why: >-
          Because I had fed a man a poisoned pie by means of a fib, and one could see how it would
          read. Also, it was a breach of service.
      - id: aubrey-merely-carries
        gist: One merely carries things
        text: >-
          Every order prints twice. The kitchen's ticket says what to cook. My own little slip,
          out in the dining room, says where to put it and anything I am to say. I am a sort of
          postman, Ines, and if I was out of breath, it is a long room.
        facts: [two-printers]
        confrontations:
          - with:
              [ines-aubrey-also, ines-lid-unbroken, ines-aubrey-overcoat, book, pomfret,
              aubrey-pie-never]
            reaction: >-
              It is not so very long a room. I had been running, for the first time since school.
              There was a volume on his desk that could have sent me to prison, and I had arranged
              for him to be busy eating.
      - id: aubrey-our-porter
        gist: Our porter has hidden depths
        text: >-
          A lad who has never worked with food, and he can tell brill from turbot across a yard.
          What is more, Wilf, letters come here for you under quite another surname. I have not
          opened them. One can do so much with a strong lamp.
        leads: [wilf-name]
    secret:
      id: aubrey-wine
      topic: Burgundy
      keywords: [wine, vintage, refill, wine box, plonk, counterfeit, decant, 1990, cellar book,
        same bottle]
      loose: [bottle, red, cork, fake]
      text: >-
        It is a very good bottle, and I refill it from a box. Four hundred pounds a time, and I
        keep the difference. I have a funnel, a steady hand, and a way of closing things so that
        nobody would know they had been opened. Not one guest has complained. A judge wept, and
        said that it took him back to Beaune.
  - statements:
      - gist: Fran tried to give it to her mother
        text: >-
          When the pie came up, Fran said that six had not even ordered it, that her own mother
          had waited an hour on nine, and that I was to give it to her. She said it twice, with a
          ladle. I overruled her. One honours the ticket.
        facts: [fran-mum]
        claims:
          - {who: fran, place: kitchen, at: "21:26", told: about half past nine}
          - {who: aubrey, place: kitchen, at: "21:26", told: about half past nine}
        leads: [fran-mother]
        confrontations:
          - with: [pomfret, slip, aubrey-pie-never]
            reaction: >-
              One honours the ticket! I did say that. The truth is that I had my own plans for that
              pie, and Fran's mother was not among them. It was going to Hector, and nobody else was
              to have a bite.
      - id: aubrey-afternoons-own
        gist: My afternoons are my own
        text: >-
          At twenty past four I was fulfilling a private engagement of a theatrical nature, and I
          shall go to prison before I enlarge on it. Ask Ines instead why she has been
          corresponding with the Guide. I know their envelopes as a mouse knows an owl.
        leads: [ines-guide]
        confrontations:
          - with: [slip, fran-twenty-past]
            reaction: >-
              It is a character part. There are claws. I have been doing it since Easter, for the
              rent, and I had thought it the lowest point of my life, until somebody needed a
              shoulder and I had six.
    secret:
      id: aubrey-rose
      topic: rose
      keywords: [roses, flower, in love, crush, sweetheart, admirer, romantic, smitten]
      loose: [love, feelings, fancy, heart, vase]
      text: >-
        I love her. I have loved her since she sent back a fork, nine years ago, and apologised to
        it. I have never spoken, because there has always been Gerald and I am a gentleman, or at any
        rate dressed as one. Hector knew. He used to do my face for the bread man. He said that he
        would tell her on Monday, with the voices.
  - statements:
      - id: aubrey-pie-never
        gist: The pie never left the passage
        text: >-
          I needed that book, and only a returned plate drew him from the office. I had settled
          on the pie before it was out of the oven. It was never going to reach Mrs Pomfret. I
          stood behind the door with it, quite alone, and invented 'dry', knowing that he would
          eat every scrap. The constable is eyeing my pockets.
        clue: slip
        facts: [aubrey-faked]
        claims:
          - {who: aubrey, place: passage, at: "21:27", until: "21:30", told: about half past nine}
          - {who: aubrey, place: office, at: "21:32", told: about half past nine}
        withdraws: [aubrey-called-three]
      - id: aubrey-nobody-saw
        gist: Nobody saw my face this afternoon
        text: >-
          I took considerable pains that nobody should. I left by the back, I changed my clothes,
          and I spoke to no one. It is remarkable what a man will stoop to at sixty-four, with
          nothing put by. I do not propose to discuss it, now or ever. I trust that somebody will
          shortly shoot me.
        confrontations:
          - with: [slip, fran-twenty-past]
            reaction: >-
              Very well. I am the lobster. I spoke to no one because the head does not permit it. I
              have kept the spoon in my pocket all night, and could not think how to give it back.
      - id: aubrey-nine-years
        gist: Nine years I have stood aside for Gerald
        text: >-
          I have never been asked to the house, you see. I have lain awake hating him. I have
          imagined fighting him on the beach. And now I learn that I might have settled it with a
          carrot. Laugh, Sonny, by all means. It has been a long night.
    secret:
      id: aubrey-accent
      topic: accent
      keywords: [dudley, kevin, real voice, posh, elocution, brummie, hometown, dialect, vowels,
        where are you from, real name, really from, grow up]
      loose: [voice, born, swear, swore]
      text: >-
        Kevin Clegg, of Dudley. I got the voice from a set of cassettes and the name from a hotel.
        I have kept it up for forty years, even at the dentist. Hector found my birth certificate
        and called me Kev whenever he wanted something signed. Aubrey could never have hurt a fly,
        you know. I have never been so sure about Kevin.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You carried the pie back and shouted the word that fetched him, and you will carry that a while longer. But you thought that it was only a pie. At twenty past four you really were a lobster.

    Somebody wrote you a line and trusted you to say it, because in nine years you had never failed to. Tonight you failed. You had supposed all evening that the kitchen knew what it had cooked, so nothing that you heard surprised you.

    They will say that you had the slip and told the lie, and it will look very bad. But you read that slip and never spoke of it. Consider who else seemed to have read it. Then, if you are at liberty, consider calling on Mrs Pomfret.
