# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: landing
    title: Constable Baird's list
    text: |-
      **The deceased:** face down on the landing, in pyjamas, dressing gown and slippers, all wet through.

      **Beside him:** one salmon priest, marked M.G., wiped or washed clean. One electric torch, broken.

      **In his pockets:** the keys of his rooms. A comb. No money.

      **The boat:** tied up, with the oars in it.

      **His rooms:** both doors locked, the one from the tower stair and the one to his private steps down to the loch. Nothing disturbed. Bed not slept in.
    facts: [weapon]

  - id: accounts
    title: Sir Fergus's account book
    text: |-
      A penny notebook, in very small writing. The last page reads:

      Stamps, for complaints to ferry office, 1s. 6d.
      Bootlace (one), 2d.
      Thursday, as usual: for peace and quiet, **12s. 6d.**
      Lorry for B.'s ponies, Saturday, £4. Robbery.
      Hair oil, 9d.

      The hair oil is underlined, as though he could hardly believe it himself.
    facts: [lorry-booked]

  - id: empty-box
    title: The box of reel 41
    text: |-
      One of sixty boxes on Lowell's shelf, neatly labelled:

      *No. 41. SOUNDS OF THE TOWER, August. Sir F.'s hoist; Sir F.'s bath pipes; Sir F. typing (20 min.); Sir F.'s gun. Excellent fidelity.*

      The other fifty-nine boxes have their reels in them. This one is empty. Lowell's recorder is the portable kind, and its batteries, new on Wednesday, are nearly flat.

  - id: exchange
    title: The telephone exchange
    text: |-
      Miss Ross, at the village exchange, has two calls for Thursday from the castle's only telephone, which is in the cloakroom.

      **7.50 to 8.25 p.m.** Miss Tess, to a public house in Glasgow. 14s.

      **9.15 to 9.45 p.m.** Dr Pruitt, to his mother in Boston, America. Booked a week ahead. Charges reversed.

      Miss Ross never listens to calls. She is able to say, however, that she knew both voices, that neither caller left the line for a moment, and that both could do better.
    facts: [tess-on-phone, lowell-on-phone]
    claims:
      - {who: tess, place: cloakroom, at: "19:50", until: "20:25"}
      - {who: lowell, place: cloakroom, at: "21:15", until: "21:45"}

  - id: post-mortem
    title: The police surgeon's report
    text: |-
      One blow, which killed him at once. With that weapon any adult could have struck it. He died where he was found and was not moved.

      His clothes were soaked with **salt water**, underneath the rain, and there was sand in his ears and a crab in his pyjamas (small, living, released). I should say that he lay for some time in a few inches of sea. He had breathed none of it.

      He had eaten no supper. The stomach held one liver pill, with some of its coating still on. That make dissolves entirely in half an hour.

      He had oiled his hair.
    facts: [salt-water, pill-undissolved]

  - id: garvie
    title: Mrs Garvie's statement
    text: |-
      "They were never complaints, after the first year. Sixteen years he wrote to me, and put in every mortal thing he did. He was too proud to be seen in the village, so since the nights drew in he has rowed over on Thursdays, in his dressing gown. His good suit lives with me. He had fixed it so that he would never be missed, and was home by a quarter past eleven, ahead of the ash pail.

      "We were to be married on Saturday. He ordered a ham, but he told nobody at the castle why. He has left five envelopes with me, to be given out after.

      "Last night he was bringing the ring to show me. I was on the pier with my son, and at eight we saw his torch come down to the landing, as always. Then it dropped, and went out. I thought that he had lost his nerve, and I was too proud to telephone."
    facts: [torch-fell, wedding, thursday-visits, all-in-letters]
    claims:
      - {who: victim, place: landing, at: "20:00"}

  - id: notebook
    title: Constable Baird's notebook
    text: |-
      **7.50 to 8.40.** Murdo Gair at the lodge, in a temper. Spoke to him throughout on the subject of poaching. He agreed that it was a shame.

      **During the above.** Lantern at the stable door until 8.25, and a mackintosh beside it. Gair said that was Miss Bunty. Could not see a face. Never knew her keep so still.

      **9.10 to 9.50.** Miss Tess in the bus shelter across the road, with a suitcase. Glasgow bus came 9.30. She did not get on. Pretended not to see her, and mentioned it to nobody.

      **10.42 to 11.40.** Dr Pruitt. Explained the ballad to me.

      **Poachers seen:** none.
    facts: [murdo-at-lodge, tess-at-bus-stop, lantern-only]
    claims:
      - {who: murdo, place: lodge, at: "19:50", until: "20:40"}
      - {who: tess, place: bus-stop, at: "21:10", until: "21:50"}
      - {who: lowell, place: lodge, at: "22:42", until: "23:40"}

  - id: reel
    title: What is on reel 41
    text: |-
      The sounds of the tower have been recorded over. Lowell's voice says: "Thursday, 7:50, the kitchen. I am out of tape and reusing this one. Miss Sinclair has just been dismissed, and says that she no longer cares who hears her."

      There follow thirty-five unbroken minutes of Effie singing music-hall songs about sailors, with Lowell joining in the choruses. A pan is boiling. The kitchen clock strikes eight, and then the quarter.

      At the end Effie says: "Mercy, the tripe. Give me that reel, and if you ever tell a soul I will see something about you."
    facts: [singing]
    claims:
      - {who: effie, place: kitchen, at: "19:50", until: "20:25"}
      - {who: lowell, place: kitchen, at: "19:50", until: "20:25"}

  - id: postbag
    title: The postbag
    text: |-
      It hangs open in the hall until the morning van. The police sealed it at midnight, with two letters inside.

      **Sir Fergus to the ferry office** (page one of four): "Madam, I wish to complain that it is not yet Saturday. Tonight as usual: my sister eats, my niece bathes, the American types, Murdo shoots and Effie douses. Each is sure of being the only one. I tell you this every week because nobody else can admire it."

      **Tess to Sir Fergus:** "Thursday, 8.50. By the time that the postman brings this back I shall be in Glasgow. I'm getting the 9.30 bus. You can have your own beastly bath."

      Both envelopes are wrinkled, as if by steam, and have been licked and stuck down a second time. The flaps smell faintly of cloves.
    facts: [post-steamed, timetable-in-post]

  - id: draft
    title: A page from Sir Fergus's desk
    text: |-
      A British Railways menu, dated last April. On the back, in Lowell's writing:

      *O cauld, cauld blaws the ~~wind~~ ~~breeze~~ wind,*
      *And ~~wet~~ weet, weet is the sea,*
      *And I maun wed a ~~walrus~~ seal, mither,*
      *(something something) me.*

      Underneath, in Sir Fergus's: "Very ancient. Three out of ten. To be returned to the author on Saturday, if he has suffered enough."

  - id: ring
    title: The ring in the flour bin
    text: |-
      A plain gold band, new, in a twist of newspaper. It is the only thing that Sir Fergus is known to have bought without asking for something off.

      It is engraved inside, at fourpence a letter, and he has not abbreviated a word:

      *To Jean Garvie. No further complaints.*
