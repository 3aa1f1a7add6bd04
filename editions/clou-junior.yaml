# Clou for children. The cards and the board are ours. Each card differs in picture and colour, so nobody need read.
format: 1
game: clou
title: Clou Junior
missing: The birthday cake
suspects:
  - { name: Fox, icon: fox-head, colour: "#f08a24", text: "Has crumbs on her whiskers." }
  - { name: Rabbit, icon: rabbit-head, colour: "#f29ac0", text: "Hopped off in a hurry." }
  - { name: Bear, icon: bear-face, colour: "#7a4a2a", text: "Has very sticky paws." }
  - { name: Frog, icon: frog, colour: "#5fa83c", text: "Is not hungry any more." }
  - { name: Penguin, icon: penguin, colour: "#2f6fd0", text: "Loves icing best of all." }
  - { name: Owl, icon: owl, colour: "#8a4fc2", text: "Was up all night." }
weapons:
  - { name: Ladder, icon: ladder, colour: "#c9731a", text: "It reaches the top shelf." }
  - { name: Balloons, icon: balloons, colour: "#d8432f", text: "Up, up and away." }
  - { name: Basket, icon: basket, colour: "#6b4a86", text: "Just big enough for a cake." }
  - { name: Wheelbarrow, icon: wheelbarrow, colour: "#1c8f8a", text: "Who heard a squeak?" }
rooms:
  - { name: Kitchen, icon: cooking-pot, colour: "#4a9ca3", text: "Something smells sweet." }
  - { name: Bedroom, icon: bed, colour: "#5f5596", text: "Look under the bed." }
  - { name: Garden, icon: flowers, colour: "#4f8f55", text: "Follow the ants." }
  - { name: Library, icon: bookshelf, colour: "#96693d", text: "Who is munching?" }
  - { name: Music Room, icon: piano-keys, colour: "#b0587f", text: "The keys are sticky." }
  - { name: Lounge, icon: sofa, colour: "#d9962e", text: "Lift every cushion." }
passages: []
board: |
  AAAAA..BBBBB..CCCCC
  AAAAA..BBBBB..CCCCC
  AAAAAa.BBBBBb.CCCCC
  AAAAA.bBBBBB.cCCCCC
  AAAAA..BBBBB..CCCCC
  #..a...........c..#
  ##.....*****.....##
  ##.....*****.....##
  ##.....*****.....##
  ##.....*****.....##
  #..f...........d..#
  FFFFF..EEEEE..DDDDD
  FFFFF.eEEEEE.dDDDDD
  FFFFFf.EEEEEe.DDDDD
  FFFFF..EEEEE..DDDDD
  FFFFF..EEEEE..DDDDD
