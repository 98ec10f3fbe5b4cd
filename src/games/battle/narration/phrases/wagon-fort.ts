// Several fight at once here, so each blow's phrase names who strikes.
import { given } from "../claims.js";
import type { Persona, Tale } from "../voice.js";
import { GENERAL_TALE } from "./general.js";

const ZISKA: Persona = {
  name: "Ziska",
  called: "Ziska",
  side: "hero",
  weapon: "spiked mace",
  hits: [
    "{name} aims at a breath.",
    '"Left!" {name} hits left.',
    given("solid", "{name}'s mace crunches."),
    "{name} hits by ear.",
    "{name} hits by smell.",
    "{name} knocks, and enters.",
    '"Higher!" {name} obeys.',
    "{name} waits, then swings.",
  ],
  smashes: ["{name}'s mace falls hard.", "{name} breaks something."],
  kills: [
    given("lastSeen", "{name} silences {foe}."),
    "{name} clubs {foe} down.",
    "{name} hears {foe} fall.",
  ],
  misses: [
    "{name} misses {foe}, and kills a wagon wheel.",
    '"Your other left!" {name} misses {foe}.',
    "{name} swings at {foe}'s echo.",
    "{name} misses {foe}, and almost hits a friend.",
  ],
  hurt: [
    '"Is that my blood?" asks {name}. Nobody likes to say.',
    "{name} is leaning on a wagon now.",
  ],
  dies: ['"Carry on," says {name}, from the ground.', "{name} is down, but still listening."],
  wins: ['"Is that all of them?" asks {name}.', '"I hear nobody," says {name}. "Good."'],
};

const ANKA: Persona = {
  name: "Gunner Anka",
  called: "Anka",
  side: "hero",
  weapon: "hand cannon",
  arrives: [
    "Anka has a hand cannon, some pots of fire, and eight fingers.",
    "Anka sleeps on the powder barrel. She says that it keeps it dry.",
  ],
  hits: [
    "{name}'s cannon barks.",
    "{name} fires spoons.",
    "{name} shoots, and coughs.",
    "{name} fires from a wagon.",
    "{name} fires, and hits.",
  ],
  kills: ["{name} blows {foe} over.", "{name} shoots {foe} down."],
  misses: [
    "{name}'s cannon misfires. She calls it a name.",
    "{name} misses {foe}, and hits a haystack.",
    "{name} fires at {foe}. It is mostly smoke.",
    "{name}'s fuse goes out. {foe} looks grateful.",
  ],
  actions: [
    {
      name: "fire pot",
      phrases: [
        '"Soup!" shouts {name}, and throws a fire pot.',
        "{name} lights a fire pot, counts to two, and throws.",
        "{name} throws a fire pot. It was her mother's.",
      ],
    },
  ],
  hurt: [
    "{name} counts her fingers. Still eight.",
    '"Not near the powder, you fools," gasps {name}.',
  ],
  dies: [
    "{name} still holds the lit fuse well away from the barrel.",
    "{name} lies behind a wheel.",
  ],
  wins: ["{name} puts out her sleeve."],
};

const PROKOP: Persona = {
  name: "Brother Prokop",
  called: "Prokop",
  side: "hero",
  weapon: "threshing flail",
  arrives: [
    "Brother Prokop has a flail for the enemy, and plum brandy for everyone else.",
    "Brother Prokop is against all violence, and keeps his flail oiled.",
  ],
  hits: [
    "{name} blesses {foe}.",
    "{name}'s flail says amen.",
    "{name} threshes a sinner.",
    "{name} forgives, and hits.",
    "{name} lays on the flail.",
  ],
  kills: ["{name} sends {foe} to God.", "{name} lays {foe} to rest."],
  misses: [
    "{name} misses {foe}, and says a short, bad word.",
    "{name} steps on his robe, and misses {foe}.",
    "{name} shows {foe} mercy, by accident.",
  ],
  actions: [
    {
      name: "plum brandy",
      phrases: [
        "{name} pours the plum brandy, some of it on the wound.",
        '"Medicine," says {name}, and opens the plum brandy.',
        "{name} tests the plum brandy first. It is still good.",
        "{name} finds more plum brandy in his other sleeve.",
      ],
    },
    {
      name: "battle hymn",
      phrases: [
        "{name} starts the battle hymn. It has forty verses.",
        "{name} roars the battle hymn, near enough to the tune.",
      ],
    },
  ],
  hurt: [
    '"Not yet, Lord," says {name}. "I am busy."',
    "{name} checks the bottle first, and then the wound.",
  ],
  dies: [
    "{name} has landed on his back, so as to save the bottle.",
    "{name} has stopped in the middle of a prayer.",
  ],
  wins: ["{name} prays for the dead, and looks through their bags."],
};

