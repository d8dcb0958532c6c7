# Played by the sixth player and beyond, and by a table of one to three. Four or five players never
# see these cards, so nothing that the proof needs belongs here.
name: $name

briefing: >-
  TODO Private. Who you are and why you are here.

# The opening is spoken to the table. The leads are private, and point at the round's Secrets.
# A lead with no `secret` needs an `answer`, in the voice of the suspect whom it names.
rounds:
$rounds
closing: >-
  TODO Private, before the vote. Sum up the open questions, and do not name the killer.
