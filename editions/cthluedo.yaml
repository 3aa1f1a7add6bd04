# Cthluedo appeared on the Chocolate Ocelot blog in December 2018, and every name is its own.
# The lines of flavour and the board are ours. Each location is exactly seven steps from the centre.
format: 1
game: cthluedo
title: Cthluedo
suspects:
  - { name: Miss Waite, icon: carnival-mask, colour: "#c8384a", text: "Not quite herself today. Nor yesterday." }
  - { name: Old Whateley, icon: goat, colour: "#d9a832", text: "Ask after the grandchildren. Do not ask to meet them." }
  - { name: Captain Marsh, icon: anchor, colour: "#2d6fc0", text: "Married well, and a long way down." }
  - { name: Doctor West, icon: syringe, colour: "#4fae62", text: "Has never lost a patient for long." }
  - { name: Mr Pickman, icon: palette, colour: "#e07a2e", text: "Paints only from life, loosely speaking." }
  - { name: Mrs Mason, icon: pointy-hat, colour: "#8752b8", text: "Knows all the angles." }
  - { name: Master Curwen, icon: candle-skull, colour: "#ece4cf", text: "The very image of his own ancestor." }
  - { name: Brother Bowen, icon: ankh, colour: "#3b4450", text: "Preaches best with the lights out." }
weapons:
  - { name: Brown Jenkin, icon: rat, colour: "#7a5436", text: "Such dear little hands." }
  - { name: Shining Trapezohedron, icon: crystal-shine, colour: "#9c2f45", text: "Keep in a cool, well-lit place." }
  - { name: Unusually Large Penguin, icon: penguin, colour: "#44708f", text: "Six feet tall, and in no mood." }
  - { name: Essential Salts, icon: salt-shaker, colour: "#6f7590", text: "May contain traces of uncle." }
  - {
      name: Trusty Revolver,
      icon: revolver,
      colour: "#4a505a",
      text: "Works on almost nothing, but it works on people.",
    }
  - { name: Amputation Knife, icon: machete, colour: "#8f4a30", text: "For taking a little off the top." }
  - { name: Greenish Soapstone, icon: rune-stone, colour: "#3f8565", text: "Older than mankind, and nicely heavy." }
  - { name: Brain Cylinder, icon: brain, colour: "#96588a", text: "See the universe. Travel light." }
rooms:
  - { name: Artist's Studio, icon: easel, colour: "#b0703c", text: "The model is resting in the cellar." }
  - { name: University Library, icon: evil-book, colour: "#8e3b3b", text: "Silence, please. The books are listening." }
  - { name: Blasted Heath, icon: dead-wood, colour: "#75688f", text: "The colour is hard to describe." }
  - { name: Frozen Plateau, icon: mountains, colour: "#7fb0c8", text: "Those are not mountains." }
  - { name: Old Barn, icon: barn, colour: "#a58a3e", text: "Enlarged twice, from the inside." }
  - { name: Lofty Garret, icon: violin, colour: "#7d5a48", text: "Quiet tenant wanted. No corner is square." }
  - { name: Church Tower, icon: church, colour: "#5d7192", text: "The pigeons go the long way round." }
  - { name: Anatomical Laboratory, icon: skull-in-jar, colour: "#4a917c", text: "Fresh deliveries nightly." }
board: |
  #DDDDDD##GGGGG##BBBBBBB
  DDDDDDD..GGGGG..BBBBBBB
  DDDDDDDd.GGGGGg.BBBBBBB
  DDDDDDD..GGGGG..BBBBBBB
  DDDDDDD..GGGGG..BBBBBBB
  DDDDDDD.gGGGGG..BBBBBBB
  ##DDDDD........bBBBBB##
  ##....d............b.##
  ##e..............a...##
  EEEEEE....***....AAAAAA
  EEEEEE...*****...AAAAAA
  EEEEEE...*****...AAAAAA
  EEEEEE...*****...AAAAAA
  EEEEEE....***....AAAAAA
  ##...e..............a##
  ##.h............c....##
  ##HHHHHh........CCCCC##
  HHHHHHH..FFFFFf.CCCCCCC
  HHHHHHH..FFFFF..CCCCCCC
  HHHHHHH..FFFFF..CCCCCCC
  HHHHHHH.fFFFFF.cCCCCCCC
  HHHHHHH..FFFFF..CCCCCCC
  HHHHHHH##FFFFF##CCCCCC#