const RAIDER: Persona = {
  name: "Raider",
  called: "Raider",
  side: "enemy",
  weapon: "hatchet",
  arrives: ["Someone treads on the supper dishes in the dark, and someone says: shh."],
  hits: ["{name} hacks at {foe}.", "{name}'s hatchet bites.", "{name} chops low."],
  misses: [
    "{name} misses {foe}, and chops a wagon.",
    "{name} falls over a rope on the way to {foe}.",
  ],
  dies: [
    '"They said you would be asleep," says {name}.',
    "Stolen spoons slide out of {name}'s coat.",
    '"I only wanted the horse," says {name}.',
  ],
};

const DOG: Persona = {
  name: "War dog",
  called: "War dog",
  side: "enemy",
  arrives: [
    "Under the wagons, something is panting.",
    "A smell of wet dog. They do not have a dog.",
  ],
  hits: [
    "{name} gets a leg.",
    "{name} hangs on.",
    "{name} gets an ankle.",
    "{name} bites, and shakes.",
  ],
  misses: ["{name} snaps at {foe}, and misses.", "{name} gets only {foe}'s coat."],
  actions: [
    { name: "bite", phrases: ["{name} leaps in to bite.", "{name} does not bark. It bites."] },
  ],
  dies: [
    "{name} lies still. Nobody feels good about it.",
    "The growling stops. Its collar says: Buttercup.",
  ],
};

const KNIGHT: Persona = {
  name: "Iron Knight",
  called: "Knight",
  side: "enemy",
  weapon: "longsword",
  arrives: [
    "At dawn the ground shakes. It sounds like a whole kitchen on horseback.",
    "The sun comes up on a man made of iron. He makes a speech; it stays inside.",
  ],
  hits: ["{name} cuts {foe}.", "{name} slashes.", "{name}'s sword bites."],
  kills: ["{name} rides {foe} down."],
  misses: ["{name}'s visor slips. He misses {foe}.", "{name} rides past {foe}, and has to turn."],
  actions: [
    {
      name: "lance charge",
      phrases: [
        "{name} lowers the point: a lance charge.",
        "Hooves, louder and louder. {name}'s lance charge.",
        "{name} takes a long run at a lance charge.",
      ],
    },
  ],
  hurt: ["{name} is leaking at the joints.", "Something is loose inside {name}."],
  dies: [
    "{name} says his last words. The helmet keeps them.",
    "{name} comes apart. His horse looks ten years younger.",
  ],
  wins: ["{name} opens his visor at last. He is about sixteen."],
};

const HANS: Persona = {
  name: "Big Hans",
  called: "Hans",
  side: "enemy",
  weapon: "maul",
  arrives: [
    "Behind the horse walks a man of the same size, eating a sausage.",
    "What Anka took for a barn is Big Hans. His wounds close as you watch.",
  ],
  hits: [
    "{name} swings the maul.",
    "{name} hits, still chewing.",
    given("solid", "{name} drives {foe} in."),
  ],
  kills: ["{name} flattens {foe}."],
  misses: ["{name} misses {foe}, and digs a pond.", "{name} takes his time, and misses {foe}."],
  hurt: ['"Ow," says {name}, about an earlier blow.', "{name} stops chewing."],
  dies: ["All the wagons jump.", '"Hans sit down now," says {name}.'],
  wins: ["{name} finds the porridge, and eats it from the pot."],
};

export const WAGON_FORT_TALE: Tale = {
  ...GENERAL_TALE,
  opening: [
    [
      "{hero}, who is blind, has chained the farm wagons in a ring on a hill.",
      "A ring of farm wagons on a hill. Blind {hero} calls it a castle.",
    ],
    [
      "If it holds until morning, there will be breakfast.",
      "The oats are soaking for the morning. He means to be there.",
    ],
  ],
  place: " below the hill",
  cast: [ZISKA, ANKA, PROKOP, RAIDER, DOG, KNIGHT, HANS],
  epilogues: {
    ...GENERAL_TALE.epilogues,
    victory: [
      "They cook the porridge in an iron helmet. For once, nobody interrupts.",
      "The wagons have held. The farmer will want to know about the holes.",
      "Prokop starts verse two of the hymn. They are too tired to stop him.",
    ],
    "hero-dead": [
      "The wagons burn until noon. The oats, at least, get cooked.",
      "It was a good idea. Somebody will try it again, with more wagons.",
    ],
  },
};
