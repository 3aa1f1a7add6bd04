format: 1
game: clou
title: Murder at Accounts
victim: The Auditor
suspects:
  - Priya
  - { name: Old Tom, icon: spectacles, colour: "#a33", text: Never at his desk. }
  - Wen
  - Zoë
  - 007
weapons: [Stapler, Cold Coffee, Lanyard, Keyboard]
rooms: [Lobby, Kitchen, Archive, Roof]
passages: [[Lobby, Roof], [Kitchen, Archive]]
board: |
  AAAAA###BBBBB
  AAAAA...BBBBB
  AAAAAa..BBBBB
  AAAAA..bBBBBB
  #.a.......b.#
  #....***....#
  #....***....#
  #.c.......d.#
  CCCCCc..DDDDD
  CCCCC..dDDDDD
  CCCCC...DDDDD
  CCCCC###DDDDD
