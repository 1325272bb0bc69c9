// The portrait and the lore of each monster in the bundled deck. Both are this project's own.
//
// The lore is model-written. It is the players' one clue to the secret ratings, so it hints at
// where the monster is at home and where it suffers, but never gives a rating.

import { picture, portrait } from "../../art.js";
import { TRAITS } from "./traits.js";

/**
 * @typedef {[skin: string, traits: (keyof typeof TRAITS)[], lore: string]} Monster The traits go from back to front.
 */

/** @type {Record<string, Monster>} */
// prettier-ignore
const MONSTERS = {
  "great-beast": ["#d8433f", ["flames", "horns", "huge", "glare", "jaws", "crown"],
    "It rose from a lake of fire, and it likes to knock down towers."],
  hydra: ["#58b368", ["serpentHeads", "small", "scales", "glare", "forkedTongue", "reeds"],
    "This many-headed serpent rules the marsh. In narrow streets its necks get in a tangle."],
  werewolf: ["#8d8aa3", ["pointedEars", "fur", "glare", "muzzle"],
    "It hunts through bogs, snow and dark streets alike, but its thick fur cannot stand heat."],
  behemoth: ["#9c8f7a", ["roundEars", "huge", "mud", "eyes", "tusks", "reeds"],
    "Nothing can shift it from its mud, and heat hardly hurts its hide. It gets stuck in streets."],
  griffin: ["#e8b64c", ["feathers", "pointedEars", "round", "glare", "beak"],
    "Half eagle and half lion, it nests on peaks of fire or snow. Mud clogs its feathers."],
  "tyrannosaurus-rex": ["#6fae45", ["spikes", "square", "scales", "glare", "jaws"],
    "The king of the steamy marsh likes it hot. The cold was the end of its kind."],
  cockatrice: ["#9cc24a", ["batWings", "comb", "round", "scales", "oddEyes", "beak"],
    "A rooster with a dragon’s scales, hatched in hot mud. Frost sends it to sleep."],
  cyclops: ["#e09a5a", ["huge", "lava", "oneEye", "tusks", "hammer"],
    "This one-eyed smith hammers out thunderbolts, and wades through lava to do it."],
  tengu: ["#e8574f", ["feathers", "round", "snow", "glare", "longNose"],
    "It swoops from snowy peaks to duel on the rooftops, and hates mud on its wings."],
  triton: ["#4fc3c7", ["fishTail", "fins", "round", "scales", "eyes", "beard", "trident"],
    "This merman is lord of all water, even when it is cold. He dries out near fire, and flops about in streets."],
  kraken: ["#b064c9", ["tentacles", "dome", "glare", "moan"],
    "Nothing escapes it in murky water or under the ice. Heat shrivels it, and it cannot crawl along a street."],
  "jotun-troll": ["#8fc4e8", ["longEars", "huge", "snow", "glare", "tusks", "club"],
    "This giant was carved from a glacier and commands the frost. Near fire, he starts to drip."],
  "the-monster": ["#9cc98a", ["bolts", "square", "fringe", "stitches", "sleepy", "teeth"],
    "Built in a town, he walked to the North Pole and never felt the cold. He is terrified of fire."],
  manticore: ["#e8894a", ["stinger", "mane", "small", "glare", "jaws"],
    "A lion with a scorpion’s sting, from the hottest desert of all. It shivers at one flake of snow."],
  karnak: ["#c98f52", ["round", "pointedEars", "headdress", "glare", "muzzle"],
    "This sandstone guardian has stood in the desert heat for ages. Water makes it crumble."],
  coatlicue: ["#c9743f", ["flames", "serpentHeads", "square", "scales", "glare", "forkedTongue"],
    "The mother of the earth commands its fire. Her snakes like the marsh, but go stiff in the cold."],
  bigfoot: ["#9a6a42", ["fur", "snow", "eyes", "teeth"],
    "His shaggy coat is perfect for deep snow, and he knows the bogs. Heat makes him faint, and crowds scare him."],
  "baba-yaga": ["#c9d39a", ["round", "headscarf", "oddEyes", "longNose"],
    "Winter itself obeys this witch, whose hut wades through bogs on hen’s legs. She gets lost in a town."],
  minotaur: ["#8a5a3a", ["horns", "longEars", "square", "glare", "snout"],
    "This bull from a hot island finds any street easy after his maze. His hooves sink in mud."],
  catoblepas: ["#7d8f5a", ["horns", "fur", "mud", "sleepy", "snout", "reeds"],
    "Nothing in the marsh survives its breath. With its heavy head it slips on ice, and bumps into houses."],
  harpy: ["#d9a0c0", ["feathers", "blackHair", "small", "glare", "beak"],
    "This screeching bird-woman can get by anywhere, but she likes to ride the hot air over a crater."],
  haniver: ["#7fb8a8", ["batWings", "fishTail", "dome", "scales", "eyes", "moan", "waves"],
    "This little sea devil is quick in shallow water. Heat dries it to a crisp, and in town it ends up in a shop."],
  hobgoblin: ["#e07a3f", ["longEars", "pointedEars", "small", "lava", "eyes", "grin"],
    "He lives in the chimneys of town houses, as near the fire as he can get. He hates wet feet."],
  windigo: ["#cfe6f5", ["antlers", "fur", "hollows", "jaws"],
    "The hungry spirit of the blizzard has a heart of ice, which any fire would melt."],
  "red-cap": ["#b9c48a", ["longEars", "round", "beard", "glare", "fangs", "redCap"],
    "He guards cold ruins in the north. His iron boots drag him down in a bog."],
  medusa: ["#9ad3a0", ["snakes", "round", "glare", "forkedTongue"],
    "The snakes on her head love hot rocks and wet reeds. In the cold they all fall asleep."],
  goblin: ["#86c440", ["longEars", "round", "eyes", "fangs"],
    "Goblins turn up everywhere, and make do with whatever they find there."],
  cerberus: ["#6b5a7a", ["flames", "dogHeads", "pointedEars", "small", "glare", "muzzle"],
    "This three-headed dog guards the fires under the earth. All three heads hate getting wet."],
  zombie: ["#a5cf7c", ["square", "brain", "oddEyes", "teeth"],
    "It crawls out of the mud and shuffles after crowds. Heat makes it fall to bits."],
  chimera: ["#e8b04a", ["snakeTail", "mane", "horns", "small", "glare", "muzzle"],
    "Part lion, part goat and part snake, it breathes the fiercest fire. The cold puts its flame out."],
  ghost: ["#f4f1ff", ["sheet", "hollows", "moan"],
    "It can haunt every house in town, and it likes a chill. In marsh mist nobody even notices it."],
  ogre: ["#a8b05a", ["roundEars", "huge", "oddEyes", "tusks", "club"],
    "He stomps happily through bogs and snow, but he is too clumsy for streets and doors."],
  vampire: ["#e6e2ff", ["collar", "longEars", "round", "widowsPeak", "glare", "fangs"],
    "At night the whole town is his, and his blood is cold already. One spark of fire and he is dust."],
  roc: ["#b5793f", ["feathers", "fur", "glare", "beak"],
    "This giant bird soars over fiery and frozen peaks. It cannot take off from mud, or land in a street."],
  gremlin: ["#6fc9a8", ["longEars", "small", "scales", "oddEyes", "jaws", "spanner"],
    "It can wreck every machine in town. Whatever you do, keep it away from water."],
  vampiress: ["#f0dcf0", ["batWings", "blackHair", "small", "widowsPeak", "eyes", "fangs"],
    "She flits over the rooftops on cold nights, and keeps well away from fire."],
  ghoul: ["#9aa8a0", ["longEars", "skull", "mud", "glare", "jaws"],
    "It digs in soggy mud and prowls the back streets, always looking for supper."],
  "the-phantom": ["#e9c9a0", ["collar", "round", "halfMask", "eyes", "moan", "rose"],
    "He knows every secret passage in the city. Since a fire scarred him, he runs from flames."],
  "mad-scientist": ["#ffd9b0", ["wildHair", "round", "goggles", "grin", "flask"],
    "With the city’s power he can do anything, and he is used to fiery bangs. Damp ruins his gadgets."],
  "winged-panther": ["#5a4f85", ["feathers", "roundEars", "round", "glare", "muzzle"],
    "This flying cat can hunt anywhere, but it is most at home in the wet jungle."],
  mummy: ["#f1e6c8", ["round", "bandages", "oddEyes"],
    "Dry desert heat keeps it fit. Its bandages rot in the wet, and freeze stiff in the cold."],
  charon: ["#c8cfc0", ["skull", "hollows", "teeth", "hood", "oar"],
    "He rows through rivers of fire, and knows the marshes too. His boat is no use in a street."],
  "the-beast": ["#b58a5a", ["horns", "fur", "eyes", "tusks", "rose"],
    "This prince under a spell has grown a warm coat in his snowy castle."],
  witch: ["#8fc46a", ["blackHair", "round", "eyes", "longNose", "witchHat"],
    "All that she needs for her mightiest spells grows or croaks in the marsh."],
  "spring-heeled-jack": ["#d9c2e8", ["springs", "batWings", "small", "glare", "grin", "topHat"],
    "Nobody can catch him on the rooftops, and he spits fire. His springs stick fast in mud."],
  "invisible-man": ["none", ["nothing", "darkGlasses", "topHat", "scarf"],
    "In a crowd nobody can ever find him. In mud or snow his footprints give him away."],
  skeleton: ["#fff8e7", ["skull", "hollows", "teeth"],
    "With no skin, it feels neither heat nor cold. Its bones sink and scatter in a bog."],
  hunchback: ["#e9c9a0", ["hump", "small", "oddEyes", "grin", "bell"],
    "This bell-ringer can look after himself anywhere, but he climbs best among the city’s towers."],
};

/** @param {string} name */
const ours = (name) => (Object.hasOwn(MONSTERS, name) ? MONSTERS[name] : undefined);

/** One of our monsters, or one made up from the name on an owner's card. @param {string} name */
export function monsterPortrait(name) {
  const monster = ours(name);
  if (!monster) return portrait(name);
  const [skin, traits] = monster;
  return picture("0 0 100 96", traits.map((trait) => TRAITS[trait](skin)).join(""));
}

/** The lore of one of our monsters, or undefined for any other name. @param {string} name */
export const loreOf = (name) => ours(name)?.[2];
