/** Everyday words for which the set has no emblem of the same name, or a misleading one: `emblem: words`. */
const THINGS = `
cooking-pot: kitchen kitchenette scullery cuisine küche cocina pot stew soup
knife-fork: dining diner canteen cafeteria restaurant lunch refectory dinner cutlery fork
coffee-cup: coffee cafe espresso latte cappuccino break breakroom cup
coffee-mug: mug tearoom
teapot: tea kettle
sofa: lounge living sitting couch den parlour parlor snug
armchair: drawing staffroom
ringing-bell: lobby reception foyer bell
doorway: hall hallway corridor entrance porch landing
bookshelf: library shelf bookcase
archive-register: archive records ledger accounts accounting audit
desk: office desk cubicle workstation
desk-lamp: study lamp
round-table: boardroom meeting conference board
server-rack: server datacentre datacenter
modern-city: roof rooftop
cellar-barrels: cellar basement
cobweb: attic loft
bed: bedroom dormitory dorm guest
bathtub: bathroom bath toilet loo restroom washroom lavatory wc
washing-machine: laundry utility
home-garage: garage
city-car: car parking carpark driveway car-park
flowers: garden yard courtyard backyard
greenhouse: conservatory
park-bench: park patio terrace balcony bench
grand-piano: ballroom piano music
eight-ball: billiard snooker cue
pool-dive: pool swimming
weight-lifting-up: gym gymnasium dumbbell barbell
gamepad: game playroom arcade controller xbox playstation
teacher: classroom class school
kid-slide: playground
erlenmeyer: lab laboratory science chemistry
palette: art studio gallery
toolbox: workshop shed tool maintenance
cardboard-box: store storeroom storage stockroom supply box parcel
broom: closet cupboard mop
mason-jar: pantry larder jam jar
mailbox: mailroom post mail
martini: bar cocktail gin
beer-stein: pub beer inn tavern pint
church: chapel cathedral abbey
graveyard: cemetery churchyard
harbor-dock: harbour harbor dock quay wharf port
anchor: slip marina
greek-temple: museum temple
theater-curtains: theatre stage auditorium assembly
film-projector: cinema projector screening
steam-locomotive: station train
stairs: staircase stairwell stair
elevator: lift
baby-bottle: nursery
palm-tree: beach
forest: woods
watchtower: tower
strongbox: vault safe
shop: market supermarket
first-aid-kit: infirmary clinic sickbay
papers: printer photocopier copier copy print paperwork report memo homework exam
id-card: lanyard badge pass hr
chart: spreadsheet excel budget sales marketing forecast
pie-chart: powerpoint slides presentation
envelope: email letter
calendar: deadline schedule
fountain-pen: pen biro
pencil-ruler: ruler
highlighter: marker whiteboard sharpie
paper-clip: paperclip
pin: thumbtack tack
full-folder: folder binder file
pc: computer monitor
plug: cable cord charger extension
rotary-phone: telephone
tv-remote: remote
tv: television telly
flower-pot: plant
cake-slice: cake fruitcake
cookie: biscuit
donut: doughnut
pizza-slice: pizza
bread: baguette loaf baker bakery
cheese-wedge: cheese
shiny-apple: apple
dough-roller: rolling-pin
smartphone: mobile-phone iphone
saucepan: pan skillet frying-pan
toaster: microwave toast
gas-stove: oven stove
kitchen-knives: knife
plain-dagger: dagger
broadsword: sword
wood-axe: axe ax
claw-hammer: hammer
rope-coil: rope noose
candle-holder: candlestick
candle-light: candle
revolver: gun pistol
poison-bottle: poison arsenic cyanide
lead-pipe: pipe
spade: shovel
baseball-bat: bat
golf-tee: golf golf-club
soccer-ball: football soccer ball
tennis-racket: racket racquet tennis
clay-brick: brick lego
high-heel: shoe heel
wooden-chair: chair
porcelain-vase: vase
book-cover: book dictionary textbook novel
wine-bottle: wine bottle
champagne-cork: champagne prosecco
alarm-clock: clock
flashlight: torch
paddles: oar paddle
fishing-net: net
wavy-chains: chain
distress-signal: flare
photo-camera: camera
unlit-bomb: bomb
wool: knitting
spectacle-lenses: monocle
spectacles: glasses
`;

/** Only these are looked for in a suspect's name, which is more often a person's than a thing's. */
const ROLES = `
sitting-dog: dog puppy
mustache: moustache colonel
chef-toque: chef cook
stethoscope: doctor dr
nurse-female: nurse
captain-hat-profile: captain skipper
plane-pilot: pilot
diving-helmet: diver
crown: boss ceo king chief
queen-crown: queen
tiara: princess duchess
bow-tie: butler waiter
watering-can: gardener
gavel: judge lawyer legal
police-badge: sheriff constable sergeant police security
sherlock-holmes: detective inspector
calculator: accountant finance maths math
briefcase: manager
graduate-cap: intern student
laptop: developer programmer
prayer-beads: reverend vicar priest
santa-hat: santa
baby-face: baby
rocking-chair: grandma granny grandpa grandad nana
teacher: teacher professor prof tutor headteacher principal
broom: janitor cleaner caretaker
archive-register: auditor librarian
palette: artist designer
rotary-phone: receptionist
photo-camera: photographer
quill-ink: writer editor
cat: cat
rose: rose
daisy: daisy
poppy: poppy
fox-head: fox
`;

function table(text: string): Map<string, string> {
  const rows = text.trim().split('\n');
  return new Map(
    rows.map((row) => row.split(/:? /)).flatMap(([emblem = '', ...words]) => words.map((word) => [word, emblem])),
  );
}

export const EMBLEM_FOR_ROLE: ReadonlyMap<string, string> = table(ROLES);
export const EMBLEM_FOR_WORD: ReadonlyMap<string, string> = new Map([...EMBLEM_FOR_ROLE, ...table(THINGS)]);
