# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: Three ways across
    text: |-
      When the lights went out, Graça and Marta were on the bridge, and the dam could hear them. The earrings and the second cup belong to Marta's earlier visit. Rui and Father Tomé were in the graveyard, under the lantern that Graça saw.

      All five feared a speech that was about none of them: the first page of the pay book had been Benedita's own, and the director had cut it out at her request.

      **Abel Moura** told the truth about the rose. It was such a good answer that nobody asked how he brought it home.

      At **eleven** he was on the far bank. At **half past** he was in the square.

      **Not by the bridge:** two women sat there the whole time, and nobody passed.

      **Not by the stones:** he set off away from them, and came back with dry socks. Nor did he undress and wade, with a spade, a bush and his clothes in his arms, through a flood that nearly took a boy of nineteen.

      There is only one other way over the river, and it goes through the mill. Benedita opened the far door to his knock, and bolted it behind him. He left by the village door.

      The rose says the same. It left the graveyard with bare roots, and reached the van wrapped in black cloth, mended with red thread. That is her headscarf, which she was still wearing at 22:40.
  - title: No sender
    text: |-
      He had meant to take the bridge. But he saw a mother and daughter sitting under the lamp, talking for the first time in six years, and he turned back so as not to disturb them.

      Benedita knew the rose at once. She took off her scarf, wetted it, and wrapped the roots herself. Then she picked up her speech, and his failing eyes made out three words: *the Company's money*. He begged her for it. She held on, and said, "Abel, wait, let me read it to you." For two years she had read him every envelope, and never told anyone why. He pulled, and pushed her away.

      He takes her speech out of his cap now, and lays it on the table. The writing was too small. Until the copy was read aloud, he had not known what it said.

      "I would have spoken before they took the boy," he says. "I think I would." Rui looks at him for a long time, and does not take off the socks.

      Benedita and Clara are buried together on the hill. Father Tomé lays his photograph of her, young and dancing, in the grave. The water covers the mill on the ninth day. Marta is shown the biscuit tin, which holds every newspaper cutting about her, and takes over the widow's postcards from a son who stopped writing. Graça plants the rose against a south wall, scarf and all, and in April Marta carries her new daughter out to see the buds.

      Every June an envelope reaches the prison, with one white flower pressed inside. The address is in very large letters, and for the first three years it is in Graça's writing. The fourth has a French stamp.

      There is no sender.
