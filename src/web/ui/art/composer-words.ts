import type { FacePart } from '../../../edition/looks/face.js';
import { defineWords } from '../../../i18n/catalogue.js';
import type { Message } from '../../../i18n/message.js';

export const composerWords = defineWords('composer', {
  compose: 'Compose a face',
  shuffle: 'Shuffle the face',
  remove: 'Remove the face',
  part: 'Part of the face',
  /** As in "Hat: Beret". */
  chosen: '{part}: {choice}',
});

export const facePartWords = defineWords('facePart', {
  head: 'Head',
  skin: 'Skin',
  age: 'Age',
  hair: 'Hair',
  hairColour: 'Hair colour',
  hat: 'Hat',
  eyes: 'Eyes',
  glasses: 'Glasses',
  nose: 'Nose',
  mouth: 'Mouth',
  beard: 'Beard',
  detail: 'Detail',
  collar: 'Clothes',
  prop: 'In hand',
});

/** The names of the pictures from which each part is chosen. */
export const faceChoiceWords = defineWords('faceChoice', {
  head: '{choice, select, round {Round} square {Square} long {Long} heart {Heart-shaped} gaunt {Gaunt} other {Oval}}',
  skin: '{choice, select, pale {Pale} fair {Fair} ruddy {Ruddy} golden {Golden} olive {Olive} brown {Brown} dark {Dark} ashen {Ashen} green {Green} other {Tan}}',
  age: '{choice, select, young {Young} old {Old} other {Adult}}',
  hair: '{choice, select, none {Bald} sides {Bald on top} parted {Parted} quiff {Quiff} messy {Messy} wild {Wild} flattop {Flat top} afro {Afro} bob {Bob} waves {Waves} bun {Bun} ponytail {Ponytail} braids {Braids} long {Long} wig {Periwig} other {Short}}',
  hairColour:
    '{choice, select, black {Black} auburn {Auburn} ginger {Ginger} blond {Blond} platinum {Platinum} grey {Grey} white {White} violet {Violet} other {Brown}}',
  hat: '{choice, select, beret {Beret} beanie {Beanie} flatcap {Flat cap} cap {Baseball cap} bucket {Bucket hat} headphones {Headphones} cloche {Cloche} slouch {Slouch hat} captain {Captain’s cap} pointed {Pointed hat} mirror {Head mirror} hood {Hood} headscarf {Headscarf} turban {Turban} other {None}}',
  eyes: '{choice, select, sly {Sly} wide {Wide} stern {Stern} worried {Worried} wink {Winking} lashes {Long lashes} upward {Looking up} wild {Wild} bulging {Bulging} glowing {Glowing} other {Calm}}',
  glasses:
    '{choice, select, round {Round} square {Square} dark {Dark} blank {Gleaming} monocle {Monocle} other {None}}',
  nose: '{choice, select, button {Button} broad {Broad} hooked {Hooked} bulb {Bulbous} flat {Flat} other {Straight}}',
  mouth:
    '{choice, select, smirk {Smirk} grin {Grin} shout {Shout} flat {Straight} frown {Frown} nervous {Nervous} lipstick {Lipstick} pursed {Pursed} fangs {Fangs} cackle {Cackle} other {Smile}}',
  beard:
    '{choice, select, stubble {Stubble} pencil {Pencil moustache} handlebar {Handlebar moustache} walrus {Walrus moustache} goatee {Goatee} chinstrap {Chinstrap} full {Full} long {Long} other {None}}',
  detail:
    '{choice, select, freckles {Freckles} blush {Blush} mole {Beauty spot} plaster {Plaster} scar {Scar} hoops {Earrings} shadows {Tired eyes} other {None}}',
  collar:
    '{choice, select, rollneck {Roll neck} tie {Waistcoat and tie} bowtie {Bow tie} dungarees {Dungarees} hoodie {Hoodie} stripes {Stripes} scarf {Scarf} jacket {Jacket} hivis {High-visibility vest} jumper {Jumper} fur {Fur} pearls {Pearls} uniform {Uniform} labcoat {Lab coat} shawl {Shawl} ruffles {Ruffles} robe {Robe} other {Round collar}}',
  prop: '{choice, select, lens {Lens} apple {Apple} camera {Camera} boom {Boom microphone} script {Script} bulb {Light bulb} stopwatch {Stopwatch} dynamite {Dynamite} film {Strip of film} megaphone {Megaphone} coffee {Coffee} brush {Paintbrush} cocktail {Cocktail} magnifier {Magnifying glass} mask {Mask} pitchfork {Pitchfork} pipe {Pipe} syringe {Syringe} palette {Palette} setsquare {Set square} candle {Candle} ankh {Ankh} other {None}}',
});

export function choiceName(part: FacePart, choice: string): Message {
  // A branch of a select cannot have a hyphen in its name.
  return faceChoiceWords[part]({ choice: choice.replace('-', '') });
}
