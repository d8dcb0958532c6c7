# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: Whose microphone?
    text: |-
      **Anita killed Walter.**

      Everybody heard Walter, and everybody heard his smoke alarm. But his laptop sent no sound at all. Teo had dropped it in a fountain. So the voice and the beeps came through **somebody else's microphone**, and that person was sitting in Walter's flat.

      There were beeps in the Bins, the Pigeons and the Roof, so that microphone was on for all three.

      **Gordon** and **Sasha** were on mute for the Bins. **Teo** was on mute for the Pigeons and the Roof. **Yolanda** was on mute for the Roof. And Gordon and Yolanda were both very loud during the Lift, when there were no beeps at all.

      One person was on mute for the Lift and for nothing else. When **Anita** went quiet, so did Walter's flat. Sasha had even seen it: Anita's square lit up green when she was not saying anything. That was Walter, talking.

      Teo was right that nobody went in or out. She was there before he sat down, and she could not leave until he had gone. So she took herself off mute, and sat beside Walter for the whole of the Roof, and seconded a motion about gutters.
  - title: Any other business
    text: |-
      Walter never did master the computer. So every month Anita came up early, sat beside him with her phone, and put a photograph of her own kitchen behind her head, so that he could be proud. It was the kindest thing that she did. The car is real, and so is the screaming, but not on meeting nights.

      The photograph had Mother in it. Mother died in March, at her sister's, a long way away. Anita flew home alone, put the wheelchair in the basement, and somehow never sent that email. The pension kept coming. The bananas never went brown.

      During the Pigeons, Walter could not wait any longer. He slid his envelope along the desk, beaming, and she read it. A lady from the pension office, on Friday, with a cake. As the Lift began she pressed mute, and asked him not to. He patted her hand, and said that it was no trouble. Anita had not minded anything for fifty-eight years.

      Of Item 5, the committee passed only the chair. It added a house for the Colonel. Sasha has a fork and four hundred real followers. Teo is chairman, having clicked the wrong link. They meet in person now, and Gordon wears trousers.

      Nobody has changed the battery in 9C. It has been proposed twice, and nobody will vote for it.
truth:
  begins: "19:45"
  places:
    flat: Walter's flat
    corridor: Outside Walter's door
    own-flat: At home
    study: Gordon's study
    bath: Gordon's bath
    basement: The basement
    roof: The roof
    garage: The garage
    stairs: The stairs
  whereabouts:
    victim:
      - {place: flat, from: "19:45", to: "20:50"}
    anita:
      - {place: flat, from: "19:45", to: "20:47"}
      - {place: stairs, from: "20:47", to: "20:50"}
    gordon:
      - {place: bath, from: "19:45", to: "20:50"}
    teo:
      - {place: stairs, from: "19:45", to: "19:55"}
      - {place: corridor, from: "19:55", to: "20:45"}
      - {place: own-flat, from: "20:45", to: "20:50"}
    sasha:
      - {place: basement, from: "19:45", to: "20:47"}
    yolanda:
      - {place: stairs, from: "19:45", to: "19:55"}
      - {place: roof, from: "19:55", to: "20:46"}
      - {place: stairs, from: "20:46", to: "20:50"}
  facts:
    alarm: Walter's smoke alarm beeps all the time.
    award: The weapon was the award on Walter's desk.
    died-in-lift: Walter was killed during the item on the lift.
    heard-bins: Walter and his alarm were heard during the Bins.
    heard-pigeons: Walter and his alarm were heard during the Pigeons.
    quiet-lift: The alarm was not heard during the Lift.
    beep-roof: The alarm was heard during the Roof.
    yolanda-spoke: Yolanda spoke all through the Lift.
    singing: Somebody sang and splashed during the Lift.
    no-force: Walter let his killer in.
    no-bath: Walter's flat has no bath.
    gordon-muted-bins: Gordon was on mute for the Bins.
    gordon-bath: Gordon was in his bath.
    gordon-heard: Gordon's microphone was on during the Lift.
    teo-muted-roof: Teo was on mute for the Lift and the Roof.
    door-watched: Nobody passed Walter's door during the meeting.
    sasha-muted-bins: Sasha was on mute for the Bins and the Lift.
    wheelchair: A wheelchair from Anita's flat lies dusty in the basement.
    yolanda-muted-roof: Yolanda was on mute for the Roof.
    teo-muted-pigeons: Teo was on mute for the Pigeons.
    broken-mic: The microphone of Walter's laptop does not work.
    green-square: Anita's square lights up when she is not speaking.
    sasha-logged: The company's report has Sasha on mute for the Bins.
    walter-spoke: Gordon heard Walter speak on the Bins.
    pigeon-seen: A pigeon was seen on Yolanda's head during the Lift.
    mother-unseen: Nobody has seen Anita's mother since March.
    two-cups: Walter had a secret visitor on meeting nights.
    lives-on-pension: Anita lives on her mother's pension.
    friday: Walter was about to ask the pension office to visit Anita's mother.
    surprises: Walter's kind surprises would have ruined each of the five.
    walter-muted: Walter's laptop sent no sound at any time.
    anita-only-lift: Anita was on mute for the Lift and for nothing else.
proof:
  - id: not-gordon
    text: Gordon was on mute while Walter was heard, and in his bath for the murder.
    clears: gordon
    supports:
      - [walter-muted, heard-bins, gordon-muted-bins]
      - [gordon-heard, singing, gordon-bath, no-bath, died-in-lift]
  - id: not-yolanda
    text: Yolanda was on mute while the alarm was heard, and on the roof for the murder.
    clears: yolanda
    supports:
      - [walter-muted, beep-roof, yolanda-muted-roof]
      - [pigeon-seen, yolanda-spoke, died-in-lift]
  - id: not-sasha
    text: Sasha was on mute while Walter was heard, so hers was not the microphone in his flat.
    clears: sasha
    supports:
      - [walter-muted, heard-bins, sasha-logged]
      - [broken-mic, walter-spoke, sasha-muted-bins]
  - id: not-teo
    text: The microphone in Walter's flat was on while Teo's was off.
    clears: teo
    supports:
      - [walter-muted, heard-pigeons, teo-muted-pigeons]
      - [broken-mic, beep-roof, teo-muted-roof]
  - id: opportunity
    text: Anita's microphone was the one in Walter's flat.
    shows: opportunity
    supports:
      - [walter-muted, quiet-lift, anita-only-lift, alarm]
      -
        [broken-mic, two-cups, door-watched, green-square]
  - id: means
    text: The killer was a welcome guest, beside the desk where the award stood.
    shows: means
    supports:
      - [award, two-cups]
      - [no-force, door-watched]
  - id: motive
    text: Anita's mother is gone, and Walter's surprise would have shown it.
    shows: motive
    supports:
      - [friday, mother-unseen]
      - [surprises, wheelchair, lives-on-pension]