truth:
  begins: "21:00"
  places:
    square: The square
    mill: The mill
    bridge: The bridge
    stones: The stepping stones
    graveyard: The graveyard
    orchard: The orchard
    lanes: The lanes
    school: The school
    church: The church
    inn: The inn kitchen
    hayloft: The hayloft
    hut: The Company hut
    post-office: The post office
  whereabouts:
    victim:
      - {place: square, from: "21:00", to: "22:00"}
      - {place: mill, from: "22:05", to: "00:30"}
    rui:
      - {place: square, from: "21:00", to: "22:00"}
      - {place: stones, from: "22:04", to: "22:06"}
      - {place: orchard, from: "22:08", to: "22:12"}
      - {place: graveyard, from: "22:15", to: "23:30"}
      - {place: stones, from: "23:32", to: "23:38"}
      - {place: church, from: "23:40", to: "23:42"}
      - {place: square, from: "23:45", to: "00:30"}
    graca:
      - {place: square, from: "21:00", to: "22:00"}
      - {place: lanes, from: "22:00", to: "22:29"}
      - {place: bridge, from: "22:29", to: "22:31"}
      - {place: lanes, from: "22:31", to: "22:50"}
      - {place: bridge, from: "22:50", to: "23:35"}
      - {place: square, from: "23:41", to: "23:55"}
      - {place: mill, from: "00:00", to: "00:30"}
    abel:
      - {place: square, from: "21:00", to: "22:00"}
      - {place: lanes, from: "22:00", to: "22:28"}
      - {place: bridge, from: "22:28", to: "22:31"}
      - {place: graveyard, from: "22:35", to: "23:00"}
      - {place: lanes, from: "23:00", to: "23:08"}
      - {place: mill, from: "23:08", to: "23:17"}
      - {place: lanes, from: "23:17", to: "23:30"}
      - {place: square, from: "23:30", to: "00:30"}
    marta:
      - {place: square, from: "21:00", to: "22:00"}
      - {place: school, from: "22:00", to: "22:20"}
      - {place: mill, from: "22:25", to: "22:40"}
      - {place: bridge, from: "22:50", to: "23:35"}
      - {place: square, from: "23:40", to: "00:30"}
    tome:
      - {place: square, from: "21:00", to: "22:00"}
      - {place: stones, from: "22:04", to: "22:08"}
      - {place: graveyard, from: "22:15", to: "23:30"}
      - {place: stones, from: "23:32", to: "23:38"}
      - {place: church, from: "23:40", to: "23:48"}
      - {place: square, from: "23:50", to: "00:30"}
  facts:
    speech-promised: Benedita promised to expose a deceiver at midnight.
    all-threatened: All five took her words to heart.
    scrap: Her speech spoke of the Company's money, and was torn from her hand.
    lights-time: Her fall put the lights out at 23:15.
    watch-time: Her watch broke at 23:15.
    pushed: One push, within anyone's strength, killed her.
    three-ways: The river can be crossed by the bridge, the mill or the stones.
    far-door-bolted: The far door was bolted from inside, and the village door was not.
    bolt-exit: The bolt shows only which way the killer left.
    opens-to-knock: She opened the far door to any knock, and bolted it again.
    abel-socks: Abel's socks were dry.
    abel-dry: Only Rui came back wet.
    mill-doors: The mill has a door to each bank.
    abel-back: Abel was in the square at 23:30.
    abel-there-first: Abel reached the square before the women who had sat on the bridge.
    abel-rose: Abel brought the rose from the graveyard to his van.
    rose-cloth: In the van, the rose's roots were wrapped in black cloth, mended in red.
    bare-roots: The rose left the graveyard with bare roots.
    away-from-stones: Abel left the graveyard by the far bank, away from the stones.
    scarf-worn: Benedita wore her black scarf, mended in red, at 22:40.
    scarf-gone: She took off her scarf herself, and it has left the mill.
    abel-far-rui: Rui saw Abel leave the graveyard at 23:00.
    abel-far-tome: Tomé saw Abel leave the graveyard at 23:00.
    bridge-empty-graca: Graça says that nobody crossed the bridge from 22:50 to 23:35.
    bridge-empty-marta: Marta says that nobody crossed the bridge from 22:50 to 23:35.
    stones-flooded: The stones were waist-deep by 23:00.
    rui-waded: Crossing at the stones soaked Rui to the chest.
    graca-vouches: Graça was with Marta at 23:15.
    marta-vouches: Marta was with Graça at 23:15.
    log-both: The dam heard both women on the bridge at 23:15.
    rui-vouches: Rui was with Tomé at 23:15.
    tome-vouches: Tomé was with Rui at 23:15.
    two-diggers: Two people were in the graveyard at 23:15.
    box-found: >-
      Two spades lay by an open grave; Tomé's wet robe and Clara's box were in the church.
    grave-left: Clara's grave had not been moved.
    paybook: The Company paid all five.
    abel-paid: Abel tricked his neighbours into signing, for pay.
    abel-afraid: Abel was frightened at supper.
    abel-dread: Abel dreaded his neighbours' finding out.
    rui-paid: Rui felled her orchard for pay.
    graca-paid: Graça informed for pay.
    marta-paid: Marta had a bonus for choosing the valley.
    tome-paid: Tomé signed a false certificate for pay.
    marta-earrings: Marta knew that Benedita wore her earrings.
    earrings-unseen: The earrings could be seen only in the mill.
    marta-denial: Marta said that she did not see the body.
    marta-visit: Marta saw the earrings on a visit that ended at 22:40.
    meant-herself: The deceiver in the speech was Benedita herself.
proof:
  - id: not-marta
    text: Marta was on the bridge when Benedita fell.
    clears: marta
    supports:
      - [lights-time, graca-vouches]
      - [watch-time, log-both]
  - id: not-graca
    text: Graça was on the bridge when Benedita fell.
    clears: graca
    supports:
      - [lights-time, marta-vouches]
      - [watch-time, log-both]
  - id: not-rui
    text: Rui was in the graveyard when Benedita fell.
    clears: rui
    supports:
      - [lights-time, tome-vouches]
      - [watch-time, two-diggers, box-found, rui-waded]
  - id: not-tome
    text: Tomé was in the graveyard when Benedita fell.
    clears: tome
    supports:
      - [lights-time, rui-vouches]
      - [watch-time, two-diggers, box-found, grave-left]
  - id: abel-motive
    text: Abel believed that the speech would expose him.
    shows: motive
    supports:
      - [speech-promised, abel-paid, abel-dread]
      - [scrap, paybook, abel-afraid]
  - id: abel-means
    text: Benedita let Abel in and came within his reach, and one push was enough.
    shows: means
    supports:
      - [opens-to-knock, far-door-bolted, bolt-exit, pushed]
      - [abel-rose, bare-roots, rose-cloth, scarf-worn, scarf-gone]
  - id: abel-opportunity
    text: >-
      Between 23:00 and 23:30 Abel crossed the river dry, and not by the bridge: he went through
      the mill.
    shows: opportunity
    supports:
      - [mill-doors, abel-far-rui, abel-back, bridge-empty-graca, stones-flooded, abel-dry]
      - [three-ways, abel-far-tome, away-from-stones, abel-there-first, bridge-empty-marta,
        rui-waded, abel-socks]
