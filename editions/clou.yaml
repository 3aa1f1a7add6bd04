# Clou is by OHD Studios. Otto Iris, Hal F. Apple, the Clap and the four corner rooms are the rulebook's.
# The other cards, the lines of flavour and the board are ours.
format: 1
game: clou
title: Clou
victim: Colonel Mayonnaise
suspects:
  - { name: Otto Iris, icon: eye-target, colour: "#d8432f", text: "Director of photography. Dreads being exposed." }
  - { name: Hal F. Apple, icon: shiny-apple, colour: "#5fa83c", text: "Key grip. Everybody walks all over him." }
  - {
      name: Dolly Zoom,
      icon: video-camera,
      colour: "#f2c230",
      text: "Camera operator. Gets closer while backing away.",
    }
  - { name: Mike N. Shott, icon: headphones, colour: "#2f6fd0", text: "Boom operator. Always just above suspicion." }
  - { name: Anna Morphic, icon: director-chair, colour: "#8a4fc2", text: "Director. Known to stretch the truth." }
  - { name: Barney Dawes, icon: light-bulb, colour: "#f08a24", text: "Gaffer. Prefers to keep you in the dark." }
  - { name: Connie Newity, icon: stopwatch, colour: "#f29ac0", text: "Script supervisor. Her story never changes." }
  - { name: Cliff Hanger, icon: falling, colour: "#1c8f8a", text: "Stunt double. Used to taking the fall." }
  - { name: Fay Tublack, icon: film-strip, colour: "#3a3d46", text: "Editor. Can make anyone disappear." }
  - {
      name: Izzy Rolling,
      icon: megaphone,
      colour: "#8fd3f0",
      text: "First assistant. Wanted quiet on set, and got it.",
    }
  - { name: Sandy Baggs, icon: swap-bag, colour: "#cdb083", text: "Runner. Knows what to do with a dead weight." }
  - { name: Artie Partment, icon: palette, colour: "#7a4a2a", text: "Set designer. It is all a front." }
  - { name: Tilly Prompter, icon: lips, colour: "#b3246b", text: "The talent. Reads her alibi beautifully." }
  - { name: Rex Focus, icon: magnifying-glass, colour: "#f1eee4", text: "Focus puller. Says that it was all a blur." }
weapons:
  - { name: The Clap, icon: clapperboard, colour: "#3a3d46", text: "Scene one, take one life." }
  - { name: Shotgun Mic, icon: microphone, colour: "#46617f", text: "Picks off a whisper at twenty feet." }
  - { name: The Stinger, icon: plug, colour: "#c9731a", text: "Fifty feet of cable. It was live." }
  - { name: The Final Cut, icon: scissors, colour: "#66707a", text: "It was in somebody's contract." }
  - { name: Head Shot, icon: photo-camera, colour: "#6b4a86", text: "Eight by ten, at point-blank range." }
  - { name: The Redhead, icon: light-projector, colour: "#b5342a", text: "Eight hundred watts and a short fuse." }
rooms:
  - { name: Green Room, icon: sofa, colour: "#4f8f55", text: "Where the talent kills time." }
  - { name: Cutting Room, icon: film-spool, colour: "#a8433a", text: "Mind what is on the floor." }
  - { name: Studio A, icon: film-projector, colour: "#d9962e", text: "They did say that there would be a shooting." }
  - { name: Dead Room, icon: old-microphone, colour: "#5f5596", text: "Soundproof. How convenient." }
  - { name: Kitchen A, icon: chef-toque, colour: "#4a9ca3", text: "Hold the Mayonnaise." }
  - { name: Prop Cage, icon: wooden-crate, colour: "#96693d", text: "One of these knives is not rubber." }
  - { name: Virtual Offices, icon: laptop, colour: "#3f6fae", text: "Everyone was here, and no one was." }
  - { name: Wardrobe, icon: hanger, colour: "#b0587f", text: "Skeletons are on the second rail." }
passages:
  - [Green Room, Kitchen A]
  - [Studio A, Virtual Offices]
board: |
  AAAAAA##BBBBB##CCCCCCC
  AAAAAA..BBBBB..CCCCCCC
  AAAAAAa.BBBBB.cCCCCCCC
  AAAAAA..BBBBB..CCCCCCC
  AAAAAA..BBBBB..CCCCCCC
  AAAAAA.bBBBBBb.CCCCCCC
  #...a...BBBBB...CCCCCC
  #.h..............c...#
  HHHHH................#
  HHHHHH...****...DDDDDD
  HHHHHHh..****..dDDDDDD
  HHHHHH...****...DDDDDD
  HHHHHH...****...DDDDDD
  HHHHH...........DDDDDD
  #.h.......f........d.#
  #...g....FFFF....e...#
  GGGGGG..FFFFFF..EEEEEE
  GGGGGG.fFFFFFFf.EEEEEE
  GGGGGG..FFFFFF..EEEEEE
  GGGGGGg.FFFFFF.eEEEEEE
  GGGGGG..FFFFFF..EEEEEE
  GGGGGG##FFFFFF##EEEEEE
