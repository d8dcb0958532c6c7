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
rounds:
  - star: true
    statements:
      - gist: I found him, and I have a nose
        text: >-
          At a quarter to eleven I took in his brandy. He lay on the sofa, quieter than I had ever
          known him. On the desk stood his noodle bowl, which Fran generally whisks away herself,
          and from it rose a forbidden perfume. I directed the constable to Fran's shelf.
        clue: bottle
        claims:
          - {who: aubrey, place: office, at: "22:45"}
      - gist: The row was audible at table four
        text: >-
          One does not listen, Fran, but one had to raise one's voice over the cheeses. I caught
          'fourteen years', and 'over my dead body', and then, if I am not mistaken, 'or yours'. I
          told the guests that it was the radio.
        leads: [fran-row]
      - gist: Otherwise, a Saturday like any other
        text: >-
          A proposal on table three, declined. Three plates borne back to their maker. And our
          landlady, dear Mrs Pomfret, alone on six as she is every week, because her Gerald will
          not go out. Nine years, and the brute has never once collected her.
        claims:
          - {who: pomfret, place: dining, at: "21:00"}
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
      - gist: He was perfectly vile at ten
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
      - gist: I called all three complaints, as the rule requires
        text: >-
          Word for word, at the top of my voice. The steak, at seven, was 'cold'. The sole, at a
          quarter past eight, was 'looking at me'. And at half past nine Mrs Pomfret found the
          pie 'dry'. He left nothing but what was baked on.
        facts: [called-dry]
        claims:
          - {who: victim, place: kitchen, at: "19:00"}
          - {who: victim, place: kitchen, at: "20:15"}
          - {who: victim, place: kitchen, at: "21:31"}
      - gist: One merely carries things
        text: >-
          Every order prints twice. The kitchen's ticket says what to cook. My own little slip,
          out in the dining room, says where to put it and anything I am to say. I am a sort of
          postman, Ines, and if I was out of breath, it is a long room.
        facts: [two-printers]
      - gist: Our porter has hidden depths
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
          - {who: fran, place: kitchen, at: "21:26"}
          - {who: aubrey, place: kitchen, at: "21:26"}
        leads: [fran-mother]
      - gist: My afternoons are my own
        text: >-
          At twenty past four I was fulfilling a private engagement of a theatrical nature, and I
          shall go to prison before I enlarge on it. Ask Ines instead why she has been
          corresponding with the Guide. I know their envelopes as a mouse knows an owl.
        leads: [ines-guide]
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
      - gist: The pie never left the passage
        text: >-
          I needed that book, and only a returned plate drew him from the office. I had settled
          on the pie before it was out of the oven. It was never going to reach Mrs Pomfret. I
          stood behind the door with it, quite alone, and invented 'dry', knowing that he would
          eat every scrap. The constable is eyeing my pockets.
        clue: slip
        facts: [aubrey-faked]
        claims:
          - {who: aubrey, place: passage, at: "21:27", until: "21:30"}
          - {who: aubrey, place: office, at: "21:32"}
      - gist: Nobody saw my face this afternoon
        text: >-
          I took considerable pains that nobody should. I left by the back, I changed my clothes,
          and I spoke to no one. It is remarkable what a man will stoop to at sixty-four, with
          nothing put by. I do not propose to discuss it, now or ever. I trust that somebody will
          shortly shoot me.
      - gist: Nine years I have stood aside for Gerald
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
